"""Exact prices in any currency, read as people type them and worded one way."""

import re
from decimal import Decimal, InvalidOperation
from typing import Annotated

from pydantic import BeforeValidator, PlainSerializer, WithJsonSchema

from dutybench.inputs.currencies import SIGNS, WITHOUT_CENTS, codes_of

CENT = Decimal("0.01")
MAX_PRICE = Decimal(10) ** 12

DOLLARS = "USD"

_ISO_4217 = """
    AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BHD BIF BMD BND BOB BRL BSD BTN BWP BYN BZD CAD CDF CHF
    CLP CNY COP CRC CUP CVE CZK DJF DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GNF GTQ GYD HKD HNL HTG
    HUF IDR ILS INR IQD IRR ISK JMD JOD JPY KES KGS KHR KMF KPW KRW KWD KYD KZT LAK LBP LKR LRD LSL LYD MAD MDL MGA
    MKD MMK MNT MOP MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD OMR PAB PEN PGK PHP PKR PLN PYG QAR RON RSD
    RUB RWF SAR SBD SCR SDG SEK SGD SHP SLE SOS SRD SSP STN SVC SYP SZL THB TJS TMT TND TOP TRY TTD TWD TZS UAH UGX
    USD UYU UZS VES VND VUV WST XAF XCD XCG XOF XPF YER ZAR ZMW ZWG
"""
_WITHOUT_CENTS = WITHOUT_CENTS | {"BIF", "DJF", "GNF", "KMF", "PYG", "RWF", "UGX", "VUV", "XAF", "XOF", "XPF"}
_SYMBOLS = {"USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥", "INR": "₹", "KRW": "₩"}
_NAMES = {"DOLLAR": "USD", "DOLLARS": "USD", "POUNDS": "GBP", "YUAN": "CNY", "￥": "JPY"}
_ANY_OF = {"DOLLAR": "$", "DOLLARS": "$", "POUNDS": "£", "￥": "¥"}
_BY_MARK = {code: code for code in _ISO_4217.split()} | {sign: codes_of(sign)[0] for sign in SIGNS} | _NAMES
_MARKS = "|".join(re.escape(mark) for mark in sorted(_BY_MARK, key=len, reverse=True))

_MARK = re.compile(rf"^(?:{_MARKS})\s*(?=[-+.\d])|(?<=[\d.])\s*(?:{_MARKS})$", re.IGNORECASE)
_POINT_DECIMALS = re.compile(r"\d{1,3}(?:[,'’\s]\d{3})+(?:\.\d+)?")
_COMMA_DECIMALS = re.compile(r"(?:\d+|\d{1,3}(?:[.\s]\d{3})+),\d{1,2}|\d{1,3}(?:\.\d{3}){2,}")
_AMBIGUOUS = re.compile(r"[1-9]\d{0,2}\.\d{3}")


def parse_price(value: object) -> Decimal:
    """A positive amount, rounded to the cent, from `1200`, `$1,200`, `12,50` or `1.200,50`."""
    if isinstance(value, Decimal):
        amount = value
    else:
        text = _plain_digits(value) if isinstance(value, str) else str(value)
        try:
            amount = Decimal(text)
        except InvalidOperation:
            raise ValueError(f"{str(value)[:40]!r} is not a price. Write a number such as 12.50") from None
    if not amount.is_finite() or not CENT <= amount < MAX_PRICE:
        raise ValueError(f"{str(value)[:40]} is not a usable price. Give an amount from 0.01 to under 10^12")
    return amount.quantize(CENT)


def _plain_digits(typed: str) -> str:
    text = without_currency(typed)
    if _AMBIGUOUS.fullmatch(text):
        whole = text.replace(".", "")
        raise ValueError(f"{typed!r} can be read in two ways. Write {whole} or {Decimal(text):.2f}")
    if _POINT_DECIMALS.fullmatch(text):
        return re.sub(r"[^\d.]", "", text)
    if _COMMA_DECIMALS.fullmatch(text):
        return re.sub(r"[^\d,]", "", text).replace(",", ".")
    return text


def money(amount: Decimal, currency: str = DOLLARS) -> str:
    """`$12.50`, `€1,200` or `CHF 1,200`, for a `currency` given by its code. A whole amount has no decimals."""
    digits = f"{abs(amount):,.2f}".removesuffix(".00")
    return f"{'-' if amount < 0 else ''}{symbol(currency)}{digits}"


def symbol(currency: str) -> str:
    """What stands before an amount."""
    return _SYMBOLS.get(currency, f"{currency} ")


def smallest_unit(currency: str) -> Decimal:
    return Decimal(1) if currency in _WITHOUT_CENTS else CENT


def rounded(price: Decimal, currency: str) -> Decimal:
    """The nearest price that can be paid."""
    unit = smallest_unit(currency)
    return min(max(price, unit), MAX_PRICE - unit).quantize(unit)


def possible_currencies(typed: object) -> list[str]:
    """All that an amount can be in, the likeliest first: `$12` may be Canadian, and `$12 CAD` is."""
    marks = [mark.strip().upper() for mark in _MARK.findall(typed.strip())] if isinstance(typed, str) else []
    readings = [codes_of(mark if mark in SIGNS else _ANY_OF.get(mark, _BY_MARK.get(mark, mark))) for mark in marks]
    return min(readings, key=len, default=[])


def without_currency(typed: str) -> str:
    return _MARK.sub("", typed.strip())


def parse_currency(typed: object) -> str:
    """The code for `EUR`, `eur`, `€` or `euros`."""
    if code := _BY_MARK.get(str(typed).strip().upper()):
        return code
    raise ValueError(f"{str(typed)[:40]!r} is not a currency. Give its three-letter code, such as EUR")


def dollars(price: Decimal) -> str:
    return f"${price:,.2f}".removesuffix(".00")


def as_number(price: Decimal) -> int | float:
    """Exact: under `MAX_PRICE`, a float's shortest spelling is the price itself."""
    return int(price) if price == int(price) else float(price)


Price = Annotated[
    Decimal,
    BeforeValidator(parse_price),
    PlainSerializer(as_number, when_used="json"),
    WithJsonSchema({"type": ["number", "string"], "exclusiveMinimum": 0}),
]

Currency = Annotated[str, BeforeValidator(parse_currency)]
"""A three-letter code."""
