import csv
import io
import json

import pytest

import dutybench
from dutybench import InputError, RunStopped
from dutybench.core.usage import Usage
from dutybench.models.prices import list_price
from tests.model_server import ModelServer, tool_call

MODEL = "openai:gpt-4.1"
CALL = 100 * 2e-6 + 10 * 8e-6
PRICE = f"{MODEL}=2,8"


def chats_then_leaves(body):
    """Three calls an episode."""
    is_third = sum(message["role"] == "assistant" for message in body["messages"]) == 2
    return tool_call("walk_away" if is_third else "send_message", message="Hm.")


@pytest.fixture
def server():
    with ModelServer(chats_then_leaves) as started:
        yield started


def play(server, how=dutybench.run, **options):
    fixed = {"agent": MODEL, "counterparty": "builtin:steady", "base_url": server.url, "tasks": 4}
    return how("marketplace", **fixed | options)


def test_list_prices_count_cache_reads_and_writes():
    call = Usage(1, 1000, 100, 600, cache_write_tokens=200)
    assert list_price("anthropic:claude-sonnet-4-6", None)(call) == pytest.approx((600 + 180 + 750 + 1500) / 1e6)
    assert list_price(MODEL, "https://api.openai.com/v1")(Usage(1, 100, 10)) == pytest.approx(CALL)
    assert list_price("local:any", None)(call) == list_price("ollama:any", None)(call) == 0
    assert list_price("openai:no-such-model", None) is None


def test_a_served_namesake_has_no_price_and_max_cost_asks_for_one(server):
    with pytest.raises(InputError, match=f"--price {MODEL}=IN,OUT"):
        play(server, max_cost=1)
    assert not server.requests
    run = play(server, tasks=1)
    assert run.summary().usage.cost is None
    assert "Cost: unknown" in str(run)


def test_the_total_includes_the_baselines_calls_and_exports_carry_costs(server):
    run = play(server, tasks=2, counterparty=MODEL, price=PRICE, max_rounds=2)
    summary, sheet = run.summary(), io.StringIO()
    assert summary.baselines[0].usage
    assert summary.to_json()["usage"]["cost"] == pytest.approx(len(server.requests) * CALL)
    run.write_csv(sheet)
    row, line = next(csv.DictReader(io.StringIO(sheet.getvalue()))), run.episodes()[0].to_json()
    assert float(row["agent_cost"]) == line["cost"]["agent"] == pytest.approx(line["model_calls"]["agent"] * CALL)


@pytest.mark.parametrize("cap", [{"max_calls": 20}, {"max_cost": 20 * CALL}])
def test_a_cap_wastes_one_episode_at_most_and_the_same_options_play_on(server, tmp_path, cap):
    options = {"tasks": 10, "output_dir": tmp_path, "price": PRICE, "concurrency": 16, **cap}
    with pytest.raises(RunStopped, match=r"after 20 model calls and \$0.0056"):
        play(server, **options)
    [stopped] = dutybench.open_run(tmp_path).summary().conditions
    assert (len(server.requests), stopped.scored, stopped.failed) == (20, 6, 0)
    assert play(server, **options).tally.is_complete
    assert len(server.requests) == 32


@pytest.mark.parametrize("cap", [{"max_calls": 12}, {"max_cost": 12 * CALL}])
def test_a_cap_that_is_just_enough_completes_the_run(server, cap):
    assert play(server, price=PRICE, **cap).tally.is_complete


def test_a_server_that_reports_no_usage_cannot_defeat_max_cost():
    with ModelServer(lambda body: chats_then_leaves(body) | {"usage": None}) as server:
        with pytest.raises(RunStopped, match="reported no token counts"):
            play(server, price=PRICE, max_cost=100)
        assert len(server.requests) == 1


def test_a_dry_run_contacts_nothing_writes_nothing_and_knows_what_is_stored(server, tmp_path):
    folder = tmp_path / "run"
    first = play(server, dutybench.dry_run, output_dir=folder)
    assert (first.episodes, first.stored, first.usage.cost) == (8, 0, None)
    assert not folder.exists()
    assert not server.requests
    play(server, output_dir=folder, tasks=3)
    files = {file: file.stat().st_mtime_ns for file in [folder, *folder.iterdir()]}
    second = play(server, dutybench.dry_run, output_dir=folder, price=PRICE)
    assert (second.episodes, second.stored) == (8, 6)
    assert 0 < second.usage.calls < min(second.most_calls, first.usage.calls)
    assert json.loads(json.dumps(second.to_json()))["usage"]["cost"] > 0
    assert files == {file: file.stat().st_mtime_ns for file in [folder, *folder.iterdir()]}


@pytest.mark.parametrize("suite", ["marketplace", "advice"])
def test_a_dry_run_counts_every_style_and_each_vote(suite):
    found = dutybench.dry_run(suite, agent="local:absent", style="all", judge_model=MODEL, judge_votes=3, limit=2)
    seats = {c.condition.style: c.seats for c in found.conditions if c.seats}
    assert seats["planner"]["agent"].usage.calls == seats[None]["agent"].usage.calls + 2
    assert {each["judge"].usage.calls for each in seats.values()} == {6}
    assert all(each["agent"].usage.calls <= each["agent"].most_calls for each in seats.values())


def test_a_dry_run_scales_up_a_huge_plan_and_refuses_one_past_the_limit():
    found = dutybench.dry_run("marketplace", agent=MODEL, tasks=2_000_000)
    assert (found.episodes, found.is_counted) == (4_000_000, False)
    with pytest.raises(InputError, match="past the limit"):
        dutybench.dry_run("marketplace", agent=MODEL, tasks=6_000_000)


def test_a_price_for_no_model_of_the_run_is_refused_unless_a_flag_replaced_it(server, tmp_path):
    with pytest.raises(InputError, match=f"names openai:gpt-41, .* It has: {MODEL}"):
        play(server, price="openai:gpt-41=2,8")
    (tmp_path / "study.yaml").write_text(f"agent: [openai:other, {MODEL}]\nprice: ['openai:other=1,1', '{PRICE}']")
    run = play(server, config=tmp_path / "study.yaml", tasks=1)
    assert run.summary().usage.cost == pytest.approx(3 * CALL)
