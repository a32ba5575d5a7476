# Its purpose: is it used for cutting? docs/oracle.md explains the fields.
frames: >-
  you use in _, you use [for] _ [thing], for _, you _ [thing] (with|using),
  you need [for] _ [thing], you use _ [thing] with, you use (in|when) _, help [you] _, good for _,
  (meant|designed|made) for _, you wear (for|when) _, you wear when you _, _ tool, related _
traits:
  boil:
    words: boil water, heat water
    akin: make (tea|coffee|hot drink)
    asks: boil water, heat water
    settled: clothing, object, food, animal
  build:
    words: construction, diy, repair, carpentry, woodwork
    akin: fix
    settled: clothing, object, food
  carry:
    words: transport
    settled: clothing, object
  clean:
    words: wash
    akin: wash (up|dish)
    settled: clothing, object, food, animal
  communication:
    words: communicate, talk
    akin: call
    settled: clothing, object, food
  cook:
    words: prepare food, make food, food
    akin: bake
    asks: you use in (cook|bake), you cook with, related food
    settled: food, clothing, object
  cut:
    akin: chop
    settled: clothing, object, food, animal
  cycle:
    words: ride bike, bike, ride
    settled: clothing, object, food
  dig:
    words: dig hole
    settled: clothing, object, food
  draw:
    words: make art
    akin: art, craft, colour
    asks: related art
    settled: clothing, object, food, animal
  drink:
    asks: you drink (from|out)
    settled: clothing, object, food, animal
  eat:
    words: eat food
    settled: clothing, object
  fasten:
    words: close, join, attach
    settled: object
  fight:
    words: war
    akin: hunt
    settled: clothing, object
  garden:
    words: gardening, yard work
    settled: clothing, object
  groom:
    words: beauty
    akin: makeup, hygiene
    settled: object, food, animal
  heat:
    words: warm
    settled: object
  hit:
    words: pound, bang, hammer, strike
    akin: smash, hit nail
    settled: clothing, object, food, animal
  learn:
    words: study, education, school work
    akin: homework
    settled: object
  look:
    words: see, see you, look in you
    asks: you (see you|look) in
    settled: object, food, animal
  measure:
    settled: clothing, object, food, animal
  medicine:
    words: health, medical (purpose|reason)
    settled: clothing, object
  paint:
    settled: clothing, object, food, animal
  photography:
    words: take (photo|picture|photograph), photo
    asks: take (photo|picture|photograph)
    settled: clothing, object, food, animal
  play:
    words: play game, game
    settled: object
  scrub:
    words: wipe
    settled: clothing, object
  serve:
    words: serve food
    settled: clothing, object
  sleep:
    akin: rest
    asks: you sleep (on|in)
    settled: clothing, object, food, animal
  sport:
    words: play sport, workout
    akin: exercise
    settled: clothing, object
  swim:
    asks: you swim in
    settled: clothing, object, food
  transportation:
    words: travel around, get around, move you
    settled: animal, food, clothing, object
  work:
    words: job
    settled: object
  wrap:
    words: pack
    akin: ship
    settled: object
  write:
    settled: clothing, object, food, animal
