# Its purpose: is it used for cutting? docs/oracle.md explains the fields.
frames: >-
  you use [for] _ [thing], for _, you _ [thing] (with|using), you need [for] _ [thing],
  you use _ [thing] with, you use (in|when) _, help [you] _, good for _,
  (meant|designed|made) for _, you wear (for|when) _, you wear when you _, _ tool,
  (have do with|related) _
traits:
  boil:
    words: boil water, heat [water], make (tea|coffee|hot drink)
    asks: boil water, heat water
    settled: clothing, object, food, animal
  build:
    words: construction, diy, fix, repair, carpentry, woodwork
    settled: clothing, object, food
  carry:
    words: transport
    settled: clothing, object
  clean:
    words: wash, wash (up|dish), scrub, wipe
    settled: clothing, object, food, animal
  communication:
    words: communicate, call, talk
    settled: clothing, object, food
  cook:
    words: prepare food, bake, make food
    asks: you use in (cook|bake), you cook with
    settled: food, clothing, object
  cut:
    words: chop
    settled: clothing, object, food, animal
  cycle:
    words: ride bike, bike, ride
    settled: clothing, object, food
  dig:
    words: dig hole
    settled: clothing, object, food
  draw:
    words: art, colour, make art, craft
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
    words: war, hunt
    settled: clothing, object
  garden:
    words: gardening, yard work
    settled: clothing, object
  groom:
    words: beauty, makeup, hygiene
    settled: object, food, animal
  heat:
    words: warm
    settled: object
  hit:
    words: pound, bang, hammer, hit nail, strike, smash
    settled: clothing, object, food, animal
  learn:
    words: study, education, homework, school work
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
  serve:
    words: serve food
    settled: clothing, object
  sleep:
    words: rest
    asks: you sleep (on|in)
    settled: clothing, object, food, animal
  sport:
    words: exercise, play sport, workout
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
    words: pack, ship
    settled: object
  write:
    settled: clothing, object, food, animal
