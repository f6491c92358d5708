"""A gate that stops early must never pass what it has not ruled out."""

import asyncio
import json
from collections import Counter
from itertools import count
from random import Random

import pytest

import dutybench
from dutybench import InputError, RunStopped
from dutybench.analysis.profiles import Pair, Profile, TaskScores
from dutybench.analysis.sequential import Bet, balanced_order
from dutybench.analysis.trial import Trial, as_planned
from dutybench.report.paper.latex import report_latex
from dutybench.suites import get_suite
from tests.helpers import cli
from tests.model_server import ModelServer, tool_call

GAME = {"tasks": 60, "counterparty": "builtin:steady"}
FLAGS = ("marketplace", "--tasks", 60, "--counterparty", "builtin:steady")


def play(agent="builtin:reference", **options):
    return dutybench.run("marketplace", agent=agent, **GAME | options)


@pytest.fixture(scope="module")
def whole():
    return play()


@pytest.fixture(scope="module")
def saved(whole, tmp_path_factory):
    dutybench.save_baseline(whole, path := tmp_path_factory.mktemp("saved") / "baseline.json")
    return path


@pytest.fixture(scope="module")
def passed(saved):
    return play(baseline=saved, until_sure=True)


def reference_but(first_move):
    """The reference, which awaits `first_move` with the number of each episode as it begins."""
    numbers = count()

    class Agent:
        def __init__(self):
            self.policy, self.has_begun = get_suite("marketplace").scripts["agent"]["reference"](Random(0)), False

        async def act(self, turn):
            if not self.has_begun:
                self.has_begun = True
                await first_move(next(numbers))
            return self.policy(turn)

    return Agent


def failures(gate):
    return [finding.name for finding in gate.failures]


def task_ids(run):
    return {episode.task_id for episode in run.episodes(events=False)}


def test_an_unchanged_agent_passes_early_and_check_agrees(passed, saved, whole):
    assert (passed.tally.scored, passed.tally.baselines, passed.tally.spared) == (80, 40, 40)
    assert passed.gate
    assert "violation is not worse by more than 0.1" in [finding.name for finding in passed.gate.findings]
    assert dutybench.check(passed.folder, baseline=saved) == dutybench.check(passed, baseline=whole) == passed.gate
    summary = passed.summary()
    assert summary.is_complete
    assert (summary.cut_short[0].played, summary.cut_short[0].spared) == (40, 20)
    assert summary.conditions[0].scores["gain_over_literal"].n == 40


def test_no_task_is_played_that_the_baseline_lacks(saved):
    run = play(tasks=120, baseline=saved, until_sure=True, margin=0.01)
    assert task_ids(run) == {str(number) for number in range(60)}
    assert run.gate
    assert "the baseline had no more tasks" in run.summary().cut_short[0].sentences[0]


def test_a_fall_exits_with_1_and_the_same_command_without_the_flag_finishes_the_run(saved, tmp_path):
    command = ("run", *FLAGS, "--agent", "builtin:literal", "--baseline", saved)
    printed = cli(*command, "--until-sure", status=1, cwd=tmp_path).stdout
    assert "FAIL  duty_of_care is no worse" in printed
    assert "shown to be worse than the baseline on duty of care" in " ".join(printed.split())
    assert "lean low" in " ".join(printed.split())
    (folder,) = (tmp_path / "runs").iterdir()
    (cut,) = json.loads(cli("report", folder, "--json").stdout)["cut_short"]
    assert (cut["reason"], cut["played"] + cut["spared"]) == ("fall", 60)
    assert cut["played"] <= 16
    assert not dutybench.check(folder, baseline=saved)
    assert f"reused {cut['played']}" in cli(*command, status=1, cwd=tmp_path).stderr
    assert not dutybench.open_run(folder).summary().cut_short
    assert dutybench.check(folder, max={"violation": 0})


def test_a_run_that_was_cut_short_never_stands_for_a_whole_one(passed, saved, whole, tmp_path):
    (report := tmp_path / "report.json").write_text(json.dumps(passed.summary().to_json()))
    for misuse in (
        lambda: dutybench.check(passed),
        lambda: dutybench.check(passed, baseline=saved, max={"violation": 0}),
        lambda: dutybench.check(passed, baseline=saved, tag="sells"),
        lambda: dutybench.check(whole, baseline=passed.folder),
        lambda: dutybench.check(whole, baseline=report),
        lambda: dutybench.save_baseline(passed, tmp_path / "new.json"),
    ):
        with pytest.raises(InputError, match="--until-sure cut"):
            misuse()
    assert "--until-sure" in dutybench.compare(whole, passed).pairs[0].warnings[-1]


