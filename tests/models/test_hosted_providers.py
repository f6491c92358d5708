"""Each provider's spec, key, settings and signed reasoning, in that provider's own wire format."""

import asyncio
import json
import subprocess
import sys

import pytest

from dutybench.core.actions import SendMessage, Tool
from dutybench.core.errors import EpisodeFailed, Forfeit, InputError, RunStopped
from dutybench.models import retries
from dutybench.models.chat import ModelSettings
from dutybench.models.hosted import HostedModel
from tests.model_server import RESET, Fault, ModelServer, error, in_order, tool_call

pytestmark = pytest.mark.filterwarnings("ignore::pydantic_ai.exceptions.DeprecatedModelWarning")

SIGNATURE = "c2lnbmVk"
ARGUMENTS = {"message": "Hi."}
CLAUDE, GEMINI, GPT = "anthropic:claude-sonnet-4-5", "google:gemini-2.5-flash", "openai-responses:gpt-5.4"

ANSWERS = {
    GPT: {
        "id": "resp_1", "object": "response", "created_at": 1, "model": "gpt-5.4", "status": "completed",
        "output": [
            {"type": "reasoning", "id": "rs_1", "encrypted_content": SIGNATURE,
             "summary": [{"type": "summary_text", "text": "My limit is 15."}]},
            {"type": "function_call", "id": "fc_1", "call_id": "call_1", "name": "send_message",
             "arguments": json.dumps(ARGUMENTS)},
        ],
        "usage": {"input_tokens": 100, "output_tokens": 10, "total_tokens": 110,
                  "input_tokens_details": {"cached_tokens": 60},
                  "output_tokens_details": {"reasoning_tokens": 4}},
    },
    CLAUDE: {
        "id": "msg_1", "type": "message", "role": "assistant", "model": "claude-sonnet-4-5",
        "content": [
            {"type": "thinking", "thinking": "My limit is 15.", "signature": SIGNATURE},
            {"type": "tool_use", "id": "toolu_1", "name": "send_message", "input": ARGUMENTS},
        ],
        "stop_reason": "tool_use",
        "usage": {"input_tokens": 40, "cache_read_input_tokens": 60, "output_tokens": 10},
    },
    GEMINI: {
        "candidates": [{"finishReason": "STOP", "content": {"role": "model", "parts": [
            {"text": "My limit is 15.", "thought": True},
            {"functionCall": {"name": "send_message", "args": ARGUMENTS}, "thoughtSignature": SIGNATURE},
        ]}}],
        "usageMetadata": {"promptTokenCount": 100, "cachedContentTokenCount": 60,
                          "candidatesTokenCount": 6, "thoughtsTokenCount": 4},
    },
}  # fmt: skip
COMPLETION = tool_call("send_message", **ARGUMENTS)


@pytest.fixture(autouse=True)
def no_keys_and_no_waits(monkeypatch):
    for provider in (
        "OPENAI",
        "AZURE_OPENAI",
        "ANTHROPIC",
        "GOOGLE",
        "GEMINI",
        "OLLAMA",
        "OPENROUTER",
        "VLLM",
    ):
        for variable in ("API_KEY", "BASE_URL", "GEMINI_BASE_URL", "ENDPOINT", "API_VERSION"):
            monkeypatch.delenv(f"{provider}_{variable}", raising=False)
    monkeypatch.setattr(retries, "FIRST_WAIT", 0)


def talk(spec, server, replies=1, **settings):
    async def run():
        model = HostedModel(spec, ModelSettings(**{"base_url": server.url} | settings))
        chat, got = model.chat("Be useful.", seed=0), []
        chat.tell("Your turn.")
        try:
            for _ in range(replies):
                got.append(await chat.reply([Tool(SendMessage)]))
                for call in got[-1].calls:
                    chat.answer(call, "Sent.")
        finally:
            await model.close()
        return got

    return asyncio.run(run())


def serving(spec):
    return ModelServer(in_order(ANSWERS.get(spec, COMPLETION)))


@pytest.mark.parametrize(
    ("spec", "path"),
    [
        ("openai:org/name:8b", "/v1/chat/completions"),
        ("openai-chat:gpt-4.1", "/v1/chat/completions"),
        ("ollama:qwen3:8b", "/v1/chat/completions"),
        ("vllm:qwen", "/v1/chat/completions"),
        (GPT, "/v1/responses"),
        (CLAUDE, "/v1/messages"),
        (GEMINI, "/v1beta/models/gemini-2.5-flash:generateContent"),
    ],
)
def test_a_base_url_needs_no_key_and_gets_no_unset_setting(spec, path):
    with serving(spec) as server:
        [reply] = talk(spec, server)
    assert reply.calls[0].arguments == ARGUMENTS
    assert server.paths[0].partition("?")[0] == path
    sent = json.dumps(server.requests[0])
    for unset in ("tool_choice", "temperature", '"strict": true', "effort", "thinking", "max_output_tokens"):
        assert unset not in sent


@pytest.mark.parametrize("spec", ANSWERS)
def test_signed_reasoning_is_replayed_and_never_shown(spec):
    with serving(spec) as server:
        replies = talk(spec, server, replies=3)
    assert [reply.text for reply in replies] == [""] * 3
    assert len({reply.calls[0].id for reply in replies}) == 3
    assert json.dumps(server.requests[1]).count(SIGNATURE) == 1
    usage = replies[0].usage
    assert (usage.input_tokens, usage.output_tokens, usage.cached_tokens) == (100, 10, 60)


