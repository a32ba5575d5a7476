# The facts are model-labelled. docs/decks.md describes the format.
version: 1
name: openings
prompt: What am I opening?
cards:
  - word: awning
    kind: fixture
    grade: hard
    size: 2 to 5 m
    weight: 15 to 60 kg
    syllables: 2
    price: 200 to 2500 dollars
    a: canopy, maybe blinds, maybe shades, maybe structure
    colour: sometimes blue, sometimes green, sometimes multicoloured, sometimes red
    made of: fabric, sometimes cotton, sometimes nylon, maybe metal
    has: >-
      frame, sometimes handle, sometimes hinge, sometimes motor, sometimes pattern,
      sometimes stripe, maybe roof
    is: >-
      high up, outdoor, protective, sturdy, waterproof, sometimes all year, sometimes colourful,
      sometimes curved, sometimes dry, sometimes electric, sometimes expensive, sometimes long,
      sometimes pretty, sometimes wet, maybe big, maybe common, maybe flammable, maybe flat,
      maybe flexible, maybe heavy, maybe seasonal, maybe smooth, maybe soft, maybe thin, not hard,
      not indoor
    can: fold, hang, sometimes roll, maybe move
    found in: >-
      high place, wall, sometimes bakery, sometimes garden, sometimes hardware shop,
      sometimes house, maybe hot climate, maybe shop, not building
    you can: sometimes pull, sometimes use daily
    occasion: summer, sometimes rain

  - word: barrel
    kind: container
    grade: easy
    synonyms: cask, keg
    size: 85 to 100 cm
    height: 85 to 100 cm
    weight: 35 to 55 kg
    syllables: 2
    price: 100 to 600 dollars
    a: maybe drum, maybe packaging
    colour: brown
    made of: natural material, wood, sometimes metal, sometimes plastic
    contains: sometimes alcohol, sometimes water
    from: tree, sometimes factory, maybe plant
    has: sometimes cork, sometimes label, sometimes spout, sometimes water, maybe hole
    is: >-
      big, curved, cylindrical, flammable, heavy, round, sealed, strong, waterproof, sometimes dry,
      sometimes indoor, sometimes old, sometimes open topped, sometimes outdoor, maybe common,
      maybe expensive, maybe for adult, maybe medium sized, maybe old fashioned, maybe portable,
      maybe recyclable, maybe rough, maybe safe for children, maybe smooth, maybe thick,
      maybe traditional, not light, not varied
    can: float, roll, stand, sometimes rust, maybe carry load
    found in: >-
      farm, floor, sometimes barn, sometimes building, sometimes garage, sometimes garden,
      sometimes restaurant, maybe city, not house, not shop
    you can: pour from, sit on, sometimes get inside, maybe stand on, maybe wash
    needs: tool, two hand
    used for: maybe drink, maybe wrap
    holds: liquid, wine, sometimes food, sometimes water
    occasion: sometimes party

  - word: binder
    kind: stationery
    notes: ring binder
    grade: hard
    synonyms: ring binder, three ring binder
    size: 29 to 32 cm
    height: 29 to 32 cm
    weight: 250 to 700 g
    syllables: 2
    price: 3 to 12 dollars
    a: folder, maybe book, maybe container, maybe notebook
    colour: sometimes dark, sometimes grey, sometimes white, not brown, not orange, not yellow
    made of: sometimes cardboard, sometimes plastic, maybe metal
    has: >-
      moving part, page, sometimes compartment, sometimes hole, sometimes pattern, sometimes pocket,
      maybe hinge
    is: >-
      rectangular, resealable, sturdy, sometimes thick, maybe ancient invention, maybe flammable,
      maybe flat, maybe medium sized, maybe protective, maybe recyclable, maybe small,
      not consumable, not palm sized, not pocket sized
    can: hold things, open, stand, maybe fold
    found in: >-
      commonwealth, sometimes cupboard, sometimes supermarket, maybe countryside, maybe story,
      not bedroom
    you can: fill, maybe read, maybe throw, not share
    needs: two hand
    used for: carry, maybe fasten, not draw
    used by: not artist
    holds: information

  - word: blinds
    kind: fixture
    grade: easy
    aliases: blind
    synonyms: window blinds, window shades
    size: 100 to 180 cm
    height: 100 to 180 cm
    weight: 1 to 5 kg
    syllables: 1
    price: 20 to 150 dollars
    a: maybe decoration, maybe drapes, maybe shades
    colour: sometimes black, sometimes brown, sometimes grey, sometimes pale
    made of: sometimes fabric, sometimes metal, sometimes nylon, sometimes plastic, sometimes wood
    has: string, sometimes pattern, no cord
    is: >-
      flat, thin, sometimes big, sometimes flammable, sometimes flexible, sometimes hard,
      sometimes long, maybe fragile, maybe light, maybe medium sized, maybe safe for children,
      not electric
    can: >-
      hang, let light in, sometimes fold, sometimes roll, sometimes slide, maybe make noise,
      maybe move
    found in: >-
      bedroom, hardware shop, live room, office, school, sometimes bathroom, sometimes kitchen,
      maybe hot climate, maybe wall
    you can: pull, sometimes twist
    used for: maybe sleep
    used by: sometimes child
    occasion: maybe night

  - word: bottle
    kind: container
    grade: easy
    size: 20 to 33 cm
    height: 20 to 33 cm
    weight: 300 to 1300 g
    syllables: 2
    price: 1 to 15 dollars
    a: >-
      packaging, sometimes bottle of water, sometimes bottle of wine, maybe decanter, maybe flask,
      maybe vial
    colour: sometimes brown, sometimes green
    made of: sometimes glass, sometimes plastic
    contains: >-
      sometimes alcohol, sometimes caffeine, sometimes milk, sometimes sugar, sometimes water
    has: >-
      hole, label, neck, sometimes cork, sometimes long neck, sometimes many flavour,
      sometimes spout, sometimes two piece, sometimes water, maybe mouth
    is: >-
      cheap, curved, cylindrical, handheld, recyclable, round, sealed, washable, waterproof,
      sometimes cold, sometimes consumable, sometimes disposable, sometimes dry, sometimes for baby,
      sometimes fragile, sometimes indoor, sometimes long life, sometimes open topped,
      sometimes outdoor, sometimes palm sized, sometimes reflective, sometimes shiny,
      sometimes small, sometimes sturdy, sometimes tall, sometimes transparent, sometimes wet,
      maybe long, not medium sized
    can: float, roll, stand
    found in: >-
      bathroom, cupboard, gym, kitchen, restaurant, supermarket, sometimes bag, sometimes beach,
      sometimes fridge, sometimes garage, sometimes lunchbox, sometimes office, sometimes park,
      sometimes school
    you can: >-
      pour from, throw, twist, use daily, wash, sometimes freeze, sometimes give as a gift,
      sometimes share, sometimes squeeze, maybe put in your mouth
    needs: two hand, sometimes tool
    used for: >-
      drink, sometimes cook, sometimes groom, sometimes medicine, sometimes sport, maybe serve
    used by: child, sometimes baby
    holds: liquid, water, sometimes food, sometimes milk, sometimes wine
    occasion: >-
      sometimes breakfast, sometimes christmas, sometimes dinner, sometimes lunch, sometimes party,
      sometimes wedding

  - word: buckle
    kind: fastener
    grade: hard
    synonyms: belt buckle
    size: 4 to 9 cm
    weight: 20 to 120 g
    syllables: 2
    price: 2 to 30 dollars
    a: accessory, sometimes decoration, maybe belt, maybe safety equipment
    colour: silver
    has: sometimes two piece, maybe buckle, maybe hole, maybe strap
    is: >-
      handheld, shiny, strong, sturdy, wearable, sometimes curved, sometimes flat, sometimes oval,
      sometimes pointed, sometimes pretty, sometimes protective, sometimes rectangular,
      sometimes reflective, sometimes round, sometimes square, sometimes stylish, maybe secure,
      maybe short, maybe washable, maybe waterproof
    can: rust
    found in: car, maybe hardware shop
    you can: sometimes give as a gift, maybe pull, maybe throw
    needs: two hand
    worn on: waist, sometimes over clothes, sometimes wrist, maybe above the waist

  - word: carton
    kind: packaging
    notes: of milk or juice
    grade: easy
    synonyms: milk carton, juice carton
    size: 12 to 25 cm
    height: 12 to 25 cm
    weight: 250 to 2000 g
    syllables: 2
    price: 1 to 5 dollars
    a: >-
      box, sometimes juice, sometimes milk, sometimes orange juice, sometimes pint of milk,
      maybe packet
    colour: multicoloured, sometimes blue, sometimes orange, sometimes pale, sometimes white
    made of: cardboard, maybe paper
    contains: sometimes egg, sometimes fruit, sometimes milk
    from: maybe cow, maybe tree
    has: >-
      flat bottom, sometimes art, sometimes food, sometimes hole, sometimes lid, sometimes spout,
      maybe number
    is: >-
      hollow, recyclable, waterproof, sometimes colourful, sometimes dry, sometimes palm sized,
      sometimes resealable, sometimes small, maybe hard, maybe juicy, maybe perishable,
      maybe square, not ancient invention, not cold
    can: stand, sometimes float
    found in: fridge, lunchbox, sometimes cupboard, sometimes restaurant, sometimes school, not box
    you can: >-
      pour from, use daily, sometimes freeze, sometimes share, sometimes tear open, sometimes twist,
      maybe fill, maybe pull, not slice
    needs: sometimes two hand, not scissors
    used for: sometimes drink, maybe carry
    used by: child
    holds: liquid, milk, water, sometimes food
    occasion: breakfast

  - word: closet
    kind: furniture
    grade: easy
    synonyms: wardrobe
    size: 200 to 240 cm
    height: 200 to 240 cm
    weight: 50 to 120 kg
    syllables: 2
    price: 200 to 1500 dollars
    a: cupboard, part of a house, maybe area, maybe container, maybe room, maybe structure
    colour: sometimes brown, sometimes dark, sometimes pale, sometimes white
    made of: wood, sometimes natural material
    from: sometimes factory, sometimes tree
    has: >-
      door, floor, hinge, shelf, wall, sometimes drawer, sometimes light inside, maybe frame,
      maybe moving part, maybe roof
    is: >-
      big, heavy, tall, sometimes dark, sometimes expensive, sometimes flammable,
      sometimes wall mounted, maybe personal
    can: stand, swing open, sometimes slide
    found in: bedroom, sometimes bathroom, sometimes floor, sometimes school, sometimes wall
    you can: get inside, share, sometimes walk there, maybe look there

  - word: coffin
    kind: container
    grade: hard
    synonyms: casket
    size: 190 to 215 cm
    height: 35 to 60 cm
    weight: 35 to 100 kg
    syllables: 2
    price: 700 to 5000 dollars
    a: box, maybe case, maybe chest, maybe sarcophagus
    colour: brown, sometimes black
    made of: natural material, wood, sometimes metal
    from: tree, sometimes factory
    has: handle, hinge, padding, sometimes flower, maybe lock, maybe two piece
    is: >-
      big, dark, expensive, flammable, heavy, long, rectangular, scary, strong, traditional,
      underground, sometimes indoor, sometimes shiny, maybe common, maybe easy to use,
      maybe for adult, maybe outdoor, maybe personal, maybe portable, maybe protective,
      maybe religious, maybe safe for children, maybe sealed, maybe thick, not light,
      not medium sized
    can: swing open, maybe float, maybe make you cry
    found in: story, sometimes building, sometimes church, not house, not shop
    you can: get inside, not share
    needs: two hand, sometimes tool
    used for: maybe carry, maybe sleep

  - word: cooler
    kind: container
    notes: picnic cool box
    grade: easy
    synonyms: cool box, coolbox, ice chest, esky
    size: 40 to 75 cm
    height: 35 to 45 cm
    weight: 2 to 8 kg
    syllables: 2
    price: 20 to 150 dollars
    a: box, equipment, maybe chest, maybe fridge, maybe hamper, maybe lunchbox
    colour: sometimes blue, sometimes multicoloured, sometimes red, sometimes white, not dark
    made of: plastic, maybe foam
    contains: sometimes alcohol, sometimes fruit, sometimes meat, sometimes water
    has: >-
      food, handle, hinge, sometimes compartment, sometimes spout, sometimes strap, sometimes water,
      sometimes wheel, maybe moving part
    is: >-
      cold, outdoor, rectangular, sealed, strong, washable, waterproof, sometimes cheap,
      sometimes colourful, sometimes dry, sometimes heavy, sometimes wet, maybe all year,
      maybe indoor, maybe modern, maybe protective, maybe seasonal, maybe square, maybe thick,
      not ancient invention, not light
    can: float, keep cold, swing open, sometimes roll, maybe carry load, maybe stand
    found in: >-
      beach, garage, sometimes floor, sometimes garden, sometimes hardware shop, sometimes park,
      sometimes supermarket, maybe hot climate
    you can: share, sit on, wash, sometimes give as a gift, maybe stand on
    used for: maybe drink, maybe eat
    used by: maybe child
    holds: food, sometimes milk, sometimes water, sometimes wine, maybe liquid
    occasion: summer, sometimes lunch, sometimes party

  - word: drapes
    kind: fixture
    grade: hard
    aliases: drape
    synonyms: curtains, curtain, drapery, draperies
    size: 200 to 270 cm
    height: 200 to 270 cm
    weight: 2 to 6 kg
    syllables: 1
    price: 30 to 200 dollars
    a: decoration, maybe blinds
    colour: >-
      sometimes black, sometimes blue, sometimes brown, sometimes dark, sometimes green,
      sometimes grey, sometimes multicoloured, sometimes pale, sometimes pink, sometimes red
    made of: fabric, sometimes cotton, sometimes natural material, sometimes nylon, sometimes silk
    has: >-
      two piece, sometimes cord, sometimes pattern, sometimes string, sometimes stripe,
      no moving part
    is: >-
      flammable, flexible, long, paired, soft, tall, washable, sometimes colourful, sometimes dark,
      sometimes expensive, sometimes homemade, sometimes pretty, sometimes smooth,
      sometimes stylish, sometimes thick, sometimes thin, maybe absorbent, maybe big, maybe flat,
      maybe old fashioned, not hard
    can: fold, hang, let light in, slide, maybe move
    found in: bedroom, live room, maybe wall
    you can: dry clean, iron, pull, sometimes machine wash, sometimes make at home, sometimes tie
    needs: sometimes two hand
    used for: maybe sleep
    used by: sometimes child
    occasion: maybe night

  - word: drawer
    kind: furniture
    grade: easy
    size: 40 to 80 cm
    height: 10 to 25 cm
    weight: 2 to 6 kg
    syllables: 1
    price: 20 to 80 dollars
    a: furniture, maybe box, maybe dresser, maybe part of a house
    colour: sometimes brown, sometimes dark, sometimes pale, sometimes white
    made of: wood, sometimes natural material
    from: sometimes tree
    has: sometimes key, maybe drawer
    is: >-
      medium sized, open topped, sometimes flammable, sometimes private, sometimes secure,
      sometimes square, maybe cheap, maybe fixed, maybe portable
    can: slide, maybe move
    found in: >-
      bakery, bedroom, desk, kitchen, office, sometimes bathroom, sometimes garage,
      sometimes live room, maybe fridge, maybe restaurant
    needs: sometimes key
    used for: sometimes work
    holds: sometimes book
    occasion: sometimes work

  - word: duffel
    kind: container
    notes: duffel bag
    grade: hard
    aliases: duffle
    synonyms: duffel bag, duffle bag, holdall, kit bag, gym bag, sports bag
    size: 50 to 85 cm
    height: 25 to 35 cm
    weight: 600 to 1800 g
    syllables: 2
    price: 20 to 100 dollars
    a: >-
      bag, luggage, maybe accessory, maybe backpack, maybe equipment, maybe sportswear,
      maybe suitcase
    colour: >-
      sometimes black, sometimes blue, sometimes green, sometimes grey, sometimes multicoloured,
      sometimes red
    made of: fabric, nylon, sometimes cotton, sometimes leather
    has: >-
      handle, pocket, strap, zip, sometimes buckle, sometimes compartment, sometimes flat bottom,
      sometimes long handle, sometimes padding, sometimes pattern, sometimes pouch,
      sometimes velcro, sometimes wheel, no lid
    is: >-
      casual, cylindrical, flexible, personal, soft, washable, sometimes cheap, sometimes colourful,
      sometimes curved, sometimes dark, sometimes heavy, sometimes indoor, sometimes light,
      sometimes smelly, sometimes stylish, sometimes waterproof, maybe ancient invention,
      maybe flammable, maybe handheld, maybe long, maybe round, maybe strong, not hard, not smooth
    can: fold, maybe carry load
    found in: gym, sometimes bedroom, sometimes cupboard, sometimes floor, sometimes school
    you can: >-
      give as a gift, throw, wash, sometimes machine wash, sometimes use daily, maybe squeeze,
      not share
    needs: sometimes two hand
    used for: sport, maybe transportation
    used by: sometimes child
    worn on: maybe upper body
    holds: clothing, sometimes book

  - word: eyelid
    kind: object
    grade: hard
    aliases: eye lid
    size: 2.5 to 3.5 cm
    weight: 1 to 2 g
    syllables: 2
    a: body part, maybe eyeball, not object
    colour: sometimes brown, sometimes pale, sometimes pink
    made of: maybe natural material
    from: maybe animal, not factory
    has: >-
      blood, hair, skin, thin skin, maybe eye, maybe lid, maybe many size, maybe moving part,
      no variety
    is: >-
      curved, flexible, paired, protective, resealable, small, soft, thin, washable, maybe dry,
      maybe fixed, maybe fragile, maybe indoor, maybe next to the skin, maybe organism, maybe oval,
      maybe palm sized, maybe personal, maybe pocket sized, maybe round, maybe short,
      maybe stretchy, maybe tiny, maybe waterproof, maybe wet, not ancient invention, not hard,
      not man made, not portable, not varied
    can: move, open, maybe fold, maybe let light in, maybe make you cry
    found in: commonwealth, maybe countryside, maybe house, maybe story, not building, not shop
    you can: use daily, wash, not buy, not share
    needs: not hand
    used for: sleep, maybe look
    used by: baby, child
    worn on: maybe above the waist, maybe face, maybe head
    occasion: maybe night

  - word: faucet
    kind: fixture
    grade: easy
    synonyms: tap, water tap, spigot
    size: 15 to 40 cm
    height: 12 to 40 cm
    weight: 0.8 to 2.5 kg
    syllables: 2
    price: 30 to 250 dollars
    a: part of a house, maybe device, maybe nozzle, maybe sink
    colour: silver, sometimes gold, sometimes grey, not white
    made of: metal
    contains: water
    has: handle, hole, spout, water, sometimes knob, sometimes long neck
    is: >-
      curved, reflective, shiny, strong, sturdy, waterproof, wet, sometimes cold, sometimes hot,
      sometimes outdoor, sometimes wall mounted, maybe hollow, maybe quiet, maybe recyclable,
      maybe small, maybe varied, not dry, not protective, not rectangular
    can: rust, maybe make noise, maybe spin
    found in: >-
      bakery, bathroom, hardware shop, kitchen, restaurant, school, sometimes garden,
      sometimes office, sometimes wall, maybe farm, maybe gym
    you can: twist, maybe pour from
    needs: water
    used for: clean, sometimes garden, sometimes groom, maybe cook, maybe drink
    used by: child
    holds: maybe liquid, maybe water

  - word: folder
    kind: stationery
    notes: card folder for papers
    grade: easy
    synonyms: file, file folder
    size: 30 to 35 cm
    weight: 25 to 80 g
    syllables: 2
    price: 0.3 to 3 dollars
    a: maybe binder, maybe container, maybe envelope, maybe wallet
    colour: sometimes pale
    made of: cardboard, paper, sometimes plastic, maybe natural material
    from: maybe tree
    has: >-
      sometimes compartment, sometimes elastic, sometimes pattern, sometimes pocket,
      maybe many size, maybe page
    is: >-
      flammable, flat, flexible, rectangular, recyclable, resealable, thin, sometimes private,
      maybe ancient invention, maybe medium sized, maybe protective, maybe small, not consumable,
      not hard, not palm sized, not pocket sized
    can: fold, hold things, open
    found in: >-
      commonwealth, sometimes cupboard, sometimes supermarket, maybe countryside, maybe story,
      not bedroom
    you can: fill, sometimes make at home, maybe read, maybe throw, not share
    used for: carry, not draw
    used by: sometimes artist
    holds: information

  - word: fridge
    kind: appliance
    grade: easy
    synonyms: refrigerator, icebox
    size: 140 to 190 cm
    height: 140 to 190 cm
    weight: 50 to 120 kg
    syllables: 1
    price: 400 to 2000 dollars
    a: maybe container, maybe cooler, maybe freezer
    colour: white
    made of: metal, maybe plastic
    contains: >-
      egg, fruit, meat, milk, vegetable, sometimes alcohol, sometimes chocolate, sometimes water
    has: >-
      compartment, door, drawer, food, hinge, light inside, shelf, sometimes button, sometimes knob,
      sometimes long handle, sometimes switch, sometimes water, maybe label
    is: >-
      big, cold, expensive, heavy, rectangular, resealable, sealed, strong, tall,
      sometimes reflective, sometimes shiny, sometimes smelly, maybe fixed, maybe magnetic,
      maybe quiet, maybe varied, maybe washable, maybe waterproof, not portable
    can: keep cold, swing open, maybe glow, maybe rust
    found in: >-
      bakery, commonwealth, kitchen, restaurant, supermarket, maybe countryside,
      maybe hardware shop, maybe story
    you can: pull, share, use daily, wash, maybe rent, not listen to
    used for: maybe cook, maybe eat
    used by: child
    holds: food, milk, sometimes water, sometimes wine, maybe liquid
    occasion: breakfast

  - word: garage
    kind: room
    grade: easy
    size: 6 to 7.5 m
    height: 2.5 to 3.5 m
    weight: 8000 to 30000 kg
    syllables: 2
    price: 12000 to 45000 dollars
    a: >-
      building, structure, sometimes workplace, maybe business, maybe car park, maybe car space,
      maybe shed
    made of: stone, sometimes wood, maybe metal
    has: >-
      light inside, lock, sometimes button, sometimes hinge, sometimes key, sometimes motor,
      sometimes moving part, sometimes window, maybe frame
    is: >-
      expensive, hard, heavy, protective, secure, strong, waterproof, sometimes cold,
      sometimes electric, sometimes messy, sometimes square, maybe for adult, maybe huge,
      maybe indoor, maybe outdoor, maybe safe for children, maybe tall
    can: sometimes slide, sometimes swing open, maybe make noise, maybe stand
    found in: sometimes building, maybe garage, maybe garden
    you can: >-
      lock, rent, sometimes exercise there, sometimes play there, sometimes pull,
      sometimes sit there, sometimes work there
    needs: sometimes hand, sometimes key
    used for: sometimes build, sometimes work
    used by: sometimes musician, maybe child

  - word: hamper
    kind: container
    notes: picnic hamper
    grade: hard
    synonyms: picnic basket, picnic hamper
    size: 40 to 60 cm
    height: 20 to 35 cm
    weight: 2 to 5 kg
    syllables: 2
    price: 30 to 120 dollars
    a: basket, sometimes present, maybe box, maybe lunchbox
    colour: brown, sometimes pale, not dark
    made of: natural material, straw
    contains: sometimes chocolate, sometimes fruit, sometimes meat
    from: sometimes factory, maybe plant, maybe tree
    has: food, handle, hinge, sometimes buckle, sometimes compartment, sometimes strap
    is: >-
      flammable, rectangular, rough, sometimes cheap, sometimes heavy, sometimes light,
      sometimes outdoor, sometimes pretty, maybe all year, maybe common, maybe handheld,
      maybe indoor, maybe old fashioned, maybe seasonal, maybe square, maybe traditional,
      maybe worldwide, not smooth, not varied
    can: swing open, maybe carry load, maybe stand
    found in: sometimes beach, sometimes cupboard, sometimes floor, sometimes park
    you can: give as a gift, share, maybe sit on
    needs: sometimes two hand
    used for: maybe eat, maybe serve
    used by: maybe child
    holds: food, sometimes wine, maybe clothing
    occasion: lunch, summer, sometimes christmas

  - word: hatbox
    kind: container
    grade: hard
    aliases: hat box
    synonyms: bandbox
    size: 30 to 50 cm
    height: 15 to 30 cm
    weight: 400 to 1200 g
    syllables: 2
    price: 15 to 60 dollars
    a: box, maybe case, maybe luggage, maybe packaging
    colour: >-
      sometimes black, sometimes blue, sometimes brown, sometimes multicoloured, sometimes pink,
      sometimes white
    made of: cardboard, sometimes leather, maybe natural material, maybe paper
    from: maybe tree
    has: >-
      two piece, sometimes handle, sometimes label, sometimes pattern, sometimes strap,
      sometimes string, sometimes stripe
    is: >-
      curved, cylindrical, flammable, old fashioned, protective, recyclable, round, sometimes cheap,
      sometimes colourful, sometimes pretty, sometimes stylish, maybe feminine, maybe for adult,
      maybe handheld, maybe old, maybe traditional, maybe worldwide, not common, not sturdy,
      not unisex
    can: maybe stand
    found in: sometimes bedroom, sometimes cupboard, sometimes house, sometimes shop
    you can: sometimes give as a gift, maybe make at home, maybe throw, not share
    needs: sometimes two hand
    used for: maybe wrap
    used by: not man
    holds: maybe clothing

  - word: laptop
    kind: device
    grade: easy
    aliases: lap top
    synonyms: laptop computer, notebook computer
    size: 30 to 38 cm
    weight: 1.1 to 2.5 kg
    syllables: 2
    price: 350 to 1800 dollars
    a: computer, machine, maybe notebook, maybe tool
    colour: sometimes black, sometimes dark
    made of: sometimes metal, sometimes plastic
    has: >-
      cord, flat bottom, hinge, key, keyboard, lid, moving part, number, maybe label,
      maybe light inside, maybe lock, maybe music, maybe two piece
    is: >-
      flat, medium sized, private, resealable, thin, sometimes educational, sometimes shiny,
      maybe for adult, maybe handheld, maybe hot, maybe musical, maybe reflective, maybe small,
      maybe sturdy
    can: fold, open, swing open, tell time, maybe hold things, maybe use heat, maybe write
    found in: >-
      commonwealth, desk, office, school, sometimes live room, maybe countryside, maybe story
    you can: listen to, play, share, type on, maybe lock, maybe read
    needs: password, maybe skill, maybe two hand
    used for: communication, learn, write, sometimes play, maybe photography
    used by: sometimes musician

  - word: locker
    kind: furniture
    grade: easy
    size: 90 to 180 cm
    height: 90 to 180 cm
    weight: 15 to 35 kg
    syllables: 2
    price: 80 to 300 dollars
    a: cupboard, maybe box, maybe closet, maybe strongbox
    colour: sometimes blue, sometimes green, sometimes grey, sometimes red, sometimes silver
    made of: metal
    has: >-
      door, hinge, lock, number, sometimes book, sometimes hole, sometimes key, sometimes label,
      sometimes shelf, maybe floor, maybe wall
    is: >-
      heavy, personal, protective, secure, sometimes big, sometimes long, sometimes public,
      sometimes smelly, sometimes tall, sometimes wall mounted, maybe ancient invention, maybe dark,
      maybe magnetic, maybe medium sized
    can: rust, stand, swing open, maybe make noise
    found in: gym, pool, sometimes floor, sometimes wall, not house, not shop
    you can: lock, rent, sometimes get inside, sometimes pay
    needs: key, maybe password
    used for: sometimes sport, sometimes work
    holds: book
    occasion: sometimes work

  - word: manual
    kind: object
    notes: instruction book
    grade: hard
    synonyms: handbook, instruction book, instruction manual, user guide
    size: 15 to 30 cm
    weight: 50 to 500 g
    syllables: 3
    price: 5 to 35 dollars
    a: book, sometimes paperback
    colour: sometimes black and white, sometimes pale, sometimes white
    made of: paper, maybe natural material
    from: maybe tree
    has: ink, label, number, page, sometimes art
    is: >-
      cheap, educational, flammable, flat, flexible, handheld, rectangular, recyclable, resealable,
      sometimes thick, sometimes thin, maybe for adult, maybe small, maybe varied, not hard
    can: open, maybe fold
    found in: >-
      car, commonwealth, office, sometimes box, sometimes desk, sometimes garage, sometimes school,
      maybe countryside, maybe shop, maybe story
    you can: read, throw
    needs: maybe two hand
    used for: learn, sometimes build, sometimes work
    used by: sometimes builder
    holds: information
    occasion: sometimes work

  - word: packet
    kind: packaging
    notes: of crisps, seeds or biscuits
    grade: easy
    synonyms: pack
    size: 10 to 25 cm
    weight: 20 to 300 g
    syllables: 2
    price: 1 to 4 dollars
    a: >-
      sometimes bag, sometimes box, sometimes crisps, sometimes envelope, sometimes junk food,
      sometimes sachet, sometimes snack, maybe carton, maybe parcel
    colour: multicoloured, sometimes blue, sometimes green, sometimes orange, sometimes yellow
    made of: sometimes cardboard, sometimes plastic
    contains: sometimes chocolate, sometimes flour, sometimes grain, sometimes nut
    has: food, sometimes art, sometimes seed, maybe fat, maybe number
    is: >-
      flexible, sometimes colourful, sometimes flat, sometimes palm sized, sometimes pocket sized,
      sometimes recyclable, sometimes resealable, sometimes salty, sometimes savoury,
      sometimes shiny, sometimes soft, sometimes thin, sometimes transparent, sometimes waterproof,
      maybe ancient invention, maybe hollow, maybe perishable, maybe quiet, not hard
    can: sometimes float, maybe make noise
    found in: >-
      cupboard, lunchbox, sometimes bag, sometimes freezer, sometimes fridge, sometimes restaurant,
      maybe mail
    you can: share, sometimes pour from, sometimes pull, sometimes use daily, maybe fill
    used for: sometimes garden, maybe carry, maybe eat
    used by: child
    holds: food
    occasion: sometimes breakfast, sometimes party

  - word: pantry
    kind: room
    grade: hard
    synonyms: larder
    size: 2.2 to 2.6 m
    height: 2.2 to 2.6 m
    weight: 200 to 1500 kg
    syllables: 2
    price: 750 to 3500 dollars
    a: sometimes closet, sometimes cupboard, maybe structure
    made of: maybe stone, maybe wood
    contains: >-
      flour, grain, sugar, sometimes chocolate, sometimes egg, sometimes fruit, sometimes nut,
      sometimes vegetable
    has: >-
      food, hinge, sometimes compartment, sometimes drawer, sometimes knob, sometimes light inside
    is: >-
      ancient invention, indoor, maybe big, maybe hard, maybe old fashioned, maybe square,
      maybe tall, not varied
    can: swing open
    found in: building, kitchen, restaurant, maybe bakery
    you can: >-
      pull, sometimes lock, sometimes walk there, not drive there, not sit there, not work there
    needs: hand
    used for: maybe cook, maybe eat
    used by: sometimes child
    holds: food, sometimes wine

  - word: parcel
    kind: packaging
    grade: easy
    synonyms: package
    size: 20 to 60 cm
    height: 10 to 30 cm
    weight: 0.5 to 5 kg
    syllables: 2
    price: 5 to 25 dollars
    a: sometimes box, sometimes present, maybe envelope, maybe packet
    colour: brown, not red
    made of: cardboard, maybe natural material
    contains: not sugar
    from: maybe factory, maybe tree
    has: >-
      flat bottom, wrapper, sometimes number, sometimes padding, sometimes string, maybe layer,
      no many flavour
    is: >-
      recyclable, sometimes cheap, sometimes fragile, sometimes handheld, sometimes hard,
      sometimes heavy, sometimes homemade, sometimes indoor, sometimes light,
      sometimes medium sized, sometimes small, sometimes smooth, sometimes soft, maybe hollow,
      not consumable, not modern, not short, not varied
    can: not fold
    found in: mail, sometimes floor, sometimes office, maybe shop, not kitchen, not supermarket
    you can: >-
      fill, give as a gift, make at home, sometimes throw, sometimes tie, maybe buy, not share,
      not squeeze
    needs: sometimes knife, sometimes tool
    used for: carry, wrap, not cook
    used by: sometimes child
    holds: sometimes book, sometimes clothing
    occasion: sometimes birthday, sometimes christmas, sometimes party, not lunch

  - word: pinata
    kind: object
    grade: easy
    aliases: piñata
    size: 40 to 70 cm
    height: 35 to 60 cm
    weight: 0.5 to 2 kg
    syllables: 3
    price: 15 to 40 dollars
    a: decoration, maybe container, maybe toy
    colour: >-
      multicoloured, sometimes blue, sometimes green, sometimes orange, sometimes pink,
      sometimes purple, sometimes red, sometimes yellow
    made of: cardboard, paper, maybe natural material
    contains: sometimes chocolate, sometimes sugar
    from: sometimes factory, maybe tree
    has: >-
      filling, string, sometimes ear, sometimes eye, sometimes food, sometimes foot, sometimes hole,
      sometimes leg, sometimes long ear, sometimes mouth, sometimes neck, sometimes nose,
      sometimes pattern, sometimes pointy ear, sometimes short leg, sometimes short tail,
      sometimes spike, sometimes stripe, sometimes tail, maybe layer, maybe padding
    is: >-
      cheap, childish, colourful, cultural, disposable, entertaining, flammable, fragile, high up,
      hollow, medium sized, messy, traditional, sometimes curved, sometimes cute,
      sometimes homemade, sometimes indoor, sometimes outdoor, sometimes pointed, sometimes pretty,
      sometimes round, sometimes spherical, maybe common, maybe hard, maybe quiet, maybe recyclable,
      maybe rough, maybe sealed, maybe temporary, maybe useful, maybe worldwide, not long life,
      not smooth
    can: hang, hold things, open, swing, maybe spin
    like: sometimes horse
    found in: >-
      high place, sometimes building, sometimes garden, sometimes house, sometimes park,
      sometimes supermarket, sometimes tree, maybe africa, maybe asia, maybe australia,
      maybe caribbean, maybe countryside, maybe eastern hemisphere, maybe europe,
      maybe european union, maybe hot climate, maybe middle east, maybe scandinavia,
      maybe southern hemisphere, maybe story, maybe uk
    you can: >-
      fill, make at home, play, share, sometimes tie, maybe give as a gift, maybe swing,
      maybe tear open
    needs: tool, maybe two hand
    used for: play, maybe hit
    used by: child, sometimes adult
    holds: maybe food
    occasion: birthday, party, sometimes christmas

  - word: sachet
    kind: packaging
    grade: hard
    size: 5 to 10 cm
    weight: 3 to 15 g
    syllables: 2
    price: 0.05 to 0.5 dollars
    a: packet, maybe bag, maybe envelope
    colour: sometimes multicoloured, sometimes silver, sometimes white
    made of: sometimes plastic
    has: sometimes food, maybe many size
    is: >-
      flat, flexible, palm sized, pocket sized, soft, thin, waterproof, sometimes colourful,
      sometimes dry, sometimes messy, sometimes powder, sometimes savoury, sometimes shiny,
      sometimes smelly, maybe flammable, maybe tiny, not ancient invention, not hard, not protective
    can: maybe float
    found in: cupboard, restaurant, sometimes bathroom, sometimes lunchbox, maybe bag
    you can: pour from, sometimes use daily, maybe fill, maybe pull, not share
    used for: sometimes groom, sometimes medicine, maybe eat
    used by: sometimes child
    holds: food, sometimes liquid
    occasion: sometimes breakfast

  - word: scroll
    kind: object
    notes: rolled parchment
    grade: hard
    size: 25 to 50 cm
    weight: 50 to 500 g
    syllables: 1
    price: 10 to 100 dollars
    a: sometimes diploma, sometimes map, maybe book, maybe sheet of paper
    colour: pale, sometimes brown, sometimes yellow
    made of: natural material, paper
    from: sometimes animal, maybe tree, not factory
    has: ink, label, sometimes art, sometimes string, maybe page
    is: >-
      cultural, curved, cylindrical, flammable, flexible, handheld, long, old, old fashioned,
      resealable, traditional, sometimes educational, sometimes religious, maybe flat, maybe hollow,
      maybe rectangular, maybe recyclable, maybe round, maybe sealed, maybe small, maybe smooth,
      maybe thin, maybe useful, maybe worldwide, not common, not fragile, not hard, not varied
    can: open, roll, sometimes hang, maybe fold
    found in: commonwealth, story, maybe church, maybe city, maybe countryside, not house, not shop
    you can: read, sometimes tie, maybe buy, maybe make at home, maybe throw, not share
    needs: two hand
    used for: communication, write, sometimes learn
    holds: information

  - word: toybox
    kind: container
    grade: easy
    aliases: toy box
    synonyms: toy chest
    size: 60 to 100 cm
    height: 40 to 60 cm
    weight: 5 to 18 kg
    syllables: 2
    price: 30 to 150 dollars
    a: box, chest, furniture, maybe crate, maybe toy
    colour: >-
      sometimes blue, sometimes brown, sometimes multicoloured, sometimes pink, sometimes red,
      sometimes white, not dark
    made of: sometimes natural material, sometimes plastic, sometimes wood
    from: sometimes tree
    has: hinge, sometimes art, sometimes handle, sometimes pattern, maybe moving part
    is: >-
      childish, colourful, rectangular, strong, sometimes cute, sometimes flammable,
      sometimes for baby, sometimes heavy, sometimes homemade, sometimes messy,
      sometimes open topped, sometimes portable, sometimes pretty, sometimes square, maybe big,
      maybe cheap, maybe entertaining, not light
    can: swing open, maybe stand
    found in: bedroom, floor, sometimes live room, sometimes school
    you can: >-
      give as a gift, share, sit on, sometimes make at home, sometimes use daily, maybe get inside,
      maybe stand on, maybe wash
    used for: maybe play, not carry
    used by: baby, child, not adult

  - word: wallet
    kind: container
    grade: easy
    synonyms: billfold
    size: 10 to 13 cm
    weight: 50 to 150 g
    syllables: 2
    price: 15 to 80 dollars
    a: accessory, maybe case, maybe handbag, maybe purse
    colour: sometimes black, sometimes brown
    made of: leather, sometimes fabric, sometimes natural material, sometimes nylon
    from: sometimes animal, sometimes cow
    has: >-
      compartment, pocket, sometimes buckle, sometimes button, sometimes pattern, sometimes pouch,
      sometimes velcro, sometimes zip, maybe many size, no flat bottom, no lid
    is: >-
      flat, flexible, handheld, palm sized, personal, pocket sized, private, rectangular, small,
      sometimes cheap, sometimes dark, sometimes expensive, sometimes soft, sometimes stylish,
      sometimes thick, sometimes thin, maybe flammable, maybe for adult, maybe protective,
      maybe secure, maybe short, maybe square, not hard, not hollow, not medium sized
    can: fold
    found in: sometimes bag, sometimes bedroom, maybe clothing
    you can: give as a gift, throw, use daily, sometimes button, not share
    needs: two hand
    used by: sometimes child
    holds: money

  - word: washer
    kind: appliance
    notes: washing machine
    grade: easy
    synonyms: washing machine
    size: 85 to 105 cm
    height: 85 to 105 cm
    weight: 60 to 90 kg
    syllables: 2
    price: 400 to 1100 dollars
    colour: white, not black
    made of: metal, maybe plastic
    contains: water
    has: >-
      button, door, hinge, knob, number, water, sometimes compartment, sometimes drawer,
      sometimes lid, sometimes light inside, sometimes lock, sometimes screen, sometimes window,
      maybe hole, maybe label, maybe many size
    is: >-
      big, expensive, heavy, rectangular, resealable, strong, wet, sometimes open topped,
      maybe fixed, maybe for adult, maybe hot, maybe loud, maybe medium sized,
      maybe safe for children, maybe sealed, maybe shiny, maybe square, maybe varied,
      maybe waterproof, not dry, not portable, not quiet
    can: spin, swing open, sometimes rust, maybe move, maybe use heat
    found in: >-
      commonwealth, sometimes bathroom, sometimes kitchen, maybe countryside, maybe hardware shop,
      maybe story, not office
    you can: share, sometimes use daily, maybe pull, maybe rent, maybe sit on, maybe wash
    needs: water
    used for: clean
    holds: clothing, water, maybe liquid

  - word: window
    kind: fixture
    grade: easy
    size: 90 to 180 cm
    height: 90 to 150 cm
    weight: 15 to 50 kg
    syllables: 2
    price: 200 to 900 dollars
    a: part of a house
    made of: glass, maybe metal, maybe plastic, maybe wood
    has: >-
      frame, handle, lock, sometimes hinge, sometimes key, sometimes screen, maybe hole,
      maybe window
    is: >-
      flat, fragile, reflective, shiny, transparent, washable, waterproof, sometimes big,
      sometimes expensive, sometimes high up, sometimes medium sized, sometimes pretty,
      sometimes square, sometimes tall, maybe heavy, maybe indoor, maybe outdoor, maybe recyclable,
      maybe safe for children, maybe sealed, maybe sturdy, maybe thin, maybe varied,
      maybe wall mounted
    can: let light in, sometimes slide, sometimes swing, sometimes swing open
    found in: >-
      bakery, bedroom, car, church, kitchen, live room, office, restaurant, school, wall,
      sometimes bathroom, sometimes garage, sometimes hardware shop, maybe farm, maybe gym,
      maybe shop
    you can: climb through, lock, sometimes pull, maybe look there
    needs: sometimes key, sometimes two hand
    used for: look
    used by: child

  - word: zipper
    kind: fastener
    grade: easy
    synonyms: zip, zip fastener
    size: 15 to 70 cm
    weight: 5 to 40 g
    syllables: 2
    price: 1 to 5 dollars
    a: maybe accessory, maybe device
    colour: sometimes blue, sometimes dark, sometimes silver
    made of: sometimes nylon, maybe fabric
    has: tooth, maybe handle, maybe two piece, maybe zip
    is: >-
      flexible, long, thin, washable, sometimes shiny, maybe flat, maybe handheld, maybe hard,
      maybe modern, maybe quiet, maybe rough, maybe sturdy, maybe wearable, not ancient invention,
      not smooth
    can: make noise, slide, sometimes rust, maybe move
    you can: pull, maybe machine wash
    needs: maybe two hand
    worn on: sometimes above the waist, sometimes upper body, sometimes waist
