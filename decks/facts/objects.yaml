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
  yes: bauble, cherry, lychee, marble, orange, pearls, saturn, sprout, tomato, urchin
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
  yes: any decoration, jigsaw, laptop, manual, mirror, scroll, tablet, tattoo, trophy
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
    any clothing, any accessory, any decoration, any furniture, anchor, awning, bamboo, barrel,
    blinds, braces, buckle, button, cactus, candle, coffin, cooler, drapes, earbud, eyelid, fridge,
    garage, hamper, hanger, hatbox, kettle, ladder, magnet, makeup, mirror, pantry, pillow, saddle,
    saucer, tattoo, toybox, tripod, trophy, washer, window
  sometimes: basket, bucket
  maybe: >-
    any packaging, binder, bottle, duffel, faucet, folder, icicle, pebble, teapot, thread, wallet,
    zipper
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
    beanie, bonnet, bottle, bucket, cooler, corset, fleece, gloves, jacket, kimono, mitten, napkin,
    poncho, sponge, trowel, turban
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
  yes: boxers, drapes, gloves, pliers, shades, shears, shorts, skates, slacks, tights
  maybe: blinds, braces, earbud, eyelid, loafer, mitten, sandal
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
  yes: coupon, folder, napkin, poster, ribbon, sachet, ticket, tissue
  sometimes: cereal, cheese, manual, packet, salami
  maybe: >-
    blinds, button, cookie, cymbal, drapes, jigsaw, laptop, mirror, nachos, omelet, sarong, saucer,
    scroll, tablet, tattoo, tights
- ask: >-
    Is it wider at one end? Does it broaden at the end? Is one end bigger than the other? Does it
    have a fat end and a thin end?
  yes: >-
    almond, anchor, bottle, carrot, coffin, crutch, duster, funnel, garlic, goblet, guitar, hammer,
    icicle, mallet, maraca, paddle, poncho, racket, rattle, shovel, tripod, trowel, turnip, violin
  sometimes: canyon, celery, grater, papaya, radish, shield, squash, stream, trophy, valley, wrench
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
    any footwear, boxers, diaper, duster, napkin, quarry, shovel, sponge, stable, street, subway,
    tissue, trowel, vacuum
  sometimes: >-
    any outerwear, any top, bakery, bikini, bucket, garden, gloves, grater, market, mitten, onesie,
    peeler, sarong, shears, shorts, skewer, slacks, tights, wrench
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
  yes: candle, carrot, celery, churro, cookie, crayon, icicle, nachos, pencil, shades
  sometimes: almond, banana, bangle, cashew, ginger, hanger, noodle, peanut, skewer, toffee
  maybe: bamboo, needle, pickle, walnut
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
    any nut, anklet, brooch, button, carrot, celery, cherry, domino, earbud, eraser, garlic, grapes,
    hotdog, jigsaw, locket, lychee, magnet, marble, nachos, needle, nougat, nugget, olives, pearls,
    pebble, pickle, radish, raisin, salami, sprout, toffee
  sometimes: >-
    any baked good, banana, buckle, burger, cereal, cheese, churro, crayon, fajita, ginger, noodle,
    orange, paella, papaya, pepper, potato, quiche, sachet, samosa, squash, tomato, turnip, wonton
  maybe: >-
    any invertebrate, not urchin, bauble, lentil, minnow, omelet, quinoa, ribbon, sundae, tinsel,
    trifle, zipper
- ask: Is it safe for a toddler? Could you hand it to a two-year-old? Can little kids use it safely?
  yes: >-
    any clothing, any territory, any dessert, any baked good, any dairy, any grain, not arctic,
    not armour, not corset, not sahara, not skates, abacus, bakery, banana, basket, beagle, bowtie,
    bucket, burger, campus, canary, carton, chapel, church, cinema, clinic, collie, crayon, duffel,
    duster, eyelid, folder, funnel, garden, hamper, hatbox, hummus, kitten, lentil, manual, maraca,
    market, meadow, mosque, museum, napkin, nugget, omelet, orange, palace, papaya, pickle, pillow,
    poodle, potato, puppet, quiche, rabbit, rattle, resort, school, shades, sponge, squash, temple,
    tissue, tomato, toybox, wonton
  sometimes: bottle, fajita, jigsaw, marker, packet, paella, parcel, pepper, samosa
  maybe: >-
    alpaca, arcade, bangle, beetle, binder, buckle, carrot, celery, cherry, circus, closet, cooler,
    coupon, donkey, drapes, drawer, faucet, fondue, fridge, garlic, gerbil, ginger, grapes, hotdog,
    lychee, minnow, nachos, olives, pantry, pigeon, piglet, pinata, poster, radish, raisin, relish,
    ribbon, salami, sprout, tablet, ticket, turnip, turtle, wallet, zipper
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
    any food, any stationery, any tableware, abacus, bottle, candle, domino, jigsaw, laptop, napkin
  sometimes: >-
    any packaging, basket, cactus, grater, kettle, manual, scroll, tablet, tissue, trophy, wallet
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
  yes: any device, bangle, brooch, earbud, guitar, locket, parcel, pearls, violin, wallet
  sometimes: anklet, duffel, goblet, saddle, shades, trophy
  maybe: beagle, collie, falcon, kitten, parrot, poodle, scroll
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
  yes: any tool, not ladder, not mallet, peeler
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
    binder, braces, coffin, fridge, hamper, harbor, jersey, jigsaw, marker, napkin, packet, pantry,
    parcel, shrimp, tavern, washer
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
  yes: barrel, cooler, fondue, kettle, nachos, paella, quiche, teapot, trifle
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
  yes: any appliance, any device, awning, blinds, earbud, guitar, violin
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
  yes: canary, cicada, falcon, gerbil, gopher, kitten, violin, weasel
  sometimes: gibbon, kettle, monkey, parrot, piglet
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
    any food, not any condiment, not butter, not fondue, not mousse, not sorbet, not sundae,
    not trifle, not yogurt, pencil, rattle
  sometimes: crayon, eraser, marker
  maybe: fondue, relish, sundae, trifle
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
  yes: any packaging, braces, coupon, crutch, diaper, pinata, ticket, tissue
  sometimes: bottle, locker, manual
  maybe: bauble, icicle, napkin, tinsel, wreath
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
    any jewellery, basket, bonnet, corset, drapes, duffel, kimono, poster, ribbon, shades, turban,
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
  maybe: marlin, mussel, oyster, salmon, shrimp, urchin, walrus
- ask: >-
    Is there a cartoon character who is one? Is a cartoon hero made of it? Is it the star of a
    cartoon? Is a famous animated character this thing?
  yes: >-
    baboon, beagle, beaver, canary, coyote, donkey, kitten, lizard, monkey, parrot, pigeon, piglet,
    puppet, python, rabbit, spider, sponge, teacup, teapot, toucan, turtle, walrus
  maybe: >-
    alpaca, badger, beetle, bobcat, candle, collie, condor, cougar, duster, falcon, ferret, gopher,
    hornet, iguana, jaguar, magpie, mantis, oyster, poodle, possum, potato, shrimp, turkey, weasel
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
- ask: >-
    Is it a piece of sports gear? Is it sporting equipment? Does it count as sports kit? Is it
    something you need to play a sport?
  yes: paddle, racket, skates
  sometimes: gloves, helmet, jersey, mallet, saddle, shorts
  maybe: duffel
- ask: >-
    Would a sailor throw it overboard on purpose? Is it meant to be thrown off a boat? Do you lower
    it over the side of a ship? Does it get tossed overboard?
  yes: anchor
  sometimes: bucket
  maybe: wreath
- ask: >-
    Is it packed away for most of the year? Does it spend eleven months of the year in the attic? Is
    it stored away until the holidays come round?
  yes: bauble, tinsel, wreath
  sometimes: cooler
- ask: >-
    Could you bail out a boat with it? Could you scoop water with it? Would it do for bailing water?
    Can you use it to scoop up a liquid?
  yes: bucket, cooler, goblet, helmet, kettle, teacup, teapot
  sometimes: bottle, carton, trophy
  maybe: fedora, saucer, shovel
- ask: >-
    Would it hurt if you squeezed it? Would you regret giving it a squeeze? Is it painful to grab
    tightly? Would gripping it hard hurt your hand?
  yes: cactus, dagger, hornet, needle, urchin
  maybe: bauble, brooch, grater, icicle, peeler, shears, skewer, spider
- ask: >-
    Is it wide at one end and narrow at the other? Does it narrow towards one end? Is one end much
    broader than the other? Does it go from fat to thin?
  yes: >-
    bottle, carrot, dagger, funnel, guitar, icicle, maraca, needle, paddle, racket, shovel, skewer,
    trowel, violin
  sometimes: bucket, crutch, duster, goblet, radish, rattle, shield, trophy, turnip
  maybe: chisel, crayon, grater, hammer, mallet, pencil, pliers, shears, squash, teacup, tripod
- ask: >-
    Is it spoiled if one piece goes missing? Does losing a single piece ruin it? Do you need every
    piece of it? Would one lost bit make it incomplete?
  yes: jigsaw
  maybe: abacus, domino
- ask: >-
    Would you want it if you had a cold? Does it help with a runny nose? Is it handy when you have
    the sniffles? Would you reach for it when you have the flu?
  yes: tissue
  maybe: garlic, ginger, kettle, napkin, orange, pillow, teacup, teapot
- ask: Does it stand on three legs? Does it rest on three feet? Is it held up by a trio of legs?
  yes: tripod
- ask: >-
    Did you have to win it? Do you get it by coming first? Is it given to the winner? Does a
    champion receive it?
  yes: trophy
  maybe: ribbon, wreath
- ask: >-
    Could you carry water in it without it leaking? Would it hold soup without leaking? Would liquid
    stay inside it? Could you fill it with water and walk off without a drip?
  yes: barrel, bottle, bucket, cooler, goblet, kettle, teacup, teapot
  sometimes: carton, trophy
  maybe: helmet, saucer
- ask: >-
    Does it take two hands to lift? Does it take both arms to carry? Do you need both hands to pick
    it up? Is it too much to lift one-handed?
  yes: >-
    alpaca, anchor, barrel, closet, coffin, donkey, fridge, ladder, locker, saddle, toybox, walrus,
    washer
  sometimes: basket, bucket, cactus, cooler, hamper, mirror, parcel, shield, trophy, vacuum
  maybe: >-
    any canine, any primate, armour, awning, badger, beaver, bobcat, condor, cougar, drawer, duffel,
    guitar, impala, jaguar, marlin, piglet, python, salmon, shovel, turkey, turtle, window
- ask: >-
    Do you keep having to buy more of it? Do they get used up, so you keep buying more? Does it need
    restocking? Do you run out of it?
  yes: >-
    any food, candle, crayon, diaper, eraser, lotion, makeup, marker, napkin, pencil, sponge,
    thread, tissue
  maybe: coupon, duster, sachet, skewer, ticket, tights
- ask: >-
    Would it help a child with maths homework? Can it help you do sums? Is it useful for arithmetic?
    Could you work out a math problem with it?
  yes: abacus, laptop, pencil, tablet
  maybe: crayon, domino, eraser, marble, marker
- ask: >-
    Will it stop working in a power cut? Is it useless during a blackout? Does it need the mains to
    be on? Would an outage stop it from running?
  yes: any appliance
  maybe: arcade, cinema, guitar, laptop, subway, tablet
- ask: >-
    Would you hurt your back trying to lift it? Is it a strain to pick up? Would you struggle to get
    it off the ground? Is lifting it hard work?
  yes: >-
    alpaca, anchor, barrel, closet, coffin, cougar, donkey, fridge, jaguar, locker, marlin, walrus,
    washer
  sometimes: cooler, ladder, parcel, toybox
  maybe: armour, impala, mirror, python, saddle, turtle
- ask: >-
    Did it grow out of the ground? Did it sprout from the earth? Did it come up out of the soil as a
    plant? Was it once growing in the dirt?
  yes: any vegetable, bamboo, cactus, forest, jungle, peanut, quinoa
  maybe: any fruit, almond, cashew, cereal, meadow, walnut, wasabi, wreath
- ask: Was it put together on an assembly line? Is it churned out by machines?
  yes: >-
    any object, any clothing, not abacus, not armour, not basket, not braces, not coffin,
    not dagger, not eyelid, not goblet, not guitar, not icicle, not maraca, not pearls, not pebble,
    not pinata, not puppet, not saddle, not scroll, not shield, not tattoo, not toupee, not turban,
    not violin, not wreath
  sometimes: >-
    any dairy, abacus, basket, cereal, coffin, cookie, dagger, goblet, guitar, hotdog, maraca,
    noodle, nugget, pinata, puppet, saddle, shield, toupee, violin, wreath
  maybe: >-
    any dessert, any dish, any condiment, not hotdog, not omelet, not paella, armour, braces,
    muffin, nougat, pastry, pearls, pickle, salami, toffee, turban, waffle
- ask: >-
    Is it open at the top and closed at the bottom? Is it an open-topped container? Is it like a tub
    with no lid? Does it have a bottom and sides but no top?
  yes: basket, bucket, drawer, goblet, teacup
  sometimes: barrel, bottle, hamper, toybox, trophy
  maybe: kettle, saucer, teapot
- ask: >-
    Could you hide it up your sleeve? Would it slip inside a shirt sleeve? Could you conceal it in
    your cuff? Could you smuggle it in a coat sleeve?
  yes: >-
    any insect, any jewellery, any nut, bowtie, button, cherry, chisel, coupon, crayon, dagger,
    domino, earbud, eraser, magnet, marble, marker, napkin, needle, pebble, peeler, pencil, raisin,
    ribbon, sachet, skewer, spider, thread, ticket, tissue, toffee, zipper
  sometimes: candle, icicle, lotion, packet, scroll, wrench
  maybe: >-
    bamboo, banana, bauble, buckle, carrot, celery, gerbil, lentil, lychee, olives, pliers, quinoa,
    rattle, shades, sponge, sprout, tinsel, trowel, wallet
- ask: >-
    Would you have to save up for it? Is it a big purchase? Would buying it make a dent in your
    savings? Is it a major expense?
  yes: >-
    any device, armour, braces, coffin, fridge, garage, guitar, pearls, saddle, tuxedo, violin,
    washer
  sometimes: anchor, awning, closet, tattoo, vacuum, window
  maybe: >-
    alpaca, beagle, brooch, collie, cymbal, donkey, kimono, locket, parrot, poodle, shield, toupee
- ask: >-
    Would it die if you shut it in a cupboard? Does it die if you neglect it? Do you have to keep it
    alive? Could you kill it by leaving it in the dark for a year?
  yes: any animal, bamboo, cactus
  maybe: garden, wreath
- ask: >-
    Would a tourist take it sightseeing? Do holidaymakers carry it around the sights? Would you
    bring it on a city tour? Is it typical tourist gear?
  yes: camera, shades
  sometimes: bottle, tablet, ticket, tripod, wallet
  maybe: anorak, lotion, sandal, shorts
- ask: >-
    Are there optical components in it? Does it involve optics? Does it work by directing light? Is
    it an optical instrument?
  yes: camera, mirror
  maybe: laptop, shades, tablet
- ask: >-
    Would you be glad of it in a blackout? Would it help when the lights go out? Would you look for
    it when the electricity fails? Could it light a dark room?
  yes: candle
  maybe: laptop, tablet
- ask: >-
    Would a carpenter own a few? Is it a woodworker's tool? Would a joiner have it on the bench? Is
    it used in carpentry?
  yes: chisel, hammer, mallet, pencil
  sometimes: ladder, pliers
  maybe: wrench
- ask: >-
    Could you lose blood if your hand slipped? Could it draw blood? Could a slip with it make you
    bleed? Might you need a plaster after using it carelessly?
  yes: cactus, chisel, dagger, grater, needle, peeler, shears, skewer
  maybe: brooch, hammer, icicle, mallet, mirror, pliers, shovel, trowel, urchin
- ask: >-
    Could you slide it under a door? Would it fit through the gap beneath a door? Is it flat enough
    to go in an envelope? Could you slip it between the pages of a book?
  yes: button, coupon, napkin, needle, poster, ribbon, thread, ticket, tissue
  sometimes: folder, magnet, sachet
  maybe: anklet, crayon, domino, manual, packet, pencil, skewer, tablet, tinsel
- ask: >-
    Would it clang if you dropped it? Would it make a metallic clatter on the floor? Does it clank
    when it hits the ground? Would it ring like metal if it fell?
  yes: any tool, not ladder, not mallet, not needle, anchor, armour, cymbal, dagger, grater, shield
  sometimes: >-
    bangle, bucket, buckle, crutch, funnel, goblet, hanger, helmet, kettle, ladder, peeler, skewer,
    teapot, tripod, trophy
  maybe: faucet, locker, magnet
- ask: >-
    Would a kindergarten have loads of them? Would you find it in a preschool? Do nursery school
    children have it in class? Is it common at daycare?
  yes: crayon, eraser, jigsaw, marker, pencil, puppet, tissue, toybox
  sometimes: >-
    abacus, basket, bucket, diaper, domino, magnet, maraca, napkin, pillow, poster, rattle, sponge
  maybe: button, folder
- ask: >-
    Might a hospital send you home with it? Would you need it with a broken leg? Does it help after
    a sprained ankle? Would a physio give it to you?
  yes: crutch
  maybe: lotion
- ask: >-
    Would the neighbours complain if you used it at midnight? Could it wake the neighbours? Is it
    too noisy to use at night? Would using it wake up the house?
  yes: cymbal, guitar, hammer, mallet, vacuum, violin
  maybe: chisel, maraca, rattle, tablet, washer
- ask: Is it shaped roughly like a plate? Does it look like a dish? Is it like a frisbee in shape?
  yes: button, cymbal, saucer
  sometimes: quiche, shield, waffle
  maybe: cookie, magnet, mirror
- ask: >-
    Would they confiscate it before you got on a plane? Is it banned from hand luggage? Would the
    TSA stop you for having it?
  yes: chisel, dagger, hammer, mallet, shears, shovel
  sometimes: bottle, lotion, pliers, skewer, trowel, wrench
  maybe: anchor, cactus, icicle, needle, paddle, peeler, racket
- ask: >-
    Is it a suitable present for a four-year-old? Would a small child like it as a gift? Would you
    give it to a preschooler for their birthday? Does it make a good present for a little kid?
  yes: crayon, jigsaw, maraca, puppet, toybox
  sometimes: abacus, domino, marker
  maybe: bucket, cookie, kitten, magnet, onesie, pencil, pinata, poster, rattle, tablet
- ask: >-
    Was it invented after the telephone? Is it newer than the light bulb? Did it first appear after
    1880? Is it a more recent invention than the steam train?
  yes: >-
    bikini, cooler, earbud, fajita, fleece, fridge, hoodie, laptop, marker, nachos, nugget, onesie,
    tablet, vacuum, zipper
  maybe: boxers, burger, camera, coupon, crayon, peeler, sundae, tissue, washer
- ask: >-
    Is it useless without the rest of the set? Do you need the whole set to use it? Is just one of
    them no good on its own? Does it only work with others like it?
  yes: domino
  maybe: jigsaw, saucer
- ask: >-
    Would it roll away down a slope? Would it roll off a tilted table? Does it roll if you nudge it?
    Would it go rolling down a hill?
  yes: >-
    barrel, bauble, bottle, cherry, crayon, grapes, lychee, marble, marker, orange, pencil, tomato
  sometimes: bamboo, bucket, button, candle, pebble, potato, thread
  maybe: >-
    bangle, lotion, maraca, needle, olives, pearls, radish, rattle, scroll, skewer, sprout, turnip,
    walnut, wreath
- ask: >-
    Does it come out when you do the housework? Do you get it out on cleaning day? Is it part of a
    cleaning kit? Does it help keep the house clean?
  yes: bucket, duster, sponge, vacuum
  sometimes: basket, gloves, hamper
  maybe: ladder, washer
- ask: >-
    Could you throw it at someone without hurting them? Would it be harmless if it hit you? Is it
    safe to toss at a friend? Could it hit you in the face without hurting?
  yes: >-
    any clothing, not any footwear, not armour, not corset, not fedora, not helmet, bowtie, coupon,
    duster, napkin, pillow, ribbon, sachet, sponge, thread, ticket, tinsel, tissue, toupee
  sometimes: poster, puppet
  maybe: >-
    bauble, button, crayon, earbud, eraser, fedora, grapes, muffin, noodle, packet, raisin, wreath
- ask: >-
    Would it shatter on a tiled floor? Would it smash if it fell on concrete? Would it end up in
    pieces if it slipped out of your hand?
  yes: icicle, mirror, saucer, teacup, teapot, window
  sometimes: bauble, bottle, goblet, trophy
  maybe: any device, marble, violin
- ask: >-
    Do people display it on the mantelpiece? Would it sit above the fireplace? Does it go on the
    mantel? Is it shown off on a shelf?
  yes: candle, trophy
  sometimes: bauble, cactus, goblet, mirror, teapot, tinsel, wreath
  maybe: teacup
- ask: >-
    Does it wear away bit by bit? Does it get smaller the more you use it? Does it dwindle with use?
    Does using it wear it down to a stub?
  yes: candle, crayon, eraser, pencil
  maybe: icicle, lotion, sponge, thread
- ask: >-
    Do people keep it by the bed? Is it found on a bedside table? Is it within reach when you are in
    bed?
  yes: pillow, tissue
  sometimes: bottle, candle, earbud, laptop, lotion, mirror, tablet, wallet
  maybe: crutch, drawer, teacup
- ask: >-
    Does it take years to get good at it? Do you have to practise a lot to use it well? Is it hard
    to master? Does it need lots of training?
  yes: guitar, violin
  maybe: >-
    abacus, camera, chisel, cymbal, dagger, needle, paddle, pencil, puppet, racket, saddle, skates
- ask: >-
    Might a busker have it? Would a street performer use it? Do people earn coins with it on the
    pavement? Is it used for busking?
  yes: guitar, violin
  sometimes: cymbal, maraca, puppet
  maybe: bucket, fedora
- ask: >-
    Is most of the weight at one end? Is one end heavier than the other? Is it weighted at the end?
    Is it lopsided in weight?
  yes: anchor, guitar, hammer, mallet, maraca, rattle, shovel, violin
  sometimes: paddle, trophy, vacuum, wrench
  maybe: >-
    carrot, chisel, dagger, duster, funnel, goblet, icicle, pliers, racket, shears, tripod, trowel
- ask: >-
    Would a hotel room have several? Does a hotel provide it for guests? Would it be waiting in your
    room when you check in? Is it supplied in a motel room?
  yes: closet, drapes, drawer, faucet, hanger, mirror, pillow, teacup, tissue, window
  sometimes: blinds, fridge, kettle, lotion, napkin, pencil, sachet, saucer
  maybe: bottle, teapot
- ask: >-
    Will it be gone by tomorrow if you leave it in the living room? Would it melt at room
    temperature? Would it disappear in a warm room? Does it have to stay frozen to exist?
  yes: icicle, sorbet, sundae
  maybe: butter
- ask: >-
    Would it keep you busy on a rainy afternoon? Is it a way to pass the time indoors? Does it cure
    boredom? Could you amuse yourself with it for hours?
  yes: crayon, domino, guitar, jigsaw, laptop, puppet, tablet, violin
  sometimes: camera, marble, marker, needle, pencil, thread
  maybe: abacus, arcade, cinema, museum, toybox
- ask: >-
    Does it keep its shape without a container? Would it stay put if you took it out of its
    packaging? Does it hold together on its own? Is it solid rather than runny?
  yes: >-
    anything, not any place, not any condiment, not cereal, not eyelid, not fondue, not lentil,
    not lotion, not makeup, not mousse, not quinoa, not sorbet, not sundae, not trifle, not yogurt
  maybe: >-
    any place, not lagoon, not saturn, not stream, cereal, eyelid, hummus, lentil, makeup, mousse,
    quinoa, sorbet, sundae, trifle, wasabi
- ask: >-
    Would it be useful for pitching a tent? Does it help put up a tent? Could you knock stakes into
    the ground with it? Would you drive in a peg with it?
  yes: hammer, mallet
- ask: >-
    Can you see your face in it? Does it show you your own image? Could you fix your hair by looking
    into it? Does it show what you look like?
  yes: mirror
  sometimes: bauble, camera, kettle, tablet, trophy, window
  maybe: cymbal, laptop, shades
- ask: >-
    Can you close your fist around it so none of it shows? Would it vanish inside a closed hand?
    Could you palm it? Can you cover it completely with your fingers closed?
  yes: >-
    any nut, anklet, beetle, brooch, button, cherry, cicada, domino, earbud, earwig, eraser, hornet,
    lentil, locket, lychee, maggot, marble, needle, olives, pebble, raisin, spider, sprout, toffee
  sometimes: buckle, coupon, crayon, magnet, sachet, thread, ticket, tissue
  maybe: grapes, locust, mantis, minnow, quinoa, radish, ribbon
- ask: >-
    Would it bob about on top of the bathwater? Would it stay afloat in a tub? Would it stay on the
    surface of a pond?
  yes: >-
    bamboo, barrel, bauble, candle, cooler, guitar, icicle, maraca, paddle, pencil, sponge, violin
  sometimes: basket, bottle, bucket, funnel, hanger, marker, rattle, skewer
  maybe: abacus, button, crayon, domino, jigsaw, lotion, mallet, orange, pillow, tinsel, wreath
- ask: >-
    Is there a handle to hold it by? Does it have a grip for your hand? Do you hold it by a handle?
    Is part of it made for gripping?
  yes: >-
    any tool, not ladder, not needle, basket, bucket, cooler, crutch, dagger, drawer, duffel,
    duster, faucet, fridge, grater, kettle, maraca, paddle, peeler, racket, rattle, shield, teacup,
    teapot, vacuum
  sometimes: >-
    closet, coffin, cymbal, funnel, hamper, hatbox, locker, mirror, skewer, toybox, tripod, trophy,
    washer, window
  maybe: camera, garage, goblet, saddle, zipper
- ask: >-
    Could you draw a moustache on someone with it? Can you write on skin with it? Could you doodle
    on your hand with it? Would it leave ink on a face?
  yes: makeup, marker
  maybe: crayon, pencil
- ask: >-
    Would you use it while getting ready for a date? Does it help you look your best? Is it part of
    getting ready to go out? Is it used for grooming?
  yes: lotion, makeup, mirror
  sometimes: any jewellery, closet, sponge, tissue
  maybe: blazer, blouse, bowtie, corset, hanger, toupee, tuxedo
- ask: >-
    Could you fold it into quarters? Can you fold it in half? Can it be creased and folded flat?
    Could you fold it like a sheet of paper?
  yes: >-
    any clothing, not any footwear, not armour, not corset, not diaper, not fedora, not helmet,
    bowtie, coupon, drapes, napkin, poster, ribbon, thread, ticket, tissue
  maybe: >-
    carton, diaper, duffel, duster, fajita, omelet, packet, pillow, sachet, scroll, sponge, tinsel,
    wallet
- ask: >-
    Would it be hard to find if you dropped it on the carpet? Could it get lost down the back of the
    sofa? Would you have to hunt for it if it fell on the floor? Is it small enough to vanish
    between the cushions?
  yes: button, earbud, lentil, marble, needle, raisin, thread
  sometimes: magnet, pebble
  maybe: >-
    any jewellery, any nut, coupon, crayon, domino, eraser, jigsaw, marker, pencil, quinoa, sachet,
    ticket, tissue, wallet
- ask: >-
    Could you pop a balloon with it? Would it burst a balloon? Is it sharp enough to puncture
    something? Could it pierce a plastic bag?
  yes: brooch, cactus, chisel, dagger, needle, pencil, shears, skewer, urchin
  maybe: grater, hammer, hanger, icicle, peeler, pliers, shovel, trowel
- ask: >-
    Is it supposed to get wet? Is it meant to be used with water? Does its job involve water? Is
    water part of using it?
  yes: anchor, bikini, bucket, faucet, kettle, paddle, sponge, teacup, teapot, washer
  sometimes: bottle, funnel, goblet
  maybe: anorak, awning, bamboo, barrel, cactus, diaper, icicle, poncho, saucer
- ask: >-
    Would your arms be tired after an hour of using it? Would using it make you sweat? Is it a
    workout to use?
  yes: crutch, hammer, mallet, paddle, racket, shears, shield, shovel
  maybe: >-
    anchor, bucket, chisel, cymbal, duster, grater, maraca, peeler, puppet, skates, trowel, vacuum,
    violin, wrench
- ask: >-
    Could you pick it up for free at the seaside? Would a beachcomber find it? Does it wash up on
    the shore? Is it lying around on a beach?
  yes: mussel, pebble
  sometimes: bottle, oyster, urchin
- ask: >-
    Would it help with a crossword? Could you fill in a sudoku with it? Can you fill out a form with
    it? Could you jot down a note with it?
  yes: pencil
  maybe: crayon, eraser, laptop, marker, tablet
- ask: >-
    Do you use it with your eyes shut? Do you use it while asleep? Is it with you while you dream?
    Do you nap on it?
  yes: pillow
  maybe: diaper, eyelid, onesie
- ask: >-
    Could you break a window with it? Would it smash glass with a tap? Could you get through a car
    window with it? Would a knock from it crack a pane?
  yes: anchor, chisel, hammer, mallet, shovel, wrench
  maybe: >-
    bottle, crutch, dagger, helmet, kettle, ladder, marble, paddle, pebble, pliers, racket, shears,
    shield, tripod, trophy, trowel
- ask: >-
    Would an electrician have it on their belt? Does it go in a tool belt? Would a handyman wear it
    at the hip? Does a tradesman carry it in a pouch?
  yes: chisel, hammer, pliers, wrench
  sometimes: marker, pencil
  maybe: mallet
- ask: >-
    Would it be ruined if you sat on it? Would sitting on it wreck it? Would it get crushed under
    your bottom? Could you break it by accidentally sitting down on it?
  yes: bauble, guitar, hatbox, icicle, pinata, shades, teacup, violin
  sometimes: basket, goblet, mirror
  maybe: >-
    any dish, any insect, any dessert, any baked good, any device, abacus, banana, cactus, carton,
    cherry, fedora, grapes, hanger, maraca, parcel, poster, rattle, saucer, spider, teapot, tomato,
    wreath
- ask: >-
    Would a teenager have it on the bedroom wall? Is it pinned up in a dorm room? Do fans put it on
    their walls? Would you hang it in a student's room?
  yes: poster
  sometimes: mirror
- ask: >-
    Would it survive a trip through the washing machine? Would it be fine if you left it in the
    laundry? Would it come out of the wash unharmed? Could it go through a spin cycle without
    damage?
  yes: >-
    any clothing, not any footwear, not armour, not corset, not diaper, not fedora, not helmet,
    bowtie, buckle, button, domino, marble, pebble, ribbon, sponge, zipper
  sometimes: duster, magnet, napkin, pillow, puppet
  maybe: bangle, drapes, duffel, eraser, funnel, needle, peeler, pliers, rattle, thread, wrench
- ask: >-
    Could you put on a show for kids with it? Would a children's entertainer use it? Is it used to
    perform for children? Could you entertain a kids' party with it?
  yes: puppet
  sometimes: guitar, maraca
  maybe: cymbal, violin
- ask: >-
    Would it make a good baby shower gift? Is it a present for a new baby? Would expectant parents
    be given it?
  yes: diaper, onesie, rattle
  sometimes: bonnet, lotion, mitten
  maybe: bottle, puppet, toybox
- ask: >-
    Would you hear it if you waved it around? Does shaking it make a sound? Do you shake it to make
    noise? Does it make a noise when jiggled?
  yes: maraca, rattle
  maybe: abacus, anklet, bangle, cereal, cymbal, jigsaw, pinata, poster, tinsel
- ask: Do you put your bottom on it? Is it a kind of seat? Does it take your weight when you sit?
  yes: saddle
  sometimes: pillow
- ask: >-
    Does something else usually sit on top of it? Is it a base for another object? Does another item
    rest on it? Is its job to go underneath something?
  yes: saucer, tripod
  maybe: napkin, saddle
- ask: >-
    Could it get chipped in the washing-up? Does it chip easily? Can its rim get chipped? Is it easy
    to knock a chip out of it?
  yes: saucer, teacup, teapot
  sometimes: goblet
  maybe: bottle
- ask: >-
    Would it help tidy up an overgrown garden? Is it used for yard work? Would a landscaper bring
    it? Do you use it for jobs in the backyard?
  yes: gloves, shears, shovel, trowel
  sometimes: basket, bucket, ladder
  maybe: bamboo
- ask: >-
    Are there two halves joined at a pivot? Does it work like scissors? Does it have two arms that
    cross? Does it have a scissor action?
  yes: pliers, shears
- ask: >-
    Is it fine to run with it? Could a child run around with it safely? Is it harmless to carry
    while running? Would a parent be relaxed about a kid running with it?
  yes: >-
    any clothing, any jewellery, any toy, not armour, not corset, not skates, basket, bowtie,
    bucket, button, carton, coupon, crayon, duster, eraser, folder, lotion, magnet, maraca, napkin,
    packet, pebble, pillow, poster, racket, ribbon, sachet, sponge, thread, ticket, tinsel, tissue,
    wallet, wreath
  maybe: >-
    any fruit, any baked good, abacus, armour, binder, braces, corset, duffel, earbud, funnel,
    makeup, manual, marker, shades, tattoo, toupee, trophy
- ask: >-
    Is it meant to stop you getting hurt? Does it guard you from injury? Is it there to block blows?
    Does it keep you from harm in a fight?
  yes: armour, helmet, shield
  sometimes: gloves
- ask: >-
    Could you pick it up at the corner shop? Would a convenience store sell it? Can you get it at a
    newsagent? Would a 7-Eleven stock it?
  yes: >-
    any dairy, banana, bottle, carton, cereal, cookie, muffin, noodle, packet, peanut, tissue,
    toffee
  sometimes: >-
    any food, not any dairy, not banana, not cereal, not cookie, not fondue, not muffin, not noodle,
    not paella, not peanut, not toffee, candle, crayon, diaper, duster, eraser, lotion, marker,
    napkin, needle, pencil, sachet, sponge, thread, ticket, tights
  maybe: earbud, fondue, magnet, makeup, paella, shades, skewer
- ask: >-
    Could you balance it on a teaspoon? Would it sit in a spoon? Could you carry it in an
    egg-and-spoon race? Would it rest on a fingertip?
  yes: >-
    any nut, button, cherry, earbud, lentil, locket, lychee, marble, needle, olives, pebble, quinoa,
    raisin, sprout, toffee
  sometimes: eraser, magnet
  maybe: beetle, brooch, domino, earwig, garlic, grapes, maggot, radish, relish, wasabi
- ask: >-
    Would a pirate need it to get at his treasure? Could you dig up buried treasure with it? Would
    you bury something with it? Could you make a hole in the ground with it?
  yes: shovel, trowel
- ask: Is it more like a stick than a ball? Is it rod-like? Does it have an elongated shape?
  yes: >-
    any tool, not pliers, not shears, not trowel, bamboo, banana, candle, carrot, celery, churro,
    crayon, crutch, dagger, hotdog, icicle, marker, paddle, pencil, scroll, skewer
  sometimes: duster, peeler, pickle, salami
  maybe: bottle, cactus, maraca, pliers, python, racket, rattle, shears, tripod, trowel, vacuum
- ask: >-
    Can you store things inside it? Could you keep your stuff in it? Can you put odds and ends into
    it? Does it have room inside for belongings?
  yes: any container, any furniture, binder, carton, folder, fridge, garage, packet, pantry, parcel
  maybe: goblet, laptop, locket, sachet, tablet, teacup, teapot, trophy
- ask: >-
    Does it get heavier when it's wet? Does it get waterlogged? Would it soak up a spill? Could you
    mop up a puddle with it?
  yes: >-
    any clothing, not any footwear, not armour, not corset, not fedora, not helmet, bowtie, drapes,
    duster, napkin, pillow, ribbon, sponge, tissue
  sometimes: puppet
  maybe: coupon, jigsaw, poster, thread, ticket
- ask: Would you leave it to someone in your will? Is it handed down from grandparents?
  yes: any jewellery, violin
  sometimes: any tableware, armour, camera, dagger, guitar, kimono, mirror, shield, trophy
  maybe: abacus, bauble, castle, palace, saddle, scroll
- ask: Does it ever need a software update? Can you install programs on it?
  yes: laptop, tablet
  sometimes: camera
  maybe: earbud
- ask: >-
    Might Grandma get it out when visitors come? Is it brought out for guests? Is it part of the
    best china? Would you serve company with it?
  yes: napkin, saucer, teacup, teapot
  sometimes: goblet
  maybe: candle, cookie, kettle, trifle
- ask: >-
    Does it hold less than a pint? Does it hold just one drink? Is it a single serving vessel? Does
    it take only a cupful?
  yes: goblet, teacup
  sometimes: bottle, carton
  maybe: sachet, saucer
- ask: >-
    Could you use it as a bookmark? Would it mark your page? Could it keep your place in a novel?
    Would it do to save a page?
  yes: coupon, napkin, pencil, ribbon, thread, ticket, tissue
  maybe: magnet, needle, sachet, tinsel
- ask: >-
    Would a tailor go through a lot of it? Is it found in a seamstress's workroom? Is it used for
    dressmaking?
  yes: button, needle, ribbon, thread, zipper
  sometimes: buckle, hanger, shears
  maybe: mirror
- ask: >-
    Is there a date printed on it? Does it show a date? Is it marked with a day and month? Can you
    read a date off it?
  yes: coupon, ticket
  sometimes: any packaging, any dairy, bottle, cereal, hummus, lotion, poster, trophy
  maybe: laptop, tablet
- ask: >-
    Would it stop a door from slamming? Could it be a doorstop? Would it prop a door open? Is it
    hefty enough to hold a door?
  yes: anchor, barrel, cooler, ladder, saddle, toybox, vacuum
  sometimes: bucket, trophy
  maybe: >-
    basket, cactus, chisel, duffel, hammer, hamper, kettle, loafer, mallet, parcel, pillow, sandal,
    shovel, wrench
- ask: >-
    Do shops sell much more of it in December? Do sales peak at Christmas? Is it in the festive
    aisle? Does it appear in stores for the holiday season?
  yes: bauble, candle, sprout, tinsel, turkey, wreath
  sometimes: ribbon
  maybe: beanie, gloves, jigsaw, jumper, mitten, parcel, tablet, trifle
- ask: >-
    Does it go straight in the bin afterwards? Do you throw it out after one go? Is it only good
    once?
  yes: carton, coupon, diaper, packet, pinata, sachet, ticket, tissue
  sometimes: bottle, napkin, needle, parcel, skewer
- ask: >-
    Would it sink like a stone? Would it go straight to the bottom of a lake? Would it drop to the
    floor of a pool? Is it too dense to stay afloat?
  yes: >-
    any tool, any tableware, any device, not ladder, not mallet, anchor, armour, bangle, brooch,
    buckle, cymbal, dagger, faucet, grater, locket, magnet, marble, mirror, pebble, skates, trophy,
    washer
  sometimes: domino, kettle, ladder, mallet, peeler, shield
  maybe: anklet, bucket, button, funnel, hanger, mussel, oyster, pearls, skewer, tripod
- ask: >-
    Would it scare the cat when you start using it? Would the dog run from its noise? Does it
    frighten animals? Would a pet hide when it gets going?
  yes: cymbal, vacuum
  maybe: hammer, mallet, maraca, violin, washer
- ask: >-
    Could a mouse drag it away? Could a small bird carry it off? Would a magpie be able to steal it?
    Could a hamster pull it along?
  yes: >-
    any nut, beetle, button, cherry, coupon, earbud, earwig, lentil, maggot, needle, olives, raisin,
    ribbon, sachet, thread, ticket, tissue, toffee
  maybe: >-
    any grain, anklet, cheese, cicada, cookie, crayon, domino, eraser, grapes, locket, locust,
    lychee, marble, napkin, pebble, pencil, spider, sprout, tinsel
- ask: >-
    Could anyone master it in five minutes? Could you use it without being taught? Is it obvious how
    to use it? Can a beginner use it straight away?
  yes: >-
    any object, any clothing, not any device, not abacus, not anchor, not armour, not bowtie,
    not chisel, not corset, not crutch, not cymbal, not dagger, not eyelid, not guitar, not icicle,
    not kimono, not makeup, not needle, not paddle, not puppet, not racket, not saddle, not shield,
    not skates, not tattoo, not thread, not turban, not violin
  maybe: >-
    any device, anchor, armour, bamboo, bowtie, cactus, corset, crutch, cymbal, dagger, eyelid,
    garage, icicle, kimono, makeup, needle, paddle, pantry, puppet, racket, shield, thread
- ask: >-
    Is there a big hole in the middle? Could you put your arm through the centre of it? Is its
    centre wide open?
  yes: bangle, wreath
  maybe: anklet, funnel, hanger, ladder, tunnel
- ask: >-
    Do you use it every single morning? Would you use it before leaving for work? Do you reach for
    it soon after waking?
  yes: closet, eyelid, faucet, fridge, kettle, mirror
  sometimes: >-
    blinds, boxers, button, cereal, drapes, drawer, hanger, lotion, makeup, sponge, tablet, teacup,
    teapot, tissue, zipper
  maybe: >-
    any clothing, not armour, not bikini, not boxers, not skates, not tuxedo, buckle, carton, saucer
- ask: >-
    Would it help with a leaky pipe? Could you fix a dripping tap with it? Is it useful for plumbing
    jobs? Would you grab it when the sink leaks?
  yes: pliers, wrench
  sometimes: bucket
  maybe: sponge
- ask: Can you bend it with your fingers? Does it bend easily? Can you flex it by hand?
  yes: >-
    any clothing, not any footwear, not armour, not corset, not fedora, not helmet, anklet, bowtie,
    coupon, drapes, folder, manual, napkin, noodle, packet, pillow, poster, ribbon, sachet, scroll,
    sponge, thread, ticket, tinsel, tissue, toupee, wallet, zipper
  sometimes: bamboo, duster, eraser, hanger, puppet, wreath
  maybe: carton, duffel, fedora, jigsaw, magnet, pearls, sandal, skewer
- ask: >-
    Could a really good one cost more than a house? Can a rare one sell for millions? Do the finest
    ones fetch a fortune at auction? Can it be worth a fortune?
  yes: guitar, pearls, violin
  sometimes: brooch
  maybe: >-
    armour, camera, castle, dagger, goblet, island, palace, poster, scroll, shield, teacup, teapot,
    trophy
- ask: >-
    Is it something you'd keep in a shed? Would it be stored in a garden hut? Is it kept with the
    lawnmower?
  yes: any tool, not needle, bucket
  sometimes: barrel, cooler, gloves, paddle
  maybe: bamboo, funnel
- ask: >-
    Is it thicker at the business end? Does it have a head on a shaft? Is it a stick with something
    on the end? Is it a handle with a working part at the tip?
  yes: hammer, mallet, maraca, paddle, racket, rattle, shovel, trowel
  sometimes: duster, wrench
  maybe: vacuum
- ask: >-
    Could you slice bread with it? Does it have a cutting edge? Could you slice something with it?
    Is there an edge on it that cuts?
  yes: chisel, dagger, peeler, shears
  maybe: grater, pliers
- ask: >-
    Could you stir a drink with it? Would it do as a stirrer? Could you use it instead of a spoon to
    stir? Could you stir paint with it?
  yes: pencil, skewer
  maybe: bamboo, carrot, celery, chisel, dagger, icicle, marker, peeler
- ask: >-
    Could you use it as a paperweight? Would it stop papers blowing off a desk? Would it hold down a
    pile of documents? Could it weigh down a sheet in a breeze?
  yes: >-
    any tableware, any tool, not ladder, not needle, not shovel, camera, dagger, kettle, pebble,
    tablet, trophy
  sometimes: bottle, cactus, candle, lotion, magnet, mirror
  maybe: abacus, anchor, binder, domino, eraser, grater, laptop, manual, orange, potato, wallet
- ask: >-
    Could you swat a fly with it? Would it do as a fly swatter? Could you whack a bug with it? Would
    you grab it to squash a spider?
  yes: racket
  maybe: >-
    duster, folder, hammer, loafer, mallet, manual, napkin, paddle, pillow, poster, sandal, shovel,
    trowel
- ask: >-
    Could you scratch your back with it? Would it make a good back scratcher? Could you reach an
    itch between your shoulders with it? Would it get at an itchy back?
  yes: bamboo, hanger, skewer
  maybe: crutch, duster, marker, paddle, peeler, pencil, racket, trowel, wrench
- ask: >-
    Could you fan yourself with it? Would waving it make a breeze? Could you cool your face by
    flapping it? Would it do as a makeshift fan?
  yes: folder
  maybe: bonnet, coupon, fedora, manual, napkin, paddle, poster, saucer, tablet, ticket
- ask: >-
    Could you shelter from the rain under it? Would it do as an umbrella? Would it keep the rain off
    your head? Could you hold it overhead to stay dry?
  yes: any building, anorak, awning, bridge, garage, poncho, shield, tunnel
  maybe: bucket, cymbal, jacket, poster, subway
- ask: >-
    Could you wear it as a hat? Would it fit over your head? Could you put it on like a helmet?
    Would it sit on your head like a cap?
  yes: any headwear, bucket, toupee
  sometimes: basket
  maybe: funnel, wreath
- ask: >-
    Could you start a campfire with it? Would it make good kindling? Would it go up in flames
    quickly? Does it catch light easily?
  yes: carton, coupon, folder, manual, napkin, poster, scroll, ticket, tissue
  sometimes: bamboo, basket, skewer
  maybe: candle, jigsaw, packet, pencil, pinata, wreath
- ask: >-
    Could you pick a lock with it? Would it poke into a keyhole? Could you jimmy a lock with it? Is
    it fine enough to go in a keyhole?
  yes: needle
  maybe: brooch, dagger, hanger, skewer
- ask: >-
    Could you crack a nut with it? Would it open a walnut? Could you crush a shell with it? Would it
    do as a nutcracker?
  yes: hammer, mallet, pliers, wrench
  maybe: anchor, chisel, pebble, shovel
- ask: >-
    Could you open a parcel with it? Would it cut through packing tape? Could you slit an envelope
    with it? Would it do as a letter opener?
  yes: chisel, dagger, shears, skewer
  maybe: needle, peeler, pencil, trowel
- ask: >-
    Could you signal for help with it? Could you flash sunlight at a rescuer with it? Would it
    attract a search party? Could a castaway get noticed with it?
  yes: mirror
  maybe: camera, candle, cymbal, tablet
- ask: >-
    Could you tie something up with it? Would it do as string? Can you fasten a bundle with it?
    Could you knot it round a package?
  yes: ribbon, thread, tinsel
  maybe: tights
- ask: >-
    Could you use it as a walking stick? Would it do as a cane? Could a hiker lean their weight on
    it? Would it support you if you had a limp?
  yes: bamboo, crutch
  maybe: paddle, shovel, tripod
- ask: >-
    Could you use it as a drum? Can you beat a rhythm on it? Does it sound good when you tap it?
    Could you drum on it with sticks?
  yes: barrel, bucket, cymbal
  maybe: cooler, guitar, hatbox, helmet, kettle, shield
- ask: >-
    Could you plant a flower in it? Would it do as a plant pot? Could you use it as a vase? Could
    you stand a bouquet in it?
  yes: barrel, basket, bucket, teacup, teapot
  maybe: bottle, carton, goblet, kettle, trophy
- ask: >-
    Could you prise something open with it? Would it do as a crowbar? Could you lever off a paint
    lid with it? Can you pry with it?
  yes: chisel, dagger, hammer
  maybe: pliers, shears, shovel, trowel, wrench
- ask: >-
    Could you draw a straight line along it? Would it do as a ruler? Does it have an edge you could
    rule against? Could it be a straightedge?
  maybe: >-
    bamboo, binder, chisel, coupon, domino, folder, manual, marker, mirror, pencil, poster, skewer,
    tablet, ticket
- ask: >-
    Could you trace a circle round it? Would drawing around it give a circle? Does it have a
    circular outline from above? Is its rim a circle?
  yes: >-
    bangle, barrel, bauble, bottle, bucket, button, cymbal, funnel, goblet, hatbox, marble, saucer,
    teacup, wreath
  sometimes: basket, candle, kettle, magnet, mirror, shield
  maybe: cookie, lotion, teapot, trophy
- ask: >-
    Could you fight off a burglar with it? Would you grab it if someone broke in? Would it scare off
    an intruder? Could you knock someone out with it?
  yes: crutch, dagger, hammer, mallet, paddle, racket, shears, shovel, wrench
  maybe: bamboo, bottle, chisel, guitar, kettle, pliers, shield, skewer, tripod, trophy, trowel
- ask: >-
    Could you paper over a hole in the wall with it? Would it hide a stain on the wall? Does it fill
    an empty wall? Is it wall art?
  yes: mirror, poster
  maybe: drapes, shield, wreath
- ask: >-
    Could you wrap a sandwich in it? Can you wrap small things up in it? Would it do as wrapping?
    Could you bundle something inside it?
  yes: napkin, tissue
  maybe: poster
- ask: >-
    Would it blow off a picnic table? Would a breeze carry it off? Could you move it by blowing on
    it? Would a puff of air shift it?
  yes: coupon, napkin, poster, ribbon, thread, ticket, tinsel, tissue
  sometimes: packet, sachet
  maybe: bauble, duster, folder, sponge, toupee
- ask: >-
    Would it survive being run over by a car? Could you stamp on it without breaking it? Is it
    nearly indestructible? Is it very hard to break?
  yes: >-
    any clothing, not any footwear, not armour, not corset, not diaper, not fedora, not helmet,
    anchor, bowtie, chisel, eraser, hammer, mallet, napkin, pebble, pillow, pliers, ribbon, sponge,
    thread, wrench
  sometimes: magnet
  maybe: >-
    armour, buckle, button, coupon, dagger, domino, duffel, marble, saddle, shears, shield, shovel,
    ticket, trowel, wallet
- ask: >-
    Would it be ruined if left out in the rain? Would a downpour spoil it? Does it have to be kept
    dry? Would a soaking destroy it?
  yes: >-
    any baked good, any device, churro, coupon, folder, guitar, hatbox, jigsaw, manual, nachos,
    pinata, poster, scroll, ticket, tissue, vacuum, violin
  sometimes: carton, napkin, parcel, puppet
  maybe: binder, burger, cereal, earbud, kettle, makeup, pillow, saddle, tuxedo
- ask: >-
    Would it melt in a hot car? Would it go soft on a radiator? Does it melt near a flame? Would a
    hairdryer melt it?
  yes: butter, candle, cheese, crayon, icicle, sorbet, sundae, toffee
  maybe: makeup, mousse, nougat, trifle
- ask: >-
    Would it spark in a microwave? Is it dangerous to microwave? Should it be kept out of the
    microwave because of metal? Would microwaving it cause sparks?
  yes: >-
    any tool, any device, not ladder, not mallet, anchor, armour, brooch, buckle, cymbal, dagger,
    earbud, faucet, grater, kettle, locket, magnet, peeler, tinsel, tripod
  sometimes: anklet, bangle, bauble, bucket, funnel, goblet, hanger, shield, skewer, trophy, zipper
  maybe: braces, button, crutch, grapes, ladder, mirror, teapot, vacuum
- ask: >-
    Would it go in the paper recycling? Can it be pulped with the newspapers? Could you put it
    through a shredder? Would it go in the cardboard bin?
  yes: carton, coupon, folder, manual, poster, ticket
  sometimes: napkin, packet, parcel
  maybe: hatbox, jigsaw, pinata, scroll, tissue
- ask: >-
    Would a scrap dealer take it? Is it worth something as scrap metal? Could it be melted down for
    its metal? Would it end up in a scrapyard?
  yes: anchor, armour, cymbal, faucet, fridge, locker, washer, wrench
  sometimes: anklet, bangle, brooch, bucket, goblet, kettle, ladder, locket, shield, trophy
  maybe: >-
    buckle, chisel, crutch, dagger, grater, hammer, pliers, shears, shovel, tripod, trowel, vacuum
- ask: >-
    Would a dog chew it up? Would a puppy destroy it? Would a dog like to gnaw on it? Might your dog
    run off with it?
  yes: loafer, napkin, pillow, puppet, sandal, sponge, tissue
  sometimes: crayon, gloves, mitten, pencil, rattle
  maybe: >-
    any clothing, not any footwear, not armour, not corset, not diaper, not fedora, not gloves,
    not helmet, not mitten, basket, bauble, bowtie, carton, coupon, duster, eraser, jigsaw, maraca,
    marker, parcel, ribbon, ticket, tinsel, wallet
- ask: >-
    Could you swallow it by accident? Is it small enough to swallow? Might a toddler gulp it down?
    Could it go down your throat whole?
  yes: any nut, button, cherry, earbud, lentil, marble, olives, raisin
  sometimes: eraser, magnet, needle, pebble
  maybe: domino, grapes, lychee, maggot, quinoa, sprout, thread, toffee
- ask: >-
    Would it hurt to tread on barefoot? Would you yelp if you stood on it without shoes? Is it
    painful underfoot like Lego?
  yes: >-
    bauble, brooch, buckle, cactus, chisel, dagger, domino, grater, hornet, marble, needle, pebble,
    peeler, shears, skewer, urchin
  maybe: >-
    abacus, anchor, crayon, hammer, hanger, icicle, magnet, mussel, oyster, pencil, pliers, rattle,
    trowel, walnut, wrench
- ask: >-
    Would it jab you if you sat on it? Would it prick your bottom? Would it stick in you if you sat
    down on it? Would you get spiked sitting on it?
  yes: cactus, dagger, needle, skewer, urchin
  sometimes: wreath
  maybe: brooch, chisel, hornet, icicle, pencil, shears
- ask: >-
    Does it come to a point at one end? Does it end in a sharp tip? Is one end pointed? Does it
    finish in a spike?
  yes: dagger, icicle, needle, pencil, shears, skewer
  sometimes: cactus, crayon, peeler, pliers, shovel, trowel
  maybe: anchor, bamboo, carrot, chisel, funnel, marker, marlin
- ask: >-
    Is it a piece of paper? Is it a sheet of paper? Is it just a bit of paper? Is it a single leaf
    of paper?
  yes: coupon, poster, scroll, ticket, tissue
  sometimes: napkin
- ask: >-
    Could it give you a splinter? Might a sliver of it stick in your finger? Does it splinter? Can
    you get splinters from handling it?
  yes: bamboo
  sometimes: barrel, basket, ladder, mallet, paddle, shovel, skewer
  maybe: coffin, hammer, pencil, toybox
- ask: >-
    Could it give you blisters? Does it give you calluses? Would it make your hands sore? Does using
    it toughen your skin?
  yes: crutch, guitar, hammer, paddle, racket, shears, shovel, skates
  sometimes: loafer, mallet, sandal, trowel, violin
  maybe: chisel, pencil, pliers, saddle, wrench
- ask: >-
    Would you get in trouble for bringing it to school? Would a teacher confiscate it? Would a pupil
    be suspended for having it? Is it forbidden in class?
  yes: dagger
  maybe: chisel, hammer, mallet, shears, skewer, tablet, wrench
- ask: >-
    Would people stare if you carried it on a bus? Would it look odd on the train? Would you get
    funny looks walking down the street with it? Would it turn heads in a supermarket queue?
  yes: >-
    any animal, not beagle, not collie, not kitten, not poodle, anchor, armour, barrel, closet,
    coffin, dagger, fridge, ladder, locker, pinata, saddle, shield, shovel, washer
  maybe: >-
    abacus, bamboo, bikini, cactus, cymbal, goblet, grater, hammer, icicle, kettle, kitten, mallet,
    paddle, puppet, shears, teapot, trophy, vacuum, window, wreath
- ask: >-
    Would you find it in a junk drawer? Does it end up in the drawer of odds and ends? Is it the
    sort of thing that lies about in a kitchen drawer? Would it turn up among household clutter?
  yes: button, coupon, crayon, eraser, magnet, marble, marker, needle, pencil, thread
  sometimes: candle, domino, earbud, manual, peeler, pliers, ribbon, sachet, skewer, ticket, tissue
  maybe: buckle, funnel, hammer, napkin, pebble, wrench, zipper
- ask: >-
    Would you find it at a yard sale? Do charity shops sell it? Would it turn up at a flea market?
    Can you pick it up in a thrift store?
  yes: >-
    any clothing, any jewellery, any tableware, not armour, not bikini, not boxers, not diaper,
    not tights, basket, bauble, bowtie, camera, candle, domino, guitar, jigsaw, mirror, puppet,
    racket, shades
  sometimes: >-
    any tool, not needle, abacus, bucket, button, cooler, crutch, cymbal, drapes, duffel, grater,
    hamper, hanger, hatbox, kettle, laptop, magnet, maraca, marble, pillow, poster, rattle, tablet,
    tinsel, toybox, tripod, trophy, vacuum, violin, wallet, wreath
  maybe: bikini, binder, boxers, funnel, paddle, peeler, ribbon, saddle, tights
- ask: >-
    Would a dollar store sell it? Can you get it at a pound shop? Is it a bargain-bin item? Would
    Poundland stock it?
  yes: >-
    any stationery, any utensil, basket, bauble, bucket, button, candle, duster, hanger, lotion,
    magnet, marble, napkin, needle, ribbon, sponge, thread, tinsel, tissue
  sometimes: >-
    beanie, bottle, cookie, domino, earbud, gloves, hammer, jigsaw, makeup, maraca, mirror, mitten,
    noodle, packet, peanut, pliers, poster, puppet, rattle, saucer, shades, teacup, toffee, trowel,
    wreath, wrench
  maybe: >-
    almond, carton, cashew, cereal, diaper, goblet, mallet, raisin, sachet, sandal, shears, tights,
    trophy, wallet, walnut
- ask: >-
    Would IKEA sell it? Is it sold in a homeware shop? Would you find it in the home section of a
    department store? Does it count as housewares?
  yes: >-
    any tableware, basket, blinds, bucket, cactus, candle, closet, drapes, drawer, faucet, funnel,
    grater, hamper, hanger, kettle, mirror, napkin, peeler, pillow, sponge, toybox
  sometimes: any decoration, bamboo, duster, fridge, ladder, skewer, vacuum
  maybe: abacus, bottle, hammer, locker, magnet, puppet, rattle, tissue, washer
- ask: Would a pawn shop take it? Could you sell it on for decent money?
  yes: any jewellery, any device, guitar, violin
  sometimes: armour, cymbal, dagger, goblet, saddle, tripod, trophy, vacuum
  maybe: fridge, mirror, racket, shield, teapot, ticket, washer
- ask: >-
    Would an antique shop sell it? Might it be on Antiques Roadshow? Do antique dealers trade in it?
    Could it be a vintage collectible?
  yes: >-
    any tableware, abacus, armour, brooch, dagger, hatbox, locket, mirror, pearls, scroll, shield,
    violin
  sometimes: >-
    anchor, bangle, barrel, basket, bauble, bottle, buckle, button, camera, domino, guitar, kettle,
    kimono, marble, poster, puppet, rattle, saddle, trophy
  maybe: bonnet, closet, corset, cymbal, drawer, helmet, jigsaw, toybox
- ask: >-
    Is it sold in a gift shop? Would a museum shop sell it? Is it typical tourist tat? Would you
    bring it back from a trip as a keepsake?
  yes: candle, eraser, jigsaw, magnet, pencil, poster
  sometimes: anklet, bangle, bauble, brooch, maraca, marble, puppet, teacup, teapot, toffee
  maybe: goblet, hoodie, locket, nougat, pearls, pebble, sarong, saucer
- ask: >-
    Would you get it at a craft store? Does a hobby shop stock it? Would Michaels sell it? Is it
    sold in an art supply shop?
  yes: button, crayon, eraser, marker, needle, pencil, ribbon, thread, zipper
  sometimes: basket, bauble, buckle, candle, jigsaw, magnet, marble, pliers, sponge, tinsel, wreath
  maybe: chisel, mirror, pebble, poster, puppet, shears, skewer, tissue
- ask: >-
    Would you buy it at a kitchen shop? Is it sold with the cookware? Does it count as kitchenware?
  yes: any utensil, kettle, saucer, teacup, teapot
  maybe: bottle, fridge, goblet, mallet, napkin, shears, sponge
- ask: Would you buy it at a boating shop? Is it boat equipment? Does it have to do with sailing?
  yes: anchor, paddle
  maybe: bucket
- ask: >-
    Would you buy it at a tack shop? Is it equestrian gear? Would a jockey need it? Does it have to
    do with horses?
  yes: saddle, stable
  maybe: helmet
- ask: >-
    Would it be on a wedding registry? Would newlyweds be given it? Is it a good housewarming
    present? Would you buy it for someone's new home?
  yes: any tableware, kettle, vacuum
  sometimes: basket, candle, grater, hamper, mirror, napkin, pillow
  maybe: cactus, cooler, fridge, peeler, washer
- ask: >-
    Would it be a stocking filler? Might it come in a party bag? Could it come out of a Christmas
    cracker? Is it a cheap little novelty gift?
  yes: crayon, eraser, magnet, marble, marker, pencil, toffee
  sometimes: bauble, candle, domino, jigsaw, lotion, makeup, orange, puppet
  maybe: bangle, maraca, nougat, rattle, ribbon, walnut
- ask: >-
    Would it be on a back-to-school list? Does a pupil pack it for class? Is it in a schoolbag? Do
    kids bring it to lessons?
  yes: any stationery
  sometimes: bottle, laptop, tablet, tissue
  maybe: blazer
- ask: >-
    Does it have beads on rods? Are there rows of beads on it? Do beads slide along it? Does it have
    counters on wires?
  yes: abacus
- ask: >-
    Is it used for adding and subtracting? Is it a calculating aid? Was it made for doing maths? Is
    it for working with numbers?
  yes: abacus
  maybe: laptop, tablet
- ask: >-
    Would a shopkeeper in old China use it? Did ancient merchants do their accounts with it? Did
    traders tally with it? Would an old-time bookkeeper use it?
  yes: abacus
  maybe: scroll
- ask: >-
    Was it invented in China? Did the Chinese come up with it? Does it originate in China? Is it
    Chinese in origin?
  yes: noodle, wonton
  maybe: abacus, domino, lychee, saucer, teacup, teapot
- ask: >-
    Does it have a wooden frame? Is it set in a frame of wood? Is there a timber surround on it? Is
    it framed in wood?
  yes: abacus
  sometimes: mirror, window
  maybe: ladder, racket, saddle
- ask: >-
    Does it teach children something? Does it help kids learn to count? Would a teacher use it to
    explain numbers?
  yes: abacus
  sometimes: domino, jigsaw, laptop, poster, puppet, tablet
  maybe: crayon, magnet, school
- ask: >-
    Does it sit on the seabed? Does it rest at the bottom of the ocean? Does it dig into the sea
    floor? Would a diver see it on the bottom?
  yes: anchor, mussel, oyster, urchin
  sometimes: pebble, shrimp
  maybe: sponge
- ask: >-
    Does every ship carry it? Would a captain need it? Is it essential on a yacht? Would a vessel be
    unsafe without it?
  yes: anchor
  maybe: bucket, ladder
- ask: >-
    Does Popeye have it on his arm? Is it a navy emblem? Is it a symbol of sailors? Is it on a naval
    badge?
  yes: anchor
  maybe: tattoo
- ask: >-
    Do you weigh it before setting sail? Is it hauled up with a winch? Do you hoist it before
    leaving port? Is it cranked up out of the water?
  yes: anchor
- ask: >-
    Is it tied to a rope? Does it hang on the end of a line? Is it lowered on a rope? Is a rope
    attached to it?
  yes: anchor, pinata
  sometimes: bucket
  maybe: puppet
- ask: >-
    Is it a symbol of hope? Does it stand for steadiness? Does it represent stability? Is it an
    emblem of being grounded?
  yes: anchor
  maybe: candle
- ask: >-
    Is it used for scaffolding? Can you build a hut from it? Is it a building material? Are houses
    made out of it?
  yes: bamboo
- ask: >-
    Is furniture made from it? Can it be made into flooring? Are chopsticks made of it? Is it a raw
    material for household goods?
  yes: bamboo
  maybe: marble
- ask: >-
    Can you make a flute from it? Could it be turned into a pipe? Is it a hollow stalk? Is it a
    natural tube?
  yes: bamboo
- ask: >-
    Could you make a fishing rod from it? Is it a kind of cane? Is it a natural pole? Is it a long
    woody stalk?
  yes: bamboo
- ask: >-
    Does it grow in groves? Does it form a forest? Does it grow in dense thickets? Can it take over
    a garden?
  yes: bamboo, olives, orange
  maybe: almond, banana, cherry, walnut
- ask: >-
    Is it sold as a lucky plant? Is it used in feng shui? Is it meant to bring good fortune to a
    home? Is it thought to attract prosperity?
  yes: bamboo
  maybe: cactus, mirror, pebble
- ask: >-
    Is it an eco-friendly alternative to plastic? Is it a sustainable material? Are green
    toothbrushes made from it? Is it a renewable resource?
  yes: bamboo
- ask: >-
    Is it associated with Japan? Would you see it in a Japanese scene? Does it make you think of
    Tokyo? Is it typically Japanese?
  yes: bamboo, kimono, wasabi
  maybe: abacus, camera, cherry, ginger, noodle, scroll, teacup, teapot, temple
- ask: >-
    Is it a kind of tree? Does it have a trunk and branches? Is it a woody plant? Could you climb it
    like a tree?
  maybe: almond, bamboo, cashew, cherry, orange, papaya, walnut
- ask: Is it a flower? Is it a kind of blossom? Is it a single bloom? Is it a rose?
- ask: >-
    Is it a bouquet? Is it a flower arrangement? Is it an arrangement of greenery? Is it made from
    flowers and leaves?
  yes: wreath
- ask: Does it have thorns? Does it have prickles? Are there needles all over it?
  yes: cactus, urchin
  sometimes: wreath
- ask: Is it seen in westerns? Would it be in a cowboy film? Does it belong in a frontier scene?
  yes: cactus, canyon, coyote, desert, nevada, saddle
  sometimes: barrel, donkey, guitar, poncho, stable
  maybe: buckle, condor, cougar, dagger, dallas, denver, mexico, tavern
- ask: >-
    Is it associated with Arizona? Is it typical of the American Southwest? Would you see it in the
    Sonoran Desert? Does it make you think of Texas?
  yes: cactus, canyon, coyote, desert
  maybe: bobcat, condor, cougar, fajita, lizard, nachos, nevada, poncho, saddle
- ask: >-
    Can you kill it by overwatering? Does too much water rot it? Should you water it only rarely?
    Does it like dry soil?
  yes: bamboo, cactus
- ask: >-
    Does it bear fruit? Does a prickly pear come from it? Can you pick fruit off it? Does it produce
    something you can pick and eat?
  yes: cactus
  maybe: garden
- ask: Is it wickerwork? Is it made by weaving twigs? Is it plaited from reeds?
  yes: basket, hamper
  maybe: wreath
- ask: >-
    Would you pack a picnic in it? Do you carry lunch to the park in it? Does Yogi Bear steal it?
    Does it hold sandwiches for an outing?
  yes: basket, cooler, hamper
- ask: >-
    Does the Easter Bunny carry it? Do children collect Easter eggs in it? Is it filled with treats
    at Easter? Would you take it on an egg hunt?
  yes: basket
  sometimes: bucket
- ask: >-
    Does it hold laundry? Do dirty clothes go in it? Do you carry the washing in it? Is it for
    clothes waiting to be washed?
  yes: basket, hamper, washer
  maybe: duffel
- ask: >-
    Is bread served in it? Do dinner rolls come in it? Does it hold bread on a table? Would a baker
    display loaves in it?
  yes: basket
  maybe: napkin
- ask: >-
    Does a pet sleep in it? Would a cat curl up on it? Could it be a dog's bed? Would a kitten nap
    there?
  yes: basket, pillow
  sometimes: hamper
  maybe: fleece
- ask: >-
    Was baby Moses found in it? Could a baby be carried in it? Could it be a cradle? Can an infant
    sleep inside it?
  yes: basket
  maybe: hamper
- ask: >-
    Does a snake charmer use it? Does a cobra rise out of it? Is a snake kept in it? Would a
    charmer's snake live in it?
  yes: basket
- ask: >-
    Would water run straight through it? Would it leak if you poured water in? Is it no good for
    holding liquid because of gaps? Does liquid drain out of it?
  yes: basket, funnel, grater, hamper, racket
  maybe: sponge
- ask: >-
    Does it hold flowers? Would a flower girl carry it? Are blooms arranged in it? Can it be filled
    with petals?
  yes: basket
  sometimes: bucket, wreath
- ask: >-
    Is it a hollow ball? Is it a sphere with nothing inside? Is it an empty globe? Is it a thin
    round shell?
  yes: bauble
  maybe: maraca, rattle
- ask: >-
    Is it a tree ornament? Does it dangle from a branch? Do you hang it on a fir? Is it hung up
    among the fairy lights?
  yes: bauble, tinsel
  sometimes: icicle
- ask: Is it covered in glitter? Does it twinkle under lights?
  yes: tinsel
  sometimes: bauble, makeup, wreath
  maybe: brooch, ribbon
- ask: >-
    Does its name mean a trinket? Is it a knick-knack? Is it a showy little thing of no value? Is it
    a small ornament?
  yes: bauble
  sometimes: bangle
  maybe: brooch, magnet
- ask: >-
    Does it come down on Twelfth Night? Do you take it down in January? Is it put away after New
    Year? Is it only up for a few weeks?
  yes: bauble, tinsel, wreath
- ask: >-
    Is it made by a glassblower? Is it blown glass? Is it formed from molten glass? Could it come
    from a glassworks?
  yes: marble
  sometimes: bauble, bottle, goblet
  maybe: mirror, window
- ask: >-
    Do you put it up? Is it hung as a decoration? Do you deck a room with it? Do people dress up a
    house with it?
  yes: any decoration
  sometimes: drapes, mirror, pinata, ribbon
  maybe: awning, blinds, candle, shield
- ask: >-
    Is it a pail? Did Jack and Jill fetch water in it? Do you fetch water with it? Would you carry
    water from a tap in it?
  yes: bucket
- ask: >-
    Does it give its name to a list of life goals? Is there a list of things to do before you die
    named after it? Is it in an expression about dying? Does kicking it mean death?
  yes: bucket
- ask: >-
    Would you put it under a leaking roof? Is it placed to collect spills? Does liquid drip into it?
  yes: bucket, saucer
  maybe: barrel, sponge
- ask: >-
    Could you put out a fire with it? Would it help douse flames? Could you throw water on a blaze
    with it? Would you grab it if something caught fire?
  yes: bucket
  maybe: faucet, kettle, shovel
- ask: >-
    Is there a hole in it, dear Liza? Is there a song about a hole in it? Does Henry have to mend it
    in the song? Does it leak in a children's song?
  yes: bucket
- ask: >-
    Is a hat named after it? Does it lend its name to headwear? Is there a style of hat with its
    name? Is a kind of hat called after it?
  yes: bucket
  maybe: any headwear
- ask: >-
    Does it hold more than a gallon? Does it hold several litres? Can it take a lot of liquid? Could
    you pour ten pints into it?
  yes: barrel, bucket, cooler, washer
- ask: >-
    Does it have a handle that swings? Does its handle arch over the top? Can you hang it over your
    arm by the handle? Does it have a hoop handle?
  yes: basket, bucket
  sometimes: cooler, kettle, teapot
  maybe: hamper
- ask: >-
    Can you turn it upside down and sit on it? Could it be a makeshift stool? Could you perch on it?
    Would it do as a seat in a pinch?
  yes: barrel, bucket, cooler, toybox
  sometimes: basket
  maybe: hamper, pillow, saddle
- ask: >-
    Is it on a shirt? Is it on your clothes right now? Would you find it on a coat? Is it part of a
    garment?
  yes: button, thread, zipper
  sometimes: buckle
  maybe: brooch, ribbon
- ask: >-
    Is it an alternative to a zip? Does it do the job of Velcro? Could a snap fastener replace it?
    Does it do what a toggle does?
  yes: buckle, button
  maybe: zipper
- ask: >-
    Does it share its name with something you press? Is its name also a switch on a remote? Does a
    lift have something with its name? Is its name something you click?
  yes: button
- ask: >-
    Is it used for a teddy bear's eyes? Could it be a rag doll's eye? Is it sewn on as eyes in
    Coraline? Does it make eyes for a sock toy?
  yes: button
  maybe: marble
- ask: >-
    Does a spare come with new clothes? Do people keep spares in a tin? Is it in a sewing kit? Would
    it be in Grandma's sewing box?
  yes: button, needle, thread
  maybe: ribbon, zipper
- ask: >-
    Is it part of a saying about being cute? Can you be as cute as it? Can you be as bright as it?
    Is a small nose compared to it?
  yes: button
  maybe: kitten
- ask: >-
    Does it have a camera shutter? Does it have a lens aperture? Do you focus it? Does it have a
    viewfinder?
  yes: camera
  maybe: tablet
- ask: >-
    Can you take a selfie with it? Can it snap a photo of you? Could you photograph yourself with
    it? Does it capture your picture?
  yes: camera, tablet
  maybe: laptop, tripod
- ask: Does Canon make it? Is Nikon known for it? Did Kodak sell it? Is Polaroid a brand of it?
  yes: camera
  maybe: tripod
- ask: >-
    Do paparazzi carry it? Would a reporter bring it? Does the press use it? Would a journalist take
    it on a story?
  yes: camera
  sometimes: laptop, pencil, tablet, tripod
- ask: >-
    Is it built into a phone? Does every smartphone have one? Is there one in your mobile? Does an
    iPhone include it?
  yes: camera
  maybe: button, magnet
- ask: >-
    Does it screw onto a stand? Is it mounted on a stand? Does it sit on a support when in use? Can
    it be fixed on top of a tripod?
  yes: camera, cymbal
  sometimes: mirror, tablet
- ask: >-
    Would a YouTuber use it? Is it used for vlogging? Does an influencer need it for making videos?
    Is it filming equipment?
  yes: any device, tripod
  maybe: makeup
- ask: >-
    Would a birdwatcher carry it? Would you take it on safari? Does a wildlife spotter use it? Is it
    handy for watching nature?
  yes: camera
  sometimes: tripod
  maybe: anorak, shades
- ask: >-
    Is it on the table at a romantic dinner? Does it set the mood? Does it create a cosy atmosphere?
    Would it be part of a date-night setting?
  yes: candle, napkin
  sometimes: bottle, goblet
- ask: >-
    Does it show how old you are on a birthday? Do you get one for each year of your age? Is it
    stuck in icing? Is it on top of a birthday cake? Does it go on a birthday cake?
  yes: candle
- ask: >-
    Is it used at Hanukkah? Is it part of Diwali? Does it go in a menorah? Is it lit at religious
    festivals?
  yes: candle
- ask: >-
    Is it held at a vigil? Is it used to remember the dead? Is it left at a memorial? Would mourners
    bring it?
  yes: candle, wreath
- ask: >-
    Would you find it at a spa? Is it used for pampering? Is it part of a self-care evening? Would a
    beautician have it?
  yes: candle, lotion, makeup, mirror
  sometimes: pebble, pillow, sponge
  maybe: bamboo, tissue
- ask: >-
    Would it be used at a seance? Is it used for casting spells? Would a fortune teller have it? Is
    it used in occult rituals?
  yes: candle
  sometimes: dagger, goblet, mirror
  maybe: scroll, teacup
- ask: >-
    Can it smell of vanilla? Does it come in fragrances like lavender? Is perfume added to it? Do
    you choose it by its scent?
  yes: candle, lotion
  sometimes: sachet, tissue
  maybe: eraser, marker
- ask: >-
    Do you strike the end of it with another tool? Is it driven by a mallet? Do you tap its handle
    to make it cut? Does it get hit rather than do the hitting?
  yes: chisel
- ask: Did Michelangelo use it? Is it used to make statues? Is it for working marble?
  yes: chisel, hammer, mallet
  maybe: marble, pencil, trowel
- ask: >-
    Does it make wood shavings? Does it take off thin curls? Does it shave off slivers? Does it
    produce shavings?
  yes: chisel, grater, peeler
  maybe: dagger, pencil
- ask: >-
    Can it cut letters into a gravestone? Can you engrave with it? Can it cut a groove? Can you
    gouge with it?
  yes: chisel
  maybe: hammer, mallet
- ask: >-
    Would a blacksmith use it? Is it used at an anvil? Is it a forge tool? Is it for beating metal
    into shape?
  yes: hammer
  sometimes: chisel, mallet, pliers
  maybe: bucket
- ask: >-
    Could a blacksmith make it? Was it traditionally forged from iron? Might it be hammered out in a
    smithy? Is it wrought from steel?
  yes: >-
    any tool, not ladder, not mallet, not needle, anchor, armour, buckle, dagger, helmet, shield,
    skewer
  sometimes: needle
  maybe: bucket, cymbal, goblet, grater, kettle
- ask: Does it give you a discount? Does it get you money off? Is it a special offer?
  yes: coupon
- ask: Is it a voucher? Can it be cashed in for goods? Is it a token for something else?
  yes: coupon
  maybe: ticket
- ask: Do you hand it to a cashier? Do you show it at the till? Do you present it when paying?
  yes: coupon
  sometimes: ticket
- ask: >-
    Does it come as junk mail? Is it found in a newspaper? Does it come in a flyer? Do shops send it
    to you?
  yes: coupon
- ask: >-
    Can it be a code you type in? Can it be on your phone instead of paper? Is there an e-version of
    it? Can it be emailed to you?
  yes: coupon, ticket
- ask: >-
    Does it have terms and conditions? Is there small print on it? Does it come with fine print? Are
    there rules written on the back?
  yes: coupon, ticket
  maybe: manual
- ask: >-
    Do bargain hunters love it? Do thrifty people collect it? Would a penny-pincher save it? Do
    frugal shoppers clip it?
  yes: coupon
  maybe: market
- ask: >-
    Was it used in wartime rationing? Did it come in a ration book? Did you need it to buy food in
    the war? Was it issued for rations?
  yes: coupon
  maybe: ticket
- ask: Is it a kind of money? Is it cash? Is it legal tender? Is it currency?
  maybe: coupon
- ask: >-
    Is it a little printed slip? Is it a small piece of printed paper? Is it a slip with writing on
    it? Is it a scrap of paper with print on?
  yes: coupon, ticket
- ask: Does it prove who you are? Is it a form of ID? Is it a passport? Is it an identity document?
- ask: >-
    Is it used in a colouring book? Do children scribble with it? Do kids make pictures with it?
    Would a child colour in with it?
  yes: crayon, marker, pencil
- ask: >-
    Do restaurants give it to children? Does it come with a kids' menu? Is it handed out to keep
    children quiet at the table? Would a waitress bring it for a toddler?
  yes: crayon
  maybe: napkin, nugget
- ask: >-
    Does it come in a box of many colours? Is it sold in rainbow sets? Do you get a pack of assorted
    shades? Does it come in a set with one of each colour?
  yes: crayon, marker
  sometimes: candle, eraser, makeup, marble, pencil, thread
  maybe: bauble, button, ribbon
- ask: >-
    Might a toddler try to eat it? Do little kids put it in their mouths? Would a baby chew on it?
    Does it get gnawed by infants?
  yes: button, crayon, domino, eraser, magnet, marble, pebble, rattle
  sometimes: any food, jigsaw, maraca, marker, pencil, puppet, sponge
  maybe: bauble, candle, coupon, napkin, ticket, tinsel, tissue
- ask: >-
    Does each colour have its own name on it? Does it come in burnt sienna? Is its shade printed on
    the side? Are its colours given fancy names?
  yes: crayon
  sometimes: makeup, marker, pencil
  maybe: thread
- ask: >-
    Does its name mean something you rely on too much? Can it be an emotional support in a figure of
    speech? Is its name a metaphor for dependence? Is a bad coping habit called this?
  yes: crutch
  maybe: anchor
- ask: >-
    Can you adjust its height? Does it telescope? Can it be made taller and shorter? Do its legs
    extend?
  yes: crutch, tripod
  sometimes: ladder
  maybe: blinds, cymbal, duster, vacuum
- ask: >-
    Would people feel sorry for you if you had it? Does having it mean you are hurt? Would someone
    give up their seat if they saw it? Is it a sign of an injury?
  yes: crutch
- ask: >-
    Is it made of lightweight metal tubing? Is it built from aluminium poles? Is it made of hollow
    tubes? Does it have tubular legs?
  yes: crutch, ladder, tripod
  maybe: awning, paddle, racket
- ask: >-
    Would a nurse use it? Is it used on a hospital ward? Would a carer handle it at work? Is it in a
    doctor's surgery?
  yes: crutch, gloves, needle, pillow, tissue
  sometimes: diaper, lotion, sponge, tablet
  maybe: thread
- ask: >-
    Would a surgeon use it? Is it used in an operating theatre? Is it used to close a wound? Is it
    used for stitches after an injury?
  yes: gloves, needle, thread
  maybe: chisel, mallet, sponge
- ask: >-
    Is it in a first-aid kit? Would a paramedic carry it? Is it used to treat a cut? Is it a
    first-aid item?
  yes: gloves
  sometimes: needle, shears
  maybe: lotion, tissue
- ask: Do you hit it with a drumstick? Is it struck with sticks? Would Ringo Starr hit it?
  yes: cymbal
  maybe: maraca
- ask: >-
    Is it a metal disc? Is it a round sheet of metal? Is it like a gong? Does it look like a
    saucepan lid?
  yes: cymbal
  sometimes: button, magnet, shield
- ask: >-
    Does a toy monkey play it? Does a wind-up monkey clap it? Is it clashed by a clockwork toy? Do
    you clap it against another?
  yes: cymbal
- ask: >-
    Does its name sound like another word for a sign? Is its name a homophone of symbol? Does it
    sound like a word for an emblem? Is its name pronounced like symbol?
  yes: cymbal
- ask: >-
    Does its sound ring on after you play it? Does it resonate? Does it reverberate? Does its note
    hang in the air?
  yes: cymbal, guitar, violin
- ask: >-
    Is it an instrument with no notes? Is it an unpitched instrument? Is it just for rhythm? Is it
    in the rhythm section with the drums?
  yes: cymbal, maraca
  maybe: rattle
- ask: >-
    Is it a kind of drum? Does it have a drumskin? Is it a tambourine? Does it have a skin you beat?
- ask: Do you blow into it? Does it have a mouthpiece? Is it a woodwind?
- ask: >-
    Does it have piano keys? Does it have black and white keys? Is it like a piano? Do you play it
    by pressing keys?
- ask: Is it a kind of bell? Does it have a clapper? Do you ring it? Does it chime?
  maybe: cymbal
- ask: >-
    Does Macbeth see it? Did Juliet kill herself with it? Was Julius Caesar killed with it? Is it a
    murder weapon in a famous play?
  yes: dagger
- ask: >-
    Does it go with a cloak in a saying? Is it paired with cloak to mean secrecy? Can you look them
    at someone when angry? Is it in a phrase about an angry stare?
  yes: dagger
- ask: >-
    Is it designed to kill? Was it made to wound people? Is its purpose violence? Is it a deadly
    weapon by design?
  yes: dagger
- ask: >-
    Can it be hidden in a boot? Is it a concealed weapon? Would a rogue carry it? Would a ninja have
    it?
  yes: dagger
- ask: >-
    Is it used in close combat? Is it for hand-to-hand fighting? Would a gladiator carry it? Would a
    warrior take it into battle?
  yes: armour, dagger, helmet, shield
  maybe: hammer
- ask: Is it a gun? Does it fire bullets? Does it have a trigger? Is it a firearm?
- ask: >-
    Is it a ranged weapon? Does it launch projectiles? Does it shoot arrows? Does it hit enemies
    from a distance?
- ask: Is it a sword? Is it a long blade? Is it used in fencing? Would a samurai swing it?
  maybe: dagger
- ask: >-
    Is it an axe? Is it used to chop wood? Could you fell a tree with it? Would a lumberjack swing
    it?
- ask: >-
    Is it a saw? Do you saw with it? Does it have a toothed blade for timber? Does it make sawdust?
  maybe: jigsaw
- ask: Is it a drill? Does it bore holes by spinning? Does it take drill bits? Is it for drilling?
- ask: >-
    Is it equipment in Dungeons and Dragons? Would an adventurer equip it in a role-playing game? Is
    it fantasy battle gear? Could your character wield it in an RPG?
  yes: armour, dagger, helmet, scroll, shield
  sometimes: hammer
  maybe: gloves, mallet
- ask: >-
    Would it be evidence in a murder case? Could it be a murder weapon? Might a killer use it in a
    whodunit? Would the police bag it at a crime scene?
  yes: chisel, dagger, hammer, mallet, shears, shovel, wrench
  sometimes: icicle, pillow, skewer, trophy
  maybe: bottle, crutch, gloves, needle, paddle, racket, tights
- ask: >-
    Does it start a chain reaction? Is an effect named after it? Does one falling topple the rest?
    Is it known for knock-on tumbling?
  yes: domino
- ask: >-
    Are there twenty-eight in a set? Is there a double six? Does it come in doubles and blanks? Is
    there a double blank?
  yes: domino
- ask: >-
    Do old men play it in the pub? Is it played in cafes and parks? Is it a pub game? Do retirees
    play it round a table?
  yes: domino
- ask: >-
    Is it a tabletop game? Do you play with it at a table? Would it come out on family game night?
    Is it kept in the games cupboard?
  yes: domino, jigsaw
  sometimes: marble
- ask: >-
    Do you play it against someone? Do you have an opponent when using it? Is it for a game with
    several players? Can you beat someone at it?
  yes: domino, marble, racket
  sometimes: mallet, paddle, tablet
  maybe: dagger, laptop, shield
- ask: >-
    Do you keep score with it? Are points scored when you use it? Is it used in a game with scoring?
    Is there a score when you play with it?
  yes: domino, racket
  sometimes: abacus, mallet, marble, paddle, pencil
  maybe: tablet
- ask: Does it involve luck? Is chance part of it? Is it used for gambling? Can you bet with it?
  yes: casino, domino
  sometimes: ticket
  maybe: marble
- ask: >-
    Is it a playing card? Is it a deck you shuffle and deal? Does it have suits? Is it used in
    poker?
- ask: >-
    Is it a die? Do you roll it to get a number? Is it dice? Do you throw it to see how far to move?
- ask: Is it used in chess? Does it move on a chequered board? Is it a pawn?
  maybe: castle
- ask: Is it a building toy? Can you build towers with it? Is it like Lego? Is it a kind of block?
  maybe: domino
- ask: >-
    Is it for getting rid of cobwebs? Do you flick it over shelves? Do you run it along ornaments?
  yes: duster
  sometimes: vacuum
- ask: >-
    Would a French maid carry it? Would a housekeeper use it? Does a chambermaid have it on her
    trolley? Would a servant use it to tidy up?
  yes: bucket, duster, sponge, vacuum
  sometimes: basket
  maybe: hamper
- ask: >-
    Is it used with furniture polish? Do you polish things with it? Does it buff surfaces? Do you
    shine things up with it?
  yes: duster
  sometimes: sponge
- ask: >-
    Do you shake it out after use? Does it get full of dust? Does it pick up fluff? Does it collect
    dirt as it works?
  yes: duster, vacuum
  maybe: sponge
- ask: >-
    Does it clean without water? Is it for dry cleaning jobs around the house? Do you keep it dry
    while cleaning? Does it clean with no soap?
  yes: duster, vacuum
- ask: >-
    Can it wipe a blackboard? Does it clear a chalkboard? Can you wipe a whiteboard with it? Does a
    teacher clean the board with it?
  yes: duster, eraser, sponge
  sometimes: tissue
  maybe: napkin
- ask: Is it a broom? Do you sweep with it? Is it for sweeping the floor? Does it go with a dustpan?
- ask: >-
    Is it a mop? Do you wash floors with it? Is it for scrubbing the floor? Is it used when mopping?
  sometimes: bucket, sponge
- ask: >-
    Is it a towel? Do you dry yourself with it? Do you dry your hands on it? Is it for drying off?
  maybe: napkin, tissue
- ask: >-
    Is it called a rubber in Britain? Do the British call it a rubber? Is its UK name rubber? Does
    its British name make Americans giggle?
  yes: eraser
- ask: Does it undo what a pencil does? Does it remove graphite?
  yes: eraser
- ask: >-
    Is it often pink? Is the classic one pink? Is pink its typical colour? Do you picture it as
    pink?
  yes: eraser, piglet, salmon, shrimp
  maybe: lotion
- ask: >-
    Does it come in novelty shapes? Can it be shaped like an animal? Is it sold in fun shapes? Are
    there cute character versions?
  yes: eraser, pinata, puppet
  sometimes: >-
    bauble, brooch, button, candle, cookie, magnet, nugget, onesie, pillow, rattle, sponge, teapot
  maybe: cereal, crayon
- ask: >-
    Does it work by friction? Do you scrub with it? Does it work by rubbing hard? Does it need elbow
    grease?
  yes: eraser, grater, sponge
  maybe: duster, violin
- ask: >-
    Would an artist use it? Is it found in an art studio? Is it used for sketching? Would an
    illustrator need it?
  yes: crayon, eraser, marker, pencil
  sometimes: camera, chisel, mallet, sponge, tablet
  maybe: laptop, mirror, tripod
- ask: >-
    Would an architect use it? Is it used for technical drawing? Would a draughtsman have it? Is it
    used to draw up plans?
  yes: eraser, laptop, pencil
  sometimes: marker, tablet
- ask: >-
    Do you pour things through it? Does liquid go in the top and out the bottom? Does it channel
    liquid? Does it guide what you pour?
  yes: funnel
- ask: >-
    Does it help with a narrow opening? Is it for decanting? Does it transfer liquid between
    containers? Does its tip go in the neck of a bottle?
  yes: funnel
- ask: >-
    Does the Tin Man wear it? Is it the Tin Woodman's hat? Is it worn as a hat in The Wizard of Oz?
    Does a character from Oz have it on his head?
  yes: funnel
- ask: >-
    Is a tornado shaped like it? Is a cloud named after it? Does it look like a whirlwind? Is it
    shaped like a twister?
  yes: funnel
- ask: >-
    Does a steamship have one? Is its name also a ship's chimney? Did the Titanic have four? Does
    smoke come out of its namesake on a liner?
  yes: funnel
  maybe: anchor
- ask: >-
    Is it used with filter paper? Would a chemist use it? Is it used in chemistry experiments? Is it
    lab equipment?
  yes: funnel
  sometimes: bottle, gloves
  maybe: magnet, tripod
- ask: >-
    Is it used for making jam? Would a home brewer use it? Is it used in bottling and canning? Does
    it help with making preserves?
  yes: bottle, funnel
  sometimes: barrel, bucket, kettle
  maybe: grater, peeler
- ask: Is it a sieve? Does it strain things? Is it a colander? Do you drain pasta with it?
  maybe: funnel
- ask: >-
    Does it have a stem and a foot? Is it stemware? Is it a bowl on a stalk? Does it stand on a
    slender stem?
  yes: goblet
  sometimes: trophy
- ask: >-
    Would a king drink from it? Would royalty sip from it? Is it a drinking vessel fit for a queen?
    Might a monarch raise it to their lips?
  yes: goblet
  sometimes: teacup
- ask: >-
    Is the Holy Grail one? Is it used for communion? Would it be at the Last Supper? Does a priest
    drink from it?
  yes: goblet
- ask: >-
    Might it be poisoned in a story? Would a villain slip poison into it? Could a deadly drink be
    served in it? Is it laced with poison in old tales?
  yes: goblet
  sometimes: bottle, teacup, teapot
  maybe: dagger, needle
- ask: >-
    Is it a kind of glass? Is it glassware? Is it a drinking glass? Would a bartender serve a drink
    in it?
  yes: goblet
  maybe: bottle
- ask: >-
    Can it be made of crystal? Might it be cut glass? Does Waterford make it? Is there a crystal
    version?
  yes: goblet
  sometimes: bauble, trophy
  maybe: bottle, brooch, marble
- ask: >-
    Would it be in a treasure chest? Might a dragon hoard it? Is it pirate loot? Does it count as
    treasure?
  yes: goblet, pearls
  sometimes: anklet, bangle, brooch, dagger, locket
  maybe: armour, mirror, scroll, shield, trophy
- ask: >-
    Does it have sharp holes? Is it covered in little cutting holes? Is its surface perforated? Is
    it punched full of holes?
  yes: grater
- ask: >-
    Is it used on Parmesan? Would you use it to top a pizza? Does it help put cheese on pasta? Would
    you use it on cheddar?
  yes: grater
  maybe: peeler
- ask: >-
    Is it used for coleslaw? Does it help make hash browns? Would you use it for carrot cake? Is it
    used on carrots?
  yes: grater, peeler
- ask: Is it a pain to wash up? Is it awkward to clean? Does it tear up your dish sponge?
  yes: grater
  maybe: braces, funnel, peeler, skewer, teapot
- ask: >-
    Does its name sound like a word for bigger? Is its name a homophone of greater? Does it sound
    like the opposite of lesser? Is it in a pun about being great?
  yes: grater
- ask: >-
    Is it kept in the cutlery drawer? Is it stored with the spoons and spatulas? Does it live in the
    utensil drawer? Would it be next to the can opener?
  yes: peeler, skewer
  sometimes: funnel, grater
- ask: >-
    Does it help make a salad? Is it used to prep vegetables for dinner? Would a kitchen hand use it
    for prep? Is it used before the cooking starts?
  yes: grater, peeler
- ask: Is it a frying pan? Is it a saucepan? Do you cook a meal in it?
- ask: Is it a whisk? Do you beat eggs with it? Does it whip cream? Do you mix batter with it?
- ask: >-
    Is it a rolling pin? Do you flatten dough with it? Is it used to roll pastry? Does it press
    dough thin?
- ask: Does it open cans? Is it a bottle opener? Is it a corkscrew? Does it get the top off a drink?
- ask: Do you play it with a pick? Is a plectrum used on it? Can you put a capo on it?
  yes: guitar
- ask: >-
    Did Jimi Hendrix play it? Did Elvis play it? Is Eric Clapton famous for it? Does a rock star
    hold it?
  yes: guitar
- ask: Does Fender make it? Is Gibson a brand of it? Is a Stratocaster one? Is a Les Paul one?
  yes: guitar
- ask: >-
    Do people mime playing it? Is there an air version of it? Is there a Hero video game about it?
    Do people pretend to shred on it?
  yes: guitar
  maybe: violin
- ask: >-
    Is it used in country music? Is it played in bluegrass? Would you hear it at a barn dance? Is it
    heard in an Irish pub session?
  yes: guitar, violin
- ask: >-
    Does it have a sound hole? Does it have a hollow wooden body? Does it have a soundbox? Is it
    curvy with a narrow waist and strings?
  yes: guitar, violin
- ask: >-
    Does it get smashed on stage? Do performers destroy it at the end of a gig? Did The Who wreck it
    in concert? Do rockers set fire to it?
  yes: guitar
- ask: >-
    Can it be restrung? Can its strings snap? Is it strung under tension? Does it have tight
    strings?
  yes: guitar, pearls, racket, violin
  sometimes: puppet
- ask: >-
    Is it used in a school band? Do children play it in music class? Would a music teacher hand it
    out? Is it in the school music room?
  yes: any instrument
- ask: >-
    Do you need rosin for it? Is horsehair used to play it? Do you draw something across its
    strings? Is it bowed?
  yes: violin
- ask: >-
    Is it in a string quartet? Is it related to the cello? Is it like a small viola? Does the leader
    of an orchestra play it?
  yes: violin
- ask: >-
    Does it screech when played badly? Does a beginner sound like a dying cat on it? Is it painful
    to hear someone learning it? Does it squeal in the wrong hands?
  yes: violin
- ask: >-
    Do you mime a tiny one to mock self-pity? Is the world's smallest one played for whiners? Does
    it play sad music in films? Is it a byword for a sob story?
  yes: violin
- ask: >-
    Does it go with a sickle? Is it on the Soviet flag? Is it a communist symbol? Does it stand for
    industrial workers?
  yes: hammer
- ask: >-
    Is it thrown at the Olympics? Is there a throwing event named after it? Do athletes hurl
    something with its name? Is its name a field event?
  yes: hammer
- ask: >-
    Is a shark named after it? Does a fish have a head like it? Is a sea predator called after it?
    Does a shark's head resemble it?
  yes: hammer
- ask: >-
    Does an auctioneer use it? Is it banged to call for order? Does it come down when something is
    sold?
  yes: hammer, mallet
  maybe: paddle
- ask: >-
    Is it used for demolition? Could you knock down a wall with it? Is it for smashing things up?
    Could you break rocks with it?
  yes: hammer
  sometimes: chisel, mallet
- ask: >-
    Is a rapper named after it? Does it share its name with the U Can't Touch This singer? Is there
    an MC with its name? Is it followed by time in a famous song?
  yes: hammer
- ask: >-
    Would it help assemble flat-pack furniture? Would you need it to put up shelves? Is it used for
    home improvement jobs? Would a handyman bring it?
  yes: hammer, ladder, manual, pliers, wrench
  sometimes: mallet, pencil
  maybe: chisel, trowel
- ask: >-
    Would you find it on a building site? Would a construction worker use it? Does a builder have it
    in the van? Is it used in the building trade?
  yes: any tool, not needle, not shears, bucket, gloves, helmet
  sometimes: marker, pencil
  maybe: tripod
- ask: >-
    Would a roofer use it? Is it needed for roof repairs? Would you use it to clear the gutters?
    Would a chimney sweep bring it?
  yes: hammer, ladder
  sometimes: bucket, gloves, trowel
  maybe: helmet
- ask: >-
    Would a miner use it? Is it used down a mine? Would a gold prospector carry it? Is it used in a
    quarry?
  yes: hammer, helmet, shovel
  sometimes: bucket, canary, candle, chisel, ladder
  maybe: gloves, mallet
- ask: >-
    Would a cobbler use it? Is it used to mend shoes? Would a leatherworker use it? Does a shoemaker
    need it?
  yes: hammer, needle, pliers, thread
  sometimes: buckle, mallet, shears
- ask: >-
    Would a jeweller use it? Is it used to make jewellery? Would you use it for beading? Does it
    help fix a necklace?
  yes: pliers
  sometimes: hammer, mallet, needle, pearls, thread
- ask: >-
    Is it kept in a wardrobe with clothes on it? Does a shirt go on it? Do you put your coat on it?
    Does it hold a suit?
  yes: hanger
  maybe: closet
- ask: >-
    Does it have a hook at the top? Does it hook over something? Is the top of it like a question
    mark? Does it hang by its own hook?
  yes: hanger
  sometimes: bauble
  maybe: anchor, wreath
- ask: >-
    Could you break into a car with it? Can it be bent into an aerial? Can you untwist it into a
    length of wire? Could you straighten it to fish something out?
  yes: hanger
- ask: >-
    Does its name sound like a place for planes? Is its name a homophone of hangar? Does its name
    follow cliff? Does it sound like an aircraft shed?
  yes: hanger
- ask: >-
    Does it come free with new clothes? Does a shop ask if you want to keep it? Is it left behind in
    a fitting room? Is it found in a changing room?
  yes: hanger
  sometimes: button
  maybe: locker, mirror
- ask: >-
    Does it help keep things tidy? Does it reduce clutter? Does it keep your things off the floor?
    Is it a storage aid?
  yes: any furniture, basket, binder, folder, hamper, hanger, hatbox, pantry, toybox
  sometimes: bucket
  maybe: duster, vacuum, wallet
- ask: >-
    Is it found in a cloakroom? Would a coat check use it? Does a cloakroom attendant handle it? Is
    it used when you hand in your coat?
  yes: hanger, ticket
  sometimes: any outerwear, locker
  maybe: fedora, mirror
- ask: >-
    Is it made of frozen water? Is it a piece of ice? Is it solid H2O? Is it water that has frozen?
  yes: icicle
  maybe: sorbet
- ask: >-
    Is it formed by dripping? Does it grow downward? Does it build up drop by drop? Does it point at
    the ground as it forms?
  yes: icicle
- ask: >-
    Is it the perfect murder weapon because it melts? Would it leave no evidence behind? Does it
    vanish in a thaw? Is it gone by spring?
  yes: icicle
- ask: >-
    Could it fall on you from above? Is it dangerous to stand beneath? Might it drop off a building?
    Could it come crashing down from the eaves?
  yes: icicle
  maybe: ladder
- ask: >-
    Would Elsa make it? Is it in Frozen? Would Jack Frost leave it? Would it hang in an ice palace?
  yes: icicle
- ask: >-
    Do children lick it? Would your tongue stick to it? Do kids snap it off and suck it? Could you
    suck on it like a lolly?
  yes: icicle
  maybe: sorbet
- ask: Is it made of snow? Is it a snowball? Is it a snowflake? Do you pack it together from snow?
- ask: >-
    Does it come in a thousand pieces? Is it sold by its number of pieces? Does it have hundreds of
    bits? Is it cut up into many small parts?
  yes: jigsaw
