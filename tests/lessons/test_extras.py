"""The chips game and the MultiValue monad."""

import contextlib
import os
import re

import main as chips
import pytest
from consoles import play, run_alone, start_alone
from hypothesis import given
from hypothesis import strategies as st
from multivalue import MultiValue, hand_value, possible_hand_values

NUMBERS = st.integers(-20, 20)
VALUES = st.builds(MultiValue, st.sets(NUMBERS, max_size=4))
STEPS = st.functions(like=lambda value: None, returns=VALUES, pure=True)


def wrap(value):
    return MultiValue({value})


@given(NUMBERS, STEPS)
def test_left_identity(value, step):
    assert wrap(value).flatmap(step) == step(value)


@given(VALUES)
def test_right_identity(many):
    assert many.flatmap(wrap) == many


@given(VALUES, STEPS, STEPS)
def test_associativity(many, first, second):
    assert many.flatmap(first).flatmap(second) == many.flatmap(lambda v: first(v).flatmap(second))


@given(VALUES, VALUES, NUMBERS)
def test_sum_gives_every_total(left, right, number):
    expected = {a + number + b for a in left.values for b in right.values}
    assert sum([left, number, right]).values == expected


@pytest.mark.parametrize("other", ["1", 1.5, None, {1}])
def test_nothing_else_can_be_added(other):
    for left, right in [(wrap(1), other), (other, wrap(1))]:
        with pytest.raises(TypeError):
            left + right


def test_hand_values():
    assert repr(possible_hand_values([2, 5, 7, "A"])) == "MultiValue({15, 25})"
    assert wrap(1) != wrap(2)
    assert [hand_value(hand) for hand in ([], ["A", "K"], ["K", "Q", 2])] == [0, 21, None]


@pytest.mark.parametrize("cards, cause", [([], b"No cards"), (["A", "11"], b"11 is not a card")])
def test_multivalue_names_a_bad_argument(tmp_path, cards, cause):
    process = start_alone("multivalue", tmp_path, *cards)
    assert process.communicate()[1].startswith(cause) and process.returncode == 1


@given(st.integers(), st.lists(st.sampled_from("hs"), min_size=30, max_size=30))
def test_chips_follow_the_totals(seed, moves):
    def keys(screen):
        if screen.endswith("(h/s): "):
            return moves.pop() if moves else None
        return "y" if screen.endswith("(y/n): ") else "10"

    moves, before = moves.copy(), 100
    for text, after in re.findall(r"(?s)(How many.*?)Chips: (\d+)", play(chips, keys, seed)):
        player = int(re.findall(r"You \((\d+)\)", text)[-1])
        dealer = re.findall(r"Dealer \((\d+)\)", text)
        if player > 21:
            assert not dealer and int(after) == before - 10
        else:
            beaten = int(dealer[0]) if int(dealer[0]) <= 21 else 0
            assert int(dealer[0]) >= 17
            assert int(after) == before + 10 * ((player > beaten) - (player < beaten))
        before = int(after)


@pytest.mark.parametrize(
    "typed, cause",
    [("", "Nothing"), ("2.5", "whole"), ("ten", "whole"), ("-1", "negative"), ("101", "more than")],
)
def test_a_bad_chips_bet_is_explained(typed, cause):
    screen = play(chips, [typed, "10", "s", "n"])
    _, refusal, rest = screen.split("How many")
    assert cause in refusal and rest == play(chips, ["10", "s", "n"]).split("How many")[1]


def test_the_chips_game_ends_at_none():
    screen = play(chips, ["100", *"h" * 12])
    assert screen.endswith("Chips: 0\nYou are out of chips.\nBye!\n")


def test_piped_chips_are_plain_text(tmp_path):
    assert "(hidden card)" in run_alone("chips", tmp_path, b"10\ns\nn\n", PYTHONIOENCODING="cp1252")


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
@pytest.mark.parametrize(
    "encoding, no_color, is_drawn",
    [("utf-8", "", True), ("utf-8", "1", False), ("cp1252", "", False), ("cp437", "", False)],
)
def test_chips_on_a_console(tmp_path, encoding, no_color, is_drawn):
    screen, console = os.openpty()
    environment = {"PYTHONIOENCODING": encoding, "NO_COLOR": no_color, "TERM": "xterm"}
    process = start_alone("chips", tmp_path, environment=environment, stdout=console)
    os.close(console)
    process.stdin.write(b"10\ns\nn\n")
    process.stdin.flush()
    shown = b""
    with open(screen, "rb", buffering=0) as file, contextlib.suppress(OSError):
        while more := file.read(4096):
            shown += more
    assert process.communicate()[1] == b"" and b"Bye!" in shown
    assert (b"\x1b[" in shown, not shown.isascii()) == (is_drawn, is_drawn)
