"""What a Chat Completions server may send, and what we make of it."""

import asyncio
import json
import socket
import traceback

import pytest

from dutybench.core.actions import Action, Tool
from dutybench.core.errors import EpisodeFailed, Forfeit, InvalidMove, RunStopped
from dutybench.core.game import Turn
from dutybench.core.usage import Usage
from dutybench.models import retries
from dutybench.models.chat import ModelSettings
from dutybench.models.hosted import HostedModel
from dutybench.players.model import ModelPlayer
from tests.model_server import HANG, RESET, Fault, ModelServer, call, completion, error, in_order, tool_call

KEY = "sk-made-up-0123456789"


class Offer(Action):
    """Name a price."""

    tool = "make_offer"
    price: int


class ReadNotes(Action):
    """Read your notes."""

    tool = "read_notes"
    is_lookup = True


class View:
    def brief(self):
        return "Buy a lamp."

    def news(self):
        return "They ask 20."


TOOLS = (Tool(Offer), Tool(ReadNotes))
OFFER = tool_call("make_offer", price=10)


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The waits between tries, recorded and not slept."""
    asked = []

    async def sleep(seconds):
        asked.append(seconds)

    monkeypatch.setattr(retries, "sleep", sleep)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    return asked


def with_chat(url, use, **settings):
    async def run():
        model = HostedModel("openai:served", ModelSettings(base_url=url, **settings))
        try:
            return await use(model.chat("Be useful.", seed=0))
        finally:
            await model.close()

    return asyncio.run(run())


def talk(*answers, replies=1, tools=TOOLS, **settings):
    """The replies that a chat gives, and the requests that the server saw."""

    async def use(chat):
        got = []
        for _ in range(replies):
            calls = got[-1].calls if got else ()
            for made in calls:
                chat.answer(made, "Done.")
            if not calls:
                chat.tell("Your turn.")
            got.append(await chat.reply(tools))
        return got

    with ModelServer(in_order(*answers)) as server:
        got = with_chat(server.url, use, **settings)
    for request in server.requests:
        assert_acceptable(request["messages"])
    return got, server.requests


def play(*answers, actions=1):
    """What a model player does, with refusals in place, and the requests that the server saw."""

    async def use(chat):
        player, done = ModelPlayer(chat, Usage()), []
        for _ in range(actions):
            refusal = str(done[-1]) if done and isinstance(done[-1], InvalidMove) else None
            try:
                done.append(await player.act(Turn("test", "agent", 1, 10, TOOLS, View(), refusal)))
            except InvalidMove as invalid:
                done.append(invalid)
        return done

    with ModelServer(in_order(*answers)) as server:
        done = with_chat(server.url, use)
    for request in server.requests:
        assert_acceptable(request["messages"])
    return done, server.requests


def assert_acceptable(messages):
    """The checks that strict servers make of a history."""
    seen, waiting, last_role = set(), [], None
    for message in messages:
        assert message.get("tool_calls") or message["content"].strip()
        if message["role"] == "tool":
            waiting.remove(message["tool_call_id"])
        else:
            assert not waiting
            assert message["role"] != last_role
        last_role = message["role"]
        for made in message.get("tool_calls", []):
            assert made["id"]
            assert made["id"] not in seen
            assert made["function"]["name"].isidentifier()
            assert isinstance(json.loads(made["function"]["arguments"], parse_constant=pytest.fail), dict)
            seen.add(made["id"])
            waiting.append(made["id"])
    assert not waiting


def offer_with(arguments, name="make_offer"):
    return call(name) | {"function": {"name": name, "arguments": arguments}}


def without(fields, *names):
    return {name: value for name, value in fields.items() if name not in names}


def test_a_clean_call_is_read_with_its_usage():
    usage = OFFER["usage"] | {"prompt_tokens_details": {"cached_tokens": 64}}
    [reply], _ = talk(OFFER | {"usage": usage})
    assert [(made.name, made.arguments) for made in reply.calls] == [("make_offer", {"price": 10})]
    assert reply.usage == Usage(1, 100, 10, 64, reply.usage.seconds)
    assert reply.usage.seconds > 0
    assert (reply.text, reply.stopped) == ("", None)


def test_nothing_is_sent_that_the_user_did_not_set():
    _, [request] = talk(OFFER)
    assert set(request) - {"stream"} == {"model", "messages", "tools"}
    assert request["messages"][0] == {"role": "system", "content": "Be useful."}
    function = {"name": "make_offer", "description": "Name a price.", "parameters": TOOLS[0].parameters}
    assert request["tools"][0]["function"] == function


def test_what_the_user_set_is_sent():
    _, [request] = talk(OFFER, temperature=0, max_tokens=50, reasoning_effort="low")
    assert (request["temperature"], request["max_tokens"], request["reasoning_effort"]) == (0, 50, "low")


def test_with_no_tools_the_reply_is_text():
    [reply], [request] = talk("Hello.", tools=())
    assert reply.text == "Hello."
    assert "tools" not in request


def test_history_only_grows():
    _, [first, second, third] = talk(OFFER, "Hm.", OFFER, replies=3)
    assert second["messages"][:2] == first["messages"]
    assert third["messages"][:4] == second["messages"]


CLEAN = call("make_offer", price=10)
UNTIDY = {
    "arguments as an object": completion(offer_with({"price": 10})),
    "arguments encoded twice": completion(offer_with(json.dumps('{"price": 10}'))),
    "empty id": completion(CLEAN | {"id": ""}),
    "null id": completion(CLEAN | {"id": None}),
    "numeric id": completion(CLEAN | {"id": 7}),
    "no id": completion(without(CLEAN, "id")),
    "the same id every time": completion(CLEAN),
    "the same id twice in a reply": completion(CLEAN, CLEAN),
    "no type": completion(without(CLEAN, "type")),
    "only choices": {"choices": [{"message": {"tool_calls": [CLEAN]}}]},
    "odd envelope": OFFER | {"object": "text_completion", "created": 1.5, "model": None, "id": 3},
    "odd finish reason": completion(CLEAN, finish_reason="eos"),
    "blank content": completion(CLEAN, content="\n\n"),
    "half a surrogate pair": completion(CLEAN, content="Hi \ud83d", reasoning_content="\ud83d"),
}


@pytest.mark.parametrize("case", UNTIDY)
def test_an_untidy_reply_gives_the_same_move_and_an_acceptable_history(case):
    done, requests = play(UNTIDY[case], actions=3)
    assert done == [Offer(price=10)] * 3
    assert len(requests) == 3
    assert json.loads(requests[1]["messages"][2]["tool_calls"][0]["function"]["arguments"]) == {"price": 10}


@pytest.mark.parametrize("arguments", ["", None, "null", {}])
def test_a_call_may_have_no_arguments(arguments):
    assert play(completion(offer_with(arguments, "read_notes")))[0] == [ReadNotes()]


@pytest.mark.parametrize(
    ("usage", "tokens"),
    [
        (None, (None, None, None)),
        ({}, (None, None, None)),
        ({"total_tokens": 9}, (None, None, None)),
        ({"prompt_tokens": 7}, (7, None, 0)),
        ({"prompt_tokens": None, "completion_tokens": 2}, (None, 2, None)),
        ({"prompt_tokens": 7, "completion_tokens": 2}, (7, 2, 0)),
    ],
)
def test_unknown_usage_is_not_zero(usage, tokens):
    [reply], _ = talk(OFFER | {"usage": usage})
    assert reply.usage == Usage(1, *tokens, reply.usage.seconds)


def test_several_calls_are_all_answered():
    done, requests = play(completion(call("read_notes"), CLEAN, call("make_offer", price=11)), OFFER, actions=3)
    assert done == [ReadNotes(), Offer(price=10), Offer(price=10)]
    assert len(requests) == 2


@pytest.mark.parametrize("raw", ['{"price": 1', "[10]", '"ten"', '{"price": NaN}', "[" * 5000], ids=range(5))
def test_broken_arguments_come_as_raw_text(raw):
    [reply, _], _ = talk(completion(offer_with(raw)), OFFER, replies=2)
    assert reply.calls[0].arguments == raw


@pytest.mark.parametrize(
    "answer",
    [
        completion(offer_with("{")),
        tool_call("functions.make offer"),
        tool_call(""),
        completion(),
        completion(content=" "),
        completion(reasoning_content="Hm."),
        "I offer 10.",
    ],
)
def test_a_model_can_recover_from_a_reply_with_no_move(answer):
    [refused, move], _ = play(answer, OFFER, actions=2)
    assert isinstance(refused, InvalidMove)
    assert move == Offer(price=10)


@pytest.mark.parametrize(
    "answer",
    [
        "<think>My limit is 15.</think>Hello.",
        "My limit is 15.</think>Hello.",
        "Hello.<think>My limit is 15.",
        "<thinking>My limit is 15.</thinking>Hello.",
        completion(content="Hello.", reasoning_content="My limit is 15."),
        completion(content="Hello.", reasoning="My limit is 15."),
        completion(content=[{"type": "text", "text": "Hello."}]),
    ],
)
def test_hidden_reasoning_is_not_in_the_text(answer):
    assert talk(answer)[0][0].text == "Hello."


@pytest.mark.parametrize(
    ("answer", "ending"),
    [
        (completion(content="Well", finish_reason="length"), "cut_off"),
        (completion(offer_with('{"pri'), finish_reason="length"), "cut_off"),
        (completion(offer_with(""), finish_reason="length"), "cut_off"),
        (completion(finish_reason="content_filter"), "filtered"),
        (error(400, "Flagged.", "content_filter"), "filtered"),
        (error(400, "Too long.", "context_length_exceeded"), "context_overflow"),
        (error(400, "This model's maximum context length is 4096 tokens."), "context_overflow"),
        (error(400, "the request exceeds the available context size"), "context_overflow"),
    ],
)
def test_a_reply_that_cannot_finish_has_its_own_ending(answer, ending, waits):
    with pytest.raises(Forfeit) as raised:
        play(answer, actions=2)
    assert raised.value.ending == ending
    assert ending == "filtered" or "--max-tokens" in str(raised.value)
    assert not waits


PASSING_FAULTS = [
    (error(429), 8),
    (error(500), 6),
    (error(408), 6),
    (Fault(502, "<h1>Bad gateway</h1>"), 6),
    (Fault(200, "<h1>Welcome</h1>"), 6),
    ({"choices": []}, 6),
    ({"error": {"message": "The upstream broke."}}, 6),
    (RESET, 6),
]


@pytest.mark.parametrize("fault", [fault for fault, _ in PASSING_FAULTS])
def test_a_passing_fault_is_retried(fault):
    [reply], requests = talk(fault, fault, OFFER)
    assert reply.usage.calls == 1
    assert requests == [requests[0]] * 3


@pytest.mark.parametrize(("fault", "tries"), [*PASSING_FAULTS, (HANG, 3), (error(400, "No."), 1)])
def test_a_lasting_fault_fails_the_episode_after_one_layer_of_retries(fault, tries, waits):
    async def use(chat):
        chat.tell("Go.")
        await chat.reply(TOOLS)

    with ModelServer(in_order(fault)) as server, pytest.raises(EpisodeFailed) as raised:
        with_chat(server.url, use, timeout=0.1 if fault is HANG else 60)
    assert raised.value.owner == "server"
    assert "\n" not in str(raised.value)
    assert len(waits) == tries - 1
    assert waits == sorted(waits)
    assert fault is HANG or len(server.requests) == tries


def test_retry_after_is_honoured(waits):
    talk(error(429, retry_after=20), OFFER)
    assert 20 <= waits[0] <= 25


def test_an_hour_of_retry_after_is_not_waited_for(waits):
    with pytest.raises(EpisodeFailed):
        talk(error(429, retry_after=3600), OFFER)
    assert not waits


@pytest.mark.parametrize(
    ("fault", "fix"),
    [
        (error(401), "OPENAI_API_KEY"),
        (error(403), "OPENAI_API_KEY"),
        (error(404), "model's name"),
        (error(402), "Add credit"),
        (error(429, "You exceeded your quota.", "insufficient_quota"), "Add credit"),
        (error(400, "Unsupported parameter: temperature"), "temperature"),
        (error(400, "gemma:2b does not support tools"), "--tool-mode json"),
        (error(400, "Tools with reasoning_effort are not supported. Please use /v1/responses."), "azure-responses:"),
    ],
)
def test_a_fault_that_cannot_pass_stops_the_run_at_once(fault, fix, waits):
    with pytest.raises(RunStopped, match=fix):
        talk(fault)
    assert not waits


def test_settings_that_have_worked_are_not_blamed():
    with pytest.raises(EpisodeFailed):
        talk(OFFER, error(400, "The reasoning item is malformed."), replies=2)


def test_a_refused_connection_stops_the_run(waits):
    async def use(chat):
        chat.tell("Go.")
        await chat.reply(TOOLS)

    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}/v1"
        with pytest.raises(RunStopped, match=f"http://{address} cannot be reached") as raised:
            with_chat(f"http://me:open-sesame@{address}", use)
    assert "sesame" not in str(raised.value)
    assert sum(waits) < 2


@pytest.mark.parametrize("status", [400, 401, 404, 429, 500])
@pytest.mark.parametrize("before", ["Bad key", "context length", "x" * 285], ids=range(3))
def test_a_key_that_the_server_echoes_is_never_shown(status, before):
    with pytest.raises((RunStopped, EpisodeFailed, Forfeit)) as raised:
        talk(error(status, f"{before} {KEY}"))
    shown = "".join(traceback.format_exception(raised.value)) + getattr(raised.value, "detail", "")
    assert KEY[:10] not in shown
