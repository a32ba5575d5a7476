# Who uses it: would a builder use it? docs/oracle.md explains the fields.
frames: >-
  do _ (use|wear|eat|like|love|need|go there|play with),
  you (use|wear|eat|play|visit) by _, popular with _, do _ (use|wear|eat) one
takes: things
traits:
  adult:
  artist:
  baby:
    words: toddler, infant
  builder:
    words: construction worker, handyman
  child:
  man:
  musician:
  woman:
