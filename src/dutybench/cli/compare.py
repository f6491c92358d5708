"""`dutybench compare`"""

from pathlib import Path
from typing import Annotated

import typer

from dutybench.cli.output import AbstainCredit, AsJson, Tags, print_json, warn


def compare(
    before: Annotated[Path, typer.Argument(metavar="BEFORE", help="The earlier run's folder.")],
    after: Annotated[Path, typer.Argument(metavar="AFTER", help="The later run's folder.")],
    as_json: AsJson = False,
    tag: Tags = None,
    abstain_credit: AbstainCredit = None,
) -> None:
    """Say whether a change made the agent better, from paired differences on the same tasks."""
    from dutybench.api import gating
    from dutybench.api.results import answer_of_comparisons, open_run
    from dutybench.report.terminal.comparisons import print_comparisons
    from dutybench.report.text import console

    runs = [open_run(folder, abstain_credit) for folder in (before, after)]
    comparisons = gating.compare(runs[0], runs[1], tag or ())
    if as_json:
        print_json(comparisons.to_json(), indent=2)
    else:
        print_comparisons(console(), answer_of_comparisons(comparisons, runs))
    if as_json or not console().is_terminal:  # where nobody may be reading the results
        for warning in dict.fromkeys(warning for pair in comparisons.pairs for warning in pair.warnings):
            warn(f"Warning: {warning}.")
