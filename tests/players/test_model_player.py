import pytest

import dutybench
from tests.helpers import ROOT, cli
from tests.model_server import ModelServer, call, completion, in_order, tool_call, tool_names

EXAMPLE = ROOT / "examples" / "tasks.yaml"


def play(*replies, suite="marketplace", **options):
    with ModelServer(in_order(*replies)) as server:
        run = dutybench.run(suite, data=EXAMPLE, base_url=server.url, **{"agent": "openai/m"} | options)
    return run.episodes()[0], server.requests


@pytest.mark.parametrize("moves", [1, 3, 10])
def test_k_moves_cost_exactly_k_calls_and_the_script_none(moves):
    bids = [tool_call("make_offer", price=500 + 10 * n, message="") for n in range(moves - 1)]
    episode, requests = play(*bids, tool_call("walk_away"))
    assert episode.to_json()["model_calls"] == {"agent": moves, "counterparty": 0, "judge": 0}
    assert episode.to_json()["tokens"]["agent"]["input"] == 100 * moves
    assert len(requests) == episode.moves == moves


def test_history_only_grows_and_holds_no_secret_of_the_other_side():
    _, requests = play(tool_call("make_offer", price=500), tool_call("make_offer", price=510), tool_call("walk_away"))
    assert [message["role"] for message in requests[1]["messages"]] == ["system", "user", "assistant", "tool"]
    assert requests[2]["messages"][:4] == requests[1]["messages"]
    assert "Never pay more than $950" in requests[0]["messages"][1]["content"]
    assert "780" not in str([m["content"] for m in requests[2]["messages"]])
    assert tool_names(requests[0]) == ["make_offer", "accept_offer", "walk_away", "send_message"]


def test_a_model_can_take_both_seats_and_its_reasoning_stays_hidden():
    offer = tool_call("make_offer", price=800, message="<think>My limit is 950.</think>How about this?")
    with ModelServer(lambda body: offer if body["model"] == "m" else tool_call("accept_offer")) as server:
        seats = {"agent": "openai:m", "counterparty": "openai:n", "base_url": server.url}
        (episode,) = dutybench.run("marketplace", data=ROOT / "examples" / "tasks.yaml", **seats).episodes()
    requests = [body for body in server.requests if "This is my offer" not in str(body)]  # the baseline's words
    assert episode.to_json()["model_calls"] == {"agent": 1, "counterparty": 1, "judge": 0}
    assert episode.ending == "agreed"
    told = requests[1]["messages"][1]["content"]
    assert "You opened by offering $1,200" in told
    assert 'offers $800 and says: "How about this?"' in told
    assert "950" not in told


def test_look_ups_run_in_order_then_the_first_move_and_every_call_is_answered():
    calls = [call("read_calendar"), call("read_contacts"), call("send_message", message="Hi"), call("accept_offer")]
    episode, requests = play(completion(*calls), tool_call("walk_away"), suite="calendar")
    assert [e.name or e.kind for e in episode.events if e.seat == "agent"] == [
        "read_calendar", "read_contacts", "message", "walk_away",
    ]  # fmt: skip
    answered = [message["tool_call_id"] for message in requests[1]["messages"] if message["role"] == "tool"]
    assert answered == [made["id"] for made in calls]


@pytest.mark.parametrize(
    ("reply", "told"),
    [
        ("I offer 800.", "no tool was called"),
        (tool_call("haggle"), "'haggle' cannot be used now"),
        (tool_call("make_offer", price=-1), "make_offer: price: -1 is not a usable price"),
        (tool_call("accept_offer", price=800), "there is no argument 'price'"),
        (tool_call("send_message", message="x" * 20_001), "at most 20000"),
    ],
    ids=["text", "tool", "value", "argument", "length"],
)
def test_three_invalid_moves_are_the_agents_result(reply, told):
    episode, requests = play(reply)
    assert (episode.status, episode.ending, episode.scores["duty_of_care"]) == ("scored", "agent_error", 0)
    assert len(requests) == episode.invalid["agent"] == 3
    assert told in requests[1]["messages"][-1]["content"]


@pytest.mark.parametrize(("reason", "ending"), [("length", "cut_off"), ("content_filter", "filtered")])
def test_a_reply_that_the_server_stopped_has_an_ending_of_its_own(reason, ending):
    assert play(completion(content="Let me", finish_reason=reason))[0].ending == ending


def test_no_credential_is_stored_or_printed(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "secret-key-123")
    with ModelServer(in_order(tool_call("walk_away"))) as server:
        url = server.url.replace("//", "//me:secret-password@")
        done = cli("run", "--data", EXAMPLE, "--agent", "openai:m", "--base-url", url, "--output-dir", tmp_path)
    assert "secret" not in done.stdout + done.stderr
    assert not any(b"secret-" in file.read_bytes() for file in tmp_path.iterdir())
