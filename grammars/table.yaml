# The commands that work in every phase of every game.
# Templates are lower case, with no apostrophes: (this|that), [optional], <rule>, {words}.
version: 1

fillers: [okay, ok, so, well, alright, hey, host, please, thanks, now, then, just, like, actually, and, again, sorry]

rules:
  ask: "[(can|could|would) (you|we)]"
  whats: (whats|what is|what are)

intents:
  repeat:
    teach: repeat
    templates:
      - <ask> repeat [that|it|yourself]
      - <ask> say [that|it] again
      - (pardon [me]|come again|once more|one more time)
      - what (did you [just] say|was that)
      - i didnt (hear|catch) (that|you)
  help:
    templates:
      - "[i need] help [me|us]"
      - what (can|do|should) (i|we) (say|do)
      - <whats> the (commands|options)
  turn:
    teach: whose turn
    templates:
      - (whose|whos|who is) (turn|go) [is it]
      - (whos|who is) (up|next|asking)
      - is it (my|our) (turn|go)
  score:
    teach: score
    templates:
      - "[<whats>|<ask> tell (me|us)] [the] (score|scores)"
      - (whos|who is) (winning|ahead|in the lead)
  undo:
    teach: undo
    templates:
      - <ask> (undo|un do) [that|it|the last move]
      - <ask> take (that|it) back
      - i take (that|it) back
  misheard:
    templates:
      - "[no] (thats|that is) not what (i|we) (said|asked|meant)"
      - "[no] (i|we) (didnt|did not) (say|ask) that"
      - "[no] you misheard [me|us]"
  pause:
    teach: pause
    templates:
      - "[lets] <ask> pause [the game]"
      - (hang|hold) on [a (second|sec|minute|moment)]
      - (wait|one|give (me|us)) [a] (second|sec|minute|moment)
      - (wait|stop|time out|timeout)
      - "[lets] take a break"
  resume:
    templates:
      - "[lets] (resume|continue|unpause|carry on|keep playing) [the game]"
      - (were|we are|im|i am) (back|still playing|still here)
  quit:
    teach: quit
    templates:
      - "[lets|(i|we) want to] (quit|exit) [the game]"
      - "[lets] (stop playing|(stop|end) the game)"
      - (goodbye|good bye) host
  agree:
    templates:
      - (yes|yeah|yep|yup|sure|correct|right|okay|ok) [we are|i am|we do|i do|it is|go ahead|lets play]
      - "[yes] (thats|that is) (right|correct)"
      - (go ahead|do it|of course|lets play|lets go)
  disagree:
    templates:
      - (no|nope|nah) [thank you|dont|not yet]
      - "[no] (thats|that is) (wrong|not right)"
      - (cancel|never mind|dont|wrong)
