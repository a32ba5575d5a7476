"""The moves of a sitting: kept for undo, saved in its journal, and noted for other days."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial, reduce

from voicehost.table.events import Event, Line, Notice
from voicehost.table.game import Game
from voicehost.table.journal import Journal
from voicehost.table.notebook import Notebook


@dataclass(frozen=True)
class Move:
    before: Game
    events: Sequence[Event]

    @property
    def after(self) -> Game:
        return reduce(lambda game, event: game.after(event), self.events, self.before)


class History:
    """Each change gives the lines that tell of any trouble in storing it."""

    def __init__(self, journal: Journal, moves: Sequence[Move]) -> None:
        self.journal = journal
        self.moves = list(moves)

    def add(self, move: Move, after: Game) -> list[Line]:
        self.moves.append(move)
        return self._store(partial(self.journal.record, move.events), move.before, after)

    def extend(self, move: Move, after: Game) -> list[Line]:
        """With what followed from the last move, and would be taken back with it."""
        write = partial(self.journal.record_more, move.events)
        return self._store(write, move.before, after)

    def take_back(self, now: Game) -> list[Line]:
        trouble = self._store(self.journal.record_undo, now, self.moves[-1].before)
        self.moves.pop()
        return trouble

    def _store(self, write: Callable[[], None], before: Game, after: Game) -> list[Line]:
        already_told = self.journal.has_failed
        try:
            write()
        except OSError as error:
            warning = (
                f"I can't save this game: {error.strerror}. We'll play on, and I'll keep "
                f"trying. Check the folder {self.journal.path.parent}."
            )
            return [] if already_told else [Line(Notice(), warning)]
        if after.notes == before.notes:
            return []
        notebook = Notebook(after.name)
        try:
            notebook.write(self.journal.path.stem, after.notes)
        except OSError as error:
            cure = f"Check the folder {notebook.path.parent}."
            return [Line(Notice(), f"I can't note that for other days: {error.strerror}. {cure}")]
        return []
