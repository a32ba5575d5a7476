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
    any invertebrate, bamboo, banana, cashew, garlic, gibbon, ginger, kitten, lizard, lychee,
    marlin, monkey, noodle, papaya, parrot, peanut, pigeon, piglet, python, sandal, sarong, turtle,
    wonton
  sometimes: any site, not desert, not garage, not pantry, not tundra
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
  yes: corset, hornet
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
  yes: any insect, bikini, cherry, cuckoo, sandal, sarong, shades, shorts, sorbet, sundae
  sometimes: anklet, circus, resort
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
  yes: canary, helmet, shovel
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
    bauble, brooch, buckle, cactus, chisel, dagger, domino, hornet, marble, needle, pebble, shears,
    skewer, urchin
  maybe: >-
    anchor, earbud, grater, hammer, icicle, locket, mussel, oyster, peeler, pliers, skates, teacup,
    trowel, wrench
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
    any food, any stationery, any top, any appliance, any packaging, any device, not any dessert,
    not fajita, not fondue, not lychee, not nougat, not paella, not papaya, not quiche, not quinoa,
    not radish, not relish, not samosa, not squash, not toffee, not turnip, not wasabi, not wonton,
    anorak, bakery, bangle, basket, beagle, beanie, beetle, blazer, blinds, bottle, boxers, bridge,
    bucket, buckle, button, candle, church, closet, collie, drapes, drawer, earbud, eyelid, faucet,
    fleece, garage, garden, gloves, grater, hamper, hanger, helmet, jacket, kitten, loafer, lotion,
    magnet, magpie, makeup, market, mirror, napkin, office, pantry, pebble, peeler, pigeon, pillow,
    poodle, poster, ribbon, sandal, saucer, school, shades, shorts, slacks, spider, sponge, street,
    tattoo, teacup, tights, tissue, wallet, window, zipper
  sometimes: campus, chapel, cinema, clinic, forest, meadow, mosque, stream, subway, tavern, tunnel
  maybe: >-
    anklet, awning, bikini, braces, brooch, cooler, coupon, diaper, duffel, duster, earwig, fajita,
    guitar, hammer, ladder, lizard, locker, locket, manual, mitten, mousse, needle, onesie, pearls,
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
  yes: garden, gloves, mirror, oyster, rabbit, teacup, teapot, walrus
  maybe: castle, forest, kitten, lizard, mallet, palace, pigeon, piglet, saucer, turtle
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
    armour, basket, bridge, castle, donkey, forest, garden, goblet, kitten, mirror, monkey, needle,
    palace, piglet, puppet, rabbit, turtle
  sometimes: >-
    candle, church, dagger, island, market, meadow, prison, shield, stable, stream, tavern, valley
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
  maybe: canary, jaguar, mantis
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
    domino, donkey, forest, gloves, grapes, hammer, island, jungle, kettle, kitten, ladder, marble,
    monkey, needle, oyster, paddle, parrot, peanut, pearls, pickle, pigeon, possum, potato, rabbit,
    saddle, teacup, thread, tunnel, turkey, weasel, window
  maybe: >-
    anchor, church, circus, drapes, drawer, eyelid, ferret, garden, hornet, locust, magnet, magpie,
    market, mirror, olives, packet, parcel, pebble, piglet, school, shrimp, spider, sponge, stable,
    street, ticket, toffee, tomato, trifle, turtle, wallet, wrench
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
  yes: earbud, earwig, eyelid, mussel, temple
- ask: >-
    Does it share its name with a place? Is a country called the same? Is its name on the map? Is
    there a place with its name?
  yes: bikini, canary, jersey, turkey
  maybe: any territory, orange, saturn, sprout, tuxedo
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
  maybe: grapes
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
- ask: >-
    Can you knit with its coat? Is its fleece spun into yarn? Could you make a scarf from its hair?
    Are sweaters knitted from its fur?
  yes: alpaca
  sometimes: rabbit
  maybe: collie, poodle, possum
- ask: >-
    Is it famous for building things? Is it known as a builder? Is it renowned for its construction
    skills?
  yes: beaver
  maybe: gopher, hornet, spider
- ask: >-
    Is it kept for its song? Do people cage it to hear it sing? Is it a pet that sings? Would
    someone buy one for its singing?
  yes: canary
  maybe: parrot
- ask: >-
    Is it noisy on hot summer days? Does it make a racket in the summer heat? Do you hear it droning
    on a hot afternoon? Is it the sound of summer?
  yes: cicada
  maybe: cuckoo, hornet, locust
- ask: >-
    Would you find it under a flowerpot? Does it hide beneath plant pots? Might one scuttle out when
    you lift a pot? Does it lurk under things in the garden?
  yes: beetle, earwig, spider
  sometimes: lizard
  maybe: maggot
- ask: Would a pirate have one as a pet? Is it a pirate's companion? Did Long John Silver keep one?
  yes: parrot
  sometimes: monkey
- ask: >-
    Does it carry its young in a pouch? Does it have a pouch for its babies? Do its babies grow in a
    pocket on the mother's belly? Does the mother have a pouch like a kangaroo?
  yes: possum
- ask: >-
    Does it squeeze things to death? Does it coil around its victims? Does it kill by crushing with
    its body?
  yes: python
- ask: >-
    Would you trap it under a glass? Would you catch it in a cup to put it outside? Would you remove
    it with a glass and a card? Do people put a tumbler over it when it gets indoors?
  yes: beetle, earwig, hornet, spider
  maybe: cicada, lizard, locust, mantis
- ask: >-
    Could it fit through a cat flap? Could it get in by a cat door? Is it small enough for a pet
    flap? Would it squeeze through the cat's entrance?
  yes: >-
    any invertebrate, any bird, not condor, not turkey, ferret, gerbil, gopher, kitten, lizard,
    minnow, possum, rabbit, weasel
  sometimes: iguana, monkey, piglet, poodle, python, turtle
  maybe: >-
    any fruit, any jewellery, any nut, badger, bauble, beagle, bobcat, button, coupon, crayon,
    domino, earbud, eraser, marble, marker, napkin, needle, pebble, pencil, sachet, salmon, sponge,
    teacup, thread, ticket, tissue, wallet
- ask: >-
    Does it live in English woods? Would you come across one in British woodland? Is it a woodland
    creature in the UK? Might you meet one in a forest in England?
  yes: badger, beetle, cuckoo, earwig, hornet, maggot, magpie, pigeon, rabbit, spider, weasel
  sometimes: falcon, lizard
  maybe: beaver, ferret
- ask: >-
    Does it chase its prey? Does it run down other animals for dinner? Does it hunt by pursuit? Does
    it race after what it eats?
  yes: bobcat, cougar, coyote, falcon, jackal, jaguar, marlin, weasel
  sometimes: beagle, beetle, ferret, hornet, kitten, lizard, salmon, spider
  maybe: baboon, badger, collie, poodle
- ask: >-
    Does it need a tank of water? Would you need an aquarium to keep it? Would it have to be kept in
    a fish tank? Must its enclosure be full of water?
  yes: any fish, mussel, oyster, shrimp, urchin
  sometimes: turtle
  maybe: walrus
- ask: >-
    Does it travel in big herds? Does it move about in large herds? Do great herds of them roam
    together? Is it seen in herds of dozens?
  yes: alpaca, impala, walrus
  maybe: donkey
- ask: >-
    Does it raise its own chicks? Does it feed its own nestlings? Does it rear its chicks itself?
    Does it bring up its own baby birds?
  yes: any bird, not cuckoo
- ask: >-
    Could you catch it in a pond? Could a child scoop it from a brook with a jam jar? Would you find
    it when pond dipping? Could you net one in the village pond?
  yes: minnow
  sometimes: beetle, shrimp, turtle
  maybe: mussel
- ask: >-
    Would a swimmer be scared of it? Would bathers leave the water if they saw it? Is it a danger to
    swimmers? Should you worry about it when you go for a swim?
  yes: jaguar, python, walrus
  maybe: marlin, urchin
- ask: >-
    Does it have a small beak? Is its beak small for its body? Is its bill short? Does it have a
    little beak?
  yes: canary, cuckoo, falcon, pigeon, turkey
  maybe: magpie, turtle
- ask: >-
    Does it hunt at night? Does it hunt after dark? Is it a nocturnal hunter? Does it go after prey
    in the darkness?
  yes: badger, bobcat, cougar, coyote, jackal, jaguar, possum, python
  sometimes: beetle, earwig, ferret, kitten, lizard, mantis, spider, weasel
- ask: >-
    Is it a chameleon? Is a chameleon one of them? Does it change colour like a chameleon? Is it
    related to chameleons?
  sometimes: lizard
- ask: >-
    Is it associated with Peru? Would you see one at Machu Picchu? Is it a typical Peruvian thing?
    Did the Incas prize it?
  yes: alpaca, condor, poncho, quinoa
  maybe: cougar, jaguar, potato
- ask: >-
    Does it get sheared? Do people shear it every year? Is its fleece clipped off? Does it need
    shearing?
  yes: alpaca
  maybe: poodle
- ask: >-
    Does it eat sheep? Would a flock of sheep be in danger from it? Could it carry off a lamb? Does
    it prey on lambs?
  yes: cougar, coyote, jackal, jaguar
  sometimes: baboon, bobcat, python
  maybe: condor
- ask: >-
    Is it famous for its backside? Is its bottom its best known feature? Does it have an
    eye-catching rear end? Do people laugh at its butt?
  yes: baboon
  maybe: monkey
- ask: >-
    Does it steal food from people? Would it snatch your lunch? Does it pinch tourists' snacks?
    Might it grab a sandwich off you?
  yes: baboon, monkey
  sometimes: beagle, collie, kitten, magpie, pigeon, poodle
  maybe: coyote, ferret, gibbon, jackal, parrot, possum
- ask: >-
    Could it open a door? Can it work a door handle? Could it let itself into a car? Can it undo a
    latch?
  yes: any primate
  sometimes: beagle, collie, poodle
  maybe: donkey, kitten, parrot
- ask: >-
    Does it sleep underground? Does it spend the day in a burrow? Does it bed down in a hole in the
    ground? Does it retire to a tunnel to rest?
  yes: badger, gerbil, gopher, rabbit, weasel
  sometimes: beetle, cicada, coyote, earwig, ferret, jackal, lizard, possum, python, spider
  maybe: beaver, turtle
- ask: >-
    Does it sleep in trees? Does it make its bed in the treetops? Does it roost on a branch? Does it
    spend the night up a tree?
  yes: cicada, cuckoo, gibbon, iguana, magpie, monkey, parrot, toucan
  sometimes: baboon, canary, condor, falcon, jaguar, lizard, pigeon, possum, python, turkey
  maybe: beetle, bobcat, cougar, hornet, locust, mantis, spider
- ask: >-
    Is it happy to see you come home? Would it greet you at the door? Does it get excited when its
    owner returns? Would it run to welcome you back?
  yes: beagle, collie, poodle
  sometimes: ferret, kitten, parrot, piglet, rabbit
- ask: >-
    Does it change the course of rivers? Does it block streams? Does it create ponds? Does it flood
    land by stopping up a creek?
  yes: beaver
- ask: >-
    Is it native to Australia? Does it originally come from Australia? Is it an Aussie animal? Is it
    indigenous to Down Under?
  sometimes: >-
    any invertebrate, not hornet, cuckoo, falcon, lizard, magpie, marlin, parrot, pigeon, possum,
    python, turtle
- ask: >-
    Are its wings hidden? Does it keep its wings tucked under a cover? Are its wings folded away out
    of sight? Does it have concealed wings?
  yes: beetle, earwig
  maybe: locust, mantis
- ask: >-
    Would an X-ray show a skeleton? Does it have a skull? Does it have ribs? Does it have a bony
    frame inside?
  yes: any animal, not any invertebrate
- ask: Does it have a stubby tail? Does its tail look cut short? Is its tail just a stump?
  yes: bobcat, rabbit
  sometimes: poodle
  maybe: alpaca, badger, gopher, piglet, turtle, walrus
- ask: >-
    Would a rabbit run from it? Are rabbits afraid of it? Is it an enemy of bunnies? Is it a threat
    to a rabbit?
  yes: any canine, badger, bobcat, cougar, falcon, ferret, jaguar, python, weasel
  maybe: baboon, condor, kitten
- ask: >-
    Do you hear it more than you see it? Is it more often heard than seen? Is it easier to hear than
    to spot? Do people know its call better than its looks?
  yes: cicada, cuckoo
  maybe: coyote, gibbon, jackal
- ask: >-
    Does it come when called? Will it come to a whistle? Does it answer to its name? Can you teach
    it to come back to you?
  yes: beagle, collie, poodle
  sometimes: alpaca, donkey, falcon, ferret, kitten, monkey, parrot, piglet, rabbit
- ask: >-
    Would you call the police if you saw one? Would one in the garden be an emergency? Would people
    panic if one got loose in town? Would you ring animal control about it?
  yes: baboon, cougar, jaguar, python
  maybe: bobcat, coyote, gibbon, jackal, monkey, walrus
- ask: Do people carry it in a handbag? Is it a handbag dog? Is it a toy breed? Is it a lapdog?
  sometimes: poodle
  maybe: kitten
- ask: >-
    Does it eat other animals' leftovers? Does it wait for something else to do the killing? Does it
    feed on a lion's scraps? Does it pick at what predators leave behind?
  yes: condor, jackal, maggot
  sometimes: badger, beetle, coyote, magpie, possum
  maybe: shrimp
- ask: >-
    Is its wingspan over two metres? Are its wings wider than a man is tall? Do its wings stretch
    more than six feet? Is it wider than a person with its wings spread?
  yes: condor
- ask: >-
    Does it ride thermals? Does it circle high overhead? Does it float on rising air? Does it wheel
    about in the sky for hours?
  yes: condor
  sometimes: falcon
- ask: >-
    Does it have a beautiful song? Is it admired for its singing? Is its call tuneful? Does it sing
    sweetly?
  yes: canary
  maybe: cuckoo, gibbon, magpie
- ask: >-
    Is it an ostrich? Is it a big running bird like an emu? Is it in the ostrich family? Is it
    related to emus?
- ask: >-
    Are hikers warned about it? Could it attack someone on a trail? Do parks put up warning signs
    about it? Should you watch out for it on a hike?
  yes: cougar, jaguar
  sometimes: baboon, bobcat, coyote, hornet, monkey, python, spider
  maybe: jackal
- ask: >-
    Does it live in California? Is it found wild in California? Could you spot one near Los Angeles?
    Is it part of Californian wildlife?
  yes: >-
    any invertebrate, badger, beaver, bobcat, condor, cougar, coyote, falcon, gopher, lizard,
    magpie, minnow, pigeon, possum, rabbit, salmon, turkey, turtle, weasel
  maybe: beagle, collie, cuckoo, donkey, kitten, marlin, parrot, poodle
- ask: >-
    Does the male have a mane? Do the males grow a ruff of hair? Does the male have a shaggy neck
    like a lion? Is there a cape of long fur on the males?
  sometimes: baboon, monkey
  maybe: collie, donkey
- ask: Do farmers consider it a nuisance? Do ranchers hate it? Would a farmer want rid of it?
  yes: baboon, coyote, gopher, jackal, locust, pigeon, rabbit, weasel
  sometimes: badger, beaver, beetle, bobcat, cougar, earwig, jaguar, maggot, magpie, monkey, possum
  maybe: cicada, hornet, iguana, parrot, python
- ask: >-
    Is a farmer glad to have it? Is it a farmer's friend? Does it help out on a farm? Would a farmer
    welcome it?
  yes: alpaca, collie, donkey
  sometimes: beetle, kitten, mantis, piglet, spider, turkey
  maybe: beagle, falcon, ferret
- ask: Does it leave hoofprints? Does it go clip-clop? Would its tracks show hoof marks?
  yes: donkey, impala, piglet
  maybe: alpaca
- ask: >-
    Does it stay in Britain all year? Is it a year-round UK resident? Does it spend the winter in
    England? Is it in the British Isles in every season?
  yes: >-
    any invertebrate, not cicada, not locust, not mantis, badger, beagle, collie, donkey, falcon,
    kitten, magpie, minnow, pigeon, piglet, poodle, rabbit, weasel
  maybe: alpaca, beaver, canary, ferret, gerbil, lizard, salmon, turkey
- ask: >-
    Does it paddle on a pond? Does it swim on top of the water like a duck? Would you see it
    floating on the park lake? Does it bob about on a duck pond?
  maybe: beaver, turtle
- ask: >-
    Could it carry your luggage? Is it a pack animal for hauling bags? Could it take your gear up a
    hill?
  yes: donkey
  maybe: alpaca
- ask: >-
    Would it eat a steak? Would it prefer beef to hay? Would it enjoy a piece of raw meat? Could you
    feed it scraps from the butcher?
  yes: any canine, any feline, badger, condor, falcon, ferret, maggot, magpie, possum, weasel
  sometimes: baboon, hornet
  maybe: beetle, lizard, piglet, python, turtle
- ask: >-
    Could its bite put you in hospital? Is its bite dangerous? Would you need a doctor if it bit
    you? Can it give a serious bite?
  yes: baboon, badger, bobcat, cougar, coyote, jackal, jaguar, python, walrus
  sometimes: >-
    beagle, beaver, collie, donkey, gibbon, iguana, lizard, monkey, poodle, possum, spider, turtle
  maybe: condor, hornet, weasel
- ask: >-
    Does it catch prey in midair? Does it hunt on the wing? Does it snatch its food while flying?
    Does it attack other creatures in flight?
  yes: falcon
  sometimes: hornet
  maybe: cuckoo, mantis
- ask: >-
    Is it faster than a car? Could it overtake traffic on the motorway? Can it top seventy miles an
    hour? Could it break the highway speed limit?
  yes: falcon
  maybe: impala, marlin, pigeon
- ask: >-
    Does it eat birdseed? Would it be happy with a dish of seeds? Do you feed it sunflower seeds?
    Would it nibble a seed mix?
  yes: canary, gerbil, parrot, pigeon, turkey
  sometimes: magpie
  maybe: gopher, possum, rabbit
- ask: >-
    Could it go up a trouser leg? Do people put it down their trousers? Could it wriggle up your
    pants leg? Might it run up inside your jeans?
  yes: beetle, earwig, ferret, gerbil, spider, weasel
  maybe: lizard
- ask: >-
    Does it smell musky? Does it have a musky odour? Does it give off musk? Is it known for a musky
    scent?
  yes: badger, beaver, ferret, weasel
  maybe: coyote, jackal, possum, walrus
- ask: >-
    Is it long and bendy with short legs? Does it have a slinky body? Is it shaped like a furry
    sausage? Is it slender and low with little legs?
  yes: ferret, weasel
  maybe: earwig, lizard
