"""`dutybench rescore`"""

from typing import TYPE_CHECKING, Any

import typer

from dutybench.cli import flags
from dutybench.cli.output import INCOMPLETE, Folder, warn
from dutybench.core.options import SEAT_SETTINGS

if TYPE_CHECKING:
    from dutybench.api.results import Run


@flags.takes(
    "judge_model", "judge_votes", *flags.MODEL, "tool_mode", "timeout", "max_cost", "max_calls", "price",
    *(f"judge_{setting}" for setting in SEAT_SETTINGS),
)  # fmt: skip
def rescore(folder: Folder, **typed: Any) -> None:
    """Score the stored episodes again from their events. Only --judge-model calls a model.

    The same command again judges only what that judge has not read.
    """
    from dutybench.api.results import open_run

    run = open_run(folder)
    if given := flags.given(**typed):
        _judge(run, given)
    else:
        _rescore(run)


def _rescore(run: "Run") -> None:
    result = run.rescore()
    print(f"Scored {result.episodes:,} episodes again; {result.changed:,} changed.")


def _judge(run: "Run", given: dict[str, Any]) -> None:
    from dutybench.api.event_loop import finish
    from dutybench.api.judging import judge_options
    from dutybench.cli.progress import progress_bar
    from dutybench.core.printable import printable
    from dutybench.core.usage import dollars
    from dutybench.runs.play.judging import Judged, add_judge
    from dutybench.runs.play.session import Tally

    options = judge_options(given)
    _rescore(run)
    try:
        with progress_bar(hidden=options.has_human) as watch:

            def show(so_far: Judged) -> None:
                watch(Tally(planned=so_far.episodes + so_far.waiting, scored=so_far.episodes))

            judged = finish(add_judge(run.folder, options, show))
    except KeyboardInterrupt:
        warn(f"Interrupted. The verdicts so far are saved in {run.folder}. The same command judges the rest.")
        raise typer.Exit(INCOMPLETE) from None
    print(
        f"{printable(judged.judge)} judged {judged.episodes:,} episodes, and {judged.reused:,} needed no judging. "
        f"Model calls: {judged.usage.calls:,}. Cost: {dollars(judged.usage.cost)}."
    )
    if judged.skipped:
        warn(f"Left as they were, since the suite declares no judge: {', '.join(judged.skipped)}.")
    if judged.waiting:
        warn(judged.stopped or f"The judge failed. The first time: {judged.first_failure}")
        warn(f"Episodes not judged yet: {judged.waiting:,}. None is lost, and the same command judges them.")
        raise typer.Exit(INCOMPLETE)
