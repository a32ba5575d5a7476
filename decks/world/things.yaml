# Everyday things that are not cards, for "is it a horse?" and "is it bigger than a horse?".
# They are grouped by kind, and a slash parts two names for one thing. Model-labelled.

# Things with well-known sorts of their own, any of which a user's card might be.
broad: >-
  dog, cat, horse, cow, snake, bear, whale, ape, deer, shark, duck, eagle, owl, frog, dinosaur,
  crab, bread, cake, pasta, bean, berry, melon, pie, soup, sauce, sausage, candy, coat, shirt,
  dress, trousers, boot, suit, bag, box, ball, car, boat, truck, knife, pan, chair, book, cup,
  computer, drum, sword, gun, doll, house

# Longest side, weight, height, top speed, usual price. A dash stands for a figure that is not
# given, and those at the end may be left off. Names are in base forms: "pair of shoe".
measured:
  mammal:
    person/man/adult/human/human being/grown up: 1.7 m, 70 kg, 1.7 m, 20 km/h
    woman/lady: 1.62 m, 62 kg, 1.62 m, 18 km/h
    teenager/teen: 1.6 m, 55 kg, 1.6 m, 20 km/h
    ten year old: 1.4 m, 32 kg, 1.4 m, 17 km/h
    child/kid: 1.2 m, 25 kg, 1.2 m, 14 km/h
    five year old: 1.1 m, 18 kg, 1.1 m, 11 km/h
    toddler/two year old: 85 cm, 12 kg, 85 cm, 5 km/h
    baby/infant: 60 cm, 6 kg, 60 cm, 1 km/h
    newborn/newborn baby: 50 cm, 3.4 kg
    sprinter/usain bolt: 1.9 m, 85 kg, 1.9 m, 42 km/h
    dog/doggy: 80 cm, 20 kg, 55 cm, 35 km/h, 1000 dollars
    labrador/golden retriever: 80 cm, 20 kg, 55 cm, 35 km/h, 1000 dollars
    terrier: 45 cm, 7 kg, 28 cm, 25 km/h
    german shepherd/alsatian: 1 m, 36 kg, 63 cm, 45 km/h
    great dane: 1.2 m, 65 kg, 80 cm, 45 km/h
    greyhound: 1 m, 30 kg, 72 cm, 70 km/h
    chihuahua: 28 cm, 2.2 kg, 19 cm, 18 km/h
    puppy: 35 cm, 4 kg, 25 cm, 12 km/h
    cat: 48 cm, 4.5 kg, 25 cm, 45 km/h
    house cat/pussycat/housecat: 48 cm, 4.5 kg, 25 cm, 45 km/h
    mouse/mice: 8 cm, 20 g, 3 cm, 12 km/h
    rat: 22 cm, 300 g, 7 cm, 13 km/h
    hamster: 12 cm, 100 g, 5 cm, 6 km/h, 20 dollars
    guinea pig: 25 cm, 1 kg, 10 cm, 9 km/h
    squirrel: 25 cm, 500 g, 12 cm, 25 km/h
    chipmunk: 14 cm, 90 g, 6 cm, 20 km/h
    hedgehog: 22 cm, 800 g, 11 cm, 6 km/h
    hare: 60 cm, 4 kg, 30 cm, 65 km/h
    raccoon/racoon: 60 cm, 7 kg, 28 cm, 24 km/h
    skunk: 40 cm, 3 kg, 20 cm, 15 km/h
    otter: 75 cm, 9 kg, 25 cm, 20 km/h
    sloth: 60 cm, 5 kg, -, 0.25 km/h
    koala: 70 cm, 9 kg, 45 cm, 25 km/h
    fox: 70 cm, 7 kg, 40 cm, 50 km/h
    wolf: 1.3 m, 40 kg, 80 cm, 55 km/h
    sheep/lamb: 1.2 m, 70 kg, 80 cm, 35 km/h
    goat: 1.2 m, 55 kg, 75 cm, 25 km/h
    pig/hog: 1.4 m, 130 kg, 75 cm, 17 km/h
    cow/bull/ox: 2.4 m, 650 kg, 1.5 m, 30 km/h, 2000 dollars
    buffalo/bison: 3 m, 800 kg, 1.7 m, 55 km/h
    horse/racehorse: 2.4 m, 500 kg, 1.7 m, 60 km/h, 5000 dollars
    pony: 1.8 m, 230 kg, 1.2 m, 40 km/h
    deer/reindeer: 1.7 m, 90 kg, 1.1 m, 60 km/h
    moose/elk: 2.7 m, 450 kg, 1.8 m, 55 km/h
    gazelle: 1.1 m, 25 kg, 65 cm, 85 km/h
    llama: 1.9 m, 150 kg, 1.75 m, 50 km/h
    bear/polar bear/grizzly/grizzly bear/brown bear: 2 m, 300 kg, 1.2 m, 50 km/h
    panda/giant panda: 1.5 m, 100 kg, 75 cm, 30 km/h
    lion: 2 m, 180 kg, 1.1 m, 75 km/h
    tiger: 2.1 m, 200 kg, 1 m, 60 km/h
    leopard: 1.4 m, 55 kg, 65 cm, 58 km/h
    cheetah: 1.3 m, 50 kg, 80 cm, 110 km/h
    zebra: 2.3 m, 330 kg, 1.4 m, 60 km/h
    camel: 3 m, 550 kg, 2 m, 55 km/h
    giraffe: 5 m, 1 t, 5 m, 55 km/h
    elephant: 6 m, 5 t, 3.2 m, 30 km/h
    hippo/hippopotamus: 3.5 m, 1.5 t, 1.5 m, 30 km/h
    rhino/rhinoceros: 3.6 m, 2 t, 1.7 m, 50 km/h
    gorilla: 1.6 m, 160 kg, 1.6 m, 35 km/h
    chimpanzee/chimp: 1.2 m, 48 kg, 1.2 m, 35 km/h
    kangaroo: 1.5 m, 55 kg, 1.5 m, 55 km/h
    dolphin: 2.5 m, 200 kg, -, 35 km/h
    seal: 1.7 m, 100 kg, 40 cm, 30 km/h
    orca/killer whale: 7 m, 4.5 t, -, 55 km/h
    whale/blue whale: 20 m, 60 t, -, 35 km/h
  bird:
    chicken: 42 cm, 2.5 kg, 40 cm, 14 km/h
    hen/rooster: 42 cm, 2.5 kg, 40 cm, 14 km/h
    chick: 8 cm, 45 g, 8 cm, 3 km/h
    duck: 50 cm, 1.5 kg, 35 cm, 70 km/h
    goose: 85 cm, 4.5 kg, 75 cm, 65 km/h
    swan: 1.4 m, 11 kg, 1 m, 70 km/h
    hummingbird: 9 cm, 4 g, 5 cm, 48 km/h
    sparrow: 15 cm, 30 g, 9 cm, 40 km/h
    robin: 16 cm, 30 g, 10 cm, 35 km/h
    budgie/parakeet/budgerigar: 18 cm, 35 g, 13 cm, 35 km/h
    blackbird: 25 cm, 100 g, 15 cm, 40 km/h
    crow/raven: 48 cm, 550 g, 28 cm, 50 km/h
    seagull/gull: 55 cm, 900 g, 35 cm, 45 km/h
    owl: 42 cm, 900 g, 40 cm, 55 km/h
    hawk: 52 cm, 1 kg, 45 cm, 100 km/h
    eagle: 90 cm, 5 kg, 80 cm, 140 km/h
    flamingo: 1.3 m, 3 kg, 1.3 m, 55 km/h
    penguin: 70 cm, 10 kg, 70 cm, 12 km/h
    ostrich: 2.4 m, 110 kg, 2.4 m, 70 km/h
  reptile:
    snake: 1.2 m, 1.5 kg, -, 6 km/h
    crocodile/alligator: 4 m, 400 kg, 50 cm, 25 km/h
    tortoise: 30 cm, 4 kg, 15 cm, 0.4 km/h
    dinosaur/t rex/tyrannosaurus: 12 m, 7 t, 4.5 m, 25 km/h
  amphibian:
    frog/toad: 8 cm, 40 g, 4 cm, 8 km/h
  fish:
    goldfish: 10 cm, 30 g, -, 3 km/h, 3 dollars
    trout: 45 cm, 1.2 kg, -, 15 km/h
    tuna: 1.8 m, 120 kg, -, 65 km/h
    shark/great white shark: 3.5 m, 500 kg, -, 45 km/h
  insect:
    flea: 2 mm, 0.001 g, 1 mm, 5 km/h
    ant: 5 mm, 0.004 g, 2 mm, 0.2 km/h
    mosquito: 6 mm, 0.003 g, 3 mm, 2 km/h
    fly/housefly: 8 mm, 0.02 g, 4 mm, 7 km/h
    bee/bumblebee/honeybee: 15 mm, 0.1 g, 6 mm, 24 km/h
    wasp: 15 mm, 0.1 g, 6 mm, 24 km/h
    ladybird/ladybug: 7 mm, 0.02 g, 4 mm, 20 km/h
    cockroach: 3.5 cm, 1 g, 7 mm, 5 km/h
    butterfly/moth: 6 cm, 0.5 g, -, 12 km/h
  animal:
    snail: 4 cm, 10 g, 2 cm, 0.05 km/h
    slug: 6 cm, 6 g, 1 cm, 0.04 km/h
    worm/earthworm: 10 cm, 2 g, -, 0.04 km/h
    crab: 18 cm, 500 g, 6 cm, 3 km/h
    lobster: 35 cm, 800 g, 8 cm, 5 km/h, 30 dollars
  fruit:
    apple: 8 cm, 180 g, 8 cm, -, 0.8 dollars
    tangerine/clementine/satsuma/mandarin: 6 cm, 80 g
    lemon/lime: 7 cm, 100 g, -, -, 0.6 dollars
    pear: 10 cm, 180 g, 10 cm
    peach: 7 cm, 150 g
    plum: 5 cm, 65 g
    kiwi/kiwi fruit: 6.5 cm, 80 g
    strawberry: 4 cm, 18 g
    raspberry: 2 cm, 4 g
    blueberry: 1 cm, 1 g
    avocado: 10 cm, 200 g, -, -, 1.5 dollars
    mango: 12 cm, 350 g
    grapefruit: 12 cm, 400 g
    coconut: 17 cm, 1 kg
    pineapple: 28 cm, 1.5 kg, 28 cm, -, 3 dollars
    melon/cantaloupe: 20 cm, 2 kg
    watermelon: 35 cm, 7 kg, -, -, 6 dollars
  vegetable:
    pea: 8 mm, 0.4 g
    bean: 15 mm, 1 g
    mushroom: 5 cm, 20 g, 5 cm
    onion: 7 cm, 150 g
    cucumber: 25 cm, 300 g
    corn on the cob/ear of corn/corncob: 19 cm, 250 g
    lettuce/head of lettuce: 17 cm, 500 g
    cabbage: 18 cm, 1.2 kg
    pumpkin: 32 cm, 6 kg, 26 cm
  nut:
    hazelnut: 15 mm, 1.3 g
    acorn: 2.5 cm, 4 g
  food:
    egg/chicken egg: 5.5 cm, 60 g, -, -, 0.3 dollars
    bread/loaf/loaf of bread: 28 cm, 700 g, 12 cm, -, 3 dollars
    slice of bread/slice of toast: 12 cm, 35 g
    baguette: 60 cm, 250 g
    sandwich: 13 cm, 200 g, -, -, 6 dollars
    pizza: 32 cm, 700 g, -, -, 14 dollars
    slice of pizza/pizza slice: 17 cm, 110 g, -, -, 3 dollars
    cake/birthday cake: 23 cm, 1.5 kg, 10 cm, -, 25 dollars
    cupcake: 7 cm, 65 g, 7 cm, -, 3 dollars
    doughnut/donut: 9 cm, 60 g, -, -, 1.5 dollars
    sausage: 12 cm, 65 g
    steak: 17 cm, 280 g, -, -, 20 dollars
    chocolate bar/bar of chocolate/candy bar/mars bar: 12 cm, 55 g, -, -, 1.5 dollars
    ice cream cone: 16 cm, 120 g, -, -, 4 dollars
    pack of gum: 7 cm, 25 g, -, -, 1.5 dollars
    sugar cube/sugar lump: 15 mm, 4 g
    bag of sugar/bag of flour/bag of rice: 16 cm, 1 kg, 16 cm, -, 2 dollars
    sack of potato/sack of flour: 70 cm, 25 kg
    grain of rice: 6 mm, 0.03 g
    cup of coffee/latte/cappuccino: 11 cm, 350 g, 11 cm, -, 4 dollars
    cup of tea: 9 cm, 330 g, 9 cm, -, 3 dollars
    glass of water/glass of milk: 13 cm, 450 g, 13 cm
    pint of beer/pint/pint glass: 15 cm, 850 g, 15 cm, -, 7 dollars
    pint of milk: 18 cm, 600 g, 18 cm, -, 1 dollar
    gallon of milk/milk jug/gallon of water/gallon jug: 26 cm, 3.9 kg, 26 cm, -, 4 dollars
    bottle of water: 22 cm, 520 g, 22 cm, -, 1.5 dollars
    bottle of wine: 30 cm, 1.25 kg, 30 cm, -, 12 dollars
  object:
    hand/human hand: 18 cm, 400 g
    palm/palm of hand: 15 cm, 300 g
    fist/clenched fist: 10 cm, 350 g
    finger/index finger: 8 cm, 25 g
    little finger/pinky/pinkie: 6 cm, 14 g
    thumb: 6 cm, 25 g
    fingernail/thumbnail/fingertip: 13 mm, 0.3 g
    head/human head: 23 cm, 4.5 kg, 23 cm
    eyeball/eye: 2.4 cm, 7.5 g
    ear: 6 cm, 20 g
    tooth: 15 mm, 1.5 g
    arm: 65 cm, 3.5 kg
    forearm: 28 cm, 1.2 kg
    leg: 90 cm, 11 kg, 90 cm
    foot/human foot: 26 cm, 1 kg
    torso: 60 cm, 33 kg
    grain of sand/grain of salt: 0.5 mm, 0.0002 g
    coin/penny/quarter/dime: 22 mm, 4 g
    pound coin/euro coin: 23 mm, 8 g
    banknote/dollar bill/bank note: 15 cm, 1 g
    stamp/postage stamp: 2.5 cm, 0.1 g, -, -, 0.8 dollars
    key/house key/car key: 6 cm, 12 g
    paperclip/paper clip: 3 cm, 1 g
    thumbtack/pushpin: 12 mm, 0.5 g
    match/matchstick: 4.5 cm, 0.1 g
    toothpick: 6.5 cm, 0.1 g
    thimble: 2 cm, 4 g, 2 cm
    battery/aa battery: 5 cm, 23 g, -, -, 1 dollar
    lipstick: 7.5 cm, 25 g, 7.5 cm, -, 12 dollars
    credit card/playing card/bank card/business card: 8.5 cm, 5 g
    deck of card/pack of card: 9 cm, 95 g, -, -, 4 dollars
    feather: 12 cm, 0.3 g
    pen/biro/ballpoint: 14 cm, 12 g, -, -, 1.5 dollars
    ruler: 30 cm, 30 g, -, -, 2 dollars
    yardstick/metre stick/meter stick: 95 cm, 130 g
    stapler: 16 cm, 250 g, 6 cm, -, 8 dollars
    book: 22 cm, 450 g, -, -, 15 dollars
    hardback/hardcover: 22 cm, 450 g, -, -, 15 dollars
    paperback/novel/paperback book: 19 cm, 250 g, -, -, 10 dollars
    dictionary/textbook/phone book/bible: 26 cm, 1.6 kg
    notebook/notepad: 21 cm, 200 g, -, -, 4 dollars
    magazine: 28 cm, 200 g, -, -, 6 dollars
    newspaper: 40 cm, 200 g, -, -, 2.5 dollars
    sheet of paper: 30 cm, 5 g
    postcard/index card: 15 cm, 4 g, -, -, 1 dollar
    passport: 12.5 cm, 35 g
    cd/dvd/compact disc: 12 cm, 16 g, -, -, 12 dollars
    brick/house brick: 21 cm, 2.5 kg, 7 cm
    cinder block/breeze block: 42 cm, 16 kg, 20 cm
    bag of cement: 60 cm, 25 kg
    dumbbell: 30 cm, 8 kg
    spoon/tablespoon: 16 cm, 35 g
    fork: 19 cm, 40 g
    knife: 22 cm, 80 g
    plate/dinner plate: 26 cm, 600 g, -, -, 6 dollars
    toothbrush: 18 cm, 18 g, -, -, 3 dollars
    tube of toothpaste: 18 cm, 130 g, -, -, 3 dollars
    bar of soap: 9 cm, 110 g, -, -, 1.5 dollars
    toilet roll/roll of toilet paper: 11 cm, 130 g, 10 cm, -, 0.8 dollars
    light bulb/lightbulb/bulb: 11 cm, 35 g, -, -, 3 dollars
    towel/bath towel: 1.3 m, 500 g, -, -, 12 dollars
    cushion: 45 cm, 600 g, -, -, 18 dollars
    blanket: 2 m, 1.6 kg, -, -, 30 dollars
    umbrella/brolly: 85 cm, 450 g, -, -, 15 dollars
    broom/broomstick: 1.4 m, 800 g, 1.4 m, -, 12 dollars
    door/front door: 2 m, 30 kg, 2 m
    doorway/door frame/doorframe: 2 m, -, 2 m
    ceiling: 4 m, -, 2.5 m
    fence: 10 m, -, 1.6 m
    toilet/loo: 75 cm, 40 kg, 75 cm
    tyre/tire/car tyre/car tire: 65 cm, 10 kg, 65 cm, -, 110 dollars
    traffic cone: 70 cm, 3 kg, 70 cm
    fire hydrant: 75 cm, 70 kg, 75 cm
    lamp post/lamppost/streetlight/street lamp: 7 m, 120 kg, 7 m
    telephone pole/telegraph pole/flagpole: 10 m, 350 kg, 10 m
    tent: 2.5 m, 4 kg, 1.3 m, -, 120 dollars
    bullet: 2 cm, 8 g, -, 2000 km/h
  tool:
    screwdriver: 20 cm, 100 g, -, -, 6 dollars
    drill/power drill: 23 cm, 1.6 kg, -, -, 70 dollars
    wheelbarrow: 1.4 m, 15 kg, 60 cm, -, 80 dollars
    lawnmower/lawn mower/mower: 1.3 m, 28 kg, 1 m, 5 km/h, 300 dollars
  toy:
    dice: 16 mm, 5 g
    lego brick/lego: 3 cm, 2.3 g
    rubiks cube: 5.7 cm, 100 g, 5.7 cm, -, 10 dollars
    golf ball/ping pong ball/table tennis ball: 4.2 cm, 45 g, -, -, 2 dollars
    pool ball/snooker ball/billiard ball: 5.5 cm, 160 g
    tennis ball: 6.7 cm, 100 g, -, -, 1.5 dollars
    baseball/cricket ball: 7.4 cm, 150 g
    softball: 9.7 cm, 190 g
    hockey puck/puck: 7.6 cm, 165 g
    ball: 22 cm, 1 kg, -, -, 20 dollars
    football/soccer ball: 22 cm, 1 kg, -, -, 20 dollars
    volleyball/netball: 21 cm, 900 g
    rugby ball/american football: 29 cm, 900 g
    basketball: 24 cm, 1.3 kg, -, -, 25 dollars
    bowling ball: 22 cm, 6 kg
    beach ball: 45 cm
    balloon: 28 cm
    frisbee: 26 cm, 170 g, -, -, 10 dollars
    baseball bat/cricket bat: 85 cm, 900 g, -, -, 50 dollars
    golf club: 1 m, 400 g
    hockey stick: 1.3 m, 550 g
    skateboard: 80 cm, 3 kg, 11 cm, 15 km/h, 70 dollars
    surfboard: 2.1 m, 4 kg
    teddy bear/teddy: 35 cm, 400 g, 35 cm, -, 20 dollars
    barbie/barbie doll: 29 cm, 150 g, 29 cm, -, 15 dollars
  # A box is given the weight that it has when full, which is what its bulk suggests.
  container:
    matchbox/match box/box of match: 5 cm, 15 g
    mouth: 6 cm, 60 g
    shot glass/egg cup: 6 cm, 80 g, 6 cm
    pocket/trousers pocket/pants pocket/jeans pocket/back pocket: 16 cm, 250 g
    coat pocket/jacket pocket: 19 cm, 400 g
    envelope: 23 cm, 20 g, -, -, 0.2 dollars
    cup: 10 cm, 300 g, 9 cm
    coffee cup: 10 cm, 300 g, 9 cm
    mug/coffee mug/tumbler: 10 cm, 300 g, 10 cm, -, 8 dollars
    tin/soda can/can of soda/can of coke/coke can: 12 cm, 370 g, 12 cm, -, 1.2 dollars
    tin of bean: 11 cm, 460 g, 11 cm, -, 1.5 dollars
    bowl/cereal bowl/soup bowl: 17 cm, 450 g, 7 cm
    jar/jam jar/mason jar: 13 cm, 450 g, 13 cm
    pencil case: 21 cm, 250 g
    lunchbox/lunch box: 22 cm, 900 g, 9 cm, -, 12 dollars
    tissue box/box of tissue: 23 cm, 500 g, 9 cm
    cereal box/box of cereal: 30 cm, 600 g, 30 cm, -, 4.5 dollars
    pizza box: 36 cm, 900 g, 4 cm
    shoebox/shoe box: 33 cm, 1.5 kg, 12 cm
    breadbox/bread box/bread bin/breadbin: 40 cm, 3 kg, 20 cm
    glovebox/glove box/glove compartment: 35 cm, 2.5 kg
    mailbox/letterbox/letter box/mail box: 48 cm, 4 kg
    postbox/post box/pillar box: 1.5 m, 200 kg, 1.5 m
    toolbox/tool box: 48 cm, 8 kg, 22 cm
    handbag: 30 cm, 1.2 kg, -, -, 60 dollars
    purse: 30 cm, 1.2 kg, -, -, 60 dollars
    bag: 42 cm, 3 kg
    shopping bag/carrier bag/grocery bag/tote bag: 42 cm, 3 kg
    briefcase: 44 cm, 3.5 kg, 33 cm
    backpack/rucksack/school bag/schoolbag/knapsack: 46 cm, 5 kg, 46 cm, -, 40 dollars
    bin bag/trash bag/garbage bag: 80 cm, 8 kg
    suitcase: 70 cm, 15 kg, 70 cm, -, 100 dollars
    sink/kitchen sink: 55 cm, 15 kg
    fish tank/fishtank: 60 cm, 55 kg, 35 cm
    bin/trash can/garbage can/dustbin/rubbish bin: 70 cm, 15 kg, 70 cm
    wheelie bin: 1.05 m, 40 kg, 1.05 m
    shopping cart/shopping trolley: 1 m, 40 kg, 1 m
    car boot/car trunk/boot of car/trunk of car: 1.1 m, 80 kg, 50 cm
    bathtub/bath/bath tub: 1.6 m, 90 kg, 55 cm
    hot tub/jacuzzi: 2.1 m, 1.5 t, 90 cm, -, 6000 dollars
    dumpster: 2 m, 700 kg, 1.3 m
    cargo container/ship container: 12 m, 20 t, 2.6 m
  device:
    phone/mobile phone/cell phone/cellphone/telephone/mobile: 15 cm, 180 g, -, -, 500 dollars
    smartphone/smart phone/iphone: 15 cm, 180 g, -, -, 800 dollars
    computer: 48 cm, 7 kg, 45 cm, -, 900 dollars
    desktop/desktop computer/pc: 48 cm, 7 kg, 45 cm, -, 900 dollars
    monitor/computer monitor/computer screen: 58 cm, 4.5 kg, 45 cm, -, 180 dollars
    keyboard/computer keyboard: 44 cm, 700 g, -, -, 35 dollars
    computer mouse: 11 cm, 90 g, 4 cm, -, 20 dollars
    printer: 45 cm, 7 kg, 22 cm, -, 130 dollars
    television/tv/telly/tv set: 1.1 m, 12 kg, 68 cm, -, 450 dollars
    remote/remote control/tv remote: 18 cm, 120 g, -, -, 15 dollars
    playstation/xbox/game console: 36 cm, 4 kg, -, -, 450 dollars
    calculator: 15 cm, 120 g, -, -, 12 dollars
    usb stick/memory stick/flash drive/thumb drive: 5 cm, 9 g, -, -, 10 dollars
    torch/flashlight: 17 cm, 200 g, -, -, 15 dollars
    lamp/table lamp/desk lamp: 48 cm, 1.8 kg, 48 cm, -, 35 dollars
    watch/wristwatch: 4 cm, 60 g, -, -, 120 dollars
  appliance:
    toaster: 28 cm, 1.8 kg, 19 cm, -, 30 dollars
    blender: 40 cm, 3 kg, 40 cm, -, 50 dollars
    hairdryer/hair dryer: 25 cm, 550 g, -, -, 30 dollars
    microwave/microwave oven: 50 cm, 13 kg, 30 cm, -, 100 dollars
    oven/stove/cooker: 85 cm, 55 kg, 85 cm, -, 700 dollars
    dishwasher: 85 cm, 45 kg, 85 cm, -, 600 dollars
    tumble dryer/dryer: 85 cm, 45 kg, 85 cm, -, 550 dollars
    freezer/chest freezer: 1.1 m, 55 kg, 85 cm, -, 350 dollars
  furniture:
    stool: 60 cm, 4 kg, 60 cm
    chair/kitchen chair/office chair: 90 cm, 7 kg, 90 cm, -, 70 dollars
    armchair/recliner: 95 cm, 32 kg, 95 cm, -, 400 dollars
    table/desk/kitchen table/dinner table: 1.4 m, 30 kg, 75 cm, -, 250 dollars
    coffee table: 1.05 m, 16 kg, 45 cm, -, 130 dollars
    bedside table/nightstand: 58 cm, 12 kg, 58 cm
    countertop/worktop/kitchen counter: 2.4 m, -, 90 cm
    pool table/snooker table: 2.5 m, 320 kg, 80 cm
    bench/park bench: 1.6 m, 35 kg, 80 cm
    sofa/couch/settee: 2 m, 60 kg, 85 cm, -, 900 dollars
    bed/double bed/king size bed: 2 m, 65 kg, 60 cm, -, 600 dollars
    single bed/twin bed: 1.9 m, 40 kg, 55 cm
    mattress: 2 m, 30 kg, 25 cm, -, 600 dollars
    cot/crib: 1.35 m, 22 kg, 95 cm
    bookcase/bookshelf: 1.8 m, 35 kg, 1.8 m, -, 120 dollars
    dresser: 1.2 m, 45 kg, 90 cm
    cupboard/cabinet/kitchen cupboard: 90 cm, 28 kg, 90 cm
  instrument:
    flute: 66 cm, 450 g
    trumpet: 49 cm, 1.1 kg, -, -, 400 dollars
    cello: 1.2 m, 3 kg, 1.2 m
    piano/upright piano: 1.5 m, 230 kg, 1.2 m, -, 5000 dollars
    grand piano: 2.1 m, 380 kg, 1 m, -, 30000 dollars
  footwear:
    shoe/pair of shoe: 28 cm, 400 g, 10 cm, -, 70 dollars
    sneaker/trainer/pair of sneaker/pair of trainer: 29 cm, 350 g, 11 cm, -, 80 dollars
    boot/pair of boot: 30 cm, 750 g, 25 cm, -, 110 dollars
  clothing:
    hat: 26 cm, 120 g, -, -, 20 dollars
    sock/pair of sock: 25 cm, 25 g, -, -, 4 dollars
    shirt: 72 cm, 200 g, -, -, 30 dollars
    t shirt/tshirt/tee shirt: 68 cm, 160 g, -, -, 15 dollars
    jeans/pair of jeans: 1.05 m, 650 g, -, -, 50 dollars
    dress: 1.05 m, 350 g, -, -, 60 dollars
    suit: 1.5 m, 1.4 kg, -, -, 300 dollars
    coat: 1 m, 1.5 kg, -, -, 120 dollars
    ring: 2 cm, 4 g
    diamond ring/engagement ring: 2 cm, 4 g, -, -, 4000 dollars
  vehicle:
    pram/stroller/pushchair: 1 m, 10 kg, 1 m, 5 km/h, 250 dollars
    wheelchair: 1.05 m, 16 kg, 92 cm, 6 km/h
    scooter: 1 m, 8 kg, 1 m, 18 km/h
    bicycle/bike/pushbike/cyclist: 1.7 m, 13 kg, 1 m, 25 km/h, 400 dollars
    moped: 1.8 m, 95 kg, 1.1 m, 48 km/h, 2000 dollars
    motorbike/motorcycle: 2.1 m, 190 kg, 1.15 m, 170 km/h, 8000 dollars
    golf cart/golf buggy: 2.4 m, 400 kg, 1.8 m, 24 km/h
    small car/smart car: 3.3 m, 950 kg, 1.5 m, 140 km/h, 16000 dollars
    car/automobile/family car/taxi: 4.4 m, 1.4 t, 1.5 m, 150 km/h, 28000 dollars
    ferrari/lamborghini/sport car: 4.5 m, 1.5 t, 1.2 m, 310 km/h, 200000 dollars
    race car/racecar: 5.4 m, 800 kg, 95 cm, 340 km/h
    suv/jeep: 4.8 m, 2 t, 1.8 m, 150 km/h, 42000 dollars
    van/minivan/minibus: 5.3 m, 2.2 t, 2.1 m, 135 km/h, 40000 dollars
    pickup/pickup truck: 5.7 m, 2.3 t, 1.9 m, 150 km/h, 45000 dollars
    caravan/camper/camper van/motorhome/rv: 7 m, 2.8 t, 2.8 m, 105 km/h
    tractor: 4.3 m, 4.5 t, 2.8 m, 40 km/h
    truck/lorry: 9 m, 10 t, 3.5 m, 100 km/h
    fire engine/fire truck: 9.5 m, 16 t, 3.2 m, 110 km/h
    bus/school bus: 12 m, 12 t, 3.2 m, 90 km/h
    double decker/double decker bus: 11 m, 13 t, 4.4 m, 80 km/h
    canoe/kayak: 4.3 m, 28 kg, 40 cm, 7 km/h
    boat/sailboat: 8 m, 2.5 t, -, 30 km/h, 35000 dollars
    yacht: 22 m, 45 t, -, 35 km/h, 1500000 dollars
    ship/cruise ship/titanic: 200 m, 40000 t, 50 m, 40 km/h
    submarine: 100 m, 7000 t, 15 m, 50 km/h
    helicopter: 13 m, 2.5 t, 3.7 m, 250 km/h
    plane/airplane/aeroplane/jet: 40 m, 60 t, 12 m, 850 km/h
    jumbo jet: 71 m, 300 t, 19 m, 920 km/h
    rocket: 70 m, 550 t, 70 m, 28000 km/h
    train: 150 m, 400 t, 4 m, 160 km/h
  plant:
    blade of grass: 10 cm, 0.1 g, 10 cm
    leaf: 9 cm, 1 g
    rose: 45 cm, 35 g, 45 cm, -, 4 dollars
    sunflower: 2 m, 1.5 kg, 2 m
    bush/shrub: 1.4 m, 15 kg, 1.4 m
    christmas tree: 2 m, 20 kg, 2 m, -, 70 dollars
    tree: 14 m, 3 t, 14 m
    palm tree: 15 m, 1.2 t, 15 m
    oak/oak tree: 22 m, 10 t, 22 m
    redwood/sequoia: 85 m, 600 t, 85 m
  building:
    phone box/phone booth/telephone box: 2.4 m, 700 kg, 2.4 m
    shed/garden shed: 3 m, 350 kg, 2.3 m, -, 1200 dollars
    apartment: 10 m, -, -, -, 250000 dollars
    cottage/bungalow: 11 m, 80 t, 5.5 m, -, 250000 dollars
    house/family house: 12 m, 120 t, 8 m, -, 350000 dollars
    mansion: 35 m, -, 13 m, -, 4000000 dollars
    barn: 22 m, -, 10 m
    lighthouse: 35 m, -, 35 m
    apartment block/apartment building/block of flat/tower block: 45 m, -, 35 m
    supermarket/grocery store: 70 m, -, 7 m
    warehouse: 100 m, -, 12 m
    cathedral: 125 m, -, 70 m
    hospital: 170 m, -, 30 m
    mall/shopping mall/shopping centre/shopping center: 300 m, -, 18 m
    skyscraper: 200 m, -, 200 m
    stadium/football stadium: 250 m, -, 45 m
    airport: 4 km
    big ben: 96 m, -, 96 m
    statue of liberty: 93 m, -, 93 m
    eiffel tower: 330 m, 10000 t, 330 m
    empire state building: 443 m, -, 443 m
  site:
    elevator/lift: 2.2 m, -, 2.2 m
    bathroom: 2.8 m, -, 2.4 m
    bedroom: 4 m, -, 2.4 m
    kitchen: 4 m, -, 2.4 m
    room: 5 m, -, 2.5 m
    living room/lounge: 5.5 m, -, 2.5 m
    classroom: 9 m, -, 3 m
    car space/park space: 5 m
    tennis court: 24 m
    basketball court: 28 m
    swimming pool/pool: 25 m
    olympic pool/olympic swimming pool: 50 m
    playground: 40 m
    ice rink/hockey rink: 60 m
    car park/park lot: 80 m
    football field/football pitch/soccer field/soccer pitch: 105 m
    rugby pitch/rugby field: 120 m
    baseball field/cricket pitch/cricket ground: 130 m
    city block: 150 m
    park: 500 m
    farm: 1 km
    golf course: 1.3 km
  landscape:
    pond: 20 m
    hill: 800 m, -, 150 m
    lake: 4 km
    mountain: 8 km, -, 2500 m
    everest/mount everest: 20 km, -, 8849 m

named:
  mammal: >-
    ape, orangutan, lemur, red panda, panther, lynx, hyena, mole, bat, porcupine, meerkat,
    antelope, mule, boar, calf, sea lion, platypus, armadillo, anteater, wallaby, unicorn, wombat,
    marmot, ocelot, serval, margay, caracal, bonobo, mandrill, macaque, marmoset, tamarin, langur,
    tarsier, aardvark, dingo, dugong, manatee, narwhal, beluga, porpoise, tapir, okapi, warthog,
    wildebeest/gnu, yak, ibex, oryx, kudu, eland, chamois, vicuna, caribou, heifer, foal, fawn,
    stoat, mink, marten, ermine, wolverine, mongoose, civet, shrew, vole, lemming, dormouse,
    muskrat, nutria/coypu, capybara, agouti, jerboa, chinchilla, groundhog/woodchuck, prairie dog,
    echidna, pangolin, quokka, numbat, bandicoot, tasmanian devil, mammoth, fennec, snow leopard,
    bulldog, pug, corgi, husky, dalmatian, dachshund, spaniel, basset, setter, saluki, borzoi,
    whippet, mastiff, rottweiler, doberman, schnauzer, pitbull, mustang
  bird: >-
    vulture, dove, macaw, cockatoo, puffin, peacock, pelican, heron, stork, woodpecker, finch, emu,
    osprey, kestrel, merlin, buzzard, harrier, thrush, oriole, plover, petrel, grouse, pheasant,
    partridge, quail, curlew, avocet, dipper, hoopoe, linnet, siskin, wigeon, gannet, godwit,
    dunlin, fulmar, shrike, towhee, bulbul, wren, lark/skylark, starling, nightingale, bluebird,
    blue jay, cardinal, chickadee, goldfinch, chaffinch, jackdaw, rook, kingfisher, kookaburra,
    mockingbird, nuthatch, warbler, wagtail, albatross, cormorant, egret, ibis, crane, tern, loon,
    grebe, coot, moorhen, mallard, sandpiper, roadrunner, cassowary, rhea, dodo, hornbill,
    cockatiel, lovebird, mynah, gander, cygnet, duckling, gosling, eaglet
  reptile: >-
    cobra, viper, rattlesnake, boa, anaconda, gecko, chameleon, dragon, adder, mamba, taipan,
    krait, copperhead, sidewinder, caiman, gharial, skink, komodo dragon, gila monster, tuatara,
    triceratops, stegosaurus, velociraptor, pterodactyl, brontosaurus
  amphibian: newt, salamander, tadpole, axolotl, bullfrog, tree frog
  fish: >-
    cod, herring, sardine, eel, carp, piranha, seahorse, stingray, clownfish, barbel, blenny,
    burbot, darter, grunion, gurnard, kipper, plaice, remora, tarpon, turbot, wrasse, bonito,
    mullet, guppy, tetra, molly, koi, pike, perch, bream, chub, tench, haddock, hake, halibut,
    flounder, pollock, mackerel, anchovy, pilchard, snapper, grouper, tilapia, sea bass, catfish,
    swordfish, pufferfish/blowfish, angelfish, lionfish, monkfish, anglerfish, barracuda, sturgeon,
    lamprey, moray, manta ray, hammerhead, stickleback
  insect: >-
    grasshopper, cricket, caterpillar, dragonfly, termite, weevil, mayfly, sawfly, botfly, gadfly,
    horsefly, firefly, damselfly, lacewing, crane fly, fruit fly, tsetse, midge, gnat, aphid,
    louse, bedbug, katydid, scarab, silkworm, silverfish, stick insect, glowworm, stink bug
  animal: >-
    octopus, squid, jellyfish, starfish, clam, scorpion, tarantula, centipede, limpet, cockle,
    whelk, winkle, conch, scallop, abalone, chiton, nautilus, cuttlefish, barnacle,
    crayfish/crawfish, krill, hermit crab, woodlouse, millipede, leech, tapeworm, tick, mite,
    anemone, sea cucumber, sand dollar, amoeba
  fruit: >-
    apricot, fig, date, blackberry, berry, quince, damson, durian, pomelo, loquat, medlar, longan,
    feijoa, guava, kumquat, nectarine, persimmon, pomegranate, passion fruit, dragon fruit,
    star fruit, jackfruit, breadfruit, rambutan, mangosteen, tamarind, plantain, honeydew,
    cranberry, gooseberry, elderberry, mulberry, blackcurrant, redcurrant, prune, rhubarb, acai,
    yuzu
  vegetable: >-
    spinach, broccoli, cauliflower, parsnip, beetroot/beet, leek, chilli/chili, corn/sweetcorn,
    zucchini/courgette, eggplant/aubergine, asparagus, sweet potato, green bean, kale, fennel,
    endive, chive, cress/watercress, chard, chicory, arugula, artichoke, bok choy/pak choi,
    celeriac, kohlrabi, swede/rutabaga, shallot, scallion/spring onion, okra, yam, taro, cassava,
    jicama, sorrel, chickpea, soybean, edamame, kidney bean, broad bean, mangetout, seaweed,
    jalapeno, horseradish, parsley, basil, coriander/cilantro, thyme, rosemary, oregano, dill,
    tarragon
  nut: pistachio, pecan, chestnut, macadamia, brazil nut, pine nut, conker
  food: >-
    milk, cream, ice cream, margarine, custard, pudding, pie, pancake, brownie, cracker, pretzel,
    bagel, toast, croissant, chocolate, candy/sweet, lollipop, jam/jelly, honey, sugar, salt,
    flour, oil, vinegar, peanut butter, ketchup, mustard, mayonnaise, sauce, rice, pasta,
    spaghetti, porridge/oatmeal, granola/muesli, cornflakes, popcorn, chips/fries/french fries,
    crisps, soup, stew, curry, salad, sushi, taco, bacon, ham, beef, pork, tofu, cheddar, water,
    juice, orange juice, tea, coffee, soda, wine, beer, barley, millet, bulgur, couscous, polenta,
    semolina, tapioca, buckwheat, grits, risotto, pilaf, biryani, lasagne/lasagna, ravioli,
    macaroni, gnocchi, penne, tortellini, burrito, enchilada, quesadilla, tamale, tortilla,
    tostada, empanada, kebab, falafel, shawarma, gyro, moussaka, goulash, ragout, hotpot,
    casserole, chowder, bisque, borscht, gazpacho, gumbo, jambalaya, minestrone, broth, korma,
    masala, tagine, satay, tempura, sashimi, teriyaki, kimchi, sauerkraut, coleslaw, spring roll,
    egg roll, pakora, bhaji, pierogi, latke, hash brown, rosti, haggis, meatball, meatloaf, mutton,
    venison, veal, brisket, sirloin, gammon, pastrami, prosciutto, bratwurst, schnitzel, rissole,
    cutlet, fish finger/fish stick, fishcake, caviar, calamari, pate, tempeh, seitan, panini,
    calzone, focaccia, ciabatta, brioche, pitta/pita, naan, chapati, poppadom, crouton, breadstick,
    crumpet, scone, crepe, blintz, eclair, strudel, baklava, cannoli, macaron, macaroon, meringue,
    pavlova, tiramisu, cheesecake, shortbread, gingerbread, flapjack, fruitcake, gateau, cobbler,
    crumble, souffle, flan, panna cotta, creme brulee, banana split, popsicle/ice lolly, fudge,
    truffle, praline, marzipan, marshmallow, liquorice/licorice, gumdrop, jelly bean,
    candyfloss/cotton candy, humbug, bubblegum, wafer, halva, treacle/molasses, maple syrup,
    marmalade, nutella, marmite, gravy, pesto, salsa, guacamole, tahini, tzatziki, aioli,
    soy sauce, tabasco, miso, nutmeg, cinnamon, paprika, cumin, turmeric, cardamom, caper, brie,
    feta, gouda, mozzarella, parmesan, ricotta, paneer, halloumi, stilton, kefir, lard, milkshake,
    smoothie, lemonade, cola, cocoa/hot chocolate, espresso, eggnog, cider, brandy, whisky/whiskey,
    vodka, rum, gin, sherry, tequila, champagne, martini, mojito, shandy
  clothing: >-
    bracelet, wig, parka, windbreaker, romper,
    cardigan, vest, raincoat, cape/cloak, gown, skirt, kilt, trousers/pants, leggings, stockings,
    pyjamas/pajamas, robe, apron, uniform, scarf, shawl, tie, belt, bra,
    swimsuit/bathing suit/swimming costume, necklace, earring, glasses/spectacles, goggles, mask,
    kaftan/caftan, sari, toga, tunic, smock, tabard, bustle, garter, gaiter, cravat, ascot,
    muffler, snood, bolero, gilet, waistcoat, tailcoat, trench coat, lab coat, peacoat, doublet,
    jerkin, cassock, burqa, abaya, dhoti, kurta, dirndl, lederhosen, dungarees, overalls, culottes,
    jodhpurs, breeches, bloomers, petticoat, camisole, negligee, nightie/nightgown, bathrobe,
    leotard, tutu, wetsuit, spacesuit, tracksuit, miniskirt, ballgown, pinafore, tank top,
    polo shirt, bib, sash, cummerbund, collar, cufflink, epaulette, armband, wristband, choker,
    amulet, nose ring, monocle, eyepatch, contact lens, earmuff, earplug, badge, rosette, corsage,
    lanyard, holster, barrette, hairpin, hairnet, scrunchie, leg warmer, kneepad, shin guard,
    snorkel, bandage, perfume
  headwear: >-
    cap/baseball cap, beret, top hat, crown, hood, bowler, boater, stetson/cowboy hat, sombrero,
    fez, tiara, diadem, visor, veil, hijab, wimple, mitre, yarmulke/kippah, balaclava,
    bandana/bandanna, deerstalker, tricorn, mortarboard, fascinator, flat cap, shower cap
  footwear: >-
    slipper, flip flop, high heel, clog, brogue, stiletto, wellington/welly, galosh, wader,
    espadrille, plimsoll, bootee, mukluk, snowshoe, ski, cleat
  tool: >-
    saw, axe, rake, hoe, scissors, nail, screw, mop, brush, paintbrush, comb, hairbrush, razor,
    whisk, spatula, ladle, pickaxe, hatchet, machete, scythe, sickle, pitchfork, crowbar, hacksaw,
    chainsaw, sander, router, lathe, anvil, auger, gimlet, awl, rasp, vice/vise, clamp, jackhammer,
    blowtorch, spirit level, tape measure, allen key, caliper, pulley, winch, plough/plow, harrow,
    dibber, hose/hosepipe, sprinkler, plunger, squeegee, dustpan, scraper, roller, tweezers,
    scalpel, syringe, forceps, stethoscope, thermometer, pipette, tongs, sieve, colander, strainer,
    sifter, masher, zester, corer, slicer, mincer, baster, beater, cleaver, pestle, corkscrew,
    can opener/tin opener, nutcracker, chopstick, spork, trivet, griddle, bellows, poker, loom,
    spindle, bobbin, crochet hook, stencil, protractor, compass, sextant, shoehorn, curler,
    penknife
  instrument: >-
    drum, trombone, saxophone, clarinet, viola, harp, banjo, ukulele, harmonica, recorder, oboe,
    bassoon, piccolo, tuba, cornet, bugle, french horn, euphonium, bagpipe, accordion, concertina,
    harpsichord, spinet, synthesizer, xylophone, marimba, glockenspiel, tambourine, castanet,
    cowbell, gong, bongo, conga, timpani, tabla, sitar, zither, lute, lyre, mandolin, dulcimer,
    double bass, kazoo, ocarina, panpipe, didgeridoo, whistle
  container: >-
    box, crate, chest, case, pot, pan/saucepan/frying pan, jug, vase, flask, strongbox, cage,
    present/gift, carafe, decanter, flagon, tankard, beaker, pitcher, tureen, ramekin, platter,
    tray, wok, skillet, cauldron, urn, amphora, thermos, canteen, vial/phial, test tube, inkwell,
    ashtray, flowerpot, planter, trough, manger, hopper, cistern, jerrycan, satchel, pannier,
    saddlebag, quiver, sheath/scabbard, piggy bank, music box, jewellery box/jewelry box, pillbox,
    snuffbox, hutch, kennel, birdcage, beehive, tupperware, salt shaker, gravy boat, sarcophagus
  device: >-
    radio, lantern, clock, microphone, headset, speaker, stereo, walkman, ipod, pager, modem,
    webcam, scanner, copier/photocopier, projector, joystick, charger, drone, robot, typewriter,
    turntable, gramophone, jukebox, megaphone, walkie talkie, intercom, doorbell, buzzer,
    stopwatch, alarm clock, hourglass, sundial, metronome, barometer, telescope, microscope,
    periscope, binoculars, satnav, shredder, dynamo, shaver, smoke alarm, thermostat, hearing aid,
    inhaler
  appliance: >-
    fan, heater, boiler, radiator, furnace, air conditioner, humidifier, juicer, mixer,
    food processor, coffee maker, air fryer, slow cooker, barbecue, hob, mangle
  furniture: >-
    shelf, futon, divan, daybed, bunk bed, hammock, cradle, bassinet, highchair, deckchair,
    beanbag, pouffe, footstool, throne, pew, lectern, pulpit, podium, easel, sideboard, workbench,
    playpen, coat rack
  toy: >-
    puzzle,
    doll, kite, yo yo, boomerang, slinky, hula hoop, pogo stick, jump rope, seesaw, trampoline,
    dollhouse, pinwheel, kaleidoscope, slingshot/catapult, water pistol, rubber duck,
    action figure, chessboard, dartboard, dart, skittle, shuttlecock, putter, javelin, discus,
    snowboard, sled/sledge/sleigh, toboggan, stilt, tricycle, unicycle
  vehicle: >-
    ambulance, limousine/limo, hearse, tram, trolleybus, monorail, cable car, rickshaw, chariot,
    wagon, stagecoach, bulldozer, digger/excavator, forklift, steamroller, snowmobile, go kart,
    tandem, segway, tanker, ferry, barge, dinghy, raft, gondola, tugboat, trawler, lifeboat,
    catamaran, galleon, hovercraft, jet ski, glider, airship/blimp/zeppelin, biplane, spaceship,
    satellite, parachute
  object: >-
    oar, canopy,
    chalk, map, gate, soap, rope, stick, rock/stone, sword, gun, medal, flag, picture/painting,
    quill, highlighter, sharpener, clipboard, bookmark, diary, calendar, atlas, globe, ledger,
    receipt, cheque, diploma, palette, blackboard/chalkboard, whiteboard, rubber band/elastic band,
    sellotape, safety pin, clothespin/clothes peg, padlock, keyring/keychain, doorknob, doormat,
    hinge, rivet, nozzle, piston, gasket, socket, rudder, mast, buoy, tiller, pedal, stirrup,
    bridle, halter, horseshoe, harness, leash, muzzle, whip, lasso, handcuff, baton, gavel, wand,
    sceptre/scepter, crucifix, rosary, menorah, censer, incense, candlestick, chandelier,
    lampshade, doily, coaster, placemat, tablecloth, duvet, quilt, rug, carpet, tapestry, mosaic,
    mural, statue, plaque, banner, pennant, confetti, bouquet, firework, sparkler, snowball,
    snowman, snowflake, snow globe, scarecrow, gnome, birdbath, trellis, chimney, gutter,
    fireplace, banister, staircase, shower, bidet, urinal, toothpaste, dental floss, deodorant,
    shampoo, cigar, cigarette, hookah, pacifier, parasol, mousetrap, fire extinguisher, pistol,
    revolver, rifle, musket, shotgun, cannon, grenade, crossbow, arrow, spear, harpoon, trident,
    lance, mace, cudgel, sabre/saber, rapier, katana, cutlass, bayonet, fossil, seashell, pinecone,
    twig, cobweb, antler, boulder, ingot, prism
  plant: >-
    daisy, tulip, orchid, dahlia, crocus, lily, iris, peony, poppy, pansy, azalea, zinnia, lupin,
    aster, begonia, camellia, carnation, daffodil, dandelion, buttercup, bluebell, snowdrop,
    primrose, foxglove, geranium, hibiscus, hyacinth, hydrangea, jasmine, magnolia, marigold,
    petunia, lotus, clover, nettle, thistle, heather, fern, moss, ivy, holly, mistletoe, aloe,
    yucca, bonsai, willow, poplar, spruce, laurel, acacia, baobab, banyan, birch, beech, elm, fir,
    cedar, cypress, sycamore, eucalyptus, privet
  building: >-
    fortress,
    library, theatre/theater, restaurant, cafe, hotel, bank, factory, gym, station/train station,
    synagogue, tower, gallery/art gallery, aquarium, bistro, diner, pizzeria, cafeteria,
    nightclub/disco, motel, hostel, chalet, cabin, igloo, teepee/tipi, wigwam, yurt, villa,
    farmhouse, treehouse, gazebo, pagoda, priory, friary, abbey, convent, monastery, ashram,
    belfry, steeple, minaret, crypt, mausoleum, dungeon, bunker, barracks, armoury/armory, hangar,
    silo, granary, windmill, sawmill, foundry, smithy, brewery, winery, distillery, refinery,
    power station, greenhouse, aviary, apiary, pigsty, cowshed, henhouse, embassy, courthouse,
    parliament, town hall, post office, police station, fire station, gas station/petrol station,
    pharmacy/drugstore, bookshop/bookstore, florist, barbershop, salon, laundromat/launderette,
    sauna, morgue, hospice, orphanage, laboratory/lab, observatory, planetarium, opera house,
    concert hall, bowling alley, dojo, velodrome, car wash
  landscape: >-
    field, pasture,
    beach, cave, volcano, swamp, river, sea, waterfall, glacier, geyser, crater, cavern, grotto,
    cliff, plateau, mesa, butte, ridge, summit, dune, oasis, savanna/savannah, marsh, bog, bayou,
    delta, estuary, fjord, cove, strait, reef, peninsula, isthmus, iceberg, rapids, whirlpool,
    hot spring, puddle, sinkhole, quicksand, seabed
  site: >-
    university/college, road,
    zoo, theme park/amusement park, fair/funfair/carnival, cemetery/graveyard, attic,
    cellar/basement, orchard, vineyard, ranch, corral, campsite, racetrack/racecourse, skate park,
    water park, rodeo, maze/labyrinth, fountain, pier, jetty, boardwalk, canal, dam, reservoir,
    moat, aqueduct, motorway/highway/freeway, roundabout, bus stop, helipad, shipyard,
    junkyard/scrapyard, landfill, oil rig, coal mine, trench, balcony, patio, porch, veranda,
    lobby/foyer, hallway/corridor, atrium, alcove, ballroom, dormitory, cockpit, galley, escalator,
    rooftop