- ask: >-
    Does it shred cardboard? Would it chew up a toilet roll tube? Does it rip up paper for fun? Do
    owners give it cardboard to destroy?
  yes: gerbil, parrot, rabbit
  sometimes: beagle, collie, ferret, kitten, poodle
  maybe: beaver, gopher
- ask: Would a cat eat it? Would a cat see it as a snack? Might a pet cat kill one?
  yes: canary, gerbil, gopher, lizard, minnow, pigeon, salmon, shrimp
  sometimes: beetle, cicada, cuckoo, locust, magpie, mantis, parrot, rabbit, spider
  maybe: cheese, earwig, marlin, mussel, nugget, oyster, salami, turkey, weasel
- ask: >-
    Would it scare off a burglar? Would it put off intruders? Would a thief think twice on meeting
    it? Could it frighten away a robber?
  yes: baboon, bobcat, collie, cougar, jaguar, python
  sometimes: beagle, poodle
  maybe: coyote, donkey, jackal, parrot, walrus
- ask: >-
    Can it live to be thirty? Can it live more than twenty-five years? Does it live for several
    decades? Could it reach its thirtieth birthday?
  yes: baboon, condor, donkey, gibbon, parrot, turtle, walrus
  sometimes: monkey, python, urchin
  maybe: iguana, lizard, marlin, mussel, oyster
- ask: >-
    Can it live more than ten years? Does it live longer than a decade? Could it reach its tenth
    birthday? Is its lifespan over ten years?
  yes: >-
    any feline, any primate, alpaca, beagle, beaver, collie, condor, donkey, falcon, iguana, impala,
    marlin, parrot, poodle, python, toucan, turtle, walrus
  sometimes: >-
    badger, canary, coyote, jackal, lizard, magpie, mussel, oyster, pigeon, piglet, rabbit, urchin
  maybe: cicada, salmon, spider
- ask: >-
    Can it live over fifty years? Could it outlive its owner? Can it live as long as a human? Can it
    survive for half a century?
  yes: condor, parrot, turtle
  maybe: donkey, mussel, urchin
- ask: >-
    Does it live less than a year? Is it dead within a year? Is its lifespan just months? Does it
    last only one season?
  yes: earwig, hornet, locust, maggot, mantis
  sometimes: beetle, shrimp, spider
  maybe: cicada
- ask: >-
    Is it closer to us than a dog is? Is it our cousin in evolution? Does it share most of our DNA?
    Is it related to chimpanzees?
  yes: any primate
- ask: >-
    Is it found only in Asia? Would you have to go to Asia to see a wild one? Is Asia its only home?
    Is it confined to Asian countries?
  yes: gibbon
- ask: >-
    Does it live wild in Scotland? Might you see one in the Highlands? Could you meet one on a
    Scottish country road? Is it part of Scottish wildlife?
  yes: >-
    badger, beetle, cuckoo, earwig, falcon, maggot, magpie, minnow, mussel, oyster, pigeon, rabbit,
    salmon, shrimp, spider, urchin, weasel
  maybe: beaver, collie, ferret, hornet, lizard
- ask: >-
    Do people bet on it? Do people pay to watch it race? Is it run at a racetrack? Do gamblers put
    money on it?
  sometimes: pigeon
  maybe: donkey, falcon, ferret, piglet
- ask: >-
    Does it have quills? Is it covered in prickles? Is it prickly like a porcupine? Is it a mass of
    sharp spines?
  yes: cactus, urchin
  maybe: iguana
- ask: >-
    Does it nest in attics? Might it move into your loft? Does it get into roof spaces? Would it set
    up home under the eaves?
  yes: hornet, pigeon, possum, spider
  sometimes: beetle
  maybe: earwig, weasel
- ask: >-
    Does it sting with its rear end? Is its sting in its tail? Is the painful end at the back? Does
    it jab you with its abdomen?
  yes: hornet
- ask: >-
    Does it get around mainly on foot? Does it have to walk everywhere? Does it travel on its legs?
    Is walking its main way of moving?
  yes: >-
    any mammal, not beaver, not gibbon, not monkey, not walrus, earwig, iguana, lizard, spider,
    turkey
  sometimes: beaver, beetle, mantis, monkey, turtle
- ask: >-
    Does it eat lettuce? Would it be happy with a salad? Can you feed it leafy greens? Does it munch
    cabbage?
  yes: any primate, alpaca, donkey, gerbil, gopher, iguana, locust, piglet, rabbit, turkey, turtle
  sometimes: beaver, beetle, canary, earwig, lizard, parrot, pigeon, possum
  maybe: impala
- ask: >-
    Can it survive a freezing winter outdoors? Can it cope with snow? Could it get through a
    Canadian winter? Is it hardy in icy weather?
  yes: >-
    alpaca, badger, beaver, bobcat, collie, condor, cougar, coyote, falcon, gopher, magpie, minnow,
    mussel, oyster, pigeon, rabbit, salmon, turkey, urchin, walrus, weasel
  sometimes: >-
    beetle, cicada, donkey, earwig, ferret, gerbil, hornet, monkey, possum, shrimp, spider, turtle
  maybe: beagle, poodle
- ask: >-
    Does it get chased in nature documentaries? Is it usually the one being hunted? Does it spend
    its life fleeing predators? Is it low on the food chain?
  yes: gerbil, gopher, impala, locust, minnow, rabbit, shrimp
  sometimes: iguana, lizard, monkey, pigeon, salmon, turkey, turtle
  maybe: alpaca, beetle, cicada, maggot, piglet
- ask: >-
    Do only the males have horns? Do the males have horns that the females lack? Are horns a male
    feature in it? Can you tell the male by his horns?
  yes: impala
  sometimes: beetle
- ask: >-
    Could you outrun it? Would you beat it in a sprint? Is it slower than a person? Could a human
    win a race against it?
  yes: >-
    any invertebrate, any rodent, not cicada, not hornet, not locust, minnow, possum, python,
    turtle, walrus
  sometimes: kitten, lizard, piglet
  maybe: badger, cicada, ferret, hornet, iguana, locust, turkey, weasel
- ask: >-
    Is it faster than a person? Could it outrun a human? Would it beat you in a race? Could it catch
    you up if you ran?
  yes: >-
    any bird, any canine, any primate, not turkey, alpaca, bobcat, cougar, donkey, impala, jaguar,
    marlin, rabbit
  sometimes: kitten, lizard, piglet, turkey
  maybe: badger, hornet, iguana, locust, salmon, weasel
- ask: >-
    Could it be mistaken for a dog? Does it look like a dog? Might you take it for a stray? Is it
    dog-like in appearance?
  yes: any canine
  maybe: baboon
- ask: >-
    Does it look like a cat? Could it be mistaken for a cat? Is it cat-like in appearance? Does it
    resemble a house cat?
  yes: any feline
- ask: >-
    Could it be a guide dog? Can it lead a blind person? Is it used to guide the visually impaired?
    Is it trained as a seeing-eye animal?
  sometimes: collie, poodle
- ask: >-
    Is a luxury brand named after it? Does it share its name with an upmarket make? Is it the emblem
    of a posh car? Is its name on an expensive brand?
  yes: jaguar
- ask: >-
    Does it live alongside zebras? Does it share its home with lions? Would you see it near
    giraffes? Does it live where wildebeest roam?
  yes: baboon, impala, jackal
  sometimes: >-
    beetle, cuckoo, falcon, lizard, locust, maggot, mantis, monkey, parrot, python, spider, turtle
  maybe: cicada, gerbil, pigeon
- ask: >-
    Is it called something else when it grows up? Does its name change in adulthood? Is it the young
    form of another animal? Will it grow into something with a different name?
  yes: kitten, maggot, piglet
- ask: >-
    Is it old enough to have babies? Can it have young of its own? Is it sexually mature? Is it of
    breeding age?
  yes: any animal, not kitten, not maggot, not piglet
- ask: >-
    Would it bark at the postman? Does it bark at strangers? Does it make a fuss when the doorbell
    rings? Would it chase the mailman?
  yes: beagle, collie, poodle
- ask: >-
    Does it live in a barn? Does it belong in a farmyard? Is it a barnyard animal? Is it housed in a
    farm building?
  yes: alpaca, donkey, piglet, turkey
  sometimes: collie, kitten, pigeon, rabbit, spider
- ask: >-
    Would you see it on a sunny wall? Does it sunbathe on stone walls? Does it warm itself on hot
    rocks? Might you spot one basking on holiday in Spain?
  yes: lizard
  sometimes: iguana, kitten
  maybe: python, turtle
- ask: >-
    Does it start life as a tadpole? Does it hatch from frogspawn? Are its young tadpoles? Is it a
    polliwog at first?
- ask: >-
    Would it wake you up? Could its noise keep you awake? Would it disturb your sleep? Would the
    neighbours complain about its noise?
  yes: any canine, any primate, cicada, cuckoo, cymbal, donkey, parrot, vacuum
  sometimes: >-
    canary, gerbil, guitar, kitten, magpie, pigeon, piglet, possum, toucan, turkey, violin, washer
  maybe: bobcat, cougar, hammer, jaguar, kettle, locust, maraca, rattle, walrus
- ask: >-
    Are its back legs longer than its front legs? Are its hind legs much bigger than the front pair?
    Does it have oversized rear legs? Is it built with big jumping legs behind?
  yes: gerbil, locust, rabbit
  maybe: beaver, bobcat, cougar, iguana, impala, lizard
- ask: >-
    Would you see it while snorkelling? Do scuba divers see it? Might you spot one through a diving
    mask? Would you meet it on a dive?
  yes: mussel, oyster, shrimp, turtle, urchin
  sometimes: any fish
  maybe: anchor, iguana
- ask: >-
    Would you find it in a bin? Does it turn up in garbage cans? Does it get into the trash? Might
    one be in your dustbin?
  yes: maggot, possum
  sometimes: >-
    baboon, badger, beetle, bottle, carton, coyote, diaper, earwig, hornet, monkey, napkin, packet,
    pigeon, sachet, spider, tissue
  maybe: any food, beagle, coupon, jackal, magpie, parcel, ticket
- ask: >-
    Do anglers buy it? Is it sold in tackle shops? Do fishermen put it on a hook? Can you get a tub
    of them at a bait shop?
  yes: maggot, minnow
  sometimes: mussel, shrimp
- ask: >-
    Does it turn into a butterfly? Is it a caterpillar? Will it become a moth? Does it emerge from a
    chrysalis as a butterfly?
- ask: >-
    Is it on a national flag? Does a country's flag show it? Is it pictured on the flag of a nation?
    Has any country put it on its flag?
  yes: condor
  maybe: alpaca, cactus, falcon, parrot, shield
- ask: >-
    Does it matter how many you see? Is there a superstition about the number of them? Do people
    salute it for luck?
  yes: magpie
- ask: >-
    Would you need a zoo to see one in Europe? Is it only in zoos in Britain? Is it foreign to
    Europe? Would a European have to travel abroad to see a wild one?
  yes: >-
    any primate, bobcat, condor, cougar, coyote, gopher, iguana, impala, jackal, jaguar, possum,
    python, toucan
  maybe: parrot, walrus
- ask: >-
    Does it have lots of teeth? Does it have a mouthful of teeth? Is it toothy? Are its jaws lined
    with teeth?
  yes: >-
    any mammal, not any rodent, not alpaca, not impala, not rabbit, not walrus, iguana, lizard,
    python, salmon
  maybe: any rodent, alpaca, impala, marlin, rabbit, walrus, zipper
- ask: >-
    Do hundreds of them share a nest? Does it live in a hive? Is it a social insect? Do lots of them
    live in one big nest?
  yes: hornet
- ask: >-
    Is it a big game fish? Do people charter boats to catch it? Is it the target of deep-sea sport
    fishing? Do rich anglers go out to sea after it?
  yes: marlin
  maybe: salmon
- ask: >-
    Does it have a blowhole? Does it breathe through the top of its head? Does it spout water like a
    whale? Does it blow spray when it surfaces?
- ask: >-
    Would one feed a family? Is one enough for a family dinner? Could four people make a meal of
    one? Does a single one serve several people?
  yes: fondue, marlin, paella, piglet, quiche, salmon, trifle, turkey
  sometimes: rabbit, squash
  maybe: alpaca, donkey, impala, turtle, walrus
- ask: >-
    Can it peel fruit? Could it peel a banana? Does it take the skin off its food? Can it get into
    an orange by itself?
  yes: any primate, parrot
  maybe: peeler, possum
- ask: >-
    Does it stay fixed in one spot for life? Does it spend its life stuck down? Does it anchor
    itself permanently?
  yes: bamboo, cactus, mussel, oyster
  maybe: urchin
- ask: >-
    Would it swim away from you? Could it dart off through the water? Does it escape by swimming?
    Would it flee underwater if you reached for it?
  yes: any fish, beaver, shrimp, turtle, walrus
  sometimes: iguana, python
- ask: >-
    Could there be treasure inside it? Might it hide a gem? Could you find a pearl in it? Can it
    contain a jewel?
  yes: oyster
  sometimes: mussel
  maybe: barrel, castle, coffin, drawer, locker, locket, museum, palace, parcel, pinata, temple
- ask: Is it swallowed raw with lemon? Do people slurp it from the shell? Is it gulped down alive?
  yes: oyster
  maybe: mussel, urchin
- ask: >-
    Could it look you in the eye? Can it stare at you? Can it make eye contact? Could it watch you?
  yes: >-
    any animal, not beetle, not earwig, not maggot, not mussel, not oyster, not shrimp, not urchin
  maybe: beetle, shrimp
- ask: >-
    Does it walk sideways? Does it scuttle like a crab? Does it move side-on? Does it sidle along?
  maybe: spider
- ask: >-
    Would a birdwatcher travel to see it? Is it a prize sighting for twitchers? Would birders be
    thrilled to spot one? Is it on a birder's wish list?
  yes: condor, toucan
  sometimes: cuckoo, falcon, parrot
  maybe: canary
- ask: >-
    Is it still drinking its mother's milk? Is it still suckling? Is it too young to be weaned? Is
    it still being nursed?
  yes: kitten, piglet
- ask: >-
    Have breeders changed its looks? Is it the result of selective breeding? Does it look different
    from its wild ancestor? Did humans shape how it looks?
  yes: alpaca, beagle, canary, collie, piglet, poodle
  sometimes: donkey, ferret, gerbil, kitten, pigeon, rabbit, turkey
  maybe: banana, carrot, tomato
- ask: >-
    Does it visit backyards at night? Would it be poking round the garden at two in the morning?
    Does it prowl the neighbourhood after dark? Might a security camera catch it in your yard
    overnight?
  yes: badger, coyote, possum
  sometimes: beetle, bobcat, cougar, earwig, gopher, jackal, kitten, rabbit, spider, weasel
- ask: >-
    Can it go a month between meals? Does it eat only every few weeks? Does one meal last it for
    weeks? Can it fast for months?
  yes: python
  sometimes: lizard, spider, turtle, urchin
- ask: >-
    Does it inject venom with fangs? Does it have a venomous bite? Does it poison things by biting?
    Are its fangs toxic?
  yes: spider
  maybe: lizard
- ask: >-
    Does it leave footprints? Would it leave prints in the sand? Could you follow its footsteps in
    snow? Do its feet leave marks in mud?
  yes: any mammal, any bird, not walrus, iguana, lizard, loafer, sandal, turtle
  maybe: beetle, skates, spider, walrus
- ask: >-
    Is it proverbial for breeding? Is it a symbol of fertility? Is it famous for multiplying? Do
    people joke about how many babies it has?
  yes: rabbit
  maybe: gerbil
- ask: >-
    Is its tail longer than its ears? Is its tail bigger than its ears? Does it have more tail than
    ear? Are its ears shorter than its tail?
  yes: >-
    any mammal, any bird, not alpaca, not gibbon, not piglet, not rabbit, not walrus, iguana, lizard
  maybe: any fish, alpaca, piglet, python, turtle
- ask: >-
    Does it return to its birthplace to breed? Does it go back to where it hatched? Does it travel
    home to spawn? Does it lay its eggs where it was born?
  yes: salmon, turtle
  maybe: cuckoo, pigeon
- ask: Would you put it on a bagel? Does it go with cream cheese? Is it served on bagels?
  yes: butter, cheese, salmon
  sometimes: hummus, salami, tomato, turkey
  maybe: celery, olives, pickle, raisin, shrimp
- ask: >-
    Can it survive out of water? Would it be all right after a day on dry land? Can it live on dry
    ground? Could it last a day in the open air?
  yes: any animal, not any fish, not mussel, not oyster, not shrimp, not urchin
  maybe: mussel, oyster
- ask: >-
    Is it taboo to eat it? Is eating it forbidden in many countries? Would people be horrified to
    see it on a menu? Is it frowned upon as food?
  yes: any feline, any primate, beagle, canary, collie, condor, falcon, parrot, poodle, toucan
  sometimes: piglet
  maybe: coyote, donkey, ferret, gerbil, jackal, turtle
- ask: >-
    Could it trigger a shellfish allergy? Should people allergic to shellfish avoid it? Is it a
    seafood allergen? Might it give someone with a seafood allergy a reaction?
  yes: mussel, oyster, paella, shrimp
  sometimes: wonton
  maybe: cicada, locust, urchin
- ask: >-
    Does it live in compost heaps? Would it turn up in a compost bin? Is it found in rotting leaves?
    Does it live in leaf litter?
  yes: beetle, earwig, maggot, spider
- ask: >-
    Does it have more than six legs? Does it have more legs than an insect? Would it need over three
    pairs of shoes? Does it have at least eight legs?
  yes: shrimp, spider
- ask: >-
    Does it build a trap for its food? Does it set a snare for prey? Does it catch its meals in
    something sticky? Does it wait for prey to get tangled?
  yes: spider
- ask: >-
    Is its beak the first thing you notice? Is it famous for its bill? Is its beak nearly as long as
    its body? Does it have an enormous bill?
  yes: toucan
  maybe: marlin, parrot
- ask: >-
    Does it depend on the rainforest? Would felling the rainforest leave it homeless? Does it need
    tropical forest to survive? Is the rainforest its main home?
  yes: gibbon, jaguar, toucan
  sometimes: beetle, iguana, lizard, mantis, monkey, parrot, python, spider
- ask: >-
    Is it a wading bird? Does it wade on long skinny legs? Does it stand in the shallows like a
    heron? Is it like a flamingo?
- ask: >-
    Does it have loose skin under its chin? Is there a wobbly bit hanging from its neck? Does a flap
    dangle from its throat?
  yes: iguana, turkey
  sometimes: condor, lizard, rabbit
  maybe: gibbon
