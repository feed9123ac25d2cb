"""Finding built exercises and loading them. Only reading the cases needs NumPy."""

import hashlib
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from grader.assignment.records import FORMAT, Assignment, Cases, Exercise
from grader.assignment.versions import require_packages
from grader.errors import UsageError, format_suggestion

EXERCISE_FILE = "exercise.json"
CASES_FILE = "cases.msgpack"
JUDGES_FILE = "judges.py"
DRIVERS_FILE = "drivers.py"
HIDDEN_DRIVERS_FILE = "hidden_drivers.py"  # it stays in reference/NAME/
ASSERTIONS_FILE = "assertions.py"  # the tests of questions; it stays there too
HIDDEN_FILE = "hidden.msgpack"
SPEC_FILE = "assignment.yaml"
SOLUTION_FILE = "solution.py"
SOLUTION_NOTEBOOK = "solution.ipynb"  # it may stand in place of SOLUTION_FILE
PUBLIC_FILES = (EXERCISE_FILE, CASES_FILE, JUDGES_FILE, DRIVERS_FILE)

# What editors and file managers leave in a directory.
_IGNORED_FILES = re.compile(r"(^|/)([.#]|__pycache__|Thumbs\.db|desktop\.ini)|~$")
_PACKAGE = Path(__file__).resolve().parent.parent
# Inside the package once installed; beside it in a checkout.
BUNDLED_DIRECTORY = (
    _PACKAGE if (_PACKAGE / "exercises").is_dir() else _PACKAGE.parent
) / "exercises"


class DamagedFileError(UsageError):
    pass


class _Versioned(msgspec.Struct):
    format: int


def parse_exercise(data: bytes, where: object) -> Exercise:
    try:
        if msgspec.json.decode(data, type=_Versioned).format > FORMAT:
            raise UsageError(f"{where} was built by a newer grader. Upgrade array-grader.")
        return msgspec.json.decode(data, type=Exercise)
    except msgspec.DecodeError as error:
        raise DamagedFileError(f"{where} is damaged ({error}). Get a fresh copy of it.") from None


def read_exercise(directory: Path) -> Exercise:
    return parse_exercise((directory / EXERCISE_FILE).read_bytes(), directory / EXERCISE_FILE)


def find_exercise_directories(*nearby: Path) -> dict[str, Path]:
    """By name: those in the `nearby` directories, then this course's, then the bundled ones."""
    paths: dict[str, Path] = {}
    for directory in nearby:
        if (directory / EXERCISE_FILE).is_file():
            paths.setdefault(read_exercise(directory).name, directory)
    for search_directory in (Path("exercises"), BUNDLED_DIRECTORY):
        for file in sorted(search_directory.glob(f"*/{EXERCISE_FILE}")):
            paths.setdefault(file.parent.name, file.parent)
    return paths


def find_exercise(name: str, *nearby: Path) -> Path:
    directories = find_exercise_directories(*nearby)
    if name in directories:
        return directories[name]
    if (Path("reference") / name / SPEC_FILE).is_file():
        raise UsageError(f"{name} is not built yet. Run: grader build {name}")
    hint = format_suggestion(name, directories) or f" There are: {', '.join(directories)}."
    raise UsageError(f"There is no exercise named {name}.{hint}")


def list_reference_names(course: Path) -> list[str]:
    return sorted(file.parent.name for file in course.glob(f"reference/*/{SPEC_FILE}"))


def find_reference(course: Path, name: str) -> Path:
    names = list_reference_names(course)
    if name in names:
        return course / "reference" / name
    hint = format_suggestion(name, names) or (
        f" It has: {', '.join(names)}." if names else " Name the course's directory with --course."
    )
    raise UsageError(f"There is no reference/{name} in {course.resolve()}.{hint}")


def read_source_files(reference: Path) -> dict[str, bytes]:
    """What a build is made from, by relative path."""
    paths = sorted((file.relative_to(reference).as_posix(), file) for file in reference.rglob("*"))
    return {
        n: file.read_bytes() for n, file in paths if file.is_file() and not _IGNORED_FILES.search(n)
    }


def _remove_saved_state(notebook: bytes) -> bytes:
    """What a build reads of `notebook`, so that running and saving it leaves the build fresh."""
    try:
        cells = [
            (
                cell["cell_type"],
                "".join(cell["source"]),
                cell.get("metadata", {}).get("tags") or [],
                cell.get("attachments") or {},
            )
            for cell in json.loads(notebook)["cells"]
        ]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return notebook
    return json.dumps(cells, sort_keys=True).encode()


def compute_build_id(reference: Path) -> str:
    digest = hashlib.sha256()
    for name, stored in read_source_files(reference).items():
        if name != HIDDEN_FILE:
            data = stored.replace(b"\r\n", b"\n")  # Git may change line endings on checkout
            data = _remove_saved_state(data) if name == SOLUTION_NOTEBOOK else data
            digest.update(f"{name}\0{len(data)}\0".encode() + data)
    return digest.hexdigest()[:12]


def _require_fresh(exercise: Exercise, reference: Path) -> None:
    if exercise.build != compute_build_id(reference):
        name = exercise.name
        raise UsageError(f"reference/{name} changed since it was built. Run: grader build {name}")


def read_course_exercise(course: Path, name: str) -> Exercise:
    reference = find_reference(course, name)
    directory = course / "exercises" / name
    if not (directory / EXERCISE_FILE).is_file() or not (reference / HIDDEN_FILE).is_file():
        raise UsageError(f"{name} is not built yet. Run: grader build {name}")
    exercise = read_exercise(directory)
    _require_fresh(exercise, reference)
    return exercise


def _parse_cases(data: bytes, exercise: Exercise, file: str) -> Cases:
    from grader.assignment.case_files import unpack_cases
    from grader.values.codec import DecodeError

    with suppress(DecodeError):
        cases = unpack_cases(data)
        if cases.build == exercise.build:
            return cases
    raise UsageError(
        f"The {file} of {exercise.name} is missing, damaged or from another build. Students: run "
        f"grader start {exercise.name} again. Instructors: run grader build {exercise.name}."
    )


def read_public_files(directory: Path) -> dict[str, bytes]:
    """All that a self-check needs of an exercise directory."""
    files = (directory / name for name in PUBLIC_FILES)
    return {file.name: file.read_bytes() for file in files if file.is_file()}


def _compute_checksum(*contents: bytes) -> str:
    digests = b"".join(hashlib.sha256(content).digest() for content in contents)
    return hashlib.sha256(digests).hexdigest()


def compute_file_checksum(path: Path) -> str:
    """Of the data file or support module at `path`. Git may change its line endings."""
    digest = hashlib.sha256()
    with path.open("rb") as stream:
        while chunk := stream.read(2**20):
            digest.update(chunk.replace(b"\r", b""))
    return digest.hexdigest()


def is_intact_file(path: Path, checksum: str) -> bool:
    return path.is_file() and compute_file_checksum(path) == checksum


def require_intact_file(path: Path, checksum: str) -> None:
    if not is_intact_file(path, checksum):
        raise UsageError(
            f"{path} is missing or differs from the course's copy, which grading uses. "
            "Students: copy it from the course's download. Instructors: run grader build."
        )


def parse_assignment(files: Mapping[str, bytes], *search_directories: Path) -> Assignment:
    exercise = parse_exercise(files[EXERCISE_FILE], EXERCISE_FILE)
    require_packages(exercise.name, exercise.packages, exercise.versions)
    neighbours: dict[str, Exercise] = {}
    for search_directory in (*search_directories, BUNDLED_DIRECTORY):
        for file in sorted(search_directory.glob(f"*/{EXERCISE_FILE}")):
            if file.parent.name not in (exercise.name, *neighbours):
                with suppress(UsageError):  # another exercise's damage is no reason to stop
                    neighbours[file.parent.name] = read_exercise(file.parent)
    cases, judges = files.get(CASES_FILE, b""), files.get(JUDGES_FILE, b"")
    drivers = files.get(DRIVERS_FILE, b"")
    sources = (source.replace(b"\r\n", b"\n") for source in (judges, *filter(None, [drivers])))
    return Assignment(
        exercise,
        _parse_cases(cases, exercise, CASES_FILE),
        judges=judges.decode("utf-8-sig"),
        neighbours=tuple(neighbours.values()),
        checksum=_compute_checksum(cases, *sources),
        drivers=drivers.decode("utf-8-sig"),
    )


def require_current(directory: Path) -> None:
    """Refuse an exercise that lies in a course and is older than its reference."""
    directory = directory.resolve()
    reference = directory.parent.parent / "reference" / directory.name
    if directory.parent.name == "exercises" and (reference / SPEC_FILE).is_file():
        _require_fresh(read_exercise(directory), reference)


def load_for_checking(directory: Path) -> Assignment:
    require_current(directory)
    public = parse_assignment(read_public_files(directory), Path("exercises"))
    return msgspec.structs.replace(public, files_directory=str(directory.resolve()))


def load_for_grading(course: Path, name: str, exercise: Exercise | None = None) -> Assignment:
    """Its exercise has the rubrics of the manual parts, which `exercise.json` omits.

    `exercise` is the result of `read_course_exercise`, which hashes every source file, if known.
    """
    from grader.assignment.case_files import unpack_staff_data

    exercise = exercise or read_course_exercise(course, name)
    reference = course / "reference" / name
    public = parse_assignment(read_public_files(course / "exercises" / name), course / "exercises")
    hidden_cases = (reference / HIDDEN_FILE).read_bytes()
    files_directory = course / "exercises" / name
    if not all((files_directory / file_name).exists() for file_name in exercise.files):
        files_directory = reference  # a Gradescope package has only this copy
    for file_name, checksum in exercise.files.items():
        require_intact_file(files_directory / file_name, checksum)
    drivers_path = reference / HIDDEN_DRIVERS_FILE  # the build id covers it
    hidden_drivers = drivers_path.read_text("utf-8-sig") if drivers_path.is_file() else ""
    hidden = _parse_cases(hidden_cases, exercise, HIDDEN_FILE)
    staff = unpack_staff_data(hidden_cases)
    manual_parts = tuple(
        msgspec.structs.replace(part, rubric=staff.rubrics.get(part.name, {}))
        for part in exercise.manual_parts
    )
    return msgspec.structs.replace(
        public,
        exercise=msgspec.structs.replace(exercise, manual_parts=manual_parts),
        hidden_drivers=hidden_drivers + staff.scripts,
        files_directory=str(files_directory.resolve()),
        hidden=hidden,
        checksum=_compute_checksum(public.checksum.encode(), hidden_cases),
        solution=(reference / SOLUTION_FILE).read_text(encoding="utf-8-sig")
        if staff.solution is None
        else staff.solution,
    )
