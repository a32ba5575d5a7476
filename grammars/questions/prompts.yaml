# `you` is the part that the Presenter plays: the secret itself, a visitor to it, or its user.
# The cues are how a Presenter chooses the prompt, and `kind` is what all of its secrets are.
# The topics are what the host suggests to a stuck player, and what it asks as a guesser.
# Each opens with "Is it", "Can it" or "Does it", so that it can follow "You could ask whether".
- prompt: What animal am I?
  cues: animal, animals, creature
  you: secret
  kind: animal
  topics: >-
    Can it swim? Does it have fur? Can it fly? Is it a pet? Does it eat meat? Does it lay eggs?
    Does it have a tail? Does it live on a farm? Is it a predator? Can it climb? Does it have claws?
    Is it noisy? Does it have scales? Is it bigger than a cat? Does it live in Africa?
    Is it nocturnal? Does it have whiskers? Can it jump? Does it live in groups?
    Does it build a nest? Is it colourful? Does it live in the sea? Is it fast? Does it have teeth?
    Does it eat insects? Is it cold blooded? Can it dig? Is it heavier than a person?
    Is it a mammal? Does it have four legs? Is it wild? Does it eat plants? Is it warm blooded?
    Does it have ears? Does it have paws? Does it live in a forest? Is it found in Europe?
    Is it found in North America? Is it smaller than a dog? Is it bigger than a mouse? Is it brown?
    Is it found in a zoo? Can it run? Does it have wings? Is it a bird? Is it an insect?
    Does it have a long tail? Is it cute? Does it eat fruit? Does it live in trees?
    Does it have bones? Does it have sharp teeth? Is it quiet? Is it smaller than a cat?
    Is it intelligent? Does it live on land? Is it dangerous? Is it found in Asia?
- prompt: What am I eating?
  cues: eating, eat, food, edible
  you: user
  kind: food
  verbs: eating, having
  topics: >-
    Is it sweet? Is it a fruit? Is it crunchy? Is it kept cold? Is it red? Is it salty?
    Does it grow underground? Is it eaten for breakfast? Does it have seeds? Is it a vegetable?
    Is it healthy? Is it juicy? Does it go in a salad? Is it made from milk? Does it grow on a tree?
    Is it round? Is it a snack? Is it eaten with a spoon? Does it melt? Is it sour?
    Does it go in a sandwich? Is it green? Does it have a peel? Is it savoury? Is it soft?
    Is it cooked? Does it come from a plant? Is it eaten with your hands? Is it eaten for dinner?
    Is it eaten for lunch? Is it a dessert? Is it hot? Is it vegan? Does it contain flour?
    Does it contain sugar? Is it fattening? Is it brown? Is it eaten raw? Is it creamy?
    Is it man made? Is it smaller than an apple? Is it homemade? Is it an ingredient? Is it cheap?
    Does it contain meat? Does it contain eggs? Is it hard? Is it dry? Is it eaten at parties?
    Is it yellow? Is it fried? Is it eaten with a fork? Does it have protein? Is it bite sized?
- prompt: What am I wearing?
  cues: wearing, wear, clothes, clothing
  you: user
  verbs: wearing
  topics: >-
    Is it worn on the head? Does it keep you warm? Does it have sleeves? Is it worn in summer?
    Does it have pockets? Is it formal? Does it cover the legs? Is it protective?
    Does it have buttons? Does it come in pairs? Is it stretchy? Is it worn at the beach?
    Is it made of wool? Does it have a strap? Does it have a collar? Is it worn above the waist?
    Is it worn for sport? Does it have a zip? Is it tight? Is it worn by babies?
    Is it made of fabric? Is it soft? Is it worn by men? Is it worn by women? Is it casual?
    Is it an accessory? Is it jewellery? Is it worn in winter? Is it washable? Is it made of metal?
    Is it worn on the feet? Is it shiny? Is it worn by children? Is it comfortable? Is it loose?
    Is it made of cotton? Is it worn below the waist? Is it worn at work? Is it worn at a wedding?
    Is it worn on the upper body? Is it small? Does it fit in a pocket? Is it worn next to the skin?
    Is it unisex? Is it expensive? Is it worn over other clothes? Is it old fashioned? Is it hard?
    Is it worn indoors? Does it fold? Is it stylish? Is it waterproof?
