"""The user's settings in each provider's terms. What the user did not set is not sent."""

from typing import Any, cast

from pydantic_ai.models import DEFAULT_HTTP_TIMEOUT, Model
from pydantic_ai.settings import ModelSettings as RequestOptions

from dutybench.core.errors import InputError
from dutybench.models.chat import ModelSettings
from dutybench.models.providers import Endpoint

EFFORTS = ("none", "minimal", "low", "medium", "high", "xhigh")

# Anthropic's API requires a limit. This one is small enough to need no streaming.
_ANTHROPIC_MAX_TOKENS = 16_384
_ANTHROPIC_MIN_BUDGET = 1024
_ANTHROPIC_SHORT_BUDGET = 10_000


def request_options(endpoint: Endpoint, settings: ModelSettings) -> RequestOptions:
    """Raises `InputError` for a reasoning effort that this provider cannot take."""
    model = endpoint.model
    options: dict[str, Any] = {}
    if settings.reasoning_effort is not None:
        try:
            options |= _reasoning(model, settings.reasoning_effort.strip().lower(), settings.max_tokens)
        except InputError as error:
            raise InputError(f"{endpoint.spec}: {error}") from None
    if settings.temperature is not None:
        options["temperature"] = settings.temperature
    if settings.max_tokens is not None:
        options["max_tokens"] = settings.max_tokens
    elif model.system == "anthropic" and not _thinks_at_length(options):
        options["max_tokens"] = _ANTHROPIC_MAX_TOKENS
    if settings.timeout > DEFAULT_HTTP_TIMEOUT:  # or the HTTP client would give up before we do
        options["timeout"] = settings.timeout

    # pydantic-ai always sends `tool_choice: auto`, which some servers refuse. The SDKs' own
    # marker for an absent field takes it out again.
    if sdk_of(model) == "openai":
        import openai

        options["extra_body"] = {"tool_choice": openai.omit}
    elif sdk_of(model) == "anthropic":
        import anthropic

        options["extra_body"] = {"tool_choice": anthropic.omit}
        # Anthropic caches only when asked. Marks on blocks also pass gateways, which its top-level one may not.
        options |= {"anthropic_cache_instructions": True, "anthropic_cache_messages": True}

    client: Any = model.provider and model.provider.client
    if hasattr(client, "max_retries"):
        client.max_retries = 0  # as a request option, this would copy the client for every call
    else:
        options["max_retries"] = 0
    return cast(RequestOptions, options)


def sdk_of(model: Model) -> str:
    """The package that makes the model's requests. Many providers share `openai`."""
    return type(model.provider and model.provider.client).__module__.partition(".")[0]


def _thinks_at_length(options: dict[str, Any]) -> bool:
    """pydantic-ai then asks for the model's longest reply and streams it, which not every gateway can do."""
    budget: int = options.get("anthropic_thinking", {}).get("budget_tokens", 0)
    return options.get("thinking") in ("high", "xhigh") or budget > _ANTHROPIC_SHORT_BUDGET


def _reasoning(model: Model, effort: str, max_tokens: int | None) -> dict[str, Any]:
    if effort.isascii() and effort.isdigit():
        if int(effort) > 0:
            return _budget(model, int(effort), max_tokens)
        effort = "none"
    if effort not in EFFORTS:
        raise InputError(f"{effort!r} is no reasoning effort. Give one of {', '.join(EFFORTS)}, or a number of tokens.")
    # pydantic-ai silently drops its portable setting for a model that it does not know to reason.
    known = model.profile.get("supports_thinking") or model.profile.get("thinking_always_enabled")
    if sdk_of(model) == "openai" and (model.system in ("openai", "azure", "ollama") or not known):
        return {"openai_reasoning_effort": effort}
    if effort == "none":
        return {"thinking": False}
    if not known:
        raise InputError("this model is not known to take a reasoning level. Leave out --reasoning-effort.")
    return {"thinking": effort}


def _budget(model: Model, tokens: int, max_tokens: int | None) -> dict[str, Any]:
    if sdk_of(model) == "google":
        return {"google_thinking_config": {"thinking_budget": tokens}}
    if sdk_of(model) != "anthropic":
        raise InputError(f"this provider takes no reasoning budget. Give one of {', '.join(EFFORTS)}.")
    if tokens < _ANTHROPIC_MIN_BUDGET:
        raise InputError(f"the reasoning budget is too small. Give {_ANTHROPIC_MIN_BUDGET} tokens or more.")
    if max_tokens is not None and max_tokens <= tokens:
        raise InputError("the reasoning budget leaves no room for a reply. Raise --max-tokens above it.")
    return {"anthropic_thinking": {"type": "enabled", "budget_tokens": tokens}}
