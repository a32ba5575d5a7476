"""A clause as plain tokens, once it is settled who "you" is.

The secret itself is left out. `eat meat` is said of the secret, `you eat` of a person who eats
it, and `do child eat` of some other subject.
"""

from dataclasses import dataclass, replace
from itertools import pairwise

from voicehost.knowledge.clauses import Clause, Subject
from voicehost.knowledge.english import Words, phrases, table
from voicehost.knowledge.phrasebook import phrasebook
from voicehost.knowledge.prompts import Prompt, Role


@dataclass(frozen=True)
class Reading:
    tokens: Words
    copula: bool = False
    """It says what the secret is, so the tokens may be a noun: "is it a fly", not "does it fly"."""
    article: bool = False
    """The noun comes first: "an orange", not "orange"."""
    linked: bool = False
    """A "to" or "of" was dropped, so `dangerous animal` may have been "dangerous to animals"."""


def readings(clause: Clause, prompt: Prompt) -> list[Reading]:
    """The likeliest first."""
    rest = clause.rest
    match clause.subject:
        case Subject.IT:
            found = [_of_secret(clause, rest)]
            if rest[:1] == ("something",):
                found.append(Reading(("do", *found[0].tokens)))  # "something a baby would wear"
            anyone = prompt.role is Role.VISITOR or mentions_secret(rest)
            if clause.subject_words == ("they",) and anyone:
                found = _of_person(clause, prompt) + found  # "do they speak French"
        case Subject.NONE:
            found = _of_fragment(clause)
        case Subject.THERE:
            placed = mentions_secret(rest) or "inside" in rest
            about = placed or prompt.role is Role.VISITOR or not prompt.text
            found = [Reading(("have", *_plain(rest)))] if about else []
        case Subject.PEOPLE:
            found = _of_person(clause, prompt)
        case Subject.OTHER:
            found = _of_other(clause, prompt)
        case Subject.PRESENTER:
            found = _of_presenter(clause, prompt)
    if rest[-1:] == ("inside",) and prompt.role is not Role.VISITOR:
        return found  # a potato is brown, but not inside
    # "There" has become `in`. It adds nothing to "is it cold there", but "you eat there" needs it.
    return found + [
        replace(reading, tokens=reading.tokens[:-1])
        for reading in found
        if reading.tokens[1:][-1:] == ("in",) and "you" not in reading.tokens[:2]
    ]


def mentions_secret(said: Words) -> bool:
    return any(word in phrases("the secret") for word in said) or _without_one(said) != said


def after_prompt_verb(clause: Clause, prompt: Prompt) -> Words | None:
    """`a hammer`, from "are you holding a hammer"."""
    rest = clause.rest
    if clause.subject is Subject.PRESENTER and rest and rest[0] in prompt.verbs:
        elsewhere = mentions_secret(rest[1:2]) or phrases("prepositions").opening(rest[1:])
        return None if elsewhere else rest[1:]
    return None


def _of_fragment(clause: Clause) -> list[Reading]:
    """A bare "buttons?" asks whether it has them, and "a button?" whether it is one."""
    being = _of_secret(clause, clause.rest)
    having = Reading(("have", *being.tokens))
    if clause.helper or not clause.rest:
        return [being]
    plural = phrasebook().base_form(clause.rest[-1]) != clause.rest[-1]
    return [having, being] if plural else [being, having]


def _of_presenter(clause: Clause, prompt: Prompt) -> list[Reading]:
    rest = clause.rest
    as_person, as_secret = _of_person(clause, prompt), _of_secret(clause, rest)
    if (held := after_prompt_verb(clause, prompt)) is not None:
        return [_of_secret(clause, held), *as_person]
    if mentions_secret(rest) or (clause.subject_words == ("i",) and "you" in rest):
        return as_person
    if prompt.role is Role.SECRET:
        return [as_secret] if prompt.text else [as_secret, *as_person]
    # Players often forget the prompt and speak to the thing itself: "are you a fruit?"
    opening = next(iter(as_secret.tokens), "")
    if clause.verb != "be":
        meant = opening in phrases("of the secret")
    elif rest and rest[0].endswith("ing") and rest[0] not in ("something", "living"):
        meant = False
    elif prompt.role is Role.VISITOR or opening not in phrases("personal"):
        return [as_secret, *as_person]
    else:
        meant = False  # "are you cold" is not about the jacket
    return [*as_person, as_secret] if meant else as_person


