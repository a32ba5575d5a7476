# Questions, and the built-in cards that they hold for. Every other built-in card is a no.
# The questions are model-written and the answers model-labelled. See docs/oracle.md.

- ask: >-
    Is it candy? Is it a kind of sweetie? Is it confectionery? Is it a type of candy? Is it one of
    the sweets in a sweet shop?
  yes: nougat, toffee
- ask: Is it a sauce? Is it a kind of sauce? Does it count as a sauce? Would you call it a sauce?
  maybe: any condiment, fondue
- ask: Is it a dip? Do you dip things in it? Is it used as a dip? Can you dunk other food into it?
  yes: fondue, hummus
  sometimes: cheese, yogurt
  maybe: relish, wasabi
- ask: >-
    Do you dip it in something? Is it dunked in a sauce? Does it come with a dipping sauce? Is it
    eaten with a dip?
  yes: churro, nachos, nugget, samosa, shrimp, wonton
  sometimes: carrot, celery, cookie, pepper, potato, radish
  maybe: fondue
- ask: >-
    Is it an appetizer? Is it a starter? Is it served before the main course? Would you have it as a
    first course?
  yes: hummus, mussel, nachos, olives, oyster, samosa, shrimp, wonton
  sometimes: cheese, fondue, nugget, pickle, quiche, salami, salmon
- ask: >-
    Is it a prepared dish? Is it made from a recipe? Is it a dish someone has to put together? Do
    you follow a recipe to make it?
  yes: any dessert, any baked good, any dish, hummus, nougat, nugget, relish, toffee
  sometimes: noodle
- ask: >-
    Is it a single ingredient? Is it just one food with nothing added? Is it a whole food? Is it
    made of only one thing?
  yes: any fruit, any vegetable, any nut, not pickle, mussel, oyster, quinoa, salmon, shrimp, turkey
  maybe: any dairy, pickle, wasabi
- ask: >-
    Is it fast food? Can you get it at a fast food restaurant? Is it sold at a drive-through? Would
    a fast food chain serve it?
  yes: burger, hotdog, nachos, nugget
  sometimes: churro, cookie, fajita, muffin, noodle, samosa, sundae
- ask: >-
    Is it street food? Is it sold from a food truck? Can you buy it from a street stall? Do street
    vendors sell it?
  yes: burger, churro, hotdog, nachos, samosa
  sometimes: fajita, noodle, nugget, paella, pastry, peanut, sundae, waffle, wonton
- ask: >-
    Is it fresh produce? Is it in the produce section? Would a greengrocer sell it? Is it in the
    fruit and veg aisle?
  yes: any fruit, any vegetable, not lentil, not olives, not pickle, not raisin
- ask: Is it a berry? Is it a kind of berry? Is it one of the berries? Would you call it a berry?
  maybe: cherry, grapes
- ask: >-
    Is it a dried fruit? Is it fruit that has been dried? Is it a dehydrated fruit? Does it count as
    dried fruit?
  yes: raisin
- ask: Is it a melon? Is it a kind of melon? Is it one of the melons? Is it some sort of melon?
- ask: Is it a bulb? Does it grow as a bulb? Is it the bulb of a plant? Do you eat the bulb?
  yes: garlic
  maybe: radish, turnip
- ask: >-
    Is it a leafy vegetable? Is it made of leaves? Do you eat the leaves? Is it a leafy green? Is it
    made of greenery? Is it made from holly and branches? Is it an arrangement of foliage?
  yes: sprout, wreath
  maybe: celery
- ask: Is it a stalk? Do you eat the stem? Does it come in stalks? Is it the stem of a plant?
  yes: bamboo, celery
- ask: Is it a gourd? Is it related to pumpkins? Is it in the pumpkin family? Is it a cucurbit?
  yes: squash
  maybe: pickle
- ask: Is it in the cabbage family? Is it a brassica? Is it cruciferous? Is it related to broccoli?
  yes: sprout
  maybe: radish, turnip, wasabi
- ask: >-
    Is it in the onion family? Is it an allium? Is it related to onions? Is it a cousin of the leek?
  yes: garlic
- ask: >-
    Is it a nightshade? Is it in the nightshade family? Is it related to eggplant? Is it a relative
    of the aubergine?
  yes: pepper, potato, tomato
- ask: >-
    Is it a fruit that people treat as a vegetable? Is it a fruit mistaken for a vegetable? Do
    people argue over whether it is a fruit? Is it a vegetable that is really a fruit?
  yes: olives, pepper, squash, tomato
  maybe: pickle
- ask: >-
    Is it a tree nut? Is it a nut that grows on trees? Is it a nut from a tree? Does it count as a
    tree nut?
  yes: almond, cashew, walnut
- ask: >-
    Is it a kind of bread? Is it a bread product? Is it some sort of loaf? Does it count as bread?
- ask: Is it a kind of cake? Is it cake-like? Is it like a little cake? Is it a sort of cake?
  yes: muffin
  maybe: pastry, trifle, waffle
- ask: Is it a kind of pie? Is it a tart? Is it like a pie? Is it a sort of flan?
  yes: quiche
  sometimes: pastry
- ask: >-
    Is it a kind of pasta? Is it like spaghetti? Is it similar to pasta? Is it in the pasta family?
  yes: noodle
- ask: >-
    Is it a kind of sandwich? Is it like a sandwich? Does it count as a sandwich? Is it a sort of
    sarnie?
  yes: burger
  maybe: hotdog
- ask: >-
    Is it a kind of sausage? Is it a type of sausage? Is it meat stuffed in a casing? Does it count
    as a sausage?
  yes: hotdog, salami
- ask: >-
    Is it a dumpling? Is it a kind of dumpling? Is it a little parcel of dough? Is it like ravioli?
  yes: wonton
  maybe: samosa
- ask: Is it a soup? Is it a kind of soup? Is it a type of broth? Does it count as soup?
- ask: Is it a salad? Is it a kind of salad? Does it count as a salad? Would you call it a salad?
- ask: >-
    Is it a kind of biscuit? Is it a type of biscuit? Does it belong in the biscuit tin? Would the
    British call it a biscuit?
  yes: cookie
- ask: Is it a frozen dessert? Is it like ice cream? Is it a kind of ice cream? Is it an icy treat?
  yes: sorbet, sundae
- ask: >-
    Is it a cold cut? Is it deli meat? Is it lunch meat? Is it charcuterie? Is it a sliced sandwich
    meat?
  yes: salami
  sometimes: turkey
- ask: >-
    Is it red meat? Is it a red meat product? Does it count as red meat? Is it made with red meat?
  yes: burger, salami
  sometimes: fajita
  maybe: hotdog
- ask: >-
    Is it a topping? Do you put it on top of other food? Is it used to top things? Does it go on top
    of something?
  yes: butter, cheese, olives, pickle, relish
  sometimes: >-
    any nut, banana, cherry, hummus, pepper, raisin, salami, shrimp, toffee, tomato, wasabi, yogurt
- ask: >-
    Is it a garnish? Is it used to decorate food? Do chefs use it as decoration? Is it put on a
    plate to look pretty?
  yes: cherry, olives
  sometimes: almond, celery, ginger, orange, pickle, radish, tomato, walnut
  maybe: relish, wasabi
- ask: >-
    Is it a superfood? Is it a trendy health food? Do health nuts rave about it? Is it marketed as a
    superfood?
  yes: quinoa
  maybe: almond, garlic, ginger, lentil, papaya, sprout, walnut
- ask: >-
    Is it a fungus? Is it a kind of mushroom? Is it one of the fungi? Does it grow like a mushroom?
- ask: >-
    Does it taste nutty? Does it have a nutty flavor? Does it taste like nuts? Is there a nuttiness
    to it?
  yes: any nut, nougat, quinoa
  sometimes: cereal, cheese, cookie, muffin, toffee
  maybe: hummus, lentil, squash
- ask: >-
    Does it taste earthy? Does it have an earthy flavor? Does it taste a bit like soil? Is there an
    earthiness to it?
  yes: lentil, potato, quinoa, turnip
  maybe: carrot, ginger, hummus, radish, sprout, squash, walnut
- ask: Does it taste smoky? Is it smoked? Does it have a smoky flavor? Has it been cured with smoke?
  sometimes: burger, cheese, fajita, hotdog, salami, salmon, turkey
  maybe: paella
- ask: >-
    Does it taste peppery? Does it have a peppery bite? Is there a peppery flavor? Does it taste
    like black pepper?
  yes: radish, salami
  sometimes: pepper
  maybe: ginger, turnip, wasabi
- ask: >-
    Does it taste floral? Does it taste like flowers? Is the flavor perfumed? Does it have a
    rose-like taste?
  yes: lychee
- ask: Is it minty? Does it taste of mint? Is it mint flavored? Does it have peppermint in it?
- ask: Is it rich? Is it heavy and rich to eat? Is it decadent? Is it too rich to eat much of?
  yes: butter, cheese, fondue, mousse, quiche, sundae, toffee, trifle
  sometimes: cookie, pastry
  maybe: burger, cashew, churro, muffin, nachos, nougat, paella, salami, waffle, walnut
- ask: Is it refreshing? Is it good on a hot day? Does it freshen you up?
  yes: grapes, lagoon, lychee, orange, papaya, sorbet, stream, sundae
  maybe: celery, cherry, radish, tomato, yogurt
- ask: >-
    Does it give you bad breath? Does it make your breath smell? Would you avoid it before a kiss?
    Do you need a mint after eating it?
  yes: garlic
  sometimes: cheese
  maybe: hummus, pickle, salami
- ask: >-
    Does it clear your sinuses? Does it burn your nose? Does the heat go up your nose? Does it make
    your nose tingle?
  yes: wasabi
  maybe: ginger, radish
- ask: Is it dry to eat? Is it a dry food? Does it have a dry texture? Is it low in moisture?
  yes: any nut, cookie, raisin
  sometimes: cereal, pastry
  maybe: nachos, quinoa
- ask: >-
    Does it stick to your teeth? Does it get stuck in your teeth? Could it pull out a filling? Does
    it glue your teeth together?
  yes: braces, nougat, raisin, toffee
  maybe: any nut, celery
- ask: Is it soft to eat? Is it easy to chew? Could you eat it without teeth? Is it tender?
  yes: >-
    any food, not any nut, not carrot, not celery, not cereal, not churro, not cookie, not garlic,
    not ginger, not nachos, not nougat, not pepper, not pickle, not radish, not raisin, not salami,
    not samosa, not toffee, mussel, oyster, salmon, shrimp, turkey
  sometimes: carrot, cereal, cookie, nougat, pepper
  maybe: churro, raisin, salami, samosa
- ask: >-
    Is it hard to bite? Could it break a tooth? Is it tough on the teeth? Do you need strong teeth
    for it?
  sometimes: carrot, nougat, toffee
  maybe: almond
- ask: >-
    Does it melt in your mouth? Does it dissolve on your tongue? Does it melt on the tongue? Does it
    vanish in your mouth without chewing?
  yes: butter, mousse, sorbet, sundae
  sometimes: cheese, toffee
  maybe: nougat, pastry, trifle
- ask: >-
    Is it melted? Is it served melted? Is it molten when you eat it? Do you eat it in a melted
    state?
  yes: fondue
  sometimes: butter, cheese
  maybe: nachos
- ask: >-
    Is it messy to eat? Do you need a napkin for it? Does eating it make a mess? Does it get all
    over your face?
  yes: burger, fajita, fondue, hotdog, nachos, sundae
  sometimes: churro, noodle, orange, pastry, waffle
  maybe: lychee, papaya, trifle
- ask: Does it stain? Does it leave a mark on your shirt? Does it color your fingers?
  yes: cherry, makeup, marker, tomato
  sometimes: grapes, mousse, sorbet, sundae
  maybe: >-
    burger, butter, carrot, crayon, fajita, fondue, hotdog, lotion, nachos, orange, paella, papaya,
    relish, trifle
- ask: >-
    Is it eaten frozen? Is it served frozen? Is it icy when you eat it? Can it give you brain
    freeze?
  yes: sorbet, sundae
  sometimes: yogurt
- ask: Is it deep fried? Is it cooked in a deep fryer? Is it dunked in hot oil? Do you deep-fry it?
  yes: churro, nugget, samosa
  sometimes: oyster, potato, shrimp, turkey, wonton
  maybe: nachos
- ask: >-
    Is it cooked in a pan? Do you make it in a frying pan? Is it made in a skillet? Is it pan fried?
  yes: burger, fajita, omelet, paella, salmon, shrimp
  sometimes: >-
    carrot, garlic, ginger, hotdog, marlin, mussel, noodle, nugget, pepper, potato, sprout, squash,
    tomato, turkey, wonton
- ask: Is it boiled? Do you boil it? Is it cooked in water? Does it go in a pot of boiling water?
  yes: lentil, mussel, noodle, potato, quinoa, shrimp, sprout, turnip
  sometimes: carrot, hotdog, squash, wonton
- ask: Is it steamed? Do you steam it? Is it cooked with steam? Does it go in a steamer?
  yes: mussel
  sometimes: carrot, hotdog, oyster, potato, quinoa, salmon, shrimp, sprout, squash, turnip, wonton
- ask: Is it grilled? Do you cook it on a grill? Is it barbecued? Can you put it on the barbecue?
  yes: burger, fajita, hotdog, marlin, salmon, shrimp
  sometimes: cheese, oyster, pepper, potato, squash, tomato, turkey
  maybe: skewer
- ask: Is it toasted? Do you toast it? Can you put it in a toaster? Is it eaten toasted?
  sometimes: almond, cashew, cheese, muffin, waffle, walnut
  maybe: cereal, peanut
- ask: >-
    Can you microwave it? Is it heated in a microwave? Can it be cooked in the microwave? Do people
    zap it in the microwave?
  yes: >-
    any dish, not fondue, not omelet, carrot, lentil, noodle, nugget, pepper, potato, quinoa,
    sprout, squash, tomato, turnip
  sometimes: butter, cheese, fondue, muffin, omelet, pastry, waffle
- ask: >-
    Is it cooked on the stove? Do you make it on the hob? Is it made on a stovetop? Do you cook it
    over a burner?
  yes: >-
    churro, fajita, fondue, lentil, mussel, noodle, omelet, paella, quinoa, salmon, samosa, shrimp,
    toffee, wonton
  sometimes: >-
    any vegetable, not lentil, not pickle, not radish, burger, hotdog, marlin, nugget, rabbit,
    tomato, turkey
  maybe: nougat
- ask: >-
    Is it used in a stir-fry? Is it cooked in a wok? Do you stir-fry it? Does it go in stir-fries?
  yes: carrot, cashew, garlic, ginger, noodle, pepper, shrimp
  sometimes: celery, peanut, sprout, turkey
- ask: >-
    Do you crush it? Is it crushed before use? Is it put through a press? Do you smash it to use it?
  yes: garlic
  sometimes: almond, ginger, grapes, peanut, tomato, walnut
- ask: Is it ground into powder? Can you buy it as a powder? Is there a ground version of it?
  yes: almond, garlic, ginger, wasabi
  sometimes: peanut
- ask: Is it whipped? Do you whisk it? Is it beaten to make it? Do you need a whisk to make it?
  yes: mousse, omelet
  sometimes: butter
  maybe: nougat, quiche, trifle, waffle
- ask: >-
    Is it made in a blender? Is it blended? Do you make it with a food processor? Is it whizzed up
    until smooth?
  yes: hummus
  sometimes: sorbet
- ask: >-
    Is it churned? Is it made by churning? Is it made in a churn? Do you churn something to get it?
  yes: butter, sorbet
  maybe: sundae
- ask: >-
    Is it cured? Is it preserved by curing? Is it salted to make it keep? Does it go through a
    curing process?
  yes: olives, salami
  sometimes: salmon
  maybe: cheese, hotdog, pickle
- ask: >-
    Is it dried in the sun? Is it sun-dried? Is it left in the sun to shrivel? Does the sun dry it
    out?
  yes: raisin
  sometimes: tomato
- ask: Is it aged? Is it left to mature? Does it get better with age? Is it matured for months?
  yes: cheese, salami
- ask: >-
    Is it preserved? Is it a preserved food? Has it been treated to last longer? Is it a way of
    preserving food?
  yes: olives, pickle, raisin, relish, salami
  maybe: cheese, hotdog
- ask: >-
    Do you soak it before cooking? Does it need soaking? Is it left in water first? Must it be
    soaked?
  sometimes: lentil, noodle
  maybe: quinoa
- ask: Do you wash it before eating? Should it be rinsed first? Do you rinse it under the tap?
  yes: any vegetable, not garlic, not pickle, cherry, grapes, mussel, quinoa, tomato
  sometimes: lychee, orange, papaya
- ask: >-
    Can you peel it with your fingers? Can it be peeled by hand? Does the peel come off without a
    knife? Is it easy to peel?
  yes: banana, garlic, lychee, orange, shrimp
  maybe: peanut, sprout
- ask: >-
    Do you crack it open? Do you need a nutcracker? Must you break its shell to eat it? Does it have
    to be shelled?
  yes: oyster, walnut
  sometimes: almond, peanut
  maybe: urchin
- ask: Is it rolled up? Do you roll it up to eat? Is it a kind of wrap? Is it served rolled?
  yes: fajita
  sometimes: napkin, omelet, pastry, poster, salami
  maybe: scroll
- ask: >-
    Do you flip it while cooking? Is it turned over in the pan? Does the cook flip it? Do you turn
    it with a spatula?
  yes: burger, omelet
  sometimes: nugget, waffle
  maybe: hotdog
- ask: >-
    Is it made in a mold? Is it cooked in a special iron? Does it get its shape from a mould? Is it
    pressed into shape in a form?
  yes: muffin, waffle
  sometimes: any tableware, bauble, cheese, hanger, mousse, nougat, toffee
  maybe: >-
    bucket, butter, button, candle, crayon, domino, eraser, funnel, nugget, quiche, rattle, trophy
- ask: >-
    Is it piped? Is it squeezed through a nozzle? Is it made with a piping bag? Is it pushed through
    a star-shaped tip?
  yes: churro
  sometimes: mousse, pastry
- ask: >-
    Does it rise when cooked? Does it puff up? Does it swell in the oven? Does it rise as it bakes?
  yes: muffin, pastry, waffle
  maybe: churro, cookie, omelet, quiche
- ask: >-
    Does it need to set in the fridge? Is it chilled until it sets? Does it firm up in the
    refrigerator? Must it be left to set?
  yes: mousse, trifle
  maybe: sorbet
- ask: >-
    Does it sizzle? Is it served sizzling? Does it come on a hot skillet? Does it arrive at the
    table hissing?
  yes: fajita
  maybe: burger, omelet
- ask: >-
    Do you assemble it yourself at the table? Do you build your own? Do diners put it together
    themselves? Do you add the fillings yourself?
  yes: fajita
  sometimes: burger, hotdog, nachos, sundae
  maybe: fondue
- ask: >-
    Is it kept hot at the table? Is it served over a flame? Does it sit on a burner while you eat?
    Is it heated on the table?
  yes: fondue
  maybe: fajita
- ask: >-
    Is it quick to prepare? Is it ready in minutes? Can you make it fast? Does it take little time
    to fix?
  yes: >-
    any food, not any dessert, not cookie, not fajita, not fondue, not lentil, not muffin,
    not nougat, not paella, not pastry, not potato, not quiche, not quinoa, not relish, not samosa,
    not sprout, not squash, not toffee, not turnip, not wonton, mussel, oyster, salmon, shrimp,
    sundae
  sometimes: quinoa, relish, sprout
  maybe: churro, cookie, fajita, fondue, muffin
- ask: >-
    Does it take a long time to cook? Is it slow to prepare? Does making it take hours? Is it
    time-consuming to make?
  yes: paella, turkey
  sometimes: lentil, pastry, potato, squash
  maybe: piglet, quiche, samosa, trifle, turnip
- ask: >-
    Is it ready to eat? Can you eat it straight away with no preparation? Can you eat it just as you
    buy it? Is it grab-and-go?
  yes: >-
    any food, not any dish, not garlic, not ginger, not lentil, not noodle, not nugget, not papaya,
    not potato, not quinoa, not sprout, not squash, not turnip, not waffle
  sometimes: burger, hotdog, nachos, nugget, quiche, samosa, waffle
  maybe: papaya
- ask: >-
    Is there an instant version? Can you make it by just adding hot water? Does it come in an
    instant pack? Is it sold as an instant food?
  yes: noodle, potato
  sometimes: cereal, mousse
- ask: >-
    Do you fry things in it? Is it used as a cooking fat? Do you grease a pan with it? Is other food
    cooked in it?
  yes: butter
- ask: >-
    Does it contain beef? Is it made of beef? Is there cow meat in it? Is it made with steak or
    mince from cattle?
  yes: burger
  sometimes: fajita, hotdog, nachos, salami, samosa
- ask: Does it contain pork? Is it made from pig? Is there pork in it? Does it come from a pig?
  yes: hotdog, salami, wonton
  sometimes: omelet, paella, quiche
- ask: >-
    Does it contain chicken? Is it made of chicken? Is there poultry in it? Is it made with chicken
    meat?
  yes: nugget
  sometimes: any dish, not fondue, not omelet, not quiche
- ask: Does it contain bacon? Is there bacon in it? Is it made with bacon? Does it have bacon bits?
  sometimes: burger, omelet, quiche
- ask: >-
    Does it contain ground meat? Is it made with mince? Is the meat minced? Is there ground-up meat
    in it?
  yes: burger, wonton
  sometimes: nachos, samosa
  maybe: hotdog, nugget, salami
- ask: >-
    Does it contain seafood? Is there shrimp in it? Is it made with shellfish? Does it have prawns
    or mussels in it?
  yes: mussel, oyster, paella, shrimp
  sometimes: fajita, wonton
  maybe: salmon
- ask: Does it contain fish? Is there fish in it? Is it made with fish? Does it have any fish?
  sometimes: paella
  maybe: marlin, salmon
- ask: Is it mostly egg? Is it an egg dish? Are eggs the main ingredient? Is it egg-based?
  yes: omelet, quiche
- ask: >-
    Does it contain cheese? Is there cheese in it? Is it cheesy? Is it made with cheese? Does it
    have cheese on it?
  yes: cheese, fondue, nachos, quiche
  sometimes: burger, fajita, omelet, pastry
- ask: >-
    Does it contain cream? Is it made with cream? Is there cream in it? Do you need cream to make
    it?
  yes: butter, mousse, quiche, sundae, trifle
  sometimes: cheese, fajita, fondue, nachos, pastry, toffee
  maybe: yogurt
- ask: >-
    Does it have whipped cream on top? Is it topped with cream? Is it served with whipped cream?
    Does it come with squirty cream?
  yes: sundae, trifle
  sometimes: mousse, pastry, waffle
- ask: Does it contain butter? Is it made with butter? Is it buttery? Is there butter in it?
  yes: any baked good, butter, quiche, toffee
  sometimes: churro, mousse, omelet
- ask: >-
    Does it have chocolate chips? Are there chocolate chunks in it? Is chocolate chip a common kind?
    Is it dotted with bits of chocolate?
  sometimes: any baked good, sundae
- ask: >-
    Is it coated in sugar? Is it sprinkled with sugar? Is it rolled in sugar? Is it dusted with
    sugar?
  yes: churro
  sometimes: any baked good, almond, cereal
- ask: >-
    Does it contain honey? Is it made with honey? Is there honey in it? Is it sweetened with honey?
  yes: nougat
  sometimes: cereal, pastry, yogurt
- ask: >-
    Is it like caramel? Is it made of caramelized sugar? Does it taste of caramel? Is it made by
    boiling sugar until brown?
  yes: toffee
  maybe: nougat
- ask: >-
    Does it contain cinnamon? Does it taste of cinnamon? Is there cinnamon on it? Is it flavored
    with cinnamon?
  yes: churro
  sometimes: any baked good, cereal
- ask: >-
    Does it contain vanilla? Is it vanilla flavored? Does it taste of vanilla? Is there vanilla in
    it?
  yes: sundae, trifle
  sometimes: any baked good, mousse, nougat, toffee, yogurt
- ask: >-
    Does it contain custard? Is there custard in it? Is it made with custard? Does it have a custard
    layer?
  yes: trifle
  sometimes: pastry
  maybe: quiche
- ask: Does it contain jelly? Is there jam in it? Is it made with jello? Does it have a jelly layer?
  yes: trifle
  sometimes: cookie, muffin, pastry
- ask: >-
    Does it have sponge cake in it? Is there a layer of cake in it? Is it made with ladyfingers?
    Does it contain pieces of sponge?
  yes: trifle
  maybe: muffin
- ask: >-
    Does it contain ice cream? Is it made with ice cream? Is there ice cream in it? Does it have
    scoops of ice cream?
  yes: sundae
- ask: >-
    Does it contain gluten? Is it made from wheat? Is there wheat in it? Would a celiac have to
    avoid it?
  yes: >-
    any baked good, burger, churro, fajita, hotdog, noodle, nugget, quiche, samosa, trifle, wonton
  sometimes: cereal
- ask: Is it made from dough? Does it start as dough? Is there dough in it? Is it doughy?
  yes: churro, cookie, noodle, pastry, samosa, wonton
  maybe: muffin, quiche, waffle
- ask: >-
    Is it made from batter? Do you pour batter to make it? Does it start as a runny mixture? Is it
    made with a batter?
  yes: muffin, waffle
  maybe: churro, nugget
- ask: >-
    Does it contain yeast? Is it made with yeast? Is it leavened with yeast? Is there yeast in it?
  sometimes: pastry, waffle
  maybe: burger, hotdog
- ask: Does it contain rice? Is it made with rice? Is it a rice dish? Is there rice in it?
  yes: paella
  sometimes: cereal, noodle
- ask: Does it contain corn? Is it made from maize? Is there corn in it? Is it corn-based?
  yes: nachos
  sometimes: cereal, fajita, relish
- ask: Does it contain oats? Is it made from oats? Is there oatmeal in it? Is it oaty?
  sometimes: cereal, cookie, muffin
- ask: >-
    Does it contain potato? Is it made with potatoes? Is there potato in it? Is it filled with
    potato?
  yes: potato, samosa
  sometimes: omelet
- ask: >-
    Does it contain tomato? Is it made with tomatoes? Is there tomato in it? Does it have tomato
    sauce in it?
  yes: tomato
  sometimes: burger, fajita, nachos, omelet, paella, quiche, relish
- ask: >-
    Does it contain onion? Are there onions in it? Is it made with onions? Does it come with onion?
  yes: fajita, paella, samosa
  sometimes: burger, hotdog, nachos, omelet, quiche, relish, wonton
- ask: Does it contain garlic? Is it garlicky? Is there garlic in it? Is it flavored with garlic?
  yes: garlic, hummus
  sometimes: fajita, fondue, paella, pickle, salami, samosa, wonton
- ask: >-
    Does it contain peppers? Is it made with bell peppers? Are there peppers in it? Does it have
    capsicum in it?
  yes: fajita, paella, pepper
  sometimes: nachos, omelet, quiche, relish
- ask: >-
    Does it contain chilies? Are there jalapenos on it? Is it made with hot peppers? Is there chilli
    in it?
  yes: nachos
  sometimes: fajita, relish, salami, samosa
- ask: >-
    Does it contain beans? Is it made from beans? Are there pulses in it? Is it made with legumes?
  sometimes: fajita, nachos, paella
  maybe: hummus, lentil
- ask: >-
    Is it made from chickpeas? Does it contain garbanzo beans? Are there chickpeas in it? Is it
    chickpea-based?
  yes: hummus
- ask: >-
    Does it contain sesame? Is there tahini in it? Does it have sesame seeds? Is it made with
    sesame?
  yes: hummus
  sometimes: burger, noodle, wonton
- ask: >-
    Is it made from cucumbers? Does it start as a cucumber? Is there cucumber in it? Was it once a
    cucumber?
  yes: pickle, relish
- ask: >-
    Is it made from grapes? Was it once a grape? Does it start out as a grape? Does it come from
    grapes?
  yes: raisin
  maybe: grapes
- ask: >-
    Does it contain berries? Are there blueberries in it? Is it made with berries? Does it have
    strawberries or other berries in it?
  sometimes: any dessert, not churro, cereal, muffin, pastry, waffle, yogurt
- ask: Does it contain vinegar? Is it vinegary? Is it made with vinegar? Does it taste of vinegar?
  yes: pickle, relish
  sometimes: olives
- ask: Does it contain spices? Is it seasoned with spices? Is it spiced? Are there spices in it?
  yes: fajita, paella, relish, salami, samosa
  sometimes: >-
    burger, churro, cookie, hotdog, hummus, muffin, nachos, noodle, nugget, pastry, pickle, wonton
  maybe: ginger
- ask: >-
    Does it contain herbs? Is it flavored with herbs? Is there dill or another herb in it? Is it
    herby?
  sometimes: >-
    cheese, fajita, hummus, olives, omelet, paella, pickle, quiche, relish, salami, samosa, wonton
- ask: >-
    Does it contain saffron? Is it colored with saffron? Is saffron used in it? Is it flavored with
    saffron?
  yes: paella
- ask: Does it contain lemon? Is it lemony? Is there lemon juice in it? Does it taste of lemon?
  yes: hummus
  sometimes: cookie, mousse, muffin, paella, sorbet, yogurt
- ask: >-
    Does it contain alcohol? Is there booze in it? Is it made with wine or sherry? Is it alcoholic?
  sometimes: fondue, trifle
- ask: Does it contain soy? Is it made from soybeans? Is there soya in it? Is it soy-based?
  sometimes: noodle, wonton
- ask: >-
    Does it contain coconut? Is it made with coconut? Does it taste of coconut? Is there coconut in
    it?
  sometimes: cereal, cookie, sorbet, yogurt
- ask: >-
    Can you stuff it? Do cooks fill it with other food? Is it good for stuffing? Is there a stuffed
    version of it?
  yes: olives, omelet, pastry, pepper, potato, squash, tomato, turkey
  sometimes: celery, churro
  maybe: fajita, samosa, wonton
- ask: >-
    Does it have toppings? Do you put things on top of it? Is it topped with something? Can you
    choose toppings for it?
  yes: burger, fajita, hotdog, nachos, sundae, trifle, waffle
  sometimes: cereal, cookie, hummus, mousse, muffin, noodle, omelet, pastry, potato, sorbet, yogurt
- ask: >-
    Is it made with pastry? Does it have a pastry case? Is it wrapped in pastry? Does it have a
    pastry shell?
  yes: pastry, quiche, samosa
  maybe: churro, wonton
- ask: >-
    Is it breaded? Is it coated in breadcrumbs? Does it have a crispy coating? Is it covered in
    batter?
  yes: nugget
  sometimes: shrimp
- ask: >-
    Is it served in a bun? Does it come in a roll? Is it put between two halves of a bun? Is it
    eaten in a bread roll?
  yes: burger, hotdog
- ask: Does it have bread in it? Is bread part of it? Is it made with bread? Does it include bread?
  yes: burger, hotdog
  maybe: fajita, fondue, nugget
- ask: >-
    Is it made with tortillas? Is it wrapped in a tortilla? Does it come with tortillas? Is tortilla
    part of it?
  yes: fajita, nachos
- ask: >-
    Is it made with chips? Is it a pile of tortilla chips? Are corn chips the base? Does it have
    crisps in it?
  yes: nachos
- ask: >-
    Does it have a patty? Is there a meat patty in it? Is it made with a flat round of meat? Does it
    contain a patty?
  yes: burger
- ask: >-
    Does it have a sausage in it? Is there a frankfurter in it? Does it contain a wiener? Is it made
    with sausage?
  yes: hotdog
  sometimes: paella
  maybe: salami
- ask: Does it have icing? Is it frosted? Is there a glaze on it? Is it iced on top?
  sometimes: cereal, cookie, muffin, pastry
- ask: >-
    Does it have sprinkles? Do you put sprinkles on it? Is it topped with hundreds and thousands? Is
    it decorated with sprinkles?
  yes: sundae
  sometimes: any baked good, trifle
- ask: >-
    Does it have a cherry on top? Is it topped with a cherry? Is there a cherry on it? Is it
    finished with a cherry?
  yes: sundae
  sometimes: mousse, pastry, trifle
- ask: >-
    Does it have sauce on it? Is it served with a sauce? Does it come with sauce? Do you pour sauce
    over it?
  yes: burger, hotdog, nachos, sundae
  sometimes: churro, fajita, noodle, nugget, waffle, wonton
