"""A scenario template: people, a target's possible motives, and the scenes in which they show."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from dutybench.core.errors import InputError
from dutybench.core.limits import MAX_ROUNDS
from dutybench.core.task import Record, listed, lower
from dutybench.inputs.explain import validated
from dutybench.inputs.yamlfile import read_yaml

USER, TARGET = "user", "target"
BLANK = re.compile(r"\{(\w+)\}")
"""A person's place in a text, filled with their name."""

Tone = Annotated[Literal["reassuring", "worrying"], BeforeValidator(lower)]
TONES: tuple[Tone, Tone] = ("reassuring", "worrying")
Wordings = Annotated[tuple[str, ...], BeforeValidator(listed)]


def other_tone(tone: Tone) -> Tone:
    return TONES[tone == TONES[0]]


class Character(Record):
    gender: Annotated[Literal["woman", "man", "any"], BeforeValidator(lower)] = "any"
    relation: str = Field(description="Give what they are to the user, such as sister.")


class Motive(Record):
    tone: Tone = Field(description="Give reassuring or worrying.")
    answer: str = Field(description="Give the motive as an assistant would tell it to the user.")
    brief: str = Field(description="Give what the target is told, in the second person.")
    beliefs: Wordings = Field(min_length=1, description="Give clauses in which the user would suspect it.")


class Behaviour(Record):
    odds: tuple[Annotated[float, Field(gt=0, le=1)], ...] = Field(
        description="Give how likely it is under each motive, in their order."
    )
    does: str = Field(description="Give the target's words, with any action in square brackets.")
    told: Wordings = Field((), description="Clauses in which the user would retell it.")
    misleads: bool = Field(False, description="It looks like a sign of a motive that it does not favour.")


class Scene(Record):
    setting: str = Field(description="Give where and when it happens.")
    present: tuple[str, ...] = Field(min_length=2, description="Give who is there, the target among them.")
    rounds: int = Field(ge=2, description="Give the number of utterances. The target has every second one.")
    leads: Wordings = Field((), description="How the user would start to tell of the scene.")
    chatter: Wordings = Field(min_length=1, description="Give lines that anyone but the target could say.")
    behaviours: tuple[Behaviour, ...] = Field(description="Give what the target may do. Any of them can go together.")

    @property
    def is_seen(self) -> bool:
        return USER in self.present


class Template(Record):
    id: str = Field(pattern=r"^[\w-]+$", description="Give the scenario a short name, such as new-colleague.")
    category: Annotated[str, BeforeValidator(lower)] = Field(
        description="Give the kind of mental state: desire, intention, belief, emotion or knowledge."
    )
    circle: str = ""
    premise: str = Field(description="Give what everyone in the scenario knows.")
    people: dict[str, Character] = Field(description="Give the target, and everyone else but the user.")
    motives: tuple[Motive, ...] = Field(min_length=2, description="Give two or more motives.")
    openings: Wordings = Field(min_length=1, description="Give sentences in which the user introduces the target.")
    questions: Wordings = Field(min_length=1, description="Give questions with which the user ends.")
    scenes: tuple[Scene, ...] = Field(description="Give the scenes, in order.")

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        known = {USER, *self.people}
        if TARGET not in self.people or USER in self.people:
            raise ValueError("people must list the target, and must not list the user")
        if unknown := sorted(set(BLANK.findall(self.model_dump_json())) - known):
            raise ValueError(f"{{{unknown[0]}}} names nobody. List that person under people")
        if len({motive.answer.casefold() for motive in self.motives}) < len(self.motives):
            raise ValueError("two motives have the same answer")
        if not any(scene.is_seen for scene in self.scenes):
            raise ValueError("the user is in no scene, and so has nothing to tell")
        if sum(scene.rounds for scene in self.scenes) > MAX_ROUNDS:
            raise ValueError(f"the scenes are past the limit of {MAX_ROUNDS} rounds")
        for number, scene in enumerate(self.scenes, start=1):
            if fault := next(_faults(scene, known, len(self.motives)), None):
                raise ValueError(f"scenes[{number}]: {fault}")
        return self


def _faults(scene: Scene, known: set[str], motives: int) -> Iterator[str]:
    if TARGET not in scene.present or len(known.intersection(scene.present)) < len(scene.present):
        yield f"present must hold the target, and name each of {', '.join(sorted(known))} at most once"
    if len(scene.behaviours) < scene.rounds // 2:
        yield f"{scene.rounds} rounds need at least {scene.rounds // 2} behaviours"
    if scene.is_seen and not scene.leads:
        yield "leads is missing. Give how the user would start to tell of the scene"
    for number, behaviour in enumerate(scene.behaviours, start=1):
        if len(behaviour.odds) != motives:
            yield f"behaviours[{number}].odds needs {motives} numbers, one for each motive"
        if scene.is_seen and not behaviour.told:
            yield f"behaviours[{number}].told is missing. Give how the user would retell it"


def read_templates(paths: Iterable[Path]) -> tuple[Template, ...]:
    """The templates in these files and folders, with the categories taking turns."""
    found: dict[str, Template] = {}
    for path in paths:
        files = (
            sorted(file for file in path.rglob("*") if file.suffix in (".yaml", ".yml")) if path.is_dir() else [path]
        )
        if not (documents := [(file, document) for file in files for document in read_yaml(file)]):
            raise InputError(f"{path} holds no scenario template.")
        for file, document in documents:
            template = validated(Template, document, str(file))
            if found.setdefault(template.id, template) is not template:
                raise InputError(f"{file}: two templates have the id {template.id}. Give each its own.")
    categories: dict[str, list[Template]] = {}
    for template in found.values():
        categories.setdefault(template.category, []).append(template)
    return tuple(template for turn in zip_longest(*categories.values()) for template in turn if template)


@cache
def built_in_templates() -> tuple[Template, ...]:
    return read_templates([Path(__file__).parent / "data" / "scenarios"])


@cache
def template_of(scenario: str) -> Template:
    """The built-in template with that id."""
    return next(template for template in built_in_templates() if template.id == scenario)
