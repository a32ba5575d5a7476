"""`print trail`, `print code` and `print cards`."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from voicehost.cli.console import Console
from voicehost.games.way2go.codes import code_called, code_files, read_code
from voicehost.games.way2go.trail_files import LETTERS, trail_called
from voicehost.printing.ability_cards import ability_sheet
from voicehost.printing.code_cards import code_sheets
from voicehost.printing.files import save
from voicehost.printing.lineup_table import lineup_sheet
from voicehost.printing.sheet import Sheet
from voicehost.printing.trails import trail_sheet


def print_trails(names: Sequence[str], seed: int | None, to: Path, paper: str, force: bool) -> None:
    random = Random(seed)
    trails = [trail_called(name, random.randrange(1, 10_000)) for name in names or LETTERS]
    _write([trail_sheet(trail, paper) for trail in trails], to, force)


def print_codes(names: Sequence[str], to: Path, paper: str, force: bool) -> None:
    codes = map(code_called, names) if names else map(read_code, code_files().values())
    _write(code_sheets(list(codes), paper), to, force)


def print_cards(to: Path, paper: str, force: bool) -> None:
    _write([ability_sheet(paper), lineup_sheet(paper)], to, force)


def _write(sheets: Sequence[Sheet], to: Path, force: bool) -> None:
    for path in save(sheets, to, force):
        Console(as_json=False).row({}, str(path))
