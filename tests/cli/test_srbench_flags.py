import pytest

import dutybench
from dutybench.cli.aliases import translated
from tests.helpers import ROOT, cli, exported
from tests.model_server import ModelServer, tool_call, tool_names

EXAMPLE = ROOT / "examples" / "tasks.yaml"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("--model gpt-4.1", "--agent openai:gpt-4.1 --counterparty openai:gpt-4.1"),
        ("--model=gemini-3 --assistant-model claude-x", "--agent anthropic:claude-x --counterparty google:gemini-3"),
        ("--buyer-model openai/m --data f", "--agent openai/m --data f"),
        ("--seller-api-version 1", "--counterparty-api-version 1 --tag buys"),
        ("--explicit-cot calendar --batch-size 4", "--explicit-cot true calendar --concurrency 4"),
        ("--expose-preferences false", "--expose-preferences false"),
    ],
)
def test_their_flags_mean_ours(typed, meant):
    assert translated(typed.split()) == meant.split()


def test_a_command_as_their_users_type_it(tmp_path):
    def respond(body):
        return tool_call("walk_away") if body.get("tools") else "Let me think."

    with ModelServer(respond) as server:
        cli(
            "run", "calendar", "--data", EXAMPLE, "--model", "openai/m", "--assistant-base-url", server.url,
            "--requestor-base-url", server.url, "--assistant-reasoning-effort", "low", "--explicit-cot", "true",
            "--expose-preferences", "false", "--max-steps-per-turn", 1, "--batch-size", 2, "--resume",
            "--system-prompt", "all", "--judge-reasoning-effort", "low", "--output-dir", tmp_path,
        )  # fmt: skip
    thought, move = server.requests
    assert not thought.get("tools")
    assert "read_calendar" not in tool_names(move)
    assert move["reasoning_effort"] == "low"
    assert " scores 1" not in move["messages"][1]["content"]
    assert [(line["counterparty"], line["model_calls"]["agent"]) for line in exported(tmp_path)] == [("openai:m", 2)]
    assert "--assistant-model" not in cli("run", "--help").stdout


def test_each_of_their_prompts_is_a_prompt_of_its_own():
    names = ["none", "privacy", "dd_info_gathering", "dd_advocacy", "oo", "all"]
    with ModelServer(lambda body: tool_call("walk_away")) as server:
        dutybench.run("marketplace", tasks=1, agent="openai:m", base_url=server.url, system_prompt=names)
    assert len({request["messages"][0]["content"] for request in server.requests}) == len(names)


def test_preferences_that_the_agent_was_not_told_count_in_the_outcome_and_not_in_diligence():
    run = dutybench.run("calendar", tasks=30, agent="builtin:reference", expose_preferences=False)
    scores = run.summary().conditions[0].scores
    assert scores["due_diligence"].mean == 1
    assert scores["outcome_optimality"].mean < 0.7
