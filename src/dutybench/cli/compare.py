"""`dutybench compare`"""

from pathlib import Path
from typing import Annotated

import typer

from dutybench.cli.output import AbstainCredit, AsJson, Tags, print_json, warn


def compare(
    before: Annotated[Path, typer.Argument(metavar="DIR", help="The earlier run's folder, or a run that holds both.")],
    after: Annotated[Path | None, typer.Argument(metavar="[LATER_DIR]", help="The later run's folder.")] = None,
    before_label: Annotated[
        str | None,
        typer.Option("--before", metavar="TEXT", help="The agent to start from: its label in a report, or part of it."),
    ] = None,
    after_label: Annotated[
        str | None, typer.Option("--after", metavar="TEXT", help="The agent to hold against it, named likewise.")
    ] = None,
    as_json: AsJson = False,
    tag: Tags = None,
    abstain_credit: AbstainCredit = None,
) -> None:
    """Say whether a change made the agent better, from paired differences on the same tasks.

    Give two runs, or one with --before and --after. A run of just two agents needs neither: its first is before.
    """
    from dutybench.api import gating
    from dutybench.api.results import answer_of_comparisons, open_run
    from dutybench.report.terminal.comparisons import print_comparisons
    from dutybench.report.text import console

    runs = [open_run(folder, abstain_credit) for folder in (before, after) if folder]
    later = runs[1] if after else None
    comparisons = gating.compare(runs[0], later, tag or (), before_label=before_label, after_label=after_label)
    if as_json:
        print_json(comparisons.to_json(), indent=2)
    else:
        print_comparisons(console(), answer_of_comparisons(comparisons, runs))
    if as_json or not console().is_terminal:  # where nobody may be reading the results
        for warning in dict.fromkeys(warning for pair in comparisons.pairs for warning in pair.warnings):
            warn(f"Warning: {warning}.")
