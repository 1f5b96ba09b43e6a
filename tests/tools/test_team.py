"""team.odt: what we write, and tables as people make them in LibreOffice."""

import html
import io
import re
import zipfile
from decimal import Decimal

import pytest
from course import convert, grade, needs, run
from edits import ROOT, sample

from blackjack_course.errors import BadUpload
from blackjack_course.output import zipped
from blackjack_course.submission import team

pytestmark = needs("odfdo")

A, B, C = "Sample Ä", "Sample Bé", "Sample Ç"
HALVES = [(A, 50), (B, 50)]
THIRDS = [(name, Decimal("33.3")) for name in (A, B, C)]
# Rows are split at "/" and cells at "|". A cell that starts with "<" is HTML already.
TABLES = {
    "bare": (f"{A}|50/{B}|50", HALVES),
    "header and total": (f"Name|Percent/{A}|50 %/{B}|50\u00a0%/Total:|100%", HALVES),
    "title row and empty rows": (
        f"<td colspan=2>Team 7</td>/|/Member|Share/{A}|50/|/{B}|50/|100",
        HALVES,
    ),
    "swapped": (f"50%|{A}/50%|{B}", HALVES),
    "extra columns": (
        f"#|Tasks|Student ID|Name|Hours|Contribution/1|Deck|123|{A}|9|50/2|Game|456|{B}|7|50",
        HALVES,
    ),
    "numbered, no header": (f"1|{A}|50|the deck/2|{B}|50|the game", HALVES),
    "commas": (f"{A}|33,3/{B}|33,3/{C}|33,3/Sum|99,9", THIRDS),
    "styled": (
        "<td><b>Sam</b>ple  <i>Ä</i></td>|<td>5<u>0</u></td>/<td><p>Sample</p><p>Bé</p></td>|50",
        HALVES,
    ),
    "typed cells": (
        "/".join(f'{name}|<td sdval="0.333" sdnum="1033;0;0%">33%</td>' for name in (A, B, C)),
        THIRDS,
    ),
    "sideways": (f"Name|{A}|{B}/Percent|50|50", HALVES),
    "several percentages": (
        f"Name|Code %|Overall %|Tests %/{A}|70|50|20/{B}|30|50|80",
        HALVES,
    ),
    "several percentages, none overall": (f"Name|Code %|Tests %/{A}|70|20/{B}|30|80", "unclear"),
    "first and last names": ("Last name|First name|%/Ä|Sample|50/Bé|Sample|50", HALVES),
    "a total in German": (f"Name|Anteil/{A}|50%/{B}|50%/Gesamt|100%", HALVES),
    "a total in a language that we lack": (f"{A}|50%/{B}|50%/Cyfanswm|100%", HALVES),
    "nobody third": (f"Name|%/{A}|50/{B}|50/N\u2215A|0", HALVES),
    "a row twice": (f"Name|%/{A}|50/{A}|50/Name|%/{B}|50", HALVES),
    "a member twice": (f"{A}|30/{A}|20/{B}|50", "listed twice"),
    "wrong sum": (f"{A}|60/{B}|50/Total|100", "add up to 110"),
    "33 three times": (f"{A}|33/{B}|33/{C}|33", "add up to 99"),
    "alone": (f"Name|%/{A}|100", "two or three members, not 1"),
    "a blank share": (f"Name|%/{A}|/{B}|50/{C}|50", f"{A} needs a percentage"),
    "negative": (f"{A}|110/{B}|-10", "from 0 to 100"),
    "no table": ("", "no table"),
}


@pytest.fixture(scope="module")
def saved_by_libreoffice(tmp_path_factory):
    folder = tmp_path_factory.mktemp("documents")
    for name, (table, _) in TABLES.items():
        rows = [row.split("|") for row in table.replace("</", "<\\").split("/") if row]
        cells = [
            "".join(c if c[:1] == "<" else f"<td>{html.escape(c)}</td>" for c in row)
            for row in rows
        ]
        body = "<table>" + "".join(f"<tr>{row}</tr>" for row in cells) + "</table>" if rows else ""
        page = f'<html><meta charset="utf-8"><body><h1>Our team</h1>{body}</body></html>'
        (folder / f"{name}.html").write_text(page.replace("<\\", "</"), "utf-8")
    convert(["--infilter=HTML (StarWriter)", *folder.glob("*.html")], "odt:writer8", folder)
    return folder


@pytest.mark.slow
@needs("soffice")
@pytest.mark.parametrize("name", TABLES)
def test_a_table_saved_by_libreoffice(saved_by_libreoffice, name):
    data, expected = (saved_by_libreoffice / f"{name}.odt").read_bytes(), TABLES[name][1]
    if isinstance(expected, str):
        with pytest.raises(BadUpload, match=expected):
            team.read(data)
    else:
        assert team.read(data) == expected


@pytest.mark.slow
@needs("soffice")
def test_ours_survives_libreoffice_but_not_as_a_renamed_docx(tmp_path):
    (ours := tmp_path / "team.odt").write_bytes(team.document(THIRDS))
    for kind in ("odt", "docx"):
        convert(ours, kind, tmp_path / "again")
    assert team.read((tmp_path / "again" / "team.odt").read_bytes()) == THIRDS
    with pytest.raises(BadUpload, match="Word document"):
        team.read((tmp_path / "again" / "team.docx").read_bytes())


def test_a_row_that_the_file_stores_once_and_repeats():
    made = zipfile.ZipFile(io.BytesIO(team.document([*HALVES, ("N/A", 0)])))
    files = {name: made.read(name) for name in made.namelist()}
    repeated = b'<table:table-row table:number-rows-repeated="1000000">'
    content = files["content.xml"].replace(b"<table:table-row>", repeated)
    assert content != files["content.xml"]
    assert team.read(zipped({**files, "content.xml": content})) == HALVES


def test_the_guides_own_names_are_refused(tmp_path):
    guide = (ROOT / "docs/students.md").read_text("utf-8")
    members = re.findall(r'"([^"\n]+=\d+)"', guide)[:2]
    assert "placeholder" in run("team", *members, cwd=tmp_path).stderr


def test_writing_and_checking(tmp_path):
    members = ["<b>&=1+1=50", f"{B}=50 %"]
    assert run("team", *members, cwd=tmp_path).returncode == 0
    checked = run("team", "--check", "team.odt", cwd=tmp_path)
    assert checked.returncode == 0 and f"<b>&=1+1 50%, {B} 50%" in checked.stdout
    assert "--force" in run("team", *members, cwd=tmp_path).stderr


@pytest.mark.parametrize(
    "members", [["A=50", "B=40"], ["A=100"], ["A", "B"], ["A=x", "B=50"], ["=50", "B=50"]]
)
def test_bad_members_write_nothing(tmp_path, members):
    assert run("team", *members, cwd=tmp_path).returncode == 2 and not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "data, cause", [(b"", "empty"), (b"text", "not a Writer"), (b"PK\3\4", "damaged")]
)
def test_other_files_are_named_for_what_they_are(data, cause):
    assert cause in team.finding({"Team (1).odt": data})


def test_the_repositorys_copy_is_the_template(tmp_path):
    (fresh := tmp_path / "team.odt").write_bytes(team.document())
    ours, made = (
        zipfile.Path(path, "content.xml").read_bytes() for path in (ROOT / "team.odt", fresh)
    )
    assert ours == made and b"fo:border" in ours and b"100%" in ours


def test_grading_reports_on_it_without_changing_the_score():
    result = grade({**sample("level1"), "team.odt": team.document()})
    assert result.returncode == 0 and "is only a placeholder" in result.stdout
