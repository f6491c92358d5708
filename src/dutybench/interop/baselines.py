"""The baseline file that a team commits: each condition, and its watched scores with a task on each line."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from dutybench.analysis.intervals import Estimate
from dutybench.analysis.profiles import Profile, TaskScores, watched
from dutybench.core.episode import Condition
from dutybench.core.errors import InputError
from dutybench.inputs.files import read_text
from dutybench.inputs.jsonfile import parse_json
from dutybench.suites import RECORDED, suite_names

FORMAT_VERSION = 2
"""Format 1 lacks `scoring_versions`, and all its scores are of the first rules. `repeats` is optional."""
_MARK = "dutybench_baseline"
_ADVICE = "Write one with `dutybench check DIR --save-baseline FILE`."


class _Saved(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, extra="forbid")

    condition: Condition
    scoring_versions: frozenset[int] = Field(frozenset({1}), min_length=1)
    scores: list[str]
    tasks: dict[str, tuple[str | None, list[float | None]]]
    """A task's cluster, if it shares one, and its means."""

    def profile(self) -> Profile:
        tasks = {
            name: TaskScores(name, cluster or name, 1, {s: v for s, v in zip(self.scores, means) if v is not None})  # noqa: B905
            for name, (cluster, means) in self.tasks.items()
        }
        return Profile(self.condition, tasks, scoring_versions=self.scoring_versions)


class _Reported(Condition):
    model_config = ConfigDict(allow_inf_nan=False)

    scores: dict[str, dict[str, float | None]]
    scoring_versions: dict[int, int] = {1: 0}

    def profile(self) -> Profile:
        means = {
            name: Estimate(own["mean"], own.get("low"), own.get("high"), int(own.get("n") or 0))
            for name, own in self.scores.items()
            if own.get("mean") is not None
        }
        condition = Condition(**self.model_dump(exclude={"scores", "scoring_versions"}))
        return Profile(condition, means=means, scoring_versions=frozenset(self.scoring_versions))


def baseline_text(profiles: Sequence[Profile]) -> str:
    conditions = ",\n".join("\n".join(_lines(profile)) for profile in profiles)
    repeats = json.dumps([profile.repeats for profile in profiles])
    return f'{{"{_MARK}": {FORMAT_VERSION}, "conditions": [\n{conditions}\n], "repeats": {repeats}}}\n'


def _lines(profile: Profile) -> Iterator[str]:
    names = list(watched(profile.condition))
    yield f'{{"condition": {json.dumps(profile.condition.model_dump(exclude_defaults=True))},'
    yield f'"scoring_versions": {sorted(profile.scoring_versions)},'
    yield f'"scores": {json.dumps(names)}, "tasks": {{'
    rows = {
        name: [None if task.cluster == name else task.cluster, [_short(task.means.get(score)) for score in names]]
        for name, task in sorted(profile.tasks.items())
    }
    yield ",\n".join(f'"{name}":{json.dumps(row, separators=(",", ":"))}' for name, row in rows.items())
    yield "}}"


def _short(value: float | None) -> float | None:
    return int(value) if value is not None and value.is_integer() else value


def read_baseline(path: Path) -> list[Profile]:
    """A file of `baseline_text`, or the output of `report --json`."""
    try:
        data: Any = parse_json(read_text(path), str(path), unique_keys=True)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: this is not JSON ({error.msg}). {_ADVICE}") from None
    except ValueError:
        data = None
    if not isinstance(data, dict) or not isinstance(data.get("conditions"), list) or not data["conditions"]:
        raise InputError(f"{path} is no baseline: it holds no conditions. {_ADVICE}")
    if str(data.get(_MARK, FORMAT_VERSION)).removesuffix(".0") not in map(str, range(1, FORMAT_VERSION + 1)):
        raise InputError(f"{path} is a baseline of format {str(data[_MARK])[:20]}, which needs a newer dutybench.")
    if data.get("cut_short"):
        raise InputError(f"{path} reports a run that --until-sure cut short, which is no baseline. {_ADVICE}")
    kind = _Saved if _MARK in data else _Reported
    try:
        profiles = [kind.model_validate(condition).profile() for condition in data["conditions"]]
    except ValidationError as error:
        fault = error.errors()[0]
        raise InputError(f"{path}, {'.'.join(map(str, fault['loc']))}: {fault['msg']}. {_ADVICE}") from None
    if isinstance(repeats := data.get("repeats"), list) and len(repeats) == len(profiles):
        for profile, number in zip(profiles, repeats, strict=True):
            profile.repeats = number if isinstance(number, int) else None
    if unknown := {profile.condition.suite for profile in profiles} - {*(known := suite_names()), *RECORDED}:
        raise InputError(f"{path} names a suite {min(unknown)[:60]!r}, which is none of: {', '.join(known)}. {_ADVICE}")
    return profiles
