"""The rules that a check can own, and the three ways in which it does not pass."""

from collections.abc import Iterable
from enum import Enum

from ..text import quoted
from .elsewhere import may_work_elsewhere
from .records import Reply


class Rule(str, Enum):
    """Every mistake breaks one of these. A check names those it owns in its `covers` marker."""

    RUNS = "runs"
    STARTING_MONEY = "starting money"
    LIMITS = "table limits"
    WORDS = "words"
    WIN = "win"
    LOSS = "loss"
    PUSH = "push"
    BLACKJACK = "blackjack"
    DECIMALS = "decimals"
    CENTS = "cents"
    LABELS = "labels"
    ODDS = "odds"
    NEXT_ROUND = "next round"
    RUNNING_BALANCE = "running balance"
    LONG_GAME = "long game"
    LEAVING = "leaving"
    DRAWN_ANEW = "drawn anew"
    OUTCOME_NAMED = "outcome named"
    # The deck and the hands
    NAMES = "names"
    DECK = "deck"
    HAND = "hand"
    CARD_VALUES = "number card"
    ACE_QUESTION = "ace question"
    ACES = "low ace"
    SHUFFLE = "shuffle"
    DEALING = "dealing"
    # Play
    COMPARISON = "comparison"
    DEALER_BUST = "dealer bust"
    DEALERS_RULE = "dealer's rule"
    HIT = "hit"
    BUST = "bust"
    LONG_21 = "long 21"
    ACES_IN_PLAY = "aces in play"
    SOFT_17 = "soft 17"
    ANY_BLACKJACK = "any blackjack"
    CORNERS = "blackjack v 21"
    CARDS_SHOWN = "cards shown"
    # How it is built
    FUNCTIONS = "functions"
    QUIET_MODULE = "quiet module"
    LISTS = "lists"
    MODULE_USED = "module used"
    CARD_CLASS = "card class"
    COUNTING = "counting"
    GET_CARD = "get card"
    CLASSES_USED = "classes used"
    # Only the kata
    RESULT = "result"
    TIE = "tie"
    PLAYERS_LIMIT = "player's limit"
    DEALERS_LIMIT = "dealer's limit"
    SEVERAL_HITS = "several hits"
    ANY_DECKS = "any decks"
    HELPER = "helper"
    GUARD = "guard"


class Failure(AssertionError):
    """A rule was seen to be broken. Without `rule`, it is the running check's own.

    `crash` tells one crash from another. `share` is the part of the points that is kept.
    `topics` serve checks that use `case(*topics)`.
    """

    fall: Reply | None = None  # the crash or endless loop, if it was one
    violation: Enum | None = None  # the referee's, if it found this
    scene: object = None  # the driver's Round or Console, or a list of the calls that were made
    case = ""  # that scene as `replay` takes it: a deal, an outcome, a hand or the kata's decks

    def __init__(
        self,
        message: str,
        topics: Iterable[str] = (),
        crash: str = "",
        rule: Rule | None = None,
        share: float = 0,
    ) -> None:
        super().__init__(message)
        self.topics = set(topics)
        self.crash = crash
        self.rule = rule
        self.share = share

    def under(self, rule: Rule) -> "Failure":
        self.rule = rule
        return self

    def at(self, scene: object, case: str = "", fall: Reply | None = None) -> "Failure":
        """Keep what this was seen in, so that it can be shown again."""
        self.scene, self.case = scene, case
        self.fall = fall if fall and fall.fell_over else self.fall
        return self


class NeedsReview(BaseException):
    """The grader cannot tell. (Not an Exception, so Hypothesis does not shrink it.)"""


class BadCheck(ValueError):
    """The check itself is at fault, as one is that asks for an impossible deal."""


class Blocked(BaseException):
    """The check cannot run until another, named in the message, passes."""


def mismatch(
    case: str,
    expected: object,
    got: object,
    topics: Iterable[str] = (),
    crash: str = "",
    rule: Rule | None = None,
) -> Failure:
    got = "None (no return statement gave a value)" if got is None else got
    return Failure(f"{case}\nExpected: {expected}\nGot:      {got}", topics, crash, rule)


def trouble(reply: Reply) -> str:
    """Describe a crash, an endless loop or a flood; return "" if there was none."""
    if not reply.fell_over:
        return ""
    place = f" in {reply.file}, line {reply.line}" if reply.file else ""
    if doubt := may_work_elsewhere(reply):
        raise NeedsReview(f"The program stopped{place}, but may work elsewhere: {doubt}.")
    if reply.is_long_loop:
        doubt = "it may only be slow, since it has a loop that is very long but has an end"
        raise NeedsReview(f"The grader stopped the program{place}: {doubt}.")
    match reply.end:
        case "crash" if reply.missing:
            return (
                f"a crash{place}: it imports {reply.missing}, but {reply.missing}.py was not "
                "uploaded (and is not in the standard library)"
            )
        case "crash" if reply.error.startswith("FileNotFoundError"):
            return f"a crash{place}: it opens a file that was not uploaded ({reply.error})"
        case "crash" if reply.error.startswith("MemoryError"):
            return f"a program that ran out of memory{place}"
        case "crash" if "null bytes" in reply.error:
            return "a file that is not Python source text"
        case "crash":
            return f"a crash{place}: {reply.error}"
        case "hang":
            return f"an endless loop{place}"
        case "flood":
            return f"endless output{place}"
    return "a program that made Python itself stop"


def crash_site(reply: Reply) -> str:
    """The same for every case that falls over for the same reason."""
    if not reply.fell_over:
        return ""
    kind = reply.error.partition(":")[0]
    if kind in ("NameError", "UnboundLocalError", "AttributeError", "ModuleNotFoundError"):
        return reply.error  # one unset name may be met on many lines
    if reply.end != "crash":
        return str(reply.end)  # an endless loop may be stopped in anything that it calls
    return f"crash {reply.file}:{reply.line} {kind}"


def insist_on_running(reply: Reply, case: str, expected: str) -> None:
    if problem := trouble(reply):
        raise mismatch(case, expected, problem, crash=crash_site(reply)).at(None, fall=reply)


def cannot_follow(why: str, transcript: str) -> NeedsReview:
    return NeedsReview(f"The grader could not follow the program: {why}.\n{quoted(transcript, 30)}")
