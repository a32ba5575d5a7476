"""Right moves against the wait, for each listener."""

from pathlib import Path

import matplotlib.pyplot as plt

from benchmarks.room.synthetic import Outcomes, median_wait

_MARKERS = "os^D"
_COLOURS = ("#0072B2", "#555555", "#D55E00", "#009E73")


def plot(outcomes: Outcomes, path: Path) -> None:
    kinds = list(dict.fromkeys(kind for kind, _ in outcomes))
    figure, panels = plt.subplots(1, len(kinds), figsize=(10, 3.8), sharex=True, sharey=True)
    for panel, kind in zip(panels, kinds, strict=True):
        for name, marker, colour in zip(outcomes[kind, "clean"], _MARKERS, _COLOURS, strict=False):
            both = [outcomes[kind, condition][name] for condition in ("clean", "noisy")]
            waits = [median_wait(each) for each in both]
            right = [100 * sum(o.verdict == "right" for o in each) / len(each) for each in both]
            panel.plot(waits, right, marker=marker, color=colour, markerfacecolor="white", ms=8)
            panel.plot(waits[0], right[0], marker, color=colour, ms=8, label=name)
        panel.set(title=kind, xlabel="Median wait, seconds", ylim=(0, 104))
        panel.grid(alpha=0.3)
    panels[0].set(ylabel="Right moves, %", xlim=(0, None))
    figure.legend(
        *panels[0].get_legend_handles_labels(),
        loc="lower center",
        ncols=4,
        frameon=False,
        title="Filled: clean. Hollow: with the room's echo and noise.",
    )
    figure.tight_layout(rect=(0, 0.14, 1, 1))
    figure.savefig(path, dpi=110)
