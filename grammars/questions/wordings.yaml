# Other ways to ask what the templates understand. Each entry's first question is one that they do.
# The questions are model-written. See docs/oracle.md.

- Is it alive? Is it a living thing? Is it living? Does it have life? Is it a live organism?
- >-
  Is it an animal? Is it some kind of creature? Does it belong to the animal kingdom? Is it a type
  of animal? Would a biologist class it as an animal?
- >-
  Is it a plant? Is it some kind of plant life? Does it belong to the plant kingdom? Would it count
  as flora?
- >-
  Is it a mineral? Does it come under mineral? Is it in the mineral category? Would you class it as
  mineral?
- Is it an object? Is it a physical item? Is it an inanimate object? Would you call it an object?
- Is it inanimate? Is it lifeless? Is it a non-living thing? Is it something with zero life in it?
- >-
  Is it man-made? Is it made by people? Is it artificial? Did humans create it? Is it human-made?
  Did somebody have to make it?
- >-
  Is it natural? Does it occur in nature? Is it naturally occurring? Did nature make it? Would it
  exist without humans?
- >-
  Is it a food? Is it a kind of food? Is it a foodstuff? Does it count as something to eat? Is it a
  food item?
- Is it a place? Is it a location? Is it somewhere you can go? Is it a spot you could visit?
- >-
  Is it clothing? Is it a piece of clothing? Is it a garment? Is it a type of clothes? Does it count
  as apparel? Is it a kind of clothes? Is it an item of apparel?
- >-
  Is it a tool? Is it a kind of tool? Is it an implement for doing a job? Would you class it as a
  tool?
- >-
  Is it a machine? Is it a piece of machinery? Is it some kind of machine? Would you call it a
  mechanical contraption? Is it some kind of machinery? Would you call it a machine? Does it count
  as a machine?
- >-
  Is it a device? Is it a gadget? Is it some sort of gizmo? Does it count as a device? Is it an
  electronic device?
- >-
  Is it a container? Is it a kind of receptacle? Is it a holder for putting things in? Is it made to
  contain stuff? Is it something made to hold things inside? Does it count as a container?
- >-
  Is it a building? Is it a type of building? Is it an edifice? Is it some kind of building with
  walls? Is it a kind of building? Is it a structure with walls of its own? Does it count as a
  building?
- >-
  Is it a structure? Is it a built structure? Is it a piece of construction? Is it something
  builders put up?
- >-
  Is it furniture? Is it a piece of furniture? Is it an item of furniture? Does it belong in the
  furniture category? Does it count as furniture? Would a furniture maker build it? Is it furniture
  of some kind? Would you call it an item of furniture?
- Is it a toy? Is it a plaything? Is it a kind of children's toy? Would you class it as a toy?
- >-
  Is it an appliance? Is it a household appliance? Is it a domestic machine? Is it a home electrical
  appliance? Is it one of the white goods?
- >-
  Is it an accessory? Is it a fashion accessory? Is it an add-on to an outfit? Does it count as an
  accessory? Is it an extra you add to an outfit? Do you accessorize with it? Is it worn for style?
  Is it a fashion item? Do designers make fancy ones?
- >-
  Is it a decoration? Is it an ornament? Is it a decorative item? Is it a piece of decor? Is it
  mainly decorative? Is its only job to look pretty?
- Is it equipment? Is it a piece of kit? Is it some kind of gear? Is it a piece of apparatus?
- >-
  Is it a weapon? Is it a kind of weapon? Does it count as weaponry? Is it a type of arms for
  fighting?
- >-
  Is it a musical instrument? Is it an instrument for making music? Is it a kind of instrument that
  musicians play? Does it belong to a family of musical instruments?
- >-
  Is it a utensil? Is it a kitchen utensil? Is it a cooking implement? Is it a kind of kitchen tool?
  Is it a cooking tool? Is it a kitchen gadget? Is it an implement that cooks use?
- >-
  Is it a body part? Is it part of the body? Is it a piece of anatomy? Is it one of the parts of a
  person? Is it part of a person? Is it a piece of human anatomy?
- >-
  Is it a landform? Is it a geographical feature? Is it a natural feature of the land? Is it a type
  of terrain? Is it a kind of landscape? Is it a type of landscape? Is it a kind of terrain?
- >-
  Is it a body of water? Is it a stretch of water? Is it an area of water? Is it a watery feature on
  the map? Is it made up of water? Is it a kind of waterway?
- >-
  Is it a room? Is it a type of room? Is it one of the rooms in a building? Does it count as a room?
  Is it a kind of room? Is it one of the rooms of a house? Is it one room in a building? Is it part
  of a larger building? Is it a space within a bigger building?
- >-
  Is it packaging? Is it a kind of packing? Is it what a product comes wrapped in? Is it a type of
  package? Is it a kind of wrapping for goods? Is it what a product comes packed in? Does it count
  as packaging?
- >-
  Is it a fastener? Is it a kind of fastening? Is it a closure for doing things up? Is it a type of
  clasp? Does it hold things together? Is it used to join things? Does it attach one thing to
  another? Does it fasten things together? Is it used to do something up? Is it a type of closure?
- Is it real? Does it really exist? Is it found in the real world? Does it exist in real life?
- Is it a piece of technology? Is it tech? Is it technological? Does it count as a tech product?
- >-
  Is it part of a building? Is it a feature of a building? Does it form a piece of a house? Is it an
  architectural element?
- >-
  Was it ever alive? Has it been alive at some point? Did it have life at any time? Has it ever been
  a living thing?
- >-
  Does it grow? Does it get bigger over time? Can it grow larger? Does it start small then grow up?
  Does it increase in size as it ages? Is it grown? Is it a crop? Do farmers grow it?
- Does it breathe? Does it take breaths? Does it respire? Is it something that breathes?
- Does it eat? Does it need food? Does it feed? Does it have to eat things? Does it get hungry?
- Does it sleep? Does it go to sleep? Does it take naps? Does it need sleep? Does it ever doze off?
- >-
  Does it reproduce? Can it have babies? Does it make more of itself? Does it produce offspring? Can
  it breed?
- Can it die? Is it mortal? Can it be killed? Will it die one day?
- Is it young? Is it a baby? Is it at an early stage of life? Is it a juvenile?
- >-
  Is it old? Has it been around a long time? Has it existed for ages? Does it go back a long way?
  Does it have a long history? Does it go back centuries? Have people known it for ages? Is it a
  historic place? Has it been there for centuries?
- >-
  Does it last a long time? Is it long-lasting? Will it keep for years? Does it have a long life? Is
  it still around after many years?
- >-
  Does it come from an animal? Is it an animal product? Is it made from animals? Is it of animal
  origin? Do we get it from an animal? Do we get it from animals? Is it made from an animal product?
  Does an animal supply its material? Is its material of animal origin?
- >-
  Does it come from a plant? Is it plant-based? Is it made from plants? Is it of vegetable origin?
  Do we get it from a plant? Is it a plant food?
- >-
  Does it come from a tree? Do we get it from trees? Is a tree its source? Does it start out as part
  of a tree?
- >-
  Does it come from the sea? Do we get it from the ocean? Is it of marine origin? Is it taken out of
  the sea? Is its material found in the ocean? Do divers collect it? Does it start out underwater?
- >-
  Does it come from an egg? Does it hatch? Does it start life in an egg? Is it hatched out of an
  egg?
- Is it harvested? Is it picked when ready? Is it gathered as a crop? Is there a harvest of it?
- >-
  Is it wild? Does it occur in the wild? Is it untamed? Does it exist in a wild state? Does it live
  in the wild? Is it a wild animal? Is it wildlife? Does it live free in nature?
- >-
  Can you make it at home? Could I make one myself? Can it be homemade? Could an ordinary person
  make it? Is it a possible DIY project? Is it often homemade? Do people make it in their own
  kitchen? Could I make it myself from scratch? Could you make one yourself? Is it a craft project?
  Could a child make one as a craft? Is it easy to make yourself?
- Is it knitted? Is it made by knitting? Can you knit one? Is it a knit?
- >-
  Is it processed? Has it been through processing? Is it changed a lot from its raw state? Is it a
  refined product? Is it a processed food? Has it been through food processing? Is it changed a lot
  from its natural state?
- >-
  Is it round? Is it rounded in shape? Does it have a round shape? Is it roundish? Does it have a
  round body? Is it shaped like a ring?
- >-
  Is it shaped like a ball? Is it a sphere? Is it spherical? Is it globe-shaped? Is it round in
  every direction? Is it a little globe?
- >-
  Is it oval? Is it egg-shaped? Is it elliptical? Is it shaped like a stretched circle? Is it shaped
  like an egg? Is it an oblong round shape?
- Is it square? Is it square-shaped? Does it have four equal sides? Is its outline a square?
- Is it rectangular? Is it shaped like a rectangle? Is it oblong? Is its outline a rectangle?
- >-
  Is it cylindrical? Is it shaped like a cylinder? Is it shaped like a tin can? Does it have the
  form of a drum? Is it shaped like a tube? Is it a cylinder?
- >-
  Is it tube-shaped? Is it tubular? Is it like a hollow pipe? Is it a kind of tube? Is it like a
  pipe?
- >-
  Is it shaped like a person? Does it have a human shape? Is it humanoid? Does it resemble a human
  figure? Is it made to fit a human body? Is it body-shaped? Is it built to a person's length?
- >-
  Is it flat? Is it flat in shape? Is it flattened? Is it mostly two-dimensional? Does it have a
  flattened body? Is its body squashed-looking? Is it thin and flat? Does it lie flat? Is it slim
  like a sheet? Is the land level there? Is it a flat expanse? Is the terrain even?
- >-
  Is it long? Is it elongated? Is it longer than it is wide? Does it have a long shape? Is it a long
  one? Does it hang down a long way? Is it lengthy?
- >-
  Is it tall? Is it taller than it is wide? Does it stand high? Does it have a towering shape? Is it
  a tall animal? Is it high off the ground? Does it stand upright? Is it a tall shape?
- >-
  Is it thin? Is it slim? Is it skinny? Is it slender? Is it made of fine material? Is the fabric
  lightweight?
- >-
  Is it thick? Is it chunky? Does it have plenty of thickness? Is it thickly built? Does it have
  bits in it? Are there chopped pieces in it? Does it have lumps in it? Is it made of heavy
  material?
- >-
  Is it plump? Is it fat? Is it chubby? Is it tubby in shape? Is it stocky? Does it have a bulky
  body?
- >-
  Is it curved? Does it have curves? Is it curvy? Does it have a bend in it? Is it bent in shape? Is
  it rounded rather than straight?
- >-
  Is it pointy? Does it have a point? Is it pointed? Does it come to a tip? Does it have a pointed
  end? Is it pointed at the end? Does it have a sharp tip? Is one end pointy?
- >-
  Is it sharp? Does it have a sharp part? Is any of it sharp to touch? Does it have sharp bits?
  Could it cut you? Can you jab yourself on it?
- Does it have a flat bottom? Is its base flat? Is it flat underneath? Is the underside level?
- Is it simple? Is it basic in design? Is it uncomplicated? Is it a straightforward sort of thing?
- >-
  Does it have moving parts? Do any bits of it move? Has it got movable pieces? Do its parts move
  against each other? Do bits of it move? Is there a mechanism in it? Does any part of it slide or
  turn?
- >-
  Is it hollow? Does it have empty space inside? Is there a cavity in it? Is it hollowed out? Is
  there an empty space inside it? Does it have a cavity? Is there room within it?
- >-
  Does it have liquid inside? Does it contain fluid? Is there liquid in it? Is it filled with
  something runny?
- >-
  Is it padded? Does it have padding? Is it cushioned? Does it have a soft protective pad? Is it
  cushioned inside? Does it have foam in it? Does it have stuffing? Is it filled with something
  soft?
- >-
  Is it hard on the outside? Does it have a hard exterior? Does it have a tough outer casing? Is its
  outer layer hard?
- >-
  Does it have layers? Is it layered? Is it built up in layers? Does it have one layer over another?
  Is it built in layers? Is it made of one layer on top of another?
- >-
  Does it have compartments? Is it divided up inside? Does it have separate spaces within it? Is its
  interior partitioned? Is it divided into sections? Does it have dividers? Are there separate
  spaces inside it?
- Does it have a hole? Is there a hole in it? Has it got any holes? Does a hole go into it?
- >-
  Is it open at the top? Does it have an open top? Is the opening on top? Do you get into it from
  above? Can you reach in from above? Is the top uncovered?
- >-
  Is it sealed? Is it airtight? Does it have a seal? Does it keep the air out? Do you break a seal
  to open it? Does it come sealed shut? Is it sealed before you first open it? Does it keep air out?
  Is it hermetically sealed? Does it shut so no air gets in?
- >-
  Can you open it? Does it open? Can it be opened up? Is it something that opens? Is it something
  that gets opened?
- >-
  Does it have a lid? Is there a lid on it? Does it have a top that comes off? Does it come with a
  cap? Is there a cover on top? Does the top come off? Is it closed with a lid? Do you take the top
  off it? Does it close with a lid?
- >-
  Does it have a door? Is there a door on it? Has it got doors? Does it have a doorway? Do you open
  a door to get into it? Does it close with a door? Do you go in through a door? Is there a front
  door? Do you open a door to enter it?
- >-
  Does it have a handle? Is there a handle on it? Has it got a grip to hold it by? Does it come with
  a handgrip? Do you grip it by a handle? Does it come with handles?
- >-
  Does it have a long handle? Is its handle long? Is it on the end of a long shaft? Do you hold it
  by a long pole? Is it on the end of a long pole? Does it have a long shaft to hold?
- >-
  Does it have a strap? Are there straps on it? Has it got a carrying band? Is a strap attached to
  it? Is there a strap on it? Is it fitted with straps? Does it strap on? Does it come with straps?
  Is it attached to a strap?
- >-
  Does it have strings? Is there a cord of string on it? Has it got string attached? Is it strung?
  Are there strings on it? Has it got cords stretched on it?
- >-
  Does it have a hinge? Is it hinged? Does part of it swing on a pivot? Does it move on hinges? Does
  it open up like a little case? Can you open it up? Does it pivot? Is there a joint that swings?
- >-
  Does it have a blade? Is there a cutting edge on it? Is it bladed? Has it got a knife-like edge?
  Does it have a sharp metal edge? Is there a blade underneath? Does it run on blades? Has it got a
  knife edge?
- >-
  Does it have wheels? Is it on wheels? Is it wheeled? Has it got a wheel? Are there wheels on it?
  Can you wheel it along? Does it have castors?
- >-
  Does it have buttons? Are there buttons on it? Has it got a button? Does it come with buttons? Do
  you button it up? Does it fasten with buttons? Is it buttoned? Are there buttons to press on it?
- >-
  Does it have a zip? Is there a zipper on it? Does it zip up? Is it fitted with a zip fastener?
  Does it have a zipper? Do you zip it up? Does it close with a zip fastener?
- >-
  Does it have a lock? Can it be locked? Is it lockable? Does it lock? Can you lock it up? Do you
  unlock it?
- >-
  Does it have a spout? Is there a nozzle on it? Has it got a pouring lip? Does it have a bit for
  liquid to come out of? Is there a nozzle for pouring? Does liquid leave through a spout? Does it
  have a pouring lip? Do things come out of a spout on it?
- >-
  Does it have a frame? Is it built on a framework? Is there a supporting frame in it? Does a rigid
  frame hold it in shape? Does it have rims? Is it framed? Does it have arms that hook over the
  ears? Is there a frame around it? Is it set in a framework? Is it set in a frame?
- >-
  Does it have walls? Is it walled? Are there walls around it? Has it got upright sides like walls?
  Is it surrounded by walls? Does it have four walls? Is it a walled space? Is it enclosed by walls?
  Are there walls around you there? Is it walled in?
- >-
  Does it have a roof? Is it roofed? Is it covered overhead? Has it got a ceiling? Does it have a
  ceiling? Is there a roof on top of it? Is it covered over? Is there a ceiling above you there? Are
  you sheltered from the rain there?
- >-
  Does it have windows? Are there windows in it? Has it got a window? Does it have panes to look
  through? Can you look out of a window there? Are there glass panes in its walls? Does daylight
  come in through windows?
- >-
  Does it have shelves? Are there shelves in it? Is it fitted with shelving? Has it got a shelf? Is
  there shelving inside? Do things sit on shelves in it?
- >-
  Does it have pockets? Is there a pocket in it? Has it got a pouch? Does it come with pockets? Can
  you carry things in its pockets? Can you put your hands in its pockets? Are there pockets in it?
  Does it have slots to tuck things in?
- >-
  Does it have pages? Can you leaf through it? Has it got sheets to turn? Is it made up of pages? Do
  you turn its pages? Can you flip through it? Are there sheets to leaf through?
- >-
  Does it have legs? Has it got legs? Does it stand on legs? Is it a thing with legs? Does it have
  any legs at all? Is it a creature with legs?
- >-
  Does it have four legs? Is it four-legged? Does it stand on four legs? Has it got exactly four
  legs?
- >-
  Does it have two legs? Is it two-legged? Has it got a pair of legs? Does it have exactly two legs?
  Does it have a tube for each leg? Are the legs separate in it? Does it have trouser legs?
- >-
  Does it have arms? Has it got arms? Is it a thing with arms? Does it have parts called arms? Does
  it have a pair of arms? Are its front limbs arms?
