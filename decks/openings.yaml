# The facts are model-labelled. docs/decks.md describes the format.
version: 1
name: openings
prompt: What am I opening?
complete: yes
cards:
  - word: barrel
    kind: container
    grade: hard
    synonyms: cask
    size: 90 cm
    height: 90 cm
    weight: 35 to 55 kg
    price: 80 to 400 dollars
    syllables: 2
    a: maybe packaging
    colour: brown
    made of: natural material, wood, sometimes metal, sometimes plastic
    has: flat bottom, lid, sometimes label, maybe cork, maybe spout
    is: >-
      big, curved, cylindrical, heavy, old fashioned, round, sealed, strong, sturdy, waterproof,
      sometimes indoor, sometimes outdoor, maybe common, maybe expensive, maybe open topped,
      maybe organism, maybe portable, maybe rough, maybe solid, maybe tall, maybe varied,
      not handheld, not personal
    can: float, roll, stand
    found in: >-
      floor, maybe garden, maybe shop, not bedroom, not gym, not house, not live room, not office,
      not school
    you can: maybe get inside, maybe pour from, maybe sit on, not use daily
    used for: maybe carry, maybe drink, maybe wrap
    needs: tool
    holds: liquid, wine, sometimes water, maybe food

  - word: bottle
    kind: container
    grade: easy
    size: 20 to 32 cm
    height: 20 to 32 cm
    weight: 100 to 900 g
    price: 0.5 to 15 dollars
    syllables: 2
    a: packaging, maybe jar
    colour: sometimes blue, sometimes brown, sometimes green, maybe red
    made of: sometimes glass, sometimes metal, sometimes plastic
    has: >-
      flat bottom, label, lid, neck, sometimes cork, sometimes long neck, maybe mouth, maybe number
    is: >-
      cheap, cylindrical, light, recyclable, sealed, smooth, waterproof, sometimes cold,
      sometimes disposable, sometimes for baby, sometimes fragile, sometimes shiny,
      sometimes transparent, maybe childish, maybe colourful, maybe consumable, maybe curved,
      maybe liquid, maybe long, maybe outdoor, maybe palm sized, maybe reflective, maybe round,
      maybe small, maybe solid, maybe tall, maybe wet
    can: roll, stand, sometimes float, maybe keep cold, maybe let light in
    found in: gym, kitchen, supermarket, sometimes bathroom, sometimes fridge, maybe car, maybe desk
    you can: pour from, twist, maybe put in your mouth, maybe squeeze
    used for: drink, maybe carry, maybe cook, maybe medicine, maybe sport
    used by: sometimes baby
    needs: sometimes tool, maybe water
    holds: liquid, water, sometimes milk, sometimes wine, maybe food

  - word: carton
    kind: container
    grade: hard
    size: 20 to 28 cm
    weight: 100 to 1000 g
    price: 0.2 to 4 dollars
    syllables: 2
    a: box, packaging, maybe packet
    colour: >-
      sometimes blue, sometimes brown, sometimes green, sometimes orange, sometimes red,
      sometimes white, sometimes yellow
    made of: cardboard, paper, maybe plastic
    has: flat bottom, label, sometimes lid, sometimes spout, maybe compartment, maybe number
    is: >-
      cheap, disposable, flammable, light, rectangular, recyclable, sealed, sometimes cold,
      sometimes colourful, sometimes resealable, maybe ancient invention, maybe consumable,
      maybe flexible, maybe hard, maybe liquid, maybe modern, maybe small, maybe solid,
      maybe square, maybe waterproof, not harmful to hold, not sturdy, not washable
    can: maybe fold, maybe keep cold, not rust
    found in: kitchen, supermarket, sometimes fridge, maybe mail, not bedroom, not live room
    you can: >-
      pour from, sometimes tear open, sometimes twist, maybe put in your mouth, maybe read,
      maybe squeeze
    used for: wrap, maybe carry, maybe drink, maybe eat
    needs: maybe scissors
    holds: liquid, milk, sometimes food, maybe water, maybe wine

  - word: closet
    kind: furniture
    grade: easy
    synonyms: wardrobe
    size: 2.1 m
    height: 2.1 m
    weight: 60 to 110 kg
    syllables: 2
    a: >-
      furniture, part of a house, maybe container, maybe cupboard, maybe door, maybe house,
      maybe place, maybe room, maybe structure
    colour: sometimes brown, sometimes white, maybe black
    made of: wood
    has: >-
      door, hinge, shelf, sometimes compartment, sometimes drawer, sometimes handle, sometimes knob,
      sometimes lock, maybe hole, maybe key, maybe light inside, maybe moving part
    is: >-
      big, dark, fixed, heavy, rectangular, resealable, tall, maybe expensive, maybe hollow,
      maybe huge, maybe secure, maybe square, maybe strong, maybe wall mounted, not handheld,
      not portable
    can: hold things, open, stand, swing open, sometimes slide
    found in: bedroom, floor, maybe bathroom, maybe kitchen, maybe wall, not supermarket
    you can: fill, get inside, pull, use daily, sometimes lock
    needs: maybe key
    holds: clothing, maybe book, maybe food

  - word: drawer
    kind: furniture
    grade: easy
    size: 45 to 70 cm
    height: 15 cm
    weight: 2 to 6 kg
    syllables: 1 to 2
    a: container, maybe chest, maybe furniture, maybe part of a house
    colour: sometimes brown, sometimes white, maybe black
    made of: wood, sometimes plastic, maybe metal
    has: >-
      flat bottom, handle, sometimes compartment, sometimes knob, sometimes lock, maybe drawer,
      maybe hole, maybe key, maybe moving part, maybe wheel
    is: >-
      rectangular, resealable, maybe fixed, maybe flat, maybe handheld, maybe heavy, maybe hollow,
      maybe light, maybe open topped, maybe portable, maybe secure, maybe small, maybe square,
      maybe strong
    can: hold things, open, slide, maybe make noise, maybe move
    found in: >-
      bedroom, kitchen, office, sometimes bathroom, sometimes live room, maybe car, maybe desk,
      maybe fridge, maybe shop
    you can: fill, pull, use daily, sometimes lock
    needs: maybe key, not two hand
    holds: clothing, maybe book, maybe food, maybe information, maybe money

  - word: fridge
    kind: appliance
    grade: easy
    synonyms: refrigerator
    size: 1.7 m
    height: 1.4 to 1.9 m
    weight: 55 to 110 kg
    price: 300 to 2000 dollars
    syllables: 1
    a: machine, maybe container, maybe device, maybe door, maybe furniture, maybe part of a house
    colour: sometimes black, sometimes grey, sometimes silver, sometimes white
    made of: metal, sometimes plastic, maybe glass, not natural material
    has: >-
      compartment, cord, door, drawer, handle, hinge, light inside, motor, moving part, shelf,
      maybe button, maybe hole, maybe knob, maybe label, maybe long handle, maybe number,
      maybe screen, maybe switch
    is: >-
      big, cold, electric, expensive, heavy, rectangular, resealable, smooth, tall, sometimes shiny,
      maybe ancient invention, maybe electronic, maybe fixed, maybe fragile, maybe hollow,
      maybe huge, maybe magnetic, maybe modern, maybe reflective, maybe sealed, maybe square,
      maybe strong, maybe waterproof, not flammable, not handheld, not portable
    can: >-
      hold things, keep cold, open, stand, swing open, maybe glow, maybe make noise, maybe run,
      maybe use heat
    found in: floor, kitchen, not bedroom, not live room, not supermarket
    you can: fill, pull, use daily, maybe get inside
    used for: maybe cook
    needs: not two hand
    holds: food, milk, maybe liquid, maybe water, maybe wine

  - word: laptop
    kind: device
    grade: easy
    size: 34 cm
    weight: 1.2 to 2.4 kg
    price: 300 to 2000 dollars
    syllables: 2
    a: computer, equipment, machine, maybe appliance, maybe tool
    colour: sometimes black, sometimes grey, sometimes silver, sometimes white
    made of: sometimes metal, sometimes plastic, maybe glass, not natural material
    has: >-
      battery, button, cord, hinge, key, keyboard, number, screen, speaker, switch, maybe hole,
      maybe knob, maybe label, maybe lens, maybe lid, maybe light inside, maybe lock, maybe motor,
      maybe moving part
    is: >-
      electric, electronic, expensive, flat, fragile, modern, personal, rectangular, resealable,
      smooth, thin, sometimes entertaining, maybe easy to use, maybe handheld, maybe hot,
      maybe light, maybe musical, maybe outdoor, maybe reflective, maybe shiny, maybe small,
      maybe square, not ancient invention, not washable
    can: >-
      connect to the internet, fold, glow, make noise, open, maybe die, maybe hold things,
      maybe run, maybe swing open, maybe talk, maybe tell time, maybe use heat, maybe write,
      not float
    found in: >-
      desk, office, school, sometimes bedroom, sometimes live room, maybe bed, maybe kitchen,
      not floor, not garage, not hardware shop
    from: not animal
    you can: listen to, type on, use daily, maybe lock, maybe play, maybe read
    used for: >-
      communication, learn, work, maybe draw, maybe look, maybe photography, maybe play,
      maybe write
    used by: maybe artist, maybe musician, not baby
    needs: password, maybe key, maybe skill
    holds: information

  - word: locker
    kind: container
    grade: hard
    size: 0.6 to 1.8 m
    height: 0.6 to 1.8 m
    weight: 12 to 35 kg
    syllables: 2
    a: maybe box, maybe cupboard, maybe door, maybe furniture, maybe part of a house
    colour: >-
      sometimes blue, sometimes green, sometimes grey, sometimes red, sometimes silver, maybe black
    made of: metal, maybe plastic, not natural material
    has: >-
      door, hinge, lock, sometimes handle, sometimes key, sometimes shelf, maybe compartment,
      maybe knob, maybe label, maybe moving part, maybe number
    is: >-
      fixed, heavy, rectangular, secure, smooth, strong, sturdy, sometimes tall, maybe big,
      maybe colourful, maybe expensive, maybe magnetic, maybe modern, maybe shiny, maybe square,
      maybe wall mounted, not flammable, not handheld, not portable
    can: stand, swing open, maybe make noise, not float
    found in: >-
      gym, school, maybe shop, maybe wall, not bedroom, not house, not live room, not supermarket
    you can: lock, pull, maybe get inside
    used for: maybe sport
    needs: key, maybe password
    holds: book, clothing, maybe food, maybe money

  - word: parcel
    kind: container
    grade: easy
    synonyms: package
    size: 20 to 55 cm
    weight: 0.3 to 6 kg
    syllables: 2
    a: packaging, sometimes box, sometimes present, maybe bag, maybe packet
    colour: brown, maybe white
    made of: cardboard, paper
    has: label, wrapper, maybe lid, maybe number, maybe string
    is: >-
      flammable, rectangular, recyclable, sealed, sometimes big, sometimes fragile,
      sometimes handheld, sometimes heavy, sometimes light, sometimes small, sometimes square,
      maybe cheap, maybe colourful, maybe disposable, maybe hard, maybe hollow, maybe outdoor,
      maybe secure, not resealable, not washable
    can: maybe fold, not rust
    found in: mail, maybe desk, maybe shop
    you can: give as a gift, tear open, maybe fill, maybe read, not use daily
    used for: carry, wrap, maybe communication
    occasion: birthday, christmas
    needs: sometimes knife, sometimes scissors, sometimes tool
    holds: sometimes clothing, maybe book, maybe food

  - word: wallet
    kind: container
    grade: easy
    size: 11 cm
    weight: 90 g
    price: 12 to 70 dollars
    syllables: 2
    a: accessory, maybe container, maybe handbag, maybe luggage
    colour: >-
      sometimes black, sometimes blue, sometimes brown, sometimes pink, sometimes red, maybe grey
    made of: leather, sometimes fabric, maybe nylon, maybe plastic
    has: >-
      compartment, pocket, sometimes zip, maybe buckle, maybe button, maybe label, maybe number,
      maybe pouch
    is: >-
      flexible, for adult, light, palm sized, personal, pocket sized, rectangular, small,
      maybe cheap, maybe colourful, maybe flat, maybe hard, maybe organism, maybe outdoor,
      maybe secure, maybe soft, maybe square, maybe thin, not harmful to hold, not hollow
    can: fold, not rust
    found in: maybe car, maybe desk, not floor, not garage, not hardware shop
    from: maybe animal
    you can: give as a gift, use daily, maybe fill
    used for: carry
    holds: money, maybe information

  - word: window
    kind: fixture
    grade: easy
    size: 1 to 1.6 m
    height: 1 to 1.5 m
    weight: 15 to 45 kg
    price: 150 to 900 dollars
    syllables: 2
    a: part of a house
    colour: maybe brown, maybe white
    made of: glass, sometimes wood, maybe metal, maybe plastic
    has: >-
      frame, sometimes handle, sometimes hinge, sometimes lock, maybe hole, maybe key,
      maybe moving part, maybe screen
    is: >-
      fixed, flat, fragile, rectangular, resealable, smooth, transparent, wall mounted, waterproof,
      sometimes square, maybe big, maybe expensive, maybe heavy, maybe outdoor, maybe reflective,
      maybe sealed, maybe secure, maybe shiny, maybe tall, maybe thin, maybe varied, not handheld,
      not personal, not portable
    can: >-
      let light in, open, sometimes slide, sometimes swing open, maybe glow, maybe hang, maybe move
    found in: >-
      bedroom, car, church, kitchen, live room, office, school, wall, sometimes bathroom,
      maybe shop, not floor, not supermarket
    from: not animal
    you can: climb through, lock, use daily
    used for: look
    needs: maybe key

  - word: zipper
    kind: fixture
    grade: hard
    synonyms: zip
    size: 15 to 60 cm
    weight: 5 to 30 g
    price: 1 to 5 dollars
    syllables: 2
    a: fastener, maybe accessory, maybe device
    colour: >-
      sometimes black, sometimes blue, sometimes gold, sometimes grey, sometimes red,
      sometimes silver, sometimes white, maybe brown, maybe green, maybe orange, maybe pink,
      maybe purple, maybe yellow
    made of: sometimes metal, sometimes nylon, sometimes plastic, maybe fabric
    has: moving part, tooth, maybe handle, maybe hole, maybe zip
    is: >-
      cheap, flexible, light, resealable, small, thin, sometimes shiny, maybe ancient invention,
      maybe colourful, maybe fixed, maybe flat, maybe fragile, maybe long, maybe modern,
      maybe outdoor, maybe palm sized, maybe pocket sized, maybe rough, maybe tiny, maybe wearable,
      not smooth
    can: make noise, open, slide, maybe move
    found in: clothing
    you can: pull, maybe listen to
    used for: fasten
