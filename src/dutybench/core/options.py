"""An option or a role that a suite adds to runs. `--help` reads these, so nothing heavy is imported here."""

from typing import Any, Literal, NamedTuple

SEAT_SETTINGS = ("base_url", "api_version", "reasoning_effort", "tool_mode")
"""Each also has a form for one seat alone, such as `judge_base_url`."""


class Option(NamedTuple):
    """A keyword of `dutybench.run`, a line of a config, and a flag of `run` and `serve`."""

    name: str
    help: str
    type: type = str
    """`str`, `int`, `float`, or `bool` for a switch."""
    default: Any = None
    choices: tuple[str, ...] = ()
    least: float | None = None
    most: float | None = None
    many: bool = False
    """Whether it can be given more than once. Its value is then a tuple."""
    metavar: str | None = None
    use: Literal["rules", "setups", "role", "weight"] = "rules"
    """Where a value goes. `rules`: into `Rules.setup` unless it is the default, and each of many is a condition.
    `setups`: to the suite's `setups` alone. `role`: into a seat. `weight`: to `Reporting.reweigh`."""


def role(name: str, help: str = "") -> Option:
    """The option that gives one of a game's further roles a player."""
    return Option(name, help or f"Who plays the {name}.", metavar="SPEC", use="role")