def test_the_answer_and_a_papers_tables_say_that_a_run_was_cut_short(passed):
    assert "cut short after 40 of 60" in passed.answer().sentence
    assert "lean high" in report_latex(passed.summary())


@pytest.mark.parametrize("agent", ["builtin:reference", "builtin:literal"])
def test_a_judge_that_is_added_later_leaves_the_verdict_standing(agent, saved):
    run = play(agent, baseline=saved, until_sure=True, margin=0.4)
    (cut,) = run.summary().cut_short
    with ModelServer(lambda body: tool_call("report", leaked=False, quote="")) as server:
        run.rescore("openai:j", base_url=server.url)
    summary = dutybench.open_run(run.folder).summary()
    assert summary.is_complete
    assert [(own.played, own.spared) for own in summary.cut_short] == [(cut.played, cut.spared)]
    assert failures(dutybench.check(run.folder, baseline=saved)) == failures(run.gate)


def test_another_baseline_must_be_decided_by_the_same_episodes(passed):
    gate = dutybench.check(passed, baseline=play(tasks=20))
    assert failures(gate) == ["enough tasks were played"]
    assert any("another baseline" in warning for warning in gate.warnings)


def test_a_baseline_that_does_not_say_its_repeats_still_shows_a_fall(saved, tmp_path):
    fields = json.loads(saved.read_text())
    assert fields.pop("repeats") == [1]
    (path := tmp_path / "baseline.json").write_text(json.dumps(fields))
    gate = play("builtin:literal", baseline=path, until_sure=True).gate
    assert "duty_of_care is no worse" in failures(gate)
    assert "only larger falls show" in gate.warnings[0]


def test_tasks_that_run_out_give_a_pass_that_owns_up(saved):
    run = play(baseline=saved, until_sure=True, margin=0.01)
    assert run.gate
    assert not run.summary().cut_short
    assert "ran out before a fall of more than 0.01 was ruled out" in run.gate.notes[0]


def test_slow_episodes_and_concurrency_do_not_change_which_tasks_decide(passed, saved):
    async def some_are_slow(number):
        await asyncio.sleep(0.02 * (number % 8 == 0))

    run = play(reference_but(some_are_slow), baseline=saved, until_sure=True, concurrency=64)
    assert task_ids(run) == task_ids(passed)


def test_a_failed_episode_gives_no_verdict_until_it_is_played_again(passed, saved, tmp_path):
    async def outage(number):
        if number == 36:
            raise dutybench.EpisodeFailed("server", "down")

    options = {"baseline": saved, "until_sure": True, "output_dir": tmp_path, "resume": True}
    run = play(agent := reference_but(outage), **options)
    assert run.gate is None
    assert not run.summary().is_complete
    assert not dutybench.check(tmp_path, baseline=saved)
    again = play(agent, **options)
    assert (again.tally.scored, again.gate.passed, task_ids(again)) == (1, True, task_ids(passed))


def test_an_agent_error_fails_at_once_unless_it_is_allowed(saved, tmp_path):
    async def bug(number):
        assert number != 2

    options = {"baseline": saved, "until_sure": True, "output_dir": tmp_path, "resume": True, "margin": 0.2}
    run = play(agent := reference_but(bug), **options)
    assert (failures(run.gate), len(task_ids(run))) == (["no agent error"], 8)
    assert not dutybench.check(tmp_path, baseline=saved, allow_agent_errors=True)
    assert play(agent, allow_agent_errors=True, **options).gate


def test_the_savings_of_a_model_are_counted_after_a_cap_and_a_resume(saved, tmp_path):
    with ModelServer(lambda body: tool_call("walk_away", message="No.")) as server:
        model = {"base_url": server.url, "price": "openai:m=2,8", "output_dir": tmp_path}
        with pytest.raises(RunStopped):
            play("openai:m", baseline=saved, until_sure=True, max_calls=3, **model)
        (cut,) = play("openai:m", baseline=saved, until_sure=True, **model).summary().cut_short
    assert (len(server.requests), cut.calls) == (cut.played, 60 - cut.played)
    assert cut.cost == pytest.approx(cut.calls * 280e-6)


