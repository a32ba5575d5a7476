# The small words of questions. (a|b) is a choice, and [a|b] an optional one.
# Contractions are opened before anything else is looked up, so write "i would", not "id".

lists:
  fillers: >-
    okay, ok, so, well, right, alright, all right, like, yeah, yes, no, and, but, then, now, hey,
    hi, host, please, sorry, wait, actually, anyway, you know, i mean, let me (see|think),
    let us (see|try), my turn, next question, question, one more, i know, got it, just, also, cool,
    maybe, perhaps
  lead ins: >-
    (i|we) (would like|want|wanted|need|would love) to (know|ask) [you] [if|whether],
    (i|we) (wonder|wondered|was wondering|were wondering|am wondering) (if|whether),
    (can|could|would|will) you [please] (tell me|tell us|say) (if|whether),
    tell (me|us) (if|whether), do you know (if|whether), (can|could|may) (i|we) ask [you] [if|whether],
    (my|our|the) [next|first] question is [if|whether], (i|we) will ask [if|whether],
    let me ask [if|whether], (i am|we are) (asking|going to ask) [if|whether],
    would you say [that], is it true that, (what|how) about
  musing: i wonder (if|whether)
  trailers: >-
    please, then, maybe, perhaps, by any chance, at all, or not, or something [like that],
    or anything, or what, or no, yes or no, though, too, as well, i wonder, you know, i mean, host,
    thanks, thank you, in general, generally speaking, most of the time, on average
  tags: >-
    (is|does|can|has|would|will) [not] it [not], (are|do|can|have|would) [not] (you|they) [not],
    am i [not], right, correct, yes, yeah, no, innit, am i right, is that right

  subject it: >-
    it, this, that, they, these, those, he, she, (this|that) one,
    (the|this|that) (thing|animal|creature|food|item|object|place|answer|word|secret|city|country),
    your (thing|animal|food|item|object|place|word), (this|the) (item|piece) of clothing,
    (what|the thing|the thing that) (you are|i am) (holding|wearing|eating|opening)
  subject presenter: you, i
  subject people: >-
    we, one, people, (most|many|some|lots of|a lot of) people, humans, (a|an average) (person|human),
    someone, somebody, anyone, anybody, everyone, everybody
  subject there: there
  pronouns: it, you, i, this, they, there, we, people
  the secret: it, its, them, they, there, itself
  pointing words: it, its, them, they, their, there, here, one, you, your, me, my, inside
  determiners: the, a, an, my, our, your, its, their, his, her, some, any
  after pronoun one: in, at, on, as, for, with, from, to, every, when
  before a noun: a, an, the, some, a pair of, maybe [a|an], (a|some) (kind|type|sort) of
  joiners: and, or, but, to, that, when, if, where, which, not
  # After one of these, "is it" was no question: "the trouble is it has fur".
  finite: is, has, was, can, could, does, might, would, will, are, must
  # These may come before the question: "at night, is it open?", "pages, are there any?"
  circumstances: >-
    in, at, on, for, with, without, during, after, before, inside, from, if, when, once, while,
    compared, to
  for a topic: them, those, these, any, some, one, that
  reporting: ask, asked, asking, said, say, says, told, already, how, what, where, why, whose
  before idle like: >-
    than, a, an, the, have, has, got, in, on, at, of, with, for, or, and, be, it, any, really, from,
    live, eat, bigger, smaller, made
  after idle like: have, live, eat, need, come, grow, go, make, use, taste, look, get, wear, lay, fit
  adverbs: ever, always, never, often, sometimes, only, also, mostly, mainly, just, still

  question words: what, where, who, whose, which, why, how, when
  requests: >-
    tell (me|us), give (me|us), describe, (can|could|would|will) you [please] (tell|give|describe),
    do you know (what|where|how|which|who)
  about the secret: >-
    (are|am) (you|i), breeds, species, (do|can|would) (you|i) (eat|live|have|look|use|wear|weigh|make|move|do|come),
    the (word|answer|animal|thing|food|place|object|secret|city|country|colour|color|weather),
    letter, letters, colour, color, size, shape, (kind|type|sort) of (animal|food|place|thing),
    what (animal|country|city|continent), a (hint|clue), how (big|small|heavy|tall|large), your (fur|name|legs|size)
  table talk: >-
    (my|your|our|his|her|their|whose|whos) (turn|go), what time is it, is it time, the score,
    is it (raining|snowing|bedtime), what day, too (late|early), getting late, (ok|okay|alright) if,
    (you|we) (sure|ready|ok|okay|alright|done|finished|kidding|joking|serious|listening|hungry|tired),
    you (reckon|mind|mean|want|remember|know|understand|believe|suppose|fancy|guys),
    you think (it|so|that|we|i), do you think, you [please] (pass|hear me|repeat|hurry|shut up|help me),
    you [please] (get me|let me|let us|turn the|turn that|speak up|say that|stop that|wait a),
    you (seen|heard|fed|asked|cheating|coming|doing|staying|still there|got a minute), you please,
    are you going to, how are you doing, what did, did (you|i|we), did it (say|hear), any more, anymore,
    some more, left over, tonight, tomorrow, yesterday, last (night|week), is it just me, it matter,
    that count, that allowed, (this|the) game, is that (your|my|a question|right|it|all|true|so),
    is (this|it) (recording|listening|working|broken|stuck), is this thing on, (hear|understand) (me|us),
    what is (that|this) (noise|smell), who is (that|next|winning|it at), where (is|are) my,
    what (should|shall), (can|could|may) (i|we) (have|borrow|go now|go to the|stop|start), in here,
    would you like (a|some|another), will you be, any (idea|ideas), was that, a trick question
  unknowable: >-
    this (room|house|flat|home|building|table|street|town|morning|afternoon|week), today, yesterday,
    (my|our) (favourite|favorite), (colour|color) (of|as) (my|our), (have|has) (i|we) ever,
    (i|we) (own|owned), (near|from) (here|us), remind you of
  lone words: >-
    yes, no, right, cool, okay, ok, good, nice, fine, great, sweet, sure, true, wow, fun, funny, cute,
    easy, hard, tough, close, man, boy, me, you, us, people, i, we, someone, anyone, there, here, in, nuts, shoot,
    rats, dear, honey, baby, stop, go, pass, next, help, wait, sorry, quiet, please, thanks, pretty,
    clever, smart, lovely, beautiful, wild, sick, weird, well, time, real, open, look, see, listen,
    (nice|good|hard|easy|tough|big|small|fun|funny) one, (this|that) one, right there,
    so (cute|hard|cool|good|nice), (very|really|not) (good|nice|cool|funny|hard|clever|sure|bad|me)
  # Lone words that are questions after all, if they have a question mark.
  tastes: sweet, cute, hard, wild, nuts, honey, quiet, pretty, smart, clever, baby
  spelling: >-
    letter, letters, vowel, vowels, consonant, consonants, syllable, syllables, spelled, spelt,
    spelling, rhyme, rhymes, alphabet, (start|starts|begin|begins|end|ends) with, (end|ends) in
  never last: a, an, the, or, and, than, but, your, my, very, because, if, whether, really, any
  prepositions: of, with, for, to, in, on, at, from, by, as, near
  whole endings: >-
    (plug|plugged|built|tuck|zoom) [it] in, (put|turn|switch|pull|slip|tie|strap|clip) [it|them] on,
    (have|had|with|try) (it|them) (on|in),
    (be afraid|be scared|are afraid|are scared|heard|care) of,
    look at
  seldom last: >-
    have, has, got, be, like, is, made, used, found,
    bigger, smaller, larger, heavier, lighter, taller, longer, faster, more, less, something,
    usually, kind, some, not, live, holding, wearing, eating, opening, look, come

  # Said of "you" by someone who holds, wears or eats the secret, these are about the person.
  personal: >-
    hot, cold, warm, cool, wet, dry, old, young, tall, in, on, outside, outdoor, indoor, near, happy,
    comfortable, healthy, strong, safe, clean, dirty, busy, child, adult, you, man, woman, baby, alone
  # Said of "you", these can only be meant of the secret.
  of the secret: >-
    have, grow, taste, come, live, contain, smell, cost, weigh, fit, melt, lay, float, look, belong, run
  of a user: need, use, have to, eat, wear, hold, open, cook, peel, buy
  of a place: language, weather, climate, winters, summers, food, streets, people, population, ground, air
  not in adjectives: you, have, do, than, as, in, on, for, from, by, with, near, outside, under
  # A "not" after these alone still denies the whole question: "does it have no legs".
  before not: you, have, with, find, come, made, live, eat
  # With "less" or "free", these do not name something that is missing.
  no lack: >-
    less, priceless, endless, useless, timeless, stainless, restless, helpless, worthless, wireless,
    fearless, ruthless, speechless, homeless, hands, charge, it, usually, mostly, for, entry, roam, run
  before idle of: kind, type, sort, piece, form
  # Nouns that add nothing to the words round them: "a cold place" is "cold".
  bare nouns: place, object, area, species
  sorts of place: town, village, capital, room, shop, continent, business, workplace
  opposites: >-
    big small, big little, bigger smaller, heavier lighter, heavy light, hot cold, warm cold, more less,
    indoor outdoor, in outside, sweet savoury, sweet salty, hard soft, fast slow, long short,
    tall short, wild tame, wild pet, wild domestic, natural made, natural artificial, alive dead,
    raw cooked, man woman, boy girl, north south, east west, day night, land water, old new,
    cheap expensive, animal mineral, solid liquid, wet dry, summer winter, top bottom, upper lower,
    herbivore carnivore, predator prey, left right, vowel consonant, taller shorter, longer shorter,
    easy hard, easy difficult, like dislike, like hate, love hate, before after, over under,
    above under, on under, front back, open close, open shut, push pull, thick thin, wide narrow,
    loud quiet, rough smooth, sharp blunt, dark light, dark bright, dark pale, clean dirty, rich poor,
    full empty, high low, up down, on off, in out, early late, morning evening, morning night,
    young old, child adult, strong weak, tight loose, safe dangerous, common rare, many few,
    good bad, happy sad, warm cool, float sink, buy sell, give take, start end, first last, near far,
    male female, mother father, modern ancient, modern old, private public, deep shallow,
    faster slower, older younger, cheaper dearer, hotter colder, warmer colder, best worst

  # These say nothing of what a sentence is about.
  untelling: do, did, was, were, should, you, thing, one
  negative: >-
    not, nothing, nobody, none, neither, rarely, seldom, hardly, barely, unable, impossible, lack,
    avoid, free, away, except, instead

  capitals: I, USA, UK, TV, America, American, English, French, Spanish, Christmas

  # Words that can be left out with no change of meaning.
  idle: >-
    a, an, the, it, its, them, they, their, itself, this, that, these, which, who, where, is, are, am, be,
    being, been, can, could, would, will, might, may, to, of, some, any, your, my, our, his, her,
    usually, normally, typically, generally, commonly, mostly, mainly, primarily, often, really, very, quite,
    fairly, rather, actually, basically, just, also, even, still, probably, maybe, perhaps, possibly,
    considered, regularly, naturally, traditionally, kinda,
    super, both, either, easily, typical, normal, average, regular, standard, ordinary, frequently,
    technically, largely, predominantly, currently, so

