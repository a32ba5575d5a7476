# The dishes that it goes in or with: does it go in a salad? docs/oracle.md explains the fields.
frames: >-
  (go|you (put|use|eat|find|have|serve|add)) (in|on|with) _, (in|on) _, you make _ (with|from),
  you use [for] make _, (good|go well) (in|on|with) _, ingredient in _, you add _
takes: things
traits:
  bowl:
    asks: you eat (from|out) bowl
  bread:
  burger:
    words: hamburger
  cake:
  dish:
    words: many dish, recipe, many recipe, meal
  milk:
    asks: you (put|pour) milk on
  pizza:
  salad:
  sandwich:
  sauce:
  smoothie:
  soup:
