"""A clause as the bank would put it: question first, with "it" for the secret."""

from dataclasses import replace

from voicehost.knowledge.clauses import Clause, Subject
from voicehost.knowledge.english import Words, phrases, table
from voicehost.knowledge.phrasebook import phrasebook
from voicehost.knowledge.prompts import Prompt, Role
from voicehost.knowledge.readings import after_prompt_verb, mentions_secret

_AGREEING: dict[Words, dict[str, str]] = {
    ("it",): {"be": "is", "do": "does", "have": "has"},
    ("you",): {"be": "are", "do": "do", "have": "have"},
}
_AS_THE_SECRET = {"you": "it", "your": "its", "yours": "its", "yourself": "itself"}
_AS_ITSELF = {"me": "it", "my": "its", "myself": "itself", "i": "it"}
_AS_A_PERSON = {"i": "you", "me": "you", "we": "you", "us": "you", "my": "your", "our": "your"}


def restate(clause: Clause, prompt: Prompt) -> str:
    held = after_prompt_verb(clause, prompt)
    rest = _with_pronouns_settled(held or clause.rest, clause, prompt)
    if held:
        return " ".join(("is", "it", *rest))
    if clause.subject is Subject.NONE:
        return " ".join(_whole(replace(clause, rest=rest)))
    subject = _subject(clause, prompt)
    if prompt.role is Role.VISITOR:
        rest = tuple("there" if word == "here" else word for word in rest)
        if subject not in (("it",), ("there",), ()) and not mentions_secret(rest):
            rest = (*rest, "there")
    if not clause.helper and rest:
        rest = ("have" if rest[0] == "has" else phrasebook().base_form(rest[0]), *rest[1:])
    helper = clause.helper or "do"
    if helper not in ("was", "were", "did"):
        helper = _AGREEING.get(subject, {}).get(table("auxiliaries")[helper], helper)
    return " ".join((helper, *subject, *rest))


def _with_pronouns_settled(rest: Words, clause: Clause, prompt: Prompt) -> Words:
    swaps = _AS_A_PERSON
    named = clause.subject is Subject.IT or {"it", "its"}.intersection(rest)
    if prompt.role is Role.SECRET and not named:
        # "Do cats chase me?" is asked in the Presenter's voice; "would you bite me?" is not.
        two_voices = {"you", "your"}.intersection(clause.words)
        swaps = swaps | (_AS_THE_SECRET if two_voices else _AS_ITSELF)
    return tuple(swaps.get(word, word) for word in rest)


def _whole(clause: Clause) -> Words:
    """A fragment, or a statement that opens with a noun, as a question."""
    rest = clause.rest
    if clause.helper or not rest:
        return (clause.helper or "is", *(() if mentions_secret(rest) else ("it",)), *rest)
    for place, word in enumerate(rest[:5]):
        if place and word in table("auxiliaries") and rest[0] != "something":
            return (word, *rest[:place], *rest[place + 1 :])
    if rest[0] in ("has", "got"):
        return ("does", "it", "have", *rest[1:])
    if mentions_secret(rest[1:]) and rest[0] not in ("something", "a", "an"):
        return ("do", *rest)
    if len(rest) > 1 and _ends_in_s(rest[0]):
        return ("does", "it", phrasebook().base_form(rest[0]), *rest[1:])
    having = len(rest) <= 2 and _ends_in_s(rest[-1]) and rest[0] not in phrases("prepositions")
    return ("does", "it", "have", *rest) if having else ("is", "it", *rest)


def _ends_in_s(word: str) -> bool:
    return word.endswith("s") and phrasebook().base_form(word) != word


def _subject(clause: Clause, prompt: Prompt) -> Words:
    said, rest = clause.subject_words, clause.rest
    if clause.subject is Subject.IT:
        people = said == ("they",) and (prompt.role is Role.VISITOR or mentions_secret(rest))
        return said if people else ("it",)
    if clause.subject is not Subject.PRESENTER:
        return ("you",) if said == ("we",) else said
    if mentions_secret(rest) or (said == ("i",) and "you" in rest):
        return ("you",)
    being = clause.verb == "be" and not "".join(rest[:1]).endswith("ing")
    return ("it",) if prompt.role is Role.SECRET or being else ("you",)
