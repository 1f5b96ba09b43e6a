"""A full disk or a killed process never costs a student points, and leaves nothing behind."""

import contextlib
import errno
import os
import signal
import tempfile
from pathlib import Path

import pytest
from edits import sample, save

from blackjack_course.errors import CourseError, MachineFault
from blackjack_course.grading import rubric
from blackjack_course.sandbox import launch, process
from blackjack_course.sandbox.scratch import temporary_folder

SIGNALS = [getattr(signal, n) for n in ("SIGKILL", "SIGTERM", "SIGINT") if hasattr(signal, n)]
FULL = OSError(errno.ENOSPC, "No space left on device")
COUNTER = b"total = 0\nwhile True:\n total += int(input())\n print(total)"


@pytest.fixture
def scratch(monkeypatch, tmp_path):
    """The temporary folder, which must be empty afterwards. pytest's own is made first."""
    monkeypatch.setattr(process, "PAUSES", [0] * len(process.PAUSES))
    with temporary_folder() as folder:
        monkeypatch.setattr(tempfile, "tempdir", str(folder))
        yield folder
        assert not os.listdir(folder)


def opened(source):
    return contextlib.closing(process.Sandbox({"main.py": source}))


def kill_at(monkeypatch, is_due):
    """Kill the child just before each of these exchanges, counted from 1. Return the count."""
    exchange, count = launch.Child.exchange, [0]

    def after_killing(child, *arguments):
        count[0] += 1
        if is_due(count[0]):
            child.process.kill()
            child.process.wait()
        return exchange(child, *arguments)

    monkeypatch.setattr(launch.Child, "exchange", after_killing)
    return count


def in_the_child(monkeypatch, change):
    monkeypatch.setattr(launch, "START", launch.START.replace("\n", f"\n{change}\n"))


@pytest.mark.parametrize("number", SIGNALS[: 1 if os.name == "nt" else None])
def test_a_killed_child_goes_on_where_it_was(scratch, number):
    with opened(COUNTER) as box:
        box.request(do="run", file="main.py")
        for total in (5, 10, 15):
            assert box.request(answer="5").text == f"{total}\n"
            box.child.process.send_signal(number)
            box.child.process.wait()
        assert not any(box.deaths.values())


@pytest.mark.parametrize("name", ["level2", pytest.param("level5", marks=pytest.mark.slow)])
def test_killing_the_child_changes_no_verdict(scratch, monkeypatch, tmp_path, name):
    files = {n: text.replace("PAYOUT = 1.5", "PAYOUT = 2") for n, text in sample(name).items()}
    undisturbed = rubric.grade(save(files, tmp_path))
    count = kill_at(monkeypatch, lambda number: number in (1, 30, 40, 150, 2000))
    assert rubric.grade(tmp_path) == undisturbed
    assert count[0] > 150 and 0 < undisturbed.score < undisturbed.max_score


def test_a_child_that_is_always_killed_gives_an_error_and_no_score(scratch, monkeypatch, tmp_path):
    kill_at(monkeypatch, lambda number: number > 30)
    with pytest.raises(CourseError, match="because of this computer, not the work"):
        rubric.grade(save(sample("level2"), tmp_path))


def test_a_disk_that_is_full_for_a_moment_is_tried_again(scratch, monkeypatch):
    write, failures = Path.write_bytes, [FULL, FULL]

    def write_bytes(path, data):
        if failures:
            raise failures.pop()
        return write(path, data)

    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    with opened(b"print('hello')") as box:
        assert box.request(do="run", file="main.py").text == "hello\n" and not failures


def test_a_disk_that_stays_full_gives_an_error_and_no_score(scratch, monkeypatch, tmp_path):
    def write_bytes(path, data):
        raise FULL

    save(sample("level4"), tmp_path)
    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    with pytest.raises(CourseError, match="No space left on device"):
        rubric.grade(tmp_path)


@pytest.mark.parametrize("handling", ["raise", "print('Could not save')"])
def test_a_programs_own_write_to_a_full_disk_is_not_held_against_it(scratch, monkeypatch, handling):
    no_room = "type('', (), dict(f_blocks=9, f_bavail=0, f_frsize=1))"
    in_the_child(monkeypatch, f"import os; os.statvfs = lambda _: {no_room}")
    source = f"try:\n open('a.txt', 'w')\n raise {FULL!r}\nexcept OSError: {handling}"
    with opened(source.encode()) as box, pytest.raises(MachineFault, match="No space"):
        box.request(do="run", file="main.py")


def test_a_full_quota_is_known_by_its_error(scratch):
    with opened(f"raise OSError({errno.EDQUOT}, '')".encode()) as box, pytest.raises(MachineFault):
        box.request(do="run", file="main.py")


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps a folder that is in use")
def test_a_copy_that_was_cleared_away_is_made_again(scratch):
    with opened(b"import os\nprint(os.getcwd(), end='')") as box:
        folder = Path(box.request(do="run", file="main.py").text)
        (folder / "main.py").unlink()
        folder.rmdir()
        assert box.request(do="run", file="main.py").end == "finished"


def test_a_name_that_this_system_cannot_have_is_no_fault(scratch):
    files = {"main.py": b"print(1)", "x" * 300: b"", "main.py/inside.txt": b""}
    with contextlib.closing(process.Sandbox(files)) as box:
        assert box.request(do="run", file="main.py").text == "1\n"
