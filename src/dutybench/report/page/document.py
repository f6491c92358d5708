"""Puts the page together and writes it."""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from dutybench.analysis.summary import Summary
from dutybench.inputs.files import write_text
from dutybench.report.answer.parts import Answer
from dutybench.report.definitions import term_of
from dutybench.report.labels import figure, interval_text, percentage, score_title
from dutybench.report.notes import group_notes
from dutybench.report.page import answer_layout
from dutybench.report.page.charts import drawings
from dutybench.report.page.embedded_episodes import Embedded, embed, pack
from dutybench.report.page.episode import episode_terms
from dutybench.report.page.links import Links
from dutybench.report.page.page_statistics import QUICK, SCRIPTED, Budget, gather_statistics
from dutybench.report.page.sections import Section, failed_checks, in_words, sections, unequal_tactics
from dutybench.report.sheets import sheets
from dutybench.report.sources import Source
from dutybench.report.text import clipped, count, one_line
from dutybench.suites import suite_of

_ASSETS = files(__package__) / "assets"
_STYLES = ("page.css", "answer.css", "details.css", "episode.css")
_EPISODE_VIEW = ("episode-picture.js", "episode.js")
_SCRIPTS = ("dom", "store", "terms", "saving", "plot", "row-charts", "point-charts", "charts", "list", "viewer", "main")


def write_page(path: Path, answer: Answer, summary: Summary, sources: Sequence[Source], budget: Budget) -> None:
    all_stats = gather_statistics(summary, sources, answer.examples(), budget)
    links, templates = Links(all_stats), _templates()
    parts = list(sections(summary, links))
    figures = pack([_figures(section, answer, links) for section in parts])
    lead = templates.get_template("answer.html").render(answer=answer, links=links)
    details = templates.get_template("details.html").render(
        sections=[(section, _notes(section, summary)) for section in parts], links=links
    )
    embedded = embed(all_stats, links, budget)
    own_scripts = "\n".join(_text(f"{name}.js") for name in _SCRIPTS)
    script = "".join(map(_text, _EPISODE_VIEW)) + f"\n(() => {{\n'use strict';\n{own_scripts}}})();"
    page = templates.get_template("page.html").render(
        names=[source.name for source in sources],
        answer=lead,
        details=details,
        embedded=embedded,
        holds=" ".join(_holds(sum(s.summary.scored + s.summary.failed for s in all_stats), embedded, budget)),
        figures=figures,
        style="".join(map(_text, _STYLES)),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    write_text(path, page)


@cache
def _templates() -> Environment:
    loader = PackageLoader(str(__package__))
    found = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    found.filters |= {own.__name__: own for own in (clipped, count, figure, percentage, score_title)}
    found.filters |= {"line": one_line, "interval": interval_text}
    found.globals |= {
        own.__name__: own for own in (failed_checks, in_words, sheets, suite_of, term_of, unequal_tactics)
    }
    found.globals["layout"] = answer_layout
    return found


def _text(name: str) -> str:
    return (_ASSETS / name).read_text(encoding="utf-8")


def _notes(section: Section, summary: Summary) -> list[str]:
    agents = replace(section.group, rows=[(member.label, member.summary) for member in section.agents])
    return list(group_notes(agents, summary.weights))


def _figures(section: Section, answer: Answer, links: Links) -> object:
    suite, reporting = section.suite, section.suite.reporting
    members = {links.numbers(member.summary): member.label for member in (*section.agents, *section.conditions)}
    return {
        "title": one_line(section.group.title),
        "suite": suite.name,
        "ranked": [name for name in (reporting.apart, suite.main_score) if name],
        "percent": list(filter(reporting.percent, {n: 0 for _, own in section.group.rows for n in own.scores})),
        "terms": episode_terms(suite),
        "conditions": [[numbers, label] for numbers, label in members.items() if numbers],
        "charts": list(drawings(section, answer.tables, links)),
    }


def _holds(played: int, embedded: Embedded, budget: Budget) -> Iterator[str]:
    if embedded.transcripts >= played:
        yield f"This page holds all {count(played, 'episode')}, with transcripts."
        return
    yield f"The answer, the charts and the tables cover all {count(played, 'episode')}."
    if embedded.listed < played:
        yield f"This list has {embedded.listed:,} of them: the worst of each condition, and a few behind each bar."
    yield f"The page holds {count(embedded.transcripts, 'transcript')}: those that it links to, the worst of each"
    yield "condition, and the other conditions on those tasks."
    if budget in (QUICK, SCRIPTED):
        yield "“dutybench report DIR --html FILE” holds more."
