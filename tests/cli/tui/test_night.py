"""A Euchre night on the full screen."""

import pytest
from rich.segment import Segment

from euchre_cli.night.rounds import open_table
from euchre_cli.tui.app import EuchreApp
from euchre_cli.tui.home.screen import Home
from euchre_cli.tui.looks import AsciiFilter
from euchre_cli.tui.night.planner import Planner
from euchre_cli.tui.night.round import RoundScreen
from euchre_cli.tui.night.screen import NightScreen
from euchre_cli.tui.room.invite import folded
from euchre_cli.tui.widgets.dialog import YesOrNo
from euchre_protocol.errors import Refused
from euchre_protocol.requests import ClaimSeat, CreateEvent, Enter, Say, Start, Withdraw
from tests.cli.tui.conftest import LoopbackLauncher
from tests.cli.tui.player import Player, keys_for
from tests.support.night import until


async def new_night(club, *, play=True, **plan):
    usual = {"hands": 1, "rounds": 2, "pace": "instant", "break_seconds": 600, "turn_seconds": None}
    lobby = await club.connect(None, "Ada")
    room = await club.connect(
        (await lobby.request(CreateEvent, **usual | plan)).event, "Ada", lobby.key
    )
    if play:
        await room.request(Enter)
    return room


async def play_a_round(ada):
    await ada.is_on(RoundScreen)
    table = ada.app.visit
    while True:
        await ada.until(lambda: table.state.match.legal or ada.app.visit is not table)
        if ada.app.visit is not table:
            return await ada.is_on(NightScreen)
        match = table.state.match
        await ada.press(*keys_for(match.legal[0], match.hand))
        await ada.until(lambda turn=match.turn: table.state.match.turn != turn)


