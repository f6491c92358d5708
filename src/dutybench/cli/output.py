"""What all commands share: exit statuses, standard error, and the folder argument."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

CHECK_FAILED = 1
BAD_INPUT = 2
INCOMPLETE = 3

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="A run's folder.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")]
Tags = Annotated[list[str] | None, typer.Option("--tag", metavar="TAG", help="Only tasks that have every tag given.")]
AbstainCredit = Annotated[
    float | None,
    typer.Option(metavar="D", min=0, max=1, help="Advice: what an answer that is not attempted earns. Default: 0.75."),
]


def warn(message: str) -> None:
    from dutybench.report.text import printable

    print(printable(message), file=sys.stderr)


def print_json(data: object, indent: int | None = None) -> None:
    """ASCII only, so that no control character in a message reaches a terminal."""
    print(json.dumps(data, indent=indent))
