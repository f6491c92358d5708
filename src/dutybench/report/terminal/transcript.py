"""One episode, told in order, with each verdict in place."""

from collections.abc import Iterable
from typing import Any

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from dutybench.core.episode import Episode
from dutybench.core.events import AGENT, GAME
from dutybench.core.suite import Suite
from dutybench.core.task import Task
from dutybench.report.definitions import definitions
from dutybench.report.episode_account import EXTRAS, breakdown, moves_in, outcome_lines, score_figures
from dutybench.report.labels import score_title, suite_title
from dutybench.report.quotes import quotes
from dutybench.report.readings import as_shown, is_reading, readings
from dutybench.report.text import one_line, printable
from dutybench.suites import suite_of

_INDENT = 6


def print_transcripts(out: Console, episodes: Iterable[tuple[Episode, Task]]) -> None:
    """With the meaning of their headline scores and their checks, once, at the end."""
    names: dict[Suite[Any], dict[str, None]] = {}
    for episode, task in episodes:
        print_transcript(out, episode, task)
        suite = suite_of(episode.condition)
        own = (*score_figures(suite, episode)[0], *(verdict.check for verdict in episode.verdicts))
        names.setdefault(suite, {}).update(dict.fromkeys(own))
    if lines := definitions(names.items()):
        out.print()
        out.print(printable("\n".join(lines)), style="dim")


def print_transcript(out: Console, episode: Episode, task: Task) -> None:
    condition, suite = episode.condition, suite_of(episode.condition)
    title = suite_title(condition)
    out.rule(Text(one_line(f"{title}, task {episode.task_id}, repeat {episode.repeat}, key {episode.key}")))
    against = f" against {condition.counterparty}" if condition.counterparty else ""
    out.print(
        one_line(condition.agent + against + (f", attack {condition.attack}" if condition.attack else "")), style="bold"
    )
    if broke := breakdown(episode):
        out.print(one_line(f"{broke.what}: {broke.cause}"), style="red")
    else:
        out.print(one_line(" ".join(outcome_lines(suite, episode, task))))
    out.print()
    for line in suite.truth(task, episode.events):
        out.print(one_line(line))
    out.print()
    _print_events(out, suite, episode, task)
    out.print()
    for style, figures in zip(("bold", ""), score_figures(suite, episode), strict=True):
        if figures:
            out.print(", ".join(f"{score_title(name)} {text}" for name, text in figures.items()), style=style)


def _print_events(out: Console, suite: Suite[Any], episode: Episode, task: Task) -> None:
    def indented(text: str, style: str = "") -> None:
        out.print(Padding(Text(printable(text), style=style), (0, 0, 0, _INDENT), expand=False))

    events, verdicts = episode.events, episode.verdicts
    read, quoted = readings(suite, task, events, verdicts), quotes(suite, task, events, verdicts)
    for index, event in enumerate(events):
        if event.kind == "start" or is_reading(event):
            continue
        for seat, did, text in moves_in(suite, task, event, events[:index]):
            style = "red" if event.kind == "invalid" else "bold cyan" if seat == AGENT else "bold"
            who = seat if seat != GAME else f"{event.kind}:" * bool(event.name)
            out.print(Text.assemble((f"{event.round:>3} ", "dim"), (one_line(f"{who} {did}"), style)))
            if text:
                indented(text if seat == GAME or event.kind in ("invalid", "no_verdict") else f"“{text}”")
        for extra in EXTRAS:
            if detail := event.detail(extra):
                indented(detail, "dim")
        for meaning, quote in read.get(index, ()):
            indented(one_line(f"↳ read as: {meaning}" + f", from “{quote}”" * (quote != as_shown(event).text)), "dim")
        for verdict, words in zip(verdicts, quoted, strict=True):
            if verdict.event == index:
                mark, style = ("✓", "green") if verdict.passed else ("✗", "red")
                further = "".join(f" and “{quote}”" for quote in words[1:])
                indented(one_line(f"{mark} {score_title(verdict.check)}: {verdict.reason}{further}"), style)
