# Its purpose: is it used for cutting? docs/oracle.md explains the fields.
frames: >-
  you use in _, you use [for] _ [thing], for _, you _ [thing] (with|using),
  you need [for] _ [thing], you use _ [thing] with, you use (in|when) _, help [you] _, good for _,
  (meant|designed|made) for _, you wear (for|when) _, you wear when you _, _ tool, related _
traits:
  boil:
    words: boil water, heat water
    asks: boil water, heat water
  build:
    words: construction, diy, repair, carpentry, woodwork
  carry:
    words: transport
  clean:
    words: wash
  communication:
    words: communicate, talk
  cook:
    words: prepare food, make food
    asks: you use in (cook|bake), you cook with
  cut:
  cycle:
    words: ride bike, bike
  dig:
    words: dig hole
  draw:
    words: make art
    asks: related art
  drink:
    asks: you drink (from|out)
  eat:
    words: eat food
  fasten:
    words: close, join, attach
  fight:
    words: war
  garden:
    words: gardening, yard work
  groom:
    words: beauty
  heat:
    words: warm
  hit:
    words: pound, bang, strike
  learn:
    words: study, education, school work
  look:
    words: see
    asks: you look in
  measure:
  medicine:
    words: health, medical (purpose|reason)
  paint:
  photography:
    words: take (photo|picture|photograph), photo
    asks: take (photo|picture|photograph)
  play:
    words: play game, game
  scrub:
    words: wipe
  serve:
    words: serve food
  sleep:
    asks: you sleep (on|in)
  sport:
    words: play sport, workout
  swim:
    asks: you swim in
  transportation:
    words: travel around, get around, move you
  work:
    words: job
  wrap:
  write:
