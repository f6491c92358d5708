"""Starting a run, from a script or from inside an event loop."""

import os
import shutil
import tempfile
import weakref
from pathlib import Path
from typing import Any

from dutybench.analysis.profiles import Profile
from dutybench.api.event_loop import finish
from dutybench.api.gating import baseline_of, check, stops_of
from dutybench.api.results import Run
from dutybench.api.tasks import sources
from dutybench.core.errors import InputError, RunStopped
from dutybench.players.threads import callers_loop
from dutybench.runs.plan.config import with_config
from dutybench.runs.plan.forecast import Forecast, forecast
from dutybench.runs.plan.options import Options, read_options
from dutybench.runs.play.runner import execute
from dutybench.runs.play.session import Watcher
from dutybench.runs.store.trials import require_counterparts, require_tasks
from dutybench.suites import SuiteOrName


def run(*suites: SuiteOrName, progress: Watcher | None = None, **options: Any) -> Run:
    """Play the suites, and return the results. It also works where an event loop is running.

    A suite is a name or a `Suite`. The options are the flags of `dutybench run`, with underscores.
    Those that can be given twice take a list, and `agent` and `counterparty` also take a function or a class.
    With no `output_dir`, the results last as long as the returned `Run`. `progress` is called with a
    `Tally` whenever episodes have been saved. `config` names a file of further options.
    With `baseline`, the run's `gate` is what `check` gives against it, and `until_sure` plays only until that is known.

    Raises `InputError` for bad input, and `RunStopped` when no further episode can succeed, or
    `max_cost` or `max_calls` is reached.
    """
    return finish(_to_the_end(suites, progress, options))


async def arun(*suites: SuiteOrName, progress: Watcher | None = None, **options: Any) -> Run:
    """`run`, on the caller's own event loop. Async agents run there too, so they must not block it."""
    before = callers_loop.set(True)
    try:
        return await _to_the_end(suites, progress, options)
    finally:
        callers_loop.reset(before)


def dry_run(*suites: SuiteOrName, **options: Any) -> Forecast:
    """What `run` would play and spend with these options. It needs no key, contacts nothing and writes nothing."""
    return foresee(_options(suites, options))


def foresee(options: Options) -> Forecast:
    baseline, found = _baseline(options), finish(forecast(options, sources(options)))
    if baseline:
        require_counterparts(baseline, [part.condition for part in found.conditions if not part.is_baseline])
    return found


def _baseline(options: Options) -> list[Profile]:
    if options.baseline is None:
        if options.until_sure:
            raise InputError("--until-sure needs --baseline. Save one with `dutybench check DIR --save-baseline FILE`.")
        return []
    if not isinstance(options.baseline, Run | str | os.PathLike):
        raise InputError("baseline should be a run, or the path of its folder or of a saved baseline.")
    profiles, earlier = baseline_of(options.baseline, options.weights)
    if earlier and (folder := options.output_dir) and folder.exists() and folder.samefile(earlier.folder):
        raise InputError(f"{folder} cannot be its own baseline. Give another --output-dir, or use --save-baseline.")
    if options.until_sure:
        require_tasks(profiles)
    return profiles


def _options(suites: tuple[SuiteOrName, ...], options: dict[str, Any]) -> Options:
    return read_options(with_config({"suites": suites or None} | options))


async def _to_the_end(suites: tuple[SuiteOrName, ...], progress: Watcher | None, options: dict[str, Any]) -> Run:
    result = await start(_options(suites, options), progress)
    if result.tally and result.tally.stopped:
        raise RunStopped(result.tally.stopped)
    return result


async def start(options: Options, progress: Watcher | None) -> Run:
    """Like `arun`, but a run that was stopped is returned, with the reason in its tally."""
    baseline, found = _baseline(options), sources(options)
    folder = options.output_dir or Path(tempfile.mkdtemp(prefix="dutybench-"))
    result = Run(folder)
    result.weights = options.weights
    if not options.output_dir:
        weakref.finalize(result, shutil.rmtree, folder, ignore_errors=True)
    result.tally = await execute(options, found, folder, progress or (lambda tally: None), baseline)
    if baseline and (result.tally.is_complete or stops_of(result)):
        result.gate = check(result, baseline=options.baseline, allow_agent_errors=options.allow_agent_errors)
    return result
