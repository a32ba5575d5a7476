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
  yes: castle, chapel, church, mosque, palace, tunnel, venice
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
    any territory, not arctic, not sahara, not venice, campus, casino, church, cinema, clinic,
    garage, marina, mosque, museum, office, prison, resort, school, studio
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
  yes: arcade, bakery, casino, harbor, quarry, subway, washer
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
  yes: any territory, not arctic, not sahara, campus, casino, resort, tavern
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
  yes: any place, not desert, not jungle, not saturn, not tundra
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
    bakery, campus, chapel, church, garage, garden, market, mosque, office, pantry, school, street,
    subway, temple
  sometimes: cinema, stable, tavern
  maybe: closet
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
    tablet, toybox, turtle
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
  yes: armour, castle, dagger, shield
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
  yes: bakery, cooler, fridge, market, pantry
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
  maybe: canyon, forest, lagoon, saturn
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
    any territory, not arctic, not sahara, bridge, forest, garage, garden, harbor, marina, meadow,
    stream, street, valley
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
  yes: any city, arcade, casino, cinema, circus, jungle, market, tavern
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
  yes: boston, denver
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
    any animal, any territory, any landscape, campus, castle, garden, harbor, marina, palace,
    prison, resort, stable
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
  yes: arcade, casino, cinema, garage, museum, tavern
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
- ask: >-
    Is it a whole country? Is it an entire nation? Is it a country in its own right? Is it a whole
    nation rather than part of one?
  yes: any country
  sometimes: island
- ask: >-
    Is it outside the USA? Is it beyond America's borders? Is it somewhere other than the United
    States? Would an American have to go abroad to get there?
  yes: any territory, not any state, not arctic, not boston, not dallas, not denver, saturn
  sometimes: any site, not garage, not pantry
  maybe: arctic, garage, pantry
- ask: >-
    Is it outside Europe? Is it beyond Europe's borders? Is it somewhere other than Europe? Would
    you have to leave Europe to get there?
  yes: any state, boston, brazil, canada, dallas, denver, jungle, mexico, sahara, saturn, sydney
  sometimes: any site, not garage, not jungle, not pantry, arctic, russia
  maybe: garage, pantry
- ask: >-
    Is it outside the UK? Is it somewhere other than Britain? Would a Brit have to go abroad to get
    there? Would you have to leave the United Kingdom to reach it?
  yes: any territory, not london, desert, jungle, saturn, tundra
  sometimes: any site, not desert, not garage, not jungle, not pantry, not tundra
  maybe: garage, pantry
- ask: >-
    Is it outside the eurozone? Do they use a currency other than the euro there? Would you need to
    change your euros there? Is it beyond the euro area?
  yes: >-
    any territory, not athens, not berlin, not dublin, not france, not greece, not madrid,
    not venice, not vienna, jungle, tundra
  sometimes: any site, not garage, not jungle, not pantry, not tundra
  maybe: garage, pantry, saturn
- ask: >-
    Does it have a seat at the United Nations? Is it a UN member? Does it belong to the United
    Nations? Does it get a vote at the UN?
  yes: any country
- ask: >-
    Is it in the G7? Is it a Group of Seven member? Does it attend G7 summits? Is it one of the
    seven leading economies?
  yes: canada, france
  maybe: berlin, london
- ask: >-
    Are the locals mad about football? Is football a big deal there? Are people there football
    crazy? Do they love their football there?
  yes: athens, berlin, brazil, dallas, france, greece, london, madrid, mexico, poland
  maybe: boston, denver, dublin, moscow, norway, prague, russia, sweden, venice, vienna
- ask: >-
    Could you lose your life savings there? Could you go broke there in one night? Can you lose a
    fortune there? Might you lose your shirt there?
  yes: casino, nevada
  sometimes: resort
  maybe: any city
- ask: >-
    Could you come out richer than you went in? Could you hit the jackpot there? Might you leave
    with a cash windfall?
  yes: casino, nevada
  sometimes: arcade, market, resort, tavern
  maybe: office
- ask: >-
    Do the lights go down before it starts? Do they turn the lights down? Are the lights dimmed
    there? Does the room go dark for the show?
  yes: cinema, circus
  sometimes: studio
  maybe: arcade, casino, tavern
- ask: >-
    Are you told to keep your hands off things? Will you get told off for touching things? Is
    touching forbidden there? Is it a hands-off place?
  yes: museum, palace
  sometimes: bakery, castle, chapel, church, clinic, mosque, studio, temple
  maybe: market
- ask: >-
    Would someone stop you if you tried to leave? Are people held there against their will? Are you
    forced to stay there? Would you be prevented from walking out?
  yes: prison
  sometimes: school
  maybe: clinic
- ask: >-
    Are people sent there as a punishment? Do you end up there for committing a crime? Do convicts
    serve time there? Would a judge send you there?
  yes: prison
- ask: >-
    Do most of the people there wish they could leave? Would the people there rather be elsewhere?
    Are people counting the days until they get out? Is everyone there longing to go home?
  yes: prison
  sometimes: clinic, office, school, subway
  maybe: quarry
- ask: >-
    Is it somewhere you would avoid going? Would you rather stay away from it? Is it a place people
    dread? Would you hate to end up there?
  yes: prison
  sometimes: clinic, office
  maybe: arctic, desert, jungle, quarry, sahara, saturn, school, tundra, tunnel
- ask: >-
    Would a camel be a sensible way to get around? Do people travel by camel there? Could you go on
    a camel trek there?
  yes: desert, sahara
  maybe: circus
- ask: >-
    Can you order a pint? Can you get a beer there? Do they serve ale there? Is there beer on tap?
  yes: any territory, not arctic, not sahara, casino, resort, tavern
  sometimes: arcade, campus, cinema, circus, harbor, island, marina, market, street
- ask: >-
    Might people leave a bit tipsy? Could you wake up with a hangover after going there? Do people
    stagger home from there? Might you have one too many there?
  yes: casino, resort, tavern
  sometimes: any territory, not arctic, not sahara, campus
  maybe: marina
- ask: Do customers stay the night? Do visitors sleep there? Do guests stay overnight?
  yes: any territory, not arctic, not sahara, resort
  sometimes: campus, casino, castle, clinic, island, marina, palace, tavern
  maybe: desert, forest
- ask: >-
    Is the land completely flat? Is the land flat as a pancake? Is the ground level there? Is the
    terrain flat there?
  yes: berlin, dallas, runway, tundra, venice
  sometimes: arctic, desert, garden, island, meadow, sahara, street
  maybe: any country, any state, campus, lagoon, market
- ask: >-
    Would a swimsuit be the right thing to wear? Would swimming trunks be appropriate? Should you
    pack a bikini? Would you fit in wearing a bathing costume?
  yes: hawaii, lagoon, resort
  sometimes: brazil, greece, island, marina, mexico, stream, sydney
  maybe: france
- ask: >-
    Are you encouraged to chat loudly? Is it fine to raise your voice there? Can you make as much
    noise as you like? Is shouting acceptable there?
  yes: any landscape, arcade, arctic, circus, market, quarry, sahara, tavern
  sometimes: >-
    any territory, not arctic, not sahara, campus, casino, garden, harbor, marina, resort, street
  maybe: bridge, runway, stable, studio
- ask: >-
    Are you expected to whisper? Do people speak in hushed voices there? Should you keep your voice
    down there? Would you get shushed for talking?
  yes: chapel, church, cinema, mosque, museum, temple
  sometimes: clinic, palace, studio
  maybe: office, school
- ask: >-
    Is there concrete under your feet? Are you standing on concrete? Is the ground cement? Do you
    walk on concrete there?
  yes: garage, prison, runway, street, subway, tunnel
  sometimes: any city, bridge, campus, harbor, marina, market, school, stable
  maybe: any country, any state, quarry, resort, studio
- ask: Is there carpet under your feet? Are you standing on carpet? Do you walk on rugs there?
  yes: casino, cinema, mosque
  sometimes: >-
    arcade, chapel, church, clinic, museum, office, palace, resort, school, studio, tavern, temple
  maybe: castle
- ask: >-
    Is there sand under your feet? Are you standing on sand? Would you get sand in your shoes? Could
    you wiggle your toes in the sand there?
  yes: desert, sahara
  sometimes: brazil, canyon, greece, hawaii, island, lagoon, mexico, nevada, quarry, resort, sydney
  maybe: stream
- ask: >-
    Is there grass under your feet? Are you standing on grass? Could you lie down on the grass
    there? Could you get grass stains there?
  yes: garden, meadow
  sometimes: any country, any state, campus, forest, island, resort, tundra, valley
  maybe: any city, castle, palace, school
- ask: >-
    Is the floor made of stone? Are there flagstones underfoot? Do you walk on marble floors there?
    Are you standing on stone slabs?
  yes: castle, church, palace, temple
  sometimes: chapel, market, mosque, museum, prison, stable, street, tavern
  maybe: athens, bridge, prague, quarry, venice
- ask: >-
    Is there tarmac there? Are you standing on asphalt? Is it surfaced with blacktop? Is the ground
    covered in tar?
  yes: runway, street
  sometimes: >-
    any territory, not arctic, not sahara, not venice, bridge, campus, harbor, marina, market,
    school, tunnel
  maybe: venice
- ask: >-
    Could an ordinary person afford to buy one? Could an ordinary family afford one? Is it within a
    normal person's budget? Could you afford it on an average wage?
  yes: >-
    any object, any food, any clothing, not armour, not eyelid, not pearls, not violin, bamboo,
    cactus, garage, garden, pantry
  sometimes: armour, bakery, meadow, office, pearls, stable, studio, violin
  maybe: >-
    beagle, canary, collie, ferret, gerbil, iguana, kitten, lizard, minnow, mussel, oyster, parrot,
    pigeon, piglet, poodle, rabbit, salmon, shrimp, tavern, turkey, turtle
- ask: >-
    Would you cross the Atlantic to get there from Europe? Would you cross the Atlantic to get there
    from Paris? Would you have to cross the Atlantic to get there from England? Is it a
    transatlantic flight from London?
  yes: any state, boston, brazil, canada, dallas, denver, mexico
  sometimes: any site, not garage, not pantry
  maybe: garage, pantry
- ask: >-
    Would you cross the Atlantic to get there from America? Is it a transatlantic flight from New
    York? Is it across the pond from the US? Would an American fly over the Atlantic to reach it?
  yes: >-
    any city, not boston, not dallas, not denver, not sydney, france, greece, norway, poland,
    russia, sahara, sweden
  sometimes: any site, not garage, not pantry
  maybe: garage, pantry
- ask: >-
    Would you cross the Pacific to get there from California? Is it across the Pacific from America?
    Would you fly over the Pacific from Los Angeles? Is it a transpacific trip from the US?
  yes: hawaii, sydney
  sometimes: island
  maybe: lagoon, russia
- ask: >-
    Could you walk across it in a day? Can you cross it on foot in a day? Could you hike from one
    side to the other before nightfall? Is it small enough to walk through in one day?
  yes: >-
    any site, not canyon, not desert, not forest, not island, not jungle, not lagoon, not tundra,
    not valley, athens, boston, denver, dublin, madrid, prague, venice, vienna
  sometimes: canyon, forest, island, jungle, valley
  maybe: berlin, dallas, lagoon, london, moscow, sydney
- ask: >-
    Could you walk across it in an afternoon? Can you cross it on foot in a few hours? Could you
    stroll from end to end after lunch? Would a couple of hours be enough to walk through it?
  yes: >-
    any site, not canyon, not desert, not forest, not island, not jungle, not lagoon, not tundra,
    not valley, venice
  sometimes: canyon, forest, island, valley
  maybe: athens, boston, dublin, lagoon, prague, vienna
- ask: >-
    Could you walk across it in five minutes? Can you cross it on foot in a few minutes? Is it just
    a short stroll from end to end? Could you get from one side to the other in a minute?
  yes: any building, bridge, circus, garage, garden, marina, pantry, stream, street
  sometimes: campus, harbor, market, meadow, quarry, resort, runway, tunnel
  maybe: subway
- ask: >-
    Could you drive from end to end in a day? Can you cross it by car in a day? Is it less than a
    day's drive across? Could you motor right through it in one day?
  yes: any city, bridge, campus, france, greece, nevada, poland, runway, street, tunnel, valley
  sometimes: canyon, desert, forest, island
  maybe: hawaii, jungle, meadow, quarry, resort, sweden
- ask: >-
    Would it take days to cross? Does it take weeks to walk across? Is crossing it a long
    expedition? Would you be travelling for days to get across it?
  yes: any country, alaska, arctic, desert, nevada, sahara, saturn, tundra
  sometimes: canyon, forest, island, jungle
  maybe: hawaii, valley
- ask: >-
    Is it busiest at midnight? Is it at its busiest after midnight? Does it come alive late at
    night? Is it packed in the small hours?
  yes: casino
  sometimes: nevada, tavern
  maybe: berlin, madrid
- ask: Is it packed at rush hour? Is it full of commuters? Does it get jammed at commuting time?
  yes: any city, not venice, street, subway
  sometimes: bridge, tunnel
  maybe: runway, venice
- ask: Is the water salty? Is it seawater? Is it a saltwater place? Would the water taste of salt?
  yes: arctic, harbor, hawaii, island, lagoon, marina, venice
  sometimes: resort
  maybe: alaska, boston, greece, norway, sydney
- ask: Could you get a suntan there? Would you come back tanned? Should you bring sunscreen?
  yes: >-
    athens, brazil, canyon, dallas, denver, desert, greece, hawaii, lagoon, madrid, mexico, nevada,
    resort, sahara, sydney
  sometimes: >-
    berlin, boston, dublin, france, garden, harbor, island, jungle, london, marina, meadow, moscow,
    prague, valley, venice, vienna
  maybe: >-
    alaska, arctic, bridge, campus, canada, forest, market, norway, poland, quarry, runway, russia,
    stream, street, sweden, tundra
- ask: >-
    Are there lions roaming wild? Do wild lions live there? Could you meet a lion in the wild there?
    Is it lion country?
  maybe: desert, jungle, sahara
- ask: >-
    Are there flashing lights and beeping all around you? Are there bleeping machines there? Is it
    full of blinking lights? Are there lots of electronic noises there?
  yes: arcade, casino
  maybe: clinic, runway, studio, subway
- ask: >-
    Would a twelve-year-old beg to go? Would kids pester their parents to take them? Is it a treat
    for children to go there? Would a child be thrilled to visit?
  yes: arcade, cinema, circus, resort
  sometimes: bakery, castle, hawaii, island, lagoon, museum
  maybe: london, palace, stable
- ask: >-
    Would you get frostbite without gloves? Could you freeze to death there? Is hypothermia a risk
    there? Could your fingers freeze there?
  yes: alaska, arctic, saturn, tundra
  sometimes: boston, canada, denver, moscow, norway, poland, russia, sweden
  maybe: forest, valley
- ask: >-
    Are there times of year when the sun stays up all night? Does the sun shine round the clock in
    June? Is it light all night in summer? Do they get 24-hour daylight there?
  yes: alaska, arctic, norway, sweden, tundra
  sometimes: canada, russia
- ask: >-
    Is it dark all day in winter? Do they get polar night there? Does the sun vanish for months
    there? Are there weeks without daylight there?
  yes: arctic, tundra
  sometimes: alaska, canada, norway, russia, sweden
- ask: >-
    Do tourists come to look at ruins? Do people visit it for its archaeological sites? Are
    crumbling old monuments a big draw there? Would an archaeologist love it?
  yes: athens, greece, mexico
  sometimes: castle, france, temple
  maybe: desert, jungle, london, museum, palace
- ask: Is it in ruins? Is it falling down? Is it a crumbling wreck? Has it partly collapsed?
  sometimes: castle, palace, temple
  maybe: athens, chapel, church, greece, venice
- ask: >-
    Are the street signs in a different alphabet from ours? Would you struggle to read the letters
    on the signs? Do they write in a non-Latin script? Is the writing there in unfamiliar
    characters?
  yes: athens, greece, moscow, russia
  sometimes: mosque
  maybe: sahara, temple
- ask: >-
    Do they use the Cyrillic alphabet there? Is the writing there Cyrillic? Are the signs in Russian
    letters? Do locals write in Cyrillic script?
  yes: moscow, russia
- ask: >-
    Was it founded in the last five hundred years? Is it less than five hundred years old? Was it
    established after 1500? Was it founded after the Middle Ages?
  yes: >-
    any state, arcade, bakery, boston, brazil, canada, casino, cinema, circus, clinic, dallas,
    denver, marina, office, resort, runway, studio, subway, sydney
  sometimes: >-
    bridge, campus, castle, chapel, church, garden, harbor, market, mosque, museum, palace, prison,
    quarry, school, stable, street, tavern, temple, tunnel
  maybe: mexico
- ask: >-
    Is it more than a thousand years old? Has it been there for over a millennium? Does its history
    go back a thousand years? Was it around before the year 1000?
  yes: >-
    any landscape, arctic, athens, dublin, france, greece, london, madrid, norway, poland, prague,
    russia, sahara, saturn, sweden, venice, vienna
  sometimes: castle, chapel, church, harbor, mosque, palace, temple
  maybe: any state, berlin, brazil, bridge, canada, market, mexico, moscow, quarry, street
- ask: >-
    Was it founded in the nineteenth century? Does it date from the 1800s? Was it established in
    Victorian times? Did it begin in the 19th century?
  yes: canada, dallas, denver, nevada
  sometimes: any building, not arcade, not cinema, bridge, campus, subway
  maybe: >-
    alaska, arcade, brazil, cinema, circus, garden, harbor, marina, market, mexico, quarry, resort,
    street, tunnel
- ask: >-
    Would you pack skis for a visit in May? Is there still snow there in late spring? Could you find
    snow there in May? Does the snow linger into early summer?
  yes: alaska, arctic, tundra
  sometimes: canada, norway, resort, russia, sweden
  maybe: denver
- ask: Does the smell make you hungry? Does it smell of food? Would the aroma make your mouth water?
  yes: bakery
  sometimes: cinema, circus, market, pantry, tavern
  maybe: any dish, any baked good, churro, noodle, nugget
- ask: >-
    Do the staff start work before dawn? Do workers there get up very early? Does work begin there
    before sunrise? Is it an early start for the people who work there?
  yes: bakery, harbor, market, stable, subway
  sometimes: casino, prison, quarry, resort, runway
  maybe: clinic, studio
- ask: >-
    Would you need to show a passport to get in? Is there border control on the way in? Do you go
    through customs to enter? Would your passport get stamped there?
  yes: any country
  sometimes: any city, any state, arctic, island, runway, sahara
  maybe: harbor, resort
- ask: >-
    Do they check your ID at the door? Must you prove your age to get in? Would you get carded
    there? Do you have to show identification to enter?
  yes: casino, prison
  sometimes: campus, cinema, clinic, office, palace, tavern
  maybe: resort, runway, studio
- ask: >-
    Do people usually stay for hours? Would you spend several hours there? Does a visit last more
    than an hour? Could you spend the whole afternoon there?
  yes: >-
    any territory, campus, casino, castle, cinema, circus, museum, office, palace, prison, resort,
    school, studio, tavern
  sometimes: any landscape, arcade, garden, marina, market, quarry, stable
  maybe: chapel, church, clinic, harbor, mosque, temple
- ask: >-
    Is it a quick visit? Are you in and out in minutes? Do people just pop in? Do you only spend a
    few minutes there?
  yes: bakery, bridge, garage, pantry, tunnel
  sometimes: chapel, clinic, market, runway, street, subway
- ask: >-
    Do people stay there for a week? Would you go there for several days? Does a typical trip there
    last days? Would you unpack a suitcase there?
  yes: any territory, not arctic, not sahara, resort
  sometimes: arctic, campus, desert, island, jungle, sahara
  maybe: casino, forest, marina, prison
- ask: >-
    Do people spend years there? Could you be there for years? Does a stay there last for years?
    Might you spend a decade of your life there?
  yes: any territory, not arctic, not sahara, campus, office, prison, school
  sometimes: castle, island, palace
  maybe: temple, valley
- ask: >-
    Does a national government sit there? Is it the seat of a country's parliament? Is a country run
    from there? Does a national parliament meet there?
  yes: any country, athens, berlin, dublin, london, madrid, moscow, prague, vienna
  sometimes: palace
- ask: >-
    Was it important in the Cold War? Did it play a big part in the Cold War? Is it linked with the
    East-West standoff? Was it a Cold War hotspot?
  yes: berlin, moscow, poland, prague, russia
  maybe: alaska, arctic, london, nevada, vienna