- ask: >-
    Could it perch on your finger? Could it sit on a fingertip? Would it balance on one finger?
    Could it rest on your thumb?
  yes: any insect, canary, spider
  sometimes: lizard, parrot
  maybe: cuckoo, magpie, pigeon, shrimp
- ask: >-
    Does it lay eggs on the beach? Does the mother bury her eggs in sand? Does it come ashore to
    nest? Do its hatchlings race to the sea?
  yes: turtle
  sometimes: iguana, lizard
  maybe: locust
- ask: >-
    Is it always in a hurry? Does it dash about? Does it scurry? Does it dart from place to place?
  yes: earwig, ferret, gerbil, lizard, minnow, rabbit, weasel
  sometimes: beagle, beetle, collie, gopher, hornet, kitten, monkey, piglet, spider
  maybe: canary, falcon, impala
- ask: >-
    Would it hurt to tread on it at the seaside? Is it a hazard for barefoot paddlers? Do beachgoers
    get its spines in their feet? Should you wear water shoes because of it?
  yes: urchin
  sometimes: mussel, oyster
  maybe: pebble
- ask: >-
    Is it a faceless creature? Does it manage without a face? Is it an animal with a headless body?
    Is it an eyeless animal?
  yes: mussel, oyster, urchin
  maybe: maggot
- ask: >-
    Does it like tropical weather? Would it enjoy the Caribbean climate? Does it thrive in heat and
    humidity? Is it happiest in a steamy climate?
  yes: any reptile, any primate, cicada, jaguar, maggot, mantis, marlin, parrot, toucan
  sometimes: beetle, hornet, locust, shrimp, spider, urchin
  maybe: bamboo, banana, canary, cuckoo, earwig, impala, jackal, lychee, oyster, papaya, pigeon
- ask: >-
    Is a sneaky person called one? Does its name mean someone sly? Would you call an untrustworthy
    person this? Is its name a word for a traitor?
  yes: weasel
  maybe: coyote, ferret, jackal, lizard
- ask: Would it kill chickens? Are hens in danger from it? Does it prey on poultry?
  yes: badger, bobcat, cougar, coyote, ferret, jackal, jaguar, possum, python, weasel
  sometimes: baboon, beagle, collie, falcon, poodle
- ask: >-
    Is it safe around chickens? Would the hens be safe with it in the coop? Could you trust it with
    poultry? Would it leave hens alone?
  yes: >-
    any invertebrate, any hoofed animal, any rodent, any fish, not hornet, canary, cuckoo, gibbon,
    iguana, lizard, parrot, pigeon, rabbit, toucan, turkey, turtle, walrus
  sometimes: beagle, collie, kitten, poodle
  maybe: hornet, magpie, monkey
- ask: Is it a llama? Does it look like a llama? Is it often confused with a llama?
  yes: alpaca
- ask: >-
    Does it have a fluffy topknot? Does it have a pouf of hair on its head? Does it have a funny
    hairdo? Does it have a mop on top?
  yes: alpaca, poodle
  sometimes: canary, monkey, parrot
- ask: >-
    Do people go trekking with it? Can you book a walk with one? Is it led on a halter? Do tourists
    lead it along on a rope?
  yes: alpaca, donkey
  maybe: beagle, collie
- ask: >-
    Does it live at high altitude? Is it at home in thin mountain air? Does it live above the tree
    line? Is it found on high peaks?
  yes: alpaca, condor
  sometimes: cougar, donkey, falcon
  maybe: bobcat, coyote, weasel
- ask: >-
    Is it kept in a paddock? Does it live in a fenced field? Is it put out to pasture? Would you
    need a field to keep it?
  yes: alpaca, donkey
  sometimes: piglet, turkey
- ask: Is it an Old World monkey? Is it a kind of monkey? Would you call it a monkey?
  yes: baboon, monkey
  maybe: gibbon
- ask: >-
    Is it a great ape? Is it one of the big apes? Is it a large ape like a gorilla? Is it in the
    same group as chimps and orangutans?
- ask: Is it a lesser ape? Is it a small ape? Is it a tailless primate? Is a siamang one?
  yes: gibbon
- ask: >-
    Does it have a long muzzle? Does it have a dog-like snout? Do its jaws stick out from its face?
    Does it have a pointed snout?
  yes: any canine, baboon, badger, possum
  maybe: any hoofed animal
- ask: >-
    Does it have big canine teeth? Does it bare long eye teeth? Does it show its fangs as a threat?
    Does it snarl with its teeth showing?
  yes: baboon, badger, bobcat, cougar, coyote, jackal, jaguar, possum, walrus
  sometimes: beagle, collie, ferret, gibbon, monkey, poodle, weasel
  maybe: kitten
- ask: >-
    Does it have an alpha male? Does its group have a leader? Is there a pecking order among them?
    Does it live in a hierarchy?
  yes: alpaca, baboon, coyote, hornet, impala, monkey, turkey, walrus
  sometimes: beagle, collie, donkey, jackal, poodle, rabbit
  maybe: badger, gerbil, gibbon, pigeon, piglet
- ask: >-
    Does it climb on cars at safari parks? Does it pull off windscreen wipers? Would it jump on your
    car? Does it vandalise visitors' vehicles?
  yes: baboon, monkey
- ask: Does it throw things? Does it fling poo? Can it hurl stones? Might it chuck something at you?
  yes: baboon, monkey
  maybe: gibbon
- ask: >-
    Does it have fingernails? Does it have nails instead of claws? Are its hands like ours? Does it
    have human-like fingers?
  yes: any primate
- ask: >-
    Can it hold its food in its hands? Does it eat with its front paws? Does it lift food to its
    mouth? Does it grasp its meal while eating?
  yes: any primate, any rodent, mantis, parrot, possum
- ask: >-
    Is it culled? Are there official culls of it? Do the authorities kill it to control numbers? Is
    its population kept down on purpose?
  yes: badger, coyote, locust, pigeon, rabbit
  sometimes: baboon, beaver, cougar, gopher, iguana, impala, jackal, magpie, possum, python, urchin
  maybe: donkey, hornet, monkey, weasel
- ask: >-
    Is it blamed for TB in cattle? Does it give cows tuberculosis? Is it linked to bovine TB? Do
    dairy farmers fear it infects their herds?
  yes: badger
  maybe: possum
- ask: >-
    Is it the Hufflepuff animal? Is it the emblem of a Hogwarts house? Is it on the Hogwarts crest?
    Does it stand for a house in Harry Potter?
  yes: badger
- ask: >-
    Is it known for being fierce? Does it have a ferocious reputation? Is it vicious when cornered?
    Is it a savage fighter?
  yes: baboon, badger, bobcat, cougar, hornet, jaguar, weasel
  maybe: coyote, falcon, jackal, mantis, marlin, python, walrus
- ask: Is it grumpy? Does it get angry easily? Is it known for being cranky?
  yes: baboon, badger, hornet
  sometimes: alpaca, donkey, iguana, turkey, walrus
  maybe: bobcat, cougar, jaguar, monkey, parrot, possum, weasel
- ask: >-
    Does it have claws for digging? Are its front paws built for burrowing? Does it have shovel-like
    forefeet? Is it a powerful digger?
  yes: badger, gopher
  sometimes: beagle, beaver, beetle, cicada, ferret, gerbil, rabbit
  maybe: collie, coyote, jackal, poodle, turtle
- ask: >-
    Is it a skunk? Is it related to skunks? Could it be mistaken for a skunk? Does it look like a
    skunk?
  maybe: badger, ferret, weasel
- ask: >-
    Is it a kind of mole? Is it like a mole? Does it live the way a mole does? Could it be confused
    with a mole?
  yes: gopher
- ask: >-
    Is it a hunting dog? Was it bred for hunting? Do hunters use it to find game? Does it go out
    with the hunt?
  yes: beagle
  sometimes: poodle
  maybe: falcon, ferret
- ask: >-
    Does it follow scent trails? Does it track things by smell? Does it keep its nose to the ground?
    Does it sniff out its quarry?
  yes: any canine, badger, ferret, weasel
  sometimes: piglet, possum, python
  maybe: bobcat, cougar, jaguar, salmon
- ask: >-
    Is it tricolour? Is its coat black, tan and white? Does it have three colours in its fur? Is it
    a three-coloured animal?
  yes: beagle
  sometimes: collie, kitten, rabbit
  maybe: jackal
- ask: >-
    Did Darwin's ship share its name? Was a famous ship named after it? Is it the name of the vessel
    that sailed to the Galapagos? Did a well-known voyage bear its name?
  yes: beagle
- ask: >-
    Is it a small dog? Is it a little breed of dog? Is it one of the smaller dogs? Is it a compact
    dog?
  yes: beagle
  sometimes: poodle
- ask: Is it a big dog? Is it a large breed of dog? Is it one of the bigger dogs? Is it a hefty dog?
  sometimes: collie, poodle
- ask: >-
    Is it a terrier? Is it in the terrier group? Is it a Jack Russell type? Is it some sort of
    terrier?
- ask: Is it a retriever? Was it bred to fetch ducks? Is it a gun dog? Is it a water dog?
  maybe: poodle
- ask: Is it a spaniel? Is it a type of spaniel? Is it a cocker? Is it one of the spaniel breeds?
- ask: Does it pull sleds? Is it a sled dog? Is it a husky? Is it harnessed to a sledge?
- ask: >-
    Is it a police dog? Does it serve in a K9 unit? Do cops take it on patrol? Does it work in law
    enforcement?
  maybe: beagle
- ask: >-
    Is it descended from wolves? Is it related to the wolf? Is a wolf its close cousin? Does it have
    wolf ancestry?
  yes: any canine
- ask: Is it a fox? Is it a kind of fox? Is it a vixen? Would you call it a fox?
- ask: >-
    Does it look like a fox? Is it fox-like? Could it be mistaken for a fox? Does it resemble a fox?
  yes: coyote, jackal
  maybe: collie
- ask: Is it a wolf? Is it a kind of wolf? Is it a species of wolf? Would you call it a wolf?
  maybe: coyote, jackal
- ask: Is it a hyena? Is it a kind of hyena? Is it in the hyena family? Is it a laughing hyena?
- ask: Is it easy to train? Is it obedient? Does it follow commands? Will it do as it is told?
  yes: collie, poodle
  sometimes: alpaca, beagle, donkey, falcon, monkey, parrot
  maybe: ferret, pigeon, piglet
- ask: Can it do tricks? Can you teach it tricks? Does it perform for treats? Can it learn stunts?
  yes: beagle, collie, monkey, parrot, poodle
  sometimes: baboon, donkey, ferret, gerbil, gibbon, kitten, pigeon, piglet, rabbit, walrus
  maybe: alpaca, canary, falcon, magpie, toucan
- ask: >-
    Does it need lots of exercise? Does it need a long run every day? Would it tire its owner out?
    Does it need an active owner?
  yes: beagle, collie, poodle
  maybe: donkey, ferret
- ask: >-
    Does it do agility courses? Does it catch frisbees? Does it compete in dog sports? Does it run
    obstacle courses?
  yes: collie
  sometimes: beagle, poodle
- ask: >-
    Would you see it at Crufts? Does it compete at dog shows? Is it a pedigree dog? Is it recognised
    by the Kennel Club?
  yes: beagle, collie, poodle
- ask: >-
    Does it pant? Does it stick its tongue out when hot? Does it cool off by panting? Does its
    tongue loll out?
  yes: any canine
  sometimes: any feline
  maybe: ferret
- ask: >-
    Would it lick your face? Does it give slobbery kisses? Does it lick people? Would it lick your
    hand?
  yes: beagle, collie, poodle
  sometimes: donkey, ferret, kitten, rabbit
- ask: Does it get fleas? Does it need flea treatment? Can it carry ticks? Is it bothered by fleas?
  yes: any canine, any feline, badger, ferret, gopher, possum, rabbit, weasel
  sometimes: any hoofed animal, any primate, beaver, gerbil, pigeon
  maybe: any bird, not pigeon
- ask: >-
    Can it be house-trained? Can it be toilet trained? Can you potty train it? Can it be
    housebroken?
  yes: beagle, collie, ferret, kitten, piglet, poodle, rabbit
  maybe: alpaca, gerbil, monkey, parrot
- ask: >-
    Would you let it sleep on your bed? Does it curl up on the sofa? Is it allowed on the furniture?
    Does it doze on the couch with you?
  yes: beagle, collie, kitten, poodle
  sometimes: ferret, rabbit
  maybe: piglet
- ask: >-
    Could you adopt it from a shelter? Would you find it at an animal rescue? Do people get one from
    the pound? Is it often rehomed?
  yes: beagle, collie, kitten, poodle, rabbit
  sometimes: any reptile, canary, donkey, ferret, gerbil, parrot
  maybe: alpaca, pigeon, piglet
- ask: >-
    Does it eat from a bowl? Does it eat pet food? Do you feed it kibble? Do you buy its dinner in
    the pet aisle?
  yes: beagle, canary, collie, ferret, gerbil, kitten, parrot, poodle, rabbit
  sometimes: iguana, lizard, pigeon, piglet, turtle
  maybe: possum
- ask: >-
    Does it have pom-poms? Is it known for elaborate grooming? Does it go to the grooming parlour
    for styling?
  yes: poodle
  sometimes: beanie
  maybe: alpaca
- ask: >-
    Is it crossed to make doodles? Is it a parent of the labradoodle? Is it used in designer
    crossbreeds? Does a cockapoo come from it?
  yes: poodle
  maybe: collie
- ask: >-
    Does it come in miniature sizes? Is there a dwarf variety? Are there mini versions of the breed?
    Is there a teacup kind?
  yes: donkey, piglet, poodle, rabbit
  maybe: beagle, collie, kitten, monkey, parrot, python, shrimp
- ask: >-
    Was a skirt named after it? Is it on 1950s skirts? Is it a fifties fashion motif? Is it pictured
    on rock and roll skirts?
  yes: poodle
- ask: >-
    Is it an English breed? Was it first bred in Britain? Did the breed originate in the UK? Is it a
    British dog?
  yes: beagle, collie
- ask: >-
    Does it have orange teeth? Are its front teeth stained orange? Does it have rust-coloured
    incisors? Are its teeth yellowy orange?
  yes: beaver, gopher
  maybe: gerbil
- ask: >-
    Do its teeth keep growing? Does it have to wear its teeth down? Do its incisors grow all its
    life? Does it have ever-growing teeth?
  yes: any rodent, rabbit
  maybe: alpaca, donkey, urchin, walrus
- ask: >-
    Were hats made from it? Was it trapped for the fur trade? Did trappers go after its pelt? Was
    its pelt traded by pioneers?
  yes: beaver, rabbit
  sometimes: badger, bobcat, coyote, possum, weasel
  maybe: cougar, ferret, jaguar
- ask: >-
    Is it on a coin? Does it appear on a nickel? Is it stamped on currency? Is it pictured on a
    banknote?
  yes: beaver
  maybe: condor, falcon, impala, marlin, salmon, turtle
- ask: >-
    Is it a rank in the Scouts? Is a Scout group named after it? Do young Scouts go by its name? Is
    it a Cub Scout badge?
  yes: beaver, bobcat
- ask: >-
    Is it in Narnia? Is it in The Lion, the Witch and the Wardrobe? Did C. S. Lewis make it a
    character? Does one talk in the Narnia books?
  yes: beaver
  maybe: badger, closet, donkey
- ask: >-
    Is its fur waterproof? Does its coat repel water? Does it have oily fur for swimming? Does water
    run off its pelt?
  yes: beaver
  maybe: alpaca, collie, poodle, walrus
- ask: Is it an otter? Is it a kind of otter? Is it a sea otter? Would you call it an otter?
- ask: >-
    Is it a squirrel? Is it in the squirrel family? Is it a chipmunk? Is it a kind of ground
    squirrel?
  maybe: gopher
- ask: Is it a rat? Is it a kind of mouse? Is it in the mouse family? Is it related to rats?
  maybe: gerbil
- ask: >-
    Does it look like a big rat? Could it be mistaken for a giant rat? Is it like an overgrown rat?
    Does it resemble a huge rodent?
  yes: beaver, possum
  maybe: ferret, gopher
- ask: >-
    Does it come from Mongolia? Is it native to the Gobi? Is it from the Asian steppe? Does it
    originate in Central Asian deserts?
  yes: gerbil
- ask: >-
    Does it take dust baths? Does it bathe in sand? Does it roll in the dust to get clean? Does it
    wash with dry dirt?
  yes: alpaca, donkey, gerbil, turkey
  sometimes: falcon, pigeon, rabbit
  maybe: canary, magpie
- ask: >-
    Does it sleep in wood shavings? Do you line its cage with sawdust? Does it need straw bedding?
    Do you have to change its bedding?
  yes: gerbil, piglet, rabbit
  sometimes: ferret, python, turkey
  maybe: alpaca, donkey, lizard, pigeon, turtle
- ask: >-
    Does it pop out of holes? Does it poke its head up from the ground? Does it peek out of a
    burrow? Is it like whack-a-mole?
  yes: badger, gerbil, gopher, rabbit, weasel
  sometimes: ferret, lizard
  maybe: spider
- ask: >-
    Is it in Caddyshack? Does Bill Murray battle one on a golf course? Is it the pest in a golf
    comedy? Does it dance at the end of Caddyshack?
  yes: gopher
- ask: >-
    Does it predict the weather? Does it forecast the end of winter? Is it the Groundhog Day animal?
    Does it look for its shadow in February?
  maybe: gopher
- ask: >-
    Does its name mean an errand runner? Is it a word for a dogsbody? Does its name sound like
    someone who fetches things? Is an office junior called one?
  yes: gopher
  maybe: donkey
- ask: >-
    Is a US state nicknamed after it? Is it in a state's nickname? Is an American state known by its
    name? Does a state call itself after this animal?
  yes: badger, beaver, gopher
- ask: >-
    Does it have a horn like a rhino? Does it have a single horn? Is there a horn on its nose? Does
    it have one horn at the front of its head?
  sometimes: beetle
  maybe: iguana, marlin
- ask: >-
    Is it a scarab? Was it worshipped as a scarab? Is it on Egyptian amulets? Did the pharaohs wear
    charms of it?
  sometimes: beetle
- ask: >-
    Is a Volkswagen named after it? Is it a VW model? Is Herbie one? Did Volkswagen borrow its name?
  yes: beetle, rabbit
- ask: >-
    Does it sound like the Fab Four? Does its name sound like John Lennon's band? Is it nearly the
    name of a Liverpool pop group? Did it inspire the Beatles' name?
  yes: beetle
- ask: >-
    Is it a cockroach? Is it a kind of roach? Is it in the cockroach family? Would you call it a
    roach?
