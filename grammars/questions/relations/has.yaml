# Its parts and features: does it have fur? docs/oracle.md explains the fields.
frames: >-
  have _ in middle, (full|rich in|source) _, have _ all over, have _, with _, come with _,
  covered (in|with|by) _, have _ on [body|outside|back], have _ in
takes: things
traits:
  airport:
    settled: place
  animal:
    words: wildlife, wild animal, many animal
    asks: do animal live [there], have animal live
    settled: place
  antenna:
    words: feeler
    settled: animal, food, clothing, object
  arm:
    words: two arm
    settled: animal, food, clothing, object
  art:
    akin: painting, statue, picture
    asks: you see art there
    settled: site
  baby:
    words: young, offspring
    asks: reproduce, breed
    settled: animal, food, clothing, object
  battery:
    asks: >-
      (use|need|take|run on) battery, battery (powered|operated), rechargeable, you charge,
      you must charge, must charge
    settled: animal, food, clothing, object
  beach:
    asks: near beach
    settled: place
  beak:
    words: bill
    settled: animal, food, clothing, object
  bed:
    settled: site
  belt:
    settled: clothing
  big eye:
    settled: animal, food, clothing, object
  big tooth:
    words: (long|buck|big front) tooth
    settled: animal, food, clothing, object
  bird:
    words: bug
    akin: insect
    settled: place
  blade:
    settled: animal, food, clothing, object
  blood:
    settled: animal, food, clothing, object
  blubber:
    settled: animal, food, clothing, object
  bone:
    akin: skeleton
    settled: animal, food, clothing, object
  book:
    settled: site
  border:
    words: land border
    settled: territory
  bridge:
    settled: territory
  brim:
    akin: visor
    settled: animal, food, clothing, object
  bristle:
    settled: food, clothing, object
  buckle:
    words: clasp
    settled: animal, food, clothing, object
  building:
    akin: house, street, road, car, traffic
    settled: territory
  button:
    settled: animal, food, clothing, object
  cactus:
    akin: camel
    settled: site
  calcium:
    settled: food
  carbohydrate:
    words: carb
    akin: starch
    asks: starchy, carb, carbohydrate, high in (carb|carbohydrate)
    settled: food
  castle:
    akin: palace
    settled: territory
  child:
    settled: site
  claw:
    akin: sharp claw
    settled: animal, food, clothing, object
  clown:
    akin: acrobat, performer
    settled: site
  cold winter:
    words: (snowy|harsh|freezing) winter
    asks: (get|go) cold in winter, cold in winter, freeze in winter
    settled: territory
  collar:
    settled: animal, food, clothing, object
  compartment:
    words: section
    settled: object
  computer:
    settled: site
  cord:
    words: cable, plug
    akin: wire
    asks: you plug [in], plug in [wall], you must plug [in]
    settled: animal, food, clothing, object
  core:
    settled: food
  cork:
    settled: food, object
  crust:
    settled: animal, food, clothing, object
  curved beak:
    words: hooked beak, sharp beak
    settled: animal, food, clothing, object
  desert:
    settled: territory
  desk:
    akin: table
    settled: site
  dinosaur:
    akin: fossil
    settled: site
  door:
    settled: animal, food, clothing, object
  drawer:
    settled: animal, food, clothing, object
  ear:
    words: two ear
    settled: animal, food, clothing, object
  elastic:
    akin: waistband
    settled: animal, food, clothing, object
  eraser:
    settled: object
  exhibit:
    words: exhibition, artefact, artifact
    settled: site
  exoskeleton:
    settled: animal, food, clothing, object
  eye:
    words: two eye
    settled: animal, food, clothing, object
  famous landmark:
    words: famous (building|monument), landmark
    settled: territory
  fang:
    settled: animal, food, clothing, object
  fat:
    asks: fatty, high in fat, have many fat, greasy, oily
    settled: food
  feather:
    words: plumage
    asks: feathery, feathered, feather, (you fill|stuffed) with feather
    settled: animal, food, clothing, object
  fence:
    settled: site
  filling:
    settled: food
  fin:
    settled: animal, food, clothing, object
  finger:
    settled: animal, food, clothing, object
  flash:
    settled: object
  flat bottom:
    words: flat base
    settled: object
  flat tail:
    settled: animal, food, clothing, object
  flavour:
    words: taste
    settled: food
  flipper:
    settled: animal, food, clothing, object
  floor:
    settled: site
  flower:
    words: many flower
    settled: place
  fluffy tail:
    words: bushy tail
    settled: animal, food, clothing, object
  food:
    settled: place
  foot:
    akin: toe
    settled: animal, food, clothing, object
  forest:
    settled: territory
  frame:
    settled: animal, food, clothing, object
  fur:
    words: fur coat
    asks: furry, fluffy, fuzzy
    settled: animal, food, clothing, object
  gill:
    asks: breathe (underwater|under water|in water)
    settled: animal, food, clothing, object
  good eyesight:
    words: good (vision|sight|eye)
    asks: see well
    settled: animal
  good hearing:
    words: good sense hearing
    asks: hear well
    settled: animal
  good sense of smell:
    asks: smell well
    settled: animal
  grass:
    asks: grassy
    settled: place
  hair:
    asks: hairy
    denies: hairless, bald
    settled: animal, food, clothing, object
  hand:
    words: opposable thumb
    akin: thumb
    settled: animal, food, clothing, object
  handle:
    settled: animal, food, clothing, object
  harbour:
    words: harbor, port
    asks: port [city]
    settled: place
  heel:
    settled: animal, food, clothing, object
  hinge:
    settled: animal, food, clothing, object
  hole:
    words: opening
    settled: food, clothing, object
  hood:
    settled: animal, food, clothing, object
  hoof:
    asks: hoofed, hooved
    settled: animal, food, clothing, object
  horn:
    akin: antler
    asks: horned
    settled: animal, food, clothing, object
  hot summer:
    words: warm summer
    asks: >-
      [get] (hot|warm) in summer
    settled: territory
  hump:
    settled: animal, food, clothing, object
  ink:
    settled: object
  key:
    settled: animal, food, clothing, object
  keyboard:
    settled: animal, food, clothing, object
  king:
    words: monarch, monarchy, royal family
    akin: queen
    settled: territory
  knob:
    akin: dial
    settled: object
  label:
    words: word
    akin: writing
    settled: object
  lace:
    words: shoelace
    settled: animal, food, clothing, object
  lake:
    settled: place
  layer:
    settled: food
  lead:
    words: graphite
    settled: object
  leaf:
    asks: leafy
    settled: animal, food, clothing, object
  leg:
    words: limb
    denies: legless
    settled: animal, food, clothing, object
  lens:
    settled: animal, food, clothing, object
  lid:
    akin: cap
    settled: animal, food, clothing, object
  light inside:
    words: lamp in
    settled: object
  lock:
    settled: animal, food, clothing, object
  long arm:
    settled: animal, food, clothing, object
  long beak:
    settled: animal, food, clothing, object
  long ear:
    words: big ear
    settled: animal, food, clothing, object
  long fur:
    words: long hair
    akin: thick fur
    settled: animal, food, clothing, object
  long handle:
    settled: animal, food, clothing, object
  long leg:
    settled: animal, food, clothing, object
  long neck:
    settled: animal, food, clothing, object
  long nose:
    words: big nose, long snout
    settled: animal, food, clothing, object
  long sleeve:
    settled: animal, food, clothing, object
  long tail:
    settled: animal, food, clothing, object
  long tongue:
    akin: forked tongue
    settled: animal, food, clothing, object
  lung:
    asks: breathe air
    settled: animal, food, clothing, object
  mane:
    settled: animal, food, clothing, object
  many flavour:
    words: (different|many|various) flavour
    asks: come in (different|many|various) flavour
    settled: food
  many ingredient:
    words: (more than one|several|multiple) ingredient
    settled: food
  many leg:
    settled: animal, food, clothing, object
  many size:
    words: (different|many|various) size
    asks: come in (different|many|various) size
    settled: clothing, object
  mild winter:
    words: warm winter
    asks: warm in winter
    settled: territory
  motor:
    words: engine
    settled: animal, food, clothing, object
  mountain:
    words: many mountain
    asks: mountainous, near mountain, in mountain, surrounded by mountain
    settled: place
  mouth:
    words: heartbeat
    akin: face, head, brain, heart
    settled: animal, food, clothing, object
  moving part:
    asks: mechanical
    settled: food, clothing, object
  music:
    settled: site
  neck:
    settled: animal, food, clothing, object
  nose:
    words: snout
    settled: animal, food, clothing, object
  number:
    settled: object
  padding:
    akin: stuffing
    asks: padded, stuffed
    settled: animal, food, clothing, object
  page:
    settled: animal, food, clothing, object
  pattern:
    asks: patterned
    settled: animal, clothing
  paw:
    settled: animal, food, clothing, object
  peel:
    words: rind
    settled: animal, food, clothing, object
  plant:
    words: vegetation, greenery, many plant
    settled: place
  playground:
    settled: site
  pocket:
    settled: animal, food, clothing, object
  pointy ear:
    words: pointed ear
    settled: animal, food, clothing, object
  pouch:
    settled: animal, food, clothing, object
  president:
    settled: territory
  priest:
    akin: altar, cross
    settled: site
  protein:
    asks: high in protein, (good source|source|rich in|full) protein, have many protein
    settled: food
  purpose:
    words: function, use
    settled: clothing, object
  rain:
    words: many rain
    asks: rain many, rainy, get many rain
    settled: territory
  rainforest:
    words: jungle
    settled: place
  ride:
    settled: site
  river:
    asks: on river, near river
    settled: place
  roof:
    akin: ceiling
    settled: place
  room:
    settled: site
  root:
    settled: food
  sand:
    asks: sandy
    settled: place
  scale:
    asks: scaly
    settled: animal, food, clothing, object
  screen:
    words: display
    settled: animal, food, clothing, object
  season:
    words: four season
    settled: territory
  seat:
    akin: chair, bench
    settled: site
  seed:
    words: pip
    denies: seedless
    settled: animal, food, clothing, object
  sharp tooth:
    settled: animal, food, clothing, object
  shelf:
    settled: animal, food, clothing, object
  shell:
    words: hard shell
    settled: animal, food, clothing, object
  shop:
    words: many shop
    settled: place
  short leg:
    settled: animal, food, clothing, object
  short sleeve:
    settled: animal, food, clothing, object
  short tail:
    words: small tail
    settled: animal, food, clothing, object
  skin:
    settled: animal, food, clothing, object
  skyscraper:
    words: tall building
    settled: place
  sleeve:
    denies: sleeveless
    settled: animal, food, clothing, object
  snow:
    words: many snow
    asks: snow [many] [in winter], snowy, get [many] snow
    settled: territory
  soft fur:
    settled: animal, food, clothing, object
  sole:
    settled: animal, food, clothing, object
  speaker:
    settled: object
  spike:
    words: prickle
    akin: thorn, quill
    asks: spiky, prickly
    settled: animal, food, clothing, object
  sport team:
    akin: (football|baseball|basketball|soccer|professional sport) team
    settled: territory
  spot:
    words: dot
    asks: spotted, spotty
    settled: animal, food, clothing, object
  spout:
    settled: animal, food, clothing, object
  stage:
    akin: ring
    settled: site
  stair:
    words: more than one floor
    settled: site
  stem:
    words: stalk
    settled: animal, food, clothing, object
  stinger:
    words: sting
    settled: animal, food, clothing, object
  stone:
    words: pit
    settled: animal, food
  strap:
    settled: animal, food, clothing, object
  string:
    settled: animal, food, clothing, object
  stripe:
    asks: striped, stripy, stripey
    settled: animal, food, clothing, object
  subway:
    words: metro, underground [train]
    settled: territory
  switch:
    settled: object
  tail:
    settled: animal, food, clothing, object
  talon:
    settled: animal, food, clothing, object
  teacher:
    words: pupil
    akin: student, classroom, lesson
    settled: site
  tentacle:
    settled: animal, food, clothing, object
  thick skin:
    words: tough skin
    settled: animal, food
  thin skin:
    settled: food
  toilet:
    words: bathroom, restroom
    settled: site
  tongue:
    settled: animal, food, clothing, object
  tooth:
    settled: animal, food, clothing, object
  tower:
    words: spire
    akin: steeple, bell
    settled: site
  tree:
    words: many tree
    settled: place
  trunk:
    settled: animal, food, clothing, object
  tusk:
    settled: animal, food, clothing, object
  two piece:
    words: two (piece|part)
    asks: come in two (piece|part), two piece
    settled: clothing
  variety:
    words: (different|many|various) (kind|type|variety|species|breed)
    asks: come in (different|many) (kind|type|variety)
    settled: food
  velcro:
    settled: clothing
  vitamin:
    akin: fibre
    settled: food
  volcano:
    settled: territory
  wall:
    settled: place
  water:
    asks: you find water there
    settled: place
  webbed foot:
    settled: animal, food, clothing, object
  wheel:
    settled: animal, food, clothing, object
  whisker:
    settled: animal, food, clothing, object
  wick:
    akin: flame
    settled: animal, food, clothing, object
  window:
    settled: place
  wing:
    words: two wing
    asks: winged
    settled: animal, food, clothing, object
  wrapper:
    words: packaging, packet
    asks: wrapped, packaged, come in (packet|package|wrapper|packaging|pack)
    settled: food
  zip:
    words: zipper
    asks: zip [up], you zip [up]
    settled: animal, food, clothing, object
