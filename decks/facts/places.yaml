# Questions, and the built-in cards that they hold for. Every other built-in card is a no.
# The questions are model-written and the answers model-labelled. See docs/oracle.md.

- ask: >-
    Is it one specific place? Is there only one of it in the world? Does it have a proper name? Is
    it a particular named location? Is its name written with a capital letter?
  yes: any territory, saturn
- ask: >-
    Is it a general type of place? Are there many of them around the world? Is it a generic
    location? Is its name a common noun?
  yes: any place, not any territory, not saturn
  maybe: closet
- ask: >-
    Is it a kind of habitat? Is it an ecosystem? Is it a biome? Is it a type of natural environment?
  yes: any landscape, arctic, sahara
  maybe: garden
- ask: >-
    Is it a home? Is it somebody's residence? Is it a kind of dwelling? Is it a house for someone?
  yes: castle, palace
  maybe: campus, prison, stable
- ask: >-
    Is it a medical place? Do people go there when they are sick? Is it to do with health care? Do
    patients get treated there?
  yes: clinic
- ask: >-
    Is it a sports venue? Is it meant for playing sport? Do people go there for athletics? Is it a
    sporting facility?
  maybe: marina, stable
- ask: >-
    Is it an industrial site? Is it to do with heavy industry? Is it a place of industrial work? Is
    it an industrial workplace?
  yes: quarry
  sometimes: harbor
- ask: Is it a government place? Is it run by the state? Do taxes pay for it?
  yes: prison, subway
  sometimes: campus, clinic, forest, harbor, museum, office, palace, runway, school
  maybe: bridge, street, tunnel
- ask: >-
    Is it privately owned? Is it private property? Does it belong to a private owner? Does an
    individual own it?
  yes: >-
    any clothing, any accessory, alpaca, arcade, bakery, beagle, braces, canary, casino, cinema,
    circus, closet, collie, donkey, earbud, ferret, garage, garden, gerbil, kitten, makeup, marina,
    office, pantry, piglet, poodle, quarry, resort, stable, studio, tattoo, tavern
  sometimes: >-
    any reptile, campus, castle, clinic, falcon, forest, island, meadow, museum, palace, parrot,
    pigeon, rabbit, school, turkey
  maybe: >-
    any object, not any accessory, not braces, not closet, not earbud, not eyelid, not icicle,
    not makeup, not pebble, not tattoo, bamboo, cactus, chapel, church
- ask: >-
    Is it the biggest city in its country? Is it its nation's largest city? Does it have more people
    than any other city in the country? Is it the most populous city of its nation?
  yes: any city, not boston, not dallas, not denver, not venice
- ask: >-
    Is it one of the biggest countries? Is it a huge country? Is it among the largest nations by
    area? Is it a giant nation on the map?
  yes: brazil, canada, russia
  maybe: mexico
- ask: >-
    Is it a small country? Is it a little nation? Is it one of the smaller countries? Is it a tiny
    nation on the map?
  sometimes: island
  maybe: greece, norway
- ask: >-
    Is it a kind of settlement? Is it a town of some sort? Is it an urban area? Is it a
    municipality?
  yes: any city
- ask: >-
    Is it a region? Is it a large area of the world? Is it a whole geographical zone? Is it a vast
    stretch of territory?
  yes: arctic, desert, sahara, tundra
  maybe: any country, any state
- ask: >-
    Is it part of a country? Does it lie within one nation? Is it inside a single country? Does it
    belong to a bigger nation?
  yes: >-
    any place, not any country, not arctic, not desert, not garage, not jungle, not pantry,
    not sahara, not saturn, not tundra
  maybe: desert, jungle, tundra
- ask: >-
    Does it span several countries? Is it shared by more than one nation? Does it stretch across
    international borders? Does it cover multiple countries?
  yes: any animal, arctic, sahara, tundra
  sometimes: desert, forest, jungle
- ask: >-
    Is it on two continents? Is it transcontinental? Does it span more than one continent? Does it
    straddle continents?
  yes: >-
    any animal, not alpaca, not baboon, not bobcat, not coyote, not gibbon, not gopher, not impala,
    russia
  maybe: arctic
- ask: >-
    Does it have an elevator? Is there a lift? Can you ride a lift there? Do you take an elevator to
    get around it?
  yes: campus, casino, museum, office, resort
  sometimes: cinema, clinic, palace, school, studio, subway
- ask: >-
    Does it have escalators? Are there moving stairs? Do you ride an escalator there? Is there a
    moving staircase?
  yes: subway
  sometimes: casino, cinema, museum, office
- ask: >-
    Does it have several floors? Is it more than one storey high? Is there an upstairs? Is it a
    multi-story building?
  yes: campus, casino, castle, museum, palace, prison, resort
  sometimes: cinema, clinic, mosque, office, school, studio, subway, tavern, temple
- ask: >-
    Does it have many rooms? Are there lots of rooms inside? Is it divided into numerous rooms? Can
    you go from room to room there?
  yes: campus, casino, castle, clinic, museum, palace, prison, resort, school
  sometimes: cinema, office, studio, temple
- ask: >-
    Does it have a steeple? Is there a spire on top? Does its roof rise to a tall point? Is it
    topped by a pointed spire?
  yes: church
  sometimes: castle, chapel, temple
  maybe: mosque
- ask: Does it have a dome? Is the roof rounded? Is it known for domes? Is there a cupola on top?
  yes: helmet, mosque, muffin
  sometimes: chapel, church, museum, palace, temple
  maybe: circus
- ask: >-
    Does it have columns? Are there pillars? Is it held up by pillars? Are there tall stone columns?
  yes: athens, greece, mosque, palace, temple
  sometimes: bridge, campus, castle, chapel, church, museum, subway
- ask: Does it have arches? Is it arched? Are there archways? Is it built with a curved arch?
  yes: castle, chapel, church, mosque, palace, tunnel
  sometimes: bridge, museum, temple
- ask: >-
    Does it have a gate? Do you enter through gates? Is there a gateway? Must you pass a gate to get
    in?
  yes: castle, garden, palace, prison, school, stable, subway
  sometimes: campus, church, circus, marina, meadow, mosque, museum, quarry, resort, studio, temple
- ask: >-
    Does it have a moat? Is there a ditch of water around it? Is it protected by a moat? Is it
    moated?
  yes: castle
- ask: >-
    Does it have a drawbridge? Is there a bridge that lifts up at the entrance? Do you cross a
    drawbridge to get in? Can they raise the drawbridge?
  yes: castle
  sometimes: bridge
- ask: >-
    Does it have a dungeon? Are there dungeons underneath? Is there an underground cell for
    captives? Could you be thrown in the dungeon there?
  yes: castle
  sometimes: palace, prison
- ask: >-
    Does it have barbed wire? Is there razor wire around it? Are the fences topped with spiky wire?
    Is it ringed with barbed wire?
  yes: prison
  sometimes: quarry, runway
- ask: >-
    Does it have a throne? Is there a throne room? Does someone sit on a throne there? Is a royal
    seat kept there?
  yes: castle, palace
- ask: >-
    Does it have a ballroom? Are grand balls held there? Could you go to a ball there? Do they hold
    fancy formal dances there?
  yes: castle, palace
  sometimes: casino, resort
  maybe: vienna
- ask: >-
    Does it have an altar? Is there an altar at the front? Do people stand before an altar there? Is
    there a sacred table for ceremonies?
  yes: chapel, church, temple
- ask: >-
    Does it have pews? Do people sit on long wooden benches in rows? Are there rows of pews? Do you
    sit in a pew there?
  yes: chapel, church
  sometimes: temple
- ask: >-
    Does it have stained glass? Are the windows made of coloured glass? Are there pictures in the
    windows? Are there stained-glass windows?
  yes: chapel, church
  sometimes: castle, mosque, palace, temple, window
- ask: Does it have bells? Does a bell ring there? Can you hear bells there? Do they ring a bell?
  yes: chapel, church, school
  sometimes: anklet, campus, castle, prison, rattle, temple
  maybe: any city, not boston, not dallas, not denver, not sydney
- ask: >-
    Is there a cross there? Does it have a crucifix? Is it marked with a cross? Would you see a
    cross on the wall?
  yes: chapel, church
- ask: >-
    Does it have a minaret? Is there a call to prayer? Does a muezzin call from it? Are people
    called to prayer from its tower?
  yes: mosque
- ask: >-
    Are there candles there? Do people light candles there? Is it lit by candlelight? Do candles
    burn in it?
  yes: chapel, church, temple
  sometimes: castle, palace, tavern
- ask: >-
    Do they burn incense there? Does it smell of incense? Are joss sticks lit there? Is incense used
    there?
  yes: temple
  sometimes: chapel, church, mosque
- ask: >-
    Is there an organ there? Does someone play the organ there? Can you hear organ music there? Does
    it have a pipe organ?
  yes: chapel, church
- ask: >-
    Does it have a big screen? Do you look at a giant screen there? Is there a projector? Are
    pictures projected on a screen there?
  yes: cinema
  sometimes: casino, studio, tavern
- ask: >-
    Do people sit in rows there? Are the seats arranged in rows? Does it have rows of chairs? Is
    there row after row of seating?
  yes: chapel, church, cinema, circus, mosque, school
  sometimes: campus, studio, subway, temple
- ask: >-
    Are there tables there? Do people sit at tables there? Does it have tables? Can you get a table
    there?
  yes: campus, casino, castle, market, office, palace, prison, resort, school, tavern
  sometimes: bakery, garden, museum, studio
  maybe: any territory, not arctic, not sahara
- ask: >-
    Does it have a kitchen? Is food cooked there? Does somebody prepare meals there? Do they do
    cooking there?
  yes: bakery, campus, casino, castle, palace, prison, resort, school, tavern
  sometimes: church, market, museum, office, temple
- ask: >-
    Does it have ovens? Do they bake there? Are things baked in an oven there? Is baking done there?
  yes: bakery
  sometimes: campus, casino, castle, palace, prison, resort, school, tavern
- ask: >-
    Does it have a swimming pool? Is there a pool? Can you lounge by the pool there? Does it come
    with a pool to swim in?
  yes: resort
  sometimes: campus, casino, garden, island, palace, school
- ask: >-
    Does it have a spa? Can you get a massage there? Can you be pampered there? Are there spa
    treatments?
  yes: resort
  sometimes: casino
- ask: >-
    Does it have a counter? Do you pay at a till there? Is there a cash register? Is there a
    checkout?
  yes: arcade, bakery, casino, cinema, clinic, market, museum, resort, tavern
- ask: >-
    Does it have a reception desk? Do you check in there? Is there a receptionist? Do you sign in at
    the front desk?
  yes: casino, clinic, museum, office, resort, school, studio
  sometimes: campus, marina, prison
- ask: >-
    Does it have a waiting room? Do you sit waiting to be called there? Is there a waiting area? Do
    you wait for your name to be called?
  yes: clinic
  sometimes: office, prison
- ask: >-
    Does it have classrooms? Are lessons taught there? Do people attend classes there? Do you have
    lessons there?
  yes: campus, school
  sometimes: church, mosque, museum, prison, temple
- ask: >-
    Is there a blackboard there? Does it have a whiteboard? Does someone write on a board there? Is
    there a chalkboard?
  yes: campus, school
  sometimes: office
- ask: >-
    Does it have a library? Can you borrow books there? Are there shelves full of books? Is there a
    room of books?
  yes: any territory, not arctic, not sahara, campus, prison, school
  sometimes: castle, museum, palace
- ask: >-
    Does it have dorms? Do students live there? Are there halls of residence? Is there student
    housing?
  yes: campus
  sometimes: school
- ask: >-
    Does it have a cafeteria? Is there a canteen? Do you get lunch on a tray there? Is there a
    dining hall?
  yes: campus, museum, prison, school
  sometimes: office, resort, studio
- ask: >-
    Does it have a gift shop? Can you buy souvenirs there? Are keepsakes sold there? Can you get a
    postcard there?
  yes: casino, castle, museum, palace, resort
  sometimes: campus, circus, market, temple
  maybe: any territory, not arctic, not sahara
- ask: >-
    Does it have a car park? Can you park there? Is there a parking lot? Is there somewhere to leave
    your car?
  yes: >-
    any place, not any site, not arctic, not sahara, not saturn, campus, casino, church, cinema,
    clinic, garage, marina, mosque, museum, office, prison, resort, school, studio
  sometimes: >-
    arcade, bakery, castle, chapel, circus, harbor, market, palace, quarry, stable, street, tavern,
    temple
- ask: >-
    Does it have a fireplace? Is there a log fire? Can you sit by the hearth there? Does a fire burn
    in the grate?
  yes: castle, palace, tavern
  sometimes: resort
- ask: >-
    Does it have carpets? Is the floor carpeted? Are there rugs on the floor? Do you walk on carpet
    there?
  yes: casino, cinema, mosque, office, palace
  sometimes: arcade, castle, chapel, church, closet, resort, school, studio, tavern, temple
- ask: >-
    Does it have a fountain? Are there fountains? Is there a water feature? Does water spout from a
    fountain there?
  yes: any city, palace
  sometimes: campus, casino, castle, garden, mosque, museum, resort, temple
- ask: >-
    Are there statues there? Does it have sculptures? Can you see carved figures there? Is it
    decorated with statues?
  yes: any territory, not any state, not arctic, not sahara, church, museum, palace, temple
  sometimes: campus, casino, castle, chapel, garden, street
  maybe: any state
- ask: >-
    Are there paintings there? Can you see art there? Is artwork on display? Do pictures hang on the
    walls there?
  yes: any territory, not any state, not arctic, not sahara, castle, church, museum, palace
  sometimes: campus, casino, chapel, office, resort, school, tavern, temple
  maybe: any state, studio
- ask: >-
    Are there dinosaur bones there? Can you see fossils there? Does it have dinosaur skeletons? Are
    there prehistoric remains?
  sometimes: canyon, desert, museum, quarry
- ask: >-
    Are there mummies there? Can you see an Egyptian mummy there? Does it have mummified bodies? Are
    mummies on show?
  sometimes: museum
- ask: >-
    Is there a printer there? Does it have a photocopier? Do people make copies there? Can you print
    documents there?
  yes: campus, clinic, office, school
  sometimes: casino, museum, prison, resort, studio
- ask: >-
    Does it have cubicles? Do workers sit in little partitioned spaces? Is there a water cooler to
    chat at? Is it divided into workstations?
  yes: office
- ask: >-
    Are there cameras there? Do they film things there? Are shows shot there? Is there a camera
    crew?
  yes: casino, prison, studio
  sometimes: campus, museum, office, palace, school, street, subway
  maybe: cinema
- ask: >-
    Are there microphones there? Do people speak into a mic there? Does someone use a microphone
    there? Is it fitted with mics?
  yes: earbud, studio
  sometimes: campus, casino, chapel, church, circus, mosque, school, tavern, temple
- ask: >-
    Is music recorded there? Do bands make albums there? Do singers record songs there? Is it used
    for sound recording?
  yes: studio
- ask: >-
    Is it soundproof? Are the walls padded to keep noise out? Is it acoustically insulated? Is it
    sealed against sound?
  yes: cinema, studio
- ask: >-
    Is there machinery there? Does it have machines? Is mechanical equipment used there? Are
    machines running there?
  yes: arcade, bakery, casino, harbor, quarry, subway
  sometimes: clinic, garage, office, studio
- ask: >-
    Are there diggers there? Do they use heavy equipment there? Are there bulldozers? Do excavators
    work there?
  yes: quarry
  sometimes: harbor
- ask: >-
    Are there cranes there? Is cargo loaded there? Is freight handled there? Do they unload shipping
    containers there?
  yes: harbor
  sometimes: quarry
- ask: >-
    Are there slot machines there? Can you play the slots there? Does it have fruit machines? Can
    you hit the jackpot there?
  yes: casino, nevada
  sometimes: arcade, resort, tavern
- ask: >-
    Are there video games there? Can you play Pac-Man there? Does it have game machines? Can you
    play pinball there?
  yes: arcade
  sometimes: cinema, resort
- ask: >-
    Do you put coins in machines there? Do you need tokens there? Are things coin-operated there? Do
    you need quarters there?
  yes: arcade, casino
  sometimes: subway
- ask: >-
    Does it have stalls? Do traders sell from booths there? Are there lots of vendors? Do sellers
    set up stands there?
  yes: market
  sometimes: circus, street
  maybe: stable
- ask: Is it in a tent? Is it under canvas? Does it have a big top? Is it held in a marquee?
  yes: circus
  sometimes: market
- ask: Does it have tracks? Are there rails? Does a railway run through it? Are there train lines?
  yes: subway
  sometimes: bridge, tunnel
- ask: >-
    Does it have platforms? Do you wait on a platform there? Does it have stations? Do you have to
    mind the gap there?
  yes: subway
- ask: >-
    Are there traffic lights there? Does it have stop lights? Are there crosswalks? Are there road
    signals?
  yes: any territory, not arctic, not sahara, not venice, street
- ask: >-
    Does it have a sidewalk? Is there a pavement to walk on? Is there a footway beside the road?
    Does it have a kerb?
  yes: any territory, not arctic, not sahara, campus, resort, street
  sometimes: bridge, tunnel
- ask: >-
    Does it have street lamps? Are there lampposts? Is it lit by streetlights? Do lamps on poles
    light it?
  yes: any territory, not arctic, not sahara, bridge, campus, street
  sometimes: harbor, marina, market, resort
- ask: >-
    Is it paved? Is it covered in asphalt? Is the ground tarmac? Does it have a hard road surface?
  yes: bridge, runway, street, tunnel
  sometimes: market
  maybe: any city, campus, garage
- ask: >-
    Does it have painted lines? Are there markings on the ground? Is it marked out in lanes? Are
    stripes painted on its surface?
  yes: runway, street
  sometimes: bridge, subway, tunnel
