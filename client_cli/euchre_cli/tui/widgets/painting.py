"""A widget that is painted cell by cell, in inks that the style sheet defines."""

from functools import cache
from typing import Final

from rich.style import Style
from textual import getters
from textual.strip import Strip
from textual.widget import Widget

from euchre_cli.tui.base import StyledApp
from euchre_cli.tui.drawing.canvas import Canvas, Ink

_INKS: Final = """
    paper paper-dimmed back back-edge swapped spades hearts diamonds clubs benny trump-mark
    mini-plain mini-dimmed mini-bordered mini-chosen
    edge-plain edge-dimmed edge-bordered edge-chosen
    caption-plain caption-dimmed caption-bordered caption-chosen
    name name-to-act name-out tag tag-dealer tricks bid bid-pass spot spot-to-act sign
"""


class Painting(Widget):
    app = getters.app(StyledApp)

    ALLOW_SELECT = False
    COMPONENT_CLASSES = {f"ink--{ink}" for ink in _INKS.split()}

    _strips: list[Strip] | None = None

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def repaint(self) -> None:
        self._strips = None
        self.refresh()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._strips = None

    def render_line(self, y: int) -> Strip:
        strips = self._strips
        if not strips or (strips[0].cell_length, len(strips)) != self.size:
            canvas = Canvas(*self.size, outlines=self.app.outlines)
            self.paint(canvas)
            strips = self._strips = canvas.strips(cache(self._style_of))
        return strips[y] if y < len(strips) else Strip.blank(self.size.width)

    def _style_of(self, ink: Ink) -> Style:
        layers = (self.get_component_rich_style(f"ink--{n}", partial=True) for n in ink.split())
        return sum(layers, self.rich_style)
