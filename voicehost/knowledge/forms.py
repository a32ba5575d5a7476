"""Whether an utterance is a yes/no question, another try at asking, or only table talk."""

from enum import StrEnum
from itertools import pairwise

from voicehost.knowledge.clauses import Clause, Subject
from voicehost.knowledge.english import phrases
from voicehost.knowledge.phrasebook import phrasebook
from voicehost.knowledge.prompts import Prompt, Role
from voicehost.knowledge.readings import after_prompt_verb, mentions_secret
from voicehost.knowledge.spelling import mentions_spelling


class Form(StrEnum):
    YES_NO = "yes-no"
    """A yes/no question about the secret, understood or not."""
    OPEN = "open"
    """Plainly a try at asking about the secret, but not for a yes or no."""
    TALK = "talk"


def trails_off(clause: Clause, understood: bool) -> bool:
    said = clause.words
    if said[0] in phrases("question words") or (clause.subject is Subject.NONE and len(said) < 2):
        return False
    if not clause.rest or said[-1] in phrases("never last"):
        return clause.inverted or bool(clause.rest)
    if not clause.inverted or phrases("whole endings").closing(said):
        return False
    if said[-1] in phrases("prepositions"):
        # "Is it something to dig with" ends on a preposition too, and is whole.
        short_of_a_noun = said[-2] in ("it", "found", "used") or said[-1] == "of"
        return len(clause.rest) <= 2 or (short_of_a_noun and len(clause.rest) <= 5)
    return not understood and len(clause.rest) <= 2 and said[-1] in phrases("seldom last")


def form_of(clause: Clause, prompt: Prompt, *, understood: bool, marked: bool) -> Form:
    """`marked` is whether a question mark, a tag or a lead-in makes a question of a statement."""
    said = clause.words
    if phrases("table talk").within(said) and not (understood and mentions_secret(clause.rest)):
        return Form.TALK
    if said[0] in phrases("question words") or phrases("requests").opening(said):
        about = mentions_secret(said) or phrases("about the secret").within(said)
        return Form.OPEN if about and said != ("how", "are", "you") else Form.TALK
    if _is_surmise(clause) and not marked:
        return Form.TALK
    if clause.subject is Subject.NONE:
        asking = understood and _is_bare_question(clause, marked)
    else:
        asking = (clause.inverted or marked) and (understood or _is_about_secret(clause, prompt))
    return form_of_question(clause) if asking else Form.TALK


def may_be_asking(clause: Clause, *, marked: bool) -> bool:
    """Whatever it is about. A learner may keep a statement's order: "ships are stopping there?"."""
    said = clause.words
    if clause.inverted:
        return marked or not _is_surmise(clause)
    chatty = phrases("table talk").within(said) or phrases("requests").opening(said)
    return marked and len(said) > 3 and said[0] not in phrases("question words") and not chatty


def form_of_question(clause: Clause) -> Form:
    return Form.OPEN if _offers_a_choice(clause) else Form.YES_NO


def _is_surmise(clause: Clause) -> bool:
    """In "could be a hammer" the subject is left out, and has not changed places."""
    return clause.inverted and clause.words[1:2] == ("be",)


def _is_bare_question(clause: Clause, marked: bool) -> bool:
    said = clause.words
    if said in phrases("lone words").all:
        return marked and said[0] in phrases("tastes")
    if said[0] in ("my", "your", "our", "his", "her") or said[-1] in ("anyone", "anybody"):
        return False
    return not any(
        subject in ("it", "i", "we") and verb in phrases("finite")
        for subject, verb in pairwise(said)
    )


def _is_about_secret(clause: Clause, prompt: Prompt) -> bool:
    """For a question that was not understood."""
    rest = clause.rest
    if not rest and clause.subject is Subject.IT:
        return False  # "that's right", once its tag is off
    if clause.subject_words in (("he",), ("she",)):
        return prompt.role is Role.SECRET
    if clause.subject_words in (("this",), ("that",)) and rest[:1] == ("the",):
        return False  # "is that the doorbell"
    if clause.subject is Subject.IT or mentions_secret(rest) or mentions_spelling(rest):
        return True
    if not rest or clause.helper in ("did", "shall", "should"):
        return False
    match clause.subject:
        case Subject.PRESENTER if prompt.role is Role.USER:
            return bool(after_prompt_verb(clause, prompt) or phrases("of a user").opening(rest))
        case Subject.PRESENTER:
            return True
        case Subject.OTHER if phrases("about the secret").within(rest):
            return True
        case _ if prompt.role is Role.VISITOR:
            there = clause.subject is Subject.THERE
            return there or phrases("of a place").within(clause.words)
        case _:
            return prompt.role is Role.SECRET and bool({"you", "your"} & set(rest))


def _offers_a_choice(clause: Clause) -> bool:
    """Asking "big or small?" wants one of them back, where "red or green?" can take a yes."""
    if "or" not in clause.rest:
        return False
    tokens = phrasebook().plain(clause.rest)
    cut = tokens.index("or") if "or" in tokens else 0
    left, right = set(tokens[:cut][-3:]), set(tokens[cut + 1 :][:3])
    return any(
        (one in left and other in right) or (other in left and one in right)
        for one, other in phrases("opposites").all
    )
