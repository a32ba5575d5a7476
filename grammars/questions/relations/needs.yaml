# What its user needs: do you need a spoon? docs/oracle.md explains the fields.
frames: >-
  you (need|use) _ [eat|open|use|play|for|get there|go there|there], you (eat|open|play|use) with _,
  (need|take) _ [open|work|use|play], open with _, you use _ with
takes: things
traits:
  bow:
  chopstick:
  fire:
  fork:
    words: knife and fork
  hand:
  key:
  knife:
  password:
  scissors:
  skill:
    words: practice, special skill
  spoon:
  tool:
  two hand:
  utensil:
    words: cutlery, silverware
  water:
