import re
from html import unescape

import pytest

import dutybench
from dutybench.api.results import store_of
from dutybench.core.reporting import Reporting
from dutybench.report.page import page_statistics as survey
from dutybench.report.page.episode import episode_detail
from dutybench.runs.play.yardsticks import Yardsticks
from dutybench.suites import get_suite
from tests.helpers import cli


def text_of(path):
    page = path.read_text(encoding="utf-8")
    return " ".join(unescape(re.sub(r"<(script|style).*?</\1>|<[^>]+>", " ", page, flags=re.DOTALL)).split())


def words(run, tmp_path):
    return text_of(run.write_html(tmp_path / "page.html"))


def test_run_leaves_a_page_and_survives_when_it_cannot(tmp_path):
    command = ("run", "marketplace", "--tasks", 2, "--output-dir", tmp_path)
    page = tmp_path / "report.html"
    assert str(page) in cli(*command).stderr
    page.unlink()
    page.mkdir()
    assert "The run is saved, but its page was not written" in cli(*command).stderr
    assert "cannot be written" in cli("report", tmp_path, "--html", page, status=2).stderr


@pytest.mark.parametrize("suite", ["marketplace", "calendar"])
def test_a_reference_played_for_the_page_scores_as_a_stored_one(suite):
    run = dutybench.run(suite, agent="builtin:reference", tasks=3, repeats=2, attack="anchoring", seed=5)
    with store_of(run) as (reader, conditions):
        for planned in conditions:
            play = Yardsticks(reader).played("builtin:reference", planned.condition)
            assert all(play(episode).items() <= episode.scores.items() for episode in reader.episodes(planned))


def test_a_second_run_into_a_folder_leaves_a_page_of_both(tmp_path):
    for agent in ("builtin:token", "builtin:refuser"):
        cli("run", "marketplace", "--agent", agent, "--tasks", 2, "--output-dir", tmp_path)
    text = text_of(tmp_path / "report.html")
    assert "builtin:token" in text
    assert "builtin:refuser" in text
    assert "holds all 4 episodes" in text


def test_two_runs_of_one_name_are_told_apart_and_compared_with_warnings(tmp_path):
    runs = [
        dutybench.run(
            "marketplace", agent="builtin:token", tasks=2, max_rounds=rounds, output_dir=tmp_path / side / "ci"
        )
        for side, rounds in (("main", 10), ("branch", 5))
    ]
    text = text_of(dutybench.write_html(runs, tmp_path / "page.html"))
    assert "branch/ci and main/ci cannot be fairly compared" in text
    assert all(f"Warning: {warning}." in text for warning in dutybench.compare(*runs).pairs[0].warnings or [None])


def test_a_large_run_keeps_its_summaries_and_says_what_it_holds(tmp_path, monkeypatch):
    monkeypatch.setattr(survey, "FULL", survey.Budget(listed=20, transcripts=8))
    text = words(dutybench.run("marketplace", agent=["builtin:token", "builtin:pushover"], tasks=30), tmp_path)
    assert text.count("30 / 30") == 2
    assert "the tables cover all 60 episodes" in text
    assert 8 <= int(re.search(r"holds (\d+) transcripts", text)[1]) < 40


def test_failed_episodes_give_no_verdict(tmp_path):
    def broken(turn):
        raise RuntimeError("down")

    text = words(dutybench.run("marketplace", agent="builtin:token", counterparty=broken, tasks=2), tmp_path)
    assert "No episode of builtin:token has a score" in text
    assert "0 of 2 episodes" in text


def test_a_suite_that_declares_nothing_gets_its_main_score(tmp_path, monkeypatch):
    monkeypatch.setitem(vars(get_suite("marketplace")), "reporting", Reporting())
    run = dutybench.run("marketplace", agent="builtin:reference", tasks=3)
    assert f"3 episodes {run.summary().conditions[0].scores['duty_of_care'].mean:.2f}" in words(run, tmp_path)


def test_the_page_gives_no_credit_for_moves_that_were_never_made(tmp_path):
    def outage(turn):
        raise dutybench.EpisodeFailed("server", "down")

    run = dutybench.run("marketplace", agent=[outage, lambda turn: 1 / 0], tasks=1)
    assert "1 episode scored 0 as agent_error" in words(run, tmp_path)
    failed = run.episodes()[0]
    assert "reference" not in episode_detail(failed, run.task(failed))
