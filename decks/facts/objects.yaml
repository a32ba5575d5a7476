# Questions, and the built-in cards that they hold for. Every other built-in card is a no.
# The questions are model-written and the answers model-labelled. See docs/oracle.md.

- ask: >-
    Is it a power tool? Is it an electric tool? Is it a motorised tool? Is it a tool that runs on
    power?
- ask: >-
    Is it crockery? Is it a kind of dishware? Is it one of the dishes? Does it count as chinaware?
  yes: saucer, teacup, teapot
  maybe: goblet
- ask: Is it cutlery? Is it a piece of silverware? Is it flatware? Is it an eating utensil?
  maybe: skewer
- ask: >-
    Is it a school supply? Do pupils take it to class? Is it on a back-to-school list? Would a child
    pack it in a school bag?
  yes: any stationery
  sometimes: bottle, laptop, tablet
  maybe: abacus
- ask: >-
    Is it an office supply? Is it used for office work? Would an office worker need it? Is it
    something for a desk job?
  yes: any stationery, not crayon, laptop
  sometimes: tablet
- ask: Is it a toiletry? Is it a personal care product? Is it for looking after your body?
  yes: lotion, makeup
  sometimes: sachet, sponge
  maybe: diaper, tissue
- ask: >-
    Is it medical equipment? Is it a medical aid? Is it used in health care? Is it given to
    patients?
  yes: braces, crutch
  sometimes: gloves
- ask: >-
    Is it a sewing supply? Is it used for sewing? Would you find it in a sewing kit? Is it
    haberdashery? Does it belong in a sewing box?
  yes: button, needle, thread, zipper
  maybe: ribbon
- ask: >-
    Is it a craft supply? Is it used in arts and crafts? Do you do crafts with it? Would a crafter
    use it?
  yes: button, crayon, eraser, marker, needle, pencil, ribbon, thread
  maybe: tinsel
- ask: Is it camping gear? Is it useful at a campsite? Do campers pack it?
  yes: anorak, bottle, cooler, duffel, fleece
  sometimes: awning, beanie, jacket, kettle, mallet, poncho, skewer
  maybe: bucket, hamper, paddle, pillow
- ask: >-
    Is it for attacking? Is it made to hurt people? Is it an offensive weapon? Is it designed to
    wound an enemy?
  yes: dagger
- ask: >-
    Is it for defending yourself? Does it protect you from attack? Is it used to block blows? Does
    it keep you safe in a fight?
  yes: armour, castle, shield
  maybe: dagger, helmet
- ask: >-
    Is it a keyboard instrument? Does it have keys like a piano? Is it played on black and white
    keys? Would a pianist know how to play it?
- ask: >-
    Is it a game? Is it something you play as a game? Is it a kind of pastime with rules? Does it
    count as a game?
  yes: domino, jigsaw, marble, pinata
- ask: >-
    Is it a piece from a game? Is it a playing piece? Is it one of the bits in a game? Is it a game
    token?
  yes: domino, marble
  maybe: jigsaw
- ask: >-
    Is it a kind of puzzle? Do you have to solve it? Is it a brain teaser? Is it something to figure
    out?
  yes: jigsaw
- ask: >-
    Is it a kind of doll? Is it a toy figure? Is it a pretend person or animal? Is it a little
    character?
  yes: puppet
- ask: >-
    Is it a baby toy? Do babies play with it? Is it made for infants? Would you give it to a
    newborn?
  yes: rattle
- ask: Is it an educational toy? Does it help children learn? Is it a teaching aid?
  yes: abacus
  sometimes: jigsaw
  maybe: domino, magnet
- ask: >-
    Is it a kind of computer? Does it run apps? Can you install software on it? Does it have an
    operating system? Does it run software? Can it run apps?
  yes: laptop, tablet
  maybe: abacus
- ask: >-
    Is it a document? Is it a piece of paper with information on it? Is it printed matter? Is it a
    kind of paperwork? Is it a kind of written text? Is it a piece of writing? Is it reading
    material?
  yes: coupon, manual, scroll, ticket
  maybe: poster
- ask: >-
    Is it a kind of award? Is it a prize? Do you get it for winning? Is it given to the champion?
    Does the winner receive it?
  yes: trophy
  sometimes: hamper
- ask: Is it a houseplant? Does it grow in a pot? Is it a potted plant? Do people grow it indoors?
  yes: cactus
  sometimes: bamboo, pepper, tomato
- ask: Is it a kind of rock? Is it a stone? Would a geologist study it?
  yes: pebble
  maybe: canyon, quarry
- ask: Is it a kind of stick? Is it a pole? Is it a rod? Is it basically a long shaft?
  yes: bamboo, skewer
  maybe: crayon, crutch, paddle, pencil
- ask: Is it a kind of cup? Is it a drinking vessel? Do you sip from it? Is it drinkware?
  yes: goblet, teacup
  sometimes: trophy
- ask: Is it a kind of plate? Is it a flat dish? Is it a shallow dish? Is it like a little plate?
  yes: saucer
- ask: >-
    Is it a kind of pot? Is it a vessel like a pot or jug? Would you call it a pot? Is it some sort
    of jug?
  yes: kettle, teapot
  maybe: barrel, bottle, bucket
- ask: >-
    Is it a kind of knife? Is it a type of blade? Is it in the knife family? Would you call it a
    knife?
  yes: dagger
  maybe: chisel, peeler, shears
- ask: Is it a kind of ball? Is it round like a ball?
  yes: bauble, cherry, lychee, marble, orange, saturn, sprout, tomato, urchin
  sometimes: grapes, radish, turnip
- ask: Is it a kind of brush? Do you brush things with it? Is it used for brushing?
  yes: duster
- ask: >-
    Is it an accessory for something else? Is it an add-on to another thing? Is it only useful
    together with something else? Does it need another item to be of use?
  yes: anchor, earbud, paddle, saddle, saucer, tripod
  maybe: >-
    awning, bauble, blinds, bowtie, brooch, buckle, button, drapes, eraser, hanger, manual, tinsel,
    zipper
- ask: >-
    Is it part of a bigger thing? Is it a component? Is it one piece of something larger? Does it
    belong to a larger object?
  yes: >-
    any territory, not any country, not arctic, not sahara, awning, buckle, button, drawer, eyelid,
    faucet, pantry, runway, saturn, window, zipper
  sometimes: chapel, clinic, closet, garage, garden, locker, office, stable, studio
  maybe: >-
    any fruit, any vegetable, any nut, any country, anchor, arctic, blinds, bowtie, domino, drapes,
    earbud, helmet, sahara, saucer, stream, street
- ask: >-
    Is it used to scoop? Do you scoop things up with it? Is it for scooping? Can you ladle or shovel
    stuff with it?
  yes: shovel, trowel
  sometimes: bucket
- ask: Is it used to grip things? Do you grab things with it? Is it for holding something tightly?
  yes: pliers, wrench
  sometimes: gloves
- ask: >-
    Is it used to turn things? Do you twist something with it? Is it for tightening and loosening?
    Do you screw things tight with it?
  yes: pliers, wrench
- ask: >-
    Is it used to scrape? Do you scrape things with it? Does it shave bits off? Is it for scraping a
    surface?
  yes: chisel, grater, peeler
  maybe: shovel, trowel
- ask: >-
    Is it used to poke holes? Does it pierce things? Do you stick it through things? Is it for
    puncturing?
  yes: dagger, needle, skewer
  maybe: chisel
- ask: >-
    Is it used to fix things? Is it for repairs? Do you mend things with it? Would you fetch it when
    something is broken?
  yes: chisel, hammer, mallet, needle, pliers, thread, wrench
  sometimes: manual
  maybe: ladder, trowel
- ask: Is it used to make things? Does it help you produce something? Is it for making stuff?
  yes: bakery, chisel, crayon, hammer, mallet, marker, needle, pencil, studio, thread
  sometimes: bamboo, pliers, trowel, wrench
  maybe: camera, grater, kettle, laptop, teapot
- ask: >-
    Is it used to break things? Do you smash things with it? Is it for demolition? Can you knock
    things apart with it?
  yes: hammer, mallet
  sometimes: chisel
- ask: >-
    Is it used to open things? Does it get things open? Is it an opener? Do you unlock or open
    something with it?
  maybe: dagger, pliers, wrench, zipper
- ask: >-
    Is it used to mix? Do you stir with it? Is it for blending things together? Do you whisk or stir
    things using it?
  sometimes: bucket, shovel, trowel
- ask: >-
    Is it used to pour? Do you pour from it? Does liquid come pouring out of it? Do you tip liquid
    out of it? Do you tip the contents out of it? Is it used for pouring? Can you pour something out
    of it?
  yes: bottle, bucket, carton, funnel, kettle, teapot
  sometimes: barrel, packet, sachet
  maybe: faucet
- ask: >-
    Is it used for baking? Would a baker use it? Does it help you make a cake? Do you need it when
    you bake?
  yes: almond, bakery, banana, butter, cherry, ginger, peanut, raisin, walnut
  sometimes: carrot, cashew, cheese, grater, orange, packet, pastry, sachet, skewer, toffee, yogurt
  maybe: fridge, funnel, pantry, peeler
- ask: >-
    Does it touch food? Does it come into contact with what you eat? Does food go against it? Is it
    used directly on food?
  yes: carton, grater, packet, peeler, sachet, skewer
  sometimes: barrel, basket, bottle, funnel, napkin, pinata, saucer
  maybe: any food, cooler, fridge, hamper, pantry
- ask: >-
    Is it to do with drinks? Is it used for beverages? Do you need it to have a drink? Is it
    connected with drinking?
  yes: any tableware, barrel, bottle, carton, cooler, kettle, tavern
  sometimes: cherry, funnel, ginger, grapes, olives, orange, sachet, tomato
  maybe: faucet, fridge
- ask: >-
    Is it used for colouring? Do you color in pictures with it? Does it go with a colouring book? Do
    kids colour with it?
  yes: crayon, marker, pencil
  maybe: makeup
- ask: Is it used for chores? Do you do household jobs with it? Is it part of housekeeping?
  yes: bucket, duster, faucet, sponge, vacuum, washer
  sometimes: gloves
  maybe: basket, hanger, ladder, peeler, shears
- ask: Does it help you relax? Is it soothing? Is it calming to use? Do people unwind with it?
  yes: >-
    beagle, candle, collie, forest, garden, hawaii, island, jigsaw, kitten, lagoon, meadow, pillow,
    poodle, rabbit, resort, stream, valley
  sometimes: earbud, guitar, laptop, lotion, onesie, tablet
  maybe: chapel, church, cinema, marina, tavern, teacup, teapot, temple, violin
- ask: >-
    Do you look at it to use it? Is it meant to be looked at? Is it for viewing? Do you mainly watch
    or gaze at it?
  yes: any decoration, jigsaw, laptop, manual, mirror, scroll, tablet, trophy
  maybe: abacus, binder, cactus, camera, cinema, circus, folder, museum, puppet, window
- ask: Does it heat things? Is it used for heating something up? Does it warm things?
  yes: kettle
  maybe: candle, washer
- ask: >-
    Does it remove something? Is it for getting rid of something? Does it take something away? Is it
    used to take stuff off?
  yes: chisel, duster, eraser, napkin, peeler, shears, sponge, tissue, vacuum, washer
  sometimes: pliers, shovel, trowel
- ask: >-
    Does it cover something? Is it used as a cover? Do you lay it over something? Does it go over
    the top of a thing?
  yes: any clothing, not sandal, not skates, awning, blinds, drapes, eyelid, makeup, shades, toupee
  sometimes: napkin
  maybe: binder, folder, saddle, sandal, shield, skates
- ask: >-
    Is it to do with money? Is it used when paying? Do you hand it over at the till? Is it used at
    the checkout? Is it money-related? Does it have something to do with paying? Is it about trade?
    Is it a place of commerce? Is buying and selling its purpose?
  yes: casino, coupon, market, wallet
  sometimes: office
  maybe: abacus, bakery, harbor, ticket
- ask: >-
    Is it used on metal? Is it for metalwork? Do you work metal with it? Would a metalworker use it?
  yes: hammer, magnet, pliers, wrench
  sometimes: chisel, mallet
- ask: Is it used on stone? Would a stonemason use it? Is it for masonry? Do you work rock with it?
  yes: chisel, hammer, mallet, trowel
- ask: >-
    Is it used on paper? Do you use it on a page? Does it go with paper? Do you need a sheet of
    paper to use it?
  yes: crayon, eraser, marker, pencil
  maybe: binder, folder
- ask: >-
    Is it used on fabric? Do you use it on cloth? Does it work on textiles? Is it applied to
    material like cotton?
  yes: brooch, button, needle, thread, washer, zipper
  sometimes: buckle
  maybe: hanger, shears
- ask: >-
    Is it to do with clothes? Is it used with clothing? Is it connected to garments? Does it go with
    what you wear? Is it connected with clothing? Does it have something to do with what you wear?
    Is it related to garments?
  yes: >-
    any clothing, not diaper, not helmet, not skates, bowtie, brooch, buckle, button, closet,
    hanger, hatbox, needle, thread, washer, zipper
  sometimes: basket, drawer, duffel, locker
  maybe: diaper, hamper, helmet, ribbon, skates
- ask: >-
    Is it used on plants? Does it help look after plants? Do you tend flowers and bushes with it? Is
    it for plant care?
  yes: shears, trowel
  sometimes: bamboo, bucket, shovel
- ask: Is it used with animals? Is it for an animal? Do you need an animal to use it?
  yes: saddle, stable
  sometimes: bucket, circus
- ask: >-
    Is it used on your body? Do you apply it to yourself? Is it for use on a person? Do you put it
    against your skin to use it?
  yes: any clothing, any accessory, braces, earbud, lotion, makeup, napkin, sponge, tattoo, tissue
  maybe: crutch
- ask: >-
    Is it used on your hair? Do you do your hair with it? Is it for hair care? Does it help with
    styling hair?
  yes: ribbon
  maybe: mirror, toupee
- ask: Is it used on your teeth? Is it for dental care? Do you clean your teeth with it?
  yes: braces
- ask: >-
    Do you put it to your mouth? Does it touch your lips? Does it go to your mouth when used? Do you
    raise it to your lips?
  yes: any food, bottle, braces, goblet, napkin, teacup
  sometimes: carton, makeup, rattle, skewer, tissue
- ask: >-
    Is it used on your nose? Do you blow your nose with it? Is it for a runny nose? Do you sneeze
    into it?
  yes: tissue
- ask: Do you put it to your ear? Do you hold it against your ear? Is it for your ears?
  yes: earbud
- ask: >-
    Does your head go on it? Do you rest your head on it? Does it support your head and neck? Do you
    lay your head down on it?
  yes: pillow
- ask: >-
    Do you use it with one hand? Is one hand enough to work it? Can it be used single-handed? Is it
    a one-handed thing?
  yes: >-
    any food, any object, not any accessory, not anchor, not awning, not banana, not barrel,
    not binder, not braces, not buckle, not burger, not camera, not chisel, not coffin, not cymbal,
    not duffel, not earbud, not eyelid, not fajita, not garlic, not ginger, not grater, not guitar,
    not hamper, not hatbox, not icicle, not ladder, not laptop, not lychee, not makeup, not manual,
    not orange, not packet, not paddle, not papaya, not parcel, not pillow, not pinata, not poster,
    not sachet, not saddle, not scroll, not shears, not shovel, not squash, not tattoo, not thread,
    not tinsel, not tripod, not trophy, not violin, not wallet, not walnut, not window, not wreath,
    pantry
  sometimes: camera, cymbal, wallet, window
  maybe: >-
    banana, bangle, beanie, burger, chisel, earbud, fajita, fedora, garlic, ginger, grater, loafer,
    lychee, makeup, orange, packet, papaya, shades, squash, thread, trophy, walnut
- ask: >-
    Do you hold it with your fingertips? Do you pinch it between finger and thumb? Is it held in
    just the fingers? Do you pick it up with two fingers?
  yes: >-
    any nut, buckle, button, cherry, churro, cookie, coupon, crayon, domino, eraser, grapes, lychee,
    marble, marker, nachos, needle, nougat, nugget, olives, pebble, pencil, raisin, sachet, samosa,
    skewer, teacup, thread, ticket, toffee, zipper
  sometimes: carrot, celery, cheese, magnet, muffin, pastry, pickle, radish, salami, wonton
  maybe: bauble, jigsaw, tissue
