# What players say in You'll Never Guess, other than questions. The syntax is in table.yaml.
version: 1

fillers: [okay, ok, so, well, alright, right, hey, host, please, thanks, now, then, just, like, actually, and, again, sorry, "yes", yeah, maybe, ooh, wait]

rules:
  we: (i|we)
  well: (ill|well|i will|we will)
  its: (its|it is|youre|you are|the (word|answer) is)
  # Recognisers write "our" in several ways.
  our: (our|are|hour|my)

intents:
  letters:
    teach: what are the letters
    templates:
      - "[what are|what were|tell (me|us)|read|repeat] [the|our] (letters|clues) [so far]"
      - (what|which) letters (do|have) <we> (have|got|know) [so far]
  known:
    teach: what do we know
    templates:
      - what do <we> know [so far]
      - what have <we> (got|learned|learnt) [so far]
      - (recap|sum up|summary)
  asked:
    teach: what's been asked
    templates:
      - (whats|what has) [already] been asked [so far|already]
      - what [questions] have we [already] asked [so far|already]
  prompt:
    templates:
      - "[whats|what is|what was|repeat] the (prompt|category)"
  rules:
    teach: rules
    templates:
      - "[what are|explain|tell (me|us)] [the] rules"
      - how (do (i|we|you)|to) play [this]

  give-up:
    teach: we give up
    templates:
      - we [all] give (up|in)
      - "[we give up] tell (me|us) the (answer|word)"
  surrender:
    templates:
      - i give (up|in)
  pass:
    templates:
      - "[no] [<we>|<well>] (pass|skip)"
      - skip (me|us|my turn|our turn)
      - "[<we> have] no (idea|clue)"
      - <we> (dont|do not) know
  stumped:
    templates:
      - "[im|i am|were|we are] stumped"
      - "[<we> have] no (question|questions)"
      - <we> (dont|do not) have a question
      - <we> cant think of (one|anything|a question)
  decline:
    templates:
      - "[no] [<we> have] no (guess|guesses|guest|gas) [yet|this time|for now]"
      - "[no] <we> (dont|do not) (have a|want to) guess [yet]"
      - "[no] <we> (wont|will not|cant) guess [yet]"
      - "[no] <we> decline"
      - "[no] (im|i am|were|we are) not guessing [yet]"
  deny:
    templates:
      - (no|nope|nah|now) [thank you]
      - "[no] not (yet|this time|now|sure [yet])"
      - "[<we> have] no (idea|clue) yet"
      - <we> (dont|do not) know yet
      - (nothing|none) [yet]
  next:
    templates:
      - "[the] next [round|card|word|one]"
      - (another|new) (round|card|word|one)
      - "[were|we are|im|i am] ready"
      - (go on|keep going|lets go)

  announce-question:
    templates:
      - <our> (question is|questions) {words}
  announce-guess:
    templates:
      - <our> [final] (guess is|guest is|guesses|answer is) [that] [<its>] {words}
  guess:
    templates:
      - "[<well>|(im|i am|were|we are) going to|id like to|i want to|let me|can i] guess [<its>] {words}"
      - (im|i am|were|we are) guessing [<its>] {words}
      - "{words} is <our> guess"
  hunch:
    templates:
      - <we> (guess|think|reckon|bet|believe|say|know) [that] [<its>|it (must|might|could) be] {words}
      - "[<we> (know|got it)] <its> {words}"
      - (it must|it has to|its got to|its gotta|it might|it could|could it|would it|must|you must) be {words}
      - (how|what) about {words}
      - (<well>|(im|i am) (going to|gonna)|lets) (say|go with|go for|try) {words}
      - is the (word|answer) {words}
  lead-in:
    templates:
      - "[spelled|spelt] [in|at|on|eating|holding|wearing|opening] [a|an|the|some|a pair of] {words}"
  chatter:
    templates:
      - (really|indeed|lovely|thanks|please|almost|cheers|blimey|crikey|whoops|yippee|hooray|hurray|tricky|gotcha|listen|anyway|enough|anyone|unfair|bummer|genius|clever|pretty|little|either|second|minute|moment|people|things|sounds|should|that)
