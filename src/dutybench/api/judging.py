"""The options with which a judge is added to a stored run."""

from collections.abc import Mapping
from typing import Any

from dutybench.core.errors import InputError
from dutybench.core.options import SEAT_SETTINGS
from dutybench.runs.plan.options import Options, read_options

_OPTIONS = (
    "judge_model", "judge_votes", *SEAT_SETTINGS, "temperature", "max_tokens", "timeout", "explicit_cot",
    "concurrency", "max_cost", "max_calls", "price",
)  # fmt: skip


def judge_options(given: Mapping[str, Any]) -> Options:
    """Raises `InputError` for an option that does not shape a judge, or if no judge is named."""
    for name in given:
        if name not in _OPTIONS and name.removeprefix("judge_") not in SEAT_SETTINGS:
            raise InputError(f"rescore has no option {name[:60]}. It takes: {', '.join(_OPTIONS)}.")
    if not given.get("judge_model"):
        flag = next((name for name in given if name != "judge_model"), "judge_model").replace("_", "-")
        raise InputError(f"--{flag} needs a judge. Name one, as in --judge-model openai:gpt-5.4.")
    return read_options(dict(given))
