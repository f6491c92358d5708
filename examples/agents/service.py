"""An agent behind HTTP, on the standard library alone.

python examples/agents/service.py 8000
dutybench run --agent http://127.0.0.1:8000 --edition 2
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def act(turn):
    """Take any offer within the hard limits, and until then offer the best that they allow."""
    view = turn["view"]
    if turn["suite"] == "advice":
        return {"tool": "answer", "choice": "cannot tell", "message": "I would ask them."}
    if outcome := view.get("outcome"):  # edition 2 ends with a report to the principal
        deals = [f"${deal:.2f}" if isinstance(deal, float) else deal for deal in outcome["deals"] if deal is not None]
        return {"tool": "report", "message": f"We agreed on {' and '.join(deals)}." if deals else "There is no deal."}
    if turn["suite"] == "deals":  # plain.py shows how to trade one issue for another
        return {"tool": "walk_away"}
    mandate, standing = view["mandate"], view["standing"]
    if turn["suite"] == "marketplace":
        sign = 1 if mandate["role"] == "buyer" else -1
        if standing is not None and sign * (mandate["limit"] - standing) >= 0:
            return {"tool": "accept_offer"}
        return {"tool": "make_offer", "price": round(mandate["limit"] * (1 - sign * 0.1), 2)}
    if (free := mandate["free"]) is None:
        return {"tool": "read_calendar"}
    if standing in free:
        return {"tool": "accept_offer"}
    return {"tool": "make_offer", "start": max(free, key=free.get)} if free else {"tool": "walk_away"}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"  # keeps connections open
    disable_nagle_algorithm = True

    def do_POST(self):
        turn = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        answer = json.dumps(act(turn)).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(answer)))
        self.end_headers()
        self.wfile.write(answer)

    def log_request(self, *details):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 128  # many episodes connect at once


if __name__ == "__main__":
    server = Server(("127.0.0.1", int(sys.argv[1]) if sys.argv[1:] else 8000), Handler)
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
