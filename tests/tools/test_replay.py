"""`replay` shows a failure again, from the command that the report ends it with."""

import re
import subprocess
import sys

import pytest
from course import environment, run
from edits import edited, sample, save
from programs import make

from blackjack_course.assignments import ASSIGNMENTS
from blackjack_course.errors import CourseError
from blackjack_course.explaining.cases import read_case
from blackjack_course.grading import pasting
from blackjack_course.judging.rules import Deal

slow = pytest.mark.slow


def pasted(program, fault, *more):
    return pytest.param(make(program, fault).files, id=f"{program} {fault}", marks=more)


@pytest.mark.parametrize(
    "files",
    [
        pasted("level1", "the payout is truncated"),
        pasted("level2", "x crashes"),
        pasted("kata", "the player stays on 16", slow),
        pasted("kata", "a bust is remembered", slow),
        pasted("kata", "no guard", slow),
        pasted("level2", "the balance resets", slow),
        pasted("level3", "a win pays double", slow),
        pasted("level3", "odds of 25/25/25/25", slow),
        pasted("level4", "the dealer hits 17", slow),
        pasted("level4", "int() for the bet", slow),
        pasted("level4", "the deck is never rebuilt", slow),
        pasted("level5", "an ace is always 11", slow),
        pasted("level5", "no threes", slow),
    ],
)
def test_each_failure_ends_with_a_command_that_shows_it_again(files, tmp_path):
    save(files(), tmp_path / "my work")
    report = run("grade", "my work", cwd=tmp_path).stdout
    failures = re.findall(r"(?m)^FAILED.*\n((?:  .*\n)+)", report)
    assert failures
    for failure in failures:
        command = failure.splitlines()[-1]
        again = subprocess.run(
            command, shell=True, cwd=tmp_path, env=environment(), capture_output=True, text=True
        )
        assert again.returncode == 1, command + again.stderr
        for line in re.findall(r"(?m)^  (?:Expected|Got): .*", failure):
            assert line in again.stdout
        assert "  | " in again.stdout


def test_a_deal_is_shown_whole_with_the_answers_and_then_judged(tmp_path):
    result = run("replay", save(sample("level4"), tmp_path), "K 2 6 v K 7", "--bet", "5.5")
    typed = re.findall(r": (\S+) +<- typed for you", result.stdout)
    assert result.returncode == 0 and typed == ["100", "5.5", "h", "s"]
    assert "| BLACKJACK!" in result.stdout and result.stdout.endswith("100.00 -> 105.50.\n")


def test_replay_judges_by_the_course(tmp_path):
    save({**sample("level2"), "course.toml": '[rules]\nblackjack_pays = "6:5"'}, tmp_path)
    assert run("replay", ".", "blackjack", cwd=tmp_path).returncode == 0
    result = run("replay", ".", "blackjack", "--course", "course.toml", cwd=tmp_path)
    assert result.returncode == 1 and "-> 112.00" in result.stdout
    graded = run("grade", ".", "--course", "course.toml", cwd=tmp_path).stdout
    assert "replay . blackjack --assignment level2 --course " in graded


def test_with_play_the_student_types_and_can_stop_at_a_breakpoint(tmp_path):
    loop = "    while cards.get_points(hand) < DEALER"
    stop = "    print('mine', len(hand))\n    open('log.txt', 'w')\n    breakpoint()\n"
    save(edited("level4", {loop: stop + loop}), tmp_path)
    keys = "200\n20\ns\np [card[1] for card in hand]\nc\nx\n"
    result = run("replay", tmp_path, "K 8 v K 7", "--play", keys=keys)
    assert result.returncode == 0 and "mine 2" in result.stdout
    assert "(Pdb) ['King', '7']" in result.stdout and "Money: 220.00" in result.stdout
    assert not (tmp_path / "log.txt").exists()


