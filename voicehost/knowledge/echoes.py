"""The few words with which the host repeats a question before it answers."""

import re

from voicehost.knowledge.clauses import Clause, Subject
from voicehost.knowledge.english import Words, phrases, with_s
from voicehost.knowledge.phrasebook import phrasebook
from voicehost.knowledge.prompts import Prompt, Role
from voicehost.knowledge.readings import after_prompt_verb
from voicehost.knowledge.things import atlas

MAX_WORDS = 14

_TURNED = {"i": "you", "me": "you", "my": "your", "am": "are"}
_OF_THE_SECRET = {"you": "it", "your": "its"}


def echo(clause: Clause, prompt: Prompt, *, personal: bool, spelling: bool) -> str:
    """`personal` is whether "you" was taken for a person rather than for the secret."""
    said = _shortened(clause, prompt, personal)[:MAX_WORDS]
    if prompt.role is Role.SECRET and {"i", "me"} & set(clause.words):
        said = tuple(_OF_THE_SECRET.get(word, word) for word in said)
    if spelling:
        text = " ".join(_letter(said, index) for index in range(len(said)))
    else:
        text = " ".join(_capitalised(tuple(_TURNED.get(word, word) for word in said)))
    text = re.sub(r"\bcan not\b", "can't", text)
    text = re.sub(r"\b(do|does) not\b", r"\1n't", text)
    return text[:1].upper() + text[1:]


def _shortened(clause: Clause, prompt: Prompt, personal: bool) -> Words:
    rest = after_prompt_verb(clause, prompt) or clause.rest
    if clause.subject is Subject.OTHER or not rest:
        return clause.words
    if personal or clause.subject is Subject.PEOPLE:
        helper = () if clause.verb in ("do", "") and rest[0] != "not" else (clause.helper,)
        return (*clause.subject_words, *helper, *rest)
    if clause.subject is Subject.NONE:
        return clause.words
    if rest[0] in ("have", "has", "got") and clause.verb != "can" and len(rest) > 1:
        rest = rest[2:] if rest[1] in ("any", "got") and len(rest) > 2 else rest[1:]
        # "A shell? Yes!" would sound like the answer to a guess.
        return ("has", *rest) if rest[0] in ("a", "an", "to", "the") else rest
    if clause.verb == "can" or clause.helper == "did":
        return (clause.helper, "it", *rest)
    if clause.verb == "do":
        return _third_person(rest)
    return rest


def _third_person(rest: Words) -> Words:
    if rest[0] == "not":
        return ("does", *rest)
    if len(rest) > 1 and (rest[0] in phrases("adverbs") or rest[0].endswith("lly")):
        return (rest[0], *_third_person(rest[1:]))
    if {"and", "or"} & set(rest[1:2]) and len(rest) > 2:
        return (*_third_person(rest[:1]), rest[1], *_third_person(rest[2:]))
    inflected = phrasebook().base_form(rest[0]) != rest[0] or rest[0] == "has"
    verb = rest[0] if inflected else with_s(rest[0])
    return (verb, *rest[1:])


def _capitalised(said: Words) -> list[str]:
    written = list(said)
    for length in (1, 2, 3):
        for start in range(len(said) - length + 1):
            span = said[start : start + length]
            thing = phrasebook().nouns.get(phrasebook().plain(span))
            if thing and thing.name in atlas() and not any(w in phrases("idle") for w in span):
                written[start : start + length] = map(str.title, span)
    capitals = {word.lower(): word for (word,) in phrases("capitals").all}
    return [capitals.get(word.lower(), word) for word in written]


def _letter(said: Words, index: int) -> str:
    word, after = said[index], said[index + 1 : index + 2]
    article = word == "a" and after and after[0] not in ("or", "in", "and", "to")
    return word.upper() if len(word) == 1 and not article else word
