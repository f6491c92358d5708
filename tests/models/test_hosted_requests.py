"""What we send to each provider, held against the request types of that provider's own SDK."""

import json
from collections.abc import Iterator
from functools import cache

import pytest
from anthropic.types.beta.message_create_params import MessageCreateParamsNonStreaming
from google.genai import types as google
from openai.types.chat.completion_create_params import CompletionCreateParamsNonStreaming
from openai.types.responses.response_create_params import ResponseCreateParamsNonStreaming
from pydantic import ConfigDict, TypeAdapter

import dutybench
from tests.model_server import ModelServer, in_order
from tests.models.test_hosted_providers import ANSWERS, CLAUDE, COMPLETION, GEMINI, GPT

pytestmark = pytest.mark.filterwarnings("ignore::pydantic_ai.exceptions.DeprecatedModelWarning")

FREE_FORM = "additionalProperties"  # a tool's schema may hold any keyword, and the SDKs name only a few


@cache
def adapter(params):
    return TypeAdapter(list[params], config=ConfigDict(arbitrary_types_allowed=True))


def unrolled(value):
    """The SDKs type their lists as iterables, which pydantic checks only as they are read."""
    if isinstance(value, dict):
        return {name: unrolled(item) for name, item in value.items() if name != FREE_FORM}
    return list(map(unrolled, value)) if isinstance(value, list | Iterator) else value


def fits(params):
    def check(body):
        assert unrolled(adapter(params).validate_python([body])) == unrolled(
            [body]
        )  # an unknown field would be dropped

    return check


def fits_google(body):
    body = dict(body)
    contents, generation = body.pop("contents"), body.pop("generationConfig", {})
    for content in contents:
        google.Content.model_validate_json(json.dumps(content))
    google.GenerateContentConfig.model_validate(body | generation)


def requests_of(spec, answer, **options):
    with ModelServer(in_order(answer)) as server:
        url = server.url.removesuffix("/v1") if spec.startswith("azure") else server.url
        dutybench.run("calendar", agent=spec, base_url=url, tasks=1, max_rounds=2, **options)
    assert len(server.requests) == 2
    return server.requests


@pytest.mark.parametrize("settings", [{}, {"reasoning_effort": "medium"}], ids=["plain", "reasoning"])
@pytest.mark.parametrize(
    ("spec", "answer", "check"),
    [
        ("openai-chat:gpt-5", COMPLETION, fits(CompletionCreateParamsNonStreaming)),
        ("azure:gpt-5", COMPLETION, fits(CompletionCreateParamsNonStreaming)),
        (GPT, ANSWERS[GPT], fits(ResponseCreateParamsNonStreaming)),
        ("azure-responses:gpt-5.4", ANSWERS[GPT], fits(ResponseCreateParamsNonStreaming)),
        (CLAUDE, ANSWERS[CLAUDE], fits(MessageCreateParamsNonStreaming)),
        (GEMINI, ANSWERS[GEMINI], fits_google),
    ],
    ids=["chat", "azure", "responses", "azure-responses", "anthropic", "google"],
)
def test_first_requests_and_replays_fit_the_sdks_types(spec, answer, check, settings, monkeypatch):
    monkeypatch.setenv("AZURE_OPENAI_API_KEY", "made-up-key")
    monkeypatch.setenv("OPENAI_API_VERSION", "2025-04-01-preview")
    for body in requests_of(spec, answer, **settings):
        check(body)


def test_anthropic_is_asked_to_cache_the_system_prompt_and_the_conversation():
    for body in requests_of(CLAUDE, ANSWERS[CLAUDE]):
        assert body["system"][-1]["cache_control"]["type"] == "ephemeral"
        assert body["messages"][-1]["content"][-1]["cache_control"]["type"] == "ephemeral"
        assert json.dumps(body).count("cache_control") == 2
