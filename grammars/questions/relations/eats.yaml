# Its diet: does it eat grass? docs/oracle.md explains the fields.
frames: >-
  chase _, drink _, eat _, feed on _, like [eat] _, hunt _, catch _, you feed _, _ eater,
  live on diet _
takes: things
traits:
  banana: {}
  bird: {}
  carrot: {}
  fish: {}
  fruit:
    akin: berry
  grass:
    akin: hay
  insect:
    words: bug
    akin: fly
  meat:
    words: animal, other animal, flesh
    akin: small animal
  milk: {}
  mouse:
    words: rodent
    akin: rat
  nut: {}
  plant:
    words: vegetation, greens
    akin: leaf
  seed:
    akin: grain
  vegetable: {}
  wood:
    words: tree
    akin: bark
  you: {}