- ask: >-
    Can you see the ocean from there? Does it have a sea view? Could you look out over the sea
    there? Is the sea visible from there?
  yes: boston, dublin, greece, harbor, hawaii, island, lagoon, marina, sydney, venice
  sometimes: any country, not greece, alaska, arctic, athens, resort
  maybe: bridge, castle
- ask: >-
    Do they celebrate the Fourth of July there? Is July 4th a holiday there? Are there fireworks on
    the Fourth of July? Do they mark American Independence Day there?
  yes: any state, boston, dallas, denver
- ask: >-
    Do they celebrate Thanksgiving there? Is Thanksgiving a holiday there? Do locals have a
    Thanksgiving dinner? Do they observe Turkey Day there?
  yes: any state, boston, canada, dallas, denver
- ask: >-
    Is it known for its universities? Is it a big college town? Is it famous for higher education?
    Do students flock there from all over?
  yes: boston, london
  maybe: berlin, campus, dublin, prague, vienna
- ask: >-
    Could you drive there from Paris? Can you get there by road from France? Is it reachable by car
    from Germany? Could you take a road trip there from mainland Europe?
  yes: >-
    athens, berlin, france, greece, madrid, moscow, norway, poland, prague, russia, sweden, venice,
    vienna
  sometimes: any site, not garage, not pantry
  maybe: dublin, garage, london, pantry
- ask: >-
    Could you drive there from New York? Can you get there by road from the US? Is it reachable by
    car from Chicago? Could an American take a road trip there?
  yes: alaska, boston, canada, dallas, denver, mexico, nevada
  sometimes: any site, not garage, not pantry
  maybe: garage, pantry
- ask: >-
    Did an engineer have to design it? Is it a feat of engineering? Did it take engineers to build
    it? Is it a civil engineering project?
  yes: bridge, harbor, marina, runway, subway, tunnel
  sometimes: street
  maybe: any building, any device, fridge, quarry, vacuum, venice, washer
- ask: >-
    Did an architect design it? Was it drawn up by an architect? Did someone draw blueprints for it?
    Was it built from architectural plans?
  yes: any building, not stable, bridge, campus, resort, subway
  sometimes: garden, marina, stable, tunnel
  maybe: any city, garage, harbor, market
- ask: >-
    Are most of the people around you in their late teens or twenties? Is it mostly young adults
    there? Are most people there college age? Is the crowd mainly around twenty years old?
  yes: campus
  sometimes: arcade, school, tavern
  maybe: cinema
- ask: >-
    Would they turn a child away at the door? Are children banned there? Is there a minimum age to
    get in? Are minors refused entry?
  yes: casino
  sometimes: tavern
  maybe: cinema, office, prison, quarry, resort, runway
- ask: >-
    Are there more adults than children? Is it mostly grown-ups there? Do adults outnumber kids
    there? Are most people there adults?
  yes: >-
    any place, not arcade, not cinema, not circus, not garage, not garden, not meadow, not pantry,
    not resort, not saturn, not school, not stream
  sometimes: cinema, garden, meadow, resort, stream
  maybe: arcade, circus, garage, pantry
- ask: >-
    Are there more children than adults? Is it full of kids? Do children outnumber grown-ups there?
    Are most people there under eighteen?
  yes: school
  sometimes: arcade, cinema, circus
- ask: >-
    Would you get wet there if it rained? Would you be exposed to the weather there? Would you get
    soaked in a downpour there? Is it open to the elements?
  yes: any territory, any landscape, bridge, garden, harbor, marina, quarry, runway, street
  sometimes: campus, castle, market, resort
  maybe: circus, temple
- ask: >-
    Would you stay dry there if it rained? Would you be under cover there? Could you shelter from a
    storm there? Would it keep the rain off you?
  yes: any building, circus, garage, pantry, subway, tunnel
  sometimes: campus, market, resort
  maybe: anorak, awning, bridge, forest, jacket, poncho
- ask: >-
    Is it run as a charity? Is it run as a charity for the poor? Is it a non-profit? Does it rely on
    donations?
  sometimes: chapel, church, clinic, mosque, museum, school, temple
  maybe: campus
- ask: >-
    Is it paid for by taxes? Is it publicly funded? Does the taxpayer pay for it? Does the state
    foot the bill for it?
  yes: bridge, prison, school, street, subway, tunnel
  sometimes: campus, castle, clinic, garden, harbor, museum, palace, runway
  maybe: any territory, not arctic, not sahara, office
- ask: >-
    Do you go there to run errands? Is going there an everyday chore? Would it be a stop on your
    errand list? Would you call in there while doing the shopping?
  yes: bakery, market
  sometimes: clinic, office, street
  maybe: subway
- ask: >-
    Do people sing together there? Is there a choir there? Do they sing hymns there? Does everyone
    join in with the singing?
  yes: chapel, church
  sometimes: campus, school, studio, tavern, temple
  maybe: mosque
- ask: >-
    Is everyone sitting facing the same way? Do all the seats face the front? Does everybody look in
    one direction there? Do people sit facing forward there?
  yes: chapel, church, cinema, mosque
  sometimes: school, temple
  maybe: campus, circus, studio
- ask: >-
    Would you work up a sweat there? Would you get sweaty there? Would you be dripping with
    perspiration there? Does being there make you sweat?
  yes: desert, jungle, sahara
  sometimes: >-
    athens, brazil, canyon, dallas, forest, garden, greece, hawaii, island, madrid, mexico, nevada,
    quarry, stable, studio, subway, sydney
  maybe: bakery, lagoon, resort, valley
- ask: >-
    Would you go there if you felt poorly? Do sick people go there? Would you go there with the flu?
    Do you visit it when you are unwell?
  yes: clinic
- ask: >-
    Would anybody pick it for a honeymoon? Is it popular with newlyweds? Is it a good spot for a
    romantic getaway? Do couples go there for a romantic break?
  yes: brazil, france, greece, hawaii, island, lagoon, mexico, prague, resort, venice, vienna
  sometimes: >-
    any city, not prague, not venice, not vienna, alaska, canada, castle, nevada, norway, poland,
    russia, sweden
- ask: >-
    Would you recommend it for a first date? Is it a good place to take a crush? Would it make a
    nice date night? Could you take someone there on a first date?
  yes: arcade, cinema, circus, garden, museum, tavern
  sometimes: bakery, castle, forest, harbor, marina, market, meadow
  maybe: casino, france, lagoon, london, palace, prague, resort, stream, venice, vienna
- ask: >-
    Would cowboy boots look normal there? Do people wear cowboy hats there? Would a Stetson fit in
    there? Do locals dress like cowboys?
  yes: dallas, denver, nevada
  sometimes: canyon, desert, mexico, stable
  maybe: canada, tavern
- ask: >-
    Can you go for miles without meeting anyone? Are there huge empty stretches there? Could you
    travel all day without seeing a soul? Are there vast unpopulated areas?
  yes: >-
    alaska, arctic, brazil, canada, desert, jungle, nevada, norway, russia, sahara, saturn, sweden,
    tundra
  sometimes: canyon, forest, island, mexico, valley
- ask: >-
    Are you miles from civilisation? Is it very far from any town? Is the nearest town a long way
    off?
  yes: arctic, desert, jungle, sahara, saturn, tundra
  sometimes: any landscape, not desert, not jungle, not tundra, alaska, canada, nevada, russia
  maybe: quarry
- ask: >-
    Are you likely to be the only person there? Would you have the place to myself? Is it usually
    deserted? Would you be all alone there?
  yes: arctic, desert, garage, pantry, sahara, saturn, tundra
  sometimes: any landscape, not desert, not tundra, chapel, garden, quarry, stable, studio, tunnel
- ask: >-
    Should you bring an umbrella for the rain? Would you need a raincoat there? Is it known for
    drizzle? Should you pack waterproofs?
  yes: dublin, jungle, london, norway
  sometimes: >-
    any territory, any landscape, not arctic, not desert, not dublin, not jungle, not london,
    not nevada, not norway, not sahara, bridge, campus, garden, harbor, marina, market, quarry,
    resort, runway, street
- ask: >-
    Could you get by speaking only English? Would they understand your English there? Is English
    widely understood there? Could an English speaker manage there?
  yes: >-
    any state, berlin, boston, canada, dallas, denver, dublin, london, norway, sweden, sydney,
    vienna
  sometimes: >-
    any building, bridge, campus, circus, garden, harbor, island, marina, market, quarry, resort,
    runway, street, subway, tunnel
  maybe: >-
    any landscape, not island, athens, france, garage, greece, madrid, mexico, pantry, poland,
    prague, venice
- ask: >-
    Is it on the mainland of its continent? Is it on the mainland? Is it part of a continental
    landmass? Is it joined to the rest of a continent by land?
  yes: any territory, not arctic, not dublin, not hawaii, not london, not venice
  sometimes: any site, not garage, not island, not pantry
  maybe: arctic, garage, pantry, venice
- ask: >-
    Do they get scorching, dry summers? Are summers there hot and dry? Does it bake in the summer?
    Is there a summer drought there?
  yes: athens, dallas, desert, greece, madrid, mexico, nevada, sahara
  sometimes: canyon, denver, france
  maybe: brazil, sydney
- ask: >-
    Is it easy to get lost there once it's dark? Could you lose your way there at night? Would you
    struggle to find your way out after dark? Is it disorienting at night?
  yes: alaska, arctic, canyon, desert, forest, jungle, sahara, tundra, venice
  sometimes: any territory, not alaska, not arctic, not sahara, not venice, campus, island, valley
  maybe: castle, meadow, tunnel
- ask: >-
    Can you see the horizon in every direction? Is there an unbroken view all round? Does the view
    stretch to the horizon?
  yes: arctic, desert, sahara, tundra
  sometimes: alaska, island, meadow, nevada, runway
  maybe: any country, canyon, hawaii
- ask: >-
    Is it known for wine and cheese? Is it famous for its cheeses and wines? Would you go there for
    a wine and cheese tasting? Are cheese and wine its specialities?
  yes: france
  maybe: greece
- ask: >-
    Could it be part of somebody's home? Might a house have one? Could you have one at home? Can it
    be found on a private home's property?
  yes: any fixture, any appliance, any furniture, garage, garden, office, pantry, studio
  sometimes: chapel, cinema, meadow, stable, stream
  maybe: >-
    any object, any food, any clothing, not any fixture, not any appliance, not any furniture,
    not eyelid, arcade, bamboo, beagle, cactus, canary, collie, ferret, gerbil, kitten, parrot,
    poodle, rabbit, spider
- ask: >-
    Is it larger in area than Texas? Does it cover more land than Texas? Would Texas fit inside it?
    Is its territory greater than the state of Texas?
  yes: alaska, arctic, brazil, canada, mexico, russia, sahara, saturn, tundra
  sometimes: desert, jungle
  maybe: france
- ask: >-
    Is it larger in area than Britain? Does it cover more land than the UK? Would England fit inside
    it? Is its territory greater than the United Kingdom?
  yes: any country, not greece, alaska, arctic, nevada, sahara, saturn, tundra
  sometimes: desert, forest, jungle
  maybe: island
- ask: >-
    Do goods get loaded and unloaded there? Is cargo handled there? Does freight come through there?
    Are shipping containers moved there?
  yes: harbor
  sometimes: any territory, not arctic, not sahara, marina, market, quarry, runway
  maybe: bakery, street
- ask: >-
    Would a surfer love it? Is it a surfer's paradise? Is it famous for big waves? Would you take
    your surfboard there?
  yes: hawaii, sydney
  sometimes: brazil, france, island, mexico, resort
  maybe: lagoon
- ask: >-
    Would you need a thick coat in January? Is it freezing there in January? Should you wrap up warm
    there in winter? Would you want a parka there in December?
  yes: >-
    alaska, arctic, berlin, boston, canada, denver, dublin, london, moscow, norway, poland, prague,
    russia, saturn, sweden, tundra, vienna
  sometimes: >-
    bridge, campus, canyon, forest, france, garden, harbor, island, madrid, marina, market, meadow,
    nevada, quarry, resort, runway, stream, street, valley, venice
- ask: >-
    Would a fur hat be sensible in winter? Would you want earmuffs there in winter? Would you need a
    woolly hat there? Should you bring a hat and scarf in winter?
  yes: >-
    alaska, arctic, berlin, boston, canada, denver, moscow, norway, poland, prague, russia, sweden,
    tundra, vienna
  sometimes: dublin, forest, france, london
  maybe: >-
    bridge, campus, canyon, garden, harbor, island, madrid, marina, market, meadow, nevada, quarry,
    resort, runway, saturn, stream, street, valley, venice
- ask: >-
    Should you take malaria tablets? Could you catch a tropical disease there? Do you need jabs
    before going there? Is yellow fever a risk there?
  yes: jungle
  sometimes: brazil, island, lagoon, mexico
  maybe: sahara
- ask: >-
    Is it easy to find parking? Can you park there easily? Is there plenty of room to leave the car?
    Would you get a parking spot without trouble?
  yes: garage
  sometimes: >-
    any building, any country, any state, campus, canyon, circus, desert, forest, garden, harbor,
    marina, market, quarry, resort, street
  maybe: dallas, denver, island, lagoon, meadow, pantry, valley
- ask: >-
    Does a famous river run through the middle? Is it built on a well-known river? Is it split in
    two by a river? Does a big river flow through its centre?
  yes: berlin, dublin, london, moscow, prague, vienna
  sometimes: brazil, canyon, france, jungle, poland, russia, valley
  maybe: boston, canada, greece, mexico, norway, sweden, venice
- ask: >-
    Do fewer than a million people live there? Is its population under a million? Does it have less
    than a million inhabitants? Are there under one million residents?
  yes: any site, not garage, not island, not pantry, alaska, saturn, venice
  sometimes: island
  maybe: arctic, athens, boston, denver, dublin, garage, pantry, sahara
- ask: >-
    Do more than a million people live there? Is its population over a million? Does it have
    millions of inhabitants? Are there at least a million residents?
  yes: any territory, not alaska, not arctic, not boston, not denver, not sahara, not venice
  sometimes: island
  maybe: arctic, boston, denver, sahara, valley
- ask: >-
    Do more than five million people live there? Is its population over five million? Does it have
    upwards of 5 million inhabitants? Are there at least five million residents?
  yes: any country, london, moscow
  maybe: berlin, dallas, island, madrid, sydney
- ask: >-
    Do more than ten million people live there? Is its population over ten million? Does it have
    upwards of 10 million inhabitants? Are there at least ten million residents?
  yes: brazil, canada, france, mexico, moscow, poland, russia
  maybe: greece, london, sweden
- ask: >-
    Do more than fifty million people live there? Is its population over fifty million? Does it have
    upwards of 50 million inhabitants? Are there at least fifty million residents?
  yes: brazil, france, mexico, russia
- ask: >-
    Do more than a hundred million people live there? Is its population over a hundred million? Does
    it have upwards of 100 million inhabitants? Are there at least a hundred million residents?
  yes: brazil, mexico, russia
- ask: >-
    Would they say hola to you? Do locals greet you with hola? Would you say gracias there? Would
    you hear buenos dias there?
  yes: madrid, mexico
  maybe: brazil
- ask: >-
    Would they say ciao to you? Do locals greet you with buongiorno? Would you say grazie there?
    Would you hear arrivederci there?
  yes: venice
- ask: >-
    Would they say guten Tag to you? Do locals greet you with guten Morgen? Would you say danke
    there? Would you hear auf Wiedersehen there?
  yes: berlin, vienna
- ask: >-
    Would they say g'day to you? Do locals greet you with g'day mate? Do they have Australian
    accents there? Would you meet Aussies there?
  yes: sydney
- ask: >-
    Would they say howdy to you? Do locals say y'all? Do they have a Southern drawl there? Would you
    hear a Texan accent there?
  yes: dallas
  maybe: denver, nevada
- ask: >-
    Do rich people keep their toys there? Do millionaires moor their boats there? Is it where the
    wealthy park their yachts? Are luxury boats kept there?
  yes: marina
  sometimes: harbor, resort
  maybe: garage, lagoon
- ask: >-
    Could you fall in and get soaked? Might you fall in the water there? Could you take an
    accidental dip there? Is there water to tumble into?
  yes: harbor, lagoon, marina, stream, venice
  sometimes: arctic, bridge, canyon, hawaii, island, quarry, resort, sydney
  maybe: >-
    any territory, not arctic, not hawaii, not sahara, not sydney, not venice, garden, jungle,
    valley
- ask: >-
    Are you below ground level? Are you beneath the surface there? Is it lower than street level?
    Are you under the earth there?
  yes: subway, tunnel
  sometimes: quarry
  maybe: canyon
- ask: >-
    Did you go down some stairs to get there? Do you go downstairs to reach it? Do you descend steps
    to get in? Would you take an escalator down to it?
  yes: subway
  sometimes: tunnel
  maybe: studio, tavern
- ask: >-
    Would you come home with bags of vegetables? Can you buy groceries there? Would you do your food
    shopping there? Is fresh produce sold there?
  yes: market
  sometimes: any territory, not arctic, not sahara, bakery, street
  maybe: garden
- ask: >-
    Would a cow be happy there? Do cattle graze there? Is it good pasture? Would a farmer put cows
    there?
  yes: meadow, valley
  sometimes: any country, hawaii, island, nevada, stable
  maybe: alaska, dallas, garden, stream
- ask: >-
    Is the food known for being spicy? Do they cook with lots of chilli there? Would the food there
    burn your mouth?
  yes: mexico
  maybe: brazil, dallas
- ask: >-
    Are there rules about covering up before you go in? Do you have to dress modestly there? Must
    you cover your shoulders there? Would bare legs be frowned on there?
  yes: mosque, temple
  sometimes: chapel, church, palace
- ask: >-
    Is there a dress code there? Are there rules about what you wear there? Could you be refused
    entry over your clothes? Does it matter how you dress there?
  yes: mosque, prison, temple
  sometimes: casino, chapel, church, office, palace, quarry, resort, school
  maybe: clinic
- ask: >-
    Is it a cheap place for a holiday? Is it a budget destination? Would your money go a long way
    there? Is it good for travelling on a shoestring?
  yes: mexico, poland, prague
  sometimes: athens, brazil, greece
  maybe: forest, island, madrid, resort, russia
- ask: >-
    Is the cost of living high there? Is it an expensive place to live? Are rents sky high there?
    Does everything cost a lot there?
  yes: alaska, boston, dublin, hawaii, london, norway, sweden, sydney, venice
  sometimes: resort
  maybe: berlin, canada, denver, france, island, madrid, moscow, palace, vienna
- ask: >-
    Are most people there because they're paid to be? Is nearly everyone there an employee? Are the
    people there mostly on the job? Is it mainly staff there?
  yes: office, quarry, studio
  sometimes: bakery, harbor, runway, stable
- ask: >-
    Would you want hiking boots? Do you need sturdy shoes there? Is the going rough underfoot?
    Should you wear walking boots there?
  yes: alaska, arctic, canyon, desert, forest, jungle, quarry, sahara, tundra, valley
  sometimes: canada, denver, hawaii, island, meadow, nevada, norway, stream, sweden
- ask: >-
    Would wellies be a good idea? Should you wear rubber boots there? Would you want rain boots
    there? Would gumboots come in handy there?
  yes: stable, stream
  sometimes: forest, garden, harbor, jungle, meadow, quarry, tundra, valley, venice
  maybe: dublin, lagoon, london, marina
- ask: >-
    Can you just wander in off the street? Can anyone walk in? Could you turn up without booking?
    Are walk-ins welcome there?
  yes: arcade, bakery, chapel, church, market, museum, street, subway, tavern
  sometimes: bridge, campus, casino, cinema, clinic, garden, harbor, marina, mosque, temple, tunnel
  maybe: any city, any landscape, castle, circus
- ask: >-
    Is the whole point to relax? Is it meant for unwinding? Is it all about taking it easy? Is it
    designed for leisure?
  yes: resort
  sometimes: cinema, garden, hawaii, island, lagoon, tavern
  maybe: arcade, casino, marina, meadow
- ask: >-
    Would you be in trouble for strolling about there? Would you be trespassing there? Is it a
    restricted area?
  yes: prison, quarry, runway
  sometimes: garden, office, palace, school, stable, studio, tunnel
  maybe: castle, garage, harbor, marina, pantry
