"""Content hashes, and the cache key that decides whether a stored result is still valid."""

import hashlib

from grader.assignment.records import Assignment
from grader.assignment.versions import get_installed_versions
from grader.classroom.version import hash_package_source

HASH_LENGTH = 32
# The pipeline imports none of these, so a change to them cannot change a result.
NON_GRADING_PACKAGES = frozenset(
    {"authoring", "classroom", "cli", "exercises", "integrations", "lms", "report", "student"}
    | {"similarity", "web"}
)


def compute_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:HASH_LENGTH]


def compute_configuration_hash(assignment: Assignment, *, sandbox: bool, pictures: bool) -> str:
    """Hash everything that a result depends on, apart from the submission."""
    exercise = assignment.exercise
    dependencies = [
        hash_package_source(NON_GRADING_PACKAGES),
        get_installed_versions(exercise.packages),
    ]
    configuration = [exercise.build, assignment.checksum, dependencies, sandbox, pictures]
    return compute_hash(repr(configuration).encode())
