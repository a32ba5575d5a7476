# What it does: can it swim? docs/oracle.md explains the fields.
frames: _, _ well, good in _, like _, love _
traits:
  bark: {}
  bite:
    words: bite you
  breathe: {}
  build:
    words: build (house|home)
    settled: animal
  build dam:
    words: make dam
  camouflage:
    words: blend in, use camouflage, have camouflage
    settled: animal
  carry loads:
    words: carry (load|you), pull (cart|load), work for you
    settled: animal
  change colour:
    settled: animal
  climb:
    words: climb tree
  connect to the internet:
    words: connect internet, (use|have|need) (internet|wifi)
    settled: object
  crawl:
    words: creep
  dig:
    words: burrow, dig (hole|burrow|tunnel)
  dive:
    settled: animal
  float:
    words: float (in|on) water
    settled: object
  fly:
    words: fly in (air|sky)
    denies: flightless
  fold:
    words: fold up
    asks: you fold [up]
    settled: clothing, object
  gallop:
    words: trot
  give birth:
    words: give birth live young, have live (young|baby|birth), give live birth
  give milk:
    words: (produce|make) milk, feed (young|baby) milk
    settled: animal
  glow:
    words: (give|give off|make|produce|emit) light, light up, have lamp, you use for light
  graze:
    settled: animal
  grow:
    words: get bigger
  hang:
    words: hang (on wall|up)
    asks: you hang [up|on wall]
    settled: clothing, object
  hibernate:
    words: hibernate in winter, sleep (in|through|all) winter
    settled: animal
  hiss: {}
  hold things:
    words: hold, contain, store, hold in, have in
    asks: you (put|keep|store) [other] in, you use [for] (store|storage|hold), for (storage|store)
    settled: food, clothing, object
  hop:
    words: bounce
  jump:
    words: leap
  keep cold:
    words: keep [food] (cold|cool|fresh)
    settled: object
  kick:
    settled: animal
  lay egg:
    words: hatch [from egg], come from egg, born from egg
  live long:
    words: live [for] long time, have long (life|lifespan)
    settled: animal
  make noise:
    words: have noise
  melt:
    asks: you melt
  meow:
    words: miaow, purr
  migrate:
    settled: animal
  moo:
    words: oink, quack, baa, neigh, cluck
  move:
    words: move (on|by) [itself], move around
  nest:
    words: (build|make|have) nest, live in nest
  open:
    words: open and close, close, shut, open up
    asks: you open, you close, you open and close
    settled: animal, food, clothing, object
  roar:
    words: growl
  roll:
    asks: you roll
    settled: food, object
  run: {}
  scratch:
    settled: animal
  shed skin:
    words: shed, moult, molt
    settled: animal
  sing:
    words: chirp, tweet
  sleep: {}
  slide:
    words: slide (open|out)
    asks: you (slide|pull) (open|out), you slide
    settled: object
  slither: {}
  spin web:
    words: (make|build|weave|have) web, make silk
  squeeze:
    words: constrict, squeeze prey
    settled: animal
  sting: {}
  swim:
    words: swim in water, swim underwater
  swing:
    words: swing (from|in|through) tree
    settled: animal
  talk:
    words: speak, mimic, repeat word, copy [you] (speech|word)
  walk:
    words: walk on land
