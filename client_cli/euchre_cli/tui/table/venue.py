"""What the waiting room and the table share: chat, the banner, options and the way out."""

from textual import work
from textual.binding import Binding
from textual.message import Message

from euchre_cli.tui.table.following import Following
from euchre_cli.tui.table.journal import ChatPanel, JournalView
from euchre_cli.tui.table.options import OptionsDialog
from euchre_cli.tui.table.sitting import Sitting
from euchre_cli.tui.widgets.text import Words
from euchre_protocol.errors import EuchreError
from euchre_protocol.requests import Say


class Banner(Words):
    def __init__(self) -> None:
        super().__init__("Connection lost. Reconnecting…")


class Venue(Following):
    BINDINGS = [
        # At once, so that the keys typed hard behind it go to the chat too.
        Binding("t,T", "talk", priority=True),
        Binding("o,O", "options"),
        Binding("q,Q", "leave"),
    ]

    class Left(Message):
        """The player is done with this table. The seat stays theirs."""

    def __init__(self, sitting: Sitting, draft: str | None = None) -> None:
        """`draft` is a chat message that was being written on the screen before this one."""
        super().__init__(sitting)
        self.chat = ChatPanel(sitting.chat)
        self._draft = draft

    def on_mount(self) -> None:
        if self._draft is not None:
            self.chat.begin(self._draft)

    def redraw(self) -> None:
        self.query_one(Banner).display = not self.sitting.connected
        for journal in self.query(JournalView):
            journal.catch_up()

    def action_talk(self) -> None:
        self.chat.begin()

    def action_options(self) -> None:
        self.app.push_screen(OptionsDialog(self.sitting))

    def action_leave(self) -> None:
        self.post_message(self.Left())

    def on_chat_panel_said(self, said: ChatPanel.Said) -> None:
        self._say(said.text)

    @work
    async def _say(self, text: str) -> None:
        try:
            await self.sitting.connection.request(Say, text=text)
        except EuchreError as error:
            self.chat.give_back(text)
            self.refused(error)
