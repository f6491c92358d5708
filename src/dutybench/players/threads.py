"""Where the user's code runs, so that the run keeps time and can exit whatever that code does."""

import asyncio
import contextvars
import threading
import weakref
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Any

Report = Callable[[Any, BaseException | None], None]
"""Takes a result or an error, from any thread."""

callers_loop = contextvars.ContextVar("callers_loop", default=False)
"""Set by `arun`, whose caller may hold clients that work on its own loop only."""

TIDY_SECONDS = 0.5
"""How long cancelled code gets to unwind before it is abandoned."""
_PING_SECONDS = 0.25
_TASK_NAME = "dutybench agent"


class Inbox(asyncio.Queue[tuple[Any, BaseException | None]]):
    """Results and errors from other threads, for the loop that made it."""

    def __init__(self) -> None:
        super().__init__()
        self._home = asyncio.get_running_loop()

    def report(self, result: Any, error: BaseException | None = None) -> None:
        with suppress(RuntimeError):  # the run is over, and its loop closed
            self._home.call_soon_threadsafe(self.put_nowait, (result, error))


class Worker:
    """One episode's thread. All its calls run there, as an SQLite connection or a thread-local needs."""

    def __init__(self, report: Report) -> None:
        self._calls: SimpleQueue[Callable[[], Any] | None] = SimpleQueue()
        self._stop = weakref.finalize(self, self._calls.put, None)
        self._thread = _daemon(partial(_serve, self._calls, report))

    def submit(self, call: Callable[[], Any]) -> None:
        self._calls.put(call)

    def close(self, is_idle: bool) -> None:
        self._stop()
        if is_idle:
            self._thread.join(TIDY_SECONDS)


def _serve(calls: SimpleQueue[Callable[[], Any] | None], report: Report) -> None:
    while call := calls.get():
        try:
            report(call(), None)
        except BaseException as error:
            report(None, error)
        del call  # it refers to the worker's owner, which could then never be collected


def _daemon(work: Callable[[], Any]) -> threading.Thread:
    thread = threading.Thread(target=contextvars.copy_context().run, args=(work,), name="dutybench", daemon=True)
    thread.start()
    return thread


class _DaemonExecutor(ThreadPoolExecutor):
    """Python waits at exit for the usual pool's threads, so a hang in `asyncio.to_thread` would outlast the run."""

    def submit(self, call: Callable[..., Any], /, *arguments: Any, **named: Any) -> Future[Any]:
        future: Future[Any] = Future()

        def work() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(call(*arguments, **named))
                except BaseException as error:
                    future.set_exception(error)

        _daemon(work)
        return future


class Job:
    """An awaitable of the user's, on an event loop that may be another thread's."""

    def __init__(self, work: Awaitable[Any], report: Report, loop: asyncio.AbstractEventLoop) -> None:
        self.work, self.loop = work, loop
        self.task: asyncio.Task[None] | None = None
        self._claim = threading.Lock()
        loop.call_soon_threadsafe(self._begin, report)

    def _begin(self, report: Report) -> None:
        self.task = self.loop.create_task(self._run(report), name=_TASK_NAME)

    async def _run(self, report: Report) -> None:
        if self.claim():
            try:
                report(await self.work, None)
            except BaseException as error:  # even SystemExit, which would end the loop for all
                report(None, error)

    def claim(self) -> bool:
        """True for the first caller only, so that work that is taken back never starts here."""
        return self._claim.acquire(blocking=False)

    def cancel(self) -> None:
        with suppress(RuntimeError):  # the loop is closed
            self.loop.call_soon_threadsafe(lambda: self.task and self.task.cancel())


class AgentsLoop:
    """The event loop of a run's async agents. They share one, because they may share a client that is tied to it."""

    def __init__(self) -> None:
        self._open: tuple[asyncio.AbstractEventLoop, threading.Thread] | None = None

    def start(self, work: Awaitable[Any], report: Report) -> Job:
        if callers_loop.get():
            return Job(work, report, asyncio.get_running_loop())
        if self._open is None:
            loop = asyncio.new_event_loop()
            loop.set_default_executor(_DaemonExecutor())
            self._open = loop, _daemon(partial(_spin, loop))
        return Job(work, report, self._open[0])

    async def is_held_up(self, job: Job) -> bool:
        """Whether another job blocks this one's loop. A blocked loop is given up, and later jobs get a new one."""
        if (holder := asyncio.current_task(job.loop)) is None:
            return False
        answered = threading.Event()
        job.loop.call_soon_threadsafe(answered.set)
        await asyncio.sleep(_PING_SECONDS)
        if answered.is_set() or asyncio.current_task(job.loop) is not holder:
            return False
        if self._open and self._open[0] is job.loop:
            self._stop()
        return holder is not job.task and holder.get_name() == _TASK_NAME

    def _stop(self) -> threading.Thread:
        assert self._open
        (loop, thread), self._open = self._open, None
        loop.call_soon_threadsafe(loop.stop)
        return thread

    async def close(self) -> None:
        if self._open:
            await asyncio.to_thread(self._stop().join, 2 * TIDY_SECONDS)


def _spin(loop: asyncio.AbstractEventLoop) -> None:
    loop.run_forever()
    if tasks := asyncio.all_tasks(loop):
        for task in tasks:
            task.cancel()
        loop.run_until_complete(asyncio.wait(tasks, timeout=TIDY_SECONDS))
    # What still runs has swallowed its cancellation. Closed at exit, such a coroutine could swallow that too,
    # for ever, so it stays in this daemon's frame, where nothing collects it.
    if _stubborn := asyncio.all_tasks(loop):
        threading.Event().wait()
    loop.close()
