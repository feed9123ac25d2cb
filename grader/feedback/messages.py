"""The messages between the grader and the worker that generates supplementary feedback."""

from msgspec import Struct

from grader.assignment.records import AdviceCase, Part, PictureData, PicturePlan
from grader.sandbox.protocol import StackFrame
from grader.scoring.orientation import Orientation


class FeedbackRequest(Struct, frozen=True):
    parts: tuple[Part, ...]
    orientations: dict[str, Orientation]
    judges: str
    advice: tuple[AdviceCase, ...]
    pictures: tuple[tuple[PicturePlan, PictureData], ...]


class Advice(Struct, frozen=True, tag=True):
    text: str
    location: StackFrame | None
