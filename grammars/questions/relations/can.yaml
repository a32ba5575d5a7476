# What it does: can it swim? docs/oracle.md explains the fields.
frames: _, _ well, _ around, good in _, like _, love _
traits:
  bark: {}
  bite:
    words: bite you
  breathe: {}
  build:
    words: build (house|home), make (house|home|shelter)
    settled: animal, food, clothing, object
  build dam:
    words: make dam
  camouflage:
    words: blend in, use camouflage, have camouflage
    settled: animal, food, clothing, object
  carry load:
    words: carry (load|you)
    akin: pull (cart|load)
    settled: animal, food, clothing, object
  change colour:
    settled: animal
  climb:
    words: climb wall
    akin: climb tree
    asks: good climber
  connect to the internet:
    words: connect internet, (use|have|need) (internet|wifi)
    settled: object, animal, food
  crawl:
    words: creep
    asks: crawl on ground
  cut:
    settled: clothing, object
  die: {}
  dig:
    words: burrow, dig (hole|burrow|tunnel)
  dive:
    settled: animal, food, clothing, object
  do trick:
    words: (do|learn|perform) trick, perform
    settled: animal
  feed:
    words: eat, need food, need water live, need you feed, need water
    akin: drink
    settled: animal, food, clothing
  float:
    words: float (in|on) water
    settled: object
  fly:
    words: fly in (air|sky)
    asks: fly (animal|creature)
    denies: flightless
  fold:
    words: fold up
    asks: you fold [up]
    settled: clothing, object, animal, food
  gallop:
    words: trot
  give birth:
    words: give birth live young, have live (young|baby|birth), give live birth
  give milk:
    words: (produce|make) milk, feed (young|baby) milk, provide milk
    settled: animal, food, clothing, object
  glow:
    words: (give|give off|make|produce|emit) light, have lamp, you use for light
    akin: light up
  graze:
    settled: animal, food, clothing, object
  grow:
    words: get bigger
  hang:
    words: hang (on wall|up)
    asks: you hang [up|on wall]
    settled: clothing, object, animal, food
  hibernate:
    words: hibernate in winter, sleep (in|through|all) winter
    settled: animal, food, clothing, object
  hiss: {}
  hold things:
    words: hold [other], contain [other], store [other], hold in, have in
    asks: >-
      you (put|keep|store) [other] thing in, you use [for] (store|storage|hold) [thing],
      for (storage|store), you (hold|store) thing, you carry thing in
    settled: food, clothing, object
  hop:
    akin: bounce
  jump:
    words: leap, jump high
  keep cold:
    words: keep [food] (cold|cool|fresh)
    settled: object, animal, food
  keep hand warm:
    words: keep finger warm
    settled: clothing
  keep head warm:
    words: keep ear warm
    settled: clothing
  kick:
    settled: animal, food, clothing, object
  lay egg:
    words: hatch [from egg], come from egg, born from egg, oviparous
    asks: egg layer
  let light in:
    words: let in light, let (air|light) (in|through)
    settled: object
  live long:
    words: live [for] long time, have long (life|lifespan)
    settled: animal
  live out of water:
    words: (live|survive) out water
    settled: animal
  make honey:
    settled: animal, food, clothing, object
  make noise:
    words: have noise
  make you cry:
    settled: food
  melt:
    asks: you melt, melt (when|if) [you] (heat|hot|get hot|warm), melt in (heat|sun)
  meow:
    words: miaow
    akin: purr
  migrate:
    words: fly south [for|in] [winter]
    settled: animal, food, clothing, object
  moo:
    akin: oink, quack, baa, neigh, cluck
  move:
    words: move (on|by) [itself], move around
  nest:
    words: (build|make|have) nest
    akin: live in nest
  open:
    words: open and close, open up
    akin: close, shut, you close
    asks: you open, you open and close
    settled: animal, food, clothing, object
  play:
    settled: food, clothing
  roar:
    akin: growl
  roll:
    asks: you roll
    settled: food, object
  run:
    asks: good runner
  rust:
    words: get rusty
    settled: object
  scratch:
    settled: animal, food, clothing, object
  see in the dark:
    words: see in (dark|night), have night vision
    settled: animal
  shed skin:
    words: shed, moult, molt
    settled: animal, food, clothing, object
  sing:
    words: tweet
    akin: chirp
  sleep: {}
  slide:
    words: slide (open|out)
    asks: you slide (open|out), you slide
    settled: object, animal, food
  slither: {}
  spin:
    words: rotate
    settled: food, clothing
  spin web:
    words: (make|build|weave|have) web, make silk
  squeeze:
    words: constrict, squeeze prey
    settled: animal, food, clothing, object
  stand:
    words: stand (up|upright)
    settled: none
  sting:
    words: sting you
  swim:
    words: swim in water
    akin: swim underwater
    asks: swim (animal|creature), good swimmer
  swim upstream:
    settled: animal
  swing:
    words: swing (from|in|through) tree
    settled: animal, food, clothing, object
  swing open:
    words: open (outward|outwards|like door)
    settled: object
  talk:
    words: speak, repeat word, copy [you] (speech|word)
    akin: mimic
    asks: talk like you
  tell time:
    settled: animal, food, clothing, object
  think:
    akin: feel, have feeling
    settled: food, clothing, object
  use heat:
    words: (make|produce|give off|need) heat
    settled: object
  walk:
    words: walk on land
  write:
    settled: clothing, object
