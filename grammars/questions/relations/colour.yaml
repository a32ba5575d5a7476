# Its colours: is it red? docs/oracle.md explains the fields.
frames: >-
  _, _ [in] colour, colour _, have _ colour, come in _, _ on outside, have _ (fur|skin|feather),
  look _
traits:
  black: {}
  blue:
    words: bluish
  brown:
    words: brownish, tan, beige
  dark:
    words: dark colour
    settled: animal, food
  gold:
    words: golden
  green:
    words: greenish
  grey: {}
  orange: {}
  pale:
    settled: food
  pink: {}
  purple:
    words: violet
  red:
    words: reddish
  silver:
    words: silvery
  white: {}
  yellow:
    words: yellowish
