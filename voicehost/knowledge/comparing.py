"""Answers worked out from measures."""

from collections.abc import Mapping

from voicehost.knowledge.cards import Card, Span
from voicehost.knowledge.meanings import Comparison
from voicehost.knowledge.phrasebook import phrasebook
from voicehost.knowledge.reasons import amount
from voicehost.knowledge.things import Thing, atlas
from voicehost.knowledge.verdicts import Answer, Verdict

CLEARLY = 1.25
"""The ratio at which anyone would call one thing the greater."""

_COUNTS = ("legs", "syllables")

Measures = Mapping[str, float]


def compare(card: Card, comparison: Comparison) -> Answer:
    against = comparison.against
    if isinstance(against, str):
        return _with_thing(card, comparison, phrasebook().things[against])
    name = "size" if comparison.measure == "length" else comparison.measure
    span = card.measure(name)
    if span is None and name == "height" and (size := card.measure("size")) and size.high < against:
        span = size if comparison.test != "about" else None  # nothing is taller than its size
    if span is None and name == "legs" and card.fact("has", "leg") is None and card.complete:
        span = Span(0, 0)
    if span is None:
        return Answer(Verdict.UNSURE, f"My card doesn't give its {name}.")
    verdict = _with_number(span, comparison.test, against, exact=name in _COUNTS)
    opening = "It has" if name in _COUNTS else f"Its {name} is"
    return Answer(verdict, f"{opening} {amount(span, name)}.")


def _with_number(span: Span, test: str, number: float, exact: bool) -> Verdict:
    if test in ("about", "as"):
        slack = 1 if exact else 2
        if not span.low / slack <= number <= span.high * slack:
            return Verdict.NO
        if not span.low <= number <= span.high:
            return Verdict.UNSURE
        return Verdict.YES if span.high <= span.low * slack else Verdict.SOMETIMES
    if not exact and span.low == span.high and 1 / 1.15 < number / span.low < 1.15:
        return Verdict.UNSURE
    low, high = (
        {"more": end > number, "least": end >= number, "most": end <= number}.get(
            test, end < number
        )
        for end in span
    )
    if low == high:
        return Verdict.of(low)
    if not exact and number in span:
        return Verdict.of(high if number == span.low else low)
    return Verdict.SOMETIMES


def _with_thing(card: Card, comparison: Comparison, thing: Thing) -> Answer:
    measure, test = comparison.measure, comparison.test
    if card.is_spelled(thing.name):
        return Answer(Verdict.of(test in ("about", "as")), "It is that very thing.")
    theirs = {name: span.typical for name, span in thing.measures.items() if span.low > 0}
    spans = {name: Span(low, high) for name, low, high in card.measures if low > 0}
    small, usual, large = (
        _judge(card, measure, test, {n: getattr(span, end) for n, span in spans.items()}, theirs)
        for end in ("low", "typical", "high")
    )
    verdict = Verdict.SOMETIMES if {small, large} == {Verdict.YES, Verdict.NO} else usual
    name = "size" if measure == "length" else measure
    called = thing.name.title() if thing.name in atlas() else f"the {thing.name}"
    if name not in spans or name not in thing.measures:
        return Answer(verdict, f"I compared it with what I know of {called}.")
    mine, other = amount(spans[name], name), amount(thing.measures[name], name)
    return Answer(verdict, f"Its {name} is {mine}, against {other} for {called}.")


def _judge(card: Card, measure: str, test: str, mine: Measures, theirs: Measures) -> Verdict:
    if test == "fits":
        return _fits(card, mine, theirs)
    ratio = _ratio(measure, mine, theirs)
    if ratio is None:
        return Verdict.UNSURE
    if test in ("about", "as"):
        if 1 / CLEARLY <= ratio <= CLEARLY:
            return Verdict.YES
        # "As big as a dog?" of a house: a yes and a no would both mislead.
        far = ratio < 1 / 1.8 or (ratio > 1.8 and test == "about")
        return Verdict.NO if far else Verdict.UNSURE
    margin = CLEARLY if measure in ("size", "weight", "speed") else CLEARLY**0.5
    if 1 / margin < ratio < margin:
        return Verdict.UNSURE
    return Verdict.of((ratio > 1) == (test in ("more", "least")))


def _ratio(measure: str, mine: Measures, theirs: Measures) -> float | None:
    def of(name: str) -> float | None:
        return mine[name] / theirs[name] if name in mine and name in theirs else None

    if measure == "size":
        return of("area") or of("population") or _bulk(mine, theirs)
    if measure == "height" and not of("height") and "size" in mine and "size" in theirs:
        # A height that is not given lies somewhere between flat and the whole size.
        most = mine.get("height", mine["size"]) / theirs.get("height", theirs["size"] / 3)
        least = mine.get("height", mine["size"] / 10) / theirs.get("height", theirs["size"])
        return most if most < 1 else least if least > 1 else None
    return of("size" if measure == "length" else measure)


def _bulk(mine: Measures, theirs: Measures) -> float | None:
    """Bigness is length and weight together: a pencil is longer than an apple, but no bigger."""
    my_size, their_size = _extent(mine), _extent(theirs)
    if not my_size or not their_size:
        return None
    length = my_size / their_size
    if "weight" not in mine or "weight" not in theirs:
        return length if not 1 / 1.5 < length < 1.5 else None
    girth = float((mine["weight"] / theirs["weight"]) ** (1 / 3))
    bulk = float((length * girth) ** 0.5)
    disputed = min(length, girth) < 1 / CLEARLY and max(length, girth) > CLEARLY
    return None if disputed and 1 / 2 < bulk < 2 else bulk


def _extent(measures: Measures) -> float | None:
    if "size" in measures:
        return measures["size"]
    if "area" in measures:
        return float(measures["area"] ** 0.5 * 1000)
    if "population" in measures:
        return float(measures["population"] ** 0.5 * 15)  # a city's width, near enough
    return None


def _fits(card: Card, mine: Measures, theirs: Measures) -> Verdict:
    if "size" not in mine or not (room := _extent(theirs)):
        return Verdict.UNSURE
    if mine["size"] < room * (0.8 if room < 1 else 0.4):
        return Verdict.YES
    pliant = card.fact("is", "flexible") is Verdict.YES or not card.complete
    return Verdict.NO if mine["size"] > room * (8 if pliant else 1.3) else Verdict.UNSURE
