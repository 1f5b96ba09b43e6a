"""Learn what a program asks before its first round: the money, the bet and side questions."""

from decimal import Decimal

from ..judging.rules import PAYS
from . import prompts
from .amounts import (
    accepted,
    has_played,
    is_about_money,
    number_that_leads_on,
    takes_amount,
    works_something_out,
)
from .answers import answers
from .balance import HIGHEST_TOTAL, numbers
from .console import Console, text_of
from .dialogue import Cue, Role
from .exploring import way_on
from .messages import announced
from .moves import learn_outcomes, offered_outcomes, takes_lessons_moves
from .profile import Kind, Lost, Profile
from .prompts import Prompt

STARTS = [5000, 4000, 1000, 800, 500, 400, 200, 100, 80]
BETS = [10, 20, 6, 50, 100, 200]  # even, so that 3:2 gives no cents
SMALL_BETS = [2, 4]  # for a game that starts with less than any of those


def learn_opening(profile: Profile, console: Console | None = None) -> None:
    if not console:
        run = profile.run(spread=True)
        run = run.as_foreign() if profile.opens_misleadingly else run
        console = _past_side_questions(profile, run, None)
        if profile.opens_with_a_number and console and takes_amount(profile, console):
            console = _past_the_number(profile, console)
    if not console:
        if _only_draws(profile, run := _likeliest_run(profile)):
            return
        raise Lost("it did not ask for a bet", run)
    first = console.prompt
    if not first or not takes_amount(profile, console):
        return  # it deals without any money
    if any(reply.hands for reply in console.replies) and takes_lessons_moves(console):
        return  # so does this, though its move speaks of some
    if profile.kind == Kind.CHANCE and _is_asked_in_each_round(console):
        return _learn_amount(profile, console, Role.BET)
    wants_bet = first.says(prompts.BET) and not first.says(prompts.START)
    wants_bet &= not first.says(prompts.FOR_BETTING)
    wants_bet &= first.asks(prompts.BET) or not first.asks(prompts.BALANCE)
    starts = accepted(profile, console, STARTS)
    if len(starts) > 1 and starts[0] < STARTS[0]:
        del starts[0]  # if this is the bet, the most that it takes may be all of the money
    after = console.fork(str(profile.bet if wants_bet or not starts else starts[0]))
    second = None
    may_be_early = profile.kind == Kind.CHANCE and not wants_bet  # a draw before the loop
    if may_be_early and len(starts) > 1 and has_played(profile, console, after):
        # Or this was the bet, and what follows is the offer to someone who has lost it all.
        may_be_early = bool(_past_side_questions(profile, console.fork(str(starts[-1])), first))
    if profile.kind == Kind.CARDS and not wants_bet and after.prompt:  # it may deal before the bet
        may_be_early = _may_be_a_late_bet(profile, after)
    if may_be_early or not (has_played(profile, console, after) or _asks_who_won(profile, after)):
        asks_to_confirm = after.prompt and after.prompt.is_yes_no and profile.kind == Kind.NOTHING
        is_next = wants_bet and not asks_to_confirm
        second = after if is_next else _past_side_questions(profile, after, first)
        second = second or _through_the_menu_again(profile, after, first)
    if not (second and second.prompt and _is_another_amount(profile, console, second)):
        is_start = first.says(prompts.START) and not first.says(prompts.BET)
        if is_start and profile.kind == Kind.CHANCE and has_played(profile, console, after):
            is_start = not _back_after_a_round(console, BETS[0])
        _learn_amount(profile, console, Role.START if is_start else Role.BET)
        return
    if _is_before_the_bet(profile, second):  # so one of the two is a side question
        if not _is_only_the_first_about_the_start(first, second.prompt):
            profile.dialogue.add(Cue(first, Role.ASIDE, {"go": after.typed[-1]}))
            return learn_opening(profile, second)
        number = number_that_leads_on(second)
        profile.dialogue.add(Cue(second.prompt, Role.ASIDE, {"go": number}, is_guess=True))
        second = second.fork(number)
    assert second.prompt
    profile.bets_first = wants_bet and _says_the_bet_is_first(first, second.prompt)
    may_be_a_bet = wants_bet or not first.says(f"{prompts.START}|{prompts.BALANCE}")
    if profile.kind == Kind.NOTHING and may_be_a_bet:
        profile.bets_first |= _is_taken_from_the_second(profile, console)
    roles = [Role.BET, Role.START] if profile.bets_first else [Role.START, Role.BET]
    _learn_amount(profile, console, roles[0])
    if wants_bet and not profile.bets_first:
        second = console.fork(str(profile.start))
    _learn_amount(profile, second, roles[1])


def _past_the_number(profile: Profile, console: Console) -> Console | None:
    assert console.prompt
    number = number_that_leads_on(console)
    profile.first_number = profile.dialogue.add(Cue(console.prompt, Role.ASIDE, {"go": number}))
    return _past_side_questions(profile, console.fork(number), console.prompt)


