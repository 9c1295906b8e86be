"""The app: the home screen, and over it whichever table the player is at.

A screen that a match against bots doesn't begin on is imported when it is first wanted.
"""

from typing import TYPE_CHECKING, Any, Final

from textual import work
from textual.screen import Screen

from euchre_cli.connection import Connection, ContinuedElsewhere
from euchre_cli.launch.launcher import Launcher
from euchre_cli.night.visit import NightVisit
from euchre_cli.room.news import fenced
from euchre_cli.room.visit import Visit
from euchre_cli.table.lessons import open_lessons
from euchre_cli.table.view import is_gathering, is_over
from euchre_cli.table.visit import TableVisit
from euchre_cli.tui.base import Seated
from euchre_cli.tui.help import AppWithHelp, KeysOf
from euchre_cli.tui.learn.screen import LessonScreen
from euchre_cli.tui.replay.screen import ReplayScreen
from euchre_cli.tui.room.following import Heard
from euchre_cli.tui.room.journal import ChatPanel
from euchre_cli.tui.room.screen import RoomScreen
from euchre_cli.tui.table.at_table import AtTableScreen
from euchre_cli.tui.table.screen import TableScreen
from euchre_cli.tui.widgets.felt import PlayableFelt
from euchre_protocol.cards import Seat
from euchre_protocol.errors import EuchreError
from euchre_protocol.messages import State
from euchre_protocol.words.help import OFFERS

if TYPE_CHECKING:
    from euchre_cli.tui.home.screen import Home

_ALERT_SECONDS: Final = 10
_MOST_MISSED: Final = 3
"""Of what touched a player while they were away, how much is raised. The chat has it all."""


