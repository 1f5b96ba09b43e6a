"""Deal chosen cards through a program's own deck.

`profile.places` says which places of the deck the two hands take, for each length of the
player's hand. It is corrected by watching: a deal is played again until they agree.
"""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from ..judging.money import typed
from ..judging.rules import TENS, Deal, is_soft
from ..sandbox.child.decks import PLACES, SMALLEST_DECK
from . import prompts
from .console import Console
from .dialogue import Role
from .messages import announced
from .moment import Moment
from .moves import is_named_the_players, takes_lessons_moves
from .piles import Sighting, bystanders, gains, sightings
from .profile import Cards, Lost, Profile
from .ranks import read_ranks
from .session import Round, Session
from .shown import read_shown_ranks
from .side_amounts import meet_a_further_bet

LOW_CARDS = [rank for _ in range(4) for rank in "2345"]
MOST_REPLAYS = 14
SUITS = 4


class TooFewCards(Exception):
    """The deck cannot give a deal. The message is the rank."""


class NoMove(Lost):
    """With a low hand, the round ended before the player was asked anything."""


class OneHand(Lost):
    """All the cards went into one pile."""


def learn_table(profile: Profile) -> None:
    """Read the deck, and see whose hand is whose: the one that grows on a hit is the player's."""
    profile.run(anew=True)
    console = _up_to_the_move(profile, [], careful=True)
    deck = profile.sandbox.request(do="game's deck").value or []
    profile.has_no_deck = len(deck) < SMALLEST_DECK
    deck *= SUITS if profile.has_no_deck else 1
    places = _places_seen(console)
    if not places:
        raise Lost("no hands were seen to come from a deck", console)
    ranks = read_ranks(deck) or read_shown_ranks(
        [tuple(face) for face, _ in deck],
        places,
        lambda stack: _up_to_the_move(profile, stack, careful=True).transcript,
    )
    if not ranks:
        raise Lost("it could not tell the ranks of the cards", console)
    profile.ranks = ranks
    for _ in range(MOST_REPLAYS):
        stack = list(zip(places, faces_for(profile, LOW_CARDS, strict=False), strict=False))
        console = _up_to_the_move(profile, stack, careful=True)
        if set(seen := _places_seen(console)) <= set(places):
            break
        places = list(dict.fromkeys(places + seen))
    console = _up_to_the_move(profile, stack, careful=False)
    held = console.reply.held
    hands = [pile for pile in held if profile.player.serial in pile["serials"]]
    if len({tuple(pile["serials"]) for pile in held}) == 1 and len(held[0]["serials"]) > 2:
        raise OneHand("it saw only one hand", console)
    if not sightings(console.replies):
        raise Lost("no hands were seen to come from a deck", console)
    if not hands:
        is_sure = _had_a_low_hand(profile, console) and not _may_have_asked(profile, console)
        held = _played_out(console) if is_sure else []
        if not held:
            raise (NoMove if is_sure else Lost)(
                "it was not seen to take a hit and a stand", console
            )
        profile.asks_no_move = True
        dealer: Sighting | None
        player, dealer = held[0], {**held[1], "serials": held[1]["serials"][:2]}
    else:
        profile.opening_sites = [reply.site for reply in console.replies[:-1]]
        others = [set(pile["serials"]) for pile in held if pile not in hands]
        apart = [pile for pile in hands if not any(o < set(pile["serials"]) for o in others)]
        player = min(apart or hands, key=lambda pile: abs(len(pile["serials"]) - 2))
        dealer = _dealers_hand(profile, console, player)
    for seat, pile in [(profile.player, player), (profile.dealer, dealer)]:
        if pile:
            seat.serial, seat.opening = pile["serials"][0], len(pile["serials"])
            seat.names = {other["name"] for other in held if other["serials"] == pile["serials"]}
    if dealer and not profile.asks_no_move:
        profile.bystanders = bystanders(held, player["serials"], dealer["serials"])
    profile.places[2] = _places(player["serials"]), _places(dealer["serials"] if dealer else [])


def _had_a_low_hand(profile: Profile, console: Console) -> bool:
    piles = sightings(console.replies)
    is_low = all(profile.ranks.of(face) in LOW_CARDS for face in piles[0]["faces"][:2])
    return is_low and any(len(pile["serials"]) > 1 for pile in piles)


