"""Explains a wrong answer whose value is withheld. It needs the hidden cases and the solution."""
