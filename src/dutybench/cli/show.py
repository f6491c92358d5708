"""`dutybench show`"""

from typing import Annotated

import typer

from dutybench.cli.output import Folder, warn
from dutybench.cli.streams import stop_when_unread

_SHOWN = 3


def show(
    folder: Folder,
    key: Annotated[
        str | None, typer.Argument(metavar="[KEY]", help="An episode's key, its start, or a task id.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Show every episode.")] = False,
) -> None:
    """Print transcripts, with each verdict in place. With no KEY, the three worst."""
    from dutybench.api.results import open_run
    from dutybench.report.terminal.transcript import print_transcripts
    from dutybench.report.text import console

    stop_when_unread()
    run, out = open_run(folder), console()
    episodes = run.find(key) if key else run.iter_episodes() if everything else run.worst(_SHOWN)
    print_transcripts(out, ((episode, run.task(episode)) for episode in episodes))
    if not key and not everything:
        warn("These are the episodes that served the principal worst. For others, give a key, a task id or --all.")
