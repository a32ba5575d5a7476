# Questions, and the built-in cards that they hold for. Every other built-in card is a no.
# The questions are model-written and the answers model-labelled. See docs/oracle.md.

- ask: >-
    Is it a bivalve? Does it have two shells? Does it have a hinged shell? Is it like a clam? Does
    its shell have two halves?
  yes: mussel, oyster
- ask: >-
    Is it a shellfish? Is it a type of shellfish? Does it count as shellfish? Would someone with a
    shellfish allergy avoid it?
  yes: mussel, oyster, shrimp
  maybe: urchin
- ask: >-
    Is it an echinoderm? Is it related to starfish? Is it in the sea star family? Is it a cousin of
    the sea cucumber?
  yes: urchin
- ask: Is it an ape? Is it a kind of ape? Does it belong to the apes? Is it classed as an ape?
  yes: gibbon
- ask: >-
    Is it closely related to humans? Is it a close cousin of people? Is it one of our near
    relatives? Does it share most of its DNA with us?
  yes: any primate
- ask: >-
    Is it in the dog family? Is it a canine? Is it related to wolves? Is it a canid? Is it related
    to dogs?
  yes: any canine
- ask: Is it a breed of dog? Is it a type of dog? Is it a domestic dog? Is it a kind of doggy?
  yes: beagle, collie, poodle
- ask: >-
    Is it a wild dog? Is it a wild relative of the dog? Is it a wild canine? Is it a wild member of
    the wolf family?
  yes: coyote, jackal
- ask: >-
    Is it in the cat family? Is it a feline? Is it a kind of cat? Is it related to lions? Is it a
    felid?
  yes: any feline
- ask: >-
    Is it in the weasel family? Is it a mustelid? Is it related to otters? Is it a relative of the
    stoat? Is it related to the polecat?
  yes: badger, ferret, weasel
- ask: Is it in the bear family? Is it a kind of bear? Is it related to bears? Is it ursine?
- ask: >-
    Is it in the horse family? Is it an equine? Is it related to zebras? Is it like a horse? Is it a
    relative of the pony?
  yes: donkey
- ask: Is it in the camel family? Is it related to llamas? Is it a camelid? Is it like a llama?
  yes: alpaca
- ask: >-
    Is it in the pig family? Is it a kind of pig? Is it a swine? Is it related to boars? Is it a
    hog?
  yes: piglet
- ask: >-
    Is it an antelope? Is it a kind of antelope? Is it like a gazelle? Does it belong to the
    antelopes?
  yes: impala
- ask: Is it in the deer family? Is it a kind of deer? Is it related to moose? Is it a cervid?
  maybe: impala
- ask: Is it in the cow family? Is it a bovid? Is it related to cattle? Is it a relative of sheep?
  maybe: impala
- ask: Is it related to seals? Is it a pinniped? Is it in the seal family? Is it like a sea lion?
  yes: walrus
- ask: >-
    Is it a kind of whale? Is it a cetacean? Is it related to dolphins? Is it in the whale family?
- ask: >-
    Is it a kind of vulture? Is it in the vulture family? Is it like a vulture? Does it belong to
    the vultures?
  yes: condor
- ask: Is it a water bird? Is it waterfowl? Is it a bird that swims? Is it an aquatic bird?
- ask: Is it a seabird? Is it a bird of the ocean? Is it a marine bird? Is it like a seagull?
- ask: Is it poultry? Is it a farm bird? Is it a kind of fowl? Is it related to chickens?
  yes: turkey
- ask: >-
    Is it a flightless bird? Is it a bird that is unable to fly? Is it a bird like an ostrich? Is it
    a bird that lacks flight?
  maybe: turkey
- ask: Is it in the crow family? Is it a corvid? Is it related to ravens? Is it like a crow?
  yes: magpie
- ask: Is it in the dove family? Is it related to doves? Is it like a dove? Is it a kind of dove?
  yes: pigeon
- ask: >-
    Is it a kind of finch? Is it in the finch family? Is it related to finches? Is it a relative of
    the goldfinch?
  yes: canary
- ask: Is it a kind of snake? Is it a serpent? Is it in the snake family? Is it a species of snake?
  yes: python
- ask: >-
    Is it a kind of lizard? Is it in the lizard family? Is it related to geckos? Is it a species of
    lizard?
  yes: iguana, lizard
- ask: >-
    Is it a kind of shark? Is it in the shark family? Is it related to sharks? Is it a species of
    shark?
- ask: >-
    Is it a kind of worm? Is it in the worm family? Is it related to earthworms? Is it a true worm?
  maybe: maggot
- ask: Is it a kind of wasp? Is it related to bees? Is it like a bee? Is it in the wasp family?
  yes: hornet
- ask: >-
    Is it a kind of grasshopper? Is it related to crickets? Is it like a grasshopper? Is it in the
    grasshopper family?
  yes: locust
- ask: Is it a larva? Is it a grub? Is it the larval stage of something? Is it an insect's young?
  yes: maggot
- ask: Is it an adult animal? Is it fully grown? Is it a grown-up? Is it a mature animal?
  yes: any animal, not kitten, not maggot, not piglet
- ask: >-
    Are there many kinds of it? Does it come in lots of species? Is it a general name for a big
    group? Are there lots of different types?
  yes: >-
    anything, not any animal, any invertebrate, not any food, not any territory, not arcade,
    not eyelid, not hatbox, not icicle, not lagoon, not maggot, not marina, not pantry, not runway,
    not saturn, not scroll, not stable, not subway, not toupee, not tundra, not tuxedo, burger,
    cereal, cheese, cookie, falcon, grapes, kitten, lentil, lizard, minnow, monkey, mousse, muffin,
    noodle, olives, omelet, parrot, pastry, pepper, pickle, pigeon, potato, python, quiche, rabbit,
    relish, salami, salmon, sorbet, squash, sundae, tomato, turtle, yogurt
  maybe: >-
    any food, not burger, not cereal, not cheese, not cookie, not grapes, not lentil, not mousse,
    not muffin, not noodle, not olives, not omelet, not pastry, not pepper, not pickle, not potato,
    not quiche, not relish, not salami, not sorbet, not squash, not sundae, not tomato, not yogurt,
    arcade, baboon, collie, cuckoo, gerbil, gibbon, gopher, hatbox, iguana, lagoon, maggot, marina,
    pantry, piglet, poodle, runway, scroll, stable, subway, toucan, toupee, tundra, tuxedo, weasel
- ask: Is it a dinosaur? Is it a kind of dinosaur? Is it one of the dinosaurs? Is it a dino?
- ask: Is it a real animal? Does it exist today? Is it still around?
  yes: any animal
  maybe: >-
    any object, not any accessory, not any container, not any packaging, not any furniture,
    not any fixture, not binder, not braces, not buckle, not earbud, not eyelid, not folder,
    not fridge, not laptop, not makeup, not manual, not pinata, not scroll, not tattoo, not washer,
    not zipper, bamboo, basket, bucket, cactus
- ask: >-
    Was it around with the dinosaurs? Is it an ancient kind of animal? Has it existed since
    prehistoric times? Is it a living fossil?
  yes: >-
    any landscape, not meadow, not tundra, beetle, icicle, lizard, mussel, oyster, pebble, saturn,
    shrimp, spider, turtle, urchin
  maybe: any insect, not beetle, arctic, iguana, meadow, possum, python, tundra
- ask: >-
    Is it an invasive species? Has it invaded places where it is foreign? Is it a problem where it
    was introduced? Does it crowd out native wildlife?
  sometimes: beetle, hornet, iguana, mussel, python, rabbit
  maybe: pigeon
- ask: >-
    Is it a common pet? Is it a popular household pet? Do lots of families own one? Is it a typical
    house pet?
  yes: beagle, canary, collie, gerbil, kitten, parrot, poodle, rabbit
  maybe: ferret, lizard, turtle
- ask: >-
    Is it an exotic pet? Is it kept as an unusual pet? Would it be a strange pet that some people
    keep? Do exotic animal keepers own it?
  yes: iguana, lizard, parrot, python
  sometimes: mantis, monkey, piglet, spider, toucan, turtle
  maybe: ferret
- ask: >-
    Is it at a petting zoo? Can children stroke it at a petting farm? Would a city farm have one? Is
    it a petting zoo animal?
  yes: alpaca, donkey, piglet, rabbit
  sometimes: ferret, gerbil, kitten, turkey, turtle
- ask: >-
    Is it in a public aquarium? Can you see it at a sea life centre? Would you visit it at an
    aquarium? Is it shown at marine parks?
  yes: shrimp, turtle, urchin
  sometimes: minnow, mussel, oyster, salmon, walrus
- ask: >-
    Is it seen on safari? Is it a safari animal? Would you spot it on a game drive? Do tourists see
    it in African game parks?
  yes: baboon, impala, jackal, monkey
  sometimes: lizard, python
- ask: >-
    Is it kept in a hutch? Does it live in a hutch? Is its home a hutch? Do owners put it in a
    hutch?
  yes: rabbit
  sometimes: ferret
- ask: Is it kept in a stable? Does it sleep in a barn? Does it live in a stall? Is it stabled?
  yes: alpaca, donkey, piglet
  sometimes: bucket, shovel, turkey
  maybe: saddle
- ask: Does it live in a sty? Is it kept in a pigpen? Is its home a pigsty? Is it housed in a sty?
  yes: piglet
- ask: >-
    Does it sleep in a kennel? Does it have a doghouse? Is it kept in kennels? Can its home be a
    kennel?
  sometimes: beagle, collie, poodle
- ask: >-
    Does it live underwater all the time? Is it fully aquatic? Does it spend its whole life in
    water? Would it die out of water?
  yes: any fish, mussel, oyster, shrimp, urchin
- ask: >-
    Does it live in rivers? Is it found in streams? Is it a river animal? Could you find it in a
    creek?
  yes: beaver, minnow, salmon
  sometimes: mussel, shrimp, turtle
- ask: >-
    Does it live in the deep sea? Is it found in the ocean depths? Is it a deep-water creature? Does
    it live far down in the ocean?
  sometimes: shrimp, urchin
  maybe: marlin
- ask: >-
    Does it live in the open ocean? Is it found far out at sea? Is it pelagic? Does it live
    offshore?
  yes: marlin, salmon
  sometimes: shrimp, turtle
  maybe: walrus
- ask: >-
    Does it live on the sea floor? Is it a bottom dweller? Is it found on the seabed? Does it stay
    at the bottom of the ocean?
  yes: mussel, oyster, shrimp, urchin
- ask: >-
    Is it found in rock pools? Does it live in tide pools? Can you find it when the tide goes out?
    Does it live in the intertidal zone?
  yes: mussel, shrimp, urchin
  sometimes: oyster
  maybe: pebble
- ask: >-
    Does it live on coral reefs? Is it a reef animal? Is it found among coral? Would a snorkeller
    see it on a reef?
  yes: urchin
  sometimes: oyster, shrimp, turtle
- ask: >-
    Does it live in swamps? Is it found in wetlands? Does it live in marshes? Is it a swamp animal?
  yes: beaver, beetle, python, spider, turtle
  sometimes: bobcat, jaguar, lizard, minnow, possum
- ask: >-
    Does it live on the savanna? Is it found on the African plains? Does it live in the Serengeti?
    Is it a savannah animal?
  yes: baboon, impala, jackal
  sometimes: beetle, lizard, locust, monkey, python
- ask: >-
    Does it live on ice? Does it rest on ice floes? Is it found on the sea ice? Does it lie about on
    icebergs?
  yes: walrus
- ask: >-
    Does it live in caves? Is it found in a cave? Is it a cave dweller? Does it shelter in caverns?
  sometimes: bobcat, cougar, spider
- ask: >-
    Does it have a den? Does it sleep in a lair? Does it raise its young in a den? Is its home
    called a den?
  yes: badger, beaver, bobcat, cougar, coyote, jackal, jaguar, possum, weasel
  maybe: ferret, gerbil, gopher, rabbit
- ask: >-
    Does it like damp places? Does it live where it is moist? Is it found in damp corners? Does it
    prefer humid hiding spots?
  yes: beaver, earwig, maggot, turtle
  sometimes: beetle, spider
  maybe: any fish, iguana, jaguar, mussel, oyster, python, shrimp, urchin, walrus
- ask: >-
    Does it live near people? Does it live alongside humans? Is it found around human settlements?
    Does it stay close to where we live?
  yes: >-
    alpaca, beagle, beetle, canary, collie, donkey, earwig, ferret, gerbil, hornet, kitten, maggot,
    magpie, pigeon, piglet, poodle, possum, rabbit, spider, turkey
  sometimes: >-
    baboon, badger, cicada, coyote, falcon, gopher, iguana, jackal, lizard, mantis, monkey, parrot
- ask: >-
    Does it nest on cliffs? Does it live on rocky ledges? Is it found on cliff faces? Does it roost
    on crags?
  yes: condor, falcon
  sometimes: pigeon
