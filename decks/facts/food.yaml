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
    any fruit, any dessert, any dish, not olives, not orange, not raisin, not sorbet, hummus,
    muffin, nugget, pastry, waffle, yogurt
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
    oyster, paddle, parrot, peanut, pearls, pickle, possum, potato, rabbit, saddle, teacup, thread,
    tunnel, turkey, weasel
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
    office, olives, pearls, prison, quarry, quinoa, radish, slacks, sprout, tattoo, tavern, toupee,
    turnip, tuxedo, wasabi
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
    any nut, brooch, button, cherry, domino, earbud, eraser, grapes, hotdog, jigsaw, locket, lychee,
    magnet, marble, needle, nougat, olives, pearls, pebble, toffee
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