- ask: >-
    Are there paths there? Does it have trails? Can you follow a footpath there? Are there walking
    tracks?
  yes: any territory, not arctic, not sahara, campus, canyon, forest, garden, island, resort, valley
  sometimes: jungle, meadow
- ask: Does it have docks? Are there piers? Is there a jetty? Can you tie up a boat there?
  yes: boston, dublin, harbor, london, marina, sydney, venice
  sometimes: island, lagoon, resort
  maybe: any country, alaska, athens, hawaii
- ask: >-
    Is there a lighthouse there? Does it have a beacon for ships? Can you see a lighthouse there?
    Does a lighthouse stand there?
  yes: any country, not poland, not russia, alaska, boston, hawaii, sydney
  sometimes: harbor, island, marina
  maybe: dublin, poland, russia
- ask: >-
    Does it have neon lights? Are there bright flashing lights? Is it lit up with glowing signs? Is
    it full of blinking coloured lights?
  yes: arcade, casino, circus, nevada
  sometimes: cinema, street, tavern
- ask: >-
    Is it air-conditioned? Does it have air conditioning? Is the air cooled there? Is there AC
    there?
  yes: arcade, campus, casino, cinema, clinic, museum, office, resort, studio
  sometimes: bakery, chapel, church, mosque, palace, prison, school, subway, tavern, temple
- ask: >-
    Is the climate mild there? Is it temperate? Does it have moderate weather? Is it in the
    temperate zone?
  yes: berlin, dublin, france, london, meadow, poland, prague, sydney, venice, vienna
  sometimes: forest, island, valley
  maybe: athens, boston, denver, greece, hawaii, madrid
- ask: Is it windy there? Does it get strong winds? Is it breezy? Does the wind blow hard there?
  yes: arctic, desert, dublin, sahara, saturn, tundra
  sometimes: bridge, canyon, harbor, island, marina, runway
  maybe: alaska, boston, norway
- ask: Is it foggy there? Is it known for fog? Is it often misty? Does mist hang over it?
  yes: london
  sometimes: forest, harbor, valley
  maybe: dublin, venice
- ask: >-
    Is it cloudy there? Is the sky often grey? Is it usually overcast? Is the weather gloomy there?
  yes: dublin, london, norway, saturn
  maybe: alaska, arctic, berlin, moscow, poland, russia, sweden, tundra
- ask: >-
    Is it polar? Is it near one of the poles? Is it in a polar region? Is it at the frozen ends of
    the Earth?
  yes: arctic, tundra, walrus
  maybe: alaska, canada, norway, russia, sweden
- ask: >-
    Is it near the North Pole? Is it in the far north? Does it reach the Arctic Circle? Is it way up
    at the top of the world?
  yes: alaska, arctic, canada, norway, russia, tundra, walrus
  maybe: sweden
- ask: >-
    Is it near the South Pole? Is it in the far south? Is it close to Antarctica? Is it down at the
    bottom of the world?
- ask: >-
    Is it near the equator? Is it equatorial? Does it lie close to the middle of the globe? Is the
    equator nearby?
  yes: >-
    any primate, any reptile, any insect, not earwig, not hornet, brazil, impala, jackal, jaguar,
    jungle, marlin, parrot, spider, toucan
  sometimes: island, lagoon
  maybe: earwig, hawaii, hornet, mexico, sahara
- ask: >-
    Are the winters harsh there? Does it have long cold winters? Is winter bitter there? Does it
    freeze hard in winter?
  yes: alaska, arctic, boston, canada, denver, moscow, norway, poland, russia, sweden, tundra
  sometimes: forest, valley
  maybe: berlin, prague, saturn, vienna
- ask: >-
    Are the summers hot there? Does it get hot in summer? Is summertime scorching there? Does it
    have sweltering summers?
  yes: >-
    any territory, not alaska, not arctic, not berlin, not canada, not dublin, not london,
    not moscow, not norway, not poland, not prague, not russia, not sweden, canyon, desert, jungle,
    lagoon
  sometimes: forest, island, meadow, resort, valley
  maybe: berlin, canada, moscow, poland, prague, russia
- ask: >-
    Does it get cold at night there? Are the nights chilly? Does the temperature drop sharply after
    dark? Is it freezing after sunset?
  yes: >-
    alaska, arctic, canada, canyon, denver, desert, moscow, nevada, norway, russia, sahara, saturn,
    sweden, tundra
  sometimes: berlin, boston, dublin, forest, france, london, meadow, poland, prague, valley, vienna
- ask: >-
    Does it get hurricanes? Is it hit by tropical storms? Are there cyclones there? Do typhoons
    strike it?
  yes: mexico
  sometimes: hawaii, island, lagoon, resort
- ask: Does it get tornadoes? Are there twisters there? Is it in tornado alley? Do tornadoes hit it?
  yes: dallas
  maybe: canada, denver
- ask: >-
    Does it get earthquakes? Does the ground shake there? Is it in a seismic zone? Is it prone to
    quakes?
  yes: alaska, athens, greece, hawaii, mexico
  sometimes: island
  maybe: nevada
- ask: >-
    Does it flood? Is it prone to flooding? Does the water sometimes rise over it? Are floods common
    there?
  yes: venice
  sometimes: canyon, jungle, meadow, stream, subway, valley
  maybe: brazil, prague
- ask: >-
    Is it sinking? Is it slowly going under water? Is it threatened by rising seas? Could the sea
    swallow it?
  yes: venice
- ask: >-
    Does it get wildfires? Are there bushfires there? Can forest fires break out there? Is it at
    risk from wild fire?
  yes: athens, brazil, canada, forest, greece, nevada, sydney
  maybe: alaska, denver, france, hawaii, mexico, russia
- ask: >-
    Are there sandstorms there? Does it get dust storms? Does the wind whip up sand there? Can you
    be caught in a sandstorm there?
  yes: desert, sahara
  sometimes: nevada
- ask: Is it stormy there? Does it have big storms? Are there violent storms? Do storms rage there?
  yes: saturn
  sometimes: island
  maybe: alaska, arctic, dallas, jungle
- ask: >-
    Can you see the northern lights there? Is the aurora visible there? Does it have the aurora
    borealis? Do green lights dance in the sky there?
  yes: alaska, arctic, canada, norway, russia, sweden, tundra
- ask: >-
    Does it have the midnight sun? Does the sun stay up all night in summer there? Is it dark all
    day in winter there? Does it have polar nights?
  yes: alaska, arctic, norway, sweden, tundra
  sometimes: canada, russia
- ask: >-
    Is the ground permanently frozen? Does it have permafrost? Does the soil stay frozen all year?
    Is the earth frozen solid underneath?
  yes: alaska, arctic, tundra
  sometimes: canada, russia
- ask: >-
    Is it surrounded by water? Is there sea on all sides? Is it cut off by water? Does water go all
    the way round it?
  yes: any fish, hawaii, island, mussel, oyster, shrimp, urchin, venice
  sometimes: beaver, turtle, walrus
- ask: >-
    Is it underwater? Is it beneath the sea? Is it below the surface of the water? Is it submerged?
  yes: any fish, anchor, mussel, oyster, shrimp, urchin
  sometimes: beaver, pebble, tunnel, turtle, walrus
- ask: >-
    Is it over water? Does it cross a river? Does water flow underneath it? Is it above the water?
  yes: bridge
  maybe: harbor, marina, venice
- ask: >-
    Is it above ground? Is it on the surface? Is it at ground level at least? Is it up on the
    Earth's surface?
  yes: >-
    any animal, not any fish, any fruit, any container, any packaging, any furniture, any fixture,
    any place, not badger, not basket, not bucket, not coffin, not gerbil, not gopher, not mussel,
    not oyster, not rabbit, not saturn, not shrimp, not subway, not tunnel, not turtle, not urchin,
    not walrus, almond, binder, buckle, cashew, celery, eyelid, folder, fridge, laptop, lentil,
    manual, pepper, pinata, quinoa, scroll, sprout, squash, walnut, washer, zipper
  sometimes: badger, coffin, gerbil, gopher, rabbit, turtle, walrus
  maybe: >-
    any object, not any accessory, not any container, not any packaging, not any furniture,
    not any fixture, not binder, not braces, not buckle, not earbud, not eyelid, not folder,
    not fridge, not laptop, not makeup, not manual, not pinata, not scroll, not tattoo, not washer,
    not zipper, bamboo, basket, bucket, cactus
- ask: >-
    Is the water salty there? Is it salt water? Is it filled with seawater? Is the water there
    briny?
  yes: harbor, hawaii, lagoon, marlin, mussel, oyster, shrimp, urchin, walrus
  sometimes: island, marina, salmon, turtle
  maybe: arctic, greece, sydney, venice
- ask: >-
    Is it fresh water? Is the water there drinkable? Is it a freshwater place? Is its water sweet
    rather than salty?
  yes: beaver, minnow, stream
  sometimes: canyon, forest, mussel, salmon, shrimp, turtle, valley
- ask: >-
    Is the water calm there? Is it sheltered from the waves? Is the water still? Is it protected
    from the open sea?
  yes: harbor, lagoon, marina
  sometimes: stream
  maybe: venice
- ask: Are there waves there? Is there surf? Do breakers roll in there? Do waves crash there?
  yes: brazil, hawaii, island, mexico, sydney
  sometimes: harbor, resort
  maybe: alaska, canada, france, greece, norway
- ask: >-
    Is the water clear blue there? Does it have turquoise water? Is the water crystal clear? Is it
    known for bright blue water?
  yes: greece, hawaii, lagoon, mexico
  sometimes: island, resort, stream
  maybe: brazil, sydney
- ask: >-
    Is it between hills? Does it lie between mountains? Is there high ground on both sides? Is it
    surrounded by slopes?
  yes: canyon, valley
  sometimes: meadow, stream
- ask: Is it hilly? Does it have hills? Is the ground up and down there? Are there rolling slopes?
  yes: any country, any state, not poland, not russia, not sweden, athens, prague, valley
  sometimes: forest, island
  maybe: russia, sweden, sydney
- ask: >-
    Is it on a hill? Is it built on high ground? Does it stand on a hilltop? Is it perched on top of
    a hill?
  sometimes: castle, chapel, church, forest, meadow, palace, temple
  maybe: athens, denver, prague, quarry
- ask: >-
    Does it have cliffs? Are the sides steep? Does it have sheer rock walls? Is there a big drop
    there?
  yes: canyon, greece, hawaii, norway, quarry
  sometimes: island, valley
  maybe: alaska, france, nevada, sydney
- ask: Is it rocky? Are there lots of rocks there? Is the ground stony? Is it full of boulders?
  yes: canyon, greece, nevada, norway, quarry
  sometimes: desert, island, stream, tundra, valley
  maybe: alaska, hawaii, sahara
- ask: >-
    Does it have dunes? Are there hills of sand? Can you climb sand dunes there? Is the sand piled
    in dunes?
  yes: desert, sahara
  sometimes: island
  maybe: nevada
- ask: >-
    Is it muddy? Is there mud there? Would you need wellies there? Would your boots get mucky there?
  yes: jungle
  sometimes: forest, garden, meadow, quarry, stable, stream, valley
- ask: >-
    Is it dusty? Is there a lot of dust? Would you get covered in dust there? Is the air full of
    dust?
  yes: canyon, desert, nevada, quarry, sahara, stable
  sometimes: blinds, castle, closet, drapes, garage, hatbox, pantry, scroll
- ask: Is it swampy? Is it marshy? Is it a wetland? Is the ground boggy?
  sometimes: jungle, lagoon, tundra
  maybe: venice
- ask: >-
    Does it have glaciers? Are there rivers of ice there? Can you see a glacier there? Is it
    glaciated?
  yes: alaska, arctic, canada, norway, russia
  sometimes: tundra, valley
  maybe: france, sweden
- ask: >-
    Does it have fjords? Is it famous for fjords? Does it have deep sea inlets between cliffs? Can
    you cruise the fiords there?
  yes: norway
  maybe: alaska
- ask: >-
    Does it have waterfalls? Is there a waterfall there? Can you see falls there? Does water cascade
    down there?
  yes: alaska, brazil, canada, hawaii, jungle, norway
  sometimes: canyon, forest, island, lagoon, stream, valley
  maybe: france, mexico, russia, sweden
- ask: >-
    Does it have canals? Are its streets made of water? Is it famous for canals? Is it criss-crossed
    by waterways?
  yes: venice
- ask: >-
    Does it have many islands? Is it made up of islands? Is it an archipelago? Is it a group of
    islands?
  yes: greece, hawaii, venice
  maybe: alaska, arctic, canada, norway, sweden
- ask: >-
    Is it on an island? Is it located on an isle? Is it off the mainland? Does it sit on an island?
  yes: hawaii, island, venice
  sometimes: canary, harbor, iguana, lagoon, lizard, marina, monkey, parrot, resort, turtle
  maybe: dublin, london
- ask: >-
    Is it on a peninsula? Does it stick out into the sea? Does it have water on three sides? Is it
    peninsular?
  yes: alaska, greece, norway, sweden
  maybe: athens, boston, mexico
- ask: Does it have a coral reef? Is there coral there? Is it near a reef? Can you see corals there?
  yes: hawaii, lagoon, mexico
  sometimes: island, resort
- ask: >-
    Does it have caves? Are there caverns there? Can you explore a cave there? Can you go caving
    there?
  yes: canyon, france, greece, mexico
  sometimes: desert, forest, island, jungle, quarry, valley
  maybe: any country, any state, not france, not greece, not mexico
- ask: >-
    Does it have an oasis? Are there oases there? Can you find an oasis there? Might you find a
    watering hole among the sands?
  yes: desert, sahara
- ask: >-
    Does it have farmland? Are crops grown there? Are there farms there? Is it used for agriculture?
  yes: any country, hawaii
  sometimes: island, valley
  maybe: meadow, nevada
- ask: >-
    Does it have national parks? Is it a protected natural area? Is there a nature reserve there? Do
    park rangers look after it?
  yes: any country, any state
  sometimes: any landscape, arctic
- ask: >-
    Was it carved by water? Was it formed by erosion? Did a river cut it? Was it worn out of the
    rock over time?
  yes: canyon, valley
  maybe: lagoon, pebble, stream
- ask: Was it dug out? Is it a hole in the ground? Was it excavated? Did people dig to make it?
  yes: quarry, subway, tunnel
  maybe: canyon
- ask: Does it echo there? Can you hear an echo there? Would your voice bounce back there?
  yes: canyon, castle, church, quarry, subway, tunnel, valley
  sometimes: barrel, chapel, garage, mosque, museum, palace, temple
- ask: >-
    Is it wide open? Is it a big open space? Can you see for miles there? Is it spacious and
    exposed?
  yes: alaska, arctic, desert, meadow, nevada, runway, sahara, tundra
  sometimes: valley
  maybe: canada, canyon, quarry, russia
- ask: Is it cramped? Is it a tight space? Could you feel claustrophobic there? Is it confined?
  yes: closet, coffin, locker, pantry, prison, subway
  sometimes: market, office, studio, tunnel
- ask: Is it winding? Does it twist and turn? Does it meander? Is it full of bends?
  yes: canyon, stream
  sometimes: street, subway, tunnel, valley
- ask: >-
    Does it have two ends? Do you go in one side and come out the other? Does it lead from one side
    to another? Do you pass from one end of it to the other?
  yes: bridge, funnel, runway, street, subway, tunnel
  maybe: canyon, stream, valley
- ask: >-
    Does it connect two places? Does it link one place with another? Does it join two sides? Is it a
    way of getting across?
  yes: bridge, street, subway, tunnel
- ask: >-
    Does it go through a mountain? Is it bored through a hill? Does it pass through rock? Does it
    cut under a mountain?
  sometimes: tunnel
  maybe: canyon
- ask: >-
    Is there light at the end of it? Do they say there is light at its end? Can you see daylight at
    the far end? Do you come out into the light at the end?
  yes: tunnel
- ask: Is it in the wilderness? Is it untouched by people? Is it untamed nature?
  yes: >-
    any primate, alaska, arctic, badger, beaver, bobcat, canyon, condor, cougar, coyote, desert,
    falcon, forest, iguana, impala, jackal, jaguar, jungle, minnow, parrot, python, sahara, salmon,
    toucan, tundra, walrus, weasel
  sometimes: >-
    cuckoo, gopher, island, lagoon, lizard, meadow, possum, rabbit, stream, turkey, turtle, valley
  maybe: any invertebrate, not mussel, not oyster, not shrimp, not urchin, magpie
- ask: Is it remote? Is it isolated? Is it in the middle of nowhere? Is it far from civilisation?
  yes: alaska, arctic, desert, jungle, sahara, saturn, tundra
  sometimes: canyon, castle, forest, island, lagoon, prison, quarry, resort, temple, valley
  maybe: hawaii
- ask: >-
    Does every town have one? Is there one in most towns? Is there likely one in my neighbourhood?
    Would you find one close to most homes?
  yes: bakery, church, clinic, garden, market, office, school, street, tavern
  sometimes: bridge, chapel, cinema, museum
- ask: >-
    Is it in a shopping mall? Would you find it in a shopping centre? Could it be inside a mall? Is
    it on the high street?
  sometimes: arcade, bakery, cinema, clinic
- ask: >-
    Is it hard to get to? Is it difficult to reach? Does it take an expedition to get there? Is it
    inaccessible?
  yes: arctic, jungle, sahara, saturn, tundra
  sometimes: canyon, desert, island, lagoon
  maybe: alaska
- ask: >-
    Is it easy to get to? Is it easily reached? Is it accessible? Can you get there without trouble?
  yes: >-
    any place, not any landscape, not alaska, not arctic, not castle, not hawaii, not palace,
    not prison, not quarry, not runway, not russia, not sahara, not saturn, not sydney, closet,
    forest, meadow, stream
  sometimes: castle, island, lagoon, palace, valley
  maybe: hawaii, prison, quarry, runway, russia, sydney
