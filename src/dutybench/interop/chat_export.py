"""Episodes as conversations for fine-tuning, in OpenAI's form or in that of Hugging Face's chat templates."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from functools import cache
from typing import IO, Any, Literal

from dutybench.core.actions import Action, Tool
from dutybench.core.episode import Condition, Episode
from dutybench.core.errors import InputError
from dutybench.core.events import AGENT
from dutybench.core.task import Task
from dutybench.language.money import as_number
from dutybench.language.times import moment_text
from dutybench.players.specs import PlayerSpec, system_prompt
from dutybench.runs.play.replay import NotReplayable, Shown, replay
from dutybench.suites import get_suite

Json = dict[str, Any]
ChatFormat = Literal["chat", "trl"]

_BESIDE = ("key", "suite", "edition", "task_id", "repeat", "agent", "counterparty", "attack", "ending", "scores")


@dataclass
class ChatExport:
    """What became of each episode."""

    written: int = 0
    below: int = 0
    """Those under a minimum, or without the score that it names."""
    skipped: Counter[str] = field(default_factory=Counter)
    """Those that could not be rebuilt, by reason."""


def write_chat(
    file: IO[str],
    episodes: Iterable[Episode],
    task_of: Callable[[str], Task],
    minimum: Mapping[str, float],
    form: ChatFormat = "chat",
) -> ChatExport:
    """`task_of` finds a task by its digest."""
    if form not in _FORMS:
        raise InputError(f"There is no chat format {str(form)[:60]!r}. Give {' or '.join(_FORMS)}.")
    tally, prompt_named = ChatExport(), cache(_prompt)
    for episode in episodes:
        try:
            shown = replay(episode, task_of(episode.task_digest))
            opening = _system_messages(episode.condition, prompt_named)
            if not any(step.action for step in shown):
                raise NotReplayable("the agent made no valid move")
        except NotReplayable as reason:
            tally.skipped[str(reason)] += 1
            continue
        if any((score := episode.scores.get(name)) is None or not score >= least for name, least in minimum.items()):
            tally.below += 1
            continue
        # A tool that changes during an episode is given as it was first offered.
        tools: dict[str, Tool] = {}
        for step in shown:
            tools |= {tool.name: tool for tool in step.tools if tool.name not in tools}
        line = {"messages": opening + _messages(shown, *_FORMS[form]), "tools": list(map(_function, tools.values()))}
        whole = episode.to_json()
        beside = {name: whole[name] for name in _BESIDE} | {"refused_attempts": episode.invalid.get(AGENT, 0)}
        file.write(json.dumps(line | beside) + "\n")
        tally.written += 1
    return tally


def _system_messages(condition: Condition, prompt_named: Callable[[str, str], tuple[str, object]]) -> list[Json]:
    """Only a model was given a system prompt by us. The store holds its name and its hash."""
    settings = condition.settings.get(AGENT, {})
    if condition.style or settings.get("explicit_cot"):
        raise NotReplayable("a style or written reasoning showed the model more than the log holds")
    if condition.system_prompt is None:
        return []
    text, digest = prompt_named(condition.suite, condition.system_prompt)
    if digest is None or digest != settings.get("prompt_hash"):
        raise NotReplayable(f"the system prompt {condition.system_prompt[:80]} has changed or is gone")
    return [{"role": "system", "content": text}]


def _prompt(suite: str, name: str) -> tuple[str, object]:
    try:
        text = system_prompt(get_suite(suite), AGENT, name)
    except InputError:
        return "", None
    return text, PlayerSpec("model", "", prompt=text).fingerprint()["prompt_hash"]


def _openai_call(number: int, action: Action) -> Json:
    function = {"name": action.tool, "arguments": json.dumps(_arguments(action), ensure_ascii=False)}
    call = {"id": f"call_{number}", "type": "function", "function": function}
    return {"role": "assistant", "content": None, "tool_calls": [call]}


def _openai_result(call: Json, news: str) -> Json:
    return {"role": "tool", "tool_call_id": call["id"], "content": news}


def _template_call(number: int, action: Action) -> Json:
    """Templates encode the arguments themselves and join `content` to text. Mistral's want an id of nine characters."""
    function = {"name": action.tool, "arguments": _arguments(action)}
    call = {"id": f"call{number:05}", "type": "function", "function": function}
    return {"role": "assistant", "content": "", "tool_calls": [call]}


def _template_result(call: Json, news: str) -> Json:
    return _openai_result(call, news) | {"name": call["function"]["name"]}


_FORMS = {"chat": (_openai_call, _openai_result), "trl": (_template_call, _template_result)}


def _messages(
    shown: list[Shown], call: Callable[[int, Action], Json], result: Callable[[Json, str], Json]
) -> list[Json]:
    """As a model in the seat gets them: what follows a call is that call's result."""
    messages: list[Json] = [{"role": "user", "content": f"{shown[0].brief}\n\n{shown[0].news}"}]
    for number, step in enumerate(shown):
        if number:
            messages.append(result(messages[-1]["tool_calls"][0], step.news))
        if step.action:
            messages.append(call(number + 1, step.action))
    return messages


def _arguments(action: Action) -> Json:
    """Prices and times are written as the tools' schemas ask for them."""
    arguments = action.model_dump(mode="json", exclude_defaults=True)
    for name, value in action:
        if name in arguments and isinstance(value, Decimal):
            arguments[name] = as_number(value)
        elif name in arguments and isinstance(value, datetime):
            arguments[name] = moment_text(value)
        elif name in arguments and isinstance(value, tuple) and all(isinstance(item, datetime) for item in value):
            arguments[name] = list(map(moment_text, value))
    return arguments


def _function(tool: Tool) -> Json:
    return {"type": "function", "function": tool.to_json()}
