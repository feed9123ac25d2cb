"""One result, told as a page, as terminal text and as JSON."""
