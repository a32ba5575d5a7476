# `you` is the part that the Presenter plays: the secret itself, a visitor to it, or its user.
# Each topic is offered as "You could ask whether <topic>", so it must also work as a question.
- prompt: What animal am I?
  you: secret
  topics: >-
    it can swim, it has fur, it can fly, it is a pet, it eats meat, it lays eggs, it has a tail,
    it lives on a farm, it is a predator, it can climb, it has claws, it is noisy, it has scales,
    it is bigger than a cat, it lives in Africa, it is nocturnal, it has whiskers, it can jump,
    it lives in groups, it builds a nest, it is colourful, it lives in the sea, it is fast,
    it has teeth, it eats insects, it is cold blooded, it can dig, it is heavier than a person
- prompt: What am I eating?
  you: user
  verbs: eating, having
  topics: >-
    it is sweet, it is a fruit, it is crunchy, it is kept cold, it is red, it is salty,
    it grows underground, it is eaten for breakfast, it has seeds, it is a vegetable, it is healthy,
    it is juicy, it goes in a salad, it is made from milk, it grows on a tree, it is round, it is a snack,
    it is eaten with a spoon, it melts, it is sour, it goes in a sandwich, it is green, it has a peel
- prompt: What am I wearing?
  you: user
  verbs: wearing
  topics: >-
    it is worn on the head, it keeps you warm, it has sleeves, it is worn in summer, it has pockets,
    it is formal, it covers the legs, it is protective, it has buttons, it comes in pairs,
    it is stretchy, it is worn at the beach, it is made of wool, it has a strap, it has a collar,
    it is worn above the waist, it is worn for sport, it has a zip, it is tight, it is worn by babies
- prompt: What am I holding?
  you: user
  verbs: holding, carrying
  topics: >-
    it is a tool, it is made of metal, it has a handle, it uses electricity, it is soft, it is fragile,
    it is found in a kitchen, it makes music, it is made of wood, it fits in a pocket, it is expensive,
    it holds water, it gets hot, it is used for drawing, it is used for cleaning, it is shiny,
    it is used outdoors, it is hollow, it is pointed, it is found in a bedroom, it floats
- prompt: What am I opening?
  you: user
  verbs: opening
  topics: >-
    it has a door, it has a lock, it holds food, it is made of glass, it has hinges, it has a lid,
    it uses electricity, it is bigger than a suitcase, it is portable, it is made of wood,
    it holds liquid, it is found in a kitchen, it is furniture, it is transparent, it is disposable,
    it fits in a pocket, it holds clothes, it is made of cardboard, it has a handle, it has shelves
- prompt: Where am I?
  you: visitor
  topics: >-
    it is indoors, it is a city, it is in Europe, it is man made, it has trees, it is crowded,
    it is a country, it has cold winters, it is on the coast, it is quiet, it has a roof,
    it is south of the equator, it has mountains, it is religious, it has animals, it is a capital,
    it is hot, it has beaches, it is educational, it is in North America, it is a tourist attraction
# For a deck's own prompts.
- prompt: What am I?
  you: secret
  topics: >-
    it is alive, it is an animal, it is edible, it is man made, it is a place, it is wearable,
    it is a tool, it is a plant, it is a vehicle
