"""Puts the page together and writes it."""

import base64
import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from dutybench.analysis.summary import ConditionSummary, Summary
from dutybench.inputs.files import write_text
from dutybench.report.labels import Group, figure, groups, interval_text, score_title
from dutybench.report.notes import counterparty_notes, group_notes, run_notes
from dutybench.report.page.charts import Member, drawings
from dutybench.report.page.embedded_episodes import Embedded, embed, pack
from dutybench.report.page.page_statistics import QUICK, SCRIPTED, Budget, PageStatistics, gather_statistics
from dutybench.report.page.verdict import finding
from dutybench.report.page.yardsticks import pair_all
from dutybench.report.sheets import sheets
from dutybench.report.sources import Source
from dutybench.report.text import count, one_line
from dutybench.suites import suite_of

_ASSETS = files(__package__) / "assets"
_SCRIPTS = ("dom.js", "store.js", "plot.js", "charts.js", "list.js", "main.js")
_CHECKS_SHOWN = 6


class FailedCheck(NamedTuple):
    name: str
    member: Member
    episodes: int
    examples: list[tuple[str, str, str]]
    """Of the worst episodes: the link, the task, and why it failed."""


class Section(NamedTuple):
    group: Group
    members: list[Member]
    checks: list[FailedCheck]
    caveats: list[str]


def write_page(path: Path, summary: Summary, sources: Sequence[Source], budget: Budget) -> None:
    all_stats = gather_statistics(summary, sources, budget)
    embedded, paired = embed(all_stats, budget), pair_all(all_stats, budget)
    by_summary, sections = {id(found.summary): found for found in all_stats}, []
    for group in groups(summary.conditions):
        group.rows = _told_apart(group, by_summary)
        members = [
            Member(label, own, found := by_summary.get(id(own)), paired[found.number] if found else ())
            for label, own in group.rows
        ]
        members.sort(key=lambda member: member.summary.condition.agent.startswith("builtin:"))  # the user's own first
        first = group.rows[0][1].condition
        caveats = [*counterparty_notes(first), *suite_of(group.condition).reporting.caveats(first, summary.weights)]
        sections.append(Section(group, members, _failed_checks(members, embedded), caveats))
    episode_view = _text("episode-picture.js") + _text("episode.js")
    script = episode_view + "\n(() => {\n'use strict';\n" + "\n".join(map(_text, _SCRIPTS)) + "})();"
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters |= {"line": one_line, "score_title": score_title, "figure": figure, "count": count}
    environment.globals |= {"finding": finding, "sheets": sheets, "notes": group_notes, "interval": interval_text}
    page = environment.from_string(_text("page.html")).render(
        names=[source.name for source in sources],
        summary=summary,
        sections=sections,
        baseline_notes=list(run_notes(summary)),
        embedded=embedded,
        holds=" ".join(_holds(all_stats, embedded, budget)),
        figures=pack([_figures(section) for section in sections]),
        style=_text("page.css") + _text("episode.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    write_text(path, page)


def _text(name: str) -> str:
    return (_ASSETS / name).read_text(encoding="utf-8")


def _told_apart(group: Group, all_stats: Mapping[int, PageStatistics]) -> list[tuple[str, ConditionSummary]]:
    """Two runs can hold the same condition. Their folders then name them."""
    uses = Counter(label for label, _ in group.rows)
    return [
        (one_line(f"{label} in {found.source.name}" if uses[label] > 1 and found else label), own)
        for label, own in group.rows
        for found in [all_stats.get(id(own))]
    ]


def _failed_checks(members: Sequence[Member], embedded: Embedded) -> list[FailedCheck]:
    checks = []
    for member in members:
        for name, episodes in member.stats.examples.items() if member.stats else ():
            assert member.stats
            examples = [
                (
                    embedded.links[member.stats.number, episode.key],
                    episode.task_id,
                    next(v.reason for v in episode.verdicts if v.check == name and not v.passed),
                )
                for episode in episodes
            ]
            checks.append(FailedCheck(name, member, member.summary.failed_checks[name], examples))

    def order(check: FailedCheck) -> tuple[bool, float, str]:
        own = check.member.summary
        return own.condition.agent.startswith("builtin:"), -check.episodes / max(own.scored, 1), check.name

    # Each kind of check has a place before any has a second, so that one kind cannot hide the others.
    checks.sort(key=order)
    leading = {check.name: check for check in reversed(checks)}
    checks.sort(key=lambda check: (order(check)[0], leading[check.name] is not check))
    return checks[:_CHECKS_SHOWN]


def _figures(section: Section) -> object:
    suite = suite_of(section.group.condition)
    return {
        "title": one_line(section.group.title),
        "suite": suite.name,
        "main": suite.main_score,
        "conditions": [[member.stats.number, member.label] for member in section.members if member.stats],
        "charts": list(drawings(suite, section.members)),
    }


def _holds(all_stats: Sequence[PageStatistics], embedded: Embedded, budget: Budget) -> Iterator[str]:
    played = sum(found.summary.scored + found.summary.failed for found in all_stats)
    if embedded.transcripts >= played:
        yield f"This page holds all {count(played, 'episode')}, with transcripts."
        return
    yield f"The tables cover all {count(played, 'episode')}."
    if embedded.listed < played:
        yield f"This list has {embedded.listed:,} of them: the worst of each condition."
    yield f"The page holds {count(embedded.transcripts, 'transcript')}: the worst of each condition in turn,"
    yield "then the other conditions on those tasks."
    if budget in (QUICK, SCRIPTED):
        yield "“dutybench report DIR --html FILE” holds more."
