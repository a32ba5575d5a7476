# Its colours: is it red? docs/oracle.md explains the fields.
frames: >-
  _, _ all over, _ [in] colour, colour _, have _ colour, come in _, _ on outside,
  have _ (fur|skin|feather), look _
traits:
  black:
  black and white:
  blue:
    words: bluish
  brown:
    words: brownish, tan
  dark:
    words: dark colour
  gold:
    words: golden
  green:
    words: greenish
  grey:
  multicoloured:
    words: multicolored, multi colour
    asks: have more than one colour, more than one colour
  orange:
  pale:
  pink:
  purple:
    words: violet
  red:
    words: reddish
  silver:
    words: silvery
  white:
  yellow:
    words: yellowish
