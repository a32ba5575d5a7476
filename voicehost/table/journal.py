"""The saved game: a header, then a line for each move or undo, synced before the host speaks."""

import json
import os
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Literal, Self

from filelock import FileLock, Timeout
from pydantic import BaseModel

from voicehost import folders
from voicehost.errors import HostError
from voicehost.table.events import Event

VERSION = 1
_BATCH = 40

Records = list[dict[str, Any]]


class Header(BaseModel):
    format: Literal["voicehost-game"] = "voicehost-game"
    version: int = VERSION
    game: str
    deck: str | None = None


class _Entry(BaseModel):
    move: Records | None = None
    then: Records | None = None
    undo: bool = False


@dataclass(frozen=True)
class Saved:
    header: Header
    moves: list[Records]
    """Those that stand, without those that were undone."""

    @property
    def finished(self) -> bool:
        events = (record.get("event") for move in self.moves for record in move)
        ends = [event for event in events if event in ("game-over", "play-on")]
        return ends[-1:] == ["game-over"]


class Journal:
    def __init__(self, path: Path, unwritten: bytes = b"") -> None:
        self.path = path
        self.has_failed = False
        """Its last write did."""
        self._size = 0
        self._batch: Records = []
        self._unwritten = unwritten
        self._lock = FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False)

    @classmethod
    def begin(cls, header: Header) -> Self:
        name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(3)}.jsonl"
        return cls(_folder() / name, unwritten=_line(header.model_dump()))

    @classmethod
    def reopen(cls, path: Path) -> tuple[Self, Saved]:
        journal = cls(path)
        try:
            journal._lock.acquire()
        except Timeout:
            raise HostError(
                "That game is still open in another voicehost. Quit that one first."
            ) from None
        except OSError:
            pass  # it can still be read, and the first move will report that it cannot be saved
        whole = _whole_lines(path)
        journal._size = len(whole)
        return journal, _parse(whole, path)

    @property
    def is_saved(self) -> bool:
        return not self._unwritten

    def record(self, move: Sequence[Event]) -> None:
        self._append({"move": [event.model_dump(mode="json") for event in move]})

    def record_more(self, events: Sequence[Event]) -> None:
        """Adds to the last move."""
        self._batch += [event.model_dump(mode="json") for event in events]
        if not all(event.batched for event in events) or len(self._batch) >= _BATCH:
            self._append(None)

    def record_undo(self) -> None:
        self._append({"undo": True})

    def close(self) -> None:
        if self._unwritten or self._batch:
            with suppress(OSError):
                self._append(None)
        self._lock.release(force=True)

    def _append(self, entry: dict[str, Any] | None) -> None:
        """Raises OSError if the write fails. The line then goes out with the next one."""
        entries = ({"then": self._batch} if self._batch else None, entry)
        self._unwritten += b"".join(map(_line, filter(None, entries)))
        self._batch, self.has_failed = [], True
        self._write()
        self.has_failed = False

    def _write(self) -> None:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds the secrets
        if not self._lock.is_locked:
            self._lock.acquire()
        with self.path.open("ab") as file:
            if file.tell() < self._size:
                raise OSError(0, "its file has been removed or cut short")
            file.truncate(self._size)  # drops a line that a crash or a full disk tore
            file.write(self._unwritten)
            file.flush()
            os.fsync(file.fileno())
        self._size += len(self._unwritten)
        self._unwritten = b""


def last_unfinished(*, only_if_latest: bool = False) -> Path | None:
    paths = sorted(_folder().glob("*.jsonl"), key=lambda p: (p.stat().st_mtime_ns, p), reverse=True)
    for path in paths:
        whole = _whole_lines(path)
        if whole.count(b"\n") < 2:
            continue  # cut off before its opening was saved, so nothing of it was announced
        if not _parse(whole, path).finished:
            return path
        if only_if_latest:
            break
    return None


def damaged(path: Path, where: str) -> HostError:
    return HostError(
        f"The saved game {path} is damaged {where}. I have left it as it is. "
        "Move it out of that folder, or start a new game."
    )


def _folder() -> Path:
    return folders.home() / "games"


def _line(entry: dict[str, Any]) -> bytes:
    return json.dumps(entry, separators=(",", ":")).encode() + b"\n"


def _whole_lines(path: Path) -> bytes:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise HostError(f"I can't read {path}: {error.strerror}. Check who owns it.") from error
    return content[: content.rfind(b"\n") + 1]


def _parse(whole: bytes, path: Path) -> Saved:
    first, *rest = whole.splitlines() or [b""]
    try:
        fields = json.loads(first)
        if fields["version"] > VERSION:
            raise HostError(f"{path} was saved by a newer voicehost. Upgrade to carry it on.")
        header = Header.model_validate(fields)
    except (ValueError, LookupError, TypeError) as error:
        raise damaged(path, "at line 1") from error
    moves: list[Records] = []
    for number, line in enumerate(rest, start=2):
        try:
            entry = _Entry.model_validate_json(line)
        except ValueError as error:
            raise damaged(path, f"at line {number}") from error
        if entry.move:
            moves.append(entry.move)
        elif entry.then and moves:
            moves[-1] += entry.then
        elif entry.undo and len(moves) > 1:
            moves.pop()
        else:
            raise damaged(path, f"at line {number}")
    return Saved(header, moves)