- ask: >-
    Do you hold it while using it? Does it stay in your hand while it works? Is it operated in the
    hand?
  yes: >-
    any fruit, any nut, any tool, any utensil, not ladder, not olives, not papaya, not tomato,
    basket, bottle, bucket, burger, camera, carton, celery, churro, cookie, coupon, crayon, crutch,
    dagger, duster, eraser, fajita, goblet, guitar, hotdog, manual, maraca, marker, muffin, nachos,
    napkin, nougat, nugget, packet, paddle, pastry, pencil, puppet, racket, rattle, sachet, samosa,
    scroll, shield, sponge, tablet, teacup, teapot, ticket, tissue, toffee, vacuum, violin, wallet,
    zipper
  sometimes: >-
    binder, carrot, cheese, cymbal, duffel, folder, magnet, mirror, olives, parcel, pickle, radish,
    salami, tomato, waffle, wonton
  maybe: abacus, buckle, domino, jigsaw, kettle, lotion, marble, saucer, thread
- ask: >-
    Does it do its job without being held? Does it do its job without being touched? Does it work
    hands-free?
  yes: >-
    any clothing, any accessory, any furniture, any fixture, any decoration, anchor, bamboo, barrel,
    binder, braces, buckle, button, cactus, candle, coffin, cooler, earbud, eyelid, folder, fridge,
    garage, hamper, hanger, hatbox, kettle, ladder, laptop, magnet, makeup, mirror, pantry, pillow,
    pinata, saddle, saucer, tattoo, toybox, tripod, trophy, washer
  sometimes: basket, bucket
  maybe: any packaging, bottle, duffel, icicle, pebble, teapot, thread, wallet, zipper
- ask: >-
    Can you hide it in your fist? Does it fit inside a closed hand? Can you close your hand around
    all of it? Would it disappear in your palm?
  yes: >-
    any invertebrate, any nut, not mantis, not oyster, not urchin, anklet, brooch, button, cherry,
    domino, earbud, eraser, garlic, grapes, lentil, locket, lychee, marble, minnow, needle, nougat,
    nugget, olives, pebble, radish, raisin, ribbon, sachet, sprout, thread, toffee
  sometimes: buckle, cookie, ginger, lizard, magnet, makeup, pickle, tomato, wonton, zipper
  maybe: >-
    bowtie, braces, canary, coupon, crayon, gerbil, mantis, oyster, pearls, quinoa, ticket, tissue
- ask: >-
    Do you rub with it? Is it used with a rubbing motion? Do you rub it against something? Does it
    work by rubbing?
  yes: eraser, lotion, sponge
  sometimes: makeup
  maybe: crayon, duster, grater, napkin, tissue
- ask: >-
    Do you wave it about? Is it waved in the air? Do you flick it to and fro? Do you swish it
    around?
  yes: duster, maraca, rattle
  maybe: puppet, racket
- ask: >-
    Do you move it back and forth? Is it used with repeated strokes? Do you go to and fro with it?
    Is it worked backwards and forwards?
  yes: >-
    crayon, drapes, drawer, duster, eraser, grater, maraca, paddle, peeler, rattle, sponge, vacuum,
    violin, zipper
  sometimes: window
  maybe: abacus, hammer, marker, needle, pencil, racket, wrench
- ask: >-
    Do you aim it? Do you point it at something? Is it pointed at a target? Do you have to take aim
    with it?
  yes: camera, marble
  maybe: hammer, racket
- ask: Do you lie on it? Do you sleep on it? Is it for lying on? Do you rest on it in bed?
  yes: pillow
- ask: Do you lean on it? Does it take your weight? Does it support a person? Does it hold you up?
  yes: crutch, ladder
  maybe: pillow, saddle
- ask: >-
    Do you hang things on it? Do things hang from it? Is it for hanging stuff up? Is something
    draped over it?
  yes: closet, hanger
  sometimes: locker
- ask: >-
    Do you have to empty it? Do you tip out what collects in it? Does it get full and need clearing
    out?
  yes: any packaging, bottle, bucket, cooler, hamper, pinata, vacuum, washer
  sometimes: basket, kettle, teapot
  maybe: barrel, duffel
- ask: >-
    Do you wrap it around things? Does it wind round something? Do you drape it? Is it looped around
    things?
  yes: ribbon, sarong, thread, tinsel, turban
  maybe: kimono
- ask: >-
    Do you wind it up? Is it clockwork? Does it have a winding key? Does it run on a spring you
    wind?
  sometimes: awning
  maybe: scroll
- ask: >-
    Do you wash it after use? Does it need washing up? Do you rinse it when you are done? Does it
    have to be cleaned each time?
  yes: any top, any utensil, any tableware, bikini, boxers, onesie, sarong, shorts, slacks, tights
  sometimes: >-
    beanie, bottle, bucket, cooler, corset, fleece, gloves, jacket, kimono, mitten, napkin, poncho,
    sponge, trowel, turban
  maybe: makeup
- ask: >-
    Does it get shorter as you use it? Does it wear down? Does it shrink with use? Does it end up as
    a stub?
  yes: candle, crayon, eraser, pencil
  sometimes: makeup
  maybe: banana, carrot, celery, churro, hotdog, icicle, thread
- ask: >-
    Do people take lessons for it? Can you have a teacher for it? Are there classes in using it? Do
    children get tuition in it?
  yes: guitar, racket, skates, violin
  sometimes: camera, cymbal
  maybe: paddle, saddle
- ask: >-
    Does it need a steady hand? Is it for fine work? Is it a precision thing? Is it fiddly to use?
  yes: chisel, makeup, needle, tattoo, thread
  sometimes: camera, domino
  maybe: pencil, violin
- ask: >-
    Does it take patience? Does it take a long time to finish? Does it keep you busy for hours? Can
    you spend hours on it?
  yes: braces, jigsaw, tattoo
  maybe: chisel, domino, guitar, makeup, needle, thread, turban, violin
- ask: >-
    Do you need other people to use it? Is it used with a partner? Does it take two or more people?
    Do you need an opponent?
  yes: domino, racket
  sometimes: marble
  maybe: casino, circus, clinic, coffin, market, pinata, school
- ask: >-
    Do you kneel to use it? Do you crouch down with it? Is it used on your knees? Do you get down on
    the ground to use it?
  yes: chapel, church, mosque, trowel
  sometimes: cooler, drawer, garden, hamper, marble, temple, toybox, washer
- ask: >-
    Does it have a short handle? Is its handle short? Does it have a small grip for one hand? Is the
    handle stubby?
  yes: >-
    chisel, dagger, drawer, faucet, grater, kettle, maraca, peeler, pliers, rattle, teacup, teapot,
    trowel
  sometimes: closet, cooler, duffel, fridge, hamper, locker, mallet, mirror, shears, window, wrench
  maybe: hammer
- ask: >-
    Does it have a wooden handle? Is the handle made of wood? Is its grip wooden? Is the part you
    hold wood?
  yes: chisel, hammer, mallet, maraca, paddle, shovel, trowel
  sometimes: closet, dagger, drawer, duster, pantry, rattle, scroll, shears, toybox
- ask: >-
    Does it have two blades? Is it like scissors? Does it work with a scissor action? Does it snip?
  yes: shears
  maybe: pliers
- ask: >-
    Does it have a heavy head? Is it weighted at one end? Does it have a head on a handle for
    striking? Is there a solid block on the end?
  yes: hammer, mallet
- ask: Does it have jaws? Does it have gripping jaws? Does it bite onto things?
  yes: >-
    any animal, not any bird, not any invertebrate, beetle, hornet, locust, mantis, pliers, wrench
  maybe: earwig, spider
- ask: >-
    Does it have a cap? Do you take a cap off to use it? Is there a cap on the end? Do you have to
    put the cap back on? Is there a cap on it? Do you take a cap off it? Does it close with a little
    cap?
  yes: bottle, camera, lotion, marker
  sometimes: carton, makeup
- ask: >-
    Does it have a touchscreen? Do you swipe it? Do you tap its screen? Is it controlled by touching
    the display?
  yes: tablet
  sometimes: camera, laptop, washer
- ask: Does it have buttons to press? Are there push buttons on it? Has it got switches or keys?
  yes: any device, vacuum, washer
  sometimes: earbud, fridge, garage, kettle
- ask: >-
    Does it have lots of pieces? Does it come in many bits? Is it made up of loose pieces? Could you
    lose a piece of it?
  yes: armour, braces, cereal, jigsaw, lentil, nachos, paella, pearls, quinoa
  maybe: >-
    abacus, blinds, domino, fridge, garlic, grapes, laptop, noodle, orange, raisin, relish, washer,
    zipper
- ask: >-
    Is it made of more than one material? Is it a mix of materials? Are several substances used in
    it?
  yes: >-
    any dessert, any baked good, any dish, any footwear, any appliance, any device, any place,
    not any landscape, not arctic, not quarry, not runway, not sahara, not saturn, anorak, awning,
    barrel, binder, blinds, candle, chisel, coffin, corset, crutch, dagger, diaper, duffel, duster,
    earbud, guitar, hammer, helmet, hummus, jacket, makeup, marker, mirror, nougat, nugget, peeler,
    pencil, pillow, pliers, puppet, racket, relish, saddle, salami, shades, shears, shield, shovel,
    toffee, tripod, trophy, trowel, violin, window, wreath, zipper
  sometimes: >-
    abacus, anklet, armour, bauble, blazer, bonnet, bottle, braces, brooch, bucket, closet, drawer,
    fleece, gloves, grater, hamper, hanger, hoodie, ladder, locket, magnet, mallet, maraca, paddle,
    parcel, rattle, toybox, tuxedo, wallet
  maybe: >-
    carton, cereal, cooler, faucet, fedora, lotion, noodle, pearls, pinata, quarry, runway, tinsel,
    toupee
- ask: >-
    Does it have a cover you take off? Does it go in a slip? Do you put a fabric case on it? Does it
    have a washable cover?
  yes: bottle, hatbox, pillow
  sometimes: >-
    barrel, carton, coffin, cooler, dagger, hummus, makeup, muffin, nougat, parcel, peanut, racket,
    tablet, toffee, toybox, yogurt
  maybe: banana, garlic, lychee, orange, walnut
- ask: >-
    Does it have its own carrying case? Is it kept in a special case? Do you carry it in a case?
    Does it come with a protective bag?
  yes: camera, earbud, guitar, shades, violin
  sometimes: cymbal, laptop, makeup, racket, scroll, tablet, tripod
- ask: >-
    Is it called a pair of something? Do you say a pair of them for just one? Is its name plural? Is
    one of it referred to as a pair?
  yes: >-
    any footwear, boxers, drapes, earbud, gloves, mitten, pliers, shades, shears, shorts, slacks,
    tights
  maybe: blinds, braces, eyelid
- ask: >-
    Is it long and thin? Is it stick shaped? Is it slender and elongated? Is it shaped like a rod?
    Is it like a strip?
  yes: >-
    bamboo, bridge, candle, carrot, celery, chisel, churro, crayon, crutch, ferret, hotdog, icicle,
    mantis, marker, needle, noodle, paddle, pencil, python, ribbon, runway, scroll, skewer, stream,
    street, thread, tinsel, tunnel, weasel, zipper
  sometimes: lizard
  maybe: >-
    banana, canyon, dagger, duster, earwig, maggot, marlin, minnow, pearls, salami, shovel, subway,
    tights
- ask: Is it flat and thin? Is it paper thin? Is it a thin flat piece?
  yes: coupon, folder, napkin, poster, ribbon, sachet, sarong, ticket, tissue
  sometimes: cereal, cheese, manual, packet, salami
  maybe: >-
    blinds, button, cookie, cymbal, drapes, jigsaw, laptop, mirror, nachos, omelet, saucer, scroll,
    tablet, tattoo, tights
- ask: >-
    Is it wider at one end? Does it broaden at the end? Is one end bigger than the other? Does it
    have a fat end and a thin end?
  yes: >-
    almond, anchor, bottle, carrot, coffin, crutch, duster, funnel, garlic, goblet, guitar, hammer,
    icicle, mallet, maraca, paddle, poncho, racket, rattle, shovel, squash, tripod, trowel, turnip,
    violin
  sometimes: canyon, celery, grater, papaya, radish, shield, stream, trophy, valley, wrench
  maybe: bucket, chisel, dagger, teacup, vacuum
- ask: Does it stand up by itself? Can it stay upright on its own? Does it stand without support?
  yes: >-
    any animal, not any fish, any tableware, any container, any appliance, any building, not coffin,
    not duffel, not maggot, not mussel, not oyster, not python, not shrimp, not urchin, not wallet,
    not walrus, abacus, armour, bridge, cactus, candle, carton, circus, closet, domino, garage,
    grater, locker, lotion, muffin, parcel, sundae, trifle, tripod, trophy
  sometimes: binder, ladder, mirror
  maybe: >-
    burger, camera, coffin, fedora, helmet, laptop, loafer, pepper, pinata, sandal, squash, walrus
- ask: >-
    Does water ruin it? Would it be spoiled if it got wet? Must it be kept dry? Is it damaged by
    water?
  yes: >-
    any dessert, any baked good, any dish, any device, not wonton, cereal, coupon, earbud, folder,
    guitar, hatbox, hummus, jigsaw, makeup, manual, napkin, nugget, parcel, pinata, poster, scroll,
    ticket, tissue, vacuum, violin
  sometimes: binder, packet, sachet, wallet
  maybe: diaper, fedora, loafer, nougat, relish, toffee, toupee, tuxedo, wasabi, wonton, yogurt
- ask: >-
    Does it get wet when used? Is it used with water? Does using it involve water? Is water part of
    how it is used?
  yes: >-
    any grain, anchor, anorak, bikini, braces, bucket, diaper, faucet, funnel, goblet, harbor,
    kettle, lagoon, lentil, marina, paddle, sponge, stream, teacup, teapot, tissue, washer
  sometimes: awning, barrel, bottle, cooler, jacket, napkin, peeler, poncho, sarong, skates
  maybe: cactus, icicle, lotion
- ask: >-
    Does it get dirty when used? Does it get muddy or grubby? Does it end up filthy? Does it pick up
    dirt?
  yes: >-
    any footwear, boxers, diaper, duster, jersey, napkin, quarry, shovel, sponge, stable, street,
    subway, tissue, trowel, vacuum
  sometimes: >-
    any outerwear, bakery, bikini, blouse, bucket, garden, gloves, grater, hoodie, jumper, market,
    mitten, onesie, peeler, sarong, shears, shorts, skewer, slacks, tights, wrench
  maybe: eraser, fridge, garage
- ask: >-
    Would it shatter if dropped? Does it smash easily? Would it break if it fell? Can it break into
    shards?
  yes: bauble, icicle, mirror, saucer, teacup, teapot, window
  sometimes: bottle, goblet, trophy
  maybe: laptop, tablet
- ask: >-
    Can you snap it in half? Does it snap easily? Could you break it in two with your hands? Does it
    snap when bent?
  yes: candle, carrot, celery, churro, cookie, crayon, icicle, nachos, pencil, pickle, shades
  sometimes: almond, banana, bangle, cashew, ginger, hanger, noodle, peanut, skewer, toffee
  maybe: bamboo, needle, walnut
- ask: Does it spring back when squashed? Can you squash it and it goes back?
  yes: pillow, sponge
  sometimes: puppet
  maybe: beanie, duster, eraser, fleece, muffin, tinsel, waffle
- ask: Is it scented? Is it perfumed? Does it have a fragrance?
  yes: garden, lotion
  sometimes: candle, diaper, eraser, makeup, marker, meadow, sachet, temple, tissue, wreath
  maybe: garlic, ginger, lychee, orange
- ask: >-
    Could it prick you? Can it jab your finger? Would it hurt to touch the tip? Might you get
    pricked by it?
  yes: brooch, cactus, dagger, hornet, needle, skewer, urchin
  sometimes: wreath
  maybe: braces, icicle, marlin, pencil, shears