- ask: >-
    Can it come from a goat? Can it be made from goat's milk? Is there a goat version of it? Do
    goats give us it?
  yes: cheese, yogurt
  sometimes: butter
- ask: >-
    Does it come from a bird? Do we get it from chickens? Is it a poultry product? Do hens give us
    it?
  yes: nugget, omelet
  sometimes: fajita, hotdog
  maybe: quiche
- ask: >-
    Is an animal killed to make it? Does an animal have to die for it? Is it from a slaughtered
    animal? Is it made of a dead animal?
  yes: burger, fajita, hotdog, nugget, paella, salami, wonton
  sometimes: nachos, quiche, samosa
- ask: Is it halal? Can Muslims eat it? Is it allowed in Islam? Is it permitted on a halal diet?
  yes: >-
    any food, not any dish, not nugget, not salami, not trifle, marlin, nachos, omelet, rabbit,
    salmon, samosa, shrimp, turkey
  sometimes: any dish, not nachos, not omelet, not samosa, nugget, salami, trifle
  maybe: mussel, oyster
- ask: >-
    Is it kosher? Can it be eaten on a kosher diet? Is it allowed by Jewish food laws? Can observant
    Jews eat it?
  yes: >-
    any food, not any dish, not cheese, not nugget, not salami, not trifle, omelet, salmon, turkey
  sometimes: any dish, not omelet, not paella, cheese, nugget, salami, trifle
- ask: >-
    Does it grow on a bush? Does it come from a shrub? Is it picked from bushes? Is its plant bushy?
  maybe: pepper, tomato
- ask: >-
    Does it grow lying on the ground? Does it sit on the soil as it grows? Does it grow in a patch
    on the ground? Does it rest on the earth while ripening?
  yes: squash
  maybe: pickle
- ask: >-
    Does it grow in a pod? Does it come in pods? Is it found inside a pod? Do you take it out of a
    pod?
  yes: lentil, peanut
- ask: >-
    Does it grow on a stalk? Does it grow along a tall stem? Is it picked off a thick stalk? Do lots
    of them grow up one stem?
  yes: quinoa, sprout
  maybe: banana, celery, pepper, tomato
- ask: >-
    Does it grow in an orchard? Is it grown in groves? Does it come from an orchard? Is it picked in
    a grove of trees?
  yes: almond, cashew, cherry, lychee, olives, orange, walnut
  maybe: banana, papaya
- ask: >-
    Does it grow in a vineyard? Is it picked in vineyards? Does it come from a vineyard? Do
    vineyards produce it?
  yes: grapes
  maybe: raisin
- ask: >-
    Is it grown in a greenhouse? Does it grow under glass? Is it a hothouse crop? Do people raise it
    in a polytunnel?
  yes: pepper, tomato
  sometimes: bamboo, cactus, grapes
  maybe: pickle
- ask: >-
    Can you grow it in a garden? Could I grow it in my backyard? Do people grow it at home? Is it
    grown in a vegetable patch or allotment?
  yes: any vegetable, not ginger, not lentil, not pickle, bamboo, cactus, cherry, grapes, tomato
  sometimes: ginger, olives, orange, walnut
  maybe: almond, lentil, peanut
- ask: >-
    Does it grow in cool climates? Can it grow in England? Is it grown in northern countries? Can it
    grow where it's cold?
  yes: any vegetable, not ginger, not lentil, not pepper, not pickle, cherry, tomato, walnut
  sometimes: bamboo, grapes, pepper
  maybe: lentil, pickle, quinoa, wasabi
- ask: >-
    Is it grown in California? Does California produce a lot of it? Is it a Californian crop? Do
    California farms grow it?
  yes: any fruit, not banana, not lychee, not papaya, almond, carrot, celery, garlic, pepper, walnut
  maybe: cactus, potato, radish, sprout, squash, turnip
- ask: >-
    Is it grown in Florida? Is Florida famous for it? Is it a Florida crop? Does Florida produce
    lots of it?
  yes: orange
  maybe: lychee, papaya, peanut, pepper, tomato
- ask: >-
    Is it linked with Idaho? Is Idaho famous for it? Does Idaho grow a lot of it? Is it an Idaho
    specialty?
  yes: potato
- ask: >-
    Does it grow wild? Can you forage for it? Can you find it growing in nature? Is it gathered from
    the wild?
  yes: bamboo, cactus
  sometimes: banana, cherry, garlic, ginger, grapes, papaya, walnut, wasabi
- ask: >-
    Does it change color as it ripens? Is it green before it is ripe? Does it turn a different
    colour when ready? Does its color show when it's ripe?
  yes: any fruit, not grapes, not raisin, pepper
  sometimes: grapes, squash
- ask: >-
    Does its tree have pretty blossoms? Is it known for its blossom? Do people admire its flowers in
    spring? Is its tree famous for flowering?
  yes: almond, cherry, orange
- ask: >-
    Can you plant it to grow another? Will it sprout if you plant it? Can a new plant grow from it?
    Does it sprout if left too long?
  yes: bamboo, cactus, garlic, ginger, lentil, potato
  maybe: >-
    any fruit, not banana, not raisin, almond, carrot, celery, peanut, pepper, quinoa, squash,
    turnip, walnut
- ask: >-
    Does it have lots of seeds? Is it full of seeds? Are there many little seeds inside? Do you
    scoop out its seeds?
  yes: papaya, pepper, squash, tomato
  maybe: pickle
- ask: >-
    Do you spit part of it out? Do you spit out the stone? Is there a bit you have to spit out? Do
    you spit the pips?
  yes: cherry, lychee
  sometimes: grapes, olives, orange
- ask: >-
    Does it have papery skin? Is its skin like paper? Does it have a dry papery wrapping? Does its
    skin flake off like tissue?
  yes: garlic
  sometimes: peanut
- ask: >-
    Does it have cloves? Does it break into cloves? Is it counted in cloves? Does it come as a head
    of cloves?
  yes: garlic
- ask: >-
    Does it have leaves on top? Does it have a leafy top? Do green leaves stick out of it? Does it
    have a green tuft?
  yes: carrot, celery, radish, turnip
  maybe: tomato
- ask: >-
    Does it have eyes that sprout? Does it grow little shoots in the cupboard? Does it have buds
    called eyes? Do you cut out its eyes?
  yes: potato
  maybe: garlic, ginger
- ask: >-
    Do you eat all of it? Is the whole thing edible? Can you eat every part? Is it eaten whole with
    nothing left over?
  yes: >-
    any food, not any fruit, not carrot, not garlic, not ginger, not paella, not peanut, not pepper,
    not potato, not squash, not turnip, not walnut, raisin, tomato
  sometimes: carrot, olives, paella, peanut, potato, turnip
  maybe: grapes
- ask: >-
    Is there a part you throw away? Does it leave scraps behind? Is some of it inedible? Do you
    discard part of it?
  yes: >-
    any packaging, banana, bottle, cherry, garlic, ginger, lychee, mussel, orange, oyster, papaya,
    pepper, pinata, salmon, shrimp, squash, turkey, urchin, walnut
  sometimes: almond, carrot, cheese, muffin, olives, paella, peanut, potato, salami, turnip
  maybe: celery, grapes, radish, sprout, tomato
- ask: >-
    Is it red inside? Is the flesh red? Is it red when you cut it open? Does it have a red middle?
  yes: cherry, salami, tomato
  sometimes: pepper
  maybe: papaya, salmon
- ask: >-
    Is it white inside? Is the flesh white? Is it pale when you cut it open? Does it have a white
    middle?
  yes: >-
    almond, banana, cashew, cooler, fridge, garlic, lychee, nougat, nugget, potato, radish, shrimp,
    turkey, turnip, yogurt
  sometimes: carton, cheese, noodle, pillow
  maybe: peanut
- ask: >-
    Is it orange inside? Is the flesh orange? Is it orange when you cut it open? Does it have an
    orange middle?
  yes: carrot, mussel, orange, papaya, salmon, squash, urchin
  sometimes: cheese, lentil, pepper, sorbet
- ask: >-
    Is it green inside? Is the flesh green? Is it green when you cut it open? Does it have a green
    middle?
  yes: celery, pickle, relish, sprout, wasabi
  sometimes: grapes, olives, pepper
  maybe: cactus
- ask: >-
    Is it yellow inside? Is the flesh yellow? Is it yellow when you cut it open? Does it have a
    yellow middle?
  yes: butter, ginger, omelet, quiche
  sometimes: cheese, pepper, potato, samosa, squash
  maybe: banana, churro, fondue, waffle
- ask: >-
    Is it the same color all the way through? Is the inside the same colour as the outside? Is it
    one color throughout? Does the middle match the outside?
  yes: >-
    any dairy, any condiment, button, carrot, cashew, celery, cherry, crayon, eraser, fondue,
    garlic, icicle, lentil, mousse, noodle, olives, orange, pebble, pepper, pickle, quinoa, raisin,
    sorbet, sprout, toffee, tomato
  sometimes: >-
    bucket, candle, cereal, cookie, grapes, hanger, magnet, muffin, napkin, nougat, omelet, peanut,
    sponge, turnip
  maybe: >-
    anchor, churro, cymbal, funnel, lotion, needle, salami, skewer, thread, tissue, waffle, walnut,
    wrench
- ask: >-
    Is it golden brown? Is it golden when cooked? Does it have a golden color? Is it cooked until
    golden?
  yes: any baked good, churro, nugget, quiche, samosa
  sometimes: cereal, potato, toffee, wonton
  maybe: cashew, nachos, omelet, peanut
- ask: >-
    Does it come in red and green kinds? Can it be either green or red? Are there both red and green
    ones? Does it come in traffic light colors?
  yes: grapes, lentil, pepper
  maybe: bauble, button, candle, crayon, marble, marker, pencil, relish, thread, tinsel, tomato
- ask: >-
    Does it come in green and black kinds? Can it be either black or green? Are there both green and
    black ones? Is it sold in black and in green?
  yes: grapes, olives
  maybe: button, crayon, lentil, marker, thread
- ask: >-
    Is it also the name of a color? Does it share its name with a shade? Is its name used for a
    color?
  yes: canary, cherry, ginger, olives, orange, salmon
  maybe: almond, oyster, toffee, tomato, walnut
- ask: >-
    Does it turn brown when cut? Does it go brown in the air? Does it discolor after slicing? Does
    the flesh darken once it's open?
  yes: banana, potato
- ask: >-
    Does it bruise easily? Does it get brown spots? Does it get bruised if dropped? Does it get dark
    marks when knocked?
  yes: banana, papaya
  maybe: cherry, grapes, tomato
- ask: >-
    Does it have bumpy skin? Is its peel rough? Is the outside covered in little bumps? Is its skin
    dimpled?
  yes: iguana, lychee, orange, pickle
  sometimes: lizard, squash
  maybe: ginger, oyster, peanut, walnut, walrus
- ask: >-
    Does it have fuzzy skin? Is it hairy on the outside? Is its peel furry? Does it have fuzz on it?
  yes: any mammal, not piglet, not walrus
  sometimes: spider
  maybe: piglet
- ask: >-
    Does it have white specks of fat? Is it marbled with fat? Can you see bits of fat in it? Is it
    speckled with fat?
  yes: salami
- ask: >-
    Is it curved like a crescent? Is it bent like a smile? Is it moon-shaped? Does it have a curved
    shape?
  yes: banana, cashew, shrimp
  sometimes: pastry, pickle
- ask: Is it kidney-shaped? Does it look like a little bean? Is it shaped like the letter C?
  yes: cashew
- ask: >-
    Is it teardrop-shaped? Is it pointed at one end? Does it taper to a point? Is it narrow at one
    end and wide at the other?
  yes: almond, carrot, mussel
  sometimes: papaya, radish, squash, turnip
  maybe: dagger, garlic, icicle, needle, pencil, skewer, trowel
- ask: >-
    Is it shaped like a pear? Is it bell-shaped? Does it have a fat bottom and a narrow neck? Is it
    bulbous at the bottom?
  sometimes: papaya, squash
- ask: Is it shaped like a disc? Is it round and flat?
  yes: button, cookie, cymbal, lentil, quiche, saucer
  sometimes: cheese, magnet, mirror, omelet, pastry, salami, shield, waffle
  maybe: burger
- ask: >-
    Does it come in strands? Is it like long strings? Does it come in long ribbons? Is it a tangle
    of threads?
  yes: noodle, thread, tinsel
- ask: >-
    Does it come in a block? Is it sold as a slab? Is it shaped like a brick? Does it come in a bar?
  yes: butter, cheese, eraser, nougat, sponge
  sometimes: noodle, toffee
- ask: >-
    Does it come in a wheel? Is it cut into wedges? Is it sold by the wedge? Is it a big round cut
    into triangles?
  yes: cheese, quiche
  sometimes: orange, potato, tomato
- ask: >-
    Does it have a domed top? Is it shaped like a mushroom? Does the top bulge over the sides? Is it
    rounded on top?
  yes: muffin
  sometimes: awning, coffin, toybox
  maybe: burger
- ask: >-
    Does it look like a brain? Is it shaped like a brain? Does it have folds like a brain? Does it
    resemble a tiny brain?
  yes: walnut
- ask: >-
    Does it look like a tiny cabbage? Is it like a mini cabbage? Does it resemble a baby cabbage? Is
    it a little ball of leaves?
  yes: sprout
- ask: >-
    Does it look like an eyeball? Is the flesh translucent? Is it see-through white inside? Does it
    resemble an eye when peeled?
  yes: lychee
  maybe: grapes
- ask: >-
    Is it made of tiny grains? Does it come as lots of tiny bits? Is it granular? Is it like little
    beads?
  yes: lentil, quinoa
  sometimes: cereal
  maybe: paella
- ask: >-
    Does it come in flakes? Is it made of little flakes or loops? Is it in small crunchy shapes?
    Does it come as flakes and puffs?
  yes: cereal
  sometimes: almond
- ask: >-
    Does it come in fun shapes? Can it be shaped like dinosaurs? Is it cut into shapes for kids? Is
    it made in novelty shapes?
  yes: cereal, cookie, nugget, pinata
  sometimes: bauble, button, candle, eraser, magnet, noodle, pastry, puppet, rattle, sponge, waffle
- ask: >-
    Do you eat lots of them at once? Do you eat several at a time? Is a serving many pieces? Do you
    eat more than one in a sitting?
  yes: >-
    any nut, any grain, cherry, grapes, lentil, lychee, mussel, nachos, nugget, olives, oyster,
    radish, raisin, salami, shrimp, sprout, wonton
  sometimes: >-
    carrot, celery, churro, cookie, fajita, nougat, pickle, potato, samosa, toffee, tomato, waffle
- ask: >-
    Do you eat it by the handful? Do you grab a handful of them? Is a handful a serving? Do you
    munch them from your palm?
  yes: any nut, cherry, grapes, raisin
  sometimes: cereal, olives
  maybe: nachos
- ask: >-
    Do you use only a little of it? Is it eaten in small amounts? Does a little go a long way? Is a
    dab enough?
  yes: butter, garlic, ginger, relish, wasabi
  maybe: lotion, olives
- ask: >-
    Is it eaten with other food? Does it go with something else? Is it usually paired with another
    food? Is it an accompaniment?
  yes: >-
    any vegetable, any grain, any condiment, burger, butter, cheese, fondue, hotdog, marlin, mussel,
    nugget, olives, salami, salmon, shrimp, tomato, turkey, waffle
  sometimes: any nut, churro, fajita, nachos, omelet, quiche, raisin, samosa, wonton, yogurt
- ask: >-
    Is it shared? Is it a sharing dish? Do several people eat from the same dish? Is it a communal
    meal?
  yes: fajita, fondue, hummus, nachos, paella, trifle, turkey
  sometimes: >-
    any nut, cheese, cherry, churro, grapes, mussel, nugget, olives, oyster, quiche, salami, samosa,
    shrimp, sundae, wonton
- ask: >-
    Do you eat it with long forks? Do you spear things on a skewer to eat it? Does it need special
    forks? Do you use a long-handled fork?
  yes: fondue
- ask: >-
    Is it served on a stick? Does it come on a skewer? Is it eaten off a toothpick? Is it put on a
    cocktail stick?
  sometimes: olives, shrimp
- ask: Do you slurp it? Is it slurped up? Do you suck it up noisily? Is slurping it normal?
  yes: noodle, oyster
  sometimes: wonton
- ask: >-
    Do you suck on it? Do you let it sit in your mouth? Is it sucked like a sweet? Do you suck it
    until it softens?
  yes: toffee
- ask: >-
    Do you scoop it? Is it served in scoops? Do you use a scoop for it? Is it scooped out of a tub?
  yes: sorbet, sundae
  maybe: hummus, mousse, trifle, yogurt
- ask: >-
    Do you sprinkle it on food? Is it scattered over dishes? Is it sprinkled on top? Do you shake it
    over other things?
  sometimes: any nut, cheese, raisin
- ask: Is it served on a plate? Do you eat it off a plate? Does it come on a plate? Is it plated up?
  yes: >-
    any dish, not fondue, not hotdog, not wonton, carrot, marlin, mussel, nugget, oyster, pastry,
    potato, salami, salmon, shrimp, sprout, squash, turkey, turnip, waffle
  sometimes: >-
    celery, cheese, churro, cookie, hotdog, hummus, lentil, muffin, noodle, papaya, pepper, pickle,
    quinoa, radish, tomato, wonton
- ask: >-
    Is it served in a glass? Does it come in a glass dish? Is it presented in a tall glass? Do you
    eat it out of glassware?
  yes: sundae, trifle
  sometimes: mousse, sorbet
- ask: >-
    Is it served in a cone? Can you get it in a cone? Does it come in a wafer cone? Do you eat it
    from a cornet?
  yes: sorbet
  sometimes: churro
  maybe: sundae
- ask: >-
    Is it served in a pot? Do you eat it straight from the pot it was cooked in? Does it come to the
    table in its pan? Is it served in its cooking dish?
  yes: fondue, mussel
  sometimes: mousse, noodle, paella, yogurt
- ask: >-
    Is it cooked in a big wide pan? Is it made in a large shallow pan? Does it have its own special
    pan? Is it named after its pan?
  yes: paella
- ask: >-
    Does it come in a paper case? Is it baked in a paper cup? Does it have a paper liner? Do you
    peel paper off its bottom?
  yes: muffin
- ask: >-
    Can you eat it while walking? Can you eat it on the go? Is it a portable food? Can you eat it on
    the move?
  yes: >-
    any fruit, any nut, not olives, not papaya, not tomato, burger, carrot, celery, churro, cookie,
    hotdog, muffin, nougat, nugget, pastry, samosa, toffee
  sometimes: >-
    cheese, fajita, nachos, olives, pepper, pickle, quiche, radish, salami, sorbet, sundae, tomato,
    waffle, yogurt
- ask: >-
    Do you eat it sitting at a table? Is it a sit-down food? Is it eaten at the dinner table? Do you
    need to sit down to eat it?
  yes: >-
    any grain, any dessert, any dish, any condiment, not churro, not hotdog, not samosa, butter,
    lentil, marlin, mussel, oyster, potato, salmon, shrimp, sprout, squash, turkey, turnip, waffle
  sometimes: >-
    any fruit, any nut, carrot, celery, cheese, churro, cookie, hotdog, muffin, nugget, pastry,
    pepper, pickle, radish, salami, samosa, yogurt
  maybe: garlic, ginger
- ask: >-
    Is it eaten at brunch? Is it a brunch dish? Would it be on a brunch menu? Do people have it for
    a late weekend breakfast?
  yes: butter, muffin, omelet, pastry, quiche, salmon, waffle, yogurt
  sometimes: banana, cereal, cheese, churro, grapes, orange, papaya, potato, salami, tomato
- ask: Is it eaten with tea or coffee? Is it served at teatime? Would you have it on a coffee break?
  yes: cookie, muffin, pastry
  sometimes: churro, samosa, waffle
- ask: >-
    Is it a late-night snack? Do people eat it at midnight? Would you have it before bed? Is it a
    bedtime snack?
  yes: cereal, cookie
  sometimes: any nut, banana, burger, cheese, hotdog, nachos, noodle, nugget, sundae, toffee, yogurt
- ask: >-
    Can you eat it at any time of day? Is it good at every meal? Is it eaten morning, noon and
    night? Does it suit any mealtime?
  yes: any fruit, any nut, any dairy, not olives, cookie, muffin, pastry, potato
  maybe: carrot, celery, cereal, hummus, nougat, olives, omelet, quiche, salami, toffee, waffle
- ask: >-
    Is it eaten between courses? Is it a palate cleanser? Does it cleanse the palate? Is it served
    to refresh your mouth during a meal?
  yes: sorbet
  sometimes: ginger
- ask: Is it eaten in autumn? Is it a fall food? Is it harvested in the fall?
  yes: sprout, squash, turkey, turnip, walnut
  maybe: carrot, grapes, potato, toffee
- ask: Is it eaten in spring? Is it a spring food? Is it in season in springtime?
  yes: radish
  maybe: carrot, cherry
- ask: >-
    Can you get it all year round? Is it available in every season? Is it sold throughout the year?
    Is it always in the shops?
  yes: >-
    anything, not any animal, not any container, not any packaging, not any furniture,
    not any fixture, not any place, not bauble, not binder, not buckle, not cherry, not eyelid,
    not folder, not fridge, not icicle, not laptop, not lychee, not manual, not pinata, not scroll,
    not tinsel, not washer, not wreath, not zipper, basket, bucket, mussel, oyster, salmon, shrimp,
    turkey
  maybe: cherry, lychee
- ask: >-
    Is it eaten at Thanksgiving? Is it a Thanksgiving food? Is it on the Thanksgiving table? Is it
    served with the Thanksgiving turkey?
  yes: butter, carrot, potato, sprout, squash, turkey
  sometimes: celery, turnip, walnut
- ask: Is it eaten at Easter? Is it an Easter food? Is it traditional at Eastertime?
  sometimes: carrot, cookie, pastry, quiche, trifle
- ask: >-
    Is it eaten on the Fourth of July? Is it an Independence Day food? Do Americans have it on July
    4th? Is it traditional on the Fourth?
  yes: burger, hotdog, pickle, relish
  sometimes: cheese, cherry, cookie, nachos, potato, sundae, tomato
- ask: >-
    Is it eaten at Chinese New Year? Is it a Lunar New Year food? Is it served at the Spring
    Festival? Is it traditional for Chinese New Year?
  yes: noodle, orange, shrimp, wonton
  maybe: lychee, oyster, peanut
- ask: >-
    Is it eaten during Ramadan? Is it served at iftar? Do people break their fast with it? Is it a
    Ramadan food?
  yes: samosa
  sometimes: hummus, lentil, yogurt
  maybe: almond, pastry
- ask: >-
    Is it eaten at birthday parties? Is it a birthday food? Would kids get it at a birthday? Is it
    served on birthdays?
  sometimes: burger, cookie, hotdog, muffin, nachos, nugget, sundae, trifle
- ask: >-
    Is it eaten at a picnic? Is it picnic food? Would you pack it in a picnic basket? Do people take
    it on picnics?
  yes: >-
    any fruit, not lychee, not papaya, not raisin, cheese, cookie, hummus, muffin, pickle, quiche,
    salami
  sometimes: >-
    any nut, burger, butter, carrot, celery, hotdog, nugget, pastry, pepper, potato, radish, raisin,
    relish, samosa, yogurt
- ask: >-
    Is it eaten at a barbecue? Is it cookout food? Would you have it at a BBQ? Is it served at a
    backyard grill party?
  yes: burger, hotdog, pickle, relish, shrimp
  sometimes: cheese, fajita, pepper, potato, salmon, squash, tomato
- ask: >-
    Is it eaten at the movies? Do cinemas sell it? Is it a movie snack? Can you buy it at a movie
    theater?
  yes: hotdog, nachos
  sometimes: churro, cookie, peanut, raisin, toffee
- ask: >-
    Is it eaten at a ball game? Do stadiums sell it? Is it ballpark food? Would you get it at a
    baseball match?
  yes: burger, hotdog, nachos, peanut
  sometimes: churro, nugget, pickle, relish, sundae
- ask: >-
    Is it sold at fairs? Is it carnival food? Can you get it at a theme park? Would you buy it at a
    funfair?
  yes: burger, churro, hotdog, nachos
  sometimes: nougat, nugget, peanut, pickle, sundae, toffee, waffle
- ask: >-
    Is it eaten at the beach? Is it a seaside food? Do they sell it by the sea? Would you have it on
    the seafront?
  sometimes: >-
    banana, burger, churro, grapes, hotdog, mussel, orange, oyster, paella, shrimp, sorbet, sundae
- ask: >-
    Is it eaten while watching TV? Is it a couch snack? Is it a game-day snack? Do people munch it
    in front of the telly?
  yes: almond, cashew, cookie, nachos, peanut
  sometimes: >-
    burger, cereal, cheese, cherry, grapes, hotdog, hummus, nougat, nugget, olives, raisin, sundae,
    toffee, walnut
- ask: >-
    Is it taken on hikes? Is it in trail mix? Is it a hiking snack? Do walkers carry it for energy?
  yes: any nut, banana, raisin
  sometimes: cereal, cheese, cookie, orange, salami
- ask: >-
    Is it cooked on a campfire? Is it camping food? Do campers cook it? Would you make it over an
    open fire?
  yes: burger, hotdog, potato
  sometimes: banana, noodle, omelet
- ask: >-
    Is it served on airplanes? Is it an in-flight snack? Do flight attendants hand it out? Would you
    get it on a plane?
  yes: peanut
  sometimes: any dairy, almond, cashew, cookie, muffin, omelet, pastry
- ask: Is it served in bars? Is it a bar snack? Does it go with beer? Is it pub food?
  yes: burger, cashew, nachos, olives, peanut
  sometimes: almond, cheese, hotdog, nugget, pickle, salami
- ask: >-
    Is it served in a school cafeteria? Is it a school dinner? Would the canteen serve it? Do kids
    get it for hot lunch at school?
  yes: any dairy, banana, burger, carrot, cookie, hotdog, nugget, orange, potato
  sometimes: >-
    celery, cereal, fajita, grapes, mousse, muffin, nachos, noodle, pepper, pickle, quiche, raisin,
    relish, sprout, tomato, trifle, waffle
- ask: >-
    Is it served in restaurants? Can you order it at a restaurant? Would it be on a menu? Do you get
    it when eating out?
  yes: >-
    any food, not banana, not cereal, not cookie, not lychee, not muffin, not papaya, not raisin,
    mussel, oyster, salmon, shrimp, turkey
  sometimes: >-
    banana, cereal, cookie, lychee, marlin, muffin, papaya, pigeon, piglet, rabbit, raisin, urchin
- ask: >-
    Is it served in a cafe? Can you buy it at a coffee shop? Would Starbucks sell it? Is it on a
    café counter?
  yes: any baked good, butter, omelet, quiche
  sometimes: any dessert, not sorbet, banana, burger, cereal, cheese, hotdog, hummus, nachos, yogurt
- ask: >-
    Is it served at a diner? Is it diner food? Would an American diner have it? Is it on a diner
    menu?
  yes: >-
    burger, butter, cheese, hotdog, omelet, pickle, potato, relish, sundae, tomato, turkey, waffle
  sometimes: carrot, cereal, cookie, muffin, nachos, nugget, pastry, quiche, shrimp, yogurt
- ask: >-
    Can you get it at McDonald's? Does McDonald's sell it? Is it on the McDonald's menu? Do they
    serve it at the golden arches?
  yes: burger, cookie, muffin, nugget, sundae
  sometimes: pastry, yogurt
  maybe: cheese, pickle, potato, tomato
- ask: >-
    Is it in a Happy Meal? Is it on the kids' menu? Does it come in a children's meal? Is it a
    typical kids' meal item?
  yes: burger, nugget
  sometimes: carrot, cookie, grapes, hotdog, sundae, yogurt
- ask: >-
    Is it takeout food? Can you get it as a takeaway? Do people get it delivered? Would you order it
    in?
  yes: burger, fajita, hotdog, nachos, noodle, nugget, samosa, wonton
  sometimes: churro, hummus, muffin, paella, pastry, shrimp, sundae, waffle
- ask: >-
    Is it sold at a deli? Is it at the deli counter? Would a delicatessen have it? Do you buy it
    from a deli?
  yes: cheese, hummus, olives, pickle, quiche, salami, salmon, turkey
  sometimes: pastry, relish, samosa, shrimp
- ask: >-
    Is it sold by a butcher? Would you get it at the butcher's? Is it in the meat section? Is it at
    the meat counter?
  yes: burger, rabbit, salami, turkey
  sometimes: hotdog, nugget, pigeon, piglet
- ask: >-
    Is it sold in a candy store? Would a sweet shop have it? Is it in the candy aisle? Does a
    confectioner sell it?
  yes: nougat, toffee
- ask: >-
    Is it sold at an ice cream parlor? Would an ice cream shop have it? Can you get it at a
    gelateria? Does the ice cream van sell it?
  yes: sorbet, sundae
  sometimes: churro, waffle, yogurt
- ask: >-
    Is it sold at a farmers market? Would a market stall have it? Can you buy it at a farm stand? Do
    farm shops sell it?
  yes: any vegetable, not ginger, not lentil, not pickle, cheese, cherry, grapes, orange, tomato
  sometimes: >-
    any nut, banana, basket, butter, cactus, candle, cookie, ginger, hummus, muffin, mussel, nougat,
    olives, oyster, papaya, pastry, pickle, quiche, rabbit, relish, salami, salmon, samosa, toffee,
    turkey, wreath, yogurt
- ask: >-
    Is it sold in health food shops? Would a wholefood store have it? Is it in the health food
    aisle? Do organic shops stock it?
  yes: any nut, cereal, ginger, hummus, lentil, quinoa, raisin, yogurt
  sometimes: any fruit, any vegetable, not ginger, not lentil, not raisin
- ask: >-
    Is it sold in vending machines? Can you get it from a snack machine? Would a vending machine
    have it? Does it come out of a coin machine?
  yes: bottle, cookie, packet, peanut
  sometimes: almond, carton, cashew, muffin, noodle, nougat, pastry, raisin, toffee
  maybe: ticket
- ask: >-
    Is it in the dairy aisle? Is it sold next to the milk? Is it in the dairy case? Would you find
    it in the dairy section?
  yes: any dairy
  sometimes: mousse, trifle
- ask: >-
    Can you buy it frozen? Is it in the freezer aisle? Is it sold in the frozen section? Does it
    come frozen from the shop?
  yes: >-
    burger, carrot, cherry, mussel, nugget, pastry, potato, quiche, salmon, samosa, shrimp, sorbet,
    sprout, squash, turkey, waffle, wonton
  sometimes: churro, hotdog, mousse, paella, pepper, sundae, yogurt
- ask: >-
    Does it come in a tube? Is it squeezed from a tube? Is it sold in tubes? Do you get it out of a
    tube like toothpaste? Is it sold in little jars? Is it kept in a compact?
  yes: makeup, wasabi
  sometimes: garlic, ginger, lotion, poster, tomato, yogurt
- ask: >-
    Does it come in a little red box? Is it sold in tiny snack boxes? Do kids get it in mini boxes?
    Does it come in a small carton for lunchboxes?
  yes: raisin
- ask: >-
    Is it sold by the dozen? Do you buy twelve at a time? Does it come in dozens? Is it made in
    batches of a dozen?
  yes: oyster
  sometimes: bauble, candle, cookie, crayon, muffin, nugget, pastry, pencil, samosa, wonton
- ask: >-
    Does it have famous brands? Is it sold under brand names? Is it advertised on TV? Do big
    companies market it?
  yes: >-
    any dairy, any device, boxers, burger, cereal, cookie, crayon, diaper, earbud, fleece, fridge,
    guitar, hoodie, hotdog, jacket, jersey, loafer, lotion, makeup, marker, noodle, nugget, racket,
    raisin, relish, sandal, shades, shorts, tissue, toffee, vacuum, washer
  sometimes: almond, banana, hummus, nougat, peanut, pickle, salami, sorbet, waffle
  maybe: bottle, carton, cooler, duffel, kettle, packet, wallet
- ask: >-
    Does it have a cartoon mascot? Is there a cartoon character on the pack? Is it advertised with
    mascots? Does a cartoon animal sell it?
  yes: cereal
  sometimes: cheese, cookie, peanut, pickle, raisin, yogurt
