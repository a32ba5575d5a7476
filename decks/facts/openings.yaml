# Questions, and the built-in cards that they hold for. Every other built-in card is a no.
# The questions are model-written and the answers model-labelled. See docs/oracle.md.

- ask: Is it a kind of box? Is it some sort of box? Would you call it a box? Does it count as a box?
  yes: carton, coffin, cooler, hatbox, toybox
  sometimes: packet, parcel
  maybe: drawer, hamper, locker
- ask: >-
    Is it a kind of basket? Is it some sort of basket? Would you call it a basket? Does it count as
    a basket?
  yes: basket, hamper
- ask: >-
    Is it part of a piece of furniture? Is it built into furniture? Does it belong to a bigger piece
    of furniture? Is it a furniture component?
  yes: drawer
  sometimes: mirror
- ask: Is it a kind of book? Is it some sort of book? Would you call it a book? Is it a publication?
  yes: manual
  maybe: binder, scroll
- ask: Is it a kind of door? Is it some sort of doorway? Is it an entrance? Is it a way in?
- ask: >-
    Is it a kind of cupboard? Is it a type of cabinet? Is it some sort of cupboard? Would you call
    it a cabinet?
  yes: closet, locker, pantry
  maybe: fridge
- ask: >-
    Is it a window covering? Does it cover a window? Does it go over a window? Is it a window
    treatment? Do you put it across the windows?
  yes: blinds, drapes
  sometimes: awning
- ask: >-
    Is it part of clothing? Is it on your clothes? Is it found on garments? Is it attached to
    something you wear?
  yes: buckle, button, thread, zipper
  maybe: bowtie, brooch
- ask: >-
    Is it something you open physically? Is it a real physical thing you open? Do you literally open
    it? Is it a tangible thing to open?
  yes: >-
    any container, any packaging, any furniture, any fixture, not basket, not bucket, banana,
    binder, buckle, eyelid, folder, fridge, garage, kettle, laptop, locket, lotion, lychee, manual,
    mussel, orange, oyster, pantry, peanut, pinata, pliers, scroll, shears, teapot, walnut, washer,
    zipper
  sometimes: basket, cereal, ladder, makeup, marker, tripod, yogurt
  maybe: >-
    any outerwear, any building, not poncho, almond, blouse, garlic, hoodie, jigsaw, nougat, onesie,
    papaya, pickle, relish, squash, toffee
- ask: >-
    Is it something you open on a computer? Is it a digital thing? Do you click to open it? Is it
    opened on a screen?
- ask: >-
    Can you open it with one hand? Is one hand enough to open it? Can it be opened one-handed? Does
    opening it take just a single hand?
  yes: >-
    any furniture, binder, blinds, cooler, drapes, eyelid, faucet, folder, fridge, hamper, kettle,
    laptop, manual, pantry, pliers, teapot, toybox, washer, zipper
  sometimes: awning, basket, buckle, carton, duffel, garage, hatbox, lotion, wallet, window
  maybe: any outerwear, not poncho, makeup
- ask: >-
    Can you open it without using your hands? Does it open hands-free? Can it be opened with no
    hands? Can you open it without touching it?
  yes: eyelid
  sometimes: awning, faucet, garage
- ask: >-
    Do you need a code to open it? Does it have a combination? Do you enter a number to get into it?
    Is it opened with a secret code?
  sometimes: garage, laptop, locker, office, prison
- ask: >-
    Does it have a padlock? Do you put a padlock on it? Is it padlocked? Can it be secured with a
    padlock?
  yes: locker
  sometimes: garage, garden, prison, quarry, stable
- ask: >-
    Do you push it to open it? Is it opened by pushing? Do you shove it open? Does it open with a
    push?
  sometimes: buckle, garage, pantry, window
- ask: >-
    Do you lift something to open it? Does it open upwards? Do you raise it to open it? Does it go
    up when it opens?
  yes: blinds, coffin, cooler, eyelid, garage, hamper, hatbox, kettle, laptop, teapot, toybox
  sometimes: barrel, basket, faucet, washer, window
- ask: >-
    Does it open downwards? Do you pull it down to open it? Does it go down when it opens? Do you
    lower it to open it?
  yes: zipper
  sometimes: scroll
- ask: >-
    Does it open sideways? Do you move it to the side to open it? Does it open from left to right?
    Do you pull it aside?
  yes: closet, drapes, fridge, locker, pantry
  sometimes: blinds, duffel, scroll, washer, window, zipper
  maybe: binder, folder, manual, wallet
- ask: Does it open from the top? Is it top-opening?
  yes: any container, any packaging, not basket, not wallet, kettle, lotion, teapot
  sometimes: basket, washer
  maybe: laptop, wallet, zipper
- ask: >-
    Does it open at the bottom? Is the opening underneath? Do you get into it from below? Is it
    opened from the base?
  sometimes: pinata, window
  maybe: blinds, eyelid, garage
- ask: >-
    Does it open in the middle? Does it part down the centre? Do two halves separate when it opens?
    Does it split into two sides to open?
  yes: >-
    any outerwear, not poncho, binder, blouse, drapes, duffel, folder, kimono, manual, mussel,
    oyster, tuxedo, wallet, zipper
  sometimes: closet, fridge, hamper, hoodie, onesie, window
  maybe: buckle, laptop, locket
- ask: >-
    Does it open towards you? Does it come out at you when you open it? Do you draw it toward
    yourself? Does it open outwards?
  yes: any furniture, fridge
  sometimes: pantry, washer, window
- ask: >-
    Does it open like a book? Does it fold open? Do you flip it open? Does it open out along a fold?
    Do you unfold it?
  yes: binder, folder, laptop, locket, manual, wallet
  sometimes: makeup
  maybe: mussel, oyster
- ask: Do you unroll it? Is it kept rolled up? Does it wind up into a roll?
  yes: awning, poster, scroll, thread
  sometimes: blinds, garage, ribbon, turban
  maybe: tinsel
- ask: Do you unzip it? Does it close with a zipper? Does it zip shut?
  yes: anorak, duffel, fleece, jacket, slacks, zipper
  sometimes: hoodie, onesie, pillow, shorts, wallet
- ask: Do you untie it? Is it tied up? Is it tied with string? Do you undo a knot to open it?
  yes: bonnet, bowtie, corset, kimono, ribbon, sarong, skates
  sometimes: bikini, hatbox, parcel, scroll, turban
- ask: >-
    Do you peel it open? Do you peel something off it? Is it opened by peeling? Does it have a
    peel-back seal?
  yes: banana, garlic, lychee, orange, shrimp, turnip
  sometimes: >-
    carrot, ginger, hummus, packet, papaya, parcel, peanut, potato, sachet, salami, squash, yogurt
- ask: >-
    Do you press a button to open it? Does it open at the push of a button? Is there a release
    button? Does a button make it open?
  sometimes: awning, buckle, garage, kettle, washer
- ask: >-
    Do you open it with a remote? Does it have a remote control? Can it be opened with a clicker? Is
    it remote-controlled?
  yes: garage
  sometimes: awning, blinds
- ask: >-
    Does it open by itself? Does it open automatically? Can it open on its own? Is the opening
    automatic?
  yes: mussel, oyster
  sometimes: awning, casino, cinema, clinic, faucet, garage, office, subway
  maybe: eyelid
- ask: >-
    Do you hit it to open it? Do you smash it open? Do you whack it? Is it bashed until it bursts?
    Do you beat it to get inside?
  yes: pinata
  sometimes: walnut
- ask: >-
    Do you hit it with a stick? Do you swing a bat at it? Do you need a stick to open it? Is it
    struck with a pole?
  yes: cymbal, pinata
- ask: >-
    Does opening it destroy it? Do you have to break it to open it? Is it ruined once opened? Does
    it get damaged when you open it?
  yes: mussel, oyster, pinata, sachet, urchin
  sometimes: packet, parcel
- ask: >-
    Do you pry it open? Do you need a crowbar to open it? Is it levered open? Do you prise the lid
    off?
  yes: mussel, oyster
  sometimes: barrel, coffin
- ask: >-
    Do you need a corkscrew for it? Does it have a cork? Do you uncork it? Is it closed with a
    stopper?
  sometimes: bottle
- ask: >-
    Do you use an opener on it? Is there a special opener for it? Do you need a bottle opener? Does
    it have its own kind of opener?
  sometimes: bottle, garage, walnut
- ask: >-
    Do you pull a cord to open it? Does it have a pull string? Is it worked by a cord? Do you raise
    it with a string?
  yes: blinds
  sometimes: drapes, pinata
- ask: >-
    Do you crank it open? Does it have a winding handle? Do you wind it out? Is it worked with a
    crank?
  yes: awning
  sometimes: window
- ask: >-
    Can you open it with your teeth? Do people bite it open? Could you use your mouth to open it? Do
    you tear it with your teeth?
  yes: packet, sachet
  sometimes: lychee, peanut
- ask: >-
    Can you open it with your foot? Does it have a pedal? Do you step on something to open it? Is it
    foot-operated?
- ask: >-
    Do you open it only once? Is it opened just one time? Is opening it a one-off? Does it stay open
    for good once opened?
  yes: mussel, oyster, parcel, pinata, sachet, urchin
  sometimes: bottle, carton, packet
- ask: >-
    Do you open it many times a day? Is it opened several times daily? Do you keep opening it all
    day long? Does it get opened again and again in one day?
  yes: any furniture, eyelid, faucet, fridge, laptop, pantry, wallet, zipper
  sometimes: anorak, binder, bottle, fleece, folder, garage, jacket, kettle, toybox, window
  maybe: buckle
- ask: >-
    Is it rarely opened? Do you open it only once in a while? Is it seldom opened? Does it stay shut
    for months?
  yes: barrel, coffin, cooler, hamper, hatbox, locket, manual, pinata, scroll
  sometimes: parcel
- ask: Is it easy to open? Does it open easily? Is opening it effortless? Is it simple to get open?
  yes: >-
    any outerwear, any container, any furniture, any fixture, not barrel, not basket, not bucket,
    not coffin, not poncho, banana, binder, blouse, buckle, carton, cereal, eyelid, folder, fridge,
    garage, hummus, kettle, laptop, locket, lotion, lychee, makeup, manual, marker, orange, packet,
    pantry, parcel, peanut, pliers, scroll, shears, teapot, washer, yogurt, zipper
  sometimes: basket, ladder, sachet
  maybe: coffin, tripod
- ask: >-
    Is it hard to open? Is it a struggle to get open? Do you need strength to open it? Is opening it
    tricky?
  yes: barrel, corset, oyster, pinata, squash, walnut
  sometimes: almond, bottle, parcel, pickle, sachet
  maybe: coffin, mussel
- ask: >-
    Can a child open it? Could a little kid get it open? Is a five-year-old able to open it? Can
    children open it on their own?
  yes: >-
    any outerwear, any packaging, any furniture, not poncho, banana, binder, blinds, blouse, buckle,
    cereal, cooler, drapes, duffel, eyelid, faucet, folder, fridge, hamper, hatbox, hummus, kettle,
    laptop, locket, lotion, lychee, makeup, manual, marker, nougat, orange, pantry, peanut, pinata,
    scroll, teapot, toffee, toybox, wallet, washer, yogurt, zipper
  sometimes: basket, bottle, garage, window
  maybe: jigsaw
- ask: >-
    Is it quick to open? Does it open in a second? Can you open it instantly? Does opening it take
    only a moment?
  yes: >-
    any outerwear, any container, any furniture, any fixture, not awning, not barrel, not basket,
    not bucket, not coffin, not poncho, banana, binder, buckle, carton, cereal, eyelid, folder,
    fridge, hummus, kettle, laptop, locket, lotion, lychee, makeup, manual, marker, packet, pantry,
    peanut, pliers, sachet, shears, teapot, washer, yogurt, zipper
  sometimes: basket, garage, ladder, parcel
  maybe: coffin, orange, scroll
- ask: >-
    Does it take a long time to open? Is it slow to open? Does opening it take minutes? Do you need
    a while to get it open?
  yes: pinata
  maybe: awning, barrel
- ask: >-
    Does it take several people to open it? Do you open it as a group? Do people take turns to open
    it? Is opening it a team effort?
  yes: pinata
- ask: >-
    Does it make a noise when you open it? Can you hear it being opened? Is there a sound as it
    opens? Is opening it noisy?
  yes: blinds, duffel, faucet, garage, locker, packet, parcel, peanut, pinata, walnut, zipper
  sometimes: binder, bottle, buckle, closet, coffin, drawer, window
  maybe: anorak, awning, diaper, drapes, fleece, fridge, jacket, locket, sachet, washer
- ask: >-
    Does it open silently? Is it quiet to open? Can you open it without a sound? Is opening it
    noiseless?
  yes: >-
    blazer, blouse, carton, cooler, eyelid, folder, hamper, hatbox, kimono, laptop, locket, manual,
    scroll, toybox, wallet
  sometimes: basket, binder, bottle, buckle, closet, coffin, drawer, pantry, window
  maybe: drapes, fridge, lotion, pliers, sachet, teapot, washer
- ask: Does it pop when you open it? Does it open with a popping sound? Is there a pop as it opens?
  sometimes: bottle, olives, packet, pickle, relish
- ask: Does it click shut? Does it snap closed? Does it make a click? Does it close with a snap?
  yes: binder, locker, locket, washer
  sometimes: >-
    bangle, brooch, buckle, closet, cooler, helmet, kettle, lotion, makeup, pantry, wallet, window
  maybe: laptop, marker
- ask: Can you slam it? Does it bang shut? Do people slam it closed? Does it shut with a bang?
  yes: any furniture, coffin, cooler, fridge, laptop, pantry, toybox, washer, window
  sometimes: garage
- ask: >-
    Does it get stuck? Can it jam? Does it sometimes stick when you open it? Does it snag halfway?
  yes: awning, blinds, drawer, garage, locker, window, zipper
  sometimes: >-
    anorak, binder, bridge, buckle, closet, faucet, fleece, jacket, street, subway, tunnel, washer
  maybe: bottle, locket
- ask: >-
    Is it usually kept closed? Is it shut most of the time? Does it normally stay closed? Should you
    keep it shut?
  yes: >-
    any container, any packaging, any furniture, not basket, not bucket, binder, blouse, buckle,
    faucet, folder, fridge, garage, kettle, locket, lotion, makeup, manual, marker, mussel, oyster,
    pantry, pinata, prison, scroll, teapot, washer, window, zipper
  sometimes: awning, blinds, drapes, laptop
- ask: >-
    Is it usually left open? Is it open most of the day? Does it stay open for hours? Do people
    leave it open?
  yes: >-
    any site, not any landscape, not castle, not circus, not garage, not palace, not pantry,
    not prison, not quarry, not stable, not studio, blinds, drapes, eyelid
  sometimes: awning, castle, laptop, palace, quarry, window
- ask: >-
    Can it be half open? Can you open it just a little? Can it be left ajar? Can you adjust how far
    it opens?
  yes: >-
    any outerwear, any furniture, any fixture, not poncho, blouse, coffin, cooler, duffel, eyelid,
    fridge, garage, hamper, laptop, locket, mussel, oyster, pantry, scroll, toybox, washer, zipper
- ask: >-
    Is it bad to leave it open? Must you remember to close it? Does leaving it open cause problems?
    Would you be told off for leaving it open?
  yes: bottle, buckle, carton, cooler, faucet, fridge, garage, locker, lotion, marker, zipper
  sometimes: packet, window
  maybe: barrel, coffin
- ask: >-
    Do you open it in the morning? Is it opened when you wake up? Is it one of the first things you
    open each day? Do you open it on getting up?
  yes: >-
    bakery, blinds, clinic, closet, drapes, drawer, eyelid, faucet, fridge, market, museum, office,
    school
  sometimes: >-
    arcade, awning, carton, castle, chapel, church, garage, kettle, laptop, locker, lotion, mosque,
    palace, pantry, stable, studio, subway, teapot, temple, window
- ask: >-
    Do you close it at night? Is it shut at bedtime? Do you shut it before going to sleep? Is it
    closed when it gets dark?
  yes: >-
    arcade, bakery, blinds, clinic, drapes, eyelid, garage, market, museum, office, quarry, school,
    window
  sometimes: >-
    awning, castle, chapel, church, cinema, circus, garden, laptop, mosque, palace, stable, studio,
    subway, tavern, temple
- ask: >-
    Do you open it at night? Is it mostly opened after dark? Is it opened in the evening? Does it
    get opened at night-time?
  yes: casino, tavern
  sometimes: cinema, circus
- ask: >-
    Is it exciting to open? Is it fun to open? Do people look forward to opening it? Does opening it
    make you happy?
  yes: hamper, parcel, pinata, toybox
- ask: >-
    Is there a surprise inside? Are the contents a mystery? Are you surprised by what is in it? Do
    you open it to find out what is inside?
  yes: pinata
  sometimes: cereal, cookie, hamper, oyster, parcel
- ask: >-
    Do you need permission to open it? Is it private? Is it rude to open someone else's? Should only
    the owner open it?
  maybe: coffin, laptop, locker, parcel, wallet
- ask: >-
    Does it get bigger when you open it? Does it spread out when opened? Does it expand as it opens?
    Does it extend when open?
  yes: awning, binder, folder, laptop, manual, napkin, poster, scroll, tripod, wallet
  sometimes: ladder
- ask: >-
    Does a light come on when you open it? Does it light up when opened? Is there a light inside it?
    Does it glow when you open it?
  yes: fridge, laptop
  sometimes: closet, garage, pantry, washer
- ask: >-
    Does water come out when you open it? Does water flow from it? Do you get water from it? Does it
    give you water?
  yes: faucet
  sometimes: barrel, bottle
- ask: >-
    Do things fall out when you open it? Does stuff spill everywhere when it opens? Do the contents
    tumble out? Does it shower things on the ground?
  yes: pinata
  sometimes: closet, locker
  maybe: packet
- ask: >-
    Do you open it to see something? Does opening it let you see out? Do you open it to get a view?
    Can you see outside once it is open?
  yes: blinds, drapes, eyelid, locket
  maybe: laptop, manual, scroll, window
- ask: >-
    Do you open it when you are hungry? Do you open it to get food? Would you go to it for something
    to eat? Is it opened to get a snack?
  yes: cooler, fridge, hamper, mussel, oyster, packet, pantry
  maybe: banana, carton, cereal, orange, peanut, sachet, yogurt
- ask: >-
    Do you open it when you are thirsty? Do you open it to get a drink? Would you go to it for
    something to drink? Does opening it help quench your thirst?
  yes: bottle, carton, cooler, faucet, fridge
  maybe: barrel, hamper, pantry
- ask: >-
    Do you open it to get dressed? Is it used when putting clothes on? Do you use it while dressing?
    Is it part of getting dressed?
  yes: buckle, closet, drawer, zipper
  sometimes: hatbox, locker
- ask: >-
    Do you open it to get undressed? Do you undo it to take clothes off? Is it opened when
    undressing? Do you unfasten it to remove a garment?
  yes: any outerwear, not poncho, blouse, buckle, corset, slacks, zipper
  sometimes: onesie, shorts
  maybe: button
- ask: >-
    Do you open it to pay? Do you use it when buying things? Do you get it out at the checkout? Is
    it opened at the till?
  yes: coupon, wallet
  sometimes: basket
- ask: Do you open it to learn something? Do you look things up in it? Is it a source of knowledge?
  yes: laptop, manual, scroll
  sometimes: binder, folder, tablet
- ask: >-
    Do you open it to do work? Do you use it for your job? Is it a work thing? Do people need it for
    working?
  yes: binder, folder, laptop
  sometimes: drawer, locker, manual
- ask: >-
    Do you open it while cooking? Is it used in preparing meals? Do you need it when making dinner?
    Is it handy for cooking?
  yes: drawer, faucet, fridge, pantry
  sometimes: bottle, carton, packet, sachet
- ask: >-
    Do you open it at breakfast? Is it used at breakfast time? Do you need it for your morning meal?
  yes: butter, carton, cereal, fridge, yogurt
  sometimes: banana, bottle, kettle, orange, packet, pantry, sachet, teapot
  maybe: drawer, faucet
- ask: >-
    Do you open it at lunch? Is it used at lunchtime? Would it be in a packed lunch? Does it come
    out for the midday meal?
  yes: fridge, hamper
  sometimes: bottle, carton, cooler, locker, packet, pantry, sachet
  maybe: napkin
- ask: >-
    Do you open it when it is hot? Is it used more in summer? Is it for warm weather? Is it handy on
    a hot day?
  yes: awning, cooler, hamper, window
  maybe: bikini, bottle, fridge, sandal, sarong, shades, shorts
- ask: Do you open it when it is cold? Is it used more in winter? Is it for chilly weather?
- ask: >-
    Do you close it when it rains? Should it be shut in wet weather? Does rain get in if it is open?
    Do you shut it in a storm?
  yes: anorak, jacket, window
  sometimes: awning, garage
- ask: >-
    Do you open it without thinking? Is opening it a reflex? Does it open involuntarily? Do you open
    it unconsciously?
  yes: eyelid
- ask: >-
    Do you open it when something is broken? Does it help you fix things? Do you turn to it when
    something goes wrong? Is it used for troubleshooting?
  yes: manual
- ask: >-
    Do you bend down to open it? Is it low down? Is it near the floor? Do you crouch to get into it?
    Is it lower than the land around it? Is it down in a dip?
  yes: >-
    canyon, cooler, garage, harbor, lagoon, marina, quarry, subway, toybox, tunnel, valley, venice,
    washer
  sometimes: drawer, duffel, hamper, locker, meadow, stream
- ask: >-
    Do you reach up to open it? Is it high up? Is it above your head? Is it overhead? Is it at high
    altitude? Is it far above sea level? Is it elevated?
  yes: awning, pinata
  sometimes: blinds, drapes, locker, window
- ask: Do you open it sitting down? Do you use it while seated? Do you sit to use it?
  yes: binder, folder, laptop, manual
  sometimes: any packaging, bottle, buckle, cooler, drawer, hamper, scroll, toybox, wallet, zipper
  maybe: eyelid
- ask: >-
    Do you open it standing up? Do you stand to use it? Are you on your feet when you open it? Is it
    used while standing?
  yes: any fixture, barrel, closet, coffin, fridge, garage, locker, pantry, pinata, washer
  sometimes: >-
    any container, any packaging, not barrel, not basket, not bucket, not coffin, buckle, drawer,
    scroll, zipper
  maybe: eyelid
- ask: >-
    Does it have two doors? Does it have double doors? Is there more than one door on it? Does it
    have a pair of doors?
  yes: casino, castle, chapel, church, cinema, mosque, museum, palace, school, temple
  sometimes: >-
    arcade, clinic, closet, fridge, garage, office, pantry, prison, stable, studio, subway, window
- ask: >-
    Does it have a round door? Does it have a porthole? Is its door circular? Is there a round
    window in the front?
  yes: washer
- ask: Does it have a latch? Does it close with a catch? Is it held shut by a latch?
  yes: any jewellery, not bangle, hamper, locker, stable, washer, window
  sometimes: bangle, closet, coffin, cooler, garage, garden, helmet, pantry, toybox, wallet
  maybe: buckle
- ask: >-
    Does it have a pull tab? Is there a little tab to pull? Do you grab a tab to open it? Is it
    opened by tugging a tab?
  yes: duffel, zipper
  sometimes: carton, parcel
  maybe: anorak, diaper, fleece, jacket
- ask: >-
    Does it have a tap on it? Is it fitted with a spigot? Do you tap it to get the contents? Is a
    tap put into it?
  yes: bakery, clinic, school, stable, tavern
  sometimes: barrel, cooler, garden
  maybe: faucet
- ask: Does it have hooks? Are there hooks on it? Does it use hooks? Is it fitted with hooks?
  yes: anchor, hanger
  sometimes: bauble, bikini, closet, corset, drapes, garage, locker, skates
- ask: >-
    Does it have hangers in it? Do you hang clothes in it? Is there a clothes rail inside? Do coats
    hang in it?
  yes: closet
  sometimes: locker
- ask: >-
    Does it have rings? Are there metal rings in it? Does it use rings to hold things? Does it have
    rings that snap shut? Is it circled by rings? Is it famous for its rings? Is it a ringed world?
  yes: binder, circus, saturn
  sometimes: drapes
  maybe: barrel
- ask: >-
    Does it have hoops? Are there metal bands around it? Is it held together by iron hoops? Is it
    bound with bands?
  yes: barrel
  sometimes: bucket, circus
- ask: >-
    Does it have a prong? Does it have a pin that goes through a hole? Does a little spike hold it
    shut? Does it have a metal tongue?
  yes: brooch, buckle
  sometimes: sandal
- ask: >-
    Does it have slats? Is it made of strips? Does it have louvres? Is it slatted? Do you tilt its
    slats?
  yes: blinds
  maybe: barrel
- ask: Does it have panes? Does it have a sheet of glass? Is it glazed? Can it be double glazed?
  yes: >-
    any building, not arcade, not casino, not cinema, not stable, not studio, campus, mirror,
    resort, window
  sometimes: arcade, casino, cinema, garage, stable, studio
  maybe: tablet
- ask: >-
    Does it have a sill? Does it have a ledge? Can you put plants on its ledge? Is there a sill
    under it?
  yes: any building, not arcade, not casino, not cinema, not stable, not studio, window
  sometimes: arcade, canyon, casino, quarry, stable, studio
- ask: >-
    Does it have a dial? Do you turn a dial on it? Does it have settings to choose? Can you pick a
    setting on it?
  yes: camera, washer
  sometimes: fridge, guitar, locker, vacuum
- ask: >-
    Does it run on a track? Does it move along rails? Is it on runners? Does it slide in a groove?
  yes: drawer, garage, subway
  sometimes: blinds, closet, drapes, window
  maybe: zipper
- ask: Does it hang from a rod? Is it hung on a pole? Does it need a curtain rod?
  yes: drapes, hanger
  sometimes: blinds
  maybe: pinata
- ask: >-
    Does it have a cover? Does it have a front cover? Is it bound between covers? Does it have an
    outer jacket?
  yes: binder, folder, manual, pillow
  sometimes: racket, tablet
  maybe: barrel, coffin, cooler, hamper, hatbox, laptop, toybox
- ask: >-
    Does it have pictures? Are there illustrations on it? Does it show images? Does it have
    diagrams?
  yes: carton, jigsaw, manual, museum, packet, palace, poster, tattoo
  sometimes: >-
    arcade, bauble, bottle, boxers, castle, chapel, church, cinema, coupon, diaper, hatbox, hoodie,
    jersey, jumper, kimono, locket, lotion, magnet, napkin, office, onesie, pinata, sachet, saucer,
    school, scroll, shield, studio, tavern, teacup, teapot, temple, toybox
  maybe: laptop, tablet
- ask: >-
    Does it have a brand name on it? Does it carry a logo? Is it branded? Is the maker's name shown
    on it?
  yes: >-
    any appliance, any device, bottle, butter, carton, cereal, cooler, coupon, crayon, cymbal,
    guitar, jersey, lotion, makeup, manual, marker, packet, racket, sachet, yogurt
  sometimes: >-
    any nut, any condiment, any footwear, anorak, arcade, awning, bakery, banana, barrel, beanie,
    binder, boxers, buckle, casino, cheese, chisel, cinema, circus, cookie, diaper, duffel, earbud,
    eraser, faucet, fleece, hammer, hatbox, helmet, hoodie, jacket, jumper, lentil, noodle, nougat,
    office, olives, parcel, pencil, pickle, pliers, poster, quinoa, raisin, resort, salami, shades,
    shears, shorts, sorbet, studio, ticket, toffee, tripod, wallet, wrench, zipper
- ask: >-
    Does it have your name on it? Is a person's name written on it? Is it marked with someone's
    name? Does it say who it belongs to?
  yes: parcel, trophy
  sometimes: bangle, binder, coffin, duffel, folder, jersey, locker, locket, tattoo, ticket, toybox
- ask: >-
    Does it have an address on it? Is it addressed to someone? Do you write an address on it? Does
    it have a shipping label?
  yes: any building, campus, parcel, resort
  sometimes: coupon, poster, ticket
- ask: >-
    Does it have a stamp on it? Does it need postage? Do you stick stamps on it? Do you pay postage
    for it?
  yes: parcel
- ask: >-
    Does it have tape on it? Is it taped shut? Is it closed with sticky tape? Do you pull tape off
    it?
  yes: parcel
- ask: >-
    Does it have a ribbon? Is it tied with a bow? Is there ribbon around it? Is it decorated with
    ribbons?
  yes: bonnet, ribbon, wreath
  sometimes: basket, bauble, bikini, corset, fedora, hamper, hatbox, parcel, pinata, scroll, trophy
  maybe: bowtie
- ask: >-
    Does it have a wax seal? Is it sealed with wax? Do you break wax to open it? Is it stamped with
    sealing wax?
  sometimes: cheese, scroll
- ask: >-
    Does it have a mirror? Is there a mirror on it? Can it have mirrored doors? Is a looking glass
    fitted to it?
  yes: mirror, palace, resort
  sometimes: camera, casino, castle, clinic, closet, locker, makeup, studio, tavern
- ask: >-
    Is it like a roof? Is it a canopy? Do you stand under it? Can you shelter beneath it? Do people
    sit underneath it?
  yes: awning
- ask: >-
    Does it have a concrete floor? Is its floor cement? Is it paved inside? Is the ground in it
    concrete?
  yes: garage, prison, runway, subway, tunnel
  sometimes: bridge, harbor, marina, market, school, stable, street, studio
- ask: >-
    Does it have a drum? Is there a rotating tub inside? Does it have a spinning drum? Do things
    tumble around in it?
  yes: washer
- ask: Does it have a camera? Does it have a webcam? Can it take photos? Can it film you?
  yes: any device, casino, museum, prison, studio, subway
  sometimes: arcade, campus, cinema, clinic, office, palace, resort, school, street, tunnel
- ask: >-
    Does it have a freezer? Is there a freezer section in it? Does it have a part for frozen food?
    Is there an ice compartment in it?
  yes: fridge
  sometimes: bakery, garage, market, resort, tavern
- ask: >-
    Does it have magnets on it? Do people stick magnets to it? Is it covered in magnets? Do you put
    drawings on it with magnets?
  yes: fridge
  sometimes: locker
  maybe: magnet
- ask: Does it have pleats? Does it hang in folds? Is it gathered into folds? Is it pleated?
  yes: drapes
  sometimes: blinds, blouse, kimono, sarong, slacks, turban
- ask: Is it made of oak? Is it oaken? Is oak the usual wood for it? Is it built from oak boards?
  yes: barrel
  sometimes: closet, coffin, drawer, forest, mallet, paddle, shield, toybox
- ask: >-
    Is it made of canvas? Is it canvas? Is it made from heavy duty cloth? Is it made of tent
    material?
  yes: awning, circus
  sometimes: duffel, jacket, loafer, market
- ask: Is it made of skin? Is it flesh? Is it made of living tissue?
  yes: any animal, not any invertebrate, eyelid, maggot, mussel, oyster, shrimp
  maybe: any invertebrate, not maggot, not mussel, not oyster, not shrimp, scroll, wallet
- ask: >-
    Is it made of parchment? Is it made from papyrus? Is it vellum? Is it made of old-style writing
    material?
  yes: scroll
- ask: >-
    Is it made of papier-mache? Is it made from pasted paper? Is it paper mache? Is it built from
    layers of glued newspaper?
  yes: pinata
- ask: Is it made of velvet? Can it be velvet? Is it made from rich heavy cloth?
  sometimes: blazer, bonnet, bowtie, corset, drapes, jacket, loafer, pillow, puppet, ribbon, tuxedo
- ask: >-
    Can you see what is inside without opening it? Are the contents visible when it is shut? Can you
    look into it while it is closed? Does it show its contents from outside?
  yes: basket, bucket, funnel, goblet, marble, teacup, window
  sometimes: bakery, bottle, kettle, lotion, office, packet, rattle, vacuum, washer
- ask: >-
    Does it bulge in the middle? Is it fatter in the centre? Does it have a round belly? Is it
    widest halfway up?
  yes: barrel, bauble, pillow, teapot, walrus
  sometimes: cactus
  maybe: any fish, kettle, packet, potato, sachet, samosa, saturn, wonton
- ask: >-
    Is it shaped like an animal? Can it look like a donkey? Is it made in the form of a creature?
    Does it come in animal shapes?
  yes: any animal, not mussel, not oyster, not urchin, pinata
  sometimes: brooch, cereal, cookie, eraser, magnet, nugget, onesie, puppet, rattle, tattoo
  maybe: mussel, oyster, urchin
- ask: >-
    Is it insulated? Does it have thick insulating walls? Does it hold its temperature? Does it have
    thermal insulation?
  yes: anorak, cinema, cooler, fridge, studio, walrus
  sometimes: any building, not cinema, not studio, garage, gloves, jacket, kettle, mitten, window
  maybe: fleece
- ask: Does it get warm? Does it heat up? Can it feel hot?
  yes: >-
    any dish, not quiche, athens, bakery, brazil, candle, churro, dallas, desert, greece, hawaii,
    jungle, kettle, lagoon, laptop, lentil, madrid, mexico, nevada, noodle, nugget, potato, sahara,
    sprout, squash, sydney, teacup, teapot, turnip, waffle
  sometimes: >-
    any place, not arctic, not athens, not bakery, not brazil, not dallas, not desert, not garage,
    not greece, not hawaii, not jungle, not lagoon, not madrid, not mexico, not nevada, not pantry,
    not sahara, not saturn, not sydney, not tundra, carrot, cookie, faucet, muffin, pastry, pepper,
    quiche, quinoa, tomato, washer
  maybe: skewer, tablet, vacuum
- ask: Is it wet inside? Does it get wet in use? Is it damp within? Is it moist on the inside?
  yes: >-
    barrel, bikini, bottle, bucket, carton, cherry, diaper, eyelid, faucet, goblet, grapes, harbor,
    jungle, kettle, lagoon, lotion, lychee, marina, mussel, orange, oyster, papaya, pickle, sponge,
    stream, teacup, teapot, tomato, urchin, washer
  sometimes: cactus, cooler, funnel, peeler, sachet, tissue, tunnel
  maybe: celery, olives, pepper, trifle
- ask: >-
    Does it smell when you open it? Does it have a smell inside? Can you smell the contents? Does an
    odour come out of it?
  yes: bakery, cheese, diaper, garlic, lotion, marker, mussel, orange, oyster, stable, urchin
  sometimes: >-
    barrel, bottle, carton, coffin, cooler, duffel, fridge, garage, hamper, locker, packet, pantry,
    sachet, washer
  maybe: banana, papaya, pickle, salami
- ask: >-
    Is it often messy inside? Does it get cluttered? Is it full of junk? Does it need tidying out?
  yes: any furniture, diaper, garage, stable, toybox
  sometimes: binder, duffel, folder, fridge, market, office, pantry, school, studio, tavern, wallet
  maybe: vacuum
- ask: >-
    Does it hold drinks? Is there a drink inside it? Do you keep beverages in it? Is there something
    to drink in it?
  yes: barrel, bottle, carton, cooler, fridge, goblet, tavern, teacup, teapot
  sometimes: casino, cinema, hamper, market, pantry, resort
  maybe: kettle
- ask: >-
    Does it hold dry goods? Are its contents dry? Is there something solid inside it? Is it for dry
    things?
  yes: packet, pantry
  sometimes: bakery, barrel, basket, hamper, market, sachet
  maybe: any furniture, binder, duffel, folder, hatbox, parcel, pinata, toybox, wallet
- ask: >-
    Does it hold juice? Does juice come in it? Is there orange juice inside? Do you get fruit juice
    from it?
  yes: bottle, carton, fridge
  sometimes: cooler, goblet
  maybe: cherry, grapes, lychee, orange, tomato
- ask: Does it hold beer? Does beer come in it? Is ale kept in it? Is there beer inside?
  yes: barrel, bottle, cooler, tavern
  sometimes: casino, fridge, resort
  maybe: goblet
- ask: >-
    Does it hold fizzy drinks? Does soda come in it? Is there pop in it? Do you keep soft drinks in
    it?
  yes: bottle, cinema, cooler, fridge, tavern
  sometimes: arcade, casino, resort
  maybe: hamper, pantry
- ask: Does it hold oil? Does oil come in it? Is oil measured by it? Is crude oil stored in it?
  yes: barrel, bottle, pantry
- ask: >-
    Does it hold sauce? Does ketchup come in it? Is there a condiment inside? Do you get mustard out
    of it?
  yes: bottle, fridge, pantry, sachet
  sometimes: packet
- ask: Does it hold sugar? Does sugar come in it? Is there sugar inside? Do you get sugar from it?
  yes: bakery, packet, pantry, sachet
- ask: >-
    Does it hold powder? Is there something powdery inside? Does it contain granules? Do powders
    come in it?
  sometimes: makeup, packet, sachet
  maybe: barrel, pantry
- ask: >-
    Does it hold sweets? Is there candy inside it? Is it filled with treats? Do you get sweeties out
    of it?
  yes: cinema, pinata
  sometimes: arcade, bakery, basket, hamper, market, packet, pantry
- ask: >-
    Does it hold snacks? Do crisps come in it? Are there chips inside it? Do you get nibbles out of
    it?
  yes: bakery, cinema, hamper, packet, pantry
  sometimes: arcade, cooler, fridge, market, pinata, tavern
- ask: >-
    Does it hold biscuits? Do cookies come in it? Are there crackers inside? Do you keep biscuits in
    it?
  yes: bakery, packet, pantry
  sometimes: hamper, market
- ask: Does it hold seeds? Do seeds come in it? Are there seeds inside? Do you plant what is in it?
  yes: garden, papaya, pepper, squash, tomato
  sometimes: grapes, orange, packet
- ask: Does it hold eggs? Do eggs come in it? Are there eggs inside? Do you keep eggs in it?
  yes: fridge
  sometimes: bakery, basket, carton, market, pantry
- ask: >-
    Does it hold sandwiches? Do you pack lunch in it? Is a meal carried in it? Do you put sandwiches
    in it?
  yes: cooler, hamper
  sometimes: bakery, basket, fridge
- ask: >-
    Does it hold fresh food? Do you keep vegetables in it? Are perishables kept in it? Do you put
    meat and cheese in it?
  yes: cooler, fridge, hamper, market
  sometimes: bakery, basket, garden, pantry
- ask: >-
    Does it hold tins? Do you keep canned food in it? Are flour and pasta stored in it? Is it for
    long-life groceries?
  yes: pantry
  sometimes: cooler, fridge, hamper
- ask: >-
    Does it hold leftovers? Do you put leftover food in it? Does last night's dinner go in it? Is
    uneaten food saved in it?
  yes: fridge
- ask: Does it hold ice? Do you put ice in it? Does it need ice packs? Is it filled with ice cubes?
  yes: arctic, cooler
  sometimes: bucket, fridge
- ask: >-
    Does it hold medicine? Do pills come in it? Is there medication inside? Do you keep drugs in it?
  yes: clinic
  sometimes: bottle, drawer, packet, sachet
- ask: >-
    Does it hold shampoo? Do toiletries come in it? Is there lotion inside? Do beauty products come
    in it?
  sometimes: bottle, sachet
- ask: >-
    Does it hold perfume? Is there something scented inside? Does fragrance come in it? Is it filled
    with something that smells nice?
  sometimes: bottle, sachet
- ask: >-
    Does it hold dirty laundry? Do you put dirty clothes in it? Does the washing go in it? Is it for
    laundry?
  yes: washer
  sometimes: basket, duffel
  maybe: hamper
- ask: >-
    Does it hold socks? Do you keep underwear in it? Do your socks go in it? Are there socks inside?
  yes: drawer
  sometimes: closet, duffel, locker, washer
- ask: >-
    Does it hold shoes? Do you keep footwear in it? Do your shoes go in it? Are there shoes inside?
  yes: closet
  sometimes: duffel, locker
- ask: Does it hold hats? Do you keep a hat in it? Is it for headwear? Does a bonnet go in it?
  yes: hatbox
  sometimes: closet
- ask: >-
    Does it hold sports gear? Do you put your gym kit in it? Is sports equipment kept in it? Do you
    keep workout clothes in it?
  yes: duffel, locker
  sometimes: campus, closet, drawer, garage, school
- ask: >-
    Does it hold toys? Do you keep toys in it? Are there playthings inside? Do teddies and dolls go
    in it?
  yes: toybox
  sometimes: arcade, basket, closet, drawer, parcel, pinata, school
- ask: >-
    Does it hold cards? Do you keep credit cards in it? Do bank cards go in it? Are there cards
    inside it?
  yes: wallet
- ask: >-
    Does it hold photos? Do people keep pictures in it? Might there be a family photo inside? Are
    photographs stored in it?
  yes: any device, locket
  sometimes: binder, drawer, folder, hatbox, locker, museum, studio, wallet
- ask: >-
    Does it hold valuables? Is there something precious inside? Are its contents worth a lot? Do you
    keep expensive things in it?
  yes: casino, castle, museum, palace, wallet
  sometimes: church, drawer, garage, locker, locket, oyster, parcel, temple
  maybe: laptop
- ask: >-
    Does it hold jewellery? Do you keep necklaces in it? Are there jewels inside? Is it for storing
    jewelry?
  yes: palace
  sometimes: castle, drawer, market, museum
- ask: >-
    Does it hold papers? Do you keep documents in it? Is it for paperwork? Do you file sheets in it?
  yes: binder, campus, clinic, folder, office, school
  sometimes: drawer, locker, museum
  maybe: wallet
- ask: >-
    Does it hold pens? Do you keep pencils in it? Is stationery stored in it? Do writing things go
    in it?
  yes: campus, drawer, office, school
  sometimes: locker
- ask: >-
    Does it hold tools? Do you keep tools in it? Are there hammers and spanners inside? Is DIY gear
    stored in it?
  yes: garage
  sometimes: drawer, garden, quarry, stable
- ask: >-
    Does it hold cutlery? Do you keep knives and forks in it? Is silverware stored in it? Are there
    spoons inside?
  yes: drawer, hamper
  sometimes: palace, resort, tavern
- ask: >-
    Does it hold plates? Do you keep dishes in it? Is crockery packed in it? Are there cups and
    plates inside?
  yes: hamper
  sometimes: bakery, palace, pantry, resort, tavern
- ask: Does it hold a car? Do you park in it? Is a vehicle kept in it? Can you drive into it?
  yes: garage, street
  sometimes: campus, resort
  maybe: bridge, tunnel
- ask: >-
    Does it hold bikes? Do you keep a bicycle in it? Would you store your bike in it? Do cycles go
    in it?
  yes: garage
  sometimes: campus, school, street
- ask: >-
    Does it hold garden equipment? Do you keep the lawnmower in it? Are gardening things stored in
    it? Would a rake be kept in it?
  yes: garage
- ask: >-
    Does it hold a dead body? Is there a corpse inside? Are dead people put in it? Is it for someone
    who has died?
  yes: coffin
  sometimes: chapel, church, temple
- ask: >-
    Does it hold a person? Is there someone inside it? Is it meant to have a human in it? Is it made
    for a person to go in?
  yes: >-
    any place, not any landscape, not arctic, not bridge, not garage, not garden, not harbor,
    not marina, not pantry, not quarry, not runway, not sahara, not saturn, not street, not tunnel,
    coffin
  sometimes: tunnel
  maybe: armour
- ask: >-
    Does it hold something alive? Is there a living thing inside it? Do animals live in it? Is a pet
    kept in it?
  yes: any place, not bridge, not garage, not pantry, not quarry, not runway, not saturn, not tunnel
  sometimes: tunnel
  maybe: bridge, quarry, runway
- ask: Does it hold rubbish? Do you put trash in it? Is it for garbage? Does waste go in it?
  sometimes: basket, bucket
  maybe: vacuum
- ask: >-
    Does it hold gunpowder? Were explosives kept in it? Could it be full of gunpowder? Is it used to
    store something explosive?
  sometimes: barrel
- ask: >-
    Does it hold a message? Is there a note inside? Is it used to send a message? Does it carry news
    to someone?
  yes: scroll
  sometimes: bottle, locket, parcel
- ask: >-
    Does it hold a present? Is there a gift inside? Could it contain a present? Do gifts come in it?
  sometimes: basket, hamper, parcel, pinata
- ask: >-
    Does it hold personal belongings? Do you keep your own things in it? Is it for your possessions?
    Do you leave your stuff in it?
  yes: any furniture, duffel, garage, hatbox, toybox, wallet
  sometimes: basket, binder, castle, folder, office, palace, school
  maybe: laptop
- ask: >-
    Does it hold many different things? Can you put anything in it? Is it for all sorts of items?
    Does it contain a mixture of things?
  yes: >-
    any furniture, any territory, not arctic, not sahara, basket, bucket, campus, castle, duffel,
    garage, market, museum, palace, parcel, school
  maybe: >-
    any building, not castle, not museum, not palace, not school, fridge, hamper, pantry, toybox
- ask: >-
    Does it hold just one kind of thing? Is it made for one particular item? Is it meant for a
    specific content? Does only one type of thing go in it?
  yes: >-
    barrel, binder, bottle, carton, coffin, folder, goblet, hanger, hatbox, kettle, lotion, packet,
    sachet, teacup, teapot, toybox, washer
  maybe: pinata, tripod, vacuum, wallet
- ask: >-
    Does it hold a single serving? Is it one portion? Does it contain only a tiny amount? Is there
    just enough in it for one use?
  yes: goblet, sachet, teacup
  sometimes: bottle, carton, packet
- ask: Does it hold a lot? Does it have a large capacity? Can you fit loads in it?
  yes: >-
    any place, not any site, any building, not arctic, not bakery, not chapel, not clinic,
    not office, not sahara, not saturn, not stable, not studio, not tavern, barrel, basket, bucket,
    campus, circus, closet, duffel, fridge, garage, harbor, marina, market, pantry, resort, subway,
    toybox, washer
  sometimes: cooler, hamper, office, stable, studio
  maybe: any landscape, arctic, binder, coffin, drawer, locker, sahara
- ask: >-
    Does it come already filled? Is it full when you buy it? Do you buy it for what is inside? Is it
    sold with its contents?
  yes: any packaging, bottle, lotion, marker, pillow, samosa, wonton
  sometimes: barrel, churro, hamper, olives, pastry, pinata
  maybe: maraca, rattle
- ask: Do you fill it yourself? Do you put things into it? Do you load it up? Do you pack it?
  yes: >-
    any container, any furniture, not barrel, not bottle, not coffin, binder, fajita, folder,
    fridge, garage, goblet, kettle, locket, pantry, pinata, teacup, teapot, washer
  sometimes: barrel, bottle, omelet, parcel, pepper
  maybe: funnel
- ask: Can you drink straight from it? Do you put it to your lips? Do people swig out of it?
  yes: bottle, carton, goblet, teacup
  maybe: faucet
- ask: >-
    Do you use a straw with it? Does it come with a straw? Do you poke a straw into it? Can you
    drink from it through a straw?
  sometimes: bottle, carton
- ask: >-
    Do you eat straight out of it? Do you snack from it? Do you dip your hand in it to eat? Can you
    munch right from it?
  yes: mussel, oyster, packet, urchin, yogurt
  sometimes: fondue, hamper, hummus, mousse, paella, papaya, sundae
- ask: >-
    Do you shake it before opening? Should it be shaken first? Do people give it a shake? Do you
    shake it well before use?
  sometimes: bottle, carton, lotion, sachet
- ask: >-
    Can it cause a flood? Could it flood the house? Might it make water overflow? Can it leave the
    floor covered in water?
  yes: faucet, stream, washer
- ask: Does it keep things safe from thieves? Is it for security? Does it keep your stuff secure?
  yes: garage, locker
  maybe: castle, museum, prison, wallet
- ask: >-
    Does it give privacy? Does it stop people looking in? Does it hide you from the neighbours? Does
    it keep prying eyes out?
  yes: blinds, clinic, drapes
  sometimes: office
  maybe: locker
- ask: Does it clean things? Is it used for washing? Does it get things clean? Is it for cleaning?
  yes: duster, faucet, sponge, vacuum, washer
  maybe: bucket, napkin, tissue
- ask: >-
    Does it wash clothes? Do you do the laundry with it? Does it get your clothes clean? Is it used
    on wash day?
  yes: washer
- ask: >-
    Do you wash your hands with it? Is it used for handwashing? Do you rinse your hands under it? Do
    you need it to clean your hands?
  yes: faucet
- ask: >-
    Do you use it when brushing your teeth? Is it needed to clean your teeth? Do you rinse your
    toothbrush with it? Is it on while you brush?
  yes: faucet
  maybe: mirror
- ask: >-
    Do you put soap in it? Does it use detergent? Does it need washing powder? Does it fill with
    suds?
  yes: sponge, washer
  sometimes: bucket
- ask: >-
    Does it run a cycle? Does it have programmes? Do you wait for it to finish? Does it run on a
    timer?
  yes: washer
  maybe: laptop
- ask: >-
    Is it always switched on? Does it run day and night? Does it stay on all the time? Is it running
    constantly?
  yes: fridge
- ask: >-
    Does it use water? Does it need water to work? Does water run through it? Does it involve water?
  yes: bamboo, cactus, faucet, garden, harbor, kettle, marina, teapot, washer
  sometimes: bucket
  maybe: any building, paddle, resort, sponge
- ask: >-
    Does it have hot and cold? Can you choose the water temperature? Does it give hot water? Can it
    run warm or cold?
  yes: faucet, washer
- ask: Can you play games on it? Does it run video games? Do gamers use it?
  yes: arcade, casino, garden, laptop, resort, school, tablet
  sometimes: tavern
- ask: >-
    Can you send emails with it? Is it used to communicate? Can you contact people with it? Do you
    message people on it?
  yes: laptop, tablet
- ask: >-
    Can it crash? Can its software freeze? Does it need rebooting? Does it sometimes hang and need a
    restart?
  yes: laptop, tablet
- ask: >-
    Is it read aloud? Does someone read it out to a crowd? Is it used for proclamations? Are
    announcements made from it?
  sometimes: scroll
- ask: Do you write on it? Can you write in it? Is it for writing on? Do people put notes in it?
  yes: binder, folder, parcel, scroll
  sometimes: tablet
  maybe: laptop
- ask: >-
    Is it handwritten? Was it written with a quill? Is it written in ink by hand? Did a scribe write
    it?
  yes: scroll
  sometimes: poster
- ask: >-
    Does it have instructions? Does it tell you how to do something? Does it explain how things
    work? Is it a step-by-step guide?
  yes: camera, earbud, kettle, lotion, manual, tablet, vacuum
  sometimes: >-
    coupon, diaper, domino, helmet, ladder, lentil, makeup, noodle, nugget, packet, quinoa, sachet,
    scroll, tripod
- ask: Does it tell a story? Is there a tale in it? Is it fiction? Do you read it for the story?
  sometimes: scroll, tattoo
- ask: >-
    Does it come with something you buy? Is it included with a new product? Do you get it in the box
    with a gadget? Is it supplied with a purchase?
  yes: manual
  sometimes: coupon, hanger, napkin, sachet, ticket
- ask: >-
    Does it have chapters? Is it split into chapters? Is it arranged chapter by chapter? Is its text
    divided into numbered sections?
  yes: manual
- ask: >-
    Is it in several languages? Is it translated? Is it multilingual? Does it repeat itself in other
    languages?
  sometimes: manual
  maybe: canada
- ask: >-
    Do people often ignore it? Do most people skip it? Does it usually go unread? Is it left unused
    most of the time?
  yes: manual
  sometimes: coupon, poster
- ask: >-
    Do you need a hole punch for it? Does it take punched paper? Do the sheets in it have holes?
    Does it hold loose-leaf pages?
  yes: binder
- ask: >-
    Can you add pages to it? Can you take sheets out of it? Can you rearrange the papers in it? Are
    its pages removable?
  yes: binder, folder
- ask: >-
    Does it go in a filing cabinet? Is it used for filing? Do you file it away? Is it part of a
    filing system?
  yes: binder, folder
  maybe: drawer
- ask: >-
    Is there a computer version of it? Is it also a computing term? Does its name mean something on
    a computer? Is it also a word used in software?
  yes: button, cookie, coupon, domino, eraser, folder, jigsaw, python, tablet, ticket, window
  maybe: abacus, camera, laptop, manual, packet, pencil, poster, scroll, wallet
- ask: Does it hold your trousers up? Is it on a belt? Is it part of a belt? Does it fasten a belt?
  yes: buckle
  maybe: zipper
- ask: >-
    Is it on a jacket? Does it do up a coat? Would you find it on a hoodie? Is it used to close a
    jacket?
  yes: button, zipper
  sometimes: brooch, buckle
- ask: Is it on trousers? Is it on jeans? Do pants have one? Is it the fly on your trousers?
  yes: button, zipper
  sometimes: buckle
- ask: Is it on shoes? Do boots have one? Is it found on footwear? Does it fasten sandals?
  sometimes: buckle, zipper
- ask: >-
    Is it on a seat belt? Does it strap you in? Do you fasten it before driving? Does it keep you
    secure in your seat?
  yes: buckle
- ask: Is it on a tent? Does a tent have one? Is it part of a tent? Is it fitted to tents?
  yes: zipper
  sometimes: awning, buckle, window
- ask: >-
    Is it worn at the waist? Does it sit around your middle? Is it at belly level on your body? Is
    it near your hips?
  yes: any underwear, buckle, sarong, shorts, slacks, tights
  sometimes: zipper
  maybe: bikini
- ask: >-
    Does it join two things together? Does it connect two ends? Does it hold two sides together?
    Does it link two edges?
  yes: bridge, buckle, button, thread, tunnel, zipper
  sometimes: street
  maybe: magnet, needle, subway
- ask: Can you tighten it? Can you make it looser? Does it adjust the fit?
  yes: >-
    bonnet, bowtie, braces, buckle, corset, diaper, faucet, helmet, kimono, ribbon, saddle, sarong,
    skates, turban
  sometimes: anklet, anorak, armour, bikini, hoodie, sandal, shorts, wrench
  maybe: awning, blinds, guitar, tripod, violin
- ask: Does it go up and down? Do you raise and lower it? Is it pulled up then down?
  yes: anchor, blinds, eyelid, garage, hammer, mallet, tripod, zipper
  sometimes: ladder, pinata, window
  maybe: awning
- ask: >-
    Does it go in and out? Does it retract? Does it pull out then push back? Does it slide back in
    after use?
  yes: awning, drawer
  sometimes: ladder, tripod
- ask: >-
    Is it sewn on? Is it stitched in place? Would a tailor replace it? Is it attached with thread?
  yes: button, zipper
  sometimes: buckle
  maybe: thread
- ask: >-
    Can it give you a paper cut? Could you get a paper cut from it? Does it cause paper cuts? Might
    its paper edge nick your finger?
  yes: coupon, folder, manual, poster, ticket
  sometimes: parcel
  maybe: binder, scroll
- ask: >-
    Is it next to the kitchen? Is it just off the kitchen? Does it adjoin the kitchen? Do you reach
    it from the kitchen?
  yes: pantry
  sometimes: garage, washer
- ask: >-
    Is it in the laundry room? Would you find it in a utility room? Is it in a laundromat? Would a
    launderette have it?
  yes: basket, bucket, faucet, hanger, washer
  sometimes: any top, bikini, boxers, duster, fleece, onesie, shorts, slacks, sponge, tights, vacuum
  maybe: hamper
- ask: Is it in a child's room? Is it in a nursery? Does it belong in a kid's bedroom?
  yes: >-
    blinds, closet, crayon, diaper, drapes, drawer, jigsaw, marble, onesie, pillow, poster, puppet,
    rattle, toybox, window
  sometimes: >-
    abacus, anorak, basket, beanie, bonnet, domino, eraser, fleece, gerbil, gloves, guitar, hanger,
    helmet, hoodie, jacket, jersey, jumper, kitten, laptop, lizard, lotion, maraca, marker, mirror,
    mitten, pencil, rabbit, ribbon, sandal, shorts, skates, tablet, tights, tissue, trophy, turtle
- ask: >-
    Is it in the cellar? Would you find it in a basement? Is it kept below the house? Is it stored
    down in a cellar?
  yes: barrel, beetle, bottle, earwig, spider
  sometimes: >-
    any tool, not needle, bauble, bucket, cooler, fridge, pantry, potato, tinsel, vacuum, washer,
    wreath
- ask: >-
    Is it in the attic? Would you find it in a loft? Is it stored up under the roof? Might it be
    tucked away in an attic?
  yes: bauble, hatbox, spider, tinsel, wreath
  sometimes: >-
    beetle, cooler, duffel, hamper, hornet, jigsaw, ladder, pigeon, possum, toybox, trophy, window
- ask: >-
    Is it in every room? Do most rooms have one? Is it found all over the house? Are there several
    around a home?
  yes: window
  maybe: blinds, drapes, drawer
- ask: >-
    Is it on the outside of a building? Can you see it from the street? Is it on the front of a
    house? Is it part of the exterior?
  yes: awning, garage, icicle, pigeon, spider, window
  sometimes: faucet, hornet, ladder, lizard, poster, wreath
  maybe: garden
- ask: >-
    Does it stick out from a wall? Does it project from a building? Does it jut out? Does it
    overhang?
  yes: awning
  sometimes: faucet
- ask: >-
    Does it hang from a tree? Is it strung up on a rope? Is it hung from a branch? Does it swing on
    a rope?
  yes: >-
    any fruit, not grapes, not raisin, not tomato, almond, bauble, cashew, gibbon, monkey, pinata,
    possum, tinsel, walnut
  sometimes: icicle, python, spider
- ask: >-
    Does it reach the floor? Is it floor-length? Does it go from ceiling to floor? Does it come all
    the way down to the ground?
  yes: closet, crutch, fridge, kimono, ladder, tripod, vacuum, washer
  sometimes: drapes, locker, mirror, sarong
  maybe: garage, pantry, slacks
- ask: >-
    Is it on the dinner table? Is it put out at meals? Would you see it on a dining table? Is it
    passed around at mealtimes?
  yes: >-
    any food, not any fruit, not any nut, not any baked good, not cereal, not churro, not nougat,
    not toffee, not yogurt, goblet, mussel, napkin, olives, oyster, salmon, shrimp, tomato, turkey
  sometimes: >-
    any fruit, any nut, any baked good, not olives, not tomato, bottle, candle, carton, cereal,
    churro, nougat, sachet, saucer, teacup, teapot, toffee, yogurt
- ask: >-
    Does it go in a school bag? Would you carry it in a backpack? Do pupils pack it for class? Is it
    in a student's rucksack?
  yes: any stationery, bottle, laptop
  sometimes: >-
    banana, carton, cookie, earbud, grapes, jersey, jumper, manual, muffin, orange, packet, raisin,
    shorts, tablet, tissue, wallet, yogurt
- ask: >-
    Is it near a window? Is it by the window? Is it fitted next to a window? Is it found at windows?
  yes: awning, blinds, cactus, drapes
  sometimes: bamboo, candle, faucet, icicle, wreath
  maybe: window
- ask: >-
    Is it by a sink? Is it over a basin? Is it next to the sink? Would you find it at a washbasin?
  yes: faucet, mirror, sponge
  sometimes: kettle, lotion, window
- ask: >-
    Is it part of a desk? Is it built into a desk? Does a desk have one? Is it a piece of a writing
    desk?
  sometimes: drawer
- ask: >-
    Is it at the end of a driveway? Does a driveway lead to it? Is it at the top of the drive? Do
    you reach it by the driveway?
  yes: garage
  sometimes: castle, palace
- ask: >-
    Is it in a graveyard? Would you find it in a cemetery? Does it go in a grave? Is it put in a
    tomb?
  yes: beetle, coffin, maggot, magpie, pigeon, spider, wreath
  sometimes: candle, chapel, church, pebble, shovel
- ask: >-
    Is it in a hallway? Is it in a corridor? Does it line the halls? Would you find it in a passage?
  sometimes: >-
    any outerwear, not blazer, beanie, closet, fedora, gloves, hanger, helmet, loafer, locker,
    mirror, mitten, poster, sandal, window
- ask: >-
    Is it on a shop front? Is it on the outside of a store? Do shops have one at the front? Is it
    part of a storefront?
  yes: awning, window
  sometimes: poster, wreath
- ask: Is it in a pub? Would you find it in a bar? Does a bartender use it? Is it found in a tavern?
  yes: >-
    barrel, bottle, burger, drawer, faucet, fridge, nachos, napkin, olives, packet, peanut, window
  sometimes: >-
    almond, awning, blinds, bucket, candle, carton, cashew, celery, cheese, cherry, cooler, domino,
    drapes, goblet, guitar, hotdog, mirror, nugget, orange, pickle, poster, potato, sachet
  maybe: tavern, wallet
- ask: >-
    Is it in a brewery? Would you find it at a winery? Is it used in a distillery? Do winemakers use
    it?
  yes: barrel, bottle, grapes
  sometimes: bucket, funnel, goblet
  maybe: faucet
- ask: >-
    Is it in a hotel room? Would a hotel provide it? Do hotel guests use it? Is it found in a guest
    room?
  yes: >-
    closet, drapes, drawer, faucet, hanger, kettle, lotion, mirror, pillow, teacup, tissue, window
  sometimes: blinds, bottle, fridge, napkin, pencil, sachet, saucer, teapot
- ask: >-
    Is it in a hospital? Would you find it in a clinic? Is it used on a ward? Do hospitals have it?
  yes: >-
    any furniture, any fixture, not awning, binder, bottle, carton, clinic, crutch, diaper, folder,
    fridge, gloves, laptop, mirror, needle, packet, pillow, sachet, tissue
  sometimes: >-
    bucket, chapel, lotion, manual, marker, napkin, office, pencil, poster, sponge, tablet, vacuum,
    washer
  maybe: any dairy, banana, carrot, cereal, cookie, grapes, muffin, omelet, orange, potato
- ask: >-
    Is it in a library? Would you find it in a library? Could you borrow it from a library? Do
    librarians look after it?
  yes: binder, drawer, folder, laptop, manual, pencil, window
  sometimes: blinds, eraser, ladder, locker, marker, poster, scroll, tablet
- ask: Is it in a museum? Would you see it on display in a museum? Could it be an exhibit?
  yes: abacus, armour, dagger, goblet, scroll, shield
  sometimes: >-
    any jewellery, not anklet, anchor, bonnet, camera, coffin, corset, helmet, kimono, puppet,
    saddle, saucer, teacup, teapot, trophy, violin
  maybe: beetle, condor, walrus
- ask: >-
    Is it at a train station? Would you find it at a railway station? Is it seen at rail terminals?
    Do train stations have them?
  yes: pigeon, poster, ticket, window
  sometimes: awning, bakery, bottle, duffel, locker, subway, tunnel
- ask: >-
    Is it to do with cars? Is it connected with motoring? Is it related to vehicles? Do drivers need
    it?
  yes: bridge, garage, street, tunnel
  sometimes: funnel, helmet, manual, mirror, sponge, ticket, wrench
  maybe: buckle
- ask: >-
    Is it on a ship? Would you find it on a boat? Did sailors use it? Is it carried on board ships?
  yes: any furniture, anchor, barrel, bottle, cooler, duffel, faucet, paddle, pantry, window
  sometimes: any fish, awning, bucket, casino, fridge, ladder, mussel, oyster, parrot, shrimp
- ask: >-
    Is it on a plane? Would you find it on an aircraft? Can you take it on a flight? Is it seen on
    airplanes?
  yes: >-
    blinds, bottle, buckle, carton, duffel, laptop, napkin, packet, peanut, sachet, ticket, wallet,
    window
  sometimes: >-
    any dairy, almond, cashew, cookie, faucet, locker, manual, mirror, muffin, omelet, pastry,
    pillow, tablet, tissue
- ask: >-
    Is it on a caravan? Does a camper van have one? Would you find it on an RV? Is it fitted to
    motorhomes?
  yes: any fixture, closet, drawer, fridge, kettle, mirror, pillow
  sometimes: bucket, cooler, sponge, teacup
- ask: >-
    Is it in a theatre? Would you find it in a playhouse? Do theaters have it? Would you see it when
    you go to a play?
  yes: drapes, makeup, poster, ticket, tights
  sometimes: any instrument, bowtie, corset, ladder, mirror, puppet, toupee, tuxedo
- ask: Is it in a castle? Would you find it in a palace? Is it seen in a royal court?
  yes: >-
    armour, barrel, candle, chapel, dagger, drapes, drawer, goblet, helmet, mirror, pantry, scroll,
    shield, stable, window
  sometimes: bottle, bridge, closet, coffin, garden, pillow, prison, saddle, tunnel
  maybe: castle, palace
- ask: Is it in a public place? Is it shared by the public? Is it for communal use?
  yes: >-
    any city, any building, not castle, not office, not palace, not prison, not stable, not studio,
    bridge, campus, circus, harbor, locker, magpie, market, pigeon, street, subway, tunnel
  sometimes: >-
    any landscape, awning, beagle, castle, collie, faucet, garage, garden, marina, mirror, palace,
    pebble, poodle, poster, resort, window
  maybe: any country, any state
- ask: Do you carry it every day? Do you always have it with you? Is it on you most of the time?
  yes: wallet
  sometimes: bottle, earbud, jacket, laptop, locket, makeup, pencil, shades, tablet, tissue
  maybe: eyelid
- ask: >-
    Do you carry it on your shoulder? Is it slung over the shoulder? Does it have a shoulder strap?
    Can you sling it on your back?
  yes: duffel, parrot
  sometimes: camera, ferret, guitar, ladder, monkey, shovel, tripod
  maybe: violin
- ask: >-
    Does it take several people to carry it? Do you need help to lift it? Is it carried by a group?
    Is moving it a two-person job?
  yes: >-
    alpaca, awning, barrel, coffin, cougar, donkey, fridge, jaguar, marlin, python, walrus, washer
  sometimes: anchor, cooler, toybox, window
  maybe: closet, locker
- ask: >-
    Can you hold it while you open it? Is it in your hand when you open it? Do you pick it up to
    open it?
  yes: >-
    any packaging, banana, binder, bottle, buckle, folder, garlic, kettle, locket, lotion, lychee,
    makeup, manual, marker, mussel, orange, oyster, peanut, pliers, scroll, shears, teapot, urchin,
    wallet, walnut, yogurt
  sometimes: basket, hatbox, ladder
  maybe: duffel, laptop, tripod, zipper
- ask: Can you roll it along? Does it roll on its side? Is it moved by rolling?
  yes: >-
    any fruit, not banana, not papaya, not raisin, bangle, barrel, bauble, bottle, crayon, marble,
    marker, pencil, potato, radish, sprout, turnip, vacuum, walnut
  sometimes: candle, carrot, cooler, papaya, pickle, salami, squash
  maybe: bamboo, bucket, hatbox, pebble, scroll, thread
- ask: Can you lie down in it? Does someone lie in it? Is a person laid in it? Is it for lying in?
  yes: campus, castle, clinic, coffin, garden, meadow, palace, prison, resort
  sometimes: any landscape, not lagoon, not meadow, not stream, stable
  maybe: any territory, not arctic, not sahara
- ask: >-
    Do you take it on a picnic? Is it used for picnics? Would you bring it to eat in the park? Is it
    picnic gear?
  yes: >-
    any fruit, not lychee, not papaya, not raisin, basket, bottle, carton, cheese, cookie, cooler,
    hamper, hummus, muffin, napkin, packet, pastry, quiche, salami, shades
  sometimes: >-
    any nut, burger, butter, camera, carrot, celery, hoodie, hotdog, jacket, jumper, nugget, pepper,
    pickle, potato, radish, raisin, relish, sachet, samosa, sandal, shorts, tissue, yogurt
- ask: >-
    Do you take it camping? Is it used at a campsite? Would campers bring it? Is it camping
    equipment?
  yes: >-
    anorak, beanie, bottle, boxers, burger, cooler, duffel, fleece, hoodie, hotdog, jacket, jumper,
    mallet, packet, shades, shorts
  sometimes: >-
    any nut, awning, banana, beagle, bucket, butter, camera, candle, carton, cereal, cheese, collie,
    cookie, gloves, guitar, hamper, kettle, lotion, mitten, noodle, onesie, orange, paddle, pillow,
    poncho, poodle, potato, raisin, sachet, salami, sandal, skewer, tissue, wallet
  maybe: zipper
- ask: >-
    Do you take it to a barbecue? Is it used at a cookout? Would you bring it to a tailgate? Is it
    seen at a BBQ?
  yes: bottle, burger, cooler, hotdog, napkin, relish, sandal, shades, shorts, skewer
  sometimes: >-
    carton, cheese, fajita, hamper, hoodie, hummus, jersey, nachos, packet, pepper, pickle, potato,
    sachet, salmon, shrimp, tomato
- ask: >-
    Do you take it fishing? Do anglers use it? Would a fisherman bring it? Is it used on fishing
    trips?
  yes: bucket, cooler, maggot, minnow
  sometimes: >-
    any outerwear, not blazer, anchor, basket, beanie, bottle, gloves, paddle, shades, shrimp
- ask: >-
    Is it opened on birthdays? Would you have it at a birthday party? Is it linked with birthdays?
  yes: parcel, pinata
  sometimes: bottle
- ask: Is it opened at Christmas? Is it linked with Christmas? Would you get one at Xmas?
  yes: parcel
  sometimes: bottle, hamper, pinata
  maybe: bauble, tinsel, wreath
- ask: >-
    Is it linked with Halloween? Is it a Halloween decoration? Would you see it in a haunted house?
  yes: coffin, spider
  sometimes: candle, makeup, onesie, squash, toffee
  maybe: castle
- ask: >-
    Is it given at graduation? Do graduates receive it? Is it a diploma? Is it handed out at a
    degree ceremony?
  yes: scroll
- ask: Is it used in a ceremony? Does it have a role in rites?
  yes: >-
    candle, chapel, church, coffin, goblet, kimono, mosque, palace, scroll, temple, trophy, wreath
  sometimes: >-
    armour, bowtie, campus, castle, dagger, garden, ribbon, school, teacup, teapot, turban, tuxedo
  maybe: pinata
- ask: Is it to do with death? Is it connected with dying? Is it associated with the dead?
  yes: coffin, condor, dagger, maggot, wreath
  maybe: chapel, church, jackal
- ask: Is it sad? Does it make people cry? Is it linked with grief? Is it seen on unhappy occasions?
  yes: coffin, prison
- ask: >-
    Do you wear a blindfold for it? Are your eyes covered when you open it? Is it done blindfolded?
    Do you open it without being able to see?
  yes: pinata
- ask: Is it a gift? Is it given as a present? Would it make a good gift?
  yes: any jewellery
  sometimes: >-
    any nut, any top, any tableware, any instrument, any device, any toy, basket, bauble, beagle,
    beanie, bottle, bowtie, cactus, canary, candle, cheese, collie, cookie, crayon, earbud, fedora,
    fleece, gerbil, gloves, hamper, jacket, kimono, kitten, lotion, magnet, makeup, mitten, muffin,
    nougat, onesie, parcel, pastry, poncho, poodle, poster, rabbit, sarong, shades, skates, ticket,
    toffee, toybox, wallet
  maybe: trophy
- ask: >-
    Is it left on your doorstep? Does it arrive at your front door? Is it dropped off on the porch?
    Does someone ring the bell to hand it over?
  yes: parcel
- ask: >-
    Do you get it when you order online? Does it come from internet shopping? Does Amazon send it?
    Is it the result of an online order?
  yes: parcel
  maybe: any food, any clothing, any accessory, not armour, earbud, makeup
- ask: >-
    Do you sign for it? Do you give a signature to get it? Must it be signed for? Does it need a
    signature on delivery?
  sometimes: parcel
- ask: >-
    Does someone send it to you? Does it come from another person? Do you receive it from somebody?
    Does it have a sender?
  yes: parcel
  sometimes: hamper, scroll
- ask: >-
    Does it end up as litter? Do people drop it in the street? Does it pollute the sea? Is it a
    common bit of rubbish?
  yes: bottle, carton, coupon, napkin, packet, sachet, ticket, tissue
  sometimes: diaper
- ask: Can you crush it? Can you flatten it when empty? Can you crumple it up? Does it scrunch up?
  yes: >-
    any invertebrate, any food, not any condiment, any packaging, not carrot, not fondue,
    not ginger, not lentil, not mousse, not mussel, not oyster, not potato, not quinoa, not salami,
    not squash, not toffee, not turnip, not urchin, not yogurt, bauble, coupon, napkin, pinata,
    poster, sponge, ticket, tissue
  sometimes: bottle
  maybe: >-
    any condiment, carrot, duffel, fondue, ginger, hatbox, lentil, mousse, pillow, potato, quinoa,
    salami, squash, tinsel, toffee, turnip, yogurt
- ask: Does it need repairing sometimes? Would you call someone to fix it? Does it stop working?
  yes: >-
    any device, any fixture, any site, not any landscape, not drapes, not garden, not market,
    not pantry, not quarry, armour, braces, fridge, guitar, racket, saddle, skates, vacuum, violin,
    washer, zipper
  sometimes: >-
    any clothing, any accessory, any furniture, not armour, not diaper, not ribbon, not skates,
    buckle, earbud, kettle, ladder, puppet, tripod
- ask: Do you paint it? Is it varnished?
  yes: >-
    any building, not castle, not chapel, not church, not mosque, not temple, guitar, maraca, violin
  sometimes: >-
    any furniture, abacus, bauble, bridge, castle, chapel, church, coffin, eyelid, garage, mosque,
    paddle, pantry, pencil, pinata, puppet, runway, saucer, shield, street, teacup, teapot, temple,
    toybox, window
- ask: >-
    Do you leave it behind when you move house? Does it stay with the house when sold? Does it come
    with the property? Is it already there when you move in?
  yes: any fixture, not drapes, closet, garage, garden, pantry
  sometimes: drapes, drawer, fridge, mirror, washer
- ask: >-
    Is it ancient? Was it around thousands of years ago? Did it exist in antiquity? Is it thousands
    of years old? Does it date from antiquity? Was it there in Roman times?
  yes: >-
    any animal, any fruit, any vegetable, any nut, any dairy, any jewellery, any tool,
    any landscape, not beagle, not collie, not locket, not poodle, not sprout, not wrench, abacus,
    anchor, arctic, armour, athens, bamboo, barrel, basket, bottle, bucket, buckle, cactus, candle,
    coffin, crutch, cymbal, dagger, eyelid, funnel, goblet, greece, helmet, icicle, lotion, makeup,
    marble, mirror, napkin, noodle, paddle, pebble, pillow, poncho, puppet, quinoa, rattle, saddle,
    sahara, sandal, sarong, saturn, scroll, shield, skewer, sponge, tattoo, temple, thread, turban,
    window, wreath
  sometimes: bridge, garden, harbor, market, palace, quarry, street
  maybe: >-
    awning, bakery, beagle, button, castle, circus, collie, drapes, faucet, france, gloves, grater,
    hamper, hummus, kettle, kimono, london, magnet, maraca, mitten, omelet, pantry, pastry, poodle,
    prison, ribbon, salami, school, sprout, stable, tavern, tripod, trophy, wasabi, wonton
- ask: >-
    Was it used in the Middle Ages? Did it exist in the time of knights? Was it around five hundred
    years ago?
  yes: >-
    any vegetable, any dairy, any tool, any country, any building, not arcade, not brazil,
    not canada, not casino, not cinema, not clinic, not mexico, not museum, not office, not pepper,
    not potato, not sprout, not squash, not studio, not wrench, abacus, almond, anchor, armour,
    athens, bangle, barrel, basket, bottle, bridge, brooch, bucket, buckle, button, candle, cherry,
    coffin, crutch, cymbal, dagger, donkey, drapes, dublin, eyelid, falcon, ferret, funnel, garden,
    gloves, goblet, grapes, harbor, helmet, kettle, kimono, london, lotion, magnet, marble, market,
    mirror, mitten, moscow, mussel, napkin, noodle, olives, orange, oyster, paddle, pantry, pastry,
    pearls, pebble, pigeon, piglet, pillow, prague, puppet, quarry, rabbit, raisin, rattle, ribbon,
    saddle, salmon, sandal, scroll, shield, skewer, sponge, street, thread, turban, venice, vienna,
    walnut, window, wreath
  maybe: >-
    any landscape, anklet, awning, bamboo, banana, berlin, bonnet, closet, cookie, corset, domino,
    drawer, duster, grater, hamper, hummus, jacket, locket, lychee, madrid, makeup, maraca, nougat,
    omelet, parcel, poncho, quiche, quinoa, salami, samosa, sarong, saucer, sprout, tattoo, tights,
    tunnel, waffle, wallet, wasabi, wonton
- ask: Did the Victorians have it? Did it exist in the 1800s? Would it have been used 150 years ago?
  yes: >-
    anything, not any animal, not any grain, not any dish, not any clothing, not any place,
    any site, not any landscape, not arcade, not binder, not braces, not carton, not cashew,
    not churro, not cinema, not cooler, not crayon, not duffel, not earbud, not fridge, not garage,
    not hummus, not laptop, not locker, not lychee, not marina, not marker, not mosque, not nugget,
    not papaya, not peeler, not runway, not sachet, not shades, not studio, not sundae, not tablet,
    not temple, not tissue, not toupee, not vacuum, not wasabi, not washer, not yogurt, not zipper,
    beagle, blouse, bonnet, canary, collie, corset, donkey, dublin, ferret, gloves, helmet, jacket,
    jumper, kitten, london, mitten, mussel, omelet, oyster, parrot, pigeon, piglet, poodle, rabbit,
    salmon, sandal, shrimp, skates, turkey
  maybe: >-
    any territory, not any state, any landscape, not arctic, not dublin, not london, not sahara,
    armour, binder, blazer, cashew, cereal, crayon, diaper, fedora, jersey, locker, lychee, mosque,
    noodle, papaya, peeler, quiche, sachet, shorts, slacks, temple, tights, toupee, turban, tuxedo,
    yogurt
- ask: >-
    Is it linked with ancient Egypt? Did the pharaohs have it? Would you find it in a pyramid? Is it
    connected with mummies?
  yes: baboon, beetle, coffin, desert, falcon, jackal, kitten, locust, sahara, scroll, temple
  maybe: anklet, bangle, garlic, lentil, makeup, sandal
- ask: Is it used more by women? Is it a ladies' thing? Do mostly women have it? Is it feminine?
  yes: any jewellery, bikini, blouse, bonnet, corset, hatbox, makeup, ribbon, sarong, tights
  maybe: kimono, lotion, needle, thread
- ask: Is it used more by men? Is it a man's thing? Do mostly men have it? Is it masculine?
  yes: armour, bowtie, boxers, fedora, toupee, turban, tuxedo, wallet
  maybe: chisel, hammer, jersey, loafer, mallet, pliers, prison, quarry, slacks, tavern, wrench
- ask: >-
    Would a grandmother have it? Is it linked with old people? Is it something your granny owns? Do
    the elderly tend to have it?
  yes: >-
    basket, bauble, blouse, brooch, bucket, button, candle, coupon, drapes, duster, garden, gloves,
    grater, hanger, hatbox, jacket, jigsaw, jumper, kettle, locket, lotion, magnet, makeup, mirror,
    napkin, needle, pantry, pearls, peeler, pencil, pillow, sandal, saucer, shades, slacks, sponge,
    teacup, teapot, thread, tights, tinsel, tissue, vacuum
  sometimes: >-
    any food, any outerwear, not jacket, bangle, beagle, beanie, bonnet, cactus, camera, canary,
    collie, crutch, domino, eraser, funnel, goblet, hammer, kitten, ladder, loafer, marker, mitten,
    parrot, poodle, shears, shorts, skewer, tablet, trowel, wreath
  maybe: closet, drawer, faucet, fridge, hamper, washer, window
- ask: >-
    Does everyone have one? Does every person have it? Do we all own one? Is it something everybody
    has?
  yes: >-
    bottle, button, closet, drawer, eyelid, faucet, fridge, hanger, jacket, jumper, mirror, pencil,
    pillow, shorts, sponge, tissue, wallet, window, zipper
  maybe: >-
    blinds, bucket, buckle, drapes, gloves, hoodie, kettle, laptop, napkin, sandal, shades, slacks,
    teacup, vacuum, washer
- ask: >-
    Does the whole family use it? Is it shared by the household? Does everyone at home open it? Is
    it for the entire family?
  yes: >-
    any food, any fixture, not wasabi, arcade, bakery, bridge, chapel, church, cinema, circus,
    clinic, cooler, fridge, garage, garden, hamper, hanger, market, mirror, mosque, museum, napkin,
    pantry, pencil, pillow, resort, sponge, street, subway, temple, tissue, tunnel, washer
  sometimes: >-
    any device, bottle, carton, closet, domino, drawer, eraser, jigsaw, kettle, lotion, marker,
    packet, saucer, teacup, teapot, vacuum
  maybe: anorak, beanie, button, fleece, gloves, hoodie, jacket, jumper, sandal, shades, shorts
- ask: >-
    Does a plumber work on it? Would a plumber fix it? Do you call a plumber for it? Is it installed
    by a plumber?
  yes: faucet, washer
  sometimes: any building
- ask: >-
    Does a carpenter make it? Is it built by a woodworker? Would a joiner make it? Is it a piece of
    carpentry?
  yes: closet, coffin, drawer, toybox
  sometimes: garage, ladder, mallet, paddle, pantry, stable, window
  maybe: barrel
- ask: >-
    Does a cooper make it? Is it made by a cooper? Is it made from staves? Is it a product of
    cooperage?
  yes: barrel
  sometimes: bucket
- ask: >-
    Does a mechanic use it? Do mechanics work in it? Are cars repaired there? Is it used for fixing
    vehicles?
  yes: funnel, garage, gloves, hammer, manual, pliers, wrench
  sometimes: magnet, mallet
- ask: >-
    Does an undertaker use it? Would a funeral director sell it? Does a mortician deal with it? Does
    it travel in a hearse?
  yes: chapel, church, coffin
  sometimes: shovel, wreath
- ask: Do soldiers use it? Is it used in the army? Is it military kit? Would a recruit carry it?
  yes: buckle, dagger, duffel, helmet, locker, shield
  sometimes: castle, gloves, jacket, poncho, runway, shovel
  maybe: armour, bottle, laptop, manual, zipper
- ask: >-
    Do teachers use it? Would a teacher have it? Is it used for teaching? Does a lecturer need it?
  yes: any stationery, not crayon, campus, drawer, laptop, poster, school, tablet
  sometimes: >-
    abacus, blazer, blouse, crayon, jumper, loafer, locker, magnet, manual, office, puppet, slacks
- ask: >-
    Do lawyers use it? Would a solicitor use it? Is it used in a law firm? Does an attorney need it
    for work?
  yes: binder, drawer, folder, jacket, laptop, office
  sometimes: blazer, blouse, loafer, marker, pencil, prison, slacks, tablet
- ask: Do cooks use it? Is it needed by kitchen staff? Do bakers use it?
  yes: >-
    any food, not any dessert, not any dish, any utensil, not cereal, not cookie, not hummus,
    not muffin, not nougat, not nugget, not relish, not toffee, not waffle, bakery, bottle, carton,
    drawer, faucet, fridge, mussel, oyster, packet, pantry, rabbit, salmon, shrimp, turkey
  sometimes: cooler, gloves, kettle, mallet, market, napkin, sachet, sponge, tavern
  maybe: >-
    any dessert, any dish, cereal, cookie, hummus, muffin, nougat, nugget, relish, toffee, waffle
- ask: >-
    Do programmers use it? Would an IT worker need it? Is it used for coding? Do software developers
    work on it?
  yes: laptop, office
  sometimes: manual, tablet
- ask: >-
    Does a window cleaner work on it? Is it cleaned with a squeegee? Do you use glass cleaner on it?
    Does someone climb a ladder to wash it?
  yes: ladder, office, window
  sometimes: any building, not office, not stable
- ask: >-
    Does a milliner use it? Does it come from a hat shop? Would a hatter supply it? Is it linked
    with hat makers?
  yes: bonnet, fedora, hatbox, needle, thread
  sometimes: beanie, ribbon
- ask: Would a thief steal it? Do pickpockets go after it? Is it a target for robbers?
  yes: any device, bangle, brooch, guitar, locket, parcel, pearls, violin, wallet
  sometimes: anklet, duffel, earbud, goblet, shades, trophy
  maybe: beagle, collie, falcon, kitten, parrot, poodle
- ask: >-
    Would a burglar get in through it? Do intruders break in by it? Is it a way to break into a
    house? Could a robber enter by it?
  yes: window
  sometimes: garage
- ask: Is it linked with pirates? Is it on a pirate ship? Did pirates keep rum in it?
  yes: anchor, barrel, bottle, dagger, island, lagoon, parrot
  sometimes: pearls, tattoo
  maybe: buckle, harbor, monkey, scroll, tavern
- ask: >-
    Is it linked with vampires? Does Dracula sleep in it? Would a vampire use it? Does a vampire
    come out of it?
  yes: castle, coffin, garlic
  maybe: mirror
- ask: >-
    Is it linked with wizards? Could it hold a magic spell? Is it found in fantasy stories? Would a
    sorcerer use it?
  yes: castle, scroll
  maybe: bottle, candle, forest, goblet
- ask: >-
    Is it linked with cowboys? Would a cowboy have a big one? Is it seen in the Wild West? Is it won
    at a rodeo?
  yes: buckle, canyon, coyote, dallas, denver, desert, nevada, saddle, stable
  maybe: barrel, cactus, donkey, guitar, mexico, poncho, tavern
- ask: >-
    Is it linked with kings? Would a royal messenger carry it? Does it bear a royal decree? Would a
    town crier use it?
  yes: armour, castle, goblet, london, palace, scroll
  maybe: dagger, shield
- ask: >-
    Do monsters hide in it? Are children afraid of what is in it at night? Does the bogeyman live in
    it? Is there a monster in it in stories?
  yes: closet
  maybe: castle, coffin, forest, lagoon
- ask: >-
    Does it lead to Narnia? Is it the way into Narnia? Do the children in the Narnia book go through
    it? Is it the entrance to the land of Narnia?
  maybe: closet
- ask: >-
    Is it in fairy tales? Does it appear in children's stories? Would it be in a storybook? Does it
    turn up in folk tales? Does it appear in storybooks? Is it a fairytale setting? Would you find
    it in a Disney story?
  yes: >-
    armour, badger, basket, beaver, bridge, candle, castle, circus, dagger, desert, donkey, forest,
    garden, goblet, kitten, market, meadow, mirror, monkey, needle, palace, parrot, piglet, puppet,
    rabbit, school, shield, spider, stream, turtle
  sometimes: church, island, jungle, prison, stable, tavern, valley
  maybe: >-
    barrel, bonnet, bottle, carrot, cheese, coffin, cookie, coyote, cuckoo, helmet, jackal, locket,
    magpie, mitten, pearls, python, ribbon, scroll, teacup, teapot, thread, toybox, turnip, walrus,
    weasel, window
- ask: >-
    Could a genie live in it? Does a genie come out of it? Do you get wishes from it? Is a spirit
    trapped in it in stories?
  yes: bottle
- ask: >-
    Can you put a model ship in it? Do people build tiny ships inside it? Could it have a little
    boat inside? Are miniature ships displayed in it?
  yes: bottle
- ask: >-
    Could it show a treasure map? Might there be a map on it? Could it lead you to treasure? Are old
    maps kept like it?
  yes: scroll
- ask: >-
    Are there skeletons in it? Is it where skeletons are kept? Might you find a skeleton in it?
    Could a skeleton be inside?
  yes: coffin
  sometimes: castle, museum
  maybe: closet
- ask: >-
    Do bands practise in it? Do rock groups rehearse there? Is it used for band practice? Do
    musicians jam in it?
  yes: garage, studio
  sometimes: school
- ask: >-
    Do people hold a sale in it? Do people sell their old things in it? Do you sell old junk from
    it? Is it where you have a rummage sale?
  yes: garage, market
  sometimes: church, school
- ask: >-
    Is it used as a workshop? Do people do DIY in it? Is there a workbench in it? Do you tinker in
    it?
  yes: garage
  maybe: studio
