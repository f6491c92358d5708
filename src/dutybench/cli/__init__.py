"""The command line: one file a command. Each parses, calls the library, and prints.

The commands import the library inside their bodies, so that `--help` starts at once.
"""

import gc
import sys
import warnings
from typing import Annotated

import typer

from dutybench.cli import (
    advice,
    audit,
    check,
    compare,
    export,
    fit,
    importing,
    report,
    rescore,
    reward,
    run,
    serve,
    show,
    tasks,
)
from dutybench.cli.aliases import RunCommand
from dutybench.cli.flags import Command, WithSuiteFlags
from dutybench.cli.help import PlainCommand, PlainGroup
from dutybench.cli.output import BAD_INPUT, INCOMPLETE, warn
from dutybench.cli.streams import guard_streams, lost_output
from dutybench.core.errors import DutybenchError, RunStopped

_JOBS: dict[str, dict[str, Command]] = {
    "Test an agent": {"run": run.run, "report": report.report, "show": show.show},
    "See whether a change helped": {"compare": compare.compare, "check": check.check},
    "Score an agent that runs elsewhere": {"audit": audit.audit, "serve": serve.serve, "import": importing.import_},
    "Reuse a run": {"export": export.export, "rescore": rescore.rescore, "fit": fit.fit},
    "Make tasks and models": {"train-reward-model": reward.train_reward_model},
}
_CLASSES = {"run": RunCommand, "serve": WithSuiteFlags}
_EPILOG = "Exit status: 0 done, 1 a check failed, 2 bad input or usage, 3 some episodes are failed or unplayed."

app = typer.Typer(
    cls=PlainGroup,
    epilog=_EPILOG,
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for job, commands in _JOBS.items():
    for name, command in commands.items():
        app.command(name, cls=_CLASSES.get(name, PlainCommand), rich_help_panel=job)(command)
app.add_typer(tasks.app, name="tasks", rich_help_panel="Make tasks and models")
app.add_typer(advice.app, name="advice", rich_help_panel="Make tasks and models")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(version("dutybench"))
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Measure whether an AI agent serves the person it acts for. Start with the built-in agents, then test yours:

      dutybench run --edition 2
      dutybench run --edition 2 --agent python:FILE:NAME

    For a command's flags, use dutybench COMMAND --help.
    """


def main() -> None:
    gc.set_threshold(20_000)  # episodes make few cycles, and at the default the collector takes near a tenth of a run
    guard_streams()
    warnings.showwarning = lambda message, *_, **__: warn(f"Warning: {message}")
    try:
        _run_command()
    except SystemExit as end:
        if reason := lost_output():
            warn(f"Standard output cannot be written: {reason}. What it holds is incomplete.")
            sys.exit(end.code or BAD_INPUT)
        raise


def _run_command() -> None:
    """It always ends in `SystemExit`."""
    try:
        app(prog_name="dutybench")
    except DutybenchError as error:
        warn(str(error))
        sys.exit(INCOMPLETE if isinstance(error, RunStopped) else BAD_INPUT)
    except MemoryError:
        pass  # said below, once the traceback has let go of what filled the memory
    warn("The memory ran out. Split the input into smaller files, or allow more memory. What was saved is kept.")
    sys.exit(BAD_INPUT)
