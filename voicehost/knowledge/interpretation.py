"""From a clause to its meaning. Every token is accounted for, or there is no meaning."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from voicehost.knowledge.clauses import Clause, Subject, read_clause
from voicehost.knowledge.english import Words, phrases, table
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
)
from voicehost.knowledge.measures import BASE_UNITS, numbers
from voicehost.knowledge.phrasebook import phrasebook
from voicehost.knowledge.prompts import Prompt, Role
from voicehost.knowledge.readings import Reading, readings
from voicehost.knowledge.things import atlas, surroundings
from voicehost.knowledge.vocabulary import relations
from voicehost.language.guesses import WORD_LENGTH

MAX_WORDS = 24
MAX_JOINS = 3

_QUALIFIERS: dict[str, type[Not | Ever | Only]] = {"not": Not, "ever": Ever, "only": Only}
JOINS: dict[str, type[AllOf] | type[AnyOf]] = {"or": AnyOf, "and": AllOf, "but": AllOf}


def interpret(clause: Clause, prompt: Prompt) -> Meaning | None:
    rest = clause.rest
    if len(rest) > MAX_WORDS or sum(word in JOINS for word in rest) > MAX_JOINS:
        return None
    if place := _located(clause, prompt):
        return place
    for reading in readings(clause, prompt):
        if meaning := _qualified(reading):
            return _in_mood(meaning, clause)
    return _joined(clause, prompt)


def unlisted_fact(clause: Clause, prompt: Prompt) -> Meaning | None:
    """A known frame round unknown words, which a user's card may list: `has: orange feet`."""
    for reading in readings(clause, prompt):
        tokens = reading.tokens
        facts = [
            Fact(relation, " ".join(filling))
            for relation, filling in phrasebook().frames.matches(tokens)
            if len(filling) <= 2 and filling != tokens
        ]
        if 0 < len(tokens) <= 2 and tokens[0] not in ("you", "do"):
            facts.append(Fact("is" if reading.copula else "can", " ".join(tokens)))
        if facts:
            return _senses(facts)
    return None


def _located(clause: Clause, prompt: Prompt) -> Meaning | None:
    """Under "Where am I?", to be in a place may be to name it."""
    if clause.verb not in ("be", "") or (prompt.text and prompt.role is not Role.VISITOR):
        return None
    tokens = phrasebook().plain(clause.rest)
    if tokens[:1] not in (("in",), ("on",)) or tokens in phrasebook().asks:
        return None
    noun = _noun(tokens[1:])
    visiting = clause.subject in (Subject.PRESENTER, Subject.NONE)
    if isinstance(noun, Named):
        kind = phrasebook().things[noun.name].kind
        guessing = visiting or len(noun.name) == WORD_LENGTH
        if noun.name in atlas() or (guessing and _is_place(kind)):
            return Named(noun.name, inside=True)
    if isinstance(noun, Fact) and visiting and _is_place(noun.value):
        return Named(noun.value, inside=True)
    if noun is None and visiting and tokens[-1] in ("city", "place"):
        return _described(Reading(tokens[1:]), depth=0)  # "are you in a big city"
    return None


def _is_place(kind: str) -> bool:
    known = builtin_kinds().get(kind)
    return "place" in known.lineage if known else kind in phrases("sorts of place")


def _in_mood(meaning: Meaning, clause: Clause) -> Meaning:
    """Both "can it be red?" and "can you wear it to work?" ask whether it is ever so."""
    facts = _facts(meaning)
    if clause.helper not in ("can", "could") or not facts:
        return meaning
    # Some beetles fly and some do not, so "can it fly?" stays a sometimes.
    circumstance = facts[0].relation in ("found in", "occasion", "served in", "used for")
    return Ever(meaning) if circumstance or "be" in clause.rest[:2] else meaning


def _qualified(reading: Reading, depth: int = 0) -> Meaning | None:
    tokens = reading.tokens
    if meaning := _simple(reading):
        return meaning
    for index, token in enumerate(tokens):
        wrap = _QUALIFIERS.get(token)
        # Further in, "not" may govern less than the whole: "a bird that cannot fly".
        if wrap and all(earlier in phrases("before not") for earlier in tokens[:index]):
            inner = replace(reading, tokens=tokens[:index] + tokens[index + 1 :])
            part = _qualified(inner, depth + 1) if depth < 2 else None
            return wrap(part) if part else None
    return _described(reading, depth) if reading.copula and depth < 2 else None


def _simple(reading: Reading) -> Meaning | None:
    tokens = reading.tokens
    noun = _noun(tokens) if reading.copula else None
    if noun and reading.article:
        return noun
    if denied := _senses(phrasebook().denies.get(tokens, ())):
        return Not(denied)
    return _senses([*phrasebook().asks.get(tokens, ()), *_framed(tokens)]) or noun or _open(tokens)


def _senses(facts: Iterable[Fact]) -> Fact | Senses | None:
    distinct = tuple(dict.fromkeys(facts))
    return Senses(distinct) if len(distinct) > 1 else next(iter(distinct), None)