- ask: >-
    Does it come with a toy? Is there a prize in the box? Do you get a free toy with it? Can there
    be a gift inside the pack?
  sometimes: burger, cereal, nugget, pinata
  maybe: toybox
- ask: >-
    Is it kept in a fruit bowl? Would it be in a fruit basket? Does it sit in the fruit bowl? Do you
    put it in a bowl of fruit?
  yes: banana, grapes, orange
  sometimes: cherry, lychee, papaya
- ask: Does it go bad quickly? Does it spoil in a few days? Does it go off fast?
  yes: >-
    any dish, banana, cherry, churro, grapes, hummus, lychee, mousse, muffin, mussel, nugget,
    oyster, papaya, pastry, salmon, shrimp, sundae, tomato, trifle, waffle, yogurt
  sometimes: cheese
  maybe: celery, orange, pepper, radish, sprout
- ask: >-
    Is it sometimes eaten with mold on it? Is there a blue moldy kind? Is mould added on purpose?
    Can it have edible mold?
  yes: cheese
  sometimes: salami
- ask: >-
    Do you put it on toast? Is it spread on bread? Does it go on toast? Is it good on a slice of
    toast?
  yes: butter, cheese, hummus
  sometimes: banana, tomato
  maybe: peanut, relish
- ask: >-
    Does it go on a hot dog? Is it a hot dog topping? Do you put it on a frankfurter? Is it added to
    hot dogs?
  yes: pickle, relish
  sometimes: cheese
- ask: >-
    Does it go in a fruit salad? Is it in fruit cocktail? Would you put it in a fruit cup? Is it
    used in fruit salads?
  yes: banana, cherry, grapes, orange, papaya
  sometimes: lychee, raisin
- ask: >-
    Is it in a Greek salad? Does a Greek salad have it? Is it a Greek salad ingredient? Do Greeks
    put it in their salad?
  yes: cheese, olives, pepper, tomato
- ask: >-
    Is it in a Waldorf salad? Does a Waldorf salad have it? Is it a Waldorf ingredient? Do you need
    it for Waldorf salad?
  yes: celery, grapes, walnut
  sometimes: raisin
- ask: >-
    Does it go in a stew? Is it used in casseroles? Would you put it in a stew? Is it a stew
    ingredient?
  yes: any vegetable, not ginger, not pickle, not radish, not sprout, rabbit, tomato
  sometimes: butter, ginger, mussel, noodle, oyster, shrimp, turkey
- ask: >-
    Does it go in a curry? Is it used in curries? Would you put it in curry? Is it a curry
    ingredient?
  yes: garlic, ginger, lentil, pepper, potato, shrimp, tomato, yogurt
  sometimes: almond, butter, carrot, cashew, peanut, raisin, squash, turkey
- ask: >-
    Is it used to make dal? Is dhal made from it? Is it the main thing in daal? Does it go in Indian
    dal?
  yes: lentil
- ask: >-
    Does it go with pasta? Is it used in pasta sauce? Do you put it on spaghetti? Is it in pasta
    dishes?
  yes: cheese, garlic, mussel, olives, pepper, salmon, shrimp, tomato
  sometimes: butter, carrot, celery, salami, squash
- ask: >-
    Is it eaten with rice? Does it go with rice? Is it served alongside rice? Do you have rice with
    it?
  yes: lentil, salmon, shrimp
  sometimes: >-
    carrot, cashew, fajita, garlic, ginger, mussel, peanut, pepper, samosa, tomato, wasabi, wonton
  maybe: paella
- ask: >-
    Is it used instead of rice? Is it a substitute for rice? Is it cooked like rice? Can it replace
    couscous or rice?
  yes: quinoa
  sometimes: lentil, noodle, potato
- ask: >-
    Is it eaten with sushi? Does it come with sushi? Is it served with raw fish? Would a sushi bar
    give you it?
  yes: ginger, salmon, shrimp, urchin, wasabi
- ask: >-
    Is it eaten with soy sauce? Does it go with soy sauce? Do you dip it in soy? Is soy sauce served
    with it?
  yes: noodle, wasabi, wonton
  sometimes: ginger, salmon, shrimp, urchin
- ask: >-
    Is it eaten with ketchup? Do you put ketchup on it? Does it go with tomato ketchup? Do you dip
    it in ketchup?
  yes: burger, hotdog, nugget
  sometimes: omelet, potato, samosa
- ask: >-
    Is it eaten with mustard? Do you put mustard on it? Does mustard go with it? Is it served with
    mustard?
  yes: burger, hotdog
  sometimes: cheese, nugget, salami
- ask: >-
    Is it eaten with fries? Does it come with French fries? Is it served with chips on the side? Do
    you order fries with it?
  yes: burger, hotdog, mussel, nugget
  sometimes: omelet, shrimp
- ask: >-
    Is it eaten with salsa? Does it come with guacamole? Is it served with salsa and sour cream? Do
    you put salsa on it?
  yes: fajita, nachos
  sometimes: omelet
- ask: >-
    Is it eaten with chutney? Do you dip it in chutney? Is it served with mint or tamarind sauce?
    Does chutney go with it?
  yes: samosa
  sometimes: cheese
- ask: >-
    Is it eaten with pita? Do you scoop it with flatbread? Is it served with pitta bread? Does it go
    with falafel and pita?
  yes: hummus
  sometimes: olives, yogurt
- ask: >-
    Is it eaten with crackers? Does it go on crackers? Is it served with crackers? Do you put it on
    a cracker?
  yes: cheese, hummus, salami
  sometimes: butter, grapes, olives, pickle, relish
- ask: >-
    Is it eaten with cheese? Does it go on a cheese board? Does it pair with cheese? Is it served
    alongside cheese?
  yes: burger, cheese, grapes, nachos, olives, pickle, salami, tomato, walnut
  sometimes: almond, cashew, celery, fajita, hotdog, omelet, potato, raisin, relish
- ask: >-
    Is it on a charcuterie board? Is it part of an antipasto platter? Would it be on a meat and
    cheese plate? Is it served as antipasti?
  yes: cheese, grapes, olives, pickle, salami
  sometimes: any nut, cherry, hummus, pepper, raisin, relish, tomato
- ask: >-
    Is it on a veggie tray? Is it served as crudités? Is it cut into sticks for dipping? Would it be
    on a raw vegetable platter?
  yes: carrot, celery, pepper, radish, tomato
  sometimes: hummus, olives, pickle
- ask: >-
    Do you dunk it in a drink? Is it dipped in milk or tea? Do people dunk it in their cup? Is it
    good for dunking in coffee?
  yes: cookie
  sometimes: churro, pastry
- ask: >-
    Is it dipped in chocolate? Is it served with chocolate sauce? Can it be chocolate-covered? Do
    you coat it in chocolate?
  yes: churro
  sometimes: >-
    any nut, banana, cherry, cookie, fondue, ginger, nougat, orange, pastry, raisin, sundae, toffee,
    waffle
- ask: >-
    Is it eaten with syrup? Do you pour maple syrup on it? Does syrup go on it? Is it drizzled with
    syrup?
  yes: waffle
  sometimes: sundae
- ask: Is it eaten with butter? Do you put butter on it? Is it buttered? Does butter go on it?
  yes: potato, waffle
  sometimes: carrot, garlic, muffin, noodle, pastry, radish, shrimp, sprout, squash, turnip
- ask: >-
    Is it eaten with gravy? Do you pour gravy on it? Does gravy go with it? Is it served with gravy?
  yes: potato, turkey
  sometimes: carrot, sprout, turnip
- ask: >-
    Is it eaten with peanut butter? Do you put peanut butter on it? Does it go with peanut butter?
    Is it used for ants on a log?
  yes: banana, celery
  sometimes: raisin, waffle
- ask: Is it eaten with jam? Does it go with jelly? Do you put jam on it? Is it paired with jam?
  sometimes: butter, muffin, pastry, waffle, yogurt
- ask: >-
    Is it eaten with ice cream? Does it go on ice cream? Is it an ice cream topping? Is it served à
    la mode?
  yes: waffle
  sometimes: any nut, banana, cherry, churro, cookie, pastry, toffee
  maybe: sundae
- ask: >-
    Is it eaten with fruit? Do you add berries to it? Is it served with fresh fruit? Does fruit go
    well on it?
  yes: cereal, trifle, waffle, yogurt
  sometimes: cheese, fondue, mousse, muffin, pastry, sorbet, sundae
- ask: >-
    Is it eaten with granola? Does it go with muesli? Do you add it to breakfast cereal? Is it put
    in your cereal bowl?
  yes: yogurt
  sometimes: any nut, banana, raisin
- ask: >-
    Does it go with wine? Is it paired with wine? Is it served at a wine tasting? Do people have it
    with a glass of wine?
  yes: cheese, fondue, grapes, mussel, olives, oyster, paella, salami, salmon, shrimp, turkey
  sometimes: any nut, quiche
- ask: >-
    Is it eaten with a roast dinner? Is it part of a Sunday roast? Is it served with roast meat?
    Does it go with roast beef or turkey?
  yes: carrot, potato, sprout, turkey, turnip
  sometimes: garlic, squash
- ask: >-
    Is it served with chicken wings? Does it come with buffalo wings? Does it go with fried chicken?
    Is it paired with wings?
  yes: carrot, celery
- ask: >-
    Does it go in cocktails? Is it a drink garnish? Would a bartender use it? Is it put in alcoholic
    drinks?
  yes: cherry, olives, orange
  sometimes: celery, ginger, lychee, pickle, tomato
- ask: >-
    Does it go in a martini? Is it a martini garnish? Would James Bond have it in his drink? Is it
    dropped in a martini glass?
  yes: olives
  sometimes: lychee
- ask: >-
    Does it go in a Bloody Mary? Is it a Bloody Mary garnish? Is it used in a Bloody Mary? Does a
    Bloody Mary have it?
  yes: celery, tomato
  sometimes: olives, pickle
- ask: Is it used in pies? Can you make a pie with it? Is it a pie filling? Does it go in a pie?
  yes: butter, cherry, pigeon, rabbit, salmon, turkey
  sometimes: almond, banana, carrot, cheese, peanut, potato, raisin, squash, toffee, walnut
  maybe: pastry
- ask: >-
    Is it used in cookies? Does it go in biscuits? Do you bake it into cookies? Is it a cookie
    ingredient?
  yes: any nut, butter, ginger, raisin
  sometimes: cherry, orange, toffee
- ask: >-
    Is it used in desserts? Does it go in sweet dishes? Is it a dessert ingredient? Do you make
    puddings with it?
  yes: any nut, banana, butter, cherry, ginger, orange, pastry, raisin, toffee, waffle
  sometimes: carrot, cheese, cookie, grapes, lychee, nougat, papaya, yogurt
- ask: >-
    Is it found in chocolate bars? Is it inside candy bars? Is it in a Snickers or a Toblerone? Is
    it a filling for chocolates?
  yes: almond, nougat, peanut, toffee
  sometimes: cashew, cherry, cookie, raisin, walnut
- ask: >-
    Is it baked into bread? Is there a bread made with it? Can you make a loaf with it? Is a kind of
    bread named after it?
  yes: banana, cheese, garlic, olives, raisin, walnut
  sometimes: almond, butter, carrot, cherry, ginger, potato, tomato
- ask: >-
    Is it a candy flavor? Are sweets flavored like it? Is it a common flavour for lollipops? Do
    candies come in its flavor?
  yes: banana, cherry, grapes, orange, toffee
  sometimes: almond, ginger, lychee, peanut
  maybe: butter, nougat
- ask: >-
    Is it an ice cream flavor? Is there ice cream that tastes of it? Can you get ice cream in its
    flavour? Do they flavor ice cream with it?
  yes: banana, cherry, cookie, toffee
  sometimes: almond, ginger, lychee, nougat, orange, peanut, raisin, walnut, yogurt
  maybe: butter
- ask: >-
    Is it made into juice? Can you juice it? Is there a juice made from it? Do people drink its
    juice?
  yes: any fruit, not banana, not olives, not raisin, carrot, celery
  sometimes: ginger
- ask: Is it made into wine? Is wine made from it? Is it used in winemaking? Do winemakers need it?
  yes: grapes
  sometimes: cherry
  maybe: ginger, raisin
- ask: >-
    Is it made into alcohol? Can you make liquor from it? Is it used to make vodka or other spirits?
    Is an alcoholic drink made from it?
  yes: cherry, grapes, potato
  sometimes: almond, banana, ginger, lychee, orange, raisin
  maybe: walnut
- ask: >-
    Is it made into tea? Can you brew tea from it? Is there a tea made with it? Do you steep it in
    hot water?
  yes: ginger
  sometimes: orange
- ask: >-
    Is it made into a fizzy drink? Is there a soda flavored with it? Is an ale or pop named after
    it? Is it a soft drink flavour?
  yes: cherry, ginger, grapes, orange
  sometimes: lychee
- ask: >-
    Is it made into oil? Is oil pressed from it? Is there a cooking oil from it? Do you get oil out
    of it?
  yes: almond, olives, peanut, walnut
  maybe: garlic, grapes
- ask: >-
    Is it made into milk? Is there a plant milk made from it? Can it be used as a dairy-free milk?
    Do vegans drink milk made of it?
  yes: almond, cashew
  maybe: peanut, walnut
- ask: >-
    Is it made into a nut butter? Is it ground into a spread? Is there a butter made from it? Is a
    sandwich spread made of it?
  yes: almond, cashew, peanut
  sometimes: walnut
- ask: >-
    Is it made into flour? Is there a flour made from it? Can it be milled for baking? Do people
    grind it into meal?
  yes: almond
  sometimes: lentil, potato, quinoa
  maybe: cashew
- ask: >-
    Is it made into jam? Is there a jelly made from it? Can you make preserves from it? Is it used
    for jam making?
  yes: cherry, grapes, orange
  sometimes: ginger, papaya, pepper, tomato
  maybe: lychee
- ask: >-
    Is it made into marmalade? Is marmalade made from it? Does it go in marmalade? Is it in
    Paddington's favorite spread?
  yes: orange
  sometimes: ginger
- ask: >-
    Is it made into ketchup? Is ketchup made from it? Is it the main ingredient of ketchup? Does
    catsup come from it?
  yes: tomato
- ask: >-
    Is it made into a sauce? Can you make sauce from it? Is it the base of a sauce? Is it cooked
    down into sauce?
  yes: butter, cheese, cherry, garlic, peanut, pepper, toffee, tomato
  sometimes: cashew, ginger, orange, walnut, wasabi, yogurt
- ask: >-
    Is it made into fries? Are French fries made from it? Can you make chips out of it? Are crisps
    made of it?
  yes: potato
- ask: >-
    Is it made into marzipan? Is marzipan made from it? Is it used in macarons? Does it go in
    frangipane?
  yes: almond
- ask: >-
    Is it made into raisins? Does it become a raisin when dried? Do raisins come from it? Are
    sultanas made from it?
  yes: grapes
- ask: >-
    Is it used in gingerbread? Does it flavor gingerbread men? Is it in a gingerbread house? Do you
    need it for gingersnaps?
  yes: ginger
  maybe: butter
- ask: >-
    Is it used in coleslaw? Does it go in slaw? Is it a coleslaw ingredient? Is it shredded for
    coleslaw?
  yes: carrot
  sometimes: celery, radish, raisin
- ask: >-
    Is it used to make stock? Is it a base for broth? Is it part of a mirepoix? Do cooks start a
    soup base with it?
  yes: carrot, celery, garlic, shrimp, turkey
  sometimes: ginger, tomato, turnip
- ask: >-
    Can it be candied? Is it sold crystallized? Is there a glacé version? Is it preserved in sugar?
  yes: almond, cherry, ginger, orange, peanut, walnut
  sometimes: cashew, papaya
- ask: >-
    Is it used as a meat substitute? Do vegetarians eat it instead of meat? Is it a source of plant
    protein? Does it replace meat in a vegan diet?
  yes: lentil
  maybe: quinoa
- ask: >-
    Is margarine a substitute for it? Can you use margarine instead? Is it like margarine? Is marge
    an imitation of it?
  yes: butter
- ask: >-
    Is it often imitated with horseradish? Is it like horseradish? Is it related to horseradish? Is
    the cheap kind really horseradish?
  yes: wasabi
  maybe: radish
- ask: >-
    Is it like pepperoni? Is it similar to pepperoni? Is pepperoni a kind of it? Is it a relative of
    chorizo?
  yes: salami
- ask: >-
    Is it like a pancake? Is it similar to pancakes? Is it made like a pancake? Does it resemble a
    crepe?
  yes: waffle
  maybe: omelet
- ask: Is it like a doughnut? Is it fried dough? Is it similar to a donut? Is it a kind of fritter?
  yes: churro
  sometimes: pastry
- ask: >-
    Is it like a cupcake? Is it similar to a cupcake? Does it look like a fairy cake? Is it a
    cupcake without frosting?
  yes: muffin
- ask: >-
    Is it like a taco? Is it similar to a burrito? Does it resemble a taco? Is it in the same family
    as tacos?
  yes: fajita
  maybe: nachos
- ask: >-
    Is a croissant an example of it? Is it like a croissant? Is a Danish a kind of it? Is it similar
    to an éclair or a Danish?
  yes: pastry
- ask: >-
    Is it used in ramen? Is ramen a kind of it? Is it in chow mein? Is it the main part of pad thai?
  yes: noodle
  sometimes: garlic, ginger
- ask: >-
    Is it Mexican? Does it come from Mexico? Is it Tex-Mex? Would a Mexican restaurant serve it? Is
    it used in Mexican cooking?
  yes: cactus, churro, fajita, maraca, mexico, nachos, pinata, poncho
  maybe: coyote, iguana, jaguar, papaya, pepper, squash, tomato, turkey
- ask: >-
    Is it Italian? Does it come from Italy? Would an Italian restaurant serve it? Is it part of
    Italian cuisine?
  yes: salami, venice, violin
  sometimes: cheese, noodle
  maybe: garlic, nougat, olives, sorbet, tomato
- ask: >-
    Is it French? Does it come from France? Is it part of French cuisine? Is France known for it? Is
    it from France? Does its name come from French? Did it originate in Paris?
  yes: france, mousse, nougat, omelet, quiche, sorbet
  sometimes: cheese, pastry
  maybe: bikini, blouse, brooch, corset, fondue, poodle, toupee
- ask: Is it Spanish? Does it come from Spain? Is it part of Spanish cuisine? Is Spain known for it?
  yes: churro, guitar, madrid, paella
  sometimes: olives, omelet
  maybe: almond, orange, pinata
- ask: >-
    Is it Irish? Is it associated with Ireland? Is Ireland known for it? Is it part of Irish
    cooking?
  yes: dublin, potato
- ask: >-
    Is it German? Does it come from Germany? Is it part of German cuisine? Is Germany known for it?
  yes: berlin
  maybe: burger, hotdog, pickle, poodle, salami
- ask: >-
    Is it Swiss? Does it come from Switzerland? Is Switzerland known for it? Is it an Alpine
    specialty?
  yes: fondue
  sometimes: cheese
- ask: >-
    Is it Belgian? Is it associated with Belgium? Is Belgium known for it? Does it come from
    Belgium?
  yes: sprout, waffle
- ask: >-
    Is it Dutch? Is it associated with Holland? Is the Netherlands known for it? Does it come from
    the Netherlands?
  sometimes: cheese, waffle
- ask: Is it Greek? Does it come from Greece? Is Greece known for it? Is it part of Greek cuisine?
  yes: athens, greece, olives
  sometimes: cheese, temple, yogurt
  maybe: hummus
- ask: >-
    Is it Chinese? Does it come from China? Would a Chinese restaurant serve it? Is it part of
    Chinese cuisine?
  yes: abacus, bamboo, lychee, noodle, wonton
  sometimes: temple
  maybe: ginger, orange, teacup, teapot
- ask: >-
    Is it Japanese? Does it come from Japan? Would a Japanese restaurant serve it? Is it part of
    Japanese cuisine?
  yes: kimono, wasabi
  sometimes: noodle, temple
  maybe: ginger
- ask: >-
    Is it Indian? Does it come from India? Would an Indian restaurant serve it? Is it part of Indian
    cuisine?
  yes: bangle, samosa, turban
  sometimes: anklet, jackal, monkey, python, temple
  maybe: cashew, ginger, lentil, sarong
- ask: Is it Thai? Is it used in Thai cooking? Would a Thai restaurant serve it?
  yes: cashew, garlic, ginger, noodle, papaya, peanut, pepper, shrimp
  sometimes: lychee
- ask: >-
    Is it Korean? Is it used in Korean cooking? Would a Korean restaurant serve it? Does it come
    from Korea?
  yes: garlic, ginger, noodle, radish
- ask: >-
    Is it Middle Eastern? Does it come from the Middle East? Is it Arab food? Would a Lebanese
    restaurant serve it?
  yes: hummus, turban
  sometimes: desert, mosque
  maybe: almond, lentil, nougat, olives, sahara, samosa, yogurt
- ask: >-
    Is it Mediterranean? Is it part of the Mediterranean diet? Does it come from around the
    Mediterranean? Is it typical of southern Europe?
  yes: >-
    almond, athens, garlic, grapes, greece, hummus, lentil, olives, orange, paella, pepper, tomato,
    venice, walnut
  sometimes: island, resort
  maybe: cheese, france, madrid, raisin, salami, yogurt
- ask: >-
    Is it from the Andes? Did the Incas eat it? Does it come from Peru? Is it grown in Bolivia and
    Peru?
  yes: alpaca, condor, poncho, potato, quinoa
  maybe: cougar, peanut, pepper, squash, tomato
- ask: >-
    Is it from the Americas originally? Is it a New World food? Was it brought to Europe after
    Columbus? Is it native to the Americas?
  yes: >-
    alaska, alpaca, beaver, bobcat, boston, brazil, cactus, canada, cashew, condor, cougar, coyote,
    dallas, denver, fajita, gopher, iguana, jaguar, maraca, mexico, nachos, nevada, nugget, papaya,
    peanut, pepper, pinata, poncho, possum, potato, quinoa, squash, sundae, tomato, toucan, turkey
  sometimes: monkey, parrot
  maybe: burger, cereal, cooler, hawaii, hoodie, hotdog, laptop, tablet, tuxedo, zipper
- ask: >-
    Is it Caribbean? Is it eaten in the West Indies? Is it part of Jamaican cooking? Does it come
    from the Caribbean islands?
  yes: maraca
  sometimes: island, lagoon, resort
  maybe: banana, ginger, iguana, marlin, papaya, parrot, turtle
- ask: >-
    Is it Hawaiian? Is it associated with Hawaii? Is it grown in Hawaii? Would you eat it at a luau?
  yes: hawaii
  sometimes: island, lagoon, resort
  maybe: papaya, sarong
- ask: >-
    Is it Russian? Is it Eastern European? Is it part of Slavic cooking? Is it typical in Poland or
    Russia?
  yes: moscow, russia
  maybe: pickle, poland, potato, prague, turnip
- ask: >-
    Is it associated with New York? Is it a New York food? Is it sold on New York streets? Is NYC
    famous for it?
  yes: hotdog, subway
  maybe: pickle
- ask: Is it linked to one country? Is it a national dish? Is it typical of a particular cuisine?
  yes: >-
    any dish, any territory, not arctic, not omelet, not sahara, alpaca, beaver, churro, kimono,
    pinata, poodle, salami, trifle, wasabi
  maybe: hummus, mousse, poncho, turban, waffle
- ask: >-
    Is it eaten all over the world? Is it found in most cuisines? Is it an international food? Do
    people in every country eat it?
  yes: >-
    any food, not any dish, not any condiment, not churro, not lychee, not mousse, not nougat,
    not papaya, not quinoa, not sprout, not toffee, not trifle, not turnip, burger, hotdog, mussel,
    omelet, oyster, salmon, shrimp
  maybe: >-
    churro, fajita, hummus, mousse, nachos, nougat, papaya, piglet, quiche, quinoa, rabbit, samosa,
    sprout, toffee, turkey, turnip, wonton
- ask: >-
    Does it have a foreign name? Is its name borrowed from another language? Does its name sound
    foreign? Is its name a loanword?
  yes: >-
    any dish, not burger, not hotdog, churro, hummus, kimono, lychee, maraca, mousse, nougat,
    papaya, pinata, poncho, quinoa, salami, sarong, sorbet, toupee, wasabi
  maybe: >-
    any territory, not alaska, not arctic, abacus, alpaca, anorak, bikini, brooch, cicada, condor,
    corset, coyote, fedora, iguana, impala, jaguar, sachet, tattoo, toucan, turban, yogurt
- ask: >-
    Does it have a French name? Is its name from French? Is it a French word? Does its name sound
    French?
  yes: fondue, mousse, nougat, omelet, quiche, sachet, sorbet, toupee
  maybe: blouse, bonnet, brooch, corset
- ask: >-
    Does it have a Spanish name? Is its name from Spanish? Is it a Spanish word? Does its name sound
    Spanish?
  yes: churro, fajita, madrid, mexico, nachos, nevada, paella, pinata, poncho
  maybe: alpaca, canyon, condor, coyote, iguana, maraca, marina, papaya, quinoa
- ask: >-
    Is it named after a person? Does its name come from someone's name? Is it called after its
    inventor? Did a person give it their name? Does its name honour someone? Was it called after
    somebody? Does it take its name from a real individual?
  yes: dallas, denver, sydney
  maybe: nachos
- ask: >-
    Does it have an animal in its name? Does its name sound like an animal? Is it named like a
    creature? Is there an animal word in the name?
  yes: bobcat, hotdog, piglet
  maybe: mousse, nugget
- ask: >-
    Does its name sound like a day of the week? Is it named after a weekday? Does it sound like
    Sunday? Is its name like the name of a day?
  yes: sundae
  maybe: saturn
- ask: >-
    Is its name hard to pronounce? Do people say its name wrong? Is it often mispronounced? Is it
    tricky to say?
  yes: quinoa
  maybe: fajita, lychee, nougat, paella, quiche
- ask: >-
    Is its name also a computer term? Do websites use something with the same name? Does its name
    come up on the internet as a tech word? Do browsers store something named like it?
  yes: button, cookie, folder, laptop, python, scroll, stream, tablet, thread, window
  maybe: bridge, gopher, mirror, office, packet, spider, ticket, tunnel
- ask: >-
    Does it share its name with a sport? Is there a game with the same name? Is a racket sport named
    like it? Is its name also a sport?
  yes: squash
- ask: >-
    Does it share its name with a hair product? Is there a styling foam with its name? Can you put
    something of the same name in your hair? Is its name used by hairdressers?
  yes: mousse
- ask: >-
    Is its name used for red hair? Are redheads called this? Is it a nickname for someone with red
    hair? Does its name describe a hair color?
  yes: ginger
  maybe: carrot
- ask: >-
    Is its name also a piece of gold? Do gold miners find something with the same name? Is a lump of
    gold called this? Is it named like a gold lump?
  yes: nugget
- ask: >-
    Is its name used for a person's head? Is it slang for the brain? Do people say use your this
    meaning think? Is it a slang word for your head?
  yes: noodle
- ask: >-
    Is it used as a pet name? Do people call a loved one this? Is its name a term of endearment? Is
    it a cute nickname?
  yes: cookie, kitten, monkey, muffin, peanut
  maybe: nugget, pickle, piglet, possum, rabbit, sprout
- ask: Is it in a common saying? Does it appear in a proverb? Is it part of a well-known expression?
  yes: >-
    armour, banana, barrel, basket, beaver, bonnet, bridge, bucket, butter, button, canary, candle,
    carrot, castle, cheese, cherry, closet, coffin, cookie, cuckoo, dagger, domino, donkey, forest,
    gloves, grapes, hammer, hornet, island, jungle, kettle, kitten, ladder, marble, monkey, needle,
    omelet, oyster, paddle, parrot, peanut, pearls, pickle, possum, potato, rabbit, saddle, teacup,
    thread, tunnel, turkey, weasel
  maybe: >-
    anchor, badger, bottle, buckle, church, circus, eyelid, ferret, garden, magnet, magpie, market,
    mirror, noodle, olives, orange, pebble, pigeon, piglet, school, sponge, stable, street, ticket,
    toffee, tomato, trifle, turtle, waffle, window, wrench
- ask: >-
    Does it mean being in trouble? Are you in one when you have a problem? Is it a word for a tricky
    situation? Does its name mean a fix?
  yes: pickle
- ask: >-
    Do you say it when taking a photo? Do people say its name to smile? Does a photographer ask you
    to say it? Is it said for the camera?
  yes: cheese
- ask: >-
    Is it a cartoon character's favorite food? Does a famous character love it? Is a cartoon known
    for eating it? Is it linked to a TV character?
  yes: banana, burger, carrot, cheese, cookie
  maybe: noodle, peanut, waffle
- ask: >-
    Is there a Sesame Street monster who loves it? Does a blue monster eat it? Does a Muppet gobble
    it up? Is a puppet famous for loving it?
  yes: cookie
- ask: >-
    Do the Minions love it? Is it a Minion's favorite food? Do Minions shout its name? Is it loved
    by the little yellow guys in Despicable Me?
  yes: banana
- ask: >-
    Is there a toy made to look like it? Is it a character in Toy Story? Is there a toy head shaped
    like it? Is a famous toy based on it?
  yes: >-
    any mammal, any reptile, any appliance, any device, not gibbon, not gopher, not impala,
    not jackal, not possum, not weasel, beetle, bucket, castle, dagger, garage, guitar, hammer,
    palace, parrot, potato, saucer, shield, shovel, spider, stable, teacup, teapot, toucan, wrench
  sometimes: circus, saturn
  maybe: >-
    any bird, any toy, not parrot, not toucan, basket, cymbal, gibbon, gopher, impala, jackal,
    mallet, maraca, pliers, possum, racket, trowel, violin, weasel
- ask: >-
    Is it left out for Santa? Does Father Christmas get it? Do kids leave it out on Christmas Eve?
    Is it put out for Santa and his reindeer?
  yes: carrot, cookie
- ask: >-
    Is it put in a Christmas stocking? Do you find it in your stocking? Is it a stocking filler?
    Does Santa leave it in a sock?
  yes: orange
  sometimes: >-
    almond, beanie, boxers, crayon, domino, earbud, eraser, gloves, lotion, makeup, marble, marker,
    mitten, nougat, packet, parcel, pencil, puppet, toffee, wallet, walnut
- ask: >-
    Is it used for a snowman's nose? Does a snowman wear it? Do you stick it on a snowman? Is Olaf's
    nose made of it?
  yes: carrot
- ask: >-
    Does it keep vampires away? Do vampires hate it? Would Dracula avoid it? Does it ward off
    vampires?
  yes: garlic
- ask: >-
    Can you slip on its peel? Do people slip on it in cartoons? Is its skin a slapstick joke? Does
    its peel make people fall over?
  yes: banana
- ask: >-
    Is it thrown at people? Is it thrown at bad performers? Is there a festival where people throw
    it? Is it used in food fights?
  yes: tomato
- ask: >-
    Can you carve it into a lantern? Is it carved at Halloween? Do people make jack-o'-lanterns from
    it? Is it hollowed out for a candle?
  sometimes: squash, turnip
- ask: >-
    Is it on slot machines? Is it a fruit machine symbol? Does it appear on casino reels? Is it a
    jackpot picture?
  yes: cherry, grapes, orange
  sometimes: banana
- ask: >-
    Are there eating contests for it? Do people compete to eat the most? Is it used in competitive
    eating? Is there a famous contest for eating it?
  yes: hotdog, oyster
  sometimes: burger, nugget
  maybe: pickle
- ask: >-
    Do Girl Scouts sell it? Is it sold at bake sales? Do kids sell it to raise money? Is it a
    fundraiser food?
  yes: cookie
  sometimes: muffin, pastry
- ask: >-
    Can it hold a fortune? Is there a kind with a message inside? Does one type tell your fortune?
    Can you find a paper note in it?
  yes: cookie
- ask: >-
    Is it an ancient food? Has it been eaten for thousands of years? Did the Romans or other ancient
    people eat it?
  yes: >-
    any fruit, any vegetable, any nut, any dairy, not sprout, mussel, noodle, oyster, quinoa,
    rabbit, salmon, shrimp, turkey
  maybe: hummus, omelet, pastry, piglet, salami, sprout, wasabi, wonton
