# Chosen by `python -m benchmarks.codes --choose`.
version: 1
left: trumpet
right: guitar
up: music
down: disco
stop: piano
