"""Learn by its effect whether a prompt wants money, and which amounts it takes."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import combinations

from . import prompts
from .answers import NAME, answers
from .balance import numbers
from .console import Console, text_of
from .dialogue import Role
from .profile import Kind, Profile
from .prompts import Prompt

MOST_ASIDES = 4
A_ROUND = ["s", "stand", "w", "win"]  # after which even a bet that is read late has been read


def has_played(profile: Profile, before: Console, after: Console) -> bool:
    """Whether cards were dealt, or chance was drawn, between these two points of a run."""
    if profile.kind == Kind.CHANCE:
        return after.reply.draws > before.reply.draws
    return any(reply.hands for reply in after.replies[len(before.replies) :])


def is_about_money(prompt: Prompt) -> bool:
    return prompt.says(prompts.BET) or prompt.says(prompts.MONEY)


def takes_amount(profile: Profile, console: Console) -> bool:
    """Whether the prompt wants money: it takes a number, and does not take a word."""
    prompt = console.prompt
    if not prompt or prompt.is_yes_no or prompt.is_menu or prompt.is_pause:
        return False
    if prompt.refusal is not None or (prompt.says(prompts.A_SCALE) and not is_about_money(prompt)):
        return False
    if prompt.is_closed and not prompt.says(rf"{prompts.BET}|how m(uch|any)|\b(what|with)\W*$"):
        return False
    may_be_dealt = console.reply.draws or any(reply.hands for reply in console.replies)
    may_be_in_play = profile.kind == Kind.CARDS and (may_be_dealt or len(prompt.offers) > 1)
    is_about_cards = may_be_in_play and prompt.says(f"{prompts.MOVE}|{prompts.ACE_VALUE}")
    if prompt.count or (is_about_cards and not is_about_money(prompt)):
        return False

    def effect(after: Console) -> tuple[object, ...]:
        reply = after.reply
        return reply.end, reply.site, reply.error[:12], has_played(profile, console, after)

    def leaves(after: Console) -> bool:
        return after.reply.end == "finished" and not has_played(profile, console, after)

    word, amounts = console.fork(NAME), ("10", "100", "1000")
    if profile.kind != Kind.NOTHING and all(leaves(console.fork(n)) for n in amounts):
        after_yes = (console.fork(yes).prompt for yes in ("y", "yes"))
        if prompt.offers or any(then and not prompt.is_same(then) for then in after_yes):
            return False
    keys = [key for key in prompt.offers if key.isalpha()]
    if (
        profile.kind == Kind.CARDS
        and len(keys) > 2
        and all(prompt.is_same(console.fork(n).prompt) for n in amounts)
    ):
        return any(has_played(profile, console, console.fork(n)) for n in amounts)  # else a menu
    if keys and all(_is_refused(profile, console, n) for n in amounts):
        then = (console.fork(key).prompt for key in keys)  # as at "Type 'bet' to bet"
        if any(other and is_about_money(other) and not prompt.is_same(other) for other in then):
            return False
    for after in map(console.fork, amounts):
        is_refused = prompt.is_same(after.prompt) and not has_played(profile, console, after)
        if effect(after) != effect(word) and not is_refused:
            takes_a_name = prompt.says(prompts.NAME) and not prompt.is_same(word.prompt)
            return is_about_money(prompt) or not takes_a_name or word.reply.fell_over
    if repr(NAME) in word.fork("10", "10", "10").reply.error:  # it is converted later
        return True
    if prompt.is_closed and all(_is_refused(profile, console, n) for n in amounts):
        return False  # as "Would you like to raise your bet?" does
    if any(_brings_the_bet(profile, console, key) for key in keys):
        return False  # as at "(d)eal again, or (c)hange bet"
    if is_about_money(prompt) and not prompt.says(prompts.NAME):
        return True
    if profile.kind == Kind.CHANCE and works_something_out(console):
        return True  # it drew before the loop, so this round was played without a draw
    amount = console.fork("10")
    for first, last in combinations(range(len(A_ROUND) + 1), 2):
        moves = A_ROUND[first:last]
        if word.fork(*moves).reply.fell_over and not amount.fork(*moves).reply.fell_over:
            return True
    return False


def _brings_the_bet(profile: Profile, console: Console, answer: str) -> bool:
    assert console.prompt
    after = console.fork(answer)
    is_bet = profile.dialogue.role(after.prompt) == Role.BET
    is_other = not console.prompt.is_same(after.prompt)
    return is_bet and is_other and console.fork(NAME).reply.site != after.reply.site


def _is_refused(profile: Profile, console: Console, answer: str) -> bool:
    assert console.prompt
    after = console.fork(answer)
    is_asked_again = profile.kind == Kind.CARDS and console.prompt.is_same(after.prompt)
    return is_asked_again and not has_played(profile, console, after)


def works_something_out(console: Console) -> bool:
    """Whether two amounts lead to other numbers, which are no echo of them."""
    one, other = (set(numbers(console.fork(n).text)) - {10, 20} for n in ("10", "20"))
    return bool(one - other and other - one)


def accepted(profile: Profile, console: Console, amounts: Sequence[int]) -> list[Decimal]:
    """Return the amounts that a prompt takes. It may ask again in other words."""
    assert console.prompt
    runs = {str(amount): console.fork(str(amount)) for amount in amounts}
    go_on = {text: run for text, run in runs.items() if not console.prompt.is_same(run.prompt)}

    def is_taken(text: str) -> bool:
        run = runs[text]
        if has_played(profile, console, run):
            return True
        if text not in go_on:
            return False
        if not run.prompt:  # it ends, unless another amount gets further
            return not any(other.prompt for other in go_on.values())
        elsewhere = [t for t, other in go_on.items() if not run.prompt.is_same(other.prompt)]
        if elsewhere and (run.prompt.is_pause or run.prompt.is_yes_no):
            back = run.fork(answers(run.prompt)[0])
            if back.reply.site == console.reply.site and not has_played(profile, console, back):
                return False  # it is refused, and asked for again after a pause or a question
        return not any(
            (second := run.fork(other)).reply.site == go_on[other].reply.site
            and second.reply.end == go_on[other].reply.end
            and takes_amount(profile, run)
            for other in elsewhere[:2]
        )

    return [Decimal(text) for text in runs if is_taken(text)]


def number_that_leads_on(console: Console, likely: Sequence[str] = ("30", "1", "1000")) -> str:
    """For a question that wants a number, and is no part of the game."""
    assert console.prompt
    for number in likely:
        after = console.fork(number)
        if after.prompt and not console.prompt.is_same(after.prompt):
            return number
    return likely[0]


def may_have_wanted_money(profile: Profile, run: Console) -> bool:
    """Whether an answer that was only a guess is anything but a text to print, as a name is."""
    guesses = [cue for cue in profile.dialogue.cues if cue.is_guess]
    for number in range(len(run.typed)):
        here = run.rewound(number)
        if here.prompt and (cue := profile.dialogue.find(here.prompt)) in guesses:
            named, rich = (here.fork(word, *run.typed[number + 1 :]) for word in (NAME, "137"))
            later = [text_of(other.replies[number + 1 :]) for other in (named, rich)]
            if NAME in later[0] and later[0].replace(NAME, "137") == later[1]:
                guesses.remove(cue)
    return bool(guesses)


def may_have_staked(profile: Profile, run: Console) -> bool:
    """Whether another answer to a side question asks for an amount, as "match or raise?" does."""
    for number in range(len(run.typed)):
        here = run.rewound(number)
        if here.prompt and profile.dialogue.role(here.prompt) in (Role.ASIDE, Role.AGAIN):
            for after in map(here.fork, _ways_to_stake(here.prompt)):
                if after.prompt and not profile.dialogue.find(after.prompt):
                    if takes_amount(profile, after):
                        return True
            keys = [] if here.prompt.is_yes_no else list(here.prompt.offers)[:6]
            if any(_comes_to_a_bet(profile, here.fork(key)) for key in keys):
                return True
    return False


def _comes_to_a_bet(profile: Profile, run: Console) -> bool:
    """As another mode of the game may, past the same side questions."""
    for _ in range(MOST_ASIDES):
        cue = run.prompt and profile.dialogue.find(run.prompt)
        if cue and cue.role == Role.ASIDE:
            run.answer(cue.words["go"])
    return bool(run.prompt and run.prompt.says(prompts.BET)) and takes_amount(profile, run)


def _ways_to_stake(prompt: Prompt) -> list[str]:
    if prompt.is_yes_no:
        is_the_bet = prompt.says(prompts.BET) and not prompt.says(prompts.SIDE_OFFER)
        return [prompt.yes_and_no[0]] * is_the_bet
    return list(prompt.offers)[:4] if is_about_money(prompt) else []