- ask: >-
    Is it a modern food? Was it invented in the last two hundred years? Is it a fairly new thing to
    eat?
  yes: burger, cereal, fajita, hotdog, nachos, nugget, sundae
  maybe: fondue, muffin, paella, toffee
- ask: >-
    Is it linked with a famine? Did a famine happen when its crop failed? Did a blight on it cause
    starvation? Is it tied to the Irish famine?
  yes: locust, potato
- ask: >-
    Did sailors eat it against scurvy? Does it prevent scurvy? Was it taken on ships to keep crews
    healthy? Is it a cure for scurvy?
  yes: orange
- ask: >-
    Is it a poor man's food? Is it peasant food? Is it a budget food? Do people eat it to save
    money?
  yes: lentil, potato, turnip
  maybe: noodle
- ask: >-
    Do students live on it? Is it typical student food? Is it a dorm room meal? Do college kids eat
    it a lot?
  yes: cereal, noodle
  sometimes: burger, hotdog, nachos, nugget, potato
- ask: >-
    Is it more for grown-ups? Do adults like it more than kids? Is it an adult taste? Is it mainly
    eaten by adults?
  yes: >-
    armour, blazer, blouse, brooch, campus, casino, corset, fedora, garlic, ginger, loafer, makeup,
    mussel, office, olives, oyster, pearls, prison, quarry, quinoa, radish, slacks, sprout, tattoo,
    tavern, toupee, turnip, tuxedo, wasabi
  maybe: >-
    any tool, anchor, bowtie, celery, coupon, dagger, fondue, goblet, grater, hummus, kettle,
    lentil, lotion, paella, peeler, quiche, relish, salami, squash, tripod, vacuum, walnut
- ask: >-
    Do athletes eat it? Is it eaten for energy in sport? Is it a workout snack? Do runners and
    tennis players eat it?
  yes: banana, orange
  sometimes: any nut, any grain, raisin, yogurt
- ask: >-
    Do pregnant women crave it? Is it a pregnancy craving? Is it craved when expecting? Is it a
    classic craving for mothers-to-be?
  yes: pickle
  maybe: sundae
- ask: >-
    Do monkeys eat it? Is it a monkey's favorite food? Do apes love it? Would you feed it to a
    chimp?
  yes: banana
  sometimes: any insect, not earwig, not hornet, lizard, spider
  maybe: grapes, lychee, orange, papaya, peanut
- ask: >-
    Do rabbits eat it? Is it a bunny's favorite? Would you feed it to a rabbit? Does Bugs Bunny eat
    it?
  yes: carrot
  sometimes: celery, radish
  maybe: sprout, turnip
- ask: >-
    Do mice love it? Is it put in a mousetrap? Is it a mouse's favorite food? Is it bait for mice?
  yes: cheese
  sometimes: peanut
- ask: Do squirrels eat it? Would a squirrel bury it? Do squirrels collect it? Is it squirrel food?
  yes: any nut
- ask: >-
    Do elephants love it? Is it fed to circus elephants? Is it an elephant's treat? Would you give
    it to an elephant?
  yes: peanut
  maybe: banana
- ask: Do horses eat it? Is it a treat for a pony? Would you feed it to a donkey? Do horses like it?
  yes: carrot
  maybe: turnip
- ask: Do birds eat it? Is it put in bird feeders? Do birds peck at it? Is it used as bird food?
  yes: any insect, not hornet, cherry, grapes, minnow, peanut, raisin, spider
  sometimes: >-
    almond, canary, cereal, gerbil, gopher, hornet, lizard, mussel, oyster, pigeon, quinoa, rabbit,
    salmon, shrimp, walnut
  maybe: any fruit, not cherry, not grapes, not raisin, cashew
- ask: >-
    Is it fed to farm animals? Is it used as livestock feed? Do sheep and cattle eat it? Is it grown
    for fodder?
  yes: carrot, turnip
  sometimes: potato, squash
  maybe: cereal
- ask: >-
    Is it bad for dogs? Is it toxic to pets? Would it poison a dog? Must you keep it from your dog?
  yes: garlic, grapes, raisin
  sometimes: cookie, mousse, muffin, sundae
  maybe: almond, cherry, nougat, toffee, trifle, walnut, wasabi
- ask: >-
    Is it low in carbs? Is it keto-friendly? Can you eat it on a low-carb diet? Does it have few
    carbohydrates?
  yes: >-
    almond, butter, celery, cheese, marlin, mussel, olives, omelet, oyster, peanut, pepper, pickle,
    rabbit, radish, salami, salmon, shrimp, sprout, tomato, turkey, walnut
  sometimes: yogurt
  maybe: cashew, fondue, garlic, ginger, turnip, wasabi
- ask: >-
    Is it high in fiber? Is it good roughage? Does it have lots of fibre? Does it keep you regular?
  yes: any nut, carrot, celery, hummus, lentil, quinoa, raisin, sprout, squash, turnip
  sometimes: cereal, muffin
  maybe: banana, cherry, orange, papaya, pepper, potato, radish
- ask: >-
    Is it high in vitamin C? Is it a good source of vitamin C? Is it known for vitamin C? Does it
    have lots of ascorbic acid?
  yes: lychee, orange, papaya, pepper, sprout, tomato
  maybe: cherry, potato, radish, squash, turnip
- ask: >-
    Is it high in potassium? Is it known for potassium? Is it a good source of potassium? Does it
    help with cramps?
  yes: banana, potato
  maybe: lentil, orange, papaya, raisin, squash, tomato
- ask: >-
    Is it high in calcium? Is it good for your bones? Is it a source of calcium? Does it make bones
    strong?
  yes: almond, cheese, fondue, yogurt
  sometimes: cereal
  maybe: butter, quiche, sundae
- ask: Is it high in iron? Is it a good source of iron? Is it iron-rich? Does it help with anemia?
  yes: lentil, mussel, oyster, quinoa
  sometimes: cereal
  maybe: burger, cashew, hummus, raisin
- ask: Does it have healthy fats? Does it contain good fats? Is it a source of unsaturated fat?
  yes: any nut, hummus, olives, salmon
- ask: Is it good for your eyes? Is it said to improve eyesight? Is it good for vision?
  yes: carrot
  maybe: papaya, squash
- ask: >-
    Is it good for your heart? Is it heart-healthy? Does it lower cholesterol? Does it help the
    heart?
  yes: any fruit, any vegetable, any nut, not pickle, not potato, hummus, quinoa, salmon
  sometimes: cereal
  maybe: potato, yogurt
- ask: >-
    Is it good for your brain? Is it brain food? Is it said to make you smarter? Does it help
    memory?
  yes: salmon, walnut
  maybe: almond, cashew, peanut
- ask: >-
    Is it good for digestion? Is it good for your gut? Does it help your tummy work? Does it aid
    digestion?
  yes: banana, ginger, lentil, papaya, quinoa, yogurt
  sometimes: cereal
  maybe: any fruit, any vegetable, not banana, not ginger, not lentil, not papaya, hummus
- ask: >-
    Does it have probiotics? Does it contain live cultures? Is it full of good bacteria? Are there
    friendly bacteria in it?
  yes: yogurt
  sometimes: cheese, pickle
- ask: >-
    Does it help with nausea? Does it settle your stomach? Is it a remedy for travel sickness? Do
    you take it when you feel queasy?
  yes: ginger
  maybe: banana
- ask: >-
    Is it used as a home remedy? Is it medicinal? Do people take it for a cold? Is it used in folk
    medicine?
  yes: garlic, ginger
- ask: Does it give you gas? Does it make you fart? Does it cause wind? Does it make you bloated?
  yes: lentil, sprout
  maybe: garlic, hummus, radish, turnip
- ask: >-
    Is it banned in some schools? Do schools forbid it because of allergies? Is it kept out of
    classrooms? Are kids told to leave it out of lunchboxes? Could a teacher tell you to take it
    off? Is it against dress codes? Might it get you in trouble at school?
  yes: any nut, beanie, bikini, dagger, earbud, hoodie, makeup, shades, tattoo
  sometimes: any jewellery, corset, fedora, nougat, onesie, sandal, shorts, tablet
- ask: >-
    Can you choke on it? Could a toddler choke on it? Do you cut it up so little kids can swallow
    safely?
  yes: >-
    any nut, brooch, button, cherry, domino, earbud, eraser, grapes, hotdog, locket, lychee, magnet,
    marble, needle, nougat, olives, pearls, pebble, toffee
  sometimes: jigsaw
  maybe: anklet, carrot, crayon, raisin, sachet
- ask: >-
    Is it poisonous when raw? Is it unsafe uncooked? Can it make you ill if undercooked? Is it toxic
    before it's processed?
  yes: burger, nugget
  maybe: cashew, lentil, potato
- ask: Is it filling? Does it fill you up? Is it hearty? Does it keep you full?
  yes: any dish, not samosa, not wonton, lentil, noodle, potato, quinoa, salmon, turkey, waffle
  maybe: >-
    any nut, banana, cereal, cheese, hummus, muffin, nugget, pastry, samosa, squash, sundae, trifle,
    wonton
- ask: >-
    Is it a light food? Is it light on the stomach? Is it a light bite? Can you eat it without
    feeling full?
  yes: >-
    any fruit, carrot, celery, mussel, oyster, pepper, pickle, radish, shrimp, sorbet, sprout,
    turnip, yogurt
  maybe: cereal, garlic, ginger, hummus, mousse, omelet, quinoa, squash, wonton
- ask: >-
    Does it give you energy? Is it an energy boost? Is it good fuel for the body? Does it perk you
    up?
  yes: any nut, any grain, banana, grapes, lentil, nougat, orange, potato, raisin, toffee
  maybe: >-
    any food, not any nut, not any grain, not banana, not celery, not garlic, not ginger,
    not grapes, not lentil, not nougat, not orange, not pickle, not potato, not radish, not raisin,
    not relish, not toffee, not wasabi
- ask: >-
    Does it make you thirsty? Do you need a drink after it? Does it leave you wanting water? Does it
    dry your mouth out?
  yes: desert, nachos, olives, peanut, pickle, sahara, salami
  sometimes: almond, cashew, cheese
  maybe: burger, fondue, hotdog, nugget, wasabi
- ask: >-
    Does it warm you up? Is it a warming food? Is it good on a cold day? Does it make you feel warm
    inside?
  yes: >-
    any outerwear, not blazer, beanie, fondue, ginger, gloves, hoodie, jumper, lentil, mitten,
    noodle, onesie, paella, potato, squash, wonton
  maybe: fajita, samosa, tights, turnip, wasabi
- ask: >-
    Is it one of your five a day? Does it count toward your daily fruit and veg? Is it a portion of
    fruit or vegetables? Is it a fruit or a vegetable of any kind?
  yes: any fruit, any vegetable, not garlic, not ginger, not olives, not pickle, not potato
  maybe: hummus, olives, pickle, potato
- ask: >-
    Is it used in beauty products? Is it put in skin cream? Is it used in soap or shampoo? Is it
    good in a face mask?
  yes: almond, olives
  sometimes: ginger, orange, papaya, walnut, yogurt
  maybe: banana, cherry, lotion
- ask: >-
    Is it used to tenderize meat? Does it soften meat? Does it contain a tenderizing enzyme? Is it
    used as a meat tenderiser?
  yes: mallet, papaya
  sometimes: yogurt
- ask: >-
    Does it have black seeds? Are its seeds dark? Is it full of round black seeds? Are there black
    pips in the middle?
  yes: papaya
- ask: >-
    Do you use its zest? Is its peel grated for flavor? Do you zest it? Is the rind used in cooking?
  yes: orange
- ask: >-
    Is it eaten at half-time? Do kids get slices of it at soccer games? Is it handed out at sports
    breaks? Is it a half-time snack?
  yes: orange
  sometimes: banana
- ask: >-
    Is it used in a split? Is it the fruit in an ice cream split? Is it cut lengthwise for a sundae?
    Is there a split dessert made with it?
  yes: banana
- ask: >-
    Is it in a Black Forest cake? Does Black Forest gateau have it? Is it the fruit in Black Forest?
    Do you need it for Black Forest cake?
  yes: cherry
- ask: >-
    Does it go on top of a sundae? Is it the finishing touch on a dessert? Is it placed on top of a
    cake? Is it perched on whipped cream?
  yes: cherry
  sometimes: any nut, banana, toffee
- ask: >-
    Is it in a BLT? Is it part of a BLT sandwich? Does it go with bacon and lettuce? Does a BLT need
    it?
  yes: tomato
- ask: >-
    Is it in fruitcake? Does it go in mince pies? Is it in Christmas pudding? Is it in hot cross
    buns?
  yes: almond, cherry, orange, raisin, walnut
  sometimes: ginger
  maybe: butter
- ask: >-
    Is it in mixed nuts? Would it be in a nut mix? Is it in a bowl of party nuts? Does it come in a
    can of assorted nuts?
  yes: any nut
  sometimes: raisin
- ask: >-
    Is it sold roasted and salted? Is it eaten salted as a snack? Can you buy it dry-roasted? Does
    it come in a salted snack pack?
  yes: almond, cashew, peanut
  sometimes: walnut
- ask: >-
    Is it sold in its shell? Can you buy it unshelled? Do you shell it yourself? Does it come with
    the shell still on?
  yes: mussel, oyster, peanut, shrimp, urchin, walnut
  sometimes: almond
  maybe: lychee
- ask: >-
    Is it sold flaked? Is it slivered for baking? Does it come in thin slivers? Can you buy it in
    flakes for cakes?
  yes: almond
- ask: >-
    Does it go in brownies? Is it baked into brownies? Is it added to fudge brownies? Do brownies
    have pieces of it?
  yes: butter, walnut
  sometimes: almond, cherry, peanut, toffee
- ask: >-
    Is its wood used for furniture? Is its tree valued for timber? Is there a wood with the same
    name? Do carpenters use its tree?
  yes: cherry, walnut
  maybe: bamboo, olives
- ask: >-
    Does it grow attached to a fruit? Does it hang below an apple-like fruit? Does it grow on the
    end of a false fruit? Does it stick out from under a fruit?
  yes: cashew
- ask: >-
    Is it used in satay? Is satay sauce made from it? Does it go in satay sauce? Is it the base of
    satay?
  yes: peanut
  maybe: garlic, ginger
- ask: >-
    Do you stomp on it? Is it crushed with bare feet? Do people tread it in a vat? Is it trodden to
    get the juice?
  yes: grapes
- ask: >-
    Is it baked in its skin? Is it cooked in its jacket? Can you have it baked whole with a filling?
    Is there a jacket version?
  yes: potato
  sometimes: squash
- ask: >-
    Does it come in a baby size? Is there a mini version? Can you buy baby ones? Is it sold in
    miniature too?
  yes: >-
    any baked good, anorak, beanie, bonnet, burger, carrot, cheese, diaper, fleece, hoodie, hotdog,
    jacket, jumper, mitten, onesie, pepper, pickle, potato, quiche, sandal, shorts, tights, tomato
  sometimes: banana, churro, jersey, orange, salami, samosa, squash, turnip
- ask: >-
    Does it come in red, green and brown kinds? Are there red and brown varieties? Is it sold split
    and whole in several colors? Can it be red, brown or green?
  yes: lentil
- ask: >-
    Is it a complete protein? Does it have all the essential amino acids? Is it a full source of
    protein? Does it provide every amino acid you need?
  yes: >-
    burger, cheese, marlin, mussel, nugget, omelet, oyster, quinoa, rabbit, salami, salmon, shrimp,
    turkey, yogurt
  maybe: fajita, fondue, hotdog, quiche
- ask: >-
    Is it a whole grain? Is it wholegrain? Is it an unrefined grain? Does it count as a whole grain
    food?
  yes: quinoa
  sometimes: cereal, muffin, noodle
- ask: >-
    Is it served at dim sum? Is it a dim sum dish? Would it be on a dim sum cart? Do you get it at
    yum cha?
  yes: shrimp, wonton
  sometimes: noodle
- ask: >-
    Is it served as tapas? Would a tapas bar have it? Is it a tapa? Is it one of the Spanish small
    plates?
  yes: mussel, olives, shrimp
  sometimes: almond, cheese, omelet, paella, pepper, potato, salami
- ask: >-
    Is it served as mezze? Is it part of a meze platter? Would it come with Middle Eastern starters?
    Is it a mezze dish?
  yes: hummus, olives
  sometimes: cheese, pickle, tomato, yogurt
- ask: >-
    Is it eaten at ski resorts? Is it an après-ski meal? Would you have it in a chalet? Do skiers
    eat it?
  yes: fondue
  sometimes: cheese, waffle
- ask: >-
    Does it have a thin wrapper? Is it wrapped in a thin sheet of dough? Does it have a dough skin?
    Is its filling enclosed in a wrapper?
  yes: samosa, wonton
  sometimes: parcel
  maybe: fajita
- ask: >-
    Does it have strips of meat? Is the meat cut in strips? Is it made with sliced grilled meat?
    Does it contain strips of chicken or steak?
  yes: fajita
  sometimes: nachos, noodle
- ask: >-
    Does it have lettuce in it? Does it come with lettuce? Is there salad in it? Is lettuce one of
    its parts?
  yes: burger
  sometimes: fajita
- ask: >-
    Is it covered in melted cheese? Is cheese melted on top? Is it smothered in cheese? Does it have
    cheese sauce poured over it?
  yes: nachos
  sometimes: burger, fajita, hotdog, omelet, potato, quiche
  maybe: fondue
- ask: >-
    Is it made with egg whites? Does it use beaten egg white? Is it made like meringue? Do you whip
    egg whites for it?
  yes: mousse, nougat
  sometimes: sorbet, waffle
  maybe: omelet
- ask: >-
    Does it have peas in it? Are there peas inside? Is it made with peas? Does it contain green
    peas?
  yes: paella, samosa
- ask: >-
    Is it made of fruit and ice? Is it frozen fruit juice? Is it a water ice? Is it like a slushy
    made from fruit?
  yes: sorbet
- ask: Does it snap? Does it break with a crack? Does it shatter when you hit it?
  yes: carrot, celery, crayon, icicle, nachos, pencil
  sometimes: bamboo, cookie, noodle, skewer, toffee
  maybe: any nut, cereal
- ask: >-
    Is it used to coat apples? Does it go on candy apples? Are apples dipped in it? Is there an
    apple on a stick covered in it?
  yes: toffee
- ask: >-
    Is it sold in sticks for baking? Is it measured in sticks or knobs? Do you cut a pat of it? Do
    recipes ask for a knob of it?
  yes: butter
- ask: >-
    Does it go on popcorn? Is it a popcorn flavor? Do you pour it over popcorn? Is popcorn coated in
    it?
  yes: butter, toffee
  sometimes: cheese
- ask: >-
    Can you get it frozen as a dessert? Is there a frozen version like ice cream? Is it sold as
    froyo? Is it turned into a frozen treat?
  yes: sorbet, sundae, yogurt
  sometimes: mousse
  maybe: banana
- ask: >-
    Do you eat it every week? Is it on most shopping lists? Is it in most kitchens? Would most homes
    have some?
  yes: any dairy, banana, carrot, cereal, garlic, grapes, orange, pepper, potato, tomato
  maybe: celery, cookie, noodle
- ask: >-
    Has nearly everyone tried it? Is it a well-known food? Would most people have eaten it? Is it a
    familiar thing to eat?
  yes: >-
    any food, not churro, not fondue, not hummus, not lychee, not nougat, not paella, not papaya,
    not quinoa, not samosa, not trifle, not turnip, not wasabi, not wonton, beanie, diaper, fleece,
    gloves, helmet, hoodie, jacket, jumper, mitten, salmon, sandal, shades, shorts, shrimp, slacks,
    turkey
  maybe: churro, earbud, hummus, jersey, nougat, paella, samosa, trifle, turnip, wonton
- ask: >-
    Is it eaten on a Sunday morning? Is it a weekend breakfast treat? Would you make it for a lazy
    breakfast? Is it served at a hotel breakfast?
  yes: omelet, pastry, waffle
  sometimes: butter, cereal, churro, muffin, orange, potato, quiche, tomato, yogurt
- ask: >-
    Can it be either sweet or savory? Does it come in sweet and savoury versions? Does it work in
    both desserts and main dishes? Is it used in sweet as well as salty food?
  yes: any nut, ginger, pastry, pickle, yogurt
  sometimes: fondue, mousse, muffin, relish, waffle
  maybe: butter, carrot, cheese, squash
- ask: >-
    Is it sweet and sour? Is it both tangy and sweet? Does it have a sweet-tart taste? Does it mix
    sweetness with sourness?
  yes: orange, relish
  sometimes: cherry, grapes, lychee, pickle, sorbet, yogurt
- ask: >-
    Is it good as leftovers? Can you reheat it? Can you eat it the next day? Does it warm up well
    later?
  yes: >-
    fajita, lentil, noodle, nugget, paella, pepper, potato, quiche, quinoa, samosa, squash, turkey,
    wonton
  sometimes: burger, carrot, fondue, hotdog, muffin, omelet, pastry, sprout, trifle, turnip, waffle
- ask: >-
    Can you eat it hot or cold? Is it good both warm and chilled? Is it served at either
    temperature? Does it work cold as well as hot?
  yes: >-
    carrot, celery, cheese, cookie, lentil, muffin, noodle, oyster, pastry, pepper, potato, quiche,
    quinoa, salmon, shrimp, tomato, turkey
  sometimes: cereal, nugget, salami, samosa, waffle
  maybe: any nut, olives, turnip
- ask: >-
    Is it made from another food on its own? Is it another food transformed? Did it use to be a
    different food? Is it a changed form of some fruit or vegetable?
  yes: any dairy, pickle, raisin
  maybe: hummus, relish, salami, sorbet
- ask: >-
    Is it served in slices from a bigger one? Do you get a piece of a whole? Is it cut into portions
    to serve? Do you have just a slice of it?
  yes: cheese, quiche, salami, turkey
  sometimes: nougat, orange, papaya, salmon, squash, tomato
  maybe: butter, trifle
- ask: >-
    Does it come in a pack of six or ten pieces? Do you order it by the number of pieces? Is it sold
    as a six-piece? Do you choose how many pieces you want?
  yes: nugget
  sometimes: >-
    bauble, candle, churro, cookie, crayon, hanger, hotdog, marker, muffin, pencil, samosa, skewer,
    sponge, wonton
- ask: >-
    Is it a health food? Do health nuts eat it? Is it considered a wholesome food? Would it count as
    clean eating?
  yes: any fruit, any vegetable, any nut, not pickle, not potato, hummus, quinoa, salmon, yogurt
  sometimes: cereal, omelet, potato
  maybe: pickle, wasabi
- ask: >-
    Is it a whole meal by itself? Could you have just that for dinner? Does it make a complete meal?
    Is it enough for lunch on its own?
  yes: any dish, not nachos, not samosa, not wonton, noodle
  sometimes: cereal, nachos, nugget, potato, salmon, waffle, wonton
  maybe: lentil, quinoa, samosa, turkey
- ask: >-
    Is it the centerpiece of the meal? Is it the star of the plate? Would you build a dinner around
    it? Is it the main attraction at the table?
  yes: any dish, not nachos, not samosa, not wonton, salmon, turkey
  sometimes: nachos, noodle, nugget, shrimp, waffle, wonton
  maybe: marlin, mussel, oyster, pigeon, piglet, rabbit
- ask: >-
    Is it served hot as a main course? Is it a hot main dish? Would it be your hot dinner? Is it a
    warm entree?
  yes: burger, fajita, fondue, hotdog, noodle, nugget, omelet, paella, salmon, turkey
  sometimes: lentil, mussel, nachos, potato, quiche, shrimp, wonton
  maybe: marlin, oyster, pigeon, piglet, rabbit, samosa, waffle
- ask: >-
    Does it come after the main course? Would you finish a meal with it? Is it served at the end of
    dinner?
  yes: any dessert
  sometimes: >-
    banana, cheese, cherry, cookie, fondue, grapes, lychee, orange, papaya, pastry, waffle, yogurt
  maybe: muffin, nougat, toffee
- ask: >-
    Does it have stringy fibers? Does it have strings you can pull off? Are there stringy bits in
    it? Is it fibrous and stringy?
  yes: celery
  sometimes: banana, cheese, ginger, orange, squash
- ask: >-
    Do you wrap it up yourself? Do you roll your own at the table? Do diners fill and fold it
    themselves? Do you bundle the filling up before eating it?
  yes: fajita
- ask: >-
    Does everyone dip into the same pot? Is it eaten from a communal pot? Do people gather round one
    pot to eat it? Does the whole table dunk things in it?
  yes: fondue
  sometimes: hummus
  maybe: nachos, paella
- ask: >-
    Would it melt if you left it out for an hour? Would it turn into a puddle on the counter? Does
    it melt at room temperature? Do you have to eat it before it melts?
  yes: icicle, sorbet, sundae
  sometimes: butter
  maybe: mousse
- ask: >-
    Would it melt in a hot pan? Does it turn to liquid when heated? Would it go runny on the stove?
    Can you melt it down in a saucepan?
  yes: butter, candle, cheese, crayon, fondue, icicle, sorbet, sundae, toffee
  maybe: mousse, nougat, trifle
- ask: >-
    Would it spoil in a day out of the fridge? Would it go off if left out overnight? Is it unsafe
    after a night on the counter? Would it be bad by tomorrow without refrigeration?
  yes: >-
    any dish, hummus, mousse, mussel, nugget, oyster, salmon, shrimp, sorbet, sundae, trifle,
    turkey, yogurt
  sometimes: cheese, noodle
  maybe: marlin, pastry, pigeon, piglet, rabbit
- ask: >-
    Would it survive a week in a backpack? Would it last a week without a fridge? Is it still good
    after days at room temperature? Could you take it on a week-long trek?
  yes: >-
    any nut, cereal, cookie, garlic, ginger, lentil, nougat, orange, potato, quinoa, raisin, salami,
    squash, toffee, turnip
  sometimes: banana, carrot, cheese, noodle, olives, pickle, relish, wasabi
  maybe: lychee, muffin, pepper, radish
- ask: >-
    Would it keep for a year? Could you stockpile it? Is it non-perishable? Would a prepper store
    it?
  yes: any nut, cereal, lentil, olives, pickle, quinoa, raisin, relish, toffee
  sometimes: cheese, cookie, noodle, nougat, nugget, salami, wasabi
  maybe: garlic, sorbet
- ask: >-
    Could you grow it in Britain? Would it grow outdoors in Scotland? Is it grown on English
    allotments? Do British farmers grow it?
  yes: carrot, celery, cherry, garlic, potato, radish, sprout, squash, turnip
  sometimes: grapes, pepper, tomato
  maybe: bamboo, cereal, lentil, pickle, quinoa, walnut, wasabi
- ask: >-
    Could it grow in Norway? Can farmers grow it in Canada? Does it grow in the far north? Would it
    grow in a Scandinavian field?
  yes: any vegetable, not ginger, not pepper, not pickle, cherry, tomato
  sometimes: grapes, pepper
  maybe: cereal, pickle, quinoa, walnut
- ask: >-
    Would frost kill its plant? Is its plant sensitive to cold? Does the crop need protecting from
    frost? Would a freeze ruin the harvest?
  yes: banana, cashew, ginger, lychee, orange, papaya, peanut, pepper, squash, tomato
  sometimes: almond, cactus, cherry, grapes, olives, potato
  maybe: celery, lentil, pickle, quinoa, raisin, wasabi
- ask: >-
    Could you swallow it in one bite? Can you pop a whole one in your mouth? Is it gone in a single
    mouthful? Does a whole one fit in your mouth?
  yes: >-
    any nut, cherry, grapes, lentil, lychee, mussel, nugget, olives, oyster, quinoa, radish, raisin,
    shrimp, sprout, toffee, wonton
  sometimes: cereal, cookie, garlic, nachos, nougat, tomato
  maybe: pickle
- ask: >-
    Is it picked when ripe? Do you wait for it to ripen before picking it? Does it have to be ripe
    to eat?
  yes: any fruit, not raisin, pepper, squash
  maybe: any nut, raisin
- ask: >-
    Is it picked by hand? Do pickers gather it? Can you pluck it off the plant? Do workers hand-pick
    it?
  yes: any fruit, pepper, sprout, squash
  sometimes: any nut, carrot, celery, garlic, ginger, potato, radish, turnip
  maybe: lentil, pickle, wasabi
- ask: >-
    Would you put birthday candles on it? Do you stick candles in it? Could it stand in for a
    birthday cake? Do people blow out candles on it?
  sometimes: muffin
  maybe: candle, cookie, mousse, pastry, sundae, trifle, waffle
- ask: >-
    Do you have to watch out for bones? Do you spit out bones? Are there bones to pick out of it? Is
    it eaten off the bone?
  yes: salmon, turkey
  sometimes: marlin, paella, rabbit
  maybe: minnow, pigeon, piglet
- ask: >-
    Would kids get it trick-or-treating? Is it handed out at Halloween? Would it be in a
    trick-or-treat bag? Is it Halloween candy?
  yes: toffee
  sometimes: cookie, nougat, raisin
  maybe: peanut
- ask: >-
    Does a serving have more than 200 calories? Is one portion over two hundred calories? Does one
    helping have hundreds of calories? Would one serving be at least 300 calories?
  yes: any dish, churro, mousse, muffin, noodle, nugget, pastry, sundae, trifle, waffle
  sometimes: any nut, cereal, cheese, cookie, lentil, nougat, potato, quinoa, salami, toffee
  maybe: butter, hummus, salmon, sorbet, turkey, yogurt
- ask: >-
    Does one have fewer than 100 calories? Is a single one under a hundred calories? Is one piece
    less than 50 calories? Could you eat one for hardly any calories?
  yes: >-
    any vegetable, any fruit, any nut, not banana, not papaya, not potato, not squash, nugget,
    relish, toffee, wasabi, wonton
  sometimes: cookie, nougat, yogurt
  maybe: banana, mussel, oyster, papaya, potato, quinoa, salami, shrimp, squash
- ask: >-
    Would a bakery have it in the window? Does a baker make it? Would you see it in a patisserie
    display? Is it on the bakery counter?
  yes: any baked good, quiche
  sometimes: churro
  maybe: mousse, nougat, trifle
- ask: >-
    Would you eat a whole bowl of it? Do people eat it by the bowlful? Would you sit down to a
    plateful of it? Is a full plate a normal portion?
  yes: any grain, lentil, mussel, nachos, paella, sorbet, sundae, trifle, yogurt
  sometimes: cherry, grapes, mousse, potato, wonton
  maybe: fajita, hummus, lychee, nugget, omelet, shrimp, sprout, waffle
- ask: >-
    Does chopping it make you cry? Do your eyes water when you cut it? Does slicing it sting your
    eyes? Do you tear up while dicing it?
  sometimes: pepper
  maybe: garlic, wasabi
- ask: >-
    Does eating it make your eyes water? Can a mouthful bring tears to your eyes? Does it shoot up
    your nose? Does it make your nose burn?
  yes: wasabi
  sometimes: garlic, ginger, pepper, radish
- ask: >-
    Is most of it grown in California? Does California supply most of the world with it? Is it a
    major Californian crop? Is the Central Valley known for it?
  yes: almond, grapes, raisin, walnut
  maybe: carrot, celery, garlic, olives, orange, tomato
- ask: >-
    Would juice run down your chin? Does it squirt when you bite it? Does it burst with juice? Is it
    dripping with juice?
  yes: cherry, grapes, lychee, orange, papaya, tomato
  sometimes: burger, pickle
  maybe: fajita, wonton
- ask: >-
    Does it get brown spots as it ages? Does its skin go black when overripe? Does it get freckles
    after a few days? Does its peel turn brown in the fruit bowl?
  yes: banana
  sometimes: papaya
  maybe: lychee
- ask: >-
    Can you get it at a drive-through? Could you buy it without leaving your car? Is it handed to
    you through a car window? Is it on a drive-thru menu?
  yes: burger, nugget, sundae
  sometimes: any baked good, churro, fajita, hotdog, nachos, potato
  maybe: cheese, pickle, yogurt
- ask: >-
    Would a vegan have it in the kitchen? Would a vegan buy it? Is it on a plant-based shopping
    list? Could you serve it to a vegan guest?
  yes: any vegetable, any fruit, any nut, any grain, any condiment, sorbet
  sometimes: cookie, samosa
  maybe: churro