- ask: Is it a bee? Is it a kind of bee? Is it a bumblebee? Is it a honeybee?
- ask: Is it an ant? Is it a kind of ant? Is it in the ant family? Would you call it an ant?
- ask: Is it a fly? Is it a kind of fly? Is it a housefly? Does it belong with the true flies?
  maybe: maggot
- ask: Is it a mosquito? Is it a kind of mosquito? Is it a mozzie? Would you call it a mosquito?
- ask: >-
    Is it a butterfly? Is it a kind of butterfly? Is it in the butterfly family? Would you call it a
    butterfly?
- ask: Is it a cricket? Does it look like a cricket? Is it a cricket-like insect?
  yes: locust
  maybe: cicada, mantis
- ask: >-
    Is it a stick insect? Does it look like a twig? Is it disguised as a stick? Could you mistake it
    for a plant stem?
  maybe: mantis
- ask: >-
    Does it get stuck on its back? Does it struggle when flipped over? Is it helpless upside down?
    Does it have trouble righting itself?
  yes: beetle, turtle
  maybe: cicada, earwig
- ask: >-
    Would it crunch if you stepped on it? Does it crack underfoot? Would it make a crunch when
    squashed? Is it crunchy to tread on?
  yes: >-
    any insect, not maggot, bauble, cereal, cookie, icicle, mussel, nachos, peanut, urchin, walnut
  maybe: almond, cashew, celery, oyster, shrimp, spider
- ask: >-
    Does it bore into wood? Does it damage timber? Does it tunnel in tree trunks? Does it cause
    woodworm?
  sometimes: beetle
  maybe: beaver, hornet
- ask: Does it live in rotten logs? Does it hide in dead wood? Is it found under loose bark?
  yes: beetle, earwig, spider
  sometimes: hornet, lizard, maggot, possum, weasel
- ask: >-
    Do people pin it in display cases? Do entomologists study it? Would it be in an insect
    collection? Is it kept as a pinned specimen?
  yes: any insect, not maggot
  maybe: maggot, spider
- ask: >-
    Does it eat aphids? Does it eat garden pests? Is it used for natural pest control? Does it keep
    bugs off plants?
  yes: mantis, spider
  sometimes: beetle, cuckoo, earwig, hornet, lizard, magpie, possum
  maybe: badger, turkey
- ask: Does it eat flies? Does it prey on houseflies? Are flies part of its diet?
  yes: hornet, lizard, mantis, spider
  sometimes: beetle, cuckoo, magpie, minnow, salmon, turtle
  maybe: kitten
- ask: >-
    Does it eat caterpillars? Does it feed on grubs? Does it eat insect larvae? Does it hunt for
    hairy caterpillars?
  yes: badger, cuckoo, hornet, lizard, magpie, mantis, possum, turkey
  sometimes: any primate, beetle, earwig, gerbil, jackal, piglet, spider, toucan, turtle
  maybe: canary, coyote, minnow, parrot, salmon
- ask: >-
    Does it eat flowers? Does it nibble petals? Would it ruin your dahlias? Does it feed on
    blossoms?
  yes: earwig, iguana, locust, rabbit
  sometimes: any primate, alpaca, beetle, donkey, gopher, impala, lizard, parrot, possum, turtle
  maybe: gerbil, pigeon
- ask: >-
    Would it raid a vegetable patch? Do gardeners hate it? Would it eat your garden plants? Is it a
    menace on an allotment?
  yes: earwig, gopher, locust, pigeon, rabbit
  sometimes: baboon, badger, beetle, iguana, maggot, monkey, piglet, possum
  maybe: alpaca, cicada, donkey, magpie, turkey
- ask: >-
    Is it named for its tail? Does its name describe its tail? Did it get its name from its short
    tail? Is its tail the reason for its name?
  yes: bobcat
- ask: >-
    Is a digger named after it? Is it a brand of construction machine? Does it share its name with a
    small excavator? Would you see its name on a building site?
  yes: bobcat
- ask: >-
    Does it have a spotted coat? Is its fur dappled with spots? Does it have leopard-like markings?
    Is its pelt covered in dark spots?
  yes: bobcat, jaguar
  sometimes: kitten, piglet, rabbit
  maybe: alpaca, beagle
- ask: >-
    Does it have a plain tan coat? Is its fur tawny? Is it sandy coloured? Is it the colour of a
    lion?
  yes: cougar, gerbil, impala, jackal
  sometimes: alpaca, bobcat, collie, coyote, gibbon, gopher, kitten, monkey, poodle, rabbit, weasel
  maybe: baboon, lizard, locust, walrus
- ask: Is it a lion? Is it the king of the jungle? Is it an African lion? Is it the king of beasts?
- ask: Is it a tiger? Is it a kind of tiger? Is it a Bengal tiger? Is it a big striped cat?
- ask: >-
    Is it a leopard? Is it a kind of leopard? Is it a species of leopard? Would you call it a
    leopard?
- ask: Is it a house cat? Is it a domestic cat? Is it a pet cat? Is it a pussycat?
  yes: kitten
- ask: Is it a puma? Is it a catamount? Does it go by the name puma?
  yes: cougar
- ask: >-
    Is its name slang for an older woman? Does it mean a woman who dates younger men? Is its name a
    dating term? Is a lady with a toyboy called one?
  yes: cougar
- ask: >-
    Is it the biggest cat in the Americas? Is it the largest New World cat? Is it the top cat of the
    Amazon? Is it South America's largest feline?
  yes: jaguar
- ask: >-
    Can it be all black? Is there a black form of it? Does it sometimes come in solid black? Are
    some of them jet black?
  yes: >-
    alpaca, beetle, gerbil, gibbon, jaguar, kitten, monkey, mussel, piglet, poodle, rabbit, spider,
    urchin
  sometimes: any clothing, condor, donkey, ferret, iguana, lizard, pigeon, python, turkey
  maybe: collie, coyote, olives
- ask: >-
    Does it hunt caimans? Does it kill crocodiles? Could it take on an alligator? Does it prey on
    crocodilians?
  yes: jaguar
  sometimes: python
- ask: Does it hunt deer? Does it eat venison? Can it bring down a deer? Are deer its prey?
  yes: cougar, coyote, jaguar
  sometimes: bobcat, python
  maybe: beagle, condor, jackal
- ask: >-
    Does it hunt alone? Is it a lone hunter? Does it catch prey by itself? Is it a solitary
    predator?
  yes: bobcat, cougar, falcon, ferret, jaguar, lizard, mantis, python, spider, weasel
  sometimes: badger, coyote, hornet, jackal, kitten, marlin, possum
  maybe: beetle
- ask: >-
    Does it mark its territory with scent? Does it pee to mark its patch? Does it leave scent marks?
    Does it spray to claim its ground?
  yes: >-
    any canine, badger, beaver, bobcat, cougar, ferret, gerbil, impala, jaguar, possum, rabbit,
    weasel
  sometimes: kitten, monkey
  maybe: alpaca, donkey, gopher
- ask: >-
    Does it scratch the furniture? Does it use a scratching post? Would it claw your sofa? Would it
    climb your curtains?
  yes: kitten
  maybe: bobcat, ferret, rabbit
- ask: >-
    Does it like catnip? Does catnip drive it wild? Would it react to catmint? Does it go crazy for
    catnip?
  yes: any feline
- ask: >-
    Does it land on its feet? Does it twist upright when it falls? Is it known for always landing
    the right way up? Does it have a righting reflex?
  yes: any feline
  maybe: any primate
- ask: >-
    Is it in cute internet videos? Is it a star of memes? Does it go viral online? Do people share
    clips of it?
  yes: alpaca, beagle, collie, kitten, monkey, parrot, piglet, poodle, rabbit
  sometimes: any rodent, donkey, ferret, possum, turtle
  maybe: badger, gibbon, pigeon, walrus
- ask: >-
    Is it born in a litter? Does it come from a litter? Is it one of several born together? Does it
    have littermates?
  yes: any mammal, not any primate, not alpaca, not donkey, not impala, not walrus
- ask: >-
    Is it born blind? Are its eyes shut at birth? Do its newborns have closed eyes? Does it start
    life unable to see?
  yes: >-
    any canine, any feline, badger, canary, cuckoo, ferret, gerbil, gopher, magpie, parrot, pigeon,
    possum, rabbit, toucan, weasel
  maybe: falcon, maggot
- ask: >-
    Can it walk soon after birth? Are its newborns on their feet within hours? Can its babies run on
    their first day? Does it stand up right after being born?
  yes: any hoofed animal, iguana, lizard, turkey, turtle
  maybe: beaver, earwig, locust, mantis, spider
- ask: >-
    Do its eyes shine in the dark? Do its eyes glow in headlights? Does it have eyeshine? Do its
    eyes reflect torchlight?
  yes: any canine, any feline, badger, ferret, impala, possum, weasel
  sometimes: alpaca, donkey, rabbit, spider
  maybe: beaver
- ask: >-
    Does it sleep most of the day? Does it nap a lot? Is it a big sleeper? Does it snooze for hours
    on end?
  yes: any feline, badger, ferret, piglet, possum, python
  sometimes: beagle, beaver, collie, gerbil, poodle, walrus
  maybe: coyote, iguana, jackal, lizard, rabbit, turtle
- ask: Is it a baby cat? Will it grow into a cat? Is its mother a cat? Is it a young feline?
  yes: kitten
- ask: Is it a puppy? Is it a baby dog? Is it a young pup? Is it a newborn dog?
  maybe: beagle, collie, poodle
- ask: Is it a baby pig? Will it grow into a hog? Is its mother a sow? Is it a young swine?
  yes: piglet
- ask: Is it a baby bird? Is it a chick? Is it a nestling? Is it a young bird?
- ask: Is it a sheep? Is it a lamb? Is it a kind of sheep? Is it a ewe?
- ask: Is it a goat? Is it a kind of goat? Is it a billy goat? Is it a mountain goat?
- ask: >-
    Does it look like a sheep? Is it sheep-like? Could it be mistaken for a sheep? Does it resemble
    a lamb?
  yes: alpaca
  maybe: poodle
- ask: >-
    Does it look like a horse? Is it horse-like? Does it resemble a pony? Could it be mistaken for a
    small horse?
  yes: donkey
- ask: Is it a zebra? Is it a kind of zebra? Is it a striped horse? Would you call it a zebra?
- ask: >-
    Is it a giraffe? Is it the tallest animal? Can it reach the treetops from the ground? Does it
    tower over other animals?
- ask: >-
    Is it an elephant? Is it a kind of elephant? Is it in the elephant family? Would you call it an
    elephant?
- ask: Is it a kangaroo? Is it a wallaby? Is it a kind of roo? Is it in the kangaroo family?
- ask: >-
    Is it a raccoon? Is it a trash panda? Is it in the raccoon family? Would you call it a raccoon?
- ask: Is it a bat? Is it a flying mammal? Is it a mammal with wings? Is it a kind of bat?
- ask: Is it a frog? Is it a toad? Is it a kind of frog? Is it in the toad family?
- ask: Is it a crocodile? Is it an alligator? Is it a crocodilian? Is it a kind of gator?
- ask: Is it a dolphin? Is it a porpoise?
- ask: >-
    Is it an octopus? Is it a kind of octopus? Is it a cephalopod? Is it in the octopus and squid
    group?
- ask: >-
    Is it a jellyfish? Is it a kind of jellyfish? Is it a sea jelly? Would you call it a jellyfish?
- ask: Is it a snail? Is it a kind of snail? Is it a gastropod? Is it in the slug and snail group?
- ask: Is it a crab? Is it a kind of crab? Is it a hermit crab? Would you call it a crab?
- ask: >-
    Is it related to lobsters? Is it a cousin of the crab? Is it like a tiny lobster? Is it in the
    same group as crayfish?
  yes: shrimp
- ask: Is it an owl? Is it a kind of owl? Is it a nocturnal bird? Is it a night bird?
- ask: Is it an eagle? Is it a kind of eagle? Is it a bald eagle? Would you call it an eagle?
- ask: >-
    Is it like a hawk? Is it similar to a hawk? Could it be mistaken for a hawk? Is it a hawk-like
    bird?
  yes: falcon
  maybe: condor
- ask: Is it a duck? Is it a kind of duck? Is it in the duck family?
- ask: Is it a penguin? Is it a kind of penguin? Is it an Antarctic bird? Is it an emperor penguin?
- ask: Is it a chicken? Is it a hen? Is it a rooster? Does it go cock-a-doodle-doo?
- ask: >-
    Is it a cage bird? Is it a pet bird? Is it kept in a birdcage? Is it a bird people keep indoors?
  yes: canary, parrot
  maybe: pigeon, toucan
- ask: >-
    Is it kept in an aviary? Would you see it in a bird park? Is it in the bird house at the zoo? Is
    it displayed in a flight cage?
  yes: canary, condor, falcon, parrot, toucan
  sometimes: pigeon
  maybe: cuckoo, magpie, turkey
- ask: Is it a big bird? Is it a large bird? Is it one of the bigger birds? Is it a sizeable bird?
  yes: condor, turkey
  sometimes: parrot
  maybe: falcon, toucan
- ask: >-
    Is it a small bird? Is it a little bird? Is it one of the tinier birds? Is it a sparrow-sized
    bird?
  yes: canary
  sometimes: parrot
  maybe: cuckoo, magpie, pigeon
- ask: Is it a tropical bird? Is it an exotic bird? Is it a jungle bird? Is it a rainforest bird?
  yes: parrot, toucan
  maybe: canary
- ask: Is it a flying insect? Is it a bug with wings? Is it a winged insect? Is it a bug that flies?
  yes: cicada, hornet, locust
  sometimes: beetle, earwig, mantis
- ask: >-
    Is it a big fish? Is it a large fish? Is it a whopper of a fish? Is it one of the bigger fishes?
  yes: marlin
  sometimes: salmon
- ask: Is it a small fish? Is it a tiddler? Is it a tiny fish? Is it small fry?
  yes: minnow
- ask: >-
    Is it a freshwater fish? Is it a river fish? Is it a lake fish? Is it a fish of inland waters?
  yes: minnow
  sometimes: salmon
- ask: Is it a saltwater fish? Is it an ocean fish? Is it a sea fish? Is it a marine fish?
  yes: marlin
  sometimes: salmon
- ask: >-
    Does it live in both fresh and salt water? Does it move between river and sea? Does it swim from
    the ocean into rivers? Is it anadromous?
  yes: salmon
  sometimes: mussel, shrimp, turtle
  maybe: oyster
- ask: Is it a goldfish? Is it a pet fish? Is it kept in a fishbowl? Is it an ornamental fish?
  maybe: minnow
- ask: >-
    Is it related to carp? Is it in the carp family? Is it a cousin of the goldfish? Is it a
    cyprinid?
  yes: minnow
- ask: >-
    Is it related to trout? Is it like a trout? Is it in the trout family? Could it be mistaken for
    a trout?
  yes: salmon
- ask: >-
    Is it a flatfish? Is it a flat kind of fish? Is it a fish like a flounder? Is it in the plaice
    and sole group?
- ask: Is it an eel? Is it a kind of eel? Is it an eel-shaped fish? Is it a moray?
- ask: >-
    Is it a tortoise? Is it related to tortoises? Is a terrapin one? Is it a reptile with a shell?
  yes: turtle
- ask: Is it related to scorpions? Is it a cousin of ticks and mites? Is it kin to the scorpion?
  yes: spider
- ask: >-
    Is it related to snakes? Is it a cousin of the cobra? Is it in the snake and lizard group? Is it
    a squamate?
  yes: iguana, lizard, python
  maybe: turtle
- ask: >-
    Does it rattle its tail? Is it a rattlesnake? Does it warn you with a rattle? Does it have a
    rattle on its tail?
- ask: Is it a cobra? Is it a kind of cobra? Is it a hooded snake? Would you call it a cobra?
- ask: >-
    Does it warn of danger? Is it a symbol of early warning? Was it used to detect gas? Did it alert
    miners to bad air?
  yes: canary
  maybe: beagle, collie, magpie
- ask: >-
    Is it named after islands? Does it share its name with some Spanish islands? Does it come from
    Tenerife? Is an archipelago called after it?
  yes: canary
- ask: >-
    Is its name slang for an informer? Is a snitch compared to it? Does it stand for someone who
    talks to the police? Is a grass said to be one?
  yes: canary
  maybe: pigeon, weasel
- ask: >-
    Does Sylvester chase it? Is it hunted by a cartoon cat? Does it say it tawt it taw a puddy tat?
    Is it Granny's pet in the cartoons?
  yes: canary
- ask: >-
    Does it eat cuttlebone? Do you hang a cuttlefish in its cage? Do you give it millet sprays? Does
    it have a little swing in its cage?
  yes: canary, parrot
  maybe: turtle
- ask: Does it whistle tunes? Can it whistle? Does it trill? Does it warble?
  yes: canary, parrot
  sometimes: kettle
  maybe: magpie, walrus
- ask: >-
    Do only the males sing? Is it the male that makes the noise? Does the male call to attract
    females? Is its song a mating call?
  yes: canary, cicada, cuckoo, turkey
  sometimes: locust, pigeon
- ask: >-
    Does it come out every seventeen years? Does it emerge in broods? Does it appear all at once
    after many years? Does it have a thirteen-year cycle?
  yes: cicada
- ask: >-
    Is it one of the loudest animals? Is it deafening? Can it be heard a mile away? Does its call
    carry a long way?
  yes: cicada, donkey, gibbon, parrot
  sometimes: baboon, cymbal, monkey, walrus
  maybe: beagle, cougar, coyote, cuckoo, jackal, jaguar, shrimp, toucan, turkey
- ask: >-
    Does it have red eyes? Are its eyes red? Does it have ruby-coloured eyes? Does it have scarlet
    irises?
  sometimes: cicada, condor, ferret, gerbil, pigeon, rabbit, turtle
  maybe: walrus
- ask: >-
    Does it have a nymph stage? Are its young called nymphs? Does it hatch as a wingless mini adult?
    Does it go through incomplete metamorphosis?
  yes: cicada, earwig, locust, mantis
- ask: Does it start life as a grub? Was it once a larva? Does it hatch as a wormlike thing?
  yes: beetle, hornet, maggot
  maybe: cicada, mussel, oyster, shrimp, urchin
- ask: >-
    Does it moult? Does it cast off its old covering? Does it outgrow its outer layer? Does it
    slough as it grows?
  yes: any bird, any insect, any reptile, shrimp, spider
  sometimes: any mammal, not any primate, not alpaca, not impala, not piglet, not poodle, not possum
  maybe: any primate, alpaca, impala, piglet, possum
