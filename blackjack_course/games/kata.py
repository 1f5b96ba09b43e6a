"""The kata: its own rules, and calling a student's `play_blackjack`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from ..judging.verdicts import Failure, mismatch
from .work import Thing, Work

LIMITS = {"player": 16, "dealer": 17}  # the highest total on which each hits
DECK_SIZE = 11


@dataclass(frozen=True)
class Decks:
    """The two lists. Short ones are filled up with `filler`."""

    player: Sequence[int]
    dealer: Sequence[int]
    filler: int = 10

    def cards(self, who: str) -> list[int]:
        cards = list(getattr(self, who))
        return cards + [self.filler] * (DECK_SIZE - len(cards))

    def hand(self, who: str) -> list[int]:
        cards = self.cards(who)
        return next(cards[:n] for n in range(2, DECK_SIZE) if sum(cards[:n]) > LIMITS[who])

    @property
    def winner(self) -> str:
        player, dealer = (sum(self.hand(who)) for who in LIMITS)
        return "Player" if player <= 21 and not player <= dealer <= 21 else "Dealer"

    @property
    def topics(self) -> set[str]:
        player, dealer = (sum(self.hand(who)) for who in LIMITS)
        found = {topic for who in LIMITS for topic in hand_topics(who, self.hand(who))}
        if max(player, dealer) <= 21:
            found.add("tie" if player == dealer else f"{self.winner.lower()} higher")
        return found

    def __str__(self) -> str:
        hands = [f"{', '.join(map(str, hand))} ({sum(hand)})" for hand in map(self.hand, LIMITS)]
        return (
            f"The player should end with {hands[0]}, and the dealer with {hands[1]}.\n"
            f"Call:     play_blackjack({self.cards('player')}, {self.cards('dealer')})"
        )


def hand_topics(who: str, hand: Sequence[int]) -> set[str]:
    totals = [sum(hand[:n]) for n in range(2, len(hand) + 1)]
    facts = {
        f"{who} hits": len(hand) > 2,
        f"{who}'s limit": any(LIMITS[who] - 1 <= total <= 18 for total in totals),
        "several hits": len(hand) > 3,
        f"{who} bust": totals[-1] > 21,
        "21": totals[-1] == 21,
    }
    return {topic for topic, holds in facts.items() if holds}


def hands(who: str, *allowed: str) -> list[tuple[int, ...]]:
    """Every hand of up to four cards that touches only these topics, shortest first."""
    return [hand for hand, topics in _all_hands(who) if topics.issubset(allowed)]


@cache
def _all_hands(who: str) -> list[tuple[tuple[int, ...], set[str]]]:
    def grow(hand: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        if len(hand) >= 2 and sum(hand) > LIMITS[who]:
            yield hand
        elif len(hand) < 4:
            for card in range(10, 1, -1):
                yield from grow((*hand, card))

    return [(hand, hand_topics(who, hand)) for hand in sorted(grow(()), key=len)]


class Kata(Work):
    def module(self, watch: bool = False) -> Thing:
        """Import blackjack.py afresh; with `watch`, note which functions are called."""
        return self.load(
            [self.upload.assignment.script],
            self.ledger.need("import", self._plays_on_import),
            watch=watch,
        )[0]

    def call(self, module: Thing, name: str, *args: object) -> Thing:
        if name not in self.functions:
            raise Failure(f"blackjack.py has no function called {name}.")
        return self.use(module, name, *args)

    def winner(self, decks: Decks, module: Thing | None = None) -> Thing:
        self.case = str(decks)
        return self.call(
            module or self.module(), "play_blackjack", decks.cards("player"), decks.cards("dealer")
        )

    def insist_on_playing(self) -> None:
        self.ledger.need("play", self._names_both_winners)

    def expect(self, *games: Decks) -> None:
        """Check the winner of these games, played one after the other."""
        self.insist_on_playing()
        module = self.module()
        with self.ledger.case(*{topic for decks in games for topic in decks.topics}):
            for number, decks in enumerate(games):
                winner = self.winner(decks, module)
                if _named(winner) != decks.winner:
                    again = "\nThis was the second game since the file was imported." * bool(number)
                    raise mismatch(f"{decks}{again}", repr(decks.winner), str(winner))

    def _plays_on_import(self) -> bool:
        reply = self.imported(self.require(self.upload.assignment.script))
        partly = reply.value is None or bool(reply.called)
        self.functions = self.members(self.load([self.upload.assignment.script], partly)[0])
        return partly

    def _names_both_winners(self) -> None:
        """Without this, a function that always says "Dealer" would pass every loss."""
        games = [
            Decks(p, d)
            for p in [(10, 10), (10, 9), (10, 4, 10)]
            for d in [(10, 9), (10, 10), (10, 4, 10)]
        ]
        results: list[Thing | Failure] = []
        for decks in games:
            try:
                results.append(self.winner(decks))
            except Failure as problem:
                results.append(problem)
        kinds = {_named(result) if isinstance(result, Thing) else "" for result in results}
        if len(kinds) > 1:
            return
        if isinstance(results[0], Failure):
            raise results[0]
        expected = "'Player' for some, 'Dealer' for others"
        raise mismatch("The grader played nine games.", expected, f"{results[0]} every time")


def _named(winner: Thing) -> str:
    """Read "player wins!" as "Player": the exact spelling has a check of its own."""
    found = [name for name in ("Player", "Dealer") if name.lower() in str(winner.plain).lower()]
    return found[0] if len(found) == 1 else ""