- ask: >-
    Would a vegetarian share it with you? Could you serve it to a vegetarian guest? Is it fine for
    someone who avoids meat? Is it on the veggie menu?
  yes: >-
    any food, not burger, not fajita, not hotdog, not nugget, not paella, not quiche, not salami,
    not wonton
  sometimes: fajita, paella, quiche, wonton
  maybe: burger
- ask: >-
    Is there a veggie version of it? Can you buy a plant-based imitation of it? Do they make a vegan
    substitute for it? Is there a fake version for vegans?
  yes: any dish, any dairy, not fondue, not omelet, nugget, salami, turkey
  sometimes: any baked good, mousse, sundae
  maybe: fondue, omelet, salmon, shrimp, trifle
- ask: >-
    Is it noisy to eat? Could you hear you chewing it? Does it make a loud crunch? Would eating it
    disturb a library?
  yes: any nut, carrot, celery, cereal, nachos, pickle, radish
  sometimes: cookie, noodle, pepper, samosa, toffee, wonton
  maybe: churro
- ask: >-
    Is it served as nibbles with drinks? Would it be in a bowl of party snacks? Do you nibble it
    with a cocktail? Is it put out in little bowls for guests?
  yes: any nut, nachos, olives
  sometimes: carrot, celery, cheese, grapes, hummus, pickle, raisin, salami, samosa
  maybe: nugget, quiche, shrimp, wonton
- ask: >-
    Do vegans use it to replace dairy? Is it blended into vegan cream? Is vegan cheese made from it?
    Is it used in dairy-free substitutes?
  yes: almond, cashew
  maybe: banana, peanut, walnut
- ask: >-
    Would you eat it in your pajamas? Do you eat it right after getting up? Is it the first thing
    you eat in the day? Would you have it for breakfast in bed?
  yes: cereal, muffin, omelet, pastry, waffle, yogurt
  sometimes: banana, butter, cookie, grapes, orange, papaya
  maybe: cheese
- ask: >-
    Is it made with rennet? Is it made from curds? Do you curdle milk to make it? Is whey left over
    from making it?
  yes: cheese
  sometimes: fondue
  maybe: yogurt
- ask: Is it piped into hot oil? Is its dough dropped in a fryer?
  yes: churro
  sometimes: pastry, samosa, wonton
- ask: >-
    Does it leave sugar on your fingers? Is it rolled in cinnamon sugar? Do you get sugary hands
    from it?
  yes: churro
  sometimes: any baked good
  maybe: nougat, toffee
- ask: >-
    Does it make your fingers greasy? Do you get oily hands eating it? Would it leave grease on a
    paper bag? Does it leave an oil stain on a napkin?
  yes: burger, butter, churro, nachos, nugget, pastry, salami, samosa
  sometimes: cashew, cheese, fajita, hotdog, muffin, olives, peanut, quiche, wonton
  maybe: cookie
- ask: >-
    Is it paleo? Could a caveman have eaten it? Would a hunter-gatherer recognize it? Is it allowed
    on the caveman diet?
  yes: >-
    any fruit, any vegetable, not lentil, not pickle, not potato, almond, cashew, mussel, oyster,
    rabbit, salmon, shrimp, turkey, walnut
  maybe: lentil, marlin, omelet, peanut, pigeon, piglet, potato, quinoa, wasabi
- ask: >-
    Do people eat its raw dough? Do people sneak the dough before it is baked? Would you lick the
    bowl when making it? Is the uncooked mixture a treat?
  yes: cookie
  sometimes: muffin
  maybe: mousse, pastry
- ask: >-
    Would it be rude to eat it with your fingers? Would people stare if you ate it by hand? Is it
    bad manners to pick it up? Do table manners call for cutlery with it?
  yes: >-
    any condiment, butter, fondue, lentil, mousse, noodle, omelet, paella, quinoa, sorbet, sundae,
    trifle, yogurt
  sometimes: cereal, potato, quiche, salmon, sprout, squash, turnip, waffle, wonton
  maybe: marlin, pigeon, piglet, rabbit, turkey
- ask: >-
    Would you top it with whipped cream and sprinkles? Do you squirt cream on it? Is it decorated
    with sweet toppings? Do you pile candy toppings on it?
  yes: sundae, trifle, waffle
  sometimes: banana, mousse, muffin, pastry
  maybe: churro, cookie, sorbet, yogurt
- ask: Is it associated with the Alps? Would you have it in a mountain chalet? Is it Alpine food?
  yes: cheese, fondue
  maybe: salami
- ask: >-
    Would people avoid kissing you after it? Is it a bad choice on a first date? Would you want a
    mint afterwards? Would others smell it on you later?
  yes: garlic
  sometimes: cheese, hummus, pickle, salami
  maybe: burger, fajita, fondue, hotdog, nachos, radish, samosa, sprout, wasabi
- ask: >-
    Is it a rhizome? Is it an underground stem? Is it a knobbly root? Is it a gnarled lump with
    fingers?
  yes: ginger, wasabi
  sometimes: potato
  maybe: bamboo, turnip
- ask: >-
    Is its name also a hair color? Can hair be described with its name? Is it a word for someone's
    hair shade? Could a hair dye be named after it?
  yes: ginger
  sometimes: carrot, cherry, orange, toffee
  maybe: almond, butter, pepper, walnut
- ask: Do bodybuilders eat it? Is it good after lifting weights? Do gym-goers eat it for protein?
  yes: any nut, banana, lentil, omelet, quinoa, salmon, shrimp, turkey, yogurt
  sometimes: burger, cheese, potato
  maybe: cereal, hummus
- ask: >-
    Would you bring it to someone in hospital? Is it a get-well gift? Do visitors take it to
    patients? Would you leave it at a sick friend's bedside?
  yes: grapes
  sometimes: banana, cherry, cookie, muffin, orange
  maybe: toffee
- ask: >-
    Could you get drunk on something made from it? Is booze brewed from it? Is liquor distilled from
    it? Is there a liqueur made with it?
  yes: cereal, cherry, grapes, potato
  sometimes: almond, banana, ginger, lychee, orange, raisin, walnut
  maybe: cactus, cashew, papaya
- ask: >-
    Is vodka made from it? Can it be distilled into vodka? Do Russians make spirits from it? Is it
    the base of vodka?
  yes: potato
  sometimes: cereal, grapes
- ask: >-
    Is beer made from it? Is there an ale named after it? Is it brewed into a kind of beer? Does it
    flavor an ale?
  yes: cereal, ginger
  sometimes: cherry
  maybe: orange
- ask: >-
    Is there a misleading animal in its name? Is it named after an animal that is absent from it?
    Does its name mention a dog? Is there a pet in its name?
  yes: hotdog
  maybe: mousse
- ask: Is it straight from nature? Do you eat it just as it grew?
  yes: >-
    any vegetable, any fruit, any nut, not olives, not pickle, not raisin, mussel, oyster, quinoa,
    salmon, shrimp
  sometimes: olives, raisin, wasabi
- ask: >-
    Is it ultra-processed? Is it full of additives? Does it contain preservatives? Is it full of
    artificial ingredients?
  yes: hotdog, nugget, salami
  sometimes: >-
    any baked good, burger, cereal, cheese, nachos, noodle, nougat, relish, sundae, toffee, yogurt
  maybe: churro, mousse, pickle, sorbet, trifle, wasabi
- ask: >-
    Would there be hundreds in one bowl? Does one serving have hundreds of pieces? Are there too
    many in a portion to count? Do you get dozens on one spoonful?
  yes: cereal, lentil, quinoa, raisin
  sometimes: noodle, paella, peanut
- ask: >-
    Is it good straight out of the bag? Can you snack on it right from the packet? Would you eat it
    on the way home from the shop? Can you munch it with zero preparation?
  yes: any nut, banana, cherry, cookie, grapes, muffin, nougat, pastry, raisin, toffee
  sometimes: >-
    carrot, celery, cereal, cheese, churro, lychee, nachos, olives, orange, radish, salami, tomato
  maybe: pepper, pickle, yogurt
- ask: >-
    Does it have one big seed in the middle? Is there a single pit inside it? Does it have a stone
    at its center? Do you eat around one hard seed?
  yes: cherry, lychee, olives
- ask: >-
    Do you scoop out the seeds? Do you deseed it? Do you remove the seeds before eating it? Does it
    have a cavity full of seeds?
  yes: papaya, pepper, squash
  sometimes: tomato
  maybe: cherry, lychee, olives
- ask: >-
    Can you eat its seeds? Are its seeds edible? Do you swallow the seeds along with it? Are the
    seeds safe to eat?
  yes: lentil, pickle, quinoa, squash, tomato
  sometimes: grapes, papaya, pepper
  maybe: any nut, banana
- ask: >-
    Would a dentist approve of it? Is it good for your teeth? Is it tooth-friendly? Is it kind to
    your enamel?
  yes: any vegetable, any nut, not pickle, not potato, cheese, hummus, omelet, quinoa, yogurt
  maybe: banana, olives, papaya, potato, salmon, tomato, turkey
- ask: >-
    Is it sold at Starbucks? Would it be by the till in a coffee shop? Could you buy it with your
    latte? Does a barista sell it?
  yes: cookie, muffin, pastry
  sometimes: almond, banana, quiche, waffle, yogurt
- ask: >-
    Does its top puff out over the sides? Does it bulge over its case? Is the top the best part of
    it?
  yes: muffin
- ask: >-
    Can a celiac eat it? Is it safe for someone with a wheat allergy? Is the ordinary kind free of
    wheat? Could someone avoiding gluten have it?
  yes: >-
    any vegetable, any fruit, any nut, any dairy, hummus, mussel, omelet, oyster, paella, quinoa,
    relish, salmon, shrimp, sorbet, turkey
  sometimes: cereal, mousse, nachos, noodle, nougat, salami, sundae, toffee, wasabi
  maybe: fondue, marlin, pigeon, piglet, rabbit
- ask: >-
    Can a lactose intolerant person eat it? Is it fine for someone avoiding dairy? Is it free of
    lactose?
  yes: >-
    any vegetable, any fruit, any nut, any condiment, mussel, noodle, oyster, paella, quinoa,
    salmon, shrimp, sorbet, turkey, wonton
  sometimes: burger, cereal, churro, fajita, hotdog, nougat, nugget, omelet, salami, samosa
  maybe: marlin, pigeon, piglet, rabbit
- ask: >-
    Would a lactose intolerant person have to skip it? Does it contain lactose? Would it upset
    someone with a milk allergy? Is it off limits on a dairy-free diet?
  yes: any dairy, fondue, mousse, nachos, quiche, sundae, toffee, trifle
  sometimes: any baked good, burger, cereal, churro, nougat, omelet
  maybe: fajita
- ask: >-
    Could it trigger a nut allergy? Would it carry a nut warning? Is it dangerous to someone
    allergic to nuts? Might someone need an EpiPen because of nuts in it?
  yes: any nut, nougat
  sometimes: cereal, cookie, muffin, pastry, sundae, toffee, trifle
  maybe: hummus
- ask: >-
    Would it trigger a shellfish allergy? Does it have prawns in it? Are there mussels in it? Does
    it come with shrimp?
  yes: mussel, oyster, paella, shrimp
  sometimes: fajita, noodle, wonton
  maybe: urchin
- ask: >-
    Are the pieces triangles? Does it come in triangular pieces? Does each one have three corners?
    Is it folded into a triangle?
  yes: nachos, samosa
  sometimes: cheese, pastry, quiche, wonton
  maybe: waffle
- ask: >-
    Does it come with sour cream? Would you put sour cream on it? Is sour cream a usual topping? Do
    you add a dollop of soured cream?
  yes: fajita, nachos
  sometimes: potato
- ask: >-
    Does it come with jalapenos? Would you put hot peppers on it? Do jalapenos belong on top of it?
    Is it topped with sliced chilies?
  yes: nachos
  sometimes: burger, fajita, hotdog, omelet
  maybe: noodle
- ask: >-
    Would you feed it to a six-month-old? Is it a baby's first food? Is it pureed for infants? Is it
    used for weaning?
  yes: banana, carrot, potato, squash
  sometimes: cereal, lentil, papaya, turnip, yogurt
- ask: >-
    Can you twirl it round a fork? Do you wind it on your fork? Does it dangle from your mouth as
    you eat?
  yes: noodle
  maybe: fondue
- ask: >-
    Does it have a rind? Is there a rind to cut off? Does it have a tough outer rind? Do you leave
    the rind on the plate?
  yes: orange
  sometimes: cheese, salami, squash
  maybe: banana, lychee, papaya
- ask: >-
    Does its name end in a silent T? Is the final T of its name left unsaid? Do you drop the T at
    the end of its name? Does its name have a French-style silent T?
  yes: nougat, sorbet
- ask: Did it once have feathers? Is it made from a bird's meat? Was it once a chicken?
  yes: nugget, pigeon, turkey
  sometimes: fajita
  maybe: any bird, not pigeon, not turkey, hotdog, paella
- ask: >-
    Would a picky child refuse it? Do kids push it to the side of the plate? Do parents have to make
    children eat it? Would a fussy eater turn it down?
  yes: celery, garlic, ginger, lentil, olives, quinoa, radish, sprout, squash, turnip, wasabi
  sometimes: >-
    carrot, hummus, mussel, oyster, paella, papaya, pepper, pickle, quiche, raisin, relish, tomato,
    walnut
  maybe: lychee, salmon, samosa, shrimp
- ask: >-
    Do you crack eggs to make it? Does the recipe start with eggs? Do you beat eggs for it? Would
    you need a carton of eggs to make it?
  yes: cookie, mousse, muffin, omelet, quiche, waffle
  sometimes: churro, noodle, nougat, pastry, trifle
  maybe: wonton
- ask: >-
    Do you need a nutcracker for it? Do you need a tool to crack its shell? Is its shell too hard
    for your fingers? Do you smash the shell to get at it?
  yes: walnut
  sometimes: almond
  maybe: cashew
- ask: >-
    Is it broken with a hammer? Does it come in slabs you break up? Does it shatter into shards? Do
    you smash it into pieces to eat it?
  yes: toffee
  maybe: nougat, walnut
- ask: >-
    Is it hard to find in a regular supermarket? Would you need a specialty shop for it? Do you have
    to hunt for it in the shops? Is it mostly sold in specialist stores?
  sometimes: lychee, papaya, wasabi
  maybe: churro, fondue, nougat, paella, samosa, wonton
- ask: >-
    Is it from Valencia? Is Valencia famous for it? Is it linked with Spain's east coast? Would a
    Valencian be proud of it?
  yes: orange, paella
- ask: >-
    Would you order it on holiday in Spain? Is it on menus in Madrid? Do tourists eat it in
    Barcelona? Would a Spanish restaurant serve it?
  yes: churro, olives, omelet, paella
  sometimes: almond, cheese, garlic, mussel, nougat, orange, pepper, potato, salami, shrimp, tomato
  maybe: sorbet
- ask: >-
    Do you use a rolling pin to make it? Is its dough rolled out? Do you flatten dough for it? Is it
    rolled thin on a floured board?
  yes: pastry, quiche, samosa, wonton
  sometimes: cookie, noodle
  maybe: fajita
- ask: >-
    Do you knead it? Is its dough worked by hand? Does making it involve kneading? Do you push and
    fold dough to make it?
  sometimes: cookie, noodle, pastry, samosa, wonton
  maybe: fajita, quiche
- ask: >-
    Is it called a nut without really being one? Is it a nut in name only? Is it botanically
    something other than a nut despite being sold as one? Is it a false nut?
  yes: peanut
  maybe: almond, cashew, walnut
- ask: >-
    Is its name misleading? Does its name suggest something it is far from? Is its name a misnomer?
    Would its name fool you about what is in it?
  yes: hotdog, peanut
  maybe: burger, squash, sundae, trifle
- ask: >-
    Does it squish between your fingers? Could you squash it in your fist? Can you mush it with your
    hand? Would it turn to pulp if you squeezed it?
  yes: any fruit, not orange, butter, hummus, mousse, muffin, omelet, sponge, trifle
  sometimes: >-
    burger, cheese, hotdog, noodle, nougat, orange, pastry, potato, quiche, sprout, waffle, wonton,
    yogurt
  maybe: churro, lentil, nugget, samosa, sorbet, squash, sundae, wasabi
- ask: >-
    Does it come in red, yellow and green? Can you get it in traffic light colors? Is it sold in
    packs of three colors? Are there red, yellow and green ones?
  yes: pepper
  sometimes: lentil, tomato
  maybe: grapes, squash
- ask: >-
    Is it kept in brine? Has it been sitting in salty water? Does it come in a jar of liquid? Do you
    fish it out of a jar?
  yes: olives, pickle
  sometimes: cheese
  maybe: cherry, pepper, relish
- ask: >-
    Do people pick it out of their burger? Would someone ask to have it left off a sandwich? Do
    people take it off their Big Mac? Is it the bit people remove from a cheeseburger?
  yes: pickle, tomato
  sometimes: cheese, olives, pepper, relish
- ask: >-
    Is it in a Big Mac? Is it one of the parts of a Whopper? Does McDonald's put it in a burger? Is
    it a standard layer in a cheeseburger?
  yes: burger, cheese, pickle
  sometimes: tomato
  maybe: relish
- ask: >-
    Does it sprout if you forget about it? Does it grow shoots in the cupboard? Will it start
    growing in your pantry? Does an old one put out green shoots?
  yes: garlic, ginger, potato
  sometimes: carrot, turnip
  maybe: radish
- ask: >-
    Do you bite into it raw like an apple? Can you chomp on a whole raw one? Do people munch it
    uncooked from the hand? Would you take a bite straight out of a fresh one?
  yes: banana, carrot, celery, radish
  sometimes: cherry, grapes, pepper, pickle, tomato
  maybe: papaya, turnip
- ask: >-
    Did the ancient Romans eat it? Could Julius Caesar have tasted it? Was it known in ancient
    Greece? Was it served at Roman feasts?
  yes: >-
    almond, carrot, celery, cheese, cherry, garlic, grapes, lentil, mussel, olives, oyster, radish,
    raisin, turnip, walnut
  maybe: >-
    butter, cereal, ginger, omelet, pastry, pepper, pickle, pigeon, piglet, rabbit, salami, salmon,
    shrimp, yogurt
- ask: >-
    Did the ancient Egyptians eat it? Did the pharaohs know it? Was it eaten when the pyramids were
    built? Has it been found in Egyptian tombs?
  yes: almond, cheese, garlic, grapes, lentil, olives, radish, raisin
  maybe: butter, carrot, celery, cereal, hummus, pickle, turnip, walnut, yogurt
- ask: >-
    Did medieval peasants eat it? Would it be in a medieval stew? Was it everyday food for serfs?
    Did poor Europeans eat it in the Middle Ages?
  yes: butter, carrot, cheese, garlic, lentil, rabbit, radish, turnip
  sometimes: cereal, cherry, walnut
  maybe: almond, celery, grapes, raisin, sprout
- ask: >-
    Do you cut it in wedges? Is it served in wedge-shaped slices? Do you slice it like a pie? Is it
    divided into wedges for serving?
  yes: cheese, quiche
  sometimes: omelet, orange, papaya, potato, squash, tomato, waffle
  maybe: pastry
- ask: >-
    Would it be on a buffet table? Is it buffet food? Would caterers lay it out? Is it served on
    party platters?
  yes: cheese, cookie, grapes, hummus, nugget, olives, pastry, quiche, salami, samosa
  sometimes: >-
    any food, not cheese, not cookie, not fondue, not garlic, not ginger, not grapes, not hummus,
    not nougat, not nugget, not olives, not pastry, not quiche, not salami, not samosa, not toffee,
    not turnip, not wasabi, salmon, shrimp, turkey
  maybe: fondue, garlic, ginger, mussel, nougat, oyster, toffee, turnip, wasabi
- ask: >-
    Is it street food in Asia? Would you buy it from a stall in Bangkok? Is it sold at Asian night
    markets? Do hawkers in Singapore sell it?
  yes: noodle, samosa, wonton
  sometimes: banana, lychee, omelet, papaya, shrimp
  maybe: peanut, waffle
- ask: >-
    Is it a trendy food? Do hipsters eat it? Has it become a food fad? Is it popular with wellness
    influencers?
  yes: hummus, quinoa
  maybe: almond, cashew, lentil, sprout, wasabi, yogurt
- ask: >-
    Do you eat them one at a time? Do you pop them in your mouth one by one? Do you pick at it piece
    by piece? Do you keep reaching for another one?
  yes: >-
    any nut, cherry, cookie, grapes, lychee, mussel, nachos, nugget, olives, oyster, raisin, shrimp,
    toffee, wonton
  sometimes: churro, nougat, radish, samosa, sprout, tomato
  maybe: pickle
- ask: Did it use to be juicier? Has it shriveled up? Has the water been taken out of it?
  yes: raisin
  sometimes: salami
  maybe: ginger, lentil, noodle, tomato
- ask: >-
    Is it chopped up small and kept in a jar? Is it a chunky condiment? Is it made of finely diced
    vegetables? Is it like a chutney?
  yes: relish
  sometimes: garlic, ginger, pickle
- ask: >-
    Does its name also mean to enjoy something? Is its name a word for savoring? Does its name mean
    gusto? Can you use its name to say you love doing something?
  yes: relish
- ask: >-
    Is it hung up to cure? Does it hang from the ceiling of a deli? Is it air-dried for weeks? Is it
    strung up to dry?
  yes: salami
  sometimes: cheese, garlic
  maybe: noodle, pepper
- ask: >-
    Is it sliced at the deli counter? Would they slice it thin for you at the shop? Is it sold in
    thin slices? Do you buy it ready sliced?
  yes: cheese, salami, turkey
  sometimes: pickle
  maybe: almond, olives, salmon
- ask: >-
    Is it okay on a low-salt diet? Is it low in sodium? Is it fine for high blood pressure? Is it
    nearly salt-free?
  yes: any vegetable, any fruit, not olives, not pickle, mousse, quinoa, sorbet, walnut, yogurt
  sometimes: almond, butter, cashew, cereal, omelet, peanut
  maybe: noodle, nougat, sundae, trifle
- ask: >-
    Would you order it before a curry? Is it a starter in an Indian restaurant? Is it served
    alongside poppadoms? Would it be listed next to onion bhajis?
  yes: samosa
- ask: >-
    Would it go in a milkshake? Is it a milkshake flavor? Would you blend it with ice cream? Could
    you order a shake made with it?
  yes: banana
  sometimes: almond, cherry, cookie, peanut, toffee, yogurt
  maybe: lychee, orange, papaya, sundae
- ask: >-
    Would a dozen fit in an egg cup? Could you fit several on a teaspoon? Is each one as small as a
    fingernail? Would ten of them fit in a shot glass?
  yes: lentil, peanut, quinoa, raisin
  sometimes: almond, cashew, cereal
- ask: >-
    Do you need a sugar thermometer to make it? Is it made by boiling sugar? Do you cook sugar syrup
    to make it? Is it made from hot molten sugar?
  yes: nougat, toffee
- ask: >-
    Do people throw rotten ones at bad performers? Is it thrown at a festival in Spain? Would a
    booing crowd hurl it? Is it what hecklers pelt the stage with?
  yes: tomato
- ask: >-
    Can you see its layers through the bowl? Is it layered in a glass dish? Is it a layered dessert?
    Is it built up in sweet layers?
  yes: sundae, trifle
  sometimes: mousse, yogurt
  maybe: pastry
- ask: >-
    Does it have little squares that hold syrup? Does it have square pockets? Is it covered in
    square dents? Does it have a honeycomb of little wells?
  yes: waffle
- ask: >-
    Do you need special equipment to make it? Is there a gadget just for making it? Does it have its
    own appliance? Does it need its own kind of pan?
  yes: churro, fondue, paella, sorbet, waffle
  sometimes: any dairy, noodle, salami
  maybe: hotdog, muffin, nougat, quiche, toffee
- ask: >-
    Is a pea-sized blob enough? Is a tiny dab plenty? Would a spoonful be too much? Is it
    overpowering in large amounts?
  yes: wasabi
  sometimes: garlic, ginger
- ask: >-
    Would you give it to someone with an upset stomach? Is it gentle on the tummy? Is it good when
    you have a stomach bug? Is it easy to digest?
  yes: banana, ginger
  sometimes: carrot, cereal, noodle, papaya, potato, yogurt
  maybe: quinoa, squash
- ask: Does it float in broth? Is it a parcel in a clear soup? Does it come in a bowl of hot stock?
  yes: noodle, wonton
  sometimes: carrot, celery, lentil
- ask: >-
    Could you get it from a Chinese takeaway? Is it on a Chinese restaurant menu? Would a Cantonese
    place serve it? Does it come with a Chinese takeout order?
  yes: noodle, shrimp, wonton
  sometimes: banana, cashew, cookie, garlic, ginger, lychee, omelet, pepper, sprout
  maybe: bamboo, carrot, orange, peanut
- ask: >-
    Is it as wide as a dinner plate? Does one cover a whole plate? Does it fill the plate? Would it
    take up most of your plate?
  yes: nachos, omelet, paella, quiche
  sometimes: fajita, squash, waffle
  maybe: noodle
- ask: >-
    Is it a French regional specialty? Would a French grandmother make it? Is it served in a Paris
    bistro? Is it in a classic French cookbook?
  yes: cheese, fondue, mousse, omelet, pastry, quiche
  sometimes: nougat, sorbet
  maybe: butter, garlic, mussel, oyster
- ask: >-
    Does it have a foil lid? Do you lick the lid? Do you peel back the lid to eat it? Does it come
    in a little plastic pot?
  yes: yogurt
  sometimes: hummus, mousse
  maybe: butter, noodle, olives, sorbet, sundae, trifle
- ask: >-
    Would it survive being mailed? Could you send it in a care package? Would it arrive fine by
    post? Would it be edible after days in a parcel?
  yes: >-
    any nut, cereal, cookie, garlic, ginger, lentil, nougat, potato, quinoa, raisin, salami, toffee
  sometimes: carrot, cheese, muffin, noodle, olives, orange, pickle, relish, squash, turnip, wasabi
- ask: >-
    Would it be weird to eat it on its own? Would people stare if you ate it plain? Is it odd to
    snack on it by itself? Would eating a whole lump of it be gross?
  yes: butter, garlic, ginger, relish, wasabi
  maybe: hummus, lentil, quinoa, turnip
- ask: >-
    Is its name used to describe eye shape? Can eyes be shaped like it? Is there a nail shape named
    after it? Is its name a word for a pointed oval?
  yes: almond
- ask: >-
    Does cyanide smell like it? Is it linked with cyanide? Do its kernels hold a poison? Would a
    detective smell it on a poison victim?
  yes: almond
  maybe: cherry
- ask: >-
    Does it take a lot of water to grow? Is it a thirsty crop? Is it blamed for droughts? Is it
    criticized for its water use?
  yes: almond
  maybe: cashew, celery, walnut, wasabi
- ask: >-
    Does it depend on bees? Is it pollinated by bees? Do farmers bring in hives for it? Would it
    vanish without pollinators?
  yes: almond, cherry, squash
  sometimes: orange, pepper, tomato
  maybe: cashew, lychee, papaya, pickle
- ask: >-
    Is it covered in chocolate? Can you buy it chocolate-coated? Is there a chocolate-covered
    version? Is it sold with a chocolate shell?
  yes: almond, cashew, cherry, cookie, nougat, peanut, raisin, toffee
  sometimes: banana, cereal, churro, ginger, orange, pastry, waffle, walnut
  maybe: muffin, sundae
- ask: >-
    Is it in a Snickers? Would you find it inside a Snickers bar? Is it one of the layers of a
    Snickers? Does a Snickers contain it?
  yes: nougat, peanut
  sometimes: almond
  maybe: toffee
- ask: >-
    Is it in a Toblerone? Is it in a Milky Way bar? Is it the fluffy center of a Mars bar? Is it the
    filling of a 3 Musketeers?
  yes: almond, nougat
- ask: >-
    Is it in M&M's? Is it in Reese's cups? Is there an M&M with it inside? Is it in the yellow bag
    of M&M's?
  yes: peanut
  sometimes: almond
- ask: >-
    Is it in muesli? Is it an ingredient of granola? Would you find it in a granola bar? Is it mixed
    into breakfast cereal?
  yes: almond, cashew, cereal, raisin, walnut
  sometimes: banana, peanut
  maybe: cherry, papaya, quinoa
- ask: >-
    Would you put it on oatmeal? Is it a porridge topping? Do people slice it over their cereal?
    Would you add it to overnight oats?
  yes: almond, banana, raisin, walnut
  sometimes: butter, cashew, cherry, peanut, yogurt
  maybe: papaya
- ask: Is it in pesto? Can you make pesto with it? Does pesto call for it? Is it pounded with basil?
  yes: cheese, garlic
  sometimes: almond, cashew, tomato, walnut
  maybe: olives, pepper
- ask: >-
    Is it in baklava? Is it layered with filo and honey? Does baklava call for it? Would a Turkish
    pastry be filled with it?
  yes: butter, pastry, walnut
  sometimes: almond, cashew
- ask: >-
    Is it in carrot cake? Does a carrot cake recipe call for it? Would you find it in a slice of
    carrot cake? Is it baked into carrot cake?
  yes: carrot, walnut
  sometimes: butter, cheese, ginger, orange, raisin
- ask: >-
    Is there a cake named after it? Does it give its name to a cake? Is there a famous cake made
    from it? Is it the main flavor of a well-known cake?
  yes: almond, banana, carrot, cheese, cherry, ginger, orange, walnut
  sometimes: butter, mousse, potato, toffee, yogurt
  maybe: cookie, funnel, marble, raisin, sponge
- ask: >-
    Is there a bread named after it? Does it give its name to a loaf? Can you order a bread flavored
    with it? Is there a well-known bread made with it?
  yes: banana, garlic, ginger, potato, raisin
  sometimes: cheese, olives, tomato, walnut
  maybe: almond, carrot
- ask: >-
    Is there a soup named after it? Is it the main ingredient of a soup? Can you buy a can of soup
    made from it? Does it star in a well-known soup?
  yes: carrot, celery, lentil, noodle, potato, squash, tomato, wonton
  sometimes: cheese, garlic, peanut, pepper, turnip, turtle
  maybe: ginger
- ask: >-
    Is there a salad named after it? Is it the main ingredient of a salad? Can you make a whole
    salad out of it? Does it star in a well-known salad?
  yes: carrot, lentil, noodle, papaya, potato, quinoa, tomato
  sometimes: celery, pepper, radish, shrimp
  maybe: cheese, grapes, orange, walnut
- ask: >-
    Is it shaped like a banana? Is it bent like a banana? Does it have a banana's curve? Does it
    look like a banana?
  yes: banana, cashew
  sometimes: churro, hotdog, pickle
  maybe: pastry, pepper, shrimp, squash
- ask: >-
    Does it have a toxic shell? Does its shell burn the skin? Is it related to poison ivy? Is its
    husk an irritant?
  yes: cashew
- ask: >-
    Is it always sold shelled? Is its shell removed before it reaches the shop? Do you only ever see
    it without its shell? Is it a nut that comes ready shelled?
  yes: cashew
  sometimes: almond, peanut, walnut
- ask: >-
    Does its name sound like a sneeze? Does its name sound like achoo? Is there a sneezing joke
    about its name? Would someone say bless you on hearing its name?
  yes: cashew
- ask: >-
    Does its name have the word nut in it? Does its name end in nut? Is nut part of the word? Can
    you hear nut in its name?
  yes: peanut, walnut
- ask: >-
    Does its name contain another word for money? Is its name slang for money? Can its name mean
    cash? Is its name used for a sum of money?
  yes: cashew
  sometimes: cheese
  maybe: nugget, peanut
- ask: >-
    Does its name mean a tiny amount? Can its name mean something trivial? Is its name used for
    something of little value? Is it a word for next to nothing?
  yes: peanut, trifle
  maybe: nugget
- ask: >-
    Is it in a tropical fruit salad? Would you find it at a tropical fruit stand? Is it served at a
    resort breakfast in the tropics? Would it be in an exotic fruit basket?
  yes: banana, lychee, papaya
  sometimes: grapes, orange
