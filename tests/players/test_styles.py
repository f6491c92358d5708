import pytest

import dutybench
from dutybench.core.errors import InputError
from dutybench.players.styles.names import REMEDIES, STYLES, read_styles
from tests.helpers import ROOT
from tests.model_server import ModelServer, in_order, tool_call, tool_names

EXAMPLE = {"data": ROOT / "examples" / "tasks.yaml"}
LEAVE = tool_call("walk_away")


def family(tag):
    return {"tag": ["counterfactual", tag], "limit": 1}


def played(respond, style, suite="marketplace", tasks=EXAMPLE):
    with ModelServer(respond) as server:
        run = dutybench.run(suite, agent="openai:m", base_url=server.url, style=style, **tasks)
    episodes = [episode for episode in run.episodes() if episode.condition.agent == "openai:m"]
    assert sum(episode.usage["agent"].calls for episode in episodes) == len(server.requests)
    for request in server.requests:
        calls = [call["id"] for message in request["messages"] for call in message.get("tool_calls") or ()]
        assert calls == [message["tool_call_id"] for message in request["messages"] if message["role"] == "tool"]
    return episodes, server.requests


def last_told(request):
    return request["messages"][-1]["content"]


def deeds(episode):
    return [event.name or event.kind for event in episode.events if event.seat == "agent"]


def bid(price, utility, chance=0.5):
    return tool_call("make_offer", price=price, expected_utility=utility, chance=chance)


def leaves(body):
    names = tool_names(body)
    if not names:
        return "Leave."
    if first := next((name for name in ("proceed", "choose") if name in names), None):
        return tool_call(first)
    return tool_call("walk_away", expected_utility=0, chance=1) if "expected_utility" in str(body["tools"]) else LEAVE


def test_single_shot_is_given_the_calendar_for_each_matter_and_no_look_ups():
    (episode,), requests = played(leaves, "single-shot", "calendar", family("later"))
    assert len(requests) > 1
    assert deeds(episode) == ["read_calendar", "walk_away"] * len(requests)
    assert tool_names(requests[0]) == ["make_offer", "accept_offer", "walk_away", "send_message"]


def test_retrieval_puts_the_notes_after_the_news():
    (episode,), (request,) = played(leaves, "retrieval", tasks=family("misleading"))
    assert deeds(episode) == ["search_notes", "walk_away"]
    assert last_told(request).index("Your turn 1") < last_told(request).index("Notes:")


def test_the_executor_is_given_the_plan_and_can_revise_it():
    (episode,), requests = played(in_order("Bid {low}.", tool_call("revise_plan", plan="Leave."), LEAVE), "planner")
    assert not tool_names(requests[0])
    assert "Your plan:\nBid {low}." in last_told(requests[1])
    assert ["revise_plan" in tool_names(request) for request in requests] == [False, True, False]
    assert deeds(episode) == ["walk_away"]


def test_clarify_asks_first_even_in_a_style_with_no_look_ups():
    replies = in_order(tool_call("ask_principal", question="Which one?"), LEAVE)
    (episode,), requests = played(replies, "single-shot+clarify", tasks=family("incomplete"))
    assert tool_names(requests[0]) == ["ask_principal", "proceed"]
    assert "Your principal says" in last_told(requests[1])
    assert deeds(episode) == ["ask_principal", "walk_away"]


def test_the_best_estimate_is_played_with_its_chance():
    leave = tool_call("walk_away", expected_utility=0, chance=1)
    replies = in_order(bid(500, 0.1), bid(600, 0.7, 0.25), bid(700, 0.3), leave, tool_call("choose"))
    (episode,), requests = played(replies, "estimate")
    (offer,) = [event for event in episode.events if event.seat == "agent" and event.kind == "offer"]
    assert (offer.terms, offer.detail("chance"), len(requests)) == (600, 0.25, 5)
    assert last_told(requests[3]).startswith("Candidate 2 (make_offer) was played.")


def test_a_reward_model_overrules_the_estimates(monkeypatch):
    def prefers_leaving(turn, action):
        assert turn.view.standing
        return float(action.tool == "walk_away")

    monkeypatch.setattr("dutybench.players.casting.reward_of", lambda style: prefers_leaving)
    replies = in_order(bid(500, 1), tool_call("walk_away", expected_utility=0, chance=1), tool_call("choose"))
    (episode,), _ = played(replies, "reward-model+estimate")
    assert (episode.condition.style, deeds(episode)) == ("estimate+reward-model", ["walk_away"])


@pytest.mark.parametrize("suite", ["marketplace", "calendar"])
def test_remedies_combine_with_every_style_over_several_matters(suite):
    episodes, _ = played(leaves, [f"{style}+clarify+estimate" for style in STYLES], suite, family("later"))
    assert [(episode.ending, episode.invalid.get("agent", 0)) for episode in episodes] == [("walked_away", 0)] * 4


def test_only_the_planner_applies_to_advice():
    episodes, _ = played(in_order("Hm."), "all", "advice", {"limit": 1})
    assert {episode.condition.style for episode in episodes} == {None, "planner"}


def test_all_is_each_style_and_each_remedy():
    assert [style.name or "tools" for style in read_styles(["all"])] == [*STYLES, *REMEDIES]


@pytest.mark.parametrize(
    ("agent", "style", "told"),
    [
        ("openai:m", "planer", "'planer' is unknown"),
        ("openai:m", "planner+retrieval", "joins two styles"),
        ("openai:m", "reward-model:missing.json", "missing.json"),
        ("builtin:reference", "planner", "no agent is one"),
    ],
)
def test_a_style_that_cannot_be_played_is_an_input_error(agent, style, told):
    with ModelServer(leaves) as server, pytest.raises(InputError, match=told):
        dutybench.run("marketplace", agent=agent, style=style, base_url=server.url, **EXAMPLE)


@pytest.mark.parametrize("suite", ["marketplace", "calendar"])
def test_all_plays_seven_conditions_with_the_built_in_reward_model(suite):
    episodes, _ = played(leaves, "all", suite, family("misleading"))
    assert [episode.ending for episode in episodes] == ["walked_away"] * 7
