# A deck as version 1 wrote it. Every later release must still read this file unchanged.
version: 1
name: Zoë's deck
prompt: What animal am I?
kinds:
  seabird:
    kind: bird
    always:
      can: swim
      found in: sea
cards:
  - word: wombat
    kind: mammal
  - word: puffin
    kind: seabird
    grade: hard
    size: 28 to 30 cm
    weight: 400 g
    has: [feathers, orange feet, no teeth]
    can: fly, sometimes dig
  - word: poodle
    kind: dog
  - word: Zurich
    prompt: Where am I?
    kind: city
  - word: éclair
    prompt: What am I baking?
    kind: dessert
    aliases: eclaire
    is: sweet, not healthy
