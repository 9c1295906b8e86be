"""The list of past matches."""

from datetime import datetime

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


class PastMatches(HistoryScreen):
    BINDINGS = [Binding("v,V", "open(True)")]  # noqa: RUF012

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
        table.add_columns("Ended", "Result", "Partner", "Opponents", "Rules")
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
        return shorten(clean_text(past.names[seat]), 10)

    team, left = team_of(past.you), left_of(past.you)
    results = {None: ("Tied", ""), team: ("Won", "$success"), 1 - team: ("Lost", "$error")}
    result, tint = results[past.winner]
    return [
        Content(f"{datetime.fromtimestamp(past.ended_at):%d %b %Y %H:%M}"),
        Content.styled(f"{result:5}{past.score[team]}–{past.score[1 - team]}", f"bold {tint}"),
        Content(name(partner_of(past.you))),
        Content(f"{name(left)} & {name(partner_of(left))}"),
        Content(clean_text(past.rules_name)),
    ]