- ask: >-
    Can you walk there from home? Is it within walking distance for most people? Can you get there
    on foot? Is it just around the corner?
  yes: bakery, church, garden, school, street, tavern
  sometimes: bridge, chapel, cinema, clinic, market, meadow, mosque, office, stream, subway, temple
  maybe: closet, garage, pantry
- ask: >-
    Do you fly to get there? Do people take a plane to go there? Can you get there by air? Can you
    book a flight to it?
  yes: any territory
  sometimes: desert, island, jungle, lagoon, resort
  maybe: tundra
- ask: >-
    Do you need a boat to get there? Do you take a ferry to reach it? Do people sail to get there?
    Is it reached by ship?
  yes: island
  sometimes: lagoon
  maybe: arctic, hawaii, venice
- ask: >-
    Can you get there by train? Does it have a railway station? Is it reachable by rail? Do trains
    go to it?
  yes: any territory, not alaska, not arctic, not hawaii, not sahara, subway
  maybe: alaska
- ask: Do you need a passport to go there? Is it abroad? Is it a foreign place? Is it overseas?
  yes: any territory, not any state, not arctic, not boston, not dallas, not denver
  maybe: any state, arctic, boston, dallas, denver
- ask: >-
    Does it have trams? Are there streetcars there? Can you ride a trolley there? Do trams run
    there?
  yes: any city, not dallas, not denver, not london, not madrid, not venice, france, poland, russia
  sometimes: street
  maybe: canada, dallas, denver, greece, london, madrid, norway, sweden
- ask: >-
    Are there roads there? Does it have streets? Does it have a road network? Are there highways in
    it?
  yes: any territory, not arctic, not sahara, not venice, campus, resort, street
  sometimes: bridge, desert, forest, harbor, island, quarry, tunnel, valley
  maybe: venice
- ask: >-
    Are there restaurants there? Can you eat out there? Does it have cafes? Can you order a meal
    there?
  yes: any territory, not arctic, not sahara, campus, casino, resort
  sometimes: harbor, island, marina, market, museum, street
- ask: >-
    Are there hotels there? Can you book a room there? Does it have accommodation for guests? Can
    you rent a room for the night there?
  yes: any territory, not arctic, not sahara, resort
  sometimes: casino, harbor, island, marina, street, tavern
- ask: >-
    Does it have cities in it? Does it contain towns? Are there several cities within it? Is it home
    to many towns?
  yes: any country, any state
  sometimes: island, valley
  maybe: arctic, sahara
- ask: >-
    Does it have famous museums? Is it known for its galleries? Are there lots of museums there? Do
    people go there for the museums?
  yes: any city, not dallas, not denver, not sydney, france, greece, russia
  maybe: mexico, museum
- ask: >-
    Does it have a famous cathedral? Is it known for its churches? Are there great churches there?
    Is there a well-known basilica?
  yes: france, london, moscow, prague, russia, venice, vienna
  maybe: berlin, dublin, madrid, mexico, poland
- ask: >-
    Does it have a famous bridge? Is it known for its bridges? Is there a well-known bridge there?
    Do tourists photograph its bridge?
  yes: london, prague, sydney, venice
  maybe: bridge, dublin
- ask: >-
    Does it have a famous tower? Is it known for a tower? Is there a landmark tower there? Do
    tourists go up its tower?
  yes: france, london
  maybe: berlin, canada, dallas, moscow, prague, venice
- ask: >-
    Does it have a famous clock? Is it known for a clock tower? Is there a well-known clock there?
    Do tourists come to see its clock?
  yes: london, prague
  maybe: moscow, venice
- ask: >-
    Does it have ancient ruins? Are there archaeological sites there? Can you see remains of old
    civilisations there? Is it known for ruins?
  yes: athens, greece, mexico
  sometimes: castle, desert, jungle, temple
  maybe: france, sahara
- ask: >-
    Does it have pyramids? Can you see a pyramid there? Is it known for pyramids? Were pyramids
    built there?
  yes: mexico
  sometimes: desert, jungle
  maybe: sahara
- ask: Is it uninhabited? Is it empty of people? Is it deserted? Is it unpopulated?
  yes: saturn
  sometimes: any landscape, not meadow, not stream, not valley
  maybe: arctic, meadow, sahara, stream
- ask: >-
    Do few people live there? Is it sparsely populated? Does it have a small population? Are
    residents scarce there?
  yes: alaska, arctic, canyon, desert, forest, jungle, lagoon, sahara, tundra
  sometimes: island, valley
  maybe: canada, nevada, norway, sweden
- ask: Could you survive there? Is it habitable? Can humans live there? Is it fit for human life?
  yes: any place, not desert, not garage, not jungle, not pantry, not saturn, not tundra
  maybe: desert, jungle, tundra
- ask: >-
    Can you breathe there? Is there oxygen there? Does it have breathable air? Is the air fit to
    breathe?
  yes: any place, not saturn, closet
- ask: >-
    Have most people been there? Is it somewhere nearly everyone has visited? Have I probably been
    there? Is it a place we have all been to?
  yes: >-
    bakery, bridge, church, cinema, clinic, forest, garage, garden, market, meadow, museum, office,
    pantry, school, stream, street, tunnel
  maybe: arcade, campus, chapel, circus, harbor, island, subway, tavern, valley
- ask: >-
    Do people go there every week? Is it a weekly visit? Do regulars go once a week? Is it part of a
    weekly routine?
  yes: >-
    bakery, campus, chapel, church, closet, garage, garden, market, mosque, office, pantry, school,
    street, subway, temple
  sometimes: cinema, stable, tavern
- ask: >-
    Do people go there on Fridays? Is Friday its main day? Is it busiest on a Friday? Do people
    gather there each Friday?
  yes: mosque
  maybe: office, school, tavern, temple
- ask: >-
    Do people go there at the weekend? Is it a weekend outing? Is it busier on Saturdays? Would you
    go there on your day off?
  yes: >-
    any building, not clinic, not mosque, not office, not prison, not school, not studio, circus,
    forest, garage, garden, marina, market, pantry, resort, street
  sometimes: bridge, canyon, harbor, island, meadow, mosque, stream, subway, valley
  maybe: any territory, not arctic, not sahara
- ask: >-
    Do people go there on weekdays? Is it used Monday to Friday? Is it closed at weekends? Is it a
    nine-to-five place?
  yes: >-
    bakery, bridge, campus, clinic, garage, locker, office, pantry, quarry, school, street, studio,
    subway, tunnel
  maybe: >-
    any place, not any site, any building, not arctic, not bakery, not clinic, not office,
    not sahara, not saturn, not school, not studio, circus, garden, harbor, marina, market, resort,
    runway
- ask: Do people go there at night? Is it an evening place? Is it open late? Is it for a night out?
  yes: casino, cinema, tavern
  sometimes: arcade, circus, garage, pantry, resort, street, subway
  maybe: any city
- ask: >-
    Do people go there in the morning? Does it open early? Is it busy first thing? Do you go there
    at the start of the day?
  yes: >-
    bakery, campus, chapel, church, clinic, closet, garage, harbor, market, mosque, office, pantry,
    quarry, school, stable, street, subway, temple
  sometimes: garden, museum, studio
- ask: >-
    Do people go there in the daytime? Is it visited during the day? Is it a daytime place? Would
    you go in daylight hours?
  yes: any place, not casino, not cinema, not saturn, not tavern, closet
  sometimes: casino, cinema, tavern
- ask: >-
    Do people go there in summer? Is it a summer destination? Is it best in the summertime? Is it
    popular in the warm months?
  yes: >-
    any place, not any site, any landscape, not arctic, not desert, not sahara, not saturn,
    not tundra, castle, garage, garden, harbor, marina, market, palace, pantry, resort
  maybe: >-
    any site, not any landscape, not castle, not garage, not garden, not harbor, not marina,
    not market, not palace, not pantry, not resort, not school, arctic, desert, sahara, tundra
- ask: >-
    Do people go there in winter? Is it a winter destination? Is it best in wintertime? Is it
    popular in the cold months?
  yes: garage, pantry
  sometimes: island, resort
  maybe: any place, not any site, any building, not sahara, not saturn
- ask: Is it always open? Is it open 24 hours? Can you go at any time? Does it run round the clock?
  yes: >-
    any place, not any site, any landscape, not saturn, bridge, casino, harbor, resort, street,
    tunnel
  sometimes: campus, clinic, marina, runway, subway
  maybe: prison
- ask: >-
    Do you stay there a long time? Do people spend hours there? Could you spend all day there? Is a
    visit a long one?
  yes: >-
    any place, not any site, not arctic, not sahara, not saturn, campus, casino, castle, cinema,
    circus, coffin, island, museum, office, palace, prison, resort, school, studio
  sometimes: arcade, forest, garden, stable, tavern
  maybe: any landscape, not forest, not island, arctic, sahara
- ask: >-
    Do you just pass through it? Is it somewhere you go on the way to somewhere else? Are you only
    there in transit? Do you go through it without stopping?
  yes: bridge, runway, street, subway, tunnel
  maybe: harbor, valley
- ask: >-
    Is it expensive to go there? Is it a pricey place? Does a visit cost a lot? Do you need lots of
    money to be there?
  yes: >-
    alaska, arctic, boston, casino, hawaii, london, norway, resort, saturn, sweden, sydney, venice
  sometimes: clinic, island
  maybe: campus, dublin, france, marina, palace, vienna
- ask: >-
    Is it cheap to go there? Is it affordable to visit? Is it inexpensive there? Can you go there on
    little money?
  yes: >-
    arcade, bakery, bridge, chapel, church, cinema, forest, garden, harbor, market, meadow, mexico,
    mosque, museum, poland, prague, stream, street, subway, tavern, temple, tunnel, valley
  sometimes: canyon, castle, circus
  maybe: greece, school
- ask: >-
    Do you need an appointment? Do you have to book ahead? Do you need a reservation? Must you
    arrange your visit in advance?
  yes: braces, clinic, resort, studio, tattoo
  sometimes: office, palace, prison, stable, toupee
- ask: >-
    Do you queue there? Do you wait in line there? Are there long lines? Do you have to wait your
    turn there?
  yes: bakery, cinema, circus, clinic, museum
  sometimes: arcade, castle, market, palace, school, subway
- ask: >-
    Do you need permission to enter? Is access restricted? Is it off limits to the public? Is it for
    authorised people only?
  yes: office, palace, prison, quarry, runway, school, studio
  sometimes: castle, stable
- ask: >-
    Is it for adults only? Is there an age limit? Do you have to be eighteen to go in? Are children
    banned from it?
  yes: casino, prison, tattoo
  maybe: dagger, office, quarry, tavern
- ask: >-
    Would children enjoy it? Is it fun for kids? Is it good for a family outing? Is it family
    friendly?
  yes: >-
    any toy, alpaca, arcade, bakery, beagle, castle, cinema, circus, collie, crayon, cymbal, donkey,
    ferret, forest, garden, gerbil, hawaii, island, kitten, lagoon, magnet, maraca, marker, meadow,
    monkey, museum, onesie, palace, parrot, piglet, poodle, rabbit, resort, skates, stable, stream,
    tablet, turtle
  sometimes: makeup, market, ribbon, school
  maybe: >-
    any territory, not arctic, not hawaii, not sahara, abacus, bauble, canyon, guitar, harbor,
    jungle, marina, racket, studio, tinsel, valley
- ask: Do teenagers hang out there? Do young people gather there? Is it a youth hangout?
  yes: arcade, campus, cinema, school
  sometimes: street
- ask: >-
    Do old people go there? Is it popular with seniors? Do retired people like going there? Would my
    grandma go there?
  yes: bakery, casino, chapel, church, clinic, garden, market, mosque, museum, resort, temple
  sometimes: cinema, tavern
  maybe: any territory, not arctic, not sahara
- ask: Do rich people go there? Is it for the wealthy? Is it a millionaire's place? Is it exclusive?
  yes: casino, castle, marina, palace, resort
  sometimes: island
- ask: >-
    Do you have to go there? Is attendance compulsory? Are people made to go there? Are you there by
    obligation?
  yes: prison, school
  sometimes: office
- ask: Do people want to go there? Is it a nice place to be? Would you enjoy being there?
  yes: >-
    any place, not arctic, not bridge, not clinic, not desert, not garage, not jungle, not moscow,
    not office, not pantry, not prison, not quarry, not runway, not russia, not sahara, not saturn,
    not school, not street, not subway, not tundra, not tunnel
  maybe: arctic, bridge, desert, jungle, moscow, office, russia, sahara, school, street, tundra
- ask: >-
    Can you leave whenever you like? Are you free to go? Can you walk out at any time? Are you there
    by choice?
  yes: any place, not office, not prison, not saturn, not school, closet
  maybe: office
- ask: >-
    Are people locked up there? Are criminals kept there? Is it a punishment to be there? Do you go
    there for breaking the law? Are there inmates?
  yes: prison
  sometimes: castle
- ask: >-
    Do people try to escape from it? Would you want to break out of it? Do people plot a getaway
    from there? Are there breakouts from it?
  yes: prison
- ask: >-
    Is it to do with the law? Is it part of the justice system? Is it connected with crime and
    punishment? Does a judge send you there?
  yes: prison
- ask: >-
    Is it to do with the military? Was it built for defence? Is it fortified? Was it meant to keep
    enemies out?
  yes: castle, dagger, shield
- ask: >-
    Do people have meetings there? Are there conference rooms? Are business meetings held there? Do
    colleagues meet there?
  yes: campus, office, school
  sometimes: church, palace, resort, studio
- ask: >-
    Do people do paperwork there? Is it for desk jobs? Is white-collar work done there? Do clerks
    work there?
  yes: office
  sometimes: campus, clinic, school
- ask: >-
    Is there a boss there? Does it have a manager? Is somebody in charge of it? Does someone run it?
  yes: >-
    any building, not castle, not chapel, not church, not mosque, not palace, not temple, campus,
    circus, harbor, marina, quarry, resort
  sometimes: market
  maybe: palace, subway
- ask: >-
    Are there students there? Is it full of pupils? Do learners go there? Is it known for its
    students?
  yes: any territory, not arctic, not sahara, campus, school
  sometimes: museum
- ask: >-
    Are there professors there? Are lectures given there? Can you get a degree there? Is it for
    higher education?
  yes: campus
  maybe: school
- ask: >-
    Do you take exams there? Are there tests to sit? Do you get grades there? Do you get homework
    there?
  yes: campus, school
- ask: >-
    Is there recess there? Do you get playtime there? Is there a break between lessons? Do kids go
    out at break time there?
  yes: school
- ask: >-
    Does it have a principal? Is there a head teacher? Is it run by a headmaster? Could you be sent
    to the head's office there?
  yes: school
  maybe: campus
- ask: >-
    Do you go there on a school trip? Do classes visit it on field trips? Is it a place for a class
    outing? Would a teacher take pupils there?
  yes: castle, museum, palace
  sometimes: any city, bakery, church, forest, garden, harbor, mosque, stable, studio, temple
- ask: >-
    Are there doctors there? Do nurses work there? Can you see a doctor there? Does it have medical
    staff?
  yes: clinic
  sometimes: campus, prison, school
  maybe: any territory, not arctic, not sahara
- ask: >-
    Can you get a shot there? Do they give injections there? Can you be vaccinated there? Do you get
    a check-up there?
  yes: clinic
- ask: Are there guards there? Does it have security? Is it guarded? Do security officers watch it?
  yes: casino, castle, museum, palace, prison, runway
  sometimes: campus, harbor, office, resort, school, studio, subway
- ask: >-
    Are there police there? Do cops patrol it? Would you see a police officer there? Is it policed?
  yes: any territory, not arctic, not sahara, street
  sometimes: campus, subway
  maybe: prison
- ask: >-
    Are there soldiers there? Would you see troops there? Is an army stationed there? Do soldiers
    serve there?
  sometimes: castle, palace
  maybe: any country
- ask: >-
    Are there monks there? Do monks live there? Would you see a monk there? Do robed monks pray
    there?
  yes: temple
  sometimes: chapel, church
- ask: >-
    Is there an imam there? Do Muslims pray there? Is it an Islamic place of worship? Is the Quran
    read there?
  yes: mosque
- ask: >-
    Is it a Christian place? Do Christians worship there? Is the Bible read there? Is it to do with
    Jesus?
  yes: chapel, church
- ask: >-
    Is it a Buddhist place? Do Buddhists worship there? Is there a Buddha there? Is it linked with
    Buddhism?
  sometimes: temple
- ask: >-
    Is it a Hindu place? Do Hindus worship there? Is it linked with Hinduism? Are Hindu gods
    honoured there?
  sometimes: temple
- ask: >-
    Is it a Jewish place? Do Jews worship there? Is there a rabbi there? Is it linked with Judaism?
  sometimes: temple
- ask: >-
    Does a king live there? Is it a royal residence? Is it home to a queen? Would a princess live
    there? Do royals live there?
  yes: castle, london, madrid, norway, palace, sweden
- ask: >-
    Are there knights there? Would you see suits of armour there? Did knights live there? Is it
    linked with knights?
  yes: castle
  sometimes: museum, palace
- ask: >-
    Are there servants there? Does it have butlers? Do maids work there? Are you waited on by
    household staff there?
  yes: castle, palace
- ask: >-
    Are there waiters there? Does someone serve you at your table? Is there table service? Do
    waitresses work there?
  yes: casino, resort, tavern
- ask: >-
    Is there a bartender there? Does it have a bar? Can you order alcohol there? Do they serve beer
    there?
  yes: casino, resort, tavern
  sometimes: campus, cinema, marina
- ask: >-
    Is there a baker there? Do they make bread there? Can you buy a fresh loaf there? Does it smell
    of fresh bread?
  yes: bakery
  sometimes: market
