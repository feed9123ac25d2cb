"""Access rules and invalid input, through Flask's test client."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from msgspec.structs import replace

from grader.classroom.review.workspace import open_workspace
from grader.classroom.service import open_results
from grader.errors import UsageError
from grader.web.address import Address, parse_public_url
from grader.web.app import MAX_REQUEST_BYTES, create_app
from tests.web.factories import read_grades

BONUS_URL = "/student/bonus?id=s-ada"


@contextmanager
def open_client(results, public_url="", *, is_admin=True):
    """Yield a client, and its response to signing in."""
    with open_workspace(results) as workspace:
        with workspace.open_service() as service:
            secret = service.staff.issue_link("Ida", is_admin=is_admin)
        client = create_app(workspace, Address("127.0.0.1", 8000, public_url)).test_client()
        yield client, client.get("/sign-in", query_string={"token": secret})


@pytest.fixture
def client(results):
    with open_client(results) as (client, _):
        yield client


def read_form(client, student_id="s-ada", **fields):
    """Return the hidden fields of the forms on the page of `student_id`, with `fields`."""
    html = client.get(f"/student?id={student_id}").text
    hidden_fields = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', html)
    return dict(hidden_fields) | {"points": "1", "reason": "A typed reason"} | fields


def test_every_route_needs_a_session_and_every_edit_a_token(client):
    anonymous = client.application.test_client()
    for rule in client.application.url_map.iter_rules():
        url = rule.rule.replace("<name>", "grades.csv") + "?id=s-ada"
        method = "POST" if "POST" in rule.methods else "GET"
        response = anonymous.open(url, method=method, follow_redirects=True)
        assert response.status_code == 403 and "Small sums" not in response.text, url
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
        if method == "POST":
            assert client.post(url, data={"csrf_token": "é"}).status_code == 403, url


@pytest.mark.parametrize(
    ("headers", "status_code"),
    [
        ({"Origin": "http://localhost", "Sec-Fetch-Site": "same-origin"}, 303),
        ({"Origin": "http://localhost:9000"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
    ],
)
def test_an_edit_must_come_from_the_apps_origin(client, results, headers, status_code):
    assert (
        client.post(BONUS_URL, data=read_form(client), headers=headers).status_code == status_code
    )
    assert bool(read_grades(results)["Ada Okafor"]["adjustments"]) == (status_code == 303)


def test_a_tunnel_may_change_the_port_but_not_the_host(client):
    headers = {"Host": "localhost:9000", "Origin": "http://localhost:9000"}
    response = client.post(BONUS_URL, data=read_form(client), headers=headers)
    assert response.location == "/student?id=s-ada"
    response = client.get("/", headers={"Host": "other.example"})
    assert response.status_code == 400 and "--public-url" in response.text


@pytest.mark.parametrize(
    ("host", "header", "expected"),
    [
        ("127.0.0.1", "[::1]:80", True),
        ("127.0.0.1", "LOCALHOST", True),
        ("127.0.0.1", "localhost.other.example", False),
        ("127.0.0.1", "other.example@localhost", False),
        ("127.0.0.1", "192.0.2.7", False),
        ("127.0.0.1", "", False),
        ("0.0.0.0", "192.0.2.7:8000", True),
        ("0.0.0.0", "other.example:8000", False),
    ],
)
def test_host_headers(host, header, expected):
    assert Address(host, 8000).accepts_host(header) == expected


def test_public_urls():
    assert parse_public_url("HTTPS://Grading.example:443/Ex1/") == "https://grading.example/Ex1"
    for url in ("grading.example", "ftp://grading.example", "https://grading.example/?a=1"):
        with pytest.raises(UsageError, match="--public-url"):
            parse_public_url(url)


def test_the_cookie_is_protected_and_named_for_its_results(results):
    cookies = []
    for public_url in ("", "https://grading.example"):
        results = results.rename(results.with_name(f"results-{len(cookies)}"))
        with open_client(results, public_url) as (_, response):
            assert (response.location, response.headers["Referrer-Policy"]) == ("/", "no-referrer")
            cookies.append(response.headers["Set-Cookie"])
    assert all("HttpOnly" in cookie and "SameSite=Lax" in cookie for cookie in cookies)
    assert ["Secure" in cookie for cookie in cookies] == [False, True]
    assert len({cookie.partition("=")[0] for cookie in cookies}) == 2


def test_only_an_administrator_manages_staff(results):
    with open_client(results, is_admin=False) as (client, _):
        form = read_form(client, name="Jo")
        for action in ("add", "rename", "link", "revoke"):
            assert client.post(f"/staff/{action}?name=Ida", data=form).status_code == 403


def test_signing_out_ends_the_session(results):
    with open_client(results) as (client, response):
        cookie = response.headers["Set-Cookie"].partition(";")[0].split("=", 1)
        client.post("/sign-out", data=read_form(client))
        client.set_cookie(*cookie)
        assert client.get("/").status_code == 403


def test_invalid_edits_are_explained_and_change_nothing(client, results):
    for text in ("", "nan", "1e999", "1,000", "1_0", "٣", "two"):
        response = client.post(BONUS_URL, data=read_form(client, points=text))
        assert response.status_code == 400, text
        assert "Points must be a number" in response.text and "A typed reason" in response.text
    response = client.post(BONUS_URL, data=read_form(client, comment="x" * MAX_REQUEST_BYTES))
    assert response.status_code == 413
    form = read_form(client, part="double", score="11")
    assert client.post("/student/part-score?id=s-ada", data=form).status_code == 400
    assert not read_grades(results)["Ada Okafor"]["adjustments"]


def test_invalid_urls_are_client_errors(client):
    for url in (
        "/?page=x",
        "/download/adjustments.csv",
        "/student",
        "/student?id=absent",
        "/student?id=s-ada&attempt=9",
        "/student/download?id=s-ada&index=1",
        "/rubrics/part?part=double",
        "/rubrics/answer?part=discussion&key=absent",
        "/mistakes/group?key=absent",
    ):
        assert client.get(url).status_code in (400, 404), url


def test_each_of_several_simultaneous_edits_is_in_the_files_when_it_returns(client, results):
    def add_bonus(row):
        client.post(f"/student/bonus?id={row['id']}", data=read_form(client, row["id"]))
        return read_grades(results)[row["name"]]["adjustments"]

    rows = [row for row in read_grades(results).values() if row["id"].startswith("s-")]
    with ThreadPoolExecutor(len(rows)) as pool:
        assert ["Bonus" in text for text in pool.map(add_bonus, rows)] == [True] * 7


def test_the_table_is_paged(client, monkeypatch):
    monkeypatch.setattr("grader.web.forms.PAGE_SIZE", 3)
    html = client.get("/?sort=name&page=2").text
    assert "4 to 6 of 8" in html and html.count("<tr data-groups") == 3
    assert '"/?sort=name&amp;page=3"' in html


def test_downloads_are_exact_and_never_rendered(client, class_directory, results):
    response = client.get("/student/download?id=s-eve&index=0")
    assert response.data == (class_directory / "first/submission_4/sums.ipynb").read_bytes()
    assert response.mimetype == "application/octet-stream"
    assert response.headers["Content-Disposition"].startswith("attachment")
    assert client.get("/download/grades.csv").data == (results / "grades.csv").read_bytes()
    assert "Cell 2" in client.get("/student/file?id=s-eve&index=0").text
    assert "Report for" in client.get("/student/report?id=s-eve").text


def test_days_late_and_rubric_items_are_edited(client, results):
    client.post("/student/days-late?id=s-ada", data=read_form(client, days="3"))
    assert read_grades(results)["Ada Okafor"]["days_late"] == "3"
    form = read_form(client, description="Too long", points="-1")
    html = client.post("/rubrics/items/add?part=discussion", data=form, follow_redirects=True).text
    assert 'value="Too long"' in html
    url, version = re.findall(
        r'action="(/rubrics/items/remove[^"]*)".*?"version" value="([^"]*)', html, re.DOTALL
    )[-1]
    response = client.post(
        url.replace("&amp;", "&"), data=form | {"version": version}, follow_redirects=True
    )
    assert response.status_code == 200 and "Too long" not in response.text


def test_a_part_without_a_prompt_shows_the_question_in_its_notebook(client, results):
    with open_results(results) as service:
        part = replace(service.run.manual_parts[0], prompt="", questions=("Why *so* large?",))
        run = replace(service.run, manual_parts=(part,), number=service.run.number + 1)
        with service.store.transaction():
            service.store.save_run(run)
    url = re.search(r'href="([^"]*)">Score discussion', client.get("/student?id=s-ada").text)[1]
    assert "Why <em>so</em> large?" in client.get(url.replace("&amp;", "&")).text
