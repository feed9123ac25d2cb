import re

from hypothesis import example, given, settings
from hypothesis import strategies as st

from grader.classroom.filenames import reserve_filename
from grader.lms.filenames import casefold_unicode


def test_ordinary_ids_are_kept():
    ids = ["ada", "0042", "Zoë O'Néill", "李雷", "a.park@example.edu"]
    assert [reserve_filename(id, set()) for id in ids] == ids


@settings(derandomize=True, database=None, max_examples=60)
@given(st.lists(st.text(max_size=150), unique=True, max_size=6))
@example(["Ada", "ada", "ADA", "zo\u00e9", "zoe\u0301", "..", "a/b", "a\\b", "NUL", "con.x", "a."])
@example(["李" * 200, "雷" + "李" * 200, ""])
def test_names_are_safe_and_distinct_where_case_is_ignored(ids):
    used_names = set()
    names = [reserve_filename(id, used_names) for id in ids]
    assert len({casefold_unicode(name) for name in names}) == len(ids)
    for name in names:
        assert 0 < len(name.encode()) < 200
        assert not re.search(r'[\x00-\x1f<>:"/\\|?*]|^\.|[. ]$|^(nul|con)(\.|$)', name.lower())
