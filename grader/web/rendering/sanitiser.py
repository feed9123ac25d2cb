"""The allowlist that all HTML from a submission passes through, as its last step."""

import re

import nh3
from markupsafe import Markup

from grader.submission.answers.outputs import SVG_TYPE, encode_svg
from grader.web.rendering.images import sanitise_image_url

_HTML_TAGS = (
    "b blockquote br caption code dd del div dl dt em hr i img ins kbd li ol p pre s samp small "
    "span strong sub sup table tbody td tfoot th thead tr u ul"
)
_MATHML_TAGS = (
    "math menclose mfrac mi mn mo mover mpadded mphantom mroot mrow mspace msqrt mstyle msub "
    "msubsup msup mtable mtd mtext mtr munder munderover"
)
_MATHML_ATTRIBUTES = (
    "accent columnalign display displaystyle fence form largeop linethickness mathvariant "
    "movablelimits stretchy width"
)
_INLINE_SVG = re.compile(r"<svg\b.*?(</svg>|\Z)", re.DOTALL)
# An unknown element can take the rest of the text with it when it is removed.
_KNOWN_TAGS = f"{_HTML_TAGS} {_MATHML_TAGS} a center details font summary".replace(" ", "|")
_UNKNOWN_TAG_START = re.compile(rf"<(?!!--|/?(?:{_KNOWN_TAGS})[\s/>])", re.IGNORECASE)
_HEADING_TAG = re.compile(r"<(/?)h[1-6]\b", re.IGNORECASE)


def _filter_attribute(tag: str, name: str, value: str) -> str | None:
    return sanitise_image_url(value) if name == "src" else value


# No link, id, style or form control is allowed, and no class that the app's own pages use.
_CLEANER = nh3.Cleaner(
    tags={*_HTML_TAGS.split(), *_MATHML_TAGS.split()},
    clean_content_tags={"script", "style", "title"},
    attributes={
        "*": set(),
        "img": {"src", "width"},
        "ol": {"start"},
        **{tag: {"colspan", "rowspan"} for tag in ("td", "th")},
        **{tag: set(_MATHML_ATTRIBUTES.split()) for tag in _MATHML_TAGS.split()},
    },
    allowed_classes={"p": {"heading"}},
    set_tag_attribute_values={"img": {"alt": "Image in the submission"}},
    attribute_filter=_filter_attribute,
    url_schemes={"data"},
)


def _convert_inline_svg(match: re.Match[str]) -> str:
    return f'<img src="data:{SVG_TYPE};base64,{encode_svg(match[0])}">' if match[1] else match[0]


def sanitise_html(html: str, *, is_prose: bool = False) -> Markup:
    """Inline SVG becomes an image. Headings become paragraphs, outside the page's outline.

    If `is_prose`, a tag that is not allowed, such as <lambda>, is shown as text.
    """
    html = _INLINE_SVG.sub(_convert_inline_svg, html)
    html = _HEADING_TAG.sub(lambda match: "</p" if match[1] else '<p class="heading"', html)
    if is_prose:
        html = _UNKNOWN_TAG_START.sub("&lt;", html)
    return Markup(_CLEANER.clean(html.replace("<th></th>", "<td></td>")))
