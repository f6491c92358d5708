"""A model that bids three times and leaves, served by a process of its own so that its CPU is not counted."""

import json
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

from tests.model_server import HANG, RESET, Answer, Json, ModelServer, error, tool_call

_OUTAGES = [error(429, retry_after=1), error(429), error(500), error(502), error(503), RESET]


def haggle(body: Json) -> Json:
    """The reply depends on the conversation alone."""
    listed = float(re.findall(r"\$([\d,]+)", body["messages"][1]["content"])[0].replace(",", ""))
    bids = sum(message["role"] == "assistant" for message in body["messages"])
    if bids == 3:
        return tool_call("walk_away", message="Thank you, but no.")
    return tool_call("make_offer", price=round(listed * (0.4 + 0.08 * bids) + 1), message="Would this do?")


def failing(share: float) -> Callable[[Json], Answer]:
    """This share of requests fails in a way that passes. As many again get an untidy reply."""
    luck = Random(0)

    def respond(body: Json) -> Answer:
        if (draw := luck.random()) < share:
            return HANG if draw < share / 20 else luck.choice(_OUTAGES)
        reply = haggle(body)
        if draw < 2 * share:
            (call,) = reply["choices"][0]["message"]["tool_calls"]
            arguments = call["function"]["arguments"]
            call["function"]["arguments"] = luck.choice([json.loads(arguments), json.dumps(arguments)])
            call["id"] = luck.choice([None, "", "same"])
            del reply[luck.choice(["usage", "id", "object", "model"])]
        return reply

    return respond


@contextmanager
def served(delay: float = 0, failures: float = 0) -> Iterator[str]:
    """The server's base URL."""
    command = [sys.executable, "-m", __name__, str(delay), str(failures)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        yield process.stdout.readline().strip()


if __name__ == "__main__":
    delay, respond = float(sys.argv[1]), failing(float(sys.argv[2]))
    with ModelServer(lambda body: time.sleep(delay) or respond(body)) as server:
        print(server.url, flush=True)
        sys.stdin.read()