- ask: >-
    Is it part of a gun too? Does a gun have one? Is its name also a part of a rifle? Does it share
    its name with a firearm part?
  yes: barrel, hammer
- ask: >-
    Is it a unit of measurement? Are things measured by it? Is its name used as a quantity? Do you
    count amounts in it?
  yes: barrel
  maybe: bottle, carton, packet
- ask: >-
    Is it used to age drinks? Does whisky mature in it? Does it add flavour to what is inside? Are
    things left to ferment in it?
  yes: barrel
  sometimes: bottle
- ask: >-
    Does it collect rainwater? Can it catch rain in the garden? Is it used as a water butt? Does the
    gutter drain into it?
  yes: stream
  sometimes: barrel, bucket, canyon, lagoon, quarry, valley
- ask: >-
    Do you nail it shut? Is its lid nailed down? Is it closed with nails? Do you hammer it closed?
  yes: coffin
  sometimes: barrel
- ask: >-
    Are flowers put on it? Do people lay a wreath on it? Is it topped with flowers? Do people place
    bouquets on it?
  yes: coffin
  sometimes: basket, chapel, church, temple, wreath
- ask: >-
    Do you use it only once in your life? Does each person need just one ever? Is it a
    once-in-a-lifetime thing? Is it the last thing you will need?
  yes: coffin
- ask: Is it to do with eyes? Does it cover your eye? Is it near the eye?
  yes: eyelid, shades
  sometimes: makeup
- ask: >-
    Is it to do with the mouth? Is it part of your mouth? Is it near your lips? Do you open it to
    speak?
  yes: braces
  sometimes: makeup
  maybe: goblet, napkin, teacup
- ask: Does it blink? Do you wink with it? Does it flutter? Do you use it for blinking?
  yes: any animal, not any fish, not any invertebrate, not python, eyelid
- ask: >-
    Is it closed when you sleep? Do you shut it to fall asleep? Does it close when you nod off? Is
    it shut while you dream?
  yes: blinds, drapes, eyelid
  sometimes: window
- ask: >-
    Does it get heavy when you are tired? Does it droop when you are sleepy? Is it hard to keep open
    when exhausted? Does it sag with tiredness?
  yes: eyelid
- ask: >-
    Do you put makeup on it? Does eyeshadow go on it? Do people paint it with cosmetics? Is eyeliner
    applied to it?
  yes: eyelid
- ask: >-
    Were you born with it? Have you had it since birth? Does it grow on you? Do you have it
    naturally?
  yes: eyelid
- ask: >-
    Do animals have it? Does a dog have one? Is it part of an animal too? Do other creatures have
    them?
  yes: eyelid
- ask: Is it moved by muscles? Does a muscle open it? Can it twitch? Is it controlled by nerves?
  yes: any animal, not any invertebrate, eyelid
- ask: >-
    Is it dangerous to open? Could opening it hurt you? Is it risky to open? Could you get injured
    opening it?
  yes: oyster, urchin
  maybe: pinata
- ask: >-
    Could you get trapped in it? Can you get locked inside it? Might someone be shut in it? Could
    you get stuck in there?
  yes: >-
    barrel, canyon, closet, coffin, fridge, garage, island, jungle, locker, pantry, prison, subway,
    tunnel
  sometimes: toybox, washer
  maybe: castle, quarry
- ask: >-
    Could you fall out of it? Is it dangerous to lean out of it? Can someone tumble from it? Could
    you drop things out of it to the street?
  yes: window
- ask: Does it steam up? Does it get condensation on it? Does it fog over? Can frost form on it?
  yes: kettle, mirror, shades, window
  sometimes: bottle, helmet, washer
  maybe: camera, cooler, faucet, fridge
- ask: >-
    Do birds fly into it? Do flies get in through it? Do insects come in when it is open? Do bugs
    bump against it?
  yes: window
- ask: >-
    Do mice get into it? Does it attract pests? Might ants raid it? Would a mouse look for food
    there?
  yes: cereal, cheese, garage, garden, pantry, stable, subway
  sometimes: bakery, castle, church, closet, hamper, market, packet, prison, tavern
  maybe: any nut, cookie, muffin, noodle, quinoa, raisin
- ask: >-
    Do moths get into it? Do you put mothballs in it? Can moths damage what is in it? Does it need
    protecting from moths?
  yes: closet, drawer, jumper
  sometimes: >-
    beanie, blazer, drapes, fedora, gloves, hatbox, jacket, kimono, mitten, pantry, poncho, slacks,
    tuxedo
- ask: >-
    Do people raid it at midnight? Do you go to it for a late-night snack? Do you stare into it
    looking for food? Do people sneak food from it?
  yes: fridge, pantry
  sometimes: cereal, cheese, cookie
- ask: >-
    Do people lose it? Is it easy to misplace? Does it often go missing? Do you forget where you put
    it?
  yes: >-
    anklet, brooch, button, coupon, crayon, domino, earbud, eraser, gloves, manual, marble, marker,
    mitten, needle, pencil, ribbon, shades, ticket, wallet
  sometimes: bangle, beanie, bottle, folder, jigsaw, locket, magnet, makeup, parcel, peeler, thread
- ask: >-
    Would you be upset to lose it? Is losing it a disaster? Would you panic if it went missing? Is
    it important not to lose it?
  yes: >-
    any reptile, any device, alpaca, armour, beagle, brooch, canary, collie, crutch, donkey, duffel,
    earbud, eyelid, ferret, gerbil, guitar, jacket, kimono, kitten, locket, parcel, parrot, pearls,
    piglet, poodle, rabbit, saddle, ticket, toupee, trophy, tuxedo, violin, wallet
  sometimes: >-
    any clothing, not armour, not boxers, not diaper, not jacket, not kimono, not tights,
    not tuxedo, anklet, bangle, binder, bowtie, folder, makeup, puppet, racket, scroll, shades
- ask: >-
    Do things get lost in it? Do you rummage through it? Do you search in it for things? Do you dig
    around in it?
  yes: any furniture, desert, duffel, forest, fridge, garage, jungle, pantry, sahara, toybox
  sometimes: binder, cooler, folder, hamper, wallet, washer
  maybe: school, subway
- ask: >-
    Does it fold in half? Is it folded down the middle? Does it close by folding? Does it have two
    halves that fold together?
  yes: binder, folder, laptop, napkin, omelet, tissue, wallet
  sometimes: coupon, fajita, ladder, poster, ticket, wonton
  maybe: >-
    any clothing, not any footwear, not armour, not corset, not fedora, not helmet, bowtie, locket,
    manual, ribbon
- ask: Can you fold it away? Does it collapse for storage? Can it be folded up when not in use?
  yes: >-
    any clothing, not any footwear, not armour, not corset, not fedora, not helmet, awning, bowtie,
    duffel, laptop, napkin, ribbon, shades, tripod
  sometimes: blinds, ladder, poster
  maybe: carton, drapes, scroll
- ask: >-
    Does it come in many shapes? Are there lots of different forms of it? Does its shape vary? Can
    it be any shape?
  yes: >-
    any place, not any territory, not circus, not garage, not pantry, not runway, not saturn,
    not subway, basket, bauble, beetle, bikini, bottle, brooch, buckle, button, cactus, candle,
    cereal, cheese, cookie, eraser, faucet, guitar, helmet, lizard, locket, magnet, mirror, noodle,
    nugget, parcel, pastry, pebble, pillow, pinata, puppet, rattle, sandal, shades, shield, spider,
    sponge, squash, tattoo, teapot, trophy, window
  sometimes: potato, waffle, wonton
  maybe: awning, circus, earbud, jigsaw, kettle, monkey, packet, subway, toybox, vacuum
- ask: >-
    Do you open it for someone else? Is it polite to open it for others? Would a waiter open it for
    you? Do you ask another person to open it?
  sometimes: bottle, carton, packet, window
- ask: >-
    Do you share what is inside? Are the contents shared out? Does everyone get some of what is in
    it? Do you offer it around?
  yes: barrel, cooler, fridge, hamper, pantry, pinata
  sometimes: basket, bottle, carton, kettle, packet, toybox
  maybe: any food, teapot
- ask: >-
    Do children scramble for what is inside? Do kids rush to grab the contents? Does everyone dive
    in when it opens? Is there a scramble when it bursts?
  yes: pinata
  maybe: toybox
- ask: Do you use up what is inside? Does it end up empty? Are the contents consumed?
  yes: >-
    barrel, bottle, carton, cooler, fridge, hamper, kettle, lotion, packet, pantry, pinata, sachet,
    teapot
  maybe: goblet, marker, teacup, wallet
- ask: >-
    Do you put things back in it? Do things return to it after use? Is it where things go when you
    tidy up? Do you replace what you took out of it?
  yes: >-
    any container, any furniture, not barrel, not bottle, not bucket, not coffin, binder, folder,
    fridge, garage, pantry
  sometimes: bucket
- ask: >-
    Do you use it when leaving the house? Do you open it on your way out? Do you grab it before
    going out? Is it part of heading out the door?
  yes: >-
    anorak, beanie, bonnet, fedora, fleece, garage, gloves, jacket, loafer, mitten, sandal, shades,
    street
  sometimes: >-
    blazer, buckle, closet, crutch, duffel, earbud, helmet, hoodie, makeup, mirror, poncho, subway,
    ticket, wallet, zipper
- ask: >-
    Do you open it when you get home? Is it opened on arriving home? Do you use it on coming back to
    the house? Is it opened when you return from work?
  sometimes: buckle, closet, fridge, garage, laptop, parcel, zipper
- ask: >-
    Do you open it at playtime? Do you open it to play? Is it opened when kids want to have fun? Do
    children go to it to find something to play with?
  yes: toybox
  sometimes: laptop
  maybe: pinata
- ask: >-
    Do you use it for homework? Is it used for studying? Do you keep schoolwork in it? Does it help
    with lessons?
  yes: binder, eraser, folder, laptop, pencil, tablet
  sometimes: crayon, marker
- ask: >-
    Do you take it to meetings? Is it used in business? Would a businessman carry it? Is it used for
    presentations?
  yes: binder, folder, laptop, pencil, tablet
  sometimes: blazer, blouse, loafer, marker, slacks
- ask: >-
    Do you use it between classes? Do students stop at it between lessons? Do pupils go to it at
    class changeover? Is it opened in the break between lessons?
  yes: campus, locker
- ask: >-
    Do you use it only for a short while? Is it for temporary storage? Do you leave things in it
    just for a few hours? Is it borrowed for the day?
  yes: >-
    any utensil, bakery, bridge, camera, clinic, cooler, coupon, duffel, duster, eraser, hamper,
    kettle, locker, lotion, mirror, napkin, runway, skates, sponge, subway, ticket, tissue, tunnel
  sometimes: anorak, bikini, earbud, gloves, helmet, jacket, mitten, poncho, shades
  maybe: >-
    any tool, any packaging, bauble, button, crutch, diaper, pinata, teacup, teapot, tinsel, tuxedo,
    vacuum, wreath
- ask: >-
    Do you use it for an overnight stay? Do you pack it for a weekend away? Would you take it to a
    sleepover? Is it an overnight bag?
  yes: duffel, pillow, resort
  sometimes: boxers, casino, marina, onesie, tavern
- ask: >-
    Do robbers carry cash in it? Is it stuffed with loot in films? Is it used in a bank heist? Would
    ransom money be put in it?
  yes: duffel
- ask: >-
    Do you use it when you go to the toilet? Do you open it in the restroom? Do you undo it to pee?
    Is it needed on a trip to the loo?
  yes: faucet, zipper
  sometimes: buckle, tissue
  maybe: diaper
- ask: >-
    Is it embarrassing if it is open? Would you blush if it was left undone? Would someone tell you
    it is undone? Is it awkward to be seen with it open?
  yes: blouse, shorts, slacks, zipper
  sometimes: boxers, kimono
  maybe: buckle
- ask: >-
    Does it have a different name in Britain? Do Americans call it something different from the
    British? Is it known by another word across the Atlantic? Is the UK word for it different from
    the US one?
  yes: >-
    anorak, cinema, closet, cookie, cooler, diaper, drapes, eraser, faucet, hamper, jumper, parcel,
    pickle, slacks, subway, tights, tuxedo, wrench, zipper
  maybe: >-
    bauble, braces, coffin, duffel, harbor, jersey, marker, napkin, onesie, packet, pantry, sachet,
    shrimp, tavern, vacuum, wallet, washer
- ask: >-
    Is it named after what it does? Does its name describe its job? Does the name say what it is
    for? Is it called after its function?
  yes: >-
    bakery, binder, braces, cooler, cuckoo, duster, eraser, folder, grater, hanger, locker, marker,
    peeler, rattle, runway, shades, shield, skates, washer, zipper
  maybe: >-
    blinds, buckle, drapes, drawer, funnel, hammer, laptop, makeup, mantis, paddle, poster, scroll,
    shears, shovel, skewer, tights, vacuum
- ask: >-
    Is it named after what it holds? Does its name tell you what is inside? Are the contents part of
    its name? Is what goes in it in the word?
  yes: hatbox, teacup, teapot, toybox
- ask: >-
    Is its name short for something? Is the word an abbreviation? Is it a shortened name? Is there a
    longer name for it?
  yes: boxers, burger, fridge, possum, vacuum
  maybe: duffel, hoodie, jigsaw, mantis, shades, sprout, tablet, urchin, washer
- ask: >-
    Is its name a foreign word? Does the word come from another language? Is its name borrowed from
    abroad?
  yes: >-
    any dish, not burger, not hotdog, churro, hummus, kimono, lychee, maraca, mousse, nougat,
    papaya, pinata, poncho, quinoa, sachet, salami, sarong, sorbet, toupee, wasabi
  maybe: >-
    any territory, not alaska, not arctic, abacus, alpaca, anorak, bamboo, bikini, casino, cicada,
    condor, corset, coupon, coyote, duffel, fedora, garage, iguana, impala, jaguar, mosque, tattoo,
    toucan, tundra, turban, yogurt
- ask: >-
    Does its name have more than one meaning? Can the word mean something else? Is it a word with a
    double meaning? Are there other things with the same name?
  yes: >-
    anchor, badger, barrel, beetle, binder, blinds, bonnet, boxers, braces, bridge, buckle, button,
    canary, cookie, cooler, cougar, cuckoo, desert, drawer, ferret, fleece, folder, ginger, hamper,
    harbor, jaguar, jersey, jigsaw, jumper, loafer, makeup, manual, marble, marker, market, mousse,
    needle, nugget, orange, paddle, parrot, pepper, pickle, python, quarry, racket, rattle, relish,
    resort, runway, saturn, scroll, shades, shrimp, sponge, sprout, squash, stable, stream, subway,
    tablet, temple, thread, ticket, tissue, trifle, turkey, urchin, vacuum, waffle, washer, weasel,
    window, wrench
  maybe: >-
    anorak, arcade, basket, beaver, bottle, butter, cheese, cherry, circus, closet, crutch, drapes,
    duster, funnel, garage, gopher, hotdog, impala, jacket, ladder, monkey, mussel, noodle, office,
    packet, parcel, peanut, poster, puppet, rabbit, salmon, saucer, school, shield, shorts, skates,
    slacks, studio
- ask: Is it to do with food? Does it have something to do with meals?
  yes: >-
    any food, bakery, carton, cooler, fridge, grater, hamper, market, mussel, napkin, oyster,
    packet, pantry, peeler, sachet, salmon, shrimp, skewer, tavern, turkey
  sometimes: barrel, basket, bottle, funnel, garden, rabbit
  maybe: any tableware, kettle, marlin, piglet, pinata, urchin
- ask: Is it to do with sleep? Is it connected with bedtime? Is it related to going to bed?
  yes: eyelid, onesie, pillow
  sometimes: boxers
  maybe: blinds, drapes
- ask: >-
    Is it to do with the weather? Does the weather decide whether you open it? Do you open it
    depending on the weather? Is its use affected by sun or rain?
  yes: any outerwear, not blazer, awning, beanie, gloves, icicle, mitten, shades, window
  maybe: arctic, blinds, desert, drapes, hoodie, jumper, sahara, sandal, shorts, tundra
- ask: Is it a shell? Is it a natural casing? Is it a kind of husk? Is it a sort of pod?
  maybe: mussel, oyster
- ask: >-
    Is it an event? Is it a kind of happening? Is it an occasion that gets opened? Is it something
    people attend?
  yes: circus
  maybe: market
- ask: >-
    Is it a kind of account? Do you open it at a bank? Do you sign up to open it? Do you fill in
    forms to open it?
- ask: Is it a hole in something? Is it an opening itself? Is it a gap in a wall? Is it an aperture?
  yes: quarry, tunnel, window
  maybe: canyon, subway
- ask: >-
    Is it a barrier? Does it separate two spaces? Does it divide inside from outside? Does it block
    the way when closed?
  yes: blinds, drapes, window
  maybe: awning, eyelid, shield
- ask: >-
    Is it a kind of chest? Is it like a trunk? Is it a big box with a lid? Is it a sort of coffer?
  yes: toybox
  maybe: coffin, cooler, hamper
- ask: >-
    Is it a kind of envelope? Is it some sort of envelope? Would you call it an envelope? Does it
    count as an envelope?
  maybe: folder, packet, parcel, sachet
- ask: >-
    Is it a kind of curtain? Is it like a hanging screen? Is it a sort of drapery? Do you draw it
    closed?
  yes: drapes
  maybe: blinds
- ask: >-
    Is it a soft furnishing? Is it a home textile? Is it part of the household fabrics? Would it
    match the cushions?
  yes: drapes, pillow
  sometimes: blinds
  maybe: napkin
- ask: >-
    Is it a small room? Is it a cramped space in the house? Is it a storeroom? Is it a little room
    for keeping things?
  yes: closet, pantry
  sometimes: chapel, office, studio
- ask: >-
    Can it be Venetian? Does it come in a Venetian type? Is one kind of it called Venetian? Is there
    a Venetian version?
  yes: blinds
  maybe: venice
- ask: >-
    Can it be stained glass? Can it have coloured panes? Does a cathedral have beautiful ones? Are
    some made of tinted glass?
  yes: chapel, church, window
  sometimes: castle, mosque, palace, temple
- ask: >-
    Does it get limescale? Does it fur up with hard water? Do you descale it? Does it get chalky
    deposits?
  yes: faucet, kettle, washer
- ask: >-
    Does it waste water if left open? Does it add to the water bill? Should you turn it off to save
    water? Does it use up a lot of water?
  yes: faucet
- ask: Do you connect a hose to it? Is a hosepipe attached to it? Can a hose be fitted on it?
  yes: vacuum, washer
  sometimes: faucet
- ask: >-
    Does it have a drain? Does water drain out of it? Does it have a drainage outlet? Do you empty
    water from it?
  yes: street, washer
  sometimes: any building, cooler, fridge, garage, subway, tunnel
  maybe: faucet, runway
- ask: >-
    Does it go with a dryer? Is it next to a tumble dryer? Is it paired with a clothes dryer? Do you
    use a dryer after it?
  yes: washer
- ask: >-
    Do you use a mouse with it? Does it have a trackpad? Does it have a cursor? Do you point and
    click on it?
  sometimes: laptop
- ask: >-
    Does it come with a blanket? Do you spread a rug out with it? Does it have a checked cloth? Is
    it used with a picnic blanket?
  sometimes: basket, hamper, pillow, saddle
- ask: >-
    Does it have bubble wrap inside? Is it filled with packing material? Is it stuffed with padding
    to protect the contents? Are there packing peanuts in it?
  sometimes: parcel
- ask: >-
    Does it have a notch to tear? Does it say tear here? Do you rip off its corner? Is there a tear
    strip on it?
  yes: sachet
  sometimes: coupon, packet, ticket
- ask: Is it full of air? Is it puffed up? Is it half air inside? Is it inflated with air?
  yes: mousse
  sometimes: cereal, packet, pastry
  maybe: pillow, sponge
- ask: >-
    Does it list ingredients? Does it show nutrition facts? Are the calories printed on it? Does it
    say what its contents are made of?
  yes: bottle, carton, cereal, lotion, makeup, packet, yogurt
  sometimes: >-
    any baked good, any condiment, butter, cheese, hotdog, mousse, noodle, nougat, nugget, olives,
    pickle, quiche, sachet, salami, sorbet, toffee, trifle
- ask: >-
    Does it have a pointed top? Does it have a gable top? Is its top folded like a roof? Do you fold
    back wings to open it?
  yes: chapel, church, circus, crayon, dagger, garlic, needle, pencil, samosa, skewer
  sometimes: carton, castle, garage, mosque, palace, temple
  maybe: cactus, candle, marker
- ask: >-
    Do you get it from a vending machine? Can a machine dispense it? Does it drop out of a vending
    machine?
  yes: bottle, packet, ticket
  sometimes: almond, carton, cashew, cookie, muffin, nougat, pastry, peanut, toffee
- ask: >-
    Is it a free sample? Do samples come in it? Is it given away in magazines? Do testers come in
    it?
  sometimes: lotion, makeup, sachet
- ask: >-
    Do you get a deposit back on it? Can you return it for money? Is it returnable? Do you take it
    back when empty?
  sometimes: barrel, bottle, locker
- ask: >-
    Does it come with a warranty? Is it guaranteed by the maker? Does it have a guarantee? Can you
    get it insured against faults?
  yes: any appliance, any device, earbud
  sometimes: >-
    any fixture, not drapes, cooler, duffel, guitar, helmet, ladder, racket, shades, skates, tripod,
    violin
- ask: >-
    Is it found by archaeologists? Has it been dug up at ancient sites? Do historians study it? Were
    famous ones discovered in caves?
  yes: >-
    armour, bangle, bottle, brooch, buckle, coffin, dagger, goblet, helmet, pearls, scroll, shield
  sometimes: anchor, anklet, button, castle, needle, palace, sandal, temple
- ask: >-
    Does it have rods at the ends? Is it wound around sticks? Does it have rollers? Is it wrapped
    around a spindle?
  yes: scroll
  maybe: awning, blinds, drapes
- ask: >-
    Do you tie it back? Is it held open with tiebacks? Do you hook it to the side? Is it gathered
    with a sash when open?
  yes: drapes
- ask: >-
    Is it part of a chest of drawers? Is it in a dresser? Does a bureau have one? Is it built into a
    dresser?
  yes: drawer
- ask: >-
    Does it have lashes? Does it have eyelashes? Are there lashes along its edge? Do lashes grow
    from it?
  yes: any primate, any canine, any hoofed animal, eyelid
  maybe: any rodent, any feline, badger, ferret, possum, rabbit, weasel
- ask: >-
    Does it fizz when you open it? Does it hiss when opened? Can it froth over on opening? Do
    bubbles rush out when it is opened?
  sometimes: bottle
- ask: >-
    Do castaways throw it in the sea? Does it wash ashore with a note inside? Is it tossed in the
    ocean to carry a message? Would a shipwrecked sailor send a letter in it?
  yes: bottle
- ask: >-
    Can you track it? Does it have a tracking number? Can you follow its journey online? Can you
    check where it is on its way to you?
  yes: parcel
- ask: >-
    Is it at an airport? Would you see it in an airport? Is it found in an air terminal? Do airports
    have them? Is it part of an airfield? Would you find it at the airport? Is it to do with
    aviation?
  yes: any device, bottle, duffel, poster, runway, sachet, ticket, wallet, window
  sometimes: >-
    beagle, burger, cookie, faucet, locker, mirror, muffin, napkin, packet, parcel, pastry, pigeon
  maybe: any nut, banana, buckle, hotdog, nugget, yogurt, zipper
- ask: >-
    Does it open at the start of a show? Is it on a stage? Does it part when a play begins? Does it
    close at the end of a performance?
  yes: drapes
- ask: >-
    Does it have a table of contents? Is there a contents page in it? Does it list its sections at
    the front? Does it begin with a list of chapters?
  yes: manual
  sometimes: binder
- ask: >-
    Is it attached to a building? Is it fixed to the house? Is it fitted onto a building? Is it
    fastened to the property?
  yes: awning, blinds, closet, faucet, pantry, window
  sometimes: drapes, garage, locker
- ask: >-
    Might you see one over a cafe terrace? Does it hang over outdoor tables? Would it cover a
    restaurant patio? Do diners sit beneath it?
  yes: awning
- ask: >-
    Could your trousers fall down once it's undone? Would your pants drop if you opened it? Do your
    jeans come loose when it is open? Could undoing it make your trousers slip?
  yes: braces, buckle, button, zipper
- ask: >-
    Could a kid get in there for hide-and-seek? Would it make a good hiding place for a child? Can a
    toddler hide inside it? Could a small child squeeze into it?
  yes: barrel, closet, coffin, garage, hamper, locker, pantry, toybox
  maybe: any site, not garage, not pantry, drapes
- ask: >-
    Would you fill it with ice for a camping trip? Do you pack it with ice? Do you put ice packs in
    it? Would you tip a bag of ice into it?
  yes: cooler
  sometimes: bucket
- ask: >-
    Is it flat enough to go in a filing cabinet? Could you file it away with your papers? Would it
    slip into a file drawer? Can it be filed among documents?
  yes: binder, coupon, folder, manual, ticket
  sometimes: packet
  maybe: laptop, poster, sachet, scroll
- ask: >-
    Is there room for a car inside? Could you park in it? Would a vehicle fit in it? Can you drive a
    car into it?
  yes: garage, tunnel
  maybe: any territory, campus, resort, stable, street
- ask: >-
    Might it ask you for a password? Do you have to log in after opening it? Does it make you sign
    in? Do you type a password to use it?
  yes: laptop, tablet
  maybe: folder, locker
- ask: >-
    Do they stand in rows along a school corridor? Do they line the school hallways? Does each pupil
    get one in the hall? Would you see a bank of them in a high school?
  yes: locker
  maybe: window
- ask: >-
    Are there shelves of tins and jars in there? Are there tins and jars inside? Is it stocked with
    cans and jars?
  yes: pantry
  sometimes: fridge, garage, hamper
  maybe: closet, cooler, market
- ask: >-
    Might there be a teddy in it? Could there be a teddy bear in there? Do stuffed animals go in it?
    Would you keep cuddly toys inside it?
  yes: toybox
  sometimes: closet, drawer, duffel, parcel
  maybe: arcade, basket, hamper
- ask: >-
    Would it go through a letterbox? Could you post it through a mail slot? Would it fit through the
    slot in a front door? Can the postman push it through the door?
  yes: buckle, button, coupon, crayon, pencil, sachet, ticket, wallet, zipper
  sometimes: folder, manual, packet, parcel
  maybe: >-
    any jewellery, bowtie, domino, earbud, eraser, magnet, marble, marker, napkin, needle, ribbon,
    scroll, thread, tissue
- ask: >-
    Would most people be happy to look inside? Is there something nice inside it? Do you find good
    things when you open it? Are the contents a treat?
  yes: cooler, fridge, pantry, parcel, pinata, toybox
  sometimes: bottle, carton, hamper, hatbox, packet, wallet
  maybe: barrel, closet, drawer, sachet
- ask: >-
    Do you twist the top off? Does it have a screw cap? Do you unscrew something to get in? Does its
    lid screw on?
  yes: bottle
  sometimes: carton, lotion
  maybe: faucet
- ask: >-
    Can you shut it again afterwards, good as new? Does it close back up just as it was? Can it be
    reclosed perfectly? Is it undamaged after opening and shutting?
  yes: >-
    any fixture, any furniture, binder, buckle, coffin, cooler, duffel, eyelid, folder, fridge,
    garage, hamper, hatbox, laptop, locket, manual, pantry, scroll, toybox, wallet, washer, zipper
  sometimes: barrel, bottle, carton
  maybe: kettle, packet, teapot
- ask: >-
    Does it hold more than a litre? Would a litre of stuff fit in it? Is its capacity over a quart?
    Can it take more than two pints?
  yes: >-
    any container, any furniture, not bottle, not wallet, fridge, garage, kettle, pantry, pinata,
    washer
  sometimes: bottle, carton, parcel, teapot
  maybe: any place, not garage, not pantry, vacuum
- ask: >-
    Does it hold more than ten litres? Would several gallons fit in it? Does it hold more than a
    bucket? Is its capacity over twenty litres?
  yes: >-
    barrel, closet, coffin, cooler, duffel, fridge, garage, hamper, locker, pantry, toybox, washer
  sometimes: basket, bucket, drawer, hatbox, parcel
  maybe: any place, not garage, not pantry, pinata
- ask: >-
    Does it creak loudly like an old gate? Does it creak as it opens? Do its hinges squeak? Might it
    groan when you swing it open?
  sometimes: any furniture, coffin, garage, hamper, pantry, toybox, window
  maybe: awning
- ask: >-
    Does it get rained on? Is it out in the rain? Does rain land on it? Is it exposed to the
    elements?
  yes: >-
    any building, anorak, awning, bridge, forest, garage, garden, jungle, meadow, poncho, street,
    window
  sometimes: barrel, parcel
  maybe: >-
    any animal, any territory, any landscape, not forest, not jungle, not meadow, bamboo, cactus,
    campus, circus, faucet, harbor, helmet, jacket, marina, market, pebble, quarry, resort, runway,
    wreath
- ask: >-
    Would a pirate ship have had some on board? Did pirates carry them at sea? Would you find one on
    an old sailing ship? Were they aboard galleons?
  yes: anchor, barrel, bottle, bucket, buckle, dagger, parrot
  maybe: candle, drawer, eyelid, locker, monkey, scroll
