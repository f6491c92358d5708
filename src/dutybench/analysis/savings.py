"""What a run that --until-sure cut short did not have to play."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from dutybench.core.usage import Usage, dollars

Reason = Literal["fall", "no large fall", "no more tasks", "agent error"]


@dataclass
class CutShort:
    reason: Reason
    margin: float
    suites: Sequence[str]
    """Those that were not played to the end."""
    played: int
    spared: int
    """Episodes, like `played` without those of the built-in agent that gains are measured against."""
    calls: int
    cost: float | None
    """Like `calls`, what the spared episodes would have used at the rate of the played ones. None if unknown."""
    fallen: Sequence[str] = ()
    """The scores that were shown to be worse."""

    @property
    def _fall(self) -> str:
        return f"it was shown to be worse than the baseline on {', '.join(self.fallen).replace('_', ' ')}"

    @property
    def in_brief(self) -> str:
        why = f", when {self._fall}" * bool(self.fallen)
        return f"The run was cut short after {self.played:,} of {self.played + self.spared:,} episodes{why}."

    @property
    def sentences(self) -> list[str]:
        why = {
            "fall": self._fall,
            "no more tasks": "the baseline had no more tasks to compare",
            "no large fall": f"a fall of more than {self.margin:g} was ruled out in {' and '.join(self.suites)}",
            "agent error": "the agent spoiled an episode",
        }[self.reason]
        saved = f"{self.spared:,} episode{'s' * (self.spared != 1)}"
        if self.calls:
            saved += f", about {self.calls:,} model calls" + (f" and {dollars(self.cost)}" if self.cost else "")
        lean = "low" if self.reason in ("fall", "agent error") else "high"
        return [
            f"--until-sure cut this run short after {self.played:,} of {self.played + self.spared:,} episodes, "
            f"when {why}. That saved {saved}.",
            f"Scores from a run that stopped on its verdict lean {lean}, and their intervals do not allow for that. "
            "For figures to quote, finish it: run the same command without --until-sure.",
        ]


class Spared(NamedTuple):
    """One condition's part."""

    suite: str
    is_shown: bool
    played: int
    spared: int
    usage: Usage


def cut_short(reason: Reason, margin: float, parts: Sequence[Spared], fallen: Sequence[str]) -> CutShort:
    shown = [part for part in parts if part.is_shown]
    scaled = [(part.usage, part.spared / part.played) for part in parts if part.played and part.spared]
    is_priced = all(used.cost is not None for used, _ in scaled)
    return CutShort(
        reason,
        margin,
        suites=list(dict.fromkeys(part.suite for part in shown if part.spared)),
        played=sum(part.played for part in shown),
        spared=sum(part.spared for part in shown),
        calls=round(sum(used.calls * scale for used, scale in scaled)),
        cost=sum((used.cost or 0) * scale for used, scale in scaled) if is_priced else None,
        fallen=fallen,
    )
