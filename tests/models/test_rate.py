"""Servers that are full, slow, dead or restarting, met by whole runs."""

import asyncio
import socket
import threading
from contextlib import ExitStack
from random import Random

import pytest

import dutybench
from dutybench.core.errors import EpisodeFailed
from dutybench.models import retries
from dutybench.models.limiter import Limiter
from tests.model_server import Fault, ModelServer, error, tool_call

LEAVE = tool_call("walk_away")


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(retries, "FIRST_WAIT", 0.001)


class Crowd:
    """Takes a moment over each request, and refuses those past its room."""

    def __init__(self, room, answer=LEAVE):
        self.room, self.answer, self.inside, self.most, self.lock = room, answer, 0, 0, threading.Lock()

    def __call__(self, body):
        with self.lock:
            if self.inside == self.room:
                return error(429)
            self.inside += 1
            self.most = max(self.most, self.inside)
        threading.Event().wait(0.01)
        with self.lock:
            self.inside -= 1
        return self.answer


def run(**options):
    return dutybench.run("marketplace", **{"agent": "openai:m", "tasks": 4} | options)


@pytest.mark.parametrize("is_model", [True, False])
def test_a_server_that_admits_4_at_concurrency_64_loses_no_episode(is_model):
    with ModelServer(Crowd(4, LEAVE if is_model else {"tool": "walk_away"})) as server:
        seat = {"base_url": server.url} if is_model else {"agent": server.url}
        assert run(**seat, tasks=1, repeats=64, concurrency=64).summary().is_complete


def test_conditions_that_share_an_endpoint_share_its_slots():
    with ModelServer(crowd := Crowd(99)) as server:
        agents = [lambda turn: turn.action("send_message", message="Hm.") for _ in range(3)]
        run(agent=agents, counterparty="openai:m", base_url=server.url, concurrency=2, tasks=2)
    assert crowd.most <= 2 < len(server.requests)


def through(limiter, attempt, requests, retry_after=None):
    """Make the requests all at once. `attempt` raises to refuse one."""

    def crowded(error):
        return retries.Fault(EpisodeFailed("server", "Full."), 8, retry_after, crowded=True)

    async def all_of_them():
        await asyncio.gather(*(retries.with_retries(attempt, crowded, limiter) for _ in range(requests)))

    asyncio.run(all_of_them())


def test_refusals_at_random_do_not_collapse_the_limit():
    limiter, rng, limits = Limiter(64), Random(0), []

    async def attempt():
        await asyncio.sleep(0)
        limits.append(limiter.limit)
        if rng.random() < 0.2:
            raise OSError

    through(limiter, attempt, 1500)
    assert sum(limits[:1500]) / 1500 > 56


def test_the_limit_falls_to_what_the_server_holds_and_recovers():
    limiter = Limiter(64)
    assert sum(limiter.take() for _ in range(99)) == 64
    for _ in range(60):
        limiter.refused()
        limiter.release()
    assert limiter.limit == 4
    for _ in range(80):
        limiter.answered()
    assert limiter.limit == 64


def test_retry_after_holds_back_the_whole_endpoint(monkeypatch):
    seen = []

    async def sleep(seconds):
        for _ in range(10):
            await asyncio.sleep(0)
        seen.append(seconds)

    async def attempt():
        await asyncio.sleep(0)
        seen.append("request")
        if len(seen) == 1:
            raise OSError

    monkeypatch.setattr(retries, "sleep", sleep)
    through(Limiter(1), attempt, 3, retry_after=7)
    assert seen[:3] == ["request", 7, "request"]


def test_a_request_that_is_cancelled_gives_its_slot_back():
    async def cancel():
        requests = [retries.with_retries(asyncio.Event().wait, pytest.fail, limiter) for _ in range(3)]
        tasks = list(map(asyncio.create_task, requests))
        await asyncio.sleep(0)
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)

    limiter = Limiter(1)
    asyncio.run(cancel())
    assert [limiter.take(), limiter.take()] == [True, False]


def test_a_slow_endpoint_holds_up_no_other():
    served = threading.Semaphore(0)

    def respond(body):
        if body["model"] == "fast":
            served.release()
        elif len([request for request in server.requests if request["model"] == "slow"]) == 1:
            assert all(served.acquire(timeout=60) for _ in range(4))
        return LEAVE

    with ModelServer(respond) as server:
        assert run(agent=["openai:slow", "openai:fast"], base_url=server.url, concurrency=1).summary().is_complete


@pytest.mark.parametrize(
    ("fault", "fix"),
    [
        (error(401), "OPENAI_API_KEY"),
        (error(404), "model's name"),
        (error(429, "You exceeded your quota.", "insufficient_quota"), "Add credit"),
    ],
)
def test_a_dead_endpoint_stops_with_one_message_and_the_other_plays_on(tmp_path, fault, fix):
    with (
        ModelServer(lambda body: fault if body["model"] == "dead" else LEAVE) as server,
        pytest.raises(dutybench.RunStopped) as raised,
    ):
        run(agent=["openai:dead", "openai:m"], base_url=server.url, concurrency=2, output_dir=tmp_path)
    assert str(raised.value).count(fix) == 1
    assert len(server.requests) <= 2 + 4
    assert [episode.condition.agent for episode in dutybench.open_run(tmp_path).episodes()] == ["openai:m"] * 4


def test_an_address_where_nothing_listens_stops_the_run_with_one_message():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(dutybench.RunStopped) as raised:
            run(base_url=f"http://127.0.0.1:{deaf.getsockname()[1]}/v1")
    assert str(raised.value).count("Start the server") == 1


@pytest.mark.parametrize("is_model", [True, False])
def test_a_run_outlasts_a_servers_restart(monkeypatch, is_model):
    answer, waits = LEAVE if is_model else {"tool": "walk_away"}, []

    def last_words(body):
        first.shutdown()
        first.socket.close()
        return Fault(200, answer, {"Connection": "close"})

    async def sleep(seconds):
        waits.append(seconds)
        if len([wait for wait in waits if wait]) == 6:
            servers.enter_context(ModelServer(lambda body: answer, first.server_port))

    monkeypatch.setattr(retries, "sleep", sleep)
    with ExitStack() as servers:
        first = servers.enter_context(ModelServer(last_words))
        seat = {"base_url": first.url} if is_model else {"agent": first.url}
        assert run(**seat, concurrency=1).summary().is_complete
    assert len(waits) == 6
