"""Finds the convention, other than the exercise's, under which a failing function is correct."""
