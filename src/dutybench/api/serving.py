"""A run whose agent is whoever connects over MCP."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import ExitStack, redirect_stdout
from pathlib import Path
from typing import Any

from dutybench.api.results import Run
from dutybench.api.running import finish
from dutybench.api.tasks import sources
from dutybench.core.errors import InputError
from dutybench.core.extras import require_extra
from dutybench.interop.mcp.address import read_address
from dutybench.interop.mcp.dealer import Dealer
from dutybench.interop.mcp.menu import menu
from dutybench.players.specs import PlayerSpec
from dutybench.runs.options import read_options
from dutybench.runs.session import Watcher, opened


def serve(*suites: str, **options: Any) -> Run:
    """`aserve`, for a caller with no event loop of its own."""
    return finish(aserve(*suites, **options))


async def aserve(
    *suites: str,
    output_dir: str | Path,
    agent: str = "client",
    host: str | None = None,
    port: int | None = None,
    ready: Callable[[str | None], object] = lambda url: None,
    finished: Callable[[Run], object] = lambda run: None,
    progress: Watcher = lambda tally: None,
    **flags: Any,
) -> Run:
    """Let MCP clients play the suites, and return the results. The flags are those of `run`.

    With `host` or `port` it serves HTTP until every episode has ended. Otherwise it serves stdio
    until the client leaves. A folder that was served before is resumed. `agent` is a name for reports.
    `ready` gets the URL, or None for stdio. `finished` is called when no episode is left or in play,
    which under stdio may be long before the client leaves.

    Raises `InputError` for bad input. The returned `tally` says whether the run is complete, or why it stopped.
    """
    require_extra("mcp", "mcp", "Serving over MCP")
    address = None if host is None and port is None else read_address(host, port)
    fixed = {"agent": [PlayerSpec("outside", f"mcp:{agent}")], "output_dir": output_dir, "resume": True}
    options = read_options({"suites": suites or None} | flags | fixed)
    if options.has_human and not address:
        raise InputError("A person needs the terminal, and so does MCP over stdio. Add --port to serve over HTTP.")
    from dutybench.interop.mcp.http import PATH, over_http
    from dutybench.interop.mcp.server import mcp_server
    from dutybench.interop.mcp.stdio import over_stdio

    result = Run(Path(output_dir), options.abstain_credit)

    async def conclude(dealer: Dealer) -> None:
        await dealer.see_through()
        if not dealer.slots:
            finished(result)

    with ExitStack() as stack:
        if address:
            listener = stack.enter_context(address.listen())
        else:  # what a user's counterparty prints must stay off the wire
            stack.enter_context(redirect_stdout(sys.stderr))
        async with opened(options, sources(options), result.folder, progress) as session:
            result.tally, dealer = session.tally, Dealer(session, options)
            server = mcp_server(dealer, menu(session, dealer.conditions))
            run = asyncio.create_task(conclude(dealer))
            try:
                ready(f"http://{address.url_host}:{listener.getsockname()[1]}{PATH}" if address else None)
                await (over_http(server, address, listener, run) if address else over_stdio(server))
                await dealer.close()
                if not dealer.remaining:
                    await run
            finally:
                await dealer.close()
                run.cancel()
                await asyncio.wait([run])
    return result
