# Its parts and features: does it have fur? docs/oracle.md explains the fields.
frames: >-
  have _, with _, come with _, covered (in|with|by) _, have _ on [body|outside|back], have _ in
traits:
  airport:
    settled: place
  animal:
    words: wildlife, wild animal
    settled: place
  antenna:
    words: feeler
  arm: {}
  art:
    words: painting, statue, picture
    settled: site
  battery:
    asks: >-
      (use|need|take|run on) battery, battery (powered|operated), rechargeable, you charge,
      you must charge, must charge
  beach:
    asks: near beach
    settled: place
  beak:
    words: bill
  big tooth:
    words: (long|buck|big front) tooth
  blade:
    settled: animal, food, clothing, object
  bone:
    words: skeleton
  book:
    settled: site
  border:
    words: land border
    settled: territory
  brim:
    words: visor
  buckle:
    words: clasp
  building:
    words: house, street, road, car, traffic
    settled: territory
  button: {}
  calcium:
    settled: food
  carbohydrate:
    words: carb, starch
    asks: starchy, carb, carbohydrate, high in (carb|carbohydrate)
    settled: food
  child:
    settled: site
  claw:
    words: talon, sharp claw
  clown:
    words: acrobat, performer
    settled: site
  cold winter:
    words: (snowy|harsh|freezing) winter
    asks: (get|go) cold in winter, cold in winter, freeze in winter
    settled: territory
  collar: {}
  computer:
    settled: site
  cord:
    words: cable, wire, plug
    asks: you plug [in], plug in [wall], you must plug [in]
  crust: {}
  desert:
    settled: territory
  desk:
    words: table
    settled: site
  door: {}
  drawer: {}
  ear: {}
  elastic:
    words: waistband
  exhibit:
    words: exhibition, artefact, artifact
    settled: site
  exoskeleton: {}
  eye: {}
  famous landmark:
    words: famous (building|monument), landmark
    settled: territory
  fat:
    asks: fatty, high in fat, have many fat, greasy, oily
    settled: food
  feather:
    words: plumage
    asks: feathery, feathered
  fin: {}
  finger: {}
  flat tail: {}
  flipper: {}
  flower:
    settled: place
  fluffy tail:
    words: bushy tail
  food:
    settled: place
  foot:
    words: toe
  forest:
    settled: territory
  frame: {}
  fur:
    words: fur coat
    asks: furry, fluffy, fuzzy
  gill:
    asks: breathe (underwater|under water|in water)
  grass:
    asks: grassy
    settled: place
  hair:
    asks: hairy
    denies: hairless, bald
  hand:
    words: thumb, opposable thumb
  handle: {}
  harbour:
    words: harbor, port
    asks: port [city]
    settled: place
  heel: {}
  hinge: {}
  hole:
    words: opening
    settled: food, clothing, object
  hood: {}
  hoof:
    asks: hoofed, hooved
  horn:
    words: antler
    asks: horned
  hot summer:
    words: warm summer
    asks: >-
      [get] (hot|warm) in summer
    settled: territory
  hump: {}
  key:
    settled: animal, food, clothing, object
  keyboard:
    settled: animal, food, clothing, object
  king:
    words: queen, monarch, monarchy, royal family
    settled: territory
  label:
    words: writing, word
    settled: object
  lace:
    words: shoelace
  lake:
    settled: place
  layer:
    settled: food
  leaf:
    asks: leafy
  leg:
    words: limb
    denies: legless
  lens: {}
  lid:
    words: cap, top, cork
    settled: animal, food, clothing, object
  lock: {}
  long ear:
    words: (big|floppy) ear
  long handle: {}
  long leg: {}
  long neck: {}
  long sleeve: {}
  long tail: {}
  lung:
    asks: breathe air
  mane: {}
  mild winter:
    words: warm winter
    asks: warm in winter
    settled: territory
  motor:
    words: engine
    settled: animal, food, clothing, object
  mountain:
    asks: mountainous, near mountain, in mountain, surrounded by mountain
    settled: place
  mouth:
    words: face, head, brain, heart
  moving part:
    asks: mechanical
    settled: food, clothing, object
  music:
    settled: site
  neck: {}
  nose:
    words: snout
  padding:
    words: stuffing
    asks: padded, stuffed
  page:
    settled: animal, food, clothing, object
  pattern:
    asks: patterned
    settled: animal, clothing
  paw: {}
  peel:
    words: rind
  plant:
    words: vegetation, greenery
    settled: place
  pocket: {}
  pointy ear:
    words: pointed ear
  pouch: {}
  president:
    settled: territory
  priest:
    words: altar, cross
    settled: site
  protein:
    asks: high in protein, (good source|source|rich in|full) protein, have many protein
    settled: food
  rain:
    words: many rain
    asks: rain many, rainy, get many rain
    settled: territory
  rainforest:
    words: jungle
    settled: place
  river:
    asks: on river, near river
    settled: place
  roof:
    words: ceiling
    settled: place
  sand:
    asks: sandy
    settled: place
  scale:
    asks: scaly
  screen:
    words: display
    settled: animal, food, clothing, object
  season:
    words: four season
    settled: territory
  seat:
    words: chair, bench
    settled: site
  seed:
    words: pip
    denies: seedless
  sharp tooth:
    words: fang
  shelf: {}
  shell:
    words: hard shell
  shop:
    words: stall
    settled: place
  short sleeve: {}
  short tail:
    words: small tail
  skin: {}
  skyscraper:
    words: tall building
    settled: place
  sleeve:
    denies: sleeveless
  snow:
    words: many snow
    asks: snow [many] [in winter], snowy, get [many] snow
    settled: territory
  sole: {}
  spike:
    words: thorn, prickle, quill
    asks: spiky, prickly
  spot:
    words: dot
    asks: spotted, spotty
  spout: {}
  stem:
    words: stalk
  stinger:
    words: sting
  stone:
    words: pit
    settled: animal, food
  strap: {}
  string: {}
  stripe:
    asks: striped, stripy, stripey
  subway:
    words: metro, underground [train]
    settled: territory
  tail: {}
  teacher:
    words: student, pupil, classroom, lesson
    settled: site
  tentacle: {}
  tooth: {}
  tower:
    words: steeple, spire, bell
    settled: site
  tree:
    words: many tree
    settled: place
  trunk: {}
  tusk: {}
  vitamin:
    words: fibre, fiber
    settled: food
  wall:
    settled: place
  water:
    settled: place
  webbed foot: {}
  wheel:
    settled: animal, food, clothing, object
  whisker:
    words: moustache
  wick:
    words: flame
  window:
    settled: place
  wing:
    asks: winged
  wrapper:
    words: packaging, packet
    asks: wrapped, packaged, come in (packet|package|wrapper|packaging|pack)
    settled: food
  zip:
    words: zipper
    asks: zip [up], you zip [up]
