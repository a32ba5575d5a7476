"""The state of a game, as a fold of its events. Nothing here decides anything."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from voicehost.games.never_guess.events import (
    Answered,
    Asked,
    Clue,
    Corrected,
    Dealt,
    Disputed,
    Dropped,
    GaveUp,
    Guessed,
    HouseRules,
    Level,
    MayGuess,
    Presenting,
    Proposed,
    Rolled,
    RoundBegan,
    RoundOver,
    Seeded,
    Started,
    Stumped,
)
from voicehost.knowledge.cards import Card
from voicehost.language.names import HOST
from voicehost.table.events import Event, GameOver, Paused, Turn


class Step(Enum):
    ASK = auto()
    GUESS = auto()
    BETWEEN_ROUNDS = auto()
    DISPUTE = auto()
    OVER = auto()
    # What the host waits for while a person presents.
    CHOOSE = auto()
    REPLY = auto()
    LETTER = auto()
    JUDGE = auto()
    REVEAL = auto()

    @property
    def is_presenters(self) -> bool:
        return self in (Step.CHOOSE, Step.REPLY, Step.LETTER, Step.JUDGE, Step.REVEAL)


@dataclass(frozen=True)
class Logged:
    answer: Answered
    round: int
    prompt: str


@dataclass(frozen=True)
class Round:
    secret: Card | None = None
    """The host never holds the card of a round that a person presents."""
    presenter: str = HOST
    prompt: str = ""
    clues: tuple[Clue, ...] = ()
    wrong_guesses: tuple[str, ...] = ()
    turns_used: int = 0
    stumps: tuple[Stumped, ...] = ()
    """Those in a row, up to now."""
    heard: tuple[Answered, ...] = field(default=(), compare=False)
    """Every answer that the host gave, with each "I don't know", which is no move."""
    level: Level = "hard"
    asked: Asked | None = None
    rolled: int = 1
    proposed: str = ""
    die: int | None = None
    """As it last fell."""
    word: str = ""
    """Once the table has been told it."""

    @property
    def card(self) -> Card:
        assert self.secret
        return self.secret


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
    dealt_before: tuple[str, ...] = field(default=(), compare=False)
    """On other evenings, oldest first."""
    corrections: tuple[Corrected, ...] = ()
    disputed: str | None = None
    won: bool = False

    @property
    def dealt(self) -> list[str]:
        return [played.secret.word for played in self.rounds if played.secret]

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
            return _in(state, replace(state.round, prompt=event.prompt), Step.ASK)
        case Turn():
            return replace(state, player=event.player, step=Step.ASK)
        case Answered():
            return _answered(state, event)
        case Rolled():
            if state.round.presenter != HOST and not event.repeated:
                state = _in(state, replace(state.round, rolled=event.number), Step.LETTER)
            state = _in(state, replace(state.round, die=event.number))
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
            state = _in(state, replace(state.round, word=event.word))
            return replace(state, movers=(*state.movers, event.mover), step=Step.BETWEEN_ROUNDS)
        case GameOver():
            return replace(state, step=Step.OVER, won=True)
        case Disputed():
            return replace(state, step=Step.DISPUTE, disputed=event.question)
        case Corrected():
            return replace(apply(state, Dropped()), corrections=(*state.corrections, event))
        case Dropped():
            step = Step.OVER if state.won else Step.BETWEEN_ROUNDS
            return replace(state, step=step, disputed=None)
        case Presenting():
            fresh = Round(presenter=event.player, level=event.level)
            return replace(state, rounds=(*state.rounds, fresh), step=Step.CHOOSE)
        case Asked():
            return _in(state, replace(state.round, asked=event), Step.REPLY)
        case Proposed():
            return _in(state, replace(state.round, proposed=event.word), Step.JUDGE)
        case GaveUp():
            return replace(state, step=Step.REVEAL)
    return state


def _answered(state: State, event: Answered) -> State:
    if state.round.presenter == HOST:
        state = _in(state, replace(state.round, heard=(*state.round.heard, event)))
    if not event.counts:
        return state
    entry = Logged(event, len(state.rounds), state.round.prompt)
    used = replace(state.round, turns_used=state.round.turns_used + 1, stumps=())
    return replace(_in(state, used), log=(*state.log, entry))


def _in(state: State, current: Round, step: Step | None = None) -> State:
    return replace(state, rounds=(*state.rounds[:-1], current), step=step or state.step)