def _facts(meaning: Meaning | None) -> tuple[Fact, ...]:
    if isinstance(meaning, Senses):
        return meaning.facts
    return (meaning,) if isinstance(meaning, Fact) else ()


def _noun(tokens: Words) -> Meaning | None:
    if kind := phrasebook().values["a"].get(tokens):
        return kind
    thing = phrasebook().nouns.get(tokens)
    return Named(thing.name) if thing else _address(tokens)


def _address(tokens: Words) -> Named | None:
    """A place, and then one that contains it: "Denver, Colorado"."""
    nouns = phrasebook().nouns
    for cut in range(1, len(tokens)):
        inner, outer = nouns.get(tokens[:cut]), nouns.get(tokens[cut:])
        if inner and outer in surroundings(inner.name)[1:]:
            return Named(inner.name)
    return None


def _framed(tokens: Words) -> Iterator[Fact]:
    for relation, filling in phrasebook().frames.matches(tokens):
        if fact := phrasebook().values[relation].get(filling):
            yield fact


def _open(tokens: Words) -> Meaning | None:
    """A frame round a number or any known thing."""
    book = phrasebook()
    for label, filling in book.comparisons.matches(tokens):
        if comparison := _comparison(label, filling):
            return comparison
    return _senses(
        Fact(relation, book.nouns[filling].name)
        for relation, filling in book.frames.matches(tokens)
        if filling in book.nouns and relations()[relation].takes_things
    )


def _comparison(label: str, filling: Words) -> Meaning | None:
    measure, test = label.split()
    thing = phrasebook().nouns.get(filling)
    if measure == "compass":
        return Bearing(test, thing.name) if thing and thing.name in atlas() else None
    if thing and measure not in ("any", "legs"):
        return Comparison(measure, test, thing.name)
    number, unit = numbers().read(filling)
    for candidate in BASE_UNITS if measure == "any" else (measure,):
        if measure == "any" and candidate == "lifespan":
            continue  # "over ten years" may be its age
        base = BASE_UNITS["size" if candidate == "length" else candidate]
        if number is not None and not unit and measure in ("population", "price", "legs"):
            return Comparison(measure, test, number)
        # "A foot" has lost its article by now, but "legs" alone is not one leg.
        if (factor := numbers().units[base].get(" ".join(unit))) and (
            number is not None or base in ("m", "kg", "dollars", "years")
        ):
            amount = (1 if number is None else number) * factor
            return Comparison("length" if candidate == "size" else candidate, test, amount)
    return None


def _described(reading: Reading, depth: int) -> Meaning | None:
    """A noun with words before or after it: "a small animal", "a bird that swims"."""
    tokens = reading.tokens
    for cut in range(1, len(tokens)):
        before, after = tokens[:cut], tokens[cut:]
        noun = _noun(before)
        if isinstance(noun, Fact) and (detail := _qualified(Reading(after), depth + 1)):
            return detail if _is_bare(noun) else AllOf((noun, detail))
        # "Bigger than a human | baby" is no adjective and noun.
        if reading.linked or cut > 2 or phrases("not in adjectives").within(before):
            continue
        if not (adjective := _simple(Reading(before))):
            continue
        if {fact.relation for fact in _facts(adjective)} & {"can", "found in", "worn on"}:
            continue  # a running shoe does not run
        if head := _noun(after) or (_described(Reading(after), depth + 1) if depth < 2 else None):
            return adjective if _is_bare(head) else AllOf((adjective, head))
    return None


def _is_bare(noun: Meaning) -> bool:
    return isinstance(noun, Fact) and noun.value in phrases("bare nouns")


def _joined(clause: Clause, prompt: Prompt) -> Meaning | None:
    """Two questions in one, where the second borrows the opening of the first."""
    rest = clause.rest
    for word, join in JOINS.items():
        if word not in rest:
            continue
        cut = rest.index(word)
        left, right = rest[:cut], rest[cut + 1 :]
        if not right or (word != "but" and {"not", "no", "never", "without"} & set(left)):
            return None  # "not red or green" can be taken two ways
        # "Can you eat or drink it": the "it" at the end serves both verbs.
        shared = right[-1:] if right[-1] == "it" and "it" not in left else ()
        first = interpret(replace(clause, rest=left + shared), prompt)
        if first and (second := _continuation(clause, left, right, prompt)):
            return join((first, second))
    return None


def _continuation(clause: Clause, left: Words, right: Words, prompt: Prompt) -> Meaning | None:
    if right[0] in table("auxiliaries") or right[0] in phrases("pronouns"):
        own = read_clause(right)
        if own.subject is Subject.OTHER:
            own = replace(own, subject=clause.subject, subject_words=clause.subject_words)
        return interpret(own, prompt)
    for borrowed in range(len(left) - 1, -1, -1):
        if JOINS.keys() & left[:borrowed]:
            continue
        meaning = interpret(replace(clause, rest=left[:borrowed] + right), prompt)
        # In "a small bird or a fish", the fish need not be small.
        if meaning and (not borrowed or not isinstance(meaning, AllOf) or "and" in right):
            return meaning
    return None
