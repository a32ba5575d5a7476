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
  state:
    england: uk, 50 to 56, -6 to 2, 57000000, 130000
    scotland: uk, 55 to 59, -7 to -2, 5500000, 78000
    wales: uk, 51.4 to 53.4, -5 to -3, 3100000, 21000
    california: usa, 32 to 42, -124 to -114, 39000000, 424000
    texas: usa, 26 to 36, -107 to -94, 30000000, 696000
    florida: usa, 25 to 31, -88 to -80, 22000000, 170000
    colorado: usa, 37 to 41, -109 to -102, 5900000, 270000
  city:
    denver: colorado, 39.7, -105, 700000 to 3000000
    new york/new york city: usa, 40.7, -74, 8300000 to 19000000
    los angeles: california, 34, -118.2, 3800000 to 13000000
    san francisco: california, 37.8, -122.4, 800000 to 4600000
    chicago: usa, 41.9, -87.6, 2700000 to 9400000
    boston: usa, 42.4, -71.1, 650000 to 4900000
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

# Under each rank, the places that lie in a larger one.
named:
  country:
    europe: >-
      portugal, netherlands/holland, belgium, switzerland, austria, denmark, finland, iceland, hungary,
      ukraine, romania, croatia, serbia, monaco, latvia, czechia/czech republic
    asia: >-
      korea/south korea, thailand, vietnam, indonesia, philippines, malaysia, singapore, pakistan, nepal,
      iran, iraq, israel, jordan, saudi arabia, taiwan
    africa: kenya, nigeria, morocco, ethiopia, ghana, tanzania, uganda, zambia, madagascar
    north america: cuba, jamaica, panama, costa rica, greenland
    south america: peru, chile, colombia, venezuela, bolivia, ecuador
  state:
    usa: >-
      alaska, hawaii, arizona, nevada, utah, oregon, kansas, ohio, michigan, illinois, georgia, virginia,
      montana, wyoming, idaho, nebraska, new mexico, new jersey, massachusetts, pennsylvania
    australia: new south wales, queensland, tasmania
    canada: ontario, quebec, alberta
  city:
    usa: las vegas, houston, austin, atlanta, detroit, phoenix, philadelphia, new orleans, orlando
    canada: vancouver, montreal, ottawa
    brazil: rio/rio de janeiro, sao paulo
    england: manchester, liverpool, oxford
    scotland: edinburgh, glasgow
    netherlands: amsterdam
    austria: vienna
    czechia: prague
    portugal: lisbon
    poland: warsaw
    germany: munich
    switzerland: zurich, geneva
    spain: barcelona
    italy: milan, naples
    norway: oslo
    india: mumbai, delhi
    china: shanghai, hong kong
    thailand: bangkok
    korea: seoul
    australia: perth, brisbane, canberra
