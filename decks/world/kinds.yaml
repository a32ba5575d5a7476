# The tree of kinds. Every card inherits `always`. Only the built-in cards inherit `usually`,
# and they note their exceptions. A kind comes after its parent. The facts are model-labelled.

animal:
  always:
    a: >-
      animal, not clothing, not dairy, not dessert, not drink, not flower, not fruit, not grain,
      not nut, not object, not place, not plant, not root vegetable, not tuber, not vegetable
    made of: not cardboard, not fabric, not glass, not metal, not paper, not plastic, not wood
    has: no battery, no button, no door, no handle
    is: alive, not electric, not electronic, not man made, not wearable
    can: breathe, grow
  usually:
    a: land animal, species, vertebrate
    made of: natural material
    contains: maybe water
    from: maybe animal
    has: >-
      baby, blood, bone, eye, foot, leg, lung, mouth, neck, skin, tail, tongue, variety,
      maybe child, maybe many size, maybe moving part, maybe protein, maybe purpose
    is: >-
      all year, on earth, organism, outdoor, portable, real, solid, visible, warm, warm blooded,
      wild, maybe dry, maybe famous, maybe temporary
    can: die, feed, live out of water, make noise, move, sleep, stand, think, walk
    found in: >-
      america, americas, eastern hemisphere, land, north america, northern hemisphere,
      southern hemisphere, usa, western hemisphere, maybe commonwealth, maybe country
    needs: water

mammal:
  kind: animal
  always:
    a: >-
      mammal, vertebrate, not amphibian, not arachnid, not bird, not fish, not insect,
      not invertebrate, not reptile
    has: bone, lung, no feather, no gill, no scale
    is: warm blooded, not cold blooded
  usually:
    a: quadruped
    has: >-
      claw, ear, fur, good hearing, good sense of smell, hair, nose, paw, sharp tooth, tooth,
      whisker
    is: fast
    can: bite, give birth, give milk, jump, play, run, scratch
    you can: listen to

rodent:
  kind: mammal
  usually:
    a: herbivore, prey, rodent, small mammal
    colour: brown
    has: big tooth, short leg, soft fur
    is: cute, quiet, short, shy, vegetarian, maybe common, maybe soft, not fast
    can: dig, maybe build
    found in: hole, midwest, maybe story, not southern hemisphere
    eats: plant, vegetable, maybe grass
    you can: maybe listen to

primate:
  kind: mammal
  usually:
    a: omnivore, primate, zoo animal, maybe prey
    colour: brown
    has: >-
      arm, finger, good eyesight, hand, long arm, maybe fang, no claw, no good sense of smell,
      no paw, no whisker
    is: >-
      diurnal, exotic, intelligent, long life, loud, medium sized, playful, social, tropical,
      maybe entertaining, maybe rural, maybe strong
    can: climb, hang, hold things, live long, swing, maybe do trick
    like: maybe you
    found in: >-
      forest, hot climate, jungle, story, tree, zoo, sometimes cage, not america, not north america,
      not usa
    eats: banana, fruit, nut, plant, sometimes insect, sometimes vegetable
    you can: maybe train

canine:
  kind: mammal
  usually:
    a: canine, maybe carnivore, maybe omnivore
    colour: brown
    has: fluffy tail, good eyesight, long nose, long tail, soft fur, maybe fang, maybe long ear
    is: common, intelligent, loud, medium sized, playful, social, soft
    can: bark, dig, swim, maybe roar, maybe see in the dark
    like: dog
    found in: >-
      city, east coast, europe, european union, midwest, south, story, west, west coast, maybe asia
    eats: meat

feline:
  kind: mammal
  usually:
    a: carnivore, feline, predator, zoo animal
    has: fang, good eyesight, maybe variety
    is: >-
      dangerous, nocturnal, pretty, maybe flexible, maybe harmful to hold, maybe intelligent,
      maybe quiet, maybe soft, not portable
    can: climb, hiss, see in the dark
    like: cat
    found in: forest, west, west coast, zoo, maybe story, not eastern hemisphere
    eats: meat

hoofed animal:
  kind: mammal
  usually:
    a: farm animal, herbivore
    has: >-
      hoof, pointy ear, purpose, short tail, maybe long ear, maybe long nose, maybe variety,
      no claw, no paw, no sharp tooth
    is: >-
      big, cute, diurnal, domestic, friendly, heavy, livestock, rural, safe for children, social,
      useful, vegetarian, maybe medium sized, not fast, not portable, not wild
    can: gallop, graze, kick, maybe jump, maybe play, not scratch
    found in: barn, countryside, farm, grassland
    eats: carrot, grass, plant, vegetable
    you can: buy, pet, train, sometimes walk on a leash, maybe wash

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
    a: biped, bird, prey, maybe land animal
    has: claw, good eyesight, maybe ear, maybe good hearing
    is: diurnal, light, social
    can: fly, nest
    found in: air, europe, european union, tree
    you can: listen to

