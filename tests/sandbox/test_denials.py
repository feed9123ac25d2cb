"""Code that only the sandbox stops gets a finding that says so, and goes to human review."""

import textwrap

import pytest

from tests.support import (
    CORRECT,
    find_line_number,
    get_part,
    get_scores,
    needs_sandbox,
    replace_once,
)

pytestmark = needs_sandbox
HEADER = "def predict_one_vs_all(all_theta, X):\n"


def prepend_code(code):
    return replace_once(HEADER, HEADER + textwrap.indent(code, "    ") + "\n")


def get_review_notes(result):
    return [note for note in result.notes if note.for_staff and note.kind == "sandbox"]


@pytest.mark.parametrize(
    ("code", "expected_text"),
    [
        ("import multiprocessing; multiprocessing.Pool(2)", "starts another process"),
        ("import subprocess; subprocess.run(['true'])", "starts another process"),
        ("import socket; socket.socket()", "uses the network"),
        ("np.save('{directory}/a.npy', X)", "writes outside"),
        ("import os; os.listdir('{directory}')", "outside its working directory"),
        ("open('f', 'wb').truncate(65 * 2**20)", "limit on file size"),
    ],
)
def test_the_finding_names_the_operation_and_its_line(grade, check, tmp_path, code, expected_text):
    code = code.format(directory=tmp_path)
    source = prepend_code(code)
    for result in (grade(source), check(source)):
        (finding,) = get_part(result, "predict_one_vs_all").findings
        assert (finding.kind, finding.line) == ("sandbox", find_line_number(code, source))
        assert expected_text in finding.message
        assert get_scores(result) == [15, 35, 30, 0]
        assert len(get_review_notes(result)) == 1


def test_a_swallowed_denial_is_reviewed_only_if_points_are_lost(grade):
    code = "import os\nif os.system('true'):\n    "
    assert grade(prepend_code(code + "pass")).notes == grade(CORRECT).notes
    result = grade(prepend_code(code + "return None"))
    assert get_part(result, "predict_one_vs_all").findings[-1].kind == "sandbox"
    assert get_review_notes(result)


def test_a_denial_on_a_hidden_case_discloses_no_details(grade, assignment):
    cases = assignment.public.parts["predict_one_vs_all"]
    sums = {float(abs(case.inputs["X"]).sum()) for check in cases for case in check}
    code = f"if not np.isclose(np.abs(X).sum(), {list(sums)}).any():\n    import os; os.fork()"
    result = grade(prepend_code(code))
    finding = get_part(result, "predict_one_vs_all").findings[-1]
    assert (finding.kind, finding.line) == ("sandbox", None)
    assert "another process" not in finding.message + get_review_notes(result)[0].message


def test_a_students_own_permission_error_is_not_a_denial(grade):
    result = grade(prepend_code("raise PermissionError('no')"))
    assert not get_review_notes(result)
    assert "sandbox" not in str(get_part(result, "predict_one_vs_all").findings)


def test_exceeding_the_quota_costs_only_that_part(grade):
    code = "for n in range(3):\n        open(str(n), 'wb').truncate(50 * 2**20)\n"
    result = grade(replace_once("def sigmoid(z):\n", f"def sigmoid(z):\n    {code}"))
    assert get_scores(result) == [0, 35, 30, 20]
    assert "more than 128 MB" in get_part(result, "sigmoid").findings[0].message
    assert get_review_notes(result)


@pytest.mark.parametrize(
    "code",
    [
        "import multiprocessing\nwith multiprocessing.Pool(2) as pool:\n"
        "    ONE = pool.map(abs, [-1])[0]",
        "import subprocess\nONE = int(subprocess.check_output(['echo', '1']))",
    ],
)
def test_a_denial_in_top_level_code_is_reviewed(grade, code):
    result = grade(f"{code}\n{prepend_code('X = X * ONE')}")
    assert get_scores(result) == [15, 35, 30, 0]
    assert "sandbox" in [
        finding.kind for finding in get_part(result, "predict_one_vs_all").findings
    ]
    assert get_review_notes(result)
