import subprocess
import sys
from html import escape
from pathlib import Path
from typing import get_args

import pytest
from msgspec.structs import replace

from grader.report.html import get_environment, preload_templates, render_report
from grader.results import CheckResult, Failure, PartResult, Place, Shown, Verdict
from tests.browser import page  # noqa: F401
from tests.report import samples
from tests.report.samples import ALL_SECTIONS, FAILED, NOT_STARTED, PASSED, PICTURE, make_result

EXPAND_ALL_DETAILS = "document.querySelectorAll('details').forEach(details => details.open = true)"
GET_MIN_CONTRAST = r"""() => {
  const context = new OffscreenCanvas(1, 1).getContext('2d', {willReadFrequently: true});
  const paintAndGetLuminance = colour => {
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...context.getImageData(0, 0, 1, 1).data].map(v => v / 255)
      .map(v => v <= .04045 ? v / 12.92 : ((v + .055) / 1.055) ** 2.4);
    return .2126 * r + .7152 * g + .0722 * b + .05;
  };
  const paintBackground = node => {
    node.parentElement ? paintBackground(node.parentElement) : paintAndGetLuminance('white');
    return paintAndGetLuminance(getComputedStyle(node).backgroundColor);
  };
  const hasText = node => [...node.childNodes].some(c => c.nodeType == 3 && c.data.trim());
  const texts = [...document.querySelectorAll('body :not(svg *)')].filter(hasText);
  return Math.min(...texts.map(node => {
    const ratio = paintBackground(node) / paintAndGetLuminance(getComputedStyle(node).color);
    return Math.max(ratio, 1 / ratio);
  }));
}"""


@pytest.fixture
def open_report(page, tmp_path):  # noqa: F811
    def open_report(result):
        path = tmp_path / "report.html"
        path.write_text(render_report(result), encoding="utf-8")
        page.goto(path.as_uri())
        return page

    return open_report


def test_a_failing_report_shows_findings_checks_and_one_case(open_report):
    report = open_report(FAILED)
    assert report.inner_text(".total") == "37.5 / 100"
    assert report.inner_text("#first .finding-summary").startswith("ridge returned the wrong value")
    assert report.inner_text("#first .marked mark") == "lam / m * w"
    assert report.inner_text("main").count("penalty also covers") == 1
    assert "one prediction" in report.inner_text("#part-2 .related")
    assert report.locator("#part-2 .operand b").all_inner_texts() == ["h", "y", "result"]
    assert report.locator("#part-2 h4").all_inner_texts() == [
        "Values 1 of 3 checks passed",
        "Robustness 0 of 2 checks passed",
    ]
    assert "3fa9c1d2" in report.inner_text("footer")

    assert report.locator("#part-1 [open]").count() == 0
    case = report.locator("#part-2 [open]")  # strict: there is only one
    assert case.locator(".differs").all_text_contents() == ["3.0 differs", "1.0 differs"]
    assert (
        case.locator(".bad .differs").first.evaluate("e => getComputedStyle(e).textDecorationLine")
        == "underline"
    )
    for text in ("ridge(w, X, y, lam)", "X shape (3, 2)", "m is 3"):
        assert text in case.inner_text()
    assert report.inner_text("#part-3 [open] .marked").strip() == "return X - means"

    hidden_check = report.locator("details", has_text="Many features")
    hidden_check.locator("summary").press("Enter")
    assert (
        hidden_check.locator(".failure").inner_text()
        == "The public cases passed, but a hidden test case failed."
    )
    for link in report.locator("a").all():
        assert report.locator(link.get_attribute("href")).count() == 1


def test_adjustments_notes_advice_and_pictures_have_sections(open_report):
    report = open_report(ALL_SECTIONS)
    assert " ".join(report.inner_text(".adjustments").split()) == (
        "From your instructor Before adjustments 37.5 2 days late 10% for each day. -7.5 "
        "Comment Come and see me about broadcasting. Your score 30"
    )
    assert report.locator(".pictures-link + .adjustments").count() == 1
    assert (
        report.inner_text(report.get_attribute(".pictures-link a", "href")) == "Your code at work"
    )
    assert "pictures-link" not in render_report(FAILED).split("<main>")[1]
    assert "Cell 4" in report.inner_text(".notes")
    assert "overflows" in report.inner_text("#advice")
    assert report.locator(".figure b").all_inner_texts() == ["99.1%", "96.4%"]
    assert [report.locator(f"svg.{scale}").count() for scale in ("grey", "signed")] == [3, 10]
    assert report.locator(".curves > svg .actual").bounding_box()["width"] > 200


def test_two_plots_sit_side_by_side(open_report):
    picture = replace(PICTURE, panels=PICTURE.panels[-1:] * 2)
    report = open_report(replace(PASSED, pictures=(picture,)))
    first, second = (plot.bounding_box() for plot in report.locator(".curves").all())
    assert first["y"] == second["y"] and first["width"] > 300


