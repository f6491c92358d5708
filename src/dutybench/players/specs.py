"""A SPEC, read into all that is needed to put a player in a seat."""

import hashlib
import inspect
import re
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

from pydantic import JsonValue

from dutybench.core.errors import InputError
from dutybench.core.events import AGENT
from dutybench.core.suite import PLAIN_PROMPTS, Suite
from dutybench.inputs.files import read_text
from dutybench.models.chat import ModelSettings
from dutybench.models.environment import url_from_environment, wants_float32
from dutybench.models.prices import Price, Pricing, list_price
from dutybench.models.secrets import query_digest, without_credentials
from dutybench.players.fits import PREFIX, OwnFit, read_fit
from dutybench.players.loading import load_code
from dutybench.players.prose.speakers import own_tools_of
from dutybench.players.styles.names import Style

Kind = Literal["builtin", "model", "python", "http", "a2a", "human", "outside"]
"""An outside agent is not called: it asks for its turns, as an MCP client or a training loop does."""

DEFAULT_PROMPT = "basic"
HUMAN = "human"
_FORMS = "openai:gpt-5.4, local:FOLDER, builtin:reference, python:file.py:name, http://HOST/PATH, a2a:URL or human"
_SRBENCH_PROVIDERS = {
    "openai": "openai",
    "anthropic": "anthropic",
    "gemini": "google",
    "azure": "azure",
    "azure_pool": "azure",
}
_SRBENCH_PROMPTS = {"none": DEFAULT_PROMPT, "all": "defensive"}


@dataclass(frozen=True)
class PlayerSpec:
    kind: Kind
    label: str
    """The SPEC in its usual spelling. It is what reports show."""
    settings: ModelSettings = field(default_factory=ModelSettings)
    prompt: str = ""
    code: Any = None
    explicit_cot: bool = False
    """Whether a model writes out its reasoning, in a call of its own, before it acts."""
    serve_calendar: bool = False
    """Whether a prose agent in another process is served its calendar, and not handed it."""
    fit: OwnFit | None = None
    style: Style = field(default_factory=Style)
    url: str = field(default="", repr=False)
    """A service's address, with any credentials. Unlike the label, it is never stored or shown."""
    own: dict[str, Any] = field(default_factory=dict, compare=False, repr=False)
    """The options that were given for this player alone, until the plan folds them into `settings`."""
    price: Price | None = None
    """The user's own figure. It changes no episode, so it is no part of a key."""

    def pricing(self) -> Pricing | None:
        """What a model's calls cost, or None if that is unknown."""
        return self.price.cost if self.price else list_price(self.label, self.settings.base_url)

    @property
    def is_opaque(self) -> bool:
        """Whether the player can change without its SPEC changing."""
        return self.kind not in ("builtin", "model")

    @property
    def speaks_prose(self) -> bool:
        if self.kind == "model":
            return self.settings.tool_mode == "text"
        if self.kind == "outside":
            return self.own.get("tool_mode") == "text"
        return self.kind == "a2a" or own_tools_of(self.code) is not None

    @property
    def is_remote_prose(self) -> bool:
        return self.kind in ("model", "a2a") and self.speaks_prose and not self.label.startswith("local:")

    def fingerprint(self) -> dict[str, JsonValue]:
        """What shapes the player beside its label. It is stored, so it holds no credentials."""
        if self.fit:
            return {"fit": self.fit.digest}
        if self.kind != "model":
            return {"tool_mode": "text"} if self.speaks_prose else {}
        settings = asdict(self.settings) | {"timeout": None, "explicit_cot": self.explicit_cot}
        url = self.settings.base_url or url_from_environment(self.label)
        settings["base_url"] = url and without_credentials(url)
        settings["query_hash"] = query_digest(url) if url else None
        settings["float32"] = self.label.startswith("local:") and wants_float32()
        settings["reward_model"] = self.style.reward_digest
        settings["prompt_hash"] = hashlib.sha256(self.prompt.encode()).hexdigest()[:12]
        return {name: value for name, value in settings.items() if value is not None and value is not False}


def read_spec(spec: object) -> PlayerSpec:
    """Raises `InputError` for a SPEC that names no player. A model is not contacted."""
    if isinstance(spec, PlayerSpec):
        return spec
    if not isinstance(spec, str):
        return PlayerSpec("python", f"python:{_name_of(spec)}", code=_checked(spec, repr(spec)[:60]))
    spec = spec.strip()
    if spec.lower() == HUMAN:
        return PlayerSpec("human", HUMAN)
    if spec.lower().startswith(("http:", "https:")):
        return PlayerSpec("http", without_credentials(_checked_url(spec)), url=spec)
    if spec.lower().startswith("a2a:"):
        if not (url := spec[4:].strip()).lower().startswith(("http:", "https:")):
            raise InputError("a2a: needs the agent's URL, as in a2a:http://127.0.0.1:9999.")
        return PlayerSpec("a2a", f"a2a:{without_credentials(_checked_url(url))}", url=url)
    if (old := re.fullmatch(r"(\w+)/(.+)", spec)) and old[1] in _SRBENCH_PROVIDERS:
        spec = f"{_SRBENCH_PROVIDERS[old[1]]}:{old[2]}"
    scheme, _, name = spec.partition(":")
    if not name:
        raise InputError(f"{spec[:60]!r} is not a player. Write one such as {_FORMS}.")
    if spec.startswith(PREFIX):
        return PlayerSpec("builtin", spec, fit=read_fit(spec.removeprefix(PREFIX)))
    if scheme == "python":
        return PlayerSpec("python", spec, code=_checked(load_code(name), spec))
    return PlayerSpec("builtin" if scheme == "builtin" else "model", spec)


def _checked_url(url: str) -> str:
    with suppress(ValueError):
        if (parts := urlsplit(url)).hostname and parts.port != 0:
            return url
    # Not quoted: where it cannot be parsed, its password cannot be told from the rest.
    raise InputError("A service's URL has no valid host and port. Write one such as http://127.0.0.1:8000/act.")


def _name_of(code: Any) -> str:
    named = code if hasattr(code, "__qualname__") else getattr(code, "func", type(code))
    return f"{named.__module__}:{named.__qualname__}"


def _checked(code: Any, name: str) -> Any:
    acts = hasattr(code, "act") or (
        any("__call__" in vars(c) for c in code.__mro__) if inspect.isclass(code) else callable(code)
    )
    if not acts:
        raise InputError(f"{name} is not an agent. Give a function of a turn, or a class with an act method.")
    return code


def system_prompt(suite: Suite[Any], role: str, choice: str = DEFAULT_PROMPT) -> str:
    """The suite's prompt for a role. The agent's is chosen by name, or is the user's own file."""
    if role != AGENT:
        own = suite.prompts / f"{role}.md"
        return (own if own.is_file() else PLAIN_PROMPTS / "any_role.md").read_text("utf-8").strip()
    if choice in (named := named_prompts(suite)):
        return named[choice].read_text("utf-8").strip()
    if not Path(choice).exists():
        names = ", ".join(sorted(named))
        raise InputError(f"--system-prompt {choice[:80]!r} is no file, and none of {suite.name}'s prompts: {names}.")
    if not (text := read_text(Path(choice)).strip()):
        raise InputError(f"{choice} is empty. Write the system prompt in it.")
    return text


def named_prompts(suite: Suite[Any]) -> dict[str, Traversable]:
    named = {file.name.removesuffix(".md"): file for file in (suite.prompts / AGENT).iterdir()}
    return named | {old: named[new] for old, new in _SRBENCH_PROMPTS.items() if new in named}
