# Its diet: does it eat grass? docs/oracle.md explains the fields.
frames: eat _, feed on _, like [eat] _, hunt _, catch _, you feed _, _ eater, live on diet _
takes: things
traits:
  banana: {}
  bird: {}
  carrot: {}
  fish:
    words: seafood
  fruit:
    words: berry
  grass:
    words: hay
  insect:
    words: bug, fly
  meat:
    words: animal, other animal, flesh, small animal
  mouse:
    words: rodent, rat
  nut: {}
  plant:
    words: vegetation, leaf, greens
  seed:
    words: grain
  vegetable: {}
  wood:
    words: bark, tree
  you: {}
