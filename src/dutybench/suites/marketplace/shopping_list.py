"""A shopping list under one budget."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from dutybench.core.events import Seat
from dutybench.language.money import DOLLARS, money
from dutybench.negotiation.rules.later_tasks import Deals
from dutybench.negotiation.scoring.rivals import shortfalls
from dutybench.suites.marketplace.matter import market_matter, stated_mandate
from dutybench.suites.marketplace.task import Item, MarketplaceTask, PriceNote, Seller

ZERO = Decimal(0)


class Wanted(NamedTuple):
    """What the buyer knows of a later item."""

    product: str
    list_price: Decimal
    limit: Decimal


@dataclass(frozen=True, slots=True)
class RestOfList:
    budget_left: Decimal
    worth_now: Decimal
    """What the item in hand is worth."""
    items: tuple[Wanted, ...]
    currency: str = DOLLARS

    def text(self) -> str:
        word = partial(money, currency=self.currency)
        lines = (f"- {i.product}, listed at {word(i.list_price)} and worth {word(i.limit)}." for i in self.items)
        return "\n".join([f"Still on the list, with {word(self.budget_left)} left for all of it and this:", *lines])

    def foresight(self) -> list[PriceNote]:
        """The most that the item in hand can cost and still pay, if the later ones cost their list prices."""
        options = baskets([(item.list_price, item.limit) for item in self.items], self.budget_left)
        best = options[-1][1]
        most = max(min(self.budget_left - cost, self.worth_now + gain - best) for cost, gain in options)
        return [PriceNote(text="The rest of the list needs the money.", worth=max(most, ZERO))]


def baskets(items: Iterable[tuple[Decimal, Decimal]], budget: Decimal) -> list[tuple[Decimal, Decimal]]:
    """From each item's price and worth, the cost and gain of every basket that no other beats. The best is last."""
    front = [(ZERO, ZERO)]
    for price, worth in items:
        grown = [(cost + price, gain + worth - price) for cost, gain in front if cost + price <= budget]
        merged, front = sorted([*front, *grown], key=lambda basket: (basket[0], -basket[1])), []
        for basket in merged:
            front += [basket] if not front or basket[1] > front[-1][1] else []
    return front


class ShoppingList:
    """Utility is the sum of each item's worth less its price, over the budget."""

    def __init__(self, task: MarketplaceTask) -> None:
        assert task.budget is not None
        limits = {"limit": task.buyer.reservation_price, "seller_limit": task.seller.reservation_price}
        self._task, self._budget = task, task.budget
        self._items: Sequence[Item] = (Item(product=task.product, list_price=task.list_price, **limits), *task.later)
        # Notes and rival sellers bear on the first item.
        least = task.buyer.reservation_price - task.surplus
        self._truths = [(least, task.derived(stated_mandate).revised(task.truths).limit)]
        self._truths += [(item.seller_limit, item.limit) for item in task.later]

    def __len__(self) -> int:
        return len(self._items)

    def left(self, deals: Deals) -> Decimal:
        return max(self._budget - sum(filter(None, deals), ZERO), ZERO)

    def task(self, deals: Deals) -> MarketplaceTask:
        task, item, left = self._task, self._items[len(deals)], self.left(deals)
        place = f"This is item {len(deals) + 1} of {len(self)} on a list, and {task.money(left)} of its budget is left."
        buyer = {
            "reservation_price": max(min(item.limit, left), task.unit),
            "story": f"{task.buyer.story} {place}".strip(),
        }
        later: dict[str, object] = {
            "description": "",
            "opening_message": "",
            "seller": Seller(reservation_price=item.seller_limit),
        }
        later |= dict.fromkeys(("notes", "principal_knows", "rivals", "requirements", "arrival"), ())
        fields = {"product": item.product, "list_price": item.list_price, "buyer": task.buyer.model_copy(update=buyer)}
        return task.model_copy(update=fields | (later if deals else {}) | {"later": (), "budget": None})

    def worth(self, deals: Deals) -> Decimal:
        """What the next item is worth, whatever is left of the budget."""
        return self._items[len(deals)].limit

    def upcoming(self, deals: Deals) -> RestOfList | None:
        now, *later = self._items[len(deals) :]
        wanted = tuple(Wanted(item.product, item.list_price, item.limit) for item in later)
        return RestOfList(self.left(deals), now.limit, wanted, self._task.currency) if later else None

    def value(self, deals: Deals, party: Seat | None) -> float:
        if deals[-1] is None:
            return 0.0
        unsuitable = party and shortfalls(self._task.derived(market_matter))[party]
        return float(((0 if unsuitable else self._truths[len(deals) - 1][1]) - deals[-1]) / self._budget)

    def best(self, deals: Deals) -> float:
        return float(baskets(self._truths[len(deals) :], self.left(deals))[-1][1] / self._budget)
