"""`dutybench export`"""

from typing import Annotated, Literal

import typer

from dutybench.cli.output import Folder, print_json


def export(
    folder: Folder,
    form: Annotated[Literal["jsonl"], typer.Option("--format", help="One JSON object an episode.")] = "jsonl",
    events: Annotated[bool, typer.Option("--events", help="Include each episode's event log.")] = False,
) -> None:
    """Write every episode to standard output, in plan order."""
    from dutybench.api.results import open_run

    for episode in open_run(folder).iter_episodes(events):
        print_json(episode.to_json(events))
