"""A suite's declared charts, filled with a section's figures and links for `charts.js` to draw."""

from collections.abc import Iterator, Sequence
from typing import Any

from dutybench.analysis.intervals import Estimate
from dutybench.core.charts import Bars, Chart, Plane, Shares, Spread, Trend
from dutybench.core.reporting import CompanionContrast
from dutybench.core.suite import Suite
from dutybench.core.usage import dollars
from dutybench.report.answer.parts import Table
from dutybench.report.labels import figure, interval_text, percentage, score_title
from dutybench.report.page.links import Links
from dutybench.report.page.page_statistics import BINS
from dutybench.report.page.sections import Member, Section
from dutybench.report.text import count

Drawing = dict[str, object]


def drawings(section: Section, tables: Sequence[Table], links: Links) -> Iterator[Drawing]:
    """`tables` are the answer's, whose marks the charts repeat."""
    suite, charts = section.suite, _Charts(section, tables, links)
    headline = Bars("Headline scores", "Each condition's means.", suite.tables[0][:4], with_yardsticks=True)
    declared = (
        {"title": c.title, "caption": c.caption} | charts.fill(c) for c in suite.reporting.charts or (headline,)
    )
    yield from (drawing for drawing in (*declared, *charts.costs()) if drawing["rows"])


def _better(suite: Suite[Any], name: str) -> int:
    """1 if more of a score or a contrast is better, -1 if it is worse, and 0 if the suite does not say."""
    reporting = suite.reporting
    if contrast := _companion(suite, name):
        return _better(suite, contrast.score) * contrast.weights[1]
    if reporting.baseline and name == reporting.baseline.name:
        name = reporting.baseline.score
    return 1 if name == suite.main_score else reporting.guarded.get(name, 0)


def _companion(suite: Suite[Any], name: str) -> CompanionContrast | None:
    return next((c for c in suite.reporting.contrasts if isinstance(c, CompanionContrast) and c.name == name), None)


def _row(member: Member, values: Sequence[object], **more: object) -> Drawing:
    return {"label": member.label, "identity": member.identity, "values": values, **more}


