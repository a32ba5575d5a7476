# Where it lives, lies or is kept: is it in a kitchen? docs/oracle.md explains the fields.
frames: >-
  come in _, (swim|hunt) in _, you (find|see) in (most|many) _, in (most|many) _, you pick from _,
  in _, on _, you (find|keep|use|see|put|wear|have) [one] (in|on) _, live (in|on) _, grow (in|on) _,
  you grow (in|on) _, (located|situated|belong|go) in _, native _, from _, come from _,
  you (buy|get) (in|from) _, you take _, you wear _, _ animal, _ (object|tool)
takes: things
traits:
  africa:
    asks: african
    settled: animal
  air:
    words: sky
    settled: animal
  america:
    settled: territory
  americas:
    words: new world
    settled: territory
  antarctica:
    settled: animal
  arctic:
    words: polar region
    akin: north pole, ice, snow, cold (place|climate|water|country)
    asks: like cold, live in cold, live place cold
    settled: animal
  asia:
    asks: asian
    settled: animal
  australia:
    asks: australian
    settled: none
  bag:
    asks: come in bag
    settled: food
  bakery:
    settled: food, animal
  band:
    words: rock band
    settled: object, food, animal
  barn:
    akin: stable
    settled: animal
  bathroom:
    settled: food, object
  beach:
    settled: clothing
  bed:
    settled: clothing, object
  bedroom:
    settled: food, object
  bottle:
    asks: come in bottle
    settled: food
  box:
    asks: come in box
    settled: food
  building:
    settled: site
  bunch:
    asks: come in bunch
    settled: food
  cage:
    settled: animal, food
  car:
    settled: object
  caribbean:
    settled: territory
  church:
    settled: none
  circus:
    settled: animal
  city:
    words: urban area
    akin: town
    settled: animal, site
  clothing:
    settled: none
  commonwealth:
    settled: territory
  country:
    settled: none
  countryside:
    settled: site
  cupboard:
    words: pantry
    settled: food
  desert:
    settled: animal
  desk:
    settled: object
  east coast:
    words: eastern seaboard
    akin: east
    settled: territory
  eastern hemisphere:
    settled: territory
  europe:
    asks: european
    settled: animal
  european union:
    words: eu
    settled: territory
  farm:
    settled: animal, food
  floor:
    settled: object
  forest:
    words: woods, woodland, wood
    settled: animal
  freezer:
    settled: food
  fresh water:
    words: freshwater
    akin: river, lake, stream
    settled: animal, food, object
  fridge:
    asks: >-
      (need|must) you refrigerate, you must refrigerate, need refrigeration,
      (must|need) you keep (cold|in fridge), you must keep (cold|in fridge), you keep cold,
      you refrigerate, (must|need) go in fridge
    settled: food, clothing, object
  garage:
    akin: shed, workshop
    settled: food, object
  garden:
    words: yard, backyard, back yard
    akin: vegetable garden
    settled: animal, food, object
  grassland:
    akin: field, meadow, savanna, plain, grass
    settled: animal
  gym:
    settled: object
  hardware shop:
    settled: food, object
  high place:
    words: high up
    asks: live high up
    settled: animal
  hole:
    words: den
    settled: animal
  hot climate:
    words: (hot|warm) (place|country|area|region), warm climate
    asks: live place (hot|warm)
    settled: animal
  house:
    words: most house, this house
    akin: every house
    asks: around house, house object, you find around house, you have in house
    settled: animal, food, clothing, object
  island:
    settled: territory
  jar:
    asks: come in jar
    settled: food
  jungle:
    words: rainforest
    settled: animal, food, object
  kitchen:
    settled: animal, food, clothing, object
  land:
    words: dry land, ground
    settled: animal
  latin america:
    settled: territory
  live room:
    words: lounge, sitting room
    settled: food, object
  lunchbox:
    settled: food
  mail:
    words: post
    asks: (come|arrive) (in|by) (mail|post), delivered
    settled: object
  middle east:
    settled: territory
  midwest:
    settled: territory
  mountain:
    settled: animal
  near water:
    words: near (river|lake)
    asks: near water, live (near|by) (water|river|lake)
    settled: animal
  north america:
    asks: north american
    settled: animal
  northern hemisphere:
    settled: territory
  office:
    words: work
    settled: object
  orchestra:
    settled: object, food, animal
  park:
    settled: animal
  pet shop:
    settled: animal, food
  pond:
    settled: animal
  pool:
    words: swim pool
    settled: clothing
  restaurant:
    settled: food
  rockies:
    words: rocky mountains, rocky mountain
    settled: territory
  scandinavia:
    settled: territory
  school:
    akin: classroom
    asks: you (need|use) for school, for school
    settled: object
  sea:
    words: salt water, saltwater
    settled: animal, food, object
  shop:
    words: walmart
    settled: food, clothing, object
  south:
    words: deep south, southern usa
    settled: none
  south america:
    asks: south american
    settled: animal
  southern hemisphere:
    settled: territory
  space:
    words: outer space, another planet
    settled: animal, food, clothing, object, place
  story:
    words: film
    akin: cartoon, movie, book, nursery rhyme, fairy tale
    settled: none
  supermarket:
    settled: food
  tank:
    akin: aquarium
    settled: animal
  tin:
    asks: come in tin
    settled: food
  toolbox:
    words: tool box
    settled: food, clothing, object, animal
  tree:
    settled: animal, food
  tub:
    asks: come in (tub|pot|cup|carton)
    settled: food
  uk:
    asks: british
    settled: none
  usa:
    asks: american
    settled: none
  vine:
    akin: bush
    settled: food
  wall:
    settled: object
  water:
    words: under water
    akin: underwater
    asks: live underwater
    settled: animal, object
  web:
    settled: animal
  west:
    words: western (usa|part), american west
    settled: none
  west coast:
    settled: territory
  western hemisphere:
    settled: territory
  zoo:
    settled: animal
