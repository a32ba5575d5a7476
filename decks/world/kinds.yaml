# The tree of kinds. Every card inherits `always`; only complete cards inherit `usually`.
# A kind comes after its parent. The facts are model-labelled.

animal:
  always:
    a: >-
      animal, not clothing, not dairy, not dessert, not drink, not flower, not fruit, not grain,
      not nut, not object, not place, not plant, not root vegetable, not tuber, not vegetable
    made of: not cardboard, not fabric, not glass, not metal, not paper, not plastic, not wood
    has: no battery, no button, no door, no handle
    is: alive, not electric, not electronic, not man made, not wearable
    can: breathe, grow, move
  usually:
    a: species
    colour: sometimes dark, sometimes multicoloured
    contains: maybe meat
    has: >-
      baby, eye, foot, leg, mouth, skin, variety, maybe good eyesight, maybe good hearing,
      maybe good sense of smell
    is: common, on earth, organism, outdoor, real, solid, wild, maybe medium sized, maybe shy
    can: >-
      die, feed, live out of water, sleep, walk, maybe bite, maybe camouflage, maybe do trick,
      maybe see in the dark, maybe shed skin
    found in: >-
      land, maybe america, maybe city, maybe grassland, maybe hot climate, maybe mountain,
      maybe near water
    from: not plant
    you can: maybe buy, maybe hunt

mammal:
  kind: animal
  always:
    a: >-
      mammal, vertebrate, not amphibian, not arachnid, not bird, not fish, not insect,
      not invertebrate, not reptile
    has: bone, lung, no feather, no gill, no scale
    is: warm blooded, not cold blooded
  usually:
    a: land animal
    has: blood, ear, fur, hair, neck, nose, tail, tongue, tooth
    is: warm, maybe cute, maybe intelligent, maybe soft
    can: give birth, make noise, think, maybe give milk
    eats: maybe milk

rodent:
  kind: mammal
  usually:
    a: rodent

primate:
  kind: mammal
  usually:
    a: primate

bird:
  kind: animal
  always:
    a: >-
      vertebrate, not amphibian, not arachnid, not fish, not insect, not invertebrate, not mammal,
      not reptile
    has: beak, bone, feather, lung, wing, no fur, no gill, no hair, no scale, no tooth
    is: warm blooded, not cold blooded
    can: lay egg, not give birth
  usually:
    a: biped, maybe land animal
    has: >-
      blood, neck, tail, tongue, maybe ear, maybe nose, maybe pattern, maybe short leg,
      maybe short tail
    is: diurnal, warm, maybe intelligent, maybe soft
    can: fly, make noise, nest, stand, think, maybe build, maybe jump, maybe scratch
    found in: air, maybe land, maybe tree
    you can: maybe pet
    like: not cat, not dog, not horse, not you

reptile:
  kind: animal
  always:
    a: >-
      vertebrate, not amphibian, not arachnid, not bird, not fish, not insect, not invertebrate,
      not mammal
    has: bone, lung, no feather, no fur, no gill, no hair, no wing
    is: cold blooded, not warm blooded
  usually:
    has: blood, scale, tail, tongue, maybe nose, maybe thick skin
    can: lay egg
    like: not cat, not dog, not horse, not you

amphibian:
  kind: animal
  always:
    a: >-
      vertebrate, not arachnid, not bird, not fish, not insect, not invertebrate, not mammal,
      not reptile
    has: no fur
    is: cold blooded

fish:
  kind: animal
  always:
    a: >-
      vertebrate, not amphibian, not arachnid, not bird, not insect, not invertebrate, not mammal,
      not reptile
    has: bone, gill, no feather, no fur, no hair
    is: cold blooded, not warm blooded
    can: swim
  usually:
    has: blood, fin, scale, tail, maybe nose, maybe tongue, no foot, no leg, no lung
    can: lay egg, not walk
    like: not cat, not dog, not horse, not you

