"""A night in plain mode: each round's table in turn, and the room in between."""

import asyncio
from collections.abc import Sequence

from euchre_cli.connection import Event
from euchre_cli.night.people import entrants, is_playing
from euchre_cli.night.rounds import table_to_play, tables_to_watch
from euchre_cli.night.visit import NightVisit
from euchre_cli.plain.console import Console
from euchre_cli.plain.night import telling
from euchre_cli.plain.night.commentary import NightCommentary
from euchre_cli.plain.night.controls import night_help, parse_night_control
from euchre_cli.plain.night.round import RoundSession
from euchre_cli.plain.room.controls import QUIT, Control, NotUnderstood
from euchre_cli.plain.room.invitation import invite_lines, television_lines
from euchre_cli.plain.room.session import RoomSession
from euchre_cli.room.first_of import first_of
from euchre_cli.room.invitation import invitation_to
from euchre_cli.room.news import Unread
from euchre_cli.table.view import is_over
from euchre_cli.table.visit import TableVisit
from euchre_protocol.events import EventState
from euchre_protocol.requests import Start
from euchre_protocol.words.sentences.events import rounds_over


class NightSession(RoomSession[NightVisit]):
    """One thing reads the input at a time: a round, or the room. From a pipe, the end of the night
    ends the session."""

    def __init__(
        self, visit: NightVisit, console: Console, *, start_with: int | None = None
    ) -> None:
        super().__init__(visit, console, start_with=start_with)
        self._start_is_seen_to = start_with is not None
        self._after_the_round: list[Unread] = []
        """News of the room that needn't break in on a hand."""
        self._commentary = NightCommentary(interactive=console.interactive)
        self._stage_told: object = None

    async def run(self) -> None:
        words = self.visit.words
        self._console.say(self.visit.night.title, *filter(None, (words.about, words.stakes)))
        await super().run()

    def _tell_changes(self, event: Event) -> None:
        if event is not (night := self._connection.night):
            return
        if self._start_with and night.status == "open" and len(entrants(night)) >= self._start_with:
            self._start_with = None
            self._errand(self._send(Control(Start, {})))
        if not self.visit.at and _stage(night) == self._stage_told:
            self._console.say(*self._commentary.changes(night))

    def _tell_connection(self) -> None:
        if not self.visit.at:  # A table is told the same.
            super()._tell_connection()

    def _tell_news(self, unread: Unread) -> None:
        kinds = {"own" if entry.own else entry.kind for entry in unread.entries}
        if not self.visit.at or kinds & {"chat", "personal", "own"}:
            super()._tell_news(unread)
        elif "notice" not in kinds:  # A table is told the same.
            self._after_the_round.append(unread)

    async def _attend(self) -> None:
        room = self._connection
        while not self.quit:
            stage = _stage(room.night)
            await self._hear_out()
            if _stage(room.night) != stage:  # Its news may still be behind the answer.
                continue
            self._stage_told = stage
            self._console.say(*self._commentary.changes(room.night))
            if room.night.status == "finished" and not self._console.interactive:
                return
            if code := self.visit.due_at(room.night):
                await self.visit.play_round(code, self._play)
                self._tell_what_waited()
                if self.visit.turned_away:
                    await first_of(self.visit.wait_to_retry(), self._read())
            elif self.visit.watched:
                await self.visit.look_in(self._play)
                self._console.say("You are back in the night's room.")
                self._tell_what_waited()
            else:
                moved_on = room.wait_for_night(lambda now: _stage(now) != self._stage_told)
                await first_of(moved_on, self._read())

    def _tell_what_waited(self) -> None:
        self._tell_unread()
        while self._after_the_round:
            self._tell_news(self._after_the_round.pop(0))

    def is_to_quit(self, word: str) -> bool:
        return word in QUIT and not (word == "leave" and self._has_a_place_to_keep)

    @property
    def _has_a_place_to_keep(self) -> bool:
        return self._console.interactive and is_playing(self._connection.night)

    async def obey(self, line: str) -> bool:
        match line.lower().split():
            case ["watch", *number]:
                self._watch(" ".join(number))
            case ["back"] if self.visit.watched:
                self.visit.watch(None)
            case _:
                return await super().obey(line)
        return True

    def _watch(self, typed: str) -> None:
        night = self._connection.night
        tables = {str(number): table.code for number, table in tables_to_watch(night).items()}
        if self.visit.watched:
            raise NotUnderstood('Type "back" first.')
        if not tables:
            sealed = night.settings.duplicate and night.status == "playing" and not night.next
            why = "In duplicate, nobody may" if sealed else "There is no table for you to"
            raise NotUnderstood(f"{why} watch just now.")
        if typed not in tables:
            raise NotUnderstood(f'Give a table in play, like this: "watch {next(iter(tables))}".')
        self._console.say(f'Watching table {typed}. Type "back" to come away.')
        self.visit.watch(tables[typed])

    async def _play(self, table: TableVisit) -> None:
        session = RoundSession(table, self._console, self)
        try:
            await session.run()
        finally:
            if session.unplayed is not None:
                self._console.put_back(session.unplayed)
        self.input_ended = session.input_ended
        self.quit = session.quit or (self.input_ended and not is_over(table.connection.state.table))

    async def _read(self) -> None:
        """Between rounds. It returns when the player leaves, or goes to watch a table."""
        while (typed := await self._console.read()) is not None:
            line = typed.removeprefix("/")
            if self.is_to_quit(line.lower()):
                break
            try:
                await self._obey_line(line)
            except NotUnderstood as error:
                self._console.say(str(error))
            if self.visit.watched:
                return  # The next line is for the table.
        else:
            if not self._console.interactive:
                await asyncio.Event().wait()  # Nothing is asked of a pipe before its next turn.
            self.input_ended = True
        self.quit = True

    async def _obey_line(self, line: str) -> None:
        if await self.obey(line or "night"):
            return
        started = self._connection.night.round or self._start_is_seen_to
        if self._console.interactive:
            self._console.say('You aren\'t at a table just now. "help" lists what you can type.')
        elif line == "1" and self.visit.may(Start) and not started:
            await self.obey("start")  # The only move there is.
        else:
            self._console.put_back(line)
            await asyncio.Event().wait()  # It is a move, for the next table.

    def _parse(self, line: str) -> Control | None:
        return parse_night_control(line, self._connection.night)

    def _answer(self, word: str) -> Sequence[str]:
        night = self._connection.night
        match word:
            case "help" | "?":
                return night_help(night)
            case "leave":
                return [
                    'Type "quit" to leave for now: a bot plays for you until you are back.',
                    f'If you are going home, type "withdraw". {self.visit.words.withdraw}',
                ]
            case "night":
                return self._commentary.status(night, self.visit.age)
            case "standings" | "score":
                return telling.standings_lines(night)
            case "tables" | "table":
                return telling.tables_lines(night)
            case "players" | "people" | "who":
                return telling.people_lines(night)
            case "rules":
                return [f"{night.settings.rules_name}. {' '.join(night.settings.rules_text)}"]
            case "invite":
                return invite_lines(invitation_to(self._connection), qr=True)
            case "tv":
                return television_lines(invitation_to(self._connection))
        return super()._answer(word)


def _stage(night: EventState) -> object:
    """What is told only after the news that it follows from."""
    return rounds_over(night), table_to_play(night), night.status == "finished"
