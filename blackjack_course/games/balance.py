"""Find the balance in whatever a program prints.

The grader plays with amounts at which a balance cannot be mistaken for a card total, a
bet or a table limit: it is a number within a few bets of the balance before.
"""

import re
from collections.abc import Callable
from decimal import Decimal

Reader = Callable[[list[Decimal], Decimal], Decimal]

NOISE = Decimal("1e-6")
NUMBER = re.compile(
    r"""(?=[-\d]) (?: (?P<other> \b\d\d?:\d\d:\d\d\b | \b\d{4}-\d\d-\d\d\b | [\d.]{1,20}\ ?% )
      | (?P<minus> (?<![\w-])-\$? )?
        (?: (?P<grouped> \d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d) )
          | (?P<plain> \d{1,30}(?:\.\d{1,60} | ,\d\d?(?!\d))? ) ) )""",
    re.VERBOSE,
)
# Which number is the new balance, where a round prints several. Calibration picks one.
READERS: list[Reader] = [
    lambda found, before: found[-1],
    lambda found, before: next((n for n in reversed(found) if n != before), before),
    lambda found, before: found[0],
]


def numbers(text: str) -> list[Decimal]:
    found = []
    for match in NUMBER.finditer(text):
        if not match["other"]:
            digits = (match["grouped"] or "").replace(",", "") or match["plain"].replace(",", ".")
            found.append(-Decimal(digits) if match["minus"] else Decimal(digits))
    return found


def balances(text: str, before: Decimal, bet: Decimal) -> list[Decimal]:
    return [n for n in numbers(text) if before - 3 * bet <= n <= before + 4 * bet]


def is_right(shown: Decimal | None, exact: Decimal) -> bool:
    """A whole cent, give or take float noise, and the nearest one (either, on a half)."""
    if shown is None:
        return False
    return abs(shown - round(shown, 2)) <= NOISE and abs(shown - exact) <= Decimal("0.005") + NOISE


def typed(amount: Decimal) -> str:
    """As a person would enter it: 100, 5.5, 5.25."""
    return f"{amount.normalize():f}"


def shown(amount: Decimal) -> str:
    return f"{amount:.2f}" if amount == round(amount, 2) else typed(amount)


def acceptable(exact: Decimal) -> str:
    half = Decimal("0.005")
    return shown(exact) if exact == round(exact, 2) else f"{exact - half:.2f} or {exact + half:.2f}"
