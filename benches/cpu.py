"""Server CPU per request, on one core and on two, beside nginx returning a fixed reply.

usage: cpu.py [ROUNDS]     needs wrk, nginx, two cores, and `cargo build --release`

A machine's speed drifts, so each figure is one second of ours next to one second of nginx, on the
same cores and with as many workers. RIVAL=BINARY adds a row for another build.
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

from harness import Service, classic_boards, free_port, nginx, snakeladder

CORES = sorted(os.sched_getaffinity(0))
BATCH = 1_000

WRK_SCRIPT = """
local bodies, requests, sent = {%s}, {}, 0
function init() for i, body in ipairs(bodies) do requests[i] = wrk.format("POST", nil, nil, body) end end
function request() sent = sent + 1; return requests[sent %% #requests + 1] end
"""  # noqa: E501


class Collector(BaseHTTPRequestHandler):
    """Takes OTLP exports, and counts the requests in them."""

    protocol_version = "HTTP/1.1"
    requests_seen = 0

    def do_POST(self) -> None:
        export = self.rfile.read(int(self.headers["Content-Length"]))
        Collector.requests_seen += export.count(b"POST /solve")
        self.send_response_only(200)
        self.send_header("Content-Length", "0")
        self.end_headers()


@contextmanager
def collector() -> Iterator[str]:
    with HTTPServer(("127.0.0.1", 0), Collector) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"


def microseconds_per_request(service: Service, route: str, bodies: list[str]) -> float:
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        script.write(WRK_SCRIPT % ",".join(f"'{body}'" for body in bodies))
        script.flush()
        connections = "-c32" if len(bodies) > 1 else "-c2"
        url = f"http://127.0.0.1:{service.port}{route}"
        before = service.cpu_seconds()
        report = subprocess.check_output(
            ["wrk", "-t1", connections, "-d1s", "-s", script.name, url], text=True
        )
        spent = service.cpu_seconds() - before
    requests = re.search(r"(\d+) requests in", report)
    if not requests or "Non-2xx" in report or "Socket errors" in report:
        raise RuntimeError(report)
    return spent / int(requests[1]) * 1e6


def report(name: str, costs: list[float], peer: str, peer_costs: list[float]) -> None:
    ratios = [cost / peer_cost for cost, peer_cost in zip(costs, peer_costs, strict=True)]
    low, middle, high = statistics.quantiles(ratios, n=4)
    print(
        f"  {name:<20}{statistics.median(costs):6.2f} us  {middle:.2f} of {peer}"
        f" (quartiles: {low:.2f} to {high:.2f})"
    )


def compare(cores: list[int], rounds: int) -> None:
    boards = classic_boards(BATCH)
    batch = f'{{"boards":[{",".join(boards)}]}}'
    pinned = ["taskset", "-c", ",".join(map(str, cores))]
    with ExitStack() as stack:

        def ours(*variables: str) -> Service:
            return stack.enter_context(snakeladder(["env", "-u", "RUST_LOG", *variables, *pinned]))

        logged = ours()
        servers = {"access log on": logged}
        if rival := os.environ.get("RIVAL"):
            servers["the rival build"] = stack.enter_context(snakeladder(pinned, binary=rival))
        if len(cores) == 1:
            servers["access log off"] = ours("RUST_LOG=warn")
            endpoint = stack.enter_context(collector())
            servers["export on"] = ours(f"OTEL_EXPORTER_OTLP_ENDPOINT={endpoint}")
        reply, port = logged.post("/solve", boards[0].encode())[1].decode(), free_port()
        site = f"""server {{ listen 127.0.0.1:{port} reuseport; keepalive_requests 1000000000;
            default_type application/json; location / {{ return 200 '{reply}'; }} }}"""
        fixed = stack.enter_context(nginx(site, port, pinned, workers=len(cores)))

        costs: defaultdict[str, list[float]] = defaultdict(list)
        # nginx goes in the middle of each round, and the order turns round from one to the next.
        order = list(servers.items())
        order.insert(1, ("nginx", fixed))
        for _ in range(rounds):
            for name, service in order:
                costs[name].append(microseconds_per_request(service, "/solve", boards))
            order.reverse()
            if len(cores) == 1:
                cost = microseconds_per_request(logged, "/solve/batch", [batch])
                costs["a board in a batch"].append(cost / BATCH)

        print(f"{len(cores)} core(s): nginx {statistics.median(costs['nginx']):.2f} us")
        for name in servers:
            report(name, costs[name], "nginx", costs["nginx"])
        if len(cores) == 1:
            in_batch = costs["a board in a batch"]
            report("a board in a batch", in_batch, "a single request", costs["access log on"])
            served = servers["export on"].metric('requests_total{route="/solve",status="200"}')
            print(f"  {Collector.requests_seen / served:.0%} of requests reached the collector")


def main(rounds: int) -> None:
    # wrk and the collector get the last core, which on a machine with two is shared in the second
    # comparison, by nginx as by us.
    os.sched_setaffinity(0, CORES[-1:])
    compare(CORES[:1], rounds)
    compare(CORES[:2], rounds)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 15)
