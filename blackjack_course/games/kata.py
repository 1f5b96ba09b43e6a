"""The kata: calling a student's `play_blackjack`, and which rule a wrong winner breaks."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain

from ..judging.house import HouseRules, house, playing_by
from ..judging.kata import LIMITS, OWNERS, Decks, at_the_limit, hands, hit_wins, twins
from ..judging.verdicts import Failure, Rule, mismatch
from .work import Thing, Work

__all__ = ["Decks", "Kata", "hands", "probes"]

HIGHER = [Decks([10, 9], [10, 10]), Decks([10, 10], [10, 9])]
# Each is right only if that person takes a card at all.
ONE_HIT = {"player": Decks([10, 2, 8], [10, 9]), "dealer": Decks([10, 9], [10, 2, 8], filler=2)}
BOTH_HIT = Decks([10, 2, 7], [10, 2, 8])
BUST = [10, 2, 10]
BY_TWO_POINTS = [Decks([10, 2, 9], [10, 9]), Decks([10, 10], [10, 8]), Decks([10, 9], [10, 2, 9])]
OPENINGS = [[2, 3, *range(4, 11), 10, 10], [10, 10, *range(10, 1, -1)], [9, 4, *[2] * 9]]
RIGHT_OPENING = "(In this game, the grader corrected what deal_first_two_cards returns.)"


def probes() -> dict[Rule, list[Decks]]:
    """The few games that establish each rule."""
    player, dealer = LIMITS.values()
    high_bust = [10, min(4, player - 10, dealer - 10), 10]
    return {
        Rule.COMPARISON: HIGHER,
        Rule.TIE: [Decks([10, 9], [10, 9])],
        Rule.PLAYERS_LIMIT: [
            ONE_HIT["player"],
            *at_the_limit("player"),
            Decks([10, player - 10, max(2, 19 - player)], [10, 9]),
            Decks([10, 2, 7], [10, 9]),
            Decks([10, player - 9], BUST),
            Decks([10, player - 10, 10], BUST),
            Decks([10, player - 9], [10, 9], filler=20 - player),  # a hit too many gives 21
        ],
        Rule.DEALERS_LIMIT: [
            ONE_HIT["dealer"],
            *at_the_limit("dealer"),
            Decks([10, 10], [10, dealer - 10, 20 - dealer]),
            Decks([10, 10], [10, 2, 8]),
            Decks([10, max(player, dealer) - 9], [10, dealer - 9]),
        ],
        Rule.SEVERAL_HITS: [
            Decks([8, 2, 2, 8], [10, 9]),
            Decks([10, 9], [8, 2, 2, 8]),
            Decks([8, 2, 2, 7], [10, 9]),
            Decks([10, 10], [8, 2, 2, 8]),
            Decks([4, 3, 3, 4, 6], [10, 10]),
            Decks([10, 10], [4, 3, 3, 4, 6]),
            Decks([8, 2, 2, 10], BUST),  # no totals are compared here
            BOTH_HIT,
        ],
        Rule.BUST: [Decks(BUST, [10, 10]), Decks(high_bust, BUST), Decks(BUST, high_bust)],
        Rule.DEALER_BUST: [Decks([10, 10], BUST)],
        Rule.LONG_21: [
            Decks([6, 5, 10], [10, 10]),
            Decks([10, 10], [6, 5, 10]),
            Decks([6, 5, 10], [6, 5, 10]),
            Decks([6, 5, 10], BUST),
        ],
    }


class Kata(Work):
    def module(self, watch: bool = False) -> Thing:
        """Import blackjack.py afresh; with `watch`, note which functions are called."""
        return self._import(watch=watch, right_opening=self._miscounts_the_opening)

    def _import(self, **setup: bool) -> Thing:
        partly = self.blame.need("import", self._plays_on_import)
        return self.load([self.upload.assignment.script], partly, **setup)[0]

    @cached_property
    def _miscounts_the_opening(self) -> bool:
        """Whether deal_first_two_cards gives wrong scores, which the game does not make up for."""
        case, scores = self.case, []
        with contextlib.suppress(Failure):
            scores = [self.result("deal_first_two_cards", deck) for deck in OPENINGS]
        is_wrong = scores != [deck[0] + deck[1] for deck in OPENINGS]
        is_wrong &= bool(scores) and all(isinstance(score, int) for score in scores)
        is_wrong = is_wrong and self._right_games(True) >= self._right_games(False)
        self.case = case
        return is_wrong

    def _right_games(self, right_opening: bool) -> int:
        count = 0
        for decks in chain.from_iterable(probes().values()):
            with contextlib.suppress(Failure):
                winner = self.winner(decks, self._import(right_opening=right_opening))
                count += _named(winner) == decks.winner
        return count

    def call(self, module: Thing, name: str, *args: object) -> Thing:
        if name not in self.functions:
            raise Failure(f"blackjack.py has no function called {name}.")
        return self.use(module, name, *args)

    def result(self, name: str, *args: object) -> object:
        self.case = f"The grader called {name}({', '.join(map(repr, args))})."
        return self.call(self._import(), name, *args).plain

    def winner(self, decks: Decks, module: Thing | None = None) -> Thing:
        self.case = str(decks)
        cards = map(decks.cards, LIMITS)
        return self.call(module or self.module(), "play_blackjack", *cards)

    def insist_on_playing(self) -> None:
        self.blame.need("play", self._names_both_winners)

    def expect(self, *games: Decks) -> None:
        """Check the winner of these games, each alone and then one after the other."""
        self.insist_on_playing()
        failures = [failure for decks in games for failure in self.failures(decks)]
        if len(games) > 1 and not failures:
            failures = list(self._in_a_row(games))
        self.blame.weigh(failures, not failures and all(map(self._could_have_failed, games)))

    def failures(self, decks: Decks) -> Iterator[Failure]:
        """Simplify a wrong game while it stays wrong. What is left of it names the rule."""
        self.insist_on_playing()
        if not (failure := self._wrong(decks)):
            return
        if who := self._with_another_limit(decks):
            yield failure.under(OWNERS[who])
            return

        if all(len(decks.hand(who)) > 2 for who in LIMITS) and self._turns_interfere():
            yield failure.under(Rule.SEVERAL_HITS)
            return

        def recurs(twin: Decks) -> bool:
            if _has_a_bust(decks) and not _has_a_bust(twin) and self._slips_if_close(twin.winner):
                return False
            again = self._wrong(twin)
            return bool(again and (again.crash, _got(again)) == (failure.crash, _got(failure)))

        is_a_bust = decks.total("player") > 21
        while simpler := next((twin for _, twin in twins(decks) if recurs(twin)), None):
            decks = simpler
        needed = [rule for rule, _ in twins(decks)]
        is_tie = "tie" in decks.topics and not (failure.crash and any(map(recurs, HIGHER)))
        rules = needed or [Rule.TIE if is_tie else Rule.COMPARISON]
        plain_bust = Decks([10, LIMITS["player"] - 10, 10], [10, 10])
        if rules == [Rule.COMPARISON] and is_a_bust and not self._wrong(plain_bust):
            rules = [Rule.BUST]  # other busts never get as far as the comparison
        known = (rule for rule in rules if len(set(rules)) > 1 and self.blame.evidence(rule))
        others = [Rule.COMPARISON] if rules == [Rule.BUST] and not needed else []
        others += [Rule.SEVERAL_HITS] if "several hits" in decks.topics else []
        yield failure.under(self.blame.likeliest(next(known, rules[0]), others))

    def _turns_interfere(self) -> bool:
        """Whether each person's hit is right alone, and not with the other's."""
        alone = [replace(BOTH_HIT, player=[10, 9]), replace(BOTH_HIT, dealer=[10, 10])]
        return bool(self._wrong(BOTH_HIT)) and not any(map(self._wrong, [*alone, *HIGHER]))

    def _slips_if_close(self, winner: str) -> bool:
        """Whether this winner is named, but not after a close game. That accounts for no bust."""
        close, clear = (
            [bool(self._wrong(decks)) for decks in games if decks.winner == winner]
            for games in (HIGHER, BY_TWO_POINTS)
        )
        return any(close) and not all(clear)

    def in_a_row_failures(self) -> Iterator[Failure]:
        """Every kind of game that is right alone, each followed by a win and a loss."""
        kinds = [decks for games in probes().values() for decks in games[:2]]
        games = [
            game for decks in kinds for game in (decks, *HIGHER) if not list(self.failures(game))
        ]
        yield from self._in_a_row(tuple(games))

    @cached_property
    def own_rules(self) -> HouseRules:
        """The house rules with the program's own limits, where those can be seen."""
        limits = dict(LIMITS)
        for who in [] if any(map(self._wrong, HIGHER)) else LIMITS:
            hits = [start for start in range(12, 20) if self._says(hit_wins(who, start)) == who]
            if hits and hits == list(range(12, hits[-1] + 1)):
                limits[who] = hits[-1]
        return replace(house(), player_hits_on=limits["player"], dealer_hits_on=limits["dealer"])

    def _with_another_limit(self, decks: Decks) -> str:
        """Return whose limit accounts for a wrong game, if the program's own limits do."""
        hands = {who: decks.hand(who) for who in LIMITS}
        with playing_by(self.own_rules):
            winner = decks.winner.lower()
            differing = [who for who in LIMITS if decks.hand(who) != hands[who]]
        return differing[0] if differing and self._says(decks) == winner else ""

    def _says(self, decks: Decks) -> str:
        try:
            return _named(self.winner(decks)).lower()
        except Failure:
            return ""

    @cached_property
    def results(self) -> dict[tuple[int, ...], Failure | None]:
        return {}

    def _wrong(self, decks: Decks) -> Failure | None:
        if (key := (*decks.cards("player"), 0, *decks.cards("dealer"))) not in self.results:
            try:
                winner = self.winner(decks)
                is_right = _named(winner) == decks.winner
                self.results[key] = (
                    None if is_right else mismatch(str(decks), repr(decks.winner), str(winner))
                )
            except Failure as failure:
                self.results[key] = failure
            if wrong := self.results[key]:
                wrong.at(list(self.calls), decks.text)
                if self._miscounts_the_opening:
                    wrong.args = (f"{RIGHT_OPENING}\n{wrong}",)
        return self.results[key]

    def _in_a_row(self, games: tuple[Decks, ...]) -> Iterator[Failure]:
        module = self.module()
        for number, decks in enumerate(games, 1):
            try:
                winner = self.winner(decks, module)
            except Failure as failure:
                yield failure.under(Rule.ANY_DECKS)
                return
            if _named(winner) != decks.winner:
                case = f"{decks}\nThis was game {number} since the file was imported."
                yield mismatch(case, repr(decks.winner), str(winner), rule=Rule.ANY_DECKS)

    def _could_have_failed(self, decks: Decks) -> bool:
        """A game is right by luck if it needs something that the program cannot do at all."""
        needs = [ONE_HIT[who] for who in LIMITS if len(decks.hand(who)) > 2]
        is_compared = not _has_a_bust(decks) and "tie" not in decks.topics
        if self._wrong(HIGHER[0]) or self._wrong(HIGHER[1]):
            needs = [d for d in HIGHER if d.winner == decks.winner] if is_compared else []
        lacking = [failure for needed in needs for failure in self.failures(needed)]
        self.blame.weigh(lacking, is_witness=False)
        return not lacking

    def _plays_on_import(self) -> bool:
        try:
            reply = self.imported(self.require(self.upload.assignment.script))
            partly = reply.value is None or bool(reply.called)
            self.functions = self.members(self.load([self.upload.assignment.script], partly)[0])
        except Failure as failure:
            raise failure.under(Rule.RESULT) from None
        return partly

    def _names_both_winners(self) -> None:
        """Without this, a function that always says "Dealer" would pass every loss."""
        games = [
            Decks(player, dealer)
            for player in [(10, 10), (10, 9), (10, 2, 10), (10, 2, 9)]
            for dealer in [(10, 9), (10, 10), (10, 2, 10), (10, 8)]
        ]
        results: list[Thing | Failure] = []
        for decks in games:
            try:
                results.append(self.winner(decks))
            except Failure as problem:
                results.append(problem)
        if len({_named(result) if isinstance(result, Thing) else "" for result in results}) > 1:
            return
        if isinstance(results[0], Failure):
            raise results[0].under(Rule.RESULT)
        expected = "'Player' for some, 'Dealer' for others"
        got = f"{results[0]} every time"
        decks = next(decks for decks in games if decks.winner != _named(results[0]))
        self.winner(decks)  # to be shown again
        case = f"The grader played {len(games)} games."
        failure = mismatch(case, expected, got, rule=Rule.RESULT)
        raise failure.at(list(self.calls), decks.text)


def _has_a_bust(decks: Decks) -> bool:
    return max(map(decks.total, LIMITS)) > 21


def _got(failure: Failure) -> str:
    return "" if failure.crash else str(failure).rpartition("Got:")[2]


def _named(winner: Thing) -> str:
    """Read "player wins!" as "Player": the exact spelling has a check of its own."""
    found = [name for name in ("Player", "Dealer") if name.lower() in str(winner.plain).lower()]
    return found[0] if len(found) == 1 else ""
