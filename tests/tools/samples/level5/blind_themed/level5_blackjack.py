"""The Event Horizon Lounge: blackjack in a slowly decaying orbit."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum
from fractions import Fraction
from random import choice

from objects import Deck, Hand

CHATTER = (
    "Gravity is complimentary tonight.",
    "Please do not feed the airlock.",
    "Lost: one glove, last seen passing Deck 9.",
    "Your soup is on the ceiling.",
)


class Outcome(Enum):
    SUPERNOVA = Fraction(3, 2), "Blackjack! Visible from three galaxies."
    LIFTOFF = 1, "You win. All systems glow."
    ORBIT = 0, "A push. Round and round we go."
    CRATER = -1, "Your stake drifts into the void."

    def __init__(self, rate: Fraction | int, bulletin: str) -> None:
        self.rate, self.bulletin = rate, bulletin


class Pilot(Hand):
    label = "YOU"

    def wants_card(self) -> bool:
        if self.total >= 21:
            return False
        reply = ""
        while reply not in ("h", "hit", "s", "stand"):
            reply = (
                input("+ HELM\n| h  hit: fire thrusters\n| s  stand: hold orbit\n+> ")
                .strip()
                .lower()
            )
        return reply in ("h", "hit")

    def fly(self, deck: Deck) -> None:
        while self.wants_card():
            self.dock(deck.eject())
            self.report()

    def report(self) -> None:
        print(f"{self.label:>8} :: {self}", "HULL BREACH!" if self.total > 21 else "")


class Autopilot(Pilot):
    label = "DROID"

    def wants_card(self) -> bool:
        return self.total < 17


@dataclass
class Lounge:
    credits: Fraction
    log: Counter = field(default_factory=Counter)

    @staticmethod
    def mission() -> Outcome:
        deck, you, droid = Deck(), Pilot(), Autopilot()
        deck.tumble()
        deck.eject()  # The burn card goes out of the airlock.
        for seat in (droid, you, you, droid):
            seat.dock(deck.eject())
        print(f"{droid.label:>8} :: [cloaked] [{droid[1]}]")
        you.report()
        you.fly(deck)
        droid.report()
        droid.fly(deck)  # Its programming makes it play on, even after your bust.
        if you.is_blackjack:
            return Outcome.ORBIT if droid.is_blackjack else Outcome.SUPERNOVA
        if you.total > 21 or droid.is_blackjack or you.total < droid.total <= 21:
            return Outcome.CRATER
        return Outcome.ORBIT if you.total == droid.total else Outcome.LIFTOFF

    def run(self) -> None:
        while self.credits > 0:
            entry = input(
                f"\n(intercom) {choice(CHATTER)}\n+ LAUNCH PAD\n"
                "| Enter your bet in credits\n| or x for the escape pod\n+> "
            )
            if entry.strip().lower() == "x":
                return
            outcome = self.mission()
            self.credits = round(self.credits + Fraction(entry) * outcome.rate, 2)
            self.log[outcome] += 1
            tally = " / ".join(f"{kind.name.lower()}s {self.log[kind]}" for kind in Outcome)
            print(f"*** {outcome.name} *** {outcome.bulletin}")
            print(f"== CREDITS {float(self.credits):,.2f} == mission {self.log.total()} == {tally}")
        print("Fuel tanks empty. A tug will tow you home.")


if __name__ == "__main__":
    print(". * .  THE EVENT HORIZON LOUNGE  . * .")
    print("The droid deals. Keep your mass at 21 or below. Blackjack pays 3:2.\n")
    Lounge(Fraction(input("+ CUSTOMS\n| Declare your starting money\n+> "))).run()
    print("Transmission ends. Mind the vacuum.")
