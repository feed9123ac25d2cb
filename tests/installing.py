"""Helpers that create virtual environments, and detect files leaked from reference/."""

import io
import os
import subprocess
import sys
import zipfile

from tests.support import ROOT

SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def run_command(*command, cwd=None, exit_code=0):
    process = subprocess.run(
        command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace"
    )
    assert process.returncode == exit_code, process.stdout + process.stderr
    return process.stdout


def run_uv(*arguments, cwd=None):
    return run_command(sys.executable, "-m", "uv", *arguments, cwd=cwd)


def create_environment(directory, *requirements):
    """Install `requirements` into a new environment at `directory`. Return its scripts path."""
    run_uv("venv", "--no-project", "--python", sys.executable, directory)
    run_uv("pip", "install", "--python", directory, *requirements)
    return directory / SCRIPTS


def read_zip(data):
    """Return the files of the zip `data` by name, including those of nested wheels."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    for wheel in [name for name in files if name.endswith(".whl")]:
        files |= {f"{wheel}/{name}": content for name, content in read_zip(files[wheel]).items()}
    return files


def find_leaks(files, course=ROOT):
    """Return the names of `files` that are under reference/ or contain a secret of `course`."""
    secret_filenames = (
        "solution.py",
        "assignment.yaml",
        "hidden.msgpack",
        "mistakes.py",
        "cases.py",
    )
    secrets = [
        file.read_bytes()
        for name in secret_filenames
        for file in course.glob(f"reference/*/{name}")
    ]
    assert secrets and files
    return [
        name
        for name, data in files.items()
        if "reference" in name.split("/") or any(secret in data for secret in secrets)
    ]
