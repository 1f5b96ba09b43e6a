"""Learn a prompt by its effect: try an answer in a fork of the run, and see what follows."""

import re
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from itertools import combinations, islice

from . import prompts
from .balance import numbers
from .console import Console, text_of
from .dialogue import Cue, Role
from .profile import Kind, Profile
from .prompts import Prompt, spellings

Goal = Callable[[Console], bool]

NAME = "Sam"
NONSENSE = "?"
YES_NO = ["y", "yes", "n", "no"]
A_ROUND = ["s", "stand", "w", "win"]  # after which even a bet that is read late has been read
DEEPEST = 6  # side questions in a row
MOST_TRIES = 120
MOST_WORDS = 16  # of a prompt, that are tried as answers when nothing else will do
MOST_REPEATS = 4  # of one offer, such as a split for each hand


def number_that_leads_on(console: Console, likely: Sequence[str] = ("30", "1", "1000")) -> str:
    """For a question that wants a number, and is no part of the game."""
    assert console.prompt
    for number in likely:
        after = console.fork(number)
        if after.prompt and not console.prompt.is_same(after.prompt):
            return number
    return likely[0]


def has_played(profile: Profile, before: Console, after: Console) -> bool:
    """Whether cards were dealt, or chance was drawn, between these two points of a run."""
    if profile.kind == Kind.CHANCE:
        return after.reply.draws > before.reply.draws
    return any(reply.hands for reply in after.replies[len(before.replies) :])


def takes_amount(profile: Profile, console: Console) -> bool:
    """Whether the prompt wants money: it takes a number, and does not take a word."""
    prompt = console.prompt
    if not prompt or prompt.is_yes_no or prompt.is_menu or prompt.is_pause:
        return False
    if prompt.refusal is not None:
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
    if profile.kind == Kind.CHANCE and _works_something_out(console):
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


def _works_something_out(console: Console) -> bool:
    """Whether two amounts lead to other numbers, which are no echo of them."""
    one, other = (set(numbers(console.fork(n).text)) - {10, 20} for n in ("10", "20"))
    return bool(one - other and other - one)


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
    return False


def _ways_to_stake(prompt: Prompt) -> list[str]:
    if prompt.is_yes_no:
        is_the_bet = prompt.says(prompts.BET) and not prompt.says(prompts.SIDE_OFFER)
        return [prompt.yes_and_no[0]] * is_the_bet
    return list(prompt.offers)[:4] if is_about_money(prompt) else []


def is_about_money(prompt: Prompt) -> bool:
    return prompt.says(prompts.BET) or prompt.says(prompts.MONEY)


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


def way_on(
    profile: Profile, console: Console, goal: Goal, is_turn: bool = False
) -> list[Cue] | None:
    """Return the side questions between here and the goal, each with the answer that leads on.

    A yes to an offer may change the stake or the balance. So it is declined in the player's turn,
    and wherever both answers lead to the same prompt.
    """
    tries = iter(range(MOST_TRIES))

    def search(here: Console, met: list[Prompt]) -> list[Cue] | None:
        prompt = here.prompt
        if not prompt or len(met) > DEEPEST or any(map(prompt.is_same, met)):
            return None
        known = profile.dialogue.find(prompt)
        if known and "go" not in known.words:
            return None
        likely = [known.words["go"]] if known else answers(prompt)
        if not known and _is_open_either_way(prompt):
            if is_turn or _is_best_declined(profile, here):
                likely.sort(key=lambda word: word not in ("n", "no"))
            if not (is_turn and profile.knows_plain_rounds):  # then it is no "play again?"
                yes_no = (w for w in likely if w in YES_NO or w in _in_capitals(prompt, YES_NO))
                direct = (word for word in yes_no if goal(here.fork(word)))
                likely = [*islice(direct, 1), *likely]  # "yes" may lead through a purchase
        for answer, _ in zip(likely, tries, strict=False):
            after = here.fork(answer)
            for _ in range(MOST_REPEATS if _declines(prompt, answer) else 0):
                if prompt.is_same(after.prompt):
                    after.answer(answer)
            rest = [] if goal(after) else search(after, [*met, prompt])
            if rest is not None:
                return rest if known else [side_question(here, answer), *rest]
        return None

    return search(console, [])


