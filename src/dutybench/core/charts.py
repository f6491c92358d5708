"""What a suite can ask the report page to say and to draw. A chart with no data is left out."""

from typing import NamedTuple


class Claim(NamedTuple):
    """One part of a sentence about a condition, such as `finished {} of its tasks`. The gap takes the score's mean."""

    score: str
    title: str
    words: str
    as_percent: bool = True


class Yardstick(NamedTuple):
    """A built-in agent whose scores on the same tasks give a condition's scores their scale."""

    agent: str
    role: str


class Bars(NamedTuple):
    """A panel for each score or contrast, with a bar and its interval for each condition."""

    title: str
    caption: str
    names: tuple[str, ...]
    with_yardsticks: bool = False
    """Whether the main score leads, with the marks that the answer gives it."""


class Shares(NamedTuple):
    """Scores of 0 or 1 of which each episode has exactly one, stacked."""

    title: str
    caption: str
    names: tuple[str, ...]


class Plane(NamedTuple):
    """Each condition as a point between two scores."""

    title: str
    caption: str
    x: str
    y: str
    corners: tuple[str, ...]
    """The quadrants' names: both high, only x high, only y high, neither."""


class Spread(NamedTuple):
    """A histogram for each condition, of a score from 0 to 1."""

    title: str
    caption: str
    score: str
    ends: tuple[str, str]


class Trend(NamedTuple):
    """A line for each condition. A step is a score, or a facet's tag, which stands for the main score there."""

    title: str
    caption: str
    steps: tuple[str, ...]


Chart = Bars | Shares | Plane | Spread | Trend
