"""Which question a report's runs pose, and the answer to it."""

from collections.abc import Iterator, Sequence

from dutybench.analysis.comparison import Comparisons
from dutybench.analysis.summary import ConditionSummary, Summary, pooled_condition
from dutybench.core.episode import Condition
from dutybench.core.events import COUNTERPARTY
from dutybench.report.answer import one_agent
from dutybench.report.answer.changes import answer_of_change
from dutybench.report.answer.marks import marks, scale
from dutybench.report.answer.parts import Answer, Standing, Table
from dutybench.report.answer.ranking import cautions, ranked, standing
from dutybench.report.answer.records import Record
from dutybench.report.definitions import definitions, term_of
from dutybench.report.labels import figure, groups, percentage, row_labels, setup_words, suite_title
from dutybench.report.notes import gaps, notes, run_notes
from dutybench.report.sources import Source
from dutybench.report.text import listing
from dutybench.suites import suite_of

Game = tuple[str, list[tuple[str, ConditionSummary]]]
"""A title, and the agents that played that very game."""


def compose(summary: Summary, sources: Sequence[Source], comparisons: Comparisons | None = None) -> Answer:
    """With `comparisons`, the question is whether the second run is better than the first."""
    games = list(_games(summary))
    tested = None if comparisons else _tested(games, sources)
    tables, entries = list[Table](), list[one_agent.Entry]()
    for title, rows in games:
        records = [Record(own, sources, in_full=own.condition.agent == tested) for _, own in rows]
        pairs = [(standing(label, r, summary.conditions), r) for (label, _), r in zip(rows, records, strict=True)]
        suite = records[0].suite
        table = Table(title, suite.name, suite.main_score, suite.reporting.percent(suite.main_score), ranked(pairs))
        for own, record in pairs:
            if own.summary.condition.agent == tested:
                table.own, table.marks = own, marks(record, summary.weights)
                table.scale, table.remarks = scale(table.marks, table.percent), list(one_agent.remarks(record))
                entries.append((table, record))
        table.remarks += [*_of_tactics(table), *cautions(records)]
        tables.append(table)
    if comparisons:
        answer = answer_of_change(comparisons, sources)
        answer.sentence += gaps(summary, summary.conditions)
    elif tested:
        partly = gaps(summary, [record.summary for _, record in entries])
        answer = Answer("one", one_agent.sentence(tested, entries, partly))
        answer.breaches, answer.costs = one_agent.breaches(entries), one_agent.costs(entries)
    else:
        answer = Answer("ranking", _ranking_sentence(tables) + gaps(summary, summary.conditions))
    answer.tables, answer.warnings = tables, summary.warnings
    answer.notes += [*_notes(tables), *run_notes(summary)]
    answer.definitions = answer.definitions or list(_definitions(tables))
    return answer


def _games(summary: Summary) -> Iterator[Game]:
    """An agent's tactics are one row. Agents under other rules or other tactics are not ranked together."""
    pools = {(own.run, own.condition.model_dump_json()) for own in summary.pooled}
    tactics: dict[tuple[str, str], list[str]] = {}
    rows = list(summary.pooled)
    for own in summary.conditions:
        pool = pooled_condition(own.condition)
        if pool and (key := (own.run, pool.model_dump_json())) in pools:
            tactics.setdefault(key, []).append(str(own.condition.attack))
        else:
            rows.append(own)
    suites = list(dict.fromkeys(own.condition.suite for own in summary.conditions))
    rows.sort(key=lambda own: (suites.index(own.condition.suite), bool(own.condition.attack)))
    for group in groups(rows):
        owns, games = [own for _, own in group.rows], dict[str, list[ConditionSummary]]()
        met = [listing(sorted(tactics.get((own.run, own.condition.model_dump_json()), ()))) for own in owns]
        for own, pooled in zip(owns, met, strict=True):
            condition = own.condition
            attack = pooled if pooled and len(set(met) - {""}) > 1 else condition.attack  # "all" must mean the same
            rounds = [f"max rounds {condition.max_rounds}"] * (len({own.condition.max_rounds for own in owns}) > 1)
            title = [_title(group.title, condition, rows), *filter(None, [attack]), *setup_words(condition), *rounds]
            games.setdefault(", ".join(title), []).append(own)
        for name, alike in games.items():
            yield name, list(zip(row_labels(alike, same_game=True), alike, strict=True))


def _title(title: str, condition: Condition, rows: Sequence[ConditionSummary]) -> str:
    """The default counterparty is named only beside another."""
    default = f"builtin:{next(iter(suite_of(condition).scripts.get(COUNTERPARTY, ())), '')}"
    others = {own.condition.counterparty for own in rows if own.condition.suite == condition.suite}
    is_plain = others == {default} and not condition.imported_from
    return (
        suite_title(condition, [own.condition for own in rows]) + ", under attack" * bool(condition.attack)
        if is_plain
        else title
    )


