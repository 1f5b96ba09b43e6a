"""Our lessons and the right samples as files, perhaps with a few edits."""

from pathlib import Path

from blackjack_course.assignments import ASSIGNMENTS
from blackjack_course.grading.rubric import run_rubric
from blackjack_course.submission.uploads import find_uploads

ROOT = Path(__file__).parents[2]
SAMPLES = Path(__file__).parent / "samples"

# A wrong total under another name is judged only in play, and no copy can mend it.
OWN_TOTAL = {"get_points": "add_up"}


def sample(name):
    """The files of "level4/textbook", or of our own lesson for "level4"."""
    if name in ASSIGNMENTS:
        return {file: (ROOT / file).read_text("utf-8") for file in ASSIGNMENTS[name].files}
    return {p.name: p.read_text("utf-8") for p in (SAMPLES / name).iterdir() if p.is_file()}


def edited(name, changes):
    """The same, with each old text replaced by a new one."""
    files = sample(name)
    for old, new in changes.items():
        assert any(old in text for text in files.values()), f"no {old!r} in {name}"
        files = {file: text.replace(old, new) for file, text in files.items()}
    return files


def save(files, folder):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def checked(files, test):
    """How one check ends, when it is run alone and in this process."""
    [upload] = find_uploads({name: text.encode() for name, text in files.items()})
    [check] = run_rubric([upload], "-k", f"{test}[")[0].checks
    return check


def failed(files):
    """The checks that fail, where none needs review."""
    upload, *_ = find_uploads({name: text.encode() for name, text in files.items()})
    [report] = run_rubric([upload])
    assert not report.needs_review, [c.detail for c in report.checks if c.status == "needs review"]
    return {check.test.removeprefix("test_") for check in report.checks if check.status == "failed"}


def lost(files):
    """How each check ends that does not pass."""
    upload, *_ = find_uploads({name: text.encode() for name, text in files.items()})
    checks = run_rubric([upload])[0].checks
    return {c.test.removeprefix("test_"): c.status for c in checks if c.status != "passed"}
