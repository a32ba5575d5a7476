"""`code list` and `code check`."""

from voicehost.cli.console import Console, complain
from voicehost.errors import InputError
from voicehost.games.way2go.codes import Code, code_called, code_files, own_folder, warnings
from voicehost.games.way2go.directions import DIRECTIONS


def list_codes(console: Console) -> int:
    status = 0
    for name in code_files():
        try:
            _show(code_called(name), console)
        except InputError as error:
            console.error(str(error))
            status = error.exit_status
    return status


def check_code(name: str, console: Console) -> None:
    code = code_called(name)
    _show(code, console)
    if code.name not in code_files():
        complain(f"Play it with --code. To ask for it by name, put it in {own_folder()}.")


def _show(code: Code, console: Console) -> None:
    words, risks = dict(zip(DIRECTIONS, code.words, strict=True)), list(warnings(code))
    pairs = ", ".join(f"{direction}: {word}" for direction, word in words.items())
    console.row({"name": code.name, "words": words, "warnings": risks}, code.name, pairs, *risks)
