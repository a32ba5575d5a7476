# The facts are model-labelled. docs/decks.md describes the format.
version: 1
name: objects
prompt: What am I holding?
complete: yes
cards:
  - word: basket
    kind: container
    grade: easy
    size: 30 to 50 cm
    weight: 0.4 to 1.2 kg
    price: 10 to 35 dollars
    syllables: 2
    a: sometimes decoration, maybe bag, maybe luggage
    colour: brown
    made of: natural material, straw, sometimes plastic, sometimes wood
    has: flat bottom, handle, sometimes lid, maybe long handle
    is: >-
      cheap, flammable, light, open topped, safe for children, sometimes indoor, sometimes outdoor,
      sometimes oval, sometimes rectangular, sometimes round, maybe colourful, maybe curved,
      maybe hard, maybe old fashioned, maybe organism, maybe rough, maybe small, maybe solid,
      maybe square, maybe strong, not resealable, not smooth
    can: maybe hang, not open, not rust
    found in: sometimes garden, maybe bathroom, maybe kitchen
    you can: maybe swing
    used for: carry, maybe eat, maybe garden, maybe serve
    holds: sometimes clothing, sometimes food, maybe book

  - word: bucket
    kind: container
    grade: easy
    synonyms: pail
    size: 32 cm
    height: 30 cm
    weight: 0.5 to 1.2 kg
    price: 3 to 15 dollars
    syllables: 2
    a: maybe cleaning supply, maybe pot, maybe tool, maybe toy
    colour: >-
      sometimes black, sometimes blue, sometimes green, sometimes grey, sometimes orange,
      sometimes red, sometimes silver, sometimes white, sometimes yellow, maybe pink, maybe purple
    made of: plastic, sometimes metal, maybe rubber, maybe wood
    has: flat bottom, handle, sometimes lid, maybe brim, maybe long handle, maybe spout
    is: >-
      cheap, cylindrical, open topped, round, safe for children, smooth, waterproof,
      sometimes colourful, sometimes heavy, sometimes indoor, sometimes outdoor, sometimes wet,
      maybe childish, maybe curved, maybe entertaining, maybe light, maybe liquid, maybe shiny,
      maybe small, maybe solid, maybe strong, not personal, not resealable
    can: maybe hang, maybe roll, not open
    found in: >-
      farm, floor, garage, garden, hardware shop, sometimes beach, maybe bathroom, maybe kitchen,
      not bedroom, not live room
    you can: pour from, maybe sit on, maybe swing
    used for: carry, clean, garden, maybe build, maybe paint, maybe play
    used by: builder
    needs: maybe water
    holds: liquid, water, maybe food, maybe milk

  - word: camera
    kind: device
    grade: easy
    size: 13 cm
    weight: 300 to 900 g
    price: 120 to 1500 dollars
    syllables: 2 to 3
    a: equipment, maybe machine, maybe tool
    colour: black, sometimes grey, sometimes silver
    made of: sometimes metal, sometimes plastic, maybe glass, not natural material
    has: >-
      battery, button, flash, knob, lens, moving part, screen, switch, sometimes cord,
      sometimes strap, maybe hole, maybe label, maybe lid, maybe motor, maybe number
    is: >-
      electric, electronic, expensive, fragile, small, sometimes indoor, sometimes outdoor,
      sometimes pocket sized, sometimes waterproof, maybe easy to use, maybe entertaining,
      maybe light, maybe modern, maybe palm sized, maybe rectangular, maybe shiny, maybe square,
      maybe transparent, maybe wearable, not washable
    can: >-
      maybe connect to the internet, maybe die, maybe glow, maybe let light in, maybe make noise,
      maybe open, not float
    found in: maybe car, maybe desk, not floor, not hardware shop
    you can: give as a gift
    used for: photography, maybe draw, maybe look
    used by: maybe artist
    worn on: maybe neck
    needs: maybe skill
    holds: information

  - word: candle
    kind: object
    grade: easy
    size: 8 to 25 cm
    weight: 50 to 350 g
    price: 1 to 20 dollars
    syllables: 2
    a: sometimes decoration, maybe lamp
    colour: >-
      sometimes blue, sometimes green, sometimes orange, sometimes pink, sometimes purple,
      sometimes red, sometimes white, sometimes yellow, maybe gold
    made of: wax
    has: wick, maybe label, maybe lid, maybe string
    is: >-
      cheap, consumable, cylindrical, flammable, hot, light, small, smooth, sometimes colourful,
      sometimes long, sometimes pocket sized, sometimes smelly, sometimes tall, sometimes thin,
      maybe dangerous, maybe disposable, maybe fragile, maybe old fashioned, maybe palm sized,
      maybe round, maybe warm, maybe waterproof, not safe for children
    can: float, glow, melt, stand, use heat, maybe roll, not rust
    found in: >-
      church, supermarket, sometimes bathroom, sometimes bedroom, sometimes live room, maybe desk,
      maybe kitchen, not gym, not school
    you can: give as a gift, maybe blow
    used for: maybe boil, maybe heat
    occasion: birthday, christmas, night, sometimes party
    needs: fire, not two hand

  - word: crayon
    kind: stationery
    grade: easy
    size: 9 cm
    weight: 5 g
    price: 0.15 dollars
    syllables: 2
    a: maybe tool, maybe toy, maybe utensil
    colour: >-
      sometimes black, sometimes blue, sometimes brown, sometimes green, sometimes grey,
      sometimes orange, sometimes pink, sometimes purple, sometimes red, sometimes white,
      sometimes yellow
    made of: wax
    has: wrapper, sometimes label
    is: >-
      cheap, childish, colourful, consumable, cylindrical, entertaining, light, palm sized,
      pocket sized, pointed, safe for children, small, smooth, thin, maybe ancient invention,
      maybe fragile, maybe long, maybe modern, maybe round, maybe smelly, maybe tiny,
      maybe waterproof, not for adult, not harmful to hold, not sturdy
    can: melt, roll, maybe write, not rust
    found in: box, school, maybe desk, not gym, not hardware shop, not office
    you can: sharpen
    used for: draw, maybe learn, maybe play, maybe write
    used by: artist, child, maybe adult
    needs: not two hand

  - word: guitar
    kind: instrument
    grade: easy
    size: 1 m
    weight: 2 to 4 kg
    price: 100 to 1200 dollars
    syllables: 2
    a: string instrument
    colour: >-
      sometimes black, sometimes blue, sometimes brown, sometimes red, maybe black and white,
      maybe orange, maybe white
    made of: natural material, wood, maybe metal
    has: >-
      hole, long neck, neck, string, sometimes cord, sometimes knob, sometimes strap, maybe handle,
      maybe key, maybe label, maybe mouth, maybe moving part, maybe switch
    is: >-
      curved, entertaining, expensive, fragile, hollow, musical, smooth, sometimes electric,
      sometimes loud, maybe big, maybe colourful, maybe electronic, maybe handheld, maybe heavy,
      maybe light, maybe long, maybe organism, maybe outdoor, maybe shiny, maybe solid,
      not easy to use
    can: make noise, maybe hang
    found in: >-
      band, sometimes bedroom, sometimes house, sometimes live room, maybe orchestra, not gym,
      not hardware shop, not office, not supermarket
    you can: give as a gift, listen to, play, strum
    used for: maybe learn, maybe play
    used by: musician, not builder
    needs: skill, two hand

  - word: hammer
    kind: tool
    grade: easy
    size: 32 cm
    weight: 500 to 800 g
    price: 10 to 30 dollars
    syllables: 2
    a: equipment, maybe mallet, maybe weapon
    colour: sometimes black, sometimes brown, sometimes grey, sometimes silver, maybe red
    made of: metal, sometimes wood, maybe rubber
    has: handle, sometimes claw, maybe long handle, maybe mouth
    is: >-
      for adult, harmful to hold, strong, sturdy, sometimes indoor, sometimes loud,
      sometimes outdoor, maybe cheap, maybe curved, maybe dangerous, maybe heavy, maybe light,
      maybe long, maybe magnetic, maybe pointed, maybe shiny, maybe small, maybe varied,
      maybe waterproof, not personal, not safe for children
    can: make noise, rust, maybe hang, not float
    found in: garage, hardware shop, toolbox, maybe garden, not bedroom, not gym, not live room
    from: not animal
    you can: swing, maybe listen to, not use daily
    used for: build, hit, work, maybe fasten
    used by: builder, not baby
    needs: maybe skill, not two hand

  - word: kettle
    kind: appliance
    grade: easy
    size: 24 cm
    weight: 1.1 kg
    price: 20 to 60 dollars
    syllables: 2
    a: >-
      maybe container, maybe device, maybe machine, maybe pot, maybe teapot, maybe tool,
      maybe utensil
    colour: >-
      sometimes black, sometimes blue, sometimes grey, sometimes red, sometimes silver,
      sometimes white
    made of: sometimes metal, sometimes plastic, maybe ceramic, maybe glass, not natural material
    has: >-
      cord, flat bottom, handle, knob, lid, spout, switch, sometimes button, maybe hinge,
      maybe hole, maybe label, maybe moving part, maybe number
    is: >-
      electric, hollow, hot, resealable, smooth, waterproof, sometimes shiny, maybe cheap,
      maybe colourful, maybe curved, maybe cylindrical, maybe dangerous, maybe electronic,
      maybe fragile, maybe light, maybe liquid, maybe loud, maybe modern, maybe old fashioned,
      maybe reflective, maybe round, maybe small, maybe warm, maybe wet, not flammable,
      not safe for children
    can: make noise, open, stand, use heat, maybe glow, maybe hiss, maybe hold things
    found in: kitchen, not bedroom, not floor, not gym, not live room
    you can: fill, pour from, use daily, maybe listen to
    used for: boil, heat, maybe cook, maybe drink
    used by: not baby
    needs: water, not two hand
    holds: liquid, water

  - word: mirror
    kind: object
    grade: easy
    size: 15 to 120 cm
    weight: 0.15 to 8 kg
    price: 5 to 120 dollars
    syllables: 2
    a: sometimes decoration, maybe furniture, maybe part of a house
    colour: silver, maybe grey
    made of: glass, maybe metal, maybe plastic, maybe wood
    has: frame, sometimes handle
    is: >-
      flat, fragile, reflective, shiny, smooth, thin, sometimes big, sometimes cheap,
      sometimes fixed, sometimes handheld, sometimes heavy, sometimes light, sometimes oval,
      sometimes palm sized, sometimes pocket sized, sometimes portable, sometimes rectangular,
      sometimes round, sometimes small, sometimes square, sometimes tall, sometimes wall mounted,
      maybe long, maybe varied, maybe waterproof, not flammable, not sturdy
    can: sometimes hang, not float
    found in: bathroom, bedroom, car, gym, wall, sometimes live room, maybe desk
    from: not animal
    you can: use daily
    used for: groom, look
    used by: maybe artist

  - word: pencil
    kind: stationery
    grade: easy
    size: 18 cm
    weight: 6 g
    price: 0.4 dollars
    syllables: 2
    a: maybe tool, maybe utensil
    colour: >-
      sometimes black, sometimes blue, sometimes brown, sometimes green, sometimes orange,
      sometimes pink, sometimes purple, sometimes red, sometimes yellow, maybe grey
    made of: natural material, wood, maybe ceramic, maybe rubber
    has: lead, sometimes eraser, sometimes label, maybe number
    is: >-
      cheap, consumable, cylindrical, flammable, light, long, palm sized, pocket sized, pointed,
      safe for children, small, smooth, thin, sometimes colourful, maybe childish,
      maybe entertaining, maybe fragile, maybe organism, maybe round, maybe sharp
    can: float, roll, write, not rust
    found in: desk, office, school, maybe kitchen, maybe toolbox
    you can: sharpen, maybe put in your mouth
    used for: draw, learn, work, write, maybe build, maybe communication
    used by: artist, builder, child, maybe musician
    needs: maybe skill, not two hand

  - word: pillow
    kind: object
    grade: easy
    size: 65 cm
    weight: 0.6 to 1.3 kg
    price: 10 to 50 dollars
    syllables: 2
    a: bedding, sometimes decoration, maybe cushion
    colour: >-
      sometimes blue, sometimes green, sometimes pink, sometimes purple, sometimes red,
      sometimes white, sometimes yellow, maybe black, maybe black and white, maybe brown,
      maybe grey, maybe orange
    made of: fabric, sometimes cotton, sometimes foam, maybe nylon, maybe silk
    has: padding, sometimes feather, maybe fur, maybe spot, maybe stripe, maybe zip
    is: >-
      comfortable, flexible, light, rectangular, safe for children, soft, sometimes colourful,
      sometimes square, maybe absorbent, maybe big, maybe cheap, maybe flat, maybe for baby,
      maybe handheld, maybe paired, maybe warm, not hard, not harmful to hold, not sturdy
    can: maybe fold, not rust
    found in: >-
      bed, bedroom, sometimes live room, not garage, not hardware shop, not office, not school
    you can: squeeze, throw, use daily, maybe sit on
    used for: sleep
    used by: child
    occasion: night

  - word: shovel
    kind: tool
    grade: easy
    synonyms: spade
    size: 1.2 m
    weight: 2 kg
    price: 15 to 45 dollars
    syllables: 2
    a: equipment, maybe weapon
    colour: sometimes black, sometimes brown, sometimes grey, sometimes silver, maybe red
    made of: metal, sometimes plastic, sometimes wood
    has: handle, long handle, maybe blade, maybe mouth
    is: >-
      harmful to hold, long, outdoor, strong, sturdy, maybe big, maybe cheap, maybe curved,
      maybe dangerous, maybe handheld, maybe heavy, maybe magnetic, maybe pointed, maybe sharp,
      maybe shiny, maybe tall, maybe thin, maybe varied, maybe waterproof, not indoor, not personal
    can: dig, rust, maybe cut, maybe hang, not float
    found in: >-
      farm, garage, garden, hardware shop, sometimes beach, not bedroom, not gym, not live room,
      not office, not school
    you can: maybe sharpen, maybe swing, not use daily
    used for: dig, garden, work, sometimes build, maybe carry, maybe hit, maybe play
    used by: builder, not baby
    needs: two hand

  - word: sponge
    kind: object
    grade: easy
    size: 11 cm
    weight: 15 g
    price: 0.5 to 3 dollars
    syllables: 2
    a: cleaning supply, maybe tool, maybe utensil
    colour: >-
      sometimes blue, sometimes green, sometimes orange, sometimes pink, sometimes red,
      sometimes yellow, maybe purple, maybe white
    made of: sometimes foam, maybe nylon, maybe plastic, maybe rubber
    has: hole
    is: >-
      absorbent, cheap, flexible, light, palm sized, rectangular, safe for children, small, soft,
      sometimes colourful, sometimes man made, sometimes rough, sometimes wet, maybe consumable,
      maybe disposable, maybe flat, maybe organism, maybe pocket sized, maybe slimy, maybe solid,
      maybe square, maybe stretchy, not hard, not harmful to hold, not smooth, not sturdy
    can: float, maybe fold, not rust
    found in: bathroom, kitchen, supermarket, not bedroom, not live room
    you can: squeeze, throw
    used for: clean, scrub, maybe draw, maybe groom, maybe paint
    used by: maybe artist
    needs: water, not two hand
    holds: maybe liquid, maybe water

  - word: violin
    kind: instrument
    grade: hard
    synonyms: fiddle
    size: 59 cm
    weight: 450 g
    price: 150 to 3000 dollars
    syllables: 3
    a: string instrument
    colour: brown, maybe orange, maybe red
    made of: natural material, wood
    has: >-
      hole, neck, string, maybe cord, maybe hair, maybe handle, maybe key, maybe knob,
      maybe long neck, maybe mouth, maybe moving part
    is: >-
      curved, entertaining, expensive, fragile, hollow, light, musical, pretty, smooth,
      sometimes loud, maybe common, maybe long, maybe old fashioned, maybe organism, maybe shiny,
      maybe small, maybe solid, maybe varied, not easy to use, not sturdy
    can: make noise, not rust
    found in: >-
      orchestra, sometimes band, sometimes house, not garage, not gym, not hardware shop,
      not office, not supermarket
    you can: listen to, play, maybe strum, not use daily
    used for: maybe learn, maybe play
    used by: musician, not builder
    needs: bow, skill, two hand