bird of prey:
  kind: bird
  usually:
    a: bird of prey, carnivore, not prey
    has: curved beak, talon
    is: high up, maybe rural
    can: scratch, maybe bite
    found in: high place, latin america, south america, west, west coast, maybe story
    eats: meat

reptile:
  kind: animal
  always:
    a: >-
      vertebrate, not amphibian, not arachnid, not bird, not fish, not insect, not invertebrate,
      not mammal
    has: bone, lung, no feather, no fur, no gill, no hair, no wing
    is: cold blooded, not warm blooded
  usually:
    a: quadruped, reptile, zoo animal, sometimes pet
    colour: sometimes brown
    has: claw, many size, scale, short leg, tooth, maybe nose, maybe thick skin
    is: diurnal, long, quiet, sometimes indoor, maybe cold, maybe rural, not warm
    can: bite, camouflage, climb, crawl, lay egg, shed skin, swim, maybe stand, not make noise
    found in: >-
      africa, asia, australia, caribbean, forest, hot climate, jungle, latin america, pet shop,
      south america, zoo, sometimes building, sometimes cage, sometimes house, sometimes island
    you can: buy, sometimes pet, maybe hunt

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
    a: fish, sea animal, not land animal
    colour: silver
    has: fin, scale, maybe tongue, no foot, no leg, no lung, no neck
    is: >-
      aquatic, diurnal, fast, quiet, shiny, slimy, smooth, waterproof, wet, maybe cold,
      maybe flexible, maybe smelly, not dry, not warm
    can: >-
      lay egg, maybe float, maybe think, not live out of water, not make noise, not stand, not walk
    found in: east coast, near water, water, west coast, maybe asia, maybe story, not land
    you can: hunt

invertebrate:
  kind: animal
  usually:
    a: arthropod, bug, invertebrate, prey, not vertebrate
    has: exoskeleton, maybe blood, no bone, no lung, no neck, no skin, no tail, no tongue
    is: >-
      cold blooded, common, handheld, light, palm sized, pocket sized, quiet, short, small,
      worldwide, maybe bite sized, maybe rural, not warm, not warm blooded
    can: crawl, lay egg, not make noise, not stand, not think
    found in: >-
      africa, asia, australia, countryside, east coast, europe, european union, latin america,
      south, south america, uk, west coast, maybe story

insect:
  kind: invertebrate
  always:
    a: >-
      arthropod, bug, invertebrate, not amphibian, not arachnid, not bird, not fish, not mammal,
      not reptile, not vertebrate
    has: no feather
    is: cold blooded, not warm blooded
  usually:
    a: insect
    has: antenna, wing, maybe foot, maybe many leg
    is: tiny, maybe all year, maybe scary
    found in: forest, garden, middle east, midwest, west

arachnid:
  kind: invertebrate
  always:
    a: >-
      arthropod, bug, invertebrate, not amphibian, not bird, not fish, not insect, not mammal,
      not reptile, not vertebrate
    has: exoskeleton, no wing
    is: cold blooded, not warm blooded

mollusc:
  kind: invertebrate
  usually:
    a: >-
      food, ingredient, mollusc, sea animal, seafood, maybe meal, not arthropod, not bug,
      not land animal
    from: sea
    has: >-
      flavour, gill, hinge, protein, shell, two piece, vitamin, maybe calcium, maybe exoskeleton,
      no eye, no foot, no leg
    is: >-
      allergenic, aquatic, bite sized, coastal, edible, fixed, hard, healthy, oval, savoury, slimy,
      slow, sturdy, waterproof, wet, maybe chewy, maybe cold, maybe livestock, maybe low calorie,
      maybe low fat, maybe perishable, maybe safe for children, maybe sharp, maybe smelly,
      maybe social, maybe useful, not dry, not rural, not temporary
    can: open, maybe sleep, not crawl, not live out of water, not move, not walk
    found in: >-
      beach, near water, restaurant, sea, water, sometimes fridge, sometimes shop, sometimes tin,
      maybe africa, maybe caribbean, maybe west, not countryside, not land
    you can: >-
      bake, bite, buy, cook, eat alone, eat by hand, put in your mouth, maybe eat whole, maybe hunt,
      maybe pick
    used for: cook, eat
    occasion: dinner
    served in: dish, sometimes sauce, sometimes soup

crustacean:
  kind: invertebrate