insect:
  kind: animal
  always:
    a: >-
      arthropod, bug, invertebrate, not amphibian, not arachnid, not bird, not fish, not mammal,
      not reptile, not vertebrate
    has: antenna, exoskeleton, no feather
    is: cold blooded, not warm blooded
  usually:
    a: land animal
    has: maybe bone
    can: lay egg
    like: not cat, not dog, not horse, not you

arachnid:
  kind: animal
  always:
    a: >-
      arthropod, bug, invertebrate, not amphibian, not bird, not fish, not insect, not mammal,
      not reptile, not vertebrate
    has: exoskeleton, no wing
    is: cold blooded, not warm blooded
  usually:
    a: land animal
    has: maybe bone
    can: lay egg
    like: not cat, not dog, not horse, not you

plant:
  always:
    a: not animal, not clothing, not place
    is: alive
    can: grow

food:
  always:
    a: >-
      not animal, not arthropod, not baby animal, not bird of prey, not bug, not carnivore,
      not clothing, not equine, not farm animal, not feline, not herbivore, not invertebrate,
      not land animal, not marine mammal, not omnivore, not pet, not place, not predator,
      not primate, not rodent, not sea animal, not songbird, not vertebrate, not zoo animal
    made of: not cardboard, not fabric, not glass, not metal, not paper, not plastic, not wood
    has: >-
      no antenna, no battery, no beak, no button, no door, no exoskeleton, no feather, no fin,
      no flipper, no fur, no gill, no hair, no handle, no hoof, no horn, no leg, no lung, no mane,
      no paw, no scale, no tail, no tusk, no webbed foot, no whisker, no wing
    is: edible, not cold blooded, not electric, not electronic, not warm blooded, not wearable
    can: >-
      not bite, not breathe, not build dam, not climb, not fly, not give birth, not hop, not jump,
      not lay egg, not nest, not sleep, not spin web, not swim, not walk
  usually:
    a: ingredient, maybe comfort food, maybe object
    colour: maybe multicoloured
    contains: maybe water
    has: flavour, variety, maybe root
    is: >-
      cheap, common, handheld, indoor, light, on earth, perishable, portable, real, small, solid,
      tasty, vegetarian, maybe allergenic, maybe messy, maybe mild, maybe organism, maybe outdoor,
      maybe palm sized, maybe pocket sized, maybe smelly, maybe staple, maybe varied, not alive
    can: maybe die, maybe open, maybe roll
    found in: >-
      house, kitchen, restaurant, shop, supermarket, sometimes lunchbox, maybe bag, maybe box,
      maybe freezer, maybe tub, not water
    you can: >-
      bite, buy, eat alone, sometimes use daily, maybe bake, maybe dip, maybe eat whole,
      maybe freeze, maybe fry, maybe make at home
    used for: maybe cook
    used by: adult, child, man, woman
    occasion: sometimes dinner, sometimes lunch
    served in: dish, maybe bowl, maybe sauce

fruit:
  kind: food
  always:
    a: not dairy, not meat, not nut
  usually:
    a: crop, plant, produce
    contains: maybe sugar
    has: vitamin
    is: fresh, healthy, low fat, organism, vegan, maybe alive, maybe colourful, maybe low calorie
    can: grow
    found in: farm
    from: plant
    you can: grow, pick, wash

vegetable:
  kind: food
  always:
    a: not dairy, not meat, not nut
  usually:
    a: crop, plant, produce
    contains: vegetable
    has: vitamin
    is: fresh, healthy, low fat, organism, vegan, maybe alive, maybe low calorie
    can: grow
    found in: farm
    from: plant
    you can: grow, pick, wash

nut:
  kind: food
  always:
    a: not dairy, not meat, not vegetable
  usually:
    a: crop, maybe plant
    is: healthy, organism, vegan
    can: grow
    found in: farm
    from: plant
    you can: grow, pick

dairy:
  kind: food
  always:
    a: not fruit, not meat, not nut, not vegetable
  usually:
    contains: milk
    has: maybe many ingredient, maybe vitamin, no root
    is: allergenic, creamy, processed, maybe fresh, maybe raw
    found in: fridge, maybe farm
    from: animal, cow, milk, not plant

