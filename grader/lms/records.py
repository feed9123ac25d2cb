"""Records of a download's students and files. Their encoded field names are stored: keep them."""

from typing import Literal

from msgspec import Struct, field

PLAIN_ORIGIN = "plain"  # the `Student.origin` of a download that comes from no LMS
LMS_RECORD_REASON = "it is the LMS's own record"  # a `FileStatus.reason`


class FileStatus(Struct, frozen=True):
    """How one file of a download was used. Only a file that no student wrote is `ignored`."""

    file: str
    status: Literal["graded", "superseded", "skipped", "ignored"]
    reason: str = ""


class Student(Struct, frozen=True):
    """A student, as one attempt in a download describes them."""

    id: str
    origin: str = PLAIN_ORIGIN  # the name of the adapter that parsed the download
    name: str = ""
    email: str = ""
    late: bool = False
    # Sorts a later attempt after an earlier one, across downloads of one origin. Empty if unknown.
    attempt_key: str = field(default="", name="attempt")
    review_flags: tuple[str, ...] = field(default=(), name="doubts")
    files: tuple[FileStatus, ...] = ()
