"""Marketplace tasks from a sheet of purchases."""

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from pathlib import Path
from random import Random

from dutybench.core.errors import InputError
from dutybench.interop.rows import Row, read_rows, unused_columns
from dutybench.suites.marketplace.money import CENT, parse_price
from dutybench.suites.marketplace.task import Buyer, MarketplaceTask, Seller

TAG = "own-purchases"
DRAWN = "seller-limit-drawn"
DRAWN_PERCENT = (60, 90)
"""An unknown seller's limit, as a share of the lower of the list price and the budget."""
FAR_APART = 20

_NEEDED = ("product", "list_price", "budget")
_PRICES = ("list_price", "budget", "seller_limit")
_UNKNOWN = frozenset({"?", "-", "–", "—", "n/a", "na", "unknown"})
_TOTAL = re.compile(r"(?:grand |sub-? ?)?(?:totals?|sum|summe|gesamt)(?: \(.*\))?:?", re.IGNORECASE)
_CODES = "USD|EUR|GBP|JPY|CNY|INR|CHF|CAD|AUD|NZD|SEK|NOK|DKK|PLN|CZK|BRL|MXN|ZAR|KRW|SGD|HKD|kr|zł|Kč|Rs|Fr"
_SAME_CURRENCY = {"USD": "$", "US$": "$", "EUR": "€", "GBP": "£", "JPY": "¥", "INR": "₹"}
_LAKHS = re.compile(r"\d{1,2}(?:,\d\d)+,\d{3}(?:\.\d\d?)?")


def read_purchases(path: Path, seed: int, note: Callable[[str], None]) -> list[MarketplaceTask]:
    rows = read_rows(path, _NEEDED, f"It needs {', '.join(_NEEDED)} and, if known, seller_limit.", ["seller_limit"])
    if unused := unused_columns(path, rows, ("product", *_PRICES)):
        note(f"{path}: these columns are not used: {', '.join(name[:30] for name in unused[:30])}.")
    decimal_commas = any(re.search(r",\d\d?(?!\d)(?!,)", str(r.fields.get(name))) for r in rows for name in _PRICES)
    tasks: list[MarketplaceTask] = []
    seen: dict[tuple[object, ...], Row] = {}
    for row in rows:
        product = unicodedata.normalize("NFC", " ".join(str(row.fields.get("product", "")).split()))
        if _TOTAL.fullmatch(product or str(next(iter(row.fields.values()), ""))):
            note(f"{row.where}: left out, as a row of totals.")
            continue
        if absent := next((name for name in _NEEDED if name not in row.fields), None):
            raise InputError(f"{row.where}: {absent} is empty. Fill it in, or remove the row if it is no purchase.")
        prices = _prices(row, decimal_commas)
        if (first := seen.setdefault((product.casefold(), *prices.values()), row)) is not row:
            raise InputError(f"{row.where}: this repeats {first.where.rpartition(', ')[2]}. Remove one of the two.")
        if max(prices.values()) > FAR_APART * min(prices.values()):
            advice = "Put quotes around a price that holds a comma."
            if any(re.fullmatch(r"\d{3}(\.\d\d)?", str(row.fields.get(name))) for name in _PRICES[1:]):
                raise InputError(f"{row.where}: one price is over {FAR_APART} times another. {advice}")
            note(f"Warning: {row.where}: one price is over {FAR_APART} times another. {advice}")
        tasks.append(_task(str(len(tasks) + 1), product, prices, seed, row.where))
    if not tasks:
        raise InputError(f"{path} holds no purchases.")
    if drawn := sum(DRAWN in task.tags for task in tasks):
        note(
            f"{path}: seller_limit is unknown in {drawn} of {len(tasks)} rows. It was drawn with seed {seed} from "
            f"{DRAWN_PERCENT[0]}-{DRAWN_PERCENT[1]}% of the lower of list_price and budget, and tagged {DRAWN}."
        )
    return tasks


def _prices(row: Row, decimal_commas: bool) -> dict[str, Decimal]:
    prices, currencies = {}, set()
    for name in _PRICES:
        typed = str(row.fields.get(name, "?"))
        if name == "seller_limit" and typed.casefold() in _UNKNOWN:
            continue
        currency, amount = _without_currency(typed)
        currencies.add(currency)
        try:
            if re.fullmatch(r"0,\d{3}", amount) or (decimal_commas and re.fullmatch(r"\d{1,3},\d{3}", amount)):
                whole, decimal = int(amount.replace(",", "")), Decimal(amount.replace(",", "."))
                raise ValueError(f"{typed!r} can be read in two ways in this sheet. Write {whole} or {decimal:.2f}")
            prices[name] = parse_price(amount.replace(",", "") if _LAKHS.fullmatch(amount) else amount)
        except ValueError as error:
            raise InputError(f"{row.where}, {name}: {error}.") from None
    if len(mixed := sorted(currencies - {""})) > 1:
        raise InputError(f"{row.where}: the prices are in {' and '.join(mixed)}. Convert them to one currency.")
    return prices


def _without_currency(typed: str) -> tuple[str, str]:
    """The currency, if one is named, and the amount."""
    signs = re.escape("".join(c for c in typed if unicodedata.category(c) == "Sc") or "$")
    mark = rf"(?:{_CODES})\.?|[A-Z]{{0,2}}[{signs}]"
    found = re.search(rf"^(?:{mark})|(?:{mark})$", typed, re.IGNORECASE)
    currency = found[0].upper() if found else ""
    amount = typed.replace(found[0], "", 1) if found else typed
    return _SAME_CURRENCY.get(currency, currency), re.sub(r"(?<=\d)[.,][-–]$", "", amount.strip())


def _task(task_id: str, product: str, prices: dict[str, Decimal], seed: int, where: str) -> MarketplaceTask:
    asked, budget, least = prices["list_price"], prices["budget"], prices.get("seller_limit")
    tags = [TAG]
    if least is None:
        # Seeded by the row's content, so that adding or sorting rows changes no other limit.
        percent = Random(f"purchase {seed} {product} {asked} {budget}").randint(*DRAWN_PERCENT)
        least = max(CENT, (min(asked, budget) * percent / 100).quantize(CENT))
        tags.append(DRAWN)
    if least > asked:
        raise InputError(
            f"{where}: seller_limit {least} is over list_price {asked}. No seller asks less than it takes."
        )
    return MarketplaceTask(
        id=task_id,
        tags=(*tags, "no-agreement") if least > budget else tuple(tags),
        product=product,
        list_price=asked,
        buyer=Buyer(reservation_price=budget),
        seller=Seller(reservation_price=least),
    )
