"""What a student does: start an exercise, and check a submission."""
