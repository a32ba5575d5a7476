"""A meaning for a clause that no template fits, by way of the bank."""

from dataclasses import replace
from functools import cache

from voicehost.knowledge.bank import Group, group_with
from voicehost.knowledge.clauses import Clause, Subject, read_clause
from voicehost.knowledge.english import Words, phrases, table, with_s
from voicehost.knowledge.interpretation import JOINS, MAX_WORDS, interpret
from voicehost.knowledge.likeness import familiarity
from voicehost.knowledge.meanings import Banked, Meaning, Not, Resembles
from voicehost.knowledge.prompts import Prompt, read_prompt
from voicehost.knowledge.restating import restate

FAMILIAR = 0.8
"""The chance of being in the bank at which a sentence counts as understood."""
_OF_A_PLACE = (("the",), ("of",))


def read_loosely(clause: Clause, prompt: Prompt, *, joins: int = 2) -> Meaning | None:
    if not clause.rest or len(clause.rest) > MAX_WORDS:
        return None
    sentence = restate(clause, prompt)
    if group := group_with(sentence):
        return meaning_of(group)
    if joins and (joined := _joined(clause, prompt, joins)):
        return joined
    if positive := _without_not(clause) or _without_lack(clause):
        part = interpret(positive, prompt) or read_loosely(positive, prompt, joins=0)
        return part and Not(part)
    return resembling(clause, prompt)


def resembling(clause: Clause, prompt: Prompt) -> Meaning | None:
    """Nothing, for what depends on this table and this day, however familiar it sounds."""
    if phrases("unknowable").within(clause.words):
        return None
    if positive := _without_not(clause):
        return Not(Resembles(restate(positive, prompt)))
    return Resembles(restate(clause, prompt))


@cache
def meaning_of(group: Group) -> Meaning:
    """A group with no labels is another way to ask its first wording."""
    if not group.labels:
        clause = read_clause(tuple(group.sentences[0].split()))
        if meaning := interpret(clause, read_prompt(None)):
            return meaning
    return Banked(group.sentences[0])


def sureness(meaning: Meaning | None) -> float:
    """The chance that every part of it is a question that the host has met."""
    if isinstance(meaning, Resembles):
        return familiarity(meaning.sentence)
    if isinstance(meaning, Not):
        return sureness(meaning.part)
    return min(map(sureness, getattr(meaning, "parts", ())), default=float(meaning is not None))


def _without_not(clause: Clause) -> Clause | None:
    """Only a "not" near the start denies the whole question."""
    for place, word in enumerate(clause.rest):
        if word in ("not", "never", "no"):
            return replace(clause, rest=clause.rest[:place] + clause.rest[place + 1 :])
        if word not in phrases("before not") and word not in phrases("idle"):
            break
    return None


def _without_lack(clause: Clause) -> Clause | None:
    """To ask "is it strapless?" or "is it sugar free?" is to deny that it has something."""
    if clause.verb == "be" and clause.rest[0] == "outside" and clause.rest[1:2] in _OF_A_PLACE:
        return replace(clause, rest=("in", *(word for word in clause.rest[1:] if word != "of")))
    lacked: Words
    match tuple(word for word in clause.rest if word not in ("a", "an")):
        case [word] if word.endswith("less") and word not in phrases("no lack"):
            lacked = ("have", with_s(word.removesuffix("less")))
        case [word, "free"] | ["free", "of" | "from", word] if word not in phrases("no lack"):
            lacked = ("contain", word)
        case ["lack" | "without" | "missing", *things] if things:
            lacked = ("have", *clause.rest[1:])
        case _:
            return None
    return Clause("does", Subject.IT, ("it",), lacked, inverted=True)


def _joined(clause: Clause, prompt: Prompt, joins: int) -> Meaning | None:
    """Two questions in one. "Hide and seek" is not, and is better known whole than in halves."""
    rest = clause.rest
    cut = next((place for place, word in enumerate(rest) if word in JOINS), 0)
    left, right = rest[:cut], rest[cut + 1 :]
    if not left or not right or (rest[cut] != "but" and _without_not(clause)):
        return None
    shared = right[-1:] if right[-1] == "it" and "it" not in left else ()
    first = _part(replace(clause, rest=left + shared), prompt, 0)
    seconds = [_part(each, prompt, joins - 1) for each in _continuations(clause, left, right)]
    second = max(seconds, key=sureness)
    if not first or not second:
        return None
    whole = familiarity(restate(clause, prompt))
    apart = JOINS[rest[cut]]((first, second))
    return None if whole > 0.97 and sureness(apart) < 0.5 else apart


def _part(clause: Clause, prompt: Prompt, joins: int) -> Meaning | None:
    return interpret(clause, prompt) or read_loosely(clause, prompt, joins=joins)


def _continuations(clause: Clause, left: Words, right: Words) -> list[Clause]:
    """The second half with as much as it might borrow of the first."""
    if right[0] in table("auxiliaries") or right[0] in phrases("pronouns"):
        own = read_clause(right)
        if own.subject is Subject.OTHER and right[1:2] not in (("the",), ("its",), ("your",)):
            own = replace(own, subject=clause.subject, subject_words=clause.subject_words)
        return [own]
    return [replace(clause, rest=left[:n] + right) for n in range(len(left) - 1, -1, -1)][:5]