def _is_best_declined(profile: Profile, console: Console) -> bool:
    """Not an offer to show the balance. But one that would spare us the starting money is."""
    assert console.prompt
    if console.prompt.says(prompts.SHOWS_THE_BALANCE):
        return False
    yes, no = (console.fork(word).prompt for word in console.prompt.yes_and_no)
    if yes and no and not profile.takes_bets and yes.says(prompts.BET):
        if no.says(f"{prompts.START}|{prompts.BALANCE}") and not no.says(prompts.BET):
            return True
    return _leads_on_either_way(profile, console)


def _leads_on_either_way(profile: Profile, console: Console) -> bool:
    """Whether yes and no lead to one prompt. At "Is that right?" they only seem to.

    There, no goes back to this bet, and yes goes on to the next one.
    """
    assert console.prompt
    runs = [console.fork(word) for word in console.prompt.yes_and_no]
    yes, no = (run.prompt for run in runs)
    if not (yes and yes.is_same(no)) or console.prompt.is_same(yes):
        return False
    if profile.kind == Kind.CHANCE and all(has_played(profile, console, run) for run in runs):
        return True
    if yes.is_yes_no and not profile.dialogue.find(yes):
        return False  # it may only have been asked again
    last = console.rewound(max(0, len(console.typed) - 1))
    return not yes.is_same(last.prompt) or console.reply.draws > last.reply.draws


def _is_open_either_way(prompt: Prompt) -> bool:
    is_plain = promises_to_go_on(prompt) or prompt.says(prompts.SIDE_OFFER)
    return (prompt.is_yes_no or prompt.is_closed) and not (is_plain or prompt.is_either_or)


def _declines(prompt: Prompt, answer: str) -> bool:
    is_no = prompt.says(prompts.SIDE_OFFER) and answer.lower() in ("n", "no")
    return is_no or (prompt.is_pause and not answer)


def side_question(console: Console, answer: str) -> Cue:
    """The cue for a prompt at which `answer` goes on. Another answer may end the program."""
    prompt = console.prompt
    assert prompt
    answer = _as_it_is_shown(console, answer)
    promised = promises_to_go_on(prompt)
    others = [other for other in answers(prompt) if other != answer][:12]
    is_a_choice = prompt.is_yes_no or prompt.is_closed or prompt.offers or prompt.says(prompts.QUIT)
    if promised or is_a_choice or answer in YES_NO:
        leaves = (other for other in others if console.fork(other).reply.end == "finished")
        leave = next(leaves, None) if console.fork(answer).prompt else None
        is_about_more = promised and (answer in promised or not _repeats(console, promised[0]))
        if is_about_more or leave is not None:
            misleads = promised[0] if promised and _misleads(console, promised, answer) else ""
            leave = leave or (prompt.yes_and_no[0] if answer in ("n", "no") else "n")
            return Cue(prompt, Role.AGAIN, {"go": answer, "leave": leave}, misleads=misleads)
    is_worded = bool(prompt.offers) or prompt.is_pause or prompt.refusal is not None
    is_worded |= prompt.says(prompts.NAME) or bool(prompt.count)
    return Cue(prompt, Role.ASIDE, {"go": answer}, is_guess=not is_worded and answer not in YES_NO)


def _repeats(console: Console, answer: str) -> bool:
    """As a yes to "Shuffle again?" does."""
    assert console.prompt
    return console.prompt.is_same(console.fork(answer).prompt)


def _as_it_is_shown(console: Console, answer: str) -> str:
    """Where "(Y/N)" knows only capitals, a "y" may get by as any other word does."""
    assert console.prompt
    for capital in _in_capitals(console.prompt, [answer])[:1]:
        small, shown, other = map(console.fork, [answer, capital, NONSENSE])
        if small.text == other.text != shown.text and shown.prompt:
            return capital
    return answer


