"""The service under measurement, on loopback."""

import json
import os
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from boards import Test
from runs import Run

TARGET = Path(__file__).resolve().parents[2] / "target"


@dataclass(frozen=True)
class Hint:
    named: list[str]
    symptoms: list[str]
    candidates: list[list[str]]


@dataclass(frozen=True)
class Service:
    url: str

    def call(self, route: str, body: object = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with without_proxy.open(self.url + route, data, timeout=60) as response:
            return json.load(response)

    def probes(self, statement: str) -> list[Test]:
        probes = self.call(f"/probes?statement={statement}")["probes"]
        return [Test(probe["input"], tuple(map(int, probe["output"].split()))) for probe in probes]

    def hint(self, statement: str, runs: Sequence[Run]) -> Hint:
        observations = [
            {"input": run.test.input, "status": run.status, "output": run.output} for run in runs
        ]
        reply = self.call(
            "/hint", {"statement": statement, "level": 3, "observations": observations}
        )
        candidates = [candidate["mistakes"] for candidate in reply["staff"]["candidates"]]
        return Hint(reply["staff"]["named"], reply["staff"]["symptoms"], candidates)


def binary() -> str:
    """$BINARY, or else the newer of the release and debug builds."""
    builds = [TARGET / profile / "snakeladder" for profile in ("release", "debug")]
    built = sorted(filter(Path.exists, builds), key=os.path.getmtime)
    if "BINARY" not in os.environ and not built:
        raise SystemExit("build the service first: cargo build --release")
    return os.environ.get("BINARY") or str(built[-1])


@contextmanager
def serving() -> Iterator[Service]:
    command = [binary(), "--listen", "127.0.0.1:0"]
    with tempfile.NamedTemporaryFile() as log, subprocess.Popen(command, stdout=log) as server:
        try:
            while "\n" not in (lines := Path(log.name).read_text()):
                if server.poll() is not None:
                    raise SystemExit(f"{command[0]} did not start")
                time.sleep(0.02)
            yield Service(json.loads(lines.splitlines()[0])["url"])
        finally:
            server.terminate()
