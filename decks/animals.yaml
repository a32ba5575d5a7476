# The facts are model-labelled. docs/decks.md describes the format.
version: 1
name: animals
prompt: What animal am I?
cards:
  - word: alpaca
    kind: hoofed animal
    grade: easy
    size: 120 to 160 cm
    height: 120 to 150 cm
    weight: 50 to 85 kg
    syllables: 3
    legs: 4
    lifespan: 15 to 20 years
    speed: 50 km/h
    price: 500 to 5000 dollars
    a: sometimes zoo animal, maybe camel, maybe llama, maybe prey, maybe work animal
    colour: >-
      sometimes black, sometimes brown, sometimes dark, sometimes grey, sometimes pale,
      sometimes white
    made of: maybe wool
    has: >-
      long fur, long leg, long neck, soft fur, maybe big eye, maybe big tooth, maybe fluffy tail,
      maybe good eyesight, maybe hoof, no long nose, no whisker
    is: >-
      expensive, high up, quiet, soft, tall, varied, sometimes dark, maybe exotic,
      maybe intelligent, maybe playful, maybe pretty, maybe shy, maybe strong, maybe sturdy
    can: maybe carry load, maybe live long
    found in: >-
      high place, latin america, mountain, south america, sometimes zoo, maybe america, maybe story,
      maybe uk, maybe usa, not eastern hemisphere, not north america, not northern hemisphere
    you can: maybe listen to
    used for: maybe carry, maybe work
    used by: maybe adult, maybe man, maybe woman

  - word: baboon
    kind: primate
    grade: easy
    size: 60 to 110 cm
    height: 50 to 75 cm
    weight: 12 to 35 kg
    syllables: 2
    legs: 4
    lifespan: 20 to 30 years
    speed: 45 km/h
    a: monkey, maybe ape, maybe predator
    colour: maybe grey
    has: big tooth, fang, long nose, maybe long arm, maybe long fur, maybe long tail, maybe mane
    is: >-
      aggressive, dangerous, heavy, scary, strong, maybe big, maybe harmful to hold, maybe lethal,
      maybe messy, maybe smelly, maybe sturdy, maybe tropical, maybe ugly, not portable
    can: maybe bark, maybe swing
    found in: >-
      africa, grassland, sometimes forest, sometimes tree, maybe jungle, maybe middle east,
      not americas, not western hemisphere
    eats: insect, sometimes meat, sometimes seed, maybe grass
    you can: maybe hunt

  - word: badger
    kind: mammal
    grade: easy
    size: 60 to 90 cm
    height: 25 to 30 cm
    weight: 8 to 15 kg
    syllables: 2
    legs: 4
    lifespan: 5 to 12 years
    speed: 30 km/h
    a: omnivore, predator, maybe carnivore, maybe small mammal, maybe weasel
    colour: black and white, maybe black, maybe dark, maybe grey, maybe multicoloured, maybe white
    has: >-
      pattern, short leg, short tail, stripe, thick skin, maybe fang, maybe long fur,
      maybe long nose
    is: >-
      aggressive, medium sized, nocturnal, quiet, rural, short, shy, strong, sturdy, underground,
      maybe common, maybe cute, maybe dangerous, maybe dark, maybe fat, maybe harmful to hold,
      maybe intelligent, maybe portable, maybe smelly, maybe social, not fast
    can: >-
      dig, see in the dark, maybe build, maybe climb, maybe hibernate, maybe hiss, maybe play,
      maybe roar, maybe swim, not jump
    found in: >-
      asia, countryside, europe, european union, forest, grassland, hole, midwest, rockies,
      scandinavia, story, uk, west, sometimes garden, sometimes zoo, maybe west coast,
      not southern hemisphere
    eats: fruit, insect, meat, mouse, sometimes plant, maybe nut
    you can: maybe hunt, maybe listen to
    occasion: night

  - word: beagle
    kind: canine
    grade: easy
    size: 55 to 70 cm
    height: 33 to 40 cm
    weight: 9 to 14 kg
    syllables: 2
    legs: 4
    lifespan: 12 to 15 years
    speed: 32 km/h
    price: 500 to 1500 dollars
    a: dog, pet, sometimes work animal, maybe predator, maybe puppy, maybe small mammal
    colour: multicoloured, maybe white
    has: >-
      collar, long ear, short leg, sometimes bed, maybe good eyesight, maybe long nose,
      maybe long tail, maybe pattern, maybe spot, maybe variety, no fluffy tail
    is: >-
      cute, diurnal, domestic, entertaining, friendly, indoor, safe for children, short, useful,
      washable, worldwide, sometimes allergenic, sometimes outdoor, maybe expensive, maybe pretty,
      maybe protective, maybe rural, maybe small, maybe urban, maybe varied, not wild
    can: do trick, maybe float, maybe roll, maybe shed skin
    found in: >-
      building, house, live room, park, uk, sometimes bed, sometimes bedroom, sometimes countryside,
      sometimes garden, sometimes pet shop, maybe australia, maybe farm, maybe floor,
      maybe scandinavia
    you can: buy, pet, train, walk on a leash, wash, sometimes give as a gift, maybe play, maybe tie
    used for: sometimes sport, sometimes work, maybe fight, maybe play
    used by: maybe adult, maybe man, maybe woman

  - word: beaver
    kind: rodent
    grade: easy
    size: 70 to 100 cm
    height: 30 cm
    weight: 15 to 28 kg
    syllables: 2
    legs: 4
    lifespan: 10 to 15 years
    speed: 9 km/h
    a: sometimes zoo animal, maybe land animal, maybe small mammal
    colour: dark
    has: flat tail, webbed foot, maybe fat, maybe long fur, maybe long tail
    is: >-
      aquatic, dark, medium sized, nocturnal, rural, social, waterproof, wet, maybe fat,
      maybe heavy, maybe intelligent, maybe portable, maybe slow, maybe strong, maybe sturdy,
      not dry
    can: >-
      build, build dam, dive, float, swim, maybe cut, maybe hiss, maybe hold things, maybe play,
      maybe run, maybe see in the dark, maybe swim upstream, not jump
    found in: >-
      countryside, east coast, europe, european union, forest, fresh water, near water, pond,
      rockies, scandinavia, south, story, water, west, west coast, sometimes zoo, maybe hole,
      maybe uk
    eats: wood, maybe vegetable
    you can: hunt

  - word: beetle
    kind: insect
    grade: easy
    size: 1 to 4 cm
    weight: 0.1 to 3 g
    syllables: 2
    legs: 6
    lifespan: 0.5 to 2 years
    speed: 2 km/h
    a: >-
      sometimes carnivore, sometimes firefly, sometimes glowworm, sometimes herbivore,
      sometimes ladybird, sometimes omnivore, sometimes pest, sometimes predator, sometimes scarab,
      sometimes weevil
    colour: >-
      black, dark, sometimes blue, sometimes brown, sometimes green, sometimes multicoloured,
      sometimes red
    has: >-
      many size, short leg, sometimes horn, sometimes pattern, sometimes spot, sometimes stripe,
      maybe shell
    is: >-
      dark, hard, oval, safe for children, shiny, smooth, varied, sometimes colourful,
      sometimes diurnal, sometimes nocturnal, sometimes pretty, sometimes round, sometimes slow,
      sometimes tropical, sometimes underground, sometimes vegetarian, maybe crunchy, maybe fragile,
      maybe strong, maybe sturdy, maybe ugly
    can: >-
      climb, sometimes bite, sometimes camouflage, sometimes dig, sometimes fly,
      sometimes hibernate, sometimes make noise, sometimes run, maybe shed skin, maybe stand
    found in: >-
      caribbean, city, desert, grassland, jungle, park, rockies, scandinavia, sometimes air,
      sometimes building, sometimes floor, sometimes garage, sometimes hole, sometimes hot climate,
      sometimes house, sometimes tree, sometimes vine
    eats: >-
      sometimes fruit, sometimes insect, sometimes meat, sometimes plant, sometimes vegetable,
      sometimes wood

  - word: bobcat
    kind: feline
    grade: hard
    synonyms: red lynx
    size: 65 to 105 cm
    height: 40 to 55 cm
    weight: 7 to 14 kg
    syllables: 2
    legs: 4
    lifespan: 7 to 12 years
    speed: 50 km/h
    a: cat, lynx, maybe big cat
    colour: brown, multicoloured, maybe grey
    has: pattern, pointy ear, short tail, soft fur, spot, maybe big tooth, maybe stripe
    is: medium sized, rural, shy, sometimes aggressive, maybe cute, maybe scary, maybe strong
    can: camouflage, maybe meow, maybe roar, maybe swim
    found in: >-
      countryside, east coast, midwest, rockies, south, sometimes desert, sometimes hole,
      sometimes mountain, maybe latin america, not southern hemisphere
    eats: bird, mouse
    you can: hunt

  - word: canary
    kind: bird
    grade: hard
    size: 11 to 14 cm
    height: 9 cm
    weight: 15 to 25 g
    syllables: 3
    legs: 2
    lifespan: 8 to 10 years
    speed: 30 km/h
    price: 25 to 120 dollars
    a: finch, herbivore, pet, songbird
    colour: yellow, sometimes orange, maybe gold, maybe pale
    has: short leg, maybe short tail, maybe thin skin
    is: >-
      cute, domestic, fragile, friendly, handheld, indoor, musical, palm sized, pocket sized,
      pretty, safe for children, short, small, soft, maybe cheap, maybe colourful, maybe common,
      maybe entertaining, maybe fast, maybe loud, maybe outdoor, maybe shy, maybe tiny,
      maybe tropical, maybe varied, maybe vegetarian, maybe wild
    can: build, hop, sing, maybe jump
    found in: >-
      building, cage, house, pet shop, story, sometimes city, sometimes island, sometimes live room,
      sometimes shop, maybe africa, maybe america, maybe americas, maybe east coast,
      maybe high place, maybe hot climate, maybe midwest, maybe north america, maybe uk, maybe usa,
      maybe western hemisphere, not southern hemisphere
    eats: plant, seed, sometimes fruit, sometimes vegetable
    you can: buy, sometimes give as a gift, sometimes pet, maybe train

  - word: cicada
    kind: insect
    grade: hard
    size: 2.5 to 5 cm
    weight: 1 to 3 g
    syllables: 3
    legs: 6
    lifespan: 3 to 17 years
    speed: 10 km/h
    a: herbivore, maybe locust, maybe pest
    colour: sometimes brown, sometimes dark, sometimes green
    has: big eye, short leg, maybe shell
    is: >-
      diurnal, fragile, loud, safe for children, seasonal, vegetarian, sometimes tropical,
      sometimes underground, maybe common, maybe crunchy, maybe musical, maybe social, maybe ugly,
      maybe worldwide, not all year, not quiet, not scary
    can: climb, fly, make noise, shed skin, sing, maybe camouflage, maybe dig
    found in: >-
      air, hot climate, jungle, tree, vine, sometimes city, sometimes park, maybe caribbean,
      maybe high place, maybe middle east, not uk
    eats: plant
    you can: listen to
    occasion: summer

  - word: collie
    kind: canine
    grade: hard
    size: 75 to 100 cm
    height: 50 to 65 cm
    weight: 15 to 30 kg
    syllables: 2
    legs: 4
    lifespan: 12 to 15 years
    speed: 48 km/h
    price: 600 to 1800 dollars
    a: dog, pet, work animal, maybe farm animal, maybe puppy
    colour: >-
      multicoloured, sometimes black, sometimes black and white, sometimes brown, sometimes dark,
      sometimes white
    has: collar, long fur, purpose, sometimes bed, sometimes pointy ear, maybe pattern, no long ear
    is: >-
      cute, diurnal, domestic, entertaining, friendly, pretty, protective, rural, safe for children,
      useful, varied, washable, worldwide, sometimes allergenic, sometimes indoor,
      sometimes outdoor, maybe big, maybe expensive, maybe heavy, maybe portable, maybe strong,
      not wild
    can: do trick, maybe float, maybe roll, maybe shed skin
    found in: >-
      building, countryside, farm, house, live room, park, uk, sometimes barn, sometimes bedroom,
      sometimes garden, sometimes grassland, sometimes pet shop, maybe australia, maybe floor,
      maybe scandinavia
    you can: buy, pet, train, walk on a leash, wash, sometimes give as a gift, maybe play, maybe tie
    used for: work, maybe play
    used by: maybe adult, maybe man, maybe woman

  - word: condor
    kind: bird of prey
    grade: hard
    size: 110 to 135 cm
    height: 90 to 120 cm
    weight: 8 to 14 kg
    syllables: 2
    legs: 2
    lifespan: 50 to 60 years
    speed: 88 km/h
    a: vulture, zoo animal, maybe buzzard, maybe predator
    colour: black, dark, maybe black and white, maybe multicoloured
    has: maybe good sense of smell, maybe long neck, maybe variety
    is: >-
      big, dark, endangered, long life, quiet, strong, ugly, maybe exotic, maybe fast, maybe huge,
      maybe medium sized, maybe scary, maybe social, not light, not portable
    can: live long
    found in: >-
      mountain, zoo, maybe desert, not eastern hemisphere, not europe, not european union, not tree
    you can: maybe listen to

  - word: cougar
    kind: feline
    grade: hard
    synonyms: puma, mountain lion
    size: 100 to 160 cm
    height: 60 to 80 cm
    weight: 40 to 90 kg
    syllables: 2
    legs: 4
    lifespan: 8 to 13 years
    speed: 75 km/h
    a: big cat, cat, maybe lion, maybe panther
    colour: brown, maybe gold
    has: big tooth, long tail, maybe pointy ear, maybe soft fur
    is: >-
      aggressive, big, heavy, lethal, rural, scary, shy, strong, maybe exotic, maybe loud,
      maybe medium sized, maybe sturdy
    can: maybe camouflage, maybe meow, maybe roar, maybe swim
    found in: >-
      latin america, mountain, rockies, south america, sometimes desert, sometimes high place,
      sometimes hot climate, maybe countryside, maybe grassland, maybe hole, maybe jungle
    eats: sometimes bird, sometimes mouse, maybe you
    you can: hunt

  - word: coyote
    kind: canine
    grade: easy
    synonyms: prairie wolf
    size: 75 to 100 cm
    height: 55 to 65 cm
    weight: 9 to 20 kg
    syllables: 3
    legs: 4
    lifespan: 6 to 14 years
    speed: 65 km/h
    a: carnivore, predator, sometimes pest, sometimes zoo animal, maybe dog, maybe wolf
    colour: maybe grey
    has: >-
      fang, pointy ear, maybe big tooth, maybe long fur, maybe long leg, maybe soft fur,
      maybe variety
    is: >-
      dangerous, nocturnal, rural, sometimes aggressive, sometimes urban, maybe common,
      maybe playful, maybe scary, maybe shy, maybe social, maybe soft, maybe strong, maybe thin,
      not portable
    can: see in the dark, maybe swim
    found in: >-
      countryside, desert, forest, grassland, hole, latin america, rockies, sometimes city,
      sometimes hot climate, sometimes mountain, sometimes zoo, not asia, not eastern hemisphere,
      not europe, not european union, not southern hemisphere
    eats: bird, mouse, sometimes fruit
    you can: hunt

  - word: cuckoo
    kind: bird
    grade: hard
    size: 30 to 35 cm
    height: 18 cm
    weight: 100 to 130 g
    syllables: 2
    legs: 2
    lifespan: 4 to 7 years
    speed: 70 km/h
    a: maybe carnivore, maybe songbird
    colour: grey
    has: long tail, short leg, maybe pattern, maybe stripe
    is: >-
      rural, seasonal, short, shy, small, maybe all year, maybe fast, maybe handheld, maybe loud,
      maybe musical, maybe safe for children, maybe soft, maybe worldwide, not social
    can: migrate, sing, not nest
    found in: >-
      africa, asia, countryside, forest, scandinavia, uk, maybe america, maybe australia,
      maybe high place, maybe north america, maybe southern hemisphere, maybe story, maybe usa
    eats: insect, maybe meat
    occasion: maybe summer

  - word: donkey
    kind: hoofed animal
    grade: easy
    synonyms: burro
    size: 150 to 200 cm
    height: 100 to 140 cm
    weight: 150 to 300 kg
    syllables: 2
    legs: 4
    lifespan: 25 to 35 years
    speed: 45 km/h
    price: 500 to 2500 dollars
    a: equine, work animal, maybe mule, not horse
    colour: grey, sometimes brown
    has: >-
      big tooth, long ear, mane, maybe good eyesight, maybe long leg, maybe long tail,
      maybe soft fur, maybe thick skin, maybe whisker, no short tail
    is: >-
      common, long life, loud, strong, sturdy, varied, worldwide, maybe expensive,
      maybe intelligent, maybe playful, maybe protective, maybe slow, maybe smelly, maybe soft,
      maybe tall, not medium sized
    can: carry load, live long, maybe do trick
    like: horse
    found in: >-
      africa, asia, europe, european union, latin america, middle east, midwest, south,
      south america, story, uk, west, sometimes desert, sometimes hot climate, sometimes mountain,
      sometimes zoo, maybe australia, maybe caribbean, maybe east coast, maybe west coast
    eats: sometimes fruit, maybe seed
    you can: ride, sit on, sometimes rent, maybe tie
    used for: carry, transportation, work
    used by: adult, man, woman
    occasion: maybe christmas

  - word: earwig
    kind: insect
    grade: hard
    synonyms: pincher bug
    size: 12 to 20 mm
    weight: 0.04 to 0.1 g
    syllables: 2
    legs: 6
    lifespan: 1 years
    speed: 0.3 km/h
    a: omnivore, pest
    colour: brown, dark
    has: short leg, maybe wing
    is: >-
      dark, fragile, nocturnal, ugly, sometimes indoor, maybe long, maybe safe for children,
      maybe shiny, maybe shy, maybe smooth, maybe thin
    can: climb, shed skin, maybe bite, maybe dig, maybe hibernate, maybe run, maybe see in the dark
    found in: >-
      city, park, scandinavia, sometimes bathroom, sometimes building, sometimes floor,
      sometimes garage, sometimes house, maybe hole, not middle east
    eats: plant, sometimes insect, maybe fruit, maybe vegetable

  - word: falcon
    kind: bird of prey
    grade: easy
    size: 35 to 55 cm
    height: 30 to 45 cm
    weight: 0.5 to 1.4 kg
    syllables: 2
    legs: 2
    lifespan: 12 to 16 years
    speed: 320 km/h
    a: predator, sometimes kestrel, sometimes merlin, sometimes zoo animal, maybe hawk
    colour: multicoloured, sometimes brown, sometimes grey
    has: maybe big eye, maybe pattern, maybe short leg, maybe spot
    is: >-
      expensive, fast, pretty, worldwide, sometimes urban, maybe aggressive, maybe intelligent,
      maybe quiet, maybe short, maybe small, maybe useful, not social
    can: dive, sometimes migrate, maybe do trick
    found in: >-
      africa, asia, australia, countryside, east coast, middle east, midwest, rockies, scandinavia,
      uk, sometimes city, sometimes desert, sometimes forest, sometimes grassland,
      sometimes hot climate, sometimes mountain, sometimes tree, sometimes zoo, maybe arctic,
      maybe south
    eats: bird, mouse, maybe insect
    you can: train, maybe buy
    used for: sometimes sport, maybe fight, maybe work

  - word: ferret
    kind: mammal
    grade: easy
    size: 35 to 45 cm
    height: 10 cm
    weight: 0.7 to 2 kg
    syllables: 2
    legs: 4
    lifespan: 5 to 9 years
    speed: 22 km/h
    price: 100 to 400 dollars
    a: carnivore, pet, predator, small mammal, maybe prey, maybe weasel
    colour: >-
      sometimes black, sometimes brown, sometimes dark, sometimes multicoloured, sometimes pale,
      sometimes white, maybe black and white
    has: short leg, soft fur, maybe fang, maybe fluffy tail, maybe long tail, maybe variety
    is: >-
      cute, domestic, entertaining, flexible, friendly, indoor, light, long, playful, quiet, short,
      small, smelly, soft, thin, varied, sometimes outdoor, sometimes safe for children,
      maybe allergenic, maybe common, maybe diurnal, maybe handheld, maybe intelligent,
      maybe nocturnal, maybe pretty, maybe rural, maybe social, maybe useful, not wild
    can: climb, dig, do trick, hiss, see in the dark, maybe swim
    found in: >-
      building, cage, europe, european union, house, pet shop, uk, sometimes city,
      sometimes countryside, sometimes hole, sometimes live room, sometimes shop, sometimes zoo,
      maybe asia, maybe east coast, maybe grassland, maybe midwest, maybe scandinavia, maybe story,
      not southern hemisphere
    eats: meat, mouse, maybe bird
    you can: buy, pet, train, sometimes walk on a leash, maybe listen to, maybe play, maybe wash
    used for: maybe fight

  - word: gerbil
    kind: rodent
    grade: hard
    size: 10 to 13 cm
    height: 5 cm
    weight: 60 to 120 g
    syllables: 2
    legs: 4
    lifespan: 2 to 4 years
    speed: 10 km/h
    price: 10 to 25 dollars
    a: pet, maybe mouse, maybe omnivore
    colour: sometimes black, sometimes grey, sometimes pale, sometimes white
    has: long tail, maybe big tooth, maybe sharp tooth, maybe thin skin
    is: >-
      cheap, common, domestic, friendly, handheld, indoor, light, palm sized, playful, pocket sized,
      safe for children, small, social, soft, varied, sometimes shy, sometimes underground,
      maybe allergenic, maybe diurnal, maybe entertaining, maybe fast, maybe fragile,
      maybe nocturnal, maybe outdoor, maybe pretty, maybe tiny, maybe vegetarian, maybe wild
    can: hop, maybe climb, maybe do trick, maybe hold things, maybe nest, maybe see in the dark
    found in: >-
      africa, asia, building, cage, desert, hot climate, house, middle east, pet shop,
      sometimes bedroom, sometimes city, sometimes grassland, sometimes live room, sometimes school,
      sometimes shop, sometimes tank, maybe america, maybe americas, maybe east coast, maybe europe,
      maybe european union, maybe midwest, maybe north america, maybe southern hemisphere, maybe uk,
      maybe usa, maybe western hemisphere
    eats: carrot, nut, seed, sometimes fruit, sometimes insect
    you can: buy, pet, sometimes give as a gift, maybe train

  - word: gibbon
    kind: primate
    grade: hard
    size: 45 to 65 cm
    height: 60 to 90 cm
    weight: 5 to 8 kg
    syllables: 2
    legs: 2
    lifespan: 25 to 35 years
    speed: 55 km/h
    a: ape, maybe biped, maybe herbivore, maybe monkey, not quadruped
    colour: sometimes black, sometimes brown, sometimes dark, sometimes pale
    has: maybe big tooth, maybe long fur, maybe sharp tooth, maybe soft fur, no tail
    is: >-
      cute, endangered, flexible, sometimes dark, maybe friendly, maybe high up, maybe portable,
      maybe shy, maybe soft, maybe thin, maybe varied
    can: maybe run, maybe sing
    found in: >-
      asia, high place, sometimes island, maybe southern hemisphere, maybe story, not americas,
      not western hemisphere
    eats: maybe nut, maybe vegetable

  - word: gopher
    kind: rodent
    grade: hard
    synonyms: pocket gopher
    size: 15 to 25 cm
    height: 7 cm
    weight: 150 to 450 g
    syllables: 2
    legs: 4
    lifespan: 1 to 3 years
    speed: 15 km/h
    a: pest, maybe groundhog, maybe prairie dog, maybe squirrel
    has: short tail, maybe pouch, maybe soft fur
    is: >-
      handheld, light, rural, small, underground, maybe diurnal, maybe palm sized,
      maybe pocket sized
    can: maybe crawl, maybe hibernate, maybe play, not jump
    found in: >-
      countryside, garden, grassland, rockies, west, west coast, sometimes park, maybe desert,
      maybe farm, maybe latin america, maybe south, not eastern hemisphere
    eats: carrot, grass, maybe nut, maybe seed
    you can: maybe hunt

  - word: hornet
    kind: insect
    grade: easy
    size: 2 to 4 cm
    weight: 0.4 to 1.2 g
    syllables: 2
    legs: 6
    lifespan: 0.1 to 1 years
    speed: 25 km/h
    a: pest, predator, wasp, maybe bee, maybe carnivore, maybe omnivore, maybe prey
    colour: maybe brown, maybe multicoloured, maybe orange, maybe yellow
    has: pattern, stinger, stripe, maybe big eye, maybe good eyesight, maybe king, maybe short leg
    is: >-
      aggressive, allergenic, dangerous, diurnal, fast, harmful to hold, scary, seasonal, social,
      venomous, maybe colourful, maybe fragile, maybe handheld, maybe lethal, maybe loud,
      maybe worldwide, not all year, not quiet
    can: >-
      build, fly, make noise, nest, sting, maybe bite, maybe climb, maybe hibernate,
      maybe make you cry
    found in: >-
      air, scandinavia, sometimes city, sometimes garage, sometimes park, sometimes tree,
      maybe latin america, maybe rockies, maybe south america, maybe southern hemisphere,
      not australia
    eats: insect, sometimes fruit, maybe meat
    you can: listen to
    occasion: summer

  - word: iguana
    kind: reptile
    grade: easy
    size: 100 to 170 cm
    height: 15 to 25 cm
    weight: 3 to 7 kg
    syllables: 3
    legs: 4
    lifespan: 12 to 20 years
    speed: 33 km/h
    price: 30 to 150 dollars
    a: herbivore, lizard, prey
    colour: green, not brown
    has: >-
      good eyesight, long tail, sharp tooth, spike, thick skin, maybe ear, maybe long tongue,
      maybe many size, maybe pattern, maybe stripe
    is: >-
      exotic, rough, tropical, vegetarian, sometimes colourful, maybe coastal, maybe fast,
      maybe friendly, maybe medium sized, maybe safe for children, maybe short, maybe ugly,
      maybe varied
    can: >-
      hiss, run, scratch, maybe change colour, maybe dig, maybe dive, maybe float, maybe jump,
      maybe live long
    found in: >-
      island, tree, sometimes desert, sometimes near water, sometimes tank, maybe america,
      maybe beach, maybe high place, maybe north america, maybe south, maybe story, maybe usa,
      not africa, not asia, not australia, not eastern hemisphere
    eats: fruit, plant, vegetable, maybe banana, maybe carrot
    you can: maybe walk on a leash

  - word: impala
    kind: hoofed animal
    grade: hard
    size: 120 to 150 cm
    height: 75 to 95 cm
    weight: 40 to 70 kg
    syllables: 3
    legs: 4
    lifespan: 12 to 15 years
    speed: 80 km/h
    a: antelope, prey, zoo animal, maybe deer, maybe gazelle, not farm animal
    colour: brown, maybe gold, maybe multicoloured, maybe red
    has: >-
      good eyesight, horn, long leg, maybe big eye, maybe long neck, maybe purpose, maybe soft fur,
      no whisker
    is: >-
      exotic, fast, pretty, quiet, shy, wild, maybe cute, maybe edible, maybe rural, maybe soft,
      maybe strong, maybe tall, maybe thin, maybe tropical, not domestic, not friendly,
      not livestock, not safe for children, not useful
    can: jump, maybe bite, maybe hop
    found in: >-
      africa, hot climate, zoo, maybe countryside, maybe story, not america, not americas, not barn,
      not farm, not north america, not northern hemisphere, not usa, not western hemisphere
    eats: not carrot, not vegetable
    you can: hunt, maybe listen to, not buy, not pet, not train, not walk on a leash, not wash

  - word: jackal
    kind: canine
    grade: hard
    size: 65 to 85 cm
    height: 38 to 50 cm
    weight: 7 to 14 kg
    syllables: 2
    legs: 4
    lifespan: 8 to 12 years
    speed: 55 km/h
    a: carnivore, predator, sometimes zoo animal, maybe dog, maybe wolf
    colour: maybe gold
    has: fang, pointy ear, maybe big tooth, maybe long leg, no soft fur
    is: >-
      dangerous, exotic, nocturnal, sometimes aggressive, maybe rural, maybe scary, maybe shy,
      maybe social, maybe soft, maybe thin, maybe tropical, not common, not playful, not portable
    can: see in the dark, maybe swim
    found in: >-
      africa, asia, desert, grassland, hole, hot climate, middle east, sometimes zoo,
      maybe countryside, maybe europe, maybe european union, maybe story, not america, not americas,
      not city, not east coast, not midwest, not north america, not south, not usa, not west,
      not west coast, not western hemisphere
    eats: bird, mouse, sometimes fruit, sometimes insect
    you can: maybe hunt

  - word: jaguar
    kind: feline
    grade: easy
    size: 115 to 180 cm
    height: 65 to 80 cm
    weight: 55 to 110 kg
    syllables: 2
    legs: 4
    lifespan: 12 to 16 years
    speed: 80 km/h
    a: big cat, cat, maybe panther
    colour: maybe brown, maybe gold, maybe multicoloured, maybe orange, maybe yellow
    has: big tooth, long tail, pattern, spot, maybe soft fur
    is: >-
      aggressive, big, exotic, heavy, lethal, scary, strong, tropical, maybe endangered, maybe loud,
      maybe rural, maybe shy, maybe sturdy
    can: camouflage, roar, swim
    found in: >-
      hot climate, jungle, latin america, near water, south america, sometimes tree, maybe america,
      maybe north america, not usa, not west, not west coast
    eats: fish, sometimes bird, maybe you
    you can: maybe hunt

  - word: kitten
    kind: feline
    grade: easy
    synonyms: kitty, baby cat
    size: 15 to 30 cm
    height: 10 to 18 cm
    weight: 0.4 to 1.5 kg
    syllables: 2
    legs: 4
    lifespan: 12 to 18 years
    speed: 20 km/h
    price: 50 to 300 dollars
    a: >-
      baby animal, cat, pet, small mammal, maybe baby, maybe predator, maybe species, not zoo animal
    colour: >-
      sometimes black, sometimes black and white, sometimes brown, sometimes dark, sometimes grey,
      sometimes multicoloured, sometimes orange, sometimes pale, sometimes white
    has: >-
      big eye, pointy ear, short leg, soft fur, variety, sometimes bed, sometimes collar,
      sometimes fluffy tail, sometimes long fur, sometimes pattern, sometimes spot,
      sometimes stripe, maybe baby, maybe fang, maybe long tail
    is: >-
      allergenic, common, cute, domestic, entertaining, flexible, friendly, handheld, indoor, light,
      playful, portable, safe for children, short, small, soft, varied, worldwide, young,
      sometimes dark, sometimes outdoor, sometimes palm sized, sometimes quiet, sometimes shy,
      maybe cheap, maybe diurnal, maybe fast, maybe fragile, maybe messy, maybe nocturnal,
      maybe social, maybe urban, not dangerous, not harmful to hold, not wild
    can: meow, sometimes do trick, maybe give milk, maybe roll, maybe shed skin
    found in: >-
      asia, building, city, east coast, eastern hemisphere, europe, european union, house,
      live room, middle east, midwest, pet shop, south, story, uk, sometimes barn, sometimes bed,
      sometimes bedroom, sometimes countryside, sometimes farm, sometimes garden, sometimes shop,
      maybe africa, maybe australia, maybe floor, maybe latin america, maybe scandinavia,
      maybe south america, not forest, not zoo
    eats: milk, sometimes fish, sometimes mouse, maybe bird
    you can: >-
      buy, pet, sometimes give as a gift, sometimes train, maybe play, maybe walk on a leash,
      maybe wash
    used for: maybe play

  - word: lizard
    kind: reptile
    grade: easy
    size: 10 to 40 cm
    height: 2 to 6 cm
    weight: 10 to 400 g
    syllables: 2
    legs: 4
    lifespan: 4 to 12 years
    speed: 20 km/h
    price: 15 to 100 dollars
    a: >-
      prey, sometimes carnivore, sometimes chameleon, sometimes gecko, sometimes gila monster,
      sometimes iguana, sometimes komodo dragon, sometimes omnivore, sometimes predator,
      sometimes skink
    colour: sometimes green, sometimes multicoloured
    has: >-
      good eyesight, long tail, sometimes long tongue, sometimes pattern, sometimes sharp tooth,
      sometimes spike, sometimes spot, sometimes stripe, maybe ear
    is: >-
      common, fast, handheld, light, short, shy, small, varied, worldwide, sometimes colourful,
      sometimes exotic, sometimes palm sized, sometimes pocket sized, sometimes pretty,
      sometimes rough, sometimes safe for children, sometimes smooth, sometimes thin,
      sometimes tiny, sometimes tropical, maybe flexible
    can: >-
      run, sometimes change colour, sometimes dig, sometimes hibernate, sometimes hiss,
      sometimes jump, sometimes scratch, not swim
    found in: >-
      countryside, desert, europe, european union, middle east, south, tank, west, west coast,
      sometimes city, sometimes garden, sometimes grassland, sometimes hole, sometimes tree,
      sometimes vine, sometimes wall, maybe east coast, maybe midwest, maybe story, maybe uk
    eats: insect, sometimes fruit, sometimes meat, sometimes plant, sometimes vegetable

  - word: locust
    kind: insect
    grade: hard
    size: 4 to 8 cm
    weight: 1.5 to 3 g
    syllables: 2
    legs: 6
    lifespan: 0.25 to 0.5 years
    speed: 18 km/h
    a: grasshopper, herbivore, pest, maybe cicada, maybe cricket
    colour: sometimes brown, sometimes green, sometimes yellow
    has: big eye, long leg
    is: >-
      diurnal, social, vegetarian, maybe common, maybe crunchy, maybe edible, maybe fast,
      maybe fragile, maybe loud, maybe quiet, maybe safe for children, maybe seasonal, maybe tiny,
      maybe tropical, maybe ugly, maybe worldwide
    can: >-
      camouflage, fly, hop, jump, make noise, migrate, shed skin, maybe change colour, maybe climb,
      maybe sing, maybe stand
    found in: >-
      air, desert, grassland, hot climate, maybe america, maybe europe, maybe european union,
      maybe latin america, maybe midwest, maybe north america, maybe south, maybe south america,
      maybe usa, maybe west, maybe western hemisphere, not east coast, not forest, not garden,
      not uk, not west coast
    eats: grass, plant, vegetable, maybe seed
    you can: listen to, maybe buy, maybe cook
    occasion: maybe summer

  - word: maggot
    kind: insect
    grade: hard
    synonyms: fly larva
    size: 6 to 18 mm
    weight: 0.02 to 0.1 g
    syllables: 2
    legs: 0
    lifespan: 0.02 to 0.08 years
    speed: 0.02 km/h
    a: baby animal, pest, maybe baby, maybe carnivore, maybe fly, maybe species, maybe worm
    colour: pale, white
    has: >-
      skin, thin skin, maybe baby, no antenna, no exoskeleton, no eye, no foot, no leg, no many leg,
      no wing
    is: >-
      cheap, cylindrical, flexible, fragile, slimy, slow, smooth, soft, ugly, young, maybe diurnal,
      maybe fat, maybe long, maybe messy, maybe safe for children, maybe smelly, maybe social,
      maybe useful, maybe wet, not dry
    can: maybe dig, maybe lay egg, maybe shed skin, maybe sleep, not walk
    found in: city, scandinavia, sometimes garden, maybe caribbean, maybe forest
    eats: meat
    you can: sometimes buy
    used for: sometimes medicine

  - word: magpie
    kind: bird
    grade: hard
    size: 42 to 50 cm
    height: 22 cm
    weight: 180 to 260 g
    syllables: 2
    legs: 2
    lifespan: 3 to 6 years
    speed: 35 km/h
    a: omnivore, maybe crow, maybe pest, maybe prey, maybe songbird
    colour: black and white, maybe black, maybe dark, maybe multicoloured, maybe white
    has: long tail, maybe pattern, maybe short leg
    is: >-
      common, intelligent, loud, short, small, sometimes urban, maybe aggressive, maybe dark,
      maybe fast, maybe handheld, maybe playful, maybe pretty, maybe rural, maybe safe for children,
      maybe shiny, maybe soft
    can: build, hop, maybe jump, maybe play, maybe sing, maybe talk
    found in: >-
      asia, australia, city, countryside, forest, garden, park, rockies, scandinavia, uk, west,
      sometimes grassland, maybe high place, maybe southern hemisphere, maybe story,
      maybe west coast
    eats: insect, meat, seed, sometimes fruit, sometimes nut, maybe bird, maybe mouse, maybe plant
    you can: maybe train

  - word: mantis
    kind: insect
    notes: praying mantis
    grade: easy
    synonyms: praying mantis
    size: 5 to 10 cm
    weight: 1 to 5 g
    syllables: 2
    legs: 6
    lifespan: 0.5 to 1 years
    speed: 3 km/h
    a: carnivore, predator
    colour: green, sometimes brown
    has: >-
      big eye, good eyesight, long leg, maybe arm, maybe claw, maybe long arm, maybe neck,
      maybe spike
    is: >-
      diurnal, fragile, thin, sometimes tropical, maybe aggressive, maybe colourful, maybe common,
      maybe exotic, maybe long, maybe safe for children, maybe seasonal, maybe slow, maybe tiny,
      maybe useful, maybe varied, maybe worldwide
    can: >-
      camouflage, climb, shed skin, maybe bite, maybe fly, maybe hold things, maybe jump,
      maybe stand
    found in: >-
      grassland, hot climate, jungle, sometimes park, sometimes tank, sometimes tree,
      sometimes vine, sometimes zoo, maybe caribbean, not uk
    eats: insect, meat
    you can: maybe buy
    occasion: maybe summer

  - word: marlin
    kind: fish
    grade: hard
    size: 250 to 400 cm
    weight: 90 to 400 kg
    syllables: 2
    legs: 0
    lifespan: 12 to 25 years
    speed: 80 km/h
    a: carnivore, predator, seafood, sometimes food, maybe ingredient, maybe swordfish
    colour: blue, maybe dark, maybe multicoloured, maybe silver
    from: sea
    has: >-
      flavour, good eyesight, long nose, protein, sometimes stripe, maybe beak, maybe big eye,
      maybe long beak, maybe nose, maybe pattern, maybe spike, maybe thick skin, maybe tooth
    is: >-
      big, cooked, edible, healthy, heavy, huge, long, pointed, strong, tropical, sometimes raw,
      maybe aggressive, maybe coastal, maybe colourful, maybe dangerous, maybe endangered,
      maybe exotic, maybe expensive, maybe lethal, maybe pretty, maybe sharp, maybe tasty,
      maybe worldwide, not portable
    can: dive, jump, migrate, maybe bite, maybe change colour
    found in: >-
      australia, caribbean, hot climate, latin america, sea, sometimes restaurant, maybe africa,
      maybe south, maybe south america, maybe west coast
    eats: fish, meat
    you can: bake, cook, fry, slice, maybe buy, maybe freeze, maybe must cook
    used for: sometimes cook, sometimes eat, sometimes sport
    served in: maybe dish

  - word: minnow
    kind: fish
    grade: hard
    size: 5 to 9 cm
    weight: 2 to 8 g
    syllables: 2
    legs: 0
    lifespan: 2 to 4 years
    speed: 4 km/h
    a: omnivore, prey, maybe carp, maybe sea animal
    colour: maybe brown, maybe grey
    has: thin skin, sometimes stripe
    is: >-
      cheap, common, fragile, handheld, light, palm sized, pocket sized, safe for children, short,
      shy, small, social, thin, tiny, maybe bite sized, maybe fast, maybe worldwide
    can: maybe swim upstream
    found in: >-
      countryside, europe, european union, fresh water, midwest, pond, scandinavia, south, uk, west,
      sometimes park, sometimes pet shop, sometimes tank, maybe rockies, not southern hemisphere
    eats: insect, maybe plant
    you can: sometimes buy, not hunt

  - word: monkey
    kind: primate
    grade: easy
    size: 35 to 70 cm
    height: 30 to 60 cm
    weight: 3 to 12 kg
    syllables: 2
    legs: 4
    lifespan: 15 to 30 years
    speed: 40 km/h
    a: >-
      prey, sometimes baboon, sometimes langur, sometimes macaque, sometimes mandrill,
      sometimes marmoset, sometimes small mammal, sometimes tamarin, maybe ape, maybe chimpanzee,
      maybe gibbon, maybe herbivore, maybe quadruped
    colour: sometimes black, sometimes dark, sometimes grey
    has: long tail, many size, sometimes sharp tooth, maybe big eye, maybe soft fur
    is: >-
      cute, entertaining, flexible, varied, sometimes aggressive, sometimes dark,
      sometimes endangered, sometimes friendly, sometimes light, sometimes medium sized,
      sometimes portable, sometimes short, sometimes small, maybe common, maybe high up,
      maybe messy, maybe soft
    can: do trick, maybe swim
    found in: >-
      africa, asia, circus, high place, latin america, south america, sometimes island,
      maybe caribbean
    eats: sometimes seed, maybe meat
    you can: train, maybe pet

  - word: mussel
    kind: mollusc
    grade: hard
    size: 5 to 10 cm
    weight: 15 to 45 g
    syllables: 2
    legs: 0
    lifespan: 4 to 15 years
    speed: 0.001 km/h
    a: maybe clam
    colour: black, dark, maybe blue
    is: >-
      cooked, dark, shiny, smooth, tasty, maybe cheap, maybe curved, maybe fixed, maybe pointed,
      maybe salty, maybe tiny
    found in: scandinavia, supermarket, sometimes fresh water, maybe bunch, not south
    you can: boil, freeze, must cook, maybe fry
    served in: bowl, sometimes pizza
    can: maybe move

  - word: oyster
    kind: mollusc
    grade: easy
    size: 7 to 15 cm
    weight: 60 to 180 g
    syllables: 2
    legs: 0
    lifespan: 5 to 20 years
    speed: 0.001 km/h
    price: 1 to 4 dollars
    a: maybe clam
    colour: grey, maybe pale, maybe white
    is: >-
      raw, rough, salty, sometimes cooked, sometimes fried, maybe common, maybe expensive,
      maybe fixed, maybe flat, maybe soft, maybe tasty, maybe ugly
    found in: sometimes supermarket, maybe scandinavia
    you can: fry, maybe boil
    needs: maybe knife, maybe tool
    can: maybe move

  - word: parrot
    kind: bird
    grade: easy
    size: 28 to 80 cm
    height: 25 to 45 cm
    weight: 0.3 to 1.2 kg
    syllables: 2
    legs: 2
    lifespan: 30 to 60 years
    speed: 55 km/h
    price: 300 to 2500 dollars
    a: >-
      herbivore, pet, zoo animal, sometimes budgie, sometimes cockatiel, sometimes cockatoo,
      sometimes lovebird, sometimes macaw, maybe omnivore
    colour: >-
      multicoloured, sometimes blue, sometimes green, sometimes grey, sometimes red,
      sometimes yellow
    has: curved beak, many size, short leg, sometimes long tail, maybe pattern, maybe talon
    is: >-
      colourful, entertaining, exotic, expensive, friendly, intelligent, long life, loud, playful,
      pretty, tropical, varied, sometimes domestic, sometimes endangered, sometimes indoor,
      sometimes safe for children, sometimes small, maybe common, maybe cute, maybe fast,
      maybe handheld, maybe high up, maybe messy, maybe rural, maybe short, maybe soft,
      maybe vegetarian
    can: bite, climb, do trick, live long, play, scratch, talk, maybe hold things, maybe sing
    found in: >-
      africa, asia, australia, cage, caribbean, forest, high place, hot climate, jungle,
      latin america, pet shop, south america, story, zoo, sometimes building, sometimes city,
      sometimes house, sometimes island, sometimes live room, sometimes shop, maybe america,
      maybe circus, not europe, not european union, not north america, not usa
    eats: banana, fruit, nut, plant, seed, vegetable, maybe carrot
    you can: buy, pet, train, maybe give as a gift

  - word: pigeon
    kind: bird
    grade: easy
    synonyms: rock dove
    size: 30 to 35 cm
    height: 20 cm
    weight: 270 to 400 g
    syllables: 2
    legs: 2
    lifespan: 3 to 6 years
    speed: 120 km/h
    a: pest, maybe dove, maybe herbivore, maybe omnivore
    colour: grey, sometimes white, maybe blue, maybe multicoloured
    has: short leg
    is: >-
      common, fast, messy, safe for children, short, small, urban, varied, worldwide,
      sometimes domestic, maybe edible, maybe fat, maybe friendly, maybe handheld,
      maybe intelligent, maybe soft, maybe useful, maybe vegetarian
    can: build, maybe do trick
    found in: >-
      africa, asia, australia, caribbean, city, countryside, east coast, garden, latin america,
      middle east, midwest, park, scandinavia, south, south america, story, uk, west, west coast,
      sometimes barn, sometimes building, sometimes cage, sometimes forest, maybe high place
    eats: plant, seed, sometimes fruit, maybe nut
    you can: hunt, train, sometimes buy, maybe bake, maybe cook, maybe must cook, maybe pet
    used for: sometimes communication, sometimes sport, maybe carry

  - word: piglet
    kind: hoofed animal
    grade: easy
    synonyms: baby pig
    size: 30 to 55 cm
    height: 15 to 28 cm
    weight: 2 to 10 kg
    syllables: 2
    legs: 4
    lifespan: 10 to 18 years
    speed: 15 km/h
    price: 50 to 200 dollars
    a: >-
      baby animal, omnivore, pig, prey, sometimes food, sometimes meat, maybe baby,
      maybe ingredient, maybe pet, maybe small mammal, maybe species, not herbivore
    colour: pale, pink
    contains: meat
    has: >-
      fat, flavour, protein, short leg, sometimes spot, maybe baby, maybe bristle, maybe hair,
      maybe sharp tooth, maybe thick skin, maybe whisker, no fur
    is: >-
      common, edible, fat, intelligent, messy, playful, portable, short, smelly, soft, worldwide,
      young, sometimes cooked, sometimes loud, maybe entertaining, maybe small, maybe smooth,
      maybe tasty, maybe varied, not big, not heavy, not vegetarian
    can: >-
      moo, play, sometimes do trick, maybe dig, maybe give milk, maybe graze, maybe roll,
      maybe swim, not gallop, not kick
    found in: >-
      asia, europe, european union, midwest, south, story, uk, maybe africa, maybe australia,
      maybe east coast, maybe latin america, maybe scandinavia, maybe south america, maybe west,
      maybe west coast, not grassland
    eats: fruit, milk, maybe banana, maybe grass, maybe nut, maybe seed
    you can: bake, cook, must cook, maybe eat the skin, maybe fry
    used for: sometimes cook, maybe eat

  - word: poodle
    kind: canine
    grade: easy
    size: 40 to 85 cm
    height: 28 to 60 cm
    weight: 5 to 28 kg
    syllables: 2
    legs: 4
    lifespan: 12 to 15 years
    speed: 40 km/h
    price: 1000 to 3000 dollars
    a: dog, pet, sometimes small mammal, maybe puppy
    colour: >-
      sometimes black, sometimes brown, sometimes dark, sometimes grey, sometimes pale,
      sometimes white
    has: >-
      collar, many size, sometimes bed, sometimes fluffy tail, sometimes long fur,
      sometimes long leg, sometimes short tail, maybe good eyesight, maybe long nose, no long tail
    is: >-
      cute, diurnal, domestic, entertaining, expensive, friendly, indoor, pretty, safe for children,
      stylish, varied, washable, worldwide, sometimes dark, sometimes light, sometimes loud,
      sometimes medium sized, sometimes outdoor, sometimes short, sometimes small, maybe protective,
      maybe urban, maybe useful, not wild
    can: do trick, maybe float, maybe roll
    found in: >-
      building, circus, house, live room, park, uk, sometimes bed, sometimes bedroom,
      sometimes garden, sometimes pet shop, maybe australia, maybe floor, maybe scandinavia
    you can: buy, pet, train, walk on a leash, wash, sometimes give as a gift, maybe play, maybe tie
    used for: maybe play

  - word: possum
    kind: mammal
    notes: American opossum
    grade: hard
    synonyms: opossum
    size: 35 to 55 cm
    height: 15 to 22 cm
    weight: 2 to 6 kg
    syllables: 2
    legs: 4
    lifespan: 1 to 3 years
    speed: 7 km/h
    a: marsupial, omnivore, prey, small mammal, sometimes pest
    colour: grey, maybe pale, maybe white
    has: >-
      long nose, long tail, pouch, short leg, maybe fang, maybe finger, maybe hand, maybe soft fur
    is: >-
      common, nocturnal, quiet, short, shy, slow, sometimes urban, maybe cute, maybe light,
      maybe medium sized, maybe rural, maybe scary, maybe small, maybe smelly, maybe soft,
      maybe ugly, not fast
    can: >-
      climb, hang, hiss, see in the dark, maybe crawl, maybe play, maybe swim, maybe swing, not jump
    found in: >-
      countryside, east coast, forest, latin america, midwest, south, south america, tree,
      west coast, sometimes city, sometimes garage, sometimes garden, sometimes hole, sometimes zoo,
      maybe australia, maybe southern hemisphere, maybe story, maybe west, not eastern hemisphere
    eats: >-
      fruit, insect, meat, sometimes mouse, sometimes nut, sometimes plant, sometimes vegetable,
      maybe banana
    you can: maybe hunt, maybe listen to
    occasion: night

  - word: python
    kind: reptile
    grade: easy
    size: 150 to 550 cm
    weight: 5 to 70 kg
    syllables: 2
    legs: 0
    lifespan: 20 to 30 years
    speed: 2 km/h
    price: 60 to 400 dollars
    a: carnivore, predator, snake, maybe boa, not quadruped
    colour: sometimes dark, sometimes green, sometimes multicoloured, sometimes yellow
    has: >-
      good sense of smell, long tongue, pattern, sharp tooth, maybe fang, maybe long tail,
      maybe neck, maybe spot, no claw, no foot, no leg, no short leg
    is: >-
      big, cylindrical, dangerous, exotic, flexible, heavy, lethal, long life, nocturnal, scary,
      smooth, strong, tropical, varied, sometimes aggressive, sometimes portable, maybe curved,
      maybe expensive, maybe harmful to hold, maybe huge, maybe shiny, maybe slow, maybe thick,
      maybe thin, not diurnal
    can: >-
      hiss, live long, make noise, slither, squeeze, maybe hang, maybe see in the dark, maybe slide,
      not stand, not walk
    found in: >-
      story, sometimes grassland, sometimes near water, sometimes pet shop, sometimes tank,
      sometimes tree, maybe america, maybe americas, maybe south, maybe usa,
      maybe western hemisphere, not caribbean, not house, not latin america, not north america,
      not south america
    eats: bird, meat, mouse, maybe you

  - word: rabbit
    kind: mammal
    grade: easy
    synonyms: bunny, bunny rabbit
    size: 30 to 50 cm
    height: 18 to 28 cm
    weight: 1 to 3 kg
    syllables: 2
    legs: 4
    lifespan: 5 to 10 years
    speed: 45 km/h
    price: 20 to 100 dollars
    a: >-
      herbivore, pet, prey, small mammal, sometimes farm animal, sometimes food,
      sometimes ingredient, sometimes meat, sometimes pest, maybe hare
    colour: >-
      sometimes black, sometimes black and white, sometimes brown, sometimes dark, sometimes grey,
      sometimes multicoloured, sometimes pale, sometimes white
    contains: meat
    has: >-
      big tooth, flavour, fluffy tail, long ear, many size, protein, short tail, soft fur,
      sometimes long fur, sometimes pattern, sometimes spot, maybe big eye, maybe good eyesight,
      maybe pointy ear, maybe sharp tooth, maybe short leg, maybe thin skin
    is: >-
      common, cute, edible, friendly, light, playful, pretty, quiet, rural, safe for children,
      short, shy, small, social, soft, underground, varied, vegetarian, worldwide,
      sometimes allergenic, sometimes cooked, sometimes dark, sometimes domestic, sometimes indoor,
      sometimes livestock, sometimes wild, maybe cheap, maybe diurnal, maybe entertaining,
      maybe handheld, maybe healthy, maybe nocturnal, maybe tasty, maybe useful
    can: >-
      dig, graze, hop, kick, sometimes do trick, maybe build, maybe camouflage, maybe make noise,
      maybe nest, maybe see in the dark
    found in: >-
      asia, australia, cage, countryside, east coast, europe, european union, forest, grassland,
      hole, midwest, pet shop, rockies, scandinavia, south, story, uk, west, west coast,
      sometimes barn, sometimes building, sometimes city, sometimes desert, sometimes farm,
      sometimes garden, sometimes house, sometimes live room, sometimes park, sometimes restaurant,
      sometimes shop, sometimes zoo, maybe africa, maybe latin america, maybe south america
    eats: carrot, grass, plant, vegetable, sometimes fruit, maybe seed
    you can: >-
      bake, buy, cook, hunt, must cook, pet, sometimes give as a gift, sometimes train, maybe boil,
      maybe fry, maybe listen to, maybe walk on a leash
    used for: sometimes cook, sometimes eat
    served in: sometimes dish, sometimes soup

  - word: salmon
    kind: fish
    grade: easy
    size: 60 to 100 cm
    weight: 3 to 12 kg
    syllables: 2
    legs: 0
    lifespan: 4 to 7 years
    speed: 30 km/h
    a: >-
      carnivore, food, ingredient, prey, seafood, sometimes meal, maybe meat, maybe predator,
      maybe trout
    colour: maybe grey, maybe orange, maybe pink, maybe red
    contains: maybe meat
    from: sea
    has: >-
      flavour, good sense of smell, protein, tooth, vitamin, sometimes spot, maybe calcium,
      maybe fat, maybe good eyesight, maybe pattern, maybe sharp tooth
    is: >-
      common, cooked, edible, healthy, savoury, social, tasty, sometimes allergenic,
      sometimes baked, sometimes fried, sometimes livestock, sometimes raw, maybe coastal,
      maybe diurnal, maybe long, maybe medium sized, maybe perishable, maybe safe for children,
      maybe seasonal, maybe strong, maybe useful
    can: jump, migrate, swim upstream, maybe change colour, maybe dive
    found in: >-
      europe, european union, fresh water, restaurant, scandinavia, sea, supermarket, uk, west,
      sometimes freezer, sometimes fridge, sometimes shop, sometimes tin, maybe arctic,
      maybe east coast, maybe midwest, maybe rockies, not southern hemisphere
    eats: fish, meat, sometimes insect
    you can: >-
      bake, bite, buy, cook, eat alone, freeze, fry, slice, sometimes eat the skin, maybe boil,
      maybe must cook, maybe put in your mouth
    needs: maybe fork, maybe utensil
    used for: cook, eat, sometimes sport
    occasion: dinner, lunch
    served in: >-
      dish, sometimes bread, sometimes burger, sometimes pizza, sometimes salad, sometimes sandwich,
      sometimes sauce, sometimes soup

  - word: shrimp
    kind: crustacean
    grade: easy
    synonyms: prawn
    size: 4 to 15 cm
    weight: 5 to 30 g
    syllables: 1
    legs: 10
    lifespan: 1 to 2 years
    speed: 3 km/h
    a: >-
      crustacean, food, ingredient, omnivore, sea animal, seafood, maybe krill, maybe meal, not bug,
      not land animal
    colour: maybe grey, maybe orange, maybe pale, maybe pink
    from: sea
    has: >-
      antenna, flavour, gill, many leg, many size, protein, shell, tail, vitamin, maybe calcium,
      maybe claw, maybe short leg, maybe whisker, no foot
    is: >-
      allergenic, aquatic, bite sized, coastal, cooked, curved, edible, healthy, savoury, social,
      tasty, waterproof, wet, sometimes fried, sometimes tiny, sometimes transparent,
      sometimes tropical, maybe chewy, maybe cold, maybe flexible, maybe fragile, maybe livestock,
      maybe low calorie, maybe low fat, maybe nocturnal, maybe perishable, maybe safe for children,
      maybe salty, maybe slimy, maybe smelly, maybe smooth, maybe useful, not dry, not rural
    can: >-
      shed skin, swim, maybe camouflage, maybe crawl, maybe float, maybe walk, not live out of water
    found in: >-
      caribbean, near water, restaurant, scandinavia, sea, supermarket, water, sometimes beach,
      sometimes freezer, sometimes fresh water, sometimes fridge, sometimes hot climate,
      sometimes shop, sometimes tank, sometimes tin, maybe africa, maybe west, not countryside,
      not land
    eats: maybe plant
    you can: >-
      bake, bite, boil, buy, cook, dip, eat alone, eat by hand, freeze, fry, must cook, peel,
      put in your mouth, maybe eat whole, not hunt
    used for: cook, eat
    occasion: dinner, lunch
    served in: >-
      dish, sometimes bowl, sometimes bread, sometimes pizza, sometimes salad, sometimes sandwich,
      sometimes sauce, sometimes soup

  - word: spider
    kind: arachnid
    grade: easy
    size: 0.7 to 6 cm
    weight: 0.02 to 2 g
    syllables: 2
    legs: 8
    lifespan: 1 to 2 years
    speed: 1.8 km/h
    a: arachnid, carnivore, predator, sometimes pest, sometimes tarantula, sometimes zoo animal
    colour: sometimes black, sometimes brown, sometimes dark
    has: >-
      fang, many leg, many size, sometimes hair, sometimes long leg, sometimes pattern,
      sometimes stripe, maybe foot, maybe lung
    is: >-
      fragile, scary, tiny, varied, sometimes dangerous, sometimes dark, sometimes diurnal,
      sometimes fast, sometimes harmful to hold, sometimes indoor, sometimes lethal,
      sometimes nocturnal, sometimes safe for children, sometimes tropical, sometimes venomous,
      maybe shy, maybe ugly, maybe urban, maybe useful
    can: >-
      bite, build, climb, hang, run, shed skin, spin web, sometimes camouflage, sometimes jump,
      maybe see in the dark, maybe spin, maybe stand
    found in: >-
      barn, building, caribbean, city, desert, forest, garage, garden, grassland, house, jungle,
      middle east, midwest, park, rockies, scandinavia, story, web, west, sometimes bathroom,
      sometimes bedroom, sometimes cupboard, sometimes floor, sometimes hole, sometimes hot climate,
      sometimes live room, sometimes pet shop, sometimes tank, sometimes tree, sometimes vine,
      sometimes wall, sometimes zoo
    eats: insect, meat
    you can: sometimes buy

  - word: toucan
    kind: bird
    grade: easy
    size: 45 to 62 cm
    height: 30 to 40 cm
    weight: 400 to 800 g
    syllables: 2
    legs: 2
    lifespan: 15 to 20 years
    speed: 55 km/h
    a: omnivore, zoo animal, maybe herbivore
    colour: black, multicoloured, maybe black and white, maybe dark, maybe orange, maybe yellow
    has: curved beak, long beak, short leg, maybe long tongue
    is: >-
      colourful, exotic, loud, pretty, tropical, maybe cute, maybe dark, maybe expensive,
      maybe friendly, maybe high up, maybe intelligent, maybe playful, maybe rural,
      maybe safe for children, maybe short, maybe small, maybe soft
    can: hop, maybe bite, maybe jump, maybe live long
    found in: >-
      forest, high place, hot climate, jungle, latin america, south america, story, zoo,
      sometimes cage, maybe america, maybe hole, maybe northern hemisphere, not eastern hemisphere,
      not europe, not european union, not north america, not usa
    eats: banana, fruit, plant, sometimes insect, maybe seed
    you can: maybe train

  - word: turkey
    kind: bird
    grade: easy
    size: 85 to 120 cm
    height: 70 to 100 cm
    weight: 5 to 14 kg
    syllables: 2
    legs: 2
    lifespan: 3 to 8 years
    speed: 40 km/h
    price: 20 to 80 dollars
    a: farm animal, food, ingredient, land animal, meat, omnivore, sometimes meal
    colour: brown, dark, sometimes black, sometimes white, maybe multicoloured
    contains: meat
    has: flavour, protein, purpose, maybe long neck, maybe pattern, maybe vitamin
    is: >-
      common, cooked, edible, fat, healthy, livestock, loud, medium sized, rural, savoury, tasty,
      useful, sometimes baked, sometimes domestic, sometimes wild, maybe aggressive, maybe dark,
      maybe low calorie, maybe low fat, maybe perishable, maybe safe for children, maybe short,
      maybe ugly, not light
    can: run, scratch, maybe fly, maybe jump
    found in: >-
      barn, countryside, east coast, farm, forest, midwest, south, story, supermarket, uk, west,
      sometimes freezer, sometimes fridge, sometimes grassland, sometimes restaurant,
      sometimes shop, maybe eastern hemisphere, maybe latin america, maybe rockies,
      maybe west coast, not air, not southern hemisphere, not tree
    eats: insect, nut, plant, seed, sometimes fruit, sometimes vegetable, maybe grass
    you can: >-
      bake, bite, buy, cook, eat alone, eat the skin, freeze, hunt, must cook, slice, sometimes fry,
      maybe boil, maybe eat by hand, maybe put in your mouth
    needs: maybe fork, maybe knife, maybe utensil
    used for: cook, eat
    occasion: christmas, dinner, lunch
    served in: >-
      dish, sandwich, sometimes bread, sometimes burger, sometimes salad, sometimes sauce,
      sometimes soup

  - word: turtle
    kind: reptile
    grade: easy
    size: 20 to 100 cm
    height: 8 to 35 cm
    weight: 1 to 100 kg
    syllables: 2
    legs: 4
    lifespan: 30 to 80 years
    speed: 3 km/h
    price: 20 to 100 dollars
    a: >-
      sometimes carnivore, sometimes herbivore, sometimes land animal, sometimes omnivore,
      sometimes prey, sometimes sea animal, maybe tortoise
    colour: green, sometimes dark
    from: sometimes sea
    has: >-
      shell, short tail, sometimes flipper, sometimes pattern, sometimes webbed foot, maybe beak,
      maybe scale, no tooth
    is: >-
      aquatic, cute, hard, long life, safe for children, shy, slow, sturdy, waterproof, worldwide,
      sometimes big, sometimes coastal, sometimes endangered, sometimes handheld, sometimes heavy,
      sometimes light, sometimes medium sized, sometimes palm sized, sometimes portable,
      sometimes rough, sometimes small, sometimes tropical, sometimes vegetarian, sometimes wet,
      maybe common, maybe curved, maybe exotic, maybe friendly, maybe old, maybe oval, maybe round,
      maybe short, maybe smooth, maybe varied, not dry, not long
    can: >-
      dive, float, live long, sometimes dig, sometimes hibernate, sometimes migrate, sometimes nest,
      maybe camouflage, maybe hiss, maybe shed skin, not climb
    found in: >-
      east coast, midwest, near water, pond, south, story, tank, water, sometimes beach,
      sometimes desert, sometimes forest, sometimes fresh water, sometimes land, sometimes park,
      sometimes sea, maybe countryside, maybe europe, maybe european union, maybe jungle,
      maybe middle east, maybe west, maybe west coast, not cage
    eats: >-
      plant, vegetable, sometimes fish, sometimes fruit, sometimes grass, sometimes insect,
      sometimes meat

  - word: urchin
    kind: invertebrate
    notes: sea urchin
    grade: hard
    synonyms: sea urchin
    size: 6 to 15 cm
    weight: 50 to 300 g
    syllables: 2
    legs: 0
    lifespan: 10 to 40 years
    speed: 0.005 km/h
    a: >-
      sea animal, seafood, sometimes food, maybe herbivore, maybe ingredient, maybe omnivore,
      not arthropod, not bug, not land animal
    colour: sometimes black, sometimes dark, sometimes purple, sometimes red
    from: sea
    has: >-
      flavour, gill, shell, spike, maybe exoskeleton, maybe mouth, maybe stinger, maybe tooth,
      no eye, no foot, no leg
    is: >-
      aquatic, coastal, edible, hard, harmful to hold, pointed, raw, rough, round, sharp, slow,
      spherical, varied, waterproof, wet, sometimes colourful, sometimes dark, sometimes tropical,
      sometimes venomous, maybe cold, maybe common, maybe dangerous, maybe exotic, maybe fragile,
      maybe nocturnal, maybe pocket sized, maybe salty, maybe social, maybe tasty, not bite sized,
      not dry, not rural
    can: maybe crawl, maybe live long, maybe sleep, maybe sting, not live out of water, not walk
    found in: >-
      beach, caribbean, near water, sea, water, sometimes hot climate, sometimes restaurant,
      sometimes tank, maybe africa, maybe scandinavia, maybe uk, maybe west, not countryside,
      not land, not south
    eats: plant
    you can: maybe buy, maybe cook, maybe hunt, maybe pick
    used for: sometimes eat

  - word: walrus
    kind: mammal
    grade: easy
    size: 250 to 350 cm
    height: 100 to 150 cm
    weight: 700 to 1500 kg
    syllables: 2
    legs: 0
    lifespan: 30 to 40 years
    speed: 35 km/h
    a: >-
      carnivore, marine mammal, sea animal, sometimes zoo animal, maybe predator, maybe seal,
      not land animal, not quadruped
    colour: brown, maybe dark, maybe grey
    from: sea
    has: >-
      big tooth, blubber, fat, flipper, thick skin, tusk, maybe bristle, maybe ear, maybe fin,
      maybe good sense of smell, maybe hair, maybe sharp tooth, maybe short tail, maybe tail,
      maybe variety, maybe webbed foot, no claw, no foot, no fur, no good hearing, no leg, no paw
    is: >-
      aquatic, big, coastal, dangerous, fat, heavy, huge, long life, loud, rough, social, strong,
      sturdy, thick, waterproof, wet, sometimes aggressive, maybe cold, maybe cute, maybe diurnal,
      maybe endangered, maybe exotic, maybe intelligent, maybe lethal, maybe rural, maybe slow,
      maybe smelly, maybe ugly, not dry, not fast, not portable
    can: >-
      dive, float, live long, migrate, swim, sometimes do trick, maybe play, maybe roar,
      maybe slide, maybe walk, not jump, not run, not scratch, not stand
    found in: >-
      arctic, near water, sea, story, water, sometimes beach, sometimes land, sometimes zoo,
      maybe scandinavia, not southern hemisphere
    eats: meat, maybe fish
    you can: maybe hunt, maybe train

  - word: weasel
    kind: mammal
    grade: easy
    size: 17 to 28 cm
    height: 5 cm
    weight: 50 to 250 g
    syllables: 2
    legs: 4
    lifespan: 1 to 3 years
    speed: 25 km/h
    a: >-
      carnivore, predator, small mammal, sometimes pest, maybe ermine, maybe ferret, maybe prey,
      maybe stoat
    colour: brown, maybe multicoloured
    has: short leg, soft fur, maybe fang, maybe good eyesight, maybe long tail, maybe short tail
    is: >-
      aggressive, flexible, handheld, light, long, quiet, rural, short, shy, small, soft, thin,
      sometimes nocturnal, sometimes underground, maybe common, maybe cute, maybe diurnal,
      maybe intelligent, maybe palm sized, maybe playful, maybe pocket sized, maybe smelly,
      maybe worldwide
    can: climb, dig, see in the dark, maybe camouflage, maybe change colour, maybe hiss, maybe swim
    found in: >-
      asia, countryside, east coast, europe, european union, forest, grassland, hole, midwest,
      rockies, scandinavia, story, uk, west, west coast, maybe africa, maybe arctic,
      maybe latin america, maybe south, maybe south america, not southern hemisphere
    eats: bird, meat, mouse
    you can: maybe hunt, maybe listen to
