# What goes in it: does it hold water? docs/oracle.md explains the fields.
frames: >-
  (hold|contain|store|carry) _, have _ in, you (put|keep|store|carry|find) _ in,
  you use [for] (store|hold|carry|keep) _, for (store|hold|carry) _, (full|you fill with) _,
  do _ (go|come) in, you fill _
takes: things
traits:
  book:
  clothing:
  food:
    words: edible
  information:
    words: data
  liquid:
  milk:
  money:
    words: cash, credit card
  water:
  wine:
