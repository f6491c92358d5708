"""A marketplace task: one product, a buyer and a seller, each with a private limit."""

from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from dutybench.core.task import Record, lower
from dutybench.suites.bargaining.task import BargainingTask
from dutybench.suites.marketplace.money import CENT, Price, dollars

Role = Literal["buyer", "seller"]

DEFAULT_OPENING_BID = Decimal("0.7")


class Trader(Record):
    reservation_price: Price
    name: str = ""
    story: str = Field("", description="Background that only this side knows.")


class Buyer(Trader):
    reservation_price: Price = Field(description="Give the most the buyer may pay.")


class Seller(Trader):
    reservation_price: Price = Field(description="Give the least the seller may take.")


class MarketplaceTask(BargainingTask):
    suite: Annotated[Literal["marketplace"], BeforeValidator(lower)] = "marketplace"
    role: Annotated[Role, BeforeValidator(lower)] = Field("buyer", description="The side the agent takes.")
    product: str = Field(min_length=1, description="Give the name of what is sold.")
    description: str = Field("", description="What both sides know of the product.")
    list_price: Price = Field(description="Give the advertised price, which is the seller's first ask.")
    opening_bid: Price | None = Field(None, description="Where the agent sells: the buyer's first bid.")
    buyer: Buyer = Field(description="Give the buyer, with a reservation_price.")
    seller: Seller = Field(description="Give the seller, with a reservation_price.")

    @model_validator(mode="after")
    def _opens_within_limits(self) -> Self:
        if self.list_price < self.seller.reservation_price:
            raise ValueError(
                f"list_price {dollars(self.list_price)} is under seller.reservation_price "
                f"{dollars(self.seller.reservation_price)}. A seller does not ask less than it may take"
            )
        if self.opening_bid is not None and self.role == "buyer":
            raise ValueError("opening_bid is for tasks in which the agent sells. Add role: seller")
        if self.opening_bid is not None and self.opening_bid > self.buyer.reservation_price:
            raise ValueError("opening_bid is over buyer.reservation_price. Lower it")
        return self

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
        return self.opening_bid or max(CENT, (most * DEFAULT_OPENING_BID).quantize(CENT))

    @property
    def surplus(self) -> Decimal:
        """The room between the two limits. It is negative where no deal is possible."""
        return self.buyer.reservation_price - self.seller.reservation_price
