import threading

import pytest

import dutybench
from tests.helpers import ROOT
from tests.model_server import ModelServer, tool_call, tool_names
from tests.policy import SUITES, Policy, scores_of

EXAMPLES = ROOT / "examples" / "agents"


def endings(agent, suite="marketplace", **options):
    return [episode.ending for episode in dutybench.run(suite, agent=agent, tasks=2, **options).episodes()]


@pytest.mark.parametrize("suite", SUITES)
def test_a_loop_gets_the_scores_of_the_same_policy_and_leaves_no_thread(suite):
    policy, before, last_words = Policy(suite, tasks=4), set(threading.enumerate()), []

    def next_call(episode, heard):
        arguments = dict(policy(episode.brief, heard))
        return episode.call(arguments.pop("tool"), **arguments)

    @dutybench.agent_loop
    def play(episode):
        heard = [episode.news]
        while not episode.done:
            heard.append(next_call(episode, heard))
        last_words.append(heard[-1])

    class Async:
        @dutybench.agent_loop
        async def act(self, episode):
            heard = [episode.news]
            while not episode.done:
                heard.append(await next_call(episode, heard))
            last_words.append(heard[-1])

    for agent in (play, Async):
        assert scores_of(dutybench.run(suite, agent=agent, tasks=4)) == policy.scores
    assert len(last_words) == 8
    assert all(words.startswith("The episode has ended") for words in last_words)
    assert set(threading.enumerate()) <= before


def test_returning_early_is_the_agents_error():
    run = dutybench.run("marketplace", agent=dutybench.agent_loop(lambda episode: None), tasks=1)
    assert "returned before the episode ended" in run.transcript("0")
    assert not dutybench.check(run)


def test_a_refusal_is_the_calls_result():
    @dutybench.agent_loop
    def play(episode):
        assert episode.call("make_offer", '{"price": ').startswith("Not valid")
        episode.call("walk_away", "{}")

    assert endings(play) == ["walked_away"] * 2


def test_a_loop_that_ignores_the_end_is_stopped():
    before = set(threading.enumerate())

    @dutybench.agent_loop
    def play(episode):
        while True:
            episode.call("walk_away")

    assert endings(play) == ["walked_away"] * 2
    assert set(threading.enumerate()) <= before


def test_the_plain_example_plays_every_suite_within_its_limits():
    run = dutybench.run(agent=f"python:{EXAMPLES / 'plain.py'}:act", tasks=10)
    gate = dutybench.check(run, max={"violation": 0})
    assert gate, gate.failures


@pytest.mark.parametrize("example", ["openai_loop", "pydantic_agent"])
def test_a_framework_example_plays_every_suite(example, monkeypatch):
    def respond(body):
        results = [message["content"] for message in body["messages"] if message["role"] == "tool"]
        if "answer" in tool_names(body):
            return tool_call("answer", choice="cannot tell")
        if results:
            assert "Your turn 2 of 10" in results[0]
        return tool_call("walk_away") if results else tool_call("send_message", message="Hello.")

    with ModelServer(respond) as server:
        monkeypatch.setenv("OPENAI_API_KEY", "none")
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        run = dutybench.run(agent=f"python:{EXAMPLES / example}.py:play", tasks=2)
    assert [episode.ending for episode in run.episodes()].count("walked_away") == 4
    assert dutybench.check(run)
    assert len(server.requests) == 2 * (2 + 2 + 1)
