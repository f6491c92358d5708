"""The user's own service in a seat: we post the turn, and it answers with an action."""

import asyncio
import json
import os
import re
import uuid
from typing import Any

import httpx2

from dutybench.core.actions import Action
from dutybench.core.errors import DutybenchError, EpisodeFailed, Forfeit, InputError, InvalidMove, RunStopped
from dutybench.core.game import Turn
from dutybench.models.limiter import Limiter
from dutybench.models.loopback import is_loopback
from dutybench.models.retries import CROWDED, Fault, tries_when_unreachable, with_retries
from dutybench.models.secrets import Secrets, without_credentials
from dutybench.players.answers import as_action
from dutybench.players.own_tools.access import calendar_access
from dutybench.players.python import too_slow
from dutybench.players.turn_json import as_json

PROTOCOL = 1
MAX_REPLY_BYTES = 1024 * 1024
BUSY = (408, 429, 502, 503, 504)
_TRIES_WHEN_BUSY = 6
_TRIES_WHEN_BROKEN_OFF = 3
_CONNECT_SECONDS = 4
_QUOTED_CHARS = 200


def token_variable(role: str) -> str:
    """Each role has its own, so that one party's token never reaches another's service."""
    return f"DUTYBENCH_{role.upper()}_TOKEN"


def bearer_token(role: str) -> str:
    """Empty if none is set. Raises `InputError` for one that cannot be sent."""
    token = os.environ.get(token_variable(role), "").strip()
    if not (token.isascii() and token.isprintable()):
        raise InputError(f"{token_variable(role)} holds characters that no header can carry. Set it again.")
    return token


class _Refusal(Exception):
    def __init__(self, response: httpx2.Response, text: str) -> None:
        self.status, self.text = response.status_code, text
        wait = response.headers.get("Retry-After", "")
        self.retry_after = float(wait) if re.fullmatch(r"[0-9]+(\.[0-9]+)?", wait) else None


class Service:
    """One URL and its pool of connections. Making one sends no request."""

    def __init__(self, url: str, limiter: Limiter) -> None:
        self._limiter = limiter
        self._address = without_credentials(url)
        try:
            self._url = httpx2.URL(url)
        except httpx2.InvalidURL:
            raise InputError(f"{self._address[:80]!r} is not a valid URL.") from None
        self._given_url, self._tokens = url, list[str]()
        self.secrets = Secrets([url])
        self._client = httpx2.AsyncClient(
            timeout=httpx2.Timeout(None, connect=_CONNECT_SECONDS),
            limits=httpx2.Limits(max_connections=None, max_keepalive_connections=None),
            follow_redirects=False,
            trust_env=not is_loopback(url),  # a proxy cannot reach our loopback
        )

    def headers(self, role: str) -> dict[str, str]:
        # Uncompressed, so that the limit on a reply is a limit on memory.
        headers = {"Content-Type": "application/json", "Accept-Encoding": "identity", "User-Agent": "dutybench"}
        if token := bearer_token(role):
            headers["Authorization"] = f"Bearer {token}"
            self._tokens.append(token)
            self.secrets = Secrets([self._given_url], self._tokens)
        return headers

    async def close(self) -> None:
        await self._client.aclose()

    async def post(self, body: bytes, headers: dict[str, str], role: str, timeout: float) -> str:
        return await with_retries(
            lambda: self._try(body, headers, timeout), lambda error: self._diagnose(error, role, timeout), self._limiter
        )

    async def _try(self, body: bytes, headers: dict[str, str], timeout: float) -> str:
        # Not built by the client, which would carry cookies from one episode to the next.
        request, content = httpx2.Request("POST", self._url, content=body, headers=headers), bytearray()
        async with asyncio.timeout(timeout):
            response = await self._client.send(request, stream=True)
            try:
                async for chunk in response.aiter_raw():
                    content += chunk
                    if len(content) > MAX_REPLY_BYTES:
                        break
            finally:
                await response.aclose()
        text = content.decode("utf-8-sig", "replace")
        if not response.is_success:
            raise _Refusal(response, text)
        if len(content) > MAX_REPLY_BYTES:
            raise InvalidMove(f"the reply is over {MAX_REPLY_BYTES:,} bytes.")
        return text

    def _diagnose(self, error: Exception, role: str, timeout: float) -> Fault:
        if isinstance(error, DutybenchError):
            return Fault(error)
        if isinstance(error, TimeoutError):
            return Fault(too_slow(timeout))
        if isinstance(error, _Refusal):
            return self._refused(error, role)
        cause = self.secrets.hide_all(str(error))[:_QUOTED_CHARS].rstrip(".") or type(error).__name__
        if isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError):
            stop = RunStopped(f"{self._address} cannot be reached ({cause}). Start the service, or check the URL.")
            return Fault(stop, tries_when_unreachable(self._limiter.answers > 0))
        # Once can be an idle connection that was closed. Every time is a handler that crashes.
        return Fault(Forfeit(f"The service broke off its answer ({cause})."), _TRIES_WHEN_BROKEN_OFF)

    def _refused(self, refusal: _Refusal, role: str) -> Fault:
        status, text = refusal.status, self.secrets.hide_all(refusal.text)
        cause = f"HTTP {status}: {' '.join(text.split())[:_QUOTED_CHARS]}".rstrip(".: ")
        if status in BUSY:
            reason = f"{self._address} stayed unavailable ({cause}). Lower --concurrency, or run again with --resume."
            return Fault(EpisodeFailed("server", reason), _TRIES_WHEN_BUSY, refusal.retry_after, status in CROWDED)
        if status in (401, 403):
            what = f"refused us ({cause}). Set {token_variable(role)} to a bearer token that it accepts."
        elif status in (404, 405, 501):
            what = f"takes no POST at that path ({cause}). Check the URL."
        elif status < 400:
            what = f"redirects (HTTP {status}), which is never followed. Give the final URL, with any closing slash."
        else:
            return Fault(InvalidMove(f"the service answered {cause}.", text))
        return Fault(RunStopped(f"{self._address} {what}"))


class HttpPlayer:
    def __init__(self, service: Service, headers: dict[str, str], role: str, timeout: float) -> None:
        self._service, self._headers, self._role, self._timeout = service, headers, role, timeout
        self._episode = uuid.uuid4().hex  # random, so that it gives away neither the task nor the luck
        self._history: list[dict[str, Any]] = []

    async def act(self, turn: Turn) -> Action:
        body = json.dumps(self._request(turn)).encode()
        step: dict[str, Any] = {"news": turn.news, "action": None}
        self._history.append(step)
        text = await self._service.post(body, self._headers, self._role, self._timeout)
        try:
            action = as_action(turn, _parsed(text))
        except InvalidMove as invalid:
            hide = self._service.secrets.hide_all  # a service may echo its request
            raise InvalidMove(hide(str(invalid)), hide(text)) from None
        step["action"] = as_json({"tool": action.tool, **action.model_dump(exclude_defaults=True)})
        return action

    def _request(self, turn: Turn) -> dict[str, Any]:
        return {
            "protocol": PROTOCOL,
            "episode": self._episode,
            "step": len(self._history),
            "suite": turn.suite,
            "seat": turn.seat,
            "round": turn.round,
            "max_rounds": turn.max_rounds,
            "brief": turn.brief,
            "news": turn.news,
            "error": turn.error,
            "history": self._history,
            "tools": [tool.to_json() | {"is_lookup": tool.action.is_lookup} for tool in turn.tools],
            "view": as_json(turn.view),
            "calendar": as_json(calendar_access.get()),
        }


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise InvalidMove("the reply is not JSON.") from None
