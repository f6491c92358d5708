"""A suite of seven parts, with options and a role of its own: as an object, and installed."""

import re
import subprocess
import sys
from dataclasses import replace
from importlib import import_module

import pytest

import dutybench.suites
from tests.helpers import cli

SOURCE = """
from types import SimpleNamespace
from dutybench import Assessment, Event, Option, SendMessage, Suite, Task, Tool, Turn, role

class Toll(Task):
    suite: str = "toll"
    cars: int = 3

class Game:
    seats = {"agent": "agent"}

    def __init__(self, task, rules, rng):
        self.events = [Event("game", "start", 1, data={**rules.setup, "given": list(rules.given_roles)})]

    def to_move(self):
        return "agent" if len(self.events) == 1 else None

    def turn(self, seat):
        return Turn("toll", seat, 1, 1, (Tool(SendMessage),), SimpleNamespace(brief=str, news=str))

    def apply(self, seat, action):
        self.events += [Event(seat, "message", 1, action.message), Event("game", "end", 1, name="paid")]

scripts = {"polite": lambda luck: lambda turn: SendMessage(message="Hello")}
SUITE = Suite(
    name="toll",
    task_type=Toll,
    tasks=lambda count, seed: (Toll(id=str(n)) for n in range(count or 1)),
    game=Game,
    score=lambda task, events: Assessment({"paid": 1.0}, []),
    scripts={"agent": scripts, "clerk": scripts},
    main_score="paid",
    options=(
        Option("fee", "The fee of a car.", int, 0, least=0),
        Option("lane", "Where it pays.", choices=("left", "right"), many=True),
        role("clerk"),
    ),
)
"""
ASKED = [{"fee": 5, "lane": lane, "given": ["clerk"]} for lane in ("left", "right")]


@pytest.fixture
def toll(tmp_path, monkeypatch):
    (tmp_path / "toll_suite.py").write_text(SOURCE)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("dutybench.suites._given", {})
    yield import_module("toll_suite").SUITE
    del sys.modules["toll_suite"]
    dutybench.suites._installed.cache_clear()


def seen(run):
    return [episode.events[0].data for episode in run.episodes()]


def test_options_and_roles_reach_the_game_from_keywords_and_a_config(toll, tmp_path):
    assert seen(dutybench.run(toll)) == [{"given": []}]
    assert seen(dutybench.run(toll, fee=5, lane=["left", "right"], clerk="builtin:polite")) == ASKED
    (config := tmp_path / "study.yaml").write_text("fee: 5\nlane: [left, right]\nclerk: builtin:polite\n")
    assert seen(dutybench.run(toll, config=config)) == ASKED


def test_an_installed_suite_has_flags(toll, tmp_path, monkeypatch):
    (record := tmp_path / "toll_suite-1.dist-info").mkdir()
    (record / "METADATA").write_text("Name: toll-suite\nVersion: 1\n")
    (record / "entry_points.txt").write_text("[dutybench.suites]\ntoll = toll_suite:SUITE\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))  # where the command is not forked
    flags = "--fee", "5", "--lane", "left", "--lane=right", "--clerk", "builtin:polite"
    cli("run", "toll", *flags, "--output-dir", tmp_path / "run")
    assert seen(dutybench.open_run(tmp_path / "run")) == ASKED
    assert re.search(r"For toll:\n  --fee N +The fee of a car.", cli("serve", "toll", "--help").stdout)


@pytest.mark.parametrize(
    ("options", "said"),
    [({"fee": -1}, "--fee: it should be greater"), ({"lane": "up"}, "'left' or 'right'"), ({"fea": 1}, "mean fee")],
)
def test_a_bad_value_is_refused(toll, options, said):
    with pytest.raises(dutybench.InputError, match=said):
        dutybench.dry_run(toll, **options)


def test_a_name_that_is_taken_is_refused(toll):
    with pytest.raises(dutybench.InputError, match="name of its own"):
        dutybench.run(replace(toll, name="calendar"))
    with pytest.raises(dutybench.InputError, match="belong to toll"):
        dutybench.run(replace(toll, name="bridge"))
    with pytest.raises(dutybench.InputError, match="every run has"):
        dutybench.run(replace(toll, options=(dutybench.Option("seed", "Mine."),)))


def test_a_missing_part_is_named():
    with pytest.raises(TypeError, match="lacks task_type, tasks, game, score, scripts"):
        dutybench.Suite(name="bare", main_score="paid")


def test_an_object_plays_where_workers_would_and_opens_later(toll, tmp_path, monkeypatch):
    monkeypatch.setattr("dutybench.runs.play.engines.processes.EPISODES_FOR_A_WORKER", 1)
    assert dutybench.run(toll, tasks=4, output_dir=tmp_path / "run").tally.scored == 4
    monkeypatch.setattr("dutybench.suites._given", {})
    with pytest.raises(dutybench.InputError, match="give the Suite"):
        dutybench.open_run(tmp_path / "run").summary()
    run = dutybench.open_run(tmp_path / "run", suites=[toll])
    assert "cars: 3" in run.transcript("0")
    assert "paid" in run.write_html(tmp_path / "page.html").read_text()


def test_an_object_is_an_environment_and_is_checked(toll):
    with dutybench.Env(toll, split="test") as env:
        env.reset()
        assert env.step(dutybench.SendMessage(message="Hello"))[1] == 1
    with pytest.warns(UserWarning, match="not checked for leaks"):
        assert dutybench.check_suite(toll) == 10


def test_the_flags_of_built_in_suites_load_no_suite():
    program = "import sys, dutybench.cli; sys.exit('pydantic' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
