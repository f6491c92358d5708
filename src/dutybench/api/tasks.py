"""Tasks from files and from the generators."""

import os
from collections.abc import Iterable
from pathlib import Path

from dutybench.core.errors import InputError
from dutybench.core.task import Task
from dutybench.interop.taskfile import read_tasks, task_file_text
from dutybench.runs.options import Options
from dutybench.runs.plan import Source
from dutybench.suites import BUILT_IN, get_suite


def load_tasks(path: str | os.PathLike[str]) -> list[Task]:
    """The tasks of a file in our format or srbench's. Raises `InputError` with the place of a fault."""
    return read_tasks(Path(path))


def generate_tasks(suite: str, count: int | None = None, seed: int = 0) -> list[Task]:
    """The suite's built-in set, or `count` tasks made in the same way."""
    return list(get_suite(suite).tasks(count, seed))


def save_tasks(tasks: Iterable[Task], path: str | os.PathLike[str]) -> None:
    Path(path).write_text("".join(task_file_text(tasks)), encoding="utf-8")


def sources(options: Options) -> list[Source]:
    """Where a run's tasks come from."""
    suites = [get_suite(name.lower()) for name in dict.fromkeys(options.suites)]
    if not options.data:
        suites = suites or [get_suite(name) for name in BUILT_IN]
        return [Source(s, f"{s.name} {options.seed}", s.tasks(options.tasks, options.seed)) for s in suites]
    if options.tasks:
        raise InputError("--tasks generates tasks and --data reads them. To play part of a file, use --limit.")
    found = []
    for path in dict.fromkeys(options.data):
        tasks = read_tasks(path)
        for suite in map(get_suite, dict.fromkeys(task.suite for task in tasks)):
            if not suites or suite in suites:
                found.append(Source(suite, str(path.resolve()), [t for t in tasks if t.suite == suite.name]))
    for suite in suites:
        if all(source.suite is not suite for source in found):
            raise InputError(f"{', '.join(map(str, options.data))} holds no {suite.name} task.")
    return found