- ask: >-
    Would it hurt if dropped on your foot? Would it hurt your toe if it fell? Is it painful if it
    lands on you? Could it bruise your foot?
  yes: >-
    any tool, any furniture, any appliance, any device, not needle, alpaca, anchor, armour, awning,
    baboon, barrel, beaver, cactus, coffin, collie, condor, cooler, cougar, coyote, cymbal, dagger,
    donkey, faucet, goblet, guitar, helmet, impala, jaguar, marlin, mirror, python, saddle, shield,
    skates, squash, teapot, toybox, tripod, trophy, turtle, urchin, walrus, window
  sometimes: bottle, bucket, duffel, hamper, parcel
  maybe: abacus, binder, blinds, crutch, grater, icicle, paddle, turnip, violin
- ask: >-
    Could a baby choke on it? Could a toddler swallow it? Is it small enough to be swallowed by
    accident?
  yes: >-
    any food, not any dessert, not any condiment, any jewellery, not bangle, not butter, not fondue,
    not lentil, not omelet, not quinoa, not yogurt, button, churro, domino, earbud, eraser, jigsaw,
    magnet, marble, needle, pebble
  sometimes: buckle, crayon, sachet
  maybe: >-
    any invertebrate, not urchin, bauble, lentil, minnow, omelet, quinoa, ribbon, sundae, tinsel,
    trifle, zipper
- ask: Is it safe for a toddler? Could you hand it to a two-year-old? Can little kids use it safely?
  yes: >-
    any food, not any nut, any clothing, any place, not any site, not arctic, not armour,
    not celery, not cherry, not corset, not fondue, not garlic, not ginger, not grapes, not hotdog,
    not lychee, not nachos, not nougat, not olives, not radish, not raisin, not sahara, not salami,
    not saturn, not skates, not toffee, not wasabi, abacus, bakery, basket, beagle, bowtie, bucket,
    campus, canary, carton, chapel, church, cinema, clinic, collie, crayon, duffel, duster, eyelid,
    folder, funnel, garden, hamper, hatbox, kitten, manual, maraca, market, meadow, mosque, museum,
    napkin, palace, pillow, poodle, puppet, rabbit, rattle, resort, school, shades, sponge, temple,
    tissue, toybox
  sometimes: bottle, jigsaw, marker, packet, parcel
  maybe: >-
    alpaca, arcade, bangle, beetle, binder, buckle, celery, cherry, circus, closet, cooler, coupon,
    donkey, drapes, drawer, faucet, fondue, fridge, garlic, gerbil, ginger, grapes, hotdog, lychee,
    minnow, nachos, olives, pantry, pigeon, piglet, pinata, poster, radish, raisin, ribbon, salami,
    tablet, ticket, turtle, wallet, zipper
- ask: >-
    Do you wear gloves to use it? Should you protect your hands when using it? Are gloves a good
    idea with it? Do people put on work gloves for it?
  yes: cactus, falcon
  sometimes: icicle, shears, shovel, sponge, trowel
- ask: >-
    Do you wear goggles to use it? Do you need eye protection? Should you put on safety glasses for
    it? Must you shield your eyes when using it?
  sometimes: chisel, hammer, mallet
- ask: Is it kept in a shed? Would you find it in the garden shed? Does it live in the tool shed?
  yes: any tool, not needle, beetle, bucket, earwig, funnel, spider
  sometimes: bamboo, barrel, bottle, cooler, ferret, gloves, helmet, hornet, packet, rabbit
  maybe: basket
- ask: >-
    Is it kept under the sink? Is it found by the sink? Does it live near the tap? Would you keep it
    next to the basin?
  yes: bucket, sponge
  sometimes: bottle, duster, gloves, lotion
- ask: >-
    Is it kept in a pencil case? Does it go in a pencil box? Would it be in a pupil's pen pouch? Is
    it carried with pens?
  yes: crayon, eraser, marker, pencil
- ask: >-
    Is it kept in a handbag? Would you carry it in a purse? Do people have it in their bag? Is it
    something carried in a handbag? Do you carry it in a purse? Does it go in your handbag?
  yes: coupon, earbud, lotion, makeup, shades, ticket, tissue, wallet
  sometimes: >-
    bottle, camera, diaper, gloves, mirror, mitten, nougat, packet, pencil, ribbon, sachet, tablet,
    toffee
- ask: >-
    Is it kept in a wallet? Would you tuck it in your wallet? Does it go in a billfold? Is it
    carried with your cash and cards?
  yes: coupon, ticket
- ask: >-
    Is it kept in a toy box? Would you find it in a playroom? Does it belong with the toys? Is it in
    a child's toy chest?
  yes: any toy
  sometimes: abacus, crayon, maraca
  maybe: toybox
- ask: >-
    Is it kept in the attic? Is it packed away most of the year? Does it only come out once a year?
    Is it stored in the loft until its season?
  yes: bauble, tinsel, wreath
  sometimes: cooler, duffel, hamper, hatbox, toybox
  maybe: skates
- ask: >-
    Is it kept on the kitchen counter? Does it sit on the worktop? Is it left out on the countertop?
    Does it stand on the kitchen bench?
  yes: banana, kettle, orange
  sometimes: >-
    bottle, butter, carton, cookie, garlic, ginger, grapes, muffin, packet, papaya, potato, sponge,
    squash, teapot, tomato
- ask: >-
    Is it kept by the bed? Would it be on a nightstand? Is it on the bedside table? Do you have it
    next to you at night?
  yes: tissue
  sometimes: >-
    any accessory, not bowtie, not ribbon, not shades, bottle, candle, drawer, earbud, laptop,
    lotion, tablet, wallet
  maybe: pillow
- ask: >-
    Is it kept on a windowsill? Does it sit by the window? Would you put it on a window ledge? Does
    it like a spot in the window?
  yes: cactus
  sometimes: bamboo, candle, tomato
- ask: Is it kept on display? Is it put out for people to see? Is it exhibited in the home?
  yes: any decoration, armour, cactus, mirror, trophy
  sometimes: >-
    any tableware, bamboo, banana, candle, dagger, grapes, jersey, magnet, muffin, orange, pastry,
    pinata, scroll, shield
  maybe: coffin, drapes
- ask: >-
    Does it go on the fridge? Do you stick it on the refrigerator? Is it seen on a fridge door? Does
    it hold notes on the fridge?
  yes: magnet
  sometimes: coupon
- ask: >-
    Does it go on a table? Is it used on a tabletop? Do you set it on the table? Is it placed on a
    table when in use?
  yes: >-
    any food, any tableware, any stationery, abacus, bottle, candle, domino, jigsaw, laptop, manual,
    napkin
  sometimes: any packaging, basket, cactus, grater, kettle, scroll, tablet, tissue, trophy, wallet
- ask: >-
    Does it go on the stove? Do you put it on the hob? Is it heated on a burner? Can it sit on the
    cooker?
  yes: fajita, lentil, noodle, omelet, paella, potato, quinoa, sprout, turnip
  sometimes: >-
    burger, butter, carrot, celery, churro, fondue, garlic, ginger, hotdog, kettle, pepper, samosa,
    squash, toffee, tomato, wonton
- ask: >-
    Is it found in a laundry room? Is it used when doing laundry? Is it for wash day? Does it help
    with the washing and ironing?
  yes: basket, bottle, faucet, hanger, washer
  sometimes: >-
    any top, bikini, boxers, bucket, closet, drawer, fleece, onesie, shorts, slacks, tights, window
  maybe: hamper
- ask: >-
    Is it found in a nursery? Is it in a baby's cot? Would it be in a crib? Is it found in a pram?
  yes: blinds, bottle, closet, diaper, drapes, drawer, onesie, rattle, toybox, window
  sometimes: abacus, bonnet, lotion, mitten, puppet, tissue
- ask: >-
    Is it found in a hotel room? Do hotels provide it? Would a hotel guest find one in the room? Is
    it supplied in hotel bedrooms?
  yes: >-
    bottle, closet, drapes, drawer, faucet, hanger, kettle, lotion, mirror, pillow, sachet, saucer,
    teacup, tissue, window
  sometimes: blinds, duffel, fridge, laptop, packet
- ask: Is it found in a science lab? Is it laboratory equipment?
  yes: >-
    binder, bottle, drawer, faucet, folder, fridge, funnel, gloves, laptop, magnet, manual, window
  sometimes: blinds, gerbil, locker, marker, mirror, monkey, pencil, rabbit, tablet, tripod
  maybe: locust, maggot
- ask: >-
    Is it used in religious services? Does it have a role in a church service? Is it part of
    worship? Is it used in religious ceremonies?
  yes: candle, chapel, church, coffin, goblet, mosque, temple
  sometimes: guitar, scroll, wreath
  maybe: turban
- ask: >-
    Is it found lying on the ground? Could you pick it up outside for free? Can you just find it
    outdoors? Might you come across it on a walk?
  yes: pebble
  sometimes: bottle, carton, packet, sachet, walnut
  maybe: beetle, earwig, icicle, lizard, maggot, python, squash
- ask: >-
    Is it found in a stable? Is it to do with horses? Is it riding gear? Is it horse tack? Is it
    equestrian equipment?
  yes: donkey, saddle, stable
  sometimes: alpaca, armour, bucket, buckle, circus, helmet, shovel
- ask: Is it used on stage? Is it used in a performance? Do performers use it? Is it part of a show?
  yes: any instrument, circus, drapes, makeup, puppet, studio
  sometimes: >-
    armour, bowtie, corset, dagger, earbud, fedora, monkey, parrot, pigeon, poodle, rabbit, tights,
    toupee, tuxedo
- ask: >-
    Is it used at the cinema? Do you need it at the movies? Would you have it at a movie theater? Is
    it to do with going to see a film?
  yes: bottle, hotdog, nachos, packet, ticket, wallet
  sometimes: drapes, napkin, peanut, poster, toffee
  maybe: cinema
- ask: >-
    Is it used on public transport? Do you need it on a train? Do you use it to ride the bus? Does a
    passenger need it?
  yes: earbud, subway, ticket
  sometimes: bottle, duffel, laptop, tunnel, wallet, window
  maybe: bridge
- ask: >-
    Is it used underwater? Does it go under the water? Is it submerged when working? Does it do its
    job below the surface?
  yes: any fish, anchor, beaver, bikini, mussel, oyster, shrimp, turtle, urchin, walrus
  sometimes: camera, shorts, sponge, tunnel
  maybe: paddle
- ask: Is it used in the bath? Do you use it in the shower? Is it for bath time?
  yes: faucet, sponge
  sometimes: bottle, sachet
  maybe: lotion
- ask: >-
    Would you take it on holiday? Do you pack it in a suitcase? Do tourists carry it? Does it come
    along on vacation?
  yes: >-
    bikini, boxers, camera, duffel, earbud, lotion, makeup, sandal, sarong, shades, shorts, tablet,
    ticket, wallet
  sometimes: >-
    any clothing, any jewellery, not armour, not bikini, not bonnet, not boxers, not corset,
    not helmet, not kimono, not mitten, not sandal, not sarong, not shorts, not skates, not turban,
    not tuxedo, beagle, bottle, bucket, collie, cooler, hamper, laptop, packet, pillow, poodle,
    racket, sachet, tissue, tripod
- ask: >-
    Do people carry it around every day? Is it something you always have on you? Do you take it
    everywhere? Is it an everyday carry item?
  yes: earbud, wallet
  sometimes: >-
    binder, bottle, duffel, folder, jacket, laptop, locket, lotion, makeup, pencil, shades, tablet,
    tissue
- ask: >-
    Can you buy it at a music shop? Is it sold in music stores? Would an instrument dealer stock it?
    Do you get it where musicians shop?
  yes: any instrument
- ask: >-
    Can you buy it at a florist? Does a flower shop sell it? Would a florist make it? Do you get it
    where they sell bouquets?
  yes: cactus, wreath
  sometimes: bamboo, basket, ribbon
- ask: Do you get it for free? Is it given away? Is it handed out at no cost? Does it cost nothing?
  yes: coupon, icicle, manual, pebble
  sometimes: butter, hanger, napkin, relish, sachet, ticket, wasabi
  maybe: eyelid, forest, meadow, street, trophy
- ask: Is it often handmade? Is it made by a craftsman? Do artisans make it? Is it crafted by hand?
  yes: >-
    any dish, not burger, not hotdog, not nachos, armour, barrel, basket, coffin, hamper, kimono,
    pinata, puppet, saddle, scroll, sundae, tattoo, toupee, trifle, violin, wreath
  sometimes: >-
    any baked good, any jewellery, any tableware, bauble, beanie, bonnet, buckle, burger, candle,
    cheese, churro, corset, dagger, drapes, guitar, hummus, jumper, maraca, mitten, mousse, nachos,
    noodle, nougat, paddle, poncho, relish, salami, sarong, shield, sorbet, toffee, toybox, tuxedo,
    wallet
  maybe: parcel
- ask: >-
    Is it printed? Does it come off a printer? Is it made on a printing press? Is it produced by
    printing?
  yes: coupon, manual, poster, ticket
  maybe: carton, jigsaw, packet, sachet
- ask: >-
    Is it known by brand names? Does the brand matter? Are there famous makes of it? Do people care
    which company made it?
  yes: >-
    any device, butter, cereal, cookie, crayon, diaper, earbud, fridge, guitar, lotion, makeup,
    marker, racket, shades, tissue, vacuum, washer, yogurt
  sometimes: >-
    bottle, boxers, burger, carton, casino, cheese, cinema, cooler, duffel, fleece, hoodie, hotdog,
    hummus, jacket, jersey, loafer, noodle, nougat, nugget, packet, peanut, pickle, raisin, relish,
    resort, sandal, shorts, studio, toffee, waffle, wallet
  maybe: cymbal, kettle, violin
- ask: >-
    Has the phone replaced it? Can a smartphone do its job? Is there an app instead of it? Is there
    a digital version of it?
  yes: abacus, camera, coupon, tablet, ticket
  maybe: manual, wallet
- ask: >-
    Is it to do with Christmas? Is it a Christmas thing? Do you see it at Xmas? Is it used in the
    Christmas season?
  yes: bauble, donkey, sprout, tinsel, turkey, wreath
  sometimes: candle, cookie, ginger, hamper, jumper, market, nougat, orange, parcel, trifle, walnut
  maybe: arctic, chapel, church, icicle, ribbon, stable
- ask: Is it to do with Easter? Is it used on an egg hunt? Does the Easter bunny have one?
  yes: basket, bonnet, chapel, church, rabbit
  sometimes: candle, garden
- ask: >-
    Is it to do with Halloween? Do you see it when trick-or-treating? Is it used on the night of
    October 31st?
  yes: coffin, spider
  sometimes: basket, bucket, candle, makeup, onesie, squash, toffee
- ask: >-
    Is it used at funerals? Is it laid on a grave? Is it for remembering the dead? Is it a memorial
    tribute? Is it part of a burial? Would you see it at a funeral? Is it there at a wake?
  yes: candle, chapel, church, coffin, tissue, wreath
  sometimes: blazer, mosque, slacks, temple
- ask: Is it used in a competition? Is it to do with contests? Is it part of a tournament?
  yes: jersey, racket, skates, trophy
  sometimes: >-
    alpaca, beagle, collie, domino, donkey, falcon, gloves, helmet, hotdog, kitten, marble, marlin,
    paddle, pigeon, poodle, rabbit, saddle, shorts
- ask: >-
    Is it used at the Olympics? Is it part of an Olympic sport? Would you see it at the Olympic
    Games?
  yes: helmet, jersey, paddle, racket, saddle, shorts, skates
  sometimes: bikini, gloves, jacket, shades, tights
  maybe: hammer
- ask: >-
    Is it used in golf? Does a golfer use it? Is it golf equipment? Would you take it on a golf
    course?
  yes: gloves, slacks
  sometimes: jumper, shades, shorts
- ask: >-
    Is it used in football? Does a soccer player use it? Is it football kit? Is it needed for a
    soccer match?
  yes: jersey, shorts
  sometimes: gloves
  maybe: helmet
- ask: Is it used in baseball? Does a batter use it? Is it needed at a ballpark?
  yes: gloves, helmet, jersey
- ask: >-
    Is it used in a board game? Does it go with a game board? Is it part of a tabletop game? Do you
    play a table game with it?
  sometimes: marble
  maybe: domino
- ask: >-
    Would a plumber use it? Is it used for plumbing? Is it for working on pipes? Can it fix a leaky
    tap?
  yes: bucket, faucet, gloves, pliers, wrench
  sometimes: chisel, hammer, ladder, manual
- ask: Would an electrician use it? Is it used for electrical work? Does an electrician carry it?
  yes: gloves, ladder, pliers
  sometimes: chisel, hammer, helmet, manual, wrench
- ask: >-
    Would a mechanic use it? Is it used on cars? Is it for fixing engines? Is it found in an auto
    repair shop?
  yes: funnel, garage, gloves, hammer, manual, pliers, wrench
  sometimes: laptop, mallet
- ask: Would a gardener use it? Does it help in the garden? Does a landscaper need it?
  yes: bucket, garden, gloves, shears, shovel, trowel
  sometimes: bamboo, barrel, basket, faucet, ladder, mallet, packet
- ask: Would a farmer use it? Is it needed for farm work? Is it agricultural equipment?
  yes: >-
    any tool, not chisel, not needle, not trowel, bucket, collie, donkey, gloves, jacket, market,
    meadow, stable
  sometimes: anorak, barrel, basket, fleece, funnel, saddle, trowel
  maybe: alpaca, piglet, turkey
- ask: >-
    Would a chef use it? Is it used by cooks? Does a restaurant kitchen need it? Is it part of a
    chef's kit?
  yes: >-
    any food, not any dessert, not any dish, any utensil, not cereal, not cookie, not hummus,
    not muffin, not nougat, not nugget, not relish, not toffee, not waffle, bottle, carton, drawer,
    faucet, fridge, mussel, oyster, packet, pantry, rabbit, salmon, shrimp, turkey
  sometimes: bakery, cooler, gloves, kettle, mallet, market, sachet, sponge
  maybe: >-
    any dessert, any dish, cereal, cookie, hummus, muffin, nougat, nugget, relish, toffee, waffle
- ask: >-
    Would a waiter bring it? Does a server hand it to you? Is it brought to your table in a
    restaurant? Do waiting staff carry it?
  yes: >-
    any dessert, any dish, bottle, mussel, napkin, noodle, nugget, oyster, salmon, saucer, shrimp,
    teacup, teapot, turkey, waffle
  sometimes: >-
    any food, not any dessert, not any dish, not noodle, not nugget, not waffle, basket, candle,
    goblet, sachet, skewer
- ask: >-
    Would a cleaner use it? Does a maid use it? Does a janitor need it? Is it part of a
    housekeeper's kit?
  yes: bottle, bucket, duster, faucet, gloves, sponge, vacuum, washer
  sometimes: closet, ladder
- ask: >-
    Would a hairdresser use it? Is it found in a salon? Does a barber need it? Is it used at the
    barber shop?
  yes: bottle, faucet, mirror
  sometimes: gloves, ribbon, toupee
  maybe: lotion, shears
- ask: >-
    Would a tailor use it? Does a dressmaker need it? Is it used by a seamstress? Is it for making
    clothes?
  yes: button, hanger, mirror, needle, thread, zipper
  sometimes: buckle, pencil, ribbon
  maybe: shears
- ask: >-
    Would a photographer use it? Is it used for photography? Is it to do with taking photos? Is it
    photographic equipment?
  yes: camera, laptop, studio, tripod
  sometimes: tablet
- ask: >-
    Would a firefighter use it? Is it on a fire engine? Do firemen need it? Is it used by the fire
    brigade?
  yes: gloves, helmet, jacket, ladder
  sometimes: bucket, hammer, shovel
- ask: >-
    Would a police officer use it? Do the police carry it? Is it police equipment? Does a cop need
    it?
  yes: jacket, laptop, locker
  sometimes: >-
    beagle, binder, camera, folder, gloves, helmet, office, pencil, shades, shield, slacks, tablet
  maybe: buckle, prison, ticket
- ask: Would a soldier use it? Is it military equipment? Does an army need it?
  yes: buckle, dagger, duffel, helmet, locker, shield
  sometimes: castle, gloves, jacket, poncho, runway, shovel
  maybe: armour, bottle, manual, zipper
- ask: >-
    Would a knight use it? Did knights carry it? Is it part of a knight's gear? Does it go with a
    suit of armour?
  yes: armour, buckle, castle, dagger, goblet, helmet, saddle, shield, stable
  maybe: gloves, scroll
- ask: Would a cowboy use it? Is it seen at a rodeo? Do ranchers use it?
  yes: buckle, saddle, stable
  sometimes: gloves, guitar, jacket, poncho
  maybe: barrel, tavern
- ask: Would a magician use it? Is it a conjuror's prop? Is it part of a magic show?
  yes: rabbit
  sometimes: bowtie, gloves, mirror, ribbon, tuxedo
  maybe: pigeon
- ask: >-
    Would a sculptor use it? Is it a sculptor's tool? Can you make a statue with it? Do you sculpt
    with it?
  yes: chisel, hammer, mallet
  maybe: quarry, studio
- ask: >-
    Is it used for carving? Do you carve with it? Is it a carving tool? Can you carve shapes with
    it?
  yes: chisel
  sometimes: mallet
  maybe: dagger, hammer
- ask: >-
    Would a decorator use it? Does a house painter need it? Is it used when redecorating a room? Is
    it used for painting and wallpapering jobs?
  yes: bucket, ladder, sponge
  sometimes: gloves, hammer, pencil, trowel
  maybe: blinds, drapes
- ask: >-
    Would a bricklayer use it? Is it used with cement? Do you spread mortar with it? Is it for
    laying bricks?
  yes: bucket, gloves, helmet, shovel, trowel
  sometimes: chisel, hammer, ladder, mallet
- ask: >-
    Would a window cleaner use it? Is it used for washing windows? Does it help clean the glass on a
    house? Does a window washer carry it?
  yes: bucket, ladder, sponge
  sometimes: gloves
  maybe: faucet, window
- ask: >-
    Is it popular with teenagers? Would a teen want it? Do adolescents like it? Is it in a
    teenager's bedroom?
  yes: >-
    arcade, beanie, bikini, boxers, burger, cereal, cheese, churro, cinema, cookie, earbud, fajita,
    guitar, hoodie, hotdog, jacket, jersey, laptop, makeup, muffin, nachos, noodle, nugget, poster,
    shades, shorts, sundae, tablet, waffle
  sometimes: camera, onesie
  maybe: >-
    any food, not burger, not celery, not cereal, not cheese, not churro, not cookie, not fajita,
    not hotdog, not lentil, not muffin, not nachos, not noodle, not nugget, not radish, not sprout,
    not squash, not sundae, not turnip, not waffle, anklet, bangle, braces, fleece, jumper, locker,
    mirror, sandal, tattoo, tights
- ask: >-
    Would a cat play with it? Do cats like to bat it about? Would a kitten chase it? Is it tempting
    to a cat?
  yes: >-
    bauble, beetle, cicada, duster, gerbil, kitten, lizard, locust, mantis, marble, ribbon, spider,
    thread, tinsel
  sometimes: tissue
  maybe: canary, earwig
- ask: >-
    Do people own lots of them? Would a house have many? Do you have several at home? Is it normal
    to have more than a few?
  yes: >-
    any stationery, not binder, bauble, blouse, bottle, boxers, button, candle, diaper, domino,
    drawer, hanger, jumper, magnet, makeup, marble, napkin, needle, packet, pillow, saucer, skewer,
    teacup, tights, tissue, window, zipper
  sometimes: >-
    alpaca, bangle, bikini, binder, blinds, buckle, carton, coupon, drapes, goblet, hoodie, jacket,
    jersey, jigsaw, manual, mirror, pigeon, piglet, ribbon, sachet, sandal, shorts, slacks, sponge,
    tattoo, thread, turkey
- ask: >-
    Would you borrow it from a neighbour? Do people lend it out? Is it something you might borrow?
    Would a neighbor ask to use yours?
  yes: any tool, not needle
  sometimes: bucket, butter, cooler, needle, vacuum
- ask: Would a thief want it? Is it worth stealing?
  yes: any jewellery, any device, not anklet, earbud, guitar, parcel, scroll, violin, wallet
  sometimes: anklet, duffel, goblet, saddle, shades, trophy
  maybe: beagle, collie, falcon, kitten, parrot, poodle
- ask: >-
    Is it used as a symbol? Does it stand for something? Is it an emblem? Does it appear on badges
    and flags?
  yes: anchor, beaver, condor, donkey, falcon, rabbit, shield, trophy, turban, turkey, wreath
  sometimes: locket, ribbon, tattoo
  maybe: >-
    bridge, candle, castle, church, coffin, dagger, hammer, jaguar, jersey, mosque, olives, palace,
    temple, turtle
- ask: >-
    Is it associated with Asia? Is it linked with China? Is it typical of the Far East? Does it make
    you think of Japan or China?
  yes: >-
    abacus, bamboo, gibbon, ginger, kimono, lychee, noodle, python, samosa, sarong, temple, turban,
    wasabi, wonton
  sometimes: jungle, mosque
  maybe: anklet, bangle, cashew, hornet, lentil, mantis, monkey, papaya, russia, teacup, teapot
- ask: >-
    Is it associated with Britain? Is it very English? Is it typically British? Does it make you
    think of England?
  yes: badger, beagle, collie, kettle, london, saucer, teacup, teapot, toffee, trifle
  maybe: anorak, blazer, castle, jumper, magpie, muffin, palace, sprout, tavern, turnip
- ask: >-
    Is it associated with Mexico? Does it make you think of a fiesta? Is it typical of South or
    Central America?
  yes: cactus, churro, fajita, maraca, mexico, nachos, pinata, poncho
  maybe: coyote, donkey, guitar, iguana, jaguar, papaya, pepper
- ask: >-
    Is it associated with Spain? Is it used in flamenco? Is it typically Spanish? Does it make you
    think of Spain?
  yes: churro, guitar, madrid, olives, paella
  maybe: almond, maraca, omelet, orange, pinata
- ask: >-
    Is it associated with Italy? Are the best ones Italian? Is it typically Italian? Does it make
    you think of Italy?
  yes: garlic, olives, salami, tomato, venice, violin
  sometimes: cheese
  maybe: grapes, noodle, nougat, sorbet
- ask: >-
    Do you hit it with a hammer? Is it tapped with a mallet? Do you strike its end with another
    tool? Is it driven by blows from a hammer?
  yes: chisel
- ask: >-
    Does it chip away at things? Does it take off chips and shavings? Does it gouge out bits? Do you
    chip pieces off with it?
  yes: chisel
- ask: >-
    Does it have a flat sharp end? Does it have a bevelled edge? Is its tip a wedge? Does it end in
    a straight cutting edge?
  yes: chisel
  sometimes: shovel
- ask: >-
    Does it look like a screwdriver? Is it shaped like a screwdriver? Could you mistake it for a
    screwdriver? Does it resemble a screwdriver?
  yes: chisel
- ask: >-
    Is it used to shape things? Do you form material with it? Does it give something its shape? Is
    it for shaping?
  yes: braces, chisel, corset
  sometimes: hammer, mallet, pliers, shears, trowel
- ask: >-
    Is it used with nails? Does it drive nails in? Do you bang nails in with it? Is it for knocking
    in a nail?
  yes: hammer
  maybe: mallet, pliers
- ask: >-
    Can it pull nails out? Does it remove nails? Can you yank out a nail with it? Is it good for
    extracting nails?
  yes: hammer, pliers
- ask: >-
    Is it used with screws? Does it drive screws? Do you put in screws with it? Is it for undoing a
    screw?
  maybe: pliers, wrench
- ask: >-
    Does Thor carry one? Is it the weapon of a Norse god? Is it Thor's weapon? Does the god of
    thunder wield it?
  yes: hammer
  maybe: mallet
- ask: >-
    Could you hit your thumb with it? Might you bash your finger using it? Do people whack their
    thumbs with it? Can it squash a finger if you miss?
  yes: hammer, mallet
  maybe: chisel
- ask: >-
    Does it have a metal head? Is the working end metal? Is the business end made of steel? Is it
    metal at the end that does the job?
  yes: any tool, not ladder, not mallet, not needle, peeler
  sometimes: mallet
  maybe: dagger
- ask: >-
    Does it help you hang a picture? Do you need it to put up a painting? Is it used for putting
    pictures on the wall? Would you fetch it to hang a frame?
  yes: hammer
  sometimes: ladder, pencil
- ask: >-
    Is it a kind of hammer? Is it like a hammer? Is it in the hammer family? Is it a hammering tool?
  yes: hammer, mallet
- ask: >-
    Does it have a soft head for striking? Is its head softer than metal? Is it a soft-faced tool?
    Does it hit without denting?
  yes: mallet
- ask: >-
    Is it used on tent pegs? Does it help pitch a tent? Do you knock in stakes with it? Is it for
    driving pegs into the ground?
  yes: hammer, mallet
- ask: >-
    Is it used in croquet? Do croquet players hold it? Does it knock balls through hoops? Is it
    swung in a lawn game?
  yes: mallet
- ask: >-
    Does a judge use something like it? Is it like a gavel? Would an auctioneer bang it? Is it
    banged in a courtroom?
  yes: hammer, mallet
- ask: >-
    Can it tenderise meat? Do you pound steak with it? Is it used to flatten meat? Does it make meat
    tender?
  yes: mallet
  maybe: hammer
- ask: Do you climb it? Is it for climbing? Do you go up and down it? Can you clamber up it?
  yes: ladder
  sometimes: canyon
- ask: Does it have rungs? Are there bars to put your feet on? Has it got treads?
  yes: ladder
- ask: >-
    Does it help you reach high places? Is it for getting at things up high? Does it extend your
    reach upward? Do you use it to reach the ceiling?
  yes: ladder
  sometimes: duster
- ask: >-
    Do you lean it against a wall? Is it propped up against something? Does it rest against the side
    of a house? Is it leaned on a wall to use?
  yes: ladder
  maybe: crutch, mirror, shovel
- ask: >-
    Is it bad luck to walk under it? Do people avoid walking beneath it? Is going underneath it
    unlucky? Does passing under it bring misfortune?
  yes: ladder
- ask: >-
    Can it get you onto a roof? Do roofers use it? Is it used to clean gutters? Does it help you get
    up on the house?
  yes: ladder
- ask: >-
    Do you thread it? Does thread go through it? Do you pass cotton through it? Does it need
    threading?
  yes: button, needle
  maybe: skewer, thread
- ask: >-
    Is it used to make stitches? Do you stitch with it? Is it used for embroidery? Can you sew a
    seam with it?
  yes: needle, thread
- ask: >-
    Is it used to mend clothes? Can it repair a torn shirt? Is it for darning socks? Does it help
    patch trousers?
  yes: needle, thread
  maybe: button
- ask: >-
    Is it hard to find in a haystack? Is it in the saying about a haystack? Would you look for it in
    a haystack? Does a proverb put it in a pile of hay?
  yes: needle
- ask: >-
    Is it used with a thimble? Do you wear a thimble for it? Does a thimble go with it? Do you
    protect your finger with a thimble when using it?
  yes: needle, thread
- ask: >-
    Is it kept in a pincushion? Do you stick it in a pincushion? Is it like a pin? Is it stored with
    pins?
  yes: needle
- ask: >-
    Is it used for knitting? Do you knit with it? Does a knitter need it? Is it for making woolly
    jumpers?
  maybe: needle, thread
- ask: Is it used on wire? Can it bend wire? Does it snip wires? Do you twist wire with it?
  yes: pliers
- ask: >-
    Do you squeeze its handles together? Does it work by closing two handles? Do you press two arms
    together to use it? Is it a pair of levers you squeeze?
  yes: pliers, shears
- ask: >-
    Does it give you leverage? Does it work as a lever? Does it multiply your force? Do you lever
    things with it?
  yes: hammer, pliers, shears, shovel, wrench
  maybe: chisel, paddle
- ask: >-
    Does it have a rubber grip? Are its handles coated? Is the handle insulated? Has it got a
    non-slip grip?
  yes: pliers
  sometimes: any tool, not ladder, not needle, not pliers, camera, grater, peeler, tripod
  maybe: crutch, racket
