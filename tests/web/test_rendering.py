"""What students wrote is displayed, and is never active content."""

import base64
import json
import re
from html.parser import HTMLParser

import pytest

from grader.results import AnswerBlock, PartResult, Result
from grader.submission.answers.outputs import encode_svg
from grader.submission.records import File
from grader.web.rendering.blocks import MAX_TAG_COUNT, MAX_TEXT_LENGTH, render_block
from grader.web.rendering.files import render_file
from grader.web.rendering.report import render_report_sections
from tests.web.factories import ACTIVE_HTML, ACTIVE_SVG, PNG


def render_markdown(text):
    return render_block(AnswerBlock("text/markdown", text))


def list_elements(html):
    elements = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: elements.append((tag, dict(attributes)))
    parser.feed(html)
    return elements


def decode_image(html):
    return base64.b64decode(re.search(r'base64,([^"]*)', html)[1]).decode()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (r"so $\frac{a}{b}$ holds", "<mfrac>"),
        (r"so \(x_1^2\) holds", "<msubsup>"),
        (r"\[\sqrt{2}\]", '<math display="block">'),
        ("$$\nx < y\n$$", "<mo>&lt;</mo>"),
        (r"$\text{if a<b}$", "a&lt;b"),
        ("\\begin{align}\na &= 1 \\\\\nb &= 2\n\\end{align}", "</mtr><mtr>"),
        (r"$$\begin{aligned}a &= 1 \\ b &= 2\end{aligned}$$", "</mtr><mtr>"),
        (r"$\left( x^$", r"<code>\left( x^</code>"),
        ("| a | b |\n|---|---|\n| 1 | 2 |", "<td>2</td>"),
        (
            "The <lambda> and <title> or <svg> stay",
            "&lt;lambda&gt; and &lt;title&gt; or &lt;svg&gt; stay",
        ),
        ("a<br>b <!-- Write here -->", "<p>a<br>b </p>"),
        ("# Title", '<p class="heading">Title</p>'),
        ("[the paper](/paper)", "the paper (/paper)"),
        ("![](plot.png)", "not embedded in the notebook: plot.png"),
        (f"![](data:image/png;base64,{PNG})", f'src="data:image/png;base64,{PNG}"'),
    ],
)
def test_markdown_and_formulas_are_rendered(text, expected):
    assert expected in render_markdown(text)


@pytest.mark.parametrize("media_type", ["text/html", "text/markdown", "text/latex", "text/plain"])
def test_active_content_is_removed(media_type):
    for fragment in [*ACTIVE_HTML.splitlines(), ACTIVE_HTML]:
        for tag, attributes in list_elements(render_block(AnswerBlock(media_type, fragment))):
            assert tag in {"p", "pre", "img", "div", "span", "b", "em"} or re.match("m[^e]", tag)
            assert attributes.keys() <= {"src", "alt", "display"}, fragment
            assert attributes.get("src", "data:image/").startswith("data:image/")


@pytest.mark.parametrize(
    "block",
    [
        AnswerBlock("image/svg+xml", encode_svg(ACTIVE_SVG)),
        AnswerBlock("text/html", f"<div>{ACTIVE_SVG}</div>"),
        AnswerBlock("text/html", f'<img src="data:image/svg+xml;base64,{encode_svg(ACTIVE_SVG)}">'),
    ],
    ids=["output", "inline", "data URL"],
)
def test_svg_keeps_its_shapes_only(block):
    svg = decode_image(render_block(block))
    assert "<circle" in svg and '<use href="#dot"' in svg
    assert not re.search("script|onload|foreignObject|/requested", svg)


@pytest.mark.parametrize("content", ["abcde", encode_svg("<svg"), encode_svg("<html/>"), ""])
def test_an_invalid_image_is_reported(content):
    assert "cannot be displayed" in render_block(AnswerBlock("image/svg+xml", content))


def test_oversized_markup_is_shown_as_text():
    assert render_markdown("<b>" * (MAX_TAG_COUNT + 1)).startswith("<pre>&lt;b&gt;")
    assert "5 more characters" in render_markdown("a" * (MAX_TEXT_LENGTH + 5))


def test_a_large_notebook_is_bounded(monkeypatch):
    monkeypatch.setattr("grader.web.rendering.files.MAX_PARSED_LENGTH", 3)
    monkeypatch.setattr("grader.web.rendering.files.MAX_PAGE_LENGTH", 30)
    notebook = json.dumps({"cells": [{"cell_type": "markdown", "source": "*a*"}] * 3})
    blocks = [cell.blocks[0] for cell in render_file(File("work.ipynb", notebook.encode()))]
    assert "<em>a</em>" in blocks[0] and blocks[1] == "<pre>*a*</pre>" and "too large" in blocks[2]
    monkeypatch.setattr("grader.web.rendering.markdown.MAX_IMAGE_LENGTH", 200)
    html = render_markdown(f"![][a] ![][a]\n\n[a]: data:image/png;base64,{PNG}")
    assert html.count(PNG) == html.count("too large") == 1


def test_a_notebook_shows_its_cells_attachments_and_outputs():
    outputs = [
        {"output_type": "stream", "text": ["half an emoji \ud83d\n"]},
        {"output_type": "display_data", "data": {"image/png": PNG + "\n", "text/plain": "Figure"}},
        {"output_type": "error", "traceback": ["\x1b[31mValueError\x1b[0m: bad"]},
    ]
    cells = [
        {
            "cell_type": "markdown",
            "source": ["![](attachment:my%20plot.png)"],
            "attachments": {"my plot.png": {"image/png": PNG}},
        },
        {"cell_type": "code", "source": "x = 1", "outputs": outputs, "metadata": float("nan")},
    ]
    first, second = render_file(File("work.ipynb", json.dumps({"cells": cells}).encode()))
    assert PNG in first.blocks[0]
    _, stream, plot, error = second.blocks
    assert (second.number, stream) == (2, "<pre>half an emoji \\ud83d\n</pre>")
    assert PNG in plot and "ValueError: bad" in error


def test_the_embedded_report_has_only_sanitised_images():
    answer = (
        AnswerBlock("image/svg+xml", encode_svg(ACTIVE_SVG)),
        AnswerBlock("text/plain", "</main>"),
    )
    part = PartResult("discussion", 0, 5, "pending", answer=answer)
    body = render_report_sections(Result("ada", "sums", "Sums", "", 0, 0, 5, (part,), False)).body
    assert "<circle" in decode_image(body) and "script" not in decode_image(body)
    assert "&lt;/main&gt;" in body and "<footer>" not in body


def test_a_damaged_notebook_is_text_and_a_binary_file_is_not_shown():
    [cell] = render_file(File("work.ipynb", b'{"cells": [{"cell_type": "co'))
    assert "cell_type" in cell.blocks[0]
    assert render_file(File("weights.npy", b"\x93NUMPY\x01\x00")) == []


def test_the_cases_embedded_in_a_notebook_or_its_export_are_elided():
    source = f'grader.use_cases("1:{"eNr+" * MAX_TEXT_LENGTH}")\nown_code()'
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": source}]})
    for file in (File("a.ipynb", notebook.encode()), File("a.py", source.encode())):
        [(_, [html])] = render_file(file)
        assert "eNr" not in html and "own_code" in html
