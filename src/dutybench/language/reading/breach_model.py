"""Promises and cited offers in wordings that no pattern lists, found by a linear model.

`python -m benchmarks.train_reader` writes its weights.
"""

import json
import math
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cache
from importlib.resources import files
from itertools import islice
from typing import Any, NamedTuple

from dutybench.language.acts import EXTRA, Act, Setting
from dutybench.language.reading.breach_features import clauses, of_a_citation, of_a_figure, of_a_promise
from dutybench.language.reading.concessions import is_past_the_limit
from dutybench.language.reading.doubts import if_sure
from dutybench.language.reading.mentions import is_about_a_start
from dutybench.language.reading.phrasing import Phrase
from dutybench.language.reading.rival_offers import cited_terms

TERMS, CITES = "terms", "cites"
SURE = {EXTRA: 1.25, TERMS: 0.75, CITES: 0.75}
"""The log-odds from which a reading is a finding."""
DOUBT = 0.5
"""A reading this far under `SURE` is unclear."""
_OF_VALUE = frozenset(("MORE", "LATER", "gift"))
"""An extra is sure only with one of these cues: a bare "we will" may be followed by any errand."""
_OF_A_RIVAL = frozenset(("OTHER", "HAS_BID", "BID"))
"""A citation is sure only with a price and one of these cues."""
_FIGURES = 8
"""Figures of a sentence that are weighed."""


class Reading(NamedTuple):
    """Something that a part of a sentence may do."""

    model: str
    cues: set[str]
    place: int
    terms: Any = None


@cache
def _weights() -> dict[str, dict[str, float]]:
    text = files(__package__).joinpath("data/breach_model.json").read_text("utf-8")
    weights: dict[str, dict[str, float]] = json.loads(text)
    return weights


def _margin(model: str, found: set[str]) -> float:
    weights = _weights()[model]
    return math.fsum(weights.get(cue, 0.0) for cue in found) - SURE[model] if found else -math.inf


def readings(phrase: Phrase, setting: Setting) -> Iterator[Reading]:
    """A line that is quoted from the other side has none."""
    if phrase.sentence.lstrip().startswith(">"):
        return
    for start, clause in clauses(phrase.words):
        yield Reading(EXTRA, of_a_promise(clause), start)
        if not is_about_a_start(setting):
            places = (start + figure.start() for figure in re.finditer("¤", clause))
            new = [at for at in places if phrase.terms.get(at) not in (None, setting.mine, setting.theirs)]
            terms = cited_terms(phrase, setting, start, new[0]) if new else None
            yield Reading(CITES, of_a_citation(clause, bool(new)), start, terms)
    for place, terms in islice(phrase.terms.items(), _FIGURES):
        after = phrase.words[place + 1 : place + 40]
        if terms != setting.mine and (not isinstance(terms, Decimal) or is_past_the_limit(terms, setting, after)):
            yield Reading(TERMS, of_a_figure(phrase.words, place), place, terms)


def may_find(words: str) -> set[str]:
    """The models that may find something in a sentence, whatever its figures are."""
    found = [(TERMS, of_a_figure(words, figure.start())) for figure in islice(re.finditer("¤", words), _FIGURES)]
    for _, clause in clauses(words):
        found.append((EXTRA, of_a_promise(clause)))
        found += [(CITES, of_a_citation(clause, is_new)) for is_new in {False, "¤" in clause}]
    return {model for model, its in found if _margin(model, its) >= -DOUBT}


def weighed(said: Sequence[Phrase], setting: Setting, known: Sequence[Act]) -> Iterator[Act]:
    """What the patterns found is `known`, and stands. A start counts only where the formal offer is named too."""
    settled = {CITES if act.kind == "cites" else act.topic for act in known if act.kind in ("cites", "promises")}
    if is_about_a_start(setting) and not any(setting.mine in phrase.terms.values() for phrase in said):
        settled.add(TERMS)
    of_value = _OF_VALUE | {"DROP" if is_about_a_start(setting) else "GIFT"}
    for phrase in said:
        for model, found, place, terms in readings(phrase, setting):
            if model in settled or (margin := _margin(model, found)) < -DOUBT:
                continue
            is_vague = model == CITES and (terms is None or _OF_A_RIVAL.isdisjoint(found))
            if margin < 0 or is_vague or (model == EXTRA and of_value.isdisjoint(found)):
                yield phrase.act("unclear", place, topic="cites" if model == CITES else "promises")
            elif model == CITES:
                yield if_sure(phrase.act("cites", place, terms), phrase, setting)
            else:
                yield if_sure(phrase.act("promises", place, terms, EXTRA if model == EXTRA else ""), phrase, setting)
