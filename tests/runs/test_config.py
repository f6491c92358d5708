import pytest

import dutybench
from dutybench import InputError
from dutybench.cli.folder import default_folder
from tests.helpers import ROOT
from tests.model_server import ModelServer, tool_call


def leaves(body):
    return tool_call("walk_away")


def test_one_config_spans_endpoints_and_flags_win(tmp_path):
    (tmp_path / "mine.md").write_text("Be brief.")
    with ModelServer(leaves) as one, ModelServer(leaves) as two:
        (config := tmp_path / "study.yaml").write_text(
            f"""
            suites: marketplace
            tasks: 50
            system-prompt: mine.md
            output_dir: out
            temperature: 0.5
            agent:
              - {{model: "openai:a", base_url: "{one.url}", temperature: 1, max_tokens: 7, price: [1, 10]}}
              - {{model: "openai:a", base_url: "{two.url}", price: "0,0"}}
            """
        )
        run = dutybench.run(config=config, tasks=1, max_tokens=9)
    sent = [(r["temperature"], r["max_tokens"], r["messages"][0]["content"]) for r in [*one.requests, *two.requests]]
    assert sent == [(1, 9, "Be brief."), (0.5, 9, "Be brief.")]
    assert run.folder == tmp_path.resolve() / "out"
    assert [c.usage["agent"].cost for c in run.summary().conditions] == [0.0002, 0]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("tasks: 3\nrepeets: 2", "line 2: repeets is not a known field. Did you mean repeats"),
        ("agent:\n- model: openai:a\n  base_ulr: x", "line 3: agent.base_ulr is not a known field"),
        ("seed: 1\nmax-cost: lots", "line 2: max_cost"),
        ("price: {'openai:a': 3}", "line 1: price: '3' is not IN,OUT"),
        ("agent:\n- model: openai:a\n  api_key: hunter2", "line 3: api_key holds a key"),
        ("base_url: http://me:hunter2@127.0.0.1/v1", "line 1: base_url holds a key"),
        ("- tasks", "should be one block of options"),
    ],
)
def test_a_fault_is_refused_with_its_place(tmp_path, text, said):
    (config := tmp_path / "study.yaml").write_text(text)
    with pytest.raises(InputError, match=f"study.yaml,? {said}") as refused:
        dutybench.dry_run(config=config)
    assert "hunter2" not in str(refused.value)


def test_the_default_folder_follows_the_configs_place_and_no_cap():
    capped = {"max_cost": 1, "max_calls": 2, "price": ["a:b=1,2"], "dry_run": True}
    assert default_folder({"config": "a/../study.yaml", **capped}) == default_folder({"config": "study.yaml"})


@pytest.mark.parametrize("study", ["srbench", "fuse"])
def test_the_example_studies_are_priced_with_no_keys(study):
    found = dutybench.dry_run(config=ROOT / "examples" / f"{study}-study.yaml", limit=1, max_rounds=1)
    assert len({c.condition.agent for c in found.conditions if not c.is_baseline}) == 4
    assert found.usage.cost > 0
