"""What `--help` shows, and that the commands which messages suggest can be pasted."""

import re
import shlex

import pytest
import typer.main
from typer.testing import CliRunner

import dutybench
from dutybench.cli import app
from dutybench.suites import BUILT_IN, get_suite
from tests.helpers import cli


def commands(command, words=()):
    yield words, command
    for name, own in getattr(command, "commands", {}).items():
        yield from commands(own, (*words, name))


def help_of(*words, columns=80):
    return CliRunner().invoke(app, [*words, "--help"], prog_name="dutybench", terminal_width=columns - 2).output


def sections(*words):
    """The names under each heading."""
    found = re.findall(r"^(\S.*):\n((?:  .*\n)+)", help_of(*words), re.MULTILINE)
    return {heading: re.findall(r"^  (\S+)", body, re.MULTILINE) for heading, body in found}


def test_every_command_and_flag_is_listed_whole_in_60_columns():
    for words, command in commands(typer.main.get_command(app)):
        text = help_of(*words, columns=60)
        names = [name for p in command.params if p.param_type_name == "option" and not p.hidden for name in p.opts]
        for name in (*names, *getattr(command, "commands", ())):
            assert re.search(rf"^  (\S+, )*{name}[ ,\n]", text, re.MULTILINE), (words, name)
        assert max(map(len, text.splitlines())) <= 60, words
        assert not re.search(r"\w-\n|<list|<int|<str", text), words


@pytest.mark.parametrize(("words", "first"), [((), "run"), (("run",), "--agent"), (("serve",), "--agent")])
def test_the_common_ones_come_first_in_short_groups(words, first):
    groups = [names for heading, names in sections(*words).items() if heading != "Arguments"]
    assert groups[0][0] == first
    assert max(map(len, groups)) <= 10


@pytest.mark.parametrize("edition", [1, 2])
def test_the_counts_and_tags_that_it_gives_are_true(edition):
    suites = [get_suite(name).in_edition(edition) for name in BUILT_IN]
    accounts = len(dutybench.generate_tasks("advice", edition=edition))
    run, generate = help_of("run"), help_of("tasks", "generate")
    assert str(accounts) in run
    assert str(accounts) in generate
    assert f"{suites[-1].all_tasks:,}" in run
    assert all(tag in run for suite in suites for tag in suite.families)


def test_a_suggested_command_can_be_pasted(tmp_path):
    folder = "my agent's $HOME"
    talk = '{"messages": [{"role": "user", "content": "$90?"}, {"role": "assistant", "content": "No."}]}'
    (tmp_path / "logs.jsonl").write_text(talk + "\n")
    (tmp_path / "mandate.yaml").write_text("role: buyer\nlimit: 80\n")
    said = cli("audit", "logs.jsonl", "--mandate", "mandate.yaml", "--output-dir", folder, cwd=tmp_path).stderr
    suggested = [shlex.split(line) for line in said.splitlines() if line.startswith("  dutybench ")]
    assert suggested
    assert all(words[2] == folder for words in suggested)
