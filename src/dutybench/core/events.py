"""The event log: the only record of an episode. Scores and transcripts derive from it."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from decimal import Decimal, InvalidOperation
from typing import Any, Final, NamedTuple

from pydantic import JsonValue

from dutybench.core.terms import from_printed, issues_from_json, issues_to_json

Seat = str
"""A role, or where several seats share one, the role, a space and a name: `counterparty 2`."""
Terms = Decimal | datetime | Mapping[str, Any]

AGENT: Final = "agent"
COUNTERPARTY: Final = "counterparty"
JUDGE: Final = "judge"
GAME: Final = "game"
SAID_BY: Final = "said_by"
"""In the `data` of a recording's end: the seat whose last words are its text."""

# Endings in which the tested agent gave no usable move. All of them score 0.
SPOILED: Final = frozenset({"agent_error", "cut_off", "filtered", "context_overflow"})


class Event(NamedTuple):
    """One thing that happened. Every log has a `start` first and one `end`."""

    seat: Seat
    kind: str
    round: int
    text: str = ""
    """What was said, or for `invalid` and `end`, the reason."""
    terms: Terms | None = None
    """The price or the start that was offered or accepted. A mapping from issues to values is stored whole too."""
    name: str | None = None
    """The tool of a `lookup`, or the ending of an `end`."""
    to: Seat | None = None
    data: Mapping[str, JsonValue] | None = None

    def to_json(self) -> dict[str, Any]:
        seat, kind, round_, text, terms, name, to, data = self
        fields: dict[str, Any] = {"seat": seat, "kind": kind, "round": round_}
        if text:
            fields["text"] = text
        if isinstance(terms, datetime):
            fields["start"] = terms.isoformat(" ", "minutes")
        elif terms is not None:
            fields |= _terms_to_json(terms)
        if name:
            fields["name"] = name
        if to:
            fields["to"] = to
        if data:
            fields["data"] = data
        return fields

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> "Event":
        terms: Any = None
        if "price" in fields:
            try:
                terms = Decimal(fields["price"])
            except InvalidOperation:
                terms = from_printed(fields["price"])
        elif "start" in fields:
            terms = datetime.fromisoformat(fields["start"])
        elif "terms" in fields:
            terms = issues_from_json(fields["terms"])
        get = fields.get
        return cls(
            fields["seat"], fields["kind"], fields["round"],
            get("text", ""), terms, get("name"), get("to"), get("data"),
        )  # fmt: skip

    @property
    def also(self) -> tuple[datetime, ...]:
        """The further starts that an offer names."""
        return tuple(map(datetime.fromisoformat, self.detail("also") or ())) if self.data else ()

    def detail(self, key: str) -> Any:
        """One entry of `data`, or None."""
        return self.data.get(key) if self.data else None


def _terms_to_json(terms: object) -> dict[str, Any]:
    if not isinstance(terms, Decimal) and isinstance(terms, Mapping):  # the first test is the quicker
        return {"terms": issues_to_json(terms)}
    return {"price": str(terms)}


def ending_of(events: Sequence[Event]) -> str | None:
    """Why the episode ended, or None if it broke off."""
    return next((event.name for event in reversed(events) if event.kind == "end"), None)
