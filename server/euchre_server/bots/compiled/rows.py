"""How facts reach the network: each fact that holds picks one row of its first layer."""

from math import prod
from typing import Annotated, Final

from euchre_server.bots.compiled.bits import count, lowest
from euchre_server.bots.compiled.blocks import BLOCK
from euchre_server.bots.compiled.jit import Floats, Indexes, Ints, helper

WIDE: Final = 2
"""The first layer's width, in blocks. The second is one block."""
MAX_MOVES: Final = 16
TRUMP_DEPTH: Final = 7
SIDE_DEPTH: Final = 6
TRUMP_SHAPES: Final = 2 << TRUMP_DEPTH
SIDE_SHAPES: Final = 2 << SIDE_DEPTH

Fact = tuple[int, tuple[int, ...]]
"""The first of its rows, and how many values each of its parts can take."""


class Mind:
    """Working memory for one decision."""

    situation: Annotated[Floats, WIDE, BLOCK]
    """The sum of the rows that all the moves share."""
    wide: Annotated[Floats, WIDE, BLOCK]
    narrow: Annotated[Floats, BLOCK]
    scores: Annotated[Floats, MAX_MOVES]
    moves: Annotated[Ints, MAX_MOVES]
    rows: Annotated[Indexes, 64]
    row_count: int
    shared_rows: int
    """So many of `rows` describe the situation; the rest describe one move."""
    careless: int
    """Unless 0, hands are played out a little carelessly, so that they don't all go one way."""


class Rows:
    """Hands out consecutive rows to facts as they are declared."""

    def __init__(self, first: int = 0) -> None:
        self.end = first

    def fact(self, **parts: int) -> Fact:
        first, self.end = self.end, self.end + prod(parts.values())
        return first, tuple(parts.values())


@helper
def note(mind: Mind, fact: Fact, values: tuple[int, ...]) -> None:
    """Pick the fact's row for these values. A value too large for its part counts as the last."""
    first, sizes = fact
    row = 0
    for part in range(len(values)):
        row = row * sizes[part] + min(values[part], sizes[part] - 1)
    mind.rows[mind.row_count] = first + row
    mind.row_count += 1


@helper
def shape(held: int, others: int, depth: int) -> int:
    """Which of a suit's top `depth` live cards are held: a bit each, under a leading 1.

    So the king is the same holding as the ace, once the ace has gone.
    """
    live = held | others
    length = count(live)
    code = 1 << length
    while held:
        card = lowest(held)
        held ^= card
        code |= 1 << count(live & (card - 1))
    return code >> max(length - depth, 0)