- ask: Does anyone call it home? Does somebody live there full time?
  yes: any territory, not arctic, not sahara, palace, prison
  sometimes: >-
    arctic, campus, castle, desert, forest, island, jungle, marina, sahara, street, temple, tundra,
    valley
- ask: >-
    Does a bell tell you when it's time to move? Does a bell ring between lessons? Is the day run by
    a bell? Does a bell signal break time there?
  yes: school
  sometimes: campus, prison
- ask: >-
    Has nearly everybody spent years in one? Has nearly everybody in this room spent years in one?
    Did we all go there as children? Did you spend much of your childhood there?
  yes: school
  maybe: campus
- ask: >-
    Do you have to watch out for traffic? Could you get run over there? Should you look both ways
    there? Are there cars whizzing past?
  yes: any city, not venice, street
  sometimes: any country, any state, bridge, campus, tunnel
  maybe: market, runway, subway
- ask: >-
    Is there one within a minute's walk of most houses? Is there one right outside your front door?
    Can you see one from your window at home? Is there one on everyone's doorstep?
  yes: street
  sometimes: garage, garden
- ask: >-
    Would a little village have one? Do small villages usually have one? Would you find one in a
    rural hamlet? Is there one in a typical country village?
  yes: bakery, chapel, church, garden, school, street, tavern
  sometimes: bridge, clinic, market, meadow, mosque, office, stable, stream, temple
  maybe: forest, garage, pantry
- ask: >-
    Is it only found in big cities? Do you need a large city to find one? Is it a big-city thing?
    Would only a metropolis have one?
  yes: subway
  maybe: campus, casino
- ask: >-
    Do creative people work there? Do artists work there? Is it a creative workspace? Is art made
    there?
  yes: studio
  sometimes: any territory, not arctic, not sahara, bakery, campus, circus, museum, office, school
- ask: >-
    Might there be microphones or easels? Might there be easels there? Do people paint pictures
    there? Would you find canvases and brushes there?
  yes: studio
  sometimes: campus, school
  maybe: museum
- ask: >-
    Is it summer there at Christmas? Are the seasons reversed there? Is December a summer month
    there? Is it winter there in July?
  yes: brazil, sydney
- ask: >-
    Is there a landmark building everyone would recognise? Does it have an iconic monument? Is it
    known for one world-famous building? Would you know it from its skyline?
  yes: >-
    athens, berlin, brazil, france, greece, london, mexico, moscow, prague, russia, sydney, venice,
    vienna
  maybe: boston, canada, dallas, madrid, nevada
- ask: >-
    Is it less than five hours' flight from New York? Is it a short flight from New York? Could you
    fly there from the US East Coast in a few hours? Is it a short-haul trip from Washington?
  yes: boston, canada, dallas, denver
  sometimes: any site, not garage, not pantry, mexico
  maybe: garage, nevada, pantry
- ask: >-
    Is it less than five hours' flight from London? Is it a short flight from Britain? Could you fly
    there from the UK in a few hours? Is it a short-haul trip from England?
  yes: >-
    athens, berlin, dublin, france, greece, madrid, moscow, norway, poland, prague, sweden, venice,
    vienna
  sometimes: any site, not garage, not pantry, russia
  maybe: garage, london, pantry, sahara
- ask: >-
    Is it a long-haul flight from Britain? Does it take over six hours to fly there from London?
    Would you get jet lag going there from Europe? Is it a long plane ride from the UK?
  yes: any state, boston, brazil, canada, dallas, denver, mexico, sydney
  sometimes: desert, island, jungle, lagoon, resort, russia, tundra
  maybe: >-
    any site, not desert, not island, not jungle, not lagoon, not resort, not tundra, arctic, sahara
- ask: >-
    Is there someone serving behind a counter? Do you order at a counter there? Is there a cashier
    there?
  yes: bakery, casino, cinema, tavern
  sometimes: arcade, clinic, market, museum, resort
  maybe: subway
- ask: >-
    Do you go there to catch some kind of transport? Do passengers board there? Do journeys start
    there? Is it a transport hub?
  yes: harbor, runway, subway
  sometimes: marina, street
- ask: >-
    Is the subsoil permanently frozen? Is there permafrost there? Is the earth icy just below the
    surface?
  yes: arctic, tundra
  sometimes: alaska, canada, russia
  maybe: norway, sweden
- ask: >-
    Are there tall trees all around? Are you surrounded by trees? Is there a leafy canopy overhead?
    Is it densely wooded?
  yes: forest, jungle
  sometimes: >-
    alaska, brazil, campus, canada, garden, hawaii, island, norway, russia, stream, sweden, valley
  maybe: france, greece, mexico, poland
- ask: >-
    Would it be dark at noon without the lights? Is it windowless? Is it cut off from daylight? Does
    it depend on artificial lighting?
  yes: casino, cinema, subway, tunnel
  sometimes: arcade, garage, pantry, prison, studio
  maybe: circus
- ask: >-
    Is the land higher on both sides of you? Are there steep slopes on either side? Are you down at
    the bottom of something? Is it a dip in the land?
  yes: canyon, quarry, valley
  sometimes: stream
- ask: >-
    Would you learn the word in a geography lesson? Is it a geography term? Would it be in a
    geography textbook? Does it come up in geography class?
  yes: any territory, any landscape
  sometimes: harbor, quarry
- ask: >-
    Is it off the tourist trail? Do few tourists go there? Is it off the beaten track? Would
    sightseers skip it?
  yes: arctic, clinic, office, prison, quarry, runway, saturn, school, tundra
  sometimes: any landscape, not canyon, not lagoon, not tundra, sahara, stable, studio, tunnel
  maybe: alaska, bakery, campus, canyon, garage, lagoon, pantry, russia, street
- ask: Do you write it with a capital letter? Is it a proper noun? Is its name capitalised?
  yes: any territory, saturn
- ask: >-
    Is it overrun with tourists? Does it suffer from overtourism? Is it a tourist trap? Is it
    swarming with sightseers?
  yes: athens, greece, hawaii, london, prague, venice
  sometimes: castle, dublin, france, island, madrid, mexico, museum, palace, resort, vienna
  maybe: berlin, canyon, market, nevada, sydney, temple
- ask: >-
    Is it in England? Is it an English place? Would you go to England to see it? Is it located
    within England?
  yes: london
  sometimes: >-
    any site, not canyon, not desert, not garage, not jungle, not lagoon, not pantry, not tundra
  maybe: garage, pantry
- ask: >-
    Is it in Scotland? Is it a Scottish place? Would you go to Scotland to see it? Is it located
    within Scotland?
  sometimes: >-
    any site, not canyon, not casino, not desert, not garage, not jungle, not lagoon, not palace,
    not pantry, not subway, not tundra
  maybe: casino, garage, palace, pantry, subway
- ask: >-
    Is it in Ireland? Is it an Irish place? Is it on the Emerald Isle? Would you go to Ireland to
    see it?
  yes: dublin
  sometimes: >-
    any site, not canyon, not casino, not desert, not garage, not jungle, not lagoon, not palace,
    not pantry, not subway, not tundra
  maybe: casino, garage, palace, pantry, subway
- ask: >-
    Is it in Italy? Is it an Italian place? Would you go to Italy to see it? Is it located within
    Italy?
  yes: venice
  sometimes: >-
    any site, not canyon, not casino, not desert, not garage, not jungle, not pantry, not subway,
    not tundra
  maybe: canyon, casino, garage, pantry, subway
- ask: >-
    Is it in Germany? Is it a German place? Would you go to Germany to see it? Is it located within
    Germany?
  yes: berlin
  sometimes: >-
    any site, not canyon, not casino, not desert, not garage, not jungle, not lagoon, not pantry,
    not tundra
  maybe: casino, garage, pantry
- ask: >-
    Is it in Austria? Is it an Austrian place? Would you go to Austria to see it? Is it located
    within Austria?
  yes: vienna
  sometimes: >-
    any site, not canyon, not casino, not desert, not garage, not harbor, not jungle, not lagoon,
    not pantry, not subway, not tundra
  maybe: casino, garage, harbor, pantry, subway
- ask: >-
    Is it in Spain? Is it on the Iberian Peninsula? Would you go to Spain to see it? Is it located
    within Spain?
  yes: madrid
  sometimes: >-
    any site, not canyon, not casino, not desert, not garage, not jungle, not lagoon, not pantry,
    not subway, not tundra
  maybe: canyon, casino, desert, garage, lagoon, pantry, subway
- ask: Is it in the Czech Republic? Is it in Czechia? Is it in Bohemia? Was it in Czechoslovakia?
  yes: prague
  sometimes: >-
    any site, not canyon, not casino, not desert, not garage, not harbor, not island, not jungle,
    not lagoon, not palace, not pantry, not subway, not tundra
  maybe: casino, garage, harbor, island, palace, pantry, subway
- ask: >-
    Is it in Texas? Is it in the Lone Star State? Is it a Texan place? Would you go to Texas to see
    it?
  yes: dallas
  sometimes: >-
    any site, not casino, not castle, not garage, not jungle, not lagoon, not palace, not pantry,
    not subway, not tundra
  maybe: casino, castle, garage, lagoon, palace, pantry, subway
- ask: >-
    Is it in Colorado? Is it in the Centennial State? Would you go to Colorado to see it? Is it
    located within Colorado?
  yes: denver
  sometimes: >-
    any site, not casino, not castle, not desert, not garage, not harbor, not island, not jungle,
    not lagoon, not palace, not pantry, not subway, not tundra
  maybe: casino, castle, desert, garage, harbor, island, palace, pantry, subway
- ask: >-
    Is it in California? Is it in the Golden State? Would you go to California to see it? Is it a
    Californian place?
  sometimes: >-
    any site, not casino, not castle, not garage, not jungle, not lagoon, not palace, not pantry,
    not subway, not tundra
  maybe: casino, castle, garage, lagoon, palace, pantry, subway
- ask: >-
    Is it in Florida? Is it in the Sunshine State? Would you go to Florida to see it? Is it a
    Floridian place?
  sometimes: >-
    any site, not canyon, not casino, not castle, not desert, not garage, not jungle, not palace,
    not pantry, not subway, not tundra, not valley
  maybe: casino, castle, garage, palace, pantry, subway, valley
- ask: >-
    Is it in Arizona? Is it in the Grand Canyon State? Would you go to Arizona to see it? Is it
    located within Arizona?
  sometimes: >-
    any site, not casino, not castle, not garage, not harbor, not island, not jungle, not lagoon,
    not palace, not pantry, not subway, not tundra
  maybe: casino, castle, garage, island, palace, pantry, subway
- ask: >-
    Is it in Japan? Is it a Japanese place? Would you go to Japan to see it? Is it located within
    Japan?
  sometimes: >-
    any site, not canyon, not casino, not desert, not garage, not jungle, not lagoon, not pantry,
    not tundra
  maybe: canyon, casino, garage, lagoon, pantry
- ask: >-
    Is it in India? Is it on the Indian subcontinent? Would you go to India to see it? Is it in
    South Asia?
  sometimes: >-
    any site, not canyon, not casino, not garage, not lagoon, not pantry, not subway, not tundra
  maybe: canyon, casino, garage, lagoon, pantry, subway
- ask: >-
    Is it in Egypt? Is it near the Nile? Would you go to Egypt to see it? Is it in the land of the
    pharaohs?
  sometimes: desert, market, mosque, museum, palace, resort, sahara, temple, valley
  maybe: >-
    any site, not desert, not forest, not jungle, not market, not mosque, not museum, not palace,
    not resort, not temple, not tundra, not valley
- ask: >-
    Is it in Siberia? Would you find it in Siberia? Does it cover part of Siberia? Is Siberia part
    of it?
  yes: russia
  sometimes: arctic, forest, tundra
- ask: >-
    Is it in the Southwest of the US? Is it in the American Southwest? Is it a southwestern place?
    Is it in America's desert Southwest?
  yes: nevada
  sometimes: canyon, desert
  maybe: dallas, denver
- ask: >-
    Is it west of the Mississippi? Is it in the western half of the US? Is it on the far side of the
    Mississippi from New York?
  yes: any state, dallas, denver
  sometimes: >-
    any site, not casino, not garage, not jungle, not lagoon, not palace, not pantry, not subway,
    not tundra
  maybe: casino, garage, jungle, lagoon, palace, pantry, subway, tundra
- ask: >-
    Is it east of the Mississippi? Is it in the eastern half of the US? Is it on the New York side
    of the Mississippi? Is it in the eastern United States?
  yes: boston
  sometimes: >-
    any site, not canyon, not casino, not desert, not garage, not jungle, not lagoon, not palace,
    not pantry, not subway, not tundra
  maybe: canyon, casino, desert, garage, jungle, lagoon, palace, pantry, subway, tundra
- ask: >-
    Is it east of Germany? Is it further east than Berlin? Would you travel east from Germany to
    reach it? Does it lie to the east of Berlin?
  yes: athens, greece, moscow, poland, prague, russia, vienna
  maybe: any site, sweden, sydney
- ask: >-
    Is it north of London? Is it further north than London? Would you head north from London to
    reach its latitude? Is it higher up the map than London?
  yes: alaska, arctic, berlin, canada, dublin, moscow, norway, russia, sweden, tundra
  sometimes: any site, not garage, not jungle, not pantry, not tundra, poland
  maybe: garage, jungle, pantry
- ask: >-
    Is it south of the Alps? Is it further south than Switzerland? Is it below the Alps on the map?
    Would you cross the Alps heading south to reach it?
  yes: athens, brazil, dallas, greece, hawaii, jungle, madrid, mexico, sahara, sydney, venice
  sometimes: any site, not garage, not jungle, not pantry, not tundra, france
  maybe: boston, denver, garage, nevada, pantry, tundra
- ask: >-
    Is it on the North Sea? Does it have a North Sea coast? Does the North Sea wash its shores? Does
    it face the North Sea?
  yes: norway
  sometimes: harbor, island, marina
  maybe: france, london, sweden
- ask: >-
    Is it on the Adriatic? Does it have an Adriatic coast? Does the Adriatic Sea wash its shores?
    Does it face the Adriatic?
  yes: venice
  maybe: greece, harbor, island, lagoon, marina
- ask: >-
    Is it on the Aegean? Does it have an Aegean coast? Does the Aegean Sea wash its shores? Does it
    face the Aegean?
  yes: athens, greece
  sometimes: island
  maybe: harbor, marina
- ask: >-
    Is it on the Gulf of Mexico? Does it have a Gulf coast? Does the Gulf of Mexico wash its shores?
    Is it on the Gulf Coast?
  yes: mexico
  maybe: harbor, island, marina, resort
- ask: >-
    Does it touch more than one ocean? Does it have coasts on two oceans? Does it stretch from ocean
    to ocean? Does it have both a Pacific coast and another?
  yes: alaska, canada, mexico, russia
  maybe: arctic, france, norway
- ask: >-
    Does it have a long coastline? Does it have thousands of miles of coast? Is there a lot of
    shoreline? Is it known for its lengthy seaboard?
  yes: any country, not poland, alaska, arctic
  sometimes: island
  maybe: hawaii
- ask: >-
    Does it border France? Is France its neighbour? Is it next to France? Does it share a frontier
    with France?
  maybe: brazil
- ask: >-
    Does it border Italy? Is Italy its neighbour? Is it next to Italy? Does it share a frontier with
    Italy?
  yes: france
- ask: >-
    Does it border Finland? Is Finland its neighbour? Is it next to Finland? Does it share a
    frontier with Finland?
  yes: norway, russia, sweden
- ask: >-
    Does it border Sweden? Is Sweden its neighbour? Is it next to Sweden? Does it share a frontier
    with Sweden?
  yes: norway
- ask: >-
    Does it border Norway? Is Norway its neighbour? Is it next to Norway? Does it share a frontier
    with Norway?
  yes: russia, sweden
- ask: >-
    Does it border Ukraine? Is Ukraine its neighbour? Is it next to Ukraine? Does it share a
    frontier with Ukraine?
  yes: poland, russia
- ask: >-
    Does it border Turkey? Is Turkey its neighbour? Is it next to Turkey? Does it share a frontier
    with Turkey?
  yes: greece
- ask: >-
    Does it border Argentina? Is Argentina its neighbour? Is it next to Argentina? Does it share a
    frontier with Argentina?
  yes: brazil
- ask: Is it high above sea level? Is the air thin there? Could you get altitude sickness there?
  yes: denver
  sometimes: alaska, canyon, mexico, nevada, tundra
  maybe: canada, desert, france, hawaii, madrid, meadow, resort, russia, valley
- ask: Is it at sea level? Is it barely above the sea? Is it down at the level of the ocean?
  yes: boston, dublin, harbor, lagoon, london, marina, sydney, venice
  sometimes: hawaii, island, poland, resort
  maybe: any country, not poland, alaska, arctic, athens, berlin, meadow, valley
- ask: >-
    Is it the largest of its kind? Is it the biggest one in the world? Does it hold the record for
    size? Is it number one by area?
  yes: alaska, russia, sahara
  maybe: brazil
- ask: >-
    Is it the second largest of its kind? Is it the second biggest one? Does it rank number two in
    size? Is it runner-up by area?
  yes: canada, saturn
- ask: Is it long and thin on the map? Is it a long narrow strip? Is its outline elongated?
  yes: bridge, canyon, norway, runway, stream, street, sweden, tunnel, valley
  sometimes: subway
  maybe: island
- ask: >-
    Do they speak Czech there? Is Czech the local language? Would you hear Czech spoken there? Do
    the locals talk in Czech?
  yes: prague
- ask: >-
    Do they speak Norwegian there? Is Norwegian the local language? Would you hear Norwegian spoken
    there? Do the locals talk in Norwegian?
  yes: norway
  sometimes: arctic
- ask: >-
    Do they speak Gaelic there? Is Irish an official language there? Would you hear a Celtic
    language there? Are the signs in Gaelic there?
  yes: dublin
- ask: >-
    Do they speak Japanese there? Is Japanese the local language? Would you hear mostly Japanese
    there? Do the locals talk in Japanese?
  maybe: hawaii, temple
- ask: >-
    Do they speak Dutch there? Is Dutch the local language? Would you hear mostly Dutch there? Do
    the locals talk in Dutch?
- ask: >-
    Do they speak a Germanic language there? Is the local language related to German? Is their
    language in the Germanic family? Do locals use a Germanic tongue?
  yes: berlin, norway, sweden, vienna
  maybe: any state, boston, canada, dallas, denver, dublin, london, sydney
- ask: >-
    Does it have its own language? Is there a language named after it? Does it share its name with
    its language? Is its language named for the place?
  yes: france, greece, hawaii, norway, poland, russia, sweden
- ask: >-
    Do they use zloty there? Is the zloty the currency? Would you pay in zlotys there? Is their
    money called the zloty?
  yes: poland
- ask: >-
    Do they use miles there? Are distances measured in miles there? Are speed limits in miles per
    hour? Do the road signs show miles?
  yes: any state, boston, dallas, denver, london
  maybe: street
- ask: >-
    Is it run by a dictator? Is it an authoritarian state? Does a strongman rule there? Is it under
    an autocratic regime?
  yes: moscow, russia
- ask: >-
    Is Putin in charge there? Does Putin rule it? Is it associated with Vladimir Putin? Is Putin its
    leader?
  yes: moscow, russia
- ask: >-
    Is it at war? Is it involved in a war right now? Is it under international sanctions for a war?
    Did it invade Ukraine?
  yes: russia
  maybe: moscow
- ask: >-
    Was it neutral in World War Two? Did it stay out of the Second World War? Is it known for
    neutrality? Did it avoid taking sides in WWII?
  yes: dublin, madrid, sweden
- ask: >-
    Was it occupied by the Nazis? Did Hitler invade it? Did Germany take it over in World War Two?
    Did German troops march in during the war?
  yes: athens, france, greece, norway, poland, prague, russia, vienna
  maybe: berlin, moscow, venice
- ask: >-
    Is it associated with Hitler? Was it a Nazi stronghold? Was it the heart of the Third Reich? Did
    Hitler live there?
  yes: berlin, vienna
  maybe: poland
- ask: >-
    Was it bombed in the war? Did it suffer air raids? Was it hit by bombs in World War Two? Was it
    blitzed?
  yes: berlin, france, greece, hawaii, london, moscow, norway, poland, russia, vienna
  maybe: alaska, athens, dublin, harbor, madrid, prague, venice
- ask: >-
    Is Auschwitz there? Were there concentration camps there? Is it linked with the Holocaust? Did
    it have a wartime Jewish ghetto?
  yes: poland
  maybe: berlin, france, prague, vienna
