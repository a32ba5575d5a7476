# Where it lives, lies or is kept: is it in a kitchen? docs/oracle.md explains the fields.
frames: >-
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
    words: north pole, ice, snow, cold (place|climate|water|country), polar region
    settled: animal
  asia:
    asks: asian
    settled: animal
  australia:
    asks: australian
    settled: none
  bakery:
    settled: food, animal
  band:
    words: rock band
    settled: object, food, animal
  barn:
    words: stable
    settled: animal
  bathroom:
    words: shower, bath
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
    words: town, urban area
    settled: animal, site
  commonwealth:
    settled: territory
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
    words: eastern seaboard, east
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
    words: freshwater, river, lake, pond, stream
    settled: animal, food, object
  fridge:
    asks: >-
      (need|must) you refrigerate, you must refrigerate, need refrigeration,
      (must|need) you keep (cold|in fridge), you must keep (cold|in fridge), you keep cold,
      you refrigerate
    settled: food, clothing, object
  garage:
    words: shed, workshop
    settled: food, object
  garden:
    words: yard, backyard, back yard, vegetable garden
    settled: animal, food, object
  grassland:
    words: field, meadow, savanna, savannah, plain, grass
    settled: animal
  gym:
    settled: object
  hardware shop:
    settled: food, object
  hole:
    words: den
    settled: animal
  hot climate:
    words: (hot|warm) (place|country|area|region), warm climate
    settled: animal
  house:
    words: most house, every house, this house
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
    words: classroom
    asks: you (need|use) for school, for school
    settled: object
  sea:
    words: salt water, saltwater
    settled: animal, food, object
  shop:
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
    words: fairy tale, cartoon, movie, film, book, nursery rhyme
    settled: none
  supermarket:
    settled: food
  tank:
    words: aquarium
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
    words: pot, cup, carton
    asks: come in (tub|pot|cup|carton)
    settled: food
  uk:
    asks: british
    settled: none
  usa:
    asks: american
    settled: none
  vine:
    words: bush
    settled: food
  wall:
    settled: object
  water:
    words: underwater, under water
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
