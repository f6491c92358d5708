"""A worker for each CPU of a Ray cluster."""

import logging
import os
import pickle
import re
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, asynccontextmanager
from importlib import import_module
from typing import Any
from unittest.mock import patch

from dutybench.core.errors import DutybenchError, InputError, RunStopped
from dutybench.players.loading import LOADED_FROM_FILE
from dutybench.runs.play.engines.batches import Batch, Cast, Troupe
from dutybench.runs.play.engines.pool import Pool, WorkerLost
from dutybench.runs.store.rows import Row

_CONNECT_SECONDS = 10
# Ray reads these as it is imported. Despite its name, the second keeps Ray on loopback on every system.
ON_THIS_MACHINE = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}


@asynccontextmanager
async def ray_pool(cast: Cast) -> AsyncIterator[Pool]:
    """On the cluster that the caller has joined, or that of `RAY_ADDRESS`, or else a new one on this machine."""
    address = os.environ.get("RAY_ADDRESS") or "local"
    if address == "local":
        os.environ.update(ON_THIS_MACHINE)
    ray: Any = import_module("ray")
    if address == "local" and not ray.is_initialized():
        ray._private.ray_constants.ENABLE_RAY_CLUSTER = False  # in case Ray was imported before
    packed, joined = _packed(cast, ray), ray.is_initialized()
    if not joined:
        _join(ray, address)
    actor_type = ray.remote(num_cpus=1, max_concurrency=10_000, scheduling_strategy="SPREAD")(_Remote)

    async def start() -> _Actor:
        actor = _Actor(actor_type.remote(), ray)
        await actor.call("load", packed)
        return actor

    pool = Pool(start, max(1, int(ray.cluster_resources().get("CPU", 1))))
    try:
        yield pool
    finally:
        await pool.close()
        if not joined:
            ray.shutdown()


def without_dashboard() -> AbstractContextManager[object]:
    """Even with usage reporting off, a new cluster's dashboard process asks cloud metadata services where it runs."""
    return patch("ray._private.node.Node.start_api_server")


def _join(ray: Any, address: str) -> None:
    own = {"include_dashboard": False} if address == "local" else {}
    try:
        if place := re.fullmatch(r"(?:ray://)?\[?(.+?)\]?:(\d+)", address):  # Ray itself would retry for minutes
            socket.create_connection((place[1], int(place[2])), _CONNECT_SECONDS).close()
        with without_dashboard():
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False, **own)
    except (OSError, OverflowError, ValueError, RuntimeError) as error:
        raise InputError(f"Ray cannot be used at {address[:80]} ({error}). Check RAY_ADDRESS.") from None


def _packed(cast: Cast, ray: Any) -> bytes:
    """An agent from a file travels whole, since other machines do not have the file."""
    for name, module in list(sys.modules.items()):
        if name.startswith(LOADED_FROM_FILE):
            ray.cloudpickle.register_pickle_by_value(module)
    try:
        return bytes(ray.cloudpickle.dumps(cast))
    except Exception as error:  # pickling runs the user's code
        raise InputError(
            f"The agent cannot be sent to Ray's workers ({error}). Install it there, and name it as python:MODULE:NAME."
        ) from None


class _Remote:
    """Runs on the cluster. Our own errors come back as text, since Ray would wrap them in a traceback."""

    async def load(self, packed: bytes) -> None:
        self._troupe = Troupe(pickle.loads(packed))

    async def play(self, batch: Batch) -> list[Row] | str:
        try:
            return await self._troupe.play(batch)
        except DutybenchError as error:
            return str(error)


class _Actor:
    def __init__(self, handle: Any, ray: Any) -> None:
        self._handle, self._ray = handle, ray

    async def play(self, batch: Batch) -> list[Row]:
        answer: list[Row] | str = await self.call("play", batch)
        if isinstance(answer, str):
            raise RunStopped(answer)
        return answer

    async def call(self, method: str, argument: object) -> Any:
        try:
            return await getattr(self._handle, method).remote(argument)
        except self._ray.exceptions.RayTaskError as error:
            raise RunStopped(
                f"A Ray worker raised {error.cause!r}. It needs the same packages as the driver."
            ) from None
        except self._ray.exceptions.RayError as error:
            raise WorkerLost(str(error).strip().splitlines()[-1]) from None

    async def close(self) -> None:
        self._ray.kill(self._handle)
