"""Finds submissions that share rare code. It is evidence for staff, and changes no score."""
