"""Running a course around the grader: handouts, uploads, Gradescope and the gradebook."""
