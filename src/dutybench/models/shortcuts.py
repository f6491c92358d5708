"""Work that the libraries repeat on every Chat Completions call, and that changes nothing in what is sent."""

import json
from dataclasses import replace
from typing import Any

from openai import omit
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.tools import ToolDefinition

_TOOL_LISTS_KEPT = 512


def skip_repeated_work(model: Model) -> None:
    if isinstance(model, OpenAIChatModel):
        _adapt_tools_once(model)
        _send_history_as_it_is(model.client.chat.completions)


def _adapt_tools_once(model: OpenAIChatModel) -> None:
    adapt, adapted = model.customize_request_parameters, dict[str, list[ToolDefinition]]()

    def remembering(parameters: ModelRequestParameters) -> ModelRequestParameters:
        key = json.dumps([(t.name, t.description, t.parameters_json_schema) for t in parameters.function_tools])
        if key not in adapted:
            if len(adapted) == _TOOL_LISTS_KEPT:
                adapted.clear()
            adapted[key] = adapt(parameters).function_tools
        return replace(parameters, function_tools=adapted[key])

    model.customize_request_parameters = remembering  # type: ignore[method-assign, assignment]


def _send_history_as_it_is(completions: Any) -> None:
    """The SDK walks each message and tool against its type hints, but leaves `extra_body` alone."""
    create = completions.create

    def unwalked(*, messages: object, tools: object = omit, extra_body: Any = None, **rest: Any) -> Any:
        return create(messages=[], extra_body={"messages": messages, "tools": tools, **(extra_body or {})}, **rest)

    completions.create = unwalked
