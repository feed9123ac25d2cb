"""Static program slicing: the top-level statements that each part needs."""