def test_contrast_and_width_suit_light_dark_print_and_mobile(open_report):
    report = open_report(
        replace(ALL_SECTIONS, parts=(*ALL_SECTIONS.parts, samples.STUB, samples.GRADER_ERROR))
    )
    report.evaluate(EXPAND_ALL_DETAILS)
    backgrounds = []
    for media, scheme in (("screen", "light"), ("screen", "dark"), ("print", "dark")):
        report.emulate_media(media=media, color_scheme=scheme)
        assert report.evaluate(GET_MIN_CONTRAST) >= 4.5, (media, scheme)
        backgrounds.append(report.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(set(backgrounds)) == 3
    assert backgrounds[-1] == "rgb(255, 255, 255)"

    wide_input = Shown("X", "shape (1, 40)", (("0.123456",) * 40,))
    check = CheckResult(
        "t" * 200,
        "values",
        5,
        "failed",
        Failure("f(X)", "Wrong.", (wide_input,), printed="x" * 999),
    )
    report.emulate_media(media="screen")
    report.set_viewport_size({"width": 320, "height": 640})
    open_report(
        replace(
            ALL_SECTIONS,
            parts=(*ALL_SECTIONS.parts, PartResult("f" * 99, 0, 5, "wrong", (), (check,))),
        )
    )
    report.evaluate(EXPAND_ALL_DETAILS)
    assert report.evaluate("document.documentElement.scrollWidth") == 320
    open_report(FAILED)
    assert report.locator("#first .finding-summary").bounding_box()["y"] < 400


def test_student_text_is_escaped_and_scripts_are_blocked(open_report):
    report = open_report(samples.make_hostile_text())
    report.evaluate(EXPAND_ALL_DETAILS)
    assert report.locator("img, script").count() == 0
    escaped_text = r"<img src=x onerror=alert(1)>{{ 7 * 7 }}\x1b[2J\x07\r\u202e\udc80"
    for selector in (
        "title",
        "h1",
        ".marked",
        "samp",
        ".differs",
        ".operand b",
        ".notes",
        "footer",
    ):
        assert escaped_text in report.text_content(selector), selector
    assert not set(report.content()) & set("\x1b\x07\u202e")

    report.evaluate("""document.body.append(
        Object.assign(document.createElement('script'), {text: 'window.ran = true'}))""")
    assert report.evaluate("window.ran") is None


def test_a_stub_gets_instructions_and_no_error_styling(open_report):
    report = open_report(NOT_STARTED)
    assert report.inner_text(".total") == "at least 0 / 75"
    assert report.text_content("#first h2") == "Start here squash"
    assert "Only the public cases ran" in report.inner_text("header")
    assert "ridge uses squash, so it will be checked afterwards." in report.inner_text("#part-2")
    assert report.inner_text("#part-2").count("uses squash") == 1
    assert report.locator(".bad").count() == 0


def test_links_work_inside_a_sandboxed_frame(page, tmp_path):  # noqa: F811
    srcdoc = escape(render_report(FAILED, srcdoc=True))
    path = tmp_path / "notebook.html"
    path.write_text(f'<iframe sandbox srcdoc="{srcdoc}"></iframe>', encoding="utf-8")
    page.goto(path.as_uri())
    frame = page.frame_locator("iframe")
    frame.locator("nav a").last.click()
    assert frame.locator(":target h3").inner_text() == "centre"


def test_many_checks_that_fail_together_are_collapsed(open_report):
    checks = [
        CheckResult(f"Shape {n}", "robustness", 1, "failed", samples.RAISED) for n in range(8)
    ]
    report = open_report(make_result(replace(samples.CENTRE, checks=tuple(checks))))
    assert report.locator("summary > span").filter(visible=True).all_inner_texts() == [
        "Shape 0",
        "7 checks did not pass",
    ]
    report.get_by_text("7 checks did not pass").click()
    assert report.get_by_text("Shape 7").is_visible()


def test_a_cause_that_parts_share_is_shown_once():
    other_parts = [replace(samples.CENTRE, name=name) for name in ("a", "b")]
    html = render_report(make_result(replace(samples.RIDGE, max_score=100), *other_parts))
    assert html.count("keepdims") == 1
    assert 'above, under <a href="#part-2">a</a>.' in html


@pytest.mark.parametrize("parts", [[samples.GRADER_ERROR], [samples.RIDGE, samples.GRADER_ERROR]])
def test_a_grader_error_is_not_attributed_to_the_student(parts):
    assert render_report(make_result(*parts)).count("You are not at fault") == 1


@pytest.mark.parametrize(
    "verdict", sorted(set(get_args(Verdict)) - {"passed", "pending", "scored"})
)
def test_parts_with_no_finding_have_a_summary(verdict):
    html = render_report(make_result(*(PartResult(name, 0, 0, verdict) for name in ("f", "g"))))
    assert '"finding-summary">f ' in html
    assert '"finding-summary">g ' in html


def test_a_location_is_named_even_without_its_source():
    failure = replace(samples.RAISED, raised_at=Place("lib.py", 3))
    part = replace(samples.CENTRE, checks=(CheckResult("Rows", "values", 25, "failed", failure),))
    html = render_report(make_result(part, sources=()))
    assert "ada.py, line 22" in html
    assert "lib.py, line 3" in html


def test_a_hidden_failure_shows_no_case():
    check = CheckResult("Many", "values", 5, "failed_hidden", samples.WRONG_GRADIENT)
    assert (
        "grad"
        not in render_report(make_result(PartResult("f", 0, 5, "wrong", (), (check,)))).split(
            "<main>"
        )[1]
    )


def test_a_pass_has_nothing_to_fix_and_loads_no_highlighter():
    assert "Nothing to fix" in render_report(PASSED)
    script = (
        "import sys; from tests.report.samples import PASSED; "
        "from grader.report.html import render_report; render_report(PASSED); "
        "sys.exit('pygments' in sys.modules)"
    )
    root = Path(__file__).parents[2]
    assert subprocess.run([sys.executable, "-c", script], cwd=root).returncode == 0


def test_nothing_is_compiled_after_preloading():
    get_environment.cache_clear()
    preload_templates()
    compiled = set(get_environment().cache.keys())
    render_report(ALL_SECTIONS)
    assert set(get_environment().cache.keys()) == compiled
