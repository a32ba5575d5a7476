# Its materials: is it made of wood? docs/oracle.md explains the fields.
frames: made [from|with|in] _, made _ material, have _ part, partly [made] _, have [any] _
takes: things
traits:
  cardboard:
    words: card
    asks: cardboard
    settled: animal, food, clothing, object
  ceramic:
    words: porcelain
    akin: clay
    asks: ceramic
    settled: animal, food, clothing, object
  cotton:
    asks: cotton
    settled: animal, food, clothing, object
  denim:
    asks: denim
    settled: animal, food, clothing, object
  fabric:
    words: cloth, textile
    asks: fabric, cloth
    settled: animal, food, clothing, object
  foam:
    settled: animal, food, clothing, object
  glass:
    asks: glass, have glass in
    settled: animal, food, clothing, object
  leather:
    asks: leather
    settled: animal, food, clothing, object
  metal:
    akin: steel
    asks: metal, metallic, contain metal, have metal in
    settled: animal, food, clothing, object
  natural material:
    words: nature
    settled: clothing, object
  nylon:
    words: synthetic [material|fabric]
    akin: polyester, lycra
    asks: nylon
    settled: animal, food, clothing, object
  paper:
    asks: paper
    settled: animal, food, clothing, object
  plastic:
    asks: plastic, contain plastic
    settled: animal, food, clothing, object
  rubber:
    asks: rubber
    settled: animal, food, clothing, object
  silk:
    asks: silk
    settled: animal, food, clothing, object
  stone:
    words: rock
    akin: brick, concrete
    settled: animal, food, clothing, object
  straw:
    words: wicker
    asks: wicker, woven
    settled: animal, food, clothing, object
  wax:
    asks: wax, waxy
    settled: animal, food, clothing, object
  wood:
    words: timber
    asks: wood, wooden
    settled: animal, food, clothing, object
  wool:
    asks: wool, woollen, woolen, woolly
    settled: animal, food, clothing, object