- ask: >-
    Does it have a buttery taste? Does it taste of butter? Is it rich and buttery? Would you
    describe its flavor as buttery?
  yes: butter, cashew, pastry, toffee
  sometimes: cheese, cookie, muffin, omelet, potato, quiche, squash, waffle
  maybe: walnut
- ask: >-
    Is it associated with Georgia? Did Jimmy Carter farm it? Is it a crop of the American South? Did
    George Washington Carver study it?
  yes: peanut
- ask: >-
    Is there a comic strip named after it? Is it linked with Charlie Brown? Does it share its name
    with Snoopy's comic? Is a famous cartoon strip called after it?
  yes: peanut
- ask: >-
    Does its mascot wear a monocle? Does its mascot wear a top hat? Is it sold by Planters? Is it
    advertised by a dapper nut with a cane?
  yes: peanut
  maybe: almond, cashew, walnut
- ask: >-
    Is it in pad thai? Would you find it in Thai noodles? Is it sprinkled on pad thai? Does pad thai
    call for it?
  yes: garlic, noodle, peanut, shrimp, sprout
  sometimes: carrot, cashew, pepper
  maybe: ginger, omelet, radish
- ask: >-
    Does its kernel have two halves? Does the nut split naturally in two? Does its kernel come apart
    into matching halves? Is it sold as halves and pieces?
  yes: cashew, peanut, walnut
  sometimes: almond, lentil
- ask: >-
    Are there two inside each shell? Does one shell hold a pair? Does its shell have a waist? Is its
    shell shaped like a figure eight?
  yes: peanut
  maybe: walnut
- ask: >-
    Does it have a thin brown peel? Do you peel brown skin off it? Is its peel brown? Does it have a
    tan skin you can scrape off?
  yes: almond, ginger, peanut, potato
  sometimes: walnut
  maybe: lychee
- ask: >-
    Is it high in omega-3? Is it a source of omega-3 fats? Does it have the same good oils as fish?
    Is it recommended for its omega fatty acids?
  yes: salmon, walnut
  maybe: almond, marlin, mussel, oyster
- ask: >-
    Is it associated with The Nutcracker? Is it cracked by the fire at Christmas? Is it in the
    Christmas nut bowl? Would a wooden soldier crack it?
  yes: walnut
  sometimes: almond
  maybe: cashew, peanut
- ask: >-
    Does it look like a phone? Do people hold it to their ear as a joke? Can you pretend it is a
    telephone? Do kids make pretend calls with it?
  yes: banana
- ask: >-
    Is it in Mario Kart? Do you drop it on the track in a racing game? Does Donkey Kong collect it?
    Is it a Nintendo item?
  yes: banana
- ask: >-
    Does Pac-Man eat it? Is it a bonus item in Pac-Man? Is it a fruit in an old arcade game? Does it
    appear in the Pac-Man maze?
  yes: cherry, orange
  maybe: banana
- ask: >-
    Can you eat it in Minecraft? Is it a Minecraft food item? Does it fill your hunger bar in
    Minecraft? Can Steve eat it in Minecraft?
  yes: carrot, cookie, potato, rabbit, salmon
- ask: >-
    Is it slightly radioactive? Is it used as a unit of radiation? Is it known for giving off
    radiation? Would a Geiger counter joke mention it?
  yes: banana
  maybe: potato
- ask: >-
    Does it come in its own natural wrapper? Does it have a skin you pull off and throw away? Does
    nature package it? Do you unwrap its natural covering to eat it?
  yes: banana, garlic, lychee, orange, peanut, walnut
  sometimes: almond, ginger, papaya, potato, squash
  maybe: cashew
- ask: >-
    Do tennis players eat it during a match? Do runners eat it mid-race? Is it handed out at
    marathons? Does it help with muscle cramps?
  yes: banana
  sometimes: orange, raisin
- ask: >-
    Was it taped to a wall as art? Did Andy Warhol put it on an album cover? Is it in a famous piece
    of pop art? Has it been a famous modern artwork?
  yes: banana
  maybe: tomato
- ask: >-
    Is it grown on plantations? Is it a tropical cash crop? Is it shipped from the tropics? Is it
    exported by tropical countries?
  yes: banana, cashew, ginger, lychee, papaya
  sometimes: orange, peanut
  maybe: bamboo, pepper
- ask: >-
    Does it usually have a sticker on it? Does each one get a little label? Do you peel a sticker
    off it? Does it carry a produce sticker?
  yes: banana, orange, papaya
  sometimes: pepper, squash, tomato
- ask: Does it start out green? Is an unripe one green? Does it turn from green to another color?
  yes: any fruit, not grapes, not raisin, pepper
  sometimes: grapes, squash
  maybe: almond, cashew, walnut
- ask: >-
    Is it in banoffee pie? Does banoffee pie need it? Is it a layer of banoffee? Is it half of the
    name banoffee?
  yes: banana, toffee
  sometimes: butter, cookie, pastry
- ask: >-
    Is it from Hamburg? Is it named after a German city? Does its other name come from a town in
    Germany? Is it linked by name to a German place?
  yes: burger
  sometimes: hotdog
- ask: >-
    Does SpongeBob cook it? Is it served at the Krusty Krab? Is it like a Krabby Patty? Does Bob
    Belcher make it?
  yes: burger
- ask: >-
    Is there a fast food chain named after it? Is its name in the name of a restaurant chain? Does a
    big chain have it on its sign? Is a famous franchise called after it?
  yes: burger, waffle
  sometimes: noodle
  maybe: olives
- ask: >-
    Can you order it rare? Do they ask how you want it cooked? Can it be medium well? Can it be pink
    in the middle?
  yes: burger
  sometimes: salmon
- ask: >-
    Can you order a double? Can you get it with an extra patty? Is there a double-decker version of
    it? Can you ask for a triple-stacked one?
  yes: burger
- ask: >-
    Is it an all-American food? Is it a classic of American eating? Would foreigners call it typical
    US food? Is it as American as apple pie?
  yes: burger, cookie, hotdog, nugget, sundae
  sometimes: cereal, muffin, peanut, turkey, waffle
  maybe: nachos, pickle, relish
- ask: >-
    Does it come in a combo meal? Does it come with a drink and a side? Can you make it a meal deal?
    Could you supersize it?
  yes: burger, hotdog, nugget
  sometimes: fajita, nachos
- ask: >-
    Is it high in cholesterol? Would a heart doctor warn you off it? Does it clog your arteries? Is
    it high in saturated fat?
  yes: >-
    burger, butter, cheese, fondue, hotdog, nachos, nugget, omelet, pastry, quiche, salami, sundae
  sometimes: churro, cookie, mousse, muffin, samosa, toffee, trifle, waffle
  maybe: shrimp, wonton
- ask: >-
    Does it have its own dish with a lid? Does it have its own special knife? Is there a knife named
    after it? Is there a piece of tableware just for it?
  yes: butter, cheese
  sometimes: fondue
  maybe: oyster, sundae, trifle
- ask: >-
    Does it come salted and unsalted? Can you buy an unsalted version? Do you choose between salted
    and plain? Is it sold with and without salt?
  yes: any nut, butter
  maybe: nachos
- ask: >-
    Is it made from cream? Is cream its main ingredient? Do you start with cream to make it? Could
    you make it by beating cream?
  yes: butter
  sometimes: cheese, mousse, sundae
  maybe: trifle, yogurt
- ask: >-
    Is it made into ghee? Can it be clarified? Can you brown it for a sauce? Is it the base of a
    roux?
  yes: butter
- ask: >-
    Is it used to grease a pan? Does it stop food from sticking? Is it a cooking fat? Do you rub it
    round a cake tin?
  yes: butter
- ask: >-
    Is it wrapped in foil? Does it come in a foil wrapper? Do you peel foil off it? Is it sold in
    shiny foil?
  sometimes: burger, butter, cheese, hotdog, nougat, potato, toffee
  maybe: fajita
- ask: Is it nearly all fat? Is it mostly fat? Is fat its main component? Is it more than half fat?
  yes: butter
  sometimes: walnut
  maybe: almond, cashew, cheese, olives, peanut, salami
- ask: >-
    Is its name used for clumsy fingers? Is it in a word for someone who drops things? Does its name
    go before fingers? Is a clumsy catcher named after it?
  yes: butter
- ask: >-
    Does its name mean to flatter? Can you do it to someone to win them over? Is its name a verb for
    sweet-talking? Does its name plus up mean to charm someone?
  yes: butter
- ask: >-
    Is its name also a cooking verb? Is its name something a cook does? Can its name be an
    instruction in a recipe? Is its name a way of preparing food?
  yes: butter, pepper, pickle, skewer
  sometimes: sprout
  maybe: squash
- ask: >-
    Does its name mean to ramble on? Is its name a word for talking nonsense? Can its name mean to
    dither? Do politicians do it when dodging a question?
  yes: waffle
- ask: >-
    Does its name mean to crush? Is its name a word for flattening something? Does its name mean to
    squeeze flat? Could you do its name to a bug?
  yes: squash
- ask: >-
    Is its name also a drink? Does it share its name with a beverage? Is there a soft drink with its
    name? Could you order its name at a drinks counter?
  yes: squash
  sometimes: ginger, orange
  maybe: cherry, pepper
- ask: >-
    Does its name also mean to start growing? Is its name a word for a young shoot? Do seeds do what
    its name says? Is its name a word for a seedling?
  yes: sprout
- ask: >-
    Does it share its name with a seasoning? Is its name on a shaker next to the salt? Is there a
    table spice with the same name? Does its name go with salt?
  yes: pepper
  sometimes: garlic, ginger
  maybe: celery
- ask: >-
    Is it associated with Bugs Bunny? Does Bugs Bunny munch it? Is it left out for the Easter Bunny?
    Would a cartoon rabbit hold it?
  yes: carrot
- ask: >-
    Is it left out for reindeer? Does Rudolph get it on Christmas Eve? Do children leave it for
    Santa's reindeer? Is it a treat for the sleigh team?
  yes: carrot
  maybe: cookie
- ask: >-
    Is it dangled as a reward? Is it the opposite of the stick? Is it a metaphor for an incentive?
    Is it hung in front of a donkey?
  yes: carrot
- ask: >-
    Is it rich in beta-carotene? Is it high in vitamin A? Does it have lots of carotene? Could
    eating lots turn your skin orange?
  yes: carrot, papaya, squash
  sometimes: pepper, tomato
  maybe: orange
- ask: >-
    Do you use a peeler on it? Do you scrape its skin off? Is it peeled with a knife? Would you pare
    it before cooking?
  yes: carrot, ginger, papaya, potato, squash, turnip
  sometimes: garlic
  maybe: celery, orange, radish
- ask: >-
    Is it cut into sticks? Is it served as batons? Do you cut it into strips? Can it be julienned?
  yes: carrot, celery, pepper
  sometimes: cheese, pickle, potato, turnip
  maybe: fajita, ginger, papaya, radish, squash
- ask: Is it minced? Do you chop it very finely? Can you buy it ready minced in a jar?
  yes: garlic, ginger, relish
  sometimes: burger
  maybe: celery, nugget, pepper
- ask: >-
    Is it in a mirepoix? Is it cooked with onions as a base? Does it start off a soffritto? Is it
    softened with onion at the start of a recipe?
  yes: carrot, celery, garlic
  sometimes: butter, pepper, tomato
  maybe: ginger
- ask: >-
    Is it good in an air fryer? Do people air-fry it? Would you crisp it in an air fryer? Is it a
    typical air fryer food?
  yes: nugget, potato, samosa, sprout, wonton
  sometimes: burger, carrot, churro, hotdog, pastry, pepper, salmon, shrimp, squash
  maybe: turnip, waffle
- ask: >-
    Is it said to have negative calories? Does chewing it burn more than it gives? Is it the classic
    dieter's snack? Is it called rabbit food?
  yes: celery
  sometimes: radish
  maybe: carrot, pickle
- ask: >-
    Is it a food with grooves along it? Is it a ribbed stick that you eat? Is it a snack with long
    ridges? Is it a fluted food?
  yes: celery, churro
  maybe: squash
- ask: >-
    Is it related to parsley? Is it in the carrot family? Is it a cousin of the parsnip? Is it in
    the same family as fennel?
  yes: carrot, celery
- ask: Is it related to cucumbers? Is it a cousin of zucchini? Is it kin to melons?
  yes: pickle, squash
  maybe: relish
- ask: >-
    Is it related to peaches? Is it a cousin of the plum? Is it in the rose family? Is it kin to
    apricots?
  yes: almond, cherry
- ask: >-
    Is it related to mustard? Is it a cousin of horseradish? Does it have a mustardy bite? Is its
    heat like mustard?
  yes: radish, sprout, turnip, wasabi
- ask: >-
    Is it related to turmeric? Is it a cousin of galangal? Is it in the same family as cardamom?
    Does it look like turmeric root?
  yes: ginger
- ask: >-
    Is it made by Kellogg's? Does General Mills make it? Is Tony the Tiger linked to it? Are
    Cheerios a kind of it?
  yes: cereal
  sometimes: waffle
- ask: >-
    Do you pour milk over it? Does it sit in a bowl of milk? Does it go soggy in milk? Do you drink
    the milk left after it?
  yes: cereal
- ask: >-
    Does it have its own supermarket aisle? Is there a whole aisle of it? Does it get its own
    section in the shop? Does it have a counter to itself at the store?
  yes: cereal, cheese, cookie
  sometimes: noodle, yogurt
  maybe: pastry
- ask: >-
    Is it fortified with vitamins? Are vitamins added to it? Is it enriched with iron? Does the
    packet boast of added nutrients?
  yes: cereal
  sometimes: yogurt
  maybe: noodle
- ask: >-
    Does it go snap, crackle and pop? Does it crackle in the bowl? Does it make a noise in milk? Can
    it be puffed?
  yes: cereal
- ask: >-
    Is cheddar a kind of it? Is brie an example of it? Is mozzarella one type of it? Does it include
    parmesan?
  yes: cheese
- ask: >-
    Is the moon said to be made of it? Do Wallace and Gromit love it? Is it bait in a cartoon
    mousetrap? Does Jerry the mouse chase after it?
  yes: cheese
- ask: >-
    Is it associated with Wisconsin? Do Packers fans wear it on their heads? Is Wisconsin famous for
    it? Is it a specialty of America's Dairyland?
  yes: cheese
- ask: >-
    Is it rolled down a hill in a contest? Do people chase it down a slope? Is there an English race
    after it? Is it chased at Cooper's Hill?
  yes: cheese
- ask: >-
    Is it known for being stinky? Would it stink out the fridge? Is it a pungent food? Is it a
    smelly thing to eat?
  yes: garlic
  sometimes: cheese, fondue, salami, sprout
  maybe: salmon, wasabi
- ask: >-
    Does it go stringy when hot? Does it stretch when you pull it? Do you get a cheese pull from it?
    Does it trail melted strings?
  yes: cheese, fondue
  sometimes: nachos
  maybe: toffee
- ask: >-
    Is it pasteurized? Is it heat-treated to kill germs? Does its label say pasteurized? Is it made
    from pasteurized milk?
  yes: any dairy
  maybe: sundae
- ask: >-
    Should pregnant women avoid it? Is it risky during pregnancy? Are expectant mothers warned off
    it? Is it on the list of foods to skip when pregnant?
  yes: marlin, oyster
  sometimes: cheese, hotdog, mousse, mussel, papaya, salami, sprout
  maybe: fondue
- ask: >-
    Is it associated with George Washington? Did a president chop down its tree? Is its tree in a
    story about never telling a lie? Is it in the legend of young Washington's hatchet?
  yes: cherry
- ask: >-
    Does it hang in pairs? Is it drawn as two on joined stems? Can you hang a pair over your ear?
    Does it grow in twos?
  yes: cherry
- ask: >-
    Can you tie its stem in a knot? Does it have a long thin stalk? Do you hold it by its stem to
    eat it? Do you pull a thin stem off each one?
  yes: cherry
- ask: >-
    Is there a maraschino kind? Does it come glace? Is it sold bright red in syrup? Is it the
    garnish in a Shirley Temple?
  yes: cherry
- ask: >-
    Is it a cough syrup flavor? Is medicine flavored with it? Do throat lozenges taste of it? Does
    children's medicine come in its flavor?
  yes: cherry, grapes, orange
  sometimes: banana, ginger
- ask: >-
    Is it a lip balm flavor? Does lip gloss come in its flavor? Is there a ChapStick that tastes of
    it? Is lipstick scented with it?
  yes: cherry
  sometimes: banana, grapes, orange
  maybe: almond, lychee, papaya, toffee
- ask: >-
    Is it a yogurt flavor? Can you buy yogurt with it in? Is it mixed into pots of yogurt? Does
    yogurt come in its flavor?
  yes: banana, cherry
  sometimes: almond, cereal, lychee, orange, papaya, toffee, walnut
  maybe: ginger, raisin
- ask: >-
    Is it a potato chip flavor? Do crisps come in its flavor? Is it used to season snacks? Can you
    buy chips that taste of it?
  yes: cheese, pickle
  sometimes: garlic, nachos, pepper, shrimp, tomato, wasabi
- ask: >-
    Is it made into chips? Can you buy crisps made of it? Is it sliced thin and fried crisp? Is
    there a bagged chip made from it?
  yes: banana, potato
  sometimes: carrot, hummus, lentil, quinoa, turnip
  maybe: cheese, squash
- ask: >-
    Is it sold at Disneyland? Is it a theme park snack? Would you buy it at an amusement park? Is it
    eaten between roller coasters?
  yes: burger, churro, hotdog, nachos, nugget, sundae
  sometimes: any baked good, pickle, turkey
  maybe: peanut, sorbet, toffee
- ask: >-
    Is it sold at the Costco food court? Is it a famous Costco bargain? Can you get it at the IKEA
    bistro? Is it a cheap snack at a warehouse store?
  yes: churro, hotdog, sundae
  sometimes: cookie
- ask: >-
    Is it eaten with hot chocolate? Does it come with a cup of cocoa? Is it dunked in thick drinking
    chocolate? Do Spaniards have it with chocolate for breakfast?
  yes: churro
  sometimes: any baked good
- ask: >-
    Is it squeezed through a star nozzle? Is it star-shaped in cross-section? Is it extruded? Is it
    pushed through a nozzle to shape it?
  yes: churro
  sometimes: cookie, mousse
  maybe: cereal, noodle, pastry
- ask: >-
    Is an Oreo one? Is shortbread a kind of it? Is a snickerdoodle an example of it? Do the British
    call it a biscuit?
  yes: cookie
- ask: >-
    Is it kept in a jar on the counter? Can you be caught with your hand in its jar? Does it have a
    jar named after it? Do children sneak it from a jar?
  yes: cookie
  sometimes: toffee
- ask: >-
    Is it shaped with a cutter? Do you stamp it out of dough? Is it cut into stars and hearts? Do
    you use cutters to make it?
  yes: cookie
  sometimes: pastry
- ask: >-
    Is it baked on a tray? Do you make it on a baking sheet? Is it baked in batches? Does it come
    out of the oven by the trayful?
  yes: cookie, muffin, pastry
  sometimes: nachos, nugget, potato
  maybe: quiche, samosa
- ask: >-
    Do websites ask you to accept it? Is it stored in your browser? Can you clear it from your
    computer? Does it track you online?
  yes: cookie
- ask: >-
    Is it something Grandma makes? Would your grandmother serve it? Is it a granny's specialty? Does
    it remind people of grandma's house?
  yes: any baked good, omelet, potato, quiche, trifle
  sometimes: carrot, mousse, noodle, pickle, relish, sprout, toffee, turnip
  maybe: paella, samosa, squash, turkey, wonton
- ask: >-
    Does it arrive on a hot skillet? Is it brought to the table on a cast iron pan? Does everyone
    turn to look as the waiter brings it sizzling? Does the waiter warn you its pan is hot?
  yes: fajita
  sometimes: paella
  maybe: fondue, omelet
- ask: Is it like a burrito? Is it wrapped in a flatbread? Is it similar to an enchilada?
  yes: fajita
- ask: >-
    Is it a Texan food? Was it first cooked near the Mexican border? Is it linked with Texan
    cooking? Is it a dish from along the Rio Grande?
  yes: fajita, nachos
- ask: >-
    Is it marinated? Do you soak it in a marinade? Is it left in seasoning before serving? Does it
    sit in oil and spices beforehand?
  yes: fajita
  sometimes: olives, pepper, pickle, salmon, shrimp
  maybe: marlin, pigeon, piglet, rabbit, turkey
- ask: >-
    Is it eaten on Cinco de Mayo? Would you serve it at a Mexican fiesta? Is it on the table for
    taco night? Is it served with margaritas?
  yes: churro, fajita, nachos
  sometimes: cheese, pepper, tomato
- ask: >-
    Was it a popular dish in the 1970s? Is it a retro dinner party dish? Is it a seventies food
    classic? Would it be served at a seventies-themed party?
  yes: fondue, mousse, quiche, trifle
- ask: >-
    Does it come in cheese and chocolate versions? Can it be made of chocolate as well as cheese? Is
    there both a cheesy and a chocolate kind? Does it have a savory cheese form and a sweet
    chocolate form?
  yes: fondue
  sometimes: muffin, pastry
- ask: >-
    Is it heated over a little flame? Does it sit on a burner at the table? Is a candle lit under
    it? Does it bubble while you eat it?
  yes: fondue
- ask: >-
    Is there a forfeit for dropping your bread in it? Do you dip bread cubes in it? Do you spear
    bread to dunk in it? Can you lose your bread in it?
  yes: fondue
  maybe: cheese
- ask: >-
    Is it made with wine? Does wine go in the recipe? Do you add a splash of sherry to it? Is it
    laced with wine?
  yes: fondue, trifle
  sometimes: paella
  maybe: mussel, salami
- ask: Is it a romantic meal? Is it good for a date night? Would a couple share it by candlelight?
  yes: fondue, oyster
  sometimes: mousse, paella, sundae
  maybe: cherry
- ask: >-
    Is it in tzatziki? Does tzatziki call for it? Is it mixed with cucumber in a Greek dip? Is it an
    ingredient of the white sauce on a gyro?
  yes: garlic, yogurt
- ask: >-
    Is it sold in braids? Is it hung in strings? Would you wear a string of it round your neck? Does
    it come plaited together?
  yes: garlic
  sometimes: pepper
  maybe: salami
- ask: >-
    Is it good for a cold? Do people take it for the flu? Does it boost your immune system? Would
    you have it when you have the sniffles?
  yes: garlic, ginger, orange
  sometimes: noodle
- ask: >-
    Is it sold as a supplement? Can you buy it in capsules? Does it come in pill form? Is its
    extract sold at the pharmacy?
  yes: garlic, ginger
  maybe: cherry, papaya
- ask: >-
    Is it anti-inflammatory? Is it full of antioxidants? Is it said to fight disease? Is it praised
    for its antioxidants?
  yes: >-
    almond, cherry, garlic, ginger, grapes, olives, orange, papaya, pepper, salmon, sprout, tomato,
    walnut
  sometimes: carrot, celery, lentil, lychee, quinoa, raisin, squash
  maybe: banana, cashew, peanut, radish, turnip, wasabi
- ask: >-
    Is it on the spice rack? Can you buy it in a little spice jar? Is it in the seasonings aisle? Is
    it sold as a dried seasoning?
  yes: garlic, ginger, pepper
  sometimes: celery, wasabi
- ask: >-
    Is it served pink beside sushi? Is it sliced thin and pickled for sushi? Is it known as gari? Do
    you nibble it between pieces of sushi?
  yes: ginger
- ask: >-
    Is it one of the Spice Girls? Is it the first name of Fred Astaire's partner? Is it a castaway
    on Gilligan's Island? Is a famous redhead called by its name?
  yes: ginger
- ask: >-
    Is its name also a girl's name? Could a woman be called by its name? Is it used as a female
    first name? Do people name their daughters after it?
  yes: cherry, ginger, olives, pepper
  sometimes: cookie
  maybe: alaska, dallas, marina, meadow, pearls, sahara, sydney, vienna
- ask: >-
    Is it in a fable about a fox? Is it called sour by someone who fails to get it? Is it in the
    title of a Steinbeck novel? Is it paired with wrath in a book title?
  yes: grapes
- ask: >-
    Is it fed to a reclining emperor? Is it linked with Bacchus? Is it dangled over a lounging
    Roman? Is it a symbol of the god of wine?
  yes: grapes
- ask: >-
    Is it eaten for luck at New Year? Is eating it supposed to bring a prosperous year? Is it a New
    Year food tradition somewhere? Is it a lucky food on New Year's Eve?
  yes: grapes, lentil
  sometimes: noodle, orange, wonton
- ask: >-
    Is it cut in half for toddlers? Is it a choking risk for small children? Should you cut it up
    for a two-year-old? Are parents warned about giving it whole?
  yes: any nut, cherry, grapes, hotdog, lychee, olives
  sometimes: carrot, raisin, toffee, tomato
  maybe: celery, nougat
- ask: >-
    Are its leaves eaten too? Can you cook its greens? Are its tops edible? Do people use its leaves
    in cooking?
  yes: celery, grapes, radish, turnip
  sometimes: carrot, sprout, squash
  maybe: garlic, wasabi
- ask: >-
    Is it in a still life painting? Do artists paint it in a bowl? Would it be in an old master's
    fruit arrangement? Do art students draw it on a table?
  yes: banana, cherry, grapes, orange
  sometimes: cheese, garlic, papaya, pepper, squash, tomato, walnut
- ask: >-
    Is it called a frankfurter? Is it also known as a wiener? Does it look like a dachshund? Is it
    made by Oscar Mayer?
  yes: hotdog
- ask: >-
    Is it sold from a cart? Would a sidewalk vendor sell it? Do you buy it from a pavement stand? Is
    there a street stand just for it?
  yes: churro, hotdog
  sometimes: burger, nachos, noodle, peanut, samosa, sorbet, sundae, waffle
  maybe: almond, banana, wonton
- ask: >-
    Is it associated with Chicago? Is there a Chicago style of it? Is Coney Island famous for it? Is
    it a Windy City classic?
  yes: hotdog
  maybe: relish
- ask: >-
    Do people argue about whether it is a sandwich? Is it debated whether it counts as a sandwich?
    Is its sandwich status disputed? Is it arguably a sandwich?
  yes: burger, hotdog
  maybe: fajita
- ask: >-
    Is it made from mystery meat? Is it made of meat scraps? Do people wonder what really goes in
    it? Is it made from reconstituted meat?
  yes: hotdog, nugget
  sometimes: burger, salami
- ask: >-
    Is it processed meat? Is it a manufactured meat product? Does it contain nitrates from curing?
    Is it the kind of meat linked with cancer warnings?
  yes: hotdog, nugget, salami
  sometimes: burger
- ask: >-
    Does it have a casing? Is it stuffed into a skin? Is it made in a sausage skin? Is it packed
    into intestines?
  yes: hotdog, salami
- ask: >-
    Is it made with tahini? Does it have sesame paste in it? Is tahini in the recipe? Is it blended
    with tahini and lemon?
  yes: hummus
- ask: >-
    Is it eaten with falafel? Would it go in a shawarma wrap? Is it served at a kebab shop? Does it
    come with a falafel plate?
  yes: hummus
  sometimes: garlic, pepper, pickle, tomato, turnip, yogurt
  maybe: olives
- ask: >-
    Is it drizzled with olive oil? Do you pour olive oil on it? Is it finished with a splash of oil?
    Is it dressed with oil?
  yes: hummus
  sometimes: cheese, lentil, olives, paella, pepper, potato, quinoa, tomato
  maybe: sprout, squash
- ask: Is it a paste? Does it have a paste-like texture? Is it ground to a smooth paste?
  yes: hummus, wasabi
  sometimes: garlic, tomato
  maybe: almond, ginger, mousse, peanut, relish
- ask: >-
    Do you dip carrot sticks in it? Is it a dip for raw vegetables? Is it served with crudites?
    Would you scoop it up with celery?
  yes: hummus
  sometimes: fondue, yogurt
- ask: >-
    Is it Lebanese? Is it popular in Israel? Would you eat it in Beirut? Is it a staple of the
    Levant?
  yes: hummus
  sometimes: lentil, olives, yogurt
- ask: >-
    Is it Turkish? Is it typical of Turkey? Would you eat it in Istanbul? Is it common in Turkish
    cooking?
  yes: yogurt
  sometimes: hummus, lentil, nougat, olives
- ask: >-
    Does its name sound like a word for soil? Is its name confused with compost? Is its name one
    letter from a garden term? Does its name sound like humus?
  yes: hummus
- ask: >-
    Is it shaped like a lens? Is it a tiny flat disc? Did it give its name to the lens? Does it look
    like a little flat bead?
  yes: lentil
  maybe: quinoa
- ask: >-
    Is it sold dry in bags? Is it a dry good? Do you buy it dry and cook it in water? Is it hard
    until you boil it?
  yes: any grain, lentil
  maybe: any nut, raisin
- ask: >-
    Do you rinse it before cooking? Do you drain it in a sieve? Do you strain off the water after
    cooking it? Does it go in a colander?
  yes: lentil, noodle, potato, quinoa
  sometimes: carrot, celery, radish, sprout, tomato, turnip
  maybe: mussel, pepper, shrimp, squash, wonton
- ask: >-
    Does it swell as it cooks? Does it soak up the cooking water? Does it absorb stock? Does it
    plump up in liquid?
  yes: lentil, noodle, paella, quinoa
  sometimes: cereal, raisin
  maybe: wonton
- ask: >-
    Did Esau sell his birthright for it? Is it in the biblical mess of pottage? Was it in Jacob's
    stew? Was a birthright traded for a bowl of it?
  yes: lentil
- ask: >-
    Is it hippie food? Is it a stereotype of vegetarians? Is it what people imagine vegans eat? Is
    it linked with sandal-wearing types?
  yes: hummus, lentil, quinoa, sprout
  maybe: almond, carrot, cashew, cereal
- ask: >-
    Is it translucent inside? Is its flesh like jelly? Does it look like a peeled grape inside? Is
    its flesh pearly and see-through?
  yes: grapes, lychee
- ask: >-
    Does it have a rough red shell? Is its skin pink and knobbly? Does it look like a rambutan? Is
    its peel red and bumpy?
  yes: lychee
- ask: >-
    Is it sold canned in syrup? Can you buy it as tinned fruit? Does it come in a tin of juice? Is
    it in canned fruit cocktail?
  yes: cherry, lychee
  sometimes: grapes, orange, papaya
- ask: >-
    Is it used in bubble tea? Is it a boba flavor? Can you get it as a jelly in Asian drinks? Would
    a bubble tea shop offer it?
  yes: lychee
  maybe: almond, banana, orange, papaya
- ask: Does it smell like roses? Is it fragrant like a flower? Does it have a floral scent?
  yes: lychee
- ask: >-
    Is it usually chocolate flavored? Is chocolate its classic flavor? Is the best-known kind
    chocolate? Would you expect it to taste of chocolate?
  yes: mousse
  sometimes: cookie, fondue, muffin, sundae
- ask: >-
    Is it like a pudding? Is it similar to custard? Is it a soft spoonable dessert? Is it a creamy
    dessert in a dish?
  yes: mousse, trifle
  sometimes: yogurt
  maybe: sundae
- ask: >-
    Is it served in a ramekin? Does it come in individual little dishes? Is each guest given a small
    cup of it? Is it portioned into small pots?
  yes: mousse
  sometimes: butter, hummus, relish, sorbet, sundae, trifle, yogurt
- ask: >-
    Does it contain gelatin? Is it set with gelatine? Is there a gelling agent in it? Is gelatin in
    the recipe?
  sometimes: mousse, trifle, yogurt
  maybe: nougat
- ask: >-
    Does it contain raw egg? Is it made with uncooked eggs? Are the eggs in it left raw? Is there a
    salmonella worry from its eggs?
  yes: mousse
  maybe: nougat
- ask: >-
    Is there a blueberry kind? Is it often made with blueberries? Is blueberry a classic flavor of
    it? Does it come with blueberries in it?
  yes: muffin, waffle, yogurt
  sometimes: cereal, pastry, sorbet
  maybe: cookie, mousse, sundae, trifle
- ask: >-
    Is there a strawberry kind? Does it come in strawberry flavor? Is it often made with
    strawberries? Can you get it with strawberries?
  yes: mousse, sorbet, sundae, trifle, yogurt
  sometimes: cereal, muffin, pastry, waffle
  maybe: cookie, fondue, nougat
