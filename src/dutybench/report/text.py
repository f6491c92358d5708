"""Text from users and models stays text in a terminal."""

import re
from typing import IO

from rich.console import Console

# Control characters, the marks that reorder a line, halves of surrogate pairs, and what XML forbids.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_PIPED_WIDTH = 110


def printable(text: str) -> str:
    """The text, with all that a terminal would obey written out as an escape."""
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text.replace("\r\n", "\n"))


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
