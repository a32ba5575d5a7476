# What it does: can it swim? docs/oracle.md explains the fields.
frames: _, _ well, _ around, good in _, like _, love _
traits:
  bark: {}
  bite:
    words: bite you
  breathe: {}
  build:
    words: build (house|home), make (house|home|shelter)
  build dam:
    words: make dam
  camouflage:
    words: blend in, use camouflage, have camouflage
  carry load:
    words: carry (load|you)
  change colour:
  climb:
    asks: good climber
  connect to the internet:
    words: connect internet, (use|have|need) (internet|wifi)
  crawl:
    words: creep
    asks: crawl on ground
  cut:
  die: {}
  dig:
    words: burrow, dig (hole|burrow|tunnel)
  dive:
  do trick:
    words: (do|learn|perform) trick, perform
  feed:
    words: eat, need food
  float:
    words: float (in|on) water
  fly:
    words: fly in (air|sky)
    asks: fly (animal|creature)
    denies: flightless
  fold:
    words: fold up
    asks: you fold [up]
  gallop:
    words: trot
  give birth:
    words: give birth live young, have live (young|baby|birth), give live birth
  give milk:
    words: (produce|make) milk, feed (young|baby) milk, provide milk
  glow:
    words: (give|give off|make|produce|emit) light, have lamp, you use for light
  graze:
  grow:
    words: get bigger
  hang:
    words: hang (on wall|up)
    asks: you hang [up|on wall]
  hibernate:
    words: hibernate in winter, sleep (in|through|all) winter
  hiss: {}
  hold things:
    words: hold [other], contain [other], store [other], hold in, have in
    asks: >-
      you (put|keep|store) [other] thing in, you use [for] (store|storage|hold) [thing],
      for (storage|store), you (hold|store) thing, you carry thing in
  hop:
  jump:
    words: leap
  keep cold:
    words: keep [food] (cold|cool)
  keep hand warm:
    words: keep finger warm
  keep head warm:
    words: keep ear warm
  kick:
  lay egg:
    words: hatch [from egg], come from egg, born from egg, oviparous
    asks: egg layer
  let light in:
    words: let in light, let light (in|through)
  live long:
    words: live [for] long time, have long (life|lifespan)
  live out of water:
    words: (live|survive) out water
  make honey:
  make noise:
    words: have noise
  make you cry:
  melt:
    asks: you melt, melt (when|if) [you] (heat|hot|get hot|warm), melt in (heat|sun)
  meow:
    words: miaow
  migrate:
  moo:
  move:
    words: move (on|by) [itself], move around
  nest:
    words: (build|make|have) nest
  open:
    words: open and close, open up
    asks: you open, you open and close
  play:
  roar:
  roll:
    asks: you roll
  run:
    asks: good runner
  rust:
    words: get rusty
  scratch:
  see in the dark:
    words: see in (dark|night), have night vision
  shed skin:
  sing:
    words: tweet
  sleep: {}
  slide:
    words: slide (open|out)
    asks: you slide (open|out), you slide
  slither: {}
  spin:
    words: rotate
  spin web:
    words: (make|build|weave|have) web, make silk
  squeeze:
    words: constrict, squeeze prey
  stand:
    words: stand (up|upright)
  sting:
    words: sting you
  swim:
    words: swim in water
    asks: swim (animal|creature), good swimmer
  swim upstream:
  swing:
    words: swing (from|in|through) tree
  swing open:
    words: open (outward|outwards|like door)
  talk:
    words: speak, repeat word, copy [you] (speech|word)
    asks: talk like you
  tell time:
  think:
  use heat:
    words: (make|produce|give off|need) heat
  walk:
    words: walk on land
  write:
