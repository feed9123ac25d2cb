"""An autograder for NumPy exercises that says why an answer is wrong, and on which line."""

import importlib

TYPE_CHECKING = False  # importing typing would slow every command down
if TYPE_CHECKING:
    from grader.authoring.build import build
    from grader.authoring.importers.conversion import import_notebook
    from grader.authoring.new import new
    from grader.authoring.package import package
    from grader.authoring.verify import verify
    from grader.classroom.batch import grade
    from grader.classroom.export import export
    from grader.classroom.similarity import find_similar_pairs
    from grader.errors import UsageError
    from grader.integrations.jupyter import use_cases
    from grader.integrations.python import check
    from grader.mistakes import mistake
    from grader.results import Result
    from grader.student.start import exercises, start

__all__ = [
    "Result",
    "UsageError",
    "build",
    "check",
    "exercises",
    "export",
    "find_similar_pairs",
    "grade",
    "import_notebook",
    "mistake",
    "new",
    "package",
    "start",
    "use_cases",
    "verify",
]
_EXPORT_MODULES = {
    "Result": "results",
    "UsageError": "errors",
    "build": "authoring.build",
    "check": "integrations.python",
    "exercises": "student.start",
    "export": "classroom.export",
    "find_similar_pairs": "classroom.similarity",
    "grade": "classroom.batch",
    "import_notebook": "authoring.importers.conversion",
    "mistake": "mistakes",
    "new": "authoring.new",
    "package": "authoring.package",
    "start": "student.start",
    "use_cases": "integrations.jupyter",
    "verify": "authoring.verify",
}


def __getattr__(name: str) -> object:
    """Import the public `name` lazily, on first access."""
    if name not in _EXPORT_MODULES:
        raise AttributeError(f"module 'grader' has no attribute {name!r}")
    return getattr(importlib.import_module(f"grader.{_EXPORT_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
