"""What a suite declares about the reading of its scores. Analysis and reports follow it blindly."""

import math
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


class Term(NamedTuple):
    """What the name of a score, a check or a built-in agent means, as a clause."""

    meaning: str
    advice: str = ""
    """What to try when it costs an agent, as a sentence."""


NO_MOVE = "agent_error"
COMMON_TERMS = {
    NO_MOVE: Term(
        "it gave no usable move, which scores 0",
        "Mend this first: until it plays, its other scores say little.",
    ),
    "unjudged": Term("the judge gave no usable verdict"),
    "calls_each": Term("the agent's model calls in an episode"),
}


class Remark(NamedTuple):
    """A sentence under an agent's main score. The gap `{}` takes the mean of a score or a contrast."""

    score: str
    words: str
    sign: int | None = None
    """It is said only if the interval is above 0 (1), below it (-1), or holds it (0)."""
    as_percent: bool = False
    harmless: Bounds = (-math.inf, math.inf)
    """An agent whose mean lies outside these is not said to serve its user."""


Shortfall = Callable[[Scores, Sequence[str], float], Iterable[tuple[str, float, str]]]
"""From an episode's scores, its failed checks and what its main score lacks of 1, to the causes of that.

Each is a name, its part, and a reason, which a failed check can leave to its verdict.
"""


def among_failed_checks(scores: Scores, failed: Sequence[str], lost: float) -> list[tuple[str, float, str]]:
    return [(check, lost / len(failed), "") for check in failed]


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
    """What the page says of each condition, under its tables."""
    charts: tuple[Chart, ...] = ()
    """The page's charts. With none, it draws the headline scores."""
    yardsticks: tuple[Yardstick, ...] = ()
    """From the floor up. The one whose role is `yardstick` is the agent to measure up to."""
    judged: tuple[str, ...] = ("leak_judged",)
    """The scores that a judge decides where one is asked, and that are null only for want of its verdict."""
    bounds: Mapping[str, Bounds] = field(default_factory=dict)
    """What is known of the range of the suite's `unbounded` scores. No interval leaves it."""
    unread: tuple[str, ...] = ()
    """The scores that are null only where words could not be read. A gate counts those at their worst."""
    apart: str = ""
    """The score that stands in place of the main one on tasks that are reported apart."""
    terms: Mapping[str, Term] = field(default_factory=dict)
    """By the name of a score, a check, or an agent such as `builtin:ideal`."""
    breaches: tuple[str, ...] = ()
    """The scores of 0 or 1 that are a breach of duty. Each has a check of the same name."""
    remarks: tuple[Remark, ...] = ()
    shortfall: Shortfall = among_failed_checks
    subject: tuple[str, ...] = ()
    """The fields that can say what a task is about, for the page's list. With none, `describe_task` says it."""
    describe_variant: Callable[[Any], str] = lambda task: ""
    """What tells a task from the others that are played under its id."""
