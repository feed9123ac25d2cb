"""What one submission may hold. docs/submissions.md states the same figures."""

MB = 1 << 20

MAX_FILE_COUNT = 20_000
MAX_CODE_FILE_COUNT = 2_000
MAX_DIRECTORY_DEPTH = 40
MAX_ZIP_DEPTH = 3
MAX_TOTAL_BYTES = 512 * MB  # code files with their saved plots, and the zips around them
MAX_SOURCE_BYTES = 5 * MB  # one Python file, or the code cells of one notebook
MAX_TOTAL_SOURCE_BYTES = 32 * MB
# These two count only the files that have to be parsed.
MAX_TOKEN_COUNT = 400_000  # line ends included
MAX_STATEMENT_COUNT = 30_000  # at the top level
MAX_CELL_COUNT = 20_000  # in one notebook

# A global that is built up through a longer chain of statements is left out.
MAX_DEPENDENCY_DEPTH = 50

# Other files are skipped past these, and the submission is still graded.
MAX_DATA_FILE_BYTES = 2 * MB
MAX_TOTAL_DATA_BYTES = 16 * MB
MAX_ANSWER_BYTES = 4 * MB  # of one manual part: its text, images and saved outputs


class LimitExceeded(Exception):
    """Refuses the whole submission. Its text completes "It was not read because ..."."""


def format_megabytes(size: int) -> str:
    return f"{size // MB} MB"
