"""Submitted files that are not code, as parts of an answer: saved figures, scans and documents."""

import hashlib
import re
from collections.abc import Container, Iterable, Sequence

from grader.results import AnswerBlock
from grader.submission.answers.blocks import IMAGE_SUFFIXES, read_image_file
from grader.submission.files.filenames import is_code
from grader.submission.records import Upload

_MAX_SEARCHED_LENGTH = 100_000  # of an answer's text, for the names of files
_MAX_DOCUMENT_COUNT = 10
_DOCUMENT_SUFFIXES = ("pdf", "doc", "docx", "odt", "pages", "rtf", "tex", "md", "txt")
_HANDED_OUT_NAMES = ("readme.md", "start.txt", "requirements.txt")


class Attachments:
    def __init__(self, upload: Upload, course_files: Container[str]) -> None:
        """Files are known by their base names, as are `course_files`."""
        self._upload = upload
        self._data = {file.name.rpartition("/")[2]: file.data for file in upload.files}
        self._skip_reasons = {path.rpartition("/")[2]: reason for path, reason in upload.skipped}
        self._names = sorted(
            name
            for name in self._data.keys() | self._skip_reasons.keys()
            if "." in name and name not in course_files and not is_code(name)
        )

    def find_referenced(self, part_name: str, answer: Sequence[AnswerBlock]) -> list[AnswerBlock]:
        """The files that `answer` names and lacks, and images whose name is `part_name`."""
        texts = (block.content for block in answer if block.media_type.startswith("text/"))
        text = "\n".join(texts)[:_MAX_SEARCHED_LENGTH].casefold()
        image_names = {f"{part_name.casefold()}.{suffix}" for suffix in IMAGE_SUFFIXES}

        def is_referenced(name: str) -> bool:
            return name in image_names or bool(
                name in text and re.search(rf"(?<!\w){re.escape(name)}\b", text)
            )

        blocks = (self._create_block(n) for n in self._names if is_referenced(n.casefold()))
        return [block for block in blocks if block not in answer]

    def list_documents(self) -> list[AnswerBlock]:
        """The files in which the student may have written answers."""
        names = [
            name
            for name in self._names
            if name.rpartition(".")[2].casefold() in _DOCUMENT_SUFFIXES
            and name.casefold() not in _HANDED_OUT_NAMES
        ]
        return list(map(self._create_block, names[:_MAX_DOCUMENT_COUNT]))

    def _create_block(self, name: str) -> AnswerBlock:
        """A notice has a hash, so that two answers of "see report.pdf" are not scored as one."""
        if name not in self._data:
            digest = _compute_hash(file.data for file in self._upload.files)
            notice = f"See {name} in the download. It was not kept: {self._skip_reasons[name]}"
            return AnswerBlock("text/plain", f"{notice} (submission {digest}).")
        notice = f"See the submitted file {name} (SHA-256 {_compute_hash([self._data[name]])})."
        return read_image_file(name, self._data) or AnswerBlock("text/plain", notice)


def _compute_hash(chunks: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for chunk in chunks:
        digest.update(chunk)
    return digest.hexdigest()[:12]
