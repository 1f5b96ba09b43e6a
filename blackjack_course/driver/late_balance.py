"""Read a balance that is shown only after the next bet or at the end, in a fork of the run."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import chain

from ..judging.money import typed
from .balance import HIGHEST_TOTAL, Figure, Slot, figures, line_of
from .console import Console
from .dialogue import Role
from .profile import Kind, LateBalance, Profile

MOST_ROUNDS = 30  # of one game are read, since each fork repeats all before it
MOST_PROMPTS = 8
PLAIN_ANSWERS = ["stand", "push", "low", "go"]
OTHER_LUCK = [1, 2, 3]


def candidates(profile: Profile, runs: Sequence[Console], other: Console) -> Iterator[LateBalance]:
    """The numbers that differ only in the round after the first, or else in the farewell.

    Each run waits for its second bet. `other` is a first round with the profile's second bet.
    """
    firsts = [_after_the_first_bet(profile, run) for run in runs]
    seconds = [shown for run in runs if (shown := _in_the_next_round(profile, run))]
    with_other_bet = _after_the_first_bet(profile, other)
    for line, value in firsts[0].items():
        is_steady = value > HIGHEST_TOTAL and all(shown.get(line) == value for shown in firsts)
        later = {shown.get(line) for shown in seconds}
        if is_steady and len(later) > 1 and None not in later:
            yield LateBalance(line, is_less_the_bet=with_other_bet.get(line) != value)
    farewells = [_on_leaving(profile, run) for run in runs]
    for line in farewells[0]:
        if len({shown[line] for shown in farewells if line in shown}) > 1:
            yield LateBalance(line, is_a_farewell=True)


def late_figures(profile: Profile, console: Console) -> list[Figure]:
    """The balance with which this run waits for a bet, if it can be made to show it."""
    assert profile.late
    line, is_less_the_bet, is_a_farewell = profile.late
    value = (_on_leaving if is_a_farewell else _in_the_next_round)(profile, console).get(line)
    return [] if value is None else [Figure(line, value + profile.bet * is_less_the_bet)]


def _on_leaving(profile: Profile, console: Console) -> dict[Slot, Decimal]:
    """By a no to the question that led to this bet, or else by an x."""
    last = console.rewound(len(console.typed) - 1)
    cue = last.prompt and profile.dialogue.find(last.prompt)
    run = last.fork(cue.words["leave"]) if cue and cue.role == Role.AGAIN else console.fork("x")
    return _first_values(run, len(run.typed)) if run.reply.end == "finished" else {}


def _after_the_first_bet(profile: Profile, console: Console) -> dict[Slot, Decimal]:
    roles = [profile.dialogue.role(console.rewound(n).prompt) for n in range(len(console.typed))]
    return _first_values(console, roles.index(Role.BET) + 1) if Role.BET in roles else {}


def _in_the_next_round(profile: Profile, console: Console) -> dict[Slot, Decimal]:
    """A round that ends on its first cards may print in another order, so it is dealt again."""
    seeds, number = console.request.get("seeds", {}), len(console.typed)
    others = (console.again(seeds={**seeds, number: seed}) for seed in OTHER_LUCK)
    for run in chain([console.fork()], others):
        if _play_on(profile, run) or profile.kind != Kind.CARDS:
            return _first_values(run, number + 1)
    return {}


def _play_on(profile: Profile, run: Console) -> bool:
    """Play one plain round, and return whether it asked for a move."""
    has_moved = False
    run.answer(typed(profile.bet))
    for _ in range(MOST_PROMPTS):
        cue = run.prompt and profile.dialogue.find(run.prompt)
        if not cue or cue.role in (Role.BET, Role.START):
            break
        has_moved |= cue.role == Role.MOVE
        run.answer(next(cue.words[key] for key in PLAIN_ANSWERS if key in cue.words))
    return has_moved


def _first_values(console: Console, since: int) -> dict[Slot, Decimal]:
    values: dict[Slot, Decimal] = {}
    for figure in figures(console.replies[since:]):
        values.setdefault(line_of(figure.slot), figure.value)
    return values
