"""`dutybench export`"""

from typing import Annotated, Literal

import typer

from dutybench.cli.output import AbstainCredit, Folder, print_json


def export(
    folder: Folder,
    form: Annotated[
        Literal["jsonl", "srbench"],
        typer.Option("--format", help="jsonl: an episode a line. srbench: its score fields, a condition a line."),
    ] = "jsonl",
    events: Annotated[bool, typer.Option("--events", help="Include each episode's event log.")] = False,
    abstain_credit: AbstainCredit = None,
) -> None:
    """Write every episode to standard output, in plan order."""
    from dutybench.api.results import open_run

    run = open_run(folder, abstain_credit)
    for line in run.to_srbench() if form == "srbench" else (e.to_json(events) for e in run.iter_episodes(events)):
        print_json(line)
