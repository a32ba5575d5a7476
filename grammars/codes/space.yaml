# Chosen by `python -m benchmarks.codes --choose`.
version: 1
left: saturn
right: rocket
up: orbit
down: pluto
stop: alien
