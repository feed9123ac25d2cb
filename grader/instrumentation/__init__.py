"""Runs a program inside a worker with tracing, step budgets and source edits."""
