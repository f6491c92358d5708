"""`dutybench report`"""

import sys
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

import typer

from dutybench.cli.output import INCOMPLETE, AbstainCredit, AsJson, print_json, warn
from dutybench.core.errors import InputError


def report(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="The folders of one or more runs.")],
    in_full: Annotated[
        bool, typer.Option("--all", help="After the answer, print every score of every condition.")
    ] = False,
    form: Annotated[
        Literal["text", "markdown", "latex", "csv"],
        typer.Option(
            "--format",
            metavar="NAME",
            help="text (default). markdown: the answer and each suite's main table. latex: those tables, for booktabs. "
            "csv: their figures, a row for each score. With --all, every table.",
            show_default=False,
        ),
    ] = "text",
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
    from dutybench.report.paper.latex import report_latex
    from dutybench.report.paper.markdown import report_markdown
    from dutybench.report.paper.tidy_csv import write_report_csv
    from dutybench.report.text import console

    if as_json and form != "text":
        raise InputError("Both would write to standard output. Give --json or --format.")
    runs = [open_run(folder, abstain_credit) for folder in folders]
    summary = summarize_runs(runs, majority)
    answer = cache(lambda: answer_of(runs, summary))  # it plays the yardsticks, so once at most
    if html:
        from dutybench.api.results import write_html

        warn(f"Wrote {write_html(runs, html, summary, answer=answer())}")
    if as_json:
        print_json(summary.to_json() | {"answer": answer().to_json()}, indent=2)
    elif form == "markdown":
        print(report_markdown(summary, answer(), in_full), end="")
    elif form == "latex":
        print(report_latex(summary, in_full), end="")
    elif form == "csv":
        write_report_csv(sys.stdout, summary, in_full)
        for warning in (*summary.warnings, *(" ".join(cut.sentences) for cut in summary.cut_short)):
            warn(f"Warning: {warning}")
    elif not html:
        print_report(console(), runs, summary, in_full)
    if not summary.is_complete:
        raise typer.Exit(INCOMPLETE)