plant:
  always:
    a: not animal, not clothing, not place
    is: alive
    can: grow
  usually:
    a: plant, maybe decoration
    colour: green
    made of: natural material
    from: plant
    has: many size, purpose, variety, maybe plant
    is: >-
      all year, cheap, dry, handheld, light, long life, on earth, organism, portable, quiet, real,
      solid, unisex, visible, worldwide, maybe exotic, maybe perishable
    can: die, live long, live out of water, maybe breathe, maybe feed
    found in: >-
      africa, america, americas, asia, australia, caribbean, eastern hemisphere, europe,
      european union, hot climate, land, latin america, middle east, north america,
      northern hemisphere, scandinavia, shop, south america, southern hemisphere, uk, usa,
      western hemisphere, sometimes garden, maybe commonwealth, maybe country, maybe east coast,
      maybe midwest, maybe south, maybe west, maybe west coast
    you can: buy, grow, maybe share
    needs: water
    used by: adult, man, woman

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
    a: food, maybe object
    has: flavour, purpose, variety, maybe food, maybe many size
    is: >-
      all year, cheap, common, consumable, handheld, indoor, light, on earth, perishable, portable,
      real, safe for children, small, solid, tasty, vegetarian, worldwide, maybe casual,
      maybe disposable, maybe easy to use, maybe famous, maybe quiet, maybe short,
      maybe traditional, maybe unisex, maybe useful, maybe visible
    found in: >-
      america, americas, building, eastern hemisphere, europe, house, kitchen, north america,
      northern hemisphere, restaurant, shop, supermarket, uk, usa, western hemisphere, maybe city,
      maybe commonwealth, maybe country, maybe east coast, maybe european union, maybe midwest,
      maybe south, maybe west, maybe west coast
    you can: bite, buy, eat alone, put in your mouth, share
    needs: maybe hand
    used for: eat
    used by: adult, child, man, woman

fruit:
  kind: food
  always:
    a: not dairy, not meat, not nut
  usually:
    a: crop, fruit, ingredient, produce, snack, maybe plant
    made of: natural material
    contains: fruit, water, maybe sugar
    from: plant, tree
    has: skin, vitamin, water
    is: >-
      fresh, fruity, healthy, juicy, low calorie, low fat, organism, palm sized, raw, ripe, smooth,
      soft, sweet, vegan, washable, sometimes cold, maybe ancient invention, maybe curved,
      maybe old, maybe outdoor
    can: grow, roll, maybe die
    found in: farm, land, southern hemisphere, tree, maybe australia, maybe countryside
    you can: eat by hand, grow, juice, pick, throw, maybe freeze, maybe use daily
    needs: maybe water

vegetable:
  kind: food
  always:
    a: not dairy, not meat, not nut
  usually:
    a: crop, ingredient, plant, produce, vegetable
    made of: natural material
    contains: vegetable
    from: plant
    has: skin, vitamin
    is: >-
      fresh, healthy, low calorie, low fat, organism, palm sized, savoury, vegan, washable,
      maybe ancient invention, maybe old, maybe outdoor
    can: grow, maybe die
    found in: farm, garden, land, southern hemisphere, maybe australia, maybe countryside
    you can: cook, grow, pick, slice, throw, wash, maybe use daily
    needs: maybe water
    used for: cook
    occasion: dinner
    served in: dish

nut:
  kind: food
  always:
    a: not dairy, not meat, not vegetable
  usually:
    a: crop, ingredient, nut, snack, maybe plant, maybe produce, maybe seed
    colour: brown
    made of: natural material
    contains: nut
    from: plant, tree
    has: fat, protein, shell, vitamin, sometimes label, sometimes wrapper, maybe variety
    is: >-
      allergenic, bite sized, crunchy, dry, hard, healthy, long life, organism, palm sized,
      pocket sized, tiny, vegan, sometimes cooked, sometimes resealable, sometimes salty,
      sometimes sealed, maybe ancient invention, maybe cheap, maybe dried, maybe fattening,
      maybe old, maybe outdoor, not perishable
    can: grow
    found in: >-
      bag, cupboard, farm, hot climate, land, southern hemisphere, tree, sometimes jar,
      sometimes lunchbox, sometimes tin, maybe australia, maybe countryside
    you can: >-
      bake, eat by hand, eat whole, grow, pick, throw, sometimes cook, sometimes give as a gift,
      sometimes slice, sometimes tear open, maybe freeze, maybe use daily
    needs: maybe water
    used for: cook
    occasion: sometimes lunch, sometimes work
    served in: dish, sometimes bowl, sometimes salad, sometimes smoothie

dairy:
  kind: food
  always:
    a: not fruit, not meat, not nut, not vegetable
  usually:
    a: dairy, ingredient
    colour: pale
    made of: natural material
    contains: milk
    from: animal, cow, factory, milk
    has: calcium, fat, label, wrapper
    is: >-
      allergenic, ancient invention, cold, creamy, man made, smooth, soft, sometimes mild,
      sometimes processed, maybe fresh, maybe old, maybe palm sized
    found in: >-
      fridge, southern hemisphere, sometimes tub, maybe australia, maybe farm, maybe land,
      maybe scandinavia
    you can: freeze, use daily, sometimes tear open, maybe make at home
    needs: utensil
    used for: cook
    occasion: breakfast, lunch
    served in: dish, sometimes cake, sometimes sauce