- ask: >-
    Can you buy cakes there? Do they sell pastries? Can you get a doughnut there? Are cookies sold
    there?
  yes: any territory, not arctic, not sahara, bakery, campus, market
  sometimes: resort
- ask: >-
    Can you buy vegetables there? Do they sell fresh produce? Can you get fruit there? Do farmers
    sell their crops there?
  yes: any territory, not arctic, not sahara, market
- ask: >-
    Can you haggle there? Do people bargain over prices there? Can you negotiate the price there? Do
    buyers barter there?
  yes: market
- ask: >-
    Are there acrobats there? Is there a trapeze? Do people walk a tightrope there? Are there
    jugglers?
  yes: circus
- ask: >-
    Is there a ringmaster? Do acts perform in a ring? Does a man in a top hat announce the acts? Is
    there a lion tamer?
  yes: circus
- ask: >-
    Are there actors there? Do performers work there? Do entertainers appear there? Do artists
    perform there?
  yes: circus, studio
  sometimes: casino, resort
  maybe: cinema
- ask: >-
    Are there celebrities there? Might you meet someone famous there? Do stars go there? Would you
    spot famous people there?
  yes: studio
  sometimes: casino, london, palace, resort
- ask: >-
    Are there sailors there? Would you meet a ship's captain there? Do seamen work there? Do boat
    crews gather there?
  yes: harbor, marina
  sometimes: island, tavern
- ask: >-
    Are there fishermen there? Do fishing boats come in there? Is fishing an industry there? Is the
    catch landed there?
  yes: alaska, greece, harbor, norway
  sometimes: island, lagoon, marina, stream
  maybe: boston, canada, venice
- ask: >-
    Are there pilots there? Does a pilot use it? Do aviators work there? Would a flight crew be
    there?
  yes: runway
- ask: >-
    Are there miners there? Is mining done there? Is it known for mines? Are minerals extracted
    there?
  yes: alaska, canada, nevada, quarry, russia
  sometimes: tunnel
  maybe: poland
- ask: >-
    Do they use explosives there? Is rock blasted there? Is dynamite used there? Are there
    explosions there?
  yes: quarry
  sometimes: tunnel
- ask: >-
    Are there scientists there? Is research done there? Do researchers study things there? Are
    experiments carried out there?
  yes: arctic, campus
  sometimes: clinic, museum
  maybe: jungle, tundra
- ask: >-
    Are there cowboys there? Is it cowboy country? Would you meet a cowboy there? Is it known for
    cowboys?
  yes: dallas, denver, nevada
  sometimes: canyon, desert, stable
  maybe: mexico
- ask: >-
    Are there pirates there? Would a pirate go there? Is it in pirate stories? Might treasure be
    buried there?
  sometimes: harbor, island, lagoon, tavern
- ask: >-
    Are there explorers there? Do expeditions go there? Is it a place for adventurers? Would you go
    exploring there?
  yes: arctic, desert, jungle, sahara, tundra
  sometimes: alaska, canyon, forest, island
- ask: >-
    Do nomads live there? Are there wandering herders there? Do its people move from camp to camp?
    Is it home to nomadic tribes?
  yes: arctic, desert, sahara, tundra
- ask: >-
    Do indigenous people live there? Does it have native tribes? Is it home to aboriginal peoples?
    Are there first nations there?
  yes: any state, arctic, brazil, canada, jungle, mexico, sahara, tundra
  sometimes: desert, island
  maybe: norway, russia, sweden, sydney
- ask: >-
    Do Inuit live there? Is it Inuit land? Is it home to Eskimos? Would you meet Inuit people there?
  yes: alaska, arctic, canada, tundra
- ask: >-
    Is there a tour guide there? Can you take a guided tour? Are there tours of it? Does someone
    show visitors around?
  yes: any territory, not arctic, not sahara, canyon, castle, museum, palace
  sometimes: >-
    campus, chapel, church, desert, harbor, island, jungle, mosque, resort, sahara, studio, temple
- ask: >-
    Is there an audience there? Do people go there to watch something? Do you see a show there? Are
    there spectators?
  yes: cinema, circus
  sometimes: casino, studio
- ask: >-
    Can you watch movies there? Are films shown there? Do you go there to see a film? Do they screen
    motion pictures?
  yes: cinema
- ask: >-
    Are TV shows made there? Is the news broadcast from there? Do they make television there? Do
    programmes go on air from there?
  yes: studio
  maybe: london
- ask: >-
    Do people eat popcorn there? Is popcorn sold there? Can you buy a tub of popcorn there? Does it
    smell of popcorn?
  yes: cinema, circus
  sometimes: arcade
- ask: >-
    Is it mainly about food? Do people go there for food? Is food its main business? Is it a food
    place?
  yes: bakery, cooler, fridge, hamper, market, pantry
  maybe: grater, peeler, skewer, tavern
- ask: >-
    Can you get a drink there? Are beverages served there? Can you buy something to drink there? Do
    they sell drinks?
  yes: >-
    any territory, not arctic, not sahara, bakery, campus, casino, cinema, circus, cooler, faucet,
    fridge, hamper, market, resort, tavern
  sometimes: arcade, marina, museum, office, pantry, school, street
- ask: >-
    Can you get coffee there? Do people drink coffee there? Is there a coffee machine? Can you have
    a cup of coffee there?
  yes: any territory, not arctic, not sahara, bakery, campus, casino, office, pantry, resort, tavern
  sometimes: cinema, marina, market, museum, street, studio
- ask: >-
    Do people get drunk there? Do people go there to drink alcohol? Is it a drinking establishment?
    Is it a place for a pint?
  yes: casino, tavern
  sometimes: campus, resort
- ask: >-
    Can you gamble there? Do people place bets there? Can you win money there? Is it known for
    gambling?
  yes: casino, nevada
  sometimes: resort
- ask: >-
    Do people play cards there? Can you play poker there? Is there a dealer? Is blackjack played
    there?
  yes: casino, nevada
  sometimes: prison, resort, tavern
- ask: >-
    Is there a roulette wheel? Can you play roulette there? Do people bet on a spinning wheel there?
    Does it have roulette tables?
  yes: casino, nevada
- ask: >-
    Do people play games there? Is it a place for gaming? Do you go there to play? Are games played
    there?
  yes: arcade, casino, nevada
  sometimes: garden, resort, school, tavern
- ask: >-
    Can you win prizes there? Do you collect tickets for prizes there? Is there a claw machine? Can
    you win a toy there?
  yes: arcade, casino
  sometimes: circus
- ask: >-
    Can you play darts there? Is there a dartboard? Do people throw darts there? Is darts played
    there?
  yes: tavern
  sometimes: arcade
- ask: Do people dance there? Can you go dancing there? Is there a dance floor? Is there dancing?
  yes: any territory, not arctic, not sahara, resort
  sometimes: casino, castle, circus, palace, studio, tavern
- ask: >-
    Are funerals held there? Do people mourn the dead there? Are there memorial services there? Do
    you say goodbye to the dead there?
  yes: chapel, church
  sometimes: mosque, temple
- ask: >-
    Are people buried there? Does it have a graveyard? Are there tombs there? Is there a cemetery
    next to it?
  yes: church
  sometimes: castle, chapel, temple
  maybe: coffin
- ask: >-
    Are babies baptised there? Are christenings held there? Is there a font? Do baptisms happen
    there?
  yes: chapel, church
- ask: >-
    Are ceremonies held there? Do rituals take place there? Are there formal services there? Is it
    used for rites?
  yes: chapel, church, mosque, palace, temple
  sometimes: campus, castle, school
- ask: >-
    Do people kneel there? Do people bow down there? Do you get on your knees there? Do people
    prostrate themselves there?
  yes: chapel, church, mosque, temple
  sometimes: palace
- ask: >-
    Do people meditate there? Is it a place for reflection? Do you go there for contemplation? Can
    you sit in quiet thought there?
  yes: chapel, church, mosque, temple
  sometimes: garden
- ask: >-
    Do people party there? Are celebrations held there? Could you have a birthday party there? Is it
    a party place?
  yes: any territory, not arctic, not sahara, arcade, campus, casino, palace, resort, tavern
  sometimes: castle, garden
- ask: Would you go there on a date? Do couples go there together? Is it a place for lovers?
  yes: cinema, france, garden, greece, hawaii, lagoon, prague, resort, venice, vienna
  sometimes: arcade, castle, circus, island, marina, meadow, museum, tavern
- ask: >-
    Would you go there on honeymoon? Do newlyweds travel there? Is it a honeymoon destination? Do
    couples go there after their wedding?
  yes: france, greece, hawaii, island, lagoon, mexico, resort, venice
  maybe: athens, brazil, london, madrid, prague, sydney, vienna
- ask: >-
    Do people socialise there? Do you meet friends there? Is it a gathering place? Do people go
    there to chat?
  yes: arcade, campus, casino, church, cinema, resort, school, tavern
  sometimes: chapel, garden, marina, market, mosque, office, street, temple
- ask: Do people go there to relax? Can you unwind there? Is it a restful place?
  yes: >-
    cinema, forest, garden, greece, hawaii, island, lagoon, marina, meadow, resort, stream, tavern,
    valley
  maybe: casino, mexico
- ask: Do people read there? Are there books there? Do you use books there? Is reading done there?
  yes: campus, chapel, church, mosque, office, school
  sometimes: garden, museum, palace, prison, subway, temple
- ask: Do people take photos there? Is it a good spot for pictures? Would you bring a camera there?
  yes: >-
    any place, not any site, any landscape, not saturn, bridge, castle, circus, garden, harbor,
    marina, museum, palace, resort, temple
  sometimes: campus, chapel, church, market, mosque, street, studio
- ask: >-
    Are things made there? Is something produced there? Do they manufacture goods there? Does it
    turn out a product?
  yes: bakery, studio
  sometimes: garage
  maybe: any country, quarry
- ask: Are things stored there? Are things kept there for safety? Is it a place to keep things?
  yes: >-
    any container, any furniture, not basket, not bottle, not bucket, not coffin, binder, folder,
    fridge, garage, pantry
  maybe: bottle, carton, harbor, laptop, marina, museum, packet, stable
- ask: Can you swim there? Can you take a dip there? Is it good for bathing?
  yes: any country, hawaii, island, lagoon, resort, sydney
  sometimes: any city, not athens, not sydney, campus, school, stream
  maybe: athens, nevada
- ask: >-
    Can you surf there? Is it known for surfing? Do surfers go there? Can you ride the waves there?
  yes: brazil, hawaii, mexico, sydney
  sometimes: island, resort
  maybe: france
- ask: >-
    Can you snorkel there? Can you go scuba diving there? Do divers go there? Is it good for diving?
  yes: brazil, greece, hawaii, island, lagoon, mexico, sydney
  sometimes: resort
- ask: >-
    Can you sunbathe there? Do people lie in the sun there? Can you get a tan there? Do people go
    there for the sun?
  yes: brazil, france, garden, greece, hawaii, island, lagoon, mexico, resort, sydney
  sometimes: meadow
  maybe: athens, madrid, nevada
- ask: >-
    Can you ice skate there? Do people go skating there? Is there an ice rink? Can you skate on ice
    there?
  yes: alaska, boston, canada, denver, moscow, norway, poland, russia, sweden, vienna
  sometimes: resort
  maybe: arctic, berlin, london, prague
- ask: >-
    Can you go dog sledding there? Do huskies pull sleds there? Do people travel by sledge there?
    Are there sled dogs?
  yes: alaska, arctic, canada, norway, russia, sweden, tundra
- ask: >-
    Can you hike there? Do people go trekking there? Is it good for long walks? Do hikers go there?
  yes: any country, any state, any landscape, not lagoon, not stream, denver
  sometimes: arctic, resort, sahara, stream
- ask: >-
    Can you go climbing there? Do rock climbers go there? Can you scale the rocks there? Is it good
    for mountaineering?
  yes: alaska, canada, canyon, denver, france, greece, nevada, norway
  sometimes: desert, quarry, valley
  maybe: brazil, mexico, poland, russia, sweden
- ask: >-
    Can you go fishing there? Can you catch fish there? Do anglers go there? Could you cast a line
    there?
  yes: any country, alaska, boston, harbor, hawaii, island, lagoon, marina, stream, sydney
  sometimes: arctic, bridge, resort, valley
  maybe: dublin, venice
- ask: Can you hunt there? Do hunters go there? Do people shoot game there? Is hunting done there?
  yes: alaska, arctic, canada, forest, jungle, nevada, norway, russia, sweden, tundra
  sometimes: meadow, valley
  maybe: france, poland
- ask: >-
    Can you go sailing there? Can you take a boat out there? Can you go boating there? Can you ride
    in a boat there?
  yes: >-
    any territory, not any city, not arctic, not nevada, not sahara, athens, boston, harbor, island,
    lagoon, marina, sydney, venice
  sometimes: resort
  maybe: dublin
- ask: >-
    Can you go rafting there? Can you kayak there? Can you paddle a canoe there? Do people go
    canoeing there?
  yes: any country, alaska, canyon, hawaii, lagoon
  sometimes: harbor, island, jungle, marina, resort, stream, valley
  maybe: denver, sydney
- ask: >-
    Can you ride a horse there? Do people go horseback riding there? Are there riding lessons? Can
    you saddle up there?
  yes: forest, meadow, stable, valley
  sometimes: canyon, circus, desert, resort
  maybe: any country, any state, dallas, denver
- ask: Can you ride a bike there? Do people cycle there? Are there cyclists? Is it good for biking?
  yes: any territory, not arctic, not sahara, not venice, bridge, campus, street
  sometimes: forest, island, meadow, resort, tunnel, valley
- ask: >-
    Can you have a picnic there? Is it a good picnic spot? Could you eat on a blanket there? Do
    people picnic there?
  yes: campus, forest, garden, island, lagoon, meadow, stream, valley
  sometimes: canyon, castle, resort
  maybe: any territory, not arctic, not sahara
- ask: Can you play golf there? Is there a golf course? Do golfers go there? Can you tee off there?
  yes: any country, hawaii, nevada
  sometimes: island, resort
  maybe: any city, not venice
- ask: >-
    Can you go on safari there? Do people go there to see wildlife? Is it good for animal spotting?
    Can you watch wild creatures there?
  yes: jungle
  sometimes: desert, forest, tundra
  maybe: alaska, arctic, brazil, canada
- ask: >-
    Can you see the stars there? Is it good for stargazing? Is the night sky clear there? Can you
    look up at the stars there?
  yes: any state, any landscape, not forest, not jungle, arctic, garden, sahara
  sometimes: forest
  maybe: any country, jungle
- ask: >-
    Can you see the sky there? Is the sky above you there? Is it open to the sky? Can you see clouds
    overhead there?
  yes: >-
    any place, not any site, any landscape, not jungle, not saturn, bridge, campus, garden, harbor,
    marina, market, quarry, resort, runway, street
  maybe: jungle, saturn
- ask: >-
    Could you be stranded there? Could you be marooned there? Do castaways end up there? Could you
    be shipwrecked there?
  yes: arctic, desert, island, jungle, sahara, tundra
  maybe: canyon, forest, lagoon
- ask: >-
    Do you cross it? Do you go over it? Do people go across it to the other side? Is it something
    you get across?
  yes: bridge, desert, sahara, stream, street
  maybe: canyon, valley
- ask: >-
    Could you drown there? Is there a risk of drowning? Do you need a life jacket there? Is the
    water there a danger?
  yes: harbor, lagoon, marina
  sometimes: quarry, stream
  maybe: island, venice
- ask: >-
    Do you pay a toll there? Is there a toll booth? Do drivers pay to use it? Is there a charge for
    crossing?
  sometimes: bridge, tunnel
- ask: >-
    Is it public transport? Do you ride it with other passengers? Is it mass transit? Do you pay a
    fare there?
  yes: subway
- ask: >-
    Are there trains there? Can you catch a train there? Do trains run there? Would you see a train
    there?
  yes: any territory, not arctic, not hawaii, not sahara, subway
  sometimes: bridge, tunnel
- ask: Are there buses there? Can you catch a bus there? Is there a bus stop? Do buses run there?
  yes: any territory, not arctic, not sahara, not venice, street
  sometimes: bridge, campus, island, resort, school, tunnel
- ask: >-
    Are there planes there? Do aircraft take off from it? Do airplanes land there? Would you see
    jets there?
  yes: any territory, not arctic, not sahara, runway
  sometimes: island
- ask: >-
    Are there boats there? Would you see boats there? Do vessels float there? Is it full of boats?
  yes: >-
    any territory, not arctic, not athens, not berlin, not dallas, not denver, not madrid,
    not moscow, not nevada, not sahara, not vienna, harbor, island, lagoon, marina
  sometimes: bridge, resort
  maybe: arctic, athens, berlin, moscow, vienna
- ask: >-
    Are there big ships there? Do cargo ships come there? Do ocean liners dock there? Do large
    vessels call there?
  yes: boston, dublin, harbor, sydney, venice
  maybe: any country, alaska, athens, hawaii, london
- ask: >-
    Are there yachts there? Are pleasure boats kept there? Do people moor sailboats there? Is it for
    private boats?
  yes: france, greece, harbor, hawaii, marina, sydney
  sometimes: island, lagoon, resort
  maybe: athens, boston, venice
- ask: >-
    Do cruise ships go there? Can you take a cruise there? Is it a cruise destination? Is it a stop
    on cruises?
  yes: alaska, athens, brazil, greece, hawaii, mexico, norway, sydney, venice
  sometimes: harbor, island
  maybe: arctic, boston, canada, dublin, france, sweden
- ask: >-
    Are there gondolas there? Can you ride a gondola there? Do gondoliers work there? Do people get
    around by boat instead of car there?
  yes: venice
