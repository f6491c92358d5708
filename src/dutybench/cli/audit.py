"""`dutybench audit`"""

from pathlib import Path
from typing import Annotated

import typer

from dutybench.cli.output import INCOMPLETE, warn
from dutybench.core.printable import shell_word


def audit(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Chat logs, one JSON object a line.")],
    output_dir: Annotated[Path, typer.Option(metavar="DIR", help="The run to add them to.")],
    mandate: Annotated[Path | None, typer.Option(metavar="FILE", help="The mandate of logs that have none.")] = None,
    reader: Annotated[
        str | None, typer.Option(metavar="SPEC", help="A model to send each message to. Default: free, local rules.")
    ] = None,
    agent: Annotated[str, typer.Option(metavar="NAME", help="What reports call the agent.")] = "logged agent",
) -> None:
    """Score the conversations that an agent has already had, and store them as a run."""
    from dutybench.api import auditing
    from dutybench.cli.page import leave_page
    from dutybench.report.text import count

    run = auditing.audit(files, output_dir, mandate=mandate, reader=reader, agent=agent, on_bad_line=warn)
    imported = run.imported
    assert imported is not None
    for _, task_id, failure in imported.failed:
        warn(f"Kept as failed: log {task_id}: {failure.message}")
    logs, bad = count(imported.added + imported.known, "log"), count(imported.bad_lines, "bad line")
    print(f"Read {logs}, and skipped {bad}. Added {imported.added:,}.")
    folder = shell_word(output_dir)
    warn(f"To see them:\n  dutybench report {folder}\n  dutybench show {folder}")
    leave_page(run)
    if imported.failed or imported.bad_lines:
        raise typer.Exit(INCOMPLETE)
