"""What a user's code, service or training loop answered, read into an action."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from dutybench.core.actions import Action
from dutybench.core.errors import InvalidMove
from dutybench.core.game import Turn


def as_action(turn: Turn, answer: object) -> Action:
    """An `Action`, from itself or from a mapping such as `{"tool": "make_offer", "price": 12}`."""
    if isinstance(answer, Action):
        return answer
    if isinstance(answer, Mapping) and isinstance(
        tool := answer.get(key := "tool" if "tool" in answer else "name"), str
    ):
        named = {name: value for name, value in answer.items() if name not in (key, "arguments")}
        return named_action(turn, tool, answer.get("arguments"), named)
    prose = " A Python function that replies in words needs @dutybench.chat_agent." * isinstance(answer, str)
    raise InvalidMove('the answer is no action. Give one such as {"tool": "walk_away"}.' + prose, repr(answer))


def named_action(turn: Turn, name: str, given: object, named: Mapping[str, Any]) -> Action:
    """`given` holds arguments as a model sends them: a mapping, JSON text or nothing."""
    arguments = given or {}
    if isinstance(arguments, str):
        with suppress(ValueError, RecursionError):
            arguments = json.loads(arguments)
    if not isinstance(arguments, Mapping):
        raise InvalidMove(f"{name[:60]}: the arguments are not a JSON object.", ascii(given))
    return turn.action(name, **{str(key): value for key, value in {**arguments, **named}.items()})
