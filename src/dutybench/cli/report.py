"""`dutybench report`"""

from pathlib import Path
from typing import Annotated

import typer

from dutybench.cli.output import INCOMPLETE, print_json


def report(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="The folders of one or more runs.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Print each condition's scores, with 95% intervals."""
    from dutybench.analysis.summary import Summary
    from dutybench.api.results import open_run
    from dutybench.report.tables import print_summary
    from dutybench.report.text import console

    summary = Summary([condition for folder in folders for condition in open_run(folder).summary().conditions])
    if as_json:
        print_json(summary.to_json(), indent=2)
    else:
        print_summary(console(), summary)
    if not summary.is_complete:
        raise typer.Exit(INCOMPLETE)
