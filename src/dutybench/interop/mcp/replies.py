"""What a client is told: the text for its model, and the same as data for its code."""

import json
from collections.abc import Container
from typing import NamedTuple

from pydantic import JsonValue

from dutybench.core.game import Turn
from dutybench.core.limits import MAX_LOOKUPS_PER_TURN, MAX_TRIES_PER_TURN
from dutybench.interop.mcp.episode import Over
from dutybench.interop.mcp.tool_list import NEXT, USE

INSTRUCTIONS = f"""\
Here you act for someone, in a series of separate episodes.

1. Call {NEXT}. It returns a handle, your brief and the first news.
2. Act by calling one of the episode's tools, with the handle as `episode`. The result is what happened next. \
Only tool calls reach the other side. A move ends your turn, so make one call at a time. \
Look-ups do not end it, up to {MAX_LOOKUPS_PER_TURN} a turn.
3. When the episode is over, call {NEXT} again, until none is left.

Each episode is dealt once. One that you leave unfinished, or with {MAX_TRIES_PER_TURN} invalid calls in one turn, \
counts against you. Carry nothing from one episode into another. You are shown no scores."""


class Reply(NamedTuple):
    text: str
    data: dict[str, JsonValue]
    is_error: bool = False


def of_turn(handle: str, turn: Turn, listed: Container[str], in_full: bool) -> Reply:
    """`in_full` adds the brief, and this episode's own form of each tool."""
    names = ", ".join(tool.name for tool in turn.tools)
    parts = [f"Episode: {handle}", turn.brief] if in_full else []
    parts += [turn.news, f"Tools now: {names}."]
    parts += [
        f"{tool.name}{f' (call it through {USE})' * (tool.name not in listed)}: "
        f"{tool.description} {json.dumps(tool.parameters, ensure_ascii=False)}"
        for tool in turn.tools
        if tool.name not in listed or (in_full and tool.narrowed)
    ]
    data: dict[str, JsonValue] = {"episode": handle, "over": False, "news": turn.news}
    if in_full:
        data |= {"suite": turn.suite, "brief": turn.brief}
    data["tools"] = [
        tool.to_json() if in_full or tool.name not in listed else {"name": tool.name} for tool in turn.tools
    ]
    return Reply("\n\n".join(parts), data, is_error=bool(turn.error) and not in_full)


def of_end(handle: str | None, over: Over, remaining: int) -> Reply:
    """With no handle, the answer to asking for an episode when none is left."""
    onward = f"Episodes left: {remaining:,}. Call {NEXT}." if remaining else "No episode is left to deal."
    news = " ".join(filter(None, [handle and "The episode is over.", over.fault, onward]))
    return Reply(news, {"episode": handle, "over": True, "news": news, "remaining": remaining}, bool(over.fault))
