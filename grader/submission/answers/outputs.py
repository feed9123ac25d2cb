"""Reads a notebook's saved outputs and attachments as blocks."""

import base64
import re
from typing import Any

from grader.results import AnswerBlock
from grader.submission.answers.cells import get_field, join_text

SVG_TYPE = "image/svg+xml"
IMAGE_TYPES = ("image/png", "image/jpeg", "image/gif", "image/webp", SVG_TYPE)
_OUTPUT_TYPES = (*IMAGE_TYPES, "text/latex", "text/markdown", "text/html", "text/plain")
# nbformat 3 has no bundle. A stream has "text" in nbformat 4 too.
_OUTPUT_FIELDS = {"png": "image/png", "svg": SVG_TYPE, "html": "text/html", "text": "text/plain"}
_ANSI_SEQUENCE = re.compile(r"\x1b\[[\d;]*[A-Za-z]")


def encode_svg(text: str) -> str:
    """Return `text` in base64, which is how a notebook stores every other image type."""
    return base64.b64encode(text.encode(errors="replace")).decode()


def read_bundle(bundle: Any) -> AnswerBlock | None:
    """The richest representation in the MIME `bundle`."""
    for media_type in _OUTPUT_TYPES if isinstance(bundle, dict) else ():
        if not (content := join_text(bundle.get(media_type))).strip():
            continue
        if media_type not in IMAGE_TYPES:
            return AnswerBlock(media_type, _ANSI_SEQUENCE.sub("", content))
        is_svg_text = media_type == SVG_TYPE and "<" in content  # an attachment is base64 already
        encoded = encode_svg(content) if is_svg_text else "".join(content.split())
        return AnswerBlock(media_type, encoded)
    return None


def read_output(output: Any) -> AnswerBlock | None:
    if not isinstance(output, dict):
        return None
    if "ename" in output or "traceback" in output:
        lines = "\n".join(map(str, get_field(output, "traceback", list)))
        return read_bundle(
            {"text/plain": lines or f"{output.get('ename')}: {output.get('evalue')}"}
        )
    fields = {media_type: output.get(field) for field, media_type in _OUTPUT_FIELDS.items()}
    return read_bundle(output.get("data") or fields)
