"""Learn the words for hit and stand, for Level 2's outcomes, and for an ace's value.

The words that a prompt offers come first. Others are tried only if the program does not
understand those, and never because they would give a better result.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain, filterfalse

from ..judging.rules import PAYS
from .answers import NONSENSE, answers
from .balance import numbers
from .console import Console
from .dialogue import Cue, Role
from .messages import announced, named_by
from .move_words import (
    LESSONS_MOVES,
    MEANINGS,
    SAYS_HIT,
    UNOFFERED_MOVES,
    in_each_case,
    means,
    offered_pairs,
    plain_pairs,
    unlabelled_pairs,
)
from .piles import Sighting, gains
from .prompts import ASKS_FOR_A_COUNT, BET, MONEY, ONE_OR_ELEVEN, WORD, Prompt

ACE_MEANINGS = r"\b11\b|eleven|high|big|large|soft|max", r"\b1\b|\bone|low|small|little|hard|min"
LESSONS_OUTCOMES = ["b w p l".split(), "blackjack win push lose".split()]
PLAYERS_VARIABLE = r"player|user|human|(^|:)(me|my|you)"


def learn_moves(console: Console, must_work: bool = False) -> tuple[Cue, Sighting] | None:
    """Return the cue, and the hand that a hit adds to; None if this is no move."""
    prompt = console.prompt
    assert prompt
    console = console.again(held=True)
    before = console.reply.held
    if not before:
        return None

    @cache
    def effect(word: str) -> tuple[list[int], bool, str]:
        """How many cards each hand gains, whether the program moves on, and any crash."""
        after = console.fork(word)
        if after.prompt and not prompt.is_same(after.prompt):
            if after.prompt.is_pause or after.prompt.confirmation:
                after.answer(after.prompt.confirmation)
            elif after.prompt.says(ASKS_FOR_A_COUNT) and not after.prompt.says(f"{BET}|{MONEY}"):
                after.answer("1")
        gained = gains(console.reply, after.replies[len(console.replies) :])
        moves_on = not (prompt.is_same(after.prompt) or after.may_not_have_read(word))
        return gained, any(gained) or moves_on, after.reply.error[:9]

    def hand_hit_by(pair: tuple[str, str]) -> int | None:
        (with_hit, _, _), (with_stand, moves_on, _) = map(effect, pair)
        gaining = [n for n, gain in enumerate(with_hit) if gain == 1 and not with_stand[n]]
        gaining.sort(key=lambda n: not is_named_the_players(before[n]))
        return gaining[0] if gaining and moves_on else None

    def is_refused(word: str) -> bool:
        if effect(word) != effect(NONSENSE) or any(effect(word)[0]):
            return False
        return console.fork(word).reply.site == console.fork(NONSENSE).reply.site

    def is_reversed(pair: tuple[str, str]) -> bool:
        """A stand on which the dealer draws just one card can look like a hit for that hand."""
        asks_again = [prompt.is_same(console.fork(word).prompt) for word in pair]
        return pair not in lessons and asks_again == [False, True] and any(effect(pair[1])[0])

    def is_understood(word: str) -> bool:
        return effect(word) != effect(NONSENSE)

    def last_resorts() -> Iterator[tuple[str, str]]:
        """Only with a hit that no likelier pair has for its stand, so that none is swapped."""
        stands = {stand for _, stand in likely if stand}
        if not any(is_understood(hit) for hit, _ in offered):
            yield from (pair for pair in unlabelled_pairs(prompt) if pair[0] not in stands)
        for hit, stand in plain_pairs(prompt):
            if any(effect(hit)[0]) and _asks_again_with_a_card(console, hit):
                yield hit, stand

    offered = offered_pairs(prompt)
    lessons = in_each_case(LESSONS_MOVES)
    # A word that is only asked again, in other words, is no stand.
    offered.sort(key=lambda pair: is_refused(pair[1]))
    likely = [*in_each_case(offered), *lessons, *in_each_case(UNOFFERED_MOVES)]
    for pair in chain(filterfalse(is_reversed, likely), likely, last_resorts()):
        if "" in pair and effect("")[2]:
            continue  # a crash on an empty answer is no stand
        if (hand := hand_hit_by(pair)) is not None:
            own = all(
                hand_hit_by(lesson) is None or (is_refused(lesson[1]) and not is_refused(pair[1]))
                for lesson in [pair] * (pair in lessons) + lessons
            )
            return _move_cue(prompt, pair, own), before[hand]

    for pair in chain(lessons, offered):
        if 1 in (gained := effect(pair[0])[0]) and _stands_the_second_time(console, pair[1]):
            return _move_cue(prompt, pair, pair not in lessons), before[gained.index(1)]

    # No pair works. If it is plain what to type, what comes of that is for the referee to see.
    says_hit = prompt.says(SAYS_HIT)
    plain = [pair for pair in offered if says_hit and means("stand", pair[1], prompt)]
    pairs = [pair for pair in plain if any(map(is_understood, pair))]
    pairs.sort(key=lambda pair: not is_understood(pair[0]))
    pairs += [
        pair
        for pair in LESSONS_MOVES
        if any(map(is_understood, pair)) and all(effect(word)[1] for word in pair)
    ]
    pairs += plain if effect(NONSENSE)[1] else []
    if not pairs or must_work:
        return None
    pair = pairs[0]
    then = console.fork(pair[1])
    if then.prompt and not prompt.is_same(then.prompt):
        later = learn_moves(then, must_work=True)
        if later and later[1]["serials"] in (pile["serials"] for pile in before):
            return None  # it only speaks of hitting, and the move is still to come
        is_idle = not any(any(effect(word)[0]) for word in pair)
        if is_idle and (_asks_again_with_a_card(then) or _crashes_only_on_a_hit(then)):
            return None  # the same, before a move that has no stand, or no hit
    pile = _players_hand(before, [effect(word)[0] for word in pair], prompt.is_same(then.prompt))
    own = all(list(map(effect, lesson)) != list(map(effect, pair)) for lesson in lessons)
    return (_move_cue(prompt, pair, own), pile) if pile else None


def _stands_the_second_time(console: Console, word: str) -> bool:
    assert console.prompt
    once, twice = console.fork(word), console.fork(word, word)
    is_repeated = console.prompt.is_same(once.prompt) and not once.reply.hands
    return is_repeated and not console.prompt.is_same(twice.prompt)


def _asks_again_with_a_card(console: Console, hit: str = "h") -> bool:
    assert console.prompt
    after = console.fork(hit)
    gained = gains(console.reply, after.replies[len(console.replies) :])
    return 1 in gained and console.prompt.is_same(after.prompt)


def _crashes_only_on_a_hit(console: Console) -> bool:
    lines = ([console.fork(word).reply.line for word in pair] for pair in LESSONS_MOVES)
    return any(hit and hit != stand for hit, stand in lines)


def takes_lessons_moves(console: Console) -> bool:
    """Whether a hit gives some hand a card that a stand does not. Then no wording matters."""
    console = console.again(held=True)
    for pair in LESSONS_MOVES:
        runs = (console.fork(word).replies[len(console.replies) :] for word in pair)
        with_hit, with_stand = (gains(console.reply, replies) for replies in runs)
        if (1, 0) in zip(with_hit, with_stand, strict=True):
            return True
    return False


def is_named_the_players(pile: Sighting) -> bool:
    return bool(re.search(PLAYERS_VARIABLE, pile["name"].lower()))


def _players_hand(
    piles: list[Sighting], gained: list[list[int]], stand_is_ignored: bool
) -> Sighting | None:
    """Where no hit works: the hand that a stand leaves alone, or else the one named so."""
    with_hit, with_stand = gained
    hands = list(zip(piles, with_hit, with_stand, strict=True))
    if stand_is_ignored:
        found = [pile for pile, hit, stand in hands if 1 in (hit, stand)]
    else:
        found = [pile for pile, _, stand in hands if not stand and any(with_stand)]
        found = [pile for pile in found if len(pile["serials"]) == 2]
    named = list(filter(is_named_the_players, piles))
    # The hits may go to the dealer, or the dealer's cards to the player. Only a name tells which.
    takes_all = [pile for pile, hit, stand in hands if hit and stand]
    if len(found) != 1 or (named and named == takes_all):
        found = named
    return found[0] if len(found) == 1 else None


def _move_cue(prompt: Prompt, pair: tuple[str, str], own_words: bool) -> Cue:
    return Cue(prompt, Role.MOVE, dict(zip(MEANINGS, pair, strict=True)), own_words)


def learn_outcomes(console: Console) -> Cue | None:
    """Return the cue for Level 2's question, or None if no set of words is understood there."""
    prompt = console.prompt
    assert prompt

    @cache
    def effect(word: str) -> tuple[object, ...]:
        after = console.fork(word)
        error = after.reply.error.partition(":")[0]
        seen: list[object] = [after.reply.site, error, after.reply.line]
        for _ in range(3):  # the balance may come after a pause, or with the next prompt
            seen += numbers(after.text)
            if not after.prompt or prompt.is_same(after.prompt) or after.prompt.says(BET):
                break
            after.answer(answers(after.prompt)[0])
        return tuple(seen)

    def is_understood(words: list[str]) -> bool:
        """One of the four, the last branch, may have the effect of any other word.

        A menu may know the b and the p for something else.
        """
        known = [word for word in words if effect(word) != effect(NONSENSE)]
        is_a_menu = not offered and all(word.lower() in prompt.offers for word in known)
        return len(known) >= 2 and not (is_a_menu and known == words[::2])

    def is_answered(words: list[str]) -> bool:
        """Where no balance is shown, only the program's replies tell the words apart."""
        return sum(console.fork(word).text != console.fork(NONSENSE).text for word in words) >= 2

    def names_results(words: list[str]) -> bool:
        said = [announced(console.fork(word).text.splitlines()) for word in words[1::2]]
        return said == ["win", "loss"]

    def first_understood(sets: list[list[str]]) -> list[str] | None:
        cased = [
            list(map(case, words)) for case in (str.lower, str.upper, str.title) for words in sets
        ]
        return next(filter(is_understood, cased), None)

    offered = offered_outcomes(prompt)
    words = first_understood(offered) or first_understood(LESSONS_OUTCOMES)
    if not (words or offered):
        words = next(filter(names_results, LESSONS_OUTCOMES), None)
    if not words and offered and effect(NONSENSE)[0] != prompt.site:
        words = offered[0]  # every answer does the same, which is for the referee to see
    if not words:
        return None
    lower = [word.lower() for word in words]
    own = lower not in LESSONS_OUTCOMES and not any(
        list(map(effect, map(case, lesson))) == list(map(effect, words))
        and (is_answered(list(map(case, lesson))) or not is_answered(words))
        for lesson in LESSONS_OUTCOMES
        for case in (str.lower, str.upper, str.title)
    )
    return Cue(prompt, Role.MOVE, dict(zip(PAYS, words, strict=True)), own)


