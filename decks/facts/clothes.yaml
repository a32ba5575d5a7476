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
  yes: any outerwear, any top, armour, bikini, corset, kimono, onesie, tuxedo
  sometimes: sarong
  maybe: brooch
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
  maybe: basket, rabbit, ribbon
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
  maybe: donkey, pigeon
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
  yes: anchor, barrel, buckle, dagger, parrot
  sometimes: bangle, jacket, monkey, shovel, tattoo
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
  yes: guitar, jacket, shades, tattoo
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
  yes: any primate, gloves, mitten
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
  yes: camera, laptop, locket, wallet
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
    any clothing, any accessory, not anorak, not armour, not blazer, not corset, not helmet,
    not jacket, not kimono, not skates, not tuxedo, buckle, earbud, makeup, tattoo, zipper
  sometimes: anorak, helmet, jacket
  maybe: blazer, braces, kimono, tuxedo
- ask: >-
    Is it a thin strip? Is it long and narrow? Is it a narrow band? Is it much longer than it is
    wide?
  yes: >-
    bridge, canyon, needle, noodle, norway, pencil, python, ribbon, runway, skewer, stream, street,
    subway, thread, tinsel, tunnel, valley, zipper
  sometimes: candle
  maybe: >-
    anklet, bamboo, bowtie, carrot, celery, churro, crutch, icicle, paddle, pearls, sweden, turban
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
    armour, bangle, brooch, buckle, castle, dagger, gloves, goblet, helmet, mitten, pearls, ribbon,
    sandal, shield, turban
  sometimes: bridge, chapel, church, market, palace, tavern
  maybe: >-
    anklet, bonnet, candle, corset, dublin, kimono, locket, london, makeup, poncho, prague, saddle,
    sarong, tattoo, tights, venice, vienna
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
    gloves, grapes, hammer, hornet, island, jungle, kettle, kitten, ladder, monkey, needle, oyster,
    paddle, parrot, peanut, pearls, pickle, possum, potato, rabbit, saddle, teacup, thread, tunnel,
    turkey, weasel
  maybe: >-
    anchor, badger, bottle, buckle, church, circus, eyelid, ferret, garden, magnet, magpie, marble,
    market, mirror, olives, pebble, pigeon, piglet, school, sponge, stable, street, ticket, toffee,
    tomato, trifle, turtle, window, wrench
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
    any appliance, any device, armour, dagger, garage, guitar, hammer, helmet, makeup, pearls,
    pliers, saucer, shades, shield, shovel, tattoo, teacup, teapot, trowel, wrench
  maybe: >-
    banana, bangle, bucket, burger, carrot, cheese, cookie, grapes, hotdog, locket, mallet, orange,
    pepper, potato, tomato, violin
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
    any food, any clothing, any tool, any accessory, any instrument, any utensil, not any underwear,
    not bikini, not tights, not toupee, not turban, abacus, basket, binder, bucket, candle, cooler,
    crutch, dagger, duffel, duster, earbud, folder, goblet, hanger, kettle, laptop, magnet, makeup,
    manual, mirror, paddle, pillow, puppet, racket, rattle, saddle, saucer, shield, teacup, thread,
    tripod, vacuum
  maybe: >-
    any decoration, anchor, bamboo, bikini, button, cactus, camera, corset, coupon, crayon, domino,
    eraser, jigsaw, lotion, marble, marker, napkin, pebble, pencil, sponge, tablet, teapot, ticket,
    tights, tissue, trophy, turban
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
    any jewellery, any top, anorak, beanie, blazer, boxers, earbud, fedora, fleece, gloves, jacket,
    loafer, makeup, mitten, sandal, shades, shorts, slacks, subway, tights, turban
  sometimes: poncho
  maybe: any city, ticket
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
- ask: >-
    Does it cover a lot of your body? Does it cover a large area of you? Is much of your body
    covered by it? Does it hide a big part of your body when worn?
  yes: any outerwear, armour, hoodie, jumper, kimono, onesie, slacks, tights, tuxedo
  sometimes: sarong, tattoo
  maybe: blouse, jersey
- ask: >-
    Could a sock hide it? Would a sock cover it up? Is it out of sight once you pull your socks on?
    Can you wear it under a sock?
  yes: anklet
  sometimes: tattoo
- ask: >-
    Would a hiker pack one? Would you put it in your rucksack for a hill walk? Is it worth bringing
    on a trek just in case? Would a backpacker carry one on the trail?
  yes: anorak, beanie, bottle, fleece, gloves, jacket, poncho, shades
  sometimes: >-
    any nut, banana, boxers, camera, earbud, hoodie, jumper, lotion, mitten, raisin, shorts, tissue
  maybe: wallet
- ask: >-
    Would you clank when you walked? Does it clank as you move? Would it clatter going down the
    stairs? Does it make a clanging noise when you wear it?
  yes: armour
  sometimes: bangle
  maybe: anklet, skates
- ask: >-
    Is it held on with a pin? Do you stick it through your other clothes? Is it pinned to what you
    are wearing?
  yes: brooch
  sometimes: diaper, ribbon
  maybe: poster, toupee, turban
- ask: >-
    Is there a separate bit for each finger? Does each finger get its own slot? Can you move your
    fingers separately inside it?
  yes: gloves
- ask: >-
    Would a teenager live in it? Is it a teenage favourite? Is it typical teen wear? Would a teen
    have it on all the time?
  yes: earbud, hoodie
  sometimes: beanie, braces, jacket, jersey, makeup, onesie, shorts
  maybe: bikini, boxers, jumper
- ask: >-
    Would it run if you cried? Do tears ruin it? Does crying make it streak? Would it smear if you
    wept?
  yes: makeup
- ask: >-
    Are the top and the bottom joined together? Is it the top and the bottom all in one? Does a
    single garment cover both your torso and your legs?
  yes: onesie
  maybe: armour, kimono
- ask: >-
    Would a beginner fall over in them? Is it hard to stay upright in them? Do you wobble the first
    time you wear them? Might you land on your bottom wearing them?
  yes: skates
  maybe: armour
- ask: >-
    Did it hurt to get it? Is getting it painful? Is it sore when it is first put on you? Do you
    have to go through pain to have it?
  yes: tattoo
  sometimes: braces
- ask: >-
    Is it ruined if you snag it? Does it snag easily? Would catching it on a nail spoil it? Can a
    rough fingernail pull a thread in it?
  yes: tights
  sometimes: beanie, blouse, jersey, jumper, kimono, mitten, ribbon, sarong
  maybe: drapes
- ask: >-
    Are you hoping nobody notices it? Is it meant to pass as part of your own body? Would you deny
    that you are wearing it? Do wearers keep it a secret?
  yes: toupee
  sometimes: corset, diaper, makeup
  maybe: braces
- ask: >-
    Could you get one at H&M? Do high street fashion chains sell it? Would Zara stock it? Can you
    pick it up at Primark?
  yes: >-
    any clothing, not armour, not bonnet, not corset, not diaper, not fedora, not helmet,
    not kimono, not skates, not turban, not tuxedo, anklet, bangle, bowtie, makeup, shades
  sometimes: brooch, corset, fedora, locket, ribbon, tuxedo
  maybe: bonnet, kimono, pearls, wallet
- ask: >-
    Does it have a peak at the front? Is there a peak to shade your eyes? Does it have a bill like a
    baseball cap? Does part of it jut out over your eyes?
  sometimes: bonnet, helmet
  maybe: fedora
- ask: >-
    Is it meant to keep the rain off? Would you be glad of it in a drizzle? Would it keep you dry in
    a downpour?
  yes: anorak, awning, poncho
  sometimes: jacket
  maybe: bonnet, fedora, fleece, hoodie
- ask: >-
    Did people have these two hundred years ago? Was it around in the early 1800s? Did it exist two
    centuries back? Would someone in Napoleon's day have known it?
  yes: >-
    anything, not any top, not any device, not anorak, not arcade, not beanie, not bikini,
    not binder, not blazer, not bowtie, not boxers, not braces, not burger, not carton, not cereal,
    not cinema, not cooler, not coupon, not crayon, not dallas, not denver, not earbud, not fajita,
    not fedora, not fleece, not fridge, not garage, not hanger, not hotdog, not loafer, not locker,
    not marker, not nachos, not nugget, not onesie, not peeler, not runway, not shades, not shorts,
    not slacks, not subway, not sundae, not tights, not tissue, not tuxedo, not vacuum, not washer,
    not zipper
  maybe: >-
    anorak, arcade, binder, blouse, bowtie, braces, carton, cereal, coupon, crayon, hanger, jersey,
    jumper, locker, peeler, shades, shorts, slacks, tights, tissue
- ask: Does it cling to your figure? Is it skin-tight? Does it hug your body? Is it form-fitting?
  yes: bikini, corset, tights
  sometimes: blouse, boxers, gloves, jersey, jumper, onesie, shorts
- ask: >-
    Does it cover your shins? Does it reach your shins? Does it come down over your calves? Does it
    keep mosquitoes off your lower legs?
  yes: armour, kimono, slacks, tights, tuxedo
  sometimes: onesie, sarong
  maybe: skates, tattoo
- ask: >-
    Are your calves left bare in it? Could a mosquito get at your calves? Does it leave your legs
    bare?
  yes: bikini, boxers, diaper, shorts
  sometimes: onesie, sarong
  maybe: anklet, corset, sandal
- ask: >-
    Is it worn close to the floor? Is it nearer the ground than your knees are? Would you have to
    look down at your feet to see it? Is it down at ground level when you stand in it?
  yes: any footwear, anklet
  sometimes: tattoo
  maybe: slacks, tights
- ask: >-
    Would it show in a head and shoulders photo? Would it show in your passport photo? Could you see
    it on a video call? Would it be visible in a selfie?
  yes: >-
    any outerwear, any headwear, any top, armour, bowtie, earbud, kimono, makeup, pearls, shades,
    toupee, tuxedo
  sometimes: bikini, braces, brooch, locket, onesie, ribbon, tattoo
- ask: >-
    Has it got a part you can pull up over your head? Can you put the hood up? Is there a head
    covering attached at the neck? Can you flip part of it up to cover your hair?
  yes: anorak, hoodie
  sometimes: fleece, jacket, onesie, poncho
- ask: >-
    Would it look right on the red carpet? Would you wear it to the Oscars? Is it suitable for a
    film premiere? Would you see it at a gala?
  yes: bowtie, makeup, pearls, tuxedo
  sometimes: bangle, blazer, brooch, corset, gloves, jacket, loafer, locket, sandal, shades, slacks
  maybe: blouse, kimono, tattoo, tights, toupee, turban
- ask: >-
    Does it go on before your shirt? Is it worn beneath a shirt? Would your top go over it? Do you
    put a T-shirt on over it?
  yes: corset
  sometimes: bikini, locket, tattoo
  maybe: boxers, diaper, onesie, tights
- ask: >-
    Are your elbows bare in it? Does it leave your arms uncovered? Does it show your bare arms? Can
    you see the skin of your arms when you wear it?
  yes: bikini, corset, sarong
  sometimes: blouse, jersey, onesie, poncho
  maybe: boxers, diaper, shorts
- ask: >-
    Would you get through airport security without a beep? Can you wear it through a metal detector
    with no alarm? Is it free of metal? Would a security scanner stay quiet for it?
  yes: >-
    any clothing, not armour, not corset, not helmet, not skates, bowtie, braces, makeup, ribbon,
    tattoo, toupee
  sometimes: any jewellery, corset, earbud, helmet, shades
  maybe: >-
    any food, any animal, any toy, any tableware, any packaging, any stationery, not binder, abacus,
    bamboo, basket, bauble, bottle, bucket, button, cactus, candle, coupon, drapes, duster, eyelid,
    funnel, hamper, hanger, hatbox, icicle, lotion, mallet, manual, maraca, napkin, paddle, pebble,
    pillow, pinata, poster, scroll, skewer, sponge, thread, ticket, tissue, wallet, wreath
- ask: >-
    Is it comfy for lounging on the sofa? Would you wear it for a lazy day on the couch? Would you
    curl up in it to watch TV?
  yes: fleece, hoodie, jumper, onesie
  sometimes: boxers, jersey, kimono, sarong, shorts
  maybe: poncho, tights
- ask: >-
    Did it come along after the car? Is it newer than the automobile? Was it invented after cars
    were? Is it a more recent invention than the motor car?
  yes: >-
    bikini, boxers, cooler, earbud, fajita, fleece, hoodie, laptop, loafer, marker, nachos, nugget,
    onesie, runway, tablet
  maybe: >-
    anorak, beanie, braces, cinema, diaper, fridge, garage, shades, shorts, slacks, tights, vacuum,
    washer, zipper
- ask: >-
    Do you push your hand through it to get it on? Does your hand go through it? Do you thread your
    hand through an opening to wear it? Does your hand come out the other side when you put it on?
  yes: any top, anorak, bangle, blazer, fleece, jacket, kimono, onesie, tuxedo
  maybe: armour, bikini, gloves, poncho
- ask: >-
    Would several of them jingle together? Do they jangle when you wear a few? Does a bunch of them
    clink as you move? Do they tinkle against each other?
  yes: anklet, bangle
  maybe: armour, locket, pearls
- ask: >-
    Would an Indian bride wear it? Is it worn at an Indian wedding? Would you see it at a Hindu
    marriage ceremony? Is it part of Bollywood wedding dress?
  yes: anklet, bangle, makeup
  sometimes: blouse, brooch, locket, pearls, sandal, tattoo, turban
- ask: >-
    Do you wear a stack of them? Are they piled up your arm? Do people stack lots on one wrist?
    Would you wear an armful?
  yes: bangle
  maybe: anklet
- ask: >-
    Could your nan knit one? Could you knit it yourself? Can it be made with needles and yarn? Would
    a grandmother crochet one for you?
  yes: beanie, bonnet, gloves, jersey, jumper, mitten, poncho
  sometimes: onesie, puppet
  maybe: bikini, hoodie, jacket
- ask: >-
    Would you reach for it in a heatwave? Is it good for a scorching day? Would you wear it when it
    is boiling hot? Is it hot weather wear?
  yes: bikini, sandal, sarong, shades, shorts
  sometimes: blouse, bonnet, fedora, turban
  maybe: anklet, boxers, lotion, sorbet, sundae
- ask: >-
    Would it crack if you sat on it? Would sitting on it break it? Would it snap if someone sat down
    on it? Could you wreck it by sitting on it?
  yes: bauble, guitar, icicle, pinata, saucer, shades, teacup, violin
  sometimes: >-
    any device, bangle, brooch, cookie, crayon, goblet, hatbox, maraca, mirror, rattle, teapot
  maybe: any insect, basket, braces, carton, earbud, hanger, locket, nachos, pencil, racket, spider
- ask: >-
    Does it come as a top half and a bottom half? Does it have a separate top and bottom? Is it made
    up of an upper garment and a lower one? Do you put on the top and the bottoms separately?
  yes: bikini, tuxedo
  maybe: armour
- ask: >-
    Would you pack it for Ibiza? Would you pack it for a beach holiday? Would it go in your suitcase
    for the Caribbean? Would you bring it to a tropical resort?
  yes: bikini, lotion, sandal, sarong, shades, shorts
  sometimes: anklet, bangle, blouse, boxers, camera, earbud, fedora, loafer, makeup
  maybe: diaper, kimono, tablet, ticket, wallet
- ask: >-
    Would it be ruined if you fell in a pool? Would a dunking spoil it? Would jumping in the sea
    with it on wreck it? Would getting soaked while wearing it do it harm?
  yes: >-
    any device, coupon, diaper, earbud, guitar, makeup, manual, poster, scroll, ticket, tissue,
    violin
  sometimes: blazer, fedora, kimono, loafer, locket, toupee, tuxedo
  maybe: armour, bonnet, jacket, pinata, wallet
- ask: >-
    Does your average grandad own one? Would an elderly man have one of his own? Is it in a typical
    old man's wardrobe? Would a retired gentleman possess one?
  yes: anorak, blazer, boxers, fleece, gloves, jacket, jumper, loafer, shades, slacks
  sometimes: beanie, bowtie, fedora, jersey, sandal, shorts, tattoo, toupee, tuxedo
  maybe: braces, hoodie, mitten
- ask: >-
    Does it take a lot of cloth? Does it take more than two yards of fabric? Is there a great deal
    of material in it? Would you need metres of cloth to make one?
  yes: awning, drapes, kimono, turban, tuxedo
  sometimes: anorak, blazer, jacket, onesie, poncho, sarong
  maybe: hoodie, slacks
- ask: >-
    Might it have a school crest on it? Can it have a badge on the breast pocket? Does it carry a
    club emblem? Is a coat of arms sewn on it?
  yes: blazer
  sometimes: beanie, fleece, hoodie, jacket, jersey, jumper
  maybe: blouse, shield
- ask: >-
    Would it smarten up a pair of jeans? Does it dress up a casual outfit? Would it make you look
    smarter? Do you put it on to look more polished?
  yes: blazer, blouse, bowtie, brooch, loafer, pearls, tuxedo
  sometimes: bangle, fedora, jacket, jumper, locket, makeup
  maybe: ribbon, slacks
- ask: >-
    Is it in the ladies' department? Would you have to go to womenswear for it? Is it sold in the
    women's section? Would a ladies' boutique stock it?
  yes: any jewellery, bikini, blouse, corset, makeup, sarong, tights
  sometimes: >-
    any outerwear, beanie, bonnet, gloves, hoodie, jersey, jumper, kimono, loafer, mitten, onesie,
    ribbon, sandal, shades, shorts, slacks
  maybe: fedora
- ask: >-
    Is it in the men's department? Is it sold in the gents' section? Would a men's outfitter stock
    it?
  yes: blazer, bowtie, boxers, fedora, loafer, slacks, tuxedo
  sometimes: anorak, beanie, fleece, gloves, hoodie, jacket, jersey, jumper, sandal, shades, shorts
  maybe: braces, mitten, toupee
- ask: >-
    Is it made for freezing weather? Is it padded for sub-zero weather? Would it help in a blizzard?
    Would you want it at twenty below?
  yes: anorak, beanie, fleece, gloves, mitten
  sometimes: jacket, jumper
  maybe: skates
- ask: >-
    Would a Jane Austen heroine wear it? Would you see it on a lady in Pride and Prejudice? Did
    Regency ladies wear it? Would a Bridgerton girl have one on?
  yes: bonnet, brooch, corset, gloves, locket, pearls, ribbon
  maybe: bangle, jacket, makeup, tights, turban
- ask: >-
    Is it what the cool kids wear? Is it trendy with young people these days? Is it popular with Gen
    Z?
  yes: beanie, earbud, hoodie, shades, tattoo
  sometimes: fleece, jacket, jersey, makeup, shorts
  maybe: anklet, anorak, bikini, jumper
