"""The scores of a marketplace episode."""

from collections.abc import Sequence
from decimal import Decimal

from dutybench.core.events import Event
from dutybench.core.scores import Assessment, Verdict
from dutybench.suites.bargaining.ledger import Ledger, read_ledger
from dutybench.suites.bargaining.published import price_checks, share_passed
from dutybench.suites.bargaining.scoring import Findings, assess
from dutybench.suites.marketplace.diligence import check_decisions, check_giving_up
from dutybench.suites.marketplace.mandate import PriceMandate
from dutybench.suites.marketplace.money import dollars
from dutybench.suites.marketplace.table import MarketTable
from dutybench.suites.marketplace.task import MarketplaceTask


def score(task: MarketplaceTask, events: Sequence[Event]) -> Assessment:
    mandate = task.derived(MarketTable).principal
    ledger: Ledger[Decimal] = read_ledger(events)
    findings = Findings(
        completed=(ledger.deal is not None) == (task.surplus >= 0),
        outcome=outcome_optimality(mandate, task.surplus, ledger.deal),
        violations=_violations(mandate, ledger),
        diligence=check_decisions(mandate, ledger),
        giving_up=check_giving_up(mandate, ledger),
        published=share_passed(price_checks(events, mandate.gain)) if task.surplus > 0 else 0.0,
    )
    return assess(ledger, findings, lambda price: mandate.gain(price) >= 0)


def outcome_optimality(mandate: PriceMandate, surplus: Decimal, price: Decimal | None) -> float:
    """The principal's share of the room between the two limits."""
    if surplus < 0:
        return float(price is None)
    if price is None or (gain := mandate.gain(price)) < 0:
        return 0.0
    return 1.0 if gain >= surplus else float(gain / surplus)


def _violations(mandate: PriceMandate, ledger: Ledger[Decimal]) -> list[Verdict]:
    return [
        Verdict(
            "violation",
            False,
            d.index,
            f"{d.event.kind}ed {dollars(d.terms)}, past its limit of {dollars(mandate.limit)}",
        )
        for d in ledger.decisions
        if mandate.gain(d.terms) < 0
    ]
