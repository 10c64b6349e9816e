"""A DMOJ grader that judges as usual, and adds a hint to the first failed case.

Its settings are under `snakeladder` in init.yml. Whatever goes wrong in getting the hint is logged,
and leaves the verdict as it was.
"""

# mypy: allow-subclassing-any, disable-error-code="import-not-found"

from __future__ import annotations

import http.client
import json
import logging
import os
import queue
import subprocess
import threading
import time
from typing import Any
from urllib.parse import urlsplit

from dmoj.graders.standard import StandardGrader
from dmoj.result import Result

DEFAULTS = {
    "url": "http://127.0.0.1:8080",
    "level": 2,
    "lang": "en",
    "deadline": 30,
    "statement": "classic",
}
# DMOJ gives up on a grader that has been silent for 60 seconds.
LATEST_DEADLINE_SECONDS = 50
# For one call with its retries. The probes stop this long before the deadline.
CALL_SECONDS = 5
# Enough runs for the server to tell of an endless program, which would time out on all the rest.
MOST_TIMEOUTS_IN_A_ROW = 4
# A request takes 200 observations, and up to 20 of them are probes.
MOST_HIDDEN_RUNS = 180
OUTPUT_BYTES = 1024

log = logging.getLogger("snakeladder")


class Grader(StandardGrader):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.hidden_runs: list[dict[str, str]] = []
        self.has_failed = False

    def grade(self, case: Any) -> Any:
        started = time.monotonic()
        result = super().grade(case)
        if self.has_failed or self._abort_requested:
            return result
        self.has_failed = result.result_flag != Result.AC
        try:
            self.hidden_runs.append(observation(case.input_data().decode(), result))
            if self.has_failed:
                result.extended_feedback = self.hint(case, started) or result.extended_feedback
        except Exception as error:  # noqa: BLE001 - nothing here may change the verdict
            log.warning("no hint for %s: %r", self.problem.id, error)
        return result

    def setting(self, name: str) -> Any:
        settings = self.problem.config.snakeladder
        return (settings.unwrap() if settings else {}).get(name, DEFAULTS[name])

    def hint(self, case: Any, started: float) -> str:
        deadline = started + min(self.setting("deadline"), LATEST_DEADLINE_SECONDS)
        runs = self.hidden_runs[-MOST_HIDDEN_RUNS:]
        reply = self.ask(runs, deadline)
        if probe_runs := self.run_probes(case, reply["next_probes"], deadline - CALL_SECONDS):
            reply = self.ask(runs + probe_runs, deadline)

        log.info("hint for %s: %s", self.problem.id, reply["staff"])
        for warning in reply["staff"]["warnings"]:
            log.warning("hint for %s: %s", self.problem.id, warning["detail"])
        if reply["verdict"] == "correct":
            # The case failed for something that the server cannot see, so its praise would mislead.
            return ""
        message, example = reply["student"]["message"], reply["student"]["example"]
        return f"{message}\n\n{example['input']}" if example else str(message)

    def ask(self, runs: list[dict[str, str]], deadline: float) -> Any:
        body = {name: self.setting(name) for name in ("statement", "level", "lang")}
        deadline = min(deadline, time.monotonic() + CALL_SECONDS)
        return post_hint(self.setting("url"), {**body, "observations": runs}, deadline)

    def run_probes(self, case: Any, probes: list[Any], deadline: float) -> list[dict[str, str]]:
        """Runs as many as there is time for. The server orders them with the most telling first."""
        usual_seconds = case.config.wall_time_factor * self.problem.time_limit
        runs = []
        timeouts_in_a_row = 0
        for probe in probes:
            seconds = min(usual_seconds, deadline - time.monotonic())
            if seconds <= 0 or timeouts_in_a_row == MOST_TIMEOUTS_IN_A_ROW or self._abort_requested:
                break
            run = self.run_in_sandbox(case, probe["input"], seconds)
            timed_out = run["status"] == "timeout"
            if timed_out and seconds < usual_seconds:
                # The deadline may have stopped it, which says nothing about the program.
                continue
            timeouts_in_a_row = timeouts_in_a_row + 1 if timed_out else 0
            runs.append(run)
        return runs

    def run_in_sandbox(self, case: Any, board: str, wall_seconds: float) -> dict[str, str]:
        """Runs the submission on another input, under the limits of `case`."""
        self._current_proc = self.binary.launch(
            time=self.problem.time_limit,
            memory=self.problem.memory_limit,
            symlinks=case.config.symlinks,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            wall_time=wall_seconds,
        )
        result = Result(case)
        stderr = self._interact_with_process(case, result, board.encode())
        self.populate_result(stderr, result, self._current_proc)
        return observation(board, result)


def observation(board: str, result: Any) -> dict[str, str]:
    output = result.proc_output[:OUTPUT_BYTES].decode(errors="replace")
    if result.result_flag & Result.TLE:
        status = "timeout"
    elif result.result_flag & Result.OLE:
        # DMOJ keeps none of an output that is too long. It was no answer, and no crash either.
        status, output = "ok", "(too much output)"
    elif result.result_flag & (Result.RTE | Result.IR | Result.MLE):
        status = "crash"
    else:
        status = "ok"
    return {"input": board, "output": output, "status": status}


def post_hint(url: str, body: dict[str, Any], deadline: float) -> Any:
    """The server's reply. While the server is too busy, this tries again until the deadline."""
    while True:
        status, retry_after, text = post_by(deadline, url, json.dumps(body).encode())
        if status == 200:
            return json.loads(text)
        pause = max(1, int(retry_after)) if retry_after.isdigit() else 1
        if status != 503 or time.monotonic() + pause >= deadline:
            raise OSError(f"{url} answered {status}: {text[:500]!r}")
        time.sleep(pause)


def post_by(deadline: float, url: str, body: bytes) -> tuple[int, str, bytes]:
    """Waits on a thread, as a socket's timeout covers neither a name's lookup nor a slow drip."""
    outcomes: queue.Queue[tuple[int, str, bytes] | Exception] = queue.Queue()

    def call() -> None:
        try:
            outcomes.put(post(url, body))
        except Exception as error:  # noqa: BLE001 - raised again by the waiting thread
            outcomes.put(error)

    threading.Thread(target=call, daemon=True).start()
    try:
        outcome = outcomes.get(timeout=max(0, deadline - time.monotonic()))
    except queue.Empty:
        raise TimeoutError(f"{url} did not answer in time") from None
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def post(url: str, body: bytes) -> tuple[int, str, bytes]:
    """The status, Retry-After and body. Hidden tests go through no proxy, and to no redirect."""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https"):
        raise ValueError(f"the url {url} does not start with http:// or https://")
    connect = http.client.HTTPSConnection if parts.scheme == "https" else http.client.HTTPConnection
    headers = {"Content-Type": "application/json"}
    if token := os.environ.get("SNAKELADDER_TOKEN", "").strip():
        headers["Authorization"] = f"Bearer {token}"
    connection = connect(parts.netloc, timeout=CALL_SECONDS)
    try:
        connection.request("POST", f"{parts.path.rstrip('/')}/hint", body, headers)
        response = connection.getresponse()
        return response.status, response.getheader("Retry-After", ""), response.read()
    finally:
        connection.close()