- ask: >-
    Does it nest in tree holes? Does it live in a hollow tree? Does it use a hole in a trunk? Is it
    a cavity nester?
  yes: parrot, toucan
  sometimes: hornet, possum
- ask: >-
    Is it from one particular region? Is it limited to one part of the world? Does it live on only
    one continent? Is its range restricted?
  yes: >-
    any dish, any territory, not burger, not hotdog, not omelet, alpaca, baboon, bobcat, churro,
    condor, coyote, gibbon, gopher, hummus, impala, jaguar, kimono, lychee, poncho, possum, quinoa,
    sarong, toucan, trifle, tundra, turban, walrus, wasabi
  maybe: >-
    bamboo, cactus, canary, cougar, gerbil, iguana, jackal, jungle, maraca, noodle, olives, papaya,
    salami, turkey
- ask: >-
    Does it live in Canada? Is it found in Canada? Is it a Canadian animal? Could you see it in
    Canada?
  yes: >-
    any animal, not any primate, not alpaca, not canary, not condor, not cuckoo, not ferret,
    not gerbil, not iguana, not impala, not jackal, not jaguar, not lizard, not locust, not mantis,
    not marlin, not parrot, not possum, not python, not toucan, canada
  sometimes: >-
    any place, not any territory, not desert, not garage, not jungle, not palace, not pantry,
    not saturn
  maybe: >-
    anything, not any animal, not any container, not any packaging, not any furniture,
    not any fixture, not any place, not bamboo, not binder, not buckle, not cactus, not eyelid,
    not folder, not fridge, not laptop, not manual, not pinata, not scroll, not washer, not zipper,
    arctic, basket, bucket, ferret, gerbil, mantis, possum
- ask: >-
    Does it live in India? Is it found in India? Is it an Indian animal? Is it native to the Indian
    subcontinent?
  yes: >-
    any invertebrate, not urchin, anklet, banana, bangle, cashew, cuckoo, donkey, falcon, garlic,
    ginger, jackal, kitten, lentil, lizard, lychee, monkey, papaya, parrot, peanut, pigeon, piglet,
    potato, python, rabbit, samosa, sandal, sarong, tomato, turban, turtle, yogurt
  sometimes: any place, not any territory, not garage, not pantry, not saturn, not tundra
  maybe: >-
    any vegetable, any clothing, any object, not any container, not any packaging,
    not any furniture, not any fixture, not anklet, not bangle, not binder, not buckle, not eyelid,
    not folder, not fridge, not garlic, not ginger, not icicle, not laptop, not lentil, not manual,
    not pinata, not potato, not sandal, not sarong, not scroll, not turban, not washer, not zipper,
    almond, bamboo, basket, bucket, butter, cactus, cherry, gerbil, gibbon, grapes, magpie, marlin,
    noodle, olives, orange, raisin, urchin, walnut
- ask: Does it live in China? Is it found in China? Is it a Chinese animal? Is it native to China?
  yes: >-
    any animal, not any mammal, not canary, not condor, not iguana, not marlin, not parrot,
    not salmon, not toucan, not turkey, abacus, badger, bamboo, donkey, garlic, gerbil, gibbon,
    ginger, kitten, lychee, monkey, noodle, orange, peanut, piglet, rabbit, radish, teacup, teapot,
    weasel, wonton
  sometimes: any place, not any territory, not garage, not pantry, not saturn, not tundra
  maybe: >-
    any fruit, any vegetable, any clothing, any object, not any container, not any packaging,
    not any furniture, not any fixture, not abacus, not binder, not buckle, not eyelid, not folder,
    not fridge, not garlic, not ginger, not laptop, not lychee, not manual, not orange, not pinata,
    not radish, not scroll, not teacup, not teapot, not washer, not zipper, almond, basket, beagle,
    bucket, cactus, cashew, collie, parrot, poodle, tundra, walnut
- ask: >-
    Does it live in Mexico? Is it found in Mexico? Is it a Mexican animal? Could you see it in
    Mexico?
  yes: >-
    any animal, not any canine, not alpaca, not baboon, not badger, not beaver, not canary,
    not condor, not cuckoo, not ferret, not gerbil, not gibbon, not impala, not magpie, not minnow,
    not python, not salmon, not walrus, banana, cactus, churro, coyote, fajita, maraca, mexico,
    nachos, orange, papaya, pepper, pinata, poncho, sandal, squash, tomato
  sometimes: any place, not any territory, not garage, not pantry, not saturn, not tundra
  maybe: >-
    any vegetable, any nut, any clothing, any object, not any container, not any packaging,
    not any furniture, not any fixture, not binder, not buckle, not eyelid, not folder, not fridge,
    not icicle, not laptop, not manual, not maraca, not pepper, not pinata, not poncho, not sandal,
    not scroll, not squash, not washer, not zipper, badger, bamboo, basket, beagle, bucket, cheese,
    cherry, collie, grapes, lychee, minnow, olives, poodle, raisin
- ask: >-
    Does it live in Central America? Is it found in Central America? Is it a Central American
    animal? Could you see it in Costa Rica?
  yes: >-
    any invertebrate, not hornet, not locust, banana, cougar, coyote, falcon, iguana, jaguar,
    lizard, marlin, monkey, orange, papaya, parrot, pepper, pigeon, poncho, possum, squash, tomato,
    toucan, turtle
  sometimes: >-
    any place, not any territory, not desert, not garage, not pantry, not saturn, not tundra
  maybe: >-
    bamboo, cactus, cashew, churro, desert, donkey, fajita, gopher, hornet, kitten, locust, maraca,
    mexico, nachos, peanut, piglet, potato, rabbit, turkey, weasel
- ask: >-
    Does it live in the Amazon? Is it found in Brazil? Is it an Amazonian animal? Does it come from
    the Brazilian rainforest?
  yes: beetle, cicada, iguana, jaguar, lizard, mantis, monkey, parrot, spider, toucan, turtle
  sometimes: forest, jungle, stream
  maybe: banana, brazil, cashew, cougar, falcon, maggot, papaya, possum
- ask: >-
    Does it live in the Andes? Is it from Peru? Is it an Andean animal? Is it associated with the
    Incas?
  yes: alpaca, condor, cougar, poncho, potato, quinoa
  sometimes: canyon, stream, valley
  maybe: beetle, donkey, falcon, lizard, spider
- ask: >-
    Does it live in Southeast Asia? Is it found in Indonesia? Does it come from Thailand? Could you
    see it in Borneo?
  yes: >-
    any invertebrate, bamboo, banana, cashew, garlic, gibbon, ginger, lizard, lychee, marlin,
    monkey, noodle, papaya, parrot, peanut, pigeon, python, sandal, sarong, turtle, wonton
  sometimes: >-
    any place, not any territory, not desert, not garage, not pantry, not saturn, not tundra
  maybe: cuckoo, falcon, orange, samosa
- ask: >-
    Is it associated with France? Is it thought of as French? Does it make you think of Paris? Is it
    typically French?
  yes: cheese, france, mousse, omelet, pastry, poodle, quiche
  maybe: bakery, bikini, butter, fondue, garlic, grapes, mussel, nougat, oyster, sorbet
- ask: >-
    Is it associated with Scotland? Is it Scottish? Does it come from Scotland? Does it make you
    think of the Highlands? Is it eaten with haggis? Is it part of Scottish cooking?
  yes: collie, salmon
  maybe: castle, turnip
- ask: >-
    Is it associated with ancient Egypt? Was it sacred to the Egyptians? Is there an Egyptian god
    with its head? Did the pharaohs revere it?
  yes: baboon, beetle, desert, falcon, jackal, kitten, sahara, scroll, temple
  maybe: anklet, bangle, coffin, locust, makeup, sandal
- ask: >-
    Is it associated with the Wild West? Would a cowboy see it? Is it in westerns? Is it typical of
    the American West?
  yes: >-
    bobcat, cactus, canyon, cougar, coyote, dallas, denver, desert, donkey, gopher, nevada, saddle
  maybe: barrel, beaver, bonnet, buckle, condor, lizard, mexico, poncho, rabbit, stable, tavern
- ask: Does it waddle? Does it walk clumsily? Is it awkward on land? Does it lumber along?
  yes: badger, beaver, possum, walrus
  maybe: parrot, pigeon, turkey, turtle
- ask: >-
    Does it dive underwater? Can it hold its breath a long time? Does it go diving in water? Can it
    stay submerged between breaths?
  yes: beaver, turtle, walrus
  maybe: iguana, marlin, python, salmon
- ask: >-
    Does it swoop on its prey? Does it dive from the sky? Does it attack from the air? Does it
    plunge down at high speed?
  yes: falcon
  maybe: condor, magpie
- ask: >-
    Does it soar? Does it glide on thermals? Does it circle high in the sky? Does it fly very high?
  yes: condor, falcon
- ask: Can it hover? Does it hang still in the air? Can it fly on the spot? Does it hover in place?
  yes: hornet
  sometimes: falcon
- ask: >-
    Does it hang upside down? Can it dangle head down? Does it hang from things the wrong way up? Is
    it often upside down?
  yes: gibbon, monkey, possum, spider
  sometimes: mantis, parrot
  maybe: icicle, python
- ask: >-
    Does it stand up on its hind legs? Does it sit up on its back legs? Does it rear up to look
    around? Can it get up on its haunches?
  yes: any rodent, any primate, ferret, rabbit, weasel
  sometimes: beagle, collie, kitten, poodle
  maybe: mantis
- ask: >-
    Does it swim backwards? Does it dart away in reverse? Does it flick its tail to shoot backward?
    Does it escape tail first?
  yes: shrimp
- ask: >-
    Does it stick to rocks? Does it cling to rocks? Does it attach itself to things underwater? Is
    it found fixed to piers?
  yes: mussel, oyster, urchin
- ask: >-
    Is it one of the fastest animals? Does it hold a speed record? Is it the fastest of its kind? Is
    it a champion for speed?
  yes: falcon, marlin
  maybe: cougar, impala, jaguar
- ask: Is it agile? Is it nimble? Is it acrobatic? Is it light on its feet?
  yes: >-
    any mammal, not alpaca, not badger, not beagle, not beaver, not donkey, not gopher, not piglet,
    not possum, not walrus, falcon, lizard
  maybe: any fish, beagle, canary, hornet, magpie, mantis, parrot, spider
- ask: >-
    Is it graceful? Is it elegant? Does it move beautifully? Does it look refined? Is it classy? Is
    it sophisticated?
  yes: >-
    bobcat, bowtie, brooch, cougar, falcon, gibbon, goblet, impala, jaguar, kimono, locket, palace,
    pearls, poodle, tuxedo, venice, vienna, violin
  sometimes: >-
    anklet, bangle, blazer, blouse, bridge, candle, casino, castle, chapel, church, drapes, garden,
    gloves, hatbox, mosque, museum, resort, saucer, teacup, teapot, temple
  maybe: collie, condor, corset, fedora, france, kitten, loafer, marlin, prague
- ask: Is it long-bodied? Does it have a long body? Is its body slender? Is it sausage-shaped?
  yes: >-
    bridge, canyon, earwig, ferret, iguana, lizard, mantis, marlin, python, runway, salmon, stream,
    street, subway, tunnel, weasel
  maybe: bamboo, cougar, locust, maggot
- ask: >-
    Is its body curved? Is it curled like a letter C? Does it have a bent shape? Is it shaped like a
    comma?
  yes: banana, cashew, shrimp
  sometimes: magnet, pastry
  maybe: maggot, python
- ask: >-
    Is it the biggest of its kind? Is it one of the largest in its family? Does it hold a size
    record? Is it a giant among its relatives? Is it the largest one in the world? Does it hold a
    record for size? Is it number one in area among its sort?
  yes: alaska, condor, python, russia, sahara
  maybe: beaver, hornet, jaguar, marlin, walrus
- ask: >-
    Does it have short hair? Is it short-haired? Is its fur short? Does it have a smooth short coat?
  yes: >-
    beagle, bobcat, cougar, donkey, ferret, gerbil, gopher, impala, jackal, jaguar, piglet, toupee,
    weasel
  sometimes: kitten, monkey, rabbit
  maybe: badger, beaver, coyote, possum, walrus
- ask: Does it have curly hair? Is its coat curly? Is its fur in curls? Does it have frizzy fur?
  yes: poodle
  sometimes: alpaca, toupee
- ask: >-
    Does it shed hair? Does it leave fur on the furniture? Does its fur fall out a lot? Does it
    moult its coat?
  yes: beagle, collie, ferret, kitten, rabbit
  maybe: badger, bobcat, cougar, coyote, donkey, gerbil, jackal, jaguar, weasel
- ask: >-
    Is it hypoallergenic? Is it good for people with allergies? Is its coat allergy-friendly? Is it
    known as a low-allergy animal?
  yes: poodle
  maybe: any reptile, alpaca
- ask: Does it glow in the dark? Is it bioluminescent? Does it make its own light?
  yes: candle, tablet
  maybe: arcade, casino, saturn
