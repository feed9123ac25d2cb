"""Exporting made-up scores for a download, without grading it."""

import csv
import io
import zipfile
from functools import partial

from msgspec.structs import replace

from grader.assignment.records import Exercise, Part
from grader.lms.adapter import ScoreRecord
from grader.lms.download import open_download
from grader.lms.export import ExportTarget, export_scores
from grader.scoring.totals import build_error_record
from tests.classroom.factories import write_zip

EXERCISE = Exercise(1, "hw", "Homework", "b", (), (), (Part("solve", 10, ("x",), 1),))


def build_result(student):
    """Return a result whose report has a title that names `student`."""
    return replace(build_error_record(EXERCISE, "", "").result, title=f"Report on {student.id}")


def export_download(directory, lms, scores_by_filename, gradebook_text, **options):
    """Export to `lms` a download in which each file earns its score out of 10."""
    download_path = write_zip(directory / "download.zip", dict.fromkeys(scores_by_filename, ""))
    with open_download(download_path, EXERCISE) as download:
        students = [student for attempt in download.attempts for student in attempt.students]
    records = [
        ScoreRecord(
            student, scores_by_filename[student.files[0].file], partial(build_result, student)
        )
        for student in students
    ]
    (directory / "gradebook.csv").write_bytes(gradebook_text.encode())
    output_directory = directory / "upload"
    return export_scores(
        lms,
        records,
        assignment_name=EXERCISE.name,
        assignment_title=EXERCISE.title,
        max_score=10,
        gradebook_path=directory / "gradebook.csv",
        target=ExportTarget(
            output_directory,
            create_file=lambda name: (output_directory / name).open("wb"),
            remove_file=lambda name: (output_directory / name).unlink(missing_ok=True),
        ),
        **options,
    )


def parse_csv(text):
    return list(csv.reader(io.StringIO(text, newline="")))


def read_upload(export):
    return parse_csv(export.gradebook.read_bytes().decode())


def read_feedback(export):
    with zipfile.ZipFile(export.feedback) as archive:
        return [(name, archive.read(name).decode()) for name in archive.namelist()]


def get_skip_reasons(export):
    return {student.id: student.reason for student in export.skipped}


def group_by_student(download):
    """Return the attempts in `download` of each student id, the earliest first."""
    attempts_by_id = {}
    for attempt in download.attempts:
        for student in attempt.students:
            attempts_by_id.setdefault(student.id, []).append(attempt)
    for attempts in attempts_by_id.values():
        attempts.sort(key=lambda attempt: attempt.order_key)
    return attempts_by_id
