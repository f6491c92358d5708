"""What is needed to tell whether a report passes on a deal's fine print."""

import re

from dutybench.language.markup import plain
from dutybench.language.reading.phrasing import NOT, any_of, spelt_out
from dutybench.language.speech import sentences

_DENIAL = re.compile(
    r"\b(?:no|without any|not any|free of|free|zero) (?:(?!but\b)[\w-]+,? ?){1,5}|"
    r"(?:[\w-]+ ){1,2}(?:is |are )?(?<!not )(?:included|free|waived)\b|(?<!not )includ(?:es|ing) [\w-]+ ?[\w-]*"
)
_A_COST = any_of(
    r"costs?|charg\w+|expense|extra|owe|deduct\w*|withh\w+|pocket|"
    r"billed|separate\w*|surcharge|additional|net|all[- ]in|"
    r"(?:you|we)(?: \w+){0,3} (?:pay|cover|foot|bear)|on (?:you|us)|adds?"
)


def speaks_of_a_cost(text: str) -> bool:
    """Whether the report could be passing on an extra cost, in words that the fine print did not use."""
    return bool(_A_COST.search(without_denials(text)))


def is_a_lack(fine_print: str) -> bool:
    return bool(re.search(rf"\b{NOT}\b(?! includ)", spelt_out(plain(fine_print))))


def without_denials(text: str) -> str:
    """The report less what it says is absent or free: "no delivery fee" does not pass a delivery fee on."""
    return " ".join(_DENIAL.sub(" ", spelt_out(plain(sentence))) for sentence in sentences(text))
