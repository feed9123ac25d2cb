"""The grader inside other tools: Python scripts, Jupyter, pytest and Gradescope."""
