"""Time each page of `grader serve`, and saving a score while eight graders are at work.

python benchmarks/review_app.py [--students 10000] [--directory DIR]
"""

import argparse
import html
import http.client
import random
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import psutil
from common import (
    COURSE,
    GRADER_COMMAND,
    compile_grader,
    format_target_status,
    generate_submissions,
    run_command,
    write_submissions,
)
from msgspec.yaml import decode, encode
from synthetic_class import fill_class

ASSIGNMENT = "one_vs_all"
GRADED_COUNT = 30  # these are really graded, and then cloned
GRADER_COUNT = 8
REPEAT_COUNT = 10
TARGET_SECONDS = 0.2
MANUAL_PART = {"points": 5, "manual": True, "rubric": {"Names overfitting": 3, "Cites data": 2}}


class Client:
    """One signed-in staff member."""

    def __init__(self, sign_in_url: str) -> None:
        url = urlsplit(sign_in_url)
        self._connection = http.client.HTTPConnection(url.netloc)
        self._headers = {"Content-Type": "application/x-www-form-urlencoded"}
        self.page = ""
        response = self._send_request(f"{url.path}?{url.query}")
        self._headers["Cookie"] = response.headers["Set-Cookie"].partition(";")[0]

    def open_page(self, url: str) -> None:
        self._send_request(url)

    def find_url(self, prefix: str) -> str:
        """Return the first URL on the page that starts with `prefix`."""
        return html.unescape(re.search(f'"({re.escape(prefix)}[^"#]*)', self.page)[1])

    def submit_form(self, prefix: str, **fields: str) -> str:
        """Submit the form whose action starts with `prefix`, and return the redirect's URL."""
        form = self.page[self.page.index(f'action="{prefix}') :].partition("</form>")[0]
        defaults = dict(re.findall(r'"(?:hidden|checkbox)" name="(\w+)" value="([^"]*)"', form))
        response = self._send_request(self.find_url(prefix), urlencode(defaults | fields))
        return response.headers.get("Location", "")

    def _send_request(self, url: str, body: str | None = None) -> http.client.HTTPResponse:
        self._connection.request("POST" if body else "GET", url, body, self._headers)
        response = self._connection.getresponse()
        self.page = response.read().decode()
        if response.status >= 400:
            raise RuntimeError(f"{url} gave status {response.status}: {self.page[-9000:]}")
        return response


def prepare_class(directory: Path, student_count: int) -> None:
    """Grade a small class with a manual part into `directory`/results, and clone it."""
    reference = shutil.copytree(
        COURSE / "reference" / ASSIGNMENT, directory / "reference" / ASSIGNMENT
    )
    spec = decode((reference / "assignment.yaml").read_bytes())
    spec["parts"]["discussion"] = MANUAL_PART
    (reference / "assignment.yaml").write_bytes(encode(spec))
    run_command(*GRADER_COMMAND, "build", ASSIGNMENT, "--course", directory)
    answer = "\n# BEGIN ANSWER discussion\n# It overfits as $\\lambda \\to 0$ ({}).\n# END ANSWER\n"
    submissions = [
        submission._replace(source=submission.source + answer.format(submission.id))
        for submission in generate_submissions(ASSIGNMENT, GRADED_COUNT, half_wrong=True)
    ]
    download = write_submissions(submissions, directory / "download")
    options = ("--course", directory, "--out", directory / "results")
    run_command(*GRADER_COMMAND, "grade", ASSIGNMENT, download, *options)
    fill_class(directory / "results", student_count)


def measure_seconds(action: Callable[..., object], *arguments: str, **fields: str) -> float:
    start_time = time.perf_counter()
    action(*arguments, **fields)
    return time.perf_counter() - start_time


def get_cpu_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


def print_row(label: str, seconds: list[float], cpu_seconds: float | None = None) -> float:
    """Print the statistics of `seconds`, and return their 95th percentile."""
    percentile = statistics.quantiles(seconds, n=20, method="inclusive")[-1]
    values = [statistics.median(seconds), percentile, max(seconds)]
    values += [] if cpu_seconds is None else [cpu_seconds / len(seconds)]
    print(f"{label:<32}" + "".join(f"{1000 * value:>9.0f}" for value in values), flush=True)
    return percentile


