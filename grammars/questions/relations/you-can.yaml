# What a person does to it or in it: can you peel it? docs/oracle.md explains the fields.
frames: you _, you can _, you like _
traits:
  bake:
    words: put in oven, cook in oven
    akin: roast
    settled: food, clothing, object
  be quiet:
    words: (must|should|need) quiet there
    settled: site
  bite:
    words: bite in
    akin: chew
    settled: food
  blow:
    words: blow (in|out)
    settled: object, animal, food, clothing
  boil:
    settled: food, clothing, object
  button:
    words: button up, do up
    akin: fasten
    asks: button up
    settled: clothing
  buy:
    words: buy in shop, buy online
    settled: animal, food, clothing, object
  buy there:
    words: >-
      shop there, buy (food|clothing|thing) there, go shop there, go there (shop|buy) [thing],
      spend money there, sell food there, need money there, go there buy food
    akin: sell [thing] there
    settled: place
  camp there:
    words: go camp there, go hike there
    akin: hike there
    settled: site
  climb through:
    words: go through
    settled: object
  cook:
    akin: heat
    settled: food, clothing, object
  dip:
    words: dunk
    settled: food
  drive:
    settled: animal, food, clothing, object
  drive there:
    words: (get|go) there by car
    settled: site
  dry clean:
    asks: need dry clean
    settled: clothing
  eat alone:
    words: eat (alone|on|by), eat plain
    settled: food
  eat by hand:
    words: eat with (hand|finger), eat by hand
    asks: finger food
    settled: food
  eat the skin:
    words: eat (skin|peel)
    settled: food
  eat there:
    words: (get|eat) food there, go there eat
    settled: place
  eat whole:
    settled: food
  exercise there:
    words: play sport there
    settled: site
  fill:
    words: fill up
    akin: refill
    settled: object
  freeze:
    settled: food
  fry:
    settled: food, clothing, object
  get inside:
    words: (get|stand|fit|hide|climb) in
    asks: you walk in, big enough (hide|stand|fit|walk) in, big enough for you
    settled: object, animal, food, clothing
  get lost there:
    settled: none
  give as a gift:
    words: give as (gift|present)
    asks: good (gift|present)
    settled: none
  go daily:
    words: go there everyday
    asks: do child go there everyday
    settled: site
  go on sunday:
    words: go there on sunday
    settled: site
  grate:
    settled: food, clothing, object
  grow:
    words: plant
    settled: food
  grow there:
    words: grow (vegetable|flower|plant|food|thing) there
    settled: site
  hunt:
    akin: catch
    settled: animal, clothing, object
  iron:
    settled: clothing
  juice:
    words: make juice (from|with|out)
    settled: food, clothing, object
  lick:
    settled: food
  listen to:
    words: hear
    settled: object
  live there:
    settled: place
  lock:
    settled: object, animal, food, clothing
  look there:
    words: (look in|see) thing there, go there (see|look in) thing, look in exhibit there
    settled: site
  machine wash:
    words: (wash|put) in wash machine
    asks: machine washable, go in wash machine
    settled: clothing
  make at home:
    words: make in house, make
    settled: food
  mash:
    settled: food, clothing, object
  must cook:
    words: >-
      need cook, (must|need) cook (first|before eat|before you eat),
      cook (first|before eat|before you eat)
    asks: (need|must) (cook|cooked)
    settled: food, clothing, object
  pay:
    words: >-
      (pay|must pay|need pay) (get in|enter|go in|there), (need|buy) ticket [there|get in|enter]
    asks: cost money (get in|enter|visit), have (entrance|admission) fee, cost money
    denies: free, free (enter|get in|visit)
    settled: site
  peel:
    words: must peel, peel (first|before eat|before you eat), need peel
    settled: food, clothing, object
  pet:
    words: stroke
    akin: cuddle
    settled: animal, clothing, object
  pick:
    words: harvest
    settled: food
  play:
    words: play on
    settled: food, clothing, object
  play there:
    asks: do child play there
    settled: site
  pour from:
    words: pour out
    settled: object
  pull:
    words: pull (open|out)
    settled: object
  pull on:
    words: (pull|put) on over head, pull over head
    settled: clothing
  put in your mouth:
    settled: clothing, object
  read:
    settled: object, animal, food, clothing
  relax there:
    settled: site
  rent:
    settled: none
  ride:
    words: ride on
    settled: animal, food, clothing, object
  see animal:
    words: (see|find) animal there
    settled: site
  share:
    settled: none
  sharpen:
    settled: object, animal, food, clothing
  sing there:
    settled: site
  sit on:
    settled: object
  sit there:
    words: sit down there
    settled: site
  ski there:
    words: go ski there
    settled: territory
  sleep there:
    words: stay (there overnight|overnight there)
    settled: place
  slice:
    words: cut, chop, cut up
    asks: need cut, come in slice
    settled: food
  spread:
    words: spread on (bread|toast)
    settled: food, clothing, object
  squeeze:
    settled: object
  stand on:
    settled: object
  strum:
    akin: pluck
    settled: object, animal, food, clothing
  swim there:
    words: go swim there
    settled: place
  swing:
    settled: object
  take off indoors:
    words: take off (indoor|in|in house)
    settled: clothing
  tear open:
    words: rip open, tear, rip
    akin: unwrap
    settled: object
  throw:
    settled: none
  tie:
    words: tie (up|on)
    settled: clothing
  train:
    settled: animal, clothing, object
  twist:
    words: twist (open|off), unscrew
    settled: object
  type on:
    settled: animal, food, clothing, object
  use daily:
    words: (use|wear|eat|open|see) everyday
    settled: food, clothing, object
  visit:
    words: go there, travel there, visit there
    akin: go there with (family|friend|child)
    settled: place
  walk on a leash:
    words: walk on (leash|lead)
    settled: animal
  walk there:
    words: walk around there
    settled: place
  wash:
    words: clean
    akin: must wash
    settled: food, clothing
  watch there:
    words: watch (show|performance) there, see show there
    settled: site
  work there:
    words: go there [for] work, go work there, go there work
    settled: place
