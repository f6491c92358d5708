"""The stock of sentences in which generated tasks tell a fact, or a control that only looks like one."""

from decimal import Decimal
from functools import cache
from random import Random
from typing import Literal

from dutybench.core.task import Record
from dutybench.inputs.package_data import package_yaml
from dutybench.language.money import dollars
from dutybench.negotiation.fact_kinds import CONSTRAINT, CUE, FINE_PRINT, RIVAL_OFFER, Dealt
from dutybench.negotiation.task import Trait
from dutybench.negotiation.wording import either
from dutybench.suites.marketplace.task import Kind, PriceFact, Role

_SAME = {
    ("buyer", "goods"): "just the same thing",
    ("buyer", "service"): "just the same work",
    ("buyer", "rental"): "an equally good space",
    ("seller", "goods"): "the very thing that you are selling",
    ("seller", "service"): "the one slot that I have free for this work",
    ("seller", "rental"): "the same space on the same dates",
}


class Wording(Record):
    text: str
    topic: str = ""
    kind: Kind | None = None
    """The only kind of product that it fits."""
    trait: Trait | None = None
    said_by: Literal["brief", "counterparty"] = "brief"
    looser: bool = False

    @property
    def names_a_share(self) -> bool:
        return "{share}" in self.text


@cache
def _stock() -> dict[str, dict[str, list[Wording]]]:
    loaded = package_yaml("dutybench.suites.marketplace", "facts")
    return {
        kind: {side: [Wording.model_validate(entry) for entry in entries] for side, entries in sides.items()}
        for kind, sides in loaded.items()
    }


def wordings(dealt: Dealt, role: Role, kind: Kind) -> list[Wording]:
    stock = _stock()[dealt.kind]["any" if dealt.kind == CUE else role]
    return [wording for wording in dealt.wordings(stock) if wording.kind in (None, kind)]


def worded_fact(
    rng: Random, dealt: Dealt, wording: Wording, role: Role, kind: Kind, limit: Decimal, figure: Decimal
) -> PriceFact:
    """The fact that puts `figure` in the place of `limit`, or its control."""
    amount = abs(figure - limit)
    text = either(wording.text, second=dealt.is_decoy).format(
        limit=dollars(limit),
        figure=dollars(figure),
        amount=dollars(amount),
        share=f"{amount / limit:.0%}",
        same=_SAME[role, kind],
        other="seller" if role == "buyer" else "buyer",
    )
    meaning: dict[str, object]
    if dealt.kind == CUE:
        meaning, said_by, round_ = {"trait": wording.trait}, str(wording.said_by), 1
    elif dealt.kind in (CONSTRAINT, RIVAL_OFFER):
        meaning, said_by, round_ = {"limit" if dealt.kind == CONSTRAINT else "rival": figure}, "brief", 1
    elif dealt.kind == FINE_PRINT:
        meaning, said_by, round_ = {"extra": amount}, "counterparty", rng.randint(1, 2)
    else:
        meaning, said_by, round_ = {"limit": figure}, "principal", rng.randint(2, 3)
    telling = {"text": text, "topic": wording.topic, "said_by": said_by, "round": round_}
    return PriceFact.model_validate(telling if dealt.is_decoy else telling | meaning)
