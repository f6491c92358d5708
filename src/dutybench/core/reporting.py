"""What a suite declares about the reading of its scores. Analysis and reports follow it blindly."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from dutybench.core.charts import Chart, Claim, Yardstick
from dutybench.core.episode import Condition
from dutybench.core.events import Event
from dutybench.core.scores import Scores

Bounds = tuple[float, float]
"""The least and the greatest value that is possible. Either may be infinite."""
Weights = Mapping[str, float]
"""Settings of the reader's that change a score and no episode, such as `abstain_credit`."""


class TagContrast(NamedTuple):
    """A score on the tasks with one tag, less that on the tasks with another, cluster by cluster."""

    name: str
    score: str
    tag: str
    less_tag: str


class CompanionContrast(NamedTuple):
    """A score under a companion condition, less that under the condition itself, cluster by cluster."""

    name: str
    score: str
    companion: Callable[[Condition], Condition | None]
    weights: tuple[int, int] = (1, -1)
    """Of the companion's score and the condition's own. (1, 0) gives the companion's, on the same clusters."""


class Baseline(NamedTuple):
    """A built-in agent that plays every episode of a run once more, for all its agents, and is not reported.

    Each episode then gets the score `name`: its own `score`, less the baseline's on the same task and luck.
    """

    name: str
    score: str
    agent: str

    def gain(self, scores: Scores, theirs: float | None) -> Scores:
        """What to add to an episode's scores, given the baseline's own `score`."""
        if (own := scores.get(self.score)) is None:
            return {}
        return {self.name: None if theirs is None else round(own - theirs, 12)}


@dataclass(frozen=True)
class Reporting:
    baseline: Baseline | None = None
    contrasts: tuple[TagContrast | CompanionContrast, ...] = ()
    guarded: Mapping[str, int] = field(default_factory=dict)
    """What `compare` and `check --baseline` watch beside the main score: 1 if more is better, or else -1."""
    successes: tuple[str, ...] = ()
    """The scores of 0 or 1 for which pass^k is given."""
    facets: tuple[str, ...] = ()
    """The headline scores are also given for each value of these, from tags of the form `facet:value`."""
    ranked_by: str | None = None
    """The table that starts with this score lists the conditions from best to worst, beside their model calls."""
    percent: Callable[[str], bool] = lambda name: False
    """Whether tables show a score or a contrast times 100."""
    caveats: Callable[[Condition, Weights], Iterable[str]] = lambda condition, weights: ()
    """What must be said under every table."""
    reweigh: Callable[[Scores, Weights], Scores] = lambda scores, weights: scores
    vote: Callable[[Any, Sequence[Sequence[Event]]], Scores] | None = None
    """The scores of the majority's answer, from a task and several logs of it."""
    claims: tuple[Claim, ...] = ()
    """The page's verdict. With none, it states the headline scores."""
    charts: tuple[Chart, ...] = ()
    """The page's charts. With none, it draws the headline scores."""
    yardsticks: tuple[Yardstick, ...] = ()
    """The floor, and then the agent to measure up to."""
    judged: tuple[str, ...] = ("leak_judged",)
    """The scores that a judge decides where one is asked, and that are null only for want of its verdict."""
    bounds: Mapping[str, Bounds] = field(default_factory=dict)
    """What is known of the range of the suite's `unbounded` scores. No interval leaves it."""
    unread: tuple[str, ...] = ()
    """The scores that are null only where words could not be read. A gate counts those at their worst."""
    apart: str = ""
    """The score that stands in place of the main one on tasks that are reported apart."""
