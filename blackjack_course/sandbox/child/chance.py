"""Route every use of `random` to draws that the parent chooses."""

import os
import random
from collections.abc import Sequence
from typing import Any

from . import steps
from .hands import Hands

GOLDEN = 0.6180339887498949
FIRST_CARDS = 4


class Chance:
    """Gives the scripted draws first, and after them seeded or evenly spread ones."""

    def __init__(self, hands: Hands) -> None:
        self.touch, self.pick, self.decks = hands.touch, hands.pick, hands.decks
        self.seeded = random.Random()
        self.noise = random.Random()
        self.reset(0, [], spread=False)

    def reset(self, seed: int, script: Sequence[float], spread: bool) -> None:
        self.seeded.seed(seed)
        self.seed, self.has_made_noise = seed, False
        self.script = script
        self.spread = spread
        self.shuffled: object = None
        self.sizes: list[int] = []  # how many values each draw had; 0 for a float

    def draw(self, size: int) -> float:
        """Return a number from 0 up to 1."""
        steps.step()
        index = len(self.sizes)
        self.sizes.append(min(size, 2**53))
        if index < len(self.script):
            return self.script[index]
        if self.spread:  # no card is picked twice, even if it stays in the deck
            return (index + 1) * GOLDEN % 1
        return self.seeded.random()

    def some_bytes(self, count: int) -> bytes:
        """Stands in for `os.urandom`, so that a card's `uuid4()` is the same in every run."""
        if not self.has_made_noise:
            self.noise.seed(self.seed)
            self.has_made_noise = True
        return self.noise.randbytes(count)

    def pick_each(self, choices: Any, drawn: list[Any]) -> list[Any]:
        """More than a few are no deal, but a shuffle."""
        return [self.pick(choices, one) for one in drawn] if len(drawn) <= FIRST_CARDS else drawn

    def shuffle(self, items: Any) -> None:
        """Unless it is seeded, a shuffle is one cut: each item is as likely at each place."""
        self.decks.to_shuffle = items
        self.touch(items)
        if len(items) > 20:  # it may be a list of positions in the deck
            self.touch(None)
        steps.step(cost=len(items) // 10)
        scripted = self.spread or len(self.sizes) < len(self.script)
        cut = int(self.draw(len(items)) * len(items))
        if self.spread and items is self.shuffled:  # uneven cuts could bring a card up again
            cut = 1
        self.shuffled = items
        if not scripted or not hasattr(items, "extend"):
            self.seeded.shuffle(items)
            return
        before = list(items)
        items.clear()
        items.extend(before[cut:] + before[:cut])

    def install(self) -> None:
        chance = self

        class Share(float):
            """`int(random() * 13)` is a pick among 13, as `randrange(13)` is."""

            def __mul__(self, size: Any) -> Any:
                product = float(self) * size
                if type(size) is not int or size <= 0:
                    return product
                picked = chance.pick(range(size), int(product))
                return product if type(picked) is int else picked + 0.25  # however it is rounded

            __rmul__ = __mul__

        class Rigged(random.Random):
            def seed(self, a: Any = None, version: int = 2) -> None:
                if a is not None:  # a fixed seed repeats the game, as it would at home
                    chance.seeded.seed(a, version)

            def random(self) -> float:
                chance.touch(None)
                return Share(chance.draw(0)) if chance.decks.is_picked else chance.draw(0)

            def _randbelow(self, size: int) -> int:
                if size > 20:  # not a choice among a few messages
                    chance.touch(None)
                return min(int(chance.draw(size) * size), size - 1)

            def getrandbits(self, bits: int, /) -> int:
                return self._randbelow(2**bits)

            def choice(self, seq: Any) -> Any:
                chance.touch(seq, picking=True)
                return chance.pick(seq, super().choice(seq))

            def randrange(self, start: Any, stop: Any = None, step: Any = 1) -> Any:
                number = super().randrange(start, stop, step)
                ends = (0, start) if stop is None else (start, stop)
                return chance.pick(range(int(ends[0]), int(ends[1]), int(step)), number)

            def sample(self, population: Any, *args: Any, **options: Any) -> Any:
                chance.touch(population, picking=True)
                drawn = super().sample(population, *args, **options)
                return chance.pick_each(population, drawn)

            def choices(self, population: Any, *args: Any, **options: Any) -> Any:
                chance.touch(population, picking=True)
                drawn = super().choices(population, *args, **options)
                return chance.pick_each(population, drawn)

            def shuffle(self, x: Any, *_: Any) -> None:
                chance.shuffle(x)

        rigged = Rigged()
        vars(random).update({n: getattr(rigged, n) for n in random.__all__ if hasattr(rigged, n)})
        vars(random).update(Random=Rigged, SystemRandom=Rigged)
        vars(os).update(urandom=self.some_bytes)
