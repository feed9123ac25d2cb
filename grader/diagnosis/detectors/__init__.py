"""Detectors, their contexts and their registry."""
