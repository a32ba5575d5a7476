"""Why a card has a fact or lacks it, in words that can be said after the round."""

from voicehost.knowledge.cards import Card, Span
from voicehost.knowledge.kinds import builtin_kinds
from voicehost.knowledge.measures import BASE_UNITS
from voicehost.knowledge.verdicts import Verdict
from voicehost.language.text import listed

FROM_THE_CARD = "That's on my card."
DISPUTED = "People would disagree about that."

_BY_VERDICT = {Verdict.SOMETIMES: "It varies from one to the next.", Verdict.UNSURE: DISPUTED}
_INSTEAD = {"colour": "It's {}.", "made of": "It's made of {}.", "worn on": "It's worn on the {}."}
_UNITS = {
    "m": ((1000, "kilometres"), (1, "metres"), (0.01, "centimetres"), (0.001, "millimetres")),
    "kg": ((1000, "tonnes"), (1, "kilos"), (0.001, "grams")),
    "km/h": ((1, "kilometres an hour"),),
    "km2": ((1, "square kilometres"),),
}


def for_verdict(verdict: Verdict) -> str:
    return _BY_VERDICT.get(verdict, FROM_THE_CARD)


def for_fact(card: Card, relation: str, value: str, verdict: Verdict) -> str:
    if verdict in _BY_VERDICT:
        return for_verdict(verdict)
    if relation == "a" and verdict is Verdict.NO:
        return f"It's a kind of {card.kinds[0]}."
    for kind in filter(builtin_kinds().__contains__, reversed(card.kinds)):
        if builtin_kinds()[kind].always.get((relation, value)) is verdict:
            return f"That goes for every kind of {kind}."
    others = [each for each in card.values(relation) if " " not in each]
    if verdict is Verdict.NO and relation in _INSTEAD and others:
        return _INSTEAD[relation].format(listed(others[:3]))
    return FROM_THE_CARD


def amount(span: Span, measure: str) -> str:
    """`35 to 50 centimetres`."""
    base = BASE_UNITS[measure]
    units = _UNITS.get(base, ((1, base),))
    worth, unit = next(((n, name) for n, name in units if span.high >= n), units[-1])
    ends = [float(f"{end / worth:.3g}") for end in span]
    written = dict.fromkeys(f"{end:,.0f}" if end >= 1000 else f"{end:g}" for end in ends)
    return f"{' to '.join(written)} {unit}"
