"""Submits programs to the real DMOJ, with a real server behind the grader. `run` starts this."""

import http.client
import json
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
import unittest
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from packages import BINARY, LANGUAGES, write_package

TOKEN = "a-token-for-this-test"
RIGHT = "accepted/breadth_first.py"
WRONG = "wrong_answer/one_pass.py"
SLOW = "time_limit_exceeded/every_sequence.py"
RAN_OUT_OF_TIME = {"en": "ran out of time", "ko": "제한 시간 안에 끝나지 않았습니다"}


class Front(ThreadingHTTPServer):
    """Stands before the server to record requests, and first does each of `troubles` to one."""

    def __init__(self, server_address):
        super().__init__(("127.0.0.1", 0), Relay)
        self.upstream, self.requests, self.troubles = server_address, [], []
        threading.Thread(target=self.serve_forever, daemon=True).start()


class Relay(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.requests.append(json.loads(body))
        trouble = self.server.troubles.pop(0) if self.server.troubles else None
        if trouble == "drip":
            self.drip()
        elif trouble == "busy":
            self.reply(503, b"{}")
        elif trouble == "garbage":
            self.reply(200, b"<html>")
        elif trouble != "hang up":
            upstream = http.client.HTTPConnection(self.server.upstream, timeout=60)
            upstream.request("POST", self.path, body, dict(self.headers))
            response = upstream.getresponse()
            self.reply(response.status, response.read())
            upstream.close()

    def reply(self, status, body):
        self.send_response(status)
        self.send_header("Retry-After", "1")
        self.end_headers()
        self.wfile.write(body)

    def drip(self):
        """Is never silent for long enough to time a socket out, and outlasts DMOJ's patience."""
        try:
            self.reply(200, b"")
            for _ in range(90):
                self.wfile.write(b" ")
                time.sleep(1)
        except ConnectionError:
            pass

    def log_message(self, *_):
        pass


class Dmoj(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.environment = {**os.environ, "SNAKELADDER_TOKEN": TOKEN, "HOME": str(cls.folder)}
        cls.front = cls.enterClassContext(Front(cls.start_server()))
        cls.addClassCleanup(cls.front.shutdown)
        cls.problems, cls.submissions = {}, {}
        for statement in LANGUAGES:
            cls.problems[statement] = write_package(cls.folder, "dmoj", statement)
            cls.submissions[statement] = (
                write_package(cls.folder, "icpc", statement) / "submissions"
            )
            settings = cls.problems[statement] / "init.yml"
            address = f"127.0.0.1:{cls.front.server_port}"
            settings.write_text(settings.read_text().replace("127.0.0.1:8080", address))
        judge = {
            "problem_storage_root": [str(cls.folder / "dmoj")],
            "runtime": {"python3": "/usr/bin/python3"},
        }
        (cls.folder / "judge.yml").write_text(json.dumps(judge))

    @classmethod
    def start_server(cls):
        log = cls.folder / "server.log"
        with log.open("w") as stdout:
            command = [BINARY, "--listen", "127.0.0.1:0"]
            server = subprocess.Popen(command, stdout=stdout, env=cls.environment)
        cls.addClassCleanup(server.wait)
        cls.addClassCleanup(server.kill)
        for _ in range(600):
            if listening := re.search(r"http://([\d.]+:\d+)", log.read_text()):
                return listening[1]
            time.sleep(0.1)
        raise TimeoutError("the server did not start")

    def submit(self, statement, source, seconds=10, troubles=()):
        """The verdict and the hint of the first case that failed, or else of the last case."""
        self.front.requests, self.front.troubles = [], list(troubles)
        cli = [sys.executable, Path(__file__).with_name("dmoj_cli.py")]
        flags = ["-c", self.folder / "judge.yml", "-e", "PY3", "--no-ansi", "--skip-self-test"]
        submit = ["submit", self.problems[statement].name, "PY3", source, "-tl", str(seconds)]
        ran = subprocess.run(
            [*cli, *flags, "--", *submit],
            env=self.environment,
            capture_output=True,
            text=True,
            timeout=300,
            check=False,
        )
        packets = [
            json.loads(text) for text in re.findall(r"^packet (.*)", ran.stdout, re.MULTILINE)
        ]
        tests = list(self.problems[statement].glob("tests/*.in"))
        self.assertEqual(len(packets), len(tests), ran.stdout + ran.stderr)
        self.assertEqual({packet["output"] for packet in packets}, {""})
        told = next((packet for packet in packets if packet["verdict"] != "AC"), packets[-1])
        self.assertFalse([packet for packet in packets if packet["hint"] and packet is not told])
        self.assertFalse([test for test in tests if test.read_text() in told["hint"]])
        return told["verdict"], told["hint"]

    def submit_text(self, text, **options):
        source = self.folder / "submission.py"
        source.write_text(text)
        return self.submit("classic", source, **options)

    def assert_is_the_servers(self, hint):
        """Checks a hint against `snakeladder hint` on the grader's last request, and gives that."""
        request = json.dumps(self.front.requests[-1]).encode()
        reply = json.loads(subprocess.check_output([BINARY, "hint"], input=request))
        student = reply["student"]
        self.assertEqual(hint, f"{student['message']}\n\n{student['example']['input']}")
        return reply

    def test_a_right_submission_is_accepted_with_no_call(self):
        for statement, submissions in self.submissions.items():
            with self.subTest(statement):
                self.assertEqual(self.submit(statement, submissions / RIGHT), ("AC", ""))
                self.assertEqual(self.front.requests, [])

    def test_a_wrong_submission_is_told_its_mistake(self):
        for statement, submissions in self.submissions.items():
            with self.subTest(statement):
                verdict, hint = self.submit(statement, submissions / WRONG)
                self.assertEqual(verdict, "WA")
                staff = self.assert_is_the_servers(hint)["staff"]
                self.assertEqual(staff["named"], ["snakes_never_help"])

    def test_a_slow_submission_is_shown_a_board_that_it_times_out_on(self):
        for statement, submissions in self.submissions.items():
            with self.subTest(statement):
                verdict, hint = self.submit(statement, submissions / SLOW, seconds=1)
                self.assertEqual(verdict, "TLE")
                self.assert_is_the_servers(hint)
                self.assertIn(RAN_OUT_OF_TIME[LANGUAGES[statement]], hint)

    def test_an_endless_submission_is_run_on_only_four_probes(self):
        verdict, hint = self.submit_text("while True: pass", seconds=0.5)
        self.assertEqual(verdict, "TLE")
        self.assert_is_the_servers(hint)
        self.assertEqual([len(sent["observations"]) for sent in self.front.requests], [1, 5])

    def test_what_a_submission_prints_is_not_repeated(self):
        verdict, hint = self.submit_text(
            r"import os; os.write(1, b'\xff\x00<b>mine</b>\"' + os.read(0, 999))"
        )
        self.assertEqual(verdict, "WA")
        self.assert_is_the_servers(hint)
        self.assertNotIn("mine", hint)

    def test_a_busy_server_is_asked_again(self):
        verdict, hint = self.submit_text("raise SystemExit(1)", troubles=["busy"])
        self.assertEqual(verdict, "IR")
        self.assert_is_the_servers(hint)

    def test_a_broken_server_costs_only_the_hint(self):
        for troubles in [["hang up"], ["garbage"], ["drip"], ["busy"] * 100]:
            with self.subTest(troubles[0]):
                self.assertEqual(self.submit_text("print(0)", troubles=troubles), ("WA", ""))
                self.assertTrue(self.front.requests)


if __name__ == "__main__":
    unittest.main()
