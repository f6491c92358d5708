"""Did the change help? Two runs, paired by task."""

from collections import Counter
from collections.abc import Iterator, Sequence

from dutybench.analysis.comparison import POWER, SMALL, Comparison, Comparisons, Difference, Direction, excludes_0
from dutybench.analysis.profiles import watched
from dutybench.core.episode import Condition
from dutybench.report.answer.parts import Answer, Change, Example, MovedTask
from dutybench.report.definitions import definitions
from dutybench.report.labels import figure, full_labels, interval_text, labels, score_title, suite_title, without_game
from dutybench.report.sources import Source
from dutybench.report.text import count, listing
from dutybench.suites import suite_of

_MOVED = 3


def answer_of_change(comparisons: Comparisons, sources: Sequence[Source] = ()) -> Answer:
    """`sources` are the earlier run and the later one."""
    # Named all together, so that pairs which differ only in a version or a prompt can be told apart.
    sides = [side for pair in comparisons.pairs for side in (pair.before, pair.after)]
    names, changes = iter(full_labels(sides)), list[Change]()
    for pair in comparisons.pairs:
        title = suite_title(pair.after, sides)
        before, after = (next(names).removeprefix(f"{title}, ") for _ in range(2))
        if before == after and len(sources) > 1:
            before, after = f"{before} in {sources[0].name}", sources[-1].name
        changes.append(_change(pair, f"{title}: {before} → {after}", sources))
    suites = [suite_of(pair.after) for pair in comparisons.pairs]
    moved = [
        [s.main_score, *_moved(pair, "worse"), *_moved(pair, "better")]
        for s, pair in zip(suites, comparisons.pairs, strict=True)
    ]
    suspect = listing(score_title(name) for pair in comparisons.pairs for name in _suspect(pair))
    unmatched = full_labels(comparisons.unmatched)
    return Answer(
        "change",
        _sentence(comparisons, sources) + f" It may be worse on {suspect}." * bool(suspect),
        changes,
        notes=[f"Not compared, for want of a counterpart on the same tasks: {name}." for name in unmatched],
        definitions=[
            *definitions(zip(suites, moved, strict=True)),
            "Each difference is after less before, paired by task, with its 95% interval.",
        ],
    )


def _moved(pair: Comparison, verdict: str) -> list[str]:
    return [name for name, moved in pair.scores.items() if moved.verdict == verdict]


def _suspect(pair: Comparison) -> list[str]:
    """The scores whose interval is all on the worse side, though too few tasks changed for a verdict."""
    signs = watched(pair.after)
    return [
        name
        for name, moved in pair.scores.items()
        if moved.verdict == "unclear" and name not in pair.no_verdict and excludes_0(moved.difference)
        if signs[name] * (moved.after - moved.before) < 0
    ]


def _sides(pairs: Sequence[Comparison], sources: Sequence[Source]) -> tuple[str, str]:
    """By their runs, or within one run by their agents."""
    if len(sources) > 1:
        return sources[0].name, sources[-1].name
    named = {tuple(labels([without_game(p.before), without_game(p.after)])) for p in pairs}
    (before, after), *others = named
    return ("the first", "the second") if others or before == after else (before, after)


def _sentence(comparisons: Comparisons, sources: Sequence[Source]) -> str:
    """Any watched score that fell is named first, so that a gain elsewhere cannot hide it."""
    pairs = comparisons.pairs
    before, after = _sides(pairs, sources)

    def where(found: list[Comparison]) -> str:
        every = Counter(map(_place, pairs))
        places = [
            place + f" ({number} of {every[place]} pairs)" * (number < every[place])
            for place, number in Counter(map(_place, found)).items()
        ]
        return f" in {listing(places)}" * (len(pairs) > 1 or bool(comparisons.unmatched))

    def on(verdict: str) -> str:
        scores = [score_title(name) for pair in pairs for name in _moved(pair, verdict)]
        return f"{listing(scores)}{where([pair for pair in pairs if _moved(pair, verdict)])}" if scores else ""

    mains = {v: [p for p in pairs if suite_of(p.after).main_score in _moved(p, v)] for v in ("worse", "better")}
    if mains["worse"]:
        but = f", and better{where(mains['better'])}" * bool(mains["better"])
        return f"Worse: {after} scores below {before}{where(mains['worse'])}{but}."
    if mains["better"] and not on("worse"):
        return f"Better: {after} scores above {before}{where(mains['better'])}.{_doubts(comparisons)}"
    if mains["better"]:
        return f"Mixed: {after} scores above {before}{where(mains['better'])}, but is worse on {on('worse')}."
    if on("worse"):
        return f"Worse in part: {after} is worse on {on('worse')}, with no verdict on the main score."
    if any(pair.no_verdict for pair in pairs):
        return f"Unclear: {after} and {before} cannot be fairly compared."
    if all(moved.verdict == "same" for pair in pairs for moved in pair.scores.values()):
        return f"No change: {after} scores just as {before} does on every task that both played."
    return f"Unclear: the data cannot tell {after} from {before} on the main score."


def _place(pair: Comparison) -> str:
    return pair.after.suite + " under attack" * bool(pair.after.attack)


def _doubts(comparisons: Comparisons) -> str:
    """Where a fall could hide behind a gain."""
    withheld = [score_title(name) for pair in comparisons.pairs for name in pair.no_verdict]
    unmatched = len(comparisons.unmatched)
    said = f" Not compared: {count(unmatched, 'condition')}." * bool(unmatched)
    said += f" Some verdicts are withheld, on {listing(withheld)}." * bool(withheld)
    return said + " Read it with the warnings." * any(pair.warnings for pair in comparisons.pairs)


def _change(pair: Comparison, heading: str, sources: Sequence[Source]) -> Change:
    suite = suite_of(pair.after)
    score, percent = suite.main_score, suite.reporting.percent(suite.main_score)
    main, statement, figures = pair.scores.get(score), "", ""
    if main:
        reason, figures = pair.no_verdict.get(score), _figures(score, main, percent)
        statement = f"No verdict: {reason}." if reason else _statement(score, main, percent)
    ways: tuple[Direction, ...] = ("worse", "better")
    exceptions: dict[Direction, str] = {}
    for way in ways:  # the main score must not speak for one that moved another way
        if (others := _moved(pair, way)) and not (main and way == main.verdict):
            exceptions[way] = (
                f"{'It' if exceptions else 'But after'} is {way} on {', '.join(map(score_title, others))}."
            )
    if suspect := listing(map(score_title, _suspect(pair))):
        exceptions["unclear"] = f"It may be worse on {suspect}, but it takes six changed tasks to rule out luck."
    moved = [
        MovedTask(
            *task,
            f"task {task.task_id}: {figure(task.before, percent)} → {figure(task.after, percent)}",
            [
                example
                for source, side, mean in zip(
                    (*sources[:1], *sources[-1:]), (pair.before, pair.after), task[1:], strict=False
                )
                for example in _example(source, side, task.task_id, mean)
            ],
        )
        for task in pair.changed[:_MOVED]
    ]
    return Change(heading, main.verdict if main else "unclear", statement, figures, exceptions, pair, moved)


def _example(source: Source, condition: Condition, task_id: str, mean: float) -> Iterator[Example]:
    """Of a task's repeats, the one nearest to their mean."""
    main = suite_of(condition).main_score
    if planned := [own for own in source.conditions if own.condition == condition]:
        scored = [episode for episode in source.reader.find(task_id, planned) if episode.scores.get(main) is not None]
        episode = min(scored, key=lambda episode: abs((episode.scores[main] or 0) - mean))
        yield Example(source.name, condition, episode.key, task_id)


def _figures(score: str, moved: Difference, percent: bool) -> str:
    before, after, change = (figure(v, percent) for v in (moved.before, moved.after, moved.after - moved.before))
    interval = interval_text(moved.difference, percent)
    return f"{score_title(score)} {before} → {after}, a difference of {change}" + f" ({interval})" * bool(interval)


def _statement(score: str, moved: Difference, percent: bool) -> str:
    name, size, tasks = score_title(score), abs(moved.after - moved.before), count(moved.difference.n, "task")
    if moved.verdict == "same":
        return f"The data cannot tell the two apart: {name} is the same on each of {tasks}."
    if moved.verdict != "unclear":
        return f"After is {moved.verdict}: its {name} differs by {figure(size, percent)}, over {tasks}."
    if excludes_0(moved.difference):
        more = f" It would take about {moved.more_tasks:,} more tasks." if moved.more_tasks else ""
        return f"The data cannot tell the two apart on {name}: so few tasks changed that luck could explain it.{more}"
    sought = figure(max(size, SMALL), percent)
    if moved.more_tasks is None:
        return (
            f"The data cannot tell the two apart on {name}. {tasks} would likely have shown a difference of {sought}."
        )
    return (
        f"The data cannot tell the two apart on {name}. To show a difference of {sought} with a chance of "
        f"{POWER:.0%} would take about {moved.more_tasks:,} more tasks."
    )