- ask: >-
    Might there be booze in it? Could it contain alcohol? Would you find an alcoholic drink inside?
  yes: barrel, bottle, cooler, fridge, tavern
  sometimes: goblet, hamper, pantry, trifle
  maybe: carton, casino, fondue, garage, parcel, resort
- ask: >-
    Can it stand on a bookshelf? Would you keep it among your books? Does it belong in a bookcase?
    Is it shelved next to books?
  yes: binder, folder, manual
  sometimes: trophy
  maybe: bottle, laptop, scroll
- ask: >-
    Would anything spill out and make a puddle? Could it leak all over the floor? Might liquid run
    out of it? Would you need a mop if it leaked?
  yes: barrel, bottle, bucket, carton, faucet, goblet, kettle, teacup, teapot, washer
  sometimes: cooler, fridge, lotion, sachet
  maybe: packet
- ask: >-
    Could the dog climb inside? Would a dog fit in it? Is there space for a Labrador in there? Could
    you get a dog into it?
  yes: any building, barrel, closet, coffin, garage, hamper, pantry, toybox
  sometimes: basket, cooler, drawer, duffel, locker, washer
  maybe: >-
    any territory, any landscape, bridge, campus, circus, fridge, garden, harbor, marina, market,
    parcel, quarry, resort, runway, saturn, street, subway, tunnel
- ask: >-
    Do you need a tradesman to install it? Does a professional fit it? Would you hire someone to put
    it in? Does it take a contractor to set it up?
  yes: awning, faucet, garage, window
  sometimes: blinds, closet, pantry, washer
  maybe: drapes, fridge, locker
- ask: >-
    Would you shut it before getting undressed? Do you close it so the neighbours can't see? Do you
    draw it to keep out prying eyes?
  yes: blinds, drapes
  maybe: garage, window
- ask: >-
    Could you fit your whole arm in it? Can you reach in up to your elbow? Is it deep enough for
    your arm? Would your forearm go inside it?
  yes: >-
    barrel, closet, coffin, cooler, duffel, fridge, garage, hamper, locker, pantry, toybox, washer
  sometimes: basket, bucket, drawer, parcel
  maybe: any place, any outerwear, any top, not garage, not pantry, hatbox, pinata, window
- ask: >-
    Does it stop something coming loose? Does it keep something fastened? Does it hold something
    shut? Is its job to keep things done up?
  yes: buckle, button, zipper
  sometimes: brooch, ribbon
  maybe: binder, braces, thread
- ask: >-
    Can you flatten it when you've finished with it? Do you squash it flat once it's empty? Do you
    break it down for the recycling? Would you fold it flat afterwards?
  yes: any packaging
  sometimes: bottle, duffel
  maybe: hatbox
- ask: >-
    Did you pay for what's inside rather than the thing itself? Do you buy it for its contents? Is
    it just the wrapping for a product? Does it come free with the stuff inside?
  yes: any packaging, bottle
  sometimes: barrel, hamper
  maybe: hatbox, pinata
- ask: >-
    Will you still own it in ten years? Do you keep it for a decade? Would you have the same one for
    many years? Is it a long-term possession?
  yes: any fixture, closet, drawer, eyelid, fridge, garage, hatbox, pantry, tattoo, toybox, washer
  sometimes: barrel, binder, buckle, cooler, duffel, hamper, manual, scroll, wallet, zipper
  maybe: >-
    any tool, any jewellery, any instrument, any utensil, any tableware, abacus, anchor, armour,
    coffin, dagger, laptop, locker, mirror, saddle, shield, tripod, trophy, tuxedo
- ask: >-
    Is there a keyhole? Does a key go into it? Do you turn a key in it? Has it got a slot for a key?
  yes: locker
  sometimes: closet, drawer, garage, window
  maybe: any building, coffin, pantry, toybox
- ask: >-
    Might there be shoes at the bottom? Would you find footwear in it? Do you keep your trainers in
    there? Are sneakers stored inside it?
  yes: closet
  sometimes: duffel, garage, locker, parcel
- ask: >-
    Does the stuff inside have a use-by date? Can its contents go off? Will what's in it spoil? Do
    the contents expire?
  yes: carton, fridge, packet, pantry, sachet
  sometimes: barrel, bottle, cooler, hamper, pinata
  maybe: parcel
- ask: >-
    Would it be creepy to look inside? Would you dread opening it? Would peeking in give you the
    chills? Is there something gruesome inside?
  yes: coffin
- ask: >-
    Would it fit in an overhead bin on a plane? Could it go as hand luggage? Can you take it as a
    carry-on? Would it fit under an airline seat?
  yes: >-
    any device, binder, bottle, buckle, carton, duffel, folder, manual, packet, sachet, scroll,
    violin, wallet, zipper
  sometimes: cooler, hatbox, parcel
  maybe: >-
    any food, any clothing, any object, not any fixture, not any packaging, not any device,
    not any furniture, not anchor, not armour, not barrel, not binder, not bottle, not buckle,
    not coffin, not cooler, not crutch, not dagger, not duffel, not eyelid, not folder, not fridge,
    not guitar, not hamper, not hatbox, not ladder, not manual, not paddle, not saddle, not scroll,
    not shield, not shovel, not toybox, not vacuum, not violin, not wallet, not washer, not zipper,
    bamboo, cactus
- ask: >-
    Do you lift a lid? Does the top lift up? Do you raise the lid to get in? Is it opened by lifting
    its top?
  yes: coffin, cooler, hamper, hatbox, kettle, laptop, teapot, toybox
  sometimes: barrel, carton, parcel, washer
  maybe: basket, eyelid
- ask: >-
    Does it get more use in winter than summer? Is it mostly used in cold weather? Do you need it
    more in the cold months? Is winter its busiest season?
  yes: anorak, beanie, fleece, gloves, jumper, mitten
  sometimes: hoodie, jacket
  maybe: bauble, drapes, icicle, skates, tights, tinsel, wreath
- ask: >-
    Does it get more use in summer than winter? Is it mostly used in hot weather? Do you need it
    more in the warm months? Is summer its busiest season?
  yes: awning, bikini, cooler, sandal, sarong, shades, shorts, sorbet, sundae
  sometimes: window
  maybe: blinds, hamper, marina, resort
- ask: >-
    Could a cat climb it with its claws? Do cats claw their way up it? Would a kitten scramble up
    it? Might a cat shred it by climbing?
  yes: drapes
  sometimes: blinds, hamper
  maybe: awning
- ask: >-
    Does it go floppy when there's nothing in it? Does it collapse when empty? Does it sag without
    its contents? Is it limp once you've emptied it?
  yes: duffel, packet, sachet
  sometimes: hamper
  maybe: wallet
- ask: Is there a zip involved? Do you zip it shut?
  yes: anorak, duffel, fleece, slacks, zipper
  sometimes: binder, cooler, hoodie, jacket, onesie, packet, shorts, wallet
  maybe: folder, tuxedo
- ask: >-
    Is it bolted down? Is it screwed in place? Is it fixed so you can't take it away? Is it
    permanently mounted?
  yes: awning, blinds, faucet, locker, window
  sometimes: closet
  maybe: drapes, mirror
- ask: >-
    Did it come free around something you bought to eat? Is it food packaging? Are groceries sold in
    it? Does food come wrapped in it?
  yes: carton, packet, sachet
  sometimes: bottle
  maybe: barrel, hamper, parcel
- ask: >-
    Can you open it with both hands tied behind your back? Could you open it in handcuffs? Does it
    open with no contact at all?
  yes: eyelid
  sometimes: faucet, garage
  maybe: awning, blinds, drapes
- ask: >-
    Does something come pouring out? Does stuff flow out once it's open? Do the contents gush out?
  yes: bottle, carton, faucet, kettle, pinata, sachet, teapot
  sometimes: barrel, packet
  maybe: bucket, funnel
- ask: If it broke, would you ring a plumber? Is it part of the plumbing?
  yes: faucet, washer
- ask: >-
    Do you reach in and take something out? Do you open it to fetch something? Do you get things out
    of it? Are you opening it to remove something?
  yes: >-
    any furniture, basket, cooler, duffel, folder, fridge, garage, hamper, hatbox, packet, pantry,
    parcel, toybox, wallet, washer
  sometimes: barrel, binder, carton
  maybe: bucket, pinata
- ask: >-
    Would a lawyer have a pile of them on the desk? Are they stacked on office desks? Does paperwork
    pile up in them? Would a clerk have a stack of them?
  yes: binder, folder
  maybe: manual
- ask: >-
    Is what's inside something you'd read? Are there words inside it? Do you read it once it's open?
    Is there text in it?
  yes: binder, folder, laptop, manual, scroll, tablet
  sometimes: parcel
- ask: >-
    Could you buy one with your pocket money? Can a child afford it? Could you get one with loose
    change? Would a kid's allowance cover it?
  yes: >-
    any stationery, banana, bottle, buckle, button, carton, cookie, marble, muffin, packet, sachet,
    toffee, zipper
  sometimes: wallet
  maybe: >-
    any food, not banana, not cookie, not fajita, not fondue, not mousse, not muffin, not omelet,
    not paella, not quiche, not salami, not toffee, not trifle, not wonton, anklet, bangle, bauble,
    bucket, candle, domino, duster, funnel, hanger, jigsaw, lotion, magnet, makeup, manual, napkin,
    needle, peeler, pinata, poster, puppet, rattle, ribbon, skewer, sponge, thread, ticket, tinsel,
    tissue
- ask: >-
    Does it take any strength to open? Do you need muscle to get it open? Does opening it take real
    effort? Do you have to use force to open it?
  yes: barrel, pinata
  sometimes: bottle, coffin, garage, window
  maybe: mussel, oyster, parcel, walnut
- ask: >-
    Could a football fit inside? Would a soccer ball go in it? Is there room in it for a basketball?
    Could it hold a watermelon?
  yes: >-
    barrel, closet, coffin, cooler, duffel, fridge, garage, hamper, locker, pantry, toybox, washer
  sometimes: basket, bucket, drawer, hatbox, parcel
  maybe: any place, not garage, not pantry, carton, pinata
- ask: >-
    Does it add to your electricity bill? Does it cost money to run? Does it draw mains power? Does
    it run up the power bill?
  yes: any appliance, laptop, tablet
  sometimes: garage
  maybe: awning, faucet
- ask: >-
    Could ten people stand inside? Would a group of people fit in it? Is there standing room for a
    crowd? Could a whole family get in at once?
  yes: any building, garage
  maybe: any place, not any building, not garage
- ask: >-
    Would an estate agent mention it in the listing? Is it a selling point for a house? Would a
    realtor point it out? Does it add value to a home?
  yes: closet, garage, garden, pantry
  sometimes: awning, window
  maybe: blinds, fridge, office, stable, studio, washer
- ask: >-
    Might you find bikes and old paint tins in there? Is the lawnmower kept in it? Do you store
    paint cans inside it? Would a workbench be in there?
  yes: garage
- ask: >-
    Do you get in from the top? Do you reach down into it? Is it loaded from above? Do you drop
    things in at the top?
  yes: any container, not bottle, not wallet, drawer
  sometimes: bottle, carton, packet, parcel, washer
  maybe: funnel, goblet, kettle, pinata, sachet, teacup, teapot, wallet
- ask: >-
    Would a cat fit in it? Could a cat curl up inside? Is there room for a kitten in there? Might a
    cat sleep in it?
  yes: any container, any furniture, not bottle, not wallet, fridge, garage, pantry, washer
  sometimes: parcel
  maybe: any place, not garage, not pantry, carton, pinata
- ask: >-
    Is there something to wear inside it? Might it contain an outfit? Are garments kept in it? Do
    you take something out of it to put on?
  yes: closet, duffel, hatbox, washer
  sometimes: drawer, hamper, locker, parcel
  maybe: basket, coffin
- ask: >-
    Would a Victorian lady have travelled with one? Is it old-fashioned luggage? Would a porter have
    carried it onto a steam train? Did elegant ladies take it on journeys?
  yes: hatbox
  maybe: hamper
- ask: >-
    Does the lid come right off? Is its top removable? Can you take the lid away completely? Does
    the cap detach?
  yes: bottle, hatbox, teapot
  sometimes: barrel, carton, coffin, cooler, hamper, toybox
  maybe: kettle, lotion, marker, yogurt
- ask: >-
    Would a draught come in if you left it open? Does opening it let in a breeze? Would the room get
    chilly with it open? Does wind blow in through it?
  yes: garage, window
  maybe: blinds, drapes, fridge
- ask: >-
    Would spilling coffee on it be an expensive mistake? Would a spilled drink wreck its
    electronics? Could water short it out? Would a splash of tea cost you hundreds?
  yes: any device
  maybe: earbud, scroll
- ask: >-
    Do people open them on trains to get some work done? Do commuters work on it? Would you work on
    it in a coffee shop? Can you do your job on it while travelling?
  yes: laptop, tablet
  sometimes: binder, folder
- ask: >-
    Is it hinged along one edge? Does it pivot on hinges? Does it open on a hinge? Is one side
    hinged?
  yes: coffin, cooler, fridge, laptop, locker, locket, toybox, washer
  sometimes: closet, garage, hamper, pantry, window
  maybe: bangle, binder, buckle, kettle
- ask: >-
    Is it too heavy to carry upstairs? Would you struggle to get it up the stairs? Would you need
    movers to shift it? Would lifting it alone hurt your back?
  yes: barrel, closet, coffin, fridge, garage, pantry, washer
  sometimes: anchor, locker, toybox
  maybe: any place, not garage, not pantry, awning, donkey, marlin, walrus
- ask: >-
    Do they come in rows, all looking the same? Are identical ones lined up side by side? Do you see
    a whole wall of them? Are lots of matching ones set in a line?
  yes: locker
  sometimes: barrel, binder, bottle, carton, drawer, garage, washer, window
  maybe: blinds, button, domino, folder
- ask: >-
    Would you use one at the swimming baths? Is it in a changing room? Do you leave your clothes in
    it while you swim? Would you use it in a gym changing area?
  yes: bikini, locker
  sometimes: duffel
  maybe: faucet
- ask: >-
    Are you opening it to find something out? Do you consult it for answers? Would you check it for
    information?
  yes: laptop, manual, tablet
  sometimes: binder, folder, scroll
- ask: >-
    Does it come in the box with a new appliance? Is it supplied with a new gadget? Do you get one
    with flat-pack furniture? Does the manufacturer include it with a product?
  yes: manual
  maybe: packet, sachet
- ask: >-
    Is there an empty space inside for storing stuff? Can you put your things away in it? Does it
    have storage room? Can you stash belongings inside?
  yes: any container, any furniture, not bottle, not coffin, fridge, garage, pantry
  sometimes: binder, bottle, carton, folder
  maybe: any building, coffin, parcel, washer
- ask: >-
    Might the hinges need oiling? Would you oil it when it sticks? Could it need some WD-40? Do you
    lubricate it?
  sometimes: any furniture, awning, garage, pantry, pliers, shears, toybox, window, zipper
  maybe: armour, coffin, fridge, skates, wrench
- ask: >-
    Will it be rubbish by the end of the day? Do you bin it straight after opening? Is it thrown out
    once it's empty? Does it go in the trash right after use?
  yes: any packaging, diaper, pinata, tissue
  sometimes: bottle, napkin, ticket
  maybe: coupon, lotion, skewer
- ask: >-
    Would you look in there before making a shopping list? Do you restock it after grocery shopping?
    Do you unpack the groceries into it? Does the weekly shop go in it?
  yes: fridge, pantry
- ask: Would a hiker have one with him? Would a backpacker carry it? Is it useful on a long walk?
  yes: anorak, bottle, buckle, fleece, zipper
  sometimes: camera, duffel, packet, sachet, wallet
  maybe: >-
    any nut, banana, beanie, carton, gloves, hoodie, jacket, jumper, lotion, poncho, raisin, shades,
    shorts, tissue
- ask: >-
    Did somebody bring it to your door? Does a courier deliver it? Does a delivery driver drop it
    off? Does the mailman hand it to you?
  yes: parcel
  sometimes: carton, hamper, packet
  maybe: fridge, laptop, washer
- ask: >-
    Do you have to get through sticky tape? Do you slit the tape to open it? Is it sealed with
    packing tape?
  yes: parcel
  sometimes: carton, packet
  maybe: pinata
- ask: >-
    Do you open and close the same one day after day? Is the same one opened again and again? Does
    it get opened hundreds of times? Do you keep reopening it for years?
  yes: >-
    any fixture, any furniture, binder, buckle, eyelid, folder, fridge, garage, hamper, laptop,
    pantry, toybox, wallet, washer, zipper
  sometimes: bottle, cooler, duffel, manual
  maybe: kettle, locket
- ask: >-
    Are there children cheering while you do it? Does a crowd cheer when it opens? Do kids gather
    round to watch it open? Do onlookers shout as you open it?
  yes: pinata
  maybe: parcel
- ask: >-
    Do sweets fall out? Does candy rain down from it? Do treats tumble out of it? Does it shower you
    with goodies?
  yes: pinata
  sometimes: packet
- ask: >-
    Are you supposed to be gentle with it? Should you open it carefully? Must it be handled
    delicately? Do you treat it with care?
  yes: coffin, eyelid, laptop, scroll
  sometimes: bottle, carton, hatbox, parcel
  maybe: >-
    any tableware, bauble, blinds, camera, canary, gerbil, guitar, icicle, kitten, locket, mirror,
    pearls, rabbit, sachet, tablet, violin, window
- ask: >-
    Would an accountant open one as part of the job? Does an office worker open it at work? Would a
    secretary use it all day? Is it used in a desk job?
  yes: binder, drawer, folder, laptop
  sometimes: manual, parcel
  maybe: blinds, eraser, marker, office, pencil, tablet, window
- ask: >-
    Might a cafe give you one for free? Do they hand them out with fast food? Do you get a few with
    a takeaway? Can you grab a handful at a diner counter?
  yes: napkin, packet, sachet
  maybe: carton
- ask: >-
    Would a pair of boots fit in it? Could it hold a pair of shoes? Is there room for a shoebox
    inside? Would a loaf of bread fit in it?
  yes: any container, not bottle, not wallet, closet, fridge, garage, locker, pantry, washer
  sometimes: carton, drawer, parcel
  maybe: any place, not garage, not pantry
- ask: >-
    Would a wizard have one? Might a spell be written on it? Would a sorcerer read from it? Does it
    hold magic incantations?
  yes: scroll
  maybe: bottle, candle, goblet, manual
- ask: >-
    Did they have them in ancient Egypt? Was it around when the pyramids were built? Would Cleopatra
    have known it?
  yes: basket, chisel, coffin, dagger, eyelid, makeup, mirror, needle, sandal, scroll, window
  maybe: >-
    anklet, awning, baboon, bangle, barrel, bottle, buckle, cheese, donkey, drapes, falcon, garlic,
    grapes, hamper, jackal, ladder, lentil, locust, mallet, olives, paddle, palace, pantry, pebble,
    shield, temple, thread
- ask: >-
    Is there a message for you when it's open? Does it bring you news? Might it contain a note?
    Could there be a letter inside?
  yes: laptop, scroll
  sometimes: bottle, folder, parcel, tablet
  maybe: packet
- ask: >-
    Is it mostly kids who open it? Is it usually a child opening it? Do youngsters open it more than
    adults? Is it meant to be opened by children?
  yes: pinata, toybox
  sometimes: locker
  maybe: binder, carton, jigsaw, packet
- ask: >-
    Should the contents be kept away from children? Would you put a child lock on it? Might it have
    a childproof catch? Could what's inside harm a toddler?
  sometimes: barrel, bottle, closet, drawer, garage, packet, pantry, sachet, washer, window
  maybe: fridge, kettle, laptop
- ask: >-
    Would you have to phone the bank if you lost it? Are your credit cards in it? Would you cancel
    your cards if it was stolen? Do you keep a debit card inside it?
  yes: wallet
- ask: >-
    Does something go round and round inside it? Does its inside spin? Do the contents tumble about?
  yes: washer
  maybe: laptop, vacuum
- ask: >-
    Do things come out cleaner than they went in? Does it get stains out? Does it remove dirt from
    what you put in? Do dirty things come out of it fresh?
  yes: washer
- ask: >-
    Do you have to wait until it's finished before you open it? Does it lock itself while running?
    Does it beep when it's ready to open? Do you open it when the programme ends?
  yes: washer
- ask: >-
    Would you open it if the room felt stuffy? Is it opened to air a room? Does it give ventilation?
  yes: window
  maybe: blinds, drapes, garage
- ask: >-
    Might a stray cricket ball break it? Could a baseball smash it? Would a thrown brick shatter it?
    Might kids break it playing ball?
  yes: mirror, window
  maybe: bottle, laptop, pinata
- ask: >-
    Can you see what's on the other side while it's still shut? Can you look through it when it's
    closed? Is it see-through even when shut? Does the view stay visible with it closed?
  yes: window
  sometimes: blinds, bottle, washer
  maybe: drapes, packet, shades
- ask: >-
    Does it go through the wash with your clothes? Does it end up in the laundry? Does it get
    laundered along with your jeans? Is it washed with the rest of the load?
  yes: button, zipper
  sometimes: buckle, drapes, duffel
  maybe: >-
    any clothing, not any footwear, not armour, not blazer, not corset, not diaper, not fedora,
    not helmet, not kimono, not tuxedo, duster, napkin
- ask: >-
    Does a smell of food come out? Can you smell something tasty when you open it? Does it smell of
    groceries inside? Do you get a whiff of food from it?
  yes: fridge, pantry
  sometimes: carton, cooler, hamper, packet, sachet
  maybe: any food, bakery, barrel, bottle, market, pinata, tavern
- ask: >-
    Would you hate to be inside it? Would being shut in it be a nightmare? Would it be horrible to
    be stuck in there? Would you feel claustrophobic in it?
  yes: barrel, coffin, fridge, locker, prison, washer
  sometimes: closet
  maybe: cooler, drawer, duffel, hamper, pantry, subway, toybox, tunnel
- ask: >-
    Is it measured in millilitres? Is it sold by the pint? Is its size given in fluid ounces? Does
    its label show a liquid volume?
  yes: bottle, carton, lotion
  sometimes: sachet
  maybe: barrel, sorbet, yogurt
- ask: >-
    Is it measured in gallons? Is its size given in litres? Is it sold by its capacity? Do you
    describe it by how much it holds?
  yes: barrel, bottle, bucket, carton, cooler
  sometimes: duffel, fridge, kettle
  maybe: hamper, teapot, washer
- ask: Is it built into the wall? Is it recessed in the wall? Is it a built-in?
  yes: closet, pantry, window
  sometimes: faucet, fridge, locker
  maybe: drawer, washer
- ask: >-
    Do you stand underneath it? Can you shelter under it? Would you duck beneath it in a shower? Do
    people wait under it out of the rain?
  yes: awning
  sometimes: bridge, garage
  maybe: pinata, tunnel
- ask: >-
    Does it make the room dark when shut? Does closing it darken the room? Can it black out a
    bedroom? Do you shut it to keep daylight out?
  yes: blinds, drapes
  maybe: awning, eyelid, garage
- ask: >-
    Does the room get brighter when you open it? Does sunshine flood in once it's open? Do you open
    it to let the daylight in? Does opening it lighten the room?
  yes: blinds, drapes
  sometimes: garage, window
  maybe: eyelid
- ask: >-
    Would a nosy neighbour peek through it? Do people spy from behind it? Would you peep out through
    it? Does a snoop twitch it?
  yes: blinds, drapes, window
- ask: >-
    Could you hide behind it? Might someone's feet stick out below it? Would a villain lurk behind
    it? Can a person stand concealed behind it?
  yes: drapes
  sometimes: barrel, fridge, shield
  maybe: any building, blinds, closet, garage, hamper
- ask: >-
    Is it attached to furniture? Does it sit inside a dresser? Is it built into a cabinet? Does it
    slot into a bedside table?
  yes: drawer
- ask: >-
    Is it attached to your body? Is it part of you? Is it one of your own features? Is it part of
    the human anatomy?
  yes: eyelid, tattoo
  maybe: braces
- ask: >-
    Is it attached to a bag? Would you find it on a backpack? Does a suitcase have one? Is it used
    to close a handbag?
  yes: buckle, zipper
  maybe: button, magnet
- ask: Is it attached to a belt? Is it the front of a belt? Do you thread a belt through it?
  yes: buckle
- ask: >-
    Do you pull it out towards you on runners? Does it glide out on rails? Does it slide out of a
    cabinet? Do you pull it straight out and push it back?
  yes: drawer
  maybe: awning
- ask: >-
    Does it have a door handle? Do you turn a doorknob to get in? Do you grab a handle on its door?
    Is there a knob on the door?
  yes: any building, closet, fridge, pantry
  sometimes: garage, locker, washer, window
- ask: Do you go in through a doorway? Do you step inside it? Do you cross a threshold to enter it?
  yes: any building, garage, pantry
  sometimes: closet
- ask: >-
    Does it have a light switch? Do you flick a light on in there? Is there a bulb inside it? Does
    it have its own lighting?
  yes: any building, fridge, garage, pantry
  sometimes: closet
  maybe: subway, tunnel, washer
- ask: >-
    Do you have to open something else first to reach it? Is it kept inside something else that
    opens? Do you take it out of something before opening it? Is it stored within another container?
  sometimes: binder, bottle, carton, drawer, folder, hatbox, laptop, manual, packet, sachet, wallet
  maybe: scroll, window
- ask: >-
    Are there other things to open inside it? Does it hold smaller containers? Are there packets
    within it? Is it full of boxes and bottles?
  yes: cooler, fridge, garage, pantry
  sometimes: any furniture, carton, duffel, hamper, parcel, pinata, toybox
- ask: >-
    Do you rip off a corner? Do you tear along the dotted line? Do you snip off the end? Do you rip
    a strip off the top?
  yes: packet, sachet
  sometimes: carton, coupon, parcel, ticket
- ask: Do you pull out a cork? Is it corked? Does it have a stopper? Is it plugged with a bung?
  sometimes: barrel, bottle
- ask: >-
    Do you need a knife to open it? Would a box cutter help? Do you slice it open? Would you use a
    blade to get into it?
  yes: oyster
  sometimes: carton, packet, parcel
  maybe: mussel, orange, papaya, squash
- ask: >-
    Do people take turns trying to open it? Does everybody get a go at it? Do you queue up for a
    swing at it? Is opening it a party game?
  yes: pinata
  sometimes: parcel
- ask: >-
    Do you get spun around first? Are you dizzy when you open it? Are your eyes covered while you
    open it? Do you try to open it without seeing it?
  yes: pinata
- ask: Is it tied up with string? Is there twine around it? Is it bound with a cord?
  sometimes: duffel, hatbox, parcel, scroll
  maybe: bikini, corset, hoodie, pinata, salami
- ask: >-
    Do you turn a handle to open it? Do you rotate a knob to open it? Does it open with a turn of
    the wrist? Do you turn something anticlockwise to open it?
  yes: faucet
  sometimes: awning, blinds, closet, garage, locker, pantry, window
  maybe: bottle, carton
- ask: >-
    Does it roll up out of the way? Does it wind onto a roller? Does it roll away when you're done?
  yes: awning, blinds, scroll
  sometimes: garage
  maybe: drapes, poster, window
- ask: >-
    Does it open from the front? Is its door on the front? Do you load it from the front? Is the
    opening facing you?
  yes: any furniture, fridge, garage, pantry
  sometimes: washer, window
  maybe: >-
    any building, anorak, binder, blazer, blouse, buckle, fleece, folder, jacket, laptop, manual,
    zipper
- ask: >-
    Do you tilt it open? Do you angle its strips? Do you twist a wand to adjust it? Can you tilt it
    to control the light?
  yes: blinds
  sometimes: window
  maybe: laptop
- ask: >-
    Do you pull a little slider along? Do you run a tab along it? Does it open with a small slider?
    Do you tug a tag down its length?
  yes: duffel, zipper
  sometimes: wallet
  maybe: anorak, cooler, fleece, hoodie, jacket, onesie, shorts, slacks
- ask: Do you unclip it? Do you release a catch? Does it snap undone? Do you pop a clasp to open it?
  yes: buckle, locket
  sometimes: binder, cooler, hamper, helmet, locker, wallet, washer, window
  maybe: anklet, bangle, braces, brooch, coffin, duffel, pearls, toybox
- ask: >-
    Do you dial a combination? Does it have a combination lock? Do you spin a dial to unlock it? Do
    you need to remember three numbers to get in?
  yes: locker
  maybe: garage
- ask: Do you put a coin in it? Is it coin-operated? Does it take a token? Do you feed it quarters?
  sometimes: locker, washer
  maybe: arcade, wallet
- ask: >-
    Can you open it with your fingerprint? Does it recognise your face? Can you unlock it with
    biometrics? Does it scan your finger?
  sometimes: laptop, tablet
- ask: >-
    Can you open it from your car? Does it open as you drive up? Do you use a clicker to open it?
    Does it have an electric door opener?
  yes: garage
  sometimes: window
- ask: >-
    Can you open it from the inside? Could you let yourself out of it? Can someone within it push it
    open? Is there a way to open it from within?
  yes: any building, not prison, closet, garage, pantry, window
  maybe: blinds, drapes, eyelid, hamper, toybox
- ask: >-
    Could you open it with one finger? Does a fingertip open it? Can you nudge it open with a
    finger? Is one finger enough to get it open?
  yes: binder, eyelid, folder, manual
  sometimes: buckle, closet, drapes, drawer, faucet, garage, hamper, laptop, pantry, toybox, wallet
  maybe: blinds, cooler, fridge, locket, washer, zipper
