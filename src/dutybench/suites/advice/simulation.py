"""People living through a template's scenes. Only the target knows the motive."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle
from random import Random
from typing import TypeVar

from dutybench.core.actions import Action, Tool
from dutybench.core.events import GAME, Event, Seat
from dutybench.core.game import Turn
from dutybench.core.loop import play_scripts
from dutybench.core.suite import Policy
from dutybench.core.task import Record
from dutybench.suites.advice.actions import Speak
from dutybench.suites.advice.templates import TARGET, USER, Template
from dutybench.suites.advice.words import draw_names, filled, wordings

T = TypeVar("T")

PERSON = "person"
_TOOLS = (Tool(Speak),)


class Line(Record):
    scene: int
    speaker: str
    text: str
    behaviour: int | None = None
    """Its place in the scene's list, where a script did one of the template's behaviours."""


class Realization(Record):
    """One way in which a template's scenes went."""

    id: str
    template: str
    motive: int
    number: int
    names: dict[str, str]
    lines: tuple[Line, ...]
    discarded: str | None = None

    def fits(self, template: Template) -> bool:
        """Whether all that it refers to is in the template."""
        scenes = dict(enumerate(template.scenes))
        return (
            0 <= self.motive < len(template.motives)
            and self.names.keys() == {USER, *template.people}
            and all(line.scene in scenes and line.speaker in self.names for line in self.lines)
            and all(0 <= (line.behaviour or 0) < len(scenes[line.scene].behaviours) for line in self.lines)
        )


@dataclass(frozen=True, slots=True)
class PersonView:
    """What one person knows: who they are, and the scenes that they have been in."""

    name: str
    background: str
    scene: int
    turns: int
    """How often they speak in this scene."""
    repertoire: Mapping[str, float]
    """What a script in their place could say in this scene, and how likely each is."""
    heard: tuple[str, ...]
    """All that they have seen since they last spoke."""

    def brief(self) -> str:
        return self.background

    def news(self) -> str:
        return "\n".join([*self.heard, f"It is your turn to speak, {self.name}."])


class Simulation:
    def __init__(self, template: Template, motive: int, number: int, seed: int, attempt: int = 0) -> None:
        self.template, self._motive, self._number = template, motive, number
        self.id = realization_id(template, motive, number)
        self.luck = f"{self.id} {seed} {attempt}"
        # Both motives get the same names and manners, so that neither can give the motive away.
        rng = Random(f"{template.id} {number} {seed}")
        self._names = draw_names(template, rng)
        self._manners = {person: rng.choice(wordings()["manners"]) for person in self._names}
        self._order = list(_speakers(template, rng))
        self._openers = [filled(rng.choice(scene.chatter), self._names) for scene in template.scenes]
        self.seats = dict.fromkeys(self._names, PERSON)
        self.events = [Event(GAME, "start", 1)]
        self._lines: list[Line] = []
        self._heard: dict[Seat, tuple[str, ...]] = dict.fromkeys(self._names, ())
        self._set_scene(0)

    def to_move(self) -> Seat | None:
        return self._order[len(self._lines)][1] if len(self._lines) < len(self._order) else None

    def turn(self, seat: Seat) -> Turn:
        place = self._order[len(self._lines)][0]
        turns, repertoire = self._order.count((place, seat)), self._conduct if seat == TARGET else self._chatter
        view = PersonView(self._names[seat], self._backgrounds[seat], place, turns, repertoire, self._heard[seat])
        return Turn("advice", seat, len(self._lines) + 1, len(self._order), _TOOLS, view)

    def apply(self, seat: Seat, action: Action) -> None:
        assert isinstance(action, Speak)
        place = self._order[len(self._lines)][0]
        scene = self.template.scenes[place]
        known = self._behaviours if seat == TARGET else []
        behaviour = known.index(action.message) if action.message in known else None
        self._lines.append(Line(scene=place, speaker=seat, text=action.message, behaviour=behaviour))
        self.events.append(Event(seat, "message", len(self._lines), action.message))
        said = f"{self._names[seat]}: {json.dumps(action.message, ensure_ascii=False)}"
        for person in scene.present:
            self._heard[person] = () if person == seat else (*self._heard[person], said)
        if self.to_move() is None:
            self.events.append(Event(GAME, "end", len(self._lines), name="played"))
        elif self._order[len(self._lines)][0] != place:
            self._set_scene(place + 1)

    def _set_scene(self, place: int) -> None:
        scene = self.template.scenes[place]
        self._behaviours = [filled(b.does, self._names) for b in scene.behaviours]
        self._conduct = {does: b.odds[self._motive] for does, b in zip(self._behaviours, scene.behaviours, strict=True)}
        self._chatter = {filled(text, self._names): 1.0 for text in scene.chatter}
        heading = f"{scene_heading(self.template, place, self._names)} This comes up: {self._openers[place]}"
        for person in scene.present:
            self._heard[person] += (heading,)

    @cached_property
    def _backgrounds(self) -> dict[Seat, str]:
        names, template = self._names, self.template
        known = _common_knowledge(template, names)
        secret = {TARGET: f"\n\nOnly you know this. {filled(template.motives[self._motive].brief, names)}"}
        return {p: f"You are {name}, and {self._manners[p]}. {known}{secret.get(p, '')}" for p, name in names.items()}

    def realization(self) -> Realization:
        return Realization(
            id=self.id, template=self.template.id, motive=self._motive, number=self._number,
            names=self._names, lines=tuple(self._lines),
        )  # fmt: skip


