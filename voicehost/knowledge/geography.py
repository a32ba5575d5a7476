"""Answers worked out from the atlas."""

from voicehost.knowledge.cards import Card
from voicehost.knowledge.meanings import Bearing
from voicehost.knowledge.things import atlas, surroundings
from voicehost.knowledge.verdicts import Answer, Verdict

_RANKS = ("continent", "country", "state", "city")
"""Two places of one rank never overlap."""


def lies_within(card: Card, place: str) -> Answer:
    """For a place that the card does not list: it is outside if it is in a rival of that place."""
    if "site" in card.kinds and not set(card.values("found in")) & atlas().keys():
        if card.complete and atlas()[place].kind == "city":
            return Answer(Verdict.NO, f"It is {card.word.capitalize()}, not {place.title()}.")
        if card.complete and card.fact("is", "worldwide") is Verdict.YES:
            return Answer(Verdict.SOMETIMES, "There are such places all over the world.")
        return Answer(Verdict.UNSURE, "It is not one place on the map.")
    own = {atlas()[name].kind: name for name in card.values("found in") if name in atlas()}
    rank = next((kind for kind in card.kinds if kind in _RANKS), None)
    if rank and _RANKS.index(rank) <= _rank(place):
        return Answer(Verdict.NO, f"It is a {rank} of its own.")
    for outer in surroundings(place):
        if outer.kind in _RANKS and own.get(outer.kind, outer.name) != outer.name:
            return Answer(Verdict.NO, f"It is in {own[outer.kind].title()}.")
    return Answer(Verdict.UNSURE, f"The card does not say whether it is in {place.title()}.")


def bearing(card: Card, asked: Bearing) -> Answer:
    axis = "latitude" if asked.direction in ("north", "south") else "longitude"
    mine, theirs = card.measure(axis), atlas()[asked.place].measures.get(axis)
    if mine is None or theirs is None:
        return Answer(Verdict.UNSURE, f"The {axis} of one of them is not known.")
    because = f"Its {axis} is about {sum(mine) / 2:.0f}, against {sum(theirs) / 2:.0f}."
    if card.is_spelled(asked.place):
        return Answer(Verdict.NO, "It is that very place.")
    # A wide place may overlap a little: Canada is north of the United States.
    margin = (mine.high - mine.low) / 5
    above, below = mine.low + margin > theirs.high, mine.high - margin < theirs.low
    round_the_back = axis == "longitude" and abs(sum(mine) - sum(theirs)) / 2 > 160
    if above == below or round_the_back:
        return Answer(Verdict.UNSURE, because)
    return Answer(Verdict.of(above == (asked.direction in ("north", "east"))), because)


def _rank(place: str) -> int:
    kind = atlas()[place].kind
    return _RANKS.index(kind) if kind in _RANKS else -1
