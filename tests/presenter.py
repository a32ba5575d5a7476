"""A simulated person who presents a card to the host, knowing only what the host asks."""

from voicehost.knowledge.oracle import Verdict, answer
from voicehost.knowledge.questions import read_question

_SAID = {Verdict.UNSURE: "not sure"}


def reply_to(events, card, flip=False):
    """What to say to the last request among the events, or None if the round is over."""
    for event in reversed(events):
        match event.event:
            case "round-over":
                return None
            case "presenter":
                return card.prompt
            case "host-asks":
                verdict = (
                    Verdict.of(event.names == card.word)
                    if event.names
                    else answer(card, read_question(event.question, card.prompt)).verdict
                )
                if flip:
                    verdict = Verdict.of(verdict is not Verdict.YES)
                return _SAID.get(verdict, verdict.value)
            case "roll":
                return card.word[event.number - 1]
            case "host-guesses":
                return "yes" if event.word == card.word else "no"
            case "host-gives-up":
                return card.word
    raise AssertionError("the host asked for nothing")


def present(game, reply, card, flip=None):
    """Plays the round out, with the answer to question number `flip` turned round."""
    events = []
    while True:
        latest = [line.event for line in reply.lines]
        events += latest
        number = sum(event.event == "host-asks" for event in events)
        text = reply_to(latest, card, flip=number == flip)
        if text is None:
            return reply, events
        reply = game.say(text)