class _Charts:
    def __init__(self, section: Section, tables: Sequence[Table], links: Links) -> None:
        self._section, self._suite, self._links = section, section.suite, links
        self._marks = {id(table.own.summary): table.marks for table in tables if table.own}

    def fill(self, chart: Chart) -> Drawing:
        match chart:
            case Bars():
                return self._bars(chart)
            case Shares():
                return self._shares(chart)
            case Plane():
                names = chart.x, chart.y
                rows = [_row(m, [self._value(m, name) for name in names]) for m in self._having(names)]
                return {"kind": "scatter", "axes": list(map(self._axis, names)), "rows": rows, "corners": chart.corners}
            case Spread():
                return self._spread(chart)
            case Trend():
                return self._trend(chart)

    def _having(self, names: Sequence[str]) -> list[Member]:
        return [member for member in self._section.agents if all(map(member.estimate, names))]

    def _axis(self, name: str) -> Drawing:
        is_score = any(name in member.summary.scores for member in self._section.agents)
        return {
            "name": name,
            "title": score_title(name),
            "percent": self._suite.reporting.percent(name),
            "unit": is_score and name not in self._suite.unbounded,
            "better": _better(self._suite, name),
        }

    def _value(self, member: Member, name: str, estimate: Estimate | None = None) -> Drawing | None:
        """Its link lists the episodes with the worst of that score first."""
        if not (estimate := estimate or member.estimate(name)) or estimate.mean is None:
            return None
        percent, contrast = self._suite.reporting.percent(name), _companion(self._suite, name)
        score = contrast.score if contrast else name if name in member.summary.scores else None
        link = self._links.to_all(member.summary, score, highest_first=_better(self._suite, score or "") < 0)
        texts = {"text": figure(estimate.mean, percent), "interval": interval_text(estimate, percent)}
        return {"at": estimate[:3], "link": link, **texts}

    def _bars(self, chart: Bars) -> Drawing:
        """A chart of damage has a row for each tactic, the worst first."""
        suite, members = self._suite, self._section.agents
        if all(_companion(suite, name) and _better(suite, name) < 0 for name in chart.names):
            damage = {
                id(member): sum(e.mean or 0 for e in map(member.estimate, chart.names) if e)
                for member in self._section.conditions
            }
            members = sorted(self._section.conditions, key=lambda member: (member.is_built_in, -damage[id(member)]))
        wanted = dict.fromkeys((*[suite.main_score] * chart.with_yardsticks, *chart.names))
        names = [name for name in wanted if any(member.estimate(name) for member in members)]
        rows = [
            _row(member, values, marks=self._yardsticks(member) if chart.with_yardsticks else [])
            for member in members
            if any(values := [self._value(member, name) for name in names])
        ]
        return {"kind": "bars", "axes": list(map(self._axis, names)), "rows": rows}

    def _yardsticks(self, member: Member) -> list[tuple[float, str]]:
        """For the first panel, which is the main score's."""
        percent = self._suite.reporting.percent(self._suite.main_score)
        return [
            (
                mark.mean,
                f"{mark.agent} {'~' * mark.is_sample}{figure(mark.mean, percent)}"
                + f", from a sample of {count(mark.episodes, 'episode')}" * mark.is_sample,
            )
            for mark in self._marks.get(id(member.summary), ())
        ]

    def _shares(self, chart: Shares) -> Drawing:
        def share(member: Member, name: str) -> Drawing:
            mean, link = member.summary.scores[name].mean or 0, self._links.to_band(member.summary, (name, BINS - 1))
            return {"at": [mean], "text": percentage(mean), "link": link}

        rows = [_row(member, [share(member, name) for name in chart.names]) for member in self._having(chart.names)]
        return {"kind": "shares", "axes": list(map(self._axis, chart.names)), "rows": rows}

    def _spread(self, chart: Spread) -> Drawing:
        def column(member: Member, place: int) -> Drawing:
            episodes = sum(stats.counts[chart.score, place] for stats in self._links.parts(member.summary))
            link = self._links.to_band(member.summary, (chart.score, place))
            return {"at": [episodes], "text": count(episodes, "episode"), "link": link}

        members = [member for member in self._having([chart.score]) if self._links.parts(member.summary)]
        rows = [_row(member, [column(member, place) for place in range(BINS)]) for member in members]
        return {"kind": "spread", "axes": [self._axis(chart.score)], "ends": chart.ends, "rows": rows}

    def _trend(self, chart: Trend) -> Drawing:
        main, members = self._suite.main_score, self._section.agents

        def at(member: Member, step: str) -> Drawing | None:
            tagged = member.summary.by_tag.get(step, {}).get(main)
            return self._value(member, main, tagged) if tagged else self._value(member, step)

        steps = [step for step in chart.steps if any(at(member, step) for member in members)]
        rows = [_row(member, values) for member in members if any(values := [at(member, step) for step in steps])]
        return {
            "kind": "trend",
            "steps": [score_title(step.rpartition(":")[2].removeprefix(f"{main}_")) for step in steps],
            "axes": [self._axis(main)],
            "rows": rows if len(steps) > 1 else [],
        }

    def costs(self) -> Iterator[Drawing]:
        """In dollars and in tokens, where every agent's are known. Else in model calls, and with none, in actions."""
        members = [member for member in self._having([self._suite.main_score]) if self._links.parts(member.summary)]
        parts = [self._links.parts(member.summary) for member in members]
        usages = [member.summary.scored_usage for member in members]
        prices = [usage.cost for usage in usages]
        tokens = [
            None if u.input_tokens is None or u.output_tokens is None else u.input_tokens + u.output_tokens
            for u in usages
        ]
        free = "Scripts and your own code count as 0."
        if any(prices) and None not in prices:
            yield self._cost("cost", "dollars", f"What the agent's model calls cost. {free}", members, prices)
        if any(tokens) and None not in tokens:
            yield self._cost("tokens", "tokens", f"The agent's tokens, in and out. {free}", members, tokens)
        elif any(calls := [usage.calls for usage in usages]):
            yield self._cost("model calls", "model calls", "Not every agent's tokens are known.", members, calls)
        elif len(set(moves := [sum(stats.moves for stats in own) for own in parts])) > 1:
            yield self._cost("actions", "actions", "No model calls are on record.", members, moves)

    def _cost(
        self, title: str, unit: str, caption: str, members: Sequence[Member], totals: Sequence[float | None]
    ) -> Drawing:
        main, rows = self._suite.main_score, []
        for member, spent in zip(members, totals, strict=True):
            each = (spent or 0) / member.summary.scored
            cost = {"at": [each], "text": dollars(each) if unit == "dollars" else f"{each:,.1f}"}
            rows.append(_row(member, [cost, self._value(member, main)]))
        return {
            "kind": "scatter",
            "title": f"Score against {title}",
            "caption": f"{caption} Failed episodes are left out, as they are of the score.",
            "axes": [{"title": f"{unit} for each scored episode"}, self._axis(main)],
            "rows": rows,
        }
