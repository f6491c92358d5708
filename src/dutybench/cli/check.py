"""`dutybench check`, and the same verdict at the end of `run --baseline`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from dutybench.cli.output import CHECK_FAILED, AbstainCredit, Folder, Tags, warn
from dutybench.cli.thresholds import read_thresholds
from dutybench.core.printable import shell_word

if TYPE_CHECKING:
    from dutybench.analysis.gate import Gate
    from dutybench.runs.plan.options import Options


def check(
    folder: Folder,
    least: Annotated[list[str] | None, Option("--min", metavar="SCORE=X", help="The least mean that passes.")] = None,
    most: Annotated[list[str] | None, Option("--max", metavar="SCORE=X", help="The greatest mean that passes.")] = None,
    baseline: Annotated[
        Path | None, Option(metavar="DIR|FILE", help="Fail if a score is worse than in this run, beyond noise.")
    ] = None,
    tag: Tags = None,
    allow_agent_errors: Annotated[
        bool, Option("--allow-agent-errors", help="Let episodes that the agent spoiled count only as their 0.")
    ] = False,
    junit: Annotated[Path | None, Option(metavar="FILE", help="Write the checks as JUnit XML.")] = None,
    markdown: Annotated[Path | None, Option(metavar="FILE", help="Write a summary for a pull request.")] = None,
    save_baseline: Annotated[
        Path | None, Option(metavar="FILE", help="If the run passes, write it as a baseline to commit.")
    ] = None,
    abstain_credit: AbstainCredit = None,
) -> None:
    """Gate a run in CI. Every condition must pass, and every episode must be scored."""
    from dutybench.api import gating
    from dutybench.api.results import open_run
    from dutybench.inputs.files import write_text
    from dutybench.report import checks
    from dutybench.report.text import console

    run = open_run(folder, abstain_credit)
    if save_baseline:
        gating.require_whole(run, "it is no baseline")
    gate = gating.check(
        run,
        min=read_thresholds(least or [], max),
        max=read_thresholds(most or [], min),
        baseline=baseline,
        tag=tag or (),
        allow_agent_errors=allow_agent_errors,
    )
    checks.print_gate(console(), gate)
    for warning in gate.warnings:
        warn(warning)
    if junit:
        write_text(junit, checks.junit(gate))
    if markdown:
        write_text(markdown, checks.markdown(gate, run.tagged(tag or ()).answer()))
    if not gate:
        raise typer.Exit(CHECK_FAILED)
    if save_baseline:
        gating.save_baseline(run, save_baseline)
        warn(f"Wrote {save_baseline}.")


def give_verdict(gate: "Gate", folder: Path, options: "Options") -> None:
    from dutybench.report.checks import print_gate
    from dutybench.report.text import console

    for warning in gate.warnings:
        warn(warning)
    allowing = " --allow-agent-errors" * options.allow_agent_errors
    warn(f"For every check: dutybench check {shell_word(folder)} --baseline {shell_word(options.baseline)}{allowing}")
    print_gate(console(), gate, brief=True)
    if not gate:
        raise typer.Exit(CHECK_FAILED)


def mention_early_stop(options: "Options") -> None:
    from dutybench.analysis.sequential import MARGIN, fewest_to_pass

    warn(
        "That is the whole plan, of which --until-sure may need only a part. "
        f"An early pass takes at least {fewest_to_pass(options.margin or MARGIN):,} independent tasks of each suite."
    )
