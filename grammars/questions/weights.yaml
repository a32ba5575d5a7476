# Log odds for each clue. Written by `python -m benchmarks.calibrate`.
match:
  nearest wording: 6.64
  whole group: 7.61
  found in group: 6.08
  gap in group: 0.43
  found in wording: -1.13
  wording found: -0.66
  gap in wording: -0.61
  any wording found: 1.64
  same subject: 0.30
  one is negative: -4.09
  opposite word: -2.47
  bias: -15.26
vote:
  yes: 1.58
  no: -1.28
  bias: 2.05
repeat:
  cosine: 6.94
  read alike: 3.23
  read apart: -0.12
  one is computed: -0.98
  one names: -2.27
  less found: -2.42
  more found: -0.29
  greater gap: -2.15
  lesser gap: -0.03
  same in bank: 3.56
  apart in bank: -3.09
  same subject: -1.03
  one is negative: -0.15
  opposite word: -0.47
  other number: -0.27
  same words: -3.72
  reordered: -4.19
  word swapped: -4.31
  words added: -1.54
  same opening: -2.46
  bias: -0.83
leaning vote:
  yes: 1.15
  no: -0.96
  leaning: 1.80
  lead: -0.01
  lead in spreads: 0.60
  bias: 0.47
judged repeat:
  cosine: 0.32
  read alike: 2.81
  read apart: 0.23
  one is computed: -3.18
  one names: -2.12
  less found: -1.69
  more found: -0.71
  greater gap: 0.58
  lesser gap: -0.59
  same in bank: 1.65
  apart in bank: -3.13
  same subject: -1.60
  one is negative: 0.54
  opposite word: 0.56
  other number: 0.98
  same words: -2.42
  reordered: -0.29
  word swapped: -2.76
  words added: -0.45
  same opening: -0.96
  sameness: 1.46
  bias: 3.29
about the secret:
  wording: 0.76
  fits a template: 0.75
  in the bank: 1.76
  familiarity: 1.62
  suits the prompt: 0.83
  by grammar: 0.65
  open: 1.03
  spelling: 1.45
  short: -0.52
  asked of a person: 0.21
  bias: -3.01