- ask: >-
    Is there a picture on its box to copy? Do you follow the image on the lid? Does the box show how
    it should end up? Do you compare it with the box as you go?
  yes: jigsaw
- ask: Do you solve it? Is there a right way to complete it? Is it a challenge to finish?
  yes: jigsaw
- ask: >-
    Does it take over the dining table for days? Does it take hours to finish? Do you leave it half
    done and come back? Is it a long slow project?
  yes: jigsaw
- ask: >-
    Do you break it up again when you're done? Do you take it apart after finishing it? Is it
    dismantled and put back in the box? Do you undo all your work afterwards?
  yes: jigsaw
  maybe: domino
- ask: >-
    Is it the villain in Saw? Does a horror film killer share its name? Is a movie murderer called
    this? Does a slasher go by its name?
  yes: jigsaw
  maybe: puppet
- ask: >-
    Can you play with it alone? Is it fun by yourself? Is it a solo pastime? Can one person enjoy it
    with no partner?
  yes: any device, crayon, guitar, jigsaw, maraca, marble, marker, pencil, puppet, rattle, violin
  sometimes: domino
  maybe: abacus, cymbal, magnet, toybox
- ask: >-
    Was it popular during lockdown? Did people take it up in the pandemic? Did sales boom during
    Covid? Did it sell out in 2020?
  yes: jigsaw
  maybe: guitar, laptop, needle, tablet, thread, tissue, trowel
- ask: >-
    Is it associated with grandmothers? Would your nan have it? Is it a granny sort of thing? Would
    you expect it in an old lady's house?
  yes: brooch, jigsaw, kettle, needle, pearls, saucer, teacup, teapot, thread
  sometimes: basket, button, candle, domino, duster, hatbox, locket, tissue, toffee
  maybe: bonnet, coupon, crutch, lotion, napkin, trifle
- ask: >-
    Does it whistle when it's ready? Does it sing when it gets hot? Does it tell you when the water
    boils? Does it click off at boiling point?
  yes: kettle
  maybe: teapot
- ask: Does it have a heating element? Does it warm up water? Is it for making water hot?
  yes: kettle
  maybe: washer
- ask: >-
    Does the pot call it black? Does Polly put it on? Is a fine one full of fish in a saying? Do you
    put it on when a guest arrives?
  yes: kettle
- ask: >-
    Would you use it for instant noodles? Do you fill a hot water bottle from it? Is it needed for
    instant coffee? Would you use it to make a cup-a-soup?
  yes: kettle
- ask: >-
    Do you fill it at the tap? Do you run water into it? Is it filled from the faucet? Do you take
    it to the sink to fill up?
  yes: bottle, bucket, kettle
  sometimes: goblet
  maybe: sponge, teacup, teapot
- ask: >-
    Is it in an office break room? Would the staff kitchen have it? Is it used on a tea break? Do
    workers gather round it at break time?
  yes: faucet, fridge, kettle, sponge, teacup
  sometimes: cookie, cooler, napkin, saucer, teapot
- ask: >-
    Is it more common in Britain than America? Does every British home have it? Do Brits use it more
    than Americans? Is it a very English thing to own?
  yes: kettle, saucer, teacup, teapot
  maybe: anorak, tinsel, trifle
- ask: >-
    Would you need it to change a light bulb? Would it help you paint a ceiling? Would you use it to
    get into the loft? Could you rescue a cat from a tree with it?
  yes: ladder
- ask: >-
    Is it paired with snakes in a board game? Is it in a game with chutes? Does it move you up the
    board in a children's game? Is it the opposite of a snake in a game?
  yes: ladder
- ask: >-
    Is it a metaphor for a career? Do you climb a corporate one? Do first-time buyers get on the
    property one? Does it stand for social advancement?
  yes: ladder
- ask: >-
    Can you get one in your tights? Is its name also a run in stockings? Does hosiery get one? Is a
    snag in nylons called this?
  yes: ladder
- ask: >-
    Should someone hold it steady for you? Does it help to have a friend at the bottom of it? Would
    someone afraid of heights avoid it? Could it give you vertigo?
  yes: ladder
- ask: >-
    Does it go on a roof rack? Is it carried on top of a van? Is it too long for a car boot? Would
    it stick out of your trunk?
  yes: ladder
  sometimes: paddle
  maybe: bamboo
- ask: >-
    Is it a moisturiser? Does it help dry skin? Does it make your skin soft? Is it a skincare
    product?
  yes: lotion
- ask: >-
    Do you squeeze it out of a tube? Does it come out in a blob? Do you squirt a dollop of it? Is it
    dispensed a little at a time?
  yes: lotion
  sometimes: makeup, wasabi
  maybe: relish
- ask: Does Nivea make it? Is it sold in the beauty aisle? Would Sephora sell it?
  yes: lotion, makeup
  maybe: mirror, sponge
- ask: >-
    Does it soothe an itch? Would you put it on sunburn? Does it help a rash? Is calamine a kind of
    it?
  yes: lotion
- ask: >-
    Does it sink into your skin? Does it get absorbed? Does it disappear as you apply it? Do you
    smear it on yourself?
  yes: lotion
- ask: >-
    Is it soap? Is it a kind of cleanser that lathers? Is it a bar of soap? Is it a soapy product?
- ask: Is it a medicine? Is it a medication? Is it a drug? Is it a remedy you take when ill?
  maybe: lotion, tablet
- ask: Is it a toothbrush? Do you brush your teeth with it? Is it like floss?
- ask: Is it a comb? Do you style your hair with it? Is it a hairbrush? Does it get out tangles?
- ask: >-
    Is it used when putting on makeup? Would it be on a dressing table? Is it in a cosmetics bag?
    Would a makeup artist use it?
  yes: lotion, makeup, mirror, sponge, tissue
  sometimes: any jewellery, pencil
  maybe: ribbon
- ask: >-
    Does it stick to the fridge door? Does it hold up notes? Does it pin children's drawings to the
    refrigerator? Does it hold paper against metal?
  yes: magnet
- ask: >-
    Could it pick up paper clips? Would it gather spilled pins? Does it draw iron filings? Can it
    lift nails without touching them?
  yes: magnet
- ask: Could it wipe a credit card? Should it be kept from pacemakers? Can it mess up a compass?
  yes: magnet
- ask: >-
    Would a physicist study it? Does it demonstrate a law of physics? Is it used in physics class?
    Is it a science toy?
  yes: magnet
  sometimes: marble, mirror
  maybe: icicle, saturn
- ask: >-
    Is it a hammer with a non-metal head? Is it a gentler kind of hammer? Does it hammer without
    leaving dents? Is it a soft-faced hammer?
  yes: mallet
- ask: >-
    Is it used in polo? Is it swung from horseback? Do you knock a ball through hoops with it? Is a
    flamingo used as one in Wonderland?
  yes: mallet
  maybe: saddle
- ask: >-
    Do you play a xylophone with it? Is it used to strike a gong? Does a percussionist hit things
    with it? Is it a beater for an instrument?
  yes: mallet
  maybe: hammer
- ask: >-
    Is it used in whack-a-mole? Do cartoon characters bonk each other with it? Does Harley Quinn
    carry it? Is it used on a fairground strength tester?
  yes: hammer, mallet
- ask: >-
    Would a butcher use it? Is it used on a steak? Is it used for preparing meat? Is it found in a
    butcher's shop?
  yes: mallet
  sometimes: skewer
  maybe: hammer, shears
- ask: >-
    Do you crack crab shells with it? Is it given out at a seafood restaurant? Would it help you eat
    lobster? Is it used on shellfish?
  yes: mallet
  maybe: hammer, napkin, pliers
- ask: >-
    Does it have a barrel-shaped head? Are both faces of its head flat? Is its head a big block?
    Does it have a chunky head on a handle?
  yes: mallet
  sometimes: hammer
- ask: >-
    Do you hold one in each hand? Are they used two at a time? Do you need a pair to use it
    properly? Do you normally use a couple together?
  yes: any footwear, crutch, cymbal, earbud, gloves, maraca, mitten
  sometimes: needle
  maybe: paddle
- ask: >-
    Is it a shaker? Is it played by shaking? Do you shake it in time to music? Do you jiggle it to a
    beat?
  yes: maraca, rattle
- ask: >-
    Is it used in salsa? Would you hear it in a samba? Does it go with a rumba? Is it played in
    Caribbean music?
  yes: maraca
  sometimes: cymbal, guitar
- ask: >-
    Do you dance while using it? Does it make people want to dance? Is it used at a dance? Does it
    get a party moving?
  yes: maraca
  sometimes: cymbal, guitar, violin
  maybe: rattle
- ask: >-
    Is it a small glass ball? Is it a little sphere? Is it a tiny solid globe? Is it like a bead
    with no hole?
  yes: marble
  sometimes: bauble
- ask: >-
    Does it share its name with a kind of stone? Are statues carved from its namesake? Is its name
    also a countertop material? Is the Taj Mahal built of its namesake?
  yes: marble
- ask: >-
    Can it be a cat's eye? Is there a big one called a shooter? Do you knock others out of a circle
    with it? Do you play for keeps with it?
  yes: marble
- ask: >-
    Is it put in the bottom of a vase? Is it used as decorative filler? Does it top the soil in a
    plant pot? Is it used to fill glass bowls for show?
  yes: marble, pebble
- ask: >-
    Did your grandparents play with it as kids? Is it a traditional toy? Did Victorian children play
    with it? Is it a classic plaything?
  yes: any toy
  maybe: abacus, bucket, crayon, magnet, skates, toybox
- ask: Is it a stuffed toy? Is it a teddy bear? Is it a plushie? Is it a cuddly toy?
  maybe: puppet
- ask: Is it a toy vehicle? Is it a model car? Is it a toy train? Do kids drive it along the floor?
- ask: >-
    Is it a kite? Do you fly it on a windy day? Does it go up in the air on a string? Is it a flying
    toy?
- ask: Is it a balloon? Do you inflate it? Do you blow it up with air? Is it inflatable?
- ask: Is a Sharpie one? Is it like a highlighter? Is it a felt pen? Does Expo make it?
  yes: marker
- ask: >-
    Does it dry out if you leave the top off? Must you put the lid back on so it keeps working? Does
    it stop working when it dries up? Does it go dry if left uncapped?
  yes: marker
  maybe: lotion, makeup
- ask: >-
    Does it smell of chemicals? Does it give off fumes? Do people sniff it? Does it have a solvent
    smell?
  yes: marker
  maybe: lotion
- ask: >-
    Would you label boxes with it? Is it used for writing signs? Can it write on plastic? Would you
    write on a flip chart with it?
  yes: marker
  maybe: crayon, pencil
- ask: >-
    Do celebrities sign autographs with it? Would you sign a plaster cast with it? Is it used for
    graffiti? Could you sign a T-shirt with it?
  yes: marker
- ask: >-
    Is it a paintbrush? Do you dip it in paint? Do you apply paint with it? Is it a painter's brush?
  maybe: sponge
- ask: Is it sticky tape? Is it glue? Is it an adhesive? Do you paste things with it?
- ask: Is it a ruler? Does it measure length? Is it a measuring stick? Is it a tape measure?
- ask: Is it a book? Is it a bound volume?
  yes: manual
  maybe: binder
- ask: >-
    Is it above the bathroom sink? Does it hang over a washbasin? Do you face it while brushing your
    teeth? Is it on the medicine cabinet?
  yes: mirror
  maybe: faucet
- ask: >-
    Can a vampire not be seen in it? Does Dracula avoid it? Does it reveal a vampire? Would a
    vampire dislike it?
  yes: mirror
  maybe: camera, garlic
- ask: >-
    Would a vain person love it? Is it associated with vanity? Would Narcissus adore it? Do people
    admire themselves in it?
  yes: makeup, mirror
  maybe: camera
- ask: >-
    Did Alice go through it? Is it a looking glass? Do you ask it who is the fairest? Do you say
    Bloody Mary into it?
  yes: mirror
- ask: >-
    Is a newspaper named after it? Does a tabloid share its name? Is there a daily paper with its
    name? Is its name on a newspaper masthead?
  yes: mirror
- ask: >-
    Is it also called a serviette? Do you tuck it into your collar? Do you dab your lips with it? Do
    you spread it on your knees at dinner?
  yes: napkin
- ask: Can it be made of linen? Can it be starched? Is it table linen? Does it match the tablecloth?
  yes: blazer, blouse, drapes, napkin, slacks
  sometimes: thread
  maybe: bonnet, jacket, pillow, shorts
- ask: >-
    Would you want it when eating ribs? Does it deal with sticky fingers? Is it for messy eaters?
    Would you ask for it after a spill at dinner?
  yes: napkin, tissue
  maybe: sponge
- ask: >-
    Does it have a tiny hole at one end? Does it have an eyelet for cotton? Is there a little slit
    near its end? Is one end pierced with a very small opening?
  yes: needle
- ask: >-
    Is it used for injections? Is it part of a syringe? Does it give you a jab? Is it used to take
    blood?
  yes: needle
- ask: >-
    Is it used in acupuncture? Is it used for tattooing? Is it used to pierce ears? Does it go into
    your skin on purpose?
  yes: needle
- ask: >-
    Would you use it to sew on a button? Could you darn a sock with it? Would you hem trousers with
    it? Could you patch jeans with it?
  yes: needle, thread
- ask: >-
    Could you get a splinter out with it? Could you burst a blister with it? Is its point extremely
    fine?
  yes: needle
- ask: >-
    Does it go with pins in a saying? Is a tingling limb described with it? Does its name also mean
    to pester? Is it in a phrase for numb feet?
  yes: needle
- ask: >-
    Does it make some people faint? Are many people afraid of it? Does the sight of it make people
    squeamish? Is fear of it common?
  yes: hornet, needle, python, spider
  maybe: dagger, ladder, maggot, puppet
- ask: >-
    Is it used in table tennis? Do you play ping-pong with it? Is it used in pickleball? Is it a
    solid bat for a small ball?
  yes: paddle
  maybe: racket
- ask: >-
    Do you raise it to bid? Is it held up at an auction? Does a bidder wave it? Does it show your
    bidding number?
  yes: paddle
- ask: >-
    Was it used for spanking? Was it used to punish schoolchildren? Is it used in fraternity hazing?
    Could you be caned with it?
  yes: paddle
  maybe: bamboo
- ask: >-
    Does it push you along? Does it propel you? Does it make a craft go forward? Does it power your
    journey by muscle?
  yes: paddle
  maybe: skates
- ask: >-
    Is it used on a lake? Would you take it rafting? Is it used out on a river? Do you use it while
    afloat?
  yes: anchor, paddle
- ask: >-
    Do you wear a life jacket when using it? Could you capsize while using it? Might you fall in the
    water using it? Do you get splashed using it?
  yes: paddle
  maybe: anchor
- ask: >-
    Would a fisherman use it? Would an angler bring it? Is it taken on a fishing trip? Is it on a
    trawler?
  yes: bucket
  sometimes: anchor, anorak, basket, cooler, maggot, minnow, paddle, pliers
- ask: Is it a fishing rod? Does it have a reel? Do you cast it for a bite?
- ask: >-
    Is it a small stone? Is it a bit of gravel? Is it a little rock? Is it smaller kin to a boulder?
  yes: pebble
- ask: >-
    Is it found on a riverbed? Could you fish it out of a stream? Does it lie at the bottom of a
    brook? Would you see it in a creek?
  yes: minnow, pebble
  sometimes: mussel, salmon, turtle
  maybe: beaver
- ask: >-
    Does it make ripples when you toss it in a pond? Would you throw it into water for fun? Do kids
    plop it in a lake? Do people chuck it in the sea?
  yes: pebble
- ask: >-
    Is it a seashell? Did a sea creature live in it? Can you hear the sea in it? Is it a shell from
    the shore?
  maybe: mussel, oyster, urchin
- ask: Could a caveman have had it? Would a Neanderthal recognise it? Did early humans have it?
  yes: >-
    any animal, any landscape, any nut, not beagle, not collie, not poodle, bamboo, cactus, eyelid,
    icicle, pebble
  maybe: >-
    any vegetable, any fruit, not pickle, anklet, bangle, basket, chisel, dagger, hammer, ladder,
    mallet, needle, paddle, rattle, sandal, shield, skewer, sponge, tattoo, thread
- ask: >-
    Does it have a swivel blade? Does its blade pivot? Can it be Y-shaped? Does it have a slot with
    a blade in it?
  yes: peeler
- ask: >-
    Is it used on apples? Would you use it making an apple pie? Does it pare fruit? Could you strip
    a cucumber with it?
  yes: peeler
  maybe: grater
- ask: >-
    Does it help make mash? Would you use it before making chips? Is it used on spuds for a roast?
    Would a soldier on kitchen duty use it?
  yes: peeler
  maybe: potato
- ask: >-
    Does it leave scraps for the compost? Does it produce peelings? Does it make a pile of
    trimmings? Does it leave clippings behind?
  yes: peeler
  maybe: grater, shears
- ask: >-
    Could a knife do the same job? Is it a substitute for a knife? Is it a specialised cutter? Is it
    a bladed tool?
  yes: chisel, dagger, peeler, shears
  maybe: grater
- ask: >-
    Is it an old name for a policeman? Is its name slang for a cop? Were early British police called
    this? Does it share its name with a bobby?
  yes: peeler
- ask: Does its tip break? Does it lose its point with use? Does it get dull and need a new edge?
  yes: chisel, crayon, pencil
  sometimes: dagger, needle, peeler, shears
  maybe: marker, skates
- ask: >-
    Is it often yellow? Is the classic one yellow? Do you picture it as yellow? Is yellow its usual
    colour?
  yes: banana, butter, canary, cheese, omelet, pencil
  sometimes: duster, sponge
  maybe: hornet, nachos, paella
- ask: >-
    Is it given out at mini golf? Is it found in a voting booth? Is there a tiny free one at IKEA?
    Do you mark a scorecard with it?
  yes: pencil
- ask: >-
    Do people twirl it in their fingers? Do you fidget with it? Is it something to fiddle with when
    bored? Do people tap it while thinking?
  yes: marker, pencil
  sometimes: button, crayon, domino, eraser, magnet, marble, pebble
  maybe: bangle, locket, thread, zipper
- ask: >-
    Do you hold it like a pen? Is it gripped between thumb and forefinger? Do you pinch it to use
    it? Is it held in a writing grip?
  yes: crayon, marker, needle, pencil
  maybe: eraser, skewer
- ask: >-
    Would a writer use it? Would an author need it? Could you write a story with it? Could you do
    your homework with it?
  yes: laptop, pencil, tablet
  sometimes: eraser
  maybe: marker
- ask: Does it have a pillowcase? Do you change its cover with the sheets? Does it go with a duvet?
  yes: pillow
- ask: >-
    Is it a cushion? Is it a kind of soft pad? Is it a sort of bolster? Is it a stuffed pad for
    resting on?
  yes: pillow
- ask: >-
    Is it a blanket? Do you cover yourself with it in bed? Is it a quilt? Do you snuggle under it?
  maybe: fleece
- ask: >-
    Is there a needle-nose kind? Is it like pincers? Does it pinch things? Is it like heavy-duty
    tweezers?
  yes: pliers
- ask: >-
    Could you pull a tooth with it? Can it yank things out? Could you pull out a staple with it?
    Does it extract stuck things?
  yes: pliers
  sometimes: hammer
  maybe: thread
- ask: >-
    Is it part of a Leatherman? Is it on a multi-tool? Would a Swiss Army knife include it? Does a
    pocket tool have one?
  yes: pliers
  maybe: shears, wrench
- ask: >-
    Does it have serrated jaws? Are there ridges where it grips? Does it have little teeth for grip?
    Is its mouth grooved?
  yes: pliers
  sometimes: wrench
- ask: >-
    Does it advertise something? Does it promote an event? Is it a form of publicity? Is it
    marketing material?
  yes: coupon, poster
  maybe: ticket
- ask: Does it come rolled in a tube? Does it curl at the edges?
  yes: poster, scroll
  sometimes: awning, blinds
- ask: >-
    Is it held up with Blu Tack? Do you use drawing pins for it? Is it taped up? Does it go on a
    noticeboard?
  yes: poster
  maybe: coupon, ticket, tinsel
- ask: >-
    Does every film have one? Is it displayed outside a theatre? Does it announce a concert? Is it
    pasted on a billboard?
  yes: poster