- ask: >-
    Did D-Day happen there? Are the Normandy beaches there? Did the Allies land there in 1944? Is
    Normandy part of it?
  yes: france
- ask: >-
    Is it associated with Napoleon? Did Napoleon rule it? Was Bonaparte its emperor? Is it
    Napoleon's homeland?
  yes: france
  maybe: madrid, moscow, poland, russia, venice, vienna
- ask: >-
    Is it associated with Stalin? Did Lenin rule there? Did the Bolsheviks take power there? Was the
    KGB based there?
  yes: moscow, russia
  maybe: poland
- ask: >-
    Did the Habsburgs rule it? Was it in the Austro-Hungarian Empire? Was it a Habsburg seat? Did
    the Austrian emperors reign there?
  yes: prague, vienna
  maybe: madrid, mexico, poland, venice
- ask: >-
    Was it ruled by Spain? Was it a Spanish colony? Did conquistadors conquer it? Was it part of the
    Spanish Empire?
  yes: madrid, mexico
  maybe: dallas, denver, nevada
- ask: >-
    Was it ruled by Portugal? Was it a Portuguese colony? Did the Portuguese settle it? Was it part
    of Portugal's empire?
  yes: brazil
- ask: >-
    Was it ruled by the Ottomans? Was it part of the Ottoman Empire? Did the Turks occupy it? Did it
    win independence from the Turks?
  yes: athens, greece
  maybe: sahara
- ask: >-
    Was it once part of Mexico? Did it use to belong to Mexico? Did the US get it from Mexico? Was
    it Mexican territory before it was American?
  yes: dallas, nevada
  maybe: denver
- ask: >-
    Was it once owned by Russia? Did it use to belong to Russia? Was it formerly Russian territory?
    Did the Russians once hold it?
  yes: alaska
  maybe: poland
- ask: >-
    Was it a penal colony? Were convicts shipped there? Was it founded by convicts? Were prisoners
    transported there?
  yes: sydney
  sometimes: island
  maybe: prison
- ask: >-
    Was it once a city-state? Did it use to be an independent city? Was it a self-governing city
    long ago? Was the city once a state of its own?
  yes: athens, venice
  maybe: berlin, greece
- ask: >-
    Was it once a kingdom? Did it use to have kings? Did royalty rule there in the past? Has it ever
    had a monarch?
  yes: >-
    athens, berlin, france, greece, hawaii, london, madrid, moscow, norway, poland, prague, russia,
    sweden, vienna
  maybe: brazil, castle, dublin, mexico, palace
- ask: >-
    Is it linked to the American Revolution? Is the Freedom Trail there? Did the War of Independence
    start there?
  yes: boston
  maybe: france, harbor, london
- ask: >-
    Did the Pilgrims settle there? Was it founded by Puritans? Did the Mayflower land near there?
    Did early English colonists settle there?
  yes: boston
- ask: >-
    Is it associated with JFK? Is it linked to the Kennedys? Does it figure in President Kennedy's
    story? Do people connect it with John F. Kennedy?
  yes: boston, dallas
  maybe: berlin, dublin
- ask: >-
    Was Obama born there? Is it Barack Obama's birthplace? Did Obama grow up there? Is it Obama's
    home state by birth?
  yes: hawaii
- ask: >-
    Did it have a great fire? Did it famously burn down? Was it destroyed by a historic blaze? Is it
    known for the Great Fire?
  yes: london
  maybe: boston, moscow
- ask: >-
    Was it home to an ancient civilisation? Was it important in ancient times? Did a great
    civilisation flourish there long ago? Is it famous for ancient history?
  yes: athens, greece, mexico
  sometimes: temple
  maybe: desert, france, jungle, sahara
- ask: >-
    Is Mount Olympus there? Did Zeus live there? Is it the home of the Greek gods? Were the Olympian
    gods worshipped there?
  yes: greece
  maybe: athens, temple
- ask: >-
    Is it associated with Thor? Is it linked to Norse myths? Was Odin worshipped there? Is it the
    land of the Norse gods?
  yes: norway, sweden
- ask: >-
    Is it named after a goddess? Does its name come from a female deity? Is it named for Athena? Did
    a goddess give it her name?
  yes: athens
- ask: >-
    Did people wear togas there? Would you picture people in togas there? Did they dress in white
    robes and sandals there? Is it associated with togas?
  yes: athens, greece
  sometimes: temple
- ask: >-
    Has it hosted the Winter Olympics? Were the Winter Games held there? Has it staged a Winter
    Olympiad? Did the Winter Olympics ever go there?
  yes: canada, france, norway, russia
  maybe: nevada, resort, valley
- ask: >-
    Has it hosted the Olympics this century? Were the Olympics held there since 2000? Has it staged
    a recent Olympic Games? Did the Games go there in the 2000s?
  yes: athens, brazil, canada, france, greece, london, russia, sydney
- ask: >-
    Has it won Eurovision? Has it had a Eurovision winner? Did it ever top the Eurovision Song
    Contest? Is it a past Eurovision champion?
  yes: france, greece, norway, russia, sweden
  maybe: athens, berlin, dublin, london, madrid, moscow, vienna
- ask: >-
    Is it in the Schengen area? Can you go there on a Schengen visa? Is it in Europe's passport-free
    zone? Is it part of Schengen?
  yes: athens, berlin, france, greece, madrid, norway, poland, prague, sweden, venice, vienna
- ask: >-
    Did it leave the EU? Was it affected by Brexit? Did its country quit the European Union? Is it
    in the country that voted for Brexit?
  yes: london
  maybe: dublin
- ask: >-
    Is it mostly Protestant? Is it a Lutheran place? Are most Christians there Protestants? Is
    Protestantism the main tradition there?
  yes: norway, sweden
  sometimes: chapel, church
  maybe: berlin, dallas, denver, london
- ask: >-
    Is the Pope based there? Is the Vatican there? Does the Pope live there? Is it the seat of the
    Catholic Church?
- ask: >-
    Is it known for a high quality of life? Is it among the happiest places to live? Does it top
    liveability rankings? Does it have a generous welfare state?
  yes: canada, norway, sweden, sydney, vienna
  maybe: berlin, boston, denver, dublin, france, hawaii, prague
- ask: >-
    Are the people there known for being polite? Do the locals say sorry a lot? Are they famously
    nice there? Is it known for friendly people?
  yes: canada
  maybe: dublin, london, norway, sweden
- ask: >-
    Are the people there often blond? Is it known for tall fair-haired people? Do lots of locals
    have blonde hair? Is the stereotype blue eyes and blond hair?
  yes: norway, sweden
  maybe: berlin, moscow, poland, russia
- ask: >-
    Is the Louvre there? Is the Mona Lisa there? Would you go there to see the Mona Lisa? Does it
    house the Louvre's collection?
  yes: france
  sometimes: museum
  maybe: palace
- ask: >-
    Is Paris there? Is Paris its capital? Does it contain Paris? Would you go there to visit Paris?
  yes: france
- ask: >-
    Is Versailles there? Did Marie Antoinette live there? Did the Sun King reign there? Did Louis
    XIV live there?
  yes: france
  sometimes: palace
- ask: Is Las Vegas there? Is it home to Vegas? Is Sin City there? Is the Strip there?
  yes: nevada
  sometimes: desert
- ask: >-
    Is it associated with Las Vegas? Would you find it in Vegas? Does it make you think of Vegas? Is
    Las Vegas famous for it?
  yes: casino, nevada
  sometimes: chapel, desert, resort
  maybe: arcade, circus
- ask: >-
    Is the Hoover Dam there? Does it have a famous dam? Is Lake Mead there? Is there a giant dam
    there?
  yes: nevada
  sometimes: canyon
  maybe: desert, valley
- ask: >-
    Is Burning Man held there? Does it host a festival in the desert? Is the Black Rock Desert
    there? Do Burners gather there?
  yes: nevada
  sometimes: desert
- ask: >-
    Were nuclear bombs tested there? Was it an atomic test site? Did they set off atom bombs there?
    Has it been used for nuclear tests?
  yes: nevada, russia
  sometimes: desert, island
  maybe: alaska, arctic, lagoon, sahara
- ask: >-
    Is it associated with UFOs? Do people look for aliens there? Is it famous for flying saucer
    sightings? Is it linked to alien conspiracies?
  yes: nevada
  sometimes: desert
  maybe: saturn
- ask: >-
    Is Rio there? Is Copacabana beach there? Is Sugarloaf Mountain there? Would you go there to
    visit Rio de Janeiro?
  yes: brazil
- ask: >-
    Is Pele from there? Is it Neymar's homeland? Does its football team wear yellow and green? Has
    it won five World Cups?
  yes: brazil
- ask: >-
    Are there favelas there? Does it have shanty towns? Are there big slums there? Is it known for
    hillside slums?
  yes: brazil, mexico
- ask: >-
    Is it known for drug cartels? Is there a drug war there? Do narcos operate there? Is it
    notorious for drug gangs?
  yes: mexico
  maybe: brazil
- ask: Is Cancun there? Is Acapulco there? Do Americans go there for spring break? Is Tijuana there?
  yes: mexico
  maybe: resort
- ask: Is Toronto there? Is Vancouver there? Is Ottawa its capital? Is Montreal there?
  yes: canada
- ask: Is Oslo there? Is Oslo its capital? Is Bergen there? Would you go there to visit Oslo?
  yes: norway
- ask: >-
    Is Stockholm there? Is Stockholm its capital? Is Gothenburg there? Would you go there to visit
    Stockholm?
  yes: sweden
- ask: Is Warsaw there? Is Warsaw its capital? Is Krakow there? Would you go there to visit Warsaw?
  yes: poland
- ask: Is Honolulu there? Is Waikiki there? Is Maui part of it? Would you go there to visit Oahu?
  yes: hawaii
  sometimes: island
- ask: Is Anchorage there? Is Denali there? Is Juneau its capital? Is the Iditarod run there?
  yes: alaska
- ask: >-
    Is Santorini there? Is Crete part of it? Is Mykonos there? Is it known for white houses with
    blue roofs?
  yes: greece
  sometimes: island
- ask: >-
    Is Lapland there? Do the Sami live there? Do people herd reindeer there? Are there reindeer
    herders there?
  yes: arctic, norway, russia, sweden, tundra
- ask: Is Red Square there? Is St Basil's Cathedral there? Is Lenin's tomb there?
  yes: moscow, russia
- ask: >-
    Is the Brandenburg Gate there? Is Checkpoint Charlie there? Is the Reichstag there? Would you go
    there to see the Brandenburg Gate?
  yes: berlin
- ask: >-
    Is the Charles Bridge there? Does it have an astronomical clock? Is Wenceslas Square there? Is
    it the City of a Hundred Spires?
  yes: prague
- ask: >-
    Is St Mark's Square there? Is the Rialto there? Is the Bridge of Sighs there? Is the Doge's
    Palace there?
  yes: venice
- ask: Is the Prado there? Is the Bernabeu there? Is the Puerta del Sol there? Is Retiro Park there?
  yes: madrid
- ask: >-
    Is Bondi Beach there? Is it Down Under? Is it in New South Wales? Is it near the Blue Mountains?
  yes: sydney
- ask: >-
    Does it have a big Ferris wheel? Is there a famous observation wheel? Is there a giant wheel you
    can ride? Is a big wheel one of its landmarks?
  yes: london, vienna
  maybe: circus, dallas, france, moscow, nevada, sydney
- ask: >-
    Are the Crown Jewels there? Are there Beefeaters there? Can you see the Changing of the Guard
    there? Do the guards wear bearskin hats there?
  yes: london
  sometimes: castle, palace
- ask: >-
    Does it have black cabs? Are there red phone boxes there? Would you meet Cockneys there? Do they
    say mind the gap there?
  yes: london
  sometimes: street
  maybe: subway
- ask: >-
    Is the Colosseum there? Did gladiators fight there? Is the Trevi Fountain there? Is the Roman
    Forum there?
- ask: >-
    Is the White House there? Does the US president live there? Is the Capitol in Washington there?
    Is it the capital of the United States?
- ask: >-
    Is the Great Wall there? Is the Forbidden City there? Are there wild pandas there? Is the
    Terracotta Army there?
- ask: >-
    Is the Golden Gate there? Is Alcatraz there? Is it in San Francisco? Is it on San Francisco Bay?
  maybe: bridge, harbor, island, marina, prison
- ask: >-
    Is Mount Everest there? Is it in the Himalayas? Is the world's highest mountain there? Are there
    Sherpas there?
- ask: >-
    Is the Grand Canyon there? Is it near the Grand Canyon? Does the Colorado River run there? Could
    you take a day trip to the Grand Canyon from there?
  sometimes: canyon, desert
  maybe: nevada
- ask: >-
    Did Sherlock Holmes live there? Is Baker Street there? Did Jack the Ripper prowl there? Is it
    the setting of Dickens's novels?
  yes: london
  maybe: street
- ask: >-
    Is it associated with Shakespeare? Is a Shakespeare play set there? Does it feature in
    Shakespeare? Did the Bard write about it?
  yes: athens, france, greece, london, venice, vienna
  sometimes: castle, forest
  maybe: island, palace, tavern
- ask: >-
    Is it associated with James Joyce? Is Ulysses set there? Is Temple Bar there? Is it on the River
    Liffey?
  yes: dublin
- ask: >-
    Is it associated with Kafka? Was Kafka born there? Is the Golem legend from there? Is it on the
    Vltava?
  yes: prague
- ask: >-
    Is it associated with Freud? Did psychoanalysis begin there? Did Sigmund Freud practise there?
    Is it Freud's home city?
  yes: vienna
  maybe: london
- ask: >-
    Is Chopin from there? Was Marie Curie born there? Did Pope John Paul II come from there? Was
    Copernicus from there?
  yes: poland
  maybe: france
- ask: >-
    Is Tolstoy from there? Is it Tchaikovsky's homeland? Did Dostoevsky live there? Is War and Peace
    set there?
  yes: russia
  maybe: moscow
- ask: >-
    Is it associated with Casanova? Did Marco Polo come from there? Was Vivaldi born there? Was it
    ruled by a doge?
  yes: venice
- ask: >-
    Is U2 from there? Is it Bono's home town? Is it known for fiddle music in pubs? Is Riverdance
    from there?
  yes: dublin
- ask: >-
    Is it associated with the Beatles? Is Abbey Road there? Did the Beatles record there? Did the
    Fab Four work there?
  yes: london
  sometimes: street, studio
- ask: >-
    Is it known for techno? Is it famous for its club scene? Do ravers flock there? Is it a capital
    of electronic music?
  yes: berlin
  maybe: london
- ask: >-
    Is it known for country music? Do they go line dancing there? Are there honky-tonks there? Is
    country and western big there?
  yes: dallas
  maybe: denver, nevada, tavern
- ask: >-
    Do they play the ukulele there? Do they have luaus there? Do people wear grass skirts there? Do
    people wear loud flowery shirts there?
  yes: hawaii
  sometimes: island, resort
- ask: >-
    Do they smash plates there? Do they shout opa there? Is Zorba's dance from there? Do they play
    the bouzouki there?
  yes: athens, greece
  maybe: tavern
- ask: >-
    Is it known for saunas? Do people take steam baths there? Is sauna culture big there? Do locals
    sweat it out in a sauna?
  yes: norway, russia, sweden
  sometimes: resort
  maybe: moscow
- ask: >-
    Is it known for minimalist design? Is it famous for furniture? Is flat-pack furniture from
    there? Is it known for Scandi style?
  yes: norway, sweden
- ask: >-
    Is Volvo from there? Is Spotify from there? Is Pippi Longstocking from there? Is Greta Thunberg
    from there?
  yes: sweden
- ask: >-
    Is it known as a capital of romance? Is it famous for romance? Is it known as a place for
    lovers? Does it have a romantic reputation?
  yes: france, venice
  maybe: hawaii, prague, vienna
- ask: >-
    Is it known for pasta? Is it famous for risotto? Would you eat spaghetti there as the local
    dish? Is gelato a speciality there?
  yes: venice
- ask: >-
    Is it known for schnitzel? Is it famous for strudel? Is Sachertorte from there? Would you eat
    Wiener schnitzel there?
  yes: berlin, vienna
  maybe: prague
- ask: >-
    Is it known for cakes and pastries? Is it famous for its patisserie? Would you go there for
    fancy cakes? Are sweet pastries its speciality?
  yes: bakery, france, vienna
  maybe: prague, sweden
- ask: >-
    Is it known for its cafes? Does it have a famous coffee house culture? Do people linger in
    pavement cafes there? Is cafe life a big thing there?
  yes: france, vienna
  maybe: athens, berlin, madrid, prague, sweden, sydney, venice
- ask: >-
    Is it known for feta? Do they eat gyros there? Is moussaka a local dish? Would you eat souvlaki
    there?
  yes: athens, greece
- ask: >-
    Is it known for paella? Do they drink sangria there? Is cured ham a speciality there? Would you
    eat chorizo there as the local dish?
  yes: madrid
  maybe: mexico
- ask: >-
    Is it known for salmon? Is it famous for its fishing industry? Do they export a lot of fish? Is
    fishing a major business there?
  yes: alaska, canada, norway
  sometimes: arctic, harbor
  maybe: boston, island, sweden
- ask: >-
    Is it known for herring? Do they eat pickled fish there? Is fermented fish a delicacy there? Do
    they have a smorgasbord there?
  yes: norway, sweden
  maybe: moscow, poland, russia
- ask: >-
    Is it known for clam chowder? Is it famous for lobster rolls? Is it nicknamed Beantown? Is it
    known for baked beans?
  yes: boston
  maybe: canada
- ask: >-
    Is it known for poutine? Is Tim Hortons from there? Do they say eh there? Are their coins called
    loonies?
  yes: canada
- ask: >-
    Is it known for caviar? Do they eat borscht there? Is beetroot soup a local dish? Are blinis a
    speciality there?
  yes: moscow, russia
  maybe: poland
- ask: >-
    Is it known for champagne? Is it famous for perfume? Is it the home of haute cuisine? Is it
    known for gourmet cooking?
  yes: france
- ask: >-
    Is it known for whiskey? Do they distil whisky there? Is it famous for its distilleries? Is
    whiskey a local speciality?
  yes: dublin
  maybe: canada, tavern
- ask: >-
    Is it known for steak? Is it famous for beef? Is it cattle country? Are there big ranches there?
  yes: brazil, dallas
  maybe: denver
- ask: >-
    Is it known for sushi? Is raw fish a speciality there? Would you eat ramen there as the local
    dish? Is it famous for Japanese food?
  maybe: hawaii
- ask: >-
    Is it known for curry? Is it famous for Indian food? Is curry a local speciality? Would you go
    there for a great curry?
  maybe: london
- ask: >-
    Do they grow grapes there? Are there vineyards there? Is it wine country? Do grapevines grow
    there?
  yes: france, greece
  sometimes: brazil, canada, garden, island, mexico, valley, vienna
  maybe: athens, madrid, poland, russia, sydney, venice
- ask: >-
    Do the Red Sox play there? Is Fenway Park there? Do the Celtics play there? Is it home to the
    Patriots?
  yes: boston
- ask: >-
    Do the Broncos play there? Is it home to the Nuggets? Do the Colorado Rockies play there? Is Red
    Rocks there?
  yes: denver
- ask: >-
    Do the Cowboys play there? Is it home to the Mavericks? Did J.R. Ewing live there? Is it next to
    Fort Worth?
  yes: dallas
- ask: >-
    Does it have a famous football club? Is a top soccer team based there? Does a Champions League
    giant play there? Is it home to a world-famous soccer club?
  yes: brazil, france, london, madrid
  maybe: athens, berlin, greece, mexico, moscow, prague, russia
- ask: >-
    Does it have a Formula One race? Is there a Grand Prix there? Do F1 cars race there? Is it known
    for motor racing?
  yes: brazil, canada, mexico, nevada
  maybe: france, madrid, russia, street
- ask: >-
    Does it have a film festival? Is it known for a big movie festival? Do film stars walk a red
    carpet there? Are premieres held there?
  yes: berlin, canada, france, london, venice
  sometimes: cinema
  maybe: madrid, moscow, prague, sydney, vienna
- ask: >-
    Is it famous for New Year fireworks? Is it known for its New Year's Eve display? Do crowds go
    there to see in the New Year? Are its midnight fireworks on TV?
  yes: london, sydney
  sometimes: harbor
  maybe: berlin, brazil, bridge, moscow, nevada, vienna
- ask: >-
    Does it have Christmas markets? Is it known for festive stalls in December? Could you drink
    mulled wine at a winter market there? Do tourists go for the Christmas fairs?
  yes: berlin, france, london, norway, poland, prague, sweden, vienna
  sometimes: market, street
  maybe: dublin, moscow
- ask: >-
    Is marijuana legal there? Can you buy cannabis legally there? Is it known for legal weed? Are
    there pot dispensaries there?
  yes: alaska, boston, canada, denver, nevada
  maybe: berlin, mexico, prague
- ask: >-
    Is it popular for stag parties? Do bachelor parties go there? Is it a hen do destination? Do
    groups go there for a boozy weekend?
  yes: berlin, dublin, nevada, prague
  sometimes: casino, london, madrid, poland, resort, tavern
  maybe: mexico
- ask: >-
    Is it good for a city break? Would you go there for a weekend of sightseeing? Is it a weekend
    getaway city? Could you see the sights in a long weekend?
  yes: any city
  maybe: france, greece, poland
- ask: >-
    Is it a beach destination? Do people go there for sun and sand? Is it good for a seaside
    holiday? Would you go there to lie on a beach?
  yes: brazil, greece, hawaii, lagoon, mexico, sydney
  sometimes: france, island, resort
  maybe: athens
- ask: >-
    Is it a bucket list destination? Do people dream of going there? Is it a once-in-a-lifetime
    trip? Is it a dream holiday?
  yes: alaska, athens, brazil, france, greece, hawaii, london, norway, sydney, venice
  sometimes: canyon, island, jungle, lagoon, resort
  maybe: >-
    any territory, not alaska, not athens, not brazil, not france, not greece, not hawaii,
    not london, not norway, not sydney, not venice, saturn
- ask: >-
    Is it free of cars? Are cars banned there? Is it traffic-free? Do people get around without cars
    there?
  yes: any building, garden, jungle, lagoon, meadow, saturn, stream, subway, venice
  sometimes: campus, forest, island, market, tundra
  maybe: arctic, canyon, circus, resort, runway
- ask: >-
    Do people get around by boat there? Are there water taxis? Are boats the main transport there?
  yes: harbor, lagoon, marina, venice
  sometimes: greece, island, jungle, sydney
  maybe: alaska, norway
- ask: >-
    Are there ferries there? Can you catch a ferry there? Do ferries dock there? Does a ferry
    service run there?
  yes: >-
    alaska, athens, boston, canada, dublin, france, greece, harbor, norway, sweden, sydney, venice
  sometimes: island, lagoon, marina
  maybe: berlin, brazil, hawaii, london, mexico, poland, russia
- ask: >-
    Does it have lots of bridges? Is it known for its many bridges? Are there dozens of bridges
    there? Would you keep crossing bridges there?
  yes: london, prague, venice
  sometimes: france, norway, sweden
  maybe: >-
    berlin, boston, brazil, canada, dublin, greece, mexico, moscow, poland, russia, sydney, vienna
- ask: >-
    Does it have a famous harbour? Is it known for its port? Is its waterfront world famous? Is it
    built around a great bay?
  yes: boston, hawaii, sydney, venice
  maybe: athens, brazil, dublin, harbor
- ask: >-
    Does it have a royal palace? Is there a palace to visit there? Can you tour a king's residence
    there? Are there grand palaces there?
  yes: >-
    berlin, france, london, madrid, moscow, norway, poland, prague, russia, sweden, venice, vienna
  maybe: athens, castle, greece, hawaii, palace
- ask: >-
    Does it have a space programme? Has it sent people into space? Are rockets launched there? Do
    cosmonauts come from there?
  yes: russia
  maybe: brazil, canada, france, moscow
- ask: >-
    Is it known for spies? Is it a setting for spy thrillers? Is it associated with espionage? Would
    secret agents meet there?
  yes: berlin, london, moscow, russia, vienna
  maybe: casino, prague
- ask: >-
    Is it in a James Bond film? Has 007 been there? Would James Bond go there? Is it a Bond movie
    location?
  yes: >-
    berlin, brazil, casino, france, greece, london, mexico, moscow, nevada, russia, venice, vienna
  sometimes: desert, island, jungle
  maybe: >-
    arctic, athens, castle, circus, harbor, madrid, marina, norway, palace, prague, resort, runway,
    sahara
- ask: >-
    Is it the setting of Frozen? Does Elsa come from there? Did it inspire Arendelle? Does the film
    Frozen take place there?
  yes: norway
  sometimes: castle, palace
  maybe: arctic, sweden
- ask: >-
    Is it in Finding Nemo? Does Nemo end up there? Does the clownfish film take place there? Do
    Marlin and Dory go there?
  yes: sydney
  sometimes: harbor
- ask: >-
    Is it the setting of Lilo and Stitch? Would Moana live there? Is it Polynesian? Is it a Pacific
    island?
  yes: hawaii, island
  maybe: lagoon
- ask: >-
    Is it the setting of Mamma Mia? Did Odysseus come from there? Did Hercules live there? Were the
    Spartans from there?
  yes: greece
  sometimes: island
  maybe: athens
- ask: >-
    Would Aladdin be at home there? Is it in the Arabian Nights? Might you find a genie's lamp
    there? Would you see a flying carpet there?
  yes: desert, market, palace
  maybe: mosque, sahara
- ask: >-
    Would Indiana Jones explore it? Would a treasure hunter go there? Could there be hidden treasure
    there? Might you find buried gold there?
  yes: desert, island, jungle, sahara, temple
  sometimes: canyon, castle, lagoon, palace, tunnel
  maybe: brazil, greece, mexico, museum, venice
- ask: >-
    Would Dracula live there? Would a vampire feel at home there? Is it a spooky Gothic setting? Is
    it the home of a storybook vampire?
  yes: castle
  maybe: coffin, palace, prague
- ask: Would Robinson Crusoe end up there? Would a castaway wash up there?
  yes: island
  sometimes: arctic, hawaii, lagoon
- ask: >-
    Is it like Hogwarts? Is Hogwarts one? Does Harry Potter study in one? Would Hogwarts count as
    one?
  yes: castle, school
  maybe: campus
- ask: >-
    Would Mowgli live there? Is Baloo from there? Is it in a Kipling book title? Is the lion called
    its king?
  yes: jungle
  maybe: forest
- ask: >-
    Would Bambi live there? Did Hansel and Gretel get lost there? Is it where the teddy bears have
    their picnic? Would Goldilocks wander there?
  yes: forest
  maybe: meadow
- ask: >-
    Could Bigfoot live there? Do people look for Sasquatch there? Is it home to a legendary ape-man?
    Are there Bigfoot sightings there?
  yes: canada, forest
  maybe: alaska, valley
- ask: >-
    Is it in our solar system but beyond Earth? Is it another planet? Is it an alien world? Is it
    off this planet?
  yes: saturn
- ask: >-
    Is it the red planet? Have rovers driven on it? Is it where Martians live? Is it the fourth
    planet from the sun?
- ask: Is it the sixth planet from the sun? Is it beyond Jupiter? Is it one of the outer planets?
  yes: saturn
- ask: >-
    Is it the biggest planet? Does it have a Great Red Spot? Is it the fifth planet from the sun? Is
    it the king of the planets?
- ask: >-
    Has a human ever set foot there? Have people been there? Has anyone ever visited it? Have humans
    reached it?
  yes: any place, not saturn
- ask: >-
    Is there solid ground there? Could you stand on its surface? Is there firm footing there? Is
    there something solid to stand on?
  yes: any place, not arctic, not lagoon, not saturn, not stream
  sometimes: arctic, lagoon, stream
- ask: >-
    Is a day of the week named after it? Does it share its name with a weekday? Is Saturday named
    for it? Does a day take its name from it?
  yes: saturn
- ask: >-
    Are there koalas there? Could you see a wombat there? Are there marsupials there? Would you hear
    a kookaburra there?
  yes: sydney
  sometimes: forest
- ask: >-
    Are there piranhas there? Are there anacondas there? Are there capybaras there? Could you meet
    Amazon river creatures there?
  yes: brazil
  sometimes: jungle, stream
- ask: >-
    Are there sloths there? Are there toucans there? Could you see a macaw in the wild there? Are
    there tree frogs there?
  yes: brazil, jungle, mexico
  sometimes: forest
  maybe: island
- ask: >-
    Are there gorillas there? Do apes live there? Are there chimps there? Could you see an orangutan
    there?
  yes: jungle
  sometimes: forest
- ask: >-
    Are there walruses there? Are there narwhals there? Could you see a beluga there? Do tusked sea
    mammals live there?
  yes: alaska, arctic, canada, russia
  sometimes: norway, tundra
- ask: >-
    Are there huskies there? Do dogs pull sleds there? Would you meet sled dogs there? Do mushers
    live there?
  yes: alaska, arctic, canada, norway, russia, sweden, tundra
- ask: >-
    Are there dolphins there? Could you swim with dolphins there? Might you spot porpoises there?
    Can you go dolphin watching there?
  yes: brazil, greece, hawaii, mexico, sydney
  sometimes: harbor, island, lagoon, marina, resort
  maybe: france
- ask: >-
    Are there turtles there? Could you see sea turtles there? Do turtles nest there? Might you swim
    with a turtle there?
  yes: brazil, greece, hawaii, lagoon, mexico
  sometimes: island, jungle, resort, stream
  maybe: sydney
- ask: >-
    Are there crabs there? Could you find shellfish there? Are there barnacles there? Could you
    collect seashells there?
  yes: any country, alaska, boston, harbor, hawaii, island, lagoon, marina, sydney, venice
  sometimes: market, resort
  maybe: arctic, dublin, stream
- ask: >-
    Are there ducks there? Could you feed the ducks there? Are there swans there? Might you see
    waterfowl there?
  yes: any territory, not arctic, not sahara, stream
  sometimes: campus, garden, harbor, lagoon, marina, meadow, valley
  maybe: bridge, castle, forest, island, palace, resort, tundra
- ask: >-
    Are there foxes there? Could you spot a fox there? Do foxes live there? Might a fox wander by
    there?
  yes: any country, alaska, arctic, forest, london, meadow, nevada, tundra, valley
  sometimes: berlin, canyon, denver, desert, dublin, garden, sahara, street
  maybe: athens, boston, dallas, island, madrid, moscow, prague, sydney, vienna
- ask: >-
    Are there owls there? Could you hear hooting there? Do owls live there? Might you spot an owl
    there?
  yes: any country, any state, forest
  sometimes: arctic, canyon, castle, desert, garden, jungle, meadow, stable, tundra, valley
  maybe: island
- ask: >-
    Are there eagles there? Do birds of prey circle overhead there? Could you see a hawk there? Are
    there vultures there?
  yes: any country, alaska, canyon, desert, nevada, valley
  sometimes: denver, forest, island, jungle, meadow, sahara, tundra
  maybe: arctic, quarry
- ask: >-
    Are there lizards there? Could you see a gecko there? Do reptiles live there? Might you spot an
    iguana there?
  yes: >-
    athens, brazil, canyon, dallas, desert, greece, hawaii, jungle, mexico, nevada, sahara, sydney
  sometimes: forest, france, garden, island, lagoon, madrid, resort, valley
  maybe: meadow, quarry, venice
- ask: >-
    Are there coyotes there? Could you see a roadrunner there? Are there rattlesnakes there? Do
    armadillos live there?
  yes: mexico, nevada
  sometimes: canada, canyon, dallas, denver, desert, valley
  maybe: alaska, forest, meadow
- ask: >-
    Are there dangerous spiders there? Could you meet a tarantula there? Might a venomous spider
    bite you there? Are there huge spiders there?
  yes: brazil, desert, jungle, mexico, nevada, sydney
  sometimes: canyon, dallas, forest, island, sahara
- ask: >-
    Are there worms there? Would you find snails there? Are there slugs there? Could you dig up an
    earthworm there?
  yes: any country, forest, garden, jungle, meadow, valley
  sometimes: any city, any state, campus, island, stream
  maybe: stable
- ask: >-
    Are there performing animals there? Do animals do tricks there? Is there a lion tamer there? Are
    there trained animal acts?
  yes: circus
- ask: >-
    Are there tumbleweeds there? Is there sagebrush there? Is it scrubland? Is it covered in dry
    brush?
  yes: desert, nevada
  sometimes: canyon, mexico
  maybe: dallas, denver, sahara
- ask: >-
    Are there ghost towns there? Are there abandoned mining towns? Could you explore a deserted
    settlement there? Are there old boomtowns there?
  yes: alaska, nevada
  sometimes: canada, canyon, desert, mexico, russia
  maybe: arctic, denver
- ask: >-
    Is it known for mining? Do they mine silver there? Is it rich in minerals? Do people dig for ore
    there?
  yes: alaska, brazil, canada, mexico, nevada, quarry, russia
  maybe: denver, desert, poland, sweden, tunnel
- ask: >-
    Is the soil fertile there? Is it good land for farming? Do plants grow well there? Is the earth
    rich there?
  yes: brazil, france, garden, hawaii, meadow, poland, valley
  sometimes: canada, forest, greece, island, mexico, russia, sweden
  maybe: jungle, norway
- ask: >-
    Is it rich in wildlife? Is it known for biodiversity? Do lots of species live there? Would a
    nature lover go there to see animals?
  yes: alaska, brazil, canada, forest, hawaii, jungle, lagoon, mexico
  sometimes: garden, island, meadow, norway, russia, stream, sweden, valley
  maybe: arctic, canyon, tundra
- ask: >-
    Is it being cut down? Is deforestation a problem there? Do loggers work there? Are there
    lumberjacks there?
  yes: brazil, canada, forest, jungle
  sometimes: russia
  maybe: alaska, mexico, norway, sweden
- ask: >-
    Is it cold all year round? Is it chilly even in summer? Does it stay cold in July? Is it always
    freezing there?
  yes: arctic, fridge, saturn, tundra
  sometimes: alaska
  maybe: canada, norway, russia
- ask: >-
    Is it warm all year round? Is it hot even in winter? Is it always summer there? Could you wear
    shorts there in January?
  yes: brazil, hawaii, jungle, mexico, sahara
  sometimes: desert, island, lagoon, resort, sydney
  maybe: dallas, nevada
- ask: >-
    Is there quicksand there? Could you sink into the ground there? Could you get bogged down there?
  sometimes: desert, jungle, lagoon, sahara, tundra
  maybe: meadow, quarry, stream
- ask: >-
    Are there avalanches there? Could there be a landslide there? Is there a danger of falling
    rocks? Might there be a rockfall there?
  yes: alaska, canada, canyon, norway, quarry
  sometimes: arctic, france, resort, russia, sweden, valley
  maybe: brazil, denver, greece, hawaii, mexico, tunnel
- ask: >-
    Are there hot springs there? Does it have geysers? Can you bathe in thermal pools there? Is
    there geothermal activity there?
  yes: alaska, canada, france, greece, mexico, nevada, russia
  sometimes: lagoon, resort
  maybe: brazil, denver, hawaii, island, valley
- ask: >-
    Is there lava there? Could you see an eruption there? Does it have an active volcano? Was it
    formed by volcanoes?
  yes: hawaii
  sometimes: alaska, island, mexico, russia
  maybe: greece
- ask: >-
    Was it carved by glaciers? Was it shaped by ice? Did the Ice Age form it? Did a glacier scoop it
    out?
  yes: norway
  sometimes: alaska, canada, canyon, sweden, valley
  maybe: arctic, tundra
- ask: Did it take millions of years to form? Is it a geological formation?
  yes: canyon, valley
  sometimes: desert, island, lagoon, sahara, stream
  maybe: hawaii, pebble, quarry, saturn, tundra
- ask: >-
    Can you see layers of rock there? Are there bare rock walls? Is it walled in by stone faces? Are
    there sheer rock faces there?
  yes: canyon, quarry
  sometimes: desert, nevada, norway, tunnel, valley
  maybe: island
- ask: >-
    Can you find fossils there? Could you dig up ancient bones there? Do fossil hunters go there?
    Are there fossils in the rock there?
  yes: canyon, quarry
  sometimes: any country, alaska, desert, museum, nevada, sahara, stream, valley
  maybe: arctic, hawaii, tundra
- ask: >-
    Is it a big hole in the ground? Is it a pit? Is it an open excavation? Is it like a giant
    crater?
  yes: quarry
  maybe: canyon, tunnel
- ask: >-
    Do they cut stone there? Is marble extracted there? Do they dig out rock there? Does gravel come
    from there?
  yes: quarry
  maybe: greece
- ask: >-
    Does Fred Flintstone work there? Do workers break rocks there? Do people swing pickaxes there?
    Do they crush stone there?
  yes: quarry
  maybe: prison
- ask: >-
    Are there trucks there? Do lorries come and go there? Would you see heavy vehicles there? Do big
    rigs drive there?
  yes: any territory, not arctic, not sahara, not venice, harbor, quarry, street
  sometimes: bridge, circus, market, runway, tunnel
- ask: >-
    Is there a river at the bottom? Does water run along its floor? Is there a stream flowing
    through it? Did a river cut through it?
  yes: canyon, valley
  sometimes: bridge
  maybe: forest, jungle, meadow
- ask: >-
    Is it smaller than a river? Is it a little waterway? Is it a kind of brook? Is it like a creek?
  yes: stream
  maybe: lagoon
- ask: Can you wade across it? Could you paddle in it? Could you cross it on stepping stones?
  yes: stream
  sometimes: lagoon
- ask: >-
    Does it have banks? Does it have a source and a mouth? Can you follow it downstream? Does it
    have a bed that water runs over?
  yes: stream
- ask: >-
    Could you drink the water there? Is the water drinkable there? Could you fill your bottle there?
    Is it safe to sip the water there?
  yes: >-
    any building, any territory, not arctic, not brazil, not mexico, not moscow, not russia,
    not sahara, not stable, campus
  sometimes: resort, stable, stream
  maybe: brazil, forest, island, moscow, russia, valley
- ask: >-
    Is it cut off from the sea by a reef? Is it sheltered from the open ocean? Is it protected from
    big waves? Is it a sheltered stretch of water?
  yes: harbor, lagoon, marina
  maybe: venice
- ask: >-
    Does it have tides? Does the tide come in there? Does the water rise and fall there daily? Is it
    tidal?
  yes: alaska, boston, dublin, harbor, hawaii, island, lagoon, marina, sydney, venice
  sometimes: any country, arctic
  maybe: london, resort
- ask: >-
    Is there a famous Blue one? Is it in a film title with the word Blue? Does Blue go before its
    name? Is a well-known one called Blue?
  yes: lagoon, mosque
- ask: >-
    Can you go kayaking there? Could you paddle a canoe there? Can you row a boat there? Could you
    paddleboard there?
  yes: any country, any state, harbor, lagoon, marina, sydney, venice
  sometimes: >-
    arctic, berlin, boston, canyon, dublin, island, jungle, london, prague, resort, stream, valley
  maybe: athens, dallas, denver, madrid, moscow, vienna
- ask: >-
    Can you skim stones there? Could you throw pebbles in the water there? Could you play Poohsticks
    there? Can you toss sticks into the water there?
  yes: lagoon, stream
  sometimes: any country, any state, bridge, canyon, forest, harbor, island, marina, quarry, valley
  maybe: any city
- ask: >-
    Are there wildflowers there? Could you pick daisies there? Is it full of buttercups? Could you
    gather a wild posy there?
  yes: meadow, valley
  sometimes: any country, any state, forest, garden, island, stream, tundra
  maybe: canyon, jungle
- ask: >-
    Is it an open field? Is it a stretch of grassland? Is it a grassy clearing? Is it like a
    pasture?
  yes: meadow
  sometimes: valley
  maybe: tundra
- ask: >-
    Are there roses there? Are there flower beds there? Are there neat hedges there? Is it
    landscaped?
  yes: garden, palace
  sometimes: any territory, not arctic, not sahara, campus, castle, resort
  maybe: church, temple
- ask: >-
    Is there a shed there? Might there be a greenhouse? Are there gnomes there? Would you find a
    wheelbarrow there?
  yes: garden
  sometimes: stable
- ask: Do you have to weed it? Does a gardener look after it? Would you need green fingers for it?
  yes: garden
  sometimes: campus, palace, resort
  maybe: bamboo, cactus
- ask: >-
    Is it behind a house? Is it out the back of a home? Is it like a backyard? Is it attached to
    someone's house?
  yes: garage, garden
  sometimes: stable
  maybe: studio
