"""team.odt: who is in a team, and what share of the work each did."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from itertools import zip_longest

from ..errors import BadUpload
from ..text import listed, printable
from .intake import Files
from .team_table import BARE_SHARE_HEADING, entries, has_letters, read_share
from .uploads import plain_name

Team = list[tuple[str, Decimal]]
Size = tuple[int, int]  # the fewest and the most members

FILE = "team.odt"
USUAL_SIZE = 2, 3
NUMBERS = "no one two three four five six seven eight nine ten".split()
INTRODUCTION = (
    "One row for each of your {members}. The percentages add up to 100, and "
    "must be honest: if a member did not contribute, say so."
)
PLACEHOLDER = re.compile(
    r"\[?(name of member \d+|((your|first|second|third|last|full) )?name( \d)?)\]?", re.IGNORECASE
)


def members_in_words(size: Size = USUAL_SIZE) -> str:
    """Such as "two or three members"."""
    fewest, most = (NUMBERS[n] if n < len(NUMBERS) else str(n) for n in size)
    if size[0] == size[1]:
        return f"{most} member" if size[1] == 1 else f"{most} members"
    return f"{fewest} {'or' if size[1] == size[0] + 1 else 'to'} {most} members"


def document(team: Team | None = None, size: Size = USUAL_SIZE) -> bytes:
    """Without a team, it is the template."""
    from . import odt  # slow to import, and most grading runs do without it

    team = team or _placeholders(size[1])
    total = ("Total", sum((share for _, share in team), Decimal(0)))
    rows = [(name, f"{share}%") for name, share in [*team, total]]
    introduction = INTRODUCTION.format(members=members_in_words(size))
    return odt.make("Team contributions", introduction, [("Name", "Contribution"), *rows])


def from_arguments(arguments: Sequence[str], size: Size = USUAL_SIZE) -> Team:
    typed = []
    for argument in arguments:
        name, equals, share = argument.rpartition("=")
        if not equals or printable(name) != name:
            raise BadUpload(f'{argument!r} is not a name and a percentage, as in "NAME=50"')
        typed.append((" ".join(name.split()), share.strip()))
    return _checked(typed, size)


def read(data: bytes, size: Size = USUAL_SIZE) -> Team:
    """Return the team in the first table that holds one, or raise the likeliest cause."""
    from . import odt

    tables = [rows for table in odt.tables(data) if (rows := [row for row in table if any(row)])]
    if not tables:
        raise BadUpload("it has no table. Insert one, with a name and a percentage in each row")
    tables.sort(key=lambda rows: not any("%" in cell for row in rows for cell in row))
    sideways = [
        [list(column) for column in zip_longest(*rows[:20], fillvalue="")] for rows in tables
    ]
    problems = []
    for rows in tables + sideways:
        try:
            return _checked(entries(rows), size)
        except BadUpload as problem:
            problems.append(problem)
    raise problems[0]


def describe(team: Team) -> str:
    return ", ".join(f"{name} {round(share, 2).normalize():f}%" for name, share in team)


def find(files: Files) -> str | None:
    """Return the path of the upload's team.odt."""
    found = [path for path in files if plain_name(path).lower() in (FILE, f"{FILE}.odt")]
    nearest = [path for path in found if path.count("/") == min(p.count("/") for p in found)]
    if len({files[path] for path in nearest}) > 1:
        raise BadUpload(f"{listed(nearest)} differ. Keep only one")
    return nearest[0] if nearest else None


def finding(files: Files, size: Size = USUAL_SIZE) -> str:
    """One line about an upload's team.odt. It never changes a score."""
    try:
        if path := find(files):
            return f"{FILE} is fine: {describe(read(files[path], size))}"
    except BadUpload as problem:
        return f"{FILE} has a problem: {problem}."
    others = [path for path in files if plain_name(path).lower().startswith("team.")]
    return f"{FILE} is missing" + (f": {others[0]} must be saved as {FILE}." if others else ".")


def _placeholders(count: int) -> Team:
    share, left = divmod(100, count)
    return [(f"[Name of member {n + 1}]", Decimal(share + (n < left))) for n in range(count)]


def _checked(typed: list[tuple[str, str]], size: Size) -> Team:
    team: Team = []
    for name, text in typed:
        share = read_share(text)
        if PLACEHOLDER.fullmatch(name):
            raise BadUpload(
                f"{name} is only a placeholder. Put in a member's name, or leave it out"
            )
        if not has_letters(name) or BARE_SHARE_HEADING.fullmatch(name):
            raise BadUpload(f"the percentage {text[:40]!r} has no name")
        if share is None or not 0 <= share <= 100:
            raise BadUpload(f"{name[:80]} needs a percentage from 0 to 100, not {text[:40]!r}")
        name = unicodedata.normalize("NFC", name[:200])
        if name.casefold() in (other.casefold() for other, _ in team):
            raise BadUpload(f"{name[:80]} is listed twice. Give each member one percentage")
        team.append((name, share))
    if not size[0] <= len(team) <= size[1]:
        raise BadUpload(f"a team has {members_in_words(size)}, not {len(team)}")
    total = sum((share for _, share in team), Decimal(0))
    are_rounded = sum(bool(share % 1) for _, share in team) > 1  # as 33.3 three times
    if abs(total - 100) > (Decimal("0.1") if are_rounded else 0):
        raise BadUpload(f"the percentages add up to {total}, not 100")
    return team
