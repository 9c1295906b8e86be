"""The list of past matches."""

from datetime import datetime
from typing import Final

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import DataTable

from euchre_cli.tui.drawing.canvas import shorten
from euchre_cli.tui.replay.archive import expected, open_replay
from euchre_cli.tui.replay.history import HistoryScreen
from euchre_cli.tui.widgets.buttons import KeyButton, Toolbar
from euchre_cli.tui.widgets.text import Heading, Words
from euchre_protocol.cards import left_of, partner_of, team_of
from euchre_protocol.history import PastMatch
from euchre_protocol.requests import ListMatches
from euchre_protocol.text import clean_text

_COLUMNS: Final = {"Ended": 12, "Result": 10, "Partner": 10, "Opponents": 19, "Rules": 18}


class PastMatches(HistoryScreen):
    BINDINGS = [Binding("v,V", "open(True)")]

    matches: tuple[PastMatch, ...] = ()

    def compose(self) -> ComposeResult:
        yield Heading("Past matches")
        yield Words(id="message")
        yield DataTable(id="history", cursor_type="row", zebra_stripes=True)
        with Toolbar():
            yield KeyButton("Enter", "Replay", "open(False)", id="replay")
            yield KeyButton("V", "Review", "open(True)", id="review")
            yield from self.buttons()

    async def load(self) -> bool:
        self.matches = ()
        self.matches = expected((await self.archive.ask(ListMatches)).matches)
        table = self.query_one(DataTable).clear(columns=True)
        for title, width in _COLUMNS.items():
            table.add_column(title, width=width)
        table.add_rows(map(_row, self.matches))
        return bool(self.matches)

    def on_data_table_row_selected(self) -> None:
        self.action_open(review=False)

    def action_open(self, review: bool) -> None:
        if self.matches:
            past = self.matches[self.query_one(DataTable).cursor_row]
            open_replay(self, self.archive, past.table, past.match, review=review)


def _row(past: PastMatch) -> list[Content]:
    def name(seat: int) -> str:
        return shorten(clean_text(past.names[seat]), 8)

    team, left = team_of(past.you), left_of(past.you)
    results = {None: ("Tied", ""), team: ("Won", "$success"), 1 - team: ("Lost", "$error")}
    ended = datetime.fromtimestamp(past.ended_at)
    result, tint = results[past.winner]
    return [
        Content(
            f"{ended:%d %b %H:%M}" if ended.year == datetime.now().year else f"{ended:%d %b %Y}"
        ),
        Content.styled(f"{result:5}{past.score[team]}–{past.score[1 - team]}", f"bold {tint}"),
        Content(name(partner_of(past.you))),
        Content(f"{name(left)} & {name(partner_of(left))}"),
        Content(clean_text(past.rules_name)),
    ]
