"""Turns what students wrote into HTML that runs no script and requests nothing."""
