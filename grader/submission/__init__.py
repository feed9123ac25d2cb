"""What was handed in, turned into the statements that each graded function needs."""
