# The facts are model-labelled. docs/decks.md describes the format.
version: 1
name: food
prompt: What am I eating?
complete: yes
cards:
  - word: almond
    kind: nut
    grade: hard
    size: 2.2 cm
    weight: 1.2 g
    price: 0.02 dollars
    syllables: 2
    a: seed, snack, maybe condiment, maybe fruit, maybe produce, maybe stone fruit
    colour: brown, maybe dark, maybe pale, maybe white, not multicoloured
    contains: nut, not water
    has: calcium, fat, protein, shell, vitamin, sometimes wrapper, maybe seed, maybe skin
    is: >-
      allergenic, bite sized, crunchy, dry, hard, long life, oval, palm sized, pocket sized,
      pointed, raw, tiny, sometimes salty, maybe bitter, maybe cheap, maybe cold, maybe cooked,
      maybe curved, maybe dried, maybe expensive, maybe fattening, maybe flat, maybe fresh,
      maybe lethal, maybe perishable, maybe ripe, maybe rough, maybe round, maybe savoury,
      maybe sweet, not messy, not staple
    found in: cupboard, tree, sometimes bag, maybe jar, maybe tin
    from: tree
    you can: eat by hand, eat whole, maybe cook, maybe eat the skin, maybe peel, maybe slice
    used by: maybe child
    occasion: maybe breakfast, maybe dinner
    served in: sometimes cake, sometimes salad, maybe milk, maybe smoothie

  - word: banana
    kind: fruit
    grade: easy
    size: 19 cm
    weight: 120 g
    price: 0.3 dollars
    syllables: 3
    a: snack, tropical fruit, sometimes dessert, maybe plant
    colour: yellow, maybe green, maybe pale, maybe white
    contains: fruit
    has: carbohydrate, peel, skin, thick skin, sometimes spot, maybe seed, maybe stem
    is: >-
      curved, fruity, long, raw, ripe, smooth, soft, sweet, tropical, sometimes dried, maybe cold,
      maybe creamy, maybe cylindrical, maybe exotic, maybe pointed, maybe slimy, maybe sticky,
      maybe thin, not messy
    found in: bunch, hot climate, lunchbox, tree, maybe cupboard
    from: tree
    you can: eat by hand, freeze, mash, peel, slice, maybe cook, maybe juice, not wash
    used by: baby, monkey
    occasion: breakfast, maybe dinner
    served in: >-
      smoothie, sometimes cake, maybe bread, maybe milk, maybe salad, maybe sandwich, not sauce

  - word: butter
    kind: dairy
    grade: easy
    size: 11 cm
    weight: 110 to 250 g
    price: 2 to 5 dollars
    syllables: 2
    a: sometimes condiment
    colour: pale, yellow, maybe gold, maybe white, not multicoloured
    has: fat, wrapper, maybe calcium
    is: >-
      cold, fattening, man made, mild, rectangular, smooth, soft, sometimes hard, sometimes salty,
      maybe cooked, maybe fermented, maybe hot, maybe long life, maybe savoury, maybe slimy,
      maybe square, maybe sticky
    can: melt, not roll
    found in: sometimes tub, maybe bakery, not lunchbox
    you can: freeze, slice, spread, maybe cook, not bite, not dip, not eat alone, not eat whole
    used for: cook
    occasion: breakfast
    served in: bread, cake, sandwich, sauce, maybe burger, maybe pizza, maybe soup
    needs: knife, utensil

  - word: carrot
    kind: vegetable
    grade: easy
    size: 18 cm
    weight: 70 g
    price: 0.2 dollars
    syllables: 2
    a: root vegetable, side dish, sometimes snack, not comfort food
    colour: orange, not multicoloured
    contains: maybe sugar
    has: >-
      root, maybe carbohydrate, maybe leaf, maybe lid, maybe peel, maybe skin, maybe stem,
      maybe thin skin, maybe wrapper
    is: >-
      crunchy, hard, long, low calorie, pointed, raw, underground, sometimes cold, sometimes cooked,
      sometimes frozen, sometimes hot, sometimes warm, maybe colourful, maybe cylindrical,
      maybe rough, maybe round, maybe savoury, maybe sweet, maybe thin, not allergenic, not messy
    found in: fridge, garden, lunchbox, sometimes bag, sometimes bunch, sometimes tin
    you can: >-
      bake, boil, cook, dip, eat the skin, grate, juice, mash, slice, sometimes eat by hand,
      sometimes peel
    used by: horse, rabbit
    occasion: dinner
    served in: salad, soup, sometimes cake, sometimes smoothie, maybe pizza, maybe sandwich
    needs: sometimes fork, sometimes utensil, maybe knife

  - word: celery
    kind: vegetable
    grade: hard
    size: 25 to 35 cm
    weight: 50 to 450 g
    price: 1 to 3 dollars
    syllables: 3
    a: sometimes side dish, sometimes snack, maybe herb, not comfort food
    colour: green, maybe pale, not multicoloured
    contains: water
    has: leaf, root, stem, maybe mouth, maybe seed, maybe string, maybe wrapper
    is: >-
      cold, crunchy, long, low calorie, mild, raw, savoury, thin, sometimes cooked, maybe bitter,
      maybe chewy, maybe curved, maybe flexible, maybe hard, maybe juicy, maybe small, not messy,
      not staple
    found in: bunch, fridge, garden
    you can: dip, eat by hand, juice, slice, sometimes cook, maybe boil, maybe eat the skin
    used by: rabbit, maybe child
    served in: salad, soup, maybe pizza, maybe sandwich, maybe smoothie
    needs: maybe knife

  - word: cereal
    kind: grain
    grade: easy
    price: 2 to 5 dollars
    syllables: 3
    a: >-
      sometimes cornflakes, sometimes granola, sometimes ingredient, sometimes snack, maybe crop,
      maybe junk food, maybe meal, maybe plant, maybe seed
    colour: sometimes brown, sometimes yellow, maybe gold, maybe orange, maybe pale
    contains: >-
      grain, sometimes chocolate, sometimes corn, sometimes flour, sometimes fruit, sometimes nut,
      sometimes sugar, maybe milk, not water
    has: >-
      carbohydrate, many flavour, many ingredient, vitamin, wrapper, maybe calcium, maybe hole,
      maybe protein, maybe seed, no root
    is: >-
      cold, crunchy, dry, long life, low fat, man made, processed, sometimes colourful,
      sometimes healthy, sometimes hot, sometimes round, sometimes sweet, sometimes vegan,
      maybe bad for teeth, maybe baked, maybe bite sized, maybe childish, maybe cooked, maybe dried,
      maybe fattening, maybe flat, maybe fruity, maybe hard, maybe liquid, maybe low calorie,
      maybe perishable, maybe raw, maybe rough, maybe small, maybe tiny, maybe warm, maybe wet
    can: maybe grow, maybe make noise
    found in: box, cupboard, sometimes bag, maybe farm, maybe restaurant, not freezer, not lunchbox
    from: factory, plant
    you can: maybe grow, not fry
    occasion: breakfast, not dinner, not lunch
    served in: bowl, milk, maybe dish, not sauce
    needs: spoon, utensil

  - word: cheese
    kind: dairy
    grade: easy
    size: 8 to 16 cm
    weight: 150 to 450 g
    price: 3 to 10 dollars
    syllables: 1
    a: comfort food, sometimes cheddar, sometimes condiment, sometimes snack, maybe dessert
    colour: pale, yellow, sometimes orange, sometimes white, maybe blue, not multicoloured
    has: >-
      calcium, fat, many flavour, protein, wrapper, sometimes hole, sometimes peel, maybe crust,
      maybe skin
    is: >-
      cold, fattening, fermented, man made, salty, savoury, sometimes cooked, sometimes expensive,
      sometimes hard, sometimes hot, sometimes rectangular, sometimes round, sometimes smelly,
      sometimes soft, sometimes square, sometimes strong, maybe cheap, maybe chewy, maybe dry,
      maybe flat, maybe flexible, maybe healthy, maybe long life, maybe ripe, maybe sharp,
      maybe smooth, maybe sour, maybe stretchy, maybe warm
    can: melt
    found in: lunchbox
    you can: grate, slice, sometimes eat by hand, sometimes spread, maybe cook, maybe eat the skin
    used by: mouse
    occasion: lunch, sometimes breakfast
    served in: bread, burger, pizza, sandwich, sauce, sometimes salad, maybe cake, maybe soup
    needs: sometimes knife, sometimes utensil, maybe fork

  - word: cherry
    kind: fruit
    grade: easy
    size: 2.2 cm
    weight: 8 g
    price: 0.1 dollars
    syllables: 2
    a: snack, stone fruit, sometimes condiment, sometimes dessert, maybe berry, maybe plant
    colour: red, maybe black, maybe dark, maybe purple, not multicoloured
    contains: fruit
    has: skin, stem, stone, thin skin, maybe carbohydrate, maybe seed, maybe wrapper
    is: >-
      bite sized, fruity, juicy, palm sized, pocket sized, raw, ripe, round, seasonal, shiny,
      smooth, spherical, sweet, tiny, sometimes dried, sometimes frozen, sometimes sour,
      maybe cheap, maybe cold, maybe curved, maybe expensive, maybe soft, maybe sticky, maybe wet,
      not staple
    can: roll
    found in: >-
      fridge, tree, sometimes bag, sometimes garden, sometimes jar, sometimes tin, maybe bunch
    from: tree
    you can: eat by hand, eat the skin, juice, maybe cook, maybe slice, not fry
    occasion: summer, maybe breakfast, maybe dinner
    served in: cake, sometimes smoothie, maybe salad

  - word: cookie
    kind: dessert
    grade: easy
    synonyms: biscuit
    size: 6 to 8 cm
    weight: 15 to 40 g
    price: 0.2 to 3 dollars
    syllables: 2
    a: >-
      baked good, comfort food, snack, sometimes ingredient, maybe cracker, maybe grain,
      maybe junk food, maybe plant
    colour: brown, maybe dark, maybe gold, maybe pale, maybe yellow
    contains: >-
      butter, flour, grain, sugar, sometimes chocolate, sometimes egg, sometimes fruit,
      sometimes milk, sometimes nut, maybe caffeine, not water
    has: >-
      carbohydrate, fat, many flavour, many ingredient, wrapper, sometimes filling, maybe crust,
      maybe spot, no root
    is: >-
      bad for teeth, baked, dry, fattening, flat, man made, palm sized, pocket sized, processed,
      round, sweet, sometimes chewy, sometimes crunchy, sometimes hard, sometimes homemade,
      sometimes hot, sometimes soft, sometimes vegan, sometimes warm, maybe bite sized,
      maybe childish, maybe cold, maybe cooked, maybe curved, maybe fragile, maybe fresh,
      maybe long life, maybe perishable, maybe rough, maybe sticky, maybe thin, not staple
    can: maybe melt
    found in: bakery, cupboard, lunchbox, sometimes bag, sometimes box, sometimes jar, sometimes tin
    from: factory, maybe animal, maybe cow, maybe milk
    you can: >-
      bake, dip, eat by hand, eat whole, make at home, share, maybe cook, maybe must cook, not fry
    occasion: christmas, sometimes party, maybe dinner
    served in: milk, maybe cake, maybe dish, not sauce

  - word: garlic
    kind: vegetable
    grade: hard
    size: 5 cm
    weight: 50 g
    price: 0.6 dollars
    syllables: 2
    a: spice, maybe condiment, maybe herb, maybe root vegetable, not comfort food
    colour: pale, white
    has: root, skin, maybe layer, maybe mouth, maybe peel, maybe stem, maybe thin skin
    is: >-
      cooked, long life, palm sized, pocket sized, savoury, smelly, strong, underground,
      sometimes fried, sometimes raw, maybe bite sized, maybe bitter, maybe crunchy, maybe curved,
      maybe dried, maybe dry, maybe hard, maybe hot, maybe pickled, maybe round, maybe spherical,
      maybe spicy, maybe sticky, maybe tiny, maybe warm, not mild
    can: maybe make you cry
    found in: cupboard, garden, sometimes jar, maybe bunch, maybe fridge, not lunchbox
    you can: >-
      bake, cook, fry, peel, slice, maybe boil, maybe grate, maybe mash, maybe must cook,
      maybe spread, maybe wash, not eat alone
    used for: cook
    used by: maybe child
    occasion: dinner
    served in: pizza, sauce, soup, sometimes bread, maybe burger, maybe salad, maybe sandwich
    needs: maybe knife, maybe utensil

  - word: pickle
    kind: vegetable
    grade: hard
    synonyms: gherkin
    size: 7 to 12 cm
    weight: 30 to 90 g
    price: 0.3 to 1 dollars
    syllables: 2
    a: >-
      sometimes condiment, sometimes ingredient, sometimes side dish, sometimes snack, maybe crop,
      maybe cucumber, maybe fruit, maybe plant, maybe produce
    colour: green, maybe dark, not multicoloured
    contains: cucumber, vinegar, water, maybe sugar
    has: >-
      many ingredient, seed, skin, maybe many flavour, maybe thin skin, maybe vitamin,
      maybe wrapper
    is: >-
      cold, crunchy, fermented, juicy, long life, low calorie, palm sized, pickled, processed,
      rough, salty, savoury, smelly, sour, wet, sometimes homemade, sometimes sweet,
      maybe bad for teeth, maybe curved, maybe cylindrical, maybe healthy, maybe long,
      maybe man made, maybe oval, maybe perishable, maybe raw, maybe round, maybe slimy,
      maybe spicy, maybe strong, not alive, not allergenic, not fresh, not mild, not staple
    can: maybe grow
    found in: >-
      fridge, jar, maybe cupboard, maybe farm, maybe garden, maybe tin, maybe vine, not freezer
    you can: >-
      eat by hand, eat the skin, eat whole, slice, maybe grow, maybe pick, maybe wash, not bake
    used by: maybe child
    served in: burger, sandwich, sometimes salad, maybe bread, maybe dish
    needs: maybe fork, maybe knife

  - word: potato
    kind: vegetable
    grade: easy
    synonyms: spud
    size: 7 to 11 cm
    weight: 120 to 280 g
    price: 0.4 dollars
    syllables: 3
    a: comfort food, root vegetable, side dish, tuber, maybe meal
    colour: >-
      brown, sometimes red, sometimes yellow, maybe gold, maybe pale, maybe white,
      not multicoloured
    has: carbohydrate, peel, skin, thin skin, maybe eye, maybe root, maybe thick skin, maybe wrapper
    is: >-
      cooked, hot, long life, mild, oval, palm sized, savoury, staple, underground, warm,
      sometimes baked, sometimes cold, sometimes fried, sometimes frozen, sometimes hard,
      sometimes soft, maybe creamy, maybe crunchy, maybe curved, maybe dry, maybe fattening,
      maybe healthy, maybe rough, maybe round, maybe salty, maybe spherical, not allergenic
    can: roll
    found in: cupboard, garden, sometimes bag, maybe tin, not lunchbox
    you can: >-
      bake, boil, cook, fry, mash, must cook, slice, sometimes eat the skin, sometimes peel,
      maybe eat by hand, maybe grate
    occasion: dinner, sometimes breakfast
    served in: soup, sometimes salad, maybe burger, maybe cake, maybe pizza
    needs: fork, utensil, sometimes knife

  - word: tomato
    kind: fruit
    grade: easy
    size: 6.5 cm
    weight: 120 g
    price: 0.5 dollars
    syllables: 3
    a: sometimes side dish, maybe condiment, maybe plant, maybe vegetable
    colour: red, maybe green, not multicoloured
    contains: water, maybe fruit, maybe vegetable
    has: seed, skin, thin skin, maybe leaf, maybe peel, maybe stem, maybe wrapper
    is: >-
      juicy, low calorie, palm sized, raw, ripe, round, savoury, shiny, smooth, soft, spherical,
      sometimes cold, sometimes cooked, sometimes dried, sometimes hot, maybe curved, maybe fried,
      maybe fruity, maybe seasonal, maybe sour, maybe sweet, maybe warm, maybe wet
    can: roll
    found in: garden, vine, sometimes fridge, sometimes tin, maybe bunch, maybe jar, not freezer
    you can: >-
      cook, eat the skin, fry, juice, slice, sometimes bake, sometimes eat by hand, maybe boil,
      maybe mash, maybe peel
    used by: maybe child
    occasion: lunch, sometimes breakfast
    served in: burger, pizza, salad, sandwich, sauce, soup, sometimes bread
    needs: sometimes fork, sometimes knife, sometimes utensil

  - word: yogurt
    kind: dairy
    grade: easy
    aliases: yoghurt, yoghourt
    size: 8 cm
    weight: 150 g
    price: 0.6 to 2 dollars
    syllables: 2
    a: snack, sometimes dessert, maybe condiment, maybe drink
    colour: pale, white, sometimes pink, maybe red, not multicoloured
    contains: sometimes fruit, sometimes sugar
    has: calcium, many flavour, protein, wrapper, sometimes fat, maybe carbohydrate, maybe lid
    is: >-
      cold, fermented, healthy, man made, smooth, soft, wet, sometimes frozen, sometimes fruity,
      sometimes low fat, sometimes sour, sometimes sweet, maybe homemade, maybe liquid,
      maybe low calorie, maybe round, maybe slimy, maybe sticky, not solid
    can: not roll
    found in: lunchbox, tub, sometimes jar, maybe bottle
    you can: freeze, maybe lick, maybe spread, not bake, not bite, not fry
    used by: baby
    occasion: breakfast, maybe dinner
    served in: smoothie, sometimes bowl, sometimes cake, maybe salad, maybe soup
    needs: spoon, utensil
