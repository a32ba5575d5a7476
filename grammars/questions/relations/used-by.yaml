# Who uses it: would a builder use it? docs/oracle.md explains the fields.
frames: >-
  do _ (use|wear|eat|like|love|have|need|own|go there|play with),
  you (use|wear|eat|play|visit) by _, popular with _, do _ (use|wear|eat) one
takes: things
traits:
  adult:
    settled: food, clothing, object
  artist:
    settled: object
  baby:
    words: toddler, infant
    settled: clothing
  builder:
    words: construction worker, handyman
    akin: carpenter
    settled: clothing, object
  child:
    settled: food, clothing, object
  man:
    akin: boy
    settled: food, clothing, object
  musician:
    settled: object
  woman:
    akin: girl
    settled: food, clothing, object
