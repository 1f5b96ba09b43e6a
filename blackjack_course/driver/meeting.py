"""Find out what a prompt is for, when it is first met in the course of play."""

import re

from . import prompts
from .amounts import has_played, is_about_money, takes_amount
from .answers import answers, promises_to_go_on
from .console import Console, text_of
from .dialogue import Cue, Role
from .exploring import MOST_REPEATS, side_question, way_on
from .messages import announced
from .moment import Moment, follows_a_move, is_at_a_move
from .moves import ace_cue, learn_moves, learn_outcomes, takes_lessons_moves
from .piles import gains, sightings
from .profile import Kind, Profile
from .prompts import Prompt
from .side_amounts import cue_for_an_amount, declines_a_raise, is_a_side_amount, is_no_sum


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
    if not cue and moment.has_bet and is_a_side_amount(profile, console, moment):
        cue = Cue(prompt, Role.ASIDE, {"go": "0"})
    if not cue and moment.is_played and (no := declines_a_raise(profile, console, moment)):
        cue = Cue(prompt, Role.ASIDE, {"go": no})
    cue = cue or _about_the_round(profile, console, prompt, moment)
    if not cue and takes_amount(profile, console) and not is_no_sum(profile, console, moment):
        cue = cue_for_an_amount(profile, console, prompt, moment)
    return profile.dialogue.add(cue or _side_question(profile, console, prompt, moment))


def _confirms_a_move(profile: Profile, console: Console) -> str:
    """The answer that lets a move take place, where the other only brings its prompt back."""
    assert console.prompt
    role_at = profile.dialogue.role
    if not (profile.kind == Kind.CARDS and follows_a_move(profile, console)):
        return ""
    if not console.prompt.is_yes_no:
        return _to_be_typed_again(console.prompt, console.typed[-1])
    runs = {word: console.fork(word) for word in console.prompt.yes_and_no}
    going_on = [
        word for word, run in runs.items() if run.reply.hands or role_at(run.prompt) != Role.MOVE
    ]
    is_an_end = any(not run.prompt for run in runs.values())
    is_one_way = len(going_on) == 1 and not is_an_end
    return going_on[0] if is_one_way and not console.prompt.says(prompts.SIDE_OFFER) else ""


def _to_be_typed_again(prompt: Prompt, move: str) -> str:
    is_named = prompt.says(rf"(?<![\w'’]){re.escape(move.lower())}\b")
    is_for_more = prompt.says(f"{prompts.MOVE}|{prompts.QUIT}|{prompts.BET}")
    return move if is_named and prompt.says(prompts.SURE) and not is_for_more else ""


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
    if is_offer or (not says_move and (prompt.is_pause or prompt.says(prompts.ASKS_FOR_A_COUNT))):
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
    if is_dealers and _only_waits(console, cue.words["stand"]):
        return Cue(cue.prompt, Role.ASIDE, {"go": cue.words["hit"]})
    if key := _deals_again(profile, console, cue):
        cue.words["deal"] = key
    return cue if is_sure or not is_dealers else None


def _deals_again(profile: Profile, console: Console, cue: Cue) -> str:
    """The key for the next round, where one prompt offers it beside the moves, even after them."""
    keys = [key for key in cue.prompt.offers if key not in cue.words.values()]
    stood = console.fork(cue.words["stand"]) if keys else console
    if not (keys and cue.prompt.is_same(stood.prompt) and announced(stood.text.splitlines())):
        return ""
    held = {serial for pile in sightings(stood.replies) for serial in pile["serials"]}

    def deals(key: str) -> bool:
        after = stood.fork(key)
        if profile.takes_bets:
            return profile.dialogue.role(after.prompt) == Role.BET
        return any(held.isdisjoint(pile["serials"]) for pile in after.reply.hands)

    if deals(cue.words["stand"]):
        return ""  # round follows round, and this was the next one's move
    return next(filter(deals, keys[:MOST_REPEATS]), "")


def _only_waits(console: Console, no: str) -> bool:
    """As "The dealer must hit. OK?" does, if a no cannot keep the dealer from drawing."""
    assert console.prompt
    if not console.prompt.is_yes_no or not console.prompt.says(prompts.THE_DEALER):
        return False
    held = console.again(held=True)
    after = held.fork(no)
    has_drawn = any(gains(held.reply, [after.reply]))
    has_left = after.reply.end == "finished" and not announced(after.text.splitlines())
    return has_drawn or has_left or console.prompt.is_same(after.prompt)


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
        return not (here.reply.hands or prompt.is_same(here.prompt)) and is_at_a_move(profile, here)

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