grain:
  kind: food
  always:
    a: not fruit, not vegetable
  usually:
    a: grain
    colour: pale
    made of: maybe natural material
    contains: grain
    from: plant
    has: carbohydrate, wrapper, sometimes label
    is: >-
      long life, low fat, mild, staple, sometimes dry, sometimes varied, sometimes vegan,
      maybe absorbent, maybe ancient invention, maybe dried, not handheld, not perishable
    found in: cupboard, southern hemisphere, sometimes bag, sometimes box, maybe land
    you can: maybe eat whole, maybe freeze, maybe throw, maybe use daily
    needs: utensil, sometimes spoon
    served in: bowl

dessert:
  kind: food
  always:
    a: not vegetable
  usually:
    a: comfort food, dessert
    colour: sometimes pink, sometimes white
    made of: maybe natural material
    contains: milk, sugar, sometimes chocolate
    has: carbohydrate, fat, many flavour, many ingredient
    is: >-
      ancient invention, bad for teeth, cold, fattening, man made, soft, sweet, sometimes homemade,
      sometimes processed, maybe wet, not handheld
    found in: sometimes house, sometimes tub, maybe land, maybe southern hemisphere
    you can: make at home, maybe bite, maybe freeze
    needs: spoon, utensil
    occasion: sometimes dinner, sometimes lunch, sometimes party

baked good:
  kind: food
  usually:
    a: baked good, comfort food, snack, maybe junk food
    colour: brown
    made of: maybe natural material
    contains: egg, flour, grain, milk, sugar, sometimes chocolate, sometimes fruit, sometimes nut
    from: sometimes factory
    has: >-
      carbohydrate, fat, flat bottom, many flavour, many ingredient, many size, sometimes filling,
      sometimes wrapper
    is: >-
      ancient invention, bad for teeth, baked, cooked, fattening, man made, palm sized, processed,
      sweet, sometimes crunchy, sometimes fresh, sometimes homemade, sometimes warm
    can: maybe float
    found in: bakery, sometimes box, maybe land, maybe southern hemisphere
    you can: bake, cook, eat by hand, freeze, make at home, must cook, maybe eat whole
    occasion: breakfast, sometimes lunch, sometimes work

candy:
  kind: food
  usually:
    a: junk food, snack, maybe dessert
    made of: maybe natural material
    contains: sugar, sometimes chocolate
    from: factory
    has: >-
      many ingredient, wrapper, sometimes flat bottom, sometimes label, sometimes many flavour,
      maybe carbohydrate
    is: >-
      ancient invention, bad for teeth, chewy, fattening, long life, man made, palm sized,
      pocket sized, processed, sticky, sweet, traditional, sometimes crunchy, sometimes hard,
      sometimes homemade, sometimes soft, sometimes square, maybe cooked, maybe dry,
      maybe old fashioned, maybe worldwide, not perishable
    found in: cupboard, sometimes bag, sometimes box, maybe land, maybe southern hemisphere
    you can: >-
      eat by hand, eat whole, give as a gift, make at home, throw, sometimes tear open, maybe freeze
    occasion: sometimes christmas, sometimes party

meat:
  kind: food
  always:
    a: not dairy, not fruit, not nut, not vegetable
  usually:
    a: meat, sometimes snack
    made of: maybe natural material
    contains: meat
    from: animal, factory
    has: fat, many ingredient, protein
    is: >-
      fattening, man made, processed, salty, savoury, sometimes round, maybe dry, maybe organism,
      maybe soft, not vegetarian
    found in: sometimes lunchbox, maybe land, maybe southern hemisphere
    you can: eat by hand
    occasion: lunch

dish:
  kind: food
  usually:
    a: meal, maybe comfort food
    made of: maybe natural material
    contains: flour, grain
    has: carbohydrate, fat, many ingredient, protein
    is: >-
      ancient invention, cooked, fattening, hot, man made, savoury, soft, warm, sometimes homemade,
      sometimes vegetarian, maybe medium sized, maybe salty, maybe worldwide
    found in: maybe land, maybe southern hemisphere, not uk
    you can: cook, fry, make at home, must cook, maybe throw
    occasion: dinner, lunch

