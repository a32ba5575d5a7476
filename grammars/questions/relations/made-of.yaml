# Its materials: is it made of wood? docs/oracle.md explains the fields.
frames: made [from|with|in] _, made _ material, have _ part, partly [made] _, have [any] _
takes: things
traits:
  cardboard:
    words: card
    asks: cardboard
  ceramic:
    words: porcelain
    asks: ceramic
  cotton:
    asks: cotton
  denim:
    asks: denim
  fabric:
    words: cloth, textile
    asks: fabric, cloth
  foam:
  glass:
    asks: glass, have glass in
  leather:
    asks: leather
  metal:
    asks: metal, metallic, contain metal, have metal in
  natural material:
    words: nature
  nylon:
    words: synthetic [material|fabric]
    asks: nylon
  paper:
    asks: paper
  plastic:
    asks: plastic, contain plastic
  rubber:
    asks: rubber
  silk:
    asks: silk
  stone:
    words: rock
  straw:
    words: wicker
    asks: wicker
  wax:
    asks: wax
  wood:
    words: timber
    asks: wood, wooden
  wool:
    asks: wool, woollen, woolen, woolly
