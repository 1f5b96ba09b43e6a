"""`pytest --submission=PATH`. Without the option, the rubric judges our own lessons."""

from pathlib import Path

import pytest

from . import material
from .assignments import ASSIGNMENTS, CHOICES
from .errors import CourseError
from .intake import read_submission
from .uploads import Upload, find_uploads


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("blackjack")
    group.addoption(
        "--submission", type=Path, metavar="PATH", help="run the rubric on this folder, zip or file"
    )
    group.addoption("--assignment", choices=CHOICES, help="the assignment to judge it as")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers", "points(assignment=number): makes a test a check of the rubric"
    )
    config.addinivalue_line("markers", "covers(*topics): what is broken when this check fails")
    if config.option.submission and config.args_source != config.ArgsSource.ARGS:
        config.args = [str(material.RUBRIC)]


def chosen_uploads(config: pytest.Config) -> list[Upload]:
    path, choice = config.option.submission, config.option.assignment
    try:
        if not path:
            files = {
                f: material.course_file(f).read_bytes()
                for a in ASSIGNMENTS.values()
                for f in a.files
            }
            return [
                Upload(a, {f: files[f] for f in a.files})
                for a in ASSIGNMENTS.values()
                if choice in (None, a.name) or (choice == "levels" and a.is_level)
            ]
        if not path.exists():
            raise CourseError(f"{path} does not exist")
        return find_uploads(read_submission(path), choice)
    except CourseError as error:
        raise pytest.UsageError(str(error)) from None
