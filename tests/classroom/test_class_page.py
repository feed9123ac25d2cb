import pytest

from grader.classroom.mistake_groups import list_group_keys
from grader.classroom.models import Attempt, RunRecord
from grader.classroom.output_directory import open_output_directory
from grader.classroom.publisher import Publisher
from grader.classroom.service import ResultService
from grader.classroom.student_summary import build_fragments, build_row
from grader.lms.records import Student
from grader.pipeline import grade_submission
from grader.results import GradingRecord, PartResult, Result
from tests.browser import page  # noqa: F401
from tests.classroom.factories import CORRECT_SOURCE, ODD_TOTAL, SQUARES, write_zip
from tests.support import make_upload, replace_once

MARKUP_TEXT = "<img src=x onerror=alert(1)> #%"


@pytest.fixture(scope="module")
def page_url(tmp_path_factory, grade_sums):
    root = tmp_path_factory.mktemp("page")
    files = {
        "Zoë.py": CORRECT_SOURCE,
        "bo.py": SQUARES,
        "cy.py": SQUARES.replace("x * x", "x ** 2"),
        f"{MARKUP_TEXT}.py": SQUARES,
        "di.py": ODD_TOTAL,
        "ed.py": ODD_TOTAL.replace("np.sum(np.cos(x))", "np.cos(x).sum()"),
        "fay.py": ODD_TOTAL.replace("123.4", "567.8"),
        "gus.py": CORRECT_SOURCE.replace("return 2 * x", "while True: pass"),
        "hal.pdf": "%PDF-1.4",
        f"Łukasz Okafor{'a' * 60}.py": ODD_TOTAL.replace("123.4", "901.2"),
    }
    return (grade_sums(write_zip(root / "d.zip", files), root / "out").out / "index.html").as_uri()


def get_visible_ids(page):  # noqa: F811
    return page.locator("#students tbody td:first-child").all_inner_texts()


def test_the_page_of_a_class(page, page_url):  # noqa: F811
    page.goto(page_url)
    assert page.locator("#distribution b").all_inner_texts() == [
        *"1",
        "",
        "",
        "4",
        "",
        "",
        "4",
        "",
        "",
        "1",
    ]
    assert page.locator("#checks table").first.locator("td").last.inner_text() == "50%"
    assert page.locator("#review li > a:first-child").all_inner_texts() == ["gus", "hal"]
    assert page.locator("img").count() == 0

    groups = page.locator(".groups > li")
    assert groups.first.locator(".count").inner_text().split() == ["3", "students"]
    assert "squares instead of doubling" in groups.first.inner_text().lower()
    groups.filter(has_text="same wrong outputs").get_by_role("button").click()
    assert get_visible_ids(page) == ["di", "ed"]
    page.click("#clear")

    for _ in range(2):
        page.get_by_role("button", name="Score").click()
    assert (get_visible_ids(page)[0], get_visible_ids(page)[-1]) == ("Zoë", "hal")
    page.fill("input", "ZOE")
    assert get_visible_ids(page) == ["Zoë"]
    page.fill("input", "onerror")
    page.click("#students tbody td:first-child a")
    assert MARKUP_TEXT in page.inner_text("header")


def test_a_large_class_is_searched_whole_and_rendered_in_pages(page, tmp_path):  # noqa: F811
    run = RunRecord("hw", "Homework", "b", {"solve": 100})
    with open_output_directory(tmp_path, create=True) as directory:
        store = directory.store
        store.save_run(run)
        with store.transaction():
            for n in range(2000):
                parts = (PartResult("solve", n / 20, 100, "wrong"),)
                result = Result(f"s{n}", "hw", "Homework", "b", n / 20, n / 20, 100, parts, False)
                store.add_student(result.id, result.id)
                store.save_attempt(Attempt(Student(result.id), 1, None, {"download": 1}))
                store.save_result(result.id, 1, GradingRecord(result))
                view = ResultService(directory).get_student(result.id)
                row = build_row(view, run)
                store.summaries.save_row(row, build_fragments(view, row, run))
        Publisher(ResultService(directory)).publish_class_files()
    page.goto((tmp_path / "index.html").as_uri())
    assert page.inner_text("output") == "200 of 2000 shown"
    for _ in range(2):
        page.get_by_role("button", name="Score").click()
    assert get_visible_ids(page)[:2] == ["s1999", "s1998"]
    page.fill("input", "s1321")
    assert get_visible_ids(page) == ["s1321"]


@pytest.mark.parametrize(("query", "count"), [("lukasz", 1), ("Okafor, Łukasz", 1), ("30", 0)])
def test_search_matches_names_and_not_scores(page, page_url, query, count):  # noqa: F811
    page.goto(page_url)
    page.fill("input", query)
    assert len(get_visible_ids(page)) == count


def test_back_restores_the_filter_and_the_order(page, page_url):  # noqa: F811
    page.goto(page_url)
    page.locator(".groups > li").first.get_by_role("button").click()
    assert page.evaluate("document.activeElement.id") == "clear"
    for _ in range(2):
        page.locator("#students th button").first.click()
    page.fill("input", "o")
    expected_ids = get_visible_ids(page)
    assert expected_ids == ["bo", MARKUP_TEXT]
    page.click("#students tbody td:first-child a")
    page.go_back()
    assert (get_visible_ids(page), page.input_value("input")) == (expected_ids, "o")


def test_a_group_quotes_its_explanation_and_links_to_the_part(page, page_url):  # noqa: F811
    page.goto(page_url)
    group = page.locator(".groups > li").first
    assert "This matches x times itself." in group.locator("q").inner_text()
    group.locator(".examples a").first.click()
    assert page.inner_text(":target h3") == "double"


def test_a_row_links_to_its_files_and_shows_its_score_on_a_phone(page, page_url):  # noqa: F811
    page.set_viewport_size({"width": 375, "height": 700})
    page.goto(page_url)
    row = page.locator("#students tbody tr", has_text="Okafor")
    score_box = row.locator("td").nth(2).bounding_box()
    assert score_box["x"] + score_box["width"] <= 375
    assert row.get_by_role("link", name="files").get_attribute("href").startswith("staff/")


def test_a_mistake_behind_a_wrong_helper_joins_its_group(assignment, worker_pool):
    def grade_source(source):
        return grade_submission(assignment, make_upload(source), worker_pool, id="student")

    source = replace_once("(2 * m)", "m")
    (mistake,) = list_group_keys(grade_source(source))
    graded = grade_source(replace_once("np.exp(-z)", "np.exp(z)", source))
    assert mistake in list_group_keys(graded)
    assert "doubles the penalty" not in repr(graded.result)
