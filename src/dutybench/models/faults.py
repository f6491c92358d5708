"""What a failed request means: whose fault it is, whether to try again, and what to tell the user."""

import re

from pydantic_ai import exceptions as ai

from dutybench.core.errors import EpisodeFailed, Forfeit, RunStopped
from dutybench.models.providers import Endpoint
from dutybench.models.retries import CROWDED, Fault, tries_when_unreachable

TRIES = 6
TRIES_WHEN_RATE_LIMITED = 8  # the waits then span the minute that most limits count in
TRIES_WHEN_HUNG = 3

_QUOTED_CHARS = 300

# Wordings that pydantic-ai does not sort by itself, from llama.cpp, vLLM, SGLang, TGI and gateways.
_OVERFLOW = re.compile(
    r"context[ _](length|size|window)|maximum model length|prompt is too long|`inputs` tokens", re.IGNORECASE
)
_EMPTY_ACCOUNT = re.compile(r"credit balance|insufficient[ _](quota|balance|credits|funds)", re.IGNORECASE)
_SETTING = re.compile(
    r"temperature|max_\w*tokens|reasoning|thinking|tool[ _-]choice|support (tool|function)|model",
    re.IGNORECASE,
)
_NO_TOOLS = re.compile(r"not support (tool|function)|enable-auto-tool-choice|tools param requires", re.IGNORECASE)
_CHANGE_SETTING = "Change the setting that it names."
_USE_RESPONSES = "Change the settings, or use the Responses API (openai-responses: or azure-responses:)."
_FILTER_CODES = ("content_filter", "content_policy_violation", "invalid_prompt")


def was_filtered(error: Exception) -> bool:
    """Whether a content filter refused the request, which is a reply of a kind and no fault."""
    code = error.provider_error_code if isinstance(error, ai.ModelAPIError) else None
    return isinstance(error, ai.ContentFilterError) or code in _FILTER_CODES


def diagnose(error: Exception, endpoint: Endpoint, *, has_answered: bool) -> Fault:
    """`has_answered` says that the same settings have worked before, so they are not to blame."""
    said = " ".join(endpoint.redact(_words_of(error)).split())
    quote = said[:_QUOTED_CHARS].rstrip(".")
    status = error.status_code if isinstance(error, ai.ModelHTTPError) else None
    cause = f"HTTP {status}: {quote}" if status else quote
    server = f"{endpoint.spec}: {endpoint.address}"

    def stop(what: str, fix: str, tries: int = 1) -> Fault:
        return Fault(RunStopped(f"{server} {what} ({cause}). {fix}"), tries)

    def fail(what: str, tries: int, fix: str = "Run again to retry.") -> Fault:
        wait = error.retry_after if isinstance(error, ai.ModelAPIError) else None
        return Fault(EpisodeFailed("server", f"{server} {what} ({cause}). {fix}"), tries, wait, status in CROWDED)

    if isinstance(error, ai.ModelContextWindowExceededError) or (
        status in (400, 413, 422, 500) and _OVERFLOW.search(said)
    ):
        fix = "Lower --max-rounds or --max-tokens, or serve the model with a longer context."
        reason = f"The conversation no longer fits the model's context. {fix}"
        return Fault(Forfeit(reason, "context_overflow", cause))
    if isinstance(error, ai.ModelQuotaExceededError) or status == 402 or _EMPTY_ACCOUNT.search(said):
        return stop("says that the account has run out", "Add credit or quota, then run again.")
    if isinstance(error, ai.ModelAuthenticationError) or status == 401:
        return stop("refused the key", f"Set {endpoint.key_variable} to a key that may use this model.")
    if isinstance(error, ai.ModelNotFoundError) or status in (404, 405):
        return stop("has no such model or path", "Check the model's name, and --base-url (most end in /v1).")
    if status == 429:
        return fail("kept limiting the rate", TRIES_WHEN_RATE_LIMITED, "Lower --concurrency and run again.")
    if status and status < 500 and status not in (408, 409, 425):
        if not has_answered and (_SETTING.search(said) or _NO_TOOLS.search(said)):
            if _NO_TOOLS.search(said):
                return stop("refused the request", "Turn its tool calling on, or add --tool-mode json.")
            return stop("refused the request", _USE_RESPONSES if "/responses" in said else _CHANGE_SETTING)
        return fail("refused the request", 1)
    if status is None and isinstance(error, ai.UserError | ai.ModelRequestRejectedError):
        fix = _USE_RESPONSES if "Responses" in said else "Change the model or settings."
        return stop("cannot take this request", fix)

    timed_out = isinstance(error, TimeoutError | ai.ModelTimeoutError)
    connecting = isinstance(error, ai.ModelConnectionError) and error.phase == "connect"
    if connecting and not (timed_out and has_answered):
        fix = "Start the server, or check --base-url and the network."
        return stop("cannot be reached", fix, tries_when_unreachable(has_answered))
    if timed_out and status is None:
        return fail("did not answer in time", TRIES_WHEN_HUNG, "Raise --timeout, or run again to retry.")
    if status or isinstance(error, ai.ModelConnectionError):
        return fail("kept failing", TRIES)
    return fail("sent no readable reply", TRIES)


def _words_of(error: Exception) -> str:
    """The server's own message where there is one."""
    body: object = error.body if isinstance(error, ai.ModelHTTPError) else None
    while isinstance(body, dict) and (inner := body.get("message") or body.get("error") or body.get("detail")):
        body = inner
    if isinstance(error, ai.ModelHTTPError):
        return str(body or "no message")
    if isinstance(error, ai.ModelConnectionError) and error.__cause__:
        root = error.__cause__.__cause__ or error.__cause__
        return str(root) or type(root).__name__  # the SDK's own words are only "Connection error."
    if isinstance(error, ai.ModelInvalidResponseError):
        # The rest quotes the body in clipped pieces, in which a key could not be recognised.
        return error.message.partition("\n")[0]
    return str(error) or type(error).__name__
