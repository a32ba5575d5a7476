# Chosen by `python -m benchmarks.codes --choose`.
version: 1
left: rabbit
right: lion
up: monkey
down: chicken
stop: turtle