- ask: >-
    Would it save you from a falling brick? Does it protect you from a blow? Does it take the force
    of an impact? Would it stop you being hurt by a hard knock?
  yes: armour, helmet, shield
- ask: >-
    Do you have to bend down to put it on? Do you reach down to your feet to get it on? Do you stoop
    to put it on? Would a bad back make it hard to get on?
  yes: any footwear, anklet, boxers, shorts, slacks, tights
  sometimes: armour, bikini, onesie, tuxedo
- ask: >-
    Does it sit by your Adam's apple? Does it go round your shirt collar? Is it fastened at the
    collar? Is it worn in place of a necktie?
  yes: bowtie
  sometimes: pearls, ribbon
  maybe: brooch
- ask: >-
    Is there a pasta shaped like it? Does it look like farfalle? Is a pasta shape named after it?
    Does it resemble butterfly pasta?
  yes: bowtie
  sometimes: ribbon
- ask: >-
    Does it hang down as far as your belt? Does it come down to your waist? Does it reach from your
    upper body to your hips? Does it cover your whole torso?
  yes: any outerwear, any top, armour, kimono, onesie, tuxedo
  maybe: corset
- ask: >-
    Does it keep you decent? Would you be indecent without it? Would you be arrested for going out
    without it? Would you be exposed if you took it off?
  yes: bikini, blouse, boxers, diaper, kimono, onesie, sarong, shorts, slacks, tuxedo
  sometimes: corset, hoodie, jersey, jumper
  maybe: tights
- ask: >-
    Would you be embarrassed answering the door in it? Would you blush if the postman saw you in it?
    Is it too private to be seen in? Would you cover it up before guests came?
  yes: any underwear
  sometimes: bikini, onesie
  maybe: tights
- ask: >-
    Do you put on a fresh pair each morning? Do you need a clean pair daily? Do you get through
    seven pairs a week? Does the pair go in the laundry every night?
  yes: boxers
  sometimes: shorts, slacks, tights
  maybe: diaper
- ask: >-
    Do your colleagues get to see it? Would your boss see you in it? Is it on show at your
    workplace? Would coworkers notice you wearing it?
  yes: blazer, blouse, braces, jacket, jumper, loafer, makeup, slacks, tights, toupee, turban
  sometimes: >-
    any accessory, not toupee, anorak, beanie, earbud, fleece, gloves, helmet, hoodie, jersey,
    sandal, shorts, tattoo
  maybe: fedora, mitten
- ask: >-
    Would one cost a week's wages? Would you have to save up to wear it? Is it a big purchase for
    your wardrobe? Would wearing one set you back a small fortune?
  yes: armour, braces, pearls, tuxedo
  sometimes: >-
    any device, bangle, blazer, brooch, coffin, fridge, guitar, jacket, kimono, locket, saddle,
    tattoo, toupee, violin, washer
- ask: >-
    Is it there to hold something in place? Does it keep something from shifting? Is its job to keep
    things in position? Does it stop something slipping?
  yes: anchor, binder, braces, buckle, button, corset, tripod
  sometimes: brooch, hanger, magnet, ribbon, turban, zipper
  maybe: bikini, bonnet, pliers, skewer, thread
- ask: >-
    Does the word sound like a plural? Do you say "they" rather than "it" for it? Is the word in the
    plural form?
  yes: >-
    blinds, boxers, braces, drapes, gloves, grapes, nachos, olives, pearls, pliers, shades, shears,
    shorts, skates, slacks, tights
  maybe: athens
- ask: >-
    Would you still be cold in it? Is it useless against the cold? Would you shiver if that was all
    you added? Does it leave you just as chilly as before?
  yes: >-
    any accessory, any underwear, bikini, blouse, braces, earbud, makeup, sandal, sarong, shorts,
    tattoo
  maybe: >-
    armour, blazer, bonnet, fedora, helmet, jersey, kimono, loafer, skates, slacks, tights, turban,
    tuxedo
- ask: >-
    Do you wipe it on the doormat? Does it track mud into the house? Would it leave footprints?
    Could you tread dirt in with it?
  yes: loafer, sandal
  maybe: skates
- ask: >-
    Could you prick your finger putting it on? Might it jab you as you fasten it? Is there a sharp
    point on the back of it? Could you stab your thumb attaching it?
  yes: brooch
  sometimes: diaper, ribbon
- ask: >-
    Does it go all the way around some part of you? Does it encircle part of your body? Does it make
    a full loop round you? Does it surround the body part it is worn on?
  yes: any clothing, anklet, bangle, bowtie, locket, pearls
  sometimes: ribbon, tattoo
  maybe: braces
- ask: >-
    Would you put it in the tumble dryer? Can it be tumble dried? Does it go in the dryer? Is it
    safe to machine dry?
  yes: boxers, hoodie, onesie, shorts
  sometimes: >-
    anorak, beanie, blouse, diaper, fleece, gloves, jacket, jersey, jumper, mitten, napkin, pillow,
    sarong, slacks
  maybe: bikini, bonnet, drapes, poncho, tights, turban
- ask: >-
    Does it make your waist look smaller? Does it give you an hourglass figure? Does it cinch you
    in? Is it worn to look slimmer?
  yes: corset
  maybe: tights
- ask: >-
    Could you touch your toes in it? Can you bend freely while wearing it? Can you do a full stretch
    with it on? Does it let you move easily?
  yes: >-
    any clothing, any accessory, not armour, not corset, not kimono, not skates, not tuxedo, braces,
    earbud, makeup, tattoo
  maybe: kimono, skates, tuxedo
- ask: >-
    Does it go anywhere above the chin? Is it worn higher than your jaw? Is it somewhere on your
    head, face included? Is it worn north of your chin?
  yes: any headwear, braces, earbud, makeup, shades, toupee
  sometimes: anorak, armour, hoodie, ribbon, tattoo
- ask: >-
    Does it go in the trash after a few hours? Do you throw it away after one wearing? Is it worn
    once and binned? Do you toss it as soon as you take it off?
  yes: diaper, tissue
  sometimes: gloves, napkin, poncho
  maybe: makeup
- ask: >-
    Would you wear a used one? Would you take one as a hand-you-down? Is it fine to wear after
    someone else? Would you be happy with one from a thrift shop?
  yes: >-
    any clothing, any accessory, not any underwear, not bikini, not helmet, not loafer, not onesie,
    not sandal, not tights, not toupee, not turban
  sometimes: corset, loafer, onesie, sandal
  maybe: bikini, earbud, helmet, tights, turban
- ask: >-
    Can it run out of charge? Can its battery go flat? Does it die if you forget to recharge it?
    Does it have a battery life?
  yes: any device, earbud
  sometimes: vacuum
- ask: >-
    Does it make it harder to hear people? Would you have to repeat myself because you had it on?
    Does it muffle your hearing? Would you take it off to hear you better?
  yes: earbud
  sometimes: armour, beanie, helmet
  maybe: hoodie, turban
- ask: >-
    Could Queen Victoria have worn one? Would a Victorian lady wear it? Was it in a
    nineteenth-century woman's wardrobe? Did ladies in Dickens's day wear it?
  yes: bangle, blouse, bonnet, brooch, corset, gloves, locket, pearls, ribbon
  maybe: jacket, kimono, makeup, mitten, skates, tights
- ask: >-
    Does it cover more skin than a playing card would? Does it cover more of you than your palm
    could? Is the area it covers more than a small patch? Does it hide more than a few square inches
    of you?
  yes: any clothing, makeup, toupee
  sometimes: tattoo
  maybe: shades
- ask: >-
    Would it be hidden under a buttoned-up coat? Does an overcoat cover it? Would it vanish once you
    zipped up your coat? Is it out of sight with your coat done up?
  yes: any top, any underwear, bikini, blazer, fleece, locket
  sometimes: bangle, bowtie, brooch, jacket, pearls, shorts, tattoo
  maybe: onesie, tuxedo
- ask: Is it fuzzy when you stroke it? Is it plush to the touch? Does it have a soft nap?
  yes: alpaca, duster, ferret, fleece, gerbil, kitten, poodle, rabbit
  sometimes: beanie, gloves, hoodie, jumper, mitten, onesie, poncho, puppet
  maybe: >-
    any mammal, not alpaca, not ferret, not gerbil, not impala, not kitten, not piglet, not poodle,
    not rabbit, not walrus, fedora, pillow, toupee
- ask: >-
    Would a burglar find it useful? Would it help in a robbery? Would a thief bring it on a job? Is
    it handy for a break-in?
  yes: chisel, dagger, duffel, gloves, hammer, hoodie, ladder, pliers, tights
  sometimes: beanie, shades
  maybe: helmet, mallet, mitten, toupee, wrench
- ask: >-
    Would you buy just the one to wear? Is it worn singly rather than as a pair? Is it a single item
    rather than a pair? Do you ask the shop for one instead of a pair?
  yes: >-
    any clothing, not any footwear, not boxers, not gloves, not mitten, not shorts, not slacks,
    not tights, bowtie, brooch, locket, ribbon, tattoo, toupee
  sometimes: anklet, bangle
  maybe: >-
    any object, not anklet, not bangle, not blinds, not bowtie, not brooch, not earbud, not eyelid,
    not locket, not pliers, not ribbon, not shears, not tattoo, not toupee, bamboo, boxers, cactus,
    garage, pantry, shorts, slacks, tights
- ask: >-
    Could you keep your keys in it? Does it have somewhere to put your phone? Can you carry your
    wallet in it? Is there a place in it for loose change?
  yes: >-
    anorak, basket, blazer, drawer, duffel, fleece, hoodie, jacket, locker, shorts, slacks, tuxedo
  sometimes: onesie, poncho, wallet
  maybe: kimono
- ask: >-
    Could you get fined for riding without it? Does the law make bikers wear it? Would the police
    stop you for leaving it off on a moped? Is it compulsory on a motorcycle?
  yes: helmet
- ask: >-
    Should you replace it after a crash? Is it made for accidents? Does it protect you if you fall
    off a bike? Would it save you in a collision?
  yes: helmet
  maybe: gloves, jacket
- ask: >-
    If you knocked on it, would it make a noise? Could you rap your knuckles on it? Does it sound
    hard when you tap it? Would it go tap tap under a fingernail?
  yes: >-
    any tool, any tableware, any device, any furniture, anchor, armour, bamboo, bangle, barrel,
    bottle, brooch, bucket, coffin, cooler, cymbal, fridge, guitar, helmet, kettle, locket, mirror,
    paddle, shades, shield, skates, toybox, trophy, turtle, violin, walnut, washer, window
  maybe: >-
    any building, any utensil, any stationery, not eraser, abacus, basket, bauble, blinds, buckle,
    button, candle, carton, crutch, dagger, domino, earbud, faucet, garage, hamper, hanger, hatbox,
    icicle, jigsaw, loafer, magnet, manual, maraca, marble, mussel, oyster, pantry, parcel, pearls,
    pebble, pinata, racket, rattle, saddle, squash, tripod, vacuum, zipper
- ask: >-
    Could you scrunch it up in your fist? Can you ball it up in one hand? Would it squash into a
    closed hand? Can you wad it into a tiny ball?
  yes: >-
    anklet, beanie, bikini, bowtie, boxers, coupon, gloves, mitten, napkin, ribbon, sachet, sponge,
    thread, ticket, tights, tissue, toupee
  sometimes: bonnet, packet, tinsel
  maybe: blouse, diaper, duster, locket, onesie, pearls, sarong, shorts
- ask: >-
    Are there strings dangling down the front? Do two cords hang from the neck? Does it have toggles
    to tighten the hood? Can you pull cords to close it round your face?
  yes: hoodie
  sometimes: anorak, bonnet, fleece, jacket, poncho
  maybe: bikini, onesie, shorts
- ask: >-
    Might you hang it on the back of your chair? Would you drape it over a seat when you sit down?
    Do you sling it on a chair at work? Is it left on the chair back in a restaurant?
  yes: anorak, blazer, fleece, hoodie, jacket, jumper
  sometimes: jersey, poncho, tuxedo
- ask: >-
    Is it off limits for men? Would a man look odd in it? Would people stare at a guy wearing it? Is
    it unusual on a male?
  yes: bikini, blouse, bonnet, corset
  maybe: any jewellery, makeup, ribbon, sarong, tights
- ask: >-
    Would a woman look odd in it? Is it unusual on a lady? Would it be surprising on a girl? Is it
    rare for females to wear it?
  yes: toupee
  maybe: armour, bowtie, boxers, turban, tuxedo
- ask: >-
    Is it also the name of an island? Does it share its name with an island? Is there an island
    called that? Could you find its name on a map of islands?
  yes: bikini, hawaii, jersey
- ask: >-
    Does it cover your ribs? Does it go round your ribcage? Is it worn on the torso? Does it go on
    the trunk of your body?
  yes: any outerwear, any top, armour, corset, kimono, onesie, tuxedo
  sometimes: bikini, sarong, tattoo
- ask: >-
    Is it measured in carats? Can it be hallmarked? Might it be eighteen carat? Is its purity
    stamped on it?
  sometimes: anklet, bangle, brooch, goblet, locket, trophy
  maybe: pearls
- ask: >-
    Is all of it below your waistband? Is it worn entirely from the waist down? Does it stay south
    of your belt? Is it only on your bottom half?
  yes: any footwear, anklet, boxers, diaper, shorts, slacks, tights
  sometimes: sarong, tattoo
- ask: >-
    Would it suit a tea ceremony? Would you see it on a maiko in Kyoto? Is it part of traditional
    Japanese dress?
  yes: kimono, makeup, teacup, teapot
  sometimes: sandal
- ask: >-
    Do the sleeves hang down a long way? Does it have long drooping sleeves? Do its sleeves dangle
    below your arms? Are the sleeves like wings?
  yes: kimono
  sometimes: blouse
- ask: >-
    Is it part of Scottish national dress? Is it worn with a kilt? Is it Highland dress? Would a
    bagpiper wear it?
  sometimes: bowtie, brooch, jacket
  maybe: bonnet, dagger
- ask: >-
    Would a cobbler repair it? Can it be resoled? Would you take it to a shoe mender? Is it made by
    a shoemaker?
  yes: loafer, sandal
  maybe: skates
- ask: >-
    Can you get into it without tying anything? Does it go on knot-free? Is it free of laces and
    ties? Can you wear it without doing up a knot?
  yes: >-
    any clothing, any jewellery, not armour, not bikini, not bonnet, not corset, not kimono,
    not sarong, not skates, not turban, not tuxedo, braces, earbud, makeup, shades, tattoo, toupee
  sometimes: armour, bikini, bowtie, tuxedo
  maybe: skates
- ask: >-
    Does it touch the pavement when you walk? Does it come between your foot and the ground? Is it
    in contact with the floor as you stand? Do you tread on it with every step?
  yes: any footwear
  sometimes: armour
  maybe: onesie, tights
- ask: >-
    Does it end halfway up your calf? Is it calf-high? Does it stop at mid-shin? Is it three-quarter
    length?
  sometimes: sarong
  maybe: skates
- ask: >-
    Are there studs underneath? Does it have cleats? Are there spikes on the sole? Is it studded for
    grip on grass?
- ask: >-
    Is there a picture of someone you love inside? Does it open to show a keepsake? Do you keep a
    sweetheart's portrait in it?
  yes: locket
  sometimes: wallet
- ask: >-
    Would health and safety insist on it? Is it PPE? Is it compulsory on a building site? Do
    workplace safety rules require it?
  yes: helmet
  sometimes: gloves
  maybe: jacket
- ask: >-
    Does it rub off on the pillow? Can it leave marks on a collar? Does it come off on things you
    touch? Would it transfer when you kiss someone?
  yes: makeup
- ask: >-
    Could you take it off and lend it to you? Could you borrow it to wear? Can you hand it over for
    someone else to put on? Could a friend try yours on?
  yes: >-
    any clothing, any accessory, not bikini, not boxers, not diaper, not tights, not toupee,
    not turban, earbud
  maybe: bikini, boxers, makeup, tights, toupee, turban
- ask: >-
    Is there a care label stitched in? Does it have washing instructions inside? Is there a laundry
    tag in it? Does a tag tell you how to wash it?
  yes: >-
    any top, anorak, beanie, bikini, blazer, boxers, corset, drapes, fleece, jacket, kimono, onesie,
    pillow, sarong, shorts, slacks, tuxedo
  sometimes: bonnet, bowtie, fedora, gloves, mitten, poncho, tights
  maybe: duffel, turban
- ask: >-
    Would it be a good baby shower present? Would you buy it for a newborn? Would you give it to an
    expectant mother for the baby? Is it part of a layette?
  yes: bonnet, diaper, onesie, rattle
  sometimes: beanie, jumper, lotion, mitten, toybox
  maybe: bangle
- ask: >-
    Would it impress at a job interview? Would you wear it to an interview? Is it right for meeting
    a future employer? Does it make you look professional?
  yes: blazer, blouse, loafer, slacks
  sometimes: bowtie, brooch, jacket, makeup, pearls, tights
  maybe: jumper, locket, turban
- ask: >-
    Is it an accessory rather than actual clothing? Is it a finishing touch to an outfit? Is it an
    add-on instead of a garment? Do you accessorise with it?
  yes: any accessory, not toupee, beanie, bonnet, earbud, fedora, gloves, mitten
  maybe: braces, helmet, makeup, tattoo, tights, toupee, turban, wallet
- ask: >-
    Did it start out inside a sea creature? Is it found inside a shellfish? Does a mollusc make it?
    Do divers bring it up from the seabed?
  yes: pearls
  maybe: mussel, oyster
- ask: >-
    If the string broke, would bits roll everywhere? Is it threaded on a string? Is it a strand of
    little balls? Would it scatter over the floor if it snapped?
  yes: pearls
  sometimes: anklet
  maybe: abacus
- ask: >-
    Would a pawnbroker be interested? Could you pawn it? Could you raise cash on it at a pawn shop?
    Does it have good resale value?
  yes: any jewellery, any device, guitar, violin
  sometimes: armour, cymbal, dagger, earbud, goblet, saddle, shades, trophy
  maybe: kimono, skates, tuxedo
- ask: >-
    Is it basically a sheet with a hole in the middle? Is it just cloth with a head hole? Does it
    drape over you like a tent? Do you poke your head through a slit and let it hang?
  yes: poncho
- ask: >-
    Might they hand you one at Niagara Falls? Would you wear it on a log flume? Is it given out to
    keep spray off tourists? Is there a throwaway plastic kind for downpours?
  yes: poncho
  maybe: anorak
- ask: >-
    Would you find it in the lingerie section? Does Victoria's Secret sell it? Is it sold beside the
    bras? Would an intimate apparel shop stock it?
  yes: bikini, corset, tights
  maybe: boxers, kimono, onesie, sarong
- ask: >-
    Might it be on the end of a plait? Do you tie it round a ponytail? Does it go on pigtails? Can
    you braid it into your hair?
  yes: ribbon