- ask: >-
    Does it cling to tree trunks? Would you find it on bark? Does it sit on the side of a tree? Does
    it crawl up trees?
  yes: cicada
  sometimes: beetle, earwig, hornet, iguana, lizard, locust, mantis, possum, python, spider
  maybe: gibbon, monkey
- ask: >-
    Is it eaten as an edible insect? Do people eat it as a fried bug? Is it sold as a crunchy bug
    snack? Is it an insect that people eat?
  yes: cicada, locust
  sometimes: beetle, hornet, maggot, spider
  maybe: mantis
- ask: >-
    Is it one of the largest flying birds? Is it the biggest bird in the sky? Is it a giant among
    flying birds? Is it the largest bird of prey?
  yes: condor
- ask: >-
    Does it have a ruff round its neck? Does it have a fluffy collar? Is there a frill at its
    throat? Does it have a ring of fluff below its head?
  yes: collie, condor
  sometimes: baboon, bobcat, lizard
  maybe: monkey, pigeon, poodle
- ask: >-
    Does it live in the Grand Canyon? Would you see it in Arizona? Is it found in the American
    Southwest? Does it live in the Sonoran Desert?
  yes: >-
    badger, beetle, bobcat, cicada, condor, cougar, coyote, falcon, gopher, lizard, maggot, mantis,
    rabbit, spider
  sometimes: beaver, cactus, donkey, earwig, hornet, locust, minnow, pigeon, turkey, turtle, weasel
  maybe: jaguar, magpie
- ask: >-
    Is it a national bird? Is it the official bird of a country? Has a nation adopted this bird as
    its emblem? Is it some country's bird symbol?
  yes: condor, falcon, toucan
  sometimes: parrot
  maybe: magpie
- ask: >-
    Is it poisoned by lead shot? Was it nearly wiped out by poison? Did pesticides almost kill it
    off? Did toxic chemicals crash its numbers?
  yes: condor, falcon
- ask: >-
    Is it bred in captivity for release? Has it been reintroduced to the wild? Is it part of a
    rewilding scheme? Do conservationists set it free?
  yes: beaver, condor, falcon
  sometimes: ferret, gibbon, iguana, jaguar, monkey, oyster, parrot, salmon, turkey, turtle
  maybe: bobcat
- ask: Does it feed on carcasses? Does it eat roadkill? Does it eat carrion?
  yes: condor, coyote, jackal, maggot, magpie, possum
  sometimes: badger, beetle, bobcat, cougar, hornet, jaguar, shrimp, weasel
  maybe: lizard, turtle, urchin
- ask: >-
    Is it a trickster in folklore? Is it a cunning figure in legends? Does it outwit others in folk
    tales? Is it a wily character in old stories?
  yes: coyote, jackal, monkey, rabbit, spider
  maybe: badger, magpie, mantis, possum, turtle, weasel
- ask: >-
    Is it in Native American legends? Is it a totem animal? Is it carved on totem poles? Is it
    sacred to indigenous Americans?
  yes: badger, beaver, bobcat, condor, cougar, coyote, jaguar, rabbit, salmon, spider, turtle
  maybe: falcon, lizard, magpie, possum, turkey, walrus
- ask: >-
    Does it buy from Acme? Is it a cartoon character who falls off cliffs? Is Wile E. one? Do anvils
    land on it in cartoons?
  yes: coyote
- ask: >-
    Does it attack pets? Might it snatch a small dog? Would it eat your cat? Are household pets at
    risk from it?
  yes: bobcat, cougar, coyote, jackal, jaguar, python
  sometimes: baboon, weasel
  maybe: badger, falcon
- ask: >-
    Does it live in the suburbs? Has it adapted to towns? Is it urban wildlife? Does it thrive
    around housing estates?
  yes: beetle, coyote, earwig, maggot, magpie, pigeon, possum, spider
  sometimes: >-
    baboon, badger, beagle, bobcat, cicada, collie, falcon, gopher, hornet, iguana, jackal, kitten,
    lizard, mantis, monkey, parrot, poodle, rabbit, turkey
  maybe: weasel
- ask: >-
    Does its name mean a people smuggler? Is it slang for a border guide? Is someone who sneaks
    migrants across called one? Is its name used for a human trafficker?
  yes: coyote
- ask: >-
    Does it push other chicks out of the nest? Does its chick evict the host's eggs? Is it raised by
    foster parents? Does it trick other birds into raising its young?
  yes: cuckoo
- ask: >-
    Does it abandon its eggs? Does it leave its young to fend for themselves? Is it an absent
    parent? Does it lay eggs and leave?
  yes: any fish, cicada, cuckoo, iguana, lizard, locust, mantis, mussel, oyster, turtle, urchin
  sometimes: beetle, shrimp, spider
  maybe: maggot, python
- ask: >-
    Does it winter in Africa? Does it migrate to Africa? Does it fly across the Sahara? Is it a
    summer visitor to Europe?
  yes: cuckoo
  sometimes: falcon
  maybe: locust
- ask: >-
    Does it sit on its eggs? Does it incubate its eggs? Does it keep its clutch warm? Does it brood?
  yes: any bird, not cuckoo, python
- ask: >-
    Does it build a nest of twigs? Does it make its home from sticks? Does it gather branches to
    build with? Is its home made of bits of wood?
  yes: beaver, magpie, pigeon
  sometimes: canary
  maybe: parrot
- ask: Does it flap its wings? Does it beat its wings? Does it fly by flapping?
  yes: any bird, cicada, hornet, locust
  sometimes: beetle, mantis
  maybe: earwig
- ask: >-
    Is it a clumsy flier? Is it bad at flying? Can it only fly short distances? Does it rarely use
    its wings?
  yes: earwig, mantis, toucan, turkey
  sometimes: beetle, cicada
- ask: >-
    Is it a strong flier? Does it fly long distances? Can it cover many miles by air? Is it good at
    flying?
  yes: condor, cuckoo, falcon, locust, pigeon
  sometimes: hornet, parrot
  maybe: magpie
- ask: >-
    Does it have four wings? Does it have two pairs of wings? Does it have more than two wings? Does
    it have front and hind wings?
  yes: any insect, not maggot
- ask: >-
    Does it have pointed wings? Are its wings narrow and swept back? Does it have sickle-shaped
    wings? Do its wings taper to a tip?
  yes: cuckoo, falcon
  maybe: parrot, pigeon
- ask: >-
    Does it have colourful feathers? Is its plumage bright? Is it a vividly coloured bird? Does it
    have gaudy plumes?
  yes: canary, parrot, toucan
  maybe: magpie, pigeon, turkey
- ask: >-
    Does it have long tail feathers? Does it trail a long feathered tail? Is it a long-tailed bird?
    Are its tail plumes lengthy?
  yes: cuckoo, magpie
  sometimes: parrot, turkey
  maybe: toucan
- ask: >-
    Are its feathers used by people? Are its plumes used for decoration? Do its feathers go in
    headdresses? Do crafters use its feathers?
  yes: parrot, turkey
  maybe: condor, falcon, magpie, pigeon, toucan
- ask: >-
    Is Eeyore one? Is it the gloomy one in Winnie the Pooh? Is it Pooh's sad friend? Does it lose
    its tail in the Hundred Acre Wood?
  yes: donkey
- ask: >-
    Is it Pooh's best friend? Is it the timid little pink one in Winnie the Pooh? Is it Pooh Bear's
    tiny companion? Is it the smallest nervous pal of Pooh?
  yes: piglet
- ask: >-
    Did Jesus ride one? Did it carry Mary to Bethlehem? Is it associated with Palm Sunday? Was it
    ridden into Jerusalem?
  yes: donkey
- ask: >-
    Is it the Democrats' symbol? Does it stand for a US political party? Is it the rival of the
    Republican elephant? Is it the mascot of the Democratic Party?
  yes: donkey
- ask: Is it also called an ass? Is it a burro? Is a male one a jack? Is it known as a jackass?
  yes: donkey
- ask: >-
    Does it wear horseshoes? Does a farrier see to it? Does it need its hooves trimmed? Does it get
    shod?
  yes: donkey
- ask: Can you put a saddle on it? Does it wear a bridle? Can it be saddled up? Does it wear reins?
  yes: donkey
  maybe: alpaca
- ask: Does it pull a plough? Does it do heavy farm labour? Does it work the fields in harness?
  yes: donkey
- ask: >-
    Is it sure-footed? Is it good on steep paths? Can it handle rocky slopes? Is it steady on
    mountain trails?
  yes: alpaca, baboon, bobcat, cougar, donkey
  maybe: collie, coyote, impala, jackal, jaguar, kitten, lizard, monkey
- ask: >-
    Does it sleep standing up? Can it doze on its feet? Does it nap while upright? Does it stay
    standing to sleep?
  yes: any bird, donkey
  maybe: alpaca, impala
- ask: >-
    Is it in a Nintendo game? Is it in the Mario games? Does it share a name with a Nintendo
    character? Is it in Donkey Kong?
  yes: monkey, turtle
  maybe: beetle, donkey, rabbit, spider, urchin
- ask: >-
    Is a piñata shaped like it? Is it the classic piñata animal? Do party piñatas look like it? Is a
    papier-mâché one filled with sweets?
  yes: donkey
  maybe: alpaca, pinata
- ask: >-
    Does it hide in cracks? Does it tuck itself into crevices? Does it shelter in narrow gaps? Does
    it lurk in nooks and crannies?
  yes: beetle, earwig, lizard, spider, urchin
  sometimes: ferret, mussel, python, shrimp, weasel
  maybe: gerbil, maggot, minnow
- ask: >-
    Does it avoid light? Does it prefer the dark? Does it scurry away when uncovered? Does it shun
    daylight?
  yes: badger, earwig, gopher, maggot, possum
  sometimes: beetle, shrimp, spider, urchin
  maybe: beaver, python
- ask: >-
    Does it look scarier than it is? Is it harmless despite its looks? Is its bad reputation
    undeserved? Do people fear it for no good reason?
  yes: cicada, condor, earwig, iguana, mantis, possum
  sometimes: beetle, lizard, spider
  maybe: locust, maggot, python
- ask: >-
    Does it come into houses uninvited? Might you find one indoors by accident? Is it a household
    pest? Does it sneak into homes?
  yes: beetle, earwig, hornet, spider
  sometimes: baboon, lizard, maggot, monkey, possum
  maybe: cicada, mantis, pigeon, python
- ask: >-
    Does its name include a hairpiece? Is there a wig in its name? Does its name end in something
    worn on the head? Does its name contain false hair?
  yes: earwig
- ask: >-
    Does its name contain another animal? Is there a creature hidden in its name? Does its name have
    an animal word inside it? Can you find a different beast within its name?
  yes: beagle, beetle, bobcat, mantis, piglet
  maybe: hotdog
- ask: >-
    Is it the fastest animal in the world? Does it hold the animal speed record? Is it the fastest
    bird? Can it dive at two hundred miles an hour?
  yes: falcon
- ask: >-
    Is it a fast swimmer? Is it one of the fastest fish? Does it speed through the water? Can it
    swim very quickly?
  yes: marlin, salmon
  maybe: beaver, minnow, turtle, walrus
- ask: >-
    Does it wear a hood? Does its handler cover its eyes? Is it hooded to keep it calm? Does it wear
    jesses?
  yes: falcon
- ask: >-
    Does it nest on skyscrapers? Does it roost on tall buildings? Does it live on city ledges? Does
    it breed on church towers?
  yes: falcon, pigeon
- ask: >-
    Is a spaceship named after it? Is Han Solo's ship called one? Does a spacecraft share its name?
    Does a rocket carry its name?
  yes: falcon
  maybe: beagle, saturn
- ask: >-
    Is a fighter jet named after it? Is a warplane called one? Does a military aircraft bear its
    name? Is there a plane named for it?
  yes: falcon, hornet, jaguar
  maybe: condor, cougar
- ask: >-
    Is it prized in Arabia? Do sheikhs keep it? Is it a status symbol in the Gulf? Is it the emblem
    of the Emirates?
  yes: falcon
- ask: >-
    Does an Egyptian god have its head? Was it worshipped in ancient Egypt? Is it the form of an
    Egyptian deity? Did the pharaohs hold it sacred?
  yes: baboon, beetle, falcon, jackal, kitten
  maybe: monkey
- ask: >-
    Did medieval nobles hunt with it? Was it used in the sport of kings? Did lords take it hunting?
    Was it a nobleman's hunting companion?
  yes: falcon
  maybe: beagle, ferret
- ask: >-
    Is an NFL team named after it? Is it an American football team? Does a pro football franchise
    use its name? Is it on an NFL helmet?
  yes: falcon, jaguar
  maybe: cougar
- ask: >-
    Is a baseball team named after it? Is it a Major League Baseball team? Is Miami's ball club
    called after it? Does an MLB side use its name?
  yes: marlin
- ask: >-
    Is a basketball team named after it? Is it an NBA team? Has Charlotte's team used its name? Does
    a pro hoops side carry its name?
  yes: hornet
  maybe: bobcat
- ask: >-
    Is it a soccer club's nickname? Is an English football team nicknamed after it? Do Premier
    League fans call their side after it? Is it on a British football club badge?
  yes: canary, hammer, hornet, magpie, toffee
  maybe: cherry, shrimp
- ask: >-
    Does it eat pigeons? Does it hunt other birds? Does it kill birds for food? Are songbirds its
    prey?
  yes: bobcat, falcon, python, weasel
  sometimes: baboon, cougar, coyote, ferret, jackal, jaguar, kitten, magpie, toucan
  maybe: possum
- ask: >-
    Does its name mean to search? Is it a verb for rummaging? Can you use its name for digging out
    information? Does its name mean to root around?
  yes: ferret
- ask: >-
    Does it sleep in a hammock? Does it love tubes and tunnels as toys? Does it have a hammock in
    its cage? Does it play in pipes?
  yes: ferret
  maybe: gerbil, kitten, rabbit
- ask: >-
    Is it descended from the polecat? Is it a tame polecat? Is it a domesticated weasel? Is it a pet
    relative of the stoat?
  yes: ferret
- ask: >-
    Does it do a war dance? Does it bounce about wildly when excited? Does it do happy hops? Does it
    get the zoomies?
  yes: beagle, collie, ferret, kitten, piglet, poodle, rabbit, weasel
  maybe: monkey
- ask: >-
    Is it illegal as a pet in some places? Is keeping one banned in some states? Do some places
    forbid owning one? Could you get in trouble for keeping one?
  yes: >-
    any mammal, not alpaca, not beagle, not collie, not donkey, not gopher, not kitten, not piglet,
    not poodle, not rabbit, condor, falcon, iguana, python, toucan
  sometimes: cuckoo, lizard, magpie, parrot, piglet, rabbit, spider, turtle
  maybe: gopher
- ask: >-
    Does it kill prey bigger than itself? Can it take down larger animals? Does it attack things
    many times its size? Does it punch above its weight as a hunter?
  yes: cougar, ferret, jaguar, mantis, weasel
  sometimes: bobcat, coyote, falcon, hornet, jackal, python, spider
- ask: >-
    Does it kill with a bite to the neck? Does it go for the throat? Does it finish prey with one
    bite? Does it bite the back of the skull?
  yes: bobcat, cougar, coyote, falcon, ferret, jackal, jaguar, weasel
  maybe: badger, kitten
- ask: >-
    Is it the smallest carnivore? Is it a tiny predator? Is it a pint-sized hunter? Is it a little
    meat eater?
  yes: mantis, spider, weasel
  maybe: ferret, hornet
- ask: >-
    Is it ermine in winter? Is its fur worn by royalty? Does it trim royal robes? Is it confused
    with a stoat?
  yes: weasel
  maybe: ferret
- ask: >-
    Does its name mean to wriggle out of things? Is its name used for evasive words? Is it a verb
    for dodging a duty? Do you do this out of a promise?
  yes: weasel
- ask: >-
    Is it usually the villain in stories? Is it cast as the bad guy? Is it a baddie in cartoons?
    Does it play evil characters?
  yes: coyote, jackal, python, weasel
  sometimes: condor, cougar, ferret, hornet, jaguar, locust, spider
  maybe: baboon, lizard
- ask: >-
    Does it swing by its arms? Does it travel hand over hand? Does it hang from branches by its
    hands?
  yes: gibbon
  sometimes: monkey
  maybe: baboon
- ask: >-
    Is it an acrobat? Is it a gymnast of the animal world? Does it do aerial stunts? Does it leap
    from branch to branch?
  yes: gibbon, monkey
  maybe: baboon, falcon, ferret, kitten, weasel
- ask: >-
    Does it call at dawn? Does it sing in the morning? Is it part of the dawn chorus? Is it noisy at
    sunrise?
  yes: canary, cuckoo, gibbon, parrot, turkey
  sometimes: donkey, magpie, monkey, pigeon, toucan
  maybe: cicada, coyote
- ask: >-
    Does it live in the canopy? Does it stay high in the treetops? Does it rarely come down to the
    ground? Does it spend its life up in the branches?
  yes: gibbon, parrot, toucan
  sometimes: cicada, iguana, lizard, monkey, possum, python
  maybe: cuckoo
- ask: >-
    Does it live in a family group? Does it stay with its parents and siblings? Does it live as a
    couple with their kids? Is it family-minded?
  yes: any primate, alpaca, badger, beaver, coyote, gerbil, jackal, rabbit
  sometimes: donkey, impala, kitten, magpie, parrot, piglet, toucan, turkey
  maybe: hornet, walrus
- ask: Does it live in Thailand? Is it native to Borneo? Would you see it wild in Malaysia?
  yes: any invertebrate, cuckoo, gibbon, lizard, marlin, monkey, parrot, pigeon, python, turtle
  sometimes: falcon, jackal, magpie, minnow, weasel
  maybe: kitten, piglet
- ask: >-
    Does it live in Japan? Is it found in Japan? Is it part of Japanese wildlife? Would you see it
    wild near Tokyo?
  yes: >-
    any invertebrate, any fish, badger, cuckoo, falcon, lizard, monkey, pigeon, rabbit, turtle,
    weasel
  sometimes: kitten
  maybe: bamboo, beagle, collie, kimono, magpie, piglet, poodle, wasabi
- ask: >-
    Does it live in Florida? Is it found in the Everglades? Would you see it around Miami? Is it
    part of Florida's wildlife?
  yes: >-
    any invertebrate, any reptile, bobcat, cougar, coyote, falcon, marlin, minnow, pigeon, possum,
    rabbit, turkey
  maybe: beagle, beaver, collie, cuckoo, gopher, kitten, monkey, parrot, piglet, poodle, weasel