- >-
  Does it have hands? Has it got hands? Is it a thing with hands? Does it possess a pair of hands?
  Has it got hands like ours? Does it have a pair of hands? Does it have hands with fingers?
- >-
  Does it have feet? Has it got feet? Is it a thing with feet? Does it have a foot? Does it stand on
  feet? Does it have any feet?
- >-
  Does it have a neck? Has it got a neck? Is part of it called the neck? Is there a neck on it? Is
  there a long neck on it? Has it got a narrow neck part? Does it have a body and a neck? Is it
  narrow at the top? Does it have a narrow opening? Does it taper to a small mouth?
- >-
  Does it have eyes? Has it got eyes? Is there an eye on it? Is it a thing with eyes? Does it have
  sight?
- >-
  Does it have ears? Has it got ears? Are there ears on it? Is it a thing with ears? Can you see its
  ears? Does it have external ears? Has it got ears that stick out?
- >-
  Does it have a nose? Has it got a nose? Is there a nose on it? Does it have nostrils? Is there a
  nose on its face?
- >-
  Does it have a mouth? Has it got a mouth? Is there a mouth on it? Is it a thing with a mouth? Does
  it eat through a mouth?
- >-
  Does it have teeth? Has it got teeth? Is it toothed? Are there teeth on it? Are there teeth in its
  mouth? Does it have rows of little teeth? Does it have interlocking teeth? Do its teeth mesh
  together?
- >-
  Does it have a tail? Has it got a tail? Is there a tail on it? Is it tailed? Is it a tailed
  animal?
- >-
  Does it have wings? Is it winged? Has it got wings? Is it a thing with wings? Does it have a set
  of wings?
- Does it have bones? Has it got a bony skeleton? Are there bones in it? Is there bone inside it?
- Does it have blood? Does it bleed? Is there blood in it? Would blood come out if it was cut?
- Does it have skin? Is it covered in skin? Has it got a skin on it? Is its outer layer called skin?
- >-
  Does it have a shell? Is it inside a shell? Has it got a shell around it? Is it covered by a
  shell? Does it live in a shell? Is it protected by a shell? Has it got a hard shell? Does it come
  in a shell? Is it inside a hard shell? Does it grow in a shell?
- Does it have leaves? Is it leafy? Has it got foliage? Do leaves grow on it?
- >-
  Does it have roots? Has it got a root system? Does it put down roots? Do roots grow from it? Is it
  rooted in soil? Does it grow from the ground?
- >-
  Does it have a stem? Has it got a stalk? Is there a stem on it? Is it on a stalk? Is there a
  little stalk on it? Does it come with a stem attached? Do you pull the stalk off? Is there a thin
  stalk to it? Is it on a stem?
- >-
  Does it have seeds? Are there seeds in it? Has it got pips? Does it contain seed? Are there seeds
  inside it? Does it contain seeds?
- Does it have flowers? Does it bloom? Does it blossom? Do flowers grow on it?
- >-
  Is it hard? Does it feel hard? Is it hard to the touch? Is its surface unyielding when pressed? Is
  it rigid on the outside? Is it solid to the touch? Does it have a hard shell?
- >-
  Is it soft? Does it feel soft? Is it soft to the touch? Does it have a soft texture? Is it nice
  and soft to stroke? Is it soft to touch? Is it gentle on the skin?
- >-
  Is it smooth? Does it feel smooth? Does it have an even surface? Is it smooth to the touch? Is it
  sleek? Does it have a smooth surface? Does it feel sleek? Is it slick to touch?
- >-
  Is it rough? Does it feel coarse? Does it have a rough surface? Is it rough to the touch? Does it
  feel rough to touch? Does it have a coarse surface?
- >-
  Is it bumpy? Is it lumpy? Does it have bumps? Is it knobbly? Is its surface covered in lumps? Is
  it lumpy and gnarled? Does it have a knobby shape? Is it an irregular lumpy shape?
- >-
  Is it furry? Does it have fur? Is it covered in fur? Has it got a fur coat? Is it covered in hair?
  Does it have a fur coat?
- Is it hairy? Does it have hair? Has it got hairs on it? Is it covered with hair?
- >-
  Does it have feathers? Is it feathered? Is it feathery? Has it got plumage? Is it covered in
  plumage? Can it have a feather in it? Is it decorated with a plume?
- >-
  Is it scaly? Does it have scales? Is it covered in scales? Is its surface made of little
  overlapping plates? Is its skin covered in scales? Has it got scaly skin?
- >-
  Is it spiky? Is it prickly? Does it have spines? Is it thorny? Is it covered with spikes? Does it
  have spikes? Is it spiny? Is it covered in spines? Is it covered in thorns?
- Does it have bristles? Is it bristly? Has it got stiff hairs? Does it feel like a brush?
- >-
  Is it sticky? Does it feel tacky? Does it stick to your fingers? Is it gluey? Does it make your
  fingers sticky? Is it tacky to touch?
- >-
  Is it slimy? Is it covered in slime? Does it have a coat of mucus? Does it feel slimy to touch?
  Does it feel wet to touch? Is it covered in mucus?
- >-
  Is it crunchy? Is it crispy? Does it crunch? Does it have a crisp texture? Does it crunch when you
  bite it? Is it crisp? Is it noisy to chew?
- >-
  Is it creamy? Does it have a creamy texture? Is it like cream in consistency? Does it feel thick
  like cream? Is it smooth like cream? Does it feel creamy in your mouth?
- >-
  Is it red? Is it red in colour? Is its color usually red? Is it reddish? Is it a shade of red? Is
  it mostly red? Is it usually red? Is its colour red? Does it tend to be red? Are most of them red?
- >-
  Is it blue? Is it blue in colour? Is its color usually blue? Is it bluish? Is it a shade of blue?
  Is it mostly blue? Is it usually blue? Is it navy? Does it tend to be blue? Are most of them blue?
- >-
  Is it green? Is it green in colour? Is its color usually green? Is it greenish? Is it a shade of
  green? Is it mostly green? Is it usually green? Is its colour green? Does it tend to be green? Are
  most of them green?
- >-
  Is it yellow? Is it yellow in colour? Is its color usually yellow? Is it yellowish? Is it a shade
  of yellow? Is it mostly yellow? Is it usually yellow? Is its colour yellow? Does it tend to be
  yellow? Is it usually yellowish? Are most of them yellow?
- >-
  Is it orange in colour? Is its color usually orange? Is it orangey? Is it a shade of orange? Is it
  orange-coloured?
- >-
  Is it purple? Is it violet in colour? Is its color usually purple? Is it purplish? Is it a shade
  of purple? Is it violet? Is it purple in colour?
- >-
  Is it pink? Is it pink in colour? Is its color usually pink? Is it pinkish? Is it a shade of pink?
  Is it rosy coloured? Is it usually pink? Is its colour pink? Does it tend to be pink?
- >-
  Is it brown? Is it brown in colour? Is its color usually brown? Is it brownish? Is it a shade of
  brown? Is it mostly brown? Is it usually brown? Is it tan coloured? Does it tend to be brown? Are
  most of them brown?
- >-
  Is it black? Is it black in colour? Is its color usually black? Is it blackish? Is it jet black?
  Is it mostly black? Is it coloured black? Is it usually black? Is its colour black? Does it tend
  to be black? Are most of them black?
- >-
  Is it white? Is it white in colour? Is its color usually white? Is it whitish? Is it a shade of
  white? Is it mostly white? Is it usually white? Is its colour white? Does it tend to be white? Are
  most of them white?
- >-
  Is it grey? Is it gray in color? Is its colour usually grey? Is it greyish? Is it a shade of gray?
  Is it mostly grey? Is it usually gray? Does it tend to be grey?
- Is it golden? Is it gold in colour? Is it gold-colored? Does it have a golden hue?
- >-
  Is it silvery? Is it silver in colour? Is it silver-colored? Does it have a silver hue? Does it
  have silver sides?
- >-
  Is it colourful? Is it multicolored? Does it have lots of colours on it? Is it many-coloured? Does
  it have vivid colours? Is it rainbow coloured? Does it have bright colours? Does it have lots of
  colors?
- Is it brightly coloured? Is its color vivid? Is it a bold colour? Does it have a vibrant hue?
- >-
  Is it dark in colour? Is it a dark shade? Is it dark-colored? Is its colouring dark? Does it have
  a dark body? Is it usually a dark shade? Does it come in sombre colours?
- >-
  Is it pale? Is it light in colour? Is it light-colored? Is it a pale shade? Is it a light shade?
  Does it have a pale body?
- >-
  Does it change colour? Can its color change? Does it turn a different shade? Does its colouring
  alter over time? Can it change its color? Does its colour shift? Can it turn a different shade?
- >-
  Does it have a pattern? Is it patterned? Does it have markings? Is there a design on it? Does it
  have distinctive marks on its body? Does it have a print? Is it decorated with designs? Does it
  have a design on it? Can it have a floral print? Does it come in different patterns?
- >-
  Is it striped? Does it have stripes? Is it stripy? Does it have bands of colour? Does it have
  bands on it? Are there stripes on it? Does it often have a stripe pattern?
- >-
  Is it spotted? Does it have spots? Is it dotty? Is it speckled? Is it covered in dots? Is it
  spotty? Does it have polka dots? Are there dots on it?
- >-
  Does it have numbers on it? Are there digits on it? Is it marked with figures? Does it show
  numerals? Can you see numerals on it?
- >-
  Does it have a label? Is there a tag on it? Is it labelled? Does it come with a label attached? Is
  there a sticker on it saying what it is? Do you put a tag on it?
- >-
  Is it shiny? Is it glossy? Does it gleam? Does it have a sheen? Does its surface catch the light?
  Does it shimmer? Does it glitter? Does it catch the light? Is it chrome-like?
- >-
  Is it reflective? Can you see yourself in it? Does it show your reflection? Does it act like a
  mirror? Does it help you be seen in the dark? Is it high visibility?
- >-
  Is it transparent? Can you see through it? Is it see-through? Is it clear like glass? Can you see
  through its body? Is it sheer? Is it clear?
- >-
  Is it opaque? Does it block light? Is it impossible to see through? Does it stop light getting
  through? Does it keep the light out? Does it make things dark when shut? Does it shut out the
  daylight?
- >-
  Does it give off light? Does it light up? Does it glow? Does it emit light? Is it a source of
  light? Does it have a light? Is it illuminated?
- >-
  Is it made of metal? Is it metal? Is it metallic? Is its main material metal? Is it mostly built
  out of metal? Is it a metal thing? Is it mostly metal? Is metal its main material?
- >-
  Is it made of wood? Is it wooden? Is it built from timber? Is its main material wood? Is it carved
  from wood? Is timber used for it? Is it made from planks?
- >-
  Does it have any wood in it? Does it have wooden parts? Is some of it wood? Does it contain
  timber?
- >-
  Is it made of plastic? Is it plastic? Is its main material plastic? Is it formed from a plastic
  polymer? Is plastic used for it? Is it mostly plastic? Is it moulded from plastic?
- >-
  Does it have any plastic in it? Does it have plastic parts? Is some of it plastic? Does it contain
  plastic?
- >-
  Is it made of glass? Is it glass? Is its main material glass? Is it a piece of glassware? Does it
  have glass in it? Is part of it glass? Is glass used for it? Is it mostly glass? Is glass its main
  material?
- >-
  Does it have any glass in it? Does it have glass parts? Is some of it glass? Does it contain
  glass?
- >-
  Is it made of paper? Is it paper? Is it a paper product? Is its main material paper? Is it papery?
  Is it made from paper pulp? Is paper used for it? Is it mostly paper?
- >-
  Is it made of cardboard? Is it cardboard? Is it made from stiff card? Is its material paperboard?
  Is it made from card? Is it made out of paperboard?
- >-
  Is it made of fabric? Is it made of cloth? Is it a textile? Is its main material fabric? Is it
  sewn from material? Is it cloth?
- >-
  Is it made of cotton? Is it cotton? Is its fabric cotton? Is cotton used to make it? Is cotton
  used for it? Is it a cotton item?
- >-
  Is it made of wool? Is it woollen? Is it made from sheep's wool? Is wool used to make it? Is it
  made from yarn? Does its material come from sheep?
- >-
  Is it made of silk? Is it silk? Is its fabric silk? Is silk used to make it? Is it made of satin?
  Is silk used for it?
- >-
  Is it made of leather? Is it leather? Is it made from animal hide? Is leather used to make it? Is
  it made of suede? Is leather the usual material for it?
- >-
  Is it made of rubber? Is it rubber? Is it made from latex? Is rubber its main material? Is it
  latex? Does it have rubber in it? Is it mostly rubber?
- >-
  Is it made of stone? Is it made of rock? Is it stone? Is rock its main material? Is it built from
  stone blocks? Is it a stone structure? Is it constructed of masonry?
- >-
  Is it ceramic? Is it made of clay? Is it pottery? Is it made from fired clay? Is it made by a
  potter? Is it fired in a kiln?
- Is it made of porcelain? Is it china? Is it made from bone china? Is it chinaware?
- >-
  Is it made of wax? Is it wax? Is wax its main material? Is it formed out of wax? Is wax its main
  ingredient? Is it a stick of wax?
- >-
  Is it made of foam? Is it foam? Does it have foam material in it? Is foam used to make it? Is it
  foam rubber? Is it a foamy material? Is it made of something porous and soft?
- >-
  Is it made of straw? Is it wicker? Is it made from dried plant stalks? Is it made out of reeds? Is
  it woven from straw? Can it be a straw one? Is it made of dried grass?
- >-
  Is it made of synthetic fabric? Is its cloth artificial? Is its fabric synthetic? Is it made from
  man-made fibres?
- >-
  Is it made of natural materials? Does its material come from nature? Is it made from natural
  stuff? Are its raw materials all natural?
- >-
  Does it contain sugar? Is there sugar in it? Is sugar an ingredient? Does it have sugars? Does it
  have any sugar? Does it have sugars in it?
- >-
  Does it smell bad? Does it stink? Is it smelly? Does it have a nasty odor? Does it pong? Does it
  have a strong odour? Is it musky? Can it be stinky? Might it stink when opened?
- >-
  Does it have a strong smell? Is it pungent? Is its scent powerful? Can you smell it across a room?
  Can you smell it across the room?
- >-
  Is it edible? Can you eat it? Is it safe to eat? Can it be eaten? Is it fit for human consumption?
  Do people eat it? Is it something to eat? Is it used as food? Is its meat eaten? Is it edible
  itself? Is it a food you open? Do you eat the thing you are opening?
- >-
  Does it have a taste? Does it have a flavour? Does it taste of anything? Would you get a flavor
  from licking it?
- >-
  Is it sweet? Does it taste sweet? Is it sugary? Does it have a sweet flavour? Does it have a sweet
  flavor? Is it on the sweet side?
- >-
  Is it salty? Does it taste of salt? Does it have a salty flavor? Is it briny? Is there a lot of
  salt in it? Is it high in sodium?
- >-
  Is it sour? Does it taste tart? Is it tangy? Does it have an acidic flavour? Does it have a sharp
  acidic taste? Does it make your mouth pucker?
- >-
  Is it bitter? Does it taste bitter? Does it have a bitter flavor? Is there bitterness in its
  taste? Is there bitterness to it?
- >-
  Is it spicy? Does it burn your tongue with spice? Does it have a fiery flavour? Does it taste hot
  like chilli? Does it burn your mouth? Does it have a fiery kick? Is it hot like chili? Does it
  make your tongue burn?
- Is it savoury? Does it taste savory? Does it have an umami flavour? Is it more savoury than sweet?
- >-
  Is it bland? Is it tasteless? Does it have little flavour? Does it taste of hardly anything? Does
  it have a mild taste? Is it plain tasting? Does it have little flavor on its own?
- >-
  Is it loud? Is it noisy? Does it make a lot of noise? Does it make a din? Does it make a racket?
  Can you hear it from far away?
- >-
  Is it quiet? Does it make little noise? Is it hushed? Is it low in volume? Is it mostly silent?
  Does it make very little noise? Does it keep quiet?
- >-
  Does it hiss? Does it make a hissing noise? Does it go sss? Can it give a hiss? Does it make a
  hissing sound? Does it hiss when threatened?
- Is it hot? Is it usually hot? Is it at a high temperature? Does it feel hot to the touch?
- Is it warm? Does it feel warm? Is it warm to the touch? Does it have a gentle warmth?
- Is it cold? Is it usually chilly? Is it at a low temperature? Does it feel cold to the touch?
- >-
  Is it frozen? Is it icy? Is it below freezing? Is it frozen solid? Is it below freezing most of
  the year? Is it covered in ice? Is it icy there?
- Does it give off heat? Does it produce warmth? Does it generate its own heat? Is it a heat source?
- Is it wet? Is it usually wet? Is it covered in water? Does it feel wet?
- Is it damp? Is it moist? Is it slightly wet? Does it feel clammy?
- Is it dry? Is it usually dry? Is it free of moisture? Does it feel dry to the touch?
- >-
  Is it juicy? Is it full of juice? Does juice come out of it? Is it succulent? Does juice run out
  when you bite it?
