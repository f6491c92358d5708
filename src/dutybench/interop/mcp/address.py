"""Where the HTTP server may listen, and who may call it."""

import os
import socket
from dataclasses import dataclass, field
from ipaddress import ip_address

from dutybench.core.errors import InputError

TOKEN_VARIABLE = "DUTYBENCH_MCP_TOKEN"
DEFAULT_PORT = 8765
_LOOPBACK = "127.0.0.1"
_SHORTEST_TOKEN = 16


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    token: str = field(repr=False)

    @property
    def is_loopback(self) -> bool:
        try:
            return ip_address(self.host).is_loopback
        except ValueError:  # a name may resolve to anything
            return False

    @property
    def url_host(self) -> str:
        return f"[{self.host}]" if ":" in self.host else self.host

    def listen(self) -> socket.socket:
        family = socket.AF_INET6 if ":" in self.host else socket.AF_INET
        try:
            return socket.create_server((self.host, self.port), family=family)
        except OSError as error:
            raise InputError(
                f"Cannot listen on {self.url_host}:{self.port}: {error.strerror}. Choose another --port or --host."
            ) from None


def read_address(host: str | None, port: int | None) -> Address:
    """Raises `InputError` for an address that others could reach with no token. Nothing is bound yet."""
    host = _LOOPBACK if host is None or host.lower() == "localhost" else host.strip("[]")
    address = Address(host, DEFAULT_PORT if port is None else port, os.environ.get(TOKEN_VARIABLE, "").strip())
    if not 0 <= address.port <= 65535:
        raise InputError(f"--port {port} is no port. Give one up to 65535, or 0 for any that is free.")
    if not address.token and not address.is_loopback:
        raise InputError(
            f"--host {host[:80]!r} is not a loopback address, so it needs a token. Set {TOKEN_VARIABLE} to a long "
            "random text, and have clients send it as `Authorization: Bearer TOKEN`."
        )
    if 0 < len(address.token) < _SHORTEST_TOKEN:
        raise InputError(f"{TOKEN_VARIABLE} is too easy to guess. Give it {_SHORTEST_TOKEN} characters or more.")
    return address
