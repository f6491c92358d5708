"""A report's tables as LaTeX, to input into a document that loads booktabs."""

import math
import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from dutybench.analysis.intervals import Estimate
from dutybench.analysis.summary import Summary
from dutybench.report.definitions import definitions
from dutybench.report.labels import figure, interval_text, score_title
from dutybench.report.notes import group_notes
from dutybench.report.paper.sections import episodes, sections
from dutybench.report.sheets import Sheet
from dutybench.report.text import one_line
from dutybench.suites import suite_of

T = TypeVar("T")

_ROWS, _COLUMNS = 12, 6
"""The most in one table, so that it fits a page of the article class."""
_LINE_LETTERS = 72
"""About so many fill a line of it."""
_FLOATS = 12
"""LaTeX stops if too many tables wait for a page."""
_LEGEND = "Means, each with its 95% interval under it."
_COUNTS = "Episodes are scored/planned, and failed ones are in no mean."

_ESCAPES = {
    **{sign: f"\\{sign}" for sign in "&%$#_{}"},
    **{sign: f"{{{sign}}}" for sign in "[]*"},  # at the start of a row, they would be an argument of the line break
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
    '"': r"\texttt{\char34}",
    "−": "$-$",
}
_UNPRINTABLE = re.compile("[^ -~À-ÏÑ-Ýß-ïñ-ýÿĆćČčĚěĞğİıŁłŃńŐőŒœŘřŚśŞşŠšŰűŹ-ž£¥€°±·–—‘’“”…→−]")
"""pdfLaTeX stops at a letter that its fonts lack."""


def as_latex(text: str) -> str:
    """Text that prints as it reads. A letter of another script is given by its number in Unicode."""
    known = _UNPRINTABLE.sub(lambda found: f"<U+{ord(found[0]):04X}>", one_line(text))
    return re.sub("-(?=-)", "-{}", known.translate(str.maketrans(_ESCAPES)))


def report_latex(summary: Summary, in_full: bool = False) -> str:
    parts = [r"% Needs \usepackage{booktabs}."]
    for number, table in enumerate(_tables(summary, in_full), start=1):
        parts += [table, *[r"\clearpage"] * (number % _FLOATS == 0)]
    return "\n\n".join(parts) + "\n"


def _tables(summary: Summary, in_full: bool) -> Iterator[str]:
    for group, sheets in sections(summary, in_full):
        warnings = [f"Warning: {warning}" for warning in [summary.stale_scores(group.suite)] if warning]
        warnings += [sentence for cut in summary.cut_short if group.suite in cut.suites for sentence in cut.sentences]
        for sheet in sheets:
            title = group.title + f": {sheet.heading}" * (sheet.heading != "agent")
            for names in _pieces(sheet.names, _COLUMNS):
                for rows in _pieces(sheet.rows, _ROWS):
                    notes = [*warnings, *definitions([(suite_of(group.condition), names)])]
                    if sheet.with_counts and names[0] == sheet.names[0]:
                        own = replace(group, rows=[(row.label, row.summary) for row in rows])
                        notes += [_COUNTS, *group_notes(own, summary.weights)]
                    yield _table(sheet._replace(names=names, rows=rows), f"{title}. {_LEGEND}", notes)


def _pieces(items: Sequence[T], most: int) -> Iterator[Sequence[T]]:
    """As few as can be, of about one size."""
    size = math.ceil(len(items) / math.ceil(len(items) / most))
    return (items[start : start + size] for start in range(0, len(items), size))


def _table(sheet: Sheet, caption: str, notes: Sequence[str]) -> str:
    lines = [
        r"\begin{table}[htbp]",
        r"\centering\small\setlength{\tabcolsep}{3pt}\setlength{\belowcaptionskip}{5pt}",
        rf"\caption{{{as_latex(caption)}}}",
        rf"\begin{{tabular}}{{@{{}}l{'r' * len(sheet.names)}@{{}}}}",
        r"\toprule",
        _row("agent", [_heading(name) for name in sheet.names]),
        r"\midrule",
    ]
    room = max(_LINE_LETTERS - sum(_width(sheet, name) for name in sheet.names), _LINE_LETTERS / 5)
    for place, (label, estimates, summary) in enumerate(sheet.rows):
        means, intervals = zip(*(_cell(estimates.get(name), sheet.percent(name)) for name in sheet.names), strict=True)
        count = rf"\scriptsize {episodes(summary)} episodes" * sheet.with_counts
        lines += [*[r"\addlinespace"] * bool(place), _row(_name(label, room), means), _row(count, intervals)]
    lines += [r"\bottomrule", r"\end{tabular}"]
    lines += [rf"\par\smallskip{{\footnotesize\raggedright {as_latex(' '.join(notes))}\par}}"] * bool(notes)
    return "\n".join([*lines, r"\end{table}"])


def _row(first: str, cells: Sequence[str]) -> str:
    return " & ".join([first, *cells]) + r" \\"


def _width(sheet: Sheet, name: str) -> float:
    """Of a column, in letters. Those of an interval are smaller."""
    intervals = (interval_text(row.estimates[name], sheet.percent(name)) for row in sheet.rows if name in row.estimates)
    return 1.5 + max(4, *map(len, _title_lines(name)), *(0.85 * len(interval) for interval in intervals))


def _title_lines(name: str) -> list[str]:
    return textwrap.wrap(score_title(name), 10, break_long_words=False)


def _name(label: str, room: float) -> str:
    """A long one is wrapped into the room that the figures leave."""
    if len(label) <= room:
        return as_latex(label)
    breakable = re.sub(r"[:/]|\\_", lambda found: rf"{found[0]}\allowbreak{{}}", as_latex(label))
    return rf"\parbox[b]{{{room / _LINE_LETTERS:.2f}\linewidth}}{{\raggedright {breakable}}}"


def _heading(name: str) -> str:
    lines = [as_latex(line) for line in _title_lines(name)]
    stacked = r"\\".join(lines)
    return rf"\shortstack[r]{{{stacked}}}" if len(lines) > 1 else stacked


def _cell(estimate: Estimate | None, percent: bool) -> tuple[str, str]:
    """The mean, and its interval."""
    if estimate is None or estimate.mean is None:
        return "--", ""
    mean, interval = figure(estimate.mean, percent), interval_text(estimate, percent)
    return _numbers(mean), rf"\scriptsize {_numbers(interval)}" * bool(interval)


def _numbers(text: str) -> str:
    return text.replace("-", "$-$").replace("–", "--")
