# The part of the body: does it go on your head? docs/oracle.md explains the fields.
frames: >-
  you (wear|put) (on|over|around) _, (go|fit) (on|over|around) _, cover _, on _, for _, protect _,
  you wear _
traits:
  above the waist:
    words: above waist
    asks: above waist, go above waist
    settled: animal, food, clothing
  arm:
    settled: animal, food, clothing
  below the waist:
    words: under waist
    asks: under waist, go under waist, you wear under waist
    settled: animal, food, clothing
  bottom:
    words: bum, butt
    settled: animal, food, clothing
  ear:
    settled: animal, food, clothing
  face:
    akin: eye, nose, mouth
    settled: animal, food, clothing
  foot:
    settled: animal, food, clothing
  hand:
    settled: clothing
  head:
    akin: hair
    settled: animal, food, clothing
  knee:
    settled: animal, food, clothing
  leg:
    settled: animal, food, clothing
  lower body:
    words: bottom half [body], lower half [body], lower part body, bottom part body
    settled: animal, food, clothing
  neck:
    settled: animal, food, clothing
  over clothes:
    words: (over|on) [other] clothing
    settled: animal, food, clothing
  under clothes:
    words: under [other] clothing
    settled: animal, food, clothing
  upper body:
    words: torso, top half [body], upper half [body], top, top part body, upper part body
    akin: shoulder, back, chest
    settled: animal, food, clothing
  waist:
    akin: hip
    settled: animal, food, clothing
  whole body:
    words: entire body, most body
    settled: animal, food, clothing
  wrist:
    settled: animal, food, clothing
