"""The `Detector` extension point."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic, TypeVar

from grader.diagnosis.diagnostics import Diagnostic

Context = TypeVar("Context")


class Detector(ABC, Generic[Context]):
    @abstractmethod
    def detect_faults(self, context: Context) -> Iterator[Diagnostic]:
        """Yield the diagnostics for the failure that `context` describes."""
