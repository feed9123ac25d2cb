"""Outputs and expected values become verdicts and points. No student code runs here."""
