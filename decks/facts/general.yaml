# Questions, and the built-in cards that they hold for. Every other built-in card is a no.
# The questions are model-written and the answers model-labelled. See docs/oracle.md.

- ask: >-
    Is it a substance? Is it stuff rather than a thing? Is it a kind of material rather than an
    item? Is it a mass of matter rather than a separate object?
  yes: any condiment, butter, lotion, makeup, yogurt
  maybe: bamboo, cheese, fondue, mousse, nougat, quinoa, sorbet, thread, tinsel, toffee
- ask: >-
    Is it a fixture? Is it a fitting in a building? Is it built into the house? Is it permanently
    installed? Is it a household fitting? Does it have to be fitted in place?
  yes: any fixture, not drapes
  sometimes: closet, mirror
  maybe: drapes, locker
- ask: Is it a product? Is it a consumer good? Is it a commercial item? Is it merchandise?
  yes: >-
    anything, not any animal, not any place, not armour, not braces, not closet, not coupon,
    not drawer, not eyelid, not fajita, not fondue, not icicle, not manual, not omelet, not paella,
    not parcel, not pebble, not scroll, not sundae, not tattoo, not ticket
  maybe: >-
    armour, braces, closet, coupon, drawer, fajita, fondue, manual, omelet, paella, parcel, sundae,
    tattoo, ticket
- ask: >-
    Is it part of something bigger? Is it a component of something else? Is it a piece of a larger
    thing? Does it belong to a bigger whole? Is it attached to something else? Is it a component of
    another thing? Is it just one part of a larger object?
  yes: >-
    any territory, not any country, not arctic, not sahara, awning, buckle, button, drawer, eyelid,
    faucet, garage, pantry, runway, street, window, zipper
  sometimes: chapel, closet, garden, locker, office, stable, stream, studio
  maybe: >-
    any food, not any dessert, not any baked good, not any dish, any country, not cereal,
    not cheese, not hummus, not nougat, not nugget, not salami, not toffee, not yogurt, anchor,
    arctic, blinds, bowtie, domino, drapes, earbud, helmet, sahara, saturn, saucer
- ask: >-
    Is it complete in itself? Is it a whole thing on its own? Is it a standalone item? Is it
    self-contained?
  yes: >-
    anything, not buckle, not butter, not button, not closet, not domino, not drawer, not earbud,
    not eyelid, not faucet, not garlic, not ginger, not loafer, not mitten, not office, not pantry,
    not relish, not runway, not sandal, not saucer, not studio, not wasabi, not window, not zipper
  maybe: >-
    butter, button, closet, domino, earbud, faucet, garlic, ginger, loafer, mitten, office, pantry,
    relish, runway, sandal, saucer, studio, wasabi, window
- ask: >-
    Is it one of a kind? Is there only one of it? Is it unique in the world? Is it one specific
    thing with its own name? Is there just a single one in existence? Is it unique? Is it the only
    one in the world?
  yes: any territory, saturn
  sometimes: tattoo
- ask: >-
    Are there different kinds of it? Does it come in many varieties? Are there lots of types? Is
    there more than one sort of it?
  yes: >-
    anything, not any nut, not any territory, not alpaca, not beagle, not bobcat, not celery,
    not churro, not condor, not cougar, not coyote, not donkey, not eyelid, not ferret, not garlic,
    not ginger, not icicle, not impala, not jaguar, not lychee, not nugget, not papaya, not saturn,
    not sprout, not turnip, not walrus, not wasabi
  maybe: >-
    any nut, alpaca, beagle, bobcat, celery, churro, condor, cougar, coyote, donkey, eyelid, ferret,
    garlic, ginger, impala, jaguar, lychee, nugget, papaya, sprout, turnip, walrus, wasabi
- ask: >-
    Is it a covering? Does it go over something else? Is it a kind of cover? Is it an outer layer
    for something?
  yes: any clothing, not any footwear, not bikini, awning, blinds, drapes, eyelid, toupee
  sometimes: napkin
  maybe: any footwear, bikini, binder, folder, makeup, saddle, shades, shield
- ask: >-
    Is it a copy of something else? Is it an imitation? Is it a fake version of a real thing? Is it
    meant to pass for something else?
  yes: toupee
  sometimes: jersey, pearls, pinata, puppet
- ask: >-
    Is it an invention? Was it invented? Did someone come up with it? Did an inventor think it up?
    Does it have an inventor? Is it a human invention?
  yes: >-
    any clothing, any object, not eyelid, not icicle, not parcel, not pearls, not pebble,
    not tattoo, arcade, burger, cereal, cinema, garage, hotdog, nachos, nugget, subway, sundae
  maybe: >-
    any dairy, any dessert, any baked good, any dish, not burger, not hotdog, not nachos,
    not sundae, bridge, casino, circus, hummus, noodle, nougat, pantry, parcel, pearls, pickle,
    relish, runway, salami, studio, tattoo, toffee, tunnel
- ask: >-
    Is it organic matter? Is it biological? Does it come from living things? Is it made from
    something that once lived? Is it of biological origin?
  yes: any animal, any food, bamboo, cactus, eyelid
  sometimes: sponge, toupee, wreath
  maybe: forest, garden, jungle, meadow, pearls
- ask: >-
    Is it made of cells? Does it have cells? Is it cellular in structure? Would you see cells in it
    under a microscope? Is it divided into cells? Are people kept behind bars there? Are there
    barred cells?
  yes: >-
    any animal, any fruit, any vegetable, any nut, bamboo, cactus, eyelid, nugget, quinoa, salami,
    wasabi
  sometimes: wreath
  maybe: >-
    any dairy, any dessert, any baked good, any dish, cereal, hummus, noodle, nougat, prison,
    relish, toffee
- ask: >-
    Does it have DNA? Does it have genes? Does it contain genetic material? Has it got chromosomes?
  yes: any animal, any fruit, any vegetable, any nut, bamboo, cactus, eyelid, quinoa, wasabi
  sometimes: wreath
  maybe: any food, not any fruit, not any vegetable, not any nut, not quinoa, not wasabi
- ask: >-
    Does it grow quickly? Is it fast-growing? Does it shoot up in a short time? Does it reach full
    size fast?
  yes: >-
    any insect, not cicada, bamboo, canary, cuckoo, ferret, gerbil, gopher, kitten, magpie, minnow,
    pigeon, piglet, possum, rabbit, radish, shrimp, spider, turkey, weasel
  maybe: >-
    any canine, alpaca, badger, banana, beaver, bobcat, carrot, celery, cicada, cougar, donkey,
    falcon, grapes, icicle, iguana, impala, jaguar, lentil, lizard, marlin, mussel, papaya, parrot,
    peanut, pepper, potato, python, quinoa, salmon, sprout, squash, tomato, toucan, turnip
- ask: >-
    Does it grow slowly? Is it slow-growing? Does it take years to reach full size? Does it need a
    long time to mature?
  yes: any primate, cactus, condor, forest, turtle, walrus
  maybe: >-
    almond, cashew, cherry, cicada, garlic, ginger, icicle, iguana, lychee, mussel, olives, orange,
    oyster, python, sprout, urchin, walnut, wasabi
- ask: Does it need air? Does it need oxygen? Does it depend on air? Would it suffer without air?
  yes: any animal, not shrimp, not urchin, bamboo, cactus, candle, forest, garden, jungle, meadow
  maybe: >-
    any fruit, any vegetable, any nut, not pickle, not raisin, eyelid, quinoa, shrimp, urchin,
    wasabi
- ask: Does it drink? Does it get thirsty? Does it take drinks? Does it swallow liquids?
  yes: any animal, not any fish, not maggot, not mussel, not oyster, not shrimp, not urchin
  maybe: any fish, bamboo, cactus, maggot
- ask: >-
    Does it need sunlight? Does it depend on the sun? Does it require daylight? Must it have
    sunshine? Does it like the sun? Must it have daylight to live? Does it photosynthesise?
  yes: >-
    any reptile, any fruit, any vegetable, any nut, not pickle, bamboo, cactus, forest, garden,
    jungle, meadow, quinoa
  maybe: any animal, not any reptile, pickle, wasabi
- ask: Is it born? Does it have parents? Does it have a mother? Does it begin life as a baby?
  yes: any animal
- ask: >-
    Does it poop? Does it go to the toilet? Does it leave droppings? Does it poo? Does it excrete
    waste?
  yes: any animal
- ask: Can it get sick? Can it catch a disease? Does it ever fall ill? Can it become unwell?
  yes: any animal, bamboo, cactus
  maybe: any fruit, any vegetable, not lentil, not olives, not pickle, not raisin, eyelid
- ask: >-
    Can it heal itself? Does it repair itself? Does it mend on its own after damage? Can it recover
    from a wound?
  yes: any animal, not any invertebrate, bamboo, cactus, eyelid, urchin
  maybe: any invertebrate, not urchin
- ask: >-
    Does it grow back after being cut? Can it regrow? Does it regenerate lost bits? Will a piece you
    cut off come back?
  yes: bamboo, cactus, forest, garden, jungle, meadow
  sometimes: lizard
  maybe: celery, garlic, ginger, iguana, potato, urchin
- ask: >-
    Does it have a gender? Can it be female? Does it come in two sexes? Are there boy ones as well
    as girl ones?
  yes: any animal
  maybe: puppet
- ask: >-
    Does it have a life cycle? Does it go through life stages? Does it develop in stages? Does it
    pass through phases as it grows?
  yes: any animal, bamboo, cactus
  maybe: any fruit, any vegetable, any nut, quinoa, wasabi
- ask: >-
    Is it older than humans? Did it exist before people? Was it here before mankind? Does it predate
    the human race?
  yes: >-
    any animal, any landscape, not alpaca, not beagle, not collie, not donkey, not ferret,
    not kitten, not piglet, not poodle, arctic, bamboo, cactus, icicle, pebble, sahara, saturn
  maybe: >-
    any fruit, any vegetable, any nut, any country, any state, not pickle, not raisin, not sprout,
    alpaca, donkey, eyelid, ferret, kitten, magnet, piglet, quinoa, wasabi
- ask: >-
    Is it short-lived? Is it temporary? Is it gone quickly? Does it last only a little while? Is it
    fleeting? Does it come off in the end? Is it only on for a while? Will it be removed eventually?
    Does it move from town to town? Does it get packed up afterwards? Does it travel around?
  yes: >-
    any invertebrate, any fruit, any dessert, any dish, any packaging, not cicada, not mussel,
    not olives, not orange, not oyster, not raisin, not urchin, candle, circus, coupon, diaper,
    hummus, icicle, makeup, minnow, muffin, napkin, nugget, pastry, pinata, ticket, tissue, waffle,
    yogurt
  sometimes: bottle, market, skewer, wreath
  maybe: >-
    any food, not any fruit, not any dessert, not any dish, not hummus, not muffin, not nugget,
    not pastry, not waffle, not yogurt, braces, cicada, gerbil, gopher, olives, orange, possum,
    raisin, sponge, tights, weasel
- ask: >-
    Is it permanent? Does it last forever? Is it there for good? Is it everlasting? Does it stay
    forever? Is it there for life? Are you stuck with it for good?
  yes: any place, not circus, not garage, not garden, not market, not pantry, pebble, tattoo
  sometimes: market
  maybe: >-
    anchor, armour, bangle, brooch, closet, eyelid, garage, garden, locket, marble, pantry, pearls,
    window
- ask: >-
    Can it outlast a person? Can it last for centuries? Could one survive for many generations?
    Might the same one still be there after a lifetime?
  yes: >-
    any jewellery, any tableware, any place, not arcade, not bakery, not casino, not cinema,
    not circus, not clinic, not marina, not market, not office, not resort, not runway, not studio,
    abacus, anchor, armour, buckle, button, chisel, coffin, cymbal, dagger, domino, hammer, magnet,
    marble, mirror, needle, pebble, pliers, scroll, shield, trophy, violin, window, wrench
  sometimes: >-
    bakery, barrel, bottle, casino, cinema, clinic, closet, drawer, helmet, kimono, marina, office,
    parrot, resort, runway, studio, turtle, urchin
  maybe: arcade, cactus, circus, condor, guitar, mallet, market, saddle, shears, shovel, trowel
- ask: >-
    Does it come out of the ground? Is it dug up? Do you get it from the earth? Is it taken from
    under the soil?
  yes: >-
    bamboo, cactus, carrot, cicada, garlic, ginger, gopher, peanut, pebble, potato, radish, turnip
  maybe: badger, celery, rabbit, sprout, squash, wasabi
- ask: >-
    Is it made from something mined? Does its material come from a mine? Do miners dig up what it is
    made of? Does its raw material have to be mined?
  yes: >-
    any tool, not mallet, anchor, anklet, armour, bangle, braces, brooch, buckle, cymbal, dagger,
    faucet, fridge, goblet, grater, locker, locket, magnet, peeler, tripod, trophy, washer
  sometimes: bucket, crutch, funnel, hanger, helmet, kettle, pebble, shield, skewer, zipper
  maybe: >-
    any building, any device, bottle, bridge, earbud, garage, makeup, marble, mirror, pencil,
    runway, saucer, skates, street, subway, teacup, teapot, tunnel, window
- ask: >-
    Is it made from petroleum? Does it come from crude oil? Is it a petrochemical product? Does its
    material come from fossil fuels?
  yes: cooler
  sometimes: >-
    bauble, binder, blinds, bottle, bucket, button, candle, domino, duffel, funnel, hanger, packet,
    rattle, sachet, sponge, toybox, zipper
  maybe: >-
    anorak, bikini, crayon, diaper, earbud, fleece, helmet, jersey, marker, shades, tights, tinsel,
    vacuum
- ask: >-
    Is it made in a factory? Is it manufactured? Is it mass-produced? Does it come off a production
    line? Is it machine-made?
  yes: >-
    any object, any clothing, any dairy, not armour, not barrel, not basket, not braces, not closet,
    not coffin, not dagger, not eyelid, not hamper, not icicle, not parcel, not pearls, not pebble,
    not pinata, not puppet, not saddle, not scroll, not shield, not tattoo, not toupee, not violin,
    not wreath, cereal, hotdog, noodle, nougat, nugget, relish, salami, toffee
  sometimes: >-
    any baked good, armour, barrel, basket, burger, closet, coffin, dagger, hamper, hummus, mousse,
    pearls, pickle, pinata, puppet, quiche, saddle, samosa, sorbet, toupee, trifle, violin, wonton,
    wreath
  maybe: braces, nachos, parcel, raisin, shield, wasabi
- ask: >-
    Is it handmade? Is it usually made by hand? Is it handcrafted? Does someone craft each one by
    hand?
  yes: >-
    any dessert, any dish, not burger, not hotdog, not sorbet, armour, basket, pinata, saddle,
    scroll, tattoo, violin, wreath
  sometimes: >-
    any baked good, any accessory, any tableware, not bowtie, not ribbon, not shades, barrel,
    bauble, beanie, bonnet, burger, candle, cheese, coffin, corset, dagger, drapes, fedora, guitar,
    hamper, hatbox, hummus, jumper, kimono, loafer, maraca, mitten, noodle, nougat, paddle, poncho,
    puppet, relish, salami, sarong, shield, sorbet, toffee, toybox, tuxedo, wallet
  maybe: castle, garden, parcel
- ask: >-
    Is it hard to make? Does making it take skill? Do you need an expert to make it? Is it difficult
    to produce? Does it take skill to cook? Is it tricky to prepare? Do you need to be a good cook
    to make it?
  yes: >-
    any building, any city, any appliance, any device, armour, barrel, blazer, braces, bridge,
    brooch, campus, cheese, circus, coffin, corset, cymbal, dagger, earbud, faucet, fedora, garage,
    guitar, harbor, helmet, jacket, kimono, loafer, locket, marina, nougat, paella, pastry, resort,
    runway, saddle, salami, skates, street, subway, tattoo, toupee, tunnel, tuxedo, violin, window,
    zipper
  sometimes: anklet, bangle
  maybe: >-
    any furniture, anchor, anorak, awning, basket, blinds, blouse, bottle, buckle, churro, cooler,
    drapes, duffel, garden, gloves, goblet, hamper, jumper, makeup, marble, mirror, mousse, pantry,
    pearls, quarry, quiche, racket, samosa, shades, shield, slacks, teacup, teapot, toffee, tripod,
    trophy, wallet, wonton
- ask: >-
    Is it easy to make? Is making it simple? Could a beginner make it? Can it be put together with
    little effort? Could a child prepare it? Is it simple to cook? Can a beginner make it?
  yes: >-
    any packaging, anklet, beanie, burger, button, candle, cookie, coupon, fajita, folder, funnel,
    hotdog, hummus, maraca, muffin, nachos, napkin, noodle, omelet, pinata, poncho, poster, rattle,
    ribbon, sarong, skewer, sundae, ticket, waffle, wreath
  sometimes: puppet
  maybe: >-
    abacus, bangle, bauble, bowtie, butter, cereal, crayon, domino, fondue, garden, hanger, hatbox,
    mitten, nugget, paddle, pickle, pillow, potato, quiche, quinoa, relish, scroll, sorbet, tissue,
    toybox, trifle, turban, yogurt
- ask: >-
    Does it take a long time to make? Is making it a slow process? Is it time-consuming to produce?
    Does it take ages to create?
  yes: >-
    any building, any city, armour, bridge, campus, canyon, cheese, corset, forest, garage, guitar,
    harbor, kimono, marina, pearls, pebble, pickle, quarry, raisin, resort, runway, saddle, salami,
    street, subway, toupee, tunnel, tuxedo, valley, violin
  sometimes: closet, jumper, pastry, tattoo
  maybe: >-
    any country, any landscape, any state, not canyon, not forest, not valley, arctic, bamboo,
    barrel, basket, blazer, braces, brooch, cactus, circus, coffin, dagger, fridge, garden, hamper,
    laptop, locket, manual, nougat, olives, paella, pantry, pinata, quiche, sahara, samosa, saturn,
    scroll, shield, sorbet, trifle, washer, yogurt
- ask: >-
    Is it quick to make? Can it be made in minutes? Is it fast to produce? Can you whip one up in a
    moment?
  yes: >-
    any packaging, binder, bottle, burger, button, cereal, coupon, folder, funnel, hanger, hotdog,
    hummus, nachos, napkin, noodle, omelet, poster, ribbon, skewer, sundae, ticket, tissue, waffle,
    zipper
  sometimes: anklet
  maybe: >-
    bauble, bucket, buckle, candle, churro, cookie, crayon, diaper, domino, eraser, fajita, fondue,
    hatbox, marble, marker, muffin, needle, nugget, pencil, quinoa, sarong, sponge, thread, tinsel,
    turban, wallet
- ask: >-
    Is heat used to make it? Is it heated during production? Does making it involve high
    temperatures? Does it have to get hot to be made?
  yes: >-
    any grain, any baked good, any dish, any jewellery, any tool, any tableware, not ladder,
    not mallet, not pearls, anchor, armour, bauble, bottle, braces, bucket, buckle, candle, cheese,
    churro, cooler, crayon, cymbal, dagger, earbud, faucet, funnel, grater, helmet, kettle, locker,
    magnet, marble, mirror, nougat, nugget, peeler, relish, shades, skates, toffee, trifle, trophy,
    window, yogurt
  sometimes: any nut, button, domino, hanger, ladder, rattle, shield, skewer
  maybe: >-
    any device, barrel, crutch, eraser, fridge, lentil, makeup, marker, mousse, packet, pickle,
    racket, sachet, sorbet, tripod, vacuum, washer, zipper
- ask: >-
    Is it made in a mould? Is it molded? Is it cast into shape? Is it formed by pouring into a mold?
  yes: >-
    bottle, bucket, buckle, button, candle, cooler, crayon, domino, earbud, eraser, faucet, funnel,
    helmet, muffin, rattle, shades, trophy, waffle
  sometimes: >-
    any tableware, bangle, bauble, brooch, butter, cheese, hanger, locket, mousse, nougat, nugget,
    sandal, toffee, toybox
  maybe: >-
    anchor, braces, fedora, hammer, kettle, magnet, marble, marker, pinata, quiche, skates, vacuum,
    wrench
- ask: Is it carved? Is it whittled into shape? Is it made by carving? Is it sculpted from a block?
  yes: violin
  sometimes: bangle, brooch, coffin, domino, mallet, maraca, paddle, puppet, toybox
  maybe: canyon, guitar, quarry, tunnel, valley
- ask: >-
    Is it sewn? Is it stitched together? Does it have seams? Is it made by sewing? Does it have
    stitching?
  yes: >-
    any outerwear, awning, bikini, blouse, bonnet, bowtie, boxers, corset, drapes, duffel, gloves,
    hoodie, jersey, kimono, loafer, onesie, pillow, saddle, shorts, slacks, tuxedo, wallet
  sometimes: beanie, jumper, mitten, napkin, puppet, sandal, skates
  maybe: button, fedora, sarong, tights, toupee, zipper
- ask: >-
    Is it forged? Does a blacksmith make it? Is it hammered out of hot metal? Is it made at a forge?
  yes: anchor, armour, chisel, dagger, hammer, pliers, wrench
  sometimes: bangle, buckle, helmet, shield
  maybe: shears, shovel, trowel
- ask: >-
    Is it glued together? Does it have glue in it? Is it held together by adhesive? Is glue used to
    make it?
  yes: carton, guitar, hatbox, pinata, violin
  sometimes: >-
    any footwear, binder, brooch, closet, coffin, drawer, folder, helmet, manual, packet, parcel,
    puppet, toupee, toybox
  maybe: braces, diaper, earbud, jigsaw, pencil, tablet, wreath
- ask: >-
    Is it held together with screws? Does it have screws in it? Is it screwed together? Would you
    need a screwdriver to take it apart?
  yes: >-
    any furniture, any appliance, any device, awning, coffin, faucet, guitar, shades, tripod, window
  sometimes: blinds, crutch, helmet, ladder, mirror, shears, skates, toybox, trophy
  maybe: any building, bridge, garage, pantry
- ask: >-
    Is it assembled from parts? Is it put together from pieces? Does making it involve assembly? Is
    it built out of separate components?
  yes: >-
    any footwear, any furniture, any appliance, any device, any fixture, not drapes, abacus, armour,
    barrel, binder, braces, bridge, burger, circus, coffin, cooler, corset, crutch, earbud, fajita,
    garage, guitar, hammer, helmet, hotdog, jigsaw, ladder, locket, mallet, marker, nachos, pearls,
    pliers, puppet, racket, saddle, shades, shears, shovel, sundae, toybox, trifle, tripod, trophy,
    violin, wreath, zipper
  sometimes: dagger, duster, mirror, peeler, shield
  maybe: >-
    any top, any outerwear, any building, anklet, bikini, brooch, bucket, buckle, chisel, duffel,
    gloves, hamper, kimono, maraca, onesie, pantry, pencil, pinata, rattle, samosa, shorts, slacks,
    subway, trowel, tuxedo, wallet, wonton
- ask: >-
    Is it in its natural state? Is it unprocessed? Is it just as nature made it? Is it unaltered by
    people?
  yes: >-
    any animal, any fruit, any vegetable, any nut, any landscape, not beagle, not collie,
    not olives, not pickle, not poodle, not raisin, arctic, bamboo, cactus, eyelid, icicle, pebble,
    quinoa, sahara, saturn
  maybe: any state, beagle, collie, olives, pearls, poodle, raisin, wasabi
- ask: >-
    Was it shaped by water? Did erosion form it? Was it worn into shape by nature? Did flowing water
    carve it out?
  yes: canyon, icicle, lagoon, pebble, stream, valley
  sometimes: island
- ask: >-
    Is it made by mixing things? Is it a mixture? Is it a blend of ingredients? Are things stirred
    together to make it?
  yes: >-
    any dessert, any baked good, any dish, not burger, not hotdog, hummus, lotion, makeup, noodle,
    nougat, nugget, relish, salami, toffee
  maybe: burger, candle, cereal, crayon, hotdog, wasabi
- ask: >-
    Can it be made from recycled material? Is it often made of recycled stuff? Can old waste be
    turned into it? Does it have recycled content?
  yes: >-
    binder, bottle, bucket, carton, coupon, fleece, folder, funnel, hanger, hatbox, jigsaw, manual,
    napkin, parcel, pinata, poster, ticket, tissue
  sometimes: >-
    any clothing, any accessory, not armour, not bonnet, not corset, not fedora, not fleece,
    not kimono, not pearls, not toupee, not turban, not tuxedo, bauble, cooler, duffel, earbud,
    marble, packet, pencil, toybox, wallet
  maybe: scroll
- ask: >-
    Is it disc-shaped? Is it a flat circle? Is it shaped like a coin? Is it like a disk? Is it like
    a coin in shape?
  yes: button, cookie, cymbal, lentil, quiche, saucer
  sometimes: brooch, cheese, locket, magnet, mirror, omelet, pastry, salami, shield, waffle
  maybe: burger, wreath
- ask: Is it a cube? Is it cube-shaped? Is it shaped like a dice? Is it cubic in form?
  sometimes: cheese, nougat, parcel, toffee, toybox
  maybe: cooler, washer
- ask: >-
    Is it triangular? Is it shaped like a triangle? Does it have three corners? Is it three-sided?
    Is it made of triangles? Does it have a triangle shape? Is it three-cornered? Does it have a
    three-cornered shape? Is its outline a triangle?
  yes: hanger, nachos, samosa
  sometimes: bikini, cheese, pastry, poncho, quiche, wonton
  maybe: bowtie, funnel, icicle, tripod, trowel
- ask: >-
    Is it cone-shaped? Is it conical? Does it look like a cone? Does it have the form of a cone? Is
    it wide at the top and narrow at the bottom? Does it taper like a cone?
  yes: carrot, funnel, icicle
  maybe: circus, samosa
- ask: >-
    Is it ring-shaped? Does it form a loop? Is it like a hoop? Is it shaped like a doughnut? Is it a
    closed band?
  yes: anklet, bangle, pearls, wreath
  sometimes: buckle, cereal, churro, lagoon, magnet, pastry
  maybe: circus, locket, saturn
- ask: >-
    Is it star-shaped? Does it look like a star? Does it have points sticking out like a star? Is
    its outline starry?
  sometimes: brooch, cookie, pinata, tattoo
  maybe: churro
- ask: >-
    Is it heart-shaped? Does it look like a heart? Does it have the outline of a love heart? Is it
    in the form of a heart? Can it be shaped like a heart? Does it come in a heart shape?
  sometimes: brooch, cookie, locket, tattoo, waffle
- ask: >-
    Is it crescent-shaped? Is it shaped like a half moon? Is it curved like a sickle? Does it form a
    crescent?
  yes: banana, cashew, shrimp
  sometimes: harbor, lagoon, omelet, pastry
  maybe: eyelid
- ask: >-
    Is it dome-shaped? Is it domed? Does it have a rounded top? Is it like an upside-down bowl? Is
    it shaped like a bowl? Is it like half a ball?
  yes: beanie, helmet, mosque, muffin, turtle, urchin
  sometimes: awning, beetle, church, palace, shield, temple
  maybe: bonnet, burger, circus, cymbal, eyelid, sorbet, teapot, toupee, turban
- ask: >-
    Is it bowl-shaped? Is it concave? Does it dip in the middle? Is it scooped out like a dish? Is
    it cupped?
  yes: goblet, helmet, quarry, teacup, valley
  sometimes: basket, trophy
  maybe: beanie, bonnet, bucket, fedora, funnel, lagoon, oyster, saucer, toupee
- ask: >-
    Is it pear-shaped? Is it shaped like a teardrop? Is it bulb-shaped? Does it swell into a round
    bulge at one end?
  yes: almond, mussel, papaya
  sometimes: squash
  maybe: garlic, guitar, maraca, oyster, racket, violin
- ask: Is it spiral-shaped? Is it coiled? Does it have a spiral? Does it wind round in a coil?
  yes: scroll
  sometimes: churro, noodle, pastry
  maybe: python, thread
- ask: >-
    Is it wedge-shaped? Is it shaped like a wedge? Does it slope from a thick edge to a thin one?
    Does it have the form of a doorstop?
  sometimes: cheese, eraser, quiche, sandal
  maybe: chisel, mussel, samosa
- ask: >-
    Is it shaped like a stick? Is it rod-shaped? Is it like a pole? Is it stick-like? Is it
    basically a long thin bar? Is it long and skinny? Does it come in sticks?
  yes: bamboo, candle, carrot, celery, chisel, churro, crayon, marker, needle, pencil, skewer
  sometimes: butter, nougat
  maybe: crutch, duster, hotdog, icicle, mantis, paddle, salami
- ask: Is it like a string? Is it a long floppy strand? Is it rope-like? Is it shaped like a cord?
  yes: anklet, noodle, pearls, ribbon, thread, tinsel
  maybe: locket, python, zipper
- ask: Is it like a sheet? Is it a thin flat sheet? Does it come in sheet form? Is it sheet-shaped?
  yes: awning, coupon, drapes, napkin, poster, sarong, scroll, ticket, tissue
  sometimes: cheese, pastry
  maybe: blinds, folder, mirror, omelet, poncho, tablet, turban, window
- ask: >-
    Is it shaped like a T? Is it T-shaped? Does it have a crosspiece at one end? Does it form a T
    shape? Does it have a crosspiece? Does it have a bar across the end?
  yes: hammer, mallet
  sometimes: faucet
  maybe: any top, anchor, crutch, kimono
- ask: Is it V-shaped? Is it forked? Does it split into two prongs? Does it branch like a Y?
  yes: valley
  sometimes: canyon
  maybe: funnel, pliers, shears
- ask: >-
    Is it three-dimensional? Is it 3D? Does it have real depth to its shape? Does it have bulk in
    all directions?
  yes: >-
    anything, not coupon, not makeup, not napkin, not poster, not ribbon, not sarong, not tattoo,
    not ticket, not tissue
  maybe: makeup, napkin, ribbon, sarong, tissue
- ask: Is it stubby? Is it squat in shape? Is it dumpy? Does it have a short stout form?
  yes: >-
    badger, beaver, eraser, garlic, gopher, maggot, muffin, nugget, piglet, teacup, teapot, turnip,
    turtle
  sometimes: cactus, candle
  maybe: >-
    barrel, beagle, beetle, bucket, burger, cicada, cooler, earbud, ginger, hatbox, kettle, pickle,
    possum, potato, radish, toybox, walrus
- ask: Is it low to the ground? Is it low-lying? Does it sit low? Does it stay close to floor level?
  yes: >-
    any rodent, any reptile, any footwear, anklet, badger, beagle, beetle, cooler, earwig, ferret,
    kitten, lagoon, maggot, meadow, pebble, piglet, possum, rabbit, runway, stream, street, toybox,
    tundra, valley, venice, weasel
  sometimes: drawer
  maybe: >-
    any vegetable, not pepper, not pickle, not sprout, cactus, coffin, duffel, garden, hamper,
    harbor, locust, mantis, marina, mussel, oyster, parcel, peanut, quarry, shrimp, spider, subway,
    tunnel, urchin
- ask: Is it wide? Is it broad? Does it have a lot of width? Does it stretch far from side to side?
  yes: >-
    any place, not any site, any landscape, not island, not lagoon, not norway, not stream, awning,
    campus, cymbal, drapes, garage, palace, pillow, poncho, poster, runway, saddle, sarong, shield,
    walrus
  sometimes: basket, blinds, bridge, closet, island, jigsaw, mirror, street, window
  maybe: >-
    any building, not palace, anchor, barrel, condor, guitar, harbor, kimono, lagoon, norway,
    omelet, paella, quarry, quiche, toybox, turtle, waffle, wreath
- ask: Is it narrow? Does it have little width? Is it tight from side to side? Is it a narrow shape?
  yes: >-
    anklet, bamboo, banana, carrot, celery, chisel, churro, crayon, crutch, dagger, earwig, ferret,
    hotdog, icicle, lizard, locker, maggot, mantis, marker, minnow, needle, noodle, peeler, pencil,
    python, ribbon, skewer, stream, thread, tinsel, tunnel, weasel, wrench, zipper
  sometimes: bangle, bottle, bridge, candle, canyon, closet, pantry, street, valley
  maybe: >-
    bowtie, braces, coffin, duster, faucet, iguana, ladder, locust, marlin, norway, paddle, pearls,
    pickle, runway, salami, scroll, shovel, shrimp, subway
- ask: >-
    Is it deep? Does it go a long way down? Does it have great depth? Is the bottom far below the
    top? Is it a long way to the bottom?
  yes: barrel, bucket, canyon, quarry, subway, valley
  sometimes: basket, closet, drawer, toybox, tunnel
  maybe: cooler, hamper, harbor, trifle, washer
- ask: >-
    Is it shallow? Does it have little depth? Is the bottom only just below the rim? Does it go down
    only a little way? Can you wade in it? Can you paddle there? Is the water only knee deep?
  yes: lagoon, saucer, stream
  sometimes: basket, drawer
  maybe: paella, quiche, teacup
- ask: >-
    Is it straight? Does it form a straight line? Is it straight along its length? Does it run dead
    straight? Does it run in a straight line? Does it go straight ahead? Is it dead straight?
  yes: >-
    bamboo, blinds, bridge, candle, carrot, celery, chisel, churro, crayon, crutch, dagger, hammer,
    hotdog, icicle, ladder, mallet, marker, needle, paddle, pencil, runway, salami, shovel, skewer,
    zipper
  sometimes: noodle, street, subway, tunnel
  maybe: >-
    any furniture, binder, coffin, duster, folder, fridge, laptop, manual, racket, ribbon, scroll,
    slacks, window, wrench
- ask: Is it wavy? Does it have ripples? Is it wiggly in shape? Does it undulate?
  yes: drapes
  sometimes: awning, noodle, ribbon, toupee
  maybe: desert, lagoon, oyster, python, sahara, stream
- ask: >-
    Is it twisted? Does it have a twist in it? Are its strands twisted together? Is it twisty in
    form?
  yes: thread, turban
  sometimes: anklet, bangle, candle, canyon, churro, noodle, pastry, stream, street, tinsel
  maybe: basket, hanger, wreath
- ask: >-
    Does it taper? Does it get narrower at one end? Is one end thinner than the other? Does it
    narrow towards the tip?
  yes: >-
    any fish, almond, banana, bottle, carrot, coffin, crayon, dagger, funnel, icicle, iguana,
    lizard, maggot, mussel, needle, papaya, pencil, pliers, python, radish, shears, shrimp, skewer,
    trowel, turnip
  sometimes: candle, carton, slacks, squash
  maybe: >-
    barrel, bucket, chisel, corset, garlic, guitar, maraca, marker, oyster, paddle, racket, samosa,
    teacup, tights, tripod, violin, walrus
- ask: >-
    Is it wider at the top? Does it flare out upwards? Is the top broader than the base? Does it
    narrow as it goes down?
  yes: >-
    bucket, canyon, carrot, crutch, funnel, goblet, hammer, icicle, mallet, maraca, muffin, quarry,
    racket, sundae, teacup, valley
  sometimes: basket, rattle, shield, trophy
  maybe: coffin, duster, pepper, radish, saucer, turnip
- ask: >-
    Is it wider at the bottom? Is the base broader than the top? Does it flare out downwards? Does
    it narrow as it goes up?
  yes: >-
    anchor, bottle, celery, fedora, garlic, grater, guitar, hanger, kettle, paddle, poncho, shovel,
    tripod, vacuum, violin
  sometimes: church, ladder, squash, temple, trophy
  maybe: papaya, samosa, teapot
- ask: >-
    Is it fatter in the middle? Does it bulge in the centre? Is it widest halfway along? Does it
    have a bulging belly?
  yes: >-
    any fish, any fruit, not banana, not raisin, barrel, bauble, garlic, piglet, potato, radish,
    saturn, sprout, teapot, turkey, turnip, walnut, walrus
  sometimes: cactus
  maybe: >-
    almond, beetle, coffin, kettle, lentil, marble, packet, pebble, pigeon, pillow, python, sachet,
    turtle
- ask: >-
    Is it narrow in the middle? Does it have a waist? Is it hourglass-shaped? Is it pinched in at
    the center?
  yes: bowtie, corset, goblet, guitar, hornet, peanut, violin
  sometimes: rattle, squash, trophy
  maybe: mantis, spider
- ask: Is it blunt? Are its ends blunt? Is it dull-edged? Are its tips rounded off?
  yes: >-
    any food, not any grain, not any dessert, not any condiment, any container, any packaging,
    any furniture, any fixture, not almond, not banana, not basket, not bucket, not carrot,
    not fondue, not garlic, not nachos, not paella, not radish, not samosa, not turnip, not yogurt,
    bamboo, binder, candle, churro, crutch, domino, eraser, folder, fridge, garage, hammer, laptop,
    mallet, manual, maraca, marker, paddle, pantry, pebble, racket, rattle, scroll, washer, wrench,
    zipper
  maybe: >-
    any grain, any dessert, any condiment, any clothing, any accessory, any tableware, not brooch,
    not churro, not skates, abacus, banana, basket, bauble, braces, bucket, button, camera, crayon,
    cymbal, duster, earbud, fondue, funnel, garlic, guitar, hanger, jigsaw, kettle, ladder, magnet,
    marble, mirror, paella, pliers, puppet, radish, saddle, shield, shovel, tablet, tripod, trophy,
    trowel, turnip, vacuum, violin, wreath, yogurt
- ask: >-
    Does it have four corners? Is it four-sided? Does it have four sides? Is its outline a
    quadrilateral?
  yes: >-
    any packaging, any furniture, any fixture, any building, not castle, not church, not faucet,
    not mosque, not palace, not temple, abacus, binder, butter, cooler, coupon, domino, eraser,
    folder, fridge, garage, hamper, jigsaw, laptop, manual, napkin, nougat, pantry, pillow, poster,
    runway, sarong, sponge, tablet, ticket, tissue, toybox, wallet, washer
  sometimes: >-
    buckle, castle, cheese, church, coffin, garden, grater, magnet, mirror, mosque, palace, pastry,
    poncho, temple, toffee, waffle
  maybe: camera, ribbon, scroll
- ask: >-
    Does it have a jagged edge? Is it serrated? Is its edge zigzag? Does it have a saw-toothed edge?
  sometimes: packet, sachet, skates, ticket, wrench
  maybe: churro, grater, iguana, jigsaw, oyster, pliers, zipper
- ask: >-
    Does it have right angles? Are its corners square? Do its sides meet at ninety degrees? Are its
    edges perpendicular?
  yes: >-
    any packaging, any furniture, any building, abacus, awning, binder, blinds, butter, cooler,
    coupon, domino, eraser, folder, fridge, garage, hamper, jigsaw, ladder, laptop, manual, napkin,
    nougat, pantry, poster, runway, sarong, sponge, tablet, ticket, tissue, toybox, wallet, washer,
    window
  sometimes: >-
    bridge, buckle, cheese, coffin, garden, grater, magnet, mirror, pastry, poncho, street, toffee,
    waffle
  maybe: camera, drapes, hammer, mallet, pillow, ribbon, scroll
- ask: Does it have a flat top? Is it level on top? Is its upper surface flat? Is it flat-topped?
  yes: >-
    barrel, butter, closet, cookie, cooler, domino, eraser, fridge, hamper, hatbox, jigsaw, laptop,
    locker, nougat, parcel, quiche, runway, sponge, street, tablet, toybox, waffle, washer
  sometimes: >-
    any building, not chapel, not church, not mosque, not stable, bridge, candle, carton, cheese,
    coffin, garage, magnet, pastry, toffee
  maybe: >-
    binder, bottle, button, camera, drawer, folder, manual, omelet, paella, pantry, trifle, tripod,
    wallet, window
- ask: >-
    Is it symmetrical? Are both halves the same? Does it have symmetry? Is one side a mirror image
    of the other?
  yes: >-
    any animal, any object, any clothing, any fruit, not any footwear, not banana, not brooch,
    not buckle, not camera, not coupon, not domino, not earbud, not eyelid, not gloves, not hammer,
    not icicle, not jigsaw, not kettle, not lotion, not makeup, not mitten, not oyster, not parcel,
    not pebble, not pinata, not poster, not puppet, not raisin, not tattoo, not teacup, not teapot,
    not thread, not ticket, not tinsel, not toupee, not turban, not vacuum, not wrench, almond,
    bridge, burger, butter, carrot, chapel, church, churro, cookie, garage, hotdog, lentil, mosque,
    muffin, palace, pantry, quiche, radish, runway, salami, saturn, sprout, squash, temple, tunnel,
    turnip, waffle, walnut
  sometimes: >-
    any building, not chapel, not church, not mosque, not palace, not temple, brooch, buckle,
    garden, parcel, pinata, puppet, tattoo
  maybe: >-
    any footwear, bamboo, banana, celery, cheese, circus, coupon, domino, eyelid, garlic, gloves,
    hammer, icicle, jigsaw, kettle, nougat, pastry, peanut, pepper, pickle, poster, samosa, street,
    teacup, teapot, ticket, toffee, toupee, turban, vacuum, wrench
- ask: Is it irregular in shape? Is it an uneven shape? Is it lopsided? Is it asymmetrical?
  yes: >-
    any place, not any site, any landscape, not saturn, cactus, ginger, nugget, oyster, pebble,
    potato, quarry, raisin, wonton
  sometimes: brooch, campus, castle, cereal, garden, harbor, icicle, parcel, pastry, pinata, tattoo
  maybe: >-
    any animal, not mussel, not oyster, not urchin, earbud, jigsaw, nachos, omelet, paella, saddle,
    toupee, walnut
- ask: Is it shapeless? Is it a blob? Is it formless? Does it take the shape of whatever it is in?
  yes: any condiment, fondue, lotion, mousse, yogurt
  maybe: makeup, paella, poncho, quinoa, sarong, sorbet, trifle
- ask: >-
    Does it have a distinctive shape? Would you know it from its silhouette? Is its outline easy to
    recognise? Could you identify it by its shadow?
  yes: >-
    any animal, any clothing, any tool, any nut, any instrument, any tableware, any appliance,
    not anorak, not blouse, not canary, not cicada, not cuckoo, not fleece, not gerbil, not gopher,
    not jackal, not jersey, not jumper, not maggot, not magpie, not minnow, not oyster, not sarong,
    abacus, anchor, awning, bamboo, banana, bangle, barrel, basket, bauble, bottle, bowtie, bridge,
    bucket, buckle, burger, cactus, camera, candle, carrot, carton, castle, celery, chapel, cherry,
    church, circus, coffin, crayon, crutch, dagger, duster, earbud, faucet, funnel, garlic, grapes,
    grater, hanger, hotdog, icicle, jigsaw, laptop, marble, mosque, muffin, paddle, pearls, peeler,
    pencil, pepper, pinata, puppet, racket, rattle, saddle, saturn, scroll, shades, shield, sundae,
    tripod, trophy, waffle, wreath, zipper
  sometimes: magnet, palace, squash, temple
  maybe: >-
    any country, any state, anklet, anorak, binder, blinds, blouse, braces, brooch, button, canary,
    churro, cicada, cooler, cuckoo, domino, drapes, drawer, duffel, eyelid, fleece, folder, garage,
    gerbil, ginger, gopher, hamper, hatbox, jackal, jersey, jumper, locker, locket, maggot, magpie,
    marker, minnow, oyster, pickle, pillow, radish, ribbon, samosa, skewer, tablet, ticket, tinsel,
    toupee, tunnel, wallet, window
- ask: >-
    Is it streamlined? Is it aerodynamic? Does it have a sleek shape? Is it shaped to slip through
    the air?
  yes: any fish, falcon
  sometimes: helmet
  maybe: >-
    beaver, condor, cuckoo, dagger, ferret, magpie, needle, paddle, pigeon, python, skates, turtle,
    walrus, weasel
- ask: Does it slope? Is it slanted? Does it have sloping sides? Is it on an incline?
  yes: awning, canyon, funnel, quarry, valley
  sometimes: garden, island, meadow, stream, street
  maybe: hanger, ladder, tripod
- ask: >-
    Does it have a front? Is there a front side to it? Can you tell its front from its back? Does it
    face a particular way?
  yes: >-
    any animal, any clothing, any furniture, any device, any fixture, any building, not beanie,
    not mussel, not oyster, not sarong, not urchin, binder, bowtie, braces, brooch, buckle, carton,
    cooler, coupon, domino, eyelid, folder, fridge, garage, guitar, hamper, jigsaw, locket, manual,
    mirror, packet, pantry, pinata, poster, puppet, sachet, saddle, shades, shield, ticket, toupee,
    toybox, trophy, vacuum, violin, washer, wreath, zipper
  maybe: >-
    beanie, bottle, button, coffin, duffel, earbud, kettle, mussel, oyster, parcel, pearls, resort,
    scroll, teapot, wallet
- ask: >-
    Does it have a right way up? Can it be upside down? Can you tell its top from its bottom? Does
    it matter which way up it is?
  yes: >-
    any animal, any clothing, any building, any container, any fixture, any tableware,
    any appliance, any furniture, not barrel, not maggot, not sarong, not wallet, anchor, bauble,
    binder, braces, bridge, brooch, burger, cactus, camera, campus, candle, carton, circus, cookie,
    coupon, crutch, cymbal, earbud, eyelid, folder, fondue, funnel, garage, grater, guitar, hanger,
    harbor, hotdog, icicle, jigsaw, ladder, laptop, locket, lotion, manual, marina, muffin, nachos,
    packet, paella, pantry, pinata, poster, puppet, quiche, resort, runway, saddle, scroll, shades,
    shield, street, subway, sundae, tattoo, ticket, toupee, trifle, tripod, trophy, tunnel, violin,
    zipper
  sometimes: mirror, mousse, parcel, pastry, sorbet
  maybe: >-
    any territory, any landscape, abacus, bamboo, barrel, buckle, carrot, celery, cherry, dagger,
    garden, garlic, hammer, maggot, mallet, market, paddle, pepper, quarry, racket, radish, sachet,
    shovel, squash, tablet, tomato, trowel, turnip, wallet, wreath, yogurt
- ask: >-
    Does it look the same upside down? Is it the same either way up? Is the top just like the
    bottom? Would it look unchanged if flipped over?
  yes: >-
    anklet, bangle, barrel, bowtie, butter, button, churro, eraser, grapes, lentil, lychee, marble,
    napkin, noodle, nougat, nugget, olives, orange, peanut, pebble, pickle, pillow, potato, quinoa,
    raisin, ribbon, salami, sarong, saturn, sponge, thread, tinsel, tissue, toffee, waffle, walnut
  sometimes: cheese, domino, magnet, mirror, parcel, window, wreath
  maybe: >-
    abacus, bamboo, buckle, cereal, folder, hatbox, ladder, maggot, mussel, omelet, pearls, sachet,
    samosa, scroll, sprout, tablet, tomato, urchin, wallet
- ask: >-
    Does it look the same from every side? Is it the same all the way round? Does it look alike from
    any angle? Does it have rotational symmetry?
  yes: >-
    any fruit, not banana, not papaya, not raisin, bamboo, bangle, barrel, bauble, bottle, candle,
    crayon, cymbal, funnel, goblet, hatbox, icicle, lentil, maraca, marble, marker, muffin, pencil,
    quinoa, radish, saturn, saucer, sprout, thread, tinsel, turnip, urchin
  sometimes: anklet, beanie, cactus, parcel, rattle, skewer
  maybe: >-
    bucket, burger, carrot, circus, garlic, mousse, needle, papaya, pearls, pebble, pepper, pickle,
    potato, raisin, salami, scroll, sorbet, squash, trifle, tripod, walnut
- ask: >-
    Are its two ends different? Does one end differ from the other? Does it have a business end? Can
    you tell one end from the other?
  yes: >-
    any animal, any clothing, not any headwear, any tool, not armour, not corset, not diaper,
    not ladder, not maggot, not oyster, not sarong, not urchin, almond, anchor, banana, bottle,
    buckle, cactus, candle, carrot, carton, celery, coffin, crayon, crutch, dagger, duster, earbud,
    faucet, funnel, garlic, goblet, guitar, icicle, kettle, maraca, marker, paddle, papaya, peeler,
    pencil, pepper, puppet, racket, radish, rattle, saddle, skewer, squash, teapot, tripod, trophy,
    turnip, vacuum, violin, zipper
  sometimes: domino, magnet, pinata
  maybe: >-
    any headwear, armour, awning, bauble, blinds, brooch, cashew, cherry, corset, diaper, drapes,
    drawer, eyelid, fridge, grater, ladder, laptop, locket, lotion, maggot, oyster, sprout, tomato,
    washer
- ask: >-
    Is it upright? Is it vertical? Does it usually stand up? Is it normally in a standing position?
  yes: >-
    any appliance, any building, bamboo, barrel, blinds, bottle, bucket, cactus, candle, carton,
    closet, crutch, drapes, gibbon, goblet, grater, icicle, ladder, locker, lotion, mirror, poster,
    sundae, teacup, teapot, tripod, trophy, window
  sometimes: binder, zipper
  maybe: any bird, armour, faucet, garage, mantis, monkey, muffin, pantry, shield, wreath
- ask: >-
    Is it horizontal? Does it usually lie flat? Is it normally lying down? Does it rest lengthways?
  yes: >-
    any reptile, any fish, awning, beetle, bridge, coffin, cookie, cymbal, domino, drawer, duffel,
    earwig, fajita, folder, hotdog, jigsaw, lagoon, laptop, maggot, meadow, napkin, omelet, paella,
    pillow, quiche, runway, saucer, shrimp, stream, street, subway, tunnel, waffle, walrus
  sometimes: binder, blinds, manual, tablet
  maybe: >-
    any mammal, not any primate, not walrus, arctic, banana, burger, butter, carrot, celery, churro,
    cicada, coupon, desert, eraser, garden, hornet, locust, mussel, nachos, nougat, nugget, oyster,
    packet, parcel, pastry, pickle, sachet, saddle, sahara, salami, samosa, scroll, sponge, ticket,
    tissue, toybox, tundra, wallet
- ask: >-
    Can it stand up by itself? Is it freestanding? Does it stay upright without support? Will it
    stand on its own?
  yes: >-
    any animal, any building, any container, any tableware, any appliance, not any fish, not coffin,
    not duffel, not maggot, not mussel, not office, not oyster, not python, not shrimp, not studio,
    not urchin, not wallet, not walrus, abacus, armour, binder, bridge, burger, cactus, candle,
    carton, domino, fedora, grater, helmet, laptop, loafer, locker, lotion, muffin, parcel, sandal,
    sundae, tripod, trophy
  sometimes: closet, garage, ladder, mirror, office, pinata, studio
  maybe: >-
    butter, camera, cheese, circus, coffin, duffel, pepper, quiche, shrimp, skates, squash, trifle,
    walrus
- ask: >-
    Is it attached to something? Is it fastened onto something else? Is it joined to another thing?
    Is it fixed onto something?
  yes: >-
    any fixture, anchor, braces, bridge, brooch, buckle, button, drawer, eyelid, icicle, mussel,
    oyster, pinata, toupee, zipper
  sometimes: closet, garage, locker, magnet, mirror, poster
  maybe: bauble, pantry, saddle, tattoo, urchin, washer
- ask: >-
    Does it have several parts? Is it made of more than one piece? Does it have multiple components?
    Does it have different sections?
  yes: >-
    anything, not any food, any dish, not any clothing, not any object, any tool, any container,
    any furniture, any appliance, any device, any fixture, not any landscape, not arctic,
    not bamboo, not basket, not bucket, not cactus, not drapes, not fondue, not needle, not omelet,
    not sahara, not wallet, not wrench, abacus, armour, bikini, binder, braces, buckle, corset,
    crutch, dagger, duster, earbud, garlic, guitar, helmet, jigsaw, locket, marker, orange, pearls,
    peeler, puppet, racket, saddle, shades, skates, sundae, teapot, trifle, tripod, trophy, tuxedo,
    violin, wreath, zipper
  sometimes: bucket, carton, mirror, scroll, shield, wrench
  maybe: >-
    any top, any outerwear, any landscape, not poncho, anklet, arctic, banana, bauble, brooch,
    cactus, candle, celery, cereal, cherry, drapes, fondue, gloves, grapes, kimono, loafer, lychee,
    makeup, manual, maraca, papaya, parcel, peanut, pencil, pillow, pinata, rattle, sahara, sandal,
    shorts, slacks, wallet, walnut
- ask: >-
    Is it all one piece? Is it a single piece? Is it one continuous unit? Is it made in just one
    part? Is it a single solid piece? Is it made in one part? Is it one lump of material?
  yes: >-
    any food, not any grain, not any dessert, not any condiment, any clothing, any accessory,
    not armour, not bikini, not burger, not celery, not fajita, not fondue, not garlic, not gloves,
    not grapes, not hotdog, not lentil, not locket, not nachos, not paella, not pearls, not shades,
    not skates, not tuxedo, not yogurt, anchor, bamboo, button, candle, churro, coupon, crayon,
    cymbal, domino, eraser, eyelid, folder, funnel, goblet, hanger, icicle, magnet, marble, napkin,
    needle, packet, paddle, pebble, poster, sachet, saucer, skewer, sponge, tattoo, teacup, thread,
    ticket, tissue
  sometimes: bottle, carton, celery, scroll, wrench
  maybe: >-
    any animal, any landscape, arctic, basket, bauble, bucket, cactus, chisel, dagger, duffel,
    earbud, garlic, grapes, grater, hammer, lentil, locket, mallet, manual, maraca, mirror, parcel,
    pearls, pencil, pillow, pinata, rattle, runway, sahara, saturn, shades, shield, shovel, skates,
    street, tinsel, trowel, tunnel, wallet
- ask: >-
    Does it have two main parts? Is it in two halves? Is it made of two pieces? Does it consist of
    two sections?
  yes: >-
    any tool, not ladder, not needle, not wrench, bikini, bottle, coffin, dagger, drapes, duster,
    hatbox, hotdog, laptop, locket, mussel, oyster, spider, tuxedo, zipper
  sometimes: buckle, fridge, wallet, window
  maybe: >-
    binder, braces, burger, cashew, cooler, folder, gloves, hamper, kettle, maraca, marker, peanut,
    peeler, racket, shades, skates, teapot, toybox, violin, walnut
- ask: >-
    Does it have lots of little pieces? Is it made of many small bits? Does it have tiny parts? Does
    it consist of loads of small components?
  yes: abacus, braces, cereal, jigsaw, lentil, nachos, paella, pearls, quinoa, relish, zipper
  sometimes: anklet, brooch
  maybe: >-
    any device, armour, blinds, desert, domino, grapes, hawaii, maraca, noodle, raisin, sahara,
    tinsel, washer, wreath
- ask: Is it complicated? Is it complex? Is it intricate? Does it have an elaborate structure?
  yes: any device, armour, braces, earbud, fridge, subway, washer
  sometimes: jigsaw, manual, tattoo
  maybe: >-
    any animal, any place, not any landscape, not arctic, not circus, not garage, not garden,
    not market, not pantry, not quarry, not sahara, not saturn, not subway, corset, guitar, kimono,
    paella, pastry, vacuum, violin
- ask: >-
    Can you take it apart? Does it come apart? Can it be dismantled? Can it be disassembled? Does it
    have detachable pieces? Does it come to pieces? Can you disassemble it?
  yes: >-
    armour, awning, blinds, burger, circus, drawer, fajita, faucet, fridge, garlic, hotdog, jigsaw,
    laptop, market, nachos, orange, tripod, vacuum, washer
  sometimes: buckle, camera, crutch, toybox
  maybe: >-
    banana, barrel, bikini, binder, celery, closet, earbud, grapes, hatbox, kettle, locker, lychee,
    marker, mussel, oyster, parcel, peanut, samosa, shrimp, sprout, tablet, tuxedo, walnut, window,
    wonton, wreath, zipper
- ask: >-
    Is it solid all the way through? Is it solid inside? Is it a solid lump right to the core? Is
    its middle filled in solid?
  yes: >-
    any tool, any vegetable, not ladder, not pepper, not squash, almond, anchor, banana, bangle,
    brooch, buckle, butter, button, candle, cashew, cheese, cookie, crayon, cymbal, dagger, domino,
    eraser, icicle, jigsaw, magnet, marble, mirror, muffin, noodle, nougat, nugget, paddle, peanut,
    pearls, pebble, pencil, quiche, quinoa, raisin, salami, saucer, shield, skewer, sorbet, toffee,
    waffle
  sometimes: cereal, churro, hanger, ladder, olives, pastry, trophy
  maybe: >-
    any animal, abacus, anklet, braces, burger, cactus, cherry, grapes, hotdog, island, lychee,
    manual, omelet, orange, peeler, runway, samosa, shades, squash, street, tomato, walnut, window,
    wonton, zipper
- ask: >-
    Is it different inside than outside? Does the inside look different from the outside? Would
    cutting it open show something different? Does its interior differ from its exterior?
  yes: >-
    any animal, any packaging, any appliance, any device, any site, not any landscape, not bridge,
    not campus, not garden, not harbor, not marina, not market, not quarry, not resort, not runway,
    not street, almond, armour, bamboo, banana, blazer, burger, cactus, closet, coffin, cooler,
    diaper, earbud, eyelid, fajita, ginger, guitar, hamper, helmet, hotdog, loafer, locker, locket,
    lychee, manual, maraca, marker, nugget, orange, papaya, peanut, pencil, pepper, pillow, pinata,
    potato, radish, rattle, saddle, samosa, saturn, skates, squash, tomato, tuxedo, violin, walnut,
    wonton
  sometimes: >-
    anorak, bauble, binder, cheese, duffel, fedora, fleece, gloves, hatbox, hoodie, jacket, marble,
    mitten, olives, omelet, pastry, puppet, toybox, turnip, wallet
  maybe: >-
    barrel, bottle, candle, cherry, churro, drawer, garlic, grapes, quiche, scroll, teapot, trifle
- ask: >-
    Is it the same all the way through? Is it uniform throughout? Is the inside just like the
    outside? Is it homogeneous?
  yes: >-
    any dairy, any condiment, anchor, bangle, beanie, buckle, button, carrot, cashew, celery,
    crayon, cymbal, domino, eraser, fondue, funnel, goblet, icicle, lentil, lotion, magnet, mousse,
    napkin, needle, noodle, pebble, quinoa, raisin, ribbon, sarong, saucer, skewer, sorbet, sponge,
    teacup, thread, tights, tissue, toffee, turban, waffle, wrench
  sometimes: cereal, cookie, hanger, marble, mitten, muffin, nougat, omelet, paddle, poncho
  maybe: >-
    almond, anklet, bucket, candle, churro, drapes, fleece, folder, garlic, ginger, gloves, grapes,
    jumper, makeup, pearls, potato, salami, sprout, teapot, turnip
- ask: >-
    Does it have air inside? Is it filled with air? Does it contain air pockets? Is there air
    trapped in it?
  yes: any building, circus, mousse, pepper, subway, tunnel
  sometimes: packet, pastry
  maybe: >-
    any animal, not any fish, not any invertebrate, any container, any furniture, not basket,
    not bucket, not wallet, bamboo, bauble, garage, guitar, maraca, muffin, pantry, pillow, rattle,
    sponge, violin
- ask: >-
    Is it stuffed with something? Does it have a filling? Is there stuffing in it? Is something
    packed into its middle? Is it stuffed? Is there something tucked inside it? Is it filled with
    something?
  yes: fajita, pillow, pinata, quiche, samosa, wonton
  sometimes: >-
    anorak, churro, cookie, gloves, jacket, mitten, muffin, olives, omelet, parcel, pastry, pepper,
    puppet, turkey
  maybe: burger, diaper, helmet, hotdog, maraca, packet, rattle, sachet, saddle
- ask: Is it soft inside? Does it have a soft centre? Is the middle squishy? Is its interior soft?
  yes: >-
    any invertebrate, any food, not any vegetable, not any nut, not cereal, not cheese, not cookie,
    not nachos, not nougat, not olives, not paella, not quinoa, not salami, not toffee, beanie,
    coffin, diaper, fleece, gloves, helmet, hoodie, jersey, jumper, lentil, mitten, onesie, pillow,
    skates, sponge, turtle
  sometimes: anorak, cheese, cookie, jacket, nougat, olives, potato, puppet, sprout, squash, toffee
  maybe: any animal, not any invertebrate, not turtle, blouse, cactus, loafer, pickle
- ask: >-
    Is it segmented? Does it have segments? Is it made of repeating sections? Is it divided into
    similar segments? Does it split into sections? Does it come apart in wedges? Is it divided into
    natural pieces inside?
  yes: any invertebrate, not mussel, not oyster, not urchin, armour, bamboo, garlic, orange
  sometimes: cactus, tripod
  maybe: blinds, braces, jigsaw, pearls, waffle, zipper
- ask: >-
    Does it have lots of holes? Is it full of holes? Is it perforated? Is it covered in little
    holes?
  yes: grater, racket, sponge
  sometimes: basket, button, cheese, helmet, jersey, sandal, tights
  maybe: hamper, waffle
- ask: >-
    Is it open at both ends? Can things pass right through it? Does it have an opening at each end?
    Does a passage run from end to end? Does stuff pass right through it? Does it go in one end and
    out the other? Do things flow through it?
  yes: any outerwear, any top, bangle, boxers, corset, funnel, shorts, slacks, tunnel
  sometimes: bamboo, grater
  maybe: >-
    anklet, bridge, buckle, canyon, diaper, fajita, faucet, hotdog, kimono, sarong, scroll, street,
    subway, valley, window, wreath
- ask: >-
    Can you close it? Does it shut? Can it be closed up again? Is it something that shuts? Is it
    something that gets closed? Can it be shut again?
  yes: >-
    any outerwear, any container, any furniture, any fixture, any site, not any landscape,
    not basket, not bridge, not bucket, not garden, not harbor, not marina, not poncho, not street,
    not tunnel, binder, buckle, carton, eyelid, folder, fridge, kettle, laptop, locket, lotion,
    manual, mussel, oyster, pliers, scroll, shears, teapot, tuxedo, washer, zipper
  sometimes: >-
    basket, blouse, bridge, garden, harbor, hoodie, ladder, makeup, marina, marker, onesie, packet,
    parcel, street, tunnel
  maybe: brooch, kimono, tripod
- ask: >-
    Does it have two handles? Is there a pair of handles? Has it got a handle for each hand? Is it
    double-handled? Does it have a pair of handles? Is there a handle for each side? Has it got twin
    grips?
  yes: duffel, pliers, shears
  sometimes: basket, closet, cooler, drawer, faucet, fridge, hamper, scroll, toybox, trophy
  maybe: coffin, paella
- ask: >-
    Does it have a chain? Is there a chain on it? Does it have links? Is a chain part of it? Does it
    hang on a chain? Is it a chain? Is it made of little links?
  yes: anchor, anklet, locket
  sometimes: blinds, bridge, castle, wallet
  maybe: armour
- ask: >-
    Does it have a hook? Is part of it hooked? Is there a hook on it? Has it got a hook-shaped bit?
    Does it hook onto things?
  yes: anchor, hanger
  sometimes: >-
    any jewellery, not bangle, bauble, bikini, buckle, closet, corset, drapes, earbud, locker,
    pinata, skates, slacks
  maybe: condor, falcon, parrot
- ask: Does it have joints? Is it jointed? Is it articulated? Does it bend at joints?
  yes: >-
    any animal, not maggot, not mussel, not oyster, not python, not urchin, armour, pliers, puppet,
    shears, tripod
  sometimes: ladder
  maybe: awning, bamboo, drawer, laptop, locket, python, shades
- ask: >-
    Does it have a rim? Is there a lip around its edge? Has it got a brim? Does it have a raised
    border? Is there a lip around the edge? Does it have a raised edge? Has it got a brim round the
    top?
  yes: >-
    barrel, basket, bonnet, bottle, bucket, canyon, fedora, funnel, goblet, hatbox, quarry, quiche,
    saucer, shades, teacup
  sometimes: helmet, shield, trophy
  maybe: button, cooler, cymbal, mirror, racket, teapot, toybox, washer
- ask: >-
    Does it have a base? Does it sit on a stand? Has it got a pedestal? Is there a foot that it
    rests on? Does it stand on a foot or pedestal? Is it mounted on a plinth? Has it got a stand
    built in at the bottom?
  yes: goblet, kettle, trophy
  sometimes: cymbal, mirror
  maybe: >-
    any building, barrel, bottle, bridge, cactus, candle, carton, coffin, faucet, fondue, fridge,
    laptop, quiche, sundae, teacup, teapot, trifle, tripod, washer
- ask: >-
    Does it have steps? Are there stairs in it? Has it got a staircase? Does it have treads to
    climb?
  yes: campus, castle, ladder, museum, palace, prison, resort, school, subway
  sometimes: bridge, casino, church, cinema, clinic, garden, mosque, office, studio, tavern, temple
- ask: >-
    Does it have a lining? Is it lined? Is there a liner inside? Is the inside covered with a
    different material? Is there an inner layer in it? Does it have a separate fabric inside? Is it
    lined inside? Does it have a soft interior?
  yes: anorak, bikini, blazer, coffin, corset, fedora, helmet, jacket, skates, tuxedo
  sometimes: >-
    basket, beanie, bonnet, cooler, drapes, drawer, duffel, fleece, gloves, hamper, hatbox, hoodie,
    kimono, loafer, mitten, puppet, saddle, slacks, wallet
  maybe: carton, diaper, muffin
- ask: >-
    Does it have a flap? Is there a flap on it? Has it got a bit that folds over? Does part of it
    lift like a flap? Do you lift a flap to open it? Does it close with flaps?
  yes: parcel, saddle
  sometimes: >-
    anorak, blazer, boxers, camera, carton, duffel, folder, hamper, helmet, jacket, onesie, tuxedo,
    wallet
  maybe: diaper, eyelid, iguana, turkey
- ask: >-
    Does it have things sticking out? Does any part protrude? Has it got bits that jut out? Does it
    have projections?
  yes: >-
    any animal, not maggot, not mussel, not oyster, not python, anchor, cactus, camera, castle,
    church, faucet, ginger, guitar, hanger, kettle, mosque, pinata, puppet, saddle, teacup, teapot,
    tinsel, tripod, vacuum, violin
  sometimes: >-
    beanie, carrot, carton, celery, chapel, cherry, drawer, earbud, helmet, palace, radish, scroll,
    sundae, temple, trophy, wreath
  maybe: >-
    awning, bonnet, braces, buckle, cooler, crutch, duster, eyelid, fedora, fridge, funnel, hammer,
    pepper, saturn, shades, skates, tomato, turnip, zipper
- ask: >-
    Does it have a head? Has it got a head? Is part of it called the head? Is there a head on it?
    Can you tell where its head is?
  yes: any animal, not maggot, not mussel, not oyster, not urchin, hammer, mallet, puppet, racket
  sometimes: pinata
  maybe: duster, guitar, maggot, maraca, shovel, vacuum, wrench
- ask: >-
    Does it have a face? Has it got a face? Does it have facial features? Is there a face on it?
    Does it have eyes and a mouth? Has it got facial features?
  yes: any animal, not maggot, not mussel, not oyster, not urchin, puppet
  sometimes: pinata, poster
- ask: >-
    Does it have a heart? Does it have a heartbeat? Has it got a pulse? Does a heart beat inside it?
  yes: any animal, not maggot, not mussel, not oyster, not urchin
  maybe: maggot, mussel, oyster
- ask: >-
    Is it slippery? Is it slick? Does it feel slippy? Is its surface hard to get a grip on? Does it
    slide off your fork? Does it feel slick in the mouth?
  yes: any fish, arctic, butter, icicle, lotion, lychee, mussel, noodle, oyster, stream
  sometimes: olives, pebble, pickle, tundra, wonton
  maybe: maggot, marble, papaya, shrimp, skates, walrus
- ask: Is it silky? Does it feel like silk? Is it satiny? Does it have a silken texture?
  yes: alpaca, collie, ferret, kimono, kitten, mousse, rabbit, ribbon
  sometimes: >-
    blouse, bowtie, boxers, corset, drapes, jersey, pillow, sarong, thread, tights, toupee, turban
  maybe: butter, fondue, gerbil, hummus, lotion, poodle, weasel, yogurt
- ask: >-
    Is it velvety? Does it feel like velvet? Does it have a plush surface? Is it like suede to
    stroke?
  yes: mousse
  sometimes: blazer, bowtie, corset, drapes, onesie, pillow, puppet, ribbon, tuxedo
  maybe: fleece, fondue, gerbil, hummus, kitten, rabbit, yogurt
- ask: >-
    Is it rubbery? Does it feel like rubber? Does it have a rubber-like texture? Is it rubbery to
    the touch?
  yes: eraser
  sometimes: cheese, earbud, gloves, mallet, sandal
  maybe: hotdog, maggot, mussel, noodle, omelet, oyster, shrimp, walrus
- ask: >-
    Is it leathery? Does it feel like leather? Does it have a hide-like surface? Is its texture
    leather-like?
  yes: iguana, lizard, loafer, python, saddle, wallet, walrus
  sometimes: duffel, gloves, hatbox, jacket, sandal, skates
  maybe: lychee, orange, raisin, salami, turtle
- ask: >-
    Is it spongy? Does it feel like foam? Is it sponge-like? Does it have an airy springy texture?
    Does it have a sponge texture? Does it spring back when pressed? Is it soft like a sponge?
  yes: muffin, sponge
  sometimes: pillow, sandal
  maybe: diaper, helmet, mousse, omelet, trifle, waffle
- ask: Is it gritty? Is it grainy? Does it feel sandy? Does it have a granular texture?
  yes: desert, quarry, sahara
  sometimes: pebble
  maybe: hummus, lentil, mussel, oyster, quinoa
- ask: >-
    Is it powdery? Is it a powder? Is it like fine dust? Does it come in powdered form? Does it come
    as a powder? Is it dusted on?
  sometimes: garlic, ginger, makeup, sachet, wasabi
  maybe: desert, sahara
- ask: >-
    Is it crumbly? Does it crumble? Does it fall into crumbs? Does it break up into little bits in
    your fingers? Do crumbs fall off it?
  yes: cookie, muffin, pastry
  sometimes: castle, cheese, makeup
  maybe: cereal, crayon, eraser, quiche, samosa
- ask: >-
    Is it flaky? Does it flake? Do thin flakes come off it? Does it peel away in flakes? Does it
    flake apart? Does it have thin flaky layers? Do flakes fall off when you bite it?
  yes: pastry
  sometimes: cereal
  maybe: quiche, salmon, samosa
- ask: >-
    Is it gooey? Is it goopy? Does it ooze? Is it like goo? Is it oozy? Is it all melty and gooey?
  yes: fondue, lotion, nachos
  sometimes: cheese, cookie, makeup, omelet, pastry, sachet, sundae, toffee
  maybe: maggot, mousse, nougat, oyster, trifle, yogurt
- ask: >-
    Is it mushy? Is it pulpy? Is it like mush? Does it have the consistency of a paste? Is it like a
    paste? Is it a puree? Is it a soft mush?
  yes: hummus, maggot, papaya
  sometimes: banana, cereal, lentil, potato, squash, tomato
  maybe: mousse, mussel, oyster, relish, trifle, wasabi, yogurt
- ask: >-
    Is it stringy? Is it fibrous? Is it made of fibres? Does it pull apart into fibers? Does it have
    strings in it? Does it have stringy fibres?
  yes: celery, ginger, thread, tinsel
  sometimes: bikini, cheese, squash
  maybe: bamboo, fondue, noodle, toupee
- ask: >-
    Is it wrinkly? Does it have wrinkles? Is it shrivelled? Is its surface crinkled? Does it have
    wrinkled skin? Does it have folds of skin? Is its skin saggy? Is it shriveled? Is it all
    crinkled up?
  yes: raisin, walnut, walrus
  sometimes: blouse, boxers, drapes, eyelid, napkin, packet, sarong, scroll, shorts, slacks, tissue
  maybe: condor, iguana, turkey, turtle
- ask: >-
    Does it have ridges? Is it grooved? Is it ribbed? Are there grooves in its surface? Does it have
    grooves along it? Is it fluted?
  yes: bamboo, cactus, celery, churro, corset, cymbal, oyster, waffle, walnut, zipper
  sometimes: armour, beanie, beetle, bottle, helmet, icicle, jumper, pastry, sandal, squash, turtle
  maybe: >-
    almond, barrel, basket, blinds, canyon, desert, garlic, grater, hamper, iguana, maggot, mussel,
    pepper, pliers, sahara, shrimp
- ask: Is it porous? Does it have pores? Can water seep through it? Is it permeable?
  yes: sponge
  maybe: >-
    any top, beanie, boxers, diaper, eyelid, fleece, gloves, hamper, mitten, muffin, napkin, onesie,
    orange, sarong, shorts, slacks, tights, tissue, turban, waffle
- ask: >-
    Is it itchy? Does it feel scratchy on the skin? Would touching it make you itch? Does it
    irritate your skin? Can it make you scratch? Is it scratchy? Does it prickle your skin?
  sometimes: beanie, gloves, jumper, mitten, poncho, tights, toupee
  maybe: cactus, tinsel, wreath
- ask: Is it polished? Has it been buffed? Does it have a polished finish? Is it rubbed to a shine?
  yes: >-
    any jewellery, armour, buckle, coffin, cymbal, faucet, goblet, guitar, loafer, marble, mirror,
    trophy, violin
  sometimes: >-
    button, closet, dagger, domino, drawer, helmet, kettle, pebble, saddle, shield, teapot, wrench
  maybe: skates
- ask: >-
    Is it coated with something? Does it have a coating? Is there a finish applied on its surface?
    Is it glazed with something?
  yes: >-
    bauble, carton, churro, coffin, faucet, fridge, guitar, locker, mirror, nugget, pencil, saucer,
    teacup, teapot, violin, washer
  sometimes: >-
    any jewellery, not pearls, almond, anorak, awning, binder, blinds, buckle, cashew, cereal,
    cheese, closet, cookie, drawer, goblet, hanger, helmet, jacket, maraca, nougat, packet, paddle,
    pastry, peanut, poncho, poster, raisin, sachet, shades, shield, toffee, toybox, trophy
- ask: Is it painted? Does it have paint on it? Is it covered in paint? Has it had a coat of paint?
  yes: locker, maraca, pencil, puppet
  sometimes: >-
    any building, abacus, bangle, bauble, blinds, bridge, brooch, closet, coffin, drawer, garage,
    guitar, helmet, kimono, ladder, paddle, pantry, pinata, rattle, saucer, shield, street, teacup,
    teapot, toybox, window
  maybe: domino, fridge, makeup, runway, washer
- ask: >-
    Is it dyed? Is it artificially coloured? Has color been added to it? Does its colour come from
    dye?
  yes: >-
    any clothing, not any footwear, not armour, not bonnet, not corset, not diaper, not fedora,
    not helmet, awning, bowtie, crayon, drapes, duffel, marker, pinata, ribbon, thread, tinsel
  sometimes: >-
    bauble, binder, blinds, bonnet, bucket, button, candle, cereal, cheese, corset, duster, eraser,
    fedora, folder, funnel, loafer, marble, napkin, pillow, puppet, rattle, relish, saddle, sandal,
    sorbet, sponge, sundae, toupee, trifle, wallet, wasabi, yogurt, zipper
  maybe: makeup, tattoo
- ask: >-
    Is it dirty? Is it usually grubby? Is it mucky? Is it covered with dirt? Is it thought of as
    filthy? Is it a messy animal? Is it unhygienic?
  yes: maggot, pigeon, piglet, quarry, shovel, stable, subway, trowel
  sometimes: >-
    any footwear, anchor, awning, bucket, carrot, diaper, duster, garage, gloves, harbor, jersey,
    locker, market, pebble, potato, prison, radish, shears, sponge, street, tunnel, turnip, vacuum,
    wrench
  maybe: earwig, possum
- ask: Is it clean? Is it usually spotless? Is it normally free of dirt? Is it hygienic?
  yes: >-
    anything, not any animal, not any place, any building, not anchor, not arcade, not awning,
    not barrel, not bucket, not carrot, not castle, not cinema, not diaper, not duffel, not duster,
    not ginger, not gloves, not jersey, not locker, not pebble, not potato, not prison, not radish,
    not saddle, not school, not scroll, not shovel, not sponge, not stable, not tavern, not trowel,
    not turnip, not vacuum, canada, canary, gerbil, kitten, norway, pantry, parrot, poodle, rabbit,
    resort, sweden, vienna
  sometimes: >-
    anchor, awning, barrel, bucket, carrot, cinema, diaper, duffel, duster, gloves, jersey, locker,
    pebble, potato, radish, school, sponge, stream, street, turnip, vacuum
  maybe: >-
    any animal, not canary, not condor, not earwig, not gerbil, not kitten, not maggot, not parrot,
    not pigeon, not piglet, not poodle, not possum, not rabbit, ginger, saddle, scroll
- ask: >-
    Does it get dirty easily? Does it stain easily? Does it show the dirt? Is it quick to get
    grubby? Does it soon get grubby? Is it quickly soiled?
  yes: >-
    awning, beagle, blinds, collie, diaper, duster, garage, jersey, mirror, napkin, piglet, pillow,
    poodle, shovel, sponge, stable, street, subway, tissue, trowel, window
  sometimes: >-
    any footwear, blouse, boxers, bucket, earbud, gloves, hoodie, jumper, kimono, mitten, onesie,
    shades, shorts, slacks
  maybe: >-
    any building, not stable, alpaca, donkey, drapes, eraser, faucet, fridge, grater, laptop,
    market, quarry, teacup, vacuum
- ask: >-
    Is it skin-coloured? Is it flesh-toned? Is it the color of human skin? Does it match your skin
    tone? Does it match your skin? Does it come in nude shades?
  yes: eyelid, piglet
  sometimes: corset, makeup, puppet, tights
  maybe: almond, cashew, ginger, hummus, maggot, peanut, potato
- ask: >-
    Is it dull in colour? Is it drab? Are its colors muted? Is it a plain neutral shade? Is it plain
    looking?
  yes: >-
    any rodent, any nut, anchor, baboon, barrel, cougar, coyote, cuckoo, donkey, earwig, ginger,
    hummus, jackal, maggot, minnow, mussel, oyster, parcel, pebble, pigeon, possum, potato, prison,
    quarry, quinoa, raisin, runway, scroll, tripod, tunnel, walrus, wrench
  sometimes: >-
    any outerwear, any furniture, beanie, beetle, binder, blinds, bridge, bucket, castle, cereal,
    cicada, coffin, drapes, duffel, fedora, folder, garage, gloves, hoodie, jumper, laptop, lentil,
    lizard, loafer, locust, manual, monkey, noodle, office, rabbit, shorts, slacks, spider, street,
    subway, tights, toupee, turtle, wallet
  maybe: >-
    any tool, not shears, not wrench, basket, bobcat, condor, cookie, crutch, desert, falcon,
    garlic, muffin, olives, saddle, shrimp, toffee, tundra, turkey, turnip, weasel, wonton
- ask: >-
    Is it all one colour? Is it a single color? Is it a solid colour all over? Is it uniformly
    coloured? Is it a solid color? Is it the same colour all over?
  yes: >-
    any food, not any dish, any furniture, not cereal, not cookie, not lychee, not muffin,
    not nougat, not papaya, not pastry, not radish, not relish, not salami, not squash, not sundae,
    not trifle, not turnip, anchor, arctic, armour, bamboo, basket, beaver, binder, blazer, blinds,
    bucket, buckle, button, cactus, canary, candle, coffin, cougar, crayon, cymbal, desert, earbud,
    earwig, eraser, eyelid, faucet, fedora, folder, fondue, fridge, funnel, goblet, gopher, grater,
    hamper, hanger, icicle, laptop, loafer, locket, lotion, maggot, mantis, mussel, napkin, needle,
    pearls, pebble, piglet, poodle, ribbon, runway, sahara, samosa, skewer, slacks, thread, tights,
    tissue, toupee, turban, urchin, wallet, walrus, washer, wonton, wrench
  sometimes: >-
    any clothing, any building, not arcade, not armour, not blazer, not casino, not fedora,
    not kimono, not loafer, not slacks, not tights, not turban, not tuxedo, alpaca, anklet, awning,
    bangle, bauble, beetle, bottle, bowtie, bridge, brooch, camera, cereal, cookie, cooler, crutch,
    donkey, drapes, duffel, gerbil, gibbon, hatbox, kettle, kitten, ladder, lizard, magnet, mallet,
    marker, monkey, muffin, nougat, omelet, paddle, parcel, pastry, peeler, pillow, rabbit, relish,
    saddle, saucer, shades, spider, sponge, squash, tablet, tattoo, teacup, teapot, tinsel, toybox,
    tripod, trophy, zipper
  maybe: >-
    baboon, barrel, braces, forest, garage, iguana, jungle, locust, lychee, mirror, oyster, pantry,
    papaya, scroll, shrimp, tunnel, violin, window
- ask: Does it have two colours? Is it two-toned? Is it bicolored? Does it have two main shades?
  yes: >-
    badger, condor, domino, hornet, jaguar, lychee, magpie, radish, salami, turnip, tuxedo, weasel
  sometimes: >-
    any clothing, any tool, any building, not armour, not blazer, not bonnet, not corset,
    not diaper, not kimono, not ladder, not loafer, not needle, not sarong, not slacks, not tights,
    not turban, not tuxedo, not wrench, awning, beagle, beetle, bowtie, camera, carton, collie,
    cookie, cooler, crutch, dagger, drapes, duffel, duster, eraser, ferret, gerbil, guitar, hatbox,
    kettle, kitten, lizard, magnet, manual, marble, marker, muffin, nougat, packet, paddle, papaya,
    peeler, pencil, python, rabbit, racket, ribbon, sachet, saucer, shield, sponge, tattoo, teacup,
    teapot, vacuum
  maybe: almond, cuckoo, donkey, falcon, hotdog, impala, marlin, possum, salmon, squash
- ask: >-
    Is it always the same colour? Does it have one typical color? Are they all coloured alike? Is it
    known for a particular colour?
  yes: >-
    any fish, any food, not any grain, not any dessert, not burger, not cheese, not cookie,
    not fajita, not grapes, not hotdog, not lentil, not muffin, not nachos, not nougat, not olives,
    not papaya, not pastry, not pepper, not potato, not quiche, not relish, not squash, not turnip,
    not yogurt, arctic, armour, baboon, badger, bamboo, barrel, beaver, bobcat, cactus, churro,
    condor, cougar, coyote, cuckoo, cymbal, desert, diaper, earwig, falcon, forest, gopher, hamper,
    hornet, icicle, impala, jackal, jaguar, jungle, lagoon, maggot, magpie, meadow, mussel, needle,
    oyster, pearls, possum, runway, sahara, saturn, scroll, toucan, tuxedo, violin, walrus, weasel,
    wrench
  maybe: >-
    anchor, beagle, braces, burger, canary, castle, cicada, dagger, domino, donkey, faucet, fridge,
    grater, hotdog, iguana, locust, lotion, mantis, mirror, nachos, noodle, nougat, papaya, parcel,
    pastry, pigeon, piglet, potato, quiche, quinoa, saddle, shrimp, street, tissue, trophy, tundra,
    turkey, turnip, turtle, valley, washer, window, wreath
- ask: Is it colourless? Does it lack color? Is it free of any colour? Is it untinted?
  yes: icicle, window
  sometimes: bottle, goblet, marble, shrimp
  maybe: mirror
- ask: >-
    Is it a warm colour? Is its color on the warm side? Is it a fiery sort of shade? Does it have
    warm tones?
  yes: >-
    any fruit, any baked good, any dish, not burger, not fajita, not grapes, not olives, not raisin,
    not wonton, butter, canary, canyon, carrot, cheese, churro, cougar, cymbal, desert, hornet,
    impala, jaguar, nugget, piglet, radish, sahara, salami, saturn, squash, toffee, violin
  sometimes: >-
    any clothing, any accessory, any stationery, any building, not armour, not diaper, not pearls,
    not skates, not tuxedo, awning, bauble, bucket, button, candle, cereal, cooler, drapes, funnel,
    grapes, guitar, kitten, lentil, magnet, makeup, maraca, marble, packet, parrot, pepper, pinata,
    rattle, relish, sorbet, sponge, tattoo, thread, tinsel, toybox, trophy
  maybe: >-
    any rodent, any nut, barrel, basket, beagle, bobcat, burger, coffin, coyote, earwig, fajita,
    ginger, hamper, hummus, jackal, noodle, parcel, potato, raisin, saddle, trifle, weasel, wonton
- ask: >-
    Is it a cool colour? Is its color on the cold side? Does it have cool tones? Is its hue from the
    cool half of the colour wheel?
  yes: >-
    arctic, bamboo, cactus, celery, forest, iguana, jungle, lagoon, mantis, marlin, meadow, pickle,
    relish, sprout, stream, valley, wasabi
  sometimes: >-
    any clothing, any accessory, any building, not armour, not diaper, not loafer, not pearls,
    not skates, not toupee, not tuxedo, awning, bauble, beetle, binder, bottle, bucket, button,
    candle, cooler, crayon, drapes, duffel, folder, funnel, grapes, lentil, lizard, locker, makeup,
    marble, marker, olives, packet, parrot, pepper, rattle, saucer, sponge, tattoo, teacup, teapot,
    thread, tinsel, toybox, turtle, urchin
  maybe: armour, braces, garden, icicle, minnow, mussel, pigeon, salmon, tundra, wreath
- ask: >-
    Is it a primary colour? Is its color one of the primaries? Does it have a primary hue? Is it one
    of the three basic paint colours?
  yes: banana, butter, canary, cherry, lagoon, marlin, omelet, radish, tomato
  sometimes: >-
    any clothing, any stationery, not armour, not diaper, not eraser, not fedora, not loafer,
    not skates, not tuxedo, awning, bauble, beetle, bowtie, bucket, button, candle, cheese, cooler,
    drapes, duffel, funnel, grapes, lentil, locker, magnet, makeup, maraca, marble, packet, parrot,
    pepper, pinata, puppet, rattle, ribbon, sachet, sorbet, sponge, squash, tattoo, thread, tinsel,
    toybox
  maybe: desert, fondue, hornet, lychee, nachos, paella, sahara, salami, stream
- ask: >-
    Is its colour in the rainbow? Is it one of the rainbow colors? Would you find its shade in a
    rainbow? Is it a colour of the spectrum?
  yes: >-
    any fruit, not olives, not raisin, bamboo, butter, cactus, canary, carrot, celery, cheese,
    crayon, forest, garden, iguana, jungle, lagoon, mantis, marker, marlin, meadow, omelet, paella,
    parrot, pepper, pickle, pinata, radish, relish, salami, sprout, squash, valley, wasabi, wreath
  sometimes: >-
    any clothing, not armour, not diaper, not fedora, not loafer, not skates, not tuxedo, abacus,
    awning, bangle, bauble, beetle, binder, bottle, bowtie, brooch, bucket, button, candle, carton,
    cereal, cooler, drapes, duffel, duster, eraser, folder, funnel, hatbox, lentil, lizard, locker,
    locust, magnet, makeup, maraca, marble, napkin, olives, packet, pencil, puppet, python, rattle,
    ribbon, sachet, saucer, sorbet, sponge, stream, tattoo, teacup, teapot, thread, tinsel, toybox,
    turnip, turtle, urchin
  maybe: >-
    canyon, desert, fondue, hornet, island, jaguar, nachos, quiche, sahara, saturn, toucan, trifle
- ask: >-
    Is it a different colour inside? Does the inside color differ from the outside? Is there another
    colour when you cut it open? Does its interior have a different shade? Does the inside differ in
    colour from the outside? Is the flesh another color than the skin? Does it change color when you
    cut into it?
  yes: >-
    any animal, not any invertebrate, almond, banana, carton, coffin, cooler, ginger, lychee,
    mussel, nugget, oyster, packet, papaya, pencil, pinata, potato, radish, samosa, squash, urchin,
    wonton
  sometimes: >-
    any footwear, any building, anorak, bauble, binder, blazer, cheese, closet, drawer, duffel,
    fedora, fridge, gloves, grapes, hamper, hatbox, helmet, hoodie, jacket, kettle, kimono, manual,
    marble, marker, mitten, omelet, parcel, pastry, peanut, pillow, sachet, teacup, teapot, toybox,
    turnip, tuxedo, wallet, washer
  maybe: >-
    any invertebrate, not mussel, not oyster, not urchin, bamboo, burger, cactus, churro, eyelid,
    fajita, hotdog, laptop, quiche, trifle, walnut
- ask: >-
    Is it checked? Does it have a checkered pattern? Is it plaid? Does it have a pattern of squares?
    Is it tartan? Does it have a check pattern?
  yes: waffle
  sometimes: >-
    any outerwear, not anorak, blouse, bowtie, boxers, drapes, hamper, napkin, ribbon, sarong,
    shorts, slacks
- ask: >-
    Does it have a grid pattern? Is it like a mesh? Is it criss-crossed? Does it have a lattice?
    Does it have little square pockets? Is it covered in squares? Does it look like a honeycomb or
    checkerboard?
  yes: racket, waffle
  sometimes: cereal, jersey, tights, window
  maybe: basket, grater, hamper
- ask: Is it ornate? Is it decorated? Does it have fancy detailing? Is it embellished?
  yes: >-
    bauble, brooch, casino, church, circus, goblet, kimono, mosque, palace, pinata, sundae, temple,
    trifle, trophy, wreath
  sometimes: >-
    anklet, armour, bangle, blouse, bonnet, buckle, button, candle, castle, chapel, coffin, cookie,
    corset, dagger, drapes, garden, hatbox, locket, maraca, mirror, mousse, muffin, museum, pastry,
    poncho, puppet, resort, saddle, sandal, sarong, saucer, scroll, shield, tattoo, teacup, teapot,
    toybox, turban
  maybe: tinsel, venice, violin
- ask: >-
    Does it have writing on it? Are there words on it? Does it have text? Is anything written on it?
    Does it carry lettering? Can it have a name on it? Is there text printed on it? Does it have
    lettering?
  yes: >-
    any packaging, bottle, coupon, jersey, laptop, lotion, manual, poster, scroll, subway, ticket,
    trophy
  sometimes: >-
    any stationery, any building, not castle, not palace, not stable, awning, barrel, beanie,
    coffin, helmet, hoodie, jacket, jumper, locker, locket, makeup, runway, street, tattoo
  maybe: butter, camera, cereal, hummus, relish, tablet, washer, yogurt
- ask: >-
    Does it have pictures on it? Is there an image on it? Is it illustrated? Does it show a picture?
  yes: carton, jigsaw, manual, packet, poster, tattoo
  sometimes: >-
    arcade, bauble, bottle, boxers, chapel, church, circus, coupon, diaper, hatbox, hoodie, jersey,
    jumper, kimono, locket, lotion, magnet, museum, napkin, onesie, pinata, sachet, saucer, scroll,
    shield, teacup, teapot, temple, toybox
  maybe: cereal, tablet, yogurt
- ask: Is it matte? Does it have a dull finish? Is its surface matt? Is it lustreless?
  yes: >-
    any food, not any fruit, not any dessert, not butter, not fondue, not hotdog, not noodle,
    not paella, not pastry, not pepper, not pickle, not radish, not relish, not salami, not toffee,
    not wonton, not yogurt, awning, banana, barrel, basket, beanie, blazer, bonnet, boxers, churro,
    cooler, crayon, diaper, drapes, duffel, eraser, eyelid, fedora, fleece, folder, hamper, hoodie,
    jumper, mallet, mitten, napkin, onesie, parcel, pebble, pillow, poncho, raisin, sarong, scroll,
    shorts, slacks, sponge, tattoo, thread, tissue
  sometimes: >-
    any furniture, anchor, anorak, bikini, binder, blinds, blouse, bowtie, bucket, camera, candle,
    carton, coffin, corset, coupon, earbud, funnel, gloves, grapes, hanger, hatbox, helmet, jacket,
    jersey, jigsaw, ladder, laptop, loafer, makeup, manual, paddle, pastry, poster, puppet, sandal,
    shovel, skewer, ticket, tights, toffee, toybox, tripod, turban, wallet
  maybe: >-
    any animal, not any fish, not any invertebrate, any dessert, not churro, not lizard, not python,
    butter, cactus, duster, fondue, garage, hotdog, lychee, noodle, orange, oyster, paella, papaya,
    pinata, radish, salami, spider, tuxedo, wonton, yogurt
- ask: >-
    Does it sparkle? Is it glittery? Does it twinkle? Is it sparkly? Does it twinkle in the light?
    Does it glisten?
  yes: bauble, brooch, icicle, tinsel
  sometimes: anklet, bangle, buckle, goblet, locket, makeup, marble, pinata, ribbon, sandal, trophy
  maybe: casino, lagoon, minnow, palace, pearls, salmon, stream
- ask: >-
    Is it iridescent? Does it shimmer with rainbow colours? Is it pearly? Does its color shift with
    the angle?
  yes: pearls
  sometimes: bauble, beetle, brooch, button, makeup, marble, shades, tinsel
  maybe: any fish, magpie, mussel, oyster, pigeon, turkey
- ask: >-
    Is it translucent? Does some light shine through it? Is it semi-transparent? Does it glow if you
    hold it up to a lamp?
  yes: icicle, lychee, marble, shades, tissue, window
  sometimes: >-
    awning, bauble, blinds, blouse, bottle, drapes, funnel, goblet, noodle, packet, poncho, ribbon,
    sarong, shrimp, tights
  maybe: eyelid, grapes, maggot, wonton
- ask: >-
    Can you see it in the dark? Is it visible at night? Does it show up in darkness? Would you spot
    it with the lights off?
  yes: >-
    any city, arcade, candle, casino, cinema, circus, laptop, resort, runway, saturn, street, tablet
  sometimes: any building, not arcade, not casino, not cinema, bridge, harbor, marina, window
- ask: Does it flash? Does its light blink? Does it flicker? Does it give flashes of light?
  yes: arcade, camera, casino
  sometimes: earbud, laptop, tablet, washer
  maybe: runway
- ask: >-
    Is it dark inside? Is its interior unlit? Is it gloomy within? Would it be dark if you were in
    it? Is it pitch black in it when shut? Is there no light in it?
  yes: >-
    any container, any furniture, not basket, not bottle, not bucket, not wallet, cinema, parcel,
    pinata, tunnel
  sometimes: >-
    arcade, castle, forest, garage, jungle, mousse, muffin, pantry, prison, subway, tavern, washer
  maybe: >-
    any animal, bamboo, camera, carton, fridge, guitar, kettle, maraca, packet, teapot, vacuum,
    violin
- ask: >-
    Does it cast a shadow? Does it have a shadow? Would it make a shadow in the sun? Does it throw a
    shadow?
  yes: >-
    anything, not any place, any site, not any landscape, not braces, not campus, not eyelid,
    not garden, not harbor, not makeup, not marina, not market, not pantry, not quarry, not resort,
    not runway, not street, not subway, not tattoo, not tunnel, not window, not zipper, forest,
    jungle, saturn
  maybe: braces, eyelid, pantry, window, zipper
- ask: >-
    Can you see it? Is it visible? Can it be seen with the naked eye? Is it possible to look at it?
    Is it something you can look at?
  yes: anything, not any underwear
  maybe: any underwear
- ask: >-
    Is it easy to spot? Does it stand out? Is it eye-catching? Is it conspicuous? Would you notice
    it straight away?
  yes: >-
    any bird, any headwear, any object, not any accessory, not any packaging, any place, not beanie,
    not binder, not bottle, not braces, not buckle, not button, not clinic, not coupon, not cuckoo,
    not domino, not drawer, not duffel, not earbud, not eraser, not eyelid, not falcon, not faucet,
    not folder, not hamper, not hatbox, not laptop, not magnet, not makeup, not manual, not marble,
    not needle, not office, not pantry, not pebble, not saturn, not scroll, not stream, not studio,
    not subway, not tattoo, not thread, not ticket, not tunnel, not wallet, not zipper, alpaca,
    armour, baboon, bamboo, beagle, bikini, bowtie, cactus, collie, donkey, jersey, kimono, onesie,
    piglet, poncho, poodle, shades, tuxedo, walrus
  sometimes: brooch, clinic, makeup, ribbon, sarong, tattoo, tunnel
  maybe: >-
    any food, any outerwear, not poncho, bangle, beanie, blouse, bottle, coupon, domino, drawer,
    duffel, eraser, faucet, hamper, hatbox, hoodie, hornet, impala, jumper, kitten, laptop, magnet,
    marlin, monkey, office, pantry, parcel, pearls, saturn, shorts, skates, stream, studio, subway,
    ticket
- ask: >-
    Does it blend in? Is it camouflaged? Is it hard to spot? Does it match its surroundings? Does it
    blend in with its surroundings? Does it use camouflage? Is it hard to spot against its
    background?
  yes: bobcat, iguana, jaguar, lizard, locust, mantis, python, toupee
  sometimes: beetle, makeup, spider, tights
  maybe: cicada, cougar, coyote, oyster, pebble, rabbit, shrimp, turtle
- ask: >-
    Can you see it from far away? Is it visible from a distance? Could you spot it from miles off?
    Does it show from a long way off?
  yes: >-
    any place, not any site, any landscape, not lagoon, not meadow, not stream, alpaca, awning,
    bridge, castle, church, condor, donkey, garage, impala, mosque, palace, temple, walrus
  sometimes: bamboo, casino, circus, harbor, ladder, poster, prison, quarry, resort, window
  maybe: >-
    anorak, armour, baboon, collie, cougar, falcon, jaguar, jersey, kimono, lagoon, meadow, poncho,
    runway
- ask: >-
    Can you see it from space? Is it visible from orbit? Could an astronaut see it from above? Would
    it show up from outer space? Could an astronaut spot it? Does it show up from outer space?
  yes: any country, any state, arctic, desert, jungle, sahara, saturn, tundra
  sometimes: canyon, forest, island
  maybe: any city
- ask: >-
    Is it made of brick? Is it brick-built? Are bricks used to make it? Does it have brickwork? Is
    it built of masonry? Is it made from concrete blocks?
  yes: school
  sometimes: any building, not school, bridge, campus, garage, street, tunnel
- ask: >-
    Is it made of concrete? Is it built with cement? Is concrete used in it? Is it poured from
    concrete? Is it built from cement? Is it a concrete structure? Was concrete poured to make it?
  yes: office, prison, runway, subway, tunnel
  sometimes: >-
    any building, not castle, not chapel, not office, not palace, not prison, not stable, bridge,
    campus, garage, harbor, marina, resort, street
- ask: >-
    Is it made of steel? Is it steel? Is steel used to make it? Is its metal steel? Is steel used
    for it? Is it stainless steel?
  yes: any tool, not ladder, not mallet, anchor, armour, braces, dagger, grater, locker, peeler
  sometimes: >-
    bangle, barrel, bridge, bucket, buckle, coffin, faucet, fridge, funnel, hanger, helmet, kettle,
    ladder, office, shield, skewer, tripod, washer, zipper
  maybe: magnet, skates, subway
- ask: Is it made of iron? Is it iron? Is its metal iron? Is it a piece of ironwork?
  yes: anchor, armour, magnet
  sometimes: bridge, buckle, dagger, helmet, shield
  maybe: any tool, not ladder, not mallet, faucet, locker, skates
- ask: Is it made of aluminium? Is it aluminum? Is its metal aluminium? Is aluminum used to make it?
  yes: crutch, ladder, tripod
  sometimes: >-
    awning, bangle, blinds, funnel, kettle, laptop, packet, paddle, racket, sachet, tablet, window,
    zipper
- ask: >-
    Is it made of gold? Can it be real gold? Is gold used to make it? Is its metal gold? Is it
    gold-plated?
  sometimes: any jewellery, not pearls, buckle, goblet, trophy
- ask: >-
    Is it made of silver? Can it be real silver? Is silver used to make it? Is it sterling silver?
    Can it be sterling silver? Is real silver used for it? Is it silver-plated?
  sometimes: any jewellery, not pearls, buckle, goblet, teapot, trophy
- ask: >-
    Is it made of brass? Is it brass? Is its metal brass? Is brass used to make it? Can it be made
    from brass? Is brass a usual material for it?
  yes: cymbal
  sometimes: any jewellery, not pearls, buckle, button, faucet, goblet, trophy, zipper
- ask: >-
    Does it contain copper? Is there copper in it? Is copper used to make it? Does it have copper
    parts?
  yes: any appliance, any device, cymbal, earbud
  sometimes: any jewellery, not pearls, faucet, goblet, trophy
- ask: >-
    Is it made of precious materials? Does it contain something precious? Is it made from valuable
    stuff? Are its raw materials costly?
  yes: locket, pearls
  sometimes: anklet, bangle, brooch, buckle, goblet, oyster, palace, temple, trophy
- ask: Does it have gems on it? Is it set with jewels? Does it have precious stones? Is it jewelled?
  yes: brooch
  sometimes: anklet, bangle, buckle, dagger, goblet, locket, palace, temple
  maybe: pearls
- ask: >-
    Is it made of wire? Is it formed from wire? Is it bent out of metal wire? Is wire its main
    material? Can it be a bent piece of wire? Is there a wire kind? Is it formed from thin metal
    rod?
  yes: braces
  sometimes: bangle, hanger, shades
- ask: Is it made of ice? Is it frozen water? Is ice its main material? Does it consist of ice?
  yes: arctic, icicle, sorbet
  maybe: saturn, sundae, tundra
- ask: >-
    Is it mostly water? Is it made of water? Does it have a high water content? Is water its main
    ingredient? Is it watery? Is it full of water?
  yes: >-
    any fruit, any vegetable, not banana, not garlic, not ginger, not lentil, not olives,
    not potato, not raisin, harbor, icicle, lagoon, marina, sorbet, stream
  maybe: any animal, arctic, banana, cactus, lotion, potato, yogurt
- ask: >-
    Is it made of sand? Is it sandy? Does it consist of sand? Is it full of sand? Is there lots of
    sand there? Is it covered in sand? Is there sand underfoot?
  yes: desert, sahara
  sometimes: island
- ask: >-
    Is it made of earth? Is it made of soil? Does it consist of dirt? Is it formed out of the ground
    itself?
  yes: garden, island, meadow, valley
  maybe: canyon, saucer, teacup, teapot, tundra
- ask: >-
    Is it made of gas? Is it a gas? Is it gaseous? Does it consist of vapour? Is it a gas giant? Is
    it a ball of gas?
  yes: saturn
- ask: >-
    Is it made of flesh? Is it made of meat? Does it consist of animal tissue? Does it have muscle
    in it?
  yes: any animal, not spider, not urchin, burger, eyelid, hotdog, nugget, salami
  maybe: fajita, paella, spider, urchin, wonton
- ask: >-
    Is it synthetic? Is it made of artificial materials? Is its material man-made? Is it made from
    lab-made substances?
  yes: >-
    any device, anorak, bikini, bucket, button, cooler, diaper, earbud, fleece, fridge, funnel,
    helmet, jersey, marker, racket, rattle, shades, sponge, tights, tinsel, vacuum, washer
  sometimes: >-
    any clothing, not anorak, not armour, not bikini, not diaper, not fedora, not fleece,
    not helmet, not jersey, not loafer, not tights, abacus, awning, bangle, bauble, binder, blinds,
    bottle, bowtie, buckle, domino, drapes, duffel, duster, hanger, kettle, makeup, maraca, packet,
    paddle, pearls, peeler, pillow, puppet, ribbon, sachet, thread, toupee, toybox, tripod, trophy,
    wallet, wreath, zipper
  maybe: >-
    any site, not any landscape, not circus, not garage, not garden, not market, not pantry,
    not quarry, braces, crayon, eraser, lotion, tattoo
- ask: >-
    Is it made of just one material? Is it all the same stuff? Is it a single substance? Does it
    consist of only one ingredient?
  yes: >-
    any vegetable, any fruit, any nut, any tableware, any dairy, not pickle, anchor, bamboo, bangle,
    basket, beanie, bowtie, buckle, button, coupon, crayon, cymbal, domino, drapes, eraser, faucet,
    folder, funnel, hanger, hatbox, icicle, jersey, jumper, locker, magnet, manual, marble, mitten,
    napkin, needle, pebble, poncho, poster, quinoa, ribbon, sarong, scroll, skewer, sponge, tattoo,
    thread, ticket, tights, tissue, turban, wrench
  sometimes: >-
    abacus, anklet, bauble, blinds, blouse, bottle, boxers, bucket, dagger, drawer, gloves, grater,
    hamper, jigsaw, kimono, ladder, locket, mallet, maraca, onesie, packet, paddle, parcel, rattle,
    sachet, shield, shorts, toybox, wallet
  maybe: >-
    armour, cactus, candle, carton, desert, eyelid, fedora, fleece, hoodie, lagoon, noodle, pearls,
    pickle, runway, sahara, slacks, stream, tinsel, wasabi
- ask: >-
    Is it made of several materials? Does it combine different materials? Is it made from more than
    one substance? Does it have a mix of materials in it?
  yes: >-
    any dessert, any baked good, any dish, any footwear, any appliance, any device, any place,
    not any landscape, not arctic, not quarry, not runway, not sahara, not saturn, anorak, awning,
    barrel, binder, braces, brooch, chisel, coffin, corset, crutch, dagger, diaper, duffel, duster,
    earbud, guitar, hammer, helmet, hummus, jacket, makeup, marker, mirror, nougat, nugget, peeler,
    pencil, pillow, pliers, puppet, racket, relish, saddle, salami, shades, shears, shield, shovel,
    toffee, tripod, trophy, trowel, violin, window, wreath, zipper
  sometimes: >-
    abacus, anklet, bauble, blazer, blinds, bonnet, bottle, bucket, cereal, closet, drawer, gloves,
    grater, hamper, hanger, ladder, locket, magnet, mallet, maraca, paddle, parcel, rattle, sponge,
    toupee, toybox, tuxedo, wallet
  maybe: >-
    any animal, armour, candle, carton, cooler, fedora, fleece, hoodie, lotion, noodle, packet,
    pearls, pinata, quarry, runway, sachet, slacks, tinsel
- ask: >-
    Can it be made from different materials? Does its material vary? Does it come in a choice of
    materials? Can different ones be made of different stuff?
  yes: >-
    any clothing, any building, any container, any accessory, any dish, any fixture, any furniture,
    not armour, not cooler, not diaper, not fleece, not hotdog, not nachos, not pearls, not tuxedo,
    abacus, bauble, binder, braces, bridge, buckle, button, campus, cereal, cookie, crutch, domino,
    duster, folder, funnel, garage, goblet, guitar, hanger, harbor, jigsaw, kettle, ladder, mallet,
    maraca, marina, market, mousse, muffin, napkin, noodle, packet, paddle, pantry, parcel, pastry,
    peeler, pillow, puppet, racket, rattle, relish, resort, shield, skewer, sorbet, sponge, street,
    subway, sundae, teapot, thread, trifle, tripod, trophy, tunnel, wreath, zipper
  sometimes: anchor, armour, carton, mirror, pinata
  maybe: >-
    candle, cheese, circus, cooler, dagger, diaper, garden, grater, hammer, hotdog, laptop, makeup,
    marble, nachos, sachet, saddle, salami, saucer, scroll, shovel, teacup, trowel, tuxedo, yogurt
- ask: >-
    Does it contain chemicals? Does it have additives in it? Is it made with industrial chemicals?
    Are there artificial compounds added to it?
  yes: cereal, hotdog, lotion, makeup, marker, nugget, salami
  sometimes: >-
    any dessert, any baked good, bottle, burger, candle, cheese, nachos, noodle, nougat, packet,
    pickle, relish, sachet, toffee, wasabi, yogurt
  maybe: any device, crayon, diaper, fridge, tattoo
- ask: >-
    Does it contain carbon? Is it carbon-based? Is there carbon in it? Are carbon atoms part of it?
  yes: any animal, any food, bamboo, cactus, candle, crayon, eyelid, pencil
  maybe: >-
    any clothing, any accessory, any container, not bottle, not bucket, not cooler, not duffel,
    braces, carton, closet, coupon, drawer, earbud, folder, forest, garden, guitar, jigsaw, jungle,
    makeup, manual, meadow, napkin, paddle, parcel, pinata, poster, racket, scroll, tattoo, ticket,
    tissue, violin, wreath
- ask: >-
    Does it contain salt? Is there salt in it? Is salt an ingredient? Does it have any salt content?
    Is it salted? Is salt added to it? Is it made with salt?
  yes: >-
    any dish, cheese, harbor, hummus, lagoon, marina, nugget, olives, pantry, pickle, relish, salami
  sometimes: almond, butter, cashew, cereal, noodle, packet, pastry, peanut, sachet, toffee
  maybe: churro, cookie, muffin, mussel, oyster, shrimp, urchin, waffle, wasabi
- ask: >-
    Does it contain oil? Is there oil in it? Is oil an ingredient? Does it have any oil content? Is
    it made with oil? Is there olive oil in it? Do you need oil to make it?
  yes: churro, fajita, hummus, nachos, nugget, olives, paella, salmon, samosa
  sometimes: barrel, bottle, burger, desert, makeup, muffin, noodle, omelet, pantry, waffle, wonton
  maybe: any nut, alaska, arctic, hotdog, lotion, norway, russia
- ask: Does it contain ink? Is there ink in it? Is ink part of it? Has it got ink?
  yes: manual, marker, scroll, tattoo
  maybe: coupon, poster, ticket
- ask: >-
    Does it smell nice? Is it fragrant? Does it have a pleasant aroma? Does it smell good? Does it
    smell delicious? Does it have a scent?
  yes: >-
    any baked good, any dish, bakery, banana, churro, forest, garden, ginger, lotion, lychee,
    meadow, nugget, orange, toffee
  sometimes: bottle, candle, hamper, makeup, market, packet, pantry, sachet, temple, washer, wreath
  maybe: >-
    any nut, any dessert, not churro, butter, cherry, garlic, hawaii, noodle, nougat, papaya,
    pepper, resort, salami, tomato
- ask: Is it odourless? Is it unscented? Is it free of any smell? Does it lack an odor?
  yes: >-
    any insect, any clothing, not any footwear, any object, not barrel, not bottle, not candle,
    not carton, not crayon, not diaper, not duffel, not eraser, not fridge, not hamper, not locker,
    not lotion, not maggot, not makeup, not marker, not packet, not pencil, not sachet, not saddle,
    not sponge, not tissue, not wallet, not washer, not wreath, bamboo, cactus, spider
  sometimes: >-
    any footwear, barrel, bottle, candle, carton, diaper, duffel, fridge, garage, hamper, locker,
    makeup, packet, pantry, sachet, sponge, tissue, wallet, washer, wreath
  maybe: >-
    any bird, any reptile, any grain, any place, not bakery, not forest, not garage, not garden,
    not harbor, not jungle, not market, not meadow, not pantry, not stable, not tavern, almond,
    carrot, cashew, eraser, gerbil, grapes, kitten, lentil, pencil, potato, rabbit, radish, turnip,
    walnut
- ask: >-
    Would you recognise it by its smell? Does it have a distinctive scent? Could you identify it
    just by sniffing? Is its odour unmistakable?
  yes: >-
    bakery, banana, burger, celery, cheese, crayon, ferret, fondue, garlic, ginger, hotdog, lotion,
    marker, orange, peanut, pickle, salami, sprout, stable, wasabi
  sometimes: barrel, candle, diaper, garage, makeup, market, wreath
  maybe: >-
    any baked good, beagle, butter, churro, cinema, clinic, collie, donkey, eraser, fajita, forest,
    garden, harbor, lychee, mussel, olives, oyster, papaya, pencil, pepper, piglet, poodle, saddle,
    salmon, samosa, shrimp, tavern, toffee, tomato, wallet
- ask: >-
    Does it smell sweet? Does it have a sugary scent? Is its aroma sweet? Does it give off a sweet
    fragrance?
  yes: >-
    any fruit, any dessert, any baked good, not grapes, not olives, not tomato, bakery, nougat,
    toffee
  sometimes: >-
    bottle, candle, carton, cereal, garden, lotion, makeup, meadow, packet, pinata, sachet, yogurt
  maybe: grapes
- ask: >-
    Does it smell earthy? Does it smell of soil? Does it have an earthy odour? Is its scent like
    damp ground?
  yes: forest, garden, jungle, potato, turnip
  maybe: >-
    badger, cactus, carrot, ginger, gopher, lentil, meadow, piglet, quinoa, radish, shovel, stable,
    trowel, wreath
- ask: >-
    Does it smell fishy? Does it smell of the sea? Does it have a seafood odor? Is its scent like
    fish?
  yes: any fish, harbor, marina, mussel, oyster, paella, shrimp, urchin, walrus
  sometimes: market
  maybe: anchor, island, lagoon
- ask: Is it silent? Is it soundless? Is it noiseless? Does it stay completely silent?
  yes: >-
    anything, not any animal, any fish, any invertebrate, not any instrument, not any appliance,
    not any device, not any place, not anklet, not armour, not bangle, not blinds, not cereal,
    not cicada, not earbud, not faucet, not hammer, not hornet, not locust, not mallet, not packet,
    not pinata, not rattle, not skates, not zipper, iguana, lizard, pantry, turtle
  sometimes: anklet, bangle, chapel, church, laptop, mosque, museum, tablet, temple
  maybe: >-
    arctic, blinds, camera, cereal, desert, faucet, garage, meadow, packet, pinata, python, rabbit,
    sahara, saturn, skates, tundra, zipper
- ask: >-
    Does it make a sound on its own? Does it make noise by itself? Can you hear it without anyone
    touching it? Does it produce sound unaided?
  yes: >-
    any animal, not any fish, not any invertebrate, not iguana, not lizard, not rabbit, not turtle,
    cicada, fridge, hornet, kettle, locust, stream, tablet, washer
  sometimes: beetle, laptop
  maybe: earbud, forest, jungle, rabbit, subway, vacuum
- ask: >-
    Does it make a noise when you use it? Can you hear it being used? Does using it make a sound? Is
    it audible in operation?
  yes: >-
    any instrument, any appliance, any device, abacus, arcade, armour, blinds, carrot, casino,
    celery, cereal, chisel, cinema, circus, earbud, faucet, garage, hammer, locker, mallet, nachos,
    packet, paddle, pickle, pinata, quarry, racket, radish, rattle, runway, shears, skates, subway,
    zipper
  sometimes: >-
    anklet, awning, bangle, binder, bottle, buckle, closet, cookie, drawer, noodle, sandal, window
  maybe: >-
    any animal, not any reptile, not any fish, not any invertebrate, any nut, church, churro,
    cicada, domino, drapes, duffel, fajita, grater, hornet, locust, marble, market, parcel, pepper,
    samosa, shovel, street, studio, tavern
- ask: >-
    Does it make a high-pitched sound? Is its noise shrill? Does it sound high? Is its tone
    piercing?
  yes: >-
    canary, cicada, coyote, falcon, gerbil, gibbon, gopher, jackal, kitten, locust, monkey, parrot,
    piglet, violin, weasel
  sometimes: earbud, kettle, poodle, washer
  maybe: bobcat, cougar, cymbal, ferret, magpie, vacuum
- ask: >-
    Does it make a deep sound? Is its noise low-pitched? Does it rumble? Does it have a bass tone?
  yes: jaguar, walrus
  sometimes: guitar
  maybe: baboon, badger, cougar, donkey, earbud, fridge, hornet, pigeon, subway, washer
- ask: Does it make a musical sound? Is its sound tuneful? Does it produce notes? Is it melodic?
  yes: any instrument, canary, cuckoo, earbud
  sometimes: anklet, laptop, tablet, washer
  maybe: arcade, church, cicada, circus, gibbon, magpie, parrot, pigeon
- ask: >-
    Would you recognise it by its sound? Does it have a distinctive noise? Could you identify it
    just by listening? Is its sound unmistakable?
  yes: >-
    any instrument, arcade, beagle, camera, canary, casino, cicada, circus, collie, coyote, cuckoo,
    donkey, faucet, gibbon, hammer, hornet, jungle, kettle, kitten, monkey, parrot, pigeon, piglet,
    poodle, rattle, stream, subway, turkey, vacuum, washer, zipper
  sometimes: packet
  maybe: >-
    armour, baboon, binder, blinds, church, cougar, fridge, garage, jackal, jaguar, locker, locust,
    magpie, mallet, mosque, python, racket, runway, shears, skates, walrus
- ask: >-
    Does it buzz? Does it hum? Does it make a droning noise? Does it whirr? Does it make a buzzing
    sound? Does it drone? Does it go bzzz? Does it make a humming noise? Does it communicate by
    humming? Is its sound a hum? Does it make a motor noise? Does it drone when running? Does it
    make a whirring noise? Does it buzz while running? Does it drone in the background?
  yes: cicada, fridge, hornet, laptop, locust, vacuum, washer
  sometimes: beetle, garage, tablet
  maybe: alpaca
- ask: >-
    Does it click? Does it make a clicking sound? Does it go click? Can you hear a click from it?
    Does it go click when used? Can you hear it clack?
  yes: binder, camera, laptop, locker
  sometimes: beetle, buckle, cooler, kettle, shrimp, washer, window
  maybe: abacus, cicada, domino, locust, marble
- ask: >-
    Does it squeak? Does it make a squeaking noise? Is it squeaky? Does it go eek? Does it make a
    squeaky noise? Is its sound a squeak? Does it give little high squeaks?
  yes: gerbil, gopher, weasel
  sometimes: >-
    any furniture, armour, awning, coffin, faucet, garage, hamper, loafer, marker, pantry, rattle,
    sandal, toybox, violin, window
  maybe: ferret, kitten, piglet, rabbit
- ask: >-
    Does it creak? Does it make a creaking noise? Is it creaky? Does it groan when it moves? Does it
    squeak when opened? Can it be creaky? Do its hinges groan?
  yes: armour
  sometimes: >-
    any furniture, awning, basket, bridge, coffin, garage, hamper, ladder, pantry, saddle, toybox,
    window
- ask: >-
    Does it beep? Does it make electronic tones? Does it bleep? Does it go beep? Does it make a
    beeping sound? Does it bleep at you? Does it give an electronic chime?
  yes: any device, arcade, casino, washer
  sometimes: earbud, fridge, kettle
- ask: >-
    Does it ring when you tap it? Does it clang when struck? Does it clink? Does it go ding if you
    hit it?
  yes: armour, cymbal, goblet, locker
  sometimes: >-
    anchor, bangle, bottle, bucket, buckle, faucet, helmet, kettle, saucer, shield, shovel, teacup,
    teapot, trophy, wrench
  maybe: washer
- ask: Does it jingle? Does it jangle? Does it tinkle as it moves? Does it make a jingling noise?
  sometimes: anklet, bangle, buckle, rattle, wallet
  maybe: armour
- ask: >-
    Does it rattle when shaken? Does it make a noise if you shake it? Can you hear things clatter
    inside it? Does shaking it produce a sound?
  yes: abacus, armour, blinds, cereal, maraca, pinata, rattle, toybox
  sometimes: anklet, bangle, drawer, locker, packet, parcel, peanut, pearls, wallet, walnut
  maybe: jigsaw, lentil
- ask: >-
    Does it rustle? Does it make a crinkling noise? Does it make a papery sound? Can you hear it
    rustling? Does it crinkle? Does it make a crackly noise when handled? Is it crinkly?
  yes: anorak, packet, tinsel
  sometimes: diaper, jacket, parcel, poncho, sachet
  maybe: bamboo, cereal, drapes, garlic, kimono, napkin, pinata, poster, scroll, tissue, wreath
- ask: >-
    Does it whistle? Does it make a whistling noise? Can it give a whistle? Does it sound like a
    whistle? Does it make a whistling sound? Does it sing when it is ready? Does it give a shrill
    whistle?
  yes: canary, kettle, parrot
  maybe: walrus
- ask: >-
    Does it bang? Does it make a sudden loud crash? Does it make a banging noise? Does it go boom?
  yes: cymbal, hammer, locker, mallet
  sometimes: closet, drawer, garage, pantry, toybox, window
- ask: Does it pop? Does it make a popping sound? Does it go pop? Can you hear a pop from it?
  sometimes: bottle, cereal, packet
  maybe: weasel
- ask: Does it echo? Is there an echo in it? Does sound reverberate inside it? Is it echoey?
  yes: canyon, castle, church, quarry, subway, tunnel, valley
  sometimes: barrel, chapel, garage, mosque, museum, palace, temple
- ask: Does it splash? Does it slosh? Does it make a watery sound? Does it gurgle?
  yes: >-
    anchor, barrel, beaver, bottle, carton, faucet, marlin, paddle, salmon, stream, walrus, washer
  sometimes: bucket, cooler, pebble
  maybe: fondue, harbor, kettle, lagoon, marina, minnow, teapot, turtle
- ask: >-
    Is it at room temperature? Is it the same temperature as the room? Is it usually at ambient
    temperature? Does it match the temperature of the air indoors?
  yes: >-
    any nut, any clothing, any object, any building, not awning, not bottle, not braces, not candle,
    not carton, not castle, not cooler, not eyelid, not faucet, not fridge, not icicle, not kettle,
    not stable, not tattoo, not teacup, not teapot, not washer, not window, bamboo, banana, cactus,
    cookie, garlic, ginger, muffin, nougat, orange, pantry, raisin, toffee
  sometimes: >-
    any fruit, any vegetable, any condiment, not banana, not garlic, not ginger, not orange,
    not raisin, not sprout, awning, bottle, butter, candle, carton, cereal, cheese, faucet, garage,
    kettle, pastry, quiche, quinoa, salami, teacup, teapot, washer
  maybe: >-
    any reptile, any invertebrate, not mussel, not oyster, not shrimp, not urchin, braces, castle,
    stable, tattoo, window
- ask: >-
    Does it get hot when used? Does it heat up in use? Does it warm up while working? Does using it
    make it hot? Could it burn your fingers? Does it become hot to touch?
  yes: candle, fondue, kettle, laptop, skewer, teacup, teapot
  sometimes: faucet, washer
  maybe: any dish, not fondue, churro, noodle, nugget, potato, tablet, vacuum, waffle
- ask: >-
    Does it conduct heat? Does heat travel through it easily? Is it a good thermal conductor? Would
    it get hot all over if one end was heated?
  yes: >-
    any jewellery, not pearls, anchor, armour, braces, buckle, cymbal, dagger, faucet, grater,
    kettle, locker, needle, wrench
  sometimes: bucket, goblet, hanger, ladder, shield, skewer, trophy, zipper
  maybe: >-
    chisel, crutch, hammer, laptop, magnet, peeler, pliers, shears, shovel, skates, teacup, teapot,
    tripod, trowel, washer, window
- ask: >-
    Does it insulate? Does it hold heat in? Is it a thermal insulator? Does it stop heat passing
    through?
  yes: >-
    anorak, beanie, cooler, drapes, fleece, fridge, gloves, hoodie, jacket, jumper, mitten, onesie,
    teapot
  sometimes: poncho, tights, window
  maybe: any building, alpaca, blazer, kettle, pillow, teacup, walrus
- ask: >-
    Does it drip? Do drops fall from it? Does liquid trickle off it? Is it drippy? Does it dribble?
    Does it run down in drips?
  yes: candle, faucet, fondue, icicle, sorbet, sundae
  sometimes: >-
    awning, barrel, bikini, bottle, burger, carton, fajita, funnel, lotion, lychee, nachos, noodle,
    orange, paddle, pickle, sponge, teapot, tomato, tunnel
  maybe: jungle
- ask: >-
    Can it leak? Might liquid escape from it? Does it sometimes spring a leak? Can it get leaky? Can
    it spring a leak?
  yes: >-
    barrel, bottle, bucket, carton, cooler, diaper, faucet, fridge, kettle, lotion, marker, sachet,
    teapot, washer
  sometimes: any building, awning, burger, fajita, garage, makeup, orange, tomato, tunnel, window
  maybe: funnel, goblet, teacup, wonton, yogurt
- ask: Does it give off steam? Does it steam? Does vapour rise from it? Is it steamy?
  yes: fajita, fondue, kettle, noodle, paella, teacup, teapot, wonton
  sometimes: carrot, faucet, lentil, potato, quinoa, sprout, squash, turnip, washer
  maybe: burger, hotdog, omelet, quiche, samosa
- ask: Does it give off smoke? Does it smoke? Is it smoky? Does smoke come out of it?
  yes: candle
- ask: >-
    Does it have a flame? Is there fire in it? Is it lit with a flame? Does it have something
    burning in it?
  yes: candle
  sometimes: bakery, castle, chapel, church, circus, tavern, temple
- ask: Does it have bubbles? Is it frothy? Does it foam up? Is it bubbly?
  yes: mousse, washer
  sometimes: barrel, bottle, sponge
  maybe: fondue, kettle
- ask: >-
    Is it semi-solid? Is it like a gel? Is it halfway from liquid to solid? Does it have a
    jelly-like consistency?
  yes: fondue, hummus, lotion, mousse, trifle, wasabi, yogurt
  sometimes: makeup, sachet
  maybe: butter, relish, sorbet
- ask: Is it flimsy? Is it weak? Is it insubstantial? Does it give way under a little force?
  yes: >-
    bikini, coupon, earwig, folder, maggot, minnow, napkin, packet, pinata, poster, ribbon, sachet,
    sarong, scroll, thread, ticket, tights, tinsel, tissue
  sometimes: anklet, bauble, blinds, blouse, carton, hanger, poncho, sandal, shades
  maybe: >-
    any insect, not earwig, not maggot, canary, cereal, diaper, duster, eyelid, hatbox, icicle,
    manual, nachos, noodle, omelet, pastry, shrimp, spider, toupee, wonton
- ask: >-
    Is it brittle? Does it snap rather than bend? Does it crack instead of flexing? Would it snap if
    you bent it?
  yes: any tableware, bauble, cereal, crayon, icicle, mirror, nachos, pencil, window
  sometimes: bangle, bottle, cookie, noodle, pastry, scroll, shades, skewer, toffee
  maybe: any nut, candle, carrot, celery, urchin
- ask: Is it floppy? Is it limp? Does it droop? Does it flop about?
  yes: >-
    any clothing, not any footwear, not armour, not blazer, not corset, not diaper, not fedora,
    not helmet, not tuxedo, drapes, duffel, napkin, noodle, omelet, packet, ribbon, sachet, thread,
    tinsel, tissue, toupee
  sometimes: awning, folder, manual, puppet, wonton
  maybe: >-
    anklet, blazer, bowtie, coupon, diaper, eyelid, fajita, maggot, pearls, pillow, poster, rabbit,
    salami, scroll, sponge, tuxedo
- ask: >-
    Does it spring back into shape? Is it springy? Does it recover after being squashed? Does it
    return to its form when you let go?
  yes: beanie, bikini, pillow, sponge, tights
  sometimes: boxers, jumper
  maybe: bamboo, duster, eraser, eyelid, gloves, mitten, muffin, onesie, waffle
- ask: >-
    Can you mould it? Can you shape it with your hands? Is it malleable? Can it be molded like
    dough?
  maybe: butter, cheese, napkin, nougat, pastry, pillow, toffee, turban, wasabi
- ask: >-
    Is it dense? Is it heavy for its size? Does it have a high density? Does it weigh more than it
    looks?
  yes: anchor, armour, hammer, magnet, marble, pebble, wrench
  sometimes: bangle, mallet
  maybe: >-
    brooch, buckle, butter, cheese, chisel, dagger, faucet, locket, nougat, oyster, pliers, potato,
    salami, skates, squash, toffee, turnip, turtle, walrus
- ask: >-
    Is it light for its size? Does it weigh less than it looks? Does it have a low density? Is it
    surprisingly airy in weight?
  yes: >-
    any bird, not turkey, bamboo, basket, bauble, cereal, duster, fleece, hatbox, mousse, packet,
    pastry, pepper, pillow, pinata, racket, sponge, tinsel, violin
  sometimes: anorak, helmet, parcel, poncho
  maybe: >-
    bucket, churro, cooler, crutch, duffel, funnel, guitar, hamper, jacket, nachos, paddle, poster,
    sarong, tights, tissue, waffle
- ask: >-
    Would it survive being dropped? Would it be fine after a fall? Can you drop it without harm? Is
    it drop-proof?
  yes: >-
    any invertebrate, any fruit, any vegetable, any nut, any clothing, any object,
    not any tableware, not any furniture, not any device, not awning, not banana, not barrel,
    not bauble, not blinds, not bottle, not braces, not carton, not coffin, not crayon, not eyelid,
    not fridge, not guitar, not icicle, not jigsaw, not kettle, not makeup, not mirror, not papaya,
    not parcel, not pinata, not shades, not shrimp, not squash, not tattoo, not tomato, not trophy,
    not urchin, not violin, not washer, not window, bamboo, cheese, nougat, nugget, salami, toffee
  sometimes: blinds, bottle, carton, crayon, goblet, makeup, parcel, pinata, shades, tablet, trophy
  maybe: >-
    any animal, not any invertebrate, any grain, any baked good, not alpaca, not donkey, not impala,
    not marlin, not walrus, awning, banana, barrel, braces, butter, cactus, churro, coffin, drawer,
    guitar, jigsaw, kettle, locker, samosa, shrimp, squash, tattoo, tomato, urchin, wonton
- ask: >-
    Does it bounce? Is it bouncy? Would it rebound off the floor? Does it bounce back up when
    dropped?
  maybe: eraser, impala, marble, rabbit
- ask: >-
    Would it splat if you dropped it? Would it splatter on the floor? Does it go splat? Would it
    land in a squashed mess?
  yes: any dessert, any condiment, not churro, fondue, lotion, omelet, paella, quiche, yogurt
  sometimes: butter, carton, diaper, makeup, papaya, tomato
  maybe: burger, noodle
- ask: >-
    Would it flutter down if dropped? Does it fall slowly? Would it drift to the ground? Does it
    float down like a leaf?
  yes: coupon, napkin, poster, ribbon, thread, ticket, tissue
  maybe: any bird, cicada, folder, hornet, locust, sarong, scroll, tights, tinsel
- ask: >-
    Would it make a loud noise if dropped? Would it land with a crash? Would you hear it hit the
    floor? Does it clatter when it falls?
  yes: >-
    any tool, any tableware, any furniture, any appliance, any fixture, not drapes, not needle,
    anchor, armour, barrel, bucket, coffin, cooler, crutch, cymbal, grater, guitar, helmet, laptop,
    mirror, shield, skates, toybox, tripod, trophy, violin
  sometimes: bottle, hamper, parcel
  maybe: >-
    abacus, alpaca, binder, camera, dagger, donkey, icicle, marlin, paddle, racket, saddle, tablet,
    walrus
- ask: >-
    Can you cut it with a knife? Can it be sliced? Would a knife go through it? Can you chop it up?
  yes: >-
    any food, not any dessert, not any condiment, any packaging, not cereal, not fondue, not lentil,
    not nachos, not paella, not quinoa, not toffee, not yogurt, awning, cactus, candle, churro,
    coupon, crayon, drapes, duffel, eraser, folder, hatbox, manual, marlin, napkin, pillow, pinata,
    poster, salmon, scroll, shrimp, sponge, thread, ticket, tinsel, tissue, turkey, wallet
  sometimes: blinds, bottle
  maybe: >-
    any dessert, any clothing, not any footwear, not armour, not churro, not corset, not fedora,
    not helmet, bamboo, basket, binder, bowtie, eyelid, jigsaw, mussel, nachos, oyster, paella,
    pencil, puppet, ribbon, toffee, toupee, wreath
- ask: >-
    Can you cut it with scissors? Would scissors go through it? Can it be snipped? Could you trim it
    using scissors?
  yes: >-
    any clothing, not any footwear, any packaging, not armour, not helmet, awning, bowtie, celery,
    churro, coupon, drapes, duffel, fajita, folder, hotdog, manual, napkin, noodle, nugget, omelet,
    pastry, pillow, pinata, poster, raisin, ribbon, salami, scroll, sponge, thread, ticket, tinsel,
    tissue, toupee, waffle, wonton
  sometimes: anklet, blinds, bottle, puppet, sandal, wallet
  maybe: >-
    any fruit, not orange, not papaya, not raisin, binder, burger, butter, carrot, cheese, cookie,
    duster, eraser, eyelid, garlic, hatbox, jigsaw, muffin, nachos, nougat, pearls, pepper, pickle,
    quiche, samosa, sprout, wreath, zipper
- ask: >-
    Can you break it with your hands? Could you snap it in two? Can it be broken bare-handed? Could
    I break it in half without tools?
  yes: >-
    any invertebrate, any baked good, any dish, not fondue, not mussel, not oyster, not paella,
    not urchin, almond, anklet, banana, bauble, candle, carrot, cashew, celery, cereal, cheese,
    churro, coupon, crayon, folder, garlic, ginger, icicle, jigsaw, minnow, napkin, noodle, nougat,
    nugget, packet, peanut, pearls, pencil, pickle, pinata, poster, sachet, scroll, shades, thread,
    ticket, tinsel, tissue
  sometimes: bangle, hanger, parcel, skewer, toffee
  maybe: >-
    bamboo, binder, blinds, braces, brooch, butter, carton, earbud, eraser, hatbox, laptop, locket,
    manual, needle, orange, pepper, salami, tights, violin, walnut, zipper
- ask: >-
    Would it be crushed if you stepped on it? Would treading on it squash it? Could you flatten it
    with your foot? Would standing on it destroy it?
  yes: >-
    any food, any invertebrate, any packaging, not almond, not carrot, not fondue, not ginger,
    not hummus, not lentil, not oyster, not potato, not quinoa, not relish, not salami, not squash,
    not toffee, not turnip, not walnut, not yogurt, basket, bauble, blinds, bonnet, braces, brooch,
    cactus, canary, crayon, earbud, fedora, gerbil, guitar, hatbox, icicle, laptop, lizard, locket,
    maraca, minnow, pinata, rattle, saucer, scroll, shades, teacup, teapot, violin, wreath
  sometimes: bangle, bottle, funnel, goblet, makeup, potato, puppet, toffee
  maybe: >-
    abacus, almond, binder, camera, candle, carrot, cuckoo, ferret, fondue, gopher, hamper, hummus,
    kitten, magpie, mirror, parrot, pearls, pigeon, pillow, relish, salami, sponge, tablet, tinsel,
    tissue, turban, walnut, weasel, window, yogurt
- ask: >-
    Can it hold your weight? Could you stand on it? Would it support a person? Would it bear an
    adult's weight?
  yes: >-
    any footwear, any place, not lagoon, not saturn, not stream, anchor, barrel, coffin, cooler,
    crutch, donkey, ladder, saddle, toybox, walrus, washer
  sometimes: bucket
  maybe: armour, closet, fridge, helmet, locker, shield
- ask: Can it be dented? Does it dent? Would a knock leave a dent? Does it get dings in it?
  yes: >-
    armour, carton, cymbal, fedora, fridge, grater, hatbox, helmet, kettle, laptop, locker, locket,
    parcel, pinata, shield, trophy, washer
  sometimes: bangle, barrel, blinds, bottle, bucket, funnel, garage, goblet, ladder, teapot
  maybe: banana, brooch, butter, camera, cheese, cooler, faucet, guitar, shovel, tablet
- ask: >-
    Does it bruise? Does a knock leave a dark mark on it? Can it get bruised? Does it bruise when
    bumped?
  yes: banana, cherry, eyelid, papaya, tomato
  maybe: any mammal, grapes, potato
- ask: Can you crumple it? Does it crease? Can it be scrunched up? Can you screw it into a ball?
  yes: >-
    any clothing, not any footwear, not armour, not corset, not helmet, bowtie, carton, coupon,
    drapes, duffel, folder, manual, napkin, packet, poster, ribbon, sachet, scroll, ticket, tissue
  sometimes: bottle, parcel
  maybe: hatbox, pinata, tinsel, toupee
- ask: >-
    Can it burst? Can it be punctured? Would it pop if pricked? Could it split open under pressure?
  yes: carton, cherry, grapes, packet, pinata, sachet, tomato
  sometimes: barrel, bottle, parcel
  maybe: pillow
- ask: >-
    Can you roll it up? Does it roll up? Can it be wound into a roll? Can it be furled? Does it get
    rolled up? Could you coil it up? Does it come rolled up? Is it stored in a roll? Can it be wound
    up?
  yes: >-
    any clothing, not any footwear, not armour, not blazer, not bonnet, not corset, not fedora,
    not helmet, not tuxedo, awning, bowtie, fajita, napkin, omelet, poster, ribbon, scroll, thread,
    tinsel
  sometimes: blinds, bonnet, duffel, garage, manual, packet, pastry, salami
  maybe: blazer, corset, coupon, drapes, noodle, ticket, tissue, tuxedo, zipper
- ask: >-
    Can you tie it in a knot? Can it be knotted? Can you tie it? Is it possible to make a knot with
    it?
  yes: bowtie, ribbon, sarong, thread, tights, tinsel, turban
  sometimes: bikini, bonnet, napkin
  maybe: blouse, drapes, hoodie, jumper, noodle, pearls, python
- ask: >-
    Can it get tangled? Does it tangle? Does it get into knots by accident? Can it get snarled up?
  yes: anklet, blinds, locket, noodle, pearls, ribbon, thread, tights, tinsel, toupee
  sometimes: bikini, earbud, hanger, puppet
  maybe: collie, drapes, poodle, python
- ask: >-
    Can you turn it inside out? Can its inside be pulled to the outside? Does it go inside out? Can
    it be flipped so the inner side shows?
  yes: >-
    any clothing, not any headwear, not any footwear, not armour, not corset, not diaper,
    not sarong, beanie, duffel, packet
  sometimes: puppet
  maybe: bonnet, corset, diaper, eyelid, sachet, toupee, wallet
- ask: >-
    Does it sink? Would it sink in water? Does it go to the bottom in a pool? Would it go under in
    the bath?
  yes: >-
    any accessory, any tool, any tableware, any appliance, any device, not bowtie, not ladder,
    not mallet, not ribbon, not toupee, anchor, armour, braces, buckle, button, carrot, cheese,
    cherry, cymbal, dagger, domino, earbud, eraser, faucet, grapes, grater, lentil, locker, lychee,
    magnet, marble, mirror, mussel, noodle, nougat, olives, oyster, pebble, peeler, pickle, potato,
    quinoa, raisin, salami, skates, toffee, tripod, trophy, urchin, window
  sometimes: bottle, bucket, crutch, hanger, helmet, ladder, mallet, shield, skewer, zipper
  maybe: >-
    any fish, any food, not any fruit, not any grain, any clothing, not armour, not butter,
    not carrot, not cheese, not diaper, not fedora, not helmet, not lentil, not nougat, not pepper,
    not pickle, not potato, not salami, not skates, not toffee, awning, blinds, bowtie, cactus,
    crayon, drapes, makeup, papaya, racket, saddle, shrimp, tomato, turtle, wallet
- ask: >-
    Would water ruin it? Is it damaged by getting wet? Does it have to stay dry? Would a soaking
    spoil it?
  yes: >-
    any dish, any dessert, any baked good, any device, not wonton, binder, cereal, coupon, earbud,
    folder, guitar, hatbox, hummus, jigsaw, makeup, manual, napkin, nugget, parcel, pinata, poster,
    scroll, ticket, tissue, vacuum, violin, yogurt
  sometimes: carton, loafer, packet, sachet, wallet
  maybe: >-
    armour, closet, diaper, drawer, fedora, kimono, nougat, relish, toffee, tuxedo, wasabi, wonton
- ask: >-
    Can it get wet without harm? Would it be fine after a soaking? Can it survive going in water? Is
    it okay to get it wet? Can it go in water without damage? Would it survive a soaking? Is it fine
    if water gets on it?
  yes: >-
    anything, not any food, any fruit, any vegetable, any nut, not any packaging, not any furniture,
    not any device, not armour, not binder, not blazer, not blinds, not cactus, not coffin,
    not corset, not coupon, not diaper, not duster, not earbud, not fedora, not folder, not fridge,
    not gerbil, not guitar, not hamper, not hatbox, not icicle, not jigsaw, not kettle, not kimono,
    not loafer, not locket, not lotion, not makeup, not manual, not maraca, not marker, not napkin,
    not pantry, not pillow, not pinata, not poster, not puppet, not saddle, not saturn, not scroll,
    not spider, not ticket, not tissue, not toupee, not toybox, not tuxedo, not vacuum, not violin,
    not wallet, noodle, quinoa
  sometimes: blinds, loafer, napkin, packet, puppet, sachet, toybox, wallet
  maybe: >-
    armour, blazer, butter, cactus, carton, cheese, coffin, corset, duster, fedora, fridge, gerbil,
    hamper, icicle, kettle, kimono, locker, locket, lotion, maraca, marker, pillow, saddle, salami,
    spider, toupee, tuxedo
- ask: >-
    Does it dissolve in water? Is it soluble? Would it disappear if stirred into water? Does water
    dissolve it?
  yes: sorbet
  sometimes: makeup
  maybe: icicle, lotion, mousse, nougat, sundae, tissue, toffee, wasabi, yogurt
- ask: >-
    Does it go soggy? Does it turn to mush when wet? Does water make it soft? Does it get mushy if
    soaked? Does it get soggy if you wait? Does it lose its crunch when wet? Does it turn limp in
    liquid?
  yes: >-
    any baked good, any dish, not fondue, not omelet, not paella, cereal, churro, coupon, diaper,
    folder, hatbox, jigsaw, manual, napkin, noodle, nugget, parcel, pinata, poster, scroll, ticket,
    tissue
  sometimes: binder, carton, packet, sachet
  maybe: beanie, hoodie, jumper, mitten, omelet, pillow, sponge, trifle
- ask: Does it swell up? Does it expand? Can it puff up? Does it get puffed out?
  yes: diaper, lentil, noodle, quinoa, sponge
  sometimes: eyelid
  maybe: cereal, muffin, pastry, raisin, waffle
- ask: >-
    Can it shrink? Does it get smaller? Can it reduce in size? Does it dwindle? Does it get smaller
    in the wash? Will hot water shrink it? Does it shrink in the dryer?
  yes: beanie, candle, crayon, eraser, hoodie, icicle, jumper, mitten, pencil
  sometimes: >-
    any outerwear, not anorak, blouse, boxers, drapes, gloves, jersey, kimono, onesie, sarong,
    shorts, slacks
  maybe: arctic, burger, forest, grapes, jungle, sorbet, sponge, sundae
- ask: >-
    Does it dry out? Can it dry up? Does it lose its moisture if left? Does it become dehydrated?
    Does it stop working if the cap is left off? Does it go dry if left open?
  yes: >-
    any fish, any food, not any nut, not butter, not cereal, not fondue, not lentil, not nachos,
    not nougat, not quinoa, not raisin, not sorbet, not sundae, not toffee, not yogurt, bamboo,
    cactus, lotion, maggot, makeup, marker, mussel, oyster, shrimp, sponge, stream, urchin, wreath
  sometimes: garden, lagoon, meadow
  maybe: barrel, eyelid, fondue, nachos, nougat, quinoa, raisin, scroll, yogurt
- ask: Is it fireproof? Would it survive a fire? Is it flame-resistant? Can it withstand flames?
  yes: >-
    anchor, armour, buckle, canyon, dagger, desert, faucet, lagoon, needle, pebble, quarry, runway,
    sahara, stream, wrench
  sometimes: bangle, bridge, goblet, helmet, locker, shield, skewer
  maybe: >-
    anklet, braces, brooch, castle, chisel, cymbal, grater, hammer, locket, magnet, marble, pliers,
    saucer, shears, shovel, street, teacup, teapot, trowel, tunnel
- ask: >-
    Is it heat-resistant? Can it stand high temperatures? Is it heatproof? Would it be fine in a hot
    oven?
  yes: >-
    anchor, armour, buckle, chisel, cymbal, dagger, desert, faucet, grater, hammer, kettle, locker,
    needle, pebble, sahara, saucer, skewer, teacup, teapot, wrench
  sometimes: bangle, bottle, gloves, goblet, helmet, mitten, shield, zipper
  maybe: >-
    anklet, braces, brooch, canyon, castle, gerbil, iguana, lizard, locket, locust, magnet, marble,
    pliers, quarry, runway, shears, shovel, trophy, trowel, washer, window
- ask: >-
    Does it go soft when heated? Does heat soften it? Does warming make it softer? Does it lose
    firmness when hot?
  yes: >-
    any vegetable, not pickle, banana, butter, candle, cheese, crayon, fondue, icicle, mousse,
    noodle, nougat, quinoa, sorbet, sundae, toffee, tomato
  sometimes: binder, blinds, bottle, cooler, makeup, packet, sachet, toybox
  maybe: bucket, cherry, cookie, earbud, funnel, grapes, helmet, papaya, shades
- ask: Does it harden? Does it go hard over time? Does it set solid? Does it stiffen if left?
  yes: cheese, churro, fondue, muffin, nougat, pastry, raisin, toffee, waffle
  sometimes: makeup
  maybe: cookie, eraser, sponge
- ask: >-
    Can it freeze? Does it freeze solid in the cold? Would it turn to ice in a freezer? Does it ice
    up in winter?
  yes: >-
    any food, not cereal, not nachos, not nougat, not raisin, not toffee, arctic, icicle, lotion,
    mussel, salmon, shrimp, stream, tundra, turkey
  sometimes: bottle, carton, faucet, harbor, marina, sachet
  maybe: >-
    any animal, not mussel, not salmon, not shrimp, not turkey, not walrus, barrel, cereal, nachos,
    nougat, raisin, sponge, toffee, window
- ask: >-
    Is it harmed by the cold? Does frost damage it? Would freezing weather hurt it? Is it sensitive
    to low temperatures?
  yes: >-
    any insect, any reptile, any primate, banana, cactus, canary, garden, kitten, lychee, orange,
    papaya, parrot, pepper, piglet, tomato, toucan
  sometimes: bamboo, faucet, street
  maybe: >-
    celery, cherry, gerbil, ginger, grapes, guitar, impala, jackal, jaguar, jungle, marlin, olives,
    potato, radish, spider, squash, violin
- ask: >-
    Can it evaporate? Does it turn into vapour? Could it boil away? Does it vanish into the air as
    it dries?
  maybe: icicle, lagoon, stream
- ask: Can it explode? Could it blow up? Is it explosive? Might it go off with a blast?
  sometimes: bottle
  maybe: laptop
- ask: >-
    Does it tarnish? Does it lose its shine over time? Does its surface go dull with age? Does it
    need polishing to stay bright?
  yes: any jewellery, not pearls, armour, buckle, cymbal, faucet, goblet, trophy
  sometimes: dagger, kettle, mirror, shield, teapot, zipper
  maybe: pearls
- ask: >-
    Does it wilt? Does it wither? Does it shrivel up when old? Does it droop as it loses freshness?
  yes: bamboo, cactus, celery, wreath
  sometimes: garden, meadow
  maybe: carrot, grapes, pepper, radish, sprout
- ask: >-
    Does it fade? Does its colour wash out over time? Does sunlight bleach it? Does it lose color
    with age? Does its colour wear away over time? Does it lose its color? Does it get fainter with
    age?
  yes: awning, drapes, makeup, poster, scroll, tattoo
  sometimes: >-
    any clothing, not any footwear, not armour, not diaper, not helmet, blinds, bowtie, coupon,
    duffel, folder, hatbox, jigsaw, manual, marker, napkin, pinata, puppet, ribbon, thread, ticket,
    tinsel, toupee, wallet, wreath
- ask: >-
    Does it wear out? Does it get worn with use? Does it become shabby over time? Does it suffer
    wear over the years? Does it deteriorate the more you use it? Does it show wear and tear?
  yes: >-
    any clothing, any appliance, any stationery, any fixture, not armour, not diaper, not window,
    bowtie, bridge, candle, duffel, duster, earbud, laptop, peeler, pillow, puppet, racket, ribbon,
    runway, saddle, sponge, street, tablet, tinsel, toupee, wallet, zipper
  sometimes: cooler, drawer, hamper, hatbox, manual
  maybe: >-
    any building, armour, basket, braces, buckle, camera, chisel, diaper, grater, makeup, mallet,
    napkin, scroll, shades, shears, subway, toybox, tunnel
- ask: >-
    Does it improve with age? Does it get better over time? Is an old one better than a new one?
    Does ageing do it good?
  yes: violin
  sometimes: cheese, jacket, loafer, salami
  maybe: barrel, forest, garden, guitar, pickle, saddle
- ask: >-
    Does it gather dust? Does it get dusty? Does dust settle on it? Does it need dusting? Do you
    have to wipe the dust off it? Does it collect dust? Do you have to dust it? Does dust gather on
    it?
  yes: >-
    any object, not any accessory, not any container, not any packaging, not any furniture,
    any building, not anchor, not binder, not braces, not buckle, not button, not coupon,
    not earbud, not eyelid, not faucet, not folder, not fridge, not icicle, not laptop, not lotion,
    not makeup, not napkin, not pebble, not pinata, not sponge, not tattoo, not thread, not ticket,
    not tissue, not washer, not zipper, armour, bamboo, basket, bucket, cactus, garage, hatbox
  sometimes: >-
    any furniture, barrel, binder, bonnet, fedora, helmet, laptop, loafer, pantry, skates, toybox,
    tuxedo
  maybe: anchor, button, pebble, thread
- ask: >-
    Would it survive outdoors for years? Is it weatherproof? Can it be left out in all weathers?
    Does it withstand the elements?
  yes: >-
    any animal, not any invertebrate, any place, not beagle, not canary, not circus, not ferret,
    not gerbil, not kitten, not market, not pantry, not poodle, anchor, awning, bamboo, barrel,
    bucket, faucet, marble, mussel, oyster, pebble, urchin, window
  sometimes: bottle, cactus, ladder
  maybe: >-
    anorak, bangle, beagle, beetle, buckle, button, cicada, circus, coffin, cooler, ferret, funnel,
    helmet, kitten, market, paddle, poodle, shovel, shrimp, spider, trowel
- ask: >-
    Would it be unchanged after years in a cupboard? Does it keep indefinitely in storage? Can it be
    stored for years without harm? Would it still be fine if you put it away for a decade?
  yes: >-
    any object, any clothing, not any packaging, not bottle, not braces, not coupon, not earbud,
    not eyelid, not icicle, not lotion, not makeup, not marker, not tablet, not tattoo, not ticket,
    not wreath, lentil
  sometimes: any packaging, bottle, noodle, wreath
  maybe: >-
    braces, coupon, earbud, garage, pantry, pickle, quinoa, relish, tablet, tattoo, ticket, toffee
- ask: >-
    Can it be repaired? Can you fix it if it breaks? Is it mendable? Is it possible to mend it? Is
    it worth getting mended?
  yes: >-
    any clothing, any building, any accessory, any fixture, any appliance, any device,
    any furniture, not diaper, not helmet, not ribbon, not tights, abacus, barrel, basket, braces,
    bridge, buckle, campus, circus, coffin, duffel, garage, guitar, hammer, hamper, harbor, ladder,
    mallet, marina, pantry, puppet, racket, resort, runway, saddle, shears, shield, shovel, street,
    subway, toybox, tripod, tunnel, violin, wallet, zipper
  maybe: >-
    any tableware, anchor, binder, bucket, chisel, cooler, crutch, dagger, earbud, eyelid, hatbox,
    helmet, manual, market, paddle, pillow, scroll, tattoo, tights, trophy, trowel, wreath
- ask: >-
    Can it stop working? Can it break down? Does it ever malfunction? Can it go wrong mechanically?
  yes: any appliance, any device, awning, blinds, earbud, faucet, marker, subway, zipper
  maybe: braces, buckle, drawer, garage, locker, window
- ask: Can it get blocked? Does it clog? Can it get bunged up? Can something block it up inside?
  yes: faucet, funnel, stream, street, tunnel, vacuum, washer
  sometimes: earbud, grater, lotion, peeler, teapot
  maybe: bridge, runway, subway
- ask: Can it get stuck? Does it jam? Can it seize up? Does it sometimes get jammed?
  yes: awning, binder, blinds, drawer, garage, locker, window, zipper
  sometimes: >-
    anchor, anorak, bangle, bridge, buckle, camera, closet, faucet, fleece, jacket, ladder, pliers,
    shears, street, subway, tripod, tunnel, vacuum, washer, wrench
  maybe: armour, locket, nougat, toffee
- ask: >-
    Does it leave a mark? Does it stain things? Does its colour rub off? Does it mark whatever it
    touches? Does it make marks on things? Does it leave a line behind? Does it put colour on a
    surface?
  yes: cherry, crayon, makeup, marker, pencil, tomato
  sometimes: grapes, mousse, sorbet, sundae
  maybe: >-
    burger, butter, carrot, fajita, fondue, hotdog, lotion, nachos, orange, paella, papaya, relish,
    tattoo, trifle
- ask: >-
    Does it conduct electricity? Can a current pass through it? Is it an electrical conductor? Would
    electricity flow through it?
  yes: >-
    any jewellery, any tool, not ladder, not mallet, not pearls, anchor, armour, braces, buckle,
    cymbal, dagger, faucet, fridge, grater, laptop, locker, magnet, peeler, washer
  sometimes: bucket, crutch, goblet, hanger, ladder, shield, skewer, tripod, trophy, zipper
  maybe: any animal, camera, earbud, kettle, orange, pickle, potato, skates, tablet, vacuum
- ask: >-
    Would it set off a metal detector? Would a metal detector find it? Would it beep at the airport
    scanner? Is it detectable as metal? Do you take it off at airport security? Does it beep at the
    scanner? Would security ask you to remove it?
  yes: >-
    any jewellery, any tool, any appliance, any device, not mallet, not pearls, anchor, armour,
    buckle, crutch, cymbal, dagger, faucet, grater, locker, magnet, peeler, shield, skates, tripod,
    trophy
  sometimes: >-
    binder, blinds, bucket, button, corset, funnel, goblet, hanger, helmet, mallet, shades, skewer,
    teapot, zipper
  maybe: awning, barrel, braces, coffin, earbud, guitar, racket, saddle
- ask: >-
    Does it change shape? Can its shape alter? Does it take different forms while in use? Can it go
    from one shape to another?
  yes: >-
    any condiment, awning, blinds, butter, candle, drapes, duffel, eyelid, fondue, icicle, lotion,
    maggot, mousse, napkin, noodle, pillow, scroll, sorbet, sponge, sundae, thread, tinsel, tissue,
    yogurt
  sometimes: puppet
  maybe: >-
    any clothing, not any footwear, not armour, not bonnet, not corset, not diaper, not fedora,
    not helmet, bamboo, bowtie, cactus, cheese, crayon, eraser, laptop, nougat, packet, pinata,
    python, ribbon, sachet, toffee, tripod
- ask: >-
    Does it change over time? Does it look different as it gets older? Does it alter with age? Does
    time transform it?
  yes: >-
    any animal, any fruit, any vegetable, any place, not garage, not lentil, not olives, not pantry,
    not pickle, not raisin, not saturn, bamboo, cactus, candle, cheese, eyelid, icicle, sorbet,
    sundae, tattoo
  sometimes: wreath
  maybe: >-
    any food, not any fruit, not any vegetable, not cheese, not sorbet, not sundae, awning, barrel,
    crayon, eraser, lentil, makeup, olives, pencil, pickle, raisin, saddle, scroll, sponge, wallet
- ask: >-
    Does it always stay the same? Is it unchanging? Does it remain constant? Does it look identical
    year after year?
  yes: >-
    any clothing, any object, not awning, not blinds, not braces, not candle, not crayon,
    not diaper, not drapes, not eraser, not eyelid, not icicle, not jigsaw, not lotion, not makeup,
    not pencil, not pinata, not scroll, not sponge, not tablet, not tattoo, not tissue, not wreath,
    garage, pantry
  sometimes: wreath
  maybe: >-
    any nut, awning, blinds, braces, canyon, castle, cereal, desert, drapes, jigsaw, lentil, lotion,
    quinoa, raisin, sahara, saturn, scroll, sponge, tablet, tattoo, tissue, toffee
- ask: >-
    Does it change with the seasons? Does it look different in winter than in summer? Does it vary
    through the year? Do the seasons affect its appearance?
  yes: >-
    any territory, not brazil, not hawaii, not mexico, not sahara, campus, forest, garden, icicle,
    meadow, stream, tundra, valley
  sometimes: canyon, island, rabbit, resort, street, weasel
  maybe: alpaca, bamboo, cactus, mexico, salmon
- ask: >-
    Does it change with the weather? Is it affected by the weather? Does the weather make a
    difference to it? Does it respond to weather conditions?
  yes: >-
    any place, not any site, any landscape, not saturn, garden, harbor, icicle, marina, market,
    resort, runway, street
  maybe: >-
    any reptile, any insect, awning, bamboo, bridge, butter, cactus, quarry, sorbet, sundae, window
- ask: >-
    Does it look different at night? Does it change after dark? Is it different by night than by
    day? Does nightfall alter it?
  yes: any place, not any building, not garage, not pantry, not saturn, not subway, not tunnel
  maybe: any building, blinds, candle, drapes, window
- ask: >-
    Does it turn into something else? Does it transform? Does it become a different thing later?
    Does it undergo a metamorphosis?
  yes: icicle, maggot
  sometimes: grapes
  maybe: candle, cicada, jigsaw, kitten, piglet
- ask: >-
    Did it start out as something else? Was it once a different thing? Was it transformed from
    something else? Did it begin in another form?
  yes: >-
    any food, not any fruit, not any vegetable, not any nut, not quinoa, not wasabi, beetle, cicada,
    hornet, icicle, pebble, pickle, raisin
  maybe: >-
    any bird, any invertebrate, not beetle, not cicada, not hornet, not spider, barrel, basket,
    coffin, coupon, guitar, marble, napkin, paddle, pencil, poster, saddle, scroll, thread, ticket,
    tissue, violin, wallet, wasabi, wreath
- ask: >-
    Is it always about the same size? Does it have a standard size? Are they all equally big? Is its
    size fixed?
  yes: >-
    any animal, not any reptile, any fruit, any nut, any accessory, any stationery, any territory,
    not beetle, not kitten, not monkey, not oyster, not papaya, not parrot, not pearls, not piglet,
    not poodle, not rabbit, not ribbon, not salmon, not shrimp, not spider, not tomato, not toupee,
    not urchin, braces, celery, coffin, coupon, crutch, domino, earbud, eyelid, garlic, grater,
    guitar, hammer, hanger, hotdog, kettle, laptop, lentil, maraca, marble, napkin, nugget, peeler,
    pepper, pillow, quinoa, racket, radish, rattle, sachet, saddle, saturn, saucer, shovel, sprout,
    teacup, ticket, tissue, toffee, trowel, violin, wallet, washer, wonton
  maybe: >-
    any dessert, any dish, any condiment, any headwear, not hotdog, not wonton, barrel, bauble,
    bucket, buckle, butter, camera, carrot, carton, cereal, chisel, duster, faucet, fridge, goblet,
    hatbox, iguana, kitten, locker, mallet, manual, muffin, needle, nougat, oyster, paddle, papaya,
    pearls, pickle, piglet, pliers, rabbit, runway, salami, salmon, shears, shrimp, skewer, sponge,
    tablet, teapot, thread, toupee, turnip, urchin, vacuum, waffle, yogurt
- ask: >-
    Does it come in different shapes? Does its shape vary from one to another? Are there many shapes
    of it? Can different ones be shaped differently?
  yes: >-
    any site, not runway, anchor, basket, bauble, beetle, bikini, bottle, brooch, buckle, button,
    cactus, candle, cereal, cheese, cookie, earbud, eraser, faucet, ginger, goblet, grater, guitar,
    helmet, jigsaw, kettle, lizard, locket, magnet, mirror, noodle, nugget, parcel, pastry, pebble,
    peeler, pillow, pinata, potato, puppet, rattle, sandal, shades, shield, spider, sponge, squash,
    tattoo, teapot, trophy, vacuum, waffle, window
  maybe: >-
    any clothing, not bikini, not helmet, not sandal, not sarong, not tights, anklet, awning,
    bowtie, camera, carton, churro, dagger, hammer, hanger, icicle, makeup, monkey, oyster, packet,
    pepper, pliers, ribbon, teacup, toffee, tomato, toupee, toybox, turtle, wonton, wrench
- ask: >-
    Do they all look alike? Is one just like another? Are they all identical? Is it hard to tell two
    of them apart?
  yes: >-
    any animal, any fruit, any nut, any stationery, not alpaca, not beagle, not beetle, not collie,
    not eraser, not ferret, not gerbil, not gibbon, not kitten, not lizard, not monkey, not parrot,
    not pigeon, not piglet, not poodle, not python, not rabbit, not spider, not tomato, not turtle,
    not urchin, bamboo, barrel, braces, butter, carrot, celery, churro, crutch, cymbal, diaper,
    domino, fedora, funnel, garlic, hanger, hotdog, hummus, icicle, lentil, locker, needle, nugget,
    pearls, pickle, quinoa, racket, radish, runway, sachet, skewer, sprout, tablet, tissue, turnip,
    tuxedo, violin, waffle, wasabi, washer, zipper
  maybe: >-
    any dish, any tool, not hotdog, not needle, abacus, alpaca, anchor, armour, beagle, bowtie,
    bucket, carton, coffin, cooler, desert, duster, earbud, eraser, eyelid, ferret, fridge, gerbil,
    gibbon, ginger, grater, laptop, loafer, lotion, maraca, marble, mousse, muffin, napkin, noodle,
    nougat, paddle, peeler, pepper, pigeon, piglet, pillow, potato, relish, saddle, salami, saucer,
    scroll, skates, sorbet, sponge, street, teacup, thread, tights, tinsel, toffee, tomato, trifle,
    tripod, tundra, tunnel, urchin, yogurt
- ask: >-
    Is every one different? Is each one unique? Does each have its own individual look? Do they all
    differ from one another?
  yes: >-
    any site, any mammal, not garage, not pantry, not runway, bamboo, cactus, icicle, pebble, tattoo
  sometimes: brooch, kimono, marble, puppet, wreath
  maybe: >-
    any territory, any invertebrate, any bird, any reptile, any fish, armour, braces, eyelid,
    garage, ginger, pantry, parcel, pinata, potato, runway, saturn, scroll, toupee
- ask: >-
    Is it adjustable? Can you adjust it? Does it have different settings? Can it be altered to suit
    you? Can you alter it to suit you? Can its setting be changed? Can you make it tighter or
    looser? Can you change the fit? Can it be altered to fit as you wear it? Can you change its
    setting? Can it be adjusted to fit? Can you alter how it is set?
  yes: >-
    any device, awning, blinds, bonnet, bowtie, braces, buckle, corset, crutch, diaper, faucet,
    fridge, helmet, kimono, ribbon, saddle, sarong, skates, tripod, turban, vacuum, washer
  sometimes: >-
    anklet, anorak, bangle, bikini, duffel, earbud, hoodie, ladder, mirror, pliers, sandal, shorts,
    wrench
  maybe: armour, drapes, guitar, violin, window
- ask: >-
    Does it extend? Is it telescopic? Can it be lengthened? Does it pull out to be longer? Can you
    make it longer? Does it pull out to a greater length?
  yes: awning, crutch, tripod
  sometimes: duster, ladder, vacuum
  maybe: blinds, drawer, scroll
- ask: >-
    Does it pack down small? Is it collapsible? Can it be made compact for storage? Does it collapse
    flat?
  yes: >-
    any clothing, not any footwear, not armour, not blazer, not corset, not fedora, not helmet,
    not jacket, not tuxedo, awning, bowtie, circus, duffel, jigsaw, napkin, poster, ribbon, scroll,
    tinsel, tripod
  sometimes: jacket, ladder, market
  maybe: blinds, carton, drapes, laptop, shades, tissue
- ask: >-
    Can you refill it? Is it refillable? Can it be topped up again? Can you fill it back up when
    empty? Can it be filled again? Do you restock it?
  yes: >-
    any container, not coffin, not hatbox, binder, drawer, folder, fridge, goblet, kettle, pantry,
    teacup, teapot
  sometimes: lotion, makeup, marker
  maybe: pinata
- ask: Can it be empty? Can you empty it? Can its contents be taken out? Is it sometimes emptied?
  yes: >-
    any building, any container, any appliance, any packaging, any furniture, binder, bridge,
    campus, circus, folder, garage, goblet, harbor, locket, lotion, marina, market, pantry, pinata,
    quarry, resort, runway, street, subway, teacup, teapot, tunnel
  sometimes: makeup
  maybe: diaper, garden, lagoon
- ask: >-
    Does it only move when someone moves it? Does it need a person to make it move? Does it lie
    still until you move it? Is all its movement caused by people?
  yes: anything, not any animal, not any place, not awning, not eyelid, not washer
  sometimes: awning, garage
  maybe: pantry, washer
- ask: >-
    Is it always moving? Is it constantly in motion? Does it keep moving all the time? Is it forever
    on the go?
  yes: marlin, saturn, stream
  maybe: eyelid, minnow, salmon, subway
- ask: >-
    Does it travel long distances? Does it go on long journeys? Does it cover many miles? Does it
    move far?
  yes: circus, condor, cuckoo, falcon, locust, marlin, parcel, pigeon, salmon, saturn, walrus
  sometimes: barrel, duffel, laptop, turtle, wallet
  maybe: >-
    anchor, banana, camera, cashew, cougar, coyote, donkey, ginger, lychee, orange, papaya, quinoa,
    saddle, stream, subway, ticket
- ask: >-
    Does it move vertically? Does it go up then down? Can it be raised? Does it have a rising
    motion?
  yes: anchor, blinds, eyelid, hammer, mallet, zipper
  sometimes: pinata, window
  maybe: any primate, any bird, garage, maraca, needle, puppet, spider
- ask: >-
    Does it vibrate? Does it quiver? Does it judder? Does it give off vibrations? Does it shake when
    running? Does it rumble about?
  yes: cicada, cymbal, guitar, vacuum, violin, washer
  sometimes: bridge, tablet
  maybe: earbud, eyelid, fridge, hornet
- ask: Does it wobble? Does it jiggle? Is it wobbly? Does it shake like jelly?
  yes: trifle
  sometimes: bridge, cymbal, ladder, washer
  maybe: mousse, pinata, walrus
- ask: >-
    Does it wriggle? Does it squirm? Does it wiggle about? Does it writhe? Is it wiggly? Does it
    writhe about?
  yes: maggot, minnow, python, salmon
  maybe: earwig, ferret, kitten, lizard, marlin, piglet, shrimp, weasel
- ask: >-
    Does it flow? Does it have a current? Does it run like water? Does it move in a flowing stream?
    Is there running water in it? Does its water move downhill?
  yes: stream
  maybe: faucet, fondue, lotion
- ask: >-
    Does it move in the wind? Does it flap in a breeze? Does the wind make it flutter? Would a
    breeze stir it? Does it billow? Can the wind blow it about?
  yes: >-
    awning, bamboo, blinds, drapes, kimono, napkin, pinata, poncho, ribbon, sarong, thread, tinsel,
    tissue
  sometimes: anorak, blouse, bonnet, jacket, jersey, toupee
  maybe: bauble, circus, coupon, forest, jungle, meadow, poster, ticket
- ask: >-
    Could it blow away? Would the wind carry it off? Could a gust take it? Would it be swept away on
    a windy day?
  yes: >-
    bonnet, coupon, fedora, folder, napkin, packet, poster, ribbon, sachet, sarong, scroll, thread,
    ticket, tinsel, tissue, toupee
  sometimes: awning, beanie, bottle, carton, poncho
  maybe: >-
    any invertebrate, not mussel, not oyster, not shrimp, not urchin, bauble, cereal, duster,
    hatbox, manual, pinata, quinoa, sponge
- ask: Does it tip over easily? Is it easy to knock over? Is it top-heavy? Does it topple easily?
  yes: bottle, candle, carton, domino, goblet, ladder
  sometimes: tripod, trophy
  maybe: bucket, cactus, crutch, lotion, skates, sundae, teacup
- ask: Is it stable? Is it steady? Is it hard to knock over? Does it sit firmly in place?
  yes: >-
    any tableware, any container, any furniture, any place, not bottle, not circus, not duffel,
    not lagoon, not saturn, not stream, not wallet, anchor, awning, faucet, fridge, kettle, ladder,
    laptop, tripod, trophy, washer, window
  maybe: >-
    any food, abacus, armour, bottle, cactus, candle, carton, crutch, grater, helmet, lagoon,
    loafer, parcel, saddle, saturn, vacuum
- ask: >-
    Does it cling to things? Does it stick onto surfaces? Can it attach itself to something? Does it
    latch on?
  yes: >-
    braces, cicada, lizard, magnet, makeup, mussel, nougat, oyster, spider, tights, toffee, toupee,
    urchin
  maybe: beetle, bikini, earwig, fondue, gibbon, iguana, locust, mantis, monkey, possum, poster
- ask: Does it grip things? Can it grab? Can it grasp objects? Does it clamp onto things?
  yes: >-
    any primate, beaver, binder, condor, falcon, gerbil, mantis, parrot, pliers, possum, python,
    wrench
  maybe: >-
    any feline, any bird, not condor, not falcon, not parrot, anchor, beetle, braces, buckle,
    earwig, ferret, gloves, gopher, iguana, lizard, magnet, shrimp, spider, zipper
- ask: >-
    Does it leave tracks? Does it leave a trail? Can you see where it has been? Does it leave prints
    behind it?
  yes: >-
    any animal, not any bird, not any fish, not any invertebrate, any footwear, not gibbon, turkey
  maybe: any bird, not turkey, crayon, marker, pencil, vacuum
- ask: >-
    Does it do anything by itself? Is it active on its own? Does it act without anyone's help? Does
    it do things when left alone?
  yes: any animal, eyelid, fridge, washer
  maybe: bamboo, cactus, candle, icicle, kettle, laptop, magnet, saturn, stream, tablet
- ask: Does it just sit there? Is it passive? Is it inert? Does it stay idle all the time?
  yes: >-
    anything, not any animal, not any appliance, not any device, not braces, not candle, not circus,
    not earbud, not eyelid, not faucet, not puppet, not saturn, not skates, not stream, not subway,
    mussel, oyster
  maybe: braces, candle, faucet, fridge, puppet, skates, urchin
- ask: >-
    Does it produce something? Does it make anything? Does something get created by it? Does it have
    an output?
  yes: >-
    any instrument, alpaca, bakery, camera, candle, garden, kettle, oyster, quarry, spider, studio
  maybe: >-
    any bird, any country, beaver, crayon, earbud, faucet, forest, fridge, hornet, marker, mussel,
    pencil, rattle, salmon, teapot
- ask: >-
    Does something come out of it? Does it release anything? Does it let something out? Does it
    discharge stuff?
  yes: >-
    barrel, bottle, candle, carton, faucet, funnel, kettle, lotion, marker, oyster, packet, pinata,
    sachet, spider, teapot
  sometimes: bucket, sponge
  maybe: >-
    any animal, any fruit, any instrument, not banana, not oyster, not papaya, not raisin,
    not spider, bakery, earbud, fridge, icicle, parcel, quarry, tablet, tunnel, washer
- ask: >-
    Does it suck things in? Does it use suction? Does it draw things into itself? Does it suck stuff
    up?
  yes: cicada, mussel, oyster, vacuum
  maybe: sponge
- ask: Does it squirt? Does it spray? Can it shoot out liquid? Does it send out a jet?
  yes: lotion
  sometimes: bottle, faucet, makeup, orange, sachet, tomato
  maybe: alpaca, mussel, oyster
- ask: >-
    Does it have a brain? Has it got a brain? Is there a brain inside it? Is it controlled by a
    brain? Is there a brain in it? Does it possess a proper brain?
  yes: any animal, not maggot, not mussel, not oyster, not urchin
  maybe: maggot
- ask: Is it conscious? Is it sentient? Is it aware of its surroundings? Does it have awareness?
  yes: any animal, not any invertebrate
  maybe: any invertebrate
- ask: Can it see? Does it have eyesight? Does it have vision? Is it able to look at things?
  yes: any animal, not maggot, not mussel, not oyster, not urchin
  maybe: camera, eyelid
- ask: Can it hear? Does it have hearing? Can it detect sounds? Could it listen to me?
  yes: any animal, not any invertebrate, not python, cicada, locust, mantis
  maybe: beetle, earwig, hornet, python, shrimp, spider, tablet
- ask: Can it feel pain? Can it suffer? Would it hurt if you pinched it? Does it experience pain?
  yes: any animal, not any invertebrate, eyelid
  maybe: any invertebrate
- ask: Does it have feelings? Does it have emotions? Does it have moods? Is it capable of emotion?
  yes: any animal, not any reptile, not any fish, not any invertebrate
  maybe: any reptile, any fish
- ask: >-
    Does it react when you touch it? Does it respond to touch? Would it notice being poked? Is it
    touch-sensitive?
  yes: any animal, eyelid, laptop, tablet
  sometimes: camera, earbud
  maybe: cymbal, guitar, violin
- ask: >-
    Does it react to light? Is it light-sensitive? Can it sense light? Does it respond to
    brightness?
  yes: any animal, bamboo, cactus, camera, eyelid
  sometimes: shades
  maybe: mirror, tablet
- ask: >-
    Can it learn? Can it be trained? Can you teach it things? Does it pick up new skills? Can it
    learn tricks? Does it obey commands?
  yes: any animal, not any reptile, not any fish, not any invertebrate
  maybe: any reptile, any fish
- ask: >-
    Does it have a memory? Can it remember things? Does it retain information? Can it recall stuff?
  yes: any animal, not any invertebrate, any device, not marlin, not minnow
  maybe: hornet, mantis, marlin, minnow, spider
- ask: >-
    Does it communicate? Does it send signals to others? Can it pass on messages? Does it signal to
    its own kind?
  yes: >-
    any animal, not any fish, not any invertebrate, not python, not turtle, cicada, hornet, laptop,
    locust, tablet
  maybe: any fish, beetle, earwig, mantis, python, shrimp, spider, turtle
- ask: >-
    Can it recognise you? Would it know who I am? Can it tell people apart? Does it recognize
    individuals?
  yes: >-
    any primate, alpaca, beagle, collie, donkey, ferret, gerbil, kitten, magpie, parrot, piglet,
    poodle, rabbit
  sometimes: laptop, tablet
  maybe: canary, falcon, iguana, pigeon, toucan, turkey, turtle, walrus
- ask: >-
    Does it have a personality? Does it have a character of its own? Does each one have its own
    temperament? Does it have a will of its own?
  yes: any animal, not any reptile, not any fish, not any invertebrate
  maybe: any reptile, any territory, not arctic, not sahara, puppet
- ask: Can it get scared? Does it feel fear? Can you frighten it? Does it startle?
  yes: any animal, not any invertebrate
  maybe: any invertebrate, not maggot, not mussel, not oyster, not urchin
- ask: >-
    Would it run away from you? Does it flee from people? Would it try to escape? Is it shy of
    humans?
  yes: >-
    any animal, not any mammal, not canary, not cicada, not hornet, not maggot, not mantis,
    not mussel, not oyster, not parrot, not python, not turtle, not urchin, badger, beaver, bobcat,
    coyote, gibbon, gopher, impala, jackal, possum, rabbit, weasel
  sometimes: cougar, gerbil, kitten, monkey
  maybe: alpaca, baboon, canary, cicada, jaguar, parrot, piglet, python, turtle
- ask: Can it get tired? Does it need to rest? Does it become exhausted? Does it tire itself out?
  yes: any animal, not maggot, not mussel, not oyster, not urchin
  maybe: eyelid, maggot, mussel, oyster
- ask: >-
    Can it defend itself? Does it have defences? Can it fight back? Does it protect itself from
    attack?
  yes: >-
    any animal, any country, not canary, not cicada, not cuckoo, not gerbil, not kitten, not locust,
    not maggot, not minnow, not pigeon, not piglet, not rabbit, not salmon, not shrimp, cactus,
    castle
  maybe: cuckoo, gerbil, kitten, locust, pigeon, piglet, rabbit, salmon, shrimp
- ask: Does it need charging? Is it rechargeable? Do you charge it up? Does it come with a charger?
  yes: any device, earbud
  sometimes: vacuum
- ask: >-
    Does it use fuel? Does it burn something for energy? Does it need fuelling? Does it run on a
    fuel?
  maybe: candle, fondue
- ask: >-
    Does it get energy from the sun? Is it solar-powered? Does sunlight power it? Does it run on
    sunshine?
  yes: bamboo, cactus
  maybe: >-
    any reptile, any fruit, any vegetable, any nut, not pickle, forest, garden, jungle, meadow,
    quinoa
- ask: >-
    Is it automatic? Does it work by itself once started? Is it automated? Does it run without your
    help?
  yes: fridge, kettle, washer
  sometimes: awning, camera, faucet, garage, vacuum
  maybe: candle, eyelid, laptop, tablet
- ask: >-
    Is it always on? Does it run all the time? Does it operate round the clock? Is it left running
    constantly?
  yes: fridge
  maybe: braces, casino, magnet, stream, tablet, tattoo
- ask: >-
    Is it wireless? Is it cordless? Does it link up by radio signal? Does it connect without cables?
    Does it use Bluetooth? Does it connect to a phone? Do you pair it with a device?
  yes: any device, earbud
  sometimes: kettle, vacuum
- ask: >-
    Does it have wires? Is there wiring in it? Does it have cables? Is it wired? Is there a wire in
    it? Does it have a cable?
  yes: >-
    any appliance, any device, any building, not castle, not stable, braces, campus, circus, resort,
    subway
  sometimes: >-
    abacus, awning, bridge, castle, corset, earbud, garage, guitar, stable, street, tunnel, wreath
  maybe: hanger, tinsel
- ask: >-
    Does it have a spring? Is it spring-loaded? Are there springs in it? Does it work with a spring?
  yes: binder
  sometimes: awning, blinds, buckle, garage, pliers, shades, shears, washer
- ask: Does it have gears? Are there cogs in it? Does it have toothed wheels? Is it gear-driven?
  sometimes: awning, blinds, garage, wrench
  maybe: camera, guitar, vacuum, washer
- ask: >-
    Does it have a lever? Does it work by leverage? Does it act as a lever? Is there a lever on it?
    Is it worked by a lever? Do you move a lever on it? Is there a lever to operate it?
  yes: pliers, shears, wrench
  sometimes: binder, faucet, tripod, window
  maybe: hammer, kettle, paddle, shovel
- ask: >-
    Does it have controls? Are there controls for operating it? Does it have a control panel? Is
    there something on it to control what it does?
  yes: any appliance, any device, earbud
  sometimes: awning, garage, guitar, puppet
  maybe: blinds, faucet, studio, subway
- ask: >-
    Does it have a magnet in it? Does it use magnets? Does it work by magnetism? Does it contain a
    magnet?
  yes: magnet
  maybe: earbud, fridge, laptop, tablet, washer
- ask: >-
    Does it have a sensor? Does it detect things electronically? Is it fitted with sensors? Is there
    a detector in it?
  yes: any device, fridge, washer
  sometimes: earbud, faucet, garage, vacuum
  maybe: kettle
- ask: >-
    Does it have a timer? Is there a clock in it? Does it keep track of time? Can it be set to a
    time?
  yes: any device, washer
- ask: >-
    Is it connected to pipes? Does it have plumbing? Is it plumbed in? Is it hooked up to the water
    supply? Is it plumbing?
  yes: any building, not stable, campus, faucet, resort, washer
  sometimes: fridge, stable
- ask: >-
    Does it have a valve? Is there a valve in it? Does a valve control its flow? Is it fitted with a
    stopcock? Does it control a flow? Does it regulate how much comes out? Is it a kind of valve?
  yes: faucet, washer
  sometimes: barrel, cooler
- ask: >-
    Does it have a fan in it? Does it blow air? Does it push air around? Is there a blower inside?
  yes: laptop, vacuum
  sometimes: any building, subway, tunnel
  maybe: fridge
- ask: >-
    Does it have a filter? Does it strain things out? Is there a filter in it? Does it filter
    something?
  yes: mussel, oyster, vacuum, washer
  sometimes: camera, faucet, fridge, funnel, kettle, teapot
- ask: >-
    Can it be remote-controlled? Does it have a remote? Can you operate it from a distance? Does it
    work with a remote control?
  yes: garage
  sometimes: awning, blinds, camera, drapes, vacuum
  maybe: earbud
- ask: >-
    Does it rely on gravity? Does it work by its own weight? Does gravity make it work? Would it be
    useless in zero gravity?
  yes: anchor, funnel, stream
  maybe: domino, hammer, hanger, icicle, mallet, marble, saturn, teapot
- ask: >-
    Is it high-tech? Is it advanced technology? Is it sophisticated engineering? Is it cutting-edge?
  yes: any device, earbud, studio
  sometimes: arcade, clinic, office
  maybe: fridge, washer
- ask: >-
    Is it low-tech? Is it primitive technology? Is it a very basic bit of engineering? Could it be
    made with Stone Age know-how?
  yes: >-
    any object, any clothing, not any appliance, not any device, not braces, not earbud, not eyelid,
    not icicle, not pebble, not tattoo, bamboo, castle, garden, market, pantry, stable
  sometimes: kettle
  maybe: any food, braces, cactus, garage, icicle, pebble, tattoo
- ask: >-
    Would it work in a power cut? Does it work without electricity? Can it function during a
    blackout? Is it usable off the grid?
  yes: >-
    anything, not any food, not any appliance, not any place, any landscape, not awning, not earbud,
    not laptop, arctic, bridge, castle, chapel, church, garden, market, mosque, pantry, sahara,
    stable, street, temple
  sometimes: awning, garage
  maybe: >-
    any food, any territory, not arctic, not sahara, earbud, harbor, laptop, marina, museum, palace,
    school, tavern, tunnel
- ask: >-
    Is it usually on its own? Does it come singly? Is there normally just one at a time? Is it found
    alone?
  yes: >-
    any place, any clothing, any container, any accessory, any reptile, any appliance, any tool,
    any device, not any footwear, not bangle, not barrel, not bottle, not boxers, not chisel,
    not diaper, not gloves, not island, not mitten, not needle, not office, not pearls, not street,
    not wrench, abacus, anchor, awning, beetle, binder, bobcat, buckle, burger, cactus, closet,
    cougar, cuckoo, dagger, duster, eraser, falcon, faucet, fondue, funnel, gopher, grater, guitar,
    hotdog, jaguar, jigsaw, lotion, mantis, manual, marlin, mirror, mousse, omelet, paella, papaya,
    parcel, peeler, pinata, possum, poster, puppet, quiche, racket, rattle, saddle, scroll, shield,
    spider, sponge, squash, sundae, teapot, thread, tinsel, trifle, tripod, trophy, violin, weasel,
    wreath, zipper
  sometimes: >-
    any canine, any baked good, badger, banana, bangle, barrel, blinds, bottle, boxers, canary,
    candle, carton, chisel, churro, coupon, crutch, cymbal, ferret, folder, garlic, ginger, goblet,
    island, kitten, magnet, marker, napkin, needle, office, orange, packet, paddle, pencil, pepper,
    pickle, pillow, potato, saucer, skewer, tattoo, teacup, ticket, tomato, turnip, window, wrench
  maybe: >-
    any dairy, any condiment, braces, condor, earwig, fajita, magpie, makeup, pearls, salami,
    sorbet, street
- ask: >-
    Does it come in groups? Are there usually lots together? Is it found in large numbers at once?
    Do you normally see several at a time?
  yes: >-
    any primate, any invertebrate, any fruit, any nut, any grain, not beetle, not earwig,
    not mantis, not orange, not papaya, not spider, not tomato, alpaca, bamboo, bauble, button,
    carrot, celery, cookie, crayon, domino, drawer, hanger, icicle, impala, lentil, locker, marble,
    minnow, nachos, napkin, nugget, parrot, pearls, pebble, pigeon, piglet, rabbit, radish, sachet,
    salmon, skewer, sprout, tissue, toffee, turkey, walrus, wonton
  sometimes: >-
    bangle, barrel, binder, bottle, candle, carton, chisel, churro, coupon, coyote, cymbal, diaper,
    donkey, fajita, folder, gerbil, goblet, island, jackal, kitten, magnet, magpie, marker, muffin,
    needle, nougat, office, orange, packet, pastry, pencil, pepper, pickle, potato, samosa, saucer,
    street, tattoo, teacup, ticket, tomato, toucan, waffle, window, wrench
  maybe: badger, beaver, blinds, braces, canary, drapes, earwig, garlic, jigsaw, makeup
- ask: >-
    Is it part of a set? Does it come in a set? Does it have matching pieces that go with it? Does
    it belong to a matching collection? Is it part of a matching set? Does it belong to a set? Is it
    one of a collection that goes together?
  yes: crayon, domino, drapes, drawer, earbud, saucer, teacup, teapot
  sometimes: >-
    bangle, bauble, beanie, blazer, blinds, bowtie, button, chisel, cymbal, duffel, faucet, folder,
    goblet, hanger, hatbox, jersey, locker, makeup, maraca, marble, marker, napkin, needle, pearls,
    pencil, skewer, slacks, washer, wrench
  maybe: any footwear, armour, bikini, eyelid, gloves, helmet, jacket, jigsaw, mitten, tuxedo
- ask: >-
    Does it come in rows? Are they lined up side by side? Is it arranged in lines? Is it usually one
    of a row? Are there lots of them side by side? Is it one of many lined up together? Do they
    stand in a bank along the wall?
  yes: braces, button, crayon, domino, hanger, icicle, locker, pearls
  sometimes: bamboo, barrel, binder, bottle, cookie, drawer, garage, muffin, stable, street, window
  maybe: abacus, carrot, celery, grapes, potato, radish, turnip
- ask: >-
    Does it come on a roll? Is it wound on a reel? Is it supplied on a spool? Do you unwind it from
    a roll?
  yes: ribbon, scroll, thread
  sometimes: awning, blinds, poster, ticket, tinsel, tissue
- ask: Does it come wrapped? Does it have a wrapper? Is it in wrapping? Do you have to unwrap it?
  yes: >-
    butter, cereal, cheese, crayon, diaper, makeup, noodle, nougat, parcel, salami, tights, toffee
  sometimes: >-
    any nut, any baked good, boxers, burger, candle, celery, churro, earbud, eraser, hotdog, lentil,
    napkin, needle, nugget, quinoa, raisin, skewer, sponge, tissue, wasabi
  maybe: hummus, packet, sachet, wonton, yogurt
- ask: >-
    Does it have its own case? Is it kept in a special cover? Does it come with a carrying case?
    Does it have a protective case?
  yes: camera, earbud, guitar, pillow, shades, tablet, violin
  sometimes: cymbal, dagger, laptop, locket, makeup, pearls, racket, scroll, tripod
- ask: >-
    Can you count them? Is it countable? Does it come in separate units? Can you say how many there
    are?
  yes: >-
    anything, not any territory, not any dairy, not any grain, not any condiment, not armour,
    not fondue, not ginger, not lentil, not lotion, not makeup, not mousse, not nougat, not paella,
    not salami, not saturn, not sorbet, not thread, not tinsel, not trifle
  maybe: >-
    any territory, armour, ginger, lentil, noodle, nougat, salami, saturn, thread, tinsel, trifle
- ask: >-
    Is it measured by weight? Does it come by the kilo? Is it weighed out? Do you get it by the
    pound?
  yes: any fruit, any vegetable, any nut, not pickle, butter, cheese, quinoa, salami
  sometimes: anchor, mussel, nougat, packet, parcel, pebble, salmon, shrimp, toffee, turkey
  maybe: cereal, hummus, noodle, yogurt
- ask: >-
    Is it measured by length? Does it come by the metre? Do you get it by the yard? Is it cut to
    length?
  yes: ribbon, thread, tinsel
  sometimes: bamboo, drapes, ladder, zipper
  maybe: blinds, bridge, runway, street, tunnel, turban
- ask: >-
    Are there millions of them? Are there huge numbers in the world? Is it abundant? Is it
    plentiful?
  yes: >-
    anything, not any place, not armour, not baboon, not badger, not bobcat, not bonnet, not collie,
    not condor, not corset, not cougar, not falcon, not ferret, not fondue, not gibbon, not hatbox,
    not jackal, not jaguar, not marlin, not paella, not python, not scroll, not shield, not toucan,
    not toupee, not trifle, not walrus, bakery, bridge, church, clinic, garage, garden, meadow,
    mosque, office, pantry, school, stream, street, temple
  maybe: >-
    baboon, badger, bobcat, bonnet, chapel, collie, corset, falcon, ferret, fondue, hatbox, jackal,
    market, marlin, paella, python, scroll, shield, stable, tavern, toucan, toupee, trifle, valley
- ask: >-
    Is there a left one? Does it come in a right-hand version? Does it differ for left versus right?
    Is there a separate one for each side of the body?
  yes: any footwear, earbud, eyelid, gloves, mitten
  sometimes: guitar, shears
  maybe: crutch, drapes
- ask: >-
    Can you stack them? Is it stackable? Do they pile on top of each other? Can one sit neatly on
    another?
  yes: >-
    bangle, barrel, binder, bucket, butter, carton, cheese, cookie, coupon, diaper, domino, folder,
    hatbox, manual, napkin, nougat, orange, parcel, pastry, pillow, salami, saucer, teacup, ticket,
    tissue, waffle
  sometimes: anklet, basket, burger, cooler, drawer, locker, magnet, nachos, pebble, toffee, washer
  maybe: >-
    any top, boxers, button, coffin, cymbal, eraser, fedora, funnel, hamper, jigsaw, packet, poster,
    shorts, slacks, sponge, toybox
- ask: >-
    Do they fit together? Do they interlock? Does it connect to others like it? Can you join one to
    another?
  yes: jigsaw, zipper
  sometimes: buckle
  maybe: armour, domino, magnet, saucer, teacup
- ask: >-
    Does it fit inside something else? Does it slot into something? Is it inserted into another
    thing? Does it go into a matching hole?
  yes: button, dagger, drawer, earbud, thread, wallet
  sometimes: candle, pillow
  maybe: >-
    almond, braces, buckle, burger, folder, funnel, hotdog, jigsaw, laptop, packet, peanut, sachet,
    walnut, window
- ask: >-
    Does it wrap around something? Does it go round something? Does it encircle anything? Does it
    surround another thing?
  yes: >-
    any accessory, not brooch, not shades, not toupee, corset, diaper, kimono, python, sarong,
    thread, tinsel, turban
  sometimes: pastry
  maybe: buckle, eyelid, fajita, folder, packet, parcel, poncho, saddle, scroll, wonton
- ask: >-
    If you cut it in half, is it still the same thing? Is a piece of it still called by the same
    name? Can it be divided without ruining it? Would half of it still work?
  yes: >-
    any dairy, any grain, any condiment, bamboo, candle, celery, crayon, eraser, fondue, garlic,
    ginger, lotion, magnet, makeup, mousse, nachos, nougat, omelet, paella, papaya, pastry, quiche,
    ribbon, salami, sorbet, sponge, squash, thread, tinsel, tissue, toffee, trifle
  maybe: >-
    any food, not any dairy, not any grain, not any condiment, not celery, not fondue, not garlic,
    not ginger, not mousse, not nachos, not nougat, not omelet, not paella, not papaya, not pastry,
    not quiche, not salami, not sorbet, not squash, not toffee, not trifle, desert, forest, garden,
    icicle, jungle, meadow, napkin, pearls, pebble, pencil, stream, street, tundra
- ask: >-
    Do you need two hands to hold it? Does holding it take both hands? Is it a two-handed thing?
    Must you grip it with both hands?
  yes: >-
    any mammal, not alpaca, not cougar, not donkey, not gerbil, not gopher, not impala, not jaguar,
    not kitten, not walrus, not weasel, anchor, armour, barrel, blinds, coffin, condor, cooler,
    drapes, drawer, guitar, hatbox, iguana, ladder, paddle, pinata, python, saddle, salmon, shears,
    shovel, toybox, turkey, window
  sometimes: burger, hamper, laptop, mirror, parcel, scroll, squash, trophy, turtle
  maybe: >-
    alpaca, awning, cougar, cymbal, donkey, fajita, fondue, fridge, impala, jaguar, jigsaw, kitten,
    locker, marlin, paella, poster, skates, toucan, trifle, vacuum, violin, walrus, washer, wreath
- ask: >-
    Could a child lift it? Can a kid pick it up? Could a little one carry it? Is a young child
    strong enough to lift it?
  yes: >-
    anything, not any mammal, not any furniture, not any fixture, not any place, not anchor,
    not armour, not barrel, not coffin, not condor, not cooler, not duffel, not eyelid, not fridge,
    not hamper, not iguana, not ladder, not marlin, not mirror, not parcel, not python, not saddle,
    not salmon, not shield, not tattoo, not toybox, not turkey, not turtle, not vacuum, not washer,
    faucet, ferret, gerbil, gopher, kitten, piglet, possum, rabbit, weasel
  sometimes: blinds, cooler, drapes, drawer, duffel, hamper, mirror, monkey, parcel, poodle, turtle
  maybe: beagle, gibbon, iguana, saddle, salmon, shield, tattoo, turkey, vacuum
- ask: >-
    Does it take two people to lift it? Do you need help to carry it? Is it a two-person lift? Would
    I need someone else to help shift it?
  yes: >-
    alpaca, awning, barrel, coffin, cougar, donkey, fridge, impala, jaguar, locker, marlin, walrus,
    washer
  sometimes: anchor, cooler, python, toybox, turtle, window
  maybe: armour, closet
- ask: >-
    Would you need a machine to move it? Does it take a crane to lift it? Is heavy equipment needed
    to shift it? Would moving it require a forklift?
  yes: walrus
  sometimes: anchor
  maybe: any building, bridge, donkey, garage, marlin
- ask: Can it be moved? Is it movable? Could you relocate it? Can you shift it to another place?
  yes: >-
    anything, not any territory, not any building, not any landscape, not awning, not braces,
    not bridge, not campus, not closet, not faucet, not garage, not garden, not harbor, not locker,
    not marina, not market, not pantry, not quarry, not resort, not runway, not saturn, not street,
    not subway, not tattoo, not tunnel, not window
  sometimes: closet, locker, market
  maybe: awning, braces
- ask: >-
    Is it impossible to move? Is it immovable? Is it stuck where it is for good? Is it beyond anyone
    to shift it?
  yes: any place, not circus, not market, tattoo
  sometimes: closet, market
  maybe: faucet, locker, window
- ask: Is it awkward to carry? Is it bulky? Is it unwieldy? Is it cumbersome?
  yes: >-
    alpaca, anchor, armour, awning, baboon, barrel, beaver, closet, coffin, collie, condor, cooler,
    cougar, coyote, donkey, fridge, impala, jaguar, ladder, locker, marlin, python, saddle, toybox,
    turkey, vacuum, walrus, washer, window
  sometimes: bamboo, duffel, hamper, helmet, mirror, parcel, poodle, turtle
  maybe: >-
    any site, not any landscape, badger, blinds, bobcat, crutch, drapes, drawer, fondue, guitar,
    hatbox, iguana, jackal, paddle, paella, pinata, salmon, shield, shovel, skates, tripod, urchin
- ask: >-
    Can you pick it up with two fingers? Can you hold it in a pinch? Could you lift it with your
    fingertips? Can it be plucked up using a thumb plus one finger?
  yes: >-
    any invertebrate, any fruit, any vegetable, any nut, any grain, any accessory, any stationery,
    not binder, not orange, not papaya, not pepper, not potato, not squash, not tomato, not turnip,
    not urchin, bauble, beanie, bikini, blouse, bonnet, boxers, buckle, button, churro, cookie,
    coupon, diaper, domino, duster, earbud, fedora, funnel, gloves, hanger, icicle, jersey, loafer,
    magnet, makeup, maraca, marble, minnow, mitten, nachos, napkin, needle, nougat, nugget, packet,
    pebble, peeler, poster, rattle, sachet, samosa, sandal, sarong, saucer, shorts, skewer, sponge,
    teacup, thread, ticket, tights, tinsel, tissue, toffee, wallet, wonton, zipper
  sometimes: bottle, candle, cheese, lizard, manual, pastry, salami, scroll, tomato
  maybe: >-
    anorak, braces, canary, carton, chisel, corset, eyelid, fleece, gerbil, goblet, hoodie, jigsaw,
    jumper, lotion, muffin, onesie, orange, pepper, pliers, poncho, potato, puppet, slacks, turban,
    urchin, waffle
- ask: >-
    Can you carry it on your back? Can it be slung over your shoulder? Could you shoulder it? Does
    it go on your back for carrying?
  yes: any outerwear, duffel, guitar, hoodie, jumper, shield, tripod, violin
  sometimes: basket, camera, racket
  maybe: blouse, gibbon, jersey, ladder, laptop, monkey, python, saddle, shovel, skates
- ask: >-
    Can you carry it under your arm? Could you tuck it under one arm? Does it go under your arm? Can
    it be carried tucked against your side? Do you tuck it in your armpit? Does it fit beneath your
    arm when in use? Do you lean your underarm on it?
  yes: >-
    any clothing, any object, not any accessory, not any container, not any furniture,
    not any fixture, not anchor, not armour, not braces, not buckle, not button, not domino,
    not earbud, not eyelid, not fridge, not ladder, not makeup, not marble, not mirror, not needle,
    not parcel, not pebble, not pinata, not sachet, not saddle, not tattoo, not vacuum, not washer,
    not zipper, bamboo, basket, beagle, bottle, bucket, ferret, gopher, iguana, kitten, piglet,
    possum, rabbit, salmon, turkey, wallet, weasel
  sometimes: mirror, monkey, parcel, poodle, turtle
  maybe: >-
    any accessory, button, cactus, domino, duffel, earbud, gerbil, hatbox, ladder, makeup, marble,
    needle, papaya, parrot, pebble, pigeon, pinata, saddle, salami, squash, toucan, vacuum
- ask: >-
    Could you catch it if it was thrown? Could you play catch with it? Can it be caught in mid-air?
    Would it be easy to catch when tossed?
  yes: >-
    any fruit, any vegetable, any nut, any clothing, any accessory, any toy, not armour, not jigsaw,
    not lentil, not raisin, not skates, bauble, bottle, buckle, button, candle, carton, cookie,
    crayon, earbud, eraser, funnel, lotion, magnet, makeup, manual, maraca, marker, muffin, nougat,
    nugget, packet, pebble, pencil, pillow, sachet, scroll, sponge, thread, toffee, wallet
  sometimes: parcel
  maybe: >-
    any tableware, abacus, bamboo, basket, binder, bucket, camera, cheese, coupon, crutch, cymbal,
    duffel, duster, folder, grater, hammer, hanger, hatbox, icicle, jigsaw, kettle, mallet, mussel,
    napkin, oyster, paddle, peeler, pinata, pliers, poster, racket, raisin, salami, samosa, shield,
    skewer, tablet, ticket, tinsel, tissue, tripod, trophy, trowel, violin, wreath, wrench, zipper
- ask: >-
    Could you juggle it? Can you juggle with them? Could a juggler use three of them? Is it possible
    to juggle a few?
  yes: >-
    bauble, bottle, eraser, maraca, marble, orange, pebble, potato, rattle, sponge, tomato, turnip
  maybe: >-
    banana, bangle, beanie, buckle, carton, dagger, domino, fedora, garlic, loafer, lychee, muffin,
    packet, pepper, radish, sandal, sprout, wallet, walnut
- ask: >-
    Can you kick it? Could you boot it along? Can it be kicked about? Would it move if you kicked
    it?
  yes: bucket, pebble
  maybe: >-
    any footwear, barrel, basket, bottle, carton, duffel, hatbox, helmet, marble, orange, packet,
    parcel, pillow, pinata, potato, sponge, turnip
- ask: >-
    Can you push it along? Could you shove it across the floor? Does it move when pushed? Can it be
    pushed around?
  yes: >-
    barrel, binder, buckle, cooler, duffel, folder, hamper, hatbox, laptop, manual, marble, packet,
    parcel, pinata, sachet, scroll, toybox, vacuum, wallet
  maybe: >-
    any food, any object, any clothing, not any fixture, not barrel, not binder, not braces,
    not buckle, not closet, not cooler, not duffel, not eyelid, not folder, not hamper, not hatbox,
    not laptop, not locker, not manual, not marble, not packet, not parcel, not pinata, not sachet,
    not scroll, not tattoo, not toybox, not vacuum, not wallet, bamboo, cactus
- ask: Can you pull it along? Could you drag it? Can it be towed by hand? Could I haul it behind me?
  yes: >-
    any object, not any accessory, not any fixture, not barrel, not basket, not braces, not bucket,
    not closet, not coffin, not earbud, not eyelid, not fridge, not hatbox, not ladder, not locker,
    not makeup, not tattoo, not thread, not tinsel, not washer, bamboo, cactus
  maybe: >-
    any clothing, any accessory, alpaca, barrel, basket, beagle, bucket, coffin, collie, donkey,
    earbud, fridge, hatbox, ladder, makeup, poodle, thread, tinsel, washer
- ask: >-
    Can you shake it? Could you give it a shake? Can it be shaken about? Is it possible to jiggle it
    in your hand?
  yes: >-
    any object, any food, any clothing, not any furniture, not anchor, not armour, not awning,
    not barrel, not braces, not butter, not coffin, not eyelid, not faucet, not fondue, not fridge,
    not hamper, not hummus, not ladder, not laptop, not mirror, not mousse, not nachos, not omelet,
    not paella, not quiche, not saddle, not sorbet, not sundae, not tattoo, not toybox, not trifle,
    not vacuum, not wasabi, not washer, not window, bamboo
  maybe: >-
    armour, braces, butter, cactus, drawer, fondue, hamper, hummus, ladder, laptop, mirror, mousse,
    nachos, omelet, paella, quiche, saddle, sorbet, sundae, trifle, vacuum, wasabi
- ask: >-
    Can you turn it over? Can it be flipped? Could you turn it upside down? Can you tip it the other
    way up?
  yes: >-
    any object, any clothing, any food, not any fixture, not any grain, not any condiment,
    not any furniture, not anchor, not armour, not barrel, not braces, not coffin, not eyelid,
    not fondue, not fridge, not lentil, not mousse, not nachos, not paella, not quiche, not sorbet,
    not sundae, not tattoo, not toybox, not trifle, not washer, not yogurt, bamboo, beetle, mussel,
    oyster, shrimp, turtle, urchin
  maybe: >-
    any insect, any grain, not beetle, anchor, armour, barrel, blinds, cactus, drapes, drawer,
    gerbil, kitten, lentil, lizard, minnow, nachos, paella, quiche, salmon, spider, toybox
- ask: >-
    Could you balance it on your head? Would it stay on top of your head? Can it be balanced on
    someone's head? Could I walk about with it perched on my head?
  yes: >-
    any headwear, basket, binder, button, coupon, cymbal, domino, eraser, folder, hatbox, manual,
    napkin, packet, pebble, pillow, ribbon, sachet, saucer, shades, sponge, tablet, ticket, tissue,
    toupee, wallet, wreath
  sometimes: parcel
  maybe: >-
    any baked good, any clothing, not any headwear, any accessory, not armour, not ribbon,
    not shades, not skates, not toupee, banana, bottle, bucket, buckle, burger, butter, canary,
    carton, cheese, earbud, gerbil, hamper, kitten, laptop, makeup, orange, oyster, parrot, pepper,
    pigeon, potato, teacup, tomato, turnip
- ask: >-
    Can you put your arms around it? Could you hug it? Can it be embraced? Could I give it a cuddle?
  yes: >-
    alpaca, basket, beagle, bucket, collie, cooler, donkey, duffel, ferret, guitar, hamper, hatbox,
    kitten, parcel, piglet, pillow, pinata, poodle, puppet, rabbit, saddle, trophy, vacuum
  maybe: >-
    any outerwear, any top, any primate, armour, badger, barrel, beaver, binder, bobcat, cougar,
    coyote, drapes, helmet, impala, jackal, jaguar, laptop, onesie, possum, shield, toybox, turkey,
    weasel
- ask: >-
    Can you put your hand inside it? Can you reach into it? Does your hand go in it? Could I stick
    my hand in?
  yes: >-
    any container, any furniture, not bottle, not wallet, fridge, garage, gloves, mitten, packet,
    pantry, parcel, puppet, sandal, washer
  maybe: >-
    any outerwear, any headwear, any top, bangle, binder, folder, grater, kettle, loafer, pinata,
    skates, teapot, wallet
- ask: >-
    Is it easy to grip? Is it comfortable to hold? Does it sit well in the hand? Can you get a good
    hold of it?
  yes: >-
    any vegetable, any clothing, any object, not any furniture, not any fixture, not anchor,
    not armour, not barrel, not braces, not button, not coffin, not cooler, not eyelid, not fridge,
    not hatbox, not icicle, not jigsaw, not ladder, not laptop, not lentil, not lotion, not mirror,
    not needle, not parcel, not pickle, not pinata, not poster, not saddle, not sprout, not squash,
    not tattoo, not toybox, not washer, not wreath, not zipper, bamboo, banana, burger, churro,
    cookie, faucet, gerbil, hotdog, kitten, muffin, mussel, nougat, nugget, orange, oyster, pastry,
    rabbit, salami, samosa, toffee, tomato, walnut
  sometimes: mirror, parcel, turtle
  maybe: >-
    any fruit, not banana, not orange, not tomato, almond, button, canary, cashew, cheese, cooler,
    fajita, ferret, hatbox, jigsaw, ladder, laptop, needle, peanut, pickle, piglet, poster, saddle,
    sprout, squash, waffle, wonton, wreath, zipper
- ask: >-
    Is it fiddly? Does it take nimble fingers? Is it tricky to handle because of small bits? Does
    handling it need fine dexterity?
  yes: any jewellery, not bangle, bowtie, button, corset, jigsaw, needle, sachet, thread
  sometimes: blinds, buckle, earbud, makeup, puppet, ribbon, zipper
  maybe: >-
    abacus, armour, braces, garlic, guitar, kimono, lychee, mussel, oyster, samosa, shrimp, tripod,
    turban, violin, walnut, wonton
- ask: >-
    Do you need gloves to handle it? Should you protect your hands to touch it? Is it best handled
    with gloves on? Is it unwise to hold it bare-handed?
  yes: badger, bobcat, cactus, condor, falcon, gopher, hornet, possum, urchin, weasel
  sometimes: icicle, scroll, spider
  maybe: beaver, coyote, iguana, jackal, oyster
- ask: >-
    Could you tell what it is by touch? Would you recognise it blindfolded by feeling it? Does it
    have a distinctive feel? Could you identify it with your hands alone?
  yes: >-
    any object, any clothing, any fruit, any nut, not anklet, not anorak, not awning, not blazer,
    not blouse, not closet, not coupon, not hatbox, not jersey, not kimono, not locker, not magnet,
    not makeup, not marker, not mirror, not olives, not papaya, not parcel, not poncho, not poster,
    not sarong, not tattoo, not ticket, not toybox, not turban, not tuxedo, bamboo, burger, cactus,
    carrot, celery, churro, cookie, donkey, garlic, ginger, hotdog, kitten, muffin, mussel, noodle,
    oyster, pepper, piglet, poodle, potato, python, rabbit, shrimp, toucan, turtle, urchin, waffle,
    walrus
  maybe: >-
    any animal, not donkey, not kitten, not mussel, not oyster, not piglet, not poodle, not python,
    not rabbit, not shrimp, not toucan, not turtle, not urchin, not walrus, anklet, anorak, awning,
    blazer, blouse, butter, cereal, cheese, closet, coupon, garage, hatbox, jersey, kimono, lentil,
    locker, magnet, makeup, marker, mirror, nachos, nugget, olives, pantry, papaya, parcel, pastry,
    pickle, poncho, poster, radish, salami, samosa, sarong, sprout, squash, ticket, toybox, turban,
    turnip, tuxedo
- ask: >-
    Can it spill? Could you spill it? Would it run out if tipped over? Does it have to be carried
    level to avoid spills?
  yes: >-
    barrel, bottle, bucket, carton, cereal, fondue, goblet, kettle, lentil, lotion, packet, quinoa,
    relish, sachet, teacup, teapot, yogurt
  sometimes: cooler, makeup
  maybe: >-
    any nut, hummus, mousse, nachos, noodle, olives, paella, raisin, sorbet, sundae, trifle, wasabi
- ask: Is it useless? Is it pointless? Is it good for nothing? Does it lack any practical use?
  maybe: icicle, pebble
- ask: >-
    Does it have many uses? Is it multipurpose? Can you use it for lots of different things? Is it
    versatile?
  yes: >-
    any dairy, almond, bamboo, barrel, basket, bottle, bucket, carrot, drawer, duffel, faucet,
    garage, garlic, ginger, gloves, laptop, magnet, olives, peanut, pliers, potato, ribbon, sarong,
    tablet, tomato
  maybe: >-
    any territory, not arctic, not sahara, alpaca, banana, campus, cashew, celery, closet, collie,
    dagger, donkey, forest, garden, grapes, hammer, ladder, lentil, marker, napkin, noodle, orange,
    pencil, pepper, piglet, quinoa, raisin, sponge, squash, street, studio, thread, tissue, walnut,
    window
- ask: >-
    Does it have just one use? Is it for one specific job? Is it single-purpose? Does it only do one
    thing?
  yes: >-
    any object, any clothing, any dish, any building, any dessert, any baked good,
    not any furniture, not barrel, not basket, not bottle, not bucket, not castle, not dagger,
    not duffel, not earbud, not faucet, not gloves, not hammer, not icicle, not laptop, not magnet,
    not marker, not office, not palace, not pebble, not pencil, not pliers, not poncho, not ribbon,
    not sarong, not sponge, not studio, not tablet, not tattoo, not thread, not tissue, not window,
    bridge, cereal, circus, harbor, marina, market, nougat, nugget, pantry, quarry, runway, salami,
    subway, toffee, tunnel
  maybe: >-
    any fruit, any vegetable, any condiment, not garlic, not ginger, not potato, not tomato, cashew,
    closet, dagger, earbud, faucet, gloves, hammer, locker, marker, mussel, noodle, office, pencil,
    poncho, quinoa, salmon, shrimp, sponge, studio, tattoo, thread, tissue, turkey, walnut, window
- ask: >-
    Is it used in baking? Do you bake with it? Would you need it to make a cake? Does it come in
    handy when you bake? Is it a baking ingredient?
  yes: almond, bakery, banana, butter, cherry, ginger, pastry, peanut, raisin, walnut
  sometimes: carrot, cashew, cheese, grater, orange, packet, sachet, skewer, toffee, yogurt
  maybe: funnel, peeler
- ask: >-
    Is it used for personal hygiene? Do you wash yourself with it? Does it help keep your body
    clean? Is it for freshening yourself up?
  yes: diaper, faucet, sponge, tissue
  sometimes: bottle, sachet
  maybe: lotion, napkin
- ask: >-
    Is it used for crafts? Do crafters use it? Is it handy for handicrafts? Would you use it in a
    craft project?
  yes: button, chisel, crayon, eraser, marker, needle, pencil, ribbon, thread
  sometimes: mallet, pliers
  maybe: hammer, sponge, tinsel
- ask: >-
    Is it used for fixing things? Do you do repairs with it? Does it help mend stuff? Would you
    reach for it when something is broken?
  yes: chisel, hammer, mallet, needle, pliers, thread, wrench
  sometimes: manual
  maybe: ladder, trowel
- ask: >-
    Is it used for counting? Does it help with maths? Can you do sums with it? Is it for
    calculating? Do you do sums with it? Is it for maths? Does it help you calculate? Is it used for
    arithmetic?
  yes: abacus
  sometimes: laptop, tablet
  maybe: domino
- ask: >-
    Is it used for hunting? Do hunters use it? Does it help you catch wild game? Would you take it
    on a hunt? Does it help hunters? Do people hunt with it? Is it trained to catch game? Does a
    hunter use it? Is it hunting gear? Does it help kill game?
  yes: beagle, falcon, ferret, forest
  sometimes: cooler, dagger, gloves, jacket, jungle, meadow, poodle, tundra, valley
- ask: >-
    Is it used for fishing? Do fishermen use it? Does it help you catch fish? Would an angler need
    it? Does an angler use it? Is it fishing tackle?
  yes: harbor, lagoon, maggot, marina, minnow, stream
  sometimes: anchor, anorak, beanie, bucket, cooler, gloves, jacket, paddle, shrimp
- ask: >-
    Is it used for exercise? Does it help you keep fit? Do you work out with it? Is it for physical
    training? Does using it keep you fit? Do you get a workout with it? Is it for physical activity?
  yes: jersey, paddle, racket, shorts, skates
  sometimes: campus, earbud, helmet, hoodie, resort, school, tights
- ask: >-
    Is it used for relaxing? Does it help you unwind? Is it relaxing? Does it calm you down? Do
    people find it soothing?
  yes: >-
    candle, cinema, forest, garden, hawaii, island, jigsaw, lagoon, meadow, onesie, pillow, resort,
    stream, tavern, valley
  sometimes: earbud, guitar, hoodie, kimono, laptop, lotion, marina, tablet
  maybe: >-
    arcade, beagle, bikini, casino, collie, kitten, poodle, rabbit, sarong, teacup, teapot, violin
- ask: >-
    Does it keep you cool? Does it cool you down? Is it used to beat the heat? Does it help when you
    feel too hot? Is it cool to wear in the heat? Does it stop you getting too hot? Is it airy?
  yes: awning, bikini, sandal, sarong, shorts, sorbet, sundae
  sometimes: blinds, window
  maybe: cooler, drapes, forest, fridge, icicle, lagoon, stream
- ask: >-
    Does it protect you from the sun? Does it give shade? Does it keep the sun off? Is it for
    blocking sunlight? Does it block sunlight? Does it shield you from sunshine? Is it a sunshade?
  yes: any building, awning, blinds, bonnet, drapes, fedora, forest, jungle, shades, tunnel, turban
  sometimes: garden, lotion, makeup
  maybe: circus, sarong, subway
- ask: >-
    Does it give shelter? Can you shelter in it? Does it put a roof over your head? Could you take
    cover there?
  yes: any building, awning, garage, resort, subway, tunnel
  sometimes: bridge
  maybe: anorak, circus, forest, harbor, marina, poncho, shield
- ask: >-
    Is it used to keep things cold? Does it chill things? Is it for cooling stuff? Does it stop
    things from warming up?
  yes: cooler, fridge
  sometimes: bucket
- ask: >-
    Is it used to keep things fresh? Does it stop food going off? Does it help preserve things? Does
    it prevent spoiling?
  yes: carton, cooler, fridge, packet, sachet
  sometimes: bottle
  maybe: barrel, pantry
- ask: >-
    Is it used for covering something? Is it a cover for something? Is its job to cover things up?
    Does it cover something up? Is it a kind of covering? Is its job to cover something?
  yes: any clothing, not sandal, not skates, awning, blinds, drapes, eyelid, makeup, shades, toupee
  sometimes: napkin
  maybe: binder, folder, saddle, sandal, shield, skates
- ask: >-
    Is it used to hold things together? Does it fasten things? Is it for joining one thing to
    another? Do you attach things with it?
  yes: binder, buckle, button, folder, ribbon, skewer, thread, zipper
  sometimes: brooch, magnet
  maybe: braces, needle, pliers
- ask: >-
    Is it used to hold something up? Does it give support? Does it prop things up? Is it for bearing
    weight?
  yes: corset, crutch, hanger, ladder, tripod
  sometimes: bamboo, bikini, buckle, magnet
  maybe: braces, bridge, pillow, ribbon, saddle, saucer
- ask: >-
    Is it used for organizing? Does it keep things tidy? Does it help you sort your stuff? Is it for
    keeping things in order? Is it for organising? Does it help keep things in order? Does it stop
    clutter? Does it help you keep things in order? Is it used to sort your stuff?
  yes: any furniture, binder, folder, hamper, hanger, hatbox, pantry, toybox, wallet
  sometimes: basket, laptop
  maybe: garage, ribbon
- ask: >-
    Is it used for security? Does it keep thieves out? Does it stop things being stolen? Does it
    protect your belongings from burglars?
  yes: castle, locker, prison
  sometimes: camera, collie
  maybe: armour, beagle, garage, helmet, poodle, shield
- ask: >-
    Does it give you privacy? Does it stop people seeing you? Does it screen you from view? Does it
    keep out prying eyes?
  yes: blinds, drapes
  sometimes: garden, office
  maybe: hoodie, locker, sarong, shades
- ask: >-
    Does it give you information? Can you find things out from it? Is it a source of facts? Is it
    informative?
  yes: campus, coupon, laptop, manual, museum, poster, school, scroll, tablet, ticket
  sometimes: binder, earbud, folder, jersey
- ask: >-
    Is it used for listening? Does it help you hear? Do you listen to things with it? Is it for
    hearing sound? Is it for your hearing? Is it to do with listening? Do you hear better with it?
  yes: earbud
  sometimes: laptop, tablet
- ask: >-
    Does it help you walk? Is it a mobility aid? Does it make walking easier? Do you use it to get
    about on foot? Is it a walking aid? Do you use it when you are limping?
  yes: crutch
  maybe: loafer, sandal
- ask: >-
    Does it help you reach things? Is it for getting at high places? Does it extend your reach? Do
    you use it to get up high?
  yes: ladder
  sometimes: duster
- ask: >-
    Is it used to make other things? Do you create something with it? Is it for producing things?
    Can you make stuff using it?
  yes: >-
    any fruit, any vegetable, any nut, any dairy, not lychee, not papaya, not pickle, not radish,
    not sprout, bakery, bamboo, chisel, crayon, hammer, mallet, marker, needle, pencil, studio,
    thread
  sometimes: laptop, noodle, papaya, pastry, pliers, quinoa, salami, toffee, trowel, wrench
  maybe: >-
    alpaca, beaver, camera, grater, kettle, lychee, oyster, python, rabbit, radish, sprout, teapot
- ask: >-
    Do we get products from it? Are things made out of it? Is it a source of raw material? Do people
    turn it into goods? Is it a raw material? Is it used as a building material? Can you make
    furniture from it?
  yes: >-
    any fruit, any nut, any country, any state, not lychee, not papaya, not raisin, alpaca, bakery,
    bamboo, beaver, forest, garden, garlic, ginger, jungle, oyster, piglet, potato, python, quarry,
    rabbit, salmon, thread, turkey
  maybe: >-
    any dairy, badger, cactus, carrot, celery, donkey, lentil, lychee, mussel, papaya, pepper,
    quinoa, raisin, shrimp, squash, walrus, weasel
- ask: >-
    Is it used to make clothes? Does it play a part in making garments? Do people produce clothing
    with it? Is it used in clothing manufacture? Do we wear anything made from it? Does it provide
    material for clothing? Do garments come from it?
  yes: alpaca, beaver, buckle, button, needle, rabbit, thread, zipper
  sometimes: bobcat, coyote, python, ribbon, weasel
  maybe: bamboo, fleece, piglet, shears
- ask: >-
    Do we get food from it? Does it provide people with something to eat? Is it a food source for
    humans? Does it feed people?
  yes: >-
    any food, bakery, cooler, fridge, hamper, market, marlin, mussel, oyster, packet, pantry,
    piglet, rabbit, salmon, shrimp, tavern, turkey
  sometimes: carton, garden, pigeon, sachet, urchin
  maybe: any country, any state, bamboo, cactus, forest, harbor, impala, jungle, stream
- ask: >-
    Is it used to pay for things? Can you buy stuff with it? Does it work like money? Can you spend
    it?
  yes: coupon
  maybe: laptop, tablet, ticket, wallet
- ask: >-
    Does it have to do with money? Is it connected with finance? Is it related to cash? Is it
    associated with money?
  yes: casino, coupon, market, wallet
  sometimes: office
  maybe: abacus, ticket
- ask: >-
    Is it used for recording things? Does it capture memories? Does it keep a record of something?
    Can you save a moment with it? Does it help you remember an event? Is it kept as a reminder? Is
    it a keepsake of a special moment?
  yes: any device, scroll, studio
  maybe: locket, pencil, tattoo, tripod
- ask: >-
    Is it used to get attention? Is it meant to be noticed? Is it for catching people's eye? Does it
    serve to make people look?
  yes: any decoration, trophy
  sometimes: >-
    any accessory, not shades, not toupee, awning, bikini, buckle, corset, makeup, pinata, tattoo
  maybe: cymbal, rattle, tuxedo
- ask: >-
    Is it used for advertising? Does it promote something? Is it for publicity? Do companies market
    things with it? Is it a kind of advert? Is it a marketing tool?
  yes: coupon, poster
  sometimes: awning, hoodie, jersey, studio
- ask: >-
    Is it used as a disguise? Does it hide who you are? Can it make you look like someone else? Does
    it conceal your identity?
  sometimes: makeup, shades, toupee
- ask: >-
    Is it used for housework? Does it help with chores? Do you need it for jobs around the house? Is
    it for domestic tasks?
  yes: bucket, duster, hamper, sponge, vacuum, washer
  sometimes: faucet, gloves
  maybe: basket, hanger, ladder
- ask: >-
    Does it have to do with laundry? Is it used when washing clothes? Do you need it on wash day? Is
    it involved in doing the washing?
  yes: hanger, washer
  sometimes: basket
  maybe: any top, boxers, fleece, hamper, onesie, shorts, slacks, tights
- ask: >-
    Is it used in science? Do scientists use it? Is it used in research? Would you need it for an
    experiment?
  yes: funnel, laptop, magnet, monkey, rabbit
  sometimes: >-
    baboon, beagle, binder, bottle, camera, campus, clinic, ferret, folder, fridge, gerbil, gloves,
    manual, mirror, museum, pencil, pigeon, tablet, tripod
  maybe: locust, maggot, piglet, urchin
- ask: >-
    Is it part of a hobby? Do hobbyists use it? Is it connected with a pastime? Do people take it up
    in their spare time?
  yes: >-
    any instrument, arcade, camera, canary, chisel, crayon, domino, falcon, garden, jigsaw, marina,
    marker, needle, paddle, pencil, pigeon, racket, saddle, shears, skates, stable, thread, tripod,
    trowel
  sometimes: >-
    any reptile, any fish, armour, button, cactus, ferret, garage, gloves, hammer, helmet, jersey,
    laptop, maggot, makeup, mallet, manual, marble, parrot, pliers, puppet, rabbit, shovel, studio,
    tablet
  maybe: beagle, collie, poodle
- ask: Does it make life easier? Is it a convenience? Does it save you effort? Is it labour-saving?
  yes: >-
    any object, not any accessory, not any instrument, not any toy, not any decoration, not anchor,
    not barrel, not braces, not candle, not coffin, not coupon, not crayon, not dagger, not eyelid,
    not goblet, not hatbox, not icicle, not lotion, not magnet, not makeup, not parcel, not pebble,
    not pillow, not pinata, not racket, not saucer, not scroll, not shield, not tattoo, not teacup,
    not thread, not ticket, not trophy, bridge, collie, diaper, donkey, garage, pantry, shades,
    street, subway, tunnel
  maybe: >-
    anchor, anorak, bakery, barrel, cereal, clinic, coupon, gloves, hatbox, hotdog, lotion, magnet,
    market, noodle, nugget, parcel, pillow, runway, saucer, teacup, thread
- ask: >-
    Is it used for comfort? Does it make you more comfortable? Is it meant to make you feel cosy? Is
    its purpose to keep you comfy? Does it make you comfortable?
  yes: >-
    beanie, boxers, fleece, gloves, hoodie, jumper, loafer, mitten, onesie, pillow, resort, saddle,
    sandal, shades, shorts
  sometimes: beagle, collie, kitten, poodle, rabbit
  maybe: >-
    any baked good, anorak, awning, blinds, burger, cheese, churro, diaper, drapes, fondue, jacket,
    lotion, nachos, noodle, poncho, potato, sarong, sundae, trifle
- ask: >-
    Does it have to do with water? Is it water-related? Is water involved? Is it associated with
    water?
  yes: >-
    any fish, anchor, beaver, bikini, bridge, bucket, faucet, harbor, icicle, island, kettle,
    lagoon, marina, mussel, oyster, paddle, shrimp, sponge, stream, teapot, turtle, urchin, venice,
    walrus, washer
  sometimes: barrel, bottle, resort
  maybe: anorak, arctic, funnel, hawaii, pebble, poncho, sarong
- ask: >-
    Does it have to do with fire? Is fire involved? Is it associated with flames? Is it
    fire-related?
  yes: candle
  sometimes: burger, fajita, hotdog, paella, skewer
  maybe: fondue
- ask: >-
    Does it have to do with animals? Is it animal-related? Are animals involved? Is it connected
    with some creature?
  yes: any animal, saddle, stable
  sometimes: circus, pinata, puppet
  maybe: any dairy, burger, forest, hotdog, jungle, nugget, omelet, salami
- ask: >-
    Does it have to do with travel? Is it travel-related? Is it associated with journeys? Is it
    connected with going on trips?
  yes: bridge, duffel, harbor, marina, resort, runway, street, subway, ticket, tunnel
  sometimes: cooler, hatbox
  maybe: >-
    any territory, not arctic, not sahara, anchor, camera, donkey, garage, helmet, island, paddle,
    saddle, sarong, shades
- ask: >-
    Does it have to do with the weather? Is it weather-related? Does it depend on the weather? Does
    the weather matter for it?
  yes: any outerwear, not blazer, awning, beanie, gloves, icicle, jumper, mitten, shades
  maybe: arctic, bikini, bonnet, desert, hoodie, sahara, sandal, sarong, shorts, tundra, window
- ask: >-
    Do you catch it? Do people try to catch it? Is it something that gets caught? Is catching it a
    usual thing to do?
  yes: any fish, shrimp, subway
  sometimes: beaver, beetle, gopher, lizard, rabbit, spider, turkey
  maybe: mussel, oyster, urchin
- ask: >-
    Do you kick it? Is it meant to be kicked? Do people give it a kick? Do you boot it with your
    foot?
- ask: >-
    Do you hit it? Is it meant to be struck? Do you bang on it? Do people whack it? Does it get
    struck? Do you bang on it to use it? Is it beaten with something?
  yes: chisel, cymbal, pinata
- ask: >-
    Do you push it? Is it meant to be pushed? Do you give it a shove? Does it work by pushing? Is it
    pushed along? Do you shove it forward to use it?
  yes: drawer, vacuum
  sometimes: window
  maybe: button, chisel, garage, needle, shovel
- ask: >-
    Do you press it? Do you push down on it with a finger? Does it work by pressing? Is it meant to
    be pressed? Do you press on it to make it work? Does it work when pressed?
  yes: any device
  sometimes: buckle, earbud, garage, garlic, lotion
  maybe: button, kettle, vacuum, washer
- ask: >-
    Do you shake it? Is it meant to be shaken? Do you give it a shake? Does it work by shaking? Is
    it shaken? Do you jiggle it to make it work?
  yes: maraca, rattle
  sometimes: bottle, carton, sachet
- ask: >-
    Do you rub it on something? Is it used by rubbing? Do you move it back and forth against a
    surface? Is it applied with a rubbing motion?
  yes: eraser, lotion, makeup, sponge
  maybe: crayon, duster, grater, napkin, tissue
- ask: >-
    Do you blow on it? Do you use your breath on it? Do people puff air at it? Is it something that
    gets blown on? Do you blow it out? Do you puff air at it? Is it put out with a breath?
  yes: candle
  sometimes: fondue, noodle, potato, wonton
  maybe: tissue
- ask: Do you empty it? Does it need emptying? Do you tip out its contents? Does it get emptied?
  yes: any packaging, barrel, bottle, bucket, cooler, duffel, hamper, pinata, vacuum, washer
  sometimes: basket, drawer, fridge, kettle, locker, teapot, toybox
  maybe: wallet
- ask: >-
    Can you stack it? Can you pile them on top of each other? Do they go in a stack? Can you pile
    them up? Do they sit on top of each other?
  yes: >-
    bangle, barrel, binder, bucket, butter, carton, cheese, cookie, coupon, diaper, domino, folder,
    hatbox, manual, napkin, nougat, orange, parcel, pastry, pillow, salami, saucer, teacup, ticket,
    tissue, waffle
  sometimes: anklet, basket, burger, cooler, drawer, locker, magnet, nachos, pebble, toffee, washer
  maybe: >-
    any top, boxers, button, coffin, cymbal, eraser, fedora, funnel, hamper, jigsaw, packet, poster,
    shorts, slacks, sponge, toybox
- ask: >-
    Do you feed it? Does it need feeding? Do you have to give it food? Do people put out food for
    it?
  yes: >-
    alpaca, beagle, canary, collie, donkey, ferret, gerbil, kitten, parrot, piglet, poodle, rabbit,
    turkey
  sometimes: any reptile, falcon, monkey, pigeon
  maybe: bamboo, cactus, toucan
- ask: >-
    Can you cuddle it? Would you hug it? Is it cuddly? Is it nice to snuggle with? Would you want to
    hug it? Can you snuggle with it?
  yes: alpaca, beagle, collie, donkey, ferret, gerbil, kitten, piglet, pillow, poodle, rabbit
  sometimes: puppet
  maybe: fleece, hoodie, jumper, monkey, onesie
- ask: Can you play with it? Is it something to play with? Do people use it in play?
  yes: >-
    any instrument, any toy, beagle, collie, crayon, ferret, gerbil, kitten, parrot, piglet, pinata,
    poodle, rabbit, racket, tablet
  sometimes: laptop, magnet
  maybe: abacus, makeup, monkey, skates, toybox
- ask: >-
    Can you write on it? Do people write on it? Is it a surface for writing? Could you scribble a
    note on it? Is it something to write on? Do you put writing on it?
  yes: binder, folder, parcel, scroll, tablet
  sometimes: manual
  maybe: coupon, laptop, napkin, poster, ticket
- ask: >-
    Do you watch it? Do people sit and watch it? Is it something to be watched? Do spectators look
    on at it?
  yes: any primate, any bird, not turkey, circus, laptop, puppet, tablet
  maybe: any animal, not any primate, not any bird, not any invertebrate, cinema, turkey
- ask: >-
    Can you talk to it? Do people speak to it? Would you chat to it? Is it normal to say things to
    it?
  yes: beagle, collie, kitten, parrot, poodle, tablet
  sometimes: earbud, laptop, puppet
  maybe: alpaca, canary, donkey, ferret, gerbil, monkey, piglet, rabbit
- ask: >-
    Do you put it together? Does it need assembling? Do you have to set it up? Must you fit the
    pieces together? Do you fit its pieces together? Do you have to build it yourself? Does it need
    putting in position first? Must it be set up before use? Do you have to put it in place before
    using it?
  yes: armour, burger, circus, fajita, hotdog, jigsaw, market, nachos, sundae, trifle
  sometimes: any furniture, awning, blinds, parcel, pinata, toybox
  maybe: samosa, tripod, turban, wonton
- ask: >-
    Can you lie on it? Could you stretch out on it? Do people lie down on it? Is it something to
    recline on?
  yes: meadow, pillow, sarong
  maybe: coffin, garden, island
- ask: >-
    Can you sleep in it? Do people sleep in it? Could you take a nap in it? Is it all right to fall
    asleep in it?
  yes: >-
    any territory, not arctic, not sahara, boxers, braces, campus, castle, diaper, island, onesie,
    palace, prison, resort, tattoo
  sometimes: >-
    canyon, casino, desert, forest, hoodie, jungle, marina, meadow, sahara, shorts, stable, tavern,
    valley
  maybe: arctic, coffin, tundra
- ask: >-
    Can you walk on it? Do people walk over it? Is it something you tread on? Can you stroll along
    it?
  yes: arctic, bridge, desert, garden, island, meadow, pebble, runway, sahara, street, tundra
  maybe: >-
    any footwear, any territory, not arctic, not sahara, campus, canyon, forest, garage, jungle,
    ladder, pantry, valley
- ask: Can you climb it? Do people climb up it? Is it climbable? Could you clamber to the top of it?
  yes: canyon, ladder
  sometimes: quarry
  maybe: barrel, donkey, saddle, window
- ask: >-
    Can you go under it? Can you get underneath it? Could you pass beneath it? Is there room for a
    person below it? Can you pass beneath it? Can boats sail underneath it? Is there space below it?
  yes: awning, bridge, ladder, pinata
  maybe: alpaca, donkey, icicle
- ask: >-
    Can you cross it? Do people go across it? Can you get from one side of it to the other? Is it
    something to be crossed?
  yes: arctic, bridge, canyon, desert, meadow, sahara, stream, street, tundra, valley
  maybe: any territory, not arctic, not sahara, forest, harbor, jungle, lagoon, runway
- ask: >-
    Can you jump over it? Could you leap over it? Could a person hop across it? Can you clear it in
    one jump? Can you step across it? Could you hop to the other side? Is it narrow enough to leap?
  yes: >-
    anything, not any territory, not any building, not any fixture, not any furniture, not alpaca,
    not anchor, not armour, not baboon, not bamboo, not barrel, not bridge, not campus, not canyon,
    not circus, not coffin, not condor, not cougar, not desert, not donkey, not eyelid, not forest,
    not fridge, not garage, not garden, not harbor, not impala, not island, not jaguar, not jungle,
    not ladder, not lagoon, not marina, not market, not marlin, not meadow, not mirror, not pantry,
    not pinata, not quarry, not resort, not runway, not saturn, not street, not subway, not tattoo,
    not tripod, not tundra, not tunnel, not valley, not walrus, not washer
  maybe: >-
    anchor, armour, baboon, bamboo, coffin, condor, cougar, drawer, faucet, jaguar, mirror, pinata,
    tripod
- ask: >-
    Can you swim in it? Do people go swimming there? Could you take a dip in it? Is it a place for a
    swim?
  yes: bikini, brazil, france, greece, hawaii, island, lagoon, mexico, resort, sydney
  sometimes: athens, campus, canada, norway, poland, russia, shorts, stream, sweden
- ask: >-
    Can you lean on it? Can you rest your weight against it? Do people prop themselves on it? Is it
    something to lean against?
  yes: barrel, closet, coffin, crutch, donkey, fridge, garage, ladder, locker, pillow, washer
  maybe: any building, alpaca, bridge, cooler, pantry, shovel, toybox, walrus, window
- ask: >-
    Can you put things on it? Do you set things on top of it? Does stuff rest on it? Is it a surface
    for placing things?
  yes: >-
    barrel, burger, coffin, cooler, donkey, fridge, hanger, hatbox, hotdog, locker, nachos, napkin,
    saucer, skewer, sundae, toybox, tripod, waffle, washer
  sometimes: >-
    celery, cereal, closet, cookie, fajita, hamper, hummus, mousse, muffin, noodle, omelet, parcel,
    pastry, potato, sorbet, trifle, yogurt
  maybe: alpaca, binder, laptop, manual, window
- ask: >-
    Can you use it with one hand? Is one hand enough for it? Is it used single-handed? Does it only
    take one hand?
  yes: >-
    any food, any object, not anchor, not anklet, not awning, not banana, not barrel, not binder,
    not bowtie, not braces, not brooch, not buckle, not burger, not chisel, not coffin, not cymbal,
    not duffel, not eyelid, not fajita, not garlic, not ginger, not grater, not guitar, not hamper,
    not hatbox, not ladder, not laptop, not locket, not lychee, not manual, not omelet, not orange,
    not packet, not paddle, not papaya, not parcel, not pearls, not pinata, not poster, not ribbon,
    not sachet, not saddle, not scroll, not shears, not shovel, not squash, not tattoo, not thread,
    not toupee, not tripod, not trophy, not turnip, not violin, not waffle, not wallet, not walnut,
    not window, not wreath, fedora, loafer, pantry
  sometimes: awning, cymbal, duffel, garage, hamper, sandal, window
  maybe: >-
    banana, beanie, binder, brooch, buckle, burger, chisel, garlic, ginger, gloves, grater, hatbox,
    laptop, lychee, manual, mitten, omelet, orange, packet, sachet, thread, trophy, turnip, waffle,
    wallet
- ask: >-
    Do you use your fingers on it? Is it worked with the fingertips? Does it take finger movements?
    Do your fingers operate it?
  yes: >-
    any food, not any grain, not any dessert, not any condiment, any packaging, any device,
    any stationery, any toy, not butter, not fondue, not ginger, not lentil, not omelet, not paella,
    not papaya, not pepper, not potato, not quiche, not rattle, not sprout, not squash, not turnip,
    not waffle, not wonton, not yogurt, abacus, blinds, bottle, buckle, button, churro, faucet,
    gloves, guitar, lotion, makeup, manual, needle, scroll, thread, violin, wallet, zipper
  sometimes: earbud, papaya, pepper, quiche, waffle, wonton
  maybe: >-
    any furniture, bowtie, brooch, cooler, drapes, duffel, fridge, hamper, hatbox, locket, mitten,
    ribbon, teacup, tissue, toybox, washer, window
- ask: >-
    Does it have to do with your feet? Do you use your feet with it? Does it touch your feet? Are
    your feet involved? Do your feet go on it? Do you step on it to use it? Is it worked with a
    foot?
  yes: any footwear, ladder
  sometimes: buckle, lotion, shovel
  maybe: anklet, crutch, saddle, street, tights
- ask: >-
    Does it have to do with your legs? Does it touch your legs? Do you use it with your legs? Are
    your legs involved?
  yes: >-
    anklet, armour, boxers, crutch, kimono, onesie, saddle, sarong, shorts, slacks, tights, tuxedo
  sometimes: laptop, lotion, napkin, tattoo
  maybe: diaper, ladder, skates
- ask: >-
    Does it have to do with your arms? Does it touch your arms? Does it go on your arm? Is it in
    contact with your arm?
  yes: armour, bangle, crutch, kimono, onesie, poncho, tuxedo
  sometimes: tattoo
  maybe: any top, anorak, blazer, fleece, gloves, jacket, mitten, paddle, racket, shield
- ask: >-
    Does it touch your face? Do you use it on your face? Does it go on your face? Is it for the
    face? Is it used on your face?
  yes: eyelid, makeup, napkin, pillow, shades, tissue
  sometimes: camera, helmet, lotion, sponge
  maybe: bonnet, braces, violin
- ask: >-
    Does it go in your mouth? Do you put it in your mouth? Is it used orally? Does it end up inside
    your mouth?
  yes: any food, braces, mussel, oyster, salmon, shrimp, turkey
  sometimes: bottle, rattle
  maybe: carton, goblet, skewer, teacup
- ask: >-
    Does it have to do with your eyes? Is it for the eyes? Does it go near your eyes? Is it
    eye-related?
  yes: eyelid, shades
  sometimes: clinic, makeup, tissue
  maybe: camera, carrot, cinema, mirror
- ask: >-
    Does it have to do with your ears? Is it for the ears? Does it touch your ears? Does it go by
    your ear?
  yes: earbud
  maybe: any instrument, beanie
- ask: >-
    Does it have to do with your nose? Is it for the nose? Does it touch your nose? Do you use it on
    your nose?
  yes: tissue
  maybe: shades
- ask: >-
    Does it have to do with your teeth? Is it for the teeth? Is it dental? Do you use it on your
    teeth?
  yes: braces
  sometimes: clinic
- ask: >-
    Does it have to do with your hair? Is it for hair? Do you use it on your hair? Does it go in
    your hair?
  yes: ribbon, toupee
  maybe: bonnet, mirror, turban
- ask: >-
    Does it touch your neck? Does it go round your neck? Is it for the neck? Does it sit at your
    throat?
  yes: bowtie, locket, pearls, pillow, violin
  sometimes: camera, tattoo
  maybe: any top, any outerwear, kimono, onesie, tuxedo
- ask: >-
    Does it go on your back? Does it touch your back? Do you carry it on your back? Does it rest
    against your back?
  yes: any top, any outerwear, armour, corset, kimono, onesie, tuxedo
  sometimes: duffel, tattoo, zipper
- ask: >-
    Does it go on your shoulder? Does it touch your shoulders? Do you rest it on your shoulder? Is
    it carried over the shoulder? Does it go under your chin? Is it tucked beneath the chin? Do you
    hold it between chin and shoulder?
  yes: any top, any outerwear, armour, duffel, kimono, onesie, parrot, tuxedo, violin
  sometimes: ferret, monkey, tattoo
  maybe: bikini
- ask: >-
    Does it go on your lap? Do you rest it on your knees? Would you have it in your lap? Can it sit
    on your lap? Is it used on your lap? Do you lay it across your legs? Can you use it on your lap?
    Does it sit on your legs while in use?
  yes: ferret, guitar, kitten, laptop, napkin, rabbit
  sometimes: beagle, binder, folder, gerbil, manual, pillow, poodle, tablet
- ask: >-
    Does it touch your bottom? Does it go against your bum? Is it in contact with your backside?
    Does your butt touch it?
  yes: bikini, boxers, diaper, onesie, saddle, sarong, shorts, slacks, tights
  sometimes: pillow, wallet
  maybe: armour, donkey, kimono, tuxedo
- ask: >-
    Is it used on the body? Do you use it on yourself? Does it go on some part of you? Is it applied
    to a person's body?
  yes: any clothing, any accessory, braces, earbud, lotion, makeup, napkin, sponge, tattoo, tissue
  maybe: buckle, crutch, eyelid, zipper
- ask: >-
    Does it go inside your body? Does it end up inside you? Is it taken internally? Does it enter
    the human body?
  yes: any food
  sometimes: mussel, oyster, salmon, shrimp, turkey
  maybe: braces, earbud, tattoo
- ask: >-
    Do you use it sitting down? Are you seated when you use it? Do you sit while using it? Is it
    used from a chair? Is it used while sitting? Do people sit to use it?
  yes: >-
    any grain, any dessert, any dish, any condiment, any tableware, any stationery, not churro,
    not hotdog, not samosa, abacus, butter, chapel, church, cinema, circus, domino, jigsaw, laptop,
    lentil, manual, napkin, needle, office, paddle, potato, saddle, school, sprout, squash, tablet,
    tavern, thread, turnip, waffle
  sometimes: >-
    any food, not any grain, not any dessert, not any dish, not any condiment, any clothing,
    any accessory, any packaging, not butter, not lentil, not potato, not skates, not sprout,
    not squash, not turnip, not waffle, arcade, bottle, braces, buckle, casino, churro, clinic,
    cooler, cymbal, drawer, earbud, guitar, hamper, hotdog, makeup, mirror, mosque, puppet, samosa,
    scroll, studio, subway, tattoo, temple, tissue, toybox, violin, wallet, zipper
  maybe: donkey, eyelid
- ask: >-
    Do you use it standing up? Are you on your feet when you use it? Do you stand while using it? Is
    it used in a standing position? Do people stand to use it?
  yes: >-
    any footwear, any appliance, any fixture, bakery, barrel, basket, bucket, camera, chisel,
    closet, crutch, dagger, duster, funnel, garage, grater, hammer, hanger, ladder, locker, mallet,
    maraca, market, mirror, museum, pantry, peeler, pinata, racket, shears, shield, shovel, sponge,
    tripod
  sometimes: >-
    any fruit, any nut, any clothing, not any footwear, any accessory, any container, any packaging,
    not barrel, not basket, not bucket, not coffin, arcade, braces, bridge, buckle, burger, carrot,
    casino, celery, cheese, churro, cookie, cymbal, drawer, earbud, garden, guitar, hotdog, lotion,
    makeup, marker, muffin, nachos, nougat, nugget, pastry, pickle, pliers, puppet, samosa, scroll,
    sorbet, street, studio, subway, tattoo, teapot, tissue, toffee, violin, wrench, zipper
  maybe: coffin, eyelid, skewer
- ask: >-
    Is it found in the dining room? Does it belong in a dining room? Would you see it in the room
    where you have dinner? Is it kept in the dining area?
  yes: any food, any tableware, not garlic, not ginger, blinds, candle, drapes, napkin, window
  sometimes: bottle, drawer, garlic, ginger, mirror, salmon, shrimp, turkey
- ask: >-
    Is it found in a child's room? Does it belong in the playroom? Would you see it in a kid's
    bedroom? Do children keep it in their rooms?
  yes: >-
    any toy, abacus, blinds, closet, crayon, diaper, drapes, drawer, eraser, hanger, marker, onesie,
    pencil, pillow, poster, ribbon, toybox, window
  sometimes: >-
    any top, anorak, beanie, fleece, gerbil, gloves, guitar, helmet, jacket, kitten, laptop, lizard,
    magnet, maraca, mirror, mitten, rabbit, sandal, shorts, skates, tablet, tights, trophy, turtle
- ask: >-
    Is it found in the hallway? Is it kept by the front door? Would you see it in an entrance hall?
    Does it belong in the entryway? Does it live in the hallway? Do you leave it in the entrance?
    Would I find it in the cloakroom?
  yes: anorak, jacket, loafer, sandal
  sometimes: >-
    beanie, closet, fedora, fleece, gloves, hanger, helmet, hoodie, locker, mirror, mitten, parcel,
    poncho, window, wreath
- ask: >-
    Is it found in a shed? Would you keep it in the garden shed? Does it belong in a toolshed? Is it
    stored in an outbuilding?
  yes: any tool, not needle, beetle, bucket, earwig, funnel, spider
  sometimes: bamboo, barrel, bottle, cooler, gloves, helmet, hornet, packet, possum, window
  maybe: basket
- ask: >-
    Is it found in the attic? Would you store it in the loft? Does it end up in the attic? Is it
    kept up under the roof?
  yes: bauble, hatbox, spider, tinsel, wreath
  sometimes: >-
    beetle, cooler, duffel, hamper, hornet, jigsaw, ladder, pigeon, possum, toybox, trophy, window
  maybe: bonnet, skates
- ask: >-
    Is it found in the basement? Would you keep it in the cellar? Does it belong in a basement? Is
    it stored down below the house?
  yes: beetle, earwig, spider
  sometimes: >-
    any tool, not needle, barrel, bauble, bottle, bucket, cooler, fridge, pantry, tinsel, toybox,
    vacuum, washer, wreath
- ask: >-
    Is it found in the laundry room? Does it belong in a utility room? Would you keep it by the
    washing machine? Is it kept where the washing is done?
  yes: basket, bucket, faucet, hanger, washer
  sometimes: >-
    any top, bikini, boxers, duster, fleece, onesie, shorts, slacks, spider, sponge, tights, vacuum
  maybe: hamper
- ask: >-
    Is it kept in a drawer? Would you store it in a drawer? Does it go in a drawer? Might I find it
    by opening a drawer? Would you find it in a drawer? Does it live in a drawer? Do you put it away
    in a drawer?
  yes: >-
    any accessory, not toupee, beanie, bikini, boxers, button, corset, crayon, earbud, eraser,
    gloves, jersey, jumper, makeup, marker, mitten, napkin, needle, onesie, peeler, pencil, sarong,
    shorts, skewer, thread, tights
  sometimes: >-
    any device, binder, blouse, candle, chisel, coupon, dagger, diaper, domino, fleece, folder,
    funnel, grater, hammer, hoodie, magnet, manual, marble, packet, pliers, sachet, scroll, slacks,
    ticket, turban, wallet, wrench
- ask: >-
    Is it kept in a wardrobe? Would you store it in a closet? Does it go in with your clothes? Does
    it belong in the clothes closet? Would you find it in a clothes closet? Is it in the closet
    where you hang things?
  yes: >-
    any clothing, not armour, not beanie, not bikini, not boxers, not diaper, not gloves,
    not helmet, not mitten, not skates, not tights, not turban, bowtie, hanger, hatbox
  sometimes: beanie, bikini, boxers, drawer, duffel, gloves, mitten, tights, turban
- ask: >-
    Is it kept on a shelf? Does it sit on a shelf? Would you put it on the shelves? Is it stored on
    shelving? Would you see it on the mantelpiece? Is it displayed on a ledge? Would you put it on a
    bookcase?
  yes: >-
    any nut, any grain, any tableware, binder, bottle, cactus, candle, carton, cookie, folder,
    hatbox, jigsaw, lentil, lotion, manual, nougat, olives, packet, pickle, raisin, relish, toffee,
    trophy
  sometimes: >-
    any headwear, any footwear, abacus, basket, camera, cooler, diaper, domino, funnel, garlic,
    ginger, grater, hamper, hoodie, jumper, makeup, muffin, nachos, potato, puppet, sachet, scroll,
    shades, shorts, squash, tissue, toupee, wasabi
- ask: >-
    Is it carried in a bag? Would you keep it in a handbag? Do people have it in their backpacks?
    Might it be in my bag?
  yes: coupon, earbud, laptop, lotion, makeup, pencil, shades, tablet, ticket, tissue, wallet
  sometimes: >-
    any nut, any stationery, not pencil, banana, beanie, bottle, camera, carton, cookie, diaper,
    gloves, grapes, manual, marble, mirror, mitten, muffin, napkin, nougat, orange, packet, poncho,
    poodle, racket, raisin, ribbon, sachet, toffee, tripod
- ask: >-
    Is it found on a table? Does it sit on the table? Would you put it on a tabletop? Does it belong
    on a table?
  yes: any food, any tableware, bottle, candle, domino, jigsaw, laptop, napkin
  sometimes: >-
    any packaging, any stationery, abacus, basket, cactus, kettle, manual, mussel, oyster, salmon,
    scroll, shrimp, tablet, tissue, trophy, turkey, wallet
- ask: >-
    Is it found on the ceiling? Does it hang from the ceiling? Would you see it overhead in a room?
    Does it go on the ceiling? Is it hung overhead? Is it strung up high across a room? Does it
    dangle from above your head?
  yes: pinata, spider
  sometimes: bauble, lizard, salami, tinsel
  maybe: blinds, drapes
- ask: >-
    Is it found by a window? Does it go at the window? Would you see it on a windowsill? Does it
    belong near a window?
  yes: awning, blinds, cactus, drapes
  sometimes: bamboo, canary, candle, faucet, hornet, icicle, kitten, pigeon, spider, tinsel, wreath
  maybe: window
- ask: >-
    Is it found on a door? Does it go on a door? Would you hang it on the door? Is it attached to a
    door? Do you hang it on the front door? Is it put up on doors? Would you see it on someone's
    door?
  yes: wreath
  sometimes: blinds, mirror, poster, window
- ask: >-
    Is it found on a roof? Would you see it on rooftops? Does it go on top of a building? Might it
    be up on the roof?
  yes: icicle, magpie, pigeon
  sometimes: falcon, garden, hornet, ladder, monkey, possum, window
  maybe: awning
- ask: >-
    Is it found near a sink? Is it kept by the basin? Would you see it at the sink? Does it belong
    beside the washbasin?
  yes: faucet, makeup, mirror, sponge
  sometimes: >-
    bottle, bucket, drawer, earwig, gloves, grater, kettle, lotion, peeler, saucer, spider, teacup,
    washer, window
- ask: >-
    Is it found on a boat? Would you see it aboard a ship? Do sailors have it on board? Is it used
    on boats? Is it used on a ship? Is it boating equipment? Do sailors use it?
  yes: any furniture, anchor, barrel, bottle, cooler, duffel, paddle, window
  sometimes: >-
    any fish, anorak, awning, bikini, bucket, faucet, fridge, jacket, jumper, ladder, loafer,
    mussel, oyster, parrot, sandal, shades, shorts, shrimp
  maybe: any food
- ask: >-
    Is it found on a plane? Would you see it aboard an aircraft? Might you come across it during a
    flight? Is it used on airplanes?
  yes: >-
    blinds, bottle, buckle, carton, duffel, earbud, laptop, napkin, packet, peanut, sachet, ticket,
    wallet, window
  sometimes: >-
    any dairy, almond, cashew, cookie, faucet, locker, manual, mirror, muffin, omelet, pastry,
    pillow, tablet, tissue
  maybe: blazer, hoodie, jacket, jumper, slacks
- ask: >-
    Is it found in a hospital? Would you see it on a hospital ward? Is it used in hospitals? Might a
    patient come across it in hospital?
  yes: >-
    any furniture, any fixture, not awning, binder, bottle, carton, clinic, crutch, diaper, folder,
    fridge, gloves, laptop, mirror, needle, packet, pillow, sachet, tissue
  sometimes: >-
    any dairy, banana, bucket, carrot, cereal, chapel, grapes, lotion, manual, marker, napkin,
    office, orange, pencil, poster, potato, sponge, tablet, vacuum, washer
  maybe: cookie, muffin, omelet
- ask: >-
    Is it found in a cafe? Would you see it at a coffee shop? Do cafes have it? Might you come
    across it in a tearoom? Would a coffee shop have it? Is it used in a tea room? Would you get it
    at a cafe?
  yes: >-
    any baked good, bottle, butter, carton, cheese, drawer, faucet, fridge, kettle, laptop, napkin,
    omelet, packet, quiche, sachet, saucer, teacup, teapot, window
  sometimes: >-
    any dessert, not sorbet, awning, banana, blinds, burger, candle, cereal, drapes, grater, hotdog,
    hummus, mirror, nachos, pantry, peeler, poster, potato, sponge, tomato, yogurt
- ask: >-
    Is it found in a bar? Would you see it at the pub? Do pubs have it? Might you come across it
    where people go drinking?
  yes: >-
    barrel, bottle, burger, drawer, faucet, fridge, nachos, napkin, olives, packet, peanut, window
  sometimes: >-
    almond, awning, blinds, bucket, candle, carton, cashew, celery, cheese, cherry, cooler, domino,
    drapes, goblet, guitar, hotdog, mirror, nugget, orange, pickle, poster, potato, sachet
  maybe: wallet
- ask: >-
    Is it found in a hotel? Would you see it in a hotel room? Do hotels have it? Might a hotel guest
    come across it?
  yes: >-
    bottle, closet, drapes, drawer, faucet, hanger, kettle, lotion, mirror, napkin, pillow, sachet,
    saucer, teacup, tissue, vacuum, window
  sometimes: >-
    any dairy, any baked good, arcade, awning, banana, blinds, carton, cashew, casino, cereal,
    duffel, fridge, laptop, locker, omelet, orange, packet, peanut, pencil, teapot, washer
  maybe: >-
    any food, not any dairy, not any baked good, not banana, not cashew, not cereal, not omelet,
    not orange, not peanut
- ask: >-
    Is it found in a museum? Would you see it as a museum exhibit? Do museums display it? Might it
    be on show in a museum? Would a museum display it? Is it often an exhibit? Would you see old
    ones behind glass?
  yes: abacus, armour, dagger, goblet, scroll, shield
  sometimes: >-
    any jewellery, not anklet, anchor, bonnet, camera, coffin, corset, helmet, kimono, puppet,
    saddle, saucer, teacup, teapot, ticket, trophy, violin
  maybe: beetle, condor, walrus, window
- ask: >-
    Is it found in a library? Would you see it at the library? Do libraries have it? Does a
    librarian work with it?
  yes: binder, drawer, folder, laptop, manual, pencil, window
  sometimes: blinds, eraser, ladder, locker, marker, poster, scroll, tablet
- ask: >-
    Is it found in a factory? Is it used in industry? Would you see it in a manufacturing plant? Do
    factory workers use it?
  yes: barrel, binder, drawer, folder, laptop, locker, manual, window
  sometimes: >-
    any dairy, any packaging, bottle, bucket, cereal, cookie, faucet, gloves, hammer, helmet,
    ladder, magnet, mallet, noodle, nougat, nugget, pliers, salami, toffee, wrench
  maybe: hotdog, relish
- ask: >-
    Is it found in a workshop? Would you see it on a workbench? Is it used in a craftsman's shop?
    Does it belong in a workshop? Is it used at a workbench? Would a craftsman's shop have it? Does
    it belong in a workroom?
  yes: chisel, drawer, hammer, ladder, mallet, manual, pencil, pliers, wrench
  sometimes: bottle, bucket, faucet, funnel, gloves, helmet, locker, magnet, trowel, window
- ask: >-
    Is it found in a laboratory? Would you see it in a lab? Do science labs have it? Does it belong
    in a research lab?
  yes: bottle, drawer, faucet, fridge, funnel, gloves, laptop, magnet, manual, window
  sometimes: >-
    beagle, binder, ferret, folder, gerbil, locker, marker, mirror, monkey, pencil, pigeon, rabbit,
    tablet, tripod
- ask: >-
    Is it found in a theatre? Would you see it on stage? Is it used in stage shows? Do performers
    use it in a play?
  yes: drapes, makeup, poster, ticket, tights
  sometimes: any instrument, bowtie, corset, ladder, mirror, puppet, toupee, tuxedo
- ask: >-
    Is it found at the cinema? Would you see it in a movie theater? Do you have it when you go to
    the movies? Do cinemas have it?
  yes: hotdog, nachos, poster, ticket
  sometimes: bottle, drapes, napkin, packet, peanut, toffee
- ask: >-
    Is it found in a castle? Would you see it in a fortress? Did castles have it? Might you come
    across it touring a castle?
  yes: >-
    armour, barrel, candle, chapel, dagger, drapes, goblet, helmet, mirror, pantry, scroll, shield,
    stable, window
  sometimes: bottle, bridge, closet, coffin, garden, pillow, prison, saddle, tunnel
  maybe: drawer
- ask: >-
    Is it found in an aquarium? Would you see it in a fish tank? Do aquariums keep it? Might you see
    it at a sea life centre?
  yes: minnow, shrimp, turtle, urchin
  sometimes: mussel, oyster, salmon, walrus
  maybe: pebble
- ask: >-
    Is it found at a fair? Would you see it at a carnival? Do amusement parks have it? Might you
    come across it at a funfair?
  yes: bottle, burger, churro, hotdog, nachos, ticket
  sometimes: >-
    alpaca, arcade, awning, circus, donkey, mallet, nougat, nugget, peanut, pickle, piglet, pinata,
    poster, puppet, rabbit, relish, sundae, toffee, turkey, waffle
- ask: >-
    Is it found in a playground? Would you see it in a play area? Do kids have it at recess? Does it
    belong in the schoolyard?
  yes: beetle, pigeon, spider
  sometimes: ladder, magpie, marble, pebble
- ask: >-
    Is it found on the street? Would you see it walking down the road? Might you pass it on the
    sidewalk? Is it seen along the pavement?
  yes: >-
    any clothing, not any underwear, any accessory, any building, not armour, not bikini,
    not bonnet, not bowtie, not casino, not castle, not kimono, not onesie, not palace, not poncho,
    not prison, not sarong, not skates, not stable, not studio, not temple, not toupee, not tuxedo,
    beagle, braces, collie, earbud, makeup, market, pigeon, poodle, tattoo
  sometimes: >-
    awning, bowtie, bridge, burger, casino, churro, hotdog, icicle, kitten, magpie, pebble, poncho,
    possum, poster, samosa, studio, subway, temple, toupee
  maybe: garage, window
- ask: >-
    Is it found near water? Would you see it by the waterside? Is it usually close to a body of
    water? Is it at the water's edge?
  yes: >-
    any fish, alaska, anchor, arctic, athens, beaver, bikini, boston, bridge, dublin, greece,
    harbor, hawaii, island, jaguar, lagoon, london, marina, mussel, norway, oyster, paddle, pebble,
    prague, sandal, sarong, shades, shorts, shrimp, stream, sydney, turtle, urchin, venice, walrus
  sometimes: >-
    bamboo, brazil, bucket, canada, canyon, castle, cooler, forest, france, iguana, jungle, meadow,
    mexico, python, resort, sweden, valley
  maybe: berlin, moscow, poland, russia, vienna
- ask: >-
    Is it found in a river? Would you see it in a stream? Do rivers have it? Might you come across
    it in a creek? Could you pick it out of a stream? Does it lie on a riverbed? Is it found in
    creeks?
  yes: beaver, minnow, pebble, salmon, turtle
  sometimes: bridge, harbor, island, marina, mussel, paddle, shrimp
  maybe: stream
- ask: >-
    Is it found in a lake? Would you see it on a lake? Do lakes have it? Might you come across it
    out on a loch?
  yes: beaver, minnow, paddle, pebble, turtle
  sometimes: anchor, bridge, harbor, island, marina, mussel, resort, salmon
- ask: >-
    Is it found in a field? Would you see it in a meadow? Do you get it on open grassland? Might you
    come across it in a pasture?
  yes: >-
    any vegetable, not ginger, not pepper, not pickle, alpaca, badger, beetle, cicada, collie,
    coyote, donkey, gopher, impala, jackal, locust, magpie, mantis, peanut, quinoa, rabbit, spider,
    weasel
  sometimes: >-
    baboon, beagle, circus, earwig, falcon, hornet, lizard, pebble, pepper, pigeon, piglet, stable,
    stream, tomato, turkey
  maybe: ginger, grapes, meadow
- ask: >-
    Is it found in cold places? Does it belong in a chilly climate? Is it typical of cold countries?
    Would you see it where the weather is freezing?
  yes: >-
    alaska, anorak, arctic, beanie, beaver, canada, fleece, gloves, hoodie, icicle, jacket, jumper,
    mitten, moscow, norway, russia, salmon, skates, sweden, tundra, walrus, weasel
  sometimes: >-
    any place, not any territory, not desert, not garage, not jungle, not lagoon, not pantry,
    not saturn, not tundra, alpaca, badger, bobcat, condor, cougar, coyote, falcon, magpie, mussel,
    onesie, poncho, rabbit, shrimp, tights
  maybe: pebble, sorbet, sundae
- ask: >-
    Is it found in Britain? Do they have it in the UK? Would you see it in the United Kingdom? Does
    it occur in the British Isles?
  yes: >-
    any object, any food, any clothing, any invertebrate, not cicada, not kimono, not locust,
    not mantis, not pinata, not sarong, badger, bamboo, beagle, beaver, cactus, canary, collie,
    cuckoo, donkey, falcon, ferret, garage, gerbil, kitten, london, magpie, minnow, pantry, pigeon,
    piglet, poodle, rabbit, salmon, turkey, weasel
  sometimes: >-
    any site, not canyon, not desert, not garage, not jungle, not lagoon, not pantry, not tundra,
    parrot
  maybe: alpaca, kimono, lagoon, lizard, pinata, sarong
- ask: >-
    Is it found in public places? Would you see it when you are out and about? Is it seen in public?
    Do you come across it in shared spaces?
  yes: >-
    any building, any accessory, any clothing, not any underwear, not armour, not bikini,
    not bonnet, not kimono, not onesie, not prison, not sarong, not skates, not stable, not studio,
    not tuxedo, awning, basket, beagle, bottle, braces, bridge, burger, button, camera, campus,
    circus, collie, earbud, faucet, garden, harbor, hotdog, locker, magpie, makeup, marina, market,
    mirror, napkin, pebble, pigeon, poodle, poster, resort, sachet, street, subway, tablet, tattoo,
    ticket, tunnel, window
  sometimes: >-
    any food, not burger, not hotdog, bauble, beetle, bikini, blinds, carton, cicada, cooler,
    coupon, crutch, duffel, garage, guitar, hanger, hornet, icicle, kimono, ladder, laptop, lizard,
    onesie, packet, rabbit, sarong, saucer, skates, spider, stable, teacup, tinsel, tuxedo, wallet,
    wreath
  maybe: any landscape, buckle, eyelid, prison, quarry, runway, studio, zipper
- ask: >-
    Is it kept out of sight? Is it usually hidden? Is it tucked away from view? Is it normally
    concealed?
  yes: >-
    any underwear, badger, bobcat, coffin, cougar, earwig, gopher, hanger, jaguar, maggot, vacuum,
    wallet, weasel
  sometimes: bucket, dagger, hatbox, locket, manual, sachet, spider, sponge, tattoo
  maybe: >-
    any utensil, anchor, beetle, cicada, cuckoo, duster, lizard, mantis, needle, pantry, possum,
    python, subway, thread, tunnel, zipper
- ask: >-
    Is it put on display? Do people show it off? Is it kept where everyone can see it? Is it set out
    to be admired?
  yes: any jewellery, any decoration, armour, cactus, mirror, tattoo, trophy
  sometimes: >-
    any primate, any reptile, any tableware, bamboo, banana, beagle, buckle, canary, candle, cheese,
    coffin, collie, cookie, dagger, drapes, garden, grapes, hatbox, jaguar, jersey, kimono, magnet,
    marlin, muffin, orange, parrot, pastry, pinata, poodle, scroll, shield, toucan, trifle
- ask: >-
    Can you buy it in a shop? Do stores sell it? Is it available in the shops? Could I pick one up
    at a store?
  yes: >-
    anything, not any animal, not any furniture, not any place, not anchor, not armour, not barrel,
    not braces, not churro, not coffin, not coupon, not dagger, not eyelid, not fajita, not fondue,
    not icicle, not manual, not omelet, not paella, not parcel, not pebble, not scroll, not shield,
    not sundae, not tattoo, not ticket, not window, canary, ferret, gerbil, iguana, kitten, lizard,
    mussel, oyster, parrot, rabbit, salmon, shrimp, turkey, turtle
  sometimes: beagle, collie, maggot, manual, minnow, poodle, python, spider
  maybe: >-
    any furniture, anchor, barrel, churro, coffin, dagger, fajita, fondue, omelet, paella, parcel,
    shield, sundae, tattoo, ticket, window
- ask: >-
    Can you buy it at a supermarket? Do grocery stores sell it? Would it be in a supermarket aisle?
    Could I get it with the groceries? Is it sold in grocery stores? Could you get it with the
    weekly shop? Does the grocer's stock it?
  yes: >-
    any food, not churro, not fajita, not fondue, not omelet, not paella, not sundae, bottle,
    candle, carton, crayon, diaper, duster, eraser, grater, lotion, makeup, marker, mussel, napkin,
    oyster, packet, peeler, pencil, sachet, salmon, shrimp, skewer, sponge, tights, tissue, turkey
  sometimes: >-
    any top, basket, bauble, beanie, bikini, binder, boxers, bucket, cactus, churro, cooler, earbud,
    fajita, fleece, folder, fondue, funnel, gloves, hamper, hanger, jigsaw, kettle, mitten, needle,
    onesie, paella, pillow, pinata, rattle, ribbon, sandal, saucer, shades, shorts, slacks, sundae,
    teacup, teapot, thread, tinsel, wallet, wreath
  maybe: omelet
- ask: >-
    Can you buy it at a hardware store? Do DIY shops sell it? Would an ironmonger stock it? Is it
    sold at a home improvement store? Is it sold in DIY shops? Does a home improvement store sell
    it?
  yes: any tool, not needle, blinds, bucket, faucet, funnel, gloves, magnet, sponge
  sometimes: >-
    any appliance, awning, bamboo, barrel, buckle, cooler, drapes, duster, hanger, helmet, locker,
    mirror, window
- ask: >-
    Can you buy it at a clothes shop? Do clothing stores sell it? Would a fashion boutique stock it?
    Is it sold where you shop for outfits?
  yes: >-
    any clothing, not any footwear, not armour, not bonnet, not corset, not diaper, not helmet,
    not kimono, not turban, bowtie, wallet
  sometimes: >-
    anklet, bangle, brooch, buckle, corset, duffel, hanger, hatbox, kimono, loafer, ribbon, sandal,
    shades
  maybe: button, zipper
- ask: >-
    Can you buy it at a toy shop? Do toy stores sell it? Would it be in the toy aisle? Is it sold
    alongside toys? Is it sold in toy stores? Would a toy shop stock it? Is it in the toy aisle?
  yes: any toy, abacus, crayon, maraca, marker, toybox
  sometimes: bucket, helmet, magnet, pinata, skates
- ask: >-
    Can you buy it at a pet shop? Do pet stores sell it? Would a pet supplier stock it? Is it sold
    where you get pets?
  yes: any reptile, canary, ferret, gerbil, kitten, parrot, rabbit
  sometimes: beagle, collie, minnow, poodle, spider
- ask: >-
    Can you buy it at a pharmacy? Does the chemist sell it? Would a drugstore stock it? Is it sold
    where you get medicine? Is it sold at the chemist's? Do you get it from a pharmacist?
  yes: bottle, crutch, diaper, lotion, makeup, sachet, sponge, tissue
  sometimes: >-
    any nut, cookie, earbud, ginger, gloves, mirror, nougat, packet, ribbon, shades, tights, toffee
- ask: >-
    Can you buy it at a bakery? Does a baker sell it? Would a bread shop stock it? Is it sold at the
    baker's?
  yes: cookie, muffin, pastry, quiche
  sometimes: churro, waffle
  maybe: mousse, trifle
- ask: >-
    Can you buy it at a sports shop? Do sporting goods stores sell it? Would a sports outfitter
    stock it? Is it sold with sports gear? Is it sold in sporting goods stores? Would a sports store
    stock it? Do you get it where athletes shop?
  yes: >-
    anorak, beanie, bottle, cooler, duffel, fleece, gloves, helmet, hoodie, jacket, jersey, paddle,
    racket, shorts, skates
  sometimes: bikini, earbud, maggot, minnow, mitten, poncho, saddle, sandal, shades, tights, trophy
- ask: >-
    Can you buy it at an electronics store? Do electrical shops sell it? Would a tech store stock
    it? Is it sold in the electronics department? Is it sold in electrical shops? Do you get it
    where they sell TVs?
  yes: any appliance, any device, earbud, tripod
- ask: >-
    Can you buy it at a furniture store? Do furniture shops sell it? Would IKEA stock it? Is it sold
    with home furnishings?
  yes: closet, drawer, mirror, pillow, toybox
  sometimes: basket, blinds, candle, drapes, hanger, locker, poster
- ask: >-
    Can you buy it at a garden centre? Do plant nurseries sell it? Would a gardening store stock it?
    Is it sold with garden supplies? Is it sold at plant nurseries? Would a garden store stock it?
    Do you get it where gardeners shop?
  yes: bamboo, bucket, cactus, gloves, packet, shears, shovel, trowel, wreath
  sometimes: >-
    awning, barrel, basket, bauble, faucet, garlic, ladder, mallet, pebble, pepper, potato, tinsel,
    tomato
- ask: >-
    Can you buy it at a jeweller's? Do jewelry stores sell it? Would a jeweller stock it? Is it sold
    at the jewellery counter?
  yes: any jewellery
  sometimes: buckle, goblet, trophy
- ask: >-
    Can you buy it at a stationery shop? Do office supply stores sell it? Would a stationer stock
    it? Is it sold with school supplies? Is it sold at the stationer's? Would an office supply store
    stock it? Do you get it where they sell pens?
  yes: any stationery
  sometimes: earbud, laptop, magnet, poster, ribbon
- ask: >-
    Can you buy it at a market? Do market stalls sell it? Would a market trader have it? Is it sold
    at an open-air market?
  yes: >-
    any fruit, any vegetable, any nut, basket, butter, cactus, candle, cheese, mussel, oyster,
    quinoa, salami, salmon, shrimp, turkey, wreath
  sometimes: >-
    any dessert, any baked good, any dish, any condiment, any clothing, any accessory, any utensil,
    any tableware, any toy, not armour, not corset, not diaper, not helmet, not skates, not toupee,
    not tuxedo, bamboo, bauble, bottle, button, carton, cereal, duffel, earbud, hamper, lotion,
    makeup, marlin, mirror, needle, noodle, nougat, nugget, packet, piglet, pinata, poster, rabbit,
    sachet, sponge, thread, tinsel, toffee, urchin, wallet, yogurt
- ask: >-
    Can you buy it at a gas station? Do petrol stations sell it? Would a service station stock it?
    Could I get it when I stop for fuel?
  yes: >-
    almond, bottle, carton, cashew, cookie, hotdog, muffin, packet, pastry, peanut, shades, tissue,
    toffee
  sometimes: >-
    any dairy, banana, beanie, burger, cereal, churro, cooler, diaper, earbud, funnel, gloves,
    lotion, nachos, noodle, nougat, nugget, orange, pickle, poncho, raisin, sachet, salami, samosa,
    sponge, ticket
- ask: >-
    Can you get it from a vending machine? Do vending machines sell it? Can you buy it from a
    coin-operated dispenser? Is it sold in snack machines?
  yes: bottle, cookie, packet, peanut, ticket
  sometimes: almond, carton, cashew, earbud, muffin, noodle, nougat, pastry, raisin, tissue, toffee
- ask: >-
    Can you buy it second-hand? Is it sold used? Would a thrift store have it? Might you find it in
    a charity shop?
  yes: >-
    any clothing, any tool, any container, any jewellery, any toy, any instrument, any tableware,
    any appliance, any device, not bikini, not bottle, not boxers, not coffin, not diaper,
    not needle, not tights, abacus, anchor, bauble, bowtie, buckle, button, crutch, dagger, drapes,
    grater, hanger, locker, manual, mirror, paddle, poster, racket, saddle, shades, shield, tripod,
    trophy
  sometimes: >-
    awning, binder, blinds, bottle, faucet, funnel, magnet, peeler, scroll, ticket, window, wreath
  maybe: bikini, closet, drawer, earbud, ribbon
- ask: >-
    Can you send it in the mail? Can you post it? Could it be mailed to someone? Can it go by parcel
    post?
  yes: >-
    any nut, any grain, any clothing, any object, not any furniture, not anchor, not armour,
    not awning, not barrel, not blinds, not braces, not carton, not coffin, not cooler, not crutch,
    not dagger, not eyelid, not fridge, not guitar, not icicle, not ladder, not mirror, not paddle,
    not pinata, not saddle, not shield, not shovel, not tattoo, not toybox, not vacuum, not washer,
    not window, bamboo, cactus, cookie, lentil, nougat, raisin, toffee
  sometimes: cheese, garlic, ginger, muffin, olives, orange, pickle, relish, salami, wasabi
  maybe: >-
    armour, blinds, carton, cooler, crutch, dagger, guitar, mirror, paddle, pinata, saddle, shield,
    shovel, vacuum
- ask: Do you buy several at a time? Does it come in packs of many? Do people purchase it in bulk?
  yes: >-
    any fruit, any nut, not papaya, bauble, boxers, button, candle, carrot, cookie, crayon, diaper,
    domino, folder, hanger, lentil, marble, marker, mussel, napkin, needle, noodle, nugget, oyster,
    pencil, pickle, potato, radish, sachet, saucer, shrimp, skewer, sponge, sprout, teacup, tights,
    tissue, toffee, wonton, yogurt
  sometimes: >-
    bamboo, bangle, binder, blinds, bottle, burger, butter, carton, celery, churro, crutch, drapes,
    eraser, garlic, gerbil, goblet, hotdog, maggot, magnet, maraca, minnow, mousse, muffin, nougat,
    onesie, packet, pastry, pebble, pepper, pillow, ribbon, samosa, thread, ticket, tinsel, turnip,
    waffle
- ask: >-
    Is it sold by weight? Do you buy it by the pound? Is it priced per kilo? Do they weigh it when
    you buy it? Is it weighed at the till?
  yes: >-
    any fruit, not olives, not papaya, not raisin, carrot, cheese, ginger, mussel, potato, salami,
    salmon, shrimp, sprout, squash, turkey, turnip
  sometimes: >-
    any nut, butter, celery, garlic, lentil, marlin, nougat, olives, packet, papaya, pebble, pepper,
    quinoa, radish, raisin, toffee
  maybe: maggot, oyster
- ask: >-
    Does it come in different brands? Do many companies make it? Are there brand names for it? Is it
    a branded product?
  yes: >-
    any object, any clothing, any nut, any baked good, any dairy, any grain, any condiment,
    not abacus, not anchor, not armour, not barrel, not bonnet, not braces, not closet, not coffin,
    not coupon, not dagger, not drawer, not eyelid, not goblet, not hatbox, not icicle, not kimono,
    not manual, not parcel, not pearls, not pebble, not pinata, not poster, not ribbon, not scroll,
    not shield, not tattoo, not ticket, not toupee, not trophy, not turban, not wreath, burger,
    hotdog, lentil, mousse, nougat, nugget, olives, pickle, raisin, salami, sorbet, toffee
  maybe: >-
    abacus, anchor, banana, barrel, bonnet, braces, churro, closet, coffin, dagger, drawer, goblet,
    kimono, nachos, pearls, poster, quiche, ribbon, samosa, sundae, toupee, trifle, trophy, turban,
    wonton, wreath
- ask: >-
    Do you have to pay to use it? Is there a fee for it each time? Do they charge you for using it?
    Does using it cost money?
  yes: arcade, casino, cinema, circus, marina, museum, resort, subway
  sometimes: >-
    bridge, castle, clinic, garage, locker, palace, parcel, skates, stable, studio, tunnel, tuxedo,
    washer
  maybe: any food, ticket
- ask: >-
    Is it valuable? Is it worth a lot? Is it precious? Would it fetch a good price? Would a thief
    want to steal it? Would you lock it in a safe?
  yes: any device, armour, casino, castle, museum, palace, pearls, resort, saddle, violin
  sometimes: >-
    any jewellery, not pearls, dagger, goblet, guitar, kimono, oyster, parcel, scroll, shield,
    trophy, tuxedo, wallet
  maybe: >-
    any building, not casino, not castle, not museum, not palace, alpaca, coffin, falcon, fridge,
    garage, island, jaguar, marina, marlin, parrot, poodle, washer
- ask: >-
    Is it a luxury? Is it an extravagance? Is it a fancy thing to have? Is it considered posh? Do
    rich people have it?
  yes: oyster, palace, pearls, poodle, resort, tuxedo
  sometimes: any jewellery, not pearls, casino, castle, hamper, island, kimono, marina
  maybe: falcon, fondue, goblet, hatbox, laptop, mousse, sundae, tablet, violin
- ask: >-
    Is it a necessity? Is it essential? Do people really need it? Would it be hard to live without
    it? Do you need to wear it? Is it something you have to have? Would life be hard without it? Do
    you really need it?
  yes: clinic, diaper, eyelid, faucet, fridge, school, street, window
  sometimes: braces, helmet
  maybe: >-
    boxers, bridge, closet, crutch, forest, harbor, jacket, kettle, laptop, market, office, pencil,
    pillow, prison, runway, slacks, sponge, tissue, vacuum, wallet, washer
- ask: >-
    Could you live without it? Is it optional? Could people easily do without it? Is it dispensable?
    Could you do without it? Is it just an extra? Can you happily go out without it?
  yes: >-
    anything, not bridge, not clinic, not diaper, not eyelid, not faucet, not forest, not fridge,
    not school, not street, not window
  maybe: bridge, clinic, diaper, faucet, forest, fridge, school, street, window
- ask: Is it important? Does it matter a lot to people? Is it significant? Is it a big deal?
  yes: >-
    any place, not any site, not sahara, not saturn, beagle, braces, bridge, campus, chapel, church,
    clinic, coffin, collie, diaper, eyelid, faucet, forest, fridge, harbor, helmet, jungle, kitten,
    laptop, market, mosque, museum, office, poodle, prison, runway, school, street, subway, temple,
    tunnel, turban, wallet, washer, window
  sometimes: binder, crutch, folder, locket, manual, parcel, scroll, tablet, tattoo, ticket, trophy
  maybe: >-
    any animal, any tool, not beagle, not collie, not earwig, not kitten, not maggot, not poodle,
    anchor, armour, bakery, bottle, boxers, butter, camera, castle, cereal, cheese, closet, garage,
    garden, jacket, kettle, lentil, magnet, mirror, noodle, palace, pencil, pillow, potato, shield,
    stream, tomato, vacuum, zipper
- ask: >-
    Is it well known? Would most people know what it is? Has everyone heard of it? Is it familiar to
    most people? Would a small child know it? Is it a familiar animal?
  yes: anything, not cicada, not impala, not lychee, not marlin, not quinoa, not tundra
  maybe: cicada, impala, lychee, marlin, quinoa, tundra
- ask: >-
    Is it obscure? Is it little known? Would few people have heard of it? Is it unfamiliar to most?
  maybe: >-
    abacus, anorak, cicada, condor, earwig, gibbon, hatbox, impala, jackal, lychee, marlin, sarong,
    toupee, tundra, urchin
- ask: >-
    Would a child know what it is? Would a five-year-old recognise it? Do little kids know about it?
    Is it familiar to young children?
  yes: >-
    anything, not any animal, not any dessert, not any condiment, not any jewellery, not any place,
    any site, not abacus, not anorak, not awning, not binder, not blazer, not blouse, not bonnet,
    not campus, not canyon, not cashew, not casino, not chapel, not chisel, not clinic, not coffin,
    not corset, not coupon, not dagger, not duffel, not fajita, not fedora, not fondue, not funnel,
    not ginger, not goblet, not hamper, not harbor, not hatbox, not kimono, not lagoon, not lentil,
    not loafer, not lychee, not mallet, not manual, not marina, not mosque, not nougat, not paella,
    not pantry, not papaya, not pliers, not poncho, not quarry, not quiche, not quinoa, not radish,
    not resort, not runway, not sachet, not salami, not samosa, not sarong, not scroll, not shears,
    not skewer, not slacks, not squash, not studio, not tavern, not temple, not toffee, not toupee,
    not tripod, not trowel, not tundra, not turban, not turnip, not tuxedo, not wonton, not wrench,
    beaver, beetle, donkey, kitten, lizard, monkey, parrot, pearls, pigeon, piglet, poodle, rabbit,
    shrimp, spider, sundae, turkey, turtle, walrus
  maybe: >-
    any dessert, any territory, not any city, not sundae, abacus, alpaca, anorak, baboon, badger,
    bangle, beagle, binder, blazer, blouse, bonnet, canary, canyon, cashew, chapel, chisel, clinic,
    coffin, collie, coupon, coyote, dagger, duffel, fajita, falcon, ferret, funnel, gerbil, ginger,
    goblet, hamper, harbor, hornet, hummus, iguana, jaguar, locket, london, maggot, magpie, mallet,
    manual, mosque, oyster, pantry, pliers, poncho, possum, python, radish, relish, resort, runway,
    salami, salmon, samosa, saturn, scroll, shears, skewer, squash, studio, temple, toffee, toucan,
    tripod, trowel, turban, turnip, tuxedo, weasel, wrench
- ask: Is it popular? Do lots of people like it? Is it widely loved? Is it a favourite with many?
  yes: >-
    any food, any clothing, any device, any fixture, any place, not any site, not anorak,
    not arctic, not armour, not awning, not bonnet, not celery, not corset, not diaper, not fedora,
    not kimono, not lentil, not lychee, not moscow, not nougat, not olives, not papaya, not poland,
    not poncho, not quinoa, not radish, not relish, not russia, not sahara, not sarong, not saturn,
    not sprout, not squash, not turban, not turnip, not tuxedo, not wasabi, alpaca, arcade, bakery,
    bangle, bauble, beagle, bottle, buckle, canary, candle, carton, casino, castle, cinema, circus,
    closet, collie, cooler, crayon, donkey, drawer, duffel, earbud, eyelid, forest, fridge, garage,
    garden, gerbil, guitar, island, jaguar, jigsaw, kettle, kitten, lagoon, lotion, makeup, marker,
    market, mirror, monkey, museum, packet, palace, pantry, parcel, parrot, pearls, pencil, piglet,
    pillow, pinata, poodle, rabbit, resort, ribbon, salmon, shades, shrimp, tattoo, tavern, tinsel,
    toucan, toybox, turtle, wallet, washer, zipper
  maybe: >-
    any object, not any container, not any device, not any fixture, not bangle, not bauble,
    not braces, not buckle, not candle, not carton, not closet, not crayon, not drawer, not earbud,
    not eyelid, not fridge, not guitar, not jigsaw, not kettle, not lotion, not makeup, not marker,
    not mirror, not packet, not parcel, not pearls, not pencil, not pillow, not pinata, not ribbon,
    not scroll, not shades, not tattoo, not tinsel, not toupee, not washer, not zipper, anorak,
    awning, badger, bamboo, barrel, basket, beaver, bucket, cactus, campus, canyon, celery, chapel,
    church, diaper, falcon, fedora, ferret, gibbon, hamper, iguana, kimono, lentil, lizard, lychee,
    marina, moscow, mosque, mussel, nougat, olives, oyster, papaya, poland, poncho, quinoa, relish,
    russia, sarong, squash, subway, temple, turban, turkey, tuxedo, walrus, wasabi
- ask: Is it strange? Is it weird? Do people find it odd? Is it a bit bizarre?
  yes: mantis, urchin
  maybe: alpaca, armour, cicada, corset, earwig, maggot, oyster, possum, toucan, toupee, walrus
- ask: >-
    Do most people have one? Does nearly everyone own it? Is it in most households? Am I likely to
    own one? Would the average family have it?
  yes: >-
    any appliance, banana, basket, bauble, beanie, bottle, bucket, buckle, butter, button, candle,
    carrot, carton, cereal, cheese, closet, drapes, drawer, earbud, eraser, eyelid, faucet, fleece,
    folder, garlic, gloves, grater, hammer, hanger, hoodie, jacket, jumper, laptop, lotion, magnet,
    manual, marker, mirror, napkin, needle, packet, peeler, pencil, pillow, pliers, potato, sandal,
    saucer, shades, shorts, slacks, sponge, teacup, thread, tissue, tomato, wallet, window, wrench,
    zipper
  maybe: >-
    anorak, bikini, binder, blazer, blinds, blouse, boxers, camera, cookie, cooler, coupon, crayon,
    duffel, duster, funnel, garage, garden, grapes, helmet, jersey, jigsaw, ladder, loafer, makeup,
    mitten, noodle, orange, pantry, pepper, pickle, poster, sachet, shears, shovel, skewer, tablet,
    teapot, tights, tinsel, trowel, yogurt
- ask: >-
    Can a person own it? Can it belong to someone? Could it be your property? Is it something you
    can possess?
  yes: >-
    anything, not any animal, any reptile, not any place, any building, not chapel, not church,
    not eyelid, not icicle, not mosque, not museum, not prison, not school, not temple, alpaca,
    beagle, canary, circus, collie, donkey, falcon, ferret, garage, garden, gerbil, island, kitten,
    marina, meadow, pantry, parrot, pigeon, piglet, poodle, quarry, rabbit, resort, turkey
  sometimes: forest, mantis, monkey, spider
  maybe: eyelid, minnow, shrimp, toucan
- ask: >-
    Do people own more than one? Would you have several of them? Do people usually have a few? Is it
    normal to own multiple?
  yes: >-
    any fruit, any stationery, any vegetable, any top, any nut, not celery, not ginger, not papaya,
    not squash, alpaca, bangle, basket, bauble, beanie, bikini, blinds, bottle, boxers, buckle,
    button, candle, carton, closet, cookie, coupon, diaper, domino, drapes, drawer, eyelid, faucet,
    gerbil, gloves, goblet, hanger, jacket, jigsaw, loafer, magnet, makeup, manual, marble, mirror,
    mitten, napkin, needle, noodle, nugget, packet, pigeon, piglet, pillow, poster, ribbon, sachet,
    sandal, saucer, shorts, skewer, slacks, sponge, teacup, thread, tights, tissue, toffee, turban,
    turkey, window, wonton, wrench, yogurt, zipper
  sometimes: >-
    anklet, anorak, beagle, blazer, bowtie, brooch, bucket, cactus, canary, chisel, collie, crutch,
    donkey, duffel, earbud, ferret, fleece, guitar, hammer, hatbox, kimono, kitten, laptop, lizard,
    lotion, maraca, onesie, parcel, parrot, pearls, pebble, pliers, poodle, puppet, rabbit, racket,
    rattle, sarong, shades, tattoo, teapot, ticket, tinsel, trophy, turtle, wallet
  maybe: celery, cereal, cheese, hotdog, muffin, pastry, samosa, waffle
- ask: >-
    Have I probably seen one? Have most people seen it in real life? Would I have come across it in
    person? Is it likely I have laid eyes on one?
  yes: >-
    anything, not any mammal, not any place, any site, not bonnet, not canyon, not casino,
    not castle, not cicada, not condor, not corset, not cuckoo, not dagger, not desert, not falcon,
    not fondue, not hatbox, not iguana, not jungle, not kimono, not lagoon, not locust, not lychee,
    not mantis, not marlin, not minnow, not mosque, not palace, not papaya, not prison, not python,
    not quarry, not scroll, not shield, not studio, not temple, not toucan, not toupee, not tundra,
    not urchin, alpaca, beagle, collie, donkey, gerbil, kitten, monkey, piglet, poodle, rabbit
  maybe: >-
    any place, not any site, not arctic, not sahara, baboon, beaver, bonnet, canyon, casino, castle,
    cicada, corset, dagger, desert, falcon, ferret, fondue, gibbon, hatbox, iguana, jaguar, kimono,
    lagoon, locust, lychee, mantis, minnow, mosque, palace, papaya, possum, prison, python, quarry,
    scroll, shield, studio, temple, toucan, toupee, urchin
- ask: >-
    Have I probably used one? Have most people tried it? Would I have had a go with it? Has the
    average person used it at some point?
  yes: >-
    any food, any object, not any accessory, not abacus, not anchor, not awning, not barrel,
    not braces, not chisel, not churro, not coffin, not crutch, not cymbal, not dagger, not fondue,
    not goblet, not guitar, not hamper, not hatbox, not icicle, not lychee, not makeup, not nougat,
    not paddle, not paella, not papaya, not pebble, not pinata, not quinoa, not saddle, not samosa,
    not scroll, not shield, not tattoo, not trifle, not tripod, not trophy, not violin, not wasabi,
    not wonton, not wreath, anorak, arcade, bakery, bamboo, beanie, bridge, cactus, church, cinema,
    clinic, diaper, fleece, garage, garden, gloves, helmet, hoodie, jacket, jersey, jumper, market,
    mitten, museum, office, pantry, runway, salmon, sandal, school, shades, shorts, shrimp, slacks,
    street, subway, tunnel, turkey
  maybe: >-
    abacus, awning, blazer, blouse, boxers, campus, chapel, chisel, churro, circus, crutch, cymbal,
    fondue, forest, goblet, guitar, hamper, harbor, loafer, lychee, makeup, mussel, nougat, onesie,
    oyster, paddle, paella, papaya, pebble, pinata, quinoa, resort, ribbon, saddle, samosa, skates,
    tavern, tights, trifle, tripod, trophy, violin, wasabi, wonton, wreath
- ask: >-
    Is it likely to be in this room? Could there be one near me right now? Might I see it from where
    I am sitting? Is there probably one in here?
  yes: >-
    blinds, bottle, button, candle, drapes, drawer, eraser, eyelid, laptop, marker, mirror, pencil,
    pillow, tablet, tissue, wallet, window, zipper
  sometimes: >-
    any utensil, any tableware, any toy, any decoration, abacus, anorak, bamboo, bangle, basket,
    beagle, beanie, binder, blazer, blouse, bucket, cactus, camera, carton, closet, collie, coupon,
    crayon, crutch, duster, faucet, fleece, folder, fridge, gloves, guitar, hammer, hanger, jersey,
    kettle, kitten, loafer, lotion, magnet, makeup, manual, maraca, napkin, needle, packet, pebble,
    pliers, poodle, racket, sandal, shades, spider, sponge, tattoo, thread, ticket, tights, tripod,
    trophy, vacuum, violin, wrench
  maybe: >-
    any food, any accessory, not bangle, not churro, not fondue, not lychee, not paella, not papaya,
    not shades, not sundae, not toupee, not trifle, not wonton, bikini, boxers, braces, buckle,
    diaper, duffel, earbud, fedora, helmet, hoodie, jacket, jumper, mitten, onesie, parcel, poncho,
    sachet, sarong, shorts, slacks, toybox, turban
- ask: >-
    Do people carry it everywhere? Do you always have it on you? Would you take it whenever you
    leave the house? Is it with you all day?
  yes: braces, tattoo, wallet
  sometimes: anklet, bangle, bottle, earbud, laptop, locket, makeup, shades, tissue, toupee, turban
  maybe: eyelid, tablet
- ask: >-
    Is it only for adults? Is it just for grown-ups? Is there an age limit on it? Do you have to be
    over eighteen for it? Is it mostly worn by adults?
  yes: casino, corset, dagger, prison, tattoo, toupee
  maybe: armour, chisel, makeup, office, shears, tavern
- ask: >-
    Do teenagers use it? Is it popular with teens? Would an adolescent have it? Is it a teenage
    thing? Do students use it? Would a high schooler have one? Is it common among college kids?
  yes: >-
    any baked good, any packaging, any furniture, any device, any stationery, any fixture,
    not awning, not crayon, anklet, arcade, banana, bangle, beanie, bikini, bottle, boxers, braces,
    buckle, burger, campus, cereal, cheese, churro, cinema, duffel, earbud, eyelid, fajita, fleece,
    fridge, gloves, grapes, guitar, hanger, helmet, hoodie, hotdog, jacket, jersey, jumper, lotion,
    makeup, mirror, nachos, napkin, noodle, nugget, orange, pantry, pillow, poster, potato, racket,
    sandal, school, shades, shorts, skates, street, subway, sundae, ticket, tights, tissue, wallet,
    yogurt, zipper
  sometimes: >-
    anorak, blazer, blouse, cooler, garage, locket, manual, mitten, onesie, pinata, ribbon, slacks,
    washer
  maybe: >-
    any food, not any baked good, not banana, not burger, not cereal, not cheese, not churro,
    not fajita, not grapes, not hotdog, not nachos, not noodle, not nugget, not orange, not potato,
    not radish, not sprout, not sundae, not turnip, not yogurt, cymbal, loafer, tattoo, turban,
    tuxedo, violin
- ask: >-
    Is it associated with old people? Is it typical of the elderly? Is it a grandparent sort of
    thing? Do mostly seniors use it? Would a grandma have it? Is it popular with the elderly? Do
    pensioners often use it?
  yes: brooch, pearls, saucer, teacup, teapot, toupee
  maybe: >-
    bonnet, bowtie, chapel, church, coffin, coupon, crutch, domino, fedora, garden, hatbox, jigsaw,
    loafer, locket, needle, slacks, thread, toffee, trifle
- ask: >-
    Is it for all ages? Can young and old alike use it? Does it suit any age group? Is it for the
    whole family?
  yes: >-
    anything, not any invertebrate, not any tool, not any hoofed animal, not any reptile,
    not any primate, not any fish, not anchor, not arctic, not armour, not awning, not badger,
    not barrel, not beaver, not bikini, not bobcat, not bonnet, not braces, not brooch, not cactus,
    not campus, not candle, not casino, not coffin, not condor, not corset, not cougar, not coupon,
    not coyote, not cuckoo, not dagger, not diaper, not earbud, not falcon, not fedora, not ferret,
    not garage, not goblet, not gopher, not grater, not hatbox, not icicle, not jackal, not jaguar,
    not kettle, not laptop, not magpie, not makeup, not manual, not marble, not office, not pearls,
    not peeler, not pigeon, not pinata, not possum, not prison, not quarry, not rattle, not sahara,
    not saturn, not school, not scroll, not shield, not skewer, not studio, not tattoo, not tavern,
    not teapot, not toucan, not toupee, not toybox, not tripod, not turkey, not tuxedo, not vacuum,
    not wallet, not walrus, not wasabi, not washer, not weasel
  maybe: >-
    arctic, awning, barrel, bikini, bonnet, braces, brooch, cactus, coffin, coupon, donkey, earbud,
    fedora, ferret, garage, goblet, hatbox, icicle, laptop, manual, marble, pearls, pinata, sahara,
    scroll, studio, teapot, tripod, trowel, tuxedo, vacuum, wallet, washer
- ask: >-
    Is it used by one person at a time? Do you use it alone? Is it a solo thing? Is it for a single
    user? Can one person use it by themselves? Can you use it on your own?
  yes: >-
    any object, any food, any clothing, not any decoration, not anchor, not awning, not barrel,
    not candle, not cheese, not cooler, not domino, not fajita, not fondue, not fridge, not hamper,
    not hummus, not icicle, not jigsaw, not marble, not nachos, not olives, not paella, not pebble,
    not pinata, not quiche, not squash, not teapot, not toybox, not trifle, not trophy, not window,
    bamboo
  sometimes: >-
    cheese, fajita, garden, hummus, jigsaw, marble, nachos, office, olives, quiche, squash, toybox,
    trifle
  maybe: >-
    any decoration, anchor, cactus, candle, fridge, pantry, pebble, pinata, teapot, trophy, window
- ask: >-
    Is it used by many people at once? Is it for groups? Do several people use it together? Is it a
    group thing?
  yes: >-
    any place, not any landscape, not arctic, not garage, not garden, not office, not pantry,
    not sahara, not saturn, not stable, domino, fondue, paella, pinata
  sometimes: >-
    awning, cooler, fajita, garden, hamper, hummus, jigsaw, marble, nachos, office, quiche, stable,
    teapot, trifle
  maybe: any decoration, barrel, fridge
- ask: >-
    Does it take two people? Do you need a partner for it? Is a second person required? Do you need
    someone else to use it with?
  yes: domino, racket
  sometimes: corset, kimono, marble
  maybe: armour, diaper, fondue, tattoo
- ask: >-
    Is it public property? Does it belong to everyone? Is it owned by the government? Is it publicly
    owned?
  yes: bridge, street, subway, tunnel
  sometimes: any landscape, campus, castle, clinic, garden, harbor, locker, market, museum, school
  maybe: any territory, icicle, pebble, prison
- ask: >-
    Is it associated with rich people? Is it a sign of wealth? Is it a status symbol? Do mainly the
    wealthy have it?
  yes: casino, castle, marina, oyster, palace, pearls, poodle, resort, tuxedo
  sometimes: bangle, blazer, brooch, island, loafer, locket
  maybe: bowtie, falcon, goblet, hatbox, saddle, stable, violin
- ask: >-
    Is it associated with royalty? Would a king have it? Is it fit for a queen? Does it have royal
    connections? Would a king use it? Is it a royal thing?
  yes: armour, brooch, castle, falcon, goblet, london, palace, pearls
  sometimes: gloves
  maybe: corset, dagger, jaguar, poodle, scroll, shield, stable, turban, tuxedo
- ask: >-
    Does it help disabled people? Is it an aid for someone with a disability? Is it for people with
    physical impairments? Does it improve accessibility?
  yes: crutch
  sometimes: collie, diaper, poodle, shades
- ask: >-
    Is it used on animals? Is it meant for an animal? Do you need it to look after an animal? Is it
    something animals are given?
  yes: saddle, stable
  sometimes: clinic
- ask: >-
    Is it linked to a particular job? Does a certain profession use it? Is it a tool of someone's
    trade? Is it associated with one occupation?
  yes: >-
    any tool, any instrument, anchor, armour, bakery, camera, campus, chapel, church, circus,
    clinic, coffin, collie, duster, falcon, grater, harbor, mosque, peeler, prison, puppet, quarry,
    racket, runway, saddle, school, stable, studio, tavern, temple, thread, tripod
  sometimes: beagle, bowtie, gloves, helmet, jersey
  maybe: >-
    alpaca, barrel, canary, casino, donkey, faucet, garage, hatbox, marina, market, museum, office,
    piglet, shield, skates, tuxedo, vacuum
- ask: >-
    Is it used by doctors? Would a doctor use it? Is it something a physician needs? Do doctors work
    with it? Does a nurse work with it? Do medical staff need it?
  yes: clinic, folder, gloves, laptop, office
  sometimes: binder, bottle, faucet, maggot, manual, needle, pencil, tablet, tissue
  maybe: crutch, thread
- ask: >-
    Is it used by dentists? Would a dentist use it? Do dentists work with it? Would you see it at
    the dental surgery? Is it used at the dentist's? Is it a dental instrument? Does a dentist work
    with it?
  yes: braces, faucet, gloves, mirror
  sometimes: binder, clinic, folder, laptop, office
  maybe: needle, pliers, tissue
- ask: >-
    Is it used by teachers? Would a teacher use it? Does it help in teaching a class? Do
    schoolteachers work with it? Does a schoolteacher need it? Is it used for giving lessons?
  yes: >-
    any stationery, not crayon, blazer, blouse, campus, drawer, jacket, jumper, laptop, loafer,
    makeup, poster, school, slacks, tablet, tights
  sometimes: >-
    any accessory, not ribbon, not shades, not toupee, abacus, crayon, fleece, locker, magnet,
    manual, office, puppet, sandal
- ask: >-
    Is it used by students? Would a student need it? Do people have it at college? Is it part of
    student life?
  yes: >-
    any stationery, campus, drawer, earbud, hoodie, jacket, jumper, laptop, locker, school, tablet,
    wallet
  sometimes: >-
    any instrument, abacus, anorak, beanie, blazer, blouse, bottle, braces, duffel, fleece, jersey,
    loafer, magnet, makeup, manual, museum, poster, shorts, slacks, subway, tights
  maybe: cereal, noodle
- ask: >-
    Is it used by chefs? Would a professional cook use it? Do chefs work with it? Is it needed in a
    restaurant kitchen?
  yes: >-
    any food, not any dessert, not any dish, any utensil, not cereal, not cookie, not muffin,
    not nougat, not nugget, not toffee, not waffle, bottle, carton, drawer, faucet, fridge, mussel,
    oyster, packet, pantry, salmon, shrimp, turkey
  sometimes: >-
    cooler, gloves, jacket, kettle, mallet, marlin, mitten, pigeon, piglet, rabbit, sachet, sponge,
    urchin
  maybe: >-
    any dessert, any dish, bakery, cereal, cookie, market, muffin, nougat, nugget, toffee, waffle
- ask: >-
    Is it used by carpenters? Would a woodworker use it? Is it for woodwork? Does a joiner need it?
  yes: chisel, hammer, ladder, mallet, pencil, pliers
  sometimes: gloves
  maybe: wrench
- ask: >-
    Is it used by plumbers? Would a plumber work with it? Is it involved in plumbing? Do you need it
    for work on pipes?
  yes: bucket, faucet, gloves, pliers, washer, wrench
  sometimes: chisel, hammer, ladder, manual
- ask: >-
    Is it used by mechanics? Would a car mechanic need it? Is it for working on engines? Do auto
    repair shops use it?
  yes: funnel, garage, gloves, hammer, manual, pliers, wrench
  sometimes: laptop, locker, mallet
  maybe: drawer
- ask: >-
    Is it used by electricians? Would an electrician need it? Is it for wiring jobs? Do you need it
    for electrical work?
  yes: gloves, ladder, pliers
  sometimes: chisel, hammer, helmet, manual, wrench
- ask: >-
    Is it used by the police? Would a cop have it? Do police officers work with it? Is it part of
    law enforcement?
  yes: jacket, prison
  sometimes: >-
    any device, beagle, binder, earbud, folder, gloves, helmet, locker, pencil, shades, shield,
    slacks
  maybe: armour, buckle, office, street, ticket
- ask: >-
    Is it used by firefighters? Would a fireman have it? Does the fire brigade work with it? Does it
    help in fighting fires?
  yes: gloves, helmet, jacket, ladder
  sometimes: bucket, hammer, locker, shovel
  maybe: buckle
- ask: >-
    Is it used by soldiers? Does the army use it? Is it used in the military? Would troops have it?
  yes: buckle, dagger, duffel, helmet, locker, shield
  sometimes: castle, gloves, harbor, jacket, poncho, runway, shovel, tattoo
  maybe: armour, bottle, donkey, laptop, manual, pigeon, zipper
- ask: Is it used by sailors? Would a seaman need it? Is it for sailing? Is it nautical?
  yes: anchor, duffel, harbor, marina
  sometimes: anorak, beanie, bucket, gloves, jacket, jumper, ladder, locker, paddle, tattoo
  maybe: barrel
- ask: >-
    Is it used by athletes? Would a sportsperson have it? Do sports players need it? Do competitors
    use it in their sport?
  yes: >-
    banana, bottle, duffel, helmet, jersey, locker, orange, paddle, racket, shorts, skates, trophy
  sometimes: >-
    any nut, any grain, cooler, earbud, gloves, hoodie, raisin, saddle, shades, tights, yogurt
  maybe: campus, zipper
- ask: >-
    Is it used by dancers? Is it for dancing? Would a ballerina have it? Do you dance with it? Is it
    used while dancing? Do dancers hold it? Is it a dance prop?
  yes: makeup, tights
  sometimes: anklet, bangle, bottle, duffel, locker, maraca, mirror, ribbon, skates, studio
- ask: >-
    Is it used by hairdressers? Would a barber have it? Is it found in a hair salon? Does a
    hairstylist work with it?
  yes: bottle, drawer, faucet, mirror
  sometimes: gloves, ribbon, sachet, toupee
  maybe: lotion, shears
- ask: >-
    Is it used by tailors? Is it for sewing? Would a dressmaker need it? Does a seamstress work with
    it?
  yes: button, hanger, needle, thread, zipper
  sometimes: buckle, mirror, pencil, ribbon
  maybe: blazer, shears, slacks, tuxedo
- ask: >-
    Is it used by photographers? Is it for taking pictures? Does it have to do with photography?
    Would you need it at a photo shoot?
  yes: camera, studio, tripod
  sometimes: laptop, tablet
- ask: >-
    Is it used by magicians? Is it part of magic tricks? Would a conjurer have it? Might you see it
    in a magic show?
  yes: rabbit
  sometimes: bowtie, circus, gloves, mirror, ribbon, tuxedo
  maybe: pigeon
- ask: >-
    Is it used by business people? Would an executive have it? Is it part of corporate life? Does it
    belong in the business world?
  yes: >-
    binder, blazer, blouse, folder, jacket, laptop, loafer, marker, office, pencil, slacks, tablet,
    wallet
  sometimes: bowtie, brooch, drawer, earbud, eraser, makeup, pearls, subway, ticket, tights, tuxedo
- ask: >-
    Would a vet deal with it? Do you take it to the vet? Does a veterinarian treat it? Would an
    animal doctor look after it?
  yes: >-
    alpaca, beagle, canary, collie, donkey, ferret, gerbil, kitten, parrot, piglet, poodle, rabbit
  sometimes: any reptile, clinic
  maybe: any primate, falcon, pigeon, toucan, turkey
- ask: >-
    Do tourists go to see it? Is it a tourist attraction? Do sightseers seek it out? Would people
    travel just to look at it?
  yes: >-
    any territory, any primate, not arctic, not dallas, not poland, not russia, not sahara, canyon,
    casino, castle, condor, impala, island, jaguar, lagoon, museum, palace, resort, toucan, walrus
  sometimes: >-
    alpaca, arctic, armour, bridge, chapel, church, desert, forest, garden, harbor, iguana, jungle,
    marina, market, mosque, parrot, scroll, temple, turtle, valley
  maybe: beaver, circus, cougar, dallas, donkey, jackal, marlin, poland, python, russia, sahara
- ask: >-
    Do people collect it? Is it collectible? Are there collectors of it? Might someone have a
    collection of them? Do some people own dozens? Is it a collector's item? Is it a collectible? Do
    people build up a collection of them? Do collectors want old ones?
  yes: button, coupon, magnet, marble, pebble, poster, teacup, teapot, trophy
  sometimes: >-
    any accessory, not anklet, not ribbon, not toupee, armour, bauble, beetle, bottle, buckle,
    cactus, camera, dagger, fedora, goblet, guitar, hatbox, helmet, jersey, kimono, makeup, puppet,
    saucer, scroll, tattoo, ticket, urchin
- ask: >-
    Do people make money from it? Is it commercially important? Is there an industry built on it? Is
    it big business?
  yes: >-
    any food, any device, alpaca, arcade, bakery, bamboo, casino, cinema, circus, diaper, earbud,
    fridge, guitar, harbor, makeup, marina, market, mussel, office, oyster, pearls, piglet, quarry,
    resort, salmon, shrimp, studio, tavern, ticket, turkey, violin, washer
  sometimes: >-
    beagle, castle, clinic, collie, donkey, forest, marlin, museum, parrot, poodle, rabbit, stable
  maybe: >-
    any clothing, any object, not any device, any territory, not arctic, not diaper, not earbud,
    not eyelid, not fridge, not guitar, not icicle, not makeup, not pearls, not pebble, not sahara,
    not scroll, not ticket, not violin, not washer, cactus, canary, garage, kitten, subway, urchin
- ask: >-
    Does it take strength to use? Is using it hard work? Do you need muscles for it? Is it
    physically tiring? Does it need muscle? Is it tiring to use?
  yes: anchor, armour, barrel, paddle, shovel
  maybe: chisel, coffin, hammer, mallet, pinata, shears, shield, skates, squash, walnut, wrench
- ask: >-
    Does it come with instructions? Is there a manual for it? Do you need to read directions first?
    Does it have a user guide?
  yes: any appliance, any device, awning, blinds, earbud, faucet
  sometimes: >-
    cactus, closet, diaper, domino, helmet, ladder, lentil, lotion, makeup, noodle, nugget, packet,
    quinoa, sachet, toupee, toybox, tripod
  maybe: braces, manual, tattoo
- ask: >-
    Do you need something else to use it? Is it used together with another thing? Does it need a
    companion item? Does it only work alongside something else?
  yes: >-
    any stationery, any utensil, any condiment, anchor, bowtie, buckle, butter, button, candle,
    cereal, chisel, drapes, earbud, fondue, garlic, ginger, hammer, hanger, harbor, kettle, marina,
    needle, paddle, pinata, racket, runway, saddle, saucer, teapot, thread, tripod, violin, washer,
    wrench
  sometimes: cymbal, locker, makeup, mallet, toupee
  maybe: >-
    bauble, blinds, brooch, cooler, fridge, laptop, lentil, mousse, noodle, omelet, paella, potato,
    quinoa, skates, sorbet, sponge, squash, stable, subway, sundae, teacup, tinsel, trifle, turnip,
    walnut, yogurt
- ask: Can you use it on its own? Does it work by itself with nothing extra? Is it all you need?
  yes: >-
    any food, any clothing, any object, not any appliance, not any condiment, not anchor,
    not binder, not blinds, not bowtie, not brooch, not buckle, not butter, not button, not candle,
    not cereal, not chisel, not cymbal, not domino, not drapes, not drawer, not earbud, not faucet,
    not folder, not fondue, not funnel, not garlic, not ginger, not hammer, not hanger, not icicle,
    not lentil, not makeup, not needle, not paddle, not pinata, not quinoa, not racket, not saddle,
    not saucer, not skates, not teapot, not thread, not toupee, not tripod, not turnip, not violin,
    not wrench, not zipper, bamboo, cactus, garage, pantry
  sometimes: cymbal, makeup
  maybe: >-
    any building, any appliance, binder, blinds, bowtie, bridge, brooch, campus, candle, cereal,
    circus, domino, drapes, drawer, faucet, folder, fondue, funnel, garden, hammer, hanger, hummus,
    icicle, lentil, market, pinata, quarry, quinoa, resort, saucer, skates, street, subway, teapot,
    toupee, tunnel, turnip, wrench, zipper
- ask: >-
    Do you use it several times a day? Is it used many times daily? Do you reach for it throughout
    the day? Is it used more than once a day?
  yes: >-
    any furniture, diaper, eyelid, faucet, fridge, kettle, laptop, mirror, mosque, pantry, street,
    tablet, teacup, wallet, window, zipper
  sometimes: >-
    binder, blinds, bottle, bridge, butter, button, carton, crutch, drapes, earbud, eraser, folder,
    garage, jacket, lotion, makeup, napkin, office, pencil, rattle, saucer, shades, sponge, subway,
    teapot, tissue, toybox
  maybe: buckle
- ask: >-
    Do you use it at least once a week? Is it used weekly? Does it get used most weeks? Would you
    need it in a typical week?
  yes: >-
    any appliance, any dairy, any furniture, bakery, banana, binder, blinds, blouse, bottle, boxers,
    braces, buckle, button, campus, carrot, carton, cereal, chapel, church, diaper, drapes, duster,
    earbud, eyelid, faucet, folder, garage, garden, garlic, grapes, grater, hamper, hanger, hoodie,
    jacket, jumper, laptop, loafer, lotion, makeup, market, mirror, mosque, napkin, office, orange,
    packet, pantry, peeler, pencil, pepper, pillow, potato, saucer, school, slacks, sponge, street,
    subway, tablet, teacup, temple, tissue, tomato, toupee, toybox, turban, wallet, window, zipper
  sometimes: >-
    any jewellery, any nut, anorak, awning, basket, beanie, blazer, bridge, bucket, burger, camera,
    candle, celery, cookie, coupon, crayon, crutch, duffel, eraser, fleece, ginger, gloves, guitar,
    helmet, hummus, jersey, lentil, marker, mitten, muffin, noodle, nugget, olives, omelet, onesie,
    parcel, pastry, pickle, quinoa, racket, raisin, rattle, ribbon, sachet, saddle, salami, sandal,
    shades, shorts, stable, studio, tavern, teapot, ticket, tights, tunnel, violin
  maybe: tattoo
- ask: >-
    Is it rarely used? Do you only use it occasionally? Is it just for once in a while? Is it seldom
    needed?
  yes: >-
    any tool, not needle, not shovel, not trowel, abacus, armour, bauble, bonnet, bowtie, churro,
    circus, coffin, cooler, corset, crutch, dagger, fondue, funnel, goblet, hatbox, kimono, lychee,
    manual, maraca, nougat, paella, pearls, pinata, resort, scroll, shield, skates, skewer, sundae,
    tinsel, trifle, tripod, tuxedo, wasabi, wreath
  sometimes: >-
    anchor, barrel, bikini, brooch, bucket, camera, candle, domino, duffel, fedora, jigsaw, marble,
    needle, paddle, papaya, poncho, puppet, racket, sarong, shovel, teapot, thread, ticket, trowel
  maybe: >-
    arcade, casino, castle, clinic, cymbal, mousse, museum, parcel, quiche, samosa, sorbet, sprout,
    toffee, turnip, wonton
- ask: >-
    Is it used once a year? Is it an annual thing? Does it only come out yearly? Do you need it just
    one time each year?
  yes: bauble, tinsel, wreath
  maybe: circus, pinata, resort, sprout, turkey
- ask: >-
    Do you use it for hours at a time? Is it used for long stretches? Do you spend a long time with
    it? Does using it go on for ages?
  yes: >-
    any clothing, any accessory, not gloves, not helmet, not mitten, not poncho, not shades,
    not skates, anchor, awning, braces, campus, candle, casino, cinema, cooler, crutch, fridge,
    jigsaw, laptop, makeup, museum, office, pillow, prison, resort, saddle, school, studio, tablet,
    tattoo
  sometimes: >-
    arcade, earbud, garage, garden, gloves, guitar, helmet, locker, mitten, paddle, pencil, poncho,
    racket, shades, shovel, skates, tavern, tripod, violin, washer
  maybe: any decoration, blinds, button, circus, coffin, drapes, eyelid, hanger, window
- ask: >-
    Is it quick to use? Does using it take only a moment? Are you done with it in seconds? Is it
    used just briefly?
  yes: >-
    any food, any utensil, any packaging, any furniture, not fajita, not fondue, not lentil,
    not nachos, not paella, not potato, not squash, not toffee, not turnip, bakery, binder, blinds,
    bottle, bridge, buckle, button, camera, coupon, drapes, eraser, eyelid, faucet, folder, fridge,
    hanger, hatbox, kettle, lotion, magnet, mirror, napkin, pantry, runway, ticket, tissue, toybox,
    tunnel, wallet, window, zipper
  sometimes: barrel, hammer, mallet, manual, marker, pencil, pliers, scroll, sponge, wrench
  maybe: >-
    any clothing, any accessory, not armour, not corset, not kimono, not skates, not turban,
    not tuxedo, awning, cooler, cymbal, duffel, duster, earbud, fajita, garage, hamper, lentil,
    makeup, nachos, potato, squash, street, subway, teapot, toffee, turnip
- ask: >-
    Is it used in the morning? Is it part of the morning routine? Do you need it when you get up? Is
    it a start-of-the-day thing? Is it part of getting ready for the day? Do you use it after waking
    up? Is it part of a morning routine?
  yes: >-
    bakery, banana, blinds, bridge, buckle, butter, campus, carton, cereal, chapel, church, clinic,
    closet, drapes, drawer, eyelid, faucet, fridge, harbor, kettle, makeup, marina, market, mirror,
    mosque, muffin, office, omelet, orange, pantry, pastry, quarry, runway, saucer, school, stable,
    street, subway, teacup, teapot, temple, tunnel, waffle, yogurt, zipper
  sometimes: >-
    awning, bottle, cheese, churro, garage, garden, grapes, hanger, laptop, locker, lotion, museum,
    napkin, packet, papaya, potato, quiche, raisin, sachet, sponge, studio, tablet, tissue, tomato,
    wallet, washer, window
- ask: >-
    Is it used in the afternoon? Is it an afternoon thing? Would you have it after lunch? Does it
    belong to mid-afternoon?
  yes: >-
    any clothing, any accessory, any site, not any landscape, not bowtie, not casino, not garage,
    not onesie, not pantry, not tavern, not tuxedo, braces, cookie, earbud, hamper, kettle, makeup,
    muffin, pastry, pinata, saucer, tattoo, teacup, teapot
  sometimes: >-
    any food, any object, not any accessory, not any container, not any packaging,
    not any furniture, not any fixture, not binder, not braces, not buckle, not cookie, not earbud,
    not eyelid, not folder, not fridge, not icicle, not kettle, not laptop, not makeup, not manual,
    not muffin, not pastry, not pinata, not saucer, not scroll, not tattoo, not teacup, not teapot,
    not washer, not zipper, awning, bamboo, basket, bowtie, bucket, cactus, casino, cooler, onesie,
    tavern, tuxedo
  maybe: >-
    any packaging, any furniture, any fixture, not awning, barrel, binder, bottle, buckle, duffel,
    eyelid, folder, fridge, garage, hatbox, laptop, manual, pantry, toybox, wallet, washer, zipper
- ask: >-
    Is it used in the evening? Is it an evening thing? Would you have it at the end of the day? Does
    it come out around sundown?
  yes: >-
    any dish, any vegetable, not celery, not omelet, not pickle, not quiche, not radish, arcade,
    blinds, bowtie, braces, candle, casino, cinema, circus, drapes, makeup, mousse, noodle, nugget,
    onesie, pearls, pillow, prison, quinoa, resort, sorbet, subway, sundae, tavern, tomato, trifle,
    tuxedo
  sometimes: >-
    any clothing, any object, any fruit, any nut, any baked good, any dairy, any condiment,
    not any fixture, not any packaging, not any furniture, not barrel, not bikini, not binder,
    not bowtie, not braces, not buckle, not candle, not coffin, not cooler, not duffel, not eyelid,
    not folder, not fridge, not hamper, not hatbox, not icicle, not makeup, not manual, not onesie,
    not pearls, not pillow, not pinata, not scroll, not shades, not shears, not shovel, not tomato,
    not toybox, not trowel, not tuxedo, not wallet, not washer, not zipper, bamboo, bridge, cactus,
    celery, cereal, chapel, church, churro, mosque, nougat, omelet, pickle, quiche, radish, runway,
    salami, street, studio, temple, toffee, tunnel
  maybe: >-
    any furniture, buckle, carton, eyelid, faucet, fridge, garage, packet, pantry, sachet, toybox,
    wallet, washer, window, zipper
- ask: >-
    Is it used during the day? Is it a daytime thing? Do you use it in daylight hours? Is it for
    when the sun is up?
  yes: >-
    anything, not any animal, not any place, any site, not any landscape, not bowtie, not candle,
    not casino, not cinema, not fondue, not icicle, not onesie, not pillow, not tavern, not tuxedo
  sometimes: bowtie, candle, casino, cinema, fondue, onesie, tavern, tuxedo
  maybe: >-
    any primate, any hoofed animal, any bird, any place, not any site, any landscape, not saturn,
    beagle, cicada, collie, hornet, icicle, iguana, lizard, locust, mantis, poodle, turtle
- ask: >-
    Is it used at mealtimes? Would you see it during a meal? Does it come out when people sit down
    to eat? Is it part of having a meal? Do you use it while eating? Is it on the table at dinner?
    Do you set the table with it?
  yes: >-
    any food, not cherry, not churro, not cookie, not lychee, not muffin, not nougat, not papaya,
    not pastry, not raisin, not toffee, bottle, carton, fridge, goblet, hamper, mussel, napkin,
    oyster, sachet, salmon, saucer, shrimp, teacup, turkey
  sometimes: >-
    candle, cherry, churro, cookie, cooler, faucet, grater, lychee, muffin, packet, pantry, papaya,
    pastry, raisin, skewer, teapot
  maybe: braces, tavern, tuxedo
- ask: >-
    Is it associated with teatime? Would you see it at a tea party? Is it part of afternoon tea?
    Does it go with a cup of tea?
  yes: cookie, kettle, muffin, napkin, pastry, saucer, teacup, teapot
  sometimes: butter, carton, hamper, packet, quiche, sachet, samosa, trifle
  maybe: bonnet, kimono, pearls
- ask: >-
    Is it used at bath time? Would you take it in the shower? Do you have it in the tub? Is it for
    when you bathe?
  yes: faucet, sponge
  sometimes: bottle, candle, sachet
  maybe: lotion
- ask: >-
    Is it a weekend thing? Is it mostly for days off? Do people save it for the weekend? Is it more
    for Saturdays than workdays?
  yes: cooler, hamper
  sometimes: >-
    duffel, hoodie, jersey, jigsaw, onesie, paddle, pinata, racket, shears, shorts, skates, skewer,
    trowel
  maybe: >-
    arcade, bikini, casino, chapel, church, cinema, circus, marina, market, museum, resort, sarong,
    tavern, waffle
- ask: >-
    Is it around all year? Is it year-round? Can you have it in any season? Is it used whatever the
    time of year?
  yes: >-
    anything, not any insect, not awning, not bauble, not beanie, not bikini, not cherry,
    not circus, not cooler, not cuckoo, not fleece, not gloves, not hamper, not icicle, not jumper,
    not lychee, not mitten, not resort, not sandal, not sarong, not shorts, not skates, not tinsel,
    not wreath
  sometimes: circus, resort
  maybe: >-
    awning, beanie, beetle, bikini, cherry, cooler, earwig, fleece, gloves, hamper, jumper, locust,
    lychee, maggot, mitten, sandal, sarong, shorts, skates
- ask: >-
    Is it associated with spring? Is it a springtime thing? Do you see it more in spring? Does it
    belong to the spring months?
  yes: bonnet, cuckoo, garden, meadow, rabbit
  maybe: anorak, basket, carrot, cherry, duster, piglet, radish, shears, trowel
- ask: >-
    Is it associated with autumn? Is it a fall thing? Do you see it more in the fall? Does it belong
    to the autumn months? Is it linked with the fall? Does it make you think of harvest time? Is it
    an autumn animal?
  yes: anorak, fleece, hoodie, jacket, jumper, squash, turkey, turnip, walnut
  sometimes: wreath
  maybe: beanie, forest, grapes, poncho, potato, salmon, school, spider, sprout, toffee
- ask: >-
    Is it used in the snow? Is it for snowy weather? Would you want it on a snow day? Is it
    associated with snow? Do you get it out when it snows? Can you clear snow with it?
  yes: anorak, beanie, fleece, gloves, jacket, jumper, mitten
  sometimes: helmet, hoodie, resort, shovel
  maybe: skates
- ask: >-
    Is it used on sunny days? Is it for fine weather? Would you want it when the sun shines? Is it
    associated with sunshine?
  yes: >-
    awning, bikini, blinds, bonnet, cooler, garden, lagoon, marina, meadow, resort, sandal, sarong,
    shades, shorts, sorbet, sundae
  sometimes: >-
    anklet, blouse, bottle, bucket, burger, camera, drapes, fedora, hotdog, jersey, lotion, paddle,
    racket, shears, skewer, trowel, window
  maybe: >-
    any food, not burger, not fondue, not hotdog, not sorbet, not sprout, not sundae, not turnip,
    hawaii, island, market
- ask: >-
    Is it used in an emergency? Would you need it in a crisis? Is it for when things go badly wrong?
    Would rescuers reach for it? Is it handy in a crisis? Would rescuers use it? Is it emergency
    equipment?
  sometimes: candle, clinic, gloves, helmet, ladder, poncho
  maybe: bucket, crutch
- ask: >-
    Is it used when you are ill? Would you want it when you feel sick? Is it for when you are
    unwell? Do you need it when you are poorly? Do you need it when you are sick? Does it help when
    you have a cold? Do you reach for it when unwell?
  yes: clinic, ginger, tissue
  sometimes: banana, bottle, bucket, garlic, noodle, onesie, orange, sachet, sorbet, wonton, yogurt
  maybe: crutch, pillow
- ask: >-
    Is it used when you are injured? Would you need it after an accident? Is it for when you get
    hurt? Does it help with an injury? Do you need it after an accident? Does it help with a broken
    leg? Is it for someone who is hurt?
  yes: clinic, crutch
- ask: >-
    Is it used in celebrations? Is it festive? Do people celebrate with it? Is it part of
    festivities?
  yes: bauble, bowtie, candle, goblet, pinata, tinsel, trifle, trophy, turkey, tuxedo, wreath
  sometimes: >-
    any dish, any accessory, not bowtie, not fajita, not omelet, not quiche, not shades, not toupee,
    almond, barrel, bottle, camera, castle, chapel, cheese, church, churro, cookie, garden, hamper,
    kimono, makeup, maraca, mosque, mousse, napkin, nougat, palace, parcel, pastry, sprout, sundae,
    tavern, temple, toffee, turban, walnut
  maybe: oyster, rabbit
- ask: >-
    Is it associated with a holiday? Is it linked to a particular festival? Does it belong to a
    certain feast day? Is there a holiday it goes with? Is it linked to a festival? Does it belong
    to a special day of the year? Is it part of a celebration?
  yes: bauble, rabbit, sprout, squash, tinsel, turkey, wreath
  sometimes: basket, bonnet, candle, hamper, jumper, parcel, pinata
  maybe: >-
    arctic, burger, chapel, church, cookie, donkey, dublin, hotdog, mosque, resort, spider, stable,
    temple, toffee, trifle, walnut
- ask: >-
    Is it associated with Halloween? Would you see it when trick-or-treating? Is it a Halloween
    thing? Does it come out on the thirty-first of October? Does it go with witches? Is it a
    Halloween food? Would you get it trick-or-treating? Is it eaten at Halloween?
  yes: coffin, spider
  sometimes: basket, bucket, candle, makeup, onesie, toffee
  maybe: squash
- ask: >-
    Is it associated with Easter? Would you see it at Eastertime? Is it an Easter thing? Is it part
    of Easter Sunday? Does it bring Easter eggs? Is it an Easter symbol? Is it made in chocolate at
    Easter?
  yes: basket, bonnet, chapel, church, rabbit
  sometimes: candle, ribbon
  maybe: carrot
- ask: >-
    Is it associated with Thanksgiving? Would you see it at Thanksgiving? Is it a Thanksgiving
    tradition? Is it part of Turkey Day? Does the president pardon one? Is it a Thanksgiving symbol?
  yes: butter, carrot, potato, sprout, squash, turkey
  sometimes: candle, celery, goblet, napkin, turnip, walnut, wreath
- ask: >-
    Is it associated with Valentine's Day? Would you give it to your valentine? Is it a Valentine's
    thing? Does it come out on the fourteenth of February?
  yes: locket
  sometimes: any jewellery, not locket, bottle, candle, parcel
  maybe: cherry, fondue, mousse, oyster
- ask: >-
    Is it associated with New Year? Would you see it on New Year's Eve? Is it part of seeing in the
    new year? Is it a New Year tradition?
  sometimes: >-
    bottle, bowtie, candle, fondue, goblet, grapes, kimono, lentil, makeup, noodle, orange, tinsel,
    tuxedo, wonton
- ask: >-
    Is it found at parties? Would you bring it to a party? Is it a party thing? Do people have it at
    get-togethers?
  yes: >-
    any accessory, not ribbon, not shades, not toupee, blouse, bottle, camera, candle, cashew,
    cheese, cookie, cooler, fondue, hotdog, hummus, makeup, nachos, napkin, nugget, olives, peanut,
    pinata, samosa, trifle, tuxedo
  sometimes: >-
    almond, barrel, bauble, bikini, blazer, burger, carrot, carton, celery, churro, corset, fajita,
    goblet, grapes, guitar, jacket, loafer, maraca, mousse, muffin, nougat, packet, paella, parcel,
    pastry, pickle, quiche, ribbon, salami, sandal, shrimp, skewer, slacks, sundae, tights, tinsel,
    toffee, walnut, wonton
- ask: >-
    Is it associated with funerals? Would you see it at a burial? Is it part of mourning someone? Is
    it a funeral thing?
  yes: candle, chapel, church, coffin, wreath
  sometimes: blazer, blouse, gloves, jacket, mosque, pearls, shovel, slacks, temple, tights, tissue
- ask: >-
    Is it used in ceremonies? Is it ceremonial? Does it play a part in rituals? Is it part of a
    formal rite?
  yes: >-
    candle, chapel, church, coffin, goblet, kimono, mosque, palace, scroll, temple, trophy, wreath
  sometimes: >-
    armour, camera, castle, cymbal, dagger, gloves, ribbon, sarong, shield, teacup, teapot, turban,
    tuxedo
  maybe: bowtie, pinata
- ask: >-
    Would you take it on a picnic? Is it a picnic thing? Does it go in a picnic basket? Do
    picnickers bring it? Is it used at picnics? Do you pack it for lunch in the park?
  yes: >-
    any fruit, not lychee, not papaya, not raisin, basket, bottle, carton, cheese, cookie, cooler,
    hamper, hummus, muffin, napkin, packet, pickle, quiche, salami, sandal, shades, shorts
  sometimes: >-
    any nut, bonnet, burger, butter, camera, carrot, celery, fedora, hoodie, hotdog, jacket, jumper,
    lotion, nugget, pastry, pepper, potato, radish, raisin, relish, sachet, samosa, sarong, skewer,
    teacup, tissue, yogurt
- ask: >-
    Would you see it at a barbecue? Is it a cookout thing? Do people have it at a BBQ? Does it come
    out when you grill outdoors?
  yes: >-
    bottle, burger, cheese, cooler, hotdog, napkin, pickle, relish, sandal, shades, shorts, skewer,
    tomato
  sometimes: >-
    awning, bikini, butter, carton, fajita, gloves, hamper, hoodie, hornet, jersey, nachos, packet,
    pepper, potato, sachet, salmon, sarong, shrimp, squash
- ask: >-
    Would you take it camping? Do campers use it? Is it found at a campsite? Is it handy on a
    camping trip?
  yes: >-
    any nut, any outerwear, not blazer, banana, beanie, bottle, boxers, burger, cereal, cookie,
    cooler, duffel, hoodie, hotdog, jumper, kettle, mallet, noodle, orange, packet, pillow, potato,
    raisin, shades, shorts
  sometimes: >-
    awning, beagle, bucket, butter, camera, candle, carrot, carton, cheese, collie, gloves, grapes,
    guitar, hammer, hamper, lentil, lotion, mitten, muffin, nachos, napkin, nougat, onesie, paddle,
    pepper, pickle, poodle, relish, sachet, salami, sandal, shovel, skewer, sponge, tissue, toffee,
    tomato, trowel, wallet
  maybe: zipper
- ask: >-
    Would you take it hiking? Do hikers use it? Is it handy on a long walk? Would you bring it on a
    trek?
  yes: any nut, anorak, banana, bottle, camera, fleece, jacket, orange, raisin, shades, shorts
  sometimes: >-
    beagle, beanie, carrot, carton, cereal, cheese, collie, cookie, donkey, gloves, grapes, hoodie,
    jumper, lotion, mitten, muffin, nougat, packet, poncho, poodle, sachet, salami, sandal, tissue,
    toffee, tripod, wallet
- ask: >-
    Would you take it on vacation? Would you pack it for a holiday? Does it go in your suitcase? Do
    travellers bring it on trips?
  yes: >-
    bikini, boxers, camera, duffel, earbud, lotion, makeup, sandal, sarong, shades, shorts, tablet,
    ticket, wallet
  sometimes: >-
    any nut, any top, any outerwear, anklet, banana, bangle, beagle, beanie, bottle, bucket, cereal,
    collie, cookie, cooler, diaper, fedora, gloves, grapes, hamper, hatbox, laptop, loafer, muffin,
    nougat, orange, packet, pillow, poodle, racket, raisin, sachet, slacks, tights, tissue, toffee,
    tripod
- ask: >-
    Can you take it on a plane? Is it allowed in hand luggage? Would it get through airport
    security? Can it go in a carry-on? Would airport security let it through? Can it go in a
    carry-on bag?
  yes: >-
    any food, not any dessert, not any condiment, any clothing, any object, not any tool,
    not any furniture, not any fixture, not anchor, not armour, not barrel, not bottle, not butter,
    not carton, not coffin, not cooler, not dagger, not fondue, not fridge, not hamper, not icicle,
    not lotion, not paddle, not paella, not parcel, not pinata, not racket, not saddle, not shield,
    not skates, not skewer, not toybox, not vacuum, not washer, not yogurt, bamboo, cactus, churro,
    needle
  sometimes: beagle, bottle, butter, carton, kitten, mousse, parcel, poodle, yogurt
  maybe: >-
    any condiment, cooler, hamper, lotion, paella, pinata, pliers, rabbit, racket, saddle, skates,
    trifle, wrench
- ask: >-
    Would you give it as a gift? Does it make a good present? Might you get it for your birthday? Do
    people give it to each other?
  yes: >-
    any top, any accessory, any tableware, any device, any toy, not ribbon, not toupee, bauble,
    beanie, cactus, candle, crayon, duffel, earbud, fedora, fleece, gloves, guitar, hamper, jacket,
    kimono, lotion, makeup, maraca, mitten, nougat, onesie, parcel, poncho, poster, racket, sarong,
    skates, toffee, toybox, violin, wallet
  sometimes: >-
    abacus, almond, anorak, basket, beagle, blazer, bottle, boxers, buckle, canary, cashew, cheese,
    collie, cookie, cooler, coupon, gerbil, hatbox, kettle, kitten, loafer, magnet, marker, mirror,
    muffin, pastry, pencil, pillow, poodle, rabbit, ribbon, saddle, salami, sandal, shorts, slacks,
    ticket, tripod, walnut, wreath
  maybe: cymbal, parrot, pinata
- ask: >-
    Is it a souvenir? Would you bring it back from a trip? Do gift shops sell it to tourists? Is it
    bought as a holiday memento? Would you bring it back from a holiday? Is it sold in tourist
    shops? Do people buy it as a memento of a trip?
  sometimes: >-
    any jewellery, not locket, bottle, buckle, cheese, hoodie, jersey, kimono, magnet, maraca,
    nougat, pebble, pinata, poncho, poster, salami, sarong, scroll, tattoo, ticket, toffee, wallet
- ask: >-
    Can you win it? Is it given as a prize? Is it awarded to winners? Might you get it for coming
    first? Is it an award? Do winners get one?
  yes: trophy
  sometimes: bottle, buckle, coupon, hamper, jersey, laptop, marble, ribbon, shield, ticket, wreath
- ask: >-
    Is it a treat? Do you have it to spoil yourself? Is it an indulgence? Would you reward yourself
    with it? Would a child get it as a reward? Is it a guilty pleasure?
  yes: any dessert, any baked good, arcade, casino, cinema, circus, nougat, resort, toffee
  sometimes: hamper, packet
  maybe: bakery, burger, fondue, hotdog, nachos, nugget, pinata
- ask: >-
    Did it exist in ancient times? Did the Romans have it? Was it known in antiquity? Was it around
    two thousand years ago? Was it known to ancient civilisations?
  yes: >-
    any animal, any vegetable, any dairy, any jewellery, any tool, any site, not any building,
    not beagle, not campus, not collie, not garage, not locket, not marina, not pepper, not poodle,
    not potato, not resort, not runway, not sprout, not squash, not subway, not wrench, abacus,
    almond, anchor, arctic, armour, athens, awning, bakery, bamboo, barrel, basket, bottle, bucket,
    buckle, button, cactus, candle, cherry, coffin, crutch, cymbal, dagger, drapes, eyelid, funnel,
    goblet, grapes, greece, helmet, icicle, london, lotion, magnet, makeup, marble, mirror, napkin,
    noodle, olives, paddle, palace, pebble, pillow, prison, puppet, raisin, rattle, ribbon, saddle,
    sahara, sandal, sarong, saturn, school, scroll, shield, skewer, sponge, stable, tattoo, tavern,
    temple, thread, turban, walnut, window, wreath
  maybe: >-
    any state, banana, beagle, cashew, castle, church, clinic, closet, collie, diaper, drawer,
    faucet, france, gloves, grater, hamper, hummus, kettle, kimono, lychee, maraca, mitten, office,
    omelet, orange, papaya, parcel, pastry, peanut, pepper, poncho, poodle, potato, quinoa, salami,
    sprout, squash, tomato, toupee, tripod, trophy, vienna, wallet, wasabi, wonton
- ask: >-
    Did it exist in prehistoric times? Did cavemen know it? Was it around in the Stone Age? Is it
    older than written history?
  yes: >-
    any animal, any landscape, not alpaca, not beagle, not collie, not ferret, not poodle, arctic,
    bamboo, basket, cactus, dagger, eyelid, hammer, icicle, needle, pebble, sahara, saturn, thread
  maybe: >-
    any fruit, any country, any vegetable, any nut, any state, not pickle, not sprout, alpaca,
    anklet, bangle, chisel, ferret, ladder, makeup, mallet, maraca, mitten, paddle, quinoa, rattle,
    sandal, shield, skewer, sponge, tattoo
- ask: >-
    Did it exist in the Middle Ages? Did medieval people have it? Was it around in the days of
    knights? Was it known in medieval times?
  yes: >-
    anything, not any dessert, not any dish, not any clothing, not any packaging, not any furniture,
    not any device, not any stationery, not any state, not arcade, not awning, not bauble,
    not beagle, not blinds, not boston, not bowtie, not braces, not brazil, not campus, not canada,
    not cashew, not casino, not cereal, not cinema, not circus, not clinic, not collie, not cookie,
    not cooler, not coupon, not dallas, not denver, not domino, not duffel, not duster, not earbud,
    not faucet, not fridge, not garage, not guitar, not hanger, not hatbox, not hummus, not jigsaw,
    not locket, not manual, not marina, not mexico, not muffin, not museum, not nougat, not nugget,
    not office, not papaya, not peanut, not peeler, not pepper, not pinata, not poodle, not poster,
    not potato, not racket, not relish, not resort, not runway, not salami, not saucer, not shades,
    not sprout, not squash, not studio, not subway, not sydney, not teacup, not teapot, not ticket,
    not tinsel, not tissue, not toffee, not tomato, not toupee, not toybox, not tripod, not trophy,
    not vacuum, not violin, not wallet, not washer, not wrench, not zipper, armour, gloves, helmet,
    kimono, mitten, omelet, poncho, samosa, sandal, sarong, turban, wonton
  maybe: >-
    any state, awning, beagle, bonnet, brazil, campus, canada, cashew, circus, clinic, closet,
    collie, cookie, corset, diaper, domino, drawer, duster, faucet, guitar, hummus, jacket, locket,
    mexico, nougat, office, papaya, parcel, peanut, pepper, poodle, potato, quiche, racket, salami,
    saucer, skates, sorbet, sprout, squash, tights, tomato, toupee, tripod, trophy, violin, wallet
- ask: >-
    Did it exist in Victorian times? Was it around in the nineteenth century? Did people have it in
    the 1800s? Would a Victorian recognise it?
  yes: >-
    anything, not anorak, not arcade, not beanie, not bikini, not binder, not boxers, not braces,
    not burger, not carton, not cereal, not cinema, not cooler, not crayon, not duffel, not earbud,
    not fajita, not fleece, not fridge, not garage, not hoodie, not hotdog, not laptop, not loafer,
    not locker, not marina, not marker, not nachos, not nugget, not onesie, not peeler, not runway,
    not sachet, not shades, not shorts, not studio, not sundae, not tablet, not tissue, not vacuum,
    not washer, not zipper
  maybe: >-
    anorak, beanie, binder, braces, burger, cereal, crayon, duffel, hotdog, loafer, locker, peeler,
    sachet, shades, shorts, sundae
- ask: >-
    Did it exist fifty years ago? Was it around in the seventies? Did people have it half a century
    ago? Was it already there in the 1970s?
  yes: anything, not earbud, not fleece, not laptop, not nugget, not onesie, not tablet
  maybe: earbud, fleece, nugget, onesie
- ask: >-
    Was it invented in the twentieth century? Did it first appear in the 1900s? Is it a
    twentieth-century creation? Does it date from the last century?
  yes: >-
    arcade, bikini, boxers, carton, cooler, earbud, fajita, fleece, fridge, garage, hoodie, laptop,
    loafer, marker, nachos, nugget, onesie, runway, tissue, vacuum
  maybe: >-
    anorak, beanie, braces, burger, cereal, cinema, crayon, diaper, hanger, marina, peeler, sachet,
    shades, sundae, tablet, tights, washer, zipper
- ask: >-
    Did it exist before electricity? Was it around before homes had power? Does it predate the
    electric age? Did people have it before the light bulb?
  yes: >-
    anything, not anorak, not arcade, not beanie, not bikini, not binder, not blazer, not boxers,
    not braces, not burger, not carton, not cereal, not cinema, not cooler, not coupon, not crayon,
    not duffel, not earbud, not fajita, not fedora, not fleece, not fridge, not garage, not hoodie,
    not hotdog, not jersey, not laptop, not loafer, not marina, not marker, not nachos, not nugget,
    not onesie, not peeler, not runway, not sachet, not shades, not shorts, not subway, not sundae,
    not tablet, not tights, not tissue, not tuxedo, not vacuum, not washer, not zipper
  maybe: >-
    anorak, beanie, binder, blazer, braces, burger, cereal, coupon, crayon, duffel, fedora, hotdog,
    jersey, marina, peeler, sachet, shades, shorts, subway, sundae, tights, tissue, tuxedo
- ask: >-
    Did it exist before humans? Is it older than mankind? Was it here before people? Does it predate
    our species?
  yes: >-
    any animal, any landscape, not alpaca, not beagle, not collie, not donkey, not ferret,
    not kitten, not piglet, not poodle, arctic, bamboo, cactus, icicle, pebble, sahara, saturn
  maybe: >-
    any fruit, any vegetable, any nut, any country, any state, not pickle, not raisin, not sprout,
    alpaca, donkey, eyelid, ferret, kitten, magnet, piglet, quinoa, sponge, wasabi
- ask: >-
    Is it still used today? Do people still have it nowadays? Is it in current use? Is it part of
    present-day life?
  yes: >-
    anything, not abacus, not armour, not bonnet, not castle, not corset, not dagger, not goblet,
    not hatbox, not icicle, not scroll, not shield
  sometimes: castle
  maybe: abacus, bonnet, corset, dagger, goblet, hatbox, icicle, scroll, shield
- ask: >-
    Was it more common in the past? Did people use it more in the old days? Has it declined over
    time? Is it less widespread than it once was?
  yes: >-
    abacus, arcade, armour, barrel, basket, beaver, bonnet, bowtie, brooch, camera, candle, castle,
    circus, condor, corset, cougar, cuckoo, dagger, donkey, fedora, fondue, gibbon, goblet, hatbox,
    jaguar, kimono, locket, marble, needle, palace, pantry, pearls, ribbon, saddle, saucer, scroll,
    shield, stable, tavern, teapot, thread, toupee, trifle, turnip, turtle, walrus
  maybe: >-
    binder, canary, chapel, chisel, church, coupon, domino, duster, forest, jungle, manual, market,
    marlin, monkey, nougat, oyster, parrot, puppet, salmon, teacup, toffee, tuxedo
- ask: >-
    Has it been replaced by something newer? Has technology made it obsolete? Is there a modern
    substitute for it? Has it been superseded?
  yes: abacus, armour, corset, dagger, scroll, shield
  maybe: >-
    arcade, barrel, binder, bonnet, camera, canary, candle, castle, donkey, goblet, hatbox, manual,
    pigeon, stable
- ask: >-
    Has it changed a lot over time? Is today's version very different from the early ones? Has its
    design evolved much? Did it use to look quite different?
  yes: >-
    any appliance, any territory, not arctic, not sahara, braces, camera, cinema, clinic, diaper,
    earbud, helmet, laptop, office, prison, racket, school, street, studio
  maybe: >-
    any site, not any landscape, not cinema, not clinic, not garage, not office, not pantry,
    not prison, not school, not street, not studio, armour, banana, bikini, bottle, carrot, cereal,
    faucet, guitar, makeup, skates, tablet, ticket, window
- ask: >-
    Is it historically important? Did it change history? Does it feature in history books? Has it
    played a big role in the past?
  yes: >-
    any territory, not any state, not arctic, not brazil, not canada, not dallas, not denver,
    not sahara, not sydney, abacus, armour, camera, castle, church, magnet, needle, palace, potato,
    saddle, scroll, shield, temple
  maybe: >-
    any state, anchor, barrel, beaver, brazil, bridge, canada, candle, corset, dagger, dallas,
    denver, donkey, fridge, hammer, harbor, helmet, laptop, locust, mosque, museum, olives, pencil,
    pigeon, sydney, washer
- ask: >-
    Could it be an antique? Are old ones prized? Would an antique dealer sell it? Do people seek out
    vintage ones? Are old ones valuable? Is it sold in antique shops? Might it be a family heirloom?
  yes: >-
    any tableware, abacus, armour, bangle, barrel, bottle, brooch, buckle, camera, dagger, guitar,
    hatbox, kimono, locket, mirror, pearls, puppet, scroll, shield, toybox, violin
  sometimes: >-
    anchor, anklet, basket, bauble, bonnet, button, closet, corset, domino, drawer, fedora, helmet,
    kettle, marble, poster, rattle, saddle, trophy
  maybe: hamper, window
- ask: >-
    Is it passed down in families? Could it be an heirloom? Might you inherit it? Is it handed from
    one generation to the next? Is it an heirloom? Is it handed down from grandma?
  yes: any tableware, brooch, castle, locket, palace, pearls, violin
  sometimes: >-
    anklet, armour, bakery, bangle, bauble, buckle, circus, dagger, guitar, hatbox, kimono, mirror,
    rattle, scroll, shield, stable, tavern, toybox, trophy
  maybe: hamper
- ask: >-
    Is it named after someone? Does its name come from a person? Did it get its name from somebody?
    Is it called after a person?
  yes: athens, dallas, denver, saturn, sydney
  sometimes: bridge, campus, chapel, church, museum, school, street
  maybe: fedora, nachos
- ask: >-
    Is it named after a place? Does its name come from a location? Did it take its name from
    somewhere on the map? Is it called after a place? Does it have a city in its name? Does its name
    come from a town? Is it called after somewhere? Does its name come from a place on the map? Does
    it share its name with a location? Is there a place with the same name?
  yes: bikini, boston, canary, jersey, sprout, turkey, tuxedo
  sometimes: bridge, campus, school, street
  maybe: burger, duffel
- ask: >-
    Is it associated with a particular country? Is it typical of one nation? Does it make you think
    of a certain country? Is one country known for it?
  yes: >-
    any dish, any territory, not arctic, not omelet, not sahara, abacus, alpaca, bamboo, beaver,
    churro, kimono, lychee, maraca, mousse, pinata, poncho, poodle, salami, trifle, waffle, wasabi
  maybe: >-
    beagle, cactus, collie, condor, coyote, hummus, jaguar, noodle, olives, potato, quinoa, sarong,
    sprout, sundae, teacup, teapot, toucan, turban, turkey
- ask: >-
    Is it associated with a particular culture? Does it belong to a certain people's way of life? Is
    it culturally specific? Is it typical of one ethnic group?
  yes: >-
    any dish, any territory, not arctic, not omelet, not sahara, churro, hummus, kimono, lychee,
    maraca, mosque, noodle, pinata, poncho, salami, sarong, temple, trifle, turban, wasabi
  sometimes: anklet, bangle, bonnet, tattoo
  maybe: >-
    abacus, alpaca, bamboo, bauble, chapel, church, condor, coyote, falcon, jaguar, mousse, olives,
    quinoa, scroll, teacup, teapot, tinsel, turkey, walrus, wreath
- ask: >-
    Did it come from Asia originally? Is it of Asian origin? Did it start out in Asia? Are its roots
    Asian?
  yes: >-
    abacus, bamboo, banana, bangle, cymbal, domino, gerbil, gibbon, ginger, kimono, lychee, mosque,
    noodle, orange, samosa, sarong, teacup, teapot, turban, wasabi, wonton
  sometimes: hornet, jackal, monkey, python, temple
  maybe: >-
    almond, anklet, carrot, cherry, garlic, grapes, hummus, kitten, lentil, magpie, pearls, pickle,
    pigeon, piglet, pinata, radish, saddle, saucer, scroll, sorbet, walnut, yogurt
- ask: >-
    Did it come from Europe originally? Is it of European origin? Did it start out in Europe? Are
    its roots European?
  yes: >-
    any city, not boston, not dallas, not denver, not sydney, armour, badger, bauble, beagle,
    bikini, blazer, blouse, bonnet, bowtie, brooch, camera, casino, castle, celery, churro, circus,
    collie, corset, eraser, ferret, fondue, france, greece, guitar, jersey, jigsaw, jumper, locket,
    mousse, norway, nougat, olives, omelet, paella, pastry, pencil, poland, poodle, quiche, rabbit,
    racket, salami, skates, sprout, sweden, tights, tinsel, toffee, toupee, trifle, turnip, violin,
    waffle
  sometimes: hornet
  maybe: >-
    barrel, beaver, binder, blinds, braces, buckle, burger, butter, canary, carrot, cheese, cherry,
    cinema, cookie, crayon, cuckoo, duffel, earwig, fedora, gloves, goblet, grapes, grater, hamper,
    hatbox, helmet, hotdog, jacket, loafer, magpie, mitten, muffin, pigeon, piglet, pinata, poster,
    radish, russia, sachet, shorts, slacks, sorbet, subway, tavern, trophy, tuxedo, vacuum, walnut,
    weasel, wreath, wrench
- ask: >-
    Did it come from the Americas originally? Is it of New World origin? Did it start out on the
    American continents? Are its roots in the Americas?
  yes: >-
    alaska, alpaca, beaver, bobcat, boston, brazil, cactus, canada, cashew, condor, cougar, coyote,
    dallas, denver, fajita, gopher, hoodie, iguana, jaguar, maraca, mexico, nachos, nevada, nugget,
    papaya, peanut, pepper, pinata, poncho, possum, potato, quinoa, squash, sundae, tablet, tomato,
    toucan, turkey
  sometimes: monkey, parrot
  maybe: >-
    anorak, arcade, badger, beanie, boxers, burger, carton, cereal, cooler, coupon, earbud, fleece,
    fridge, hanger, hawaii, hotdog, laptop, loafer, marker, muffin, onesie, shades, tissue, tuxedo,
    vacuum, washer, zipper
- ask: >-
    Is it usually imported? Is it shipped in from abroad? Does it come from overseas? Do we get it
    from other countries?
  yes: >-
    any device, bamboo, banana, cashew, earbud, ginger, kimono, lychee, olives, papaya, quinoa,
    sarong, wasabi
  sometimes: >-
    any object, not any accessory, not any container, not any furniture, not any device,
    not any fixture, not binder, not braces, not buckle, not carton, not coupon, not earbud,
    not eyelid, not folder, not icicle, not makeup, not manual, not packet, not pebble, not sachet,
    not scroll, not tattoo, not ticket, not zipper, almond, basket, bucket, cactus, cheese, cherry,
    duffel, garlic, grapes, iguana, lentil, noodle, nougat, orange, parrot, peanut, pepper, python,
    raisin, salami, salmon, shrimp, tomato, toucan, wallet, walnut
  maybe: any clothing, any accessory, not kimono, not sarong, buckle, makeup, zipper
- ask: >-
    Can you make it yourself? Could it be homemade? Can you make one at home? Could an amateur
    produce it? Could you craft one at home? Is it a DIY project?
  yes: >-
    any dessert, any baked good, any dish, anklet, basket, bauble, beanie, candle, garden, hatbox,
    hummus, jumper, maraca, mitten, napkin, noodle, nougat, nugget, parcel, pickle, pillow, pinata,
    poncho, poster, puppet, rattle, relish, sarong, scroll, toffee, wreath, yogurt
  sometimes: bangle, blouse, bonnet, bowtie, drapes, folder, gloves, shorts, toybox, turban
  maybe: brooch, butter, cereal, cheese, funnel, office, raisin, ribbon, skewer, studio
- ask: >-
    Can it cut you? Could you cut yourself on it? Might it slice your finger? Could it give you a
    gash? Can it cut your finger? Might it make you bleed? Could it nick your skin?
  yes: chisel, dagger, grater, marlin, mussel, oyster, peeler, shears, skates
  sometimes: bottle, braces, window
  maybe: >-
    any feline, armour, badger, condor, falcon, folder, iguana, manual, mirror, needle, skewer,
    urchin
- ask: >-
    Can it prick you? Could it jab your finger? Might you get poked by it? Could it puncture your
    skin?
  yes: brooch, cactus, dagger, hornet, marlin, needle, skewer, urchin
  sometimes: braces, buckle, wreath
  maybe: icicle, iguana, mantis, pencil, shears, tattoo
- ask: >-
    Can it burn you? Could you get burnt by it? Might it scald you? Could it leave a burn on your
    skin?
  yes: candle, fondue, kettle, skewer, teapot
  sometimes: >-
    any dish, not fondue, churro, faucet, lentil, noodle, nugget, potato, sprout, squash, teacup,
    turnip, waffle
  maybe: desert, sahara, wasabi
- ask: >-
    Can it give you an electric shock? Could you be electrocuted by it? Might it zap you? Is there a
    shock risk with it?
  yes: any appliance
  maybe: laptop, subway
- ask: >-
    Can it make you ill? Could you get sick from it? Can it cause illness? Might it leave you
    unwell?
  yes: mussel, oyster
  sometimes: >-
    any reptile, any nut, any dairy, burger, hornet, hotdog, maggot, mousse, nugget, omelet, paella,
    pigeon, salami, salmon, shrimp, spider, turkey
  maybe: >-
    any food, not any nut, not any dairy, not burger, not hotdog, not mousse, not nugget,
    not omelet, not paella, not salami, baboon, coyote, jackal, jungle, monkey, possum, sponge,
    tattoo, tissue, urchin
- ask: >-
    Can it spread disease? Does it carry germs? Could you catch an infection from it? Does it
    harbour bacteria?
  yes: diaper, maggot, pigeon, sponge, tissue
  sometimes: baboon, badger, coyote, jackal, monkey, napkin, possum, turtle
  maybe: >-
    clinic, faucet, gopher, iguana, jungle, lizard, makeup, needle, oyster, school, subway, tattoo
- ask: >-
    Can you be allergic to it? Does it trigger allergies? Is it an allergen? Do some people have an
    allergic reaction to it?
  yes: >-
    any nut, any dairy, any baked good, beagle, celery, cereal, collie, ferret, fondue, gerbil,
    hornet, hummus, kitten, lotion, makeup, mousse, mussel, noodle, nougat, omelet, oyster, paella,
    quiche, rabbit, salmon, shrimp, sundae, trifle
  sometimes: anklet, bangle, gloves, jumper, locket, tattoo
  maybe: >-
    any food, not any nut, not any dairy, not any baked good, not celery, not cereal, not fondue,
    not hummus, not mousse, not noodle, not nougat, not omelet, not paella, not quiche, not sundae,
    not trifle, canary, donkey, duster, marlin, parrot, pigeon, pillow, poodle, spider, urchin
- ask: >-
    Could you choke on it? Is it a choking hazard? Could it get stuck in your throat? Might a
    toddler choke on it?
  yes: >-
    any nut, brooch, button, cherry, domino, earbud, eraser, grapes, hotdog, jigsaw, locket, lychee,
    magnet, marble, needle, nougat, olives, pearls, pebble, toffee
  sometimes: crayon
  maybe: >-
    anklet, bauble, buckle, carrot, celery, mussel, oyster, radish, raisin, sachet, salmon, shrimp,
    sprout, tomato
- ask: >-
    Could you trip over it? Is it a tripping hazard? Might you stumble on it? Could it catch your
    foot as you walk?
  yes: >-
    any container, not barrel, not bottle, not coffin, not wallet, anchor, beagle, collie, crutch,
    kitten, ladder, parcel, poodle, shovel, tripod, vacuum
  sometimes: bottle, drawer
  maybe: >-
    any footwear, barrel, ferret, guitar, kimono, marble, paddle, pebble, piglet, rabbit, racket,
    saddle, turtle
- ask: >-
    Could you fall off it? Is there a risk of falling from it? Might you take a tumble off it? Do
    people fall from it? Do people tumble off it? Might you take a fall using it? Is there a risk of
    falling there? Could you tumble over the edge there? Would it scare someone afraid of heights?
  yes: bridge, canyon, donkey, ladder, quarry, saddle
  sometimes: castle
  maybe: skates, window
- ask: >-
    Could you drown in it? Is there a risk of drowning there? Do people drown in it? Is it a
    drowning hazard?
  yes: harbor, lagoon, marina
  sometimes: quarry, stream
  maybe: barrel, island, venice
- ask: >-
    Could it trap your fingers? Might you get pinched by it? Can you catch your finger in it? Could
    it nip your skin as it closes?
  yes: >-
    any furniture, binder, buckle, coffin, garage, ladder, pliers, shears, toybox, tripod, window,
    zipper
  sometimes: magnet, wrench
  maybe: >-
    armour, beetle, cooler, earwig, fridge, hammer, laptop, mussel, oyster, pantry, parrot, turtle,
    washer
- ask: >-
    Would it hurt if it fell on you? Would dropping it on your foot be painful? Would it hurt to be
    hit by it? Could it bruise you if it landed on you?
  yes: >-
    any tool, any canine, any appliance, any device, any furniture, not needle, alpaca, anchor,
    armour, awning, baboon, badger, barrel, beaver, bobcat, cactus, coffin, condor, cooler, cougar,
    cymbal, dagger, donkey, faucet, garage, goblet, guitar, helmet, icicle, impala, jaguar, marlin,
    mirror, python, saddle, shield, skates, squash, teapot, toybox, tripod, trophy, urchin, walrus,
    window
  sometimes: blinds, bottle, bucket, duffel, hamper, monkey, parcel, turtle
  maybe: >-
    any building, abacus, binder, bridge, buckle, crutch, fondue, gibbon, grater, paddle, pantry,
    tunnel, turkey, turnip, violin
- ask: >-
    Would it hurt to step on it? Is it painful to tread on? Would it hurt your bare foot? Would
    standing on it make you yell?
  yes: >-
    any tool, not ladder, not mallet, not shovel, bauble, brooch, buckle, cactus, dagger, domino,
    goblet, grater, hornet, icicle, marble, mussel, oyster, pebble, peeler, skates, skewer, teacup,
    urchin, walnut
  sometimes: bottle
  maybe: >-
    abacus, anchor, armour, bangle, binder, braces, crayon, earbud, faucet, hanger, locket, magnet,
    mallet, marker, mirror, pearls, pencil, rattle, saucer, shades, shovel, teapot, trophy, wreath,
    zipper
- ask: >-
    Could it start a fire? Is it a fire hazard? Might it set the house alight? Is there a risk of
    fire with it? Could it burn the house down? Is it a fire risk if left alone?
  yes: candle
  maybe: drapes, fondue, fridge, kettle, laptop, washer
- ask: >-
    Could it be used as a weapon? Could you attack someone with it? Could you defend yourself with
    it? Would it be any good in a fight?
  yes: chisel, dagger, hammer, mallet, shears, shovel, skewer, wrench
  maybe: bamboo, bottle, crutch, icicle, needle, paddle, pebble, pliers, racket, shield, trowel
- ask: >-
    Should it be kept away from children? Do kids need supervision with it? Should it be out of a
    child's reach? Would you warn a toddler off it? Is it unsafe for a small child? Is it unsafe for
    toddlers? Does it need childproofing? Is it a hazard for small kids?
  yes: >-
    any tool, any primate, not shovel, not trowel, not wrench, badger, beaver, bobcat, brooch,
    cactus, candle, casino, condor, cougar, coyote, dagger, earbud, falcon, grater, hornet, jackal,
    jaguar, kettle, marlin, peeler, possum, prison, python, quarry, runway, skewer, tavern, urchin,
    walrus, wasabi, weasel
  sometimes: blinds, bottle, garage, makeup, spider, washer, window
  maybe: >-
    any nut, anchor, canyon, ferret, fondue, gopher, harbor, iguana, impala, jungle, lagoon, laptop,
    magnet, marina, parrot, pearls, pinata, shovel, skates, stream, street, subway, tattoo, trowel,
    wrench
- ask: >-
    Is it safe to touch? Can you handle it with bare hands? Is it okay to put your hand on it? Can
    you touch it without harm?
  yes: >-
    anything, not any mammal, not any bird, not cactus, not candle, not dagger, not fondue,
    not hornet, not kettle, not marlin, not python, not saturn, not skates, not spider, not urchin,
    alpaca, beagle, canary, collie, donkey, ferret, gerbil, kitten, parrot, pigeon, piglet, poodle,
    rabbit
  sometimes: candle, kettle, monkey, python, spider
  maybe: cuckoo, dagger, fondue, magpie, skates, toucan, turkey
- ask: >-
    Do you have to be careful with it? Does it need handling with care? Should you be cautious
    around it? Must you take care when using it?
  yes: >-
    any animal, not any invertebrate, any tableware, any device, not beagle, not collie, not minnow,
    not poodle, not salmon, arctic, bauble, braces, brooch, cactus, candle, canyon, chisel, coffin,
    dagger, desert, earbud, eyelid, fondue, grater, guitar, hammer, hornet, icicle, jungle, kettle,
    kimono, ladder, locket, mallet, mantis, mirror, needle, pearls, peeler, quarry, runway, sahara,
    scroll, shades, shears, skates, skewer, spider, street, tights, toupee, tundra, urchin, violin,
    wasabi, window
  sometimes: bottle, parcel
  maybe: >-
    any invertebrate, not hornet, not mantis, not spider, not urchin, anchor, anklet, beagle,
    collie, makeup, minnow, pinata, pliers, poodle, salmon, tattoo, trophy, tuxedo
- ask: >-
    Do you need protective gear for it? Should you wear safety equipment around it? Does it call for
    protective clothing? Do you have to kit up for safety first?
  yes: arctic, falcon, hornet, quarry, saturn, tundra, urchin
  sometimes: cactus, chisel, hammer, mallet, paddle, saddle, shears, skates
  maybe: badger, bobcat, condor, cougar, jaguar, sahara
- ask: >-
    Does it come with a warning? Does it carry a safety notice? Are there caution signs about it? Is
    there a warning label on it?
  yes: any appliance, blinds, candle, helmet, ladder, quarry, runway
  sometimes: >-
    any nut, bottle, bridge, canyon, casino, cereal, chisel, cookie, diaper, earbud, jigsaw, lotion,
    magnet, makeup, manual, marble, muffin, nougat, packet, parcel, pastry, rattle, sachet, shears,
    skates, subway, tablet, toffee, tunnel
  maybe: laptop
- ask: >-
    Can it save your life? Is it a lifesaver? Could it stop someone dying? Does it save lives? Does
    it protect you in a crash? Could it stop you being killed? Is it vital in an accident?
  yes: armour, clinic, helmet, shield
  sometimes: anchor, buckle, canary, collie, dagger, ladder, paddle
  maybe: beagle
- ask: >-
    Is it addictive? Can you get hooked on it? Is it habit-forming? Do people find it hard to give
    up? Is it moreish? Is it hard to stop eating? Do you always want another?
  yes: casino, tablet
  maybe: arcade, burger, cheese, cookie, jigsaw, laptop, nachos, peanut, tattoo, tavern
- ask: Does it cause damage? Is it destructive? Can it wreck things? Does it ruin property?
  yes: beaver, dagger, gopher, hammer, locust
  sometimes: baboon, badger, beetle, kitten, maggot, mallet, monkey, pigeon, rabbit
  maybe: chisel, cicada, coyote, earwig, hornet, quarry
- ask: >-
    Is it good for the environment? Is it eco-friendly? Does it help the planet? Is it
    environmentally sound?
  yes: >-
    bamboo, beaver, cactus, condor, forest, garden, jungle, lentil, mantis, meadow, mussel, oyster,
    possum, spider, stream
  sometimes: basket, beetle
  maybe: >-
    any animal, any fruit, any vegetable, any nut, any clothing, any accessory, not beaver,
    not beetle, not condor, not diaper, not lentil, not locust, not mantis, not mussel, not oyster,
    not possum, not spider, arctic, barrel, braces, carton, folder, hamper, hummus, lagoon, makeup,
    pebble, quinoa, subway, tattoo, tundra, valley
- ask: >-
    Is it bad for the environment? Does it pollute? Does it harm the planet? Is it damaging to
    nature?
  yes: diaper, packet, quarry, sachet, tinsel
  sometimes: bottle
  maybe: >-
    any dairy, any city, almond, burger, carton, earbud, fleece, fridge, harbor, hotdog, laptop,
    locust, makeup, marker, nugget, runway, salami, street, tablet, tights, tissue, washer
- ask: >-
    Is it legal to own? Are you allowed to have one? Can you lawfully keep it? Does the law let you
    possess it?
  yes: >-
    anything, not any mammal, not any place, any building, not chapel, not church, not condor,
    not cuckoo, not dagger, not falcon, not hornet, not magpie, not marlin, not mosque, not prison,
    not school, not temple, not toucan, alpaca, beagle, circus, collie, donkey, ferret, forest,
    garage, garden, gerbil, island, kitten, marina, meadow, pantry, piglet, poodle, quarry, rabbit,
    resort
  sometimes: falcon, monkey, toucan
  maybe: chapel, church, dagger, hornet, market, mosque, runway, school, temple
- ask: >-
    Is it banned in some places? Is it illegal anywhere? Is it forbidden somewhere? Have some
    countries outlawed it?
  yes: any primate, bobcat, casino, cougar, dagger, ferret, jaguar, python
  maybe: >-
    bikini, camera, circus, condor, coyote, falcon, gerbil, iguana, jackal, parrot, peanut, tattoo,
    tavern, toucan, turtle
- ask: >-
    Do you need a licence for it? Is a permit required? Do you need official permission for it? Must
    it be licensed?
  yes: >-
    any primate, bobcat, casino, clinic, condor, cougar, coyote, falcon, impala, jackal, jaguar,
    quarry, runway, tavern, walrus
  sometimes: beagle, collie, poodle, python, toucan
  maybe: badger, bakery, beaver, cinema, circus, market, marlin, salmon
- ask: >-
    Is it required by law? Is it compulsory? Is it mandatory in some situations? Do the rules say
    you must have it? Is it compulsory for some activities? Do the rules say you must wear it? Can
    you be fined for going without it?
  yes: school
  sometimes: buckle, helmet
  maybe: prison, ticket
- ask: >-
    Is it protected by law? Is it illegal to harm it? Does it have protected status? Are there
    conservation laws for it? Is it illegal to kill it? Is it a protected species? Is hunting it
    banned?
  yes: condor, falcon, gibbon, jaguar, walrus
  sometimes: >-
    any landscape, arctic, badger, castle, chapel, church, cougar, monkey, mosque, museum, palace,
    parrot, sahara, scroll, temple, turtle
  maybe: beaver, bobcat, cuckoo, toucan
- ask: >-
    Are there rules about using it? Is it regulated? Do you have to follow regulations with it? Is
    its use controlled?
  yes: >-
    any site, not any landscape, not garage, not garden, not pantry, coupon, dagger, domino, helmet,
    tattoo, ticket
  sometimes: garden
  maybe: >-
    any animal, not any invertebrate, any territory, any landscape, not arctic, not minnow,
    not sahara, camera, earbud, ladder, laptop, locker, marble, parcel, racket
- ask: >-
    Is it allowed in school? Could you bring it to class? Would a teacher let you have it? Can
    pupils take it to school?
  yes: >-
    any food, any object, any outerwear, not any nut, not anchor, not awning, not barrel,
    not camera, not candle, not chisel, not coffin, not cooler, not dagger, not drapes, not earbud,
    not fondue, not fridge, not grater, not hammer, not hamper, not hatbox, not icicle, not kettle,
    not makeup, not mallet, not parcel, not peeler, not pinata, not pliers, not shades, not shears,
    not shield, not shovel, not skewer, not tablet, not tattoo, not toybox, not wasabi, not washer,
    not wrench, bamboo, blouse, boxers, cactus, gloves, jersey, jumper, loafer, mitten, shorts,
    slacks, tights, turban
  sometimes: >-
    beanie, camera, earbud, fedora, gerbil, hoodie, lizard, makeup, onesie, pinata, rabbit, sandal,
    shades, tablet, turtle
  maybe: >-
    any nut, any tool, not ladder, not needle, not trowel, anchor, bonnet, candle, cooler, diaper,
    fondue, grater, hamper, hatbox, helmet, icicle, kettle, kimono, parcel, peeler, sarong, shield,
    tuxedo, wasabi
- ask: >-
    Is it associated with crime? Would a criminal use it? Is it linked to lawbreaking? Do crooks
    have anything to do with it?
  yes: dagger, prison
  sometimes: duffel, gloves, hoodie
  maybe: casino, fedora, tattoo
- ask: >-
    Would someone steal it? Is it a target for thieves? Does it often get stolen? Would a burglar
    take it?
  yes: any device, brooch, earbud, guitar, locket, parcel, pearls, violin, wallet
  sometimes: >-
    anklet, bangle, beagle, collie, duffel, falcon, goblet, jacket, kitten, parrot, poodle, saddle,
    shades, ticket, trophy
  maybe: armour
- ask: >-
    Would you insure it? Do people take out insurance on it? Does it need an insurance policy? Is it
    usually insured?
  yes: any building, beagle, circus, collie, garage, kitten, marina, pearls, poodle, resort, violin
  sometimes: >-
    any device, alpaca, armour, bangle, brooch, donkey, ferret, fridge, guitar, locket, parcel,
    parrot, rabbit, saddle, washer
- ask: >-
    Is it controversial? Do people argue about whether it is right? Do some people object to it?
    Does it cause protests?
  yes: casino
  maybe: badger, bikini, circus, corset, coyote, prison, russia, tattoo
- ask: >-
    Does it need looking after? Does it need regular care? Does it take upkeep? Do you have to
    maintain it?
  yes: >-
    any site, not any landscape, not garage, not pantry, alpaca, armour, bamboo, beagle, braces,
    cactus, canary, collie, donkey, ferret, gerbil, guitar, kitten, parrot, piglet, poodle, rabbit,
    saddle, scroll, skates, toupee, turkey, violin
  sometimes: any reptile, falcon, kimono, laptop, loafer, monkey, pearls, pigeon, tattoo, tuxedo
  maybe: awning, camera, forest, fridge, garage, meadow, shears, tablet, vacuum, washer, window
- ask: >-
    Is it easy to look after? Is it low-maintenance? Does it need little care? Is it simple to keep
    in good condition?
  yes: >-
    any clothing, any object, not armour, not blazer, not braces, not corset, not guitar,
    not icicle, not kimono, not pearls, not saddle, not scroll, not skates, not toupee, not tuxedo,
    not violin, bamboo, cactus, canary, garage, gerbil, pantry
  sometimes: lizard, turtle
  maybe: >-
    any food, blazer, corset, guitar, kitten, mantis, minnow, pearls, pigeon, rabbit, saddle,
    scroll, skates, spider, violin
- ask: >-
    Do you have to clean it? Does it need washing? Does it get cleaned regularly? Must it be kept
    clean? Does it need wiping? Do you wash it? Does it need regular cleaning?
  yes: >-
    any vegetable, any clothing, not any footwear, any utensil, any tableware, any appliance,
    any fixture, any site, not any landscape, not bridge, not circus, not diaper, not fedora,
    not garden, not garlic, not harbor, not helmet, not marina, not pickle, not quarry, not tunnel,
    beagle, braces, bucket, cherry, collie, cooler, duster, grapes, mirror, pillow, poodle, quinoa,
    rattle, saddle, shades, shovel, sponge, tomato, toupee, trophy, trowel
  sometimes: >-
    any footwear, any accessory, any furniture, not shades, not toupee, bottle, diaper, duffel,
    earbud, fedora, helmet, laptop, lychee, napkin, orange, papaya, toybox
  maybe: >-
    alpaca, camera, donkey, eyelid, ferret, makeup, mussel, oyster, piglet, shears, shrimp, tattoo
- ask: >-
    Do you wash it after each use? Does it need cleaning every time? Must you rinse it once you have
    used it? Is it washed between uses?
  yes: any utensil, any tableware, bikini, boxers, jersey, tights
  sometimes: blouse, bottle, bucket, cooler, diaper, napkin, onesie, shorts, sponge, trowel
  maybe: makeup
- ask: >-
    Can it go in the dishwasher? Is it dishwasher safe? Do you wash it with the dishes? Does it go
    in with the washing-up? Would you load it in a dishwasher? Does it get washed with the dishes?
  yes: any utensil, saucer, teacup
  sometimes: bottle, goblet, teapot
  maybe: sponge
- ask: >-
    Do you polish it? Does it need shining? Do people buff it? Does it get polished? Does it need
    polishing? Do you shine it? Do you buff it to keep it bright? Do people buff it to a shine? Does
    it get shined up?
  yes: armour, loafer, mirror, saddle, trophy
  sometimes: >-
    any jewellery, not pearls, buckle, closet, coffin, cymbal, dagger, drawer, faucet, goblet,
    guitar, shield, skates, teapot, violin, window
  maybe: pearls, shades
- ask: Do you brush it? Does it need grooming? Do people comb it? Does it get brushed?
  yes: beagle, braces, collie, donkey, poodle, toupee
  sometimes: alpaca, fedora, kitten, loafer, rabbit
  maybe: ferret, makeup
- ask: >-
    Do you water it? Does it need watering? Do you have to sprinkle water on it? Must it be watered
    regularly? Do you have to water it? Do you give it water to keep it alive? Would it die without
    water?
  yes: bamboo, cactus, garden
  maybe: >-
    any fruit, any vegetable, any nut, not pickle, not raisin, alpaca, beagle, canary, collie,
    donkey, ferret, gerbil, kitten, parrot, piglet, poodle, quinoa, rabbit, wasabi
- ask: Do you refill it? Does it need topping up? Can it be filled again when empty?
  yes: bucket, cooler, fridge, goblet, kettle, pantry, teacup, teapot
  sometimes: barrel, bottle, lotion
  maybe: hamper, wallet
- ask: >-
    Do people paint it? Does it get a coat of paint? Does it need repainting? Is it usually painted?
  yes: any building, not castle, not chapel, not church, not mosque, not temple
  sometimes: >-
    any furniture, bauble, bridge, castle, chapel, church, coffin, eyelid, garage, helmet, maraca,
    mosque, pantry, pebble, pinata, puppet, saucer, shield, teacup, teapot, temple, toybox, window
  maybe: runway, street
- ask: >-
    Do people decorate it? Does it get dressed up with ornaments? Do you add decorations to it? Is
    it often embellished? Do you put stickers on it? Do people personalise it? Do you stick pictures
    on it?
  yes: >-
    bonnet, chapel, church, circus, locker, mosque, palace, pinata, resort, school, sundae, tavern,
    temple, trifle, wreath
  sometimes: >-
    any baked good, any building, not chapel, not church, not mosque, not palace, not school,
    not tavern, not temple, armour, basket, bauble, binder, candle, coffin, eyelid, fedora, folder,
    fridge, garden, hatbox, helmet, jacket, laptop, maraca, market, mousse, parcel, pebble, poodle,
    poster, puppet, saucer, shield, street, teacup, teapot, toybox, turban, window
- ask: >-
    Can it stain your clothes? Does it leave stains? Would it mark your shirt? Could it discolour
    fabric?
  yes: cherry, crayon, makeup, marker, tomato
  sometimes: bottle, candle, carton, diaper, grapes, lotion, mousse, sachet, sorbet, sundae
  maybe: >-
    burger, butter, carrot, fajita, fondue, hotdog, nachos, orange, paella, papaya, relish, trifle
- ask: >-
    Can you leave it outside? Would it survive out in all weathers? Can it stay outdoors all year?
  yes: >-
    any place, any animal, not beagle, not canary, not circus, not collie, not ferret, not gerbil,
    not kitten, not market, not office, not pantry, not parrot, not piglet, not poodle, not rabbit,
    not studio, anchor, awning, bamboo, barrel, bucket, ladder, marble, pebble, window, wreath
  sometimes: bottle, cactus, collie, faucet, icicle, locker, rabbit
  maybe: >-
    beagle, circus, coffin, cooler, ferret, market, office, paddle, parrot, piglet, shovel, studio,
    trowel
- ask: >-
    Would you call a professional to fix it? Does it take an expert to repair? Do you need a
    repairman when it goes wrong? Is it serviced by a specialist?
  yes: >-
    any building, any device, armour, awning, braces, bridge, campus, faucet, fridge, garage,
    guitar, harbor, marina, resort, runway, saddle, street, subway, tattoo, toupee, tunnel, vacuum,
    violin, washer, window
  sometimes: >-
    any jewellery, blazer, blinds, closet, kimono, loafer, locker, racket, skates, tuxedo, zipper
  maybe: circus, corset, earbud, eyelid, pantry
- ask: >-
    Does it need installing? Does someone have to fit it? Must it be put in place before use? Does
    it get installed?
  yes: any fixture, braces, closet, locker, washer
  sometimes: fridge, mirror, toupee
  maybe: drawer, garage, pantry, tattoo, zipper
- ask: >-
    Does it last for years? Do you keep it for a long time? Will you still have it years from now?
    Would you keep the same one for a long time? Do you keep it a long time?
  yes: >-
    anything, not any invertebrate, not any food, not any packaging, not bikini, not bottle,
    not boxers, not candle, not circus, not coupon, not diaper, not earbud, not folder, not gopher,
    not icicle, not lotion, not makeup, not marker, not market, not minnow, not napkin, not onesie,
    not pinata, not possum, not ribbon, not skewer, not sponge, not ticket, not tights, not tissue,
    not toupee, not weasel, not wreath, lentil, mussel, oyster, quinoa, urchin
  sometimes: >-
    beetle, bottle, cheese, circus, folder, market, noodle, olives, pickle, relish, skewer, spider,
    wreath
  maybe: >-
    bikini, boxers, cicada, earbud, gopher, marker, minnow, onesie, possum, ribbon, shrimp, toupee,
    weasel
- ask: >-
    Do you replace it often? Do you keep having to buy new ones? Does it need changing regularly? Do
    you get through a lot of them?
  yes: >-
    any dairy, banana, bottle, candle, carrot, carton, cereal, coupon, crayon, diaper, garlic,
    grapes, lotion, makeup, marker, napkin, orange, packet, pencil, pepper, potato, sachet, sponge,
    ticket, tights, tissue, tomato
  sometimes: boxers, earbud, eraser, folder, onesie, ribbon, shades, skewer
  maybe: >-
    any food, not any dairy, not banana, not carrot, not cereal, not garlic, not grapes, not orange,
    not pepper, not potato, not tomato
- ask: >-
    Can it be recycled? Is it recyclable? Does it go in the recycling bin? Would a recycling centre
    take it?
  yes: bottle, carton, coupon, folder, hatbox, jigsaw, manual, parcel, poster, ticket
  sometimes: binder, bucket, hanger, lotion, napkin, packet
  maybe: >-
    any clothing, any accessory, any tool, any utensil, any appliance, any device, not diaper,
    not toupee, anchor, barrel, earbud, faucet, pinata, sachet, scroll, tissue, window
- ask: Can you compost it? Will it rot down naturally? Can it go on the compost heap?
  yes: any food, bamboo, cactus, folder, napkin, parcel, tissue
  sometimes: >-
    basket, carton, coupon, hamper, hatbox, manual, pinata, poster, scroll, skewer, ticket, wreath
  maybe: any animal, beanie, boxers, coffin, jigsaw, jumper, mitten, pencil, sarong, turban
- ask: >-
    Does it end up in the trash? Does it get thrown in the bin? Would you find it in the garbage?
    Does it become rubbish?
  yes: any packaging, bottle, coupon, diaper, marker, napkin, pinata, sponge, ticket, tissue
  sometimes: >-
    any food, candle, crayon, eraser, folder, gloves, lotion, makeup, manual, pencil, poncho,
    poster, skewer, tights, tinsel, wreath
- ask: >-
    Does it go out of date? Does it expire? Does it have a use-by date? Is it only good for a
    limited time? Does it have a date on it? Is it only valid for a time?
  yes: any food, carton, coupon, lotion, makeup, packet, sachet, ticket
  sometimes: bottle, helmet
  maybe: manual
- ask: >-
    Is it easy to lose? Do people often misplace it? Does it tend to go missing? Does it get lost a
    lot? Does it go missing a lot? Does it end up in lost property? Do people misplace it?
  yes: >-
    anklet, beanie, brooch, button, coupon, crayon, domino, earbud, eraser, gloves, manual, marble,
    marker, mitten, needle, pearls, pencil, ribbon, sachet, shades, ticket, wallet
  sometimes: bangle, bottle, bowtie, folder, locket, magnet, makeup, napkin, packet, parcel, tissue
  maybe: ferret, gerbil, jigsaw, kitten, pebble, thread
- ask: >-
    Do you put it away after using it? Is it stored between uses? Does it get tidied away? Do you
    pack it up when you finish?
  yes: >-
    any clothing, any object, any nut, any dairy, any condiment, not any fixture, not any furniture,
    not anchor, not barrel, not bottle, not braces, not buckle, not button, not candle, not coffin,
    not coupon, not diaper, not eyelid, not fridge, not hamper, not hanger, not icicle, not kettle,
    not magnet, not mirror, not napkin, not packet, not parcel, not pebble, not pillow, not pinata,
    not poster, not sachet, not sponge, not tattoo, not ticket, not tissue, not toybox, not trophy,
    not washer, not zipper, cereal, circus, garlic, ginger, lentil, market, nougat, olives, pickle,
    quinoa, raisin, salami, toffee
  sometimes: awning, bottle, candle, cookie, magnet, napkin, noodle, packet, sorbet, sponge
  maybe: anchor, hanger
- ask: >-
    Would you lend it to someone? Do people borrow it? Might a neighbour ask to borrow it? Is it
    okay to loan out?
  yes: >-
    any clothing, any tool, any accessory, not any underwear, not bikini, not tights, not toupee,
    not turban, basket, bucket, camera, cooler, crayon, duffel, eraser, guitar, jigsaw, manual,
    marker, paddle, pencil, racket, tripod, vacuum
  sometimes: >-
    binder, crutch, cymbal, earbud, folder, funnel, grater, hatbox, kettle, laptop, makeup, saddle,
    tablet, teapot, thread, violin
  maybe: bikini, corset, tights
- ask: >-
    Is it boring? Is it dull? Do people find it uninteresting? Is it mundane? Do people find it
    tedious? Is it unexciting?
  yes: bucket, duster, hanger, manual, napkin, office, prison, sponge, tissue
  sometimes: museum, school
  maybe: >-
    any tool, any utensil, any furniture, anorak, binder, blinds, boxers, button, carton, celery,
    church, clinic, coupon, crutch, diaper, eraser, faucet, fleece, folder, kettle, lentil, loafer,
    minnow, mussel, oyster, pebble, pigeon, potato, quinoa, sachet, saucer, slacks, thread, tripod,
    turnip, vacuum, washer
- ask: Is it exciting? Is it thrilling? Does it get your heart racing? Does it give you a buzz?
  yes: >-
    any primate, any city, arcade, bobcat, casino, cinema, circus, condor, cougar, falcon, jaguar,
    jungle, marlin, parcel, pinata, python, skates, trophy, walrus
  sometimes: ticket
  maybe: >-
    any country, any state, armour, canyon, castle, coyote, dagger, fondue, guitar, impala, jackal,
    kitten, parrot, resort, saturn, studio, sundae, tablet, tattoo, toucan, toybox
- ask: Is it interesting? Do people find it fascinating? Does it make you curious? Is it intriguing?
  yes: >-
    any animal, any device, any place, not any site, not earwig, not maggot, not minnow, not mussel,
    not oyster, not pigeon, not shrimp, abacus, armour, cactus, canyon, castle, circus, desert,
    forest, guitar, island, jigsaw, jungle, kimono, lagoon, magnet, mosque, museum, palace, pinata,
    puppet, scroll, studio, tattoo, temple, violin
  maybe: >-
    any food, any site, not canyon, not castle, not circus, not desert, not forest, not garage,
    not island, not jungle, not lagoon, not mosque, not museum, not palace, not pantry, not studio,
    not temple, bamboo, corset, cymbal, dagger, earwig, icicle, locket, maggot, maraca, minnow,
    mussel, oyster, parcel, pigeon, shield, shrimp, turban
- ask: >-
    Is it funny? Does it make people laugh? Is it comical? Do people find it silly? Does it look
    silly? Do people joke about it?
  yes: any primate, alpaca, circus, ferret, kitten, parrot, piglet, puppet, walrus
  sometimes: bowtie, boxers, cinema, onesie, poster, toupee
  maybe: banana, beagle, donkey, gopher, pickle, pinata, poodle, toucan, turkey
- ask: >-
    Do people have a phobia of it? Is it a common phobia? Is there a name for the fear of it? Do
    some people have an irrational dread of it? Do many people have a phobia of it? Is there a
    well-known fear of it? Does it give lots of people the creeps?
  yes: hornet, needle, python, spider
  maybe: beetle, bridge, clinic, coffin, earwig, lizard, maggot, puppet, subway, tunnel
- ask: >-
    Is it disgusting? Is it gross? Does it make people go yuck? Do people find it revolting? Is it
    yucky?
  yes: earwig, maggot
  sometimes: diaper, sponge, tissue
  maybe: beetle, cicada, locust, oyster, possum, spider, sprout
- ask: Is it annoying? Does it irritate people? Does it get on your nerves? Is it bothersome?
  yes: any insect, not beetle, not mantis, braces, gopher, pigeon
  sometimes: >-
    blinds, corset, cymbal, diaper, helmet, laptop, manual, maraca, parrot, rattle, sachet, tights,
    toupee, vacuum, violin, zipper
  maybe: baboon, beetle, magpie, monkey, possum, spider
- ask: >-
    Is it embarrassing? Would you blush to be seen with it? Do people feel awkward about it? Would
    you be ashamed of it? Would you be shy to be seen in it? Do people keep quiet about wearing it?
    Might you be teased for it?
  yes: boxers, diaper, toupee
  sometimes: bikini, bonnet, braces, corset, onesie, tattoo
- ask: >-
    Is it rude to talk about? Is it a taboo subject? Is it impolite to mention? Would it be improper
    to bring up at dinner?
  maybe: boxers, diaper, toupee
- ask: Does it make people happy? Does it cheer you up? Does it bring joy? Would it make you smile?
  yes: >-
    any dessert, any toy, any baked good, any instrument, alpaca, arcade, bakery, bauble, beagle,
    burger, canary, cheese, cinema, circus, collie, coupon, crayon, donkey, fajita, ferret, fondue,
    garden, gerbil, hawaii, hotdog, island, kitten, lagoon, meadow, monkey, nachos, nougat, nugget,
    parcel, parrot, piglet, pinata, poodle, rabbit, resort, tavern, tinsel, toffee, toucan, toybox,
    trophy, turtle
  sometimes: >-
    any jewellery, candle, earbud, makeup, onesie, poster, ribbon, skates, tablet, tattoo, ticket,
    wreath
  maybe: >-
    any territory, any clothing, any food, not any dessert, not any baked good, not arctic,
    not armour, not burger, not cheese, not corset, not diaper, not fajita, not fondue, not hawaii,
    not hotdog, not nachos, not nougat, not nugget, not onesie, not sahara, not skates, not sprout,
    not toffee, not turnip, beaver, bowtie, camera, casino, chapel, church, cuckoo, forest, gibbon,
    impala, laptop, market, mosque, museum, pillow, shades, stream, teacup, teapot, temple, toupee,
    walrus
- ask: >-
    Does it make people sad? Is it depressing? Is it associated with sorrow? Is it a gloomy thing?
  yes: coffin, prison
  sometimes: violin, wreath
- ask: Does it make people nervous? Is it stressful? Does it cause anxiety? Do people dread it?
  yes: >-
    baboon, bobcat, clinic, coffin, cougar, coyote, dagger, hornet, jackal, jaguar, prison, python,
    spider
  sometimes: bikini, braces, casino, ladder, needle, office, school, skates, subway, tattoo, tunnel
  maybe: badger, beetle, earwig, jungle, locust, maggot, walrus
- ask: >-
    Is it comforting? Does it make you feel secure? Is it reassuring? Do people turn to it when they
    feel low?
  yes: >-
    any baked good, bakery, beagle, burger, candle, chapel, cheese, church, churro, collie, fleece,
    fondue, garden, hoodie, hotdog, jumper, kitten, mosque, nachos, noodle, nugget, onesie, pillow,
    poodle, potato, rabbit, sundae, temple, trifle
  sometimes: locket, puppet
  maybe: >-
    alpaca, beanie, butter, canary, cereal, donkey, ferret, gerbil, helmet, lentil, lotion, meadow,
    mitten, mousse, omelet, paella, quiche, rattle, resort, samosa, stream, tavern, teacup, teapot,
    toffee, wonton
- ask: >-
    Is it romantic? Is it associated with love? Is it something for couples? Would it suit a date?
    Is it a date-night food? Would you have it on Valentine's Day? Is it a food for lovers? Is it a
    token of love? Would you give it to a sweetheart? Is it a Valentine's gift? Does it set a
    romantic mood? Is it used on a date night? Does it create a loving atmosphere?
  yes: candle, france, greece, hawaii, lagoon, locket, prague, venice, vienna
  sometimes: >-
    any jewellery, not locket, bridge, castle, chapel, garden, hamper, island, meadow, palace,
    resort, tattoo
  maybe: cherry, corset, fondue, mousse, oyster, tuxedo, violin
- ask: >-
    Is it nostalgic? Does it remind people of childhood? Does it bring back memories? Does it take
    you back to the old days?
  yes: >-
    any toy, abacus, arcade, bauble, cereal, circus, cookie, crayon, hotdog, locket, nugget, pinata,
    school, sundae, tinsel, toffee, toybox, trifle
  maybe: >-
    bakery, bonnet, braces, churro, cinema, donkey, fondue, gerbil, hamper, hatbox, kitten, locker,
    mitten, nougat, onesie, piglet, rabbit, raisin, ribbon, skates, waffle
- ask: >-
    Does it have sentimental value? Do people get attached to it? Is it a keepsake? Would someone
    treasure it for personal reasons?
  yes: >-
    beagle, brooch, canary, collie, donkey, ferret, gerbil, kitten, locket, parrot, pearls, poodle,
    rabbit, tattoo, trophy
  sometimes: >-
    any reptile, alpaca, anklet, bangle, bauble, campus, chapel, church, garden, guitar, hatbox,
    hoodie, jersey, jumper, kimono, mosque, parcel, piglet, puppet, rattle, school, scroll, teacup,
    teapot, temple, ticket, toybox, violin, wallet
  maybe: any territory, not arctic, not sahara
- ask: Is it impressive? Does it fill people with awe? Would it make you say wow? Is it spectacular?
  yes: >-
    any territory, not boston, not dallas, not denver, not dublin, not poland, armour, canyon,
    castle, condor, cougar, falcon, jaguar, jungle, marlin, mosque, palace, python, saturn, temple,
    trophy, walrus
  sometimes: >-
    bridge, casino, church, desert, forest, goblet, icicle, kimono, museum, pearls, scroll, shield,
    tattoo, valley, violin
  maybe: >-
    baboon, beaver, bobcat, boston, dallas, denver, dublin, gibbon, impala, lagoon, mantis, paella,
    parrot, poland, salmon, toucan, trifle, tuxedo
- ask: >-
    Is it mysterious? Is there an air of mystery about it? Is it enigmatic? Does it seem full of
    secrets?
  yes: jungle, saturn, scroll
  sometimes: castle, forest, island, parcel, temple, tunnel
  maybe: >-
    arctic, bobcat, coffin, cougar, cuckoo, dagger, desert, jaguar, lagoon, locket, magnet, mantis,
    mirror, python, sahara, shades
- ask: >-
    Is it a good thing? Is it something positive? Is it nice? Do people think well of it? Is it
    pleasant?
  yes: >-
    anything, not any animal, not casino, not coffin, not corset, not crutch, not dagger,
    not desert, not icicle, not moscow, not pebble, not prison, not quarry, not russia, not saturn,
    not tattoo, not toupee, not tundra, alpaca, beagle, canary, collie, donkey, ferret, gerbil,
    kitten, mussel, oyster, parrot, piglet, poodle, rabbit, salmon, shrimp, toucan, turkey, turtle
  maybe: >-
    any animal, not alpaca, not beagle, not canary, not collie, not donkey, not earwig, not ferret,
    not gerbil, not hornet, not kitten, not locust, not maggot, not mussel, not oyster, not parrot,
    not piglet, not poodle, not rabbit, not salmon, not shrimp, not toucan, not turkey, not turtle,
    casino, coffin, corset, crutch, desert, icicle, moscow, pebble, quarry, russia, saturn, tattoo,
    toupee, tundra
- ask: >-
    Is it a bad thing? Is it something negative? Is it nasty? Does it have a bad reputation? Is it
    unpleasant?
  yes: prison
  maybe: casino, coffin, dagger, earwig, hornet, locust, maggot
- ask: >-
    Do children dislike it? Do kids hate it? Would a child complain about it? Is it unpopular with
    youngsters? Do children refuse to eat it? Is it unpopular with kids? Do parents have to force
    children to eat it?
  yes: >-
    braces, clinic, earwig, hornet, maggot, olives, prison, radish, spider, sprout, turnip, wasabi
  sometimes: >-
    any vegetable, not potato, not radish, not sprout, not turnip, anorak, blazer, bowtie, diaper,
    helmet, jumper, quinoa, relish, school, tights, tomato
  maybe: beetle, church, coffin, locust, museum, mussel, office, oyster, python
- ask: Do many people hate it? Is it widely disliked? Is it unpopular? Do lots of people detest it?
  yes: earwig, hornet, locust, maggot, olives, prison, spider, sprout
  maybe: >-
    beetle, braces, celery, cicada, coffin, corset, coyote, gopher, jackal, magpie, manual, office,
    pickle, pigeon, possum, python, radish, raisin, school, toupee, turnip, wasabi, weasel
- ask: >-
    Does it divide opinion? Is it an acquired taste? Is it polarizing? Do people disagree on whether
    it is nice? Do people either love it or hate it? Do many people dislike it? Does its taste
    divide people?
  yes: >-
    casino, corset, fedora, ferret, mussel, olives, onesie, oyster, pickle, pigeon, python, spider,
    sprout, tattoo, toupee, urchin, wasabi
  sometimes: cheese
  maybe: >-
    badger, bowtie, celery, circus, coyote, garlic, ginger, magpie, papaya, poncho, poodle, possum,
    prison, radish, raisin, relish, russia, turnip
- ask: >-
    Would you want one? Is it desirable? Do people wish they had it? Would most people like to own
    it?
  yes: >-
    any food, not any vegetable, any device, any fixture, not olives, not quinoa, not relish,
    not wasabi, beagle, beanie, bottle, buckle, carrot, castle, closet, collie, cooler, coupon,
    drawer, duffel, earbud, fleece, fridge, garage, garden, gloves, guitar, hamper, hoodie, island,
    jacket, jumper, kitten, palace, pantry, parcel, pearls, pepper, pillow, pinata, poodle, potato,
    rabbit, shades, shorts, squash, ticket, trophy, violin, wallet, washer, zipper
  maybe: >-
    any vegetable, any clothing, any object, not any device, not any fixture, not beanie,
    not bonnet, not bottle, not braces, not buckle, not carrot, not closet, not coffin, not cooler,
    not coupon, not diaper, not drawer, not duffel, not earbud, not fleece, not fridge, not gloves,
    not guitar, not hamper, not hoodie, not jacket, not jumper, not parcel, not pearls, not pepper,
    not pillow, not pinata, not potato, not shades, not shorts, not squash, not ticket, not toupee,
    not trophy, not violin, not wallet, not washer, not zipper, alpaca, arcade, bamboo, cactus,
    canary, cinema, donkey, ferret, gerbil, iguana, lagoon, lizard, meadow, monkey, olives, parrot,
    piglet, quinoa, relish, resort, stable, stream, studio, turtle, wasabi
- ask: >-
    Do people avoid it? Would you stay away from it? Do people steer clear of it? Would you keep
    your distance from it? Is it an unpleasant place? Would you hate being there? Do people dread
    going there?
  yes: >-
    baboon, badger, bobcat, coffin, cougar, coyote, earwig, hornet, jackal, jaguar, locust, maggot,
    prison, python, spider, urchin, walrus
  sometimes: diaper, garlic, olives, peanut, sprout, wasabi
  maybe: arctic, beetle, cactus, dagger, desert, manual, possum, quarry, sahara, tundra, weasel
- ask: >-
    Would you run away from it? Would people flee on seeing it? Would you try to escape from it?
    Would it send you running?
  yes: baboon, cougar, hornet, jaguar, python
  sometimes: spider
  maybe: badger, bobcat, coyote, dagger, jackal, prison, walrus
- ask: >-
    Would you be happy to find it in your house? Would it be welcome in your home? Would you want it
    indoors with you? Would you be glad to have it at home?
  yes: >-
    anything, not any animal, not any place, not anchor, not armour, not barrel, not bonnet,
    not braces, not coffin, not corset, not crutch, not dagger, not diaper, not eyelid, not icicle,
    not locker, not pebble, not saddle, not scroll, not shield, not sprout, not tattoo, not toupee,
    not turban, not turnip, beagle, collie, garage, kitten, pantry, poodle
  sometimes: canary, ferret, gerbil, parrot, rabbit
  maybe: >-
    anchor, armour, barrel, bonnet, braces, corset, crutch, dagger, eyelid, locker, pebble, saddle,
    scroll, shield, sprout, tattoo, turban, turnip
- ask: >-
    Would you be surprised to see it? Would it be a shock to come across it? Would it turn heads?
    Would people stop and stare at it?
  yes: >-
    any primate, armour, bobcat, coffin, condor, cougar, dagger, iguana, impala, jackal, jaguar,
    marlin, python, scroll, shield, toucan, walrus
  maybe: >-
    abacus, alpaca, anchor, badger, barrel, beaver, bonnet, castle, circus, corset, coyote, cuckoo,
    falcon, ferret, goblet, gopher, hatbox, kimono, locust, mantis, palace, parrot, pinata, possum,
    saturn, toupee, urchin, weasel
- ask: >-
    Are people proud of it? Do owners boast about it? Is it something to brag about? Is it a source
    of pride?
  yes: >-
    any territory, not arctic, not sahara, armour, beagle, castle, collie, falcon, garden, kitten,
    palace, parrot, pearls, poodle, tattoo, trophy
  sometimes: >-
    blazer, brooch, buckle, camera, closet, garage, guitar, jersey, jigsaw, kimono, laptop, locket,
    pantry, turban, tuxedo, violin
  maybe: alpaca, campus, church, marlin, mosque, rabbit, school, temple
- ask: >-
    Do people look forward to it? Is it eagerly awaited? Do people get excited beforehand about it?
    Is it something you anticipate with pleasure?
  yes: >-
    any dish, any dessert, any baked good, arcade, bauble, cinema, circus, hawaii, nougat, nugget,
    parcel, pinata, resort, tinsel, toffee, trophy
  sometimes: ticket
  maybe: >-
    any territory, not arctic, not hawaii, not sahara, casino, cheese, cherry, cuckoo, island,
    kitten, lychee, museum, noodle, tavern, turkey
- ask: >-
    Do people take it for granted? Is it easily overlooked? Do you hardly notice it? Do people
    rarely give it a thought?
  yes: >-
    any utensil, any furniture, any appliance, any stationery, any fixture, banana, basket, beetle,
    bottle, boxers, bridge, bucket, buckle, butter, button, carrot, carton, celery, cereal, diaper,
    duffel, duster, earwig, eyelid, fleece, garage, garlic, gloves, hammer, hanger, hoodie, jacket,
    jumper, manual, minnow, mirror, napkin, needle, packet, pantry, pebble, pigeon, pillow, potato,
    sachet, saucer, school, shorts, slacks, sponge, street, subway, teacup, thread, tights, tissue,
    tomato, tunnel, wallet, zipper
  maybe: >-
    any tool, not hammer, not needle, anorak, beanie, blouse, candle, cooler, donkey, earbud,
    laptop, loafer, lotion, maggot, magnet, magpie, mitten, mussel, runway, sandal, spider, stream,
    teapot, toybox
- ask: >-
    Is using it a chore? Is it associated with drudgery? Is it tedious to use? Do people use it only
    because they have to?
  yes: diaper, duster, peeler, shovel, sponge, vacuum, washer
  sometimes: bucket, shears
  maybe: braces, grater, manual, office, school, subway, trowel
- ask: >-
    Do people take photos of it? Is it photogenic? Would you snap a picture of it? Would someone
    post it on Instagram?
  yes: >-
    any animal, not any invertebrate, any place, not any building, not campus, not garage,
    not gopher, not market, not minnow, not pantry, not pigeon, not possum, not quarry, not runway,
    not salmon, not street, not subway, not tunnel, not turkey, armour, castle, chapel, church,
    icicle, kimono, mantis, mosque, museum, palace, pinata, tattoo, temple, trophy
  sometimes: >-
    any dessert, any jewellery, bamboo, bauble, bikini, burger, cactus, campus, candle, fondue,
    guitar, jersey, makeup, market, nachos, onesie, paella, pastry, puppet, street, tinsel, tuxedo,
    violin, waffle, wreath
  maybe: beetle, cicada, gopher, pigeon, possum, salmon, spider, turkey, urchin
- ask: >-
    Do people give it a name? Would its owner name it? Does it get a nickname? Does each one have a
    name of its own?
  yes: >-
    any place, not garage, not garden, not meadow, not office, not pantry, not runway, not stable,
    not tundra, alpaca, beagle, canary, collie, donkey, ferret, gerbil, kitten, parrot, poodle,
    puppet, rabbit
  sometimes: any reptile, cactus, falcon, garden, guitar, meadow, monkey, piglet, stable
- ask: >-
    Does it bring people together? Is it sociable? Do people gather around it? Is it a social thing?
  yes: >-
    arcade, campus, casino, chapel, church, cinema, circus, domino, fajita, fondue, guitar, market,
    mosque, nachos, paella, pinata, resort, school, tavern, teapot, temple
  sometimes: jigsaw, marble
  maybe: >-
    any city, bauble, beagle, bridge, burger, coffin, collie, cooler, hotdog, hummus, maraca,
    office, poodle, puppet, racket, teacup, tinsel, trifle, turkey, violin
- ask: >-
    Do people queue for it? Do you wait in line for it? Is there often a line for it? Do you have to
    wait your turn for it?
  yes: bakery, cinema, circus, clinic, museum, pinata, ticket
  sometimes: >-
    arcade, burger, castle, churro, hotdog, market, nachos, nugget, palace, parcel, pastry, sorbet,
    subway, sundae, waffle
- ask: >-
    Do dogs like it? Would a dog go for it? Would a puppy be interested in it? Is it attractive to
    dogs?
  yes: >-
    burger, butter, cheese, cookie, forest, garden, hotdog, meadow, nugget, omelet, peanut, rabbit,
    salami, salmon, stream, turkey
  sometimes: banana, carrot, yogurt
  maybe: fajita, gopher, muffin, pastry, possum, quiche, waffle
- ask: >-
    Do cats like it? Would a cat go for it? Would a kitten be interested in it? Is it attractive to
    cats? Would a cat climb in it? Does a cat play with it? Would a cat sit in it?
  yes: >-
    bauble, canary, garden, gerbil, lizard, minnow, pigeon, ribbon, salmon, shrimp, thread, tinsel,
    turkey
  sometimes: any dairy, burger, hotdog, nugget, salami
  maybe: basket, beetle, cicada, duster, gopher, magpie, pillow, rabbit, spider
- ask: >-
    Does it appear in stories? Is it in well-known books? Does it feature in literature? Have
    authors written tales about it?
  yes: >-
    any mammal, any landscape, not alpaca, not bobcat, not canyon, not cougar, not ferret,
    not gerbil, not gibbon, not gopher, not impala, not jaguar, not lagoon, not possum, not tundra,
    anchor, arctic, armour, barrel, basket, bonnet, bottle, bridge, bucket, candle, castle, church,
    circus, closet, coffin, dagger, france, garden, gloves, goblet, hammer, helmet, ladder, locket,
    london, market, mirror, mitten, needle, palace, parrot, pearls, pebble, pigeon, prison, puppet,
    python, ribbon, saddle, school, scroll, shield, spider, stable, street, tavern, teacup, teapot,
    thread, ticket, turban, turtle, violin, window
  sometimes: drapes, hamper, pantry, parcel, toybox
  maybe: >-
    anything, not any mammal, not any food, not any container, not any packaging, not any fixture,
    not any landscape, not anchor, not arctic, not armour, not binder, not bonnet, not bridge,
    not buckle, not candle, not castle, not church, not circus, not closet, not dagger, not earbud,
    not eyelid, not fleece, not folder, not france, not fridge, not garage, not garden, not gloves,
    not goblet, not hammer, not helmet, not ladder, not laptop, not locket, not london, not manual,
    not market, not mirror, not mitten, not needle, not onesie, not palace, not pantry, not parrot,
    not pearls, not pebble, not pigeon, not pinata, not prison, not puppet, not python, not ribbon,
    not saddle, not school, not scroll, not shield, not spider, not stable, not street, not tavern,
    not teacup, not teapot, not thread, not ticket, not turban, not turtle, not violin, not washer,
    not zipper, alpaca, banana, bobcat, canyon, carrot, cheese, cherry, cookie, cougar, ferret,
    garlic, gerbil, gibbon, gopher, grapes, hatbox, impala, jaguar, lagoon, orange, possum, potato,
    tundra, turnip
- ask: >-
    Does it appear in fairy tales? Is it in a classic fairy story? Would you find it in the Brothers
    Grimm? Does it feature in once-upon-a-time tales?
  yes: >-
    armour, basket, bridge, candle, castle, dagger, donkey, forest, garden, goblet, kitten, market,
    meadow, mirror, needle, palace, pebble, piglet, puppet, rabbit, shield, stream, thread, turnip
  sometimes: bottle, coffin, scroll, window
  maybe: >-
    barrel, bonnet, bucket, butter, cheese, church, closet, cookie, corset, cuckoo, ginger, hamper,
    helmet, island, ladder, lagoon, lentil, locket, magpie, monkey, pearls, pigeon, ribbon, saddle,
    spider, stable, tavern, turban, turtle, valley, violin, walnut
- ask: >-
    Does it appear in children's books? Is it in picture books? Would it be in a bedtime story? Does
    it feature in books for kids?
  yes: >-
    any mammal, any tableware, any toy, any landscape, not alpaca, not bobcat, not canyon,
    not cougar, not coyote, not ferret, not gerbil, not gibbon, not gopher, not impala, not jackal,
    not lagoon, not possum, not tundra, anchor, arctic, armour, bakery, banana, basket, bauble,
    beetle, bonnet, bowtie, bridge, bucket, button, candle, carrot, castle, cheese, cherry, circus,
    closet, cookie, crayon, garden, gloves, grapes, guitar, hammer, helmet, icicle, jacket, jumper,
    kettle, ladder, lizard, london, market, mirror, mitten, muffin, needle, orange, palace, parrot,
    pencil, pigeon, pillow, potato, python, ribbon, school, shield, shorts, shovel, skates, spider,
    stable, street, ticket, tomato, toucan, toybox, turkey, turnip, turtle, violin, window, wreath
  sometimes: barrel, bottle, drapes, hamper, pantry, parcel, pinata, scroll
  maybe: >-
    any animal, not any mammal, any utensil, any place, not any landscape, not arctic, not bakery,
    not beetle, not bridge, not casino, not castle, not circus, not garage, not garden, not lizard,
    not london, not market, not palace, not pantry, not parrot, not pigeon, not python, not school,
    not spider, not stable, not street, not toucan, not turkey, not turtle, abacus, alpaca, bamboo,
    beanie, bobcat, burger, butter, cactus, camera, canyon, chisel, cougar, coupon, coyote, crutch,
    cymbal, dagger, diaper, duster, eraser, ferret, gerbil, gibbon, gopher, hanger, hotdog, impala,
    jackal, lagoon, locket, lotion, magnet, mallet, maraca, marker, napkin, noodle, onesie, paddle,
    peanut, pearls, pebble, pickle, pliers, possum, poster, racket, saddle, salami, sandal, shades,
    shears, sponge, sundae, tablet, thread, tinsel, tissue, tripod, trophy, trowel, tundra, turban,
    vacuum, wrench
- ask: >-
    Does it appear in myths? Is it in legends? Is it part of folklore? Does it feature in mythology?
  yes: >-
    armour, athens, baboon, beetle, castle, condor, coyote, dagger, falcon, forest, garlic, goblet,
    grapes, greece, hammer, helmet, island, jackal, jaguar, mirror, monkey, olives, palace, python,
    rabbit, sandal, saturn, shield, spider, temple, thread, turtle, wreath
  sometimes: bottle
  maybe: >-
    bridge, cicada, coffin, cougar, cuckoo, desert, donkey, garden, kitten, lagoon, locust, magpie,
    norway, salmon, scroll, stream, sweden, valley
- ask: >-
    Does it appear in a fable? Did Aesop write about it? Is it in a tale with a moral? Does it
    feature in old fables?
  yes: donkey, grapes, monkey, rabbit, turtle
  maybe: >-
    beetle, cheese, cicada, forest, jackal, kitten, locust, meadow, pebble, pigeon, stream, weasel
- ask: >-
    Is it in a nursery rhyme? Is there a children's rhyme about it? Does Mother Goose mention it? Do
    toddlers sing about it? Is there a children's song about it? Do kids sing about it? Is it in a
    Mother Goose verse? Is it mentioned in a kids' rhyme? Is it mentioned in a rhyme for little
    ones? Is it mentioned in a rhyme?
  yes: >-
    bridge, bucket, candle, garden, kettle, kitten, london, magpie, market, mitten, monkey, muffin,
    orange, piglet, potato, spider, teapot, weasel
  maybe: basket, castle, cuckoo, donkey, meadow, rabbit, school, stream, violin
- ask: >-
    Is there a song about it? Does it feature in a well-known song? Do people sing about it? Is it
    mentioned in song lyrics?
  yes: >-
    banana, basket, bikini, bucket, candle, donkey, guitar, hammer, jungle, kettle, kitten, london,
    mirror, monkey, piglet, rabbit, spider, teapot, ticket, vienna, walrus, weasel
  maybe: >-
    any territory, not arctic, not london, not sahara, not vienna, barrel, bonnet, bottle, bridge,
    burger, butter, chapel, cherry, circus, cookie, cuckoo, desert, garden, hotdog, island, magpie,
    muffin, peanut, pearls, potato, puppet, ribbon, school, shades, street, tattoo, tomato, turkey,
    turtle, valley, window
- ask: >-
    Is it in a famous film? Does it feature in movies? Is there a movie about it? Would I have seen
    it on the big screen?
  yes: >-
    any place, not clinic, not garage, not marina, not pantry, not quarry, not saturn, not tundra,
    armour, baboon, beagle, beaver, bowtie, camera, candle, closet, coffin, collie, coyote, dagger,
    donkey, fedora, goblet, gopher, guitar, hammer, helmet, kitten, mirror, monkey, parrot, piglet,
    puppet, python, rabbit, shades, shield, spider, sponge, teacup, teapot, ticket, toucan, turtle,
    tuxedo, violin
  maybe: >-
    anything, not any food, not any place, not armour, not baboon, not beagle, not beaver,
    not bowtie, not camera, not candle, not closet, not coffin, not collie, not coyote, not dagger,
    not donkey, not fedora, not goblet, not gopher, not guitar, not hammer, not helmet, not kitten,
    not mirror, not monkey, not parrot, not piglet, not puppet, not python, not rabbit, not shades,
    not shield, not spider, not sponge, not teacup, not teapot, not ticket, not toucan, not turtle,
    not tuxedo, not violin, banana, burger, carrot, cheese, clinic, cookie, garage, garlic, hotdog,
    marina, noodle, pantry, potato, quarry, saturn, tomato, tundra, waffle
- ask: >-
    Is it in cartoons? Does it appear in animated shows? Would I have seen it in an animation? Do
    cartoons feature it? Is there a famous cartoon character that is one? Is it in an animated film?
    Has it been a cartoon star?
  yes: >-
    any animal, not any fish, not any invertebrate, not condor, not cuckoo, not falcon, not gerbil,
    not gibbon, not iguana, not impala, not jackal, not magpie, armour, banana, beetle, bowtie,
    burger, carrot, castle, cheese, circus, cookie, desert, diaper, forest, garden, gloves, hammer,
    helmet, hotdog, island, jungle, magnet, mallet, palace, ribbon, school, shades, shorts, spider,
    sponge, street
  sometimes: >-
    any place, not castle, not circus, not desert, not forest, not garage, not garden, not island,
    not jungle, not palace, not pantry, not school, not street
  maybe: >-
    anything, not any animal, any fish, not any place, not armour, not banana, not bowtie,
    not burger, not carrot, not cheese, not cookie, not diaper, not gloves, not hammer, not helmet,
    not hotdog, not hummus, not lentil, not lychee, not magnet, not mallet, not paella, not quiche,
    not quinoa, not ribbon, not samosa, not shades, not shorts, not sponge, condor, cuckoo, falcon,
    garage, gerbil, gibbon, hornet, iguana, impala, jackal, locust, magpie, mantis, oyster, pantry,
    shrimp
- ask: >-
    Is it in a Disney film? Has Disney put it in a movie? Does it feature in Disney stories? Would a
    Disney fan know it from the films? Is there a Disney character that is one? Has Disney animated
    it? Does it appear in a Pixar movie?
  yes: >-
    any mammal, not any canine, not alpaca, not bobcat, not cougar, not ferret, not gerbil,
    not gibbon, not impala, armour, bonnet, bowtie, bucket, candle, castle, circus, dagger, desert,
    duster, forest, france, garden, gloves, greece, guitar, hammer, hawaii, helmet, island, jungle,
    lagoon, london, market, mexico, mirror, oyster, palace, parrot, pigeon, poodle, puppet, python,
    ribbon, school, shield, shorts, tavern, teacup, teapot, toucan, turban, turtle
  maybe: >-
    any clothing, any accessory, any site, not armour, not bonnet, not bowtie, not castle,
    not circus, not desert, not forest, not garage, not garden, not gloves, not helmet, not island,
    not jungle, not lagoon, not market, not palace, not pantry, not ribbon, not school, not shorts,
    not tavern, not turban, alaska, alpaca, anchor, arctic, bamboo, banana, barrel, basket, beagle,
    beetle, bobcat, bottle, braces, brazil, carrot, cheese, closet, coffin, collie, condor, cookie,
    cougar, coyote, earbud, falcon, goblet, grapes, icicle, iguana, impala, lizard, makeup, mantis,
    marlin, needle, noodle, norway, pinata, saddle, sahara, saucer, scroll, shrimp, spider, sydney,
    tattoo, thread, toybox, turkey, urchin, violin, window
- ask: >-
    Is there a famous character that is one? Is a well-known fictional character based on it? Is
    there a famous fictional one? Has it been turned into a popular character?
  yes: >-
    baboon, badger, beagle, canary, candle, collie, coyote, donkey, kitten, monkey, parrot, piglet,
    potato, puppet, python, rabbit, spider, sponge, teacup, teapot, toucan, turtle
  maybe: >-
    banana, beaver, cookie, duster, gopher, lizard, mantis, mirror, peanut, pickle, pigeon, poodle,
    possum, raisin, tomato, walrus, weasel
- ask: >-
    Is a famous character known for having it? Is it the trademark of a fictional character? Does a
    well-known character always have one? Is it some character's signature item?
  yes: >-
    armour, banana, basket, bowtie, carrot, coffin, cookie, crutch, fedora, gloves, hammer, helmet,
    mirror, parrot, shades, shield, tights, tuxedo, violin
  maybe: >-
    anchor, beagle, bonnet, burger, camera, cheese, collie, dagger, donkey, guitar, jacket, jumper,
    makeup, monkey, noodle, pearls, poncho, ribbon, shorts, tattoo, ticket, turban, waffle
- ask: >-
    Do you see it on TV? Does it appear on television? Is it in TV shows? Would I have seen it on
    the telly?
  yes: >-
    any animal, not any invertebrate, any clothing, any accessory, any place, not garage,
    not marlin, not minnow, not pantry, braces, earbud, makeup, spider, tattoo
  sometimes: any food
  maybe: >-
    any invertebrate, any object, not any accessory, not braces, not earbud, not makeup, not spider,
    not tattoo, bamboo, cactus, garage, marlin, pantry
- ask: >-
    Is it in the news a lot? Does it make headlines? Do newspapers report on it? Is it often a news
    story?
  yes: london, moscow, russia
  maybe: any territory, not arctic, not london, not moscow, not russia, not sahara, prison, school
- ask: >-
    Is it advertised? Are there commercials for it? Do you see adverts for it? Do companies run ads
    to sell it?
  yes: >-
    any dairy, any device, burger, casino, cereal, cinema, circus, cookie, diaper, earbud, fridge,
    hotdog, lotion, makeup, nugget, resort, shades, tissue, vacuum, washer
  sometimes: >-
    any nut, any top, any accessory, any fixture, not bowtie, not ribbon, not shades, anorak,
    arcade, bakery, bikini, bottle, boxers, braces, campus, candle, carton, clinic, closet, cooler,
    coupon, crayon, duffel, fajita, fleece, guitar, hummus, jacket, kettle, loafer, marker, market,
    muffin, museum, nachos, noodle, nougat, orange, packet, pastry, pickle, pillow, racket, raisin,
    relish, salami, sandal, shorts, slacks, sorbet, sponge, sundae, tavern, ticket, tights, toffee,
    waffle, wallet
  maybe: >-
    any territory, not arctic, not sahara, blazer, helmet, poncho, salmon, shrimp, skates, turkey
- ask: >-
    Is it in video games? Does it appear in computer games? Would a gamer come across it on screen?
    Do video games feature it?
  yes: >-
    armour, banana, barrel, bridge, castle, cherry, dagger, desert, forest, hammer, helmet, island,
    jungle, kitten, ladder, monkey, palace, parrot, piglet, rabbit, scroll, shield, shovel, spider,
    street, temple, trophy, tunnel, turtle
  sometimes: bottle, coffin, laptop, locker, pinata, window
  maybe: >-
    any animal, any place, not bridge, not castle, not desert, not forest, not garage, not island,
    not jungle, not kitten, not monkey, not palace, not pantry, not parrot, not piglet, not rabbit,
    not spider, not street, not temple, not tunnel, not turtle, bamboo, bucket, burger, cactus,
    camera, carrot, cheese, cookie, gloves, goblet, grapes, guitar, hoodie, hotdog, jacket, jersey,
    mallet, orange, potato, racket, shades, tattoo, tomato, wrench
- ask: >-
    Is it in horror films? Does it feature in scary movies? Is it typical of horror stories? Would
    you see it in a horror flick? Is it in scary movies? Is it a movie monster? Does it feature in
    creature features? Would you see it in a scary movie? Is it a horror prop?
  yes: candle, castle, closet, coffin, dagger, forest, garlic, mirror, puppet, python, spider
  maybe: >-
    chapel, church, circus, drapes, hammer, island, locust, maggot, needle, prison, school, shears,
    shovel, subway, tunnel, window
- ask: >-
    Is it in science fiction? Does it feature in sci-fi? Is it typical of futuristic stories? Would
    you see it in a space movie?
  yes: helmet, saturn
  sometimes: armour
  maybe: desert, lizard, mantis, monkey, saucer, shield, spider, tablet
- ask: >-
    Is it in fantasy stories? Does it feature in tales of swords and sorcery? Would you see it in a
    fantasy world? Is it typical of the fantasy genre?
  yes: >-
    armour, barrel, candle, castle, dagger, forest, goblet, hammer, helmet, mirror, palace, saddle,
    scroll, shield, tavern, temple
  sometimes: bottle, brooch, coffin, corset, gloves, locket
  maybe: >-
    badger, bridge, closet, desert, falcon, island, lizard, market, meadow, python, spider, stable,
    stream, tunnel, valley
- ask: >-
    Is it in Harry Potter? Would you see it at Hogwarts? Does it feature in the wizarding world? Did
    J. K. Rowling put it in her wizard books? Does it appear at Hogwarts? Is it in the wizarding
    books? Did J. K. Rowling write about it?
  yes: >-
    armour, candle, castle, forest, goblet, jumper, locket, london, mirror, prison, school, scroll,
    spider, tavern, teacup, ticket, trophy, turban
  sometimes: bottle, parcel
  maybe: >-
    barrel, bauble, beetle, bridge, closet, dagger, drapes, ferret, garden, kitten, office, python,
    saucer, street, teapot, toffee, trifle, tunnel, window, wreath
- ask: >-
    Is it in detective stories? Would it feature in a murder mystery? Is it typical of a whodunnit?
    Might it turn up in a crime novel?
  yes: dagger, fedora, gloves, london, office, prison, street
  sometimes: >-
    bottle, brooch, camera, candle, coffin, drawer, folder, hammer, locket, parcel, violin, wallet,
    window, wrench
  maybe: casino, closet, drapes, pearls, tavern
- ask: >-
    Is it associated with superheroes? Does it feature in superhero comics? Is a superhero linked to
    it? Would you see it in a Marvel story?
  yes: falcon, hammer, shield, spider, tights, turtle
  sometimes: armour, gloves, helmet
  maybe: beetle, hornet, jaguar, magnet, mantis
- ask: >-
    Is it associated with pirates? Would a pirate have it? Does it feature in pirate tales? Does it
    make you think of buccaneers? Does it sit on a pirate's shoulder? Is it a pirate's pet? Would it
    be on a pirate ship?
  yes: anchor, barrel, bottle, dagger, harbor, island, lagoon, parrot
  sometimes: pearls, tattoo
  maybe: buckle, crutch, goblet, monkey, scroll, shovel, tavern
- ask: >-
    Is it associated with cowboys? Would you see it in a western? Is it part of the Wild West? Would
    a cowboy have it?
  yes: >-
    barrel, buckle, cactus, canyon, coyote, dallas, denver, desert, donkey, nevada, poncho, saddle,
    stable
  sometimes: bonnet, corset, gloves, guitar
  maybe: bobcat, condor, cougar, gopher, lizard, mexico, tavern
- ask: >-
    Is it associated with knights? Would a knight have it? Is it part of the age of chivalry? Does
    it belong in tales of King Arthur?
  yes: armour, castle, dagger, goblet, helmet, saddle, shield
  maybe: buckle, falcon, gloves, palace, scroll, stable
- ask: >-
    Is it associated with witches? Would a witch have it? Is it linked to witchcraft? Does it make
    you think of witches?
  yes: candle, forest, spider
  sometimes: bottle, kitten, scroll
  maybe: castle, dagger, goblet, lizard, mirror
- ask: >-
    Is it associated with magic? Is it said to have magical powers? Is it linked to spells? Is it
    thought to be enchanted?
  sometimes: candle, goblet, mirror, scroll
  maybe: castle, circus, forest, garlic, kitten, locket, rabbit
- ask: >-
    Is it associated with ghosts? Is it said to be haunted? Does it feature in ghost stories? Is it
    linked to spirits of the dead?
  yes: castle, coffin
  sometimes: church, forest, palace, prison
  maybe: candle, mirror
- ask: >-
    Is it associated with vampires? Does it feature in Dracula stories? Is it part of vampire lore?
    Does it make you think of vampires?
  yes: castle, coffin, garlic, mirror
  maybe: candle, goblet, mallet
- ask: >-
    Is it associated with spies? Would a secret agent have it? Would James Bond use it? Is it linked
    to espionage?
  yes: berlin, camera, earbud, fedora, london, moscow, russia, shades, tuxedo
  sometimes: dagger, folder, gloves, laptop
  maybe: bowtie, casino, pigeon, toupee, vienna
- ask: >-
    Is it associated with clowns? Would a clown have it? Is it part of a clown act? Does it make you
    think of clowns?
  yes: bowtie, circus, makeup
  sometimes: gloves
  maybe: banana, bucket, puppet
- ask: >-
    Is it associated with death? Does it have to do with dying? Is it linked to the dead? Is it
    morbid? Is it linked with corpses? Is it an omen of death? Does it make you think of dead
    things?
  yes: coffin, condor, dagger, jackal, maggot, wreath
  sometimes: candle
  maybe: chapel, church, magpie, shovel
- ask: >-
    Is it associated with politics? Does it have to do with government? Is it political? Is it
    linked to politicians?
  yes: donkey
  sometimes: office, poster
  maybe: >-
    any territory, not any state, not arctic, not boston, not dallas, not denver, not sahara,
    not sydney, not venice, palace
- ask: >-
    Is it associated with fashion? Is it part of the fashion world? Would you see it on a catwalk?
    Do fashion designers work with it?
  yes: >-
    any clothing, any accessory, not anorak, not armour, not bonnet, not boxers, not diaper,
    not fleece, not helmet, not jersey, not mitten, not onesie, not skates, not toupee, not turban,
    buckle, france, hatbox, london, makeup, runway
  sometimes: wallet
  maybe: >-
    alpaca, anorak, bonnet, boxers, button, closet, fleece, hanger, jersey, mirror, mitten, needle,
    onesie, poodle, python, tattoo, thread, turban, zipper
- ask: >-
    Is it associated with a famous person? Is a celebrity known for it? Does it make you think of
    someone famous? Is it linked to a well-known figure?
  yes: guitar, london, racket, violin
  sometimes: palace
  maybe: >-
    any territory, not arctic, not london, not sahara, bikini, bowtie, fedora, gloves, pearls,
    shades, tattoo, toupee, tuxedo
- ask: >-
    Is it in famous paintings? Do artists often depict it? Is it a common subject in art? Would you
    see it pictured in a gallery?
  yes: >-
    armour, basket, bonnet, bottle, bridge, candle, church, dagger, drapes, forest, france, garden,
    goblet, grapes, guitar, harbor, meadow, mirror, orange, pearls, shield, venice, violin, window
  maybe: >-
    banana, barrel, beagle, castle, cheese, cherry, corset, donkey, falcon, helmet, kimono, kitten,
    london, magpie, market, monkey, olives, oyster, parrot, poodle, rabbit, ribbon, scroll, stream,
    street, turban, valley
- ask: >-
    Is there a saying about it? Is it in a proverb? Does it appear in an idiom? Is it part of a
    common expression?
  yes: >-
    armour, badger, banana, barrel, basket, beaver, bonnet, bottle, bridge, bucket, buckle, butter,
    button, canary, candle, carrot, castle, cheese, cherry, closet, coffin, cookie, cuckoo, dagger,
    domino, donkey, forest, gloves, grapes, hammer, island, jungle, kettle, kitten, ladder, marble,
    mirror, monkey, needle, oyster, paddle, parrot, peanut, pearls, pickle, pigeon, possum, potato,
    rabbit, saddle, sponge, teacup, thread, ticket, tunnel, turkey, weasel, window, wrench
  maybe: >-
    anchor, church, circus, desert, drapes, drawer, eyelid, ferret, garden, hornet, locust, magnet,
    magpie, market, noodle, olives, orange, packet, parcel, pebble, piglet, puppet, school, shrimp,
    spider, stable, street, teapot, toffee, tomato, trifle, turtle, valley, violin, waffle, wallet
- ask: >-
    Are there jokes about it? Is it the butt of jokes? Do comedians make fun of it? Does it turn up
    in gags?
  yes: >-
    banana, cheese, diaper, donkey, monkey, parrot, piglet, rabbit, sprout, tavern, toupee, turkey,
    turtle
  maybe: >-
    anorak, baboon, beaver, braces, canada, coffin, fedora, fridge, garlic, kitten, nachos, office,
    onesie, orange, pickle, pigeon, poodle, potato, prison, school, spider, vacuum, violin, walrus
- ask: >-
    Is its name used as an insult? Would it be rude to call someone that? Do people use it as a
    put-down? Would you be offended to be called one?
  yes: anorak, baboon, cuckoo, donkey, loafer, maggot, puppet, shrimp, sponge, turkey, weasel
  maybe: cougar, ginger, jackal, lizard, monkey, noodle, piglet, poodle, potato, turnip, urchin
- ask: >-
    Is its name used as a term of affection? Would you call your sweetheart that? Is it a pet name
    for loved ones? Is it used as an endearment?
  yes: cookie, kitten, muffin, peanut
  maybe: button, monkey, nugget, pickle, pigeon, piglet, poodle, possum, rabbit, sprout
- ask: >-
    Is it a symbol of something? Does it stand for an idea? Is it symbolic? Does it represent
    something?
  yes: >-
    anchor, beaver, coffin, condor, donkey, falcon, jaguar, olives, rabbit, shield, trophy, turban,
    turkey, turtle, wreath
  sometimes: jersey, ribbon, tattoo
  maybe: >-
    armour, beetle, bridge, canary, candle, carrot, castle, chapel, cherry, church, coyote, cuckoo,
    dagger, grapes, hammer, jackal, locket, locust, magpie, mosque, oyster, palace, pearls, pigeon,
    scroll, temple, weasel, window
- ask: >-
    Is it a national symbol? Is it the emblem of a country? Does it represent a nation? Is it a
    country's icon? Is it a country's emblem? Is it a national animal?
  yes: beaver, condor
  sometimes: castle, palace
  maybe: >-
    alpaca, bamboo, burger, cactus, falcon, fondue, hammer, hotdog, jaguar, kimono, olives, paella,
    parrot, pinata, shield, toucan
- ask: >-
    Is it on a flag? Does any flag show it? Is it pictured on a country's banner? Does it appear in
    a flag design?
  yes: condor
  maybe: anchor, cactus, castle, falcon, hammer, parrot, shield
- ask: >-
    Is it on money? Is it pictured on a coin? Does it appear on currency? Could you see it on cash?
  yes: beaver
  sometimes: bridge, castle, palace, temple
  maybe: condor, falcon, jaguar, olives, shield, turtle, wreath
- ask: >-
    Is it used in a logo? Does a company have it as its emblem? Is it a brand's symbol? Does it
    appear in a well-known trademark?
  yes: anchor, castle, cougar, domino, jaguar, rabbit, shield, toucan, window
  maybe: >-
    banana, beaver, bobcat, bridge, burger, cherry, condor, falcon, grapes, guitar, hammer, impala,
    monkey, orange, parrot, peanut, python, saturn, turtle
- ask: >-
    Is it a mascot? Is a sports team named after it? Do teams use it as their emblem? Does a club
    have it on its badge?
  yes: badger, beaver, bobcat, cougar, coyote, falcon, gopher, hornet, jaguar, marlin
  maybe: canary, condor, hammer, impala, magpie, peanut, spider, turtle
- ask: >-
    Is there an emoji of it? Does it have its own emoji? Can you text a little icon of it? Is it on
    the emoji keyboard? Can you text a little picture of it?
  yes: >-
    any fruit, any footwear, any country, not lychee, not papaya, not raisin, abacus, anchor,
    badger, bamboo, basket, beaver, beetle, bikini, blouse, bottle, bridge, bucket, burger, butter,
    cactus, camera, candle, carrot, carton, castle, cheese, church, circus, coffin, cookie, crayon,
    crutch, dagger, desert, donkey, folder, fondue, garlic, ginger, gloves, guitar, hammer, helmet,
    hotdog, island, jacket, jigsaw, kimono, kitten, ladder, laptop, lizard, lotion, magnet, makeup,
    maraca, mirror, monkey, mosque, needle, noodle, office, oyster, paella, parcel, parrot, pastry,
    peanut, pencil, pepper, piglet, pinata, poodle, potato, rabbit, racket, ribbon, saturn, school,
    scroll, shades, shield, shorts, shrimp, spider, sponge, subway, sundae, teacup, teapot, temple,
    thread, ticket, trophy, turban, turkey, turtle, tuxedo, violin, waffle, window, wonton, wrench
  maybe: >-
    alpaca, barrel, beagle, boxers, cereal, cinema, clinic, earbud, fajita, faucet, jaguar, jersey,
    locust, manual, muffin, omelet, pebble, pickle, pigeon, python, shovel, slacks, sorbet, tablet
- ask: >-
    Is it in the zodiac? Is it a star sign? Does it feature in horoscopes? Is it an astrological
    symbol? Is it in the Western zodiac? Is it a horoscope symbol? Is there an astrological sign for
    it?
  maybe: monkey, piglet, rabbit
- ask: >-
    Is it a symbol of power? Does it show authority? Does it signify rank? Does it stand for might?
    Does it stand for strength? Is it majestic? Is it a regal animal?
  yes: castle, condor, cougar, falcon, jaguar, palace
  maybe: armour, dagger, hammer, moscow, shield
- ask: >-
    Is it a symbol of peace? Does it stand for harmony? Does it represent peace? Is it an emblem of
    goodwill? Does it stand for peace? Does it represent harmony? Is it a peace emblem? Does its
    branch stand for peace? Does a dove carry its branch? Is its branch offered to make up?
  yes: olives
  maybe: candle, chapel, church, garden, mosque, pigeon, temple, wreath
- ask: >-
    Does it show you belong to a group? Is it a mark of membership? Does it identify which side you
    are on? Does it signal your affiliation? Is it a sign of membership? Does it identify your
    community? Is it a mark of identity?
  yes: jersey, turban
  sometimes: blazer, bonnet, hoodie, jacket, ribbon, tattoo
  maybe: shield
- ask: >-
    Is it considered lucky? Does it bring good luck? Is it a good omen? Is it a symbol of good
    fortune?
  yes: bamboo, rabbit
  sometimes: anklet, bangle, jersey, locket, tattoo
  maybe: beetle, garlic, grapes, lentil, magpie, noodle, orange, piglet, spider, turtle
- ask: >-
    Is it considered unlucky? Does it bring bad luck? Is it a bad omen? Is it a sign of misfortune?
  yes: magpie
  sometimes: kitten
  maybe: coffin, ladder, mirror
- ask: >-
    Is there a superstition about it? Are people superstitious about it? Is there an old wives' tale
    about it? Do folk beliefs surround it? Is it the subject of folk beliefs? Is it linked with
    luck? Can it bring good or bad luck?
  yes: garlic, kitten, ladder, magpie, mirror, rabbit, spider
  maybe: >-
    bamboo, banana, beetle, candle, coffin, coyote, cuckoo, earwig, grapes, lentil, noodle, pearls
- ask: >-
    Is it used in worship? Do people pray with it? Is it part of a religious service? Do priests use
    it?
  yes: candle, chapel, church, goblet, mosque, temple
  sometimes: cymbal, scroll, wreath
  maybe: turban
- ask: >-
    Is it in the Bible? Does scripture mention it? Is it biblical? Does it appear in a Bible story?
    Is it mentioned in scripture? Is it a biblical animal? Does it appear in Bible stories? Was it
    eaten in biblical times? Is it a biblical place?
  yes: >-
    almond, anchor, armour, athens, basket, candle, church, cymbal, dagger, desert, donkey, garden,
    goblet, grapes, greece, hammer, helmet, island, ladder, lentil, locust, market, mirror, needle,
    olives, palace, pearls, pigeon, piglet, pillow, prison, raisin, saddle, sandal, scroll, shield,
    sponge, stable, stream, street, temple, thread, valley, window
  maybe: >-
    anklet, badger, bangle, barrel, bottle, bucket, butter, cheese, chisel, closet, coffin, drapes,
    eyelid, falcon, forest, garlic, hornet, jackal, lizard, maggot, napkin, pebble, python, rabbit,
    shovel, spider, tablet, tattoo, turban, walnut, weasel, wreath
- ask: >-
    Is it forbidden by a religion? Do some faiths ban it? Is it against anyone's religion? Do some
    believers have to avoid it?
  yes: casino, hotdog, mussel, oyster, piglet, salami, shrimp, tattoo, tavern
  sometimes: fajita, nugget, paella, quiche, wonton
  maybe: bikini, burger, garlic, makeup, rabbit, urchin
- ask: >-
    Is it used in a team sport? Do teams play with it? Is it part of a game between two sides? Does
    it feature in team games? Is it for a game played in teams? Is it team sports kit?
  yes: jersey, shorts
  sometimes: gloves, helmet, paddle, racket, skates, trophy
  maybe: bottle, cooler, duffel, locker
- ask: >-
    Is it used in a ball game? Does it feature in ball sports? Is it for a sport played with a ball?
    Would you need it for a ball game? Do you hit a ball with it? Does it go with a ball? Is it for
    striking a ball?
  yes: jersey, racket, shorts
  sometimes: gloves, helmet, mallet
  maybe: paddle
- ask: >-
    Is it used in soccer? Does it feature in a soccer match? Would a soccer player need it? Is it
    part of association football?
  yes: jersey, shorts
  sometimes: gloves
  maybe: trophy
- ask: >-
    Is it used in tennis? Would you see it on a tennis court? Does a tennis player need it? Is it
    part of a tennis match? Is it used at Wimbledon? Does a tennis player hold it? Do you serve with
    it?
  yes: racket, shorts
  sometimes: bottle, duffel
- ask: >-
    Is it used in winter sports? Is it for sports on snow and ice? Would you see it at the Winter
    Olympics? Do winter athletes need it?
  yes: anorak, beanie, fleece, gloves, helmet, jacket, mitten, skates
  sometimes: jersey, jumper, resort, shades, tights
- ask: >-
    Is it used in water sports? Is it for sports on the water? Does it feature in aquatic sports?
    Would you need it for a sport in the water? Is it for sport on the water? Do you use it on a
    lake or river? Is it for fun out on the water?
  yes: bikini, lagoon, marina, paddle
  sometimes: harbor, helmet, resort, shades, shorts
- ask: >-
    Is it used in horse riding? Is it equestrian? Would a horse rider need it? Does it have to do
    with riding horses?
  yes: gloves, helmet, saddle, stable
  sometimes: blazer, jacket, meadow
  maybe: buckle, donkey
- ask: >-
    Is it involved in racing? Do people hold races with it? Would you see it at a race? Is it part
    of a speed contest?
  yes: helmet, paddle, pigeon, saddle, skates
  sometimes: donkey, ferret, gloves, jersey, marble, marina, piglet, shorts, stable, street, trophy
  maybe: barrel
- ask: >-
    Is it seen at the Olympics? Is it part of an Olympic event? Do Olympians use it? Does it feature
    in the Olympic Games? Do Olympians wear it? Is it used in an Olympic event? Can you win a medal
    wearing it?
  yes: helmet, jersey, paddle, racket, saddle, shorts, skates
  sometimes: bikini, gloves, jacket, ribbon, shades, tights
  maybe: camera, hammer, ticket, wreath
- ask: >-
    Are there competitions for it? Do people compete with it? Is it entered in contests? Are there
    championships involving it?
  yes: >-
    beagle, collie, domino, hotdog, marble, marlin, paddle, pigeon, poodle, racket, saddle, skates,
    trophy, violin
  sometimes: >-
    alpaca, bikini, burger, camera, canary, cheese, donkey, falcon, ferret, garden, guitar, jigsaw,
    kitten, piglet, rabbit, salmon, squash, tattoo
  maybe: bonnet, helmet, jersey, paella
- ask: >-
    Would you see it at a sports match? Do fans have it at the stadium? Is it found at the ballpark?
    Do spectators bring it to games?
  yes: >-
    beanie, bottle, burger, camera, hoodie, hotdog, jacket, jersey, nachos, peanut, racket, shades,
    shorts, ticket, trophy
  sometimes: >-
    anorak, carton, churro, cooler, duffel, fleece, gloves, helmet, jumper, nugget, orange, packet,
    pickle, poncho, poster, relish, sachet, skates, sundae
- ask: >-
    Would you see it at a concert? Is it found at a gig? Is it part of a live music show? Might you
    come across it at a music performance?
  yes: bottle, camera, cymbal, guitar, hoodie, jacket, makeup, poster, tattoo, ticket, violin
  sometimes: >-
    bangle, beanie, bowtie, burger, churro, cooler, drapes, earbud, hotdog, laptop, maraca, nachos,
    poncho, shades, shorts, tripod, tuxedo
- ask: >-
    Would you see it in a parade? Is it part of a procession? Do marchers have it? Does it feature
    in street parades?
  yes: cymbal
  sometimes: >-
    armour, bonnet, camera, donkey, gloves, helmet, kimono, makeup, maraca, puppet, ribbon, saddle,
    shades, tights, turban, wreath
- ask: >-
    Is it used for dressing up? Is it part of a costume? Would you use it for fancy dress? Does it
    go in a dress-up box?
  yes: armour, makeup
  sometimes: >-
    any headwear, any accessory, not anklet, not beanie, not brooch, not locket, buckle, corset,
    dagger, duster, gloves, kimono, onesie, poncho, shield, tattoo, tights, tinsel, tuxedo, wreath
- ask: >-
    Do people dress up as it? Is there a costume of it? Could you go to a fancy dress party as one?
    Do kids pretend to be it in costume?
  yes: banana, donkey, hotdog, kitten, monkey, parrot, piglet, rabbit, spider, turkey, turtle
  sometimes: burger, cactus, carrot, crayon, grapes, pickle, pinata, tomato
  maybe: >-
    armour, badger, beagle, beaver, beetle, cheese, cookie, cougar, domino, hornet, jaguar, lizard,
    orange, peanut, pencil, poodle, potato, puppet, shrimp, sponge, teapot
- ask: >-
    Is there a toy version of it? Do they make toy ones? Can kids get a pretend one? Is it copied as
    a plaything?
  yes: >-
    any mammal, any toy, any reptile, any instrument, any appliance, any device, abacus, armour,
    banana, basket, beetle, bottle, bucket, burger, canary, carrot, castle, cheese, cookie, dagger,
    diaper, falcon, garage, grapes, hammer, helmet, hotdog, magnet, makeup, mallet, orange, palace,
    parrot, pearls, pepper, pliers, potato, racket, saucer, shield, shovel, spider, stable, teacup,
    teapot, tomato, toucan, trowel, turkey, wrench
  sometimes: >-
    bangle, barrel, cherry, hamper, locket, muffin, nugget, pastry, pickle, shades, sundae, tattoo,
    waffle, wallet
  maybe: >-
    bridge, butter, carton, cereal, cicada, circus, closet, coffin, condor, cuckoo, duster, faucet,
    goblet, hornet, ladder, locust, magpie, mantis, marlin, mirror, oyster, pigeon, salmon, saturn,
    school, shrimp, trophy, tunnel, urchin, yogurt
- ask: >-
    Do you learn about it at school? Is it taught in lessons? Would it be in a school textbook? Do
    pupils study it?
  yes: >-
    any territory, not any city, not any state, any landscape, not lagoon, not meadow, not stream,
    abacus, armour, athens, berlin, boston, castle, london, magnet, moscow, saturn
  sometimes: bamboo, cactus, eyelid, guitar, laptop, mirror, scroll, shield, violin
  maybe: >-
    any animal, any city, any state, not athens, not berlin, not boston, not london, not moscow,
    church, lagoon, mosque, palace, stream, temple
- ask: >-
    Do scientists study it? Is it a subject of research? Do experts investigate it? Is there a
    branch of science about it?
  yes: any animal, any landscape, arctic, bamboo, cactus, magnet, sahara, saturn
  sometimes: eyelid, scroll
  maybe: any fruit, any vegetable, any nut, icicle, pebble, quinoa
- ask: >-
    Is there a festival for it? Is there a special day in its honour? Do people hold a celebration
    of it? Does it have its own festival?
  yes: any country, tomato, turkey
  maybe: >-
    bauble, candle, cheese, cherry, garlic, grapes, guitar, hotdog, monkey, mussel, orange, oyster,
    paella, potato, puppet, rabbit, salmon, shrimp, tinsel, waffle, wreath
- ask: >-
    Would it help on a desert island? Is it useful for survival? Would a castaway want it? Could it
    help you stay alive in the wild?
  yes: >-
    any food, not any dessert, not butter, not fondue, not garlic, not ginger, not relish,
    not wasabi, anorak, awning, bamboo, barrel, basket, bottle, bucket, candle, churro, cooler,
    dagger, duffel, hammer, jacket, mirror, needle, paddle, poncho, sandal, sarong, shades, shorts,
    shovel, stream, thread
  sometimes: carton, hamper, packet
  maybe: >-
    any dessert, not churro, bikini, bonnet, butter, chisel, donkey, fedora, fleece, fondue, forest,
    garden, garlic, ginger, hoodie, jumper, kettle, ladder, lagoon, lotion, mallet, marlin, mussel,
    oyster, piglet, pillow, pliers, rabbit, salmon, shears, shrimp, skewer, trowel, turban, turkey
- ask: >-
    Would an astronaut use it? Has it been taken into space? Would you find it on a space station?
    Does it go on space missions?
  yes: >-
    any device, buckle, gloves, helmet, manual, marker, packet, pencil, pliers, sachet, wrench,
    zipper
  maybe: any food, diaper, hammer, locker, magnet, mirror, monkey, tissue, window
- ask: >-
    Is it a physical thing? Is it tangible? Is it made of matter? Does it have a physical form? Is
    it something concrete?
  yes: anything, not any food, not cactus, not lotion, not makeup, not tattoo
  maybe: any food, cactus, lotion, makeup, tattoo
- ask: >-
    Is it part of a plant? Is it a piece of a plant? Is it a plant part? Is it a bit taken off a
    growing plant?
  yes: any vegetable, any fruit, any nut, bamboo, cactus, cereal, quinoa, wasabi
  sometimes: wreath
  maybe: basket, hummus, relish, skewer, thread
- ask: Does it need water? Does it depend on water? Does it require water? Is water essential to it?
  yes: >-
    any animal, bamboo, cactus, faucet, forest, garden, harbor, jungle, kettle, lagoon, lentil,
    marina, meadow, noodle, quinoa, sponge, stream, teapot, washer
  maybe: >-
    any vegetable, any fruit, any nut, not lentil, not pickle, not raisin, anchor, bucket, icicle,
    paddle
- ask: >-
    Does it grow from a seed? Does it start as a seed? Do you sow seeds to get it? Does it sprout
    from seed?
  yes: any vegetable, any fruit, any nut, bamboo, cactus, quinoa, wasabi
  maybe: basket, cereal, skewer, thread, wreath
- ask: >-
    Does it grow in soil? Does it grow in the ground? Is it rooted in the earth? Does it need dirt
    to grow in?
  yes: any vegetable, not pickle, bamboo, cactus, peanut, quinoa, tomato
  maybe: >-
    badger, beetle, cicada, coffin, gerbil, gopher, pebble, rabbit, subway, tunnel, wasabi, weasel
- ask: >-
    Is it farmed? Do farmers produce it? Is it an agricultural product? Does it come from farming?
    Is it raised commercially? Is it bred for its produce? Do people farm it? Does it come from a
    farm? Is it a farm product?
  yes: >-
    any vegetable, any fruit, any nut, any dairy, not pickle, alpaca, donkey, piglet, quinoa,
    salmon, turkey, wasabi
  sometimes: rabbit
  maybe: bamboo, mussel, oyster, pearls, pickle, shrimp
- ask: >-
    Is it circular? Is it shaped like a circle? Is its outline a circle? Does it look like a circle
    from above?
  yes: >-
    anklet, bangle, barrel, bauble, bucket, burger, button, cherry, circus, cookie, cymbal, funnel,
    grapes, hatbox, lentil, lychee, marble, muffin, orange, pearls, quiche, radish, saturn, saucer,
    sprout, teacup, tomato, turnip, wreath
  sometimes: locket, mirror, pebble, salami, waffle
  maybe: >-
    basket, beetle, bottle, brooch, buckle, cactus, candle, cereal, cheese, earbud, garlic, goblet,
    helmet, island, kettle, lagoon, magnet, nugget, omelet, pastry, pinata, potato, rattle, shield,
    squash, toffee, tunnel, urchin, walnut
- ask: >-
    Is it box-shaped? Is it boxy? Is it a cuboid? Is it shaped like a block? Does it look like a
    box?
  yes: >-
    any furniture, butter, camera, carton, coffin, cooler, domino, eraser, fridge, garage, hamper,
    laptop, packet, pantry, parcel, sponge, toybox, washer
  sometimes: any building
  maybe: >-
    abacus, basket, binder, buckle, cheese, coupon, folder, garden, jigsaw, magnet, manual, market,
    mirror, nougat, pastry, pillow, poster, runway, sarong, tablet, ticket, toffee, waffle, wallet,
    window
- ask: Does it have corners? Is it angular? Does it have angles? Has it got any corners?
  yes: >-
    any building, any packaging, any device, any furniture, abacus, awning, binder, blinds, butter,
    coffin, cooler, coupon, domino, eraser, folder, fridge, garage, hamper, jigsaw, manual, nachos,
    nougat, pantry, pillow, poster, runway, samosa, sponge, ticket, toybox, wallet, washer, window
  sometimes: buckle, cheese, mirror, waffle
  maybe: >-
    basket, drapes, garden, grater, ladder, magnet, market, napkin, pastry, sarong, street, tissue,
    toffee
- ask: >-
    Does it have straight edges? Are its sides straight? Is it bounded by straight lines? Are its
    borders ruler-straight?
  yes: >-
    any packaging, any device, any furniture, abacus, awning, binder, blinds, butter, coffin,
    cooler, coupon, domino, eraser, folder, fridge, garage, hamper, jigsaw, manual, nougat, pantry,
    poster, runway, sponge, ticket, toybox, wallet, washer, window
  sometimes: any building, buckle, mirror, waffle
  maybe: >-
    basket, cheese, drapes, garden, grater, ladder, magnet, market, napkin, pastry, pillow, ribbon,
    sarong, scroll, street, tissue, toffee
- ask: >-
    Does it have a flat surface? Is any side of it flat? Does it have a flat face? Is there a level
    part on it?
  yes: >-
    any furniture, berlin, blinds, button, carton, coffin, cookie, cooler, coupon, cymbal, dallas,
    domino, eraser, folder, fridge, hatbox, jigsaw, laptop, manual, meadow, mirror, napkin, parcel,
    poland, poster, runway, sachet, saucer, shield, street, tablet, ticket, tissue, toybox, tundra,
    venice, waffle, wallet, washer, window
  sometimes: bridge, cheese, magnet, packet
  maybe: >-
    binder, buckle, cereal, desert, garden, island, noodle, omelet, paddle, pastry, pebble, quiche,
    ribbon, salami, sandal, sarong, sponge, tattoo
- ask: >-
    Does it have a fixed shape? Does it keep its shape? Does it have a definite form? Does it hold
    its form by itself?
  yes: >-
    any place, any object, any vegetable, any fruit, any nut, any footwear, not anklet, not bowtie,
    not buckle, not circus, not coupon, not drapes, not drawer, not duffel, not duster, not eyelid,
    not fridge, not icicle, not lotion, not makeup, not napkin, not packet, not pearls, not pickle,
    not pillow, not poster, not puppet, not raisin, not ribbon, not sachet, not subway, not thread,
    not tinsel, not tissue, not toupee, not washer, not zipper, armour, bamboo, cactus, helmet,
    mussel, oyster
  maybe: >-
    buckle, circus, coupon, drawer, duster, fridge, icicle, poster, puppet, subway, washer, zipper
- ask: >-
    Does it have a simple shape? Is it a basic geometric shape? Is its form plain geometry? Could
    you describe it with one simple shape?
  yes: >-
    any stationery, any packaging, any furniture, bangle, barrel, bauble, bucket, button, candle,
    cooler, coupon, cymbal, domino, fridge, funnel, hamper, hatbox, laptop, manual, marble, mirror,
    napkin, pearls, pillow, poster, saucer, scroll, skewer, sponge, tablet, ticket, tissue, toybox,
    wallet, washer, window, wreath
  sometimes: magnet
  maybe: >-
    anklet, basket, beanie, blinds, bottle, buckle, cherry, cookie, drapes, duffel, garage, grapes,
    hanger, ladder, mallet, orange, pantry, poncho, ribbon, samosa, sarong, shield, teacup, thread,
    tomato
- ask: >-
    Does it hang? Does it dangle? Is it suspended from something? Does it hang down? Does it swing
    when you move? Does it hang loose from you? Is it hung up? Is it suspended? Does it dangle from
    above?
  yes: >-
    any decoration, awning, blinds, drapes, gibbon, hanger, icicle, mirror, monkey, pinata, possum,
    spider
  sometimes: puppet
  maybe: >-
    baboon, banana, basket, duster, garlic, grapes, guitar, kimono, locket, pearls, poncho, ribbon,
    salami, sarong, scroll, shield
- ask: >-
    Is there something inside it? Does it contain anything? Does it have contents? Does it have
    stuff in it? Do you open it to get something out? Do you take things out of it?
  yes: >-
    any container, any packaging, any primate, any furniture, binder, fajita, folder, fridge,
    garage, goblet, kettle, locket, maraca, pantry, pillow, pinata, rattle, samosa, teacup, teapot,
    washer, wonton
  maybe: any building, beaver, gerbil, laptop, mantis, parrot, pastry, vacuum
- ask: >-
    Does it have a core? Is there a hard bit in the middle? Does it have a firm centre? Is there a
    solid center piece in it? Is there a core in the middle? Do you throw away the core? Do you have
    to core it?
  yes: cherry, lychee, olives, saturn
  maybe: pencil, pepper
- ask: >-
    Does it have a hole in the middle? Is there a gap through its centre? Is it open in the center?
    Does a hole run through the middle? Is it a hoop? Is it like a doughnut in shape?
  yes: anklet, bangle, button, funnel, guitar, poncho, tunnel
  sometimes: bamboo, cymbal, olives
  maybe: >-
    anchor, basket, binder, bottle, carton, cereal, cheese, faucet, helmet, hoodie, jersey, jumper,
    locker, peeler, pinata, puppet, quarry, violin, wreath, wrench
- ask: >-
    Does it have an opening? Is there a way into it? Does it have a gap to get inside? Has it got an
    aperture?
  yes: >-
    any building, any container, any outerwear, any top, any furniture, not barrel, not bucket,
    bangle, boxers, carton, diaper, faucet, fridge, funnel, garage, grater, guitar, kettle, locket,
    onesie, pantry, quarry, sandal, shorts, slacks, teapot, tunnel, violin
  sometimes: binder, helmet, pinata, puppet
  maybe: >-
    anchor, armour, bamboo, barrel, beanie, bikini, bucket, button, cereal, cheese, corset, cymbal,
    gloves, goblet, kimono, loafer, mitten, needle, olives, packet, parcel, peeler, sachet, skates,
    subway, teacup, tights, tuxedo, vacuum, washer, window, wrench
- ask: Is it enclosed? Is it closed on all sides? Is it shut in all round? Is it fully closed in?
  yes: >-
    any building, any packaging, any furniture, bauble, coffin, fridge, hatbox, maraca, pantry,
    rattle, subway, toybox, washer
  sometimes: barrel, bottle, pinata
  maybe: >-
    any food, any object, any clothing, any reptile, not any fixture, not any packaging,
    not any furniture, not anchor, not anorak, not armour, not barrel, not bauble, not binder,
    not bonnet, not bottle, not buckle, not coffin, not dagger, not eyelid, not folder, not fridge,
    not hatbox, not helmet, not icicle, not manual, not maraca, not mitten, not paddle, not pebble,
    not pinata, not poncho, not rattle, not saddle, not sarong, not scroll, not shades, not shears,
    not shield, not shovel, not toybox, not trowel, not washer, not zipper, bamboo, beagle, cactus,
    canary, collie, earwig, ferret, garage, gerbil, kitten, market, parrot, poodle, rabbit, resort,
    spider, tunnel
- ask: >-
    Is it firm? Does it feel firm? Does it resist a gentle press? Does it have a firm consistency?
  yes: >-
    any object, any nut, not any packaging, not anklet, not awning, not basket, not blinds,
    not bowtie, not coupon, not drapes, not duffel, not duster, not eraser, not eyelid, not folder,
    not jigsaw, not lotion, not makeup, not manual, not napkin, not pillow, not pinata, not poster,
    not puppet, not ribbon, not scroll, not sponge, not tattoo, not thread, not ticket, not tinsel,
    not tissue, not toupee, not wallet, not wreath, not zipper, armour, bamboo, carrot, ginger,
    helmet, pepper, potato, radish, skates, squash, turnip
  sometimes: blinds, cheese, lentil, nougat, parcel, puppet, toffee
  maybe: >-
    any building, anklet, basket, beetle, bridge, cactus, carton, celery, cookie, eraser, garage,
    garlic, jigsaw, loafer, mussel, oyster, pinata, quarry, runway, sandal, sprout, street, tunnel,
    turtle, urchin, wreath, zipper
- ask: >-
    Is it greasy? Is it oily? Does it leave grease on your hands? Does it feel fatty to touch? Does
    it leave grease on your fingers? Is it covered in oil? Does it leave your hands slippery? Does
    it feel slick?
  yes: >-
    any nut, burger, butter, cheese, churro, fondue, hotdog, nachos, nugget, olives, pastry, quiche,
    salami, samosa
  sometimes: cookie, muffin, waffle, wonton
  maybe: fajita, omelet, paella, piglet, salmon, walrus, yogurt
- ask: >-
    Is it beige? Is it tan in colour? Is it sandy-colored? Is it a pale brown? Is it fawn? Is it
    tan? Is it tawny? Is it light brown? Is it a sandy colour?
  yes: >-
    any nut, any baked good, barrel, basket, bobcat, churro, coffin, cougar, coyote, gerbil, ginger,
    gopher, guitar, hamper, impala, jackal, nugget, parcel, potato, saddle, samosa, toffee, violin
  sometimes: >-
    abacus, alpaca, baboon, bamboo, beanie, blazer, blinds, bottle, button, cereal, chisel, closet,
    crayon, drapes, drawer, duster, fedora, fleece, folder, gloves, hammer, hanger, hatbox, jacket,
    jumper, ladder, loafer, makeup, mallet, maraca, marker, mitten, monkey, paddle, pencil, poncho,
    puppet, quinoa, sandal, scroll, shades, shield, shorts, shovel, skewer, slacks, teapot, thread,
    tights, toupee, toybox, trowel, wallet, weasel
  maybe: >-
    any object, any building, any underwear, not abacus, not arcade, not barrel, not basket,
    not blinds, not bottle, not button, not casino, not chisel, not cinema, not clinic, not closet,
    not coffin, not crayon, not drapes, not drawer, not duster, not folder, not guitar, not hammer,
    not hamper, not hanger, not hatbox, not icicle, not ladder, not makeup, not mallet, not maraca,
    not marker, not paddle, not parcel, not pencil, not puppet, not saddle, not scroll, not shades,
    not shield, not shovel, not skewer, not teapot, not thread, not toupee, not toybox, not trowel,
    not violin, not wallet, anorak, armour, beagle, beetle, bikini, blouse, bonnet, bridge, burger,
    canyon, cicada, collie, desert, donkey, falcon, ferret, gibbon, helmet, hoodie, hummus, jersey,
    kimono, kitten, lentil, lizard, locust, mantis, mousse, onesie, poodle, python, quarry, rabbit,
    sahara, sarong, saturn, skates, spider, sundae, turban, turtle, tuxedo, walrus, wonton
- ask: >-
    Does it come in different colours? Can it be many different colors? Does its colour vary from
    one to another? Can you get it in a range of shades? Can it be many colors? Are there different
    colour varieties?
  yes: >-
    any object, any clothing, not any tool, not anchor, not armour, not barrel, not braces,
    not camera, not crutch, not cymbal, not dagger, not diaper, not domino, not eyelid, not faucet,
    not fridge, not grater, not icicle, not locket, not lotion, not manual, not mirror, not saddle,
    not scroll, not skewer, not tripod, not trophy, not tuxedo, not violin, not washer, not window,
    not wreath, alpaca, beetle, cereal, cheese, collie, ferret, gerbil, grapes, kitten, lentil,
    lizard, monkey, mousse, olives, parrot, pepper, pigeon, poodle, python, rabbit, sorbet, spider,
    squash, sundae, urchin, yogurt
  sometimes: potato, quinoa, tomato
  maybe: >-
    any tool, not needle, not wrench, braces, camera, canary, carrot, cookie, crutch, dagger,
    diaper, domino, donkey, faucet, fridge, locket, lotion, manual, muffin, noodle, nougat, radish,
    raisin, relish, saddle, tripod, trophy, tuxedo, violin, washer, window, wreath
- ask: >-
    Does it have any metal in it? Does it have metal parts? Is some of it metal? Does it contain
    metal? Is there any metal in it? Does it contain some metal? Are bits of it metal?
  yes: >-
    any building, any tool, not mallet, anchor, anklet, armour, bangle, braces, bridge, brooch,
    buckle, crutch, cymbal, dagger, earbud, faucet, fridge, grater, guitar, kettle, laptop, locker,
    locket, magnet, peeler, shield, tripod, trophy, washer, zipper
  sometimes: >-
    barrel, blinds, bucket, button, coffin, funnel, goblet, hanger, helmet, mallet, racket, shades,
    skewer, teapot
  maybe: >-
    anorak, awning, binder, camera, corset, fleece, garage, hoodie, jacket, skates, slacks, subway,
    tablet, vacuum, window
- ask: >-
    Does it contain water? Is there any water in it? Does it have moisture inside? Is water one of
    its components?
  yes: >-
    bamboo, bottle, bucket, cactus, celery, cherry, faucet, garlic, ginger, goblet, grapes, harbor,
    icicle, kettle, lagoon, lychee, marina, orange, papaya, pepper, pickle, radish, sorbet, sponge,
    stream, teacup, teapot, tomato, washer
  sometimes: barrel, cooler, fridge
  maybe: >-
    any animal, any territory, not sahara, banana, carrot, island, jungle, lentil, lotion, olives,
    potato, sprout, squash, turnip, valley, yogurt
- ask: >-
    Does it have a smell? Does it smell of anything? Does it have an odour? Does it give off a
    scent? Can you smell it?
  yes: >-
    any food, not cashew, not cereal, not grapes, not lentil, not nougat, not orange, not pickle,
    not quinoa, not raisin, not sorbet, bakery, candle, ferret, lotion, piglet, stable
  sometimes: any footwear, diaper, fridge, garden, harbor, makeup, marker, market, subway, wreath
  maybe: >-
    any fish, baboon, badger, cashew, cereal, donkey, duffel, grapes, locker, maggot, mussel,
    nougat, orange, oyster, pickle, possum, raisin, sachet, saddle, shrimp, sorbet, venice, walrus,
    weasel
- ask: >-
    Does it make a sound? Does it make noise? Can you hear it? Does it produce any sound? Is it
    audible? Does it make any noise? Does it have a call?
  yes: >-
    any mammal, any city, any bird, any instrument, any appliance, any device, not rabbit, arcade,
    casino, cicada, circus, earbud, hammer, hornet, locust, mallet, market, python, rattle, runway,
    stream, street, subway, zipper
  sometimes: armour, bangle, beetle
  maybe: anklet, church, cinema, faucet, rabbit
- ask: >-
    Does it often get wet? Does it regularly come into contact with water? Is getting wet normal for
    it? Does it frequently get soaked?
  yes: >-
    any fish, anchor, anorak, awning, beaver, bikini, bucket, diaper, faucet, goblet, harbor,
    icicle, jungle, kettle, lagoon, lychee, marina, mussel, olives, oyster, paddle, shrimp, sponge,
    stream, teacup, teapot, turtle, urchin, venice, walrus, washer
  sometimes: bottle, cooler, forest, funnel, pebble, saucer
  maybe: >-
    cereal, cherry, dublin, eyelid, fondue, grapes, london, makeup, noodle, orange, papaya, pickle,
    relish, tomato, tunnel, wonton, yogurt
- ask: >-
    Is it squishy? Can you squeeze it? Can you squash it? Does it give when pressed? Is it
    compressible? Is it soft-bodied? Does it have a mushy body? Is its body squashy?
  yes: >-
    banana, burger, butter, diaper, duster, fleece, grapes, hotdog, lotion, lychee, maggot, mousse,
    muffin, noodle, omelet, papaya, pillow, raisin, sachet, sponge, tomato, trifle
  sometimes: cheese, nougat, puppet
  maybe: >-
    any top, any condiment, alpaca, beagle, beanie, bikini, bonnet, bowtie, boxers, canary, cherry,
    collie, cookie, drapes, duffel, eraser, eyelid, fajita, ferret, fondue, gerbil, gloves, jacket,
    kimono, kitten, lentil, mitten, napkin, olives, onesie, orange, packet, parcel, pastry, piglet,
    poncho, poodle, potato, quiche, quinoa, rabbit, ribbon, sarong, shorts, slacks, sorbet, sprout,
    squash, sundae, tights, tissue, toffee, toupee, turban, waffle, wallet, weasel, wonton, yogurt
- ask: >-
    Can it shatter? Does it smash into pieces? Does it break into shards? Could it be smashed to
    bits? Does it smash into sharp pieces? Could a ball smash it? Would it break into shards?
  yes: any tableware, any device, bauble, icicle, mirror, shades, window
  sometimes: bottle
  maybe: >-
    any jewellery, canary, cicada, cookie, earwig, maggot, mantis, minnow, parcel, pastry, pinata,
    spider, violin
- ask: >-
    Can you tear it? Does it rip? Can it be torn by hand? Is it easy to rip apart? Could you rip it
    with your hands? Can it be torn apart? Could you rip it in half?
  yes: >-
    any top, any packaging, bikini, bonnet, boxers, coupon, diaper, drapes, folder, kimono, manual,
    napkin, onesie, poncho, poster, ribbon, sarong, scroll, shorts, slacks, ticket, tights, tissue,
    turban, tuxedo
  sometimes: muffin
  maybe: >-
    any nut, any dairy, anorak, beanie, blazer, cereal, cookie, corset, fedora, fleece, gloves,
    jacket, mitten, noodle, nougat, pinata, raisin, salami, toffee
- ask: >-
    Does it scratch easily? Can it get scratched? Does its surface scuff? Does it pick up scratch
    marks?
  yes: any device, guitar, mirror, shades, violin
  maybe: >-
    any mammal, not any hoofed animal, not walrus, chisel, condor, dagger, falcon, grater, iguana,
    lizard, parrot, shears, turkey
- ask: >-
    Is it waterproof? Does it keep water out? Does water run off it? Is it water-resistant? Does it
    repel water? Is it watertight? Does it keep water from getting through? Is it leakproof?
  yes: >-
    any tableware, anorak, awning, barrel, bottle, braces, bucket, carton, cooler, faucet, garage,
    kettle, marble, pebble, sachet, tattoo, window
  sometimes: camera, duffel, gloves, jacket, packet, poncho
  maybe: >-
    any building, any fish, anchor, beaver, diaper, earbud, fridge, funnel, helmet, makeup, mitten,
    mussel, oyster, paddle, sandal, shrimp, turtle, urchin, walrus, washer
- ask: >-
    Does it rot? Does it decay? Will it decompose? Is it biodegradable? Would it break down
    naturally if buried?
  yes: >-
    any food, not any nut, not any grain, not cookie, not nougat, not olives, not pickle,
    not raisin, not relish, not sorbet, not toffee, not wasabi
  sometimes: noodle, wreath
  maybe: >-
    bamboo, cactus, cookie, mussel, olives, oyster, relish, salmon, shrimp, sorbet, turkey, wasabi
- ask: Can it go mouldy? Does mold grow on it? Can it get mildew? Does it grow fuzzy mould if left?
  yes: >-
    any food, not cookie, not nougat, not olives, not relish, not sorbet, not sundae, not toffee,
    not wasabi
  sometimes: wreath
  maybe: cookie, nougat, olives, relish, sundae, wasabi
- ask: >-
    Does it shed? Do bits fall off it? Does it drop pieces of itself? Does it leave bits of itself
    lying around?
  yes: cicada, earwig, iguana, lizard, locust, mantis, python, rabbit, shrimp, spider, tinsel
  maybe: beagle, collie, kitten, turtle
- ask: >-
    Is it magnetic? Would a magnet stick to it? Is it attracted to magnets? Can a magnet pick it up?
    Is it attracted by magnets? Does it contain iron? Is it made of a ferrous metal?
  yes: dagger, magnet, shears, shovel, trowel, washer
  maybe: anchor, armour, chisel, fridge, hammer, locker, needle, pliers, wrench
- ask: >-
    Does it stay in one place? Is it stationary? Is it fixed in position? Does it always remain in
    the same spot? Is it immobile? Is it sessile? Is it stuck in one spot? Does it stay still all
    its life? Does it always stay where it is? Is it in a fixed location? Is it always in the same
    spot?
  yes: >-
    any place, any fixture, not circus, not saturn, not subway, braces, cactus, closet, locker,
    mussel, oyster, tattoo
  sometimes: mirror
  maybe: bamboo, buckle, drawer, fridge, icicle, poster, subway, washer, zipper
- ask: >-
    Can it smell things? Does it have a sense of smell? Can it sniff things out? Does it detect
    odours?
  yes: >-
    any mammal, any bird, any reptile, not baboon, not badger, not donkey, not possum, not walrus,
    not weasel
  maybe: >-
    any fish, any footwear, baboon, badger, bakery, candle, cheese, diaper, donkey, duffel, fondue,
    fridge, garden, garlic, ginger, harbor, locker, lotion, maggot, makeup, marker, market, mussel,
    oyster, possum, sachet, salami, shrimp, sprout, stable, subway, walrus, wasabi, weasel, wreath
- ask: >-
    Does it plug in? Does it have a plug? Does it run off the mains? Does it need a wall socket?
    Does it have a power cord?
  yes: any appliance, laptop
  sometimes: earbud, guitar
  maybe: camera, drapes, tablet
- ask: >-
    Is it mechanical? Does it have a mechanism? Does it work mechanically? Is there some mechanism
    inside it?
  yes: >-
    abacus, awning, binder, blinds, buckle, camera, faucet, fridge, laptop, pliers, shears, tripod,
    vacuum, washer, zipper
  sometimes: kettle, wrench
  maybe: bridge, garage, helmet, ladder, peeler, puppet, rattle, subway
- ask: >-
    Can you turn it on? Does it have a power switch? Can it be switched off? Does it have an on-off
    control? Can it be powered up? Does it need turning on?
  yes: any appliance, any device, earbud, faucet
  sometimes: guitar
  maybe: arcade, awning, garage
- ask: >-
    Does it come in a pack? Is it sold in multipacks? Do you get several in a packet? Is it bought
    by the pack? Do you get lots in a packet? Does it come in bulk? Is it bought by the dozen?
  yes: >-
    any grain, boxers, butter, cheese, cookie, crayon, diaper, domino, hotdog, lentil, marker,
    napkin, nougat, pencil, raisin, salami, tights, tissue, toffee
  sometimes: >-
    any nut, burger, candle, carrot, celery, eraser, grapes, makeup, muffin, needle, nugget, pastry,
    radish, skewer, sponge, sprout, waffle, wasabi
  maybe: any packaging, earbud, hummus, sorbet, wonton, yogurt
- ask: >-
    Can you hold it? Can it be held in your hands? Could I take hold of it in my hands? Is it
    something you can hold? Can you hold it in your hands? Could you take it in your hand? Is it
    something a person can hold?
  yes: >-
    any food, any object, any clothing, any invertebrate, not any jewellery, not anchor, not armour,
    not awning, not barrel, not bowtie, not butter, not closet, not coffin, not cymbal, not duffel,
    not earbud, not eyelid, not faucet, not fondue, not fridge, not hamper, not hatbox, not hornet,
    not hummus, not jigsaw, not laptop, not locker, not makeup, not mousse, not paella, not pillow,
    not poster, not quiche, not quinoa, not relish, not ribbon, not shades, not sorbet, not tattoo,
    not toybox, not trifle, not tripod, not vacuum, not washer, not window, not wreath, not yogurt,
    not zipper, bamboo, beagle, cactus, canary, falcon, gerbil, gopher, iguana, kitten, lizard,
    minnow, monkey, piglet, poodle, possum, toucan, turkey, turtle, weasel
  maybe: >-
    any accessory, not toupee, armour, butter, cuckoo, cymbal, duffel, earbud, ferret, fondue,
    hamper, hatbox, hornet, hummus, jigsaw, laptop, magpie, makeup, mousse, paella, parrot, pigeon,
    pillow, poster, quiche, quinoa, rabbit, relish, salmon, sorbet, toybox, trifle, tripod, vacuum,
    wreath, yogurt, zipper
- ask: >-
    Can you hold it in one hand? Is it handheld? Is one hand enough to hold it? Can it be held
    single-handed?
  yes: >-
    any food, any clothing, any object, any invertebrate, not any jewellery, not any fixture,
    not any furniture, not anchor, not armour, not barrel, not bowtie, not butter, not coffin,
    not cooler, not cymbal, not duffel, not earbud, not eyelid, not fondue, not fridge, not hamper,
    not hatbox, not hornet, not hummus, not jigsaw, not ladder, not laptop, not makeup, not mousse,
    not omelet, not paella, not pillow, not pinata, not poster, not quiche, not quinoa, not relish,
    not ribbon, not saddle, not shades, not sorbet, not tattoo, not toybox, not trifle, not tripod,
    not tuxedo, not vacuum, not washer, not wreath, not yogurt, not zipper, bamboo, cactus, canary,
    gerbil, kitten, lizard, minnow, weasel
  sometimes: turtle
  maybe: >-
    any accessory, not toupee, butter, cuckoo, cymbal, duffel, earbud, ferret, gopher, hatbox,
    hornet, hummus, jigsaw, laptop, magpie, makeup, mousse, omelet, parrot, pigeon, pillow, pinata,
    poster, quiche, quinoa, rabbit, relish, sorbet, tripod, tuxedo, vacuum, wreath, yogurt, zipper
- ask: >-
    Can you pick it up? Can you lift it? Could one person lift it? Can it be raised off the ground
    by hand? Could one person raise it off the ground? Is it liftable? Could you carry it? Can a
    person lift it? Could you hold it in your arms?
  yes: >-
    anything, not any place, not alpaca, not anchor, not armour, not awning, not baboon, not badger,
    not barrel, not beaver, not bobcat, not braces, not closet, not coffin, not collie, not condor,
    not cougar, not coyote, not donkey, not eyelid, not faucet, not fondue, not fridge, not gibbon,
    not impala, not jackal, not jaguar, not locker, not marlin, not python, not tattoo, not walrus,
    not washer, not window
  sometimes: anchor, python
  maybe: armour, badger, barrel, beaver, braces, collie, fondue, gibbon
- ask: >-
    Can you throw it? Could you toss it? Can it be thrown? Could I chuck it across a room? Could you
    chuck it across a room?
  yes: >-
    any object, any vegetable, any fruit, any nut, not any accessory, not any fixture,
    not any furniture, not anchor, not barrel, not binder, not braces, not buckle, not coffin,
    not cooler, not earbud, not eyelid, not folder, not fridge, not guitar, not hamper, not hatbox,
    not ladder, not laptop, not makeup, not mirror, not saddle, not scroll, not tattoo, not toybox,
    not vacuum, not violin, not washer, not zipper, bamboo, cookie, muffin, nougat, nugget, toffee,
    yogurt
  sometimes: anchor
  maybe: >-
    any clothing, any accessory, any dish, any dessert, any grain, any condiment, not armour,
    not fondue, binder, braces, buckle, butter, cactus, cheese, earbud, folder, guitar, hatbox,
    laptop, makeup, mirror, pastry, salami, scroll, violin, waffle, zipper
- ask: Can you twist it? Can it be wrung? Could you give it a twist? Does it twist in your hands?
  yes: >-
    any clothing, not any footwear, not armour, not blazer, not corset, not diaper, not fedora,
    not helmet, not turban, not tuxedo, bottle, faucet, napkin, sponge, tissue, wrench
  sometimes: carton
  maybe: blazer, blinds, corset, fedora, lotion, makeup, ribbon, thread, tinsel, turban, tuxedo
- ask: >-
    Can you hang it up? Can it be hung on a hook? Could you suspend it from a peg? Is it hangable?
  yes: >-
    any clothing, any decoration, not any footwear, not armour, not beanie, not bikini, not corset,
    not diaper, not helmet, not shorts, not turban, blinds, drapes, hanger, mirror, pinata
  sometimes: basket, duster, guitar, puppet, shield
  maybe: >-
    any primate, awning, beanie, bikini, bowtie, corset, garlic, helmet, locket, pearls, possum,
    ribbon, salami, scroll, shorts, skates, spider, turban
- ask: >-
    Can you go inside it? Can a person get into it? Can you enter it? Could I step inside? Can a
    person get in it? Is it possible to step into it?
  yes: any place, not garage, not pantry, not prison, not runway, not saturn, closet, coffin
  maybe: garage, pantry, prison, runway
- ask: >-
    Is it messy to touch? Would it get your hands dirty? Does it leave something on your fingers?
    Would you need to wipe your hands after holding it?
  yes: >-
    burger, butter, fajita, fondue, hummus, mousse, nachos, piglet, relish, sorbet, sundae, yogurt
  sometimes: churro, diaper, hotdog, lotion, makeup, marker, noodle, pastry
  maybe: >-
    any furniture, crayon, garage, maggot, market, orange, pigeon, pinata, quarry, sachet, stable,
    toybox, trifle, waffle
- ask: >-
    Does it have to do with food? Is it food-related? Is it connected with eating? Is there a link
    between it and food?
  yes: any food, any utensil, bakery, cooler, mussel, oyster, salmon, shrimp, turkey
  sometimes: bottle, carton, kettle, packet, piglet, sachet
  maybe: fridge, gloves, mallet, market, marlin, mitten, pantry, rabbit
- ask: >-
    Is it used for storage? Do you keep things in it? Is it for storing stuff? Can you put things
    away in it? Do you put things away in it? Do you store things in it? Do you keep stuff in it? Is
    it for putting things away?
  yes: >-
    any container, any packaging, any furniture, binder, folder, fridge, garage, hanger, locket,
    pantry
  maybe: any primate, laptop, pinata
- ask: >-
    Is it used in farming? Do farmers work with it? Is it part of agriculture? Would a farmer have a
    use for it?
  yes: >-
    alpaca, barrel, basket, bucket, collie, donkey, hammer, ladder, piglet, saddle, shears, shovel,
    stable, trowel, turkey
  sometimes: mallet, meadow, pliers, wrench
  maybe: >-
    any vegetable, any fruit, any nut, not pickle, not raisin, chisel, funnel, garden, kitten,
    pebble, quinoa, rabbit, stream
- ask: >-
    Does it keep you dry? Does it protect you from rain? Does it stop you getting wet? Will it keep
    the rain off? Does it protect you from water? Do you stay dry in it?
  yes: anorak, awning, garage, poncho, window
  sometimes: jacket
  maybe: >-
    any building, any tableware, any fish, anchor, beaver, bucket, camera, diaper, duffel, earbud,
    funnel, gloves, helmet, kettle, makeup, marble, mitten, mussel, oyster, packet, paddle, pebble,
    sandal, shrimp, turtle, urchin, walrus
- ask: >-
    Is it used for lighting? Does it help you see in the dark? Do you light a room with it? Is it
    for giving light?
  yes: candle
  maybe: camera, kettle, laptop
- ask: Can you move it? Could you shift it to another spot? Can it be relocated?
  yes: >-
    anything, not any place, not any primate, not alpaca, not armour, not awning, not badger,
    not barrel, not beaver, not bobcat, not braces, not closet, not coffin, not collie, not condor,
    not cougar, not coyote, not donkey, not eyelid, not faucet, not fondue, not impala, not jackal,
    not jaguar, not locker, not marlin, not python, not tattoo, not turtle, not walrus, not window
  sometimes: monkey, python, turtle
  maybe: armour, badger, barrel, beaver, braces, coffin, collie, fondue, gibbon
- ask: >-
    Do you squeeze it? Is it meant to be squeezed? Do you give it a squeeze? Does it work by
    squeezing? Can you squeeze juice out of it? Is it squeezed? Do people squeeze it by hand? Is it
    squeezed when used? Do you squeeze the contents out? Is it squeezable? Do you squirt stuff out
    of it?
  yes: lotion, orange, pliers, sachet, sponge
  sometimes: bottle, pillow
  maybe: carton, makeup, packet, puppet, relish, shears, wasabi
- ask: >-
    Do you hang it up? Does it get hung? Can you put it on a hook? Is it meant to hang from
    something? Does it go on a hanger? Is it hung in the closet? Do you put it on a hook? Does it
    hang from something? Is it hung?
  yes: >-
    any outerwear, any top, any decoration, awning, blinds, bonnet, drapes, fedora, hanger, kimono,
    mirror, onesie, pinata, sarong, slacks, tuxedo
  sometimes: guitar, puppet
  maybe: >-
    any primate, basket, beanie, bikini, corset, duster, garlic, possum, salami, scroll, shield,
    shorts, spider
- ask: Do you burn it? Do you set it alight? Is it meant to be lit? Do you put a match to it?
  yes: candle
  maybe: >-
    any clothing, not any footwear, not armour, not helmet, abacus, barrel, blinds, bowtie, carton,
    closet, coffin, drapes, drawer, folder, hamper, hatbox, mallet, manual, packet, paddle, parcel,
    pinata, puppet, ribbon, scroll, skewer, toupee, toybox
- ask: >-
    Can you go through it? Can a person pass through it? Can you go in one side and out the other?
    Do people travel through it?
  yes: desert, garden, market, meadow, street, tunnel, window
  maybe: canyon, forest, jungle, subway, valley
- ask: >-
    Do you look through it? Is it meant to be looked through? Do you peer through it? Do people view
    things through it? Do you look out of it? Can you peek through it? Do people gaze out through
    it?
  yes: camera, shades, window
  maybe: bauble, blouse, bottle, braces, funnel, goblet, packet, poncho, shrimp, tights
- ask: >-
    Do you use your hands with it? Is it operated by hand? Do you need your hands to use it? Is it
    worked with the hands?
  yes: >-
    any object, not any accessory, not any decoration, not braces, not candle, not earbud,
    not eyelid, not icicle, not makeup, not mirror, not pebble, not pillow, not saddle, not tattoo,
    not trophy, gloves, mitten
  maybe: any decoration, candle, garage, mirror, pantry, pillow, saddle, trophy
- ask: >-
    Is it kept in a pocket? Do people carry it in their pockets? Would you have it in your pocket?
    Is it usually pocketed? Do you carry it in your pocket? Does it go in your trouser pocket? Do
    people pocket it?
  yes: >-
    button, coupon, earbud, eraser, gloves, makeup, marble, marker, mitten, pebble, pencil, sachet,
    shades, ticket, tissue, wallet
  sometimes: camera, packet
  maybe: >-
    any invertebrate, any jewellery, any nut, not urchin, beanie, bowtie, canary, candle, carrot,
    cheese, cherry, cookie, crayon, domino, garlic, gerbil, ginger, grapes, lentil, lizard, lotion,
    lychee, magnet, minnow, mirror, napkin, needle, nougat, nugget, olives, peeler, pickle, pliers,
    poncho, potato, radish, raisin, rattle, ribbon, sponge, sprout, thread, toffee, tomato, wonton,
    wrench
- ask: >-
    Is it found in Europe? Do they have it in European countries? Would you see it on a trip to
    Europe? Does it occur in Europe?
  yes: >-
    anything, not any primate, not any state, not alpaca, not arctic, not bobcat, not boston,
    not brazil, not burger, not canada, not condor, not cougar, not coyote, not dallas, not denver,
    not desert, not gerbil, not gopher, not hotdog, not iguana, not impala, not jackal, not jaguar,
    not jungle, not kimono, not locust, not lychee, not marlin, not mexico, not papaya, not parrot,
    not pinata, not poncho, not possum, not python, not russia, not sahara, not sarong, not saturn,
    not sundae, not sydney, not toucan, not tundra, not turban, not turtle, not walrus, not wasabi,
    not wonton
  sometimes: tundra
  maybe: >-
    arctic, burger, desert, gerbil, hotdog, jackal, locust, lychee, papaya, pinata, poncho, russia,
    sundae, turban, turtle, wasabi, wonton
- ask: >-
    Is it found in Asia? Do they have it in Asian countries? Would you see it on a trip to Asia?
    Does it occur in Asia?
  yes: >-
    anything, not any territory, not any accessory, not any outerwear, not any top, not any fish,
    not any underwear, not any footwear, not almond, not alpaca, not armour, not baboon, not beagle,
    not beanie, not beaver, not bikini, not bobcat, not bonnet, not braces, not canary, not cherry,
    not churro, not collie, not condor, not cougar, not coyote, not earbud, not fajita, not fedora,
    not ferret, not fondue, not gloves, not gopher, not helmet, not hummus, not iguana, not impala,
    not jaguar, not makeup, not mitten, not nachos, not onesie, not paella, not pinata, not poodle,
    not possum, not quiche, not quinoa, not saturn, not shorts, not slacks, not tattoo, not tights,
    not toucan, not trifle, not tundra, not turkey, not tuxedo, not walnut, not walrus, not yogurt
  sometimes: tundra
  maybe: >-
    any clothing, any accessory, any fish, not kimono, not sarong, not turban, almond, arctic,
    beagle, braces, cherry, churro, collie, earbud, fajita, ferret, fondue, hummus, makeup, nachos,
    paella, pinata, poodle, quiche, quinoa, russia, tattoo, trifle, walnut, yogurt
- ask: >-
    Is it found in Africa? Do they have it in African countries? Would you see it on a trip to
    Africa? Does it occur in Africa?
  yes: >-
    any object, any site, any food, any insect, not any accessory, not braces, not churro,
    not earbud, not fajita, not fondue, not ginger, not grapes, not hummus, not icicle, not lentil,
    not makeup, not nachos, not olives, not orange, not paella, not pinata, not quiche, not quinoa,
    not samosa, not tattoo, not tomato, not trifle, not tundra, not wasabi, not wonton, baboon,
    bamboo, cactus, cuckoo, donkey, falcon, gerbil, impala, jackal, lizard, monkey, parrot, pigeon,
    python, sahara, spider, turtle, tuxedo
  maybe: >-
    any clothing, any accessory, any dish, not burger, not hotdog, not kimono, not mitten,
    not omelet, not skates, not tuxedo, braces, canary, churro, earbud, ginger, grapes, hummus,
    icicle, kitten, lentil, makeup, marlin, mussel, olives, orange, oyster, piglet, pinata, quinoa,
    rabbit, shrimp, tattoo, tomato, trifle, urchin, wasabi, weasel
- ask: >-
    Is it found in Australia? Do they have it down under? Would you see it on a trip to Australia?
    Does it occur in Australia?
  yes: >-
    any object, any site, any dish, any invertebrate, any dessert, any baked good, any grain,
    any condiment, not any accessory, not braces, not castle, not earbud, not hornet, not icicle,
    not makeup, not palace, not pinata, not tattoo, not tundra, bamboo, cactus, falcon, lizard,
    magpie, marlin, nougat, nugget, parrot, pigeon, python, rabbit, salami, sydney, toffee, turtle
  maybe: >-
    any clothing, any vegetable, any accessory, any fruit, any nut, any dairy, beagle, braces,
    castle, collie, cuckoo, donkey, earbud, icicle, kitten, makeup, palace, piglet, pinata, poodle,
    possum, tattoo
- ask: >-
    Is it found in South America? Do they have it in South American countries? Would you see it on a
    trip to South America? Does it occur in South America?
  yes: >-
    anything, not any city, not any rodent, not any fish, not any state, not arctic, not armour,
    not baboon, not badger, not bobcat, not bonnet, not canada, not canary, not castle, not churro,
    not coyote, not cuckoo, not ferret, not fondue, not france, not gibbon, not grapes, not greece,
    not hornet, not impala, not jackal, not kimono, not kitten, not locust, not lychee, not magpie,
    not mexico, not norway, not piglet, not poland, not python, not rabbit, not russia, not sahara,
    not samosa, not sarong, not saturn, not sweden, not trifle, not tundra, not turban, not turkey,
    not walrus, not wasabi, not weasel, not wonton
  sometimes: castle
  maybe: >-
    armour, bonnet, churro, fondue, grapes, hornet, kimono, kitten, locust, lychee, marlin, piglet,
    rabbit, samosa, sarong, trifle, tundra, turban, wasabi, weasel, wonton
- ask: >-
    Can you buy it online? Can you order it on the internet? Is it sold on Amazon? Could I get it
    from a website?
  yes: >-
    any object, any food, any clothing, any reptile, not coupon, not eyelid, not icicle, not parcel,
    not pebble, not scroll, not tattoo, bamboo, beagle, cactus, canary, collie, ferret, gerbil,
    kitten, mussel, oyster, parrot, poodle, rabbit, salmon, shrimp, turkey
  sometimes: maggot, spider
  maybe: >-
    alpaca, castle, coupon, donkey, garage, island, mantis, minnow, pantry, parcel, pebble, pigeon,
    piglet, scroll
- ask: Does it come in a package? Is it sold in packaging? Do you have to unpack it when you buy it?
  yes: >-
    any grain, any device, butter, cheese, cookie, crayon, diaper, domino, earbud, jigsaw, lentil,
    lotion, makeup, napkin, nougat, nugget, parcel, raisin, relish, salami, tights, tissue, toffee
  sometimes: >-
    any nut, boxers, burger, candle, carrot, celery, eraser, grapes, hotdog, muffin, needle, pastry,
    radish, skewer, sponge, sprout, waffle, wasabi
  maybe: >-
    any object, any clothing, any dish, any dessert, any fruit, not any device, not anchor,
    not boxers, not braces, not burger, not candle, not coffin, not crayon, not diaper, not domino,
    not earbud, not eraser, not eyelid, not grapes, not hotdog, not icicle, not jigsaw, not ladder,
    not lotion, not makeup, not napkin, not needle, not parcel, not pebble, not raisin, not saddle,
    not shovel, not skewer, not sponge, not tattoo, not tights, not tissue, bamboo, cactus, garlic,
    ginger, hummus, pepper, pickle, potato, squash, turnip, yogurt
- ask: >-
    Do you see it every day? Is it a daily sight? Would I come across it on a normal day? Do people
    encounter it daily?
  yes: >-
    any top, any dairy, any furniture, banana, binder, blinds, bottle, boxers, bridge, buckle,
    button, carton, cereal, drapes, earbud, eyelid, faucet, fleece, folder, fridge, garage, garden,
    hanger, jacket, kettle, laptop, loafer, lotion, makeup, marker, mirror, napkin, office, pantry,
    pencil, pillow, potato, sandal, saucer, school, shades, shorts, slacks, sponge, street, subway,
    tablet, tattoo, teacup, teapot, tissue, tomato, wallet, window, zipper
  sometimes: >-
    basket, camera, campus, crayon, eraser, grater, packet, peeler, toybox, tunnel, vacuum, washer
  maybe: >-
    anklet, anorak, awning, bakery, bangle, beanie, blazer, braces, brooch, bucket, candle, carrot,
    crutch, diaper, duffel, duster, fedora, funnel, garlic, gloves, guitar, hamper, helmet, kitten,
    locket, market, onesie, orange, pigeon, rattle, ribbon, sachet, skewer, ticket, tights, toupee,
    turban, violin
- ask: >-
    Is it for any gender? Is it unisex? Do both sexes use it? Is it gender-neutral? Can either sex
    wear it?
  yes: >-
    any object, any site, any outerwear, any footwear, not any jewellery, not bowtie, not hatbox,
    not makeup, not prison, not ribbon, not toupee, bamboo, beanie, cactus, diaper, gloves, helmet,
    hoodie, jersey, jumper, mitten, onesie, shorts, slacks
  maybe: any food, fedora, hatbox, kimono, prison, sarong, turban
- ask: >-
    Can anyone use it? Is it for everybody? Is it open to all? Could just about any person use it?
  yes: >-
    any object, any clothing, any site, not any landscape, not any jewellery, not bikini,
    not blouse, not bonnet, not bowtie, not braces, not casino, not castle, not corset, not diaper,
    not domino, not jigsaw, not makeup, not palace, not pinata, not prison, not puppet, not rattle,
    not ribbon, not scroll, not tattoo, not toupee, not trophy, not tuxedo, bamboo, cactus
  maybe: >-
    any food, any landscape, alpaca, beagle, bonnet, bowtie, braces, castle, collie, domino, donkey,
    jigsaw, makeup, palace, piglet, pinata, puppet, ribbon, scroll, tattoo, trophy, turkey, tuxedo
- ask: >-
    Do you use it often? Is it used frequently? Does it get a lot of use? Do people use it
    regularly?
  yes: >-
    any stationery, any clothing, any appliance, any packaging, any device, any furniture,
    not armour, not bikini, not bonnet, not corset, not fedora, not kimono, not onesie, not poncho,
    not sarong, not skates, not tuxedo, basket, blinds, bottle, braces, bridge, bucket, buckle,
    button, campus, candle, drapes, duffel, duster, earbud, eyelid, faucet, garage, grater, guitar,
    hammer, hamper, hanger, lotion, magnet, market, mirror, napkin, needle, office, pantry, peeler,
    pillow, saucer, school, shades, sponge, street, subway, teacup, teapot, thread, tissue, toybox,
    wallet, window, zipper
  sometimes: >-
    any tool, not hammer, not needle, anchor, awning, bakery, bikini, chapel, church, cinema,
    clinic, cooler, coupon, crutch, fedora, funnel, garden, harbor, manual, marina, mosque, museum,
    onesie, paddle, poncho, racket, resort, runway, saddle, sarong, skates, skewer, stable, studio,
    tavern, temple, ticket, tripod, tunnel, violin
  maybe: >-
    any dairy, alpaca, banana, beagle, carrot, cereal, collie, donkey, garlic, makeup, pepper,
    piglet, potato, tomato, toupee, turkey
- ask: >-
    Is it for special occasions? Is it saved for big events? Does it only come out on important
    days? Is it kept for best? Is it a celebration food? Is it served on holidays? Is it worn only
    on special days? Do you keep it for best? Is it used at celebrations? Does it come out for
    festivities? Is it only used at special events? Is it brought out for big days? Is it saved for
    an occasion?
  yes: >-
    bauble, blazer, bowtie, coffin, goblet, palace, pearls, pinata, tinsel, trophy, tuxedo, wreath
  sometimes: brooch, candle, chapel, kimono, makeup
  maybe: >-
    blouse, casino, church, corset, fondue, gloves, jacket, loafer, locket, mosque, napkin, office,
    ribbon, saucer, slacks, teacup, teapot, temple, tights, trifle, turban, turkey
- ask: >-
    Would you take it to the beach? Would you pack it for a day at the seaside? Do beachgoers bring
    it? Does it go in a beach bag?
  yes: bikini, bottle, bucket, cooler, lotion, sandal, sarong, shades, shorts
  sometimes: anklet, camera, hamper, paddle, shovel
  maybe: >-
    basket, duffel, earbud, mussel, oyster, resort, shrimp, tattoo, turtle, urchin, wallet, walrus
- ask: >-
    Did it exist a hundred years ago? Was it around a century ago? Would my great-grandparents have
    known it? Did people have it in the 1920s? Would your great-grandparents have known it? Was it
    around in the 1920s? Has it been here for over a century?
  yes: >-
    anything, not any nut, not any device, not anorak, not arcade, not banana, not beanie,
    not bikini, not binder, not boxers, not braces, not burger, not carrot, not casino, not celery,
    not cereal, not cherry, not cooler, not coupon, not diaper, not duffel, not earbud, not fajita,
    not fedora, not fleece, not folder, not fridge, not garlic, not ginger, not grapes, not hoodie,
    not hotdog, not jersey, not lentil, not loafer, not locker, not lychee, not marina, not marker,
    not nachos, not nugget, not olives, not onesie, not orange, not packet, not papaya, not peeler,
    not pepper, not potato, not quinoa, not radish, not resort, not runway, not shades, not shorts,
    not sprout, not squash, not subway, not sundae, not tights, not tinsel, not tissue, not tomato,
    not turnip, not tuxedo, not vacuum, not washer, not zipper
  maybe: >-
    any vegetable, any fruit, any nut, not pickle, not raisin, anorak, beanie, binder, boxers,
    braces, burger, camera, casino, cereal, coupon, diaper, duffel, fedora, folder, hotdog, jersey,
    loafer, locker, marina, packet, peeler, quinoa, resort, shades, shorts, subway, sundae, tights,
    tinsel, tissue, tuxedo
- ask: >-
    Can it hurt you? Could it injure someone? Might you get hurt by it? Can it cause harm to a
    person?
  yes: >-
    arctic, baboon, bobcat, cougar, coyote, dagger, desert, hornet, jackal, jaguar, jungle, peeler,
    pliers, prison, python, quarry, runway, sahara, saturn, shovel, tundra, walrus, wrench
  sometimes: forest, spider, street
  maybe: >-
    any tool, not pliers, not shovel, not wrench, anchor, badger, beagle, beaver, cactus, candle,
    canyon, collie, condor, donkey, falcon, ferret, gibbon, grater, icicle, iguana, kettle, kitten,
    lizard, marlin, monkey, paddle, parrot, pebble, poodle, possum, racket, skates, skewer, turtle,
    urchin, weasel
- ask: >-
    Is it creepy? Is it spooky? Does it give you the shivers? Is it eerie? Is it scary to open?
    Would you be frightened to open it?
  yes: coffin, hornet, prison, python, spider
  sometimes: castle, forest, puppet, tunnel
  maybe: baboon, beetle, dagger, earwig, locust, maggot, mantis, possum, tattoo
- ask: >-
    Do children like it? Do kids love it? Is it a hit with youngsters? Would a child be excited by
    it?
  yes: >-
    any food, any toy, not any condiment, not celery, not fondue, not garlic, not ginger,
    not lentil, not olives, not paella, not pepper, not quiche, not quinoa, not radish, not samosa,
    not sprout, not squash, not turnip, not walnut, alpaca, arcade, bakery, beagle, cinema, circus,
    collie, crayon, donkey, garden, gerbil, hoodie, kitten, magnet, maraca, marker, monkey, museum,
    onesie, parrot, piglet, pillow, pinata, poodle, poster, rabbit, resort, ribbon, school, skates,
    tablet, toybox, turtle
  sometimes: >-
    bauble, camera, cymbal, fondue, guitar, hummus, laptop, paella, parcel, pebble, pepper, quiche,
    samosa, stable, tinsel, walnut
  maybe: >-
    any clothing, not armour, not corset, not diaper, not fedora, not hoodie, not onesie,
    not skates, not tuxedo, abacus, anklet, bangle, basket, blinds, bottle, bowtie, bridge, bucket,
    button, castle, chapel, church, crutch, drapes, duffel, earbud, eraser, forest, fridge, garlic,
    ginger, hanger, hawaii, locket, lotion, market, meadow, mirror, mosque, olives, packet, paddle,
    pantry, pencil, racket, radish, sachet, saddle, saucer, shades, sponge, sprout, stream, street,
    subway, teacup, temple, ticket, trophy, tunnel, turnip, violin, wallet, zipper
- ask: >-
    Is it used in a game? Do you play a game with it? Is it part of a game? Is there a game that
    needs it? Is opening it a game? Is it used in a party game?
  yes: arcade, casino, domino, jersey, jigsaw, marble, pinata, puppet, racket, skates, tablet
  sometimes: gloves, helmet, laptop
  maybe: abacus, bucket, crayon, garden, magnet, mallet, paddle, shorts
- ask: >-
    Is it a specific breed? Is it a pedigree? Is it a breed rather than a species? Is it a purebred
    variety?
  yes: beagle, collie, poodle
  maybe: any territory, saturn
- ask: >-
    Is it semi-aquatic? Does it split its time between land and water? Is it amphibious? Does it
    live partly in water?
  yes: beaver, turtle, walrus
  maybe: harbor, lagoon, marina, stream
- ask: >-
    Does it live on the ground? Is it a ground dweller? Does it stay at ground level? Does it spend
    most of its time on the ground?
  yes: >-
    any mammal, not gibbon, not walrus, beetle, earwig, iguana, lizard, locust, maggot, mantis,
    pigeon, python, spider, turkey
  sometimes: cicada, magpie, turtle, walrus
  maybe: >-
    anything, not any animal, not any dish, not any dessert, not any baked good, not any dairy,
    not any condiment, not anchor, not arctic, not cereal, not harbor, not lagoon, not marina,
    not noodle, not nougat, not nugget, not paddle, not salami, not saturn, not stream, not toffee,
    not venice
- ask: >-
    Can it climb walls? Can it walk on the ceiling? Does it crawl up walls? Can it cling to a
    vertical wall?
  yes: beetle, cicada, earwig, gibbon, iguana, lizard, mantis, monkey, possum, spider
  maybe: hornet, locust
- ask: >-
    Does it have big front teeth? Does it have buck teeth? Does it have large incisors? Do its front
    teeth keep growing?
  yes: beaver, donkey, gopher, rabbit, walrus
  maybe: alpaca, baboon, gerbil
- ask: >-
    Does it breathe air? Does it need air to breathe? Is it an air breather? Does it get its oxygen
    from the air?
  yes: any animal, not any fish, not mussel, not oyster, not shrimp, not spider, not urchin
  maybe: spider
- ask: >-
    Does it store food? Does it hoard food? Does it stash food for later? Does it cache supplies for
    winter?
  yes: any rodent, cooler, fridge, pantry
  maybe: >-
    bakery, barrel, basket, bottle, bucket, carton, hamper, magpie, market, packet, sachet, saucer,
    skewer, weasel
- ask: >-
    Does it fly south for the winter? Does it winter in warmer countries? Is it a migrating bird?
    Does it fly away in autumn?
  yes: cuckoo
  sometimes: falcon
  maybe: turtle
- ask: >-
    Does it live in a herd? Is it a herd animal? Is a group of them called a herd? Does it move in
    herds?
  yes: any hoofed animal, walrus
  maybe: tavern
- ask: >-
    Does it live in a flock? Does it flock together? Is a group of them called a flock? Does it
    gather in flocks?
  yes: alpaca, canary, magpie, parrot, pigeon, toucan, turkey
  maybe: condor, tavern
- ask: >-
    Does it swim in schools? Does it live in a shoal? Is a group of them called a school? Does it
    shoal?
  yes: minnow, salmon
  maybe: >-
    any stationery, any top, any instrument, any furniture, abacus, anorak, banana, blazer, blinds,
    bottle, braces, burger, carrot, carton, cereal, cheese, cookie, domino, duffel, faucet, fleece,
    gerbil, grapes, hotdog, jacket, jigsaw, laptop, loafer, magnet, manual, marble, mirror, muffin,
    nachos, noodle, nugget, office, orange, poster, potato, puppet, racket, raisin, ribbon, school,
    shorts, slacks, tablet, tights, tissue, tomato, toybox, trophy, window, yogurt
- ask: >-
    Does it live in a colony? Does it form colonies? Is a group of them called a colony? Is it
    colonial?
  yes: beaver, gerbil, hornet, locust, parrot, pigeon, rabbit, walrus
  sometimes: shrimp
  maybe: badger, mussel, oyster, tavern, urchin
- ask: >-
    Is it commonly eaten? Is it sold in supermarkets as food? Is it an everyday food? Would you find
    it on a normal menu?
  yes: any food, marlin, mussel, oyster, piglet, rabbit, salmon, shrimp, turkey
- ask: >-
    Is it raised for meat? Is it bred to be eaten? Do farmers fatten it for slaughter? Is it a meat
    animal?
  yes: alpaca, piglet, turkey
  sometimes: rabbit, salmon
  maybe: mussel, oyster, shrimp
- ask: >-
    Is it good for the garden? Does it control pests? Do gardeners welcome it? Does it get rid of
    harmful bugs?
  yes: mantis, shears, shovel, spider, trowel
  maybe: bamboo, basket, beetle, bucket, faucet, garden, gloves, ladder, lizard, packet
- ask: >-
    Do people like it? Is it a popular animal? Is it well loved? Is it a favourite animal of many?
  yes: >-
    any food, not celery, not ginger, not lentil, not olives, not pickle, not quinoa, not radish,
    not sprout, not turnip, not wasabi, alpaca, beagle, canary, collie, donkey, gerbil, kitten,
    monkey, mussel, parrot, poodle, salmon, shrimp, toucan, turkey, turtle
  maybe: >-
    celery, ferret, ginger, lentil, olives, pickle, piglet, quinoa, rabbit, radish, sprout, turnip,
    wasabi
- ask: >-
    Is it technically a fruit? Is it botanically a fruit? Would a botanist call it a fruit? Is it a
    fruit scientifically speaking?
  yes: any fruit, not olives, not tomato, pepper, squash
  maybe: olives, tomato
- ask: Does it have a strong taste? Is the flavor intense? Does it have a powerful flavor?
  yes: garlic, ginger, olives, pickle, relish, salami, wasabi
  sometimes: cheese
  maybe: >-
    any tool, any furniture, not needle, anchor, armour, baboon, badger, bamboo, barrel, braces,
    bridge, bucket, buckle, castle, coffin, condor, cooler, cougar, crutch, dagger, donkey, faucet,
    fondue, fridge, garage, helmet, jaguar, magnet, marlin, paddle, pebble, pepper, prison, python,
    radish, saddle, samosa, shield, skates, toybox, tunnel, walrus, washer
- ask: >-
    Is it served hot? Do you eat it warm? Is it a hot food? Is it best eaten hot? Is it eaten heated
    up?
  yes: >-
    any dish, not quiche, churro, lentil, noodle, nugget, potato, sprout, squash, turkey, turnip,
    waffle
  sometimes: carrot, muffin, pastry, pepper, quiche, quinoa, tomato
  maybe: >-
    athens, brazil, candle, canyon, dallas, desert, faucet, greece, hawaii, island, jungle, kettle,
    lagoon, madrid, mexico, mussel, nevada, resort, sahara, salmon, shrimp, skewer, sydney, teacup,
    teapot
- ask: >-
    Is it eaten at room temperature? Is it served neither heated nor chilled? Do you eat it at the
    temperature of the room? Is it fine served at room temp?
  yes: >-
    any fruit, any nut, any condiment, butter, carrot, celery, cereal, cheese, churro, cookie,
    muffin, nougat, pastry, pepper, pickle, quiche, quinoa, radish, salami, toffee
  sometimes: garlic, ginger
  maybe: marlin, mussel, oyster, piglet, rabbit, salmon, shrimp, turkey, urchin
- ask: Can you eat it raw? Is it eaten uncooked? Can it be eaten without cooking? Is it good raw?
  yes: >-
    any fruit, any nut, not olives, not raisin, butter, carrot, celery, garlic, ginger, oyster,
    pepper, radish, urchin, yogurt
  sometimes: marlin, salmon, turnip
  maybe: cheese, olives, pickle, raisin, salami, sprout, wasabi
- ask: Is it sliced? Do you cut it into slices? Is it served in slices? Can you slice it?
  yes: >-
    any vegetable, not lentil, not sprout, almond, banana, butter, cheese, nougat, olives, orange,
    papaya, quiche, salami, salmon, tomato, turkey
  sometimes: sprout
  maybe: >-
    bamboo, burger, cashew, cherry, coupon, grapes, hotdog, marlin, muffin, pastry, peanut, thread,
    walnut
- ask: Do you chop it? Is it chopped up? Is it diced? Do you cut it into little bits?
  yes: any vegetable, not lentil, almond, banana, cheese, olives, papaya, salami, tomato
  sometimes: cashew, orange, peanut, walnut
  maybe: >-
    bamboo, burger, cherry, coupon, grapes, hotdog, marlin, muffin, pastry, salmon, thread, turkey
- ask: >-
    Is it folded? Do you fold it over? Is it folded when you make it? Is folding part of making it?
  yes: >-
    any clothing, not any footwear, not armour, not corset, not fedora, not helmet, awning, fajita,
    folder, laptop, napkin, omelet, samosa, shades, tissue, tripod, wallet
  sometimes: ladder, poster
  maybe: blinds, bowtie, carton, corset, pastry, ribbon, wonton
- ask: >-
    Is it made from milk? Is milk the main ingredient? Does it start out as milk? Is it milk-based?
  yes: any dairy, fondue, mousse, sundae, trifle
  maybe: bottle, burger, carton, churro, fajita, fridge, omelet, toffee
- ask: Does it have a peel? Does it have a skin? Is there a rind on it? Is it covered by a skin?
  yes: banana, garlic, ginger, lychee, orange, papaya, potato, squash, turnip
  maybe: carrot, cheese, cherry, grapes, olives, pepper, radish, salami, tomato
- ask: >-
    Does it have holes in it? Can it be full of holes? Is it holey? Are there holes through it? Are
    there openings in it? Does it have gaps? Are there little holes through it? Does it have vents?
    Are there air holes in it?
  yes: button, grater, racket, sponge, violin
  sometimes: basket, cereal, cheese, olives
  maybe: >-
    any outerwear, any top, anchor, bamboo, bangle, binder, bottle, boxers, carton, cymbal, diaper,
    faucet, funnel, guitar, helmet, locker, needle, onesie, peeler, pinata, puppet, quarry, sandal,
    shorts, slacks, tunnel, waffle, wrench
- ask: >-
    Do you eat just one? Is one enough for a serving? Is a single one a portion? Do you have one at
    a time as a serving?
  yes: >-
    any dessert, any baked good, banana, burger, carrot, fajita, hotdog, omelet, orange, papaya,
    pepper, pickle, potato, quiche, samosa, tomato, yogurt
  sometimes: squash, turnip
  maybe: >-
    fondue, marlin, mussel, nougat, oyster, paella, piglet, rabbit, salmon, shrimp, turkey, urchin
- ask: >-
    Do you bite into it? Do you take bites out of it? Do you hold it and bite it? Do you sink your
    teeth into it?
  yes: >-
    any baked good, any dish, not fondue, not omelet, not paella, banana, carrot, celery, cheese,
    cherry, churro, lychee, nougat, nugget, orange, papaya, pepper, pickle, potato, radish, salami,
    toffee, tomato
  maybe: any nut, grapes, mussel, olives, oyster, salmon, shrimp, turkey
- ask: >-
    Is it sold in supermarkets? Can you buy it at the grocery store? Would a normal food shop have
    it? Is it on supermarket shelves?
  yes: >-
    any food, any utensil, not churro, not fondue, not omelet, not paella, not sundae, basket,
    bottle, candle, carton, crayon, diaper, duster, eraser, lotion, makeup, marker, mussel, napkin,
    packet, pencil, sachet, salmon, shrimp, sponge, tights, tissue, turkey
  sometimes: >-
    bauble, binder, boxers, bucket, churro, cooler, folder, fondue, gloves, hanger, kettle, needle,
    oyster, paella, ribbon, thread, tinsel, wreath
  maybe: >-
    bakery, beanie, cactus, earbud, mitten, omelet, onesie, pinata, sandal, shades, shorts, sundae,
    teacup
- ask: >-
    Does it come in a wrapper? Is it individually wrapped? Do you unwrap it? Is it wrapped in foil
    or paper? Is it wrapped up? Does it come in wrapping paper? Do you take the wrapping off it?
  yes: butter, cheese, nougat, parcel, salami, toffee
  sometimes: burger, cookie, hotdog, muffin, pastry
  maybe: >-
    any nut, boxers, candle, carrot, celery, crayon, diaper, earbud, eraser, grapes, makeup, napkin,
    needle, nugget, radish, skewer, sponge, sprout, tights, tissue, waffle, wasabi
- ask: >-
    Does it go stale? Does it dry out and get hard when old? Is it best on the day it's baked? Does
    it get stale if left out?
  yes: burger, cereal, cheese, churro, hotdog, muffin, nachos, pastry, quiche, samosa, waffle
  maybe: any nut, cookie, fajita, noodle, wreath
- ask: >-
    Is it American? Does it come from the United States? Is it a typical American food? Is it from
    the USA? Is it from the United States? Did it originate in the USA? Is it typical of America?
  yes: >-
    any state, beaver, bobcat, boston, boxers, burger, cereal, condor, cookie, cougar, coyote,
    dallas, denver, fajita, garage, gopher, hoodie, hotdog, muffin, nachos, nugget, pantry, peanut,
    possum, relish, squash, sundae, turkey, tuxedo, waffle, zipper
  sometimes: any site, not garage, not pantry
  maybe: >-
    any object, any clothing, any fish, not armour, not boxers, not hoodie, not kimono, not sarong,
    not turban, not tuxedo, not zipper, badger, bamboo, cactus, cheese, cherry, cicada, hornet,
    oyster, pepper, pickle, potato, rabbit, raisin, shrimp, tomato, turtle
- ask: >-
    Is it British? Does it come from England? Is it a traditional UK food? Is Britain known for it?
    Is it from England? Is it typical of the UK? Did it originate in Britain?
  yes: >-
    anorak, badger, beagle, blazer, bonnet, cheese, collie, jersey, jumper, kettle, london, muffin,
    teacup, teapot, toffee, trifle
  sometimes: castle, palace, tavern
  maybe: >-
    any object, any site, any clothing, not anorak, not blazer, not bonnet, not canyon, not castle,
    not desert, not jersey, not jumper, not jungle, not kettle, not kimono, not palace, not pinata,
    not poncho, not sarong, not tavern, not teacup, not teapot, not tundra, not turban, bamboo,
    beetle, butter, cactus, carrot, cuckoo, donkey, earwig, falcon, ferret, hornet, kitten, maggot,
    magpie, minnow, mussel, oyster, pastry, pickle, pigeon, piglet, poodle, potato, rabbit, relish,
    salmon, shrimp, spider, sprout, turkey, turnip, weasel
- ask: >-
    Do kids like it? Is it popular with children? Is it a kid favorite? Would a picky child eat it?
  yes: >-
    any dessert, any toy, any baked good, any dairy, arcade, bakery, banana, beagle, burger, carrot,
    cereal, cherry, cinema, circus, collie, crayon, fajita, garden, gerbil, grapes, hoodie, hotdog,
    kitten, magnet, maraca, marker, monkey, museum, nachos, noodle, nougat, nugget, omelet, onesie,
    orange, parrot, peanut, pickle, piglet, pillow, pinata, poodle, poster, potato, rabbit, raisin,
    resort, ribbon, salami, school, skates, tablet, toffee, toybox, turtle, wonton
  sometimes: >-
    almond, bauble, cashew, cymbal, fondue, guitar, hummus, laptop, lychee, paella, papaya, pepper,
    quiche, samosa, tinsel, tomato, walnut
  maybe: >-
    any clothing, not armour, not corset, not diaper, not fedora, not hoodie, not onesie,
    not skates, not tuxedo, abacus, alpaca, anklet, bangle, basket, blinds, bottle, bowtie, bridge,
    bucket, button, camera, castle, chapel, church, crutch, donkey, drapes, duffel, earbud, eraser,
    fridge, garlic, ginger, hanger, hawaii, locket, lotion, market, mirror, mosque, olives, packet,
    paddle, pantry, parcel, pebble, pencil, racket, radish, sachet, saddle, saucer, shades, sponge,
    sprout, stable, street, subway, teacup, temple, ticket, trophy, tunnel, turnip, violin, wallet,
    zipper
- ask: >-
    Is it worn every day? Is it everyday wear? Would you wear it on a normal day? Do people put it
    on daily?
  yes: >-
    any top, anklet, anorak, bangle, beanie, blazer, boxers, braces, diaper, earbud, fleece, jacket,
    loafer, locket, makeup, onesie, sandal, shades, shorts, slacks, tattoo, tights, toupee, turban
  sometimes: brooch, fedora, gloves, ribbon
  maybe: >-
    any stationery, any fixture, any utensil, any appliance, any dairy, any device, any furniture,
    bakery, banana, basket, bottle, bridge, bucket, buckle, button, campus, candle, carrot, carton,
    cereal, crutch, duffel, duster, eyelid, garage, garden, garlic, guitar, hanger, lotion, market,
    mirror, napkin, office, orange, packet, pantry, pillow, potato, rattle, sachet, saucer, school,
    sponge, street, subway, teacup, teapot, ticket, tissue, tomato, toybox, tunnel, violin, wallet,
    zipper
- ask: Can it get wet? Is it fine in water? Is it okay to get it soaked? Does it survive a soaking?
  yes: >-
    any utensil, any tableware, any fish, anchor, anorak, awning, bamboo, barrel, beaver, bikini,
    bottle, braces, bucket, cooler, faucet, icicle, kettle, lotion, lychee, marble, mussel, olives,
    oyster, paddle, pebble, pickle, poncho, sandal, sarong, shrimp, sponge, tattoo, urchin, walrus,
    washer
  sometimes: diaper, makeup, turtle
  maybe: >-
    camera, cereal, cherry, earbud, eyelid, fondue, forest, grapes, harbor, jungle, lagoon, marina,
    noodle, orange, papaya, relish, stream, tomato, tunnel, venice, window, wonton, yogurt
- ask: >-
    Is it just for decoration? Is it worn only for looks? Is it ornamental? Is it purely decorative?
    Is it just for show?
  yes: any jewellery, any decoration, candle, ribbon, tattoo, toupee
  maybe: bowtie, buckle, cactus, drapes, makeup, mirror, pinata, trophy
- ask: >-
    Is it worn outdoors? Do you wear it outside? Do you put it on to go out? Is it for outdoor use?
  yes: >-
    any accessory, any clothing, not any underwear, not blazer, not blouse, not jumper, not kimono,
    not loafer, not onesie, not slacks, not tuxedo, braces, makeup, tattoo
  sometimes: earbud, tuxedo
  maybe: >-
    any animal, any landscape, not canary, not gerbil, anchor, arctic, awning, bamboo, barrel,
    basket, blazer, blouse, bottle, bridge, bucket, cactus, camera, campus, cooler, faucet, garden,
    hamper, harbor, icicle, jumper, kimono, ladder, loafer, mallet, marble, marina, market, onesie,
    paddle, pebble, pinata, poster, quarry, racket, resort, runway, saddle, sahara, shears, shovel,
    skewer, slacks, street, tripod, trowel, wreath
- ask: Do you wear it in bed? Do you keep it on while sleeping? Is it worn at bedtime?
  yes: braces, onesie, tattoo
  sometimes: boxers
  maybe: anklet, beagle, bonnet, diaper, earbud, kitten, pillow, poodle, shorts
- ask: >-
    Is it worn to school? Can you wear it in class? Do pupils wear it? Would a student wear it at
    school?
  yes: >-
    any top, anorak, blazer, boxers, braces, fleece, jacket, loafer, ribbon, shorts, slacks, tights
  maybe: >-
    any stationery, any instrument, any furniture, abacus, anklet, banana, bangle, beanie, blinds,
    bottle, bowtie, burger, carrot, carton, cereal, cheese, cookie, domino, duffel, faucet, gerbil,
    grapes, hotdog, jigsaw, laptop, locket, magnet, makeup, manual, marble, mirror, muffin, nachos,
    noodle, nugget, office, orange, poster, potato, puppet, racket, raisin, sandal, school, tablet,
    tissue, tomato, toybox, trophy, turban, window, yogurt
- ask: >-
    Is it worn to church? Would you wear it to Sunday service? Is it suitable for a place of
    worship? Is it Sunday best?
  yes: blazer, blouse, brooch, loafer, pearls, slacks
  maybe: >-
    bangle, basket, bonnet, bowtie, candle, chapel, church, coffin, fedora, gloves, goblet, guitar,
    jacket, jumper, locket, makeup, ribbon, tights, window, wreath
- ask: >-
    Would a gentleman wear it? Is it dapper? Does it make a man look distinguished? Is it
    gentlemanly?
  yes: >-
    blazer, bowtie, boxers, braces, fedora, gloves, jacket, jumper, loafer, slacks, toupee, tuxedo
  maybe: >-
    anything, not any invertebrate, not any landscape, not any bird, not any canine,
    not any outerwear, not any feline, not any reptile, not any top, not any primate,
    not any rodent, not any fish, not any underwear, not any footwear, not alpaca, not anklet,
    not arctic, not badger, not beanie, not bikini, not bonnet, not bowtie, not braces, not brooch,
    not earbud, not fedora, not ferret, not gloves, not hatbox, not helmet, not icicle, not impala,
    not locket, not makeup, not mitten, not onesie, not pearls, not pebble, not piglet, not possum,
    not rabbit, not rattle, not ribbon, not sahara, not saturn, not shorts, not slacks, not tattoo,
    not tights, not toupee, not tuxedo, not walrus, not weasel
- ask: >-
    Is it cosy? Is it snuggly? Is it cozy to wear? Is it nice to curl up in? Is it snug there? Is it
    a homely place? Does it feel warm and welcoming?
  yes: >-
    anorak, beanie, fleece, gloves, hoodie, jacket, jersey, jumper, kimono, kitten, mitten, onesie,
    pillow, poncho, rabbit, tavern
  maybe: >-
    blouse, bonnet, boxers, cinema, loafer, office, palace, resort, sarong, shorts, slacks, turban
- ask: >-
    Does it hurt? Is it painful to get? Does it cause pain? Does it make you sore? Do you ache after
    using it for long? Does it rub you raw?
  yes: dagger, hornet, tattoo
  sometimes: braces, spider
  maybe: >-
    arctic, baboon, bobcat, cactus, corset, cougar, coyote, desert, forest, jackal, jaguar, jungle,
    needle, prison, python, quarry, runway, sahara, saturn, street, tundra, urchin, walrus
- ask: >-
    Does it come in many colours? Can it be any color? Can you choose its colour? Is it sold in
    different shades? Can you get it in different colors? Is it available in all the colours of the
    rainbow? Is there a choice of colours?
  yes: >-
    any clothing, any object, not any tool, not anchor, not armour, not barrel, not braces,
    not buckle, not camera, not coffin, not crutch, not cymbal, not dagger, not diaper, not domino,
    not eyelid, not faucet, not fridge, not goblet, not grater, not hamper, not icicle, not locket,
    not lotion, not manual, not mirror, not parcel, not pearls, not saddle, not scroll, not skewer,
    not tripod, not trophy, not tuxedo, not violin, not washer, not window, not wreath, alpaca,
    beetle, kitten, lizard, parrot, pepper, poodle, rabbit, sorbet
  maybe: >-
    any grain, braces, buckle, cheese, coffin, collie, cookie, domino, donkey, ferret, gerbil,
    goblet, grapes, hamper, lentil, mousse, muffin, nougat, olives, pigeon, potato, python, radish,
    raisin, relish, spider, squash, sundae, tomato, tuxedo, urchin, wreath, yogurt
- ask: >-
    Is it sold in a supermarket? Can you buy it with the groceries? Does a grocery store stock it?
    Could you pick it up at the supermarket?
  yes: >-
    any food, any utensil, not churro, not fajita, not fondue, not omelet, not paella, not sundae,
    bottle, candle, carton, coupon, crayon, diaper, duster, eraser, lotion, makeup, marker, mussel,
    napkin, packet, pencil, sachet, salmon, shrimp, sponge, tights, tissue, turkey
  sometimes: >-
    basket, bauble, binder, boxers, bucket, churro, cooler, earbud, fajita, folder, fondue, gloves,
    hanger, kettle, needle, oyster, paella, ribbon, shades, teacup, thread, tinsel, wreath
  maybe: bakery, beanie, cactus, mitten, omelet, onesie, pinata, sandal, shorts, sundae
- ask: Is it from Asia? Is it traditional in the East? Did it originate in Asia?
  yes: >-
    abacus, bamboo, banana, garlic, gerbil, gibbon, ginger, jackal, kimono, lentil, lychee, mantis,
    monkey, noodle, orange, python, samosa, sarong, scroll, teacup, teapot, turban, wasabi, wonton
  sometimes: >-
    any invertebrate, not earwig, not maggot, not mantis, badger, cuckoo, falcon, jungle, lizard,
    magpie, mosque, parrot, pigeon, temple, turtle, weasel
  maybe: >-
    any site, any container, any fixture, any packaging, any furniture, not basket, not bucket,
    not jungle, not mosque, not temple, anklet, bangle, binder, buckle, cymbal, domino, eyelid,
    folder, fridge, hummus, laptop, manual, radish, russia, washer, zipper
- ask: Is it from South America? Is it worn in the Andes? Is it Latin American?
  yes: >-
    alpaca, brazil, cashew, condor, cougar, iguana, jaguar, maraca, monkey, papaya, parrot, peanut,
    pepper, poncho, potato, quinoa, tomato, toucan
  sometimes: beetle, cicada, falcon, jungle, lizard, mantis, possum, spider, turtle
  maybe: >-
    any object, any site, not any accessory, not braces, not earbud, not jungle, not makeup,
    not maraca, not tattoo, not tundra, bamboo, banana, cactus, squash
- ask: Is it from Africa? Is it traditional in Africa? Did it originate in Africa?
  yes: baboon, gerbil, impala, jackal, locust, monkey, parrot, python, sahara
  sometimes: beetle, cicada, cuckoo, desert, falcon, hornet, jungle, lizard, mantis, spider, turtle
  maybe: >-
    any object, any site, not any accessory, not braces, not desert, not earbud, not icicle,
    not jungle, not makeup, not pinata, not tattoo, not tundra, bamboo, banana, cactus, cashew,
    donkey, papaya, peanut, turban
- ask: Is it from Europe? Did it originate in Europe? Is it a Western style?
  yes: >-
    any city, not boston, not dallas, not denver, not sydney, armour, badger, bauble, beagle,
    bikini, blazer, blouse, bonnet, bowtie, brooch, cheese, churro, collie, corset, cuckoo, fedora,
    ferret, fondue, france, greece, guitar, jersey, jigsaw, jumper, loafer, locket, magpie, mousse,
    norway, nougat, olives, omelet, paella, pastry, poland, poodle, quiche, rabbit, salami, slacks,
    sorbet, sprout, sweden, tights, tinsel, toffee, toupee, trifle, turnip, tuxedo, violin, waffle,
    weasel
  sometimes: >-
    any invertebrate, not locust, not maggot, beaver, castle, falcon, lizard, minnow, palace,
    pigeon, salmon
  maybe: >-
    any object, any site, not anklet, not bangle, not bauble, not bowtie, not brooch, not castle,
    not desert, not earbud, not guitar, not icicle, not jigsaw, not jungle, not locket, not maraca,
    not palace, not pebble, not pinata, not tattoo, not tinsel, not toupee, not violin, almond,
    anorak, beanie, boxers, butter, canary, carrot, celery, cherry, cookie, diaper, donkey, fleece,
    garlic, gloves, grapes, helmet, hoodie, jacket, kitten, lentil, maggot, mitten, muffin, onesie,
    pickle, piglet, radish, raisin, russia, sandal, shorts, skates, walnut, yogurt
- ask: >-
    Do you walk in it? Does it touch the ground? Do you stand on it? Is it for walking? Is it made
    for standing on? Do you get up on it with your feet? Can it be stood upon?
  yes: any footwear, canyon, desert, forest, garden, jungle, market, meadow, street, tunnel, valley
  maybe: >-
    any place, not canyon, not desert, not forest, not garden, not jungle, not lagoon, not market,
    not meadow, not runway, not saturn, not stream, not street, not tunnel, not valley, barrel,
    closet, coffin, locker
- ask: >-
    Does it protect your head? Does it guard your skull? Does it save you from a bump on the head?
    Does it prevent brain injury?
  yes: helmet, turban
  maybe: armour
- ask: >-
    Is it personal? Is it unhygienic to share? Is it only ever used by one person? Would it be gross
    to borrow?
  yes: >-
    any underwear, bikini, braces, earbud, laptop, locket, lotion, makeup, tablet, tattoo, tights,
    toupee, wallet
  maybe: >-
    any clothing, any accessory, not any underwear, not armour, not bikini, not locket, not tights,
    not toupee, duffel, locker, pillow, tissue
- ask: >-
    Would you wear it right now? Could someone in this room be wearing it? Might I be wearing it at
    the moment? Is it likely someone here has it on?
  yes: >-
    any accessory, any top, beanie, blazer, boxers, braces, earbud, fleece, jacket, loafer, makeup,
    onesie, sandal, shorts, slacks, tattoo, tights, turban
  maybe: anorak, buckle, diaper, fedora, gloves, helmet, mitten, poncho, sarong
- ask: >-
    Is it a garden tool? Is it gardening equipment? Is it a tool for yard work? Is it an implement
    for the garden?
  yes: bucket, shears, shovel, trowel
  sometimes: gloves, ladder
  maybe: >-
    any vegetable, any insect, not ginger, not lentil, not locust, not pickle, awning, badger,
    bamboo, barrel, basket, beagle, cactus, cherry, collie, cooler, faucet, garden, gopher, grapes,
    icicle, kitten, lizard, magpie, orange, packet, pigeon, pinata, poodle, possum, rabbit, spider,
    tomato, walnut
- ask: >-
    Is it a household item? Is it an everyday thing around the home? Do most homes have one? Does
    nearly every family own one?
  yes: >-
    any stationery, any container, any utensil, any appliance, any tool, any device, not barrel,
    not chisel, not coffin, not hatbox, not mallet, not trowel, blinds, button, candle, carton,
    closet, drapes, drawer, duster, faucet, hanger, lotion, magnet, mirror, napkin, packet, pantry,
    pillow, poster, saucer, sponge, teacup, teapot, thread, tissue, window, zipper
  sometimes: garage
  maybe: >-
    any food, any clothing, any accessory, any toy, not armour, abacus, awning, bamboo, bauble,
    beagle, beetle, buckle, cactus, canary, chisel, collie, crutch, earbud, earwig, ferret, gerbil,
    goblet, guitar, hatbox, iguana, kitten, lizard, makeup, mallet, manual, maraca, office, parrot,
    pinata, poodle, rabbit, racket, sachet, spider, studio, tinsel, tripod, trophy, trowel, turtle,
    violin, wreath
- ask: >-
    Is it a kitchen appliance? Is it an electrical thing for the kitchen? Is it a machine used in
    the kitchen? Do you plug it in on the kitchen counter?
  yes: fridge, kettle, washer
- ask: Is it a kind of cloth? Is it a piece of fabric? Is it a square of material?
  yes: >-
    any clothing, not any footwear, not armour, not diaper, not helmet, awning, bowtie, drapes,
    napkin, ribbon
  sometimes: diaper
  maybe: blinds, duster, puppet, wallet
- ask: >-
    Is it a kind of stand? Does it hold something else up? Is it a support for something? Does
    another thing rest on it?
  yes: tripod
  sometimes: ladder
  maybe: >-
    any mammal, any bird, not walrus, barrel, binder, bottle, carton, closet, fridge, locker,
    mirror, washer
- ask: Is it used for a hobby? Is it part of a pastime? Do people use it in their spare time?
  yes: >-
    any instrument, crayon, domino, jigsaw, laptop, marble, needle, puppet, racket, saddle, skates,
    tablet, thread, tripod
  sometimes: earbud, garden
  maybe: >-
    arcade, beagle, button, camera, casino, castle, chisel, cinema, circus, collie, ferret, helmet,
    island, kitten, lagoon, mallet, marina, marker, market, monkey, museum, paddle, parrot, pencil,
    pinata, poodle, resort, ribbon, shears, shovel, studio, tavern, trowel
- ask: >-
    Does it cool things? Does it make things cold? Is it used for chilling? Does it keep something
    cool?
  yes: cooler, fridge, icicle
  maybe: >-
    any fruit, any dairy, not banana, not raisin, alaska, arctic, berlin, boston, bottle, canada,
    carrot, castle, celery, cereal, denver, dublin, faucet, forest, garage, hummus, island, london,
    moscow, mousse, norway, pepper, pickle, poland, prague, quiche, quinoa, radish, relish, russia,
    salami, saturn, sorbet, stream, sundae, sweden, trifle, tundra, tunnel, valley, vienna
- ask: Does it store information? Can it save data? Does it record things?
  yes: any device, binder, folder, manual, scroll
  maybe: coupon, ticket
- ask: Is it used on wood? Is it for woodworking? Would a carpenter use it? Is it a carpentry tool?
  yes: chisel, hammer, mallet
  maybe: >-
    any bird, any reptile, any primate, not canary, not condor, badger, beaver, beetle, bobcat,
    cicada, cougar, coyote, earwig, forest, hornet, icicle, jaguar, jungle, mantis, pencil, possum,
    rabbit, spider, stream, weasel
- ask: Do you light it? Do you set fire to it? Do you need a match for it? Is it meant to burn?
  yes: candle
  maybe: >-
    any clothing, not any footwear, not armour, not helmet, abacus, barrel, blinds, bowtie, carton,
    closet, coffin, drapes, drawer, folder, hamper, hatbox, mallet, manual, packet, paddle, parcel,
    pinata, puppet, ribbon, scroll, skewer, toupee, toybox
- ask: Is it mostly used by children? Is it mainly for kids? Is it a children's thing?
  yes: >-
    any toy, abacus, arcade, braces, circus, crayon, diaper, eraser, mitten, onesie, pinata, ribbon,
    school, toybox
  sometimes: bonnet
  maybe: >-
    any food, any instrument, not wasabi, anklet, bangle, basket, bauble, bikini, blazer, blinds,
    bowtie, boxers, camera, crutch, drapes, duffel, earbud, hanger, kimono, laptop, loafer, locket,
    lotion, marker, paddle, pantry, parcel, pebble, pencil, sachet, saddle, sarong, saucer, skates,
    slacks, sponge, stable, teacup, ticket, tinsel, trophy, tunnel, turban, wallet
- ask: >-
    Is it mostly used by adults? Is it mainly for grown-ups? Is it an adult's thing? Do grown-ups
    use it more than kids?
  yes: >-
    any tool, any utensil, any tableware, anchor, armour, barrel, bikini, blazer, blouse, bowtie,
    brooch, camera, candle, casino, coffin, cooler, corset, coupon, crutch, dagger, duster, fedora,
    garage, hatbox, kettle, laptop, loafer, lotion, makeup, manual, office, pearls, prison, quarry,
    saddle, shield, slacks, tattoo, tavern, thread, toupee, tripod, turban, tuxedo, vacuum, wallet,
    washer, wreath
  maybe: >-
    any food, anklet, arcade, awning, bangle, binder, blinds, boxers, braces, cactus, campus,
    crayon, donkey, drapes, earbud, guitar, hanger, kimono, locket, marina, onesie, pinata, puppet,
    ribbon, runway, sarong, scroll, shades, sponge, studio, tights
- ask: >-
    Is it mostly used by women? Is it thought of as a woman's thing? Do women use it more than men?
    Is it seen as feminine?
  yes: >-
    any jewellery, bikini, blouse, bonnet, corset, hatbox, kimono, lotion, makeup, needle, ribbon,
    sarong, thread, tights
  maybe: >-
    anything, not any invertebrate, not any landscape, not any bird, not any accessory,
    not any canine, not any outerwear, not any feline, not any reptile, not any top,
    not any primate, not any rodent, not any fish, not any underwear, not alpaca, not arctic,
    not armour, not badger, not beanie, not bikini, not bonnet, not braces, not earbud, not ferret,
    not gloves, not hatbox, not helmet, not icicle, not impala, not kimono, not loafer, not lotion,
    not makeup, not mitten, not needle, not onesie, not pebble, not piglet, not possum, not rabbit,
    not rattle, not sahara, not sarong, not saturn, not shorts, not skates, not slacks, not tattoo,
    not thread, not tights, not tuxedo, not walrus, not weasel
- ask: >-
    Is it mostly used by men? Is it thought of as a man's thing? Do men use it more than women? Is
    it seen as masculine?
  yes: >-
    armour, bowtie, boxers, braces, chisel, dagger, fedora, garage, hammer, loafer, mallet, pliers,
    shield, shovel, slacks, toupee, turban, tuxedo, wallet, wrench
  maybe: >-
    any food, any object, any place, not any landscape, not anklet, not arctic, not bowtie,
    not braces, not brooch, not chisel, not dagger, not earbud, not garage, not hammer, not hatbox,
    not icicle, not locket, not makeup, not mallet, not pearls, not pebble, not pliers, not rattle,
    not ribbon, not sahara, not saturn, not shades, not shield, not shovel, not toupee, not wallet,
    not wrench, bamboo, blazer, cactus, donkey, jersey, kimono, sarong
- ask: >-
    Does it open and close? Do its two halves come together? Can you open and shut it? Does it snap
    open and closed?
  yes: >-
    any container, any fixture, any furniture, not basket, not bucket, anorak, binder, blazer,
    buckle, carton, eyelid, folder, fridge, garage, jacket, kettle, laptop, locket, manual, mussel,
    oyster, packet, pantry, parcel, pliers, scroll, shears, teapot, washer, zipper
  sometimes: fleece, ladder, tripod
  maybe: >-
    arcade, bakery, bangle, basket, blouse, bridge, brooch, casino, cinema, clinic, hoodie, lotion,
    market, museum, office, onesie, school, shades, tavern
- ask: >-
    Does it take pictures? Can you take photos with it? Does it capture images? Can you snap a
    photograph with it?
  yes: camera, tablet
  maybe: laptop, studio
- ask: >-
    Is it good for a rainy day? Is it an indoor pastime? Is it a quiet activity at home? Does it
    pass the time indoors?
  yes: anorak, arcade, cinema, crayon, domino, jigsaw, laptop, museum, poncho, puppet, tablet
  maybe: awning, hoodie, jacket
- ask: Can you see your reflection in it? Does it reflect your face? Does it show your own image?
  yes: armour, bauble, faucet, mirror, window
  sometimes: goblet, kettle, shades, shield, trophy
  maybe: >-
    bangle, bottle, buckle, cymbal, dagger, fridge, helmet, lagoon, laptop, locket, stream, tablet
- ask: >-
    Does it go on a cake? Is it put on a birthday cake? Do you stick it in a cake? Does it top a
    cake?
  yes: almond, butter, candle, cherry, walnut
  sometimes: mousse, toffee
  maybe: banana, carrot, cashew, cheese, ginger, orange, peanut, raisin, ribbon, squash, yogurt
- ask: Is it used for riding? Does a rider need it? Does a jockey use it? Do you ride on it?
  yes: donkey, helmet, saddle
  sometimes: gloves
  maybe: bridge, jersey, shades, shorts, street
- ask: >-
    Do you open it with your hands? Is it opened by hand? Do you use your fingers to open it? Is it
    opened manually?
  yes: >-
    any container, any fixture, any packaging, any furniture, not basket, not bucket, binder,
    buckle, folder, fridge, kettle, laptop, lotion, manual, pantry, pinata, scroll, teapot, washer,
    zipper
  sometimes: garage
  maybe: >-
    any tool, any toy, any instrument, any utensil, abacus, anchor, banana, basket, bucket, button,
    camera, coupon, crayon, crutch, dagger, duster, eraser, goblet, hanger, locket, lychee, magnet,
    marker, napkin, orange, paddle, peanut, pencil, racket, saucer, shield, sponge, tablet, teacup,
    thread, ticket, tissue, tripod, vacuum
- ask: >-
    Does it let air in? Do you open it for fresh air? Is it opened for ventilation? Does a breeze
    come in when it is open?
  yes: blinds, window
- ask: >-
    Does it have a spine? Is it bound along one edge? Does it have a binding? Can you see its spine
    on a shelf?
  yes: any animal, not any invertebrate, binder, manual
- ask: Does it have an expiry date? Is there a best-before date on it? Do its contents go off?
  yes: >-
    any food, not cookie, not lentil, not olives, not pickle, not raisin, not relish, not sorbet,
    not wasabi, coupon, sachet
  maybe: >-
    bottle, carton, cookie, lentil, lotion, makeup, olives, packet, pickle, raisin, relish, sorbet,
    ticket, wasabi, wreath
- ask: Is it silver? Are most of them gray?
  yes: >-
    armour, braces, buckle, chisel, crutch, dagger, faucet, grater, minnow, mirror, needle, pigeon,
    salmon, wrench
  sometimes: >-
    anchor, anklet, bangle, bauble, brooch, bucket, fridge, goblet, hammer, kettle, ladder, laptop,
    locker, locket, magnet, peeler, pliers, shears, shield, shovel, skewer, tablet, tinsel, tripod,
    trophy, trowel, washer, zipper
  maybe: bridge, button, camera, funnel, hanger, helmet, marlin, pebble, sachet, teapot
- ask: Can it burn? Would it catch fire? Does it burn easily?
  yes: >-
    any clothing, any building, not armour, not castle, not helmet, not mosque, not prison,
    not skates, not stable, not temple, bamboo, barrel, basket, bowtie, candle, carton, closet,
    coffin, coupon, drapes, drawer, folder, guitar, hamper, hatbox, jigsaw, manual, napkin, packet,
    parcel, pencil, pillow, pinata, poster, puppet, ribbon, scroll, thread, ticket, tissue, toupee,
    toybox, violin, wreath
  sometimes: abacus, blinds, mallet, paddle, skewer
  maybe: >-
    awning, binder, castle, crayon, duffel, duster, forest, garage, hanger, jungle, ladder, maraca,
    meadow, mosque, pantry, prison, sachet, stable, temple, tinsel, wallet
- ask: >-
    Does it store data? Does it hold digital files? Does it have memory? Can you save files on it?
  yes: any device, folder
- ask: >-
    Does it keep things warm? Does it keep the heat in? Does it help stop heat escaping? Does it
    keep out the cold?
  yes: anorak, beanie, fleece, gloves, hoodie, jacket, jumper, kettle, mitten, onesie, teapot
  sometimes: poncho, tights
  maybe: >-
    any mammal, any dish, any bird, any baked good, athens, bakery, brazil, canyon, carrot, churro,
    dallas, desert, france, greece, hawaii, island, jersey, jungle, lagoon, lentil, madrid, mexico,
    nevada, noodle, nugget, pepper, potato, quinoa, resort, sahara, sprout, squash, sydney, teacup,
    turnip, venice
- ask: >-
    Does it protect something? Does it shield something from harm? Does it stop something getting
    damaged?
  yes: >-
    armour, awning, castle, eyelid, garage, gloves, hatbox, helmet, locker, sachet, shades, shield
  sometimes: lotion
  maybe: >-
    anorak, binder, blinds, bonnet, buckle, carton, coffin, collie, cooler, drapes, folder, jacket,
    mitten, napkin, packet, parcel, poncho, wallet, window
- ask: >-
    Do you turn it on? Can it be switched on and off? Do you switch it off after use? Does it have
    an on and an off?
  yes: any appliance, any device, earbud, faucet
  maybe: awning, garage, guitar
- ask: >-
    Is it in most homes? Does nearly every house have one? Is it a common household thing? Would I
    have one at home?
  yes: >-
    any object, any top, any dairy, not any jewellery, not any instrument, not abacus, not anchor,
    not awning, not barrel, not bowtie, not braces, not chisel, not coffin, not coupon, not crutch,
    not dagger, not domino, not eyelid, not goblet, not hatbox, not icicle, not locker, not mallet,
    not marble, not paddle, not parcel, not pebble, not pinata, not puppet, not racket, not rattle,
    not saddle, not scroll, not shield, not tattoo, not ticket, not toupee, not toybox, not tripod,
    not trophy, not wreath, banana, beanie, boxers, carrot, cereal, cookie, fleece, garage, garlic,
    gloves, grapes, jacket, loafer, noodle, orange, pantry, pepper, pickle, potato, sandal, shorts,
    slacks, tights, tomato
  sometimes: >-
    any nut, anorak, bangle, bikini, blazer, burger, cactus, celery, cherry, chisel, coupon, diaper,
    domino, ginger, guitar, helmet, hotdog, hummus, lentil, mallet, marble, mitten, muffin, nachos,
    nugget, olives, omelet, onesie, parcel, pastry, racket, radish, raisin, rattle, relish, salami,
    skates, sprout, squash, ticket, toffee, toybox, trophy, turnip, waffle, wreath
  maybe: >-
    abacus, awning, bamboo, beagle, beetle, bonnet, canary, churro, collie, corset, crutch, earwig,
    ferret, fondue, garden, gerbil, goblet, hatbox, iguana, kimono, kitten, lizard, lychee, maraca,
    mousse, nougat, office, paella, papaya, parrot, pinata, poodle, rabbit, samosa, spider, studio,
    sundae, toupee, trifle, tripod, turban, turtle, violin, wasabi, wonton
- ask: Can you walk into it? Can you stand up in it? Is it a walk-in space?
  yes: any place, not lagoon, not runway, not saturn, not stream, closet
  maybe: barrel, lagoon, locker, runway, stream
- ask: >-
    Can a person fit inside it? Could someone climb into it? Is there room for a human in it? Could
    you squeeze yourself into it?
  yes: >-
    any building, arctic, barrel, campus, circus, closet, coffin, garage, harbor, marina, market,
    pantry, resort, sahara, saturn, subway, tunnel
  sometimes: locker
  maybe: >-
    any territory, any landscape, not arctic, not sahara, armour, bridge, fridge, garden, hamper,
    quarry, runway, street, toybox, washer
- ask: Can it hurt? Can it get swollen? Can it become infected? Would you see a doctor about it?
  yes: >-
    baboon, bobcat, braces, cougar, coyote, dagger, eyelid, hornet, jackal, jaguar, python, tattoo,
    walrus
  sometimes: spider
  maybe: >-
    arctic, badger, cactus, candle, chisel, corset, desert, forest, grater, hammer, icicle, jungle,
    kettle, mallet, needle, prison, quarry, runway, sahara, saturn, shears, skewer, street, tundra,
    urchin
- ask: >-
    Does it need electricity? Does it use electric power? Would a power cut affect it? Is it
    connected to the mains?
  yes: >-
    any city, any appliance, any device, bakery, campus, clinic, earbud, museum, office, prison,
    resort, school
  sometimes: garage, guitar
  maybe: arcade, awning, casino, cinema, studio, subway
- ask: >-
    Is there wifi there? Can you get online there? Does it have internet access? Can you connect to
    the web there?
  yes: any territory, not arctic, not sahara, campus, casino, laptop, office, resort, school, tablet
  maybe: >-
    arcade, bakery, camera, cinema, clinic, island, marina, museum, palace, studio, subway, tavern
- ask: >-
    Is it melting? Is its ice disappearing? Is global warming thawing it? Is it losing ice to
    climate change?
  yes: arctic, butter, candle, fondue, icicle, sorbet, sundae
  maybe: cheese, toffee
- ask: Can you drive to it? Can you get there by car? Is it reachable by road? Do roads lead there?
  yes: >-
    any building, alaska, campus, circus, garage, garden, harbor, marina, market, nevada, quarry,
    resort, valley
  sometimes: canyon, desert, forest, meadow
  maybe: >-
    any territory, not any state, not arctic, not venice, bridge, island, jungle, lagoon, stream,
    street, tundra, tunnel
- ask: >-
    Do lots of people live there? Does it have a large population? Is it heavily populated? Is it
    home to millions?
  yes: any territory, not alaska, not arctic, not sahara, campus
  sometimes: island, valley
  maybe: prison
- ask: >-
    Do people go there on Sundays? Is Sunday its main day? Is it busiest on a Sunday? Is it a Sunday
    morning place?
  yes: chapel, church, market, temple
  sometimes: arcade, castle, cinema, circus, garden, marina, museum, tavern
  maybe: bakery, campus, garage, pantry
- ask: >-
    Do children go there? Are there kids there? Are children allowed there? Would you see youngsters
    there?
  yes: >-
    any building, not casino, not office, not prison, not studio, not tavern, bridge, canyon,
    circus, garden, harbor, island, lagoon, marina, market, resort, street, subway, valley
  sometimes: tunnel
  maybe: >-
    any food, any territory, any clothing, any object, not any tool, not any utensil, not anchor,
    not arctic, not armour, not awning, not barrel, not brooch, not candle, not coffin, not cooler,
    not corset, not coupon, not dagger, not duster, not fedora, not goblet, not hamper, not hatbox,
    not icicle, not kettle, not makeup, not manual, not pearls, not scroll, not shield, not tattoo,
    not teapot, not thread, not toupee, not tripod, not tuxedo, not vacuum, not wasabi, not washer,
    not wreath, campus, desert, forest, jungle, meadow, pantry, stream, studio
- ask: >-
    Do people go there mainly to work? Is it mostly for doing a job? Are most people there
    employees? Is work its main purpose?
  yes: bakery, clinic, harbor, office, quarry, runway, school, stable, studio
  maybe: campus, forest, garage, garden, island, market
- ask: >-
    Can you buy clothes there? Do they sell clothing? Can you shop for outfits there? Are garments
    on sale there?
  yes: any territory, not arctic, not sahara, campus, market, resort
  sometimes: street
  maybe: arcade, casino, harbor, island, marina, museum, subway
- ask: Can you drive there? Do cars go on it? Are there cars there? Is there traffic?
  yes: >-
    any territory, not arctic, not sahara, not sydney, not venice, bridge, campus, canyon, desert,
    garage, quarry, resort, street, tunnel, valley
  sometimes: forest, island
  maybe: harbor, lagoon, marina, runway, sahara, stream, sydney
- ask: >-
    Can you hide there? Is it good for hide and seek? Are there places to hide? Could you stay out
    of sight there?
  yes: >-
    campus, castle, church, closet, garage, market, museum, palace, pantry, resort, school, stable,
    temple, tunnel
  sometimes: barrel, locker
  maybe: >-
    any city, arcade, bakery, canyon, casino, chapel, cinema, circus, clinic, coffin, forest,
    garden, island, jungle, meadow, mosque, office, prison, quarry, studio, subway, tavern, toybox,
    valley
- ask: >-
    Are there wild animals there? Does it have wildlife? Do wild creatures roam there? Is it home to
    wild beasts?
  yes: any landscape, any country, any state, arctic, sahara
  sometimes: circus, garden
  maybe: any city, harbor
- ask: Does it smell bad there? Is it stinky? Is there a nasty odour? Does it reek?
  yes: stable
  sometimes: harbor, market, subway
  maybe: >-
    any footwear, candle, cheese, diaper, duffel, ferret, fondue, fridge, garden, garlic, ginger,
    locker, lotion, makeup, marker, piglet, prison, sachet, salami, sprout, tunnel, venice, wasabi,
    wreath
- ask: >-
    Is it known for glass? Is it famous for glassblowing? Is fine crystal made there? Is glassware a
    local craft?
  yes: venice
  maybe: bangle, bauble, bottle, brooch, goblet, marble, mirror, office, shades, trophy, window
- ask: Is it green there? Is it lush? Is the scenery green? Is it verdant?
  yes: forest, garden, hawaii, jungle, meadow, valley
  sometimes: island
  maybe: >-
    any clothing, any reptile, any stationery, not any footwear, not armour, not corset, not diaper,
    not eraser, not fedora, not tuxedo, awning, bamboo, bauble, beetle, bottle, bowtie, brazil,
    bucket, button, cactus, campus, candle, celery, cicada, drapes, duffel, duster, grapes, lagoon,
    lentil, locker, locust, mantis, maraca, marble, napkin, olives, packet, papaya, parrot, pepper,
    pickle, pinata, puppet, rattle, relish, resort, ribbon, shears, sponge, sprout, squash, stream,
    tattoo, teapot, thread, tinsel, trowel, wasabi, wreath
- ask: Is it dead? Has it died? Did it stop being alive? Is it something whose life has ended?
  maybe: any food, bamboo, coffin, pearls, sponge, wreath
- ask: >-
    Is it woven? Is it made by weaving? Does it have a weave? Is it made of interlaced strands? Is
    it plaited from strips?
  yes: >-
    basket, blazer, blouse, bowtie, drapes, hamper, kimono, poncho, ribbon, sarong, slacks, turban,
    tuxedo
  sometimes: awning, duffel, napkin, wreath
  maybe: >-
    any clothing, not blazer, not blouse, not kimono, not poncho, not sarong, not slacks,
    not turban, not tuxedo, duster, pillow, racket, thread, toupee
- ask: >-
    Is it fluffy? Is it fuzzy? Does it have fluff on it? Does it feel downy? Does it have a soft
    fluffy coat? Is its fur puffy? Is it light and airy? Is it full of air bubbles? Does it have a
    foamy texture? Is it fleecy? Does it feel like a teddy bear?
  yes: alpaca, collie, duster, fleece, kitten, mousse, omelet, pillow, poodle, rabbit
  sometimes: beanie, gloves, jumper, mitten, muffin, onesie, potato, puppet, waffle
  maybe: >-
    any mammal, not alpaca, not collie, not impala, not kitten, not piglet, not poodle, not rabbit,
    not walrus, canary, hoodie, nougat, pastry, quinoa, sponge, tinsel, toupee, trifle
- ask: Is it waxy? Does it feel like wax? Does it have a waxy surface? Is its texture wax-like?
  yes: candle, crayon
  sometimes: cheese, potato
  maybe: butter, cactus, carton, makeup, pepper, squash, turnip
- ask: >-
    Is it plain? Is it unpatterned? Is it undecorated? Is its surface blank? Is it one solid colour?
    Is it all the same color?
  sometimes: >-
    any clothing, blinds, cereal, drapes, folder, napkin, noodle, omelet, potato, waffle, yogurt
  maybe: >-
    anything, not any clothing, not blinds, not cereal, not drapes, not folder, not napkin,
    not noodle, not omelet, not potato, not waffle, not yogurt
- ask: >-
    Can you pour it? Does it pour? Is it pourable? Can it be tipped out in a stream? Does it get
    poured? Can it be poured out?
  yes: bottle, carton, cereal, fondue, kettle, lotion, teapot
  sometimes: butter, packet, sachet, yogurt
  maybe: >-
    barrel, bucket, faucet, funnel, goblet, lentil, makeup, peanut, quinoa, raisin, relish, teacup
- ask: >-
    Do you charge it? Does it need recharging? Do you have to top up its battery? Does it go on a
    charger? Does it need a charger? Does its battery need topping up?
  yes: any device, earbud
  sometimes: vacuum
- ask: >-
    Does it live somewhere cold? Does it like cold climates? Is it found in snowy places? Is it a
    cold-weather animal?
  yes: alaska, arctic, icicle, salmon, tundra, walrus
  sometimes: >-
    badger, beaver, bobcat, cougar, coyote, falcon, minnow, mussel, rabbit, shrimp, urchin, weasel
  maybe: >-
    alpaca, beetle, canada, collie, condor, ferret, fridge, gopher, magpie, moscow, norway, oyster,
    pigeon, russia, spider, sweden, turkey
- ask: >-
    Is it used for flavoring? Is it a seasoning? Do cooks add it to give flavor? Is it used to
    season other food?
  yes: garlic, ginger, relish, wasabi
  sometimes: almond, banana, butter, celery, cheese, cherry, orange, pepper, toffee, tomato
  maybe: lychee, olives, peanut, pickle, raisin, sachet, salami, walnut
- ask: >-
    Is it a brass instrument? Is it in the brass section? Does it belong to the trumpet family? Is
    it a kind of horn?
  maybe: cymbal
- ask: >-
    Does it keep food fresh? Does it stop food spoiling? Does it preserve food? Does it make
    groceries last longer?
  yes: cooler, fridge
  sometimes: bottle, carton, packet, sachet
  maybe: barrel, hamper, pantry
- ask: >-
    Do people get married there? Are weddings held there? Could you have a wedding there? Do couples
    say their vows there?
  yes: chapel, church, mosque, temple
  sometimes: castle, garden, island, meadow, palace, resort
  maybe: any territory, campus, casino, forest, lagoon, marina, museum, tavern, valley
