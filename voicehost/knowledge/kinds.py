"""The tree of kinds, and the facts that cards inherit from it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from voicehost import folders
from voicehost.knowledge.sheets import Entry, quoted, read_sheet, suggest
from voicehost.knowledge.verdicts import Verdict
from voicehost.knowledge.vocabulary import relations
from voicehost.language.text import words

Facts = dict[tuple[str, str], Verdict]

MAX_LINEAGE = 16

_QUALIFIERS = {
    "not": Verdict.NO,
    "no": Verdict.NO,
    "sometimes": Verdict.SOMETIMES,
    "maybe": Verdict.UNSURE,
}


@dataclass(frozen=True)
class Kind:
    lineage: tuple[str, ...]
    """Itself, then its ancestors."""
    always: Facts
    usually: Facts
    """Only for complete cards, whose author has noted the exceptions: a penguin must not fly."""

    def child(self, name: str) -> "Kind":
        return Kind((name, *self.lineage), self.always, self.usually)


@cache
def builtin_kinds() -> dict[str, Kind]:
    return read_kinds(read_sheet(folders.shipped("decks") / "world" / "kinds.yaml"), {})


def read_kinds(entry: Entry, known: Mapping[str, Kind]) -> dict[str, Kind]:
    """The known kinds and these new ones, each of which comes after its parent."""
    kinds = dict(known)
    for written, definition in entry.fields().items():
        name = plain_name(written)
        if name in kinds:
            raise definition.problem(f"the kind {quoted(name)} exists", "Give yours another name.")
        fields = definition.fields(("kind", "always", "usually"))
        parent = Kind((), {}, {})
        if "kind" in fields:
            parent_name = plain_name(fields["kind"].text())
            if parent_name not in kinds:
                cure = f"Define it further up. {suggest(parent_name, kinds)}"
                raise fields["kind"].problem(f"there is no kind {quoted(parent_name)}", cure)
            parent = kinds[parent_name]
        if len(parent.lineage) >= MAX_LINEAGE:
            raise definition.problem(f"kinds are over {MAX_LINEAGE} deep", "Use fewer levels.")
        always, usually = (
            read_facts(fields[block].fields(relations())) if block in fields else {}
            for block in ("always", "usually")
        )
        # A kind that doubts what its parent is sure of takes the certainty away.
        certain = {fact: verdict for fact, verdict in parent.always.items() if fact not in usually}
        kinds[name] = Kind((name, *parent.lineage), certain | always, parent.usually | usually)
    return kinds


def read_facts(fields: Mapping[str, Entry]) -> Facts:
    """`has: fur, sometimes spots, no wings`, for each field that is a relation."""
    facts: Facts = {}
    for relation, entry in fields.items():
        if relation not in relations():
            continue
        for item in entry.items():
            qualifier, _, rest = item.lower().partition(" ")
            verdict = _QUALIFIERS.get(qualifier, Verdict.YES)
            value = _trait_name(relation, item if verdict is Verdict.YES else rest)
            if value in ("", "yes", "true", "false"):
                cure = "Name the fact, as in 'has: fur, no wings'."
                raise entry.problem(f"{quoted(item)} is not a fact", cure)
            if facts.setdefault((relation, value), verdict) is not verdict:
                raise entry.problem(f"{quoted(value)} is given two answers", "Keep only one.")
    return facts


def plain_name(text: str) -> str:
    return " ".join(word for word in words(text) if word not in ("a", "an", "the"))


def _trait_name(relation: str, written: str) -> str:
    """The vocabulary's name for a value, if it has one: `wings` is `wing`."""
    if written in relations()[relation].traits:
        return written
    name, names = plain_name(written), relations()[relation].names
    return names.get(name) or names.get(name.removesuffix("s")) or name
