# Log odds for each clue. Written by `python -m benchmarks.calibrate`.
match:
  nearest wording: 6.38
  whole group: 6.94
  found in group: 5.69
  gap in group: 0.04
  found in wording: -1.05
  wording found: -0.29
  gap in wording: -0.37
  any wording found: 1.54
  same subject: 0.19
  one is negative: -4.70
  opposite word: -2.90
  bias: -13.83
vote:
  yes: 1.52
  no: -1.25
  bias: 1.98
repeat:
  cosine: 6.77
  read alike: 3.18
  read apart: -0.12
  one is computed: -0.94
  one names: -2.30
  less found: -2.56
  more found: -0.40
  greater gap: -2.27
  lesser gap: 0.01
  same in bank: 3.37
  apart in bank: -3.24
  same subject: -1.03
  one is negative: -0.19
  opposite word: -0.38
  other number: -0.29
  same words: -3.78
  reordered: -3.92
  word swapped: -4.32
  words added: -1.58
  same opening: -2.42
  bias: -0.35
leaning vote:
  yes: 1.12
  no: -0.94
  leaning: 1.40
  lead: 0.66
  lead in spreads: 0.51
  bias: 0.55
judged repeat:
  cosine: 0.44
  read alike: 2.52
  read apart: 0.10
  one is computed: -1.59
  one names: -2.04
  less found: -1.20
  more found: -1.22
  greater gap: -0.29
  lesser gap: 1.34
  same in bank: 2.20
  apart in bank: -2.82
  same subject: -1.32
  one is negative: 0.60
  opposite word: 0.56
  other number: 1.27
  same words: -2.06
  reordered: 0.39
  word swapped: -3.27
  words added: 0.02
  same opening: -0.74
  sameness: 1.26
  bias: 2.19
about the secret:
  subject: 1.00
  familiarity: 5.07
  by grammar: 2.57
  bias: -3.08
