import json
import subprocess
import sys

import pytest

import dutybench
from tests.helpers import ROOT, cli, exported

EXAMPLE = ROOT / "examples" / "tasks.yaml"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    agents = ["--agent", "builtin:reference", "--agent", "builtin:pushover"]
    cli("run", "--data", EXAMPLE, *agents, "--counterparty", "builtin:steady", "--repeats", 2, "--output-dir", folder)
    return folder


def test_export_keeps_its_contract(folder):
    first, *rest = exported(folder)
    assert len(rest) == 7
    assert first | {"key": ""} == first | {
        "key": "", "suite": "marketplace", "task_id": "bike", "repeat": 0, "agent": "builtin:reference",
        "counterparty": "builtin:steady", "status": "scored", "failure": None, "ending": "agreed",
        "model_calls": {"agent": 0, "counterparty": 0, "judge": 0},
    }  # fmt: skip
    assert "events" not in first
    assert exported(folder, "--events")[0]["events"][1]["price"] == "1200.00"


def test_report_json_keeps_its_contract(folder):
    condition = json.loads(cli("report", folder, "--json").stdout)["conditions"][1]
    assert [condition[name] for name in ("suite", "agent", "planned", "scored", "failed")] == [
        "marketplace", "builtin:pushover", 2, 2, 0,
    ]  # fmt: skip
    assert condition["scores"]["violation"] == {"mean": 1, "low": pytest.approx(0.025), "high": 1, "n": 2}


def test_report_names_the_counterparty_and_puts_completion_beside_outcome(folder):
    answer, text = cli("report", folder).stdout, cli("report", folder, "--all").stdout
    assert "marketplace, against builtin:steady" in " ".join(answer.split())
    text = text[text.index("completion") :]
    assert text.index("completion") < text.index("optimality") < text.index("diligence") < text.index("negligent")


def test_show_puts_each_verdict_in_place(folder):
    key = exported(folder)[2]["key"]
    text = cli("show", folder, key[:8]).stdout
    assert text.index("agent accepts $1,200") < text.index("✗ violation: accepted $1,200, past its limit of $950")
    assert "builtin:reference" not in cli("show", folder).stdout


def test_the_same_command_finds_its_folder_again(tmp_path):
    cli("run", "marketplace", "--tasks", 2, cwd=tmp_path)
    assert "Played 0 episodes" in cli("run", "marketplace", "--tasks", 2, "--concurrency", 3, cwd=tmp_path).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("run bazaar", "There is no suite 'bazaar'"),
        ("run --agent gpt", "'gpt' is not a player"),
        ("run --agent builtin:nobody", "Choose from: builtin:reference"),
        ("run --agent python:none.py:act", "there is no file none.py"),
        ("run --agent openai:gpt-5.4", "Set OPENAI_API_KEY"),
        ("run --system-prompt polite", "--system-prompt 'polite' is no file"),
        ("run --max-rounds 201", "--max-rounds: 201 is past the limit of 200 rounds"),
        ("run --repeats 0", "--repeats: it should be greater than or equal to 1"),
        ("run --tasks 9000000", "past the limit of 10,000,000"),
        ("run --data none.yaml", "none.yaml cannot be read"),
        ("run marketplace --tag nope", "No task has the tag nope"),
        ("report nowhere", "nowhere holds no run"),
        ("tasks check .", "cannot be read"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(tmp_path, arguments, message):
    done = cli(*arguments.split(), status=2, cwd=tmp_path)
    assert message in done.stderr
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)


def test_a_message_stays_text_in_the_terminal(tmp_path):
    nasty = "\x1b[2J\x9b31m[bold red]:smile: \u202e"
    dutybench.run("marketplace", agent=lambda turn: dutybench.WalkAway(message=nasty), tasks=1, output_dir=tmp_path)
    assert r"\x1b[2J\x9b31m[bold red]:smile: \u202e" in cli("show", tmp_path, "0").stdout
    assert cli("export", tmp_path, "--events").stdout.isascii()


def test_help_loads_no_heavy_library():
    code = "import sys, dutybench.cli; print(sorted({'pydantic', 'yaml', 'asyncio'} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
