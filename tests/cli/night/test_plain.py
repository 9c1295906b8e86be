"""A night in plain mode, with people being people."""

import asyncio
import re
from contextlib import AsyncExitStack

import pytest
from msgspec.structs import replace

from euchre_cli.invites import invite_link
from euchre_cli.launch.local_launcher import LocalLauncher
from euchre_cli.launch.saved import standing
from euchre_cli.night.plan import USUAL_NIGHT
from euchre_cli.night.rounds import open_table, table_to_play
from euchre_cli.night.visit import NightVisit
from euchre_cli.plain.night.session import NightSession
from euchre_cli.profile import Profile
from euchre_protocol.cards import card_name
from euchre_protocol.errors import EuchreError, Refused
from euchre_server.server import Server, ServerOptions
from tests.cli.commands.test_scenario import PROMPT
from tests.cli.night.test_commands import play_until
from tests.cli.tui.rigging import ScriptedBots
from tests.support.terminal import FakeConsole

PLAN = replace(USUAL_NIGHT, hands=1, rounds=2, pace="instant", level="easy", break_seconds=600)


class Hall:
    """Each person has a device of their own."""

    def __init__(self, url, folder, stack):
        self._url, self._folder, self._stack = url, folder, stack
        self._devices = 0

    async def device(self, name):
        self._devices += 1
        profile = Profile(self._folder / f"{self._devices}.json")
        profile.name = name
        return await self._stack.enter_async_context(LocalLauncher(profile))

    async def open(self, play=True, **plan):
        launcher = await self.device("Ada")
        room = await launcher.night(replace(PLAN, **plan), server=self._url, play=play)
        self.invite = invite_link(self._url, room.code)
        return self._attend(launcher, room)

    async def join(self, name, its_me=False, **options):
        async def confirm(question):
            return its_me

        launcher = await self.device(name)
        return self._attend(launcher, await launcher.join(self.invite, confirm, **options))

    def _attend(self, launcher, room):
        console = FakeConsole(interactive=True)
        console.launcher, console.room = launcher, room
        console.task = asyncio.create_task(
            NightSession(NightVisit(room, launcher.profile), console).run()
        )
        self._stack.push_async_callback(asyncio.gather, console.task, return_exceptions=True)
        self._stack.callback(console.task.cancel)
        return console


@pytest.fixture
async def hall(tmp_path):
    options = ServerOptions(db=tmp_path / "hall.db", limits=False)
    async with AsyncExitStack() as stack:
        server = await stack.enter_async_context(Server(options, _bots=ScriptedBots()))
        yield Hall(server.url, tmp_path, stack)


async def test_a_table_that_turns_its_player_away_is_tried_again(hall, monkeypatch):
    refusals = [Refused("not_now", "Not yet.")] * 2

    async def reluctant(room, code):
        if refusals:
            raise refusals.pop()
        return await open_table(room, code)

    monkeypatch.setattr("euchre_cli.night.visit.open_table", reluctant)
    monkeypatch.setattr("euchre_cli.night.visit.RETRY_SECONDS", 0)
    ada = await hall.open()
    ada.type("start")
    await ada.expect(PROMPT)
    assert ada.text.count("Not yet.") == 1


async def test_a_pair_enters_together_and_compares_the_deals(hall):
    ada = await hall.open(format="pairs", duplicate=True)
    with pytest.raises(EuchreError, match='Nobody called "Zed" has entered'):
        await hall.join("Bo", partner="Zed")
    bo = await hall.join("Bo", partner="ada")
    await ada.expect("You are in, with Bo")
    ada.type("deals", "start")
    await bo.expect(r"You are at table \d, with Ada")
    bo.type("start", "shout good luck")
    await bo.expect("Only the director")
    await ada.expect("Bo says: good luck")
    ada.type("")
    bo.type("")
    told = await asyncio.gather(*(play_until(who, "Next: .*") for who in (ada, bo)))
    assert "with Bo" in told[0] and "with Ada" in told[1]
    assert ada.text.index("Round 1 is over.") < ada.text.index("Standings, in matchpoints")
    assert "rematch" not in ada.text and "is back" not in ada.text
    bo.type("deals")
    await bo.expect(
        r"(?s)Round 1, deal 1.*Seat 4: .*, yours: .*Matchpoints: .*(Ada and Bo|Bo and Ada)"
    )
    ada.type("pause")
    await bo.expect("Ada put the next round on hold")
    ada.type("resume")
    await bo.expect("Round 2 begins in")


async def test_a_lost_key_a_latecomer_a_withdrawal_and_a_ban(hall):
    ada = await hall.open(play=False)
    phone = await hall.device("Bo")
    room = await phone.join(hall.invite, None)
    ada.type("start")
    table = await open_table(room, (await room.wait_for_night(table_to_play)).table)
    cards = (await table.wait_for(lambda state: state.match.legal)).match.hand.cards
    await asyncio.gather(table.close(), room.close())
    await ada.room.wait_for_night(lambda night: not night.players[0].connected)
    assert standing(await phone.saved()) == "Euchre night, round 1 of 2"

    bo = await hall.join("Bo", its_me=True)
    await ada.expect('Bo 2 asks to play as Bo.* Type "allow" or "deny"')
    ada.type("allow")
    assert re.sub(r" \(.*?\)|\.", "", (await bo.expect(PROMPT))[1]) == ", ".join(
        map(card_name, cards)
    )
    assert bo.room.night.you == 0 and bo.room.name == "Bo"

    cy = await hall.join("Cy")
    await cy.expect("You play from the next round")
    await cy.expect(r"Waiting for table 1 \(.*Bo")
    bo.type("withdraw")
    await bo.expect('Type "withdraw" again')
    assert not bo.room.night.players[0].withdrawn
    bo.type("withdraw")
    await bo.expect("Enter again to play from the next round")
    await cy.expect("Next: table 1")
    ada.type("ban cy")
    with pytest.raises(Refused, match="banned"):
        await cy.task


