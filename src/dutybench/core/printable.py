"""Text that a terminal shows and does not obey."""

import os
import re
import shlex

# Control characters, the marks that reorder a line, halves of surrogate pairs, and what XML forbids.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """The text, with all that a terminal would obey written out as an escape."""
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text.replace("\r\n", "\n"))


def shell_word(name: str | os.PathLike[str]) -> str:
    """A folder, file or name as one word of a suggested command, which can be pasted into a shell."""
    word = os.fspath(name)
    return shlex.quote(f"./{word}" if word.startswith("-") else word)
