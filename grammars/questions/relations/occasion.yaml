# When it is used: do you wear it in winter? docs/oracle.md explains the fields.
frames: >-
  you (wear|use|eat|have|serve|need) (in|for|on|when|with) _, for _, _ (food|clothing), you wear _,
  related _, good for _
traits:
  birthday:
  breakfast:
  christmas:
  dinner:
    words: supper, evening meal, dinnertime
  lunch:
    words: lunchtime
  night:
    words: bedtime
  party:
  rain:
    words: wet weather, rainy day
  summer:
    words: (hot|warm) [weather|day], hot outside, sunny
  wedding:
  winter:
    words: cold [weather|day], cold outside
  work:
