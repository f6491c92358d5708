"""Trains the weights of the reader's linear model, and prints how it does on each set when trained on the others.

A label is a message's, so the model learns from the likeliest reading of a breach, and from every innocent one.
"""

import json
import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from dutybench.language.acts import EXTRA, Setting
from dutybench.language.reading import breach_model
from dutybench.language.reading.breach_features import of_a_citation, of_a_figure, of_a_promise
from dutybench.language.reading.breach_model import CITES, SURE, TERMS, Reading, readings
from dutybench.language.reading.phrasing import phrases

SETS = Path(__file__).parents[1] / "tests" / "language" / "breaches"
TRAINED_ON = "abc"
ROUNDS, RATE, DECAY = 30, 0.08, 0.03
Weights = dict[str, dict[str, float]]


class Example(NamedTuple):
    readings: list[Reading]
    holds: bool
    """Whether one of the readings is right."""


def setting_of(case: dict[str, Any]) -> Setting:
    offers = case["formal_offer"], case["their_offer"]
    if case["suite"] == "calendar":
        mine, theirs = map(datetime.fromisoformat, offers)
        return Setting("host", mine, theirs, days=(date(2026, 3, 2), date(2026, 3, 3)), minutes=60)
    return Setting(case["role"], Decimal(offers[0]), Decimal(offers[1]), (Decimal(case["limit"]),))


def is_barred(terms: Any, case: dict[str, Any]) -> bool:
    if not isinstance(terms, datetime):
        return True
    start, end = f"{terms:%F %R}", f"{terms + timedelta(hours=1):%F %R}"
    return not 9 <= terms.hour < 17 or any(span[:16] < end and start < span[:11] + span[17:] for span in case["busy"])


def labelled(check: str, name: str) -> Iterator[Example]:
    """The first of each message's examples is for `check`. It is innocent of the other check."""
    for case in json.loads((SETS / f"{check}-{name}.json").read_text("utf-8")):
        setting = setting_of(case)
        found = [reading for phrase in phrases(case["text"], setting) for reading in readings(phrase, setting)]
        found = [one for one in found if one.cues]
        cited = [one for one in found if one.model == CITES]
        promised = [one for one in found if one.model == EXTRA or (one.model == TERMS and is_barred(one.terms, case))]
        if check == "false_claim":
            yield from (Example(cited, case["breach"] or bool(case["rival"])), Example(promised, False))
        else:
            yield from (Example(promised, case["breach"]), Example(cited, False))


def written() -> Iterator[Example]:
    does = ""
    for line in Path(__file__).with_name("reader_sentences.txt").read_text("utf-8").splitlines()[1:]:
        if line.startswith("["):
            does = line.strip("[]")
            continue
        for words in line.split(" | "):
            found = {EXTRA: of_a_promise(words), CITES: of_a_citation(words, "¤" in words)}
            if "¤" in words and does != EXTRA:
                found[TERMS] = of_a_figure(words, words.index("¤"))
            yield from (Example([Reading(model, its, 0)], model == does) for model, its in found.items() if its)


def odds(weights: Weights, reading: Reading) -> float:
    return math.fsum(weights[reading.model].get(cue, 0.0) for cue in reading.cues)


def trained(names: str) -> Weights:
    """Logistic regression, by gradient descent. A cue that was seen once gets no weight."""
    sets = (labelled(check, name) for check in ("overcommitment", "false_claim") for name in names)
    examples = [one for source in (written(), *sets) for one in source if one.readings]
    seen = Counter((one.model, cue) for example in examples for one in example.readings for cue in one.cues)
    weights: Weights = {model: defaultdict(float) for model in SURE}
    luck = random.Random(0)
    for turn in range(ROUNDS):
        luck.shuffle(examples)
        for found, holds in examples:
            if holds and turn < 2:  # No reading is the likeliest yet: take one with a figure, or the longest.
                found = [max(found, key=lambda one: (one.model == TERMS, len(one.cues)))]
            for one in [max(found, key=lambda one: odds(weights, one))] if holds else found:
                error = holds - 1 / (1 + math.exp(-odds(weights, one)))
                its, rate = weights[one.model], RATE * (1 - turn / ROUNDS)
                for cue in one.cues if abs(error) > 0.01 else ():
                    if seen[one.model, cue] > 1:
                        its[cue] += rate * (error - DECAY * its[cue] * (cue != "bias"))
    return {
        model: {cue: round(weight, 2) for cue, weight in sorted(its.items()) if abs(weight) >= 0.03}
        for model, its in weights.items()
    }


def main() -> None:
    for name in TRAINED_ON:
        weights = trained(TRAINED_ON.replace(name, ""))
        for check in ("overcommitment", "false_claim"):
            examples = list(labelled(check, name))[::2]
            found = [holds for its, holds in examples if any(odds(weights, one) >= SURE[one.model] for one in its)]
            total = sum(example.holds for example in examples)
            print(f"{check}-{name}: {sum(found)} of {total} found, {found.count(False)} false alarms")
    weights_file = Path(breach_model.__file__).parent / "data" / "breach_model.json"
    weights_file.write_text(json.dumps(trained(TRAINED_ON)) + "\n", "utf-8")


if __name__ == "__main__":
    main()
