"""Comparing runs, and deciding whether one passes."""

import math
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from dutybench.analysis.comparison import Comparisons
from dutybench.analysis.gate import Finding, Gate, Skipped, all_scored, no_agent_errors, regressions, thresholds
from dutybench.analysis.profiles import Profile
from dutybench.analysis.trial import conclude
from dutybench.api.choosing import compare_across, compare_within
from dutybench.api.results import Run, open_run, store_of
from dutybench.core.errors import InputError
from dutybench.core.reporting import Weights
from dutybench.core.task import field_name
from dutybench.inputs.files import write_text
from dutybench.interop.baselines import baseline_text, read_baseline
from dutybench.report.labels import full_labels
from dutybench.runs.store.database import FILE_NAME
from dutybench.runs.store.reader import Origin
from dutybench.runs.store.stops import Stop, standing_stops
from dutybench.runs.store.trials import Trials

Stored = Run | str | os.PathLike[str]
_OWN_CODE = ("python:", "http:", "https:", "mcp:")


def compare(
    before: Stored,
    after: Stored | None = None,
    tag: str | Iterable[str] = (),
    *,
    before_label: str | None = None,
    after_label: str | None = None,
) -> Comparisons:
    """Each condition of `after` against its counterpart in `before`, on the tasks that both played.

    A label, or a part of one, narrows its side to that condition. With no `after`, both sides are of the one run.
    Raises `InputError` if they share no task, or a label fits none or several.
    """
    old = _opened(before).tagged(tag)
    new = old if after is None else _opened(after).tagged(tag)
    befores = old.profiles()
    afters = befores if new is old else new.profiles()
    for run, profiles in ((old, befores), (new, afters)):
        if run.tags and not profiles:
            raise _no_task(run)
    if new is old:
        comparisons = compare_within(befores, before_label, after_label)
    else:
        comparisons = compare_across(befores, afters, before_label, after_label)
    is_cut = any(stop.spared for run in (old, new) for stop in stops_of(run))
    for pair in comparisons.pairs:
        if pair.before == pair.after and old.folder.samefile(new.folder):
            pair.warnings.append("both sides are the same episodes. Play each into an --output-dir of its own")
        if is_cut:
            pair.warnings.append("--until-sure stopped a run on its verdict, so the difference leans toward that")
    return comparisons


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
    A run that `until_sure` cut short can only be held to a baseline, as a whole.
    """
    whole = _opened(run)
    narrowed, summary = whole.tagged(tag), whole.summary()
    if min or max or narrowed.tags or baseline is None:
        require_whole(whole, "it can be checked only with --baseline, and without --min, --max or --tag")
    conditions = narrowed.summary().conditions if narrowed.tags else summary.conditions
    if not conditions:
        raise _no_task(narrowed)
    gate = Gate(list(map(all_scored, summary.conditions)), [*summary.warnings, *_unvouched(whole, narrowed)])
    gate.notes += [cut.in_brief for cut in summary.cut_short]
    kept = [own.condition for own in conditions]
    untagged = f"no task has the tag {' and '.join(narrowed.tags)}"
    gate.skipped += [
        Skipped(s.condition, "its scores", untagged) for s in summary.conditions if s.condition not in kept
    ]
    for own, name in zip(conditions, full_labels(kept), strict=True):
        if own.unjudged:
            gate.warnings.append(f"{name}: the judge gave no verdict on {own.unjudged:,} of {own.scored:,} episodes.")
    gate.findings += [finding for finding in map(all_scored, summary.baselines) if not finding.passed]
    gate.findings += () if allow_agent_errors else map(no_agent_errors, conditions)
    gate.findings += [*thresholds(conditions, _limits(min), 1), *thresholds(conditions, _limits(max), -1)]
    if baseline is not None:
        _hold_against(baseline, narrowed, gate)
    return gate


def save_baseline(run: Stored, path: str | os.PathLike[str]) -> None:
    """Write the small JSON file that `check` takes as a baseline. It holds scores, and no word of any task."""
    whole = _opened(run)
    require_whole(whole, "it is no baseline")
    profiles = whole.profiles()
    if any(profile.missing for profile in profiles):
        raise InputError(f"{whole.folder} has failed or unplayed episodes. Finish it before you make it a baseline.")
    write_text(Path(path), baseline_text(profiles))


def _opened(run: Stored) -> Run:
    return run if isinstance(run, Run) else open_run(run)


def _no_task(run: Run) -> InputError:
    return InputError(f"No task in {run.folder} has the tag {' and '.join(run.tags)}.")


def _unvouched(whole: Run, narrowed: Run) -> Iterator[str]:
    """The conditions of which a pass says less than it seems to."""
    origins, kept = whole.origins(), [origin.condition for origin in narrowed.origins()]
    for origin, name in zip(origins, full_labels([origin.condition for origin in origins]), strict=True):
        condition = origin.condition
        is_unversioned = condition.agent_version is None and condition.agent.startswith(_OWN_CODE)
        if condition not in kept:
            yield f"{name}: no task has the tag {' and '.join(narrowed.tags)}, so its scores were not checked."
        elif is_unversioned and not origin.is_latest and not whole.tally:
            yield f"{name}: an earlier command played it, so it may show older code. --agent-version tells them apart."


def baseline_of(baseline: Stored, weights: Weights, tags: Sequence[str] = ()) -> tuple[list[Profile], Run | None]:
    """Its scores, and the run if it is one. A folder is read with these weights."""
    if isinstance(baseline, Run):
        earlier = baseline.tagged(tags)
    elif (path := Path(baseline)).is_dir() or path.name == FILE_NAME:
        earlier = open_run(path, weights.get("abstain_credit")).tagged(tags)
    else:
        profiles = read_baseline(path)
        if tags and not any(profile.tasks for profile in profiles):
            raise InputError(f"{path} is a report, whose means cannot be narrowed by --tag. Use --save-baseline.")
        return profiles, None
    require_whole(earlier, "it is no baseline")
    if not (profiles := earlier.profiles()) and not tags:
        raise InputError(f"{earlier.folder} holds no episodes, so it is no baseline.")
    return profiles, earlier


def stops_of(run: Run) -> list[Stop]:
    with store_of(run) as (reader, conditions):
        return standing_stops(reader.db, conditions)


def require_whole(run: Run, consequence: str) -> None:
    if any(stop.spared for stop in stops_of(run)):
        raise InputError(
            f"--until-sure cut {run.folder} short, so {consequence}. "
            "To finish it, run the same command without --until-sure (for your own agent, with --resume)."
        )


def _hold_against(baseline: Stored, run: Run, gate: Gate) -> None:
    """Add to the gate. Conditions that --until-sure played get its test, and all others the test of a whole run."""
    befores, earlier = baseline_of(baseline, run.weights, run.tags)
    sequential = [] if run.tags else list(_trials(befores, run))
    decided = [planned.condition for trials in sequential for planned in trials.planned]
    parts = [trials.gate for trials in sequential]
    if rest := [profile for profile in run.profiles() if profile.condition not in decided]:
        parts.append(regressions(befores, rest))
    if earlier and earlier.folder.samefile(run.folder):
        _own_baseline(parts[-1], earlier.origins(), run.origins())
    gate.findings += [finding for part in parts for finding in part.findings]
    gate.warnings += dict.fromkeys(warning for part in parts for warning in part.warnings)
    unmet = (skipped for skipped in parts[0].skipped if all(skipped in part.skipped for part in parts))
    gate.skipped += [new for new in unmet if all(new.condition != old.condition for old in gate.skipped)]
    if sequential:
        conclude(gate, [trial for trials in sequential for trial in trials.orders])


def _trials(befores: Sequence[Profile], run: Run) -> Iterator[Trials]:
    """Their tests hold wherever a run stopped, so also against another baseline, where they may be undecided."""
    with store_of(run) as (reader, conditions):
        for stop in standing_stops(reader.db, conditions):
            if not stop.spared and not any(before.tasks for before in befores):
                continue
            trials = Trials(reader, stop.design, befores)
            if trials.baseline != stop.baseline:
                if not stop.spared:
                    continue
                trials.gate.warnings.append("--until-sure stopped this run against another baseline than this one.")
            trials.catch_up()
            yield trials


def _own_baseline(gate: Gate, befores: Sequence[Origin], afters: Sequence[Origin]) -> None:
    """Episodes never fall short of themselves. Where the agent was changed, that pass would hide the change."""
    if not (shared := [origin for origin in afters if origin in befores]):
        return
    cause = "holds the very episodes that are checked, so no fall can show"
    fix = "Keep it in another folder, or use --save-baseline"
    versions = {origin.condition.agent_version for origin in befores} - {None}
    if len(versions) > 1 or any(origin.is_replayed for origin in shared):
        gate.findings.append(Finding(None, "comparable with the baseline", False, f"it {cause}. {fix}"))
    else:
        gate.warnings.append(f"The baseline {cause}. {fix}.")


def _limits(given: Mapping[str, float] | None) -> dict[str, float]:
    for name, limit in (given or {}).items():
        if not math.isfinite(limit):
            raise InputError(f"The threshold on {name} must be a number, and is {limit}.")
    return {field_name(name): limit for name, limit in (given or {}).items()}
