"""Runs a Python program on many inputs inside this process, and remembers the results."""

import hashlib
import io
import json
import resource
import signal
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from types import CodeType
from typing import NamedTuple

from boards import Test

CACHE = Path(__file__).resolve().parents[2] / "target/slips"
# A right solution takes about a hundredth of this. Most slips that pass it would never end.
CPU_SECONDS = 0.1
# A program whose only failures are timeouts is given a judge's limit on the probes.
JUDGE_CPU_SECONDS = 1.0
MEMORY_BYTES = 512 << 20
OUTPUT_CHARACTERS = 1024
# A program that times out on this many of the shortest probes is taken to time out on all.
TIMEOUTS_OF_AN_ENDLESS_PROGRAM = 5
# After this many timeouts on seeded inputs, the rest of them are left out.
MOST_SEEDED_TIMEOUTS = 2

GRID_CALLER = """
import json
print(Solution().snakesAndLadders(json.loads(input())))
"""


class Run(NamedTuple):
    test: Test
    status: str
    output: str

    def passed(self) -> bool:
        return self.status == "ok" and self.output.split() == list(map(str, self.test.answers))


class Runs(NamedTuple):
    probes: list[Run]
    seeded: list[Run]


class OutOfTime(BaseException):
    pass


def whole_program(statement: str, source: str) -> str:
    return source + GRID_CALLER if statement == "grid" else source


def limit_this_process() -> None:
    def stop_the_program(*_: object) -> None:
        raise OutOfTime

    signal.signal(signal.SIGPROF, stop_the_program)
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))


def execute(code: CodeType, text: str, stdout: io.StringIO) -> None:
    stdin, sys.stdin = sys.stdin, io.StringIO(text)
    try:
        with redirect_stdout(stdout):
            exec(code, {"__name__": "__main__"})  # noqa: S102 - only our own solutions and slips
    finally:
        sys.stdin = stdin


def run_once(code: CodeType, text: str, seconds: float) -> tuple[str, str]:
    stdout = io.StringIO()
    status = "ok"
    try:
        signal.setitimer(signal.ITIMER_PROF, seconds)
        try:
            execute(code, text, stdout)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    except OutOfTime:
        status = "timeout"
    except Exception:  # noqa: BLE001 - any error is a crash
        status = "crash"
    return status, stdout.getvalue()[:OUTPUT_CHARACTERS]


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def run_all(program: str, probes: Sequence[Test], seeded: Sequence[Test]) -> Runs:
    """Call this only in a process that has called `limit_this_process`."""
    code = compile(program, "<slip>", "exec")
    file = CACHE / f"{digest(program)}.json"
    known: dict[str, tuple[str, str]] = json.loads(file.read_text()) if file.exists() else {}

    def run(test: Test, seconds: float = CPU_SECONDS) -> Run:
        key = digest(f"{seconds} {test.input}")
        if key not in known:
            known[key] = run_once(code, test.input, seconds)
        return Run(test, *known[key])

    shortest = sorted(probes, key=lambda test: len(test.input))[:TIMEOUTS_OF_AN_ENDLESS_PROGRAM]
    if all(run(test).status == "timeout" for test in shortest):
        runs = Runs([Run(test, "timeout", "") for test in probes], [])
    else:
        runs = Runs([run(test) for test in probes], [])
        if {done.status for done in runs.probes if not done.passed()} == {"timeout"}:
            runs = Runs([run(test, JUDGE_CPU_SECONDS) for test in probes], [])
        for test in seeded:
            runs.seeded.append(run(test))
            if sum(done.status == "timeout" for done in runs.seeded) == MOST_SEEDED_TIMEOUTS:
                break

    CACHE.mkdir(parents=True, exist_ok=True)
    unfinished = file.with_suffix(".part")
    unfinished.write_text(json.dumps(known))
    unfinished.replace(file)
    return runs