def _may_have_asked(profile: Profile, console: Console) -> bool:
    """Whether any prompt could have been for a move, which we did not know how to make."""
    last, dialogue = console.prompt, profile.dialogue
    if last and _is_one_hand_early(console):
        return True
    if last and (last.says(prompts.MOVE) or (last.is_menu and not console.typed)):
        return True
    if last and takes_lessons_moves(console):
        return True
    if dialogue.role(last) == Role.ACE or any(c.prompt.says(prompts.MOVE) for c in dialogue.cues):
        return True
    dealt = [number for number, reply in enumerate(console.replies) if reply.hands]
    between = [console.rewound(number).prompt for number in range(dealt[0], dealt[-1])]
    if any(dialogue.role(p) == Role.ASIDE and not p.is_pause for p in between if p):
        return True
    asides = [] if _played_out(console) else dialogue.having(Role.ASIDE)
    return any(cue.is_guess or len(cue.prompt.offers) > 1 for cue in asides)


def _is_one_hand_early(console: Console) -> bool:
    """Whether only two cards are out, so that the round may be still to come."""
    return len(_places_seen(console)) == 2 and not announced(console.text.splitlines())


def _played_out(console: Console) -> list[Sighting]:
    """Where no move is asked: the player's two cards, and the hand that drew to its low ones."""
    last = {sighting["serials"][0]: sighting for sighting in sightings(console.replies)}
    piles = sorted(last.values(), key=lambda pile: len(pile["serials"]))
    sizes = [len(pile["serials"]) for pile in piles]
    is_over = console.reply.hands and announced(console.text.splitlines())
    if sizes == [2, 2] and is_over and not console.reply.fell_over:  # no one draws
        named = list(filter(is_named_the_players, piles))
        return named + [pile for pile in piles if pile not in named] if len(named) == 1 else []
    return piles if len(sizes) == 2 and sizes[0] == 2 < sizes[1] else []


def _dealers_hand(profile: Profile, console: Console, player: Sighting) -> Sighting | None:
    """Beside burnt cards or another player's hand, the dealer's gains on a stand."""
    after = console.fork(profile.dialogue.having(Role.MOVE)[0].words["stand"])
    if after.prompt and (after.prompt.is_pause or after.prompt.confirmation):
        after.answer(after.prompt.confirmation)
    gained = gains(console.reply, after.replies[len(console.replies) :])
    pairs = [set(pile["serials"]) for pile in console.reply.held if len(pile["serials"]) == 2]
    others = [
        (gain > 0, len(pile["serials"]) == 2, -number, pile)
        for number, (gain, pile) in enumerate(zip(gained, console.reply.held, strict=True))
        if not set(pile["serials"]) & set(player["serials"])
        if not any(set(pile["serials"]) < pair for pair in pairs)  # only its face-up card
    ]
    return max(others)[-1] if others else None


def play_deal(
    profile: Profile, deal: Deal, moves: Sequence[str], start: Decimal, bet: Decimal, **setup: Any
) -> Round:
    """The dealer's pile gets two more cards, in case too many are drawn."""
    size = len(deal.player)
    faces = faces_for(profile, [*deal.player, *deal.dealer])
    faces += faces_for(profile, [deal.next_card, "10"], strict=False, taken=faces)
    players, dealers = profile.places.get(size) or _guess_places(profile, size)
    with_ace = next((hand for hand in (deal.player, deal.dealer) if "A" in hand), None)
    is_high = with_ace and is_soft(with_ace) and with_ace.count("A") == 1  # one answer serves all
    ace = "" if not with_ace else "high" if is_high else "low"
    stack: list[tuple[int, Any]] = []
    for _ in range(MOST_REPLAYS):
        # A pick that repeats a card may be redrawn. It stays, or the places would move back.
        redrawn = [(p, face) for p, face in stack if p not in players + dealers]
        opening = {*players[:2], *dealers[:2]}  # these stay, even if they are dealt again
        stack = [
            (place, face)
            for places, cards in [(players, faces[:size]), (dealers, faces[size:])]
            for number, (place, face) in enumerate(zip(places, cards, strict=False))
            if number < 2 or place not in opening
        ]
        stack += redrawn if profile.cards == Cards.PICKED else []
        ahead = profile.likely_answers(start, bet, moves)
        session = Session(profile, start, ace, ahead=ahead, stack=stack, spread=True, **setup)
        round_ = session.play(bet, moves)
        player, dealer = (_places(pile.serials) for pile in round_.hands)
        player, dealer = _unsorted(player, players), _unsorted(dealer, dealers)
        if player[:size] == players[: len(player)][:size] and _agree(
            dealer, dealers, len(faces) - size
        ):
            break
        dealers = dealer + [p for p in dealers[len(dealer) :] if p not in player + dealer]
        players = player + [p for p in players[len(player) :] if p not in player + dealers]
    if len(player) == size:
        profile.places[size] = players, dealers
    return round_