grain:
  kind: food
  always:
    a: not fruit, not vegetable

dessert:
  kind: food
  always:
    a: not vegetable

meat:
  kind: food
  always:
    a: not dairy, not fruit, not nut, not vegetable

drink:
  kind: food

clothing:
  always:
    a: >-
      object, not animal, not arthropod, not baby animal, not bird of prey, not bug, not carnivore,
      not equine, not farm animal, not feline, not flower, not food, not herbivore,
      not invertebrate, not land animal, not marine mammal, not omnivore, not pet, not place,
      not plant, not predator, not primate, not rodent, not root vegetable, not sea animal,
      not songbird, not tuber, not vertebrate, not zoo animal
    has: >-
      no antenna, no battery, no beak, no door, no exoskeleton, no fin, no flipper, no gill,
      no hoof, no horn, no lung, no mane, no paw, no scale, no shell, no tusk, no webbed foot,
      no whisker, no wing
    is: >-
      man made, wearable, not alive, not cold blooded, not edible, not electric, not electronic,
      not warm blooded
    can: >-
      not bite, not breathe, not build dam, not climb, not fly, not give birth, not grow,
      not lay egg, not nest, not sleep, not spin web, not swim, not walk
  usually:
    a: maybe uniform
    colour: >-
      sometimes black, sometimes black and white, sometimes blue, sometimes brown, sometimes green,
      sometimes grey, sometimes multicoloured, sometimes orange, sometimes pink, sometimes purple,
      sometimes red, sometimes white, sometimes yellow
    made of: fabric, sometimes cotton, maybe natural material, maybe straw
    has: many size, purpose, sometimes pattern, sometimes stripe, maybe hole, maybe spot
    is: >-
      ancient invention, comfortable, common, flexible, light, on earth, outdoor, portable, real,
      soft, solid, unisex, useful, varied, visible, washable, sometimes childish,
      sometimes colourful, sometimes feminine, sometimes indoor, sometimes masculine,
      maybe absorbent, maybe cheap, maybe for baby, maybe handheld, maybe hot,
      maybe next to the skin, maybe stylish
    can: fold, maybe hang
    found in: closet, house, shop, maybe garden, not water
    you can: buy, machine wash, wash, maybe use daily
    used by: adult, child, man, woman, maybe baby, maybe builder
    occasion: maybe party

headwear:
  kind: clothing

footwear:
  kind: clothing

top:
  kind: clothing

outerwear:
  kind: clothing

swimwear:
  kind: clothing

underwear:
  kind: clothing

object:
  always:
    a: >-
      not animal, not arthropod, not baby animal, not bird of prey, not bug, not carnivore,
      not clothing, not equine, not farm animal, not feline, not flower, not food, not herbivore,
      not invertebrate, not land animal, not marine mammal, not omnivore, not pet, not place,
      not plant, not predator, not primate, not rodent, not root vegetable, not sea animal,
      not songbird, not tuber, not vertebrate, not zoo animal
    has: >-
      no antenna, no beak, no exoskeleton, no fin, no flipper, no gill, no hoof, no horn, no lung,
      no mane, no paw, no scale, no tusk, no webbed foot, no whisker, no wing
    is: not alive, not cold blooded, not edible, not warm blooded
    can: >-
      not bite, not breathe, not build dam, not climb, not give birth, not grow, not jump,
      not lay egg, not nest, not sleep, not spin web, not swim, not walk
  usually:
    a: maybe mineral
    colour: maybe multicoloured
    made of: maybe natural material
    has: many size, purpose, maybe flat bottom
    is: >-
      ancient invention, common, easy to use, handheld, hard, indoor, man made, on earth, portable,
      real, solid, useful, varied, maybe flammable, maybe harmful to hold, maybe personal,
      maybe recyclable, maybe safe for children, maybe smooth, maybe sturdy, maybe washable
    can: maybe float, maybe rust
    found in: >-
      house, shop, maybe bedroom, maybe china, maybe floor, maybe garage, maybe gym,
      maybe hardware shop, maybe live room, maybe office, maybe school
    you can: buy, maybe pull, maybe use daily
    used for: maybe work
    used by: adult, man, woman, maybe builder, maybe child
    needs: hand, maybe two hand

