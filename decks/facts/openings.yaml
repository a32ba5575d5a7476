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
  yes: any container, any packaging, not basket, not bucket, not wallet, kettle, lotion, teapot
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
  yes: banana, garlic, lychee, orange, shrimp, squash, turnip
  sometimes: carrot, ginger, hummus, packet, papaya, parcel, peanut, potato, sachet, salami, yogurt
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
  yes: almond, barrel, corset, oyster, pinata, squash, walnut
  sometimes: bottle, parcel, pickle, sachet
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
  sometimes: binder, folder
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
  yes: any outerwear, not poncho, awning, cooler, hamper, window
  maybe: bottle, fridge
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
    any fruit, not banana, not olives, not raisin, anchor, barrel, bikini, bottle, bucket, carton,
    diaper, eyelid, faucet, funnel, goblet, harbor, icicle, jungle, kettle, lagoon, lotion, marina,
    mussel, oyster, paddle, pickle, sponge, stream, teacup, teapot, tissue, urchin, washer
  sometimes: cactus, cooler, peeler, sachet, tunnel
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
  yes: coupon, domino, eraser, folder, jigsaw, ticket, window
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
    awning, blinds, bonnet, bowtie, braces, buckle, corset, diaper, faucet, helmet, kimono, ribbon,
    saddle, sarong, skates, turban
  sometimes: anklet, anorak, armour, bikini, hoodie, sandal, shorts, wrench
  maybe: guitar, tripod, violin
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
    any toy, abacus, blinds, closet, crayon, diaper, drapes, drawer, eraser, marker, onesie, pencil,
    pillow, poster, toybox, window
  sometimes: >-
    anorak, basket, beanie, bonnet, fleece, gerbil, gloves, guitar, hanger, helmet, hoodie, jacket,
    jersey, jumper, kitten, laptop, lizard, lotion, maraca, mirror, mitten, rabbit, ribbon, sandal,
    shorts, skates, tablet, tights, tissue, trophy, turtle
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
  yes: >-
    any accessory, not bowtie, not shades, not toupee, bikini, blouse, bonnet, corset, hatbox,
    kimono, makeup, sarong, tights
  maybe: lotion, needle, thread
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
  yes: any jewellery, any device, not anklet, earbud, guitar, parcel, violin, wallet
  sometimes: anklet, duffel, goblet, shades, trophy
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
  yes: buckle, cactus, canyon, coyote, dallas, denver, desert, nevada, saddle, stable
  maybe: barrel, donkey, guitar, mexico, poncho, tavern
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
  yes: barrel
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
    any reptile, any accessory, any device, not bowtie, not ribbon, alpaca, armour, beagle, canary,
    collie, crutch, donkey, duffel, earbud, eyelid, ferret, gerbil, guitar, jacket, kimono, kitten,
    parcel, parrot, piglet, poodle, rabbit, saddle, ticket, trophy, tuxedo, violin, wallet
  sometimes: >-
    any clothing, not armour, not boxers, not diaper, not jacket, not kimono, not tights,
    not tuxedo, binder, bowtie, folder, makeup, puppet, racket, scroll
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
    barrel, bottle, carton, cooler, fridge, hamper, kettle, lotion, marker, packet, pantry, pinata,
    sachet, teapot
  maybe: goblet, teacup, wallet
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
    bauble, coffin, duffel, harbor, jersey, marker, napkin, packet, pantry, sachet, shrimp, tavern,
    vacuum, wallet, washer
- ask: >-
    Is it named after what it does? Does its name describe its job? Does the name say what it is
    for? Is it called after its function?
  yes: >-
    bakery, binder, braces, cooler, cuckoo, duster, eraser, folder, grater, hanger, locker, marker,
    peeler, rattle, runway, shades, shears, shield, skates, washer, zipper
  maybe: >-
    blinds, buckle, drapes, drawer, funnel, hammer, laptop, makeup, mantis, paddle, poster, scroll,
    shovel, skewer, tights, vacuum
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
    resort, runway, salmon, saturn, scroll, shades, shrimp, sponge, sprout, squash, stable, stream,
    subway, tablet, temple, thread, ticket, tissue, trifle, turkey, urchin, vacuum, waffle, washer,
    weasel, window, wrench
  maybe: >-
    anorak, arcade, basket, beaver, bottle, butter, cheese, cherry, circus, closet, crutch, drapes,
    duster, funnel, garage, gopher, hotdog, impala, jacket, ladder, monkey, mussel, noodle, office,
    packet, parcel, peanut, poster, puppet, rabbit, saucer, school, shield, shorts, skates, slacks,
    studio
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
