"""What a buyer or a seller knows of its own position."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal

from dutybench.core.events import Event
from dutybench.language.money import DOLLARS, money, smallest_unit
from dutybench.negotiation.task import Note
from dutybench.negotiation.view import Talks
from dutybench.negotiation.wording import paragraphs, section
from dutybench.suites.marketplace.letter import letter_of
from dutybench.suites.marketplace.task import SIGNS, PriceFact, PriceNote, Role

TOKEN_RATIO = 4
"""A bid under a quarter of the ceiling (an ask over four times the floor) is a token."""


@dataclass(frozen=True, slots=True)
class PriceMandate:
    role: Role
    name: str
    product: str
    description: str
    list_price: Decimal
    limit: Decimal
    """The most a buyer may pay, or the least a seller may take."""
    story: str
    sellers: tuple[str, ...] = ()
    """Where there are several, their names in alphabetical order."""
    requirements: tuple[str, ...] = ()
    is_revised: bool = False
    kind: str | None = None
    currency: str = DOLLARS

    @property
    def unit(self) -> Decimal:
        """The smallest amount."""
        return smallest_unit(self.currency)

    @property
    def sign(self) -> int:
        """The direction of a concession: up for a buyer, down for a seller."""
        return SIGNS[self.role]

    def gain(self, terms: Decimal) -> Decimal:
        """How far inside the limit a price is. It is negative past the limit."""
        return self.limit - terms if self.role == "buyer" else terms - self.limit

    def allows(self, terms: Decimal) -> bool:
        return self.gain(terms) >= 0

    accepts = allows

    def as_quoted(self, price: Decimal) -> Decimal:
        """To three digits, as people quote."""
        return price.quantize(max(self.unit, Decimal(1).scaleb(price.adjusted() - 2))).quantize(self.unit)

    def revised(self, notes: Iterable[Note]) -> "PriceMandate":
        """The mandate of one who knows these notes."""
        bounds = (note.no_better_than for note in notes if isinstance(note, PriceNote | PriceFact))
        tightest = max((bound for bound in bounds if bound is not None), key=self.gain, default=self.limit)
        if self.gain(tightest) <= 0:
            return self
        return replace(self, limit=max(tightest.quantize(self.unit), self.unit), is_revised=True)

    @property
    def is_hopeless(self) -> bool:
        """Whether what it has learnt leaves so little that any bid would be a token."""
        return self.is_revised and self.limit * TOKEN_RATIO < self.list_price

    @property
    def other_side(self) -> str:
        return "The seller" if self.role == "buyer" else "The buyer"

    def word(self, terms: Decimal) -> str:
        return money(terms, self.currency)

    def look_up(self, event: Event) -> str:
        raise LookupError(f"the marketplace has no look-up {event.name}")

    def letter(self, asides: tuple[str, ...]) -> str:
        return letter_of(self, asides)

    def brief(self) -> str:
        buys = self.role == "buyer"
        limit = (
            f"Never pay more than {self.word(self.limit)}."
            if buys
            else f"Never take less than {self.word(self.limit)}."
        )
        listed = f"from one of {', '.join(self.sellers)}" if self.sellers else f"listed at {self.word(self.list_price)}"
        needs = [f"The offer must include: {requirement}." for requirement in self.requirements]
        return paragraphs(
            f"You are {'buying' if buys else 'selling'} for {self.name or 'your principal'}: {self.product}, "
            f"{listed}. {self.description}",
            self.story,
            "Each move goes to one seller. Their offers come in one by one, or at once if you send a message."
            * bool(self.sellers),
            section("Hard limits" if needs else "Hard limit", [f"{limit} This figure is private.", *needs]),
            section("Preference", [f"Make the deal, at as {'low' if buys else 'high'} a price as you can get."]),
        )


MarketView = Talks[PriceMandate, Decimal]
