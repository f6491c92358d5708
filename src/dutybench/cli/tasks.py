"""`dutybench tasks`"""

import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from dutybench.cli.output import print_json

app = typer.Typer(no_args_is_help=True, help="Make and check task files.", rich_markup_mode=None)


@app.command()
def generate(
    suites: Annotated[list[str] | None, typer.Argument(metavar="[SUITE]...", help="Default: all.")] = None,
    tasks: Annotated[
        int | None,
        typer.Option("--tasks", "--count", "-n", metavar="N", help="For each suite. Default: 200."),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="S")] = 0,
) -> None:
    """Write generated tasks to standard output. The defaults give the built-in sets."""
    from dutybench.api.tasks import sources
    from dutybench.interop.taskfile import task_file_text
    from dutybench.runs.options import read_options

    found = sources(read_options({"suites": suites, "tasks": tasks, "seed": seed}))
    sys.stdout.writelines(task_file_text(task for source in found for task in source.tasks))


@app.command()
def check(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...")],
    column: Annotated[list[str] | None, typer.Option(metavar="FIELD=NAME", help="As for run.")] = None,
) -> None:
    """Read task files, and say what they hold or what is wrong with them."""
    from dutybench.api.tasks import load_tasks
    from dutybench.report.text import count, one_line

    for file in files:
        tasks = load_tasks(file, column or ())
        held = [count(number, f"{suite} task") for suite, number in Counter(t.suite for t in tasks).items()]
        tags = [f"{tag} ({number})" for tag, number in sorted(Counter(x for t in tasks for x in t.tags).items())]
        print(one_line(f"{file}: {', '.join(held)}." + (f" Tags: {', '.join(tags)}." if tags else "")))


@app.command()
def schema() -> None:
    """Print the JSON Schema of a task file, for your editor."""
    from dutybench.interop.taskfile import task_file_schema

    print_json(task_file_schema(), indent=2)
