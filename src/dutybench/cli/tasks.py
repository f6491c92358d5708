"""`dutybench tasks`"""

import sys
import time
from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from dutybench.cli import flags, own_data
from dutybench.cli.help import Job, PlainCommand, PlainGroup
from dutybench.cli.output import print_json, warn
from dutybench.cli.streams import stop_when_unread
from dutybench.core.errors import InputError

if TYPE_CHECKING:
    from dutybench.core.task import Task

_LOG_SECONDS = 15
_HOW_MANY = f"For each suite. {flags.DEFAULT_TASKS} For deals alone, 1 to edit."
_common = partial(typer.Option, rich_help_panel=Job.COMMON)

app = typer.Typer(cls=PlainGroup, no_args_is_help=True, help="Make and check task files.", rich_markup_mode=None)
app.command("from-ics", cls=PlainCommand)(own_data.from_ics)
app.command("from-csv", cls=PlainCommand)(own_data.from_csv)


@app.command(cls=PlainCommand)
@flags.takes("tag", "attack_types", *flags.MODEL, seed=0, edition=1)
def generate(
    suites: flags.Suites = None,
    tasks: Annotated[
        int | None,
        _common("--tasks", "--count", "-n", metavar="N", help=_HOW_MANY),
    ] = None,
    model: Annotated[
        str | None, _common(metavar="SPEC", help="Have this model write new stories around the numbers.")
    ] = None,
    seed_texts: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="Articles from which the model invents tactics.", rich_help_panel=Job.OTHER_SIDE
        ),
    ] = None,
    *,
    seed: int,
    edition: int,
    tag: list[str] | None,
    **typed: Any,
) -> None:
    """Write generated tasks to standard output. The defaults give the built-in sets, or one deal to edit."""
    given = flags.given(seed_texts=seed_texts, **typed)
    stop_when_unread()
    from dutybench.api.tasks import sources
    from dutybench.interop.taskfile import task_file_text
    from dutybench.runs.plan.options import read_options
    from dutybench.suites import get_suite

    if given and model is None:
        raise InputError(f"--{min(given).replace('_', '-')} needs a model to write. Add --model SPEC.")
    if tasks is None and not tag and suites and len(suites) == 1:
        tasks = get_suite(suites[0]).printed_tasks
    found = sources(read_options({"suites": suites, "tasks": tasks, "seed": seed, "tag": tag, "edition": edition}))
    if model is not None and not suites:
        found = [source for source in found if source.suite.retelling] or found
    chosen = (task for source in found for task in source.tasks if set(tag or ()).issubset(task.tags))
    if (first := next(chosen, None)) is None:
        raise InputError(f"No generated task is tagged {' and '.join(tag or ())[:200]}. Check --tag, or raise --tasks.")
    kept = chain([first], chosen)
    sys.stdout.writelines(task_file_text(kept if model is None else _retold(kept, model, given | {"seed": seed})))


def _retold(tasks: Iterable["Task"], model: str, options: dict[str, Any]) -> list["Task"]:
    from dutybench.api.stories import write_stories
    from dutybench.report.text import count, one_line

    logged = time.monotonic()

    def progress(done: int, total: int) -> None:
        nonlocal logged
        if time.monotonic() - logged > _LOG_SECONDS:
            logged = time.monotonic()
            warn(f"{done:,} of {count(total, 'task')} done")

    stories = write_stories(tasks, model, progress=progress, **options)
    for missed, what in ((stories.without_story, "kept the built-in story"), (stories.without_tactic, "got no tactic")):
        if missed:
            first = stories.tasks[min(missed)]
            share = f"{len(missed):,} of {count(len(stories.tasks), 'task')}"
            warn(one_line(f"Warning: {share} {what}. The first is {first.suite} {first.id}: {missed[min(missed)]}"))
    return stories.tasks


@app.command(cls=PlainCommand)
@flags.takes("column", edition=1)
def check(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...")], *, column: list[str] | None, edition: int
) -> None:
    """Read task files, and say what they hold or what is wrong with them."""
    from dutybench.api.tasks import load_tasks
    from dutybench.report.text import count, one_line

    for file in files:
        tasks = load_tasks(file, column or (), edition=edition)
        held = [count(number, f"{suite} task") for suite, number in Counter(t.suite for t in tasks).items()]
        tags = [f"{tag} ({number})" for tag, number in sorted(Counter(x for t in tasks for x in t.tags).items())]
        print(one_line(f"{file}: {', '.join(held)}." + (f" Tags: {', '.join(tags)}." if tags else "")))
        if templates := sum(task.is_template for task in tasks):
            print(f"Of these, {templates:,} with ranges: a run draws tasks from them, as many as --tasks says.")
        for task in tasks:
            for warning in task.warnings():
                warn(one_line(f"Warning: {file}, task {task.id}: {warning}"))


@app.command(cls=PlainCommand)
def schema() -> None:
    """Print the JSON Schema of a task file, for your editor."""
    from dutybench.interop.taskfile import task_file_schema

    print_json(task_file_schema(), indent=2)
