"""The submitted data files that the code refers to."""

import re
from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import replace

from grader.submission import limits
from grader.submission.files import filenames
from grader.submission.records import File, Upload
from grader.submission.statements import TopLevelStatement

_FILE_NAME = re.compile(r"[^\n]{1,200}\.[A-Za-z]\w{0,7}")


def find_file_names(statements: Iterable[TopLevelStatement]) -> list[str]:
    return [
        text
        for statement in statements
        for text in statement.def_use.strings
        if _FILE_NAME.fullmatch(text)
    ]


def find_course_file(path: str, course_names: Collection[str]) -> str | None:
    """The one of `course_names` that `path` is a copy of, in whichever directory it lies."""
    base_name = filenames.get_base_name(path).lower()
    matches = [name for name in course_names if filenames.get_base_name(name).lower() == base_name]
    if base_name == "__init__.py":
        matches = [name for name in matches if f"/{path}".endswith(f"/{name}")]
    return max(matches, key=lambda name: f"/{path}".endswith(f"/{name}"), default=None)


def replace_course_files(upload: Upload, course_names: Collection[str]) -> Upload:
    """`upload` without copies of `course_names`, and with a placeholder for each data file."""
    if not course_names:
        return upload
    files = [file for file in upload.files if not find_course_file(file.name, course_names)]
    files += [File(name, b"") for name in course_names if not filenames.is_code(name)]
    skipped = [pair for pair in upload.skipped if not find_course_file(pair[0], course_names)]
    return replace(upload, files=tuple(files), skipped=tuple(skipped))


class DataFileIndex:
    def __init__(self, upload: Upload) -> None:
        self._files = upload.files
        self._files_by_base_name: dict[str, list[File]] = {}
        for file in upload.files:
            if not filenames.is_code(file.name):
                self._files_by_base_name.setdefault(
                    filenames.get_base_name(file.name).lower(), []
                ).append(file)

    def find_mentioned(self, statements: Sequence[TopLevelStatement]) -> list[File]:
        """As `find_named_files`, plus files whose stem or name is a string in `statements`."""
        files = {file.name: file for file in self.find_named_files(statements)}
        strings = {
            (filenames.get_directory(statement.module.path), filenames.get_base_name(text))
            for statement in statements
            for text in statement.def_use.strings
        }
        for directory in {directory for directory, _ in strings}:
            prefix = f"{directory}/".lstrip("/")
            for file in self._files:
                name = filenames.get_base_name(file.name)
                spellings = [name] if filenames.is_code(name) else [name, name.partition(".")[0]]
                is_mentioned = any((directory, text) in strings for text in spellings)
                if is_mentioned and file.name.startswith(prefix):
                    path = file.name.removeprefix(prefix)
                    files.setdefault(path, File(path, file.data[: limits.MAX_DATA_FILE_BYTES]))
        return list(files.values())

    def find_named_files(self, statements: Iterable[TopLevelStatement]) -> list[File]:
        """Each file that `statements` name, under every path by which they may open it."""
        named_files = {}
        for statement in statements:
            for text in find_file_names([statement]):
                components = [component for component in text.split("/") if component != "."]
                files = self._files_by_base_name.get(components[-1].lower())
                if (
                    not files
                    or "" in components
                    or ".." in components
                    or re.search(r"[\\:\0]", text)
                ):
                    continue
                prefix = f"{filenames.get_directory(statement.module.path)}/".lstrip("/")
                name = "/".join(components)
                file = max(
                    files,
                    key=lambda candidate: (
                        candidate.name == prefix + name,
                        candidate.name.startswith(prefix),
                    ),
                )
                # The second name is for a path that is joined from components.
                for path in (name, file.name.removeprefix(prefix)):
                    named_files[path] = File(path, file.data)
        return list(named_files.values())
