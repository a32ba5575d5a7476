# The facts are model-labelled. docs/decks.md describes the format.
version: 1
name: clothes
prompt: What am I wearing?
cards:
  - word: anklet
    kind: jewellery
    grade: hard
    synonyms: ankle bracelet, ankle chain
    size: 7 to 10 cm
    weight: 2 to 15 g
    syllables: 2
    price: 8 to 60 dollars
    a: maybe bangle, maybe bracelet
    colour: sometimes multicoloured
    is: >-
      casual, flexible, thin, sometimes cheap, sometimes colourful, sometimes homemade,
      sometimes quiet, maybe cultural, maybe for adult, maybe hard, maybe smooth, maybe tiny,
      not expensive, not traditional
    can: sometimes make noise
    found in: sometimes beach
    you can: make at home, sometimes use daily
    used by: sometimes child
    worn on: below the waist, lower body, maybe foot, maybe leg, not above the waist
    occasion: summer, sometimes party, not wedding
    has: maybe hole

  - word: anorak
    kind: outerwear
    grade: hard
    synonyms: cagoule
    size: 70 to 90 cm
    weight: 350 to 1000 g
    syllables: 3
    price: 45 to 180 dollars
    a: coat, jacket, raincoat, maybe parka, maybe windbreaker
    colour: not brown
    made of: nylon, not natural material
    has: >-
      hood, zip, sometimes button, sometimes collar, sometimes elastic, sometimes fur,
      sometimes layer, sometimes padding, sometimes pouch, sometimes string, sometimes velcro,
      maybe cord, no pattern
    is: >-
      sturdy, waterproof, sometimes cheap, sometimes long, sometimes smooth, sometimes thin,
      maybe ancient invention, maybe modern, maybe protective, maybe soft, maybe worldwide,
      not for adult
    can: keep head warm
    found in: arctic, school, sometimes bedroom, maybe countryside, not africa
    you can: >-
      machine wash, sometimes button, sometimes give as a gift, sometimes pull on,
      sometimes use daily
    used for: maybe heat
    occasion: rain

  - word: armour
    kind: clothing
    notes: a knight's
    grade: easy
    aliases: armor
    synonyms: suit of armour, suit of armor, plate armour
    size: 1.6 to 1.9 m
    height: 1.6 to 1.9 m
    weight: 18 to 30 kg
    syllables: 2
    price: 1000 to 10000 dollars
    a: >-
      equipment, safety equipment, maybe clothing, maybe costume, maybe helmet, maybe outerwear,
      maybe suit, maybe uniform
    colour: >-
      grey, silver, not black, not blue, not dark, not green, not multicoloured, not pink,
      not purple, not red, not white
    made of: metal, maybe natural material, not fabric
    from: not factory
    has: >-
      hinge, sometimes buckle, maybe arm, maybe foot, maybe hole, maybe layer, maybe leg,
      maybe moving part, maybe padding, maybe sleeve, maybe strap, no label, no pattern
    is: >-
      all year, ancient invention, big, cultural, expensive, hard, heavy, hollow, masculine, old,
      old fashioned, outdoor, protective, reflective, shiny, smooth, strong, sturdy, maybe cold,
      maybe curved, maybe indoor, maybe loud, maybe magnetic, maybe man only, maybe personal,
      maybe portable, maybe quiet, maybe secure, maybe thick, maybe traditional, not colourful,
      not comfortable, not common, not dark, not easy to use, not flammable, not flexible,
      not light, not safe for children, not soft, not unisex, not varied, not washable,
      not worldwide
    can: make noise, rust, not fold
    found in: >-
      story, maybe america, maybe americas, maybe city, maybe north america, maybe usa, not africa,
      not australia, not bedroom, not cupboard, not house, not shop
    you can: >-
      sometimes rent, maybe get inside, maybe wash, not give as a gift, not throw, not use daily
    used for: fight
    used by: not woman
    worn on: >-
      leg, over clothes, upper body, whole body, maybe above the waist, maybe arm,
      maybe below the waist, maybe bottom, maybe foot, maybe hand, maybe head, maybe knee,
      maybe lower body

  - word: bangle
    kind: jewellery
    grade: hard
    size: 6 to 8 cm
    weight: 10 to 50 g
    syllables: 2
    price: 10 to 100 dollars
    a: bracelet, maybe anklet, maybe armband, maybe wristband
    colour: sometimes multicoloured
    made of: sometimes glass, sometimes plastic, sometimes wood
    has: hole, sometimes buckle, sometimes hinge, sometimes pattern
    is: >-
      common, curved, loose, sturdy, sometimes casual, sometimes cheap, sometimes colourful,
      sometimes cultural, sometimes fragile, sometimes quiet, sometimes reflective, sometimes thin,
      maybe for adult, maybe hollow, maybe strong, not woman only
    can: roll, sometimes make noise, sometimes open
    you can: sometimes make at home, sometimes use daily
    needs: not two hand
    used by: sometimes child, sometimes man
    worn on: arm, wrist, maybe hand
    occasion: sometimes party

  - word: beanie
    kind: headwear
    grade: easy
    synonyms: woolly hat, knit cap, toque
    size: 20 to 25 cm
    weight: 50 to 120 g
    syllables: 2
    price: 8 to 30 dollars
    a: maybe cap, maybe outerwear
    colour: sometimes brown, sometimes grey, sometimes orange
    made of: wool, sometimes cotton, sometimes nylon
    from: sometimes animal
    has: sometimes stripe, maybe hole
    is: >-
      casual, cheap, knitted, next to the skin, pocket sized, seasonal, small, stretchy, warm,
      sometimes cute, sometimes homemade, sometimes indoor, sometimes stylish, sometimes thick,
      maybe absorbent, maybe ancient invention, maybe modern, maybe tight, not all year,
      not for adult, not medium sized
    can: keep head warm, maybe hang
    found in: arctic, sometimes supermarket
    you can: machine wash, make at home, pull on, sometimes use daily, maybe squeeze
    used for: maybe heat
    used by: child, sometimes baby
    worn on: sometimes ear
    occasion: winter, sometimes christmas

  - word: bikini
    kind: swimwear
    grade: easy
    synonyms: two-piece, two-piece swimsuit
    size: 30 to 40 cm
    weight: 70 to 180 g
    syllables: 3
    price: 20 to 80 dollars
    a: swimsuit, swimwear, maybe bra
    colour: sometimes orange, sometimes pale, sometimes yellow
    made of: nylon, not natural material
    has: >-
      elastic, strap, two piece, sometimes buckle, sometimes flower, sometimes padding,
      sometimes spot, sometimes string, sometimes stripe, maybe hole
    is: >-
      casual, feminine, next to the skin, outdoor, seasonal, skimpy, small, smooth, stretchy,
      stylish, thin, tight, woman only, sometimes cheap, sometimes dry, sometimes indoor,
      sometimes pretty, sometimes wet, maybe comfortable, maybe long life, maybe modern,
      maybe paired, maybe palm sized, maybe pocket sized, maybe short, maybe waterproof, not unisex
    can: maybe hang, maybe keep cold
    found in: beach, hot climate, near water, pool, water, maybe city
    you can: machine wash, sometimes tie, maybe give as a gift, maybe squeeze, not use daily
    used for: swim, sometimes sport
    used by: sometimes child, not man
    worn on: >-
      bottom, sometimes under clothes, maybe above the waist, maybe below the waist,
      maybe lower body, maybe upper body, maybe waist
    occasion: summer

  - word: blazer
    kind: outerwear
    grade: hard
    synonyms: sport coat, sports jacket
    size: 65 to 80 cm
    weight: 500 to 1000 g
    syllables: 2
    price: 50 to 250 dollars
    a: jacket, sometimes uniform, maybe coat, maybe suit
    colour: not multicoloured, not orange, not pink, not purple, not yellow
    made of: sometimes cotton, sometimes wool
    from: sometimes animal
    has: button, sometimes padding, sometimes stripe, no hood
    is: >-
      all year, formal, indoor, stylish, sometimes expensive, maybe comfortable, maybe outdoor,
      maybe smooth, maybe soft, maybe sturdy, maybe traditional, maybe warm, maybe washable,
      not casual, not colourful, not loose, not seasonal, not thick
    found in: office, sometimes school
    you can: >-
      button, dry clean, sometimes give as a gift, sometimes iron, sometimes take off indoors,
      sometimes use daily, maybe rent, maybe wash
    used for: sometimes work
    used by: sometimes child
    occasion: work, sometimes party, sometimes wedding, maybe dinner, not winter
    can: maybe fold

  - word: blouse
    kind: top
    grade: easy
    size: 55 to 70 cm
    weight: 100 to 200 g
    syllables: 1
    price: 20 to 70 dollars
    a: shirt, sometimes uniform, maybe smock, maybe tunic
    made of: sometimes silk
    from: maybe plant
    has: >-
      button, collar, sometimes flower, sometimes lace, sometimes long sleeve, sometimes pocket,
      sometimes short sleeve, sometimes spot
    is: >-
      ancient invention, feminine, next to the skin, pretty, smooth, stylish, thin, woman only,
      sometimes casual, sometimes formal, sometimes transparent, maybe outdoor, not unisex
    can: sometimes open
    found in: office
    you can: button, iron, sometimes dry clean, sometimes make at home, sometimes pull on
    used for: sometimes work
    used by: not man
    occasion: work, sometimes party, sometimes summer, sometimes wedding

  - word: bonnet
    kind: headwear
    notes: old-fashioned hat tied under the chin
    grade: hard
    size: 20 to 35 cm
    weight: 50 to 200 g
    syllables: 2
    price: 12 to 45 dollars
    a: sometimes costume, maybe cap, maybe hood
    colour: sometimes pale
    made of: cotton, sometimes straw
    from: maybe plant
    has: >-
      brim, sometimes feather, sometimes flower, sometimes label, sometimes lace, sometimes string,
      maybe strap
    is: >-
      feminine, old, old fashioned, pretty, traditional, sometimes cheap, sometimes cute,
      sometimes for baby, sometimes homemade, sometimes knitted, maybe all year, maybe cultural,
      maybe protective, maybe small, maybe woman only, maybe worldwide, not common, not for adult,
      not unisex
    can: hang, maybe fold
    found in: sometimes house, maybe city, maybe shop, not africa
    you can: >-
      tie, sometimes iron, sometimes machine wash, sometimes make at home, maybe give as a gift,
      maybe use daily
    used by: baby, sometimes child, not man
    occasion: sometimes summer

  - word: bowtie
    kind: accessory
    grade: easy
    aliases: bow tie
    synonyms: dicky bow
    size: 10 to 13 cm
    weight: 15 to 40 g
    syllables: 2
    price: 10 to 45 dollars
    a: tie, sometimes uniform, maybe clothing, maybe decoration
    colour: >-
      sometimes black, sometimes black and white, sometimes blue, sometimes dark, sometimes green,
      sometimes multicoloured, sometimes pink, sometimes purple, sometimes red, sometimes white
    made of: fabric, sometimes cotton, sometimes natural material, sometimes nylon, sometimes silk
    has: >-
      sometimes elastic, sometimes pattern, sometimes spot, sometimes strap, sometimes stripe,
      maybe many size
    is: >-
      cheap, flammable, flexible, formal, masculine, soft, sometimes colourful, sometimes cute,
      sometimes dark, sometimes shiny, maybe common, maybe easy to use, maybe man only,
      maybe old fashioned, maybe pretty, maybe stylish, maybe tight, maybe traditional,
      maybe useful, maybe washable, not comfortable, not feminine, not hard, not next to the skin,
      not waterproof
    can: maybe fold, maybe hang
    found in: sometimes box, maybe circus, maybe cupboard, maybe orchestra
    you can: >-
      tie, sometimes dry clean, sometimes iron, sometimes make at home, sometimes rent,
      maybe use daily
    needs: sometimes skill
    used by: sometimes child, sometimes musician, not woman
    worn on: neck, maybe over clothes, maybe upper body
    occasion: dinner, wedding, sometimes work, maybe night

  - word: boxers
    kind: underwear
    grade: easy
    aliases: boxer
    synonyms: boxer shorts
    size: 35 to 45 cm
    weight: 60 to 110 g
    syllables: 2
    price: 6 to 25 dollars
    a: maybe shorts
    colour: sometimes black and white, sometimes grey
    made of: cotton, sometimes silk
    from: maybe plant
    has: >-
      elastic, leg, short leg, sometimes button, sometimes spot, sometimes stripe, sometimes wrapper
    is: >-
      casual, cheap, loose, masculine, private, short, smooth, stretchy, thin, maybe absorbent,
      maybe for adult, maybe long life, maybe man only, maybe medium sized, maybe modern,
      maybe paired, maybe pocket sized, maybe skimpy, maybe small, not unisex
    found in: sometimes bed, sometimes supermarket
    you can: >-
      iron, machine wash, sometimes button, sometimes give as a gift, maybe pull on, maybe squeeze
    used for: sometimes sleep
    used by: sometimes child, not woman
    worn on: below the waist, bottom, lower body, maybe leg
    occasion: sometimes night

  - word: braces
    kind: object
    notes: on the teeth
    grade: easy
    aliases: brace
    synonyms: dental braces
    size: 5 to 7 cm
    weight: 3 to 10 g
    syllables: 2
    price: 3000 to 7000 dollars
    a: maybe device
    colour: silver, maybe grey
    made of: metal, sometimes ceramic, sometimes plastic
    from: maybe factory
    has: sometimes elastic, maybe cord, maybe many size, maybe two piece
    is: >-
      curved, expensive, fixed, palm sized, personal, shiny, small, strong, sturdy, temporary,
      tight, tiny, waterproof, wearable, sometimes indoor, sometimes transparent,
      maybe ancient invention, maybe childish, maybe easy to use, maybe famous, maybe fragile,
      maybe handheld, maybe healthy, maybe long life, maybe modern, maybe paired,
      maybe pocket sized, maybe portable, maybe rough, maybe thin, maybe ugly, maybe varied,
      not dry, not smooth
    can: maybe make you cry
    found in: >-
      sometimes house, sometimes school, maybe africa, maybe asia, maybe australia,
      maybe eastern hemisphere, maybe european union, maybe southern hemisphere, maybe story,
      not caribbean, not east coast, not latin america, not middle east, not midwest,
      not scandinavia, not shop, not south, not south america, not west, not west coast
    you can: put in your mouth, use daily, wash, not share
    needs: tool, not hand
    used for: medicine
    used by: child, sometimes adult
    worn on: above the waist, maybe face, maybe head
    occasion: maybe night

  - word: brooch
    kind: jewellery
    grade: hard
    aliases: broach
    size: 3 to 7 cm
    weight: 8 to 30 g
    syllables: 1
    price: 15 to 120 dollars
    a: maybe badge, maybe fastener
    colour: sometimes multicoloured
    made of: sometimes glass, maybe stone
    has: sometimes flower, sometimes hinge, sometimes pattern, maybe many size
    is: >-
      old fashioned, sometimes cheap, sometimes colourful, sometimes formal, sometimes old,
      sometimes oval, sometimes round, maybe flat, maybe harmful to hold, maybe pointed,
      maybe reflective, maybe safe for children, maybe sharp, maybe stylish, maybe tiny, not curved,
      not loose, not next to the skin, not smooth
    can: maybe open
    found in: sometimes office, maybe clothing
    you can: maybe make at home, not use daily
    used for: maybe fasten
    worn on: over clothes, upper body
    occasion: sometimes party, sometimes work

  - word: corset
    kind: underwear
    grade: hard
    size: 30 to 42 cm
    weight: 300 to 800 g
    syllables: 2
    price: 30 to 150 dollars
    a: sometimes costume, maybe top
    colour: sometimes pale, not blue, not green, not multicoloured, not purple
    made of: sometimes leather, sometimes silk
    has: lace, string, sometimes strap, maybe bone, maybe hole
    is: >-
      ancient invention, feminine, medium sized, old, old fashioned, tight,
      sometimes next to the skin, sometimes pretty, sometimes skimpy, sometimes visible,
      maybe cultural, maybe curved, maybe flexible, maybe formal, maybe hard, maybe smooth,
      maybe strong, maybe sturdy, maybe stylish, maybe traditional, maybe useful, maybe washable,
      maybe woman only, maybe worldwide, not colourful, not comfortable, not common,
      not easy to use, not safe for children, not soft, not unisex
    can: squeeze, maybe fold, maybe hang
    found in: sometimes house
    you can: tie, sometimes dry clean, maybe give as a gift, maybe use daily
    used by: not man
    worn on: above the waist, upper body, sometimes over clothes
    occasion: sometimes party, sometimes wedding

  - word: diaper
    kind: underwear
    grade: easy
    synonyms: nappy
    size: 18 to 30 cm
    weight: 20 to 50 g
    syllables: 2
    price: 10 to 35 dollars
    a: maybe clothing, maybe underwear
    colour: >-
      pale, white, not black, not blue, not dark, not green, not multicoloured, not pink,
      not purple, not red
    made of: sometimes fabric, maybe nylon, maybe paper, maybe plastic, not natural material
    has: elastic, layer, padding, wrapper, sometimes velcro, no label
    is: >-
      absorbent, cheap, childish, consumable, disposable, for baby, temporary, sometimes dry,
      sometimes messy, sometimes smelly, sometimes washable, sometimes wet, maybe ancient invention,
      maybe comfortable, maybe modern, maybe protective, maybe small, maybe sticky, maybe stretchy,
      maybe thick, maybe tight, maybe waterproof, not colourful, not dark, not for adult,
      not long life, not recyclable, not varied
    can: maybe hold things
    found in: >-
      supermarket, sometimes bag, sometimes bathroom, sometimes bedroom, sometimes box, maybe bed
    you can: sometimes machine wash, sometimes wash, maybe fill, maybe squeeze, not give as a gift
    used for: maybe groom, maybe sleep
    used by: baby, child, maybe man, maybe woman, not adult
    worn on: below the waist, bottom, lower body
    holds: liquid
    occasion: night

  - word: earbud
    kind: object
    grade: easy
    aliases: ear bud
    synonyms: earphone
    size: 2 to 4 cm
    weight: 4 to 7 g
    syllables: 2
    price: 20 to 200 dollars
    a: device, maybe accessory, maybe equipment, maybe headset, maybe machine, maybe speaker
    colour: sometimes black, sometimes dark, sometimes pale, sometimes white
    made of: plastic, maybe rubber
    has: >-
      battery, computer, music, speaker, sometimes button, sometimes cord, sometimes stem,
      sometimes wrapper, maybe many size, maybe two piece
    is: >-
      electric, electronic, modern, musical, next to the skin, paired, palm sized, personal,
      pocket sized, small, tiny, wearable, sometimes cheap, sometimes dark, sometimes expensive,
      sometimes loud, sometimes round, sometimes shiny, sometimes waterproof, maybe casual,
      maybe comfortable, maybe curved, maybe entertaining, maybe famous, maybe for adult,
      maybe fragile, maybe handheld, maybe long life, maybe recyclable, maybe safe for children,
      not ancient invention, not quiet
    can: make noise
    found in: >-
      bedroom, box, gym, sometimes bag, sometimes office, sometimes supermarket, maybe africa,
      maybe asia, maybe australia, maybe eastern hemisphere, maybe european union,
      maybe southern hemisphere, maybe story, not caribbean, not east coast, not latin america,
      not middle east, not midwest, not scandinavia, not south, not south america, not west,
      not west coast
    you can: give as a gift, listen to, use daily, sometimes share, maybe throw
    needs: maybe hand
    used for: communication, sometimes sport
    used by: sometimes child, sometimes musician
    worn on: above the waist, ear, maybe head
    occasion: sometimes work

  - word: fedora
    kind: headwear
    grade: hard
    size: 30 to 36 cm
    height: 11 to 14 cm
    weight: 100 to 200 g
    syllables: 3
    price: 25 to 150 dollars
    colour: >-
      sometimes brown, sometimes grey, not blue, not green, not multicoloured, not pink, not purple,
      not red, not white, not yellow
    made of: sometimes straw, sometimes wool
    from: sometimes animal
    has: brim, sometimes feather, no pattern
    is: >-
      masculine, old fashioned, stylish, sometimes indoor, maybe ancient invention, maybe casual,
      maybe common, maybe formal, maybe old, maybe small, maybe soft, maybe traditional,
      maybe unisex, maybe worldwide, not colourful, not washable
    can: hang, not fold
    found in: sometimes box
    you can: sometimes use daily, maybe dry clean, maybe wash
    needs: not two hand
    used by: sometimes woman
    occasion: sometimes summer

  - word: fleece
    kind: outerwear
    notes: fleece jacket
    grade: easy
    synonyms: fleece jacket, polar fleece
    size: 60 to 75 cm
    weight: 300 to 600 g
    syllables: 1
    price: 25 to 100 dollars
    a: jacket, sometimes hoodie, maybe coat, maybe jumper, maybe sportswear
    made of: nylon, not natural material
    has: zip, sometimes elastic, maybe fur
    is: >-
      modern, seasonal, thick, sometimes cheap, sometimes indoor, sometimes stretchy, maybe sturdy,
      not ancient invention, not for adult
    found in: arctic, school, maybe countryside
    you can: machine wash, sometimes pull on, maybe squeeze
    used for: sometimes sport, maybe heat
    used by: sometimes baby
    occasion: sometimes work

  - word: gloves
    kind: clothing
    grade: easy
    aliases: glove
    size: 20 to 27 cm
    weight: 40 to 180 g
    syllables: 1
    price: 8 to 45 dollars
    a: accessory, sometimes safety equipment, sometimes sportswear, maybe mitten, maybe outerwear
    colour: sometimes brown, sometimes grey
    made of: sometimes cotton, sometimes leather, sometimes nylon, sometimes rubber, sometimes wool
    from: sometimes animal, sometimes cow
    has: >-
      finger, sometimes elastic, sometimes fur, sometimes padding, sometimes stripe,
      sometimes velcro, maybe hole, maybe two piece
    is: >-
      ancient invention, cheap, next to the skin, outdoor, paired, pocket sized, protective,
      seasonal, small, warm, sometimes casual, sometimes disposable, sometimes formal,
      sometimes homemade, sometimes indoor, sometimes knitted, sometimes smooth, sometimes stretchy,
      sometimes sturdy, sometimes stylish, sometimes thick, sometimes thin, sometimes tight,
      sometimes waterproof, maybe hollow, maybe palm sized, not for adult
    can: keep hand warm
    found in: arctic, hardware shop, sometimes garage, sometimes garden, sometimes supermarket
    you can: >-
      take off indoors, sometimes machine wash, sometimes make at home, sometimes use daily,
      maybe pull on, maybe squeeze
    needs: hand
    used for: >-
      sometimes build, sometimes clean, sometimes cook, sometimes cycle, sometimes fight,
      sometimes garden, sometimes medicine, sometimes play, sometimes sport, sometimes work,
      maybe heat
    used by: builder, child
    worn on: above the waist, hand
    occasion: winter, sometimes christmas, sometimes wedding, sometimes work

  - word: helmet
    kind: headwear
    grade: easy
    size: 25 to 35 cm
    height: 15 to 26 cm
    weight: 250 to 1600 g
    syllables: 2
    price: 25 to 200 dollars
    a: >-
      equipment, safety equipment, sometimes sportswear, sometimes uniform, maybe accessory,
      maybe armour, maybe hat, not clothing
    colour: sometimes grey, sometimes orange, sometimes silver
    made of: plastic, sometimes foam, sometimes metal, not fabric, not natural material
    has: >-
      buckle, padding, shell, strap, sometimes brim, sometimes hinge, sometimes hole,
      sometimes moving part, maybe layer, no pattern
    is: >-
      curved, hard, hollow, medium sized, protective, round, smooth, strong, sturdy, thick,
      sometimes light, sometimes reflective, sometimes shiny, maybe secure, maybe tight,
      maybe waterproof, not comfortable, not flammable, not flexible, not for adult, not soft,
      not washable
    can: maybe hang, not fold, not keep head warm
    found in: >-
      sometimes box, sometimes garage, sometimes hardware shop, sometimes space, not bedroom,
      not cupboard
    you can: sometimes rent, sometimes use daily, maybe give as a gift, maybe pull on, maybe wash
    used for: cycle, sport, sometimes build, sometimes fight, sometimes play, sometimes work
    used by: builder, child
    worn on: maybe ear, maybe face
    occasion: sometimes work

  - word: hoodie
    kind: top
    grade: easy
    aliases: hoody
    synonyms: hooded sweatshirt, hooded top
    size: 60 to 75 cm
    weight: 400 to 800 g
    syllables: 2
    price: 25 to 70 dollars
    a: >-
      sometimes fleece, sometimes sportswear, maybe jacket, maybe jumper, maybe outerwear,
      maybe shirt, maybe tracksuit
    colour: sometimes grey, not black and white
    made of: cotton
    from: maybe plant
    has: >-
      hood, long sleeve, pocket, pouch, string, sometimes elastic, sometimes zip, maybe cord,
      no stripe
    is: >-
      loose, modern, outdoor, thick, warm, sometimes next to the skin, sometimes stretchy,
      sometimes stylish, maybe absorbent, maybe sturdy, not for adult
    can: keep head warm, sometimes open, maybe hold things
    found in: sometimes gym
    you can: sometimes take off indoors, sometimes tie
    used for: sometimes sport, maybe heat
    used by: sometimes baby
    worn on: over clothes, maybe head
    occasion: winter, sometimes rain

  - word: jacket
    kind: outerwear
    grade: easy
    size: 60 to 80 cm
    weight: 500 to 1500 g
    syllables: 2
    price: 40 to 200 dollars
    a: >-
      coat, sometimes anorak, sometimes blazer, sometimes bolero, sometimes fleece, sometimes parka,
      sometimes peacoat, sometimes raincoat, sometimes uniform, sometimes windbreaker, maybe hoodie,
      maybe tuxedo
    made of: sometimes cotton, sometimes denim, sometimes leather, sometimes wool
    from: sometimes animal, sometimes cow
    has: >-
      zip, sometimes belt, sometimes buckle, sometimes button, sometimes elastic, sometimes fur,
      sometimes layer, sometimes padding, sometimes velcro
    is: >-
      sturdy, sometimes casual, sometimes expensive, sometimes formal, sometimes indoor,
      sometimes smooth, sometimes soft, sometimes stylish, sometimes waterproof, maybe all year,
      maybe protective, not for adult
    found in: office, sometimes school, maybe arctic, maybe countryside
    you can: sometimes button, sometimes dry clean, sometimes iron, sometimes machine wash
    used for: sometimes work, maybe heat
    used by: sometimes baby
    occasion: rain, sometimes party, sometimes wedding, sometimes work

  - word: jersey
    kind: top
    notes: sports shirt
    grade: easy
    synonyms: sports shirt, team shirt
    size: 65 to 80 cm
    weight: 140 to 350 g
    syllables: 2
    price: 30 to 130 dollars
    a: shirt, sportswear, uniform, maybe jumper, maybe t shirt
    made of: nylon, not natural material
    has: number, sometimes collar, sometimes long sleeve, sometimes short sleeve
    is: >-
      next to the skin, outdoor, smooth, sometimes expensive, sometimes stretchy,
      maybe ancient invention, maybe modern, maybe thin, not for adult
    found in: sometimes gym
    you can: sometimes read
    used for: play, sport, sometimes cycle
    worn on: sometimes over clothes
    occasion: sometimes summer

  - word: jumper
    kind: top
    notes: sweater
    grade: easy
    synonyms: sweater, pullover
    size: 60 to 75 cm
    weight: 300 to 700 g
    syllables: 2
    price: 25 to 90 dollars
    a: sometimes uniform, maybe cardigan, maybe fleece, maybe hoodie, maybe jersey, maybe outerwear
    colour: sometimes brown, sometimes grey
    made of: wool
    from: sometimes animal
    has: long sleeve
    is: >-
      ancient invention, knitted, seasonal, stretchy, thick, warm, sometimes homemade,
      sometimes next to the skin, sometimes stylish, maybe absorbent, maybe outdoor, not all year,
      not for adult
    found in: sometimes office, maybe arctic, maybe countryside
    you can: make at home, sometimes dry clean, sometimes take off indoors
    used for: maybe heat
    used by: sometimes baby
    worn on: over clothes
    occasion: winter, sometimes christmas, sometimes work

  - word: kimono
    kind: clothing
    grade: hard
    size: 1.3 to 1.6 m
    weight: 500 to 1500 g
    syllables: 3
    price: 50 to 600 dollars
    a: robe, sometimes costume, maybe bathrobe, maybe dress, maybe gown
    colour: multicoloured, sometimes orange, sometimes pale, sometimes yellow
    made of: silk, sometimes cotton
    from: sometimes animal, sometimes factory
    has: >-
      belt, long sleeve, pattern, sleeve, sometimes flower, maybe arm, maybe collar, maybe hole,
      maybe layer
    is: >-
      all year, ancient invention, colourful, cultural, indoor, long, loose, next to the skin,
      pretty, smooth, stylish, traditional, sometimes expensive, sometimes formal, sometimes shiny,
      sometimes thin, maybe big, maybe exotic, maybe feminine, maybe for adult, maybe medium sized,
      maybe old, maybe old fashioned, maybe outdoor, maybe unisex, not common, not easy to use,
      not worldwide
    can: hang, maybe open
    found in: >-
      asia, eastern hemisphere, sometimes house, maybe america, maybe americas, maybe north america,
      maybe usa, maybe western hemisphere, not africa, not australia, not europe, not uk
    you can: dry clean, iron, tie, sometimes rent, maybe use daily
    needs: maybe skill
    used by: sometimes child, sometimes man
    worn on: >-
      upper body, whole body, maybe above the waist, maybe arm, maybe below the waist, maybe bottom,
      maybe knee, maybe leg, maybe lower body, maybe over clothes, maybe waist
    occasion: sometimes party, sometimes wedding

  - word: loafer
    kind: footwear
    grade: hard
    size: 24 to 31 cm
    height: 7 to 9 cm
    weight: 250 to 500 g
    syllables: 2
    price: 50 to 200 dollars
    a: shoe, maybe slipper
    colour: sometimes brown, not blue, not multicoloured, not pink, not white
    made of: leather, natural material
    from: animal, cow
    has: flat bottom, heel
    is: >-
      all year, smooth, stylish, sometimes casual, sometimes expensive, sometimes formal,
      sometimes next to the skin, sometimes shiny, maybe ancient invention, maybe flat,
      maybe flexible, maybe hollow, maybe medium sized, maybe outdoor, maybe small, not colourful
    found in: office, sometimes school
    needs: not two hand
    used for: sometimes work
    used by: sometimes child
    occasion: work, sometimes party, sometimes summer, sometimes wedding
    you can: sometimes give as a gift

  - word: locket
    kind: jewellery
    grade: hard
    size: 2 to 4 cm
    weight: 5 to 20 g
    syllables: 2
    price: 25 to 200 dollars
    a: necklace, maybe amulet, maybe container
    has: >-
      compartment, hinge, sometimes art, sometimes label, sometimes pattern, maybe frame, maybe lid,
      maybe many size, maybe moving part, maybe two piece
    is: >-
      hollow, old fashioned, tiny, sometimes old, sometimes oval, sometimes reflective,
      sometimes round, maybe flat, maybe for adult, maybe formal, maybe resealable, maybe stylish,
      maybe thin, maybe varied
    can: hold things, open, swing open, maybe hang
    used for: maybe carry
    used by: sometimes child
    worn on: neck, sometimes over clothes, sometimes under clothes, maybe upper body
    holds: maybe information
    you can: sometimes use daily
    occasion: sometimes party

  - word: makeup
    kind: object
    grade: easy
    aliases: make-up, make up
    synonyms: cosmetics
    size: 6 to 12 cm
    weight: 10 to 80 g
    syllables: 2
    price: 8 to 45 dollars
    a: sometimes lipstick, maybe accessory, maybe decoration, maybe object
    colour: >-
      multicoloured, sometimes black, sometimes brown, sometimes dark, sometimes pale,
      sometimes pink, sometimes red
    made of: sometimes wax
    has: label, many ingredient, wrapper, sometimes lid, no many size
    is: >-
      colourful, consumable, feminine, for adult, next to the skin, palm sized, personal,
      pocket sized, pretty, small, stylish, temporary, washable, wearable, sometimes allergenic,
      sometimes cheap, sometimes creamy, sometimes dry, sometimes formal, sometimes liquid,
      sometimes messy, sometimes powder, sometimes resealable, sometimes shiny, sometimes smelly,
      sometimes solid, sometimes waterproof, sometimes wet, maybe casual, maybe comfortable,
      maybe disposable, maybe easy to use, maybe famous, maybe handheld, maybe perishable,
      maybe safe for children, maybe smooth, maybe soft, maybe sticky, maybe useful,
      maybe woman only, not hard, not long life, not unisex
    can: maybe melt, maybe open
    found in: >-
      bathroom, bedroom, circus, supermarket, sometimes bag, sometimes bottle, sometimes box,
      sometimes jar, sometimes office, sometimes tub, maybe africa, maybe asia, maybe australia,
      maybe eastern hemisphere, maybe european union, maybe southern hemisphere, maybe story,
      not caribbean, not east coast, not latin america, not middle east, not midwest,
      not scandinavia, not south, not south america, not west, not west coast
    you can: >-
      give as a gift, use daily, sometimes share, sometimes squeeze, sometimes twist, maybe throw,
      maybe wash
    needs: sometimes tool, maybe hand, maybe skill
    used for: groom, maybe paint
    used by: maybe artist, not man
    worn on: above the waist, face, maybe head
    occasion: party, wedding, sometimes night, sometimes work, maybe birthday

  - word: mitten
    kind: clothing
    grade: easy
    synonyms: mitt
    size: 15 to 27 cm
    weight: 25 to 90 g
    syllables: 2
    price: 8 to 35 dollars
    a: accessory, gloves, maybe outerwear
    colour: sometimes brown, sometimes grey, sometimes orange, sometimes yellow
    made of: wool, sometimes nylon
    from: sometimes animal
    has: >-
      sometimes elastic, sometimes fur, sometimes padding, sometimes string, sometimes stripe,
      maybe hole, maybe two piece
    is: >-
      ancient invention, casual, cheap, cute, knitted, next to the skin, outdoor, paired,
      pocket sized, seasonal, small, thick, warm, sometimes childish, sometimes for baby,
      sometimes homemade, sometimes stretchy, sometimes waterproof, maybe absorbent,
      maybe for adult, maybe hollow, maybe palm sized, maybe protective, maybe worldwide
    can: keep hand warm
    found in: arctic, sometimes supermarket, not africa
    you can: >-
      machine wash, make at home, take off indoors, maybe pull on, maybe squeeze, maybe use daily
    needs: hand
    used for: sometimes cook, maybe heat
    used by: baby, child
    worn on: above the waist, hand
    occasion: winter, sometimes christmas

  - word: onesie
    kind: clothing
    notes: all-in-one suit
    grade: easy
    synonyms: all-in-one
    size: 50 to 160 cm
    weight: 100 to 800 g
    syllables: 2
    price: 10 to 45 dollars
    a: sometimes costume, sometimes pyjamas, maybe overalls, maybe romper, maybe suit
    colour: sometimes grey, sometimes pale, sometimes yellow
    made of: cotton, sometimes nylon
    from: maybe plant
    has: >-
      hole, leg, long leg, long sleeve, sleeve, sometimes button, sometimes ear, sometimes elastic,
      sometimes foot, sometimes fur, sometimes hood, sometimes pocket, sometimes short sleeve,
      sometimes soft fur, sometimes spot, sometimes stripe, sometimes tail, sometimes zip,
      maybe arm, maybe neck
    is: >-
      all year, casual, cute, indoor, loose, modern, next to the skin, stretchy, warm,
      sometimes cheap, sometimes childish, sometimes for baby, sometimes long, sometimes thick,
      maybe absorbent, maybe big, maybe for adult, maybe medium sized, maybe restful
    can: hang, sometimes keep head warm, sometimes open
    found in: sometimes bed, sometimes supermarket
    you can: >-
      machine wash, sometimes button, sometimes iron, maybe pull on, maybe squeeze, not use daily
    used for: sleep, maybe heat
    used by: baby, child, sometimes adult
    worn on: >-
      bottom, leg, upper body, whole body, sometimes foot, sometimes under clothes,
      maybe above the waist, maybe arm, maybe below the waist, maybe knee, maybe lower body
    occasion: night, winter, sometimes christmas

  - word: pearls
    kind: jewellery
    notes: pearl necklace
    grade: easy
    aliases: pearl
    synonyms: pearl necklace, string of pearls
    size: 18 to 30 cm
    weight: 25 to 60 g
    syllables: 1
    price: 100 to 1500 dollars
    a: necklace, sometimes choker
    colour: pale, white, not gold, not silver
    made of: natural material, not metal
    from: animal, sea, not factory
    has: string, no stone
    is: >-
      expensive, flexible, formal, spherical, sometimes long, sometimes old, maybe hard,
      maybe man made, maybe old fashioned, not varied
    can: maybe hang
    found in: sometimes office
    you can: maybe use daily
    worn on: neck, sometimes over clothes, maybe upper body
    occasion: wedding, sometimes work, maybe dinner

  - word: poncho
    kind: outerwear
    grade: hard
    size: 80 to 130 cm
    weight: 200 to 1000 g
    syllables: 2
    price: 10 to 70 dollars
    a: >-
      cape, sometimes costume, sometimes raincoat, maybe blanket, maybe coat, maybe jacket,
      maybe shawl
    made of: sometimes cotton, sometimes plastic, sometimes wool
    from: sometimes animal
    has: sometimes stripe, no arm, no collar, no long sleeve, no pocket, no sleeve
    is: >-
      cultural, loose, traditional, sometimes cheap, sometimes disposable, sometimes homemade,
      sometimes knitted, sometimes long, sometimes pocket sized, sometimes thin,
      sometimes transparent, sometimes warm, sometimes waterproof, maybe all year, maybe big,
      maybe common, maybe flat, maybe protective, maybe rectangular, maybe stylish, maybe worldwide,
      not for adult
    can: not hold things, not open
    found in: latin america, south america, maybe europe, maybe uk, not africa, not australia
    you can: >-
      make at home, pull on, sometimes give as a gift, sometimes machine wash, maybe dry clean,
      maybe use daily
    worn on: not arm
    occasion: rain, sometimes winter

  - word: ribbon
    kind: accessory
    notes: hair ribbon
    grade: easy
    synonyms: hair ribbon
    size: 15 to 50 cm
    weight: 2 to 8 g
    syllables: 2
    price: 1 to 6 dollars
    a: maybe fastener, maybe headwear
    colour: >-
      sometimes black, sometimes blue, sometimes dark, sometimes green, sometimes multicoloured,
      sometimes orange, sometimes pale, sometimes pink, sometimes purple, sometimes red,
      sometimes white, sometimes yellow
    made of: fabric, sometimes natural material, sometimes nylon, sometimes silk
    has: sometimes pattern, sometimes spot, sometimes stripe, maybe many size
    is: >-
      cheap, colourful, cute, flammable, flat, flexible, long, soft, thin, washable,
      sometimes casual, sometimes childish, sometimes dark, sometimes shiny, maybe for adult,
      maybe long life, maybe rectangular, maybe stylish, maybe useful, maybe woman only, not hard,
      not next to the skin, not waterproof
    can: fold, maybe hang
    found in: sometimes school, sometimes supermarket, maybe cupboard
    you can: >-
      iron, tie, wash, sometimes give as a gift, sometimes use daily, maybe make at home,
      maybe pull, maybe twist
    used for: maybe fasten, maybe groom, maybe wrap
    used by: child, sometimes adult, not man
    worn on: head
    occasion: sometimes christmas, sometimes party, sometimes wedding, maybe birthday

  - word: sandal
    kind: footwear
    grade: easy
    size: 22 to 30 cm
    weight: 120 to 350 g
    syllables: 2
    price: 15 to 80 dollars
    a: shoe, sometimes espadrille, sometimes flip flop, sometimes high heel
    colour: sometimes brown
    made of: sometimes foam, sometimes plastic, sometimes rubber
    has: flat bottom, hole, strap, sometimes buckle, sometimes velcro
    is: >-
      casual, next to the skin, open toed, outdoor, seasonal, sometimes cheap, sometimes flat,
      sometimes pretty, sometimes sturdy, sometimes stylish, sometimes waterproof, maybe small,
      maybe washable, not for adult
    can: sometimes float, maybe keep cold
    found in: beach, hot climate, pool, sometimes supermarket, maybe middle east, maybe near water
    used by: sometimes baby
    occasion: summer, sometimes party, sometimes wedding
    you can: sometimes give as a gift

  - word: sarong
    kind: clothing
    grade: hard
    synonyms: pareo, beach wrap
    size: 90 to 120 cm
    weight: 120 to 300 g
    syllables: 2
    price: 10 to 35 dollars
    a: maybe dress, maybe shawl, maybe skirt, maybe swimwear
    colour: multicoloured, sometimes orange, sometimes yellow
    made of: cotton, sometimes nylon, sometimes silk
    from: maybe plant
    has: pattern, sometimes flower, sometimes stripe, maybe many size
    is: >-
      ancient invention, casual, cheap, colourful, cultural, long, loose, medium sized,
      next to the skin, outdoor, pretty, rectangular, seasonal, smooth, thin, traditional, tropical,
      sometimes skimpy, maybe absorbent, maybe common, maybe exotic, maybe feminine, maybe flat,
      maybe for adult, maybe stylish, maybe unisex, not worldwide
    can: hang, maybe keep cold
    found in: >-
      asia, beach, eastern hemisphere, hot climate, near water, pool, maybe america, maybe americas,
      maybe city, maybe north america, maybe usa, maybe western hemisphere, not europe, not uk
    you can: >-
      iron, machine wash, make at home, tie, sometimes give as a gift, maybe squeeze,
      maybe use daily
    used by: sometimes child, sometimes man
    worn on: below the waist, bottom, leg, lower body, waist, sometimes over clothes, maybe knee
    occasion: summer

  - word: shades
    kind: accessory
    notes: sunglasses
    grade: easy
    synonyms: sunglasses, sunnies, dark glasses
    size: 13 to 15 cm
    weight: 20 to 45 g
    syllables: 1
    price: 12 to 160 dollars
    a: glasses, not decoration
    colour: black, dark, sometimes brown
    made of: plastic, sometimes glass, sometimes metal
    has: frame, hinge, lens, maybe arm, maybe many size, maybe moving part
    is: >-
      casual, comfortable, dark, fragile, outdoor, protective, stylish, transparent, unisex,
      sometimes cheap, sometimes expensive, sometimes reflective, sometimes shiny, maybe all year,
      maybe ancient invention, maybe curved, maybe for adult, maybe modern, maybe paired,
      maybe seasonal, not feminine, not indoor, not pretty
    can: fold, maybe let light in, maybe open
    found in: >-
      beach, hot climate, pool, sometimes bag, sometimes car, sometimes supermarket, maybe box,
      maybe near water
    you can: take off indoors
    needs: not two hand
    used for: look, sometimes cycle, sometimes sport
    used by: child
    worn on: face, maybe ear, maybe head
    occasion: summer, not party

  - word: shorts
    kind: clothing
    grade: easy
    synonyms: short pants, short trousers
    size: 35 to 55 cm
    weight: 130 to 350 g
    syllables: 1
    price: 15 to 50 dollars
    a: sometimes sportswear, sometimes swimwear, sometimes uniform, maybe boxers, maybe trousers
    colour: sometimes brown, sometimes grey, sometimes pale
    made of: cotton, sometimes denim, sometimes nylon
    from: maybe plant
    has: >-
      hole, leg, pocket, short leg, sometimes belt, sometimes button, sometimes elastic,
      sometimes string, sometimes stripe, sometimes zip
    is: >-
      casual, cheap, indoor, medium sized, next to the skin, outdoor, seasonal, short,
      sometimes loose, sometimes skimpy, sometimes smooth, sometimes stretchy, sometimes stylish,
      sometimes thin, sometimes tight, maybe ancient invention, maybe modern, maybe paired,
      maybe small, not for adult
    can: maybe hang, maybe hold things, maybe keep cold
    found in: >-
      beach, gym, hot climate, sometimes pool, sometimes school, sometimes supermarket,
      maybe near water
    you can: >-
      iron, machine wash, sometimes button, sometimes give as a gift, sometimes make at home,
      maybe pull on
    used for: sport, sometimes cycle, sometimes play, sometimes swim
    used by: child, sometimes baby
    worn on: below the waist, bottom, leg, lower body, waist
    occasion: summer

  - word: skates
    kind: footwear
    notes: ice skates
    grade: easy
    aliases: skate
    synonyms: ice skates, ice skate
    size: 25 to 33 cm
    height: 20 to 28 cm
    weight: 1.4 to 2.5 kg
    syllables: 1
    price: 50 to 250 dollars
    a: equipment, sportswear, maybe boot, maybe shoe, not clothing
    colour: sometimes black and white, sometimes pale, not blue, not multicoloured, not pink
    made of: sometimes plastic, maybe metal, not natural material
    has: blade, lace, padding, tongue, maybe string
    is: >-
      entertaining, hard, medium sized, seasonal, sharp, strong, sometimes expensive,
      sometimes indoor, sometimes outdoor, maybe cold, maybe common, maybe dangerous,
      maybe harmful to hold, maybe hollow, maybe pointed, maybe quiet, maybe safe for children,
      maybe shiny, maybe slimy, maybe smooth, maybe tight, maybe worldwide, not colourful,
      not comfortable, not easy to use, not flexible, not for adult, not light
    can: rust, slide, maybe cut, maybe hang
    found in: sometimes garage, maybe arctic, not africa, not bedroom
    you can: rent, sharpen, take off indoors, tie, not use daily
    needs: skill
    used for: play, sport, maybe transportation
    occasion: winter

  - word: slacks
    kind: clothing
    grade: hard
    synonyms: dress pants
    size: 95 to 110 cm
    weight: 300 to 600 g
    syllables: 1
    price: 30 to 100 dollars
    a: trousers, sometimes uniform
    colour: >-
      sometimes brown, sometimes grey, sometimes pale, not multicoloured, not pink, not purple,
      not red
    made of: sometimes cotton, sometimes nylon, sometimes wool
    has: button, hole, leg, long leg, pocket, zip, sometimes belt, sometimes elastic, no pattern
    is: >-
      all year, ancient invention, indoor, long, medium sized, next to the skin, smooth,
      sometimes casual, sometimes cheap, sometimes formal, sometimes loose, sometimes stylish,
      maybe old fashioned, maybe outdoor, maybe paired, maybe sturdy, maybe thin, maybe warm,
      not colourful
    can: hang, maybe hold things
    found in: office, sometimes school
    you can: button, dry clean, iron, machine wash, sometimes give as a gift, maybe pull on
    used for: sometimes work
    used by: sometimes child
    worn on: below the waist, bottom, leg, lower body, waist, maybe knee
    occasion: work, sometimes party, sometimes wedding

  - word: tattoo
    kind: object
    grade: easy
    size: 5 to 25 cm
    weight: 0.1 to 2 g
    syllables: 2
    price: 80 to 500 dollars
    a: decoration, maybe object
    colour: >-
      sometimes black, sometimes black and white, sometimes blue, sometimes dark, sometimes green,
      sometimes multicoloured, sometimes red
    from: not factory
    has: art, ink, sometimes flower, sometimes label, sometimes pattern, maybe purpose
    is: >-
      fixed, flat, for adult, next to the skin, personal, waterproof, wearable, sometimes colourful,
      sometimes cultural, sometimes dark, sometimes expensive, sometimes indoor,
      sometimes palm sized, sometimes pretty, sometimes scary, sometimes small, sometimes stylish,
      sometimes tiny, sometimes visible, maybe casual, maybe easy to use, maybe famous, maybe light,
      maybe portable, maybe smooth, maybe solid, not hard, not safe for children, not useful
    can: maybe make you cry
    found in: >-
      sometimes beach, maybe africa, maybe asia, maybe australia, maybe eastern hemisphere,
      maybe european union, maybe southern hemisphere, maybe story, not caribbean, not east coast,
      not house, not latin america, not middle east, not midwest, not scandinavia, not shop,
      not south, not south america, not west, not west coast
    you can: sometimes read, sometimes use daily, maybe wash, not share
    needs: tool, maybe skill, not hand
    used by: maybe artist
    worn on: >-
      sometimes above the waist, sometimes arm, sometimes below the waist, sometimes foot,
      sometimes hand, sometimes leg, sometimes lower body, sometimes neck, sometimes under clothes,
      sometimes upper body, sometimes wrist
    occasion: maybe night

  - word: tights
    kind: clothing
    grade: easy
    synonyms: pantyhose
    size: 85 to 110 cm
    weight: 25 to 100 g
    syllables: 1
    price: 5 to 20 dollars
    a: >-
      sometimes uniform, maybe accessory, maybe leggings, maybe sock, maybe stockings,
      maybe underwear
    colour: sometimes brown, sometimes grey, sometimes pale
    made of: nylon, sometimes wool, not natural material
    has: elastic, foot, leg, long leg, wrapper, sometimes stripe, maybe hole
    is: >-
      cheap, feminine, indoor, long, next to the skin, smooth, stretchy, thin, tight,
      sometimes casual, sometimes formal, sometimes long life, sometimes transparent,
      sometimes warm, maybe all year, maybe ancient invention, maybe comfortable, maybe for adult,
      maybe fragile, maybe medium sized, maybe paired, maybe palm sized, maybe pocket sized,
      maybe small, maybe stylish, maybe woman only, not unisex
    found in: circus, supermarket, sometimes office, sometimes school
    you can: machine wash, maybe give as a gift, maybe pull on, maybe squeeze
    used for: sometimes sport
    used by: child, sometimes baby, not man
    worn on: >-
      below the waist, bottom, leg, lower body, under clothes, maybe foot, maybe knee, maybe waist
    occasion: winter, sometimes party, sometimes wedding, sometimes work

  - word: toupee
    kind: accessory
    grade: hard
    aliases: toupe
    synonyms: hairpiece
    size: 18 to 25 cm
    weight: 30 to 90 g
    syllables: 2
    price: 150 to 800 dollars
    a: wig, maybe accessory, maybe headwear, not decoration
    colour: sometimes black, sometimes brown, sometimes dark, sometimes grey
    made of: sometimes natural material, sometimes nylon
    from: maybe factory
    has: hair, maybe fur
    is: >-
      flammable, flexible, masculine, soft, washable, sometimes dark, sometimes expensive,
      maybe easy to use, maybe man only, maybe old fashioned, maybe palm sized, maybe pocket sized,
      maybe small, maybe sticky, maybe ugly, maybe useful, not comfortable, not common,
      not feminine, not handheld, not hard, not pretty, not recyclable, not smooth, not waterproof
    can: maybe keep head warm
    found in: sometimes house, maybe box, maybe shop
    you can: wash, not give as a gift
    used for: maybe groom
    used by: not woman
    worn on: head
    occasion: not party

  - word: turban
    kind: headwear
    grade: hard
    synonyms: pagri, dastar
    size: 22 to 30 cm
    weight: 150 to 500 g
    syllables: 2
    price: 10 to 50 dollars
    a: maybe accessory, maybe hat, maybe scarf
    colour: sometimes orange, sometimes pale
    made of: cotton, sometimes silk
    from: maybe plant
    has: sometimes label, maybe layer, maybe many size
    is: >-
      cultural, masculine, religious, traditional, sometimes cheap, sometimes formal,
      sometimes indoor, sometimes outdoor, maybe exotic, maybe for adult, maybe long,
      maybe man only, maybe old, maybe smooth, maybe stylish, maybe tight, maybe unisex, not common,
      not easy to use, not hollow, not worldwide
    found in: >-
      asia, eastern hemisphere, hot climate, middle east, sometimes house, maybe america,
      maybe americas, maybe europe, maybe north america, maybe shop, maybe uk, maybe usa,
      maybe western hemisphere, not australia
    you can: >-
      iron, machine wash, tie, maybe give as a gift, maybe make at home, maybe squeeze, maybe twist,
      not take off indoors
    needs: skill
    used by: sometimes child, sometimes woman
    occasion: sometimes wedding, sometimes work

  - word: tuxedo
    kind: clothing
    grade: hard
    synonyms: tux, dinner jacket, dinner suit
    size: 1.4 to 1.6 m
    weight: 1.2 to 2 kg
    syllables: 3
    price: 200 to 1000 dollars
    a: suit, maybe blazer, maybe coat, maybe jacket, maybe tailcoat
    colour: >-
      black, black and white, dark, not blue, not green, not multicoloured, not pink, not purple,
      not red, not white
    made of: sometimes wool
    from: maybe animal
    has: >-
      button, collar, leg, long sleeve, pocket, sleeve, two piece, sometimes tail, maybe arm,
      maybe hole, maybe layer, no pattern
    is: >-
      all year, dark, expensive, formal, indoor, masculine, smooth, stylish, traditional,
      maybe ancient invention, maybe big, maybe comfortable, maybe common, maybe man only,
      maybe medium sized, maybe next to the skin, maybe pretty, maybe soft, maybe tight,
      maybe useful, maybe washable, not colourful, not unisex, not varied
    can: hang, maybe fold, maybe hold things, maybe open
    found in: maybe orchestra, not africa
    you can: >-
      button, dry clean, rent, sometimes iron, maybe give as a gift, maybe wash, not use daily
    used by: sometimes musician, not woman
    worn on: >-
      leg, upper body, whole body, maybe above the waist, maybe arm, maybe below the waist,
      maybe bottom, maybe knee, maybe lower body, maybe over clothes
    occasion: dinner, party, wedding, maybe night
