"""Builds questions: parts that are scored by the assertions of a notebook's tests."""