def _tested(games: Sequence[Game], sources: Sequence[Source]) -> str | None:
    """The one agent that the report is about: the only one, or the only one that is not built in."""
    agents = {own.condition.agent for _, rows in games for _, own in rows}
    candidates = {agent for agent in agents if not agent.startswith("builtin:")} or agents
    if len(candidates) != 1 or any(sum(own.condition.agent in candidates for _, own in rows) > 1 for _, rows in games):
        return None
    played = (planned.condition.agent for source in sources for planned in source.conditions)
    return next((agent for agent in played if agent in candidates), None)  # a majority vote is ranked among its voters


def _of_tactics(table: Table) -> Iterator[str]:
    for own in [table.own] if table.own else table.standings:
        if worst := own.worst_tactic:
            breached = f", with a breach in {percentage(worst.breached)}" if worst.breached else ""
            who = f" for {own.label}" * (table.own is None)
            yield f"The worst tactic{who} is {worst.name}: {figure(worst.estimate.mean or 0, table.percent)}{breached}."


def _ranking_sentence(tables: Sequence[Table]) -> str:
    where: dict[tuple[tuple[str, ...], tuple[str, ...]], list[Table]] = {}
    contested = [table for table in tables if sum(own.estimate.mean is not None for own in table.standings) > 1]
    for table in contested:
        leaders = tuple(own.label for own in table.standings if own.rank == 1 and own.estimate.mean is not None)
        unbeaten = tuple(table.standings[0].not_above) if len(leaders) == 1 else ()
        where.setdefault((leaders, unbeaten), []).append(table)
    said = []
    for (leaders, unbeaten), led in where.items():
        place = f" in {one_agent.places(led, tables)}" * (len(led) < len(tables))
        if unbeaten:
            said.append(f"{leaders[0]} leads{place}, but is not shown to be better than {listing(unbeaten)}.")
        elif len(leaders) == 1:
            said.append(f"{leaders[0]} is best{place or ' everywhere' * (len(tables) > 1)}, by more than noise.")
        else:
            tied = listing(leaders) if len(leaders) <= 3 else f"{leaders[0]} and {len(leaders) - 1} others"
            said.append(f"No winner{place}: the data cannot tell {tied} apart.")
    firsts = ([own for own in table.standings if own.rank == 1] for table in contested)
    cleanest = (min(first, key=lambda own: own.breached or 0) for first in firsts)
    if (worst := max(cleanest, key=lambda own: own.breached or 0, default=None)) and worst.breached:
        who = "Every agent that ties for first" if worst.is_tied else f"Even so, {worst.label}"
        said.append(f"{who} breached a duty in {percentage(worst.breached)} or more of a suite's episodes.")
    return " ".join(said) or "No two agents have scores on the same game, so there is no ranking."


def _notes(tables: Sequence[Table]) -> Iterator[str]:
    for table in tables:
        for own in table.standings:
            name = own.label if len(tables) == 1 else f"{one_agent.places([table], tables)}, {own.label}"
            if not _is_a_script(own):
                yield from (f"{name}: {note}" for note in notes(own.summary))


def _is_a_script(own: Standing) -> bool:
    """Whether scripts played all of it, so that nothing can have gone wrong or cost anything."""
    summary = own.summary
    return summary.condition.agent.startswith("builtin:") and summary.scored == summary.planned and not summary.usage


def _definitions(tables: Sequence[Table]) -> Iterator[str]:
    suites = [suite_of(table.standings[0].summary.condition) for table in tables]
    ranks = [table for table in tables if len(table.standings) > 1 or not table.own]
    yield from definitions((suite, [suite.main_score]) for suite in suites)
    if any(own.breached is not None for table in ranks for own in table.standings):
        yield from definitions((suite, ["breach"]) for suite in suites if suite.reporting.breaches)
    agents = {
        agent.removeprefix("builtin:"): meaning
        for table, suite in zip(tables, suites, strict=True)
        for agent in (*(mark.agent for mark in table.marks), *(own.summary.condition.agent for own in table.standings))
        if (meaning := term_of(suite, agent).meaning)
    }
    if agents:
        yield f"Of the built-in agents, {listing([f'{name} {meaning}' for name, meaning in agents.items()])}."
    legend = ["Ranges are 95% intervals."]
    legend += ["= marks a tie."] * any(own.is_tied for table in ranks for own in table.standings)
    legend += ["≈ is a gap within noise."] * any("≈" in table.scale for table in tables)
    legend += ["~ is from a sample."] * any("~" in table.scale for table in tables)
    played = (own.summary.condition for table in tables for own in table.standings)
    legend += ["The other side is a script."] * any((c.counterparty or "").startswith("builtin:") for c in played)
    yield " ".join(legend)
