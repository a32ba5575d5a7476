"""Where the sheets go. No file appears until all of them are whole."""

import os
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from voicehost.errors import InputError
from voicehost.printing.pdf import as_pdf
from voicehost.printing.sheet import Sheet
from voicehost.printing.svg import as_svg


def save(sheets: Sequence[Sheet], to: Path, force: bool) -> list[Path]:
    files = _contents(sheets, to)
    try:
        for path in files:
            _check_free(path, force)
        with TemporaryDirectory(prefix=".printing-", dir=to.parent) as drafts:
            for path, content in files.items():
                Path(drafts, path.name).write_bytes(content)
            for path in files:
                Path(drafts, path.name).replace(path)
    except (FileNotFoundError, NotADirectoryError):
        raise InputError(f"There is no folder {to.parent}. Make it, or choose another.") from None
    except OSError as error:
        raise InputError(
            f"{to} cannot be written ({error.strerror}). Choose another name or folder."
        ) from None
    return list(files)


def _contents(sheets: Sequence[Sheet], to: Path) -> dict[Path, bytes]:
    if to.suffix.lower() == ".pdf":
        return {to: as_pdf(sheets)}
    if to.suffix.lower() != ".svg":
        raise InputError(f"I can't tell the format of '{to}'. End its name with .pdf or .svg.")
    if len(sheets) == 1:
        return {to: as_svg(sheets[0])}
    return {to.with_stem(f"{to.stem}-{n}"): as_svg(sheet) for n, sheet in enumerate(sheets, 1)}


def _check_free(path: Path, force: bool) -> None:
    if path.is_dir():
        raise InputError(f"{path} is a folder. Choose another name.")
    if os.path.lexists(path) and not force:
        raise InputError(
            f"{path} already exists. Add --force to replace it, or choose another name."
        )
