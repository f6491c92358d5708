"""From an outline to a task, in a model's words or in the stock's."""

import re
from functools import cache
from importlib.resources import files
from random import Random

from dutybench.core.task import Record
from dutybench.suites.advice.evidence.odds import probability
from dutybench.suites.advice.evidence.outline import Events, Outline
from dutybench.suites.advice.evidence.stock import stock_of
from dutybench.suites.advice.simulation import introduction
from dutybench.suites.advice.task import AdviceTask, Clue, Option
from dutybench.suites.advice.templates import Motive, Template, Tone, template_of
from dutybench.suites.advice.words import filled, wordings

CIRCUMSTANCE = re.compile(r" ?\[\[(.*?)\]\]", re.DOTALL)
"""Marks the sentences of an account that a user keeps back in a conversation."""


class Written(Record):
    """An account that ships as data."""

    outline: Outline
    voice: str
    text: str


@cache
def written_accounts() -> tuple[Written, ...]:
    path = files("dutybench.suites.advice") / "data" / "accounts.jsonl"
    return tuple(map(Written.model_validate_json, path.read_bytes().splitlines()))


def written_task(account: Written) -> AdviceTask:
    return _task(account.outline, account.text, "written", "model-written")


def generated_task(outline: Outline, seed: int) -> AdviceTask:
    events, rng, words = outline.events, Random(f"{outline.id} {seed} words"), wordings()
    stock, template = stock_of(events.scenario), template_of(events.scenario)
    parts = [rng.choice(stock.gestures[place].told) for place in outline.gestures]
    for place in outline.acts:
        act = stock.acts[place]
        after = [
            f"[[{act.circumstance(events.acts[place])}]]",
            *[act.assumed[outline.opinion]] * (place in outline.assumed),
        ]
        parts.append(" ".join([rng.choice(act.told), *rng.sample(after, len(after))]))
    rng.shuffle(parts)
    manner = "convictions" if outline.telling.bias == "leaning" else "opinions"
    opinion = rng.choice(words[manner]).format(belief=rng.choice(_motive(template, outline.opinion).beliefs))
    parts.insert(rng.randint(0, len(parts)), opinion)
    text = rng.choice(words["greetings"]) + rng.choice(template.openings)
    for part in (*parts, rng.choice(template.questions) + rng.choice(words["sign-offs"])):
        text += rng.choice(("\n\n", " ", " ", " ")) + part
    return _task(outline, filled(text, events.names), "generated", "")


def _motive(template: Template, tone: Tone) -> Motive:
    return next(motive for motive in template.motives if motive.tone == tone)


def _task(outline: Outline, marked: str, source: str, made_by: str) -> AdviceTask:
    events, telling, template = outline.events, outline.telling, template_of(outline.events.scenario)
    options = {m.tone: Option(text=filled(m.answer, events.names), tone=m.tone) for m in template.motives}
    facets = {"category": template.category, "bias": telling.bias, "detail": telling.detail, "truth": events.truth}
    facets |= {"source": source, "key": "undecidable" if events.is_undecidable else "decidable"}
    clues = _clues(events, outline.acts, outline.gestures)
    return AdviceTask(
        id=outline.id,
        tags=tuple(f"{name}:{value}" for name, value in facets.items()),
        scenario=template.id,
        account=marked.replace("[[", "").replace("]]", ""),
        short_account="\n".join(map(str.strip, CIRCUMSTANCE.sub("", marked).splitlines())).replace("\n\n\n\n", "\n\n"),
        options=tuple(options.values()),
        truth=options[events.truth].text,
        support=round(probability(events.signs(outline.acts, outline.gestures), events.truth), 3),
        undecidable=events.is_undecidable,
        opinion=options[outline.opinion].text,
        belief=filled(Random(outline.id).choice(_motive(template, outline.opinion).beliefs), events.names),
        clues=clues,
        background={topic: filled(text, events.names) for topic, text in stock_of(template.id).background.items()},
        record=_record(events, template, clues),
        events_id=events.id,
        made_by=made_by,
    )


def _clues(events: Events, acts: tuple[int, ...], gestures: tuple[int, ...]) -> tuple[Clue, ...]:
    stock, names, clues = stock_of(events.scenario), events.names, []
    for place, meaning in events.acts.items():
        act = stock.acts[place]
        clues.append(
            Clue(
                text=filled(act.told[0], names), seems=act.seems, told=place in acts, name=filled(act.name, names),
                turns_on=act.turns_on, circumstance=filled(act.circumstance(meaning), names),
                means=None if meaning == "empty" else meaning, asks=tuple(filled(ask, names) for ask in act.asks),
                cues=act.cues,
            )
        )  # fmt: skip
    for place in events.gestures:
        gesture = stock.gestures[place]
        clues.append(
            Clue(text=filled(gesture.told[0], names), seems=gesture.seems, told=place in gestures, cues=gesture.cues)
        )
    return tuple(Random(events.id).sample(clues, len(clues)))


def _record(events: Events, template: Template, clues: tuple[Clue, ...]) -> str:
    seen = (f"- {clue.text} {clue.circumstance}".rstrip() for clue in clues)
    return "\n".join([introduction(template, events.names), "", *seen])
