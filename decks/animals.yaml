# The facts are model-labelled. docs/decks.md describes the format.
version: 1
name: animals
prompt: What animal am I?
complete: yes
cards:
  - word: beaver
    kind: rodent
    grade: easy
    size: 70 to 100 cm
    height: 30 cm
    weight: 15 to 28 kg
    legs: 4
    lifespan: 10 to 15 years
    speed: 9 km/h
    syllables: 2
    a: >-
      herbivore, quadruped, sometimes zoo animal, maybe land animal, maybe pest, maybe prey,
      maybe sea animal, maybe small mammal
    colour: brown, not multicoloured
    has: >-
      big tooth, claw, flat tail, good sense of smell, paw, sharp tooth, short leg, webbed foot,
      whisker, maybe long fur, maybe long tail, maybe short tail, maybe soft fur, maybe thick skin,
      maybe variety, no good eyesight
    is: >-
      aquatic, medium sized, nocturnal, quiet, social, vegetarian, wet, maybe aggressive, maybe big,
      maybe common, maybe dangerous, maybe edible, maybe fat, maybe friendly, maybe heavy,
      maybe playful, maybe portable, maybe slow, maybe strong, maybe underground, not worldwide
    can: >-
      build, build dam, dig, dive, swim, maybe hiss, maybe make noise, maybe nest, maybe run,
      maybe scratch, maybe swim upstream
    found in: >-
      canada, europe, forest, fresh water, near water, north america, pond, usa, water,
      sometimes zoo, maybe arctic, maybe asia, maybe hole, maybe land, maybe south america,
      not australia, not city, not grassland, not hot climate
    eats: plant, wood, maybe carrot, maybe grass, maybe vegetable
    you can: hunt, not buy
    like: not cat, not dog, not horse, not you

  - word: beetle
    kind: insect
    grade: easy
    size: 0.5 to 4 cm
    weight: 0.05 to 4 g
    legs: 6
    lifespan: 0.2 to 2 years
    speed: 1 km/h
    syllables: 2
    a: >-
      prey, sometimes carnivore, sometimes herbivore, sometimes omnivore, sometimes pest,
      sometimes predator
    colour: >-
      sometimes black, sometimes brown, sometimes green, sometimes red, maybe black and white,
      maybe blue, maybe orange, maybe yellow
    has: >-
      wing, sometimes horn, sometimes pattern, sometimes spot, sometimes stripe, maybe blood,
      maybe claw, maybe foot, maybe lung, maybe many leg, maybe shell, maybe short leg, maybe skin,
      maybe spike
    is: >-
      handheld, hard, light, palm sized, pocket sized, portable, quiet, small, tiny, worldwide,
      sometimes colourful, sometimes diurnal, sometimes nocturnal, sometimes shiny,
      sometimes tropical, sometimes underground, maybe edible, maybe indoor, maybe scary,
      maybe slow, maybe social, maybe strong, maybe venomous, not medium sized
    can: >-
      climb, crawl, sometimes camouflage, sometimes dig, sometimes fly, sometimes jump,
      sometimes swim, maybe glow, maybe hibernate, maybe hop, maybe make noise, maybe run,
      not do trick
    found in: >-
      africa, asia, australia, europe, forest, garden, grassland, jungle, north america, park,
      south america, uk, usa, sometimes desert, sometimes tree, maybe air, maybe barn, maybe farm,
      maybe fresh water, maybe hole, maybe house, maybe pond, maybe water, maybe zoo
    eats: >-
      sometimes fruit, sometimes insect, sometimes meat, sometimes plant, sometimes wood,
      maybe grass, maybe seed, maybe vegetable

  - word: canary
    kind: bird
    grade: hard
    size: 12 cm
    weight: 20 g
    legs: 2
    lifespan: 7 to 10 years
    syllables: 3
    a: herbivore, pet, prey, songbird, maybe omnivore
    colour: yellow, sometimes orange, maybe gold, not dark, not multicoloured
    has: maybe claw, maybe talon, maybe variety
    is: >-
      colourful, cute, domestic, friendly, handheld, indoor, light, palm sized, portable, pretty,
      small, vegetarian, sometimes outdoor, sometimes wild, maybe common, maybe exotic, maybe fast,
      maybe loud, maybe musical, maybe pocket sized, maybe social, maybe tiny, maybe tropical,
      not medium sized, not ugly
    can: sing, sometimes hop, not bite, not camouflage, not see in the dark
    found in: >-
      cage, pet shop, sometimes house, maybe africa, maybe europe, maybe forest, maybe high place,
      maybe north america, maybe south america, maybe zoo
    eats: seed, sometimes fruit, maybe insect, maybe nut, maybe plant, maybe vegetable
    you can: buy, maybe train

  - word: donkey
    kind: mammal
    grade: easy
    size: 1.9 m
    height: 1.1 to 1.4 m
    weight: 150 to 300 kg
    legs: 4
    lifespan: 25 to 35 years
    speed: 30 km/h
    syllables: 2
    a: >-
      equine, farm animal, herbivore, quadruped, work animal, maybe pet, maybe prey, maybe vehicle,
      maybe zoo animal
    colour: grey, sometimes brown, maybe black
    has: >-
      big tooth, good hearing, hoof, long ear, mane, pointy ear, maybe big eye, maybe foot,
      maybe long fur, maybe long leg, maybe long neck, maybe long nose, maybe long tail,
      maybe long tongue, maybe short tail, maybe soft fur, maybe thick skin, maybe variety,
      maybe whisker
    is: >-
      big, diurnal, domestic, friendly, heavy, loud, social, strong, useful, vegetarian, maybe huge,
      maybe lethal, maybe livestock, maybe slow, maybe tall, maybe wild
    can: carry load, gallop, graze, kick, live long, run, maybe jump, maybe swim, not camouflage
    found in: >-
      africa, asia, barn, europe, farm, grassland, north america, south america, story, uk, usa,
      sometimes zoo, maybe circus, maybe desert
    eats: carrot, grass, plant, vegetable, maybe banana, maybe fruit, maybe seed, maybe wood
    you can: pet, ride, train, maybe drive, maybe walk on a leash, not hunt
    used for: maybe transportation
    like: horse, not cat, not dog, not you

  - word: falcon
    kind: bird
    grade: hard
    size: 35 to 50 cm
    weight: 0.6 to 1.3 kg
    legs: 2
    lifespan: 12 to 16 years
    speed: 300 km/h
    syllables: 2
    a: >-
      bird of prey, carnivore, predator, sometimes zoo animal, maybe hawk, maybe prey,
      maybe work animal
    colour: >-
      sometimes brown, sometimes grey, maybe black, maybe black and white, maybe blue, maybe white
    has: >-
      claw, curved beak, good eyesight, talon, sometimes pattern, sometimes spot, maybe big eye,
      maybe long tail, maybe stripe
    is: >-
      fast, worldwide, maybe aggressive, maybe common, maybe dangerous, maybe endangered,
      maybe handheld, maybe light, maybe loud, maybe portable, maybe quiet, maybe small,
      maybe strong, not vegetarian
    can: dive, sometimes migrate, maybe hop
    found in: >-
      africa, asia, europe, high place, north america, south america, uk, usa, sometimes forest,
      sometimes mountain, sometimes zoo, maybe arctic, maybe cage, maybe desert, maybe jungle,
      maybe park
    eats: bird, meat, mouse, maybe fish, maybe insect
    you can: train

  - word: kitten
    kind: mammal
    grade: easy
    synonyms: kitty
    size: 18 to 30 cm
    height: 15 cm
    weight: 0.4 to 1.5 kg
    legs: 4
    syllables: 2
    a: >-
      baby, baby animal, carnivore, cat, feline, pet, quadruped, small mammal, maybe predator,
      maybe prey
    colour: >-
      sometimes black, sometimes black and white, sometimes brown, sometimes grey, sometimes orange,
      sometimes white
    has: >-
      claw, good eyesight, good hearing, good sense of smell, long tail, paw, pointy ear,
      sharp tooth, soft fur, whisker, sometimes fluffy tail, sometimes long fur, sometimes pattern,
      sometimes spot, sometimes stripe, maybe baby, maybe big eye, maybe collar, maybe fang,
      maybe long ear, maybe short leg
    is: >-
      cute, domestic, friendly, handheld, indoor, light, playful, portable, pretty, small, soft,
      worldwide, young, sometimes outdoor, maybe diurnal, maybe fast, maybe nocturnal,
      maybe palm sized, maybe quiet, maybe social, maybe tiny, not ugly, not vegetarian, not wild
    can: >-
      bite, climb, hiss, jump, meow, play, run, scratch, see in the dark, maybe crawl, maybe dig,
      maybe hop, maybe live long, maybe roar, maybe swim
    found in: >-
      city, europe, house, north america, pet shop, story, uk, usa, sometimes farm, maybe africa,
      maybe asia, maybe barn, maybe circus, maybe garden, maybe kitchen, maybe park,
      maybe south america
    eats: fish, meat, milk, maybe bird, maybe insect, maybe mouse
    you can: buy, pet, train, maybe walk on a leash, not hunt
    like: cat, not horse, not you

  - word: lizard
    kind: reptile
    grade: easy
    size: 12 to 45 cm
    height: 4 cm
    weight: 10 to 400 g
    legs: 4
    lifespan: 3 to 15 years
    syllables: 2
    a: >-
      land animal, predator, prey, quadruped, zoo animal, sometimes carnivore, sometimes gecko,
      sometimes iguana, sometimes omnivore, sometimes pet, maybe herbivore
    colour: green, sometimes brown, sometimes grey, maybe orange, maybe yellow
    has: >-
      claw, long tail, neck, short leg, tooth, sometimes long tongue, sometimes pattern,
      sometimes spike, sometimes spot, sometimes stripe, maybe big eye, maybe ear, maybe finger,
      maybe horn, maybe sharp tooth
    is: >-
      fast, handheld, light, portable, quiet, small, sometimes colourful, sometimes diurnal,
      sometimes indoor, sometimes nocturnal, sometimes palm sized, sometimes pocket sized,
      sometimes tiny, sometimes tropical, maybe cute, maybe dangerous, maybe domestic,
      maybe endangered, maybe exotic, maybe friendly, maybe long, maybe rough, maybe scary,
      maybe underground, maybe venomous
    can: >-
      camouflage, climb, crawl, run, shed skin, sometimes change colour, sometimes dig,
      sometimes hibernate, sometimes jump, maybe give birth, maybe hiss, maybe make noise,
      maybe scratch, maybe swim, not do trick
    found in: >-
      africa, asia, australia, desert, europe, hot climate, jungle, north america, pet shop,
      south america, usa, zoo, sometimes forest, sometimes garden, sometimes tank, sometimes tree,
      maybe cage, maybe hole, maybe house, maybe park
    eats: >-
      insect, sometimes fruit, sometimes meat, sometimes plant, maybe banana, maybe mouse,
      maybe vegetable
    you can: maybe pet

  - word: monkey
    kind: primate
    grade: easy
    size: 35 to 75 cm
    height: 35 to 75 cm
    weight: 2 to 14 kg
    lifespan: 15 to 30 years
    speed: 35 km/h
    syllables: 2
    a: >-
      omnivore, zoo animal, sometimes herbivore, maybe ape, maybe biped, maybe pet, maybe prey,
      maybe quadruped, maybe small mammal
    colour: >-
      brown, sometimes black, sometimes grey, maybe black and white, maybe gold, maybe orange,
      maybe red
    has: >-
      arm, finger, good eyesight, hand, long arm, long tail, sometimes long fur,
      sometimes sharp tooth, maybe big eye, maybe big tooth, maybe claw, maybe fang, maybe long ear,
      maybe long leg, maybe long nose, maybe paw, maybe pouch, maybe soft fur
    is: >-
      cute, diurnal, exotic, fast, intelligent, loud, medium sized, playful, social, tropical,
      sometimes aggressive, sometimes endangered, sometimes small, maybe big, maybe common,
      maybe dangerous, maybe friendly, maybe handheld, maybe lethal, maybe light, maybe portable,
      maybe strong, not shy
    can: >-
      bite, climb, do trick, jump, play, run, stand, swing, maybe bark, maybe crawl, maybe hop,
      maybe live long, maybe roar, maybe scratch, maybe swim
    found in: >-
      africa, asia, forest, high place, hot climate, jungle, south america, story, tree, zoo,
      sometimes circus, maybe cage, maybe north america, not australia, not canada, not uk
    eats: >-
      banana, fruit, nut, plant, sometimes insect, sometimes seed, maybe carrot, maybe grass,
      maybe meat, maybe vegetable
    you can: train, maybe pet, maybe walk on a leash
    like: you, not cat, not dog, not horse

  - word: parrot
    kind: bird
    grade: easy
    size: 25 to 55 cm
    weight: 0.2 to 1.2 kg
    legs: 2
    lifespan: 25 to 60 years
    speed: 50 km/h
    syllables: 2
    a: herbivore, pet, zoo animal, sometimes macaw, maybe omnivore, maybe prey
    colour: >-
      green, multicoloured, sometimes blue, sometimes grey, sometimes orange, sometimes red,
      sometimes white, sometimes yellow, maybe pink, maybe purple, not dark
    has: claw, curved beak, good eyesight, sometimes long tail, maybe long beak, maybe talon
    is: >-
      colourful, exotic, friendly, intelligent, light, loud, portable, pretty, social, tropical,
      vegetarian, sometimes domestic, sometimes endangered, sometimes indoor, sometimes wild,
      maybe common, maybe cute, maybe fast, maybe handheld, maybe playful, maybe small, not shy,
      not ugly
    can: >-
      bite, climb, do trick, live long, talk, maybe hop, maybe sing, not camouflage,
      not see in the dark
    found in: >-
      africa, asia, australia, cage, forest, high place, hot climate, jungle, pet shop,
      south america, tree, zoo, sometimes house, maybe circus, maybe europe, maybe north america,
      not canada
    eats: fruit, nut, plant, seed, maybe banana, maybe carrot, maybe insect, maybe vegetable
    you can: buy, train

  - word: pigeon
    kind: bird
    grade: easy
    size: 32 cm
    height: 22 cm
    weight: 350 g
    legs: 2
    lifespan: 3 to 6 years
    speed: 90 km/h
    syllables: 2
    a: herbivore, prey, sometimes pest, maybe dove, maybe omnivore, maybe pet, maybe work animal
    colour: >-
      grey, sometimes black and white, sometimes brown, sometimes white, maybe black, maybe blue
    has: good eyesight, maybe claw, maybe stripe, maybe talon
    is: >-
      light, portable, small, social, vegetarian, worldwide, maybe cute, maybe domestic,
      maybe edible, maybe fast, maybe fat, maybe friendly, maybe handheld, maybe loud, maybe quiet,
      not shy
    can: maybe hop, maybe run, maybe sing, not bite, not see in the dark
    found in: >-
      africa, asia, city, europe, north america, park, south america, uk, usa, sometimes garden,
      maybe barn, maybe cage, maybe circus, maybe farm, maybe forest, maybe high place, maybe zoo
    eats: seed, maybe fruit, maybe insect, maybe nut, maybe plant
    you can: train, maybe hunt

  - word: python
    kind: reptile
    grade: hard
    size: 2 to 6 m
    height: 12 cm
    weight: 10 to 80 kg
    legs: 0
    lifespan: 20 to 30 years
    speed: 2 km/h
    syllables: 2
    a: carnivore, land animal, predator, snake, zoo animal, sometimes pet, maybe prey
    colour: sometimes brown, sometimes green, sometimes yellow, maybe black
    has: >-
      good sense of smell, long tongue, pattern, sharp tooth, tooth, sometimes spot,
      maybe big tooth, maybe fang, maybe long tail, maybe neck, maybe stripe, maybe tail, no foot,
      no good hearing, no leg
    is: >-
      big, exotic, heavy, long, nocturnal, quiet, scary, strong, tropical, sometimes dangerous,
      sometimes lethal, maybe aggressive, maybe colourful, maybe common, maybe edible,
      maybe endangered, maybe huge, maybe indoor, maybe portable, maybe shiny, maybe slow,
      maybe smooth, maybe underground, not vegetarian
    can: >-
      bite, camouflage, climb, hiss, live long, shed skin, slither, squeeze, swim, maybe crawl,
      maybe make noise, maybe nest, not do trick, not stand, not walk
    found in: >-
      africa, asia, australia, forest, hot climate, jungle, zoo, sometimes pet shop, sometimes tank,
      sometimes tree, maybe cage, maybe circus, maybe desert, maybe fresh water, maybe hole,
      maybe house, maybe north america, maybe water, not canada, not uk
    eats: bird, meat, mouse, maybe fish, maybe you
    you can: maybe pet

  - word: rabbit
    kind: mammal
    grade: easy
    synonyms: bunny, bunny rabbit
    size: 30 to 42 cm
    height: 22 cm
    weight: 1.2 to 2.6 kg
    legs: 4
    lifespan: 5 to 10 years
    speed: 45 km/h
    syllables: 2
    a: >-
      herbivore, pet, prey, quadruped, small mammal, sometimes farm animal, sometimes food,
      sometimes meat, sometimes pest, maybe hare
    colour: >-
      sometimes black, sometimes black and white, sometimes brown, sometimes grey, sometimes white
    has: >-
      big tooth, claw, fluffy tail, good hearing, good sense of smell, long ear, paw, short tail,
      soft fur, whisker, sometimes long fur, sometimes spot, maybe big eye, maybe long leg,
      maybe pattern, maybe pointy ear, maybe sharp tooth, maybe short leg
    is: >-
      cute, fast, friendly, portable, quiet, shy, small, social, soft, underground, vegetarian,
      worldwide, sometimes domestic, sometimes edible, sometimes indoor, sometimes livestock,
      sometimes wild, maybe diurnal, maybe fat, maybe handheld, maybe light, maybe nocturnal,
      maybe playful, not ugly
    can: >-
      dig, graze, hop, jump, kick, run, scratch, maybe build, maybe change colour, maybe make noise,
      maybe nest, maybe swim, maybe walk
    found in: >-
      canada, europe, forest, grassland, hole, north america, pet shop, story, uk, usa,
      sometimes cage, sometimes farm, sometimes garden, sometimes house, sometimes park,
      maybe africa, maybe arctic, maybe asia, maybe australia, maybe barn, maybe circus,
      maybe desert, maybe south america, maybe zoo
    eats: carrot, grass, plant, vegetable, sometimes fruit, maybe banana, maybe seed, maybe wood
    you can: buy, hunt, pet, maybe train, maybe walk on a leash
    like: not dog, not horse, not you

  - word: salmon
    kind: fish
    grade: easy
    size: 60 to 90 cm
    height: 17 cm
    weight: 3 to 8 kg
    legs: 0
    lifespan: 3 to 8 years
    syllables: 2
    a: carnivore, food, prey, sea animal, seafood, maybe meal, maybe meat, maybe predator
    colour: silver, sometimes pink, sometimes red, maybe grey, maybe orange
    has: >-
      good sense of smell, tooth, sometimes spot, maybe flat tail, maybe pattern, maybe sharp tooth
    is: >-
      aquatic, edible, fast, livestock, quiet, shiny, slimy, wet, maybe big, maybe diurnal,
      maybe endangered, maybe handheld, maybe light, maybe long, maybe portable, maybe small,
      maybe smooth, maybe social, not vegetarian
    can: >-
      jump, migrate, swim upstream, maybe change colour, maybe dig, maybe dive, maybe nest,
      not bite, not do trick, not live out of water, not shed skin, not stand
    found in: >-
      canada, europe, fresh water, near water, north america, sea, uk, usa, water, maybe arctic,
      maybe asia, maybe farm, maybe south america, maybe tank, not city, not grassland,
      not hot climate, not land
    eats: fish, sometimes insect, maybe meat
    you can: cook, hunt

  - word: spider
    kind: arachnid
    grade: easy
    size: 0.5 to 5 cm
    weight: 0.02 to 3 g
    legs: 8
    lifespan: 1 to 2 years
    speed: 1.5 km/h
    syllables: 2
    a: >-
      carnivore, predator, prey, sometimes pest, sometimes pet, sometimes tarantula,
      sometimes zoo animal
    colour: sometimes black, sometimes brown, sometimes grey, maybe black and white
    has: >-
      fang, many leg, sharp tooth, sometimes hair, sometimes long leg, sometimes pattern,
      sometimes stripe, maybe big eye, maybe blood, maybe claw, maybe foot, maybe fur, maybe lung,
      maybe skin, maybe spot, maybe tooth
    is: >-
      handheld, light, palm sized, pocket sized, portable, quiet, scary, small, tiny, worldwide,
      sometimes dangerous, sometimes diurnal, sometimes indoor, sometimes lethal,
      sometimes nocturnal, sometimes tropical, sometimes underground, sometimes venomous,
      maybe aggressive, maybe fast, not medium sized, not vegetarian
    can: >-
      build, climb, crawl, run, shed skin, spin web, sometimes bite, sometimes camouflage,
      sometimes jump, maybe dig, maybe hibernate, maybe hop, maybe nest, maybe sting, maybe swing,
      not do trick
    found in: >-
      africa, asia, australia, city, europe, forest, garden, grassland, house, jungle,
      north america, park, south america, uk, usa, web, sometimes desert, sometimes pet shop,
      sometimes tree, sometimes zoo, maybe barn, maybe farm, maybe high place, maybe hole,
      maybe kitchen, maybe tank
    eats: insect, maybe meat

  - word: turtle
    kind: reptile
    grade: easy
    size: 15 to 110 cm
    height: 7 to 40 cm
    weight: 0.5 to 130 kg
    legs: 4
    lifespan: 30 to 80 years
    speed: 2 km/h
    syllables: 2
    a: >-
      quadruped, zoo animal, sometimes carnivore, sometimes herbivore, sometimes land animal,
      sometimes omnivore, sometimes pet, sometimes sea animal, maybe predator, maybe prey,
      maybe tortoise
    colour: green, sometimes brown
    has: >-
      neck, shell, short leg, short tail, sometimes claw, sometimes flipper, sometimes pattern,
      sometimes webbed foot, maybe beak, maybe curved beak, maybe ear, maybe exoskeleton, maybe fin,
      maybe long neck, maybe scale, maybe spot
    is: >-
      aquatic, diurnal, hard, quiet, slow, sometimes big, sometimes endangered, sometimes handheld,
      sometimes heavy, sometimes indoor, sometimes light, sometimes palm sized, sometimes portable,
      sometimes small, sometimes tropical, sometimes wet, maybe cute, maybe domestic, maybe edible,
      maybe exotic, maybe friendly, maybe strong
    can: >-
      crawl, dive, live long, swim, sometimes dig, sometimes hibernate, sometimes migrate,
      maybe graze, maybe hiss, maybe nest, not do trick
    found in: >-
      africa, asia, australia, near water, north america, pet shop, pond, south america, usa, water,
      zoo, sometimes beach, sometimes fresh water, sometimes land, sometimes sea, sometimes tank,
      maybe desert, maybe europe, maybe forest, maybe house, maybe jungle, maybe park
    eats: >-
      plant, vegetable, sometimes fish, sometimes fruit, sometimes grass, sometimes insect,
      sometimes meat, maybe banana, maybe carrot
    you can: maybe pet

  - word: walrus
    kind: mammal
    grade: hard
    size: 3 m
    height: 1.3 m
    weight: 800 to 1500 kg
    lifespan: 30 to 40 years
    syllables: 2
    a: >-
      carnivore, marine mammal, sea animal, sometimes zoo animal, maybe predator, maybe prey,
      not land animal
    colour: brown, maybe grey, maybe pink, not multicoloured
    has: >-
      big tooth, blubber, flipper, thick skin, tusk, whisker, maybe ear, maybe fang, maybe fin,
      maybe foot, maybe hair, maybe leg, maybe neck, maybe sharp tooth, maybe short leg,
      maybe short tail, maybe tail, maybe webbed foot, no fur, no good eyesight, no variety
    is: >-
      aquatic, big, fat, heavy, huge, loud, slow, social, strong, wet, maybe aggressive,
      maybe common, maybe dangerous, maybe diurnal, maybe edible, maybe endangered, maybe exotic,
      maybe friendly, maybe lethal, maybe long, maybe rough, maybe scary, maybe slimy,
      not medium sized, not soft, not vegetarian, not worldwide
    can: >-
      dive, live long, migrate, swim, maybe bark, maybe change colour, maybe crawl, maybe dig,
      maybe roar, maybe walk
    found in: >-
      arctic, canada, near water, sea, water, sometimes beach, sometimes land, sometimes zoo,
      maybe asia, maybe circus, maybe europe, maybe north america, maybe tank, not australia,
      not city, not grassland, not hot climate, not mountain, not uk
    eats: maybe fish, maybe meat
    you can: maybe hunt, maybe train, not buy
    like: not cat, not dog, not horse, not you
