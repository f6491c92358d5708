"""Text from users and models stays text in a terminal."""

import re
from collections.abc import Iterable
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


def as_markdown(text: str) -> str:
    """Entities for all that could be markup. A zero-width space keeps GitHub from making a mention or a link."""
    text = re.sub(
        r"[&<>|`*\[\]\\~$#]|(?<![a-z0-9])_|_(?![a-z0-9])", lambda found: f"&#{ord(found[0])};", one_line(text)
    )
    return re.sub(r"(@|:(?=//)|www(?=\.))", r"\1&#8203;", text)


def clipped(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


def listing(items: Iterable[str]) -> str:
    """`a, b and c`, each once."""
    each = list(dict.fromkeys(items))
    return " and ".join(filter(None, (", ".join(each[:-1]), *each[-1:])))


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + "s" * (number != 1)
