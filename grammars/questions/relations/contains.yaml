# Its ingredients: does it have milk in it? docs/oracle.md explains the fields.
frames: (full|rich in) _, made [from|with] _, contain _, have _ [in], _ based
takes: things
traits:
  alcohol:
    asks: alcoholic
  caffeine:
  chocolate:
    asks: chocolatey
  egg:
  flour:
    denies: gluten free
  fruit:
  grain:
  meat:
  milk:
    words: dairy, lactose
    denies: (dairy|lactose) free
  nut:
  sugar:
    asks: high in sugar
    denies: sugar free
  vegetable:
  water:
    words: many water
