# Chosen by `python -m benchmarks.codes --choose`.
version: 1
left: pizza
right: bacon
up: coffee
down: apple
stop: honey
