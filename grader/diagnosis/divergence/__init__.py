"""Finds where a run first departs from the values that correct solutions pass through."""
