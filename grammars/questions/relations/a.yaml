# What it is: is it a mammal? docs/oracle.md explains the fields.
frames: >-
  you (consider|call|class as|describe as) _, count as _, you use as _, you (eat|serve|keep) as _,
  belong _, member _ family, in _ family, belong _ family, part _ family, _ family
traits:
  accessory:
    words: fashion accessory
  amphibian: {}
  animal:
    words: creature, beast
  appliance:
    words: (kitchen|house|electrical) appliance
  arachnid: {}
  area: {}
  arthropod: {}
  baby animal:
    words: young animal
  baked good:
    words: bakery product
  bedding: {}
  big cat:
    words: wild cat
  biped:
    asks: bipedal
  bird:
    words: birdie
  bird of prey:
    words: raptor
  body of water: {}
  body part:
    asks: part body
  bug:
    words: minibeast
  building: {}
  business:
    words: place of business
  canine:
    words: dog family
  capital:
    words: capital city
  carnivore:
    words: meat eater
    asks: carnivorous, only eat meat, eat only meat
  citrus:
    words: citrus fruit
  city:
    words: metropolis
  cleaning supply:
    words: clean (product|supply|tool)
  clothing:
    words: clothing object
  comfort food:
  condiment:
  container:
    words: receptacle, vessel
  continent: {}
  costume:
    words: fancy dress
  country:
    words: nation
  crop:
  crustacean:
  dairy:
    words: dairy (product|food), milk product
  decoration:
    words: ornament
    asks: decorative, for decoration, you use (for|as) decoration
  dessert:
    words: sweet treat
    asks: you (eat|have|serve) (for|as) (dessert|pudding)
  device:
    words: gadget, technology, tech, electronic device, electronics
  drink:
    words: beverage
    asks: you drink
  equine:
    words: horse family
  equipment:
  farm animal:
    words: livestock, barnyard animal
  fastener: {}
  feline:
    words: cat family
  fish: {}
  flower: {}
  food:
    words: foodstuff, food object
  footwear:
    words: shoe
  fruit: {}
  furniture: {}
  grain:
    words: grain product
  hat: {}
  headwear:
    words: headgear
  herb: {}
  herbivore:
    words: plant eater
    asks: herbivorous, only eat plant, eat only plant
  ingredient:
    words: cooking ingredient
    asks: you use (in|for) recipe, you use as ingredient
  insect: {}
  instrument:
    words: musical instrument
  invertebrate: {}
  jewellery:
    words: jewelry
  junk food:
  land animal: {}
  landmark:
  landscape:
    words: natural (feature|landscape), biome, ecosystem, geographical feature, landform, land form
  legume:
    words: pulse
  luggage: {}
  machine: {}
  mammal: {}
  marine mammal:
    words: sea mammal
  marsupial: {}
  meal:
    words: main (course|meal|dish), whole meal, full meal
  meat: {}
  mineral: {}
  mollusc:
    words: mollusk
  national capital:
    words: capital country
  nut: {}
  object:
    words: physical object, inanimate object
  omnivore:
    asks: omnivorous
  outerwear:
    words: outer (layer|clothing)
  packaging: {}
  part of a house:
    words: part (house|building|room)
  percussion:
    words: percussion instrument
  pest:
    words: vermin
  pet:
    words: house pet, family pet
    asks: >-
      you (keep|have|own|get) [one] (as|for) pet [in house], make good pet, good pet,
      you keep in house as pet, animal you keep in house, live with you
  place:
    words: real place
  plant: {}
  predator:
    words: hunter
    asks: >-
      predatory, hunt [other animal|for food|prey|its prey], kill [other] animal,
      catch (prey|other animal)
  prey:
    words: prey animal
    asks: you (eat|hunt) by [other] (animal|predator), have predator, do [other] animal (eat|hunt)
  primate: {}
  produce: {}
  quadruped:
    words: four footed animal
  reptile: {}
  rodent: {}
  room: {}
  root vegetable:
    words: root
  safety equipment:
    words: (safety|protective) (gear|clothing), protective equipment
  sea animal:
    words: sea creature, marine (animal|creature), marine species
  seafood: {}
  seed: {}
  shop: {}
  side dish:
    words: side
  small mammal: {}
  snack:
    words: snack food
    asks: you (eat|have) (as|for) snack, you snack on, good snack
  songbird:
    words: song bird
  species:
  spice:
    words: seasoning
    asks: you use (for|as) seasoning
  sportswear:
    words: sport (clothing|equipment|gear)
  state:
    words: usa state, american state
  state capital: {}
  stationery:
  stone fruit: {}
  string instrument:
    words: stringed instrument
  structure:
    words: man made structure
  swimwear:
  tool:
    words: hand tool, implement
  top: {}
  tourist attraction:
    words: (tourist|holiday|vacation) (destination|spot|place), attraction
    asks: >-
      touristy, popular with tourist, do tourist (go|visit) [there],
      you go [there] (on|for) (holiday|vacation) [there], have [many] tourist,
      you on (holiday|vacation)
  town: {}
  toy:
  tropical fruit: {}
  tuber: {}
  underwear:
    words: undergarment, underclothes
  uniform:
    words: part uniform
  utensil:
    words: kitchen (utensil|tool)
  vegetable:
    words: veggie, veg
  vehicle:
    words: transport, transportation
  vertebrate:
    asks: have (backbone|spine)
  village: {}
  weapon:
    asks: you use as weapon
  wind instrument:
    words: woodwind [instrument]
  work animal:
    words: beast of burden
  workplace:
    words: place of work
  zoo animal: {}
