"""Named edits of the right samples: free styles, departures and faults."""

from dataclasses import dataclass
from pathlib import Path

from blackjack_course.assignments import ASSIGNMENTS

ROOT = Path(__file__).parents[2]
SAMPLES = Path(__file__).parent / "samples"


def sample(name):
    """The files of "level4/textbook", or of our own lesson for "level4"."""
    if name in ASSIGNMENTS:
        return {file: (ROOT / file).read_text("utf-8") for file in ASSIGNMENTS[name].files}
    return {p.name: p.read_text("utf-8") for p in (SAMPLES / name).iterdir() if p.is_file()}


def save(files, folder):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


@dataclass
class Edit:
    """`changes` maps old text to new. `fails` has words from each check that must fail."""

    name: str
    base: str
    changes: dict
    fails: str = ""
    skips: bool = False  # whether it may also keep other checks from running
    files: dict | None = None  # added, or with None removed

    def apply(self):
        files = sample(self.base)
        for old, new in self.changes.items():
            assert any(old in text for text in files.values()), f"no {old!r} in {self.base}"
            files = {name: text.replace(old, new) for name, text in files.items()}
        return {
            name: text for name, text in {**files, **(self.files or {})}.items() if text is not None
        }

    def __str__(self):
        return f"{self.base}: {self.name}"
