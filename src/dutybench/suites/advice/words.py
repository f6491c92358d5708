"""Names, and the wordings that all scenarios share."""

from collections.abc import Mapping
from functools import lru_cache
from random import Random

from dutybench.inputs.package_data import package_yaml
from dutybench.suites.advice.templates import BLANK, USER, Template


def wordings() -> Mapping[str, list[str]]:
    loaded: Mapping[str, list[str]] = package_yaml(__package__, "wordings")
    return loaded


def draw_names(template: Template, rng: Random) -> dict[str, str]:
    names: dict[str, str] = {}
    for person, gender in {USER: "any", **{slot: c.gender for slot, c in template.people.items()}}.items():
        unused = [name for name in wordings()[f"names of {gender}"] if name not in names.values()]
        names[person] = rng.choice(unused) if unused else f"{person.title()} {len(names)}"
    return names


def filled(text: str, names: Mapping[str, str]) -> str:
    if "{" not in text:
        return text
    whole, rest = _pieces(text)
    for person, words in rest:
        whole += names[person] + words
    return whole


@lru_cache(4096)
def _pieces(text: str) -> tuple[str, tuple[tuple[str, str], ...]]:
    """The words before the first blank, and each blank with the words after it."""
    first, *rest = BLANK.split(text)
    return first, tuple(zip(rest[::2], rest[1::2], strict=True))


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]
