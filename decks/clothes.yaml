# The facts are model-labelled. docs/decks.md describes the format.
version: 1
name: clothes
prompt: What am I wearing?
complete: yes
cards:
  - word: beanie
    kind: headwear
    grade: hard
    size: 22 cm
    weight: 80 g
    price: 8 to 25 dollars
    syllables: 2
    a: accessory, hat, maybe cap, maybe outerwear
    made of: wool, sometimes nylon
    has: maybe elastic, maybe fur
    is: >-
      casual, cheap, knitted, pocket sized, seasonal, small, stretchy, warm, maybe palm sized,
      maybe protective, maybe round, maybe thick, maybe tight
    can: keep head warm
    you can: pull on, take off indoors
    used for: maybe sport
    worn on: above the waist, head, maybe ear, maybe upper body
    occasion: winter, maybe rain, maybe work

  - word: bikini
    kind: swimwear
    grade: easy
    size: 30 cm
    weight: 100 g
    price: 20 to 70 dollars
    syllables: 3
    a: swimsuit, maybe sportswear, maybe top, maybe underwear, not uniform
    made of: nylon, maybe cotton
    has: >-
      elastic, strap, two piece, sometimes string, maybe buckle, maybe lid, maybe padding,
      maybe velcro
    is: >-
      casual, feminine, next to the skin, seasonal, skimpy, small, stretchy, tight, woman only,
      sometimes wet, maybe childish, maybe modern, maybe paired, maybe palm sized,
      maybe pocket sized, maybe short, maybe smooth, maybe thin, maybe tiny, maybe waterproof,
      not ancient invention, not for baby, not masculine, not unisex
    found in: beach, pool, water
    you can: tie, maybe button, maybe pull on, not use daily
    used for: swim, maybe sport
    used by: maybe child, not baby, not builder, not man
    worn on: >-
      bottom, maybe above the waist, maybe below the waist, maybe lower body, maybe under clothes,
      maybe upper body, maybe waist
    occasion: summer

  - word: blouse
    kind: top
    grade: easy
    size: 62 cm
    weight: 150 g
    price: 20 to 60 dollars
    syllables: 1
    a: shirt, maybe dress
    made of: sometimes nylon, sometimes silk
    has: >-
      arm, button, collar, sleeve, sometimes long sleeve, sometimes pocket, sometimes short sleeve,
      maybe lace, maybe neck, maybe velcro
    is: >-
      all year, feminine, indoor, next to the skin, thin, woman only, sometimes casual,
      sometimes formal, sometimes loose, maybe childish, maybe small, maybe smooth,
      maybe transparent, not for baby, not masculine, not unisex
    can: hang, maybe open
    you can: button, iron, sometimes pull on, maybe dry clean, maybe tie
    used by: maybe child, not baby, not man
    worn on: above the waist, arm, upper body, maybe neck, maybe under clothes
    occasion: work, sometimes party, sometimes wedding, maybe summer, maybe winter

  - word: diaper
    kind: underwear
    grade: easy
    synonyms: nappy
    size: 22 cm
    weight: 30 g
    price: 0.3 dollars
    syllables: 2
    a: maybe clothing, maybe underwear, not uniform
    colour: >-
      white, maybe multicoloured, not black, not black and white, not blue, not brown, not green,
      not grey, not orange, not pink, not purple, not red, not yellow
    made of: sometimes fabric, maybe nylon, maybe paper, maybe plastic, not straw
    has: elastic, padding, maybe velcro, no stripe
    is: >-
      absorbent, all year, cheap, childish, disposable, for baby, indoor, next to the skin, small,
      sometimes smelly, sometimes wet, maybe ancient invention, maybe modern, maybe outdoor,
      maybe palm sized, maybe pocket sized, maybe protective, maybe stretchy, maybe thick,
      maybe tight, maybe varied, maybe visible, maybe waterproof, not colourful, not for adult,
      not stylish, not washable
    can: maybe open
    found in: supermarket, maybe beach, maybe bed, maybe closet, maybe pool
    you can: maybe button, not machine wash, not wash
    used for: maybe sleep
    used by: baby, maybe child, maybe man, maybe woman, not adult, not builder
    worn on: below the waist, bottom, lower body, under clothes, maybe waist
    occasion: night, maybe summer, maybe winter
    holds: maybe liquid, maybe water

  - word: gloves
    kind: clothing
    grade: easy
    aliases: glove
    size: 22 cm
    weight: 90 g
    price: 8 to 40 dollars
    syllables: 1
    a: accessory, sometimes safety equipment, sometimes sportswear, maybe mitten, maybe outerwear
    made of: sometimes leather, sometimes nylon, sometimes rubber, sometimes wool, maybe silk
    has: >-
      finger, sometimes padding, maybe elastic, maybe fur, maybe hand, maybe two piece,
      maybe velcro
    is: >-
      next to the skin, paired, pocket sized, seasonal, small, warm, sometimes knitted,
      sometimes protective, sometimes stretchy, sometimes waterproof, maybe casual, maybe formal,
      maybe palm sized, maybe thick, maybe thin, maybe tight
    can: keep hand warm
    found in: sometimes garden, maybe kitchen, maybe toolbox
    you can: take off indoors, maybe pull on
    used for: sometimes build, sometimes clean, sometimes cycle, sometimes garden, sometimes sport
    used by: builder
    worn on: >-
      hand, maybe above the waist, maybe arm, maybe over clothes, maybe upper body, maybe wrist
    occasion: winter, sometimes work, maybe rain, maybe wedding

  - word: helmet
    kind: headwear
    grade: easy
    size: 27 cm
    weight: 0.3 to 1.5 kg
    price: 25 to 150 dollars
    syllables: 2
    a: equipment, safety equipment, sometimes sportswear, maybe accessory, maybe clothing, maybe hat
    colour: maybe silver
    made of: >-
      plastic, sometimes foam, sometimes metal, maybe nylon, not cotton, not fabric,
      not natural material, not straw
    has: buckle, padding, strap, sometimes brim, maybe velcro, no stripe
    is: >-
      all year, curved, hard, protective, round, smooth, strong, sturdy, sometimes shiny,
      maybe comfortable, maybe expensive, maybe heavy, maybe hollow, maybe light, maybe modern,
      maybe reflective, maybe small, maybe spherical, maybe thick, maybe tight, maybe washable,
      maybe waterproof, not absorbent, not flexible, not for baby, not soft, not stylish
    can: maybe keep head warm, not fold
    found in: maybe closet
    you can: take off indoors, maybe button, maybe pull on, maybe wash, not machine wash
    used for: cycle, sport, sometimes build, maybe fight, maybe transportation
    used by: builder, not baby
    worn on: above the waist, head, maybe ear, maybe face, maybe upper body
    occasion: sometimes work, maybe rain, maybe summer, maybe winter, not party

  - word: jacket
    kind: outerwear
    grade: easy
    size: 70 cm
    weight: 0.5 to 1.4 kg
    price: 40 to 200 dollars
    syllables: 2
    a: coat, sometimes anorak, sometimes blazer, sometimes parka, sometimes raincoat, maybe top
    made of: sometimes denim, sometimes leather, sometimes nylon, sometimes wool, maybe plastic
    has: >-
      arm, collar, long sleeve, pocket, sleeve, zip, sometimes button, sometimes hood,
      sometimes padding, maybe belt, maybe elastic, maybe fur, maybe long arm, maybe neck,
      maybe string, maybe velcro
    is: >-
      thick, warm, sometimes casual, sometimes expensive, sometimes formal, sometimes long,
      sometimes loose, sometimes soft, sometimes waterproof, maybe all year, maybe big,
      maybe protective, maybe reflective, maybe seasonal, maybe strong
    can: hang, open, maybe hold things, maybe keep head warm
    you can: take off indoors, sometimes button, sometimes machine wash, maybe dry clean, maybe iron
    used for: maybe cycle, maybe sport
    worn on: above the waist, arm, over clothes, upper body, maybe neck
    occasion: rain, winter, sometimes work, maybe wedding
    holds: maybe money

  - word: poncho
    kind: outerwear
    grade: hard
    size: 1 m
    weight: 200 to 800 g
    price: 5 to 60 dollars
    syllables: 2
    a: sometimes raincoat, maybe cape, maybe coat, maybe costume, maybe top, not uniform
    made of: sometimes nylon, sometimes plastic, sometimes wool, maybe rubber
    has: hole, sometimes hood, maybe button, maybe neck, maybe pocket
    is: >-
      casual, loose, traditional, sometimes disposable, sometimes knitted, sometimes transparent,
      sometimes warm, sometimes waterproof, maybe all year, maybe big, maybe common, maybe flat,
      maybe long, maybe pocket sized, maybe protective, maybe rectangular, maybe seasonal,
      maybe square, maybe thick, maybe thin
    can: hang, maybe keep head warm
    found in: maybe beach, maybe house
    you can: pull on, take off indoors, maybe dry clean, maybe iron, not use daily
    worn on: >-
      above the waist, over clothes, upper body, maybe arm, maybe head, maybe knee, maybe neck,
      maybe whole body
    occasion: rain, sometimes winter, maybe summer

  - word: sandal
    kind: footwear
    grade: easy
    size: 26 cm
    weight: 230 g
    price: 15 to 70 dollars
    syllables: 2
    a: shoe, sometimes flip flop, maybe accessory, maybe clothing, maybe swimwear, not uniform
    made of: >-
      sometimes leather, sometimes plastic, sometimes rubber, maybe fabric, maybe foam, maybe nylon,
      not cotton
    has: >-
      sole, strap, sometimes buckle, sometimes heel, sometimes velcro, maybe tongue,
      maybe two piece, no stripe
    is: >-
      casual, next to the skin, open toed, paired, seasonal, sometimes flat, sometimes waterproof,
      maybe hard, maybe protective, maybe skimpy, maybe small, maybe soft, maybe thick,
      maybe washable
    can: not fold
    found in: beach, sometimes pool
    you can: maybe button, maybe take off indoors, maybe tie, maybe wash, not machine wash
    used for: maybe transportation
    worn on: below the waist, foot, maybe lower body
    occasion: summer, maybe wedding, maybe work

  - word: shorts
    kind: clothing
    grade: easy
    size: 45 cm
    weight: 220 g
    price: 12 to 45 dollars
    syllables: 1
    a: sometimes sportswear, sometimes swimwear, maybe trousers
    made of: sometimes denim, sometimes nylon
    has: >-
      pocket, sometimes button, sometimes elastic, sometimes zip, maybe belt, maybe leg,
      maybe short leg, maybe string, maybe velcro
    is: >-
      casual, next to the skin, seasonal, short, sometimes loose, sometimes stretchy,
      sometimes tight, maybe paired, maybe skimpy, maybe small, maybe thin
    can: maybe hold things, maybe open
    found in: beach, gym, sometimes pool, maybe bed
    you can: sometimes button, sometimes iron, maybe pull on, maybe tie
    used for: sport, sometimes cycle, sometimes swim, maybe sleep
    worn on: below the waist, bottom, leg, lower body, maybe knee, maybe over clothes, maybe waist
    occasion: summer, maybe work
    holds: maybe money

  - word: tights
    kind: clothing
    grade: hard
    synonyms: pantyhose
    size: 95 cm
    weight: 60 g
    price: 5 to 20 dollars
    syllables: 1
    a: >-
      maybe accessory, maybe leggings, maybe sportswear, maybe stockings, maybe trousers,
      maybe underwear
    made of: nylon, sometimes wool, maybe plastic, maybe silk
    has: elastic, maybe foot, maybe heel, maybe lace, maybe leg, maybe long leg
    is: >-
      cheap, feminine, indoor, long, next to the skin, smooth, stretchy, thin, tight,
      sometimes transparent, sometimes warm, maybe all year, maybe ancient invention, maybe casual,
      maybe comfortable, maybe formal, maybe fragile, maybe knitted, maybe modern, maybe paired,
      maybe palm sized, maybe pocket sized, maybe seasonal, maybe shiny, maybe small, maybe unisex,
      maybe woman only, not masculine
    can: maybe run
    you can: maybe pull on
    used for: maybe sport
    used by: maybe man
    worn on: >-
      below the waist, bottom, foot, knee, leg, lower body, sometimes under clothes, maybe waist
    occasion: winter, sometimes party, sometimes wedding, sometimes work

  - word: tuxedo
    kind: clothing
    grade: hard
    synonyms: tux, dinner jacket
    size: 1.5 m
    weight: 1.5 kg
    price: 200 to 900 dollars
    syllables: 3
    a: suit, maybe costume
    colour: >-
      black, black and white, dark, maybe blue, maybe multicoloured, not brown, not green,
      not orange, not pink, not purple, not red, not yellow
    made of: sometimes silk, sometimes wool, maybe cotton, maybe nylon
    has: >-
      arm, button, collar, long sleeve, pocket, sleeve, sometimes zip, maybe belt, maybe elastic,
      maybe leg, maybe long leg, maybe neck, maybe tail, maybe two piece, maybe velcro, no pattern,
      no spot, no stripe
    is: >-
      all year, expensive, for adult, formal, indoor, masculine, stylish, maybe big,
      maybe comfortable, maybe common, maybe light, maybe long, maybe man only, maybe shiny,
      maybe smooth, maybe soft, maybe thick, maybe tight, maybe unisex, maybe varied, maybe warm,
      maybe washable, not cheap, not childish, not colourful, not feminine, not for baby
    can: hang, maybe hold things, maybe open
    found in: maybe house, not supermarket
    you can: >-
      button, dry clean, rent, maybe iron, maybe tie, maybe wash, not machine wash, not use daily
    used by: maybe child, maybe woman, not baby, not builder
    worn on: >-
      arm, bottom, knee, leg, upper body, maybe above the waist, maybe below the waist,
      maybe lower body, maybe neck, maybe over clothes, maybe waist, maybe whole body
    occasion: party, wedding, maybe summer, maybe winter
