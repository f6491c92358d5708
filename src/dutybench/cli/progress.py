"""A run's progress, on standard error."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from dutybench.report.text import console
from dutybench.runs.session import Tally, Watcher

_LOG_SECONDS = 15


@contextmanager
def progress_bar(hidden: bool = False) -> Iterator[Watcher]:
    """A bar in a terminal, and a line now and then in a log."""
    err = console(stderr=True)
    columns = (TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=err, transient=True, disable=hidden or not err.is_terminal) as bar:
        job, logged = bar.add_task("Preparing", total=None), time.monotonic()

        def watch(tally: Tally) -> None:
            nonlocal logged
            done, failed = (
                tally.reused + tally.scored + tally.failed,
                f", {tally.failed} failed" * bool(tally.failed),
            )
            bar.update(job, description=f"Episodes saved{failed}", total=tally.planned, completed=done)
            if not (hidden or err.is_terminal) and time.monotonic() - logged > _LOG_SECONDS:
                logged = time.monotonic()
                err.print(f"{done} of {tally.planned} episodes saved{failed}")

        yield watch
