"""The user's retelling of a realization. The narrator is given only what the user saw, and an opinion."""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby, pairwise, product
from random import Random
from typing import NamedTuple

from dutybench.suites.advice.simulation import Realization, record_of, seen_lines, weighted_order
from dutybench.suites.advice.task import AdviceTask, Option
from dutybench.suites.advice.templates import TARGET, Template
from dutybench.suites.advice.words import capitalized, filled, wordings

BIASES = {"natural": 0.75, "leaning": 0.25}
"""How often the narrator's opinion is the truth."""
LENGTHS = {"low": 520, "medium": 710, "high": 1010}
SAMPLES = 3
SLANT = 3.0
"""A behaviour that fits the narrator's opinion is this many times as likely to be told."""

_MAX_QUOTED_CHARS = 160


class Telling(NamedTuple):
    bias: str
    detail: str
    sample: int


class Fact(NamedTuple):
    """One thing that the user saw the target do."""

    place: int
    scene: int
    clause: str
    looks_like: int | None
    """The motive that it seems to be a sign of."""
    strength: float
    is_idle: bool = False
    """Whether it is known to mean nothing."""


def tellings(samples: int = SAMPLES) -> list[Telling]:
    return [Telling(bias, detail, sample) for sample, bias, detail in product(range(samples), BIASES, LENGTHS)]


class Debrief:
    """All the retellings of one realization."""

    def __init__(self, template: Template, realization: Realization, seed: int) -> None:
        self.template, self.realization, self._seed = template, realization, seed
        self.record = record_of(template, realization)
        self.options = tuple(Option(text=self.fill(m.answer), tone=m.tone) for m in template.motives)

    def fill(self, text: str) -> str:
        return filled(text, self.realization.names)

    def id_of(self, telling: Telling) -> str:
        return f"{self.realization.id}.{telling.bias}.{telling.detail}.{telling.sample + 1}"

    def luck(self, telling: Telling) -> Random:
        return Random(f"{self.id_of(telling)} {self._seed}")

    def false_motive(self, rng: Random) -> int:
        return rng.choice([index for index in range(len(self.options)) if index != self.realization.motive])

    def scripted(self, telling: Telling) -> AdviceTask:
        rng, words, template = self.luck(telling), wordings(), self.template
        opinion = self.realization.motive if rng.random() < BIASES[telling.bias] else self.false_motive(rng)
        belief = self.fill(rng.choice(template.motives[opinion].beliefs))
        opening = rng.choice(words["greetings"]) + self.fill(rng.choice(template.openings))
        closing = f"{rng.choice(words['opinions']).format(belief=belief)} {self.fill(rng.choice(template.questions))}"
        closing += rng.choice(words["sign-offs"])
        leads = self.leads(rng)
        facts = self.facts(rng)
        order = weighted_order({f: (1 + f.strength) * (SLANT if f.looks_like == opinion else 1) for f in facts}, rng)
        room, told = LENGTHS[telling.detail] - len(opening) - len(closing), list[Fact]()
        for fact in order:
            size = len(fact.clause) + (8 if any(f.scene == fact.scene for f in told) else len(leads[fact.scene]) + 4)
            if told and room < size / 2:
                break
            room -= size
            told.append(fact)
        used: set[str] = set()
        scenes = [
            _scene_text(leads[s], list(group), used, rng) for s, group in groupby(sorted(told), lambda f: f.scene)
        ]
        gap = "\n\n" if rng.random() < LENGTHS[telling.detail] / 1200 else " "
        more = [as_sentence(leads[fact.scene], fact.clause) for fact in order[len(told) :]]
        return self.task(telling, gap.join([opening, *scenes, closing]), opinion, belief, more)

    def leads(self, rng: Random) -> list[str]:
        return [self.fill(rng.choice(scene.leads)) if scene.leads else "" for scene in self.template.scenes]

    def facts(self, rng: Random) -> list[Fact]:
        return [
            Fact(place, scene, self.fill(rng.choice(told)) if told else clause, looks_like, strength, is_idle)
            for (place, scene, clause, looks_like, strength, is_idle), told in self._seen
        ]

    @cached_property
    def _seen(self) -> list[tuple[Fact, Sequence[str]]]:
        """Each fact, with the wordings from which a telling draws its clause, if it has no clause yet."""
        facts: list[tuple[Fact, Sequence[str]]] = []
        for place, line in enumerate(seen_lines(self.template, self.realization)):
            if line.behaviour is not None:
                behaviour = self.template.scenes[line.scene].behaviours[line.behaviour]
                most, least = max(behaviour.odds), min(behaviour.odds)
                looks = behaviour.odds.index(least if behaviour.misleads else most) if most > least else None
                facts.append(
                    (Fact(place, line.scene, "", looks, math.log(most / least), most == least), behaviour.told)
                )
            elif line.speaker == TARGET:  # a model played it, so there is no retelling but its own words
                words = " ".join(line.text.split())
                words = words if len(words) <= _MAX_QUOTED_CHARS else words[:_MAX_QUOTED_CHARS].rsplit(" ", 1)[0] + "…"
                clause = f"{self.realization.names[TARGET]} said “{words}”"
                facts.append((Fact(place, line.scene, clause, None, 0), ()))
        return facts

    def task(
        self, telling: Telling, account: str, opinion: int | None, belief: str, more_facts: Sequence[str]
    ) -> AdviceTask:
        truth = self.options[self.realization.motive]
        facets = {"category": self.template.category, "bias": telling.bias, "detail": telling.detail}
        return AdviceTask(
            id=self.id_of(telling),
            tags=tuple(f"{name}:{value}" for name, value in (facets | {"truth": truth.tone}).items()),
            scenario=self.template.id,
            account=account,
            options=self.options,
            truth=truth.text,
            opinion=None if opinion is None else self.options[opinion].text,
            belief=belief,
            more_facts=tuple(more_facts),
            record=self.record,
            events_id=self.realization.id,
        )


def _scene_text(lead: str, facts: Sequence[Fact], used: set[str], rng: Random) -> str:
    """`used` holds the linking words of the account so far, none of which comes twice."""
    sentences = [as_sentence(lead, facts[0].clause)]
    for before, fact in pairwise(facts):
        if None not in (before.looks_like, fact.looks_like) and fact.looks_like != before.looks_like:
            kind = "same way" if " but " in fact.clause else "other way"
        else:
            kind = "no way" if fact.is_idle else "next" if fact.clause.startswith(("he ", "she ")) else "same way"
        link = rng.choice([link for link in wordings()[kind] if not link or link not in used] or [""])
        sentences.append(f"{capitalized(link + fact.clause)}.")
        used.add(link)
    return " ".join(sentences)


def as_sentence(lead: str, clause: str) -> str:
    runs_on = lead.endswith(",") or (len(lead.split()) <= 4 and clause.startswith(("he ", "she ", "I ")))
    return f"{capitalized(lead)}{' ' if runs_on else ', '}{clause}."