class EuchreApp(AppWithHelp):
    """Opens on the home screen, or at `table`. It closes every connection that it is given.

    It is at one table at most, from `_sit` until the player leaves or the connection is lost for
    good. It runs until the player quits, or the match is continued in another process. At a
    Euchre night, `visit` is the table that the night has taken the player to, if any.
    """

    def __init__(
        self,
        launcher: Launcher,
        table: Connection | None = None,
        lesson: int | None = None,
        club: str | None = None,
    ) -> None:
        """With `lesson` it opens at that one; with 0, at the first that is still to do."""
        super().__init__(launcher.profile)
        self.visit: TableVisit | None = None
        self.night: NightVisit | None = None
        self._home: Home | None = None
        """Made when it is first seen, so that no first card waits for it."""
        self._launcher, self._first_lesson = launcher, lesson
        self._first_table = table
        self._club = club
        """The server whose front page is next to be opened."""
        self._table_screen: RoomScreen[Any] | None = None
        self._was_over = False
        self._trouble = ""
        """Why the player is being sent home."""

    async def on_mount(self) -> None:
        self.screen_change_signal.subscribe(self, self._screen_changed, immediate=True)
        if self._first_table:
            await self._sit(self._first_table)
            return
        home = await self._go_home()
        if self._first_lesson is not None:
            self._learn(self._first_lesson)
        elif self._club:
            self._back_to_the_club()
        else:
            home.offer_lessons()

    async def _go_home(self) -> "Home":
        from euchre_cli.tui.home.screen import Home

        if self._home:
            self._home.come_back()
        with self.batch_update():
            await self._uncover(self._home)
            if self._home is None:
                self._home = Home(self._launcher)
                await self.push_screen(self._home)
        return self._home

    def keys_of(self) -> KeysOf:
        from euchre_cli.tui.club.screen import ClubScreen
        from euchre_cli.tui.night.screen import NightScreen
        from euchre_cli.tui.table.waiting_room import WaitingRoom

        return {
            "At the table": (TableScreen, PlayableFelt, ChatPanel),
            "In the waiting room": (WaitingRoom,),
            "At a club": (ClubScreen,),
            "In a replay": (ReplayScreen,),
            "At a Euchre night": (NightScreen,),
        }

    def action_help(self, game_first: bool = False) -> None:
        super().action_help(game_first or isinstance(self.screen, LessonScreen))

    def action_learn(self) -> None:
        self._learn(0)

    @work(group="lessons", exclusive=True)
    async def _learn(self, number: int) -> None:
        over = self.screen
        try:
            table = await open_lessons(await self._launcher.history(), self.profile, number or None)
        except EuchreError as error:
            self.complain(error)
            return
        if self.screen is over:
            play = self._home.action_play if self._home and not self.visit else None
            if self._home:
                self._home.say("")
            self.push_screen(LessonScreen(TableVisit(table, self.profile), play))
        else:  # The match has begun meanwhile.
            await table.close()

    def _screen_changed(self, _: object) -> None:
        self.guard.screen_changed()
        self.post_message(Heard())  # A closed review may uncover a room whose match has begun.

    async def on_unmount(self) -> None:
        if visit := self.night or self.visit:
            await visit.close()

    async def on_seated(self, seated: Seated) -> None:
        await self._sit(seated.connection)
        self._club = seated.club

    async def action_quit(self) -> None:
        if self.visit:
            await self.visit.say_goodbye()
        self.exit()

    async def on_room_screen_left(self, left: RoomScreen.Left) -> None:
        await self._leave(left.heir)
        self._back_to_the_club()

    def _back_to_the_club(self) -> None:
        from euchre_cli.tui.club.screen import ClubScreen

        server, self._club = self._club, None
        if server:
            self.push_screen(ClubScreen(self._launcher, server))

    async def _leave(self, heir: Seat | None = None) -> None:
        table, visit = self.visit, self.night or self.visit
        self.night = self.visit = self._table_screen = None
        if visit:
            self.clear_notifications()
            home = await self._go_home()
            if trouble := self._trouble:
                home.say(trouble, error=True)
            self._trouble = ""
            if table:
                await table.say_goodbye(heir)
            await visit.close()

    async def on_heard(self) -> None:
        """Keep to the screen that the table calls for."""
        if not self.is_running:  # Its screens are being taken down.
            return
        if self.night:
            await self._keep_to_the_night(self.night)
        elif self.visit:
            await self._keep_to_the_table(self.visit)
        self._raise_alerts()

    async def _keep_to_the_night(self, night: NightVisit) -> None:
        """A round's beginning or end closes whatever is open: the room doesn't wait."""
        from euchre_cli.tui.night.round import RoundScreen
        from euchre_cli.tui.night.screen import NightScreen

        if self._table_screen is None or self.visit is not night.at:
            self.visit = night.at
            # The box stays open, or the rest of a message that is being typed would play cards.
            old = self.screen if isinstance(self.screen, RoomScreen) else None
            draft = old.chat.draft if old else None
            new = RoundScreen(night.at, night, draft) if night.at else NightScreen(night, draft)
            if old and draft is not None and old.visit is not new.visit:
                old.visit.unsent = ""
                readers = "only your table" if night.at else "the whole room"
                new.chat.caution = f"Not sent: {readers} would read it now. Enter sends it anyway."
            await self._show(new)

    async def _show(self, place: RoomScreen[Any]) -> None:
        self._table_screen = place
        with self.batch_update():
            await self._uncover(self._home)
            await self.push_screen(place)

    async def _keep_to_the_table(self, visit: TableVisit) -> None:
        """A new match closes all but a review."""
        state = visit.state
        wanted = _screen_for(state)
        was_over, self._was_over = self._was_over, is_over(state.table)
        reviews = [screen for screen in self.screen_stack if isinstance(screen, ReplayScreen)]
        if not isinstance(self._table_screen, wanted) and not (reviews and self._table_screen):
            draft = self._table_screen.chat.draft if self._table_screen else None
            if any(isinstance(screen, LessonScreen) for screen in self.screen_stack):
                self.notify(OFFERS.begun)
                self.bell()
            await self._show(wanted(visit, draft))
        elif self._table_screen and was_over and not self._was_over and not reviews:
            await self._uncover(self._table_screen)
        for review in reviews:
            if review.is_mounted and review.is_running:
                review.meanwhile(_going_on(state))

    async def on_replay_screen_opened(self) -> None:
        await self.on_heard()

    def _raise_alerts(self) -> None:
        """Over whatever screen is on top. Chat needs none where its panel is in view."""
        for visit in filter(None, (self.night, self.visit)):
            if self.screen_stack:  # It is empty while the app closes.
                self._raise(visit)

    def _raise(self, visit: Visit) -> None:
        unread, top = visit.take_unread(), self.screen
        alerts = [entry for batch in unread for entry in batch.entries if not entry.own]
        if personal := [alert.text for alert in alerts if alert.kind == "personal"]:
            if any(batch.missed for batch in unread):
                personal = ["While you were away:", *personal[-_MOST_MISSED:]]
            text = "\n".join(personal)
            self.notify(text, severity="warning", markup=False, timeout=_ALERT_SECONDS)
        said = [
            f"{fenced(alert.speaker)}: {alert.text}" for alert in alerts if alert.kind == "chat"
        ]
        if said and not (isinstance(top, RoomScreen) and top.visit is visit and top.shows_chat):
            self.notify("\n".join(said[-3:]), markup=False)
        for alert in alerts:
            if alert.kind == "notice" and visit is (self.night or self.visit):  # Both are told.
                self.notify(alert.text, markup=False, timeout=_ALERT_SECONDS)

    async def _sit(self, connection: Connection) -> None:
        await self._leave()
        visit: Visit
        if connection.is_night:
            visit = self.night = NightVisit(connection, self.profile)
        else:
            visit = self.visit = TableVisit(connection, self.profile)
        visit.listeners.append(lambda: self.post_message(Heard()))
        self.run_worker(self._listen(visit))
        await self.on_heard()

    async def _listen(self, visit: Visit) -> None:
        try:
            await visit.listen()
        except ContinuedElsewhere as error:
            self.exit(error)
        except EuchreError as error:
            self._trouble = str(error)
            self.post_message(RoomScreen.Left())

    async def _uncover(self, screen: Screen[None] | None) -> None:
        while self.screen is not (screen or self.screen_stack[0]):
            await self.pop_screen()


def _screen_for(state: State) -> type[AtTableScreen]:
    if state.match is None or is_gathering(state.table):
        from euchre_cli.tui.table.waiting_room import WaitingRoom

        return WaitingRoom
    if state.table.practice:
        from euchre_cli.tui.learn.practice import PracticeScreen

        return PracticeScreen
    if state.table.daily:
        from euchre_cli.tui.table.daily import DailyScreen

        return DailyScreen
    return TableScreen


def _going_on(state: State) -> str:
    """For someone who is reviewing the table's last match."""
    if state.match is None or is_over(state.table):
        return ""
    now = "Your turn in the rematch" if state.match.legal else "A rematch has begun"
    return f"{now}: Q returns to the table"