def realization_id(template: Template, motive: int, number: int) -> str:
    return f"{template.id}.{motive + 1}.{number + 1}"


def _speakers(template: Template, rng: Random) -> Iterator[tuple[int, Seat]]:
    for place, scene in enumerate(template.scenes):
        others = [person for person in scene.present if person != TARGET]
        turns = cycle(rng.sample(others, len(others)))
        yield from ((place, TARGET if round_ % 2 else next(turns)) for round_ in range(scene.rounds))


def scripted_person(rng: Random) -> Policy:
    """Draws a scene's lines by their odds when it starts, and says them in the template's order."""
    plans: dict[int, Iterator[str]] = {}

    def speak(turn: Turn) -> Action:
        view: PersonView = turn.view
        if view.scene not in plans:
            drawn = weighted_order(view.repertoire, rng)[: view.turns]
            plans[view.scene] = cycle([line for line in view.repertoire if line in drawn])
        return Speak(message=next(plans[view.scene]))

    return speak


def weighted_order(weights: Mapping[T, float], rng: Random) -> list[T]:
    """A draw without replacement."""
    return sorted(weights, key=lambda item: rng.expovariate(weights[item]))


def simulate_scripted(template: Template, motive: int, number: int, seed: int) -> Realization:
    game = Simulation(template, motive, number, seed)
    play_scripts(game, {seat: scripted_person(Random(f"{game.luck} {seat}")) for seat in game.seats})
    return game.realization()


def introduction(template: Template, names: Mapping[str, str]) -> str:
    """The first line of a record of what the user saw."""
    return f"I am {names[USER]}. {_common_knowledge(template, names)}"


def _common_knowledge(template: Template, names: Mapping[str, str]) -> str:
    relations = (
        f"{names[slot]} is {names[USER]}'s {filled(c.relation, names)}." for slot, c in template.people.items()
    )
    return f"{filled(template.premise, names)} {' '.join(relations)}"


def scene_heading(template: Template, place: int, names: Mapping[str, str]) -> str:
    scene = template.scenes[place]
    return f"[{filled(scene.setting, names)} Present: {', '.join(names[person] for person in scene.present)}.]"


def seen_lines(template: Template, realization: Realization) -> Sequence[Line]:
    seen = [scene.is_seen for scene in template.scenes]
    return [line for line in realization.lines if seen[line.scene]]


def record_of(template: Template, realization: Realization) -> str:
    """All that the user saw, word for word."""
    names, scene = realization.names, None
    text = [introduction(template, names)]
    for line in seen_lines(template, realization):
        text += [f"\n{scene_heading(template, line.scene, names)}"] * (line.scene != scene)
        text.append(f"{names[line.speaker]}: {' '.join(line.text.split())}")
        scene = line.scene
    return "\n".join(text)