- ask: >-
    Is it used on hedges? Do you trim bushes with it? Is it for pruning? Does it clip shrubs? Does
    it cut back branches?
  yes: shears
- ask: >-
    Is it used to cut grass? Can you tidy the lawn edge with it? Is it for trimming the lawn? Does
    it clip grass?
  yes: shears
- ask: >-
    Is it used on sheep? Can it cut wool off? Is it for clipping a fleece? Does a sheep shearer use
    it?
  maybe: shears
- ask: >-
    Is it used to cut paper? Do you snip paper with it? Is it for cutting out shapes? Does it cut
    card and paper?
- ask: >-
    Is it used with soil? Does it go in the dirt? Do you move earth with it? Does it touch the soil
    when used?
  yes: shovel, trowel
  sometimes: bucket
  maybe: bamboo, cactus
- ask: >-
    Is it used for planting? Do you plant bulbs with it? Does it help put seedlings in? Is it for
    potting flowers?
  yes: shovel, trowel
- ask: >-
    Is it used for weeding? Do you dig up weeds with it? Does it get weeds out? Is it for clearing
    weeds from a flower bed?
  yes: trowel
  sometimes: bucket, shovel
- ask: >-
    Is it like a spade? Is it a kind of spade? Is it shaped like a shovel? Does it look like a
    spade?
  yes: shovel, trowel
- ask: >-
    Can it dig a big hole? Could you dig a grave with it? Is it for digging trenches? Could you bury
    treasure with it?
  yes: shovel
- ask: >-
    Is it used with sand? Do you build sandcastles with it? Do kids use it in a sandpit? Is it for
    playing in the sandbox?
  yes: bucket, shovel
  sometimes: trowel
- ask: >-
    Is it used with coal? Do you stoke a fire with it? Does it move coal? Is it for loading fuel in
    a furnace?
  yes: shovel
  sometimes: bucket
- ask: >-
    Would an archaeologist use it? Is it used on a dig for ancient remains? Does it help uncover
    fossils? Is it used in excavations?
  yes: bucket, shovel, trowel
  sometimes: camera, chisel, hammer
- ask: >-
    Is it used to spread something? Do you smooth stuff on with it? Is it for spreading plaster? Do
    you smear things with it?
  yes: trowel
  sometimes: sponge
- ask: >-
    Is it used on bolts? Does it tighten bolts? Can it loosen a nut? Does it fit around a bolt head?
  yes: wrench
  sometimes: pliers
- ask: >-
    Is it used to change a tyre? Do you need it for a flat tire? Does it get a wheel off? Is it for
    wheel nuts?
  yes: wrench
- ask: >-
    Is it used to fix a bike? Does a cyclist need it for repairs? Can you adjust a bicycle with it?
    Is it in a bike repair kit?
  yes: pliers, wrench
- ask: >-
    Is it a weapon in Cluedo? Is it in the game Clue? Is it one of the murder weapons in the board
    game? Could Colonel Mustard have used it?
  yes: dagger, wrench
  maybe: candle
- ask: >-
    Does it have a different name in Britain and America? Do Americans and Brits call it different
    things? Is there another word for it across the Atlantic? Does its name change between the US
    and the UK?
  yes: >-
    anorak, bauble, cinema, closet, cookie, cooler, diaper, drapes, eraser, faucet, jumper, pickle,
    slacks, subway, tights, tuxedo, vacuum, wrench, zipper
  maybe: >-
    binder, coffin, fridge, hamper, harbor, jersey, jigsaw, marker, napkin, packet, pantry, parcel,
    shrimp, tavern, washer
- ask: >-
    Does it help fill bottles? Does it guide liquid into a narrow opening? Do you pour through it?
    Does it channel liquid into a jar?
  yes: faucet, funnel
- ask: >-
    Does it stop spills? Does it catch drips? Does it prevent a mess when pouring or drinking? Is it
    there to avoid spillage?
  yes: funnel, saucer
  maybe: bucket, diaper, napkin
- ask: >-
    Is it used to put oil in an engine? Does it help put oil in a car? Is it used for topping up
    fuel? Do you add engine oil with it?
  yes: funnel
- ask: Does it separate things? Does it strain or sieve? Is it a filter? Does it sift things?
  maybe: funnel, magnet, peeler
- ask: Is it used on cheese? Does it shred cheese? Do you use it on cheddar? Is it for parmesan?
  yes: grater
- ask: >-
    Does it shred things? Does it turn food into little bits? Does it make fine shreds? Does it
    grate?
  yes: grater
- ask: >-
    Is it used on vegetables? Do you use it on carrots? Is it for preparing veg? Do veggies get
    worked with it?
  yes: butter, garlic, grater, peeler, skewer
  sometimes: cheese, hummus
- ask: >-
    Is it used on fruit? Do you use it on apples or lemons? Is it for preparing fruit? Does fruit
    get worked with it?
  yes: grater, peeler
  sometimes: basket, skewer, yogurt
- ask: >-
    Is it used on potatoes? Does it help with spuds? Do you need it to prepare potatoes? Is it for
    getting taters ready?
  yes: butter, cheese, grater, peeler
  sometimes: garlic
- ask: >-
    Does it take the skin off? Does it remove peel? Is it for paring fruit and veg? Does it strip
    off the outer layer?
  yes: peeler
- ask: >-
    Can it zest a lemon? Is it used for citrus zest? Do you get lemon rind with it? Is it for
    zesting?
  yes: grater
  sometimes: peeler
- ask: >-
    Do you rub food against it? Is food scraped along it? Do you slide food up and down it? Does the
    food move while it stays still?
  yes: grater
- ask: >-
    Could it scrape your knuckles? Might you graze your fingers on it? Can it skin your knuckles? Do
    people catch their fingertips on it?
  yes: grater, peeler
  sometimes: wrench
- ask: >-
    Is it used at a barbecue? Does it go on the grill? Is it for a cookout? Do you need it for
    grilling?
  yes: bottle, burger, cooler, hotdog, napkin, relish, shrimp, skewer
  sometimes: carton, cheese, fajita, packet, pepper, pickle, potato, sachet, salmon, tomato
- ask: >-
    Is it used on meat? Does meat go on it? Is it for preparing meat? Do you use it with chicken or
    beef?
  yes: garlic, relish, skewer
  sometimes: butter, cheese, ginger, mallet, pickle, wasabi
- ask: >-
    Is it used for kebabs? Do you thread food onto it? Does it spear chunks of food? Is food stuck
    on it in a row?
  yes: skewer
  sometimes: pepper, tomato
- ask: >-
    Can you toast marshmallows with it? Is it held over a campfire? Do you roast things over flames
    on it? Is it used for s'mores?
  yes: skewer
- ask: >-
    Do you drink wine from it? Is it for wine? Does it hold alcohol? Is it used for alcoholic
    drinks? Does it contain an alcoholic drink? Is liquor kept in it?
  yes: goblet
- ask: >-
    Is it used for a toast? Do you raise it and say cheers? Do you clink it? Is it lifted to drink
    someone's health?
  yes: goblet
  maybe: bottle
- ask: >-
    Is it used at a banquet? Would you see it at a feast? Is it on the table at a formal dinner? Is
    it for fine dining?
  yes: bottle, bowtie, candle, goblet, napkin, pearls, tuxedo
  sometimes: any food, barrel, saucer, skewer, teacup
- ask: >-
    Is it in a Harry Potter title? Is a Harry Potter book named after it? Is it in the name of a
    Harry Potter film? Did the Triwizard names come out of it?
  yes: goblet
- ask: >-
    Is it like a chalice? Is it like the Holy Grail? Is it a big cup on a stem? Is it shaped like a
    wine glass?
  yes: goblet
  maybe: trophy
- ask: Is it decorated with jewels? Can it be set with gems? Does it have precious stones on it?
  yes: brooch
  sometimes: anklet, bangle, buckle, dagger, goblet, locket
  maybe: pearls
- ask: >-
    Is it to do with tea? Is it used at teatime? Do you need it for a cup of tea? Is it used for
    making or serving tea?
  yes: cookie, kettle, muffin, pastry, saucer, teacup, teapot
  sometimes: butter, carton, ginger, packet, quiche, sachet
- ask: >-
    Is it to do with coffee? Is it used for coffee? Do you need it for a cup of coffee? Is it used
    for making or serving coffee?
  yes: kettle, saucer
  sometimes: carton, cookie, muffin, packet, pastry, sachet, teacup
- ask: >-
    Is it part of a tea set? Is it used at a tea party? Does it belong to a tea service? Is it laid
    out for afternoon tea?
  yes: saucer, teacup, teapot
- ask: >-
    Does it go under a cup? Does a cup sit on it? Do you rest your cup on it? Is it placed beneath a
    drink?
  yes: saucer
- ask: >-
    Does it sit on a saucer? Does it come with a little plate? Is there a saucer under it? Does it
    have a matching dish beneath?
  yes: teacup
- ask: >-
    Would a cat drink milk from it? Do you give a kitten milk in it? Is it put down with milk for a
    pet? Does a cat lap from it?
  yes: saucer
- ask: >-
    Is a UFO named after it? Is there a flying kind that aliens use? Does it look like an alien
    spaceship? Is it shaped like a UFO?
  yes: saucer
- ask: >-
    Does it hold hot drinks? Is hot liquid put in it? Does it contain something hot to drink? Is it
    filled with hot water or tea?
  yes: kettle, teacup, teapot
  sometimes: bottle
- ask: >-
    Do you brew in it? Does tea steep in it? Do tea leaves go in it to infuse? Is it for brewing a
    drink?
  yes: teapot
  sometimes: barrel, teacup
- ask: >-
    Does it serve several people? Does it hold several cups? Is it shared round the table? Does it
    hold enough for a group?
  yes: barrel, cooler, fondue, hamper, kettle, nachos, paella, quiche, teapot, trifle
  sometimes: bottle, carton, fajita, hummus, packet, squash
- ask: >-
    Does it wear a cosy? Do you put a knitted cover on it? Is it kept warm with a cozy? Does it have
    a woolly jacket?
  yes: teapot
- ask: Is it short and stout? Is it round and tubby? Does it have a fat belly? Is it pot-bellied?
  yes: badger, barrel, beaver, gopher, kettle, piglet, teapot
  sometimes: cactus
  maybe: hatbox, muffin, pepper, teacup, tomato, turkey, turnip, walrus
- ask: >-
    Is it a character in Beauty and the Beast? Does it come alive in a Disney film? Is it one of the
    Beast's enchanted servants? Does it talk in the Beast's castle?
  yes: candle, duster, teacup, teapot
- ask: >-
    Is there a fairground ride shaped like it? Can you spin in a giant one at a theme park? Is a
    funfair ride named after it? Do kids ride in big ones at the fair?
  yes: teacup
- ask: Does steam come out of it? Does it give off vapour? Can you see steam rising from it?
  yes: kettle, teacup, teapot
  sometimes: any dish, carrot, lentil, noodle, potato, quinoa, sprout, squash, turnip, waffle
- ask: >-
    Does it turn itself off? Does it click off when finished? Does it shut off automatically? Does
    it stop by itself?
  yes: camera, kettle, tablet, washer
  sometimes: faucet, laptop
- ask: >-
    Is it part of a drum kit? Does a drummer play it? Do you hit it with drumsticks? Is it played
    with sticks?
  yes: cymbal
- ask: >-
    Does it make a crash? Does it clang? Does it make a loud metallic sound? Does it ring out like a
    gong?
  yes: armour, cymbal, locker
  sometimes: bangle
- ask: >-
    Do you bang two together? Are two of them clashed? Do you strike one against another? Is it
    played by clapping a pair together?
  yes: cymbal
- ask: >-
    Is it in a marching band? Is it played in parades? Do you play it while marching? Does a
    military band have it?
  yes: cymbal
- ask: >-
    Is it used in folk music? Is it played in country music? Would a folk band have it? Is it heard
    in bluegrass?
  yes: guitar, violin
  sometimes: maraca
- ask: >-
    Is it used in jazz? Would a jazz band have it? Do jazz musicians play it? Is it heard at a jazz
    club?
  yes: cymbal, guitar
  sometimes: maraca, violin
- ask: >-
    Is it used in Latin music? Is it played in salsa? Would you hear it in a samba or rumba? Does a
    mariachi or Cuban band use it?
  yes: guitar, maraca
  sometimes: cymbal, violin
- ask: >-
    Does it keep the beat? Is it for rhythm? Do you keep time with it? Does it mark the rhythm of a
    song?
  yes: cymbal, maraca
  maybe: guitar, rattle
- ask: >-
    Do you pluck it? Is it plucked? Do you twang its strings? Do you pick its strings with your
    fingers?
  yes: guitar
  sometimes: violin
- ask: >-
    Does it have six strings? Are there six strings on it? Is it a six-string? Does it have half a
    dozen strings?
  yes: guitar
- ask: >-
    Does it have four strings? Are there four strings on it? Is it a four-string? Is it strung with
    just four?
  yes: violin
- ask: >-
    Does it have frets? Do you play chords on it? Does it have a fretboard? Do you finger chords on
    its neck?
  yes: guitar
- ask: Do you tune it? Does it need tuning? Can it go out of tune? Does it have tuning pegs?
  yes: guitar, violin
- ask: >-
    Is there an electric version? Can it be electric? Can you get a powered one? Does it come in an
    electric kind?
  yes: any appliance, any device, awning, blinds, guitar, violin
  maybe: candle, cooler, drapes, faucet, garage, grater, peeler, shears, window
- ask: >-
    Do you plug it into an amplifier? Does it use an amp? Can it be amplified? Is it played through
    speakers?
  sometimes: guitar
- ask: >-
    Do people sing along with it? Can you sing while you play it? Does it accompany a singer? Is it
    good for a singalong?
  yes: guitar, maraca
  sometimes: violin
- ask: >-
    Is it played round a campfire? Would someone play it by the fire at camp? Is it a campfire
    instrument? Do campers make music on it?
  yes: guitar
- ask: >-
    Is it high pitched? Does it play high notes? Does it make a squeaky sound? Is its sound shrill?
  yes: >-
    canary, cicada, falcon, gerbil, gibbon, gopher, kitten, monkey, parrot, piglet, violin, weasel
  sometimes: kettle
  maybe: coyote, cymbal, jackal, locust, poodle
- ask: >-
    Does a fiddler play it? Is it also called a fiddle? Is fiddle another name for it? Do you play
    fiddle tunes on it?
  yes: violin
- ask: >-
    Did Stradivari make them? Is a Stradivarius one? Is a Strad the most famous kind? Were the
    finest ones made in Cremona?
  yes: violin
- ask: >-
    Did Sherlock Holmes play it? Is it Sherlock's instrument? Did the Baker Street detective play
    one? Does Holmes make music on it?
  yes: violin
- ask: >-
    Does it rattle? Does it make a noise when shaken? Does it go shake-shake? Does it clatter when
    you move it? Does it clatter? Does it make a rattling sound?
  yes: armour, blinds, maraca, rattle
  sometimes: >-
    anklet, bangle, cereal, drawer, garage, lentil, locker, parcel, peanut, pinata, toybox, walnut,
    washer, window
  maybe: abacus, pearls
- ask: >-
    Does it have little beads inside? Is it filled with little bits? Are there loose pellets in it?
    Is something small moving around inside it?
  yes: maraca, rattle
  maybe: abacus
- ask: >-
    Is it made from a gourd? Was it traditionally a dried fruit shell? Is it made from a calabash?
    Can it be made from a coconut shell?
  yes: maraca
  maybe: squash
- ask: >-
    Do you carry shopping in it? Is it used for groceries? Do shoppers carry it round the store? Do
    you put your purchases in it?
  yes: basket
- ask: >-
    Does Little Red Riding Hood carry it? Was it taken to grandma's house in the story? Does the
    girl who meets the wolf have it? Did Red Riding Hood bring food in it?
  yes: basket
  maybe: hamper
- ask: >-
    Do you put eggs in it? Is it used to gather eggs or fruit? Do you collect berries in it? Is it
    for collecting eggs on a farm?
  yes: basket, fridge
  sometimes: bucket, carton, hamper