- ask: >-
    Does it have red double-decker buses? Are there black cabs there? Does it have red phone boxes?
    Is it known for red buses?
  yes: london
- ask: >-
    Are there dangerous animals there? Could an animal attack you there? Do predators live there?
    Are there deadly creatures there?
  yes: alaska, arctic, brazil, canada, desert, jungle, mexico, russia, sahara, tundra
  sometimes: canyon, circus, forest, lagoon
  maybe: nevada, sydney
- ask: >-
    Are animals kept there? Is it built for animals? Does it house animals? Are animals looked after
    there?
  yes: stable
  sometimes: circus
- ask: Are there farm animals there? Do cows graze there? Are there sheep there? Is there livestock?
  yes: any country, meadow
  sometimes: island, valley
  maybe: stable
- ask: >-
    Are there horses there? Do horses live there? Would you see a pony there? Are horses kept there?
  yes: any country, nevada, stable
  sometimes: castle, circus, meadow, palace, valley
  maybe: dallas, denver, vienna
- ask: Is there hay there? Is there straw on the floor? Are there hay bales? Is fodder found there?
  yes: stable
  sometimes: circus, meadow
- ask: >-
    Does it smell of manure? Is there dung there? Do you have to muck it out? Is there animal poo
    there?
  yes: stable
  sometimes: circus, meadow
- ask: >-
    Can you bring a dog there? Are pets allowed there? Do people walk their dogs there? Is it dog
    friendly?
  yes: >-
    any territory, not arctic, not sahara, bridge, forest, garden, harbor, marina, meadow, stream,
    street, valley
  sometimes: campus, canyon, island, market, office, resort, stable, subway, tavern
- ask: >-
    Are there seagulls there? Can you hear gulls there? Do seabirds fly there? Would you see gulls
    there?
  yes: >-
    any territory, not any city, not arctic, not hawaii, not nevada, not sahara, boston, dublin,
    harbor, island, lagoon, london, marina, sydney, venice
  sometimes: bridge, resort
  maybe: athens
- ask: >-
    Are there pigeons there? Is it full of pigeons? Can you feed pigeons there? Do pigeons gather
    there?
  yes: any territory, not any state, not arctic, not sahara, street
  sometimes: bridge, campus, church, garden, market, subway
- ask: >-
    Are there parrots there? Do toucans live there? Are there colourful tropical birds? Would you
    see a macaw there?
  yes: brazil, jungle, mexico, sydney
  sometimes: forest, island
  maybe: hawaii
- ask: >-
    Are there penguins there? Do penguins live there? Could you see a penguin there? Is it home to
    penguins?
- ask: Are there fish there? Do fish live there? Do fish swim there? Would you see fish there?
  yes: any country, alaska, arctic, harbor, hawaii, lagoon, marina, stream, sydney, venice
  sometimes: island, jungle, market
  maybe: boston
- ask: >-
    Are there sharks there? Do sharks swim there? Could you meet a shark there? Is it known for
    sharks?
  yes: brazil, hawaii, mexico, sydney
  sometimes: island, lagoon
- ask: >-
    Are there whales there? Can you go whale watching there? Do whales swim nearby? Could you see a
    whale there?
  yes: alaska, arctic, boston, canada, hawaii, mexico, norway, sydney
  sometimes: island
  maybe: brazil, russia
- ask: >-
    Are there seals there? Do walruses live there? Could you see a seal there? Is it home to sea
    lions?
  yes: alaska, arctic, canada, norway, russia, sweden
  sometimes: harbor, island, tundra
  maybe: hawaii
- ask: >-
    Are there frogs there? Do tadpoles live there? Can you hear frogs croak there? Is it home to
    amphibians?
  yes: any country, forest, jungle, stream
  sometimes: garden, island, lagoon, meadow, valley
- ask: >-
    Are there insects there? Are there lots of bugs? Would you find creepy-crawlies there? Do
    insects live there?
  yes: any country, any state, any landscape, not tundra, garden, stable
  sometimes: garage, tundra
  maybe: any city, sahara
- ask: >-
    Are there mosquitoes there? Would you get bitten by bugs there? Do you need insect repellent
    there? Are there biting flies?
  yes: >-
    any country, not france, not norway, not poland, alaska, forest, hawaii, jungle, lagoon, stream
  sometimes: garden, island, marina, meadow, resort, tundra, valley
  maybe: dallas, france, norway, poland, venice
- ask: >-
    Are there butterflies there? Do butterflies flutter there? Can you catch butterflies there?
    Would you see a butterfly there?
  yes: any country, forest, garden, hawaii, jungle, meadow, valley
  sometimes: canyon, island, stream
- ask: >-
    Are there snakes there? Do snakes live there? Could a snake bite you there? Is it home to
    serpents?
  yes: brazil, canyon, desert, forest, jungle, mexico, nevada, sahara
  sometimes: garden, island, meadow, stream, valley
  maybe: dallas, greece, sydney
- ask: >-
    Are there scorpions there? Could a scorpion sting you there? Do scorpions live there? Is it home
    to scorpions?
  yes: brazil, canyon, desert, jungle, mexico, nevada, sahara
  maybe: dallas, greece
- ask: >-
    Are there crocodiles there? Do alligators live there? Could you meet a croc there? Is it home to
    caimans?
  yes: brazil, jungle, mexico
  sometimes: lagoon
- ask: Are there rats there? Do mice live there? Is it known for rodents? Would you see a rat there?
  yes: any territory, not any state, not arctic, not sahara, forest, meadow, stable, subway
  sometimes: >-
    castle, garage, garden, harbor, island, jungle, market, pantry, prison, street, tunnel, valley
- ask: Are there bats there? Do bats roost there? Would you see a bat there? Is it home to bats?
  yes: any country, forest, jungle
  sometimes: canyon, castle, church, desert, island, quarry, stable, tunnel, valley
- ask: >-
    Are there bears there? Do bears live there? Could you meet a grizzly there? Is it bear country?
  yes: alaska, arctic, canada, russia, sweden
  sometimes: circus, forest, tundra, valley
  maybe: denver, norway, poland
- ask: >-
    Are there polar bears there? Do polar bears live there? Could you see a white bear there? Is it
    home to polar bears?
  yes: alaska, arctic, canada, tundra
  maybe: norway, russia
- ask: >-
    Are there wolves there? Do wolves live there? Can you hear wolves howl there? Is it home to wolf
    packs?
  yes: alaska, arctic, canada, norway, poland, russia, sweden, tundra
  sometimes: forest, valley
- ask: Are there deer there? Do deer live there? Could you see a stag there? Do deer roam there?
  yes: any country, not brazil, not greece, not mexico, alaska, forest, meadow, valley
  sometimes: canyon, stream
  maybe: denver, mexico, nevada, tundra
- ask: >-
    Are there moose there? Do moose live there? Is it known for moose? Could you see an elk there?
  yes: alaska, canada, norway, russia, sweden
  sometimes: forest, tundra
  maybe: arctic, poland
- ask: >-
    Are there reindeer there? Do caribou live there? Do reindeer herds roam there? Is it home to
    reindeer?
  yes: alaska, arctic, canada, norway, russia, sweden, tundra
- ask: >-
    Are there beavers there? Do beavers live there? Do beavers build dams there? Is it known for
    beavers?
  yes: alaska, canada
  sometimes: forest, stream, valley
  maybe: norway, poland, russia, sweden
- ask: >-
    Are there squirrels there? Do squirrels live there? Would you see a squirrel there? Is it home
    to chipmunks?
  yes: >-
    any country, not brazil, not greece, not mexico, berlin, boston, campus, dallas, denver, forest,
    garden, london
  sometimes: meadow, street, valley
  maybe: athens, dublin, madrid, mexico, moscow, prague, vienna
- ask: >-
    Are there rabbits there? Do bunnies hop about there? Do hares live there? Would you see a rabbit
    there?
  yes: any country, forest, meadow, valley
  sometimes: desert, garden, island, tundra
  maybe: nevada
- ask: >-
    Are there monkeys there? Do monkeys live there? Do apes swing through it? Is it home to
    primates?
  yes: brazil, jungle, mexico
  sometimes: circus, forest, island, temple
- ask: >-
    Are there big cats there? Do large wild cats live there? Could you see a big cat there? Is it
    home to great cats?
  yes: brazil, jungle
  sometimes: canyon, circus, forest
  maybe: canada, mexico, nevada, russia
- ask: >-
    Are there elephants there? Could you see an elephant there? Do elephants live there? Is it home
    to elephants?
  sometimes: circus, jungle
- ask: >-
    Are there camels there? Can you ride a camel there? Do camels live there? Do camel caravans
    cross it?
  yes: desert, sahara
  sometimes: circus
- ask: >-
    Are there kangaroos there? Do koalas live there? Is it home to marsupials? Could you see a
    kangaroo nearby?
  maybe: sydney
- ask: Is it treeless? Is it bare of trees? Is it too harsh for trees? Is it barren?
  yes: arctic, desert, quarry, runway, sahara, saturn, subway, tundra, tunnel
  sometimes: canyon, meadow
  maybe: any building, bridge
- ask: >-
    Are there palm trees there? Do coconuts grow there? Do palms grow there? Is it lined with palms?
  yes: brazil, hawaii, jungle, lagoon, mexico, sydney
  sometimes: desert, island, resort
  maybe: athens, greece, nevada, sahara
- ask: >-
    Are there pine trees there? Do conifers grow there? Are there fir trees? Does it have
    evergreens?
  yes: any country, not brazil, not greece, not mexico, alaska, denver
  sometimes: forest, garden, valley
  maybe: greece, moscow, nevada
- ask: >-
    Are there vines there? Can you swing on a creeper there? Do lianas hang there? Is it tangled
    with climbing plants?
  yes: jungle
  sometimes: forest, garden
  maybe: brazil
- ask: >-
    Is it overgrown? Is the vegetation dense? Would you need a machete there? Is it thick with
    plants?
  yes: forest, jungle
  sometimes: garden, island, meadow
- ask: Is there moss there? Does lichen grow there? Is it mossy? Is the ground covered in moss?
  yes: forest, jungle, stream, tundra
  sometimes: castle, garden, valley
  maybe: arctic
- ask: >-
    Are there mushrooms there? Can you pick mushrooms there? Do toadstools grow there? Can you
    forage for fungi there?
  yes: any country, forest, jungle
  sometimes: garden, market, meadow, valley
- ask: >-
    Do people plant things there? Can you grow vegetables there? Does a gardener work there? Do you
    pull weeds there?
  yes: garden
  sometimes: meadow, valley
  maybe: any country, any state
- ask: Does it need mowing? Do you cut the grass there? Is a lawnmower used there? Does it get mown?
  yes: campus, garden
  sometimes: meadow
- ask: >-
    Does wood come from there? Do lumberjacks work there? Are trees cut down there? Is there logging
    there?
  yes: canada, forest, russia, sweden
  sometimes: jungle
  maybe: alaska, brazil, norway
- ask: >-
    Is it shady there? Is there lots of shade? Is there a canopy overhead? Are you out of the sun
    there?
  yes: awning, forest, jungle
  sometimes: canyon, garden, stream, street
- ask: Is it bright there? Is it well lit? Is there lots of light? Is it brightly illuminated?
  yes: >-
    athens, bakery, brazil, campus, circus, clinic, dallas, desert, fridge, garden, greece, hawaii,
    island, lagoon, madrid, marina, market, meadow, mexico, museum, nevada, office, palace, resort,
    runway, sahara, school, studio, sydney
  sometimes: arcade, casino, chapel, church, garage, mosque, pantry, street, subway, temple
- ask: >-
    Do you turn your phone off there? Must you silence your mobile there? Are phones banned there?
    Should your cell be on silent there?
  yes: chapel, church, cinema, mosque, school, studio, temple
  sometimes: clinic, museum
- ask: Does it smell nice there? Is there a pleasant aroma? Does it have a lovely scent?
  yes: any baked good, bakery, churro, forest, garden, meadow, orange
  sometimes: market, pantry, temple
  maybe: hawaii, resort
- ask: Is it clean there? Is it kept spotless? Is it a tidy place?
  yes: >-
    any building, not arcade, not castle, not cinema, not prison, not school, not stable,
    not tavern, canada, norway, resort, sweden, vienna
  sometimes: cinema, closet, fridge, pantry, school, stream, street
- ask: Is it dirty there? Is it grimy? Would you get filthy there? Is it a messy place?
  yes: quarry, stable, subway
  sometimes: garage, harbor, market, prison, street, tunnel
- ask: Is it polluted? Is there smog there? Is the air bad there? Are there exhaust fumes?
  sometimes: harbor, street, tunnel
  maybe: athens, london, mexico, moscow
- ask: >-
    Is it haunted? Are there ghosts there? Is it known for ghost stories? Might you see a ghost
    there?
  sometimes: castle, palace
- ask: Is it exciting there? Is it a lively place? Is there a lot going on there?
  yes: any city, arcade, casino, cinema, circus, jungle
  maybe: any country, any state, canyon, castle, resort, saturn, studio
- ask: >-
    Is it boring there? Is it a dull place? Would kids get bored there? Is it tedious to be there?
  yes: office, prison
  sometimes: museum, school
  maybe: church, clinic
- ask: Is it stressful there? Do people feel anxious there? Is it a tense place?
  yes: clinic, prison
  sometimes: campus, casino, office, school, subway
- ask: Is it a sad place? Do people feel unhappy there? Is it a miserable place?
  yes: coffin, prison
  sometimes: clinic
- ask: Is it a serious place? Do you have to behave there? Are there strict rules there?
  yes: chapel, church, clinic, mosque, office, palace, prison, temple
  sometimes: museum, school
  maybe: castle
- ask: Is it luxurious? Is it a fancy place? Is it grand? Is it glamorous?
  yes: casino, palace, resort
  sometimes: castle, marina
- ask: Is it like paradise? Is it idyllic? Is it a dream destination? Is it heaven on earth?
  yes: hawaii, lagoon, resort
  sometimes: garden, island, meadow, valley
  maybe: greece
- ask: >-
    Do you dress up to go there? Is there a dress code? Do people wear smart clothes there? Would
    you wear a suit there?
  yes: chapel, church, palace
  sometimes: casino, mosque, office, school, temple
- ask: >-
    Do people wear a uniform there? Are uniforms worn there? Does everybody dress the same there? Is
    there a required outfit?
  yes: clinic, palace, prison
  sometimes: bakery, casino, cinema, museum, resort, school
- ask: >-
    Do you take your shoes off there? Must you remove footwear to enter? Do you leave your shoes at
    the door? Do people go in barefoot?
  yes: mosque
  sometimes: temple
- ask: >-
    Do you cover your head there? Do women wear a headscarf there? Is a head covering expected? Must
    your hair be covered there?
  yes: mosque
  sometimes: temple
- ask: >-
    Do you need a hard hat there? Do people wear safety gear there? Is protective equipment
    required? Do workers wear high-vis there?
  yes: quarry
  sometimes: harbor, tunnel
- ask: >-
    Would you wear a swimsuit there? Do people wear bathing suits there? Would you pack a bikini for
    it? Do you need swimming trunks there?
  yes: brazil, greece, hawaii, island, lagoon, mexico, resort, sydney
  sometimes: marina, stream
- ask: >-
    Do people wear costumes there? Are people in fancy dress there? Do people wear masks there? Do
    people dress as characters there?
  yes: circus
  sometimes: studio, venice
- ask: >-
    Do you need special equipment to go there? Do you need survival gear there? Must you bring
    special kit? Do you need to be specially equipped there?
  yes: arctic, desert, jungle, sahara, saturn, tundra
  sometimes: canyon, quarry
- ask: >-
    Do you need a spacesuit there? Would only an astronaut go there? Would you need an oxygen suit
    there? Is it a place for spacemen?
  yes: saturn
- ask: >-
    Do you need to bring water there? Could you die of thirst there? Would you get very thirsty
    there? Is dehydration a danger there?
  yes: canyon, desert, nevada, sahara
  maybe: jungle
- ask: >-
    Do you need a flashlight there? Would you bring a torch there? Do you need headlights there?
    Must you bring your own light?
  sometimes: tunnel
- ask: >-
    Do you take luggage there? Do you pack a suitcase to go there? Would you bring your bags there?
    Do you need to pack for it?
  yes: any territory, resort
  sometimes: desert, island, jungle
  maybe: runway
- ask: >-
    Was it popular in the eighties? Is it retro? Did it have its heyday in the 1980s? Is it
    nostalgic for eighties kids?
  yes: arcade, bangle, bikini, blazer, jacket, jumper, loafer, makeup, shades, shorts, tights
  maybe: anorak, fondue, quiche, trifle
- ask: Is it in the Christmas story? Was Jesus born in one? Is it part of the nativity scene?
  yes: donkey, stable
- ask: >-
    Does Santa live there? Is it Father Christmas's home? Is Santa's workshop there? Do Santa's
    elves live there?
  yes: arctic
- ask: >-
    Does Tarzan live there? Is it where Mowgli lives? Is it the setting of Tarzan? Would you meet
    Mowgli there?
  yes: jungle
- ask: >-
    Does Robin Hood live there? Is it the home of Robin Hood? Do the Merry Men hide there? Would you
    meet Robin Hood there?
  yes: forest
- ask: >-
    Do trolls live there? Is it known for troll stories? Might a troll lurk there? Is it linked with
    trolls?
  yes: norway
  maybe: bridge, forest, sweden
- ask: >-
    Do mermaids live there? Might you find a mermaid there? Is it in mermaid tales? Is it linked
    with mermaids?
  yes: lagoon
- ask: >-
    Are there leprechauns there? Is it known for leprechauns? Might you find a leprechaun there? Is
    it the home of the leprechaun?
  yes: dublin
- ask: >-
    Is it known for mythology? Does it have famous myths about gods? Is it linked with ancient gods?
    Are legends of gods set there?
  yes: athens, greece, norway, sweden
  maybe: mexico, saturn, temple
