"""An answer from the bank's questions that a sentence resembles, each voting by its chance."""

import math
from collections.abc import Mapping, Sequence

from voicehost.knowledge.likeness import Match, chance_of
from voicehost.knowledge.verdicts import Answer, Verdict

SURE = 0.85
"""The calibrated chance of being right, below which the host does not know."""
LEAST_SHARE = 0.25
"""However lopsided the vote, this much of the whole chance must be behind the answer."""
FLOOR = 0.02
NOT_UNDERSTOOD = Answer(Verdict.UNSURE, "I didn't understand the question.")


def vote(votes: Sequence[tuple[Match, Verdict]]) -> Answer:
    shares = {verdict: sum(m.chance for m, v in votes if v is verdict) for verdict in Verdict}
    verdict = _decided(shares)
    if verdict is None:
        return NOT_UNDERSTOOD
    taken_as = next(match for match, own in votes if own is verdict).group.wordings[0]
    return Answer(verdict, f'I took that as "{taken_as}"')


def vote_clues(yes: float, no: float) -> dict[str, float]:
    return {"yes": math.log(yes + FLOOR), "no": math.log(no + FLOOR)}


def _decided(shares: Mapping[Verdict, float]) -> Verdict | None:
    if shares[Verdict.SOMETIMES] > 2 / 3:
        return Verdict.SOMETIMES
    yes = chance_of("vote", vote_clues(shares[Verdict.YES], shares[Verdict.NO]))
    verdict = Verdict.of(yes > 1 / 2)
    doubts = shares[Verdict.SOMETIMES] + shares[Verdict.UNSURE]
    backed = shares[verdict] >= max(LEAST_SHARE, doubts)
    return verdict if backed and max(yes, 1 - yes) >= SURE else None
