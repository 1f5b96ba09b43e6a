"""One submission to one assignment, as the rubric's fixtures see it, with each rule's probes."""

from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from functools import partial

from ..judging.verdicts import Failure, Rule
from ..sandbox.process import Sandbox
from ..submission.uploads import Upload
from . import (
    broke,
    decks,
    examinations,
    kata,
    leftovers,
    many_rounds,
    probes,
    running_balance,
    turns,
    witness,
)
from .blame import Blame, failures_of
from .cardgame import CardGame
from .chancegame import ChanceGame
from .classes import Classes
from .functions import Functions
from .game import Game
from .parts import Parts
from .payouts import IN_ORDER
from .purchases import insist_on_no_purchase
from .sums import PayoutSum, Scorekeeper
from .totals import HandTotals

GAMES: dict[str, type[Game]] = {
    "level1": PayoutSum,
    "level2": Scorekeeper,
    "level3": ChanceGame,
    "level4": CardGame,
    "level5": CardGame,
}
PARTS: dict[str, type[Parts]] = {"level4": Functions, "level5": Classes}
STAKES = {
    Rule.DECIMALS: [("100", "5.5"), ("100.5", "10")],
    Rule.CENTS: [("100", "5"), ("100", "5.25"), ("100.5", "10"), ("100.07", "5.01")],
}


class Student:
    game: Game
    parts: Parts

    def __init__(self, upload: Upload, deadline: float, owners: Mapping[str, str]) -> None:
        self.upload = upload
        self.sandbox = Sandbox(upload.files, deadline)
        self.blame = self.ledger = Blame(owners)  # `ledger` is its name in version 1.0
        self.kata = kata.Kata(upload, self.sandbox, self.blame)
        name = upload.assignment.name
        if name not in GAMES:
            self.kata.examinations = examinations.of_a_kata(self.kata)
            self._add_kata_probes()
            return
        self.game = GAMES[name](upload, self.sandbox, self.blame)
        self.game.examinations = examinations.of_a_game(self.game)
        if isinstance(self.game, CardGame):
            self.parts = PARTS[name](upload, self.sandbox, self.blame)
            self.parts.game = self.game
            self.game.is_witness = partial(witness.is_witness, self.game)
            self.game.totals = self.totals = HandTotals(self.parts, self.game)
            self.game.examinations |= examinations.of_cards(self.game, self.parts, self.totals)
            self._add_card_probes(self.game)
        self._add_game_probes(self.game)

    def _add_kata_probes(self) -> None:
        self.blame.probe(Rule.RESULT, self.kata.insist_on_playing)
        self.blame.probe(Rule.ANY_DECKS, self.kata.in_a_row_failures)
        for rule, games in kata.probes().items():
            for game in games:
                self.blame.probe(rule, partial(self.kata.failures, game))

    def _add_game_probes(self, game: Game) -> None:
        def stake(outcome: str, start: str, bet: str) -> list[Failure]:
            return game.payouts.examine(outcome, Decimal(start), Decimal(bet))[0]

        def doubt(failure: Failure) -> None:
            if game.is_playable():
                insist_on_no_purchase(game.profile.dialogue, failure)

        self.blame.doubt = doubt
        probe = self.blame.probe
        probe(Rule.RUNS, game.expect_to_run)
        probe(Rule.LIMITS, lambda: filter(None, [game.payouts.limits.failure()]))
        for outcome in IN_ORDER:
            probe(Rule(outcome), partial(stake, outcome, "100", "10"))
            for rule, stakes in STAKES.items():
                for start, bet in stakes:
                    probe(rule, partial(stake, outcome, start, bet))
        for outcome in ("win", "push", "blackjack"):
            probe(Rule(outcome), partial(broke.large_bet_failures, game, outcome))
        probe(Rule.LOSS, partial(broke.loss_of_everything_failures, game))
        if isinstance(game, ChanceGame):
            probe(Rule.ODDS, game.odds_failures)
        if not isinstance(game, PayoutSum):
            probe(Rule.NEXT_ROUND, partial(many_rounds.next_round_failures, game))
            carried = partial(
                running_balance.running_balance_failures, game, *many_rounds.WHOLE_GAMES[0]
            )
            probe(Rule.RUNNING_BALANCE, lambda: filter(None, carried()))
            probe(Rule.DECIMALS, partial(running_balance.later_decimal_failures, game))
            probe(Rule.CENTS, partial(running_balance.fractions_of_a_cent, game))
        if isinstance(game, CardGame):
            probe(Rule.CENTS, partial(running_balance.cents_after_a_bust, game))

    def _add_card_probes(self, game: CardGame) -> None:
        probe = self.blame.probe
        for rule in (Rule.NAMES, Rule.DECK, Rule.HAND, Rule.SHUFFLE):
            probe(rule, partial(_under, rule, game.examinations[rule]))
        in_one_round = partial(decks.expect_dealing, self.parts, game)
        probe(Rule.DEALING, partial(_under, Rule.DEALING, in_one_round))
        probe(Rule.HIT, game.expect_a_turn)
        probe(Rule.HIT, partial(turns.expect_no_card_unasked, game))
        probe(Rule.HIT, partial(turns.expect_one_stand_to_do, game))
        probe(Rule.COMPARISON, game.expect_a_winner)
        for rule in (Rule.HIT, Rule.DEALERS_RULE):
            probe(rule, game.falls.failures)
        probe(Rule.ACE_QUESTION, self.totals.expect_no_question)
        for rule in (Rule.CARD_VALUES, Rule.CARDS_SHOWN):
            probe(rule, game.shunned_card_failures)
        for rule in (Rule.CARD_VALUES, Rule.ACES):
            probe(rule, partial(self.totals.probe, rule))
        for rule, deals in probes.PROBES.items():
            for deal in deals:
                probe(rule, partial(game.examine, deal))
        resorts = self.blame.last_resorts
        for rule, deals in probes.WITHOUT_A_STAND.items():
            resorts.append((rule, partial(turns.expect_if_stands_are_ignored, game, deals)))
        for rule in (Rule.HIT, Rule.DEALER_BUST):
            resorts.append((rule, partial(game.expect_deals, probes.HITS_AND_A_DEALERS_BUST)))
        resorts.append((Rule.HIT, partial(witness.expect_turns_alone, game)))
        probe(Rule.LONG_GAME, lambda: filter(None, leftovers.long_game_failures(game, 150, 0)))
        for rule in (Rule.LONG_GAME, Rule.NEXT_ROUND):
            probe(rule, partial(running_balance.early_stops, game))
        probe(Rule.NEXT_ROUND, lambda: leftovers.long_game(game, 150, 0)[1])


def _under(rule: Rule, check: Callable[[], None]) -> Iterator[Failure]:
    """What a check raises without a rule is that check's own."""
    return (failure.under(failure.rule or rule) for failure in failures_of(check))
