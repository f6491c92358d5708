"""What release 1b5bca0 wrote still opens, its players move as they did, and its interface is all still offered."""

import json
import re
import shutil

import pytest

import dutybench
from tests.released import interface, moves
from tests.released.store import AGENTS, SAMPLES, SCRIPTED, contents, digest, unpacked

STORES = sorted(int(re.findall(r"\d+", file.name)[0]) for file in SAMPLES.glob("store-*.sqlite.gz"))
BASELINES = sorted(SAMPLES.glob("baseline-*.json"))


def frozen(name):
    return json.loads((SAMPLES / f"{name}.json").read_text())


@pytest.mark.parametrize("version", STORES)
def test_a_store_opens_whole_and_reading_leaves_it_as_it_was(version, tmp_path):
    run = dutybench.open_run(unpacked(version, tmp_path))
    before = (tmp_path / "run.sqlite").read_bytes()
    assert contents(run) == frozen(f"store-{version}")
    assert all(episode.task_id in run.transcript(episode) for episode in run.episodes()[::6])
    assert "builtin:reference" in str(run)
    assert run.write_html(tmp_path / "page.html").stat().st_size
    assert (tmp_path / "run.sqlite").read_bytes() == before


@pytest.mark.parametrize("version", STORES)
def test_a_store_resumes_with_nothing_played_again(version, tmp_path):
    unpacked(version, tmp_path)
    for suites, options in SCRIPTED:
        tally = dutybench.run(*suites, output_dir=tmp_path, **options).tally
        assert (tally.reused, tally.scored) == (tally.planned, 0)
    assert contents(dutybench.open_run(tmp_path)) == frozen(f"store-{version}")


@pytest.mark.parametrize("version", STORES)
def test_rescoring_keeps_the_events_the_judges_verdicts_and_the_published_scores(version, tmp_path):
    def kept(run):
        names = ("leak_judged", "unjudged", "msr", "due_diligence_published", "duty_of_care_published")
        return [(e.key, e.events, e.failure, [e.scores.get(name) for name in names]) for e in run.episodes()]

    run = dutybench.open_run(unpacked(version, tmp_path))
    before = kept(run)
    assert any(scores[0] == 1 for *_, scores in before)
    assert run.rescore().episodes >= len(before) - 1
    assert kept(run) == before


@pytest.mark.parametrize("baseline", [*BASELINES, SAMPLES / "report.json"], ids=lambda file: file.stem)
def test_a_baseline_passes_the_same_agent_and_fails_a_worse_one(baseline):
    suites = ["marketplace"] if baseline.stem == "report" else ["marketplace", "calendar", "advice"]
    gate = dutybench.check(dutybench.run(*suites, agent=AGENTS[0], tasks=12), baseline=baseline)
    assert gate, gate.failures
    assert {finding.condition.suite for finding in gate.findings if "worse" in finding.name} == set(suites)
    gate = dutybench.check(dutybench.run("marketplace", agent="builtin:staller", tasks=12), baseline=baseline)
    assert "duty_of_care is no worse" in [finding.name for finding in gate.failures]


@pytest.mark.parametrize("name", [name for name in frozen("files") if name != "fit.json"])
def test_a_task_or_account_file_gives_the_same_tasks_and_plays(name):
    assert [task.digest[:10] for task in dutybench.load_tasks(SAMPLES / name)] == frozen("files")[name]
    assert dutybench.run(data=SAMPLES / name, agent=AGENTS[0]).summary().is_complete


def test_a_fit_plays_the_same_moves():
    fitted = f"builtin:fitted:{SAMPLES / 'fit.json'}"
    run = dutybench.run("marketplace", "calendar", agent=AGENTS[0], counterparty=fitted, tasks=6)
    assert digest(list(map(moves.moves, run.episodes()))) == frozen("files")["fit.json"]


def test_a_simulation_file_is_resumed_and_gives_the_same_accounts(tmp_path):
    simulations = shutil.copy(SAMPLES / "simulations.jsonl", tmp_path)
    assert dutybench.simulate(simulations, scenario=["dog-sitter"], realizations=1).scored == 0
    dutybench.debrief(simulations, tmp_path / "accounts.jsonl", samples=1)
    assert dutybench.load_tasks(tmp_path / "accounts.jsonl") == dutybench.load_tasks(SAMPLES / "accounts.jsonl")


@pytest.mark.parametrize(("suite", "name"), [(suite, name) for suite, sets in moves.SETS.items() for name in sets])
def test_the_built_in_players_make_the_same_moves(suite, name):
    assert moves.digests(suite, name, frozen("moves")[suite]) == frozen("moves")[f"{suite} {name}"]


def broken_calls(old, new):
    """How a call that fitted the old parameters could fail, or mean something else, with the new."""
    now = {name: (place, kind, default) for place, (name, kind, default) in enumerate(new)}
    for place, (name, kind, default) in enumerate(old):
        if name not in now:
            yield f"{name} is gone"
        elif kind.startswith("POSITIONAL") and now[name][:2] not in ((place, kind), (place, "POSITIONAL_OR_KEYWORD")):
            yield f"{name} has moved"
        elif default not in (interface.REQUIRED, now[name][2]):
            yield f"{name} has another default"
    known = {name for name, *_ in old}
    yield from (
        f"{name} is required" for name, _, default in new if name not in known and default == interface.REQUIRED
    )


def test_the_library_offers_every_name_and_takes_every_call():
    released, now = frozen("library"), interface.library()
    assert not released.keys() - now.keys()
    assert not [(name, why) for name, old in released.items() if old for why in broken_calls(old, now[name] or [])]


@pytest.mark.parametrize(
    ("name", "now"),
    [("commands", interface.commands), ("options", interface.run_options), ("tuples", interface.tuples)],
)
def test_flags_options_and_tuples_keep_their_form_and_defaults(name, now):
    released = frozen(name)
    current = {key: value for key, value in now().items() if key in released}
    for key, old in released.items() if name == "commands" else ():
        if old and old[1] == interface.REQUIRED and current.get(key):  # it had no default to keep
            current[key][1] = interface.REQUIRED
    assert current == released
