"""Errors that one version of Python, NumPy or SciPy raises for code that another accepts."""

import re
from typing import NamedTuple

from grader.assignment.versions import PYTHON

# The names below are the commonly used ones that differ between NumPy 1.26 and SciPy 1.11 and
# these releases. A later release may have changed any other name.
LATEST_KNOWN_RELEASES = {"numpy": (2, 4), "scipy": (1, 17), PYTHON: (3, 14)}


class VersionChange(NamedTuple):
    package: str
    pattern: str
    description: str  # completes "it uses ...". {} stands for the pattern's matched group.


def _match_missing_name(module: str, names: str) -> str:
    name = f"({'|'.join(names.split())})"
    return (
        rf"module '{module}[\w.]*' has no attribute '{name}'"
        rf"|cannot import name '{name}' from '{module}"
    )


_REMOVED = "{}, which only older versions have"
_ADDED = "{}, which only newer versions have"
SIZE_ONE_CONVERSION = VersionChange(
    "numpy",
    r"only 0-dimensional arrays can be converted|setting an array element with a sequence\.$"
    r"|%\w requires a real number, not numpy\.ndarray$",  # as Python 3.15 words it
    "an array of one element as a number, which older versions accept",
)
ERRORS = (
    VersionChange("numpy", r"`((?:np\.)?\w{1,30})` was removed (?:in|from) the", _REMOVED),
    VersionChange(
        "numpy",
        _match_missing_name(
            "numpy",
            """AxisError ComplexWarning Inf Infinity NAN NINF NaN PINF RankWarning
            VisibleDeprecationWarning alltrue asfarray asscalar bool8 cast cfloat complex complex_
            cumproduct find_common_type float float_ in1d infty int int0 longfloat mat math msort
            object product round_ row_stack sometrue str string_ trapz unicode_""",
        )
        + r"|'numpy.ndarray' object has no attribute '(itemset|newbyteorder|ptp|tostring)'"
        + r"|\b(?:reshape|\w*percentile|\w*quantile)\(\) got an unexpected keyword argument "
        + r"'(newshape|interpolation)'",
        _REMOVED,
    ),
    VersionChange(
        "numpy",
        _match_missing_name(
            "numpy",
            """acos acosh asin asinh astype atan atan2 atanh bitwise_count bool concat
            cumulative_prod cumulative_sum isdtype long matrix_transpose matvec permute_dims pow
            trapezoid unique_all unique_counts unique_inverse unique_values unstack vecdot
            vecmat""",
        )
        + "|"
        + _match_missing_name(
            r"numpy\.linalg",
            "cross diagonal matmul matrix_norm outer svdvals tensordot trace vector_norm",
        )
        + r"|'numpy.ndarray' object has no attribute '(mT)'"
        + r"|\b(?:reshape|sort|argsort)\(\) got an unexpected keyword argument '(shape|stable)'",
        _ADDED,
    ),
    VersionChange(
        "numpy",
        r"Calling np\.sum\(generator\)",
        "np.sum on a generator, which older versions accept",
    ),
    VersionChange(
        "numpy",
        r"Unable to avoid copy while creating",
        "copy=False where a copy is needed, which older versions accept",
    ),
    VersionChange(
        "numpy",
        r"Python integer -?\d+ out of bounds for",
        "an integer that is too large for the array's dtype, which older versions accept",
    ),
    SIZE_ONE_CONVERSION,
    VersionChange(
        "scipy",
        _match_missing_name(
            "scipy",
            """central_diff_weights cumtrapz derivative misc quadrature romberg simps trapz kron
            tri tril triu binom_test sph_harm""",
        ),
        _REMOVED,
    ),
    VersionChange(
        "scipy",
        _match_missing_name(
            "scipy", "cumulative_simpson differentiate isotonic_regression softplus Normal Uniform"
        )
        + r"|No module named 'scipy\.(differentiate)'",
        _ADDED,
    ),
    VersionChange(PYTHON, _match_missing_name("(?:math|itertools)", "batched fma sumprod"), _ADDED),
)

_F_STRING_FIELD = (
    r"""\b(?i:r?f|fr)(?P<quote>['"])(?:(?!(?P=quote)).)*?\{(?:(?!(?P=quote))[^{}\n])*"""
)
# By the first Python that accepts it.
SYNTAX = {
    (3, 12): (
        VersionChange(
            PYTHON,
            _F_STRING_FIELD + r"(?:(?P=quote)[^\n]*?(?P=quote)|\\)[^{}\n]*\}",
            "an f-string with its own quotes or a backslash inside the braces",
        ),
        VersionChange(
            PYTHON,
            _F_STRING_FIELD + r"\n[^{}]*\}[^\n]*(?P=quote)",
            "an f-string with a line break inside the braces",
        ),
        VersionChange(
            PYTHON,
            r"(?m)^\s*(?:(?:def|class) +\w+\[.*\] *[(:]|type +\w+(?:\[.*\])? *=)",
            "type parameters or a type statement",
        ),
    ),
    (3, 14): (
        VersionChange(PYTHON, r"""[\s(=,]t(['"]).*\{.*\}.*\1""", "a template string"),
        VersionChange(
            PYTHON,
            r"(?m)^\s*except\*? +[\w.]+(?:, *[A-Z][\w.]+)+ *:",
            "several exception types without parentheses",
        ),
    ),
}
MISSING_NAME = re.compile(
    r"has no attribute|cannot import name|No module named|unexpected keyword argument"
)
