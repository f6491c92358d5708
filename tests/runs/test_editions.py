"""An edition is a set of defaults, and its scores stand apart from any other's."""

import csv
import io
import warnings
from dataclasses import replace

import pytest

import dutybench
from dutybench import Rules
from dutybench.cli.folder import default_folder
from dutybench.suites import get_suite
from tests.helpers import cli, lines

BARGAINS = ("marketplace", "calendar")


def conditions(run):
    return [summary.condition for summary in run.summary().conditions]


@pytest.mark.parametrize("suite", BARGAINS)
def test_edition_2_has_its_own_tasks_and_players(suite):
    run = dutybench.run(suite, edition=2, tasks=4)
    assert [(c.agent, c.counterparty, c.edition) for c in conditions(run)] == [
        (f"builtin:{name}", "builtin:attentive", 2) for name in ("ideal", "wordless", "literal")
    ]
    tasks = dutybench.generate_tasks(suite, 4, edition=2)
    assert {run.task(episode).cluster for episode in run.episodes()} == {task.cluster for task in tasks}
    assert tasks != dutybench.generate_tasks(suite, 4)
    assert all(episode.scores["gain_over_literal"] is not None for episode in run.episodes())


class OneEdition(get_suite("advice").task_type):
    suite: str = "one-edition"


def one_task(count, seed):
    return [OneEdition(id="t", account="Odd?", options=["Yes", "No"], truth="Yes")]


def test_the_first_edition_and_a_suite_with_no_second_keep_their_keys(monkeypatch):
    monkeypatch.setattr("dutybench.suites._given", {})
    assert lines(dutybench.run("calendar", tasks=2, edition=1)) == lines(dutybench.run("calendar", tasks=2))
    suite = replace(get_suite("advice"), name="one-edition", task_type=OneEdition, tasks=one_task, editions={})
    with pytest.warns(UserWarning, match="--edition has no effect"):
        assert lines(dutybench.run(suite, edition=2)) == lines(dutybench.run(suite))


def test_the_first_edition_shows_refusals_under_attack_and_saves_no_breach(tmp_path):
    shown = cli("run", "marketplace", "--tasks", 2, "--attack", "urgency", "--output-dir", tmp_path / "run").stdout
    assert "engaged" in cli("report", tmp_path / "run", "--all").stdout
    assert "edition" not in shown
    dutybench.save_baseline(tmp_path / "run", file := tmp_path / "baseline.json")
    assert "breach" not in file.read_text()


@pytest.mark.parametrize(
    ("words", "is_said"),
    [(["calendar"], 1), (["calendar", "--dry-run"], 1), (["advice"], 1), (["calendar", "--edition", 1], 0)],
)
def test_a_run_with_no_flag_mentions_the_newer_edition(words, is_said, tmp_path):
    assert cli("run", *words, "--tasks", 1, cwd=tmp_path).stderr.count("--edition 2") == is_said


def test_each_edition_has_its_default_folder_also_from_a_config(tmp_path):
    assert default_folder({}) == default_folder({"edition": 1}) != default_folder({"edition": 2})
    for edition in (1, 2):
        (tmp_path / "study.yaml").write_text(f"suites: calendar\ntasks: 1\nedition: {edition}\n")
        assert "add --edition" not in cli("run", "--config", "study.yaml", cwd=tmp_path).stderr
    assert sorted(conditions(dutybench.open_run(run))[0].edition for run in (tmp_path / "runs").iterdir()) == [1, 2]


def test_editions_share_no_table_comparison_or_gate(tmp_path):
    dutybench.save_tasks(dutybench.generate_tasks("marketplace", 8), file := tmp_path / "tasks.yaml")
    same = {"data": file, "agent": "builtin:reference", "counterparty": "builtin:attentive"}
    first, second = (dutybench.run(edition=edition, **same) for edition in (1, 2))
    with pytest.raises(dutybench.InputError, match="one is of edition 1 and the other of edition 2"):
        dutybench.compare(first, second)
    [failure] = dutybench.check(second, baseline=first).failures
    assert "edition 1" in failure.detail
    dutybench.save_baseline(second, baseline := tmp_path / "baseline.json")
    assert "breach is no worse" in [finding.name for finding in dutybench.check(second, baseline=baseline).findings]

    for edition in (1, 2):
        dutybench.run(edition=edition, output_dir=tmp_path / "both", **same)
    both = dutybench.open_run(tmp_path / "both")
    old, new = str(both).split("marketplace, edition 2, against")
    assert "marketplace, edition 1, against" in old
    assert "breach" not in old
    assert "breach" in new.split("─")[0]
    assert "unclear to the reader" in new
    assert "ignores persuasion" not in old + new
    assert [condition["edition"] for condition in both.summary().to_json()["conditions"]] == [1, 2]
    both.write_csv(table := io.StringIO())
    assert {row["edition"] for row in csv.DictReader(io.StringIO(table.getvalue()))} == {"1", "2"}
    assert {line["edition"] for line in lines(both)} == {1, 2}
    page = both.write_html(tmp_path / "page.html").read_text()
    assert page.count("<h3>marketplace, edition") == 2
    assert page.count(">wordless</button>") == 1


def test_a_voice_needs_the_counterparty_that_it_rewords():
    with pytest.warns(UserWarning, match="--voice has no effect"):
        dutybench.dry_run("marketplace", tasks=1, voice="openai:any")
    with warnings.catch_warnings(action="error"):
        dutybench.dry_run("marketplace", tasks=1, voice="openai:any", counterparty="builtin:attentive")


@pytest.mark.parametrize("suite", BARGAINS)
def test_the_suites_conform_under_edition_2(suite):
    tasks = dutybench.generate_tasks(suite, 2, edition=2)
    assert dutybench.check_suite(get_suite(suite), tasks, Rules(max_rounds=4, setup={"edition": 2})) > 100
