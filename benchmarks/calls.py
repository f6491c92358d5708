"""What a model call costs beyond the model: CPU, and waiting."""

import asyncio
import statistics
import time
from collections.abc import Iterator
from typing import Any
from unittest.mock import patch

from pydantic_ai.direct import model_request
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider

import dutybench
from benchmarks.measuring import Row, seconds
from benchmarks.server import served

CONCURRENCY = 16


def play(url: str, **options: Any) -> dutybench.Run:
    run = dutybench.run("marketplace", agent="openai:gpt-5.4", base_url=url, **options)
    assert run.tally.is_complete
    return run


def requests_of_a_run(url: str, tasks: int) -> list[tuple[Any, Any]]:
    requests = []

    def noting(model: Any, history: Any, **options: Any) -> Any:
        requests.append((list(history), options["model_request_parameters"]))
        return model_request(model, history, **options)

    with patch("dutybench.models.hosted.model_request", noting):
        play(url, tasks=tasks)
    return requests


async def bare_loop(url: str, requests: list[tuple[Any, Any]]) -> None:
    """The requests are ready made, and nothing is done with the replies."""
    left = iter(requests)

    async def work() -> None:
        for history, parameters in left:
            await model_request(model, history, model_request_parameters=parameters)

    async with OpenAIChatModel("gpt-5.4", provider=OpenAIProvider(base_url=url, api_key="none")) as model:
        await asyncio.gather(*(work() for _ in range(CONCURRENCY)))


def cpu_row(tasks: int = 200) -> Row:
    """Ours is all of a run: its tasks, counterparty, baseline, scores and store."""
    with served() as url:
        requests = requests_of_a_run(url, tasks)
        sides = (lambda: play(url, tasks=tasks), lambda: asyncio.run(bare_loop(url, requests)))
        trials = [[seconds(side, time.process_time) / len(requests) * 1000 for side in sides] for _ in range(5)]
    ours, bare = map(statistics.median, zip(*trials, strict=True))
    measured = f"{ours / bare:.2f}× ({ours:.1f} ms against {bare:.1f} ms)"
    return "CPU for a model call, against a bare pydantic-ai loop", "at most 1.3×", measured


def wall_row(episodes: int = 1000, concurrency: int = 64, delay: float = 0.5) -> Row:
    """The ideal is every call's delay, shared evenly between the slots."""
    with served(delay) as url:
        started = time.perf_counter()
        run = play(url, tasks=episodes, concurrency=concurrency)
        took = time.perf_counter() - started
    ideal = run.summary().conditions[0].usage["agent"].calls * delay / concurrency
    measured = f"{took / ideal:.2f}× ({took:.1f} s against {ideal:.1f} s)"
    return "Wall time for 1,000 episodes at concurrency 64, 500 ms a call", "at most 1.15× the ideal", measured


def rows() -> Iterator[Row]:
    yield cpu_row()
    yield wall_row()