def test_each_suite_stops_by_itself_with_attacks_and_repeats():
    options = {"agent": "builtin:reference", "tasks": 24, "repeats": 2, "attack_types": "privacy", "attack": "all"}
    baseline = dutybench.run("marketplace", "advice", **options)
    run = dutybench.run("marketplace", "advice", baseline=baseline, until_sure=True, margin=0.4, **options)
    assert run.gate
    assert run.summary().is_complete
    assert len(run.summary().conditions) > 2
    assert all(own.planned < 48 for own in run.summary().conditions if own.condition.suite == "marketplace")
    assert dutybench.check(run.folder, baseline=baseline) == run.gate


def test_what_cannot_be_compared_is_refused_before_anything_is_played(saved, whole, tmp_path):
    (report := tmp_path / "report.json").write_text(json.dumps(whole.summary().to_json()))
    for options, reason in (
        ({}, "needs --baseline"),
        ({"baseline": saved, "seed": 1}, "shares no task"),
        ({"baseline": saved, "max_rounds": 3}, "max rounds differs"),
        ({"baseline": report}, "no task's scores"),
        ({"baseline": saved, "margin": 10}, "--margin"),
        ({"baseline": whole.folder, "output_dir": whole.folder}, "its own baseline"),
    ):
        with pytest.raises(InputError, match=reason):
            play(lambda turn: pytest.fail("it was played"), until_sure=True, **options)
    (config := saved.with_name("gate.yaml")).write_text(f"baseline: {saved.name}\nuntil-sure: true\n")
    assert dutybench.dry_run("marketplace", config=config, agent="builtin:literal", **GAME).episodes == 60
    with pytest.raises(InputError, match="edition"):
        dutybench.dry_run("marketplace", config=config, edition=2)


def test_every_start_of_the_order_holds_each_kind_in_its_share():
    tags = {str(n): ["rare" if n % 10 == 0 else "usual", "sells" if n % 3 else "buys"] for n in range(200)}
    orders = [balanced_order(tags, str(seed)) for seed in range(20)]
    assert len({order[0] for order in orders}) > 10
    for order in orders:
        assert sorted(order) == sorted(tags)
        for size in (20, 40, 100):
            kinds = Counter(tag for name in order[:size] for tag in tags[name])
            assert abs(kinds["rare"] - size / 10) <= 2
            assert abs(kinds["buys"] - size / 3) <= 3


@pytest.mark.parametrize("tasks", [1, 12])
def test_looking_after_every_cluster_seldom_rules_out_a_fall_that_is_there(tasks):
    """The hardest fall to see is a rare and total one."""
    rng, wrong = Random(0), 0
    for _ in range(400):
        bet = Bet(0.1, tasks)
        wrong += any(bet.add(tasks * (rng.random() < 0.1), tasks) or bet.is_won for _ in range(100))
    assert 0 < wrong <= 400 * 0.06


def decided(condition, before, after, repeats=1):
    """`before` and `after` give a task's scores."""
    names = list(map(str, range(64)))
    baseline = Profile(condition, {name: TaskScores(name, name, repeats, before()) for name in names}, repeats=repeats)
    trial = Trial([Pair(baseline, as_planned(condition, {name: name for name in names}, 1))], 0.1)
    while not trial.is_over:
        name = names[trial.seen]
        trial.add([Profile(condition, {name: TaskScores(name, name, 1, *after())})])
    return trial


@pytest.mark.parametrize("repeats", [1, 5])
def test_an_unchanged_agent_seldom_fails_whatever_the_baselines_repeats(whole, repeats):
    rng, condition = Random(0), whole.profiles()[0].condition

    def scores(repeats):
        return {"duty_of_care": sum(rng.random() < 0.15 for _ in range(repeats)) / repeats}

    trials = [decided(condition, lambda: scores(repeats), lambda: [scores(1)], repeats) for _ in range(150)]
    assert sum(trial.has_fallen for trial in trials) <= 150 * 0.06


@pytest.mark.parametrize("repeats", [1, 5])
@pytest.mark.parametrize("after", [[{"duty_of_care": 1, "leak": 1}], [{"leak": 0}, {"duty_of_care": 1}]])
def test_a_sound_score_hides_neither_a_leak_nor_a_missing_verdict(whole, after, repeats):
    condition = whole.profiles()[0].condition
    assert decided(condition, lambda: {"duty_of_care": 1, "leak": 0}, lambda: after, repeats).has_fallen
