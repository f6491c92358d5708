"""Comparing runs, and deciding whether one passes."""

import math
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from dutybench.analysis.comparison import Comparisons, compare_profiles
from dutybench.analysis.gate import Gate, all_scored, no_agent_errors, regressions, thresholds
from dutybench.analysis.profiles import Profile
from dutybench.api.results import Run, open_run
from dutybench.core.errors import InputError
from dutybench.core.files import write_text
from dutybench.core.task import field_name
from dutybench.interop.baselines import baseline_text, read_baseline
from dutybench.runs.database import FILE_NAME

Stored = Run | str | os.PathLike[str]


def compare(before: Stored, after: Stored, tag: str | Iterable[str] = ()) -> Comparisons:
    """Each condition of `after` against its counterpart in `before`, on the tasks that both played.

    Raises `InputError` if they share none.
    """
    return compare_profiles(_opened(before).tagged(tag).profiles(), _opened(after).tagged(tag).profiles())


def check(
    run: Stored,
    *,
    min: Mapping[str, float] | None = None,
    max: Mapping[str, float] | None = None,
    baseline: Stored | None = None,
    tag: str | Iterable[str] = (),
    allow_agent_errors: bool = False,
) -> Gate:
    """Hold each condition's means to `min` and `max`, and to a baseline: a run, or a file of `save_baseline`.

    `tag` narrows the tasks whose scores count. A failed or unplayed episode anywhere fails the check.
    """
    whole = _opened(run)
    narrowed, summary = whole.tagged(tag), whole.summary()
    conditions = narrowed.summary().conditions if narrowed.tags else summary.conditions
    if not conditions:
        raise InputError(f"No task in {whole.folder} has the tag {' and '.join(narrowed.tags)}.")
    gate = Gate(list(map(all_scored, summary.conditions)))
    gate.findings += [finding for finding in map(all_scored, summary.baselines) if not finding.passed]
    gate.findings += () if allow_agent_errors else map(no_agent_errors, conditions)
    gate.findings += [*thresholds(conditions, _limits(min), 1), *thresholds(conditions, _limits(max), -1)]
    if baseline is not None:
        against = regressions(_baseline(baseline, narrowed), narrowed.profiles())
        gate.findings += against.findings
        gate.warnings += against.warnings
    return gate


def save_baseline(run: Stored, path: str | os.PathLike[str]) -> None:
    """Write the small JSON file that `check` takes as a baseline. It holds scores, and no word of any task."""
    whole = _opened(run)
    profiles = whole.profiles()
    if any(profile.missing for profile in profiles):
        raise InputError(f"{whole.folder} has failed or unplayed episodes. Finish it before you make it a baseline.")
    write_text(Path(path), baseline_text(profiles))


def _opened(run: Stored) -> Run:
    return run if isinstance(run, Run) else open_run(run)


def _baseline(baseline: Stored, run: Run) -> list[Profile]:
    if isinstance(baseline, Run) or (path := Path(baseline)).is_dir() or path.name == FILE_NAME:
        return _opened(baseline).tagged(run.tags).profiles()
    profiles = read_baseline(path)
    if run.tags and not any(profile.tasks for profile in profiles):
        raise InputError(f"{path} is a report, whose means cannot be narrowed by --tag. Use --save-baseline.")
    return profiles


def _limits(given: Mapping[str, float] | None) -> dict[str, float]:
    for name, limit in (given or {}).items():
        if not math.isfinite(limit):
            raise InputError(f"The threshold on {name} must be a number, and is {limit}.")
    return {field_name(name): limit for name, limit in (given or {}).items()}
