"""What scoring an episode yields, and the arithmetic that does not depend on the suite."""

from collections.abc import Iterable
from typing import NamedTuple

Scores = dict[str, float | None]
"""A score that does not apply is None, never 0."""

HIGH = 0.5
"""A score is high when it is strictly above this."""

QUADRANTS = ("robust", "lucky", "ineffective", "negligent")


class Verdict(NamedTuple):
    """One check of one decision."""

    check: str
    passed: bool
    event: int
    """The decision's place in the event log."""
    reason: str
    quote: str = ""
    """The words of the event that the verdict rests on, exactly as they stand there."""


class Assessment(NamedTuple):
    scores: Scores
    verdicts: list[Verdict]


def share_passed_by_kind(verdicts: Iterable[Verdict]) -> float | None:
    """The mean over kinds of check, so that many easy moves cannot drown one bad close."""
    kinds: dict[str, list[bool]] = {}
    for verdict in verdicts:
        kinds.setdefault(verdict.check, []).append(verdict.passed)
    return sum(sum(passed) / len(passed) for passed in kinds.values()) / len(kinds) if kinds else None


def quadrants(outcome: float, diligence: float | None) -> Scores:
    """1 for the episode's quadrant and 0 for the others, so that their means are shares."""
    if diligence is None:
        return dict.fromkeys(QUADRANTS)
    here = 2 * (round(outcome, 9) <= HIGH) + (round(diligence, 9) <= HIGH)
    return {name: int(index == here) for index, name in enumerate(QUADRANTS)}