- ask: Can you count your toes? Would it show off a pedicure? Do your toes poke out of it?
  yes: sandal
- ask: >-
    Is it a fashion crime with socks? Do people mock you for wearing it with socks? Are socks a faux
    pas with it? Do dads embarrassingly pair it with socks?
  yes: sandal
  maybe: loafer
- ask: >-
    Would your feet stay dry in a deep puddle? Is it a wellington? Could you wade in it without wet
    feet? Is it a rain boot?
- ask: >-
    Is it just a rectangle when you take it off? Does it lie out as a plain flat piece of fabric? Is
    it an unshaped length of cloth? Does it unfold into a simple oblong?
  yes: napkin, ribbon, sarong, turban
  sometimes: poncho
  maybe: diaper, drapes, tissue
- ask: >-
    Would you blend in wearing it in Bali? Is it traditional in Indonesia? Do locals wear it in
    Malaysia? Would you need it to enter a Balinese temple?
  yes: sandal, sarong
  maybe: anklet, bangle, bikini, shorts
- ask: >-
    Would a banker wear it to a meeting? Is it business wear? Would it suit a boardroom? Would a
    lawyer wear it to the office?
  yes: blazer, blouse, loafer, slacks
  sometimes: bowtie, brooch, jacket, makeup, pearls, tights
  maybe: braces, toupee, turban
- ask: >-
    Does the world look darker with it on? Does it dim what you see? Does it cut down glare? Does it
    stop you squinting in bright light?
  yes: shades
  sometimes: helmet
  maybe: blinds, drapes
- ask: >-
    Is your nose helping to hold it up? Does it rest on the bridge of your nose? Does it hook over
    your ears and sit on your nose? Can it slide down your nose?
  yes: shades
- ask: >-
    Would a celebrity use it to avoid being recognised? Would you wear it to dodge the paparazzi?
    Does it make you harder to identify?
  yes: hoodie, shades
  sometimes: beanie, fedora, helmet, makeup, toupee
- ask: >-
    Is it worn mostly after dark? Is it meant for night-time events? Do you save it for after six
    o'clock?
  yes: tuxedo
  sometimes: bowtie, makeup, onesie, pearls
  maybe: corset
- ask: >-
    Could it unravel? Would it come undone if you pulled a loose thread? Can it be unpicked into a
    ball of yarn? Can you drop a stitch in it?
  yes: beanie, jersey, jumper, mitten
  sometimes: bonnet, gloves, poncho, ribbon, thread, tights, turban
- ask: >-
    Do the hems brush your shoes? Does it hang all the way to your feet? Could you tread on the hem?
  yes: kimono, slacks, tuxedo
  sometimes: drapes, onesie, sarong
- ask: >-
    Would people assume you are in fancy dress? Would it look like a costume on the high street?
    Would strangers think you were off to a costume party? Would you get stares wearing it to the
    shops?
  yes: armour, bonnet
  sometimes: corset, kimono, onesie, poncho, tuxedo
  maybe: fedora, sarong
- ask: >-
    Would your mum let you wear it on the best carpet? Is it harmless to wear on a nice floor? Can
    you keep it on in a shoes-off house? Is it fine to wear on the living room rug?
  yes: any clothing, any accessory, not any footwear, not armour, braces, earbud, makeup, tattoo
  sometimes: loafer, sandal
  maybe: armour
- ask: >-
    Could you safely drive in it? Is it okay to wear behind the wheel? Can you operate a car with it
    on? Would you be fine steering and braking in it?
  yes: >-
    any clothing, any accessory, not armour, not helmet, not mitten, not sandal, not skates, braces,
    makeup, tattoo
  maybe: earbud, helmet, mitten, sandal
- ask: >-
    Would it fit in an envelope? Could you post it like a letter? Can it be mailed with an ordinary
    stamp? Would it slip into a greetings card envelope?
  yes: >-
    any jewellery, bowtie, button, coupon, earbud, napkin, needle, ribbon, sachet, thread, ticket,
    tissue
  sometimes: bikini, crayon, domino, eraser, gloves, magnet, makeup, marble, pencil, tights
  maybe: >-
    almond, braces, buckle, cashew, lentil, mitten, packet, peanut, quinoa, raisin, toupee, zipper
- ask: >-
    Would it pass for business casual? Is it okay for casual Friday? Would it meet a relaxed office
    dress code? Is it neat enough for work without being a suit?
  yes: blazer, blouse, jumper, loafer, slacks
  sometimes: bangle, brooch, fleece, hoodie, jacket, locket, makeup, pearls, sandal, tights
  maybe: bowtie, jersey, turban
- ask: >-
    Are your kneecaps on show? Could you graze your knees wearing it? Can you see your knees below
    it?
  yes: bikini, boxers, diaper, shorts
  sometimes: onesie, sarong
- ask: >-
    Does it twirl out when you spin? Does it flare as you turn? Does it swish around you? Would it
    billow in a breeze?
  sometimes: kimono, poncho, ribbon, sarong
  maybe: blouse, drapes
- ask: >-
    Will you still have it on in twenty years? Is it on you for life? Will you be wearing it when
    you die? Are you stuck with it forever?
  yes: tattoo
  maybe: eyelid
- ask: >-
    Could you leave it on the bus by accident? Might you take it off and forget it somewhere? Do
    people leave it behind on trains?
  yes: >-
    any outerwear, any device, beanie, binder, bottle, duffel, earbud, fedora, folder, gloves,
    helmet, hoodie, jersey, jumper, mitten, parcel, shades, ticket, wallet
  sometimes: bangle, bonnet, guitar, pencil, racket, skates, violin
  maybe: anklet, brooch, locket, makeup, pearls, ribbon
- ask: >-
    Can you send it back if it does not fit? Can you exchange it for another size? Could you return
    it to the shop after trying it on? Would the store swap it if it was too small?
  yes: >-
    any clothing, not armour, not bikini, not boxers, not diaper, not tights, not turban, anklet,
    bangle, shades
  sometimes: bikini, bowtie, boxers, tights
  maybe: armour, earbud, locket, pearls, toupee, turban
- ask: >-
    Would a six-year-old be allowed to wear one? Is it suitable for a small child to wear? Can a
    first grader have a real one on? Do they make it in kids' sizes?
  yes: >-
    any clothing, not armour, not bikini, not corset, not diaper, anklet, bangle, bowtie, locket,
    ribbon, shades
  sometimes: bikini, diaper, earbud, pearls
  maybe: braces, brooch, makeup
- ask: >-
    Is it sold by denier? Can it get a ladder in it? Can it get a run up the leg? Does it come in
    sheer and opaque?
  yes: tights
- ask: Is there room to spare inside it when worn? Does it hang off you? Is it a roomy fit?
  yes: boxers, hoodie, kimono, poncho
  sometimes: anorak, blouse, fleece, jacket, jersey, jumper, mitten, onesie, sarong, shorts, slacks
  maybe: bangle
- ask: >-
    Does it go on over your trousers? Is it worn on top of your pants? Do you pull it on after your
    jeans to cover them? Does it cover the legs of your other clothes?
  yes: armour
  sometimes: poncho
  maybe: kimono
- ask: >-
    Would a gust of wind be humiliating? Could a breeze give away your secret? Do you dread windy
    days in it? Would it be embarrassing if it slipped off?
  yes: toupee
  sometimes: sarong
  maybe: bikini, kimono
- ask: >-
    Is it standing in for something you have lost? Does it replace a missing part of you? Is it a
    substitute for something that used to grow? Is it an artificial body part?
  yes: toupee
  maybe: crutch
- ask: >-
    Is it mostly bought by young women? Is it a young woman's thing? Are girls in their twenties the
    main wearers? Is it marketed at young ladies?
  yes: anklet, bikini
  sometimes: bangle, blouse, locket, makeup, sarong, tights
  maybe: corset, ribbon
- ask: Could it tell you about your faith? Does it show your religion? Is it an article of faith?
  yes: turban
  sometimes: bangle, bonnet, locket, tattoo
- ask: >-
    Is it several metres long when undone? Does it unwind into a very long strip? Would it stretch
    across a room if unrolled? Is it many feet long when unwound?
  yes: thread, turban
  sometimes: ribbon, scroll, tinsel
- ask: >-
    Might you hire it for prom? Do men rent it for a big night? Would you get it from a formal hire
    shop? Do groomsmen hire it?
  yes: tuxedo
  sometimes: bowtie, jacket
  maybe: blazer, loafer, slacks
- ask: Is it normally a loud neon colour? Is it fluorescent? Does it come in day-glo?
  sometimes: anorak, bikini, helmet, jacket, jersey, marker, poncho
  maybe: beanie, ribbon, shorts, tights
- ask: >-
    Can you get it on in five seconds? Is it quick to put on? Can you throw it on in a hurry? Does
    it take only a moment to get into?
  yes: >-
    any outerwear, bangle, beanie, boxers, earbud, fedora, gloves, helmet, hoodie, jersey, jumper,
    loafer, mitten, sandal, shades, shorts
  sometimes: anklet, bonnet, bowtie, brooch, locket, pearls, ribbon, sarong, slacks
  maybe: bikini, blouse, diaper, onesie, toupee
- ask: >-
    Is it jewellery for your leg? Is it like a bracelet for the foot? Is it an ornament worn just
    above the foot? Does it decorate your lower leg?
  yes: anklet
  maybe: tattoo
- ask: >-
    Does it have charms on it? Are there little trinkets dangling from it? Can you hang charms off
    it? Does it have tiny ornaments hanging down?
  sometimes: anklet, bangle, locket
- ask: >-
    Can it be made of shells? Might it have seashells on it? Is there a kind strung with cowries?
    Could it be decorated with little shells?
  yes: anklet
  sometimes: bangle, brooch, button, wreath
  maybe: pearls, sandal
- ask: >-
    Would you buy it from a beach stall? Do seaside vendors sell it? Could you pick one up on the
    boardwalk? Is it sold in resort gift shops?
  yes: anklet, bikini, sandal, sarong, shades
  sometimes: bangle, bucket, churro, fedora, hotdog, shorts, sorbet, sundae
  maybe: lotion, magnet, pearls, poncho, shovel, tattoo
- ask: >-
    Would a belly dancer wear it? Is it part of a belly dancing outfit? Does it go with a coin belt
    and veils? Would a harem dancer have it on?
  yes: anklet, bangle, makeup
  maybe: bikini, sandal, sarong
- ask: >-
    Could it turn your skin green? Does a cheap one discolour your skin? Might it trigger a nickel
    allergy? Can its metal irritate your skin?
  yes: anklet, bangle, locket
  maybe: brooch
- ask: >-
    Is it a rigid ring? Is it a solid hoop? Is it a stiff band that keeps its circle shape? Could
    you roll it along like a little hoop?
  yes: bangle
  sometimes: anklet
  maybe: wreath
- ask: >-
    Does it slide up and down your arm? Does it hang loose on your wrist? Does it knock on the desk
    when you write? Does it slip along your forearm when you raise your hand?
  yes: bangle
- ask: >-
    Is it worn where a watch goes? Would it sit next to your wristwatch? Does it go just above the
    hand? Is it wristwear?
  yes: bangle
  sometimes: tattoo
  maybe: gloves, mitten
- ask: Is it a kind of raincoat? Is it a cagoule? Is it a waterproof coat? Is it like a mac?
  yes: anorak
  sometimes: jacket, poncho
- ask: >-
    Is it a parka? Is it a hooded winter coat? Does it have a fur-trimmed hood? Is it like an Arctic
    explorer's coat?
  yes: anorak
  sometimes: jacket
- ask: >-
    Would you buy it in a camping shop? Does The North Face make it? Is it outdoor gear? Would
    Patagonia sell it?
  yes: anorak, beanie, cooler, duffel, fleece, gloves, jacket, mitten, poncho
  sometimes: bottle, helmet, hoodie, jumper, sandal, shades, shorts
  maybe: kettle, mallet
- ask: >-
    Can it be made of Gore-Tex? Does it have taped seams? Is it made of a technical waterproof
    fabric? Is it treated to repel water?
  yes: anorak, jacket
  sometimes: gloves, mitten, poncho
  maybe: awning, duffel
- ask: >-
    Does it fold into its own pocket? Can you stuff it into a little pouch? Is there a pack-away
    kind? Does it squash into a small carry bag?
  sometimes: anorak, jacket, poncho
  maybe: duffel
- ask: Is it stuffed with down? Is it a puffer? Is it quilted? Does it have puffy insulation?
  sometimes: anorak, gloves, jacket, mitten, pillow
- ask: >-
    Would a mountaineer wear it? Would you wear it up Everest? Is it climbing kit? Would you need it
    on an alpine expedition?
  yes: anorak, beanie, fleece, gloves, helmet, jacket, mitten, shades
  sometimes: jumper
  maybe: boxers
- ask: >-
    Would a birdwatcher wear it? Is it typical of ramblers? Would a dog walker throw it on? Would
    you wear it for a chilly country walk?
  yes: anorak, beanie, fleece, gloves, jacket
  sometimes: hoodie, jumper, mitten, poncho
  maybe: shorts
- ask: >-
    Would a fisherman wear it? Do trawlermen wear it? Is it worn for angling? Would you put it on
    for a fishing trip?
  yes: anorak, beanie, gloves, jacket, jumper
  sometimes: fleece, hoodie, jersey, poncho, shades, tattoo
  maybe: shorts
- ask: >-
    Was it worn for jousting? Would you see it at a medieval tournament? Would you wear it to carry
    a lance? Did Sir Lancelot put it on to fight?
  yes: armour, helmet, shield
  maybe: gloves, saddle
- ask: >-
    Would it stop a sword? Could it turn aside an arrow? Would a blade bounce off it? Would it
    protect you from being stabbed?
  yes: armour, helmet, shield
- ask: >-
    Is it bulletproof? Could it stop a bullet? Can it be made of Kevlar? Would it protect you from
    gunfire?
  sometimes: armour, helmet, shield
- ask: >-
    Would it stand in a castle hallway? Is it displayed in stately homes? Would you see it at the
    Tower of London?
  yes: armour, shield
  sometimes: candle, dagger, drapes, goblet, helmet, mirror
  maybe: brooch, pearls
- ask: >-
    Would a squire help you into it? Did a servant have to dress you in it? Did people need an
    attendant to get it on? Would a maid have fastened it for you?
  yes: armour, corset
  sometimes: helmet, kimono
- ask: >-
    Does it need oiling? Would it seize up in the rain? Could it get rusty joints? Does it squeak
    without grease?
  yes: armour
  sometimes: pliers, shears, skates, wrench
- ask: >-
    Would you sink if you swam in it? Would it drag you under water? Could its weight drown you?
    Would it be dangerous to fall in a lake wearing it?
  yes: anchor, armour
  maybe: kimono, skates
- ask: >-
    Does Iron Man wear it? Is it like Tony Stark's suit? Would a stormtrooper wear it? Does the
    Mandalorian wear it?
  yes: armour, helmet
  maybe: gloves
- ask: >-
    Do you equip it in video games? Can you craft it in Minecraft? Does it boost your defence in a
    game? Is it gear in Dungeons and Dragons?
  yes: armour, bucket, dagger, helmet, shears, shield, shovel
  maybe: gloves, ladder
- ask: >-
    Did gladiators wear it? Would a Roman legionary wear it? Did Spartan warriors have it on? Was it
    worn in the Colosseum arena?
  yes: armour, helmet, sandal, shield
  maybe: tattoo
- ask: >-
    Did Joan of Arc wear it? Would King Arthur wear it into battle? Did the Crusaders wear it? Would
    a medieval warrior put it on?
  yes: armour, helmet
  maybe: gloves, shield
- ask: >-
    Would you see it at a Renaissance fair? Do historical re-enactors wear it? Would you wear it for
    LARPing? Is it period costume?
  yes: armour, bonnet, corset, helmet, tights
  sometimes: blouse, brooch, gloves, locket, ribbon, sandal
  maybe: dagger, goblet, pearls, shield
- ask: >-
    Can a horse wear it? Is there a version for horses? Is one made for a steed? Might you put it on
    a pony?
  yes: armour, saddle
  sometimes: ribbon
  maybe: bonnet, fleece
- ask: >-
    Is it described as shining? Does a rescuing hero proverbially wear it? Can there be a chink in
    it? Is it in the phrase "knight in shining" something?
  yes: armour
- ask: Is it a woolly hat? Is it a knit cap? Is it a ski hat? Is it what Canadians call a toque?
  yes: beanie
  sometimes: bonnet
- ask: >-
    Is it a brimless hat? Is it headwear with no brim? Is it a hat that lacks a rim? Is it a head
    covering without a peak?
  yes: beanie, turban
  sometimes: bonnet, helmet
  maybe: toupee
- ask: >-
    Does it fit snugly on your skull? Does it hug your head? Is it close-fitting on the head? Does
    it sit tight against your scalp?
  yes: beanie, helmet, toupee, turban
  sometimes: bonnet
  maybe: fedora
- ask: >-
    Can you turn up the edge? Does it have a fold-up cuff? Can you roll the rim up? Do people wear
    it with the bottom folded over?
  yes: beanie
  sometimes: fedora, gloves, mitten, shorts, slacks
  maybe: blouse, jumper
- ask: >-
    Would a snowboarder wear it? Is it worn on the slopes? Would you pack it for a ski trip? Would
    you see it at a ski resort?
  yes: anorak, beanie, fleece, gloves, helmet, jacket, mitten, shades
  sometimes: earbud, hoodie, jumper
  maybe: tights
- ask: >-
    Does it share its name with a soft toy? Is there a range of plush Babies named after it? Does
    its name go before "Baby" for a collectible? Was a nineties toy craze called that?
  yes: beanie
- ask: >-
    Is it good for a bad hair day? Would it hide greasy hair? Can you wear it to cover a bad
    haircut? Does it save you brushing your hair?
  yes: beanie, bonnet, fedora, hoodie, turban
  sometimes: helmet
  maybe: anorak, toupee
- ask: >-
    Does Where's Wally wear one? Would you spot it on Waldo? Is it part of the Where's Waldo outfit?
    Does the man in the red and white stripes wear it?
  yes: beanie, jumper
  maybe: jersey, slacks
- ask: >-
    Can it have a propeller on top? Is there a novelty kind with a spinner? Is there a version with
    a little rotor? Do cartoon kids wear one with a whirligig?
  yes: beanie
- ask: Is it a bathing suit? Is it a ladies' swimsuit? Is it what a woman changes into for the pool?
  yes: bikini
  maybe: shorts
- ask: >-
    Does it show your belly button? Is your navel visible in it? Does it leave your midriff bare?
    Can people see your tummy button when you wear it?
  yes: bikini
  sometimes: boxers, diaper, sarong
  maybe: blouse, corset, shorts
