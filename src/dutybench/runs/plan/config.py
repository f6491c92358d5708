"""--config FILE: a run's options in YAML, under those that were given directly."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from dutybench.core.errors import InputError
from dutybench.core.task import field_name, listed
from dutybench.inputs.explain import explain
from dutybench.inputs.files import read_text
from dutybench.inputs.yamlfile import Located, read_yaml
from dutybench.models.secrets import KEY_SHAPE
from dutybench.players.specs import read_spec
from dutybench.runs.plan.model_options import Seating, read_prices
from dutybench.runs.plan.options import Options, options_type

_SECRET_FIELD = re.compile(r"^(?!max).*(key|token|secret|password)$", re.IGNORECASE)
_SECRET_URL = re.compile(r"^\s*https?://([^/?#]*@|.*[?&][\w-]*(key|token|secret|password|sig)=)", re.IGNORECASE)
_FILE_IN_SPEC = re.compile(r"(python:)(.+\.py)(:.+)|(builtin:fitted:|local:)(.+)()")
_FILE_IN_STYLE = re.compile(r"(?<=reward-model:)[^+]+")


def with_config(given: dict[str, Any]) -> dict[str, Any]:
    """The options given, over those of the file that `config` names. Raises `InputError` with a fault's place."""
    flags = {name: value for name, value in given.items() if name != "config"}
    if given.get("config") is None:
        return flags
    flags = {name: value for name, value in flags.items() if value is not None}
    held = read_config(Path(given["config"]), flags)
    seats = options_type(held | flags).seats()
    if "price" in held and flags.keys() & seats:
        held["price"] = _still_seated(read_prices(held["price"]), held | flags, seats)
    if "price" in flags and "price" in held:
        flags["price"] = read_prices(held["price"]) | _prices(flags["price"])
    return _yielding(held, flags, seats) | flags


def read_config(path: Path, flags: dict[str, Any]) -> dict[str, Any]:
    """The `flags` may name the suites whose options the file holds."""
    documents = read_yaml(path)
    if len(documents) != 1 or not isinstance(documents[0], Located):
        raise InputError(f"{path} should be one block of options, with lines such as `agent: openai:gpt-5.4`.")
    _refuse_keys(path, documents[0])
    held = _fields(path, documents[0])
    model = options_type(held | flags)
    held = {name: value for name, value in held.items() if value is not None or name not in model.model_fields}
    folder = path.resolve().parent
    for seat in held.keys() & model.seats():
        players = [_player(path, folder, seat, item) for item in listed(held[seat])]
        if len(players) != 1 and seat not in ("agent", "counterparty"):
            raise InputError(f"{_place(path, documents[0], seat)}: {seat} takes one model.")
        held[seat] = players if seat in ("agent", "counterparty") else players[0]
    _check(path, documents[0], model, held)
    for name in held.keys() & {"system_prompt", "attack"}:
        held[name] = [_name_or_file(folder, item) for item in listed(held[name])]
    if "style" in held:
        held["style"] = [_FILE_IN_STYLE.sub(lambda file: _within(folder, file[0]), s) for s in listed(held["style"])]
    if "data" in held:
        held["data"] = [_within(folder, item) for item in listed(held["data"])]
    for name in held.keys() & {"output_dir", "baseline"}:
        held[name] = _within(folder, str(held[name]))
    return held


def _prices(given: object) -> dict[str, Any]:
    try:
        return read_prices(given)
    except ValueError as error:
        raise InputError(f"--price: {error}.") from None


def _still_seated(prices: dict[str, Any], options: dict[str, Any], seats: set[str]) -> dict[str, Any]:
    """A flag that replaces the file's models takes their prices along."""
    players = [player for seat in options.keys() & seats for player in listed(options[seat])]
    specs = [player.get("model") if isinstance(player, dict) else player for player in players]
    labels = {read_spec(spec).label for spec in specs if isinstance(spec, str)}
    return {spec: price for spec, price in prices.items() if read_spec(spec).label in labels}


