"""A grid of character cells to paint on."""

from collections.abc import Callable, Iterable
from itertools import groupby
from operator import itemgetter

from rich.cells import cell_len, set_cell_size, split_graphemes
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

Ink = str
"""Names of styles in the style sheet, separated by spaces. Later ones go over earlier ones."""
Run = tuple[str, Ink]


class Canvas:
    """Whatever falls outside the grid is cut off.

    With `outlines`, shapes are drawn in lines, for terminals that lack colour or block characters.
    """

    def __init__(self, width: int, height: int, *, outlines: bool = False) -> None:
        self.width = width
        self.height = height
        self.outlines = outlines
        self._rows: list[list[Run]] = [[(" ", "")] * width for _ in range(height)]

    def write(self, x: int, y: int, text: str, ink: Ink = "") -> int:
        """Paint text from this cell rightwards. Returns the column after it."""
        for glyph, size in _glyphs(text):
            if 0 <= y < self.height and 0 <= x <= self.width - size:
                # A wide character fills two cells, and the second one prints nothing.
                self._rows[y][x : x + size] = [(glyph, ink), *[("", ink)] * (size - 1)]
            x += size
        return x

    def write_runs(self, x: int, y: int, runs: Iterable[Run]) -> None:
        for text, ink in runs:
            x = self.write(x, y, text, ink)

    def centre(self, middle: int, y: int, *runs: Run) -> None:
        self.write_runs(middle - width_of(runs) // 2, y, runs)

    def strips(self, style_of: Callable[[Ink], Style]) -> list[Strip]:
        return [
            Strip(
                Segment("".join(glyph for glyph, _ in cells), style_of(ink))
                for ink, cells in groupby(row, key=itemgetter(1))
            )
            for row in self._rows
        ]


def width_of(runs: Iterable[Run]) -> int:
    return sum(cell_len(text) for text, _ in runs)


def shorten(text: str, width: int) -> str:
    """The text, cut with an ellipsis if it takes more than so many cells."""
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, max(width - 1, 0)).rstrip() + "…"


def _glyphs(text: str) -> list[tuple[str, int]]:
    if text.isascii():
        return [(glyph, 1) for glyph in text]
    spans, _ = split_graphemes(text)
    return [(text[start:end], size) for start, end, size in spans if size]
