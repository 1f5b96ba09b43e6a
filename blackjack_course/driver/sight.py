"""Whether the sample rounds show that a way of seeing a game's hands does see them."""

from ..judging.referee import dealer_must_play
from ..judging.rules import dealer_draws, total
from .piles import sightings
from .profile import Cards, Lost, Profile
from .session import Round


def insist_on_seeing_the_hands(profile: Profile, rounds: list[Round]) -> None:
    console = rounds[0].console
    fewest = 2 if profile.cards in (Cards.PICKED, Cards.DERIVED) else 1  # any list may look so
    if all(len(round_.record.dealer) < fewest for round_ in rounds):
        raise Lost("the dealer's hand was not seen", console)
    if not any(round_.record.player for round_ in rounds):
        raise Lost("the player's hand was not seen", console)
    if astray := next((r for r in rounds if _counts_a_card_apart(profile, r)), None):
        raise Lost("a hit seems to count, but its card was not seen in the hand", astray.console)
    if astray := next((r for r in rounds if _changes_the_dealers_cards(profile, r)), None):
        raise Lost("the dealer's first cards did not stay in the hand", astray.console)
    if profile.tallied and not all(any(_adds_up(r, seat) for r in rounds) for seat in (0, 1)):
        raise Lost("its totals are not those of the cards in them", console)


def _counts_a_card_apart(profile: Profile, round_: Round) -> bool:
    """Whether a hit drew a card that no hand gained, but which may count all the same."""
    moves = round_.record.moves
    if profile.cards == Cards.PICKED and any(m.name == "hit" and not m.gained for m in moves):
        dealt = next((reply for reply in round_.console.replies if reply.hands), round_.reply)
        return round_.reply.draws > dealt.draws
    if [(m.name, m.gained, m.dealer_gained) for m in moves] != [("hit", 0, 0)]:
        return False
    held = {serial for pile in round_.hands for serial in pile.serials}
    piles = [set(pile["serials"]) for pile in round_.reply.hands]
    return not round_.record.fall and any(len(p) == 1 and p.isdisjoint(held) for p in piles)


def _changes_the_dealers_cards(profile: Profile, round_: Round) -> bool:
    """Whether the hand that was followed stopped short, as its variable went on with others."""
    player, dealer = (set(hand.serials) for hand in round_.hands)
    if not (dealer_must_play(round_.record) and dealer_draws(round_.record.dealer)):
        return False
    piles = [(pile["name"], set(pile["serials"])) for pile in sightings(round_.result)]
    if any(name in profile.player.names and cards - player for name, cards in piles):
        return False  # the next round is dealt
    later = (cards for name, cards in piles if name in profile.dealer.names)
    return any(len(cards) > 1 and cards - dealer - player and dealer - cards for cards in later)


def _adds_up(round_: Round, seat: int) -> bool:
    """As a list does, and a count of the cards or of the aces would not."""
    serials = round_.hands[seat].serials
    points = total((round_.record.player, round_.record.dealer)[seat])
    piles = (pile for pile in sightings(round_.console.replies) if pile["serials"] == serials)
    return len(serials) > 1 and any(pile.get("points", points) == points for pile in piles)