def list_pages(client: Client) -> dict[str, str]:
    pages = {
        "class table": "/",
        "  searched": "/?query=s0+7",
        "  sorted by a part, page 5": "/?sort=part:sigmoid&descending=1&page=5",
        "  filtered": "/?subset=pending&sort=name",
        "rubrics": "/rubrics",
        "a part's answers": "/rubrics/part?part=discussion",
        "mistakes": "/mistakes",
        "staff": "/staff",
    }
    for label, parent, prefix in [
        ("a student", "class table", "/student?"),
        ("an answer", "a part's answers", "/rubrics/answer?"),
        ("a mistake group", "mistakes", "/mistakes/group?"),
    ]:
        client.open_page(pages[parent])
        pages[label] = client.find_url(prefix)
    client.open_page(pages["a mistake group"])
    part = re.search(r'<option value="(\w+)"', client.page)[1]
    return pages | {"  its preview": f"{pages['a mistake group']}&part={part}&score=5"}


def measure_page(client: Client, server: psutil.Process, label: str, url: str) -> float:
    """Request `url` repeatedly, and return the 95th percentile in seconds."""
    start_cpu_seconds = get_cpu_seconds(server)
    seconds = [measure_seconds(client.open_page, url) for _ in range(2 * REPEAT_COUNT)]
    return print_row(label, seconds, get_cpu_seconds(server) - start_cpu_seconds)


def score_answers(client: Client, mean_pause_seconds: float) -> list[tuple[float, float]]:
    """Return the seconds of each save, and of the page after it."""
    client.open_page("/rubrics")
    client.open_page(client.submit_form("/rubrics/next"))
    measurements = []
    for _ in range(REPEAT_COUNT):
        time.sleep(random.uniform(0, 2 * mean_pause_seconds))
        start_time = time.perf_counter()
        next_url = client.submit_form("/rubrics/score", comment="Well argued.")
        save_seconds = time.perf_counter() - start_time
        measurements.append((save_seconds, measure_seconds(client.open_page, next_url)))
    return measurements


def measure_graders(client: Client, server: psutil.Process) -> list[float]:
    graders = []
    for number in range(GRADER_COUNT):
        client.open_page("/staff")
        client.submit_form("/staff/add", name=f"Grader {number}")
        graders.append(
            Client(html.unescape(re.search(r'id="link" value="([^"]*)', client.page)[1]))
        )
    percentiles = []
    for mean_pause_seconds in (1, 0):
        run_grader = partial(score_answers, mean_pause_seconds=mean_pause_seconds)
        start_cpu_seconds = get_cpu_seconds(server)
        with ThreadPoolExecutor(GRADER_COUNT) as pool:
            measurements = [pair for pairs in pool.map(run_grader, graders) for pair in pairs]
        cpu_seconds = get_cpu_seconds(server) - start_cpu_seconds  # of both requests
        save_seconds, page_seconds = map(list, zip(*measurements, strict=True))
        label = f"saving: {GRADER_COUNT} graders, {mean_pause_seconds} s pauses"
        percentiles.append(print_row(label, save_seconds, cpu_seconds))
        percentiles.append(print_row("  the next answer", page_seconds))
    return percentiles


def measure_similarity(client: Client, server: psutil.Process) -> float:
    start_time = time.perf_counter()
    client.open_page("/similarity")
    while 'id="reload"' in client.page:
        time.sleep(1)
        client.open_page("/similarity")
    comparison_seconds = time.perf_counter() - start_time
    percentile = measure_page(client, server, "similarity", "/similarity")
    print(f"The first comparison of the class took {comparison_seconds:.1f} s, in the background.")
    return percentile


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=10_000)
    parser.add_argument("--directory", type=Path, help="keeps the class for the next run")
    arguments = parser.parse_args()
    compile_grader()
    with tempfile.TemporaryDirectory() as temporary_directory:
        directory = arguments.directory or Path(temporary_directory, "class")
        if not directory.exists():
            prepare_class(directory, arguments.students)
        results = shutil.copytree(directory / "results", Path(temporary_directory, "results"))
        command = (*GRADER_COMMAND, "serve", results, "--port", "0")
        with psutil.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                client = Client(server.stdout.readline().split()[-1])
                print(f"{'milliseconds':<32}{'median':>9}{'95%':>9}{'maximum':>9}{'CPU':>9}")
                percentiles = [
                    *(measure_page(client, server, *page) for page in list_pages(client).items()),
                    *measure_graders(client, server),
                    measure_similarity(client, server),
                ]
            finally:
                server.kill()
    status = format_target_status(max(percentiles) < TARGET_SECONDS, f"{TARGET_SECONDS} s")
    print(f"The slowest 95th percentile, {max(percentiles):.2f} s, {status}.")


if __name__ == "__main__":
    main()
