import asyncio
import contextlib
import sqlite3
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


@pytest.mark.parametrize("agent", [Counter, Counter(), Counter().act])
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


def test_an_async_one_that_blocks_its_loop_spoils_its_episode_alone():
    release, first = threading.Event(), iter([True])

    async def agent(turn):
        if next(first, False):
            release.wait()
        return walk

    assert sorted(endings(agent, timeout=0.5)) == ["agent_error", "walked_away", "walked_away"]
    release.set()


def test_an_episode_that_is_caught_in_a_blocked_loop_is_not_scored():
    release, places = threading.Event(), iter([1, 2])

    async def agent(turn):
        if next(places) == 2:
            release.wait()
        await asyncio.Event().wait()

    run = dutybench.run("marketplace", agent=agent, tasks=2, timeout=0.5)
    release.set()
    assert {episode.ending for episode in run.episodes()} == {"agent_error", None}


def test_swallowing_the_cancellation_buys_no_time():
    async def agent(turn):
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        return walk

    assert endings(agent, timeout=0.05) == ["agent_error"] * 3


@pytest.mark.parametrize("error", [SystemExit, asyncio.CancelledError, TimeoutError])
def test_no_exception_of_an_async_agent_ends_the_run(error):
    async def agent(turn):
        raise error

    assert endings(agent) == ["agent_error"] * 3


def test_an_episode_keeps_to_one_thread():
    class Remembering:
        def __init__(self):
            self.memory = sqlite3.connect(":memory:")

        def act(self, turn):
            self.memory.execute("select 1")
            return walk if turn.round == 2 else chat

    assert endings(Remembering) == ["walked_away"] * 3


def test_under_arun_an_async_agent_is_on_the_callers_loop():
    async def main():
        async def agent(turn):
            loops.add(asyncio.get_running_loop())
            return walk

        loops = {asyncio.get_running_loop()}
        await dutybench.arun("marketplace", agent=agent, tasks=1)
        return loops

    assert len(asyncio.run(main())) == 1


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


MINE = """
import asyncio, threading

def act(turn):
    return {"tool": "walk_away"}

async def hang(turn):
    while True:
        try:
            await asyncio.to_thread(threading.Event().wait)
        except BaseException:
            pass
"""


def test_a_spec_names_a_file_or_a_module_and_a_hung_agent_does_not_hold_up_the_exit(tmp_path):
    (tmp_path / "mine.py").write_text(MINE)
    agents = [f"--agent=python:{name}" for name in ("mine.py:act", "mine:act", "mine:hang")]
    done = cli("run", "calendar", "--tasks", 1, "--timeout", 0.3, *agents, "--output-dir=out", cwd=tmp_path, timeout=60)
    assert done.returncode == 0
    assert "No winner" in done.stdout
    assert cli("report", tmp_path / "out", "--all").stdout.count("1/1") == 3
