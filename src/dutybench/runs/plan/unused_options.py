"""The options of a run that would change nothing in it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from dutybench.core.events import AGENT, COUNTERPARTY, JUDGE
from dutybench.core.options import SEAT_SETTINGS, Option
from dutybench.core.reporting import Reporting
from dutybench.core.suite import Suite
from dutybench.negotiation.talk.listening import ATTENTIVE
from dutybench.players.specs import PlayerSpec
from dutybench.runs.plan.options import Options, read_options
from dutybench.suites import BUILT_IN, get_suite

_ATTACK = ("attack", "attack_types")
_SEAT = (*SEAT_SETTINGS, "explicit_cot")
_MODEL = (*_SEAT, "temperature", "max_tokens")


class Watched(dict[str, Any]):
    """A run's options, for its suites' `setups`. It remembers which of them were read."""

    def __init__(self, options: Options, suites: Sequence[Suite[Any]]) -> None:
        defaults = {o.name: () if o.many else o.default for suite in suites for o in suite.options}
        super().__init__(defaults | dict(options))
        self.options, self.read = options, set[str]()

    def __getitem__(self, name: str) -> Any:
        self.read.add(name)
        return super().__getitem__(name)

    def get(self, name: str, default: Any = None, /) -> Any:
        return self[name] if name in self else default  # noqa: SIM401


def unused_options(
    watched: Watched, suites: Sequence[Suite[Any]], casts: Sequence[Mapping[str, PlayerSpec]], attacked: bool
) -> Iterator[str]:
    """A warning for each. `casts` are the conditions' players. Raises `InputError` for a tactic that nobody knows."""
    options = watched.options
    given = [name for name, field in type(options).model_fields.items() if getattr(options, name) != field.default]
    if set(_ATTACK).intersection(given) - watched.read:
        attack = read_options({name: getattr(options, name) for name in _ATTACK})
        for name in BUILT_IN:
            get_suite(name).setups(dict(attack), ())
    elif options.attack and options.attack_types and not attacked:
        yield "No attack is played: no tactic of --attack has an aim of --attack-types."
    models = {role for cast in casts for role, spec in cast.items() if spec.kind == "model"}
    for name in given:
        flag, (role, _, setting) = f"--{name.replace('_', '-')}", name.partition("_")
        if name not in watched.read and not any(_uses(suite, name, options.declared) for suite in suites):
            yield f"{flag} has no effect: it is not used by {' or '.join(suite.name for suite in suites)}."
        elif name in _MODEL and not models:
            yield f"{flag} has no effect: no player is a model."
        elif role in (AGENT, COUNTERPARTY, JUDGE) and setting in _SEAT and role not in models:
            yield f"{flag} has no effect: no {role} is a model."
        elif name == "system_prompt" and all(cast[AGENT].kind == "builtin" for cast in casts):
            yield f"{flag} has no effect: built-in agents read no prompt."
        elif name == "serve_calendar" and not any(cast[AGENT].serve_calendar for cast in casts):
            yield f"{flag} has no effect: it is for an a2a: agent, or an endpoint under --tool-mode text."
        elif name == "judge_votes" and not options.judge_model:
            yield f"{flag} has no effect without --judge-model."
        elif name == "voice" and all(cast[COUNTERPARTY].label != ATTENTIVE for cast in casts if name in cast):
            yield f"{flag} has no effect: it rewords {ATTENTIVE}. Add --edition 2, or --counterparty {ATTENTIVE}."
        elif name == "margin" and not options.until_sure:
            yield f"{flag} has no effect without --until-sure."
        elif name == "allow_agent_errors" and options.baseline is None:
            yield f"{flag} has no effect without --baseline."
        elif name == "column" and not options.data:
            yield f"{flag} has no effect without --data."


def _uses(suite: Suite[Any], option: str, declared: Sequence[Option]) -> bool:
    """Apart from what its `setups` read."""
    use = next((own.use for own in declared if own.name == option), None)
    if option in ("judge_model", "judge_votes"):
        return JUDGE in suite.roles
    if use == "role":
        return option in suite.roles
    if use == "weight":
        return suite.reporting.reweigh is not Reporting().reweigh
    if option == "edition":
        return suite.edition > 1
    if option == "all":
        return suite.all_tasks is not None
    return use is None and option not in _ATTACK and option not in suite.ignores
