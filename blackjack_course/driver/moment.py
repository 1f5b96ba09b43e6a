"""Where in a round a prompt comes."""

from dataclasses import dataclass

from . import prompts
from .console import Console
from .dialogue import Role
from .profile import Profile


@dataclass(frozen=True)
class Moment:
    """Where in a round the prompt came."""

    is_first: bool = True  # the first round
    has_bet: bool = False
    is_played: bool = False  # cards were dealt, chance was drawn, or the outcome was typed
    is_turn: bool = False  # the player holds cards, and has not stood


def follows_a_move(profile: Profile, console: Console) -> bool:
    """At once, and with no card dealt."""
    last = console.rewound(len(console.typed) - 1).prompt if console.typed else None
    return profile.dialogue.role(last) == Role.MOVE and not console.reply.hands


def is_at_a_move(profile: Profile, console: Console) -> bool:
    if role := profile.dialogue.role(console.prompt):
        return role == Role.MOVE
    return bool(console.prompt and console.prompt.says(prompts.MOVE))
