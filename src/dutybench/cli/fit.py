"""`dutybench fit`"""

import shlex
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from dutybench.cli.output import warn


def fit(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="The folders of one or more runs.")],
    output: Annotated[Path | None, Option(metavar="FILE", help="Write the fit here, not to standard output.")] = None,
    counterparty: Annotated[str | None, Option(metavar="NAME", help="Which one, if the runs have several.")] = None,
    suite: Annotated[str | None, Option(metavar="NAME", help="Fit this suite alone.")] = None,
    validate: Annotated[bool, Option("--validate", help="Print how well a fit foretells an agent left out.")] = False,
) -> None:
    """Fit a free script to how a run's counterparty played. Play it with --counterparty builtin:fitted:FILE."""
    from dutybench.api.fitting import fit_counterparty, validate_fit
    from dutybench.report.terminal.fit_validation import print_figures
    from dutybench.report.text import console, count

    if validate:
        print_figures(console(), validate_fit(folders, counterparty=counterparty, suite=suite))
        if output is None:
            return
    fitted = fit_counterparty(folders, counterparty=counterparty, suite=suite)
    if output is None:
        print(fitted.to_text(), end="")
        return
    fitted.save(output)
    for name, part in fitted.file.suites.items():
        warn(f"{name}: fitted to {part.counterparty} on {count(sum(part.episodes.values()), 'episode')}.")
    command = ["dutybench", "run", *fitted.file.suites, "--counterparty", f"builtin:fitted:{output}"]
    warn(f"To play it:\n  {shlex.join(command)}")