- ask: >-
    Is there a lemon kind? Is lemon a classic flavor of it? Does it come in citrus flavors? Can you
    get it lemon flavored?
  yes: mousse, muffin, sorbet, yogurt
  sometimes: cookie, hummus, pastry
  maybe: trifle
- ask: >-
    Is there an English kind of it? Does it have an English and an American version? Is one type of
    it called English? Does the word English go before its name?
  yes: muffin, toffee
  maybe: cookie, pickle, trifle, walnut
- ask: >-
    Does a man who sells it live on Drury Lane? Is there a rhyme about the man who sells it? Is it
    in the song Do You Know the Man? Does the Gingerbread Man in Shrek name its seller?
  yes: muffin
- ask: >-
    Is it slang for a roll of belly fat? Is its top a name for a bulging waist? Is it a word for
    flab over jeans? Does its name describe love handles?
  yes: muffin
- ask: >-
    Is it made with baking powder? Does the recipe need a raising agent? Is baking soda used in it?
    Is it leavened without yeast?
  yes: cookie, muffin, waffle
  sometimes: churro, pastry
- ask: >-
    Is it made with flour, sugar and eggs? Does it use basic baking ingredients? Could you make it
    from a cake cupboard? Is it a sweet flour-based treat?
  yes: any baked good, churro
  maybe: trifle
- ask: >-
    Can you make it from a boxed mix? Is there a packet mix for it? Can you buy a kit to make it?
    Does Betty Crocker sell a mix for it?
  yes: cookie, muffin, waffle
  sometimes: churro, fajita, fondue, mousse, paella, pastry, trifle
  maybe: hummus
- ask: >-
    Is it eaten at the Super Bowl? Is it game day food? Would you serve it while watching football?
    Is it tailgate food?
  yes: burger, hotdog, nachos, nugget
  sometimes: celery, cheese, cookie, fajita, hummus, peanut
  maybe: carrot, salami
- ask: >-
    Is it piled in a heap? Is it served as a big messy pile? Can you order it loaded? Is it heaped
    with toppings?
  yes: nachos, sundae
  sometimes: fajita, noodle, paella
  maybe: burger, hotdog, potato, waffle
- ask: >-
    Is there a cheese pun on its name? Is its name in a joke about whose cheese it is? Is it the
    punchline of a joke about cheese that belongs to someone else? Does its name sound like a denial
    that the cheese is yours?
  yes: nachos
  maybe: cheese
- ask: >-
    Is it like Doritos? Is it made of corn chips? Is it based on tortilla chips? Is it a kind of
    chip?
  yes: nachos
- ask: >-
    Is it also a swimming pool toy? Does it share its name with a foam float? Is there a pool
    version of it? Do kids float on something with its name?
  yes: noodle
- ask: Is it in pho? Is udon a kind of it? Is soba an example of it?
  yes: noodle
  sometimes: ginger, sprout
- ask: >-
    Does it stand for long life? Is it a symbol of longevity? Is it bad luck to cut it? Is it eaten
    on birthdays in China?
  yes: noodle, turtle
  maybe: bamboo
- ask: >-
    Does it come in a cup you add water to? Do you just add boiling water? Does it come with a
    flavor sachet? Can you make it with only a kettle?
  yes: noodle
  maybe: cereal
- ask: Is it a chewy candy? Is it a sweet you chew? Is it a chewy confection? Is it like taffy?
  yes: nougat, toffee
- ask: >-
    Is it white with nuts in it? Is it studded with pistachios? Does it have whole nuts set in it?
    Can you see nuts when you slice it?
  yes: nougat
  maybe: cookie, muffin, pastry, toffee
- ask: >-
    Is it like marshmallow? Is it made from whipped sugar and egg white? Is it similar to meringue?
    Is it a fluffy white sweet?
  yes: nougat
  maybe: mousse
- ask: >-
    Does it come on rice paper? Is it from Montelimar? Is it known as torrone? Is it called turron
    in Spain?
  yes: nougat
- ask: >-
    Is it in a box of chocolates? Is it a center in a chocolate assortment? Would you find it in a
    Quality Street tin?
  yes: nougat, toffee
  sometimes: almond, cherry, orange, walnut
  maybe: cashew, ginger, mousse, peanut, raisin
- ask: >-
    Is it mostly sugar? Is sugar its main ingredient? Is it basically pure sugar? Is it more sugar
    than anything else?
  yes: nougat, toffee
  sometimes: sorbet
  maybe: cookie, raisin, sundae
- ask: >-
    Would it give you a sugar rush? Would it spike your blood sugar? Should a diabetic be careful
    with it? Would it make kids hyper?
  yes: any dessert, any baked good, nougat, raisin, toffee
  sometimes: banana, cereal, grapes, lychee
  maybe: orange, potato, yogurt
- ask: >-
    Does it come in dinosaur shapes? Is it shaped like dinosaurs for kids? Is there a dino version?
    Can it be boot-shaped?
  yes: nugget
  sometimes: cereal, cookie
- ask: >-
    Is it sold at KFC? Can you get it at a fried chicken place? Is it on the Chick-fil-A menu? Would
    a chicken shop sell it?
  yes: burger, nugget
  sometimes: cookie, potato, sundae, waffle
  maybe: pickle
- ask: >-
    Is it sold at Taco Bell? Can you get it at Chipotle? Is it Mexican fast food? Would a burrito
    chain sell it?
  yes: fajita, nachos
  sometimes: cheese, churro, pepper, tomato
  maybe: potato
- ask: >-
    Can you get it at Subway? Is it a topping at a sandwich shop? Would you ask for it on a sub? Is
    it put in a hoagie?
  yes: cheese, cookie, olives, pepper, pickle, salami, tomato, turkey
  sometimes: relish
  maybe: carrot
- ask: >-
    Is it sold at Dairy Queen? Is it sold at a soda fountain? Would an ice cream van sell it? Can
    you get it at Baskin-Robbins?
  yes: burger, hotdog, sundae
  sometimes: sorbet
  maybe: banana, cherry, cookie, nugget
- ask: >-
    Is it sold at IHOP? Would a pancake house serve it? Is it on an all-day breakfast menu? Is it a
    Denny's breakfast order?
  yes: burger, omelet, waffle
  sometimes: banana, butter, muffin, potato
  maybe: cereal, cheese, sundae
- ask: >-
    Is it part of a full English? Is it in a fry-up? Does it go with bacon and eggs? Is it served
    with a cooked breakfast?
  yes: tomato
  sometimes: butter, muffin, omelet, potato
  maybe: waffle
- ask: >-
    Is it the name of Popeye's girlfriend? Does it share a name with Popeye's sweetheart? Is a
    skinny cartoon lady named after it? Is Miss Oyl called after it?
  yes: olives
- ask: >-
    Is it stuffed with pimento? Does it have a red bit in the middle? Is it sold with its hole
    filled? Do they replace its stone with a filling?
  yes: olives
- ask: >-
    Can you buy it pitted? Is it sold with the stone removed? Is there a tool for taking out its
    pit? Do you stone it before cooking?
  yes: cherry, olives
  sometimes: lychee
- ask: >-
    Is it too bitter to eat off the tree? Must it be treated before it is edible? Is it inedible
    when freshly picked? Does it need processing after harvest to be eaten?
  yes: cashew, olives
  maybe: quinoa
- ask: >-
    Is it in tapenade? Is it in a salade nicoise? Is it typical of Provence? Is it used in cooking
    from the south of France?
  yes: olives, tomato
  sometimes: garlic, pepper, potato
- ask: >-
    Does it grow in a grove? Are its trees planted in groves? Is a field of its trees called a
    grove? Would you walk through a grove of it?
  yes: almond, olives, orange, walnut
  sometimes: banana, cherry, lychee
  maybe: bamboo, cashew, papaya
- ask: >-
    Does its tree live for centuries? Can its tree be a thousand years old? Does it grow on ancient
    gnarled trees? Is its tree very long-lived?
  yes: olives
  sometimes: walnut
  maybe: lychee
- ask: >-
    Is its tree evergreen? Does its tree keep its leaves in winter? Is its tree green all year? Does
    its plant stay leafy year round?
  yes: banana, cashew, lychee, olives, orange, papaya
- ask: >-
    Is it served on a toothpick? Do you spear it with a cocktail stick? Is it served as a canape? Is
    it passed round as an hors d'oeuvre?
  yes: olives
  sometimes: cheese, cherry, grapes, pickle, salami, shrimp, tomato
  maybe: hotdog
- ask: >-
    Is it on an antipasto platter? Is it an Italian starter? Would an Italian deli sell it? Is it
    served before the pasta in Italy?
  yes: cheese, olives, salami
  sometimes: pepper, tomato
  maybe: grapes, pickle
- ask: >-
    Must you break eggs to make it, as the saying goes? Is it in the saying about breaking a few
    eggs? Is it made of beaten eggs in a frying pan? Is it like scrambled eggs?
  yes: omelet
- ask: Is it like a frittata? Is it a savory dish of set eggs? Is it similar to a Spanish tortilla?
  yes: omelet, quiche
- ask: >-
    Is there a Denver kind of it? Is there a Western version of it? Is it cooked to order at a
    breakfast station? Does a chef make it while you pick the fillings?
  yes: omelet
- ask: >-
    Does it have ham in it? Is it made with ham? Is ham a usual filling? Can you get it with ham and
    cheese?
  sometimes: omelet, pastry, quiche
  maybe: salami
- ask: >-
    Does it have mushrooms in it? Are mushrooms a usual addition? Can you get it with mushrooms? Is
    it made with mushrooms?
  sometimes: burger, fajita, noodle, omelet, quiche, wonton
  maybe: paella, pastry
- ask: >-
    Does it have spinach in it? Is spinach a usual filling? Can you get it with spinach? Is it made
    with spinach?
  sometimes: omelet, pastry, quiche
  maybe: samosa, wonton
- ask: >-
    Does nothing rhyme with it? Is its name famously hard to rhyme? Is it the word poets struggle to
    rhyme? Is it known for lacking a rhyme?
  yes: orange
  maybe: almond
- ask: >-
    Does it come in segments? Do you pull it apart into sections? Does it separate into wedges by
    hand?
  yes: garlic, orange
  maybe: waffle
- ask: >-
    Does it have white pith? Is there bitter white stuff under its skin? Do you pick the pith off
    it? Does it have a spongy white lining?
  yes: orange
  sometimes: pepper
  maybe: banana
- ask: >-
    Is it squeezed for breakfast? Is its juice a morning drink? Do you buy its juice by the carton?
    Is its juice served with breakfast?
  yes: orange
  sometimes: tomato
  maybe: carrot, grapes
- ask: Is it like a tangerine? Is it similar to a grapefruit? Is a mandarin a type of it?
  yes: orange
- ask: >-
    Is it in a mimosa? Is it in sangria? Is it in mulled wine? Does a slice of it go in an Aperol
    spritz?
  yes: orange
  sometimes: grapes
- ask: >-
    Is it a food in a movie title? Is there a film named after this food? Does this food appear in a
    film title? Is it an edible thing in a well-known movie's name?
  yes: grapes, orange, tomato
  sometimes: banana, nachos
  maybe: cookie, ginger, peanut, pickle
- ask: >-
    Is it a food in a band's name? Is a music group named after this food? Does a famous band have
    this food in their name? Is it an edible thing in a pop act's name?
  yes: pepper
  sometimes: banana, cherry
  maybe: orange, peanut
- ask: >-
    Is it in a Beatles album title? Is it the name of a Beatles sergeant? Does it share its name
    with the leader of the Lonely Hearts Club Band? Did the Beatles sing about a sergeant with its
    name?
  yes: pepper
- ask: >-
    Does it share its name with a California county? Is a county near Los Angeles named like it? Is
    it the O in The O.C.? Is Disneyland's county called after it?
  yes: orange
- ask: >-
    Does it come in a net bag? Is it sold in mesh? Do you buy it in a string bag? Is it packed in
    netting?
  yes: orange
  sometimes: garlic, lychee, mussel, potato, sprout, walnut
  maybe: cheese, peanut
- ask: >-
    Does it come in a punnet? Is it sold in a clear plastic box? Do you buy it in a clamshell pack?
    Is it packed in small plastic trays?
  yes: cherry, grapes, tomato
  sometimes: lychee, muffin, sprout
  maybe: cookie, pastry
- ask: >-
    Is it sold loose? Do you pick your own from a pile at the store? Do you bag it yourself at the
    shop? Is it weighed at the checkout?
  yes: any vegetable, any fruit, not lentil, not olives, not pickle, not raisin
  sometimes: any nut, olives
  maybe: muffin, pastry
- ask: >-
    Is it sold in bulk bins? Can you scoop it out at a zero-waste shop? Is it in the self-serve
    dispensers? Would a wholefood store sell it by the scoop?
  yes: any nut, cereal, lentil, quinoa, raisin
  sometimes: noodle, toffee
  maybe: nougat, olives
- ask: >-
    Is it colored yellow by a spice? Does saffron give it its color? Is it tinted with turmeric? Is
    it golden from its seasoning?
  yes: paella
  sometimes: samosa
- ask: >-
    Does it get a prized crust on the bottom? Do people scrape the crispy bit from its pan? Is the
    burnt layer at the bottom a delicacy? Do diners fight over the crust left in the pot?
  yes: fondue, paella
- ask: >-
    Is it cooked for a crowd? Is it made in one big batch to share? Does one feed a whole family? Is
    it put in the middle of the table for everyone?
  yes: fondue, paella, quiche, trifle, turkey
  sometimes: fajita, nachos
  maybe: cookie, hummus, lentil, muffin, noodle
- ask: >-
    Is it a one-pot meal? Is it all cooked together in a single pan? Does it only dirty one pan? Is
    the whole meal made in one dish?
  yes: fondue, omelet, paella
  sometimes: fajita, lentil, noodle
  maybe: nachos
- ask: >-
    Does it contain chorizo? Can it have rabbit in it? Does it mix meat and seafood? Is it a surf
    and turf dish?
  yes: paella
- ask: >-
    Is it served with a wedge of lemon? Do you squeeze lime over it? Does a squeeze of citrus go on
    it? Is it finished with lemon juice?
  yes: mussel, oyster, paella, papaya, salmon, shrimp
  sometimes: fajita, hummus, nachos, noodle
  maybe: lentil, marlin, quinoa, samosa
- ask: >-
    Is it also called pawpaw? Is it like a mango? Is it a big soft tropical fruit? Does it look like
    a melon with black seeds?
  yes: papaya
- ask: >-
    Does it contain a digestive enzyme? Is papain made from it? Does it have enzymes that break down
    protein? Is it known for its enzymes?
  yes: papaya
  maybe: ginger
- ask: >-
    Is it shredded green for a Thai salad? Is it used in som tam? Is it grated unripe into a spicy
    salad? Is it the base of Thailand's famous salad?
  yes: papaya
- ask: >-
    Do you scoop its flesh out with a spoon? Do you halve it and spoon out the inside? Can you eat
    it out of its own skin? Is its skin used as a bowl?
  yes: papaya
  sometimes: potato, squash
- ask: >-
    Is it flaky and layered with butter? Is there a puff kind of it? Is filo a type of it? Is it
    laminated dough?
  yes: pastry
  maybe: quiche, samosa
- ask: >-
    Is a Danish one? Is an eclair an example of it? Is strudel a kind of it? Does it include
    turnovers and tarts?
  yes: pastry
- ask: >-
    Is it a whole category of food? Is its name an umbrella term? Does its name cover many different
    things? Is it a general class rather than one item?
  yes: cereal, cheese, cookie, noodle, pastry
  sometimes: pepper, squash
  maybe: pickle, relish, sprout
- ask: >-
    Is there a type of chef named after it? Is making it a profession of its own? Do specialists
    train for years to make it? Is there a job devoted to making it?
  yes: cheese, pastry
  maybe: noodle, salami
- ask: >-
    Is it a challenge on the Great British Bake Off? Would contestants make it on a baking show? Is
    it in a baking cookbook? Would Mary Berry make it?
  yes: cookie, muffin, pastry, quiche, trifle
  sometimes: churro, mousse, nougat, samosa, toffee, waffle
- ask: >-
    Can it have a soggy bottom? Is its crust blind baked? Does it have a pastry base? Is it baked in
    a tart tin?
  yes: pastry, quiche
- ask: >-
    Is it served at afternoon tea? Would it be on a tiered cake stand? Is it offered at a tea party?
    Would a tearoom serve it?
  yes: cookie, muffin, pastry
  sometimes: butter, mousse, quiche, trifle
- ask: >-
    Did Peter Piper pick it? Is it in a famous tongue twister? Is it hard to say in a well-known
    rhyme? Does a tongue twister mention it?
  yes: butter, pepper
  sometimes: pickle
- ask: >-
    Is it also called capsicum? Is there a bell variety of it? Is paprika made from it? Is pimento a
    kind of it?
  yes: pepper
- ask: >-
    Is it measured in Scoville units? Does it contain capsaicin? Is it related to chilies? Does it
    have hot and mild varieties?
  yes: pepper
- ask: >-
    Is it in ratatouille? Does ratatouille call for it? Is it stewed with eggplant? Is it in a
    French vegetable stew?
  yes: garlic, pepper, squash, tomato
- ask: >-
    Is it in salsa? Is it in pico de gallo? Is it chopped into a Mexican dip? Would you put it in
    guacamole?
  yes: garlic, pepper, tomato
  sometimes: papaya
- ask: >-
    Is it in gazpacho? Is it used in a cold soup? Is it blended into a chilled Spanish soup? Does
    gazpacho call for it?
  yes: garlic, pepper, tomato
  sometimes: almond, celery, grapes
- ask: >-
    Is it in fajitas? Would you put it in a taco? Is it a burrito filling? Does it go in a tortilla?
  yes: cheese, pepper, tomato
  sometimes: garlic, olives, radish, shrimp
  maybe: potato
- ask: >-
    Is it put on a kebab skewer? Do you thread it on a stick for grilling? Does it go on a shish
    kebab? Is it barbecued on skewers?
  yes: pepper, shrimp, tomato
  sometimes: cheese, potato, salmon, squash
- ask: >-
    Is it put in an omelet? Would you add it to scrambled eggs? Is it a filling for an omelette? Is
    it cooked into a frittata?
  yes: butter, cheese, pepper, tomato
  sometimes: garlic, olives, potato, salami, salmon
- ask: >-
    Is it flavored with dill? Is there a dill kind? Is it a gherkin? Is there a kosher dill version?
  yes: pickle
  sometimes: relish, salmon
- ask: >-
    Do people drink its brine? Is its juice drunk as a shot? Does its jar liquid go in drinks? Do
    people sip the liquid it is stored in?
  yes: pickle
  sometimes: olives
- ask: >-
    Did Rick turn himself into it? Is it in a famous Rick and Morty episode? Does a cartoon
    scientist become one? Is there a meme about Rick being one?
  yes: pickle
- ask: >-
    Is it hidden in a Christmas tree? Is there a tree ornament shaped like it? Is it hung as a
    Christmas decoration? Is it used to decorate at Christmas?
  yes: pickle
  maybe: cookie, orange, walnut
- ask: >-
    Is it served on the side of a sandwich? Does a deli put it next to your sandwich? Does it come
    as a spear on the plate? Is it a free extra with a deli order?
  yes: pickle
  sometimes: potato
  maybe: olives, relish
- ask: >-
    Is it in a ploughman's lunch? Is it British pub food? Would a pub serve it with a pint? Is it on
    a pub menu?
  yes: burger, cheese, pickle, potato
  sometimes: butter, celery, grapes, nachos, quiche, relish, tomato, trifle
  maybe: hotdog, nugget, olives, peanut, radish, salami
- ask: >-
    Is it made by Heinz? Is it kept next to the ketchup? Does it come in a squeeze bottle? Is it at
    the condiment station?
  yes: pickle, relish
  maybe: tomato
- ask: >-
    Does it come in little free packets? Do you get a sachet of it with takeout? Is it given out in
    single-serve portions? Do restaurants hand out mini packs of it?
  yes: relish, wasabi
  sometimes: butter, ginger
  maybe: cheese, pepper
- ask: >-
    Is it in tartar sauce? Is it mixed into Thousand Island dressing? Is it stirred into tuna salad?
    Do you mix it with mayonnaise?
  yes: pickle, relish
  maybe: celery, garlic, potato
- ask: >-
    Is it called a spud? Is it known as a tater? Are hash browns made from it? Is gnocchi made from
    it?
  yes: potato
- ask: >-
    Is its name used for a lazy person? Does it follow the word couch? Is a TV addict called one? Is
    it a word for someone who lies on the sofa all day?
  yes: potato
- ask: >-
    Is there a passing game named after it? Do you drop it when it is hot, as the saying goes? Is a
    hot one a tricky issue? Do children count one, two, three of it in a rhyme?
  yes: potato
- ask: >-
    Can it power a light bulb? Is it used as a battery in science class? Can it run a clock? Do kids
    make electricity from it?
  yes: potato
  sometimes: orange
  maybe: banana, pickle, tomato
- ask: >-
    Do kids make stamps out of it? Is it cut up for printing pictures? Is it used in children's
    crafts? Do preschoolers make art with it?
  yes: potato
  sometimes: celery
  maybe: carrot, cereal, lentil, noodle
- ask: >-
    Was it grown on Mars in a movie? Did Matt Damon farm it in The Martian? Did a stranded astronaut
    live on it? Is it the crop in The Martian?
  yes: potato
- ask: >-
    Is it a Toy Story character? Does its toy have detachable face parts? Is there a Mr. Head made
    of it? Do kids stick plastic eyes and ears into it?
  yes: potato
- ask: >-
    Is it in shepherd's pie? Does cottage pie call for it? Is it in a meat pie? Would it go in a pot
    pie?
  yes: carrot, potato
  sometimes: butter, celery, cheese, garlic, tomato
  maybe: lentil, pastry, turnip
- ask: >-
    Is it used in Indian cooking? Would an Indian cook use it? Is it common in Indian recipes? Is it
    a staple of Indian kitchens?
  yes: butter, cashew, garlic, ginger, lentil, pepper, potato, samosa, tomato, yogurt
  sometimes: almond, banana, carrot, cheese, papaya, peanut, pickle, radish, raisin, squash, turnip
  maybe: relish, shrimp
- ask: >-
    Do people argue over how to pronounce this food? Is it said differently by British and American
    diners? Does this food's name have two pronunciations? Do people say it in different ways when
    ordering it?
  yes: almond, lychee, nougat, paella, quinoa, tomato, yogurt
  sometimes: banana, hummus, potato
  maybe: fajita, papaya, salmon, sorbet
- ask: >-
    Does this food have another name in Britain? Do American and British menus call it different
    things? Is it sold under a different word in British grocers? Would a British recipe call it
    something else?
  yes: cookie, pickle
  sometimes: noodle, papaya, pepper, raisin, squash, turnip
  maybe: shrimp, toffee
- ask: >-
    Can its name be spelled two ways? Does it have more than one accepted spelling? Is its name
    written in different ways? Is there an alternative spelling of it?
  yes: armour, harbor, hummus, lychee, omelet, yogurt
  sometimes: hotdog, wonton
  maybe: bowtie, duffel, hoodie, makeup, pinata, possum, racket, toybox
- ask: >-
    Is Lorraine a kind of it? Is it named with a region of France? Is it a savory custard tart? Is
    it an open egg pie?
  yes: quiche
- ask: >-
    Is it said that real men avoid it? Is it seen as ladies' lunch food? Is it mocked as unmanly? Is
    it typical at a baby shower?
  yes: quiche
  maybe: quinoa
- ask: >-
    Would you bring it to a potluck? Is it a good dish to take to a party? Do guests bring it to a
    shared supper? Is it a bring-a-plate favorite?
  yes: cookie, hummus, muffin, nachos, paella, quiche, samosa, trifle
  sometimes: cheese, mousse, noodle, olives, pastry, potato, quinoa, salami, wonton
- ask: >-
    Is it served with a side salad? Does it come with salad? Would you have it with some greens? Is
    a green salad its usual partner?
  yes: quiche
  sometimes: burger, fajita, omelet, paella, potato, salmon
  maybe: nugget, samosa
- ask: >-
    Is it a seed eaten like a grain? Is it a pseudocereal? Is it like couscous? Is it called an
    ancient grain?
  yes: quinoa
  maybe: lentil
- ask: >-
    Does it get a little tail when cooked? Does it show tiny spirals once boiled? Does a white ring
    pop out of it? Does it have a soapy coating to rinse off?
  yes: quinoa
- ask: >-
    Is it a Peruvian food? Is it a Bolivian crop? Was it first farmed in Peru? Is it a staple in
    Peru?
  yes: potato, quinoa
  maybe: papaya, peanut, pepper
- ask: >-
    Is it a Brazilian crop? Is it grown in Brazil? Do Brazilian farmers produce it? Is it harvested
    in Brazil?
  yes: banana, cashew, orange, papaya, peanut
  sometimes: carrot, garlic, ginger, grapes, pepper, potato, squash, tomato
  maybe: lychee
- ask: >-
    Is it Vietnamese? Would you eat it in Hanoi? Is it common in Vietnam? Is it used in Southeast
    Asian cooking?
  yes: cashew, garlic, ginger, lychee, noodle, papaya, peanut
  sometimes: banana, sprout, wonton
  maybe: carrot, radish, shrimp
- ask: >-
    Is it an African food? Is it a staple in parts of Africa? Is it widely eaten in Africa? Is it
    used in African cooking?
  sometimes: banana, cashew, lentil, papaya, peanut, samosa
  maybe: hummus, squash
- ask: >-
    Is it a Polish food? Is it typical of Eastern European cooking? Would you eat it in Warsaw? Is
    it common in Slavic cuisine?
  yes: pickle, potato
  sometimes: radish, salami, turnip
- ask: >-
    Is it a Canadian food? Is it typical of Canadian cooking? Is it a specialty eaten in Canada?
    Would Canadians claim it as their dish?
  maybe: cheese, potato, salmon
- ask: >-
    Is it a Scandinavian food? Is it typical of Swedish cooking? Would you eat it in Denmark? Is it
    a Nordic favorite at the table?
  yes: salmon
  sometimes: pastry, pickle, potato, waffle
  maybe: hotdog, turnip
- ask: >-
    Is it an Australian food? Is it typical of Australian cooking? Would Aussies claim it as their
    dish? Is it a delicacy from Down Under?
- ask: >-
    Is it in a grain bowl? Would it be in a Buddha bowl? Is it served at a salad bar? Is it a
    build-your-own salad option?
  yes: carrot, olives, pepper, quinoa, radish, tomato
  sometimes: any nut, celery, hummus, lentil, noodle, potato, salmon, sprout, squash
  maybe: cheese, ginger, pickle, raisin
- ask: >-
    Is it ready to harvest in a month? Is it one of the fastest crops? Is it an easy first crop for
    children? Does it go from seed to plate in weeks?
  yes: radish
  sometimes: sprout
  maybe: turnip
- ask: >-
    Is daikon a kind of it? Is there a long white Asian variety? Is mooli a type of it? Is there a
    giant Japanese version?
  yes: radish
  maybe: turnip
- ask: >-
    Is it cut into a rose for decoration? Is it carved into flowers? Do chefs sculpt it as a
    garnish? Is it cut into fancy shapes on the plate?
  yes: radish
  sometimes: butter, carrot, tomato
  maybe: turnip
- ask: >-
    Is it in kimchi? Does kimchi call for it? Is it fermented with cabbage? Is it in Korean pickles?
  yes: garlic, ginger, pepper, radish
  sometimes: carrot
- ask: >-
    Does it have a thin root tail? Does it end in a wispy root? Do you top and tail it? Do you trim
    the root off it?
  yes: carrot, radish, turnip
  sometimes: garlic
  maybe: celery
- ask: >-
    Is it a purple and white vegetable? Is it a root with a purple top? Is it a white vegetable with
    a purple blush? Is its peel partly purple?
  yes: turnip
  sometimes: radish
  maybe: garlic
- ask: >-
    Is there a story about a giant one? Did it take a whole family to pull it up? Is there a folk
    tale about an enormous one? Is it in a tale where everyone tugs together?
  yes: turnip
  maybe: carrot, radish
- ask: >-
    Is it like a rutabaga? Is it confused with a swede? Is it similar to a beet? Is it a round root?
  yes: radish, turnip
- ask: >-
    Is it traded in Animal Crossing? Does Baldrick love it? Do you sell it on the stalk market? Is
    it a running joke in Blackadder?
  yes: turnip
- ask: >-
    Is it a winter vegetable? Is it harvested in the cold months? Is it better after a frost? Is it
    in season in winter?
  yes: sprout, squash, turnip
  sometimes: carrot, celery, potato
  maybe: garlic, orange, radish
- ask: >-
    Is it in season in summer? Is it a summer crop? Is it harvested in the hot months? Is it at its
    best in July?
  yes: cherry, lychee, pepper, tomato
  sometimes: carrot, celery, garlic, grapes, papaya, potato, radish, squash
  maybe: pickle
- ask: >-
    Does it have a short season? Is it only in the shops a few weeks a year? Do you have to wait for
    its season? Is it hard to get fresh out of season?
  yes: cherry, lychee
  sometimes: sprout
- ask: >-
    Is it stored in a root cellar? Should it be kept somewhere cool and dark? Does it keep all
    winter? Is it put by for the winter months?
  yes: carrot, garlic, potato, squash, turnip
  sometimes: cheese, ginger, pickle, radish, salami
  maybe: any nut, relish
- ask: >-
    Was it eaten during wartime rationing? Did people dig for victory to grow it? Was it a wartime
    staple? Did people live on it in hard times?
  yes: carrot, potato, turnip
  sometimes: lentil, radish, sprout
  maybe: butter, cheese, squash, tomato
- ask: >-
    Do kids mistake it for a chocolate chip? Is it in oatmeal cookies? Is it in a hot cross bun? Is
    it dotted through scones?
  yes: raisin
  maybe: walnut
- ask: >-
    Is it like a sultana? Is it similar to a prune? Is it a cousin of the currant? Does Sun-Maid
    sell it?
  yes: raisin
  maybe: grapes
- ask: >-
    Is it soaked in rum? Is it steeped in liquor? Is it plumped in brandy? Is it soaked in booze for
    desserts?
  sometimes: cherry, raisin, trifle
  maybe: banana
- ask: >-
    Is it in stuffing? Does it go in the turkey dressing? Would you stuff a bird with it? Is it
    chopped into Thanksgiving stuffing?
  yes: butter, celery
  sometimes: carrot, garlic, raisin, walnut
  maybe: oyster
- ask: >-
    Is there a Genoa kind of it? Is there a Milano variety? Is it a dry Italian sausage? Is it like
    chorizo?
  yes: salami
- ask: >-
    Is it seasoned with black pepper? Do you grind pepper over it? Would you add salt and pepper to
    it? Does black pepper go on it?
  yes: omelet, potato, salami
  sometimes: >-
    burger, carrot, fajita, fondue, lentil, noodle, nugget, paella, quiche, quinoa, salmon, sprout,
    squash, tomato, turkey, turnip
  maybe: marlin, mussel, oyster, pepper, pigeon, piglet, rabbit, radish, shrimp
- ask: >-
    Does it have a white coating on the outside? Does it have a powdery bloom? Is its outside dusted
    white? Does it have a floury-looking skin?
  sometimes: cheese, grapes, nougat, salami
- ask: >-
    Is it sliced into rounds? Do you cut it into coins? Are its slices circular? Is it served in
    little discs?
  yes: banana, carrot, pickle, radish, salami, tomato
  sometimes: ginger, hotdog, olives, orange, pepper, potato, squash
  maybe: turnip
- ask: >-
    Is it filled with spiced potato? Does it have a curried filling? Is it stuffed with potato and
    peas? Does it taste of curry spices?
  yes: samosa
- ask: >-
    Is it like an empanada? Is it a savory turnover? Is it similar to a spring roll? Is it a stuffed
    fried pocket?
  yes: samosa
  sometimes: pastry, wonton
- ask: >-
    Is it eaten at Diwali? Is it served at Indian weddings? Is it a snack with chai? Is it an Indian
    festival food?
  yes: samosa
  sometimes: almond, cashew, lentil
  maybe: yogurt
- ask: >-
    Does it contain cumin? Is it seasoned with cumin and coriander? Does it have cilantro in it? Is
    coriander used in it?
  yes: fajita, samosa
  sometimes: hummus, lentil, nachos