- ask: >-
    Is it yellow and black? Does it have yellow-and-black bands? Is it coloured like a bee? Does it
    have black-and-yellow markings?
  yes: hornet
  maybe: jaguar, toucan
- ask: >-
    Does it have patches? Is it covered in patches? Is its coat patchy? Does it have blotches of
    different colours?
  yes: beagle, collie
  sometimes: alpaca, gerbil, kitten, piglet, python, rabbit
  maybe: jaguar, magpie
- ask: >-
    Does it have rosettes? Does it look like a leopard? Does it have leopard print? Are its spots
    ring-shaped?
  yes: jaguar
  maybe: bobcat
- ask: >-
    Does it have a striped face? Does it have stripes on its head? Does it have a white stripe down
    its nose? Is its face streaked with bands?
  yes: badger
  sometimes: kitten
  maybe: bobcat, collie
- ask: >-
    Does it have a mask? Does it look like a bandit? Does it have dark patches around its eyes? Is
    its face masked?
  yes: ferret
  maybe: badger
- ask: >-
    Does it have a white belly? Is it paler underneath? Is its tummy white? Does it have a light
    underside?
  yes: >-
    any canine, any fish, not poodle, bobcat, cougar, cuckoo, donkey, falcon, gerbil, impala,
    jaguar, magpie, weasel
  sometimes: kitten, lizard, python, rabbit, turtle
- ask: >-
    Does it turn white in winter? Does it get a white winter coat? Does its fur go white in the
    snow? Does it change to white for the cold season?
  yes: alaska, canada, moscow, norway, russia, sweden, tundra
  sometimes: forest, garden, meadow, valley, weasel
- ask: >-
    Does it look like a leaf? Does it resemble a twig? Does it disguise itself as a plant? Could you
    mistake it for a stick?
  yes: mantis
- ask: >-
    Does it look like a rock? Could you mistake it for a stone? Does it resemble a pebble? Is it
    stony looking?
  yes: oyster, pebble
  maybe: canyon, mussel, potato, quarry, turtle
- ask: >-
    Does it look like a dinosaur? Does it look like a dragon? Does it look prehistoric? Does it
    resemble a little monster from the Jurassic?
  yes: iguana, lizard
  sometimes: nugget
- ask: Does it look like a worm? Is it worm-shaped? Is it wormlike? Does it resemble a worm?
  yes: maggot
  maybe: noodle, python
- ask: Does it look like a mouse? Is it like a hamster? Does it resemble a rat? Is it mouse-like?
  yes: gerbil
  maybe: gopher, possum
- ask: >-
    Does it look like a wolf? Could you mistake it for a wolf? Is it wolf-like? Does it resemble a
    small wolf?
  yes: coyote, jackal
- ask: >-
    Does it look like a deer? Is it deer-like? Could you mistake it for a deer? Does it resemble a
    deer?
  yes: impala
- ask: >-
    Do males look different from females? Can you tell the sexes apart easily? Is it sexually
    dimorphic? Do the boys look unlike the girls?
  yes: baboon, impala, turkey
  sometimes: beetle, gibbon, lizard, monkey, parrot, spider
  maybe: iguana, mantis, salmon, walrus
- ask: >-
    Is the female bigger than the male? Are the females larger? Is the male the smaller one? Do the
    girls outgrow the boys?
  yes: falcon, hornet, locust, mantis, marlin, python, spider
  sometimes: beetle, turtle
  maybe: shrimp
- ask: >-
    Does it have strong back legs? Are its hind legs bigger than its front ones? Does it have big
    hind legs? Are its rear legs built for leaping?
  yes: bobcat, cougar, gerbil, locust, rabbit
  maybe: beaver, donkey, impala
- ask: >-
    Does it have thumbs? Does it have opposable thumbs? Has it got a thumb? Can it grip with a
    thumb?
  yes: any primate
  maybe: possum
- ask: >-
    Does it have cloven hooves? Are its hooves split? Is it an even-toed ungulate? Does it have
    two-toed feet?
  yes: impala, piglet
  maybe: alpaca
- ask: >-
    Does it have retractable claws? Can it pull in its claws? Can it hide its claws? Does it sheathe
    its claws?
  yes: any feline
- ask: >-
    Does it have pincers? Does it have nippers? Can it pinch you? Has it got pinchers? Can you trap
    your fingers in it? Could it catch your skin? Might it nip you when it shuts?
  yes: any furniture, binder, buckle, coffin, earwig, garage, toybox, window, zipper
  sometimes: beetle, shrimp
  maybe: cooler, fridge, laptop, mantis, pantry, washer
- ask: >-
    Does it have pincers on its tail? Does it have forceps at the back? Does its rear end pinch? Are
    there nippers on its bottom?
  yes: earwig
- ask: >-
    Does it have a big fin on its back? Does it have a tall dorsal fin? Does it have a sail? Does
    its back fin stick out of the water?
  yes: marlin
- ask: >-
    Does it have tube feet? Does it have suckers? Does it move on tiny suction cups? Does it grip
    with suction?
  yes: urchin
- ask: >-
    Does it have a huge wingspan? Are its wings very big? Does it have enormous wings? Is it known
    for its wide wings?
  yes: condor
  maybe: falcon, turkey
- ask: >-
    Does it have see-through wings? Are its wings transparent? Does it have clear wings? Are its
    wings like glass?
  yes: cicada, hornet
  maybe: locust, mantis
- ask: >-
    Does it have hard wing cases? Does it have elytra? Are its wings hidden under a hard cover? Does
    a shell cover its wings?
  yes: beetle
  maybe: earwig
- ask: >-
    Does it have a curly tail? Is its tail like a corkscrew? Does its tail curl? Does it have a
    twisty tail?
  yes: piglet
  sometimes: monkey
- ask: >-
    Does it have a bare tail? Is its tail hairless? Does it have a tail like a rat? Is its tail
    naked?
  yes: beaver, possum
  maybe: gopher, iguana, lizard, piglet
- ask: >-
    Can it grip with its tail? Does it have a prehensile tail? Can it hang by its tail? Does it hold
    branches with its tail?
  yes: possum
  sometimes: monkey
  maybe: python
- ask: >-
    Does it fan out its tail? Does it spread its tail feathers? Does it have a fan-shaped tail? Does
    it display a fan of feathers?
  yes: turkey
  maybe: pigeon
- ask: >-
    Does it have a cotton tail? Is its tail like a pompom? Does it have a little puffball tail? Is
    its tail like a cotton ball?
  yes: rabbit
  sometimes: poodle
- ask: >-
    Does it wag its tail? Does its tail wag when it is happy? Is it a tail wagger? Does it have a
    waggy tail?
  yes: beagle, collie, piglet, poodle
  maybe: coyote, jackal
- ask: >-
    Can it drop its tail? Can it regrow its tail? Does its tail come off? Does its tail grow back?
  yes: iguana, lizard
- ask: >-
    Does it slap the water with its tail? Does it smack its tail as a warning? Does it splash its
    tail to raise the alarm? Is it known for tail slapping?
  yes: beaver
- ask: >-
    Does it have a big head? Is its head large? Is its head big for its body? Has it got an
    oversized head?
  maybe: baboon, donkey, jaguar, toucan, walrus
- ask: >-
    Does it have a triangular head? Is its head shaped like a triangle? Does it have an
    alien-looking head? Is its face three-cornered?
  yes: mantis
  maybe: python
- ask: Does it have a bald head? Is its head bare? Is its head featherless? Is it bald on top?
  yes: condor, turkey
  maybe: any reptile, walrus
- ask: >-
    Can it turn its head right round? Can it swivel its head? Can it look behind itself? Does its
    head rotate a long way?
  yes: mantis
  maybe: falcon, parrot
- ask: >-
    Does it have lots of eyes? Does it have more than two eyes? Does it have eight eyes? Has it got
    many eyes?
  yes: spider
- ask: >-
    Does it have compound eyes? Does it have eyes like a fly? Are its eyes made of many lenses? Are
    its eyes faceted?
  yes: any insect, not maggot, shrimp
- ask: Is it blind? Does it have poor eyesight? Does it see badly? Is its vision weak?
  yes: gopher, maggot, mussel, oyster, urchin
  maybe: badger, beaver, ferret, possum, python, spider, walrus
- ask: Does it have floppy ears? Do its ears hang down? Are its ears droopy? Is it lop-eared?
  yes: beagle, poodle
  sometimes: collie, piglet, rabbit
- ask: >-
    Does it have small ears? Are its ears little? Does it have tiny round ears? Has it got short
    ears?
  yes: any rodent, baboon, badger, ferret, gibbon, possum, walrus, weasel
  sometimes: monkey
  maybe: cougar, jaguar, kitten
- ask: >-
    Does it have tufts on its ears? Are its ears tufted? Does it have ears like a lynx? Do its ears
    have hairy tips?
  yes: bobcat
- ask: >-
    Does it have a flat snout? Is its nose like a round disc? Does it have a snout for rooting? Does
    it have a piggy nose?
  yes: piglet
- ask: >-
    Does it twitch its nose? Does its nose wiggle? Does it have a twitchy nose? Is it known for
    wrinkling its nose?
  yes: gerbil, rabbit
  maybe: ferret, gopher
- ask: >-
    Does it have a sword on its nose? Does it have a spear-like bill? Is it like a swordfish? Is it
    a billfish? Does it have a long spike on its face?
  yes: marlin
- ask: >-
    Does it have a big beak? Is its bill huge? Is it known for its beak? Does it have a long bill?
  yes: toucan
  maybe: condor, parrot
- ask: >-
    Does it have a colourful beak? Is its bill brightly colored? Does it have a rainbow beak? Is its
    beak bright orange?
  yes: toucan
  sometimes: parrot
- ask: >-
    Does it have a powerful bite? Does it have strong jaws? Can it crush bones with its jaws? Is its
    bite very strong?
  yes: baboon, badger, beaver, bobcat, cougar, coyote, jackal, jaguar
  sometimes: turtle
  maybe: collie, donkey, ferret, parrot, python, weasel
- ask: >-
    Does it have a forked tongue? Is its tongue split? Does it smell with its tongue? Does it flick
    its tongue in and out?
  yes: python
  sometimes: lizard
- ask: >-
    Does it have cheek pouches? Does it store food in its cheeks? Does it stuff its cheeks? Does it
    have pockets in its cheeks?
  yes: baboon, gopher
  sometimes: monkey
  maybe: gerbil
- ask: >-
    Does it have a moustache? Does it have a bristly mustache? Is it known for its moustache? Does
    it look like it has a big tache?
  yes: walrus
- ask: >-
    Does it have a beard? Is it bearded? Does it have a tuft called a beard? Has it got a beard
    hanging down?
  sometimes: lizard, monkey, turkey
  maybe: iguana, mussel
- ask: >-
    Does it have antlers? Does it grow antlers? Is it antlered? Does it have branching antlers like
    a stag?
- ask: >-
    Does it have a crest? Does it have a crest on top? Is it crested? Does a ridge stand up along
    its head?
  yes: iguana
  sometimes: lizard, parrot
- ask: >-
    Does it have spines down its back? Does it have a row of spikes along its back? Is its back
    ridged with points? Does it have a spiky ridge?
  yes: iguana
  sometimes: lizard
  maybe: cactus, urchin
- ask: >-
    Does it have a wattle? Does it have a flap of skin under its chin? Does it have a dewlap? Does
    loose skin dangle from its throat?
  yes: iguana, turkey
  sometimes: condor, lizard
- ask: >-
    Does it have a red bottom? Does it have a bare bum? Is it known for its colourful butt? Is its
    backside bright red?
  yes: baboon
  sometimes: monkey
- ask: >-
    Does it have a narrow waist? Is it pinched in the middle? Does it have a thin waist? Is its body
    nipped in at the middle?
  yes: hornet
  maybe: guitar, mantis, spider, violin
- ask: >-
    Is its body segmented? Does it have body segments? Is its body divided into sections? Is it made
    of rings?
  yes: any invertebrate, not mussel, not oyster, not urchin, garlic, orange
  maybe: bamboo
- ask: Does it have red blood? Is its blood red? Does it bleed red? Is it red-blooded?
  yes: any animal, not any invertebrate
- ask: Does it peck? Can it peck you? Does it peck at its food? Does it jab with its beak?
  yes: any bird
- ask: Does it spit? Does it spit at people? Is it known for spitting? Might it spit when annoyed?
  yes: alpaca
- ask: Is it gentle? Is it docile? Is it calm? Is it peaceful? Is it placid?
  yes: any hoofed animal, beagle, canary, collie, gerbil, kitten, pigeon, poodle, rabbit, turtle
  maybe: ferret, gibbon, iguana, minnow, parrot, possum, toucan
- ask: Is it elusive? Is it rarely seen? Is it secretive? Is it hard to find in the wild?
  yes: badger, bobcat, condor, cougar, cuckoo, gibbon, jaguar, weasel
  maybe: beaver, gopher, jackal, mantis, marlin, python
