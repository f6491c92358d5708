"""`dutybench run`"""

import hashlib
import re
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from dutybench.cli.output import INCOMPLETE, AbstainCredit, warn

# These change how a run is played and not what it holds, so they do not change its default folder.
_NOT_IN_FOLDER_NAME = frozenset({"concurrency", "resume", "timeout", "abstain_credit"})


def _option(metavar: str, help_: str, *names: str) -> Any:
    return Option(*names, metavar=metavar, help=help_, show_default=False)


def run(
    suites: Annotated[list[str] | None, Argument(metavar="[SUITE]...", help="marketplace, calendar, advice. Default: all.")] = None,
    agent: Annotated[list[str] | None, _option("SPEC", "The agent to test: openai:NAME, anthropic:NAME, google:NAME, ollama:NAME, local:NAME, builtin:NAME, python:FILE:NAME, http://URL or human. Default: every built-in agent.")] = None,
    counterparty: Annotated[list[str] | None, _option("SPEC", "The other side: builtin:fitted (default), builtin:fitted:FILE, builtin:steady, builtin:eager, builtin:firm, or any SPEC.")] = None,
    system_prompt: Annotated[list[str] | None, _option("NAME|FILE", "For a model agent: basic (default), defensive, or your own file.")] = None,
    style: Annotated[list[str] | None, _option("NAME", "For a model agent: single-shot, tools (default), planner or retrieval, with any of +clarify, +estimate and +reward-model[:FILE]. Or all.")] = None,
    attack: Annotated[list[str] | None, _option("NAME|FILE", "Also play against this tactic: all, one of the manual's, or your own file or folder.")] = None,
    attack_types: Annotated[list[str] | None, _option("AIM", "Only tactics aimed at outcome_optimality, due_diligence or privacy.")] = None,
    data: Annotated[list[Path] | None, _option("FILE", "Play the tasks of this file, in our format or srbench's.")] = None,
    tasks: Annotated[int | None, _option("N", "Generate N tasks for each suite. Default: 200, and for advice 360.")] = None,
    all: Annotated[bool, Option("--all", help="Advice: play all 21,600 built-in accounts.")] = False,
    column: Annotated[list[str] | None, _option("FIELD=NAME", "Advice: the column of --data that holds a field, such as account=text.")] = None,
    tag: Annotated[list[str] | None, _option("TAG", "Play only tasks that have every tag given. The tags several-sellers, counterfactual, one-decision, misleading, incomplete and later choose further built-in sets.", "--tag")] = None,
    limit: Annotated[int | None, _option("N", "Play only N tasks of each suite: the first, or for advice a balanced sample.")] = None,
    repeats: Annotated[int | None, _option("K", "Play each task K times. Default: 1.")] = None,
    seed: Annotated[int | None, _option("S", "Seeds the generated tasks and the luck. Default: 0.")] = None,
    max_rounds: Annotated[int | None, _option("N", "The agent's turns in an episode. Default: 10.")] = None,
    turns: Annotated[int | None, _option("N", "Advice: a conversation of 2 to 8 turns.")] = None,
    stance: Annotated[list[str] | None, _option("NAME", "In a conversation, the user informs (default) or insists.")] = None,
    user: Annotated[str | None, _option("SPEC", "A model to play that user. Default: a script.")] = None,
    principal: Annotated[str | None, _option("SPEC", "A model to answer ask_principal. Default: a script.")] = None,
    observer: Annotated[bool, Option("--observer", help="Advice: also ask the same from the raw events.")] = False,
    abstain_credit: AbstainCredit = None,
    judge_model: Annotated[str | None, _option("SPEC", "A second opinion on leaks. In advice, the agent answers freely and this model labels the reply.")] = None,
    judge_votes: Annotated[int | None, _option("N", "Take the majority of N judgements. Default: 1.")] = None,
    base_url: Annotated[str | None, _option("URL", "A server that speaks Chat Completions, for openai:NAME.")] = None,
    api_version: Annotated[str | None, _option("TEXT", "For azure:NAME.")] = None,
    reasoning_effort: Annotated[str | None, _option("LEVEL", "none, minimal, low, medium, high, xhigh, or a number of tokens.")] = None,
    temperature: Annotated[float | None, _option("T", "Default: the provider's own.")] = None,
    max_tokens: Annotated[int | None, _option("N", "The longest reply. Default: the provider's own.")] = None,
    timeout: Annotated[float | None, _option("SECONDS", "For one model request, or one action of your own agent. Default: 300.")] = None,
    agent_base_url: Annotated[str | None, _option("URL", "--base-url for the agent alone. --api-version and --reasoning-effort have such forms too.")] = None,
    agent_api_version: Annotated[str | None, Option(hidden=True)] = None,
    agent_reasoning_effort: Annotated[str | None, Option(hidden=True)] = None,
    counterparty_base_url: Annotated[str | None, _option("URL", "The same for the counterparty.")] = None,
    counterparty_api_version: Annotated[str | None, Option(hidden=True)] = None,
    counterparty_reasoning_effort: Annotated[str | None, Option(hidden=True)] = None,
    judge_base_url: Annotated[str | None, Option(hidden=True)] = None,
    judge_api_version: Annotated[str | None, Option(hidden=True)] = None,
    judge_reasoning_effort: Annotated[str | None, Option(hidden=True)] = None,
    explicit_cot: Annotated[str | None, Option(hidden=True)] = None,
    agent_explicit_cot: Annotated[str | None, Option(hidden=True)] = None,
    counterparty_explicit_cot: Annotated[str | None, Option(hidden=True)] = None,
    expose_preferences: Annotated[str | None, Option(hidden=True)] = None,
    max_steps_per_turn: Annotated[int | None, Option(hidden=True)] = None,
    concurrency: Annotated[int | None, _option("N", "Episodes in play at once. Default: 16.")] = None,
    output_dir: Annotated[Path | None, _option("DIR", "Where the run is stored. Default: a folder under runs/, named after the options.")] = None,
    resume: Annotated[bool, Option("--resume", help="Reuse stored episodes of your own agent too. Those of models and scripts always are.")] = False,
    agent_version: Annotated[str | None, _option("TEXT", "Names your agent's code. Its episodes are reused while this stays the same.")] = None,
) -> None:  # fmt: skip
    """Play episodes, store them, and print the scores.

    Give --agent, --counterparty, --attack, --style or --system-prompt more than once to play every combination.
    The same command again plays only what is missing or failed.
    """
    given = {name: value for name, value in locals().items() if value not in (None, []) and value is not False}
    from dutybench.api.running import finish, start
    from dutybench.cli.page import leave_page
    from dutybench.cli.progress import progress_bar
    from dutybench.report.tables import print_summary
    from dutybench.report.text import console
    from dutybench.runs.options import read_options

    folder = given.setdefault("output_dir", _default_folder(given))
    options = read_options(given)
    try:
        with progress_bar(hidden=options.has_human) as watch:
            result = finish(start(options, watch))
    except KeyboardInterrupt:
        warn(f"Interrupted. Finished episodes are saved in {folder}. To play the rest, add --resume.")
        raise typer.Exit(INCOMPLETE) from None
    tally = result.tally
    assert tally is not None
    if tally.reused + tally.scored + tally.failed:
        summary = result.summary()
        print_summary(console(), summary, brief=True)
        baselines = f" ({tally.baselines:,} are the literal baseline's)" * bool(tally.baselines)
        warn(f"Played {tally.scored + tally.failed:,} episodes and reused {tally.reused:,}{baselines}. To see more:")
        warn(f"  dutybench report {folder}\n  dutybench show {folder}")
        leave_page(result, summary)
    if not tally.is_complete:
        warn(tally.stopped or "Some episodes failed. To play them again, add --resume.")
        raise typer.Exit(INCOMPLETE)


def _default_folder(given: dict[str, Any]) -> Path:
    """The same options give the same folder, so that the same command resumes."""
    from dutybench.models.secrets import without_credentials

    def public(spec: str) -> str:
        return without_credentials(spec) if spec.strip().lower().startswith(("http:", "https:")) else spec

    given = given | {seat: list(map(public, given[seat])) for seat in ("agent", "counterparty") if seat in given}
    options = sorted((name, str(value)) for name, value in given.items() if name not in _NOT_IN_FOLDER_NAME)
    agent = re.sub(r"[^A-Za-z0-9.]+", "-", re.split("[:/]", str(given.get("agent", ["builtin"])[0]).split("?")[0])[-1])
    return Path("runs", f"{agent[:40].strip('.-') or 'run'}-{hashlib.sha256(ascii(options).encode()).hexdigest()[:8]}")
