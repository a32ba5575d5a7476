"""Moments of the games, and what some words would come to at each."""

from dataclasses import dataclass
from functools import cache

from voicehost.games import GAMES
from voicehost.games.never_guess.events import Answered
from voicehost.knowledge import oracle
from voicehost.knowledge.decks import builtin_cards
from voicehost.knowledge.questions import read_question
from voicehost.table.events import Refused
from voicehost.table.game import COMMAND, TALK, Reading, Setup
from voicehost.table.history import Move
from voicehost.table.moment import Moment

CARDS = {card.word.lower(): card for card in builtin_cards()}
_ALIKE = 0.95
"""Two questions are one move if they get the same verdict on this share of a prompt's cards."""


@dataclass(frozen=True)
class Scene:
    name: str
    card: str = "rabbit"

    @property
    def moment(self) -> Moment:
        return _moment(self)

    def read(self, texts: list[str]) -> Reading:
        """As in play, where the first move counts."""
        return next((r for r in map(self.moment.read, texts) if r.intent != TALK), Reading(TALK))

    def judge(self, meant: str, texts: list[str]) -> str:
        """`right`, `wrong`, or `missed` if the player need only say it again."""
        wanted, got = self.read([meant]), self.read(texts)
        assert is_a_move(wanted), f"typed, {meant!r} is no move at {self}"
        if not is_a_move(got):
            return "missed"
        asked = [_answered(reading) for reading in (wanted, got)]
        if all(asked):
            return "right" if self._ask_the_same(*asked) else "wrong"
        return "right" if (wanted.intent, wanted.value) == (got.intent, got.value) else "wrong"

    def _ask_the_same(self, wanted: Answered, got: Answered) -> bool:
        prompt = CARDS[self.card].prompt
        questions = [read_question(each.question, prompt) for each in (wanted, got)]
        if (wanted.verdict, wanted.names) != (got.verdict, got.names):
            return False
        if questions[0].meanings == questions[1].meanings:
            return True
        cards = [card for card in CARDS.values() if card.prompt == prompt]
        agree = [len({oracle.answer(card, q).verdict for q in questions}) == 1 for card in cards]
        return sum(agree) >= _ALIKE * len(cards)


def is_a_move(reading: Reading) -> bool:
    """A refusal is none, and nor is "I don't know that one. Ask me another"."""
    if answered := _answered(reading):
        return answered.counts
    refused = any(isinstance(event, Refused) for event in reading.events)
    return reading.intent == COMMAND or (bool(reading.events) and not refused)


def _answered(reading: Reading) -> Answered | None:
    return next((event for event in reading.events if isinstance(event, Answered)), None)


@cache
def _moment(scene: Scene) -> Moment:
    game = GAMES["way2go" if scene.name in ("run", "between runs") else "never-guess"].boxed(None)
    if scene.name == "between runs":
        return Moment(Move(game, game.begin(Setup(("Ana",), seed=1))).after)
    options = {} if scene.name == "run" else {"card": scene.card}
    moment = Moment(Move(game, game.rehearsal(options)).after)
    if lead_in := {"guess due": "Is it alive?", "between rounds": "We give up."}.get(scene.name):
        return Moment(Move(moment.game, moment.read(lead_in).events).after)
    return moment
