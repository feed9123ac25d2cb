"""Advice and visualisations, which cost no points and diagnose nothing."""
