"""What a game remembers from one evening to the next.

A file for each game: a header, then a line whenever a sitting's notes change. A sitting's last
line replaces its earlier ones, so undo needs nothing special and no line is ever rewritten.
"""

import json
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from pydantic import BaseModel, ValidationError

from voicehost import folders
from voicehost.errors import HostError

VERSION = 1
_FORMAT = "voicehost-notes"

Note = Mapping[str, Any]


class _Line(BaseModel):
    sitting: str
    notes: list[dict[str, Any]]


class Notebook:
    def __init__(self, game: str) -> None:
        self.path = folders.home() / "notes" / f"{game}.jsonl"

    def read(self, without: str | None = None) -> list[Note]:
        """Oldest first. A resumed sitting leaves itself out, as its journal has its notes."""
        try:
            header, *lines = self.path.read_bytes().splitlines() or [b""]
        except OSError:
            return []  # there is none yet, or the first write will report the trouble
        with suppress(ValueError, LookupError, TypeError):
            if json.loads(header)["version"] > VERSION:
                raise HostError(
                    f"{self.path} was written by a newer voicehost. Upgrade, or move that file."
                )
        sittings: dict[str, list[dict[str, Any]]] = {}
        for written in lines:
            with suppress(ValidationError):  # a torn line costs only itself
                line = _Line.model_validate_json(written)
                sittings.pop(line.sitting, None)
                sittings[line.sitting] = line.notes
        return [note for name, notes in sittings.items() if name != without for note in notes]

    def write(self, sitting: str, notes: Sequence[Note]) -> None:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # it names the secret
        with self.path.open("a+b") as file:
            lead = json.dumps({"format": _FORMAT, "version": VERSION}) + "\n"
            if file.tell():
                file.seek(-1, os.SEEK_END)
                lead = "" if file.read(1) == b"\n" else "\n"
            file.write(f"{lead}{json.dumps({'sitting': sitting, 'notes': notes})}\n".encode())
            file.flush()
            os.fsync(file.fileno())
