# The facts are model-labelled. docs/decks.md describes the format.
version: 1
name: places
prompt: Where am I?
cards:
  - word: alaska
    kind: state
    grade: easy
    size: 2300 to 3600 km
    syllables: 3
    a: maybe arctic, maybe peninsula, maybe tundra
    has: >-
      border, cold winter, forest, harbour, lake, snow, volcano, maybe beach, maybe famous landmark,
      maybe rain, no sport team
    is: coastal, cold, frozen, quiet, rural, wild
    found in: maybe arctic, maybe west coast
    you can: ski there
    used by: maybe adult
    occasion: winter

  - word: arcade
    kind: building
    notes: games arcade
    grade: easy
    synonyms: amusement arcade, video arcade
    size: 15 to 40 m
    height: 3 to 6 m
    syllables: 2
    a: business, maybe workplace
    colour: multicoloured, not brown
    has: >-
      child, music, screen, speaker, sometimes computer, sometimes food, sometimes ride,
      sometimes window, maybe moving part, maybe room
    is: >-
      childish, colourful, crowded, entertaining, loud, modern, urban, sometimes cheap,
      sometimes dark, maybe common, maybe electric, maybe hollow, maybe social,
      not ancient invention, not useful
    can: make noise, open, not let light in
    found in: building
    you can: play there, sometimes buy there, sometimes eat there, sometimes pay
    used for: play
    used by: child, sometimes adult
    occasion: sometimes birthday, sometimes night, sometimes party
    made of: not stone

  - word: arctic
    kind: region
    grade: easy
    size: 5200 km
    syllables: 2
    a: maybe body of water, maybe desert, maybe sea, maybe tundra, not tourist attraction
    colour: white
    has: cold winter, snow, maybe mountain, maybe season
    is: cold, frozen, sometimes dark, maybe coastal, maybe endangered
    found in: >-
      maybe america, maybe americas, maybe europe, maybe land, maybe north america,
      maybe scandinavia, maybe sea, maybe western hemisphere
    you can: maybe camp there, maybe ski there, not drive there
    occasion: winter

  - word: athens
    kind: city
    grade: hard
    size: 10 to 40 km
    syllables: 2
    has: harbour, mild winter, maybe beach, maybe castle, maybe mountain, no river
    is: coastal, hot, sunny, warm, maybe dry
    found in: eastern hemisphere, european union, hot climate
    used by: maybe adult

  - word: bakery
    kind: building
    grade: easy
    synonyms: bakeshop, bakehouse, bread shop
    size: 8 to 25 m
    height: 3 to 7 m
    syllables: 3
    a: business, shop, workplace, maybe cafe, maybe factory, maybe kitchen
    has: food, shelf, sometimes child, sometimes desk, sometimes toilet, maybe shop
    is: >-
      common, smelly, warm, sometimes big, sometimes cheap, sometimes crowded, sometimes small,
      sometimes urban, maybe hollow, maybe hot, maybe medium sized, maybe traditional
    can: open
    found in: building, sometimes supermarket, maybe shop
    you can: >-
      buy there, eat there, go daily, sometimes go on sunday, sometimes sit there,
      sometimes use daily, maybe buy
    used for: cook, work, maybe eat
    used by: child
    holds: food
    occasion: sometimes breakfast, sometimes lunch
    made of: sometimes stone

  - word: berlin
    kind: city
    grade: hard
    size: 45 km
    syllables: 2
    has: cold winter, snow, maybe hot summer, maybe lake, maybe rain, maybe skyscraper, maybe wall
    is: flat, sometimes cold, maybe modern
    found in: eastern hemisphere, european union, maybe near water
    used by: maybe adult

  - word: boston
    kind: city
    grade: hard
    size: 15 to 40 km
    syllables: 2
    a: state capital, maybe capital, maybe harbor, not national capital
    has: cold winter, harbour, skyscraper, snow, maybe beach, maybe rain, no castle
    is: coastal, english speaking, expensive, sometimes cold
    found in: america, americas, east coast, north america, usa, western hemisphere, not europe
    used by: maybe adult

  - word: brazil
    kind: country
    grade: easy
    size: 4400 km
    syllables: 2
    colour: maybe green
    has: >-
      beach, hot summer, mild winter, rain, rainforest, sand, skyscraper, maybe mountain,
      maybe season, no castle
    is: >-
      colourful, crowded, exotic, hot, humid, portuguese speaking, sunny, tropical, warm,
      warm all year, maybe dangerous, maybe old, maybe wet
    found in: >-
      americas, hot climate, latin america, south america, southern hemisphere, western hemisphere,
      maybe america, maybe jungle, not eastern hemisphere, not northern hemisphere
    you can: not ski there
    used by: maybe adult

  - word: bridge
    kind: site
    grade: easy
    size: 15 to 1500 m
    height: 5 to 80 m
    syllables: 1
    a: >-
      structure, sometimes aqueduct, sometimes landmark, sometimes tourist attraction, maybe street,
      not area
    colour: sometimes brown, sometimes grey, sometimes red, sometimes silver, sometimes white
    made of: sometimes metal, sometimes stone, sometimes wood
    has: >-
      bridge, sometimes moving part, sometimes river, sometimes stair, sometimes tower,
      sometimes water
    is: >-
      ancient invention, common, hard, heavy, long, outdoor, strong, sturdy, sometimes curved,
      sometimes famous, sometimes flat, sometimes high up, sometimes huge, sometimes loud,
      sometimes modern, sometimes old, sometimes pretty, sometimes safe for children,
      sometimes tall, sometimes urban
    can: sometimes open, sometimes rust
    found in: >-
      city, near water, sometimes countryside, sometimes fresh water, sometimes high place,
      sometimes land, sometimes mountain, sometimes park
    you can: >-
      go daily, stand on, use daily, sometimes pay, sometimes sit there, maybe drive,
      not get inside, not work there
    used for: transportation, sometimes cycle, maybe carry
    used by: child

  - word: campus
    kind: site
    notes: university
    grade: hard
    size: 500 to 3000 m
    syllables: 2
    a: school, university, maybe building, maybe structure, maybe workplace
    made of: maybe stone
    has: >-
      bird, book, building, computer, desk, door, food, grass, light inside, plant, room, seat,
      shelf, sport team, stair, teacher, toilet, tree, window, sometimes art, sometimes bed,
      sometimes fence, sometimes flower, sometimes shop, sometimes stage, sometimes tower,
      maybe floor, maybe screen, maybe wall
    is: >-
      ancient invention, crowded, educational, sometimes modern, sometimes old, sometimes outdoor,
      sometimes pretty, sometimes urban, maybe common, maybe cultural, maybe expensive,
      maybe for adult, maybe huge, maybe indoor, maybe social
    found in: city, maybe school
    you can: >-
      buy there, eat there, exercise there, get lost there, go daily, live there, sleep there,
      use daily, sometimes go on sunday, sometimes play there, sometimes relax there,
      sometimes watch there, maybe pay
    used for: learn, sometimes sport
    holds: maybe book

  - word: canada
    kind: country
    grade: easy
    size: 5500 km
    syllables: 3
    has: >-
      cold winter, skyscraper, snow, maybe beach, maybe hot summer, maybe king, maybe rain,
      no castle, no president
    is: cold, english speaking, french speaking, maybe frozen, maybe old
    found in: >-
      americas, commonwealth, north america, western hemisphere, maybe america, maybe arctic,
      maybe rockies, not eastern hemisphere
    used by: maybe adult

  - word: canyon
    kind: landscape
    grade: easy
    synonyms: gorge, ravine
    size: 5 to 400 km
    syllables: 2
    a: tourist attraction, valley, sometimes landmark
    colour: brown, sometimes orange, sometimes red
    made of: stone
    has: >-
      hot summer, layer, river, sometimes bridge, sometimes cactus, sometimes desert,
      sometimes dinosaur, sometimes mild winter, sometimes plant, sometimes sand, sometimes season,
      sometimes tree, sometimes water, maybe hole, maybe mountain, maybe stone, maybe wall, no rain
    is: >-
      dry, long, rough, solid, sunny, sometimes famous, sometimes hot, sometimes warm,
      maybe dangerous, maybe hard, maybe high up, maybe tall, maybe worldwide, not restful,
      not safe for children
    found in: >-
      sometimes desert, sometimes near water, sometimes park, maybe countryside, maybe mountain,
      not east coast, not uk
    you can: get lost there, maybe climb through, not relax there

  - word: casino
    kind: building
    grade: hard
    synonyms: gambling house
    size: 40 to 250 m
    height: 8 to 60 m
    syllables: 3
    a: business, tourist attraction, sometimes hotel, sometimes resort, maybe workplace
    colour: multicoloured, not brown
    contains: maybe alcohol
    has: >-
      food, music, screen, speaker, sometimes art, sometimes bed, sometimes computer,
      sometimes shop, sometimes stage, sometimes stair, sometimes window, no desk
    is: >-
      colourful, crowded, entertaining, expensive, for adult, loud, urban, sometimes famous,
      sometimes formal, sometimes huge, sometimes modern, sometimes stylish, sometimes tall,
      maybe ancient invention, maybe dark, maybe electric, maybe hollow, maybe social,
      not safe for children, not useful
    can: make noise, open, not let light in
    found in: building
    you can: >-
      eat there, play there, sometimes buy there, sometimes get lost there, sometimes pay,
      sometimes sleep there, sometimes watch there, maybe relax there
    used for: play
    holds: maybe money
    occasion: night, sometimes party
    made of: sometimes stone

  - word: castle
    kind: building
    grade: easy
    size: 50 to 250 m
    height: 15 to 45 m
    syllables: 2
    a: fortress, landmark, tourist attraction, maybe house, maybe mansion, maybe palace, maybe tower
    colour: grey
    made of: maybe natural material
    has: >-
      art, bed, castle, stair, tower, sometimes book, sometimes bridge, sometimes child,
      sometimes exhibit, sometimes fence, sometimes food, sometimes grass, sometimes king,
      sometimes shelf, maybe famous landmark, maybe stone, no desk
    is: >-
      cultural, expensive, huge, old, old fashioned, pretty, protective, secure, strong, tall,
      sometimes cold, sometimes dark, sometimes entertaining, sometimes famous, sometimes high up,
      sometimes pointed, sometimes private, sometimes public, sometimes quiet, sometimes rural,
      sometimes scary, sometimes urban, maybe educational, maybe formal, maybe hollow,
      maybe traditional, maybe useful, maybe worldwide, not warm
    can: maybe open
    found in: >-
      story, sometimes city, sometimes countryside, sometimes high place, sometimes mountain,
      sometimes near water, maybe building, not australia, not midwest, not south
    you can: >-
      get lost there, live there, pay, sleep there, sometimes buy, sometimes eat there,
      sometimes rent
    used for: maybe fight
    occasion: sometimes wedding

  - word: chapel
    kind: building
    grade: hard
    size: 8 to 25 m
    height: 5 to 15 m
    syllables: 2
    a: church, sometimes landmark, sometimes room, sometimes tourist attraction, maybe temple
    colour: sometimes white
    made of: sometimes wood
    has: >-
      art, book, music, priest, sometimes child, sometimes flower, sometimes toilet,
      sometimes tower, maybe room
    is: >-
      common, cultural, pretty, quiet, religious, traditional, sometimes big, sometimes formal,
      sometimes old, sometimes old fashioned, sometimes pointed, sometimes private, sometimes rural,
      sometimes small, sometimes urban, maybe hollow, maybe medium sized, maybe restful
    can: maybe open
    found in: sometimes building, sometimes church, sometimes countryside, sometimes mountain
    you can: be quiet, sing there, sometimes go daily, sometimes rent, maybe relax there
    used by: child
    occasion: wedding, sometimes christmas

  - word: church
    kind: building
    grade: easy
    size: 20 to 70 m
    height: 12 to 50 m
    syllables: 1
    a: >-
      sometimes abbey, sometimes cathedral, sometimes chapel, sometimes landmark,
      sometimes tourist attraction, maybe temple
    colour: sometimes white
    made of: sometimes wood
    has: >-
      art, book, music, priest, tower, sometimes child, sometimes fence, sometimes flower,
      sometimes speaker, sometimes stair
    is: >-
      common, cultural, pretty, quiet, religious, tall, traditional, sometimes crowded,
      sometimes famous, sometimes formal, sometimes huge, sometimes old, sometimes old fashioned,
      sometimes pointed, sometimes rural, sometimes urban, maybe hollow, maybe restful
    can: maybe make noise, maybe open
    found in: sometimes countryside, maybe building
    you can: be quiet, sing there, sometimes go daily, maybe relax there
    used by: child, sometimes musician
    occasion: wedding, sometimes christmas

  - word: cinema
    kind: building
    grade: easy
    synonyms: movie theater, movie theatre, picture house
    size: 30 to 100 m
    height: 8 to 18 m
    syllables: 3
    a: business, theatre, maybe workplace
    colour: dark, not brown
    has: child, food, music, screen, speaker, sometimes stair, maybe stage, no window
    is: >-
      comfortable, common, dark, entertaining, loud, modern, urban, sometimes crowded, maybe cheap,
      maybe cultural, maybe electric, maybe hollow, maybe quiet, maybe restful,
      not ancient invention
    can: open, maybe make noise, not let light in
    found in: building
    you can: be quiet, buy there, eat there, pay, relax there, watch there
    used for: maybe look
    used by: child
    occasion: sometimes birthday, sometimes night
    made of: not stone

  - word: circus
    kind: site
    grade: easy
    synonyms: big top
    size: 30 to 70 m
    height: 12 to 22 m
    syllables: 2
    a: >-
      business, sometimes tent, maybe fair, maybe structure, maybe theatre,
      maybe tourist attraction, maybe workplace, not area
    colour: multicoloured, sometimes red, sometimes white
    made of: maybe fabric
    has: >-
      child, clown, food, light inside, music, seat, speaker, stage, sometimes animal,
      sometimes ride, sometimes stripe, sometimes toilet, maybe floor, maybe roof
    is: >-
      ancient invention, childish, colourful, crowded, entertaining, loud, round, temporary,
      sometimes all year, sometimes seasonal, maybe indoor, maybe old fashioned, maybe outdoor,
      maybe solid, maybe traditional, not fixed, not long life, not useful
    can: make noise, move, maybe open
    found in: sometimes city
    you can: buy there, eat there, pay, watch there, sometimes see animal, maybe sing there
    used by: child
    occasion: sometimes birthday, sometimes night

  - word: clinic
    kind: building
    grade: hard
    synonyms: health center, health centre, doctor's office
    size: 15 to 50 m
    height: 4 to 12 m
    syllables: 2
    a: workplace, maybe business, maybe hospital, maybe office
    colour: sometimes white, not brown
    has: >-
      computer, desk, sometimes bed, sometimes child, sometimes screen, sometimes shelf,
      sometimes stair
    is: >-
      common, urban, sometimes crowded, sometimes modern, sometimes private, sometimes quiet,
      sometimes small, maybe hollow, maybe medium sized
    can: open
    found in: building
    you can: sometimes be quiet, sometimes pay, not go on sunday
    used for: medicine, work
    used by: child, sometimes baby
    made of: sometimes stone

  - word: dallas
    kind: city
    grade: hard
    size: 40 to 70 km
    syllables: 2
    a: maybe tourist attraction, not capital, not national capital
    has: >-
      mild winter, skyscraper, maybe cactus, maybe famous landmark, maybe river, no castle,
      no subway
    is: >-
      english speaking, flat, hot, modern, sunny, warm, maybe cultural, maybe dry, maybe humid,
      maybe old, maybe pretty
    found in: >-
      america, americas, hot climate, north america, south, usa, western hemisphere, maybe west,
      not europe, not near water
    used by: maybe adult

  - word: denver
    kind: city
    grade: hard
    size: 25 to 50 km
    syllables: 2
    a: state capital, maybe capital, not national capital
    has: >-
      cold winter, mountain, skyscraper, snow, maybe famous landmark, maybe river, no castle,
      no subway
    is: >-
      english speaking, high up, modern, sunny, sometimes cold, maybe cultural, maybe dry, maybe old
    found in: >-
      america, americas, high place, mountain, north america, rockies, usa, west,
      western hemisphere, maybe midwest, not europe, not near water
    you can: ski there
    used by: maybe adult

  - word: desert
    kind: landscape
    grade: easy
    size: 200 to 3000 km
    syllables: 2
    a: sometimes sahara, sometimes tourist attraction, maybe dune
    colour: yellow, sometimes orange, maybe brown, maybe gold, maybe pale
    has: >-
      cactus, desert, hot summer, sand, sometimes dinosaur, sometimes mild winter,
      sometimes mountain, maybe plant, no rain
    is: >-
      dangerous, dry, hot, sunny, warm, sometimes famous, sometimes flat, sometimes warm all year,
      maybe exotic, maybe lethal, maybe pretty, not restful, not safe for children, not worldwide
    found in: >-
      hot climate, not caribbean, not east coast, not europe, not european union, not rockies,
      not scandinavia, not uk
    you can: get lost there, maybe live there, maybe stand on, not relax there

  - word: dublin
    kind: city
    grade: hard
    size: 15 to 30 km
    syllables: 2
    a: maybe harbor
    has: harbour, rain, maybe beach, maybe cold winter, maybe mild winter, no hot summer, no subway
    is: coastal, english speaking, sometimes cold, maybe expensive, maybe wet
    found in: european union, island, maybe western hemisphere
    used by: maybe adult

  - word: forest
    kind: landscape
    grade: easy
    synonyms: woodland
    size: 3 to 200 km
    syllables: 2
    a: sometimes jungle, sometimes tourist attraction
    colour: green, sometimes dark, maybe brown
    made of: maybe wood
    has: >-
      forest, leaf, season, tree, sometimes flower, sometimes grass, sometimes hot summer,
      sometimes lake, sometimes mild winter, sometimes mountain, sometimes rainforest,
      sometimes river, sometimes snow, sometimes water
    is: >-
      common, sometimes cold, sometimes dangerous, sometimes dark, sometimes humid,
      sometimes safe for children, sometimes scary, sometimes tropical, sometimes wet, maybe alive,
      maybe flammable, maybe organism, maybe tall
    can: grow
    found in: >-
      countryside, story, sometimes island, sometimes midwest, sometimes mountain,
      sometimes near water, sometimes park
    you can: >-
      get lost there, play there, sometimes exercise there, sometimes work there,
      maybe climb through, maybe grow there, maybe live there
    needs: water
    used by: maybe child

  - word: france
    kind: country
    grade: easy
    size: 1000 km
    syllables: 1
    has: >-
      beach, hot summer, sometimes snow, maybe cold winter, maybe mild winter, maybe rain,
      maybe skyscraper
    is: >-
      cultural, french speaking, sometimes sunny, sometimes warm, maybe crowded, maybe expensive,
      maybe stylish
    found in: europe, european union
    used by: maybe adult

  - word: garden
    kind: site
    grade: easy
    size: 8 to 50 m
    syllables: 2
    a: sometimes tourist attraction, maybe landscape, maybe park, maybe part of a house
    colour: green, multicoloured
    made of: natural material
    has: >-
      bird, fence, flower, grass, leaf, plant, season, tree, sometimes animal, sometimes art,
      sometimes bridge, sometimes cactus, sometimes child, sometimes desk, sometimes food,
      sometimes playground, sometimes rain, sometimes seat, sometimes wall, sometimes water
    is: >-
      ancient invention, colourful, common, outdoor, pretty, quiet, restful, sometimes big,
      sometimes entertaining, sometimes flat, sometimes private, sometimes public,
      sometimes rectangular, sometimes small, sometimes smelly, sometimes square, sometimes sunny,
      sometimes urban, maybe alive, maybe medium sized, maybe solid
    can: grow
    found in: sometimes city, sometimes countryside, sometimes farm, sometimes park, maybe house
    you can: >-
      go daily, grow, grow there, play there, relax there, sometimes camp there,
      sometimes eat there, sometimes exercise there, sometimes lock, sometimes pay,
      sometimes see animal, sometimes use daily, sometimes work there, maybe buy, maybe get inside
    needs: water
    used for: garden, sometimes play
    used by: child
    occasion: summer, sometimes party, sometimes wedding

  - word: greece
    kind: country
    grade: easy
    size: 800 km
    syllables: 1
    a: maybe peninsula
    has: beach, hot summer, mild winter, sand, maybe volcano
    is: cultural, hot, sunny, warm, maybe crowded, maybe dry, maybe restful
    found in: europe, european union, hot climate
    you can: not ski there
    occasion: summer
    used by: maybe adult

  - word: harbor
    kind: site
    grade: easy
    aliases: harbour
    synonyms: seaport
    size: 300 to 4000 m
    syllables: 2
    a: >-
      body of water, sometimes marina, sometimes tourist attraction, maybe cove, maybe pier,
      maybe shipyard, maybe structure, maybe workplace
    colour: maybe blue
    made of: maybe stone
    contains: water
    has: >-
      bird, harbour, water, sometimes bridge, sometimes building, sometimes river, sometimes shop,
      sometimes toilet, sometimes wall
    is: >-
      ancient invention, aquatic, coastal, outdoor, wet, sometimes crowded, sometimes huge,
      sometimes loud, sometimes old, sometimes pretty, sometimes smelly, sometimes sunny,
      sometimes urban, maybe common, maybe protective, maybe safe for children, maybe salty,
      maybe solid
    found in: near water, sometimes city, maybe land, maybe sea, maybe water
    you can: >-
      sometimes buy there, sometimes eat there, sometimes relax there, sometimes see animal,
      maybe swim there, not get inside
    needs: water
    used for: transportation, maybe carry, maybe work
    holds: water, maybe liquid

  - word: hawaii
    kind: state
    grade: easy
    aliases: hawai'i
    size: 550 to 650 km
    syllables: 3
    a: island, maybe resort, maybe volcano
    has: >-
      beach, flower, forest, harbour, hot summer, mild winter, rain, rainforest, sand, volcano,
      no river, no season, no sport team
    is: >-
      coastal, colourful, exotic, expensive, hot, humid, restful, sunny, tropical, warm,
      warm all year, maybe crowded, maybe cultural, maybe entertaining
    found in: >-
      hot climate, island, sea, maybe americas, maybe north america, maybe water, not africa,
      not asia, not europe, not south america
    you can: grow there, swim there, not drive there
    occasion: summer
    used by: maybe adult

  - word: island
    kind: landscape
    grade: easy
    synonyms: isle
    size: 1 to 200 km
    syllables: 2
    a: tourist attraction, sometimes hawaii
    colour: sometimes green
    contains: maybe water
    has: >-
      beach, sand, tree, water, sometimes airport, sometimes building, sometimes child,
      sometimes flower, sometimes food, sometimes forest, sometimes grass, sometimes harbour,
      sometimes hot summer, sometimes lake, sometimes mild winter, sometimes mountain,
      sometimes rainforest, sometimes river, sometimes season, sometimes shop, sometimes volcano,
      maybe leaf
    is: >-
      coastal, solid, sometimes cold, sometimes entertaining, sometimes exotic, sometimes famous,
      sometimes flat, sometimes hot, sometimes huge, sometimes humid, sometimes private,
      sometimes public, sometimes round, sometimes rural, sometimes safe for children,
      sometimes small, sometimes sunny, sometimes tropical, sometimes warm, sometimes warm all year,
      sometimes wild, maybe common, maybe old, maybe wet
    found in: >-
      near water, sea, story, sometimes arctic, sometimes fresh water, maybe water, not rockies
    you can: >-
      live there, sleep there, stand on, swim there, sometimes buy, sometimes buy there,
      sometimes drive there, sometimes eat there, sometimes exercise there,
      sometimes get lost there, sometimes grow there, sometimes play there, sometimes work there,
      maybe rent
    occasion: summer

  - word: jungle
    kind: landscape
    grade: easy
    synonyms: rainforest, rain forest
    size: 30 to 1500 km
    syllables: 2
    a: forest, sometimes tourist attraction
    colour: green
    contains: maybe water
    has: >-
      flower, forest, hot summer, leaf, mild winter, rain, rainforest, river, tree, water,
      maybe grass, no cold winter
    is: >-
      colourful, dangerous, exotic, hot, humid, tropical, warm, warm all year, wet, sometimes dark,
      maybe alive, maybe endangered, maybe lethal, maybe organism, maybe public, maybe scary,
      maybe tall, not quiet, not restful, not safe for children, not worldwide
    can: grow
    found in: >-
      forest, hot climate, story, sometimes island, sometimes near water, not east coast,
      not europe, not european union, not middle east, not rockies, not scandinavia, not south,
      not uk, not west coast
    you can: >-
      get lost there, maybe climb through, maybe drive there, maybe grow there, maybe live there,
      not relax there
    needs: water

  - word: lagoon
    kind: landscape
    grade: hard
    size: 500 to 20000 m
    syllables: 2
    a: body of water, tourist attraction, maybe cove, maybe lake, maybe pond, maybe sea
    colour: blue, maybe green
    contains: water
    has: beach, hot summer, mild winter, sand, water, sometimes tree, no cold winter
    is: >-
      aquatic, coastal, exotic, humid, liquid, salty, sunny, tropical, warm, warm all year, wet,
      sometimes colourful, sometimes entertaining, sometimes hot, sometimes round,
      sometimes safe for children, maybe old, maybe public, maybe reflective, maybe worldwide,
      not huge, not solid
    found in: >-
      hot climate, near water, sometimes island, maybe beach, maybe sea, maybe water, not land,
      not rockies
    you can: >-
      swim there, sometimes camp there, sometimes drive there, sometimes play there,
      maybe exercise there, maybe walk there, not sleep there
    needs: water
    used for: swim
    holds: water, maybe liquid
    occasion: summer

  - word: london
    kind: city
    grade: easy
    size: 58 km
    syllables: 2
    has: >-
      king, rain, skyscraper, tower, maybe cold winter, maybe harbour, maybe mild winter,
      no hot summer, no president
    is: english speaking, expensive, sometimes cold, maybe flat, maybe stylish, maybe wet
    found in: commonwealth, uk, maybe eastern hemisphere, maybe island, maybe western hemisphere
    used by: maybe adult

  - word: madrid
    kind: city
    grade: hard
    size: 25 to 40 km
    syllables: 2
    has: king, maybe mild winter, maybe river, maybe skyscraper, no president
    is: hot, spanish speaking, sunny, warm, maybe dry
    found in: european union, hot climate, maybe western hemisphere, not near water
    used by: maybe adult

  - word: marina
    kind: site
    grade: hard
    synonyms: yacht basin
    size: 150 to 800 m
    syllables: 3
    a: >-
      harbor, sometimes tourist attraction, maybe body of water, maybe business, maybe jetty,
      maybe pier, maybe structure, maybe workplace
    colour: maybe blue
    made of: maybe wood
    contains: water
    has: >-
      bird, harbour, toilet, water, sometimes building, sometimes fence, sometimes seat,
      sometimes shop
    is: >-
      aquatic, coastal, outdoor, pretty, wet, sometimes entertaining, sometimes modern,
      sometimes private, sometimes public, sometimes quiet, sometimes sunny, sometimes urban,
      maybe ancient invention, maybe common, maybe expensive, maybe restful,
      maybe safe for children, maybe salty, maybe solid
    found in: >-
      near water, sometimes city, sometimes fresh water, maybe beach, maybe land, maybe sea,
      maybe water
    you can: >-
      relax there, sometimes buy there, sometimes eat there, sometimes pay, sometimes see animal,
      sometimes sleep there, maybe swim there, not get inside
    needs: water
    used for: sometimes sport, maybe transportation
    holds: water
    occasion: summer

  - word: market
    kind: site
    notes: street or farmers' market
    grade: easy
    synonyms: marketplace
    size: 40 to 300 m
    syllables: 2
    a: >-
      business, sometimes building, sometimes street, sometimes tourist attraction, maybe fair,
      maybe shop, maybe workplace
    colour: multicoloured
    has: >-
      food, shop, sometimes child, sometimes desk, sometimes floor, sometimes flower,
      sometimes music, sometimes plant, sometimes roof, sometimes shelf, sometimes toilet,
      sometimes wall
    is: >-
      ancient invention, colourful, common, crowded, loud, outdoor, sometimes cheap,
      sometimes entertaining, sometimes fixed, sometimes indoor, sometimes messy, sometimes old,
      sometimes rectangular, sometimes seasonal, sometimes smelly, sometimes square,
      sometimes sunny, sometimes temporary, sometimes urban, maybe long life, maybe social,
      maybe solid, maybe traditional
    can: open
    found in: city, sometimes building
    you can: >-
      buy there, eat there, sometimes get lost there, sometimes go daily, sometimes see animal,
      sometimes sit there, sometimes use daily
    used for: maybe work
    used by: child
    holds: food
    occasion: sometimes christmas

  - word: meadow
    kind: landscape
    grade: easy
    size: 80 to 800 m
    syllables: 2
    a: field, maybe farm, maybe pasture
    colour: green, sometimes multicoloured
    has: >-
      flower, grass, season, sometimes fence, sometimes hot summer, sometimes river, sometimes snow,
      sometimes tree, maybe leaf
    is: >-
      common, flat, sometimes colourful, sometimes public, sometimes sunny, maybe alive, maybe old,
      not huge
    can: grow
    found in: >-
      countryside, grassland, sometimes farm, sometimes high place, sometimes midwest,
      sometimes mountain, sometimes near water, sometimes park, not hot climate
    you can: grow there, play there, stand on, sometimes eat there, sometimes exercise there
    needs: water
    used by: maybe child
    occasion: summer

  - word: mexico
    kind: country
    grade: easy
    size: 3200 km
    syllables: 3
    has: >-
      beach, cactus, desert, hot summer, mild winter, rainforest, sand, volcano, maybe season,
      maybe skyscraper, no castle
    is: >-
      colourful, crowded, cultural, hot, spanish speaking, sunny, tropical, warm, warm all year,
      sometimes humid, maybe dangerous, maybe dry, maybe exotic, maybe high up
    found in: >-
      americas, hot climate, latin america, north america, western hemisphere, maybe america,
      not eastern hemisphere
    you can: not ski there
    used by: maybe adult

  - word: moscow
    kind: city
    grade: hard
    size: 40 to 60 km
    syllables: 2
    has: cold winter, skyscraper, snow, tower, maybe hot summer
    is: cold, maybe flat
    found in: eastern hemisphere, maybe near water
    used by: maybe adult

  - word: mosque
    kind: building
    grade: hard
    synonyms: masjid
    size: 20 to 80 m
    height: 10 to 45 m
    syllables: 1
    a: sometimes landmark, sometimes tourist attraction, maybe church, maybe temple
    colour: sometimes gold, sometimes multicoloured, sometimes white
    has: book, tower, sometimes art, sometimes child, sometimes speaker, sometimes stair, maybe seat
    is: >-
      cultural, pretty, quiet, religious, tall, traditional, sometimes colourful, sometimes crowded,
      sometimes famous, sometimes formal, sometimes huge, sometimes old, sometimes pointed,
      sometimes urban, maybe common, maybe hollow
    can: maybe open
    found in: maybe building
    you can: be quiet, sometimes go daily, maybe relax there
    used by: child
    occasion: sometimes wedding

  - word: museum
    kind: building
    grade: easy
    size: 30 to 200 m
    height: 10 to 30 m
    syllables: 3
    a: tourist attraction, sometimes gallery, sometimes landmark, maybe business, maybe workplace
    colour: sometimes white
    has: >-
      art, child, exhibit, stair, sometimes book, sometimes computer, sometimes desk,
      sometimes dinosaur, sometimes food, sometimes screen, sometimes shelf, sometimes shop
    is: >-
      common, cultural, educational, entertaining, quiet, urban, sometimes cheap, sometimes crowded,
      sometimes famous, sometimes huge, sometimes modern, sometimes old, sometimes pretty,
      sometimes tall, maybe hollow
    can: open
    found in: maybe building
    you can: >-
      be quiet, pay, sometimes buy there, sometimes eat there, sometimes get lost there,
      maybe relax there
    used for: learn, maybe look
    used by: child, maybe artist
    holds: maybe information

  - word: nevada
    kind: state
    grade: hard
    size: 790 km
    syllables: 3
    a: maybe desert
    colour: maybe brown
    has: >-
      border, cactus, desert, hot summer, lake, sand, maybe cold winter, maybe grass,
      maybe mild winter, maybe skyscraper, maybe tree, maybe water, no river
    is: >-
      dry, hot, sunny, warm, maybe entertaining, maybe high up, maybe pretty, maybe rural,
      maybe warm all year
    found in: desert, hot climate, not near water
    you can: maybe ski there, maybe swim there
    used by: maybe adult

  - word: norway
    kind: country
    grade: hard
    size: 1750 km
    syllables: 2
    a: maybe peninsula
    has: cold winter, king, rain, snow, maybe beach, maybe famous landmark, no president
    is: cold, expensive, maybe long
    found in: europe, scandinavia, maybe arctic
    used by: maybe adult

  - word: office
    kind: building
    grade: easy
    size: 5 to 60 m
    height: 3 to 50 m
    syllables: 2
    a: business, workplace, sometimes part of a house, sometimes room, sometimes skyscraper
    colour: sometimes white
    made of: sometimes glass, sometimes stone
    has: >-
      computer, desk, screen, shelf, sometimes art, sometimes book, sometimes food, sometimes plant,
      sometimes stair
    is: >-
      common, for adult, private, urban, sometimes comfortable, sometimes crowded, sometimes formal,
      sometimes modern, sometimes quiet, sometimes small, sometimes tall, maybe hollow, not public
    can: open
    found in: building, sometimes house, sometimes school
    you can: >-
      go daily, rent, use daily, sometimes be quiet, sometimes eat there, maybe buy,
      not go on sunday
    needs: sometimes key
    used for: work
    holds: maybe information
    occasion: work

  - word: palace
    kind: building
    grade: easy
    size: 80 to 400 m
    height: 15 to 40 m
    syllables: 2
    a: landmark, tourist attraction, maybe castle, maybe house, maybe mansion
    colour: sometimes gold, sometimes multicoloured, sometimes white
    has: >-
      art, bed, desk, fence, food, king, stair, sometimes book, sometimes child, sometimes exhibit,
      sometimes flower, sometimes grass, sometimes music, sometimes plant, sometimes shelf,
      sometimes tower, maybe castle, maybe famous landmark
    is: >-
      comfortable, cultural, expensive, formal, huge, old, old fashioned, pretty, private, quiet,
      secure, tall, sometimes colourful, sometimes famous, sometimes public, sometimes urban,
      maybe hollow, maybe stylish, maybe traditional, maybe useful, maybe worldwide
    can: maybe open
    found in: story, sometimes countryside, maybe building, not australia, not midwest, not south
    you can: eat there, get lost there, live there, pay, sleep there, sometimes relax there
    occasion: sometimes wedding

  - word: poland
    kind: country
    grade: hard
    size: 690 km
    syllables: 2
    a: maybe tourist attraction
    has: >-
      cold winter, snow, maybe beach, maybe famous landmark, maybe hot summer, maybe mountain,
      maybe rain, maybe skyscraper
    is: flat, sometimes cold, maybe coastal, maybe crowded
    found in: europe, european union, maybe near water
    used by: maybe adult

  - word: prague
    kind: city
    grade: hard
    size: 25 to 35 km
    syllables: 1
    has: cold winter, snow, tower, maybe hot summer
    is: sometimes cold
    found in: eastern hemisphere, european union
    used by: maybe adult

  - word: prison
    kind: building
    grade: easy
    synonyms: jail, gaol, penitentiary
    size: 100 to 500 m
    height: 8 to 20 m
    syllables: 2
    a: maybe dungeon, maybe workplace
    colour: grey
    has: bed, desk, fence, food, stair, sometimes book, sometimes computer, sometimes tower
    is: >-
      dangerous, for adult, loud, scary, secure, strong, ugly, sometimes crowded, sometimes dark,
      sometimes huge, sometimes old, sometimes rural, sometimes urban, maybe common, maybe hollow,
      maybe private, maybe protective, maybe unisex, not public, not safe for children
    can: maybe open
    found in: sometimes city, sometimes countryside, maybe building
    you can: eat there, exercise there, sleep there, maybe live there, maybe visit, not go on sunday
    needs: sometimes key
    used for: maybe sleep

  - word: quarry
    kind: site
    grade: hard
    synonyms: stone pit
    size: 150 to 1200 m
    syllables: 2
    a: workplace, maybe business
    colour: grey, sometimes brown
    made of: natural material, stone
    has: >-
      fence, hole, sometimes bird, sometimes dinosaur, sometimes lake, sometimes sand,
      sometimes water, maybe stone, maybe wall
    is: >-
      ancient invention, dangerous, hard, huge, loud, messy, outdoor, rough, rural, ugly,
      sometimes private, maybe dry, maybe for adult, not public, not safe for children
    found in: countryside, sometimes mountain
    you can: >-
      sometimes swim there, sometimes visit, maybe get inside, maybe sit there, not go on sunday
    used for: dig, work, maybe build
    used by: maybe builder
    occasion: work

  - word: resort
    kind: site
    notes: holiday resort
    grade: hard
    size: 200 to 2000 m
    syllables: 2
    a: >-
      business, tourist attraction, sometimes building, sometimes hotel, maybe beach,
      maybe structure, maybe workplace
    colour: sometimes white
    has: >-
      bed, bird, building, child, desk, door, floor, flower, food, light inside, music, plant, room,
      seat, shop, stair, toilet, tree, wall, water, window, sometimes art, sometimes beach,
      sometimes computer, sometimes fence, sometimes grass, sometimes harbour, sometimes hot summer,
      sometimes lake, sometimes mild winter, sometimes mountain, sometimes playground,
      sometimes ride, sometimes roof, sometimes sand, sometimes snow, sometimes stage
    is: >-
      comfortable, entertaining, expensive, pretty, restful, sunny, sometimes all year,
      sometimes coastal, sometimes colourful, sometimes crowded, sometimes exotic,
      sometimes high up, sometimes hot, sometimes huge, sometimes indoor, sometimes modern,
      sometimes outdoor, sometimes private, sometimes public, sometimes quiet, sometimes rural,
      sometimes seasonal, sometimes stylish, sometimes tropical, sometimes warm,
      sometimes warm all year, maybe ancient invention, maybe common
    can: maybe open
    found in: >-
      sometimes beach, sometimes city, sometimes countryside, sometimes high place,
      sometimes mountain, sometimes near water, sometimes rockies
    you can: >-
      buy there, eat there, exercise there, pay, play there, relax there, sleep there, swim there,
      sometimes camp there, sometimes get lost there, sometimes ski there, sometimes watch there,
      maybe live there
    used for: sleep, swim, sometimes sport
    used by: child
    occasion: summer, sometimes party, sometimes wedding, sometimes winter

  - word: runway
    kind: site
    notes: at an airport
    grade: easy
    synonyms: airstrip, landing strip
    size: 1500 to 4000 m
    syllables: 2
    a: maybe airport, maybe area, maybe street, maybe structure
    colour: grey, sometimes black
    made of: maybe stone
    has: fence, maybe airport, maybe stripe, maybe tower
    is: >-
      dangerous, flat, hard, huge, long, loud, modern, outdoor, rectangular, smooth, sturdy,
      not public, not safe for children
    found in: sometimes city
    you can: >-
      stand on, maybe drive there, maybe visit, maybe walk there, not get inside, not go on sunday,
      not sit there
    used for: transportation, maybe carry

  - word: russia
    kind: country
    grade: easy
    size: 9000 km
    syllables: 2
    a: maybe tourist attraction
    has: cold winter, skyscraper, snow, maybe beach, maybe hot summer, maybe rain, maybe volcano
    is: cold, maybe coastal, maybe crowded, maybe dangerous, maybe frozen
    found in: maybe arctic, maybe asia, maybe europe, maybe near water
    used by: maybe adult

  - word: sahara
    kind: region
    grade: easy
    synonyms: sahara desert
    size: 4800 km
    syllables: 3
    a: desert, maybe tourist attraction
    colour: yellow, maybe brown, maybe gold, maybe orange
    contains: not water
    has: cactus, desert, hot summer, mild winter, sand, maybe bird, no season, no water
    is: dry, exotic, hot, solid, sunny, warm, warm all year, maybe pretty
    found in: africa, desert, hot climate, maybe country, not near water
    you can: camp there, maybe drive there

  - word: saturn
    kind: planet
    grade: easy
    size: 120500 km
    syllables: 2
    a: not area
    colour: yellow, maybe brown, maybe gold, maybe orange, maybe pale
    made of: natural material
    has: core, stripe, maybe cold winter, no many size, no variety
    is: >-
      cold, curved, dangerous, famous, gas, heavy, huge, lethal, old, pretty, round, specific,
      spherical, maybe dark, maybe frozen, maybe high up, maybe quiet, maybe rural, not fixed,
      not man made, not on earth, not public, not safe for children
    can: move, spin
    found in: space, maybe air, not land
    you can: >-
      maybe look there, not drive there, not go on sunday, not sit there, not visit, not walk there,
      not work there
    used by: not adult, not man, not woman

  - word: school
    kind: building
    grade: easy
    synonyms: schoolhouse
    size: 40 to 150 m
    height: 5 to 15 m
    syllables: 1
    a: workplace, maybe campus, maybe classroom, maybe university
    colour: sometimes multicoloured, sometimes red
    has: >-
      book, child, computer, desk, fence, food, playground, shelf, sport team, stair, teacher,
      sometimes art, sometimes grass, sometimes music, sometimes plant, sometimes screen,
      sometimes speaker, sometimes stage
    is: >-
      childish, common, crowded, educational, sometimes colourful, sometimes loud, sometimes modern,
      sometimes old, sometimes private, sometimes urban, maybe hollow, maybe social
    can: open
    found in: sometimes countryside, maybe building
    you can: >-
      eat there, exercise there, go daily, play there, sing there, use daily, sometimes be quiet,
      sometimes get lost there, sometimes watch there, not go on sunday
    used for: learn, sometimes sport, maybe work
    used by: child, maybe adult
    holds: maybe book, maybe information
    made of: sometimes stone

  - word: stable
    kind: building
    notes: for horses
    grade: easy
    synonyms: horse barn
    size: 10 to 40 m
    height: 3 to 7 m
    syllables: 2
    a: barn, sometimes business, maybe farm, maybe shed, maybe workplace
    colour: sometimes red
    made of: wood, sometimes stone, maybe natural material
    has: >-
      animal, fence, sometimes bird, sometimes child, sometimes shelf, maybe grass, maybe room,
      no seat, no toilet
    is: >-
      messy, private, rural, smelly, sometimes old, sometimes public, sometimes quiet, maybe common,
      maybe flammable, maybe hollow, maybe medium sized, maybe old fashioned, maybe outdoor
    can: maybe open
    found in: barn, countryside, farm, maybe building, not city
    you can: >-
      see animal, sometimes go daily, sometimes rent, sometimes sit there, maybe buy,
      maybe exercise there
    used for: sometimes sport, maybe sleep
    used by: sometimes child

  - word: stream
    kind: landscape
    notes: small river
    grade: easy
    synonyms: brook, creek
    size: 1 to 20 km
    syllables: 1
    a: body of water, river, not area
    colour: sometimes blue
    contains: water
    has: water, sometimes bridge, sometimes grass, sometimes tree, maybe river, maybe season
    is: >-
      aquatic, common, liquid, long, wet, sometimes cold, sometimes curved, sometimes fast,
      sometimes safe for children, maybe big, maybe old, maybe public, maybe reflective,
      maybe small, not huge, not solid
    can: make noise, maybe move
    found in: >-
      countryside, fresh water, near water, sometimes city, sometimes farm, sometimes forest,
      sometimes grassland, sometimes jungle, sometimes midwest, sometimes mountain, sometimes park,
      maybe land, maybe water
    you can: >-
      play there, sometimes camp there, sometimes drive there, sometimes swim there,
      maybe listen to, maybe walk there, not sleep there
    needs: water
    used for: sometimes swim
    used by: maybe child
    holds: water, maybe liquid

  - word: street
    kind: site
    grade: easy
    size: 150 to 2500 m
    syllables: 1
    a: road, maybe area, maybe motorway
    colour: grey, sometimes black
    made of: sometimes stone
    has: >-
      building, sometimes bird, sometimes child, sometimes food, sometimes plant, sometimes seat,
      sometimes shop, sometimes skyscraper, sometimes stripe, sometimes tree
    is: >-
      ancient invention, common, flat, hard, long, outdoor, sturdy, urban, sometimes crowded,
      sometimes curved, sometimes dangerous, sometimes famous, sometimes loud, sometimes old,
      sometimes pretty, sometimes quiet, sometimes safe for children, sometimes smooth,
      sometimes sunny, maybe rectangular
    found in: city
    you can: >-
      go daily, stand on, use daily, sometimes buy there, sometimes eat there,
      sometimes exercise there, sometimes get lost there, sometimes play there, sometimes sit there,
      maybe drive, maybe live there, maybe work there, not get inside
    used for: cycle, transportation, maybe carry
    used by: child

  - word: studio
    kind: building
    notes: TV or recording studio
    grade: hard
    size: 6 to 40 m
    height: 3 to 12 m
    syllables: 3
    a: business, workplace, sometimes part of a house, sometimes room, maybe building
    has: >-
      computer, desk, screen, speaker, sometimes art, sometimes clown, sometimes keyboard,
      sometimes music, sometimes shelf, sometimes stage, sometimes stair, sometimes window
    is: >-
      modern, private, urban, sometimes loud, sometimes musical, sometimes quiet, sometimes small,
      maybe cultural, maybe electric, maybe entertaining, maybe hollow, not ancient invention,
      not public
    can: maybe open, not let light in
    found in: building, sometimes house
    you can: >-
      be quiet, rent, sing there, watch there, sometimes go daily, maybe buy, not go on sunday
    used for: work, sometimes photography, maybe communication, maybe draw, maybe paint
    used by: artist, musician
    occasion: work
    made of: not stone

  - word: subway
    kind: site
    notes: underground railway
    grade: easy
    size: 10 to 60 km
    syllables: 2
    a: structure, maybe station, maybe train, maybe tunnel, maybe vehicle, not area
    colour: sometimes grey, maybe dark
    made of: maybe metal, maybe stone
    has: >-
      door, floor, light inside, roof, seat, stair, subway, wall, sometimes child, sometimes screen,
      sometimes shop, sometimes speaker, sometimes toilet, maybe hole, maybe motor,
      maybe moving part, maybe window
    is: >-
      crowded, indoor, long, loud, sturdy, underground, urban, sometimes dark,
      sometimes safe for children, sometimes smelly, maybe ancient invention, maybe cheap,
      maybe common, maybe cylindrical, maybe electric, maybe fixed, maybe hard, maybe hollow,
      maybe huge, maybe modern, maybe ugly, maybe worldwide
    can: make noise, maybe move, maybe open
    found in: city, not caribbean
    you can: >-
      get lost there, go daily, pay, ride, use daily, sometimes buy there, maybe climb through,
      maybe drive there
    used for: carry, transportation
    used by: child

  - word: sweden
    kind: country
    grade: hard
    size: 1570 km
    syllables: 2
    a: maybe peninsula
    has: >-
      cold winter, king, snow, maybe beach, maybe famous landmark, maybe mountain, maybe rain,
      no president
    is: cold, expensive
    found in: europe, european union, scandinavia, maybe arctic
    used by: maybe adult

  - word: sydney
    kind: city
    grade: hard
    size: 50 to 80 km
    syllables: 2
    a: state capital, maybe harbor, not capital, not national capital
    has: >-
      beach, harbour, mild winter, sand, skyscraper, maybe king, maybe rain, no castle,
      no president, no river
    is: >-
      coastal, english speaking, expensive, hot, sunny, warm, maybe cultural, maybe humid,
      maybe modern, maybe old, maybe warm all year
    found in: >-
      australia, commonwealth, eastern hemisphere, hot climate, southern hemisphere,
      maybe east coast, not europe, not northern hemisphere
    you can: swim there, maybe drive there
    used by: maybe adult

  - word: tavern
    kind: building
    grade: hard
    synonyms: pub, inn, alehouse
    size: 10 to 25 m
    height: 4 to 10 m
    syllables: 2
    a: business, maybe hotel, maybe restaurant, maybe workplace
    made of: sometimes stone, sometimes wood
    contains: maybe alcohol
    has: >-
      food, music, sometimes art, sometimes bed, sometimes screen, sometimes shelf,
      sometimes speaker, sometimes stage, sometimes stair, no desk
    is: >-
      comfortable, common, entertaining, for adult, loud, old fashioned, social, sometimes cheap,
      sometimes crowded, sometimes dark, sometimes old, sometimes rural, sometimes small,
      sometimes urban, maybe hollow, maybe medium sized, maybe restful, maybe traditional,
      not safe for children
    can: open
    found in: sometimes countryside, maybe building
    you can: >-
      buy there, eat there, relax there, sometimes go daily, sometimes sing there,
      sometimes sleep there, sometimes watch there, maybe buy
    used for: drink, maybe eat
    used by: sometimes musician
    holds: wine, maybe food
    occasion: night, sometimes dinner, sometimes lunch, sometimes party

  - word: temple
    kind: building
    notes: place of worship
    grade: easy
    size: 15 to 100 m
    height: 8 to 40 m
    syllables: 2
    a: >-
      sometimes landmark, sometimes pagoda, sometimes synagogue, sometimes tourist attraction,
      maybe chapel, maybe church, maybe monastery, maybe mosque
    colour: sometimes gold, sometimes multicoloured, sometimes red, sometimes white
    made of: sometimes wood
    has: >-
      art, sometimes book, sometimes child, sometimes flower, sometimes music, sometimes priest,
      sometimes seat, sometimes stair, sometimes tower, sometimes window
    is: >-
      cultural, old, pretty, quiet, religious, traditional, sometimes colourful, sometimes crowded,
      sometimes exotic, sometimes famous, sometimes formal, sometimes high up, sometimes huge,
      sometimes pointed, sometimes rural, sometimes tall, sometimes urban, maybe common,
      maybe hollow, maybe restful
    can: maybe open
    found in: >-
      sometimes countryside, sometimes high place, sometimes jungle, sometimes mountain,
      maybe building
    you can: be quiet, sometimes go daily, sometimes pay, sometimes sing there, maybe relax there
    used by: child
    occasion: sometimes wedding

  - word: tundra
    kind: landscape
    grade: hard
    size: 300 to 4000 km
    syllables: 2
    a: sometimes arctic, maybe desert
    colour: sometimes white, maybe brown, maybe pale
    has: >-
      cold winter, snow, sometimes grass, sometimes mountain, maybe flower, maybe season,
      maybe water, no rain
    is: >-
      cold, dangerous, flat, frozen, sometimes high up, maybe dry, maybe pretty, maybe public,
      not restful, not safe for children, not worldwide
    found in: >-
      arctic, northern hemisphere, sometimes high place, sometimes mountain, maybe antarctica,
      maybe southern hemisphere, not africa, not australia, not caribbean, not east coast,
      not hot climate, not latin america, not middle east, not south, not south america, not uk,
      not west coast
    you can: >-
      get lost there, maybe drive there, maybe live there, maybe ski there, maybe sleep there,
      maybe stand on, not relax there
    occasion: winter

  - word: tunnel
    kind: site
    grade: easy
    size: 100 to 5000 m
    height: 4 to 8 m
    syllables: 2
    a: structure, sometimes subway, maybe cave, not area
    colour: dark, grey, maybe black
    made of: stone
    has: hole, light inside, roof, wall, maybe floor
    is: >-
      ancient invention, common, cylindrical, dark, hard, hollow, long, strong, sturdy, underground,
      sometimes cold, sometimes curved, sometimes huge, sometimes loud, sometimes modern,
      sometimes round, sometimes scary, sometimes urban, sometimes wet, maybe indoor, maybe outdoor,
      maybe ugly, not safe for children
    found in: >-
      sometimes city, sometimes countryside, sometimes mountain, sometimes rockies, sometimes water
    you can: >-
      climb through, sometimes get lost there, sometimes go daily, sometimes pay,
      sometimes use daily, sometimes walk there, maybe drive, not sit there, not work there
    used for: transportation, maybe carry
    used by: sometimes child

  - word: valley
    kind: landscape
    grade: easy
    synonyms: vale, glen
    size: 3 to 100 km
    syllables: 2
    a: sometimes canyon, sometimes tourist attraction
    colour: green
    contains: maybe water
    has: >-
      grass, mountain, river, season, tree, sometimes bridge, sometimes building, sometimes flower,
      sometimes forest, sometimes hot summer, sometimes lake, sometimes mild winter, sometimes snow,
      sometimes water, maybe leaf
    is: common, long, sometimes cold, sometimes safe for children, sometimes sunny, maybe public
    found in: countryside, mountain, sometimes grassland, sometimes midwest, sometimes near water
    you can: >-
      grow there, live there, sometimes exercise there, sometimes get lost there,
      sometimes play there, sometimes ski there, maybe climb through

  - word: venice
    kind: city
    grade: hard
    size: 5 to 20 km
    syllables: 2
    a: maybe harbor, maybe island, maybe lagoon, not capital, not national capital
    has: >-
      harbour, tower, maybe beach, maybe cold winter, maybe mild winter, maybe plant, maybe rain,
      maybe river, maybe sport team, maybe tree, no president, no subway
    is: >-
      coastal, expensive, flat, wet, sometimes sunny, sometimes warm, maybe colourful, maybe humid,
      maybe loud, maybe smelly, maybe stylish
    found in: eastern hemisphere, european union, island, maybe land, maybe sea, maybe water
    you can: not drive there
    used by: maybe adult

  - word: vienna
    kind: city
    grade: hard
    size: 29 km
    syllables: 3
    has: cold winter, snow
    is: sometimes cold, maybe expensive, maybe musical, maybe stylish
    found in: eastern hemisphere, european union
    used by: maybe adult
