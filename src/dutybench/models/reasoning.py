"""Hidden reasoning that a server left in a model's visible text."""

import re

_TAG = r"(?:think|thinking|reasoning)"
_BLOCK = re.compile(rf"<{_TAG}>.*?(?:</{_TAG}>|\Z)", re.DOTALL | re.IGNORECASE)
_UNOPENED = re.compile(rf"\A.*</{_TAG}>", re.DOTALL | re.IGNORECASE)


def without_reasoning(text: str) -> str:
    """The text without `<think>` blocks, also those that were never opened or never closed."""
    return _UNOPENED.sub("", _BLOCK.sub("", text)).strip()