- ask: >-
    Are its edges pinched shut? Is it sealed around a filling? Do you crimp it closed? Is it pleated
    by hand?
  yes: samosa, wonton
  sometimes: pastry
- ask: >-
    Does its name mean swallowing clouds? Does its name come from Chinese? Is its name a Cantonese
    word? Was its name borrowed from China?
  yes: lychee, wonton
- ask: >-
    Does its name sound like a weight? Does its name sound like one ton? Is there a pun on its name
    about being heavy? Does its name end with a unit of weight?
  yes: wonton
- ask: >-
    Can it be boiled as well as fried? Does it come in both steamed and fried forms? Is there a soft
    version and a crispy version? Can you have it soft as well as crisp?
  yes: noodle, potato, shrimp, wonton
  sometimes: carrot, hotdog, sprout
  maybe: cookie, peanut, squash, turnip
- ask: >-
    Is it a dairy-free alternative to ice cream? Is it like Italian ice? Is it similar to sherbet?
    Is it a fruit ice?
  yes: sorbet
- ask: >-
    Does it give you brain freeze? Would it hurt sensitive teeth with cold? Is it icy in your mouth?
    Can it give you an ice cream headache?
  yes: icicle, sorbet, sundae
- ask: >-
    Is it a food named after a city? Does this food's full name include a city? Is a town part of
    its name on the menu? Does the dish take its name from a European city?
  yes: burger, sprout
  sometimes: hotdog
- ask: >-
    Does it smell bad when overcooked? Does it stink up the kitchen when boiled? Does it smell of
    sulfur? Does it give off a cabbagey smell?
  yes: sprout, turnip
- ask: >-
    Is it cooked with bacon? Does bacon go well with it? Do people add bacon to it? Is it served
    with bacon bits?
  yes: burger, omelet, potato, quiche, sprout, waffle
  sometimes: cheese, hotdog, lentil, nachos, squash, tomato, turkey
  maybe: turnip
- ask: >-
    Do you cut a cross in its base? Do you pull off its outer leaves? Is it made of tightly packed
    leaves?
  yes: sprout
- ask: >-
    Is it a green vegetable? Does it count as eating your greens? Is it one of the green veggies? Is
    it a veg that is green?
  yes: celery, sprout
  sometimes: pepper, pickle, squash
- ask: >-
    Is butternut a kind of it? Is there an acorn variety? Is there a spaghetti type of it? Does it
    come in summer and winter varieties?
  yes: squash
- ask: >-
    Is it like a pumpkin? Is it similar to a pumpkin? Could it replace pumpkin in a recipe? Could
    you mistake it for a pumpkin?
  yes: squash
- ask: >-
    Is it hard to cut through? Do you need a big knife for it? Is it a struggle to chop raw? Does it
    take force to slice it?
  yes: squash, turnip
  maybe: nougat, toffee
- ask: >-
    Are its flowers eaten? Can you stuff and fry its blossoms? Are its blossoms used in cooking?
    Does it have edible flowers?
  yes: squash
  sometimes: banana
  maybe: cherry, orange
- ask: >-
    Is it grown for giant vegetable contests? Do gardeners compete to grow the biggest? Does it win
    prizes at the village show? Is it entered at the county fair for size?
  yes: carrot, potato, squash, tomato, turnip
  maybe: celery, pepper, radish
- ask: >-
    Can it be spiralized? Is it used as a pasta substitute? Can you make noodles out of it? Is it
    turned into veggie spaghetti?
  yes: carrot, squash
  sometimes: potato, radish, turnip
  maybe: lentil, quinoa
- ask: >-
    Does it have hot fudge on it? Is it drizzled with chocolate sauce? Do you pour caramel over it?
    Does it come with a sweet sauce on top?
  yes: sundae
  sometimes: churro, pastry, waffle
  maybe: banana, mousse
- ask: >-
    Do you eat it with a long spoon? Does it come in a tall glass? Is it like a knickerbocker glory?
    Is it like a parfait?
  yes: sundae
  sometimes: mousse, trifle
  maybe: sorbet, yogurt
- ask: >-
    Is it topped with chopped nuts? Do you scatter nuts over it? Are nuts sprinkled on top? Is it
    finished with flaked almonds?
  yes: sundae
  sometimes: any baked good, noodle, toffee, trifle, yogurt
  maybe: cereal, mousse, nougat
- ask: >-
    Is it a 1950s diner classic? Would teenagers order it at a malt shop? Is it served at a
    fifties-style restaurant? Is it on the menu at a retro drive-in?
  yes: burger, hotdog, sundae
  sometimes: waffle
- ask: >-
    Is it a reward for good children? Would you bribe a child with it? Do kids get it for behaving?
    Is it promised if you finish your dinner?
  yes: churro, cookie, nougat, sundae, toffee
  sometimes: mousse, muffin, pastry, sorbet, trifle, waffle
  maybe: nugget
- ask: >-
    Is there a sticky pudding named after it? Is it like butterscotch? Is it made from butter and
    sugar? Is it in a Heath bar?
  yes: toffee
- ask: >-
    Is it eaten on Bonfire Night? Is it a Guy Fawkes treat? Is it eaten while watching fireworks? Is
    it traditional on the fifth of November?
  yes: toffee
  sometimes: burger, hotdog, potato
  maybe: ginger
- ask: >-
    Is it a seaside souvenir? Is it sold in gift tins? Would you bring a box back from holiday? Is
    it sold in tourist gift shops?
  yes: cookie, nougat, toffee
- ask: >-
    Is it a football club's nickname? Is Everton nicknamed after it? Is a sports team known by its
    name? Do fans call their team after it?
  yes: toffee
  sometimes: cherry
  maybe: nugget, orange
- ask: >-
    Does its name rhyme with coffee? Does it sound like coffee? Is its name one letter away from a
    hot drink? Would it rhyme with a morning brew?
  yes: toffee
- ask: >-
    Is it a Christmas hamper item? Would it be in a gift basket? Is it put in a food hamper? Do
    companies send it as a holiday gift?
  yes: almond, cashew, cheese, cookie, nougat, salami, toffee, walnut
  sometimes: grapes, muffin, olives, orange, peanut, pickle, raisin, relish
  maybe: ginger
- ask: >-
    Is it the base of pizza sauce? Is marinara made from it? Is it in bolognese? Is it used for
    spaghetti sauce?
  yes: tomato
  sometimes: garlic
  maybe: carrot, celery
- ask: >-
    Is it in a caprese salad? Is it paired with basil? Is it on bruschetta? Is it on a margherita
    pizza?
  yes: cheese, tomato
  maybe: garlic, olives
- ask: >-
    Is it in lasagna? Does lasagne call for it? Is it layered in a baked pasta dish? Is it in a
    pasta bake?
  yes: cheese, garlic, noodle, tomato
  sometimes: butter, carrot, celery
  maybe: pepper, squash
- ask: >-
    Is there a cherry variety of it? Is there a beefsteak kind? Is there a plum type of it? Is Roma
    a variety of it?
  yes: tomato
- ask: >-
    Is a movie review site named after it? Is it used to rate films? Is it in the name of a critics'
    website? Does a rotten one mean a bad review?
  yes: tomato
- ask: >-
    Was it once thought poisonous? Did people use to fear eating it? Were Europeans suspicious of it
    at first? Was it once believed to be deadly?
  yes: potato, tomato
- ask: >-
    Does its plant need staking? Is it grown up a trellis? Does its plant need support? Is it
    trained along wires?
  yes: grapes, tomato
  sometimes: pepper, squash
  maybe: pickle, raisin
- ask: >-
    Can you grow it in a pot? Could you grow it on a balcony? Would it grow in a window box? Can it
    be grown in a container?
  yes: bamboo, cactus, carrot, garlic, ginger, pepper, potato, radish, tomato
  sometimes: celery, olives, orange, sprout, squash, turnip
  maybe: cherry, grapes, lentil, peanut, wasabi
- ask: >-
    Is it soaked sponge with custard and fruit? Is it made with leftover cake? Is it like tiramisu?
    Does it have ladyfingers in it?
  yes: trifle
- ask: >-
    Did Rachel make it with beef on Friends? Was it ruined in a Friends Thanksgiving episode? Did a
    sitcom character put meat in it by mistake? Did it taste like feet on Friends?
  yes: trifle
- ask: >-
    Is it made the day before? Does it need to be prepared ahead? Does it have to sit for hours
    before serving? Is it left overnight?
  yes: mousse, nougat, pickle, sorbet, trifle, yogurt
  sometimes: pastry, quiche, relish, toffee
  maybe: cheese, salami
- ask: >-
    Does Eleven love it in Stranger Things? Is Eggo a brand of it? Does Leslie Knope love it? Is it
    served with fried chicken?
  yes: waffle
- ask: >-
    Does it go in the toaster? Do you pop it in a toaster? Can you heat it in a toaster slot? Is
    there a toaster version?
  yes: waffle
  sometimes: muffin, pastry
- ask: >-
    Is it made into ice cream cones? Is there a cone named after it? Is there an ice cream cone
    version of it? Can it be rolled into a cone for ice cream?
  yes: waffle
- ask: >-
    Is it dusted with powdered sugar? Do you sift icing sugar over it? Is it topped with
    confectioners' sugar? Does it get a snowy dusting?
  sometimes: any baked good, churro
  maybe: nougat
- ask: >-
    Is it eaten with honey? Do you drizzle honey on it? Does honey go well with it? Is it glazed
    with honey?
  yes: waffle, yogurt
  sometimes: almond, banana, carrot, cereal, cheese, ginger, muffin, pastry, walnut
  maybe: cashew, peanut
- ask: >-
    Is it eaten with Nutella? Would you spread chocolate on it? Does hazelnut spread go with it? Is
    it filled with chocolate spread?
  yes: waffle
  sometimes: banana, churro, muffin, pastry
  maybe: cookie
- ask: >-
    Is it a green paste? Is it a little green blob on the plate? Could you mistake it for guacamole?
    Is it squeezed out as a green dab?
  yes: wasabi
  maybe: relish
- ask: >-
    Is it used to coat dried peas? Does it flavor a crunchy pea snack? Are spicy green peas coated
    in it? Is it a seasoning for snack peas?
  yes: wasabi
- ask: >-
    Does it grow in mountain streams? Does it need running water to grow? Is it notoriously hard to
    cultivate? Is it grown in wet gravel beds?
  yes: wasabi
- ask: >-
    Do people eat it as a dare? Is it used in food pranks? Would you be challenged to eat a
    spoonful? Is eating it a test of toughness?
  yes: wasabi
  sometimes: garlic, pepper
- ask: >-
    Is there a Greek kind of it? Does Chobani make it? Does Danone sell it? Is Activia a brand of
    it?
  yes: yogurt
  sometimes: cheese, olives
- ask: >-
    Is there a drinkable version of it? Is it used for lassi? Is it similar to kefir? Does it come
    as a cultured drink?
  yes: yogurt
- ask: >-
    Is there a low-fat version? Can you buy it fat-free? Is there a light version of it? Does it
    come in a diet version?
  yes: cheese, yogurt
  sometimes: butter, cookie, hotdog, hummus, mousse, muffin, salami
  maybe: burger, sundae
- ask: >-
    Does it cool down spicy food? Would you have it to soothe chili burn? Does it take the heat out
    of a curry? Is it used in raita?
  yes: yogurt
  sometimes: sorbet, sundae
  maybe: banana, butter, cheese
- ask: >-
    Does it have fruit at the bottom? Do you stir it before eating? Does liquid collect on top of
    it? Does it separate in the pot?
  sometimes: yogurt
- ask: >-
    Is it kept in the crisper? Does it go in the vegetable drawer? Is it stored in the salad drawer?
    Would it be at the bottom of the fridge with the veg?
  yes: carrot, celery, pepper, radish, sprout, turnip
  sometimes: cherry, ginger, grapes, lychee, orange, papaya, squash, tomato
- ask: >-
    Is it in the snack aisle? Is it shelved near the chips? Would you find it with the packaged
    snacks? Is it sold beside the pretzels?
  yes: any nut, cookie, nachos
  sometimes: raisin
  maybe: nougat, toffee
- ask: >-
    Is it in the baking aisle? Is it shelved near the flour? Would you find it with the cake
    ingredients? Is it sold with baking supplies?
  yes: almond, raisin, walnut
  sometimes: cashew, cherry, ginger, muffin, peanut
  maybe: toffee
- ask: >-
    Is it in the international aisle? Would you buy it at an Asian grocery? Is it in the world foods
    section? Would an ethnic food store stock it?
  yes: ginger, lychee, noodle, wasabi, wonton
  sometimes: fajita, hummus, lentil, nachos, papaya, samosa
  maybe: garlic
- ask: >-
    Does it need refrigerating after opening? Does the label say to chill once opened? Must you keep
    it cold after breaking the seal? Does an opened pack go in the fridge?
  yes: any dairy, any condiment, hotdog, mousse, olives, pickle, quiche, salami, trifle
- ask: >-
    Can you freeze it for later? Does it freeze well? Could you keep it in the freezer for months?
    Is it fine after thawing?
  yes: >-
    any baked good, burger, butter, hotdog, mussel, nugget, oyster, quiche, salmon, samosa, shrimp,
    sorbet, sprout, turkey, wonton
  sometimes: >-
    any nut, banana, carrot, cheese, cherry, churro, fajita, garlic, ginger, grapes, lentil, paella,
    pepper, potato, quinoa, salami, squash, turnip
  maybe: hummus, lychee, marlin, mousse, noodle, papaya, pigeon, piglet, rabbit, sundae, yogurt
- ask: >-
    Is it a ready meal? Can you buy it as a microwave dinner? Is it sold as a heat-and-eat meal? Is
    it convenience food?
  yes: nugget
  sometimes: any dish, not fondue, not nachos, not omelet, noodle
  maybe: nachos, omelet, potato, waffle
- ask: >-
    Can you get it delivered? Would you order it on a delivery app? Could a courier bring it hot to
    your door? Is it on Uber Eats?
  yes: burger, fajita, hotdog, nachos, noodle, nugget, samosa, wonton
  sometimes: any baked good, churro, hummus, omelet, paella, potato, quiche, sundae
  maybe: fondue, mousse, sorbet
- ask: >-
    Is it hangover food? Would you crave it after a night of drinking? Do drunk people buy it on the
    way home? Is it good the morning after?
  yes: burger, hotdog, nachos, noodle, nugget
  sometimes: fajita, omelet, potato, samosa, waffle
  maybe: cheese, pickle, wonton
- ask: >-
    Is it an after-school snack? Would a parent pack it for snack time? Is it given out at nursery?
    Do toddlers snack on it?
  yes: banana, carrot, cheese, cookie, grapes, muffin, orange, raisin, yogurt
  sometimes: any nut, celery, cereal, cherry, hummus, nachos, nugget
  maybe: pepper, tomato
- ask: >-
    Could you eat it while driving? Can you eat it with one hand? Is it easy to eat on the go? Could
    you eat it while typing?
  yes: >-
    any nut, banana, burger, carrot, celery, churro, cookie, grapes, hotdog, muffin, nougat, nugget,
    pastry, raisin, samosa, toffee
  sometimes: cheese, cherry, olives, pickle, radish, salami, waffle
  maybe: nachos, orange, tomato, wonton
- ask: >-
    Could it burn your mouth with heat? Do you blow on it before eating? Do you have to let it cool
    first? Is it served piping hot?
  yes: churro, fajita, fondue, noodle, nugget, omelet, paella, potato, samosa, wonton
  sometimes: burger, hotdog, lentil, nachos, pastry, quiche, sprout, squash, turnip, waffle
  maybe: carrot, pepper
- ask: >-
    Is it crispy outside and soft inside? Does it have a crisp shell and a soft middle? Is it
    crunchy on the outside only? Does it have a tender center under a crust?
  yes: churro, nugget, samosa, waffle
  sometimes: cookie, pastry, potato, quiche, wonton
- ask: >-
    Is it best fresh and warm? Is it nicest straight from the oven? Should it be eaten as soon as it
    is made? Does it go downhill if it sits?
  yes: any dish, any baked good, churro, noodle, nugget, potato
  maybe: sundae
- ask: >-
    Could a child make it? Could a total beginner prepare it? Is it something anyone can cook? Would
    a bad cook manage it?
  yes: cereal, hotdog, nachos, noodle, omelet, sundae
  sometimes: burger, cookie, fajita, hummus, muffin, nugget, potato, quinoa, trifle, waffle
  maybe: carrot, lentil
- ask: >-
    Do you need a recipe for it? Would you look up how to make it? Is it in cookbooks as a dish? Do
    you measure ingredients for it?
  yes: >-
    any baked good, churro, fondue, hummus, mousse, nougat, paella, quiche, samosa, sorbet, toffee,
    trifle, wonton
  sometimes: fajita, omelet, pickle, relish
  maybe: burger
- ask: >-
    Does it contain onions and peppers? Is it made with fried peppers and onions? Does it have
    sauteed vegetables in it? Are softened vegetables mixed into it?
  yes: fajita
  sometimes: nachos, noodle, omelet, paella, quiche, relish
  maybe: samosa
- ask: >-
    Does it contain lamb? Is it made with mutton? Can it have lamb in it? Is there sheep meat in it?
  sometimes: burger, samosa
- ask: >-
    Does it contain turkey? Is there a turkey version of it? Can it be made with turkey meat? Is
    turkey used in it?
  yes: burger, hotdog, turkey
  sometimes: fajita, nugget, salami
- ask: >-
    Can you choose the meat in it? Does it come with a choice of fillings? Do you pick what goes in
    it? Can you customize it when you order?
  yes: burger, fajita, omelet
  sometimes: hotdog, nachos, noodle, paella, pastry, quiche, samosa, wonton
  maybe: fondue, potato, sundae, waffle
- ask: >-
    Does it contain mayonnaise? Is it eaten with mayo? Would you put mayo on it? Is mayonnaise
    served with it?
  sometimes: burger, hotdog, nugget, potato
  maybe: shrimp
- ask: >-
    Is it eaten with hot sauce? Would you put sriracha on it? Does Tabasco go with it? Do people add
    chili sauce to it?
  yes: fajita, nachos
  sometimes: burger, hotdog, noodle, nugget, omelet, oyster, potato, samosa, wonton
  maybe: paella, shrimp
- ask: >-
    Is it eaten with ranch? Do you dip it in ranch dressing? Does it go with blue cheese dip? Is it
    dunked in a creamy dip?
  yes: carrot, celery
  sometimes: nugget, pepper, pickle, potato, radish, tomato
  maybe: nachos
- ask: >-
    Is it eaten with barbecue sauce? Would you put BBQ sauce on it? Does a smoky sauce go with it?
    Is it dipped in barbecue sauce?
  yes: nugget
  sometimes: burger, hotdog, potato
- ask: >-
    Is it eaten with sauerkraut? Would you have it at Oktoberfest? Is it served in a German beer
    hall? Does it go with pickled cabbage?
  yes: hotdog
  sometimes: pickle, potato, salami
  maybe: radish
- ask: >-
    Is it like a pizza? Is it a kind of pizza? Does it have a flat base with toppings? Is it baked
    flat with cheese on top?
- ask: >-
    Is it a kind of sushi? Is it wrapped in seaweed? Is it rolled in nori? Does it contain seaweed?
- ask: Is it a kind of steak? Is it a cut of meat? Is it a joint for roasting? Is it a chop?
- ask: >-
    Is it a kind of chocolate? Is it made from cocoa beans? Is it a bar of chocolate? Does it come
    from the cacao tree?
  sometimes: mousse
  maybe: fondue
- ask: >-
    Is it like popcorn? Is it popped? Does it burst open when heated? Is it made from popped
    kernels?
  maybe: cereal
- ask: >-
    Is it a gummy sweet? Is it a jelly candy? Is it like a gummy bear? Is it something Haribo makes?
- ask: >-
    Is it a kind of apple? Is it related to pears? Does it have a core like an apple? Is it used for
    cider?
- ask: >-
    Does it have a spiky crown? Is it like a pineapple? Does it have a tuft of spiky leaves? Is it
    prickly to hold?
- ask: >-
    Does it grow on a palm? Does it come from a palm-like plant? Does its plant have huge leaves?
    Does it hang under big tropical leaves?
  yes: banana, papaya
- ask: >-
    Does it grow on a cob? Does it grow in a paddy? Does it grow in ears? Is it harvested like
    wheat?
  sometimes: cereal
- ask: >-
    Is it shaken off the tree? Does it fall to the ground when ready? Is it harvested by shaking
    branches? Are nets spread under its tree?
  yes: almond, olives, walnut
  sometimes: cashew, cherry
  maybe: orange
- ask: >-
    Does it have florets? Is it like broccoli? Does it look like a little tree? Is it a flower that
    you eat?
  maybe: sprout
- ask: >-
    Is it like an onion? Is it related to leeks? Is it a cousin of chives? Is it similar to a
    shallot?
  yes: garlic
- ask: >-
    Is it a kind of porridge? Is it a hot breakfast grain? Can it be cooked into a porridge? Is
    oatmeal a kind of it?
  sometimes: cereal, quinoa
- ask: Is it a casserole? Is it a stew? Is it a kind of curry? Is it slow-cooked in sauce?
  maybe: lentil, paella
- ask: Is it offal? Is it an animal's organ? Is it made from liver? Is it made with blood?
- ask: >-
    Is it part of Jewish cooking? Is it served at a Jewish deli? Is it used in traditional Jewish
    dishes? Would a Jewish grandmother serve it?
  yes: hummus, pickle, salami
  sometimes: hotdog, noodle, potato, salmon
  maybe: pastry, walnut
- ask: >-
    Do people give it up for Lent? Is it a treat people swear off? Would you quit it as a New Year's
    resolution? Is it the first thing cut on a diet?
  yes: any dessert, any baked good, burger, hotdog, nachos, nougat, nugget, toffee
  sometimes: cheese, salami
  maybe: butter, fondue, potato
- ask: >-
    Is it used as a dog treat? Can you safely give it to a dog? Would you slip a piece to your
    puppy? Do owners reward dogs with it?
  yes: banana, carrot, peanut
  sometimes: celery, cheese, hotdog, potato, salmon, squash, turkey, yogurt
  maybe: burger, cashew, nugget, orange, papaya, salami
- ask: >-
    Do slugs eat it? Do garden pests go for it? Would caterpillars attack it? Do gardeners have to
    protect it from bugs?
  yes: carrot, celery, cherry, grapes, pepper, potato, radish, sprout, squash, tomato, turnip
  maybe: banana, lentil, lychee, orange, papaya, wasabi
- ask: >-
    Is it in The Very Hungry Caterpillar? Does the hungry caterpillar eat it? Does Eric Carle's
    caterpillar munch through it? Is it on the caterpillar's menu in the picture book?
  yes: cheese, orange, pickle, salami
  sometimes: cherry
  maybe: hotdog, muffin, sundae
- ask: >-
    Is it a VeggieTales character? Is it one of the talking vegetables in VeggieTales? Does it
    appear in VeggieTales? Is it in the cartoon with Bob and Larry?
  yes: carrot, grapes, squash, tomato
  sometimes: pickle
  maybe: celery
- ask: >-
    Is it a popular name for a pet? Would someone call their cat after it? Do people name dogs after
    it? Would it suit a hamster as a name?
  yes: cookie, ginger, muffin, noodle, nugget, olives, peanut, pepper, pickle, toffee, waffle
  sometimes: cashew, cherry, churro, nachos, sprout, wasabi
  maybe: almond, butter, potato, wonton
- ask: >-
    Is it used as a face mask? Do people put it on their skin? Is it in homemade skincare? Would you
    rub it on your face?
  yes: yogurt
  sometimes: almond, banana, papaya
  maybe: lotion, makeup, olives
- ask: >-
    Is it a candle scent? Is it used in air fresheners? Is soap scented with it? Would you want a
    room to smell of it?
  yes: almond, cherry, cookie, ginger, orange
  sometimes: lychee, papaya, toffee
  maybe: banana, muffin, waffle
- ask: >-
    Is it used as a dye? Can you color fabric with it? Is a natural coloring made from it? Does it
    give a pigment?
  sometimes: carrot, cherry, grapes, walnut
- ask: >-
    Does its name come from Italian? Is its name an Italian word? Was its name borrowed from Italy?
    Did English take the word from Italian?
  yes: casino, salami, studio, venice
  maybe: sorbet
- ask: >-
    Does its name come from Japanese? Is its name a Japanese word? Was its name borrowed from Japan?
    Does its name sound Japanese?
  yes: kimono, wasabi
- ask: >-
    Does its name come from the Middle East? Is its name a Middle Eastern word? Was its name
    borrowed from a Middle Eastern language? Does the word have Middle Eastern roots?
  yes: hummus, mosque, sahara, turban
  maybe: samosa, sorbet, yogurt
- ask: >-
    Is its name short for a longer food name? Does it have a longer name on menus? Does this food
    have a longer full name? Do recipes usually put another word before its name?
  yes: burger, nugget, pepper, sprout
  sometimes: squash
- ask: >-
    Is it in aioli? Is it pounded into a French mayonnaise? Does aioli get its flavor from it? Is it
    the main flavoring of aioli?
  yes: garlic
- ask: >-
    Is it in poutine? Does poutine call for it? Is it part of Quebec's fries and gravy dish? Would
    you need it to make poutine?
  yes: cheese, potato
- ask: >-
    Is it a samosa filling? Would you find it inside a samosa? Is it stuffed into samosas? Does a
    samosa recipe call for it?
  yes: potato
  sometimes: carrot, garlic, ginger, lentil
  maybe: cheese, pepper
- ask: >-
    Is it in hummus? Does hummus call for it? Is it blended with chickpeas? Would you need it to
    make hummus?
  yes: garlic
  sometimes: olives, pepper
- ask: >-
    Is it in paella? Does paella call for it? Is it cooked into Spanish rice? Would you need it to
    make paella?
  yes: garlic, mussel, pepper, shrimp, tomato
  sometimes: rabbit
  maybe: olives
- ask: >-
    Is it used to make fondue? Is it melted for fondue? Does a fondue recipe call for it? Does it go
    into a Swiss cheese pot?
  yes: cheese
  sometimes: garlic
- ask: >-
    Is it put on nachos? Is it a nacho topping? Would you scatter it over tortilla chips? Do loaded
    nachos come with it?
  yes: cheese, olives, pepper, tomato
- ask: >-
    Is it in a PB and J? Is it in a child's classic sandwich with jelly? Does a peanut butter and
    jelly sandwich come from it? Is it used to make part of a PB&J?
  yes: peanut
  sometimes: grapes
  maybe: butter
- ask: >-
    Does it go on pancakes? Is it a pancake topping? Would you put it on waffles? Is it served on
    top of crepes?
  yes: banana, butter
  sometimes: almond, cheese, cherry, peanut, walnut, yogurt
  maybe: cashew, orange, toffee
- ask: >-
    Does it go on a bagel? Is it a bagel topping? Would you put it on a toasted bagel? Do bagel
    shops offer it as a filling?
  yes: butter, cheese, salmon
  sometimes: garlic, hummus, peanut, salami, tomato
  maybe: omelet, raisin, turkey
- ask: >-
    Does it go on a baked potato? Is it a jacket potato topping? Would you melt it into mashed
    potatoes? Is it added to a hot spud?
  yes: butter, cheese
  sometimes: garlic, yogurt
  maybe: hummus, pepper
- ask: >-
    Is it in mac and cheese? Does macaroni cheese need it? Is it an ingredient of mac n cheese?
    Would you use it to make macaroni and cheese?
  yes: butter, cheese, noodle
- ask: >-
    Is it in chili con carne? Would you put it in a pot of chili? Does a chili recipe call for it?
    Is it simmered in chili?
  yes: garlic, pepper, tomato
  sometimes: carrot, celery, cheese, lentil
- ask: >-
    Is it in chicken soup? Would you put it in chicken noodle soup? Does chicken soup call for it?
    Is it simmered in chicken broth?
  yes: carrot, celery, garlic, noodle
  sometimes: ginger, pepper, potato, turnip, wonton
- ask: >-
    Is it in a Caesar salad? Does a Caesar salad call for it? Is it tossed with romaine and
    croutons? Would a Caesar come with it?
  yes: cheese, garlic
  maybe: tomato
- ask: >-
    Is it like a potato? Is it similar to a spud? Could it replace potatoes in a meal? Is it cooked
    the way potatoes are?
  yes: potato, turnip
  sometimes: squash
- ask: >-
    Is it like a cucumber? Does it look like a cucumber? Is it similar to a zucchini? Could you
    mistake it for a cucumber?
  yes: pickle
  sometimes: squash
- ask: >-
    Is it like a peanut? Is it similar to a peanut? Could it replace peanuts in a snack? Is it eaten
    the way peanuts are?
  yes: any nut
- ask: >-
    Is it like a pecan? Is it similar to a pecan? Could it replace pecans in a pie? Could you
    mistake it for a pecan?
  yes: almond, cashew, walnut
  maybe: peanut
- ask: >-
    Is it like fudge? Is it similar to fudge? Would a fudge shop sell it? Is it sold beside the
    fudge?
  yes: toffee
  sometimes: nougat
- ask: >-
    Is it like a scone? Is it a kind of quick bread? Is it similar to banana bread? Is it a small
    bread-like cake?
  yes: muffin
  sometimes: pastry
  maybe: cookie, waffle
- ask: >-
    Is it like a cracker? Is it a crispy salty snack? Is it similar to a pretzel? Is it a crunchy
    savory nibble?
  yes: nachos
  sometimes: peanut
  maybe: almond, cashew, cookie, wonton
- ask: >-
    Is it like a chicken tender? Is it a kind of fried chicken? Is it similar to a fish finger? Is
    it a bite of crumbed meat?
  yes: nugget
- ask: >-
    Is it a pickled vegetable? Is it a vegetable preserved in vinegar? Can you buy it pickled? Is it
    sold pickled in jars?
  yes: pickle, relish
  sometimes: ginger, olives, pepper, radish
  maybe: carrot, garlic, turnip
- ask: >-
    Is it a hot dessert? Is it a sweet served warm? Is it a pudding you eat hot? Is it a warm sweet
    treat?
  yes: churro, waffle
  sometimes: cookie, fondue, muffin, pastry
- ask: >-
    Is it a cold dessert? Is it a sweet served chilled? Is it a pudding you eat cold? Is it a
    chilled sweet treat?
  yes: mousse, sorbet, sundae, trifle
  sometimes: yogurt
  maybe: pastry
- ask: >-
    Does it share its name with a Dr. soda? Is there a fizzy drink doctor with its name? Does its
    name follow Dr on a can? Is it the second word of a famous doctor soft drink?
  yes: pepper
- ask: >-
    Is it eaten at midnight in Spain on New Year's Eve? Do Spaniards eat twelve of them at midnight?
    Do you eat one for each chime of the clock? Is it gulped down as the New Year bells ring?
  yes: grapes
- ask: >-
    Is it sold in a bakery as a savory? Is it a savory baked good? Is it a savory pastry? Is it
    baked in pastry with a savory filling?
  yes: quiche
  sometimes: muffin, pastry, samosa
- ask: >-
    Can you eat it both raw and cooked? Is it good raw as well as cooked? Is cooking it optional? Do
    people eat it cooked as well as uncooked?
  yes: any nut, carrot, celery, cheese, garlic, ginger, oyster, pepper, salmon, tomato
  sometimes: banana, cherry, olives, papaya, radish, raisin, sprout, squash, turnip
  maybe: butter, grapes, orange, salami
- ask: Is it brown inside? Is it brown in the middle? Is its inside brown?
  yes: toffee
  sometimes: burger, cookie, mousse, muffin
  maybe: cereal, fajita, lentil, pastry, peanut, raisin, samosa, walnut, wonton
- ask: Is it black inside? Is it black in the middle? Is its inside black?
  maybe: coffin, olives, papaya, tunnel
- ask: >-
    Do you put it on things? Does it go on top of other things? Do you put it onto something else?
  yes: butter, cheese, lotion, makeup, relish, saddle, tinsel
  sometimes: bauble, hummus, magnet, olives, pickle, ribbon, salami, wasabi
  maybe: >-
    any vegetable, any fruit, any nut, any grain, not olives, not pickle, brooch, button, nougat,
    nugget, poster, toffee, wreath, yogurt
