"""Text from users and models stays text in a terminal."""

from typing import IO

from rich.console import Console

from dutybench.core.printable import printable as printable

_PIPED_WIDTH = 110


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def console(file: IO[str] | None = None, stderr: bool = False) -> Console:
    """A console that reads no markup in what it is given."""
    out = Console(file=file, stderr=stderr, markup=False, emoji=False, highlight=False)
    if not out.is_terminal:
        out.width = _PIPED_WIDTH
    return out


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + "s" * (number != 1)
