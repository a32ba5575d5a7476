# Its colours: is it red? docs/oracle.md explains the fields.
frames: >-
  _, _ all over, _ [in] colour, colour _, have _ colour, come in _, _ on outside,
  have _ (fur|skin|feather), look _
traits:
  black:
    settled: animal, food, clothing, object
  black and white:
    settled: animal, food, clothing, object
  blue:
    words: bluish
    settled: animal, food, clothing, object
  brown:
    words: brownish, tan, beige
    settled: animal, food, clothing, object
  dark:
    words: dark colour
    settled: animal, food
  gold:
    words: golden
    settled: animal, food, clothing, object
  green:
    words: greenish
    settled: animal, food, clothing, object
  grey:
    settled: animal, food, clothing, object
  multicoloured:
    words: multicolored, multi colour
    asks: (have|come in) more than one colour, more than one colour
    settled: animal, food, clothing, object
  orange:
    settled: animal, food, clothing, object
  pale:
    settled: food
  pink:
    settled: animal, food, clothing, object
  purple:
    words: violet
    settled: animal, food, clothing, object
  red:
    words: reddish
    settled: animal, food, clothing, object
  silver:
    words: silvery
    settled: animal, food, clothing, object
  white:
    settled: animal, food, clothing, object
  yellow:
    words: yellowish
    settled: animal, food, clothing, object
