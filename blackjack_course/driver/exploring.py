"""Learn a side question by its effect: try an answer in a fork of the run, and see what follows."""

import re
from collections.abc import Callable
from itertools import islice

from . import prompts
from .amounts import has_played
from .answers import NONSENSE, YES_NO, answers, in_capitals, promises_to_go_on
from .console import Console
from .dialogue import Cue, Role
from .profile import Kind, Profile
from .prompts import Prompt

Goal = Callable[[Console], bool]
DEEPEST = 6  # side questions in a row
MOST_TRIES = 120
MOST_REPEATS = 4  # of one offer, such as a split for each hand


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
        if profile.takes_bets:  # in the opening, "Continue" would be of a saved game
            likely.sort(key=lambda key: not _keeps_the_game(prompt.offers.get(key, "")))
        if not known and _is_open_either_way(prompt):
            if is_turn or _is_best_declined(profile, here):
                likely.sort(key=lambda word: word not in ("n", "no"))
            if not (is_turn and profile.knows_plain_rounds):  # then it is no "play again?"
                yes_no = (w for w in likely if w in YES_NO or w in in_capitals(prompt, YES_NO))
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


def _keeps_the_game(label: str) -> bool:
    """As "Next hand" does, and "New game" may not."""
    meaning = Prompt(0, label)
    return meaning.says(r"\b(continue|next)\b") and not meaning.says(prompts.QUIT)


def _is_best_declined(profile: Profile, console: Console) -> bool:
    """Not an offer to show the balance. But one that would spare us the starting money is."""
    assert console.prompt
    if console.prompt.says(prompts.SHOWS_THE_BALANCE):
        return False
    runs = [console.fork(word) for word in console.prompt.yes_and_no]
    yes, no = (run.prompt for run in runs)
    if yes and no and not profile.takes_bets and yes.says(prompts.BET):
        if no.says(f"{prompts.START}|{prompts.BALANCE}") and not no.says(prompts.BET):
            return True
    return _leads_on_either_way(profile, console, runs)


def _leads_on_either_way(profile: Profile, console: Console, runs: list[Console]) -> bool:
    """Whether yes and no lead to one prompt. At "Is that right?" they only seem to.

    There, no goes back to this bet, and yes goes on to the next one.
    """
    assert console.prompt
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
    is_worded |= prompt.says(f"{prompts.NAME}|{prompts.A_SCALE}") or bool(prompt.count)
    return Cue(prompt, Role.ASIDE, {"go": answer}, is_guess=not is_worded and answer not in YES_NO)


def _repeats(console: Console, answer: str) -> bool:
    """As a yes to "Shuffle again?" does, and one to "Play again?" must not."""
    assert console.prompt
    is_about_play = console.prompt.says(r"play|round|hand|game|bet|continue")
    return not is_about_play and console.prompt.is_same(console.fork(answer).prompt)


def _as_it_is_shown(console: Console, answer: str) -> str:
    """Where "(Y/N)" knows only capitals, a "y" may get by as any other word does."""
    assert console.prompt
    for capital in in_capitals(console.prompt, [answer])[:1]:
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
