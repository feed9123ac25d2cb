"""What a file's name says about it."""

import re

from grader.submission.records import normalise_identifier

# Browsers and editors add .json or .txt, and some put a copy's number after the extension.
_CODE = re.compile(r"\.(pyw?|ipynb)( ?\(\d+\))?(\.(json|txt|py|ipynb))?$", re.IGNORECASE)
_COPY = re.compile(r"(?: ?\((\d{1,9})\)|[- ](\d{1,9})|-[0-9a-f-]{36})$")
_VERSION = re.compile(r"[-_ ](?:v(\d{1,9})|final|fixed|new|updated|revised)(?![a-z])", re.I)
_BACKUP_WORD = re.compile(
    r"(?<![a-z])(old|backup|bak|copy|draft|scratch|tmp|temp|tests?|conftest)(?![a-z])"
)
_IGNORED_DIRECTORIES = frozenset(
    {"__macosx", "__pycache__", "node_modules", "site-packages", "dist-packages", "venv"}
    | {".git", ".hg", ".svn", ".ipynb_checkpoints", ".virtual_documents", ".history", ".venv"}
    | {".tox", ".idea", ".vscode", ".mypy_cache", ".pytest_cache", ".ruff_cache", ".trash"}
)
_IGNORED_FILES = frozenset({".ds_store", "thumbs.db", "desktop.ini"})


def get_base_name(name: str) -> str:
    return name.rpartition("/")[2]


def get_directory(name: str) -> str:
    return name.rpartition("/")[0]


def get_suffix(name: str) -> str:
    _, dot, suffix = get_base_name(name).rpartition(".")
    return dot + suffix.lower() if dot else ""


def is_code(name: str) -> bool:
    return _CODE.search(name) is not None


def is_notebook(name: str) -> bool:
    match = _CODE.search(name)
    return match is not None and match[1].lower() == "ipynb"


def is_ignored_directory(name: str) -> bool:
    return name.lower() in _IGNORED_DIRECTORIES


def is_ignored(name: str) -> bool:
    """Whether an editor, a tool or the operating system made this file."""
    *directories, base = name.lower().split("/")
    return (
        base in _IGNORED_FILES
        or base.startswith(("._", ".#", "~$"))
        or not _IGNORED_DIRECTORIES.isdisjoint(directories)
    )


def get_stem(name: str) -> str:
    return _CODE.sub("", get_base_name(name))


def normalise_stem(name: str) -> str:
    """The form in which `One_Vs_All.PY` and `one-vs-all (2).py` are the same."""
    return normalise_identifier(
        re.sub(r"[- ]", "", _COPY.sub("", _VERSION.sub("", get_stem(name))))
    )


def parse_copy_number(name: str) -> int:
    """Higher for a later copy. One that is called final or fixed comes after numbered ones."""
    match = _COPY.search(get_stem(name))
    versions = (int(number or 10**9) for number in _VERSION.findall(get_stem(name)))
    return sum(versions) + (int(match[1] or match[2] or 0) if match else 0)


def is_backup_name(name: str) -> bool:
    """Whether the name marks a backup, a draft or a test."""
    return _BACKUP_WORD.search(name.lower()) is not None
