"""Tool calls as one line of JSON: how a model is told of them, held to them, and read."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from dutybench.core.actions import Tool
from dutybench.models.local.numbers import number_pattern

MAX_MESSAGE_CHARS = 200
MAX_TEXT_CHARS = 600

_VISIBLE = r'[^\s"\\\x00-\x1F\x7F]'
_CHARACTER = r'([^"\\\x00-\x1F\x7F]|\\["\\n])'
_SENTENCES = re.compile(r".*[.!?](?=\s)", re.DOTALL)


def describe(tools: Iterable[Tool]) -> str:
    """The tools for a system prompt, since many chat templates drop those that they are given.

    Each is shown as the reply that calls it. Given signatures instead, the smallest models mostly walk away.
    """
    lines = ["Reply with exactly one of these JSON objects, filled in:"]
    notes: dict[str, None] = {}
    for tool in tools:
        properties = tool.parameters["properties"]
        blanks = "".join(f', "{name}": ...' for name in properties)
        lines.append(f'{{"tool": "{tool.name}"{blanks}}} {tool.description}')
        for name, schema in properties.items():
            choices = f"One of: {', '.join(map(str, schema['enum']))}." if "enum" in schema else ""
            if note := f"{schema.get('description', '')} {choices}".strip():
                notes[f"{name}: {note}"] = None
    if notes:
        lines += ["Their arguments:", *(f"- {note}" for note in notes)]
    return "\n".join(lines)


def grammar(tools: Iterable[Tool]) -> str:
    """A Lark grammar of exactly one call, with fixed whitespace and order of arguments."""
    calls = []
    for tool in tools:
        parts = [_literal(f'{{"tool": {json.dumps(tool.name)}')]
        for name, schema in tool.parameters["properties"].items():
            argument = f"{_literal(f', {json.dumps(name)}: ')} {_value(name, schema)}"
            parts.append(argument if name in tool.parameters["required"] else f"({argument})?")
        calls.append(" ".join([*parts, _literal("}")]))
    return "start: " + "\n    | ".join(calls)


def read(text: str, tools: Iterable[Tool]) -> tuple[str, dict[str, object]]:
    """The tool and the arguments of a reply that followed the grammar to its end."""
    arguments = json.loads(text)
    name = arguments.pop("tool")
    properties = next(tool for tool in tools if tool.name == name).parameters["properties"]
    for key, value in arguments.items():
        schema = properties[key]
        is_prose = isinstance(value, str) and schema.keys().isdisjoint({"enum", "const", "pattern"})
        if is_prose and len(value) == _longest(key, schema):
            shorter = _without_broken_end(value)
            if len(shorter) >= schema.get("minLength", 0):
                arguments[key] = shorter
    return name, arguments


def _value(name: str, schema: Mapping[str, Any]) -> str:
    if "enum" in schema:
        return _either(_literal(json.dumps(choice, ensure_ascii=False)) for choice in schema["enum"])
    if "const" in schema:
        return _literal(json.dumps(schema["const"], ensure_ascii=False))
    if "anyOf" in schema:
        return _either(_value(name, option) for option in schema["anyOf"])
    kind = schema.get("type")
    if kind in ("number", "integer") and "multipleOf" not in schema and (pattern := number_pattern(schema)):
        return f"/{pattern}/"
    if kind == "string":
        longest = _longest(name, schema)
        if schema.keys().isdisjoint({"pattern", "format"}):
            shortest = max(schema.get("minLength", 1), 1)
            return f'/"{_VISIBLE}{_CHARACTER}{{{shortest - 1},{longest - 1}}}"/'
        schema = {**schema, "maxLength": longest}
    spacing = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}
    return f"%json {json.dumps({**schema, 'x-guidance': spacing})}"


def _longest(name: str, schema: Mapping[str, Any]) -> int:
    usual = MAX_MESSAGE_CHARS if name == "message" else MAX_TEXT_CHARS
    return int(max(min(usual, schema.get("maxLength", usual)), schema.get("minLength", 1)))


def _without_broken_end(text: str) -> str:
    """Text that ran into its limit, up to its last whole sentence, or else its last whole word."""
    if sentences := _SENTENCES.match(f"{text} "):
        return sentences[0]
    return text.rsplit(maxsplit=1)[0]


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _either(options: Iterable[str]) -> str:
    return f"({' | '.join(options)})"
