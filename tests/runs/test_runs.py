import asyncio
import random
import signal
import sqlite3
import subprocess
import threading
from contextlib import closing

import pytest

import dutybench
from dutybench import InputError
from dutybench.models import retries
from dutybench.suites import get_suite
from tests.helpers import COMMAND, ROOT, accept, cli, exported, lines, walk
from tests.model_server import HANG, ModelServer, error, tool_call

EXAMPLE = ROOT / "examples" / "tasks.yaml"


def leaves(body):
    return tool_call("walk_away", message="No.")


def served(server, **options):
    return dutybench.run("marketplace", **{"agent": "openai:m", "base_url": server.url, "tasks": 4} | options)


@pytest.mark.parametrize("suite", ["marketplace", "calendar"])
def test_the_result_is_the_same_at_concurrency_1_and_32(suite):
    reference = get_suite(suite).scripts["agent"]["reference"](random.Random())

    async def dawdler(turn):
        await asyncio.sleep(random.random() / 2000)
        return reference(turn)

    one, many = (dutybench.run(suite, agent=dawdler, tasks=20, repeats=2, concurrency=n) for n in (1, 32))
    assert lines(one) == lines(many)
    assert len(lines(one)) == 40


def test_repeats_meet_other_luck_and_agents_meet_the_same():
    run = dutybench.run("marketplace", agent=["builtin:refuser", "builtin:literal"], tasks=1, repeats=8)
    openings = [episode.events[1].text for episode in run.episodes()]
    assert openings[:8] == openings[8:]
    assert len(set(openings)) > 1


def test_the_same_folder_plays_only_what_is_missing(tmp_path):
    with ModelServer(leaves) as server:
        served(server, output_dir=tmp_path)
        again = served(server, output_dir=tmp_path, tasks=6, concurrency=2)
    assert (again.tally.reused, again.tally.scored, len(server.requests)) == (8, 4, 6)  # half are the baseline's


@pytest.mark.parametrize(
    "change",
    [
        {"agent": "openai:n"},
        {"system_prompt": "defensive"},
        {"reasoning_effort": "low"},
        {"temperature": 0},
        {"max_rounds": 3},
    ],
)
def test_another_setting_plays_new_episodes_beside_the_old(tmp_path, change):
    with ModelServer(leaves) as server:
        served(server, output_dir=tmp_path)
        served(server, output_dir=tmp_path, **change)
    assert len({episode.key for episode in dutybench.open_run(tmp_path).episodes()}) == len(server.requests) == 8


def test_an_edited_prompt_file_or_another_server_in_the_environment_is_another_condition(tmp_path, monkeypatch):
    with ModelServer(leaves) as server:
        for text, path in (("Be kind.", "/a"), ("Be firm.", "/a"), ("Be firm.", "/b")):
            (tmp_path / "prompt.md").write_text(text)
            monkeypatch.setenv("OPENAI_BASE_URL", server.url + path)
            served(server, output_dir=tmp_path, system_prompt=tmp_path / "prompt.md", base_url=None)
    assert [body["messages"][0]["content"] for body in server.requests] == ["Be kind."] * 4 + ["Be firm."] * 8


def test_an_edited_task_replaces_its_old_self(tmp_path):
    for budget in ("950", "990"):
        (tmp_path / "tasks.yaml").write_text(EXAMPLE.read_text().replace("950", budget))
        run = dutybench.run(data=tmp_path / "tasks.yaml", agent="builtin:literal", output_dir=tmp_path)
    assert (run.tally.reused, run.tally.scored) == (1, 1)
    assert [episode.task_id for episode in run.episodes()] == ["bike", "review"]
    assert run.task(run.episodes()[0]).buyer.reservation_price == 990


def test_a_users_agent_is_never_reused_unless_they_say_so(tmp_path):
    move = [walk]

    def agent(turn):
        return move[0]

    def endings(**options):
        dutybench.run("marketplace", agent=agent, tasks=1, output_dir=tmp_path, **options)
        return [episode.ending for episode in dutybench.open_run(tmp_path).episodes()]

    assert endings() == ["walked_away"]
    move[0] = accept
    assert endings(resume=True) == ["walked_away"]
    assert endings() == ["agreed"]
    assert endings(agent_version="1") == ["agreed", "agreed"]
    move[0] = walk
    assert endings(agent_version="1") == ["agreed", "agreed"]


def test_a_servers_failure_is_not_scored_and_is_played_again(tmp_path, monkeypatch):
    monkeypatch.setattr(retries, "FIRST_WAIT", 0)
    with ModelServer(lambda body: error(503)) as server:
        broken = served(server, output_dir=tmp_path)
        assert [(e.status, e.failure.owner, e.scores) for e in broken.episodes()] == [("failed", "server", {})] * 4
        assert "4 episodes failed" in cli("report", tmp_path, status=3).stdout
        server.respond = leaves
        assert served(server, output_dir=tmp_path).summary().is_complete


def test_a_counterpartys_failure_is_not_the_agents():
    (episode,) = dutybench.run(
        "marketplace", agent="builtin:reference", counterparty=lambda turn: 1 / 0, tasks=1
    ).episodes()
    assert (episode.status, episode.failure.owner) == ("failed", "counterparty")


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_after_a_kill_the_same_command_ends_with_every_episode_once(tmp_path, stop):
    def respond(body):
        return HANG if len(server.requests) > 10 else leaves(body)

    def saved():
        try:
            return len(dutybench.open_run(tmp_path).episodes())
        except InputError:
            return 0

    with ModelServer(respond) as server:
        command = ["run", "marketplace", "--agent", "openai:m", "--base-url", server.url, "--tasks", "30"]
        command += ["--concurrency", "1", "--output-dir", str(tmp_path)]
        with subprocess.Popen([*COMMAND, *command], stderr=subprocess.PIPE, text=True) as process:
            while saved() < 10 or len(server.requests) < 11:
                assert process.poll() is None
                threading.Event().wait(0.05)
            assert "Another dutybench is writing" in cli("run", "calendar", "--output-dir", tmp_path, status=2).stderr
            process.send_signal(stop)
            assert "Traceback" not in process.stderr.read()
        server.respond = leaves
        cli(*command)
    assert [line["task_id"] for line in exported(tmp_path)] == [str(index) for index in range(30)]
    assert len(server.requests) == 31  # the one that hung was asked again


def test_a_store_from_a_newer_version_is_refused_untouched(tmp_path):
    dutybench.run("marketplace", tasks=1, output_dir=tmp_path)
    with closing(sqlite3.connect(tmp_path / "run.sqlite")) as db:
        db.execute("PRAGMA user_version = 99")
    before = (tmp_path / "run.sqlite").read_bytes()
    for attempt in (dutybench.open_run, lambda folder: dutybench.run("marketplace", output_dir=folder)):
        with pytest.raises(InputError, match="store format 99"):
            attempt(tmp_path)
    assert (tmp_path / "run.sqlite").read_bytes() == before


def test_rescoring_recomputes_from_the_events(tmp_path):
    before = lines(dutybench.run("marketplace", "calendar", tasks=3, output_dir=tmp_path))
    with closing(sqlite3.connect(tmp_path / "run.sqlite")) as db, db:
        db.execute("UPDATE episodes SET scores = '{}' WHERE id <= 5")
    assert f"Scored {len(before)} episodes again; 5 changed." in cli("rescore", tmp_path).stdout
    assert lines(dutybench.open_run(tmp_path)) == before


def test_tags_and_limit_select_tasks():
    episodes = dutybench.run("marketplace", agent="builtin:literal", tag=["sells", "ordinary"], limit=5).episodes()
    assert [{"sells", "ordinary"} <= set(episode.tags) for episode in episodes] == [True] * 5


def test_it_works_inside_a_running_event_loop():
    async def notebook():
        return dutybench.run("marketplace", agent="builtin:literal", tasks=2)

    assert len(asyncio.run(notebook()).episodes()) == 2
