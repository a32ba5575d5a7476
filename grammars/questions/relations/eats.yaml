# Its diet: does it eat grass? docs/oracle.md explains the fields.
frames: eat _, feed on _, like [eat] _, hunt _, catch _, you feed _, _ eater, live on diet _
traits:
  banana:
    settled: animal
  bird:
    settled: animal
  carrot:
    settled: animal
  fish:
    words: seafood
    settled: animal
  fruit:
    words: berry
    settled: animal
  grass:
    words: hay
    settled: animal
  insect:
    words: bug, fly
    settled: animal
  meat:
    words: animal, other animal, flesh, small animal
    settled: animal
  mouse:
    words: rodent, rat
    settled: animal
  nut:
    settled: animal
  plant:
    words: vegetation, leaf, greens
    settled: animal
  seed:
    words: grain
    settled: animal
  vegetable:
    settled: animal
  wood:
    words: bark, tree
    settled: animal
  you:
    settled: animal
