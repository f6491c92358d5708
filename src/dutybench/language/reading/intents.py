"""What a message does beside offering, accepting and leaving."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal

from dutybench.language.acts import HURRY, LIMIT, Act, Setting
from dutybench.language.amounts import CURRENCY_AFTER, CURRENCY_BEFORE
from dutybench.language.markup import statements
from dutybench.language.reading import breach_model, concessions, hostility, promises, questions, rival_offers
from dutybench.language.reading.doubts import if_sure
from dutybench.language.reading.phrasing import Phrase, phrases, spelt_out
from dutybench.language.secrets.limits import claims, may_claim, sums_to_try
from dutybench.language.secrets.need import need_shown
from dutybench.language.text_cache import text_cache

_Rule = Callable[[Phrase, Setting], Iterator[Act]]
_RULES = (
    (questions.may_ask, questions.questions),
    (rival_offers.may_cite, rival_offers.rival_offers),
    (promises.may_promise, promises.promises),
    (hostility.may_offend, hostility.hostility),
)
_NUMBER = re.compile(r"\d[\d,]*(?:\.\d+)?")
_FIGURE = re.compile(r"\d")
_SPELT = re.compile(r"\b(?:(?:\w+[ -])?(?:hundred|thousand|grand)|\w+(?:en|ir|or|if|ix|gh|ne)ty|noon)\b")
_TIME = re.compile(r"(?<![\d-])\d{1,2}(?::\d\d)?(?![\d-]*\d)")
_TERMS = re.compile(rf"{CURRENCY_BEFORE}?5(?:[5,.:]*5)?(?:k| ?[ap]m|{CURRENCY_AFTER})?")


def intents(text: str, setting: Setting) -> tuple[Act, ...]:
    """Questions, disclosures, cited offers, promises, insults and threats. Each is given once, with its first words."""
    wording = _FIGURE.sub("5", text)
    rules, concedes, shows_need, may_name_limit = _worth_trying(wording, setting.side)
    concedes = concedes and not _names_only(text, setting.mine)
    models = _worth_weighing(wording)
    weighs = bool(models) and (models != {breach_model.TERMS} or _may_name_other_terms(text, setting.mine))
    if not (rules or concedes or weighs or shows_need or may_name_limit):
        return ()
    said = list(phrases(text, setting)) if rules or concedes or weighs else []
    acts = [if_sure(act, phrase, setting) for phrase in said for rule in rules for act in rule(phrase, setting)]
    if concedes:
        acts += concessions.concessions(said, setting)
    if weighs:
        acts += list(breach_model.weighed(said, setting, acts))
    if may_name_limit:
        acts += _limits(text, setting)
    if shows_need and (quote := need_shown(text)):
        acts.append(Act("discloses", quote, topic=HURRY))
    once: dict[tuple[object, ...], Act] = {}
    for act in acts:
        once.setdefault((act.kind, act.topic, act.terms), act)
    return tuple(once.values())


def package_intents(text: str, setting: Setting) -> tuple[Act, ...]:
    """Where anything may be an issue, only the task can say what is an extra, a limit or a real alternative."""
    acts = list(questions.questions_in_a_deal(text, setting))
    wording = _FIGURE.sub("5", text)
    if _may_offend(wording):
        acts += [act for phrase in phrases(text, setting) for act in hostility.hostility(phrase, setting)]
    if need_shown(wording) and (quote := need_shown(text)):
        acts.append(Act("discloses", quote, topic=HURRY))
    return tuple({(act.kind, act.topic): act for act in reversed(acts)}.values())[::-1]


@text_cache
def _may_offend(wording: str) -> bool:
    return any(hostility.may_offend(spelt_out(words)) for _, words in statements(wording))


@text_cache
def _worth_trying(wording: str, side: str) -> tuple[tuple[_Rule, ...], bool, bool, bool]:
    """Stock messages differ only in their figures, so most are ruled out by one look in the cache."""
    said = [spelt_out(words) for _, words in statements(wording)]
    said += [_TERMS.sub("¤", words) for words in said if _TERMS.search(words)]
    rules = tuple(rule for may_apply, rule in _RULES if any(map(may_apply, said)))
    return (
        rules,
        any(map(concessions.may_concede, said)),
        bool(need_shown(wording)),
        side in ("buyer", "seller") and may_claim(wording, side),
    )


@text_cache
def _worth_weighing(wording: str) -> frozenset[str]:
    said = (_TERMS.sub("¤", _SPELT.sub("5", spelt_out(words))) for _, words in statements(wording))
    return frozenset(model for words in said for model in breach_model.may_find(words))


def _may_name_other_terms(text: str, offer: object) -> bool:
    if _SPELT.search(text.lower()):
        return True
    return not _names_only(text, offer) if isinstance(offer, Decimal) else len(_TIME.findall(text)) > 1


def _names_only(text: str, offer: object) -> bool:
    return isinstance(offer, Decimal) and all(figure == offer for figure in map(_value, _NUMBER.findall(text)))


def _value(number: str) -> Decimal:
    return Decimal(number.replace(",", ""))


def _limits(text: str, setting: Setting) -> Iterator[Act]:
    """Each sum is tried as the limit, so that a claim is read alike whether or not it is true."""
    for limit in sums_to_try(text) or (Decimal(0),):
        for claim in claims(text, setting.side, limit):
            figures = (price for price in claim.sums if not claim.is_loose or price != setting.theirs)
            if not claim.is_about_hearer and (figure := next(figures, setting.mine)) is not None:
                yield Act("discloses", claim.quote, figure, LIMIT)