condiment:
  kind: food
  usually:
    a: condiment
    made of: natural material
    from: plant, sometimes factory
    has: label, lid
    is: >-
      ancient invention, cold, man made, savoury, soft, vegan, sometimes resealable,
      sometimes sealed, maybe processed, maybe solid, maybe wet, maybe worldwide, not handheld
    found in: fridge, maybe land, maybe southern hemisphere
    you can: spread, maybe freeze, not bite, not eat alone
    occasion: sometimes dinner, sometimes lunch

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
      no hoof, no horn, no lung, no mane, no paw, no scale, no tusk, no webbed foot, no whisker,
      no wing
    is: >-
      man made, wearable, not alive, not cold blooded, not edible, not electric, not electronic,
      not warm blooded
    can: >-
      not bite, not breathe, not build dam, not climb, not fly, not give birth, not grow,
      not lay egg, not nest, not sleep, not spin web, not swim, not walk
  usually:
    a: clothing
    colour: >-
      sometimes black, sometimes blue, sometimes dark, sometimes green, sometimes multicoloured,
      sometimes pink, sometimes purple, sometimes red, sometimes white
    made of: fabric, sometimes natural material
    from: factory
    has: label, many size, purpose, variety, sometimes pattern
    is: >-
      comfortable, common, dry, easy to use, flammable, flexible, for adult, light, long life,
      on earth, personal, portable, quiet, real, safe for children, soft, solid, unisex, useful,
      varied, visible, washable, worldwide, sometimes colourful, sometimes dark, maybe famous,
      maybe recyclable
    can: fold
    found in: >-
      america, americas, bedroom, building, city, europe, house, land, north america,
      northern hemisphere, shop, uk, usa, western hemisphere, maybe africa, maybe asia,
      maybe australia, maybe commonwealth, maybe country, maybe cupboard, maybe eastern hemisphere,
      maybe european union, maybe southern hemisphere, maybe story
    you can: buy, give as a gift, use daily, wash, maybe throw
    needs: maybe hand, maybe two hand
    used by: adult, man, woman

headwear:
  kind: clothing
  usually:
    a: accessory, hat, headwear
    colour: sometimes yellow
    is: >-
      all year, ancient invention, outdoor, maybe curved, maybe hollow, maybe medium sized,
      maybe next to the skin, maybe round
    can: maybe keep head warm
    you can: take off indoors
    worn on: above the waist, head

footwear:
  kind: clothing
  usually:
    a: footwear, maybe clothing
    colour: not green, not purple, not red
    made of: sometimes leather, not fabric
    from: sometimes animal, sometimes cow
    has: sole, sometimes heel, maybe hole, maybe two piece, no label, no pattern
    is: >-
      ancient invention, indoor, paired, sturdy, sometimes smelly, maybe hard, maybe open topped,
      not flammable, not soft, not washable
    can: not fold
    found in: box
    you can: stand on, sometimes take off indoors, maybe wash
    used by: child
    worn on: below the waist, foot, lower body

top:
  kind: clothing
  usually:
    a: top
    colour: sometimes black and white, sometimes orange, sometimes pale, sometimes yellow
    made of: sometimes cotton, sometimes nylon
    has: hole, sleeve, sometimes stripe, maybe arm, maybe neck
    is: all year, casual, indoor, medium sized, sometimes cheap, sometimes loose
    can: hang
    found in: sometimes school
    you can: machine wash, pull on, sometimes iron, maybe squeeze
    used by: child
    worn on: above the waist, upper body, maybe arm

outerwear:
  kind: clothing
  usually:
    a: outerwear, maybe top
    colour: sometimes brown, sometimes grey, sometimes orange, sometimes yellow
    made of: sometimes nylon
    has: collar, hole, long sleeve, pocket, sleeve, sometimes hood, maybe arm, maybe neck
    is: >-
      ancient invention, casual, medium sized, outdoor, warm, sometimes loose, sometimes thick,
      maybe seasonal
    can: hang, open, maybe hold things
    you can: take off indoors
    used by: child
    worn on: above the waist, over clothes, upper body, maybe arm
    occasion: winter

swimwear:
  kind: clothing

underwear:
  kind: clothing
  usually:
    a: underwear
    made of: sometimes cotton, sometimes nylon
    has: hole
    is: all year, indoor, next to the skin, maybe private, not visible
    worn on: under clothes, waist

object:
  always:
    a: >-
      not animal, not arthropod, not baby animal, not bird of prey, not bug, not carnivore,
      not clothing, not equine, not farm animal, not feline, not flower, not food, not herbivore,
      not invertebrate, not land animal, not marine mammal, not omnivore, not pet, not place,
      not plant, not predator, not primate, not rodent, not root vegetable, not sea animal,
      not songbird, not tuber, not vertebrate, not zoo animal
    has: >-
      no antenna, no beak, no exoskeleton, no fin, no flipper, no gill, no hoof, no lung, no mane,
      no paw, no scale, no tusk, no webbed foot, no whisker, no wing
    is: not alive, not cold blooded, not edible, not warm blooded
    can: >-
      not bite, not breathe, not build dam, not climb, not give birth, not jump, not lay egg,
      not nest, not sleep, not spin web, not swim, not walk
  usually:
    a: object
    from: factory
    has: many size, purpose, variety
    is: >-
      all year, ancient invention, common, dry, easy to use, hard, indoor, light, long life,
      man made, on earth, portable, quiet, real, safe for children, smooth, solid, unisex, useful,
      varied, visible, worldwide
    found in: >-
      africa, america, americas, asia, australia, building, caribbean, city, eastern hemisphere,
      europe, european union, house, land, latin america, middle east, north america,
      northern hemisphere, scandinavia, shop, south america, southern hemisphere, uk, usa,
      western hemisphere, maybe commonwealth, maybe country, maybe east coast, maybe midwest,
      maybe south, maybe west, maybe west coast
    you can: buy, maybe share
    needs: hand
    used by: adult, man, woman

accessory:
  kind: object
  usually:
    a: accessory, decoration
    is: >-
      feminine, for adult, next to the skin, palm sized, personal, pocket sized, pretty, small,
      wearable, maybe comfortable, maybe famous, maybe handheld, maybe recyclable, maybe waterproof,
      not unisex
    found in: >-
      bedroom, maybe africa, maybe asia, maybe australia, maybe eastern hemisphere,
      maybe european union, maybe southern hemisphere, maybe story, not caribbean, not east coast,
      not latin america, not middle east, not midwest, not scandinavia, not south,
      not south america, not west, not west coast
    you can: give as a gift, use daily, maybe throw, maybe wash, not share
    needs: maybe hand, maybe two hand
    worn on: above the waist
    occasion: party

jewellery:
  kind: accessory
  usually:
    a: jewellery
    colour: sometimes gold, sometimes silver
    made of: metal, maybe natural material
    has: buckle, sometimes stone
    is: >-
      fragile, round, shiny, stylish, sometimes expensive, maybe common, maybe curved, maybe loose,
      maybe traditional, maybe woman only, not useful
    found in: box
    used by: not man
    occasion: sometimes wedding

tool:
  kind: object
  usually:
    a: equipment, tool
    colour: sometimes brown, sometimes grey, sometimes silver
    made of: metal, sometimes wood
    has: handle
    is: >-
      cheap, for adult, handheld, harmful to hold, strong, sturdy, maybe dangerous,
      maybe recyclable, maybe smooth, maybe varied, maybe waterproof, not safe for children
    can: rust
    found in: farm, garage, hardware shop
    you can: maybe give as a gift
    used for: build, work
    used by: builder
    occasion: work

utensil:
  kind: object
  usually:
    a: utensil, maybe equipment
    colour: sometimes grey, sometimes silver
    is: >-
      cheap, for adult, handheld, harmful to hold, sharp, small, sturdy, washable, maybe recyclable,
      maybe waterproof, not safe for children
    found in: cupboard, kitchen, restaurant, supermarket
    you can: wash
    used for: cook, sometimes work
    occasion: sometimes dinner

tableware:
  kind: object
  usually:
    a: container
    colour: sometimes blue, sometimes multicoloured, sometimes pink
    made of: ceramic
    has: flat bottom, sometimes art, sometimes pattern
    is: >-
      curved, fragile, handheld, hollow, open topped, round, small, traditional, washable,
      waterproof, sometimes colourful, sometimes formal, sometimes shiny, sometimes wet,
      maybe for adult, maybe old fashioned
    can: hold things, stand
    found in: cupboard, kitchen, restaurant, sometimes box, sometimes live room
    you can: fill, give as a gift, use daily, wash
    used for: serve
    holds: liquid, water, sometimes milk
    occasion: breakfast

instrument:
  kind: object
  usually:
    a: instrument, maybe equipment
    has: music, maybe moving part
    is: curved, entertaining, handheld, hollow, medium sized, musical, maybe cultural, not quiet
    can: make noise, maybe float, maybe play
    found in: sometimes school
    you can: give as a gift, listen to, play
    used for: sometimes work, maybe play
    used by: musician, sometimes child

container:
  kind: object
  usually:
    a: container
    colour: sometimes dark
    has: flat bottom, lid
    is: hollow, medium sized, resealable, sturdy
    can: hold things, open
    found in: commonwealth, maybe countryside, maybe story
    you can: fill
    used for: carry

packaging:
  kind: object
  usually:
    a: container, packaging
    colour: sometimes red
    made of: sometimes paper
    contains: sometimes sugar
    has: label, sometimes many flavour, maybe wrapper
    is: >-
      cheap, consumable, disposable, flammable, handheld, rectangular, sealed, small,
      sometimes square, maybe modern, maybe protective, maybe short, maybe temporary, not long life
    can: hold things, open, maybe fold
    found in: commonwealth, kitchen, supermarket, sometimes box, maybe countryside, maybe story
    you can: squeeze, tear open, throw, maybe slice
    needs: two hand, sometimes scissors
    used for: sometimes cook, maybe wrap
    occasion: sometimes lunch

