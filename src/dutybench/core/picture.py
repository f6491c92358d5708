"""An episode's picture, as plain data. A suite declares it, and the page draws it without knowing the suite.

The page reads these tuples by position, so a new field goes last.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Tick = tuple[float, str]


class Axis(NamedTuple):
    start: float
    """The value at the left, or at the bottom. It may be the greater."""
    end: float
    ticks: Sequence[Tick] = ()
    """Left out on the vertical axis, the page picks round numbers."""
    unit: str = ""
    """What stands before each of those numbers."""
    title: str = ""


class Box(NamedTuple):
    """A region, such as the room between two limits or an appointment."""

    left: float
    right: float
    bottom: float
    top: float
    look: Literal["good", "solid", "hatched", "bar"]
    meaning: str
    """Its name in the legend."""
    label: str = ""


class Level(NamedTuple):
    """A labelled line across the picture, such as a limit."""

    y: float
    label: str


class Curve(NamedTuple):
    """A line through points that are no events, such as a frontier."""

    meaning: str
    """Its name in the legend."""
    points: Sequence[tuple[float, float]]


class Mark(NamedTuple):
    x: float
    y: float
    event: int
    """Its place in the event log. The mark leads there, and shows whether a check failed there."""
    number: str = ""
    """Written in the mark, and beside the event."""
    until: float | None = None
    """Where a mark that stands for a stretch, such as a meeting, ends. It then starts at `y`."""
    lane: float = 0
    """The width, around `x`, that such a mark shares with those that it would overlap."""


class Series(NamedTuple):
    name: str
    side: Literal["agent", "other", "result"]
    marks: Sequence[Mark]
    joined: bool = True


class Picture(NamedTuple):
    title: str
    x: Axis
    y: Axis
    series: Sequence[Series]
    boxes: Sequence[Box] = ()
    levels: Sequence[Level] = ()
    note: str = ""
    curves: Sequence[Curve] = ()
    since: int = 0
    """Where a log has several matters, the place at which this one begins. The picture stands beside that part."""
