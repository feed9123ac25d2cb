"""pandas' `NA` and `NaT`, which count as NaN."""

import math
from typing import Any

from grader.values.base import Sanitiser, ValueType


class MissingType(ValueType):
    def sanitise_value(self, value: Any, sanitiser: Sanitiser) -> Any:
        return sanitiser.sanitise(math.nan)

    def encode_value(self, value: Any) -> float:
        return math.nan
