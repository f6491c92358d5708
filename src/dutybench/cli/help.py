"""`--help`: commands and flags under the job that they do, with the common ones first."""

import re
import textwrap
from collections.abc import Iterable
from enum import StrEnum
from typing import Any

from typer.core import TyperCommand, TyperGroup

_NAME_WIDTH = 22
_FEW_FLAGS = 8
"""So many need no headings."""
_NARROW = 70
"""In fewer columns, an explanation starts under its name if that is long."""

Row = tuple[str, str]


class Job(StrEnum):
    """The headings of flags, in order. A flag names its own as `rich_help_panel`."""

    COMMON = "Common"
    TASKS = "Choose the tasks"
    OWN_AGENT = "Test your own agent"
    MODEL = "Set up a model"
    OTHER_SIDE = "Choose the other side"
    GATE = "Gate a change in CI"
    COST = "Limit cost and time"
    SCORING = "Score with a model"
    ADVICE = "The advice suite"


class PlainCommand(TyperCommand):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return ["[OPTIONS]", *(name for name, _ in _arguments(self))]

    def format_help_text(self, ctx: Any, formatter: Any) -> None:
        write_prose(formatter, self.help)

    def format_options(self, ctx: Any, formatter: Any) -> None:
        jobs: dict[str | None, list[Row]] = {}
        for flag in self.get_params(ctx):
            if flag.param_type_name == "option" and (row := flag.get_help_record(ctx)):
                jobs.setdefault(getattr(flag, "rich_help_panel", None), []).append(row)
        _write_rows(formatter, "Arguments", [row for row in _arguments(self) if row[1]])
        if Job.COMMON not in jobs or sum(map(len, jobs.values())) <= _FEW_FLAGS:
            _write_rows(formatter, "Options", [row for rows in jobs.values() for row in rows])
            return
        first, *later = Job
        # The other headings are those of suites that the user has named, so they stand high.
        for job in (first, *(job for job in jobs if job and job not in tuple(Job)), *later, None):
            _write_rows(formatter, job or "Other", jobs.get(job, ()))


class PlainGroup(TyperGroup):
    """Lists each command by the first sentence of its help, under its `rich_help_panel`."""

    def format_help_text(self, ctx: Any, formatter: Any) -> None:
        write_prose(formatter, self.help)

    def format_options(self, ctx: Any, formatter: Any) -> None:
        jobs: dict[str, list[Row]] = {}
        for name, command in self.commands.items():
            sentence = re.split(r"(?<=\.)\s", command.help or "")[0]
            jobs.setdefault(getattr(command, "rich_help_panel", None) or "Commands", []).append((name, sentence))
        jobs["Options"] = [row for flag in self.get_params(ctx) if (row := flag.get_help_record(ctx))]
        for job, rows in jobs.items():
            _write_rows(formatter, job, rows, name_width=10)

    def format_epilog(self, ctx: Any, formatter: Any) -> None:
        write_prose(formatter, self.epilog)


def _arguments(command: TyperCommand) -> list[Row]:
    arguments = (parameter for parameter in command.params if parameter.param_type_name == "argument")
    return [(str(argument.metavar), getattr(argument, "help", None) or "") for argument in arguments]


def write_prose(formatter: Any, text: str | None) -> None:
    """An indented paragraph is an example, and keeps its lines."""
    for paragraph in text.split("\n\n") if text else ():
        lines = paragraph.splitlines() if paragraph.startswith(" ") else _wrapped(paragraph, formatter.width)
        formatter.write("".join(f"\n{line}" for line in lines) + "\n")


def _write_rows(formatter: Any, heading: str, rows: Iterable[Row], name_width: int = _NAME_WIDTH) -> None:
    indent = 4 + (name_width if formatter.width >= _NARROW else min(name_width, 14))
    lines = []
    for name, text in rows:
        own = [" " * indent + line for line in _wrapped(text, formatter.width - indent)]
        if own and len(name) + 4 <= indent:
            lines += [f"  {name}".ljust(indent) + own[0].lstrip(), *own[1:]]
        else:
            lines += [f"  {name}", *own]
    if lines:
        formatter.write("".join(f"\n{line}" for line in (f"{heading}:", *lines)) + "\n")


def _wrapped(text: str, width: int) -> list[str]:
    """Typer's own wrapping would break a flag's name at a hyphen."""
    return textwrap.wrap(" ".join(text.split()), width, break_on_hyphens=False, break_long_words=False)