- ask: Is it funny looking? Does it look weird? Is it odd in appearance? Does it look strange?
  yes: alpaca, mantis, pinata, toucan, turkey, urchin, walrus
  sometimes: onesie, puppet, toupee
  maybe: baboon, bonnet, bowtie, cicada, condor, ginger, iguana, lychee, poodle, possum, shrimp
- ask: >-
    Does it spray a bad smell? Does it defend itself with a stink? Does it release a foul scent when
    scared? Does it squirt smelly liquid?
  sometimes: beetle
  maybe: badger, earwig, ferret, possum, weasel
- ask: Does it clean itself? Does it groom itself? Does it keep itself clean? Does it preen?
  yes: any mammal, not any canine, any bird, not alpaca, not donkey, not piglet, not walrus, mantis
  maybe: any canine
- ask: >-
    Is it thought to be stupid? Is it considered dumb? Is it known as dim? Do people think it is
    silly?
  yes: turkey
  maybe: donkey, pigeon
- ask: Is it curious? Is it inquisitive? Does it like exploring? Is it nosy?
  yes: >-
    any mammal, not badger, not beaver, not bobcat, not cougar, not donkey, not gopher, not impala,
    not jackal, not jaguar, not possum, not walrus, magpie, parrot
  maybe: bobcat, donkey, jackal, toucan
- ask: Is it mischievous? Is it cheeky? Is it naughty? Does it get up to mischief?
  yes: baboon, beagle, ferret, kitten, magpie, monkey, parrot, weasel
  maybe: coyote, gibbon, gopher, piglet
- ask: Is it sneaky? Is it sly? Is it cunning? Is it known as a trickster? Is it wily?
  yes: bobcat, cougar, coyote, cuckoo, ferret, jackal, jaguar, magpie, python, weasel
  maybe: kitten, mantis, monkey, spider
- ask: >-
    Is it stubborn? Is it known for being obstinate? Does it refuse to budge? Is it famously
    headstrong?
  yes: donkey
  maybe: alpaca, badger, beagle, piglet
- ask: Is it loyal? Is it faithful to its owner? Is it man's best friend? Is it devoted to people?
  yes: beagle, collie, poodle
  maybe: donkey, kitten, parrot
- ask: Is it lazy? Does it sleep a lot? Does it lie around all day? Does it nap most of the time?
  maybe: ferret, iguana, jaguar, kitten, piglet, possum, python, turtle, walrus
- ask: Is it energetic? Is it very active? Is it lively? Is it always on the move?
  yes: >-
    any mammal, not alpaca, not badger, not beaver, not bobcat, not cougar, not donkey, not gopher,
    not jaguar, not possum, not walrus
  maybe: any fish, beaver, canary, hornet, magpie, parrot
- ask: >-
    Is it hard-working? Is it known for being busy? Is it industrious? Is it a symbol of hard work?
  yes: beaver, collie, donkey
  maybe: gopher, hornet, spider
- ask: Is it greedy? Does it eat a lot? Is it known for its appetite? Is it a glutton?
  yes: beagle, locust, maggot, piglet, walrus
  maybe: pigeon
- ask: >-
    Is it an apex predator? Is it at the top of the food chain? Is it a top predator? Is it the top
    hunter where it lives?
  yes: cougar, falcon, jaguar
  maybe: bobcat, coyote, marlin, python
- ask: Is it a scavenger? Does it eat dead animals? Does it feed on carrion? Does it eat carcasses?
  yes: condor, coyote, jackal, maggot, magpie, possum
  sometimes: badger, beetle, shrimp
  maybe: earwig, pigeon
- ask: >-
    Is it a parasite? Does it live off a host? Is it parasitic? Does it depend on exploiting a host?
  sometimes: maggot
  maybe: cuckoo
- ask: Does it suck blood? Does it drink blood? Is it a bloodsucker? Does it feed on blood?
- ask: Does it eat hay? Do you feed it hay? Is hay its fodder? Does it munch dried grass?
  yes: alpaca, donkey, rabbit
  maybe: gerbil
- ask: >-
    Does it eat leaves? Does it feed on foliage? Are leaves in its diet? Does it browse on leafy
    plants?
  yes: any primate, alpaca, beaver, donkey, gopher, iguana, impala, locust, rabbit, turtle
  sometimes: beetle, earwig
  maybe: gerbil
- ask: >-
    Does it eat roots? Does it feed on bulbs? Does it dig up tubers to eat? Does it nibble plants
    from below?
  yes: baboon, gopher, piglet
  sometimes: badger, beaver, beetle, gerbil, rabbit
  maybe: cicada
- ask: Does it drink sap? Does it suck plant juices? Does it feed on tree sap? Does it live on sap?
  yes: cicada
  sometimes: beetle, hornet
- ask: >-
    Does it like sweet things? Does it drink nectar? Is it attracted to sugar? Does it have a sweet
    tooth?
  yes: any primate, donkey, hornet, parrot, piglet, toucan
  maybe: badger, possum, rabbit
- ask: >-
    Does it eat honey? Does it raid beehives? Does it attack bees' nests? Does it steal from bees?
  sometimes: badger
  maybe: hornet
- ask: Does it eat worms? Does it feed on earthworms? Are worms in its diet? Does it dig for worms?
  yes: badger, magpie, minnow, possum, turkey
  sometimes: beetle, lizard, turtle
  maybe: cuckoo, piglet, salmon
- ask: >-
    Does it eat shellfish? Does it feed on clams? Does it eat molluscs from the seabed? Are
    shellfish in its diet?
  yes: walrus
  sometimes: turtle
  maybe: salmon
- ask: >-
    Does it hunt rabbits? Does it chase rabbits? Is it good at catching hares? Does it go after
    bunnies?
  yes: beagle, bobcat, cougar, coyote, ferret, jackal, weasel
  sometimes: badger, collie, falcon, python
- ask: >-
    Does it hunt large animals? Does it kill deer? Does it take down big prey? Can it bring down an
    antelope?
  yes: cougar, jaguar
  sometimes: bobcat, coyote, python
  maybe: jackal
- ask: Does it eat eggs? Does it steal eggs? Does it raid nests? Does it rob birds of their eggs?
  yes: baboon, badger, coyote, ferret, jackal, magpie, possum, toucan, weasel
  sometimes: lizard, monkey, python
  maybe: cuckoo
- ask: Does it eat algae? Does it eat seaweed? Does it graze on kelp? Is algae in its diet?
  yes: minnow, mussel, oyster, shrimp, urchin
  sometimes: turtle
- ask: >-
    Is it a filter feeder? Does it filter water? Does it strain plankton from the water? Does it
    clean the water as it feeds?
  yes: mussel, oyster
- ask: >-
    Does it eat rubbish? Does it raid trash cans? Does it go through garbage? Is it found around
    bins?
  yes: maggot, pigeon, possum
  sometimes: baboon, badger, beagle, coyote, jackal, magpie, monkey
  maybe: piglet
- ask: >-
    Does it eat rotting things? Is it found in spoiled food? Does it feed on decaying matter? Is it
    a decomposer?
  yes: condor, earwig, maggot
  sometimes: beetle, coyote, jackal, possum
  maybe: magpie, shrimp
- ask: Does it eat dung? Does it eat poop? Does it feed on droppings? Does it eat faeces?
  sometimes: beetle, maggot
  maybe: rabbit
- ask: >-
    Does it eat bread crumbs? Do people throw bread to it? Do people feed it in the square? Does it
    beg for crumbs in the street?
  yes: pigeon
  sometimes: magpie
  maybe: canary, minnow
- ask: >-
    Does it eat cheese? Does it love cheese? Is it known for liking cheese? Would cheese tempt it?
- ask: Does it like bones? Does it chew on a bone? Does it bury bones? Would you give it a bone?
  yes: any canine
- ask: >-
    Does it chew the cud? Is it a ruminant? Does it have several stomachs? Does it chew its food
    twice?
  yes: alpaca, impala
- ask: Does it gnaw? Does it chew on things? Does it nibble through stuff? Is it known for gnawing?
  yes: any rodent, beagle, collie, poodle, rabbit
  maybe: coyote, ferret, jackal, parrot, piglet
- ask: >-
    Does it swallow its prey whole? Does it gulp animals down in one piece? Does it eat its prey
    without chewing? Does its victim go down whole?
  yes: lizard, marlin, python, salmon
  maybe: cuckoo, toucan
- ask: >-
    Does it ambush its prey? Does it lie in wait? Does it stalk its prey? Does it sneak up on its
    victims?
  yes: bobcat, cougar, jaguar, mantis, python, spider
  sometimes: lizard
  maybe: kitten
- ask: >-
    Does it pounce? Does it spring on things? Does it leap onto its prey? Is it known for pouncing?
  yes: any feline, coyote, ferret, jackal, weasel
  sometimes: spider
  maybe: mantis
- ask: >-
    Does it hunt in packs? Does it hunt in groups? Does it team up to catch prey? Is it a pack
    hunter?
  sometimes: beagle, coyote, jackal
- ask: >-
    Does it eat its mate? Does the female eat the male? Does she bite his head off after mating?
    Does it practise sexual cannibalism?
  yes: mantis
  sometimes: spider
- ask: Is it a cannibal? Does it eat its own kind? Is it cannibalistic? Do they eat each other?
  yes: mantis
  sometimes: locust, spider
- ask: >-
    Can it go a long time without food? Does it eat only rarely? Can it fast for weeks? Does one
    meal last it ages?
  yes: python, spider, turtle
  sometimes: lizard
  maybe: cactus, condor, iguana, mussel, oyster, urchin
- ask: >-
    Can it survive on little water? Does it rarely need to drink? Can it go a long time without
    drinking? Is it adapted to drought?
  yes: cactus, gerbil, lizard
  sometimes: beetle
  maybe: donkey, gopher, iguana, locust, python, spider
- ask: >-
    Is it eaten by lions? Do lions hunt it? Is it prey for cheetahs? Do African big cats chase it?
  yes: baboon, impala
- ask: Is it eaten by bears? Do bears catch it? Is it a grizzly's food? Do bears hunt it?
  yes: salmon
  sometimes: beaver, walrus
  maybe: gopher, rabbit
- ask: Is it eaten by birds? Do birds prey on it? Is it food for birds? Would a bird snap it up?
  yes: >-
    any invertebrate, not hornet, not oyster, not urchin, cherry, gerbil, gopher, grapes, lizard,
    minnow, peanut, pigeon, rabbit, raisin, salmon
  sometimes: canary, iguana, oyster, turtle, urchin, weasel
  maybe: almond, hornet, lychee, olives, papaya, quinoa, tomato, walnut
- ask: Is it eaten by fish? Do bigger fish eat it? Is it food for fish? Would a fish gobble it up?
  yes: maggot, minnow, salmon, shrimp
  sometimes: mussel, urchin
  maybe: beetle, cicada, oyster
- ask: >-
    Do cats chase it? Would a cat hunt it? Is it prey for house cats? Would a cat try to catch it?
  yes: beetle, canary, cicada, gerbil, gopher, lizard, locust, mantis, pigeon, rabbit, spider
  sometimes: magpie, parrot
  maybe: cuckoo, minnow
- ask: >-
    Does it chase cats? Would it run after a cat? Is it the enemy of cats? Does it go after the
    neighbour's cat?
  yes: any canine, not jackal
- ask: >-
    Is it active at dusk? Is it crepuscular? Does it come out at twilight? Is it busiest around
    dawn?
  yes: any feline, badger, beaver, coyote, ferret, jackal, possum, rabbit
  maybe: earwig, gerbil, impala, python, weasel
- ask: >-
    Is it seen mostly in summer? Is it a summer animal? Does it appear in hot weather? Is it
    associated with summertime?
  yes: any insect, anklet, bikini, cherry, cuckoo, sandal, sarong, shades, shorts, sorbet, sundae
  sometimes: circus, resort
  maybe: lizard
- ask: >-
    Is it a sign of spring? Is it associated with springtime? Does it herald the spring? Does it
    make you think of spring?
  yes: cuckoo, rabbit
  maybe: bonnet, garden, meadow, piglet
- ask: >-
    Does it live in a troop? Is a group of them called a troop? Does it move about in troops? Does
    it form troops?
  yes: baboon, monkey
  maybe: gibbon
- ask: >-
    Does it swarm? Does it come in swarms? Does it form huge clouds of insects? Is a group of them
    called a swarm?
  yes: cicada, hornet, locust
  maybe: maggot, shrimp
- ask: >-
    Does it have a queen? Is it ruled by a queen? Does it have workers serving a queen? Is it
    eusocial?
  yes: hornet
- ask: >-
    Is it territorial? Does it defend its territory? Does it guard its patch? Does it mark its
    territory?
  yes: >-
    any primate, badger, beaver, bobcat, cougar, coyote, falcon, gopher, hornet, iguana, jackal,
    jaguar, magpie, weasel
  sometimes: lizard
  maybe: beagle, collie, donkey, ferret, gerbil, impala, kitten, poodle, rabbit, walrus
