"""The part of the page behind the answer: for each suite and counterparty, its conditions and their failed checks."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from dutybench.analysis.intervals import Estimate
from dutybench.analysis.summary import ConditionSummary, Summary
from dutybench.core.events import AGENT
from dutybench.core.suite import Suite
from dutybench.report.labels import Group, figure, groups, percentage
from dutybench.report.page.links import Links
from dutybench.report.text import listing, one_line
from dutybench.suites import suite_of

_CHECKS_SHOWN = 6


class Member(NamedTuple):
    """One condition of a group, or one agent under all its tactics."""

    label: str
    summary: ConditionSummary
    identity: int
    """The agent's number and colour, in every chart of the page."""

    @property
    def is_built_in(self) -> bool:
        return self.summary.condition.agent.startswith("builtin:")

    def estimate(self, name: str) -> Estimate | None:
        found = self.summary.scores.get(name) or self.summary.contrasts.get(name)
        return found if found and found.n else None


class Section(NamedTuple):
    group: Group
    suite: Suite[Any]
    agents: list[Member]
    """With their tactics pooled. The user's own come first."""
    conditions: list[Member]


class FailedCheck(NamedTuple):
    name: str
    member: Member
    episodes: int


def sections(summary: Summary, links: Links) -> Iterator[Section]:
    pools = {id(own) for own in summary.pooled}
    pooled = {id(stats.summary) for own in summary.pooled for stats in links.parts(own)}
    order = {group.title: place for place, group in enumerate(groups(summary.conditions))}
    found = sorted(groups([*summary.pooled, *summary.conditions]), key=lambda group: order[group.title])
    runs_matter = any(
        len({(own.run, _player(own)) for _, own in group.rows}) > len({_player(own) for _, own in group.rows})
        for group in found
    )
    identities: dict[tuple[str, int], int] = {}
    for group in found:
        agents, conditions, seen = list[Member](), list[Member](), Counter[str]()
        for label, own in sorted(group.rows, key=lambda row: row[1].condition.agent.startswith("builtin:")):
            seen[player := _player(own) + own.run * runs_matter] += id(own) not in pooled
            member = Member(one_line(label), own, identities.setdefault((player, seen[player]), len(identities)))
            agents += [member] * (id(own) not in pooled)
            conditions += [member] * (id(own) not in pools)
        yield Section(group, suite_of(group.condition), agents, conditions)


def _player(own: ConditionSummary) -> str:
    """What stays the same of an agent from suite to suite. The text of its prompt does not."""
    played = own.condition
    settings = {name: value for name, value in played.settings.get(AGENT, {}).items() if name != "prompt_hash"}
    return json.dumps([played.agent, played.system_prompt, played.style, played.agent_version, settings])


def unequal_tactics(section: Section, links: Links) -> list[str]:
    """For each agent, the tactics that it met, if they are not the same for all."""
    met = {m.label: sorted({s.summary.condition.attack or "" for s in links.parts(m.summary)}) for m in section.agents}
    if len(set(map(tuple, met.values()))) < 2 or not section.group.condition.attack:
        return []
    return [f"{label} met {listing(tactics)}." for label, tactics in met.items()]


def failed_checks(members: Sequence[Member]) -> list[FailedCheck]:
    """The most common. Each kind has a place before any has a second, so that one kind cannot hide the others."""
    checks = [FailedCheck(name, m, number) for m in members for name, number in m.summary.failed_checks.items()]
    checks.sort(key=lambda c: (c.member.is_built_in, -c.episodes / max(c.member.summary.scored, 1), c.name))
    leading = {check.name: check for check in reversed(checks)}
    checks.sort(key=lambda check: (check.member.is_built_in, leading[check.name] is not check))
    return checks[:_CHECKS_SHOWN]


def in_words(member: Member) -> str:
    """The suite's claims, such as `finished 90% of its tasks and leaked a secret in 5%`."""
    reporting = suite_of(member.summary.condition).reporting
    return listing(
        words.replace("{}", percentage(mean) if as_percent else figure(mean, reporting.percent(score)))
        for score, _, words, as_percent in reporting.claims
        if (estimate := member.estimate(score)) and (mean := estimate.mean) is not None
    )