tool:
  kind: object

instrument:
  kind: object

container:
  kind: object
  usually:
    has: maybe hole
    is: hollow, resealable
    can: hold things, open
    you can: fill

furniture:
  kind: object

appliance:
  kind: object

device:
  kind: object

stationery:
  kind: object

fixture:
  kind: object

toy:
  kind: object

vehicle:
  kind: object

place:
  always:
    a: >-
      not animal, not arthropod, not baby animal, not bird of prey, not bug, not carnivore,
      not clothing, not equine, not farm animal, not feline, not food, not herbivore,
      not invertebrate, not land animal, not marine mammal, not object, not omnivore, not pet,
      not predator, not primate, not rodent, not root vegetable, not sea animal, not songbird,
      not tuber, not vertebrate, not zoo animal
    has: >-
      no antenna, no battery, no beak, no exoskeleton, no feather, no fin, no flipper, no fur,
      no gill, no hoof, no horn, no leg, no lung, no mane, no paw, no scale, no shell, no tail,
      no tusk, no webbed foot, no whisker, no wing
    is: not cold blooded, not edible, not warm blooded, not wearable
    can: >-
      not bite, not breathe, not build dam, not climb, not fly, not give birth, not hop, not jump,
      not lay egg, not nest, not sleep, not spin web, not swim, not walk
  usually:
    a: area
    colour: maybe orange, maybe red, maybe yellow
    is: on earth, real, maybe electric
    can: maybe glow, maybe make noise
    you can: visit, walk there

territory:
  kind: place
  always:
    a: not building
  usually:
    a: tourist attraction, maybe structure
    colour: maybe blue, maybe green
    has: >-
      airport, bird, building, flower, food, grass, plant, shop, skyscraper, tree, water,
      maybe bridge, maybe door, maybe lake, maybe leaf, maybe sport team, maybe subway, maybe wall,
      maybe window
    is: >-
      big, famous, huge, specific, maybe colourful, maybe indoor, maybe old, maybe outdoor,
      maybe religious
    can: maybe grow
    found in: land
    you can: >-
      buy there, eat there, get lost there, live there, sleep there, work there, maybe swim there,
      not buy

city:
  kind: territory
  always:
    a: not country, not state
  usually:
    a: maybe town
    colour: maybe grey
    made of: maybe stone
    has: maybe animal, maybe forest
    is: crowded, loud, man made, urban
    found in: maybe country, not countryside

country:
  kind: territory
  always:
    a: not city, not state
  usually:
    has: animal, border, forest, maybe harbour
    is: maybe high up, maybe loud, maybe man made, maybe quiet, maybe rural
    found in: maybe east coast, maybe west coast
    you can: swim there

state:
  kind: territory
  always:
    a: not city, not country

site:
  kind: place
  always:
    a: not city, not country, not state
  usually:
    is: >-
      common, worldwide, sometimes flat, maybe dry, maybe old, maybe rectangular, maybe restful,
      maybe square
    found in: land, sometimes city, sometimes countryside
    you can: >-
      drive there, maybe eat there, maybe go on sunday, maybe look there, maybe relax there,
      maybe sit there

building:
  kind: site
  always:
    is: man made
  usually:
    a: structure
    colour: maybe brown, maybe grey, maybe white
    made of: sometimes stone, sometimes wood, maybe glass, maybe metal
    has: >-
      door, floor, lock, roof, room, seat, toilet, wall, window, sometimes shelf, sometimes stair,
      maybe handle, maybe hinge, maybe water
    is: indoor, maybe dry, maybe huge, maybe tall, maybe warm
    found in: building, not sea
    you can: get inside, sit there, work there

landscape:
  kind: site
  always:
    a: not building
  usually:
    is: outdoor, maybe specific, not electric
    you can: not buy
