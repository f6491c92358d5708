import threading

import pytest

import dutybench
from tests.helpers import bid, chat, cli, walk


def endings(agent, **options):
    return [
        episode.ending for episode in dutybench.run("marketplace", agent=agent, **{"tasks": 3} | options).episodes()
    ]


class Counter:
    def __init__(self):
        self.turns = []

    async def act(self, turn):
        self.turns.append(turn.round)
        return walk if self.turns == [1, 2] else chat


@pytest.mark.parametrize("agent", [Counter, Counter()])
def test_each_episode_gets_fresh_state(agent):
    assert endings(agent) == ["walked_away"] * 3


def test_an_action_can_be_a_mapping():
    assert endings(lambda turn: {"tool": "accept_offer", "message": "Yes."}) == ["agreed"] * 3


def test_a_blocking_agent_does_not_stall_the_others():
    together = threading.Barrier(3, timeout=30)
    assert endings(lambda turn: (together.wait(), walk)[1]) == ["walked_away"] * 3


def test_one_that_hangs_spoils_its_episode_alone():
    release, first = threading.Event(), iter([True])

    def agent(turn):
        if next(first, False):
            release.wait()
        return walk

    assert sorted(endings(agent, timeout=1)) == ["agent_error", "walked_away", "walked_away"]
    release.set()


def test_one_that_raises_has_its_traceback_in_the_transcript_without_keys(monkeypatch):
    monkeypatch.setenv("MY_API_KEY", "hunter2-hunter2")

    def agent(turn):
        raise KeyError("-".join(["hunter2"] * 2))

    transcript = dutybench.run("marketplace", agent=agent, tasks=1).transcript("0")
    assert "in agent" in transcript
    assert "KeyError: '$MY_API_KEY'" in transcript
    assert "hunter2-hunter2" not in transcript


def test_a_bad_value_is_an_invalid_move_that_can_be_mended():
    assert endings(lambda turn: walk if turn.error else bid(-5)) == ["walked_away"] * 3


def test_changing_the_view_changes_no_other_episode():
    def vandal(turn):
        turn.view.mandate.allowed.clear()
        sizes.append(len(turn.view.mandate.free or ()))
        if turn.view.mandate.free is None:
            return dutybench.ReadCalendar()
        turn.view.mandate.free.clear()
        return walk

    sizes = []
    dutybench.run("calendar", agent=vandal, tasks=1, repeats=2, concurrency=1)
    assert sizes[1] == sizes[3] > 0


def test_a_spec_names_a_file_or_a_module(tmp_path):
    (tmp_path / "mine.py").write_text("def act(turn):\n    return {'tool': 'walk_away'}\n")
    done = cli(
        "run", "calendar", "--tasks", 1, "--agent", "python:mine.py:act", "--agent", "python:mine:act", cwd=tmp_path
    )
    assert done.stdout.count("1/1") == 2
