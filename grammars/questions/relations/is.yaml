# What it is like: is it soft? docs/oracle.md explains the fields.
frames: >-
  _, feel _, look _, taste _, _ touch, have _ (taste|flavour|texture|surface|shape|climate|weather),
  _ (shape|shaped), _ in (shape|size|texture|taste), _ tasting
traits:
  absorbent:
    asks: absorb [water|liquid], soak up (water|liquid)
    settled: clothing, object
  aggressive:
    words: fierce, mean
    settled: animal
  alive:
    words: live, animate
    denies: inanimate, dead
  aquatic:
    words: semi aquatic
    settled: animal
  baked:
    settled: food
  big:
    words: enormous
  bitter:
    settled: food
  casual:
    words: informal
    settled: clothing
  cheap:
    words: inexpensive, affordable
    settled: food, clothing, object
  chewy:
    settled: food
  coastal:
    words: seaside
    asks: (on|near|by) (coast|sea|seaside), have (coast|coastline), (border|touch) sea
    denies: landlocked, inland
    settled: territory
  cold:
    words: chilly, chilled, cool
    asks: you (serve|eat) cold, get cold, cold in
    settled: food, clothing, object, place
  cold blooded:
    asks: have cold blood
  colourful:
    words: bright, brightly colour, bright colour, multicolour
    asks: have bright colour
  comfortable:
    words: comfy, cosy, cozy
    settled: clothing
  common:
    words: everyday, well known, familiar, popular
    denies: rare, uncommon, unusual
    settled: animal, food, clothing, object, site
  cooked:
    asks: you (eat|serve) cooked
    settled: food
  creamy:
    settled: food
  crowded:
    words: busy, full you
    asks: have many you, do many you (go|live) [there]
    settled: place
  crunchy:
    words: crispy, crisp
    asks: crunch
    settled: food
  curved:
    words: bent, curvy
    settled: food, clothing, object
  cute:
    words: adorable, cuddly
    settled: animal
  cylindrical:
    words: cylinder, tube shaped, shaped like (tube|cylinder)
    settled: food, clothing, object
  dangerous:
    words: harmful, deadly
    asks: (hurt|harm|injure|attack) you, dangerous (you|for you)
    denies: safe, harmless
  disposable:
    words: single use
    asks: >-
      you throw (away|out) [after] [use|you use], you (use|wear) only once,
      you only (use|wear) once
    denies: reusable, you reuse, you use (again|more than once)
    settled: clothing, object
  diurnal:
    asks: (active|awake) in (day|daytime), sleep in night
    settled: animal
  domestic:
    words: domesticated, tame
    settled: animal
  dry:
    words: arid
    settled: food, place
  edible:
    asks: you eat, you eat as food, safe eat, for eat
    denies: inedible
  educational:
    asks: you (learn|study) there, you go there (learn|study), place (learn|education), for learn
    settled: site
  electric:
    words: electrical, powered
    asks: >-
      (use|need|run on|work with|have) (electricity|power), (powered|run) by electricity,
      you turn on [and off], you switch on
  electronic:
    words: digital
  endangered:
    words: threatened
    settled: animal
  english speaking:
    asks: >-
      you speak english [there], do you speak english, have english [as] (main|official) language,
      english language
    settled: territory
  entertaining:
    words: fun
    asks: you go there for (fun|entertainment), you have fun there, for (fun|entertainment)
    settled: site, object
  exotic:
    settled: animal, food
  expensive:
    words: pricey, costly, valuable, luxury
    asks: cost many [money]
    settled: food, clothing, object
  famous:
    words: well known place
    settled: territory
  fast:
    asks: (move|run|go) fast, fast runner
    settled: animal
  fattening:
    words: high in calorie
    asks: have many calorie
    settled: food
  feminine:
    asks: for (woman|girl), woman clothing, womens [clothing]
    settled: clothing
  fermented:
    words: pickled, preserved, cultured
    settled: food
  fixed:
    words: stationary, attached, built in
    asks: stay in one place
    settled: object
  flammable:
    asks: burn, you (burn|light), catch fire
    settled: object
  flat: {}
  flexible:
    words: bendy, bendable, floppy
    asks: bend, you bend
    settled: food, clothing, object
  formal:
    words: fancy, dressy, elegant
    asks: >-
      you wear (for|on|in) (formal|special) (occasion|event), for (formal|special) (occasion|event)
    settled: clothing
  fragile:
    words: breakable, delicate
    asks: break [when] [you drop], break if you drop, you break, shatter
    settled: food, clothing, object
  french speaking:
    asks: you speak french [there]
    settled: territory
  fresh:
    settled: food
  fried:
    settled: food
  friendly:
    words: gentle, nice
    settled: animal
  frozen:
    words: icy
    settled: food
  handheld:
    words: hand held
    asks: >-
      you hold [in|with] [one] hand, you hold, you carry in [one] hand,
      you (lift|pick up) with one hand
  hard:
    words: rigid, stiff, firm
    settled: animal, food, clothing, object
  healthy:
    words: nutritious, good for [you] health
    asks: good for you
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
    settled: food, clothing, object
  hot:
    asks: get hot, heat up, you (serve|eat) (hot|warm), you heat [up]
    settled: food, clothing, object, place
  humid:
    settled: territory
  indoor:
    words: in, in building, under roof
    asks: you (find|use|keep|wear) (in|indoor), live (in|indoor), indoor place
  intelligent:
    words: smart, clever
    settled: animal
  juicy:
    asks: have juice
    settled: food
  knitted:
    words: knit
    settled: clothing
  lethal:
    asks: kill you
    settled: animal, food
  light:
    words: lightweight, light weight, light in weight
    settled: animal, food, clothing, object
  liquid:
    words: runny, fluid
    asks: you pour
  long:
    words: long and thin, elongated
    settled: animal, food, clothing, object
  loose:
    words: baggy
    settled: clothing
  loud:
    words: noisy
    asks: make (loud|many) noise
  magnetic:
    settled: food, clothing, object
  man made:
    words: manmade, artificial, manufactured, you made, made by (you|man), made in factory
    denies: natural, you find in nature, occur in nature, part nature, from nature, in nature
  masculine:
    asks: for (man|boy), man clothing, mens [clothing]
    settled: clothing
  modern:
    words: new, recent, recent invention
    settled: clothing, object
  musical:
    asks: >-
      (make|play) music, you (make|play) music [with|on], (have do with|related) music, for music,
      you use [for] [make|play] music
  nocturnal:
    asks: (come out|active|awake|hunt) in night, sleep in day
    settled: animal
  old:
    words: ancient, historic, historical
    settled: place
  organism:
    asks: once alive, was alive, you use alive, ever alive
  outdoor:
    words: outside
    asks: you (find|use|keep|wear|go) (outside|outdoor), live (outside|outdoor)
  oval:
    words: egg shaped
    settled: food, clothing, object
  paired:
    asks: come in pair, you wear (two|in pair), have two, come in two
    settled: clothing, object
  palm sized:
    asks: fit in [palm] [one] hand, fit in palm, you fit in hand
  perishable:
    asks: spoil, go (bad|off), rot, expire
    settled: food
  pocket sized:
    asks: fit in pocket, you (fit|put|keep|carry) in pocket, small enough fit in pocket
  pointed:
    words: pointy
    asks: have (point|pointed end|tip)
    settled: food, clothing, object
  portable:
    asks: you carry [around|with you], you (lift|pick) [up], you take with you, you move [around]
    settled: animal, food, clothing, object
  portuguese speaking:
    asks: you speak portuguese [there]
    settled: territory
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
    words: silent, peaceful, calm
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
    settled: object
  religious:
    words: holy, sacred
    asks: place worship, you (pray|worship) there, (have do with|related) religion
    settled: place
  rough:
    words: bumpy
    settled: food, clothing, object
  round:
    words: circular, rounded
    settled: food, clothing, object
  rural:
    words: remote, isolated
    settled: place
  salty:
    words: salted
    asks: have salt
    settled: food
  savoury:
    settled: food
  scary:
    words: frightening, creepy
    asks: you (afraid|scared) [by], scare you
  sharp:
    asks: have sharp (edge|point|end)
    settled: food, clothing, object
  shiny:
    words: reflective, glossy
    asks: reflect [light], shine
    settled: animal, food, clothing, object
  short:
    settled: clothing
  slimy:
    words: slippery
  slow:
    asks: (move|walk|go) slow, slow move
    settled: animal
  small: {}
  smelly:
    words: stinky, pungent, fragrant, scented
    asks: smell [bad|strong], stink, have [strong] (smell|scent|odour|odor)
    settled: food, clothing, object
  smooth:
    settled: food, clothing, object
  social:
    words: sociable
    asks: live in (group|pack|herd|flock|colony|family), travel in (group|pack|herd|flock)
    denies: solitary, live alone
    settled: animal
  soft:
    words: squishy, squashy, mushy
    settled: animal, food, clothing, object
  solid:
    settled: animal, food, clothing, object
  sour:
    words: tangy, tart, acidic
    settled: food
  spanish speaking:
    asks: you speak spanish [there]
    settled: territory
  specific:
    words: specific place, proper noun, named place, on map
    asks: you find on map, have name
    settled: place
  spherical:
    words: sphere, ball shaped, shaped like ball
    settled: food, clothing, object
  spicy:
    words: hot and spicy
    settled: food
  square: {}
  sticky: {}
  stretchy:
    words: elastic
    asks: stretch, you stretch
    settled: food, clothing, object
  strong:
    words: sturdy, tough, durable
    settled: animal, food, clothing, object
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
    asks: taste (good|nice)
    settled: food
  temporary:
    asks: move (around|from place place), travel
    settled: site
  thin:
    words: skinny, narrow, slim
    settled: food, clothing, object
  tight:
    words: tight fit, fitted, skin tight
    settled: clothing
  tiny: {}
  transparent:
    words: clear, see through
    asks: you see through, you look through
    denies: opaque
  tropical:
    asks: (live|grow|you find|in) [in] (tropic|tropical place|tropical climate|tropical country)
    settled: animal, food, place
  underground:
    asks: >-
      (grow|you grow|live|you find|come from) (underground|under ground|in ground|in soil|in earth|from ground),
      under ground, (live|sleep) in (burrow|hole)
    denies: grow above ground
    settled: animal, food, place
  unisex:
    asks: >-
      do (man and woman|woman and man) wear, you wear by (man and woman|woman and man),
      for (man and woman|boy and girl)
    settled: clothing
  urban:
    settled: place
  useful:
    words: practical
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
  warm:
    asks: >-
      keep [you] warm, keep (head|hand|leg|body) warm, you wear (keep|stay) warm, for warmth,
      you wear for warmth
  warm blooded:
    asks: have warm blood
  waterproof:
    words: water resistant, watertight
    settled: clothing, object
  wearable:
    asks: you wear, you put on, you wear on body, you wear in
  wet:
    words: damp, moist
  wild:
    asks: live in wild, (you find|in) [in] wild
    settled: animal
  worldwide:
    words: everywhere, all over world, around world, in every country
    asks: (you find|live) (everywhere|worldwide|all over world|around world)
    settled: site
