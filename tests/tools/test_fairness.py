"""Right work in any style gets full marks; each fault fails the check that names it."""

import pytest
from course import grade
from edits import SAMPLES, Edit, sample
from faults_card_games import LEVEL4, LEVEL5, SHARED
from faults_kata_to_level3 import KATA, LEVEL1, LEVEL2, LEVEL3

pytestmark = pytest.mark.slow

RIGHT = [
    Edit("as written", p.relative_to(SAMPLES).as_posix(), {}) for p in sorted(SAMPLES.glob("*/*"))
]
EDITS = [*KATA, *LEVEL1, *LEVEL2, *LEVEL3, *SHARED, *LEVEL4, *LEVEL5]


@pytest.mark.parametrize("edit", [*RIGHT, *(edit for edit in EDITS if not edit.fails)], ids=str)
def test_right_work_gets_full_marks(edit):
    result = grade(edit.apply())
    assert result.returncode == 0, result.text
    assert result.score == result.json["extra_data"]["max_score"]


@pytest.mark.parametrize("edit", [edit for edit in EDITS if edit.fails], ids=str)
def test_a_fault_costs_its_own_check(edit):
    result = grade(edit.apply())
    failed = [test["name"] for test in result.lost if test["tags"] != ["skipped"]]
    assert len(failed) == 1 and edit.fails in failed[0], result.text
    assert edit.skips or len(result.lost) == 1, result.text
    assert result.returncode == 1 and not result.json["extra_data"]["needs_review"]


def test_two_faults_are_both_named():
    changes = {"while points > 21 and": "if points > 21 and", "STANDS = 17": "STANDS = 18"}
    names = [test["name"] for test in grade(Edit("", "level4", changes).apply()).lost]
    assert len(names) == 2 and "Each ace" in names[0] and "draws to 17" in names[1]


def test_a_fault_that_no_pinned_hand_shows_is_found_and_shrunk():
    rare = "    if len(hand) > 2 and hand[0][RANK] == '7':\n        return 30\n    aces = 0\n"
    result = grade(Edit("", "level4", {"    aces = 0\n": rare}).apply())
    case = result.lost[0]["output"].splitlines()[0]
    assert "7, " in case and "30" not in case and case.count(",") <= 3, result.text


def test_classes_earn_their_points_without_a_script():
    result = grade({"objects.py": sample("level5")["objects.py"]})
    passed = " ".join(test["name"] for test in result.json["tests"] if test["status"] == "passed")
    assert all(
        words in passed
        for words in ["52 cards", "Each ace", "shuffled", "leaves the deck", "count their"]
    )
    assert "level5_blackjack.py was not uploaded" in result.text


def test_a_forgotten_module_is_named_and_never_supplied():
    result = grade({"level4_blackjack.py": sample("level4")["level4_blackjack.py"]})
    assert result.score == 0 and "cards.py was not uploaded" in result.text


def test_a_game_without_its_module_is_still_played():
    files = sample("level4/textbook")
    script = files["level4_blackjack.py"].replace("from cards import *", files.pop("cards.py"))
    result = grade({**files, "level4_blackjack.py": script})
    assert result.score >= 90 and all("cards.py" in test["output"] for test in result.lost[::2])


@pytest.mark.parametrize(
    "edit",
    [
        Edit(
            "other keys",
            "level2/textbook",
            {'== "b"': '== "7"', '== "w"': '== "8"', '== "p"': '== "9"', " (b/w/p/l)": ""},
        ),
        Edit(
            "other moves",
            "level4",
            {'"hit stand") == "stand"': '"card done") == "done"', "Hit or stand? (h/s)": "Well?"},
        ),
    ],
    ids=str,
)
def test_an_unknown_dialogue_needs_review_and_breaks_no_rule(edit):
    result = grade(edit.apply())
    assert {test["tags"][0] for test in result.lost} == {"needs review"}
    assert "provisional" in result.text and "| Starting money:" in result.text


def test_a_broken_higher_level_does_not_hide_a_finished_one():
    result = grade({**sample("level2"), "level5_blackjack.py": "def (", **sample("kata")})
    assert (result.score, result.returncode) == (50, 0) and "Level 5: 0 / 120" in result.text