- Is it a solid? Is it solid? Is it in the solid state? Is it solid matter rather than fluid?
- Is it a liquid? Is it runny? Is it a fluid? Is it in liquid form? Would it drip off a spoon?
- >-
  Can you spread it? Is it spreadable? Can it be smeared on? Does it smear over a surface? Is it a
  spread? Do you smear it on with a knife?
- >-
  Is it strong? Is it sturdy? Is it tough? Is it robust? Can it take a beating? Is it powerful? Is
  it muscular? Does it have great strength? Is it durable? Is it hard-wearing? Is it solidly built?
- >-
  Is it fragile? Does it break easily? Is it delicate? Is it easy to break? Must it be handled with
  care? Is it easily hurt? Could you squash it easily? Must you handle it with care? Do you have to
  handle it with care?
- Is it rigid? Is it stiff? Is it inflexible? Does it resist bending?
- Is it flexible? Can you bend it? Is it bendy? Does it flex? Is it pliable?
- >-
  Is it stretchy? Does it stretch? Is it elastic? Can you pull it longer? Does it go stringy when
  melted? Can you pull it into strands? Is it elastic material? Can you pull it bigger?
- >-
  Would it break if you dropped it? Would a fall damage it? Does it break when it hits the floor?
  Would dropping it ruin it?
- Can you fold it? Does it fold? Is it foldable? Can it be folded up? Can it be folded flat?
- Can you peel it? Does its outer layer come off? Can it be peeled? Can you strip the skin off it?
- >-
  Does it float? Would it float on water? Is it buoyant? Does it stay on the surface in water? Would
  it bob about in the sea?
- >-
  Does it absorb water? Is it absorbent? Does it soak up liquid? Does it take in moisture? Does it
  stop leaks? Is it meant to absorb wetness?
- >-
  Can it hold water? Could you fill it with liquid? Is it watertight as a vessel? Would water stay
  in it?
- Can you wash it? Is it washable? Can it be cleaned with water? Is it okay to give it a wash?
- >-
  Does it melt? Would it melt in the heat? Does it turn to liquid when warmed? Can heat make it
  runny? Will it melt when it gets warm? Can it be melted? Does heat turn it to liquid? Does it turn
  runny when warm? Can warmth turn it to liquid?
- >-
  Would it melt in the sun? Does it melt on a hot day? Would summer heat turn it to liquid? Would it
  go runny in a warm car?
- Does it burn? Is it flammable? Can it catch fire? Could you set it alight? Is it combustible?
- Does it rust? Can it go rusty? Does it corrode? Would it rust if left in the rain?
- >-
  Does it go bad? Does it spoil? Is it perishable? Does it go off? Does it have to be used while
  fresh?
- >-
  Does it ripen? Does it have to get ripe? Can it be unripe? Does it become ripe with time? Does it
  have to be ripe? Do you wait for it to ripen?
- >-
  Does it get used up? Does it run out? Is it consumed as you use it? Is there less of it after each
  use? Is it a consumable? Is there less of it each time you use it? Is there less of it the more
  you use it?
- >-
  Is it poisonous? Is it toxic? Does it contain poison? Could it poison you? Is it venomous? Does it
  have venom? Can it poison you?
- >-
  Does it come in different sizes? Does its size vary? Can you get big ones as well as small ones?
  Is there a range of sizes? Is it made in a range of sizes? Can you pick a size?
- Does it move? Can it move? Is it ever in motion? Does it make movements?
- >-
  Can it move by itself? Does it move on its own? Is it self-propelled? Does it move under its own
  power? Can it get about unaided?
- >-
  Can it walk? Does it walk? Does it get about on foot? Is it able to take steps? Does it move by
  walking?
- >-
  Can it run? Does it run about? Is it able to sprint? Can it dash along on its legs? Does it run?
  Is it able to run around? Does it move by running?
- >-
  Can it fly? Does it fly? Is it capable of flight? Can it travel through the air by itself? Is it
  able to fly? Is it a flying animal? Does it travel through the air?
- >-
  Can it swim? Does it swim? Is it a swimmer? Can it propel itself through water? Is it able to move
  through water?
- >-
  Can it jump? Does it hop? Is it able to leap? Does it spring off the ground? Does it get around by
  hopping? Does it move in hops? Does it bounce along?
- >-
  Can it climb? Does it climb things? Is it a climber? Can it clamber upwards? Does it climb trees?
  Is it a good climber? Can it go up a tree?
- >-
  Does it crawl? Does it creep along? Does it get about by crawling? Is it a crawler? Does it move
  by crawling? Does it scuttle about?
- Does it roll? Can it roll along? Would it roll down a hill? Would it roll off a table?
- >-
  Does it spin? Does it rotate? Does it turn round? Does it revolve? Does it go round in circles?
  Does it go round and round? Does it rotate fast? Does it have a spin cycle?
- Does it swing? Does it sway? Does it move like a pendulum? Does it rock from side to side?
- >-
  Does it slide? Does it glide along a surface? Does it move by sliding? Does it have a sliding
  action?
- Can it think? Does it have a mind? Does it have thoughts? Is it capable of thinking?
- Is it intelligent? Is it clever? Is it smart? Is it brainy? Is it known for its intelligence?
- >-
  Can it talk? Does it speak? Can it say words? Is it capable of speech? Can it mimic speech? Can it
  repeat words? Does it copy what you say? Can it imitate human voices?
- >-
  Is it friendly? Is it sociable with people? Does it like humans? Is it affectionate? Does it like
  people? Is it good with humans?
- >-
  Is it aggressive? Is it fierce? Does it attack? Is it likely to pick a fight? Is it ferocious? Is
  it bad-tempered? Does it attack readily?
- >-
  Does it play? Is it playful? Does it like to have fun? Does it frolic? Does it like to play? Does
  it play games? Is it frisky?
- >-
  Does it bite? Can it bite you? Could it give you a nip? Might it sink its teeth into you? Might it
  give you a nip? Would it bite a person?
- >-
  Does it use electricity? Is it electric? Is it electrical? Does it run on electric power? Is it
  electrically powered?
- >-
  Is it electronic? Does it have circuits? Does it contain electronics? Is there a circuit board in
  it? Is it a piece of tech?
- Does it use batteries? Is it battery-powered? Does it have a battery? Does it run on batteries?
- Does it need power? Does it need an energy source? Is it powered? Does it require a power supply?
- >-
  Is it hand-powered? Is it manually operated? Does it work by muscle power? Does it run on human
  effort alone?
- >-
  Does it have a motor? Is it motorised? Does it have an engine? Is it motor-driven? Is there an
  engine inside? Is it driven by a motor? Is there an engine in it?
- >-
  Does it have a screen? Is there a display on it? Does it have a monitor? Has it got a display
  panel? Has it got a monitor? Does it show things on a screen? Does it have a display? Is there a
  monitor on it?
- >-
  Does it have a computer in it? Does it have a microchip? Is it computerised? Does it have a
  processor?
- >-
  Does it connect to the internet? Can it go online? Does it have wifi? Is it web-connected? Can you
  go online with it? Does it use wifi? Can you browse the web on it?
- >-
  Does it have a knob? Is there a dial to turn? Has it got a twist control? Does it have knobs on
  it? Is there a knob on it? Do you grab a knob to work it? Is it fitted with knobs?
- >-
  Does it have a speaker? Does it have a loudspeaker in it? Can it play audio? Is there a built-in
  speaker? Can you listen to recordings on it? Does sound come from a loudspeaker in it?
- >-
  Does it have a lens? Is there a lens in it? Does it have optics? Is it fitted with lenses? Is
  there a lens on it? Does it focus light through glass?
- >-
  Does it have a light in it? Does it have a bulb? Is it fitted with lights? Is there a lamp built
  in?
- >-
  Does it come in pairs? Are there usually two of them? Is it one of a pair? Do you get two
  together? Do two hang together on a stem? Is it often pictured as a pair? Do they grow in twos? Is
  it a pair? Do you wear two of them? Is there a left and a right one? Do you need two? Do you
  normally use two of them? Do you need two at a time? Do you have a pair of them? Is it one of a
  matching two?
- >-
  Does it come in bunches? Is it found in clusters? Does it come bundled together? Is it usually in
  a clump?
- >-
  Does it come in a box? Is it boxed? Is it packed in a box? Do you get it in a cardboard box? Is it
  sold in a cardboard box? Do you get it out of a carton? Is it sold boxed? Is it kept in a
  cardboard box? Do you take it out of a box to use it?
- >-
  Does it come in a bag? Is it bagged? Is it packed in a bag? Do you get it by the bagful? Is it
  sold in packets? Do you buy a bag of it? Is it sold by the sack?
- >-
  Does it come in a bottle? Is it bottled? Is it supplied in bottles? Do you get it out of a bottle?
  Is it sold in bottles? Do you get it from a squeeze bottle? Is it sold in a bottle or tube? Do you
  squirt it out of a container?
- >-
  Does it come in a jar? Is it packed in jars? Is it jarred? Do you get it out of a jar? Is it sold
  in jars? Is it kept in a glass jar?
- >-
  Does it come in a can? Is it tinned? Can you get it canned? Is it packed in tins? Is it sold
  tinned? Can you buy it canned? Is it sold in tins? Is there a tinned version?
- >-
  Can you touch it? Can it be touched? Could you put your hand on it? Is it possible to feel it with
  your fingers? Is it possible to lay a hand on it? Can you feel it with your fingers? Is it
  touchable?
- >-
  Can you carry it around? Is it portable? Can you take it with you? Is it easy to carry about? Is
  it easy to bring along? Is it easy to move from place to place?
- >-
  Is it useful? Does it come in handy? Is it of practical use to people? Does it serve a useful
  purpose? Do people have a use for it?
- >-
  Is it used for fun? Is it for entertainment? Do people use it to amuse themselves? Is its purpose
  recreation? Is it a leisure thing? Do people go there to have fun? Is it a leisure venue? Is it a
  place of amusement?
- >-
  Is it used for work? Do people use it in their job? Is it work-related? Would someone need it to
  earn a living? Is it used professionally? Do people use it in their jobs? Is it a tool of some
  trade? Do professionals need it?
- >-
  Is it used for decoration? Is it decorative? Is it there to make things look pretty? Is its
  purpose ornamental? Is it for show? Is it chosen for its looks? Is it part of the decor? Does it
  make a place look nice?
- >-
  Is it used for protection? Does it keep you safe? Is it protective? Does it guard against harm? Is
  it meant for safety?
- >-
  Is it used in cooking? Do you cook with it? Does it help with preparing food? Would you need it to
  make a meal? Does it have a culinary use?
- >-
  Is it used for eating? Do you eat with it? Does it help you get food to your mouth? Is it
  something to eat your meal with?
- >-
  Is it used for drinking? Do you drink out of it? Can you sip a drink from it? Is it something to
  drink from?
- >-
  Does it have to do with drinks? Is it drink-related? Is it connected with beverages? Is there a
  link between it and drinking?
- >-
  Is it used for cleaning? Do you clean with it? Does it help get rid of dirt? Is it for making
  things clean? Is it a cleaning supply?
- >-
  Is it used for beauty? Does it make you look better? Is it meant to improve your appearance? Do
  people use it to look attractive? Is it worn to look pretty? Does it make you more attractive?
- >-
  Is it used for carrying things? Does it help you move stuff around? Can you transport things with
  it? Is it for hauling a load?
- >-
  Is it used for transport? Does it get people from place to place? Is it a way of getting around?
  Can you travel by it? Does it take you from A to B?
- >-
  Is it used for communication? Does it help people get in touch? Can you send messages with it? Is
  it for contacting someone? Does it let you talk to someone far away?
- Is it used for learning? Is it educational? Does it teach you something? Does it help you study?
- >-
  Is it used for writing? Do you write with it? Can you jot down words using it? Is it something to
  write with? Is it a writing implement? Can you jot down a note with it?
- >-
  Is it used for making art? Do artists use it? Is it for creating artwork? Would an artist work
  with it? Is it an art supply? Is it among an artist's materials?
- >-
  Is it used to make music? Can you play a tune on it? Do musicians play it? Is it for playing
  music? Can you pick out notes on it? Can it play a melody? Can you play songs on it?
- >-
  Does it have to do with music? Is it music-related? Is it associated with music? Is there a
  musical connection?
- >-
  Is it used for building things? Is it used in construction? Do builders use it? Would you need it
  to build a house?
- Is it used for cutting? Do you cut things with it? Is it meant for slicing? Is its job to cut?
- >-
  Is it used for measuring? Do you take measurements with it? Does it tell you how much of something
  there is? Is it for gauging amounts?
- Is it used for gardening? Do gardeners use it? Does it help you tend plants? Is it for yard work?
- >-
  Is it used for fighting? Is it meant for combat? Do people fight with it? Would you take it into
  battle? Is it a weapon of some kind?
- >-
  Is it used in medicine? Does it have a medical use? Is it used to treat people? Does it help sick
  people get better? Is it for healing? Do doctors use it to treat patients? Is it used for healing?
- >-
  Is it used for sleeping? Does it help you sleep? Do you use it when you are asleep? Is it
  connected with sleep?
- >-
  Does it keep you warm? Is it used for warmth? Does it protect you from the cold? Will it warm you
  up? Is it warm to wear? Is it worn for warmth? Does it stop you feeling chilly?
- >-
  Is it used for heating things? Does it make things hot? Do you warm stuff up with it? Is its job
  to heat something?
- >-
  Does it help you see? Is it used for looking at things? Is it an aid to vision? Do you view things
  with it? Does it improve your vision? Is it for your eyesight? Can you see better with it? Do you
  put your eye to it? Is it something to peer through?
- >-
  Is it used for hitting things? Do you strike things with it? Is it meant for whacking? Do you bang
  stuff with it?
- >-
  Is it used for digging? Do you dig with it? Can you make a hole in the ground with it? Is it for
  shifting soil?
- >-
  Is it used for wiping? Do you wipe things with it? Can you mop up a spill with it? Is it for
  rubbing off a mess? Is it for wiping up a mess?
- >-
  Is it used for serving food? Do you dish up a meal with it? Is food presented on it? Does it help
  bring food to the table?
- >-
  Does it have to do with health? Is it health-related? Is it connected with wellbeing? Is it linked
  to healthcare?
- Can you drink it? Is it drinkable? Do people drink it? Is it something to sip?
- Can you wear it? Is it wearable? Do people put it on? Is it worn on the body?
- >-
  Do you pull it? Is it meant to be pulled? Do you tug on it? Does it work by pulling? Is it pulled?
  Do you tug it to use it?
- >-
  Do you twist it? Do you turn it to use it? Does it work by twisting? Do you rotate it with your
  hand? Do you rotate it to use it? Is it used with a turning motion? Do you turn it round and
  round?
- >-
  Do you swing it? Is it meant to be swung? Do you take a swing with it? Do you use it with a
  swinging motion? Is it swung?
- Can you lock it? Can it be locked up? Can you secure it with a key?
- Can you fill it? Can you put things inside it? Does stuff go in it? Can it be filled up?
- >-
  Do you tie it? Does it get knotted? Do you make a knot in it? Does it need tying? Is it tied on?
  Does it need a knot? Do you knot it in place? Can you tie a knot in it? Is it used for tying?
- Do you cut it? Does it get sliced? Do people chop it up? Is it something you take a knife to?
- >-
  Can you cook it? Does it get cooked? Do people cook it? Is it something you might prepare on a
  stove?
- Can you grow it? Do people cultivate it? Can you plant it? Could you raise it from seed?
- >-
  Can you pet it? Can you stroke it? Do people give it a pat? Is it something you would pet? Does it
  like being petted? Would it let you pat it?
- >-
  Can you ride it? Do people ride on it? Can you go for a ride on it? Is it rideable? Can you sit on
  its back? Can it be saddled?
- Can you read it? Is it something to read? Is it meant to be read? Do people read it?
- >-
  Do you listen to it? Is it meant to be heard? Do people enjoy hearing it? Is it something for
  listening to? Is making sound its purpose? Is it for making noise?
- >-
  Can you share it? Is it good for sharing? Do people split it with friends? Is it meant to be
  shared?
- >-
  Can you visit it? Do people pay it a visit? Can you take a trip to see it? Can people go there? Is
  it possible to travel there? Have humans ever been there?
- >-
  Can you live in it? Do people live there? Is it inhabited by humans? Could someone make their home
  in it? Is it inhabited? Does it have residents? Is it home to people?
- >-
  Can you sit on it? Is it something to sit on? Do people use it as a seat? Could you take a seat on
  it? Could it be used as a seat? Would it take your weight sitting? Does it double as a bench?
- >-
  Can you stand on it? Would it take your weight if you stepped on it? Do people stand on top of it?
  Can you step up onto it? Does it have solid ground? Is there a firm surface there? Can you set
  foot there?
- >-
  Can you hide in it? Would it make a good hiding place? Could a person conceal themselves inside
  it? Could you use it for hide-and-seek? Is it a good hiding place? Would a child use it in hide
  and seek? Could you conceal yourself in it?
- >-
  Can you get lost in it? Could you lose your way there? Is it easy to get disoriented in it? Might
  you need a map inside it?
- >-
  Do you need both hands for it? Does it take two hands? Is it two-handed? Must you use both hands
  on it?
- >-
  Does it go on your head? Does it touch your head? Do you use it on your head? Is it for the head?
  Is it worn on the head? Do you put it on your head? Would I have it on my head?
