"""Answers a question about a card, or says that it cannot."""

from voicehost.knowledge.cards import Card
from voicehost.knowledge.comparing import compare
from voicehost.knowledge.geography import bearing, lies_within
from voicehost.knowledge.kinds import builtin_kinds
from voicehost.knowledge.meanings import (
    AllOf,
    AnyOf,
    Bearing,
    Comparison,
    Ever,
    Fact,
    Meaning,
    Named,
    Not,
    Only,
    Senses,
    Spelling,
)
from voicehost.knowledge.phrasebook import phrasebook
from voicehost.knowledge.questions import Form, Question
from voicehost.knowledge.spelling import check_spelling
from voicehost.knowledge.things import atlas
from voicehost.knowledge.verdicts import Answer, Verdict
from voicehost.knowledge.vocabulary import is_settled, relations

__all__ = ["Answer", "Verdict", "answer", "evaluate"]

_WEAKEST_FIRST = (Verdict.NO, Verdict.UNSURE, Verdict.SOMETIMES, Verdict.YES)


def answer(card: Card, question: Question) -> Answer:
    if question.form is not Form.YES_NO:
        return Answer(Verdict.UNSURE, "That is not a yes/no question about the card.")
    if question.noun and (named := _is_called(card, question.noun)):
        return named
    if question.meaning is not None:
        found = evaluate(card, question.meaning)
        if question.understood or found.verdict is not Verdict.UNSURE:
            return found
    return Answer(Verdict.UNSURE, "The question was not understood.")


def evaluate(card: Card, meaning: Meaning) -> Answer:
    match meaning:
        case Fact("a", kind):
            return _is_called(card, kind) or _is_kind(card, kind)
        case Fact("found in", place) if "place" in card.kinds:
            return _is_called(card, place) or _is_inside(card, place)
        case Fact(relation, value):
            return _listed(card, relation, value)
        case Senses(facts):
            return _best_sense(card, facts)
        case Named(name, inside):
            return _is_named(card, name, inside)
        case Comparison():
            return compare(card, meaning)
        case Bearing():
            return bearing(card, meaning)
        case Spelling():
            return check_spelling(card.word, meaning)
        case Not(part):
            found = evaluate(card, part)
            return Answer(found.verdict.negated(), found.because)
        case Ever(part):
            return _recast(evaluate(card, part), {Verdict.SOMETIMES: Verdict.YES})
        case Only(part):
            # A card says what is usual, which is short of "always".
            changes = {Verdict.SOMETIMES: Verdict.NO, Verdict.YES: Verdict.UNSURE}
            return _recast(evaluate(card, part), changes)
        case AllOf(parts):
            return min((evaluate(card, part) for part in parts), key=_strength)
        case AnyOf(parts):
            return max((evaluate(card, part) for part in parts), key=_strength)


def _best_sense(card: Card, facts: tuple[Fact, ...]) -> Answer:
    """A sense that was never checked for this kind of card is not the one that was meant."""
    answers = {fact: evaluate(card, fact) for fact in facts}
    apt = [
        found
        for fact, found in answers.items()
        if found.verdict is not Verdict.UNSURE or card.fact(fact.relation, fact.value)
    ]
    return max(apt or answers.values(), key=_strength)


def _strength(found: Answer) -> int:
    return _WEAKEST_FIRST.index(found.verdict)


def _recast(found: Answer, changes: dict[Verdict, Verdict]) -> Answer:
    return Answer(changes.get(found.verdict, found.verdict), found.because)


def _listed(card: Card, relation: str, value: str) -> Answer:
    verdict = card.fact(relation, value) or _in_own_words(card, relation, value)
    fact = f"'{relation}: {value}'"
    if verdict is Verdict.UNSURE:
        return Answer(verdict, f"People would disagree about {fact}.")
    if verdict:
        return Answer(verdict, f"The card says {verdict} to {fact}.")
    if card.complete and is_settled(relation, value, card.kinds):
        return Answer(Verdict.NO, f"The card was checked for {fact}, and does not have it.")
    return Answer(Verdict.UNSURE, f"The card does not say either way about {fact}.")


def _in_own_words(card: Card, relation: str, value: str) -> Verdict | None:
    """A fact outside the vocabulary is as its author wrote it: "orange feet" for `orange foot`."""
    for verdict, listed, values in card.facts:
        own = (
            set(values.split(",")) - relations()[listed].traits.keys() if listed == relation else ()
        )
        for written in own:
            plain = " ".join(phrasebook().plain(tuple(written.split())))
            if plain.removesuffix("s") == value.removesuffix("s"):
                return verdict
    return None


def _is_called(card: Card, name: str) -> Answer | None:
    if card.is_spelled(name) or name in card.synonyms:
        return Answer(Verdict.YES, f"It is {card.word}.")
    if name in card.kinds and card.fact("a", name) in (None, Verdict.YES):
        return Answer(Verdict.YES, f"{card.word} is a kind of {name}.")
    return None


def _is_kind(card: Card, kind: str) -> Answer:
    found = _listed(card, "a", kind)
    if found.verdict is Verdict.UNSURE and not card.fact("a", kind) and kind in builtin_kinds():
        for ancestor in builtin_kinds()[kind].lineage[1:]:
            if card.fact("a", ancestor) is Verdict.NO:
                return Answer(Verdict.NO, f"It is no kind of {ancestor}.")
    return found


def _is_inside(card: Card, place: str) -> Answer:
    if card.fact("found in", place) is None and place in atlas():
        return lies_within(card, place)
    return _listed(card, "found in", place)


def _is_named(card: Card, name: str, inside: bool) -> Answer:
    thing = phrasebook().things.get(name)
    for other in thing.names if thing else (name,):
        if called := _is_called(card, other):
            return called
    if card.fact("a", name):
        return _listed(card, "a", name)
    if inside and (card.fact("found in", name) or name in atlas()):
        if "place" not in card.kinds:
            return _listed(card, "found in", name)
        return _is_inside(card, name)
    if thing is None:
        return _is_kind(card, name) if name in relations()["a"].traits else _is_inside(card, name)
    if thing.broad and not card.complete and card.kinds[0] in builtin_kinds()[thing.kind].lineage:
        return Answer(Verdict.UNSURE, f"The card does not say whether it is a kind of {name}.")
    return Answer(Verdict.NO, f"It is {card.word}, not {name}.")
