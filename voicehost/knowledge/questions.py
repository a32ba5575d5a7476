"""What an utterance asks, read without any knowledge of the secret."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from voicehost.knowledge.bank import group_with
from voicehost.knowledge.clauses import Clause, Subject, read_clause, trim
from voicehost.knowledge.echoes import echo
from voicehost.knowledge.english import Words, phrases, small_words, spoken_words, table, with_s
from voicehost.knowledge.forms import Form, form_of, form_of_question, may_be_asking, trails_off
from voicehost.knowledge.interpretation import interpret, unlisted_fact
from voicehost.knowledge.loose_reading import (
    FAMILIAR,
    meaning_of,
    read_loosely,
    resembling,
    sureness,
)
from voicehost.knowledge.meanings import Bearing, Comparison, Fact, Meaning, Named, positive
from voicehost.knowledge.measures import numbers
from voicehost.knowledge.phrasebook import phrasebook
from voicehost.knowledge.prompts import Prompt, Role, read_prompt
from voicehost.knowledge.readings import after_prompt_verb, mentions_secret
from voicehost.knowledge.restating import restate
from voicehost.knowledge.spelling import mentions_spelling, read_spelling
from voicehost.knowledge.table_talk import doubt_about, is_surely_talk
from voicehost.knowledge.things import atlas
from voicehost.knowledge.vocabulary import is_trait
from voicehost.language.guesses import WORD_LENGTH
from voicehost.language.text import MAX_UTTERANCE

__all__ = ["Form", "Question", "known_words", "read_question"]


@dataclass(frozen=True, eq=False)
class Question:
    text: str
    form: Form
    understood: bool = False
    echo: str = ""
    """What the host says before the verdict: "Fur", "Bigger than a dog"."""
    named: str | None = None
    """The one specific thing that the question names, if that is all that it does."""
    noun: str | None = None
    """The X of "is it an X", when X is unknown."""
    about_spelling: bool = False
    fragment: bool = False
    unfinished: bool = False
    meanings: tuple[Meaning, ...] = ()
    """The best first. The next is for a card that has nothing to say to the one before."""
    sentence: str = ""
    """As the bank would put it."""
    doubt: float = 0.0
    """For an overheard question, the chance that it was meant for a neighbour."""


@lru_cache(maxsize=4096)
def read_question(text: str, prompt: str | None, *, overheard: bool = False) -> Question:
    """`prompt` decides who "you" is; None if it is not known.

    What is `overheard` at the table may have been meant for someone else.
    """
    utterance = trim(spoken_words(text))
    said, setting = utterance.said, read_prompt(prompt)
    if not said or len(text) > MAX_UTTERANCE:
        return Question(text, Form.TALK, unfinished=utterance.asked and not said)
    clause = read_clause(said)
    sentence = restate(clause, setting)
    spelling = read_spelling(said) if _may_be_spelling(said, text) else None
    fitted = spelling or interpret(clause, setting)
    known = fitted is not None or group_with(sentence) is not None
    about_spelling = spelling is not None or (not known and mentions_spelling(said))
    if not spelling and trails_off(clause, understood=known) and not group_with(sentence):
        return Question(text, Form.TALK, unfinished=True, sentence=sentence)
    meanings: tuple[Meaning, ...] = (spelling,) if spelling else ()
    if not about_spelling:
        meanings = _meanings(clause, setting, fitted)
    sure = sureness(next(iter(meanings), None))
    marked = utterance.asked or "?" in text[-3:]
    # Talk often resembles some question, so a fragment needs its question mark too.
    fits = fitted is not None or (sure >= FAMILIAR and (marked or clause.inverted))
    form = by_grammar = form_of(clause, setting, understood=fits, marked=marked)
    if form is Form.TALK and not (known or about_spelling) and may_be_asking(clause, marked=marked):
        form = form_of_question(clause)
    doubt = 0.0
    only_a_name = clause.subject is Subject.NONE and isinstance(fitted, Named) and not marked
    if overheard and form is not Form.TALK and not (spelling or only_a_name):
        weighed = doubt_about(text, clause, setting, fitted=fitted is not None)
        doubt = float(by_grammar is Form.TALK) if weighed is None else weighed
        form = Form.TALK if is_surely_talk(clause, doubt, by_grammar=by_grammar) else form
    if form is not Form.YES_NO:
        return Question(
            text,
            form,
            about_spelling=about_spelling and form is Form.OPEN,
            fragment=clause.subject is Subject.NONE,
            meanings=meanings,
            sentence=sentence,
            doubt=doubt,
        )
    if not fitted and (unlisted := unlisted_fact(clause, setting)):
        meanings = (*meanings, unlisted)
    return Question(
        text,
        form,
        understood=sure >= FAMILIAR,
        echo=echo(clause, setting, personal=_is_personal(clause, setting), spelling=about_spelling),
        named=_named(fitted, clause),
        noun=None if fitted else _unknown_noun(clause, setting),
        about_spelling=about_spelling,
        fragment=clause.subject is Subject.NONE,
        meanings=meanings,
        sentence=sentence,
        doubt=doubt,
    )


def _meanings(clause: Clause, prompt: Prompt, fitted: Meaning | None) -> tuple[Meaning, ...]:
    """`fitted` is what the templates made of the clause."""
    if fitted is None:
        return tuple(filter(None, [read_loosely(clause, prompt)]))
    group = group_with(restate(clause, prompt))
    if group and (group.labels or not _is_plain(fitted)):
        return (meaning_of(group), fitted)  # "fast food" is not food that is fast
    if _is_plain(fitted) or isinstance(positive(fitted), Comparison | Bearing):
        return (fitted,)
    return tuple(filter(None, [fitted, resembling(clause, prompt)]))


@cache
def known_words() -> frozenset[str]:
    """Every word that the reader understands, with the plurals of its nouns."""
    book = phrasebook()
    nouns = [key for key, thing in book.nouns.items() if thing.name not in atlas()]
    for relation in ("a", "has", "eats", "found in", "used by", "worn on", "holds"):
        nouns += book.values.get(relation, ())
    plurals = {with_s(noun[-1]) for noun in nouns if noun}
    plurals.update(unit + "s" for base in ("m", "kg", "years") for unit in numbers().units[base])
    every = (*book.words, *small_words(), *plurals)
    return frozenset(word.lower() for word in every if word.isalpha())


def _is_plain(meaning: Meaning) -> bool:
    """Whether every built-in card can answer it, with no doubt about the sense."""
    return isinstance(meaning, Fact) and is_trait(meaning.relation, meaning.value)


def _may_be_spelling(said: Words, text: str) -> bool:
    """A last "a", as in "does it have a", has only trailed off, unless it is a capital."""
    if said[-1] != "a" or mentions_spelling(said) or said[-2:-1] == ("an",):
        return True
    return re.search(r"[a-z] A\W*$", text) is not None


def _is_personal(clause: Clause, prompt: Prompt) -> bool:
    if clause.subject is not Subject.PRESENTER or after_prompt_verb(clause, prompt):
        return False
    if mentions_secret(clause.rest) or "you" in clause.rest:
        return True
    possessing = clause.verb in ("be", "have") or clause.rest[:1] == ("have",)
    return prompt.role is not Role.SECRET and not possessing


def _named(meaning: Meaning | None, clause: Clause) -> str | None:
    if not isinstance(meaning, Named) or meaning.name not in phrasebook().things:
        return None
    thing = phrasebook().things[meaning.name]
    # To be in Europe or in the United States narrows the search; it is not a guess.
    wide = thing.name in atlas() and thing.kind != "city"
    if meaning.inside and wide and (thing.kind == "continent" or len(thing.name) != WORD_LENGTH):
        return None
    # The player's own word, since "bunny" is true of RABBIT but is not the word on the card.
    said = f" {' '.join(map(phrasebook().base_form, clause.rest))} "
    return next((name for name in thing.names if f" {name} " in said), thing.name)


def _unknown_noun(clause: Clause, prompt: Prompt) -> str | None:
    rest = after_prompt_verb(clause, prompt) or clause.rest
    if clause.verb != "be" and rest[:1] != ("be",):
        return None
    if clause.subject not in (Subject.IT, Subject.PRESENTER):
        return None
    if prompt.role is Role.VISITOR and rest[:1] in (("in",), ("at",), ("on",)):
        rest = rest[1:]
    rest = rest[phrases("before a noun").opening(rest) :]
    known = all(phrasebook().base_form(word) in phrasebook().words for word in rest)
    grammar = any(word in table("auxiliaries") or word in phrases("prepositions") for word in rest)
    if not 1 <= len(rest) <= 2 or grammar or "not" in rest or (known and len(rest) == 2):
        return None
    return " ".join(rest)