- ask: >-
    Does it live in Texas? Is it found wild in Texas? Is it part of Texan wildlife? Would you see
    one on a Texas ranch?
  yes: >-
    any invertebrate, not mussel, not urchin, badger, beaver, bobcat, cougar, coyote, falcon,
    gopher, lizard, minnow, pigeon, possum, rabbit, turkey, turtle
  maybe: >-
    beagle, collie, cuckoo, dallas, donkey, kitten, marlin, mussel, piglet, poodle, urchin, weasel
- ask: >-
    Does it live in Alaska? Is it found in Alaska? Is it part of Alaskan wildlife? Would you see it
    around Anchorage?
  yes: >-
    beaver, beetle, coyote, falcon, maggot, magpie, mussel, salmon, shrimp, spider, urchin, walrus,
    weasel
  sometimes: rabbit
  maybe: cougar, hornet, minnow, oyster, pigeon
- ask: Does it live in Brazil? Is it part of Brazilian wildlife? Would you see it in the Pantanal?
  yes: >-
    any insect, cougar, cuckoo, falcon, iguana, jaguar, lizard, monkey, parrot, pigeon, possum,
    shrimp, spider, toucan, turtle
  sometimes: marlin, mussel, oyster, urchin
  maybe: canary, donkey, kitten, piglet, rabbit, weasel
- ask: >-
    Does it live in the Caribbean? Is it found in the West Indies? Would you see it in Jamaica? Is
    it part of Caribbean wildlife?
  yes: >-
    beetle, iguana, lizard, maggot, marlin, mussel, oyster, parrot, pigeon, shrimp, spider, turtle,
    urchin
  sometimes: cicada, cuckoo, donkey, earwig, falcon, mantis, monkey
  maybe: kitten, locust, piglet, possum, toucan
- ask: >-
    Does it live in the Galapagos? Is it found on the Galapagos Islands? Is it famous from Darwin's
    islands? Would you see it on a Galapagos cruise?
  yes: iguana, lizard, turtle
  sometimes: beetle, locust, marlin, shrimp, spider, urchin
- ask: >-
    Does it live in South Africa? Is it found in Kruger Park? Would you see it wild near Cape Town?
    Is it part of southern African wildlife?
  yes: >-
    any insect, baboon, cuckoo, falcon, impala, jackal, lizard, monkey, pigeon, python, spider,
    turtle
  sometimes: canary, gerbil, marlin, mussel, oyster, parrot, shrimp, urchin
  maybe: badger, donkey, rabbit, weasel
- ask: >-
    Does it live in the Middle East? Is it found in Arabia? Would you see it in the Holy Land? Is it
    part of Middle Eastern wildlife?
  yes: >-
    beetle, donkey, falcon, gerbil, hornet, jackal, lizard, locust, maggot, mantis, pigeon, spider
  sometimes: baboon, badger, cicada, cuckoo, earwig, magpie, oyster, shrimp, turtle, weasel
  maybe: kitten, mussel, rabbit, urchin
- ask: >-
    Does it live in Russia? Is it found in Siberia? Is it part of Russian wildlife? Would you see it
    in the taiga?
  yes: >-
    badger, beaver, beetle, cuckoo, earwig, falcon, hornet, maggot, magpie, minnow, pigeon, rabbit,
    salmon, spider, walrus, weasel
  sometimes: gerbil, jackal, lizard, locust, mussel, shrimp, urchin
  maybe: ferret, kitten, moscow, piglet
- ask: >-
    Does it live in the Mediterranean? Would you see it on holiday in Greece? Is it found in
    southern Europe? Is it common in Italy?
  yes: >-
    any invertebrate, not locust, badger, cuckoo, donkey, falcon, kitten, lizard, magpie, olives,
    pigeon, rabbit, turtle, weasel
  sometimes: jackal, locust, minnow
  maybe: athens, canary, marlin, piglet
- ask: >-
    Does it live in Scandinavia? Is it found in Norway? Is it part of Nordic wildlife? Would you see
    it wild in Sweden?
  yes: >-
    any invertebrate, not cicada, not locust, not mantis, badger, beaver, cuckoo, falcon, magpie,
    minnow, pigeon, rabbit, salmon, weasel
  sometimes: lizard, walrus
  maybe: beagle, collie, kitten, piglet, poodle
- ask: >-
    Does it live in the Pacific? Is it found in the Pacific Ocean? Does it swim off the West Coast?
    Is it a Pacific sea creature?
  yes: marlin, mussel, oyster, salmon, shrimp, turtle, urchin, walrus
  maybe: hawaii, iguana
- ask: >-
    Does it live in the Atlantic? Is it found in the Atlantic Ocean? Does it swim off the East
    Coast? Is it an Atlantic sea creature?
  yes: marlin, mussel, oyster, salmon, shrimp, turtle, urchin, walrus
- ask: >-
    Is it found only in the Americas? Is it unique to the New World? Is it native just to the
    American continents? Would you have to cross the Atlantic from Europe to see a wild one?
  yes: alpaca, bobcat, condor, cougar, coyote, gopher, iguana, jaguar, toucan, turkey
  maybe: possum
- ask: >-
    Is it found only in Africa? Is it unique to Africa? Is Africa its only home? Is it exclusively
    African?
  yes: impala
  maybe: baboon
- ask: >-
    Does it live on several continents? Is it found on two continents at least? Is it native to more
    than one continent? Does its range span continents?
  yes: >-
    any animal, not alpaca, not baboon, not bobcat, not coyote, not gibbon, not gopher, not impala,
    not toucan
  maybe: alpaca, baboon, toucan
- ask: >-
    Does it live near the equator? Is it found in equatorial regions? Is it at home in the tropical
    belt? Does its range cross the equator?
  yes: >-
    any insect, any reptile, any primate, impala, jackal, jaguar, marlin, parrot, shrimp, spider,
    toucan
  sometimes: alpaca, condor, cougar, cuckoo, donkey, falcon, mussel, oyster, pigeon, possum, urchin
  maybe: gerbil, kitten, piglet, rabbit, weasel
- ask: >-
    Does it live in the northern hemisphere? Is it found north of the equator? Does it occur in the
    top half of the globe? Is its range partly northern?
  yes: any animal, not alpaca, not impala
  sometimes: alpaca, impala
  maybe: any place, not saturn, not sydney
- ask: >-
    Does it live in the southern hemisphere? Is it found south of the equator? Does it occur in the
    bottom half of the globe? Is its range partly southern?
  yes: >-
    any animal, not badger, not beaver, not bobcat, not coyote, not ferret, not gopher, not hornet,
    not minnow, not salmon, not turkey, not walrus
  maybe: any site, badger, beaver, brazil, ferret, hornet, minnow, salmon, sydney, turkey
- ask: >-
    Can it sting more than once? Does it survive after stinging? Can it sting repeatedly? Does it
    keep its stinger after use?
  yes: hornet
- ask: >-
    Does it have a painful sting? Does its sting hurt badly? Would being stung by it be agony? Is it
    feared for its sting?
  yes: hornet
  sometimes: urchin
  maybe: spider
- ask: Does it attack bees? Do beekeepers dread it? Does it kill honeybees?
  yes: hornet
  sometimes: badger, beetle, mantis, spider
  maybe: baboon
- ask: >-
    Does it attack if you disturb its nest? Does it defend its home in numbers? Would they come
    after you if you poked their nest? Is stirring up its nest asking for trouble?
  yes: hornet
  sometimes: falcon, magpie
  maybe: badger, beaver, python, turkey
- ask: >-
    Could it cause anaphylactic shock? Might you need an EpiPen because of it? Can it set off a
    deadly allergic reaction? Can an allergy to it be fatal?
  yes: any nut, hornet, mussel, oyster, shrimp
  sometimes: any dairy, celery, hummus, marlin, nougat, omelet, paella, salmon
  maybe: quiche, spider, urchin
- ask: >-
    Is it nicknamed a murderer? Is there a murder variety in the news? Is there a feared giant Asian
    kind? Did headlines call it a killer invader?
  yes: hornet
- ask: >-
    Is it drawn to fizzy drinks? Does it hover round jam? Is it attracted to ripe fruit? Does it
    come to fallen apples?
  yes: hornet
  maybe: baboon, badger, beetle, donkey, earwig, maggot, monkey, piglet, possum
- ask: >-
    Does it have workers and drones? Does it have castes? Do its colonies have a division of labour?
    Are most of them sterile workers?
  yes: hornet
- ask: >-
    Does it fall out of trees in the cold? Does it drop from branches when it freezes? Is it
    cold-stunned in Florida winters? Does a chill make it tumble from its perch?
  yes: iguana
  maybe: lizard
- ask: >-
    Is it a big lizard? Is it a large reptile with legs? Is it one of the larger lizards? Is it a
    giant lizard?
  yes: iguana
  sometimes: lizard
- ask: >-
    Does it whip with its tail? Does it use its tail as a weapon? Can it lash you with its tail?
    Does it hit out with its tail?
  yes: iguana
  sometimes: lizard
  maybe: beaver
- ask: Does it flick its tongue? Does it taste the air? Does its tongue dart in and out?
  yes: iguana, lizard, python
- ask: >-
    Does it catch food with its tongue? Does it have a sticky tongue? Does it shoot its tongue out
    at insects? Does it zap flies with its tongue?
  sometimes: lizard
  maybe: iguana
- ask: Does it have sticky feet? Can it run up glass? Can it cling upside down to a smooth surface?
  sometimes: beetle, earwig, hornet, lizard, locust, mantis, spider
  maybe: cicada, urchin
- ask: >-
    Is it kept in a vivarium? Would you see it in a reptile shop? Is it housed in a dry glass
    enclosure?
  yes: iguana, lizard, python
  sometimes: beetle, gerbil, locust, mantis, spider, turtle
- ask: >-
    Is it in the reptile house? Would a herpetologist study it? Is it in the zoo's reptile section?
    Does a reptile keeper look after it?
  yes: any reptile
- ask: >-
    Can it carry salmonella? Could you catch salmonella from it? Is it a salmonella risk? Is it
    linked to salmonella outbreaks?
  yes: any reptile, pigeon, turkey
  sometimes: burger, gerbil, maggot, mussel, nugget, omelet, oyster, piglet, shrimp, sprout
  maybe: canary, mousse, parrot, possum, salmon
- ask: >-
    Does it lay leathery eggs? Are its eggs soft-shelled? Do its eggs have a rubbery shell? Are its
    eggs pliable like parchment?
  yes: any reptile
- ask: >-
    Does it lay hard-shelled eggs? Do its eggs crack like a hen's? Do its eggs have a brittle shell?
    Are its eggs like a chicken's?
  yes: any bird
  sometimes: turtle
  maybe: lizard
- ask: >-
    Does it lay hundreds of eggs? Does it produce masses of eggs? Does it lay a huge number of eggs?
    Does one female produce eggs by the hundred?
  yes: any invertebrate, any fish, not beetle, not earwig, not maggot
  sometimes: beetle, turtle
  maybe: maggot
- ask: >-
    Does it spawn in water? Does it lay its eggs underwater? Does it release eggs into the water?
    Does it produce roe?
  yes: any fish, mussel, oyster, shrimp, urchin
- ask: >-
    Does it make an egg sac? Does it wrap its eggs in a case? Does it lay its eggs in a pod? Are its
    eggs packed in a capsule?
  yes: locust, mantis, spider
- ask: >-
    Does it leap high? Is it known for huge leaps? Can it clear a tall fence? Is it a champion
    jumper?
  yes: bobcat, cougar, gibbon, impala, locust, marlin, salmon
  sometimes: collie, coyote, gerbil, jaguar, kitten, monkey, rabbit, spider
  maybe: baboon, poodle
- ask: >-
    Does it have curved horns? Are its horns lyre-shaped? Does it have long twisted horns? Are its
    horns ridged?
  yes: impala
  maybe: beetle
- ask: >-
    Is a Chevrolet named after it? Is it a Chevy model? Is it the car in Supernatural? Is it a
    classic lowrider?
  yes: impala
- ask: >-
    Is it hunted by cheetahs? Do leopards eat it? Is it prey for African big cats? Would a leopard
    drag it up a tree?
  yes: baboon, impala, jackal, monkey
  sometimes: donkey, gibbon, piglet, python, rabbit
- ask: >-
    Do crocodiles eat it? Is it at risk from crocs? Could an alligator snap it up? Is it ambushed at
    the waterhole?
  yes: impala, turtle
  sometimes: baboon, donkey, iguana, jackal, minnow, monkey, piglet, python
  maybe: beagle, beaver, collie, jaguar, lizard, poodle, possum, rabbit, shrimp
- ask: >-
    Does it zigzag when chased? Does it dodge from side to side? Does it swerve to escape? Does it
    jink as it flees?
  yes: impala, rabbit
  maybe: gerbil, lizard, minnow, weasel
- ask: >-
    Does it give an alarm call? Does it warn the others of predators? Does it keep a lookout for its
    group? Does it signal danger to its kind?
  yes: any primate, alpaca, beaver, gerbil, impala, magpie, parrot, rabbit, turkey
  sometimes: any canine, canary, donkey, gopher, toucan
  maybe: falcon, hornet, pigeon, walrus
- ask: >-
    Does one male keep a harem? Does a male have many females? Is it polygamous? Does the top male
    mate with the whole group?
  yes: alpaca, baboon, impala, turkey, walrus
  sometimes: donkey, iguana, monkey, rabbit
  maybe: lizard
- ask: >-
    Is it known as an assassin's codename? Is it in a thriller about a hitman? Is it the alias of a
    famous terrorist? Does Forsyth's killer use its name?
  yes: jackal
- ask: >-
    Is it seen as cowardly? Does it have a reputation as a coward? Is it thought of as a skulker? Is
    it a byword for cowardice?
  yes: jackal
  maybe: coyote, piglet, possum, rabbit, weasel
- ask: >-
    Does it have a black back? Is there a dark saddle on its back? Is its back darker than its
    sides? Does it have a dark patch along the top?
  yes: beagle, marlin
  sometimes: beetle, collie, jackal
  maybe: badger, condor, magpie, minnow, salmon, toucan
- ask: >-
    Does it have reddish-brown fur? Is its coat russet? Is it chestnut coloured? Does it have a
    ginger coat?
  yes: impala, weasel
  sometimes: any canine, any rodent, alpaca, bobcat, cougar, kitten, monkey, rabbit
  maybe: ferret, gibbon, piglet
- ask: Does it strip fields bare? Does it eat every green thing?
  yes: locust
  maybe: beetle, rabbit
- ask: >-
    Did John the Baptist eat it? Was it eaten with wild honey in the Bible? Is it a kosher insect?
    Did a prophet live on it in the wilderness?
  yes: locust
- ask: >-
    Is it fed to pet reptiles? Is it sold as live food? Do people buy it to feed other pets? Is it a
    feeder animal?
  yes: locust, maggot, minnow
  sometimes: beetle, rabbit, shrimp
  maybe: gerbil
- ask: >-
    Does it chew with mandibles? Does it have sideways jaws? Does it have insect mouthparts for
    biting? Do its jaws work from side to side like pliers?
  yes: beetle, earwig, hornet, locust, mantis, shrimp
  maybe: maggot, spider
- ask: >-
    Does it suck its food? Does it feed through a tube? Does it live on liquids? Does it have a
    straw-like mouth?
  yes: cicada, spider
  maybe: maggot, mussel, oyster, walrus
- ask: Does it hatch from fly eggs? Is it a fly larva? Is its mother a bluebottle?
  yes: maggot
- ask: >-
    Does it live in rotten meat? Is it a sign that food has gone off? Does it infest spoiled food?
    Would you find it in a rotten apple?
  yes: maggot
  sometimes: beetle
  maybe: earwig
- ask: >-
    Is it used in forensics? Does it help solve murders? Can it show the time of death? Do crime
    scene investigators study it?
  yes: maggot
  sometimes: beetle
  maybe: beagle
- ask: >-
    Does it look like a grain of rice? Is it a little white grub? Is it a pale wriggly thing? Could
    it be mistaken for rice?
  yes: maggot
- ask: >-
    Is it in a famous cheese? Is it eaten alive in Sardinian cheese? Is it found in casu marzu? Does
    it live inside a cheese delicacy?
  yes: maggot
- ask: >-
    Does it make your skin crawl? Does it give people the creeps? Would it make you shudder? Are
    people squeamish about it?
  yes: earwig, hornet, locust, maggot, python, spider
  sometimes: beetle, cicada, lizard, mantis, possum
  maybe: coffin, iguana
- ask: >-
    Would people scream if they saw it indoors? Would it make someone jump on a chair? Would finding
    one in your bed horrify you? Would you shriek if it landed on you?
  yes: any insect, baboon, bobcat, cougar, jaguar, possum, python, spider
  sometimes: badger, coyote, gerbil, gopher, iguana, jackal, lizard, weasel
  maybe: beaver, condor, ferret, gibbon, monkey, pigeon, walrus
- ask: >-
    Is a collector of trinkets called one? Does its name mean a hoarder? Is its name used for
    someone who collects odds and ends? Would you call a person who gathers shiny junk this?
  yes: magpie
- ask: >-
    Does it dive-bomb people? Does it swoop at cyclists? Does it attack passers-by from the air?
    Might it fly at your head in nesting season?
  sometimes: falcon, hornet, magpie
- ask: >-
    Can it recognise itself in a mirror? Does it pass the mirror test? Does it know its own
    reflection? Is it self-aware?
  yes: magpie
  maybe: any primate, parrot, pigeon, piglet
- ask: >-
    Can it solve puzzles? Is it a problem solver? Can it work out how to get at hidden food? Can it
    figure things out?
  yes: any primate, collie, magpie, parrot, piglet, poodle
  sometimes: beagle, coyote, donkey, ferret, kitten, pigeon
  maybe: jackal
- ask: >-
    Does it chatter? Does it jabber? Does it make a rapid chattering noise? Does it natter noisily?
  yes: magpie, monkey, parrot
  sometimes: baboon, canary, gibbon
  maybe: cicada, ferret, toucan, weasel
- ask: >-
    Does it raid birds' nests? Does it steal eggs from nests? Does it take other birds' chicks? Is
    it a nest robber?
  yes: cuckoo, magpie, possum, toucan, weasel
  sometimes: any primate, badger, bobcat, coyote, ferret, jackal, lizard, python
  maybe: condor, falcon
- ask: >-
    Does it hop along the ground? Does it move in little hops? Does it get about by hopping? Does it
    bounce along on its feet?
  yes: canary, gerbil, locust, magpie, rabbit, toucan
  maybe: cuckoo, parrot, weasel
- ask: >-
    Does it strut? Does it puff out its chest? Does it parade about proudly? Does it puff itself up
    and swagger?
  yes: pigeon, turkey
  maybe: baboon, magpie, parrot, poodle
