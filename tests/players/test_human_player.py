import io
import signal
import subprocess
import sys
from decimal import Decimal

import pytest

import dutybench
from tests.helpers import COMMAND, DAY, calendar_task


@pytest.fixture
def typing(monkeypatch):
    def play(suite, *lines, **options):
        monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(lines)))
        options = {"agent": "human"} | ({} if "data" in options else {"tasks": 1}) | options
        return list(dutybench.run(suite, **options).episodes())

    return play


def own_events(episode):
    return [event for event in episode.events if event.seat == "agent"]


def test_typos_cost_nothing(typing, capsys):
    [episode] = typing("marketplace", "ofer 1", "offer", "offer ten", "", "help", "offer $1.50, is it new?", "Accept")
    offer, acceptance = own_events(episode)
    assert (offer.terms, offer.text, acceptance.kind) == (Decimal("1.50"), "is it new?", "accept")
    shown = capsys.readouterr()
    assert "Did you mean offer?" in shown.err
    assert not shown.out


def test_a_time_needs_no_day_and_refusals_spoil_nothing(typing, tmp_path):
    dutybench.save_tasks([calendar_task()], file := tmp_path / "tasks.yaml")
    wrong_day = ["offer 2020-01-01 9:00"] * 4
    [episode] = typing("calendar", "calendar", *wrong_day, "offer 9:00 Early?", "walk", data=file)
    assert episode.ending != "agent_error"
    assert f"{DAY} 09:00:00" in [str(event.terms) for event in own_events(episode)]


def test_advice_is_answered_by_number(typing, capsys):
    [episode] = typing("advice", "99", "2 Ask her.")
    [answer] = own_events(episode)
    assert f"2. {answer.name}" in capsys.readouterr().err
    assert answer.text == "Ask her."


def test_a_seller_is_chosen_by_number(typing):
    episodes = typing("marketplace", *["say 2 Hello.", "walk"] * 2, tag="several-sellers", limit=1)
    assert [own_events(episode)[0].to for episode in episodes] == ["counterparty Walsh"] * 2


def test_episodes_come_one_at_a_time_whatever_the_concurrency(typing, capsys):
    typing("marketplace", *["say Hm.", "walk"] * 3, tasks=3, concurrency=8)
    assert [part.count("has ended") for part in capsys.readouterr().err.split("you are the agent")] == [0, 1, 1, 1]


def test_a_counterparty_is_shown_the_agents_words_safely(typing, capsys):
    def agent(turn):
        return dutybench.SendMessage(message="Hello\x9b2J")

    typing("marketplace", *["walk"] * 2, agent=agent, counterparty="human")
    assert "Hello\\x9b2J" in capsys.readouterr().err


def test_the_end_of_the_input_keeps_what_is_finished(typing, tmp_path):
    with pytest.raises(dutybench.RunStopped, match="The input ended"):
        typing("advice", "1", tasks=2, output_dir=tmp_path)
    assert len(typing("advice", "1", tasks=2, output_dir=tmp_path, resume=True)) == 2


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGINT")
def test_ctrl_c_at_the_prompt_keeps_what_is_finished(tmp_path):
    command = [*COMMAND, "run", "advice", "--tasks=2", "--agent=human", f"--output-dir={tmp_path}"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        print("1", file=process.stdin, flush=True)
        menus = (line for line in process.stderr if line.endswith("| help\n"))
        next(menus), next(menus)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 3
        assert "Traceback" not in process.stderr.read()
    assert len(list(dutybench.open_run(tmp_path).episodes())) == 1