- >-
  Does it touch your skin? Does it go next to the skin? Is it in contact with bare skin? Do you put
  it against your skin? Is it worn next to the skin? Does it go directly on the body? Is it against
  bare skin?
- >-
  Is it found indoors? Is it an inside thing? Would you see it inside a building? Is it usually kept
  indoors? Do you use it inside?
- >-
  Is it found outdoors? Is it an outside thing? Would you see it out in the open air? Is it usually
  out of doors? Do you use it outside?
- >-
  Is it found in a house? Would you have it at home? Is it a household thing? Might I find it around
  the home? Do people keep it in their homes?
- >-
  Is it found in the kitchen? Does it belong in a kitchen? Would you keep it in the kitchen? Is it a
  kitchen thing?
- >-
  Is it found in the bathroom? Does it belong in a bathroom? Would you keep it in the washroom? Is
  it a bathroom thing?
- >-
  Is it found in the bedroom? Does it belong in a bedroom? Would you keep it in the room where you
  sleep? Is it a bedroom thing?
- >-
  Is it found in the living room? Does it belong in the lounge? Would you see it in a sitting room?
  Is it kept in the family room?
- >-
  Is it found in a garage? Would you keep it in the garage? Does it belong in a garage? Is it stored
  where the car is parked?
- >-
  Is it found in a garden? Would you see it in the backyard? Might it be in my yard? Is it a garden
  thing?
- >-
  Is it kept in a cupboard? Would you store it in a cabinet? Does it go in the cupboard? Is it put
  away behind a cupboard door? Would you find it in a cabinet? Is it stored behind a cupboard door?
  Do you put it away in a cupboard? Do you store it in a closet? Does it go in a wardrobe? Is it put
  away in a cabinet?
- >-
  Is it kept in the fridge? Does it need refrigerating? Would you store it in a refrigerator? Does
  it go in the fridge? Do you store it in the refrigerator? Must it be kept chilled? Do you
  refrigerate it? Does it go in the refrigerator? Should it be chilled after opening?
- >-
  Is it kept in the freezer? Do you store it frozen? Does it go in the deep freeze? Would I find it
  in a freezer? Does it live in the freezer? Must it be kept frozen?
- Is it kept in a box? Does it go in a box? Would you store it boxed up? Is it put away in a box?
- >-
  Is it kept in a toolbox? Does it belong in a tool kit? Would you find it among the tools? Does it
  go in a tool chest? Would you find it in a tool kit? Does it belong in a tool bag? Is it stored
  with the tools?
- >-
  Is it kept in a cage? Do people cage it? Does it live behind bars? Would you see it in a cage?
  Does it live in a cage? Is it a caged pet? Do owners cage it?
- >-
  Is it found on a desk? Would you keep it at your desk? Does it sit on a writing desk? Is it a desk
  thing?
- >-
  Is it found on a bed? Does it go on the bed? Would you have it in bed with you? Does it belong in
  bed?
- Is it found on a wall? Does it go on the wall? Is it wall-mounted? Would you see it up on a wall?
- >-
  Is it found on the floor? Does it stand on the floor? Is it kept at floor level? Does it go on the
  floor? Does it sit on the ground? Is it floor-standing? Does it rest on the floor?
- >-
  Is it found in a car? Would you keep it in your car? Might it be inside an automobile? Do drivers
  have it in their vehicles? Do people keep it in the car? Is it in the glovebox or boot? Would a
  driver have it in the vehicle?
- >-
  Is it found at school? Would you see it in a classroom? Is it used in schools? Do pupils come
  across it in class?
- >-
  Is it found in an office? Do office workers use it? Would you see it at an office job? Is it an
  office thing?
- >-
  Is it found in a restaurant? Would you see it when eating out? Do restaurants have it? Might you
  come across it at a diner?
- >-
  Is it found in a church? Would you see it in a chapel? Do churches have it? Might you come across
  it in a cathedral?
- >-
  Is it found in a gym? Would you see it at a fitness centre? Do gyms have it? Do people take it to
  the gym?
- >-
  Is it found on a farm? Would you see it in a farmyard? Do farms have it? Does it belong on a
  ranch?
- >-
  Is it found in a zoo? Would you see it at the zoo? Do zoos keep it? Might you come across it at a
  wildlife park?
- >-
  Is it found at a circus? Would you see it under the big top? Is it part of a circus act? Do circus
  performers work with it?
- >-
  Is it found in a park? Would you see it in the local park? Might you come across it on a walk in
  the park? Do public parks have it?
- >-
  Is it found in a city? Would you see it in town? Is it an urban thing? Do you get it in built-up
  areas?
- >-
  Is it found in the countryside? Is it a rural thing? Would you see it out in the country? Do you
  get it away from towns?
- >-
  Is it found in the wild? Would you come across it in nature? Is it out in the wilderness? Does it
  occur in wild places?
- >-
  Is it found at the beach? Would you see it at the seaside? Might you come across it on the
  seashore? Is it a beach thing? Does it live on the seashore? Could you see it at the seaside? Does
  it live on the coast? Do people have it on the sand? Is it on the seashore?
- >-
  Is it found in the sea? Would you see it in the ocean? Is it a marine thing? Does it belong in
  salt water?
- >-
  Is it found in water? Is it usually in the water? Would you have to look in water for it? Does it
  belong in water?
- >-
  Is it found at a swimming pool? Would you see it poolside? Do people take it to the pool? Might
  you come across it at the swimming baths?
- Is it found on land? Is it on dry ground? Is it land-based? Does it belong on solid ground?
- >-
  Is it found in a forest? Would you see it in the woods? Is it a woodland thing? Might you come
  across it among the trees?
- >-
  Is it found in the jungle? Would you see it in a rainforest? Do you get it in tropical forests? Is
  it a jungle thing?
- >-
  Is it found in the desert? Would you see it among sand dunes? Do you get it in arid places? Is it
  a desert thing?
- >-
  Is it found in the mountains? Would you see it up a mountain? Do you get it at high altitude? Is
  it an alpine thing?
- >-
  Is it found in a tree? Would you see it up in the branches? Do you look in trees for it? Is it up
  a tree?
- >-
  Is it found underground? Is it below the ground? Is it beneath the earth's surface? Is it
  subterranean?
- >-
  Is it found in the sky? Would you look up to see it? Is it up in the air? Can you spot it high
  overhead?
- >-
  Is it found in space? Is it beyond the Earth? Is it out in the cosmos? Would you have to leave the
  planet to reach it?
- >-
  Is it found in hot places? Does it belong in a warm climate? Is it typical of hot countries? Would
  you see it where the weather is hot?
- >-
  Is it found all over the world? Is it worldwide? Do they have it in most countries? Is it a global
  thing? Does it live on most continents? Is it found worldwide? Does it live nearly everywhere?
- >-
  Is it found in America? Do they have it in the United States? Would you see it in the USA? Does it
  occur in the States?
- >-
  Can you buy it? Is it for sale? Can it be purchased? Is it something people sell? Could I pay
  money to own one?
- >-
  Can you rent it? Can you hire it? Is it available for rental? Can you pay to borrow it? Is it
  available for hire? Is it hired? Do people pay rent to use it?
- >-
  Is it free? Can you have it for nothing? Is it free of charge? Does it come at no cost? Do you get
  it for nothing? Does it come at no charge?
- Is it expensive? Does it cost a lot? Is it pricey? Would you need lots of money for it?
- Is it cheap? Is it inexpensive? Does it cost very little? Could you get it with pocket money?
- >-
  Is it common? Is it an everyday thing? Are there lots of them around? Is it ordinary? Is it
  commonplace? Are there lots of them? Is it an abundant animal?
- Is it rare? Is it hard to find? Is it uncommon? Are there only a few of them? Is it scarce?
- >-
  Is it famous? Is it world-renowned? Is it celebrated? Is it iconic? Has everyone heard of it by
  name? Is it a well-known place?
- >-
  Is it exotic? Does it seem foreign? Is it from faraway lands? Would it strike people as exotic?
  Does it come from faraway lands? Is it a foreign-looking animal? Would you have to travel far to
  see it wild? Is it an unusual food? Would it seem foreign to most people? Is it an adventurous
  thing to eat? Does it feel faraway and unusual? Is it an exotic location? Is it strange to most
  visitors?
- Do children use it? Do kids use it? Would a child have one? Is it something youngsters use?
- >-
  Is it mainly for children? Is it a kids' thing? Is it aimed at youngsters? Is it designed for
  little ones? Is it meant for little ones? Do mostly children open it? Is it meant for kids? Is it
  designed for young people? Are most people there children?
- >-
  Do adults use it? Do grown-ups use it? Would an adult have one? Is it something a grown person
  uses?
- Is it for babies? Would a baby use it? Is it meant for infants? Does a newborn need it?
- >-
  Is it mostly for women? Is it a feminine thing? Do mainly females use it? Is it aimed at ladies?
  Is it women's wear? Is it only for girls?
- >-
  Is it mostly for men? Is it a masculine thing? Do mainly males use it? Is it aimed at guys? Is it
  menswear? Is it only for boys?
- >-
  Is it a personal item? Does each person have their own? Is it just for its owner? Would you keep
  it to yourself? Is it personal to one owner? Would you avoid sharing it? Does it belong to one
  person? Is it just yours?
- >-
  Is it kept as a pet? Do people have it as a pet? Would it make a good pet? Is it a companion
  animal?
- >-
  Do people work there? Is it a workplace? Does it have staff? Are people employed in it? Could you
  get a job there?
- >-
  Does it take skill to use? Do you need training for it? Do you have to learn how to use it? Does
  it take practice? Does it need practice? Is it tricky to master?
- >-
  Is it easy to use? Is it simple to operate? Could a beginner manage it? Is it user-friendly? Could
  anyone use it? Can you use it without training?
- >-
  Do you use it every day? Is it used daily? Is it part of your daily routine? Do people need it day
  in, day out? Is it part of the daily routine? Do most people use it each day?
- >-
  Is it used at night? Is it a nighttime thing? Do you need it after dark? Is it associated with the
  night?
- >-
  Is it used at bedtime? Is it part of getting ready for bed? Do you need it just before you sleep?
  Is it a bedtime thing? Do you use it when you go to bed?
- >-
  Is it associated with breakfast? Would you see it at breakfast? Is it part of the first meal of
  the day? Is it a breakfast thing?
- >-
  Is it associated with lunch? Would you see it at lunchtime? Is it part of the midday meal? Is it a
  lunch thing?
- >-
  Is it associated with dinner? Would you see it at supper? Is it part of the evening meal? Is it a
  dinnertime thing?
- >-
  Is it seasonal? Is it for a certain time of year? Does it belong to one season? Do you only see it
  for part of the year? Is it only around part of the year? Does it have a season? Is it tied to one
  time of year? Is it for one particular season? Does wearing it depend on the weather? Is it only
  for a certain time of year?
- >-
  Is it associated with summer? Is it a summertime thing? Do you see it more in summer? Is it mostly
  used in the summer months?
- >-
  Is it associated with winter? Is it a wintertime thing? Do you see it more in winter? Is it mostly
  used in the winter months? Is it a winter animal? Does it make you think of snow? Is it linked
  with wintertime?
- >-
  Is it used when it rains? Is it for wet weather? Would you want it on a rainy day? Does it come
  out in a downpour?
- >-
  Is it associated with Christmas? Is it Christmassy? Would you see it at Xmas? Is it part of the
  Christmas season? Is it part of Christmas? Does it make you think of Xmas? Is it a Christmas
  animal?
- >-
  Is it associated with birthdays? Would you see it at a birthday party? Is it a birthday thing? Is
  it part of celebrating someone's birthday?
- >-
  Is it associated with weddings? Would you see it when people get married? Is it part of a marriage
  ceremony? Is it a wedding thing?
- >-
  Is it for formal occasions? Would you see it at a black-tie event? Is it formal? Does it belong at
  a smart function? Is it formal wear? Is it dressy? Do you wear it to look smart? Is it for fancy
  occasions?
- >-
  Is it casual? Is it informal? Is it for laid-back occasions? Does it suit a relaxed setting? Is it
  casual wear? Is it for dressing down? Is it relaxed clothing?
- >-
  Is it modern? Is it a recent invention? Is it a new sort of thing? Did it only appear in recent
  times? Is it modern technology? Was it invented in the last few decades? Is it a new kind of
  place? Did it appear in the last couple of centuries?
- >-
  Is it old-fashioned? Is it outdated? Is it a thing of the past? Has it gone out of style? Is it
  quaint? Is it a retro food? Is it something grandma would serve? Is it a dated dish? Is it out of
  style? Is it dated? Is it something from the olden days? Is it vintage? Is it out of date? Has it
  mostly fallen out of use? Was it more common long ago? Was it more common in the old days? Is it
  from a bygone era?
- >-
  Is it traditional? Is it part of a custom? Is it tied to tradition? Is it part of people's
  heritage?
- >-
  Is it fashionable? Is it trendy? Is it in style? Is it considered cool? Is it a hipster food? Has
  it become fashionable lately? Is it a food fad? Is it in style now? Is it popular these days?
- >-
  Is it dangerous? Is it hazardous? Is it risky to be around? Is it unsafe? Is it a threat to
  people? Is it a danger to people? Is it harmful to humans? Is it risky to go near it? Can it harm
  you? Is it risky to wear?
- Is it safe? Is it harmless? Is it free of danger? Is it risk-free? Is it safe to be around?
- >-
  Can it kill you? Is it deadly? Could it be fatal? Is it lethal? Have people died from it? Could it
  kill a person? Is it lethal to humans?
- >-
  Is it safe for children? Is it child-friendly? Could you leave a kid alone with it? Is it okay for
  little ones?
- >-
  Is it good for you? Is it healthy? Does it benefit your health? Does it do your body good? Is it
  nutritious? Would a dietitian recommend it? Is it a wholesome food?
- >-
  Is it bad for you? Is it unhealthy? Does it damage your health? Would a doctor tell you to cut
  down on it? Is it junk food? Is it bad for your health?
- >-
  Is it a pest? Is it a nuisance people try to get rid of? Is it considered vermin? Would you call
  an exterminator about it? Is it vermin? Is it a nuisance? Do people try to get rid of it? Would
  you call an exterminator for it?
- >-
  Can it go in the washing machine? Is it machine washable? Do you put it in the laundry? Does it go
  in with the wash? Does it go in the wash? Can it be laundered? Can you launder it? Do you take it
  to the dry cleaner?
- >-
  Do you iron it? Does it need ironing? Do you press the creases out of it? Does it get ironed? Does
  it get wrinkled? Does it crease easily?
- >-
  Do you sharpen it? Does it go blunt? Does it need sharpening? Do you have to keep its edge keen?
  Can it get dull with use?
- >-
  Does it make a mess? Is it messy? Do you have to clean up after it? Does it leave a mess behind?
  Is using it messy? Does it leave bits behind? Do you have to clean up after using it?
- >-
  Is it disposable? Do you throw it away after use? Is it single-use? Do you only use it once? Is it
  used only once? Does it go in the bin afterwards? Do you throw it away after opening? Does it go
  in the bin when empty?
- >-
  Is it reusable? Can you use it again and again? Can it be used more than once? Is it good for
  repeated use? Can it be used many times? Can you use it again? Do you keep it after opening it? Is
  it used many times?
- Is it fun? Do people enjoy it? Is it enjoyable? Does it give you a good time?
- >-
  Is it scary? Are people afraid of it? Is it frightening? Would it terrify someone? Do people fear
  it? Would you scream if you saw it?
- >-
  Can it make you cry? Does it bring tears to your eyes? Might it make your eyes water? Do people
  get teary from it? Does it make your eyes water? Does it make you tear up?
- >-
  Is it associated with war? Does it have a wartime connection? Has it played a part in warfare?
  Does it make you think of battles?
- >-
  Is it religious? Does it have to do with religion? Is it connected with faith? Does it have
  religious meaning? Is it worn for religious reasons? Is it a sign of faith? Is it linked to a
  religion? Can it be a holy object?
- Is it sacred? Is it holy to some people? Is it revered? Do some people worship it?
- >-
  Is it used in sport? Does it have to do with sports? Is it sporty? Is it sports-related? Is there
  a sport that involves it? Does it look athletic? Is it a sporty style? Does it give a sporting
  look?
- Is it used for cycling? Would a cyclist need it? Do you use it on a bike? Is it for bicycle rides?
- Is it on a map? Would an atlas show it? Can you find it on Google Maps? Is it marked on maps?
- >-
  Is it a mammal? Is it some kind of mammal? Does it belong to the mammals? Is it mammalian? Is it
  in the class Mammalia?
- >-
  Is it a bird? Is it some kind of bird? Does it belong to the bird family? Is it avian? Is it a
  birdie?
- Is it a reptile? Is it some kind of reptile? Is it reptilian? Does it belong to the reptiles?
- >-
  Is it an amphibian? Is it a kind of amphibian? Does it belong to the amphibians? Is it in the same
  class as frogs?
- Is it a fish? Is it a type of fish? Does it belong to the fishes? Is it a species of fish?
- >-
  Is it an insect? Is it a kind of insect? Does it belong to the insects? Would an entomologist
  class it as an insect?
- Is it a bug? Is it a creepy-crawly? Is it a minibeast? Is it some sort of bug?
- >-
  Is it an arachnid? Is it in the spider family? Does it belong to the arachnids? Is it in the same
  class as scorpions?
