"""Leaving the game: no to "play again?", x for the bet, or whatever the program offers."""

import contextlib
import re
from collections.abc import Iterator

from ..driver.amounts import has_played
from ..driver.console import Console, text_of
from ..driver.dialogue import Cue, Role
from ..driver.prompts import BET, QUIT, Prompt, offered, spellings
from ..judging.records import Sequel
from ..judging.verdicts import Failure, NeedsReview, Rule, crash_site, mismatch, trouble
from ..text import quoted
from .game import Game

MOST_ROUNDS = 12  # some ask only now and then
OFFERS_X = (
    r"\bx\W{1,3}(to|for|ends?|quits?|exits?|stops?|leaves?)\b|\b(enter|type|press|or|an) \W?x\b"
    r"""|\w ['"]x['"] \w"""
)
PLAY_AGAIN = r"\bplay again\b|\banother (round|hand|game)\b"
# An empty answer counts as a way out only where it is offered.
NOTHING = r"\b(enter|return|blank|empty|nothing|any\w*|else|other\w*)\b"
NO = [*spellings("n"), *spellings("no")]
LAST_QUESTIONS = 3  # such as "Are you sure?"


def expect_to_leave(game: Game, after_rounds: int) -> None:
    """Some way of leaving must end the program, and so must x if the program offers that."""
    attempts: list[Failure | None] = []  # None for a way that works
    for console in _exits(game, after_rounds):
        tried = [console.fork(word) for word in _ways_to_leave(game, console)]
        x_must_work = tried and tried[0].typed[-1] == "x" and _offers_x(console)
        if x_must_work:
            tried = [after for after in tried if after.typed[-1].lower() == "x"]
        if any(_ends(game, after, LAST_QUESTIONS) for after in tried):
            attempts.append(None)
            ignored = (a for a in _offered_noes(console) if not _ends(game, a, LAST_QUESTIONS))
            game.blame.weigh(map(_failure, ignored), is_witness=False)
        elif tried:
            if x_must_work or _is_about_another_round(game, console):
                attempts = [_failure(tried[0])]
                break
            is_the_way_out = game.profile.dialogue.role(console.prompt) == Role.AGAIN
            attempts.insert(0 if is_the_way_out else len(attempts), _failure(tried[0]))
    if None in attempts:
        game.blame.weigh([], is_witness=True)
    elif attempts:
        game.blame.weigh(filter(None, attempts[:1]), is_witness=False)
    else:  # it never gets as far as asking
        game.blame.unclear = "The grader never got to a prompt at which to leave."
        causes = (game.blame.evidence(rule) for rule in (Rule.NEXT_ROUND, Rule.RUNS, Rule.HIT))
        game.blame.weigh(filter(None, causes), is_witness=False)


def expect_x_to_work_at_every_bet(game: Game) -> None:
    """Before the first round, and after each outcome."""
    if not game.profile.takes_bets:
        return
    opening = game.start()
    opening.reach_the_bet()
    for console in [opening.console, *(r.console for r in game.payouts.plain_rounds().values())]:
        if game.profile.dialogue.role(console.prompt) == Role.BET and _x_is_for_bets(console):
            tried = [console.fork(word) for word in "xX"]
            if not any(_ends(game, after, LAST_QUESTIONS) for after in tried):
                game.blame.weigh([_failure(tried[0])], is_witness=False)


def expect_no_to_work_after_every_round(game: Game) -> None:
    """Each ending may ask "play again?" in a line of its own.

    A question in other words counts only if the same one lets the player go after another ending.
    """
    if not game.profile.dialogue.having(Role.AGAIN):
        return
    asked, rounds = {}, []
    dialogue = game.profile.dialogue
    with contextlib.suppress(NeedsReview):  # which the checks of those rounds report
        rounds = game.sample_rounds()
    for round_ in rounds:
        consoles = map(round_.console.rewound, range(round_.result_at, round_.answers + 1))
        agains = [c for c in consoles if dialogue.role(c.prompt) == Role.AGAIN]
        console = next((c for c in agains if _is_about_another_round(game, c)), None)
        if agains and not round_.record.fall:
            console = console or agains[0]
            asked[console.reply.site, round_.record.gain] = console
    ignored = [console for console in asked.values() if not _can_leave(game, console)]
    exits = [console.prompt for console in asked.values() if console not in ignored]
    for console in ignored:
        assert console.prompt
        if _is_about_another_round(game, console) or any(map(console.prompt.is_same, exits)):
            failure = _failure(console.fork(_ways_to_leave(game, console)[0]))
            game.blame.weigh([failure], is_witness=False)


def _can_leave(game: Game, console: Console) -> bool:
    ways = _ways_to_leave(game, console)
    return any(_ends(game, console.fork(word), LAST_QUESTIONS) for word in ways)


def _x_is_for_bets(console: Console) -> bool:
    """Whether this very prompt offers it, or an earlier line offers it for the bet."""
    assert console.prompt
    lines = [Prompt(0, line) for line in text_of(console.replies).splitlines()]
    return console.prompt.says(OFFERS_X) or any(p.says(OFFERS_X) and p.says(BET) for p in lines)


def _is_about_another_round(game: Game, console: Console) -> bool:
    """Whether this is the "play again?" of the lesson, whose no must work."""
    prompt = console.prompt
    assert prompt
    cue = game.profile.dialogue.find(prompt)
    is_plain = prompt.is_yes_no and prompt.asks(PLAY_AGAIN) and not prompt.says(f"{BET}|same")
    return bool(cue and cue.role == Role.AGAIN and is_plain and not cue.misleads)


