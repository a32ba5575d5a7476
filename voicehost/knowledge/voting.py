"""An answer from the bank's questions that a sentence resembles, each voting by its chance."""

import math
from collections.abc import Mapping, Sequence

from voicehost.knowledge.likeness import Match, chance_of
from voicehost.knowledge.verdicts import Answer, Verdict

Votes = Sequence[tuple[Match, Verdict]]
Clues = Mapping[str, float]

SURE = {Verdict.YES: 0.92, Verdict.NO: 0.86}
"""The calibrated chance of being right, below which the host does not know.

Most questions deserve a no, so a yes is the more often wrong at the same chance.
"""
LEAST_SHARE = 0.1
"""However lopsided the vote, this much of the whole chance must be behind the answer."""
FLOOR = 0.02
NOT_UNDERSTOOD = Answer(Verdict.UNSURE, "I didn't understand the question.")


def vote(votes: Votes, leaning: Clues | None) -> Answer:
    """`leaning` is known for built-in cards."""
    verdict = _decided(votes, leaning)
    if verdict is None:
        return NOT_UNDERSTOOD
    nearest = next(match for match, own in votes if own is verdict)
    how = "took that as" if nearest.chance > 1 / 2 else "went by questions like"
    return Answer(verdict, f'I {how} "{nearest.group.wordings[0]}"')


def vote_clues(votes: Votes) -> dict[str, float]:
    return {side: math.log(_share(votes, Verdict(side)) + FLOOR) for side in ("yes", "no")}


def _share(votes: Votes, *verdicts: Verdict) -> float:
    return sum(match.chance for match, verdict in votes if verdict in verdicts)


def _decided(votes: Votes, leaning: Clues | None) -> Verdict | None:
    if _share(votes, Verdict.SOMETIMES) > 2 / 3:
        return Verdict.SOMETIMES
    yes = chance_of("leaning vote" if leaning else "vote", {**vote_clues(votes), **(leaning or {})})
    verdict = Verdict.of(yes > 1 / 2)
    doubts = _share(votes, Verdict.SOMETIMES, Verdict.UNSURE)
    backed = _share(votes, verdict) >= max(LEAST_SHARE, doubts)
    return verdict if backed and max(yes, 1 - yes) >= SURE[verdict] else None
