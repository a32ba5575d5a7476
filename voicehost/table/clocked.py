"""What the table needs, beyond `Game`, from a game that goes on between moves."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from voicehost.table.events import Event
from voicehost.table.game import Game
from voicehost.table.inputs import Beat, Calls


class Clocked(Game, ABC):
    """It reads words before the table does, since in play "stop" may not mean "pause"."""

    @property
    @abstractmethod
    def clock(self) -> float:
        """Seconds of play, without the pauses."""

    @abstractmethod
    def later(self, seconds: float) -> "Clocked":
        """An equal game, with its clock moved on."""

    @property
    @abstractmethod
    def is_running(self) -> bool: ...

    @property
    @abstractmethod
    def can_wait(self) -> bool:
        """Whether its clock stands still while the host talks, and goes back with an undo."""

    @property
    @abstractmethod
    def wakes(self) -> float | None:
        """See `Conversation.wakes`."""

    @property
    @abstractmethod
    def calls(self) -> Calls: ...

    @abstractmethod
    def advance(self, beat: Beat) -> Sequence[Event]:
        """What comes of the time that has just passed, and of any stroke of the pen."""

    @abstractmethod
    def halt(self, ago: float) -> Sequence[Event]:
        """What to record as the clock is stopped, by words that began so many seconds ago."""

    @abstractmethod
    def continues(self, events: Sequence[Event]) -> bool:
        """Whether these follow from the last move, so that undo takes them back with it."""
