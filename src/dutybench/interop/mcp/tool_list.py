"""The tools that a client sees. The list never changes, since many clients read it only once."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from dutybench.core.actions import Action, Tool
from dutybench.core.events import AGENT
from dutybench.runs.play.session import Session
from dutybench.runs.store.rows import Slot

NEXT, READ, USE = "next_episode", "read_episode", "use_tool"
HANDLE = "episode"
_VARYING = "Give each issue as an argument of its own, under the name that your brief gives it."
_SAMPLED_TASKS = 200
"""Of each condition. A tool that none of them opens with is still reached through `use_tool`."""


class Listing(NamedTuple):
    description: str
    schema: dict[str, Any]


def _schema(properties: dict[str, Any], required: Sequence[str] = ()) -> dict[str, Any]:
    handle = {HANDLE: {"type": "string", "description": f"The handle that {NEXT} gave you."}}
    return {"type": "object", "properties": handle | properties, "required": [HANDLE, *required]}


_OWN = {
    NEXT: Listing(
        "Start the next episode, and get its handle, your brief and the first news. You must then finish it.",
        {"type": "object", "properties": {}},
    ),
    READ: Listing("Read an episode's brief, latest news and tools again. This changes nothing.", _schema({})),
    USE: Listing(
        "Call one of an episode's tools by name. You need this only for a tool that is not in your list.",
        _schema({"tool": {"type": "string"}, "arguments": {"type": "object"}}, ["tool"]),
    ),
}


def tool_list(session: Session, conditions: Sequence[int]) -> dict[str, Listing]:
    """Our own tools, and the games' under their names. Nothing in it belongs to one task."""
    variants: dict[str, dict[tuple[type[Action], bool], Tool]] = {}
    for condition in conditions:
        for slot in islice(session.pending([condition]), _SAMPLED_TASKS):
            for tool in (*_opening_tools(session, slot), *session.entries[condition].stage.suite.later_tools):
                addressed = "to" in tool.narrowed
                to: Any = {"to": {"description": "Whom this is for."}} if addressed else {}
                general = Tool(tool.action, to, optional={name: _loose(spec) for name, spec in tool.optional.items()})
                variants.setdefault(tool.name, {}).setdefault((tool.action, addressed), general)
    return _OWN | {
        name: _merged(list(tools.values()))
        for name, tools in variants.items()
        if name not in _OWN and not any(HANDLE in tool.parameters["properties"] for tool in tools.values())
    }


def _opening_tools(session: Session, slot: Slot) -> Iterator[Tool]:
    entry = session.entries[slot.condition]
    game = entry.stage.suite.game(session.task(slot.task), entry.lineup.rules, Random(0))
    for seat, role in game.seats.items():
        with suppress(Exception):  # a game in which another seat opens need not have this turn ready
            yield from game.turn(seat).tools if role == AGENT else ()


def _loose(spec: Mapping[str, Any]) -> dict[str, Any]:
    """A parameter's schema without what one task narrows it to."""
    kept = {key: spec[key] for key in ("type", "description", "maxItems") if key in spec}
    return kept | ({"items": _loose(spec["items"])} if "items" in spec else {})


def _merged(tools: Sequence[Tool]) -> Listing:
    """One listing that admits the call of any of these, as `make_offer` takes a price or a start."""
    specs: dict[str, list[Any]] = {}
    for tool in tools:
        for name, spec in tool.parameters["properties"].items():
            if spec not in specs.setdefault(name, []):
                specs[name].append(spec)
    properties = {name: found[0] if len(found) == 1 else {"anyOf": found} for name, found in specs.items()}
    required = [name for name in properties if all(name in tool.parameters["required"] for tool in tools)]
    description, schema = " Or: ".join(dict.fromkeys(t.description for t in tools)), _schema(properties, required)
    if any(tool.action.model_config.get("extra") == "allow" for tool in tools):
        return Listing(f"{description} {_VARYING}", schema | {"additionalProperties": True})
    return Listing(description, schema)
