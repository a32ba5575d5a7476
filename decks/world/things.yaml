# Everyday things that are not cards, for "is it a horse?" and "is it bigger than a horse?".
# They are grouped by kind, and a slash parts two names for one thing. Model-labelled.

# Things with well-known sorts of their own, any of which a user's card might be.
broad: >-
  dog, cat, horse, cow, snake, bear, whale, ape, deer, shark, duck, eagle, owl, frog, dinosaur, crab,
  bread, cake, pasta, bean, berry, melon, pie, soup, sauce, sausage, candy, coat, shirt, dress,
  trousers, sweater, boot, suit, bag, box, ball, car, boat, truck, knife, pan, chair, book, cup,
  computer, drum, sword, gun, doll, house

# Longest side, weight, height, top speed. A dash stands for a figure that is not given.
measured:
  mammal:
    person/man/woman/adult: 1.7 m, 70 kg, 1.7 m, 20 km/h
    child: 1.2 m, 25 kg, 1.2 m
    baby/toddler: 60 cm, 6 kg
    dog/doggy/labrador: 80 cm, 20 kg, 55 cm, 35 km/h
    puppy: 35 cm, 4 kg, 25 cm
    cat/house cat/pussycat: 48 cm, 4.5 kg, 25 cm, 45 km/h
    mouse: 8 cm, 20 g, 3 cm, 12 km/h
    rat: 22 cm, 300 g, 7 cm
    hamster: 12 cm, 100 g, 5 cm
    guinea pig: 25 cm, 1 kg
    squirrel: 25 cm, 500 g
    hedgehog: 22 cm, 800 g
    fox: 70 cm, 7 kg, 40 cm, 50 km/h
    wolf: 1.3 m, 40 kg, 80 cm, 55 km/h
    sheep/lamb: 1.2 m, 70 kg, 80 cm
    goat: 1.2 m, 55 kg, 75 cm
    pig/hog: 1.4 m, 130 kg, 75 cm, 17 km/h
    cow/bull/ox: 2.4 m, 650 kg, 1.5 m, 30 km/h
    horse: 2.4 m, 500 kg, 1.7 m, 60 km/h
    pony: 1.8 m, 230 kg, 1.2 m
    deer/reindeer: 1.7 m, 90 kg, 1.1 m, 60 km/h
    bear/polar bear: 2 m, 300 kg, 1.2 m, 50 km/h
    lion: 2 m, 180 kg, 1.1 m, 75 km/h
    tiger: 2.1 m, 200 kg, 1 m, 60 km/h
    cheetah: 1.3 m, 50 kg, 80 cm, 110 km/h
    zebra: 2.3 m, 330 kg, 1.4 m
    camel: 3 m, 550 kg, 2 m
    giraffe: 5 m, 1 t, 5 m
    elephant: 6 m, 5 t, 3.2 m, 30 km/h
    hippo/hippopotamus: 3.5 m, 1.5 t
    rhino/rhinoceros: 3.6 m, 2 t
    gorilla: 1.6 m, 160 kg
    kangaroo: 1.5 m, 55 kg
    dolphin: 2.5 m, 200 kg
    seal: 1.7 m, 100 kg
    whale/blue whale: 20 m, 60 t
  bird:
    chicken/hen/rooster: 42 cm, 2.5 kg, 40 cm
    duck: 50 cm, 1.5 kg
    goose: 85 cm, 4.5 kg
    swan: 1.4 m, 11 kg
    turkey: 1 m, 9 kg
    sparrow: 15 cm, 30 g
    robin: 16 cm, 30 g
    crow/raven: 48 cm, 550 g
    owl: 42 cm, 900 g
    eagle: 90 cm, 5 kg
    penguin: 70 cm, 10 kg
    ostrich: 2.4 m, 110 kg
  reptile:
    snake: 1.2 m, 1.5 kg
    crocodile/alligator: 4 m, 400 kg
    tortoise: 30 cm, 4 kg, 15 cm, 0.4 km/h
    dinosaur: 12 m, 7 t
  amphibian:
    frog/toad: 8 cm, 40 g
  fish:
    goldfish: 10 cm, 30 g
    shark: 3.5 m, 500 kg
  insect:
    ant: 5 mm, 0.004 g
    fly/housefly: 8 mm, 0.02 g
    bee/wasp/bumblebee: 15 mm, 0.1 g
    ladybird/ladybug: 7 mm, 0.02 g
    butterfly/moth: 6 cm, 0.5 g
  animal:
    snail: 4 cm, 10 g, 2 cm, 0.05 km/h
    worm: 10 cm, 2 g
    crab: 18 cm, 500 g
  fruit:
    apple: 8 cm, 180 g
    orange: 8 cm, 180 g
    lemon/lime: 7 cm, 100 g
    pear: 10 cm, 180 g
    peach: 7 cm, 150 g
    plum: 5 cm, 65 g
    grape: 2 cm, 5 g
    strawberry: 4 cm, 18 g
    blueberry: 1 cm, 1 g
    grapefruit: 12 cm, 400 g
    coconut: 17 cm, 1 kg
    pineapple: 28 cm, 1.5 kg
    melon: 20 cm, 2 kg
    watermelon: 35 cm, 7 kg
  vegetable:
    pea: 8 mm, 0.4 g
    bean: 15 mm, 1 g
    onion: 7 cm, 150 g
    cucumber: 25 cm, 300 g
    cabbage: 18 cm, 1.2 kg
    pumpkin: 32 cm, 6 kg
  nut:
    peanut: 2 cm, 1 g
    walnut: 4 cm, 12 g
  food:
    egg: 5.5 cm, 60 g
    bread/loaf/loaf of bread: 28 cm, 700 g
    sandwich: 13 cm, 200 g
    pizza: 32 cm, 700 g
    burger/hamburger: 11 cm, 230 g
    bag of sugar/bag of flour: 16 cm, 1 kg
    grain of rice: 6 mm, 0.03 g
  object:
    hand/palm/palm of hand: 18 cm, 400 g
    fist: 10 cm, 350 g
    finger: 8 cm, 25 g
    thumb: 6 cm, 25 g
    fingernail: 13 mm, 0.3 g
    head: 23 cm, 4.5 kg
    arm: 65 cm, 3.5 kg
    coin/penny/quarter/dime: 22 mm, 4 g
    key: 6 cm, 12 g
    paperclip/paper clip: 3 cm, 1 g
    credit card/playing card: 8.5 cm, 5 g
    feather: 12 cm, 0.3 g
    pen: 14 cm, 12 g
    ruler: 30 cm, 30 g
    book: 22 cm, 450 g
    sheet of paper: 30 cm, 5 g
    brick: 21 cm, 2.5 kg
    spoon/teaspoon: 16 cm, 35 g
    fork: 19 cm, 40 g
    knife: 22 cm, 80 g
    plate/dinner plate: 26 cm, 600 g
    toothbrush: 18 cm, 18 g
    umbrella: 85 cm, 450 g
    broom: 1.4 m, 800 g
    door: 2 m, 30 kg, 2 m
    ladder: 2.5 m, 10 kg
  toy:
    marble: 15 mm, 5 g
    golf ball/ping pong ball: 4.2 cm, 45 g
    tennis ball: 6.7 cm, 100 g
    baseball/cricket ball: 7.4 cm, 150 g
    ball/football/soccer ball: 22 cm, 1 kg
    basketball: 24 cm, 1.3 kg
    bowling ball: 22 cm, 6 kg
    baseball bat: 85 cm, 900 g
    teddy bear/teddy: 35 cm, 400 g
  # A box is given the weight that it has when full, which is what its bulk suggests.
  container:
    matchbox: 5 cm, 15 g
    cup/mug/teacup/coffee cup/coffee mug/tumbler: 10 cm, 300 g
    tin/soda can/can of soda/can of coke: 12 cm, 370 g
    bowl: 17 cm, 450 g
    jar: 13 cm, 450 g
    lunchbox/lunch box: 22 cm, 900 g
    shoebox/shoe box: 33 cm, 1.5 kg
    breadbox/bread box/bread bin/breadbin: 40 cm, 3 kg
    handbag/purse: 30 cm, 1.2 kg
    bag/shopping bag: 42 cm, 3 kg
    backpack/rucksack/school bag/schoolbag: 46 cm, 5 kg
    suitcase: 70 cm, 15 kg
    bathtub/bath: 1.6 m, 90 kg
  device:
    phone/mobile phone/cell phone/cellphone/smartphone/iphone/telephone/mobile: 15 cm, 180 g
    tablet/ipad: 25 cm, 480 g
    computer: 48 cm, 7 kg
    television/tv/telly: 1.1 m, 12 kg
    watch: 4 cm, 60 g
  appliance:
    toaster: 28 cm, 1.8 kg
    microwave/microwave oven: 50 cm, 13 kg
    oven/stove/cooker: 85 cm, 55 kg, 85 cm
    washing machine/dishwasher: 85 cm, 65 kg, 85 cm
  furniture:
    chair: 90 cm, 7 kg, 90 cm
    table/desk: 1.4 m, 30 kg, 75 cm
    sofa/couch: 2 m, 60 kg, 85 cm
    bed: 2 m, 65 kg, 60 cm
  instrument:
    piano: 1.5 m, 230 kg, 1.2 m
  footwear:
    shoe: 28 cm, 400 g
  clothing:
    hat: 26 cm, 120 g
    sock: 25 cm, 25 g
    shirt: 72 cm, 200 g
    t shirt/tshirt: 68 cm, 160 g
    coat: 1 m, 1.5 kg
  vehicle:
    bicycle/bike: 1.7 m, 13 kg, 1 m, 25 km/h
    motorbike/motorcycle: 2.1 m, 190 kg
    car: 4.4 m, 1.4 t, 1.5 m, 150 km/h
    van: 5.3 m, 2.2 t
    truck/lorry: 9 m, 10 t
    bus/school bus: 12 m, 12 t, 3.2 m
    boat: 8 m, 2.5 t
    plane/airplane/aeroplane: 40 m, 60 t
    train: 150 m, 400 t
    ship: 200 m, 40000 t
  plant:
    tree: 14 m, 3 t, 14 m
  building:
    house: 12 m, 120 t, 8 m
    skyscraper: 200 m, -, 200 m
    stadium: 250 m
    castle: 100 m
  site:
    room: 5 m
    tennis court: 24 m
    swimming pool/pool: 25 m
    football field/football pitch/soccer field: 105 m
    park: 500 m

named:
  mammal: >-
    ape, chimpanzee/chimp, baboon, orangutan, lemur, sloth, koala, panda, red panda, leopard, jaguar,
    panther, cougar/puma, lynx, hyena, jackal, coyote, badger, otter, weasel, ferret, skunk, raccoon, mole,
    bat, hare, gerbil, chipmunk, gopher, porcupine, meerkat, moose/elk, antelope, gazelle, buffalo/bison,
    llama, alpaca, mule, boar, piglet, calf, poodle, sea lion, orca/killer whale, platypus, armadillo,
    anteater, possum, wallaby, unicorn
  bird: >-
    hawk, vulture, seagull/gull, dove, magpie, cuckoo, budgie/parakeet, macaw, cockatoo, toucan, puffin,
    peacock, flamingo, pelican, heron, stork, woodpecker, hummingbird, blackbird, finch, chick, emu
  reptile: cobra, viper, rattlesnake, boa, anaconda, iguana, gecko, chameleon, dragon
  amphibian: newt, salamander, tadpole
  fish: tuna, trout, cod, herring, sardine, eel, carp, piranha, seahorse, stingray, clownfish
  insect: mosquito, grasshopper, cricket, cockroach, caterpillar, dragonfly, flea, hornet, termite
  animal: >-
    octopus, squid, jellyfish, starfish, lobster, shrimp/prawn, oyster, clam, mussel, slug, scorpion,
    tarantula, centipede
  fruit: mango, papaya, kiwi, apricot, fig, date, raisin, raspberry, blackberry, berry, olive, avocado
  vegetable: >-
    lettuce, spinach, broccoli, cauliflower, radish, turnip, parsnip, beetroot/beet, leek, pepper,
    chilli/chili, corn/sweetcorn, mushroom, zucchini/courgette, eggplant/aubergine, asparagus, ginger,
    sweet potato, green bean, sprout, kale
  nut: cashew, hazelnut, pistachio, pecan, chestnut
  food: >-
    milk, cream, ice cream, margarine, custard, pudding, cake, cupcake, pie, muffin, pancake, waffle,
    doughnut/donut, brownie, cracker, pretzel, bagel, toast, croissant, chocolate, candy/sweet, toffee, lollipop,
    jam/jelly, honey, sugar, salt, flour, oil, vinegar, peanut butter, ketchup, mustard, mayonnaise,
    sauce, rice, pasta, spaghetti, noodle, porridge/oatmeal, granola/muesli, cornflakes, popcorn,
    chips/fries/french fries, crisps, soup, stew, curry, salad, sushi, taco, hot dog, sausage, bacon, ham,
    steak, beef, pork, tofu, omelette, cheddar, water, juice, orange juice, tea, coffee, soda, wine, beer
  clothing: >-
    sweater/jumper/pullover, hoodie, cardigan, vest, raincoat, blazer, parka,
    anorak, cape/cloak, dress, gown, skirt, kilt, suit, trousers/pants, jeans, leggings, stockings,
    pyjamas/pajamas, robe, kimono, apron, uniform, scarf, shawl, tie, bow tie, belt, mitten, bra,
    swimsuit/bathing suit/swimming costume, necklace, bracelet, ring, earring, glasses/spectacles,
    sunglasses, goggles, mask, wig
  headwear: cap/baseball cap, bonnet, beret, turban, fedora, top hat, crown, hood
  footwear: boot, slipper, sneaker/trainer, flip flop, high heel, clog
  tool: >-
    screwdriver, wrench/spanner, pliers, saw, drill, chisel, axe, mallet, rake, hoe, trowel, scissors,
    needle, nail, screw, mop, brush, paintbrush, comb, hairbrush, razor, grater, whisk, spatula, ladle
  instrument: >-
    drum, flute, trumpet, trombone, saxophone, clarinet, cello, viola, harp, banjo, ukulele, harmonica,
    recorder, keyboard
  container: >-
    box, crate, chest, case, briefcase, envelope, packet, pot, pan/saucepan/frying pan, teapot, jug, vase,
    flask, bin/trash can, strongbox, mailbox, toolbox, coffin, cage, locket, present/gift
  device: radio, torch/flashlight, lamp, lantern, clock, remote/remote control, calculator, printer, microphone
  appliance: freezer, blender, vacuum/vacuum cleaner, hairdryer, fan
  furniture: cupboard/cabinet, dresser, bookcase, shelf, stool, bench, mattress
  toy: doll, kite, balloon, puzzle, frisbee, yo yo, racket, skateboard
  vehicle: helicopter, rocket, tractor, scooter, canoe, submarine
  object: >-
    marker, eraser, chalk, stapler, notebook, newspaper, magazine, map, towel, napkin, cushion, blanket,
    curtain, gate, soap, magnet, rope, stick, rock/stone, sword, shield, gun, trophy, medal, flag, tent,
    picture/painting, button, toilet, sink
  plant: rose, daisy, tulip, cactus, bush, oak
  building: >-
    hospital, library, cinema/movie theater, theatre/theater, restaurant, cafe, hotel, bank, prison/jail,
    factory, supermarket, mall, bakery, pub/bar, gym, airport, station/train station, university/college,
    temple, mosque, synagogue, cathedral, chapel, palace, tower, lighthouse, barn, stable, garage, shed,
    gallery/art gallery, aquarium, casino, apartment
  landscape: >-
    beach, mountain, hill, valley, canyon, cave, volcano, island, jungle/rainforest, meadow/field, swamp,
    lake, river, pond, sea, waterfall, glacier
  site: >-
    zoo, farm, playground, theme park/amusement park, fair/funfair/carnival, cemetery/graveyard, bridge,
    tunnel, harbour/harbor, street/road, kitchen, bathroom, bedroom, classroom, attic, cellar/basement
