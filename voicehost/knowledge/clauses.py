"""The grammar of an utterance: where its question starts, and what the question is about."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from voicehost.knowledge.english import Words, phrases, table


class Subject(Enum):
    IT = auto()
    PRESENTER = auto()
    """The "you" or "I" of the prompt, which decides whether that is the secret."""
    PEOPLE = auto()
    THERE = auto()
    OTHER = auto()
    NONE = auto()


@dataclass(frozen=True)
class Clause:
    """`does | it | have fur`, in whichever order it was said."""

    helper: str
    subject: Subject
    subject_words: Words
    rest: Words
    inverted: bool = False

    @property
    def verb(self) -> str:
        """be, do, have or can; empty if there is no auxiliary."""
        return table("auxiliaries").get(self.helper, "")

    @property
    def words(self) -> Words:
        helper = (self.helper,) if self.helper else ()
        if self.inverted:
            return (*helper, *self.subject_words, *self.rest)
        return (*self.subject_words, *helper, *self.rest)


@dataclass(frozen=True)
class Utterance:
    said: Words
    """Without fillers, false starts or a tag."""
    asked: bool
    """Something besides word order makes it a question: a tag, or "I'd like to know if"."""


def trim(said: Words) -> Utterance:
    said, asked = _without_lead_in(said)
    while (length := phrases("trailers").closing(said)) and length < len(said):
        said = said[:-length]
    tag = phrases("tags").closing(said)
    if tag and len(said) > tag + 1 and _subject(said)[0] in (Subject.IT, Subject.PRESENTER):
        body, doubting = (
            said[:-tag],
            said[-tag] in table("auxiliaries") and "not" not in said[-tag:],
        )
        if doubting and "not" in body[1:3]:
            # "It isn't red, is it?" is answered as "is it red?" would be.
            body = tuple(
                word for place, word in enumerate(body) if (word, place < 3) != ("not", True)
            )
        return Utterance(body, asked=True)
    if len(said) > 4 and said[-2:] == said[:2]:
        said = said[:-2]
    elif _ends_with_its_opening(said):
        said = (*said[-2:], *said[:-2])
    return Utterance(_last_start(said), asked)


def read_clause(said: Words) -> Clause:
    auxiliaries = table("auxiliaries")
    if said and said[0] in auxiliaries:
        # "Isn't it red?" expects a yes, and asks whether it is red.
        denied = said[1:2] == ("not",) and _subject(said[2:])[1] > 0
        after = said[2:] if denied else said[1:]
        subject, length = _subject(after)
        clause = Clause(said[0], subject, after[:length], after[length:], inverted=True)
        return _without_filler(clause if length else replace(clause, subject=Subject.OTHER))
    if said[:1] == ("its",):
        said = ("it", "is", *said[1:])
    subject, length = _subject(said)
    rest = said[length:]
    if rest and rest[0] in auxiliaries and auxiliaries[rest[0]] != "have":
        return _without_filler(Clause(rest[0], subject, said[:length], rest[1:]))
    return Clause("", subject, said[:length], rest)


def _subject(said: Words) -> tuple[Subject, int]:
    for subject in (Subject.IT, Subject.PRESENTER, Subject.PEOPLE, Subject.THERE):
        if length := phrases(f"subject {subject.name.lower()}").opening(said):
            return subject, length
    return Subject.NONE, 0


def _without_lead_in(said: Words) -> tuple[Words, bool]:
    asked = False
    while True:
        if length := phrases("lead ins").opening(said):
            asked = True
        elif not (length := phrases("fillers").opening(said)):
            return said, asked
        said = said[length:]


def _ends_with_its_opening(said: Words) -> bool:
    """As "made of glass, is it?" does."""
    if len(said) < 3 or phrases("tags").closing(said) != 2 or said[-1] == "not":
        return False
    verbs = set(table("auxiliaries")) & set(said[:-2])
    return not verbs and said[0] not in phrases("question words") and not _subject(said)[1]


def _last_start(said: Words) -> Words:
    """People restart a question, and the last start is the one that they mean."""
    for start in range(len(said) - 2, 0, -1):
        if said[start] not in table("auxiliaries") or said[start + 1] not in phrases("pronouns"):
            continue
        before, after = said[:start], said[start + 2 :]
        if before[-1] in phrases("joiners") or (after and after[0] in phrases("finite")):
            continue
        restarted = before[0] in table("auxiliaries") and _subject(before[1:])[0] is Subject.IT
        if restarted and said[start] in ("have", "do") and not after:
            continue  # "is it fun to have it"
        if restarted and said[start] != "have":
            return said[start:]
        if before[0] in phrases("question words") or phrases("reporting").within(before):
            return said
        if phrases("circumstances").opening(before) and len(before) > 1:
            return (*said[start:], *before)
        if said[start] != "have" and before[-1] not in phrases("pronouns"):
            return _with_topic(said[start:], before)
    return said


def _with_topic(asked: Words, topic: Words) -> Words:
    """In "feathers, does it have them?" the opening is no false start."""
    if len(topic) <= 3 and len(asked) > 2:
        if asked[-1] in phrases("for a topic"):
            return (*asked[:-1], *topic)
        if asked[-1] == "have" or asked[-1] in phrases("prepositions"):
            return (*asked, *topic)
    return asked


def _without_filler(clause: Clause) -> Clause:
    """Drops the "like" of "is it like bigger", and keeps that of "is it like a dog"."""
    rest = clause.rest
    kept = []
    for index, word in enumerate(rest):
        following = rest[index + 1] if index + 1 < len(rest) else ""
        if word != "like":
            idle = False
        elif index:
            idle = rest[index - 1] in phrases("before idle like")
        elif clause.verb == "be":
            idle = following not in ("a", "an", "the")
        else:
            idle = clause.helper in ("can", "could") or following in phrases("after idle like")
        if not idle:
            kept.append(word)
    return replace(clause, rest=tuple(kept))
