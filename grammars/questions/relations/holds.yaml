# What goes in it: does it hold water? docs/oracle.md explains the fields.
frames: >-
  (hold|contain|store|carry) _, have _ in, you (put|keep|store|carry|find) _ in,
  you use [for] (store|hold|carry|keep) _, for (store|hold|carry) _, (full|you fill with) _,
  do _ (go|come) in, you fill _
takes: things
traits:
  book:
    settled: clothing, object
  clothing:
    settled: clothing, object
  food:
    words: edible
    settled: clothing, object
  information:
    words: data
    akin: picture, file
    settled: clothing, object
  liquid:
    akin: drink
    settled: clothing, object
  milk:
    akin: juice
    settled: clothing, object
  money:
    words: cash, credit card
    akin: coin, card
    settled: clothing, object
  water:
    settled: clothing, object
  wine:
    akin: beer, alcohol
    settled: clothing, object
