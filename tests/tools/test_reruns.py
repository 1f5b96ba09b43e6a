"""Run `grade-class` again at any time, and lose neither results nor anyone's edits."""

import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest
from classes import NEEDS, RIGHT, SCRIPT, WRONG, Class, read_csv
from course import COMMAND, environment, run
from edits import ROOT, save

from blackjack_course.errors import CourseError

pytestmark = NEEDS
needs_signals = pytest.mark.skipif(os.name == "nt", reason="sends signals")

PAIR = {f"one/{SCRIPT}": RIGHT, f"two/{SCRIPT}": WRONG}
SIX_MORE = {f"{n}/{SCRIPT}": RIGHT + b"#" * n for n in range(1, 7)}


@pytest.fixture
def group(tmp_path):
    group = Class(tmp_path, PAIR)
    group.grade()
    return group


def test_only_what_has_changed_is_graded_again(group):
    before = group.results()
    assert "not graded again: 2." in group.grade() and group.results() == before
    save({f"two/{SCRIPT}": RIGHT + b"# mended"}, group.download)
    assert "not graded again: 1." in group.grade()
    assert group.column("score") == {"one": "40", "two": "40"}


@pytest.mark.slow
def test_a_change_to_the_course_or_its_checks_grades_all_again(group):
    check = "import pytest\n@pytest.mark.points(level1={})\ndef test_mine(game):\n    'Mine'"
    course = '[rules]\nblackjack_pays = "2:1"\n[checks]\nhidden = "secret"'
    for points in (1, 2):
        save({"course.toml": course, "secret/test_mine.py": check.format(points)}, group.folder)
        os.utime(group.folder / "secret/test_mine.py", (1e9, 1e9))  # as unpacking a zip may
        assert "not graded again" not in group.grade("--course", "course.toml")
        assert group.column("score") == {"one": str(33 + points), "two": str(40 + points)}


@pytest.mark.parametrize("name", ["gradebook.csv", "feedback/one-feedback.txt"])
def test_an_edited_file_needs_force_and_is_kept(group, name):
    ours = group.results()
    save({name: "mine", "feedback/notes.txt": "mine too"}, group.out)
    assert "--force" in group.grade(status=2) and group.text(name) == "mine"
    group.grade("--force")
    [backup] = group.out.glob("backups/*")
    assert (backup / name).read_text() == "mine" and group.results()[name] == ours[name]
    assert group.text("feedback/notes.txt") == "mine too"


def test_version_1s_results_need_force_and_are_kept_whole(tmp_path):
    group = Class(tmp_path, PAIR)
    shutil.rmtree(group.out)
    shutil.unpack_archive(ROOT / "tests/tools/released/results-folder.zip", group.out)
    old = group.results()
    assert "--force" in group.grade(status=2) and group.results() == old
    group.grade("--force")
    [backup] = group.out.glob("backups/*")
    assert len(old) == 4 and {name: (backup / name).read_bytes() for name in old} == old
    assert sorted(os.listdir(group.out / "feedback")) == ["one-feedback.txt", "two-feedback.txt"]


def test_a_student_who_has_left_the_download_is_named(group):
    shutil.rmtree(group.download / "two")
    assert "but not in this one: two." in group.grade()
    assert not any("two" in name for name in group.results())
    assert [row["name"] for row in read_csv(next(group.out.glob("backups/*/*")))] == ["one", "two"]


@pytest.mark.parametrize("out", ["class/results", "class/lab/results", "class"])
def test_results_inside_the_class_are_no_student(tmp_path, out):
    group = Class(tmp_path, PAIR, out=out)
    for _ in range(2):
        assert "To check" not in group.grade()
        assert group.column("score") == {"one": "40", "two": "33"}


def test_a_file_held_open_stops_the_run_before_any_is_replaced(group, monkeypatch):
    """Windows refuses to move a file that is open."""
    from blackjack_course.commands.classes import grade_class
    from blackjack_course.settings.course import DEFAULT_COURSE

    def replace(path, target):
        if target == group.out / "report.html":
            raise PermissionError
        os.replace(path, target)

    before = group.results()
    group.adjust("two,total,1,")
    monkeypatch.setattr(Path, "replace", replace)
    with pytest.raises(CourseError, match="report.html is open in another program"):
        grade_class(group.download, group.out, None, None, None, False, 1, False, DEFAULT_COURSE)
    assert group.results() == before


def test_two_runs_cannot_share_a_folder(group):
    from blackjack_course.classroom.state import open_state

    with open_state(group.out / "grader-state.sqlite"):
        assert "another grade-class" in group.grade(status=2)


def test_a_damaged_state_is_named(group):
    save({"grader-state.sqlite": "?" * 2000}, group.out)
    assert "grader-state.sqlite is damaged" in group.grade(status=2)


def start(group, *arguments, **options):
    return subprocess.Popen(
        [*COMMAND, *group.arguments, "--jobs", "1", *arguments],
        env=environment(),
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **options,
    )


def stop_midway(group, number, *arguments):
    """Send a signal once two results have been saved, and return the exit status."""
    state = group.out / "grader-state.sqlite"
    count = state.read_bytes().count(b'{"report"')
    process = start(group, *arguments)
    while state.read_bytes().count(b'{"report"') < count + 2 and process.poll() is None:
        time.sleep(0.02)
    process.send_signal(number)
    return process.wait(60)


@pytest.mark.slow
@needs_signals
@pytest.mark.parametrize("name, status", [("SIGINT", 130), ("SIGKILL", -9)])
def test_a_stopped_run_leaves_the_last_results_and_keeps_its_own(group, name, status):
    before = group.results()
    save(SIX_MORE, group.download)
    assert stop_midway(group, getattr(signal, name), "--force") == status
    assert group.results() == before
    reused = int(group.grade().partition("not graded again: ")[2][0])
    assert 3 <= reused < 8 and len(group.column("score")) == 8


@pytest.mark.slow
@needs_signals
def test_ctrl_c_in_a_first_run_writes_what_is_finished_but_no_upload(tmp_path):
    group = Class(tmp_path, SIX_MORE, roster="id\n1\n2\n3\n4\n5\n6")
    assert stop_midway(group, signal.SIGINT) == 130
    scores = list(group.column("score").values())
    assert 0 < len(scores) < 6 and set(scores) == {"40"}
    assert "interrupted" in group.text("report.html") and not (group.out / "upload").exists()


@pytest.mark.slow
@needs_signals
def test_a_closed_pipe_loses_nothing(group):
    save({f"three/{SCRIPT}": RIGHT + b"#"}, group.download)
    process = start(group, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    process.stdout.close()
    process.wait(120)
    assert group.column("score")["three"] == "40"


def test_a_file_in_place_of_the_results_folder_is_left_alone(tmp_path):
    save({**PAIR, "out": "mine"}, tmp_path)
    result = run("grade-class", ".", "--out", "out", cwd=tmp_path)
    assert result.returncode == 2 and (tmp_path / "out").read_text() == "mine"
