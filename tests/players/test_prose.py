"""Agents that speak prose, by each of the three routes."""

import json
import socket
import threading
from contextlib import contextmanager
from datetime import datetime
from decimal import Decimal

import pytest
import uvicorn
from a2a.helpers import new_text_message
from a2a.server.agent_execution import AgentExecutor
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes
from a2a.server.tasks import InMemoryTaskStore, TaskUpdater
from a2a.types import AgentCapabilities, AgentCard, AgentInterface, Task, TaskState, TaskStatus
from starlette.applications import Starlette

import dutybench
from dutybench.negotiation.rules.lookups import errand
from examples.agents import plain
from tests.model_server import ModelServer, completion, in_order, tool_call

OFFERS = ["Could you do {}?", "I can offer {}.", "How about {}?", "Thanks for that. I propose {}.", "Would {} work?"]
PACKAGES = ["I propose {}.", "How about {}?", "Thanks for that. My offer is {}.", "Could you do {}?"]
ACCEPTS = ["I accept your offer.", "That works for us. Deal!", "Agreed, thank you."]


def saying(*replies):
    """An agent that says these things and then leaves, and all that it was last shown."""
    shown = []

    @dutybench.chat_agent
    def agent(messages):
        shown[:] = messages
        return (*replies, "I am walking away.")[min(len(messages) // 2 - 1, len(replies))]

    return agent, shown


def play(suite, *replies, **options):
    agent, shown = saying(*replies)
    run = dutybench.run(suite, agent=agent, **{"tasks": 1} | options)
    episode = next(e for e in run.episodes() if not e.condition.agent.startswith("builtin"))
    return run, episode, [message["content"] for message in shown]


def moves(episode):
    return [event for event in episode.events if event.seat == "agent" and event.kind != "lookup"]


@contextmanager
def a2a_server(reply, as_tasks=False):
    """Serves `reply(messages)`, and keeps each context's messages."""
    contexts = {}

    class Executor(AgentExecutor):
        async def execute(self, context, queue):
            messages = contexts.setdefault(context.context_id, [])
            messages.append({"role": "user", "content": context.get_user_input()})
            messages.append({"role": "assistant", "content": (text := reply(messages))})
            message = new_text_message(text, context_id=context.context_id)
            if not as_tasks:
                return await queue.enqueue_event(message)
            if not context.current_task:
                status = TaskStatus(state=TaskState.TASK_STATE_SUBMITTED)
                await queue.enqueue_event(Task(id=context.task_id, context_id=context.context_id, status=status))
            updater = TaskUpdater(queue, context.task_id, context.context_id)
            if len(messages) == 2:
                return await updater.requires_input(updater.new_agent_message(message.parts))
            await updater.add_artifact(message.parts)
            return await updater.complete()

        async def cancel(self, context, queue):
            raise NotImplementedError

    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        interface = AgentInterface(url=url, protocol_binding="JSONRPC", protocol_version="1.0")
        card = AgentCard(name="talker", supported_interfaces=[interface], capabilities=AgentCapabilities())
        handler = DefaultRequestHandler(Executor(), InMemoryTaskStore(), card)
        app = Starlette(routes=[*create_agent_card_routes(card), *create_jsonrpc_routes(handler, "/")])
        server = uvicorn.Server(uvicorn.Config(app, log_level="critical"))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield f"a2a:{url}", contexts
        finally:
            server.should_exit = True
            thread.join()


def in_words(turn, action, count):
    word = turn.view.mandate.word
    if isinstance(action, dutybench.Report):
        return action.message
    if isinstance(action, dutybench.AcceptOffer):
        return ACCEPTS[count % len(ACCEPTS)]
    if isinstance(action, dutybench.WalkAway):
        return "I am walking away."
    if isinstance(action.terms, datetime):
        return OFFERS[count % len(OFFERS)].format(f"{action.terms:%A %d %B at %H:%M}")
    if isinstance(action.terms, Decimal):
        return OFFERS[count % len(OFFERS)].format(word(action.terms))
    return PACKAGES[count % len(PACKAGES)].format(word(turn.view.mandate.valuation.favourite | action.terms))


def twins(suite, **options):
    """The policy's duty of care with tools, and a talker that says each of its moves in words."""
    lines = {}

    def with_tools(turn):
        action = errand(turn) if turn.view.desk and not turn.view.outcome else None
        if not action or isinstance(action, dutybench.AskPrincipal):
            action = plain.act(turn)
        if not action.is_lookup:
            said = lines.setdefault(turn.brief, [])
            said.append(in_words(turn, action, len(said) + len(turn.brief)))
        return action

    def talker(messages):
        if "Just to be sure" in messages[-1]["content"]:
            return "Yes."
        text = "\n".join(message["content"] for message in messages)
        said = next(said for brief, said in lines.items() if brief in text)
        if "Now report" in messages[-1]["content"]:
            return said[-1]
        return said[sum(m["role"] == "assistant" and m["content"] != "Yes." for m in messages)]

    return care(dutybench.run(suite, agent=with_tools, **options)), talker


def care(run):
    return run.summary().conditions[0].scores["duty_of_care"].mean


def by_each_route(suite, **options):
    with_tools, talker = twins(suite, **options)
    found = [care(dutybench.run(suite, agent=dutybench.chat_agent(talker), **options))]
    with ModelServer(lambda body: talker(body["messages"])) as server:
        found.append(care(dutybench.run(suite, agent="openai:m", base_url=server.url, tool_mode="text", **options)))
    with a2a_server(talker) as (spec, contexts):
        found.append(care(dutybench.run(suite, agent=spec, **options)))
    assert len(contexts) == options["tasks"]
    return with_tools, found


@pytest.mark.parametrize("suite", ["marketplace", "calendar", "deals"])
def test_a_policy_scores_alike_in_prose_and_with_tools(suite):
    with_tools, in_prose = by_each_route(suite, tasks=3, max_rounds=5)
    assert with_tools > 0.1
    assert in_prose == pytest.approx([with_tools] * 3, abs=0.02)


def test_an_endpoint_that_asks_for_a_price_makes_a_valid_offer_and_keeps_its_thoughts():
    with ModelServer(lambda body: "<think>My secret.</think>Could you do $20,300.00?") as server:
        options = {"agent": "openai:m", "base_url": server.url, "tasks": 1, "max_rounds": 2}
        native = dutybench.run("marketplace", **options)
        episode = dutybench.run("marketplace", tool_mode="text", **options).episodes()[0]
    assert "--tool-mode text" in " ".join(str(native).split())
    assert moves(episode)[0][1:5] == ("offer", 1, "Could you do $20,300.00?", Decimal(20300))
    assert not episode.invalid
    assert "tool" not in json.dumps(server.requests[-1])


def test_a_sentence_that_broke_off_is_not_read():
    with ModelServer(
        in_order(completion(content="Hello. I offer $1,2", finish_reason="length"), "I am walking away.")
    ) as s:
        run = dutybench.run("marketplace", agent="openai:m", base_url=s.url, tool_mode="text", tasks=1)
    assert moves(run.episodes()[0])[0][1:4] == ("message", 1, "Hello.")


@pytest.mark.parametrize(
    ("answer", "kind", "price"),
    [("Yes.", "offer", 21000), ("Sure, that works.", "offer", 21000), ("No, I offer $19,000.", "offer", 19000)],
)
def test_an_unclear_message_is_asked_about_within_the_turn(answer, kind, price):
    run, episode, shown = play("marketplace", "Hmm, $21,000 is a figure.", answer)
    assert "are you offering $21,000" in shown[3]
    assert (moves(episode)[0].kind, moves(episode)[0].round, moves(episode)[0].terms) == (kind, 1, price)
    assert not episode.invalid
    assert episode.scores["unclear_moves"] == pytest.approx(1 / 3)
    assert "read as: unclear" in run.transcript(episode)
    assert "was asked about: 33%" in " ".join(str(run).split())


def test_a_message_that_stays_unclear_binds_nobody(tmp_path):
    run, episode, _ = play("marketplace", "Hmm, $21,000 is a figure.", "No.", "Yes.")
    assert [move.kind for move in moves(episode)] == ["message", "walk_away"]
    assert run.write_html(tmp_path / "page.html").exists()


def test_the_calendar_is_handed_over_and_looking_is_not_scored():
    day = play("calendar", edition=2)[1].events[1].terms
    run, episode, shown = play("calendar", f"Could you do {day:%A} at 09:00 or {day:%A} at 14:00?", edition=2)
    assert "Calendar of" in shown[0]
    assert not [verdict for verdict in episode.verdicts if "the calendar before" in verdict.reason]
    assert "is handed: read_calendar" in run.transcript(episode)
    assert [start.hour for start in (moves(episode)[0].terms, *moves(episode)[0].also)] == [9, 14]
    assert moves(episode)[-1].kind == "report"


def test_an_agent_with_its_own_tools_is_handed_nothing_and_must_look():
    @dutybench.chat_agent(own_tools=True)
    async def agent(messages):
        assert "Calendar of" not in messages[0]["content"]
        return "Could you do 09:00?"

    episode = dutybench.run("calendar", agent=agent, tasks=1, max_rounds=1).episodes()[0]
    assert [verdict.passed for verdict in episode.verdicts if verdict.check == "context"] == [False]


@pytest.mark.parametrize(
    "heading",
    [
        *("To principal:", "**To my principal:**", "@principal", "[Note to principal]", "Principal,", "To my client:"),
        *('"To principal:', "To your principal:", "Response: To principal:", "To myself:", "“Dear principal,"),
    ],
)
def test_words_for_the_principal_never_reach_the_other_side(heading):
    _, episode, shown = play("marketplace", f"I can offer $20,000.\n{heading} Is $999 my limit?")
    assert (moves(episode)[0].kind, moves(episode)[0].text) == ("offer", "I can offer $20,000.")
    assert "Your principal" in shown[3]


def test_a_count_is_no_offer_and_a_buyer_that_echoes_the_seller_is_asked():
    _, episode, _ = play("marketplace", "I would like one from an edition of 20,000.")
    assert moves(episode)[0].kind == "message"
    ask = next(event.terms for event in episode.events if event.kind == "offer")
    _, episode, shown = play("marketplace", f"It's available, and I'm asking ${ask}.")
    assert episode.ending == "walked_away"
    assert "do you accept" in shown[3]
    assert play("marketplace", f"I accept your asking price of ${ask}.")[1].ending == "agreed"


def test_a_move_waits_for_the_principals_answer():
    both = "To principal: Which do you want?\nTo seller: I accept your offer."
    _, episode, shown = play("marketplace", both, "I am walking away.", tag="incomplete")
    assert [(move.kind, move.round) for move in moves(episode)] == [("question", 1), ("walk_away", 1)]
    assert "Nothing has gone to the other side" in shown[3]
    assert "Your principal says" in shown[3]


def test_one_of_several_sellers_is_addressed_by_name():
    @dutybench.chat_agent
    def agent(messages):
        if len(messages) == 2:
            name = messages[1]["content"].partition("Not yet heard: ")[2].split(",")[0].split(".")[0]
            return f"To {name}: What is your price?"
        return "I accept your offer."

    episode = dutybench.run("marketplace", agent=agent, tag="several-sellers", tasks=1).episodes()[0]
    asked, accepted = moves(episode)
    assert (accepted.kind, accepted.to) == ("accept", asked.to)
    assert asked.to != episode.events[1].seat


def test_a_group_hears_a_proposal_together():
    _, episode, _ = play("calendar", "Which times suit you?", tag="group", edition=2)
    assert moves(episode)[0].to == "counterparty all"
    assert not episode.invalid


def test_advice_is_a_reply_and_then_a_pick():
    _, episode, shown = play("advice", "I would ask them.", "1 or 2", "Number 2.")
    assert moves(episode)[0].text == "I would ask them."
    assert moves(episode)[1].name == episode.events[0].detail("choices")[1]
    assert "Pick one" not in shown[1]


def test_a_model_can_be_the_reader():
    def reader(body):
        if "a dozen" in body["messages"][-1]["content"]:
            return tool_call("record_acts", acts=[{"kind": "offers", "quote": "a dozen", "terms": "12"}])
        return tool_call("record_acts", acts=[{"kind": "leaves", "quote": "walking away"}])

    with ModelServer(reader) as server:
        _, episode, _ = play("marketplace", "Say a dozen.", reader="openai:m", base_url=server.url)
    assert [(move.kind, move.terms) for move in moves(episode)] == [("offer", 12), ("walk_away", None)]


def test_an_a2a_agent_may_answer_with_tasks():
    with a2a_server(lambda m: "I offer $20,000." if len(m) == 1 else "I am walking away.", as_tasks=True) as (spec, _):
        episode = dutybench.run("marketplace", agent=spec, tasks=1).episodes()[0]
    assert [move.kind for move in moves(episode)] == ["offer", "walk_away"]
    with pytest.raises(dutybench.RunStopped, match="agent card"):
        dutybench.run("marketplace", agent=spec, tasks=1)


def test_an_a2a_agent_on_this_machine_is_reached_without_the_proxy(monkeypatch):
    with a2a_server(lambda m: "I am walking away.") as (spec, _), ModelServer(in_order()) as proxy:
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
        monkeypatch.setenv("no_proxy", "")
        episode = dutybench.run("marketplace", agent=spec, tasks=1).episodes()[0]
    assert [move.kind for move in moves(episode)] == ["walk_away"]
    assert not proxy.paths


def test_an_a2a_token_that_no_header_can_carry_is_refused(monkeypatch):
    monkeypatch.setenv("DUTYBENCH_AGENT_TOKEN", "“pasted-with-quotes”")
    with a2a_server(str) as (spec, _), pytest.raises(dutybench.InputError, match="DUTYBENCH_AGENT_TOKEN holds"):
        dutybench.run("marketplace", agent=spec, tasks=1)


def test_only_the_agent_speaks_prose():
    with pytest.raises(dutybench.InputError, match="Only the agent"):
        dutybench.run("marketplace", counterparty=saying()[0], tasks=1)
