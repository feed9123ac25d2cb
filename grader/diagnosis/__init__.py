"""Fault localisation: turns failed checks into findings."""
