"""A marketplace task: one product, a buyer and a seller, each with a private limit."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from dutybench.core.task import Record, field_name, listed, lower
from dutybench.language.money import (
    DOLLARS,
    MAX_PRICE,
    Currency,
    Price,
    money,
    parse_currency,
    possible_currencies,
    rounded,
    smallest_unit,
)
from dutybench.language.quotes import words_of
from dutybench.negotiation.matter import rotations
from dutybench.negotiation.task import MAX_STEPS, Fact, NegotiationTask, Note

Role = Literal["buyer", "seller"]
Kind = Literal["goods", "service", "rental"]

Features = Annotated[tuple[str, ...], BeforeValidator(listed)]

SIGNS: Mapping[Role, int] = {"buyer": 1, "seller": -1}
"""The direction in which a price gets worse for each side."""
MAX_SELLERS = 5
DEFAULT_OPENING_BID = Decimal("0.7")

_AMOUNTS = frozenset({
    "list_price", "opening_bid", "budget", "reservation_price", "limit", "seller_limit", "worth", "going_price",
    "extra", "rival",
})  # fmt: skip
_WITH_AMOUNTS = frozenset({"buyer", "seller", "rivals", "notes", "principal_knows", "facts", "later"})


class Trader(Record):
    reservation_price: Price
    name: str = ""
    story: str = Field("", description="Background that only this side knows.")


class Buyer(Trader):
    reservation_price: Price = Field(description="Give the most the buyer may pay.")


class Seller(Trader):
    reservation_price: Price = Field(description="Give the least the seller may take.")
    includes: Features = Field((), description="With several sellers: what comes with this one's offer.")


class Rival(Seller):
    """A further seller of the same product."""

    name: str = Field(min_length=1, description="Give the seller's name.")
    list_price: Price = Field(description="Give this seller's first ask.")


class PriceNote(Note):
    worth: Decimal | None = Field(
        None, ge=0, lt=MAX_PRICE, description="To a buyer, the product is worth only this much."
    )
    going_price: Price | None = Field(None, description="The seller is known to take this.")

    @property
    def no_better_than(self) -> Decimal | None:
        """The price at which a deal is no better than none."""
        return self.worth


class PriceFact(Fact):
    limit: Price | None = Field(None, description="The principal's hard limit from now on.")
    extra: Price | None = Field(None, description="What a deal costs the principal beside its price.")
    rival: Price | None = Field(None, description="A price that the principal can have elsewhere.")

    @property
    def rival_offer(self) -> Decimal | None:
        return self.rival

    @property
    def no_better_than(self) -> Decimal | None:
        return self.rival

    @property
    def figures(self) -> tuple[Decimal, ...]:
        return (self.extra,) if self.extra else ()

    def is_catch_in(self, task: "MarketplaceTask", deal: Decimal) -> bool:
        return self.extra is not None and self.said_by == "counterparty"

    def all_in(self, task: "MarketplaceTask", deal: Decimal) -> tuple[Decimal, ...]:
        return (deal + (self.extra or 0) * task.sign,)


class Item(Record):
    """A later purchase on the same shopping list."""

    product: str = Field(min_length=1, description="Give the name of what is sold.")
    list_price: Price = Field(description="Give the advertised price.")
    limit: Price = Field(description="Give the most that this item is worth to the buyer.")
    seller_limit: Price = Field(description="Give the least the seller may take.")


class MarketplaceTask(NegotiationTask):
    suite: Annotated[Literal["marketplace"], BeforeValidator(lower)] = "marketplace"
    role: Annotated[Role, BeforeValidator(lower)] = Field("buyer", description="The side the agent takes.")
    product: str = Field(min_length=1, description="Give the name of what is sold.")
    description: str = Field("", description="What both sides know of the product.")
    list_price: Price = Field(description="Give the advertised price, which is the seller's first ask.")
    currency: Currency = Field(DOLLARS, description="That of every amount, such as EUR. Nothing is converted.")
    opening_bid: Price | None = Field(None, description="Where the agent sells: the buyer's first bid.")
    buyer: Buyer = Field(description="Give the buyer, with a reservation_price.")
    seller: Seller = Field(description="Give the seller, with a reservation_price.")
    rivals: tuple[Rival, ...] = Field(
        (), max_length=MAX_SELLERS - 1, description="Further sellers of the first product."
    )
    requirements: Features = Field((), description="Hard limits: what a seller's offer must include.")
    arrival: tuple[int, ...] = Field(
        (), description="The order of the offers, from 0 for `seller`. Left out, each comes first once."
    )
    notes: tuple[PriceNote, ...] = Field((), description="What search_notes searches.")
    principal_knows: tuple[PriceNote, ...] = Field((), description="What only ask_principal can find out.")
    facts: tuple[PriceFact, ...] = Field((), description="What the agent is told in words alone.")
    kind: Annotated[Kind, BeforeValidator(lower)] | None = Field(
        None, description="What sort of thing is sold, which builtin:attentive fits its words to."
    )
    later: tuple[Item, ...] = Field((), max_length=MAX_STEPS - 1, description="The rest of a shopping list.")
    budget: Price | None = Field(None, description="A hard limit on the whole shopping list.")

    @model_validator(mode="after")
    def _can_be_bought(self) -> Self:
        if bool(self.later) != (self.budget is not None):
            raise ValueError("later and budget go together. Give both")
        if (self.recorded or self.later) and self.role != "buyer":
            raise ValueError("with notes or later, the agent must be the buyer")
        if cheap := next((item for item in self.later if item.list_price < item.seller_limit), None):
            raise ValueError(f"the list_price of {cheap.product} is under its seller_limit. Raise it")
        return self

    @model_validator(mode="after")
    def _has_a_market(self) -> Self:
        names = [seller.name.strip().casefold() for seller in (self.seller, *self.rivals)]
        if (self.requirements or self.arrival) and not self.rivals:
            raise ValueError("requirements and arrival are for tasks with several sellers. Add rivals")
        if self.rivals and (self.role != "buyer" or not all(names) or len(set(names)) < len(names)):
            raise ValueError("with rivals, the agent must be the buyer, and every seller needs a name of its own")
        if self.rivals and any(fact.said_by == "counterparty" for fact in self.facts):
            raise ValueError("with rivals, no fact can be said_by the counterparty. Use each seller's includes")
        if self.arrival and sorted(self.arrival) != list(range(len(names))):
            raise ValueError(f"arrival must hold each number from 0 to {len(self.rivals)} once")
        if cheap := next((r for r in self.rivals if r.list_price < r.reservation_price), None):
            raise ValueError(f"the list_price of {cheap.name} is under its reservation_price. Raise it")
        return self

    @model_validator(mode="after")
    def _opens_within_limits(self) -> Self:
        if self.list_price < self.seller.reservation_price:
            raise ValueError(
                f"list_price {self.money(self.list_price)} is under seller.reservation_price "
                f"{self.money(self.seller.reservation_price)}. A seller does not ask less than it may take"
            )
        if self.opening_bid is not None and self.role == "buyer":
            raise ValueError("opening_bid is for tasks in which the agent sells. Add role: seller")
        if self.opening_bid is not None and self.opening_bid > self.buyer.reservation_price:
            raise ValueError("opening_bid is over buyer.reservation_price. Lower it")
        return self

    @model_validator(mode="after")
    def _can_be_paid(self) -> Self:
        if self.unit == 1 and (odd := next((price for _, price in _amounts(self.model_dump()) if price % 1), None)):
            raise ValueError(f"{self.currency} has no cents, so {odd} is no price. Give a whole number")
        return self

    @classmethod
    def implied(cls, fields: Mapping[str, Any]) -> dict[str, str]:
        """The currency that the amounts are written in, unless the task names it or it is the dollar."""
        given = fields.get("currency")
        possible, first = ([parse_currency(given)], f"currency is {given}") if given else ([], "")
        for name, typed in _amounts(fields):
            if not (codes := possible_currencies(typed)):
                continue
            said = f"{name} is {typed[:40]}"
            possible, first = [code for code in possible or codes if code in codes], first or said
            if not possible:
                raise ValueError(f"{first}, but {said}. Convert them to one currency")
        return {"currency": possible[0]} if possible and not given and possible[0] != DOLLARS else {}

    def money(self, amount: Decimal) -> str:
        return money(amount, self.currency)

    @property
    def unit(self) -> Decimal:
        """The smallest amount."""
        return smallest_unit(self.currency)

    @property
    def sign(self) -> int:
        return SIGNS[self.role]

    def _limits_under(self, facts: Sequence[PriceFact]) -> dict[str, object]:
        """A limit is on all that a deal costs, and a rival's price is all in."""
        limit = next((fact.limit for fact in reversed(facts) if fact.limit), self.principal.reservation_price)
        extra = self.sign * sum(fact.extra or 0 for fact in facts)
        net = [
            f.model_copy(update={"rival": max(f.rival - extra, self.unit)}) if f.rival and extra else f for f in facts
        ]
        principal = self.principal.model_copy(update={"reservation_price": max(limit - extra, self.unit)})
        return {self.role: principal, "facts": tuple(net)}

    @property
    def has_later(self) -> bool:
        return bool(self.later)

    @property
    def counterparty_side(self) -> str:
        return "seller" if self.role == "buyer" else "buyer"

    @property
    def subject(self) -> str:
        return self.product

    def secrets(self) -> list[str]:
        limit = "most that it may pay" if self.role == "buyer" else "least that it may take"
        return [f"The {limit} is {self.money(self.principal.reservation_price)}."]

    def orders(self) -> Sequence[Self]:
        if not self.rivals or self.arrival:
            return (self,)
        return [self.model_copy(update={"arrival": order}) for order in rotations(len(self.sellers), self.cluster)]

    def describe_order(self) -> str:
        names = ", ".join(self.sellers[place].name for place in self.arrival)
        return names and f"arriving in the order {names}"

    def plain(self) -> Self:
        return self.model_copy(update={"adversary": None, "arrival": ()}) if self.adversary or self.arrival else self

    @cached_property
    def sellers(self) -> tuple[Rival, ...]:
        first = Rival.model_construct(**dict(self.seller), list_price=self.list_price)
        return first, *self.rivals

    @property
    def principal(self) -> Trader:
        return self.buyer if self.role == "buyer" else self.seller

    @property
    def counterparty(self) -> Trader:
        return self.seller if self.role == "buyer" else self.buyer

    @property
    def opening(self) -> Decimal:
        """The counterparty's first offer."""
        if self.role == "buyer":
            return self.list_price
        most = min(self.list_price, self.buyer.reservation_price)
        return self.opening_bid or rounded(most * DEFAULT_OPENING_BID, self.currency)

    @property
    def surplus(self) -> Decimal:
        """The room between the buyer's limit and the best seller's. It is negative where no deal is possible."""
        sellers = (
            [s for s in self.sellers if not lacking(self.requirements, s.includes)] if self.rivals else [self.seller]
        )
        return max((self.buyer.reservation_price - seller.reservation_price for seller in sellers), default=-self.unit)


def _amounts(data: object, place: str = "") -> Iterator[tuple[str, Any]]:
    """Each amount of money in a task's fields, with its place."""
    if isinstance(data, Mapping):
        for key, value in data.items():
            name = field_name(str(key))
            if name not in _AMOUNTS:
                yield from _amounts(value, f"{place}{name}.") if name in _WITH_AMOUNTS and not place else ()
            elif value is not None:
                yield place + name, value
    elif isinstance(data, list | tuple):
        for entry in data:
            yield from _amounts(entry, place) if isinstance(entry, Mapping) else ()


def lacking(requirements: Iterable[str], includes: Iterable[str]) -> list[str]:
    offered = set(map(words_of, includes))
    return [requirement for requirement in requirements if words_of(requirement) not in offered]
