# Lengths are hundredths of the board, from its top left corner.
version: 1
width: 11
start: 12, 12
path: right 76, down 76, left 28, up 20, left 24, down 20, left 24, up 50, right 52