async def test_a_duplicate_night_from_the_start_to_the_podium(club, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ada = await club.open(await new_night(club, duplicate=True, title="[b]Friday"))
    await ada.sees("1 player so far   [b]Friday", "?tv", "█▀")
    await ada.press("enter")
    await ada.sees("1 player and 7 bots, at 2 tables.")
    await ada.press("y")
    await ada.sees("Round 1 of 2 · Table")
    assert not {"Pause", "Restart", "Table"} & set(ada.buttons)
    await ada.press("o")
    await ada.sees("Your turn: O returns to your table", "Waiting for table")
    await ada.press("o")
    await play_a_round(ada)
    await ada.sees("Round 1 of 2 is over", "Next: table", "Round 2 begins in", "matchpoints")
    await ada.press("p")
    await ada.sees("The next round is on hold", "Go on")
    await ada.press("d")
    await ada.sees("Round 1 · Deal 1 of 1", "Table 1", "Table 2", "Matchpoints")
    await ada.press("escape", "enter")
    await play_a_round(ada)
    await ada.sees("Podium", "1st ·", "You finished", "loner")
    await ada.press("s")
    await ada.until(
        lambda: {path.suffix for path in tmp_path.glob("euchre-night-*")} == {".csv", ".emn"}
    )


async def test_the_director_answers_a_claim_without_leaving_their_cards(club):
    room = await new_night(club)
    bo = await club.connect(room.code, "Bo")
    await bo.request(Enter)
    await room.request(Start)
    await bo.close()
    ada = await club.open(room)
    await ada.is_on(RoundScreen)
    await room.wait_for_night(lambda night: not night.players[1].connected)
    phone = await club.connect(room.code, "Bo")
    await phone.request(ClaimSeat, player=1)
    await phone.request(Say, text="new phone")
    await ada.sees("Bo 2 asks to play as Bo.", "Allow")
    await ada.until(lambda: any("new phone" in note.message for note in ada.app._notifications))
    await ada.press("+")
    await phone.wait_for_night(lambda night: night.you == 1 and night.table)

    await ada.press("o", "e", "down", "x")
    await ada.sees("Ban Bo?")
    await ada.press("y")
    await ada.sees("banned", "Lift the ban")
    await ada.press("escape", "w")
    await ada.is_on(YesOrNo)
    await ada.press("y")
    await ada.until(lambda: ada.app.visit is None)
    await ada.sees("Play too")
    await ada.press("q")
    await ada.is_on(Home)


async def test_a_table_that_turns_its_player_away_is_tried_again(club, monkeypatch):
    refusals = [Refused("not_now", "Not yet.")] * 2

    async def reluctant(room, code):
        if refusals:
            raise refusals.pop()
        return await open_table(room, code)

    monkeypatch.setattr("euchre_cli.night.visit.open_table", reluctant)
    monkeypatch.setattr("euchre_cli.night.visit.RETRY_SECONDS", 0)
    room = await new_night(club)
    ada = await club.open(room)
    await room.request(Start)
    await ada.is_on(RoundScreen)
    assert not refusals and ada.alerts.count("Not yet.") == 1


async def test_a_message_begun_for_the_room_is_not_sent_to_the_table_unawares(club):
    room = await new_night(club)
    ada = await club.open(room)
    await ada.press("t", *"hel")
    await room.request(Start)
    await ada.is_on(RoundScreen)
    await ada.press(*"lo", "enter")
    await ada.until(lambda: any("only your table" in alert for alert in ada.alerts))
    assert ada.app.screen.chat.draft == "hello"
    await ada.press("!", "enter")
    chat = ada.app.visit.chat
    await ada.until(lambda: [e.text for e in chat.entries if e.kind == "chat"] == ["hello!"])


async def test_sixty_four_long_names_fit_any_window(club):
    room = await new_night(club, play=False)
    for number in range(64):
        name = (
            f"{number} とても長い名前ですよね、本当"
            if number % 2
            else f"{number} Wolfeschlegelsteinhau"
        )
        guest = await club.connect(room.code, name[:20])
        await guest.request(Enter)
    ada = await club.open(room)
    await ada.sees("64 players so far", "63 とても", "█▀")
    await room.request(Start)
    await ada.sees("16 tables are still playing", "1 of 1")
    await ada.pilot.resize_terminal(40, 12)
    await ada.sees("Round 1 of 2", "16 tables are still playing", "63 とても", "Hold", "Leave")


async def test_home_plans_a_night_and_comes_back_to_it(club):
    ada = await club.open()
    await ada.press("n")
    await ada.is_on(Planner)
    await ada.press("right", "down", "down", "9", "9", "3", "o")
    await ada.sees("Pairs: 3 rounds of 8 hands", "You are in")
    await ada.press("q")
    await ada.sees("Leave for now", "Withdraw")
    await ada.press("enter")
    await ada.sees("Euchre night, not yet started")
    await ada.press("c")
    await ada.sees("Pairs: 3 rounds of 8 hands")


async def test_the_organiser_puts_a_night_right(club):
    room = await new_night(club, play=False, format="pairs", rounds=3, grace=600)
    bo, cy = [await club.connect(room.code, name) for name in ("Bo", "Cy")]
    for guest in (bo, cy):
        await guest.request(Enter)
    ada = await club.open(room)
    await ada.sees("2 players so far", "You are running the night")
    await ada.press("g", "c")
    await ada.sees("Change the night", "Rules: Standard")
    await ada.press("down", "down", "5", "o")
    await ada.sees("5 rounds of 1 hand")
    await ada.press("l")
    await ada.is_on(NightScreen)
    await ada.press("g")
    await ada.sees("Let people enter")
    await ada.press("e", "p", *"Zed", "enter")
    await ada.sees('Nobody called "Zed"', "Who is to be Bo's partner?")
    await ada.press(*"cy", "enter")
    await ada.sees("with Cy")
    await ada.press("n", *"Rob", "enter")
    await ada.sees("with Rob")
    await ada.press("escape", "escape", "enter", "y")
    await ada.sees("Round 1 of 5", "Watch")
    await ada.press("l")
    await ada.sees("Watch a table", "Rob & Cy")
    await ada.press("enter")
    await ada.sees("Round 1 of 5 · Table 1")
    await ada.press("q")
    await ada.is_on(NightScreen)
    await ada.press("g", "b")
    await ada.sees("Take back the start? Every table stops")
    await ada.press("y")
    await ada.sees("2 players so far")

    await room.request(Start)
    for guest in (bo, cy):
        await guest.request(Withdraw)
    await ada.sees("Round 1 of 5 is over", "Rounds", "Avg", "Rob left")
    assert "bot, left" not in ada.text
    await ada.press("e", "j", *"-2 Late", "enter", "escape")
    await ada.sees("Cy, −2: Late")
    await ada.press("g", "f", "y")
    await ada.sees("Final standings", "Rob wins", "Podium")


async def test_the_organiser_stops_a_round_from_their_own_table(club):
    room = await new_night(club, rounds=3)
    ada = await club.open(room)
    await room.request(Start)
    await play_a_round(ada)
    after_one = (await room.wait_for_night(lambda night: night.next)).standings
    await ada.press("enter")
    await ada.is_on(RoundScreen)
    await ada.press("o", "g", "s")
    await ada.sees("Every table stops at once")
    await ada.press("y")
    await ada.until(lambda: ada.app.visit is None)
    await ada.sees("Final standings", "Podium")
    assert ada.app.night.night.standings == after_one


async def test_a_round_that_begins_while_the_app_closes_opens_no_screen(club):
    room = await new_night(club)
    async with LoopbackLauncher(club.profile) as launcher:
        app = EuchreApp(launcher, room)
        close_all = app._close_all

        async def as_the_round_begins():
            await close_all()
            await room.request(Start)
            await until(lambda: app.night.at)
            await app.on_heard()

        app._close_all = as_the_round_begins
        async with app.run_test() as pilot:
            await Player(app, pilot).is_on(NightScreen)
    assert app.visit is None and not app.screen_stack


async def test_the_organiser_cancels_a_night_and_is_back_home(club):
    room = await new_night(club)
    ada = await club.open(room)
    await ada.sees("1 player so far")
    await ada.press("g", "x")
    await ada.sees("It is deleted for everyone")
    await ada.press("y")
    await ada.is_on(Home)
    await ada.sees("Ada cancelled this night.")
    with pytest.raises(Refused):
        await club.connect(room.code, "Bo")


async def test_whoever_is_picked_can_unpair_and_leave_offers_to_withdraw(club):
    room = await new_night(club, format="pairs")
    bo = await club.connect(room.code, "Bo")
    await bo.request(Enter, partner=0)
    ada = await club.open(room)
    await ada.sees("You are in, with Bo", "Unpair")
    await ada.press("a")
    await bo.wait_for_night(lambda night: night.players[1].partner is None)
    await ada.press("q", "w")
    await ada.is_on(Home)
    await bo.wait_for_night(lambda night: night.players[0].withdrawn)


def test_a_long_link_is_never_broken_in_its_code():
    link = "https://a-few-long-words.trycloudflare.com/t/K7QM4X2P"
    assert folded(link, 80) == link and folded(link, 50).split() == [link[:-11], "/t/K7QM4X2P"]


async def test_the_guard_ignores_a_key_pressed_before_its_button_was_there(club, monkeypatch):
    now = 0.0
    for module in ("guard", "room.following"):
        monkeypatch.setattr(f"euchre_cli.tui.{module}.monotonic", lambda: now)
    room = await new_night(club, play=False)
    ada = await club.open(room)
    await ada.sees("Play too")
    now = 1.0
    ada.app.guard.hear(ada.key("w"))  # Pressed while there was nothing to withdraw from.
    await room.request(Enter)
    await ada.sees("Withdraw")
    ada.app.screen.action_do("withdraw")
    await room.request(Say, text="still here")
    await ada.until(lambda: ada.app.night.chat.entries[-1].text == "still here")
    assert not room.night.players[0].withdrawn
    now = 2.0
    await ada.press("w")
    await ada.sees("Nobody has entered yet")


def test_half_a_matchpoint_is_no_digit_in_ascii():
    assert AsciiFilter().apply([Segment("6½")], None)[0].text == "6+"
