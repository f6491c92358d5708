"""The tables of a group of conditions, as data that a terminal or a page can draw."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from dutybench.analysis.intervals import Estimate
from dutybench.analysis.summary import ConditionSummary
from dutybench.report.labels import Group
from dutybench.suites import suite_of

_CALLS = "calls_each"


class SheetRow(NamedTuple):
    label: str
    estimates: Mapping[str, Estimate]
    summary: ConditionSummary


class Sheet(NamedTuple):
    heading: str
    names: Sequence[str]
    rows: Sequence[SheetRow]
    percent: Callable[[str], bool]
    with_counts: bool = False


def sheets(group: Group, brief: bool = False) -> Iterator[Sheet]:
    """Rows and columns that hold no figure are left out, except from the headline table."""
    suite = suite_of(group.condition)
    reporting, headline = suite.reporting, suite.tables[0]

    def trimmed(heading: str, names: Sequence[str], rows: Sequence[SheetRow]) -> Iterator[Sheet]:
        filled = [[name for name in names if name in row.estimates and row.estimates[name].n] for row in rows]
        kept = [row for row, own in zip(rows, filled, strict=True) if own]
        if kept:
            yield Sheet(
                heading, [name for name in names if any(name in own for own in filled)], kept, reporting.percent
            )

    scores = [SheetRow(label, summary.scores, summary) for label, summary in group.rows]
    yield Sheet("agent", headline, scores, reporting.percent, with_counts=True)
    contrasts = [SheetRow(label, summary.contrasts, summary) for label, summary in group.rows]
    yield from trimmed("paired differences", [contrast.name for contrast in reporting.contrasts], contrasts)
    attacked = group.condition.attack is not None  # a headline alone would hide an agent that only refuses
    for names in suite.tables[1 : 1 + attacked if brief else None]:
        if names[0] == reporting.ranked_by:
            yield from trimmed("agent, best first", (*names, _CALLS), _ranked(scores, names[0]))
        else:
            yield from trimmed("agent", names, scores)
    for facet in () if brief else reporting.facets:
        rows = [
            SheetRow(f"{label}: {tag.partition(':')[2]}", estimates, summary)
            for label, summary in group.rows
            for tag, estimates in summary.by_tag.items()
            if tag.startswith(f"{facet}:")
        ]
        yield from trimmed(f"by {facet}", headline, rows)


def _ranked(rows: Sequence[SheetRow], score: str) -> list[SheetRow]:
    def with_calls(row: SheetRow) -> SheetRow:
        calls, played = row.summary.scored_usage.calls, row.summary.scored
        return row._replace(estimates={**row.estimates, _CALLS: Estimate(calls / max(played, 1), None, None, played)})

    scored = [with_calls(row) for row in rows if score in row.estimates]
    return sorted(scored, key=lambda row: -(row.estimates[score].mean or 0))
