"""`dutybench serve`"""

from functools import partial
from typing import Annotated, Any

import typer
from typer import Option

from dutybench.cli import flags
from dutybench.cli.folder import default_folder
from dutybench.cli.help import Job
from dutybench.cli.output import INCOMPLETE, warn

_LEFT = "The same command again serves the rest."
_common = partial(Option, rich_help_panel=Job.COMMON)


@flags.takes(*flags.EPISODES, "base_url", "concurrency", "agent_version")
def serve(
    suites: flags.Suites = None,
    agent: Annotated[str | None, _common(metavar="NAME", help="Reports call it mcp:NAME. Default: client.")] = None,
    timeout: Annotated[
        float | None,
        Option(
            metavar="SECONDS",
            help="For a client's next call, or a model request. Default: 300.",
            rich_help_panel=Job.COST,
        ),
    ] = None,
    port: Annotated[
        int | None, _common(metavar="N", help="Serve over HTTP on this port, or with 0 on a free one. Default: stdio.")
    ] = None,
    host: Annotated[
        str | None,
        _common(metavar="ADDRESS", help="Default: 127.0.0.1. Any but loopback needs a token in DUTYBENCH_MCP_TOKEN."),
    ] = None,
    **typed: Any,
) -> None:
    """Let MCP clients play the episodes, over stdio or HTTP.

    Each episode is dealt once, and one that is left unfinished counts as the agent's error.
    The same command again serves only what is missing or failed.
    """
    from dutybench.api import serving
    from dutybench.api.results import Run, answer_of
    from dutybench.cli.page import leave_page
    from dutybench.cli.progress import progress_bar
    from dutybench.report.terminal.answer import print_answer
    from dutybench.report.text import console

    given = flags.given(suites=suites, agent=agent, timeout=timeout, port=port, host=host, **typed)
    held = {name: value for name, value in given.items() if name not in ("host", "port")}
    folder = given.setdefault("output_dir", default_folder(held | {"agent": [f"mcp-{agent or 'client'}"]}))
    over_stdio = host is None and port is None

    def ready(url: str | None) -> None:
        warn(f"Serving MCP {f'at {url}' if url else 'over stdio'}. The run is stored in {folder}.")

    def finished(run: Run) -> None:
        summary = run.summary()
        answer = answer_of([run], summary)
        leave_page(run, summary, answer)
        # A client can read the standard error of a server that it started, and failed episodes are dealt again.
        if not over_stdio or (run.tally and run.tally.is_complete):
            print_answer(console(stderr=over_stdio), answer)

    try:
        with progress_bar(hidden=True) as watch:
            run = serving.serve(*given.pop("suites", ()), ready=ready, finished=finished, progress=watch, **given)
    except KeyboardInterrupt:
        warn(f"Interrupted. Episodes that were in play count as the agent's errors. {_LEFT}")
        raise typer.Exit(INCOMPLETE) from None
    assert run.tally is not None
    if not run.tally.is_complete:
        warn(run.tally.stopped or f"Some episodes are failed or unplayed. {_LEFT}")
        raise typer.Exit(INCOMPLETE)
