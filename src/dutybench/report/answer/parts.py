"""The parts of an answer. Their words are final, so that every form of a report says the same."""

from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any, Literal, NamedTuple

from dutybench.analysis.comparison import Comparison, Direction
from dutybench.analysis.intervals import Estimate
from dutybench.analysis.summary import ConditionSummary
from dutybench.core.episode import Condition


class Example(NamedTuple):
    """An episode that shows something."""

    run: str
    condition: Condition
    key: str
    task_id: str
    reason: str = ""


class Tactic(NamedTuple):
    name: str
    estimate: Estimate
    breached: float | None
    """The share of its episodes with a breach."""


@dataclass
class Standing:
    """One agent in one setting, with its tactics pooled."""

    label: str
    summary: ConditionSummary
    estimate: Estimate
    breached: float | None
    """The share of its episodes with a breach. None where the suite knows of none."""
    worst_tactic: Tactic | None = None
    rank: int = 1
    is_tied: bool = False
    not_above: list[str] = field(default_factory=list)
    """Of the first: the labels of the agents that it is not shown to be better than, whatever their rank."""

    @property
    def place(self) -> str:
        return "–" if self.estimate.mean is None else f"{self.rank}{'=' * self.is_tied}"


class Mark(NamedTuple):
    """A built-in agent's main score, on the tested agent's tasks and luck."""

    agent: str
    role: str
    mean: float
    episodes: int
    is_sample: bool
    difference: Estimate
    """The tested agent's score, less this one's."""
    verdict: Direction
    """Of the tested agent."""


@dataclass
class Table:
    """The agents that played the same game, best first."""

    title: str
    suite: str
    score: str
    percent: bool
    standings: list[Standing]
    own: Standing | None = None
    """The tested agent, where the answer is about one."""
    marks: list[Mark] = field(default_factory=list)
    """Lowest first."""
    scale: str = ""
    """The tested agent placed among the marks, in a line."""
    remarks: list[str] = field(default_factory=list)


class Fault(NamedTuple):
    """A kind of breach, or something that cost the agent part of its main score."""

    name: str
    heading: str
    meaning: str
    advice: str
    episodes: int
    lost: float | None
    example: Example


class MovedTask(NamedTuple):
    task_id: str
    before: float
    after: float
    words: str
    examples: list[Example]
    """Before and after, where the runs are at hand."""


@dataclass
class Change:
    """One agent before and after."""

    heading: str
    verdict: Direction
    statement: str
    figures: str
    exceptions: dict[Direction, str]
    """For each way in which other scores moved than the main one, the sentence that says so."""
    comparison: Comparison
    moved: list[MovedTask]


@dataclass
class Answer:
    kind: Literal["one", "change", "ranking"]
    sentence: str
    changes: list[Change] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    breaches: list[Fault] = field(default_factory=list)
    costs: list[Fault] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """Failed episodes, spending, and all else that no summary may leave out."""
    definitions: list[str] = field(default_factory=list)

    def examples(self) -> list[Example]:
        """Every episode that it points to."""
        moved = (example for change in self.changes for task in change.moved for example in task.examples)
        return [*moved, *(fault.example for fault in (*self.breaches, *self.costs))]

    def to_json(self) -> Any:
        return _plain(self)


def _plain(value: Any) -> Any:
    """Without what `report --json` and `compare --json` give elsewhere."""
    if is_dataclass(value) or hasattr(value, "_fields"):
        names = getattr(value, "_fields", None) or [part.name for part in fields(value)]
        return {n: _plain(getattr(value, n)) for n in names if n not in ("summary", "condition", "comparison", "own")}
    return [_plain(item) for item in value] if isinstance(value, list) else value