def _of_secret(clause: Clause, rest: Words) -> Reading:
    if clause.verb == "can" and rest[:1] == ("be",) and rest[-1] in table("treatments"):
        # "Is it fried?" asks how it usually is, and "can it be fried?" what a cook can do.
        rest = ("you", *rest[1:-1], table("treatments")[rest[-1]])
    tokens = _plain(rest)
    if clause.helper == "must":
        tokens = ("must", *tokens)
    if clause.verb == "have" and tokens[:1] != ("have",):
        tokens = ("have", *tokens)
    if clause.verb == "be" and tokens[:1] == ("like",):
        tokens = ("look", *tokens)  # to be like a mouse is not to like mice
    copula = clause.verb == "be" or "be" in rest[:2] or clause.subject is Subject.NONE
    copula = copula and ("known", "for") not in pairwise(rest)
    article = copula and any(word in ("a", "an") for word in rest[:2])
    dropped_thing = phrasebook().plain(rest[-1:]) == ("thing",) and "thing" not in tokens
    if article and tokens and dropped_thing:
        tokens = (*tokens, "object")  # a kitchen thing is not a kitchen
    links = (word for before, word in pairwise(rest) if before not in phrases("before idle of"))
    return Reading(tokens, copula, article, linked=any(word in ("to", "of") for word in links))


def _of_person(clause: Clause, prompt: Prompt) -> list[Reading]:
    rest = clause.rest
    if clause.subject_words != ("you",) and not mentions_secret(rest):
        rest = tuple(word for word in rest if word not in ("you", "me"))  # "can people ride you"
    opening = ("you", "have") if clause.verb == "have" else ("you",)
    tokens = (*opening, *_plain(rest, person=True))
    if prompt.role is Role.VISITOR and not mentions_secret(rest):
        return [Reading((*tokens, "in")), Reading(tokens)]
    return [Reading(tokens)]


def _of_other(clause: Clause, prompt: Prompt) -> list[Reading]:
    rest = clause.rest
    tokens = _plain(tuple(word for word in rest if word not in ("you", "me")))
    if not tokens:
        return []
    found = []
    addressed = prompt.role is Role.SECRET and ("you" in rest or "me" in rest)
    if mentions_secret(rest) or addressed:
        found.append(Reading(("do", *tokens)))
    owned = rest[0] in ("its", "their", "your") or (rest[0] == "the" and len(tokens) > 1)
    if clause.verb == "be" and (owned or mentions_secret(rest) or prompt.role is Role.VISITOR):
        # "Are the winters cold" is "does it have cold winters".
        found.append(Reading(("have", *tokens[1:], tokens[0])))
    if not mentions_secret(rest) and rest[0] not in phrases("determiners"):
        found.append(_of_secret(clause, rest))  # the subject was dropped: "is red?"
    return found


def _plain(said: Words, person: bool = False) -> Words:
    """With a passive made active: "is it eaten raw" is "you eat raw"."""
    tokens: list[str] = []
    for token in phrasebook().plain(_without_one(said)):
        if verb := table("participles").get(token):
            tokens += [verb] if tokens[-1:] == ["you"] else ["you", verb]
        elif token != "thing" or person or "you" in tokens:
            # Idle in "a soft thing", but "you put it on things" is not "you put it on".
            tokens.append(token)
    if tokens[-2:] == ["by", "you"] and "you" in tokens[:-2]:
        del tokens[-2:]  # "eaten by people"
    if ("place", "you") in pairwise(tokens) and tokens[-1] != "in":
        tokens.append("in")  # "a place where you eat" is not a thing that you eat
    return tuple(tokens)


def _without_one(said: Words) -> Words:
    """Drops "one" where it stands for the secret: "can you keep one as a pet"."""
    following = (*said[1:], "")
    return tuple(
        word
        for word, after in zip(said, following, strict=False)
        if word != "one" or (after and after not in phrases("after pronoun one"))
    )
