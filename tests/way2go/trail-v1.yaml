# The shortest trail with a turn in it.
version: 1
width: 20
start: 20, 80
path: up 25, right 25
