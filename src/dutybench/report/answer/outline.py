"""An answer as headings, lines and grids, which the terminal and Markdown each set in their own way."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from dutybench.report.answer.parts import Answer, Change, Fault, Standing, Table
from dutybench.report.labels import figure, interval_text, percentage, score_title
from dutybench.report.text import clipped

_REASON_CHARS = 160


class Line(NamedTuple):
    text: str
    kind: Literal["verdict", "heading", "plain", "item", "detail", "warning", "small"] = "plain"


class Grid(NamedTuple):
    head: list[str]
    rows: list[list[str]]
    """Each starts with a rank and a name, and goes on with figures."""


Block = list[Line | Grid]


def blocks(answer: Answer) -> list[Block]:
    found: list[Block] = [
        [Line(answer.sentence, "verdict"), *(Line(f"Warning: {w}", "warning") for w in answer.warnings)]
    ]
    found += map(change_block, answer.changes)
    found += (list(_table(table)) for table in answer.tables if not answer.changes)
    for title, faults in (("Breaches", answer.breaches), ("What cost it most", answer.costs)):
        advised = {fault.name for fault in answer.breaches} if faults is answer.costs else set()
        lines = [line for fault in faults for line in _fault(fault, fault.name in advised)]
        found.append([Line(title, "heading"), *lines] if lines else [])
    found += [list(map(Line, answer.notes)), [Line(text, "small") for text in answer.definitions]]
    return [block for block in found if block]


def change_block(change: Change) -> Block:
    block: Block = [Line(change.heading, "heading")]
    block += (Line(f"Warning: {warning}.", "warning") for warning in change.comparison.warnings)
    block += map(Line, filter(None, (change.statement, change.figures, *change.exceptions.values())))
    block += [Line("The tasks that changed most:")] * bool(change.moved)
    for task in change.moved:
        block.append(Line(task.words + "".join(f", episode {e.key}" for e in task.examples[-1:]), "item"))
    return block


def score_words(own: Standing, table: Table) -> str:
    if own.estimate.mean is None:
        return f"no {score_title(table.score)}"
    interval = interval_text(own.estimate, table.percent)
    return f"{score_title(table.score)} {figure(own.estimate.mean, table.percent)}" + f" ({interval})" * bool(interval)


def _table(table: Table) -> Iterator[Line | Grid]:
    if table.own:
        yield Line(f"{table.title}: {score_words(table.own, table)}", "heading")
        yield from [Line(table.scale, "detail")] * bool(table.scale)
    if len(table.standings) > 1 or not table.own:
        yield _grid(table)
    if table.remarks:
        yield from (Line(remark, "detail") for remark in ([" ".join(table.remarks)] if table.own else table.remarks))


def _grid(table: Table) -> Grid:
    has_breaches = any(own.breached is not None for own in table.standings)
    rows = [
        [
            own.place,
            own.label,
            "–" if own.estimate.mean is None else figure(own.estimate.mean, table.percent),
            interval_text(own.estimate, table.percent),
            *["–" if own.breached is None else percentage(own.breached)] * has_breaches,
        ]
        for own in table.standings
    ]
    return Grid(
        ["", "" if table.own else table.title, score_title(table.score), "range", *["breach"] * has_breaches], rows
    )


def _fault(fault: Fault, is_explained: bool) -> Iterator[Line]:
    yield Line(fault.heading + f" ({fault.meaning})" * bool(fault.meaning and not is_explained), "item")
    if not is_explained:
        reason = f": {clipped(fault.example.reason, _REASON_CHARS)}" * bool(fault.example.reason)
        yield Line(f"Episode {fault.example.key}{reason}", "detail")
        yield from [Line(f"Try: {fault.advice}", "detail")] * bool(fault.advice)
