"""The app: the home screen, and over it whichever table the player is at."""

from textual.screen import Screen

from euchre_cli.connection import Connection, ContinuedElsewhere
from euchre_cli.doors import Doors
from euchre_cli.tui.base import StyledApp
from euchre_cli.tui.screens.home import Home
from euchre_cli.tui.table.following import Heard
from euchre_cli.tui.table.moves import is_over
from euchre_cli.tui.table.room import WaitingRoom
from euchre_cli.tui.table.screen import TableScreen
from euchre_cli.tui.table.sitting import Sitting
from euchre_cli.tui.table.venue import Venue
from euchre_protocol.errors import EuchreError


class EuchreApp(StyledApp):
    """Opens on the home screen, or at `table`. It closes every connection that it is given."""

    def __init__(self, doors: Doors, table: Connection | None = None) -> None:
        super().__init__(doors.profile)
        self.sitting: Sitting | None = None
        self._home = Home(doors)
        self._first_table = table
        self._venue: Venue | None = None
        self._was_over = False

    async def on_mount(self) -> None:
        await self.push_screen(self._home)
        if self._first_table:
            await self._sit(self._first_table)

    async def on_unmount(self) -> None:
        if self.sitting:
            await self.sitting.connection.close()

    async def on_home_seated(self, seated: Home.Seated) -> None:
        await self._sit(seated.connection)

    async def on_venue_left(self) -> None:
        sitting, self.sitting, self._venue = self.sitting, None, None
        if sitting:
            self._home.come_back()
            await self._uncover(self._home)
            await sitting.connection.close()

    async def on_heard(self) -> None:
        """Keep to the screen that the table calls for. A new match closes whatever was open."""
        if self.sitting is None:
            return
        state = self.sitting.state
        wanted = WaitingRoom if state.match is None else TableScreen
        was_over, self._was_over = self._was_over, is_over(state.table)
        if not isinstance(self._venue, wanted):
            self._venue = wanted(self.sitting, self._venue.chat.draft if self._venue else None)
            with self.batch_update():
                await self._uncover(self._home)
                await self.push_screen(self._venue)
        elif was_over and not self._was_over:
            await self._uncover(self._venue)

    async def _sit(self, connection: Connection) -> None:
        await self.on_venue_left()
        self.sitting = Sitting(connection)
        self.sitting.listeners.append(lambda: self.post_message(Heard()))
        self.run_worker(self._listen(self.sitting))
        await self.on_heard()

    async def _listen(self, sitting: Sitting) -> None:
        try:
            await sitting.listen()
        except ContinuedElsewhere as error:
            self.exit(error)
        except EuchreError as error:
            self._home.say(str(error), error=True)
            self.post_message(Venue.Left())

    async def _uncover(self, screen: Screen[None]) -> None:
        while self.screen is not screen:
            await self.pop_screen()
