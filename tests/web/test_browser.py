"""The app's jobs, in Chromium against `grader serve`. No two tests edit the same score."""

import re
import shutil
from urllib.parse import urlencode

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser import launch_browser
from tests.web.factories import UNUSUAL_ID, read_grades, run_server

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def served_results(class_directory, tmp_path_factory):
    results = shutil.copytree(class_directory / "results", tmp_path_factory.mktemp("web") / "out")
    rows = "id,part,mark,days_late,comment\ns-fay,double,7,,Agreed by email\n"
    (results / "adjustments.csv").write_text(rows)
    return results


@pytest.fixture(scope="module")
def server(served_results):
    with run_server(served_results) as server:
        yield server


@pytest.fixture(scope="module")
def open_page(server):
    """Sign-in URL -> a page with cookies of its own. Script and CSP errors fail the module."""
    errors = []

    def open_page(sign_in_url):
        page = browser.new_context(base_url=server.url).new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda log: "Security Policy" in log.text and errors.append(log.text))
        page.goto(sign_in_url)
        return page

    with launch_browser() as browser:
        yield open_page
    assert errors == []


@pytest.fixture(scope="module")
def page(open_page, server):
    return open_page(server.sign_in_url)


@pytest.fixture(scope="module")
def second_page(page, open_page):
    return open_page(add_member(page, "Tomás"))


def add_member(page, name):
    page.goto("/staff")
    page.get_by_label("Their name").fill(name)
    click_button(page, "Create link")
    return page.get_by_label("Sign-in link").input_value()


def click_button(scope, name):
    """Click a button in `scope`, a page or a locator, and wait for the next page."""
    with getattr(scope, "page", scope).expect_navigation():
        scope.get_by_role("button", name=name).click()


def press_key(page, key):
    with page.expect_navigation():
        page.keyboard.press(key)


def open_student(page, student_id):
    page.goto("/student?" + urlencode({"id": student_id}))


def fill_override(page, summary, **values):
    form = page.locator("details", has=page.get_by_text(summary, exact=True))
    form.locator("summary").click()
    for name, value in values.items():
        form.locator(f"[name={name}]").fill(value)
    return form


def assert_accessible(page):
    page.emulate_media(color_scheme="light")
    report = Axe().run(page)
    assert not report.violations_count, report.generate_report()
    page.emulate_media(color_scheme="dark")
    rule_ids = ["color-contrast", "link-in-text-block"]  # no other rule depends on colour
    assert page.evaluate("ids => axe.run({runOnly: ids})", rule_ids)["violations"] == []


def test_the_table_is_searched_sorted_and_filtered(page):
    page.goto("/")
    rows = page.locator("#students tbody tr")
    expect(rows).to_have_count(8)
    assert_accessible(page)
    page.get_by_label("Search students").fill("wojcik, lukasz")
    expect(rows).to_have_count(1)
    rows.get_by_role("link", name=UNUSUAL_ID).click()
    expect(page.locator("h1")).to_have_text("Łukasz Wójcik")
    page.go_back()
    expect(rows).to_have_count(1)
    page.get_by_label("Search students").fill("")
    page.get_by_label("Filter").select_option("review")
    expect(rows.filter(has_text="Ada Okafor")).to_have_count(0)
    page.get_by_label("Filter").select_option("")
    expect(rows).to_have_count(8)
    for first_name in ("Ada Okafor", re.compile("Łukasz|Gus")):
        page.get_by_role("link", name=re.compile("^Name")).click()
        expect(rows.first).to_contain_text(first_name)


def test_a_dispute_is_settled_on_the_students_page(page):
    open_student(page, UNUSUAL_ID)
    expect(page.locator(".hidden-case").first).to_contain_text("expected")
    expect(page.locator(".submitted")).to_contain_text("else -2")
    assert_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download zażółć.py").click()
    assert b"else -2" in download.value.path().read_bytes()

    page.get_by_role("link", name="Attempt 1").click()
    expect(page.locator(".banner")).to_contain_text("Attempt 1 does not count")
    form = fill_override(page, "Count this attempt", reason="Uploaded the wrong file")
    click_button(form, "Count attempt 1")
    expect(page.locator("header")).to_contain_text("attempt 1")
    expect(page.locator("#history")).to_contain_text("Uploaded the wrong file")
    expect(page.locator(".hidden-case")).to_have_count(0)


def test_a_notebook_runs_no_script_and_requests_nothing(page):
    urls = []
    page.on("request", lambda request: urls.append(request.url))
    open_student(page, "s-eve")
    expect(page.locator("h1")).to_have_text("Eve <b>Moreau</b>")
    expect(page.locator(".submitted msup")).to_be_visible()
    plots = page.get_by_alt_text("Saved plot")
    assert plots.evaluate_all("plots => plots.map(plot => plot.naturalWidth)") == [40, 1]
    assert_accessible(page)
    assert page.evaluate("window.executed") is None
    assert [url for url in urls if not url.startswith("data:")] == [page.url]


def test_two_graders_score_by_rubric(page, second_page, served_results):
    for grader in (page, second_page):
        grader.goto("/rubrics")
        press_key(grader, "g")
        assert not re.search(r"\bs-[a-z]{2,3}\b|Okafor|Lindqvist|Rahman", grader.content())
        assert "s-" not in grader.url
    assert page.url != second_page.url

    page.goto("/rubrics/part?part=discussion")
    assert_accessible(page)
    with page.expect_navigation():
        page.get_by_role("link", name="Each addition").click()
    second_page.goto(page.url)
    expect(page.locator("#answer munderover, #answer msubsup")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Select a rubric item")
    page.keyboard.type("12cA clear bound.")
    expect(page.locator("#score")).to_have_text("5")
    press_key(page, "Control+Enter")
    expect(page.locator(".progress")).to_contain_text("1 of 8 students scored")

    second_page.keyboard.type("1cWhy 1 and not 2?")
    press_key(second_page, "Control+Enter")
    expect(second_page.get_by_role("alert")).to_contain_text("nothing was saved")
    expect(second_page.locator("#saved-score")).to_contain_text("A clear bound.")
    expect(second_page.get_by_label("Comment")).to_have_value("Why 1 and not 2?")
    assert read_grades(served_results)["Ada Okafor"]["score"] == "35"
    assert_accessible(second_page)
    click_button(second_page, "Save and next")
    assert read_grades(served_results)["Ada Okafor"]["score"] == "33"

    page.goto("/rubrics/part?part=discussion")
    with page.expect_navigation():
        page.get_by_role("link", name="Each step rounds.").click()
    expect(page.locator("#answer")).to_contain_text("The same for 2 students")
    page.keyboard.press("1")
    press_key(page, "Enter")
    press_key(page, "p")
    page.keyboard.type("cUnsaved")
    page.keyboard.press("Escape")
    press_key(page, "n")
    expect(page.locator("#answer")).to_contain_text("Bo Lindqvist, Cy Nakamura")
    page.keyboard.press("e")
    page.locator(".rubric-item [name=points]").first.fill("2,5")
    click_button(page, "Save item 1")
    expect(page.get_by_label("Comment")).to_have_value("Unsaved")
    grades = read_grades(served_results)
    names = ("Ada Okafor", "Bo Lindqvist", "Cy Nakamura")
    assert [grades[name]["discussion"] for name in names] == ["2.5"] * 3


def test_a_mistake_is_scored_once_and_undone(page, served_results):
    def read_scores():
        grades = read_grades(served_results)
        return [grades[name]["adjustments"] for name in ("Bo Lindqvist", "Cy Nakamura")]

    page.goto("/mistakes")
    assert_accessible(page)
    page.locator("li", has_text="Squares instead").locator("a[href*=group]").click()
    page.get_by_label("Raise to").fill("4")
    click_button(page, "Preview")
    expect(page.locator("#preview td", has_text="0 to 4")).to_have_count(2)
    assert read_scores() == ["", ""]
    assert_accessible(page)
    page.get_by_label("Reason").fill("The handout was unclear")
    page.get_by_label("Comment").fill("Twice, not squared")
    click_button(page, "Apply")
    assert all("Twice, not squared" in text for text in read_scores())
    page.get_by_text("Undo for all 2 students").click()
    click_button(page, "Confirm undo")
    assert read_scores() == ["", ""]


def test_overrides_are_recorded_and_never_overwrite_unseen(page, second_page, served_results):
    open_student(second_page, "s-dee")
    assert "Nothing could be graded" in read_grades(served_results)["Dee Rahman"]["needs_a_look"]
    second_page.locator("#review").get_by_label("Reason").first.fill("Spoke to Dee")
    click_button(second_page.locator("#review form").first, "Resolve")
    expect(second_page.locator("#history li").first).to_contain_text("Tomás")
    assert (
        "Nothing could be graded" not in read_grades(served_results)["Dee Rahman"]["needs_a_look"]
    )

    open_student(page, "s-dee")
    form = fill_override(page, "Total", total="12 points", reason="Oral exam")
    form.get_by_role("button").click()
    expect(form.get_by_role("alert")).to_contain_text("must be a number")
    form.get_by_label("New total").fill("12")
    click_button(form, "Set total")
    assert read_grades(served_results)["Dee Rahman"]["score"] == "12"

    form = fill_override(second_page, "Total", total="9", reason="Late email")
    click_button(form, "Set total")
    expect(form.get_by_role("alert")).to_contain_text("nothing was saved")
    expect(form.get_by_label("Reason")).to_have_value("Late email")
    expect(second_page.locator("#history")).to_contain_text("Oral exam")
    assert read_grades(served_results)["Dee Rahman"]["score"] == "12"

    open_student(page, "s-fay")
    expect(page.locator("#history")).to_contain_text("Agreed by email")
    form = fill_override(page, "Score of a part", score="9", reason="A second look")
    form.get_by_role("combobox").select_option("double")
    click_button(form, "Set score")
    expect(form.get_by_role("alert")).to_contain_text("adjustments.csv")


def test_similar_sources_are_shown_side_by_side(page):
    page.goto("/similarity")
    link = page.get_by_role("link", name="s-fay and s-gus")
    expect(link).to_be_visible()
    assert_accessible(page)
    link.click()
    expect(page.locator("summary")).to_contain_text("same rare wrong output in total")
    first, second = (page.locator(".pair > section").nth(index) for index in (0, 1))
    expect(first.locator(".marked", has_text="steps = np.diff")).to_be_visible()
    expect(second.locator(".marked", has_text="deltas = np.diff")).to_be_visible()
    expect(page.locator(".marked", has_text="import numpy")).to_have_count(0)
    assert_accessible(page)


def test_a_revoked_member_is_signed_out_and_keeps_what_they_typed(page, open_page, server):
    old_link = add_member(page, "Uma")
    member_page = open_page(old_link)
    assert member_page.url == server.url + "/"
    assert member_page.evaluate("document.cookie + document.referrer") == ""
    open_student(member_page, "s-gus")
    form = fill_override(member_page, "Comment only", comment="Please come and see me")

    page.goto("/staff")
    page.get_by_label("Your name").fill("Prof. Varga")
    click_button(page, "Rename")
    click_button(page, "Revoke Uma")
    expect(page.locator("#members")).to_contain_text("Prof. Varga (you)")
    assert_accessible(page)
    form.get_by_role("button").click()
    expect(form.get_by_role("alert")).to_contain_text("not signed in")

    click_button(page, "New link for Uma")
    member_page.goto(old_link)
    expect(member_page.locator(".banner")).to_contain_text("revoked")
    assert "token" not in member_page.url
    member_page.goto(page.get_by_label("Sign-in link").input_value())
    open_student(member_page, "s-gus")
    expect(form.get_by_role("textbox")).to_have_value("Please come and see me")