async def test_a_watcher_enters_nothing(hall):
    await hall.open(rated=True)
    cy = await hall.join("Cy", watch=True)
    await cy.expect("is rated.*leaderboard")
    cy.type("players", "5", "claim Nobody")
    await cy.expect('(?s)Watching: Cy.*aren\'t at a table.*Nobody called "Nobody"')
    assert cy.room.night.you is None and not cy.launcher.profile.tables()


async def test_a_director_who_doesnt_play_puts_every_mistake_right(hall, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ada = await hall.open(play=False, format="pairs")
    await ada.expect("You are running the night, and not playing")
    bo = await hall.join("Bo")
    cy = await hall.join("Bo 2", partner="Bo")
    await bo.expect('If that is not your partner, type "unpair"')
    bo.type("unpair", "rounds 5", "leave")
    await cy.expect("Bo left you without a partner")
    await bo.expect('If you are going home, type "withdraw"')
    ada.type("help")
    await ada.expect("finish now")
    assert not re.search('Type "enter"|type "partner"|bot plays for you', ada.text)

    for typed, told in [
        ("rename bo 2 to Zoë", "Bo 2 is now Zoë"),
        ("pair Bo with zoë", "Ada chose a partner for you"),
        ("title Friday", "renamed the night “Friday”"),
        ("rounds 3", "made it 3 rounds"),
        ("rule stick the dealer on", "changed the rules"),
        ("listed on", "listed the night on the front page"),
        ("lock", "closed entries"),
        ("start", "You are at table 1"),
    ]:
        ada.type(typed)
        await bo.expect(told)
    assert "Only the director" in bo.text
    await ada.expect("Waiting for table 1")
    ada.type("watch 9", "watch 1")
    await ada.expect('(?s)like this: "watch 1".*Watching table 1.*deal')
    ada.type("back")
    await ada.expect("You are back in the night's room")
    ada.type("reopen")
    await ada.expect('Everyone stays in. Type "reopen" again')
    ada.type("reopen")
    for who in (bo, cy):
        await who.expect("You are in, with")
    ada.type("start")
    await asyncio.gather(*(play_until(who, "Next: .*") for who in (bo, cy)))

    ada.type("adjust Bo", "adjust Zed 1 Pie", "adjust pair Zoë -1.5 Table talk")
    await ada.expect('(?s)like this: "adjust Bo -2 reneged".*Nobody called "Zed"')
    await bo.expect("adjusted the score for you by −1½: Table talk")
    ada.type("finish", "finish")
    await ada.expect("Bo and Zoë win")
    ada.type("standings", "save")
    await ada.expect(r"(?s)1st: Bo: \S+ in 1 round.*1st: Zoë.*\n  \w+, bot: .*Zoë, −1½: Table talk")
    await ada.expect("Saved")
    assert next(tmp_path.glob("*.csv")).read_bytes().startswith(b"\xef\xbb\xbfplace,")


async def test_players_lift_a_hold_that_no_host_can_and_a_co_host_cancels(hall):
    ada = await hall.open(play=False)
    bo = await hall.join("Bo")
    ada.type("start", "pause")
    await bo.expect("Ada put the next round on hold")
    bo.type("resume")
    await bo.expect("Only the director or a co-host")
    await ada.room.close()
    await bo.room.wait_for_night(lambda night: "resume" in night.may)
    bo.type("resume")
    await bo.expect("You let the night go on")

    ada = await hall.open()
    cy = await hall.join("Cy")
    ada.type("cohost Cy")
    await cy.room.wait_for_night(lambda night: night.cohost)
    await cy.expect("co-host")
    cy.type("cancel", "cancel")
    with pytest.raises(Refused, match="Cy cancelled this night"):
        await ada.task
    assert await ada.launcher.saved() is None


async def test_finish_now_stops_a_round_which_then_does_not_count(hall):
    ada = await hall.open(play=False)
    bo = await hall.join("Bo")
    ada.type("start")
    await play_until(bo, "Next: .*")
    after_one = (await ada.room.wait_for_night(lambda night: night.next)).standings
    ada.type("begin")
    await ada.room.wait_for_night(lambda night: night.round == 2)
    ada.type("finish")
    await ada.expect("This is the last round already")
    ada.type("finish now")
    await ada.expect("round 2 doesn't count")
    assert ada.room.night.status == "playing"
    ada.type("finish now")
    await bo.expect("You finished")
    assert bo.room.night.standings == after_one


async def test_standings_follow_the_news_of_a_round_that_ends_just_after_a_ping(hall, monkeypatch):
    ada = await hall.open(play=False)
    bo = await hall.join("Bo")
    hear_out, answered = NightSession._hear_out, asyncio.Event()

    async def and_then_the_round_ends(session):
        await hear_out(session)
        if session._console is ada and not answered.is_set():
            answered.set()
            while not ada.room.night.next:  # So as to wake before the task that tells the news.
                await asyncio.sleep(0)

    ada.type("start")
    await ada.expect("Waiting for table 1")
    ada.type("watch 1")
    await ada.expect("Watching table 1")
    monkeypatch.setattr(NightSession, "_hear_out", and_then_the_round_ends)
    ada.type("back")
    await answered.wait()
    await play_until(bo, "Next: .*")
    await ada.expect("Standings")
    assert "Round 1 is over" in ada.text.partition("Standings")[0]
