# Named places. A slash parts two names for one place. Model-labelled, and rounded.
# A place that spans two continents is given none, so that nothing false follows from it.

# What it lies in, latitude, longitude, population, area. A dash stands for "not given".
measured:
  continent:
    europe: "-, 36 to 71, -10 to 60, 745000000, 10200000"
    asia: "-, -10 to 78, 26 to 180, 4700000000, 44600000"
    africa: "-, -35 to 37, -17 to 51, 1400000000, 30400000"
    north america: "-, 7 to 83, -168 to -52, 600000000, 24700000"
    south america: "-, -56 to 12, -81 to -35, 435000000, 17800000"
    oceania/australasia: "-, -47 to 0, 113 to 180, 45000000, 8500000"
    antarctica: "-, -90 to -63"
  line:
    equator: "-, 0"
    mississippi river/mississippi: "-, -, -95 to -89"
    atlantic/atlantic ocean: "-, -, -50 to -15"
  country:
    usa: north america, 25 to 49, -125 to -67, 335000000, 9800000
    canada: north america, 43 to 83, -141 to -53, 40000000, 9980000
    mexico: north america, 15 to 32, -117 to -87, 128000000, 1960000
    brazil: south america, -34 to 5, -74 to -35, 212000000, 8500000
    argentina: south america, -55 to -22, -73 to -54, 46000000, 2780000
    uk/united kingdom/britain/great britain: europe, 50 to 59, -8 to 2, 68000000, 244000
    ireland: europe, 51 to 55, -10 to -6, 5200000, 70000
    france: europe, 42 to 51, -5 to 8, 68000000, 550000
    germany: europe, 47 to 55, 6 to 15, 84000000, 357000
    spain: europe, 36 to 44, -9 to 3, 48000000, 506000
    italy: europe, 37 to 47, 7 to 18, 59000000, 301000
    greece: europe, 35 to 42, 19 to 28, 10400000, 132000
    poland: europe, 49 to 55, 14 to 24, 37000000, 313000
    sweden: europe, 55 to 69, 11 to 24, 10500000, 450000
    norway: europe, 58 to 71, 5 to 31, 5500000, 385000
    russia: "-, 41 to 78, 27 to 180, 144000000, 17100000"
    china: asia, 18 to 53, 74 to 135, 1410000000, 9600000
    india: asia, 8 to 35, 68 to 97, 1430000000, 3290000
    japan: asia, 31 to 45, 129 to 146, 124000000, 378000
    egypt: africa, 22 to 32, 25 to 36, 112000000, 1000000
    south africa: africa, -35 to -22, 16 to 33, 62000000, 1220000
    australia: oceania, -44 to -10, 113 to 154, 27000000, 7690000
    new zealand: oceania, -47 to -34, 166 to 179, 5200000, 268000
    portugal: europe, 37 to 42, -9.5 to -6, 10500000, 92000
    netherlands/holland: europe, 50.8 to 53.5, 3.4 to 7.2, 18000000, 42000
    belgium: europe, 49.5 to 51.5, 2.5 to 6.4, 11800000, 31000
    switzerland: europe, 45.8 to 47.8, 6 to 10.5, 8900000, 41000
    austria: europe, 46.4 to 49, 9.5 to 17.2, 9100000, 84000
    czechia/czech republic: europe, 48.6 to 51, 12 to 19, 10900000, 79000
    hungary: europe, 45.7 to 48.6, 16 to 23, 9600000, 93000
    denmark: europe, 54.6 to 57.8, 8 to 13, 5900000, 43000
    finland: europe, 60 to 70, 21 to 32, 5600000, 338000
    iceland: europe, 63 to 67, -25 to -13, 390000, 103000
    ukraine: europe, 44 to 52, 22 to 40, 38000000, 604000
    turkey/turkiye: "-, 36 to 42, 26 to 45, 85000000, 784000"
    korea/south korea: asia, 34 to 38.6, 126 to 130, 52000000, 100000
    thailand: asia, 6 to 20, 97 to 106, 72000000, 513000
    vietnam: asia, 9 to 23, 102 to 109, 100000000, 331000
    indonesia: asia, -11 to 6, 95 to 141, 280000000, 1900000
    pakistan: asia, 24 to 37, 61 to 77, 245000000, 880000
    israel: asia, 29.5 to 33.3, 34.3 to 35.9, 9800000, 22000
    saudi arabia: asia, 16 to 32, 35 to 56, 34000000, 2150000
    kenya: africa, -5 to 5, 34 to 42, 55000000, 580000
    nigeria: africa, 4 to 14, 3 to 15, 225000000, 924000
    morocco: africa, 28 to 36, -13 to -1, 38000000, 447000
    cuba: north america, 20 to 23, -85 to -74, 11000000, 110000
    greenland: north america, 60 to 84, -73 to -12, 57000, 2170000
    peru: south america, -18 to 0, -81 to -69, 34000000, 1290000
    chile: south america, -56 to -17.5, -76 to -67, 19700000, 756000
    colombia: south america, -4 to 12, -79 to -67, 52000000, 1140000
  state:
    england: uk, 50 to 56, -6 to 2, 57000000, 130000
    scotland: uk, 55 to 59, -7 to -2, 5500000, 78000
    wales: uk, 51.4 to 53.4, -5 to -3, 3100000, 21000
    california: usa, 32 to 42, -124 to -114, 39000000, 424000
    texas: usa, 26 to 36, -107 to -94, 30000000, 696000
    florida: usa, 25 to 31, -88 to -80, 22000000, 170000
    colorado: usa, 37 to 41, -109 to -102, 5900000, 270000
    alaska: usa, 54 to 71, -168 to -130, 730000, 1720000
    hawaii: usa, 19 to 22, -160 to -155, 1440000, 28000
    nevada: usa, 35 to 42, -120 to -114, 3200000, 286000
    arizona: usa, 31 to 37, -115 to -109, 7400000, 295000
    utah: usa, 37 to 42, -114 to -109, 3400000, 220000
    oregon: usa, 42 to 46, -124.5 to -116.5, 4200000, 255000
    montana: usa, 44.4 to 49, -116 to -104, 1130000, 381000
    new mexico: usa, 31 to 37, -109 to -103, 2100000, 315000
    kansas: usa, 37 to 40, -102 to -94.6, 2900000, 213000
    illinois: usa, 37 to 42.5, -91.5 to -87.5, 12600000, 150000
    michigan: usa, 41.7 to 48, -90 to -82, 10000000, 250000
    ohio: usa, 38.4 to 42, -85 to -80.5, 11800000, 116000
    pennsylvania: usa, 39.7 to 42.3, -80.5 to -74.7, 13000000, 119000
    new jersey: usa, 39 to 41.4, -75.6 to -73.9, 9300000, 23000
    massachusetts: usa, 41.2 to 42.9, -73.5 to -70, 7000000, 27000
    rhode island: usa, 41.1 to 42, -71.9 to -71.1, 1100000, 4000
  city:
    denver: colorado, 39.7, -105, 700000 to 3000000
    new york/new york city: usa, 40.7, -74, 8300000 to 19000000
    los angeles: california, 34, -118.2, 3800000 to 13000000
    san francisco: california, 37.8, -122.4, 800000 to 4600000
    chicago: usa, 41.9, -87.6, 2700000 to 9400000
    boston: massachusetts, 42.4, -71.1, 650000 to 4900000
    washington/washington dc: usa, 38.9, -77, 680000 to 6300000
    seattle: usa, 47.6, -122.3, 750000 to 4000000
    miami: florida, 25.8, -80.2, 450000 to 6100000
    dallas: texas, 32.8, -96.8, 1300000 to 7900000
    toronto: canada, 43.7, -79.4, 2800000 to 6400000
    london: england, 51.5, -0.1, 8900000 to 10000000
    paris: france, 48.9, 2.4, 2100000 to 11000000
    berlin: germany, 52.5, 13.4, 3700000 to 4700000
    madrid: spain, 40.4, -3.7, 3300000 to 6800000
    rome: italy, 41.9, 12.5, 2800000 to 4300000
    venice: italy, 45.4, 12.3, 250000
    athens: greece, 38, 23.7, 640000 to 3600000
    dublin: ireland, 53.3, -6.3, 590000 to 1500000
    moscow: russia, 55.8, 37.6, 13000000 to 19000000
    cairo: egypt, 30, 31.2, 10000000 to 22000000
    tokyo: japan, 35.7, 139.7, 14000000 to 37000000
    beijing: china, 39.9, 116.4, 22000000
    sydney: new south wales, -33.9, 151.2, 5200000 to 5500000
    melbourne: australia, -37.8, 145, 5100000
    prague: czechia, 50.1, 14.4, 1400000 to 2300000
    vienna: austria, 48.2, 16.4, 2000000 to 2900000
    las vegas: nevada, 36.2, -115.1, 660000 to 2300000
    houston: texas, 29.8, -95.4, 2300000 to 7500000
    phoenix: arizona, 33.4, -112.1, 1650000 to 5100000
    atlanta: georgia, 33.7, -84.4, 510000 to 6300000
    philadelphia: pennsylvania, 40, -75.2, 1550000 to 6200000
    new orleans: usa, 30, -90.1, 360000 to 1000000
    vancouver: canada, 49.3, -123.1, 660000 to 2600000
    montreal: quebec, 45.5, -73.6, 1800000 to 4300000
    mexico city: mexico, 19.4, -99.1, 9200000 to 22000000
    rio/rio de janeiro: brazil, -22.9, -43.2, 6200000 to 13000000
    buenos aires: argentina, -34.6, -58.4, 3100000 to 16000000
    edinburgh: scotland, 55.95, -3.2, 520000 to 900000
    amsterdam: netherlands, 52.4, 4.9, 930000 to 2500000
    lisbon: portugal, 38.7, -9.1, 550000 to 3000000
    barcelona: spain, 41.4, 2.2, 1700000 to 5700000
    munich: germany, 48.1, 11.6, 1500000 to 3000000
    warsaw: poland, 52.2, 21, 1860000 to 3300000
    oslo: norway, 59.9, 10.8, 710000 to 1600000
    stockholm: sweden, 59.3, 18.1, 990000 to 2400000
    delhi: india, 28.6, 77.2, 17000000 to 33000000
    shanghai: china, 31.2, 121.5, 25000000
    hong kong: china, 22.3, 114.2, 7500000
  region:
    arctic: "-, 66.5 to 90, -, 4000000, 21000000"
    sahara: africa, 15 to 34, -17 to 37, 2500000, 9200000

# Under each rank, the places that lie in a larger one.
named:
  country:
    europe: romania, croatia, serbia, monaco, latvia
    asia: philippines, malaysia, singapore, nepal, iran, iraq, jordan, taiwan
    africa: ethiopia, ghana, tanzania, uganda, zambia, madagascar
    north america: jamaica, panama, costa rica
    south america: venezuela, bolivia, ecuador
  state:
    usa: georgia, virginia, wyoming, idaho, nebraska
    australia: new south wales, queensland, tasmania
    canada: ontario, quebec, alberta
  city:
    usa: austin, detroit, orlando
    canada: ottawa
    brazil: sao paulo
    england: manchester, liverpool, oxford
    scotland: glasgow
    switzerland: zurich, geneva
    italy: milan, naples
    india: mumbai
    thailand: bangkok
    korea: seoul
    australia: perth, brisbane, canberra