- prompt: What am I holding?
  cues: holding, hold, object
  you: user
  verbs: holding, carrying
  topics: >-
    Is it a tool? Is it made of metal? Does it have a handle? Does it use electricity? Is it soft?
    Is it fragile? Is it found in a kitchen? Does it make music? Is it made of wood?
    Does it fit in a pocket? Is it expensive? Does it hold water? Does it get hot?
    Is it used for drawing? Is it used for cleaning? Is it shiny? Is it used outdoors? Is it hollow?
    Is it pointed? Is it found in a bedroom? Does it float? Is it hard? Is it small? Is it cheap?
    Is it made of plastic? Is it used by children? Is it long? Is it round? Is it flat? Is it smooth?
    Is it a toy? Is it a decoration? Is it used indoors? Is it found in a garage? Is it sharp?
    Is it found in a school? Is it found in a garden? Is it flexible? Is it colourful?
    Is it bigger than a shoe? Is it smaller than a loaf of bread? Is it lighter than an apple?
    Does it have moving parts? Is it flammable? Is it sturdy? Is it thin? Is it safe for children?
    Is it disposable? Is it made of paper? Is it used every day? Does it make a noise? Is it useful?
- prompt: What am I opening?
  cues: opening, open
  you: user
  verbs: opening
  topics: >-
    Does it have a door? Does it have a lock? Does it hold food? Is it made of glass?
    Does it have hinges? Does it have a lid? Does it use electricity? Is it bigger than a suitcase?
    Is it portable? Is it made of wood? Does it hold liquid? Is it found in a kitchen?
    Is it furniture? Is it transparent? Is it disposable? Does it fit in a pocket?
    Does it hold clothes? Is it made of cardboard? Does it have a handle? Does it have shelves?
    Is it a container? Is it hard? Is it rectangular? Is it made of metal? Is it made of plastic?
    Is it made of paper? Is it part of a house? Is it heavy? Is it small? Is it cheap? Is it flat?
    Is it used every day? Is it found in a bedroom? Is it found in an office? Is it hollow?
    Is it found in a school? Is it flexible? Is it made of fabric? Is it used indoors? Is it round?
    Is it bigger than a book? Is it smaller than a chair? Is it lighter than a cat? Is it smooth?
    Does it have moving parts? Is it recyclable? Is it flammable? Is it expensive? Is it sturdy?
- prompt: Where am I?
  cues: place, places, somewhere
  you: visitor
  kind: place
  topics: >-
    Is it indoors? Is it a city? Is it in Europe? Is it man made? Does it have trees? Is it crowded?
    Is it a country? Does it have cold winters? Is it on the coast? Is it quiet?
    Does it have a roof? Is it south of the equator? Does it have mountains? Is it religious?
    Does it have animals? Is it a capital? Is it hot? Does it have beaches? Is it educational?
    Is it in North America? Is it a tourist attraction? Is it outdoors? Is it a building?
    Does it have water? Does it have shops? Is it a workplace? Is it urban? Is it noisy?
    Does it have windows? Does it have seats? Is it old? Does it have grass? Does it have a river?
    Is it famous? Is it public? Is it relaxing? Is it fun? Is it a business? Is it cold?
    Does it have snow? Does it have an airport? Is it beautiful? Is it dangerous? Is it rural?
    Is it bigger than a house? Is it in the northern hemisphere? Does it have toilets?
    Does it have art? Does it have music? Is it English speaking? Is it sunny?
# For a deck's own prompts.
- prompt: What am I?
  you: secret
  topics: >-
    Is it alive? Is it an animal? Is it edible? Is it man made? Is it a place? Is it wearable?
    Is it a tool? Is it a plant? Is it a vehicle? Is it bigger than a dog? Is it made of metal?
    Is it soft? Is it found in a house? Does it use electricity? Is it heavy? Is it expensive?
