# Log odds for each clue. Written by `python -m benchmarks.calibrate`.
match:
  nearest wording: 5.31
  whole group: 7.36
  found in group: 5.93
  gap in group: -0.40
  found in wording: -1.75
  wording found: -0.13
  gap in wording: 1.30
  any wording found: 2.93
  same subject: 0.71
  one is negative: -3.47
  opposite word: -2.90
  bias: -15.66
vote:
  yes: 1.48
  no: -1.18
  bias: 1.94
repeat:
  cosine: 2.33
  read alike: 2
  less found: -2.04
  more found: -2.84
  greater gap: -3.07
  lesser gap: -0.57
  same in bank: 2.73
  apart in bank: -3.44
  same subject: -1.39
  one is negative: 1.08
  opposite word: -0.62
  other number: -0.09
  same words: -3.10
  reordered: -2.89
  word swapped: -4.49
  words added: -0.93
  same opening: -2.16
  bias: 5.58
