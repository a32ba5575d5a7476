# What it resembles: does it look like a horse? docs/oracle.md explains the fields.
frames: look like _, similar _, related _, resemble _, shaped like _, (taste|smell|noise) like _
takes: things
traits:
  cat:
  dog:
  horse:
  you:
