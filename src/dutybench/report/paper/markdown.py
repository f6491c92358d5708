"""A report as Markdown: the answer, and then the tables."""

from collections.abc import Iterator

from dutybench.analysis.intervals import Estimate
from dutybench.analysis.summary import Summary
from dutybench.report.answer.markdown import answer_markdown
from dutybench.report.answer.parts import Answer
from dutybench.report.definitions import definitions
from dutybench.report.labels import figure, interval_text, score_title
from dutybench.report.notes import group_notes
from dutybench.report.paper.sections import episodes, sections
from dutybench.report.sheets import Sheet
from dutybench.report.text import as_markdown
from dutybench.suites import suite_of

_LEGEND = "Each mean has its 95% interval beside it. Episodes are scored/planned, and failed ones are in no mean."


def report_markdown(summary: Summary, answer: Answer, in_full: bool = False) -> str:
    return answer_markdown(answer) + "".join(f"\n{part}\n" for part in _parts(summary, answer, in_full))


def _parts(summary: Summary, answer: Answer, in_full: bool) -> Iterator[str]:
    yield "## Scores"
    shown = []
    for group, sheets in sections(summary, in_full):
        shown += [(suite_of(group.condition), sheet.names) for sheet in sheets]
        yield f"### {as_markdown(group.title)}"
        yield from map(_table, sheets)
        notes = (note for note in group_notes(group, summary.weights) if not any(note in said for said in answer.notes))
        if listed := "\n".join(f"- {as_markdown(note)}" for note in notes):
            yield listed
    defined = [text for text in definitions(shown) if text not in answer.definitions]
    yield from (f"<sub>{as_markdown(text)}</sub>" for text in (*defined, _LEGEND))


def _table(sheet: Sheet) -> str:
    rows = [[sheet.heading, *map(score_title, sheet.names), *["episodes"] * sheet.with_counts]]
    for label, estimates, summary in sheet.rows:
        cells = (_cell(estimates.get(name), sheet.percent(name)) for name in sheet.names)
        rows.append([label, *cells, *[episodes(summary)] * sheet.with_counts])
    head, *body = (f"| {' | '.join(map(as_markdown, row))} |" for row in rows)
    return "\n".join([head, "|---|" + "--:|" * (len(rows[0]) - 1), *body])


def _cell(estimate: Estimate | None, percent: bool) -> str:
    if estimate is None or estimate.mean is None:
        return "–"
    interval = interval_text(estimate, percent)
    return figure(estimate.mean, percent) + f" ({interval})" * bool(interval)