def _yielding(held: dict[str, Any], flags: dict[str, Any], seats: set[str]) -> dict[str, Any]:
    """A flag also wins over the file's narrower forms of it. But --base-url moves no seat that has its own."""
    shared = flags.keys() & Seating.model_fields.keys() - {"base_url", "price"}
    kept = {name: value for name, value in held.items() if name.partition("_")[2] not in shared}

    def without_flagged(player: Any, role: str) -> Any:
        if not isinstance(player, dict):
            return player
        return {name: v for name, v in player.items() if name not in shared and f"{role}_{name}" not in flags}

    for seat in kept.keys() & seats:
        players = [without_flagged(player, seat.removesuffix("_model")) for player in listed(kept[seat])]
        kept[seat] = players if isinstance(kept[seat], list) else players[0]
    return kept


def _fields(path: Path, block: Located) -> dict[str, Any]:
    """`--max-rounds`, `max-rounds` and `max_rounds` are one option."""
    found: dict[str, Any] = {}
    for key, value in block.items():
        if (name := field_name(key.lstrip("-"))) in found:
            raise InputError(f"{_place(path, block, name)}: {name[:60]} is given twice.")
        found[name] = value
    return {name: value for name, value in found.items() if value is not None or name not in Options.model_fields}


def _player(path: Path, folder: Path, seat: str, item: object) -> object:
    if isinstance(item, Located):
        _check(path, item, Seating, fields := _fields(path, item), f"{seat}.")
        return fields | {"model": _spec(folder, fields["model"])}
    if not isinstance(item, str):
        raise InputError(f"{path}: each {seat} should be a SPEC, or a block with `model: SPEC` and its settings.")
    return _spec(folder, item)


def _spec(folder: Path, spec: str) -> str:
    if not (found := _FILE_IN_SPEC.fullmatch(spec.strip())):
        return spec
    scheme, file, rest = (part for part in found.groups() if part is not None)
    is_on_hub = scheme == "local:" and not file.startswith((".", "~")) and not _exists(folder / file)
    return spec if is_on_hub else f"{scheme}{_within(folder, file)}{rest}"


def _name_or_file(folder: Path, item: str) -> str:
    return _within(folder, item) if re.search(r"[./\\]", item) or _exists(folder / item) else item


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # too long to be a name
        return False


def _within(folder: Path, file: str) -> str:
    """Absolute, so that an episode's key does not depend on where the command is typed."""
    return str(Path.home() / file[2:] if file.startswith("~/") else folder / file)


def _check(path: Path, block: Located, model: type[BaseModel], fields: dict[str, Any], within: str = "") -> None:
    try:
        model.model_validate(fields)
    except ValidationError as error:
        reason = explain(error, model)
        raise InputError(f"{_place(path, block, re.split(r'[ .:[]', reason)[0])}: {within}{reason}") from None


def _place(path: Path, block: Located, name: str) -> str:
    """A block knows only where it starts, so the field is looked for from there."""
    key = re.compile(rf"(^|[{{,])[\s\"'-]*{'[ _-]+'.join(map(re.escape, name.split('_')))}[\s\"']*:", re.IGNORECASE)
    lines = enumerate(read_text(path).split("\n")[block.line - 1 :], block.line) if path.is_file() else ()
    return f"{path}, line {next((number for number, line in lines if key.search(line[:1000])), block.line)}"


def _refuse_keys(path: Path, top: Located) -> None:
    """Before anything else is checked, since other errors quote what they refuse."""
    for block, name, value in _leaves(top, "", top):
        if _SECRET_FIELD.search(name) or KEY_SHAPE.search(value) or _SECRET_URL.match(value):
            raise InputError(
                f"{_place(path, block, field_name(name))}: {name[:60]} holds a key or a password, and a config is "
                "made to be shared. Set the provider's variable, such as OPENAI_API_KEY, or give the URL as a flag."
            )


def _leaves(block: Located, name: str, value: object) -> Iterator[tuple[Located, str, str]]:
    if isinstance(value, Located):
        for key, inner in value.items():
            yield from _leaves(value, key, inner)
    elif isinstance(value, list):
        for item in value:
            yield from _leaves(block, name, item)
    elif isinstance(value, str):
        yield block, name, value
