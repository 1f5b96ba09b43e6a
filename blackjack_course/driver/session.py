"""Play rounds with a program, and write down what happened in each."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from ..judging.money import typed
from ..judging.records import Move, Record, Reply, Sequel
from ..judging.rules import is_blackjack, total
from ..judging.verdicts import crash_site
from . import late_balance
from .balance import Figure, Reader, figures, is_near, is_shown_again, without_old_rows
from .console import Console, text_of
from .dialogue import Cue, Role
from .meeting import meet
from .messages import announced
from .moment import Moment
from .piles import Pile
from .profile import Kind, Lost, Profile
from .seats import Hands
from .side_amounts import meet_a_further_bet

MOST_PROMPTS = 60  # in one round
NO_MOVE = Move("stand", held=2, gained=0, dealer_gained=0, asked_again=False)


@dataclass(frozen=True)
class Round:
    """The record of a round, and the raw material that it was made from."""

    record: Record
    before: Decimal
    console: Console
    result: list[Reply]  # from the last move up to the next bet
    result_at: int  # the number of the first of those replies
    answers: int  # how many had been typed by the end of the round
    figures: list[Figure]  # the numbers in those
    hands: tuple[Pile, Pile]  # the player's and the dealer's
    asked_about_ace: bool

    @property
    def bet(self) -> Decimal:
        return self.record.bet

    @property
    def reply(self) -> Reply:
        return self.result[0]

    @property
    def text(self) -> str:
        return text_of(self.result)

    @property
    def transcript(self) -> str:
        return self.console.rewound(self.answers).transcript

    def gain(self, _reader: object = None) -> Decimal | None:
        return self.record.gain


class Session:
    """One run of the script. If an ace is stacked, `ace` is its best worth: "high" or "low"."""

    def __init__(self, profile: Profile, start: Decimal, ace: str = "", **setup: Any) -> None:
        self.profile = profile
        self.start, self.money = start, profile.opening_balance(start)
        self.ace = ace
        self.console = profile.run(start, **setup)
        self.rounds = 0
        self.since = 0  # the number of the next round's first reply
        self.is_money_known = True
        self.last_result: list[Reply] = []
        self.standing_bet: Decimal | None = None  # of a game that asks for one only once

    def play(self, bet: Decimal, moves: Sequence[str] = (), go_on: bool = True) -> Round:
        """Bet, make the moves, and with `go_on` agree to another round.

        A final "stand" is repeated if need be. Without one, play stops after the moves.
        """
        if self.rounds and not self.standing_bet:  # else a spare move would go to the next round
            self.console.ahead = self.profile.likely_answers(None, bet, moves)
        round_ = _Play(self, self.standing_bet or bet, moves, go_on).run()
        record = round_.record
        self.rounds += 1
        self.is_money_known = record.after is not None
        unread = self.money - record.bet if self.profile.late else self.money  # at the least
        self.money = unread if record.after is None else record.after
        self.standing_bet = record.bet if record.sequel == Sequel.NO_NEW_BET else None
        return round_

    def cue(self, moment: Moment) -> Cue:
        assert self.console.prompt
        known = self.profile.dialogue.find(self.console.prompt)
        return known or meet(self.profile, self.console, moment)

    def reach_the_bet(self) -> None:
        has_money = False
        for _ in range(MOST_PROMPTS):
            cue = self.console.prompt and self.cue(Moment())
            if not cue or cue.role in (Role.BET, Role.MOVE):
                return
            has_money |= cue.role == Role.START
            self.console.answer(cue.way_on(has_money) if "go" in cue.words else typed(self.start))


class _Play:
    """One round in progress. Each `at_` method answers a prompt, or says how the round ended."""

    def __init__(self, session: Session, bet: Decimal, moves: Sequence[str], go_on: bool) -> None:
        self.session, self.profile, self.console = session, session.profile, session.console
        self.bet, self.wanted, self.go_on = bet, moves, go_on
        is_stacked = bool(self.console.request.get("spread")) and not session.rounds
        self.hands = Hands(self.profile, self.console.replies[session.since :], is_stacked)
        self.moves: list[Move] = []
        # These three are the numbers of replies: after the bet, the last move and "play again?".
        self.bet_at = session.since if session.standing_bet else None
        self.result_at = session.since
        self.closed_at: int | None = None
        self.closing: list[Cue] = []
        self.has_started = self.asked_about_ace = self.start_refused = False

    def run(self) -> Round:
        handlers = {Role.START: self.at_start, Role.BET: self.at_bet, Role.MOVE: self.at_move}
        handlers |= {Role.ACE: self.at_ace, Role.AGAIN: self.at_again, Role.ASIDE: self.at_aside}
        for _ in range(MOST_PROMPTS):
            if not self.console.prompt:
                return self.finish(self.ending())
            cue = self.profile.dialogue.find(self.console.prompt) or self.session.cue(self.moment())
            if sequel := handlers[cue.role](cue):
                return self.finish(sequel)
        raise Lost("a round never came to an end", self.console)

    def at_start(self, _: Cue) -> Sequel | None:
        if self.bet_at is not None and not (self.profile.bets_first and not self.has_started):
            return Sequel.NEXT_ROUND
        if self.has_started:
            self.start_refused = True
            return Sequel.UNKNOWN
        self.has_started = True
        self.type(typed(self.session.start), decides=True)
        return None

    def at_bet(self, _: Cue) -> Sequel | None:
        if self.bet_at is None:
            self.bet_at = len(self.console.replies)
            self.type(typed(self.bet), decides=True)
        elif not self.learns_a_further_bet():
            return Sequel.NEXT_ROUND
        return None

    def at_move(self, cue: Cue) -> Sequel | None:
        hands = self.hands
        if self.is_over_at(cue):
            return self.at_again(Cue(cue.prompt, Role.AGAIN, {"go": cue.words["deal"]}))
        if not self.moves:
            hands.at_first_move(self.console.reply)
        is_closed = self.closed_at is not None and self.session.standing_bet
        if hands.next_deal or is_closed or (self.profile.kind == Kind.PLAYER and self.moves):
            return self.another_round()
        if not (name := self.next_move()):
            return Sequel.UNKNOWN
        self.closed_at, self.closing = None, []
        self.moves.append(Move(name, len(hands.player.serials), 0, 0, False))
        self.type(cue.words[name], decides=True)
        return None

    def at_ace(self, cue: Cue) -> Sequel | None:
        self.asked_about_ace = self.console.asked_about_ace = True
        self.type(cue.words[self.session.ace or "low"])
        return None

    def at_aside(self, cue: Cue) -> Sequel | None:
        self.type(cue.way_on(has_money=self.has_started or bool(self.session.rounds)))
        return None

    def at_again(self, cue: Cue) -> Sequel | None:
        has_begun = self.bet_at is not None or not (self.profile.takes_bets or self.is_opening())
        is_due = self.bet_at is not None or self.console.reply.draws  # and this is no start menu
        if not (has_begun and (self.is_played() or (self.profile.kind == Kind.CHANCE and is_due))):
            return self.at_aside(cue)
        is_over = not self.is_turn()
        is_asked_twice = self.profile.kind == Kind.CARDS and not self.is_dealt_since_closing()
        if is_over and cue in self.closing and not (is_asked_twice and len(self.closing) < 3):
            return self.another_round()
        if is_over and not self.go_on:
            return Sequel.UNKNOWN
        self.closed_at = self.closed_at or len(self.console.replies)
        self.closing.append(cue)
        if self.profile.takes_bets or not is_over:
            return self.at_aside(cue)
        draws = self.console.reply.draws
        self.console.answer(cue.words["go"])  # its cards are the next round's
        has_drawn = self.profile.kind == Kind.CHANCE and self.console.reply.draws > draws
        return Sequel.NEXT_ROUND if self.console.prompt or has_drawn else self.ending()

    def is_over_at(self, cue: Cue | None) -> bool:
        """Whether a prompt for both the moves and the next deal is now for the deal."""
        if not cue or "deal" not in cue.words or self.closed_at:
            return False
        has_stood = any(move.name == "stand" for move in self.moves)
        is_told = not self.is_turn() and announced(self.console.text.splitlines())
        return has_stood or bool(is_told) or total(self.hands.ranks(self.hands.player)) > 21

    def is_opening(self) -> bool:
        """A game may deal first, and show the cards only after "Ready to play?"."""
        replies, sites = self.console.replies, self.profile.opening_sites
        return [reply.site for reply in replies] == sites[: len(replies)]

    def learns_a_further_bet(self) -> bool:
        """Only in a first round, since each trial replays the whole game."""
        if self.session.rounds or self.closed_at or not self.is_turn():
            return False
        if self.profile.knows_plain_rounds and not self.moves:
            return False  # the usual bet got past here, so this one was refused
        is_card_due = self.moves and not self.moves[-1].gained
        held = self.hands.player.serials if is_card_due else []
        return meet_a_further_bet(self.profile, self.console, held)

    def is_dealt_since_closing(self) -> bool:
        return any(reply.hands for reply in self.console.replies[self.closed_at or 0 :])

    def another_round(self) -> Sequel:
        return Sequel.NO_NEW_BET if self.profile.takes_bets else Sequel.NEXT_ROUND

    def ending(self) -> Sequel:
        return Sequel.FELL_OVER if self.console.reply.fell_over else Sequel.ENDED

    def type(self, answer: str, decides: bool = False) -> None:
        """With `decides`, the result of the round cannot have been printed before this.

        Whatever comes before the next move, even after a side question, is this move's doing.
        """
        if decides:
            self.result_at = len(self.console.replies)
        hands, dealer_held = self.hands, len(self.hands.dealer.serials)
        self.console.answer(answer)
        hands.see(self.console.reply, self.closed_at is not None and not self.is_turn())
        if self.moves:
            last, prompt = self.moves[-1], self.console.prompt
            cue = prompt and self.profile.dialogue.find(prompt)
            is_for_a_move = cue and cue.role == Role.MOVE and "deal" not in cue.words
            self.moves[-1] = Move(
                last.name,
                last.held,
                gained=len(hands.player.serials) - last.held,
                dealer_gained=last.dealer_gained + len(hands.dealer.serials) - dealer_held,
                asked_again=bool(is_for_a_move) and not hands.next_deal,
            )

    def next_move(self) -> str:
        """Hit only while hits give cards, and stand again only while that gets somewhere."""
        made = [move.name for move in self.moves[self.profile.player.opening == 1 :]]
        if self.profile.player.opening == len(self.hands.player.serials) == 1 and not self.moves:
            return "hit"  # the second card must be asked for
        if len(made) < len(self.wanted) and "stand" not in made:
            is_stuck = any(move.name == "hit" and not move.gained for move in self.moves)
            is_over = is_stuck or total(self.hands.ranks(self.hands.player)) > 21
            return "stand" if is_over and "stand" in self.wanted else self.wanted[len(made)]
        in_vain = sum(m.name == "stand" and not m.gained + m.dealer_gained for m in self.moves)
        return "stand" if "stand" in self.wanted and in_vain < 8 and len(made) < 20 else ""

    def is_played(self) -> bool:
        replies, money = self.console.replies, self.session.money
        match self.profile.kind:
            case Kind.CARDS:
                dealt = replies[self.session.since if self.bet_at is None else self.bet_at :]
                return bool(self.moves) or any(reply.hands for reply in dealt)
            case Kind.CHANCE if replies[-1].draws > replies[(self.bet_at or 1) - 1].draws:
                return True
            case Kind.PLAYER:
                return bool(self.moves)
        shown = [figure.value for figure in figures(replies[self.result_at :])]
        return any(is_near(value, money, self.bet) and value != money for value in shown)

    def is_turn(self) -> bool:
        hands = self.hands
        if not hands.player.serials or any(move.name == "stand" for move in self.moves):
            return False
        totals = [total(hands.ranks(pile)) for pile in (hands.player, hands.dealer)]
        return max(totals) < 21 and not hands.next_deal

    def moment(self) -> Moment:
        is_dealt = bool(self.hands.seen)
        return Moment(
            is_first=not self.session.rounds,
            has_bet=self.bet_at is not None,
            is_played=is_dealt or self.is_played(),
            is_turn=is_dealt and all(move.name != "stand" for move in self.moves),
        )

    def figures(self, result: list[Reply]) -> list[Figure]:
        """The numbers of this round alone."""
        reader, found = self.profile.reader, figures(result)
        earlier, self.session.last_result = self.session.last_result, result
        if not (reader and earlier):
            return found
        if sites := {figure.slot[0] for figure in found if reader.is_a_new_row(figure.slot)}:
            text = "".join(reply.text for reply in earlier)
            return figures([without_old_rows(reply, sites, text) for reply in result])
        return found

    def balance(self, reader: Reader, found: list[Figure], later: list[Figure]) -> Decimal | None:
        """Some show it only as they ask for the next bet, and until then what the bet has left."""
        before = self.session.money
        later = later or [f for f in found if f.in_prompt and f.slot in reader.varying]
        after, latest = (reader.read(some, before, self.bet) for some in (found, later))
        if latest is not None and after == before - self.bet != latest:
            earlier = figures(self.console.replies[self.session.since : self.result_at])
            is_stale = is_shown_again(after, found, earlier) or reader.lags(after, found)
            if latest > before or is_stale:
                return latest
        return latest if after is None else after

    def finish(self, sequel: Sequel) -> Round:
        profile, hands, replies = self.profile, self.hands, self.console.replies
        before, asks_for_bet = (
            self.session.money,
            profile.takes_bets and sequel == Sequel.NEXT_ROUND,
        )
        result = replies[self.result_at : self.closed_at] or replies[-1:]
        result = result if asks_for_bet else list(map(hands.before_next_deal, result))
        is_last = asks_for_bet or sequel == Sequel.ENDED
        later = replies[self.closed_at :] if is_last and self.closed_at else []
        found, after = self.figures(result), None
        later_found, is_read = figures(later), self.session.is_money_known
        if profile.late:
            is_due = asks_for_bet and self.session.rounds < late_balance.MOST_ROUNDS
            found = late_balance.late_figures(profile, self.console) if is_due else []
            later_found, is_read = [], is_read and bool(found)
        if profile.reader:
            after = self.balance(profile.reader, found, later_found)
            if after is None and self.moves and sequel == Sequel.NEXT_ROUND:
                after = profile.reader.unpaid(found, before, self.bet)
        fell = sequel == Sequel.FELL_OVER and self.closed_at is None
        fell = fell and crash_site(self.console.reply) != profile.usual_crash
        can_tell = profile.kind != Kind.CHANCE or profile.draws_after_bet
        can_tell &= not any(is_blackjack(hands.ranks(p)) for p in (hands.player, hands.dealer))
        is_unplayed = can_tell and not self.is_played() and after in (None, before)
        player, dealer = hands.ranks(hands.player), hands.ranks(hands.dealer)
        is_over_early = total(player) > 21 or (is_blackjack(player) and not self.moves)
        is_dealer_lost = profile.dealer.opening and not dealer and not is_over_early
        record = Record(
            before=before if profile.reader and is_read else None,
            bet=self.bet if profile.takes_bets else Decimal(0),
            after=after,
            refused=self.start_refused
            or (is_unplayed and sequel in (Sequel.NEXT_ROUND, Sequel.ENDED)),
            player=() if is_dealer_lost else player,
            dealer=dealer,
            moves=(NO_MOVE,) if profile.asks_no_move else tuple(self.moves),
            dealt_twice=hands.dealt_twice(),
            fall=self.console.reply if fell else None,
            sequel=sequel,
        )
        self.session.since = len(replies) if asks_for_bet else self.closed_at or len(replies) - 1
        piles, answers = (hands.player, hands.dealer), len(self.console.typed)
        if self.closed_at and sequel == Sequel.NEXT_ROUND and not profile.takes_bets:
            answers = self.closed_at - 1  # "yes" has dealt the next round
        return Round(
            record,
            before,
            self.console,
            result + later,
            self.result_at,
            answers,
            found + later_found,
            piles,
            self.asked_about_ace,
        )
