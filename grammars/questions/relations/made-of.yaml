# Its materials and ingredients: is it made of wood? docs/oracle.md explains the fields.
frames: >-
  made [from|with|in] _, made _ material, contain _, have _ in, have _ part, partly [made] _,
  _ based
traits:
  alcohol:
    asks: alcoholic
  caffeine:
    settled: food
  cardboard:
    words: card
    asks: cardboard
  ceramic:
    words: clay, porcelain
    asks: ceramic
  chocolate:
    asks: chocolatey
  cotton:
    asks: cotton
  denim:
    asks: denim
  egg: {}
  fabric:
    words: cloth, textile
    asks: fabric, cloth
  flour:
    words: wheat, gluten, dough
  foam: {}
  glass:
    asks: glass
  leather:
    asks: leather
  meat: {}
  metal:
    words: steel, iron, aluminium, aluminum
    asks: metal, metallic, steel
  milk:
    words: cream, dairy, lactose
  nut: {}
  nylon:
    words: synthetic [material|fabric], polyester, lycra, spandex
    asks: nylon
  paper:
    asks: paper
  plastic:
    asks: plastic
  rubber:
    asks: rubber
  silk:
    asks: silk
  stone:
    words: rock, brick, concrete
  straw:
    words: wicker
    asks: wicker, woven
  sugar: {}
  wax:
    asks: wax, waxy
  wood:
    words: timber
    asks: wood, wooden
  wool:
    asks: wool, woollen, woolen
