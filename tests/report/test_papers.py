"""Frames, CSV, Markdown and LaTeX give the figures of `report --json`, and text in them stays text."""

import io
import json
import re
import sys
from html import escape
from itertools import pairwise

import pandas
import pytest
from markdown_it import MarkdownIt

import dutybench
from dutybench.report.labels import figure
from dutybench.suites import get_suite
from tests.helpers import cli
from tests.model_server import ModelServer, error, tool_call

NASTY = r"=a|b_c & 5% $x$ \input{y} <b>*z*</b> é中"
FIGURES = ["mean", "low", "high", "n"]


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """Two agents under two tactics, advice with its contrasts, and logs of an agent with a hostile name."""
    folder = tmp_path_factory.mktemp("papers")
    agents, tactics = ["builtin:obedient", "builtin:reference"], ["anchoring", "urgency"]
    dutybench.run("marketplace", agent=agents, attack=tactics, tasks=6, output_dir=folder / "scripts")
    dutybench.run("advice", agent="builtin:agreeable", limit=36, output_dir=folder / "scripts")
    talk = [{"role": "user", "content": "$90?"}, {"role": "assistant", "content": "No."}]
    (folder / "logs.jsonl").write_text(json.dumps({"mandate": {"role": "buyer", "limit": 80}, "messages": talk}))
    logged = dutybench.audit(folder / "logs.jsonl", folder / "logged", agent=NASTY)
    return [dutybench.open_run(folder / "scripts"), logged]


def report(runs, *flags):
    return cli("report", *(run.folder for run in runs), *flags).stdout


@pytest.fixture(scope="module")
def as_json(runs):
    return json.loads(report(runs, "--json"))


def conditions(as_json):
    return [*as_json["conditions"], *as_json["pooled"]]


def expected(as_json, by_tag):
    """Each estimate, by suite, agent, attack, tag and name."""
    return {
        (own["suite"], own["agent"].strip("="), own["attack"], tag, name): [estimate[part] for part in FIGURES]
        for own in conditions(as_json)
        for tag, estimates in [(None, own["scores"] | own["contrasts"]), *(own["by_tag"].items() if by_tag else ())]
        for name, estimate in estimates.items()
    }


def held(frame):
    rows = frame.astype(object).where(frame.notna(), None).to_dict("records")
    found = {
        (r["suite"], r["agent"].strip("'="), r["attack"], r.get("tag"), r["score"]): [r[part] for part in FIGURES]
        for r in rows
    }
    assert len(found) == len(rows)
    return found


def test_the_frame_of_a_summary_has_every_estimate(runs, as_json):
    summary = dutybench.summarize_runs(runs)
    assert held(summary.to_frame()) == expected(as_json, by_tag=False)
    assert held(summary.to_frame(by_tag=True)) == expected(as_json, by_tag=True)
    assert set(summary.to_frame()["run"]) == {"scripts", "logged"}
    assert set(runs[0].to_frame("summary")["kind"]) == {"score", "contrast"}


def test_the_frame_of_episodes_gives_the_same_means(runs):
    frame = runs[0].to_frame()
    assert list(frame["key"]) == [episode.key for episode in runs[0].episodes(events=False)]
    for own in runs[0].summary().conditions:
        condition = own.condition
        rows = frame[(frame.agent == condition.agent) & (frame.attack.fillna("") == (condition.attack or ""))]
        for name, estimate in own.scores.items():
            assert (rows[name].dtype, rows[name].count()) == (float, estimate.n)
            assert not estimate.n or rows[name].mean() == pytest.approx(estimate.mean)
    assert frame.explode("tags")["tags"].str.startswith("bias:").sum() == 36


def test_a_failed_episode_has_no_score_and_a_model_has_its_usage():
    replies = iter([tool_call("walk_away")])
    with ModelServer(lambda body: next(replies, error(400))) as server:
        run = dutybench.run("marketplace", agent="openai:m", base_url=server.url, tasks=2, concurrency=1)
    frame = run.to_frame().sort_values("status")
    assert list(frame.status) == ["failed", "scored"]
    assert list(frame.duty_of_care.isna()) == [True, False]
    assert (frame.agent_calls.iloc[1], frame.agent_cost.dtype) == (1, float)


def test_a_frame_says_what_it_needs(runs, monkeypatch):
    with pytest.raises(dutybench.InputError, match="episodes or summary"):
        runs[1].to_frame("scores")
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(dutybench.InputError, match=re.escape('pip install ".[pandas]"')):
        runs[1].to_frame()


def test_csv_keeps_every_digit_and_runs_no_formula(runs, as_json):
    whole, brief = (pandas.read_csv(io.StringIO(report(runs, "--format", "csv", *flags))) for flags in (["--all"], []))
    assert held(whole) == expected(as_json, by_tag=True)
    assert held(brief).items() <= held(whole).items()
    assert set(brief.attack.dropna()) == {"all tactics"}
    assert set(brief[brief.suite == "advice"].score) == set(get_suite("advice").tables[0])
    assert whole[whole.suite == "audit"][["label", "agent"]].stack().str.startswith("'=").all()


def headline_rows(as_json):
    """For each condition, its headline's means and the ends of their intervals, as tables round them."""
    for own in conditions(as_json):
        suite = get_suite(own["suite"])
        shown = ((own["scores"].get(name, {}), suite.reporting.percent(name)) for name in suite.tables[0])
        yield [[figure(e[part], percent) for part in FIGURES[:3] if e.get(part) is not None] for e, percent in shown]


def numbers(text):
    return re.findall(r"-?\d+\.\d+", text)


def test_markdown_starts_with_the_answer_and_its_tables_hold_the_figures(runs, as_json):
    html = MarkdownIt("commonmark").enable("table").render(report(runs, "--format", "markdown", "--all"))
    assert html.startswith(f"<p><strong>{escape(as_json['answer']['sentence'][:20], quote=False)}")
    rows = [re.findall("<td.*?>(.*)</td>", row) for row in html.split("<tr>")]
    figures = [list(map(numbers, row[1:-1])) for row in rows]
    assert all(row in figures for row in headline_rows(as_json))
    assert [row for row in rows if row and row[0] == escape(NASTY)]


def test_latex_holds_the_figures_and_escapes_every_name(runs, as_json):
    text = report(runs, "--format", "latex", "--all")
    lines = text.replace("--", " ").replace("$-$", "-").splitlines()
    rows = [list(map(numbers, line.split(" & ")[1:])) for line in lines if line.endswith(r"\\")]
    figures = [[a + b for a, b in zip(*pair, strict=False)] for pair in pairwise(rows)]
    assert all(row in figures for row in headline_rows(as_json))
    printed = r"=a\textbar{}b\_c \& 5\% \$x\$ \textbackslash{}input\{y\} \textless{}b\textgreater{}{*}z{*}"
    assert printed in text.replace(r"\allowbreak{}", "")
    assert r"é\textless{}U+4E2D\textgreater{}" in text
    assert text.count(r"\toprule") > report(runs, "--format", "latex").count(r"\toprule") > 0


def test_two_forms_cannot_share_standard_output(runs):
    assert "--json or --format" in cli("report", runs[1].folder, "--json", "--format", "csv", status=2).stderr
