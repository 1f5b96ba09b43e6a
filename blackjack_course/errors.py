"""Errors whose message is meant for the user."""


class CourseError(Exception):
    """The command cannot be done as it was called."""


class BadUpload(CourseError):
    """What was handed in cannot be read or used."""
