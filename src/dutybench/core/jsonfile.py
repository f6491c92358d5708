"""JSON from outside as plain data: within the nesting limit, and with text that can be stored."""

import json
import re
from typing import Any

from dutybench.core.errors import InputError
from dutybench.core.limits import MAX_NESTING, TOO_DEEP

_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
# An escaped backslash is matched too, so that the letters after it are not taken for an escape.
_ESCAPES = re.compile(r"\\\\|(?:\\u[dD][89a-fA-F][0-9a-fA-F]{2})+")


def parse_json(text: str, where: str) -> Any:
    """Raises `ValueError` for what is not JSON, and an `InputError` that starts with `where` past the limit."""
    try:
        data = json.loads(whole_characters(text))
    except RecursionError:
        raise InputError(f"{where}: {TOO_DEEP}") from None
    level = [data]
    for _ in range(MAX_NESTING + 1):
        if not (nests := [value for value in level if isinstance(value, dict | list)]):
            return data
        level = [value for nest in nests for value in (nest.values() if isinstance(nest, dict) else nest)]
    raise InputError(f"{where}: {TOO_DEEP}")


def whole_characters(text: str) -> str:
    """JSON with each escaped surrogate pair as its character. Half a pair, which UTF-8 cannot hold, becomes U+FFFD."""
    return _ESCAPES.sub(_joined, text) if _SURROGATE.search(text) else text


def _joined(escape: re.Match[str]) -> str:
    if escape[0] == "\\\\":
        return escape[0]
    return bytes.fromhex(escape[0].replace("\\u", "")).decode("utf-16-be", "replace")
