"""The sections of a student's report that their page in the app embeds."""

from typing import NamedTuple

from markupsafe import Markup
from msgspec.structs import replace

from grader.report.html import render_report
from grader.results import AnswerBlock, Result
from grader.web.rendering.images import sanitise_image


class ReportSections(NamedTuple):
    navigation: Markup
    body: Markup


def render_report_sections(result: Result) -> ReportSections:
    parts = tuple(
        replace(part, answer=tuple(map(_sanitise_block, part.answer))) for part in result.parts
    )
    report = render_report(replace(result, parts=parts))
    return ReportSections(_extract_content(report, "nav"), _extract_content(report, "main"))


def _sanitise_block(block: AnswerBlock) -> AnswerBlock:
    if not block.media_type.startswith("image/"):
        return block  # the report escapes text
    return replace(block, content=sanitise_image(block.media_type, block.content))


def _extract_content(report: str, tag: str) -> Markup:
    """Return the content of the one `tag` element of `report`, whose student text is escaped."""
    return Markup(report.partition(f"<{tag}")[2].partition(">")[2].rpartition(f"</{tag}>")[0])
