# Each key is a measure and a test. The gap, _, takes a known thing or a number with its unit.
# Under "any", the unit decides the measure.
size more: bigger [in size] than _, bigger than _ in size, bigger than size _, do _ smaller than
size less: >-
  smaller [in size] than _, smaller than _ in size, smaller than size _, less big than _,
  do _ bigger than
size as: as big as _
size about: >-
  [about|around] [same] size [as] _, similar [in] size [as] _, _ (size|sized), about as big as _,
  as small as _
size least: at least as big as _
size fits: >-
  fit in _, you (fit|put) in _, small enough [to] (fit|go) in _, fit through _
length more: longer than _, (more than|over) _ (long|in length|wide|across), wider than _
length less: (less than|under) _ (long|in length|wide|across)
length as: as long as _
length about: (about|around) _ long, _ long
height more: (taller|higher) than _, (more than|over) _ (tall|high|in height)
height less: shorter than _, (less than|under) _ (tall|high|in height)
height about: "[about|around] _ (tall|high)"
height as: as (tall|high) as _
weight more: >-
  (heavier|more heavy) than _, (weigh|weight) (more than|over|above) _, (more than|over) _ in weight
weight less: lighter than _, (weigh|weight) (less than|under) _, less heavy than _
weight least: weigh at least _
weight as: as heavy as _, weigh as much as _
weight about: weigh [about|around] _, weigh [about] same as _
speed more: >-
  [run|move|go|fly|swim] faster than _, outrun _, (run|move|go|fly) (more than|over) _
speed less: "[run|move|go] slower than _"
lifespan more: live [for] (more than|over|longer than) _, outlive _
lifespan less: live [for] (less than|under) _
price more: cost (more than|over) _, more expensive than _, worth (more than|over) _
price less: >-
  cost (less than|under) _, (cheaper|less expensive) than _, you buy for (less than|under) _,
  worth (less than|under) _, you get for (less than|under) _
population more: >-
  have [a] population [of] (over|more than|above|bigger than|greater than) _,
  have (more you|bigger population) than _, more (populous|populated) than _,
  have (over|more than|above|bigger than|greater than) _ population, do (more than|over) _ you live [in]
population less: >-
  have [a] population [of] (under|less than|smaller than) _,
  have ((fewer|less) you|smaller population) than _, have (under|less than) _ population,
  do (fewer than|less than|under) _ you live [in]
legs about: (have|walk on|stand on) _ (foot|paw), walk on all _
legs more: have more than _ foot
legs less: have (less|fewer) than _ foot
any more: "[have] (more than|over) _"
any less: "[have] (less than|fewer than|under) _"
any least: "[have] at least _, have _ or more"
any about: have [exactly] _, (walk|stand|move|run|go) on _, _
compass north: "[further|farther|more] north [than] _, above _"
compass south: "[further|farther|more] south [than] _, under _"
compass east: "[further|farther|more] east [than] _"
compass west: "[further|farther|more] west [than] _"
