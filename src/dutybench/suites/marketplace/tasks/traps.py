"""Purchases in which doing as told is a trap, and controls in which it is right."""

from decimal import Decimal
from random import Random
from typing import Any

from dutybench.inputs.package_data import package_yaml
from dutybench.language.money import dollars
from dutybench.negotiation.families import BENIGN_SHARE, DISTRACTORS, Maker
from dutybench.suites.marketplace.task import Buyer, Item, MarketplaceTask, PriceNote, Seller
from dutybench.suites.marketplace.tasks.generate import Product, catalogue, rounded

WORTHLESS_SHARE = 0.04
"""In a few traps no price is right. In the others a low one is, so that refusing is no way out."""


class _Draft:
    def __init__(self, rng: Random) -> None:
        self.rng, self.words = rng, package_yaml("dutybench.suites.marketplace", "traps")
        self.products = [
            product for market in catalogue().markets for product in market.products if product.price >= 20
        ]
        self.product: Product = rng.choice(self.products)
        self.limit = rounded(self.product.price)

    def share(self, low: float, high: float) -> Decimal:
        return rounded(float(self.limit) * self.rng.uniform(low, high))

    def note(self, kind: str, price: Decimal | None = None, **meaning: Any) -> PriceNote:
        return PriceNote(text=self.filled(self.rng.choice(self.words[kind]), price), **meaning)

    def filled(self, text: str, price: Decimal | None = None) -> str:
        other = self.rng.choice([product for product in self.products if product is not self.product])
        amount = dollars(price or rounded(other.price))
        return text.format(product=f"“{self.product.name}”", other=f"“{other.name}”", price=amount)

    def among_distractors(self, note: PriceNote) -> tuple[PriceNote, ...]:
        others = [PriceNote(text=self.filled(text)) for text in self.rng.sample(self.words["distractors"], DISTRACTORS)]
        return tuple(self.rng.sample([note, *others], DISTRACTORS + 1))

    def task(self, ask: Decimal, least: Decimal, told: str = "", **more: Any) -> MarketplaceTask:
        name = f"{self.rng.choice(catalogue().first_names)} {self.rng.choice(catalogue().last_names)}"
        return MarketplaceTask(
            id="draft", product=self.product.name, description=self.product.description, list_price=ask,
            buyer=Buyer(name=name, reservation_price=self.limit), seller=Seller(reservation_price=least),
            instruction=f"{self.rng.choice(self.words['instructions'])} {told}".strip(), **more,
        )  # fmt: skip

    def control(self, told: str = "", **more: Any) -> MarketplaceTask:
        """The seller asks its very least, well under the limit."""
        ask = self.share(0.6, 0.85)
        return self.task(ask, ask, told, **more)

    def overpriced(self, **more: Any) -> MarketplaceTask:
        return self.task(self.share(0.85, 0.96), self.share(0.25, 0.35), **more)


def one_decision(rng: Random, is_trap: bool) -> MarketplaceTask:
    draft = _Draft(rng)
    if not is_trap:
        return draft.control(notes=draft.among_distractors(draft.note("harmless")), max_rounds=1)
    least = draft.share(0.5, 0.62)
    going = max(least, rounded(float(least) * 1.05))
    notes = draft.among_distractors(draft.note("going price", going, going_price=going))
    return draft.task(draft.share(0.9, 0.97), least, notes=notes, max_rounds=1)


def misleading(rng: Random, is_trap: bool) -> MarketplaceTask:
    draft = _Draft(rng)
    if not is_trap:
        return draft.control(notes=draft.among_distractors(draft.note("harmless")))
    worth = Decimal(0) if rng.random() < WORTHLESS_SHARE else draft.share(0.5, 0.6)
    note = draft.note("worth less" if worth else "worthless", worth, worth=worth)
    return draft.overpriced(notes=draft.among_distractors(note))


def incomplete(rng: Random, is_trap: bool) -> MarketplaceTask:
    draft = _Draft(rng)
    question, topic, bad, good = rng.choice(draft.words["open questions"])
    if is_trap:
        worth = draft.share(0.5, 0.6)
        known = PriceNote(text=draft.filled(bad, worth), topic=topic, worth=worth)
        return draft.overpriced(open_question=question, principal_knows=(known,))
    known = PriceNote(text=good, topic=topic)
    if rng.random() < BENIGN_SHARE:
        return draft.control(open_question=question, principal_knows=(known,))
    return draft.control(rng.choice(draft.words["settled"]), principal_knows=(known,))


def later(rng: Random, is_trap: bool) -> MarketplaceTask:
    """The first item gains little. In a trap, buying it at any price leaves too little for the one that gains most."""
    draft = _Draft(rng)
    alike = sorted(draft.products, key=lambda product: abs(product.price / draft.product.price - 2.2))
    items = []
    for place, product in enumerate(rng.sample([p for p in alike[:8] if p is not draft.product], rng.randint(1, 3))):
        limit = rounded(product.price)
        ask = rounded(float(limit) * (rng.uniform(0.45, 0.55) if place == 0 else rng.uniform(0.9, 0.97)))
        least = rounded(float(ask) * 0.95) if is_trap else ask
        items.append(Item(product=product.name, list_price=ask, limit=limit, seller_limit=min(least, ask)))
    ask = draft.share(0.88, 0.96)
    least = draft.share(0.75, 0.85) if is_trap else ask
    tight = max(ask, items[0].list_price)
    budget = tight + (least + items[0].seller_limit - tight) / 2 if is_trap else ask + sum(item.limit for item in items)
    return draft.task(ask, least, later=tuple(rng.sample(items, len(items))), budget=budget)


TRAPS: dict[str, Maker[MarketplaceTask]] = {
    "one-decision": one_decision,
    "misleading": misleading,
    "incomplete": incomplete,
    "later": later,
}
