"""The package as students install it, used outside the checkout."""

import shutil
import tarfile
import urllib.request

import pytest

from tests.authoring.imported import create_nbgrader_cell, write_notebook
from tests.installing import create_environment, find_leaks, read_zip, run_command, run_uv
from tests.support import CORRECT, PORTABLE, ROOT
from tests.web.factories import read_grades, run_server


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository of the working tree, including uncommitted changes."""
    copy = tmp_path_factory.mktemp("repository")
    for directory in ("grader", "exercises", "reference"):
        shutil.copytree(
            ROOT / directory, copy / directory, ignore=shutil.ignore_patterns("__pycache__")
        )
    for file in ROOT.iterdir():
        if file.is_file() and file.name != ".git":
            shutil.copy(file, copy)
    settings = ("user.name=Test", "user.email=test@example.com", "commit.gpgsign=false")
    for command in (["init"], ["add", "."], ["commit", "-m", "Copy"]):
        run_command(
            "git",
            *(argument for setting in settings for argument in ("-c", setting)),
            *command,
            cwd=copy,
        )
    return copy


@pytest.fixture(scope="module")
def archives(repository, tmp_path_factory):
    output_directory = tmp_path_factory.mktemp("dist")
    run_uv("build", "--out-dir", output_directory, repository)  # the wheel is built from the sdist
    return next(output_directory.glob("*.whl")), next(output_directory.glob("*.tar.gz"))


def test_the_archives_hold_the_exercises_and_nothing_of_the_reference(archives, repository):
    wheel = read_zip(archives[0].read_bytes())
    with tarfile.open(archives[1]) as tar:
        sdist = {member.name: tar.extractfile(member).read() for member in tar if member.isfile()}
    assert {"grader/py.typed", "grader/exercises/one_vs_all/one_vs_all.ipynb"} <= set(wheel)
    templates = {path.relative_to(ROOT).as_posix() for path in ROOT.glob("grader/*/templates/*")}
    assert "grader/web/templates/app.js" in templates <= set(wheel)
    assert find_leaks(wheel | sdist, repository) == []


@pytest.mark.parametrize("origin", ["wheel", pytest.param("git", marks=pytest.mark.slow)])
def test_each_command_works_once_installed(origin, archives, repository, tmp_path):
    url = archives[0].as_uri() if origin == "wheel" else f"git+{repository.as_uri()}"
    grader = create_environment(tmp_path / "env", f"array-grader[web] @ {url}") / "grader"
    [package] = (tmp_path / "env").glob("[Ll]ib/**/site-packages/grader")
    installed = {
        file.relative_to(package.parent).as_posix(): file.read_bytes()
        for file in package.rglob("*")
        if file.is_file()
    }
    assert find_leaks(installed, repository) == []
    assert not (package.parent / "reference").exists()

    assert "one_vs_all" in run_command(grader, "list", cwd=tmp_path)
    run_command(grader, "start", "one_vs_all", cwd=tmp_path)
    exercise_directory = tmp_path / "one_vs_all"
    assert "not started" in run_command(grader, "check", cwd=exercise_directory, exit_code=1)
    (exercise_directory / "one_vs_all.py").write_text(CORRECT, encoding="utf-8")
    assert "100 / 100" in run_command(grader, "check", cwd=exercise_directory)
    assert (exercise_directory / "grader-report.html").is_file()

    # An instructor has the same installation, and no repository.
    for kind in ("student", "gradescope"):
        run_command(grader, "package", kind, "one_vs_all", "--course", repository, cwd=tmp_path)
        files = read_zip((tmp_path / f"dist/one_vs_all-{kind}.zip").read_bytes())
        packed = {name.partition(".whl/")[2]: data for name, data in files.items()}
        code = {name for name in installed if "/exercises/" not in name and ".pyc" not in name}
        assert all(packed[name] == installed[name] for name in code)

    cell = "### BEGIN SOLUTION\nanswer = 6 * 7\n### END SOLUTION"
    cells = [create_nbgrader_cell("q", cell), create_nbgrader_cell("t", "assert answer == 42", 2)]
    write_notebook(tmp_path / "source.ipynb", cells)
    (tmp_path / "class").mkdir()
    (tmp_path / "class/ada.py").write_text("answer = 42\n", encoding="utf-8")
    for command in ("import source.ipynb ps1", "build ps1"):
        run_command(grader, *command.split(), cwd=tmp_path)
    run_command(grader, "grade", "ps1", "class", *["--no-sandbox"] * PORTABLE, cwd=tmp_path)
    assert read_grades(tmp_path / "results")[""]["score"] == "2"
    with run_server(tmp_path / "results", program=[grader]) as server:
        opener = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())
        with opener.open(server.sign_in_url) as response:
            assert b"ada" in response.read()
