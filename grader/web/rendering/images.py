"""Images as data URLs.

A browser runs no script in an <img>. SVG is sanitised too, since it can be opened in its own tab.
"""

import base64
import re
from xml.etree import ElementTree

from grader.submission.answers.outputs import IMAGE_TYPES, SVG_TYPE

_SVG_NAMESPACE = "http://www.w3.org/2000/svg"
_SVG_ELEMENTS = re.compile(
    "svg|g|defs|symbol|use|style|title|desc|path|rect|circle|ellipse|line|polyline|polygon|text"
    "|tspan|textPath|image|clipPath|mask|marker|pattern|linearGradient|radialGradient|stop"
)
_DATA_URL = re.compile(r"\s*data:([\w/+]+);base64,(.*)", re.DOTALL)
# A backslash starts a CSS escape, which can spell any of the others.
_EXTERNAL_REFERENCE = re.compile(r"""url\((?!['"]?#)|@import|image-set|src\(|\\""", re.IGNORECASE)


def sanitise_image(media_type: str, encoded: str) -> str:
    """Return the base64 text `encoded` with no active content, or "" if it is not displayable."""
    if media_type not in IMAGE_TYPES:
        return ""
    try:
        data = base64.b64decode(encoded)
        if media_type == SVG_TYPE:
            data = _sanitise_svg(data)
    except (ValueError, LookupError, ElementTree.ParseError, RecursionError):
        return ""
    return base64.b64encode(data).decode()


def build_image_url(media_type: str, encoded: str) -> str | None:
    """Return a data URL for the base64 text `encoded`, or None if it is not displayable."""
    content = sanitise_image(media_type, encoded)
    return f"data:{media_type};base64,{content}" if content else None


def sanitise_image_url(url: str) -> str | None:
    """Return None unless `url` is the data URL of an image."""
    match = _DATA_URL.fullmatch(url)
    return build_image_url(match[1], match[2]) if match else None


def _sanitise_svg(data: bytes) -> bytes:
    if b"<!ENTITY" in data:
        raise ValueError("the SVG declares entities")
    root = ElementTree.fromstring(data)
    if _get_local_name(root.tag) != "svg":
        raise ValueError(f"the root element is {root.tag}, not svg")
    _sanitise_element(root)
    root.set("xmlns", _SVG_NAMESPACE)
    return ElementTree.tostring(root)


def _sanitise_element(element: ElementTree.Element) -> None:
    element.tag = _get_local_name(element.tag)
    attributes = {_get_local_name(name): value for name, value in element.attrib.items()}
    element.attrib = {
        name: value
        for name, value in attributes.items()
        if not name.lower().startswith("on") and not _EXTERNAL_REFERENCE.search(value)
    }
    if not element.get("href", "#").startswith("#"):
        element.set("href", sanitise_image_url(element.attrib["href"]) or "")
    if element.tag == "style":
        element[:] = []
        if _EXTERNAL_REFERENCE.search(element.text or ""):
            element.text = ""
    element[:] = [child for child in element if _SVG_ELEMENTS.fullmatch(_get_local_name(child.tag))]
    for child in element:
        _sanitise_element(child)


def _get_local_name(name: str) -> str:
    return name.rpartition("}")[2]
