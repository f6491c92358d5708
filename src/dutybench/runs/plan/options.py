"""All that a run can be told. These fields, and those that suites declare, are the flags and the keywords."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field, ValidationError, create_model

from dutybench.core.episode import NEWEST_EDITION
from dutybench.core.errors import InputError
from dutybench.core.events import JUDGE
from dutybench.core.limits import MAX_EPISODES
from dutybench.core.options import Option
from dutybench.core.suite import Suite
from dutybench.core.task import Record, Rounds, at_most, field_name, listed, lower
from dutybench.inputs.explain import explain, validated
from dutybench.models.chat import ModelSettings
from dutybench.models.prices import Price
from dutybench.players.specs import HUMAN
from dutybench.runs.plan.model_options import Seating, ToolMode, read_prices
from dutybench.suites import get_suite, options_of, suite_names

Many = BeforeValidator(listed)
Texts = Annotated[tuple[str, ...], BeforeValidator(lambda v: [str(x) if isinstance(x, Path) else x for x in v]), Many]


def _suite_names(given: object) -> list[Any]:
    return [get_suite(suite).name if isinstance(suite, Suite) else lower(suite) for suite in listed(given)]


class Options(Record):
    """What every run takes. `options_type` adds what its suites declare."""

    declared: ClassVar[tuple[Option, ...]] = ()

    suites: Annotated[tuple[str, ...], BeforeValidator(_suite_names)] = ()
    edition: int = Field(1, ge=1, le=NEWEST_EDITION)
    agent: Annotated[tuple[Any, ...], Many] = ()
    counterparty: Annotated[tuple[Any, ...], Many] = ()
    system_prompt: Texts = ()
    style: Texts = ()
    attack: Texts = ()
    attack_types: Texts = ()

    data: Annotated[tuple[Path, ...], Many] = ()
    tasks: Annotated[int | None, at_most(MAX_EPISODES, "episodes in a plan")] = Field(None, ge=1)
    all: bool = False
    column: Texts = ()
    tag: Texts = ()
    limit: int | None = Field(None, ge=1)
    repeats: Annotated[int, at_most(MAX_EPISODES, "episodes in a plan")] = Field(1, ge=1)
    seed: int = 0
    max_rounds: Rounds = 10
    max_steps_per_turn: int | None = Field(None, ge=1)
    expose_preferences: bool = True

    base_url: str | None = None
    api_version: str | None = None
    reasoning_effort: str | None = None
    temperature: float | None = Field(None, ge=0)
    max_tokens: int | None = Field(None, ge=1)
    timeout: float = Field(300, gt=0)
    tool_mode: ToolMode = None
    agent_tool_mode: ToolMode = None
    counterparty_tool_mode: ToolMode = None
    judge_tool_mode: ToolMode = None
    serve_calendar: bool = False
    explicit_cot: bool | None = None
    agent_explicit_cot: bool | None = None
    counterparty_explicit_cot: bool | None = None
    agent_base_url: str | None = None
    agent_api_version: str | None = None
    agent_reasoning_effort: str | None = None
    counterparty_base_url: str | None = None
    counterparty_api_version: str | None = None
    counterparty_reasoning_effort: str | None = None
    judge_model: Any = None
    judge_votes: int = Field(1, ge=1, le=25)
    judge_base_url: str | None = None
    judge_api_version: str | None = None
    judge_reasoning_effort: str | None = None

    concurrency: int = Field(16, ge=1, le=4096)
    engine: Annotated[Literal["local", "ray"], BeforeValidator(lower)] = "local"
    output_dir: Path | None = None
    resume: bool = False
    agent_version: str | None = None

    price: Annotated[dict[str, Price], BeforeValidator(read_prices)] = {}
    max_cost: float | None = Field(None, gt=0)
    max_calls: int | None = Field(None, ge=1)
    dry_run: bool = False

    baseline: Any = None
    """A path, or a `Run`."""
    until_sure: bool = False
    margin: float | None = Field(None, ge=0.001, lt=1)
    allow_agent_errors: bool = False

    @classmethod
    def seats(cls) -> set[str]:
        """The options that name players. Each takes a SPEC, or a `Seating`'s fields."""
        return {"agent", "counterparty", "judge_model", *(o.name for o in cls.declared if o.use == "role")}

    @property
    def weights(self) -> dict[str, float]:
        given = {option.name: getattr(self, option.name) for option in self.declared if option.use == "weight"}
        return {name: weight for name, weight in given.items() if weight is not None}

    @property
    def has_human(self) -> bool:
        """Whether the person at this terminal has a seat. They play one episode at a time, in this process."""
        specs = (spec for seat in self.seats() for spec in listed(getattr(self, seat)))
        return any(isinstance(spec, str) and spec.strip().lower() == HUMAN for spec in specs)

    def player_of(self, role: str) -> Any:
        """The SPEC that was given for one of a suite's further roles, or None."""
        return self.judge_model if role == JUDGE else getattr(self, role, None)

    def for_seat(self, role: str, own: dict[str, Any]) -> "Options":
        """These options under one player's own settings."""
        narrower = {f"{role}_{name}": None for name in own if hasattr(self, f"{role}_{name}")}
        return self.model_copy(update=own | narrower) if own else self

    def of_seat(self, role: str, name: str) -> Any:
        """A seat's own setting wins over the shared one."""
        own = getattr(self, f"{role}_{name}", None)
        return getattr(self, name) if own is None else own

    def model_settings(self, role: str, takes_base_url: bool) -> ModelSettings:
        effort, mode = self.of_seat(role, "reasoning_effort"), self.of_seat(role, "tool_mode")
        means_this_seat = role == "agent" or getattr(self, f"{role}_tool_mode", None)  # text is for the agent
        return ModelSettings(
            base_url=self.of_seat(role, "base_url") if takes_base_url else getattr(self, f"{role}_base_url", None),
            api_version=self.of_seat(role, "api_version"),
            reasoning_effort=None if effort in ("default", "-1") else effort,
            temperature=self.temperature,
            max_tokens=self.max_tokens,
            tool_mode=None if mode == "native" or (mode == "text" and not means_this_seat) else mode,
            timeout=self.timeout,
        )