- ask: >-
    Does it look like an alien? Is it otherworldly looking? Does it seem like something from another
    planet? Is its appearance extraterrestrial?
  yes: mantis, urchin
  maybe: beetle, cicada, earwig, iguana, locust, shrimp, spider
- ask: >-
    Does it keep very still? Does it stay motionless for ages? Does it sit frozen for long spells?
    Does it go a long time without moving?
  yes: any reptile, mantis, mussel, oyster, spider, urchin
  sometimes: cicada, possum, rabbit
  maybe: >-
    anything, not any bird, not any canine, not any hoofed animal, not any reptile, not any primate,
    not any rodent, not any fish, not badger, not cicada, not earwig, not ferret, not hornet,
    not kitten, not locust, not maggot, not mantis, not mussel, not oyster, not possum, not rabbit,
    not shrimp, not spider, not urchin, not walrus, not weasel
- ask: >-
    Is it a master of camouflage? Is it good at disguising itself? Does its colouring hide it? Is it
    hard to see against its background?
  yes: bobcat, iguana, jaguar, lizard, mantis, python
  sometimes: beetle, cicada, cougar, locust, shrimp, spider
  maybe: coyote, oyster, rabbit, turtle, weasel
- ask: >-
    Is it a Marvel character? Does a Marvel hero share its name? Is it in the Avengers films? Is a
    Marvel superhero named for it?
  yes: falcon, mantis, spider
  maybe: beetle, hornet
- ask: >-
    Does it put up a fight on the line? Is it hard to reel in? Do anglers battle to land it? Does it
    fight hard when hooked?
  yes: marlin, salmon
- ask: >-
    Does it share its name with Nemo's dad? Is the father in Finding Nemo named after it? Is a Pixar
    clownfish called this? Is it the name of Nemo's father?
  yes: marlin
- ask: >-
    Is it high in mercury? Does its meat contain mercury? Is it a fish that pregnant women should
    limit? Are there mercury warnings about eating it?
  yes: marlin
- ask: >-
    Does it eat other fish? Is it a predatory fish? Is it a fish that hunts smaller fish? Is it a
    fish-eating fish?
  yes: marlin, salmon
- ask: >-
    Does it eat plankton? Does it feed on tiny drifting organisms? Does it live on microscopic food?
    Is plankton part of its diet?
  yes: minnow, mussel, oyster, shrimp
  sometimes: salmon
  maybe: urchin
- ask: >-
    Does it eat jellyfish? Does it prey on jellies? Are jellyfish in its diet? Does it mistake
    plastic bags for jellyfish?
  yes: turtle
- ask: >-
    Does it eat clams? Does it suck clams from their shells? Does it dig molluscs from the seabed?
    Does it feed on bivalves?
  yes: walrus
  maybe: turtle
- ask: >-
    Does it eat snails? Does it feed on slugs? Are slugs and snails in its diet? Would it gobble up
    garden slugs?
  yes: badger, magpie, possum, turkey
  sometimes: beetle, lizard, piglet, turtle, walrus
  maybe: baboon, monkey
- ask: Does it eat frogs? Does it prey on amphibians? Are frogs in its diet? Would it catch a toad?
  yes: badger, coyote, jackal, possum, weasel
  sometimes: baboon, bobcat, ferret, jaguar, lizard, magpie, monkey, python, toucan, turkey, turtle
  maybe: falcon, mantis, spider
- ask: >-
    Does it eat snakes? Does it prey on reptiles? Would it catch a lizard to eat? Are reptiles in
    its diet?
  yes: bobcat, coyote, jackal, jaguar, possum
  sometimes: baboon, badger, falcon, lizard, magpie, monkey, python, toucan, turkey, weasel
  maybe: cougar, ferret, kitten
- ask: >-
    Does it eat berries? Does it feed on wild berries? Would it eat a strawberry? Does it pick
    berries off bushes?
  yes: >-
    any primate, badger, coyote, iguana, jackal, magpie, parrot, pigeon, piglet, possum, rabbit,
    toucan, turkey
  sometimes: alpaca, canary, donkey, gerbil, lizard, turtle
  maybe: beagle, beaver, beetle, collie, cuckoo, earwig, gopher, hornet, impala, poodle
- ask: >-
    Does it eat apples? Would it take an apple from you? Can you give it apple slices? Does it like
    a bit of apple?
  yes: >-
    any primate, alpaca, badger, beaver, canary, donkey, gerbil, iguana, parrot, piglet, possum,
    rabbit, toucan
  sometimes: beagle, collie, coyote, earwig, hornet, maggot, magpie, poodle, turkey, turtle
  maybe: beetle, gopher, impala, pigeon
- ask: >-
    Will it eat almost anything? Is it an unfussy eater? Is it an opportunistic feeder? Does it eat
    whatever it finds?
  yes: baboon, badger, beagle, coyote, jackal, magpie, pigeon, piglet, possum
  sometimes: locust, maggot, monkey
  maybe: collie, earwig, poodle, shrimp, turkey
- ask: >-
    Does it eat bamboo? Does it feed on bamboo shoots? Is bamboo its food? Does it munch bamboo like
    a panda?
  maybe: monkey
- ask: >-
    Does it eat eucalyptus? Does it feed on gum leaves? Is eucalyptus its food? Does it have a
    koala's diet?
  sometimes: possum
- ask: >-
    Does it eat ticks? Does it keep ticks down? Is it praised for eating ticks? Does it pick ticks
    off to eat?
  yes: possum
  sometimes: baboon, magpie, monkey, turkey
- ask: >-
    Does its name mean an underdog? Is a weak team called one? Is its name used for a small player
    among giants? Does its name mean someone insignificant?
  yes: minnow
  maybe: shrimp
- ask: >-
    Was the boat in Gilligan's Island named after it? Is it the name of Gilligan's boat? Did a
    sitcom shipwreck bear its name? Does the castaways' vessel share its name?
  yes: minnow
- ask: >-
    Does it live in shallow water? Is it found in the shallows? Would you see it while paddling?
    Does it stay near the water's edge?
  yes: minnow, mussel, oyster
  sometimes: beaver, salmon, shrimp, turtle, urchin, walrus
- ask: >-
    Does it live along the coast? Is it found on the seashore? Does it live where the tide goes in
    and out? Is it a shoreline creature?
  yes: mussel, oyster, shrimp, urchin, walrus
  sometimes: iguana, salmon, turtle
  maybe: condor, falcon
- ask: >-
    Does it live in estuaries? Does it like brackish water? Is it found at river mouths? Does it
    live in tidal creeks?
  yes: mussel, oyster, shrimp
  sometimes: salmon, turtle
  maybe: minnow
- ask: >-
    Does it live in cold water? Does it swim in icy seas? Does it like chilly waters? Is it a
    cold-water species?
  yes: salmon, walrus
  sometimes: beaver, minnow, mussel, oyster, shrimp, urchin
- ask: >-
    Does it live in warm seas? Is it found in tropical waters? Does it swim in balmy oceans? Is it a
    warm-water species?
  yes: marlin, turtle
  sometimes: mussel, oyster, shrimp, urchin
  maybe: iguana
- ask: >-
    Is it one of the three wise ones? Is it in see no evil, hear no evil? Does it cover its eyes,
    ears and mouth in a famous trio? Is it in the speak no evil statue?
  yes: monkey
- ask: >-
    Has it been to space? Was it sent up in a rocket? Has one flown in orbit? Was it an animal
    astronaut?
  yes: monkey, spider, turtle
  sometimes: camera
  maybe: beetle, gerbil, helmet, kitten, laptop, minnow, rabbit, shrimp, urchin
- ask: >-
    Did organ grinders keep it? Does it collect coins for a street musician? Does it perform with a
    barrel organ? Is it a busker's sidekick?
  yes: monkey
- ask: >-
    Is playground equipment named after it? Are climbing bars named for it? Do children swing on
    bars with its name? Is there something at the playground called after it?
  yes: monkey
- ask: >-
    Is a tool named after it? Is there a wrench with its name? Is its name found in a toolbox? Does
    a piece of hardware share its name?
  yes: monkey
- ask: >-
    Is a cheeky child called one? Do parents call naughty kids this? Is its name used for a little
    rascal? Would you call a mischievous youngster one?
  yes: monkey, urchin
- ask: >-
    Is it in Aladdin? Does one appear in Disney's Aladdin? Is it a sidekick in Agrabah? Is there one
    in the film with the Genie?
  yes: monkey, parrot
- ask: >-
    Is it in The Wizard of Oz? Does Dorothy meet one? Does one appear in the land of Oz? Is it in
    the film with the Wicked Witch of the West?
  yes: monkey
- ask: >-
    Does it hang around temples? Is it fed at Asian shrines? Is it sacred in India? Do Hindus revere
    it?
  yes: monkey
  maybe: pigeon, turtle
- ask: >-
    Does it attach itself with threads? Does it have a byssus? Do you pull its beard off before
    cooking? Does it hang on by tough fibres?
  yes: mussel
  maybe: spider
- ask: >-
    Does it go in paella? Is it a paella ingredient? Would you find it in a Spanish rice dish? Do
    Spaniards cook it with saffron rice?
  yes: garlic, mussel, pepper, rabbit, shrimp, tomato
  maybe: olives
- ask: >-
    Does its shell open when cooked? Does it gape when it is done? Should you discard it if it stays
    shut? Does heat make its shell pop open?
  yes: mussel, oyster
- ask: >-
    Does it have a rough shell? Is its shell craggy? Is its shell lumpy and uneven? Does it have a
    gnarled shell?
  yes: oyster, walnut
  maybe: almond, lychee, peanut, turtle, urchin
- ask: >-
    Does it have a smooth shell? Is its shell glossy? Does it have a shiny casing? Is its shell
    sleek to touch?
  yes: beetle, mussel
  sometimes: shrimp, turtle
- ask: >-
    Does it clean the water? Does it purify the sea? Does it improve water quality? Does it filter
    out pollution?
  yes: mussel, oyster
  maybe: beaver, shrimp
- ask: >-
    Is it grown on ropes? Is it cultivated on lines in the sea? Do growers hang it from rafts? Is it
    raised on hanging cords?
  yes: mussel
  sometimes: oyster
- ask: >-
    Is it farmed in water? Is it raised by aquaculture? Does it come from fish farms? Is it reared
    in pens and ponds?
  yes: mussel, oyster, salmon, shrimp
  sometimes: minnow, turtle, urchin
- ask: >-
    Does it cling to boats? Does it grow on piers? Does it foul ships' hulls? Would you find it
    stuck to a jetty?
  yes: mussel, oyster
  maybe: urchin
- ask: >-
    Would a butcher sell it? Is it on the meat counter? Can you buy its meat at the butcher's? Is it
    stocked in a meat shop?
  yes: burger, hotdog, rabbit, salami, turkey
  sometimes: pigeon, piglet
  maybe: impala, nugget
- ask: >-
    Would you see it on a restaurant menu? Can you order it when dining out? Do chefs serve it? Is
    it a restaurant dish?
  yes: any food, mussel, oyster, salmon, shrimp, turkey
  sometimes: marlin, pigeon, piglet, rabbit, urchin
  maybe: alpaca, impala, locust, turtle
- ask: >-
    Is it served with champagne? Is it a luxury starter? Does it go with a glass of bubbly? Is it
    served at fancy receptions?
  yes: oyster
  sometimes: salmon, shrimp
  maybe: cheese, mussel, olives, urchin
- ask: >-
    Is it eaten only in months with an R? Is there a rule about which months to eat it? Should you
    avoid eating it from May to August? Does the R-month saying apply to it?
  yes: mussel, oyster
- ask: >-
    Is a sauce made from it? Is there a Chinese sauce named after it? Is it the base of a stir-fry
    sauce? Is it turned into a bottled sauce?
  yes: garlic, oyster, peanut, pepper, tomato
  sometimes: any dairy, cherry, ginger, orange
  maybe: shrimp, toffee
- ask: >-
    Is the world said to be yours as one? Does it finish the saying the world is your? Is it in a
    Shakespeare line about opportunity? Is it what the world is when you can do anything?
  yes: oyster
- ask: >-
    Is a travel card named after it? Is it the name of London's transport card? Do you tap one on
    the Tube? Does a fare card share its name?
  yes: oyster
- ask: >-
    Is a mushroom named after it? Does a fungus share its name? Is there a kind of mushroom with its
    name? Is it also a mushroom variety?
  yes: button, oyster
  maybe: turkey
- ask: >-
    Is it in a Monty Python sketch? Is it the dead one in a famous comedy sketch? Does John Cleese
    return one to a pet shop? Is it pining for the fjords?
  yes: parrot
  maybe: python
- ask: >-
    Is a comedy group named after it? Is it in the name of a British comedy troupe? Does its name
    follow Monty? Is it in the title of the Flying Circus?
  yes: python
- ask: >-
    Is it called Polly? Does it want a cracker? Is Polly a typical name for it? Does it say pretty
    Polly?
  yes: parrot
- ask: >-
    Does its name mean to copy? Is it a verb for repeating mindlessly? Is its name used for echoing
    others? Does its name mean to imitate?
  yes: mirror, parrot
  maybe: monkey
- ask: >-
    Can it crack nuts? Can it break open a nutshell? Does it split hard seeds? Is it able to open a
    walnut?
  yes: baboon, hammer, mallet, monkey, parrot, pliers
  sometimes: gerbil
  maybe: beaver, gopher, magpie, piglet
- ask: >-
    Can it dance to music? Does it bop to a beat? Does it move in time with a song? Does it groove
    when music plays?
  yes: parrot
  maybe: collie, monkey, poodle, puppet
- ask: >-
    Could it sit on your shoulder? Does it ride on its owner's shoulder? Would it perch beside your
    ear? Do people carry it on their shoulders?
  yes: canary, ferret, gerbil, kitten, parrot
  sometimes: iguana, lizard, magpie, monkey, pigeon, python
  maybe: falcon, possum, toucan
- ask: >-
    Is it smuggled for the pet trade? Is it taken from the wild to be sold? Is there a black market
    in it?
  yes: falcon, gibbon, iguana, jaguar, monkey, parrot, python, toucan, turtle
  sometimes: lizard, spider
  maybe: baboon, beetle
- ask: >-
    Do people feed it in the park? Do tourists throw it crumbs? Does it gather in town squares?
    Would you see it in Trafalgar Square?
  yes: pigeon
  maybe: monkey
- ask: >-
    Is it kept in a loft? Do fanciers breed it? Does it live in a dovecote? Is it kept in a rooftop
    coop?
  yes: pigeon
  maybe: canary
- ask: >-
    Did it serve in wartime? Was it used by the army? Has it been used by the military? Did it help
    soldiers in the world wars?
  yes: armour, collie, dagger, donkey, helmet, pigeon, shield, shovel
  sometimes: canary
  maybe: beagle, duffel, falcon, maggot, poncho, poodle
- ask: >-
    Does it have a shimmering neck? Is there a green and purple sheen on its feathers? Are its
    feathers iridescent? Does its plumage gleam like oil?
  yes: magpie, pigeon, turkey
  maybe: parrot
- ask: Is it shot for sport? Is there a hunting season for it? Do hunters go after it with guns?
  yes: impala, pigeon, rabbit, turkey
  sometimes: baboon, beaver, bobcat, cougar, coyote, gopher, jackal, possum
  maybe: badger, jaguar, magpie, marlin, salmon, walrus
- ask: >-
    Do people set traps for it? Is it caught in snares? Would you use a trap to catch it? Is it
    commonly trapped?
  yes: beaver, bobcat, coyote, gopher, possum, rabbit, weasel
  sometimes: >-
    baboon, badger, beetle, cougar, earwig, ferret, hornet, iguana, jackal, magpie, minnow, monkey,
    pigeon, shrimp
  maybe: impala, jaguar, python, spider
- ask: >-
    Does it root around with its snout? Does it snuffle in the dirt for food? Does it dig with its
    nose? Does it turn over soil with its muzzle?
  yes: badger, piglet
  sometimes: possum
  maybe: beagle, walrus
- ask: >-
    Does it have trotters? Are its feet called trotters? Does it have pig's feet? Does it walk on
    little trotters?
  yes: piglet
- ask: >-
    Does it eat from a trough? Is it fed at a manger? Does the farmer fill a trough for it? Does it
    feed out of a long farm tub?
  yes: alpaca, donkey, piglet
  sometimes: turkey
- ask: >-
    Is Babe one? Is it the star of the film Babe? Is it the same animal as Babe? Is it the hero of
    The Sheep-Pig?
  yes: piglet
- ask: >-
    Does the big bad wolf chase it? Does a wolf blow its house down? Is it one of three who build
    houses in a tale? Does it build with straw, sticks and bricks?
  yes: piglet
- ask: >-
    Is Peppa one? Is it the same animal as Peppa? Is Peppa's brother George one? Is it the cartoon
    animal that jumps in muddy puddles?
  yes: piglet
- ask: >-
    Is it a Muppet? Is there one on the Muppet Show? Is a Muppet character one? Did Jim Henson's
    troupe include one?
  yes: puppet, shrimp
  sometimes: piglet
  maybe: monkey, rabbit, turkey
- ask: >-
    Is it roasted whole on a spit? Is it served with an apple in its mouth? Is it a suckling roast?
    Is it turned over a fire at feasts?
  yes: piglet
  maybe: rabbit, turkey
- ask: >-
    Is eating it against kosher rules? Is it non-kosher? Do Jewish dietary laws forbid it? Is it
    treif?
  yes: any animal, not any fish, not canary, not impala, not locust, not pigeon, not turkey
  sometimes: burger, hotdog, paella, salami, wonton
  maybe: canary, locust, marlin, quiche
- ask: >-
    Is its meat white? Does it give white meat? Is its flesh pale when cooked? Is it a lean light
    meat?
  yes: nugget, rabbit, turkey
  sometimes: piglet, shrimp
  maybe: iguana, marlin, python
- ask: >-
    Does it give red meat? Is its meat dark red? Is it eaten like venison? Is its flesh like beef?
  yes: alpaca, burger, donkey, impala, salami, walrus
  maybe: beaver, pigeon, piglet
- ask: >-
    Is it cooked in a stew? Does it go in a casserole? Is it simmered in a pot? Do people make a
    hotpot of it?
  yes: carrot, celery, garlic, lentil, potato, rabbit, tomato, turnip
  sometimes: >-
    ginger, mussel, noodle, olives, oyster, pepper, pigeon, salmon, shrimp, squash, turkey, turtle
  maybe: alpaca, butter, iguana, impala, piglet, possum, sprout
- ask: >-
    Is a soup made from it? Is there a famous soup of it? Is it cooked into a chowder? Does it give
    its name to a soup?
  yes: carrot, celery, lentil, noodle, potato, squash, tomato, turtle, wonton
  sometimes: cheese, garlic, mussel, oyster, peanut, pepper, salmon, shrimp, turkey, turnip
  maybe: ginger, pigeon, rabbit
