# What players say before a game. The syntax is in table.yaml.
version: 1

fillers: [okay, ok, so, well, alright, hey, host, please, thanks, "yes", yeah]

rules:
  play: "[(lets|(can|could) we|(we|i) want to|(wed|id) like to)] [play]"

intents:
  never-guess:
    templates:
      - <play> [youll|you will|you|youd|well|ill] never (guess|guessed|guest)
      - <play> the guessing game
  other-game:
    templates:
      - <play> (way2go|way (to|2) go|squareone|square (one|1)|[a question of] scruples)
  new-game:
    templates:
      - "[no] [start] [a] new (game|one)"
      - "[no] start (again|over|afresh)"
  again:
    templates:
      - "[lets] play again"
      - (another|one more) [game|one]
  players:
    templates:
      - "[(its|it is|this is|we are|were|we have|im|i am|my name is|the (players|names|teams) are|our names are)] [just|only] [me] {words} [(are|is) playing]"