def seating_of(player: object) -> Seating | None:
    return validated(Seating, player, "A model's own settings") if isinstance(player, dict) else None


def options_type(given: Mapping[str, Any]) -> type[Options]:
    """With the options of the suites that `given` names. Task files may hold any suite's tasks."""
    named = [name for name in _suite_names(given.get("suites") or ()) if isinstance(name, str)]
    found = _with_declared(options_of(named))
    if not named and given.get("data") and {field_name(name) for name in given} - found.model_fields.keys():
        return _with_declared(options_of(suite_names()))
    return found


@cache
def _with_declared(declared: tuple[Option, ...]) -> type[Options]:
    fields: dict[str, Any] = {}
    for option in declared:
        if hasattr(Options, option.name) or option.name in (*Options.model_fields, "config", "progress"):
            raise InputError(f"A suite declares the option {option.name}, which every run has. Give it another name.")
        kind: Any = Any if option.use == "role" else Literal[option.choices] if option.choices else option.type
        kind = Annotated[kind, Field(ge=option.least, le=option.most)]
        fields[option.name] = (Annotated[tuple[kind, ...], Many], ()) if option.many else (kind, option.default)
    model = create_model("Options", __base__=Options, **fields)
    model.declared = declared
    return model


def read_options(given: dict[str, Any]) -> Options:
    model = options_type(given)
    try:
        options = model.model_validate(given)
    except ValidationError as error:
        reason = explain(error, model)
        raise InputError(re.sub(r"^\w+", lambda name: "--" + name[0].replace("_", "-"), reason)) from None
    return options.model_copy(update={"concurrency": 1}) if options.has_human else options