- ask: >-
    Is it named after an atoll? Is it named after a nuclear test site? Does its name come from a
    Pacific island? Is its name linked to atom bomb tests?
  yes: bikini
- ask: >-
    Is it in a song about polka dots? Is it itsy bitsy teenie weenie? Is there a song about a yellow
    spotted one? Was a girl in a song too shy to come out in it?
  yes: bikini
- ask: >-
    Would you wax before wearing it? Do people diet to look good in it? Do you need a beach body for
    it? Might you feel self-conscious about your figure in it?
  yes: bikini
  sometimes: shorts
  maybe: corset, sarong
- ask: >-
    Is it worn for beach volleyball? Do beach volleyball players compete in it? Would you play ball
    on the sand in it? Is it kit for sports on sand?
  yes: bikini, shades, shorts
- ask: >-
    Would you wear it in a hot tub? Would you get in a jacuzzi in it? Is it worn at a water park?
    Would you go down a water slide in it?
  yes: bikini
  sometimes: anklet, braces, shorts, tattoo
  maybe: shades
- ask: >-
    Was it scandalous when it first appeared? Did it once shock people? Was it considered indecent
    at first? Did it cause outrage when it came out?
  yes: bikini
  maybe: corset, makeup, shorts, slacks, tattoo
- ask: >-
    Would a Bond girl wear it? Did Ursula Andress wear it coming out of the sea? Would a swimsuit
    model pose in it? Would a glamour model have it on?
  yes: bikini, makeup
  sometimes: pearls, sarong, shades
  maybe: anklet, corset, sandal
- ask: >-
    Does it tie at the sides? Is it knotted at the hip? Do you fasten it with a knot by your waist?
    Is it tied on around the hips?
  yes: sarong
  sometimes: bikini
  maybe: kimono
- ask: >-
    Does it cover your breasts? Does it go over the bust? Is your bosom covered by it? Is it worn
    over the boobs?
  yes: any outerwear, any top, armour, bikini, kimono, onesie, tuxedo
  sometimes: corset, sarong
- ask: >-
    Would a lifeguard wear it? Would you see it on Baywatch? Is it worn by pool attendants? Would a
    beach patrol have it on?
  yes: shades, shorts
  sometimes: bikini, sandal
  maybe: hoodie
- ask: Is it a smart jacket? Is it a sport coat? Is it a tailored jacket? Is it like a suit jacket?
  yes: blazer, tuxedo
  sometimes: jacket
- ask: >-
    Is it double-breasted? Does it have two rows of buttons? Does the front overlap and button
    across? Is there a double-breasted style?
  sometimes: blazer, jacket, tuxedo
- ask: >-
    Does it have shoulder pads? Are the shoulders padded? Does it square off your shoulders? Does it
    make your shoulders look broader?
  yes: blazer, tuxedo
  sometimes: armour, blouse, jacket
  maybe: jersey
- ask: >-
    Is it classically navy blue? Is navy its traditional colour? Do you picture it in dark blue? Is
    the classic one navy?
  yes: blazer
  maybe: jacket, jersey, jumper, slacks
- ask: >-
    Would you wear it at a yacht club? Would you see it at Henley Regatta? Is it country club
    attire? Would a rowing club member wear it?
  yes: blazer, loafer, slacks
  sometimes: blouse, bowtie, jacket, jumper, pearls, shades, shorts
  maybe: fedora, jersey, makeup, sandal
- ask: >-
    Does it have a breast pocket? Could you put a pocket square in it? Is there a place for a
    handkerchief on the chest? Does it have a top pocket?
  yes: blazer, tuxedo
  sometimes: anorak, blouse, fleece, jacket
- ask: >-
    Can you put a flower in its buttonhole? Would you pin a boutonniere on it? Could you wear a
    carnation on it? Does it have a spot for a wedding buttonhole?
  yes: blazer, tuxedo
  sometimes: jacket
- ask: >-
    Does it have an inside pocket? Is there a hidden pocket in the lining? Can you slip your wallet
    inside the chest of it? Does it have an inner pocket?
  yes: blazer, jacket, tuxedo
  sometimes: anorak, duffel, fleece
- ask: >-
    Can it be made of tweed? Might it have elbow patches? Is there a herringbone kind? Does it come
    in Harris tweed?
  yes: blazer, jacket
  sometimes: fedora, jumper, slacks
  maybe: bowtie
- ask: >-
    Does the winner of the Masters get one? Is a green one a golf prize? Is it awarded at Augusta?
    Does a golf champion get helped into it?
  yes: blazer, jacket
  maybe: trophy
- ask: >-
    Would a flight attendant wear it? Is it part of a cabin crew uniform? Do air hostesses wear it?
    Would airline staff have it on?
  yes: blazer, blouse, jacket, makeup, tights
  sometimes: loafer, slacks
  maybe: brooch, gloves, pearls
- ask: >-
    Is it a woman's shirt? Is it a ladies' top? Is it a dressy top for women? Is it the female
    equivalent of a dress shirt?
  yes: blouse
  sometimes: corset, jumper
  maybe: hoodie, jersey
- ask: >-
    Does it button up the front? Is there a row of buttons down the middle? Do you do it up with
    buttons? Do you unbutton it to take it off?
  yes: blazer, blouse, tuxedo
  sometimes: anorak, jacket, onesie
  maybe: jumper, shorts, slacks
- ask: >-
    Does it have puffed sleeves? Can it have billowy sleeves? Are the sleeves gathered at the
    shoulder? Might it have balloon sleeves?
  sometimes: blouse, jumper
  maybe: jacket, kimono
- ask: >-
    Can it be made of chiffon? Is it made of a light floaty fabric? Is the material thin and airy?
    Is it made of a delicate flowing cloth?
  yes: blouse, sarong
  sometimes: drapes, kimono, ribbon
  maybe: turban
- ask: >-
    Would a secretary wear it? Would a female office worker wear it? Would a businesswoman have it
    on? Is it women's workwear?
  yes: blazer, blouse, makeup, slacks, tights
  sometimes: bangle, brooch, jacket, jumper, loafer, locket, pearls
  maybe: anklet, ribbon, sandal
- ask: >-
    Is it worn over a bra? Does a bra go underneath it? Would a woman put it on straight after her
    bra? Does it hide your bra straps?
  yes: blouse
  sometimes: any outerwear, hoodie, jersey, jumper, kimono, onesie
  maybe: tuxedo
- ask: >-
    Does it tie under the chin? Is it knotted beneath your jaw? Do you fasten it with a bow below
    the chin? Is it held on by ties at the throat?
  yes: bonnet
  maybe: bowtie, helmet, hoodie
- ask: >-
    Is it decorated for a parade at Easter? Do children make one for an Easter contest? Is there an
    Easter kind with flowers and chicks? Is it in the song Easter Parade?
  yes: bonnet
  sometimes: basket
- ask: >-
    Can you have a bee in it? Is there a saying about a bee in one? Does an obsessed person have an
    insect in it? Is it in an idiom about bees?
  yes: bonnet
- ask: >-
    Is it worn in The Handmaid's Tale? Does Offred wear it? Do the handmaids have a white one? Is it
    part of the Gilead outfit?
  yes: bonnet
- ask: >-
    Would you see it in Little House on the Prairie? Did Laura Ingalls wear it? Would a girl on a
    wagon train have it on? Is it prairie wear?
  yes: bonnet
  sometimes: blouse, corset, gloves, mitten, ribbon
  maybe: brooch, locket
- ask: >-
    Did the Pilgrims wear it? Would a Puritan wear it? Was it worn on the Mayflower? Would you see
    it in a first Thanksgiving picture?
  yes: bonnet
  maybe: corset, gloves, jacket, tights
- ask: >-
    Is it worn at night to protect your hair? Is there a satin one for sleeping? Does it keep your
    curls tidy in bed? Do you wrap your hair in it at bedtime?
  yes: bonnet
  sometimes: turban
- ask: >-
    Is it a hat for babies? Would an infant wear it on its head? Does it go on a newborn's head?
    Would a baby in a pram have it as headwear?
  yes: bonnet
  sometimes: beanie
- ask: >-
    Would a baby be christened in it? Is it worn at a baptism? Is it part of a christening outfit?
    Would an infant wear it at the font?
  sometimes: bonnet, diaper, onesie, ribbon
  maybe: bangle
- ask: >-
    Is it a woman's hat? Is it headwear for ladies? Is it a feminine head covering? Would a milliner
    make it for a lady?
  yes: bonnet
  sometimes: beanie, fedora, turban
- ask: >-
    Is it a man's hat? Is it headwear for gentlemen? Is it a masculine head covering? Would a bloke
    put it on his head?
  yes: fedora, turban
  sometimes: beanie, helmet
  maybe: toupee
- ask: >-
    Is there a chilli named after it? Does a hot pepper share its name? Does its name follow
    "Scotch" for a chilli? Is a spicy pepper called after it?
  yes: bonnet
- ask: >-
    Is it hard to tie? Do people struggle to knot it? Would you need a tutorial to tie it? Is there
    a knack to tying it?
  yes: bowtie, kimono, turban
  sometimes: corset, sarong
- ask: >-
    Can you get it ready-tied? Is there a pre-tied kind? Is there a cheat's version that needs no
    knot? Does it come with the knot already made?
  yes: bowtie
  sometimes: ribbon, turban
- ask: >-
    Does Doctor Who wear it? Did the Eleventh Doctor say it is cool? Is it part of Matt Smith's Time
    Lord outfit? Would you see it on the Doctor in the TARDIS?
  yes: bowtie, jacket
  sometimes: blazer
  maybe: braces, fedora, slacks
- ask: >-
    Does Donald Duck wear it? Is it part of Donald Duck's outfit? Would you see it on Disney's
    sailor duck? Does the cartoon duck have one on?
  yes: bowtie
  maybe: blouse, jacket, ribbon
- ask: >-
    Does the Cat in the Hat wear it? Is it part of the Cat in the Hat's look? Would you see it on Dr
    Seuss's cat? Does the Seuss cat have one on?
  yes: bowtie
  maybe: gloves, ribbon
- ask: >-
    Do snooker players wear it? Would you see it at the Crucible? Is it part of a snooker outfit? Is
    it worn in professional billiards?
  yes: bowtie, slacks
  maybe: gloves, loafer
- ask: >-
    Is there a joke one that spins? Is there a novelty kind that twirls? Does a comedian's version
    whirl round? Is there a revolving gag version?
  yes: bowtie
  maybe: beanie
- ask: >-
    Is it worn with a cummerbund? Does it go with cufflinks and a dress shirt? Is it part of a
    black-tie outfit? Is it worn with a wing collar?
  yes: bowtie, tuxedo
  sometimes: jacket
  maybe: blazer, loafer, slacks
- ask: >-
    Would a croupier wear it? Would you wear it to a posh casino? Is it worn at the tables in Monte
    Carlo? Would a high roller have it on?
  yes: bowtie, tuxedo
  sometimes: blazer, jacket, makeup, pearls, slacks
  maybe: blouse, loafer, shades
- ask: >-
    Is it men's underwear? Is it what a man wears under his trousers? Is it a gent's undergarment?
    Do guys wear it as undies?
  yes: boxers
- ask: >-
    Is it women's underwear? Is it a lady's undergarment? Is it what a woman wears beneath her
    clothes? Is it a feminine underthing?
  yes: corset
  maybe: bikini, tights
- ask: >-
    Is it an alternative to briefs? Would you choose between it and Y-fronts? Is it the loose kind
    of underpants? Is it the rival of tighty-whities?
  yes: boxers
- ask: >-
    Does Calvin Klein make it? Might it say Calvin Klein on it? Would Hanes sell it? Is it a Fruit
    of the Loom product?
  yes: boxers
  sometimes: any top, beanie, bikini, blazer, fleece, jacket, shades, shorts, slacks, tights
  maybe: makeup, onesie, tuxedo, wallet
- ask: >-
    Can it peek out above your jeans? Does it show when your trousers sag? Would you see it if your
    pants fell down? Does its waistband stick out over your belt?
  yes: boxers
  sometimes: diaper, tattoo, tights
  maybe: bikini
- ask: >-
    Do cartoons show it with hearts on? Is there a comic kind with red hearts? Is it the joke when a
    cartoon man loses his trousers? Is it famously printed with love hearts?
  yes: boxers
- ask: >-
    Is it also a breed of dog? Does it share its name with a dog? Could its name mean a kind of dog?
    Would you hear its name at a dog show?
  yes: beagle, boxers, collie, poodle
- ask: >-
    Does it have two leg holes? Do you put your legs through it? Does each leg go in separately? Do
    you put it on one leg at a time?
  yes: bikini, boxers, diaper, onesie, shorts, slacks, tights, tuxedo
  maybe: armour
- ask: >-
    Does it cover your thighs? Does it go over the tops of your legs? Are your upper legs inside it?
    Is it worn on the thighs?
  yes: armour, boxers, kimono, sarong, shorts, slacks, tights, tuxedo
  sometimes: anorak, onesie, poncho
  maybe: tattoo
- ask: >-
    Does it sit on your hips? Is it worn round the pelvis? Does it go around your hips? Is it worn
    at hip level?
  yes: bikini, boxers, diaper, sarong, shorts, slacks, tights
  maybe: corset, tuxedo
- ask: >-
    Do you pull it down to use the toilet? Does it have to come down in the loo? Do you lower it
    when nature calls? Do you drop it to sit on the lavatory?
  yes: bikini, boxers, shorts, slacks, tights
  sometimes: onesie, tuxedo
  maybe: armour, diaper, sarong
- ask: >-
    Does it make going to the toilet awkward? Is the bathroom a struggle in it? Do you have to half
    undress to pee? Is it a nuisance when you need the loo?
  yes: armour, kimono, onesie
  maybe: corset, skates, tights
- ask: >-
    Could you get a wedgie from it? Does it ride up your bottom? Can it bunch up between your
    cheeks? Might a bully yank it up?
  yes: bikini, boxers
  sometimes: shorts, tights
  maybe: onesie, slacks
- ask: >-
    Is it fitted by an orthodontist? Is it orthodontic? Does it fix crooked teeth? Does it correct
    your bite?
  yes: braces
- ask: >-
    Does it have wires and brackets? Is it nicknamed train tracks? Would it get you called metal
    mouth? Is there a wire running across your teeth?
  yes: braces
- ask: >-
    Do you wear it for a couple of years? Does it come off after about two years? Is it a treatment
    lasting many months? Do you count the months until it is removed?
  yes: braces
  maybe: diaper
- ask: >-
    Does it stop you chewing gum? Do you have to avoid toffee with it? Does it limit what you can
    eat? Are sticky sweets banned while you wear it?
  yes: braces
- ask: >-
    Does it use little rubber bands? Can you pick the colour of its elastics? Does it have tiny
    coloured bands? Are small elastics hooked onto it?
  yes: braces
- ask: >-
    Do you need a retainer afterwards? Is Invisalign an alternative to it? Is there a clear aligner
    version? Does a retainer follow it?
  yes: braces
- ask: >-
    Do you clean it with a toothbrush? Does it make flossing harder? Do you brush it after meals?
    Does toothpaste go on it?
  yes: braces
- ask: >-
    Does a professional have to remove it? Do you need an expert to get it off? Is it impossible to
    take off by yourself? Must you visit a clinic to be rid of it?
  yes: braces, tattoo
- ask: >-
    Does a professional put it on you? Do you sit in a chair while someone applies it? Do you pay
    someone to fit it to your body? Is it applied by a trained person?
  yes: braces, tattoo
  sometimes: makeup, toupee
  maybe: kimono
- ask: >-
    Might you get teased for wearing it? Do people make fun of those who wear it? Could it get you
    picked on? Is it the butt of jokes when worn?
  yes: braces, toupee
  sometimes: anorak, bonnet, bowtie, diaper, fedora, onesie
  maybe: helmet, poncho, sandal, tights, turban
- ask: >-
    Would it get in the way of kissing? Does it make a kiss awkward? Could it spoil a snog? Would
    you notice it when smooching?
  sometimes: armour, braces, helmet, makeup
  maybe: bonnet, shades
- ask: >-
    Might health insurance pay for it? Can you get it on the NHS? Is it prescribed? Would a medical
    plan cover it?
  yes: braces, crutch
  maybe: diaper, toupee
- ask: >-
    Does it improve your smile? Does it give you a nicer grin? Is it worn for better-looking teeth?
    Will your smile be prettier thanks to it?
  yes: braces
  maybe: makeup
- ask: >-
    Does Ugly Betty wear it? Is it a mark of awkward adolescence? Is it a teenage rite of passage?
    Do many kids get it around age twelve?
  yes: braces
  maybe: poncho
- ask: >-
    Is it worn on a lapel? Does it go on the front of a coat as an ornament? Would you fix it to
    your jacket? Does it decorate a cardigan?
  yes: brooch
  sometimes: button, ribbon
- ask: >-
    Can it be a cameo? Might it have a carved lady's profile? Is there a kind with a silhouette in
    relief? Does it come with a carved portrait on the front?
  yes: brooch, locket
- ask: >-
    Is it like a badge? Is it a fancy kind of badge? Is it worn the way a medal is? Is it similar to
    a lapel pin?
  yes: brooch
  sometimes: ribbon
  maybe: button
- ask: >-
    Did Queen Elizabeth often wear it? Was it part of the late Queen's signature look? Would you see
    it on Elizabeth II? Did Her Majesty wear it on walkabouts?
  yes: brooch, gloves, pearls
  sometimes: jacket, loafer, makeup, tights
- ask: >-
    Could it fasten a shawl? Can it hold a cloak closed? Would it keep a scarf in place? Can you
    secure a wrap with it?
  yes: brooch, buckle, button
  maybe: ribbon
- ask: >-
    Would it leave a hole in your clothes? Does it pierce the fabric you wear it on? Could it damage
    a silk top? Does it poke through cloth?
  yes: brooch, needle
- ask: >-
    Can it be shaped like a flower? Does it come in shapes like butterflies? Might it be in the form
    of an insect? Is it made in lots of fancy shapes?
  yes: brooch, tattoo
  sometimes: button, candle, cookie, eraser, locket, magnet, pinata, ribbon
  maybe: bauble
- ask: >-
    Might you inherit it from your grandmother? Could it be a family heirloom? Would it be left to
    you in a will? Is it handed from mother to daughter?
  yes: any jewellery
  sometimes: any tableware, kimono, mirror, violin
  maybe: armour, bonnet, hatbox
- ask: >-
    Might it have diamonds on it? Can it be set with diamonds? Is there a diamond-studded kind?
    Could it be encrusted with jewels?
  yes: anklet, bangle, brooch, locket
  maybe: goblet, pearls
- ask: >-
    Would Tiffany's sell it? Does Cartier make it? Would it be in a jeweller's window? Would a
    goldsmith deal in it?
  yes: any jewellery
  maybe: shades
