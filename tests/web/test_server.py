"""`grader serve` as a process."""

import http.client
import re
import signal
import socket
import sys
from contextlib import closing
from urllib.parse import urlencode, urlsplit

import pytest

from grader.cli.serve import command
from grader.errors import UsageError
from tests.classroom.factories import CORRECT_SOURCE
from tests.support import run_grader
from tests.web.factories import grade_download, read_grades, run_server, write_download


class Session:
    """A signed-in client of the server on `port`, which sends `headers` with each request."""

    def __init__(self, sign_in_url, port, **headers):
        self.port, self.headers = port, headers
        url = urlsplit(sign_in_url)
        response = self.send_request(f"{url.path}?{url.query}")
        self.home = response.headers["Location"]
        self.headers["Cookie"] = response.headers["Set-Cookie"].partition(";")[0]

    def send_request(self, path, form=None):
        headers = self.headers | {"Content-Type": "application/x-www-form-urlencoded"}
        with closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request("POST" if form else "GET", path, form and urlencode(form), headers)
            response = connection.getresponse()
            response.text = response.read().decode()
            return response

    def submit_form(self, path, **fields):
        html = self.send_request(f"{self.home}student?id=s-bo").text
        hidden_fields = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', html))
        return self.send_request(self.home + path, hidden_fields | fields)


def test_edits_survive_grading_and_kill_9(class_directory, results, tmp_path):
    bonus_statuses = []

    def add_bonus(*_):
        response = session.submit_form(
            "student/bonus?id=s-bo", points="1", reason="A good question"
        )
        bonus_statuses.append(response.status)

    with run_server(results, "--verbose") as server:
        session = Session(server.sign_in_url, server.port)
        download = write_download(tmp_path / "late", [("s-hal", "Hal", "a.py", CORRECT_SOURCE)])
        grade_download(class_directory / "course", download, results, progress=add_bonus)
        assert bonus_statuses and "s-hal" in session.send_request("/").text
        add_bonus()
        assert set(bonus_statuses) == {303}
        server.process.kill()
        assert server.sign_in_url.partition("=")[2] not in server.process.stdout.read()

    with run_server(results, port=server.port) as server:
        html = session.send_request("/student?id=s-bo").text  # the session survives too
        assert html.count("A good question") == len(bonus_statuses)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait() == 0 and "Traceback" not in server.process.stdout.read()
    assert read_grades(results)["Bo Lindqvist"]["adjustments"].count("Bonus") == len(bonus_statuses)


def test_it_works_behind_a_proxy_and_stops_on_sigterm(results):
    with run_server(results, "--public-url", "https://grading.example/ex1/") as server:
        assert server.sign_in_url.startswith("https://grading.example/ex1/sign-in?")
        server.process.stdout.readline()
        port = int(re.search(r"port (\d+)", server.process.stdout.readline())[1])
        for host in ("grading.example", f"127.0.0.1:{port}"):  # proxies send either
            session = Session(server.sign_in_url, port, Host=host, Origin="https://grading.example")
            assert session.home == "/ex1/"
            html = session.submit_form("staff/add", name=f"Member on {host}").text
            assert 'value="https://grading.example/ex1/sign-in?token=' in html
        server.process.terminate()
        assert server.process.wait() == 0 and server.process.stdout.read() == ""


def test_unusable_arguments_are_explained(results, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        for arguments, expected in [
            ((results, "--port", port), f"Port {port} is in use"),
            ((results, "--port", 70000), "65535"),
            ((tmp_path / "absent",), "holds no results"),
        ]:
            process = run_grader("serve", *arguments)
            assert process.returncode == 2 and expected in process.stderr
    assert not (tmp_path / "absent").exists()


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "waitress", None)
    with pytest.raises(UsageError, match=r"pip install '\.\[web\]'"):
        command.main(["results"], standalone_mode=False)