- ask: >-
    Can you frame it? Might it be put behind glass on a wall? Does it go in a picture frame? Could
    it be mounted and framed?
  yes: jigsaw, mirror, poster, ticket
  sometimes: jersey, scroll
- ask: >-
    Is it band merchandise? Would a fan buy it at a gig? Is it sold at a merch stand? Do superfans
    collect it?
  yes: poster
  sometimes: beanie, hoodie, jersey, ticket
  maybe: button
- ask: >-
    Would you carry it at a protest? Is it a kind of sign? Is it like a banner? Does it display a
    message to passers-by?
  yes: poster
- ask: >-
    Is it a flag? Does it fly from a pole? Is it waved to show support for a country? Is it a
    pennant?
- ask: >-
    Is it in Punch and Judy? Does it perform in a little theatre? Is it a marionette? Does a hidden
    performer work it?
  yes: puppet
- ask: >-
    Does its name mean someone controlled by others? Is a powerless government called this? Is a
    stooge called one? Does its name suggest being manipulated?
  yes: puppet
- ask: >-
    Can it go on your finger? Do you wear it on your hand? Does it fit like a glove? Do you slip
    your fingers into it?
  yes: gloves, mitten, puppet
- ask: >-
    Does it wear clothes? Is it dressed in a costume? Does it have its own outfit? Can you dress it
    up?
  yes: puppet
  maybe: poodle
- ask: >-
    Is there a shadow version of it? Can you make one with your hands and a lamp? Is it used in
    shadow theatre? Can it be a silhouette on a screen?
  yes: puppet
  maybe: rabbit
- ask: >-
    Is it used for make-believe? Is it for pretend play? Do children act things out with it? Does it
    spark imaginative games?
  yes: puppet
  sometimes: shield, teacup, teapot
  maybe: dagger, saucer, toybox
- ask: >-
    Do you hit something over a net with it? Is it used in a net game? Is it for a sport played
    across a net? Do you knock things back over a net with it?
  yes: racket
  sometimes: paddle
- ask: >-
    Does its name also mean a scam? Is its name a word for organised crime? Do gangsters run one? Is
    a dishonest scheme called this?
  yes: racket
- ask: >-
    Do angry players smash it? Is it thrown in a tantrum on court? Did McEnroe abuse it? Can you be
    fined for breaking it in a match?
  yes: racket
  maybe: paddle
- ask: >-
    Does it look like a snowshoe? Does it have a criss-cross of strings? Is it a frame with netting?
    Could you strain spaghetti through it?
  yes: racket
- ask: >-
    Does Wilson make it? Would Decathlon sell it? Is it made by sports brands? Is it in a sporting
    goods store?
  yes: helmet, jersey, paddle, racket, shorts, skates
  sometimes: anorak, beanie, bikini, duffel, fleece, gloves, hoodie, saddle
  maybe: bottle, cooler, jacket
- ask: Is it used in the gym for lifting? Is it a dumbbell? Is it fitness equipment?
- ask: >-
    Is it for skiing? Is it used on the slopes? Would a snowboarder need it? Is it snow sports gear?
  sometimes: anorak, beanie, fleece, gloves, helmet, jacket, mitten, shades
  maybe: ticket
- ask: >-
    Is it one of a baby's first toys? Does an infant grasp it? Is it given to a child too young to
    walk?
  yes: rattle
  maybe: bottle, diaper, onesie
- ask: >-
    Does it get thrown out of the pram? Is it clipped to a stroller? Would it be in a diaper bag?
    Would a new parent carry it around?
  yes: rattle
  maybe: bottle, diaper, lotion, napkin, onesie, tissue
- ask: >-
    Can it help with teething? Is it made to be safe to gum? Does it double as a teether? Is it
    designed for a baby's mouth?
  yes: rattle
  maybe: bottle
- ask: >-
    Do children grow out of it? Is it only used in early childhood? Would a ten-year-old be too old
    for it? Would an adult look silly using it?
  yes: diaper, rattle
  sometimes: onesie
  maybe: abacus, bonnet, crayon, puppet, toybox
- ask: >-
    Is its only purpose to make noise? Is it a noisemaker? Is it made to produce sound? Is making a
    sound the point of it?
  yes: any instrument, rattle
  maybe: earbud
- ask: Is it strapped onto an animal? Does it go on an animal's back? Is it cinched under a belly?
  yes: saddle
- ask: >-
    Do you straddle it? Do you sit astride it? Do you sit with a leg either side of it? Do you swing
    a leg over it?
  yes: donkey, saddle
- ask: >-
    Does it make you sore after a long day? Can it chafe? Does it leave you walking bow-legged? Does
    it rub you raw after hours of use?
  yes: armour, corset, crutch, saddle, skates
  sometimes: diaper, loafer, sandal
- ask: >-
    Do you oil it? Does it need greasing? Do you treat it with oil to maintain it? Does it need
    lubricating now and then?
  yes: saddle, shears
  sometimes: armour, chisel, dagger, pliers, wrench
- ask: >-
    Are wide eyes compared to it? Is there a flying one? Do aliens travel in one? Is a spaceship
    said to look like it?
  yes: saucer
- ask: Is it made of pottery? Would a potter make it?
  yes: saucer, teacup, teapot
  sometimes: goblet
- ask: >-
    Is it used at afternoon tea? Would it be at the Mad Hatter's party? Does it go with scones?
    Would a tea room have it?
  yes: napkin, saucer, teacup, teapot
  sometimes: cookie, kettle, muffin, pastry
  maybe: butter
- ask: >-
    Is it kept in a china cabinet? Is it displayed on a dresser? Does it live in the crockery
    cupboard? Is it stored with the plates?
  yes: any tableware
  maybe: trophy
- ask: >-
    Does it have a matching partner? Is it half of a well-known pair? Does it always go with one
    other thing? Is it usually named together with something else?
  yes: needle, saucer, teacup, thread
  sometimes: maraca
  maybe: >-
    any footwear, bucket, chisel, crutch, cymbal, dagger, earbud, eraser, gloves, hammer, mitten,
    pencil, shield
- ask: Is it like big scissors? Do you clip things with it? Does it cut by closing?
  yes: shears
  sometimes: pliers
- ask: >-
    Is it used for pruning? Would you trim roses with it? Is it used for topiary? Does it cut
    branches?
  yes: shears
- ask: >-
    Does Edward Scissorhands have something like it? Would a barber use something like it? Could you
    cut hair with it? Could you give a haircut with it?
  yes: shears
- ask: >-
    Is it used to get wool? Does it take off a fleece? Is it used at shearing time? Would a shepherd
    use it?
  yes: shears
- ask: >-
    Can it cut cloth? Is there a pinking kind? Would you cut out a dress pattern with it? Does it
    slice through fabric?
  yes: shears
  maybe: dagger
- ask: >-
    Could it take a finger off? Could it cause a serious wound? Could it send you to the emergency
    room? Could it maim someone?
  yes: chisel, dagger, hammer, shears
  maybe: anchor, cougar, grater, icicle, jaguar, mallet, pliers, shovel, skates, skewer
- ask: >-
    Do you wear it on your forearm? Does it have straps on the back? Do you hold it in front of your
    body for cover?
  yes: shield
  maybe: crutch
- ask: >-
    Did the Spartans carry it? Did Roman soldiers have it? Would a legionary be issued it? Did Greek
    warriors fight with it?
  yes: armour, dagger, helmet, sandal, shield
- ask: >-
    Is a badge shaped like it? Is it the icon for antivirus software? Is it a symbol of protection?
    Do club crests have its shape?
  yes: shield
- ask: >-
    Can soldiers form a wall with it? Can it deflect a sword? Is it a piece of armour? Do you parry
    with it?
  yes: armour, shield
  maybe: helmet
- ask: >-
    Would it hang on a castle wall? Would it decorate a great hall? Is it displayed in an armoury?
    Would it be in the Tower of London?
  yes: armour, dagger, shield
  sometimes: drapes, mirror
  maybe: candle, goblet, helmet, trophy
- ask: >-
    Is it for clearing snow? Would you dig out a driveway with it? Would you need it after a
    blizzard? Can it shift a snowdrift?
  yes: shovel
- ask: Would a gravedigger use it? Could you bury a body with it? Could you dig a trench with it?
  yes: shovel
  maybe: trowel
- ask: Do you push it in with your foot? Does your boot go on it? Do you put your foot on it?
  yes: shovel
  maybe: ladder
- ask: >-
    Does it go with a wheelbarrow? Would you muck out with it? Does it move piles of dirt? Do you
    load gravel with it?
  yes: shovel
  sometimes: bucket
  maybe: trowel
- ask: Is it a tool in Minecraft? Does Steve use it in the block game? Is it an item in Minecraft?
  yes: >-
    armour, bamboo, barrel, bottle, bucket, button, cactus, candle, cookie, helmet, ladder, saddle,
    shears, shield, shovel
  maybe: carrot, potato, sponge
- ask: Is it a rake? Is it for raking leaves? Is it a garden tool with tines? Do you rake with it?
- ask: >-
    Is it a watering can? Do you water plants with it? Does it sprinkle the garden? Could you give
    the flowers a drink with it?
  sometimes: bucket
  maybe: faucet
- ask: >-
    Do you stick food on it? Is food threaded onto it? Does it spear pieces of food? Does it go
    through the middle of your dinner?
  yes: skewer
- ask: >-
    Do you test a cake with it? Does it come out clean when baking is done? Do you poke it in to see
    if something's cooked? Does it check the middle of a loaf?
  yes: skewer
  maybe: needle
- ask: >-
    Do you soak it before grilling? Does it go over hot coals? Do you turn it over a fire? Is it
    used for satay?
  yes: skewer
- ask: >-
    Is it like a giant toothpick? Is it a thin spike? Is it like a miniature spear? Could you impale
    something on it?
  yes: needle, skewer
  maybe: icicle
- ask: >-
    Can it be made of bamboo? Is there a bamboo version? Might it be made from cane? Do eco shops
    sell a bamboo one?
  yes: bamboo, basket, skewer
  sometimes: blinds, hamper, hanger, ladder, napkin, needle, tissue
  maybe: abacus, paddle, pillow
- ask: >-
    Does it come in both metal and wood? Is it wooden in some versions and metal in others? Are
    there wood and steel versions? Is it made in timber as well as metal?
  yes: >-
    barrel, blinds, bucket, button, coffin, crutch, goblet, hanger, ladder, mallet, needle, racket,
    shield, skewer, tripod
  maybe: abacus, bangle, drawer, locker, paddle, trophy, window
- ask: >-
    Is it full of tiny holes that hold water? Does it drip when you squeeze it? Does it swell when
    wet?
  yes: sponge
- ask: >-
    Does it sit by the kitchen sink? Is it next to the washing-up liquid? Is it kept on the draining
    board? Does it live beside the taps?
  yes: faucet, sponge
  maybe: kettle
- ask: >-
    Does it get smelly after a while? Does it get manky with use? Is it one of the germiest things
    in a house?
  yes: diaper, sponge
  maybe: duster, hamper, pillow, tissue, vacuum
- ask: >-
    Do you wipe counters with it? Is it used to clean surfaces? Would you wipe down a table with it?
    Is it for wiping up mess?
  yes: duster, sponge
  sometimes: napkin, tissue
- ask: Is it an iPad? Is it a touchscreen slate? Is it a slate computer?
  yes: tablet
- ask: >-
    Do you swipe on it? Do you scroll on it? Do you tap it with a finger to control it? Can you use
    a stylus on it?
  yes: laptop, tablet
  sometimes: camera
- ask: >-
    Do parents limit time on it? Does it count as screen time? Are kids glued to it? Is it given to
    keep a child quiet on a trip?
  yes: laptop, tablet
- ask: >-
    Did Moses carry something with its name? Were the Ten Commandments on one? Was its ancient
    namesake made of clay? Is its name also a stone slab?
  yes: tablet
- ask: Is it a phone? Is it a telephone? Is it a smartphone? Is it a mobile?
  maybe: tablet
- ask: Is it a clock? Is it a watch? Is it made for keeping time?
- ask: Is it a torch? Is it a flashlight? Is it a handheld lamp? Is it a portable electric light?
- ask: Is it a key? Does it unlock a door? Is it for undoing locks? Does it turn in a lock?
- ask: >-
    Does it magnify things? Does it make distant things look closer? Is it like binoculars? Is it a
    telescope?
  yes: camera
  sometimes: mirror
- ask: >-
    Do you stick your little finger out when using it? Do you lift your pinky with it? Is there
    etiquette about holding it? Do posh people hold it daintily?
  yes: teacup
- ask: >-
    Is there a storm in it in a saying? Is a fuss over nothing said to happen in it? Is there a
    tempest in it? Is it in an idiom about overreacting?
  yes: teacup, teapot
- ask: >-
    Is it like a mug? Is it a dainty mug? Could you have your coffee in it? Would you drink cocoa
    from it?
  yes: teacup
  maybe: goblet
- ask: >-
    Does it have a loop handle on the side? Does it have a handle like a mug's? Is there a curved
    handle on its side? Does it have an ear-shaped handle?
  yes: kettle, teacup, teapot
  sometimes: trophy
  maybe: funnel
- ask: >-
    Is it Mrs Potts? Does the Dormouse get stuffed in it? Do children sing that they are a little
    one? Do you tip it over and pour it out in a song?
  yes: teapot
- ask: >-
    Is it used in a tea ceremony? Is it needed to make a cuppa? Is it involved in serving tea? Would
    you use it for Earl Grey?
  yes: kettle, saucer, teacup, teapot
  maybe: kimono
- ask: Is it a jug? Is it a pitcher? Is it a vessel for pouring? Is it like a carafe?
  maybe: kettle, teapot
- ask: Is it like very thin string? Is it a fibre? Is it a fine filament?
  yes: thread
- ask: >-
    Do you lick the end of it? Do you bite it off when you finish? Do you tie a knot in the end
    before using it? Do you wet its tip to get it through?
  yes: thread
- ask: Does it unravel? Can it fray? Does it come loose if you pull it? Can it unwind?
  yes: jumper, ribbon, thread
  sometimes: basket, beanie, mitten, tinsel, turban
  maybe: >-
    any outerwear, bikini, blouse, bonnet, bowtie, boxers, gloves, hoodie, jersey, kimono, onesie,
    sarong, shorts, slacks, tights, tuxedo
- ask: >-
    Do you match its colour to the fabric? Do you pick it to match a garment? Would a fabric shop
    stock it?
  yes: button, ribbon, thread, zipper
  maybe: buckle, needle, shears
- ask: >-
    Is it a rope? Could you climb up it hand over hand? Is it a thick cord? Could you tow a car with
    it?
- ask: >-
    Do you need it for a concert? Does it get you into a show? Is it an admission pass? Do you show
    it at the entrance?
  yes: ticket
- ask: >-
    Do you need it to ride a train? Do you buy it for a journey? Does a conductor ask for it? Do you
    need it to board a flight?
  yes: ticket
- ask: >-
    Is it used in a lottery? Is it drawn in a raffle? Could it make you a millionaire? Do you check
    its numbers after a draw?
  yes: ticket
- ask: Can it sell out? Do touts resell it? Is it bought at a box office?
  yes: ticket
- ask: Is it left on your windscreen? Is it a fine? Does a traffic warden issue it?
  yes: ticket
- ask: >-
    Is it worthless once used? Does it lose its value after the day? Is its value only in what it
    entitles you to? Does it stand for a right to something?
  yes: coupon, ticket
- ask: >-
    Do people keep it as a memento? Might it go in a scrapbook? Is it saved to remember an occasion?
  yes: locket, ticket, trophy
  sometimes: magnet, pebble, poster, ribbon
  maybe: button, coupon, rattle
- ask: >-
    Would you panic if you forgot it on a trip? Do you check you've got it before leaving for the
    airport? Is it a travel essential? Is it kept with your passport?
  yes: ticket, wallet
  sometimes: any device
- ask: >-
    Does it shed shiny bits? Does it leave sparkly strands on the carpet? Is it shaggy and metallic?
    Is it made of thin glittering strips?
  yes: tinsel
- ask: >-
    Could you wear it like a boa? Do people wrap it round their necks at office parties? Is it an
    angel's halo in a nativity play? Could you wear it as a festive scarf?
  yes: tinsel
- ask: Is it considered tacky? Is it kitsch? Is it gaudy? Do some people find it cheap and showy?
  yes: tinsel
  sometimes: bauble, magnet
  maybe: toupee
- ask: Is it meant to look like ice? Does it imitate frost? Does it look wintry?
  yes: icicle
  maybe: arctic, tinsel, tundra
- ask: >-
    Is it dangerous for cats to swallow? Do vets warn about pets eating it? Should it be kept away
    from pets? Could it harm a curious kitten?
  yes: needle, ribbon, thread, tinsel
  sometimes: bauble, button, magnet, marble
  maybe: cactus, candle, garlic, grapes, lotion, raisin, skewer, wreath
- ask: >-
    Is it a string of lights? Is it fairy lights? Does it blink on and off? Does it have little
    bulbs?
- ask: Do you blow your nose on it? Is it for wiping your nose? Is it for snot?
  yes: tissue
  maybe: napkin
- ask: >-
    Would you need it for a sad film? Would a therapist offer it? Do you dry your eyes with it?
    Would you hand it to someone in tears?
  yes: tissue
- ask: >-
    Does it leave fluff all over the wash? Does it disintegrate when wet? Would it turn to pulp in
    your pocket in the laundry?
  yes: coupon, napkin, ticket, tissue
  maybe: poster
- ask: >-
    Does it share its name with part of the body? Is its name a biology term? Is muscle a kind of
    it? Is its name used for groups of cells?
  yes: tissue
  maybe: eyelid
- ask: >-
    Is it stuffed in gift bags? Is it used for wrapping presents? Does it pad delicate things in a
    box? Is it gift wrap?
  yes: ribbon, tissue
  maybe: tinsel
- ask: Would it be gross to use someone else's? Is a second-hand one disgusting?
  yes: boxers, braces, diaper, earbud, napkin, tissue
  sometimes: needle, sponge
  maybe: bikini, makeup, pillow, tights, toupee
- ask: >-
    Does it come in a pocket pack? Is there a travel-size version? Do they sell a mini one for your
    bag? Can you get a small one for journeys?
  yes: lotion, tissue
  sometimes: kettle, makeup, mirror, pillow, tripod
  maybe: bottle, camera, domino, jigsaw, napkin, needle, sachet, thread
- ask: >-
    Does it stop things shaking? Does it keep a shot steady? Does it prevent blur? Is it for
    stabilising equipment?
  yes: tripod
- ask: >-
    Is it needed for long exposures? Does it let you be in your own group photo? Is it a photography
    accessory? Does it go in a camera kit?
  yes: tripod
  maybe: camera
- ask: >-
    Is it only there to help another object? Is it no use without another piece of equipment? Does
    it serve some other device? Is it just a support for something else?
  yes: hanger, saucer, tripod
  maybe: anchor, chisel, eraser, funnel, needle, paddle, saddle, thread
- ask: Is an Oscar one? Is the World Cup one? Is the Stanley Cup one? Is a Grammy one?
  yes: trophy
- ask: >-
    Do winners kiss it? Is champagne drunk from it after a final? Is it paraded on an open-top bus?
    Is it held up on a podium?
  yes: trophy
- ask: >-
    Do kids get it just for taking part? Is it handed out on sports day? Is there a participation
    one? Does a Little League team get it?
  yes: trophy
  sometimes: ribbon
- ask: >-
    Is it a medal? Is it worn on a ribbon as an honour? Is it pinned on for bravery? Is it a badge
    of merit?
- ask: Is it a statue? Is it a figurine? Is it a sculpture? Is it a small model of a person?
  sometimes: trophy
  maybe: puppet
- ask: Is it a magic wand? Does a wizard wave it? Does it cast spells? Is it a sorcerer's staff?
- ask: >-
    Is it a mini shovel? Is it a small one-handed digger? Is it a hand spade? Is it a little scoop
    for earth?
  yes: trowel
- ask: >-
    Is it used for potting? Would you plant bulbs with it? Is it used in a flower bed? Would you
    move seedlings with it?
  yes: trowel
  sometimes: gloves, shovel
  maybe: bucket
- ask: >-
    Do you lay it on thick with this in a saying? Is heavy makeup said to be applied with it? Is
    flattery laid on with it? Is it in an idiom about overdoing praise?
  yes: trowel
  maybe: shovel
