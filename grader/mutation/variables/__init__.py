"""Mutates the code of a withheld answer in a worker, which is never sent the expected value."""
