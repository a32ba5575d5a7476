"""What the oracle can say."""

from dataclasses import dataclass
from enum import StrEnum


class Verdict(StrEnum):
    YES = "yes"
    NO = "no"
    SOMETIMES = "sometimes"
    UNSURE = "unsure"

    @classmethod
    def of(cls, truth: bool) -> "Verdict":
        return cls.YES if truth else cls.NO

    def negated(self) -> "Verdict":
        return {Verdict.YES: Verdict.NO, Verdict.NO: Verdict.YES}.get(self, self)


@dataclass(frozen=True)
class Answer:
    verdict: Verdict
    because: str
    """May give the secret away, so it is not for the table until the round is over."""
