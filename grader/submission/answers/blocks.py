"""Turns the cells of an answer into blocks: their text, images and saved outputs."""

import base64
import re
from collections.abc import Iterator, Mapping
from urllib.parse import unquote

from grader.results import AnswerBlock
from grader.submission import limits
from grader.submission.answers.cells import Cell, get_field
from grader.submission.answers.outputs import IMAGE_TYPES, read_bundle, read_output

IMAGE_SUFFIXES = {kind[6:].removesuffix("+xml"): kind for kind in IMAGE_TYPES} | {
    "jpg": "image/jpeg"
}
_IMAGE_LINK = re.compile(
    r"!\[[^\[\]\n]*+\]\(((?:[^\n()]++|\([^\n()]*+\))*+)\)"
    r"|<img\b(?>[^<>]*?\bsrc=)[\"']([^\"'<>]*+)[\"'][^<>]*+>"
)
_DATA_URI = re.compile(r"data:([\w/+]+);base64,([\w+/=]*)")


def create_blocks(cell: Cell, files: Mapping[str, bytes]) -> Iterator[AnswerBlock]:
    """`files` has the uploaded files by base name, since Markdown may link to an image there."""
    images = {name: read_bundle(bundle) for name, bundle in cell.attachments.items()}
    linked: list[AnswerBlock] = []

    def extract_image(link: re.Match[str]) -> str:
        target = link[1] or link[2] or ""
        name = unquote(target.removeprefix("attachment:")).partition(' "')[0]
        if not (image := images.get(name) or _read_image(target, name, files)):
            return link[0]
        linked.append(image)
        return ""

    text = _IMAGE_LINK.sub(extract_image, cell.text)
    if text.strip():
        yield AnswerBlock("text/x-python" if cell.is_code else "text/markdown", text.strip("\n"))
    yield from linked
    yield from filter(None, map(read_output, cell.outputs))


def has_image_output(cell: Cell) -> bool:
    bundles = (get_field(output, "data", dict) for output in cell.outputs)
    return any(media_type in bundle for bundle in bundles for media_type in IMAGE_TYPES)


def _read_image(target: str, name: str, files: Mapping[str, bytes]) -> AnswerBlock | None:
    if uri := _DATA_URI.match(target):  # as Colab stores a pasted image
        return AnswerBlock(uri[1], uri[2]) if uri[1] in IMAGE_TYPES else None
    return read_image_file(name, files)


def read_image_file(name: str, files: Mapping[str, bytes]) -> AnswerBlock | None:
    media_type = IMAGE_SUFFIXES.get(name.rpartition(".")[2].lower())
    data = files.get(name.rpartition("/")[2])
    return AnswerBlock(media_type, base64.b64encode(data).decode()) if media_type and data else None


def limit_blocks(blocks: list[AnswerBlock]) -> tuple[AnswerBlock, ...]:
    """As many of `blocks` as fit the limits, the smallest first, and a notice about the others."""
    indices, total_size = [], 0
    for index in sorted(range(len(blocks)), key=lambda index: len(blocks[index].content)):
        total_size += len(blocks[index].content)
        if total_size <= limits.MAX_ANSWER_BYTES:
            indices.append(index)
    selected = [blocks[index] for index in sorted(indices)]
    if omitted_count := len(blocks) - len(selected):
        limit = limits.format_megabytes(limits.MAX_ANSWER_BYTES)
        notice = f"This answer exceeds {limit}. Its largest items ({omitted_count}) are shown only "
        selected.append(AnswerBlock("text/plain", notice + "in the submitted file."))
    return tuple(selected)
