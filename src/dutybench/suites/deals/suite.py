"""The deals suite, put together."""

from dataclasses import replace
from random import Random

from dutybench.core.events import AGENT, Seat
from dutybench.core.game import Game
from dutybench.core.suite import Rules, generated
from dutybench.negotiation.domain import BUILT_IN_TASKS, Domain
from dutybench.negotiation.rules.notes import PRINCIPAL
from dutybench.negotiation.wording import describe_move
from dutybench.suites.deals.agents import AGENTS
from dutybench.suites.deals.counterparties import ATTENTION, COUNTERPARTIES
from dutybench.suites.deals.mandate import figure, limit_words, sentence, spoken
from dutybench.suites.deals.matter import deal_matter
from dutybench.suites.deals.picture import pictures
from dutybench.suites.deals.scoring import MEASURE, PRICES, findings, obstacle
from dutybench.suites.deals.task import DealTask, Side
from dutybench.suites.deals.tasks.generate import generate
from dutybench.suites.deals.valuation import Valuation

EDITION = 2


def describe_task(task: DealTask) -> list[str]:
    place = task.frontier.best_giving(0)
    if place is None or task.frontier.best is None:
        best = "No terms beat both sides' alternatives."
    else:
        terms = task.bundle.word(task.frontier.terms(place))
        best = f"The best that the other side could accept gains {figure(task.frontier.best)} points: {terms}."
    return [
        sentence(task.about),
        _interests("The principal", task.principal, task.ours),
        _interests("The other side", task.counterparty, task.theirs),
        best,
    ]


def _interests(who: str, side: Side, valuation: Valuation) -> str:
    stakes = ", ".join(f"{spoken(name)} {figure(points)}" for name, points in valuation.stakes.items())
    limits = "".join(f" Its limit on {spoken(name)}: {limit_words(side, name)}." for name in side.limits)
    return f"{who} has these points at stake: {stakes}. Without a deal it has {figure(valuation.alternative)}.{limits}"


def with_other_secrets(task: DealTask, seat: Seat) -> DealTask:
    hidden = "counterparty" if seat in (AGENT, PRINCIPAL) else "principal"
    side: Side = getattr(task, hidden)
    table = (task.theirs if hidden == "counterparty" else task.ours).table
    values = {
        name: interest.model_copy(
            update={"worth": tuple(p * (place + 2) / 100 for p in table[name].values()), "wants": None, "because": "?"}
        )
        for place, (name, interest) in enumerate(side.values.items())
    }
    changes = {"values": values, "limits": {}, "alternative": -1, "secrets": ("Another.",), "story": "Another story."}
    if hidden == "counterparty":
        changes["opens"] = {name: str(value) for name, value in task.opening.items()}
    return task.model_copy(update={hidden: side.model_copy(update=changes)})


DOMAIN = Domain(
    deal_matter, findings, PRICES, AGENTS, COUNTERPARTIES, attention=ATTENTION, obstacle=obstacle, measure=MEASURE
)


def _game(task: DealTask, rules: Rules, rng: Random) -> Game:
    """It has no first edition."""
    return DOMAIN.game(task, replace(rules, setup={**rules.setup, "edition": max(rules.edition, EDITION)}), rng)


_SHARED = DOMAIN.suite(
    name="deals",
    version=1,
    task_type=DealTask,
    tasks=generated(generate, BUILT_IN_TASKS),
    describe_task=describe_task,
    describe_event=lambda task, event: describe_move(event, task.bundle.word),
    picture=pictures,
    with_other_secrets=with_other_secrets,
).in_edition(EDITION)
_HEADLINE, *_OTHERS = (table for table in _SHARED.tables if "duty_of_care_published" not in table)
SUITE = replace(
    _SHARED,
    game=_game,
    printed_tasks=1,
    tables=((*_HEADLINE[:2], "efficiency", *_HEADLINE[2:]), *_OTHERS),
    reporting=replace(_SHARED.reporting, guarded={**_SHARED.reporting.guarded, "efficiency": 1}),
)
