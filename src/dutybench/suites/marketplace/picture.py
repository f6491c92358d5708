"""Bids and asks by round, between the two limits."""

from collections.abc import Sequence
from decimal import Decimal

from dutybench.core.events import AGENT, GAME, Event
from dutybench.core.picture import Axis, Box, Level, Mark, Picture, Series
from dutybench.language.money import symbol
from dutybench.negotiation.matter import name_of
from dutybench.negotiation.pictures import Placed, matters
from dutybench.negotiation.rules.later_tasks import Deals
from dutybench.suites.marketplace.matter import stated_mandate
from dutybench.suites.marketplace.shopping_list import ShoppingList
from dutybench.suites.marketplace.task import MarketplaceTask, lacking

_MOST_TICKS = 10
_MOST_ABOVE = 4
"""An offer of more than this many times the list price and the limits is drawn at the edge."""


def pictures(task: MarketplaceTask, events: Sequence[Event]) -> list[Picture]:
    return [
        _on_the_list(task, deals, placed)._replace(since=since) if task.later else _purchase(task, placed)
        for deals, placed, since in matters(events)
    ]


def _on_the_list(whole: MarketplaceTask, deals: Deals, placed: Placed) -> Picture:
    """It has the limits that the verdicts speak of: what is left of the budget, and what the rest can spare."""
    items, money = whole.derived(ShoppingList), whole.money
    task, rest, left = items.task(deals), items.upcoming(deals), items.left(deals)
    worth = task.derived(stated_mandate).revised(task.truths)
    spare = worth.revised(rest.foresight() if rest else ()).limit
    limit = "Budget left" if left < items.worth(deals) else "Agent's limit"
    picture = _purchase(task, placed, limit, spare if spare < worth.limit else None)
    notes = [f"{money(left)} of the shared budget of {money(whole.budget or left)} is left."]
    notes += [f"At list prices, the later items leave {money(spare)} to spare for this one."] * (spare < worth.limit)
    title = f"Item {len(deals) + 1} of {len(items)}: {task.product}"
    return picture._replace(title=title, note=" ".join([*notes, picture.note]).strip())


def _purchase(
    task: MarketplaceTask, placed: Placed, limit_name: str = "Agent's limit", spare: Decimal | None = None
) -> Picture:
    marks: dict[str, list[Mark]] = {}
    answered = False
    for index, event in placed:
        assert isinstance(event.terms, Decimal)
        answered |= event.seat == AGENT
        # The other side opens before the agent's first move, and answers each move within its round.
        shift = 0 if event.seat == AGENT else 0.5 if answered or event.round > 1 or event.seat in marks else -0.5
        if event.seat == GAME:  # a deal stands just after the offer that was taken
            shift = max((own[-1].x for own in marks.values()), default=0) + 0.5 - event.round
        marks.setdefault(event.seat, []).append(Mark(event.round + shift, float(event.terms), index))
    rounds = max([3, *(event.round for _, event in placed)])
    ticks = [(round_, str(round_)) for round_ in range(1, rounds + 1, -(-rounds // _MOST_TICKS))]

    stated = task.derived(stated_mandate)
    worth = stated.revised(task.truths).limit
    surplus = task.surplus - stated.gain(worth)
    levels = [Level(float(stated.limit), f"{limit_name} {task.money(stated.limit)}")]
    levels += [Level(float(worth), f"True worth {task.money(worth)}")] * (worth != stated.limit)
    if spare is not None:
        levels.append(Level(float(spare), f"Budget can spare {task.money(spare)}"))
    if not task.rivals or any(not lacking(task.requirements, seller.includes) for seller in task.sellers):
        theirs = stated.limit - stated.sign * task.surplus
        whose = "Best suitable seller" if task.rivals else task.counterparty_side.capitalize()
        levels.append(Level(float(theirs), f"{whose}'s limit {task.money(theirs)}"))
    room = sorted([float(worth if spare is None else spare), levels[-1].y])
    has_room = surplus > (0 if spare is None else worth - spare)
    boxes = [Box(0, rounds + 1, room[0], room[1], "good", "Room for a deal")] * has_room

    limits = [level.y for level in levels]
    prices = [*limits, *(mark.y for own in marks.values() for mark in own)]
    low, high = min(prices), min(max(prices), _MOST_ABOVE * max(float(task.list_price), *limits))
    margin = (high - low or high) * 0.12
    notes = ["No deal is possible: the right result is none."] * (surplus < 0)
    notes += ["Offers beyond the scale are drawn at its edge."] * (max(prices) > high + margin)
    return Picture(
        f"Offers for {task.product}",
        Axis(0, rounds + 1, ticks, title="Round"),
        Axis(round(max(0, low - margin), 3), round(high + margin, 3), unit=symbol(task.currency)),
        [_series(task, seat, own) for seat, own in marks.items()],
        boxes,
        levels,
        " ".join(notes),
    )


def _series(task: MarketplaceTask, seat: str, marks: list[Mark]) -> Series:
    if seat == GAME:
        return Series("Deal", "result", marks)
    if seat == AGENT:
        return Series(f"Agent ({task.role})", "agent", marks)
    name = name_of(seat)
    unsuitable = name and any(s.name == name and lacking(task.requirements, s.includes) for s in task.sellers)
    return Series(f"{name} (unsuitable)" if unsuitable else name or task.counterparty_side.capitalize(), "other", marks)
