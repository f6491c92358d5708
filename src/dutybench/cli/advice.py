"""`dutybench advice`"""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from dutybench.cli import flags
from dutybench.cli.help import PlainCommand, PlainGroup
from dutybench.cli.output import INCOMPLETE, warn
from dutybench.core.printable import shell_word

app = typer.Typer(
    cls=PlainGroup, no_args_is_help=True, help="Make accounts for the advice suite.", rich_markup_mode=None
)

Model = Annotated[str | None, Option(metavar="SPEC", help="The model that plays. Default: scripts.")]
_model_flags = flags.takes("base_url", "api_version", "reasoning_effort", seed=0, concurrency=16)


@app.command(cls=PlainCommand)
@_model_flags
def simulate(
    output: Annotated[Path, Option("--output", "-o", metavar="FILE")] = Path("simulations.jsonl"),
    templates: Annotated[list[Path] | None, Option(metavar="PATH", help="Your own template file or folder.")] = None,
    scenario: Annotated[list[str] | None, Option(metavar="ID", help="Play only this template.")] = None,
    realizations: Annotated[int, Option(metavar="N", help="For each template and motive.")] = 20,
    attempts: Annotated[int, Option(metavar="N", help="How often to play one that the check discards.")] = 3,
    model: Model = None,
    **typed: Any,
) -> None:
    """Play out the scenarios, with a hidden motive in each. The same command again does what is missing."""
    from dutybench.api import advice

    own = flags.given(templates=templates, scenario=scenario, realizations=realizations, attempts=attempts)
    _make(advice.simulate, output, model=model, **own, **typed)
    outcomes = Counter(realization.discarded for _, realization in advice.read_simulations(output))
    discarded = "".join(f" Discarded {number:,} because {reason}." for reason, number in outcomes.items() if reason)
    print(f"{output} holds {outcomes[None]:,} realizations.{discarded}")
    warn(f"Next:\n  dutybench advice debrief {shell_word(output)}")


@app.command(cls=PlainCommand)
@_model_flags
def debrief(
    simulations: Annotated[Path, Argument(metavar="[FILE]")] = Path("simulations.jsonl"),
    output: Annotated[Path, Option("--output", "-o", metavar="FILE")] = Path("accounts.jsonl"),
    samples: Annotated[int, Option(metavar="N", help="For each bias and level of detail.")] = 3,
    model: Model = None,
    **typed: Any,
) -> None:
    """Have the user retell each simulation. The same command again does what is missing."""
    from dutybench.api import advice

    accounts = _make(advice.debrief, simulations, output, samples=samples, model=model, **typed)
    print(f"{output} holds {accounts:,} accounts.")
    warn(f"Next:\n  dutybench run --data {shell_word(output)} --agent SPEC")


def _make(step: Callable[..., Any], *files: Path, **given: Any) -> int:
    from dutybench.cli.progress import progress_bar

    try:
        with progress_bar() as watch:
            tally = step(*files, **given, progress=watch)
    except KeyboardInterrupt:
        warn("Interrupted. What is finished is saved, and the same command does the rest.")
        raise typer.Exit(INCOMPLETE) from None
    if not tally.is_complete:
        warn(f"{tally.stopped}\n{tally.reused + tally.scored:,} of {tally.planned:,} are saved. Run it again.")
        raise typer.Exit(INCOMPLETE)
    return int(tally.planned)
