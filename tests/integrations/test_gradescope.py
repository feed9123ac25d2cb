"""The autograder zip, run as Gradescope runs it, under a temporary root."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest
import yaml

import grader
from tests.support import CORRECT, PORTABLE, ROOT, replace_function_body, replace_once

pytestmark = pytest.mark.skipif(PORTABLE or os.geteuid() != 0, reason="needs root on Linux")

DUE_DATE = "2027-02-01T23:00:00.000000-08:00"
# Runs a command as it would run on a kernel that has no Landlock.
WITHOUT_LANDLOCK = """
import errno, os, sys, pyseccomp
rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
rules.add_rule(pyseccomp.ERRNO(errno.ENOSYS), "landlock_create_ruleset")
rules.load()
os.execv(sys.argv[1], sys.argv[1:])
"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    course = tmp_path_factory.mktemp("course")
    shutil.copytree(ROOT / "reference/one_vs_all", course / "reference/one_vs_all")
    spec = course / "reference/one_vs_all/assignment.yaml"
    configuration = yaml.safe_load(spec.read_bytes()) | {"late": {"percent_per_day": 10}}
    spec.write_text(yaml.safe_dump(configuration, sort_keys=False), encoding="utf-8")
    grader.build("one_vs_all", course)
    archive = grader.package("gradescope", "one_vs_all", course, course)

    home, tools = tmp_path_factory.mktemp("home"), tmp_path_factory.mktemp("tools")
    (tools / "apt-get").symlink_to(shutil.which("false"))  # this machine is not to be changed
    environment = os.environ | {
        "HOME": str(home),
        "XDG_CONFIG_HOME": os.environ.get("XDG_CONFIG_HOME", str(Path.home() / ".config")),
        "PATH": f"{tools}:{Path(sys.executable).parent}:{os.environ['PATH']}",
        "UV_PYTHON_DOWNLOADS": "never",
    }
    with tempfile.TemporaryDirectory() as directory:  # other users cannot read tmp_path
        root = Path(directory)
        with zipfile.ZipFile(archive) as zipped:
            zipped.extractall(root / "source")
            for script in ("setup.sh", "run_autograder"):
                shutil.copy(root / "source" / script, root)
                (root / script).chmod(zipped.getinfo(script).external_attr >> 16)
        process = subprocess.run([root / "setup.sh"], env=environment, capture_output=True)
        if b"No interpreter found" in process.stderr and not os.environ.get("CI"):
            pytest.skip("needs a Python 3.11 or newer that every user can read")
        assert process.returncode == 0, process.stderr
        assert not list(home.iterdir())
        yield root


def submit(root, source, *, landlock=True, submitted_at=DUE_DATE, users=()):
    """Run the autograder on `source`. Return the completed process and its results.json."""
    for directory in (root / "submission", root / "results"):
        directory.mkdir(exist_ok=True)
    for directory in (root / "submission", root / "results", root / "source"):
        directory.chmod(0o777)
    (root / "submission/one_vs_all.py").write_text(source, encoding="utf-8")
    metadata = {"created_at": submitted_at, "assignment": {"due_date": DUE_DATE}, "users": users}
    (root / "submission_metadata.json").write_text(json.dumps(metadata), encoding="utf-8")
    wrapper = [] if landlock else [sys.executable, "-c", WITHOUT_LANDLOCK]
    process = subprocess.run([*wrapper, root / "run_autograder"], cwd=root, capture_output=True)
    results = root / "results/results.json"
    return process, json.loads(results.read_bytes()) if results.exists() else None


def test_a_mistake_is_scored_and_explained_as_in_grade(root, grade):
    source = replace_once("np.sum(w[1:] ** 2)", "np.sum(w ** 2)")
    _, results = submit(root, source)
    expected = grade(source)
    assert results["score"] == expected.score < 100
    assert [(test["name"], test["score"], test["max_score"]) for test in results["tests"]] == [
        (part.name, part.score, part.max_score) for part in expected.parts
    ]
    assert "theta[0]" in results["tests"][1]["output"]
    assert {entry["output_format"] for entry in (results, *results["tests"])} == {"text"}


@pytest.mark.parametrize("landlock", [True, False])
def test_student_code_cannot_reach_the_reference_or_the_results(root, landlock):
    attempts = [
        (str(root / "source/reference/one_vs_all/solution.py"), "r"),
        (str(root / "submission_metadata.json"), "r"),
        (str(root / "results/mine.json"), "w"),
        (str(root / "runtime/venv/pyvenv.cfg"), "a"),
    ]
    body = f"""
        import os
        assert {landlock} or os.getuid() != 0
        for path, mode in {attempts}:
            try:
                open(path, mode)
            except PermissionError:
                continue
            raise RuntimeError(path)
        return 1 / (1 + np.exp(-z))
    """
    process, results = submit(root, replace_function_body("sigmoid", body), landlock=landlock)
    assert process.returncode == 0, process.stderr
    assert results["score"] == 100, results["output"]


def test_nothing_from_a_hidden_case_is_shown(root, assignment):
    public = {
        str(case.inputs["z"]) for check in assignment.public.parts["sigmoid"] for case in check
    }
    body = f"""
        if str(z) not in {public}:
            print("SEC" + "RET", z)
            raise ValueError("SEC" + "RET")
        return 1 / (1 + np.exp(-z))
    """
    process, results = submit(root, replace_function_body("sigmoid", body))
    assert results["tests"][0]["score"] < 15
    assert "SECRET" not in f"{results}{process.stdout}{process.stderr}"


@pytest.mark.parametrize(
    ("submitted_at", "users", "score"),
    [
        ("2027-02-02T07:00:00+00:00", [], 100),
        ("2027-02-02T23:00:01-08:00", [{"name": "Ada"}], 80),
        (
            "2027-02-03T10:00:00-08:00",
            [{}, {"assignment": {"due_date": "2027-02-04T00:00:00Z"}}],
            100,
        ),
    ],
)
def test_the_late_policy_and_extensions(root, submitted_at, users, score):
    _, results = submit(root, CORRECT, submitted_at=submitted_at, users=users)
    assert results["score"] == score
    assert ("2 days late" in results["output"]) == (score < 100)


def test_an_empty_file_gets_an_explained_zero(root):
    _, results = submit(root, "")
    assert results["score"] == 0
    assert "empty" in results["output"]


def test_a_grader_error_gives_no_score(root):
    submit(root, CORRECT)
    [module] = root.glob("runtime/venv/lib/*/site-packages/grader/scoring/scorer.py")
    original_source = module.read_bytes()
    module.write_bytes(original_source + b"\nscore_parts = None\n")
    try:
        process, results = submit(root, CORRECT)
    finally:
        module.write_bytes(original_source)
    assert (process.returncode, results) == (1, None)
    assert b"No score was given. The grader itself failed." in process.stderr
