# Where it lives, lies or is kept: is it in a kitchen? docs/oracle.md explains the fields.
frames: >-
  in _, on _, you (find|keep|use|see|put|wear|have) [one] (in|on) _, live (in|on) _, grow (in|on) _,
  you grow (in|on) _, (located|situated|belong|go) in _, part _, native _, from _, come from _,
  you (buy|get) (in|from) _, you take _, you wear _, _ animal, _ (object|tool)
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
  bakery:
    settled: food
  band:
    words: rock band
    settled: object
  bathroom:
    words: shower, bath
    settled: food, object
  beach:
    settled: clothing
  bed:
    settled: clothing, object
  bedroom:
    settled: food, object
  box:
    asks: come in box
    settled: food
  building:
    settled: site
  bunch:
    asks: come in bunch
    settled: food
  cage:
    settled: animal
  car:
    settled: object
  caribbean:
    settled: territory
  city:
    words: town, urban area
    settled: animal, site
  commonwealth:
    settled: territory
  countryside:
    words: country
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
  europe:
    asks: european
    settled: animal
  european union:
    words: eu
    settled: territory
  farm:
    settled: animal, food
  forest:
    words: woods, woodland, wood
    settled: animal
  freezer:
    settled: food
  fresh water:
    words: freshwater, river, lake, pond, stream
    settled: animal
  fridge:
    asks: >-
      need refrigerated, refrigerated, must (keep|you keep) (cold|in fridge), you keep cold,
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
  hot climate:
    words: (hot|warm) (place|country|area|region), warm climate
    settled: animal
  house:
    words: most house, every house, this house
    asks: around house, house (object|item), you find around house, you have in house
  island:
    settled: territory
  jar:
    asks: come in jar
    settled: food
  jungle:
    words: rainforest
    settled: animal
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
  north america:
    asks: north american
    settled: animal
  northern hemisphere:
    settled: territory
  office:
    words: work
    settled: object
  orchestra:
    settled: object
  park:
    settled: animal
  pet shop:
    settled: animal
  pool:
    words: swim pool
    settled: clothing
  rockies:
    words: rocky mountains, rocky mountain
    settled: territory
  scandinavia:
    settled: territory
  school:
    words: classroom
    settled: object
  sea:
    words: salt water, saltwater
    settled: animal, food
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
  supermarket:
    settled: food
  tin:
    asks: come in tin
    settled: food
  toolbox:
    words: tool box
    settled: food, clothing, object
  tree:
    settled: animal, food
  vine:
    words: bush
    settled: food
  wall:
    settled: object
  water:
    words: underwater, under water
    asks: live underwater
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
