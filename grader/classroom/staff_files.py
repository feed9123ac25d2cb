"""The files under staff/: each attempt's exact source, and the cases that it failed."""

from collections.abc import Iterator
from pathlib import PurePath

from grader.classroom.filenames import reserve_filename
from grader.classroom.service import StudentView
from grader.classroom.store import Store
from grader.lms.filenames import casefold_unicode, sanitise_filename
from grader.lms.spreadsheet import encode_csv
from grader.report.terminal import explain_failure
from grader.report.text import escape_line, format_score
from grader.results import GradingRecord
from grader.submission.records import Upload

MAX_UNGRADED_FILE_COUNT = 5  # files to show of an attempt in which nothing could be graded


def build_staff_files(view: StudentView, store: Store) -> dict[str, bytes]:
    """Return the files of `view`'s student, by path within their directory."""
    files = {}
    for attempt in view.attempts:
        prefix = "" if attempt is view.counted_attempt else f"attempts/{attempt.number}/"
        upload = store.get_upload(attempt.upload_hash) if attempt.upload_hash else Upload()
        for path, data in _build_attempt_files(view.attempt_results[attempt.number], upload):
            files[prefix + path] = data
    if len(view.attempts) > 1:
        files["attempts.csv"] = b"".join(encode_csv(_build_attempt_rows(view)))
    return files


def _build_attempt_rows(view: StudentView) -> Iterator[list[str]]:
    yield ["attempt", "counts", "raw_score", "late", "download", "files"]
    for attempt in view.attempts:
        result = view.attempt_results[attempt.number].result
        yield [
            str(attempt.number),
            "yes" if attempt is view.counted_attempt else "",
            "" if result.grader_failed else format_score(result.raw_score),
            "yes" if attempt.student.late else "",
            PurePath(next(iter(attempt.downloads))).name,
            "; ".join(file.file for file in attempt.student.files if file.status != "ignored"),
        ]


def _build_attempt_files(graded: GradingRecord, upload: Upload) -> Iterator[tuple[str, bytes]]:
    contents = {file.name: file.data for file in upload.files}
    graded_names = [source.file for source in graded.result.sources if source.file in contents]
    used_paths: set[str] = set()
    directory_names: dict[str, str] = {}
    for name in dict.fromkeys(graded_names or list(contents)[:MAX_UNGRADED_FILE_COUNT]):
        yield f"source/{_make_safe_path(name, used_paths, directory_names)}", contents[name]
    if failed_cases := "\n".join(_format_failed_cases(graded)):
        yield "failed-cases.txt", failed_cases.encode()
    if graded.traceback:
        yield "grader-error.txt", graded.traceback.encode(errors="backslashreplace")


def _format_failed_cases(graded: GradingRecord) -> Iterator[str]:
    for part in graded.result.parts:
        if titles := [
            escape_line(check.title) for check in part.checks if check.status == "failed"
        ]:
            yield f"== {part.name}: public cases ==\n"
            yield "".join(f"  {title}\n" for title in titles)
            yield "A check's hidden cases are run only once its public ones pass.\n"
    for hidden in graded.hidden_failures:
        yield f"== {hidden.part}: {escape_line(hidden.check)} (not shown to the student) ==\n"
        yield explain_failure(hidden.failure) + "\n"


def _make_safe_path(name: str, used_paths: set[str], directory_names: dict[str, str]) -> str:
    """Flatten `name` to one directory at most, so that the path is never too long."""
    directory, _, base_name = name.rpartition("/")
    if directory and directory not in directory_names:
        directory_names[directory] = reserve_filename(directory.replace("/", "_"), used_paths)
    prefix = directory_names[directory] + "/" if directory else ""
    path = prefix + sanitise_filename(base_name)
    while casefold_unicode(path) in used_paths:
        path = f"{prefix}{len(used_paths)}-{path.removeprefix(prefix)}"
    used_paths.add(casefold_unicode(path))
    return path
