"""What a fault is, and the shorthand in which the tables of faults are written."""

from dataclasses import dataclass, field

from .styles import STYLES


@dataclass(frozen=True)
class Fault:
    name: str
    check: str  # the test that must fail
    blocks: tuple = ()  # tests whose rule cannot be seen while this fault stands
    hidden_by: tuple = ()  # names of faults that make this one invisible
    also: tuple = ()  # further tests that it breaks
    delays: tuple = ()  # tests that are judged only in a mended copy, where they cannot fail
    function: str = field(default="", compare=False)  # filled in by the Program that holds it
    touches: frozenset = field(default=frozenset(), compare=False, repr=False)
    needs: dict = field(default_factory=dict, compare=False, repr=False)  # axis -> choices

    def clashes(self, other):
        """Whether the two share a check, edit or rely on one thing, or need different styles."""
        shared_axes = self.needs.keys() & other.needs.keys()
        return (
            not {self.check, *self.also}.isdisjoint({other.check, *other.also})
            or "everything" in self.touches | other.touches
            or bool(self.touches & other.touches)
            or any(set(self.needs[axis]).isdisjoint(other.needs[axis]) for axis in shared_axes)
        )


class But:
    """Every choice on an axis but these."""

    def __init__(self, *choices):
        self.choices = choices


class Table:
    """Collects faults, by assignment. `where` is a string of level digits, or "k" for the kata."""

    def __init__(self, where):
        self.where = where
        self.rows = []

    def check(self, check, where=None):
        """A function that adds one fault owned by this check."""
        usual = where or self.where

        def add(
            name, touches="", blocks="", hidden_by=(), where=usual, also="", delays="", **needs
        ):
            """Lists of things or checks are words between spaces; `needs` maps axes to choices."""
            for level in where:
                assignment = "kata" if level == "k" else f"level{level}"
                fault = Fault(
                    name,
                    f"test_{check}",
                    tests(blocks),
                    tuple(hidden_by),
                    tests(also),
                    tests(delays),
                    touches=frozenset(touches.split()),
                    needs=allowed(STYLES[assignment], needs),
                )
                self.rows.append((assignment, fault))

        return add


def tests(words):
    return tuple(f"test_{word}" for word in words.split())


def allowed(axes, needs):
    """Spell out the choices that the needs leave, on the axes which this assignment has."""
    result = {}
    for axis, need in needs.items():
        if axis not in axes:
            continue
        if isinstance(need, But):
            result[axis] = tuple(choice for choice in axes[axis] if choice not in need.choices)
        else:
            wanted = (need,) if isinstance(need, str) else need
            result[axis] = tuple(choice for choice in axes[axis] if choice in wanted)
    return result
