"""The instructor's tools: a grader for the blackjack lessons, and a course around it."""
