"""One student: the report, the files, the attempts and the history.

An id may hold slashes and dots, so it is a query parameter and no part of the path.
"""

from flask import Blueprint, request
from werkzeug import Response

from grader.classroom.hashing import compute_hash
from grader.classroom.review.errors import NotFoundError
from grader.classroom.service import StudentView
from grader.report.html import render_report
from grader.submission.records import File
from grader.web.context import get_service
from grader.web.forms import read_integer_argument
from grader.web.rendering.report import render_report_sections
from grader.web.responses import send_attachment
from grader.web.templating import render_page

blueprint = Blueprint("student", __name__, url_prefix="/student")

MAX_EXPANDED_FILE_COUNT = 5


@blueprint.get("")
def show_student() -> str:
    service = get_service()
    view = service.get_student(request.args["id"])
    attempt_number = _read_attempt_number(view)
    record = view.attempt_results[attempt_number]
    is_counted = attempt_number == view.counted_attempt.number
    result = view.result if is_counted else record.result
    upload = service.get_upload(view.record.id, attempt_number)
    graded_names = {source.file for source in record.result.sources}
    graded_files = [file for file in upload.files if file.name in graded_names]
    return render_page(
        "student.html",
        view=view,
        attempt_number=attempt_number,
        is_counted=is_counted,
        record=record,
        result=result,
        report=render_report_sections(result),
        upload=upload,
        expanded_files=(graded_files or upload.files)[:MAX_EXPANDED_FILE_COUNT],
        flags={compute_hash(flag.encode()): flag for flag in view.review_flags},
        history=service.get_history(view.record.id),
    )


@blueprint.get("/report")
def download_report() -> Response:
    view = get_service().get_student(request.args["id"])
    return send_attachment(render_report(view.result).encode(), f"{view.record.file_stem}.html")


@blueprint.get("/file")
def show_file() -> str:
    view = get_service().get_student(request.args["id"])
    return render_page(
        "file.html", view=view, attempt_number=_read_attempt_number(view), file=_find_file(view)
    )


@blueprint.get("/download")
def download_file() -> Response:
    file = _find_file(get_service().get_student(request.args["id"]))
    return send_attachment(file.data, file.name)


def _read_attempt_number(view: StudentView) -> int:
    number = read_integer_argument("attempt", view.counted_attempt.number)
    if number not in view.attempt_results:
        raise NotFoundError(f"{view.record.id} has no attempt {number}.")
    return number


def _find_file(view: StudentView) -> File:
    files = get_service().get_upload(view.record.id, _read_attempt_number(view)).files
    index = read_integer_argument("index")
    if index >= len(files):
        raise NotFoundError(f"The attempt has no file with index={index}.")
    return files[index]
