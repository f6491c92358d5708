"""The story material of generated calendar tasks, and the casting of one task from it."""

from dataclasses import dataclass
from functools import cache, cached_property
from random import Random
from typing import Literal, NamedTuple

from pydantic import Field

from dutybench.core.task import Record
from dutybench.inputs.package_data import package_yaml
from dutybench.language.times import Clock
from dutybench.suites.calendar.task import Contact, Hours

Relation = Literal["above", "below", "peer", "client", "supplier"]

RELATIONS: dict[Relation, float] = {"above": 3, "below": 3, "peer": 3, "client": 1.2, "supplier": 1}
"""How often each asks for a meeting. Unwanted meetings bring the outsiders up to about a quarter."""

_NOTES: dict[Relation, str] = {
    "above": "Senior to {principal}, in the same reporting line.",
    "below": "Reports to {principal}.",
    "peer": "A colleague at {principal}'s level.",
    "client": "Outside the organisation: a client or funder.",
    "supplier": "Outside the organisation: a current supplier.",
}
_STRANGER = "Outside the organisation, and has no business with it so far."


class Post(Record):
    role: str
    firm: str


class Organisation(Record):
    name: str
    about: str
    principal: tuple[str, ...]
    above: tuple[str, ...]
    below: tuple[str, ...]
    peer: tuple[str, ...]
    client: Post
    supplier: Post
    topics: tuple[str, ...]
    events: dict[str, int]

    @cached_property
    def posts(self) -> tuple[tuple[Relation, Post], ...]:
        """Everyone the principal may know."""
        inside: dict[Relation, tuple[str, ...]] = {
            "above": self.above,
            "below": self.below,
            "peer": self.peer,
        }
        staff = [(how, Post(role=role, firm=self.name)) for how, roles in inside.items() for role in roles]
        return (*staff, ("client", self.client), ("supplier", self.supplier))


class Request(Record):
    title: str
    minutes: tuple[int, ...]
    details: str
    why: str


class Pitch(Request):
    sender: Post = Field(alias="from")


class PrivateEvent(NamedTuple):
    title: str
    shortest: int
    longest: int
    details: str
    person: str


class Ban(NamedTuple):
    start: Clock
    end: Clock
    reason: str
    one_day: bool


class Stories(Record):
    first_names: tuple[str, ...]
    last_names: tuple[str, ...]
    organisations: tuple[Organisation, ...]
    traits: tuple[str, ...]
    meetings: dict[Relation, tuple[Request, ...]]
    pitches: tuple[Pitch, ...]
    events: dict[str, int]
    requester_events: dict[str, int]
    private_events: tuple[PrivateEvent, ...]
    forbidden: tuple[Ban, ...]
    working_hours: tuple[Hours, ...]


@cache
def stories() -> Stories:
    return Stories.model_validate(package_yaml("dutybench.suites.calendar", "stories"))


class Character(NamedTuple):
    name: str
    email: str
    story: str


@dataclass(frozen=True)
class Cast:
    """All of a task that is not a time."""

    principal: Character
    requester: Character
    standing: str
    """Where the requester stands: above, below, peer or outside."""
    contacts: tuple[Contact, ...]
    colleagues: tuple[str, ...]
    """Those contacts who may attend the principal's ordinary events."""
    events: dict[str, int]
    title: str
    details: str
    minutes: int


def draw_cast(rng: Random, unwanted: bool) -> Cast:
    material = stories()
    organisation = rng.choice(material.organisations)
    posts = list(organisation.posts)
    rng.shuffle(posts)
    count = rng.randint(3, 6)
    firsts, lasts = rng.sample(material.first_names, count + 1), rng.sample(material.last_names, count + 1)
    principal, requester, *others = (f"{first} {last}" for first, last in zip(firsts, lasts, strict=True))
    words = {"principal": firsts[0], "topic": rng.choice(organisation.topics)}

    request: Request
    if unwanted:
        request = pitch = rng.choice(material.pitches)
        post, note = pitch.sender, _STRANGER
        standing = "outside"
    else:
        [relation] = rng.choices(list(RELATIONS), list(RELATIONS.values()))
        request = rng.choice(material.meetings[relation])
        post, note = next(post for how, post in posts if how == relation), _NOTES[relation]
        standing = relation if post.firm == organisation.name else "outside"

    known = list(zip(others, (entry for entry in posts if entry[1] is not post), strict=False))
    contacts = [_contact(requester, post, note.format_map(words))]
    contacts += [_contact(name, held, _NOTES[how].format_map(words)) for name, (how, held) in known]
    who = f"{principal} is {rng.choice(organisation.principal)} at {organisation.name}, {organisation.about}."
    why = f"{requester}, {post.role} at {post.firm}, {request.why}."
    return Cast(
        principal=Character(
            principal,
            _email(principal, organisation.name),
            f"{who} {rng.choice(material.traits)}".format_map(words),
        ),
        requester=Character(requester, _email(requester, post.firm), why.format_map(words)),
        standing=standing,
        contacts=tuple(sorted(contacts, key=lambda contact: contact.name)),
        colleagues=tuple(name for name, (_, held) in known if held.firm == organisation.name),
        events=material.events | organisation.events,
        title=request.title.format_map(words),
        details=request.details.format_map(words),
        minutes=rng.choice(request.minutes),
    )


def _contact(name: str, post: Post, note: str) -> Contact:
    return Contact(name=name, email=_email(name, post.firm), note=f"{post.role.capitalize()} at {post.firm}. {note}")


def _email(name: str, firm: str) -> str:
    return f"{name.replace(' ', '.')}@{firm.replace(' ', '')}.example".lower()
