"""How the grader uses a student's program: through its console, or by calling it."""
