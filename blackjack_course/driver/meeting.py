"""Find out what a prompt is for, when it is first met in the course of play."""

from dataclasses import dataclass

from . import prompts
from .balance import numbers
from .console import Console, text_of
from .dialogue import Cue, Role
from .exploring import (
    MOST_REPEATS,
    NAME,
    answers,
    has_played,
    is_about_money,
    number_that_leads_on,
    promises_to_go_on,
    side_question,
    takes_amount,
    way_on,
)
from .moves import ace_cue, learn_moves, learn_outcomes, offered_outcomes, takes_lessons_moves
from .profile import Kind, Lost, Profile
from .prompts import Prompt

A_PLACE = "20"


@dataclass(frozen=True)
class Moment:
    """Where in a round the prompt came."""

    is_first: bool = True  # the first round
    has_bet: bool = False
    is_played: bool = False  # cards were dealt, chance was drawn, or the outcome was typed
    is_turn: bool = False  # the player holds cards, and has not stood


def meet(profile: Profile, console: Console, moment: Moment) -> Cue:
    prompt = console.prompt
    assert prompt
    asked_here = {cue.role for cue in profile.dialogue.cues if cue.prompt.site == prompt.site}
    if asked_here == {Role.BET} and takes_amount(profile, console):  # only its words are new
        return profile.dialogue.add(Cue(prompt, Role.BET))
    if moment.is_played and (yes := _confirms_a_move(profile, console)):
        return profile.dialogue.add(Cue(prompt, Role.ASIDE, {"go": yes}))
    is_a_move = profile.kind == Kind.CARDS and moment.is_turn and takes_lessons_moves(console)
    cue = _for_a_move(profile, console, is_sure=True) if is_a_move else None
    if not cue and moment.has_bet and _is_a_side_amount(profile, console, moment):
        cue = Cue(prompt, Role.ASIDE, {"go": "0"})
    if not cue and moment.is_played and (no := _declines_a_raise(profile, console, moment)):
        cue = Cue(prompt, Role.ASIDE, {"go": no})
    cue = cue or _about_the_round(profile, console, prompt, moment)
    if not cue and takes_amount(profile, console) and not _is_no_sum(profile, console, moment):
        cue = _for_an_amount(profile, console, prompt, moment)
    return profile.dialogue.add(cue or _side_question(profile, console, prompt, moment))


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
    return _is_at_a_move(profile, after)


def _for_an_amount(profile: Profile, console: Console, prompt: Prompt, moment: Moment) -> Cue:
    if _is_a_cut(profile, console, moment):
        return Cue(prompt, Role.ASIDE, {"go": A_PLACE}, is_guess=True)
    if number := _within_the_round(profile, console, moment):
        return Cue(prompt, Role.ASIDE, {"go": number}, is_guess=True)
    is_start = profile.asks_start and not moment.has_bet and moment.is_first
    return Cue(prompt, Role.START if is_start and not prompt.says(prompts.BET) else Role.BET)


def _within_the_round(profile: Profile, console: Console, moment: Moment) -> str:
    """The answer to a question for a number, if that is no money and the round then goes on."""
    prompt = console.prompt
    assert prompt
    if not (moment.has_bet and moment.is_played) or is_about_money(prompt):
        return ""
    named = [str(number) for number in numbers(prompt.question)[:2]]
    number = number_that_leads_on(console, [*named, "1"])
    after = console.fork(number)
    is_card_due = _follows_a_move(profile, console) and bool(after.reply.hands)
    if moment.is_turn and (is_card_due or _is_at_a_move(profile, after)):
        return number
    takes_no_bet = all(prompt.is_same(console.fork(str(bet)).prompt) for bet in profile.bets[:2])
    is_played_on = takes_no_bet and number in named and not prompt.is_same(after.prompt)
    return number if is_played_on and not profile.knows_plain_rounds else ""


def _follows_a_move(profile: Profile, console: Console) -> bool:
    """At once, and with no card dealt."""
    last = console.rewound(len(console.typed) - 1).prompt if console.typed else None
    return profile.dialogue.role(last) == Role.MOVE and not console.reply.hands


def _is_at_a_move(profile: Profile, console: Console) -> bool:
    if role := profile.dialogue.role(console.prompt):
        return role == Role.MOVE
    return bool(console.prompt and console.prompt.says(prompts.MOVE))


def _is_no_sum(profile: Profile, console: Console, moment: Moment) -> bool:
    """After a round, a number that only brings the bet is a choice: "1 to go on, 0 to stop".

    In the turn, a prompt may only speak of money. Then a name does as well as a number.
    """
    assert console.prompt
    if moment.has_bet and (console.prompt.offers or not is_about_money(console.prompt)):
        after = console.fork(str(profile.bet))
        is_bet = profile.dialogue.role(after.prompt) == Role.BET
        if is_bet and not has_played(profile, console, after):
            return True
    if not (moment.is_turn and moment.has_bet):
        return False
    named, paid = console.fork(NAME), console.fork(A_PLACE)
    is_alike = (named.text, named.reply.end) == (paid.text, paid.reply.end)
    return is_alike and not console.prompt.is_same(named.prompt)


def _is_a_side_amount(profile: Profile, console: Console, moment: Moment) -> bool:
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


