"""Markdown tables."""

from collections.abc import Iterable, Mapping, Sequence


def share(flags: Iterable[bool]) -> str:
    flags = list(flags)
    return f"{sum(flags) / len(flags):.1%}"


def table(title: str, columns: Iterable[str], rows: Mapping[str, Sequence[str]]) -> None:
    columns = [title, *columns]
    for cells in (columns, ["---"] * len(columns), *([name, *row] for name, row in rows.items())):
        print(f"| {' | '.join(cells)} |")
    print(flush=True)
