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
  grass:
  insect:
    words: bug
  meat:
    words: animal, other animal, flesh
  milk: {}
  mouse:
    words: rodent
  nut: {}
  plant:
    words: vegetation, greens
  seed:
  vegetable: {}
  wood:
    words: tree
  you: {}
