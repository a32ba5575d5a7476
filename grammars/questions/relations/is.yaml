# What it is like: is it soft? docs/oracle.md explains the fields.
frames: >-
  _, _ all over, _ on outside, pretty _, you consider _, you describe as _, you call _, feel _,
  look _, taste _, _ touch, have _ (taste|flavour|texture|surface|shape|climate|weather),
  _ (shape|shaped), _ in (shape|size|texture|taste), _ tasting
traits:
  absorbent:
    asks: absorb [water|liquid], soak up (water|liquid)
  abstract:
    words: concept, idea
    denies: tangible, physical, you touch
  aggressive:
    words: fierce, mean
  alive:
    words: live, animate, live being
    denies: inanimate
  all year:
    words: year round, all year round
    asks: you wear (all year [round]|year round)
  allergenic:
    words: allergen, common allergen
    asks: you allergic
  ancient invention:
    words: old invention
    asks: >-
      invented (before|long before) (1900|electricity|twentieth century),
      (exist|around) (hundred|100) year ago, have around [for] long time, around [for] long time
  aquatic:
  bad for teeth:
  baked:
  big:
    words: pretty big
  bite sized:
    words: bite size
    asks: you eat in one bite
  bitter:
  casual:
    words: informal
  cheap:
    words: inexpensive, affordable
  chewy:
  childish:
    words: for child, (made|meant|designed) for child, childrens
  coastal:
    words: seaside
    asks: (on|near|by) (coast|sea|seaside), have (coast|coastline), (border|touch) sea
    denies: landlocked, inland
  cold:
    words: chilly, chilled, cool
    asks: you (serve|eat) cold, get cold, cold in, you (keep|store) cold
  cold blooded:
    asks: have cold blood
  colourful:
    words: brightly colour, bright colour, multicolour
    asks: have bright colour
  comfortable:
    words: comfy, cosy, cozy
  common:
    words: familiar
    asks: common house object, easy find
    denies: rare, uncommon, unusual
  consumable:
    asks: get you use up, you use up, run out, get (smaller|shorter) [when you use]
  cooked:
    asks: you (eat|serve) cooked
  creamy:
  crowded:
    words: busy, full you
    asks: have many you, do many you (go|live) [there], have crowd, hold many you
  crunchy:
    words: crispy, crisp
    asks: crunch
  cultural:
    asks: related (history|culture|art)
  curved:
    words: bent, curvy
  cute:
    words: adorable
  cylindrical:
    words: cylinder, tube shaped, shaped like (tube|cylinder)
  dangerous:
    words: harmful
    asks: (hurt|harm|injure|attack) you, dangerous (you|for you), hurt, you get hurt [by]
    denies: safe, harmless
  dark:
    words: dim
  disposable:
    words: single use
    asks: >-
      you throw (away|out) [after] [use|you use], you (use|wear) only once,
      you only (use|wear) once, you throw (away|out) when empty,
      you throw (away|out) after you open
    denies: reusable, you reuse, you use (again|more than once)
  diurnal:
    asks: (active|awake) in (day|daytime), sleep in night
  domestic:
    words: domesticated, tame
  dried:
  dry:
    words: arid
  easy to use:
    words: simple, simple use
  edible:
    asks: you eat, you eat as food, safe eat, for eat, you use (for|as) food
    denies: inedible
  educational:
    asks: >-
      you (learn|study) [thing] there, you go there (learn|study) [thing], place (learn|education),
      for learn, related (education|learn)
  electric:
    words: electrical, powered
    asks: >-
      (use|need|run on|work with|have) (electricity|power), (powered|run) by electricity,
      you turn on [and off], you switch on, need power,
      (need|use) (electricity|power) (work|run|function|operate), turn on
    denies: manual, hand operated, hand powered
  electronic:
  endangered:
    words: threatened
  english speaking:
    asks: >-
      you speak english [there], do you speak english, have english [as] (main|official) language,
      english language
  entertaining:
    words: fun
    asks: >-
      you go there for (fun|entertainment), you have fun there, for (fun|entertainment),
      you use for (fun|entertainment|pleasure|leisure|recreation), you use in hobby,
      you use for hobby
  exotic:
  expensive:
    words: pricey, costly
    asks: cost many [money], worth many [money], cost many
  famous:
    words: well known place
  fast:
    asks: (move|run|go) fast, fast runner
  fat:
    words: chubby, plump
  fattening:
    words: high in calorie
    asks: have many calorie
  feminine:
    asks: for (woman|girl), woman clothing, womens [clothing]
  fermented:
  fixed:
    words: stationary, built in
    asks: stay in one place
  flammable:
    asks: burn, you (burn|light), catch fire
  flat: {}
  flexible:
    words: bendy, bendable
    asks: bend, you bend
  for adult:
  for baby:
  formal:
    words: fancy, dressy, elegant, formal wear, formalwear
    asks: >-
      you wear (for|on|in) (formal|special) (occasion|event), for (formal|special) (occasion|event),
      smart
  fragile:
    words: breakable, delicate
    asks: >-
      break [when] [you drop], break if you drop, you break, shatter,
      break (if|when) you (drop|dropped), break (if|when) dropped, easy break
  french speaking:
    asks: you speak french [there]
  fresh:
  fried:
  friendly:
    words: nice
    asks: like you, good with (child|you)
  frozen:
    words: icy
  fruity:
  gas:
    words: gaseous
  handheld:
    words: hand you hold
    asks: >-
      you hold [in|with] [one] hand, you hold, you carry in [one] hand,
      you (lift|pick up) with one hand
  hard:
    words: rigid, stiff, firm
  harmful to hold:
    words: hurt you with
    asks: you (hurt|injure|kill) you with, you use (hurt|kill) you
  healthy:
    words: nutritious, good for [you] health
    asks: good for you, good for health
    denies: unhealthy, bad for you
  heavy:
    words: weigh many
  high up:
    words: high (altitude|elevation), in high (altitude|elevation), high above sea level, mile high
  hollow:
    words: empty in, hollow in
  homemade:
    words: home made
  hot:
    asks: >-
      get hot, heat up, you (serve|eat) (hot|warm), you heat [up], you eat when hot,
      hot when you eat
  huge:
    words: enormous, giant, massive, gigantic
  humid:
  indoor:
    words: in, in building, under roof, enclosed
    asks: you (find|use|keep|wear) indoor, you use in, live (in|indoor), indoor place, you find in
  intelligent:
    words: smart, clever
  juicy:
    asks: have juice
  knitted:
    words: knit
  lethal:
    asks: kill you, kill
  light:
    words: lightweight, light weight, light in weight
  liquid:
    words: runny, fluid
  livestock:
    asks: you raise [for] [meat|food], you raise on farm
  long:
    words: elongated
  long life:
    words: long last
    asks: last [for] long time, keep [for] long time, have long shelf life
  loose:
    words: baggy
  loud:
    words: noisy
    asks: make (loud|many) noise, make many noise
  low calorie:
    words: low in calorie, good for diet
  low fat:
    words: low in fat, fat free
  magnetic:
  man made:
    words: manmade, artificial, manufactured, you made, made by (you|man), made by machine
    denies: natural, you find in nature, occur in nature, part nature, from nature, in nature
  man only:
    words: only for (man|boy)
    asks: do only (man|boy) wear, only you wear by (man|boy)
  masculine:
    asks: for (man|boy), man clothing, mens [clothing]
  medium sized:
    words: medium [size|sized]
  messy:
    asks: make mess
  microscopic: {}
  mild:
    words: bland
  modern:
    words: recent, recent invention, modern invention
  musical:
    asks: >-
      (make|play) music, you (make|play) music [with|on], related music, for music,
      you use [for] [make|play] music, you use make music
  next to the skin:
    asks: touch skin
  nocturnal:
    asks: (come out|active|awake|hunt) in night, sleep in day
  old:
    words: historic, historical
  old fashioned:
  on earth:
    words: on planet earth
  open toed:
    words: open toe
    asks: show toe
  open topped:
    asks: open (in|on) top, have open top
  organism:
    asks: once alive, was alive, you use alive, ever alive
  outdoor:
    words: outside
    asks: >-
      you (find|use|keep|wear|go) (outside|outdoor), live (outside|outdoor), you use in outdoor,
      in outdoor, you find in outdoor
  oval:
    words: egg shaped
  paired:
    asks: come in pair, you wear (two|in pair), have two, come in two, pair
  palm sized:
    asks: fit in [palm] [one] hand, fit in palm, you fit in hand
  perishable:
    asks: spoil, go (bad|off), rot, expire, have expiry date, go (mouldy|moldy|stale)
  personal:
    words: personal object
  pickled:
  playful:
  pocket sized:
    asks: fit in pocket, you (fit|put|keep|carry) in pocket, small enough fit in pocket
  pointed:
    words: pointy
    asks: have (point|pointed end|tip)
  portable:
    asks: >-
      you carry [around|with you], you lift [up], you pick up, you take with you, you move [around],
      easy (carry|move|lift), you carry around with you
  portuguese speaking:
    asks: you speak portuguese [there]
  powder:
  pretty:
    words: beautiful, attractive
  private:
  processed:
  protective:
    asks: >-
      protect [you], keep you safe, for (safety|protection), you (wear|use) for (safety|protection)
  public:
    words: open [the] public
  quiet:
  raw:
    words: uncooked
    asks: you eat (raw|uncooked)
  real:
    words: nonfictional
    asks: exist [today], still exist, around today
    denies: fictional, imaginary, mythical, made up, extinct
  rectangular:
    words: rectangle, oblong, box shaped, boxy, shaped like (box|rectangle)
    asks: have four side
  recyclable:
    asks: you recycle
  reflective:
    asks: reflect [light], you see (you|reflection) in
  religious:
    words: holy, sacred
    asks: >-
      place worship, you (pray|worship) there, related religion, you go there (pray|worship),
      you use for worship
  resealable:
    asks: you close again, you (open|close) [again|more than once|many time] after
  restful:
    words: relax
  ripe:
    asks: ripen, get ripe
  rough:
    words: bumpy
  round:
    words: circular, rounded
  rural:
  safe for children:
    words: child friendly
  salty:
    asks: have salt
  savoury:
  scary:
    words: creepy
    asks: you (afraid|scared) [by], scare you
  sealed:
  seasonal:
  secure:
    words: for security
    asks: keep safe, you (use|keep) [for] [keep] thing safe
  sharp:
    asks: have sharp (edge|point|end)
  shiny:
    words: glossy
    asks: shine
  short:
  shy:
    words: timid
  skimpy:
    asks: show (skin|many skin)
  slimy:
  slow:
    asks: (move|walk|go) slow, slow move
  small:
    words: pretty small
  smelly:
    words: stinky, pungent
    asks: >-
      smell [bad|strong], stink, have [strong] (smell|scent|odour|odor), have smell,
      make breath smell
  smooth:
  social:
    words: sociable
    asks: live in (group|pack|herd|flock|colony|family), travel in (group|pack|herd|flock)
    denies: solitary, live alone
  soft:
    words: squishy, squashy
  solid:
  sour:
    words: tangy, tart, acidic
  spanish speaking:
    asks: you speak spanish [there]
  specific:
    words: specific place, proper noun, named place, on map
    asks: you find on map, have name, you find on map in, place you find on map in
  spherical:
    words: sphere, ball shaped, shaped like ball
  spicy:
    words: hot and spicy
  square: {}
  staple:
    words: staple food
  sticky: {}
  stretchy:
    words: elastic
    asks: stretch, you stretch
  strong:
  sturdy:
    words: tough, durable
  stylish:
    words: fashionable, trendy
  sunny:
  sweet:
    words: sugary
  tall:
    words: high
  tasty:
    words: delicious, yummy
    asks: taste (good|nice), you like eat
  temporary:
  thick:
  thin:
    words: skinny, slim
  tight:
    words: tight fit, fitted, skin tight
  tiny: {}
  traditional:
  transparent:
    words: clear, see through
    asks: you see through, you look through
    denies: opaque
  tropical:
    asks: (live|grow|you find|in) [in] (tropic|tropical place|tropical climate|tropical country)
  ugly:
  underground:
    asks: >-
      (grow|you grow|live|you find|come from) (underground|under ground|in ground|in earth),
      under ground, (live|sleep) in (burrow|hole)
    denies: grow above ground
  unisex:
    asks: >-
      do (man and woman|woman and man) wear, you wear by (man and woman|woman and man),
      for (man and woman|boy and girl), you wear by (gender|sex), for (gender|sex), gender neutral,
      for man and woman, do (boy and girl|girl and boy) wear
  urban:
  useful:
    words: practical
    asks: you use, useful you, you use by you, helpful
  varied:
    asks: come in (different|many|various) colour
  vegan:
    asks: do vegan eat, suitable for vegan
  vegetarian:
    asks: do vegetarian eat, suitable for vegetarian
  venomous:
    words: poisonous, toxic
    asks: have (venom|poison)
  visible:
    asks: you see when you wear
  wall mounted:
    words: (attached|fixed|mounted) [on] wall
  warm:
    asks: >-
      keep [you] warm, keep body warm, you wear (keep|stay) warm, for warmth, you wear for warmth
  warm all year:
    words: (hot|warm) (all year [round]|year round)
  warm blooded:
    asks: have warm blood
  washable:
  waterproof:
    words: water resistant, watertight
    asks: keep you dry, keep [off] rain [off|out]
  wearable:
    asks: you wear, you put on, you wear on body
  wet:
    words: damp, moist
    asks: get wet
  wild:
    asks: live in wild, (you find|in) [in] wild
  woman only:
    words: only for (woman|girl)
    asks: do only (woman|girl) wear, only you wear by (woman|girl)
  worldwide:
    words: everywhere, all over world, around world, in every country
    asks: >-
      (you find|live) (everywhere|worldwide|all over world|around world),
      (you find|live) (on|in) (every|all|most) (continent|country)
  young:
    denies: adult
