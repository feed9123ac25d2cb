"""Writes a self-check's report and JSON, never overwriting the submission."""

import os
import tempfile
from pathlib import Path

from grader.assignment.course import PUBLIC_FILES
from grader.errors import UsageError
from grader.results import Result
from grader.submission.files.filenames import is_code

DEFAULT_REPORT = Path("grader-report.html")


def require_safe_output(submission_path: Path, *output_paths: Path | None) -> None:
    """Raise UsageError if writing `output_paths` could overwrite a submission or an exercise."""
    paths = [path for path in output_paths if path]
    if len({path.resolve() for path in paths}) < len(paths):
        raise UsageError(f"The report and the JSON cannot both be written to {paths[0]}.")
    for path in paths:
        if path.is_dir():
            raise UsageError(
                f"{path} is a directory. Name a file, such as {path / DEFAULT_REPORT}."
            )
        resolved_path = path.resolve()
        if resolved_path.name in (*PUBLIC_FILES, "README.md"):
            raise UsageError(f"{path} belongs to the exercise, so nothing is written over it.")
        if (
            is_code(resolved_path.name)
            or resolved_path.suffix.lower() == ".zip"
            or resolved_path == submission_path.resolve()
        ):
            raise UsageError(f"{path} may hold your work, so nothing is written over it.")


def find_writable_path(report_path: Path) -> Path:
    """Return `report_path`, or a path in a temporary directory if it is not writable."""
    try:
        report_path.open("ab").close()
    except OSError:
        return Path(tempfile.mkdtemp(prefix="report-"), report_path.name)
    return report_path


def save_result(result: Result, report_path: Path | None, json_path: Path | None = None) -> None:
    from grader.report.html import render_report
    from grader.report.json import build_submission_entry, encode_results

    for path in filter(None, (report_path, json_path)):
        path.parent.mkdir(parents=True, exist_ok=True)
    if report_path:
        report_path.write_text(render_report(result), encoding="utf-8")
    if json_path:
        link = _make_relative_link(report_path, json_path.parent) if report_path else None
        entries = [build_submission_entry(result, link)]
        json_path.write_bytes(encode_results(result.assignment, result.build, entries))


def _make_relative_link(path: Path, base_directory: Path) -> str:
    is_same_drive = path.resolve().drive == base_directory.resolve().drive
    return Path(
        os.path.relpath(path, base_directory) if is_same_drive else path.resolve()
    ).as_posix()
