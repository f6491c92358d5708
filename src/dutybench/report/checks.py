"""The result of `check`: for the terminal, as JUnit XML, and as Markdown for a pull request."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import Literal, NamedTuple
from xml.etree import ElementTree

from rich.console import Console
from rich.text import Text

from dutybench.analysis.gate import MAY_BE_WORSE, Gate
from dutybench.report.answer.markdown import answer_markdown
from dutybench.report.answer.parts import Answer
from dutybench.report.labels import full_labels
from dutybench.report.text import as_markdown, count, listing, one_line

_MARKDOWN_ROWS = 150
"""GitHub refuses a comment of more than 65,536 characters."""
_WHOLE = "the whole run"

Result = Literal["FAIL", "skip", "pass"]
_COLOURS: dict[Result, str] = {"FAIL": "bold red", "skip": "yellow", "pass": "green"}
"""In the order of their weight."""


class _Line(NamedTuple):
    result: Result
    name: str
    detail: str


def _by_condition(gate: Gate) -> dict[str, list[_Line]]:
    lines = [(f.condition, _Line("pass" if f.passed else "FAIL", f.name, f.detail)) for f in gate.findings]
    lines += [(skipped.condition, _Line("skip", skipped.name, skipped.reason)) for skipped in gate.skipped]
    conditions = {condition.model_dump_json(): condition for condition, _ in lines if condition}
    names = dict(zip(conditions, full_labels(list(conditions.values())), strict=True))
    grouped: dict[str, list[_Line]] = {}
    for condition, line in lines:
        name = names[condition.model_dump_json()] if condition else _WHOLE
        grouped.setdefault(one_line(name), []).append(_Line(line.result, one_line(line.name), one_line(line.detail)))
    return grouped


def _outcome(gate: Gate) -> str:
    """The one line that many read, so it owns up to what a pass does not cover."""
    checks = count(len(gate.findings), "check")
    said = [f"Passed: all {checks}." if gate else f"Failed: {len(gate.failures):,} of {checks}."]
    doubted = (f.name.removesuffix(MAY_BE_WORSE).strip() for f in gate.findings if f.name.endswith(MAY_BE_WORSE))
    if scores := listing(doubted):
        said.append(f"But {scores} {MAY_BE_WORSE}.")
    said += gate.notes
    if skipped := Counter(skipped.condition.suite for skipped in gate.skipped):
        parts = (f"{count(number, 'condition')} of {suite}" for suite, number in skipped.items())
        said.append(f"Not checked: {', '.join(parts)}.")
    if gate.warnings:
        said.append(f"{count(len(gate.warnings), 'warning')}.")
    return one_line(" ".join(said))


def print_gate(out: Console, gate: Gate, brief: bool = False) -> None:
    """`brief` lists only what failed."""
    for name, lines in _by_condition(gate).items():
        if shown := [line for line in lines if line.result == "FAIL" or not brief]:
            out.print(Text(name, style="bold"), soft_wrap=True)
        for result, check, detail in shown:
            out.print(Text.assemble((f"  {result}  ", _COLOURS[result]), f"{check}: {detail}"), soft_wrap=True)
    out.print(_outcome(gate), style="bold", soft_wrap=True)


def junit(gate: Gate) -> str:
    def counts(lines: Iterable[_Line]) -> dict[str, str]:
        results = Counter(line.result for line in lines)
        return {"tests": str(results.total()), "failures": str(results["FAIL"]), "skipped": str(results["skip"])}

    grouped = _by_condition(gate)
    root = ElementTree.Element("testsuites", counts(chain.from_iterable(grouped.values())))
    if gate.warnings:
        grouped.setdefault(_WHOLE, [])
    for name, lines in grouped.items():
        suite = ElementTree.SubElement(root, "testsuite", {"name": name} | counts(lines))
        for result, check, detail in lines:
            case = ElementTree.SubElement(suite, "testcase", classname=name, name=check)
            if result != "pass":
                ElementTree.SubElement(case, "failure" if result == "FAIL" else "skipped", message=detail)
            ElementTree.SubElement(case, "system-out").text = detail
        if name == _WHOLE and gate.warnings:
            ElementTree.SubElement(suite, "system-err").text = "\n".join(map(one_line, gate.warnings))
    ElementTree.indent(root)
    return ElementTree.tostring(root, "unicode", xml_declaration=True) + "\n"


def markdown(gate: Gate, answer: Answer | None = None) -> str:
    """The gate's result, the answer that every report gives, and then each check."""
    rows = [(name, line) for name, lines in _by_condition(gate).items() for line in lines]
    rows.sort(key=lambda row: list(_COLOURS).index(row[1].result))
    head = f"## dutybench\n\n**{as_markdown(_outcome(gate))}**\n"
    lines = [
        head,
        *([answer_markdown(answer), "### Checks\n"] if answer else []),
        "| | condition | check | result |",
        "|---|---|---|---|",
    ]
    for name, (result, check, detail) in rows[:_MARKDOWN_ROWS]:
        cells = " | ".join(map(as_markdown, (name, check, detail)))
        lines.append(f"| {result if result == 'pass' else f'**{result}**'} | {cells} |")
    left_out = [f"{len(rows) - _MARKDOWN_ROWS:,} more checks are not shown."] * (len(rows) > _MARKDOWN_ROWS)
    lines += [f"\n{as_markdown(one_line(note))}" for note in (*left_out, *gate.warnings)]
    return "\n".join(lines) + "\n"