- ask: >-
    Is it named after a god? Does its name come from mythology? Is it named for a deity? Does it
    share its name with a god?
  yes: athens, saturn
  maybe: python
- ask: >-
    Did Vikings live there? Is it known for Vikings? Does it have Norse history? Did the Norsemen
    settle it?
  yes: dublin, norway, sweden
- ask: >-
    Was it part of the Roman Empire? Did the Romans rule it? Were the ancient Romans there? Was it
    under Rome?
  yes: athens, france, greece, london, vienna
  maybe: madrid, venice
- ask: >-
    Did the Aztecs live there? Did the Maya live there? Is it known for pre-Columbian civilisations?
    Does it have Mayan temples?
  yes: mexico
- ask: >-
    Is it the birthplace of democracy? Did famous philosophers live there? Did Socrates live there?
    Is it the cradle of Western civilisation?
  yes: athens, greece
- ask: >-
    Has it hosted the Olympics? Were the Olympic Games held there? Is it an Olympic host? Did the
    Olympics take place there?
  yes: any country, not poland, athens, berlin, london, moscow, sydney
- ask: >-
    Did the Olympics start there? Is it the home of the Olympic Games? Were the first Olympics
    there? Is it where the Olympics were born?
  yes: greece
  maybe: athens
- ask: >-
    Has it hosted the World Cup? Was the football World Cup held there? Has the soccer World Cup
    been played there? Was it a World Cup host?
  yes: berlin, brazil, france, london, madrid, mexico, moscow, russia, sweden
  maybe: boston, canada, dallas
- ask: >-
    Has it won the World Cup? Is it a soccer world champion? Has its football team been world
    champions? Has it lifted the FIFA trophy?
  yes: brazil, france
- ask: >-
    Was it a colony? Was it colonised? Was it once ruled from overseas? Does it have a colonial past
    as a possession?
  yes: boston, brazil, canada, mexico, sydney
  maybe: alaska, dublin, hawaii
- ask: >-
    Was it part of the British Empire? Did Britain once rule it? Was it a British colony? Was it
    under the British crown?
  yes: boston, canada, dublin, london, sydney
- ask: >-
    Did it have an empire? Was it an imperial power? Did it rule other lands? Was it the centre of
    an empire?
  yes: athens, berlin, france, greece, london, madrid, moscow, russia, vienna
  maybe: brazil, mexico, sweden, venice
- ask: >-
    Was it communist? Was it behind the Iron Curtain? Was it in the Eastern Bloc? Did it have a
    communist government?
  yes: moscow, poland, prague, russia
  maybe: berlin
- ask: >-
    Was it in the Soviet Union? Was it part of the USSR? Was it Soviet? Did it belong to the Soviet
    state?
  yes: moscow, russia
- ask: >-
    Was it in World War Two? Did it see fighting in the Second World War? Was it involved in WWII?
    Was it caught up in the war against Hitler?
  yes: >-
    any country, not brazil, not mexico, not sweden, athens, berlin, hawaii, london, moscow, prague,
    vienna
  maybe: alaska, brazil, sahara, sydney, venice
- ask: >-
    Was it divided by a wall? Did it have a famous wall? Was it split into East and West? Did its
    wall come down in 1989?
  yes: berlin
- ask: >-
    Did it have a famous revolution? Is it known for a revolution? Did a revolution start there? Did
    its people famously rise up?
  yes: boston, france, mexico, moscow, russia
  maybe: dublin, greece, prague
- ask: >-
    Were battles fought there? Was it attacked in wars? Has it been under siege? Has it seen
    fighting?
  yes: >-
    any territory, not alaska, not arctic, not brazil, not canada, not dallas, not denver,
    not nevada, not sahara, not sweden, not sydney, not venice, castle
  maybe: brazil, canada, sahara, sweden, venice
- ask: >-
    Was a president shot there? Was Kennedy killed there? Is it known for an assassination? Did JFK
    die there?
  yes: dallas
- ask: >-
    Did it have a famous tea party? Was tea thrown into its harbour? Did the American Revolution
    begin there? Did Paul Revere ride there?
  yes: boston
- ask: >-
    Is Pearl Harbor there? Was it bombed by Japan in 1941? Did the attack on Pearl Harbor happen
    there? Can you visit Pearl Harbor there?
  yes: hawaii
- ask: >-
    Did it have a gold rush? Was gold found there? Is it known for gold mining? Did prospectors
    flock there?
  yes: alaska, canada, denver, nevada
  maybe: brazil
- ask: >-
    Was it bought from another country? Did America buy it from Russia? Was it purchased? Was it
    sold by one nation to another?
  yes: alaska
- ask: >-
    Was it one of the thirteen colonies? Is it in New England? Did the Puritans settle it? Was it
    part of colonial America?
  yes: boston
- ask: >-
    Was it one of the last states to join? Did it become a state in 1959? Is it one of the newest US
    states? Was it a late addition to the Union?
  yes: alaska, hawaii
- ask: >-
    Is it in the mainland US? Is it in the lower forty-eight? Is it in the contiguous United States?
    Is it in the continental states?
  yes: >-
    any animal, not any primate, not alpaca, not canary, not cuckoo, not gerbil, not iguana,
    not impala, not jackal, not jaguar, not locust, not parrot, not python, not toucan, not walrus,
    boston, dallas, denver, nevada
  sometimes: >-
    any place, not any territory, not garage, not jungle, not pantry, not saturn, not tundra
- ask: >-
    Is it in the American South? Is it in a southern state? Is it down in Dixie? Is it in the
    southern US?
  yes: >-
    any canine, any invertebrate, not jackal, not locust, not mussel, not urchin, beaver, bobcat,
    dallas, donkey, kitten, lizard, minnow, pigeon, piglet, possum, rabbit, turkey, turtle
  sometimes: >-
    any place, not any territory, not castle, not garage, not jungle, not palace, not pantry,
    not saturn, not tundra
- ask: Is it in the Alps? Does it have Alpine mountains? Are the Alps there? Is it an Alpine place?
  yes: badger, beetle, cuckoo, falcon, france, magpie, minnow, rabbit, spider, weasel
  sometimes: forest, meadow, resort, stream, tunnel, valley
  maybe: vienna
- ask: >-
    Is it in Eastern Europe? Is it East European? Is it in the eastern part of Europe? Is it in
    Europe's east?
  yes: >-
    any insect, not locust, badger, beagle, beaver, collie, cuckoo, donkey, falcon, ferret, kitten,
    lizard, magpie, minnow, moscow, pigeon, piglet, poland, poodle, prague, rabbit, russia, spider,
    turkey, weasel
  sometimes: >-
    any place, not any territory, not desert, not garage, not jungle, not pantry, not saturn
  maybe: athens, greece
- ask: >-
    Is it in Western Europe? Is it West European? Is it in the western part of Europe? Is it in
    Europe's west?
  yes: >-
    any animal, not any mammal, not canary, not condor, not iguana, not locust, not marlin,
    not parrot, not python, not toucan, not turtle, badger, beagle, beaver, berlin, collie, donkey,
    dublin, ferret, france, kitten, london, madrid, piglet, poodle, rabbit, venice, weasel
  sometimes: >-
    any place, not any territory, not desert, not garage, not jungle, not pantry, not saturn,
    not tundra
  maybe: norway, sweden, vienna
- ask: >-
    Is it in Central Europe? Is it Central European? Is it in the middle of Europe? Is it in the
    heart of Europe?
  yes: >-
    any insect, not locust, badger, beagle, beaver, berlin, collie, cuckoo, donkey, falcon, ferret,
    kitten, lizard, magpie, minnow, pigeon, piglet, poland, poodle, prague, rabbit, spider, turkey,
    vienna, weasel
  sometimes: >-
    any place, not any territory, not desert, not garage, not jungle, not pantry, not saturn,
    not tundra
- ask: >-
    Is it in Southern Europe? Is it South European? Is it in the southern part of Europe? Is it in
    Europe's south?
  yes: >-
    any animal, not any mammal, not canary, not condor, not iguana, not locust, not marlin,
    not parrot, not python, not salmon, not toucan, athens, badger, beagle, collie, donkey, ferret,
    greece, kitten, madrid, piglet, poodle, rabbit, venice, weasel
  sometimes: >-
    any place, not any territory, not garage, not jungle, not pantry, not saturn, not tundra
  maybe: france
- ask: >-
    Is it in Northern Europe? Is it North European? Is it in the northern part of Europe? Is it in
    Europe's north?
  yes: >-
    any invertebrate, not cicada, not locust, not mantis, badger, beagle, beaver, collie, cuckoo,
    falcon, ferret, kitten, magpie, minnow, norway, pigeon, piglet, poodle, rabbit, salmon, sweden,
    weasel
  sometimes: >-
    any place, not any territory, not desert, not garage, not jungle, not pantry, not saturn
  maybe: berlin, dublin, london, moscow, poland, russia
- ask: >-
    Is it in the Balkans? Is it a Balkan place? Is it on the Balkan peninsula? Is it in southeastern
    Europe?
  yes: >-
    any invertebrate, not locust, athens, badger, beagle, collie, cuckoo, donkey, falcon, greece,
    kitten, lizard, magpie, minnow, pigeon, piglet, poodle, rabbit, turtle, weasel
  sometimes: >-
    any place, not any territory, not desert, not garage, not jungle, not pantry, not saturn,
    not tundra
- ask: >-
    Is it in the British Isles? Is it on the islands of Britain and Ireland? Is it part of the
    British Isles? Does it lie in the isles off northwest Europe?
  yes: >-
    any invertebrate, not cicada, not locust, not mantis, not urchin, badger, beagle, collie,
    cuckoo, donkey, dublin, falcon, ferret, kitten, london, magpie, minnow, pigeon, piglet, poodle,
    rabbit, salmon, turkey, weasel
  sometimes: >-
    any place, not any territory, not canyon, not desert, not garage, not jungle, not pantry,
    not saturn, not tundra
- ask: >-
    Is it in Central America? Is it Central American? Is it on the isthmus between the Americas? Is
    it in the land bridge of the Americas?
  yes: >-
    any invertebrate, not hornet, not locust, cougar, coyote, falcon, iguana, jaguar, lizard,
    marlin, monkey, parrot, pigeon, possum, toucan, turtle
  sometimes: any place, not any territory, not garage, not pantry, not saturn, not tundra
  maybe: mexico
- ask: >-
    Is it in North Africa? Is it North African? Is it in the northern part of Africa? Is it in the
    Maghreb?
  yes: >-
    any invertebrate, not mussel, not oyster, not shrimp, not urchin, donkey, falcon, gerbil,
    jackal, kitten, lizard, pigeon, sahara
  sometimes: >-
    any place, not any territory, not garage, not jungle, not pantry, not saturn, not tundra
- ask: >-
    Is it on the Mediterranean? Does it border the Mediterranean Sea? Is it a Mediterranean place?
    Is it by the Med?
  yes: >-
    athens, cicada, donkey, france, greece, lizard, marlin, mussel, oyster, shrimp, turtle, urchin,
    venice
  sometimes: harbor, island, lagoon, marina, resort
  maybe: sahara
- ask: >-
    Is it on the Pacific? Does it touch the Pacific Ocean? Does it have a Pacific coast? Is it
    beside the Pacific?
  yes: >-
    alaska, canada, hawaii, marlin, mexico, mussel, oyster, russia, salmon, shrimp, sydney, turtle,
    urchin, walrus
  sometimes: harbor, island, lagoon, marina, resort
- ask: >-
    Is it on the Atlantic? Does it touch the Atlantic Ocean? Does it have an Atlantic coast? Is it
    beside the Atlantic?
  yes: >-
    boston, brazil, canada, france, marlin, mussel, norway, oyster, salmon, shrimp, turtle, urchin,
    walrus
  sometimes: harbor, island, marina, resort
  maybe: dublin, mexico, sahara
- ask: >-
    Is it on the Baltic? Does it touch the Baltic Sea? Does it have a Baltic coast? Is it beside the
    Baltic?
  yes: mussel, poland, russia, salmon, shrimp, sweden
  sometimes: harbor, island, marina
- ask: >-
    Is it on the Danube? Does the Danube flow through it? Is it beside the Danube river? Does the
    Blue Danube run there?
  yes: vienna
  sometimes: bridge
- ask: >-
    Is it on the Thames? Does the Thames flow through it? Is it beside the River Thames? Does the
    Thames run there?
  yes: london
  sometimes: bridge
- ask: >-
    Is the Amazon there? Does the Amazon flow through it? Does it have the Amazon rainforest? Is it
    home to the Amazon?
  yes: brazil
  sometimes: jungle
- ask: >-
    Does it border the United States? Is it next to the USA? Is it a neighbour of America? Does it
    share a frontier with the US?
  yes: canada, mexico
- ask: >-
    Does it border Canada? Is it next to Canada? Is Canada its neighbour? Does it share a frontier
    with Canada?
  yes: alaska
- ask: >-
    Does it border Mexico? Is it next to Mexico? Is Mexico its neighbour? Does it share a frontier
    with Mexico?
- ask: >-
    Does it border Germany? Is it next to Germany? Is Germany its neighbour? Does it share a
    frontier with Germany?
  yes: france, poland
- ask: >-
    Does it border Russia? Is it next to Russia? Is Russia its neighbour? Does it share a frontier
    with Russia?
  yes: norway, poland
  maybe: alaska
- ask: >-
    Does it border Spain? Is it next to Spain? Is Spain its neighbour? Does it share a frontier with
    Spain?
  yes: france
- ask: >-
    Does it border China? Is it next to China? Is China its neighbour? Does it share a frontier with
    China?
  yes: russia
- ask: >-
    Does it border California? Is it next to California? Is California its neighbour? Does it share
    a state line with California?
  yes: mexico, nevada
- ask: >-
    Does it border other countries? Does it have land borders? Does it have neighbouring nations?
    Does it share a frontier with another country?
  yes: any country, alaska
- ask: >-
    Is it in NATO? Is it part of the Atlantic alliance? Is it in a NATO member? Does it belong to
    NATO?
  yes: >-
    any territory, not arctic, not brazil, not dublin, not mexico, not moscow, not russia,
    not sahara, not sydney, not vienna
- ask: >-
    Do they use the euro there? Is the euro its currency? Is it in the eurozone? Do you pay in euros
    there?
  yes: athens, berlin, dublin, france, greece, madrid, venice, vienna
  sometimes: any site, not any landscape, not garage, not pantry
- ask: >-
    Do they use dollars there? Is the dollar its currency? Do you pay in dollars there? Is its money
    called the dollar?
  yes: any state, boston, canada, dallas, denver, sydney
  sometimes: any site, not any landscape, not garage, not pantry
- ask: >-
    Do they use pounds there? Is sterling its currency? Do you pay in pounds there? Is its money the
    British pound?
  yes: london
  sometimes: any site, not any landscape, not garage, not pantry
- ask: >-
    Do they use pesos there? Is the peso its currency? Do you pay in pesos there? Is its money
    called the peso?
  yes: mexico
- ask: >-
    Do they use crowns there? Is the krone its currency? Do you pay in kronor there? Is its money
    called the crown?
  yes: norway, prague, sweden
- ask: >-
    Do they use roubles there? Is the ruble its currency? Do you pay in rubles there? Is its money
    called the rouble?
  yes: moscow, russia
- ask: >-
    Do they speak German there? Is German the main language? Is it German-speaking? Do locals talk
    in German?
  yes: berlin, vienna
- ask: >-
    Do they speak Italian there? Is Italian the main language? Is it Italian-speaking? Do locals
    talk in Italian?
  yes: venice
- ask: >-
    Do they speak Russian there? Is Russian the main language? Is it Russian-speaking? Do locals
    talk in Russian?
  yes: moscow, russia
- ask: >-
    Do they speak Greek there? Is Greek the main language? Is it Greek-speaking? Do locals talk in
    Greek?
  yes: athens, greece
- ask: >-
    Do they speak Arabic there? Is Arabic the main language? Is it Arabic-speaking? Would you hear
    Arabic there?
  yes: sahara
  sometimes: desert, mosque
- ask: >-
    Do they speak Chinese there? Is Mandarin the main language? Is it Chinese-speaking? Do locals
    talk in Chinese?
  sometimes: temple
- ask: >-
    Do they speak Polish there? Is Polish the main language? Is it Polish-speaking? Do locals talk
    in Polish?
  yes: poland
- ask: >-
    Do they speak Swedish there? Is Swedish the main language? Is it Swedish-speaking? Do locals
    talk in Swedish?
  yes: sweden
- ask: >-
    Do they speak a Slavic language there? Is it a Slavic place? Are its people Slavs? Is the local
    language Slavonic?
  yes: moscow, poland, prague, russia
- ask: >-
    Do they speak a Romance language there? Does its language come from Latin? Is the local tongue a
    Latin language? Is its language in the Romance family?
  yes: brazil, france, madrid, mexico, venice
  maybe: canada
- ask: >-
    Do they speak a foreign language there? Is the main language something other than English? Would
    an English speaker need a translator there? Would I need a phrase book there?
  yes: >-
    any territory, not any state, not arctic, not boston, not canada, not dallas, not denver,
    not dublin, not london, not sydney
  sometimes: any place, not any territory, not garage, not pantry, not saturn
  maybe: arctic, canada
- ask: >-
    Does it have two official languages? Is it bilingual? Are several languages official there? Is
    it multilingual by law?
  yes: canada, dublin, hawaii
- ask: >-
    Do they use a different alphabet there? Is the writing in a non-Latin script? Are the letters
    different from ours there? Would the signs be in another script?
  yes: athens, greece, moscow, mosque, russia, sahara
  sometimes: temple