- >-
  Is it an arthropod? Does it belong to the arthropods? Is it in the phylum Arthropoda? Is it a
  jointed-legged invertebrate?
- Is it a mollusc? Is it a kind of mollusk? Does it belong to the molluscs? Is it related to snails?
- >-
  Is it a crustacean? Is it related to crabs? Is it in the lobster family? Does it belong to the
  crustaceans?
- Is it a vertebrate? Does it have a backbone? Does it have a spinal column? Has it got a spine?
- Is it an invertebrate? Is it boneless? Does it lack a backbone? Is it a spineless creature?
- >-
  Is it a rodent? Is it in the rat family? Is it related to mice? Does it belong to the rodents? Is
  it a type of rodent?
- >-
  Is it a primate? Is it in the monkey family? Is it related to apes? Does it belong to the
  primates? Is it a simian?
- Is it a big cat? Is it one of the big cats? Is it a large feline? Is it one of the great cats?
- >-
  Is it a wild cat? Is it a wild feline? Is it a wild relative of the house cat? Is it an
  undomesticated cat?
- >-
  Is it a marsupial? Does it carry its babies in a pouch? Is it related to kangaroos? Is it a
  pouched mammal?
- >-
  Is it a marine mammal? Is it a sea mammal? Is it a mammal that lives in the ocean? Is it an
  ocean-going mammal?
- Is it a bird of prey? Is it a raptor? Is it like an eagle? Is it related to hawks?
- Is it a songbird? Is it a passerine? Is it a perching songbird? Is it one of the songbirds?
- >-
  Is it a baby animal? Is it the young of another animal? Is it a name for a baby? Is it still a
  youngster?
- Is it extinct? Has it died out? Has it vanished from the earth? Is the species gone forever?
- Is it imaginary? Is it a mythical creature? Is it made up? Is it a fantasy animal?
- >-
  Is it endangered? Is it at risk of extinction? Is it a threatened species? Is it in danger of
  dying out?
- Is it warm-blooded? Does it have warm blood? Is it endothermic? Does it make its own body heat?
- >-
  Is it cold-blooded? Does it have cold blood? Is it an ectotherm? Does its temperature follow its
  surroundings?
- Is it a pet? Do people keep it as a pet? Can you have it as a pet?
- Is it domesticated? Is it a domestic animal? Is it tame? Has it been tamed by humans?
- >-
  Is it a farm animal? Does it live on a farm? Is it livestock? Do farmers keep it? Would you find
  it in a barnyard?
- Is it in a zoo? Can you see it at the zoo? Is it a zoo animal?
- Is it in the circus? Does it perform in a circus? Is it a circus animal?
- >-
  Is it sold in pet shops? Can you buy it at a pet store? Would a pet shop have it? Do pet stores
  stock it?
- >-
  Is it kept in a tank? Does it live in a terrarium? Do people keep it in a glass tank? Is it housed
  in a vivarium?
- >-
  Does it live in a house? Is it found in people's homes? Does it live indoors? Could you find it
  inside a home?
- >-
  Does it live outdoors? Is it found outside? Does it live out in the open air? Is it an outdoor
  animal?
- Does it live in water? Is it aquatic? Is it a water animal? Is its home in the water?
- Does it live on land? Is it a land animal? Is it terrestrial? Does it live on dry ground?
- >-
  Does it live in the sea? Is it a sea creature? Is it found in the ocean? Is it a marine animal?
  Does it live in salt water?
- >-
  Does it live in fresh water? Is it a freshwater animal? Is it found in inland waters? Is its
  habitat freshwater?
- Does it live in ponds? Is it found in lakes? Is it a pond animal? Could you find it in a lake?
- >-
  Does it live near water? Is it found by the waterside? Does it stay close to water? Does it live
  along the banks?
- >-
  Does it live in the forest? Is it a woodland animal? Is it found in the woods? Is its habitat
  forest?
- >-
  Does it live in the jungle? Is it a rainforest animal? Is it found in tropical forests? Is it a
  jungle creature?
- >-
  Does it live in the desert? Is it a desert animal? Is it found in dry places? Does it live in arid
  country?
- >-
  Does it live on grassland? Is it found on the plains? Does it live on the prairie? Does it live in
  open fields? Is it found in meadows?
- >-
  Does it live in the mountains? Is it a mountain animal? Is it found at high altitude? Does it live
  in the highlands?
- >-
  Does it live in the Arctic? Is it a polar animal? Is it found near the North Pole? Does it live in
  the far north?
- >-
  Does it live somewhere hot? Does it like warm climates? Is it found in hot countries? Is it a
  warm-weather animal?
- >-
  Is it tropical? Does it live in the tropics? Is it found near the equator? Does it come from a
  tropical country? Is it in the tropics? Does it have a tropical climate? Is it a tropical place?
- >-
  Does it live in trees? Is it arboreal? Is it a tree dweller? Does it spend its time up in the
  branches?
- >-
  Does it live underground? Does it live in a burrow? Does it live in a hole in the ground? Is its
  home under the earth?
- >-
  Does it live under rocks? Would you find it under a log? Does it hide beneath stones? Is it found
  under flowerpots?
- Does it live in cities? Is it an urban animal? Is it found on city streets?
- >-
  Is it found in the garden? Could you see it in your backyard? Does it visit gardens? Might it turn
  up in the yard?
- >-
  Is it seen in parks? Would you see it at the local park? Is it common in city parks? Might you
  meet it on a walk in the park?
- Does it live in the countryside? Is it found in rural areas? Is it a countryside animal?
- >-
  Does it live in Africa? Is it African? Is it native to Africa? Does it come from Africa? Is it
  part of African cooking?
- >-
  Does it live in Asia? Is it Asian? Is it native to Asia? Does it come from Asia? Is it used in
  Asian cooking? Is it an Asian food?
- >-
  Does it live in Europe? Is it European? Is it native to Europe? Does it come from Europe? Is it a
  European food?
- >-
  Does it live in North America? Is it North American? Is it native to North America? Is it found in
  North America?
- >-
  Does it live in South America? Is it South American? Is it native to South America? Does it come
  from Latin America? Does it come from South America? Did it originate in the Andes or the Amazon?
- >-
  Does it live in the Americas? Is it a New World animal? Is it from the Western Hemisphere? Is it
  found on the American continents?
- >-
  Does it live in Australia? Is it Australian? Is it found down under? Is it found in the outback?
  Does it come from Australia? Is it an Aussie food? Is Australia known for it?
- >-
  Does it live in Antarctica? Is it found at the South Pole? Is it an Antarctic animal? Does it come
  from the Antarctic?
- >-
  Does it live in the United States? Is it found in the USA? Does it live in America? Is it an
  American animal?
- Does it live in Britain? Is it found in the UK? Does it live in England? Is it a British animal?
- >-
  Does it come from islands? Is it associated with an island? Is it an island animal? Is it known
  for living on islands?
- Is it a good swimmer? Is it known for swimming? Does it swim well? Is it a strong swimmer?
- Does it jump? Can it leap? Is it a good jumper? Is it known for jumping? Can it jump high?
- >-
  Does it slither? Does it slide on its belly? Does it move like a snake? Does it glide along the
  ground on its stomach?
- Does it gallop? Can it trot? Does it run like a horse? Does it canter?
- Does it dig? Does it burrow? Does it make tunnels? Does it dig holes? Is it a digger?
- >-
  Does it swing through trees? Does it swing from branch to branch? Does it brachiate? Does it swing
  on vines?
- Does it walk on two legs? Is it bipedal? Does it walk upright? Does it go about on two feet?
- >-
  Does it walk on all fours? Is it a quadruped? Is it a four-footed walker? Does it go about on four
  feet?
- Does it move around? Can it move from place to place? Is it mobile? Can it get about by itself?
- Is it fast? Does it move quickly? Is it speedy? Is it known for its speed? Is it a quick animal?
- Is it slow? Does it move slowly? Is it sluggish? Is it known for being a slowpoke?
- Is it big? Is it a large animal? Is it big in size? Would you call it large?
- Is it small? Is it a little animal? Is it small in size? Would you call it little?
- Is it tiny? Is it very small? Is it teeny? Is it minuscule?
- Is it huge? Is it enormous? Is it a giant animal? Is it massive?
- Is it medium-sized? Is it of middling size? Is it average in size? Is it a mid-size animal?
- Is it heavy? Does it weigh a lot? Is it hard to lift? Is it a weighty animal?
- Is it light in weight? Is it lightweight? Does it weigh very little? Is it easy to lift?
- >-
  Can you hold it in your hand? Does it fit in your palm? Could you pick it up with one hand? Can it
  sit on your hand?
- Does it have long hair? Is it shaggy? Is it long-haired? Does it have a long coat?
- Does it have wool? Is it woolly? Does it have a fleece? Is it covered in wool?
- Is it hairless? Does it have bare skin? Is its body naked? Is its skin uncovered?
- >-
  Does it have an exoskeleton? Is its skeleton on the outside? Does it have a hard outer casing?
  Does it have an external skeleton?
- Does it have thick skin? Does it have a tough hide? Is it thick-skinned?
- Does it have blubber? Does it have a thick layer of fat? Does fat keep it warm? Is it blubbery?
- Is it orange? Is it ginger? Is it coloured orange?
- >-
  Is it black and white? Is it pied? Does it have black-and-white markings? Is it coloured like a
  panda?
- Does it have more than one colour? Does it have several colours on it?
- >-
  Does it look like a person? Is it human-like? Does it resemble us? Does it have a face like a
  human?
- Is it legless? Does it lack legs? Is it limbless? Does it get by without legs?
- >-
  Does it have lots of legs? Is it many-legged? Does it have loads of legs? Has it got a great many
  legs?
- >-
  Does it have long legs? Is it leggy? Are its legs long? Is it long-legged? Does it cover the whole
  leg? Are your legs completely covered by it? Does it go from waist to ankle?
- >-
  Does it have short legs? Are its legs stubby? Is it short-legged? Is it like cut-off trousers? Is
  it like short pants? Does it look like swimming trunks?
- >-
  Does it have long arms? Are its arms longer than its legs? Is it long-armed? Are its arms very
  long?
- Does it have paws? Has it got paws? Are its feet called paws? Does it have padded feet?
- Does it have hooves? Is it hoofed? Is it an ungulate? Has it got hoofs?
- Does it have claws? Has it got sharp claws? Is it clawed? Does it have sharp nails?
- >-
  Does it have talons? Does it grab prey with its talons? Has it got claws like an eagle? Is it a
  bird with big sharp claws?
- >-
  Does it have webbed feet? Are its toes webbed? Does it have feet like a duck? Is there skin
  between its toes?
- >-
  Does it have flippers? Has it got flippers? Does it swim with flippers? Are its limbs like
  paddles?
- Does it have fins? Has it got fins? Does it swim with fins? Is it finned?
- Does it have tentacles? Has it got tentacles? Does it have arms like an octopus? Is it tentacled?
- Does it have a long tail? Is its tail long? Is it long-tailed? Has it got a lengthy tail?
- >-
  Does it have a short tail? Is its tail stubby? Does it have a bobbed tail? Is its tail just a
  little stump?
- >-
  Does it have a bushy tail? Is its tail fluffy? Does it have a big furry tail? Is its tail like a
  brush?
- >-
  Does it have a flat tail? Is its tail like a paddle? Does it have a broad flat tail? Is its tail
  shaped like an oar?
- >-
  Does it have big eyes? Are its eyes large? Does it have bulging eyes? Are its eyes huge for its
  head?
- Does it have good eyesight? Can it see very well? Does it have sharp vision? Is it keen-eyed?
- >-
  Can it see in the dark? Does it have night vision? Does it see well at night? Are its eyes good in
  low light?
- Does it have long ears? Does it have big ears? Are its ears large? Is it known for its ears?
- Does it have pointy ears? Do its ears stand up? Are its ears pointed? Does it have upright ears?
- >-
  Does it have good hearing? Can it hear very well? Does it have sharp ears? Is its hearing
  sensitive?
- >-
  Does it have a long nose? Does it have a long snout? Is its muzzle long? Does it have a pointy
  face?
- >-
  Does it have a trunk? Has it got a trunk? Does it have a nose like an elephant? Is its nose a
  trunk?
- >-
  Does it have a good sense of smell? Does it have a keen nose? Can it follow a scent? Is it good at
  sniffing things out?
- Does it have a beak? Does it have a bill? Has it got a beak? Is its mouth a beak?
- >-
  Does it have a hooked beak? Is its beak curved? Does its bill bend down at the tip? Does it have a
  sharp hooked bill?
- >-
  Does it have sharp teeth? Are its teeth pointy? Does it have teeth for tearing meat? Are its teeth
  razor sharp?
- Does it have fangs? Has it got fangs? Does it have long canine teeth? Does it bite with fangs?
- >-
  Does it have tusks? Has it got tusks? Does it have ivory? Do two long teeth stick out of its
  mouth?
- >-
  Does it have a long tongue? Is its tongue long? Does it stick out a long tongue? Is it known for a
  lengthy tongue?
- >-
  Does it have whiskers? Has it got whiskers? Is its face whiskered? Does it have long hairs by its
  nose?
- >-
  Does it have a mane? Has it got a mane? Does it have long hair on its neck? Does it have a ruff of
  fur?
- Does it have horns? Is it horned? Has it got horns on its head? Does it grow a horn?
- Does it have antennae? Does it have feelers? Has it got antennas? Are there feelers on its head?
- Does it have a long neck? Is its neck long? Is it long-necked? Is it known for its neck?
- Does it have a hump? Is it humped? Has it got a hump on its back? Is there a big bump on its back?
- >-
  Does it have gills? Can it breathe underwater? Does it get oxygen from water? Does it breathe
  through gills?
- Does it have lungs? Does it breathe with lungs? Has it got lungs? Is it a lung breather?
- Does it have a stinger? Does it sting? Can it sting you? Has it got a sting?
- Does it scratch? Can it scratch you? Might it claw you? Does it scratch things with its claws?
- Does it kick? Can it kick you? Does it lash out with its hooves? Is it known for kicking?
- Could it eat a person? Is it a man-eater? Would it eat me? Does it prey on humans?
- Is it shy? Is it timid? Does it run away from people? Is it easily frightened? Is it skittish?
- >-
  Is it cute? Is it adorable? Do people find it sweet? Does it make you go aww? Does it look sweet?
  Is it dainty?
- >-
  Is it ugly? Is it unattractive? Do people think it looks hideous? Is it horrible to look at? Is it
  an eyesore? Is it drab to look at?
- >-
  Is it beautiful? Is it pretty? Is it lovely to look at? Do people admire its looks? Is it scenic?
  Is it a pretty place? Does it have lovely views?
- Does it eat meat? Does it eat other animals? Is meat part of its diet? Does it feed on flesh?
- Is it a carnivore? Does it eat only meat? Is it carnivorous? Is it mainly a meat eater?
- >-
  Does it eat plants? Are plants part of its diet? Does it feed on vegetation? Does it eat any plant
  food?
- >-
  Is it a herbivore? Is it vegetarian? Does it eat only plants? Is it herbivorous? Can vegetarians
  eat it? Is it meat-free? Is it suitable for someone who eats no meat?
- Is it an omnivore? Does it eat almost anything? Is it omnivorous? Does it have a mixed diet?
- >-
  Is it a predator? Does it hunt? Does it kill other animals for food? Is it a hunter? Does it catch
  prey?
- Is it prey? Do other animals eat it? Is it hunted by predators? Does it have natural enemies?
- Does it eat grass? Does it graze? Is it a grazer? Does it feed on pasture?
- Does it eat fruit? Does it like berries? Is fruit in its diet? Is it a fruit eater?
- >-
  Does it eat bananas? Does it love bananas? Is it known for liking bananas? Would you feed it a
  banana?
- >-
  Does it eat carrots? Does it love carrots? Would you feed it a carrot? Is it known for liking
  carrots?
- Does it eat vegetables? Would it eat lettuce? Does it like veggies? Can you feed it greens?
- Does it eat seeds? Does it eat grain? Is it a seed eater? Would you give it birdseed?
- Does it eat nuts? Does it like acorns? Does it crack nuts? Are nuts in its diet?
- Does it eat wood? Does it eat bark? Does it feed on timber? Does it chew on trees for food?
- Does it eat insects? Does it eat bugs? Is it insectivorous? Does it catch flies?
- Does it eat fish? Does it catch fish? Is it a fish eater? Is fish in its diet?
- Does it eat mice? Does it catch rodents? Does it hunt rats? Does it prey on small mammals?
- Does it eat birds? Does it hunt birds? Does it catch birds? Does it prey on birds?
- Does it drink milk? Does it lap up milk? Would you give it a saucer of milk? Is it fed on milk?
- >-
  Does it squeeze its prey? Is it a constrictor? Does it wrap around its victims? Does it crush its
  prey in its coils?
- >-
  Is it nocturnal? Does it come out at night? Is it active after dark? Does it sleep during the day?
  Is it a night animal?
- >-
  Is it active in the daytime? Is it diurnal? Does it come out during the day? Does it sleep at
  night?
- >-
  Does it hibernate? Does it sleep through the winter? Does it go dormant in winter? Does it have a
  long winter sleep?
- >-
  Does it migrate? Is it migratory? Does it travel long distances each year? Does it move with the
  seasons?