furniture:
  kind: object
  usually:
    a: container, maybe furniture
    has: flat bottom, handle, moving part, sometimes compartment, sometimes knob, sometimes lock
    is: >-
      fixed, hollow, private, rectangular, resealable, strong, sturdy, sometimes messy, not light,
      not portable
    can: hold things, open
    found in: commonwealth, school, sometimes office, maybe countryside, maybe shop, maybe story
    you can: fill, pull, use daily, sometimes lock, sometimes share, maybe wash
    used by: child
    holds: clothing

appliance:
  kind: object
  usually:
    a: appliance, machine, maybe device, maybe equipment
    colour: sometimes black, sometimes grey, sometimes pale, sometimes silver
    has: cord, flat bottom, handle, motor, moving part, switch
    is: >-
      electric, hollow, sturdy, maybe electronic, maybe modern, maybe recyclable,
      not ancient invention, not light
    can: hold things, make noise, open, stand
    found in: floor, sometimes garage, sometimes office
    you can: fill, maybe listen to

device:
  kind: object
  usually:
    a: device, equipment, maybe machine
    colour: black, dark, sometimes grey, sometimes silver
    made of: maybe metal
    has: >-
      battery, button, screen, speaker, switch, sometimes label, sometimes number, maybe computer,
      maybe cord, maybe flat bottom
    is: >-
      electric, electronic, entertaining, expensive, fragile, handheld, modern, personal,
      rectangular, small, sometimes dark, maybe recyclable, not ancient invention
    can: connect to the internet, glow, make noise
    found in: sometimes bag, sometimes bedroom, sometimes box
    you can: give as a gift, use daily
    needs: sometimes two hand
    used for: photography, work, sometimes draw, maybe look
    used by: sometimes artist, sometimes child
    holds: information
    occasion: work

stationery:
  kind: object
  usually:
    a: stationery
    colour: >-
      sometimes black, sometimes blue, sometimes brown, sometimes green, sometimes orange,
      sometimes pink, sometimes purple, sometimes red, sometimes yellow
    has: sometimes label
    is: cheap, consumable, handheld, palm sized, pocket sized, small, sometimes colourful
    found in: desk, office, school, supermarket, sometimes bag, sometimes bedroom
    you can: use daily
    used for: draw, learn, work
    used by: artist, child
    occasion: work

fixture:
  kind: object
  usually:
    a: maybe part of a house
    colour: sometimes white
    has: moving part
    is: >-
      fixed, rectangular, resealable, wall mounted, maybe protective, maybe washable, not light,
      not portable
    can: open
    found in: commonwealth, sometimes restaurant, maybe countryside, maybe story
    you can: use daily, wash, not share

fastener:
  kind: object
  usually:
    a: fastener
    colour: sometimes black, sometimes gold, sometimes grey
    made of: metal, sometimes plastic
    has: moving part
    is: cheap, palm sized, pocket sized, resealable, small, maybe fixed, maybe indoor
    can: open
    found in: clothing, commonwealth, sometimes bag, maybe countryside, maybe story
    you can: button, use daily, maybe wash, not share
    used for: fasten
    used by: child
    worn on: sometimes below the waist, sometimes foot, sometimes lower body

toy:
  kind: object
  usually:
    a: toy
    colour: multicoloured, sometimes blue
    made of: sometimes wood
    has: sometimes pattern
    is: cheap, childish, colourful, entertaining, handheld, small, maybe playful, maybe useful
    found in: sometimes school
    you can: give as a gift, play
    used for: play
    used by: child

decoration:
  kind: object
  usually:
    a: decoration
    colour: sometimes blue, sometimes multicoloured, sometimes red
    is: cheap, colourful, pretty, seasonal, traditional, not all year, not useful
    can: hang
    found in: sometimes live room, sometimes supermarket
    you can: give as a gift
    needs: maybe hand
    occasion: christmas, winter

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
    a: area, place
    has: many size, variety
    is: >-
      all year, big, fixed, long life, man made, on earth, public, real, safe for children,
      maybe heavy, maybe visible
    found in: land, maybe story
    you can: drive there, go on sunday, look there, sit there, visit, walk there, work there
    used by: adult, man, woman

territory:
  kind: place
  always:
    a: not building
  usually:
    a: tourist attraction
    colour: maybe multicoloured
    contains: maybe water
    has: >-
      airport, art, bird, bridge, building, child, famous landmark, food, plant, river, season,
      shop, sport team, tree, water, maybe bed, maybe book, maybe computer, maybe flower,
      maybe music, maybe playground, maybe purpose, maybe seat, maybe toilet, maybe tower,
      no many size, no variety
    is: famous, huge, old, pretty, specific, maybe common, maybe outdoor, maybe solid, maybe useful
    found in: near water, northern hemisphere
    you can: >-
      buy there, eat there, exercise there, get lost there, live there, play there, relax there,
      sleep there, maybe get inside, maybe sing there, maybe stand on, maybe watch there
    used by: maybe child

