"""How likely it is that an overheard question was meant for a neighbour, and not for the host.

"Would a hiker pack one?" and "Would anyone like one?" have the same grammar, and "Are you cold?"
fits a template. So it goes by clues, weighed by `benchmarks.calibrate`. They come from the prompt
and from all of its cards, never from the secret.
"""

from functools import cache
from itertools import pairwise

from voicehost import folders
from voicehost.knowledge.bank import Group, group_with
from voicehost.knowledge.cards import Card
from voicehost.knowledge.clauses import Clause, Subject
from voicehost.knowledge.decks import builtin_cards
from voicehost.knowledge.english import Words, phrases, spoken_words
from voicehost.knowledge.forms import Form, form_of
from voicehost.knowledge.likeness import chance_of, familiarity, index, matches
from voicehost.knowledge.loose_reading import meaning_of
from voicehost.knowledge.meanings import Fact
from voicehost.knowledge.prompts import Prompt, Role
from voicehost.knowledge.readings import mentions_secret
from voicehost.knowledge.restating import restate
from voicehost.knowledge.spelling import mentions_spelling
from voicehost.knowledge.verdicts import Verdict

DIRECTIONS = folders.shipped("grammars") / "questions" / "talk-directions.tsv"
"""For each prompt, the way among MiniLM's vectors from talk to questions about the secret."""
PHRASES = folders.shipped("grammars") / "questions" / "talk-phrases.tsv"
ANY_PROMPT = "any"
_MUSING = 0.7
"""The least doubt about "I wonder if it flies", which is as often thought aloud as asked."""


def is_surely_talk(clause: Clause, doubt: float, *, by_grammar: Form) -> bool:
    """Silence is the worse slip, above all for an odd question about "it": "does it dream?"."""
    about_it = clause.subject_words == ("it",) and by_grammar is not Form.TALK
    return doubt >= (0.95 if about_it else 0.85)


def doubt_about(text: str, clause: Clause, prompt: Prompt, *, fitted: bool) -> float | None:
    """The chance that it is talk, or None without the model. `fitted`: a template fits it."""
    if not (found := index()):
        return None
    sentence = restate(clause, prompt)
    directions, weights = _weights(DIRECTIONS.name), _weights(PHRASES.name)
    wording = float(found.vector(sentence) @ directions.get(prompt.text, directions[ANY_PROMPT]))
    wording += sum(weights[run][0] for run in runs_of(clause.words) if run in weights)
    clues = {"wording": wording, **talk_clues(clause, sentence, prompt, fitted=fitted)}
    least = _MUSING if phrases("musing").within(spoken_words(text)) else 0
    return max(least, 1 - chance_of("about the secret", clues))


def runs_of(said: Words) -> list[str]:
    """Each word, each pair and the opening, since MiniLM makes little of the small words."""
    marked = ("^", *said, "$")
    return sorted({*said, *map(" ".join, pairwise(marked)), " ".join(marked[:4])})


def talk_clues(clause: Clause, sentence: str, prompt: Prompt, *, fitted: bool) -> dict[str, float]:
    form = form_of(clause, prompt, understood=False, marked=True)
    personal = clause.subject is Subject.PRESENTER and not mentions_secret(clause.rest)
    return {
        "fits_a_template": fitted,
        "in_the_bank": group_with(sentence) is not None,
        "familiarity": familiarity(sentence),
        "suits_the_prompt": sum(
            m.chance for m in matches(sentence) if _suits(m.group, prompt.text)
        ),
        "by_grammar": form is not Form.TALK,
        "open": form is Form.OPEN,
        "spelling": mentions_spelling(clause.words),
        "short": len(clause.rest) <= 2,
        "asked_of_a_person": personal and prompt.role is Role.USER,
    }


@cache
def _suits(group: Group, prompt: str) -> bool:
    """The bank has "is the door locked?", but it is true of no animal."""
    cards = [card for card in builtin_cards() if card.prompt == prompt]
    return not cards or any(may_hold(group, card) for card in cards)


def may_hold(group: Group, card: Card) -> bool:
    if group.labels:
        return group.verdict(card) is Verdict.YES
    meaning = meaning_of(group)
    return not isinstance(meaning, Fact) or meaning.value in card.values(meaning.relation)


@cache
def _weights(file: str) -> dict[str, list[float]]:
    _, *lines = DIRECTIONS.with_name(file).read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines)
    return {name: list(map(float, numbers)) for name, *numbers in rows}
