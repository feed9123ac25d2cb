import html
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from grader.report.excerpt import extract_excerpts
from grader.report.highlight import highlight_lines
from grader.report.text import escape_controls
from grader.results import Place, Source
from tests.report.samples import CODE

SOURCES = [Source("ada.py", CODE)]


def render_line(text, line, columns=None):
    ((_, source, (block,)),) = extract_excerpts(
        [Source("a.py", text)], Place("a.py", line), columns
    )
    return next(
        str(code)
        for excerpt_line, code in highlight_lines(source, block)
        if excerpt_line.number == line
    )


def test_distant_lines_get_separate_blocks_without_blank_ends():
    (excerpt,) = extract_excerpts(SOURCES, Place("ada.py", 22), related=[Place("ada.py", 12)])
    assert [[(line.number, line.role) for line in block] for block in excerpt.blocks] == [
        [(12, "related"), (13, "context"), (14, "context")],
        [(20, "context"), (21, "context"), (22, "marked")],
    ]


def test_cells_of_one_notebook_get_separate_excerpts():
    cells = [Source("a.ipynb", "x = 1\n", 2), Source("a.ipynb", "y = x\n", 5)]
    excerpts = extract_excerpts(cells, Place("a.ipynb", 1, 5), related=[Place("a.ipynb", 1, 2)])
    assert [(str(location), blocks[0][0].text) for location, _, blocks in excerpts] == [
        ("a.ipynb, cell 5, line 1", "y = x"),
        ("a.ipynb, cell 2", "x = 1"),
    ]


def test_a_location_outside_the_sources_shows_nothing():
    for location in (None, Place("ada.py"), Place("ada.py", 23), Place("other.py", 1)):
        assert extract_excerpts(SOURCES, location) == []


def test_a_very_long_line_is_truncated_around_its_expression():
    code = render_line("x = " + "a + " * 10_000 + "wrong" + " + a" * 10_000, 1, (40_004, 40_009))
    assert "<mark>wrong</mark>" in code
    assert len(code) < 300


def test_code_below_a_docstring_is_not_coloured_as_a_string():
    assert '<span class="keyword">return</span>' in render_line(CODE, 9)


def test_the_mark_stays_on_its_expression_after_escapes():
    assert render_line("θ\x1b <b> + c\n", 1, (9, 10)).endswith("&lt;b&gt; + <mark>c</mark>")


@settings(derandomize=True)
@given(
    st.text("ab1 \t\f\r\x00\ufeff'\"#<&\\({f", max_size=30), st.integers(0, 30), st.integers(0, 9)
)
def test_highlighting_changes_no_character(text, start, length):
    code = render_line(text + "\n", 1, (start, start + length))
    assert html.unescape(re.sub("<[^>]*>", "", code)) == escape_controls(text)