- ask: >-
    Could a dog get it open? Might a pet break into it? Can a cat paw it open? Could a raccoon get
    into it?
  sometimes: any packaging, closet, cooler, drapes, drawer, hamper, pantry, pinata
  maybe: duffel, fridge, hatbox, toybox
- ask: >-
    Could the wind blow it open? Does it flap in the breeze? Does it billow in a draught? Would a
    gust make it sway?
  yes: awning, drapes
  sometimes: blinds, window
  maybe: bamboo, folder, manual, pinata, poncho, ribbon, sarong, scroll
- ask: >-
    Can you open it in your sleep? Does it move while you dream? Does it flutter when you doze? Does
    it twitch by itself?
  yes: eyelid
- ask: >-
    Can you open it while lying in bed? Could you open it without getting up? Do you open it under
    the covers? Can you open it from your pillow?
  yes: >-
    binder, bottle, buckle, eyelid, folder, laptop, manual, packet, sachet, scroll, wallet, zipper
  sometimes: carton, drawer, parcel
- ask: >-
    Is it the first thing you open each day? Do you open it as soon as you wake? Does it open the
    moment you wake up? Do you open it before getting out of bed?
  yes: eyelid
  sometimes: blinds, drapes
  maybe: laptop, window
- ask: >-
    Can you open it while walking? Could you open it on the move? Can it be opened on the go? Could
    you open it on a bus?
  yes: bottle, buckle, carton, eyelid, folder, packet, sachet, wallet, zipper
  sometimes: binder, duffel, laptop, manual
  maybe: parcel, scroll
- ask: >-
    Is it empty when you buy it? Is it sold with nothing in it? Does it start out empty? Do you get
    it unfilled?
  yes: >-
    any container, any furniture, not barrel, not bottle, not hatbox, binder, folder, fridge,
    garage, goblet, kettle, pantry, teacup, teapot, washer
  sometimes: barrel, bottle, hatbox, pinata
  maybe: locket
- ask: >-
    Do you know what's inside before you open it? Are the contents predictable? Can you be sure what
    you'll find in it? Do you already know what it holds?
  yes: >-
    any container, any furniture, not basket, not bucket, binder, carton, folder, fridge, garage,
    packet, pantry, sachet, washer
  sometimes: parcel, pinata
  maybe: laptop, manual, scroll
- ask: >-
    Did someone else fill it? Was it packed by another person? Did somebody else put the contents
    in? Was it filled before it reached you?
  yes: any packaging, barrel, bottle, coffin, pinata
  sometimes: hamper, hatbox
  maybe: cooler, folder
- ask: >-
    Do you open it to put something in? Do you load things into it? Do you open it to put stuff
    away? Are you opening it to add something?
  yes: >-
    any furniture, binder, coffin, cooler, duffel, folder, fridge, garage, hamper, hatbox, pantry,
    toybox, wallet, washer
  sometimes: barrel, bottle
  maybe: basket, kettle, teapot
- ask: >-
    Do you empty it all in one go? Is everything inside used at once? Is it finished after one
    opening? Does it all come out at the same time?
  yes: parcel, pinata, sachet, washer
  sometimes: bottle, carton, duffel, hamper, hatbox, packet
  maybe: bucket
- ask: >-
    Does it hang over a doorway? Is it above an entrance? Is it mounted over the front door? Do you
    pass under it as you go in?
  sometimes: awning
  maybe: wreath
- ask: >-
    Does it have the shop's name on it? Do businesses print their name across it? Does it double as
    a store sign? Does it advertise the restaurant behind it?
  sometimes: awning, window
- ask: >-
    Does it keep the rain off people? Does it keep you dry in a downpour? Does it shield you from
    showers? Would it stop you getting rained on?
  yes: any building, anorak, awning, garage, poncho
  sometimes: jacket
  maybe: tunnel, window
- ask: >-
    Is it a kind of canopy? Is it like a sunshade? Is it a sort of overhang? Is it similar to a
    parasol?
  yes: awning
  maybe: blinds
- ask: >-
    Would a storm rip it? Should you put it away in high winds? Could a gale tear it off? Can strong
    wind wreck it?
  yes: awning
  maybe: pinata
- ask: >-
    Would you see it on a market stall? Does a street vendor's stand have one? Would a food truck
    have one? Is it part of a kiosk?
  yes: awning
  sometimes: cooler
  maybe: basket, carton, fridge, window
- ask: >-
    Would you find it on a balcony? Is it on the patio? Might it be out on the deck? Would you see
    it on a veranda?
  sometimes: awning, cooler
  maybe: bamboo, cactus
- ask: >-
    Could someone bounce off it in a film? Does it break a fall in action movies? Would a stuntman
    land on it? Do cartoon characters drop onto it from a building?
  yes: awning
- ask: Does it have a scalloped edge? Is it trimmed with tassels? Has it got a frilly border?
  sometimes: awning, drapes, poncho
  maybe: blinds, blouse, bonnet, eyelid, pillow, pinata, sarong
- ask: >-
    Does it have a metal frame with cloth over it? Is it fabric stretched over poles? Is it held out
    by arms? Is it cloth on a folding frame?
  yes: awning
  sometimes: hamper
- ask: >-
    Does it fade in the sun? Would sunlight bleach it? Does it lose its colour by a sunny window?
    Does strong sun discolour it?
  yes: awning, drapes, poster
  sometimes: blinds
  maybe: any clothing, not armour, not diaper, pinata, ribbon, scroll, tattoo
- ask: >-
    Does it hold whisky? Is bourbon kept in it? Could there be rum in it? Might it be full of
    brandy?
  sometimes: barrel, bottle
- ask: >-
    Is it made of wooden staves? Is it built from curved planks? Is it made of boards bound with
    iron bands? Is it strips of wood held by metal?
  yes: barrel
  maybe: bucket
- ask: >-
    Could you go over Niagara Falls in it? Have daredevils ridden it over a waterfall? Did the
    dwarves float downriver in them? Could you ride the rapids inside it?
  yes: barrel
- ask: >-
    Does Donkey Kong throw them? Do they explode in video games? Does Mario jump over them? Do they
    roll at you in an arcade game?
  yes: barrel
- ask: >-
    Is it full of monkeys in a saying? Do you shoot fish in it in a saying? Can you scrape the
    bottom of it in an idiom? Does one bad apple spoil it?
  yes: barrel
- ask: >-
    Is crude oil priced by it? Is petroleum shipped in it? Would you see it at an oil refinery? Do
    oil traders count in them?
  yes: barrel
- ask: >-
    Does a St Bernard carry one? Does a rescue dog wear it on its collar? Is a little one hung round
    a mountain dog's neck? Do Alpine dogs bring it to lost climbers?
  yes: barrel
- ask: >-
    Would you see it at a rodeo? Does a rodeo clown hide in it? Do horses race around it? Is it used
    in a rodeo event?
  yes: barrel
  maybe: buckle, saddle
- ask: Is it like a keg? Is it a kind of cask? Is it a sort of vat? Is it a big storage drum?
  yes: barrel
- ask: >-
    Could you use it as a table? Could you rest your drink on top of it? Does its top make a handy
    surface? Can you set things down on top of it?
  yes: barrel, cooler, toybox, washer
  sometimes: hamper, hatbox
  maybe: coffin, fridge, locker, parcel
- ask: Could you use it as a seat? Can you perch on its lid? Would it do as a stool?
  yes: barrel, cooler, saddle, toybox
  sometimes: hamper
  maybe: bucket, coffin
- ask: >-
    Can it be turned into a planter? Do people grow flowers in old ones? Could you reuse it as a
    plant pot? Is it recycled into a garden tub?
  yes: barrel, bucket
  sometimes: basket, bottle, carton, drawer, teacup, teapot
  maybe: hamper
- ask: >-
    Does it flavour what is inside? Do the contents pick up its taste? Does it give a drink an oaky
    taste? Does what's in it take on its flavour?
  yes: barrel
- ask: >-
    Are pickles kept in it? Could it hold salted fish? Are foods preserved in brine in it? Might
    there be gherkins in it?
  sometimes: barrel, fridge, pantry
  maybe: bottle
- ask: >-
    Could it hold toxic waste? Are chemicals stored in it? Might there be poison in it? Could it
    have a hazard label?
  yes: barrel
  sometimes: bottle, garage
- ask: >-
    Does it have three rings? Do its rings snap shut? Does it have a ring mechanism? Does it grip
    paper with metal loops?
  yes: binder
  sometimes: folder
- ask: >-
    Does it hold loose sheets? Do you keep worksheets in it? Do handouts go in it? Do you put
    printouts inside it?
  yes: binder, folder
  sometimes: drawer, locker
- ask: >-
    Do people keep trading cards in it? Would a Pokemon collection go in it? Does it hold plastic
    sleeves? Do collectors slot cards into its pages?
  yes: binder
  sometimes: folder
- ask: >-
    Does it have a label on its spine? Is its title written down the side? Can you read its name
    when it's shelved? Is its edge labelled?
  yes: binder
  sometimes: folder, manual
- ask: >-
    Does it have a hard cover? Is its cover stiff? Does it have rigid boards front and back? Is it a
    hardback?
  yes: binder
  sometimes: folder, manual
  maybe: laptop
- ask: >-
    Is it a single folded piece of card? Is it just a sheet folded in two? Is it a thin card sleeve?
    Is it made of manila?
  yes: folder
- ask: >-
    Could it be stamped top secret? Might it be marked confidential? Would a spy be handed one with
    a mission? Does it contain classified documents?
  yes: folder
  sometimes: binder, manual, parcel
  maybe: laptop, packet, scroll
- ask: >-
    Would a detective keep a case in it? Does it hold a police file? Is it a kind of dossier? Does
    it hold someone's records?
  yes: folder
  sometimes: binder
  maybe: drawer, laptop
- ask: >-
    Is it an icon on a desktop? Do you double-click it? Can you drag files into it? Do you open it
    with a mouse click?
  yes: folder
  sometimes: window
- ask: >-
    Is it named in computer jargon? Is its name also a computing term? Does the word mean something
    on a computer screen? Would an IT person use the word in another sense?
  yes: button, cookie, folder, laptop, packet, python, scroll, tablet, window
  maybe: drawer, manual, thread, wallet
- ask: >-
    Does it share its name with a Microsoft product? Is an operating system named after it? Did Bill
    Gates name software after it? Is its name on most PCs?
  yes: office, window
- ask: >-
    Does it hold homework? Do you keep class notes in it? Is your schoolwork inside it? Might an
    essay be in it?
  yes: binder, folder
  sometimes: drawer, laptop, locker
  maybe: duffel, tablet
- ask: >-
    Does it hold bills and tax papers? Do you keep important documents in it? Are your bank
    statements in it? Would your birth certificate be kept there?
  yes: binder, folder
  sometimes: drawer
  maybe: laptop
- ask: >-
    Would you bring it to a job interview? Does your CV go in it? Would you carry your resume in it?
    Do applicants turn up holding one?
  yes: folder
  sometimes: binder
  maybe: laptop, wallet
- ask: >-
    Does it hold recipes? Might you find cooking instructions in it? Could it tell you how to make a
    meal? Do you follow it while preparing a dish?
  sometimes: binder, folder, laptop, manual, packet, tablet
  maybe: drawer
- ask: >-
    Does it keep paper from getting creased? Does it protect documents? Does it keep your papers
    tidy? Does it stop sheets getting lost?
  yes: binder, folder
- ask: >-
    Is it made of horizontal strips? Is it lots of thin slats? Does it have rows of narrow blades?
    Is it louvred?
  yes: blinds
- ask: >-
    Does it cast stripes of light? Does sun come through it in lines? Does it make striped shadows?
    Does light leak between its strips?
  yes: blinds
- ask: >-
    Is it a pain to dust? Do you wipe it strip by strip? Is dusting it fiddly? Does dust collect on
    each of its slats?
  yes: blinds
- ask: >-
    Do its cords get tangled? Does it have a dangling string? Could its cord be a danger to
    toddlers? Does a pull string hang at its side?
  yes: blinds
  sometimes: drapes, pinata, puppet
- ask: >-
    Is it an alternative to curtains? Could you have it instead of curtains? Does it do the same job
    as a curtain?
  yes: blinds, drapes
- ask: >-
    Does it go up crooked? Can it end up lopsided when you raise it? Does one side lift higher than
    the other? Is it tricky to get level?
  yes: blinds
  maybe: awning
- ask: >-
    Is it a poker term? Would a card player use its name? Is its name a forced bet? Do you hear the
    word at a poker table?
  yes: blinds, button
- ask: >-
    Does its name sound like being unable to see? Is its name about sight? Does the word have to do
    with vision? Does its name suggest something about eyes?
  yes: blinds
  maybe: eyelid
- ask: >-
    Is it always spoken of in the plural? Do you call it them? Is its name a plural word? Do you say
    they when you talk about it?
  yes: >-
    blinds, boxers, braces, drapes, gloves, grapes, nachos, olives, pearls, pliers, shades, shears,
    shorts, skates, slacks, tights
- ask: >-
    Does it come in rollers and verticals? Can it be Roman? Is there a roller version? Can you get a
    vertical kind?
  yes: blinds
- ask: >-
    Can it be blackout? Does it help you sleep in? Does it keep the morning sun from waking you?
    Would a night-shift worker keep it shut by day?
  yes: blinds, drapes
- ask: >-
    Does it match the carpet? Is it chosen to go with the decor? Would an interior designer pick it?
    Do you choose it to suit the room's colours?
  yes: blinds, drapes
  maybe: candle, faucet, mirror, pillow, poster
- ask: >-
    Could you make a dress out of it? Did Scarlett O'Hara wear it? Did Maria sew play clothes from
    it? Could you cut it up for clothes?
  yes: drapes
- ask: >-
    Does it slide along a pole on rings? Does it hang from little hooks? Is it hung from a curtain
    rail? Does it move along a rail at the top?
  yes: drapes
  sometimes: blinds
- ask: >-
    Does it help keep the heat in? Do you shut it to keep the house warm? Does closing it stop
    draughts? Does it insulate a room?
  yes: drapes, window
  sometimes: blinds, garage
- ask: >-
    Would a candle set it alight? Could it catch fire from a nearby flame? Would a match burn it up?
    Does it go up in flames easily?
  yes: >-
    carton, drapes, folder, hatbox, manual, napkin, packet, parcel, pinata, poster, scroll, tissue
  sometimes: awning, blinds, hamper, sachet, tinsel, wreath
  maybe: >-
    any clothing, not armour, not helmet, not skates, basket, binder, coupon, duster, jigsaw,
    pillow, puppet, ribbon, thread, ticket, toupee
- ask: >-
    Would you see it in a stately home? Is it grand and old-fashioned? Would Downton Abbey have it?
    Does it belong in a manor house?
  yes: armour, drapes, goblet, hatbox, pantry
  maybe: closet, drawer, pearls, scroll, tuxedo, window
- ask: >-
    Does it have a neck and a cap? Does it narrow at the top? Does it have a slim neck and wide
    body? Is its mouth narrower than its body?
  yes: bottle
- ask: >-
    Would you feed a baby with it? Does it have a teat? Does an infant suck on it? Do you put
    formula in it?
  yes: bottle
- ask: >-
    Do you spin it in a party game? Is it used in a kissing game? Does it point at someone in truth
    or dare? Do teenagers spin it in a circle?
  yes: bottle
- ask: >-
    Is it smashed to launch a ship? Do you break it on a boat's hull? Is it used to christen a
    vessel? Do they crack one on a new ship?
  yes: bottle
- ask: >-
    Could it hold champagne? Do you open it for a toast? Is it popped at New Year? Do race winners
    spray it?
  yes: bottle
  maybe: cooler, fridge, goblet
- ask: >-
    Does it hoot if you blow across it? Can you get a note by blowing over the top? Could you play
    it like a flute? Does it whistle when you blow on its mouth?
  yes: bottle
- ask: >-
    Are there ninety-nine of them on the wall? Are there ten green ones in a song? Is there a
    counting song about them falling off a wall? Do you take one down and pass it around?
  yes: bottle
- ask: >-
    Does it have a crown cap? Do you pop its top with an opener? Does its metal cap lever off? Do
    you flip a cap off it?
  sometimes: bottle
- ask: >-
    Do you refill it at a fountain? Do you fill it from the tap? Do you top it up with water? Would
    you fill it at the sink?
  yes: bottle, bucket, kettle
  maybe: goblet, teapot
- ask: >-
    Would a bartender open it? Is it found behind the bar? Does a barman handle it all night? Would
    a barmaid use it?
  yes: bottle
  sometimes: barrel, carton, cooler, faucet, fridge
  maybe: cherry, goblet, napkin, olives, peanut
- ask: >-
    Does it pollute the ocean? Does it wash up on beaches? Is it a source of plastic waste? Do
    environmentalists complain about it?
  yes: bottle, packet, sachet
  sometimes: carton
  maybe: barrel
- ask: Does it hold ketchup? Might there be mustard in it? Could it contain mayonnaise?
  sometimes: bottle, fridge, packet, pantry, sachet
  maybe: burger, hotdog
- ask: >-
    Does it hold pills? Might there be vitamins in it? Do tablets come in it? Would a pharmacist
    hand it over?
  sometimes: bottle, packet
  maybe: drawer, sachet
- ask: >-
    Does it hold cleaning products? Might there be bleach in it? Could detergent come in it? Is
    washing-up liquid kept in it?
  sometimes: bottle, closet, garage, pantry
  maybe: bucket, sachet, washer
- ask: >-
    Do you clink it with a friend's? Do you say cheers with it? Can you raise it in a toast? Do you
    swig from it at a party?
  yes: bottle, goblet
- ask: >-
    Does it fit in a cup holder? Would it go in a bike cage? Does it sit in a car's drink holder?
    Would it slide into a backpack's side pocket?
  yes: bottle
  sometimes: carton
- ask: >-
    Would airport security take it off you? Is it confiscated before a flight? Do you have to leave
    it at the security check? Is it banned from the cabin when full?
  yes: chisel, dagger, hammer, shears
  sometimes: bottle, carton, lotion
  maybe: mallet, skewer, wrench
- ask: >-
    Do you put it in a tray at airport security? Do you take it out for the X-ray? Does it go
    through the airport scanner on its own? Must you remove it at the checkpoint?
  yes: jacket, laptop, tablet, wallet
  sometimes: buckle, camera
  maybe: any footwear, anorak, blazer, bottle, duffel, fleece, hoodie
- ask: >-
    Do you loosen it after a big meal? Would you undo it after Christmas dinner? Do you open it when
    you're too full? Do you let it out when you've overeaten?
  yes: buckle, button
  sometimes: corset, zipper
  maybe: slacks
- ask: >-
    Is it on a Pilgrim's hat? Does a leprechaun wear one? Does Santa have a big gold one? Is it on
    old-fashioned shoes and hats?
  yes: buckle
- ask: >-
    Do you undo it when the plane lands? Do you open it to get out of your seat? Does a flight
    attendant show you how it works? Do you release it before leaving the car?
  yes: buckle
- ask: >-
    Is it on a watch strap? Would a dog collar have one? Does a bike helmet close with it? Is it on
    a harness?
  yes: buckle
- ask: >-
    Is it on a horse's tack? Would a bridle have one? Is it part of a saddle? Does a rider do it up
    on the girth?
  yes: buckle
  maybe: saddle
- ask: >-
    Is it in the rhyme One, Two? Does a counting rhyme do it to your shoe? Is it in a nursery rhyme
    about a shoe? Do children sing about fastening a shoe with it?
  yes: buckle
- ask: >-
    Does it keep you safe in a crash? Could it save you in a car accident? Does it hold you in your
    seat?
  yes: buckle, helmet
- ask: >-
    Can it be big and showy on a cowboy? Do rodeo champions win one? Would a Texan show off a large
    one? Is it a flashy part of Western dress?
  yes: buckle
- ask: >-
    Does its name also mean to collapse? Can your knees do it? Does the word mean to bend under
    pressure? Is its name a verb for giving way?
  yes: buckle
- ask: >-
    Is it your fly? Is it at the front of your jeans? Might someone whisper that yours is down? Is
    it at the crotch of your pants?
  yes: zipper
  sometimes: button
- ask: >-
    Is it on the back of a dress? Might you ask someone to do it up for you? Can it be hard to reach
    behind you? Does it run up the back of a gown?
  yes: zipper
  sometimes: button
  maybe: corset
- ask: >-
    Does it snag on fabric? Can cloth get caught in it? Does it jam on the lining? Might it catch a
    bit of your shirt?
  yes: zipper
  maybe: buckle, drawer, duffel
- ask: >-
    Can it pinch your skin? Might it nip you as it shuts? Could you catch yourself in it? Can it
    give you a painful pinch?
  yes: binder, buckle, pliers, zipper
  sometimes: any furniture, toybox, window
  maybe: laptop
- ask: >-
    Is it on a sleeping bag? Does a cushion cover have one? Would a pencil case close with it? Is it
    on a wetsuit?
  yes: zipper
- ask: >-
    Does it say YKK on it? Is it made by YKK? Are most made by one Japanese firm? Does it have tiny
    letters on its pull?
  yes: zipper
- ask: >-
    Is it an alternative to buttons? Could Velcro replace it? Does it do the job of laces? Could you
    use poppers instead of it?
  yes: buckle, zipper
- ask: >-
    Do you mime it across your lips? Is it a way of saying keep quiet? Is there an emoji with it for
    a mouth? Do you pretend to close your mouth with it?
  yes: zipper
- ask: >-
    Is it named after the sound it makes? Does its name imitate its noise? Does it sound like its
    own name?
  yes: cuckoo, rattle, zipper
- ask: >-
    Is it on boots? Might your footwear have one? Do you undo it to take off a boot? Does it fasten
    a boot?
  sometimes: buckle, zipper
- ask: >-
    Do you open it to take your coat off? Do you undo it when you come in from the cold? Does it do
    up your coat? Does it run up to your chin?
  yes: button, zipper
  sometimes: buckle
- ask: >-
    Are you wearing it while you open it? Is it on you when you undo it? Is it on your clothing as
    you open it? Do you have it on when you unfasten it?
  yes: buckle, button, zipper
  maybe: anorak, blazer, eyelid, fleece, jacket, locket
- ask: >-
    Does it hold a dozen of something? Does it have a hollow for each item? Does it have little cups
    inside? Does it come in sixes and twelves?
  sometimes: carton
  maybe: packet
- ask: >-
    Is it waxed cardboard? Is it a Tetra Pak? Is it a paper container for liquid? Is it card lined
    to hold a drink?
  yes: carton
- ask: >-
    Do you fold back its wings to make a spout? Do you pinch the top open to pour? Does its top push
    out into a spout?
  yes: carton
- ask: >-
    Did missing children appear on it? Were missing persons printed on its side? Did it once show
    photos of lost kids? Might a missing child's face be on it?
  yes: carton
  maybe: poster
- ask: >-
    Do kids get one with school lunch? Would it be on a canteen tray? Do pupils get a small one at
    break?
  yes: carton
  sometimes: bottle, packet, sachet
  maybe: >-
    banana, burger, carrot, cheese, cookie, grapes, hotdog, muffin, napkin, nugget, orange, potato,
    raisin, yogurt
- ask: >-
    Do cigarettes come in it? Would a smoker open it? Might there be tobacco in it? Could it hold
    smokes?
  yes: carton, packet
- ask: >-
    Does ice cream come in it? Might there be ice cream inside? Could it hold frozen treats? Would
    you find popsicles in it?
  yes: sundae
  sometimes: carton, cooler, fridge
- ask: >-
    Does takeaway food come in it? Is Chinese takeout served in it? Do you eat noodles out of it?
    Might your to-go meal be packed in it?
  yes: carton
  maybe: packet
- ask: >-
    Is it kept in the fridge door? Do you put it back in the fridge after opening? Does it say
    refrigerate after opening? Must it be chilled once opened?
  yes: carton, relish
  sometimes: bottle, butter, cheese, packet
  maybe: hummus, olives, pickle, sachet, salami, wasabi, yogurt
- ask: >-
    Do you pour it on cereal? Do you tip it into your coffee? Do you add its contents to a hot
    drink? Does what's inside go in your tea?
  sometimes: bottle, carton, packet, sachet
- ask: >-
    Do you sniff it to see if it's off? Do you smell it before using it? Would you check it hasn't
    gone sour? Might it smell rancid after a week?
  yes: carton, yogurt
  sometimes: bottle
  maybe: butter, cheese, cooler, fridge, hummus, packet, salmon, shrimp
- ask: >-
    Do children use it for crafts? Is an empty one good for junk modelling? Would a teacher save
    them for art class? Can kids make things out of an empty one?
  yes: bottle, carton
  sometimes: crayon, marker, parcel, ribbon
  maybe: button, hatbox, packet, pebble, pencil, sponge, thread, tissue
- ask: >-
    Do you come out of it in a saying? Is coming out of it a way to say you're gay? Does it stand
    for hiding who you are? Is it a metaphor for keeping a secret?
  yes: closet
- ask: >-
    Can it be a walk-in? Is there a walk-in version? Do big houses have one you can stroll into? Do
    rich people have a room-sized one?
  yes: closet, pantry
  sometimes: cooler, fridge
  maybe: clinic
- ask: >-
    Do you hang your coat in it? Do jackets hang inside it? Does it have a clothes rail? Are dresses
    hung up in it?
  yes: closet
  sometimes: locker
- ask: >-
    Is it a wardrobe? Is it like an armoire? Is it a clothes cupboard? Would a Brit call it a
    wardrobe?
  yes: closet
- ask: >-
    Is the vacuum kept in it? Do brooms go in it? Would a janitor keep mops in there? Do you store
    the ironing board in it?
  sometimes: closet, garage, pantry
- ask: >-
    Does it hold towels? Are bed sheets kept in it? Is linen stored inside? Might there be blankets
    in it?
  sometimes: any furniture, duffel, hamper, washer
  maybe: basket
- ask: >-
    Do you open it to choose an outfit? Do you stare into it wondering what to wear? Do you pick
    today's clothes from it? Do you go to it for a clean shirt?
  yes: closet, drawer
  maybe: duffel, locker
- ask: >-
    Would you hide presents in it? Is it where parents stash Christmas gifts? Is it a good place to
    hide something? Could you keep a secret stash in it?
  yes: closet, drawer, garage
  sometimes: pantry
  maybe: duffel, hatbox, locker
- ask: >-
    Do you clear it out in spring? Does it need decluttering? Would Marie Kondo sort it out? Does
    junk build up in it?
  yes: closet, drawer, garage, pantry, toybox
  sometimes: fridge, locker
  maybe: office, wallet
- ask: >-
    Would you put mothballs in it? Might it smell of cedar? Do you keep a lavender bag in it? Do you
    protect its contents from moths?
  yes: closet, drawer
  sometimes: hatbox
  maybe: sachet
- ask: >-
    Is it under the stairs? Did Harry Potter sleep in one? Might it be tucked beneath a staircase?
    Is it a cubby below the steps?
  sometimes: closet, pantry
- ask: >-
    Does it have sliding doors? Do its doors glide sideways? Can it have folding doors? Does it have
    doors on a track?
  sometimes: closet, garage, pantry
  maybe: subway, window
- ask: >-
    Did E.T. hide in it? Is it the doorway in Monsters, Inc.? Do children ask you to check it at
    bedtime?
  yes: closet
- ask: >-
    Would a secret lover hide in it? Do people in farces duck into it? Would you hide in it from an
    intruder? Does the victim hide there in a horror film?
  yes: closet
  sometimes: pantry
  maybe: drapes, locker
- ask: >-
    Does it ride in a hearse? Do pallbearers carry it? Is it carried on six people's shoulders? Is
    it carried in a funeral procession?
  yes: coffin
- ask: Is it lined with satin? Does it have a silky lining? Is its inside upholstered?
  yes: coffin
  sometimes: hatbox
  maybe: blazer, tuxedo
- ask: >-
    Is it cremated? Does it go into a furnace? Is it burned with its contents? Might it end up at a
    crematorium?
  yes: coffin
- ask: >-
    Is it opened at a wake? Do mourners look into it? Do people pay their respects at it? Do
    relatives weep beside it?
  yes: coffin
- ask: >-
    Is it draped with a flag? Is a flag laid over it for a soldier? Do troops salute it? Might it
    lie in state?
  yes: coffin
- ask: >-
    Is it a casket? Is it like a sarcophagus? Is it a final resting place? Is it a box for the dead?
  yes: coffin
- ask: >-
    Does it have six sides and taper to the feet? Is it widest at the shoulders? Is it shaped to fit
    a body?
  yes: coffin
- ask: >-
    Is there a last nail in it in a saying? Do people speak of the final nail in it? Is a nail in it
    an idiom for doom? Does a proverb hammer a nail into it?
  yes: coffin
- ask: >-
    Would it be illegal to open someone else's? Could you be arrested for opening it? Is it a crime
    to open one that isn't yours? Would the police mind you opening a stranger's?
  yes: coffin, parcel
  sometimes: garage, laptop, locker, wallet
  maybe: packet, window
- ask: >-
    Would it be rude to open someone else's? Is looking in it snooping? Are its contents private?
    Would you be cross if a guest peeked inside?
  yes: any furniture, coffin, duffel, laptop, parcel, wallet
  sometimes: binder, folder, fridge, garage, hamper, hatbox, pantry
  maybe: locket, scroll, tablet
- ask: >-
    Is it meant to stay shut forever? Is it closed for good? Is it never supposed to be reopened? Is
    it sealed for eternity?
  yes: coffin
