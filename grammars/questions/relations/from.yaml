# Where it comes from: does it come from a cow? docs/oracle.md explains the fields.
frames: >-
  come from _, from _, made (from|by) _, you get from _, _ product, produced by _, derived from _
takes: things
traits:
  animal:
  cow:
  factory:
  milk:
  plant:
    asks: plant based, grow (from seed|on plant), part plant
  sea:
  tree:
