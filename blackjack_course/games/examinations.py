"""What `expect_rule` does for each rule that takes more than a list of cases to examine."""

from collections.abc import Callable
from functools import partial

from ..judging.verdicts import Rule
from . import class_structure, decks, kata_structure, leaving, structure
from .card_class import expect_card_class
from .cardgame import CardGame
from .chancegame import ChanceGame
from .classes import Classes
from .game import Game
from .kata import Kata
from .later_decks import expect_later_decks_to_be_shuffled, expect_no_card_twice_in_a_long_game
from .leftovers import expect_long_game
from .many_rounds import expect_next_round
from .parts import Parts
from .running_balance import expect_balance_to_carry_over
from .showing import expect_cards_shown
from .sums import PayoutSum
from .totals import HandTotals

Examinations = dict[Rule, Callable[[], None]]


def of_a_kata(kata: Kata) -> Examinations:
    return {
        Rule.RESULT: partial(kata_structure.expect_result, kata),
        Rule.HELPER: partial(kata_structure.expect_helper, kata),
        Rule.GUARD: partial(kata_structure.expect_guard, kata),
    }


def of_a_game(game: Game) -> Examinations:
    def expect_to_run() -> None:
        game.expect_to_run()
        game.expect_a_balance_in_time()

    found: Examinations = {
        Rule.RUNS: expect_to_run,
        Rule.STARTING_MONEY: game.expect_starting_money,
        Rule.LIMITS: game.expect_table_limits,
    }
    if isinstance(game, PayoutSum):
        return found | {Rule.LABELS: game.expect_labels}

    def expect_leaving() -> None:
        for played in (1, 2):
            leaving.expect_to_leave(game, after_rounds=played)
        leaving.expect_x_to_work_at_every_bet(game)
        leaving.expect_no_to_work_after_every_round(game)

    found[Rule.NEXT_ROUND] = partial(expect_next_round, game)
    found[Rule.RUNNING_BALANCE] = partial(expect_balance_to_carry_over, game)
    found[Rule.LEAVING] = expect_leaving
    if not isinstance(game, ChanceGame):
        return found | {Rule.WORDS: game.expect_lessons_words}
    return found | {
        Rule.ODDS: game.expect_odds,
        Rule.DRAWN_ANEW: game.expect_chance_in_each_round,
        Rule.OUTCOME_NAMED: game.expect_outcomes_to_be_named,
        Rule.FUNCTIONS: partial(structure.expect_functions, game),
    }


def of_cards(game: CardGame, parts: Parts, totals: HandTotals) -> Examinations:
    def expect_shuffling() -> None:
        decks.expect_shuffling(parts, game)
        expect_later_decks_to_be_shuffled(game)

    def expect_dealing() -> None:
        decks.expect_dealing(parts, game)
        expect_no_card_twice_in_a_long_game(game)

    found: Examinations = {
        Rule.NAMES: partial(decks.expect_names, parts),
        Rule.DECK: partial(decks.expect_deck, parts, game),
        Rule.HAND: partial(decks.expect_hands, parts, game),
        Rule.SHUFFLE: expect_shuffling,
        Rule.DEALING: expect_dealing,
        Rule.ACE_QUESTION: totals.expect_no_question,
        Rule.CARDS_SHOWN: partial(expect_cards_shown, game),
        Rule.LONG_GAME: partial(expect_long_game, game),
    }
    if isinstance(parts, Classes):
        return found | {
            Rule.CARD_CLASS: partial(expect_card_class, parts, game),
            Rule.COUNTING: partial(class_structure.expect_counting, parts, game),
            Rule.GET_CARD: partial(class_structure.expect_a_card_from_a_hand, parts, game),
            Rule.CLASSES_USED: partial(class_structure.expect_classes_to_be_used, parts, game),
        }
    return found | {
        Rule.QUIET_MODULE: partial(structure.expect_quiet_module, parts, game),
        Rule.LISTS: partial(structure.expect_lists, game),
        Rule.MODULE_USED: partial(structure.expect_module_to_be_used, parts, game),
    }
