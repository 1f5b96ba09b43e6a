"""The student's upload."""

import zipfile

import pytest
from course import needs, run
from edits import ROOT, sample, save

pytestmark = needs("odfdo")

TEAM = {"team.odt": (ROOT / "team.odt").read_bytes()}
TEXTBOOK = sample("level4/textbook")


def pack(files, folder):
    return run("pack", "--out", "upload.zip", cwd=save(files, folder))


def test_it_holds_just_what_is_needed(tmp_path):
    result = pack({**TEXTBOOK, **TEAM, "notes.txt": "", "scratch.py": ""}, tmp_path)
    assert sorted(zipfile.ZipFile(tmp_path / "upload.zip").namelist()) == sorted([*TEXTBOOK, *TEAM])
    assert "placeholder" in result.stdout
    assert run("pack", "--out", "upload.zip", cwd=tmp_path).returncode == 2


def test_the_kata_goes_alone(tmp_path):
    pack({**sample("kata"), **TEAM}, tmp_path)
    assert zipfile.ZipFile(tmp_path / "upload.zip").namelist() == ["blackjack.py"]


@pytest.mark.parametrize("missing", ["cards.py", "db.py", "history.txt", "team.odt"])
def test_it_says_what_is_missing(tmp_path, missing):
    result = pack(
        {name: text for name, text in {**TEXTBOOK, **TEAM}.items() if name != missing}, tmp_path
    )
    assert result.returncode == 1 and missing in result.stderr.lower()
    assert not (tmp_path / "upload.zip").exists()


@pytest.mark.slow
def test_work_that_is_begun_goes_before_a_starter_that_scores_more(tmp_path):
    run("handout", "levels", "--out", tmp_path / "handout")
    pack({"level1_blackjack.py": 'input("Money: ")\nprint(mony)\n'}, tmp_path / "handout")
    assert "level1_blackjack.py" in zipfile.ZipFile(tmp_path / "handout/upload.zip").namelist()
