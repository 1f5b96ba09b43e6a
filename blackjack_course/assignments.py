"""The one table of assignments. Everything else reads it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Assignment:
    name: str
    title: str
    points: int  # the ceiling; a test holds the rubric's checks to this sum
    script: str
    module: str | None = None

    @property
    def files(self) -> list[str]:
        return [self.script, self.module] if self.module else [self.script]

    @property
    def is_level(self) -> bool:
        return self.name.startswith("level")


ASSIGNMENTS = {
    assignment.name: assignment
    for assignment in [
        Assignment("kata", "Kata", 100, "blackjack.py"),
        Assignment("level1", "Level 1", 40, "level1_blackjack.py"),
        Assignment("level2", "Level 2", 50, "level2_blackjack.py"),
        Assignment("level3", "Level 3", 90, "level3_blackjack.py"),
        Assignment("level4", "Level 4", 100, "level4_blackjack.py", "cards.py"),
        Assignment("level5", "Level 5", 120, "level5_blackjack.py", "objects.py"),
    ]
}
LEVELS = [assignment for assignment in ASSIGNMENTS.values() if assignment.is_level]
CHOICES = [*ASSIGNMENTS, "levels"]  # "levels" is whichever level was handed in
