"""Server CPU per request on one pinned core, beside nginx returning a fixed reply.

usage: cpu.py [ROUNDS]     needs wrk, nginx, two cores, and `cargo build --release`
"""

import re
import statistics
import subprocess
import sys
import tempfile
from contextlib import ExitStack

from harness import Service, classic_boards, free_port, nginx, snakeladder

SERVER_CORE = ["taskset", "-c", "0"]
CLIENT_CORE = ["taskset", "-c", "1"]
SECONDS = 3
BATCH = 1_000

WRK_SCRIPT = """
local bodies, requests, sent = {%s}, {}, 0
function init() for i, body in ipairs(bodies) do requests[i] = wrk.format("POST", nil, nil, body) end end
function request() sent = sent + 1; return requests[sent %% #requests + 1] end
"""  # noqa: E501


def microseconds_per_request(service: Service, route: str, bodies: list[str]) -> float:
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        script.write(WRK_SCRIPT % ",".join(f"'{body}'" for body in bodies))
        script.flush()
        connections = "-c32" if len(bodies) > 1 else "-c2"
        wrk = [*CLIENT_CORE, "wrk", "-t1", connections, f"-d{SECONDS}s", "-s", script.name]
        before = service.cpu_seconds()
        report = subprocess.check_output(
            [*wrk, f"http://127.0.0.1:{service.port}{route}"], text=True
        )
        spent = service.cpu_seconds() - before
    requests = re.search(r"(\d+) requests in", report)
    if not requests or "Non-2xx" in report or "Socket errors" in report:
        raise RuntimeError(report)
    return spent / int(requests[1]) * 1e6


def report(name: str, costs: list[float], peer: str, peer_costs: list[float]) -> None:
    ratios = [cost / peer_cost for cost, peer_cost in zip(costs, peer_costs, strict=True)]
    print(
        f"{name:<20}{statistics.median(costs):6.2f} us  {statistics.median(ratios):.2f} of {peer}"
        f" (rounds: {min(ratios):.2f} to {max(ratios):.2f})"
    )


def main(rounds: int) -> None:
    boards = classic_boards(BATCH)
    batch = f'{{"boards":[{",".join(boards)}]}}'
    with ExitStack() as stack:
        logged = stack.enter_context(snakeladder(["env", "-u", "RUST_LOG", *SERVER_CORE]))
        quiet = stack.enter_context(snakeladder(["env", "RUST_LOG=warn", *SERVER_CORE]))
        reply, port = logged.post("/solve", boards[0].encode())[1].decode(), free_port()
        site = f"""server {{ listen 127.0.0.1:{port}; keepalive_requests 1000000000;
            default_type application/json; location / {{ return 200 '{reply}'; }} }}"""
        fixed = stack.enter_context(nginx(site, port, SERVER_CORE))

        results = [
            (
                microseconds_per_request(fixed, "/solve", boards),
                microseconds_per_request(logged, "/solve", boards),
                microseconds_per_request(quiet, "/solve", boards),
                microseconds_per_request(logged, "/solve/batch", [batch]) / BATCH,
            )
            for _ in range(rounds)
        ]
    of_nginx, log_on, log_off, in_batch = (list(costs) for costs in zip(*results, strict=True))
    print(f"{'nginx':<20}{statistics.median(of_nginx):6.2f} us")
    report("access log on", log_on, "nginx", of_nginx)
    report("access log off", log_off, "nginx", of_nginx)
    report("a board in a batch", in_batch, "a single request", log_on)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 9)
