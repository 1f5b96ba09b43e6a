"""Tell the next bet from the other numbers that a game asks for in the course of play."""

from . import prompts
from .amounts import has_played, is_about_money, number_that_leads_on, takes_amount
from .answers import NAME, answers
from .balance import numbers
from .console import Console
from .dialogue import Cue, Role
from .moment import Moment, follows_a_move, is_at_a_move
from .moves import offered_outcomes
from .profile import Kind, Lost, Profile
from .prompts import Prompt

A_PLACE = "20"
MOST_BETWEEN = 2  # questions, between a number after a round and the next bet


def cue_for_an_amount(profile: Profile, console: Console, prompt: Prompt, moment: Moment) -> Cue:
    if _is_a_cut(profile, console, moment):
        return Cue(prompt, Role.ASIDE, {"go": A_PLACE}, is_guess=True)
    if number := _within_the_round(profile, console, moment):
        return Cue(prompt, Role.ASIDE, {"go": number}, is_guess=True)
    is_start = profile.asks_start and not moment.has_bet and moment.is_first
    return Cue(prompt, Role.START if is_start and not prompt.says(prompts.BET) else Role.BET)


def _is_a_cut(profile: Profile, console: Console, moment: Moment) -> bool:
    """A number between a bet that was taken and the round is no money, but a cut or the like."""
    assert console.prompt
    is_between = moment.has_bet and not moment.is_played and not profile.knows_plain_rounds
    if not is_between or is_about_money(console.prompt):
        return False
    if profile.kind == Kind.CHANCE and console.reply.draws:
        return False  # it may have drawn this round's outcome before the bet
    after = console.fork(A_PLACE)
    if profile.kind == Kind.PLAYER:
        return bool(after.prompt and offered_outcomes(after.prompt))
    return has_played(profile, console, after)


def _within_the_round(profile: Profile, console: Console, moment: Moment) -> str:
    """The answer to a question for a number, if that is no money and the round then goes on."""
    prompt = console.prompt
    assert prompt
    if not (moment.has_bet and moment.is_played) or is_about_money(prompt):
        return ""
    named = [str(number) for number in numbers(prompt.question)[:2]]
    number = number_that_leads_on(console, [*named, "1"])
    after = console.fork(number)
    is_card_due = follows_a_move(profile, console) and bool(after.reply.hands)
    if moment.is_turn and (is_card_due or is_at_a_move(profile, after)):
        return number
    takes_no_bet = all(prompt.is_same(console.fork(str(bet)).prompt) for bet in profile.bets[:2])
    is_played_on = takes_no_bet and number in named and not prompt.is_same(after.prompt)
    return number if is_played_on and not profile.knows_plain_rounds else ""


def is_no_sum(profile: Profile, console: Console, moment: Moment) -> bool:
    """After a round, a number that only brings the bet is a choice: "1 to go on, 0 to stop".

    In the turn, a prompt may only speak of money. Then a name does as well as a number.
    """
    assert console.prompt
    if moment.has_bet and (console.prompt.offers or not is_about_money(console.prompt)):
        after = console.fork(str(profile.bet))
        for _ in range(MOST_BETWEEN if moment.is_played else 0):
            if after.prompt and after.prompt.is_yes_no and not profile.dialogue.find(after.prompt):
                runs = map(after.fork, answers(after.prompt)[:4])
                after = next((run for run in runs if run.prompt), after)
        is_bet = profile.dialogue.role(after.prompt) == Role.BET
        if is_bet and not has_played(profile, console, after):
            return True
    if not (moment.is_turn and moment.has_bet):
        return False
    named, paid = console.fork(NAME), console.fork(A_PLACE)
    is_alike = (named.text, named.reply.end) == (paid.text, paid.reply.end)
    return is_alike and not console.prompt.is_same(named.prompt)


def is_a_side_amount(profile: Profile, console: Console, moment: Moment) -> bool:
    """Insurance or a side bet; or else a tip, after which the next bet is still to come."""
    assert console.prompt
    if console.prompt.says(prompts.SIDE_BET):
        return takes_amount(profile, console)
    if not moment.is_played and console.prompt.says(rf"\b0 (to|for) {prompts.NO_THANKS}"):
        return not profile.knows_plain_rounds  # so the bet was not refused, and this adds to it
    if not moment.is_played or console.prompt.says(prompts.BET):
        return False
    if not takes_amount(profile, console):
        return False
    runs = [console.fork(amount) for amount in ("0", str(profile.bet))]
    is_between = all(profile.dialogue.role(run.prompt) in (Role.BET, Role.AGAIN) for run in runs)
    return is_between and not any(has_played(profile, console, run) for run in runs)


def declines_a_raise(profile: Profile, console: Console, moment: Moment) -> str:
    """The no to a question whose yes only asks for an amount, and then goes on as the no does."""
    prompt = console.prompt
    assert prompt
    if profile.kind != Kind.CARDS or not (prompt.is_yes_no or prompt.is_closed):
        return ""
    for words in [("y", "n"), ("yes", "no")] if is_about_money(prompt) else ():
        yes, no = map(console.fork, words)
        if profile.dialogue.role(yes.prompt) == Role.BET and no.reply.hands and not moment.is_turn:
            return ""  # it is the next round's bet, which a no leaves as it was
        if yes.prompt and not prompt.is_same(yes.prompt) and takes_amount(profile, yes):
            yes.answer(str(profile.bet))
            if (yes.reply.site, yes.reply.end) == (no.reply.site, no.reply.end):
                return "" if no.reply.fell_over or prompt.is_same(no.prompt) else words[1]
    return ""


def meet_a_further_bet(profile: Profile, console: Console, held: list[int]) -> bool:
    """Whether the bet is asked for again within the turn. There it is an offer, to be declined.

    `held` are the player's cards, if a hit has not given its own yet.
    """
    prompt = console.prompt
    assert prompt
    is_elsewhere = all(cue.prompt.site != prompt.site for cue in profile.dialogue.cues)
    if is_elsewhere and _goes_on_with_the_turn(profile, console, "0", held):
        profile.dialogue.add(Cue(prompt, Role.ASIDE, {"go": "0"}))
        return True
    if is_elsewhere and _goes_on_with_the_turn(profile, console, str(profile.bet), held):
        raise Lost("it wants a further bet during the turn", console)
    return False


def _goes_on_with_the_turn(profile: Profile, console: Console, bet: str, held: list[int]) -> bool:
    after = console.fork(bet)
    if after.reply.hands:
        return bool(held) and any(pile["serials"][:-1] == held for pile in after.reply.hands)
    return is_at_a_move(profile, after)
