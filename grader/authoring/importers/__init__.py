"""Converts another tool's source notebook into `reference/NAME/`. No code of it is run."""
