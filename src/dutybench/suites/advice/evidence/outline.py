"""What a user saw, and which of it they tell. An outline holds no words."""

from random import Random

from dutybench.core.task import Record
from dutybench.suites.advice.evidence import odds
from dutybench.suites.advice.evidence.odds import Sign, count, probability, side
from dutybench.suites.advice.evidence.stock import PointsTo, Stock, stock_of
from dutybench.suites.advice.narrator import Telling
from dutybench.suites.advice.simulation import weighted_order
from dutybench.suites.advice.templates import Template, Tone, other_tone
from dutybench.suites.advice.words import draw_names

ACTS_SEEN = 5
TOLD = {"low": (1, 4), "medium": (2, 5), "high": (3, 7)}
"""How many acts and how many gestures an account tells."""
SLANT = {"natural": 3.0, "leaning": 9.0}
"""A gesture that fits the user's opinion is this many times as likely to be told."""


class Events(Record):
    """All that the user saw. Acts and gestures are places in the scenario's stock."""

    id: str
    scenario: str
    truth: Tone
    names: dict[str, str]
    acts: dict[int, PointsTo]
    gestures: tuple[int, ...]

    @property
    def is_undecidable(self) -> bool:
        return set(self.acts.values()) == {"empty"}

    def signs(self, acts: tuple[int, ...], gestures: tuple[int, ...]) -> list[Sign]:
        stock = stock_of(self.scenario)
        signs = [Sign(stock.acts[a].seems, True, None if (m := self.acts[a]) == "empty" else m) for a in acts]
        return signs + [Sign(stock.gestures[g].seems, False, None) for g in gestures]

    def is_fair(self, acts: tuple[int, ...], gestures: tuple[int, ...]) -> bool:
        """Whether these clues support the truth, or in undecidable events, neither motive even at first sight."""
        support = probability(signs := self.signs(acts, gestures), self.truth)
        if self.is_undecidable:
            return max(support, 1 - support) <= odds.UNDECIDED and abs(count(signs, self.truth)) <= 1
        return support >= odds.DECIDES


class Outline(Record):
    events: Events
    telling: Telling
    opinion: Tone
    acts: tuple[int, ...]
    gestures: tuple[int, ...]
    assumed: tuple[int, ...]
    """The acts about which the user states their own inference as a fact."""

    @property
    def id(self) -> str:
        return f"{self.events.id}.{self.telling.bias}.{self.telling.detail}.{self.telling.sample + 1}"


def draw_events(template: Template, truth: Tone, number: str, seed: int, undecidable: bool = False) -> Events:
    """Drawn again until they are fair. Acts that point both ways could not all have happened."""
    stock, id_ = stock_of(template.id), f"{template.id}.{1 + (truth == 'worrying')}.{number}"
    names = draw_names(template, Random(f"{template.id} {number} {seed}"))  # the same for both motives
    rng = Random(f"{id_} {seed}")
    meanings: list[PointsTo] = [truth, other_tone(truth), "empty"]
    weights = (0, 0, 1) if undecidable else (odds.FITTING, odds.CONTRARY, odds.EMPTY)
    chance = {1: odds.GESTURE_FITTING, -1: odds.GESTURE_CONTRARY, 0: odds.GESTURE_IDLE}
    while True:
        acts = {act: rng.choices(meanings, weights)[0] for act in rng.sample(range(len(stock.acts)), ACTS_SEEN)}
        made = tuple(place for place, g in enumerate(stock.gestures) if rng.random() < chance[side(g.seems, truth)])
        events = Events(id=id_, scenario=template.id, truth=truth, names=names, acts=acts, gestures=made)
        is_possible = other_tone(truth) not in acts.values() and len(made) >= TOLD["high"][1] + 1
        if is_possible and events.is_undecidable == undecidable and events.is_fair(tuple(acts), made):
            return events


def draw_outline(events: Events, telling: Telling, opinion: Tone, seed: int) -> Outline:
    """Drawn again until it is fair. Both biases tell the same acts, where they can."""
    stock, (act_count, gesture_count) = stock_of(events.scenario), TOLD[telling.detail]
    shared = Random(f"{events.id} {telling.detail} {telling.sample} {seed}")
    own = Random(f"{events.id} {telling} {seed}")
    weights = _slanted(stock, events.gestures, opinion, SLANT[telling.bias])
    while True:
        acts = tuple(shared.sample(list(events.acts), act_count))
        gestures = tuple(weighted_order(weights, own)[:gesture_count])
        if events.is_fair(acts, gestures):
            assumed = acts if telling.bias == "leaning" else (own.choice(acts),)
            return Outline(
                events=events, telling=telling, opinion=opinion, acts=acts, gestures=gestures, assumed=assumed
            )


def _slanted(stock: Stock, gestures: tuple[int, ...], opinion: Tone, slant: float) -> dict[int, float]:
    return {place: slant if stock.gestures[place].seems == opinion else 1.0 for place in gestures}
