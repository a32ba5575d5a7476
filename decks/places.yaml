# The facts are model-labelled. docs/decks.md describes the format.
version: 1
name: places
prompt: Where am I?
complete: yes
cards:
  - word: brazil
    kind: country
    grade: easy
    size: 4300 km
    syllables: 2
    has: >-
      beach, famous landmark, hot summer, mild winter, president, rain, rainforest, river, sand,
      maybe castle, maybe desert, maybe mountain, maybe season, maybe volcano
    is: >-
      coastal, hot, humid, portuguese speaking, sunny, tropical, warm, warm all year, wet,
      maybe crowded, maybe dangerous
    found in: >-
      americas, latin america, southern hemisphere, western hemisphere, maybe america,
      maybe northern hemisphere

  - word: canada
    kind: country
    grade: easy
    size: 5500 km
    syllables: 3
    has: >-
      cold winter, lake, mountain, river, season, snow, sometimes hot summer, maybe beach,
      maybe castle, maybe desert, maybe famous landmark, maybe king, maybe rain, maybe rainforest,
      maybe sand, maybe volcano
    is: >-
      coastal, cold, english speaking, french speaking, maybe crowded, maybe sunny, maybe warm,
      maybe wet
    found in: >-
      americas, commonwealth, northern hemisphere, western hemisphere, maybe america, maybe arctic,
      maybe rockies
    you can: ski there

  - word: church
    kind: building
    grade: easy
    size: 20 to 60 m
    height: 10 to 40 m
    syllables: 1
    a: >-
      sometimes cathedral, sometimes landmark, sometimes tourist attraction, maybe chapel,
      maybe workplace
    has: >-
      book, music, priest, tower, sometimes art, sometimes child, sometimes flower, maybe desk,
      maybe teacher
    is: >-
      pretty, public, quiet, religious, tall, sometimes big, sometimes crowded, sometimes old,
      sometimes rural, sometimes small, sometimes urban, maybe cold, maybe colourful,
      maybe cultural, maybe dark, maybe educational, maybe musical
    you can: be quiet, go on sunday, sing there

  - word: circus
    kind: site
    grade: easy
    size: 40 to 70 m
    syllables: 2
    a: >-
      sometimes business, sometimes tourist attraction, sometimes workplace, maybe building,
      maybe structure, maybe tent
    colour: maybe blue
    made of: maybe fabric
    has: >-
      child, clown, music, seat, stage, sometimes animal, sometimes food, maybe door, maybe floor,
      maybe ride, maybe roof, maybe shop, maybe stripe, maybe toilet, maybe wall, maybe water
    is: >-
      childish, colourful, crowded, entertaining, loud, man made, public, temporary,
      sometimes urban, maybe big, maybe common, maybe cultural, maybe dark, maybe huge,
      maybe indoor, maybe musical, maybe outdoor, maybe scary, maybe tall, maybe warm
    can: maybe move
    found in: maybe building
    you can: >-
      get inside, look there, pay, sit there, watch there, work there, sometimes see animal,
      maybe buy there, maybe live there, maybe play there, maybe ride, maybe sing there
    used by: child

  - word: denver
    kind: city
    grade: hard
    size: 30 km
    syllables: 2
    a: state capital, maybe capital
    has: >-
      cold winter, hot summer, mountain, season, snow, sport team, maybe famous landmark,
      maybe president, maybe river
    is: >-
      dry, english speaking, high up, sunny, sometimes cold, sometimes hot, sometimes warm,
      maybe flat, maybe spanish speaking
    found in: >-
      america, americas, mountain, northern hemisphere, rockies, west, western hemisphere,
      maybe midwest, not south
    you can: ski there

  - word: desert
    kind: landscape
    grade: easy
    size: 100 to 3000 km
    syllables: 2
    a: sometimes tourist attraction
    colour: brown, maybe gold
    made of: maybe stone
    has: >-
      hot summer, sand, sometimes animal, sometimes cactus, sometimes mountain, maybe bird,
      maybe flower, maybe plant, maybe spike, maybe tree, no rain
    is: >-
      big, dry, hot, huge, quiet, rural, sunny, warm, wild, sometimes cold, maybe common,
      maybe dangerous, maybe public, maybe worldwide, not humid
    found in: hot climate, maybe countryside, maybe middle east, not city
    you can: >-
      camp there, get lost there, sometimes live there, sometimes see animal, maybe exercise there,
      maybe sleep there

  - word: forest
    kind: landscape
    grade: easy
    synonyms: woods, woodland
    size: 2 to 200 km
    syllables: 2
    a: sometimes jungle, sometimes tourist attraction, maybe plant
    colour: green, sometimes dark, maybe brown
    made of: maybe wood
    has: >-
      animal, bird, leaf, plant, tree, sometimes flower, sometimes grass, sometimes lake,
      sometimes mountain, sometimes rain, sometimes river, sometimes snow, sometimes water,
      maybe food, maybe rainforest, maybe seed, maybe spike
    is: >-
      big, huge, pretty, quiet, restful, rural, wild, sometimes cold, sometimes tropical,
      sometimes warm, sometimes wet, maybe alive, maybe dangerous, maybe dark, maybe entertaining,
      maybe hot, maybe organism, maybe private, maybe public, maybe scary, maybe tall
    can: maybe die, maybe grow
    found in: countryside, not city
    you can: >-
      camp there, get lost there, relax there, see animal, maybe exercise there, maybe grow there,
      maybe live there, maybe play there, maybe sleep there, maybe swim there, maybe work there

  - word: garden
    kind: site
    grade: easy
    synonyms: backyard, yard
    size: 8 to 50 m
    syllables: 2
    a: >-
      sometimes tourist attraction, maybe decoration, maybe landscape, maybe park,
      maybe part of a house, maybe plant
    colour: green, maybe brown
    has: >-
      bird, flower, grass, leaf, plant, sometimes animal, sometimes child, sometimes desk,
      sometimes fence, sometimes food, sometimes seat, sometimes snow, sometimes tree,
      sometimes wall, sometimes water, maybe art, maybe bed, maybe cactus, maybe door, maybe lock,
      maybe playground, maybe seed, maybe spike
    is: >-
      outdoor, pretty, quiet, restful, sometimes big, sometimes cold, sometimes colourful,
      sometimes private, sometimes public, sometimes rural, sometimes small, sometimes urban,
      sometimes warm, maybe alive, maybe entertaining, maybe hot, maybe man made, maybe organism,
      maybe wet
    can: maybe die, maybe grow
    found in: maybe house
    you can: >-
      grow there, play there, relax there, sit there, sometimes see animal, sometimes work there,
      maybe camp there, maybe exercise there, maybe go daily

  - word: london
    kind: city
    grade: easy
    size: 50 km
    syllables: 2
    a: capital, national capital
    has: >-
      bridge, castle, famous landmark, king, rain, river, season, subway, sometimes snow,
      maybe cold winter, maybe harbour, maybe hot summer, maybe mild winter
    is: >-
      english speaking, expensive, old, wet, sometimes cold, maybe coastal, maybe flat, maybe humid,
      maybe warm
    found in: >-
      commonwealth, island, near water, northern hemisphere, maybe east coast,
      maybe eastern hemisphere, maybe western hemisphere

  - word: market
    kind: site
    grade: easy
    size: 40 to 200 m
    syllables: 2
    a: >-
      shop, sometimes building, sometimes business, sometimes tourist attraction,
      sometimes workplace, maybe structure
    made of: maybe stone, maybe wood
    has: >-
      food, shop, sometimes book, sometimes child, sometimes flower, sometimes music,
      sometimes plant, sometimes roof, sometimes wall, sometimes window, maybe animal, maybe bird,
      maybe desk, maybe door, maybe floor, maybe room, maybe seat, maybe shelf, maybe toilet,
      maybe water
    is: >-
      crowded, loud, man made, public, sometimes big, sometimes colourful, sometimes indoor,
      sometimes outdoor, sometimes rural, sometimes small, sometimes temporary, sometimes urban,
      maybe cold, maybe cultural, maybe entertaining, maybe hot, maybe huge, maybe warm
    found in: sometimes building
    you can: buy there, eat there, get inside, work there, maybe go daily, maybe see animal

  - word: museum
    kind: building
    grade: easy
    size: 35 to 200 m
    height: 10 to 30 m
    syllables: 3
    a: >-
      tourist attraction, sometimes gallery, sometimes landmark, sometimes workplace,
      maybe business
    has: >-
      art, exhibit, sometimes book, sometimes child, sometimes dinosaur, sometimes shop,
      maybe animal, maybe bone, maybe computer, maybe desk, maybe drawer, maybe food, maybe frame,
      maybe teacher, maybe tower
    is: >-
      big, cultural, educational, public, quiet, urban, sometimes crowded, sometimes old,
      maybe colourful, maybe entertaining
    you can: >-
      be quiet, look there, sometimes pay, maybe buy there, maybe see animal, maybe watch there

  - word: office
    kind: building
    grade: easy
    size: 5 to 60 m
    syllables: 2
    a: workplace, sometimes business, sometimes room, maybe part of a house
    has: >-
      computer, desk, drawer, sometimes book, sometimes plant, maybe art, maybe food,
      maybe skyscraper
    is: >-
      for adult, private, urban, sometimes big, sometimes crowded, sometimes quiet, sometimes small,
      not entertaining, not restful
    found in: city, maybe house
    you can: go daily, maybe be quiet, not go on sunday, not relax there

  - word: school
    kind: building
    grade: easy
    size: 50 to 200 m
    syllables: 1
    a: sometimes workplace, maybe classroom, maybe university
    has: >-
      book, child, computer, desk, playground, teacher, sometimes fence, sometimes food,
      sometimes music, maybe art, maybe drawer, maybe grass, maybe plant, maybe stage, maybe tower,
      maybe tree
    is: >-
      big, childish, crowded, educational, sometimes loud, sometimes private, sometimes rural,
      sometimes urban, maybe colourful, maybe cultural, maybe entertaining, maybe public,
      not restful
    you can: >-
      eat there, exercise there, go daily, play there, sing there, maybe be quiet, maybe buy there,
      maybe grow there, maybe swim there, maybe watch there, not go on sunday, not relax there
    used by: child

  - word: sydney
    kind: city
    grade: hard
    size: 60 km
    syllables: 2
    a: state capital
    has: >-
      beach, bridge, famous landmark, harbour, hot summer, mild winter, sand, maybe king,
      maybe mountain, maybe rain, maybe river, maybe season
    is: >-
      coastal, english speaking, expensive, pretty, sunny, warm, maybe dry, maybe hot, maybe humid,
      maybe tropical, maybe warm all year, maybe wet
    found in: >-
      commonwealth, east coast, eastern hemisphere, near water, southern hemisphere, maybe island
    you can: swim there
