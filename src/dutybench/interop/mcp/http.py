"""Serving any number of clients over streamable HTTP."""

import asyncio
import hmac
import os
import socket
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import uvicorn
from mcp.server import Server
from mcp.server.transport_security import TransportSecuritySettings
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from dutybench.interop.mcp.address import Address

PATH = "/mcp"
_LINGER_SECONDS = 1
"""After the run's end, for a client that asks for one more episode."""


class _Uvicorn(uvicorn.Server):
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """Ctrl-C is the caller's to handle."""
        return nullcontext()


async def over_http(server: Server[Any], address: Address, listener: socket.socket, run: asyncio.Task[None]) -> None:
    """Returns once `run` has ended."""
    hosts = [f"{host}:*" for host in (address.url_host, "localhost")] if address.is_loopback else []
    security = TransportSecuritySettings(
        allowed_hosts=hosts,
        allowed_origins=[f"http://{host}" for host in hosts],
        validate_host=address.is_loopback,  # elsewhere our names are unknown, and the token guards instead
    )
    # An episode hangs on its handle and not on a connection, so a client may reconnect and play on.
    app: ASGIApp = server.streamable_http_app(
        streamable_http_path=PATH, json_response=True, stateless_http=True, transport_security=security
    )
    app = _guarded(app, address.token) if address.token else app
    web = _Uvicorn(uvicorn.Config(app, log_config=None, access_log=False, ws="none", timeout_graceful_shutdown=2))
    serving = asyncio.create_task(web.serve([listener]))
    try:
        await asyncio.wait([serving, run], return_when=asyncio.FIRST_COMPLETED)
        await asyncio.sleep(_LINGER_SECONDS)
    finally:
        web.should_exit = True
        await serving


def _guarded(app: ASGIApp, token: str) -> ASGIApp:
    refusal = PlainTextResponse("Send the token as a bearer token.", 401, {"WWW-Authenticate": "Bearer"})

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        allowed = scope["type"] == "lifespan" or _bears(Headers(scope=scope), token)
        await (app if allowed else refusal)(scope, receive, send)

    return guard


def _bears(headers: Headers, token: str) -> bool:
    scheme, _, given = headers.get("authorization", "").partition(" ")
    return hmac.compare_digest(given.strip().encode("latin-1"), os.fsencode(token)) and scheme.lower() == "bearer"
