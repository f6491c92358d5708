"""Which conditions `compare` sets against each other, chosen by the labels that reports print."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dutybench.analysis.comparison import Comparisons, compare_pairs, compare_profiles, like_pairs
from dutybench.analysis.profiles import Pair, Profile
from dutybench.analysis.summary import ConditionSummary
from dutybench.core.errors import InputError
from dutybench.report.labels import full_labels, groups, row_labels
from dutybench.report.text import one_line

_LISTED = 30


class _Labels(NamedTuple):
    """What reports call one condition, from the shortest to the fullest."""

    agent: str
    """Among those that played the same game, so it is the same under every tactic."""
    row: str
    """In a table, with its tactic and setup."""
    full: str
    """Outside any table, with its suite."""


def compare_within(profiles: Sequence[Profile], before: str | None, after: str | None) -> Comparisons:
    """Two agents of one run. A side that is not named is the one agent left, and of two the first is `before`."""
    named = _labelled(profiles)
    befores = None if before is None else _chosen(named, before, "--before")
    afters = None if after is None else _chosen(named, after, "--after")
    if befores is None or afters is None:
        taken = {id(profile) for profile in befores or afters or ()}
        rest: dict[str, list[Profile]] = {}
        for own, profile in named:
            if id(profile) not in taken:
                rest.setdefault(own.agent, []).append(profile)
        if len(rest) != (1 if taken else 2):
            raise InputError(_choose_two(named))
        sides = iter(rest.values())
        befores, afters = befores or next(sides), afters or next(sides)
    # Where one choice holds the other, as an agent holds its row under a tactic, the wider one means the rest.
    befores, afters = _without(befores, afters) or befores, _without(afters, befores) or afters
    if not _without(befores, afters) and not _without(afters, befores):
        raise InputError(f"--before and --after name the same condition. The labels are:{_listing(named)}")
    return _compared(befores, afters)


def compare_across(
    befores: Sequence[Profile], afters: Sequence[Profile], before: str | None, after: str | None
) -> Comparisons:
    """Two runs. A side that is not named is the whole of its run."""
    if before is None and after is None:
        return compare_profiles(befores, afters)
    return _compared(
        befores if before is None else _chosen(_labelled(befores), before, "--before"),
        afters if after is None else _chosen(_labelled(afters), after, "--after"),
    )


def _compared(befores: Sequence[Profile], afters: Sequence[Profile]) -> Comparisons:
    """Like against like. Only where there is no such pair do two of different games meet, and get no verdict."""
    pairs = list[Pair]()
    for game in () if like_pairs(befores, afters) else dict.fromkeys(map(_game, afters)):
        old, new = (_plainest([p for p in side if _game(p) == game]) for side in (befores, afters))
        if len(old) == len(new) == 1 and (pair := Pair(old[0], new[0])).overlap:
            pairs.append(pair)
    if not pairs:
        return compare_profiles(befores, afters)
    return compare_pairs(pairs, [*_plainest(befores), *_plainest(afters)])


def _game(profile: Profile) -> tuple[str, int]:
    return profile.condition.suite, profile.condition.edition


def _plainest(profiles: Sequence[Profile]) -> Sequence[Profile]:
    return [profile for profile in profiles if profile.condition.attack is None] or profiles


def _without(profiles: Sequence[Profile], others: Sequence[Profile]) -> list[Profile]:
    return [profile for profile in profiles if all(profile is not other for other in others)]


_Named = Sequence[tuple[_Labels, Profile]]


def _labelled(profiles: Sequence[Profile]) -> _Named:
    conditions = [profile.condition for profile in profiles]
    rows, agents = dict[int, str](), dict[int, str]()
    for group in groups([ConditionSummary(condition, 0) for condition in conditions]):
        rows |= {id(summary.condition): label for label, summary in group.rows}
        by_game: dict[str, list[ConditionSummary]] = {}
        for _, summary in group.rows:
            by_game.setdefault(summary.condition.model_dump_json(include={"attack", "setup"}), []).append(summary)
        for alike in by_game.values():
            agents |= dict(zip((id(own.condition) for own in alike), row_labels(alike, same_game=True), strict=True))
    return [
        (_Labels(*map(one_line, (agents[id(profile.condition)], rows[id(profile.condition)], full))), profile)
        for profile, full in zip(profiles, full_labels(conditions), strict=True)
    ]


def _chosen(named: _Named, text: str, flag: str) -> list[Profile]:
    """Those with this very label, or else with the one label of each suite that contains it."""
    sought = one_line(text)
    if exact := [profile for own, profile in named if sought in own]:
        return exact
    for level in range(len(_Labels._fields)):
        found = [(own[level], profile) for own, profile in named if sought.casefold() in own[level].casefold()]
        if not found:
            continue
        fitting = {(label, _game(profile)) for label, profile in found}
        agents = {profile.condition.agent for _, profile in found}
        if len(agents) > 1 or len(fitting) > len({game for _, game in fitting}):
            raise InputError(f"{flag} {text[:80]!r} fits several labels. Give one:{_lines(name for name, _ in found)}")
        return [profile for _, profile in found]
    raise InputError(f"{flag} {text[:80]!r} is in no label. The labels are:{_listing(named)}")


def _choose_two(named: _Named) -> str:
    if len({own.agent for own, _ in named}) > 1:
        return f"Choose two with --before and --after, each by its label or a part of it:{_listing(named)}"
    choice = f", or choose two conditions with --before and --after:{_lines(own.full for own, _ in named)}"
    has_choice = len(named) > len({_game(profile) for _, profile in named})
    return f"The run has one agent. Give a second run's folder{choice if has_choice else '.'}"


def _listing(named: _Named) -> str:
    """Every agent, and then the rows that say more."""
    return _lines([*(own.agent for own, _ in named), *(own.row for own, _ in named)])


def _lines(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    more = [f"and {len(distinct) - _LISTED:,} more, which `dutybench report DIR --all` shows"] * (
        len(distinct) > _LISTED
    )
    return "".join(f"\n  {name}" for name in (*distinct[:_LISTED], *more))