def faces_for(
    profile: Profile, ranks: Sequence[str], strict: bool = True, taken: Sequence[Any] = ()
) -> list[Any]:
    """Choose a different card for each rank. Any card worth ten stands in for another."""
    chosen, by_rank = list(taken), profile.ranks.by_rank
    for rank in ranks:
        face = next(
            (f for f in by_rank[rank] if f not in chosen and f not in profile.shunned), None
        )
        if not face:
            equals = dict.fromkeys([rank, *TENS * (rank in TENS)])
            alike = [face for equal in equals for face in by_rank[equal]]
            alike.sort(key=profile.shunned.__contains__)
            face = next((face for face in alike if chosen.count(face) < alike.count(face)), None)
        if face:
            chosen.append(face)
        elif strict:
            raise TooFewCards(rank)
    return chosen[len(taken) :]


def _unsorted(seen: list[int], assumed: list[int]) -> list[int]:
    """A hand that is kept sorted shows its first two cards in either order."""
    return assumed[:2] + seen[2:] if seen[:2] == assumed[:2][::-1] else seen


def _agree(seen: list[int], assumed: list[int], stacked: int) -> bool:
    return seen[:stacked] == assumed[: len(seen)][:stacked]


def _guess_places(profile: Profile, size: int) -> tuple[list[int], list[int]]:
    """Most games deal the hits from the places that the dealer would have drawn from."""
    players, dealers = profile.places[max(n for n in profile.places if n <= max(size, 2))]
    opening, later = dealers[: profile.dealer.opening], dealers[profile.dealer.opening :]
    hits = max(0, size - len(players))
    return players + later[:hits], opening + later[hits:]


def _places(serials: list[int]) -> list[int]:
    return [serial % PLACES for serial in serials]


def _places_seen(console: Console) -> list[int]:
    serials = [serial for sighting in sightings(console.replies) for serial in sighting["serials"]]
    return list(dict.fromkeys(_places(serials)))


def _only_begins_the_turn(after: Console) -> bool:
    """As a yes to "Ready to play?" does, where the cards were dealt before it."""
    return bool(after.prompt and not after.reply.hands and after.prompt.says(prompts.MOVE))


def _up_to_the_move(profile: Profile, stack: list[Any], careful: bool) -> Console:
    """If `careful`, learn nothing once there are cards: they may be a blackjack, or an ace."""
    session = Session(profile, profile.start, stack=stack, spread=True, held=True)
    console, has_bet, has_money = session.console, False, False
    for _ in range(12):
        if not console.prompt:
            break
        is_dealt = any(reply.hands for reply in console.replies)
        if console.prompt.opens_the_game:
            is_dealt &= not _is_one_hand_early(console)
        cue = profile.dialogue.find(console.prompt)
        if not cue and careful and is_dealt:
            if not console.prompt.is_pause or console.prompt.says(prompts.MOVE):
                break
        cue = cue or session.cue(Moment(True, has_bet, is_dealt, is_dealt))
        if cue.role == Role.BET and has_bet and is_dealt and not careful:
            if meet_a_further_bet(profile, console, []):
                continue
        if cue.role == Role.MOVE or (cue.role == Role.BET and has_bet):
            break
        if cue.role == Role.AGAIN and is_dealt and (has_bet or not profile.takes_bets):
            if not (cue.prompt.is_pause or _only_begins_the_turn(console.fork(cue.words["go"]))):
                break
        has_bet |= cue.role == Role.BET
        has_money |= cue.role == Role.START
        amounts = {Role.START: profile.start, Role.BET: profile.bet}
        if cue.role in amounts:
            console.answer(typed(amounts[cue.role]))
        else:
            console.answer(cue.words["high"] if cue.role == Role.ACE else cue.way_on(has_money))
    return console
