import ast
import json
import os
import shlex
import shutil
import sys
import zipfile
from importlib import metadata
from pathlib import Path

import pytest
from msgspec.structs import replace

import grader
from grader.assignment.course import read_exercise, read_public_files
from grader.assignment.versions import get_installed_versions
from grader.authoring.wheel import build_wheel
from tests.authoring.notebooks import create_code_cell, write_source
from tests.installing import find_leaks, read_zip, run_command, run_uv
from tests.support import CORRECT, ROOT, run_grader

NAME = "one_vs_all"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """With its own version of a bundled exercise, whose stub somebody has filled in."""
    course = tmp_path_factory.mktemp("course")
    reference = shutil.copytree(ROOT / "reference" / NAME, course / "reference" / NAME)
    (reference / "handout.md").write_text("# Our own version", encoding="utf-8")
    shutil.copy(reference / "solution.py", grader.build(NAME, course) / f"{NAME}.py")
    return course


@pytest.fixture(scope="module")
def archive(course):
    return grader.package("student", NAME, course, course / "dist")


@pytest.fixture
def directory(archive, tmp_path):
    with zipfile.ZipFile(archive) as zipped:
        zipped.extractall(tmp_path)
    return tmp_path / NAME


def test_the_zip_holds_one_exercise_and_no_solution(archive, course):
    files = read_zip(archive.read_bytes())
    assert find_leaks(files, course) == []
    assert {name.split("/")[-2] for name in files if name.endswith("/exercise.json")} == {NAME}
    assert files[f"{NAME}/{NAME}.ipynb"] == (course / f"exercises/{NAME}/{NAME}.ipynb").read_bytes()


def test_packaging_again_gives_the_same_zip(archive, course, tmp_path):
    process = run_grader("package", "student", NAME, "--course", course, "--out", tmp_path)
    assert process.returncode == 0, process.stderr
    assert (tmp_path / archive.name).read_bytes() == archive.read_bytes()


@pytest.mark.skipif(os.name == "nt", reason="follows the commands for macOS and Linux")
def test_the_zip_works_in_an_empty_environment(directory, course, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.base_prefix, "bin")), prepend=os.pathsep)
    monkeypatch.setenv("UV_PYTHON_DOWNLOADS", "never")
    lines = (directory / "START.txt").read_text(encoding="utf-8").splitlines()
    *_, create, install, check = (shlex.split(line) for line in lines if "/bin/" in line)
    for command in (create, install):
        run_uv(
            *command[1:], cwd=directory
        )  # the first two commands install uv, which is here already
    commands = directory / ".venv/bin"
    script = "import grader.assignment.versions as v; print(v.get_installed_versions([]))"
    installed = ast.literal_eval(run_command(commands / "python", "-c", script, cwd=directory))
    assert installed == read_exercise(directory).versions
    assert "not started" in run_command(*check, cwd=directory, exit_code=1)

    (directory / f"{NAME}.py").write_text(CORRECT, encoding="utf-8")
    (directory / "cases.msgpack").unlink()
    run_command(commands / "grader", "start", NAME, cwd=directory)
    assert read_public_files(directory) == read_public_files(course / "exercises" / NAME)
    output = run_command(*check, cwd=directory)
    assert "100 / 100" in output
    assert "Note" not in output
    assert " passed" in run_command(commands / "pytest", "-q", cwd=directory)


@pytest.mark.parametrize(
    ("kind", "prefix", "script"),
    [("student", f"{NAME}/", "START.txt"), ("gradescope", "", "setup.sh")],
)
def test_the_zips_install_the_versions_of_the_build(course, tmp_path, kind, prefix, script):
    copy = shutil.copytree(course, tmp_path / "course")
    file = copy / f"exercises/{NAME}/exercise.json"
    versions = {"Python": "3.13", "numpy": "2.1.3", "scipy": "1.14.1+local"}
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"versions": versions}))
    files = read_zip(grader.package(kind, NAME, copy, tmp_path).read_bytes())
    assert files[f"{prefix}requirements.txt"] == b"numpy==2.1.3\nscipy==1.14.1\n"
    assert b"--python 3.13 " in files[prefix + script]
    assert b"requirements.txt" in files[prefix + script]


def test_a_build_records_its_versions(course):
    assert read_exercise(course / "exercises" / NAME).versions == {
        "Python": "{}.{}".format(*sys.version_info),
        "numpy": metadata.version("numpy"),
        "scipy": metadata.version("scipy"),
    }
    assert get_installed_versions(["sklearn", "math", "absent_library"]).keys() == {
        "Python",
        "numpy",
        "scipy",
        "scikit-learn",
    }


def test_the_notebook_installs_the_wheel_that_lies_beside_it(directory):
    cells = json.loads((directory / f"{NAME}.ipynb").read_bytes())["cells"]
    lines = (line for cell in cells for line in cell["source"])
    [pattern] = [line.split()[-1] for line in lines if "%pip" in line]
    [wheel] = directory.glob(pattern)
    with zipfile.ZipFile(wheel) as zipped:
        assert "grader/integrations/jupyter.py" in zipped.namelist()


def test_the_wheel_requires_the_exercises_packages(assignment):
    _, data = build_wheel(replace(assignment.exercise, packages=("numpy", "sklearn")), {})
    [metadata_text] = [text for name, text in read_zip(data).items() if name.endswith("/METADATA")]
    assert b"\nRequires-Dist: scikit-learn\n" in metadata_text
    with pytest.raises(grader.UsageError, match="allows absent_library"):
        build_wheel(replace(assignment.exercise, packages=("absent_library",)), {})


def test_other_contents_make_another_version(assignment):
    assert (
        build_wheel(assignment.exercise, {"a": b"1"})[0]
        != build_wheel(assignment.exercise, {"a": b"2"})[0]
    )


@pytest.mark.parametrize(
    ("kind", "name", "out", "message"),
    [
        ("students", NAME, "dist", "Did you mean student"),
        ("student", "one_vs_al", "dist", "Did you mean one_vs_all"),
        ("student", NAME, Path(sys.executable), "is a file"),
        ("gradescope", NAME, f"exercises/{NAME}", "part of the assignment"),
    ],
)
def test_unusable_arguments(course, kind, name, out, message):
    with pytest.raises(grader.UsageError, match=message):
        grader.package(kind, name, course, course / out)


def test_a_stale_build_is_not_packaged(course, tmp_path):
    stale = shutil.copytree(course, tmp_path / "course")
    (stale / "reference" / NAME / "handout.md").write_text("# Changed", encoding="utf-8")
    with pytest.raises(grader.UsageError, match="changed since it was built"):
        grader.package("student", NAME, stale, tmp_path)


def test_the_student_zip_names_the_packages_that_only_the_notebook_imports(tmp_path):
    cells = [create_code_cell("import json, numpy\nimport yaml.nodes"), create_code_cell("n = 3")]
    course = write_source(tmp_path, "parts: {n: {points: 1}}", cells)
    grader.build("demo", course)
    files = read_zip(grader.package("student", "demo", course, tmp_path / "dist").read_bytes())
    assert b": notebook PyYAML\n" in files["demo/START.txt"]
    assert b"yaml" not in files["demo/requirements.txt"].lower()