- >-
  Does it live in groups? Is it a social animal? Is it gregarious? Does it live with others of its
  kind?
- Does it live alone? Is it solitary? Is it a loner? Does it keep to itself?
- >-
  Does it live in a pack? Is it a pack animal like a wolf? Is a group of them called a pack? Does it
  run with a pack?
- >-
  Does it lay eggs? Does it hatch from an egg? Is it oviparous? Do its babies come out of eggs? Is
  it an egg layer?
- >-
  Does it give birth to live young? Are its babies born alive? Is it viviparous? Does it get
  pregnant?
- >-
  Does it feed its babies milk? Does it nurse its young? Does it suckle? Does the mother produce
  milk?
- >-
  Does it shed its skin? Does it cast off its old skin? Does it slough its skin? Does it moult its
  outer casing?
- Does it live a long time? Is it long-lived? Does it have a long lifespan? Can it get very old?
- >-
  Does it swim upstream? Does it go up rivers to spawn? Does it leap up waterfalls? Does it return
  from the sea to the river where it was born?
- Does it build a nest? Does it make nests? Does it live in a nest? Is it a nest builder?
- Does it build things? Is it a builder? Does it construct its own home? Is it nature's engineer?
- >-
  Does it build dams? Does it block up rivers? Is it known for making dams? Does it make a dam out
  of logs?
- Does it spin a web? Does it make cobwebs? Does it catch things in a web? Does it weave webs?
- Does it make silk? Does it spin thread? Does it produce silk? Does it have spinnerets?
- Does it make honey? Does it produce honey? Do we get honey from it? Is it a honey maker?
- Does it bark? Does it go woof? Does it yap? Is its sound a bark?
- Does it roar? Can it roar like a lion? Is its sound a roar? Does it let out a roar?
- Does it meow? Does it go miaow? Does it mew? Is its sound a meow?
- Does it moo? Does it go moo? Does it low like a cow? Is its sound a moo?
- Does it sing? Is it known for its song? Does it have a singing voice? Is it a singer?
- >-
  Is it seafood? Is it served at a seafood restaurant? Would a fishmonger sell it? Is it sold at the
  fish market? Is it a food from the ocean? Is it fish of some kind?
- >-
  Is it eaten raw? Do people eat it uncooked? Can it be served raw? Is it good to eat without
  cooking?
- >-
  Do you peel it before eating? Do you pull off its shell to eat it? Is it deveined? Is it sold
  peeled?
- Is it useful to people? Does it help humans? Do we benefit from it? Do people make use of it?
- >-
  Is it a working animal? Does it do a job for people? Is it put to work? Do people use it for
  labour?
- >-
  Does it carry loads? Is it a beast of burden? Is it used to transport goods? Does it carry heavy
  bags for people?
- Is it hunted by people? Do hunters shoot it? Is it a game animal? Do humans hunt it?
- >-
  Are people allergic to it? Can it cause an allergic reaction? Is it a common allergen? Are many
  people allergic to it? Can it cause a serious allergic reaction? Does it need an allergy warning?
- Is it a fruit? Is it a kind of fruit? Does it count as fruit? Does it belong to the fruit group?
- Is it a vegetable? Is it a veggie? Is it a type of veg? Does it belong to the vegetable group?
- Is it meat? Is it a kind of meat? Is it a meat product? Does it count as meat?
- Is it a nut? Is it a kind of nut? Does it count as a nut? Would people class it with the nuts?
- Is it a dairy product? Is it dairy? Is it a milk product? Does it belong to the dairy group?
- >-
  Is it a grain? Is it a grain product? Does it belong to the grains group? Is it a grain-based
  food?
- >-
  Is it a dessert? Is it eaten for dessert? Would you have it for afters? Is it served as the sweet
  course? Do you get it for pudding?
- >-
  Is it a baked good? Is it a bakery product? Is it something a baker makes? Does it count as baked
  goods?
- >-
  Is it a condiment? Is it a kind of condiment? Is it something you add at the table for flavor? Is
  it used as a condiment?
- Is it a spice? Is it a kind of spice? Is it used as a spice? Would it be in the spice rack?
- Is it a herb? Is it a kind of herb? Is it one of the kitchen herbs? Does it count as a herb?
- Is it a drink? Do you drink it? Is it a beverage?
- >-
  Is it a snack? Do people snack on it? Is it eaten between meals? Is it a snack food? Is it
  something to nibble on?
- >-
  Is it a main course? Is it a meal in itself? Is it a main dish? Could it be your whole dinner? Is
  it a full meal?
- >-
  Is it a side dish? Is it served on the side? Is it eaten as a side? Does it accompany the main
  course?
- >-
  Is it an ingredient? Is it used to make other food? Do you put it in recipes? Is it something you
  cook with? Does it go into other dishes?
- >-
  Does it have several ingredients? Is it made of more than one thing? Is it a mix of different
  foods? Are multiple ingredients combined in it?
- >-
  Is it finger food? Do you eat it with your hands? Can you eat it with your fingers? Is it eaten
  without cutlery?
- >-
  Is it comfort food? Do people eat it to cheer themselves up? Is it a comforting thing to eat?
  Would you want it when you feel sad?
- >-
  Is it a staple food? Is it a basic everyday food? Do people eat it every day? Is it part of the
  daily diet?
- Is it a citrus fruit? Is it citrus? Is it related to lemons? Is it in the same family as limes?
- >-
  Is it a tropical fruit? Is it a fruit from the tropics? Is it an exotic fruit? Is it a fruit from
  hot jungle countries?
- >-
  Is it a stone fruit? Does it have a pit? Is there a stone in the middle? Does it have one big seed
  inside? Do you have to take the stone out?
- Is it a root vegetable? Is it a root? Do you eat the root of the plant? Is it a root crop?
- Is it a tuber? Is it a kind of tuber? Is it a swollen underground stem? Does it grow as a tuber?
- Is it a legume? Is it a pulse? Is it in the bean family? Is it related to peas and beans?
- Is it a seed? Is it the seed of a plant? Do you eat the seed itself? Is it technically a seed?
- Is it savory? Is it a savoury food? Does it have a savory taste? Is it on the savory side?
- Does it taste fruity? Does it have a fruit flavor? Does it taste of fruit? Is it fruit flavored?
- Is it tasty? Is it delicious? Does it taste good? Is it yummy? Do most people like the taste?
- >-
  Does it come in different flavors? Are there many flavors of it? Can you choose a flavour? Is it
  sold in several flavors?
- >-
  Are there many varieties of it? Does it come in lots of kinds? Are there different types of it?
  Are there many sorts to choose from?
- >-
  Is it chewy? Does it take a lot of chewing? Do you have to chew it for a long time? Does it have a
  chewy texture?
- Is it served cold? Do you eat it cold? Is it a cold food? Is it eaten chilled?
- Is it cooked? Do you cook it? Is it usually eaten cooked? Is it cooked before you eat it?
- >-
  Does it have to be cooked? Must you cook it first? Is cooking necessary? Does it need cooking to
  be edible?
- >-
  Is it baked? Is it cooked in an oven? Do you bake it? Does it go in the oven? Is it ovenproof? Can
  you bake with it inside the oven? Is it put in a hot oven?
- Is it fried? Do you fry it? Is it cooked in oil? Can it be fried?
- Is it mashed? Can you mash it? Do people mash it up? Is it made into mash?
- Can you grate it? Is it grated? Do you use a grater on it? Is it shredded?
- Is it fermented? Is it made with bacteria? Is it cultured? Is it made by fermentation?
- Is it pickled? Is it preserved in vinegar? Is it soaked in brine? Is it kept in salty water?
- Is it dried? Has it been dried out? Is it sold dried? Is it dehydrated?
- Do you peel it? Does it need peeling? Do you take the skin off before eating? Is it peeled first?
- Can you eat the skin? Is the peel edible? Do you eat it with the skin on? Is it eaten unpeeled?
- Does it contain meat? Is there meat in it? Is it made with meat? Does it have any meat?
- Does it contain eggs? Is it made with eggs? Is there egg in it? Do you need eggs to make it?
- >-
  Does it contain dairy? Is there milk in it? Does it have lactose? Does it have any milk products
  in it?
- >-
  Does it contain chocolate? Is it chocolatey? Is there chocolate in it? Is it made with cocoa? Does
  it taste of chocolate?
- Is it high in sugar? Is it made with lots of sugar? Is it full of added sugar?
- Does it contain flour? Is it made with flour? Is there flour in it? Do you need flour to make it?
- >-
  Is it gluten-free? Is it safe for celiacs? Is it free of wheat? Can someone with a gluten allergy
  eat it?
- >-
  Does it contain vegetables? Are there veggies in it? Is it made with vegetables? Does it have veg
  in it?
- Does it contain fruit? Is there fruit in it? Is it made with fruit? Does it have pieces of fruit?
- >-
  Does it contain nuts? Are there nuts in it? Is it made with nuts? Would someone with a nut allergy
  have to avoid it?
- Does it contain caffeine? Does it keep you awake? Is it caffeinated? Is there caffeine in it?
- Does it have a crust? Is there a crust on it? Is it crusty? Does it have a crusty edge?
- Does it come from a cow? Do cows give us it? Do we get it from cattle? Is it a product of cows?
- Is it vegan? Can vegans eat it? Is it free of animal products? Is it suitable for a vegan diet?
- >-
  Is it dairy-free? Can lactose intolerant people eat it? Is it free of milk? Is it safe with a milk
  allergy?
- Does it grow on a tree? Is it picked from a tree? Does it hang from tree branches?
- >-
  Does it grow on a vine? Does it come from a climbing plant? Is it picked from vines? Does its
  plant trail or climb?
- >-
  Does it grow underground? Does it grow in the soil? Do you pull it out of the ground? Does it grow
  under the earth?
- >-
  Does it grow above ground? Does it grow up in the open air? Is the part you eat above the soil?
  Does it grow over the surface of the ground?
- Does it grow in bunches? Does it come in a bunch? Is it sold by the bunch?
- >-
  Does it grow in water? Is it grown in streams? Does its plant stand in water? Is it farmed in
  flooded ground?
- >-
  Does it grow in hot countries? Does it need a warm climate? Does it come from somewhere warm? Is
  it grown in sunny places?
- Does it grow in the tropics? Is it grown near the equator? Does it need a tropical climate?
- >-
  Does it grow in the mountains? Is it grown at high altitude? Is it a highland crop? Does it come
  from mountain regions?
- >-
  Can it be seedless? Is there a seedless kind? Can you buy it without pips? Does it come in a
  variety with no seeds?
- Does it have a thick skin? Is its rind tough? Is the peel thick? Does it have a heavy rind?
- Does it have a thin skin? Is its skin delicate? Is the peel thin? Is it thin-skinned?
- Does it have bones in it? Is it on the bone? Do you have to watch for bones? Is it bony to eat?
- Is it red on the outside? Does it have red skin? Is its peel red? Is the outside red?
- >-
  Is it bite-sized? Can you eat it in one bite? Does it fit in your mouth whole? Can you pop it in
  your mouth?
- >-
  Is it eaten on its own? Can you eat it by itself? Do people eat it plain? Is it good with nothing
  else?
- Do you eat it with a spoon? Do you need a spoon? Is it spooned up? Is a spoon used to eat it?
- >-
  Do you eat it with a fork? Do you need a fork? Is a fork used to eat it? Do you pick it up with a
  fork?
- >-
  Do you need a knife for it? Do you cut it with a knife? Does it have to be cut up? Is a knife
  needed to eat it?
- >-
  Do you need cutlery to eat it? Do you use utensils? Is it eaten with silverware? Do you need a
  knife, fork or spoon?
- >-
  Do you eat it with chopsticks? Are chopsticks used for it? Is it picked up with chopsticks? Would
  you use chopsticks?
- Do you lick it? Is it licked? Do you eat it by licking? Do you use your tongue to eat it?
- >-
  Is it served in a bowl? Do you eat it from a bowl? Does it come in a bowl? Do you need a bowl for
  it?
- >-
  Is it eaten for breakfast? Is it a breakfast food? Do you have it in the morning? Would you start
  the day with it?
- >-
  Is it eaten for lunch? Is it a lunch food? Do you have it at midday? Would you have it at
  lunchtime?
- >-
  Is it eaten for dinner? Is it a dinner food? Do you have it for supper? Is it part of an evening
  meal?
- >-
  Is it eaten in summer? Is it a summer food? Is it in season in summertime? Is it associated with
  hot weather?
- >-
  Is it eaten in winter? Is it a winter food? Is it in season in the cold months? Is it associated
  with cold weather?
- >-
  Is it eaten at Christmas? Is it a Christmas food? Is it part of Christmas dinner? Is it
  traditional at Xmas?
- >-
  Is it eaten at parties? Is it party food? Would it be on a party buffet? Do you serve it to party
  guests?
- >-
  Is it served at weddings? Is it a wedding food? Would you get it at a wedding reception? Is it
  given as a wedding favor?
- >-
  Does it go in a lunchbox? Would a kid take it to school? Is it part of a packed lunch? Do parents
  pack it for school?
- >-
  Is it sold in a bakery? Would you buy it from a baker? Is it in the bakery section? Does a
  patisserie sell it?
- >-
  Does it come in a tub? Is it sold in plastic pots? Does it come in a little cup with a lid? Do you
  buy it in a plastic container?
- >-
  Is it kept in the pantry? Do you store it in a cupboard? Is it shelf-stable? Can it be kept out of
  the fridge?
- >-
  Does it keep for a long time? Does it have a long shelf life? Will it last for months? Can you
  store it for ages?
- Can it go moldy? Does mould grow on it? Does it get furry when old? Will it grow mold?
- >-
  Is it eaten with bread? Does it go with bread? Is it served with bread? Do you have bread
  alongside it?
- >-
  Does it go in a sandwich? Is it a sandwich filling? Would you put it in a sub? Is it used in
  sandwiches?
- >-
  Does it go on a burger? Is it a burger topping? Do you put it on hamburgers? Would you find it in
  a cheeseburger?
- Does it go on pizza? Is it a pizza topping? Would you put it on a pizza? Is it found on pizzas?
- >-
  Does it go in a salad? Is it a salad ingredient? Would you put it in a salad? Is it used in
  salads?
- Does it go in soup? Is it used in soups? Can you make soup with it? Is it served in broth?
- >-
  Is it eaten with milk? Do you pour milk on it? Does it go with a glass of milk? Do you have milk
  with it?
- >-
  Does it go in a smoothie? Is it used in smoothies? Would you blend it into a shake? Is it a
  smoothie ingredient?
- >-
  Is it used in cakes? Can you make a cake with it? Is there a cake made with it? Does it go in
  cake?
- >-
  Is it given as a gift? Would you give it as a present? Does it come in a gift box? Is it put in
  gift hampers? Would you get it for a birthday? Does it make a good gift? Do people wrap it up for
  someone?
- >-
  Can babies eat it? Is it used as baby food? Would you feed it to an infant? Is it good for
  weaning?
- >-
  Is it high in protein? Is it a good source of protein? Is it protein-rich? Does it help build
  muscle?
- Is it high in fat? Is it fatty? Does it have a lot of fat? Is it rich in fats?
- Is it low in fat? Is it fat-free? Is it lean? Does it have hardly any fat?
- Is it high in carbs? Is it starchy? Is it a carbohydrate? Is it full of starch?
- Is it high in calories? Is it fattening? Will it make you gain weight? Is it calorie-dense?
- >-
  Is it low in calories? Is it a diet food? Is it good for losing weight? Would you eat it when
  slimming?
- >-
  Is it full of vitamins? Is it a good source of vitamins? Is it vitamin-rich? Does it give you
  vitamins?
- >-
  Is it bad for your teeth? Does it cause cavities? Would a dentist warn against it? Does it rot
  your teeth?
- Is it acidic? Does it have a lot of acid? Is it high in acid? Does it have a low pH?
- >-
  Is it hollow inside? Is it empty in the middle? Does it have a cavity inside? Is there a hollow
  space when you cut it?
- >-
  Is it worn on the feet? Does it go on your feet? Do you put your foot in it? Is it for the feet?
  Would I have it on my foot?
- >-
  Is it worn on the hands? Does it go on your hands? Do you put your hand in it? Is it for the
  hands?
- Is it worn on the legs? Does it go on your legs? Do you put your legs in it? Is it for the legs?
- Is it worn on the arms? Do you put your arm through it? Is it for the arms?
- Is it worn on the face? Do you put it on your face?
- Is it worn around the neck? Do you put it on your neck? Is it neckwear?
- >-
  Is it worn on the wrist? Does it go around your wrist? Do you put it on your wrist? Is it for the
  wrist?
- Is it worn on the ears? Does it go on your ears? Is it on my ear?
- >-
  Does it cover your ears? Does it go over the ears? Are your ears hidden under it? Can you pull it
  down over your ears?
- >-
  Is it worn on the upper body? Does it go on your top half? Is it for the torso? Do you wear it on
  the top part of your body?
- >-
  Is it worn on the lower body? Does it go on your bottom half? Do you wear it below the waist? Is
  it for the lower part of the body?
- >-
  Is it worn above the waist? Does it go higher than your waist? Is it from the waist up? Is it
  somewhere above the belt?
- >-
  Is it worn around the waist? Does it go round your middle? Do you put it on your waist? Does it
  sit on the hips?