- ask: >-
    Does it faint when frightened? Does it keel over when threatened? Does it go limp to fool
    attackers? Does it collapse when it is scared?
  yes: possum
  sometimes: beetle
  maybe: spider
- ask: >-
    Is it America's only marsupial? Is it a North American marsupial? Is it the one pouched mammal
    in the US? Is it an American relative of the kangaroo?
  yes: possum
- ask: >-
    Does it have a pink nose? Is the tip of its nose pink? Is its snout rosy? Does it have a pinkish
    nose?
  yes: cougar, piglet, possum
  sometimes: bobcat, ferret, gerbil, jaguar, kitten, rabbit, weasel
- ask: >-
    Does it have a wet nose? Is its nose cold and damp? Does it have a moist snout? Is the end of
    its nose wet?
  yes: any canine, any feline, badger, ferret, impala, piglet, possum
  maybe: beaver, rabbit, walrus, weasel
- ask: >-
    Does it have a white face? Is its face pale? Is there white on its face? Does it have light
    facial markings?
  yes: badger, possum
  sometimes: alpaca, beagle, collie, donkey, ferret, gibbon, kitten, monkey, parrot, poodle, rabbit
  maybe: falcon
- ask: >-
    Is it in Ice Age? Does one appear in the Ice Age films? Is it a friend of Manny the mammoth? Is
    it a character alongside Sid the sloth?
  yes: possum, weasel
  maybe: badger, beaver, condor, rabbit
- ask: >-
    Is it in Zootopia? Does one appear in Zootropolis? Is it a character in the Judy Hopps film?
    Does it live in Disney's animal city?
  yes: jaguar, piglet, rabbit, weasel
  maybe: badger, beaver, gerbil, impala
- ask: >-
    Is it in the film Rio? Does one appear in the cartoon about Blu the macaw? Is it a character in
    the Rio movies? Is it in the animated film set at the Brazilian carnival?
  yes: canary, monkey, parrot, toucan
  maybe: brazil
- ask: >-
    Is it in SpongeBob? Does it live in Bikini Bottom? Is it a creature in SpongeBob SquarePants?
    Would SpongeBob meet one?
  yes: sponge
  maybe: mussel, oyster, shrimp, urchin
- ask: >-
    Can it unhinge its jaw? Can it swallow things bigger than its head? Does its mouth stretch round
    huge prey? Could it gulp down a whole goat?
  yes: python
- ask: >-
    Does it sense heat? Does it have heat-sensing pits? Can it detect body warmth? Does it see in
    infrared?
  yes: python
- ask: >-
    Is it one of the longest animals? Can it grow over five metres long? Can it be longer than a
    car? Can it reach twenty feet in length?
  yes: python
  maybe: marlin
- ask: >-
    Do people drape it round their neck? Is it worn over the shoulders for photos? Do performers
    hang it around themselves? Would a handler put it round your neck?
  yes: python
  sometimes: ferret
  maybe: camera, iguana, locket, pearls, tinsel
- ask: >-
    Is it associated with the devil? Did it tempt Eve? Was it the villain in the Garden of Eden? Is
    it a symbol of evil?
  maybe: python
- ask: Does it deliver Easter eggs? Is it the Easter animal? Does it hide eggs for children?
  yes: rabbit
- ask: >-
    Is its foot lucky? Is part of it carried as a charm? Do people keep its paw for luck? Is its
    foot put on a keyring?
  yes: rabbit
- ask: Is it a bunny? Is Bugs Bunny one? Is it related to hares? Is it a lagomorph?
  yes: rabbit
- ask: >-
    Is it in Beatrix Potter? Did Beatrix Potter write about one? Is it in the Peter Rabbit books? Is
    it a character in Miss Potter's tales?
  yes: badger, kitten, piglet, rabbit
  maybe: beetle, collie, ferret, minnow, pigeon, spider, turtle
- ask: >-
    Is it in Watership Down? Is it the hero of Watership Down? Are Hazel and Fiver this animal? Did
    Richard Adams write a novel about a band of them?
  yes: rabbit
- ask: >-
    Is it in Bambi? Is it one of Bambi's friends? Does one appear in the Bambi film? Is it a
    woodland pal of Disney's deer?
  yes: rabbit
  maybe: possum
- ask: >-
    Is it a pest in Australia? Did it overrun Australia? Is it a problem species Down Under? Do
    Australians try to wipe it out?
  yes: locust, rabbit
  maybe: donkey, kitten, pigeon, piglet, possum
- ask: >-
    Does it eat its own droppings? Does it eat its own poo? Does it digest its food twice by eating
    pellets? Does it re-eat its faeces?
  yes: beaver, rabbit
  sometimes: beagle, collie, gerbil, gopher, poodle
  maybe: monkey, piglet
- ask: >-
    Does it have round ears? Are its ears rounded? Does it have little circular ears? Are its ear
    tips curved?
  yes: any primate, any rodent, badger, cougar, ferret, jaguar, possum, weasel
  maybe: beagle, poodle
- ask: Does it have visible ears? Does it have ear flaps?
  yes: any mammal, not walrus
- ask: >-
    Does it turn red to breed? Does it change colour in the mating season? Does it take on breeding
    colours? Does it redden when it spawns?
  yes: salmon
  sometimes: baboon, iguana, lizard, minnow, turkey
- ask: >-
    Is it cut into fillets? Is it sold as fish steaks? Do you fillet it? Is it served as a boneless
    slice of fish?
  yes: marlin, salmon
  maybe: turkey
- ask: >-
    Is it caught by fly fishing? Do anglers cast flies for it? Do people wade in rivers to catch it?
    Is it a fly fisherman's prize?
  yes: salmon
- ask: >-
    Is it also called a prawn? Is it a kind of prawn? Is scampi made from it? Would the British call
    it a prawn?
  yes: shrimp
- ask: >-
    Do Australians put it on the barbie? Is it thrown on the barbie? Is it the thing in the Aussie
    barbecue catchphrase? Did Paul Hogan offer to grill one?
  yes: shrimp
  maybe: burger, hotdog, salmon, skewer
- ask: >-
    Is it in Forrest Gump? Does Bubba talk about it? Did Forrest Gump make a fortune from it? Is it
    what Bubba Gump sells?
  yes: shrimp
- ask: >-
    Is it fried in batter? Is it served as tempura? Is it breaded and deep-fried? Do people eat it
    in a crispy coating?
  yes: nugget, shrimp
  sometimes: banana, carrot, cheese, hotdog, mussel, oyster, pepper, pickle, potato, squash
  maybe: churro, salmon, turkey
- ask: >-
    Does it have long feelers? Are its antennae long? Does it have lengthy whip-like antennae? Do
    its feelers stick out a long way?
  yes: earwig, mantis, shrimp
  sometimes: beetle
  maybe: hornet, locust
- ask: >-
    Does it have eyes on stalks? Do its eyes stick out on stems? Is it stalk-eyed? Are its eyes
    mounted on little poles?
  yes: shrimp
- ask: >-
    Are its eyes on the sides of its head? Does it have side-facing eyes? Do its eyes point
    sideways? Does it look out to either side?
  yes: >-
    any bird, any insect, any hoofed animal, any reptile, any rodent, any fish, not falcon,
    not maggot, rabbit, shrimp
  maybe: falcon, possum, walrus
- ask: >-
    Does it have forward-facing eyes? Are its eyes on the front of its face? Do both eyes look
    straight ahead? Does it have binocular vision?
  yes: any canine, any feline, any primate, badger, falcon, ferret, mantis, weasel
  sometimes: spider
  maybe: possum, walrus
- ask: Does it have eyelids? Can it blink? Can it shut its eyes? Does it close its eyes to sleep?
  yes: any mammal, any bird, iguana, lizard, turtle
- ask: >-
    Does it have long eyelashes? Does it have big doe eyes? Does it have pretty lashes? Are its eyes
    fringed with thick lashes?
  yes: alpaca, donkey, impala
  maybe: piglet, poodle, rabbit
- ask: >-
    Is Aragog one? Is Ron Weasley terrified of it? Is it Hagrid's giant pet in the Forbidden Forest?
    Is it the same creature as Shelob?
  yes: spider
- ask: >-
    Did it bite Peter Parker? Did its bite create a superhero? Did a radioactive one give someone
    powers? Is it the source of Spidey's abilities?
  yes: spider
- ask: >-
    Does it leave cobwebs? Does it make the cobwebs in corners? Is it to blame for dusty webs on the
    ceiling? Do you dust away what it spins?
  yes: spider
- ask: >-
    Does it wrap up its prey? Does it bundle victims in silk? Does it tie up what it catches? Does
    it cocoon its food?
  yes: spider
  maybe: python
- ask: >-
    Does it paralyse its prey? Does it kill with venom? Does it subdue victims with poison? Does it
    use toxins to hunt?
  yes: hornet, spider
- ask: >-
    Does it have hairy legs? Are its legs covered in hair? Does it have fuzzy limbs? Are its legs
    furry?
  yes: any mammal, not walrus
  sometimes: spider
  maybe: beetle, hornet
- ask: >-
    Is it the Guinness mascot? Was it used to advertise stout? Is it on old Guinness posters? Did an
    Irish beer use it in ads?
  yes: toucan
- ask: >-
    Is it the Froot Loops mascot? Is it on the Froot Loops box? Does it tell you to follow your
    nose? Is it the cereal bird called Sam?
  yes: toucan
- ask: >-
    Does it have a yellow beak? Is its bill yellow? Does it have an orangey-yellow beak? Is there
    yellow on its bill?
  yes: toucan
  sometimes: cuckoo, falcon, parrot
  maybe: canary, magpie, turkey
- ask: >-
    Is it served with stuffing? Is it stuffed and roasted? Do you fill it with stuffing for the
    oven? Is it eaten with gravy and trimmings?
  yes: turkey
  sometimes: pepper, pigeon, piglet, potato, rabbit, squash
  maybe: carrot, sprout, tomato
- ask: >-
    Is it eaten with cranberry sauce? Does it go with cranberries? Is cranberry jelly served
    alongside it? Do you put cranberry on it?
  yes: turkey
  maybe: cheese
- ask: >-
    Does it share its name with a country? Is its name also a nation? Is there a country called the
    same? Could you find its name on a list of countries?
  yes: any country, turkey
  maybe: jersey
- ask: >-
    Does its name mean a flop? Is a bad film called one? Is its name slang for a failure? Is a dud
    known as one?
  yes: turkey
- ask: >-
    Is it a bowling term? Is it three strikes in a row? Is its name shouted at a bowling alley? Do
    tenpin bowlers score one?
  yes: turkey
- ask: >-
    Do people pull its wishbone? Do you make a wish on its bone? Is one of its bones snapped for
    luck? Is its wishbone broken after dinner?
  yes: turkey
- ask: Is it sliced for sandwiches? Is it a deli meat? Is it sold as cold cuts? Is it a lunch meat?
  yes: cheese, salami, tomato, turkey
  sometimes: pickle, salmon
  maybe: piglet
- ask: >-
    Is it known for being slow? Is it a byword for slowness? Is it famous for plodding? Is it slow
    and steady?
  yes: turtle
  maybe: donkey, urchin, walrus
- ask: >-
    Is it armoured? Does it have natural armour? Is its body protected by hard plates? Does it have
    a tough protective casing?
  yes: armour, beetle, helmet, mussel, oyster, shield, shrimp, turtle, urchin
  maybe: cicada, earwig, hornet, iguana, lizard, locust, mantis, walnut
- ask: >-
    Is it harmed by plastic straws? Is it why straws were banned? Is it the face of campaigns
    against ocean plastic? Do people skip straws to save it?
  yes: turtle
- ask: >-
    Is a sweater named after it? Is a neckline named for it? Does a high-collared top carry its
    name? Is a roll-neck called after it?
  yes: turtle
- ask: >-
    Does it carry the world on its back in myth? Is the earth said to rest on it? Does it hold up
    the Discworld? Does a legend put the world on top of it?
  yes: turtle
- ask: >-
    Is it called uni? Is it uni at a sushi bar? Are its orange insides a Japanese delicacy? Do
    people scoop its roe from the shell?
  yes: urchin
- ask: Do sea otters eat it? Is it an otter's food? Do otters crack it open? Is it prey for otters?
  yes: mussel, oyster, urchin
  sometimes: minnow, salmon, shrimp
- ask: >-
    Is its mouth underneath? Is its mouth on its underside? Does it eat through the bottom of its
    body? Does its mouth face the ground?
  yes: urchin
- ask: >-
    Does the word sea go before its name? Is its full name sea something? Is it usually called a sea
    one? Can you put sea in front of its name?
  yes: sponge, turtle, urchin
  maybe: monkey, spider
- ask: >-
    Is it hard to tell that it is an animal? Could you mistake it for a lifeless thing? Does it
    barely look like a creature? Would a child doubt that it is an animal?
  yes: mussel, oyster, urchin
- ask: >-
    Is it hunted for ivory? Is it a source of ivory? Are its tusks carved? Do people want its tusks?
  yes: walrus
- ask: >-
    Do the Inuit hunt it? Is it traditional food in the Arctic? Do Arctic peoples depend on it? Is
    it hunted by native people of the far north?
  yes: salmon, walrus
  maybe: beaver, mussel, rabbit, weasel
- ask: >-
    Do polar bears hunt it? Is it prey for polar bears? Might a polar bear attack it? Does a polar
    bear eat it?
  yes: walrus
- ask: Do sharks eat it? Is it prey for sharks? Might a shark attack it? Is it on a shark's menu?
  yes: marlin, salmon, turtle
  sometimes: shrimp
  maybe: mussel, oyster, urchin, walrus
- ask: Do owls hunt it? Is it prey for hawks? Might a bird of prey carry it off? Do eagles eat it?
  yes: canary, cuckoo, gerbil, gopher, lizard, magpie, pigeon, rabbit, weasel
  sometimes: >-
    beetle, cicada, ferret, iguana, kitten, locust, mantis, monkey, parrot, possum, salmon, toucan,
    turkey
  maybe: falcon, minnow, python, spider, turtle
- ask: Do foxes eat it? Is it prey for foxes? Might a fox catch it? Would a fox hunt it?
  yes: gerbil, gopher, pigeon, rabbit, turkey
  sometimes: >-
    beetle, canary, cicada, cuckoo, ferret, kitten, lizard, locust, magpie, piglet, possum, turtle,
    weasel
  maybe: earwig, maggot, mantis, parrot, salmon, spider
- ask: Do snakes eat it? Is it prey for snakes? Might a snake swallow it? Would a snake hunt it?
  yes: canary, gerbil, gopher, lizard, rabbit
  sometimes: >-
    cicada, cuckoo, ferret, iguana, impala, kitten, locust, magpie, minnow, monkey, parrot, pigeon,
    piglet, possum, toucan, weasel
  maybe: beetle, gibbon, mantis, spider, turkey, turtle
- ask: >-
    Is it in a Beatles song? Did the Beatles sing about it? Did John Lennon claim to be one? Is it
    in the title of a Fab Four track?
  yes: walrus
  maybe: monkey, piglet
- ask: >-
    Does it weigh over a ton? Is it heavier than a tonne? Does it tip the scales at a thousand
    kilos? Is its weight measured in tons?
  yes: any building, bridge, saturn, walrus
  maybe: >-
    any territory, any landscape, anchor, campus, circus, garage, garden, harbor, marina, market,
    pantry, quarry, resort, runway, street, subway, tunnel
- ask: >-
    Is it clumsy on land? Does it lumber about out of water? Is it awkward on the ground? Does it
    drag itself along ashore?
  yes: beaver, turtle, walrus
  maybe: condor
- ask: >-
    Do they lie in heaps together? Do they huddle in piles? Does it sleep snuggled up with others?
    Do they pile on top of each other to rest?
  yes: ferret, gerbil, kitten, piglet, walrus
  sometimes: baboon, badger, beagle, iguana, maggot, monkey, rabbit, turtle
  maybe: beaver, collie, mussel, oyster, poodle
- ask: >-
    Is a moustache named after it? Does a style of facial hair carry its name? Is a droopy moustache
    called after it? Is there a kind of whiskers named for it?
  yes: pencil, walrus
- ask: >-
    Is its name used for a fool? Is a stupid person called one? Does its name mean an idiot? Would
    you call a dimwit this?
  yes: baboon, donkey, turkey
  maybe: cuckoo, monkey, noodle, pigeon, turnip
- ask: >-
    Is it said to be busy? Is an eager person compared to it? Is it a byword for keenness? Is a hard
    worker called one?
  yes: beaver
- ask: >-
    Is it a classic farmyard animal? Would Old MacDonald have one? Is it in a toy farm set? Would it
    be in a picture book of farm animals?
  yes: donkey, piglet, turkey
  sometimes: collie, kitten, rabbit
  maybe: alpaca
- ask: >-
    Can you feed it by hand? Will it take food from your fingers? Would it eat out of your palm? Can
    it be hand-fed safely?
  yes: >-
    alpaca, beagle, collie, donkey, ferret, gerbil, kitten, parrot, pigeon, piglet, poodle, rabbit
  sometimes: canary, falcon, iguana, lizard, magpie, monkey, toucan, turkey, turtle
  maybe: gibbon, mantis, possum, walrus
- ask: >-
    Could you keep it in an apartment? Is it suitable for a small flat? Would it be fine as an
    indoor pet? Could it live in a city flat with you?
  yes: >-
    beetle, canary, ferret, gerbil, kitten, lizard, mantis, minnow, parrot, poodle, rabbit, spider,
    turtle
  sometimes: beagle, iguana, python, shrimp
  maybe: collie, pigeon, piglet
- ask: >-
    Does it have toes? Does it have digits on its feet? Are its feet divided into toes? Does it have
    separate toes?
  yes: any mammal, any bird, not donkey, not impala, not walrus, iguana, lizard, turtle
  maybe: donkey, impala, walrus
- ask: >-
    Does it have a tongue? Is there a tongue in its mouth? Can it stick out a tongue? Has it got a
    tongue?
  yes: any mammal, any bird, any reptile
  maybe: any fish, hornet
- ask: Does it have a voice? Can it call out? Does it vocalise? Does it make sounds with its throat?
  yes: any mammal, any bird, not condor, not gopher, not rabbit
  maybe: cicada, condor, gopher, lizard, rabbit
- ask: >-
    Does it breathe underwater? Can it get oxygen from water? Can it stay submerged without ever
    surfacing? Does it take its oxygen from the water around it?
  yes: any fish, mussel, oyster, shrimp, urchin
