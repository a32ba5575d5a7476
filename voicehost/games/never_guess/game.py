"""You'll Never Guess as the table sees it: a state and a deck."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, reduce
from pathlib import Path
from typing import Any, ClassVar, Self

from pydantic import TypeAdapter

from voicehost.errors import InputError, command
from voicehost.games.never_guess import reports, rules, wording
from voicehost.games.never_guess.events import (
    Answered,
    Dealt,
    Declined,
    Guessed,
    HouseRules,
    MayGuess,
    Record,
    RoundOver,
    Seeded,
    Started,
    Stumped,
    Waiting,
)
from voicehost.games.never_guess.reading import REPORTS, Reader
from voicehost.games.never_guess.state import State, Step, apply
from voicehost.knowledge.cards import Card
from voicehost.knowledge.decks import builtin_cards, read_deck
from voicehost.language.grammar import grammar
from voicehost.language.guesses import Spellings
from voicehost.language.names import spoken
from voicehost.table.events import Event, Turn
from voicehost.table.game import Reading, Said, Setup

# No word here is a card, or the recogniser would favour it.
_PRIMERS = {
    Step.ASK: "Help. Score. Repeat. Is it big? Does it have legs? Letters.",
    Step.GUESS: "Guess the word. Apple? Tiger? Chicago? Pass. No guess.",
    Step.BETWEEN_ROUNDS: "Score. Next. Help. Quit. Next round.",
}


@dataclass(frozen=True)
class NeverGuess:
    name: ClassVar[str] = "never-guess"
    title: ClassVar[str] = "You'll Never Guess"

    deck: tuple[Card, ...] = field(compare=False)
    spellings: Spellings = field(compare=False)
    state: State = field(default_factory=State)

    @classmethod
    def boxed(cls, deck: Path | None) -> Self:
        cards = read_deck(deck) if deck else builtin_cards()
        return cls(cards, _spellings(cards))

    def begin(self, setup: Setup) -> Sequence[Event]:
        options = dict(setup.options)
        word, rolls = options.pop("card", None), options.pop("rolls", ())
        first = setup.first or setup.seats[0]
        opening = [
            Started(players=setup.seats, first=first, rules=HouseRules(**options)),
            Seeded(seed=setup.seed, rolls=rolls),
        ]
        state = reduce(apply, opening, self.state)
        if word is None:
            return [*opening, *rules.deal_from(state, self.deck)]
        return [*opening, *rules.deal(state, self._card(word))]

    def after(self, event: Event) -> Self:
        game = replace(self, state=apply(self.state, event))
        if isinstance(event, Dealt) and event.card not in self.deck:
            # A saved round outlives its card's place in the deck.
            return replace(game, spellings=_spellings((*self.deck, event.card)))
        return game

    def decode(self, record: Mapping[str, Any]) -> Event:
        return _records().validate_python(record)

    @property
    def seats(self) -> tuple[str, ...]:
        return self.state.players

    @property
    def seconds(self) -> float | None:
        return rules.seconds(self.state)

    @property
    def primer(self) -> str:
        return _PRIMERS.get(self.state.step, "")

    def phrases(self, *, paused: bool) -> tuple[str, ...]:
        if paused or self.state.step is Step.BETWEEN_ROUNDS:
            return grammar(self.name).phrases((*REPORTS, "next"))
        return ()

    def read(self, said: Said) -> Reading:
        return Reader(self.state, self.deck, self.spellings, said).read()

    def carry_on(self) -> Sequence[Event]:
        if self.state.step is not Step.BETWEEN_ROUNDS:
            return []
        return rules.deal_from(self.state, self.deck)

    def time_up(self) -> Sequence[Event]:
        return rules.pass_(self.state, silent=True)

    def cue(self) -> Sequence[Event]:
        if self.state.step is Step.BETWEEN_ROUNDS:
            return [Waiting()]
        turn = Turn(player=self.state.player)
        return [turn, MayGuess(player=turn.player)] if self.state.step is Step.GUESS else [turn]

    def say(self, event: Event) -> str | None:
        return wording.say(self.state, event)

    def hint(self, misses: int) -> str | None:
        return reports.unused_topic(self.state, misses)

    def describe(self, move: Sequence[Event]) -> str:
        for event in move:
            match event:
                case Answered(counts=True):
                    return f'the question "{event.echo}"'
                case Guessed():
                    return f'the guess "{event.word.capitalize()}"'
        match move[0]:
            case Declined(by="silence") | Stumped(silent=True):
                return "running out of time"
            case Declined(player=player) | Stumped(player=player):
                return f"the pass by {spoken(player)}"
            case RoundOver():
                return "giving up"
        return "the new card"

    def reveals_secret(self, move: Sequence[Event]) -> bool:
        return any(isinstance(event, RoundOver) for event in move)

    def _card(self, word: str) -> Card:
        for card in self.deck:
            if card.word == word.strip().upper():
                return card
        raise InputError(f"There is no card {word!r}. {command('deck list')} shows them all.")


def _spellings(cards: Sequence[Card]) -> Spellings:
    return Spellings({card.word.lower(): card.aliases for card in cards})


@cache
def _records() -> TypeAdapter[Event]:
    return TypeAdapter(Record)