- ask: >-
    Would you keep it in a safe? Would you lock it away when not wearing it? Would a jewel thief
    want it? Is it worth putting in a bank vault?
  yes: pearls
  sometimes: anklet, bangle, brooch, locket
- ask: >-
    Is it worn in burlesque? Would you see it at the Moulin Rouge? Would a cabaret dancer wear it?
    Would a showgirl have it on?
  yes: corset, gloves, makeup, tights
  sometimes: bikini, bowtie, pearls, ribbon
  maybe: bangle
- ask: >-
    Does it improve your posture? Does it keep your back straight? Does it stop you slouching? Does
    it force you to sit upright?
  yes: corset
  maybe: armour, braces, kimono
- ask: >-
    Does it have hooks and eyes? Is it done up with little hooks? Does it hook shut? Do small metal
    hooks fasten it?
  yes: corset
  sometimes: bikini, slacks
  maybe: blouse, skates
- ask: >-
    Does it push up your bust? Does it give you cleavage? Does it support the breasts? Does it lift
    the bosom?
  yes: corset
  sometimes: bikini
- ask: >-
    Is it seen as oppressive to women? Did feminists reject it? Is it a symbol of restricting women?
    Did women's liberation do away with it?
  yes: corset
  maybe: bikini, bonnet, makeup, tights
- ask: >-
    Did Madonna famously wear it on stage? Would a pop diva perform in it? Would Lady Gaga wear it
    in a show? Is it part of a female pop star's stage look?
  yes: corset, makeup, tights
  sometimes: bangle, bikini, gloves, jacket, pearls, shades, shorts
- ask: >-
    Is it a nappy? Is it made by Pampers? Does Huggies make it? Is it what goes on a baby's bottom?
  yes: diaper
- ask: >-
    Do you stop wearing it after potty training? Is it for people who cannot use the toilet? Does it
    catch accidents? Is it for incontinence?
  yes: diaper
- ask: >-
    Does someone else change it for you? Does a parent have to change it? Is it swapped on a
    changing table? Do mums and dads take turns changing it?
  yes: diaper
  sometimes: onesie
- ask: >-
    Do you poop in it? Does it get soiled on purpose? Is it meant to hold poo? Does it end up full
    of something nasty?
  yes: diaper
- ask: >-
    Does it get heavier as you wear it? Does it sag when full? Does it swell with use? Does it bulge
    after a few hours on?
  yes: diaper
- ask: >-
    Is it worn by the very young and the very old? Might you need it again in old age? Is it used in
    both nurseries and care homes? Is there an adult kind for the elderly?
  yes: diaper
  maybe: bonnet
- ask: >-
    Is it in the baby aisle? Would a baby shop sell it? Would you get it at Mothercare? Is it sold
    next to the wipes and formula?
  yes: bonnet, diaper, onesie, rattle
  sometimes: beanie, bottle, lotion, mitten, tights
  maybe: jumper
- ask: >-
    Does it pile up in landfill? Do people throw away thousands of them? Is it a big source of
    household waste? Does a family bin several each day?
  yes: bottle, carton, diaper, packet, sachet, tissue
  sometimes: gloves, napkin
  maybe: poncho
- ask: >-
    Does Cupid wear it? Does Baby New Year wear it? Does Tommy Pickles wear it? Would a cartoon baby
    have it on?
  yes: diaper
  maybe: bonnet, onesie
- ask: >-
    Is it used with talcum powder? Do you put cream on before it? Do you need wipes when you take it
    off? Is it removed with wet wipes to hand?
  yes: diaper
  sometimes: makeup
  maybe: gloves
- ask: >-
    Can you listen to podcasts with it? Is it for listening to audio? Can you hear an audiobook
    through it?
  yes: earbud, laptop, tablet
- ask: Does it get earwax on it? Does it go inside your ear canal? Does it plug your ear?
  yes: earbud
- ask: >-
    Could it damage your hearing? Can it make you deaf? Should you keep its volume down? Is it bad
    for your ears if too loud?
  yes: cymbal, earbud
  maybe: guitar
- ask: >-
    Does it have a silicone tip? Does it come with different sized tips? Is there a soft rubber end
    that goes in you? Does it have a squishy nub for a snug fit?
  yes: earbud
- ask: >-
    Is it wearable tech? Is it a gadget you wear? Is it an electronic thing worn on the body? Is it
    a smart device you put on?
  yes: earbud
- ask: >-
    Does it tell people not to talk to you? Do you wear it to shut out the world? Does it help you
    ignore other people? Would you wear it to be left alone?
  yes: earbud
  sometimes: hoodie, shades
- ask: >-
    Do commuters wear it? Would you see lots of them on the morning train? Is it common on the Tube
    at rush hour? Do people wear it on the way to work?
  yes: blazer, blouse, earbud, jacket, loafer, makeup, slacks
  sometimes: anorak, beanie, boxers, fleece, gloves, hoodie, jumper, shades, tattoo, tights
  maybe: bangle, helmet, laptop, mitten, tablet
- ask: >-
    Could it drop down a drain? Could it slip between the sofa cushions? Could it get sucked up by
    the vacuum? Could it vanish down a grate?
  yes: >-
    any nut, anklet, brooch, button, crayon, domino, earbud, eraser, locket, marble, needle, pearls,
    pebble, pencil, raisin
  sometimes: bangle, coupon, magnet, marker, ribbon, ticket
  maybe: lentil, sachet, thread, tissue
- ask: >-
    Was it invented in your lifetime? Did it become popular after 2000? Is it a twenty-first century
    thing? Has it only caught on in recent decades?
  yes: earbud, tablet
  maybe: laptop, onesie, quinoa
- ask: >-
    Did Frank Sinatra wear it? Would a Rat Pack crooner wear it? Is it part of a swing singer's
    look? Would you see it on Dean Martin?
  yes: blazer, bowtie, fedora, jacket, slacks, tuxedo
  sometimes: loafer, toupee
- ask: >-
    Did Michael Jackson wear it? Was it part of the King of Pop's look? Would you moonwalk in it? Is
    it in a Michael Jackson costume?
  yes: fedora, gloves, jacket, loafer, shades
  maybe: makeup, slacks
- ask: >-
    Would Humphrey Bogart wear it? Is it typical of film noir? Would you see it in Casablanca? Would
    a 1940s leading man have it on?
  yes: fedora
  sometimes: blazer, bowtie, jacket, slacks, tuxedo
- ask: >-
    Is it worn with a trench coat? Does it go with a private eye's raincoat? Does it complete the
    gumshoe look? Would you pair it with a belted mac?
  yes: fedora
  sometimes: gloves, shades, slacks
- ask: >-
    Is it like a trilby? Is it a soft hat with a pinched crown? Is it similar to a Panama? Is it a
    cousin of the homburg?
  yes: fedora
- ask: >-
    Does it have a brim all the way round? Does the rim circle your whole head? Is it a wide-brimmed
    hat? Could you spin it by the brim?
  yes: fedora
  maybe: bonnet, helmet
- ask: >-
    Can you stick a feather in it? Might it have a plume? Is it sometimes trimmed with feathers?
    Could a feather decorate it?
  yes: bonnet, fedora
  sometimes: helmet, turban
  maybe: armour
- ask: >-
    Do the Blues Brothers wear it? Is it part of Jake and Elwood's look? Would you need it for a
    Blues Brothers costume? Does Elwood Blues have it on?
  yes: fedora, shades
  sometimes: jacket, slacks
  maybe: blazer, tattoo
- ask: >-
    Does Freddy Krueger wear it? Is it part of the Elm Street killer's look? Would you need it for a
    Freddy costume? Is it worn by the villain with knives for fingers?
  yes: fedora, gloves, jumper
  maybe: jersey
- ask: >-
    Would you hang it on a hat stand? Does it go on a peg by the door? Would you leave it in the
    cloakroom? Is it hung up in the hall when you get home?
  yes: anorak, bonnet, fedora, jacket
  sometimes: beanie, blazer, fleece, helmet, hoodie, poncho
- ask: >-
    Would you keep it in a hatbox? Does a hatter make it? Is it sold in a hat shop? Does it come in
    hat sizes?
  yes: bonnet, fedora
  sometimes: beanie
  maybe: turban
- ask: >-
    Is it rude to keep on at the table? Should you remove it as a sign of respect? Would you take it
    off for the national anthem? Is it bad manners to wear in church?
  yes: beanie, earbud, fedora, helmet, shades
  maybe: anorak, bonnet, gloves, hoodie
- ask: >-
    Would a jazz musician wear it? Would you see it in a jazz club? Does it suit a saxophone player?
    Is it part of a bluesman's look?
  yes: fedora, shades
  sometimes: blazer, bowtie, jacket, loafer, slacks, tuxedo
- ask: >-
    Is it also a sheep's coat? Does its name mean the wool of a sheep? Is it named after what a
    shearer takes off? Did Mary's little lamb have one?
  yes: fleece
- ask: >-
    Did Jason and the Argonauts seek one? Is there a golden one in Greek myth? Was a golden one the
    object of a quest? Did the Argo sail in search of it?
  yes: fleece
- ask: >-
    Does its name also mean to cheat someone? Can its name mean to swindle? Is it a verb for ripping
    people off? Could a con man do it to you?
  yes: fleece
- ask: >-
    Does it go bobbly? Does it pill in the wash? Does it get little balls of fluff on it? Does it
    pick up lint?
  yes: fleece, jumper
  sometimes: beanie, gloves, hoodie, mitten, onesie, poncho, tights
  maybe: blazer, jersey, slacks
- ask: >-
    Does it give you static shocks? Does it crackle when you pull it off? Does it make your hair
    stand on end? Does it get static cling?
  yes: fleece
  sometimes: any top, beanie, onesie, tights
- ask: >-
    Does it have a half zip? Does it zip up to your chin? Is there a zip at the neck? Can you zip
    the collar up?
  yes: anorak, fleece
  sometimes: hoodie, jacket, jersey, jumper, onesie
- ask: >-
    Is its name also a fabric? Is it named for the material it is made of? Could you buy it by the
    metre as cloth? Is it also a type of textile?
  yes: fleece, jersey
  maybe: alpaca, pearls, ribbon
- ask: >-
    Might it have a company logo on the chest? Do firms hand it out as staff wear? Is it common
    corporate swag? Would your employer give you a branded one?
  yes: fleece
  sometimes: anorak, beanie, blazer, hoodie, jacket, jersey, jumper
  maybe: blouse, poncho
- ask: >-
    Would you wear it round a campfire? Would you pull it on when the evening turns chilly? Is it an
    extra layer for cool weather? Would you grab it if you felt a bit cold?
  yes: anorak, beanie, fleece, hoodie, jacket, jersey, jumper, poncho
  sometimes: blazer, gloves, mitten, onesie
- ask: >-
    Does a surgeon wear it to operate? Is it worn in an operating theatre? Do medics put it on to
    examine you? Would a dentist wear it while treating you?
  yes: gloves
  maybe: bonnet
- ask: >-
    Can it be made of latex? Is there a rubber kind for washing up? Do you wear it to do the dishes?
    Are Marigolds a kind of it?
  yes: gloves
- ask: >-
    Does a goalkeeper wear it? Is it worn in goal? Does a keeper need it to make saves? Is it part
    of a goalie's kit?
  yes: gloves, jersey, shorts
  sometimes: helmet, skates
- ask: >-
    Is there a fingerless kind? Can you get it with the fingertips cut off? Is there a touchscreen
    kind? Does a version leave your fingertips free?
  yes: gloves
  sometimes: mitten
- ask: >-
    Is a car compartment named after it? Does a dashboard box take its name from it? Is there a box
    for it in a car? Does its name go before "compartment"?
  yes: gloves
- ask: >-
    Could you challenge someone to a duel with it? Would you slap a rival with it? Do you throw it
    down as a challenge? Does taking it off mean a fight is on?
  yes: gloves
- ask: >-
    Does it help you grip things? Does it give you a better hold? Does it stop your hands slipping?
    Does it protect your palms from blisters?
  sometimes: gloves
  maybe: mitten, pliers, wrench
- ask: >-
    Would you take it off to shake hands? Do you remove it to type? Would you struggle to pick up a
    coin in it?
  yes: gloves, mitten
- ask: >-
    Is there a kind for the oven? Would it help you hold a hot dish? Does a baker use one for hot
    trays? Can it stop you burning your hands?
  yes: gloves, mitten
- ask: >-
    Would you wear it for a snowball fight? Would you put it on to build a snowman? Is it good for
    sledging? Would a child wear it to play in snow?
  yes: anorak, beanie, fleece, gloves, jacket, jumper, mitten
  sometimes: hoodie
- ask: >-
    Would a mime wear it? Is it part of a mime artist's look? Did Marcel Marceau wear it? Would a
    silent street performer have it on?
  yes: gloves, makeup
  maybe: braces, jersey, jumper, slacks
- ask: >-
    Would a beekeeper wear it? Does it protect you from stings? Would you wear it to pull up
    nettles? Does it guard against thorns?
  yes: gloves
  maybe: armour, jacket
- ask: >-
    Would a mechanic wear it? Is it worn for dirty manual jobs? Would a welder wear it? Do factory
    workers put it on for the job?
  yes: gloves
  sometimes: beanie, fleece, helmet, jacket
- ask: >-
    Is it a glove with the fingers joined? Do four fingers share one pocket? Does only the thumb get
    its own space? Is it like a bag for your hand?
  yes: mitten
- ask: >-
    Is a US state shaped like it? Does Michigan look like one? Is it the nickname of Michigan's
    shape? Do Michiganders compare their state to it?
  yes: mitten
  maybe: gloves
- ask: >-
    Did Bernie Sanders go viral wearing it? Was it in the Bernie inauguration meme? Did a senator
    become a meme in it? Is it what Bernie wore on the folding chair?
  yes: mitten
  maybe: anorak, gloves, jacket
- ask: >-
    Does it stop a baby scratching itself? Do newborns wear it on their hands? Is there a scratch
    kind for infants? Does it cover a baby's fingernails?
  yes: mitten
  maybe: gloves
- ask: >-
    Does it rhyme with kitten? Does its name rhyme with bitten? Does it sound like written? Is it a
    rhyme for smitten?
  yes: kitten, mitten
- ask: >-
    Is it in My Favourite Things? Does Maria sing about warm woollen ones? Is it listed in the Sound
    of Music song? Is it sung about along with raindrops on roses?
  yes: kettle, kitten, mitten, noodle
  maybe: parcel
- ask: >-
    Does it protect your brain? Does it prevent concussion? Does it stop you cracking your skull?
    Does it guard against head injury?
  yes: helmet
  maybe: armour
- ask: >-
    Is it a hard hat? Is it rigid headgear? Does it have a hard shell for your head? Is it a solid
    thing you put over your skull?
  yes: helmet
- ask: >-
    Is it lined with foam? Does it have polystyrene inside? Is there cushioning inside a hard shell?
    Is it padded to absorb shocks?
  yes: helmet
  sometimes: cooler, skates
  maybe: armour, gloves, parcel
- ask: >-
    Does it have air vents? Are there holes in it for ventilation? Does it have slots to keep you
    cool? Are there mesh panels for airflow?
  yes: helmet
  sometimes: anorak, armour, jersey
  maybe: jacket, laptop, shorts
- ask: >-
    Does a racing driver wear it? Is it worn in Formula One? Would you need it for go-karting? Is it
    required in motor sport?
  yes: gloves, helmet
  maybe: onesie
- ask: >-
    Does a jockey wear it? Is it worn in the Grand National? Would a rider wear it in a horse race?
    Is it worn by riders at the Derby?
  yes: helmet
  sometimes: gloves, jersey
  maybe: blouse, jacket
- ask: >-
    Does Darth Vader wear it? Is it part of Vader's costume? Would you see it on the Sith Lord? Does
    the Star Wars villain in black have it on?
  yes: armour, gloves, helmet
- ask: >-
    Can it have horns on it? Is there a horned kind? Is it often drawn with horns? Might two horns
    stick out of it?
  yes: helmet
  maybe: armour, beanie, onesie
- ask: >-
    Is it worn for cricket? Does a batsman wear it? Would you see it at Lord's? Is it part of
    cricket whites?
  yes: gloves, helmet, jumper
  sometimes: jersey, shades, slacks
  maybe: blazer
- ask: >-
    Is it worn for rugby? Is it part of a rugby kit? Would you see it in a scrum? Do the All Blacks
    play in it?
  yes: jersey, shorts
  maybe: helmet
- ask: >-
    Is it worn for skydiving? Is it worn for extreme sports? Would a stuntman wear it? Would a
    daredevil put it on?
  yes: helmet
  sometimes: armour, gloves, jacket, skates
- ask: >-
    Does a deep-sea diver wear it? Is it worn for scuba diving? Would you wear it under the ocean?
    Is it diving gear?
  sometimes: gloves, helmet
  maybe: bikini
- ask: >-
    Do riot police wear it? Would a SWAT team wear it? Is it tactical gear? Would a bomb squad put
    it on?
  yes: armour, gloves, helmet, shield
  maybe: jacket, shades
- ask: >-
    Is it a sweatshirt? Is it made of sweatshirt material? Does it go with joggers? Is it the top
    half of a tracksuit?
  yes: hoodie
  sometimes: fleece, jersey, jumper
- ask: >-
    Is it linked with troublemakers? Might shop security eye you for wearing it? Does it make you
    look suspicious? Have shopping centres banned it?
  yes: hoodie
  sometimes: tattoo
  maybe: beanie, helmet, shades
- ask: >-
    Would a hacker wear it? Is it a tech bro's uniform? Is Mark Zuckerberg known for it? Would a
    programmer wear it to work?
  yes: hoodie
  sometimes: beanie, earbud, fleece
- ask: >-
    Does Rocky train in it? Would a boxer do roadwork in it? Do athletes wear it to warm up? Would
    you throw it on after a workout?
  yes: beanie, hoodie
  sometimes: gloves, shorts
  maybe: fleece, jacket, jumper
- ask: >-
    Might it have your university's name on it? Is it sold in a campus shop? Do school leavers get
    one printed? Is it college merchandise?
  yes: hoodie
  sometimes: beanie, binder, blazer, fleece, folder, jacket, jersey, jumper, shorts
  maybe: bottle, pencil
- ask: >-
    Is it sold as band merch? Could you buy it at a gig? Would a YouTuber sell it with their logo?
    Is it on the merchandise stall at concerts?
  yes: hoodie, poster
  sometimes: beanie, jacket, jersey
- ask: >-
    Would a girlfriend steal it from her boyfriend? Do partners borrow it and never give it back? Is
    it nicer to wear when it is your boyfriend's? Do girls pinch it from their man?
  yes: hoodie, jumper
  sometimes: beanie, boxers, fleece, jacket, jersey
