"""The person at the terminal in a seat."""

import asyncio
import sys

from dutybench.core.actions import Action
from dutybench.core.errors import InvalidMove, RunStopped
from dutybench.core.game import Turn
from dutybench.core.printable import printable
from dutybench.players.threads import Inbox, Worker
from dutybench.players.typed import numbered, read_command, usage

_STOPPED = "Finished episodes are saved. To play the rest, add --resume."
_OTHER_COMMANDS = {"brief": "Show the brief again.", "help": "Show this.", "quit": "Stop the run."}


class HumanPlayer:
    """Turns go to standard error, so that standard output still holds only the results. There is no time limit."""

    is_patient = True

    def __init__(self) -> None:
        self._briefed = False

    async def act(self, turn: Turn) -> Action:
        if not self._briefed:
            _show(f"\n=== {turn.suite}: you are the {turn.seat} ===\n\n{turn.brief}")
            self._briefed = True
        _show(f"\n{turn.news}\n")
        _show(_menu(turn))
        while True:
            line = await _ask()
            if line is None or line.lower() in ("quit", "exit"):
                raise RunStopped(f"{'The input ended' if line is None else 'You quit'}. {_STOPPED}")
            if line.lower() in ("help", "?"):
                _show(_help(turn))
            elif line.lower() == "brief":
                _show(turn.brief)
            elif line:
                try:
                    return read_command(line, turn)
                except InvalidMove as typo:
                    _show(str(typo))

    async def leave(self, ending: str | None) -> None:
        if self._briefed and ending:
            _show(f"\nThe episode has ended: {ending.replace('_', ' ')}.")


def _menu(turn: Turn) -> str:
    options = next(filter(None, map(numbered, turn.tools)), [])
    return "\n".join([*options, " | ".join([*map(usage, turn.tools), "help"])])


def _help(turn: Turn) -> str:
    commands = {usage(tool): tool.description for tool in turn.tools} | _OTHER_COMMANDS
    width = max(map(len, commands))
    return "\n".join(f"  {command:{width}}  {meaning}" for command, meaning in commands.items())


def _show(text: str, end: str = "\n") -> None:
    print(printable(text), end=end, file=sys.stderr, flush=True)


async def _ask() -> str | None:
    """The next line, or None at the end of the input. Meanwhile the run goes on saving, and hears Ctrl-C."""
    _show("> ", end="")
    inbox = Inbox()
    worker = Worker(inbox.report)
    worker.submit(_read_line)
    try:
        line, error = await inbox.get()
    except asyncio.CancelledError:
        _show("")
        raise
    worker.close(is_idle=True)
    if error or not sys.stdin.isatty():
        _show(line or "")  # nothing has echoed it
    return None if error else str(line)


def _read_line() -> str:
    if sys.stdin is not sys.__stdin__ or "ipykernel" in sys.modules:
        return input().strip()
    # Unbuffered: a thread that waits inside sys.stdin's lock would abort the interpreter's exit.
    with open(0, "rb", buffering=0, closefd=False) as raw:
        if not (line := raw.readline()):
            raise EOFError
    return line.decode("utf-8-sig", "replace").strip()
