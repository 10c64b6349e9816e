"""Memory and latency under floods, at growing sizes, and over a soak.

usage: load.py floods | growth | soak     needs `cargo build --release`; the soak needs wrk
"""

import json
import random
import statistics
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import count

from harness import MIB, Service, classic_boards, large_board, snakeladder

CLIENTS = 48
FLOOD_SECONDS = 10
SOAK_MINUTES = 5


def light_latencies(port: int, until: float) -> dict[str, list[float]]:
    """Each request is timed from when it was due, so a stall counts against all that it delays."""
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    requests = [("GET", "/health", None), ("POST", "/solve", classic_boards(1)[0].encode())]
    latencies: dict[str, list[float]] = {"/health": [], "/solve": []}
    start = time.monotonic()
    for tick in range(int((until - start) * 100)):
        due, (method, route, body) = start + tick / 100, requests[tick % 2]
        time.sleep(max(0, due - time.monotonic()))
        connection.request(method, route, body)
        response = connection.getresponse()
        if response.status != 200 or not response.read():
            raise RuntimeError(f"{route} gave {response.status}")
        latencies[route].append((time.monotonic() - due) * 1e3)
    return latencies


def flood(name: str, route: str, body: bytes) -> None:
    def client(service: Service, until: float) -> Counter[int]:
        statuses: Counter[int] = Counter()
        while time.monotonic() < until:
            statuses[service.post(route, body)[0]] += 1
        return statuses

    with snakeladder() as service, ProcessPoolExecutor(1) as apart:
        until = time.monotonic() + FLOOD_SECONDS
        light = apart.submit(light_latencies, service.port, until)
        with ThreadPoolExecutor(CLIENTS) as pool:
            statuses = sum(pool.map(client, [service] * CLIENTS, [until] * CLIENTS), Counter[int]())
        p99 = {route: statistics.quantiles(ms, n=100)[98] for route, ms in light.result().items()}
        time.sleep(2)
        print(
            f"{name:<24}{len(body) / MIB:5.1f} MiB  {dict(statuses)}"
            f"  peak {service.memory_mib(peak=True):.0f} MiB, then {service.memory_mib():.0f}"
            f"  p99: /health {p99['/health']:.0f} ms, classic {p99['/solve']:.0f} ms"
        )


def floods() -> None:
    huge = {"size": 10**15, "start": 10**15 - 6 * 200_000}
    tangle = json.loads(large_board(2_400, 2_500, 2_500))
    runs = [{"input": json.loads(board), "status": "timeout"} for board in classic_boards(200)]
    flood("8 MB board", "/solve?path=none", large_board(420_000, 10**8, 100))
    flood("16 MB board", "/solve?path=none", with_most_stops())
    for name, route, body in [
        ("longest path", "/solve", huge),
        ("batch of huge boards", "/solve/batch", {"boards": [huge] * 200}),
        ("batch of faults", "/solve/batch", {"boards": [{"ladders": [0] * 100}] * 10_000}),
        ("/explain at its limits", "/explain", {"size": 10_000, "die": 1_000}),
        ("/render at its limits", "/render", tangle),
        ("/hint at its limits", "/hint", {"observations": runs, "level": 3}),
    ]:
        flood(name, route, json.dumps(body).encode())


def with_most_stops() -> bytes:
    """A great deal of search and route for each byte: every ladder is on the route."""
    ladders = ",".join(f"[{9 * n + 7},{9 * n + 9}]" for n in range(900_000))
    return f'{{"size":8100001,"die":1,"ladders":[{ladders}]}}'.encode()


def growth() -> None:
    for jumps in [10**4, 10**5, 10**6]:
        for engine, die in [("crowded", 6), ("sparse", 3)]:
            # A snake every seven squares, in no order, so that the search has to pass them all.
            heads = random.Random(1).sample(range(5, 7 * jumps, 7), jumps)
            snakes = ",".join(f"[{head},{1 + head % 4}]" for head in heads)
            body = f'{{"size":{7 * jumps},"die":{die},"snakes":[{snakes}]}}'.encode()
            with snakeladder() as service:
                idle, seconds = service.memory_mib(), []
                for _ in range(5):
                    started = time.monotonic()
                    reply = service.post("/solve?path=none", body)[1]
                    seconds.append(time.monotonic() - started)
                    if not json.loads(reply).get("solvable"):
                        raise RuntimeError(reply)
                print(
                    f"{jumps:>8} jumps, {engine:<8}{len(body) / MIB:5.1f} MiB"
                    f"  {statistics.median(seconds) * 1e3:6.1f} ms"
                    f"  +{service.memory_mib(peak=True) - idle:.1f} MiB"
                )


def soak() -> None:
    boards = [board.encode() for board in classic_boards(100)]
    with snakeladder() as service:
        print(f"idle: {service.memory_mib():.1f} MiB")
        url, sent = f"http://127.0.0.1:{service.port}/health", count()
        for minute in range(1, SOAK_MINUTES + 1):
            with subprocess.Popen(
                ["wrk", "-t1", "-c16", "-d60s", url], stdout=subprocess.DEVNULL
            ) as wrk:
                while wrk.poll() is None:
                    board = boards[next(sent) % len(boards)]
                    hint = b'{"observations": [{"input": %s, "output": "3"}]}' % board
                    for route, body in [
                        ("/solve", board),
                        ("/solve", board[1:]),
                        ("/explain", board),
                        ("/render", board),
                        ("/hint", hint),
                        ("/stray", board),
                    ]:
                        service.post(route, body)
                    time.sleep(0.02)
            print(f"minute {minute}: {service.memory_mib():.1f} MiB")


if __name__ == "__main__":
    parts = {"floods": floods, "growth": growth, "soak": soak}
    if len(sys.argv) != 2 or sys.argv[1] not in parts:
        sys.exit(__doc__)
    parts[sys.argv[1]]()