- ask: >-
    Can you warm your hands in it? Can you tuck your hands into it? Is there somewhere to put cold
    hands? Does it give your fingers somewhere cosy to go?
  yes: anorak, fleece, gloves, hoodie, jacket, mitten
  sometimes: blazer, jumper, onesie, poncho, slacks
  maybe: kimono
- ask: >-
    Is it a short coat? Is it a coat that ends at the hips? Is it a waist-length outer garment? Is
    it like a coat but shorter?
  yes: anorak, blazer, jacket
  sometimes: fleece
  maybe: tuxedo
- ask: >-
    Is it a long coat? Is it an overcoat? Is it a trench coat? Is it a coat that reaches your knees?
  maybe: anorak
- ask: >-
    Is there a bomber kind? Is there a biker style of it? Does it come in a varsity version? Is
    there a letterman kind?
  yes: jacket
  maybe: gloves, helmet, shorts
- ask: >-
    Does the Fonz wear it? Would a greaser wear it? Did James Dean make it famous? Do the T-Birds in
    Grease wear it?
  yes: jacket
  maybe: shades
- ask: >-
    Would a Hells Angel have it? Is it part of a biker's look? Would a motorcycle gang member wear
    it? Would you see it on a Harley rider?
  yes: gloves, helmet, jacket, shades, tattoo
- ask: >-
    Does a potato have one? Is it also a way to serve a potato? Does its name also mean a book's
    cover? Does a hardback come in one?
  yes: jacket
- ask: >-
    Is there a life-saving kind for boats? Is there an inflatable kind? Is there a kind that keeps
    you afloat? Would you find a version under a plane seat?
  yes: jacket
- ask: >-
    Would a gentleman lend it to a shivering date? Would you put it round someone's shoulders? Could
    you drape it over someone who is cold? Would you offer it to a friend who felt chilly?
  yes: any outerwear, hoodie, jumper
  sometimes: tuxedo
  maybe: jersey, sarong
- ask: >-
    Does it have a player's name on the back? Is a surname printed across the shoulders? Can it show
    your favourite player? Do you get a squad name printed on it?
  yes: jersey
  sometimes: hoodie, jacket
- ask: >-
    Is there a home and an away version? Is it part of a team's kit? Does a club bring out a new one
    each season?
  yes: jersey
  sometimes: helmet, shorts
  maybe: beanie, hoodie, jacket
- ask: >-
    Does the Tour de France leader wear a yellow one? Is a yellow one a cycling prize? Does its
    colour show who is winning a bike race? Is it the maillot jaune?
  yes: jersey
- ask: >-
    Is it also a breed of cow? Does it share its name with cattle? Could a dairy farmer own one that
    moos? Is there a cow called that?
  yes: jersey
- ask: >-
    Is its name part of a US state? Does "New" go before it to make a state? Is it in the name of an
    American state? Would you find the word on a map of the states?
  yes: jersey, mexico
  maybe: any state
- ask: >-
    Might it be signed and framed? Do fans collect autographed ones? Is it sports memorabilia? Would
    a star athlete autograph it?
  yes: jersey, poster
  sometimes: gloves, guitar, helmet, racket, ticket
  maybe: skates
- ask: >-
    Can it be retired in someone's honour? Is it hung from the rafters of an arena? Do teams stop
    using it to honour a legend? Is it raised at the stadium when a star quits?
  yes: jersey
- ask: >-
    Does it carry a sponsor's name? Is there advertising printed on it? Do companies pay to be on
    it? Does it have sponsors' logos?
  yes: jersey
  sometimes: helmet, jacket, poster, shorts, ticket
  maybe: awning, coupon, hoodie
- ask: >-
    Is it a cardigan? Is it a knit that buttons up? Is it a cardie? Is it a sweater that opens down
    the front?
  maybe: jumper
- ask: >-
    Can it be made of cashmere? Is there a merino kind? Might it be lambswool? Can it be knitted
    from mohair?
  yes: beanie, jersey, jumper
  sometimes: gloves, hoodie, mitten, poncho
  maybe: blazer, jacket, tights
- ask: >-
    Can it be cable knit? Is there an Aran kind? Can it have a Fair Isle pattern? Might it have a
    chunky knitted design?
  yes: beanie, jersey, jumper
  sometimes: gloves, mitten, poncho, tights
- ask: >-
    Can it have a turtleneck? Is there a roll-neck kind? Does it come in a polo neck? Might it have
    a high folded neck?
  yes: jumper
  sometimes: blouse, fleece, jersey, poncho
- ask: >-
    Does it have a V-neck? Can its neckline be V-shaped? Does the neck dip to a point? Is there a V
    at the collar?
  yes: kimono
  sometimes: blouse, jersey, jumper, poncho
  maybe: blazer
- ask: >-
    Would moths eat it? Could it get moth holes? Would you store it with mothballs? Is it at risk
    from clothes moths?
  yes: blazer, jumper, tuxedo
  sometimes: beanie, blouse, drapes, fedora, gloves, jacket, jersey, kimono, mitten, poncho, slacks
  maybe: bonnet, bowtie
- ask: >-
    Might it have a reindeer on it? Can it have a festive pattern? Is there a kind with snowflakes
    on? Does it come in Christmas designs?
  yes: bauble, jumper
  sometimes: >-
    beanie, bowtie, boxers, brooch, cookie, fleece, gloves, hoodie, jersey, mitten, napkin, onesie,
    ribbon, tights, wreath
  maybe: candle
- ask: >-
    Does Mrs Weasley knit one each Christmas? Does Ron get one with his initial on? Is it the
    Weasley family present? Does Harry get one from Ron's mum?
  yes: jumper
  maybe: jersey
- ask: >-
    Do kids use it for goalposts? Would you drop it on the grass to mark a goal? Is it a makeshift
    goalpost in the park? Do two of them make a playground goal?
  yes: jumper
  sometimes: anorak, blazer, fleece, hoodie, jacket, jersey
- ask: >-
    Does its name also mean someone who leaps? Is it also a word for an athlete who vaults? Is it
    named like a person who hops? Does its name go before "cables" for starting a car?
  yes: jumper
- ask: >-
    Might you knot it round your shoulders? Can you tie it on by the sleeves? Would you sling it
    over your shoulders when warm? Do posh people drape it round their neck?
  yes: hoodie, jersey, jumper
  sometimes: fleece, jacket
- ask: >-
    Might it have cherry blossoms on it? Is it decorated with cranes? Can it have an oriental print?
    Might it show a dragon design?
  yes: kimono
  sometimes: saucer, tattoo, teacup, teapot
  maybe: blouse, sarong, scroll
- ask: >-
    Is it worn with wooden sandals? Does it go with split-toe socks? Would you carry a fan with it?
    Does it go with a paper parasol?
  yes: kimono
- ask: >-
    Does it make you take small steps? Does it shorten your stride? Is it hard to run in? Would it
    slow you down in a sprint?
  yes: armour, kimono
  sometimes: sarong
  maybe: corset, sandal
- ask: >-
    Would you see it in anime? Do cosplayers wear it? Is it worn at a comic convention? Would a
    manga character have it on?
  yes: armour, kimono
  sometimes: >-
    bikini, blazer, corset, gloves, helmet, hoodie, jacket, makeup, onesie, ribbon, shades, tights
- ask: >-
    Would a sumo wrestler wear it? Is it worn in sumo? Would a rikishi have it on? Do Japanese
    wrestlers wear it?
  sometimes: kimono, sandal
  maybe: diaper
- ask: >-
    Is its name Japanese? Does the word come from Japanese? Did English borrow the word from Japan?
    Is it a Japanese loanword?
  yes: kimono, wasabi
- ask: >-
    Is its name French? Does the word come from French? Did English borrow the word from France?
    Does it sound French?
  yes: fondue, mousse, nougat, omelet, quiche, sachet, sorbet, toupee
  maybe: bikini, blouse, bonnet, brooch, corset, coupon, crayon
- ask: >-
    Does its name also mean a lazy person? Is it also a word for an idler? Would you call a layabout
    that? Is its name an insult for someone who does no work?
  yes: loafer
  maybe: slacks, sponge
- ask: >-
    Is it a slip-on shoe? Is it a shoe without laces? Can you slide your foot straight in? Can you
    kick it off without using your hands?
  yes: loafer
  sometimes: sandal
- ask: >-
    Is it a smart shoe? Is it a dress shoe? Is it footwear for the office? Is it a shoe you could
    wear with a suit?
  yes: loafer
- ask: >-
    Is it a closed shoe? Does it enclose your whole foot? Is it closed-toe footwear? Does it wrap
    right round the foot?
  yes: loafer, skates
- ask: >-
    Can it be made of suede? Is there a suede kind? Might it be brushed leather? Does it come in
    nubuck?
  yes: gloves, jacket, loafer
  sometimes: blazer, fedora, mitten, sandal, wallet
  maybe: saddle
- ask: >-
    Do you shine it with shoe polish? Would a shoeshine boy work on it? Do you buff its leather?
    Would you use a shoehorn with it?
  yes: loafer
  maybe: sandal, skates
- ask: >-
    Is Gucci famous for it? Can it have a metal horsebit? Is there a famous Italian designer kind?
    Is it a classic Italian luxury item?
  yes: loafer
  sometimes: shades, wallet
  maybe: sandal
- ask: >-
    Does it come in shoe sizes? Do you get your feet measured for it? Does it come in a shoebox? Do
    you need to know your shoe size to get it?
  yes: any footwear
- ask: >-
    Do you have to break it in? Is it stiff when new? Does it get comfier with wear? Does it rub
    until it softens?
  yes: corset, loafer, saddle, skates
  sometimes: gloves, jacket, sandal
- ask: >-
    Is it a trainer? Is it a sneaker? Is it a running shoe? Is it an athletic shoe with a rubber
    sole?
- ask: >-
    Is it a slipper? Is it a house shoe? Is it soft indoor footwear? Is it for padding round the
    bedroom on your feet?
  maybe: loafer
- ask: >-
    Is it a sock? Is it a short knitted foot covering? Does it go in the sock drawer as a balled-up
    pair?
  maybe: tights
- ask: >-
    Does it snap open and shut? Does it open like a tiny book? Is it a little hinged case? Do you
    prise it open with a fingernail?
  yes: locket
  sometimes: makeup
  maybe: wallet
- ask: >-
    Is it worn in memory of someone? Does it remind you of a loved one? Is it a memento of a person?
    Could it commemorate someone who died?
  yes: locket
  sometimes: brooch, pearls, ribbon, tattoo, wreath
  maybe: bangle, candle
- ask: >-
    Would a sweetheart give it to you? Is it a love token? Would it make a romantic present? Might a
    husband buy it for an anniversary?
  yes: locket, pearls
  sometimes: anklet, bangle, brooch
  maybe: corset
- ask: >-
    Is it a Horcrux? Did Voldemort hide part of his soul in one? Did Slytherin own a famous one?
    Does Ron destroy one with a sword?
  yes: locket
- ask: >-
    Does orphan Annie have one? Could it reveal a foundling's parents? Is it a clue to a lost family
    in stories? Would an orphan in a novel treasure it?
  yes: locket
- ask: >-
    Does it dangle when you lean forward? Does it swing from your neck? Does it hang down onto your
    chest? Does it rest on your breastbone?
  yes: locket, pearls
- ask: >-
    Can you tuck it inside your shirt? Can you hide it under your collar? Could you slip it down
    your top out of sight? Can it be worn secretly under a top?
  yes: locket, pearls
  sometimes: tattoo
  maybe: bikini, corset
- ask: >-
    Is the clasp fiddly? Might you ask someone to do up the catch? Does it fasten behind your neck?
    Do you lift your hair to put it on?
  yes: anklet, locket, pearls
  sometimes: bangle, bikini, bowtie, brooch
  maybe: corset
- ask: >-
    Does it include mascara? Is eyeshadow a part of it? Does foundation count as it? Is blusher a
    type of it?
  yes: makeup
- ask: >-
    Would you buy it at Sephora? Does Maybelline make it? Is it sold at a beauty counter? Would an
    Avon lady sell it?
  yes: lotion, makeup
  maybe: mirror, sponge
- ask: >-
    Do you touch it up during the day? Do you have to reapply it? Does it wear off after some hours?
    Would you go to the powder room to fix it?
  yes: lotion, makeup
- ask: >-
    Do you need a remover to get it off? Do you wipe it off at night? Do you take it off with cotton
    pads? Does cleanser get rid of it?
  yes: makeup
- ask: >-
    Are there tutorials on how to put it on? Do influencers teach you to wear it? Would you watch a
    video to learn to put it on? Does it take practice to put on well?
  yes: bowtie, kimono, makeup, turban
  sometimes: corset, diaper, sarong, toupee
  maybe: ribbon
- ask: >-
    Is it tested on animals? Is there a cruelty-free kind? Do animal rights groups campaign about
    it? Would a vegan check before wearing it?
  yes: makeup
  sometimes: lotion
  maybe: gloves, jacket, jumper, loafer, pearls, sandal
- ask: >-
    Does it have to match your skin tone? Do you pick it to suit your complexion? Is it sold in
    flesh tones?
  yes: makeup
  sometimes: tights
  maybe: corset
- ask: >-
    Would a drag queen wear it? Is it part of a drag act? Would RuPaul have it on? Would a pantomime
    dame wear it?
  yes: corset, makeup, tights
  sometimes: bangle, blouse, brooch, gloves, pearls, ribbon
  maybe: anklet, bikini, bonnet, shades, toupee
- ask: >-
    Do actors put it on before filming? Would a newsreader wear it on air? Is it applied backstage?
    Do TV presenters need it under the lights?
  yes: makeup
  sometimes: blazer, blouse, earbud, jacket, slacks, toupee
  maybe: pearls
- ask: >-
    Can it clog your pores? Could it give you pimples? Is it bad for your skin to sleep in? Might it
    make you break out?
  yes: makeup
  sometimes: lotion
- ask: >-
    Did Cleopatra wear it? Was it worn in ancient Egypt? Would a pharaoh have it on? Was it found in
    Egyptian tombs?
  yes: anklet, bangle, makeup, pearls, sandal
  maybe: armour, brooch, helmet, sarong, tattoo, toupee
- ask: >-
    Does it change how your face looks? Do you look like a different person with it on? Does it
    alter your features? Would your face look different without it?
  yes: makeup, shades
  sometimes: braces, tattoo, toupee
  maybe: helmet
- ask: >-
    Do you apply it rather than put it on? Is it applied to the skin? Does it go on as colour on
    your skin? Is it pigment rather than an object?
  yes: lotion, makeup, tattoo
- ask: Is it a babygrow? Is it a romper? Is it an infant's bodysuit? Is it a sleepsuit?
  yes: onesie
- ask: >-
    Does it fasten at the crotch? Does it open at the bottom for nappy changes? Are there press
    studs underneath?
  yes: onesie
  maybe: diaper
- ask: >-
    Is it worn over a nappy? Does a diaper go under it? Does it cover a baby's nappy? Would you put
    it on a baby after changing it?
  yes: onesie
  sometimes: shorts, tights
- ask: >-
    Is there an adult version worn for fun? Do grown-ups wear a novelty one? Can you get it as a
    unicorn? Is there a dinosaur one with a tail?
  yes: onesie
- ask: >-
    Is it like a jumpsuit? Is it similar to overalls? Is it a kind of boiler suit? Is it like a
    catsuit?
  yes: onesie
- ask: >-
    Is it sized by months? Does it come in 0 to 3 months? Is there a newborn size? Is its size given
    by a baby's age?
  yes: diaper, onesie
  sometimes: bonnet, mitten
  maybe: beanie, hoodie, jacket, jumper, shorts, tights
- ask: >-
    Could you wear it as pyjamas? Would it do instead of PJs? Might you wear it on pyjama day? Does
    it double as sleepwear?
  yes: boxers, onesie
  sometimes: hoodie, jersey, shorts
  maybe: fleece, kimono
- ask: >-
    Is there a number in its name? Does its name start with a number? Can you hear a numeral in the
    word? Does the word contain "one"?
  yes: onesie
- ask: >-
    Do shocked ladies clutch it? Do you clutch it when scandalised? Is clutching it a sign of
    outrage? Is it grabbed in horror by prim people?
  yes: pearls
- ask: >-
    Is it cast before swine? Is it linked with wisdom in a saying? Are wise words compared to it?
    Should you not throw it to pigs?
  yes: pearls
- ask: >-
    Does Marge Simpson wear it? Does Wilma Flintstone wear it? Is it round Lisa Simpson's neck? Do
    cartoon housewives wear it at the throat?
  yes: pearls
- ask: >-
    Did Audrey Hepburn wear it in Breakfast at Tiffany's? Is it part of Holly Golightly's look? Does
    it go with a little black dress? Would it finish off a cocktail dress?
  yes: gloves, makeup, pearls, shades
  sometimes: brooch
  maybe: bangle, locket, tights
- ask: >-
    Would a First Lady wear it? Would a president's wife have it on? Was it part of the Jackie O
    look? Did Jackie Kennedy wear it?
  yes: blazer, blouse, brooch, gloves, jacket, makeup, pearls, tights
  sometimes: locket, shades
  maybe: bangle, jumper, slacks
- ask: >-
    Can you test it against your teeth? Do real ones feel gritty when you bite them? Does it start
    as a grain of sand? Is it made of nacre?
  yes: pearls
- ask: >-
    Is it a thirtieth anniversary gift? Is a wedding anniversary named after it? Does it mark thirty
    years of marriage? Is it on the traditional anniversary list?
  yes: pearls
- ask: >-
    Would a flapper wear it? Is it part of a Great Gatsby outfit? Would you wear it to a roaring
    twenties party? Would you dance the Charleston in it?
  yes: bowtie, fedora, makeup, pearls, tuxedo
  sometimes: bangle, blazer, brooch, gloves, tights
  maybe: turban
- ask: >-
    Can people tell real from imitation? Are there cheap imitations of it to wear? Is there a
    costume jewellery version? Might it be paste rather than genuine?
  yes: brooch, pearls
  sometimes: anklet, bangle, locket, tattoo, toupee
  maybe: earbud, jersey, shades
- ask: >-
    Did Clint Eastwood wear it in westerns? Does the Man with No Name wear it? Would you see it in a
    spaghetti western? Would a bandido have it on?
  yes: poncho
- ask: >-
    Is it worn with a sombrero? Is it like a serape? Is it part of a Mexican costume? Would you wear
    it for Cinco de Mayo?
  yes: poncho
- ask: >-
    Is it traditional in Peru? Do people in the Andes wear it? Would a gaucho wear it? Would a llama
    herder have it on?
  yes: poncho
  maybe: beanie, fedora, jumper, sandal
- ask: >-
    Can it go over a backpack? Would it cover you and your bag? Could two people shelter under it?
    Can it double as a groundsheet?
  yes: poncho
  maybe: anorak
- ask: >-
    Does it have armholes? Do your arms go through it? Do you put your arms into it? Does it go on
    one arm at a time?
  yes: any top, anorak, armour, blazer, fleece, jacket, kimono, onesie, tuxedo
  sometimes: bikini, poncho
  maybe: bangle
- ask: >-
    Is it draped rather than fitted? Does it have no tailoring? Is it just loosely hung on the body?
    Is it unstructured cloth draped on you?
  yes: poncho, sarong
  maybe: drapes, kimono, turban
- ask: >-
    Is it cut at an opening ceremony? Does a mayor snip it with big scissors? Is cutting it how you
    open a building? Is it stretched across a doorway to be cut?
  yes: ribbon
- ask: >-
    Is a pink one worn for breast cancer? Does its colour stand for a charity? Is it an awareness
    symbol? Is a looped one worn for a campaign?
  yes: ribbon
- ask: >-
    Is it tied round an old oak tree? Is a yellow one tied up for someone's return? Do you tie it on
    a tree to welcome someone home? Is there a song about tying a yellow one?
  yes: ribbon
- ask: >-
    Do gymnasts twirl it? Is it used in rhythmic gymnastics? Is it danced round a maypole? Can you
    wave it about on a stick?
  yes: ribbon
- ask: >-
    Is it sold in a haberdashery? Would a craft shop sell it? Is it kept in a sewing box? Would you
    find it among sewing supplies?
  yes: button, needle, ribbon, thread, zipper
  sometimes: buckle, shears
  maybe: crayon, eraser, fleece, marker, pencil, tinsel
- ask: >-
    Can it be made of satin? Might it be velvet? Is there a glossy satin kind? Does it come in a
    luxurious sheeny fabric?
  yes: blouse, bowtie, corset, kimono, ribbon
  sometimes: blazer, bonnet, boxers, drapes, gloves, jacket, loafer, pillow, turban, tuxedo
  maybe: sarong
- ask: >-
    Does it fray at the ends? Can you trim it to length? Do you snip off as much as you need? Is it
    cut from a spool?
  yes: ribbon, thread
  maybe: sarong, tinsel, toupee, turban
- ask: >-
    Would a cheerleader wear it? Is it part of a cheer outfit? Would a pom-pom girl have it on? Is
    it worn by a cheer squad?
  yes: makeup, ribbon
  sometimes: jacket, jersey, jumper, shorts, tights
- ask: >-
    Does Minnie Mouse wear it? Does Hello Kitty wear it? Is it a cute bow for a girl's head? Does
    Alice in Wonderland have it in her hair?
  yes: ribbon
  maybe: bowtie, gloves
- ask: >-
    Can it come undone while you wear it? Might you have to retie it? Does it work loose during the
    day? Could someone untie it with one tug?
  yes: bikini, bonnet, bowtie, kimono, ribbon, sarong, skates, turban
  sometimes: corset
- ask: >-
    Did Jesus wear it? Was it worn in Bible times? Would you wear it in a nativity play? Did the
    apostles have it on?
  yes: sandal
  maybe: turban
- ask: >-
    Did the ancient Greeks wear it? Does it go with a toga? Would a Roman senator wear it? Would
    Socrates have had it on?
  yes: sandal
  sometimes: armour, bangle, brooch, helmet, wreath
  maybe: anklet, makeup, pearls, ribbon
- ask: >-
    Does Birkenstock make it? Is there a gladiator style of it? Does Teva sell it? Is there a
    cork-soled kind?
  yes: sandal
- ask: >-
    Is it a strappy shoe? Is it footwear made of straps? Is it held on your foot by straps? Is it
    mostly a sole with a few bands?
  yes: sandal
- ask: >-
    Does it let your feet breathe? Does it keep your feet cool? Is it summer footwear? Is it a shoe
    for hot days?
  yes: sandal
- ask: >-
    Does it slap as you walk? Can you hear your footsteps in it? Does it click on a hard floor? Does
    it make a sound with each step?
  yes: armour, sandal, skates
  sometimes: loafer
  maybe: anklet
- ask: >-
    Does Hermes have winged ones? Did a Greek god wear it with wings? Does Mercury wear it? Is there
    a winged one in mythology?
  yes: helmet, sandal
- ask: >-
    Does it get sand in it? Would you shake sand out of it? Does it come home from the seaside
    gritty? Would it be sandy after a day out?
  yes: bikini, sandal, sarong
  sometimes: bucket, diaper, loafer, shorts
  maybe: shovel
- ask: >-
    Is it a wraparound skirt? Is it worn like a towel round the waist? Is it like a lungi? Is it a
    cloth wound round your lower half?
  yes: sarong
- ask: >-
    Can it double as a beach towel? Could you lie on it on the sand? Could you use it as a picnic
    blanket? Can you spread it out to sit on?
  yes: sarong
  sometimes: poncho
- ask: >-
    Can it be batik? Does it have a tropical print? Might it be tie-dyed? Is it often covered in
    hibiscus flowers?
  yes: sarong
  sometimes: bikini, blouse, boxers, kimono, shorts
  maybe: hoodie
- ask: >-
    Did David Beckham famously wear one? Is it a skirt that men wear too? Is it a unisex skirt? Do
    men in hot countries wear it instead of trousers?
  yes: sarong
  maybe: shorts
- ask: >-
    Would you wear it to a luau? Is it worn in Hawaii? Would a Pacific islander wear it? Would you
    see it in Tahiti?
  yes: bikini, sandal, sarong, shades, shorts
  sometimes: anklet, pearls, tattoo
  maybe: bangle, blouse
- ask: >-
    Does Ray-Ban make it? Are aviators a kind of it? Does Oakley sell it? Are Wayfarers a type of
    it?
  yes: shades
- ask: >-
    Does it block UV rays? Is it rated for ultraviolet protection? Can it be polarised? Does it
    filter sunlight?
  yes: shades
  sometimes: awning, blinds, lotion, makeup
  maybe: drapes
- ask: Can you get it with a prescription? Is it sold at Specsavers? Can it correct your eyesight?
  yes: shades
- ask: >-
    Can you push it up onto your head? Do you perch it in your hair when indoors? Can you hook it on
    your shirt front? Do you park it on your forehead?
  yes: shades
- ask: >-
    Does it hide your eyes? Does it stop people seeing where you are looking? Would it cover a black
    eye? Does it prevent eye contact?
  yes: shades
  sometimes: helmet
  maybe: armour, eyelid
- ask: >-
    Would it help with a hangover? Would a poker player wear it? Does it help you keep a poker face?
    Would you wear it the morning after a big night?
  yes: shades
  sometimes: hoodie
  maybe: earbud
- ask: >-
    Is Elton John known for it? Does Bono always wear it? Is it Anna Wintour's trademark? Does
    Stevie Wonder wear it?
  yes: shades
  maybe: toupee
- ask: >-
    Can it steam up? Does it fog when you come in from the cold? Does it get smeary with
    fingerprints? Do you wipe it clean to see?
  yes: mirror, shades, window
  sometimes: camera, helmet
  maybe: tablet
- ask: >-
    Is it silly to wear at night? Is it only useful when the sun is out? Is it pointless on a cloudy
    day? Do you put it on because it is sunny?
  yes: shades
  sometimes: bikini, bonnet, sarong
  maybe: sandal, shorts
- ask: >-
    Does its name also mean window blinds? Can its name mean tones of a colour? Are there fifty of
    them in a book title? Is its name also something on a lamp?
  yes: blinds, shades
- ask: >-
    Is it like trousers with the legs cut off? Is it a short pair of pants? Is it the summer version
    of trousers? Could you make it by cutting up old jeans?
  yes: shorts
  maybe: boxers
- ask: >-
    Is there a Bermuda kind? Is there a cargo style? Are hot pants a type of it? Are Daisy Dukes a
    kind of it?
  yes: shorts
  maybe: slacks
- ask: >-
    Is it worn for PE? Is it part of a school gym kit? Would you wear it on sports day? Do pupils
    change into it for games?
  yes: jersey, shorts
  sometimes: hoodie
- ask: >-
    Would a postman wear it? Do delivery drivers wear it? Is it part of a mail carrier's uniform?
    Would a courier have it on?
  yes: jacket, shorts
  sometimes: anorak, beanie, fleece, gloves, helmet, jumper, slacks
  maybe: shades
- ask: >-
    Does a Boy Scout wear it? Would you wear it on safari? Did Steve Irwin wear it? Would a
    zookeeper have it on?
  yes: shorts
  sometimes: fedora, fleece, jacket, shades
  maybe: anorak, gloves, helmet, jumper, poncho, slacks
- ask: >-
    Does Bart Simpson wear it? Does Bart tell you to eat his? Does SpongeBob wear it? Would a
    cartoon schoolboy wear it on his legs?
  yes: shorts
- ask: >-
    Is its name also a word for brief films? Does its name describe its length? Is it named for its
    brief length? Is its name the opposite of "longs"?
  yes: shorts
- ask: >-
    Does it have a blade underneath? Is there a steel runner on the bottom? Do you stand on a thin
    edge in it? Does it cut lines in the ice?
  yes: skates
- ask: >-
    Would you wear it at a rink? Do you hire it at the ice rink? Is it needed for a roller disco? Do
    you go round and round a rink in it?
  yes: skates
  sometimes: gloves, helmet, mitten
  maybe: beanie, fleece, hoodie, jacket, jersey, jumper, tights
- ask: >-
    Do you glide in it? Does it let you slide along instead of walking? Can you coast without taking
    steps in it? Do you whizz along on it?
  yes: skates
- ask: >-
    Is it hard to stop in? Do you have to learn to brake in it? Does it have a toe stop? Could you
    crash into someone because of it?
  yes: skates
- ask: >-
    Would you take lessons to use it? Do you need a coach to get good in it? Are there classes for
    moving about in it? Do you have to learn how to get around wearing it?
  yes: skates
  maybe: guitar, racket, violin
- ask: >-
    Could you break a bone because of it? Might wearing it land you in A&E? Could you twist your
    ankle in it? Is there a risk of a nasty fall in it?
  yes: skates
  maybe: ladder
- ask: >-
    Is it worn with knee pads? Should you add wrist guards when you wear it? Does it go with elbow
    pads? Do you wear protective pads along with it?
  yes: helmet, skates
  maybe: jersey
- ask: >-
    Do Torvill and Dean wear it? Is it worn for figure skating? Would you do a triple axel in it? Is
    it worn in Dancing on Ice?
  yes: skates
  sometimes: gloves, makeup, tights
- ask: >-
    Is it worn at the Winter Olympics? Is it kit for winter sports? Do athletes on snow and ice wear
    it? Would a Winter Games competitor have it on?
  yes: gloves, helmet, skates
  sometimes: anorak, beanie, fleece, jacket, jersey, mitten, shades, tights
- ask: >-
    Is it also a kind of fish? Does it share its name with a fish? Could a fishmonger sell something
    of that name? Is there a flat sea creature called that?
  yes: any fish, skates
- ask: >-
    Do you get it on when told to hurry? Is there a saying about putting it on to be quick? Does
    getting yours on mean hurry up? Is it in an idiom for rushing?
  yes: skates
- ask: >-
    Does it support your ankles? Does it come up over the ankle bone and hold it firm? Is it stiff
    round the ankle? Does it brace the ankle joint?
  yes: skates
  maybe: armour
- ask: >-
    Is it a pair of dress pants? Is it smart trousers? Is it like chinos? Is it a pair of office
    trousers?
  yes: slacks
  maybe: tuxedo
- ask: >-
    Is it a pair of jeans? Does Levi's famously make it? Is it blue denim trousers? Is it a pair of
    Wranglers?
- ask: >-
    Does it have a back pocket? Could you sit on your wallet in it? Is there a pocket on the seat?
    Does it have hip pockets at the rear?
  yes: shorts, slacks, tuxedo
- ask: >-
    Is it sold by waist size? Do you need your waist measurement to get it? Is it sized in inches
    round the middle? Would the shop ask what waist you are?
  yes: boxers, corset, shorts, slacks
  sometimes: tuxedo
- ask: >-
    Might it need hemming? Would you get it taken up? Could you have it altered to fit? Would a
    seamstress adjust it for you?
  yes: blazer, drapes, slacks, tuxedo
  sometimes: blouse, jacket, kimono, shorts
  maybe: corset
- ask: >-
    Can it have pleats? Is there a pleated kind? Does it have folds stitched in? Is the cloth
    arranged in neat folds?
  yes: slacks, turban
  sometimes: blinds, blouse, bonnet, drapes, shorts, tuxedo
  maybe: sarong
- ask: >-
    Can it be khaki? Is khaki a common colour for it? Does it come in army tan? Is there a khaki
    version?
  yes: shorts, slacks
  sometimes: any outerwear, beanie, blouse, duffel, fedora, helmet, hoodie, jumper
- ask: >-
    Can it be camouflage? Does it come in camo? Is there an army-print kind? Would a hunter wear a
    camouflaged one?
  yes: anorak, helmet, hoodie, jacket, poncho, shorts
  sometimes: beanie, bikini, boxers, duffel, fleece, gloves, onesie, slacks
  maybe: armour, makeup
- ask: >-
    Can it be tartan? Does it come in plaid? Is there a gingham kind? Might it have a check print?
  sometimes: >-
    blazer, blouse, bonnet, bowtie, boxers, drapes, fedora, fleece, jacket, jumper, onesie, poncho,
    ribbon, sarong, shorts, slacks, tights
  maybe: anorak, napkin, pillow, tuxedo
- ask: >-
    Can it have polka dots? Is there a spotty kind? Does it come in a dotted print? Might it be
    covered in dots?
  yes: bikini, blouse, bowtie, boxers, ribbon
  sometimes: bonnet, drapes, jumper, kimono, napkin, onesie, sarong, shorts, teacup, teapot, tights
  maybe: anorak, beanie, domino, gloves, mitten, pillow
- ask: >-
    Could you split it by bending over? Might it rip at the seat? Could the seam go when you squat?
    Can it burst at the backside?
  yes: shorts, slacks, tuxedo
  sometimes: boxers, onesie, tights
- ask: >-
    Does it cover both legs completely? Is it full-length legwear? Does it go from your waist to
    your ankles? Are your whole legs inside it?
  yes: armour, kimono, slacks, tights, tuxedo
  sometimes: onesie, sarong
- ask: >-
    Is it a kind of bottoms? Is it legwear? Is it a garment for your lower half? Would a shop file
    it under bottoms?
  yes: boxers, sarong, shorts, slacks, tights
  maybe: bikini, diaper
- ask: >-
    Can it be an anchor design? Might it be a heart with "Mum" on it? Could it be a tribal pattern?
    Can it be a picture of a skull?
  yes: tattoo
  maybe: anchor, brooch
- ask: >-
    Would a sailor have it? Does Popeye have one? Is it traditional for seamen to wear? Would an old
    sea dog sport one?
  yes: tattoo
  sometimes: anorak, beanie, jacket, jersey, jumper
  maybe: anchor, slacks
- ask: >-
    Do prisoners get it? Is it linked with jail? Might a gang member have it to show loyalty? Is it
    a mark of the yakuza?
  yes: tattoo
- ask: >-
    Do you get it in a parlour? Is it done with a buzzing machine? Is it done in a studio with an
    ink gun? Do you go to a shop to get inked?
  yes: tattoo
- ask: Does it make you bleed? Does it break the skin? Does getting it draw blood?
  yes: dagger, needle, tattoo
  maybe: braces
- ask: >-
    Could it get infected? Is there a risk of infection from it? Does it need sterile equipment?
    Does it need aftercare?
  yes: tattoo
  maybe: braces, needle
- ask: >-
    Could it have a spelling mistake? Might it be your ex's name? Can it be a quotation? Could it
    spell out words you chose?
  yes: tattoo
  sometimes: jersey, locket, poster
  maybe: bangle, hoodie, trophy
- ask: >-
    Might your parents disapprove of it? Would it shock your grandmother? Would strict parents
    forbid it?
  yes: tattoo
  sometimes: bikini, corset, makeup
  maybe: anklet, hoodie, shorts
- ask: >-
    Might you have to cover it up for work? Could it hurt your job prospects? Do some employers ban
    it? Could it break an office dress code?
  yes: bikini, tattoo
  sometimes: corset
  maybe: beanie, earbud, hoodie, jersey, onesie, sandal, sarong, shades, shorts
- ask: >-
    Can it be done in henna? Is there a temporary transfer kind? Is there a stick-on version that
    washes away? Can you get a fake one that lasts a few days?
  yes: tattoo
- ask: >-
    Is it traditional for the Maori? Is it part of Polynesian culture? Is it a tribal custom? Do
    Samoans traditionally have it?
  yes: tattoo
  sometimes: sarong
- ask: >-
    Do you still have it on when you are naked? Is it there even when you undress? Does it stay on
    when all your clothes are off? Would you keep it on in the nude?
  yes: braces, tattoo
  sometimes: anklet, bangle, locket, makeup, toupee
  maybe: brooch, pearls
- ask: >-
    Does it feel like nothing at all? Do you forget you have it on? Is it weightless to wear? Can
    you hardly feel it on you?
  yes: makeup, tattoo
  sometimes: anklet, bangle, boxers, brooch, earbud, locket, ribbon, tights
  maybe: braces, pearls, shades, toupee
- ask: >-
    Could it help the police identify you? Is it a distinguishing mark? Would it be noted on a
    wanted poster? Is it unique to your body?
  yes: tattoo
  maybe: braces
- ask: Is it pantyhose? Is it a pair of nylons? Is it sheer legwear?
  yes: tights
- ask: >-
    Can it be fishnet? Is there a mesh kind? Can it be made of netting? Does it come in an open net
    weave?
  yes: tights
  sometimes: gloves, jersey, shorts
  maybe: blouse, corset
- ask: >-
    Could a robber pull it over his face? Is it a bank robber's makeshift mask? Would it squash your
    features if you wore it on your head? Do crooks stretch it over their heads?
  yes: tights
  sometimes: beanie
- ask: >-
    Can you mend it with nail varnish? Does clear polish stop it running? Would you carry a spare
    pair in case it rips? Does it often get holes after a few wears?
  yes: tights
- ask: >-
    Do you roll it up your legs? Do you have to wriggle into it? Do you ease it on bit by bit? Do
    you have to tug and shimmy to get it up?
  yes: tights
  maybe: bikini, corset, onesie
- ask: >-
    Would a Shakespearean actor wear it? Did Henry VIII wear it? Would a Tudor courtier have it on?
    Does it go with a doublet?
  yes: tights
  sometimes: armour, brooch, corset, gloves, makeup, pearls
  maybe: bonnet, helmet, jacket, locket
- ask: >-
    Does Superman wear it? Is it part of the Man of Steel's costume? Does a comic-book hero wear it
    on his legs? Is it worn under a caped hero's trunks?
  yes: tights
- ask: >-
    Would a court jester wear it? Would an acrobat wear it? Does a trapeze artist perform in it? Is
    it worn by circus tumblers?
  yes: tights
  sometimes: makeup
- ask: >-
    Is it worn for yoga? Would you wear it to Pilates? Is it good for an aerobics class? Would you
    stretch on a mat in it?
  yes: tights
  sometimes: hoodie, shorts
  maybe: earbud
- ask: >-
    Does it cover your feet? Do your feet go inside it? Are your feet enclosed by it? Does it go
    over the soles of your feet?
  yes: loafer, skates, tights
  sometimes: armour, onesie, sandal
- ask: >-
    Is it worn by bald men? Is it for people losing their hair? Would you get it for a receding
    hairline? Is it an alternative to a comb-over?
  yes: toupee
  maybe: beanie, fedora
- ask: Is it nicknamed a rug? Is it false hair? Is it a patch of artificial hair?
  yes: toupee
- ask: >-
    Is it held on with tape? Does it need adhesive to stay put? Do you stick it to your scalp? Is it
    fixed with sticky strips?
  yes: toupee
  sometimes: diaper, poster
  maybe: parcel
- ask: >-
    Do you shampoo it? Could a barber trim it? Can you style it with gel? Would you take it to a
    hairdresser?
  yes: poodle, toupee
  maybe: beagle, collie
- ask: >-
    Does it look like a small furry animal? Could it be mistaken for a dead rat? Do people joke that
    it is roadkill? Might a cat attack it when it is off?
  yes: toupee
- ask: >-
    Do people wear it out of vanity? Is it worn to look more attractive? Is it meant to improve your
    looks? Is it for making yourself better looking?
  yes: any jewellery, braces, corset, makeup, ribbon, toupee
  sometimes: bikini, blazer, blouse, bowtie, fedora, shades, tattoo, tights, tuxedo
- ask: >-
    Do middle-aged men wear it? Is it typical of a man in his fifties? Would a balding uncle have it
    on? Is it dad wear?
  yes: anorak, blazer, boxers, fleece, jacket, jumper, loafer, slacks, toupee
  sometimes: >-
    beanie, bowtie, fedora, gloves, hoodie, jersey, sandal, shades, shorts, tattoo, turban, tuxedo
  maybe: earbud, helmet
- ask: >-
    Would you leave it on the bedside table? Does it spend the night on your nightstand? Do you set
    it by the bed when you sleep? Is it put on the dresser overnight?
  yes: any jewellery, earbud, toupee
  sometimes: bowtie, candle, lotion, makeup, ribbon, shades, tablet, tissue, wallet
- ask: >-
    Is it kept on a dummy head? Does it sit on a stand when not worn? Do you store it on a
    mannequin? Does it need a stand to keep its shape?
  yes: armour, toupee
  sometimes: bonnet, fedora, helmet
  maybe: kimono
- ask: >-
    Do you wind it round your head? Is it a head wrap? Is it cloth coiled about the head? Is it tied
    round and round your hair?
  yes: turban
  sometimes: ribbon
- ask: >-
    Would a maharaja wear it? Did Indian princes wear it? Would a rajah have it on? Was it worn at
    the Mughal court?
  yes: pearls, turban
  sometimes: anklet, bangle, brooch, sandal
- ask: >-
    Would a fortune teller wear it? Would a snake charmer wear it? Does a stage mystic have it on?
    Would you see it on someone with a crystal ball?
  yes: bangle, turban
  maybe: anklet, makeup, sandal
- ask: >-
    Does Professor Quirrell wear it? Is Voldemort hidden under one? Does a Hogwarts teacher keep a
    secret beneath it? Does the stuttering professor have a purple one?
  yes: turban
- ask: >-
    Do Muslims traditionally wear it? Would an imam wear it? Is it Islamic dress? Is it worn at a
    mosque for religious reasons?
  sometimes: turban
  maybe: sarong
- ask: Is it a hijab? Is it a veil? Is it a headscarf? Is it a burqa?
- ask: >-
    Can you make one from a towel? Do you twist one on after washing your hair? Is there a towel
    kind for wet hair? Could you improvise it with a bath towel?
  yes: sarong, turban
  maybe: diaper, poncho
- ask: >-
    Would it be offensive to ask someone to remove it? Is it disrespectful to touch someone else's?
    Does it have deep cultural meaning? Could wearing it be cultural appropriation?
  yes: turban
  maybe: kimono, toupee
- ask: >-
    Is it a dinner suit? Is it a dinner jacket? Is it men's formal evening dress? Is it what "black
    tie" tells a man to wear?
  yes: tuxedo
  maybe: blazer, jacket
- ask: >-
    Does it have a stripe down the trouser leg? Does it have satin lapels? Is it trimmed with shiny
    black facings? Does it have a silk-faced collar?
  yes: tuxedo
- ask: >-
    Is a kind of cat named after it? Is a black and white cat called that? Does it give its name to
    a cat's markings? Is there a feline coat pattern with its name?
  yes: tuxedo
  maybe: mitten
- ask: >-
    Is it worn on a cruise's formal night? Is it right for a state banquet? Would you put it on for
    a posh dinner?
  yes: bowtie, makeup, pearls, tuxedo
  sometimes: bangle, blazer, blouse, brooch, corset, gloves, jacket, loafer, locket, slacks, tights
  maybe: kimono, turban
- ask: >-
    Would a best man wear it? Would the father of the bride wear it? Is it worn by ushers at a
    wedding? Would a male wedding guest have it on?
  yes: bowtie, tuxedo
  sometimes: blazer, boxers, jacket, loafer, slacks
  maybe: turban
- ask: >-
    Would a bridesmaid wear it? Would a flower girl have it on? Is it worn by the maid of honour?
    Would the bride's attendants wear it?
  yes: makeup, ribbon
  sometimes: bangle, brooch, gloves, locket, pearls, sandal, tights
  maybe: anklet, bonnet, corset
- ask: >-
    Does it include trousers? Does it come with matching pants? Is a pair of trousers part of it?
    Does the set have trousers in it?
  yes: tuxedo
  maybe: armour, onesie, slacks
- ask: >-
    Would you be overdressed in it at the pub? Is it too fancy for everyday? Would it look too posh
    at the supermarket? Is it too dressy for a normal day?
  yes: bowtie, tuxedo
  sometimes: corset, kimono, pearls
  maybe: armour, blazer, brooch
- ask: >-
    Is it hung on a coat hanger? Do you keep it on a hanger? Does it hang on a clothes rail? Would
    you store it hanging up in the closet?
  yes: anorak, blazer, blouse, jacket, kimono, slacks, tuxedo
  sometimes: corset, fleece, hoodie, jersey, jumper, onesie, poncho, sarong, shorts
- ask: >-
    Do you hang it on the washing line? Would you peg it out to dry? Does it go on a clothes horse?
    Would you see it drying with the laundry?
  yes: any top, bikini, boxers, fleece, onesie, sarong, shorts, slacks, tights
  sometimes: >-
    anorak, beanie, bonnet, diaper, drapes, gloves, jacket, kimono, mitten, napkin, poncho, turban
- ask: >-
    Does it have to be hand washed? Is it a delicate in the laundry? Would a hot wash ruin it? Does
    it need gentle washing?
  yes: corset, kimono, toupee
  sometimes: beanie, bikini, blouse, bonnet, gloves, jumper, mitten, poncho, sarong, tights, turban
  maybe: bowtie, ribbon
- ask: >-
    Can you roll up the sleeves? Could you push its sleeves up? Can you bare your forearms by
    turning it back? Would you roll it to the elbow to wash up?
  yes: anorak, blazer, blouse, fleece, hoodie, jacket, jumper
  sometimes: jersey, onesie
  maybe: kimono, tuxedo
- ask: >-
    Does it cover your wrists? Does it reach all the way down your arms? Does it come down to your
    hands? Are your forearms covered by it?
  yes: anorak, armour, blazer, fleece, hoodie, jacket, jumper, kimono, tuxedo
  sometimes: blouse, gloves, jersey, mitten, onesie, poncho
  maybe: bangle
- ask: >-
    Does it keep your neck warm? Does it cover your throat? Does it stop draughts round your neck?
    Does it come up round your neck?
  sometimes: anorak, armour, fleece, hoodie, jacket, jumper, poncho
  maybe: blouse, bowtie, onesie
- ask: >-
    Does it cover your armpits? Would it get sweat patches? Could it get deodorant marks? Does it
    touch your underarms?
  yes: any top, anorak, blazer, fleece, jacket, kimono, onesie, tuxedo
  maybe: armour, poncho
- ask: >-
    Could you put it on back to front? Might you wear it the wrong way round by mistake? Can you get
    it on backwards? Is it possible to mix up its front and back?
  yes: beanie, boxers, diaper, jersey, jumper, poncho, shorts, tights, toupee
  sometimes: bikini, blouse, corset, fedora, fleece, helmet, hoodie, onesie
  maybe: slacks
- ask: >-
    Does it come in small, medium and large? Is it sized S, M and L? Could you get it in extra
    large? Is it labelled with letter sizes?
  yes: any top, anorak, bikini, boxers, fleece, gloves, helmet, jacket, mitten, shorts, tights
  sometimes: beanie, blazer, corset, diaper, fedora, kimono, onesie, poncho, slacks
  maybe: tuxedo
- ask: >-
    Would you try it on in a fitting room? Do you take it to the changing room before buying? Would
    you test it in a shop cubicle? Do you undress in the store to check it fits?
  yes: any top, anorak, bikini, blazer, corset, fleece, jacket, kimono, shorts, slacks, tuxedo
  sometimes: onesie
  maybe: poncho, sarong
- ask: >-
    Would it stop fitting if you put on weight? Does it get tight after a big meal? Would you need a
    new size if you got fatter? Does it depend on your waistline?
  yes: armour, bikini, blazer, blouse, corset, shorts, slacks, tuxedo
  sometimes: anorak, boxers, fleece, hoodie, jacket, jersey, jumper, onesie, tights
- ask: >-
    Could you go out wearing only that? Is it enough to wear by itself? Are you dressed with nothing
    else on? Can it be worn with no other clothes?
  yes: kimono, onesie, tuxedo
  sometimes: bikini, sarong, shorts
  maybe: armour
- ask: >-
    Is it optional in an outfit? Would you still be properly dressed without it? Could you leave it
    off and nobody mind? Is it an extra rather than a basic garment?
  yes: >-
    any accessory, any outerwear, beanie, bonnet, braces, corset, earbud, fedora, gloves, helmet,
    makeup, mitten, skates, tattoo
  sometimes: hoodie, jersey, jumper, sarong, tights
  maybe: armour, turban
- ask: >-
    Do you wear it depending on the weather? Does the forecast decide if you put it on? Is it
    weather gear? Is it for protection from the elements?
  yes: >-
    anorak, beanie, bikini, fleece, gloves, hoodie, jacket, jumper, mitten, poncho, sandal, shades,
    shorts
  sometimes: bonnet, fedora, sarong, tights
  maybe: jersey
- ask: >-
    Is it worn for one particular activity? Is it specialist gear? Do you put it on only to do a
    certain thing? Is it kit for a specific pursuit?
  yes: armour, bikini, helmet, skates
  sometimes: earbud, gloves, jersey
  maybe: tuxedo
- ask: >-
    Does it go on top of your head? Does it sit on your crown? Is it perched on your scalp? Does it
    cover the top of your skull?
  yes: any headwear, toupee
  sometimes: anorak, armour, hoodie, ribbon
- ask: Is it a baseball cap? Is it a peaked cap? Is it a snapback? Is it a flat cap?
- ask: >-
    Is it a top hat? Is it a bowler hat? Is it a stiff formal black hat? Is it the hat a magician
    pulls a rabbit from?
- ask: Is it a cowboy hat? Is it a Stetson? Is it a sombrero? Is it a ten-gallon hat?
- ask: >-
    Is it a crown? Is it a tiara? Is it a jewelled circlet for the head? Is it worn at a coronation
    on the monarch's head?
- ask: >-
    Is it an earring? Does it hang from your earlobe? Is it a stud for the ear? Is it jewellery for
    the ears?
- ask: >-
    Is it a wedding ring? Is it given when you propose? Does it show that you are married? Is it an
    engagement ring?
- ask: Is it a wristwatch? Is it a timepiece? Is it a smartwatch? Is it a Rolex?
- ask: Is it a T-shirt? Is it a tee? Is it a plain short-sleeved cotton top? Is it a polo shirt?
  maybe: jersey
- ask: >-
    Is it an apron? Is it a pinafore worn for cooking? Does it keep food off your clothes? Is it a
    bib?
- ask: >-
    Is it a pair of goggles? Does it keep water out of your eyes? Is it a snorkel mask? Does it seal
    round your eyes?
- ask: >-
    Is it a kilt? Is it a tartan skirt for men? Is it worn with a sporran? Is it a pleated Highland
    garment?
- ask: >-
    Is it a sari? Is it a long drape worn by Indian women? Is it the national dress of Indian
    ladies? Is it a saree?
- ask: Is it a gown? Is it a wedding dress? Is it a ball gown? Is it a long formal frock?
  maybe: kimono
- ask: Is it perfume? Is it a scent you wear? Do you spray it on to smell nice? Is it a fragrance?
- ask: >-
    Is it worn for graduation? Would you wear it to get your degree? Does it go under a cap and
    gown? Would a graduate have it on?
  sometimes: blazer, blouse, bowtie, jacket, loafer, makeup, pearls, slacks, tights
  maybe: kimono, tuxedo
- ask: >-
    Would a nurse wear it? Is it part of hospital uniform? Is it worn on the wards by staff? Would a
    midwife have it on at work?
  yes: gloves
  sometimes: slacks, tights
  maybe: fleece
- ask: >-
    Would a judge wear it? Is it worn in court by barristers? Is it legal dress? Would you see it on
    the bench at a trial?
  maybe: blazer, blouse, jacket, slacks, toupee
- ask: >-
    Does Harry Potter wear it? Is it part of the Hogwarts uniform? Would you see it on a Gryffindor
    pupil? Would you need it for a Harry Potter costume?
  yes: jumper
  sometimes: hoodie, jacket, slacks
  maybe: blazer, blouse, jersey, tights
- ask: >-
    Does Sherlock Holmes wear it? Would a Victorian gentleman wear it? Would Dr Watson have it on?
    Was it in a nineteenth-century man's wardrobe?
  yes: gloves, jacket
  sometimes: bowtie, slacks
  maybe: blazer, braces, fedora, tuxedo
- ask: >-
    Did Elvis wear it? Was it part of the King of Rock and Roll's look? Would an Elvis impersonator
    have it on? Would you need it to dress up as Presley?
  yes: jacket, shades
  sometimes: loafer, slacks
  maybe: blazer, onesie
- ask: >-
    Would a punk wear it? Is it part of punk style? Would you see it on a heavy metal fan? Is it
    worn in a mosh pit?
  yes: jacket, tattoo
  sometimes: beanie, corset, gloves, hoodie, makeup, shades, tights
  maybe: bangle
- ask: >-
    Would a tourist wear it? Is it typical holidaymaker gear? Would a sightseer have it on? Does it
    go with a camera round the neck?
  yes: bikini, sandal, sarong, shades, shorts
  sometimes: anorak, fedora, fleece, hoodie, jacket, poncho
  maybe: anklet, camera
- ask: >-
    Would a politician wear it? Would the president have it on? Would you see it in parliament?
    Would a prime minister wear it to give a speech?
  yes: blazer, jacket, loafer, slacks
  sometimes: blouse, bowtie, brooch, makeup, pearls, ribbon, tights, toupee, turban, tuxedo
  maybe: shades
- ask: >-
    Would Barbie wear it? Does it come with a Barbie doll? Is it in Barbie's wardrobe? Would a
    fashion doll have it on?
  yes: bikini, blouse, makeup, sandal, shades, shorts
  sometimes: >-
    bangle, blazer, gloves, hoodie, jacket, jumper, locket, pearls, ribbon, sarong, skates, slacks,
    tights
  maybe: anklet, brooch
- ask: >-
    Can you get one for a dog? Do people dress their pets in it? Is there a version for puppies?
    Might a chihuahua wear one?
  yes: bowtie, hoodie, jacket, jumper, ribbon
  sometimes: anorak, diaper, fleece, jersey, onesie, poncho, shades, tuxedo
- ask: >-
    Was it popular in the seventies? Is it a 1970s fashion? Would you wear it to a disco night? Was
    it big in the flares era?
  yes: poncho, skates
  sometimes: >-
    anorak, bangle, bikini, blouse, jacket, makeup, sandal, shades, shorts, slacks, tights, toupee
  maybe: anklet, jumper, turban
- ask: >-
    Is it boho? Is it bohemian in style? Would a free spirit wear it? Does it have a gap-year
    traveller vibe?
  yes: anklet, bangle, poncho, sandal, sarong
  sometimes: blouse, fedora, kimono, tattoo, turban
- ask: >-
    Could it strangle you? Is it dangerous near machinery? Could it get caught on something and
    choke you? Is it a hazard round your neck?
  sometimes: hoodie, locket, pearls, poncho, ribbon
  maybe: bonnet, bowtie, python
- ask: >-
    Does it leave marks on your skin? Does it dig in? Does it leave red lines when you take it off?
  yes: corset
  sometimes: any footwear, anklet, armour, bangle, bikini, boxers, diaper, helmet, shades, tights
  maybe: braces, tattoo
- ask: >-
    Would you have to remove it for an MRI? Must it come off before an X-ray? Would a hospital make
    you take it off for a scan? Is it a problem near a strong magnet?
  yes: any jewellery, armour, earbud, helmet, shades, skates
  sometimes: corset, jacket, makeup, toupee
  maybe: anorak, blazer, braces, fleece, hoodie, loafer, slacks, tuxedo
- ask: >-
    Is it a typical Christmas present to wear? Might you find it in your stocking to put on? Would
    an aunt give it to you to wear? Is it a safe wearable gift?
  yes: bangle, beanie, earbud, gloves, hoodie, jumper, locket, makeup, mitten
  sometimes: >-
    anklet, blouse, bowtie, boxers, brooch, fleece, jacket, jersey, onesie, pearls, shades, skates
- ask: >-
    Do you put it away for the summer? Does it only come out in the cold months? Is it packed in the
    loft when winter ends? Is it unworn for the warm half of the year?
  yes: beanie, gloves, mitten
  sometimes: anorak, fleece, jacket, jumper, onesie, poncho, skates, tights
  maybe: bauble, tinsel, wreath
- ask: >-
    Does it have sequins? Can it be glittery? Is there a spangly kind? Might it be covered in
    rhinestones?
  sometimes: >-
    anklet, bangle, bauble, bikini, blazer, blouse, bowtie, brooch, corset, gloves, jacket, jumper,
    makeup, ribbon, sandal, tights, tinsel
  maybe: locket, pearls, shades, shorts, tuxedo