- ask: >-
    Is it bought for you by someone else? Do other people usually choose it for you? Does your
    family pay for yours? Do you rarely buy your own?
  yes: coffin, toybox
  sometimes: hamper, parcel, pinata, wallet
  maybe: crayon, diaper, locket, onesie, rattle, trophy
- ask: >-
    Does it have handles on both sides? Is there a grip at each end? Can two people take a handle
    each? Does it have side handles?
  yes: coffin, cooler
  sometimes: basket, duffel, hamper, scroll, toybox, trophy
- ask: >-
    Would a ghost come out of it? Would it be in a haunted house? Is it a spooky prop? Might
    something jump out of it to scare you?
  yes: coffin
  sometimes: closet
  maybe: drapes, spider
- ask: >-
    Is there a skeleton inside for real? Might you find bones in it? Are there human remains in it?
    Could there be a skull inside?
  yes: coffin
- ask: >-
    Does it keep things cold without power? Does it chill without being plugged in? Does it rely on
    ice to stay cool? Is it a portable icebox?
  yes: cooler
- ask: >-
    Would you take it tailgating? Do fans bring it to the game? Would you see it on the sidelines?
    Does a team keep its drinks in it?
  yes: cooler
  sometimes: bottle
  maybe: awning, duffel, jersey
- ask: Is it an Esky? Does Yeti make it? Is Igloo a brand of it? Does Coleman sell it?
  yes: cooler
- ask: >-
    Is it made of Styrofoam? Can it be polystyrene? Does it have thick foam walls? Are its sides
    filled with foam?
  yes: cooler
  maybe: carton, helmet
- ask: >-
    Could it carry an organ for transplant? Are vaccines transported in it? Would a medic carry
    blood in it? Is it used to keep medical samples chilled?
  yes: cooler
  maybe: fridge
- ask: >-
    Do you tip melted water out of it? Does it end up full of meltwater? Do cans float in it by
    evening? Do you drain it after a day out?
  yes: cooler
- ask: >-
    Do office workers gossip around it? Do colleagues chat beside it? Is it a place for workplace
    small talk? Does its name go after water in an office?
  yes: cooler
  maybe: fridge
- ask: >-
    Is its name slang for jail? Does the word also mean prison? Can you be thrown in it as a
    punishment? Is it a nickname for a cell?
  yes: cooler, prison
- ask: >-
    Would you take it on a road trip? Does it go in the car boot for a trip? Do you load it in the
    trunk for a holiday? Would you pack it for a weekend away?
  yes: camera, cooler, duffel, wallet
  sometimes: bottle, carton, hamper, laptop, packet
  maybe: any clothing, not armour, earbud, lotion, makeup, pillow, shades, tablet, tissue
- ask: >-
    Would a bear break into it? Do campers hide it from wildlife? Would Yogi Bear steal it? Might
    animals raid it at a campsite?
  yes: cooler, hamper
  sometimes: packet
  maybe: basket, carton, duffel
- ask: >-
    Does it hold the catch of the day? Would an angler keep fish in it? Is bait kept in it? Might
    there be raw fish inside?
  yes: cooler
  sometimes: basket, bucket, fridge
  maybe: barrel, market
- ask: >-
    Does it hold raw meat? Might there be steaks inside? Are sausages kept in it? Would you put
    chicken in it?
  yes: fridge
  sometimes: cooler, packet
  maybe: market
- ask: Does it hold vegetables? Would you find lettuce inside? Do carrots go in it?
  yes: fridge
  sometimes: basket, cooler, hamper, packet, pantry
  maybe: carton, drawer, garden, market
- ask: >-
    Does it hold cheese? Is butter kept in it? Would you find yogurt in there? Are dairy products
    stored in it?
  yes: fridge
  sometimes: cooler, hamper, packet
  maybe: bottle, carton, market, pantry
- ask: >-
    Does it hold fruit? Might there be apples in it? Could you find berries inside? Are grapes kept
    in it?
  yes: fridge
  sometimes: barrel, basket, carton, cooler, hamper, pantry
  maybe: market, packet
- ask: >-
    Is there a junk one in every kitchen? Do batteries and rubber bands end up in it? Is it where
    odds and ends go? Do you toss random bits into it?
  yes: drawer
- ask: >-
    Does it hold underwear? Do your pants and vests go in it? Are undergarments kept in it? Might
    there be knickers in it?
  yes: drawer
  sometimes: closet, duffel, hamper, washer
  maybe: basket, locker
- ask: >-
    Are they stacked one above another? Is there a top one and a bottom one? Is there another right
    beneath it? Do they come in a vertical stack?
  yes: drawer
  sometimes: barrel, eyelid, hatbox, locker
  maybe: carton, washer, window
- ask: >-
    Can you pull it right out? Does it fall out if you pull too far? Can it come off its runners?
    Could you slide it out and tip it over?
  yes: drawer
- ask: >-
    Is it beside the bed? Is it in a nightstand? Can you reach it from your bed? Does it sit at your
    bedside?
  sometimes: drawer
  maybe: bottle, candle, lotion, tissue
- ask: >-
    Is it part of a cash register? Does a cashier open it to give change? Does it ping open at the
    till? Does the shop's money go in it?
  yes: drawer
- ask: >-
    Does it have dovetail joints? Would a cabinetmaker build it? Is it a piece of joinery? Would a
    woodworker make one?
  yes: coffin, drawer, toybox
  sometimes: closet
  maybe: barrel, mallet, pantry, window
- ask: >-
    Could it have a false bottom? Might it have a secret compartment? Could there be a hidden
    section in it? Might smugglers hide things under its base?
  yes: drawer
  sometimes: closet, coffin, duffel, hatbox, wallet
  maybe: barrel, toybox
- ask: >-
    Can you bump it shut with your hip? Do you nudge it closed with your knee? Could you kick it
    shut? Can you shove it closed with your hands full?
  yes: any furniture, fridge, pantry, washer
- ask: >-
    Does its name also mean underpants? Is its plural an old word for knickers? Does the word mean
    someone who sketches? Can its name mean an artist?
  yes: drawer
- ask: >-
    Are folded clothes kept in it? Do you put T-shirts away in it? Do clean clothes go in it? Is
    fresh laundry stored there?
  yes: closet, drawer
  sometimes: duffel
  maybe: basket, locker
- ask: >-
    Would you buy it at IKEA? Does it come flat-packed? Do you build it with an Allen key? Is it
    self-assembly furniture?
  yes: closet, drawer, toybox
  sometimes: blinds, drapes, hamper, locker
  maybe: faucet, fridge, mirror, pantry, pillow
- ask: >-
    Is it a gym bag? Do you carry your workout kit in it? Would an athlete bring it to practice? Do
    you take it to training?
  yes: duffel
  maybe: bottle, helmet, hoodie, jersey, racket, shorts, skates
- ask: >-
    Could you use it instead of a suitcase? Do you pack it for a trip? Do you unpack it when you
    arrive? Do you live out of it while travelling?
  yes: duffel
  maybe: cooler, hatbox
- ask: >-
    Might it come round on the baggage carousel? Do you check it in for a flight? Would it get a
    luggage tag? Could the airline lose it?
  yes: duffel
  sometimes: cooler, hatbox
  maybe: guitar, parcel
- ask: >-
    Is it shaped like a sausage? Is it a long soft tube? Is it like a cylinder on its side? Is it a
    floppy cylinder?
  yes: duffel, hotdog, salami
- ask: >-
    Is it also a kind of coat? Does Paddington wear a coat of that name? Does it share its name with
    a toggled overcoat? Is there a winter coat named the same?
  yes: duffel
- ask: >-
    Would a sailor carry his kit in it? Is it army issue? Would a recruit be given one? Does a
    soldier come home carrying it?
  yes: duffel
  maybe: locker
- ask: >-
    Might it have a Nike logo? Do sports brands make it? Does Adidas sell it? Could it carry a
    team's logo?
  yes: duffel, hoodie, jersey, shorts
  sometimes: beanie, bottle, fleece, jacket, racket
  maybe: anorak, gloves, helmet, sandal, skates, tights, wallet
- ask: >-
    Can it smell of sweaty socks? Does it stink of old gym kit? Might it reek of body odour? Does it
    get a sweaty pong?
  yes: duffel, hamper, locker
  maybe: closet, helmet, jersey, loafer, skates, washer
- ask: >-
    Can you stuff it under a bed? Could you slide it beneath the bed? Would it store under your bed?
    Is there room for it below a bed frame?
  yes: >-
    binder, bottle, buckle, carton, duffel, folder, laptop, manual, packet, sachet, scroll, wallet,
    zipper
  sometimes: drawer, hatbox, parcel, toybox
  maybe: >-
    any food, any object, any clothing, not any fixture, not any packaging, not any furniture,
    not armour, not barrel, not binder, not bottle, not buckle, not coffin, not cooler, not duffel,
    not eyelid, not folder, not fridge, not hamper, not hatbox, not laptop, not manual, not pinata,
    not scroll, not tattoo, not toybox, not wallet, not washer, not zipper, bamboo, cactus
- ask: >-
    Does it cover your eyeball? Does it protect your eye? Does it keep dust out of your eyes? Does
    it shield your vision?
  yes: eyelid, shades
- ask: >-
    Do you have two of them? Do you have one on each side of your face? Does every person have a
    pair? Is there a left one and a right one on you?
  yes: eyelid
- ask: >-
    Does it shut when you sneeze? Does it close by reflex? Does it snap shut when something flies at
    you? Does it close when you flinch?
  yes: eyelid
- ask: >-
    Can it get a stye? Can it puff up after crying? Does it swell with hay fever? Can it get red and
    puffy?
  yes: eyelid
- ask: >-
    Would a doctor lift it? Would an optician examine it? Does a medic shine a torch under it? Would
    an eye specialist treat it?
  yes: eyelid
- ask: >-
    Do you hold it open for contact lenses? Do you pull it back for eye drops? Do you prop it open
    with matchsticks in cartoons? Do you hold it open in a staring contest?
  yes: eyelid
- ask: >-
    Does it droop with age? Can you have cosmetic surgery on it? Might a plastic surgeon lift it?
    Does it get saggy as you grow old?
  yes: eyelid
- ask: >-
    Do you close it to kiss? Do you shut it to pray? Do you close it to make a wish? Do you shut it
    while counting in hide-and-seek?
  yes: eyelid
- ask: >-
    Does it open thousands of times a day? Does it open every few seconds? Have you opened it in the
    last minute? Is it opening and shutting constantly?
  yes: eyelid
- ask: >-
    Is it open right now? Do you have it open at this moment? Is yours open as we speak? Would it be
    open while we play this?
  yes: eyelid
  sometimes: blinds, drapes, laptop, window
- ask: >-
    Does it have to do with tears? Does it get wet when you cry? Do tears run from under it? Does it
    keep your eye moist?
  yes: eyelid
  maybe: tissue
- ask: >-
    Does it hurt if it's poked? Does it have nerves? Can you feel it when it's touched? Would it
    bleed if cut?
  yes: any animal, not any invertebrate, eyelid
- ask: >-
    Is it above the neck? Is it on your head somewhere? Is it near your nose? Is it close to your
    eyebrows?
  yes: any headwear, earbud, eyelid, makeup, shades, toupee
  sometimes: braces
  maybe: ribbon
- ask: >-
    Does it drip at night? Can its dripping keep you awake? Does it go drip, drip, drip? Does it
    dribble when not fully shut?
  yes: faucet
- ask: Is it a tap? Is it a spigot? Would a Brit call it a tap? Is it a water outlet?
  yes: faucet
- ask: >-
    Do you fill a glass from it? Do you get drinking water from it? Do you fill the kettle at it?
    Can you get a cup of water out of it?
  yes: faucet
  sometimes: bottle, cooler, fridge
  maybe: barrel, kettle
- ask: Do you run a bath with it? Is it on a bathtub? Is it in the shower? Does it fill the tub?
  yes: faucet
- ask: >-
    Do you use it to do the dishes? Is it needed for washing up? Do you rinse plates with it? Does
    it help clean pots and pans?
  yes: faucet, sponge
  maybe: gloves, washer
- ask: Is it chrome? Is it polished steel? Does it have a shiny metal finish?
  yes: faucet
  sometimes: buckle, fridge, kettle, zipper
  maybe: >-
    any utensil, armour, bangle, bottle, braces, chisel, dagger, needle, pliers, shears, trophy,
    trowel, washer, wrench
- ask: >-
    Can you control how much comes out? Does opening it further give a stronger flow? Can it go from
    a trickle to a gush? Do you adjust its flow?
  yes: faucet
  maybe: bottle
- ask: >-
    Could it scald you? Can hot water come from it? Might what comes out be boiling hot? Do you wait
    for it to run warm?
  yes: faucet, kettle, teapot
  maybe: washer
- ask: >-
    Can it freeze up in winter? Might it burst in a frost? Does it ice up in a cold snap? Does frost
    form on it?
  yes: faucet
  sometimes: window
  maybe: bottle, fridge, stream
- ask: >-
    Does it turn on when you wave your hand? Can it be motion-activated? Is it touchless in public
    toilets? Might a sensor set it off?
  sometimes: faucet
- ask: >-
    Does it add to your water bill? Does it use mains water? Would it stop working if the water was
    cut off? Does it need a water supply?
  yes: faucet, kettle, washer
  maybe: camera, tablet, vacuum
- ask: >-
    Would you fix it with a wrench? Do you need a spanner to repair it? Would you tighten a nut to
    mend it? Does it have a rubber seal that wears out?
  yes: faucet
  sometimes: washer
  maybe: awning
- ask: Do you turn it on rather than open it? Would most people say they switch it on?
  yes: faucet, fridge, washer
  maybe: any device, earbud, kettle, vacuum
- ask: >-
    Do you stick children's drawings on it? Do you put notes on its door? Are photos stuck on it? Do
    people pin reminders to it?
  yes: fridge
  sometimes: locker
  maybe: mirror
- ask: >-
    Do people put stickers on it? Is it decorated with decals? Would a teenager cover it in
    stickers? Do owners personalise it with stickers?
  sometimes: >-
    binder, bottle, cooler, folder, fridge, guitar, helmet, laptop, locker, parcel, toybox, window
  maybe: tablet
- ask: >-
    Do you have to defrost it? Does ice build up inside it? Does it get frosty inside? Might you
    have to chip ice out of it?
  yes: fridge
- ask: >-
    Does it make ice cubes? Can it produce ice? Does it freeze water? Do you keep an ice tray in it?
  sometimes: fridge
- ask: >-
    Does it have a crisper? Does it have shelves in its door? Is there a salad drawer at the bottom?
    Does it have an egg rack?
  yes: fridge
  maybe: pantry
- ask: >-
    Would its contents spoil in a power cut? Would a blackout ruin what's inside? Does food go bad
    if it's unplugged? Must it stay powered day and night?
  yes: fridge
- ask: >-
    Is it running, in the prank call? Had you better go and catch it, in the joke? Do prank callers
    ask about it? Do you put an elephant in it in a joke?
  yes: fridge
- ask: >-
    Did Indiana Jones survive a blast in one? Did a film hero hide in it from a nuclear bomb? Was it
    a bomb shelter in an Indiana Jones movie? Did Indy climb inside one?
  yes: fridge
- ask: >-
    Does it have a thermostat? Can you set its temperature? Do you choose how many degrees it runs
    at? Does it have a temperature control?
  yes: fridge, washer
  sometimes: kettle
  maybe: any building, faucet
- ask: >-
    Does Samsung make it? Is LG a brand of it? Do electronics companies make it? Would Best Buy sell
    it?
  yes: any device, earbud, fridge, vacuum, washer
- ask: >-
    Does it have an energy rating? Is there an efficiency label on it? Can it be Energy Star
    certified? Do you compare its power use when buying?
  yes: fridge, washer
  sometimes: laptop, vacuum, window
- ask: >-
    Do you open it out of boredom? Do you keep checking it for snacks? Do you stand staring into it?
    Do you browse it for something to nibble?
  yes: fridge, pantry
  maybe: laptop
- ask: >-
    Does its door seal with suction? Does it have a rubber gasket? Does it shut airtight? Does it
    close with a tight seal?
  yes: cooler, fridge, washer
  sometimes: window
  maybe: barrel, bottle, carton, coffin, packet, sachet
- ask: >-
    Is there a mini one in hotel rooms? Is it a minibar? Do students keep a small one in their dorm?
    Is there a mini version for drinks?
  yes: fridge
  maybe: bottle
- ask: >-
    Is it shared at the office? Do coworkers steal lunches from it? Is it in the staff break room?
    Do colleagues label their food in it?
  yes: fridge
  maybe: cooler, pantry
- ask: >-
    Does it beep if left open? Will an alarm go off if it stays open? Does it warn you to shut it?
    Does it complain when left ajar?
  sometimes: fridge
  maybe: garage, washer
- ask: >-
    Do you get told off for leaving it open? Would your mum yell at you to shut it? Do parents nag
    you to close it? Would someone say shut that?
  yes: faucet, fridge, garage
  sometimes: closet, cooler, drawer, pantry, window, zipper
  maybe: bottle, carton, laptop
- ask: >-
    Does it have an up-and-over door? Does its door roll up overhead? Is its door as wide as a car?
    Does it have a huge door?
  yes: garage
- ask: >-
    Did tech companies start in one? Was Apple founded in one? Do start-ups begin there? Do
    inventors tinker in it?
  yes: garage
- ask: >-
    Is it also a music genre? Is a style of music named after it? Is there a kind of rock with its
    name? Does it share its name with a type of dance music?
  yes: garage, jungle
- ask: >-
    Are there oil stains in it? Does it smell of petrol? Might you breathe exhaust fumes in it? Does
    it smell of motor oil?
  yes: garage
  sometimes: barrel
  maybe: harbor, marina, runway, street, tunnel
- ask: >-
    Can it be converted into a spare room? Could you make it into a home gym? Might it become a man
    cave? Could you turn it into an office?
  yes: garage
  maybe: closet, pantry
- ask: >-
    Can it be single or double? Does it come in one-car and two-car sizes? Is it sized by how many
    cars fit? Can it hold two vehicles?
  yes: garage
- ask: >-
    Can it be separate from the house? Might it be an outbuilding? Is it like a shed? Can it be a
    building of its own?
  yes: garage, stable
  maybe: any building, not stable
- ask: >-
    Is there a basketball hoop over it? Do kids kick a ball against it? Do children play in front of
    it on the drive? Might a hoop be mounted on it?
  sometimes: garage
- ask: >-
    Do you take your car there for repairs? Does it also mean a repair shop? Can you get an oil
    change there? Does its name also mean a petrol station?
  yes: garage
- ask: >-
    Are the Christmas decorations stored in it? Do you keep boxes of old stuff in there? Is it where
    rarely used things get dumped? Do you store things there long term?
  yes: closet, garage
  maybe: drawer, hatbox, locker
- ask: >-
    Is it chilly in there? Is it nippy inside? Is it cooler than the rest of the house? Would you
    feel the cold inside it?
  yes: cooler, fridge, garage
  sometimes: pantry
  maybe: alaska, arctic, castle, church, coffin, stable, tundra, tunnel
- ask: >-
    Might there be spiders in it? Does it get cobwebs? Could creepy-crawlies live in it? Would you
    find bugs in its corners?
  yes: garage, stable
  sometimes: awning, barrel, closet, coffin, pantry, window
  maybe: any building, not stable, drawer, forest, garden, hatbox, jungle, locker, meadow, tunnel
- ask: >-
    Would you need planning permission for it? Does adding one need a building permit? Is it on the
    floor plan? Would an architect draw it?
  yes: any building, garage, window
  maybe: awning, bridge, closet, pantry, tunnel
- ask: >-
    Is it where clothes wait to be washed? Do you throw worn clothes into it? Do you toss your socks
    in it at night? Does the dirty washing pile up in it?
  yes: hamper
  sometimes: basket
  maybe: washer
- ask: >-
    Do you empty it on laundry day? Do you carry it to the washing machine? Do you take it to the
    laundromat? Do you haul it down to do the wash?
  yes: hamper
  sometimes: basket
  maybe: duffel, washer
- ask: >-
    Can it be a gift full of fancy food? Does Fortnum and Mason sell it? Might you win one in a
    raffle? Is it packed with gourmet treats?
  yes: hamper
  sometimes: basket, parcel
- ask: >-
    Does its name also mean to hinder? Is the word a verb for getting in the way? Does its name mean
    to hold back? Can its name mean obstruct?
  yes: hamper
- ask: >-
    Does it overflow? Does it get too full to shut? Do you have to squash things down to close it?
    Can it be overstuffed?
  yes: closet, drawer, duffel, hamper, toybox, wallet
  sometimes: basket, binder, bucket, cooler, folder, fridge, locker, pantry, washer
  maybe: barrel, garage
- ask: >-
    Does it have air holes? Is it vented? Does it let its contents breathe? Does it have slits for
    ventilation?
  yes: basket, laptop, locker
  sometimes: garage, hamper, toybox
  maybe: closet, duffel, helmet
- ask: >-
    Does it have plates strapped in the lid? Does it come with cups and cutlery? Do you spread a rug
    beside it? Do you unpack lunch from it on the grass?
  sometimes: basket, hamper
- ask: >-
    Does it close with leather straps? Do you unbuckle it? Is it held shut by straps? Do you undo a
    strap to open it?
  yes: buckle
  sometimes: duffel, hamper, hatbox, sandal
  maybe: helmet
- ask: >-
    Is it a round box? Is it a drum-shaped box? Is it a circular case with a lid? Is it shaped like
    a cake tin?
  yes: hatbox
  maybe: barrel
- ask: >-
    Would you open it for Ascot? Do you open it before a wedding? Does it hold something for a day
    at the races? Is its content worn on dressy occasions?
  yes: hatbox
  sometimes: closet
- ask: >-
    Does it hold something for your head? Is headwear kept in it? Might there be a bonnet inside?
    Would a top hat go in it?
  yes: hatbox
  sometimes: closet
- ask: >-
    Is it kept on top of a wardrobe? Does it sit on a high shelf? Would you need a stool to get it
    down? Is it stored up out of the way?
  yes: hatbox
  sometimes: duffel
- ask: >-
    Is there tissue paper inside? Are its contents wrapped in tissue? Is it padded with packing
    paper? Do you fold back paper to see what's in it?
  yes: hatbox
  sometimes: parcel
  maybe: hamper
- ask: >-
    Does it stop something being squashed? Does it help its contents keep their shape? Does it guard
    something delicate? Does it protect something easily crushed?
  yes: hatbox
  sometimes: binder, carton, folder, parcel
  maybe: helmet
- ask: >-
    Do people keep old letters in it? Does it hold keepsakes? Are mementos stored in it? Might it be
    full of memories?
  sometimes: binder, closet, drawer, folder, hatbox, locket
- ask: >-
    Would you find it in a vintage shop? Might it turn up at a flea market? Is it a retro
    collectible?
  yes: brooch, hatbox, locket, mirror, teacup, teapot
  sometimes: barrel, bottle, buckle, hamper, scroll, toybox
  maybe: >-
    abacus, armour, bangle, basket, blazer, blouse, bonnet, button, camera, corset, dagger, drapes,
    drawer, fedora, goblet, guitar, jacket, kimono, marble, pearls, poster, puppet, saucer, shield,
    trophy, violin, wallet
- ask: >-
    Is its name made of two words? Is it a compound word? Can its name be split into two smaller
    words? Is its name two words joined together?
  yes: >-
    bobcat, bowtie, earbud, earwig, eyelid, hatbox, hotdog, jigsaw, laptop, makeup, peanut, runway,
    subway, teacup, teapot, toybox
- ask: >-
    Can you make video calls on it? Would you join a Zoom meeting with it? Can you Skype on it? Can
    you chat face to face through it?
  yes: laptop, tablet
- ask: Can it get a virus? Can it be hacked? Does it need software updates? Does it run programs?
  yes: laptop, tablet
- ask: >-
    Does it wake up when you open it? Does it go to sleep when you shut it? Does it boot up? Does a
    screen light up as you open it?
  yes: laptop
  sometimes: tablet
  maybe: eyelid
- ask: >-
    Does it have USB ports? Do you plug cables into it? Can you connect headphones to it? Does it
    have sockets on the side?
  yes: any device
- ask: >-
    Can its battery die? Do you carry a charger for it? Does it run flat after a few hours? Do you
    hunt for an outlet for it?
  yes: any device, earbud
  maybe: vacuum
- ask: >-
    Does your employer give you one? Is it issued to you at work? Do you hand it back when you leave
    a job? Is one assigned to you?
  sometimes: laptop, locker, manual, tablet
  maybe: binder, folder, helmet
- ask: >-
    Do you need it to work from home? Would a remote worker rely on it? Would a writer use it for a
    novel? Does a freelancer earn a living on it?
  yes: laptop
  sometimes: tablet
- ask: >-
    Does it become outdated in a few years? Do people upgrade it? Is there a new model every year?
    Does it go obsolete?
  yes: any device
  maybe: earbud, fridge, manual, washer
- ask: Can you shop online with it? Can you Google things with it? Do you check social media on it?
  yes: laptop, tablet
- ask: >-
    Do bullies shove kids into it? Does the nerd get stuffed in it in teen films? Is it a fixture of
    high school movies? Do pupils hang out beside it between lessons?
  yes: locker
- ask: >-
    Does Davy Jones have one? Is it at the bottom of the sea in a saying? Do drowned sailors go to
    it? Is it named after Davy Jones in legend?
  yes: locker
- ask: >-
    Is it a tall narrow metal cabinet? Is it a steel cupboard? Does it have a metal door? Does it
    clang when it shuts?
  yes: locker
  maybe: fridge, garage
- ask: >-
    Is yours identified by a number? Does it have a number on the door? Do you have to remember
    which one is yours? Is it numbered so you can find it?
  yes: locker
  sometimes: garage
  maybe: office
- ask: >-
    Do you keep your textbooks in it? Do you leave your schoolbag in it? Do you store your PE kit in
    it? Do students stow their things in it?
  yes: locker
  sometimes: duffel
- ask: >-
    Might someone slip a love note in it? Could an admirer post a valentine through its slots? Do
    classmates push notes into it? Might you find a secret note in it at school?
  yes: locker
  maybe: binder, folder
- ask: >-
    Can you collect a delivery from it? Does Amazon have pick-up ones? Can a package be left in it
    for you? Do couriers drop things into it?
  yes: locker
- ask: >-
    Is a room named after it? Does its name go before the word room? Do athletes change in a room
    full of them? Does a coach give a team talk beside it?
  yes: locker
- ask: >-
    Can you hire one for the day? Do you pay to use it for a few hours? Can you leave luggage in it
    for a fee? Is it rented short term?
  sometimes: locker, skates, tuxedo
  maybe: garage, studio, washer
- ask: >-
    Do you share it with strangers? Will someone else use it after you? Is it for public use? Do
    many unrelated people use the same one?
  sometimes: faucet, locker, washer
  maybe: any place, not pantry, not saturn, fridge, window
- ask: >-
    Does it tell you how to use something? Is it a how-to guide? Does it explain how a device works?
    Is it a handbook?
  yes: manual
- ask: >-
    Does it have a troubleshooting section? Do you open it when you're stuck? Does it explain error
    codes? Do you turn to it as a last resort?
  yes: manual
- ask: >-
    Is it kept in the glovebox? Does it come with a car? Would you find it in the glove compartment?
    Does every new car have one?
  yes: manual
- ask: >-
    Is it also a kind of gearbox? Is its name the opposite of automatic? Does its name also mean
    done by hand? Can the word mean stick shift?
  yes: manual
- ask: >-
    Is it dull to read? Would reading it send you to sleep? Is it full of small print? Is it written
    in dry technical language?
  yes: manual
  sometimes: binder, folder
  maybe: scroll
- ask: >-
    Can you download it as a PDF? Is it mostly online these days? Can you find a copy on the maker's
    website? Could you read it on your phone instead?
  yes: manual
  sometimes: coupon, ticket
- ask: >-
    Did someone write it? Does it have an author? Was it composed by a writer? Did somebody have to
    put it into words?
  yes: manual, scroll
- ask: Is it stapled together? Is it a booklet? Is it a kind of pamphlet? Are its pages bound?
  yes: manual
- ask: >-
    Does it have an index? Are its pages numbered? Can you look up a topic in the back? Would you
    put a bookmark in it?
  yes: manual
  sometimes: binder
- ask: >-
    Do men famously refuse to read it? Are you told to read it first? Do techies tell you to go and
    read it? Do people skip it and guess instead?
  yes: manual
- ask: >-
    Is it used for training? Would a new employee study it? Does it list rules and procedures? Would
    a pilot consult it?
  yes: manual
  sometimes: binder
  maybe: folder, laptop, tablet
- ask: >-
    Can it burst open and spill everywhere? Might the contents fly out if you pull too hard? Can it
    squirt on your shirt as you open it? Do you risk a mess when opening it?
  yes: packet, pinata, sachet
  sometimes: bottle, carton
  maybe: faucet, parcel
- ask: >-
    Do you close it with a clip? Do you fold the top over to save the rest? Would you peg it shut?
    Do you roll it down to keep it fresh?
  yes: packet
  maybe: cereal, sachet
- ask: >-
    Would a gardener open it? Do you open it to plant something? Is it opened at sowing time? Would
    you take it to the allotment?
  sometimes: faucet, packet
  maybe: garage, sachet
- ask: >-
    Do you add boiling water to its contents? Does instant soup come in it? Is there a powder to mix
    up inside? Do you stir its contents into water?
  sometimes: packet, sachet
  maybe: noodle, teacup, teapot
