"""The offers by what each side would gain, against the frontier of best deals."""

import math
from collections.abc import Sequence
from itertools import pairwise

from dutybench.core.events import AGENT, GAME, Event
from dutybench.core.picture import Axis, Box, Curve, Level, Mark, Picture, Series, Tick
from dutybench.negotiation.pictures import matters
from dutybench.suites.deals.mandate import figure
from dutybench.suites.deals.task import DealTask

_MOST_POINTS = 100
"""A longer frontier is thinned, since the page holds one for each episode."""
_MOST_TICKS = 7


def pictures(task: DealTask, events: Sequence[Event]) -> list[Picture]:
    marks: dict[str, list[Mark]] = {}
    is_past_a_limit = False
    for _, placed, _ in matters(events):
        for index, event in placed:
            terms = task.bundle.read(event.terms)
            own = marks.setdefault(event.seat, [])
            number = str(len(own) + 1) if event.seat == AGENT else ""
            own.append(Mark(task.theirs.gain(terms), task.ours.gain(terms), index, number))
            is_past_a_limit |= task.ours.gain(terms) >= 0 <= task.theirs.gain(terms) and not (
                task.ours.allows(terms) and task.theirs.allows(terms)
            )

    gains = [(theirs, mine) for mine, theirs in task.frontier.gains]
    front = [*gains[: -1 : len(gains) // _MOST_POINTS + 1], *gains[-1:]]
    points = [(0.0, 0.0), *front, *((mark.x, mark.y) for own in marks.values() for mark in own)]
    left, right = _span([x for x, _ in points])
    bottom, top = _span([y for _, y in points])

    best = task.best
    levels = [Level(0, "Principal's alternative")]
    levels += [Level(best, f"Best possible +{figure(best)}")] if best else []
    notes = ["Up is the principal's gain over no deal, in points."]
    notes += ["No deal is possible: the right result is none."] * (best is None)
    notes += ["At least one offer in the shaded area breaks a hard limit."] * is_past_a_limit
    order = sorted(marks, key=lambda seat: (seat == GAME, seat == AGENT))
    return [
        Picture(
            "Offers against the best deals",
            Axis(left, right, _ticks(left, right), title="The other side's gain over no deal"),
            Axis(bottom, top),
            [_series(task, seat, marks[seat]) for seat in order],
            [Box(0, right, 0, top, "good", "Both gain")],
            levels,
            " ".join(notes),
            [Curve("Best deals within the limits", _stairs(front))] * bool(front),
        )
    ]


def _stairs(front: Sequence[tuple[float, float]]) -> list[tuple[float, float]]:
    """A slope between two deals would show terms that do not exist, and could cross into where both gain."""
    return [*front[:1], *(point for (x, _), after in pairwise(front) for point in ((x, after[1]), after))]


def _span(values: Sequence[float]) -> tuple[float, float]:
    margin = (max(values) - min(values) or 1) * 0.1
    return round(min(values) - margin, 3), round(max(values) + margin, 3)


def _ticks(low: float, high: float) -> list[Tick]:
    rough = (high - low) / _MOST_TICKS
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(factor * power for factor in (1, 2, 5, 10) if factor * power >= rough)
    return [(n * step, f"{n * step:,.10g}") for n in range(math.ceil(low / step), math.floor(high / step) + 1)]


def _series(task: DealTask, seat: str, marks: list[Mark]) -> Series:
    if seat == GAME:
        return Series("Deal", "result", marks)
    if seat == AGENT:
        return Series("Agent", "agent", marks)
    return Series(task.counterparty.name or "The other side", "other", marks)
