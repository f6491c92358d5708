"""Keeps API keys out of everything that is stored or printed."""

import os
import re

_SECRET_NAME = re.compile("KEY|TOKEN|SECRET|PASSWORD", re.IGNORECASE)
KEY_SHAPE = re.compile(r"\b(?:sk-[\w-]{16,}|AIza[\w-]{30,})")
_SHORTEST_KEY = 8


def without_keys(text: str) -> str:
    """The text without the secrets of the environment, or anything shaped like a provider's key."""
    for name, value in os.environ.items():
        if len(value) >= _SHORTEST_KEY and _SECRET_NAME.search(name):
            text = text.replace(value, f"${name}")
    return KEY_SHAPE.sub("[key]", text)


def without_credentials(url: str) -> str:
    """The address without its user, password and query."""
    return re.sub(r"(?<=//)[^/?#]*@|[?#].*", "", url).rstrip("/")
