"""The state of a game, as a fold of its events. Nothing here decides anything."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from voicehost.games.never_guess.events import (
    Answered,
    Clue,
    Dealt,
    Guessed,
    HouseRules,
    MayGuess,
    Rolled,
    RoundBegan,
    RoundOver,
    Seeded,
    Started,
    Stumped,
)
from voicehost.knowledge.cards import Card
from voicehost.table.events import Event, GameOver, Paused, Turn


class Step(Enum):
    ASK = auto()
    GUESS = auto()
    BETWEEN_ROUNDS = auto()
    OVER = auto()


@dataclass(frozen=True)
class Logged:
    answer: Answered
    round: int
    prompt: str


@dataclass(frozen=True)
class Round:
    card: Card
    clues: tuple[Clue, ...] = ()
    wrong_guesses: tuple[str, ...] = ()
    turns_used: int = 0
    stumps: tuple[Stumped, ...] = ()
    """Those in a row, up to now."""


@dataclass(frozen=True)
class State:
    players: tuple[str, ...] = ()
    first: str = ""
    rules: HouseRules = field(default_factory=HouseRules)
    seed: int = 0
    loaded_rolls: tuple[int, ...] = ()
    rolls_made: int = 0
    rounds: tuple[Round, ...] = ()
    log: tuple[Logged, ...] = ()
    movers: tuple[str | None, ...] = ()
    step: Step = Step.BETWEEN_ROUNDS
    player: str = ""

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def asked_this_round(self) -> list[Answered]:
        return [entry.answer for entry in self.log if entry.round == len(self.rounds)]

    @property
    def alone(self) -> bool:
        return len(self.players) == 1

    def spaces(self, pawn: str) -> int:
        return self.movers.count(pawn)

    def left_of(self, player: str, seats: int = 1) -> str:
        return self.players[(self.players.index(player) + seats) % len(self.players)]


def apply(state: State, event: Event) -> State:
    match event:
        case Started():
            return replace(state, players=event.players, first=event.first, rules=event.rules)
        case Seeded():
            return replace(state, seed=event.seed, loaded_rolls=event.rolls)
        case Dealt():
            return replace(state, rounds=(*state.rounds, Round(event.card)))
        case RoundBegan():
            return replace(state, step=Step.ASK)
        case Turn():
            return replace(state, player=event.player, step=Step.ASK)
        case Answered(counts=True):
            entry = Logged(event, len(state.rounds), state.round.card.prompt)
            used = replace(state.round, turns_used=state.round.turns_used + 1, stumps=())
            return replace(_in(state, used), log=(*state.log, entry))
        case Rolled():
            return replace(state, rolls_made=state.rolls_made + 1)
        case Clue():
            return _in(state, replace(state.round, clues=(*state.round.clues, event)))
        case MayGuess():
            return replace(state, step=Step.GUESS)
        case Guessed(correct=False):
            wrong = (*state.round.wrong_guesses, event.word)
            return _in(state, replace(state.round, wrong_guesses=wrong))
        case Stumped():
            used = replace(state.round, turns_used=state.round.turns_used + 1)
            return _in(state, replace(used, stumps=(*used.stumps, event)))
        case Paused(reason="silence"):
            forgiven = _in(state, replace(state.round, stumps=()))
            return replace(forgiven, player=state.left_of(state.player))
        case RoundOver():
            return replace(state, movers=(*state.movers, event.mover), step=Step.BETWEEN_ROUNDS)
        case GameOver():
            return replace(state, step=Step.OVER)
    return state


def _in(state: State, current: Round) -> State:
    return replace(state, rounds=(*state.rounds[:-1], current))