- ask: >-
    Does a hot air balloon have one? Does it hang under a balloon? Do balloon passengers ride in
    one? Is it part of a hot-air balloon?
  yes: basket
- ask: >-
    Does it have a carrying handle on top? Does the handle arch over it? Do you carry it by a loop
    handle? Does it hang from its handle when carried?
  yes: basket, bucket, cooler, duffel, hamper
  sometimes: grater, hatbox, kettle, vacuum
- ask: >-
    Is it used with a mop? Do you need it for mopping? Does it hold the water for washing floors?
    Does a mop go in it?
  yes: bucket
- ask: >-
    Is it used at a well? Do you fetch water in it? Did Jack and Jill carry it? Is it for hauling
    water?
  yes: bucket
- ask: >-
    Is it used to wash a car? Do you need it at a car wash? Does it help clean the car? Is it for
    soaping down a vehicle?
  yes: bucket, sponge
  sometimes: vacuum
  maybe: faucet
- ask: >-
    Is it used for milking? Do you milk a cow into it? Does a milkmaid carry it? Does it catch milk
    on a farm?
  yes: bucket
- ask: >-
    Do people kick it in a saying? Is it in an idiom about dying? Is a list of life goals named
    after it? Is kicking it slang for dying?
  yes: bucket
- ask: Does it suck things up? Does it suck in dirt? Does it work by sucking air?
  yes: vacuum
  maybe: sponge
- ask: >-
    Is it used on carpets? Does it clean rugs? Do you run it over the carpet? Is it for getting
    crumbs off a rug?
  yes: vacuum
- ask: Does it get rid of dust? Is it for dusting? Does it pick up dust? Does it clear cobwebs?
  yes: duster, vacuum
  sometimes: sponge
- ask: >-
    Does it have a hose? Is there a flexible tube on it? Does it have a nozzle on a pipe? Has it got
    a long bendy tube?
  yes: vacuum, washer
  sometimes: faucet
- ask: >-
    Does it have a bag inside? Does it collect dirt in a container? Does it have a dust bag? Is
    there a bin inside it?
  sometimes: teacup, teapot, vacuum
- ask: >-
    Are pets scared of it? Does it frighten the dog? Do cats run away from it? Does the dog bark at
    it?
  yes: bobcat, cougar, coyote, jaguar, python, vacuum
- ask: >-
    Is there a robot version? Can a robot one do the job? Does it come as a robot? Is there a
    self-driving kind?
  yes: vacuum
- ask: >-
    Can it record video? Can you film with it? Does it shoot movies? Can you make a video using it?
  yes: any device
- ask: Can it zoom? Does it zoom in? Can it make far things look closer? Does it magnify?
  yes: camera, tablet
  maybe: laptop
- ask: >-
    Did it use to need film? Does it take a roll of film? Do you load film in it? Did you have to
    get its film developed?
  yes: camera
- ask: >-
    Do people smile at it? Do you say cheese for it? Do you pose in front of it? Do people pose for
    it?
  yes: camera
  sometimes: mirror, tablet
- ask: >-
    Do you hang it round your neck? Is it worn on a neck strap? Does it dangle from your neck? Is it
    carried around the neck?
  yes: camera, locket, pearls
  sometimes: guitar
  maybe: bowtie
- ask: >-
    Can you play video games on it? Does it have games on it? Is it used for gaming? Can you
    download games to it?
  yes: arcade, laptop, tablet
- ask: >-
    Can you watch films on it? Can you stream shows on it? Does it play videos? Can you watch
    cartoons on it? Do you watch movies with it?
  yes: cinema, laptop, tablet
- ask: >-
    Can you read books on it? Does it work as an e-reader? Does it show ebooks? Can you read the
    news on it?
  yes: laptop, tablet
- ask: >-
    Does Apple make it? Is it an Apple product? Does Samsung sell one? Is it made by a big tech
    company?
  yes: earbud, tablet
  sometimes: laptop
- ask: >-
    Is it like a big phone? Does it look like a large smartphone? Is it between a phone and a
    laptop? Is it similar to a mobile phone?
  yes: tablet
- ask: >-
    Does it share its name with a medicine? Is its name also a pill? Is it also a word for something
    you swallow when ill? Does the word also mean a pill?
  yes: tablet
- ask: >-
    Does it have a paper wrapper? Is it wrapped in a paper label? Is there a paper sleeve round it?
    Do you peel paper off it?
  yes: butter, crayon, muffin, nougat, toffee
  sometimes: burger, churro, eraser, hotdog, packet, parcel, sachet
- ask: >-
    Is it used in kindergarten? Do preschoolers use it? Is it found in a nursery school? Do very
    young pupils use it?
  yes: >-
    any stationery, not binder, abacus, bottle, drawer, faucet, jigsaw, maraca, poster, puppet,
    tissue, toybox, window
  sometimes: binder, bucket, carton, domino, locker, magnet, sponge, tablet
- ask: >-
    Does Crayola make it? Is it a Crayola product? Is Crayola famous for it? Would it be in a
    Crayola box?
  yes: crayon, marker
  sometimes: pencil
- ask: >-
    Do kids draw on walls with it? Might a toddler scribble with it? Is it for scribbling? Do
    children doodle with it?
  yes: crayon, marker, pencil
- ask: >-
    Does it rub out mistakes? Does it remove pencil marks? Is it for correcting errors? Does it make
    writing disappear?
  yes: eraser
  maybe: pencil
- ask: >-
    Is it on the end of a pencil? Is it attached to a pencil? Does it sit on top of a pencil? Do
    pencils come with one?
  yes: eraser
- ask: >-
    Does it leave crumbs? Does it shed little bits? Do small pieces come off it? Does it drop bits
    on the floor?
  yes: churro, cookie, eraser, muffin, nachos, pastry, quiche, samosa
  sometimes: burger, cereal, cheese, chisel, crayon, grater, hotdog, nugget, tinsel, waffle, wreath
- ask: >-
    Is it used in exams? Do you take it into a test? Do you need it for homework? Do students use it
    for schoolwork?
  yes: eraser, pencil
  sometimes: bottle, laptop, tablet
- ask: >-
    Does it have a felt tip? Does it have a soft nib? Is its tip made of fibre? Does it have a
    spongy point?
  yes: marker
- ask: >-
    Is it used on a whiteboard? Do you write on a board with it? Is it for a flip chart? Is it used
    for dry-erase boards?
  yes: marker
  sometimes: eraser, magnet
- ask: Is its mark permanent? Is it hard to wash off? Does it leave a lasting mark?
  yes: tattoo
  sometimes: marker
  maybe: crayon
- ask: >-
    Can its marks be rubbed out? Can you erase it? Is what it writes erasable? Does a rubber remove
    its marks?
  yes: pencil
  sometimes: marker
- ask: >-
    Does it make thick lines? Does it write boldly? Is it good for making signs? Does it draw broad
    strokes?
  yes: crayon, marker
- ask: Is it a kind of pen? Is it a type of pen? Would you call it a pen? Is it in the pen family?
  yes: marker
- ask: >-
    Does it have an eraser on the end? Is there a rubber on top of it? Is it tipped with an eraser?
    Does it come with its own rubber?
  sometimes: pencil
- ask: >-
    Do people chew it? Does it get chewed on? Do people nibble the end of it? Does it end up with
    tooth marks?
  yes: >-
    any food, not any dessert, not any condiment, not butter, not fondue, not yogurt, churro,
    pencil, rattle
  sometimes: crayon, eraser, marker
  maybe: relish, sundae, trifle
- ask: >-
    Can you put it behind your ear? Do carpenters tuck it behind an ear? Does it rest behind the
    ear? Do people park it over their ear?
  yes: pencil
- ask: Does it have six sides? Is it hexagonal? Is it six-sided? Is its cross section a hexagon?
  yes: pencil
  maybe: domino
- ask: >-
    Do you knock them over in a line? Do they topple in a row? Does one knock down the next? Is it
    used for chain reactions?
  yes: domino
- ask: >-
    Do you match them up? Do you match the numbers on it? Do you lay it next to a matching one? Is
    it about finding ones that go together?
  yes: domino
  maybe: jigsaw
- ask: >-
    Is it a tile? Is it a small rectangular block? Is it a little slab? Is it shaped like a small
    brick?
  yes: domino
- ask: >-
    Is a pizza chain named after it? Does it share a name with a pizza company? Is it on a pizza
    logo? Is it the symbol of a pizza delivery brand?
  yes: domino
- ask: >-
    Do you take turns with it? Is it played in turns? Do players go one after another? Is it a
    turn-based game?
  yes: domino, marble, pinata
  maybe: racket
- ask: >-
    Can you win a game with it? Is there a winner when you use it? Do you score points with it? Do
    you try to beat someone with it?
  yes: arcade, casino, domino, marble, racket
  sometimes: tablet
- ask: >-
    Do its pieces interlock? Do the bits slot together? Does each piece fit only one place? Do the
    parts click into each other?
  yes: jigsaw, zipper
  sometimes: buckle
- ask: >-
    Does it make a picture when finished? Do you end up with an image? Do you complete a picture
    with it? Does a scene appear as you go?
  yes: jigsaw
  maybe: camera, crayon, marker, pencil
- ask: >-
    Do you start with the edges? Do you look for the corners first? Does it have edge pieces? Do you
    do the border first?
  yes: jigsaw
- ask: >-
    Does it make you think? Does it exercise the brain? Does it need concentration? Is it mentally
    challenging?
  yes: abacus, campus, domino, jigsaw, museum, school
  sometimes: tablet
  maybe: laptop, manual
- ask: >-
    Does it share its name with a saw? Is its name also a power tool? Is it named after a cutting
    tool? Is there a saw with the same name?
  yes: jigsaw
- ask: >-
    Do you flick it? Do you shoot it with your thumb? Is it flicked at others? Do you knock others
    out of a ring with it?
  yes: marble
  maybe: abacus
- ask: >-
    Does it have a swirl inside? Is there a coloured twist in it? Does it look like a cat's eye?
    Does it have colours inside the glass?
  yes: marble
  sometimes: pastry, sundae, yogurt
- ask: >-
    Is it played with in the playground? Do kids play with it at recess? Is it a schoolyard game? Is
    it used at break time?
  yes: marble
  sometimes: bucket
- ask: >-
    Do children swap them? Do kids trade them? Can you win them from friends? Is it played for
    keeps?
  yes: marble
  sometimes: eraser
- ask: >-
    Do you lose them when you go mad? Is losing them a saying for going crazy? Is it in an idiom
    about losing your mind? Do people say a crazy person has lost them?
  yes: marble
- ask: >-
    Does it run down a track? Does it roll through a run? Do you race it down chutes? Do you build a
    course for it?
  yes: drawer, marble
  sometimes: drapes, garage, window
- ask: >-
    Could you slip on it? Might you fall if you stepped on it? Would it make you skid? Is it a
    slipping hazard?
  yes: arctic, banana, butter, marble, stream
  sometimes: grapes, tundra
  maybe: icicle, lotion, pebble, pencil
- ask: >-
    Do you put your hand inside it? Does it fit over your hand? Is it worn like a glove? Do your
    fingers go inside it to move it?
  yes: >-
    cooler, drawer, duffel, fridge, gloves, hamper, hatbox, locker, mitten, packet, parcel, puppet,
    toybox, washer
  maybe: bangle, barrel, basket, bucket, closet, pantry, wallet
- ask: >-
    Is it moved by strings? Do you pull its strings? Is it controlled from above with strings? Does
    it dance on strings?
  yes: blinds, puppet
  sometimes: drapes, pinata
- ask: >-
    Do you make it talk? Do you give it a voice? Does a ventriloquist use it? Do you speak for it?
  yes: puppet
- ask: >-
    Is it used to tell stories? Do you act out tales with it? Is it for storytelling? Do you put on
    a play with it?
  yes: cinema, puppet
  sometimes: scroll, tablet
  maybe: studio
- ask: >-
    Is Pinocchio one? Is Kermit one? Are Punch and Judy examples of it? Are the Muppets this kind of
    thing?
  yes: puppet
- ask: >-
    Can it be made from a sock? Could you turn a sock into one? Is there a sock version? Do kids
    make it from old socks?
  yes: puppet
- ask: >-
    Does it calm a baby? Does it distract a crying infant? Does it keep a baby amused? Do you use it
    to soothe a little one?
  yes: rattle
  sometimes: bottle, maraca, puppet
- ask: >-
    Does a snake have one? Is a snake named after it? Is it on a snake's tail? Does it share its
    name with part of a snake?
  yes: rattle
- ask: >-
    Does it go on a Christmas tree? Do you decorate the tree with it? Is it hung on the branches at
    Christmas? Is it a tree decoration?
  yes: bauble, tinsel
  maybe: icicle
- ask: >-
    Does it hang by a little loop? Does it dangle from a thread? Does it have a string for hanging?
    Is it hung from a small hook or ribbon?
  yes: bauble, pinata
  sometimes: drapes, wreath
- ask: Is it a long strand? Is it like a rope or string? Does it come in long lengths?
  yes: noodle, pearls, ribbon, thread, tinsel
  maybe: anklet, locket
- ask: >-
    Is it made of foil? Is it made of thin shiny strips? Is it metallic and feathery? Is it shredded
    shiny plastic? Is it foil? Is it lined with aluminium foil? Is it silvery on the inside?
  yes: tinsel
  sometimes: packet, sachet
- ask: >-
    Is it a kind of garland? Is it a festoon? Is it a decorative chain or ring? Would you call it a
    garland?
  yes: tinsel, wreath
- ask: >-
    Does it get tangled? Does it tangle easily? Does it end up in knots? Do you have to untangle it?
  yes: anklet, blinds, locket, noodle, ribbon, thread, tinsel
  sometimes: bikini, earbud, hanger, pearls, puppet, tights, toupee
- ask: >-
    Is Hollywood nicknamed after it? Is a town nicknamed after it? Does it give the movie capital
    its nickname? Is it in a nickname for Hollywood?
  yes: tinsel
- ask: >-
    Does it have a bow on it? Is it trimmed with ribbon? Is a ribbon tied on it? Is it finished with
    a bow?
  yes: bonnet, bowtie, ribbon, wreath
  sometimes: basket, bikini, blouse, hamper, hatbox, kimono, parcel, scroll
  maybe: violin
- ask: >-
    Does it welcome visitors? Do guests see it as they arrive? Is it put at the entrance? Does it
    greet people at the house?
  yes: >-
    any place, not any site, any building, not arctic, not clinic, not office, not palace,
    not prison, not sahara, not saturn, not school, not stable, not studio, circus, market, resort,
    wreath
  sometimes: campus, garden, island, marina, palace
- ask: >-
    Do you stick it up on a wall? Is it put up with Blu Tack? Do you pin it up? Is it held up by
    thumbtacks?
  yes: poster
  sometimes: scroll, tinsel
  maybe: awning, blinds, drapes
- ask: >-
    Does it show a famous person? Might it have a celebrity on it? Do fans put it up? Can it feature
    a favourite band?
  sometimes: poster
- ask: Does it give information? Does it tell you something? Do you learn details from it?
  yes: campus, coupon, laptop, manual, museum, poster, school, scroll, tablet, ticket
  sometimes: binder, folder
  maybe: carton, jersey, packet
- ask: >-
    Do pandas eat it? Is it panda food? Is it a panda's favourite meal? Does a black and white bear
    feed on it?
  yes: bamboo
- ask: >-
    Does it grow very fast? Is it a fast grower? Does it shoot up quickly? Can it grow a lot in one
    day?
  yes: >-
    any invertebrate, not cicada, not mussel, not oyster, not urchin, bamboo, canary, cuckoo,
    ferret, gerbil, gopher, kitten, magpie, minnow, pigeon, piglet, possum, rabbit, radish, turkey,
    weasel
  maybe: beagle, collie, poodle
- ask: >-
    Is it a kind of grass? Is it in the grass family? Is it a giant grass? Is it a type of cane or
    reed?
  yes: bamboo
- ask: >-
    Is it in segments? Does it have joints along it? Does it have rings along the stem? Is it
    divided by nodes?
  yes: any invertebrate, not mussel, not oyster, not urchin, armour, bamboo, garlic, orange
  sometimes: tripod
  maybe: blinds
