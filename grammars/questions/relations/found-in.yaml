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
  air:
    words: sky
  america:
  americas:
    words: new world
  antarctica:
  arctic:
  asia:
    asks: asian
  australia:
    asks: australian
  bag:
    asks: come in bag
  bakery:
  band:
    words: rock band
  barn:
  bathroom:
  beach:
  bed:
  bedroom:
  bottle:
    asks: come in bottle
  box:
    asks: come in box
  building:
  bunch:
    asks: come in bunch
  cage:
  car:
  caribbean:
  church:
  circus:
  city:
    words: urban area
  clothing:
  commonwealth:
  country:
  countryside:
  cupboard:
    words: pantry
  desert:
  desk:
  east coast:
    words: eastern seaboard
  eastern hemisphere:
  europe:
    asks: european
  european union:
    words: eu
  farm:
  floor:
  forest:
    words: woods, woodland, wood
  freezer:
  fresh water:
    words: freshwater
  fridge:
    asks: >-
      (need|must) you refrigerate, you must refrigerate, need refrigeration,
      (must|need) you keep (cold|in fridge), you must keep (cold|in fridge), you keep cold,
      you refrigerate, (must|need) go in fridge
  garage:
  garden:
    words: yard, backyard, back yard
  grassland:
  gym:
  hardware shop:
  high place:
    words: high up
    asks: live high up
  hole:
    words: den
  hot climate:
    words: (hot|warm) (place|country|area|region), warm climate
    asks: live place (hot|warm)
  house:
    words: most house
    asks: around house, house object, you find around house, you have in house
  island:
  jar:
    asks: come in jar
  jungle:
    words: rainforest
  kitchen:
  land:
    words: dry land
  latin america:
  live room:
    words: lounge, sitting room
  lunchbox:
  mail:
    words: post
    asks: (come|arrive) (in|by) (mail|post)
  middle east:
  midwest:
  mountain:
  near water:
    words: near (river|lake)
    asks: near water, live (near|by) (water|river|lake)
  north america:
    asks: north american
  northern hemisphere:
  office:
  orchestra:
  park:
  pet shop:
  pond:
  pool:
    words: swim pool
  restaurant:
  rockies:
    words: rocky mountains, rocky mountain
  scandinavia:
  school:
    asks: you (need|use) for school, for school
  sea:
    words: salt water, saltwater
  shop:
    words: walmart
  south:
    words: deep south, southern usa
  south america:
    asks: south american
  southern hemisphere:
  space:
    words: outer space, another planet
  story:
    words: film
  supermarket:
  tank:
  tin:
    asks: come in tin
  toolbox:
    words: tool box
  tree:
  tub:
    asks: come in (tub|pot|cup)
  uk:
    asks: british
  usa:
    asks: american
  vine:
  wall:
  water:
    words: under water
    asks: live underwater
  web:
  west:
    words: western (usa|part), american west
  west coast:
  western hemisphere:
  zoo:
