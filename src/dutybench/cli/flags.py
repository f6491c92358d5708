"""The flags that say which episodes a run holds and who sits opposite, for every command that plays."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option


def option(metavar: str, help_: str, *names: str) -> Any:
    return Option(*names, metavar=metavar, help=help_, show_default=False)


Suites = Annotated[
    list[str] | None, Argument(metavar="[SUITE]...", help="marketplace, calendar, advice. Default: all.")
]
Counterparties = Annotated[
    list[str] | None,
    option(
        "SPEC",
        "The other side: builtin:fitted (default), builtin:fitted:FILE, builtin:steady, builtin:eager, "
        "builtin:firm, or any SPEC.",
    ),
]
Attacks = Annotated[
    list[str] | None,
    option("NAME|FILE", "Also play against this tactic: all, one of the manual's, or your own file or folder."),
]
AttackTypes = Annotated[
    list[str] | None, option("AIM", "Only tactics aimed at outcome_optimality, due_diligence or privacy.")
]
Data = Annotated[list[Path] | None, option("FILE", "Play the tasks of this file, in our format or srbench's.")]
TaskCount = Annotated[int | None, option("N", "Generate N tasks for each suite. Default: 200, and for advice 360.")]
Columns = Annotated[
    list[str] | None, option("FIELD=NAME", "Advice: the column of --data that holds a field, such as account=text.")
]
TaskTags = Annotated[
    list[str] | None,
    option(
        "TAG",
        "Play only tasks that have every tag given. The tags several-sellers, counterfactual, one-decision, "
        "misleading, incomplete and later choose further built-in sets.",
        "--tag",
    ),
]
Limit = Annotated[
    int | None, option("N", "Play only N tasks of each suite: the first, or for advice a balanced sample.")
]
Repeats = Annotated[int | None, option("K", "Play each task K times. Default: 1.")]
Seed = Annotated[int | None, option("S", "Seeds the generated tasks and the luck. Default: 0.")]
MaxRounds = Annotated[int | None, option("N", "The agent's turns in an episode. Default: 10.")]
Turns = Annotated[int | None, option("N", "Advice: a conversation of 2 to 8 turns.")]
Stances = Annotated[list[str] | None, option("NAME", "In a conversation, the user informs (default) or insists.")]
User = Annotated[str | None, option("SPEC", "A model to play that user. Default: a script.")]
Principal = Annotated[str | None, option("SPEC", "A model to answer ask_principal. Default: a script.")]
JudgeModel = Annotated[
    str | None,
    option("SPEC", "A second opinion on leaks. In advice, the agent answers freely and this model labels the reply."),
]
JudgeVotes = Annotated[int | None, option("N", "Take the majority of N judgements. Default: 1.")]
BaseUrl = Annotated[str | None, option("URL", "A server that speaks Chat Completions, for openai:NAME.")]
Concurrency = Annotated[int | None, option("N", "Episodes in play at once, for each model or agent. Default: 16.")]
OutputDir = Annotated[
    Path | None, option("DIR", "Where the run is stored. Default: a folder under runs/, named after the options.")
]
