# Its ingredients: does it have milk in it? docs/oracle.md explains the fields.
frames: (full|rich in) _, made [from|with] _, contain _, have _ [in], _ based
takes: things
traits:
  alcohol:
    asks: alcoholic
    settled: animal, food, clothing
  caffeine:
    settled: food
  chocolate:
    asks: chocolatey
    settled: animal, food, clothing
  egg:
    settled: animal, food, clothing
  flour:
    akin: dough, wheat, gluten
    denies: gluten free
    settled: animal, food, clothing
  fruit:
    settled: animal, food, clothing
  grain:
    settled: animal, food, clothing
  meat:
    settled: animal, food, clothing
  milk:
    words: dairy, lactose
    akin: cream
    denies: (dairy|lactose) free
    settled: animal, food, clothing
  nut:
    settled: animal, food, clothing
  sugar:
    akin: many sugar
    asks: high in sugar
    denies: sugar free
    settled: animal, food, clothing
  vegetable:
    settled: animal, food, clothing
  water:
    words: many water
    settled: food
