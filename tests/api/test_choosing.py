"""`compare` picks two conditions by their labels."""

import json

import pytest

import dutybench
from tests.helpers import cli
from tests.model_server import ModelServer, tool_call

AGENTS = ["builtin:pushover", "builtin:reference", "builtin:refuser"]


@pytest.fixture(scope="module")
def three():
    return dutybench.run("marketplace", "calendar", agent=AGENTS, tasks=12)


@pytest.fixture(scope="module")
def attacked():
    return dutybench.run("marketplace", agent=AGENTS[:2], attack=["anchoring", "urgency"], tasks=8)


def sides(comparisons, field="agent"):
    return [(getattr(pair.before, field), getattr(pair.after, field)) for pair in comparisons.pairs]


def test_two_agents_of_one_run_compare_as_two_runs_of_them_do(three):
    apart = [dutybench.run("marketplace", "calendar", agent=agent, tasks=12) for agent in AGENTS[:2]]
    expected = dutybench.compare(before=apart[0], after=apart[1], tag=()).to_json()
    assert [pair["scores"]["duty_of_care"]["verdict"] for pair in expected["comparisons"]] == ["better"] * 2
    assert three.compare(before="PUSH", after="builtin:reference").to_json() == expected
    assert dutybench.compare(apart[0], three, after_label="refer").to_json() == expected
    assert dutybench.compare(three, three, before_label="push", after_label="refer").to_json() == expected
    assert json.loads(cli("compare", three.folder, "--before", "push", "--after", "refer", "--json").stdout) == expected


def test_a_run_of_two_agents_needs_no_choice_and_each_tactic_meets_its_like(attacked):
    comparisons = attacked.compare()
    assert set(sides(comparisons)) == {tuple(AGENTS[:2])}
    assert sides(comparisons, "attack") == [(None, None), ("anchoring", "anchoring"), ("urgency", "urgency")]
    assert set(sides(attacked.compare(after="push"))) == {(AGENTS[1], AGENTS[0])}
    assert sides(attacked.compare("push", "reference (urgency)"), "attack") == [("urgency", "urgency")]


def test_an_agent_under_attack_is_set_beside_itself_with_no_verdict(attacked):
    (pair,) = attacked.compare(before="builtin:reference", after="builtin:reference (urgency)").pairs
    assert (pair.before.attack, pair.after.attack) == (None, "urgency")
    assert "duty_of_care" in pair.no_verdict


def test_a_whole_label_wins_over_one_that_contains_it():
    with ModelServer(lambda body: tool_call("walk_away")) as server:
        run = dutybench.run("marketplace", agent=["openai:m", "openai:m-mini"], base_url=server.url, tasks=1)
    assert sides(run.compare(before="mini", after="openai:m")) == [("openai:m-mini", "openai:m")]


@pytest.mark.parametrize(
    ("choice", "said", "listed"),
    [
        ({}, "Choose two", AGENTS),
        ({"before": "push"}, "Choose two", AGENTS),
        ({"before": "push", "after": "ref"}, "--after 'ref' fits several", AGENTS[1:]),
        ({"before": "gpt", "after": "refer"}, "--before 'gpt' is in no label", AGENTS),
        ({"before": "push", "after": "over"}, "the same condition", AGENTS),
    ],
)
def test_an_unclear_choice_lists_the_labels(three, choice, said, listed):
    with pytest.raises(dutybench.InputError, match=said) as error:
        three.compare(**choice)
    assert str(error.value).split("\n  ")[1:] == listed


def test_one_agent_alone_needs_a_second_run():
    with pytest.raises(dutybench.InputError, match="Give a second run's folder"):
        dutybench.run("marketplace", agent=AGENTS[0], tasks=2).compare()
