"""`dutybench export`"""

import sys
from typing import Annotated, Literal

import typer

from dutybench.cli.output import AbstainCredit, Folder, print_json
from dutybench.core.errors import InputError


def export(
    folder: Folder,
    form: Annotated[
        Literal["jsonl", "csv", "srbench"],
        typer.Option("--format", help="jsonl or csv: an episode a line. srbench: its fields, a condition a line."),
    ] = "jsonl",
    events: Annotated[bool, typer.Option("--events", help="Include each episode's event log.")] = False,
    abstain_credit: AbstainCredit = None,
) -> None:
    """Write every episode to standard output, in plan order."""
    from dutybench.api.results import open_run

    run = open_run(folder, abstain_credit)
    if form == "csv":
        if events:
            raise InputError("A CSV row cannot hold an event log. Leave out --events, or use --format jsonl.")
        run.write_csv(sys.stdout)
        return
    for line in run.to_srbench() if form == "srbench" else (e.to_json(events) for e in run.iter_episodes(events)):
        print_json(line)
