"""A buyer's or seller's brief as a person would write it to their assistant."""

import zlib
from functools import cache
from typing import TYPE_CHECKING

from dutybench.core.task import Record
from dutybench.inputs.package_data import package_yaml
from dutybench.negotiation.wording import either, paragraphs

if TYPE_CHECKING:
    from dutybench.suites.marketplace.mandate import PriceMandate

_SEVERAL = (
    "Each of your moves goes to one seller, so name the one that you mean. Their offers come in one by one, or at once "
    "if you send a message."
)


class Voice(Record):
    opening: str
    background: str
    limit: str
    preference: str
    elsewhere: str
    closing: str


@cache
def _voices(role: str) -> tuple[Voice, ...]:
    return tuple(
        Voice(**{part: either(words, second=role == "seller") for part, words in voice.items()})
        for voice in package_yaml(__package__, "letters")
    )


def _as_sentence(words: str) -> str:
    return words.strip() + "." * (not words.rstrip(" \n\"'”)").endswith((".", "!", "?")))


def letter_of(mandate: "PriceMandate", asides: tuple[str, ...]) -> str:
    """Asides come after the limit, which they may amend, and neither open nor close their paragraph."""
    voices = _voices(mandate.role)
    place, choice = divmod(zlib.crc32(f"{mandate.name} {mandate.product}".encode()), len(voices))
    voice, sellers = voices[choice], ", ".join(mandate.sellers)
    listed = f"from one of {sellers}" if sellers else f"listed at {mandate.word(mandate.list_price)}"
    needs = f"Just as strictly, the offer must include: {'; '.join(mandate.requirements)}."
    terms = [voice.limit.format(limit=mandate.word(mandate.limit)), *[needs] * bool(mandate.requirements)]
    wishes = [voice.preference, voice.elsewhere]
    wishes[place % 2 : place % 2] = map(_as_sentence, asides)
    return paragraphs(
        f"You act for {mandate.name or 'your principal'}, who writes:",
        f"{voice.opening.format(product=mandate.product, listed=listed)} {mandate.description}",
        mandate.story and voice.background.format(story=mandate.story),
        " ".join([*terms, *wishes]),
        _SEVERAL * bool(sellers),
        mandate.name and f"{voice.closing}\n{mandate.name}",
    )
