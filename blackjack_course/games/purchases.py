"""A wrong balance may be the price of something that the grader chose at a side question."""

import re

from ..driver.balance import numbers
from ..driver.console import Console, text_of
from ..driver.dialogue import Cue, Dialogue, Role
from ..driver.prompts import NO_THANKS
from ..driver.session import Round
from ..judging.referee import Violation
from ..judging.verdicts import Failure, NeedsReview, Rule
from ..text import quoted

OF_LATER_MONEY = Rule.RUNNING_BALANCE, Rule.CENTS
LAST_ANSWERS = 12  # those of this round, and of the end of the one before
MOST_CHOICES = 6


def insist_on_no_purchase(dialogue: Dialogue, failure: Failure) -> None:
    """Another answer is never kept for its better result. That it matters sends this to review."""
    round_ = failure.scene
    is_about_money = failure.violation == Violation.WRONG_AMOUNT or failure.rule in OF_LATER_MONEY
    if not (is_about_money and isinstance(round_, Round)):
        return
    for number in range(max(0, round_.answers - LAST_ANSWERS), round_.answers):
        prompt = round_.console.rewound(number).prompt
        cue = prompt and dialogue.find(prompt)
        if not (prompt and cue and cue.role == Role.ASIDE) or _is_declined(cue):
            continue
        if number and dialogue.role(round_.console.rewound(number - 1).prompt) == Role.BET:
            if dialogue.role(round_.console.rewound(number).fork("n").prompt) == Role.BET:
                continue  # a confirmation
        others = [word for word in prompt.offers if word != cue.words["go"]][:MOST_CHOICES]
        if any(_changes_the_balance(round_, number, word) for word in others):
            raise NeedsReview(
                f"The balance depends on the answer to this, where the grader typed "
                f'"{cue.words["go"]}":\n{quoted(prompt.screen, 6)}\n{failure}'
            )


def _is_declined(cue: Cue) -> bool:
    word = cue.words["go"].lower()
    return word == "n" or bool(re.search(NO_THANKS, cue.prompt.offers.get(word, word)))


def _changes_the_balance(round_: Round, number: int, word: str) -> bool:
    usual = round_.console.rewound(round_.answers)
    other = usual.rewound(number).fork(word, *usual.typed[number + 1 :])
    if _prompts(other) != _prompts(usual):
        return False
    shown, instead = (numbers(text_of(c.replies[round_.result_at :])) for c in (usual, other))
    return round_.record.after in shown and round_.record.after not in instead


def _prompts(console: Console) -> list[int]:
    return [reply.site for reply in console.replies]
