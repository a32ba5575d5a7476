# What its user needs: do you need a spoon? docs/oracle.md explains the fields.
frames: >-
  you (need|use) _ [eat|open|use|play|for|get there|go there|there], you (eat|open|play|use) with _,
  (need|take) _ [open|work|use|play], open with _, you use _ with
takes: things
traits:
  bow:
    settled: object
  chopstick:
    settled: food
  fire:
    akin: match, lighter
    settled: object
  fork:
    words: knife and fork
    settled: food
  hand:
    settled: object
  key:
    akin: combination
    settled: object
  knife:
    settled: food
  password:
    settled: object
  scissors:
    settled: object
  skill:
    words: practice, special skill
    akin: lesson
    settled: object
  spoon:
    settled: food
  tool:
    akin: opener
    settled: object
  two hand:
    settled: object
  utensil:
    words: cutlery, silverware
    settled: food
  water:
    settled: object
