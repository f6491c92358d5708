"""The results in a run's folder."""

import copy
import heapq
import io
import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, Literal

from rich.console import Console

from dutybench.analysis.comparison import Comparisons, compare_profiles
from dutybench.analysis.gate import Gate
from dutybench.analysis.profiles import Profile, profile
from dutybench.analysis.summary import Summary, count_effort, pool_tactics, summarize
from dutybench.analysis.votes import majorities
from dutybench.api.event_loop import finish
from dutybench.api.judging import judge_options
from dutybench.core.episode import Condition, Episode
from dutybench.core.errors import InputError, RunStopped
from dutybench.core.events import JUDGE
from dutybench.core.judging import with_judge
from dutybench.core.reporting import Weights
from dutybench.core.suite import Suite, check_names
from dutybench.core.task import Task
from dutybench.interop.chat_export import ChatExport, ChatFormat, write_chat
from dutybench.interop.srbench.export import srbench_text
from dutybench.report.answer.changes import answer_of_change
from dutybench.report.answer.compose import compose
from dutybench.report.answer.parts import Answer
from dutybench.report.sources import Source, run_names
from dutybench.report.spreadsheet import episode_frame, write_csv
from dutybench.report.terminal.answer import print_answer
from dutybench.report.terminal.tables import print_tables
from dutybench.report.terminal.transcript import print_transcript
from dutybench.report.text import console
from dutybench.runs.play.judging import Judged, add_judge
from dutybench.runs.play.session import Tally
from dutybench.runs.store.database import FILE_NAME, reading
from dutybench.runs.store.reader import Origin, Planned, Reader
from dutybench.runs.store.recordings import Imported
from dutybench.runs.store.rescore import Rescored, rescore
from dutybench.runs.store.stops import discount_spared, standing_stops
from dutybench.suites import get_suite, suite_of

if TYPE_CHECKING:
    from pandas import DataFrame


class Run:
    """A stored run. Every method reads the folder anew, and `print(run)` gives the report."""

    def __init__(self, folder: Path, abstain_credit: float | None = None) -> None:
        self.folder = folder
        self.weights: Weights = {} if abstain_credit is None else {"abstain_credit": abstain_credit}
        self.tags: tuple[str, ...] = ()
        self._whole: Run | None = None  # a temporary folder lasts as long as the run that made it
        self.tally: Tally | None = None
        """What the call that returned this run played, reused and failed. None for an opened run."""
        self.gate: Gate | None = None
        """How the call that returned this run fared against its `baseline`. None if failed episodes left that open."""
        self.imported: Imported | None = None
        """What the import that returned this run added."""
        self.judged: Judged | None = None
        """What the judge of the last `rescore` did."""

    def summary(self) -> Summary:
        """Each condition's means, with intervals and counts."""
        with store_of(self) as (reader, conditions):
            exact = {p.condition.model_dump_json(): p for p in conditions}
            alike = {p.condition.model_dump_json(exclude={"recorded"}): p for p in conditions}

            def episodes_of(condition: Condition) -> Iterator[Episode] | None:
                # A companion that was imported is a recording of its own. Of several, the last counts.
                found = exact.get(condition.model_dump_json()) or alike.get(
                    condition.model_dump_json(exclude={"recorded"})
                )
                return reader.episodes(found, "cluster") if found else None

            summaries = [summarize(p.condition, p.episodes, episodes_of) for p in conditions]
            used = {p.baseline for p in conditions}
            hidden = [p for p in reader.conditions() if p.id in used and not p.shown]
            baselines = [count_effort(p.condition, p.episodes, reader.episodes(p)) for p in hidden]
            parts = list(zip([*conditions, *hidden], [*summaries, *baselines], strict=True))
            cuts = discount_spared(standing_stops(reader.db, conditions), parts)
            return Summary(summaries, self.weights, baselines, list(pool_tactics(summaries, episodes_of)), cuts)

    def answer(self) -> Answer:
        """What a report leads with: whether the agent serves its user, or which of several is best."""
        return answer_of([self])

    def tagged(self, tag: str | Iterable[str]) -> "Run":
        """This run, narrowed to the tasks that have every tag given."""
        narrowed = copy.copy(self)
        narrowed.tags = (*self.tags, *([tag] if isinstance(tag, str) else tag))
        narrowed._whole = self
        return narrowed

    def profiles(self) -> list[Profile]:
        """Each condition's watched scores, task by task."""
        with store_of(self) as (reader, conditions):
            return [profile(p.condition, p.episodes, reader.episodes(p, "cluster")) for p in conditions]

    def origins(self) -> list[Origin]:
        """For each condition, whether it was played anew, and whether by the last command on the folder."""
        with store_of(self) as (reader, conditions):
            return list(map(reader.origin, conditions))

    def compare(self, before: str | None = None, after: str | None = None) -> Comparisons:
        """Two of this run's conditions, each named by its label or a part of it. Two agents need no naming."""
        from dutybench.api.gating import compare  # it imports this module

        return compare(self, before_label=before, after_label=after)

    def to_frame(self, of: Literal["episodes", "summary"] = "episodes") -> "DataFrame":
        """A pandas frame: a row for each episode, or those of `Summary.to_frame`. A missing score is NaN."""
        if of not in ("episodes", "summary"):
            raise InputError(f"to_frame takes episodes or summary, and was given {of!r:.60}.")
        return self.summary().to_frame() if of == "summary" else episode_frame(self.iter_episodes(events=False))

    def write_csv(self, file: IO[str]) -> None:
        """A row for each episode, and a column for each score."""
        write_csv(file, lambda: self.iter_episodes(events=False))

    def write_chat(
        self, file: IO[str], min: Mapping[str, float] | None = None, format: ChatFormat = "chat"
    ) -> ChatExport:
        """A line for each episode that reaches every minimum: what its agent saw and did, as chat messages."""
        with store_of(self) as (reader, conditions):
            check_names(min or {}, [suite_of(p.condition) for p in conditions])
            episodes = (episode for p in conditions for episode in reader.episodes(p, events=True))
            return write_chat(file, episodes, reader.task, min or {}, format)

    def write_html(self, path: str | os.PathLike[str]) -> Path:
        """Write the report as one page that works offline."""
        return write_html([self], path)

    def episodes(self, events: bool = True) -> list[Episode]:
        """The played episodes, in plan order."""
        return list(self.iter_episodes(events))

    def iter_episodes(self, events: bool = True) -> Iterator[Episode]:
        """The same as `episodes`, one at a time, for runs too large to hold."""
        with store_of(self) as (reader, conditions):
            for planned in conditions:
                yield from reader.episodes(planned, events=events)

    def find(self, key: str) -> list[Episode]:
        """The episodes of the task with this id, or else those whose key starts with this."""
        with store_of(self) as (reader, conditions):
            return reader.find(key, conditions)

    def worst(self, count: int) -> list[Episode]:
        """The failed episodes and then those with the lowest main score, most failed checks first."""

        def merit(episode: Episode) -> tuple[float, int]:
            score = suite_of(episode.condition).merit(episode.scores)
            failed_checks = sum(not verdict.passed for verdict in episode.verdicts)
            return -1 if episode.failure else 1 if score is None else score, -failed_checks

        return heapq.nsmallest(count, self.iter_episodes(), key=merit)

    def task(self, episode: Episode) -> Task:
        with store_of(self) as (reader, _):
            return reader.task(episode.task_digest)

    def transcript(self, episode: Episode | str) -> str:
        """What `dutybench show` prints for an episode, a key or a task id."""
        text = io.StringIO()
        for found in self.find(episode if isinstance(episode, str) else episode.key):
            print_transcript(console(text), found, self.task(found))
        return text.getvalue()

    def to_srbench(self) -> Iterator[dict[str, Any]]:
        """For each condition, srbench's summary and per-task score fields."""
        with store_of(self) as (reader, conditions):
            for planned in conditions:
                yield json.loads("".join(srbench_text(planned.condition, reader.episodes(planned))))

    def write_srbench(self, file: IO[str]) -> None:
        """The same as `to_srbench`, as a line of JSON for each condition, for runs too large to hold."""
        with store_of(self) as (reader, conditions):
            for planned in conditions:
                file.writelines(srbench_text(planned.condition, reader.episodes(planned)))

    def rescore(self, judge_model: Any = None, **options: Any) -> Rescored:
        """Score every episode in the folder again, by today's rules. With `judge_model`, have that judge read them.

        The options are the flags of `dutybench rescore`, with underscores, and `judged` tells what the judge did.
        Raises `RunStopped` if it left episodes unread. Its verdicts so far are saved, and the same call goes on.
        """
        if judge_model is None and not options:
            return rescore(self.folder)
        chosen, rescored = judge_options({"judge_model": judge_model} | options), rescore(self.folder)
        self.judged = finish(add_judge(self.folder, chosen, lambda judged: None))
        if self.judged.waiting:
            reason = self.judged.stopped or self.judged.first_failure
            raise RunStopped(f"{reason}\nEpisodes not judged yet: {self.judged.waiting:,}. The same call judges them.")
        return rescored

    def __str__(self) -> str:
        text = io.StringIO()
        print_report(console(text), [self], self.summary(), in_full=True)
        return text.getvalue()

    def __repr__(self) -> str:
        return f"Run({str(self.folder)!r})"


@contextmanager
def store_of(run: Run) -> Iterator[tuple[Reader, list[Planned]]]:
    """A reader of the run's folder, and the conditions that the run shows."""
    with reading(run.folder) as db:
        reader = Reader(db, run.weights, run.tags)
        stored = reader.conditions()
        own = {p.id for p in stored} if not run.tally else set(run.tally.conditions)
        # A judge that was added since has put a copy in the place of each.
        replaced = [with_judge(p.condition, None) for p in stored if p.id in own and not p.shown]
        copies = {p.id for p in stored if JUDGE in p.condition.settings and with_judge(p.condition, None) in replaced}
        yield reader, [p for p in stored if p.shown and p.id in own | copies]


def open_run(
    folder: str | os.PathLike[str], abstain_credit: float | None = None, *, suites: Iterable[Suite[Any]] = ()
) -> Run:
    """Every condition stored in a folder. Raises `InputError` if it holds no run.

    `suites` are those of the run that no installed package provides.
    """
    for suite in suites:
        get_suite(suite)
    path = Path(folder)
    path = path.parent if path.name == FILE_NAME else path
    with reading(path):
        return Run(path, abstain_credit)


def summarize_runs(runs: Sequence[Run], majority: bool = False) -> Summary:
    """The conditions of several runs together. `majority` adds the vote of all their answers to each advice task."""
    parts = [run.summary() for run in runs]
    for part, name in zip(parts, run_names([run.folder for run in runs]), strict=True) if len(runs) > 1 else ():
        for own in (*part.conditions, *part.pooled):
            own.run = name
    conditions, baselines = (
        [c for part in parts for c in part.conditions],
        [b for part in parts for b in part.baselines],
    )
    summary = Summary(conditions, runs[0].weights, baselines, [pool for part in parts for pool in part.pooled])
    summary.cut_short = [cut for part in parts for cut in part.cut_short]
    if majority:
        summary.conditions += majorities(
            ((e, partial(run.task, e)) for run in runs for e in run.iter_episodes()), summary.weights
        )
    return summary


@contextmanager
def sources_of(runs: Sequence[Run]) -> Iterator[list[Source]]:
    with ExitStack() as stack:
        names = run_names([run.folder for run in runs])
        yield [Source(name, *stack.enter_context(store_of(run))) for name, run in zip(names, runs, strict=True)]


def answer_of(runs: Sequence[Run], summary: Summary | None = None) -> Answer:
    """Two runs that share tasks are taken as before and after. `summary` saves working it out again."""
    summary, comparisons = summary or summarize_runs(runs), None
    if len(runs) == 2 and all(own.run for own in summary.conditions):  # a majority vote belongs to neither
        with suppress(InputError):
            comparisons = compare_profiles(runs[0].profiles(), runs[1].profiles())
    with sources_of(runs) as sources:
        return compose(summary, sources, comparisons)


def answer_of_comparisons(comparisons: Comparisons, runs: Sequence[Run]) -> Answer:
    with sources_of(runs[:1] if runs[0].folder.samefile(runs[-1].folder) else runs) as sources:
        return answer_of_change(comparisons, sources)


def print_report(out: Console, runs: Sequence[Run], summary: Summary, in_full: bool = False) -> Answer:
    answer = answer_of(runs, summary)
    print_answer(out, answer)
    if in_full:
        out.print()
        print_tables(out, summary, answer.notes)
    return answer


def write_html(
    runs: Sequence[Run],
    path: str | os.PathLike[str],
    summary: Summary | None = None,
    quick: bool = False,
    answer: Answer | None = None,
) -> Path:
    """Write one page that works offline. `summary` and `answer` save work, and `quick` holds fewer transcripts."""
    from dutybench.report.page.document import write_page  # jinja2 is slow to import
    from dutybench.report.page.page_statistics import budget_for

    if not runs:
        raise InputError("A page needs at least one run.")
    summary = summary or summarize_runs(runs)
    answer = answer or answer_of(runs, summary)
    with sources_of(runs) as sources:
        write_page(Path(path), answer, summary, sources, budget_for(summary, quick))
    return Path(path)
