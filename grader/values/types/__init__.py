"""One module for each value type. `grader.values.registry` lists them."""