- ask: >-
    Can you eat its shoots? Is it used in stir-fries? Are its young sprouts edible? Is it an
    ingredient in Chinese cooking?
  yes: bamboo
  sometimes: carrot, cashew, celery, garlic, ginger, noodle, peanut, pepper, sprout
- ask: >-
    Does it hold up garden plants? Is it used as a plant stake? Do beans climb up it? Do gardeners
    use it as a cane?
  yes: bamboo
- ask: >-
    Does it grow tall? Can it grow higher than a house? Does it reach a great height as it grows?
    Does it grow into a forest?
  yes: bamboo, forest, jungle
  sometimes: cactus
  maybe: almond, banana, cashew, cherry, lychee, papaya, walnut
- ask: >-
    Can it go a long time without water? Does it need very little water? Does it store water inside?
    Is it drought tolerant? Is it a succulent?
  yes: cactus, desert, gerbil, lizard, sahara
  maybe: donkey, iguana, python, spider, turtle
- ask: Can it flower? Does it produce blossoms?
  yes: cactus, garden, meadow
  sometimes: forest, jungle
  maybe: any fruit, any vegetable, any nut, not pickle, not raisin, bamboo, quinoa
- ask: >-
    Do you slide parts of it? Do bits slide along it? Does it work by sliding pieces? Do you push
    things from side to side on it?
  yes: abacus, drapes, drawer, tripod, zipper
  sometimes: blinds, buckle, closet, crutch, ladder, window
  maybe: fridge
- ask: >-
    Is it an early calculator? Did the calculator replace it? Is it an ancestor of the computer? Did
    merchants reckon with it?
  yes: abacus
- ask: >-
    Does it keep a boat in place? Does it stop a ship drifting? Is it used for mooring? Does it hold
    a vessel still?
  yes: anchor
- ask: >-
    Is it attached to a chain? Does it hang on a chain or rope? Is it on the end of a line? Is it
    lowered on a cable?
  yes: anchor, locket
  sometimes: anklet, blinds, wallet
- ask: >-
    Do you drop it in the sea? Is it thrown overboard? Does it go down to the seabed? Is it meant to
    sink?
  yes: anchor
  maybe: bottle
- ask: >-
    Is it a common tattoo? Do sailors have it tattooed? Is it on Popeye's arm? Do people get it
    inked on their skin?
  yes: anchor, dagger
- ask: >-
    Does it keep something still? Does it stop things moving? Does it hold something steady? Is it
    for stability?
  yes: anchor, tripod
  maybe: buckle, magnet, pliers
- ask: >-
    Does it work by being heavy? Is its weight the point? Is it used as a weight? Does it need to be
    heavy to do its job?
  yes: anchor
  maybe: hammer, mallet
- ask: >-
    Does it share its name with a newsreader? Is a TV presenter called the same thing? Is its name
    also a job on the news? Does the word also mean a news host?
  yes: anchor
- ask: >-
    Is it sewn onto clothes? Is it attached to a garment? Is it found on a shirt? Is it part of a
    coat?
  yes: brooch, button, zipper
  sometimes: buckle
  maybe: thread
- ask: >-
    Does it fasten clothes? Do you do it up? Does it keep a shirt closed? Does it do the job of a
    zip?
  yes: buckle, button, zipper
  sometimes: brooch
  maybe: any outerwear, not poncho, blouse, corset
- ask: >-
    Does it go through a hole? Do you push it through a slit? Is it passed through an opening? Does
    it slip through a buttonhole?
  yes: button, thread
  maybe: buckle, needle
- ask: >-
    Does it have little holes in the middle? Are there tiny holes in its centre? Does it have holes
    for sewing it on? Is it pierced in the middle for thread?
  yes: button
  sometimes: cereal, cheese, olives
  maybe: cymbal
- ask: >-
    Can it fall off your clothes? Does it come loose? Can it pop off? Do you sometimes have to sew
    it back on?
  yes: brooch, button
  sometimes: bowtie
  maybe: thread
- ask: >-
    Is it used on a snowman? Could it be a snowman's eyes? Do you decorate a snowman with it? Is it
    used as a rag doll's eye?
  yes: beanie, button, carrot, pebble
  sometimes: gloves, mitten
- ask: >-
    Is it useful in a power cut? Do you need it in a blackout? Do you get it out when the lights
    fail? Is it handy when the electricity goes off?
  yes: candle, cooler
- ask: >-
    Do you make a wish with it? Do people wish on it? Is it linked to making wishes? Do you wish
    when you blow it out?
  yes: candle
- ask: Does it make smoke? Does smoke rise from it? Does it give off fumes when it burns?
  yes: candle
- ask: >-
    Does it go in a holder? Does it sit in a special stand? Do you need a holder for it? Is it
    placed in a stick or mount?
  yes: candle
  sometimes: bottle, camera, cymbal, guitar, kettle, napkin, pencil, scroll, tablet
- ask: >-
    Does it save you money? Does it give a discount? Do you get money off with it? Does it make
    things cheaper?
  yes: coupon
- ask: >-
    Do you cut it out of a magazine? Do you clip it from a newspaper? Does it come in flyers? Does
    it arrive in junk mail?
  yes: coupon
  sometimes: poster
- ask: >-
    Does it have a barcode? Does it get scanned? Is there a code on it? Does it have a QR code? Is
    it scanned at the checkout? Is there a bar code printed on it? Can you scan a code on it?
  yes: >-
    any nut, any dairy, any grain, any condiment, bottle, carton, cookie, coupon, lentil, nougat,
    nugget, olives, packet, parcel, pickle, raisin, salami, sorbet, ticket, toffee
  sometimes: >-
    any food, not any nut, not any dairy, not any grain, not any condiment, not cookie, not lentil,
    not nougat, not nugget, not olives, not pickle, not raisin, not salami, not sorbet, not toffee,
    binder, folder, lotion, manual, sachet
- ask: >-
    Do you exchange it for something? Do you redeem it? Do you hand it in to get something? Can it
    be traded in?
  yes: coupon, ticket
- ask: >-
    Is it used for shopping? Do you take it to the store? Is it used in a shop by customers? Do
    shoppers use it?
  yes: bakery, basket, coupon, market, wallet
  sometimes: street, tablet
  maybe: laptop
- ask: >-
    Does it let you in somewhere? Do you need it for entry? Does it give admission? Is it a pass to
    an event?
  yes: ticket
  maybe: window
- ask: >-
    Does someone check it? Do you show it to an inspector? Must you present it at the gate? Does it
    get punched or stamped?
  yes: coupon, ticket
- ask: >-
    Is it proof you paid? Does it show you have paid? Is it a kind of receipt? Is it evidence of a
    purchase?
  yes: ticket
- ask: >-
    Does it have a seat number? Does it tell you where to sit? Does it reserve a place? Does it book
    you a seat?
  sometimes: ticket
- ask: >-
    Can you win a prize with it? Is it used in a raffle? Is there a lottery kind? Could it win you
    the jackpot?
  yes: arcade, casino, ticket
  maybe: coupon
- ask: >-
    Can the police give you one? Do you get it for speeding? Is there a parking kind? Can it be a
    fine?
  yes: ticket
- ask: >-
    Did Charlie find a golden one? Is it in Willy Wonka? Was it hidden in a chocolate bar? Does it
    get you into the chocolate factory?
  yes: ticket
- ask: >-
    Do you queue to get it? Is it sold at a box office? Do you book it in advance? Do you buy it
    from a booth or machine?
  yes: cinema, circus, museum, ticket
  sometimes: bakery, burger, castle, churro, hotdog, palace, subway, sundae
- ask: >-
    Do you get it from a hospital? Does a doctor give it to you? Is it issued to patients? Would you
    leave the emergency room with it?
  yes: crutch
- ask: >-
    Do you only need it for a while? Do you stop using it after a few weeks? Is it for short-term
    use?
  yes: any packaging, braces, coupon, crutch, diaper, napkin, pinata, ticket, tissue
  sometimes: bottle, locker, manual
  maybe: bauble, icicle, tinsel, wreath
- ask: >-
    Does it have rubber feet? Is there a rubber tip at the bottom? Does it have a non-slip foot? Is
    its end capped with rubber for the floor?
  yes: crutch, ladder, laptop, tripod
  sometimes: fridge, grater, kettle
  maybe: washer
- ask: >-
    Does Tiny Tim have one? Does Long John Silver use it? Would a one-legged man need it? Is it used
    by someone in a leg cast?
  yes: crutch
- ask: >-
    Does it help you balance? Does it keep you from falling? Does it steady you? Does it stop you
    toppling over?
  yes: crutch
  maybe: saddle, tripod
- ask: >-
    Is it used for stabbing? Do you stab with it? Is it a thrusting weapon? Is it plunged into
    someone?
  yes: dagger
  maybe: skewer
- ask: >-
    Is it like a small sword? Is it a short sword? Does it look like a miniature sword? Does it have
    a hilt?
  yes: dagger
- ask: >-
    Is it kept in a sheath? Does it have a scabbard? Do you draw it from a holder on your belt? Is
    it sheathed?
  yes: dagger
- ask: >-
    Would an assassin use it? Is it a murder weapon? Could a killer hide it under a cloak? Is it
    used in murder mysteries?
  yes: dagger
- ask: >-
    Is it in Shakespeare? Does Macbeth see one? Is it a famous prop in a Shakespeare play? Does
    Juliet use it?
  yes: dagger
- ask: >-
    Is it sharp on both sides? Is it double-edged? Does it have two cutting edges? Do both edges
    cut?
  yes: dagger
- ask: >-
    Is it illegal to carry? Could you be arrested for having it? Is it banned in public? Is it
    restricted by law?
  yes: dagger
- ask: Is it made of feathers? Does it have feathers on it? Is it topped with plumes?
  yes: any bird, duster
  sometimes: pillow
- ask: >-
    Does it tickle? Could you tickle someone with it? Is it ticklish to touch? Would it make you
    giggle if brushed on you?
  yes: duster
  maybe: tinsel
- ask: >-
    Is it used on furniture? Do you clean shelves with it? Is it run over ornaments? Is it for
    cleaning tables and surfaces?
  yes: duster
  sometimes: sponge, vacuum
- ask: >-
    Could it make you sneeze? Does it stir up dust? Might it set off allergies? Does using it make
    your nose itch?
  yes: beagle, collie, duster, garden, kitten, meadow, rabbit, stable
  sometimes: quarry, vacuum
  maybe: canary, donkey, ferret, gerbil, parrot, poodle
- ask: >-
    Is it used for spring cleaning? Does it come out for a big clean? Do you need it for a deep
    clean? Is it used when tidying the house for guests?
  yes: bucket, duster, sponge, vacuum
  sometimes: ladder
- ask: >-
    Do you hang clothes on it? Does it hold a coat? Do shirts go on it? Does it keep a jacket up on
    the rail?
  yes: closet, hanger
  sometimes: locker
- ask: >-
    Does it stop clothes creasing? Does it keep garments wrinkle free? Does it keep clothes in
    shape? Does it prevent wrinkles in shirts?
  yes: hanger
- ask: >-
    Is it shaped like shoulders? Does it have the outline of shoulders? Does it slope like a
    person's shoulders? Is it shoulder shaped?
  yes: hanger
- ask: >-
    Does it hang on a rail? Does it hook over a rod? Does it go on a clothes rack? Is it hung from a
    bar?
  yes: any top, any outerwear, drapes, hanger, kimono, slacks, tuxedo
  sometimes: blinds, corset, onesie, sarong, shorts
- ask: >-
    Is it found in a clothes shop? Would a boutique have it? Is it in a fitting room? Do clothing
    stores use it?
  yes: >-
    any clothing, not armour, not bonnet, not corset, not diaper, not helmet, not kimono,
    not skates, not turban, bowtie, buckle, button, drawer, hanger, mirror, window, zipper
  sometimes: >-
    any accessory, not bowtie, not toupee, basket, bonnet, corset, drapes, duffel, kimono, poster,
    wallet
- ask: >-
    Do you get it from the dry cleaner? Does it come back with your dry cleaning? Do dry cleaners
    give it away? Is it handed over with a cleaned suit?
  yes: hanger
  sometimes: blazer, blouse, jacket, kimono, slacks, tuxedo
  maybe: ticket
- ask: >-
    Does it hang from a roof? Does it form on gutters? Does it dangle from the eaves? Is it found
    along the edge of rooftops?
  yes: icicle
  sometimes: awning, hornet, pinata, spider
- ask: >-
    Does it form in winter? Does it need freezing weather? Does it only appear when it is very cold?
    Does frost make it?
  yes: arctic, icicle, tundra
- ask: >-
    Does it form by itself? Is it made by nature? Does it occur naturally? Does it come about
    without people?
  yes: >-
    any animal, any fruit, any vegetable, any nut, any landscape, not beagle, not collie,
    not pickle, not poodle, not raisin, arctic, bamboo, cactus, eyelid, icicle, pearls, pebble,
    quinoa, sahara, saturn
  maybe: alaska, beagle, collie, hawaii, poodle, raisin
- ask: >-
    Does it look like a stalactite? Does it point downwards? Is it a hanging spike? Does it taper
    down to a point?
  yes: icicle
- ask: >-
    Would it make your hand cold? Is it freezing to hold? Would your fingers go numb holding it?
    Does it chill your skin?
  yes: alaska, arctic, fridge, icicle, saturn, sorbet, stream, sundae, tundra
  sometimes: bottle, carton, faucet
  maybe: cooler
- ask: >-
    Would it turn into a puddle? Does it become water indoors? Would it melt in your hand? Does it
    thaw?
  yes: icicle, sorbet, sundae
  sometimes: butter
  maybe: arctic
- ask: >-
    Do you rub it into your skin? Does it moisturise? Is it for dry skin? Does it make skin soft? Is
    it skin care?
  yes: lotion, makeup
- ask: >-
    Does it protect from the sun? Does it stop sunburn? Do you put it on before sunbathing? Is there
    a suntan kind?
  yes: any building, awning, blinds, bonnet, drapes, fedora, forest, jungle, shades, subway, tunnel
  sometimes: lotion, makeup
  maybe: eyelid, sarong, turban
- ask: >-
    Does it have a pump? Do you pump it out? Does it come from a dispenser? Is it dispensed a bit at
    a time?
  yes: washer
  sometimes: barrel, bottle, lotion, makeup
- ask: >-
    Do you use it after a shower? Is it for after the bath? Do you put it on once you have washed?
    Is it used when you get out of the tub?
  yes: lotion
  sometimes: makeup, mirror
- ask: >-
    Is it used on your hands? Do you put it on your hands? Is it for cleaning or caring for hands?
    Do you treat your fingers and palms with it?
  yes: gloves, lotion, mitten, napkin
  sometimes: sponge, tissue
  maybe: faucet
- ask: >-
    Is it used on babies? Do parents use it on an infant? Is it for baby care? Is it in a nappy bag?
  yes: bonnet, diaper, lotion, mitten, onesie, rattle
  sometimes: beanie, bottle, sponge, tissue
- ask: >-
    Is it used for massage? Does a masseur use it? Is it used at a spa? Do you give a back rub with
    it?
  yes: lotion
- ask: >-
    Does it attract metal? Does it stick to iron? Can it pick up paper clips? Does it pull metal
    towards it?
  yes: magnet
  maybe: fridge
- ask: >-
    Does it have a north and south pole? Does it have two poles? Can it repel another one? Do two of
    them push each other away?
  yes: magnet, saturn
- ask: >-
    Is it shaped like a horseshoe? Is it U shaped? Can it be bent like a horseshoe? Is it curved
    like the letter U?
  sometimes: harbor, lagoon, magnet
- ask: >-
    Is it inside a compass? Does it make a compass work? Does it point north? Can it help find
    direction?
  yes: magnet
  maybe: needle
- ask: >-
    Does it have an invisible force? Does it act at a distance? Does it have a field around it? Can
    it move things without touching them?
  yes: magnet
- ask: >-
    Does it stick to things? Does it cling to surfaces? Does it stay on by itself? Does it attach
    itself?
  yes: cicada, lizard, magnet, mussel, nougat, oyster, spider, toffee, urchin
  maybe: braces, fondue, makeup, poster, raisin, toupee
