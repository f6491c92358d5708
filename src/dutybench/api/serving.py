"""A run whose agent is whoever connects over MCP."""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, redirect_stdout, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from dutybench.api.event_loop import finish
from dutybench.api.results import Run
from dutybench.api.tasks import sources
from dutybench.core.errors import InputError, require_extra
from dutybench.interop.mcp.address import Address, read_address
from dutybench.interop.mcp.dispatcher import Dispatcher
from dutybench.interop.mcp.lease import Lease
from dutybench.interop.mcp.tool_list import Listing, tool_list
from dutybench.players.specs import PlayerSpec
from dutybench.runs.plan.options import Options, read_options
from dutybench.runs.play.session import Session, Tally, Watcher, opened
from dutybench.runs.store.database import Busy
from dutybench.suites import SuiteOrName

Ready = Callable[[str | None], object]
Finished = Callable[[Run], object]


def serve(*suites: SuiteOrName, **options: Any) -> Run:
    """`aserve`, for a caller with no event loop of its own."""
    return finish(aserve(*suites, **options))


async def aserve(
    *suites: SuiteOrName,
    output_dir: str | Path,
    agent: str = "client",
    host: str | None = None,
    port: int | None = None,
    ready: Ready = lambda url: None,
    finished: Finished = lambda run: None,
    progress: Watcher = lambda tally: None,
    **flags: Any,
) -> Run:
    """Let MCP clients play the suites, and return the results. The flags are those of `run`.

    With `host` or `port` it serves HTTP until every episode has ended. Otherwise it serves stdio
    until the client leaves, and holds the folder only while the client plays.
    A folder that was served before is resumed. `agent` is a name for reports.
    `ready` gets the URL, or None for stdio. `finished` is called when no episode is left or in play,
    which under stdio may be long before the client leaves.

    Raises `InputError` for bad input. The returned `tally` says whether the run is complete, or why it stopped.
    """
    require_extra("mcp", "mcp", "Serving over MCP")
    address = None if host is None and port is None else read_address(host, port)
    fixed = {"agent": [PlayerSpec("outside", f"mcp:{agent}")], "output_dir": output_dir, "resume": True}
    options = read_options({"suites": suites or None} | flags | fixed)
    if options.baseline is not None or options.until_sure:
        raise InputError("Only `run` takes a baseline. When the clients are done, give it to `check`.")
    if options.has_human and not address:
        raise InputError("A person needs the terminal, and so does MCP over stdio. Add --port to serve over HTTP.")
    result = Run(Path(output_dir))
    result.weights = options.weights
    if address:
        await _serve_http(result, options, address, ready, finished, progress)
    else:
        with redirect_stdout(sys.stderr):  # what a user's counterparty prints must stay off the wire
            await _serve_stdio(result, options, ready, finished, progress)
    return result


async def _serve_http(
    result: Run, options: Options, address: Address, ready: Ready, finished: Finished, progress: Watcher
) -> None:
    from dutybench.interop.mcp.http import PATH, over_http
    from dutybench.interop.mcp.server import mcp_server

    async def conclude(dispatcher: Dispatcher) -> None:
        await dispatcher.serve_all()
        if not dispatcher.slots:
            finished(result)

    with address.listen() as listener:
        async with opened(options, sources(options), result.folder, progress) as session:
            result.tally, dispatcher = session.tally, Dispatcher(session, options)
            server = mcp_server(dispatcher, tool_list(session, dispatcher.conditions))
            run = asyncio.create_task(conclude(dispatcher))
            try:
                ready(f"http://{address.url_host}:{listener.getsockname()[1]}{PATH}")
                await over_http(server, address, listener, run)
                await dispatcher.close()
                if not dispatcher.remaining:
                    await run
            finally:
                await dispatcher.close()
                run.cancel()
                await asyncio.wait([run])


async def _serve_stdio(result: Run, options: Options, ready: Ready, finished: Finished, progress: Watcher) -> None:
    from dutybench.interop.mcp.server import mcp_server
    from dutybench.interop.mcp.stdio import over_stdio

    from_files = sources(options) if options.data else None  # read once, where generated tasks can be made again

    @asynccontextmanager
    async def opening(folder: Path = result.folder) -> AsyncIterator[Session]:
        async with opened(options, from_files or sources(options), folder, progress) as session:
            result.tally = session.tally
            yield session

    async def look(folder: Path) -> tuple[dict[str, Listing], int]:
        async with opening(folder) as session:
            dispatcher = Dispatcher(session, options)
            return tool_list(session, dispatcher.conditions), dispatcher.remaining

    try:
        tools, remaining = await look(result.folder)
    except Busy as busy:  # the tools follow from the options, so a plan made elsewhere gives them too
        with TemporaryDirectory() as scratch:
            tools, remaining = await look(Path(scratch))
        assert result.tally
        result.tally = Tally(result.tally.planned, stopped=str(busy))
    lease = Lease(opening, options, lambda: finished(result))
    try:
        if not remaining:
            with suppress(Busy):
                await lease.take()
        ready(None)
        await over_stdio(mcp_server(lease, tools))
        await lease.close()
    finally:
        await lease.abandon()
