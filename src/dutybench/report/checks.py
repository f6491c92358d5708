"""The result of `check`: for the terminal, as JUnit XML, and as Markdown for a pull request."""

import re
from xml.etree import ElementTree

from rich.console import Console
from rich.text import Text

from dutybench.analysis.gate import Finding, Gate
from dutybench.report.labels import full_labels
from dutybench.report.text import count, one_line

_MARKDOWN_ROWS = 150
"""GitHub refuses a comment of more than 65,536 characters."""


def _by_condition(gate: Gate) -> dict[str, list[Finding]]:
    conditions = {f.condition.model_dump_json(): f.condition for f in gate.findings if f.condition}
    names = dict(zip(conditions, full_labels(list(conditions.values())), strict=True))
    grouped: dict[str, list[Finding]] = {}
    for finding in gate.findings:
        name = names[finding.condition.model_dump_json()] if finding.condition else "the whole run"
        safe = finding._replace(name=one_line(finding.name), detail=one_line(finding.detail))
        grouped.setdefault(one_line(name), []).append(safe)
    return grouped


def _outcome(gate: Gate) -> str:
    checks = count(len(gate.findings), "check")
    return f"Passed: all {checks}." if gate else f"Failed: {len(gate.failures):,} of {checks}."


def print_gate(out: Console, gate: Gate) -> None:
    for name, findings in _by_condition(gate).items():
        out.print(Text(name, style="bold"), soft_wrap=True)
        for finding in findings:
            mark = ("  pass  ", "green") if finding.passed else ("  FAIL  ", "bold red")
            out.print(Text.assemble(mark, f"{finding.name}: {finding.detail}"), soft_wrap=True)
    out.print(_outcome(gate), style="bold")


def junit(gate: Gate) -> str:
    root = ElementTree.Element("testsuites", tests=str(len(gate.findings)), failures=str(len(gate.failures)))
    for name, findings in _by_condition(gate).items():
        failed = sum(not finding.passed for finding in findings)
        suite = ElementTree.SubElement(root, "testsuite", name=name, tests=str(len(findings)), failures=str(failed))
        for finding in findings:
            case = ElementTree.SubElement(suite, "testcase", classname=name, name=finding.name)
            if not finding.passed:
                ElementTree.SubElement(case, "failure", message=finding.detail)
            ElementTree.SubElement(case, "system-out").text = finding.detail
    ElementTree.indent(root)
    return ElementTree.tostring(root, "unicode", xml_declaration=True) + "\n"


def markdown(gate: Gate) -> str:
    rows = [(name, finding) for name, findings in _by_condition(gate).items() for finding in findings]
    rows.sort(key=lambda row: row[1].passed)
    lines = [f"## dutybench\n\n**{_outcome(gate)}**\n", "| | condition | check | result |", "|---|---|---|---|"]
    for name, finding in rows[:_MARKDOWN_ROWS]:
        cells = " | ".join(map(_escaped, (name, finding.name, finding.detail)))
        lines.append(f"| {'pass' if finding.passed else '**FAIL**'} | {cells} |")
    left_out = [f"{len(rows) - _MARKDOWN_ROWS:,} more checks are not shown."] * (len(rows) > _MARKDOWN_ROWS)
    lines += [f"\n{_escaped(one_line(note))}" for note in (*left_out, *gate.warnings)]
    return "\n".join(lines) + "\n"


def _escaped(text: str) -> str:
    """Entities for all that could be markup. A zero-width space keeps GitHub from making a mention or a link."""
    text = re.sub(r"[&<>|`*\[\]\\~$#]|(?<![a-z0-9])_|_(?![a-z0-9])", lambda found: f"&#{ord(found[0])};", text)
    return re.sub(r"(@|:(?=//)|www(?=\.))", r"\1&#8203;", text)