city:
  kind: territory
  always:
    a: not country, not state
  usually:
    a: capital, city, national capital, maybe town
    has: >-
      castle, hot summer, subway, maybe animal, maybe border, maybe exhibit, maybe grass,
      maybe president
    is: crowded, cultural, loud, urban
    found in: country, europe
    you can: maybe grow there, maybe see animal, maybe swim there

country:
  kind: territory
  always:
    a: not city, not state
  usually:
    a: country
    has: animal, border, castle, forest, grass, harbour, lake, mountain, president, maybe subway
    is: coastal, maybe cultural, maybe man made
    found in: eastern hemisphere
    you can: camp there, grow there, see animal, ski there, swim there

state:
  kind: territory
  always:
    a: not city, not country
  usually:
    a: state
    has: animal, grass, mountain, maybe art, maybe president, no tower
    is: english speaking, maybe man made, maybe old
    found in: america, americas, country, north america, usa, west, western hemisphere
    you can: camp there, see animal, maybe grow there

region:
  kind: territory
  usually:
    a: landscape
    colour: maybe pale, not multicoloured
    made of: natural material
    has: >-
      animal, no airport, no art, no bed, no book, no bridge, no building, no child, no computer,
      no famous landmark, no flower, no food, no music, no plant, no playground, no purpose,
      no river, no seat, no shop, no sport team, no toilet, no tower, no tree
    is: >-
      dangerous, outdoor, quiet, rural, wild, maybe flat, maybe lethal, maybe public, not common,
      not man made, not safe for children, not useful
    found in: maybe eastern hemisphere
    you can: >-
      see animal, maybe live there, maybe sleep there, not buy there, not eat there,
      not exercise there, not get inside, not play there, not relax there, not sing there,
      not watch there, not work there
    used by: not adult, not child, not man, not woman

planet:
  kind: place

site:
  kind: place
  always:
    a: not city, not country, not state
  usually:
    has: purpose
    is: solid, unisex, useful, worldwide, sometimes english speaking, maybe varied
    found in: >-
      sometimes africa, sometimes america, sometimes americas, sometimes asia, sometimes australia,
      sometimes caribbean, sometimes commonwealth, sometimes country, sometimes east coast,
      sometimes eastern hemisphere, sometimes europe, sometimes european union,
      sometimes hot climate, sometimes island, sometimes latin america, sometimes middle east,
      sometimes midwest, sometimes north america, sometimes northern hemisphere,
      sometimes scandinavia, sometimes south, sometimes south america,
      sometimes southern hemisphere, sometimes uk, sometimes usa, sometimes west,
      sometimes west coast, sometimes western hemisphere
    you can: get inside

building:
  kind: site
  always:
    is: man made
  usually:
    a: building, structure, not area
    colour: sometimes brown, sometimes grey, sometimes pale
    made of: stone
    has: >-
      door, floor, light inside, lock, roof, room, seat, toilet, wall, window, maybe building,
      maybe flat bottom, maybe water
    is: >-
      ancient invention, hard, heavy, hollow, indoor, sturdy, sometimes rectangular,
      sometimes square, maybe dry, maybe strong, maybe warm, maybe waterproof
    can: maybe hold things, maybe let light in
    found in: city
    you can: lock
    needs: maybe key

room:
  kind: site
  usually:
    a: part of a house, room
    colour: sometimes white
    has: door, floor, handle, roof, shelf, wall, sometimes switch, maybe flat bottom, maybe room
    is: >-
      common, dry, easy to use, hollow, quiet, rectangular, resealable, sturdy, tall, visible,
      sometimes dark, maybe private, not english speaking, not public
    can: hold things, open
    found in: >-
      africa, america, americas, asia, australia, caribbean, city, commonwealth, eastern hemisphere,
      europe, european union, house, latin america, middle east, north america, northern hemisphere,
      scandinavia, south america, southern hemisphere, uk, usa, western hemisphere, maybe country,
      maybe countryside, maybe east coast, maybe farm, maybe midwest, maybe south, maybe west,
      maybe west coast, not hot climate, not island
    you can: fill, go daily, share, use daily, maybe buy, maybe look there, maybe visit, maybe wash

landscape:
  kind: site
  always:
    a: not building
  usually:
    a: landscape
    made of: natural material
    has: animal, bird, plant, sometimes cold winter, sometimes rain, no purpose
    is: >-
      huge, old, outdoor, pretty, quiet, restful, rural, wild, maybe solid, maybe useful,
      not english speaking, not man made, not unisex, not varied
    found in: sometimes rockies, not island, not midwest
    you can: >-
      camp there, relax there, see animal, sometimes sleep there, maybe get inside, not work there
    used by: maybe adult, maybe man, maybe woman
