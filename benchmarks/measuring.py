"""What the benchmarks share."""

import sys
import time
from collections.abc import Callable

import dutybench

Row = tuple[str, str, str]
"""A measure, its target, and what was measured."""

COMMAND = [sys.executable, "-m", "dutybench"]


def seconds(work: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    started = clock()
    work()
    return clock() - started


def results(run: dutybench.Run) -> list[object]:
    """All of each episode that must not depend on how it was played."""
    return [(e.key, e.status, e.scores, e.verdicts, e.events) for e in run.iter_episodes()]
