"""Back to the platform: the roster filled in, the feedback's names, and teammates."""

import pytest
from classes import NEEDS, RAR, RIGHT, SCRIPT, WRONG, Class, read_csv, team_document
from edits import save

from blackjack_course.errors import CourseError

pytestmark = NEEDS

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (70),Blackjack (71),Current Score
    Points Possible,,,,,10.00,40.00,(read only)
"A, Student",101,0901,sa,One,9.00,,90
"Bé, Student",102,0902,sb,One,8.00,,80
"C, Student",103,0903,sc,One,7.00,,70
"D, Student",104,0904,sd,One,6.00,12.00,60
"E, Student",105,0905,se,One,5.00,,50
"Student, Test",199,,,One,,,
"""
CANVAS_DOWNLOAD = {
    f"team_1_101_9001_{SCRIPT}": RIGHT,
    "team_1_101_9002_team.odt": team_document,
    f"cstudent_LATE_103_9003_{SCRIPT}": WRONG,
    "dstudent_104_9004_work.rar": RAR,
}
MOODLE = """\
Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Last modified (grade)
Participant 1,Student A,a@example.edu,Submitted,Aces,,35.00,-
Participant 2,Student Bé,b@example.edu,Submitted,Aces,,35.00,-
Participant 3,Student C,c@example.edu,Submitted,Kings,,35.00,-
Participant 4,Student D,d@example.edu,No submission,Queens,,35.00,-
"""


def marks(group, column):
    return [row[column] for row in read_csv(group.out / "upload/marks.csv")]


def with_teams(files):
    return {name: data() if callable(data) else data for name, data in files.items()}


def test_the_end_of_a_name_is_not_taken_for_somebody_elses_email(tmp_path):
    roster = "name,email\nStudent A,x@example.edu\nStudent B,y@example.edu\nStudent C,a@example.edu"
    group = Class(tmp_path, {f"Student A/{SCRIPT}": RIGHT, f"Student B/{SCRIPT}": WRONG}, roster)
    group.grade()
    assert marks(group, "score") == ["40", "33", ""]


def test_canvas(tmp_path):
    group = Class(tmp_path, with_teams(CANVAS_DOWNLOAD), CANVAS)
    assert '--column: "Quiz (70)" or "Blackjack (71)"' in group.grade(status=2)
    printed = group.grade("--column", "blackjack")
    assert group.text("upload/marks.csv").startswith(CANVAS.partition("\n")[0] + "\n")
    assert marks(group, "Blackjack (71)") == ["40.00", "40", "40", "33", "", "", ""]
    assert marks(group, "Quiz (70)") == ["10.00", "9.00", "8.00", "7.00", "6.00", "5.00", ""]
    assert group.column("status") == {
        "A, Student": "graded",
        "Bé, Student": "graded",
        "C, Student": "graded",
        "D, Student": "needs review",
        "E, Student": "nothing handed in",
    }
    assert group.column("late")["C, Student"] == "yes"
    assert "names Student C, who has another upload" in printed
    assert "gives Student C only 10%" in printed and "D, Student (104) had 12.00" in printed
    feedback = group.uploaded_feedback()
    assert set(feedback) == {
        "team_1_101_9001_feedback.txt",
        "cstudent_LATE_103_9003_feedback.txt",
        "dstudent_104_9004_feedback.txt",
    }
    assert "33 / 40" in feedback["cstudent_LATE_103_9003_feedback.txt"]
    assert (group.out / "feedback/C_Student_103-feedback.txt").exists()


def test_moodle_with_a_teammate_and_a_cap(tmp_path):
    files = {
        f"Student A_1_assignsubmission_file/{SCRIPT}": RIGHT,
        "Student A_1_assignsubmission_file/team.odt": team_document(),
        f"Student C_3_assignsubmission_file_{SCRIPT}": WRONG,
    }
    group = Class(tmp_path, files, MOODLE)
    assert "maximum: Student A (1) from 40 to 35 and Student Bé (2) from 40" in group.grade()
    assert marks(group, "Grade") == ["35", "35", "33", ""]
    assert group.column("score")["Student A"] == "40"
    assert set(group.uploaded_feedback()) == {
        f"{who}_assignsubmission_file/feedback.txt"
        for who in ("Student A_1", "Student Bé_2", "Student C_3")
    }


def test_a_moodle_groups_number_is_not_a_persons(tmp_path):
    files = {
        f"Aces_4_assignsubmission_file/{SCRIPT}": WRONG,
        f"Jokers_3_assignsubmission_file/{SCRIPT}": RIGHT,
    }
    group = Class(tmp_path, files, MOODLE)
    assert "Jokers matches nobody on the roster" in group.grade()
    assert marks(group, "Grade") == ["33", "33", "", ""]
    assert list(group.uploaded_feedback()) == ["Aces_4_assignsubmission_file/feedback.txt"]
    assert group.column("sid")["Jokers"] == ""


@pytest.mark.parametrize(
    "others, words",
    [
        ("2,Student Bé\n3,Student Bé", "could be Student Bé (2) or Student Bé (3)"),
        ("2,Student Bée", "names Bé, Student, who is not on the roster"),
    ],
)
def test_a_teammate_in_doubt_gets_no_mark(tmp_path, others, words):
    files = {f"Student A/{SCRIPT}": RIGHT, "Student A/team.odt": team_document()}
    group = Class(tmp_path, files, f"id,name\n1,Student A\n{others}")
    assert words in group.grade()
    assert marks(group, "score")[0] == "40" and not any(marks(group, "score")[1:])


def test_a_teammate_whom_two_teams_name_gets_neithers_mark(tmp_path):
    work = {SCRIPT: RIGHT, "team.odt": team_document()}
    files = {f"Student {who}/{name}": data for who in "AC" for name, data in work.items()}
    group = Class(tmp_path, files, "Student A\nStudent Bé\nStudent C")
    assert "Student Bé is named by the teams of Student A and Student C" in group.grade()
    assert marks(group, "score") == ["40", "", "40"]


def test_blackboard_with_ids_that_lost_their_zeros(tmp_path):
    files = {
        f"Lab_007_attempt_2030-03-01-10-00-00_{SCRIPT}": RIGHT,
        f"Lab_sb_attempt_2030-03-01-10-00-00_{SCRIPT}": WRONG,
    }
    title = "Lab [Total Pts: 40] |66"
    roster = f"Last Name\tFirst Name\tUsername\t{title}\nA\tStudent\t7\t\nBé\tStudent\tSB\t"
    group = Class(tmp_path, files, roster.encode("utf-16"))
    group.grade()
    assert (marks(group, "Username"), marks(group, title)) == (["007", "SB"], ["40", "33"])


def test_another_classs_roster_is_refused(tmp_path):
    group = Class(tmp_path, {f"zed_555_9001_{SCRIPT}": RIGHT}, CANVAS)
    assert "Is it this class's?" in group.grade("--column", "71", status=2)
    assert not group.results()


def read(data, folder, column=None):
    from blackjack_course.classroom.roster import read_roster

    return read_roster(save({"roster.csv": data}, folder) / "roster.csv", column)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_worksheet_saved_by_a_spreadsheet_reads_the_same(tmp_path, encoding):
    heading, _, rest = MOODLE.replace(",", ";").replace("35.00", "35,00").partition("\n")
    saved = f"Lab 4;;\n;;\n{heading.upper()}\n\n{rest};;;\n".replace("\n", "\r\n")
    clean, found = (
        [(m.person, m.group, m.maximum) for m in read(data, tmp_path).members]
        for data in (MOODLE, saved.encode(encoding))
    )
    assert found == clean and clean[1][0].name == "Student Bé" and clean[1][2] == 35


@pytest.mark.parametrize(
    "data, column, cause",
    [
        ("", None, "lists nobody"),
        ("id,name\n1,Student A\n1,Student B", None, "rows 2 and 3 give 1 to two people"),
        ("id,name\n1,A, Student", None, "row 2 has more cells"),
        ("id,name\n1.23457E+11,Student A", None, "row 2 has the id 1.23457E"),
        (MOODLE.replace("35.00", "#REF!"), None, 'row 2 has "#REF!" as its maximum'),
        (CANVAS, "Exam", 'has no column "Exam"'),
        (CANVAS, "ID", "cannot hold the marks"),
    ],
    ids=["empty", "one id twice", "a comma", "rounded", "maximum", "no column", "ids' column"],
)
def test_a_faulty_roster_is_refused(tmp_path, data, column, cause):
    with pytest.raises(CourseError, match=cause):
        read(data, tmp_path, column)