- ask: >-
    Did Adam and Eve live there? Is Eden one? Is it where the forbidden fruit grew? Is it in the
    story of Creation?
  yes: garden
- ask: >-
    Can you pick berries there? Could you forage for food there? Can you gather wild food there?
    Could you pick fruit there?
  yes: any country, alaska, forest, garden, hawaii, jungle
  sometimes: island, meadow, tundra, valley
- ask: >-
    Do the leaves change colour there? Is it beautiful in autumn? Is it known for fall foliage? Are
    there fallen leaves there in October?
  yes: boston, canada, forest
  sometimes: >-
    any city, not boston, not dallas, not sydney, alaska, campus, france, garden, greece, norway,
    poland, russia, sweden, valley
  maybe: meadow, street
- ask: >-
    Could you have a campfire there? Can you toast marshmallows there? Could you light a bonfire
    there? Would Scouts camp there?
  yes: forest
  sometimes: any country, any landscape, any state, not forest, not lagoon, garden, sahara
  maybe: arctic, quarry, resort
- ask: >-
    Would you need a compass there? Do you need survival skills there? Would going there be an
    expedition? Should you hire a guide to stay alive there?
  yes: arctic, desert, jungle, sahara, tundra
  sometimes: alaska, canyon, forest, island
  maybe: saturn
- ask: >-
    Is there a phone signal there? Would your mobile work there? Can you get cell reception there?
    Could you make a call from there?
  yes: >-
    any place, not any landscape, not alaska, not arctic, not garage, not pantry, not sahara,
    not saturn, not subway, not tunnel
  sometimes: any landscape, alaska, subway, tunnel
- ask: >-
    Is the air fresh there? Would you go there for fresh air? Is the air clean there? Could you
    breathe pure air there?
  yes: any landscape, alaska, arctic, canada, garden, hawaii, norway, sahara, sweden
  sometimes: denver, greece, harbor, marina, resort
  maybe: brazil, france, mexico, poland, russia
- ask: Is there pinball there? Are there claw machines there? Is there air hockey there?
  yes: arcade
  sometimes: casino, cinema, resort, tavern
- ask: >-
    Do you use tokens there? Do you swap your cash for tokens? Do you pay with special counters
    there? Are plastic tokens used as money there?
  yes: arcade, casino
  sometimes: subway
- ask: >-
    Can you get a high score there? Are there joysticks there? Do gamers go there? Do people try to
    beat the top score there?
  yes: arcade
  maybe: casino
- ask: >-
    Can you go bowling there? Are there bowling lanes? Could you knock down pins there? Is there a
    bowling alley?
  yes: any territory, not arctic, not sahara
  sometimes: arcade, resort
- ask: >-
    Is there a pool table there? Can you shoot pool there? Could you play billiards there? Do people
    play snooker there?
  sometimes: arcade, campus, casino, resort, tavern
  maybe: any territory, not arctic, not sahara, prison
- ask: >-
    Is there a dealer there? Are there croupiers there? Can you play blackjack there? Are there
    poker chips there?
  yes: casino, nevada
  maybe: resort
- ask: >-
    Do people roll dice there? Is it all about luck? Are games of chance played there? Does the
    house always win there?
  yes: casino, nevada
  sometimes: arcade
  maybe: resort, tavern
- ask: >-
    Are there bouncers there? Is there a doorman there? Could you get thrown out by security there?
    Is someone guarding the entrance?
  yes: casino, palace
  sometimes: resort, tavern
  maybe: arcade, campus, castle, cinema, museum, office, prison, studio
- ask: >-
    Would you go through a metal detector there? Do they search your bags there? Is there a security
    check to get in? Would you be frisked there?
  yes: prison
  sometimes: casino, museum, palace, runway, school
  maybe: castle, harbor
- ask: >-
    Do they knead dough there? Is there flour everywhere? Is bread made there? Do they use yeast
    there?
  yes: bakery
- ask: >-
    Can you buy a loaf there? Do they sell bread there? Could you pick up some rolls there? Can you
    get a bagel there?
  yes: any territory, not arctic, not sahara, bakery, market
  maybe: campus, resort, street
- ask: >-
    Can you buy doughnuts there? Do they sell cookies there? Could you get a sweet treat there? Can
    you buy something sugary there?
  yes: any territory, not arctic, not sahara, bakery, market
  maybe: arcade, campus, casino, cinema, circus, museum, resort, street, subway, tavern
- ask: >-
    Would you order a birthday cake there? Do they make wedding cakes there? Do they ice cakes
    there? Are cakes decorated there?
  yes: bakery
- ask: >-
    Do the staff wear aprons there? Do workers wear hairnets there? Would you see a chef's hat
    there? Do they wear kitchen whites there?
  yes: bakery
  sometimes: market, tavern
  maybe: resort, studio
- ask: >-
    Can you buy meat there? Is there a butcher there? Can you buy fresh fish there? Is there a
    fishmonger there?
  yes: any territory, not arctic, not sahara, market
  maybe: harbor, street
- ask: >-
    Can you buy flowers there? Is there a florist there? Could you get a bouquet there? Do they sell
    plants there?
  yes: any territory, not arctic, not sahara, market
  sometimes: street
  maybe: garden
- ask: >-
    Do traders shout out their prices there? Are there lots of different sellers? Are there vendors
    there? Do farmers sell their goods there?
  yes: market
  maybe: any territory, not arctic, not sahara, street
- ask: >-
    Can you find a bargain there? Can you buy second-hand things there? Could you buy antiques
    there? Are there cheap deals to hunt for there?
  yes: market
  sometimes: any territory, not arctic, not sahara, street
- ask: >-
    Is there a flea kind? Does the word flea go before it? Is there a flea version of it? Can it be
    called a flea one?
  yes: circus, market
- ask: >-
    Do you leave with something you bought? Would you carry a shopping bag out? Do you take
    purchases home from there? Do you go there to buy goods?
  yes: bakery, market
  sometimes: any territory, not arctic, not sahara, museum, street
  maybe: resort
- ask: >-
    Is there a queue for tickets? Is there a box office there? Do you need a ticket there? Does
    someone check your ticket there?
  yes: cinema, circus, museum, subway
  sometimes: castle, palace
  maybe: arcade, garden, temple
- ask: Do you have to book in advance? Should you reserve before going? Do people book ahead for it?
  yes: clinic, resort
  sometimes: castle, cinema, circus, marina, museum, palace, stable, studio
  maybe: any territory, not arctic, not sahara, tavern
- ask: >-
    Are there trailers before the show? Is there a projector there? Do you wear 3D glasses there? Do
    they screen blockbusters there?
  yes: cinema
  maybe: school
- ask: >-
    Do you go there to watch something? Is there a show there? Do you sit and watch a performance?
    Are you a spectator there?
  yes: cinema, circus
  sometimes: casino, studio
  maybe: resort, tavern
- ask: >-
    Are there live performers there? Is there live entertainment? Do people perform in front of you
    there? Can you see a live act there?
  yes: circus
  sometimes: any territory, not arctic, not sahara, casino, resort, street, studio, tavern
- ask: >-
    Do things start at a set time there? Is there a timetable there? Could you be late for it? Does
    it run to a schedule?
  yes: >-
    campus, chapel, church, cinema, circus, clinic, mosque, office, prison, runway, school, subway,
    temple
  sometimes: harbor, studio
  maybe: museum
- ask: >-
    Does it close for the summer holidays? Does it have terms? Does it have semesters? Is it empty
    during summer vacation?
  yes: campus, school
- ask: >-
    Are there jugglers there? Is there a tightrope there? Is there a trapeze there? Do people ride
    unicycles there?
  yes: circus
  sometimes: street
- ask: >-
    Are there magicians there? Could you see a magic show there? Do people do tricks there? Might
    you see a fire-eater there?
  yes: circus, nevada
  sometimes: casino, resort, street
- ask: >-
    Can you get candy floss there? Do they sell cotton candy there? Can you buy a hot dog there? Are
    there snack stands there?
  yes: circus
  sometimes: arcade, cinema, market
  maybe: any territory, not arctic, not sahara, resort, street
- ask: >-
    Do people run away to join it? Is it called the greatest show on earth? Is it associated with
    Barnum? Did Dumbo work there?
  yes: circus
- ask: >-
    Are there nurses there? Would someone take your blood pressure there? Is there a stethoscope
    there? Can you get a check-up there?
  yes: clinic
  sometimes: campus, prison, school
- ask: >-
    Can you get a prescription there? Do they give out medicine there? Do you get treatment there?
    Are there patients there?
  yes: clinic
  maybe: prison
- ask: >-
    Do they do surgery there? Are operations performed there? Could you get stitches there? Can you
    get an X-ray there?
  sometimes: clinic
- ask: >-
    Is there a dentist there? Could you get your teeth checked there? Do they do fillings there?
    Would you go there with toothache?
  sometimes: clinic
  maybe: any territory, not arctic, not sahara
- ask: >-
    Do people wear white coats there? Do the staff wear scrubs? Are there lab coats there? Do
    workers wear surgical masks there?
  yes: clinic
  maybe: bakery, campus
- ask: >-
    Does it smell of disinfectant? Is it sterile there? Is hygiene very important there? Does it
    have to be spotless?
  yes: clinic
  maybe: bakery, prison
- ask: >-
    Are babies born there? Do women give birth there? Is there a maternity ward? Are there midwives
    there?
  yes: any territory, not arctic, not sahara
  sometimes: clinic
- ask: >-
    Is it like a hospital? Is it a smaller kind of hospital? Is it part of the health service? Is it
    a healthcare facility?
  yes: clinic
- ask: >-
    Do people go there for help? Can you get advice there? Would you go there with a problem? Do
    people seek support there?
  yes: chapel, church, clinic, mosque, temple
  sometimes: office, school
- ask: >-
    Are there cells there? Are there bars on the windows? Are there inmates there? Is there a warden
    there?
  yes: prison
  sometimes: castle
- ask: >-
    Do people wear handcuffs there? Do they wear orange jumpsuits there? Are there criminals there?
    Is it full of lawbreakers?
  yes: prison
- ask: >-
    Are there visiting hours? Do relatives come to visit people there? Do you need to be on a
    visitor list? Can family only come at set times?
  yes: prison
  sometimes: clinic
  maybe: museum
- ask: >-
    Is there a judge there? Are trials held there? Is there a jury there? Do lawyers argue cases
    there?
  sometimes: any territory, not arctic, not sahara
- ask: >-
    Is it on a Monopoly board? Is it a square in Monopoly? Can you land on it in Monopoly? Does it
    appear in the game Monopoly?
  yes: prison, street
- ask: >-
    Is it surrounded by high walls? Is it built to be hard to get into? Does it have thick defensive
    walls?
  yes: castle, prison
  sometimes: garden, palace, temple
- ask: >-
    Are there watchtowers there? Does it have turrets? Does it have battlements? Do lookouts keep
    watch from above there?
  yes: castle, prison
  sometimes: palace
- ask: Are there cannons there? Are there swords there? Are old weapons on display there?
  yes: castle
  sometimes: museum, palace
- ask: >-
    Is there a sand version of it? Do children build one at the beach? Can it be made with a bucket
    and spade? Do kids make it out of sand?
  yes: castle
- ask: >-
    Is there a bouncy version of it? Can it be an inflatable for kids? Do children jump on a blow-up
    one? Is there an inflatable one at parties?
  yes: castle
- ask: >-
    Is it a chess piece? Is there one in a chess set? Is it also a chess move? Is the rook shaped
    like it?
  yes: castle
- ask: >-
    Would a dragon be found there in stories? Would King Arthur live there? Is Camelot one? Were
    jousts held there?
  yes: castle
  maybe: palace
- ask: >-
    Are there secret passages there? Does it have hidden rooms? Is there a crypt there? Are there
    vaults underneath it?
  yes: castle, palace
  sometimes: temple
  maybe: chapel, church, tunnel
- ask: >-
    Are there chandeliers there? Is it lavishly decorated? Is it grand inside? Is the interior
    opulent?
  yes: casino, palace
  sometimes: castle, chapel, church, mosque, museum, resort, temple
- ask: Are banquets held there? Do they hold feasts there? Are there state dinners there?
  yes: castle, palace
  sometimes: casino, resort
  maybe: tavern, temple, vienna
- ask: >-
    Does a head of state live there? Is it an official residence? Does a ruler live there? Is it
    home to a country's leader?
  yes: >-
    any country, not canada, athens, berlin, dublin, london, madrid, moscow, palace, prague, vienna
  sometimes: castle
  maybe: canada
- ask: >-
    Does it have a courtyard? Is there a quad there? Is it built around an open yard? Does it have
    an inner yard?
  yes: campus, castle, palace, prison
  sometimes: mosque, museum, resort, school, stable, temple
- ask: >-
    Does it have its own grounds? Is it set in parkland? Are there lawns around it? Does it have
    gardens around it?
  yes: campus, castle, palace, resort, school
  sometimes: chapel, church, mosque, museum, prison, stable, temple
- ask: >-
    Do people pray there? Do people go there to talk to God? Do people say prayers there? Do
    believers come to worship there?
  yes: chapel, church, mosque, temple
- ask: >-
    Is there a sermon there? Does someone preach there? Are services held there? Is there a
    congregation there?
  yes: chapel, church, mosque
  sometimes: temple
- ask: >-
    Do people take communion there? Is Mass said there? Are there Bibles there? Do they worship
    Jesus there?
  yes: chapel, church
- ask: >-
    Can you go to confession there? Do people confess their sins there? Is there a confessional? Do
    you tell a priest your sins there?
  yes: church
  sometimes: chapel
- ask: >-
    Is there a graveyard there? Are there tombstones outside? Does it have a cemetery? Are there
    graves around it?
  yes: any territory, not arctic, not sahara, church
  sometimes: chapel
  maybe: castle, mosque, temple
- ask: >-
    Is it a small church? Is it smaller than a church? Is it a little place of prayer? Is it a tiny
    house of worship?
  yes: chapel
  maybe: church
- ask: >-
    Can it be inside another building? Might a hospital have one? Could it be just one room in a
    bigger building? Can it be a room within something larger?
  yes: chapel, clinic, office, pantry, studio
  sometimes: arcade, bakery, casino, cinema, garage
  maybe: market, mosque, museum, tavern
- ask: >-
    Is there a Sistine one? Did Michelangelo paint the ceiling of one? Is a famous one in the
    Vatican? Is the Pope elected in one?
  yes: chapel
  maybe: church
- ask: >-
    Could Elvis marry you there? Do couples elope there? Can you have a quickie wedding there? Do
    people get hitched on a whim there?
  yes: chapel, nevada
  sometimes: casino, resort
- ask: Do people face Mecca there? Is there a call to prayer there? Do Muslims worship there?
  yes: mosque
- ask: >-
    Are there prayer mats there? Do people sit on the floor there? Do worshippers bow down to the
    ground there? Do people pray on the floor there?
  yes: mosque
  sometimes: temple
- ask: >-
    Do you wash before going in? Is there ritual washing there? Do people cleanse themselves first
    there? Do visitors wash their feet there?
  yes: mosque
  sometimes: temple
- ask: >-
    Are men and women separated there? Is it split by gender? Are the sexes kept apart there? Do
    women have their own section there?
  yes: mosque, prison
  sometimes: school, temple
- ask: >-
    Is it busy during Ramadan? Do people celebrate Eid there? Is it linked with Islam? Do people
    break their fast there?
  yes: mosque
  maybe: market
- ask: >-
    Do people leave offerings there? Are there shrines there? Are there idols of gods there? Were
    sacrifices made there?
  yes: temple
  sometimes: chapel, church
- ask: >-
    Do people chant there? Is there a gong there? Would you hear mantras there? Do people recite
    sacred words there?
  yes: mosque, temple
  sometimes: chapel, church
- ask: >-
    Do pilgrims go there? Is it a place of pilgrimage? Do people travel there for their faith? Is it
    visited by the devout from afar?
  sometimes: chapel, church, mosque, temple
  maybe: france, greece, mexico, poland
- ask: >-
    Is it tied to one particular religion? Does it belong to a single faith? Is it used by just one
    religion? Does its name tell you the religion?
  yes: chapel, church, mosque, temple
- ask: >-
    Do they pass a collection plate there? Do people put money in a donation box there? Are you
    asked to donate there? Do people give alms there?
  yes: chapel, church, mosque, temple
  sometimes: museum
- ask: >-
    Do people wear robes there? Would you see someone in religious dress? Are there nuns there? Do
    the clergy wear vestments there?
  yes: chapel, church, mosque, temple
- ask: >-
    Is it also a part of the body? Is its name also a body part? Does it share its name with part of
    your head? Is the word also used in anatomy?
  yes: eyelid, temple
- ask: >-
    Are things kept in glass cases there? Are there artefacts on display? Is there a curator there?
    Does it have a collection on show?
  yes: museum
  sometimes: castle, palace
  maybe: church, temple
- ask: >-
    Can you get an audio guide there? Are there information plaques there? Do they offer guided
    tours? Can you take a tour of it?
  yes: any city, castle, museum, palace
  sometimes: church, garden, temple
  maybe: >-
    any country, any state, arctic, campus, canyon, chapel, desert, harbor, island, jungle, mosque,
    prison, sahara, studio
- ask: >-
    Do the exhibits come alive at night in a film? Is the Smithsonian one? Is the Louvre one? Is the
    Guggenheim one?
  yes: museum
- ask: >-
    Is it full of old things? Are there antiques there? Does it preserve the past? Would a history
    buff love it?
  yes: athens, castle, greece, museum, palace, venice
  sometimes: chapel, church, market, mosque, temple
  maybe: london, prague, vienna
- ask: >-
    Do children learn to read there? Are there pupils there? Do kids learn their times tables there?
    Do parents drop their children off there every morning?
  yes: school
- ask: >-
    Can you get detention there? Could you be expelled from there? Can you get sent to the head
    there? Can you be suspended from it?
  yes: school
  sometimes: campus
- ask: >-
    Does a yellow bus take you there? Do you bring a lunchbox there? Do people carry backpacks
    there? Would you take a pencil case there?
  yes: school
  sometimes: campus
- ask: >-
    Are there lockers there? Do you get your own locker? Can you lock your bag away there? Are there
    changing rooms there?
  yes: school
  sometimes: campus, office, prison, studio
  maybe: marina, museum, resort
- ask: Are there lectures there? Is it part of a university? Do undergraduates study there?
  yes: campus
  sometimes: school
  maybe: any territory, not arctic, not sahara
- ask: >-
    Are there fraternities there? Are there freshmen there? Are there sororities there? Do freshers
    have parties there?
  yes: campus
  sometimes: school
- ask: >-
    Do you pay tuition there? Do you have to apply to get in? Do you need to be accepted to go
    there? Do you enrol there?
  yes: campus, school
  maybe: office
- ask: >-
    Is there a gym there? Can you lift weights there? Is there a fitness centre? Are there sports
    facilities there?
  yes: any territory, not arctic, not sahara, campus, prison, resort, school
  sometimes: office, studio
  maybe: casino
- ask: >-
    Do people work nine to five there? Is it a white-collar workplace? Do people have desk jobs
    there? Do people sit typing all day there?
  yes: office
  sometimes: clinic, studio
  maybe: campus
- ask: >-
    Is there a water cooler there? Are there filing cabinets there? Is there a photocopier there?
    Would you find a stapler there?
  yes: campus, clinic, office, school
  sometimes: studio
  maybe: museum, prison, resort
- ask: >-
    Do people wear suits there? Would you wear a tie there? Is business dress normal there? Would a
    briefcase look normal there?
  yes: office
  sometimes: casino, chapel, church, london, palace
  maybe: any city, not london, school, street, subway
- ask: >-
    Are phones ringing there? Do people answer calls all day there? Is there a receptionist there?
    Is there a secretary there?
  yes: clinic, office
  sometimes: studio
  maybe: campus, casino, museum, resort, school
- ask: >-
    Is there a sitcom set there? Is it the setting of a TV comedy? Does a famous comedy series take
    place there? Has a sitcom been based there?
  yes: boston, london, office, school, tavern
  sometimes: campus, clinic, prison, studio
- ask: >-
    Do bands record albums there? Is there a mixing desk there? Do people wear headphones there to
    work? Is there a sound engineer there?
  yes: studio
- ask: >-
    Are films made there? Is there a director there? Are there film sets there? Does someone shout
    action there?
  yes: studio
  sometimes: any territory, not arctic, not sahara
  maybe: desert
