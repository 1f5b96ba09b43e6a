"""Games of many rounds, and leaving them."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import cycle

from ..judging.rules import PAYS
from ..judging.verdicts import Failure, crash_site, mismatch, trouble
from ..text import listed, quoted
from .balance import balances, is_right, shown
from .console import Console
from .game import Game, Plan
from .learning import BET, answers_offered, asks_for_bet, stuck
from .session import Round, Session

EXITS = ["x", "X", "q", "quit", "exit"]


def rounds(
    game: Game, count: int, bets: Sequence[Decimal], seed: int, strict: bool = True
) -> Iterator[tuple[Plan, Round]]:
    """Play on with the cards left to chance. If `strict`, the game must go on."""
    assert game.profile
    try:
        yield from _rounds(game, count, bets, seed)
    except Failure:
        if strict:
            raise


def _rounds(
    game: Game, count: int, bets: Sequence[Decimal], seed: int
) -> Iterator[tuple[Plan, Round]]:
    session = game.start(seed=seed, ace="1")
    for number, bet in zip(range(count), cycle(bets)):
        if session.money < 6 * bet:  # a fixed start can run low
            return
        if number:
            _insist_on_bet_prompt(session, number)
        plan = game.free_round(number)
        prompt = session.console.prompt
        round_ = session.play(bet, plan.moves)
        if number == 1 and prompt and not asks_for_bet(game.profile, prompt):
            if round_.balance(game.profile.reader) is None and not game.odd_gains:
                raise stuck(session.console, "it could not start a second round")
        if trouble(round_.reply):
            raise _stopped(session.console, f"The grader played round {number + 1} of one game.")
        yield plan, round_
        after = _new_balance(game, plan, round_) or round_.balance(game.profile.reader)
        session.money = after or session.money


def expect_running_balance(game: Game, count: int, bets: Sequence[Decimal], seed: int) -> None:
    """Each round must start from the last one's balance. Crashes are another check's."""
    for number, (plan, round_) in enumerate(rounds(game, count, bets, seed, strict=False), 1):
        if _new_balance(game, plan, round_):
            continue
        after = round_.balance(game.profile.reader)
        if after is None and None in game.odd_gains:
            return
        outcomes = [plan.outcome] if plan.outcome else list(PAYS)
        amounts = [f"{round_.before + PAYS[o] * round_.bet:.2f} ({o})" for o in outcomes]
        raise mismatch(
            f"Round {number} began with {shown(round_.before)}, and the bet was {round_.bet}.",
            f"money {listed(amounts, 'or')}",
            f"{f'money {shown(after)}' if after else 'no such balance'}\n{quoted(round_.text, 4)}",
        )


def _new_balance(game: Game, plan: Plan, round_: Round) -> Decimal | None:
    """Return a printed number that the round can have led to, if there is one.

    Later rounds may add figures such as a best score, so the learnt place only goes first.
    """
    gains = [PAYS[plan.outcome]] if plan.outcome else list(PAYS.values())
    gains += [gain for gain in game.odd_gains if gain is not None]
    usual = round_.balance(game.profile.reader)
    found = balances(round_.text, round_.before, round_.bet)
    found.sort(key=lambda number: number != usual)
    # A program that rounds only what it shows may be a hidden half cent away.
    slack = [n * Decimal("0.005") for n in ((0, 1, -1) if round_.bet % 1 else (0,))]
    exact = [round_.before + gain * round_.bet + hidden for gain in gains for hidden in slack]
    return next((number for number in found if any(is_right(number, e) for e in exact)), None)


def expect_to_leave(game: Game, after_rounds: int) -> None:
    """Some way of leaving must end the program: no to "play again?", or x for the bet."""
    attempts = []
    for word in dict.fromkeys(_ways_to_leave(game, after_rounds)):
        console = _at_exit(game, after_rounds).console
        console.answer(word)
        farewell = console.prompt
        if farewell and farewell.says(r"\b(sure|really|save)\b"):
            console.answer(farewell.spell("yes"))
        if console.reply.end == "finished":
            return
        case = f'The grader typed "{word}" to leave.'
        attempts.append(_stopped(console, case, "the program to end"))
    if attempts:
        raise attempts[0]


def _ways_to_leave(game: Game, after_rounds: int) -> list[str]:
    console = _at_exit(game, after_rounds).console
    if not console.prompt:
        return []  # it has ended by itself, which is another check's matter
    offered = answers_offered(console.prompt)
    if game.profile.is_play_again(console.prompt):
        return [console.prompt.spell("no"), "no", "n", "N", "No", *offered, *EXITS]
    return [*EXITS, *offered, "0", ""]


def _at_exit(game: Game, after_rounds: int) -> Session:
    plan = game.plan_that_works()
    session = game.start(**plan.setup)
    for number in range(after_rounds):
        session.play(BET, plan.moves, go_on=number < after_rounds - 1)
    return session


def _insist_on_bet_prompt(session: Session, played: int) -> None:
    """A prompt that we have not seen before is given the benefit of the doubt."""
    profile, prompt = session.profile, session.console.prompt
    others = [
        profile.move_prompt,
        profile.start_prompt,
        profile.closing_prompt if profile.yes else None,
    ]
    if not prompt or (not asks_for_bet(profile, prompt) and any(map(prompt.repeats, others))):
        case = f"The grader wanted another round after round {played}."
        raise _stopped(session.console, case, "a new bet to be asked for")


def _stopped(console: Console, case: str, expected: str = "the game to go on") -> Failure:
    got = trouble(console.reply) or ("another prompt" if console.prompt else "the program ended")
    return mismatch(
        case, expected, f"{got}\n{quoted(console.transcript, 6)}", crash=crash_site(console.reply)
    )
