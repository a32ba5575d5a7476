# The part of the body: does it go on your head? docs/oracle.md explains the fields.
frames: >-
  you (wear|put) (on|over|around) _, (go|fit) (on|over|around) _, cover _, on _, for _, protect _,
  you wear _
traits:
  above the waist:
    words: above waist
    asks: above waist, go above waist
  arm:
  below the waist:
    words: under waist
    asks: under waist, go under waist, you wear under waist
  bottom:
    words: bum, butt
  ear:
  face:
  foot:
  hand:
  head:
  knee:
  leg:
  lower body:
    words: bottom half [body], lower half [body], lower part body, bottom part body
  neck:
  over clothes:
    words: (over|on) [other] clothing
  under clothes:
    words: under [other] clothing
  upper body:
    words: torso, top half [body], upper half [body], top, top part body, upper part body
  waist:
  whole body:
    words: entire body, most body
  wrist:
