# Questions, and the built-in cards that they hold for. Every other built-in card is a no.
# The questions are model-written and the answers model-labelled. See docs/oracle.md.

- ask: >-
    Is it worn around the ankle? Does it go round your ankle? Do you put it on your ankle? Is it for
    the ankle?
  yes: anklet
  sometimes: sandal, tattoo
  maybe: skates
- ask: >-
    Is it worn on a finger? Does it go on your fingers? Do you put your finger in it? Is it for the
    fingers?
  yes: gloves
  sometimes: puppet
  maybe: mitten
- ask: >-
    Is it worn in the ear? Does it go inside your ear? Do you stick it in your ears? Do you push it
    into your ear?
  yes: earbud
- ask: >-
    Is it worn over the eyes? Does it cover your eyes? Does it go in front of your eyes? Are your
    eyes behind it?
  yes: shades
  sometimes: makeup
  maybe: eyelid
- ask: >-
    Is it worn on the nose? Does it sit on your nose? Does it rest on the bridge of the nose? Does
    it go on your nose?
  yes: shades
  maybe: makeup
- ask: Is it worn in the mouth? Does it go inside your mouth? Is it in my mouth?
  yes: braces
- ask: >-
    Does it go on your teeth? Is it attached to the teeth? Is it for your teeth? Is it something
    dental?
  yes: braces
- ask: >-
    Does it go on your lips? Do you put it on your lips? Is it for the lips? Is it applied to the
    lips?
  yes: makeup
- ask: >-
    Does it go on your cheeks? Do you put it on your cheeks? Is it for the cheeks? Is it applied to
    the cheeks?
  yes: makeup
  sometimes: lotion
- ask: Is it worn in the hair? Do you put it in your hair? Is it a hair accessory?
  yes: ribbon
  maybe: toupee
- ask: >-
    Does it cover your hair? Does it hide your hair? Is your hair underneath it? Does it go over the
    hair?
  yes: any headwear
  sometimes: anorak, hoodie
  maybe: armour, toupee
- ask: >-
    Is it worn above the neck? Is it from the neck up? Does it go above the shoulders? Is it higher
    than your neck?
  yes: any headwear, braces, earbud, makeup, ribbon, shades, toupee
- ask: >-
    Is it worn below the neck? Is it from the neck down? Does it go below the shoulders? Is it lower
    than your neck?
  yes: any clothing, not any headwear, anklet, bangle, brooch, buckle, tattoo, zipper
  maybe: bowtie, locket, pearls
- ask: >-
    Is it worn below the knee? Is it from the knees down? Does it go lower than your knees? Is it on
    the lower leg?
  yes: any footwear, anklet
  sometimes: buckle, tattoo, zipper
  maybe: slacks, tights
- ask: >-
    Does it cover your chest? Is it worn on the chest? Does it go over your breast? Is it on my
    chest?
  yes: any top, any outerwear, armour, bikini, corset, kimono, onesie, tuxedo
  sometimes: sarong
- ask: >-
    Does it cover your stomach? Does it go over your tummy? Is your belly covered by it? Does it
    hide your belly button?
  yes: any top, any outerwear, armour, corset, kimono, onesie, tuxedo
- ask: >-
    Does it show your stomach? Does it leave your tummy bare? Can people see your belly button in
    it? Does it expose the midriff?
  yes: bikini
  maybe: boxers, sarong
- ask: Does it cover your back? Is it worn on the back? Is your back covered by it?
  yes: any top, any outerwear, armour, corset, kimono, onesie, tuxedo
  sometimes: tattoo
- ask: >-
    Does it cover your shoulders? Is it worn on the shoulders? Does it go over your shoulders? Does
    it hang from the shoulders?
  yes: any top, any outerwear, armour, kimono, onesie, tuxedo
- ask: >-
    Does it cover your private parts? Does it hide your privates? Does it cover the crotch? Does it
    go over the groin?
  yes: armour, bikini, boxers, diaper, kimono, onesie, sarong, shorts, slacks, tuxedo
  maybe: tights
- ask: >-
    Does it stop above the knee? Does it leave your knees bare? Does it show off your legs? Does it
    end at the thigh?
  yes: bikini, boxers, diaper, shorts
  sometimes: poncho, sarong
- ask: >-
    Does it reach your ankles? Does it go down to the floor? Is it full length? Does it come all the
    way down your legs?
  yes: armour, kimono, onesie, slacks, tights, tuxedo
  sometimes: sarong
  maybe: anklet, skates
- ask: >-
    Does it cover your toes? Are your toes inside it? Is it closed at the toe? Does it hide the
    toes?
  yes: armour, loafer, skates, tights
  sometimes: onesie
- ask: >-
    Does it cover only a small part of the body? Does it cover just a little bit of you? Does it
    take up a tiny area of the body? Does it go on just one small spot?
  yes: >-
    any headwear, any footwear, any accessory, bikini, braces, diaper, earbud, eyelid, gloves,
    makeup, mitten, tattoo
  maybe: boxers
- ask: >-
    Does it hide your face? Does it cover the whole face? Does it mask your face? Is your face
    concealed by it?
  yes: armour
  sometimes: helmet
  maybe: makeup, shades
- ask: >-
    Does it go under the chin? Does it fasten beneath your chin? Does it have a chin strap? Do you
    tie it under your chin?
  yes: bonnet, helmet
  maybe: bowtie
- ask: >-
    Does it cover your forehead? Is it worn on the forehead? Does it go across your brow? Does it
    sit just above the eyebrows?
  yes: beanie, helmet, turban
  maybe: bonnet, fedora, makeup
- ask: >-
    Does it cover your elbows? Does it go over the elbow? Are your elbows inside it? Does it reach
    past the elbows?
  yes: any outerwear, armour, hoodie, jumper, kimono, onesie, tuxedo
  sometimes: blouse, jersey
- ask: >-
    Can it go anywhere on the body? Can you have it on different body parts? Can you choose where on
    your body it goes? Could it be on any part of you?
  yes: lotion, tattoo
- ask: >-
    Is it worn on the front of the body? Does it go at the front? Is it on your front? Do you see it
    from the front?
  yes: bowtie, brooch, buckle, locket, makeup, pearls, shades, zipper
  sometimes: tattoo
  maybe: braces
- ask: >-
    Is it worn on just one side? Does it go on only one side of the body? Do you wear it on one limb
    only? Is it off to one side?
  yes: anklet, bangle, brooch
  sometimes: earbud, tattoo
- ask: >-
    Is it under the skin? Does it go into your skin? Is it inside the skin? Does it pierce the skin?
  yes: tattoo
- ask: >-
    Can other people see it when you wear it? Is it visible when worn? Does it show on the outside?
    Would you notice it on me?
  yes: any clothing, not any underwear, any accessory, braces, buckle, earbud, makeup, zipper
  sometimes: corset, tattoo
- ask: >-
    Is it hidden when you wear it? Is it concealed from other people? Is it invisible once you are
    dressed?
  yes: any underwear
  sometimes: locket, tattoo, zipper
- ask: Is it a boot? Is it a kind of boot? Is it a type of boots? Is it shaped like a boot?
  maybe: skates
- ask: >-
    Is it lingerie? Is it ladies' underwear? Would a lingerie shop sell it? Is it women's intimate
    wear?
  yes: corset
  maybe: tights
- ask: Is it a shirt? Is it a kind of shirt? Is it some type of shirt? Is it like a T-shirt?
  yes: blouse, jersey
- ask: >-
    Is it a kind of sweater? Is it a pullover? Is it a type of sweatshirt? Is it a sort of woolly
    top?
  yes: hoodie, jumper
  maybe: fleece, jersey
- ask: Is it a kind of trousers? Is it a type of pants? Is it a pair of trousers? Is it like jeans?
  yes: slacks
  maybe: shorts
- ask: Is it a dress? Is it a kind of dress? Is it a type of gown? Is it like a frock?
  maybe: kimono, sarong
- ask: Is it a skirt? Is it a kind of skirt? Is it worn like a skirt? Does it look like a skirt?
  yes: sarong
- ask: Is it a suit? Is it a kind of suit? Is it some type of suit? Would you call it a suit?
  yes: armour, tuxedo
  maybe: bikini, onesie
- ask: Is it a robe? Is it a kind of robe? Is it like a dressing gown? Does it look like a bathrobe?
  yes: kimono
- ask: Is it a cape? Is it a kind of cloak? Is it like a shawl? Does it hang like a cape?
  yes: poncho
- ask: Is it nightwear? Is it a kind of pyjamas? Is it sleepwear? Is it a type of pajamas?
  yes: onesie
  sometimes: boxers
- ask: Is it knitwear? Can you knit it? Could grandma knit one? Is it made with knitting needles?
  yes: beanie, jumper, mitten
  sometimes: bonnet, gloves, poncho
- ask: Is it hosiery? Is it like stockings? Is it a kind of sock? Is it sold with the socks?
  yes: tights
- ask: >-
    Is it eyewear? Is it a kind of glasses? Is it a type of spectacles? Would an optician sell it?
  yes: shades
- ask: >-
    Is it a necklace? Is it a kind of necklace? Is it jewellery for the neck? Is it a type of neck
    chain?
  yes: locket, pearls
- ask: Is it a bracelet? Is it a kind of bracelet? Is it like a bracelet? Is it a type of wristband?
  yes: anklet, bangle
- ask: >-
    Is it a kind of tie? Is it a type of necktie? Is it like a cravat? Is it worn instead of a tie?
  yes: bowtie
- ask: Is it a wig? Is it fake hair? Is it a hairpiece? Is it a kind of false hair?
  yes: toupee
- ask: >-
    Is it a whole outfit? Is it a complete outfit by itself? Can you wear it with nothing else? Are
    you fully dressed in just that?
  yes: armour, kimono, onesie, tuxedo
  maybe: bikini
- ask: >-
    Is it a cosmetic? Is it a beauty product? Is it sold at the beauty counter? Is it a kind of
    cosmetics? Is it part of a beauty routine? Do people use it to make themselves look nice?
  yes: lotion, makeup
  sometimes: sponge
  maybe: mirror
- ask: >-
    Is it body art? Is it a body modification? Is it a way of decorating the skin? Is it art on your
    body?
  yes: tattoo
  maybe: makeup
- ask: >-
    Is it a medical device? Is it worn for medical reasons? Is it for your health? Is it a kind of
    treatment?
  yes: braces
  sometimes: gloves
  maybe: crutch
- ask: >-
    Is it traditional dress? Is it a national costume? Is it the traditional clothing of some
    culture? Is it folk dress?
  yes: kimono, poncho, sarong, turban
  maybe: bonnet
- ask: Do teenagers wear it? Is it common among young people?
  yes: >-
    anklet, bangle, beanie, bikini, boxers, braces, buckle, earbud, fleece, gloves, helmet, hoodie,
    jacket, jersey, jumper, makeup, sandal, shades, shorts, skates, tights, zipper
  sometimes: anorak, blazer, blouse, locket, mitten, onesie, ribbon, slacks
  maybe: loafer, tattoo, turban, tuxedo
- ask: >-
    Is it mostly worn by old people? Is it for the elderly? Is it an older person's thing? Is it
    associated with seniors?
  maybe: bonnet, brooch, fedora, pearls, toupee
- ask: >-
    Would a grandma wear it? Would my granny have one? Do old ladies wear it? Is it something a
    grandmother wears?
  yes: >-
    any jewellery, not anklet, anorak, blouse, buckle, fleece, gloves, jacket, jumper, makeup,
    mitten, sandal, shades, slacks, tights, zipper
  sometimes: beanie, blazer, bonnet, loafer, poncho, shorts
  maybe: needle, saucer, teacup, teapot, thread
- ask: >-
    Would a grandpa wear it? Would my grandad have one? Do old men wear it? Is it something a
    grandfather wears?
  yes: >-
    any outerwear, not poncho, bowtie, boxers, buckle, fedora, gloves, jumper, loafer, sandal,
    shades, slacks, zipper
  sometimes: beanie, jersey, mitten, shorts, tattoo, toupee, turban, tuxedo
- ask: >-
    Would my mum wear it? Does a mom wear it? Might a mother have it on? Is it something mummy
    wears?
  yes: >-
    any outerwear, any jewellery, not anklet, not poncho, bikini, blouse, buckle, earbud, gloves,
    hoodie, jumper, makeup, sandal, shades, shorts, slacks, tights, zipper
  sometimes: beanie, helmet, jersey, loafer, mitten, onesie, poncho, ribbon, sarong, skates, tattoo
  maybe: anklet, kimono
- ask: >-
    Would my dad wear it? Does a father wear it? Might daddy have it on? Is it something dads wear?
  yes: >-
    any outerwear, not poncho, beanie, boxers, buckle, earbud, gloves, hoodie, jersey, jumper,
    loafer, sandal, shades, shorts, slacks, zipper
  sometimes: bowtie, fedora, helmet, skates, tattoo, toupee, tuxedo
  maybe: mitten, poncho, turban
- ask: >-
    Do little girls wear it? Would a young girl wear it? Is it something a schoolgirl has on? Is it
    worn by small girls?
  yes: >-
    anorak, bangle, beanie, blouse, buckle, fleece, gloves, helmet, hoodie, jacket, jumper, locket,
    mitten, onesie, ribbon, sandal, shades, shorts, skates, tights, zipper
  sometimes: anklet, bikini, blazer, bonnet, braces, diaper, jersey, kimono, poncho, slacks
- ask: >-
    Do most people own one? Does everybody have one? Is it in most wardrobes? Am I likely to own it?
  yes: >-
    any appliance, banana, basket, bauble, beanie, bottle, bucket, buckle, butter, button, candle,
    carrot, carton, cereal, cheese, closet, drapes, drawer, earbud, eraser, eyelid, faucet, fleece,
    folder, garlic, gloves, grater, hammer, hanger, hoodie, jacket, jumper, laptop, lotion, magnet,
    manual, marker, mirror, napkin, needle, packet, peeler, pencil, pillow, pliers, potato, sandal,
    saucer, shades, shorts, slacks, sponge, teacup, thread, tissue, tomato, wallet, window, wrench,
    zipper
  maybe: >-
    anorak, bikini, binder, blazer, blinds, blouse, boxers, camera, cooler, crayon, duffel, duster,
    funnel, garage, helmet, jersey, jigsaw, ladder, loafer, makeup, mitten, pantry, sachet, shovel,
    tablet, teapot, tights, tinsel
- ask: >-
    Is it rare to see someone wearing it? Is it unusual to wear? Would people stare if you wore it?
    Would it look odd in the street?
  yes: armour, bonnet, corset, kimono, toupee
  maybe: bowtie, fedora, poncho, sarong, turban, tuxedo
- ask: >-
    Would you see it on the street? Do people wear it in public? Could you wear it to the
    supermarket? Is it normal to wear around town?
  yes: >-
    any clothing, not any underwear, any accessory, any building, not armour, not bikini,
    not bonnet, not bowtie, not casino, not castle, not kimono, not onesie, not palace, not poncho,
    not prison, not sarong, not skates, not stable, not studio, not temple, not toupee, not tuxedo,
    awning, beagle, braces, collie, earbud, garage, makeup, market, pigeon, poodle, street, tattoo,
    window
  sometimes: >-
    bottle, bowtie, bridge, camera, casino, crutch, duffel, garden, icicle, kitten, magpie, packet,
    parcel, pebble, poncho, possum, poster, studio, subway, temple, toupee
  maybe: buckle, eyelid, zipper
- ask: >-
    Can animals wear it? Would a dog wear it? Do pets ever wear one? Is there a version for animals?
  yes: saddle
  sometimes: bowtie, jacket, jumper, ribbon
  maybe: buckle
- ask: >-
    Is it worn in spring? Is it for springtime? Would you wear it in April? Is it good for spring
    weather?
  yes: >-
    any clothing, any accessory, not armour, not beanie, not bikini, not gloves, not mitten,
    not sandal, not sarong, not shorts, not skates, braces, earbud, makeup, tattoo
  sometimes: sandal, sarong, shorts
  maybe: armour
- ask: >-
    Is it worn in autumn? Is it for the fall? Would you wear it in October? Is it good for autumn
    weather?
  yes: >-
    any clothing, any accessory, not armour, not bikini, not mitten, not sandal, not sarong,
    not shades, not shorts, not skates, braces, earbud, makeup, tattoo
  sometimes: mitten, shades, skates
  maybe: armour
- ask: >-
    Is it worn in the snow? Is it for snowy days? Would you wear it to build a snowman? Is it good
    for a snowball fight?
  yes: anorak, beanie, fleece, gloves, jacket, jumper, mitten
  sometimes: helmet, hoodie
- ask: Does it keep the wind out? Is it windproof? Is it for windy days? Is it a windbreaker?
  yes: any building, anorak, garage, jacket, window
  sometimes: fleece, gloves, mitten, poncho
  maybe: beanie, helmet, hoodie
- ask: Does it have a practical purpose? Is it functional? Does it do a job?
  yes: >-
    any clothing, any object, not any accessory, not any toy, not any decoration, any site,
    not any landscape, not arcade, not casino, not circus, not corset, not garden, not icicle,
    not makeup, not palace, not pebble, not pinata, not resort, not tattoo, not trophy, not tuxedo,
    alpaca, collie, donkey, shades
  maybe: >-
    any food, arcade, bamboo, casino, circus, corset, garden, palace, resort, ribbon, toupee, tuxedo
- ask: >-
    Do you take it off when you come indoors? Do you remove it at the door? Does it come off when
    you get home? Is it only for outside?
  yes: any headwear, not turban, anorak, gloves, jacket, mitten, poncho, shades, skates
  sometimes: blazer, fleece, loafer, sandal
- ask: >-
    Do you wear it around the house? Is it loungewear? Is it for relaxing at home? Would you wear it
    on the sofa?
  yes: boxers, buckle, fleece, hoodie, jumper, onesie, shorts, zipper
  sometimes: blouse, earbud, jersey, kimono, loafer, sandal, sarong, slacks, tights
  maybe: any accessory, not bowtie, not ribbon, not shades, braces, diaper, makeup, tattoo
- ask: >-
    Do you take it off before bed? Do you remove it at night? Does it come off when you go to sleep?
    Do you take it off at the end of the day?
  yes: >-
    any clothing, any accessory, not anklet, not boxers, not diaper, not onesie, buckle, earbud,
    makeup
  sometimes: anklet, boxers
- ask: >-
    Do you wear it in the shower? Does it stay on in the bath? Do you keep it on while washing? Can
    you bathe with it on?
  yes: braces, tattoo
  sometimes: anklet, bangle, locket
- ask: >-
    Is it worn over a swimsuit? Is it a beach cover-up? Do you put it on over swimwear? Does it go
    over your bathing suit?
  yes: sarong
  sometimes: kimono, poncho, shorts
- ask: >-
    Do you sunbathe in it? Is it worn for getting a tan? Would you lie in the sun in it? Is it for
    tanning?
  yes: bikini, shades
  sometimes: sarong, shorts
- ask: >-
    Do you take it on holiday? Would you pack it for a vacation? Is it holiday wear? Do tourists
    wear it? Is it used for travelling? Do you bring it on a trip?
  yes: >-
    bikini, boxers, camera, duffel, earbud, lotion, makeup, sandal, sarong, shades, shorts, tablet,
    ticket, wallet
  sometimes: >-
    any top, any outerwear, anklet, bangle, beanie, bottle, cooler, diaper, fedora, gloves, hamper,
    hatbox, laptop, loafer, slacks, tights, tissue
- ask: >-
    Is it part of a school uniform? Do schools make you wear it? Is it required school dress? Is it
    in the school dress code?
  yes: blazer
  sometimes: blouse, buckle, jacket, jersey, jumper, loafer, ribbon, shorts, slacks, tights, zipper
- ask: >-
    Is it smart casual? Is it business casual? Is it between formal and relaxed? Is it semi-formal?
  yes: blazer, blouse, loafer, slacks
  sometimes: jacket, jumper
  maybe: fedora
- ask: >-
    Would a bride wear it? Is it bridal? Is it part of a bride's outfit? Does a woman wear it to get
    married?
  yes: makeup, pearls
  sometimes: any jewellery, not pearls, corset, gloves, kimono, ribbon, sandal, tights
- ask: >-
    Would a groom wear it? Does the bridegroom have it on? Does a man wear it to get married? Would
    the best man wear it?
  yes: bowtie, tuxedo
  sometimes: blazer, jacket, loafer, slacks, turban
  maybe: boxers
- ask: >-
    Is it worn to a black-tie event? Is it evening wear? Would you wear it to a gala? Is it seen on
    the red carpet? Would you wear it to a ball?
  yes: bowtie, makeup, pearls, tuxedo
  sometimes: bangle, brooch, corset, gloves, loafer, locket, tights
  maybe: jacket
- ask: >-
    Is it worn to prom? Would you wear it to a school dance? Do teenagers wear it on prom night? Is
    it part of a prom outfit?
  yes: bowtie, makeup, tuxedo
  sometimes: >-
    any accessory, not bowtie, not shades, not toupee, blazer, corset, jacket, loafer, sandal,
    slacks, tights
- ask: >-
    Is it worn to a funeral? Would mourners wear it? Is it suitable for a burial service? Could you
    wear it at a memorial?
  yes: blazer, blouse, jacket, slacks, tights
  sometimes: brooch, fedora, gloves, kimono, loafer, locket, makeup, pearls, turban
- ask: Is it worn in ceremonies? Is it part of a ritual? Is it put on for traditional ceremonies?
  yes: kimono
  sometimes: armour, gloves, sarong, turban, tuxedo
  maybe: bowtie
- ask: >-
    Is it worn at Easter? Is it linked to Easter? Is there an Easter parade for it? Is it an Easter
    tradition?
  yes: bonnet
  maybe: ribbon
- ask: >-
    Is it worn at music festivals? Would you see it at an outdoor concert? Do festival-goers wear
    it? Is it festival fashion?
  yes: anklet, bangle, hoodie, makeup, poncho, sandal, shades, shorts, tattoo
  sometimes: anorak, beanie, bikini, fedora, fleece, jacket, onesie, sarong
- ask: >-
    Is it worn during the day? Is it daywear? Do you have it on in daytime? Is it for daylight
    hours?
  yes: >-
    any clothing, any accessory, not bowtie, not onesie, not tuxedo, braces, buckle, earbud, makeup,
    tattoo, zipper
  sometimes: bowtie, onesie, tuxedo
- ask: >-
    Do you put it on in the morning? Is it part of getting ready each morning? Does it go on when
    you get dressed? Do you put it on after waking up?
  yes: >-
    any top, any underwear, blazer, buckle, loafer, makeup, shorts, slacks, tights, toupee, turban
  sometimes: >-
    any accessory, not shades, not toupee, anorak, beanie, bonnet, fedora, fleece, gloves, jacket,
    kimono, sandal, sarong
- ask: >-
    Do you wear it all day? Does it stay on from morning to night? Do you keep it on for hours? Is
    it on the whole day long?
  yes: >-
    any accessory, not bowtie, not shades, blouse, boxers, braces, buckle, corset, hoodie, jumper,
    loafer, makeup, sandal, shorts, slacks, tattoo, tights, turban, zipper
  sometimes: beanie, blazer, bonnet, bowtie, fedora, fleece, jersey, kimono, onesie, sarong
  maybe: diaper
- ask: >-
    Do you wear it all the time? Does it stay on day and night? Is it on twenty-four hours a day? Do
    you always have it on?
  yes: braces, tattoo
  sometimes: anklet, bangle, locket, toupee
  maybe: diaper
- ask: >-
    Do you wear it only for a short time? Is it on just for an hour? Is it only worn during an
    activity? Do you take it off again soon?
  yes: helmet, skates
  sometimes: anorak, bikini, earbud, gloves, jacket, jersey, mitten, poncho, shades
  maybe: armour, bowtie, diaper, tuxedo
- ask: Is it worn for running? Do joggers wear it? Would you go for a run in it? Do runners use it?
  yes: earbud, shorts
  sometimes: beanie, fleece, gloves, hoodie, jersey, shades, tights
- ask: >-
    Is it worn for football? Do soccer players wear it? Does a footballer have it on? Is it part of
    a football kit?
  yes: jersey, shorts
  sometimes: gloves
- ask: >-
    Is it worn for American football? Do NFL players wear it? Would a quarterback have it on? Is it
    seen at the Super Bowl?
  yes: helmet, jersey
  sometimes: gloves
- ask: >-
    Is it worn for basketball? Do basketball players wear it? Is it seen in the NBA? Would you shoot
    hoops in it?
  yes: jersey, shorts
- ask: >-
    Is it worn for baseball? Do baseball players wear it? Would a catcher have it? Is it baseball
    gear?
  yes: gloves, helmet, jersey
  sometimes: shades
  maybe: mitten
- ask: >-
    Is it worn for hockey? Do ice hockey players wear it? Is it hockey gear? Is it used in a hockey
    game?
  yes: gloves, helmet, jersey, skates
  maybe: shorts
- ask: >-
    Is it worn for tennis? Do tennis players wear it? Would you see it on court at Wimbledon? Is it
    tennis kit?
  yes: shorts
  maybe: jersey
- ask: >-
    Is it worn for golf? Do golfers wear it? Would you see it on a golf course? Is it golfing gear?
  yes: gloves, slacks
  sometimes: jumper, shades, shorts
- ask: >-
    Is it worn on a motorbike? Do bikers wear it? Is it motorcycle gear? Does a motorcyclist need
    it?
  yes: gloves, helmet, jacket
  sometimes: shades
- ask: >-
    Is it worn for skiing? Do skiers wear it? Would you wear it on the slopes? Is it for
    snowboarding?
  yes: anorak, beanie, fleece, gloves, helmet, jacket, mitten
  sometimes: jumper, shades
- ask: >-
    Is it worn for horse riding? Do riders wear it on horseback? Would a jockey wear it? Do you wear
    it on a horse?
  yes: helmet
  sometimes: blazer, gloves, jacket
  maybe: buckle, saddle
- ask: >-
    Is it worn for boxing? Does a prizefighter wear it? Is it seen in the boxing ring? Do you wear
    it to punch?
  yes: gloves, shorts
  maybe: boxers, helmet
- ask: >-
    Is it worn for martial arts? Would you wear it for judo? Is it like a karate outfit? Do you wear
    it in a dojo?
  maybe: kimono
- ask: >-
    Is it worn for hiking? Do walkers wear it in the hills? Is it outdoor adventure gear? Is it for
    trekking in the mountains?
  yes: anorak, fleece, jacket, shorts
  sometimes: beanie, gloves, hoodie, jumper, mitten, poncho, sandal, shades
- ask: Is it worn for dancing? Do dancers wear it? Is it dancewear? Do you dance in it?
  yes: tights
  sometimes: anklet, bangle, makeup, ribbon, shorts, tuxedo
- ask: >-
    Is it worn for ballet? Does a ballerina wear it? Is it part of a ballet outfit? Would you need
    it in ballet class?
  yes: tights
  sometimes: makeup, ribbon
- ask: >-
    Is it worn for skateboarding? Do skateboarders wear it? Would you see it at a skate park? Do you
    wear it on a skateboard?
  yes: beanie, helmet, hoodie, shorts
- ask: >-
    Is it used on ice? Do you wear it at an ice rink? Is it for a frozen pond? Do you go on the ice
    with it?
  yes: gloves, mitten, skates
  sometimes: beanie, fleece, helmet, jacket, jersey, jumper, tights
- ask: >-
    Is it worn while driving? Do drivers wear it? Is it useful behind the wheel? Does it help when
    you drive a car?
  yes: shades
  sometimes: gloves, helmet
  maybe: buckle
- ask: Is it worn on a boat? Do sailors wear it? Would you see it on a yacht?
  sometimes: anorak, beanie, bikini, jacket, jumper, loafer, sandal, shades, shorts, tattoo
- ask: >-
    Is it worn on stage? Do actors wear it? Is it used in the theatre? Do performers put it on for a
    show?
  yes: makeup
  sometimes: any clothing, any accessory, not boxers, not diaper
- ask: >-
    Is it worn in battle? Is it for fighting? Is it used in war? Did warriors wear it? Is it for
    combat?
  yes: armour, dagger, helmet, shield
- ask: Do soldiers wear it? Is it military? Is it worn in the army? Is it issued to troops?
  yes: dagger, helmet, shield
  sometimes: gloves, jacket, poncho, runway, tattoo
  maybe: armour, buckle, zipper
- ask: >-
    Did knights wear it? Would a knight have it on? Is it worn for jousting? Did King Arthur's men
    wear it?
  yes: armour, buckle, dagger, helmet, shield
  maybe: gloves, tights
- ask: >-
    Do doctors wear it? Would a surgeon put it on? Do nurses wear it at work? Is it worn by hospital
    staff?
  yes: gloves
  sometimes: slacks
- ask: >-
    Do firefighters wear it? Does a fireman need it? Is it worn for putting out fires? Is it fire
    brigade gear?
  yes: gloves, helmet, jacket
  maybe: buckle, zipper
- ask: >-
    Do police officers wear it? Would a cop have it on? Is it police gear? Is it part of a
    policeman's outfit?
  yes: jacket
  sometimes: gloves, helmet, shades, slacks
  maybe: armour, buckle, zipper
- ask: >-
    Do astronauts wear it? Is it worn in space? Is it part of a spacesuit? Would a spaceman need it?
  yes: gloves, helmet
  maybe: diaper
- ask: >-
    Do pilots wear it? Would an aviator have it on? Is it worn for flying a plane? Is it part of a
    pilot's look?
  yes: jacket, shades
  sometimes: blazer, gloves, helmet, slacks
  maybe: buckle, zipper
- ask: >-
    Do waiters wear it? Would a butler wear it? Is it worn by staff in a posh restaurant? Does a
    server have it on?
  yes: bowtie, slacks
  sometimes: blazer, blouse, gloves, jacket, loafer, tuxedo
- ask: >-
    Do clowns wear it? Is it part of a clown's outfit? Would you see it at the circus? Does a circus
    clown have it on?
  yes: bowtie, makeup
  sometimes: gloves
- ask: >-
    Do magicians wear it? Would a conjuror have it on? Is it worn for a magic show? Is it part of a
    magician's look?
  yes: bowtie, gloves, tuxedo
  sometimes: jacket
- ask: Do cowboys wear it? Is it from the Wild West? Did gunslingers wear it?
  yes: buckle
  sometimes: gloves, jacket, poncho
  maybe: cactus, saddle
- ask: >-
    Do pirates wear it? Would a pirate have one? Is it part of a pirate's look? Did buccaneers have
    it?
  yes: buckle, dagger
  sometimes: bangle, jacket, tattoo
  maybe: blouse
- ask: >-
    Do superheroes wear it? Is it part of a superhero costume? Would Superman wear it? Does a comic
    book hero have it on?
  yes: gloves, tights
  sometimes: armour, buckle, helmet, shield
- ask: Would a queen wear it? Is it worn by royalty? Would a princess wear it? Is it royal?
  yes: brooch, gloves, makeup, pearls
  sometimes: bangle, blouse, corset, jacket, locket, tights
- ask: >-
    Would a king wear it? Might a prince have it on? Is it fit for an emperor? Would a sultan wear
    it?
  sometimes: >-
    armour, blazer, bowtie, brooch, gloves, helmet, jacket, loafer, slacks, tights, turban, tuxedo
- ask: Do rich people wear it? Is it posh? Is it a luxury item?
  yes: castle, palace, pearls, tuxedo
  sometimes: bangle, blazer, bowtie, brooch, casino, loafer, locket, marina, resort, shades
- ask: >-
    Do celebrities wear it? Is it worn by movie stars? Do famous people wear it? Is it a pop star
    look?
  yes: bowtie, makeup, pearls, shades, tuxedo
  sometimes: bangle, beanie, bikini, blazer, corset, fedora, hoodie, jacket, loafer, tattoo, toupee
- ask: >-
    Would a spy wear it? Does James Bond wear it? Is it a secret agent's look? Would 007 have it on?
  yes: bowtie, shades, tuxedo
  sometimes: blazer, earbud, fedora, gloves, jacket, slacks
- ask: >-
    Would a detective wear it? Is it a private eye's look? Would a sleuth have it on? Is it seen in
    film noir?
  yes: fedora
  sometimes: blazer, gloves, jacket, shades, slacks
- ask: >-
    Does Indiana Jones wear it? Is it an adventurer's trademark? Is it famous from the Indiana Jones
    films? Does a movie archaeologist wear it?
  yes: fedora, jacket
- ask: >-
    Would a professor wear it? Is it nerdy? Is it a geeky look? Is it associated with bookish types?
  yes: blazer, blouse, bowtie, jacket, jumper, loafer, slacks
  maybe: anorak, braces
- ask: >-
    Would a teacher wear it? Might my teacher have it on? Do teachers wear it in class? Is it
    something a schoolteacher wears?
  yes: anorak, blazer, blouse, buckle, jacket, jumper, loafer, makeup, slacks, tights, zipper
  sometimes: any accessory, not ribbon, not shades, not toupee, fleece, sandal
- ask: >-
    Do farmers wear it? Is it worn on a farm? Would you wear it to work in the fields? Is it country
    clothing?
  yes: buckle, gloves, jacket, zipper
  sometimes: anorak, beanie, fleece, hoodie, jumper, shorts
- ask: >-
    Does Santa wear it? Is it part of Father Christmas's outfit? Would Santa Claus have it on? Is it
    in a Santa suit?
  yes: buckle, gloves, jacket
  sometimes: mitten
- ask: >-
    Would a snowman wear it? Do you put it on a snowman? Is it used to dress a snowman? Does Frosty
    have one?
  yes: beanie
  sometimes: gloves, mitten
  maybe: button, pebble
- ask: Do hippies wear it? Is it bohemian? Is it a boho style? Is it part of a hippie look?
  yes: anklet, bangle, poncho, sandal, sarong
  sometimes: blouse, shades, tattoo
- ask: Do hipsters wear it? Is it streetwear? Is it an urban style? Is it part of street fashion?
  yes: beanie, fedora, hoodie, shades, tattoo
  sometimes: bowtie, earbud, jacket, jersey, loafer
- ask: Do rock stars have it? Is it a punk look? Do goths wear it? Is it seen as rebellious?
  yes: jacket, shades, tattoo
  sometimes: bangle, beanie, corset, makeup
  maybe: buckle, zipper
- ask: >-
    Would a burglar wear it? Do robbers put it on? Does it help a thief avoid being caught? Is it
    linked with criminals?
  yes: beanie, gloves, hoodie
  sometimes: shades, tights
- ask: >-
    Do sports fans wear it? Does it show which team you support? Does it come in team colours? Do
    supporters wear it to a match?
  yes: jersey
  sometimes: beanie, hoodie, jacket
- ask: >-
    Does a whole team wear the same one? Is it a team kit? Do teammates wear matching ones? Does it
    identify your side in a game?
  yes: jersey
  sometimes: blazer, helmet, jacket, shorts
- ask: >-
    Is it made of lycra? Does it contain spandex? Is it made from elastane? Is it swimsuit material?
  yes: bikini, tights
  sometimes: boxers, jersey, shorts
- ask: Is it made of felt? Is it a felt item? Is felt used for it? Is it shaped from felt?
  yes: fedora
  sometimes: bonnet, puppet
- ask: Is it made of fur? Is it trimmed with fur? Does it have fur on it?
  sometimes: gloves, jacket, mitten, onesie, puppet
  maybe: any mammal, not piglet, not walrus, fleece, toupee
- ask: Is it made of lace? Is it lacy? Does it have lace trim? Is it decorated with lacework?
  sometimes: blouse, bonnet, corset, gloves, ribbon, tights
- ask: Is it made of hair? Is it made from human hair? Does it have real hair in it?
  yes: toupee
- ask: Is it made with ink? Does it use ink? Is it inked on? Is ink needed for it?
  yes: coupon, manual, marker, poster, scroll, tattoo, ticket
- ask: Is it a cream? Is it a lotion? Does it come as a paste? Is it a thick liquid?
  yes: lotion
  sometimes: makeup
- ask: >-
    Does it come from oysters? Is it found inside a shell? Does a shellfish make it? Does it grow in
    a clam?
  yes: pearls
- ask: >-
    Can it be made from recycled bottles? Is it made of recycled plastic? Are old bottles turned
    into it? Is it spun from waste plastic?
  yes: bottle, fleece, jersey
  sometimes: anorak, bikini, duffel, jacket, shades
- ask: >-
    Can it be made of many materials? Does it come in different materials? Can it be made from all
    sorts of stuff?
  yes: >-
    any clothing, any accessory, any container, any furniture, any fixture, any building,
    not armour, not cooler, not diaper, not fleece, not hamper, not hatbox, not pearls, not tights,
    not toupee, not tuxedo, abacus, bauble, binder, bridge, buckle, button, domino, folder, funnel,
    garage, goblet, hanger, ladder, mallet, napkin, packet, paddle, pantry, parcel, puppet, rattle,
    shield, skewer, trophy, wreath, zipper
  sometimes: street, tunnel
  maybe: >-
    braces, cooler, crutch, duster, hamper, hatbox, kettle, makeup, maraca, pillow, racket, sachet,
    sponge, teapot, thread, tights, toupee, tripod
- ask: Does it have gems? Can it have diamonds on it?
  yes: brooch
  sometimes: anklet, bangle, buckle, dagger, goblet, locket
  maybe: pearls
- ask: >-
    Does it have beads? Is it beaded? Is it a string of little balls? Is it made of beads on a
    thread? Are there beads on it? Does it have balls on rods? Is it made with rows of beads?
  yes: abacus, pearls
  sometimes: anklet, bangle, brooch, maraca, rattle
- ask: >-
    Does it have wide sleeves? Are its sleeves flowing? Does it have long hanging sleeves? Are the
    sleeves baggy?
  yes: kimono
  sometimes: blouse
- ask: >-
    Does it have lapels? Are there lapels on it? Does its front fold back like a suit's? Does it
    have a lapel for a flower?
  yes: blazer, tuxedo
  sometimes: jacket
- ask: >-
    Does it have a pouch at the front? Does it have a kangaroo pocket? Is there one big pocket on
    the belly? Does it have a front pouch for both hands?
  yes: hoodie, possum
  sometimes: anorak
- ask: >-
    Does it have poppers? Does it fasten with snaps? Does it have press studs? Does it snap shut
    between the legs?
  sometimes: anorak, diaper, jacket, onesie, wallet
- ask: >-
    Does it have a pin? Do you pin it on? Is it pinned to your clothes? Does it attach with a pin?
  yes: brooch
  sometimes: diaper
  maybe: buckle
- ask: Does it clip on? Is there a clip-on kind? Do you attach it with a clip? Is it held by clips?
  yes: bowtie
  sometimes: brooch, buckle, ribbon, shades, toupee
- ask: >-
    Does it have a drawstring? Does it have strings you pull tight? Is there a cord to tighten it?
    Does it have pull cords?
  yes: anorak, hoodie
  sometimes: blinds, duffel, fleece, jacket, poncho, shorts
- ask: >-
    Does it have a fastener? Do you have to do it up? Does it need fastening? Does it have some kind
    of closure?
  yes: >-
    any outerwear, any jewellery, not bangle, not poncho, armour, bikini, blouse, bonnet, bowtie,
    corset, diaper, duffel, hamper, helmet, onesie, skates, slacks, tuxedo
  sometimes: bangle, cooler, hoodie, sandal, shorts, wallet
  maybe: binder, buckle, kimono, saddle, window, zipper
- ask: >-
    Is it tied in a bow? Does it have a bow? Is it bow-shaped? Does it look like a butterfly with
    two loops?
  yes: bonnet, bowtie, ribbon, violin, wreath
  sometimes: basket, bikini, blouse, corset, hamper, hatbox, parcel, scroll
  maybe: kimono, skates
- ask: Do you wrap it around you? Is it wound around? Is it a wrap? Is it wrapped on?
  yes: kimono, sarong, turban
  maybe: corset, diaper, poncho, ribbon
- ask: >-
    Is it one long piece of cloth? Is it just a length of fabric? Is it a plain rectangle of
    material? Is it a single sheet of cloth?
  yes: ribbon, sarong, turban
  maybe: bowtie, poncho
- ask: >-
    Do you step into it? Do you put it on feet first? Do you pull it up your legs? Does it have leg
    holes?
  yes: any footwear, boxers, onesie, shorts, slacks, tights
  sometimes: diaper
  maybe: bikini, tuxedo
- ask: >-
    Do you slip it on? Is it a slip-on? Does it just slide on? Does it go on without any fastening?
  yes: bangle, loafer
  sometimes: sandal
  maybe: beanie, gloves, hoodie, jersey, jumper, mitten, poncho
- ask: >-
    Does it open at the front? Does it do up down the front? Can you wear it open? Is there a front
    opening? Is the opening on the front? Do you get into it from the front? Is it front-opening?
  yes: >-
    any outerwear, any furniture, not poncho, blouse, fridge, garage, kimono, onesie, pantry, tuxedo
  sometimes: corset, hoodie, shorts, washer
  maybe: binder, buckle, folder, laptop, manual, slacks
- ask: >-
    Does it fasten at the back? Is it done up behind you? Does it tie at the back? Is the closure at
    the rear?
  yes: bikini, corset, locket, pearls
  sometimes: blouse, bowtie
  maybe: armour, kimono
- ask: Is it glued on? Does it stick to you? Is it held with adhesive? Is it stuck on with glue?
  yes: braces, toupee
  sometimes: tattoo
  maybe: makeup
- ask: Is it painted on? Do you apply it to the skin? Is it drawn on you? Do you rub it on?
  yes: lotion, makeup
  maybe: tattoo
- ask: >-
    Is it put on with a brush? Do you use a brush to apply it? Is it brushed on? Do you need an
    applicator for it?
  yes: makeup
- ask: >-
    Is it done with a needle? Does it involve needles in your skin? Do you get pricked to have it?
    Is it injected?
  yes: tattoo
- ask: >-
    Do you wear a belt with it? Does it have belt loops? Is it held by a belt? Does it need a belt?
  yes: slacks
  sometimes: jacket, shorts
  maybe: kimono, tuxedo
- ask: >-
    Is it tied with a sash? Does it have a wide sash? Is it worn with an obi? Does a broad band of
    cloth hold it shut?
  yes: kimono
  maybe: tuxedo
- ask: >-
    Does it have a waistband? Is there a band at the waist? Does it have a fitted waist band? Does
    it stay up at the waist?
  yes: boxers, diaper, shorts, slacks, tights, tuxedo
  maybe: bikini
- ask: >-
    Does it have a fly? Does it have an opening at the crotch? Is there a fly at the front? Does it
    have flies to do up?
  yes: boxers, shorts, slacks, tuxedo
  sometimes: onesie
- ask: >-
    Does it have a crease down the leg? Are its legs pressed? Does it have a pressed crease? Is a
    sharp crease ironed into it?
  yes: slacks, tuxedo
- ask: Does it have cuffs? Is it cuffed? Are there cuffs on it? Does it have a turned-up edge?
  yes: any outerwear, not poncho, blouse, hoodie, jumper, tuxedo
  sometimes: beanie, gloves, mitten, onesie, slacks
- ask: >-
    Does it have a visor? Does it have a face shield? Is there a flap that lifts from the face? Does
    it have a face guard?
  yes: armour
  sometimes: helmet
- ask: >-
    Does it have a bobble? Does it have a pom-pom? Is there a fluffy ball on top? Can it have a
    pompom on it?
  sometimes: beanie
- ask: >-
    Does it have a dent in the top? Is its crown creased? Is it pinched at the top? Does it have an
    indented crown?
  yes: fedora
- ask: >-
    Does it have a band around it? Does it have a hatband? Is there a strip of ribbon round it? Is
    it trimmed with a band?
  yes: barrel, fedora
  sometimes: bonnet, hatbox, scroll
- ask: >-
    Does it have ribbons? Is it tied with ribbons? Are there ribbons on it? Is it decorated with
    ribbon?
  yes: bonnet, ribbon, wreath
  sometimes: basket, bauble, blouse, corset, hamper, hatbox, parcel, pinata, scroll, trophy
- ask: Does it have frills? Is it frilly? Does it have ruffles? Is it ruffled?
  yes: bonnet, pinata
  sometimes: awning, bikini, blouse, corset, drapes
- ask: >-
    Does it have tassels? Does it have a fringe? Is it fringed? Do threads dangle from its edge? Is
    it covered in streamers?
  yes: pinata
  sometimes: awning, drapes, loafer, pillow, poncho, sarong
  maybe: eyelid
- ask: >-
    Does it have high heels? Is it high-heeled? Does it have a stiletto? Does it have a tall heel?
  sometimes: sandal
- ask: Is it a flat shoe? Does it have a low heel? Is it a pair of flats? Is it flat-soled?
  yes: loafer, sandal
- ask: >-
    Does it keep your fingers together? Do all four fingers share one space? Is only the thumb
    separate? Does it have one pocket for all the fingers?
  yes: mitten
- ask: >-
    Does it have a thumb? Is there a place for your thumb? Does it have a thumb hole? Does your
    thumb get its own part?
  yes: gloves, mitten
  sometimes: puppet
- ask: >-
    Is it tinted? Does it make things look darker? Does it have dark lenses? Does it cut out glare?
  yes: shades
  sometimes: bottle, window
- ask: >-
    Does it have a pendant? Does something dangle from it? Does it have charms? Is there a trinket
    hanging on it?
  yes: locket
  sometimes: anklet
- ask: >-
    Does it hold a photo? Can you keep a picture inside it? Is there a tiny portrait in it? Can it
    hold a lock of hair?
  yes: laptop, locket, wallet
  sometimes: binder, folder
- ask: >-
    Can you make calls with it? Does it have a microphone? Can you talk to people through it? Is it
    used for phone calls? Can you video chat on it? Can you ring someone with it? Does it do
    FaceTime?
  yes: earbud, laptop, tablet
- ask: >-
    Does it block out noise? Does it make it harder to hear others? Is it noise cancelling? Does it
    muffle sounds?
  yes: earbud
  sometimes: helmet
  maybe: window
- ask: Does it make a noise when you move? Can people hear it as you walk?
  yes: armour, hornet, maraca, rattle
  sometimes: anklet, bangle, sandal
  maybe: abacus, cicada, locust
- ask: >-
    Does it have bells on it? Can it have tiny bells? Are little bells attached? Is it hung with
    bells?
  yes: church
  sometimes: anklet, chapel, rattle, school, temple, wreath
- ask: >-
    Does it have stiff ribs in it? Does it have boning? Was it made with whalebone? Is it stiffened
    with stays?
  yes: corset
- ask: Does it have a logo? Does it show a brand name? Is there an emblem on it?
  yes: >-
    any appliance, any device, bottle, carton, cooler, coupon, crayon, cymbal, guitar, jersey,
    lotion, manual, marker, packet, racket, sachet, ticket
  sometimes: >-
    any outerwear, not poncho, arcade, awning, bakery, barrel, beanie, binder, boxers, buckle,
    butter, campus, casino, cereal, cinema, circus, clinic, cookie, duffel, earbud, eraser, faucet,
    gloves, hatbox, helmet, hoodie, jumper, makeup, museum, office, parcel, pencil, poster, resort,
    sandal, school, shades, shorts, skates, studio, subway, tavern, tripod, wallet, yogurt, zipper
- ask: >-
    Does it have a picture on it? Is it a picture? Does it show an image? Does it have a drawing? Is
    there an illustration on it? Can you see a picture when you look at it?
  yes: carton, jigsaw, packet, poster, tattoo
  sometimes: >-
    arcade, bauble, bottle, boxers, chapel, church, circus, coupon, diaper, hatbox, hoodie, jersey,
    jumper, kimono, lotion, magnet, manual, museum, napkin, onesie, pinata, sachet, saucer, scroll,
    shield, teacup, teapot, temple, toybox
  maybe: cereal, locket, tablet, yogurt
- ask: >-
    Is it embroidered? Does it have decorative stitching? Is there embroidery on it? Are designs
    sewn onto it?
  sometimes: >-
    beanie, blazer, blouse, bonnet, corset, drapes, hoodie, jacket, jersey, kimono, napkin, pillow,
    poncho, saddle, sarong
- ask: >-
    Do you call it a pair of something? Do you say a pair of them? Is it named as a pair even if it
    is one item? Does a pair of go before it?
  yes: >-
    any footwear, boxers, drapes, earbud, gloves, mitten, pliers, shades, shears, shorts, slacks,
    tights
  maybe: blinds, braces, crutch, cymbal, eyelid, maraca
- ask: >-
    Do you wear only one? Is it a single item? Is it worn one at a time? Is there just one of it on
    you?
  yes: >-
    any clothing, not any footwear, any accessory, not armour, not bangle, not bikini, not gloves,
    not mitten, not tuxedo
  sometimes: bangle, tattoo
  maybe: armour, bikini, braces, makeup, tuxedo
- ask: >-
    Can you wear several at once? Do people stack them? Do you wear lots together? Can you have many
    on at the same time?
  yes: anklet, bangle, tattoo
  sometimes: brooch, pearls, ribbon
  maybe: makeup
- ask: >-
    Is it all in one piece? Is it a one-piece? Is it an all-in-one? Are the top and bottom joined?
  yes: >-
    any clothing, not any footwear, not armour, not bikini, not gloves, not mitten, not shorts,
    not slacks, not tights, not tuxedo, anchor, bamboo, bangle, bowtie, button, candle, coupon,
    crayon, cymbal, domino, eraser, eyelid, folder, funnel, goblet, hanger, icicle, magnet, marble,
    napkin, needle, packet, paddle, pebble, poster, ribbon, sachet, saucer, skewer, sponge, teacup,
    thread, ticket, tissue, toupee
  sometimes: bottle, carton, scroll, wrench
  maybe: >-
    any jewellery, not bangle, basket, bauble, bucket, cactus, chisel, dagger, duffel, grater,
    hammer, mallet, manual, maraca, mirror, parcel, peeler, pencil, pillow, pinata, racket, rattle,
    shades, shield, shorts, shovel, slacks, tattoo, tights, tinsel, trophy, trowel, wallet
- ask: >-
    Is it made of many pieces? Does it have lots of separate parts? Is it put together from many
    bits? Does it come in several sections?
  yes: >-
    any device, abacus, armour, barrel, blinds, braces, cereal, fridge, jigsaw, nachos, paella,
    pearls, quinoa, vacuum, washer, zipper
  maybe: >-
    any building, bridge, burger, closet, domino, fajita, faucet, garage, garlic, grapes, guitar,
    hawaii, lentil, makeup, manual, noodle, orange, relish, tripod, tuxedo, violin, window, wreath
- ask: >-
    Is it made of metal plates? Is it plated all over? Does it include chain mail? Is it a metal
    suit?
  yes: armour
  maybe: cymbal, locker, shield
- ask: >-
    Does it have feet attached? Does it have built-in feet? Is it footed? Does it cover legs and
    feet in one?
  yes: tights
  sometimes: onesie
  maybe: armour
- ask: >-
    Can it look like an animal? Does it come in animal designs? Can it have ears and a tail? Could
    it make you look like a unicorn?
  yes: any animal, not mussel, not oyster, not urchin, brooch, onesie, pinata, puppet, tattoo
  sometimes: beanie, cereal, cookie, eraser, hoodie, magnet, mitten, nugget, rattle
  maybe: mussel, oyster, urchin
- ask: >-
    Is it uncomfortable? Is it annoying to wear? Does it pinch? Is it a relief to take off? Does it
    nip things? Does it work like tweezers? Does it act like a crab's claw?
  yes: armour, braces, corset, pliers
  sometimes: bowtie, diaper, earbud, helmet, skates, tights, toupee, tuxedo
- ask: >-
    Is it heavy to wear? Does it weigh you down? Is it tiring to wear? Is it a burden to carry on
    your body?
  yes: armour
  sometimes: helmet
  maybe: anchor, saddle, shield, skates
- ask: >-
    Is it light to wear? Can you forget you have it on? Do you hardly feel it? Is it barely
    noticeable to the wearer?
  yes: >-
    any clothing, any accessory, not armour, not blazer, not corset, not helmet, not jacket,
    not kimono, not skates, not tuxedo, buckle, earbud, makeup, tattoo, zipper
  sometimes: helmet, jacket
  maybe: blazer, braces, kimono, tuxedo
- ask: >-
    Is it a thin strip? Is it long and narrow? Is it a narrow band? Is it much longer than it is
    wide?
  yes: >-
    bamboo, bridge, canyon, celery, churro, icicle, needle, noodle, norway, pencil, python, ribbon,
    runway, skewer, stream, street, subway, thread, tinsel, tunnel, valley, zipper
  sometimes: candle
  maybe: anklet, bowtie, carrot, crutch, paddle, pearls, sweden, turban
- ask: >-
    Is it like a blanket? Could it be used as a blanket? Does it look like a blanket with a hole?
    Can you spread it out and lie on it?
  yes: poncho
  maybe: drapes, fleece, sarong
- ask: >-
    Does it come in sizes? Do you need the right size? Does it have to fit you? Is it sold in small,
    medium and large?
  yes: >-
    any clothing, any container, any furniture, any fixture, not basket, not beanie, not bonnet,
    not bucket, not faucet, not poncho, not sarong, not turban, binder, buckle, button, carton,
    crutch, folder, fridge, garage, laptop, needle, packet, pantry, parcel, pinata, racket, saddle,
    violin, washer, wrench, zipper
  sometimes: anklet, bangle, beanie, bonnet, poncho, toupee
  maybe: chisel, faucet, guitar, ladder, manual, paddle, pillow, sachet, scroll
- ask: >-
    Is it one size fits all? Would the same one fit anybody? Can anyone wear the same size? Does it
    come in just one size?
  yes: any accessory, not anklet, not bangle, not toupee, earbud, makeup, sarong, turban
  sometimes: anklet, bangle, beanie, bonnet, poncho
- ask: >-
    Is it custom made? Is it made to measure? Is it made specially for you? Is each one fitted to
    its wearer? Is it custom fitted? Do you measure up before buying it? Is it made to order?
  yes: armour, braces, tattoo, toupee
  sometimes: >-
    any fixture, not faucet, blazer, closet, coffin, corset, kimono, saddle, slacks, trophy, tuxedo
- ask: >-
    Is it easy to put on? Can you put it on quickly? Does it go on in seconds? Could a small child
    put it on alone?
  yes: >-
    any clothing, any accessory, not armour, not bowtie, not corset, not kimono, not skates,
    not tights, not toupee, not turban, not tuxedo, buckle, earbud, zipper
  sometimes: bowtie
  maybe: skates, tights, toupee, tuxedo
- ask: >-
    Is it hard to put on? Does it take a long time to put on? Is it tricky to get on? Does putting
    it on take skill?
  yes: armour, braces, corset, kimono, tattoo, turban
  sometimes: bowtie, makeup
  maybe: skates, tuxedo
- ask: >-
    Do you need help to put it on? Does someone else put it on you? Does another person have to fit
    it? Do you need a helper to get into it?
  yes: armour, braces, corset, diaper, tattoo
  sometimes: bowtie, kimono, locket, onesie, pearls, ribbon, turban
- ask: >-
    Do you need a mirror to put it on? Do you look in the mirror while putting it on? Is it done in
    front of a mirror? Does a mirror help you apply it?
  yes: bowtie, makeup, toupee, turban
  sometimes: ribbon
- ask: Can you take it off? Is it removable? Does it come off easily? Can you remove it yourself?
  yes: any clothing, any accessory, blinds, buckle, drapes, drawer, earbud, makeup
  maybe: braces
- ask: >-
    Is it fixed to your body? Is it attached to you? Does it become part of you? Is it fastened onto
    the body itself?
  yes: braces, eyelid, tattoo
  maybe: toupee
- ask: >-
    Do you wear it for years without a break? Does it stay on for months? Do you keep it on for over
    a year? Is it left in place long term?
  yes: braces, tattoo
- ask: >-
    Does it wash off? Do you wipe it off? Can you remove it with soap and water? Do you clean it off
    your skin?
  yes: lotion, makeup
  sometimes: crayon, marker
- ask: >-
    Is it removed with a laser? Do you need surgery to get rid of it? Does it take laser treatment
    to remove? Is it lasered off?
  yes: tattoo
- ask: Does it smudge? Can it smear? Does it run when you cry? Does it rub off on things?
  yes: crayon, lotion, makeup, marker, pencil
- ask: >-
    Do you keep it in a wardrobe? Is it stored in a closet? Would I find it in your wardrobe? Does
    it live with your clothes?
  yes: >-
    any clothing, not armour, not beanie, not bikini, not boxers, not diaper, not gloves,
    not helmet, not mitten, not skates, not tights, not turban, bowtie, hanger, hatbox
  sometimes: beanie, bikini, boxers, drawer, duffel, gloves, mitten, tights, turban
- ask: >-
    Do you keep it in a drawer? Is it stored in a dresser? Does it go in a chest of drawers? Would I
    find it in a drawer?
  yes: >-
    any accessory, not toupee, beanie, bikini, boxers, button, corset, crayon, earbud, eraser,
    gloves, jersey, jumper, makeup, marker, mitten, napkin, needle, onesie, peeler, pencil, sarong,
    shorts, skewer, thread, tights
  sometimes: >-
    any device, binder, blouse, candle, chisel, coupon, dagger, diaper, domino, fleece, folder,
    funnel, grater, hammer, hoodie, magnet, manual, marble, packet, pliers, sachet, scroll, slacks,
    ticket, turban, wallet, wrench
- ask: >-
    Is it kept in a jewellery box? Does it go in a jewelry case? Do you store it with your jewels?
    Would I find it in a trinket box?
  yes: any jewellery
- ask: >-
    Does it come with a case? Do you keep it in its own case? Does it have a carrying case? Is it
    stored in a little box?
  yes: camera, earbud, guitar, shades, violin
  sometimes: >-
    cymbal, dagger, domino, laptop, locket, makeup, pearls, pillow, racket, scroll, tablet, tripod
- ask: >-
    Do you carry it in a handbag? Is it kept in a purse? Would a woman have it in her bag? Do you
    take it along in your bag?
  yes: coupon, earbud, lotion, makeup, shades, ticket, tissue, wallet
  sometimes: bottle, camera, diaper, gloves, mirror, mitten, packet, pencil, ribbon, sachet, tablet
- ask: >-
    Do people often lose one of the two? Does one go missing from the pair? Can you end up with an
    odd one? Is it common to drop just one?
  yes: earbud, gloves, mitten
  maybe: sandal
- ask: >-
    Can it be joined by a string through the sleeves? Do children have it on a string? Is it clipped
    to a child's coat? Is it tied to its twin so it won't get lost?
  yes: mitten
  sometimes: gloves
- ask: Can it fall off? Does it slip off easily? Might it drop off by accident? Can it come loose?
  yes: button, earbud, fedora, ribbon, sarong, shades, toupee
  sometimes: >-
    anklet, bangle, bauble, beanie, bikini, bonnet, brooch, icicle, loafer, magnet, mitten, sandal,
    turban
- ask: >-
    Can the wind blow it off? Could it fly away in a gust? Does it blow away? Is a windy day a
    danger to it?
  yes: bonnet, fedora, toupee
  sometimes: ribbon, sarong
  maybe: coupon, napkin, ticket, tissue
- ask: Does it tear easily? Can it get a ladder? Does it get runs in it? Does it rip easily?
  yes: coupon, napkin, packet, poster, sachet, scroll, ticket, tights, tissue
  sometimes: folder, parcel, poncho
  maybe: diaper, manual, pinata, thread, tinsel
- ask: Does it last for many years? Can you keep it a long time? Will it last a decade?
  yes: >-
    anything, not any invertebrate, not any food, not any packaging, not any stationery, not bikini,
    not bottle, not boxers, not braces, not candle, not circus, not coupon, not diaper, not earbud,
    not gerbil, not gopher, not icicle, not lotion, not makeup, not market, not minnow, not napkin,
    not onesie, not pinata, not possum, not ribbon, not salmon, not skewer, not sponge, not ticket,
    not tights, not tissue, not toupee, not weasel, not wreath, binder
  sometimes: bottle, circus, folder, market, skewer, wreath
  maybe: >-
    bikini, boxers, braces, crayon, earbud, eraser, gerbil, gopher, marker, mussel, onesie, oyster,
    pencil, possum, ribbon, salmon, toupee, urchin, weasel
- ask: >-
    Do you change it every day? Do you put on a fresh one daily? Is it washed after each wear? Do
    you need a clean one each day?
  yes: blouse, boxers, diaper, makeup, tights
  sometimes: jersey, onesie, shorts, slacks
- ask: >-
    Is it changed several times a day? Do you go through many in a day? Does it need changing every
    few hours? Is it replaced many times daily?
  yes: diaper
  sometimes: onesie
- ask: Does it get smelly? Can it stink? Does it smell bad after use? Does it get stinky?
  yes: >-
    any fish, any footwear, beagle, boxers, cheese, collie, cooler, diaper, donkey, duffel, ferret,
    fridge, garlic, jersey, locker, mussel, oyster, piglet, poodle, shrimp, sponge, sprout, stable,
    subway, walrus, washer
  sometimes: >-
    armour, beanie, blouse, carton, circus, fleece, gloves, harbor, helmet, hoodie, jumper, marina,
    market, onesie, prison, shorts, street, tavern, tights, tunnel, venice
  maybe: badger, maggot, possum, salami, weasel
- ask: Does it get dirty quickly? Does it get soiled? Is it often messy? Does it get mucky?
  yes: >-
    boxers, diaper, duster, jersey, napkin, piglet, quarry, shovel, sponge, stable, street, subway,
    tissue, trowel
  sometimes: beagle, blouse, collie, earbud, gloves, market, mitten, onesie, poodle, sandal, shorts
  maybe: awning, blinds, bucket, garage, window
- ask: Does it make you sweat? Does it get sweaty? Do you get hot in it? Is it stuffy to wear?
  yes: armour, desert, helmet, jersey, jungle, sahara
  sometimes: >-
    any outerwear, not blazer, beanie, corset, gloves, hoodie, jumper, mitten, onesie, skates,
    tights, toupee, tuxedo
- ask: >-
    Do you pee in it? Does it catch poo? Is it used instead of the toilet? Is it for poop? Is it
    worn before potty training?
  yes: diaper
- ask: >-
    Can it give you a rash? Can it irritate the skin? Might you be allergic to it? Can it cause a
    skin reaction?
  yes: diaper, hornet, urchin
  sometimes: >-
    anklet, bangle, jumper, kitten, locket, lotion, makeup, mussel, oyster, shrimp, spider, tattoo,
    tights, toupee
  maybe: any nut, cactus
- ask: >-
    Can it give you blisters? Does it rub your feet? Does it need breaking in? Can it make your feet
    sore?
  yes: any footwear, crutch, paddle, racket, saddle, shovel
  sometimes: guitar, hammer, shears
- ask: >-
    Do you grow out of it? Do people stop wearing it as they get older? Is it just for one stage of
    life? Is it left behind when you grow up? Do children outgrow it? Is it only for the early
    years? Do you stop using it as you get older?
  yes: braces, crayon, diaper, puppet, rattle
  sometimes: mitten, onesie, ribbon
  maybe: abacus, marble
- ask: >-
    Is it sold in packs? Do you buy several at once? Does it come in a multipack? Is it bought by
    the packet?
  yes: >-
    any nut, any grain, bauble, boxers, button, candle, carrot, cherry, cookie, crayon, diaper,
    domino, folder, grapes, hanger, hotdog, lentil, marble, marker, muffin, napkin, needle, nugget,
    olives, pencil, potato, radish, raisin, sachet, skewer, sponge, sprout, tights, tissue, toffee,
    tomato, waffle, wonton, yogurt
  sometimes: >-
    banana, bangle, binder, bottle, burger, butter, carton, cheese, eraser, garlic, goblet, lychee,
    magnet, mousse, nougat, onesie, orange, packet, pastry, pepper, pillow, ribbon, salami, samosa,
    saucer, teacup
  maybe: earbud
- ask: >-
    Is it sold in a clothes shop? Can you buy it at a clothing store? Would a fashion shop stock it?
    Is it found in a boutique?
  yes: >-
    any clothing, not any footwear, not armour, not bonnet, not corset, not diaper, not helmet,
    not kimono, not turban, bowtie
  sometimes: >-
    anklet, bangle, brooch, buckle, corset, duffel, kimono, loafer, ribbon, sandal, shades, wallet
  maybe: button, hanger, zipper
- ask: >-
    Is it sold in a shoe shop? Can you buy it at a shoe store? Would a cobbler mend it? Does a
    shoemaker make it?
  yes: loafer, sandal
- ask: >-
    Is it sold in a sports shop? Can you buy it at a sporting goods store? Would an outdoor shop
    stock it? Is it from a sports store?
  yes: >-
    anorak, beanie, bottle, cooler, duffel, fleece, gloves, helmet, hoodie, jacket, jersey, paddle,
    racket, shorts, skates
  sometimes: bikini, earbud, mitten, poncho, saddle, sandal, shades, tights, trophy
- ask: >-
    Is it sold at a pharmacy? Can you get it at the chemist? Does a drugstore sell it? Would you buy
    it at the drug store?
  yes: bottle, crutch, diaper, lotion, makeup, sponge, tissue
  sometimes: earbud, gloves, mirror, packet, ribbon, sachet, shades, tights
- ask: >-
    Do you need an appointment to get it? Does a professional put it on? Do you go to a specialist
    for it? Is it fitted by an expert?
  yes: braces, clinic, tattoo
  sometimes: makeup, office, studio, toupee, tuxedo
- ask: >-
    Do you get it from a dentist? Does an orthodontist fit it? Do you visit the dentist for it? Is
    it put on at a dental clinic?
  yes: braces
- ask: >-
    Is it done by an artist? Do you get it at a parlour? Do you go to a studio to have it done? Does
    an artist put it on you?
  yes: tattoo
  sometimes: makeup
- ask: >-
    Is it made by a tailor? Is it tailored? Would a dressmaker make it? Is it cut and sewn to fit?
  yes: blazer, slacks, tuxedo
  sometimes: blouse, corset, jacket, kimono
- ask: >-
    Is it made by a blacksmith? Is it hammered out of metal? Does a smith make it? Would a smith
    make it?
  yes: anchor, armour, dagger
  sometimes: buckle, chisel, hammer, helmet, shield
  maybe: pliers, shears, shovel, trowel
- ask: Is it sentimental? Does it remind you of someone? Does it have personal meaning?
  yes: locket
  sometimes: >-
    any jewellery, not locket, bauble, guitar, hatbox, rattle, tattoo, teacup, teapot, ticket,
    toybox, trophy, violin, wallet, wreath
- ask: >-
    Is it still worn today? Do people wear it nowadays? Is it in use in modern times? Does anyone
    still wear it?
  yes: >-
    any clothing, any accessory, not armour, not bonnet, not corset, braces, buckle, earbud, makeup,
    tattoo, zipper
  maybe: bonnet, corset
- ask: >-
    Was it worn in ancient times? Did the Romans wear it? Did the ancient Egyptians have it? Has it
    been around for thousands of years?
  yes: any jewellery, not locket, armour, buckle, helmet, makeup, sandal, tattoo, turban
  maybe: diaper, gloves, kimono, mitten, poncho, ribbon, sarong
- ask: >-
    Was it worn in the Middle Ages? Is it medieval? Did people wear it in the days of castles? Is it
    from medieval times? Is it typical of the age of castles? Is it associated with the Middle Ages?
    Would you see it in the days of knights? Does it date from the Middle Ages? Was it important in
    medieval times? Is it from the age of knights?
  yes: >-
    armour, bangle, brooch, buckle, castle, dagger, gloves, goblet, helmet, mitten, pearls, prague,
    ribbon, sandal, shield, turban, venice
  sometimes: bridge, chapel, church, market, palace, tavern
  maybe: >-
    anklet, bonnet, candle, corset, dublin, kimono, locket, london, makeup, poncho, saddle, sarong,
    tattoo, tights, vienna
- ask: >-
    Was it worn in Victorian times? Did people wear it in the 1800s? Is it seen in period dramas?
    Was it worn in the nineteenth century?
  yes: >-
    any accessory, not anklet, not shades, not toupee, blouse, bonnet, buckle, corset, gloves,
    jacket, mitten, skates
  maybe: >-
    blazer, diaper, fedora, helmet, jumper, kimono, makeup, poncho, sandal, sarong, slacks, tattoo,
    tights, toupee, turban, tuxedo
- ask: >-
    Was it popular in the 1920s to 1950s? Is it seen in black and white films? Was it in fashion in
    the forties? Is it an old Hollywood look?
  yes: >-
    blazer, blouse, bowtie, brooch, fedora, gloves, hatbox, jacket, loafer, locket, makeup, pearls,
    ribbon, slacks, tuxedo
  maybe: bangle, bikini, jumper, sandal, shades, shorts, tights, toupee, turban
- ask: >-
    Did pioneer women wear it? Did women settlers wear it? Is it seen in Little House on the
    Prairie? Was it worn by frontier women?
  yes: blouse, bonnet, corset, ribbon
  sometimes: brooch, gloves, locket, mitten
- ask: >-
    Would you see it in a museum? Is it a museum piece? Is it displayed as a historical object? Is
    it on show in old castles?
  yes: abacus, armour, dagger, goblet, scroll, shield
  sometimes: >-
    any jewellery, not anklet, anchor, bonnet, camera, coffin, corset, helmet, kimono, puppet,
    saddle, saucer, teacup, teapot, ticket, trophy, violin
- ask: >-
    Did the three little kittens lose it? Is it lost by kittens in a rhyme? Do kittens wear it in a
    nursery rhyme? Is it in the rhyme about the kittens?
  yes: mitten
- ask: >-
    Is there a famous song about it? Is it named in a song? Is it in a song title? Is it named in a
    well-known song?
  yes: >-
    bikini, bucket, candle, guitar, hammer, kettle, london, monkey, spider, teapot, vienna, walrus,
    weasel
  maybe: >-
    any territory, not arctic, not london, not sahara, not vienna, banana, bonnet, donkey, kitten,
    mirror, pearls, piglet, puppet, rabbit, ribbon, shades, tattoo, ticket
- ask: Is it in a saying?
  yes: >-
    armour, banana, barrel, basket, beaver, bonnet, bridge, bucket, butter, button, canary, candle,
    carrot, castle, cheese, cherry, closet, coffin, cookie, cuckoo, dagger, domino, donkey, forest,
    gloves, grapes, hammer, hornet, island, jungle, kettle, kitten, ladder, marble, monkey, needle,
    oyster, paddle, parrot, peanut, pearls, pickle, possum, potato, rabbit, saddle, teacup, thread,
    tunnel, turkey, weasel
  maybe: >-
    anchor, badger, bottle, buckle, church, circus, eyelid, ferret, garden, magnet, magpie, market,
    mirror, olives, pebble, pigeon, piglet, school, sponge, stable, street, ticket, toffee, tomato,
    trifle, turtle, window, wrench
- ask: >-
    Is it linked to a particular country? Does it come from one culture? Is it typical of a certain
    part of the world? Is it associated with one nation? Does it belong to one culture? Is it a
    national tradition?
  yes: >-
    any dish, any territory, not arctic, not omelet, not sahara, abacus, alpaca, bamboo, beaver,
    churro, kimono, lychee, maraca, pinata, poncho, poodle, salami, sarong, trifle, turban, wasabi
  maybe: >-
    cactus, collie, condor, hummus, mousse, noodle, olives, potato, quinoa, sprout, sundae, teacup,
    teapot, toucan, turkey, waffle
- ask: >-
    Is it worn all over the world? Is it worn in every country? Is it international? Do people
    everywhere wear it?
  yes: >-
    any clothing, any accessory, not anorak, not armour, not bonnet, not corset, not fedora,
    not kimono, not mitten, not poncho, not sarong, not skates, not turban, braces, buckle, earbud,
    makeup, tattoo, zipper
  maybe: anorak, corset, fedora, mitten, skates
- ask: Is it from Japan? Would a geisha wear it? Is it worn at a tea ceremony in Japan?
  yes: kimono, wasabi
  sometimes: noodle, temple
- ask: Is it from China? Is it traditional in China? Did it originate in China?
  yes: lychee, noodle, wonton
  sometimes: temple
  maybe: abacus, bamboo, ginger, orange
- ask: Is it from India? Is it traditional in South Asia? Is it worn a lot in India?
  yes: anklet, bangle, samosa, turban
  sometimes: jackal, monkey, python, temple
  maybe: ginger, lentil, sarong
- ask: >-
    Is it worn by Sikhs? Is it part of the Sikh faith? Does a Sikh man wear it? Is it a symbol of
    Sikhism?
  yes: turban
  sometimes: bangle, temple
- ask: >-
    Is it from Southeast Asia? Is it worn in Indonesia? Is it traditional in Bali? Is it from the
    tropical islands?
  yes: gibbon, python, sarong
  sometimes: jungle, monkey, noodle, temple
  maybe: bamboo, banana, ginger, lychee, papaya
- ask: >-
    Is it named after a sport? Does its name come from athletes? Does it share its name with a kind
    of sportsperson? Is its name to do with sport?
  yes: boxers
  maybe: jumper, skates
- ask: >-
    Is its name also an animal? Does it share its name with a breed? Is there a creature with the
    same name? Is an animal called the same thing?
  yes: any animal, boxers
  maybe: hotdog, jersey, mousse, skates, sponge
- ask: >-
    Is its name also part of a car? Does a car have one too? Is the word used for a piece of a
    vehicle? Does it share its name with a car part?
  yes: bonnet, window
  maybe: mirror
- ask: >-
    Does it have a different name in America and Britain? Do Americans call it something else? Do
    the British use another word for it? Does its name change across the Atlantic?
  yes: >-
    cinema, closet, cookie, cooler, diaper, drapes, eraser, faucet, jumper, pickle, slacks, subway,
    tights, tuxedo, wrench, zipper
  maybe: >-
    anorak, bauble, beanie, binder, braces, coffin, fridge, hamper, harbor, jersey, marker, napkin,
    packet, pantry, parcel, shrimp, tavern, vacuum, washer
- ask: >-
    Is its name slang? Is the word a nickname for it? Is it an informal word? Is its name
    colloquial?
  yes: shades
  maybe: beanie, boxers, fridge, hoodie, onesie, slacks
- ask: >-
    Is its name from another language? Is it a foreign word? Is the name borrowed? Is it a loanword?
  yes: >-
    any dish, not burger, not hotdog, anorak, churro, hummus, kimono, lychee, maraca, mousse,
    nougat, papaya, pinata, poncho, quinoa, sachet, salami, sarong, sorbet, toupee, turban, wasabi
  maybe: >-
    any territory, not alaska, not arctic, abacus, alpaca, bamboo, bangle, bikini, blouse, brooch,
    cactus, casino, cicada, condor, corset, coupon, coyote, fedora, iguana, impala, jaguar, mosque,
    tattoo, toucan, tundra, yogurt
- ask: >-
    Does it change your body shape? Does it make you look thinner? Does it squeeze your waist? Does
    it give an hourglass figure? Is it shapewear?
  yes: corset
  sometimes: tights
- ask: >-
    Does it make it hard to breathe? Could it make you faint? Does it squash your ribs? Does it
    restrict your breathing?
  yes: corset
- ask: >-
    Is it hard to move in? Does it restrict your movement? Does it slow you down? Does it make you
    clumsy?
  yes: armour, corset
  maybe: kimono, skates, tuxedo
- ask: Does it support part of your body? Does it hold you in place? Does it help your posture?
  yes: corset, crutch, pillow, saddle
  sometimes: bikini, tights
  maybe: braces, skates
- ask: >-
    Does it straighten something? Does it correct something crooked? Does it fix your smile? Does it
    move things into line?
  yes: braces
  maybe: corset
- ask: >-
    Does it need tightening regularly? Do you go back to have it adjusted? Does it need check-ups?
    Is it adjusted every few weeks?
  yes: braces
  maybe: corset, guitar, saddle, violin
- ask: >-
    Does food get stuck in it? Does it stop you eating certain foods? Must you avoid chewing gum
    with it? Does it make eating harder?
  yes: braces
  maybe: grater, peeler
- ask: >-
    Does it show when you smile? Can people see it when you open your mouth? Is it visible when you
    grin? Do you see it when someone laughs?
  yes: braces
- ask: >-
    Does it affect how you talk? Can it give you a lisp? Does it change your speech? Is it harder to
    speak with it?
  yes: braces
- ask: >-
    Does it make you taller? Does it add height? Do you stand higher in it? Does it lift you off the
    ground?
  yes: skates
  sometimes: sandal
  maybe: ladder
- ask: Does it help you move faster? Do you glide on it? Does it let you slide along?
  yes: skates
- ask: >-
    Do you need balance to use it? Might you fall over in it? Do you have to learn to stand in it?
    Does it take practice to stay upright on it?
  yes: crutch, ladder, saddle, skates
  maybe: paddle
- ask: >-
    Can you do spins in it? Is it for figure skating? Do you twirl on it? Can you do tricks with it?
  yes: skates
- ask: >-
    Does it protect your eyes? Does it shield the eyes? Does it keep your eyes safe? Is it eye
    protection?
  yes: eyelid, shades
  sometimes: helmet
- ask: >-
    Does it protect against weapons? Can it stop a sword? Does it block arrows? Is it worn with a
    sword?
  yes: armour, shield
  sometimes: helmet
- ask: >-
    Is there an age limit for it? Must you be eighteen to get it? Do you need to be an adult by law
    to have it? Is it illegal for children?
  yes: casino, dagger, tattoo, tavern
  sometimes: cinema, school
  maybe: prison
- ask: >-
    Does it hide something? Does it cover up a flaw? Is it used to conceal something? Does it
    disguise an imperfection?
  yes: makeup, toupee
  sometimes: corset, shades, tattoo
  maybe: blinds, drapes
- ask: >-
    Does it hide baldness? Is it for bald people? Does it cover a bald spot? Do you wear it if you
    have lost your hair?
  yes: toupee
  sometimes: beanie, fedora
- ask: >-
    Does it hide spots? Does it cover blemishes? Does it conceal pimples? Does it even out your
    complexion?
  yes: makeup
- ask: >-
    Is it a disguise? Does it make you hard to recognise? Could you use it to hide who you are? Does
    it help you go incognito?
  sometimes: makeup, shades, toupee
- ask: >-
    Is it fake? Does it imitate a part of the body? Is it pretending to be real? Is it meant to pass
    as natural?
  yes: toupee
  sometimes: wreath
- ask: >-
    Does it make you look younger? Does it take years off you? Is it worn to hide your age? Does it
    give a youthful look?
  yes: makeup, toupee
- ask: >-
    Does it make you look cool? Is it a cool look? Do cool people wear it? Does it give you
    attitude?
  yes: shades, tattoo, tuxedo
  sometimes: beanie, blazer, fedora, hoodie, jacket
- ask: >-
    Does it make you look tough? Is it intimidating? Does it look fierce? Does it make you look
    scary?
  yes: armour, tattoo
  sometimes: helmet, hoodie, jacket, shades
- ask: Is it sexy? Is it seductive? Is it meant to be alluring? Is it provocative?
  yes: bikini, corset
  sometimes: makeup, tattoo, tights
  maybe: anklet, boxers, sarong, tuxedo
- ask: >-
    Is it modest? Does it cover you up decently? Is it worn for modesty? Is it conservative dress?
  yes: any top, any outerwear, bonnet, kimono, onesie, slacks, turban, tuxedo
  sometimes: sarong, shorts
  maybe: armour, tights
- ask: >-
    Do people regret getting it? Might you wish you had never got it? Is it a big decision? Could
    you be sorry about it later?
  yes: tattoo
- ask: >-
    Does it express your personality? Is it a form of self-expression? Does it make a statement?
    Does it show who you are?
  yes: makeup, tattoo
  sometimes: any accessory, not toupee, beanie, fedora, hoodie, jacket, jersey, onesie
- ask: >-
    Does it show your rank? Is it a sign of authority? Does it tell people your position? Does it
    mark you as important?
  maybe: armour
- ask: >-
    Is it lucky? Is it a good luck charm? Is it thought to ward off evil? Is it worn as a talisman?
  yes: rabbit
  sometimes: anklet, bangle, jersey, locket, tattoo
  maybe: bamboo, magpie
- ask: >-
    Is it worn to support a cause? Does it raise awareness for charity? Is it a campaign symbol? Do
    people pin it on for a good cause?
  sometimes: ribbon
- ask: >-
    Is it also used to wrap presents? Can you tie it round a gift? Is it used on parcels? Does it
    decorate a package?
  yes: ribbon
- ask: >-
    Does it hold your hair back? Does it tie up a ponytail? Does it keep hair out of your face? Do
    you put it on pigtails?
  yes: ribbon
  maybe: bonnet, turban
- ask: >-
    Does it mess up your hair? Does it flatten your hairstyle? Does it give you hat hair? Does your
    hair get squashed by it?
  yes: beanie, helmet
  sometimes: bonnet, fedora, hoodie, turban
- ask: Do you comb it? Does it need styling? Can it be shampooed? Would a hairdresser style it?
  yes: collie, poodle, toupee
  sometimes: kitten, rabbit
- ask: >-
    Does it have to match your hair? Is it the colour of your hair? Should it blend with your own
    hair? Is it chosen by hair color?
  yes: toupee
- ask: >-
    Do you tip it to greet someone? Do you raise it to be polite? Do you doff it? Do you take it off
    as a sign of respect?
  yes: fedora
- ask: >-
    Is it worn with a suit? Does it go with a suit and tie? Is it part of a business suit? Would you
    pair it with a smart suit?
  yes: bowtie, buckle, fedora, loafer
  maybe: blazer, blouse, jacket, slacks, tuxedo
- ask: >-
    Is it worn with a dinner jacket? Does it go with a tux? Is it part of a dinner suit? Does it
    complete a black-tie outfit?
  yes: bowtie
  sometimes: loafer
  maybe: slacks, tuxedo
- ask: >-
    Is it worn with a tie? Do you put on a necktie with it? Does it go with a bow tie? Does it need
    a tie?
  yes: blazer, tuxedo
  sometimes: fedora, jacket, loafer, slacks
- ask: >-
    Is it worn with a shirt? Does it go with a collared shirt? Do you need a shirt on for it? Is it
    paired with a dress shirt?
  yes: blazer, bowtie, jacket, loafer, slacks, tuxedo
  sometimes: fedora, jumper, shorts
- ask: >-
    Is it worn with a skirt? Does it go with a dress? Would you pair it with a skirt? Does it suit a
    frock?
  yes: blouse, corset, pearls, sandal, tights
  sometimes: any jewellery, not pearls, blazer, bonnet, jacket, jumper, loafer, makeup, ribbon
- ask: >-
    Is it worn under a dress? Does it go beneath a skirt? Is it hidden by a gown? Do you put a dress
    on over it?
  yes: corset, tights
  sometimes: bikini, diaper, shorts
- ask: >-
    Is it worn under trousers? Does it go beneath your pants? Do you put jeans on over it? Is it
    inside your trousers?
  yes: boxers, diaper
  sometimes: tights
- ask: >-
    Is it worn under a coat? Is it a middle layer? Can you put a jacket over it? Is it good for
    layering?
  yes: any top, fleece
  sometimes: blazer, tuxedo
  maybe: corset
- ask: >-
    Is it worn with jeans? Does it go with denim? Would you pair it with blue jeans? Does it look
    right with jeans?
  yes: any top, anorak, beanie, buckle, fleece, jacket, loafer, sandal, zipper
  sometimes: bangle, blazer, boxers, fedora, poncho, shades
- ask: >-
    Is it worn with socks? Do you need socks with it? Does it go over socks? Do you put socks on
    first?
  yes: skates
  sometimes: loafer
  maybe: shorts, slacks
- ask: >-
    Is it worn without socks? Do you wear it on bare feet? Is it a mistake to wear socks with it? Do
    you go sockless in it?
  yes: anklet, sandal
  sometimes: loafer
- ask: >-
    Is it worn inside shoes? Do shoes go over it? Do you put it on before your shoes? Does it go in
    your boots?
  yes: tights
- ask: >-
    Is it worn with a scarf? Does it come in a set with a scarf? Does it match a winter scarf? Does
    it go with a woolly scarf?
  yes: beanie, gloves, mitten
  sometimes: anorak, fleece, jacket, jumper
- ask: >-
    Is it worn with earrings? Does it come with matching earrings? Is it part of a jewellery set?
    Does it go with other jewelry?
  yes: pearls
  sometimes: bangle, brooch, locket, makeup
- ask: >-
    Is it attached to clothing? Does it go on your clothes rather than on you? Do you fix it to a
    lapel? Is it fastened onto a garment?
  yes: brooch, buckle, button, zipper
  sometimes: bowtie
  maybe: thread
- ask: >-
    Does it hold clothes together? Can it fasten a shawl? Does it keep a garment closed? Does it
    hold your clothes in place?
  yes: brooch, buckle, button, thread, zipper
- ask: >-
    Does it hold up your trousers? Does it stop your pants falling down? Does it work like a belt?
    Does it keep trousers up?
  yes: buckle
  maybe: button, zipper
- ask: >-
    Do you tuck it in? Is it tucked into a waistband? Can it be worn tucked in? Does it tuck into
    your trousers?
  yes: blouse
  sometimes: jersey
- ask: >-
    Can you tie it around your waist? Can it be knotted at the hips? Do people tie it round their
    middle? Does it knot at the waist?
  yes: anorak, hoodie, jumper, sarong
  sometimes: fleece, jacket
  maybe: kimono
- ask: >-
    Is it one of the first things you put on? Does it go on first? Do you start dressing with it? Is
    it put on before everything else?
  yes: any underwear, bikini, tights
  sometimes: onesie
- ask: >-
    Is it one of the last things you put on? Does it go on last? Is it a finishing touch? Do you add
    it just before leaving?
  yes: >-
    any headwear, any footwear, any outerwear, any accessory, not ribbon, not toupee, not turban,
    gloves, mitten
  sometimes: earbud, hoodie, jumper, makeup
  maybe: ribbon, turban
- ask: >-
    Can you put a coin in it? Is there a penny version? Does it have a slot for a penny? Is it named
    after a coin?
  yes: wallet
  sometimes: loafer, locker, washer
- ask: >-
    Is it like a moccasin? Is it like a slipper? Is it a slipper-style shoe? Does it resemble a
    house shoe?
  yes: loafer
- ask: >-
    Is it like a flip-flop? Is it similar to flip-flops? Is it an open shoe? Is it an open kind of
    footwear?
  yes: sandal
- ask: >-
    Does it have brass buttons? Does it have gold buttons? Are its buttons shiny metal? Does it have
    metal buttons?
  sometimes: blazer, jacket
- ask: >-
    Does it make you look like a penguin? Is it called a penguin suit? Do you resemble a penguin in
    it? Is it black with a white front?
  yes: tuxedo
- ask: >-
    Is it handed out at theme parks? Do you wear it on a water ride? Is there a throwaway plastic
    kind for rain? Is it an emergency rain cover?
  yes: poncho
- ask: >-
    Do trainspotters wear it? Is its name a word for a nerd? Is it linked with boring hobbyists? Is
    it what birdwatchers wear?
  yes: anorak
- ask: >-
    Is there an ugly Christmas kind? Does it come with reindeer on it? Is there a novelty festive
    version? Do people wear a tacky one in December?
  yes: jumper
  sometimes: beanie, bowtie, boxers, hoodie, mitten, onesie
- ask: >-
    Do players swap it after a match? Do fans buy replicas of it? Can you get it signed by a player?
    Does it have a star player's name on it?
  yes: jersey
- ask: >-
    Can it be any design you like? Do you pick a picture for it? Can it show anything you want? Do
    you choose what is drawn?
  yes: bauble, jigsaw, pinata, poster, puppet, tattoo
  sometimes: hoodie, makeup
  maybe: brooch, button, candle, magnet, napkin, pillow, saucer, shield, teacup, teapot
- ask: >-
    Is it typical of tough guys? Do hard men often have it? Is it associated with rough types? Would
    a tough guy have one?
  yes: tattoo
  sometimes: beanie, hoodie, jacket, shades
- ask: Does it need time to heal? Does it scab over? Can it get infected? Does it bleed at first?
  yes: tattoo
- ask: >-
    Is there a pretend kind for children? Can kids get a stick-on version? Is there a toy version?
    Do children play with a fake one?
  yes: >-
    any appliance, any device, armour, bangle, dagger, garage, guitar, hammer, helmet, locket,
    makeup, pearls, pliers, saucer, shades, shield, shovel, tattoo, teacup, teapot, trowel, wrench
  maybe: >-
    banana, bucket, burger, carrot, cheese, cookie, grapes, hotdog, mallet, orange, pepper, potato,
    tomato, violin
- ask: >-
    Does it include lipstick? Is mascara a kind of it? Is eyeshadow part of it? Does it include
    foundation?
  yes: makeup
- ask: >-
    Is it a general word for many things? Does it cover a range of products? Is it a whole category?
    Is it a collective name?
  yes: beetle, cereal, lizard, makeup, monkey, pastry, spider
  maybe: >-
    any place, not any territory, not garage, not pantry, not saturn, armour, cheese, jacket,
    noodle, parrot, relish, squash, turtle
- ask: >-
    Is it a kind of headphone? Is it like AirPods? Is it a type of earphone? Is it like a headset?
  yes: earbud
- ask: >-
    Can you share it with a friend? Can you lend it to someone? Could someone borrow it? Is it okay
    to wear another person's?
  yes: >-
    any food, any clothing, not any underwear, any accessory, not bikini, not tights, not toupee,
    not turban, earbud, makeup
  maybe: >-
    bikini, camera, corset, crayon, domino, eraser, jigsaw, lotion, marble, marker, pencil, tablet,
    teapot, tights, tissue, turban
- ask: >-
    Does it slide over your hand? Do you push your hand through it? Does it slip onto the arm? Is it
    a solid hoop for the arm?
  yes: bangle, gloves, mitten
  sometimes: puppet
- ask: >-
    Does it hang near your heart? Does it rest on your chest? Does it lie at the breastbone? Is it
    worn close to the heart?
  yes: brooch, locket
  sometimes: pearls
- ask: >-
    Does it sit at the throat? Does it go under your collar? Is it worn at the shirt collar? Is it
    at the front of the neck?
  yes: bowtie
  sometimes: brooch, locket, pearls
- ask: >-
    Do you need a piercing for it? Does it go through a hole in your body? Must your ears be
    pierced? Is it a piercing?
- ask: >-
    Does it leave tan lines? Does it leave a pale mark after sunbathing? Do you get a suntan outline
    from it? Does your tan show where it was?
  yes: bikini, sandal, shades, shorts
  sometimes: sarong
  maybe: anklet, bangle
- ask: >-
    Does it dry quickly? Is it quick-drying? Is it dry soon after washing? Does it shed water fast?
  yes: anorak, bikini, fleece, jersey, sarong, tights
  sometimes: poncho, shorts
  maybe: blouse, boxers, makeup, sandal
- ask: Is it breathable? Does it let air through? Is it ventilated? Does it let your skin breathe?
  yes: blouse, boxers, hamper, jersey, sandal, sarong, shorts, tights
  sometimes: >-
    any headwear, not fedora, anorak, bikini, fleece, hoodie, jacket, jumper, kimono, onesie, slacks
  maybe: toupee, window
- ask: >-
    Is it reversible? Can you wear it inside out? Does it work either way round? Can you turn it
    over and still wear it?
  sometimes: beanie, bikini, fleece, jacket, poncho, sarong
  maybe: ribbon
- ask: >-
    Can you wear it in different ways? Are there many ways to tie it? Can it be styled several ways?
  yes: makeup, ribbon, sarong, turban
  maybe: beanie, brooch, pearls
- ask: >-
    Is there a designer version? Do luxury brands make it? Is it seen on the catwalk? Do fashion
    houses sell it?
  yes: >-
    any clothing, any accessory, not armour, not bonnet, not diaper, not helmet, not onesie,
    not ribbon, not skates, not toupee, not turban, buckle, duffel, makeup, wallet
  maybe: drapes, earbud, hatbox, onesie, ribbon
- ask: >-
    Does Nike make it? Do sports brands sell it? Could it be Adidas? Is it made by athletic
    companies?
  yes: anorak, beanie, duffel, fleece, gloves, hoodie, jacket, jersey, racket, shorts
  sometimes: bikini, bottle, boxers, helmet, jumper, sandal, shades, skates, tights, wallet
- ask: >-
    Is it an antique? Might you find it in an antique shop? Is it often very old? Is it bought
    second-hand as a vintage piece?
  yes: armour, brooch, locket, scroll
  sometimes: >-
    any tableware, abacus, anchor, bangle, barrel, bonnet, bottle, buckle, camera, closet, corset,
    dagger, drawer, fedora, guitar, hamper, hatbox, helmet, kimono, marble, mirror, pearls, puppet,
    shield, toybox, trophy, violin
- ask: >-
    Does it carry a secret? Is something hidden inside it? Does it have a secret compartment? Does
    it open to reveal something?
  yes: locket
  sometimes: castle, oyster, palace, parcel, scroll, temple, tunnel
  maybe: pinata
- ask: >-
    Is it a kind of bag? Do you carry it rather than wear it? Is it like a backpack? Is it a type of
    purse? Is it some sort of sack? Would you call it a bag? Is it a type of pouch?
  yes: duffel
  sometimes: packet
  maybe: sachet
- ask: Is it a kind of mask? Is it a face covering? Is it a type of veil? Is it worn as a mask?
- ask: >-
    Is it a kind of scarf? Is it like a headscarf? Is it a type of stole? Could it be used as a
    scarf?
  maybe: sarong, turban
- ask: Is it a kind of belt? Is it like a girdle? Is it a band for the waist? Is it worn as a belt?
  maybe: corset
- ask: Is it a kind of vest? Is it like a waistcoat? Is it a type of bodice? Is it like a tank top?
- ask: Does it have a bra? Does it have cups? Does it support the bust? Does it hold the breasts?
  yes: bikini
  sometimes: corset
- ask: >-
    Is it like leggings? Does it hug your legs? Is it skin-tight on the legs? Is it like pantyhose?
  yes: tights
- ask: >-
    Is it a kind of underpants? Is it like briefs? Is it a type of knickers? Is it an alternative to
    Y-fronts?
  yes: boxers
  maybe: diaper
- ask: >-
    Does Robin Hood wear it? Did men wear it in Shakespeare's day? Did Tudor men have it? Is it worn
    by pantomime princes?
  yes: tights
- ask: >-
    Does Mickey Mouse wear it? Do cartoon characters wear it? Is it typical of a cartoon figure?
    Would you see it on a Disney character?
  yes: gloves, shorts
  sometimes: bowtie
  maybe: ribbon
- ask: >-
    Does a doll wear it? Would you put it on a teddy bear? Does Barbie have one? Is it used to dress
    toys?
  sometimes: bonnet, bowtie, diaper, jumper, onesie, ribbon
- ask: >-
    Does it stop you leaving fingerprints? Does it keep your hands clean? Does it keep germs off
    your hands? Does it let you touch things without getting dirty?
  yes: gloves, mitten
- ask: >-
    Is it for hygiene? Does it keep things clean? Does it stop a mess? Is it worn for cleanliness?
  yes: diaper, duster, faucet, napkin, sponge, tissue, vacuum, washer
  sometimes: gloves
  maybe: bucket, lotion
- ask: >-
    Does it make it hard to use your phone? Is it hard to pick things up in it? Does it make your
    fingers clumsy? Do you take it off to text?
  yes: armour, gloves, mitten
- ask: >-
    Does it keep your legs warm? Does it warm your legs? Does it stop your legs getting cold? Is it
    for chilly legs?
  yes: onesie, slacks, tights
  maybe: kimono, tuxedo
- ask: >-
    Does it keep your feet warm? Does it warm your toes? Does it stop your feet getting cold? Is it
    for chilly feet?
  sometimes: onesie, tights
  maybe: loafer, skates
- ask: >-
    Does it frame the face? Does it surround your face? Does it go round the sides of the face? Does
    it shade the face on both sides?
  yes: bonnet, hoodie
  sometimes: anorak, helmet
- ask: >-
    Do you wear it on public transport? Do commuters use it? Is it handy when travelling? Would you
    wear it on a plane? Is it busy at rush hour? Do people use it to get to work? Is it part of the
    daily commute?
  yes: >-
    any clothing, any accessory, not armour, not bikini, not bonnet, not bowtie, not corset,
    not diaper, not helmet, not kimono, not onesie, not poncho, not ribbon, not sarong, not skates,
    not toupee, not tuxedo, bridge, earbud, makeup, street, subway, tunnel
  sometimes: poncho
  maybe: any city
- ask: >-
    Is it worn at a sleepover? Would you wear it to a pyjama party? Is it for a lazy day in? Is it
    for a movie night at home?
  yes: onesie
  sometimes: boxers, hoodie, shorts
- ask: >-
    Is it worn on a date? Would you wear it to a nice restaurant? Is it for going out to dinner?
    Would you put it on to impress someone?
  yes: any jewellery, blazer, blouse, jacket, loafer, makeup, slacks, tights
  sometimes: bowtie, fedora, jumper, ribbon, sandal, tuxedo
- ask: >-
    Is it worn at the opera? Would an orchestra conductor wear it? Do classical musicians wear it?
    Is it right for a concert hall?
  yes: blouse, bowtie, jacket, pearls, slacks, tights, tuxedo
  sometimes: bangle, blazer, brooch, gloves, locket, makeup
- ask: >-
    Do bodyguards wear it? Do the Men in Black wear it? Would a bouncer have it on? Do secret
    service agents wear it?
  yes: earbud, shades
  sometimes: blazer, jacket, slacks, tuxedo
- ask: >-
    Do blind people wear it? Is it used by people with a disability? Is it an assistive aid? Does it
    help with an impairment?
  yes: crutch, shades
- ask: >-
    Do pregnant women wear it? Is it maternity wear? Is it for expectant mothers? Is it made for
    pregnancy?
  maybe: any top, any outerwear, bikini, kimono, sarong, shorts, slacks, tights
- ask: >-
    Did samurai wear it? Would a Japanese warrior have it on? Is it seen in samurai films? Was it
    worn by the samurai?
  yes: armour, helmet, kimono, sandal
- ask: >-
    Did Vikings wear it? Would a Norse warrior have it? Is it part of a Viking costume? Was it worn
    in Viking times?
  yes: buckle, dagger, helmet, shield
  sometimes: bangle, brooch, tattoo
  maybe: armour
- ask: >-
    Do surfers wear it? Is it surf wear? Would you wear it on a surfboard? Is it part of surfer
    style?
  yes: bikini, shorts
  sometimes: anklet, hoodie, poncho, sandal, sarong, shades, tattoo
- ask: >-
    Do rappers wear it? Is it hip-hop style? Is it seen in rap videos? Is it part of hip hop
    fashion?
  yes: beanie, hoodie, jersey, shades, tattoo
  sometimes: jacket
- ask: >-
    Do monks wear it? Would a priest wear it? Is it worn by clergy? Is it a holy person's clothing?
  yes: sandal
- ask: >-
    Do witches wear it? Would a wizard have it on? Is it magical in stories? Is it worn in Harry
    Potter?
- ask: >-
    Is it preppy? Is it worn at a country club? Is it an Ivy League look? Do private school pupils
    wear it?
  yes: blazer, bowtie, loafer, pearls, slacks
  sometimes: blouse, jumper, ribbon, shorts
- ask: >-
    Is it scruffy? Does it look sloppy? Is it too casual for a smart restaurant? Would it look
    untidy at a formal event?
  sometimes: anorak, beanie, fleece, hoodie, jumper, onesie, shorts
- ask: >-
    Have most people worn it? Has everyone had it on at some time? Would I have worn it before? Did
    nearly everybody wear one once?
  yes: >-
    beanie, buckle, diaper, earbud, fleece, gloves, helmet, hoodie, jacket, jersey, jumper, mitten,
    sandal, shades, shorts, slacks, zipper
  maybe: anorak, blazer, blouse, boxers, loafer, makeup, onesie, skates, tights
- ask: Is it cultured on a farm? Is it grown by a living creature? Does it take years to form?
  yes: any fruit, any vegetable, any nut, not pickle, mussel, oyster, pearls, quinoa, salmon, shrimp
  maybe: alpaca, piglet, turkey
- ask: Is it a birthstone? Is it a gemstone? Is it a kind of jewel? Does it count as a gem?
  yes: pearls
- ask: >-
    Is it an ornamental pin? Is it a jewelled pin? Is it a decorative badge? Is it like a fancy pin?
  yes: brooch
- ask: >-
    Can it be engraved? Can you have initials cut into it? Does it carry an inscription? Can a
    message be etched on it?
  yes: bangle, buckle, coffin, dagger, goblet, locket, shield, trophy
  sometimes: anklet, armour, brooch, wallet
  maybe: mirror, teapot
- ask: >-
    Is it worn with bare feet? Does it look good with sandals? Is it shown off when you go barefoot?
    Is it foot jewellery?
  yes: anklet, bikini, sandal, sarong, shorts
  sometimes: loafer
- ask: >-
    Do gangsters wear it? Would a mobster have it on? Is it a mafia look? Would Al Capone have worn
    it?
  yes: fedora
  sometimes: blazer, gloves, hoodie, jacket, loafer, shades, slacks, tattoo, tuxedo
- ask: >-
    Is it from Mexico? Is it traditional in Mexico? Would you wear it with a sombrero? Is it a Latin
    American tradition? Would you see it at a fiesta?
  yes: cactus, churro, fajita, maraca, mexico, nachos, pinata, poncho
  maybe: coyote, iguana, jaguar, turkey
- ask: >-
    Do Amish women wear it? Is it worn by the Amish? Is it part of Amish dress? Would an Amish girl
    have it on?
  yes: bonnet
- ask: >-
    Does Little Bo Peep wear it? Would a storybook shepherdess wear it? Is it part of a Bo Peep
    costume? Is Bo Peep pictured in it?
  yes: bonnet, ribbon
  maybe: corset
- ask: >-
    Is it sold in an electronics shop? Would a phone shop sell it? Do tech companies make it? Can
    you buy it at a gadget store?
  yes: any appliance, any device, earbud, tripod
- ask: >-
    Does it fasten with sticky tabs? Does it have tapes at the sides? Is it closed with adhesive
    tabs? Do you tape it shut?
  yes: diaper
