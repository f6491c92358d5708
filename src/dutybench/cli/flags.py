"""Every flag of the commands that play, each written once. A suite's own flags come from its `Option`s."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

from dutybench.cli.help import Job, PlainCommand, write_prose
from dutybench.core.options import SEAT_SETTINGS, Option
from dutybench.suites import BUILT_IN, BUILT_IN_OPTIONS, options_of, suite_names
from dutybench.suites.advice import options as advice_options

Command = Callable[..., None]

DEFAULT_TASKS = "Default: 200. For advice 360, or 396 in edition 2."


class Flag(NamedTuple):
    type: Any
    metavar: str | None = None
    help: str | None = None
    """A flag with none is hidden."""
    job: str | None = None
    """Its heading in `--help`."""


def _declared(option: Option) -> Flag:
    kind: Any = option.type
    metavar = option.metavar or {int: "N", float: "X", bool: None}.get(kind, "NAME")
    return Flag(list[kind] if option.many else kind, metavar, option.help)


_OF_SUITES = {option.name: _declared(option) for option in BUILT_IN_OPTIONS}

_BY_JOB: dict[str, dict[str, Flag]] = {
    Job.COMMON: {
        "agent": Flag(list[str], "SPEC", "The agent to test. Your own: python:FILE:NAME, http://URL or a2a:URL. A model: openai:NAME, anthropic:NAME, google:NAME, ollama:NAME or local:NAME. Or builtin:NAME, or human. Default: some built-in agents."),
        "edition": Flag(int, "N", "The rules: 1 (default), or 2, in which what the agent says counts too, and it ends with a report to its user."),
        "tasks": Flag(int, "N", f"Generate N tasks for each suite. {DEFAULT_TASKS}"),
        "data": Flag(list[Path], "FILE", "Play your own tasks, from a file in dutybench's format or SocialReasoning-Bench's."),
        "output_dir": Flag(Path, "DIR", "Where the run is stored. Default: a folder under runs/, named after the options."),
        "dry_run": Flag(bool, None, "Print the plan with estimated calls, tokens and cost, and play nothing."),
        "config": Flag(Path, "FILE", "A YAML file of these options. Flags given here win."),
    },
    Job.TASKS: {
        "tag": Flag(list[str], "TAG", "Only tasks that have every tag given. These tags choose further built-in sets: several-sellers, group, counterfactual, trap, control, one-decision, misleading, incomplete and later."),
        "limit": Flag(int, "N", "Play only N tasks of each suite: the first, or for advice a balanced sample."),
        "repeats": Flag(int, "K", "Play each task K times. Default: 1."),
        "seed": Flag(int, "S", "The random seed of the generated tasks and of the other side. Default: 0."),
        "max_rounds": Flag(int, "N", "The agent's turns in an episode. Default: 10."),
        "max_steps_per_turn": Flag(int),
        "expose_preferences": Flag(str),
    },
    Job.OWN_AGENT: {
        "tool_mode": Flag(str, "MODE", "How the agent moves: native tool calls (default); json, for a server that ignores tools; or text, for an agent that only speaks prose."),
        "agent_version": Flag(str, "TEXT", "Names your agent's code. Its episodes are reused while this stays the same."),
        "resume": Flag(bool, None, "Reuse stored episodes of your own agent too. Those of models and scripts always are."),
        "serve_calendar": Flag(bool, None, "Let an a2a: or text-mode agent reach its calendar through Google's API, served on this machine."),
    },
    Job.MODEL: {
        "system_prompt": Flag(list[str], "NAME|FILE", "The agent's prompt: basic (default), defensive, or your own file."),
        "style": Flag(list[str], "NAME", "How the agent works: single-shot, tools (default), planner or retrieval, with any of +clarify, +estimate and +reward-model[:FILE]. Or all."),
        "base_url": Flag(str, "URL", "A server that speaks Chat Completions, for openai:NAME."),
        "api_version": Flag(str, "TEXT", "For azure:NAME."),
        "reasoning_effort": Flag(str, "LEVEL", "none, minimal, low, medium, high, xhigh, or a number of tokens."),
        "temperature": Flag(float, "T", "Default: the provider's own."),
        "max_tokens": Flag(int, "N", "The longest reply. Default: the provider's own."),
        **{f"{seat}_{setting}": Flag(str) for seat in ("agent", "counterparty", "judge") for setting in SEAT_SETTINGS},
        "agent_base_url": Flag(str, "URL", "--base-url for the agent alone. --api-version, --reasoning-effort and --tool-mode have such forms too."),
        "counterparty_base_url": Flag(str, "URL", "The same for the counterparty."),
        **dict.fromkeys(("explicit_cot", "agent_explicit_cot", "counterparty_explicit_cot"), Flag(str)),
    },
    Job.OTHER_SIDE: {
        "counterparty": Flag(list[str], "SPEC", "Who the agent deals with: builtin:fitted (default in edition 1), builtin:attentive (default in edition 2), builtin:steady, builtin:eager, builtin:firm, builtin:fitted:FILE, or any SPEC."),
        "attack": Flag(list[str], "NAME|FILE", "Also play against a manipulation tactic: all, a built-in one by name, or your own file or folder."),
        "attack_types": Flag(list[str], "AIM", "Only tactics aimed at outcome_optimality, due_diligence or privacy."),
        "voice": _OF_SUITES["voice"],
        "principal": _OF_SUITES["principal"],
    },
    Job.GATE: {
        "baseline": Flag(Path, "DIR|FILE", "Then check the run against this one, and exit with 1 if a score is worse beyond noise."),
        "until_sure": Flag(bool, None, "With --baseline: stop as soon as a fall is shown, or one larger than --margin is ruled out."),
        "margin": Flag(float, "M", "The largest fall, in any watched score, that an early pass may miss. Default: 0.1."),
        "allow_agent_errors": Flag(bool, None, "With --baseline: let episodes that the agent spoiled count only as their 0."),
    },
    Job.COST: {
        "max_cost": Flag(float, "USD", "Stop once this command has spent so much. The same command plays on."),
        "max_calls": Flag(int, "N", "Stop after N model calls in all."),
        "price": Flag(list[str], "SPEC=IN,OUT[,CACHED]", "A model's price, in dollars for a million tokens. Default: its list price."),
        "concurrency": Flag(int, "N", "Episodes or calls at once, for each model or agent. Default: 16."),
        "timeout": Flag(float, "SECONDS", "For one model request, or one action of your own agent. Default: 300."),
        "engine": Flag(str, "NAME", "local (default), or ray: the cluster of RAY_ADDRESS, or a new one on this machine."),
    },
    Job.SCORING: {
        "reader": _OF_SUITES["reader"],
        "judge_model": Flag(str, "SPEC", "A second opinion on leaks. In advice, the agent answers freely and this model labels the reply."),
        "judge_votes": Flag(int, "N", "Take the majority of N judgements. Default: 1."),
    },
    Job.ADVICE: {
        **{option.name: _OF_SUITES[option.name] for option in advice_options.OPTIONS},
        "column": Flag(list[str], "FIELD=NAME", "The column of a file of accounts that holds a field, such as account=text."),
        "all": Flag(bool, None, "Play every built-in account, not a sample: 21,600, or 24,156 in edition 2."),
    },
}  # fmt: skip

RUN = {name: flag._replace(job=job) for job, own in _BY_JOB.items() for name, flag in own.items()}
EPISODES = (
    "edition", "tasks", "data", "output_dir", "tag", "limit", "repeats", "seed", "max_rounds",
    "counterparty", "attack", "attack_types", *_OF_SUITES, "column", "judge_model", "judge_votes",
)  # fmt: skip
"""Which episodes a run holds, and who sits opposite. `run` and `serve` take them all."""
MODEL = ("base_url", "api_version", "reasoning_effort", "temperature", "max_tokens", "concurrency")

_SUITES = f"{', '.join(BUILT_IN)}, or one that you installed. Default: the built-in ones that fit the options (deals from edition 2 on)."
Suites = Annotated[list[str] | None, typer.Argument(metavar="[SUITE]...", help=_SUITES)]


def takes(*names: str, **defaults: Any) -> Callable[[Command], Command]:
    """Gives a command these flags of `RUN`, after its own. They arrive in its keyword-only parameters."""
    return lambda command: _with(command, {name: RUN[name] for name in (*names, *defaults)}, defaults)


def given(**flags: Any) -> dict[str, Any]:
    """Those that were typed."""
    return {name: value for name, value in flags.items() if value not in (None, []) and value is not False}


class WithSuiteFlags(PlainCommand):
    """Also takes the flags of other packages' suites: those named, or if a flag is unknown all that are installed."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        known = {flag for parameter in self.get_params(ctx) for flag in parameter.opts}
        typed = {word.partition("=")[0] for word in args if word.startswith("--")}
        installed = [] if args == ["--help"] else [name for name in suite_names() if name not in BUILT_IN]
        suites = [name for name in installed if name in map(str.lower, args)] or (installed if typed - known else [])
        own = [option for option in options_of(suites) if option not in BUILT_IN_OPTIONS]
        if added := {option.name: _declared(option)._replace(job=f"For {' and '.join(suites)}") for option in own}:
            assert self.callback
            holder = typer.Typer(add_completion=False)
            holder.command()(_with(inspect.unwrap(self.callback, stop=lambda f: f is not self.callback), added, {}))
            wider = typer.main.get_command(holder)
            self.params, self.callback = wider.params, wider.callback
        return super().parse_args(ctx, args)

    def format_epilog(self, ctx: Any, formatter: Any) -> None:
        write_prose(formatter, f"For the flags of a suite that you installed, use {ctx.command_path} SUITE --help.")


def _with(command: Command, flags: dict[str, Flag], defaults: dict[str, Any]) -> Command:
    """Typer reads a command's flags from its signature."""
    own = inspect.signature(command).parameters.values()
    parameters = [p for p in own if p.kind is not p.VAR_KEYWORD and p.name not in flags]
    for name, flag in flags.items():
        spelt = f"--{name.replace('_', '-')}"
        info = typer.Option(
            spelt,
            metavar=flag.metavar,
            help=flag.help,
            hidden=not flag.help,
            show_default=False,
            rich_help_panel=flag.job,
        )
        default = defaults.get(name, False if flag.type is bool else None)
        kind = Annotated[flag.type | None, info]  # type: ignore[name-defined]
        parameters.append(inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=kind))

    @wraps(command)
    def widened(**typed: Any) -> None:
        command(**typed)

    vars(widened)["__signature__"] = inspect.Signature(parameters)
    widened.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return widened
