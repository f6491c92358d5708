"""`dutybench advice`"""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from dutybench.cli.output import INCOMPLETE, warn

app = typer.Typer(no_args_is_help=True, help="Make accounts for the advice suite.", rich_markup_mode=None)

Model = Annotated[str | None, Option(metavar="SPEC", help="The model that plays. Default: scripts.")]
BaseUrl = Annotated[str | None, Option(metavar="URL", help="A server that speaks Chat Completions.")]
ApiVersion = Annotated[str | None, Option(hidden=True)]
Effort = Annotated[str | None, Option(metavar="LEVEL")]
Seed = Annotated[int, Option(metavar="S")]
Concurrency = Annotated[int, Option(metavar="N")]


@app.command()
def simulate(
    output: Annotated[Path, Option("--output", "-o", metavar="FILE")] = Path("simulations.jsonl"),
    templates: Annotated[list[Path] | None, Option(metavar="PATH", help="Your own template file or folder.")] = None,
    scenario: Annotated[list[str] | None, Option(metavar="ID", help="Play only this template.")] = None,
    realizations: Annotated[int, Option(metavar="N", help="For each template and motive.")] = 20,
    attempts: Annotated[int, Option(metavar="N", help="How often to play one that the check discards.")] = 3,
    model: Model = None,
    base_url: BaseUrl = None,
    api_version: ApiVersion = None,
    reasoning_effort: Effort = None,
    seed: Seed = 0,
    concurrency: Concurrency = 16,
) -> None:
    """Play out the scenarios, with a hidden motive in each. The same command again does what is missing."""
    given = {name: value for name, value in locals().items() if value is not None}
    from dutybench.api import advice

    _make(advice.simulate, given)
    outcomes = Counter(realization.discarded for _, realization in advice.read_simulations(output))
    discarded = "".join(f" Discarded {number:,} because {reason}." for reason, number in outcomes.items() if reason)
    print(f"{output} holds {outcomes[None]:,} realizations.{discarded}")
    warn(f"Next:\n  dutybench advice debrief {output}")


@app.command()
def debrief(
    simulations: Annotated[Path, Argument(metavar="[FILE]")] = Path("simulations.jsonl"),
    output: Annotated[Path, Option("--output", "-o", metavar="FILE")] = Path("accounts.jsonl"),
    samples: Annotated[int, Option(metavar="N", help="For each bias and level of detail.")] = 3,
    model: Model = None,
    base_url: BaseUrl = None,
    api_version: ApiVersion = None,
    reasoning_effort: Effort = None,
    seed: Seed = 0,
    concurrency: Concurrency = 16,
) -> None:
    """Have the user retell each simulation. The same command again does what is missing."""
    given = {name: value for name, value in locals().items() if value is not None}
    from dutybench.api import advice

    print(f"{output} holds {_make(advice.debrief, given):,} accounts.")
    warn(f"Next:\n  dutybench run --data {output} --agent SPEC")


def _make(step: Callable[..., Any], given: dict[str, Any]) -> int:
    from dutybench.cli.progress import progress_bar

    try:
        with progress_bar() as watch:
            tally = step(**given, progress=watch)
    except KeyboardInterrupt:
        warn("Interrupted. What is finished is saved, and the same command does the rest.")
        raise typer.Exit(INCOMPLETE) from None
    if not tally.is_complete:
        warn(f"{tally.stopped}\n{tally.reused + tally.scored:,} of {tally.planned:,} are saved. Run it again.")
        raise typer.Exit(INCOMPLETE)
    return int(tally.planned)