def _offered_noes(console: Console) -> list[Console]:
    """Where a question gives "n" and "no" as equals, both must work."""
    assert console.prompt
    is_offered = console.prompt.says(r"\bn ?(/|or|,) ?no\b|\bno ?(/|or|,) ?n\b")
    runs = [console.fork(word) for word in ("n", "no")] if is_offered else []
    return runs if any(run.reply.end == "finished" for run in runs) else []


def _failure(console: Console) -> Failure:
    got = f"{trouble(console.reply) or 'another prompt'}\n{quoted(console.transcript, 6)}"
    case = f'The grader typed "{console.typed[-1]}" to leave.'
    # That int() cannot read an x is another mistake than that it cannot read 5.5.
    crash = "" if repr(console.typed[-1]) in console.reply.error else crash_site(console.reply)
    failure = mismatch(case, "the program to end", got, crash=crash, rule=Rule.LEAVING)
    return failure.at(console, fall=console.reply)


def _is_a_choice(cue: Cue) -> bool:
    return bool(cue.prompt.offers) or cue.prompt.is_closed


def _offers_x(console: Console) -> bool:
    return bool(re.search(OFFERS_X, text_of(console.replies).lower()))


def _exits(game: Game, after_rounds: int) -> Iterator[Console]:
    """Yield the run at each prompt between the end of a round and the next bet."""
    profile, plan = game.profile, game.plan_that_works()
    request = game.play(plan).console.request
    session = game.start(
        **{key: request[key] for key in ("stack", "spread", "draws") if key in request}
    )
    fallback, has_exit, was_asked = None, False, False
    if profile.takes_bets:
        opening = game.start()
        opening.reach_the_bet()
        fallback = opening.console
    for number in range(1, MOST_ROUNDS + 1):
        round_ = session.play(profile.bet, plan.moves)
        replies = session.console.replies
        for size in range(round_.result_at, len(replies)):
            console = session.console.rewound(size)
            cue = console.prompt and profile.dialogue.find(console.prompt)
            if not cue or number < after_rounds or _confirms_the_bet(game, console):
                continue
            offers_more = cue.role == Role.BET or (cue.role == Role.ASIDE and _is_a_choice(cue))
            offers_more |= "deal" in cue.words
            if cue.role == Role.AGAIN or (offers_more and number == after_rounds):
                has_exit, was_asked = True, was_asked or cue.role == Role.AGAIN
                yield console
        if round_.record.sequel != Sequel.NEXT_ROUND or was_asked:
            break
        if number == after_rounds and not profile.takes_bets:
            fallback = session.console.fork()  # round follows round, so only a move is asked
    if fallback and fallback.prompt and not has_exit:
        if not profile.takes_bets or _offers_x(fallback) or _ends(game, fallback.fork("x"), 0):
            yield fallback


def _confirms_the_bet(game: Game, console: Console) -> bool:
    profile, before = game.profile, console.rewound(max(0, len(console.typed) - 1))
    roles = [profile.dialogue.role(here.prompt) for here in (before, console)]
    return roles == [Role.BET, Role.ASIDE] and not has_played(profile, before, console)


def _ways_to_leave(game: Game, console: Console) -> list[str]:
    prompt = console.prompt
    assert prompt
    cue = game.profile.dialogue.find(prompt)
    if cue and cue.role == Role.AGAIN:
        ways = dict.fromkeys([cue.words["leave"], *NO, *prompt.offers, ""])
        return [way for way in ways if way or re.search(NOTHING, prompt.screen.lower()[-200:])]
    lines = [
        line
        for line in console.transcript.lower().splitlines()
        if Prompt(0, line).says(f"{QUIT}|end")
    ]
    keys = [
        key for line in lines for key in [*offered(line), *re.findall(r"(?<![\w'.])-?\w\b", line)]
    ]
    keys = [key for key in keys if key not in "123456789"]  # those would be bets
    keys += [found[0] for line in lines for found in re.finditer(QUIT, line)]
    keys += ["-1", "0", ""] * bool(lines)  # which are offered in words
    is_aside = not cue or cue.role == Role.ASIDE or "deal" in cue.words
    words = [*prompt.offers, "n", "no"] if is_aside else ["x", *prompt.offers, *keys]
    return [spelling for word in list(dict.fromkeys(words))[:16] for spelling in spellings(word)]


def _is_asked_again(console: Console) -> bool:
    last = console.rewound(len(console.typed) - 1).prompt
    return bool(last and console.prompt and last.words == console.prompt.words)


def _ends(game: Game, console: Console, questions: int) -> bool:
    """Whether it has ended, or does after a few last questions that are no new round."""
    prompt = console.prompt
    if not prompt:
        return console.reply.end == "finished"
    role = game.profile.dialogue.role(prompt)
    if not questions or role in (Role.BET, Role.MOVE, Role.START):
        return False
    if role == Role.AGAIN and _is_asked_again(console):
        return False
    is_yes_no = prompt.is_yes_no or prompt.is_closed
    words = ["n", "y", "no", "yes", "N", ""] if is_yes_no else ["", *prompt.offers][:6]
    return any(_ends(game, console.fork(word), questions - 1) for word in words)