- ask: >-
    Is radio broadcast from there? Is there an on-air sign there? Is the news read there? Are
    podcasts made there?
  yes: studio
  maybe: campus
- ask: >-
    Do people do yoga there? Are there dance classes there? Are there mirrors on the walls there? Do
    people rehearse there?
  yes: studio
  sometimes: campus, resort, school
  maybe: temple
- ask: >-
    Is it also a type of apartment? Can it be a one-room flat? Is it also a word for a small flat?
    Can you rent one to live in?
  yes: studio
- ask: >-
    Are there saddles there? Do people groom horses there? Do you muck it out? Are there ponies
    there?
  yes: stable
  sometimes: circus
  maybe: meadow
- ask: Is it like a barn? Is it a farm building? Is it a shelter for livestock?
  yes: stable
- ask: >-
    Can you take riding lessons there? Would you meet a jockey there? Would a blacksmith visit it?
    Are there horseshoes there?
  yes: stable
  sometimes: resort
- ask: >-
    Is its name also an adjective? Can the word describe something? Is the word also a describing
    word? Does it double as an adjective?
  yes: arctic, orange, stable
  maybe: desert, ginger, manual
- ask: >-
    Is it also a card game? Does it share its name with a game of cards? Is the word also a game
    played with cards? Is its name a card game for four?
  yes: bridge
  maybe: casino
- ask: Is it like a pub? Is it a kind of bar? Is it an inn?
  yes: tavern
- ask: >-
    Are there bar stools there? Are there barrels of ale there? Do people drink from tankards there?
    Do they call last orders there?
  yes: tavern
  sometimes: casino, resort
- ask: >-
    Do people do a quiz there? Is there karaoke there? Is there a jukebox there? Do people watch the
    match over a drink there?
  yes: tavern
  sometimes: campus, resort
  maybe: any territory, not arctic, not sahara, casino
- ask: >-
    Do fights break out there? Could there be a brawl there? Does it get rowdy? Can things turn
    violent there?
  yes: prison, tavern
  sometimes: casino, school, street
  maybe: subway
- ask: >-
    Do adventurers meet there in fantasy games? Would a hobbit drink there? Do quests begin there?
    Would a medieval traveller stop there for the night?
  yes: tavern
- ask: >-
    Are there regulars there? Do the staff know you by name there? Is it a local hangout? Do the
    same people come back each week?
  yes: chapel, church, mosque, office, school, tavern, temple
  sometimes: arcade, bakery, casino, clinic, market
  maybe: campus, marina, stable, studio
- ask: >-
    Do you tip the staff there? Are gratuities expected there? Would you leave a tip there? Is
    tipping customary there?
  yes: any state, boston, canada, casino, dallas, denver, mexico, resort, tavern
  sometimes: bakery, marina
  maybe: athens, berlin, dublin, london, madrid, prague, venice, vienna
- ask: >-
    Is there a buffet there? Is there room service? Do maids make your bed there? Do you check in
    and get a room key?
  yes: casino, resort
  maybe: palace
- ask: >-
    Are there sun loungers there? Can you sip cocktails by the pool? Are there deckchairs there? Are
    there beach umbrellas there?
  yes: hawaii, resort
  sometimes: brazil, casino, greece, island, lagoon, mexico, nevada, sydney
  maybe: france, garden
- ask: >-
    Are there lifeguards there? Is someone watching the swimmers there? Is there a beach patrol? Are
    swimmers supervised there?
  yes: hawaii, sydney
  sometimes: brazil, greece, island, lagoon, mexico, resort
  maybe: canada, france, norway, poland, russia, sweden
- ask: >-
    Are there ski lifts there? Can you snowboard there? Are there ski slopes there? Can you ride a
    chairlift there?
  yes: alaska, canada, france, norway, poland, russia, sweden
  sometimes: nevada, resort, valley
  maybe: denver
- ask: >-
    Is it like a hotel? Is it holiday accommodation? Is it a place to stay on vacation? Is it part
    of the hospitality industry?
  yes: resort
  sometimes: casino, tavern
- ask: >-
    Do planes take off there? Do aircraft land on it? Is it part of an airport? Is it a landing
    strip?
  yes: runway
  sometimes: any territory, not arctic, not sahara
  maybe: island
- ask: >-
    Is there a control tower there? Do you need clearance to use it? Is there air traffic control
    there? Would you hear jet engines there?
  yes: runway
  maybe: harbor
- ask: >-
    Do things go very fast there? Do vehicles speed along it? Is it used at high speed? Do things
    race down it?
  yes: runway, subway
  sometimes: bridge, street, tunnel
- ask: >-
    Is it lined with lights? Is it lit up at night? Does it glow after dark? Are there lights along
    it at night?
  yes: any city, arcade, casino, runway, street, subway, tunnel
  sometimes: bridge, campus, circus, harbor, marina, palace, resort
  maybe: castle, chapel, church, cinema, mosque, nevada, temple
- ask: >-
    Is it built for vehicles? Is it meant for traffic? Is it transport infrastructure? Is it part of
    the transport network?
  yes: bridge, harbor, runway, street, subway, tunnel
  sometimes: garage, marina
- ask: >-
    Do you travel along it? Is it a route? Does it lead somewhere? Is it a way of getting from A to
    B?
  yes: bridge, runway, street, subway, tunnel
  sometimes: canyon, stream, valley
- ask: >-
    Do you stay in a vehicle there? Are you usually riding in something there? Would you be a
    passenger there? Do you experience it from inside a vehicle?
  yes: runway, subway
  sometimes: bridge, street, tunnel
- ask: >-
    Are there turnstiles there? Do you swipe a travel card there? Do you tap in at a barrier there?
  yes: subway
  sometimes: museum
- ask: >-
    Do you stand holding a pole there? Are you squashed against strangers there? Is it standing room
    only there? Are people packed like sardines there?
  yes: subway
  maybe: market, tavern
- ask: >-
    Is New York famous for it? Is it associated with New York City? Would you think of Manhattan? Is
    it a classic New York thing?
  yes: subway
  sometimes: bridge, harbor, museum, street
  maybe: hotdog, island, tunnel
- ask: >-
    Is it held up by cables? Can it be suspended? Does it stand on pillars? Is it raised on
    supports?
  sometimes: bridge, circus
- ask: >-
    Can boats pass under it? Does water flow beneath it? Could you sail underneath it? Is there a
    river below you there?
  yes: bridge
  maybe: venice
- ask: >-
    Could you bungee jump there? Do thrill seekers go there? Is it good for extreme sports? Would an
    adrenaline junkie love it?
  sometimes: bridge, canyon, nevada, quarry, resort
  maybe: any country, alaska, arctic, desert, hawaii, jungle
- ask: >-
    Is it falling down in a nursery rhyme? Does a children's song say it is falling down? Is it in
    the rhyme about your fair lady? Do kids sing about it collapsing?
  yes: bridge
  maybe: london
- ask: >-
    Could it collapse? Could it cave in? Might it come crashing down? Is there a risk of it giving
    way?
  yes: bridge, tunnel
  sometimes: any building, circus, quarry, subway
  maybe: awning, canyon, garage, ladder, tripod
- ask: >-
    Would you feel claustrophobic there? Do the walls close in on you there? Is it a confined space?
    Would you feel shut in there?
  yes: closet, coffin, locker, prison, subway, tunnel
  sometimes: canyon, pantry
  maybe: office, studio
- ask: >-
    Does it go under the sea? Is there one under the English Channel? Can it pass beneath a river?
    Does it run under water?
  sometimes: subway, tunnel
- ask: >-
    Would a mole make one? Do animals dig them? Could a prisoner dig one to escape? Is it like a
    burrow?
  yes: tunnel
- ask: >-
    Does it have house numbers? Do neighbours live along it? Does the postman walk down it? Is it
    part of your address?
  yes: street
  maybe: any territory, not arctic, not sahara
- ask: >-
    Are there pedestrians there? Are there crosswalks there? Are there road signs there? Is there a
    kerb there?
  yes: any territory, not arctic, not sahara, street
  sometimes: bridge, campus, market, tunnel
- ask: >-
    Are there parked cars there? Are there parking meters there? Could you get a parking ticket
    there? Do cars park along it?
  yes: any territory, not arctic, not sahara, not venice, street
  sometimes: campus, garage, harbor, marina, resort
  maybe: market
- ask: >-
    Can you hail a taxi there? Could you call a cab there? Are there taxis there? Could you get an
    Uber there?
  yes: any territory, not arctic, not sahara, not venice, street
  sometimes: bridge, campus, casino, harbor, resort
  maybe: market, venice
- ask: Is Sesame one? Does Big Bird live on one? Is Wall one in New York? Is Downing one in London?
  yes: street
- ask: >-
    Are there parades there? Do protests happen there? Do people march there? Are demonstrations
    held there?
  yes: any territory, not arctic, not sahara, street
  sometimes: bridge, campus
  maybe: circus
- ask: >-
    Are there homeless people there? Do people sleep rough there? Would you see beggars there? Do
    people ask for spare change there?
  yes: any territory, not any state, not arctic, not sahara
  sometimes: any state, bridge, street, subway, tunnel
  maybe: church, market
- ask: >-
    Do boats tie up there? Can you moor there? Are there jetties there? Do boats drop anchor there?
  yes: boston, dublin, harbor, marina, sydney, venice
  sometimes: greece, hawaii, island, lagoon, london, resort
  maybe: any country, not greece, alaska, athens
- ask: >-
    Is it mainly for pleasure boats? Is it for small private boats? Can you rent a berth there? Is
    there a yacht club there?
  yes: marina
  sometimes: harbor
  maybe: resort
- ask: >-
    Are there fishing boats there? Do trawlers land their catch there? Are there nets and lobster
    pots there? Does it smell of fish?
  yes: alaska, harbor
  sometimes: any country, boston, hawaii, island, lagoon, marina, venice
  maybe: dublin, market, sydney
- ask: >-
    Are there warships there? Is there a naval base there? Does the navy use it? Are submarines
    based there?
  yes: hawaii, sydney
  sometimes: any country, harbor
  maybe: alaska, arctic, boston
- ask: >-
    Would you need a life jacket there? Should you be able to swim there? Is there deep water there?
    Would you be out of your depth there?
  yes: harbor, marina
  sometimes: lagoon, venice
  maybe: arctic, bridge, island, quarry, stream
- ask: >-
    Can you smell the sea there? Is there a sea breeze? Is the air salty there? Can you hear the
    waves there?
  yes: harbor, hawaii, island, lagoon, marina, sydney, venice
  sometimes: any country, alaska, boston, dublin, resort
  maybe: arctic, athens
- ask: >-
    Are there ropes there? Is there rigging there? Would you need to tie knots there? Are things
    tied up with rope there?
  yes: circus, harbor, marina
  sometimes: bridge, stable
- ask: >-
    Is it also a girl's name? Could a woman be called that? Is it a female first name? Might a baby
    girl be given its name?
  yes: cherry, ginger, marina, sydney
  maybe: alaska, dallas, london, meadow, venice, vienna
- ask: >-
    Does it share its name with a singer? Is there a band named after it? Is it also a musician's
    name? Does a pop act have its name?
  yes: berlin, boston, denver
  maybe: alaska, london, marina
- ask: >-
    Is a dessert named after it? Is there a food with its name in it? Does a dish carry its name? Is
    something edible named for it?
  yes: alaska, boston, brazil, denver, hawaii, vienna
  maybe: berlin, forest, island, london
- ask: >-
    Is a cocktail named after it? Is there a drink with its name in it? Does a mixed drink carry its
    name? Could you order it at a bar by name?
  yes: moscow
  maybe: alaska, hawaii, island, lagoon, london, russia
- ask: >-
    Is a dog breed named after it? Is there a dog with its name? Does a breed of dog come from
    there? Is it in the name of a canine breed?
  yes: alaska, boston, france
  maybe: norway
- ask: >-
    Is it somewhere you go for fun? Do people go there to be entertained? Is it a place to have a
    good time?
  yes: arcade, casino, cinema, circus, resort, tavern
  sometimes: >-
    any territory, not arctic, not sahara, castle, garden, island, lagoon, marina, market, museum,
    stable
  maybe: forest, studio
- ask: >-
    Is it somewhere you go for a night out? Would you go there on a Friday night? Is it an evening
    venue? Do people go there after dinner for fun?
  yes: casino, cinema, tavern
  sometimes: any city, arcade, circus
  maybe: resort, street
- ask: >-
    Would you go there with friends? Is it a place to hang out with mates? Do groups of pals meet
    there? Would you meet your buddies there?
  yes: arcade, campus, casino, cinema, circus, school, tavern
  sometimes: >-
    any territory, not arctic, not sahara, canyon, forest, garden, island, lagoon, marina, market,
    meadow, museum, resort, stream, street
  maybe: desert, jungle, tundra, valley
- ask: >-
    Would you take a toddler there? Is it suitable for small children? Could you bring a
    three-year-old along?
  yes: >-
    any territory, not arctic, not sahara, bakery, chapel, church, circus, clinic, garden, market,
    meadow, mosque, museum, resort, street, temple
  sometimes: >-
    arcade, castle, cinema, forest, harbor, island, lagoon, marina, palace, school, stable, stream,
    subway, valley
  maybe: bridge, campus
- ask: >-
    Would you take your grandmother there? Would pensioners enjoy it? Is it popular with retirees?
    Is it a nice outing for the elderly?
  yes: bakery, castle, chapel, church, cinema, garden, market, museum, palace, resort
  sometimes: >-
    any territory, not arctic, not sahara, casino, circus, harbor, island, marina, meadow, mosque,
    tavern, temple
  maybe: forest, lagoon, stream, valley
- ask: >-
    Could you walk your dog there? Do people exercise their dogs there? Is it good for dog walking?
    Would you take the dog for a run there?
  yes: any territory, not arctic, not sahara, forest, meadow, street, valley
  sometimes: bridge, campus, canyon, garden, harbor, island, marina, stream
  maybe: desert, quarry, tundra
- ask: >-
    Could you go jogging there? Do runners train there? Is it good for a run? Would you see joggers
    there?
  yes: any territory, not arctic, not sahara, campus, forest, meadow, street, valley
  sometimes: bridge, canyon, garden, harbor, island, marina, resort, school
  maybe: desert, stream
- ask: >-
    Could you fly a kite there? Is there room to kick a ball about? Could you throw a frisbee there?
    Can children run around freely there?
  yes: meadow
  sometimes: >-
    any territory, not arctic, not sahara, campus, desert, garden, island, resort, school, valley
  maybe: forest, sahara, tundra
- ask: >-
    Could you take a nap there? Might you doze off there? Is it a good spot for a snooze? Could you
    fall asleep there comfortably?
  yes: garden, meadow, prison, resort
  sometimes: >-
    any territory, not arctic, not sahara, campus, church, cinema, island, office, palace, subway
  maybe: forest, school, stable
- ask: >-
    Would you go there to think? Is it good for quiet reflection? Do people go there to find peace?
    Is it a place for contemplation?
  yes: chapel, church, forest, garden, meadow, mosque, stream, temple
  sometimes: canyon, desert, island, lagoon, museum, valley
  maybe: sahara, tundra
- ask: >-
    Would you need cash there? Should you bring your wallet there? Do you pay for things there? Does
    money change hands there?
  yes: >-
    any territory, not arctic, not sahara, arcade, bakery, casino, cinema, circus, market, resort,
    subway, tavern
  sometimes: campus, castle, clinic, marina, museum, palace
  maybe: bridge, harbor, stable, street, studio, tunnel
- ask: >-
    Could you buy a souvenir there? Do they sell postcards there? Would you bring back a fridge
    magnet from there? Can you get keepsakes there?
  yes: any territory, not arctic, not sahara, castle, museum, palace, resort
  sometimes: campus, canyon, casino, church, circus, harbor, island, marina, market, temple
  maybe: street
- ask: >-
    Is smoking allowed there? Can you light a cigarette there? Could you have a smoke there? Are
    smokers free to light up there?
  yes: any territory, any landscape, street
  sometimes: bridge, campus, casino, garden, harbor, marina, market, quarry, resort, tavern
  maybe: prison
- ask: >-
    Are photos banned there? Would you be told to put your camera away? Is filming forbidden there?
    Is photography against the rules there?
  yes: casino, cinema, prison
  sometimes: chapel, church, circus, clinic, mosque, museum, palace, school, studio, temple
- ask: >-
    Can you bring your own food there? Could you eat a packed lunch there? Is it okay to eat your
    sandwiches there? Could you snack there?
  yes: any territory, any landscape, campus, garden, harbor, marina, office, school, street
  sometimes: bridge, castle, quarry, stable, studio, subway
  maybe: arcade, cinema, circus, market, resort
- ask: Is there someone in charge? Is somebody running it? Does it have a leader?
  yes: >-
    any place, not any landscape, not arctic, not bridge, not garage, not garden, not pantry,
    not sahara, not saturn, not street, not tunnel
  maybe: bridge, garden, island, street, tunnel
- ask: Are there staff there? Does it have employees? Is it somebody's workplace?
  yes: >-
    any place, not any landscape, not arctic, not bridge, not garage, not garden, not pantry,
    not sahara, not saturn, not street, not tunnel
  maybe: bridge, forest, garden, island, street, tunnel
- ask: >-
    Do you need qualifications to work there? Are the workers there highly trained? Does working
    there take a degree? Do skilled professionals work there?
  yes: campus, clinic, runway, school
  sometimes: chapel, church, circus, mosque, museum, office, prison, studio, temple
  maybe: bakery, harbor, quarry
- ask: >-
    Is it hard physical work there? Do people do manual labour there? Is it a blue-collar workplace?
    Do workers get their hands dirty there?
  yes: harbor, quarry, stable
  sometimes: bakery, circus, garden, marina, market, prison, tunnel
  maybe: forest, garage, runway
- ask: >-
    Do people wear high-vis vests there? Do workers need ear protection there? Is safety gear
    required there? Would you see fluorescent jackets there?
  yes: quarry, runway
  sometimes: bridge, harbor, street, subway, tunnel
- ask: >-
    Do people work night shifts there? Is it staffed around the clock? Is someone on duty there all
    night? Do employees work overnight there?
  yes: casino, harbor, palace, prison, resort, runway
  sometimes: any territory, not arctic, not sahara, bakery, campus, clinic, subway
  maybe: museum, tavern
- ask: >-
    Are there volunteers there? Do people help out unpaid there? Could you volunteer there? Does it
    depend on helpers giving their time?
  yes: chapel, church, mosque, temple
  sometimes: campus, clinic, garden, museum, school, stable
  maybe: castle
- ask: >-
    Is it a community hub? Do locals gather there? Is it the heart of a neighbourhood? Is it a
    meeting place for the community?
  yes: chapel, church, market, mosque, tavern, temple
  sometimes: bakery, campus, school, street
  maybe: garden
- ask: >-
    Is it part of a chain? Can it be a franchise? Are there big brands of it? Does it have branches
    in many towns?
  yes: bakery, casino, cinema, resort
  sometimes: arcade, clinic, tavern
  maybe: market, office
- ask: >-
    Could it be a family business? Can one person run it? Is it typically a small business? Might a
    couple own and run it?
  yes: bakery, stable, studio, tavern
  sometimes: arcade, cinema, circus, clinic, marina, market, office, resort
  maybe: quarry
- ask: >-
    Is it on the edge of town? Is it usually out of town? Is it on the outskirts? Is it kept away
    from the city centre?
  yes: forest, meadow, quarry, runway, stable
  sometimes: >-
    campus, canyon, castle, circus, desert, harbor, jungle, lagoon, marina, prison, resort, stream,
    valley
  maybe: casino, island, tundra
- ask: >-
    Would you find one at the seaside? Is it typical of a coastal town? Do beach towns have one? Is
    it a seaside attraction?
  yes: arcade, harbor, marina, resort
  sometimes: bakery, casino, island, lagoon, market, tavern
  maybe: church, cinema, street
- ask: >-
    Would you find one on a cruise ship? Do ocean liners have one on board? Could there be one on a
    ship? Is it something a cruise ship offers?
  yes: arcade, casino, cinema, clinic
  sometimes: bakery, chapel, office, tavern
  maybe: studio
- ask: >-
    Is there more than one in a typical city? Does a city have lots of them? Are there dozens in a
    big town? Are they all over a city?
  yes: >-
    bakery, bridge, chapel, church, cinema, clinic, garage, garden, market, museum, office, school,
    street, studio, tavern
  sometimes: arcade, campus, casino, mosque, subway, temple, tunnel
  maybe: pantry, stream
- ask: >-
    Would you have been there this week? Do most people go there regularly? Is it an everyday sort
    of place?
  yes: street
  sometimes: >-
    bakery, bridge, campus, church, garage, garden, market, office, pantry, school, subway, tavern,
    tunnel
  maybe: chapel, mosque, temple
- ask: >-
    Would you only go there once a year? Is going there a rare occasion? Is a visit a special event?
    Do most people go there only now and then?
  yes: casino, castle, circus, museum, palace, resort
  sometimes: any territory, any landscape, clinic
  maybe: arcade, chapel, cinema, harbor, marina, runway, stable
- ask: Is it going out of fashion? Is it less popular than it used to be? Are they dying out?
  yes: arcade, circus
  maybe: castle, chapel, church, cinema, market, tavern
- ask: >-
    Did the Romans have them? Would an ancient Roman know what it is? Were there any in ancient
    Rome? Would Julius Caesar have seen one?
  yes: >-
    any landscape, not jungle, not tundra, bakery, bridge, garden, harbor, market, palace, prison,
    quarry, school, stable, street, tavern, temple, tunnel
  maybe: >-
    abacus, anchor, armour, athens, basket, bucket, candle, castle, cheese, chisel, circus, clinic,
    dagger, garlic, goblet, grapes, greece, hammer, helmet, jungle, ladder, mirror, museum, needle,
    office, olives, resort, sandal, scroll, shield, studio
- ask: >-
    Is it usually an old building? Is it likely to be centuries old? Is it a historic building? Was
    it probably built long ago?
  yes: castle, palace
  sometimes: chapel, church, mosque, museum, prison, stable, tavern, temple
  maybe: bridge, campus, market, school
- ask: >-
    Is it usually a modern building? Is it made of glass and steel? Was it probably built recently?
    Does it look contemporary?
  yes: office
  sometimes: arcade, campus, casino, cinema, clinic, museum, resort, school, studio
  maybe: bridge, subway
- ask: >-
    Is it the tallest thing around? Does it tower over its surroundings? Can you see it from across
    town? Does it dominate the skyline?
  yes: castle
  sometimes: bridge, church, mosque, office, palace, temple
  maybe: casino
- ask: >-
    Is it just one room? Is it a single space inside? Is it basically one big hall? Does it consist
    of one main chamber?
  yes: chapel, circus, garage, pantry, studio
  sometimes: arcade, bakery, church, cinema, mosque, office, tavern, temple
  maybe: stable
- ask: >-
    Does it have high ceilings? Is it lofty inside? Is the roof far above your head? Is it cavernous
    inside?
  yes: castle, church, cinema, circus, mosque, museum, palace, temple
  sometimes: casino, chapel, studio
  maybe: market
- ask: >-
    Are there long corridors there? Does it have hallways? Could you wander its halls? Are there
    passageways there?
  yes: campus, castle, museum, palace, prison, school, subway
  sometimes: casino, cinema, clinic, office, resort, tunnel
  maybe: studio, temple
- ask: >-
    Is it like a maze? Is it a labyrinth? Is it hard to find your way around there? Is the layout
    confusing?
  yes: jungle, venice
  sometimes: casino, castle, forest, market, museum, palace, subway, tunnel
  maybe: campus, canyon, garden
- ask: >-
    Are there benches there? Is there somewhere to sit and rest? Could you sit on a bench there? Are
    there long wooden seats there?
  yes: >-
    any territory, not arctic, not sahara, campus, chapel, church, garden, museum, resort, school,
    subway, tavern, temple
  sometimes: castle, circus, harbor, marina, market, palace, prison, street
  maybe: bakery, clinic, mosque
- ask: >-
    Do you spend most of your time sitting there? Are most people seated there? Do you stay in your
    seat there? Would you be sitting down there?
  yes: chapel, church, cinema, circus, office, school, tavern
  sometimes: campus, casino, clinic, mosque, prison, runway, studio, subway, temple
- ask: >-
    Are you on your feet there? Do you mostly stand there? Do you stay standing most of the time?
    Would your feet get tired there?
  yes: bakery, castle, market, museum, palace, quarry, stable, street
  sometimes: any landscape, arcade, bridge, garden, harbor, marina, subway
  maybe: any city, arctic, campus, sahara, studio
- ask: >-
    Are there announcements there? Is there a loudspeaker there? Do you hear a tannoy there? Is
    there a PA system there?
  yes: circus, prison, school, subway
  sometimes: casino, church, mosque, museum, runway
  maybe: cinema, clinic, harbor
- ask: >-
    Are there adverts there? Are there posters on the walls there? Are there billboards there? Would
    you see advertising there?
  yes: any city, cinema, street, subway
  sometimes: arcade, campus, casino, circus, clinic, market, museum, office, school, studio, tavern
  maybe: any country, any state
- ask: >-
    Are there vending machines there? Can you get a snack from a machine there? Is there a drinks
    machine? Could you get a can from a dispenser there?
  yes: any territory, not arctic, not sahara, campus
  sometimes: arcade, casino, cinema, clinic, museum, office, prison, resort, school, subway
- ask: >-
    Are there flags flying there? Is there a flagpole there? Would you see banners there? Does a
    flag fly over it?
  yes: any territory, not arctic, not sahara, castle, palace
  sometimes: campus, circus, harbor, marina, museum, prison, resort, school
  maybe: street
- ask: >-
    Is there a clock on the wall? Do people watch the clock there? Is punctuality important there?
    Do you have to be on time there?
  yes: clinic, office, school
  sometimes: campus, church, prison, studio, subway
  maybe: bakery, cinema, circus, mosque, runway, tavern
- ask: >-
    Is there a shower there? Could you have a wash there? Are there bathtubs there? Can you take a
    bath there?
  yes: any territory, not arctic, not sahara, palace, prison, resort
  sometimes: campus, castle, marina, school
  maybe: casino, mosque
- ask: >-
    Is it peaceful at night? Is it empty after dark? Is it deserted overnight? Does everyone go home
    at night?
  yes: >-
    any landscape, not jungle, arctic, bakery, chapel, church, clinic, garden, market, mosque,
    museum, office, quarry, sahara, school, stable, temple
  sometimes: castle, jungle, marina, street, studio
  maybe: arcade, campus, cinema, circus, harbor, subway
- ask: Is it hectic there? Is it bustling? Is it full of hustle and bustle?
  yes: any city, arcade, casino, circus, market, subway
  sometimes: bakery, brazil, campus, clinic, harbor, mexico, office, runway, school, street, tavern
  maybe: any country, not brazil, not mexico, bridge, resort
- ask: >-
    Is it cosy there? Is it snug and welcoming there? Does it feel homely there? Is it warm and
    inviting there?
  yes: bakery, tavern
  sometimes: chapel, cinema, garden, resort, stable, studio
- ask: >-
    Is it gloomy there? Is it grim there? Is it a depressing place? Is the atmosphere bleak there?
  yes: prison, tunnel
  sometimes: castle, forest, quarry, subway, tundra
  maybe: clinic, moscow, office, russia
- ask: Is it glamorous there? Is it glitzy? Is it a playground for the jet set? Is it flashy there?
  yes: casino, palace
  sometimes: france, marina, nevada, resort, studio, venice
  maybe: circus, hawaii, london, runway
- ask: >-
    Is it associated with vice? Does it have a sinful reputation? Would a puritan disapprove of it?
    Is it a bit seedy?
  yes: casino, nevada
  sometimes: tavern
  maybe: berlin, prison
- ask: >-
    Would you feel nervous going there? Do people get anxious there? Would you have butterflies
    there? Is it nerve-racking there?
  yes: clinic, prison
  sometimes: casino, jungle, office, runway, school, subway, tunnel
  maybe: arctic
- ask: >-
    Do people cry there? Might you shed a tear there? Do people get emotional there? Are there often
    tears there?
  sometimes: chapel, church, cinema, clinic, mosque, prison, school, temple
- ask: >-
    Do people scream there? Would you hear cheering there? Do crowds gasp there? Do people shout
    with excitement there?
  yes: circus
  sometimes: arcade, casino, cinema, school, tavern
  maybe: campus, prison
- ask: >-
    Do people get married there for the view? Is it a destination wedding spot? Would it make a
    lovely wedding venue? Do couples have wedding photos taken there?
  yes: castle, chapel, garden, greece, hawaii, palace, resort, venice
  sometimes: forest, france, island, lagoon, marina, meadow, mexico
  maybe: bridge, canyon, church, mosque, museum, prague, temple, valley
- ask: >-
    Do people propose there? Is it a good place to pop the question? Might someone get engaged
    there? Would you get down on one knee there?
  yes: france, garden, greece, hawaii, resort, venice
  sometimes: >-
    any territory, not arctic, not france, not greece, not hawaii, not sahara, not venice, bridge,
    canyon, castle, island, lagoon, marina, meadow, palace
  maybe: forest, harbor, stream, valley
- ask: >-
    Would you need a visa to go there? Do visitors need an entry permit? Is there paperwork before
    you can travel there? Must tourists apply to visit?
  yes: moscow, russia
  sometimes: any territory, not arctic, not moscow, not russia
- ask: >-
    Would you need a phrasebook there? Is there a language barrier for English speakers? Would you
    need a translator there? Would Google Translate come in handy there?
  yes: >-
    athens, berlin, brazil, france, greece, madrid, mexico, moscow, poland, prague, russia, sahara,
    venice, vienna
  maybe: norway, sweden
- ask: >-
    Do people emigrate there? Is it a popular place to move to? Does it attract lots of immigrants?
    Do expats settle there?
  yes: berlin, canada, dublin, france, london, sweden, sydney
  maybe: >-
    any state, athens, boston, brazil, dallas, denver, greece, madrid, mexico, norway, poland,
    prague, vienna
- ask: >-
    Does it have a national anthem? Does it have its own army? Does it issue passports? Does it have
    embassies abroad?
  yes: any country
- ask: >-
    Does it have a capital city? Does it have its own capital? Is one of its cities the capital?
    Does it contain a seat of government?
  yes: any country, any state
  sometimes: island
- ask: Does it have neighbourhoods? Does it have suburbs? Is it divided into districts?
  yes: any city
  sometimes: any country, any state
- ask: >-
    Does it vote in US elections? Do its residents vote for the American president? Are the locals
    US citizens? Does the Stars and Stripes fly there?
  yes: any state, boston, dallas, denver
- ask: >-
    Is it separate from the rest of its country? Is it detached from the lower 48? Is it cut off
    from its own mainland? Is it a non-contiguous state?
  yes: alaska, hawaii
  sometimes: island
- ask: >-
    Does its flag have an eagle? Is an eagle its emblem? Is there an eagle on its coat of arms? Is
    its symbol a bird of prey?
  yes: mexico, poland, russia
  maybe: moscow, vienna
- ask: >-
    Is its flag a tricolour? Does its flag have three bands? Is its flag made of three stripes? Is
    its flag split in three?
  yes: france, mexico, russia
  maybe: berlin, canada, dublin, madrid, vienna
- ask: >-
    Does its flag have just two colours? Is its flag two-coloured? Is its flag only two shades? Are
    there exactly two colours on its flag?
  yes: alaska, canada, greece, poland, sweden, vienna
  maybe: athens, prague
- ask: >-
    Is its flag red, white and blue? Does it fly red, white and blue? Are its national colours red,
    white and blue? Does its flag share the American colours?
  yes: france, hawaii, norway, russia
  maybe: boston, dallas, denver, london, moscow, prague, sydney
- ask: >-
    Is its flag blue and yellow? Does it fly blue and gold? Are its national colours yellow and
    blue? Is its flag just yellow on blue?
  yes: alaska, sweden
  maybe: brazil
- ask: >-
    Is its flag red and white? Does it fly just red and white? Are its national colours white and
    red? Is its flag only red with white?
  yes: canada, poland, vienna
  maybe: berlin, london
- ask: >-
    Is its flag blue and white? Does it fly just blue and white? Are its national colours white and
    blue? Is its flag only blue with white?
  yes: athens, greece
- ask: >-
    Is a bear its symbol? Is it represented by a bear? Is there a bear on its emblem? Is its mascot
    a bear?
  yes: berlin, madrid, russia
  maybe: alaska, arctic, canada, moscow
- ask: >-
    Is a shamrock its symbol? Is it associated with the colour green and clover? Does it have strong
    Irish roots? Are there lots of Irish people there?
  yes: boston, dublin
- ask: >-
    Is it a tech hub? Are big tech firms based there? Is it known for start-ups? Is it famous for
    its software companies?
  maybe: berlin, boston, dallas, denver, dublin, london, sweden, valley
- ask: >-
    Is there a Silicon one? Is there a famous Death one? Is Napa one? Is there one of the Kings in
    Egypt?
  yes: valley
- ask: >-
    Is the Gobi one? Is the Mojave one? Is the Kalahari one? Is it the same kind of place as the
    Atacama?
  yes: desert
- ask: >-
    Is Sherwood one? Is there a famous Black one in Germany? Is it another word for the woods? Is it
    a kind of woodland?
  yes: forest
- ask: >-
    Is it another word for a gorge? Is it a kind of ravine? Is it a deep chasm? Is it a giant crack
    in the earth?
  yes: canyon
  sometimes: valley
- ask: >-
    Is it another word for a port? Is it a kind of dock? Is it a haven for ships? Is it a place
    where boats are kept?
  yes: harbor, marina
- ask: >-
    Is it another word for a jail? Is it a penitentiary? Is it a correctional facility? Is it
    nicknamed the slammer?
  yes: prison
- ask: >-
    Is it a kind of theatre? Is it an auditorium? Is it a performance venue? Is it a place with a
    stage show and seats?
  yes: cinema
  sometimes: circus, studio
  maybe: casino
- ask: Is it a kind of park? Is it a green space? Is it public parkland? Is it a nature reserve?
  yes: garden, meadow
  sometimes: campus, forest, valley
  maybe: canyon, island, jungle, lagoon
- ask: Is it a kind of restaurant? Is it an eatery? Is it a place to dine out? Is it like a cafe?
  yes: tavern
  sometimes: bakery
- ask: Is it a kind of road? Is it a roadway? Is it like an avenue? Is it a thoroughfare?
  yes: street
  sometimes: bridge, tunnel
  maybe: runway
- ask: >-
    Is it a kind of lake? Is it like a pond? Is it a pool of still water? Is it an enclosed patch of
    water?
  yes: lagoon
- ask: >-
    Is it a kind of mine? Is something extracted from the ground there? Do people dig there for a
    living? Are raw materials dug up there?
  yes: quarry
  maybe: tunnel
- ask: >-
    Is it an amusement park? Is it a funfair? Are there roller coasters there? Is it a theme park?
  sometimes: resort
  maybe: arcade, circus
- ask: >-
    Is it a zoo? Are animals on display there? Are there animals in cages there? Do people pay to
    see animals there?
  sometimes: circus
  maybe: museum
- ask: >-
    Is it a factory? Is there an assembly line there? Are goods mass-produced there? Is it a
    manufacturing plant?
  maybe: bakery
- ask: >-
    Is it a continent? Is it one of the seven continents? Is it a whole continental landmass? Is it
    a continent like Africa?
  maybe: arctic
- ask: >-
    Is it in Minecraft? Is it a Minecraft biome? Could you spawn there in Minecraft? Would you come
    across one in Minecraft?
  yes: desert, forest, island, jungle, meadow, tundra
  sometimes: canyon, stream, temple, valley
  maybe: arctic, tunnel
- ask: >-
    Is it in nature documentaries? Would David Attenborough film there? Is it on wildlife
    programmes? Would National Geographic feature it?
  yes: any landscape, alaska, arctic, brazil, canada, hawaii, sahara
  sometimes: any country, not brazil, not canada, garden
  maybe: nevada, saturn
- ask: >-
    Is it in Western films? Would a gunslinger go there? Is it a setting for cowboy movies? Would
    John Wayne ride through it?
  yes: canyon, desert, mexico, nevada, stable, tavern
  sometimes: dallas, denver, prison, valley
  maybe: casino, street
- ask: Would a heist film be set there? Do thieves plan to rob it? Is it a target for burglars?
  yes: casino, museum
  sometimes: castle, nevada, palace
  maybe: office
- ask: >-
    Do ancient tribes live there? Are there uncontacted peoples there? Do tribal communities live
    there? Are there native villages there?
  yes: brazil, jungle
  sometimes: arctic, desert, island, mexico, sahara
  maybe: alaska, canada, forest, nevada, tundra
- ask: >-
    Do Bedouins live there? Are there Tuareg there? Do caravans cross it? Do people live in tents
    there?
  yes: sahara
  sometimes: desert
- ask: >-
    Would you need sunglasses there? Is the glare strong there? Is the sunlight dazzling there?
    Would you be squinting there?
  yes: >-
    arctic, athens, brazil, dallas, desert, greece, hawaii, lagoon, madrid, mexico, nevada, sahara,
    sydney
  sometimes: >-
    alaska, canyon, denver, france, garden, harbor, island, marina, meadow, resort, runway, tundra,
    venice
  maybe: >-
    berlin, boston, bridge, campus, canada, dublin, london, market, moscow, norway, poland, prague,
    quarry, russia, street, sweden, vienna
- ask: >-
    Would you need insect repellent there? Should you bring bug spray? Are there biting flies there?
  yes: brazil, forest, jungle, mexico
  sometimes: >-
    alaska, canada, garden, hawaii, island, lagoon, meadow, resort, russia, stable, stream, sweden,
    tundra, valley
  maybe: dallas, norway, sydney
- ask: >-
    Can you go barefoot there? Could you wear flip-flops there? Would sandals be fine there? Is it
    normal to be shoeless there?
  yes: garden, hawaii, lagoon, meadow, mosque, resort, temple
  sometimes: brazil, greece, island, marina, mexico, stream, sydney
  maybe: >-
    any territory, not arctic, not brazil, not greece, not hawaii, not mexico, not sahara,
    not sydney, studio
- ask: >-
    Would you wear a tuxedo there? Is black tie worn there? Would an evening gown fit in there? Do
    people go in formal dress there?
  yes: palace
  sometimes: casino, castle, chapel, church, resort, vienna
- ask: >-
    Could you wear jeans there? Are casual clothes fine there? Can you go in a T-shirt? Is everyday
    dress okay there?
  yes: >-
    any place, not arctic, not garage, not office, not palace, not pantry, not prison, not saturn,
    not school, not tundra
  sometimes: office, palace, school
  maybe: garage, pantry, prison, tundra
- ask: >-
    Would you come home dirty from there? Would you get muddy there? Would your clothes get messy
    there? Would you need a shower afterwards?
  yes: jungle, quarry, stable
  sometimes: any landscape, not island, not jungle, not lagoon, garden, sahara, tunnel
  maybe: studio
- ask: >-
    Do people ride snowmobiles there? Would you need snowshoes there? Can you go ice fishing there?
    Do you travel over snow there?
  yes: alaska, arctic, canada, norway, russia, sweden, tundra
  sometimes: forest, resort
  maybe: denver
- ask: >-
    Would you need a four-wheel drive there? Do you go off-road there? Is a jeep the way to get
    about there? Are there only dirt tracks there?
  yes: desert, jungle, sahara, tundra
  sometimes: alaska, arctic, canyon, forest, nevada, quarry, valley
  maybe: island
- ask: >-
    Is it safe to go there alone at night? Would you feel safe there after dark? Could you wander
    there at midnight without worry? Is it fine to be there on your own at night?
  yes: norway, resort, sweden, vienna
  sometimes: >-
    any place, not arctic, not canyon, not circus, not desert, not forest, not garage, not jungle,
    not lagoon, not market, not norway, not pantry, not prison, not quarry, not resort, not runway,
    not sahara, not saturn, not stream, not sweden, not tundra, not tunnel, not vienna
  maybe: forest, lagoon, market, stream
- ask: >-
    Is it known for its food? Is its cuisine famous? Do foodies go there? Is it famous for cooking?
  yes: bakery, france, greece, mexico
  sometimes: market, resort, tavern
  maybe: any city, brazil, hawaii, poland, sweden
- ask: Is it known for seafood? Is it famous for fish dishes? Do they eat lots of fish there?
  yes: alaska, boston, greece, hawaii, norway, sweden, sydney, venice
  sometimes: harbor, island, marina, market
  maybe: arctic, athens, brazil, canada, dublin, france, lagoon, london, madrid, mexico, russia
