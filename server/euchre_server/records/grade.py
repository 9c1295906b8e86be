"""What a decision cost, and whether that deserves a mark."""

from collections.abc import Iterable

from euchre_protocol.history import Grade


def costliest(grades: Iterable[Grade]) -> tuple[Grade, ...]:
    """The three worst of those that are marked, worst first."""
    marked = (grade for grade in grades if grade.mark)
    return tuple(sorted(marked, key=lambda grade: -grade.cost)[:3])
