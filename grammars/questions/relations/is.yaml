# What it is like: is it soft? docs/oracle.md explains the fields.
frames: >-
  _, _ all over, _ on outside, pretty _, you consider _, you describe as _, you call _, feel _,
  look _, taste _, _ touch, have _ (taste|flavour|texture|surface|shape|climate|weather),
  _ (shape|shaped), _ in (shape|size|texture|taste), _ tasting
traits:
  absorbent:
    asks: absorb [water|liquid], soak up (water|liquid)
    settled: clothing, object, food
  abstract:
    words: concept, idea
    akin: emotion
    denies: tangible, physical, you touch
  aggressive:
    words: fierce, mean
    settled: animal, clothing, object
  alive:
    words: live, animate, live being
    denies: inanimate, dead
  all year:
    words: year round, all year round
    asks: you wear (all year [round]|year round)
    settled: clothing
  allergenic:
    words: allergen, common allergen
    asks: you allergic
    settled: food
  ancient invention:
    words: old invention
    asks: >-
      invented (before|long before) (1900|electricity|twentieth century),
      (exist|around) (hundred|100) year ago, have around [for] long time, around [for] long time
    settled: clothing, object
  aquatic:
    words: semi aquatic
    settled: animal, clothing, object
  bad for teeth:
    settled: food
  baked:
    settled: food, clothing, object
  big:
    words: pretty big
  bite sized:
    words: bite size
    asks: you eat in one bite
    settled: food
  bitter:
    settled: food, clothing, object
  casual:
    words: informal
    settled: clothing
  cheap:
    words: inexpensive, affordable
    settled: food, clothing, object
  chewy:
    settled: food, clothing, object
  childish:
    words: for child, (made|meant|designed) for child, childrens
    settled: clothing, object
  coastal:
    words: seaside
    asks: (on|near|by) (coast|sea|seaside), have (coast|coastline), (border|touch) sea
    denies: landlocked, inland
    settled: territory
  cold:
    words: chilly, chilled, cool
    asks: you (serve|eat) cold, get cold, cold in, you (keep|store) cold
    settled: food, clothing, object, place
  cold blooded:
    asks: have cold blood
  colourful:
    words: brightly colour, bright colour, multicolour
    akin: bright
    asks: have bright colour
  comfortable:
    words: comfy, cosy, cozy
    settled: clothing
  common:
    words: familiar
    akin: everyday, popular, well known
    asks: common house object, easy find
    denies: rare, uncommon, unusual
    settled: animal, food, clothing, object, site
  consumable:
    asks: get you use up, you use up, run out, get (smaller|shorter) [when you use]
    settled: object
  cooked:
    asks: you (eat|serve) cooked
    settled: food
  creamy:
    settled: food, clothing, object
  crowded:
    words: busy, full you
    asks: have many you, do many you (go|live) [there], have crowd, hold many you
    settled: place
  crunchy:
    words: crispy, crisp
    asks: crunch
    settled: food, clothing, object
  cultural:
    asks: related (history|culture|art)
    settled: site
  curved:
    words: bent, curvy
    settled: food, clothing, object
  cute:
    words: adorable
    akin: cuddly
    settled: animal
  cylindrical:
    words: cylinder, tube shaped, shaped like (tube|cylinder)
    settled: food, clothing, object, animal
  dangerous:
    words: harmful
    akin: deadly
    asks: (hurt|harm|injure|attack) you, dangerous (you|for you), hurt, you get hurt [by]
    denies: safe, harmless
  dark:
    words: dim
    settled: site
  disposable:
    words: single use
    asks: >-
      you throw (away|out) [after] [use|you use], you (use|wear) only once,
      you only (use|wear) once, you throw (away|out) when empty,
      you throw (away|out) after you open
    denies: reusable, you reuse, you use (again|more than once)
    settled: clothing, object, food
  diurnal:
    asks: (active|awake) in (day|daytime), sleep in night
    settled: animal, clothing, object
  domestic:
    words: domesticated, tame
    settled: animal, clothing, object
  dried:
    settled: food
  dry:
    words: arid
    settled: food, place
  easy to use:
    words: simple, simple use
    settled: object
  edible:
    asks: you eat, you eat as food, safe eat, for eat, you use (for|as) food
    denies: inedible
  educational:
    asks: >-
      you (learn|study) [thing] there, you go there (learn|study) [thing], place (learn|education),
      for learn, related (education|learn)
    settled: site, animal, food, clothing
  electric:
    words: electrical, powered
    asks: >-
      (use|need|run on|work with|have) (electricity|power), (powered|run) by electricity,
      you turn on [and off], you switch on, need power, you plug [in],
      (need|use) (electricity|power) (work|run|function|operate), turn on
    denies: manual, hand operated, hand powered
  electronic:
    akin: digital
  endangered:
    words: threatened
    settled: animal, clothing, object
  english speaking:
    asks: >-
      you speak english [there], do you speak english, have english [as] (main|official) language,
      english language
    settled: territory
  entertaining:
    words: fun
    asks: >-
      you go there for (fun|entertainment), you have fun there, for (fun|entertainment),
      you use for (fun|entertainment|pleasure|leisure|recreation), you use in hobby,
      you use for hobby
    settled: site, object
  exotic:
    settled: animal, food
  expensive:
    words: pricey, costly
    akin: luxury, valuable
    asks: cost many [money], worth many [money], cost many
    settled: food, clothing, object
  famous:
    words: well known place
    settled: territory
  fast:
    asks: (move|run|go) fast, fast runner
    settled: animal
  fat:
    words: chubby, plump
    settled: animal
  fattening:
    words: high in calorie
    asks: have many calorie
    settled: food, clothing, object
  feminine:
    asks: for (woman|girl), woman clothing, womens [clothing]
    settled: clothing
  fermented:
    settled: food, clothing, object
  fixed:
    words: stationary, built in
    akin: attached
    asks: stay in one place
    settled: object
  flammable:
    asks: burn, you (burn|light), catch fire
    settled: object
  flat: {}
  flexible:
    words: bendy, bendable
    akin: floppy
    asks: bend, you bend
    settled: food, clothing, object
  for adult:
    settled: none
  for baby:
    settled: clothing, object
  formal:
    words: fancy, dressy, elegant, formal wear, formalwear
    asks: >-
      you wear (for|on|in) (formal|special) (occasion|event), for (formal|special) (occasion|event),
      smart
    settled: clothing, food
  fragile:
    words: breakable, delicate
    asks: >-
      break [when] [you drop], break if you drop, you break, shatter,
      break (if|when) you (drop|dropped), break (if|when) dropped, easy break
    settled: food, clothing, object
  french speaking:
    asks: you speak french [there]
    settled: territory
  fresh:
    settled: food
  fried:
    settled: food, clothing, object
  friendly:
    words: nice
    akin: gentle
    asks: like you, good with (child|you)
    settled: animal
  frozen:
    words: icy
    settled: food
  fruity:
    settled: food
  gas:
    words: gaseous
  handheld:
    words: hand you hold
    asks: >-
      you hold [in|with] [one] hand, you hold, you carry in [one] hand,
      you (lift|pick up) with one hand
  hard:
    words: rigid, stiff, firm
    settled: animal, food, clothing, object
  harmful to hold:
    words: hurt you with
    asks: you (hurt|injure|kill) you with, you use (hurt|kill) you
    settled: clothing, object
  healthy:
    words: nutritious, good for [you] health
    asks: good for you, good for health
    denies: unhealthy, bad for you
    settled: food
  heavy:
    words: weigh many
    settled: animal, food, clothing, object
  high up:
    words: high (altitude|elevation), in high (altitude|elevation), high above sea level, mile high
    settled: territory
  hollow:
    words: empty in, hollow in
    settled: food, clothing, object, animal
  homemade:
    words: home made
    settled: food
  hot:
    asks: >-
      get hot, heat up, you (serve|eat) (hot|warm), you heat [up], you eat when hot,
      hot when you eat
    settled: food, clothing, object, place
  huge:
    words: enormous, giant, massive, gigantic
  humid:
    settled: territory
  indoor:
    words: in, in building, under roof, enclosed
    asks: you (find|use|keep|wear) indoor, you use in, live (in|indoor), indoor place, you find in
  intelligent:
    words: smart, clever
    settled: animal, clothing, object
  juicy:
    asks: have juice
    settled: food, clothing, object
  knitted:
    words: knit
    settled: clothing, food
  lethal:
    asks: kill you, kill
    settled: animal, food, clothing, object
  light:
    words: lightweight, light weight, light in weight
    settled: animal, food, clothing, object
  liquid:
    words: runny, fluid
    asks: you pour
  livestock:
    asks: you raise [for] [meat|food], you raise on farm
    settled: animal
  long:
    words: elongated
    akin: long and thin
    settled: animal, food, clothing, object
  long life:
    words: long last
    asks: last [for] long time, keep [for] long time, have long shelf life
    settled: food
  loose:
    words: baggy
    settled: clothing
  loud:
    words: noisy
    asks: make (loud|many) noise, make many noise
  low calorie:
    words: low in calorie, good for diet
    settled: food
  low fat:
    words: low in fat, fat free
    settled: food
  magnetic:
    settled: food, clothing, object, animal
  man made:
    words: manmade, artificial, manufactured, you made, made by (you|man), made by machine
    akin: made in factory
    denies: natural, you find in nature, occur in nature, part nature, from nature, in nature
  man only:
    words: only for (man|boy)
    asks: do only (man|boy) wear, only you wear by (man|boy)
    settled: clothing
  masculine:
    asks: for (man|boy), man clothing, mens [clothing]
    settled: clothing
  medium sized:
    words: medium [size|sized]
    settled: animal
  messy:
    asks: make mess
    settled: food
  microscopic: {}
  mild:
    words: bland, plain
    settled: food
  modern:
    words: recent, recent invention, modern invention
    akin: new
    settled: clothing, object
  musical:
    asks: >-
      (make|play) music, you (make|play) music [with|on], related music, for music,
      you use [for] [make|play] music, you use make music
  next to the skin:
    asks: touch skin
    settled: clothing
  nocturnal:
    asks: (come out|active|awake|hunt) in night, sleep in day
    settled: animal, clothing, object
  old:
    words: historic, historical
    akin: ancient
    settled: place
  old fashioned:
    settled: object
  on earth:
    words: on planet earth
  open toed:
    words: open toe
    asks: show toe
    settled: clothing
  open topped:
    asks: open (in|on) top, have open top
    settled: object
  organism:
    asks: once alive, was alive, you use alive, ever alive
  outdoor:
    words: outside
    asks: >-
      you (find|use|keep|wear|go) (outside|outdoor), live (outside|outdoor), you use in outdoor,
      in outdoor, you find in outdoor
  oval:
    words: egg shaped
    settled: food, clothing, object
  paired:
    asks: come in pair, you wear (two|in pair), have two, come in two, pair
    settled: clothing, object, food
  palm sized:
    asks: fit in [palm] [one] hand, fit in palm, you fit in hand
  perishable:
    asks: spoil, go (bad|off), rot, expire, have expiry date, go (mouldy|moldy|stale)
    settled: food
  personal:
    words: personal object
    settled: object
  pickled:
    settled: food
  playful:
    settled: animal
  pocket sized:
    asks: fit in pocket, you (fit|put|keep|carry) in pocket, small enough fit in pocket
  pointed:
    words: pointy
    asks: have (point|pointed end|tip)
    settled: food, clothing, object
  portable:
    asks: >-
      you carry [around|with you], you lift [up], you pick up, you take with you, you move [around],
      easy (carry|move|lift), you carry around with you
    settled: animal, food, clothing, object
  portuguese speaking:
    asks: you speak portuguese [there]
    settled: territory
  powder:
    settled: food, clothing, object
  pretty:
    words: beautiful, attractive
    settled: none
  private:
    settled: site
  processed:
    settled: food
  protective:
    asks: >-
      protect [you], keep you safe, for (safety|protection), you (wear|use) for (safety|protection)
    settled: clothing
  public:
    words: open [the] public
    settled: site
  quiet:
    akin: silent, peaceful, calm
    settled: animal, place
  raw:
    words: uncooked
    asks: you eat (raw|uncooked|fresh)
    settled: food
  real:
    words: nonfictional
    asks: exist [today], still exist, around today
    denies: fictional, imaginary, mythical, made up, extinct
  rectangular:
    words: rectangle, oblong, box shaped, boxy, shaped like (box|rectangle)
    asks: have (corner|straight edge|four side)
  recyclable:
    asks: you recycle
    settled: object, food
  reflective:
    asks: reflect [light], you see (you|reflection) in
    settled: clothing, object
  religious:
    words: holy, sacred
    asks: >-
      place worship, you (pray|worship) there, related religion, you go there (pray|worship),
      you get married there, you use for worship
    settled: place, animal, food, clothing
  resealable:
    asks: you close again, you (open|close) [again|more than once|many time] after
    settled: object
  restful:
    words: relax
    settled: site
  ripe:
    asks: ripen, get ripe
    settled: food
  rough:
    words: bumpy
    settled: food, clothing, object
  round:
    words: circular, rounded
    settled: food, clothing, object
  rural:
    words: isolated
    akin: remote
    settled: place
  safe for children:
    words: child friendly
    settled: object
  salty:
    akin: salted
    asks: have salt
    settled: food, clothing, object
  savoury:
    settled: food, clothing, object
  scary:
    words: creepy
    asks: you (afraid|scared) [by], scare you
  sealed:
    akin: airtight
    settled: object
  seasonal:
    settled: food, clothing
  secure:
    words: for security
    asks: keep safe, you (use|keep) [for] [keep] thing safe
    settled: object
  sharp:
    asks: have sharp (edge|point|end)
    settled: food, clothing, object
  shiny:
    words: glossy
    asks: shine
    settled: animal, food, clothing, object
  short:
    settled: clothing
  shy:
    words: timid
    settled: animal
  skimpy:
    asks: show (skin|many skin)
    settled: clothing
  slimy:
    akin: slippery
  slow:
    asks: (move|walk|go) slow, slow move
    settled: animal
  small:
    words: pretty small
  smelly:
    words: stinky, pungent
    akin: fragrant, scented
    asks: >-
      smell [bad|strong], stink, have [strong] (smell|scent|odour|odor), have smell,
      make breath smell
    settled: food, clothing, object
  smooth:
    settled: food, clothing, object
  social:
    words: sociable
    asks: live in (group|pack|herd|flock|colony|family), travel in (group|pack|herd|flock)
    denies: solitary, live alone
    settled: animal, clothing, object
  soft:
    words: squishy, squashy
    akin: mushy
    settled: animal, food, clothing, object
  solid:
    settled: animal, food, clothing, object
  sour:
    words: tangy, tart, acidic
    settled: food, clothing, object
  spanish speaking:
    asks: you speak spanish [there]
    settled: territory
  specific:
    words: specific place, proper noun, named place, on map
    asks: you find on map, have name, you find on map in, place you find on map in
    settled: place
  spherical:
    words: sphere, ball shaped, shaped like ball
    settled: food, clothing, object, animal
  spicy:
    words: hot and spicy
    settled: food, clothing, object
  square: {}
  staple:
    words: staple food
    settled: food
  sticky: {}
  stretchy:
    words: elastic
    asks: stretch, you stretch
    settled: food, clothing, object, animal
  strong:
    settled: animal, food, clothing, object
  sturdy:
    words: tough, durable
    settled: object
  stylish:
    words: fashionable, trendy
    settled: clothing
  sunny:
    settled: territory
  sweet:
    words: sugary
    settled: food, clothing, object
  tall:
    words: high
    settled: animal, food, clothing, object, site
  tasty:
    words: delicious, yummy
    asks: taste (good|nice), you like, you like eat, you enjoy
    settled: food, clothing, object
  temporary:
    asks: move (around|from place place), travel
    settled: site
  thick:
    settled: clothing
  thin:
    words: skinny, slim
    settled: food, clothing, object
  tight:
    words: tight fit, fitted, skin tight
    settled: clothing
  tiny: {}
  traditional:
    settled: none
  transparent:
    words: clear, see through
    asks: you see through, you look through
    denies: opaque
  tropical:
    asks: (live|grow|you find|in) [in] (tropic|tropical place|tropical climate|tropical country)
    settled: animal, food, place
  ugly:
    settled: none
  underground:
    asks: >-
      (grow|you grow|live|you find|come from) (underground|under ground|in ground|in soil|in earth|from ground),
      under ground, (live|sleep) in (burrow|hole)
    denies: grow above ground
    settled: animal, food, place
  unisex:
    asks: >-
      do (man and woman|woman and man) wear, you wear by (man and woman|woman and man),
      for (man and woman|boy and girl), you wear by (gender|sex), for (gender|sex), gender neutral,
      for man and woman, do (boy and girl|girl and boy) wear
    settled: clothing
  urban:
    settled: place
  useful:
    words: practical
    asks: you use, useful you, you use by you, helpful
    settled: clothing, object
  varied:
    asks: come in (different|many|various) colour
    settled: food, clothing, object
  vegan:
    asks: do vegan eat, suitable for vegan
    settled: food
  vegetarian:
    asks: do vegetarian eat, suitable for vegetarian
    settled: food
  venomous:
    words: poisonous, toxic
    asks: have (venom|poison)
  visible:
    asks: you see when you wear
    settled: clothing
  wall mounted:
    words: (attached|fixed|mounted) [on] wall
    settled: object
  warm:
    asks: >-
      keep [you] warm, keep body warm, you wear (keep|stay) warm, for warmth, you wear for warmth
  warm all year:
    words: (hot|warm) (all year [round]|year round)
    settled: territory
  warm blooded:
    asks: have warm blood
  washable:
    settled: clothing, object
  waterproof:
    words: water resistant, watertight
    asks: keep you dry, keep [off] rain [off|out]
    settled: clothing, object
  wearable:
    asks: you wear, you put on, you wear on body
  wet:
    words: damp, moist
    asks: get wet
  wild:
    asks: live in wild, (you find|in) [in] wild
    settled: animal
  woman only:
    words: only for (woman|girl)
    asks: do only (woman|girl) wear, only you wear by (woman|girl)
    settled: clothing
  worldwide:
    words: everywhere, all over world, around world, in every country
    asks: >-
      (you find|live) (everywhere|worldwide|all over world|around world),
      (you find|live) (on|in) (every|all|most|many) (continent|country)
    settled: site
  young:
    denies: adult
    settled: animal