- >-
  Does it cover your bottom? Does it go on your bum? Is your butt covered by it? Does it go over
  your backside?
- >-
  Does it cover your knees? Does it go past the knee? Are your knees hidden by it? Does it go over
  the knees?
- >-
  Does it show your toes? Is it open-toed? Do your toes stick out of it? Does it leave the toes
  bare?
- >-
  Does it cover the whole body? Does it cover you from head to toe? Does it go over most of your
  body? Is it a full-body outfit?
- Does it show a lot of skin? Is it revealing? Is it skimpy? Are you nearly naked in it?
- >-
  Is it worn under other clothes? Does it go underneath your clothes? Is it a bottom layer? Do you
  put clothes on over it?
- >-
  Is it worn over other clothes? Does it go on top of your clothes? Is it an outer layer? Do you put
  it on over something else?
- Is it jewellery? Is it a piece of jewelry? Is it a kind of bling? Would a jeweller sell it?
- Is it a hat? Is it a kind of hat? Is it headwear? Is it some sort of cap? Is it headgear?
- Is it a shoe? Is it footwear? Is it a kind of shoe? Is it a type of shoes?
- Is it underwear? Is it an undergarment? Is it a kind of undies? Does it count as underclothes?
- Is it outerwear? Is it a kind of coat? Is it some sort of overcoat? Is it a type of outdoor coat?
- >-
  Is it a top? Is it a kind of top? Is it a type of top for your body? Would a shop put it with the
  tops?
- Is it swimwear? Is it a swimsuit? Is it a kind of bathing suit? Is it a swimming costume?
- Is it sportswear? Is it athletic clothing? Is it sports kit? Is it activewear? Is it sports gear?
- Is it a uniform? Is it part of a uniform? Does it belong to a uniform? Is it worn as uniform?
- >-
  Is it a costume? Is it worn for fancy dress? Would you wear it for dressing up as someone? Could
  it be a Halloween costume?
- >-
  Is it safety equipment? Is it protective gear? Is it worn for safety? Does it stop you getting
  hurt? Does it protect you from injury?
- Is it worn by women? Do women wear it? Can a girl wear it? Would a lady wear it?
- Is it worn by men? Do men wear it? Can a boy wear it? Would a guy wear it?
- Do children wear it? Can kids wear it? Would a child have one on? Is it worn by kids?
- Is it mostly for children? Is it mainly worn by young ones? Is it meant for children?
- Do babies wear it? Would an infant wear it? Do you put it on a newborn? Is it baby wear?
- Do adults wear it? Can grown-ups wear it? Is it worn by adults? Would a grown person have it on?
- >-
  Is it worn in winter? Is it for cold weather? Do you wear it when it's cold? Is it winter
  clothing? Would you put it on when it is freezing?
- >-
  Is it worn in summer? Is it for hot weather? Do you wear it when it's warm? Is it summer clothing?
  Would you put it on for a sunny day?
- >-
  Is it worn all year round? Can you wear it in any season? Is it for any weather? Do you wear it
  whatever the time of year?
- >-
  Is it worn in the rain? Does it keep the rain off? Is it rainwear? Do you put it on when it's
  raining? Does it shelter you from rain? Does it protect against the weather?
- Does it protect you? Is it for protection? Does it shield part of your body?
- Is it worn indoors? Do you wear it inside? Can you keep it on in the house? Is it for indoor use?
- >-
  Is it worn at the beach? Is it beachwear? Would you wear it at the seaside? Do you wear it on the
  sand?
- >-
  Do you swim in it? Is it worn for swimming? Would you wear it in the pool? Do you go in the sea in
  it?
- Is it worn to work? Is it workwear? Do people wear it for their job? Would you have it on at work?
- >-
  Is it worn in an office? Is it business attire? Would you wear it to a job interview? Do
  businesspeople wear it? Is it right for a meeting?
- >-
  Is it worn to a wedding? Would a wedding guest wear it? Is it right for a marriage ceremony? Do
  you see it at weddings?
- >-
  Is it worn to a party? Is it party wear? Would you put it on for a night out? Do you wear it to a
  celebration?
- >-
  Is it worn at Christmas? Is it linked to Christmas? Is there a festive Christmas kind? Do people
  wear it at Xmas?
- Is it worn at night? Do you put it on in the evening? Is it for after dark? Is it for night-time?
- Is it worn for sport? Do athletes wear it? Do you play sports in it? Is it used in a sport?
- Is it worn at the gym? Do you exercise in it? Is it for working out? Would you wear it for PE?
- Is it worn for cycling? Do you wear it on a bike? Do cyclists wear it? Is it for riding a bicycle?
- Is it worn for gardening? Do gardeners wear it? Would you put it on to do the weeding?
- >-
  Is it worn for cleaning? Do you wear it to wash the dishes? Do cleaners wear it? Is it for
  housework?
- >-
  Is it worn in the kitchen? Do you wear it for cooking? Would a chef wear it? Do you use it to take
  things out of the oven?
- Do builders wear it? Is it worn on a construction site? Do workmen need it? Would a miner wear it?
- Is it made of denim? Is it jean material? Can it be denim? Is it the same cloth as jeans?
- Is it made of nylon? Is it a synthetic fabric? Is it made of polyester? Is it man-made fibre?
- >-
  Is it made of natural material? Is its material from nature? Is it made from natural fibres? Is
  the stuff it's made of natural?
- >-
  Does it have flowers on it? Is it floral? Does it have a flower pattern? Is it decorated with
  blossoms?
- Does it have sleeves? Is it sleeved? Are there sleeves on it?
- >-
  Does it have long sleeves? Is it long-sleeved? Do its sleeves reach the wrist? Does it cover the
  whole arm?
- >-
  Does it have short sleeves? Is it short-sleeved? Do its sleeves stop above the elbow? Does it have
  T-shirt sleeves?
- >-
  Is it sleeveless? Does it leave your arms bare? Is it a top without sleeves? Are your arms
  uncovered in it?
- >-
  Does it have a hood? Is it hooded? Is there a hood on it? Can you pull part of it up over your
  head?
- Does it have a collar? Is it collared? Is there a collar on it? Does it have a collar at the neck?
- Does it have laces? Do you lace it up? Does it have shoelaces? Is it tightened with laces?
- Does it have a buckle? Do you buckle it? Does it fasten with a buckle? Is it buckled on?
- Does it have straps? Is it strapped on? Is it held on by a strap? Is it strappy?
- >-
  Does it have Velcro? Does it fasten with Velcro? Does it close with hook-and-loop tape? Does it
  have Velcro tabs?
- >-
  Does it have a clasp? Does it fasten with a catch? Does it do up with a little hook? Is there a
  clasp on it?
- >-
  Does it have elastic? Is it elasticated? Does it have an elastic waistband? Is it held up by
  elastic?
- >-
  Do you pull it over your head? Does it go on over the head? Do you stick your head through it?
  Does it have a hole for your head?
- Does it have a brim? Is it brimmed? Does it have a rim that sticks out? Is there a brim around it?
- Does it have a sole? Does it have a bottom you walk on? Is it soled? Are there soles on it?
- >-
  Does it have a heel? Is it heeled? Is there a heel on it? Does it have a raised back under the
  foot?
- >-
  Does it have fingers? Does it have a place for each finger? Are the fingers separate in it? Does
  it have five finger holes?
- Does it have lenses? Do you see the world through it?
- Does it play music? Does sound come out of it? Can you hear songs with it?
- >-
  Does it have a number on it? Is it numbered? Is there a big number on the back? Does it show a
  player's number? Is it identified by a number? Does each one have its own number?
- >-
  Is it a two-piece? Does it have a top and a bottom? Does it come in two parts? Is it a matching
  set of two pieces?
- Is it tight? Is it close-fitting? Does it cling to the body? Is it skintight? Does it fit snugly?
- Is it loose? Is it baggy? Does it hang loosely? Is it roomy? Is it flowing?
- Is it comfortable? Is it comfy? Does it feel nice to wear? Is it easy on the body?
- Is it short? Is it a short one? Is it cut short? Is it cropped?
- >-
  Does it need dry cleaning? Do you take it to the cleaners? Is it dry clean only? Must it be
  professionally cleaned?
- >-
  Can it rust? Does it go rusty? Can it corrode? Would it corrode in the rain? Does it get rust on
  it? Can it get rust on it?
- >-
  Is it kept in the bathroom? Would I find it by the sink? Is it stored in the bathroom cabinet?
  Does it live in the washroom?
- >-
  Does it fit in a pocket? Can you put it in your pocket? Is it pocket-sized? Could you stuff it in
  a coat pocket?
- Do people rent it? Is it often borrowed for the day?
- >-
  Is it a modern invention? Is it new? Was it invented in the last hundred years? Is it a recent
  thing? Was it invented in the last century or so? Is it new in history?
- Is it from the Middle East? Is it Arabian? Is it worn in the desert? Would a genie wear it?
- >-
  Is it from the Arctic? Did the Inuit invent it? Do polar explorers wear it? Is it worn at the
  North Pole?
- >-
  Does it protect your hands? Does it keep your hands safe? Does it shield the fingers? Is it hand
  protection?
- >-
  Does it protect your feet? Does it keep your feet safe? Does it shield your soles? Is it foot
  protection?
- Do you use it up? Do you have to keep buying more?
- >-
  Does it tell the time? Is it a kind of watch? Does it have a clock? Can you read the time on it?
  Can you check the time on it? Does it show what hour it is?
- >-
  Can you carry things in it? Does it hold things? Can you keep something inside it? Is it used for
  storing stuff?
- >-
  Does it keep your head warm? Does it warm your ears? Does it stop your head getting cold? Is it a
  warm hat?
- >-
  Does it keep your hands warm? Does it warm your fingers? Does it stop your hands getting cold? Is
  it for chilly hands?
- >-
  Is it a hand tool? Is it a tool worked by hand? Is it a manual tool? Does it count as a handheld
  tool?
- >-
  Is it sports equipment? Do you play a sport with it? Is it sporting gear? Do athletes use it?
  Would a footballer have one? Do sports teams use it?
- Is it bedding? Does it go on a bed? Is it kept on the bed? Do you need it when you make the bed?
- >-
  Is it a percussion instrument? Is it in the percussion section? Would a percussionist play it? Is
  it a rhythm instrument?
- >-
  Is it a string instrument? Is it in the string family? Is it a stringed instrument? Does it make
  music with strings?
- >-
  Is it a wind instrument? Do you blow into it to play it? Is it played with your breath? Is it an
  instrument you blow?
- Is it used to cut? Is it a cutting tool? Can it slice through things?
- Is it used to hit things? Is it for whacking something? Do you bang things with it?
- Is it used to dig? Is it for digging? Do you turn soil with it?
- Is it used to measure? Is it a measuring device? Does it tell you how much or how long?
- >-
  Is it used to build things? Is it for construction? Would a builder use it? Is it found on a
  building site?
- >-
  Is it used for DIY? Is it for home improvement? Would a handyman use it? Is it for odd jobs around
  the house?
- >-
  Is it used to carry things? Do you transport stuff in it? Can you take things from place to place
  in it? Is it for carrying?
- >-
  Does it hold liquid? Can you fill it with water? Is it meant to contain liquids? Does water stay
  inside it? Is it filled with liquid? Is there fluid in it? Is it made to contain something runny?
- >-
  Does it hold food? Do you put food in or on it? Is food served on it? Is it for holding things to
  eat? Is there food inside it? Do you keep food in it? Is there something to eat in it? Are its
  contents edible?
- >-
  Is it used to prepare food? Do you need it when cooking? Does it help make dinner? Is it for food
  prep?
- >-
  Is it used for drawing? Can you draw with it? Do you sketch with it? Can you make a picture by
  drawing with it?
- >-
  Is it used for painting? Do you paint with it? Does it put paint on things? Is it for applying
  paint?
- >-
  Do you read it? Does it have words on it? Is there writing on it? Does it carry text? Do you open
  it for reading? Is it something people read?
- Is it used for entertainment? Is it for fun? Is it for leisure?
- Is it used for safety? Is it protective equipment? Does it guard you from harm?
- >-
  Is it used for getting around? Does it help you travel? Is it to do with transport? Does it help
  you get from one place to another? Is it part of the transportation system? Does it help people
  get from place to place?
- Does it give light? Does it light up a room? Can you see in the dark with it?
- >-
  Does it dry things? Is it used for drying? Do you dry something off with it? Does it take the wet
  away?
- >-
  Is it used on the floor? Does it go along the floor? Is it for floors? Do you run it over the
  ground indoors?
- Is it used on a wall? Do you hang it on a wall?
- >-
  Do you wear it on your arm? Is it strapped to your arm? Is it carried on the forearm? Does your
  arm go through it?
- Do you need both hands to use it? Are both hands busy when you use it?
- Do you throw it? Is it meant to be thrown? Do you toss it to use it? Is it for throwing?
- Do you roll it? Does it roll along? Can it roll across the floor?
- Do you sit on it? Is it a seat? Is it made for sitting on? Does your bottom go on it?
- Do you fill it? Does it get filled up? Do you fill and empty it? Do you load it with something?
- Do you fold it? Does it fold up? Can it be folded away?
- Do you plug it in? Does it need a socket?
- >-
  Do you switch it on? Does it have an on and off switch? Can you turn it off? Does it have a power
  button?
- Does it soak up water? Does it absorb liquid? Does it sop up spills?
- >-
  Is it kept on a desk? Would you find it on a desk? Does it sit on a writing table? Is it a desktop
  item?
- >-
  Is it used at breakfast? Is it on the breakfast table? Do you need it for the first meal of the
  day? Does it come out at breakfast time?
- >-
  Is it used at birthdays? Is it seen at a birthday party? Is it a birthday tradition? Is it part of
  celebrating a birthday?
- >-
  Is it used at weddings? Would you see it at a wedding? Is it part of a marriage celebration? Is it
  there when people get married? Is it part of getting married? Is it linked with weddings?
- >-
  Would a musician use it? Is it to do with music? Is it musical? Is it used by people who play
  music?
- >-
  Does it have a claw? Is there a forked end on it? Has it got a claw on the back? Does it have a
  split prong for prying?
- >-
  Does it have an eye? Is there a tiny hole at one end? Does it have an eyelet for thread? Is there
  a slot to pass thread through?
- Is it fancy? Does it look posh?
- Does it have a pattern on it? Is it often painted with flowers? Is it decorated with a design?
- >-
  Does it boil water? Is it for heating water? Do you get boiling water from it? Does it bring water
  to the boil?
- >-
  Is it in an orchestra? Is it used in classical music? Would you hear it in a symphony? Is it an
  orchestral instrument?
- >-
  Is it in a rock band? Is it used in rock music? Would a pop group play it? Does a rock star use
  it?
- Do you strum it? Is it strummed? Is it played with a pick? Do you play it with a plectrum?
- >-
  Is it played with a bow? Do you draw a bow across it? Is it a bowed instrument? Do you need a bow
  for it?
- >-
  Does it have a flash? Does it flash when used? Does it give a burst of light? Is there a flashbulb
  on it?
- >-
  Does it need a password? Do you unlock it with a code? Do you log in to it? Does it have a
  passcode? Is it password protected? Do you sign in to use it?
- >-
  Does it have a keyboard? Can you type on it? Do you enter text on it? Is it used for typing? Do
  you type on it? Does it have keys to press? Can you use it for typing?
- Does it have ink? Is it filled with ink? Does ink come out of it?
- >-
  Does it have lead in it? Does it contain graphite? Does it have a graphite core? Does it write
  with a lead?
- Does it have dots on it? Is it marked with spots? Does it have pips? Is it dotted like dice?
- >-
  Can you wear it on your head? Was it worn as a crown? Did Roman emperors wear it? Can it be a
  headdress?
- >-
  Does it grow in the desert? Is it a desert plant? Does it come from dry places? Does it thrive in
  arid land?
- >-
  Does it have a wick? Is there a string down the middle to light? Does it burn from a wick? Do you
  light its wick?
- Does it reflect light? Does light bounce off it? Can you flash sunlight with it?
- >-
  Is it filled with feathers? Does it have down inside? Is it stuffed with goose down? Are there
  feathers in it?
- Does it have buckles? Do you tighten it with a belt? Does it have a girth?
- >-
  Does it have three legs? Is it three-legged? Does it stand on three feet? Does it rest on three
  supports?
- Is it stationery? Would a stationer sell it? Does it count as stationery?
- >-
  Is it part of a house? Is it a feature of the building itself? Would you find it at home? Do
  people have one at their house? Is it on a family's own property?
- Is it luggage? Is it a piece of baggage? Is it a kind of travel bag? Does it count as luggage?
- >-
  Do you need two hands to open it? Does it take both hands to open? Is opening it a two-handed job?
  Must you use both hands to get it open?
- >-
  Do you need a tool to open it? Does opening it take a tool? Do you use an implement to get it
  open? Is special equipment needed to open it?
- >-
  Do you need a key to open it? Do you open it with a key? Is it unlocked with a key? Does it have a
  keyhole?
- >-
  Do you open it with scissors? Do you cut it open? Would you snip it open? Is a blade used to open
  it? Do you slit it open with a knife?
- >-
  Do you tear it open? Do you rip it open? Is it opened by tearing? Does it get ripped to get
  inside?
