# Lengths are hundredths of the board, from its top left corner.
version: 1
width: 10.5
start: 88, 88
path: left 36, up 20, right 36, up 56, left 20, down 34, left 20, up 34, left 36, down 22, right 18, down 54, left 18
