# When it is used: do you wear it in winter? docs/oracle.md explains the fields.
frames: >-
  you (wear|use|eat|have|serve|need) (in|for|on|when|with) _, for _, _ (food|clothing), you wear _,
  related _, good for _
traits:
  birthday:
    settled: none
  breakfast:
    akin: morning
    settled: food
  christmas:
    settled: none
  dinner:
    words: supper, evening meal, dinnertime
    settled: food
  lunch:
    words: lunchtime
    settled: food
  night:
    words: bedtime
    settled: none
  party:
    settled: clothing
  rain:
    words: wet weather, rainy day
    settled: clothing
  summer:
    words: (hot|warm) [weather|day], hot outside, sunny
    akin: sun
    settled: clothing
  wedding:
    settled: clothing
  winter:
    words: cold [weather|day], cold outside
    akin: snow
    settled: clothing
  work:
    words: office
    settled: clothing
