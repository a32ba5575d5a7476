# Its parts and features: does it have fur? docs/oracle.md explains the fields.
frames: >-
  have _ in middle, (full|rich in|source) _, have _ all over, have _, with _, come with _,
  covered (in|with|by) _, have _ on [body|outside|back], have _ in
takes: things
traits:
  airport:
  animal:
    words: many animal
    asks: do animal live [there], have animal live
  antenna:
    words: feeler
  arm:
  art:
    asks: you see art there
  baby:
    words: young, offspring
    asks: reproduce, breed
  battery:
    asks: (use|need|take|run on) battery, battery (powered|operated)
  beach:
    asks: near beach
  beak:
    words: bill
  bed:
  belt:
  big eye:
  big tooth:
    words: (long|buck|big front) tooth
  bird:
  blade:
  blood:
  blubber:
  bone:
  book:
  border:
    words: land border
  bridge:
  brim:
  bristle:
  buckle:
    words: clasp
  building:
  button:
  cactus:
  calcium:
  carbohydrate:
    words: carb
    asks: starchy, carb, carbohydrate, high in (carb|carbohydrate)
  castle:
  child:
  claw:
  clown:
  cold winter:
    words: (snowy|harsh|freezing) winter
    asks: (get|go) cold in winter, cold in winter, freeze in winter
  collar:
  compartment:
    words: section
  computer:
  cord:
    words: cable, plug
    asks: you plug [in], plug in [wall], you must plug [in]
  core:
  cork:
  crust:
  curved beak:
    words: hooked beak
  desert:
  desk:
  dinosaur:
  door:
  drawer:
  ear:
    words: two ear
  elastic:
  eraser:
  exhibit:
    words: exhibition, artefact, artifact
  exoskeleton:
  eye:
    words: two eye
  famous landmark:
    words: famous (building|monument), landmark
  fang:
  fat:
    asks: fatty, high in fat, have many fat
  feather:
    words: plumage
    asks: feathery, feathered, feather, (you fill|stuffed) with feather
  fence:
  filling:
  fin:
  finger:
  flash:
  flat bottom:
    words: flat base
  flat tail:
  flavour:
    words: taste
  flipper:
  floor:
  flower:
    words: many flower
  fluffy tail:
    words: bushy tail
  food:
  foot:
  forest:
  frame:
  fur:
    words: fur coat
    asks: furry
  gill:
    asks: breathe (underwater|under water|in water)
  good eyesight:
    words: good (vision|sight|eye)
    asks: see well
  good hearing:
    words: good sense hearing
    asks: hear well
  good sense of smell:
    asks: smell well
  grass:
    asks: grassy
  hair:
    asks: hairy
    denies: hairless, bald
  hand:
    words: opposable thumb
  handle:
  harbour:
    words: harbor, port
    asks: port [city]
  heel:
  hinge:
  hole:
    words: opening
  hood:
  hoof:
    asks: hoofed, hooved
  horn:
    asks: horned
  hot summer:
    words: warm summer
    asks: >-
      [get] (hot|warm) in summer
  hump:
  ink:
  key:
  keyboard:
  king:
    words: monarch, monarchy, royal family
  knob:
  label:
    words: word
  lace:
    words: shoelace
  lake:
  layer:
  lead:
    words: graphite
  leaf:
    asks: leafy
  leg:
    words: limb
    denies: legless
  lens:
  lid:
  light inside:
    words: lamp in
  lock:
  long arm:
  long beak:
  long ear:
    words: big ear
  long fur:
    words: long hair
  long handle:
  long leg:
  long neck:
  long nose:
    words: big nose, long snout
  long sleeve:
  long tail:
  long tongue:
  lung:
  mane:
  many flavour:
    words: (different|many|various) flavour
    asks: come in (different|many|various) flavour
  many ingredient:
    words: (more than one|several|multiple) ingredient
  many leg:
  many size:
    words: (different|many|various) size
    asks: come in (different|many|various) size
  mild winter:
    words: warm winter
    asks: warm in winter
  motor:
    words: engine
  mountain:
    words: many mountain
    asks: mountainous, near mountain, in mountain, surrounded by mountain
  mouth:
  moving part:
    asks: mechanical
  music:
  neck:
  nose:
    words: snout
  number:
  padding:
    asks: padded, stuffed
  page:
  pattern:
    asks: patterned
  paw:
  peel:
    words: rind
  plant:
    words: vegetation, greenery, many plant
  playground:
  pocket:
  pointy ear:
    words: pointed ear
  pouch:
  president:
  priest:
  protein:
    asks: high in protein, (good source|source|rich in|full) protein, have many protein
  purpose:
    words: function, use
  rain:
    words: many rain
    asks: rain many, rainy, get many rain
  rainforest:
    words: jungle
  ride:
  river:
    asks: on river, near river
  roof:
  room:
  root:
  sand:
    asks: sandy
  scale:
    asks: scaly
  screen:
    words: display
  season:
    words: four season
  seat:
  seed:
    words: pip
    denies: seedless
  sharp tooth:
  shelf:
  shell:
    words: hard shell
  shop:
    words: many shop
  short leg:
  short sleeve:
  short tail:
    words: small tail
  skin:
  skyscraper:
    words: tall building
  sleeve:
    denies: sleeveless
  snow:
    words: many snow
    asks: snow [many] [in winter], snowy, get [many] snow
  soft fur:
  sole:
  speaker:
  spike:
    words: prickle
    asks: spiky, prickly
  sport team:
  spot:
    words: dot
    asks: spotted, spotty
  spout:
  stage:
  stair:
    words: more than one floor
  stem:
    words: stalk
  stinger:
    words: sting
  stone:
    words: pit
  strap:
  string:
  stripe:
    asks: striped, stripy, stripey
  subway:
    words: metro, underground [train]
  switch:
  tail:
  talon:
  teacher:
  tentacle:
  thick skin:
    words: tough skin
  thin skin:
  toilet:
    words: bathroom, restroom
  tongue:
  tooth:
  tower:
    words: spire
  tree:
    words: many tree
  trunk:
  tusk:
  two piece:
    words: two (piece|part)
    asks: come in two (piece|part), two piece
  variety:
    words: (different|many|various) (kind|type|variety|species|breed)
    asks: come in (different|many) (kind|type|variety)
  velcro:
  vitamin:
  volcano:
  wall:
  water:
    asks: you find water there
  webbed foot:
  wheel:
  whisker:
  wick:
  window:
  wing:
    asks: winged
  wrapper:
    words: packaging, packet
    asks: wrapped, packaged, come in (packet|package|wrapper|packaging|pack)
  zip:
    words: zipper
    asks: zip [up], you zip [up]
