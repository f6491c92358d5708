"""Names for conditions and scores, and the groups whose scores can stand side by side."""

from collections.abc import Sequence
from dataclasses import dataclass

from dutybench.analysis.intervals import Estimate
from dutybench.analysis.summary import ConditionSummary
from dutybench.core.episode import Condition


@dataclass
class Group:
    """Conditions that met the same edition of a suite, and the same counterparty."""

    suite: str
    title: str
    rows: list[tuple[str, ConditionSummary]]

    @property
    def condition(self) -> Condition:
        """One of them, for what they share."""
        return self.rows[0][1].condition


def suite_title(condition: Condition, beside: Sequence[Condition] = ()) -> str:
    """The first edition is named only beside another."""
    is_named = condition.edition > 1 or any(c.suite == condition.suite and c.edition > 1 for c in beside)
    return condition.suite + f", edition {condition.edition}" * is_named


def groups(summaries: Sequence[ConditionSummary]) -> list[Group]:
    """Scores of different editions or counterparties are not equals, so they never share a table."""
    members: dict[tuple[str, str], list[ConditionSummary]] = {}
    later = [summary.condition for summary in summaries if summary.condition.edition > 1]
    for summary in summaries:
        condition = summary.condition
        settings = condition.settings.get("counterparty", {})
        said = ", ".join(f"{name} {value}" for name, value in settings.items() if name != "prompt_hash")
        against = f", against {condition.counterparty}" if condition.counterparty else ""
        against += f" ({said})" if said else ""
        against += ", under attack" if condition.attack else ""
        against += f", played by {condition.imported_from}" if condition.imported_from else ""
        members.setdefault((condition.suite, suite_title(condition, later) + against), []).append(summary)
    return [
        Group(suite, title, list(zip(row_labels(group), group, strict=True)))
        for (suite, title), group in members.items()
    ]


def row_labels(summaries: Sequence[ConditionSummary], same_game: bool = False) -> list[str]:
    """Two runs can hold the same condition, and their folders then name them. A title names what a game shares."""
    names = labels([without_game(own.condition) if same_game else own.condition for own in summaries])
    return [
        f"{name} in {summary.run}" if summary.run and names.count(name) > 1 else name
        for name, summary in zip(names, summaries, strict=True)
    ]


def without_game(condition: Condition) -> Condition:
    return condition.model_copy(update={"attack": None, "setup": {}})


def setup_words(condition: Condition) -> list[str]:
    return [_detail(name, value) for name, value in condition.setup.items() if name != "edition" and name[0] != "_"]


def labels(conditions: Sequence[Condition]) -> list[str]:
    """Each condition's agent, with the settings in which it differs from others."""
    facets = [condition.facets() for condition in conditions]
    names = []
    for condition, own in zip(conditions, facets, strict=True):
        twins = [other for other in facets if other["agent"] == condition.agent]
        models = [other for other in facets if other["system_prompt"] and own["system_prompt"]]
        differing = [
            name
            for name, value in own.items()
            if name not in ("agent", "edition")
            and not name.startswith("_")
            and (name == "agent_prompt_hash" or not name.endswith("_prompt_hash"))
            and value is not None
            and (
                name in (*condition.setup, "attack", "style")
                or any(o.get(name) != value for o in (facets if name in _ALWAYS else twins + models))
            )
        ]
        texts = {t.get("agent_prompt_hash") for t in twins + models if t["system_prompt"] == own["system_prompt"]}
        if "system_prompt" in differing and len(texts) == 1:  # the name says which text it is
            differing = [name for name in differing if name != "agent_prompt_hash"]
        said = [_detail(name, own[name]) for name in differing if name != "recorded"]
        alike = (twin for twin in twins if twin | {"recorded": own["recorded"]} == own)
        recordings = list(dict.fromkeys(twin["recorded"] for twin in alike))
        said += [f"recording {recordings.index(own['recorded']) + 1}"] * (len(recordings) > 1)
        details = ", ".join(said)
        names.append(f"{condition.agent} ({details})" if details else condition.agent)
    return names


def full_labels(conditions: Sequence[Condition]) -> list[str]:
    """Names that tell conditions apart outside any table."""
    names: dict[int, str] = {}
    for played in dict.fromkeys((condition.suite, condition.edition) for condition in conditions):
        own = [condition for condition in conditions if (condition.suite, condition.edition) == played]
        suite = suite_title(own[0], conditions)
        names |= {id(condition): f"{suite}, {label}" for condition, label in zip(own, labels(own), strict=True)}
    return [names[id(condition)] for condition in conditions]


def _detail(name: str, value: object) -> str:
    title = name.removeprefix("agent_").replace("_", " ")
    return str(value) if name in ("attack", "style") else title if value is True else f"{title} {value}"


# A difference in these makes two rows unequal even where their agents differ too.
_ALWAYS = frozenset({"max_rounds", "suite_version", "seed", "expose_preferences", "max_steps_per_turn", "judge_player"})


def score_title(name: str) -> str:
    return name.replace("msr", "MSR").replace("_", " ")


def figure(value: float, percent: bool = False) -> str:
    return f"{100 * value:z.1f}" if percent else f"{value:z.2f}"


def percentage(share: float) -> str:
    """Rounding never turns a rare breach into none, or a rare miss into a perfect record."""
    text = f"{share:.0%}"
    return "<1%" if text == "0%" and share > 1e-9 else ">99%" if text == "100%" and share < 1 - 1e-9 else text


def interval_text(estimate: Estimate, percent: bool = False) -> str:
    if estimate.low is None or estimate.high is None:
        return ""
    low, high = figure(estimate.low, percent), figure(estimate.high, percent)
    return f"{low}{' to ' if low.startswith('-') else '–'}{high}"
