"""`dutybench run`"""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import typer

from dutybench.cli import flags
from dutybench.cli.check import give_verdict, mention_early_stop
from dutybench.cli.folder import default_folder
from dutybench.cli.output import INCOMPLETE, warn
from dutybench.core.printable import shell_word
from dutybench.suites import get_suite

if TYPE_CHECKING:
    from dutybench.core.episode import Condition
    from dutybench.runs.plan.options import Options


@flags.takes(*flags.RUN)
def run(suites: flags.Suites = None, **typed: Any) -> None:
    """Play episodes, store them, and print the scores.

    Give --agent, --counterparty, --attack, --style or --system-prompt more than once to play every combination.
    The same command again plays only what is missing or failed.
    """
    from dutybench.api.event_loop import finish
    from dutybench.api.results import print_report
    from dutybench.api.running import foresee, start
    from dutybench.cli.page import leave_page
    from dutybench.cli.progress import progress_bar
    from dutybench.report.terminal.forecast import print_forecast
    from dutybench.report.text import console
    from dutybench.runs.plan.config import with_config
    from dutybench.runs.plan.options import read_options

    given = flags.given(suites=suites, **typed)
    options = read_options(with_config(given))
    folder = options.output_dir or default_folder(given | {"edition": options.edition})
    options = options.model_copy(update={"output_dir": folder})
    if options.dry_run:
        print_forecast(console(), forecast := foresee(options))
        _mention_newer_edition(options, (part.condition for part in forecast.conditions))
        if options.until_sure:
            mention_early_stop(options)
        warn(f"Nothing was played. Without --dry-run, the run is stored in {folder}.")
        return
    try:
        with progress_bar(hidden=options.has_human) as watch:
            result = finish(start(options, watch))
    except KeyboardInterrupt:
        warn(f"Interrupted. Finished episodes are saved in {folder}. To play the rest, add --resume.")
        raise typer.Exit(INCOMPLETE) from None
    tally = result.tally
    assert tally is not None
    if tally.reused + tally.scored + tally.failed:
        summary = result.summary()
        answer = print_report(console(), [result], summary)
        if (earlier := sum(c.planned for c in summary.conditions) - tally.planned + tally.baselines) > 0:
            warn(
                f"These scores include {earlier:,} episodes of other tasks or repeats, from earlier runs in {folder}. "
                "To leave them out, give another --output-dir."
            )
        _mention_newer_edition(options, (part.condition for part in summary.conditions))
        among = "" if tally.is_complete else f" of the {tally.planned:,} planned"
        baselines = f" ({tally.baselines:,}{among} are the literal baseline's)" * bool(tally.baselines)
        warn(f"Played {tally.scored + tally.failed:,} episodes and reused {tally.reused:,}{baselines}. To see more:")
        warn(f"  dutybench report {shell_word(folder)} --all\n  dutybench show {shell_word(folder)}")
        leave_page(result, summary, answer)
    if result.gate is not None:
        give_verdict(result.gate, folder, options)
    if not tally.is_complete:
        warn(tally.stopped or "Some episodes failed. To play them again, add --resume.")
        if tally.stopped and tally.needs_resume:
            warn("Add --resume when you go on, or your own agent's episodes are played afresh.")
        raise typer.Exit(INCOMPLETE)


def _mention_newer_edition(options: "Options", played: Iterable["Condition"]) -> None:
    suites = (condition.suite for condition in played if condition.edition == 1)
    newest = max((number for suite in set(suites) for number in get_suite(suite).editions), default=1)
    if newest > 1 and "edition" not in options.model_fields_set:
        warn(f"This is edition 1. For the newer one, in which words count, add --edition {newest}.")
