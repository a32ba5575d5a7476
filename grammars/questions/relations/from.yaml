# Where it comes from: does it come from a cow? docs/oracle.md explains the fields.
frames: >-
  come from _, from _, made (from|by) _, you get from _, _ product, produced by _, derived from _
traits:
  animal:
    settled: food
  cow:
    settled: food
  plant:
    settled: none