tables:
  contractions:
    is not: isnt
    are not: arent
    does not: doesnt
    do not: dont
    can not: cant, cannot
    could not: couldnt
    would not: wouldnt
    will not: wont
    has not: hasnt
    have not: havent
    did not: didnt
    i am: im
    i would: id
    you are: youre
    you would: youd
    you have: youve
    they are: theyre
    what is: whats
    where is: wheres
    that is: thats
    there is: theres
    let us: lets
    want to: wanna
    going to: gonna
    you: u, ya
  auxiliaries:
    be: is, are, am, was, were
    do: do, does, did
    have: has, have
    can: can, could, would, will, might, may, should, must, shall

  # Used on questions and templates alike, after plurals and -ing forms are reduced.
  synonyms:
    so: (kind|type|sort|form|piece|pair|bit|species|breed|article|item) of, a bit, a little bit,
      in real life, all over it, on the whole, for the most part, at room temperature,
      as a rule, more or less, (its|your|their|my) own, (able|possible) to, known (for|as), (classed|classified) as, tend to, right now
    you: i, me, we, us, people, person, human, humans, human being, someone, somebody, anyone, anybody,
      everyone, everybody, most people, yourself, adult human
    have not: without
    not: no, never, non, do not, does not
    ever: sometimes, occasionally
    only: always, exclusively, entirely, completely, totally
    have: has, got, have got, has got, possess
    do: does
    in: at, into, inside, within, there, here, in there, inside of, in here, during
    on: onto, upon, on top of
    under: underneath, beneath, below
    not in: outside of
    with: along with, together with
    related: associated with, have to do with, have (something|anything) to do with, connected with,
      connected to, involve, involved in
    near: close to, next to, nearby, beside
    than: then
    many: lots, a lot, lot of, plenty, loads of, much
    place: somewhere, location
    place you: (place|somewhere) to
    big: large
    bigger: larger, more big, more large, greater in size
    small: little
    smaller: littler, tinier, more small
    colour: color, coloured, colored
    colourful: colorful
    grey: gray
    savoury: savory
    flavour: flavor
    neighbourhood: neighborhood
    live: living, dwell, reside, spend [most of|a lot of|much of|all] [its|your|their|the] time
    child: kid, children, young child, small child, little (kid|child)
    adult: grown up, grownup
    man: men, guy, gentleman
    woman: women, lady
    foot: feet
    tooth: teeth
    mouse: mice
    leaf: leaves
    knife: knives
    shelf: shelves
    wolf: wolves
    goose: geese
    hoof: hooves
    antenna: antennae
    house: home, household
    shop: (a|the) store, stores, shopping
    pet shop: pet store
    hardware shop: hardware store
    supermarket: grocery (store|shop), grocery, grocer
    sea: ocean
    outdoor: outdoors, out of door, in the open air, open air
    indoor: indoors
    buy: purchase
    need: require, have to have
    must: have to, need to, has to, supposed to
    made: (made|built) (out|up), composed, built, constructed
    fast: quick, quickly, speedy
    slow: slowly
    noise: sound
    everyday: every day, daily, each day, every single day
    tin: a can, cans, tin can
    lamp: a light, lights
    pale: a light (colour|color), light (colour|color|coloured|colored|in colour|in color)
    tumbler: a glass
    strongbox: a safe
    about: approximately, roughly
    clothing: clothes, garment, apparel
    build: building, buildings
    two hand: both hand
    fridge: refrigerator
    electricity: electric power, electrical power
    bug: creepy crawly
    thing: things, something, anything, stuff, item
    # These forms are part of some name, such as "frying pan", and so would not be reduced.
    clean: cleaning
    cook: cooking
    feel: feeling
    hear: hearing
    scare: frighten
    scary: frightening
    fill: filling
    freeze: freezing
    fry: frying
    garden: gardening
    load: loads
    mountain: mountains
    move: moving
    open: opening
    paint: painting
    play: playing
    sit: sitting
    speak: speaking
    swim: swimming
    taste: tasting
    wash: washing
    write: writing
    usa: united states [of america], the states
  participles:
    eat: eaten, consumed
    drink: drunk
    find: found, seen
    use: used
    wear: worn
    keep: kept, stored
    buy: bought, sold, purchased
    hold: held
    carry: carried
    ride: ridden
    play: played
    serve: served
    grow: grown
    pet: petted, stroked
    feed: fed
    own: owned
    pick: picked, harvested
    raise: raised, farmed
    hang: hung
    cook: prepared
    refrigerate: refrigerated
    hunt: hunted
    catch: caught
    peel: peeled
    slice: sliced, chopped
    wash: washed
    fold: folded
    lock: locked
    open: opened
    close: closed
    recycle: recycled
    reuse: reused
    throw: thrown
    train: trained
    speak: spoken
    spread: smeared
    fill: filled
    move: moved
    lift: lifted
    mash: mashed
    give: given
    visit: visited
    plug: plugged
    add: added
  treatments:
    bake: baked, roasted
    boil: boiled
    cook: cooked, heated
    freeze: frozen
    fry: fried
    grate: grated
    melt: melted
    break: broken

  # For originality only: facts that are too close to count as two questions.
  same facts:
    has fur: has hair
    eats meat: a carnivore
    is edible: a food
    found in water: is aquatic
    found in sea: a sea animal
    found in farm: a farm animal
    found in zoo: a zoo animal
    found in land: a land animal
    contains milk: from milk
    found in usa: found in america
  positions:
    "1": first, 1st
    "2": second, 2nd
    "3": third, 3rd
    "4": fourth, 4th, forth
    "5": fifth, 5th, second (last|to last), next to last
    "6": sixth, 6th, last, final
  letter names:
    a: ay
    b: be, bee
    c: see, sea, cee
    d: dee
    f: ef, eff
    g: gee
    h: aitch
    i: eye
    j: jay
    k: kay
    l: el, ell
    m: em
    n: en
    p: pea, pee
    q: queue, cue
    r: are
    s: ess
    t: tea, tee
    u: you
    v: vee
    w: double you, double u
    x: ex
    y: why
    z: zee, zed