- >-
  Do you twist it to open it? Do you turn something to open it? Is it opened with a twisting motion?
  Does it open by rotating a part?
- Do you unscrew it? Does it have a screw top? Does the cap screw off? Does it have a twist-off lid?
- Do you pull it to open it? Is it opened by pulling? Do you tug it open? Does it open with a pull?
- Does it slide open? Do you slide it? Is it opened by sliding? Does it glide along to open?
- Does it swing open? Does it open on hinges? Does it have hinges?
- >-
  Can you close it again? Can it be shut after opening? Is it resealable? Does it close back up? Can
  you open it over and over?
- >-
  Do you open it every day? Is it opened daily? Do most people open one each day? Is opening it part
  of the daily routine?
- >-
  Does it let light in? Do you open it to let the sunshine in? Does opening it brighten the room?
  Does daylight come in when it is open?
- >-
  Does it have drawers? Are there drawers in it? Does it contain a pull-out drawer? Is it fitted
  with drawers?
- Does it have hair on it? Do hairs grow from it? Are there little hairs on it?
- Is it made of wicker? Is it woven from willow? Is it basketwork? Is it made from woven cane?
- >-
  Is it cold inside? Is it chilly in it? Does cold air come out when you open it? Does it feel cool
  within?
- Does it hold water? Is there water in it? Do you fill it with water?
- Does it hold milk? Does milk come in it? Is there milk inside it? Do you keep milk in it?
- Does it hold wine? Does wine come in it? Is wine stored in it? Is there wine inside?
- >-
  Does it hold clothes? Do you keep clothing in it? Are there garments inside? Do you put your
  clothes in it?
- Does it hold money? Do you keep cash in it? Are there banknotes inside? Do you put coins in it?
- Does it hold books? Do you keep books in it? Do textbooks go in it? Are there books inside?
- Does it keep things cold? Is it for keeping stuff cool? Does it refrigerate?
- Is it on a bag? Does it close a backpack? Do suitcases have one? Is it found on luggage?
- Is it in the kitchen? Would you find it in a kitchen? Does it belong in the kitchen?
- Is it in the bedroom? Would you find it in a bedroom? Does it belong where you sleep?
- Is it in the bathroom? Would you find it in a bathroom? Does it belong in the washroom?
- >-
  Is it in the living room? Would you find it in a lounge? Is it a sitting room thing? Does it
  belong in the front room?
- >-
  Is it kept in the garage? Would you find it in a garage? Is it stored in the garage? Does it live
  in the garage?
- >-
  Is it in the garden? Would you find it in the backyard? Is it on a patio? Is it used out in the
  yard?
- Is it used indoors? Is it found inside? Is it an indoor thing? Do you open it inside a building?
- Is it used outdoors? Is it an outdoor thing? Do you open it in the open air?
- Is it attached to a wall? Is it fixed on the wall? Is it set into a wall?
- >-
  Is it on a desk? Would you find it at a desk? Is it used at a desk? Does it belong with a writing
  table?
- >-
  Is it underground? Is it buried? Does it go in the ground? Is it put under the earth? Do you go
  down beneath the surface to get there?
- >-
  Is it in a church? Would you see it in a place of worship? Is it found in a temple? Is it used in
  a chapel?
- >-
  Is it at school? Would you find it in a school? Is it used in a classroom? Do pupils use it at
  school?
- Is it in an office? Would you find it in an office?
- >-
  Is it at the gym? Would you find it in a changing room? Is it used at a sports centre? Do you use
  it when you go to work out?
- >-
  Is it at a swimming pool? Do you use it when going swimming? Would you find it at the baths? Is it
  used at the pool?
- >-
  Is it in a supermarket? Can you buy it at a grocery store? Is it sold with the groceries? Does it
  come home with the food shopping?
- >-
  Is it sold in a hardware store? Can you get it at a DIY shop? Would a home improvement store stock
  it? Do builders' merchants sell it?
- >-
  Is it in a restaurant? Would you find it in a cafe? Do diners see it when eating out? Is it used
  in eateries?
- Is it in a car? Do cars have one? Would you find it in a vehicle?
- >-
  Is it on a farm? Is it found on farms? Would a farmer have one? Is it part of a ranch? Would you
  find it in a farmyard?
- Can you climb through it? Could a person pass through it? Could you escape through it?
- >-
  Do you take it to the beach? Is it used at the seaside? Would you bring it for a day by the sea?
  Is it beach gear?
- Is it used at parties? Would you see it at a celebration? Is it opened at a party?
- >-
  Does it come in the mail? Is it delivered by the postman? Do you send it by post? Does a courier
  bring it? Is it shipped to you?
- >-
  Is it used to transport things? Do you carry things in it? Is it for taking stuff from place to
  place? Is it for moving goods?
- Can you recycle it? Does it go in the recycling? Do you put it out for recycling?
- >-
  Is it mainly for adults? Is it a grown-up thing? Is it mostly adults who open it? Is it meant for
  older people rather than kids?
- Do babies use it? Is it for a baby? Do you feed a baby with it? Would an infant have one?
- Is it on your face? Is it part of the face? Is it a facial feature? Is it on your head?
- >-
  Does it come in many sizes? Are there big and small ones? Does its size vary a lot? Can it be any
  size?
- >-
  Is it a business? Is it a shop you open? Does it have opening hours? Is it opened to customers? Is
  it run for profit? Is it a commercial establishment? Does its owner make money from it? Does it
  close at night? Does it shut at the end of the day? Is there a closing time?
- >-
  Is it a real place? Does it exist in the real world? Could you really find it somewhere? Is it an
  actual location?
- >-
  Is it a made-up place? Is it a fictional location? Is it an imaginary land? Does it exist only in
  stories?
- >-
  Is it on Earth? Is it somewhere on our planet? Is it located on this globe? Is it a terrestrial
  location?
- Is it in outer space? Would you need a rocket to get there? Is it out among the stars?
- Is it indoors? Are you inside when you are there? Is it an indoor place? Is it an interior space?
- Is it outdoors? Are you outside when you are there? Is it in the open air? Is it an outdoor place?
- >-
  Is it a natural place? Was it formed by nature? Is it a natural feature? Did it come about without
  people?
- >-
  Was it built by people? Is it a man-made place? Did humans construct it? Is it an artificial
  location?
- >-
  Is it a shop? Is it a kind of store? Is it a retail outlet? Is it a place whose job is selling
  goods?
- >-
  Is it a place of worship? Is it a religious building? Do people go there to pray? Is it a house of
  God?
- Is it a holy place? Do believers consider it hallowed ground? Is it a spiritual site?
- >-
  Is it for education? Do people go there to learn? Is it a place of study? Is it an educational
  institution?
- Is it open to the public? Can anyone go in? Is it a public place? Is everybody allowed there?
- >-
  Is it a landmark? Is it a famous monument? Is it one of the sights of a town? Is it a notable
  structure that people recognise?
- >-
  Is it a tourist destination? Do tourists go there? Is it popular with visitors from abroad? Do
  people go sightseeing there?
- >-
  Do people go there on holiday? Is it a vacation spot? Would you spend your holidays there? Is it a
  good place for a getaway?
- >-
  Is it a capital city? Is it the capital of something? Does that city serve as a capital? Is it a
  capital?
- >-
  Is it the capital of a country? Is it a national capital? Is a nation governed from that city? Is
  it its country's capital city?
- >-
  Is it a state capital? Is it the capital of its state? Is a US-style state governed from that
  city? Is it the seat of a state government?
- Does it have stairs? Do you climb steps there? Is there a staircase? Are there stairways in it?
- >-
  Does it have a tower? Are there turrets on it? Is a tall tower part of it? Is it known for its
  towers?
- Does it have a fence? Is it fenced off? Is there fencing around it? Is it surrounded by a fence?
- >-
  Does it have a stage? Is there a platform for performers? Do people go on stage there? Is there a
  performance area?
- Are there seats there? Can you sit down there? Does it have chairs? Is there seating?
- >-
  Are there desks there? Do people sit at a desk there? Is it furnished with desks? Would you have
  your own desk there?
- Are there beds there? Does it have bedrooms? Is there a bed to lie in? Is it furnished with beds?
- Does it have toilets? Is there a bathroom? Can you use the restroom there? Is there a loo?
- >-
  Does it have a playground? Are there swings there? Is there a slide to play on? Is there a play
  area for kids?
- >-
  Are there exhibits there? Are things displayed in glass cases? Does it hold a collection to look
  at? Does it have exhibitions?
- >-
  Are there computers there? Do people use computers there? Is it equipped with PCs? Do people work
  on laptops there?
- >-
  Is it hot there? Does it have a hot climate? Are temperatures high there? Is the weather usually
  hot?
- >-
  Is it cold there? Does it have a cold climate? Is it chilly there? Would you need a warm coat
  there?
- >-
  Is it warm there? Is the weather nice and warm? Could you wear shorts there most of the year? Is
  it balmy there?
- Does it snow there? Is there snow? Does it get snowy in winter? Could you build a snowman there?
- >-
  Does it rain a lot there? Is it a rainy place? Does it get heavy rainfall? Would you often need an
  umbrella there?
- Is it dry there? Is it arid? Does it rarely rain there? Is water scarce there?
- Is it wet there? Is it a damp place? Would you get wet there? Is it a watery place?
- Is it humid there? Is the air muggy? Is it steamy there? Does the air feel sticky?
- >-
  Is it sunny there? Does it get lots of sunshine? Could you get sunburnt there? Do you need
  sunscreen there?
- >-
  Does it have four seasons? Does the weather change with the seasons there? Are summer and winter
  very different there? Does it have distinct seasons?
- Is it by the sea? Is it on the coast? Does it have a coastline? Is it next to the ocean?
- Is it inland? Is it in the interior? Is it far from the sea? Is it away from the coast?
- Is it near water? Is there water nearby? Is it beside the water? Is it on the waterfront?
- Is there water there? Does it have water in it? Can you see water there?
- Is it on land? Is it on solid earth?
- Is it in the sky? Do you look up to see it?
- >-
  Does it have beaches? Is there a beach there? Can you go to the beach there? Is it known for sandy
  shores?
- >-
  Does it have mountains? Is it mountainous? Are there high peaks there? Is it known for mountain
  ranges?
- >-
  Is it near mountains? Can you see mountains from there? Is it at the foot of the mountains? Are
  there peaks close by?
- Is it grassy? Is there grass there? Is it covered in grass? Does it have a lawn?
- Does it have volcanoes? Is it volcanic? Can you see lava there? Is there a volcano there?
- Does it have lakes? Is there a lake there? Is it known for its lakes? Can you visit a lake there?
- Does it have a river? Does a river run through it? Is it on a river? Is there a river there?
- >-
  Does it have deserts? Are there desert areas in it? Is there desert land there? Can you find
  desert there?
- Does it have forests? Is it wooded? Are there woods there? Is it covered with trees?
- >-
  Does it have rainforest? Is there jungle there? Is it home to tropical forest? Does rain forest
  grow there?
- Is it in a city? Is it found in towns? Is it in an urban setting? Would you find it downtown?
- Is it in the countryside? Is it rural? Is it out in the country? Is it away from town?
- >-
  Does it have an airport? Is there an international airport there? Can airliners fly into it? Is it
  served by an airport?
- >-
  Does it have a metro? Is there an underground railway there? Does it have a subway system? Can you
  take the tube there?
- Does it have a port? Is it a port city? Is there a harbour there? Is it a seaport?
- >-
  Does it have skyscrapers? Are there tall buildings there? Does it have a high-rise skyline? Are
  there tower blocks?
- Are there buildings there? Does it have houses? Is it built up? Can you see houses there?
- Are there shops there? Can you go shopping there? Does it have stores? Is it good for shopping?
- >-
  Does it have castles? Is there a famous castle there? Can you visit a palace there? Is it known
  for its castles?
- Is it crowded? Is it busy there? Are there lots of people around? Does it get packed?
- >-
  Do people go there every day? Is it part of daily life? Is it an everyday place? Do you visit it
  daily?
- >-
  Do people sleep there? Can you stay overnight there? Would you spend the night there? Can you go
  to bed there?
- >-
  Do you have to pay to get in? Is there an entrance fee? Do you need a ticket? Does it charge
  admission?
- Is it free to visit? Can you go in without paying? Is entry free? Is there free admission?
- >-
  Do you spend money there? Can you buy things there? Are things for sale there? Do you need your
  wallet there?
- >-
  Are there teachers there? Does a teacher work there? Do educators work there? Is there someone who
  teaches you there?
- >-
  Is there a priest there? Does a minister work there? Does a vicar lead things there? Does it have
  clergy?
- >-
  Are there clowns there? Do clowns perform there? Would you see a clown there? Does a clown make
  you laugh there?
- >-
  Can you eat there? Is food served there? Can you get something to eat there? Do people have meals
  there?
- >-
  Do people play sports there? Can you play ball there? Can you kick a football there? Are ball
  games played there?
- >-
  Do people exercise there? Can you work out there? Do people go jogging there? Is it a place to
  keep fit?
- Do people sing there? Is there singing? Can you hear a choir there? Are songs sung there?
- >-
  Is there music there? Can you hear music playing there? Is music played there? Do you listen to
  music there?
- Can you ski there? Is it known for skiing? Are there ski slopes? Can you go snowboarding there?
- >-
  Can you camp there? Do people pitch tents there? Is it good for camping? Could you sleep in a tent
  there?
- >-
  Can you walk around there? Can you go for a stroll there? Do people go on foot there? Are there
  pedestrians?
- >-
  Can you get lost there? Is it easy to lose your way there? Would you need a map there? Do you need
  a compass there?
- >-
  Are there animals there? Do animals live there? Would you see creatures there? Is it home to
  animals?
- >-
  Are there birds there? Can you hear birdsong there? Do birds nest there? Can you go birdwatching
  there?
- Are there plants there? Does anything grow there? Is there vegetation? Is there greenery?
- Are there trees there? Do trees grow there? Does it have trees? Could you climb a tree there?
- >-
  Are there flowers there? Do flowers bloom there? Can you pick flowers there? Is it full of
  blossoms?
- >-
  Are there cactuses there? Do cacti grow there? Would you see a cactus there? Is it known for
  prickly desert plants?
- Is it dark there? Is it dimly lit? Are the lights low there? Is there little light?
- Is it noisy there? Is it a loud place? Is there a lot of racket? Is there a din there?
- Is it quiet there? Is it a tranquil place? Is it calm and hushed?
- >-
  Do you have to be quiet there? Should you whisper there? Is talking frowned upon there? Must you
  keep your voice down there?
- Is it dangerous there? Is it a risky place? Could you get hurt there? Is it hazardous to be there?
- >-
  Is it safe there? Is it a secure place? Would you be out of danger there? Is it a low-risk place
  to be?
- Is it scary there? Would you be frightened there? Is it a spooky place?
- >-
  Is it on the East Coast? Is it on the eastern seaboard? Is it on America's Atlantic side? Is it an
  East Coast place?
- >-
  Is it on the West Coast? Is it on the western seaboard? Is it on America's Pacific side? Is it a
  West Coast place?
- >-
  Is it in the Midwest? Is it in the American heartland? Is it in a midwestern state? Is it in the
  corn belt?
- >-
  Is it in the American West? Is it in a western state? Is it out west in the US? Is it in the
  western United States?
- >-
  Is it in the Rockies? Are the Rocky Mountains there? Is it by the Rocky Mountains? Can you see the
  Rockies there?
- Is it in Scandinavia? Is it Nordic? Is it a Scandinavian place? Is it one of the Nordic lands?
- Is it in Latin America? Is it a Latino place? Is it south of the US border in the Americas?
- >-
  Is it in the Americas? Is it in the New World? Is it on the American continents? Is it somewhere
  in the Americas?
- Is it in the Middle East? Is it in the Arab world? Is it in the Near East?
- >-
  Is it in the Caribbean? Is it in the West Indies? Is it on the Caribbean Sea? Is it a Caribbean
  place?
- >-
  Is it in the European Union? Is it in the EU? Is it part of an EU member state? Does it belong to
  the European Union?
- >-
  Is it in the Commonwealth? Is it part of a Commonwealth nation? Does it belong to the
  Commonwealth? Is it in a Commonwealth member country?
- >-
  Do they speak English there? Is English the main language? Is it English-speaking? Is English an
  official language there?
- Do they speak Spanish there? Is Spanish the main language? Is it Spanish-speaking? Is it Hispanic?
- >-
  Do they speak French there? Is French an official language? Is it French-speaking? Is it
  francophone?
- >-
  Do they speak Portuguese there? Is Portuguese the main language? Is it Portuguese-speaking? Do
  locals talk in Portuguese?
- >-
  Does it have a monarchy? Does it have a royal family? Is it a kingdom? Is its head of state a
  monarch?
- >-
  Does it have a president? Is it a republic? Is its head of state a president? Is it led by a
  president?
- >-
  Does it have rides? Is there a roller coaster? Are there fairground attractions? Can you go on a
  Ferris wheel there?
- >-
  Is it white there? Is the landscape white? Does everything look white there? Is it a world of
  white?
- >-
  Is it colourful there? Is it full of bright colours? Is it a vivid place? Are there many colours
  there?
- >-
  Is it landlocked? Is it shut off from the sea by land? Does it lack a coastline? Is it surrounded
  by land on all sides?
