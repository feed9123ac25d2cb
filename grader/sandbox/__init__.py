"""Runs student code in sandboxed worker processes. `worker/` holds the code that runs there."""