def _confirms_a_move(profile: Profile, console: Console) -> str:
    """The answer that lets a move take place, where the other only brings its prompt back."""
    assert console.prompt
    role_at = profile.dialogue.role
    if not (profile.kind == Kind.CARDS and console.prompt.is_yes_no):
        return ""
    if not _follows_a_move(profile, console):
        return ""
    runs = {word: console.fork(word) for word in console.prompt.yes_and_no}
    going_on = [
        word for word, run in runs.items() if run.reply.hands or role_at(run.prompt) != Role.MOVE
    ]
    is_an_end = any(not run.prompt for run in runs.values())
    is_one_way = len(going_on) == 1 and not is_an_end
    return going_on[0] if is_one_way and not console.prompt.says(prompts.SIDE_OFFER) else ""


def _declines_a_raise(profile: Profile, console: Console, moment: Moment) -> str:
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


def _about_the_round(
    profile: Profile, console: Console, prompt: Prompt, moment: Moment
) -> Cue | None:
    if profile.kind == Kind.PLAYER and not moment.is_played and not prompt.is_yes_no:
        return learn_outcomes(console)
    if profile.kind != Kind.CARDS:
        return None
    says_move = prompt.says(prompts.MOVE)
    can_decline = prompt.is_yes_no or prompt.refusal is not None
    is_offer = can_decline and prompt.says(prompts.SIDE_OFFER) and not says_move
    if is_offer or prompt.is_pause and not says_move:
        return None
    if prompt.confirmation and profile.dialogue.having(Role.MOVE) and moment.is_played:
        return Cue(prompt, Role.ASIDE, {"go": prompt.confirmation})
    if prompt.is_about_an_ace and not says_move:
        return ace_cue(console)
    asks_to_play = promises_to_go_on(prompt) and prompt.says(r"play|round|game") and not says_move
    if asks_to_play or not moment.is_played:
        return None
    if prompt.is_yes_no and _bets_or_ends(profile, console):
        return None
    if (moment.is_turn or says_move) and (cue := _for_a_move(profile, console, says_move)):
        return cue
    if profile.is_trying_aces and not says_move and not is_about_money(prompt):
        return ace_cue(console) if _decides_the_round(profile, console, prompt) else None
    return None


def _bets_or_ends(profile: Profile, console: Console) -> bool:
    """Whether yes brings the next bet, and no the end. The round is over, whatever is said."""
    assert console.prompt
    yes, no = map(console.fork, console.prompt.yes_and_no)
    return no.reply.end == "finished" and profile.dialogue.role(yes.prompt) == Role.BET


def _for_a_move(profile: Profile, console: Console, is_sure: bool) -> Cue | None:
    if not (learnt := learn_moves(console)):
        return None
    cue, hand = learnt
    if profile.player.serial is None:
        profile.player.serial = hand["serials"][0]
    # An ace's value can decide whether the dealer draws, and so look like a hit.
    is_dealers = profile.dealer.serial in hand["serials"] and bool(console.request.get("stack"))
    return cue if is_sure or not is_dealers else None


def _decides_the_round(profile: Profile, console: Console, prompt: Prompt) -> bool:
    """As an ace's value does in the rounds that try it, and an offer of advice does not."""
    endings = set()
    for word in dict.fromkeys([*ace_cue(console).words.values(), *list(prompt.offers)[:4]]):
        after, result_at = console.fork(word), len(console.replies)
        for _ in range(MOST_REPEATS):
            cue = after.prompt and profile.dialogue.find(after.prompt)
            if cue and cue.role == Role.MOVE:
                result_at = len(after.replies)
                after.answer(cue.words["stand"])
            elif prompt.is_same(after.prompt):
                after.answer(word)
            elif cue and cue.role == Role.ASIDE:
                after.answer(cue.words["go"])
        if not prompt.is_same(after.prompt) and not after.may_not_have_read(word):
            endings.add(text_of(after.replies[result_at:]))
    return len(endings) > 1


def _side_question(profile: Profile, console: Console, prompt: Prompt, moment: Moment) -> Cue:
    role_at = profile.dialogue.role

    def is_bet(here: Console) -> bool:
        if role := role_at(here.prompt):
            return role in (Role.BET, Role.START)
        return bool(here.prompt and here.prompt.says(prompts.BET)) and takes_amount(profile, here)

    def is_play(here: Console) -> bool:
        return role_at(here.prompt) in (Role.MOVE, Role.ACE) or has_played(profile, console, here)

    def is_new(here: Console) -> bool:
        return bool(here.prompt) and not role_at(here.prompt) and not prompt.is_same(here.prompt)

    def is_either(here: Console) -> bool:
        return is_bet(here) or is_play(here)

    def is_round(here: Console) -> bool:
        """After "Are you sure?", the bet prompt comes again only if the answer was no."""
        has_ended = profile.kind == Kind.NOTHING and not here.prompt
        has_fallen = here.reply.fell_over and not here.may_not_have_read(here.typed[-1])
        return is_play(here) or is_new(here) or has_ended or has_fallen

    def is_first_move(here: Console) -> bool:
        return not (here.reply.hands or prompt.is_same(here.prompt)) and _is_at_a_move(
            profile, here
        )

    if promises_to_go_on(prompt):
        goals = [is_either, lambda here: here.reply.fell_over]
    elif moment.has_bet and not moment.is_played:
        goals = [is_round, is_either]
    else:
        goals = (
            [is_either, is_new]
            if moment.is_turn or not profile.takes_bets
            else [is_bet, is_play, is_new]
        )
    if moment.is_turn and not profile.dialogue.having(Role.MOVE):
        goals.insert(0, is_first_move)  # rather than a fold, or other cards
    for goal in goals:
        if cues := way_on(profile, console, goal, moment.is_turn):
            return cues[0]
    return side_question(console, answers(prompt)[0])
