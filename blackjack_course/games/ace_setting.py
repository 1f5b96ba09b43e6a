"""A question about aces that comes before any is dealt, and whose answer is remembered."""

import contextlib
from dataclasses import replace

from ..driver.answers import answers
from ..driver.dialogue import Cue, Dialogue, Role
from ..driver.playing import deal_plan
from ..driver.prompts import ACE_VALUE
from ..judging.rules import Deal
from ..judging.verdicts import Failure, NeedsReview
from .cardgame import CardGame
from .probes import HIGH_ACE

NO_ACE = Deal.of("10 10 v 10 9")
MOST_ANSWERS = 4


def is_asked_beforehand(game: CardGame) -> bool:
    """Whether another answer to a side question turns a round with an ace, and only such a one."""
    for cue in game.profile.dialogue.having(Role.ASIDE):
        if cue.prompt.says(ACE_VALUE) and not cue.prompt.is_pause:
            with_ace = set()
            for answer in answers(cue.prompt)[:MOST_ANSWERS]:
                with contextlib.suppress(Failure, NeedsReview):
                    if _ending(game, NO_ACE, cue, answer) == _ending(game, NO_ACE, cue):
                        with_ace.add(_ending(game, HIGH_ACE, cue, answer))
            if len(with_ace) > 1:
                return True
    return False


def _ending(game: CardGame, deal: Deal, cue: Cue, answer: str | None = None) -> tuple[object, ...]:
    dialogue = Dialogue()
    for known in game.profile.dialogue.cues:
        is_changed = known is cue and answer is not None
        dialogue.add(replace(cue, words={"go": answer or ""}) if is_changed else known)
    profile = replace(game.profile, dialogue=dialogue, places=dict(game.profile.places))
    record = game.play(deal_plan(deal), profile).record
    return bool(record.fall), record.gain, record.announced