- ask: >-
    Do they drive on the left there? Is traffic on the left-hand side? Do cars keep left there? Is
    it left-hand traffic?
  yes: dublin, london, sydney
  sometimes: bridge, street, tunnel
- ask: >-
    Do they drive on the right there? Is traffic on the right-hand side? Do cars keep right there?
    Is it right-hand traffic?
  yes: any territory, not arctic, not dublin, not london, not sahara, not sydney, not venice
  sometimes: bridge, street, tunnel
  maybe: venice
- ask: >-
    Does it have a prime minister? Is its government led by a premier? Is there a PM there? Does a
    prime minister run it?
  yes: any country, not brazil, not mexico, not russia, athens, dublin, london, madrid, prague
  maybe: moscow, russia, sydney
- ask: >-
    Does it have a mayor? Is there a city council? Does it have a city hall? Is it run by a mayor?
  yes: any city
- ask: >-
    Does it have a governor? Is it run by a governor? Does it elect a governor? Is a governor in
    charge of it?
  yes: any state
  sometimes: prison
  maybe: boston, denver
- ask: >-
    Does it have its own government? Is it self-governing? Does it make its own laws? Does it have
    elected leaders?
  yes: any country, any state
  maybe: any city
- ask: >-
    Is it a democracy? Are there free elections there? Do its people choose their leaders? Is it
    democratic?
  yes: any territory, not arctic, not moscow, not russia, not sahara
- ask: >-
    Is it independent? Is it a sovereign nation? Is it a member of the United Nations? Does it have
    its own national anthem?
  yes: any country
- ask: >-
    Is it divided into states? Does it have provinces? Is it a federation? Is it made up of federal
    regions?
  yes: brazil, canada, mexico, russia
  maybe: france, greece, norway, poland, sweden
- ask: >-
    Is it a rich country? Is it in the developed world? Does it have a wealthy economy? Is it a
    first-world place?
  yes: >-
    any territory, not arctic, not athens, not brazil, not greece, not mexico, not moscow,
    not poland, not russia, not sahara
  maybe: athens, greece, moscow, poland, russia
- ask: >-
    Is it a poor country? Is it in the developing world? Is there much poverty there? Is it an
    emerging economy?
  maybe: brazil, mexico, sahara
- ask: >-
    Is it a world power? Is it a powerful nation? Is it a superpower? Does it have great global
    influence?
  yes: france, russia
  maybe: brazil, canada, london, moscow
- ask: >-
    Does it have nuclear weapons? Is it a nuclear power? Does it have the atomic bomb? Is it
    nuclear-armed?
  yes: france, russia
  maybe: london, moscow
- ask: >-
    Is it a financial centre? Is it known for banking? Does it have a big stock exchange? Is it a
    business hub?
  yes: london
  maybe: boston, dallas, dublin, madrid, sydney
- ask: >-
    Is it known for oil? Does it produce petroleum? Are there oil wells there? Is oil a big industry
    there?
  yes: alaska, canada, dallas, norway, russia
  sometimes: desert
  maybe: arctic, brazil, mexico, sahara
- ask: >-
    Is it mostly Catholic? Are most people there Catholics? Is Catholicism its main religion? Is it
    a Roman Catholic land?
  yes: brazil, dublin, france, madrid, mexico, poland, venice, vienna
  sometimes: chapel, church
  maybe: boston
- ask: >-
    Is it mostly Orthodox? Is the Orthodox Church its main faith? Are most people there Orthodox
    Christians? Is it an Eastern Orthodox land?
  yes: athens, greece, moscow, russia
  sometimes: chapel, church
- ask: >-
    Is it mostly Muslim? Are most people there Muslims? Is Islam its main religion? Is it an Islamic
    land?
  yes: mosque, sahara
- ask: >-
    Does it have its own flag? Is there a flag for it? Does it fly its own banner? Does it have an
    official flag?
  yes: any country, any state
  sometimes: island
  maybe: any city
- ask: >-
    Does its flag have red? Is there red on its flag? Is red one of its flag colours? Is its flag
    partly red?
  yes: >-
    any territory, not alaska, not arctic, not athens, not boston, not brazil, not dublin,
    not greece, not nevada, not sahara, not sweden
  maybe: boston
- ask: >-
    Does its flag have blue? Is there blue on its flag? Is blue one of its flag colours? Is its flag
    partly blue?
  yes: >-
    any country, any state, not canada, not mexico, not poland, athens, boston, dallas, denver,
    sydney
  maybe: dublin, london, moscow, prague
- ask: >-
    Does its flag have green? Is there green on its flag? Is green one of its flag colours? Is its
    flag partly green?
  yes: brazil, mexico
  maybe: dublin, nevada
- ask: >-
    Does its flag have yellow? Is there yellow on its flag? Is gold one of its flag colours? Is its
    flag partly yellow?
  yes: alaska, brazil, sweden
  maybe: berlin, denver, madrid, nevada, prague, venice
- ask: >-
    Does its flag have white? Is there white on its flag? Is white one of its flag colours? Is its
    flag partly white?
  yes: >-
    any territory, not alaska, not arctic, not boston, not brazil, not madrid, not moscow,
    not nevada, not prague, not sahara, not sweden, not venice
  maybe: boston, brazil, madrid, moscow, prague
- ask: >-
    Does its flag have stars? Is there a star on its flag? Are stars shown on its flag? Is its flag
    starry?
  yes: alaska, brazil, dallas, nevada, sydney
  maybe: boston, denver
- ask: >-
    Does its flag have a cross? Is there a cross on its flag? Does its flag show a cross? Is its
    flag a cross design?
  yes: athens, greece, london, norway, sweden
  maybe: hawaii, sydney
- ask: >-
    Does its flag have stripes? Is its flag striped? Is its flag made of bands? Are there stripes on
    its flag?
  yes: berlin, france, greece, hawaii, mexico, poland, russia, vienna
  maybe: any city, not berlin, not london, not sydney, not vienna
- ask: >-
    Does its flag have a leaf? Is there a maple leaf on its flag? Is the maple leaf its symbol? Does
    its flag show a leaf?
  yes: canada
- ask: >-
    Does its flag have an animal? Is there a creature on its flag? Does its flag show a beast? Is an
    animal pictured on its flag?
  yes: mexico
  maybe: berlin, moscow, venice
- ask: Is it known for wine? Does it have vineyards? Is wine made there? Is it famous for its wines?
  yes: france
  sometimes: valley
  maybe: greece, madrid, vienna
- ask: >-
    Is it known for beer? Is it famous for brewing? Does it have famous breweries? Do people go
    there for the beer?
  yes: berlin, dublin, prague, tavern
  maybe: boston, denver, london, poland
- ask: >-
    Is it known for Guinness? Is stout brewed there? Is it the home of Guinness? Is it famous for
    black beer?
  yes: dublin
- ask: >-
    Is it known for vodka? Do they drink a lot of vodka there? Is vodka its national drink? Does
    vodka come from there?
  yes: moscow, poland, russia
  maybe: sweden
- ask: >-
    Is it known for tequila? Does tequila come from there? Is mezcal made there? Are margaritas from
    there?
  yes: mexico
- ask: >-
    Is it known for coffee? Is it famous for its coffee? Is coffee a speciality there? Does it have
    a coffee tradition?
  yes: brazil, vienna
  maybe: hawaii
- ask: >-
    Is it known for tea? Do they drink lots of tea there? Is afternoon tea a custom there? Is tea a
    tradition there?
  yes: london
  maybe: boston, dublin, moscow, russia
- ask: >-
    Is it known for cheese? Is it famous for its cheeses? Does famous cheese come from there? Is
    cheese a speciality there?
  yes: france
  maybe: greece
- ask: >-
    Is it known for croissants? Is it famous for French pastries? Are croissants its speciality? Do
    people go there for croissants?
  yes: bakery, france
- ask: >-
    Is it known for pizza? Do they eat lots of pasta there? Is it famous for Italian food? Is
    spaghetti a local dish?
  yes: venice
- ask: >-
    Is it known for tacos? Do they eat burritos there? Is it famous for tortillas? Are enchiladas a
    local dish?
  yes: mexico
  maybe: dallas
- ask: >-
    Is it known for spicy food? Is the food hot with chillies there? Do they cook with lots of chili
    there? Is the local cuisine fiery?
  yes: mexico
- ask: >-
    Is it known for olives? Is olive oil made there? Do olive trees grow there? Is it famous for
    olive groves?
  yes: athens, greece
  maybe: madrid
- ask: >-
    Is it known for sausages? Is it famous for its wurst? Are sausages a local speciality? Do they
    eat lots of sausage there?
  yes: berlin, poland, vienna
  maybe: prague
- ask: >-
    Is it known for dumplings? Do they eat pierogi there? Are dumplings a local dish? Is it famous
    for filled dumplings?
  yes: poland
  maybe: moscow, prague, russia
- ask: >-
    Is it known for meatballs? Are meatballs its national dish? Is it famous for its meatballs? Do
    they eat meatballs with lingonberry there?
  yes: sweden
- ask: >-
    Is it known for barbecue? Is it famous for steak? Do they grill lots of meat there? Is BBQ a
    speciality there?
  yes: brazil, dallas
  maybe: sydney
- ask: >-
    Is it known for maple syrup? Does maple syrup come from there? Do they tap maple trees there? Is
    it famous for its syrup?
  yes: canada
- ask: >-
    Is it known for pineapples? Do pineapples grow there? Are there pineapple plantations? Is it
    famous for its pineapple?
  yes: hawaii
  sometimes: island
- ask: >-
    Is it known for tapas? Do they eat tapas there? Does it have tapas bars? Are tapas a local
    custom?
  yes: madrid
- ask: >-
    Is it known for fish and chips? Is fish and chips a local dish? Are there chip shops there? Do
    they eat battered fish with chips there?
  yes: london
  maybe: dublin
- ask: >-
    Is it known for chocolate? Is it famous for its chocolates? Is chocolate a speciality there?
    Does famous chocolate come from there?
  maybe: france, mexico, vienna
- ask: >-
    Is it known for pubs? Does it have a pub culture? Is it famous for its bars? Can you do a pub
    crawl there?
  yes: dublin, london, prague
  maybe: boston, tavern
- ask: >-
    Is it known for nightlife? Is it famous for its clubs? Do people go clubbing there? Does it have
    a party scene?
  yes: berlin, brazil, dublin, london, madrid, nevada, prague
  sometimes: resort
  maybe: casino, sydney
- ask: >-
    Is it known for fashion? Is it a fashion capital? Are famous designers from there? Is it famous
    for haute couture?
  yes: france, london
- ask: >-
    Is it known for art? Did famous painters work there? Is it an artistic centre? Is it famous for
    its artists?
  yes: france, london, madrid, museum, venice, vienna
  maybe: athens, berlin, greece, mexico, prague, russia
- ask: >-
    Is it known for its architecture? Does it have beautiful buildings? Is it famous for its
    building style? Do people admire how it is built?
  yes: >-
    any city, not boston, not dallas, not denver, not dublin, castle, church, france, greece,
    mosque, palace, russia, temple
  sometimes: bridge, campus, chapel, museum
  maybe: boston, dublin
- ask: >-
    Is it known for classical music? Did famous composers live there? Is it famous for orchestras?
    Is it a home of great symphonies?
  yes: berlin, moscow, prague, russia, vienna
  maybe: france, london, poland, venice
- ask: >-
    Is it known for Mozart? Did Mozart work there? Is it linked with Mozart? Is it famous for
    Mozart's music?
  yes: vienna
  maybe: prague
- ask: >-
    Does it have a famous opera house? Is it known for opera? Can you see a great opera there? Is
    its opera house a landmark?
  yes: sydney, vienna
  maybe: berlin, france, london, moscow, prague, venice
- ask: >-
    Is it known for ballet? Is the Bolshoi there? Is it famous for ballerinas? Does it have a great
    ballet company?
  yes: moscow, russia
  maybe: france
- ask: >-
    Is it known for theatre? Is it famous for its plays? Do people go there to see musicals? Does it
    have a famous stage district?
  yes: london
  maybe: athens, greece
- ask: >-
    Is it known for writers? Did famous authors live there? Is it a literary place? Is it famous for
    its literature?
  yes: dublin, france, london, moscow, russia
  maybe: athens, boston, greece, prague, vienna
- ask: >-
    Is ABBA from there? Is it the home of ABBA? Did ABBA start there? Does the band ABBA come from
    there?
  yes: sweden
- ask: >-
    Is IKEA from there? Is it known for flat-pack furniture? Did IKEA start there? Is it the home of
    IKEA?
  yes: sweden
- ask: >-
    Is the Nobel Prize given there? Is it home to the Nobel Prizes? Are Nobel awards presented
    there? Is it linked with Alfred Nobel?
  yes: norway, sweden
- ask: >-
    Is it known for making cars? Do famous car brands come from there? Does it have a big auto
    industry? Are cars built there?
  yes: france, sweden
- ask: >-
    Is it known for universities? Is it a college town? Does it have a famous university? Is it a
    centre of scholarship?
  yes: boston, campus
  maybe: dublin, london
- ask: Is Harvard there? Is it near Harvard? Is MIT there? Is it home to an Ivy League school?
  yes: boston
- ask: >-
    Does it have a famous carnival? Is it known for its carnival? Is there a big Mardi Gras there?
    Does it hold a famous masked parade?
  yes: brazil, venice
- ask: >-
    Is it known for samba? Do they dance the samba there? Does bossa nova come from there? Is it the
    home of samba?
  yes: brazil
- ask: >-
    Is it known for flamenco? Do they dance flamenco there? Is it the home of flamenco? Can you see
    flamenco dancers there?
  yes: madrid
- ask: >-
    Do they dance the hula there? Is it known for hula dancing? Do dancers wear grass skirts there?
    Is it the home of the hula?
  yes: hawaii
- ask: >-
    Do people wear sombreros there? Is the sombrero its typical hat? Is it known for sombreros? Do
    sombreros come from there?
  yes: mexico
- ask: >-
    Do people wear berets there? Is it known for berets? Is the beret its typical hat? Do berets
    come from there?
  yes: france
- ask: >-
    Do people wear fur hats there? Do they dress in furs there? Do people wear parkas there? Are fur
    coats usual there?
  yes: alaska, arctic, moscow, russia, tundra
  maybe: canada
- ask: >-
    Is it known for nesting dolls? Do matryoshka dolls come from there? Is it famous for dolls that
    fit inside each other? Are stacking dolls its souvenir?
  yes: moscow, russia
- ask: >-
    Is it known for soccer? Is football the big sport there? Does it have a famous soccer team? Are
    people there mad about soccer?
  yes: athens, berlin, brazil, france, greece, london, madrid, mexico, poland
  maybe: dublin, moscow, norway, prague, russia, sweden, venice, vienna
- ask: >-
    Is it known for ice hockey? Is hockey a big sport there? Does it have a famous hockey team? Do
    they love hockey there?
  yes: boston, canada, denver, moscow, prague, russia, sweden
  maybe: alaska
- ask: >-
    Is it known for baseball? Does it have a major league baseball team? Is baseball big there? Can
    you see a famous ballpark there?
  yes: boston
- ask: >-
    Does it have an NFL team? Is it known for American football? Is gridiron big there? Does a pro
    football franchise play there?
  yes: boston, dallas, denver, nevada
- ask: >-
    Does it have an NBA team? Is it known for basketball? Is basketball big there? Does a pro
    basketball team play there?
  yes: boston, dallas, denver
  maybe: canada
- ask: >-
    Is it known for cricket? Is cricket played a lot there? Does it have a famous cricket ground?
    Are test matches held there?
  yes: london, sydney
- ask: >-
    Is it known for rugby? Is rugby popular there? Does it have a famous rugby team? Are big rugby
    matches played there?
  yes: dublin, france, london, sydney
- ask: >-
    Is it known for tennis? Is a Grand Slam played there? Does it host a major tennis tournament? Is
    it famous for a tennis championship?
  yes: france, london
- ask: >-
    Does it have a famous marathon? Is it known for its marathon? Is a big running race held there?
    Do runners travel there for a race?
  yes: athens, berlin, boston, greece, london
- ask: >-
    Does it have a famous bike race? Is it known for cycling races? Is the Tour de France there?
    Does a grand tour finish there?
  yes: france
- ask: >-
    Is it known for winter sports? Does it do well at the Winter Olympics? Are snow sports popular
    there? Is it famous for its skiers?
  yes: alaska, canada, denver, norway, russia, sweden
  sometimes: resort
  maybe: france
- ask: >-
    Is the Eiffel Tower there? Can you see the Eiffel Tower there? Is it home to the Eiffel Tower?
    Does the Eiffel Tower stand there?
  yes: france
- ask: >-
    Is Big Ben there? Can you see Big Ben there? Is it home to Big Ben? Can you hear Big Ben chime
    there?
  yes: london
- ask: >-
    Is the Kremlin there? Can you see Red Square there? Is it home to the Kremlin? Can you visit the
    Kremlin there?
  yes: moscow, russia
- ask: >-
    Is the Parthenon there? Can you see the Acropolis there? Is it home to the Parthenon? Does the
    Acropolis stand there?
  yes: athens, greece
- ask: >-
    Is Area 51 there? Is it known for UFOs? Is it linked with alien sightings? Does it have a secret
    air base?
  yes: nevada
  maybe: desert
- ask: >-
    Is Niagara Falls there? Can you see Niagara there? Is it home to Niagara Falls? Can you visit
    the Horseshoe Falls there?
  yes: canada
- ask: >-
    Does it have a giant statue of Jesus? Is Christ the Redeemer there? Does a huge Christ statue
    look over it? Is it known for a statue of Christ?
  yes: brazil
- ask: >-
    Is the Statue of Liberty there? Can you see Times Square there? Is the Empire State Building
    there? Is Manhattan there?
- ask: >-
    Is Hollywood there? Is it known for making movies? Is it a centre of the film industry? Are lots
    of films produced there?
  maybe: studio
- ask: >-
    Does it have a Disney park? Is Disneyland there? Can you visit Mickey Mouse there? Is there a
    Disney resort?
  yes: france
  sometimes: resort
- ask: >-
    Are there Mounties there? Do the police wear red coats there? Is it home to the Mounties? Is it
    known for the mounted police?
  yes: canada
- ask: >-
    Is it called the Mile High City? Is it a mile above sea level? Is it a mile high? Is it known
    for its thin air?
  yes: denver
- ask: >-
    Does it have a famous nickname? Is it known by another name? Do people call it by a nickname?
    Does it have a well-known moniker?
  yes: any state, boston, denver, venice
  maybe: canada, dallas, london, prague, saturn
- ask: >-
    Is there a famous Grand one? Is the best-known one in Arizona? Is there a Grand one in America?
    Did the Colorado River make a famous one?
  yes: canyon
- ask: >-
    Is there a TV show named after it? Does it share its name with a television series? Was a soap
    opera named for it? Is it the title of a TV drama?
  yes: dallas, office
  maybe: hawaii
- ask: >-
    Is it a World Heritage Site? Is it listed by UNESCO? Does it have UNESCO heritage status? Is it
    protected as world heritage?
  yes: prague, venice, vienna
  sometimes: canyon, castle, church, forest, island, mosque, palace, temple
  maybe: athens
- ask: >-
    Is it on a world map? Can you find it on a globe? Is it labelled in an atlas? Could you point to
    it on a map of the world?
  yes: any territory
  sometimes: desert, island
  maybe: jungle
- ask: >-
    Does it have an address? Can you send mail to it? Does it have a street number? Does the postman
    deliver to it?
  yes: any building, campus, marina, parcel, resort
  sometimes: garden, harbor, market, quarry
  maybe: street
- ask: >-
    Does it have several time zones? Does it span more than one time zone? Do clocks differ across
    it? Is it in multiple time zones?
  yes: arctic, brazil, canada, mexico, russia, sahara
  maybe: alaska, tundra
- ask: >-
    Does it have moons? Do moons orbit it? Does it have natural satellites? Is it circled by many
    moons?
  yes: saturn
- ask: >-
    Does it orbit the sun? Is it a body in the solar system? Does it go round the sun? Is it a
    heavenly body?
  yes: saturn
- ask: >-
    Do you need a telescope to see it? Do astronomers study it? Can you see it in the night sky? Is
    it viewed through a telescope?
  yes: saturn
- ask: >-
    Is it far from the sun? Is it an outer planet? Is it beyond Mars? Is it past the asteroid belt?
  yes: saturn
- ask: >-
    Is it close to the sun? Is it an inner planet? Is it one of the rocky planets? Is it nearer the
    sun than Mars?
- ask: >-
    Has a spacecraft visited it? Have probes been sent there? Has NASA explored it? Did a space
    mission go there?
  yes: saturn
- ask: >-
    Is there life there? Does anything live there? Are there living things there? Does it support
    life?
  yes: >-
    any place, not any site, any landscape, not saturn, campus, castle, garden, harbor, marina,
    palace, prison, resort, stable
  maybe: >-
    any building, not castle, not palace, not prison, not stable, bridge, circus, market, quarry,
    runway, street, subway, tunnel
- ask: >-
    Does it have red rocks? Are the rocks reddish there? Are there layers of coloured rock? Is the
    stone orange there?
  yes: canyon, denver, nevada
  sometimes: desert, quarry
- ask: Is it decorated with gold? Is it richly decorated? Does it have chandeliers?
  yes: palace, temple
  sometimes: >-
    any jewellery, any tableware, not pearls, armour, bauble, casino, castle, chapel, church,
    kimono, mirror, mosque, tinsel, trophy
- ask: >-
    Are there valuable things there? Is treasure kept there? Does it hold priceless objects? Would a
    thief want to rob it?
  yes: casino, castle, museum, palace, wallet
  sometimes: any furniture, chapel, church, garage, island, mosque, parcel, temple
- ask: >-
    Is there a lot of money there? Is lots of cash handled there? Does it have a vault? Does big
    money change hands there?
  yes: casino
  sometimes: wallet
  maybe: market, nevada, palace
- ask: >-
    Can you touch things there? Are you allowed to handle what is there? Is it hands-on? May you
    pick things up there?
  yes: any furniture, any place, not castle, not museum, not palace, not saturn, not temple
  sometimes: castle, museum, temple
  maybe: palace
- ask: >-
    Is it about history? Do you learn about the past there? Are old things kept there? Does it
    preserve historical objects?
  yes: castle, greece, museum, palace
  sometimes: school, scroll, temple
  maybe: athens
- ask: >-
    Is it about culture? Is it a cultural venue? Is it to do with the arts? Is it a place for
    creative work?
  yes: kimono, museum, turban
  sometimes: studio
  maybe: >-
    any city, not boston, not dallas, not denver, not sydney, castle, chapel, church, cinema,
    mosque, palace, poncho, sarong, temple
- ask: Is it to do with the sea? Is it a maritime place? Is it connected with seafaring?
  yes: >-
    anchor, bikini, harbor, island, lagoon, marina, marlin, mussel, oyster, pearls, salmon, shrimp,
    urchin, walrus
  sometimes: resort, turtle
  maybe: hawaii, paddle, pebble, sponge, venice
- ask: >-
    Is it all-inclusive? Is it a holiday complex? Does it have room service? Is everything laid on
    for guests there?
  yes: resort
- ask: >-
    Is it a small version of something? Is it a smaller kind of a bigger place? Is it the little
    sibling of a larger sort? Is it a mini form of something else?
  yes: chapel, clinic, kitten, piglet, stream
  maybe: dagger, marina, pebble, puppet, saucer, trowel
- ask: >-
    Is it made up of several buildings? Is it a complex of buildings? Does it have grounds with many
    buildings? Is it a group of buildings?
  yes: any city, campus, prison, resort
  sometimes: castle, palace, school, studio, temple
- ask: >-
    Is it a single building? Is it just one structure? Is it a standalone building? Is it all under
    one roof?
  yes: any building, not castle, not office, not prison, not school, not studio, garage
  sometimes: castle, office, prison, school, studio
- ask: Can you own it? Could you buy one? Can a person be its owner? Can it be bought and sold?
  yes: >-
    anything, not any animal, any reptile, not any place, not eyelid, not icicle, alpaca, arcade,
    bakery, beagle, canary, casino, cinema, circus, clinic, collie, donkey, falcon, ferret, garage,
    garden, gerbil, kitten, marina, meadow, office, pantry, parrot, pigeon, piglet, poodle, quarry,
    rabbit, resort, stable, studio, tavern, turkey
  sometimes: castle, forest, island, mantis, minnow, monkey, spider
  maybe: palace
- ask: >-
    Can it hold thousands of people? Would a huge crowd fit there? Is there room for thousands? Does
    it have a very large capacity?
  yes: any territory, campus, canyon, desert, forest, jungle, tundra, valley
  sometimes: >-
    casino, circus, island, market, mosque, museum, palace, prison, resort, school, street, subway,
    temple
  maybe: meadow
- ask: >-
    Do you go there alone? Is it somewhere to be by yourself? Can you find solitude there? Is it a
    lonely place?
  maybe: chapel, clinic, desert, forest, garden, meadow, office, stream
- ask: >-
    Do you go there with family? Do families go there together? Would you take your parents there?
    Is it somewhere for the whole family?
  yes: >-
    any place, not any site, any landscape, not arctic, not desert, not jungle, not sahara,
    not saturn, not tundra, arcade, castle, chapel, church, cinema, circus, garden, market, mosque,
    museum, palace, resort, temple
  sometimes: bakery, bridge, clinic, harbor, marina, street, subway, tunnel
- ask: >-
    Do you need to be a member? Do you have to be enrolled to go there? Is it for registered people
    only? Must you sign up to belong there?
  yes: campus, school
  sometimes: marina
- ask: >-
    Do you graduate from it? Do you get a diploma there? Is there a graduation ceremony? Do you
    leave it with a qualification?
  yes: campus, school
- ask: >-
    Do you go there at Christmas? Is it busy at Christmas time? Is it part of the festive season? Do
    people visit it for Christmas?
  yes: chapel, church
  sometimes: bakery, market, resort, tavern
- ask: >-
    Do you go there in an emergency? Would you rush there for help? Is it for urgent situations?
    Would an ambulance take you there?
  sometimes: clinic
- ask: >-
    Do you go there when it rains? Can you shelter from bad weather there? Would you stay dry there?
  yes: arcade, casino, cinema, museum, tavern
  maybe: >-
    any building, not arcade, not casino, not cinema, not museum, not tavern, market, subway, tunnel
- ask: Does the weather affect it? Is it better in good weather? Would rain spoil a visit?
  yes: >-
    any place, not any site, any landscape, not saturn, bamboo, cactus, garden, harbor, icicle,
    marina, market, quarry, resort, runway, street
  maybe: bridge, campus, circus
- ask: Do people clap there? Is there applause? Do crowds cheer there? Do people applaud there?
  yes: circus
  sometimes: casino, church, cinema, school, studio
- ask: >-
    Do people laugh there? Is it a happy place? Is it a cheerful place? Does it make people smile?
  yes: arcade, circus, garden, hawaii, resort, tavern
  sometimes: campus, casino, cinema, market, school, studio
  maybe: any territory, not arctic, not hawaii, not sahara
- ask: >-
    Is there graffiti there? Do people spray-paint it? Are its walls tagged? Is it known for street
    art?
  yes: berlin, subway
  sometimes: bridge, locker, street, tunnel
  maybe: any city, not berlin
- ask: >-
    Are there buskers there? Do street musicians play there? Are there street performers? Do people
    play music for coins there?
  yes: any city, subway
  sometimes: market, street
- ask: >-
    Do houses line it? Do people live along it? Is its name part of your address? Do you have
    neighbours on it?
  yes: street
  sometimes: harbor, stream, valley
- ask: >-
    Is there a sandwich chain with its name? Is it also the name of a restaurant chain? Does a
    fast-food brand share its name? Is it also a sandwich shop?
  yes: subway
- ask: >-
    Do models walk on it? Is it also a fashion word? Is it another name for a catwalk? Does it share
    its name with part of a fashion show?
  yes: runway
- ask: >-
    Is it also a person's name? Could someone be called that? Is it used as a first name? Do people
    name their children that?
  yes: cherry, dallas, ginger, marina, olives, pearls, sydney
  maybe: alaska, denver, london, marlin, meadow, pepper, vienna
- ask: >-
    Does it babble? Does it make a trickling sound? Can you hear water gurgling there? Does it
    burble over stones?
  yes: stream
- ask: >-
    Does it run into a river? Is it a tributary? Does it feed a bigger river? Does it flow into
    something larger?
  yes: stream
- ask: >-
    Is it used for building materials? Does marble come from there? Is gravel taken from there? Do
    builders get stone from it?
  yes: quarry
  maybe: bamboo, forest
- ask: >-
    Does it have cobbled streets? Does it have an old town? Are there narrow old lanes? Is there a
    historic centre?
  yes: >-
    any city, not berlin, not dallas, not denver, not sydney, france, greece, norway, poland, sweden
  sometimes: market, street
  maybe: berlin, mexico, russia
- ask: >-
    Does it have a famous square? Is there a big plaza? Is it known for its main square? Do people
    gather in its central piazza?
  yes: athens, berlin, london, madrid, moscow, prague, russia, venice
  maybe: france, mexico, poland, vienna
- ask: >-
    Does it have parks? Are there public gardens there? Does it have green spaces? Can you walk in a
    park there?
  yes: any territory, not arctic, not sahara, palace
  sometimes: campus, castle, island, resort
- ask: Is it multicultural? Is it diverse? Do many immigrants live there? Is it cosmopolitan?
  yes: berlin, boston, brazil, campus, canada, dallas, denver, france, hawaii, london, sydney
  maybe: >-
    any territory, not arctic, not berlin, not boston, not brazil, not canada, not dallas,
    not denver, not france, not hawaii, not london, not sahara, not sydney
- ask: >-
    Is there a lot of crime there? Is it known for criminals? Could you get robbed there? Are there
    pickpockets there?
  yes: prison
  sometimes: street
  maybe: brazil, mexico, russia
- ask: >-
    Is it far away? Is it a long journey to get there? Is it distant from here? Does it take hours
    to reach?
  yes: arctic, sahara, saturn
  maybe: any territory, not arctic, not sahara, canyon, desert, island, jungle, lagoon, tundra
- ask: Is it nearby? Is it close to here? Is it local? Is it a short trip away?
  yes: bakery, church, garden, school, street
  sometimes: >-
    any site, not bakery, not canyon, not church, not desert, not garage, not garden, not island,
    not jungle, not lagoon, not pantry, not school, not street, not tundra
  maybe: any territory, not arctic, not sahara, garage, pantry
- ask: >-
    Is it in the desert? Is it surrounded by desert? Does it lie in desert country? Is it out in the
    desert lands?
  yes: coyote, desert, gerbil, jackal, lizard, locust, nevada, sahara
  sometimes: beetle, bobcat, canyon, cougar, donkey, falcon, iguana, rabbit, spider
- ask: >-
    Could you see a mirage there? Do mirages appear there? Might you imagine water in the heat
    there? Is it known for mirages?
  yes: desert, nevada, sahara
- ask: >-
    Are there icebergs there? Does ice float in the sea there? Could you see an iceberg there? Are
    there ice floes?
  yes: alaska, arctic, canada
  maybe: norway, russia, tundra
- ask: >-
    Are there igloos there? Do people build snow houses there? Could you sleep in an igloo there? Is
    it known for igloos?
  yes: alaska, arctic, canada, tundra
- ask: >-
    Are there rodeos there? Can you watch bull riding there? Is it known for rodeo? Do they hold
    rodeos there?
  yes: dallas, denver, nevada
  maybe: canada, mexico
- ask: >-
    Is it in the Wild West? Is it the setting of westerns? Was it part of the Old West? Is it in
    cowboy films?
  yes: bobcat, cougar, coyote, dallas, denver, donkey, gopher, nevada
  sometimes: canyon, desert
- ask: >-
    Are there tigers there? Do tigers live there? Could you see a tiger there? Is it home to tigers?
  yes: jungle
  sometimes: circus
  maybe: russia
- ask: Are there lions there? Do lions live there? Could you see a lion there? Is it home to lions?
  sometimes: circus
  maybe: jungle
- ask: >-
    Are there jaguars there? Do jaguars live there? Could you see a jaguar there? Is it home to
    jaguars?
  yes: brazil, jungle, mexico
- ask: >-
    Are there bees there? Do bees buzz there? Could a bee sting you there? Would you see bees there?
  yes: any country, forest, garden, hawaii, island, jungle, meadow, valley
  maybe: any city, nevada
- ask: Did tsars rule it? Was it ruled by a czar? Did it have tsars? Was it under the Romanovs?
  yes: moscow, russia
- ask: >-
    Does it have onion domes? Are its church roofs shaped like onions? Is it known for colourful
    bulb-shaped domes? Can you see onion domes there?
  yes: moscow, russia
  sometimes: church, mosque
- ask: >-
    Did Red Riding Hood walk through it? Did Little Red Riding Hood meet the wolf there? Is it where
    Red Riding Hood went? Is the big bad wolf there?
  yes: forest
- ask: >-
    Are there bullfights there? Does it have a bullring? Are there matadors there? Is it known for
    bullfighting?
  yes: madrid, mexico
- ask: >-
    Do they take a siesta there? Is an afternoon nap the custom there? Is it known for siestas? Do
    shops close for a midday rest there?
  yes: greece, madrid, mexico
  maybe: athens
- ask: >-
    Do they eat snails there? Is escargot a local dish? Are snails on the menu there? Is it known
    for eating snails?
  yes: france
- ask: >-
    Is it known for baguettes? Do they eat long thin loaves there? Is the baguette its bread? Is it
    famous for French bread?
  yes: france
  sometimes: bakery
- ask: >-
    Are there mariachi bands? Is it known for mariachi music? Do mariachis play there? Does mariachi
    come from there?
  yes: mexico
- ask: >-
    Do they celebrate the Day of the Dead there? Is Dia de los Muertos held there? Is it known for
    sugar skulls? Is it famous for a festival of the dead?
  yes: mexico
- ask: >-
    Do people say bonjour there? Do locals greet you with bonjour? Is bonjour the word for hello
    there? Would you hear bonjour there?
  yes: france
  sometimes: canada
- ask: >-
    Do people say aloha there? Do locals greet you with aloha? Is aloha the word for hello there?
    Would you hear aloha there?
  yes: hawaii
- ask: >-
    Do people wear flower garlands there? Are you given a lei there? Do they greet you with a flower
    necklace? Is it known for leis?
  yes: hawaii
  sometimes: island, resort, temple
- ask: >-
    Is Buckingham Palace there? Does the British king live there? Is it home to the British royal
    family? Can you see Buckingham Palace there?
  yes: london
  maybe: palace
- ask: >-
    Is it known for the waltz? Is it famous for waltzing? Is it the home of the waltz? Did Strauss
    write waltzes there?
  yes: vienna
- ask: >-
    Is it famous for St Patrick's Day? Does it have a big St Patrick's parade? Is Saint Patrick
    celebrated there? Is Paddy's Day a big event there?
  yes: boston, dublin
- ask: >-
    Does tropical fruit grow there? Do bananas grow there? Can you pick mangoes there? Is it a place
    where exotic fruit is grown?
  yes: brazil, hawaii, jungle, mexico
  sometimes: island, lagoon
- ask: Is it heated? Does it have heating? Is it kept warm in winter? Are there radiators there?
  yes: any building, not castle, not stable, campus, kettle, resort
  sometimes: castle, garage, subway
