# What a person does to it or in it: can you peel it? docs/oracle.md explains the fields.
frames: you _, you can _, you like _
traits:
  bake:
    words: put in oven, cook in oven
  be quiet:
    words: (must|should|need) quiet there
  bite:
    words: bite in
  blow:
    words: blow (in|out)
  boil:
  button:
    words: button up
    asks: button up
  buy:
    words: buy in shop, buy online
  buy there:
    words: >-
      shop there, buy thing there, go shop there, go there (shop|buy) [thing],
      spend money there, need money there
  camp there:
    words: go camp there
  climb through:
    words: go through
  cook:
  dip:
    words: dunk
  drive:
  drive there:
    words: (get|go) there by car
  dry clean:
    asks: need dry clean
  eat alone:
    words: eat (alone|on|by), eat plain
  eat by hand:
    words: eat with (hand|finger), eat by hand
    asks: finger food
  eat the skin:
    words: eat (skin|peel)
  eat there:
    words: (get|eat) food there, go there eat
  eat whole:
  exercise there:
    words: play sport there
  fill:
    words: fill up
  freeze:
  fry:
  get inside:
    words: (get|stand|fit|hide|climb) in
    asks: you walk in, big enough (hide|stand|fit|walk) in, big enough for you
  get lost there:
  give as a gift:
    words: give as (gift|present)
    asks: good (gift|present)
  go daily:
    words: go there everyday
    asks: do child go there everyday
  go on sunday:
    words: go there on sunday
  grate:
  grow:
    words: plant
  grow there:
    words: grow (vegetable|flower|plant|food|thing) there
  hunt:
  iron:
  juice:
    words: make juice (from|with|out)
  lick:
  listen to:
    words: hear
  live there:
  lock:
  look there:
    words: (look in|see) thing there, go there (see|look in) thing, look in exhibit there
  machine wash:
    words: (wash|put) in wash machine
    asks: machine washable, go in wash machine
  make at home:
    words: make in house
  mash:
  must cook:
    words: >-
      need cook, (must|need) cook (first|before eat|before you eat),
      cook (first|before eat|before you eat)
    asks: (need|must) (cook|cooked)
  pay:
    words: >-
      (pay|must pay|need pay) (get in|enter|go in|there), (need|buy) ticket [there|get in|enter]
    asks: cost money (get in|enter|visit), have (entrance|admission) fee, cost money
    denies: free, free (enter|get in|visit)
  peel:
    words: must peel, peel (first|before eat|before you eat), need peel
  pet:
    words: stroke
  pick:
    words: harvest
  play:
    words: play on
  play there:
    asks: do child play there
  pour from:
    words: pour out
  pull:
    words: pull (open|out)
  pull on:
    words: (pull|put) on over head, pull over head
  put in your mouth:
  read:
  relax there:
  rent:
  ride:
    words: ride on
  see animal:
    words: (see|find) animal there
  share:
  sharpen:
  sing there:
  sit on:
  sit there:
    words: sit down there
  ski there:
    words: go ski there
  sleep there:
    words: stay (there overnight|overnight there)
  slice:
    words: cut, chop, cut up
  spread:
    words: spread on (bread|toast)
  squeeze:
  stand on:
  strum:
  swim there:
    words: go swim there
  swing:
  take off indoors:
    words: take off (indoor|in|in house)
  tear open:
    words: rip open, tear, rip
  throw:
  tie:
    words: tie (up|on)
  train:
  twist:
    words: twist (open|off), unscrew
  type on:
  use daily:
    words: (use|wear|eat|open|see) everyday
  visit:
    words: go there, travel there, visit there
  walk on a leash:
    words: walk on (leash|lead)
  walk there:
    words: walk around there
  wash:
    words: clean
  watch there:
    words: watch (show|performance) there, see show there
  work there:
    words: go there [for] work, go work there, go there work