- ask: >-
    Does it mate for life? Is it monogamous? Does it keep one partner? Does it live in lifelong
    pairs?
  yes: beaver, condor, coyote, falcon, gibbon, jackal, magpie, parrot, pigeon
  maybe: gerbil, toucan
- ask: >-
    Does it show off to attract a mate? Does it do a courtship dance? Does the male put on a
    display? Does it strut for the females?
  yes: pigeon, turkey
  sometimes: lizard, parrot, spider
  maybe: canary, condor, falcon, iguana
- ask: >-
    Do the males fight each other? Do males battle for females? Do rival males clash? Do the males
    duel in mating season?
  yes: alpaca, baboon, bobcat, cougar, donkey, iguana, impala, jaguar, turkey, walrus
  sometimes: beetle, lizard, monkey, rabbit
  maybe: badger, coyote, jackal, salmon
- ask: >-
    Do they groom each other? Does it pick bugs off its friends? Does it do social grooming? Do they
    clean one another's fur?
  yes: any primate
  maybe: badger, beaver, donkey, ferret, gerbil, impala, kitten, parrot, rabbit
- ask: >-
    Does it look after its young? Does it care for its babies? Is it a good parent? Does it raise
    its offspring?
  yes: >-
    any animal, not any reptile, not any fish, not any invertebrate, not cuckoo, not kitten,
    not piglet, hornet
  sometimes: spider
  maybe: earwig, kitten, piglet, python
- ask: >-
    Does it have lots of babies? Does it have many young at once? Does it have big litters? Does it
    produce many offspring?
  yes: >-
    any animal, not any primate, not any bird, not alpaca, not badger, not beaver, not bobcat,
    not cougar, not donkey, not impala, not jaguar, not maggot, not walrus, turkey
  maybe: maggot
- ask: >-
    Does it have one baby at a time? Does it have a single young? Is only one born at once? Does it
    raise just one offspring at a time?
  yes: any primate, alpaca, condor, donkey, impala, walrus
- ask: >-
    Does it breed quickly? Does it multiply fast? Is it famous for breeding? Does it reproduce
    rapidly?
  yes: gerbil, locust, minnow, pigeon, rabbit, shrimp
  maybe: beetle, earwig, gopher, hornet, maggot, mussel, oyster, possum, spider
- ask: >-
    Does it carry its babies on its back? Do its young ride on their mother? Does it give its babies
    piggybacks? Do the babies cling to mum?
  yes: baboon, monkey, possum
  sometimes: spider
  maybe: gibbon
- ask: >-
    Are its babies called puppies? Does it have pups? Is its young called a pup? Is it a puppy when
    it is little?
  yes: any canine
  maybe: gerbil, gopher
- ask: >-
    Are its babies called cubs? Does it have cubs? Is its young called a cub? Is it a cub when it is
    little?
  yes: badger, cougar, jaguar
  maybe: bobcat, jackal
- ask: >-
    Are its babies called kits? Does it have kittens? Is its young called a kit? Is it a kitten when
    it is little?
  yes: beaver, bobcat, ferret, rabbit, weasel
  maybe: badger, cougar, kitten
- ask: >-
    Are its babies called calves? Does it have a calf? Is its young called a calf? Is it a calf when
    it is little?
  yes: impala, walrus
- ask: >-
    Are its babies called chicks? Does it have chicks? Is its young called a chick? Is it a chick
    when it is little?
  yes: any bird
- ask: >-
    Are its babies called foals? Does it have a foal? Is its young called a foal? Is it a foal when
    it is little?
  yes: donkey
- ask: >-
    Are its babies called joeys? Does it have joeys? Is its young called a joey? Is it a joey when
    it is little?
  yes: possum
- ask: >-
    Does it lay its eggs in other birds' nests? Is it a brood parasite? Do other birds raise its
    chicks? Does it trick others into rearing its young?
  yes: cuckoo
- ask: >-
    Does it bury its eggs? Does it lay eggs in the sand? Does it dig a hole for its eggs? Does it
    lay its eggs in the ground?
  yes: iguana, lizard, locust, salmon, turtle
  sometimes: beetle
  maybe: earwig
- ask: >-
    Does it go through metamorphosis? Does it change form as it grows? Does it have a larval stage?
    Does it transform during its life?
  yes: beetle, cicada, hornet, maggot
  maybe: earwig, locust, mantis, mussel, oyster, shrimp, urchin
- ask: >-
    Does it turn into a fly? Will it become a fly? Is it a baby fly? Does it grow up to be a
    housefly?
  yes: maggot
- ask: Does it make a cocoon? Does it pupate? Does it have a pupa stage? Does it form a chrysalis?
  yes: beetle, hornet, maggot
- ask: >-
    Does it leave empty skins on trees? Do you find its husk on tree trunks? Does it leave its old
    shell clinging to bark? Do kids collect its cast-off shells?
  yes: cicada
- ask: >-
    Does it spend years underground? Does it emerge every seventeen years? Does it come out of the
    ground after many years? Does it appear in periodic broods?
  yes: cicada
  sometimes: beetle
- ask: >-
    Can it regrow body parts? Can it regenerate? Do lost parts grow back? Can it replace a lost
    limb?
  yes: iguana, lizard, urchin
  maybe: mantis, shrimp, spider
- ask: >-
    Can it change sex? Does it switch from male to female? Can it change gender? Is it a
    hermaphrodite?
  yes: oyster
  sometimes: shrimp
- ask: Does it have a short life? Does it die young? Is its lifespan brief?
  yes: >-
    any invertebrate, not cicada, not mussel, not oyster, not urchin, gerbil, gopher, minnow,
    possum, weasel
  maybe: cicada, icicle, tissue
- ask: >-
    Does it die after breeding? Does it die after spawning? Does it breed only once? Does its life
    end after it lays its eggs?
  yes: cicada, salmon
  sometimes: mantis, spider
  maybe: locust
- ask: >-
    Does it jump out of the water? Does it leap from the water? Does it breach? Does it spring above
    the waves?
  yes: marlin, salmon
  sometimes: minnow
- ask: >-
    Can it find its way home? Does it have a homing instinct? Is it a great navigator? Does it
    return home from far away?
  yes: pigeon, salmon, turtle
  maybe: beagle, collie, falcon, hornet, poodle
- ask: >-
    Does it make a paper nest? Does it build a nest from chewed wood? Is its nest papery? Is its
    nest made of paper?
  yes: hornet
- ask: >-
    Does it cut down trees? Does it fell trees with its teeth? Does it gnaw through trunks? Does it
    chew trees until they fall?
  yes: beaver
- ask: >-
    Does it live in a lodge? Is its home a pile of sticks in the water? Is its house called a lodge?
    Does its home have an underwater entrance?
  yes: beaver
- ask: >-
    Does it live in a sett? Is its burrow called a sett? Does it dig a sett? Is its home known as a
    sett?
  yes: badger
- ask: >-
    Does it live in a warren? Is its home called a warren? Does it dig warrens? Is its burrow system
    a warren?
  yes: rabbit
- ask: >-
    Does it leave mounds of dirt? Does it ruin lawns? Does it make holes in golf courses? Does it
    push up piles of soil in the yard?
  yes: gopher
  sometimes: badger, rabbit
- ask: Does it pollinate flowers? Is it a pollinator? Does it carry pollen? Does it visit flowers?
  sometimes: beetle
  maybe: hornet
- ask: >-
    Does it make pearls? Can you find a pearl in it? Do pearls come from it? Might there be a jewel
    inside it?
  yes: oyster
  sometimes: mussel
- ask: >-
    Does it use tools? Can it use a stick as a tool? Is it a tool user? Does it work with objects to
    get food?
  sometimes: monkey, parrot
  maybe: baboon, magpie
- ask: >-
    Does it play dead? Does it pretend to be dead? Does it fake its own death? Does it feign death
    when scared?
  yes: possum
  sometimes: beagle, beetle, collie, poodle, spider
- ask: >-
    Does it hide in its shell? Can it pull its head in? Does it retreat into its shell? Does it shut
    itself inside its shell?
  yes: mussel, oyster, turtle
- ask: >-
    Does it carry its home on its back? Does it take its house with it? Does it have a shell on its
    back? Is its back a dome of shell?
  yes: turtle
  maybe: mussel, oyster
- ask: >-
    Does it curl into a ball? Does it roll itself up? Does it coil up? Does it curl up for
    protection?
  yes: python
  maybe: ferret, kitten
- ask: >-
    Does it bask in the sun? Does it sunbathe? Does it warm itself on rocks? Does it need a heat
    lamp?
  yes: any reptile, walrus
  maybe: condor, kitten
- ask: Does it roll in mud? Does it like mud? Does it wallow? Does it take mud baths?
  yes: piglet
  sometimes: beagle, collie
- ask: >-
    Does it steal things? Is it known as a thief? Does it snatch people's belongings? Does it pinch
    stuff?
  yes: baboon, ferret, magpie, monkey
  maybe: coyote, cuckoo, jackal, weasel
- ask: >-
    Does it like shiny things? Is it said to collect shiny objects? Does it go for glittery things?
    Is it said to take jewellery?
  yes: magpie
  maybe: ferret, monkey, parrot
- ask: >-
    Does it look like it is praying? Does it hold its front legs together? Does it fold its arms as
    if in prayer? Does it have a prayer pose?
  yes: mantis
- ask: >-
    Does it grab prey with its front legs? Does it have spiked forelegs? Does it have raptorial
    arms? Does it snatch victims with its forelimbs?
  yes: mantis
  maybe: any feline, spider
- ask: >-
    Does it bob its head? Does it nod as it walks? Does its head jerk back and forth? Is it known
    for head bobbing?
  yes: iguana, parrot, pigeon, turkey
  sometimes: lizard
- ask: >-
    Does it thump its feet? Does it drum with its back legs? Does it stamp to warn others? Does it
    thump the ground when alarmed?
  yes: gerbil, rabbit
- ask: >-
    Is it attracted to light? Does it fly toward lamps? Does it gather round the porch light? Is it
    drawn to lights at night?
  sometimes: beetle, cicada, hornet, mantis
  maybe: earwig, locust
- ask: >-
    Does it use echolocation? Does it use sonar? Does it find its way by echoes? Does it navigate by
    sound?
- ask: Can it squeeze through small gaps? Is it very flexible? Can it slip into narrow holes?
  yes: beetle, earwig, ferret, gerbil, kitten, lizard, maggot, python, spider, weasel
  maybe: gopher, minnow, possum, rabbit
- ask: >-
    Is it known for its sound? Does it have a famous call? Would you recognise it by its noise? Does
    it make a distinctive sound?
  yes: >-
    any instrument, beagle, canary, cicada, coyote, cuckoo, donkey, gibbon, kitten, monkey, parrot,
    pigeon, piglet, rattle, turkey
  maybe: arcade, collie, hornet, jackal, kettle, magpie, poodle, stream, vacuum, zipper
- ask: >-
    Is it named after its sound? Does it say its own name? Does its name imitate its call? Is its
    name onomatopoeic?
  yes: cuckoo, rattle, zipper
- ask: Does it howl? Does it howl at the moon? Does it bay? Is it known for howling?
  yes: beagle, coyote, jackal
  sometimes: collie, monkey, poodle
  maybe: gibbon
- ask: Does it growl? Does it snarl? Does it go grr? Does it make a growling noise?
  yes: any canine, badger, bobcat, cougar, jaguar
  sometimes: kitten
  maybe: baboon, possum, walrus, weasel
- ask: Does it purr? Can it purr? Does it make a purring sound? Does it purr when happy?
  yes: bobcat, cougar, kitten
- ask: Does it oink? Does it go oink oink? Is its sound an oink? Does it make an oinking noise?
  yes: piglet
- ask: Does it grunt? Does it snort? Does it make grunting noises? Is its sound a grunt?
  yes: baboon, piglet, walrus
  maybe: alpaca, badger, donkey, impala, jaguar, monkey, rabbit
- ask: Does it scream? Does it screech? Does it shriek? Does it let out piercing cries?
  yes: any primate, bobcat, cougar, falcon, parrot
  maybe: cicada, coyote, jackal, magpie, piglet
- ask: >-
    Does it squeal? Does it make a squealing noise? Is its sound a squeal? Is it known for
    squealing?
  yes: piglet
  maybe: gerbil, monkey, rabbit, weasel
- ask: Does it bray? Does it go hee-haw? Does it say eeyore? Is its sound a bray?
  yes: donkey
- ask: Does it neigh? Does it whinny? Is its sound a neigh? Does it sound like a horse?
- ask: Does it bleat? Does it go baa? Does it sound like a sheep? Is its sound a bleat?
- ask: Does it chirp? Does it tweet? Does it cheep? Does it twitter?
  yes: canary, cicada, locust
  sometimes: parrot
  maybe: cuckoo, magpie
- ask: Does it squawk? Does it caw? Does it have a harsh call? Does it make a raucous cry?
  yes: magpie, parrot, toucan
  maybe: falcon, turkey
- ask: Does it coo? Does it make a cooing sound? Does it go coo coo? Is its sound a soft coo?
  yes: pigeon
  maybe: cuckoo
- ask: >-
    Does it gobble? Does it go gobble gobble? Is its sound a gobble? Does it make a gobbling noise?
  yes: turkey
- ask: Does it quack? Does it go quack? Does it sound like a duck? Is its sound a quack?
- ask: Does it whoop? Does it go ooh ooh? Does it make whooping calls? Is its sound a whoop?
  yes: gibbon, monkey
  maybe: baboon
- ask: >-
    Does it hoot like an owl? Does it go twit-twoo? Does it sound like an owl? Is its call an
    owl-like hoot?
- ask: Does it croak? Does it go ribbit? Does it sound like a frog? Is its sound a croak?
  maybe: toucan
- ask: >-
    Is it a delicacy? Is it a luxury food? Is it served in fancy restaurants? Is it gourmet fare? Is
    it a fancy food? Is it gourmet? Is it posh to eat?
  yes: oyster, urchin
  sometimes: cheese, pastry
  maybe: fondue, lychee, marlin, mousse, mussel, paella, piglet, salmon, shrimp
- ask: >-
    Is it used in sushi? Is it served as sashimi? Would a sushi bar serve it? Is it a sushi topping?
  yes: ginger, salmon, shrimp, urchin, wasabi
  sometimes: carrot, marlin, omelet, oyster, radish
- ask: Is it eaten smoked? Do people smoke its flesh? Can you buy it smoked? Is it cured by smoking?
  yes: salmon
  sometimes: almond, cheese, hotdog, marlin, mussel, oyster, salami, turkey
  maybe: piglet
- ask: >-
    Is it roasted? Is it served as a roast dinner? Do people cook it whole in the oven? Is it carved
    at the table? Do you roast it? Is it good roasted? Can it be roasted?
  yes: cashew, peanut, piglet, potato, squash, turkey
  sometimes: almond, carrot, garlic, pepper, pigeon, rabbit, salmon, sprout, tomato, turnip, walnut
- ask: >-
    Is it steamed in its shell? Is it cooked in a pot with white wine? Is it served with fries in
    Belgium? Does it open when it is cooked?
  yes: mussel
  sometimes: oyster, shrimp
- ask: >-
    Do you shuck it? Is it served on the half shell? Do you slurp it from its shell? Do you prise it
    open with a knife?
  yes: oyster
  maybe: mussel
- ask: >-
    Is it served in a cocktail? Is it dipped in cocktail sauce? Is it served as a seafood cocktail?
  yes: cherry, olives, orange, shrimp
  sometimes: celery, ginger, lychee, oyster
- ask: >-
    Does it turn pink when cooked? Does it go red in the pan? Does cooking make it pink? Does it
    change to pink when boiled?
  yes: shrimp
  maybe: salmon
- ask: Does it have pink flesh? Is its meat orange? Is its flesh pinkish orange? Is it pink inside?
  yes: salmon, shrimp
  maybe: hotdog, marlin, mussel, papaya, piglet, salami, urchin
- ask: Is it an oily fish? Is it rich in omega-3? Is it a source of fish oil? Is it a fatty fish?
  yes: salmon
  maybe: marlin, walnut
- ask: >-
    Do people eat its eggs? Is its roe eaten? Are its eggs used as food? Do we get edible eggs from
    it?
  yes: salmon, urchin
  maybe: turkey, turtle
- ask: >-
    Does bacon come from it? Do we get pork from it? Is it made into ham? Does it give us pork
    chops?
  yes: piglet
- ask: >-
    Is it said to be an aphrodisiac? Is it a food of love? Is it eaten for romance? Is it a
    Valentine's dinner treat?
  yes: oyster
  maybe: ginger, mussel, urchin
- ask: Do people drink its milk? Is it milked? Is it a dairy animal? Do we get milk from it?
  yes: almond, cashew
  maybe: donkey
- ask: >-
    Do we get wool from it? Is it sheared? Are sweaters made from its fleece? Is its hair spun into
    yarn?
  yes: alpaca
- ask: >-
    Is it used for its fur? Are coats made from its pelt? Was it trapped in the fur trade? Is its
    fur valuable?
  yes: alpaca, beaver, bobcat, rabbit, weasel
  sometimes: coyote
  maybe: badger, ferret, jaguar, possum
- ask: >-
    Is its skin used for leather? Are handbags made from it? Is its hide made into boots? Do we get
    leather from it?
  yes: python
  sometimes: lizard
  maybe: iguana, piglet
- ask: >-
    Are brushes made from its hair? Is it used for shaving brushes? Do its bristles go in
    paintbrushes? Is its hair used in brush making?
  yes: badger
  maybe: piglet, weasel
- ask: Does it pull a cart? Can it pull a plough? Is it a draught animal? Is it harnessed to wagons?
  yes: donkey
- ask: >-
    Does it herd sheep? Is it a sheepdog? Does it round up livestock? Does it help a shepherd? Is it
    a herding breed?
  yes: collie
- ask: >-
    Does it guard things? Is it used as a guard animal? Does it protect property? Is it a watchdog?
  sometimes: alpaca, collie, donkey
  maybe: beagle, poodle
- ask: >-
    Is it a hound? Is it a scent hound? Is it used in fox hunts? Does it belong to the hound group?
  yes: beagle
- ask: >-
    Is it used as a sniffer? Does it work at airports? Does it detect drugs? Is it used to sniff
    luggage?
  yes: beagle
- ask: Is it a service animal? Is it used as a therapy animal? Can it be an assistance animal?
  sometimes: alpaca, beagle, collie, donkey, kitten, poodle, rabbit
- ask: >-
    Is it used in falconry? Does it land on a glove? Does it wear a little hood? Is it flown from a
    handler's fist?
  yes: falcon
- ask: >-
    Does it carry messages? Was it used to deliver letters? Did it take notes in wartime? Is it a
    messenger?
  yes: pigeon
- ask: >-
    Was it used in coal mines? Did miners take it underground? Did it warn of poisonous gas? Did it
    work down the pit?
  yes: canary
  maybe: donkey
- ask: >-
    Is it used in laboratories? Is it used in experiments? Do scientists test things on it? Is it a
    lab animal?
  yes: funnel, magnet, monkey, rabbit
  sometimes: baboon, beagle, ferret, gerbil, pigeon, tripod
  maybe: locust, maggot, piglet, urchin
- ask: >-
    Is it used to clean wounds? Does it eat dead tissue? Do hospitals put it on sores? Is it used in
    wound therapy?
  yes: maggot
- ask: >-
    Is it used as bait? Do anglers put it on a hook? Do you catch fish with it? Is it fishing bait?
  yes: maggot, minnow, shrimp
  sometimes: mussel
- ask: >-
    Do people fish for it? Is it caught by fishermen? Is it harvested from the water? Is it fished?
  yes: marlin, salmon, shrimp
  sometimes: minnow
  maybe: mussel, oyster, urchin
- ask: >-
    Is it caught with a rod? Do anglers try to catch it? Is it a game fish? Is it caught for sport
    on a line?
  yes: marlin, salmon
  sometimes: minnow
- ask: Is it caught in nets? Is it trawled? Can you scoop it up with a net? Do fishermen net it?
  yes: minnow, salmon, shrimp
  maybe: marlin, mussel, oyster, turtle
- ask: >-
    Is it kept as a trophy? Is it mounted on walls? Do trophy hunters want it? Do people display it
    stuffed?
  yes: impala, marlin, trophy
  sometimes: bobcat, cougar, jaguar, salmon, turkey
- ask: Is it raced? Do people race it? Is it used in racing? Does it compete in races?
  yes: pigeon
  sometimes: donkey, ferret, piglet
- ask: >-
    Is it entered in shows? Does it compete for best in show? Can it win ribbons at a show? Is it
    exhibited in competitions?
  yes: beagle, collie, poodle
  sometimes: alpaca, canary, donkey, ferret, kitten, pigeon, piglet, rabbit
- ask: >-
    Do you take it for walks? Does it go on a leash? Do you walk it on a lead? Does it need walkies?
  yes: beagle, collie, poodle
  sometimes: alpaca, ferret
- ask: >-
    Does it play fetch? Does it bring back a ball? Will it chase a stick? Does it retrieve things?
  yes: beagle, collie, poodle
  sometimes: kitten
- ask: >-
    Does it wear a collar? Do you put a collar on it? Does it have a name tag? Does it have a collar
    round its neck?
  yes: beagle, collie, poodle
  sometimes: ferret, kitten
- ask: >-
    Does it get haircuts? Does it go to the groomer? Is its coat clipped into fancy shapes? Does it
    have a fancy hairdo?
  yes: alpaca, collie, poodle
- ask: >-
    Does it use a litter box? Can it be litter trained? Does it go in a litter tray? Does it need
    kitty litter?
  yes: ferret, kitten, rabbit
  maybe: piglet
- ask: >-
    Does it play with yarn? Does it chase a ball of wool? Does it bat at string? Does it chase a
    laser pointer?
  yes: kitten
- ask: >-
    Does it sit on your lap? Is it a lap pet? Does it curl up on your knee? Does it sleep on your
    bed?
  yes: ferret, kitten, rabbit
  sometimes: beagle, gerbil, poodle
  maybe: piglet
- ask: >-
    Does it run on a wheel? Does it have an exercise wheel? Does it use a hamster wheel? Does it
    spin a wheel in its cage?
  yes: gerbil
- ask: Does it sit on a perch? Does it perch on branches? Does it roost on a twig? Does it perch?
  yes: any bird, not turkey
  maybe: turkey
- ask: >-
    Is it a classroom pet? Is it kept in schools? Might a class look after one? Would a teacher keep
    it for the pupils?
  yes: gerbil, rabbit
  sometimes: lizard, turtle
- ask: >-
    Is it a good pet for a child? Is it a starter pet? Would parents buy one for their kid? Is it a
    children's pet?
  yes: beagle, canary, collie, gerbil, kitten, poodle, rabbit
  sometimes: lizard, turtle
  maybe: ferret
- ask: >-
    Would you take it to the vet? Does a vet treat it? Does it need veterinary checkups? Does it get
    vaccinated?
  yes: >-
    alpaca, beagle, canary, collie, donkey, ferret, gerbil, kitten, parrot, piglet, poodle, rabbit
  sometimes: any reptile
  maybe: falcon, monkey, turkey
- ask: Is it expensive to buy? Is it worth a lot of money?
  yes: >-
    any device, any site, not any landscape, not bridge, not campus, not circus, not garden,
    not harbor, not market, not pantry, not runway, not street, not subway, not tunnel, alpaca,
    armour, braces, coffin, falcon, fridge, island, monkey, parrot, pearls, poodle, saddle, toucan,
    tuxedo, violin, washer
  sometimes: >-
    anchor, bangle, blazer, brooch, closet, dagger, drapes, earbud, goblet, guitar, jacket, kimono,
    loafer, locket, racket, shades, shield, skates, tattoo, ticket, toupee, vacuum, wallet
  maybe: >-
    awning, baboon, beagle, circus, collie, cougar, donkey, gibbon, jaguar, marlin, oyster, python,
    scroll, window
- ask: >-
    Does it damage crops? Does it destroy harvests? Is it an agricultural pest? Does it eat farmers'
    plants?
  yes: gopher, locust, rabbit
  sometimes: baboon, beetle, earwig, maggot, monkey, pigeon
  maybe: cicada, parrot
- ask: >-
    Does it attack livestock? Does it kill chickens? Does it raid the henhouse? Does it prey on farm
    animals?
  yes: bobcat, cougar, coyote, jackal, jaguar, weasel
  sometimes: baboon, badger, falcon, ferret, possum, python
- ask: Does it spread disease? Is it a disease carrier?
  yes: maggot, pigeon
  sometimes: baboon, badger, coyote, jackal, monkey, possum, turtle
  maybe: gopher, iguana, lizard, oyster
- ask: Can it carry rabies? Might it be rabid? Could you catch rabies from it? Is it a rabies risk?
  yes: any mammal, not any rodent, not any hoofed animal, not possum, not rabbit, not walrus
  maybe: any rodent, any hoofed animal, possum, rabbit, walrus
- ask: >-
    Would you swat it? Would you squash it if you saw it? Would you use bug spray on it? Do people
    stamp on it?
  yes: any insect, not cicada, not mantis, spider
  maybe: cicada
- ask: >-
    Does it hurt to step on it? Could it stab your foot? Should swimmers watch where they tread for
    it? Could it injure a bare foot at the beach?
  yes: >-
    bauble, brooch, buckle, cactus, chisel, dagger, domino, grater, hornet, marble, needle, pebble,
    shears, skewer, urchin
  maybe: >-
    anchor, earbud, hammer, icicle, locket, mussel, oyster, peeler, pliers, skates, teacup, trowel,
    wrench
- ask: >-
    Does it spoil picnics? Does it bother you when eating outside? Does it hang around your drink
    outdoors? Is it a nuisance at barbecues?
  yes: hornet
- ask: >-
    Is it often roadkill? Does it get run over a lot? Do you see it dead by the road? Is it often
    hit by cars?
  yes: badger, possum, rabbit
  sometimes: coyote, pigeon, turtle
  maybe: gopher, iguana, weasel
- ask: >-
    Does it poop on statues? Does it leave droppings on cars? Does it make a mess of buildings?
    Might it poo on your head?
  yes: pigeon
  sometimes: magpie
- ask: >-
    Is it called a rat with wings? Is it nicknamed a flying rat? Is it seen as winged vermin? Do
    city people call it a sky rat?
  yes: pigeon
- ask: >-
    Is it said to crawl into ears? Is there a myth that it gets in your ear? Is it supposed to creep
    into sleepers' ears? Is it linked with ears in folklore?
  yes: earwig
- ask: >-
    Do most people see it often? Would you see one in everyday life? Is it an everyday sight? Have I
    probably seen one in real life?
  yes: >-
    any food, not any dessert, any clothing, any packaging, any appliance, any device,
    any stationery, any fixture, not armour, not awning, not bikini, not bonnet, not corset,
    not diaper, not fajita, not fedora, not fondue, not kimono, not lychee, not mitten, not nougat,
    not onesie, not paella, not papaya, not poncho, not quiche, not quinoa, not radish, not relish,
    not samosa, not sarong, not skates, not squash, not toffee, not turban, not turnip, not tuxedo,
    not wasabi, not wonton, bakery, bangle, basket, beagle, beetle, bottle, bridge, bucket, buckle,
    button, candle, church, closet, collie, drawer, earbud, eyelid, garage, garden, grater, hanger,
    kitten, lotion, magnet, magpie, makeup, market, mirror, napkin, office, pantry, pebble, peeler,
    pigeon, pillow, poodle, poster, ribbon, saucer, school, shades, spider, sponge, street, tattoo,
    teacup, tissue, wallet, zipper
  sometimes: campus, chapel, cinema, clinic, forest, meadow, mosque, stream, subway, tavern, tunnel
  maybe: >-
    any jewellery, not bangle, awning, bikini, braces, cooler, coupon, diaper, duffel, duster,
    earwig, fajita, guitar, hammer, ladder, lizard, locker, manual, mitten, mousse, needle, onesie,
    quiche, quinoa, rabbit, radish, relish, samosa, sorbet, squash, sundae, teapot, thread, ticket,
    toffee, toybox, turban, turnip
- ask: Do people hate it? Is it disliked?
  yes: earwig, hornet, locust, maggot, prison, spider, sprout
  maybe: >-
    beetle, braces, celery, cicada, corset, coyote, gopher, jackal, magpie, office, olives, pickle,
    pigeon, possum, python, radish, raisin, school, toupee, turnip, wasabi, weasel
- ask: >-
    Do birdwatchers look for it? Would a birder be glad to see it? Is it spotted by twitchers? Do
    bird lovers watch it through binoculars?
  yes: condor, cuckoo, falcon, parrot, toucan
  maybe: canary, magpie, turkey
- ask: >-
    Does it visit bird feeders? Does it come to the bird table? Is it a garden bird? Is it a
    backyard bird?
  yes: magpie, pigeon
  maybe: canary, parrot
- ask: >-
    Is it in The Lion King? Does it appear in The Lion King? Is a Lion King character one? Would
    Simba know it?
  yes: baboon, canyon, desert, jungle
  maybe: beetle, gopher, impala, maggot, monkey
- ask: >-
    Is it in The Jungle Book? Does Mowgli meet it? Is a Jungle Book character one? Did Kipling put
    it in Mowgli's jungle?
  yes: banana, jungle, monkey, python
  maybe: baboon, forest, jackal, temple
- ask: >-
    Is it in Winnie the Pooh? Is it one of Pooh's friends? Does it live in the Hundred Acre Wood? Is
    a Pooh character one?
  yes: bridge, donkey, forest, gopher, piglet, rabbit, stream
  maybe: meadow
- ask: >-
    Is it in Looney Tunes? Is it a Warner Brothers cartoon character? Is there a Looney Tunes
    version of it? Does it appear in the Bugs Bunny shows?
  yes: canary, coyote, piglet, rabbit
  maybe: canyon, desert, gopher, kitten, weasel
- ask: >-
    Does it chase the Road Runner? Is it the Road Runner's enemy? Does it order from Acme? Does it
    hunt a roadrunner in cartoons?
  yes: coyote
- ask: >-
    Is Snoopy one? Is it Charlie Brown's pet? Is it the same breed as Snoopy? Is it the dog in
    Peanuts?
  yes: beagle
- ask: >-
    Is Lassie one? Is it the same breed as Lassie? Is it the dog that rescues Timmy? Did it star in
    Lassie Come Home?
  yes: collie
- ask: >-
    Is Tweety one? Is it the bird Sylvester chases? Is it the same as Tweety Pie? Is it what Tweety
    Bird is?
  yes: canary
- ask: >-
    Is it in Shrek? Is it Shrek's sidekick? Is a Shrek character one? Does it appear in the Shrek
    movies?
  yes: castle, donkey, forest
  maybe: kitten, piglet
- ask: >-
    Is it in Alice in Wonderland? Does Alice meet it? Did Lewis Carroll write about it? Is it a
    Wonderland character? Is it at the Mad Hatter's party? Does Alice come across it? Does it appear
    in the Alice stories?
  yes: garden, gloves, mirror, oyster, rabbit, saucer, teacup, teapot, walrus
  maybe: castle, forest, kitten, lizard, mallet, palace, pigeon, piglet, turtle
- ask: >-
    Is it in The Wind in the Willows? Is it a character alongside Mr Toad? Did Kenneth Grahame write
    about it? Does it live near Toad Hall?
  yes: badger, ferret, forest, meadow, stream, weasel
  maybe: rabbit
- ask: >-
    Is it in Charlotte's Web? Is it a character in Charlotte's Web? Does it live in Zuckerman's
    barn? Did E. B. White put it in Wilbur's story?
  yes: piglet, spider
  maybe: stable
- ask: >-
    Is it in The Old Man and the Sea? Did Hemingway write about catching it? Is it the fish Santiago
    fights? Is it Hemingway's great fish?
  yes: marlin
- ask: >-
    Is it in a fairy tale? Does it appear in folk tales? Is it in a classic bedtime story? Is it a
    storybook animal? Does it appear in a folk story? Is there a children's tale about it? Is it
    famous from a storybook? Does it appear in a nursery rhyme? Is it in a children's story? Does a
    storybook character wear it? Does it appear in a famous children's story? Is it in a storybook
    legend? Does a fairy story feature it?
  yes: >-
    armour, basket, bridge, candle, castle, dagger, donkey, forest, garden, goblet, kitten, market,
    meadow, mirror, monkey, needle, palace, piglet, puppet, rabbit, shield, stream, turtle
  sometimes: church, island, prison, stable, tavern, valley
  maybe: >-
    bonnet, bottle, coffin, coyote, cuckoo, helmet, jackal, locket, magpie, pearls, ribbon, scroll,
    spider, thread, turnip, window
- ask: Is it in a fable? Is it in a story with a moral? Does it feature in Aesop's fables?
  yes: donkey, grapes, monkey, rabbit, turtle
  maybe: beetle, cheese, cicada, jackal, kitten, locust, pigeon, weasel
- ask: >-
    Was it one of the plagues of Egypt? Is it a biblical plague? Does it come in plagues? Did Moses
    call it down on Pharaoh?
  yes: locust
- ask: >-
    Is it in the nativity? Did Mary ride it to Bethlehem? Is it beside the manger? Did it carry
    Jesus?
  yes: donkey, stable
- ask: >-
    Is it in mythology? Is it sacred in some culture? Has it been worshipped? Is it linked with a
    god?
  yes: >-
    athens, baboon, beetle, condor, coyote, falcon, greece, hammer, jackal, jaguar, monkey, python,
    saturn, shield, spider, temple, turtle
  maybe: >-
    armour, chapel, church, cougar, forest, garlic, goblet, grapes, helmet, island, kitten, magpie,
    mosque, norway, olives, rabbit, salmon, sandal, sweden, turban
- ask: >-
    Was it sacred to the Maya? Did the Aztecs revere it? Is it important in Mesoamerican myth? Did
    Aztec warriors dress as it?
  yes: jaguar
  maybe: coyote, monkey, parrot, turkey
- ask: >-
    Is it in the Chinese zodiac? Is there a Chinese year named for it? Is it one of the twelve lunar
    new year animals? Does it have its own year in China?
  yes: monkey, piglet, rabbit
  maybe: beagle, collie, poodle, python
- ask: >-
    Is it a symbol of Canada? Is it Canada's national animal? Is it on the Canadian nickel? Does it
    stand for Canada?
  yes: beaver
- ask: >-
    Is it a political symbol? Does it represent a political party? Is it the Democrats' mascot? Is
    it a party emblem?
  yes: donkey
- ask: Is it a sports mascot? Is it on a team's logo? Does a ball club carry its name?
  yes: badger, beaver, bobcat, cougar, coyote, falcon, gopher, hornet, jaguar, marlin
  maybe: canary, condor, impala, magpie, spider, turtle
- ask: >-
    Is a car named after it? Is it a car brand? Is it on a car badge? Does it share its name with a
    vehicle?
  yes: beetle, cougar, impala, jaguar
  maybe: bobcat, falcon, hornet, marlin, saturn, spider, tundra
- ask: >-
    Is it a brand logo? Does a company use it as its emblem? Is it an advertising mascot? Is it on a
    famous trademark?
  yes: cougar, jaguar, rabbit, toucan
  maybe: >-
    anchor, beaver, bobcat, castle, condor, domino, falcon, impala, monkey, parrot, python, shield,
    subway, turtle, window
- ask: >-
    Is it on a cereal box? Is it a breakfast cereal mascot? Does it advertise cereal? Is it the face
    of a cereal brand?
  yes: monkey, rabbit, toucan
- ask: >-
    Is a programming language named after it? Does it share its name with a computer language? Would
    a coder know its name from work? Is its name used for software?
  yes: python
- ask: >-
    Is a band named after it? Does a pop group share its name? Does its name sound like a famous
    band? Is there a rock group called after it?
  yes: beetle, berlin, boston, monkey, turtle
- ask: >-
    Is there a superhero based on it? Is a comic book hero named after it? Does it inspire a Marvel
    character? Does a superhero have its powers?
  yes: beetle, falcon, hornet, spider, turtle
  maybe: jaguar, mantis
- ask: >-
    Is there a kung fu style named after it? Is it in Kung Fu Panda? Is it linked to martial arts?
    Do martial artists imitate it?
  yes: mantis, monkey
  maybe: python, turtle
- ask: >-
    Is it a common soft toy? Is it often a stuffed animal? Do kids have a plush one? Is it made into
    cuddly toys?
  yes: alpaca, beagle, donkey, kitten, monkey, piglet, poodle, rabbit, turtle
  sometimes: puppet
  maybe: collie, parrot
- ask: >-
    Is it associated with magicians? Is it pulled out of a hat? Is it used in magic tricks? Would a
    conjuror use it?
  yes: bowtie, gloves, rabbit, tuxedo
  maybe: mirror, pigeon
- ask: >-
    Is it associated with clocks? Does it pop out of a clock? Is a clock named after it? Does it
    call out the hours?
  yes: cuckoo
- ask: >-
    Do people count it in a rhyme? Is it one for sorrow, two for joy? Do people salute it? Does the
    number you see tell your fortune?
  yes: magpie
- ask: >-
    Is it a symbol of wisdom? Is it thought to be wise? Does it stand for wisdom? Is it the wise one
    in stories?
  maybe: badger, salmon, turtle
- ask: >-
    Is it said to have nine lives? Does it always land on its feet? Does it have nine lives? Is it
    supposed to have many lives?
  yes: kitten
  maybe: bobcat, cougar, jaguar
- ask: >-
    Is it in a well-known saying? Is there an idiom about it? Is there a common expression with its
    name? Does it feature in a proverb? Is it used in a common expression?
  yes: >-
    armour, badger, banana, barrel, basket, beaver, bonnet, bottle, bridge, bucket, buckle, butter,
    button, canary, candle, carrot, castle, cheese, cherry, closet, coffin, cookie, cuckoo, dagger,
    domino, donkey, eyelid, forest, gloves, grapes, hammer, island, jungle, kettle, kitten, ladder,
    marble, monkey, needle, oyster, paddle, parrot, peanut, pearls, pickle, pigeon, possum, potato,
    rabbit, saddle, teacup, thread, tunnel, turkey, weasel, window
  maybe: >-
    anchor, church, circus, drapes, drawer, ferret, garden, hornet, locust, magnet, magpie, market,
    mirror, olives, packet, parcel, pebble, piglet, school, shrimp, spider, sponge, stable, street,
    ticket, toffee, tomato, trifle, turtle, wallet, wrench
- ask: >-
    Is its name an insult? Is it rude to call someone this? Is its name used to put people down?
    Would you be offended to be called it?
  yes: baboon, cuckoo, donkey, maggot, shrimp, turkey, weasel
  maybe: anorak, cougar, jackal, lizard, loafer, monkey, piglet, poodle, puppet, sponge, urchin
- ask: >-
    Is its name also a verb? Can its name be used as an action? Is its name a doing word too? Can
    you use its name as a verb? Can its name be an action? Is its name something you can do? Is the
    word used as a verb too? Is the word something you can do? Can you use its name as a doing word?
  yes: >-
    anchor, badger, barrel, beaver, bottle, braces, bridge, buckle, butter, button, chisel, desert,
    ferret, fleece, funnel, garden, hammer, hamper, harbor, market, mirror, monkey, needle, paddle,
    parcel, parrot, pencil, pepper, pickle, quarry, rattle, relish, resort, saddle, school, scroll,
    shades, shield, shovel, skates, skewer, sponge, sprout, squash, stream, tattoo, thread, trifle,
    tunnel, vacuum, waffle, weasel, wrench
  maybe: >-
    beetle, blinds, bucket, crayon, drapes, ladder, noodle, rabbit, stable, ticket, trowel, zipper
- ask: >-
    Does its name have another meaning? Is its name also a word for something else? Does its name
    mean two things? Is its name a homonym? Is its name also used for something else? Does the word
    mean something besides food? Does its name have a double meaning? Is the word used for other
    things too? Does it have a double meaning?
  yes: >-
    anchor, badger, barrel, beetle, blinds, bonnet, boxers, braces, bridge, buckle, button, cookie,
    cooler, cougar, cuckoo, desert, drawer, ferret, fleece, folder, ginger, hamper, harbor, impala,
    jaguar, jersey, jigsaw, jumper, loafer, makeup, manual, marble, marker, market, mousse, needle,
    noodle, nugget, orange, paddle, parrot, pepper, pickle, python, quarry, racket, rattle, relish,
    resort, runway, salmon, saturn, scroll, shades, shorts, shrimp, skates, sponge, sprout, squash,
    stable, stream, subway, tablet, temple, thread, ticket, tissue, trifle, turkey, urchin, vacuum,
    waffle, washer, weasel, window, wrench
  maybe: >-
    anorak, arcade, banana, basket, beanie, beaver, binder, blazer, bottle, butter, canary, cheese,
    cherry, circus, closet, crutch, drapes, duster, funnel, gopher, hotdog, jacket, ladder, minnow,
    monkey, mussel, office, olives, packet, peanut, poster, puppet, rabbit, ribbon, saucer, school,
    shield, slacks, studio, tattoo
- ask: >-
    Does its name mean crazy? Is its name slang for mad? Do you call a loony person this? Is it a
    word for being nuts?
  yes: cuckoo
- ask: >-
    Does its name mean to pester? Is its name a word for nagging? Do you use its name for bothering
    someone? Does its name mean to harass?
  yes: badger
  maybe: needle
- ask: >-
    Is its name used for a small person? Does its name mean someone puny? Is it a nickname for a
    little guy? Is it a word for something small and unimportant?
  yes: minnow, shrimp
- ask: >-
    Is its name used for a street child? Is its name a word for a ragamuffin? Does its name also
    mean a scruffy kid? Is it a word for a waif?
  yes: urchin
- ask: >-
    Does its name sound like a body part? Is there a body part in its name? Does its name include
    part of the body? Can you hear a body part in its name?
  yes: earwig, mussel, temple
- ask: >-
    Does it share its name with a place? Is a country called the same? Is its name on the map? Is
    there a place with its name?
  yes: bikini, canary, jersey, turkey
  maybe: any territory, orange, sprout, tuxedo
- ask: >-
    Is a colour named after it? Is its name also a color? Is there a shade called after it? Does it
    give its name to a paint colour?
  yes: canary, cherry, ginger, olives, orange, pearls, salmon
  maybe: almond, forest, oyster, toffee, tomato, walnut
- ask: >-
    Does it go by several names? Does it have another common name? Is it known by other names too?
    Is it called different things in different places?
  yes: >-
    anorak, cinema, closet, coffin, cooler, cougar, diaper, donkey, drapes, earbud, faucet, fridge,
    jumper, makeup, pantry, parcel, pigeon, possum, prison, rabbit, shades, shrimp, slacks, stream,
    subway, tavern, tights, toupee, tuxedo, washer, zipper
  maybe: >-
    barrel, bauble, beanie, bobcat, bucket, burger, cookie, coyote, duffel, eraser, forest, hamper,
    hotdog, jungle, kitten, laptop, maggot, mantis, manual, marker, napkin, packet, papaya, peanut,
    pepper, pickle, piglet, street, tissue, turtle, vacuum, violin, wallet, wrench
- ask: >-
    Is it also called a mountain lion? Is it also known as a puma? Is it the same as a catamount? Is
    puma another name for it?
  yes: cougar
- ask: >-
    Is it also called a panther? Can it be a black panther? Is panther another name for it? Is it
    known as a panther in some places?
  yes: cougar, jaguar
- ask: >-
    Is it a kind of lynx? Is it related to the lynx? Does it look like a lynx? Is it in the lynx
    genus?
  yes: bobcat
- ask: >-
    Does it go pop in a song? Is it in the jack-in-the-box tune? Is it chased round the mulberry
    bush? Is it in the song about half a pound of tuppenny rice?
  yes: weasel
  maybe: monkey
- ask: >-
    Does it climb up the water spout? Is it Incy Wincy? Did it frighten Miss Muffet? Is it the itsy
    bitsy one in the song?
  yes: spider
- ask: >-
    Does it go to market in a rhyme? Is it in the rhyme about toes? Does it go wee wee wee all the
    way home? Does the big bad wolf blow its house down?
  yes: piglet
- ask: >-
    Is it in the story of the race with the hare? Did it win a race by being slow and steady? Does
    it beat the hare? Does it outrace the hare in the fable?
  yes: turtle
  maybe: rabbit
- ask: >-
    Is it a ninja in a cartoon? Does it eat pizza in the sewers in a cartoon? Is it a teenage mutant
    hero? Is Donatello one?
  yes: turtle
- ask: >-
    Do you pin a tail on it? Is it in a blindfold party game? Is there a party game about its tail?
    Do kids pin its tail on at birthdays?
  yes: donkey
- ask: >-
    Is it a shape for money boxes? Do children save coins in one? Is a coin bank shaped like it? Is
    it the shape of a piggy bank?
  yes: piglet
- ask: >-
    Does it give rides at the seaside? Do children ride it on the beach? Is it used for beach rides?
    Can kids have a ride on it along the sands?
  yes: donkey
- ask: >-
    Is it the parent of a mule? Can it breed with a horse? Does a mule come from it? Is it crossed
    with horses?
  yes: donkey
- ask: >-
    Is it Curious George's kind? Is Curious George one? Is it the same as Abu in Aladdin? Is it what
    Curious George is?
  yes: monkey
- ask: Is it Rafiki's kind? Is it like a mandrill? Is it what Rafiki is? Is Rafiki one?
  yes: baboon
  maybe: monkey
- ask: >-
    Is it Anubis's animal? Does the Egyptian god of the dead have its head? Is Anubis one? Is it
    linked with mummies' tombs?
  yes: jackal
- ask: >-
    Was it saved from extinction? Was it brought back by captive breeding? Has it made a comeback?
    Is it a conservation success story?
  yes: condor
  maybe: beaver, falcon, ferret
- ask: Is it poached? Is it hunted illegally? Is it trafficked? Do poachers go after it?
  yes: gibbon, jaguar, monkey, parrot, turtle
  sometimes: falcon, impala, python, salmon, toucan, walrus
  maybe: cougar
- ask: >-
    Is it threatened by climate change? Is global warming harming it? Is its habitat melting? Does a
    warming planet put it at risk?
  yes: alaska, arctic, forest, jungle, salmon, tundra, turtle, venice, walrus
  sometimes: island, lagoon
  maybe: >-
    condor, gibbon, hawaii, jaguar, marlin, monkey, mussel, oyster, parrot, shrimp, stream, toucan,
    urchin
- ask: >-
    Is it threatened by deforestation? Is it losing its forest? Does logging harm it? Is its jungle
    being cut down?
  yes: brazil, forest, gibbon, jaguar, jungle, monkey, parrot, toucan
  maybe: cougar, iguana, python
- ask: >-
    Is it harmed by plastic in the sea? Does it swallow plastic bags? Is ocean litter a threat to
    it? Does it get tangled in marine rubbish?
  yes: island, lagoon, turtle
  maybe: arctic, harbor, hawaii, marina, marlin, mussel, oyster, salmon, shrimp, urchin, walrus
- ask: >-
    Was it bred by humans? Did people create it by selective breeding? Is it a man-made variety? Was
    it developed by breeders?
  yes: alpaca, beagle, collie, donkey, ferret, piglet, poodle
  sometimes: canary, kitten, pigeon, rabbit, turkey
- ask: >-
    Does it live in a shell bed? Does it grow in clusters? Does it form beds on the shore? Does it
    clump together on rocks?
  yes: mussel, oyster
- ask: >-
    Is its shell dark blue? Does it have a black shell? Is its shell blue-black? Does it have a dark
    glossy shell?
  yes: mussel
  sometimes: beetle, urchin
- ask: >-
    Is the inside of its shell pearly? Does it have mother-of-pearl? Is its shell lined with nacre?
    Does its shell shine inside?
  yes: mussel, oyster
- ask: >-
    Do people collect its shell? Is its shell a souvenir? Would a beachcomber pick it up? Is its
    shell used as an ornament?
  yes: urchin
  sometimes: mussel, oyster
  maybe: turtle
- ask: >-
    Does it look like a hedgehog? Is it like a pincushion? Is it a ball of spikes? Does it resemble
    a porcupine?
  yes: urchin
- ask: >-
    Is it radially symmetrical? Does it have five-fold symmetry? Is its body arranged like a wheel?
  yes: urchin
  maybe: bauble, cymbal, funnel, goblet, marble, saucer, wreath
- ask: >-
    Does it roll dung? Does it push balls of poo? Is a scarab one? Is there a kind that rolls dung
    balls?
  sometimes: beetle
- ask: >-
    Is a ladybird one? Is a ladybug a kind of it? Does its group include fireflies? Are ladybugs in
    its group?
  yes: beetle
- ask: >-
    Is a tarantula one? Is a black widow a kind of it? Does its group include tarantulas? Are black
    widows in its group?
  yes: spider
- ask: >-
    Is a macaw one? Is a budgie a kind of it? Does its group include cockatoos? Is a parakeet one?
  yes: parrot
- ask: >-
    Is a peregrine one? Is a kestrel a kind of it? Does its group include the peregrine? Is a merlin
    one?
  yes: falcon
- ask: >-
    Is a gecko one? Is a chameleon a kind of it? Does its group include the Komodo dragon? Are
    skinks in its group?
  yes: lizard
- ask: >-
    Does it make noise by rubbing its body? Does it stridulate? Does it rub its legs to make a
    sound? Does it chirp by scraping its wings?
  yes: locust
  sometimes: beetle
  maybe: cicada
- ask: >-
    Does it sing duets? Do the couples sing together? Do mates call in chorus? Does it sing with its
    partner at dawn?
  yes: gibbon
- ask: >-
    Is it found in the bathtub? Does it lurk in corners of the house? Would you find it in the
    attic? Does it live in the basement?
  yes: spider, sponge
- ask: >-
    Is it found on dead bodies? Is it found in rotting meat? Do forensic scientists study it on
    corpses? Does it infest carcasses?
  yes: maggot
  sometimes: beetle
  maybe: condor
- ask: >-
    Does it cause famine? Can it strip a field bare? Does it devour everything in its path? Can it
    wipe out a whole harvest?
  yes: locust
- ask: >-
    Is it sent down rabbit holes? Is it used to flush out burrows? Does it drive rabbits from their
    warrens? Is it put down holes to hunt?
  yes: ferret
- ask: >-
    Does it like being in water? Does it enjoy getting wet? Is it fond of a swim? Does it love the
    water?
  yes: any fish, beaver, jaguar, mussel, oyster, poodle, shrimp, turtle, urchin, walrus
  sometimes: beagle, collie
  maybe: canary, iguana, parrot, pigeon, piglet, python
- ask: >-
    Does it hate water? Does it avoid getting wet? Does it dislike baths? Does it keep out of the
    water?
  yes: gerbil, kitten, rabbit
  maybe: bobcat, cougar, donkey, gibbon, gopher, spider
- ask: >-
    Is it male? Is it always a boy? Is it the name for the male? Is it specifically the male of the
    species?
  sometimes: any animal
- ask: >-
    Is it female? Is it always a girl? Is it the name for the female? Is it specifically the female
    of the species?
  sometimes: any animal
