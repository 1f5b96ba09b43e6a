"""Whether the cards that are dealt are shown: another card in the same place must show."""

import re
from dataclasses import replace

from ..driver.console import text_of
from ..driver.profile import Cards, Seat
from ..driver.session import Round
from ..judging.records import Sequel
from ..judging.referee import Violation, referee
from ..judging.rules import Deal, is_blackjack
from ..judging.verdicts import Rule, mismatch
from ..text import quoted
from .cardgame import CardGame

# What the card is, after how many moves it must have been shown, and a deal with it as the king.
# For a game without two pictures that count alike, another has it as the 8.
SHOWN = [
    ("the player's first card", 0, "K 2 v 9 9", "8 4 v 10 10"),
    ("the player's second card", 0, "2 K v 9 9", "4 8 v 10 10"),
    ("the card that the player drew", 1, "2 3 K v 9 9", "2 3 8 v 10 10"),
    ("the second card that the player drew", 2, "2 3 4 K v 9 9", "2 3 4 8 v 10 10"),
    ("the card that gives the player 21", None, "8 3 K v 9 9", "10 3 8 v 10 10"),
    ("the card that busts the player", None, "8 4 K v 9 9", "10 5 8 v 10 10"),
    ("the dealer's first card", None, "9 9 v K 9", "10 10 v 8 10"),
    ("the dealer's second card", None, "9 9 v 9 K", "10 10 v 10 8"),
    ("the losing dealer's second card", None, "10 10 v 9 K", "10 9 v 10 8"),
    ("the card that the dealer drew", None, "9 9 v 4 5 K", "10 10 v 6 5 8"),
    ("the first of two that the dealer drew", None, "9 9 v 2 3 K 4", "10 10 v 2 3 8 6"),
    ("the card that busts the dealer", None, "9 9 v 8 5 K", "10 10 v 10 5 8"),
]
# These may have a branch of their own, and count only where that settles the round.
SELDOM = [
    ("the dealer's second card in a push", "10 10 v 10 K"),
    ("the card that gives the player a blackjack", "A K v 9 9"),
    ("the card that gives the dealer a blackjack", "9 8 v A K"),
    ("the first card of the dealer's blackjack", "9 8 v K A"),
    ("the dealer's second card after a hit", "9 7 2 v 9 K"),
    ("the dealer's second card against a 21", "9 7 5 v 3 K 5"),
    ("the card that the losing dealer drew", "10 10 v 3 4 K"),
    ("the player's sixth card", "2 2 2 2 3 K v 9 9"),
    ("the dealer's sixth card", "9 9 v 2 2 2 2 3 K"),
]
PICTURES = Deal.of("K Q v 10 10")


def expect_cards_shown(game: CardGame) -> None:
    pictures = _alike_pictures(game)
    for card, moves, with_king, with_eight in SHOWN:
        if pictures:
            _expect_shown(game, card, moves, with_king, pictures)
        else:
            _expect_shown(game, card, moves, with_eight, ("8", "7"))
    for card, text in SELDOM:
        if pictures and game.can_deal(deal := Deal.of(text)):
            if set(referee(game.dealt(deal).record)) <= {Violation.WRONG_AMOUNT}:
                _expect_shown(game, card, None, text, pictures)


def _alike_pictures(game: CardGame) -> tuple[str, str] | None:
    """Two that the program, too, counts alike."""
    if not all(game.profile.ranks.by_rank[rank] for rank in "KQ"):
        return None
    if game.profile.cards == Cards.PICKED and isinstance(game.profile.ranks.faces[0][0], int):
        return None  # a 13 may become a plain 10 as it is drawn
    if game.can_deal(PICTURES) and game.dealt(PICTURES).record.fall:
        if game.blame.evidence(Rule.CARD_VALUES):
            return None
    pairs = [("K", "Q"), ("Q", "J"), ("J", "K")]
    level = (p for p in pairs if len({game.totals.count([rank, "2"]) for rank in p}) == 1)
    return next(level, None)


def _expect_shown(
    game: CardGame, card: str, moves: int | None, text: str, pair: tuple[str, str]
) -> None:
    deal, mark = Deal.of(text), "8" if "8" in pair else "K"
    if not game.can_deal(deal):
        game.blame.weigh(filter(None, [game.blame.evidence(Rule.DECK)]), is_witness=False)
        return
    one, other = (_played(game, text.replace(mark, rank), moves) for rank in pair)
    record = one.record
    if pair[0] not in record.player + record.dealer:
        return  # that card was never dealt
    if _sign_of(mark, one, game.profile.player) != _sign_of(mark, other, game.profile.player):
        game.blame.weigh([], is_witness=True)
        return
    went_elsewhere = record.sequel == Sequel.UNKNOWN or len(record.player) > len(deal.player)
    has_no_turn = not (record.moves or is_blackjack(record.player) or is_blackjack(record.dealer))
    has_fallen = record.fall or game.falls.is_on_the_way(record)
    if has_fallen or (moves is None and (went_elsewhere or has_no_turn)):
        game.blame.weigh(game.examine(deal), is_witness=False)  # the round never got there
        return
    when = "by the end of the round" if moves is None else "before the next move"
    raise mismatch(
        str(Deal(record.player, record.dealer)),
        f"{card} to be shown {when}",
        f"no sign of it\n{quoted(one.text, 8)}",
    ).at(one)


def _played(game: CardGame, deal: str, moves: int | None) -> Round:
    return game.dealt(Deal.of(deal)) if moves is None else game.show(deal, moves)


def _sign_of(mark: str, round_: Round, player: Seat) -> object:
    """Another picture changes no total, so any change is a sign. Another number changes more."""
    up_to_the_result = text_of(round_.console.replies[: round_.result_at])
    text = re.sub(r" at 0x\w+", "", up_to_the_result + _before_the_next_deal(round_, player))
    eights = (len(re.findall(r"(?<!\d)8(?!\d)|eight", line)) for line in text.lower().splitlines())
    return text if mark == "K" else list(filter(None, eights))  # by line: the deck may be shown too


def _before_the_next_deal(round_: Round, player: Seat) -> str:
    """A game may show the next round's cards before it asks for the bet."""
    own = {serial for hand in round_.hands for serial in hand.serials}
    for number, reply in enumerate(round_.result if round_.result_at else ()):
        for pile in reply.hands:
            if pile["name"] in player.names and own.isdisjoint(pile["serials"]):
                shown = replace(reply, printed=reply.printed[: pile["printed"]])
                return text_of([*round_.result[:number], shown])
    return round_.text
