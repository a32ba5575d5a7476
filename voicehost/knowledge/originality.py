"""Whether a question has been asked before. In doubt, it has not."""

from collections.abc import Hashable, Sequence

from voicehost.knowledge.english import Words, table
from voicehost.knowledge.meanings import (
    AllOf,
    AnyOf,
    Comparison,
    Ever,
    Fact,
    Meaning,
    Named,
    Not,
    Senses,
)
from voicehost.knowledge.prompts import read_prompt
from voicehost.knowledge.questions import Question, read_question
from voicehost.knowledge.things import atlas
from voicehost.language.text import words

_ANY_PROMPT = "What am I?"


def same_question(first: Question, second: Question) -> bool:
    """The same meaning in any words, or its plain negation."""
    if first.text == second.text or words(first.text) == words(second.text) != []:
        return True
    if first.understood and second.understood and first.meaning and second.meaning:
        return not _gists(first.meaning).isdisjoint(_gists(second.meaning))
    if first.meaning is not None and first.meaning == second.meaning:
        return True
    return not _wordings(first).isdisjoint(_wordings(second))


def fresh_topics(prompt: str, asked: Sequence[Question]) -> list[str]:
    """Unused topics, each fitting "You could ask <topic>." The secret plays no part."""
    topics = read_prompt(prompt).topics or read_prompt(_ANY_PROMPT).topics
    return [
        topic
        for topic, question in topics
        if not any(same_question(read_question(question, prompt), used) for used in asked)
    ]


def _gists(meaning: Meaning) -> frozenset[Hashable]:
    """Each sense of the meaning, without the differences that do not make a new question."""
    match meaning:
        case Not(part) | Ever(part):
            return _gists(part)
        case Senses(facts):
            return frozenset().union(*map(_gists, facts))
        case _:
            return frozenset([_gist(meaning)])


def _gist(meaning: Meaning) -> Hashable:
    match meaning:
        case AllOf(parts) | AnyOf(parts):
            signed = frozenset((_gists(part), isinstance(part, Not)) for part in parts)
            return isinstance(meaning, AllOf), signed
        case Named(name, inside=True) if name in atlas():
            return _gist(Fact("found in", name))
        case Named(name):
            return _gist(Fact("a", name))
        case Fact(relation, value, shade):
            fact = f"{relation} {value}"
            return table("same facts").get(fact, fact), shade
        case Comparison(measure, test, float(amount)):
            return measure, test, f"{amount:.3g}"
        case _:
            return meaning


def _wordings(question: Question) -> set[Words]:
    """Word order is kept, since "eats cats" and "cats eat it" differ in nothing else."""
    plain = (tuple(_stem(t) for t in tokens if t != "not") for tokens in question.wordings)
    return {_active(tokens) for tokens in plain if tokens not in ((), ("you",))}


def _active(tokens: Words) -> Words:
    """The tokens of "is it used by doctors" as those of "do doctors use it"."""
    if tokens[:1] == ("you",) and tokens[2:3] == ("by",):
        return ("do", *tokens[3:], tokens[1])
    return tokens


def _stem(token: str) -> str:
    """For words outside the vocabulary, whose base form the reader cannot know."""
    for ending in ("ing", "es", "s", "e"):
        if token.endswith(ending) and len(token) - len(ending) >= 4:
            return token.removesuffix(ending)
    return token