def offered_outcomes(prompt: Prompt) -> list[list[str]]:
    """The sets of four that a prompt offers: its keys, and then its whole words."""
    sets = [words for words in LESSONS_OUTCOMES if set(words) <= {*prompt.offers, *prompt.words}]
    for is_key in (True, False):
        labels = {k: label for k, label in prompt.offers.items() if (len(k) <= 2) == is_key}
        found = [[k for k, label in labels.items() if named_by(label) == {o}] for o in PAYS]
        if all(found):
            sets.append([keys[0] for keys in found])
    keys = [key for key in prompt.offers if len(key) <= 2]
    if not sets and len(keys) == len(PAYS) and {"w", "l"} < set(keys):  # as in "bj/w/t/l"
        blackjack, push = sorted(set(keys) - {"w", "l"}, key=lambda key: key[0] != "b")
        sets += [[blackjack, "w", push, "l"]] * blackjack.startswith("b")
    return sorted(sets, key=lambda words: len(words[1]))


def ace_cue(console: Console) -> Cue:
    prompt = console.prompt
    assert prompt
    if prompt.is_yes_no:
        pair = ["y", "n"] if prompt.says(ACE_MEANINGS[0]) else ["n", "y"]
    else:
        high, low = (
            [key for key, label in prompt.offers.items() if re.search(meaning, label)]
            for meaning in ACE_MEANINGS
        )
        pair = [high[0], low[0]] if high and low else ["11", "1"]
        if not all(map(str.isalpha, pair)):
            pair = _keys_for_an_ace(console) or pair
    return Cue(prompt, Role.ACE, {"high": pair[0], "low": pair[1]})


def _keys_for_an_ace(console: Console) -> list[str]:
    """As in "1 or 11? Type a or b": two keys, in the order in which the values are named."""
    prompt = console.prompt
    assert prompt
    keys = [key for key in prompt.offers if key.isalpha() and len(key) == 1]
    values = re.search(ONE_OR_ELEVEN, prompt.question)
    if len(keys) != 2 or not values:
        return []
    keys = keys if values[0].startswith("11") else keys[::-1]
    return [key if key in WORD.findall(prompt.screen) else key.upper() for key in keys]