- ask: >-
    Is it also a bit of data? Is it sent across a network? Does the internet move them around? Can
    it be lost on a bad connection?
  yes: cookie, packet
- ask: >-
    Can something cost one, in slang? Does its name mean a lot of money? Is the word slang for a
    fortune? Can you earn one in British slang?
  yes: packet
- ask: >-
    Is it a little pouch? Is it a tiny sealed envelope? Is it a small flat bag? Is it a mini pack?
  yes: packet, sachet
- ask: >-
    Does it hold about a spoonful? Is there only a tiny amount in it? Does it hold just a few grams?
    Is there barely one squirt in it?
  yes: sachet
  sometimes: packet
- ask: >-
    Does it make drawers smell nice? Is it filled with lavender? Is it a scented bag? Does it hold
    potpourri?
  sometimes: sachet
- ask: >-
    Does it come with instant noodles? Is the seasoning in it? Does it hold salt and pepper? Might
    there be spices in it?
  yes: packet, sachet
  maybe: bottle, pantry
- ask: >-
    Does it say do not eat? Does it hold silica gel? Is it tucked in with new shoes? Is it there to
    absorb moisture?
  sometimes: packet, sachet
- ask: >-
    Is it stuck inside magazines? Does it hold a trial size of face cream? Do cosmetics samples come
    in it? Is it a tester for beauty products?
  yes: sachet
  sometimes: packet
- ask: >-
    Do you often need more than one? Is one rarely enough? Do you open several at a sitting? Would
    you go through a few at one meal?
  yes: sachet
  sometimes: napkin, packet, tissue
  maybe: >-
    any nut, bottle, cherry, cookie, grapes, mussel, nugget, olives, oyster, raisin, samosa, shrimp,
    wonton
- ask: >-
    Is it hard to open with wet hands? Does it slip in greasy fingers? Is it tough to get a grip on
    when opening? Do slippery hands make opening it a struggle?
  yes: packet, sachet
  sometimes: bottle
  maybe: carton
- ask: Is its name Spanish? Does its name come from Spanish? Was the word borrowed from Spanish?
  yes: churro, fajita, nachos, paella, pinata, poncho
  maybe: alpaca, coyote, iguana, madrid, maraca, nevada
- ask: >-
    Is it a larder? Is it a food cupboard? Is it a storeroom for provisions? Is it where dry
    groceries are stored?
  yes: pantry
  maybe: fridge
- ask: >-
    Does it hold flour? Is pasta kept in it? Would you find rice in there? Are baking supplies
    stored in it?
  yes: pantry
  sometimes: packet
  maybe: bakery, barrel, carton, market
- ask: >-
    Does it hold cereal? Are cornflakes kept in it? Would you find oatmeal inside? Is breakfast
    cereal stored in it?
  yes: pantry
  sometimes: carton, packet
- ask: >-
    Does it hold bread? Might there be a loaf inside? Are rolls kept in it? Would you find a
    baguette in it?
  sometimes: basket, hamper, packet, pantry
  maybe: bakery, cooler, fridge
- ask: >-
    Does it hold tea bags? Is coffee kept in it? Might there be tea inside? Does cocoa come in it?
  yes: pantry, teacup, teapot
  sometimes: hamper, packet, sachet
  maybe: carton, drawer
- ask: >-
    Does it hold chocolate? Might there be a candy bar in it? Could you find chocolates inside? Is
    there something chocolatey in it?
  sometimes: fridge, hamper, packet, pantry, parcel, pinata
  maybe: carton, cookie, cooler, drawer, mousse, muffin, pastry, sachet, sundae
- ask: >-
    Does it keep food at room temperature? Does it store food without chilling it? Is it for food
    that needn't be refrigerated? Does it hold non-perishables?
  yes: pantry
  sometimes: barrel, bottle, carton, hamper, packet, sachet
  maybe: basket, drawer
- ask: >-
    Does a butler have one? Would servants work in it? Is it below stairs in a big house? Would a
    housekeeper hold its key?
  yes: pantry
- ask: >-
    Is it another name for a food bank? Do charities run one for the hungry? Can people in need get
    groceries from one? Do people donate cans to it?
  yes: pantry
- ask: >-
    Would you stock it for an emergency? Would a prepper fill it? Could you live off its contents
    for weeks? Do you stockpile supplies in it?
  yes: pantry
  sometimes: fridge, garage
  maybe: barrel, cooler, duffel
- ask: >-
    Was Mother Hubbard's bare? Can it be bare when you're out of food? Is it well stocked after
    shopping? Can it run low on food?
  yes: fridge, pantry
- ask: >-
    Could ants get into it? Does it attract insects? Might weevils infest it? Would flies be drawn
    to it?
  yes: pantry
  sometimes: cooler, garage, hamper, packet, pinata
  maybe: any food, bottle, carton, drawer, garden, sachet, stable
- ask: >-
    Do you pass it round until the music stops? Is it unwrapped layer by layer in a game? Do
    children pass it in a circle? Is there a party game about passing it?
  yes: parcel
- ask: >-
    Do you pay postage on it? Is it weighed at the post office? Do you take it to the post office?
    Do you pay to ship it?
  yes: parcel
  sometimes: packet
  maybe: carton
- ask: >-
    Do you wait in for it? Do you count the days until it arrives? Could you miss it if you're out?
    Might a neighbour take it in for you?
  yes: parcel
  maybe: packet
- ask: >-
    Might it say fragile? Is it marked this way up? Could it be labelled handle with care? Does it
    carry handling instructions on the outside?
  yes: parcel
  sometimes: carton
  maybe: hatbox
- ask: >-
    Could a porch pirate take it? Might it be stolen from your front step? Do doorbell cameras catch
    people nicking it? Can it go missing in the post?
  yes: parcel
  sometimes: packet
- ask: >-
    Do people film themselves opening it? Are there unboxing videos of it? Would an influencer open
    it on camera? Would someone record the moment it's opened?
  yes: parcel
  sometimes: pinata
  maybe: laptop, packet, tablet
- ask: >-
    Might customs open it? Could a border officer search it? Would a sniffer dog check it? Might
    security look through it?
  yes: duffel, parcel
  sometimes: carton, cooler, hatbox, laptop, packet, wallet
  maybe: barrel, coffin, locker
- ask: >-
    Has it come a long way to reach you? Was it sent from somewhere else? Did it travel to get to
    you? Was it dispatched to you?
  yes: parcel
  sometimes: hamper, packet, scroll
  maybe: barrel, bottle, carton
- ask: >-
    Can it be misdelivered? Might it be returned to sender? Can it go to the wrong address? Could it
    be delivered to the wrong house?
  yes: parcel
  sometimes: packet
- ask: >-
    Is it under the Christmas tree? Does Santa bring it? Might it have a gift tag? Is it topped with
    a bow?
  sometimes: hamper, parcel
  maybe: bauble
- ask: >-
    Do you shake it to guess what's inside? Do you rattle it for a clue? Do you feel it to work out
    the contents? Do you wonder what's in it before opening?
  yes: parcel
  sometimes: pinata
  maybe: hatbox, packet
- ask: >-
    Is it also a piece of land? Can its name mean a plot of ground? Would a surveyor use the word?
    Is it a term for a lot of real estate?
  yes: parcel
- ask: >-
    Is it shaped like a donkey? Can it look like a burro? Might it be made to resemble a little
    horse? Can it be in the form of a pony?
  yes: donkey
  sometimes: pinata
  maybe: puppet
- ask: >-
    Is it covered in crepe paper? Is it decorated with streamers? Does it have colourful paper
    frills? Might confetti come out of it?
  yes: pinata
- ask: >-
    Is it made to be broken? Is it meant to be destroyed? Is wrecking it the whole point? Do you buy
    it just to smash it?
  yes: pinata
- ask: >-
    Would you buy it at a party shop? Is it a party supply? Is it sold alongside balloons? Would a
    party planner order it?
  yes: pinata
  sometimes: tinsel
  maybe: candle, napkin, ribbon
- ask: >-
    Could a bystander get hit while you open it? Should people stand well back as it's opened? Might
    someone get whacked by accident? Do you need to clear a space before opening it?
  yes: pinata
  sometimes: bottle
- ask: >-
    Does it hang on a rope? Does it swing about while you try to open it? Does someone jerk it up
    and down? Is it a moving target?
  yes: pinata
- ask: >-
    Does it hold small prizes? Are there party favours inside? Might there be trinkets in it? Could
    you find little plastic toys in it?
  yes: pinata
  sometimes: parcel
  maybe: arcade, packet, toybox
- ask: >-
    Do you open it with other people watching? Is opening it a group activity? Is it opened in
    company? Is opening it a social occasion?
  yes: pinata
  sometimes: bottle, coffin, hamper, parcel
  maybe: barrel, cooler, scroll
- ask: >-
    Was it found by the Dead Sea? Were some discovered in desert caves? Were they kept in clay jars
    for centuries? Did the Library of Alexandria hold them?
  yes: scroll
- ask: Is it read in a synagogue? Is the Torah one? Does it hold scripture? Would a rabbi open it?
  yes: scroll
- ask: >-
    Would a town crier open it? Does a herald read from it? Is a royal decree written on it? Does it
    carry a proclamation?
  yes: scroll
- ask: >-
    Is it written with a quill? Would a scribe make it? Does it have calligraphy on it? Would a monk
    have copied it out?
  yes: scroll
- ask: >-
    Is it made of papyrus? Could it be vellum? Is it old yellowed paper? Is it an ancient writing
    material?
  yes: scroll
- ask: >-
    Is it one long sheet? Is it a continuous roll of paper? Is it stored rolled up? Does it curl up
    again if you let go?
  yes: scroll
  maybe: awning, blinds, poster, ribbon
- ask: >-
    Did books replace it? Did it come before the book? Is it an early form of book? Was it what
    people read before pages?
  yes: scroll
- ask: >-
    Is its name something you do on a phone? Do you do it with a mouse wheel? Does its name mean to
    move down a screen? Is its name a verb for swiping through a feed?
  yes: scroll
- ask: >-
    Could it crumble when you open it? Might it fall apart from age? Would a curator wear gloves to
    open it? Does it take an expert to open safely?
  yes: scroll
  maybe: coffin
- ask: >-
    Might it be in Latin? Could it have hieroglyphs on it? Is it in an ancient language? Would a
    scholar have to translate it?
  yes: scroll
  maybe: coffin
- ask: >-
    Is it loot in a fantasy game? Would you find it in a dungeon in Dungeons and Dragons? Might an
    adventurer pick it up on a quest? Is it an item in role-playing games?
  yes: armour, dagger, helmet, scroll, shield
  sometimes: barrel, bottle, coffin, goblet
- ask: >-
    Is Santa's list on one? Does it unroll across the floor in cartoons? Might it hold a very long
    list? Does a list of names unfurl from it?
  yes: scroll
- ask: >-
    Does it hold Lego? Are dolls kept in it? Might there be building blocks in it? Would you find
    action figures inside?
  yes: toybox
  sometimes: closet
  maybe: drawer, parcel
- ask: >-
    Is it in a playroom? Would you find it in a nursery? Is it in a kindergarten classroom? Does a
    daycare have one?
  yes: crayon, jigsaw, puppet, rattle, toybox
  sometimes: blinds, bottle, closet, diaper, drapes, drawer, hamper, window
  maybe: abacus, basket, maraca, marker, onesie, pencil, pillow, poster, tissue
- ask: >-
    Is it used at tidy-up time? Do kids put their things back in it? Do you scoop the mess off the
    floor into it? Does it help keep a child's room neat?
  yes: toybox
  sometimes: basket, closet, drawer, hamper
- ask: >-
    Do Woody and Buzz live in it? Is it in Andy's room in Toy Story? Do its contents come alive in
    stories? Do the toys climb out of it at night in tales?
  yes: toybox
- ask: >-
    Could its lid fall on your fingers? Does it have a heavy lid? Does its top need a safety hinge?
    Can the lid slam down on you?
  yes: coffin, toybox
  sometimes: cooler, washer
  maybe: barrel, hamper
- ask: Does it sit at the foot of the bed? Is it a sort of treasure chest? Is it like a blanket box?
  yes: toybox
  maybe: hamper
- ask: >-
    Does it go in your back pocket? Do you sit on it when it's in your jeans? Do you pat your pocket
    to check it's there? Does a man carry it in his trousers?
  yes: wallet
- ask: >-
    Would a pickpocket take it? Would a mugger demand it? Might it be lifted from you in a crowd?
    Would you hand it over in a hold-up?
  yes: wallet
  sometimes: camera, locket, pearls
  maybe: anklet, bangle, brooch, laptop
- ask: >-
    Does it hold your driving licence? Is your ID in it? Do you open it to prove who you are? Would
    you open it if the police pulled you over?
  yes: wallet
- ask: >-
    Does it hold banknotes? Is there cash in it? Do you keep coins in it? Are dollar bills kept
    inside?
  yes: wallet
  sometimes: drawer
- ask: >-
    Does it fill up with receipts? Do old ticket stubs collect in it? Do you keep loyalty cards in
    it? Are business cards tucked in it?
  yes: wallet
  sometimes: drawer, folder
  maybe: binder
- ask: >-
    Do you open it at the checkout? Do you get it out when the bill comes? Do you open it in a shop?
    Do you reach for it at the till?
  yes: wallet
- ask: >-
    Does a miser hate to open it? Do moths fly out of it in cartoons? Is it empty when you're broke?
    Is it fatter on payday?
  yes: wallet
- ask: >-
    Is it like a purse? Is it a billfold? Is it a money holder? Is it the man's version of a purse?
  yes: wallet
- ask: >-
    Is there an app version on your phone? Is it being replaced by smartphones? Can your phone do
    its job? Has the mobile made it less needed?
  yes: camera, coupon, manual, ticket, wallet
  maybe: folder
- ask: >-
    Do you check for it along with your keys and phone? Would you go back home if you forgot it? Is
    it a must-have when you go out? Do you grab it on your way out of the door?
  yes: wallet
  sometimes: laptop
  maybe: anorak, bottle, earbud, jacket, shades, ticket
- ask: >-
    Is it a classic Father's Day present? Would you give it to your dad? Is it a typical gift for a
    man? Might you buy one for your husband's birthday?
  yes: wallet
  sometimes: bottle
  maybe: any tool, not needle, bowtie, boxers, buckle, cooler, duffel, gloves, jersey, jumper
- ask: >-
    Can it be a designer brand? Might Gucci make one? Does Louis Vuitton sell it? Is there a luxury
    label version?
  yes: >-
    any jewellery, beanie, bikini, blazer, blouse, bowtie, boxers, buckle, duffel, fedora, gloves,
    hatbox, hoodie, jacket, jumper, loafer, sandal, shades, shorts, slacks, tights, tuxedo, wallet
  sometimes: anorak, corset, fleece, jersey, kimono, mitten, poncho, sarong, turban
  maybe: bonnet, makeup, onesie
- ask: >-
    Does it eat socks? Do socks go missing in it? Can it shrink your sweater? Could it turn your
    whites pink?
  yes: washer
  maybe: drawer, hamper
- ask: >-
    Does it shake while it's running? Does it thump across the floor? Does it rattle the house on a
    fast spin? Does it judder when unbalanced?
  yes: washer
- ask: >-
    Would you find it in a laundromat? Is it at the launderette? Would a dry cleaner have one? Is it
    used in a commercial laundry?
  yes: washer
  sometimes: basket, hamper
  maybe: hanger
- ask: >-
    Are things wet when you take them out? Do the contents come out damp? Do you hang its contents
    out to dry? Do you have to dry what comes out of it?
  yes: washer
  sometimes: cooler
- ask: >-
    Do you add fabric softener to it? Does it have a detergent tray? Do you put a laundry pod in it?
  yes: washer
- ask: >-
    Do you check your pockets before loading it? Do you sort colours from whites for it? Do you do a
    load in it? Does it have a delicates setting?
  yes: washer
  maybe: hamper
- ask: >-
    Is it also a small metal ring? Does it share its name with something on a bolt? Is its name a
    flat disc with a hole? Does a nut and bolt have a part of the same name?
  yes: washer
- ask: >-
    Does it save you a chore? Is it a labour-saving device? Does it do a job people once did by
    hand? Does it do housework for you?
  yes: vacuum, washer
  maybe: fridge, kettle, laptop, peeler
- ask: >-
    Do you clean it with a squeegee? Do you spray it with Windex? Does it show smears? Do you polish
    it until it's streak-free?
  yes: mirror, window
- ask: >-
    Do curtains hang in front of it? Does it have blinds over it? Do you cover it with drapes? Can
    it have shutters?
  yes: window
- ask: >-
    Could you escape a fire through it? Would a teenager sneak out of it? Is it an emergency way
    out? Could you get out of the house by it?
  yes: window
  sometimes: garage
- ask: >-
    Do you roll it down in a car? Do you open it at a drive-through? Does a dog stick its head out
    of it? Do you lean out of it to wave?
  yes: window
- ask: >-
    Do people ask for a seat next to it? Is it the alternative to an aisle seat? Do you gaze out of
    it on a journey? Do you stare through it while daydreaming?
  yes: window
- ask: >-
    Do shops display goods in it? Do you browse through it without buying? Are mannequins posed
    behind it? Is there a kind of shopping named after it?
  yes: window
- ask: >-
    Could a wasp fly in when it's open? Does opening it let bugs in? Might it have a fly screen? Do
    mosquitoes get in through it?
  yes: garage, window
- ask: >-
    Do you open it to let smoke out? Would you open it after burning the toast? Do you open it to
    get rid of a smell? Do you open it after a steamy shower?
  yes: window
- ask: >-
    Does closing it keep out noise? Can you hear the traffic when it's open? Do you shut it to get
    some quiet? Does street sound come in through it?
  yes: window
  maybe: drapes, garage
- ask: Can it be a bay? Is there a sash type? Is a skylight a kind of it? Is a porthole one?
  yes: window
- ask: >-
    Are the eyes said to be this to the soul? Is there one of opportunity? Does its name also mean a
    slot of time? Do plans go out of it in a saying?
  yes: window
- ask: >-
    Do you put plants on its ledge? Does a cat sit on its ledge? Might a pie cool on it? Can it have
    a flower box?
  yes: window
- ask: >-
    Does it have a glass door? Is there a window in it? Does it have a see-through panel? Does it
    have a viewing pane?
  yes: window
  sometimes: fridge, garage, washer
  maybe: any building, pantry, wallet
- ask: >-
    Do you lock it at night? Do you check it's shut before going on holiday? Is it a security risk
    if left open? Should it be secured when you go out?
  yes: garage, window
  sometimes: locker
  maybe: any building, blinds, drapes
- ask: >-
    Would a rented flat come with it? Would a landlord provide it? Is it included with an apartment?
  yes: closet, drawer, faucet, window
  sometimes: blinds, drapes, fridge, garage, pantry, washer
  maybe: awning, mirror
- ask: >-
    Are there several in your home? Does a house have lots of them? Do you have more than three at
    home? Would a typical home contain many?
  yes: >-
    blinds, bottle, button, closet, drapes, drawer, faucet, hanger, mirror, packet, pencil, pillow,
    saucer, teacup, window, zipper
  sometimes: binder, buckle, carton, folder, laptop, manual, sachet, wallet
  maybe: >-
    any clothing, any vegetable, any fruit, any nut, not armour, basket, bauble, candle, cookie,
    crayon, domino, eyelid, magnet, marble, marker, napkin, needle, skewer, sponge, thread, tissue
- ask: >-
    Does a home usually have just one? Is one enough for a household? Do you only need one per
    house? Is there a single one in most homes that have it?
  yes: any appliance, garage, pantry, teapot
  sometimes: awning, cooler, hamper, ladder, laptop, toybox
  maybe: bucket, duster, funnel, grater, hammer, mallet, peeler, shears, shovel, trowel
- ask: >-
    Would you open it in a science lab? Is it used by a chemist? Would a laboratory have one? Do
    researchers open it at the bench?
  yes: bottle, drawer, faucet, fridge, funnel, laptop
  sometimes: binder, cooler, folder, locker, manual
  maybe: gloves, magnet, packet, sachet, window
- ask: >-
    Would you open it at the cinema? Do you open it while watching a film? Would you open it on the
    sofa in front of the TV? Is it opened on movie night?
  sometimes: bottle, carton, packet, wallet
  maybe: eyelid, laptop, sachet
- ask: >-
    Would you open it when guests arrive? Do you open it to entertain visitors? Is it opened at a
    dinner party? Would a host open it for company?
  yes: bottle
  sometimes: carton, closet, cooler, fridge, packet, pantry
  maybe: pinata
- ask: >-
    Would you pack things in it when moving house? Is it handy on moving day? Do removal men fill
    it? Could you move your belongings in it?
  yes: carton, duffel
  sometimes: basket, hamper, hatbox, toybox
  maybe: cooler, parcel
- ask: >-
    Would you open it for a baby? Does a new parent open it a lot? Is it part of caring for an
    infant? Do you need it to look after a newborn?
  yes: bottle
  sometimes: carton, diaper, fridge, hamper, packet, sachet, toybox, washer
  maybe: drawer, onesie
- ask: >-
    Does it hold pet food? Would a dog come running when you open it? Does the cat appear at the
    sound of it opening? Might there be kibble in it?
  sometimes: fridge, packet, pantry, sachet
  maybe: carton
- ask: >-
    Does it hold makeup? Are cosmetics kept in it? Might there be toiletries in it? Could you find
    face cream inside?
  sometimes: bottle, drawer, duffel, locker, sachet
  maybe: closet, packet
- ask: >-
    Does it hold keys? Would you leave your phone in it? Do you put your keys and phone in there?
    Might your car keys be inside?
  sometimes: drawer, duffel, locker
  maybe: wallet
- ask: >-
    Does it hold a weapon? Could a gun be kept in it? Might there be a firearm in it? Is ammunition
    stored in it?
  sometimes: any furniture, duffel
  maybe: garage
- ask: >-
    Does it hold treasure? Might there be gold in it? Could you find riches inside? Is there loot
    hidden in it?
  maybe: barrel, coffin, locker, pinata, toybox, wallet
- ask: >-
    Does it hold information? Is there knowledge inside it? Are facts stored in it? Could you learn
    something from its contents?
  yes: binder, folder, laptop, manual, scroll, tablet
  maybe: campus, museum, school, wallet
- ask: >-
    Does it hold something you swallow? Can you consume what's in it? Does what's inside end up in
    your stomach?
  yes: carton, cooler, fridge, pantry, pinata
  sometimes: barrel, bottle, hamper, packet, sachet
  maybe: >-
    any nut, banana, basket, fajita, faucet, goblet, kettle, lychee, mussel, orange, oyster, papaya,
    parcel, samosa, squash, teacup, teapot, wonton
- ask: >-
    Are its contents worth more than it is? Is what's inside more valuable than the container? Do
    you care more about the contents? Is the inside the important part?
  yes: any packaging, barrel, binder, bottle, folder, hatbox, locker, wallet
  sometimes: closet, cooler, drawer, duffel, garage, hamper, pantry, pinata, toybox
  maybe: coffin, laptop
- ask: >-
    Is it much heavier when full? Does it get lighter as you use the contents? Do the contents make
    up most of its weight? Is it light when it's empty?
  yes: any container, any packaging, not hatbox, not wallet, kettle, pinata, teapot
  sometimes: binder, drawer, folder
  maybe: lotion
- ask: >-
    Does it slosh when you shake it? Can you hear liquid moving inside? Does it glug as it empties?
  yes: barrel, bottle, carton, kettle, teapot, washer
  sometimes: bucket, cooler
  maybe: faucet, sachet, stream
- ask: >-
    Does it have to be kept upright? Would it spill if you tipped it over? Is it bad to turn it
    upside down when open? Would things fall out if you upended it?
  yes: barrel, bottle, bucket, carton, cooler, fridge, goblet, kettle, packet, teacup, teapot
  sometimes: parcel, sachet
  maybe: basket, drawer, duffel, folder, hamper, hatbox, toybox, wallet, washer
- ask: >-
    Is it a can? Is it a tin? Is it a drink can with a ring pull? Do you need a tin opener for it?
- ask: Is it a jar? Is it a jam pot? Is it a mason jar? Is it a glass pot with a wide lid?
  maybe: bottle
- ask: >-
    Is it an umbrella? Is it a brolly? Do you hold it over your head in the rain? Is it unlucky to
    open indoors?
- ask: Is it a safe? Is it a vault? Would a safecracker open it? Is it a strongbox?
  maybe: locker
- ask: >-
    Is it a gate? Is it part of a fence? Does it lead into a field? Is it at the end of a garden
    path?
- ask: >-
    Is it an oven? Do you bake in it? Does it heat up food? Does a blast of heat come out when you
    open it?
- ask: >-
    Is it a suitcase? Is it a briefcase? Is it a hard travel case? Is it a piece of wheeled baggage?
  maybe: duffel
- ask: >-
    Is it a greeting card? Is it a letter? Do you open it with a letter opener? Do you lick it to
    seal it?
  maybe: scroll
- ask: >-
    Is it a newspaper? Is it a magazine? Does a new issue come out regularly? Does it have
    headlines?
- ask: >-
    Is it a diary? Do you write your secrets in it? Is it a personal journal? Do you record your day
    in it?
- ask: Is it a bin? Is it a trash can? Do you throw garbage into it? Do the binmen empty it?
  maybe: barrel
- ask: >-
    Is it a parachute? Do you open it in mid-air? Would a skydiver need it? Does it slow your fall?
- ask: >-
    Is it a shop you open for business? Do you cut a ribbon to open it? Does it have a grand
    opening?
  yes: arcade, bakery, casino, cinema, clinic, market, museum, tavern
  maybe: >-
    bridge, castle, garage, garden, marina, office, palace, resort, school, studio, subway, tunnel
- ask: >-
    Is it a cage? Does an animal live in it? Do you open it to let a pet out? Is it a pen for a
    creature?
  yes: stable
- ask: >-
    Is it part of a vehicle? Is it fitted to a car? Is it a car part? Would you open it on an
    automobile?
  sometimes: buckle, window
  maybe: mirror
- ask: >-
    Does it play a tune when opened? Does music come out when you open it? Does it chime as it
    opens? Does it make a jingle on opening?
  sometimes: laptop
  maybe: toybox
- ask: >-
    Does something spring out when you open it? Does it pop up at you? Is it like a jack-in-the-box?
    Does something shoot out as it opens?
  maybe: pinata
- ask: >-
    Do you let something out by opening it? Does opening it release something? Does something escape
    when it's opened? Is it holding something back?
  yes: faucet, pinata
  sometimes: barrel, bottle, carton, packet, sachet, window
  maybe: buckle, cooler, fridge
- ask: >-
    Does opening it uncover something? Does it hide what's behind it when shut? Does it screen
    something from view? Is something revealed behind it?
  yes: blinds, drapes, eyelid
  sometimes: zipper
  maybe: any furniture, coffin, garage, hamper, hatbox, pantry, parcel, toybox
- ask: >-
    Does it only work when it's open? Do you have to open it to use it? Is it useless while shut?
    Must it be opened to do its job?
  yes: awning, faucet, laptop, manual, scroll
  sometimes: bottle, carton, packet, sachet
  maybe: binder, folder, wallet
- ask: >-
    Does it do its job while closed? Is it working when it's shut? Does it need to be closed to
    work? Is it most useful shut?
  yes: >-
    any container, any packaging, any furniture, not basket, not bucket, binder, blinds, buckle,
    drapes, folder, fridge, garage, pantry, washer, window, zipper
  sometimes: eyelid
  maybe: button
- ask: >-
    Do you close it again within seconds? Is it only open for a moment? Do you shut it straight away
    afterwards? Is it a quick open and shut?
  yes: cooler, drawer, fridge, hamper, locker, wallet
  sometimes: >-
    bottle, buckle, carton, closet, duffel, faucet, garage, hatbox, pantry, toybox, washer, zipper
  maybe: folder, locket
- ask: >-
    Can it stay open for hours? Do you leave it open all day? Is it fine to keep it open a long
    while? Does it remain open while you get on with things?
  yes: awning, blinds, drapes, eyelid, laptop, window
  sometimes: binder, closet, duffel, folder, garage, hamper, manual, pantry, toybox, zipper
  maybe: coffin, scroll, washer
- ask: >-
    Does it lie flat when open? Do you spread it out on a table? Can you lay it open on a desk? Does
    it open out flat?
  yes: binder, folder, manual, poster, scroll
  sometimes: wallet
  maybe: jigsaw, laptop, napkin
- ask: >-
    Does it come apart into two pieces? Do its halves separate? Does opening it leave you with two
    parts? Does one piece detach when it's opened?
  yes: bottle, buckle, hatbox
  sometimes: zipper
  maybe: >-
    barrel, carton, coffin, cooler, drapes, hamper, marker, mussel, oyster, packet, pinata, sachet,
    teapot, walnut
- ask: >-
    Does it sit on the floor? Does it stand on the ground? Is it free-standing on the floor? Does it
    take up floor space?
  yes: >-
    barrel, bucket, closet, cooler, fridge, hamper, ladder, locker, toybox, tripod, vacuum, washer
  sometimes: coffin, duffel
  maybe: bamboo, basket, cactus, garage, pantry, parcel
- ask: >-
    Is it named after a Belgian town? Does it take its name from a place in Belgium? Is its name
    Belgian? Is it called after a Flemish town?
  yes: duffel
- ask: >-
    Is it called a something box? Does its name end with the word box? Is box the second half of its
    name? Is it a word plus box?
  yes: hatbox, toybox
