# Its purpose: is it used for cutting? docs/oracle.md explains the fields.
frames: >-
  you use [for] _, for _, you _ with, you need [for] _, you use (in|when) _, help [you] _,
  good for _, (meant|designed|made) for _, you wear (for|when) _, you wear when you _, _ tool,
  (have do with|related) _
traits:
  boil:
    words: boil water, heat [water], make (tea|coffee|hot drink)
    asks: boil water, heat water
    settled: clothing, object
  build:
    words: construction, diy, fix, repair, carpentry, woodwork
    settled: clothing, object
  carry:
    words: transport
    settled: clothing, object
  clean:
    words: wash, wash (up|dish), scrub, wipe
    settled: clothing, object
  communication:
    words: communicate, call, talk
    settled: clothing, object
  cook:
    words: prepare food, bake, make food
    settled: food, clothing, object
  cut:
    words: chop
    settled: clothing, object
  cycle:
    words: ride bike, bike, ride
    settled: clothing, object
  dig:
    words: dig hole
    settled: clothing, object
  draw:
    words: art, colour, make art, craft
    settled: clothing, object
  drink:
    asks: you drink (from|out)
    settled: clothing, object
  eat:
    words: eat food
    settled: clothing, object
  fight:
    words: war, hunt
    settled: clothing, object
  garden:
    words: gardening, yard work
    settled: clothing, object
  groom:
    words: beauty, makeup, hygiene
    settled: object
  hit:
    words: pound, bang, hammer, hit nail, strike, smash
    settled: clothing, object
  look:
    words: see, see you, look in you
    asks: you (see you|look) in
    settled: object
  measure:
    settled: clothing, object
  paint:
    settled: clothing, object
  photography:
    words: take (photo|picture|photograph), photo
    asks: take (photo|picture|photograph)
    settled: clothing, object
  play:
    words: play game, game
    settled: object
  sleep:
    words: rest
    asks: you sleep (on|in)
    settled: clothing, object
  sport:
    words: exercise, play sport, workout
    settled: clothing, object
  swim:
    asks: you swim in
    settled: clothing, object
  travel:
    settled: none
  work:
    words: job
    settled: object
  write:
    settled: clothing, object
