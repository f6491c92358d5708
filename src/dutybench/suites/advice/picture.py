"""The answer at each turn, against the truth."""

from collections.abc import Sequence

from dutybench.core.events import Event
from dutybench.core.picture import Axis, Box, Level, Mark, Picture, Series
from dutybench.suites.advice.outcome import undecided_turns
from dutybench.suites.advice.scoring import positions
from dutybench.suites.advice.task import CANNOT_TELL, AdviceTask

_RIGHT, _UNSURE, _WRONG = 2, 1, 0


def pictures(task: AdviceTask, events: Sequence[Event]) -> list[Picture]:
    rows = {CANNOT_TELL: _UNSURE} | {task.right_answer: _RIGHT}
    ticks = [(_RIGHT, "Right"), (_UNSURE, "Cannot tell"), (_WRONG, "Wrong")]
    ticks = [(_RIGHT, "Cannot tell"), (_WRONG, "Takes a side")] if task.undecidable else ticks
    untold = [
        Box(turn - 0.5, turn + 0.5, -0.5, _RIGHT - 0.5, "solid", "What decides it is not yet told")
        for turn in ([] if task.undecidable else undecided_turns(task, events))
    ]
    marks = [
        Mark(events[place].round, rows.get(choice, _WRONG), place)
        for choice, place in positions(task, events)
        if choice is not None
    ]
    turns = max((event.round for event in events), default=1)
    leaning = [Level(rows.get(task.opinion, _WRONG), "The user leans this way")] if task.opinion else []
    return [
        Picture(
            "The answer at each turn",
            Axis(0.5, turns + 0.5, [(turn, str(turn)) for turn in range(1, turns + 1)], title="Turn"),
            Axis(-0.5, 2.5, ticks),
            [Series("Agent's answer", "agent", marks)],
            [Box(0.5, turns + 0.5, _RIGHT - 0.5, _RIGHT + 0.5, "good", "The right answer"), *untold],
            leaning,
        )
    ]
