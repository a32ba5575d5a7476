# Lengths are hundredths of the board, from its top left corner.
version: 1
width: 12
start: 12, 86
path: up 42, right 25, down 30, right 26, up 58, right 25, down 34
