version: 1
left: tiger
right: monkey
up: eagle
down: dolphin
stop: spider