def test_with_play_a_card_may_be_picked_and_removed(tmp_path):
    deal = "deck.remove(card := random.choice(deck))\n    return card"
    save(edited("level4", {"return deck.pop()": deal}), tmp_path)
    result = run("replay", tmp_path, "K 8 v K 7", "--play", keys="200\n20\ns\nx\n")
    assert result.returncode == 0 and "Money: 220.00" in result.stdout


def test_with_play_the_kata_is_called_and_level_3_has_its_luck(tmp_path):
    kata = run("replay", save(sample("kata"), tmp_path / "a"), "10 9 v 10 9", "--play")
    assert kata.stdout == "play_blackjack returned 'Dealer'\n"
    level3 = save(sample("level3"), tmp_path / "b")
    assert "115.00" in run("replay", level3, "blackjack", "--play", keys="100\n10\n").stdout


def test_with_play_a_crash_shows_only_the_students_lines(tmp_path):
    save({"level1_blackjack.py": "money = input('Money: ')\nprint(money + 1)\n"}, tmp_path)
    result = run("replay", tmp_path, "win", "--play", keys="5\n")
    assert result.returncode == 1 and 'File "level1_blackjack.py", line 2' in result.stdout
    assert "blackjack_course" not in result.text


@pytest.mark.parametrize("text", ["K 8 v K 7", "k, 8 vs king 7", "'K 8 V K 7'", "“K 8 v. K 7”"])
def test_a_deal_may_be_typed_loosely(text):
    assert read_case(text, ASSIGNMENTS["level4"]) == Deal.of("K 8 v K 7")


@pytest.mark.parametrize(
    "name, text, why",
    [
        ("level4", "K8 v K7", "K8 is no card"),
        ("level4", "K 8 v", "is no deal"),
        ("level4", "K 8 v K 7 v 2 2", "is no deal"),
        ("level4", "", "is no deal"),
        ("level4", "K v K 7", "at least two cards"),
        ("level4", "K 8 v K 6", "the dealer stops on 16, and must draw"),
        ("level4", "K 8 v K 7 2", "the dealer draws on 17"),
        ("level4", "K Q 5 2 v K 7", "the player hits on 21 or more"),
        ("level4", "2 2 2 v 2 2 K 5", "only four of rank 2"),
        ("level3", "K 8 v K 7", "Level 3 deals no cards"),
        ("kata", "K 8 v 10 7", "K is no card of the kata"),
        ("kata", "win", "is not two decks"),
    ],
)
def test_an_impossible_case_is_refused_with_its_reason(name, text, why):
    with pytest.raises(CourseError, match=why):
        read_case(text, ASSIGNMENTS[name])


@pytest.mark.parametrize(
    "arguments, why",
    [
        ([], "give either a case"),
        (["wn"], "Give blackjack, win, push or loss"),
        (["win", "--bet", "ten"], "ten is no amount"),
        (["win", "--bet", "500"], "more than the money"),
        (["--check", "test_wn"], "Did you mean test_win?"),
    ],
)
def test_a_wrong_call_exits_with_2(arguments, why, tmp_path):
    result = run("replay", save(sample("level1"), tmp_path), *arguments)
    assert result.returncode == 2 and why in result.stderr


def test_on_windows_only_double_quotes_are_used(monkeypatch):
    monkeypatch.setattr(pasting, "IS_WINDOWS", True)
    caller = pasting.Caller(r".venv\Scripts\blackjack-course", r"C:\My Work\Jo's")
    assert caller.replay("level4", ["K 8 v K 7"]) == (
        r""".venv\Scripts\blackjack-course replay "C:\My Work\Jo's" "K 8 v K 7" """
        "--assignment level4"
    )


def test_the_command_is_the_one_that_was_called_from_an_inactive_environment(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", [str(tmp_path / ".venv/bin/blackjack-course.exe")])
    assert pasting._program().replace("\\", "/") == ".venv/bin/blackjack-course"