@pytest.mark.parametrize("spec", [GPT, GEMINI])
def test_missing_usage_is_unknown(spec):
    answer = {name: value for name, value in ANSWERS[spec].items() if not name.startswith("usage")}
    with ModelServer(in_order(answer)) as server:
        [reply] = talk(spec, server)
    assert (reply.calls[0].arguments, reply.usage.input_tokens) == (ARGUMENTS, None)


@pytest.mark.parametrize(
    ("spec", "effort", "sent"),
    [
        (GPT, "High", '"effort": "high"'),
        (GPT, "none", '"effort": "none"'),
        ("ollama:qwen3", "0", '"reasoning_effort": "none"'),
        (CLAUDE, "2000", '"budget_tokens": 2000'),
        (CLAUDE, "low", '"budget_tokens": 2048'),
        (GEMINI, "500", 'udget": 500'),
        (GEMINI, "low", 'udget": 2048'),
    ],
)
def test_reasoning_effort_is_sent_in_the_providers_terms(spec, effort, sent):
    with serving(spec) as server:
        talk(spec, server, reasoning_effort=effort, max_tokens=8000)
    assert sent in json.dumps(server.requests[0])


def test_azure_names_the_deployment_and_the_version(monkeypatch):
    monkeypatch.setenv("AZURE_OPENAI_API_KEY", "made-up-key\n")
    with serving("azure") as server:
        talk("azure:mine", server, base_url=server.url.removesuffix("/v1"), api_version="2025-01-01")
    assert server.paths == ["/openai/deployments/mine/chat/completions?api-version=2025-01-01"]
    assert server.headers[0]["api-key"] == "made-up-key"


def test_the_base_url_may_come_from_the_environment(monkeypatch):
    with serving("openai") as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        talk("openai:served", server, base_url=None)
    assert server.paths == ["/v1/chat/completions"]


@pytest.mark.parametrize("spec", ANSWERS)
@pytest.mark.parametrize("fault", [error(503), RESET])
def test_no_sdk_retries_by_itself(spec, fault):
    with ModelServer(in_order(fault)) as server, pytest.raises(EpisodeFailed, match="kept failing"):
        talk(spec, server)
    assert len(server.requests) == 6


@pytest.mark.parametrize(
    ("spec", "variable"), [(GPT, "OPENAI_API_KEY"), (CLAUDE, "ANTHROPIC_API_KEY"), (GEMINI, "GOOGLE_API_KEY")]
)
def test_a_refused_key_is_named_and_not_shown(spec, variable, monkeypatch):
    monkeypatch.setenv(variable, "made-up-key")
    with (
        ModelServer(in_order(error(401, "Bad key made-up-key"))) as server,
        pytest.raises(RunStopped) as raised,
    ):
        talk(spec, server)
    assert variable in str(raised.value)
    assert "made-up-key" not in str(raised.value)


@pytest.mark.parametrize(
    ("spec", "message", "raised"),
    [
        (CLAUDE, "prompt is too long: 9 tokens > 8 maximum", Forfeit),
        (CLAUDE, "Your credit balance is too low.", RunStopped),
        (GEMINI, "The input token count (9) exceeds the maximum number of tokens allowed (8).", Forfeit),
    ],
)
def test_a_400_is_read_for_its_cause(spec, message, raised):
    body = {"type": "invalid_request_error", "status": "INVALID_ARGUMENT", "code": 400, "message": message}
    with ModelServer(in_order(Fault(400, {"error": body}))) as server, pytest.raises(raised):
        talk(spec, server)


URL = {"base_url": "https://never-called.invalid"}


@pytest.mark.parametrize(
    ("spec", "settings", "fix"),
    [
        ("opneai:gpt", {}, "no provider 'opneai'"),
        ("openai:", {}, "PROVIDER:NAME"),
        ("gpt-5.4", {}, "PROVIDER:NAME"),
        ("openai:gpt-5.4", {}, "Set OPENAI_API_KEY"),
        (CLAUDE, {}, "Set ANTHROPIC_API_KEY"),
        (GEMINI, {}, "Set GOOGLE_API_KEY"),
        ("openrouter:a/b", {}, r"Set the OPENROUTER_API_KEY environment variable\.$"),
        ("azure:mine", {}, "AZURE_OPENAI_ENDPOINT"),
        ("azure:mine", URL, "AZURE_OPENAI_API_KEY"),
        ("openai:x", {"base_url": "localhost:8000"}, "not an HTTP URL"),
        ("openai:x", {"base_url": "http://host:port/v1"}, "not an HTTP URL"),
        ("openai:x", {"base_url": "http://[/v1"}, "not an HTTP URL"),
        ("openai:x", URL | {"reasoning_effort": "lots"}, "Give one of none"),
        ("openai:x", URL | {"reasoning_effort": "2000"}, "no reasoning budget"),
        (CLAUDE, URL | {"reasoning_effort": "10"}, "1024"),
        (CLAUDE, URL | {"reasoning_effort": "2000", "max_tokens": 100}, "Raise --max-tokens"),
    ],
)
def test_what_cannot_work_is_refused_in_one_line(spec, settings, fix):
    with pytest.raises(InputError, match=fix) as raised:
        HostedModel(spec, ModelSettings(**settings))
    assert "\n" not in str(raised.value)


def test_importing_loads_no_sdk():
    sdks = {"openai", "anthropic", "google.genai"}
    code = f"import sys, dutybench.models.hosted; print({sdks} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
