version: 1
left: pepper
right: window
up: castle
down: button
stop: jungle
