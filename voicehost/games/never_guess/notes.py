"""What outlasts a game: the cards that were dealt, and the answers that the table corrected."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from pydantic import ValidationError

from voicehost.games.never_guess.events import Corrected
from voicehost.games.never_guess.state import State
from voicehost.knowledge.cards import Card
from voicehost.table.notebook import Note


def notes_of(state: State) -> list[Note]:
    dealt: list[Note] = [{"event": "dealt", "word": word} for word in state.dealt]
    return dealt + [fix.model_dump(mode="json", exclude={"to"}) for fix in state.corrections]


def dealt_in(notes: Sequence[Note]) -> tuple[str, ...]:
    return tuple(str(note.get("word")) for note in notes if note.get("event") == "dealt")


def corrections_in(notes: Sequence[Note]) -> list[Corrected]:
    corrections = []
    for note in notes:
        if note.get("event") == "corrected":
            with suppress(ValidationError):
                corrections.append(Corrected.model_validate(note))
    return corrections


def corrected(deck: Sequence[Card], corrections: Iterable[Corrected]) -> tuple[Card, ...]:
    """A word under another prompt is another thing, and is left alone."""
    cards = {(card.word, card.prompt): card for card in deck}
    for fix in corrections:
        if card := cards.get((fix.word, fix.prompt)):
            told = (*card.told, (fix.question, fix.verdict))
            cards[fix.word, fix.prompt] = card.model_copy(update={"told": told})
    return tuple(cards.values())
