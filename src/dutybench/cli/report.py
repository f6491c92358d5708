"""`dutybench report`"""

from pathlib import Path
from typing import Annotated

import typer

from dutybench.cli.output import INCOMPLETE, AbstainCredit, AsJson, print_json, warn


def report(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="The folders of one or more runs.")],
    in_full: Annotated[
        bool, typer.Option("--all", help="After the answer, print every score of every condition.")
    ] = False,
    as_json: AsJson = False,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write one page with charts and transcripts instead.")
    ] = None,
    majority: Annotated[
        bool, typer.Option("--majority", help="Advice: add the majority vote of all the answers.")
    ] = False,
    abstain_credit: AbstainCredit = None,
) -> None:
    """Say whether the agent serves its user, which of several is best, or whether the second of two runs is better."""
    from dutybench.api.results import answer_of, open_run, print_report, summarize_runs
    from dutybench.report.text import console

    runs = [open_run(folder, abstain_credit) for folder in folders]
    summary = summarize_runs(runs, majority)
    if html:
        from dutybench.api.results import write_html

        warn(f"Wrote {write_html(runs, html, summary)}")
    if as_json:
        print_json(summary.to_json() | {"answer": answer_of(runs, summary).to_json()}, indent=2)
    elif not html:
        print_report(console(), runs, summary, in_full)
    if not summary.is_complete:
        raise typer.Exit(INCOMPLETE)
