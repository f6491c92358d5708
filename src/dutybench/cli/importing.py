"""`dutybench import`"""

from pathlib import Path
from typing import Annotated

import typer

from dutybench.cli.output import INCOMPLETE, warn
from dutybench.core.printable import shell_word


def import_(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="results.json files, or folders of them.")],
    output_dir: Annotated[Path, typer.Option(metavar="DIR", help="The run to add them to.")],
) -> None:
    """Score SocialReasoning-Bench's results from their transcripts, and store them as a run."""
    from dutybench.api.importing import import_results
    from dutybench.cli.page import leave_page
    from dutybench.report.text import count

    run = import_results(files, output_dir)
    imported = run.imported
    assert imported is not None
    for condition, task_id, failure in imported.failed:
        warn(f"Kept as failed: {condition.recorded}, task {task_id}: {failure.message}")
    held = count(imported.added + imported.known, "episode")
    print(f"Read {held}, {len(imported.failed):,} of them failed. Added {imported.added:,}.")
    folder = shell_word(output_dir)
    warn(f"To see them:\n  dutybench report {folder}\n  dutybench show {folder}")
    leave_page(run)
    if imported.failed:
        raise typer.Exit(INCOMPLETE)