def _misleads(console: Console, promised: list[str], answer: str) -> bool:
    """Capitals will do if the prompt shows them or shows nothing, and "no" does stop."""
    prompt = console.prompt
    assert prompt
    is_named = answer.lower() not in YES_NO and answer in re.findall(r"\w+", prompt.question)
    if answer in promised or is_named or (not answer and prompt.says(prompts.AN_EMPTY_ANSWER)):
        return False
    opposite = "n" if promised[0].startswith("y") else "y"
    is_shown = answer in prompts.WORD.findall(prompt.screen[-200:]) or not prompt.offers
    if answer.lower() in promised:
        is_inverted = console.fork(opposite).prompt and not console.fork(promised[0]).prompt
        return not is_shown or bool(is_inverted)
    return prompt.is_yes_no or answer.lower().startswith(opposite)


def promises_to_go_on(prompt: Prompt) -> list[str]:
    """The offered answers that mean "another round", if the prompt plainly asks about one."""
    asks_again, asks_to_quit = prompt.asks(prompts.AGAIN), prompt.asks(prompts.QUIT)
    if any(Prompt(0, prompt.offers.get(no, "")).says(prompts.QUIT) for no in ("n", "no")):
        return []  # "y to play, or n to exit" explains its own answers
    goes_on = any(Prompt(0, prompt.offers.get(yes, "")).says(prompts.AGAIN) for yes in ("y", "yes"))
    if asks_to_quit and (goes_on or prompt.asks(prompts.AN_ORDER)):
        return []  # so do "Quit? (y to continue)" and "To quit, type no"
    if prompt.asks(prompts.NEGATION):
        return []  # "Not done yet?"
    if prompt.says(prompts.SIDE_OFFER) or prompt.is_pause or asks_again == asks_to_quit:
        return []
    if not prompt.is_yes_no and (prompt.offers or not prompt.says(r"play|round|hand|game")):
        return []
    words = ["y", "yes"] if asks_again else ["n", "no"]
    return _numbered(prompt, words) + ([word for word in words if word in prompt.offers] or words)


def _numbered(prompt: Prompt, words: list[str]) -> list[str]:
    """The numbers that stand for these words, as in "1. Yes, play again"."""
    labels = {key: Prompt(0, label).words[:1] for key, label in prompt.offers.items()}
    return [key for word in words for key in labels if key.isdigit() and labels[key] == (word,)]


def answers(prompt: Prompt) -> list[str]:
    """What a person would try, the likeliest first."""
    worded = [w for answer in _answers(prompt) for w in [answer, *_in_capitals(prompt, [answer])]]
    capitals = [spelling for answer in worded for spelling in spellings(answer)]
    return list(
        dict.fromkeys(
            [*worded, *capitals, "", "y", "yes", "n", NAME, "1", "30", *prompt.words[:MOST_WORDS]]
        )
    )


def _in_capitals(prompt: Prompt, words: list[str]) -> list[str]:
    """These words as the question spells them, where that is with a capital."""
    shown = prompts.WORD.findall(prompt.screen.rstrip().rpartition("\n")[2])
    return [word for word in shown if word.lower() in words and word not in words]


def _answers(prompt: Prompt) -> Iterator[str]:
    yield from promises_to_go_on(prompt)
    if prompt.count:
        yield prompt.count
    if prompt.is_pause or prompt.refusal is not None:
        yield prompt.refusal or ""
    if prompt.says(prompts.NAME) and not prompt.is_yes_no:
        yield NAME
    yes_no = ["n", "no", "y", "yes"] if prompt.says(prompts.SIDE_OFFER) else YES_NO

    def unlikeliness(key: str) -> int:
        meaning = Prompt(0, prompt.offers[key])
        if meaning.says(prompts.NO_THANKS) and not prompt.is_yes_no:
            return -2
        if meaning.says(r"\b(continue|next)\b") and not meaning.says(prompts.QUIT):
            return -2  # rather than a new game
        return meaning.says(prompts.QUIT) - meaning.says(r"play|start|new|deal|begin|bet")

    offers = sorted(prompt.offers, key=unlikeliness)
    yield from offers if prompt.is_either_or else ()
    if prompt.is_yes_no or prompt.is_closed:
        yield from _numbered(prompt, yes_no)
        yield from sorted(yes_no, key=lambda word: word not in prompt.offers)
    yield from offers