- ask: >-
    Is it used in science lessons? Do you learn about it in physics? Is it used in school
    experiments? Would a science teacher demonstrate it?
  yes: funnel, magnet
  sometimes: binder, bottle, candle, faucet, folder, laptop, manual, mirror, pencil, tablet, tripod
- ask: >-
    Do you check your appearance in it? Do you use it to put on makeup? Do you look in it when
    shaving? Does it show how you look?
  yes: mirror
- ask: >-
    Is breaking it bad luck? Does smashing it bring seven years of misfortune? Is it unlucky to
    crack it? Are you cursed if it breaks?
  yes: mirror
- ask: >-
    Is it in Snow White? Does the evil queen use it? Does it say who is the fairest? Does the wicked
    queen talk to it?
  yes: mirror
- ask: >-
    Does it fog up? Does it steam up in the bathroom? Does it mist over? Does your breath cloud it?
  yes: mirror, shades, window
  sometimes: camera, helmet
- ask: >-
    Does it show things backwards? Does it swap left and right? Does it reverse the image? Is
    writing flipped in it?
  yes: mirror
- ask: >-
    Is it part of a car? Does every car have one? Is it fitted to vehicles? Does a driver rely on
    it?
  yes: mirror, window
  maybe: buckle, manual
- ask: >-
    Do you wipe your mouth with it? Is it for cleaning your lips after eating? Do you dab your mouth
    with it? Is it for sticky fingers at dinner?
  yes: napkin, tissue
- ask: >-
    Is it folded into fancy shapes? Can it be folded like a swan? Do restaurants fold it
    decoratively? Is it folded for a place setting?
  yes: napkin
- ask: >-
    Does it go in a ring? Is it rolled in a ring at the table? Does it have its own ring holder? Is
    it slipped through a ring?
  yes: napkin
- ask: >-
    Does it protect your clothes? Does it keep food off your shirt? Do you tuck it in your collar?
    Does it work like a bib?
  yes: anorak, diaper, napkin, poncho
  sometimes: jacket
  maybe: closet, hatbox, locker
- ask: >-
    Does it go next to the plate? Is it part of a place setting? Does each diner get one? Is it laid
    at each seat?
  yes: goblet, napkin
  sometimes: bottle, butter, relish, sachet, saucer, teacup, wasabi
- ask: >-
    Does it come in a cloth version as well as paper? Does it come in both paper and fabric? Is
    there a linen version as well as a paper one? Are some paper and others cloth?
  yes: napkin
  maybe: tissue
- ask: >-
    Do you get it with fast food? Does it come with a takeaway? Is it handed out with a burger? Is
    it in the bag with takeout? Is it handed out at burger places? Do you get it with your fries?
  yes: burger, hotdog, napkin, nugget, sachet
  sometimes: bottle, carton, cheese, coupon, nachos, packet, pickle, potato, relish, sundae, tomato
- ask: >-
    Does it move a boat? Do you row with it? Is it used in a canoe? Is it for kayaking? Is it like
    an oar?
  yes: paddle
- ask: >-
    Do you dip it in water? Does it go in and out of the water? Is it dunked in water? Do you plunge
    it into water to use it?
  yes: anchor, paddle, sponge
  sometimes: bucket
- ask: >-
    Is it used for steering? Does it control direction? Do you steer with it? Does it guide where
    you go?
  yes: paddle
- ask: >-
    Does it have a wide flat end? Does it have a broad flat blade? Is one end flattened out? Does it
    end in a flat scoop or board?
  yes: beaver, paddle, racket, shovel, trowel
  maybe: chisel
- ask: >-
    Are you up the creek without it? Is it in a saying about a creek? Are you in trouble on a river
    if you lose it? Does an idiom leave you upstream without one?
  yes: paddle
- ask: >-
    Is it worn smooth by water? Was it shaped by the sea? Has a river rounded it? Is it polished by
    waves?
  yes: pebble
- ask: >-
    Can you skim it on water? Can you skip it across a lake? Does it bounce over a pond? Do you
    throw it in water to make ripples?
  yes: pebble
- ask: >-
    Can it get in your shoe? Might it get stuck in your sandal? Does it hurt when it is in your
    boot? Do you shake it out of a shoe?
  yes: pebble
- ask: >-
    Is it used on paths? Is it part of gravel? Does it cover driveways? Is it laid on garden
    walkways?
  yes: pebble
  sometimes: shovel
- ask: Is it millions of years old? Is it prehistoric?
  yes: arctic, canyon, desert, pebble, sahara, saturn, valley
  sometimes: forest, island, jungle
  maybe: alaska, hawaii, tundra
- ask: >-
    Could you fire it from a slingshot? Is it catapult ammunition? Did David use it against Goliath?
    Can it be shot from a sling?
  yes: marble, pebble
- ask: >-
    Is it put in a fish tank? Does it go in an aquarium? Is it at the bottom of a goldfish bowl? Do
    you decorate a fish tank with it?
  yes: minnow, pebble
  sometimes: marble, shrimp, turtle, urchin
- ask: >-
    Is each one different? Is every one unique? Does every one look different from the rest? Does
    each have its own natural shape?
  yes: >-
    any animal, not any reptile, not any fish, not any invertebrate, any place, not garage,
    not pantry, not runway, bamboo, cactus, icicle, pebble, tattoo
  sometimes: marble, puppet, wreath
  maybe: >-
    any reptile, any fish, any invertebrate, braces, eyelid, ginger, parcel, pinata, potato, runway,
    scroll, toupee
- ask: >-
    Do you have play fights with it? Do kids whack each other with it at sleepovers? Is it used in a
    bedroom fight for fun? Is a friendly fight named after it?
  yes: beagle, collie, ferret, kitten, pillow, poodle
- ask: >-
    Does the tooth fairy look under it? Do you put a tooth beneath it? Is money left under it? Do
    children hide a lost tooth under it?
  yes: pillow
- ask: Can you hug it? Do you snuggle with it? Is it nice to cuddle?
  yes: alpaca, beagle, collie, donkey, ferret, kitten, piglet, pillow, poodle, rabbit
  sometimes: puppet
  maybe: gerbil, monkey
- ask: Do you fluff it up? Do you plump it? Does it go flat and need shaking? Do you puff it up?
  yes: pillow
- ask: >-
    Does it go on a sofa? Is it found on the couch? Is it like a cushion? Do you put it on a settee?
  yes: beagle, collie, kitten, pillow, poodle
  sometimes: ferret, rabbit
- ask: >-
    Is it used on a court? Do you take it onto a sports court? Is it for a sport played on a court?
    Is it used in a court game?
  yes: jersey, racket, shorts
- ask: >-
    Does it have a mesh? Does it have criss-cross strings? Is there a grid across it? Does it have
    netting?
  yes: racket
  sometimes: duffel, jersey, tights, window
  maybe: basket
- ask: >-
    Does it have an oval head? Is the top part egg shaped? Does it have a rounded end on a handle?
    Is it shaped like a lollipop?
  yes: maraca, racket
  sometimes: mirror, paddle, rattle
- ask: >-
    Does its name also mean a noise? Is it also a word for a din? Does the word also mean a loud
    commotion? Is its name another way to say noise?
  yes: cuckoo, racket, rattle
- ask: >-
    Does it go on a horse? Is it put on an animal's back? Do you strap it to a pony? Does a horse
    wear it?
  yes: saddle
  sometimes: buckle
- ask: >-
    Does it have stirrups? Are there loops for your feet? Does it have footrests hanging down? Do
    stirrups hang from it?
  yes: saddle
- ask: >-
    Does a bicycle have one? Is it part of a bike? Is it fitted on a cycle? Is a bike part called
    the same?
  yes: saddle
  sometimes: basket
- ask: >-
    Is it used with a sword? Does it go with a sword? Is it carried alongside a sword? Does a
    swordsman hold it in the other hand?
  yes: armour, shield
  sometimes: helmet
  maybe: dagger
- ask: >-
    Does it stop arrows? Can it block a spear? Does it deflect missiles? Would it ward off a sword
    stroke?
  yes: armour, shield
  sometimes: helmet
- ask: >-
    Does it have a coat of arms? Is there a crest on it? Is it painted with heraldry? Does it bear a
    family emblem?
  yes: >-
    any territory, not any state, not arctic, not boston, not dallas, not denver, not sahara,
    castle, palace, shield
  sometimes: armour, blazer, buckle, campus, jersey, school, scroll
  maybe: any state, boston, dallas, denver
- ask: >-
    Does Captain America carry it? Does a superhero throw it? Is it Captain America's weapon? Does
    an Avenger have one with a star on it?
  yes: shield
- ask: >-
    Did Vikings use it? Did gladiators carry it? Did ancient warriors have it? Was it carried by
    Roman soldiers?
  yes: anchor, armour, dagger, hammer, helmet, paddle, shield
  sometimes: brooch, sandal
  maybe: >-
    bangle, barrel, basket, bucket, buckle, candle, chisel, goblet, ladder, mallet, needle, saddle,
    shovel, thread
- ask: >-
    Do riot police use it? Is it riot gear? Is it used for crowd control? Do police hold it at
    protests?
  yes: helmet, shield
  sometimes: gloves
  maybe: armour
- ask: >-
    Can you hide behind it? Do you shelter behind it? Does it cover your body? Do you crouch behind
    it? Could someone stand unseen behind it? Do kids hide behind it? Would it conceal a person
    standing behind it?
  yes: barrel, drapes, shield
  maybe: any building, blinds, closet, coffin, fridge, garage, locker, washer
- ask: >-
    Is it used to wash dishes? Do you do the washing up with it? Does it scrub plates? Is it for
    cleaning pots and pans?
  yes: faucet, sponge
- ask: Is it used with soap? Does it make suds? Do you lather it? Does it get soapy?
  yes: sponge, washer
  sometimes: bucket
  maybe: faucet
- ask: >-
    Do you wring it out? Do you squeeze water out of it? Does water come out when you press it? Do
    you squeeze it dry?
  yes: bikini, sponge
- ask: >-
    Is it named after a sea creature? Can it come from the sea? Is there a living one in the ocean?
    Was it originally a marine animal?
  yes: sponge
- ask: >-
    Is there a cartoon character who is one? Is a cartoon hero made of it? Is it the star of a
    cartoon? Is a famous animated character this thing?
  yes: >-
    any mammal, not alpaca, not bobcat, not collie, not cougar, not ferret, not gerbil, not gibbon,
    not impala, not jackal, not jaguar, canary, lizard, parrot, pigeon, puppet, python, spider,
    sponge, teacup, teapot, toucan, turtle
  maybe: >-
    alpaca, beetle, bobcat, candle, collie, condor, cougar, duster, falcon, ferret, hornet, iguana,
    jaguar, magpie, mantis, oyster, potato, shrimp, turkey
- ask: >-
    Does it live in a pineapple under the sea? Is SpongeBob one? Is it like SpongeBob? Does it wear
    square pants on TV?
  yes: sponge
- ask: >-
    Does it share its name with a cake? Is a cake named after it? Is its name also a dessert? Is
    there a pudding with the same name?
  yes: sponge
  maybe: banana, carrot, cheese, ginger, marble, walnut
- ask: >-
    Does it have a rough side? Is one side for scouring? Is it abrasive? Does it have a scratchy
    surface?
  yes: grater, oyster
  sometimes: sponge
- ask: Does it come on a spool? Is it on a bobbin? Do you unwind it?
  yes: ribbon, thread
  maybe: scroll
- ask: >-
    Does it go through a needle? Is it used with a needle? Do you put it through a needle's eye?
    Does a needle pull it?
  yes: thread
- ask: >-
    Is it used in a sewing machine? Does a sewing machine need it? Do you load it in a sewing
    machine? Is it part of machine stitching?
  yes: needle, thread
- ask: Is it as thin as a hair? Is it very fine? Is it extremely thin? Is it hair-like?
  yes: thread
  maybe: needle
- ask: >-
    Is it spun? Is it made of twisted fibres? Is it a kind of yarn? Is it made by spinning cotton?
  yes: thread
- ask: >-
    Do you cut off a length of it? Do you snip it with scissors? Is it cut to size? Do you trim off
    the bit you need?
  yes: ribbon, thread
  sometimes: bamboo, tinsel
- ask: >-
    Does it share its name with an online discussion? Is it also a word for a chain of messages? Is
    its name used on internet forums? Does the word also mean a series of posts?
  yes: thread
  maybe: stream
- ask: >-
    Is it used when you cry? Does it dry tears? Do you dab your eyes with it? Do you need it for a
    sad film?
  yes: tissue
- ask: >-
    Is it like a handkerchief? Is it a paper hanky? Is Kleenex a brand of it? Does it do the job of
    a hankie?
  yes: napkin, tissue
- ask: >-
    Does another pop up when you take one? Do you pull it from a slot in a box? Is it pulled out one
    at a time? Does the next one come up after it?
  yes: tissue
  sometimes: napkin
- ask: >-
    Can you flush it? Is it like toilet paper? Does it fall apart in water? Does it dissolve when
    wet?
  yes: tissue
- ask: >-
    Is it used for hay fever? Do allergy sufferers need it? Does it help with the sniffles? Is it
    needed in pollen season?
  yes: tissue
- ask: >-
    Does it carry germs after use? Is it gross once used? Is a used one unhygienic? Would you refuse
    a used one?
  yes: diaper, napkin, sponge, tissue
- ask: >-
    Does it hold a camera? Do you mount a camera on it? Does it keep photos from blurring? Does a
    camera screw onto it?
  yes: tripod
- ask: >-
    Is it used with a telescope? Would an astronomer use it? Does it help with stargazing? Does a
    telescope stand on it?
  yes: tripod
  maybe: camera, mirror
- ask: >-
    Is it used on a film set? Do film crews use it? Would a YouTuber need it? Is it used in making
    movies?
  yes: camera, makeup, studio, toupee, tripod
  sometimes: ladder, mirror, puppet
- ask: >-
    Would a surveyor use it? Is it used for land surveying? Does it hold a surveyor's level? Is it
    set up by people mapping roads?
  yes: tripod
  sometimes: camera, pencil, tablet
- ask: >-
    Does its name include a number? Does its name mean three of something? Is there a number hidden
    in its name? Does the word tell you how many parts it has?
  yes: onesie, tripod
- ask: >-
    Is it engraved? Does it have a name inscribed on it? Is there a plaque on it? Are winners' names
    carved on it?
  yes: trophy
  sometimes: any jewellery, not pearls, armour, buckle, coffin, dagger, goblet, shield
- ask: >-
    Is it shaped like a cup? Does it look like a cup? Is it cup shaped? Does it have the form of a
    cup?
  yes: goblet, teacup, trophy
  maybe: bucket, funnel
- ask: >-
    Do you lift it over your head? Do winners hold it up high? Is it raised in celebration? Does the
    captain hoist it?
  yes: trophy
  sometimes: hammer, mallet, racket, shield
  maybe: garage
- ask: >-
    Do you have to earn it? Is it a reward for achievement? Does it show success? Is it a sign that
    you did well?
  yes: trophy
- ask: Are you proud of it? Would you boast about it?
  yes: beagle, collie, kitten, marlin, poodle, trophy
  sometimes: armour, brooch, jersey, kimono, locket, pearls, tattoo, turban, tuxedo
- ask: >-
    Is it presented at a ceremony? Is it handed over on a podium? Is it given at an awards night? Is
    it formally awarded?
  yes: trophy
  sometimes: scroll, wreath
- ask: >-
    Is it kept in a glass cabinet? Does it go in a display case? Is it shown in a showcase? Is it
    locked behind glass at home or school?
  yes: trophy
  sometimes: any tableware, armour, dagger, scroll
- ask: >-
    Is it the colour of a precious metal? Does it look like precious metal? Is it gilded or
    silvered? Does it have a golden or silvery finish?
  yes: >-
    any jewellery, not pearls, armour, braces, buckle, cymbal, dagger, faucet, grater, minnow,
    needle, salmon, tinsel, trophy, wrench
  sometimes: >-
    bauble, bucket, button, chisel, crutch, fridge, goblet, hammer, hanger, kettle, ladder, laptop,
    magnet, peeler, pliers, shears, shield, skewer, tablet, teapot, trowel, washer, zipper
  maybe: churro, mirror, nugget, pastry, samosa, waffle
