"""The chance of winning across a match."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from textual import events
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from euchre_cli.tui.widgets.text import lines

_EIGHTHS: Final = " ▁▂▃▄▅▆▇█"


class ChanceChart(Widget):
    """A column is a stretch of the match, and a click goes there."""

    ALLOW_SELECT = False

    @dataclass
    class Picked(Message):
        frame: int

    _chances: Sequence[float] = ()
    _frame = 0

    def show(self, chances: Sequence[float], frame: int) -> None:
        self._chances, self._frame = chances, frame
        self.refresh()

    def _frame_at(self, column: int) -> int:
        return round(column * (len(self._chances) - 1) / max(self.size.width - 1, 1))

    def render(self) -> Content:
        width, height = self.size
        if not (self._chances and width):
            return Content()
        frames = [self._frame_at(column) for column in range(width)]
        now = min(range(width), key=lambda column: abs(frames[column] - self._frame))
        bars = [max(round(self._chances[frame] * height * 8), 1) for frame in frames]

        def row(level: int) -> Content:
            text = "".join(_EIGHTHS[max(min(bar - level * 8, 8), 0)] for bar in bars)
            chart = Content.styled(text, "$primary on $surface")
            return chart.stylize("$accent on $panel", now, now + 1)

        return lines(*map(row, reversed(range(height))))

    def on_click(self, event: events.Click) -> None:
        if self._chances:
            self.post_message(self.Picked(self._frame_at(event.screen_x - self.content_region.x)))
