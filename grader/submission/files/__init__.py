"""Reads what was handed in: directories, archives, scripts and notebooks."""
