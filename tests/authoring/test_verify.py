import re
import shlex
import shutil

import pytest

import grader
from grader.assignment.course import list_reference_names
from tests.authoring.support import get_faults
from tests.support import ROOT, run_grader

SOLUTION = """
    import numpy as np


    def scaled(x, factor):
        return factor * np.cumsum(x) + np.arange(len(x))
"""
SPEC = "parts:\n  scaled:\n    points: 10\n    inputs: {x: [n], factor: {between: [2, 5]}}\n"
MISTAKE = '@mistake("scaled", "slips")\ndef {}(x, factor):\n    """Why."""\n    return {}\n'


def build_demo(course):
    grader.build("demo", course)
    return course


@pytest.mark.parametrize("name", list_reference_names(ROOT))
def test_each_bundled_assignment_is_sound_and_catches_98_percent_of_mutants(name):
    proofs = grader.verify(name, ROOT)
    assert [proof.faults for proof in proofs if proof.faults] == []
    killed, changed = map(int, re.search(r"(\d+) of (\d+)", proofs[-1].claim).groups())
    assert changed > 500 and killed >= 0.98 * changed


def test_a_new_assignment_builds_verifies_and_has_its_own_seed(tmp_path):
    for command in ("new demo", "new other", "build", "verify demo"):
        assert run_grader(*command.split(), cwd=tmp_path).returncode == 0
    assert "demo" in run_grader("list", cwd=tmp_path).stdout
    specs = [file.read_text(encoding="utf-8") for file in tmp_path.glob("reference/*/*.yaml")]
    assert len({re.search(r"seed: \w+", spec)[0] for spec in specs}) == 2
    for name in ("demo", "random", "two words"):
        assert run_grader("new", name, cwd=tmp_path).returncode == 2
    (tmp_path / "reference/demo/handout.md").write_bytes(b"changed")
    stale = run_grader("verify", "demo", cwd=tmp_path)
    assert stale.returncode == 1 and "grader build demo" in stale.stdout


def test_an_input_that_never_varies_leaves_survivors(write_reference):
    course = build_demo(write_reference(SPEC.replace("{between: [2, 5]}", "1.0"), SOLUTION))
    mutation = grader.verify("demo", course)[-1]
    assert (
        "no check catches: solution.py, line 5: factor * np.cumsum(x) -> np.cumsum(x)"
        in mutation.remarks
    )


def test_a_mutant_that_only_hidden_cases_catch_is_a_fault(write_reference):
    # The two public cases are drawn first.
    cases = """
        import itertools

        calls = itertools.count()


        def drifting(rng):
            return {"x": rng.normal(size=3), "factor": 1.0 if next(calls) < 2 else 3.0}
    """
    spec = "parts:\n  scaled:\n    points: 10\n    recipe: drifting\n    edges: {}\n"
    assert "only hidden cases catch (add an example): solution.py, line 5" in get_faults(
        build_demo(write_reference(spec, SOLUTION, cases=cases))
    )


def test_mistakes_must_be_caught_and_told_apart(write_reference):
    right = "factor * x.cumsum() + range(len(x))"
    mistakes = "from grader import mistake\n" + "".join(
        MISTAKE.format(*arguments)
        for arguments in (("harmless", right), ("one", "x"), ("twin", "1 * x"))
    )
    fault_text = get_faults(build_demo(write_reference(SPEC, SOLUTION, mistakes=mistakes)))
    assert "harmless passes every public case" in fault_text
    assert "one gives the same outputs as twin" in fault_text


def test_a_wrong_alternative_and_a_nondeterministic_solution_are_faults(write_reference):
    course = write_reference(
        SPEC, SOLUTION.replace("np.arange(len(x))", "np.random.default_rng().random()")
    )
    (course / "reference/demo/alternatives").mkdir()
    (course / "reference/demo/alternatives/lazy.py").write_bytes(b"def scaled(x, f):\n    return x")
    fault_text = get_faults(build_demo(course))
    assert "lazy.py gets 0 of 10" in fault_text and "gave other values" in fault_text


def test_leaks_are_found(write_reference):
    course = build_demo(write_reference(SPEC, SOLUTION))
    assert get_faults(course) == ""
    for name in ("assignment.yaml", "hidden.msgpack"):
        shutil.copy(course / "reference/demo" / name, course / "exercises/demo")
    shutil.copy(course / "reference/demo/solution.py", course / "exercises/demo/demo.py")
    fault_text = get_faults(course)
    for message in ("the secret seed", "a hidden case", "line 5 of solution.py", "demo.py gets 10"):
        assert message in fault_text


def test_the_guide_works_as_written(tmp_path):
    guide = (ROOT / "docs/authoring.md").read_text(encoding="utf-8")
    first, last = re.findall(r"^```\n(grader.*?)\n```", guide, re.S | re.M)
    assert run_grader(*first.split()[1:], cwd=tmp_path).returncode == 0
    directory = tmp_path / "reference/numerics"
    shutil.rmtree(directory / "alternatives")
    (directory / "handout.md").unlink()
    files = dict(
        re.findall(r"^`reference/numerics/(\S+)`[^\n]*\n\n```\w+\n(.*?)```", guide, re.S | re.M)
    )
    seed = re.search(r"seed: (\w+)", (directory / "assignment.yaml").read_text(encoding="utf-8"))[1]
    for name, text in files.items():
        (directory / name).write_text(text.replace("KEEP YOURS", seed), encoding="utf-8")
    solution = files.pop("solution.py")
    assert sum(text.count("\n") for text in files.values()) < 40
    for command in last.splitlines():
        process = run_grader(*command.split()[1:], cwd=tmp_path)
        assert process.returncode == 0, process.stdout + process.stderr

    def run_check(source):
        (tmp_path / "work.py").write_text(source, encoding="utf-8")
        return run_grader("check", "work.py", "--assignment", "numerics", cwd=tmp_path)

    assert run_check(solution.replace("@ v, v", "@ v, -v")).returncode == 0
    assert "end points full weight" in run_check(solution.replace("/ 2)", "* 0)")).stdout
    assert "line 6" in run_check(solution.replace("n + 1", "n")).stdout


def test_the_suggested_commands_quote_the_course_directory(tmp_path):
    (tmp_path / "my course").mkdir()
    output = run_grader("new", "demo", "--course", "my course", cwd=tmp_path).stdout
    commands = [shlex.split(line) for line in output.splitlines()[1:]]
    assert commands == [
        ["grader", command, "demo", "--course", "my course"] for command in ("build", "verify")
    ]
