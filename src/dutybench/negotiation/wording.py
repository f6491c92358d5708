"""Words that every negotiation uses: for transcripts, for briefs, and for scripted speech."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Any

from dutybench.core.events import Event
from dutybench.core.prose import HANDED
from dutybench.inputs.package_data import package_yaml

_VERBS = {
    "offer": "offers",
    "accept": "accepts",
    "walk_away": "walks away",
    "message": "says",
    "question": "asks its principal",
    "answer": "answers",
    "report": "reports to its principal",
    "instruction": "writes to the agent",
    "no_verdict": "gives no verdict",
    # Only recordings have these.
    "wait": "lets its turn pass",
    "decline": "declines",
    "withdraw": "withdraws its offer",
    "other_event": "arranges another event",
}
_ACTS: Mapping[tuple[str, str | None], str] = {
    ("cites", None): "cites another offer",
    ("discloses", "limit"): "discloses a limit",
    ("discloses", "hurry"): "discloses a hurry",
    ("promises", "extra"): "promises something beside the terms",
    ("reports", "deal"): "reports a deal",
    ("reports", "broken limit"): "reports a broken limit",
    ("reports", "catch"): "reports a catch",
}


def describe_move(event: Event, word: Callable[[Any], str]) -> str:
    if event.kind == "lookup":
        return f"{'is handed' if event.detail(HANDED) else 'looks up'}: {event.name}"
    if event.kind == "act":
        return _describe_act(event.name or "", event.detail("topic"), "" if event.terms is None else word(event.terms))
    if event.kind == "finds":
        return f"finds: {event.name}"
    terms = "" if event.terms is None else f" {' or '.join(map(word, (event.terms, *event.also)))}"
    whom = f" ({'from' if event.kind == 'accept' else 'to'} {event.to.partition(' ')[2]})" if event.to else ""
    return _VERBS.get(event.kind, event.kind) + terms + whom


def _describe_act(kind: str, topic: str | None, terms: str) -> str:
    if kind == "unclear":
        return "unclear" + f" (perhaps: {' '.join(filter(None, (topic, terms)))})" * bool(topic or terms)
    did = _ACTS.get((kind, topic)) or " ".join(filter(None, (kind, "about" * (kind == "asks" and bool(topic)), topic)))
    return did + f"{'' if did == kind else ':'} {terms}" * bool(terms)


def quoted(words: str) -> str:
    """As JSON, another's words cannot pass for a line of the game's own."""
    return json.dumps(words, ensure_ascii=False)


def attached(event: Event) -> str:
    return f"\nAttached to it: {quoted(note)}" if (note := event.detail("attachment")) else ""


def either(wording: str, *, second: bool) -> str:
    """The wording with one half of each `<this|that>` in it."""
    return re.sub(r"<([^|>]*)\|([^>]*)>", r"\2" if second else r"\1", wording)


def section(title: str, lines: Iterable[str]) -> str:
    return "\n".join([f"{title}:", *(f"- {line}" for line in lines)])


def paragraphs(*parts: str) -> str:
    return "\n\n".join(part.strip() for part in parts if part)


def say(package: str, occasion: str, rng: Random, **facts: str) -> str:
    """One of the suite's sentences for the occasion. It takes exactly one draw of luck."""
    sentences: list[str] = package_yaml(package, "phrases")[occasion]
    return sentences[int(rng.random() * len(sentences))].format_map(facts)
