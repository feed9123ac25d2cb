"""File names made from users' text that stay distinct where letter case is ignored."""

import hashlib

from grader.lms.filenames import casefold_unicode, sanitise_filename


def reserve_filename(text: str, used_names: set[str]) -> str:
    """Return `text` if it is a valid, unused name, or else a variant. Adds it to `used_names`."""
    name = sanitise_filename(text)
    suffix = "-" + hashlib.sha256(text.encode()).hexdigest()[:8]
    if name != text:
        name += suffix
    while casefold_unicode(name) in used_names:
        name += suffix
    used_names.add(casefold_unicode(name))
    return name
