# Lengths are hundredths of the board, from its top left corner.
version: 1
width: 10
start: 46, 46
path: down 22, left 18, up 18, left 17, down 38, right 52, up 18, right 25, up 18, left 24, up 20, right 24, up 20, left 58, down 19, left 19
