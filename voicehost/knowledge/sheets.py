"""YAML read as plain text, lists and mappings that remember where they were written.

Nothing is given a type, so `no`, `on` and `1:30` stay the words that their author wrote.
"""

import codecs
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

import yaml

from voicehost.errors import InputError
from voicehost.language.text import listed, printable

MAX_BYTES = 2_000_000
MAX_DEPTH = 8

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Problem(InputError):
    """Something wrong at one line of a file."""

    def __init__(self, path: Path, line: int, cause: str, cure: str) -> None:
        super().__init__(f"{path}, line {line}: {cause}. {cure}")
        self.line, self.cause, self.cure = line, cause, cure


@dataclass(slots=True)
class Entry:
    path: Path
    line: int
    value: "str | list[Entry] | dict[str, Entry]" = field(repr=False)

    def problem(self, cause: str, cure: str) -> Problem:
        return Problem(self.path, self.line, cause, cure)

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.problem("this is a list or a block", "Write one plain value here.")
        return self.value

    def items(self) -> list[str]:
        """A YAML list of values, or the same on one line with commas."""
        parts = self.value if isinstance(self.value, list) else [self]
        listed = (raw for part in parts for raw in part.text().replace(";", ",").split(","))
        return [item for raw in listed if (item := raw.strip())]

    def questions(self) -> list[str]:
        """Several on one line, each with its question mark."""
        return [f"{question}?" for raw in self.text().split("?") if (question := raw.strip())]

    def rows(self) -> "list[Entry]":
        if not isinstance(self.value, list):
            raise self.problem("a list is needed here", "Start each of its entries with '- '.")
        return self.value

    def fields(self, allowed: Collection[str] | None = None) -> "dict[str, Entry]":
        if not isinstance(self.value, dict):
            raise self.problem("named fields are needed here", "Write each as 'name: value'.")
        if allowed is not None:
            for name, entry in self.value.items():
                entry.check_name(name, allowed)
        return self.value

    def check_name(self, name: str, allowed: Collection[str]) -> None:
        if name not in allowed:
            raise self.problem(f"there is no field {quoted(name)}", suggest(name, allowed))


def read_sheet(path: Path) -> Entry:
    text = read_text(path)
    try:
        return _assemble(path, yaml.parse(text, Loader=_LOADER))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        written = "".join(text.splitlines()[line - 1 : line])
        fault = "it has a tab" if "\t" in written else error.problem
        raise Problem(
            path,
            line,
            f"{quoted(written)} is not valid YAML ({fault})",
            "Indent with spaces, close every bracket, and put quotes round text with a colon.",
        ) from None
    except yaml.YAMLError:
        lines = enumerate(text.split("\n"), 1)
        line = next((n for n, row in lines if not "".join(row.split()).isprintable()), 1)
        raise Problem(
            path, line, "there is a control character", "Save it as plain text."
        ) from None


def check_version(sheet: Entry, kind: str, current: int) -> None:
    """Before anything else, since a newer file may have fields that mean nothing here."""
    entry = sheet.fields().get("version")
    version = entry.text().removesuffix(".0").removesuffix(",0") if entry else str(current)
    if entry is None or version == str(current):
        return
    if version[:1].isdigit() and version[0] != "0":
        cause = f"the {kind} is version {quoted(version)}, and I read version {current}"
        raise entry.problem(cause, "Update voicehost to play it.")
    raise entry.problem(f"{quoted(version)} is not a version", f"Write 'version: {current}'.")


def read_form(path: Path, kind: str, version: int, needs: Collection[str]) -> dict[str, Entry]:
    """A short file of named fields. With no `version`, it is taken to be of version 1."""
    sheet = read_sheet(path)
    check_version(sheet, kind, version)
    fields = sheet.fields(("version", *needs))
    if missing := [f"'{name}'" for name in needs if name not in fields]:
        raise sheet.problem(f"this {kind} has no {listed(missing, 'or')}", "Add a line for each.")
    return fields


def quoted(text: str) -> str:
    return f"'{printable(text[:40])}'"


def suggest(wrong: str, choices: Collection[str]) -> str:
    if close := get_close_matches(wrong[:40], list(choices), n=1, cutoff=0.7):
        return f"Did you mean '{close[0]}'?"
    return f"Use one such as {listed(list(choices)[:8], 'or')}."


def field_name(written: str) -> str:
    name = " ".join(written.lower().replace("_", " ").replace("-", " ").split())
    return "colour" if name == "color" else name


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(
            f"{path} cannot be read ({error.strerror}). Check the file's name and folder."
        ) from None
    if len(raw) > MAX_BYTES:
        raise InputError(f"{path} is over {MAX_BYTES // 10**6} MB. Split it into smaller files.")
    if raw.startswith(_WORKBOOKS):
        raise InputError(f"{path} is a workbook, not text. Save it as CSV, and give me that file.")
    # Word processors and web pages indent with no-break spaces.
    return _decode(raw).replace("\xa0", " ").lstrip("\ufeff").rstrip("\x1a")


def _decode(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", errors="replace")
    if b"\0" in raw[:2]:
        return raw.decode("utf-16-le" if raw[0] else "utf-16-be", errors="replace")
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")


def _assemble(path: Path, events: Iterator[yaml.Event]) -> Entry:
    """Built from events, so that a limit is met before anything large is made."""
    documents: list[Entry] = []
    open_entries = [Entry(path, 1, documents)]
    name: Entry | None = None
    for event in events:
        if isinstance(event, yaml.CollectionEndEvent):
            open_entries.pop()
        if not isinstance(event, yaml.NodeEvent):
            continue
        entry = _begin(path, event)
        parent = open_entries[-1].value
        if isinstance(parent, list):
            parent.append(entry)
        elif name is None:
            name = entry
            name.value = field_name(name.text())
        elif isinstance(parent, dict):
            if parent.setdefault(name.text(), entry) is not entry:
                raise name.problem(f"{quoted(name.text())} is given twice", "Keep only one.")
            entry.line, name = name.line, None
        if not isinstance(entry.value, str):
            open_entries.append(entry)
            if len(open_entries) > MAX_DEPTH + 1:
                raise entry.problem(f"this is nested over {MAX_DEPTH} deep", "Flatten it.")
    documents = [document for document in documents if document.value]
    if not documents:
        raise Problem(
            path, 1, "the file is empty", "Write 'version: 1', and its fields below that."
        )
    if len(documents) > 1:
        raise documents[1].problem("a second document starts here", "Remove the '---' line.")
    return documents[0]


def _begin(path: Path, event: yaml.NodeEvent) -> Entry:
    line = event.start_mark.line + 1 if event.start_mark else 1
    if isinstance(event, yaml.ScalarEvent):
        return Entry(path, line, event.value.strip())
    if isinstance(event, yaml.AliasEvent):
        raise Problem(path, line, "YAML aliases (*) are not read", "Share facts through a kind.")
    return Entry(path, line, {} if isinstance(event, yaml.MappingStartEvent) else [])
