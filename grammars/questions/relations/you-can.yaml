# What a person does to it or in it: can you peel it? docs/oracle.md explains the fields.
frames: you _, you can _, you like _
traits:
  bake:
    words: roast, put in oven, cook in oven
    settled: food
  be quiet:
    words: (must|should|need) quiet there
    settled: site
  blow:
    words: blow (in|out)
    settled: object
  boil:
    settled: food
  buy:
    words: own, buy in shop
    settled: animal, food, clothing, object
  buy there:
    words: >-
      shop there, buy (food|clothing) there, go shop there, go there (shop|buy), sell there,
      spend money there
    settled: place
  camp there:
    words: hike there, go (camp|hike) there
    settled: site
  cook:
    words: heat
    settled: food
  dip:
    words: dunk
    settled: food
  drive there:
    words: (get|go) there by car
    settled: site
  eat alone:
    words: eat (alone|on|by), eat plain
    settled: food
  eat there:
    words: (get|eat) food there
    settled: place
  eat with hands:
    words: eat with (hand|finger), eat by hand
    asks: finger food
    settled: food
  fill:
    words: fill up, refill
    settled: object
  fry:
    settled: food
  get inside:
    words: (walk|go|get|stand|fit|hide|climb) in
    asks: do you fit in
    settled: object
  give as a gift:
    words: give as (gift|present)
    asks: good (gift|present)
    settled: none
  grate:
    settled: food
  grow:
    words: plant
    settled: food
  hunt:
    words: catch
    settled: animal
  juice:
    words: make juice (from|with|out)
    settled: food
  live there:
    settled: place
  lock:
    settled: object
  machine wash:
    words: (wash|put) in wash machine
    asks: machine washable, go in wash machine
    settled: clothing
  mash:
    settled: food
  must cook:
    words: >-
      need cook, (must|need) cook (first|before eat|before you eat),
      cook (first|before eat|before you eat)
    asks: (need|must) (cook|cooked)
    settled: food
  pay:
    words: >-
      (pay|must pay|need pay) (get in|enter|go in|there), (need|buy) ticket [there|get in|enter]
    asks: cost money (get in|enter|visit), have (entrance|admission) fee
    denies: free, free (enter|get in|visit)
    settled: site
  peel:
    words: must peel, peel (first|before eat|before you eat), need peel
    settled: food
  pet:
    words: stroke, cuddle
    settled: animal
  play:
    words: play on
    settled: food, clothing, object
  play there:
    asks: do child play there
    settled: site
  read:
    settled: object
  ride:
    words: ride on
    settled: animal, food, clothing, object
  sharpen:
    settled: object
  sing there:
    settled: site
  sit on:
    settled: object
  ski there:
    words: go ski there
    settled: territory
  sleep there:
    words: stay (there overnight|overnight there)
    settled: place
  slice:
    words: cut, chop, cut up
    settled: food
  spread:
    words: spread on (bread|toast)
    settled: food
  squeeze:
    settled: object
  strum:
    words: pluck
    settled: object
  swim there:
    words: go swim there
    settled: place
  train:
    settled: animal
  use daily:
    words: (use|wear|eat|open|see) everyday
    settled: object
  visit:
    words: go there, travel there, go there in
    settled: place
  wash:
    words: clean
    settled: food, clothing
  watch there:
    words: watch (show|performance) there, see show there
    settled: site
  work there:
    words: go there [for] work
    settled: place
