numbers:
  0: zero
  0.5: half
  1: one, single
  2: two
  3: three
  4: four
  5: five
  6: six
  7: seven
  8: eight
  9: nine
  10: ten
  11: eleven
  12: twelve, dozen
  13: thirteen
  14: fourteen
  15: fifteen
  16: sixteen
  17: seventeen
  18: eighteen
  19: nineteen
  20: twenty
  30: thirty
  40: forty
  50: fifty
  60: sixty
  70: seventy
  80: eighty
  90: ninety
  100: hundred
  1000: thousand
  1000000: million
  1000000000: billion

# Under each base unit, how many of it the other units are.
units:
  m:
    0.001: mm, millimetre, millimeter
    0.01: cm, centimetre, centimeter
    0.0254: inch, inches
    0.3048: ft, foot, feet
    0.9144: yard
    1: m, metre, meter
    1000: km, kilometre, kilometer
    1609: mile
  kg:
    0.001: g, gram, gramme
    0.02835: oz, ounce
    0.4536: lb, pound
    1: kg, kilo, kilogram
    1000: t, ton, tonne
  km/h:
    1: km/h, kph, km h, km hour, km per hour, kilometre per hour, kilometer per hour
    1.609: mph, mile per hour, mile hour
  years:
    0.0192: week
    0.0833: month
    1: year
    10: decade
    100: century
  dollars:
    0.01: cent
    # Near enough for a guess at a price.
    1: dollar, buck, euro, quid
    1.2: pound
  legs:
    1: leg, legged
  people:
    # "You" is what the reader makes of "people".
    1: people, you, inhabitant, resident, you live, you live in
  km2:
    1: km2, square km, square kilometre, square kilometer
    2.59: square mile
  syllables:
    1: syllable
  degrees:
    1: degree