def _through_the_menu_again(profile: Profile, after: Console, first: Prompt) -> Console | None:
    """One choice of a menu may take the money and come back, and another start the game."""
    menu = after.prompt and profile.dialogue.find(after.prompt)
    if not menu or len(menu.prompt.offers) < 2 or menu.prompt.is_yes_no:
        return None
    if first.says(prompts.BET):
        return None
    profile.dialogue.forget(menu)
    second = _past_side_questions(profile, after, first)
    if second and (again := profile.dialogue.find(menu.prompt)):
        again.words["deposit"] = menu.words["go"]
    else:
        profile.dialogue.add(menu)
    return second


def _may_be_a_late_bet(profile: Profile, console: Console) -> bool:
    """In unknown words, it takes more amounts than a move or an ace's value could."""
    prompt = console.prompt
    assert prompt
    if prompt.is_foreign:
        return takes_amount(profile, console) and len(accepted(profile, console, BETS[:3])) == 3
    return prompt.says(prompts.BET) and not prompt.is_yes_no


def _is_asked_in_each_round(console: Console) -> bool:
    """Whether it comes back, once each amount has led to its own sum."""
    shown = []
    for bet in BETS[:2]:
        if not (run := _back_after_a_round(console, bet)):
            return False
        shown.append(set(numbers(text_of(run.replies[len(console.replies) :]))) - set(BETS))
    return bool(shown[0] - shown[1] and shown[1] - shown[0])


def _back_after_a_round(console: Console, bet: int) -> Console | None:
    """The run at this prompt again, if only side questions lie between."""
    assert console.prompt
    run = console.fork(str(bet))
    for _ in range(3):
        prompt = run.prompt
        if prompt and (prompt.is_yes_no or prompt.is_pause or prompt.says(prompts.A_SCALE)):
            tried = map(run.fork, answers(prompt)[:4])
            run = next((after for after in tried if after.prompt), run)
    return run if console.prompt.is_same(run.prompt) else None


def _says_the_bet_is_first(first: Prompt, second: Prompt) -> bool:
    """Where both speak of money, that tells nothing."""
    is_the_money = second.says(prompts.BALANCE) and not first.says(prompts.BALANCE)
    is_the_money |= second.says(prompts.START)
    return first.asks(prompts.BET) and is_the_money and not second.says(prompts.BET)


def _asks_who_won(profile: Profile, console: Console) -> bool:
    """At Level 2, any amount that is asked for after this comes too late to be the first bet."""
    if profile.kind != Kind.PLAYER or not console.prompt:
        return False
    if offered_outcomes(console.prompt):
        return not takes_amount(profile, console)
    if not (cue := learn_outcomes(console)):
        return False
    won, lost = (console.fork(cue.words[outcome]).prompt for outcome in ("win", "loss"))
    return bool(won and won.is_same(lost))  # where a menu's letters would lead apart


def _is_before_the_bet(profile: Profile, second: Console) -> bool:
    assert second.prompt
    if second.prompt.says(prompts.BET):
        return False
    if profile.kind != Kind.CARDS and works_something_out(second):
        return False  # so a round was played
    third = second.fork("100")
    if not third.prompt or second.prompt.is_same(third.prompt):
        return False
    is_bet = third.prompt.says(prompts.BET) and takes_amount(profile, third)
    return is_bet and not has_played(profile, second, third)


def _is_only_the_first_about_the_start(first: Prompt, second: Prompt) -> bool:
    """As before a goal for the day, and not before the part of it that is brought to the table."""
    of_the_start = f"{prompts.START}|{prompts.BALANCE}|chips|table"
    return first.says(prompts.BALANCE) and not second.says(of_the_start)


def _is_taken_from_the_second(profile: Profile, console: Console) -> bool:
    """Whether Level 1 treats the first amount as a bet on the second."""
    first = int(max(accepted(profile, console, [130, 34, 18]), default=130))  # within table limits
    run = console.fork(str(first))
    if run.prompt and run.prompt.is_yes_no:
        run.answer("y")
    run.answer("700")
    for _ in range(3):
        if run.prompt and (run.prompt.is_pause or run.prompt.is_yes_no):
            run.answer(answers(run.prompt)[0])
    shown = numbers(run.transcript)

    def signs(money: int, bet: int) -> int:
        is_kept = shown.count(Decimal(money)) > shown.count(Decimal(bet))  # as by a push
        return sum([is_kept, money - bet in shown, money + bet * PAYS["blackjack"] in shown])

    is_unopposed = first + 700 in shown and not signs(first, 700)  # then one sign will do
    return signs(700, first) >= (1 if is_unopposed else 2) and first - 700 not in shown


def _learn_amount(profile: Profile, console: Console, role: Role) -> None:
    assert console.prompt
    if role == Role.START:
        profile.starts = accepted(profile, console, STARTS) or profile.starts
    else:
        taken = accepted(profile, console, BETS)
        if _takes_only_small_bets(profile, console):
            taken = accepted(profile, console, [*SMALL_BETS, *BETS])
        if len(taken) < 2:  # the prompt, the refusal or the greeting may say what would do
            named = numbers(console.prompt.question + "\n" + console.fork(str(profile.bet)).text)
            named += numbers(console.prompt.screen)
            more = dict.fromkeys(int(n) for n in named if 1 < n < 2000 and n not in taken)
            taken += accepted(profile, console, list(more)[:4])
        profile.bets = _unraised(console, taken) or taken or profile.bets
    profile.dialogue.add(Cue(console.prompt, role))


def _unraised(console: Console, taken: list[Decimal]) -> list[Decimal]:
    """A table may play the first two bets alike, as its minimum. Then: those that it names."""
    said = {bet: console.fork(str(bet)).text for bet in taken[:2]}
    if len(said) < 2 or len(set(said.values())) > 1:
        return []
    least = [bet for bet in taken if bet > HIGHEST_TOTAL and bet in numbers(said[taken[0]])]
    above = [bet for bet in taken if least and bet > least[0]]
    is_named = above and all(bet in numbers(console.fork(str(bet)).text) for bet in above)
    return least[:1] + above if is_named else []


def _takes_only_small_bets(profile: Profile, console: Console) -> bool:
    small, usual = (console.fork(str(min(bets))) for bets in (SMALL_BETS, BETS))
    return has_played(profile, console, small) and not has_played(profile, console, usual)


def _is_another_amount(profile: Profile, first: Console, second: Console) -> bool:
    """Not the first one asked again, which some amount would have spared us."""
    assert first.prompt and second.prompt
    if first.prompt.is_same(second.prompt) or not takes_amount(profile, second):
        return False
    is_in_play = profile.kind == Kind.CARDS and has_played(profile, first, second)
    if is_in_play and not (is_about_money(second.prompt) or _may_be_a_late_bet(profile, second)):
        return False  # such as what an ace is worth
    if _takes_only_small_bets(profile, first):
        return False
    is_next = len(second.typed) == len(first.typed) + 1
    taken = accepted(profile, first, [*STARTS[::2], *BETS]) if is_next else []
    return all(second.prompt.is_same(first.fork(str(amount)).prompt) for amount in taken[:1])


def _past_side_questions(
    profile: Profile, console: Console, earlier: Prompt | None
) -> Console | None:
    """Go on to the next prompt for an amount, or to the first cards."""

    def is_there(here: Console) -> bool:
        prompt = here.prompt
        if prompt and prompt.is_same(earlier):
            return False
        if any(reply.hands for reply in here.replies):
            is_aside = prompt and (prompt.is_pause or prompt.says(prompts.NAME))
            is_aside = is_aside or (prompt and prompt.is_yes_no and prompt.opens_the_game)
            is_aside = is_aside or (prompt and _is_a_start_menu(prompt))
            return not (is_aside and _bets_soon(here))
        if earlier and profile.kind == Kind.CARDS and has_played(profile, console, here):
            return True
        return takes_amount(profile, here) or bool(earlier and _asks_who_won(profile, here))

    if is_there(console):
        return console
    cues = way_on(profile, console, is_there)
    if not cues:
        return None
    for cue in cues:
        profile.dialogue.add(cue)
    return console.fork(*(cue.words["go"] for cue in cues))


def _is_a_start_menu(prompt: Prompt) -> bool:
    labels = [Prompt(0, label) for label in prompt.offers.values()]
    has_a_way_out = any(label.says(prompts.QUIT) for label in labels)
    return prompt.is_menu and has_a_way_out and not any(p.says(prompts.MOVE) for p in labels)


def _bets_soon(console: Console) -> bool:
    assert console.prompt
    following = console.fork(answers(console.prompt)[0]).prompt
    return bool(following and is_about_money(following) and not following.says(prompts.MOVE))


def _only_draws(profile: Profile, run: Console) -> bool:
    """Whether Level 3 draws round after round, or draws a result and ends, with no amount."""
    if profile.kind != Kind.CHANCE:
        return False
    if run.reply.end == "finished":
        drawn = (reply.text.splitlines() for reply in run.replies if reply.draws)
        return bool(announced(next(drawn, [])))
    asked = (run.rewound(number) for number in range(len(run.replies)))
    return len({here.reply.draws for here in asked if here.prompt and here.prompt.is_yes_no}) > 2


def _likeliest_run(profile: Profile) -> Console:
    """How far a person would get, to show where the program stopped."""
    console = profile.run(spread=True)
    for _ in range(9 if profile.kind == Kind.CHANCE else 6):  # enough for three rounds of draws
        if console.prompt:
            cue = profile.dialogue.find(console.prompt)
            is_the_number = cue and cue is profile.first_number
            console.answer(cue.words["go"] if cue and is_the_number else answers(console.prompt)[0])
    return console