- ask: >-
    Does it get muddy? Does it come back covered in earth? Does it get dirt caked on it? Do you
    scrape soil off it?
  yes: carrot, piglet, potato, radish, shovel, trowel, turnip
  sometimes: anchor, bucket, gloves
  maybe: any footwear, beagle, collie, ladder, mallet, pebble, poodle, saddle
- ask: >-
    Would you find it in a greenhouse? Is it kept in a potting shed? Would it be on an allotment? Is
    it seen at a plant nursery?
  yes: bucket, cactus, shears, shovel, tomato, trowel
  sometimes: bamboo, basket, gloves, pepper
  maybe: any vegetable, not pepper, pebble
- ask: Is it also called a Hoover? Does Dyson make it? Is Henry one? Is a Roomba one?
  yes: vacuum
- ask: >-
    Does it pick up crumbs? Does it deal with pet hair? Would you use it on spilled cereal? Does it
    clean a rug?
  yes: vacuum
  maybe: duster, sponge
- ask: >-
    Does its name also mean empty space? Does nature abhor it? Is outer space one? Is its name a
    word for a void?
  yes: vacuum
- ask: >-
    Is it kept under the stairs? Does it live in the broom cupboard? Is it stored in a utility
    closet? Would a janitor's cupboard have it?
  yes: bucket, duster, vacuum
  sometimes: ladder
  maybe: sponge
- ask: >-
    Do you lift your feet when someone uses it? Do you push it around the room? Do you run it over
    the floor? Do you trundle it from room to room?
  yes: vacuum
- ask: Does it hum when it's on? Does it drone while working? Does it make a constant motor noise?
  yes: fridge, vacuum, washer
  sometimes: laptop
  maybe: camera, kettle
- ask: Does it blow hot air? Is it a hairdryer? Is it an electric fan? Does it blow air at you?
- ask: >-
    Is it an iron? Does it press clothes? Does it get out wrinkles with heat? Is it used on an
    ironing board?
- ask: >-
    Does it hang on a front door? Is it hung on the door at Christmas? Is it a door decoration? Does
    it decorate the entrance to a house?
  yes: wreath
- ask: >-
    Is it made of holly? Is it made from evergreen branches? Does it have pine cones and berries on
    it? Is it made of foliage?
  yes: wreath
- ask: >-
    Did Caesar wear it on his head? Can it be made of laurel? Were ancient champions crowned with
    it? Is it a leafy crown?
  yes: wreath
- ask: >-
    Is it used during Advent? Does it hold four candles? Does it count down to Christmas? Is it part
    of the weeks before Christmas in church?
  yes: candle, wreath
- ask: >-
    Does it dry out and turn brown? Does it wither after a few weeks? Does it shed its foliage? Does
    it go brown when it dies?
  yes: bamboo, wreath
  sometimes: cactus
  maybe: banana, celery
- ask: >-
    Does it come in real and artificial versions? Is there a fake kind as well as a natural one? Do
    people buy imitations of the natural thing? Is there a natural and a synthetic kind?
  yes: bamboo, cactus, pearls, sponge, wreath
  sometimes: candle, icicle
  maybe: duster, fleece, pebble, thread, toupee
- ask: >-
    Is it also called a spanner? Do you throw it in the works? Is there a monkey kind of it? Is
    there an Allen kind?
  yes: wrench
- ask: >-
    Does it tighten nuts? Does it loosen things that are screwed on? Do you apply torque with it? Is
    it righty-tighty with it?
  yes: pliers, wrench
- ask: >-
    Does it come in metric and imperial? Is its size stamped on it in millimetres? Does it come in a
    set of graded sizes? Do you need the right size for the job?
  yes: wrench
  sometimes: chisel, needle
  maybe: funnel
- ask: >-
    Is it the settings icon? Is it a symbol for repairs? Does it stand for maintenance on a sign? Is
    it the logo for a repair shop?
  yes: wrench
  sometimes: hammer
- ask: >-
    Does it get oily? Is it covered in grease after use? Would it be found under a car bonnet? Is it
    used on engines?
  yes: wrench
  sometimes: funnel, pliers
  maybe: skewer
- ask: >-
    Does its name also mean to twist painfully? Is a sad parting called one? Does its name mean a
    sharp tug? Is its name a word for a violent pull?
  yes: wrench
- ask: >-
    Would you keep it in the boot of a car? Is it useful in a breakdown? Is it part of a roadside
    kit? Would a driver carry it for emergencies?
  yes: wrench
  sometimes: funnel, pliers, shovel
  maybe: hammer
- ask: >-
    Would it be in a glove compartment? Is it stashed in the dashboard? Would you find it in a car
    door pocket?
  yes: manual, napkin, shades, tissue
  sometimes: coupon, gloves, lotion, pencil, ticket
- ask: >-
    Is it a screwdriver? Does it turn screws? Does it have a Phillips head? Does its tip fit a
    screw?
- ask: >-
    Does it hang on a pegboard? Is it found on a workbench? Is it kept on a tool rack? Would it be
    in Dad's workshop?
  yes: chisel, hammer, mallet, pliers, wrench
  sometimes: pencil, shears, trowel
  maybe: funnel, magnet, marker, shovel
- ask: >-
    Does Stanley make it? Is it sold at Home Depot? Would B&Q stock it? Is it in a DIY superstore?
  yes: any tool, not needle, blinds, bucket, faucet
  sometimes: >-
    awning, bamboo, bauble, cactus, cooler, duster, fridge, funnel, gloves, hanger, magnet, marker,
    mirror, pebble, pencil, sponge, tinsel, vacuum, washer, window, wreath
  maybe: basket, closet, drapes, drawer
- ask: >-
    Would it be a good Father's Day gift? Would a dad like to be given it? Is it a typical present
    for a man? Would you buy it for a DIY-loving father?
  yes: camera, guitar, hammer, tablet, wallet, wrench
  sometimes: chisel, pliers
  maybe: bowtie, cooler, gloves, jigsaw, jumper, mallet, racket, toffee, tripod
- ask: >-
    Would it be a good Mother's Day gift? Would you give it to your mum? Is it a typical present for
    a woman? Would an aunt like to unwrap it?
  yes: any jewellery, candle, lotion, teacup, teapot
  sometimes: basket, cactus, hamper, makeup
  maybe: blouse, camera, jigsaw, kimono, mirror, pillow, tablet
- ask: >-
    Would it be an insulting gift? Would it be a strange present? Would someone be baffled to unwrap
    it? Would it be a lousy birthday present?
  yes: >-
    anchor, coffin, crutch, diaper, duster, funnel, hanger, icicle, maggot, napkin, pebble, skewer,
    sponge, tissue, toupee
  maybe: >-
    any vegetable, bucket, button, coupon, dagger, eraser, grater, ladder, needle, peeler, shield,
    shovel, thread, vacuum
- ask: >-
    Would it be dug up at an archaeological site? Does it survive buried for centuries? Would a
    metal detectorist be thrilled to find it? Could it be an ancient artefact?
  yes: anchor, armour, bangle, brooch, buckle, dagger, goblet, pebble, shield
  sometimes: >-
    anklet, bottle, button, chisel, coffin, hammer, helmet, locket, marble, mirror, needle, pearls,
    scroll
  maybe: abacus, domino, saucer, shears, tablet, teacup, teapot, temple
- ask: >-
    Was it invented in your grandparents' lifetime? Did it appear after the Second World War? Is it
    less than eighty years old as an invention? Is it a post-war invention?
  yes: earbud, fleece, laptop, nugget, tablet
  maybe: bikini, cooler, fajita, marker, nachos, onesie
- ask: >-
    Was it invented this century? Is it from the smartphone era? Did it arrive after the year 2000?
    Would someone from the 1980s be puzzled by it?
  yes: tablet
  maybe: earbud
- ask: >-
    Would a scout carry it? Is it useful for surviving in the wild? Would Bear Grylls pack it? Would
    it be in a survival kit?
  yes: dagger
  sometimes: >-
    anorak, bottle, candle, fleece, kettle, mallet, mirror, needle, paddle, pliers, poncho, shovel,
    thread, trowel
- ask: >-
    Would a prisoner use it to escape? Could it help in a jailbreak? Could you tunnel out with it?
    Would a guard be alarmed to find it in a cell?
  yes: chisel, dagger, hammer, ladder, pliers, shovel, trowel
  maybe: mallet, needle, poster, shears, tunnel, wrench
- ask: >-
    Would a burglar bring it? Could it help someone break in? Is it a housebreaker's tool? Could you
    force a door with it?
  yes: chisel, gloves, hammer, ladder, pliers
  maybe: dagger, duffel, hanger, mallet, wrench
- ask: Would a clown use it? Is it a circus prop? Is it used in slapstick? Is it a comedy prop?
  yes: makeup
  sometimes: bowtie, bucket, cymbal, ladder, mallet, puppet
  maybe: banana, braces, maraca, rattle
- ask: >-
    Would Santa have it? Would an elf use it in the workshop? Is it found at the North Pole? Would
    it be in Santa's grotto?
  yes: bauble, hammer, mallet, ribbon, tinsel, wreath
  sometimes: candle, chisel, cookie, jigsaw, mitten, parcel, puppet, toybox
  maybe: buckle, domino, gloves, icicle, marble, pliers, rattle
- ask: >-
    Would a butler handle it? Would it be seen in Downton Abbey? Is it found in a stately home? Does
    it belong in a grand house?
  yes: any tableware, bowtie, candle, duster, gloves, mirror, napkin, tuxedo
  sometimes: basket, brooch, drapes, hanger, hatbox, kettle, pantry, pearls, saddle
  maybe: pillow, trophy, violin
- ask: >-
    Would a teacher have it on their desk? Is it in a classroom? Is it used during lessons? Would a
    primary school class have it?
  yes: any stationery, poster, tissue
  sometimes: abacus, blinds, drawer, duster, laptop, magnet, tablet, window
  maybe: jigsaw, puppet
- ask: >-
    Would a barista use it? Is it behind the counter of a coffee shop? Would Starbucks have it? Is
    it used to serve coffee?
  yes: napkin, saucer, teacup
  sometimes: carton, fridge, kettle, marker, sachet, sponge, teapot
  maybe: cookie, faucet, muffin, pastry
- ask: >-
    Would a florist use it? Is it used for flower arranging? Is it in a flower shop? Would you use
    it to make a bouquet?
  yes: basket, bucket, ribbon, shears, wreath
  sometimes: bamboo, cactus, thread, tissue
  maybe: pliers, sponge
- ask: Would a dentist have it? Is it in a dental surgery? Might it go in your mouth at a check-up?
  yes: gloves, mirror, needle
  sometimes: braces, pliers, tissue
  maybe: chisel, napkin
- ask: >-
    Would a spy use it? Would James Bond be issued it? Is it used in espionage? Might a secret agent
    carry it?
  yes: camera
  sometimes: dagger, earbud, shades, tuxedo
  maybe: laptop, mirror, tablet
- ask: >-
    Would a student take it to college? Is it in a dorm room? Would it be on a freshman's packing
    list? Would you buy it for a first flat?
  yes: any stationery, not crayon, earbud, hamper, hanger, hoodie, laptop, pillow, poster, tablet
  sometimes: >-
    any clothing, not any footwear, not armour, not bonnet, not corset, not diaper, not fedora,
    not helmet, not hoodie, basket, cactus, camera, duffel, fridge, guitar, kettle, lotion, mirror,
    sponge, tissue
  maybe: any footwear, corset, fedora, grater, helmet, peeler, teacup, vacuum
- ask: >-
    Is it used at a children's party? Would it be at a kid's birthday? Is it part of party supplies?
    Would a party shop sell it?
  yes: candle, napkin, pinata, ribbon
  sometimes: camera, cookie, crayon, hotdog, maraca, muffin, nugget, parcel, puppet
  maybe: skewer, tinsel
- ask: >-
    Would you find it in a waiting room? Is it in a reception area? Is it there while you wait for
    the doctor? Would a lobby have it?
  sometimes: bamboo, blinds, cactus, cooler, mirror, poster, tissue, toybox, window
  maybe: crayon, jigsaw, pencil, ticket
- ask: >-
    Is it kept on a porch? Would it be on a patio? Does it stay outside the house? Is it left out in
    the yard?
  sometimes: awning, bamboo, bucket, cactus, shovel, wreath
  maybe: barrel, basket, candle, cooler, icicle, ladder, pebble
- ask: >-
    Is it hung from a nail? Does it hang on a hook? Is it hung up when not in use? Do you store it
    on a wall peg?
  yes: bauble, mirror, wreath
  sometimes: >-
    any tool, not needle, anorak, basket, bucket, duster, fedora, grater, guitar, hanger, jacket,
    poster, shield
  maybe: blazer, drapes, fleece, poncho, puppet, saddle, teacup
- ask: >-
    Is it propped in a corner? Does it lean against something when not in use? Do you stand it
    against the wall? Is it left leaning?
  yes: crutch, guitar, ladder, paddle, shovel
  sometimes: bamboo, mirror, racket, shield, tripod, vacuum
- ask: >-
    Do you swing it to use it? Is it used with a swinging motion? Do you take a backswing with it?
    Do you raise it and bring it down?
  yes: hammer, mallet, racket
  sometimes: paddle
  maybe: crutch, dagger, shovel
- ask: >-
    Do you drag it across a surface? Do you slide it over something to use it? Is it drawn along as
    it works? Do you stroke it over things?
  yes: crayon, duster, eraser, marker, peeler, pencil, sponge, vacuum
  sometimes: napkin, tissue, trowel
  maybe: chisel, grater, lotion
- ask: >-
    Do you push it into something? Does it get stuck into things? Is it inserted? Do you thrust it
    in?
  yes: chisel, dagger, earbud, needle, shovel, skewer, trowel
  sometimes: button
  maybe: candle, funnel, paddle, thread, ticket
- ask: >-
    Do you hand it to someone else? Is it meant to be given away? Does it change hands when used? Do
    you pass it over to use it?
  yes: coupon, parcel, ticket, trophy
  maybe: wreath
- ask: >-
    Does each hand do something different with it? Do your two hands have separate jobs? Does it
    need coordination between both hands? Does one hand steady while the other works?
  yes: chisel, grater, guitar, needle, peeler, violin
  sometimes: puppet
  maybe: camera, hammer, paddle, shovel, tablet
- ask: >-
    Is there a left-handed version? Does it matter which hand you favour? Do lefties need a special
    one? Is it made for right-handers by default?
  yes: gloves, guitar, mitten, shears
  sometimes: peeler
  maybe: violin
- ask: >-
    Do you hold it still while using it? Do you keep it steady? Should it stay motionless as it
    works? Does moving it spoil the result?
  yes: camera, funnel, ladder, mirror, tripod
  sometimes: grater
  maybe: candle, shield, tablet
- ask: >-
    Does it get hot to the touch? Might you need an oven glove for it? Can its outside burn your
    fingers? Do you let it cool before handling it?
  yes: kettle, teapot
  sometimes: candle, fondue, skewer, teacup
  maybe: laptop
- ask: >-
    Is it cold to the touch? Does it feel cool in your hand? Would it feel chilly against your
    cheek? Is its surface cool when you pick it up?
  yes: anchor, cymbal, icicle, marble, mirror, pebble, sorbet, sundae, wrench
  sometimes: >-
    bottle, chisel, dagger, goblet, grater, hammer, lotion, magnet, pliers, saucer, shears, trophy
  maybe: >-
    armour, bucket, buckle, cooler, faucet, fridge, ladder, needle, pearls, shield, shovel, skewer,
    teacup, trowel, window, yogurt
- ask: >-
    Does it have a metal end and a non-metal handle? Is it steel with a grip of another material? Is
    the grip a different material from the working end? Is its working end metal but its grip
    something else?
  yes: chisel, dagger, hammer, pliers, shears, shovel, trowel
  sometimes: grater, kettle, mallet, peeler, skewer, wrench
  maybe: bucket, hanger, shield
- ask: Is it made of stainless steel? Is it rustproof metal? Does it have a shiny steel finish?
  yes: faucet, grater, peeler
  sometimes: >-
    anchor, braces, bucket, buckle, chisel, dagger, fridge, funnel, kettle, needle, pliers, shears,
    skewer, teapot, trowel, wrench
  maybe: bangle, bottle, goblet, hammer, shovel
- ask: Does it have a hollow you can fill? Does it curve inward like a scoop? Is it dished?
  yes: any tableware, barrel, basket, bucket, funnel, kettle
  sometimes: shovel, trophy, trowel
  maybe: any container, not barrel, not basket, not bucket, carton, cymbal, drawer, helmet
- ask: >-
    Are both its ends usable? Is it double-ended? Does each end do something? Can you flip it and
    use the other end?
  sometimes: domino, eraser, marker, paddle, pencil, wrench
  maybe: crayon, hammer, mallet, needle
- ask: >-
    Is it blank on the back? Is only one side meant to be seen? Does it have a good side and a plain
    side? Is it one-sided?
  yes: domino, jigsaw, mirror, poster
  sometimes: coupon, magnet, scroll, ticket
  maybe: brooch, tablet
- ask: >-
    Does it have more than ten parts? Is it made of many components? Would taking it apart leave a
    big pile of bits? Are there dozens of pieces in it?
  yes: any device, abacus, armour, fridge, guitar, jigsaw, pearls, vacuum, violin, washer
  maybe: >-
    any building, blinds, braces, domino, earbud, kettle, ladder, puppet, saddle, tripod, zipper
- ask: >-
    Did people have it in Shakespeare's day? Was it around in Tudor times? Did it exist five hundred
    years ago? Would it have been known in the 1500s?
  yes: >-
    any animal, any place, any vegetable, any fruit, any tool, any jewellery, any nut,
    not any state, not arcade, not boston, not brazil, not campus, not canada, not casino,
    not cinema, not circus, not clinic, not dallas, not denver, not garage, not marina, not mexico,
    not museum, not office, not poodle, not resort, not runway, not studio, not subway, not sydney,
    not tunnel, not wrench, abacus, anchor, armour, bamboo, barrel, basket, bonnet, bottle, bucket,
    buckle, butter, button, cactus, candle, cheese, closet, coffin, corset, crutch, cymbal, dagger,
    drapes, drawer, eyelid, funnel, gloves, goblet, grater, guitar, hamper, helmet, icicle, jacket,
    kettle, kimono, lotion, magnet, makeup, marble, mirror, mitten, napkin, noodle, paddle, parcel,
    pastry, pebble, pillow, poncho, puppet, racket, rattle, ribbon, saddle, sandal, sarong, scroll,
    shield, skewer, sponge, tattoo, thread, turban, violin, waffle, window, wreath
  maybe: >-
    bauble, cookie, crayon, domino, duster, maraca, omelet, pencil, poodle, poster, quinoa, saucer,
    skates, teacup, teapot, ticket, tights, tinsel, trophy, wallet, wrench, yogurt
- ask: >-
    Would Mozart have known what it is? Was it around in the 1700s? Would George Washington have
    recognised it? Did it exist in the eighteenth century?
  yes: >-
    anything, not any top, not any condiment, not any device, not any state, not anorak, not arcade,
    not awning, not bauble, not beanie, not bikini, not binder, not blazer, not blinds, not bowtie,
    not boxers, not braces, not burger, not carton, not cereal, not churro, not cinema, not cooler,
    not coupon, not crayon, not dallas, not denver, not diaper, not duffel, not earbud, not eraser,
    not fajita, not faucet, not fedora, not fleece, not folder, not fondue, not fridge, not garage,
    not hanger, not hotdog, not jigsaw, not kimono, not loafer, not locker, not maraca, not marker,
    not mousse, not nachos, not nougat, not nugget, not onesie, not paella, not peeler, not pinata,
    not poncho, not quiche, not quinoa, not resort, not runway, not sachet, not samosa, not sarong,
    not shades, not shorts, not skates, not slacks, not subway, not sundae, not sydney, not tattoo,
    not tights, not tissue, not toffee, not toybox, not tuxedo, not vacuum, not washer, not wonton,
    not yogurt, not zipper
  maybe: >-
    alaska, awning, bauble, blinds, blouse, crayon, eraser, faucet, folder, fondue, hanger, hawaii,
    jigsaw, kimono, maraca, mousse, nougat, poncho, quiche, quinoa, resort, sarong, skates, sydney,
    tattoo, tights, tissue, toffee, yogurt
