"""Plain mode at a real table."""

import asyncio
import re
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest

from euchre_cli.connection import Connection
from euchre_cli.plain.table.session import TableSession
from euchre_cli.profile import Profile
from euchre_cli.table.visit import TableVisit
from euchre_protocol.errors import Refused
from euchre_protocol.requests import Configure, Remove, Say, Sit, Swap
from tests.support.terminal import FakeConsole
from tests.support.wire import create_table, new_key


@pytest.fixture
async def sit(server):
    """Seats a player at one table, which the first of them opens with these options."""
    code = None

    async def sit(
        name="Ada",
        *,
        interactive=True,
        watch=False,
        start_with=None,
        key=None,
        **options,
    ):
        nonlocal code
        key, console = key or new_key(), FakeConsole(interactive=interactive)
        code = code or await create_table(server.url, key, **{"pace": "instant"} | options)
        table = await stack.enter_async_context(Connection(server.url, code, key=key, name=name))
        if not watch:
            await table.request(Sit)
        session = TableSession(TableVisit(table, Profile()), console, start_with=start_with)
        running = asyncio.create_task(session.run())
        stack.callback(running.cancel)

        async def ask(line, answer):
            console.type(line)
            return await console.expect(answer)

        return SimpleNamespace(
            console=console, table=table, running=running, ask=ask, expect=console.expect
        )

    async with AsyncExitStack() as stack:
        yield sit


async def play_until(player, pattern):
    """Take the first choice at every turn until the pattern is said."""
    while not (await player.expect(f"({pattern})|  1\\. "))[1]:
        player.console.type("1")


async def test_a_whole_match_then_the_sheet_and_a_rematch(sit):
    ada = await sit(rules={"target": 2})
    await ada.expect("Rules: Custom. First to 2 points wins.(.|\n)*You sat down in seat 1")
    ada.console.type("start")
    await play_until(ada, 'Type "rematch"')
    await ada.ask("sheet", r"Hand 1: ")
    await ada.ask("rematch", "A new match begins")
    ada.console.type("quit")
    await ada.running


async def test_two_are_offered_their_game_and_three_are_told_who_defends(sit):
    ada = await sit(rules={"hands": 1, "stick_the_dealer": True})
    bo = await sit("Bo")
    await ada.expect('Or type "players 2" to play two-handed.')
    await ada.ask("players 2", r"Seat 2: Bo.\nEveryone plays for themselves")
    await ada.ask("remove 3", "For the seat, choose 1 or 2.")
    bo.console.type("stand")
    await ada.expect("Bo stood up")
    await ada.ask("players 3", "Seat 3: empty")
    ada.console.type("start")
    await play_until(ada, r"defend together\.")
    await ada.ask("score", r"Score: you 0, \w+ 0, \w+ 0(.|\n)*defend together")


async def test_luck_is_told_once_as_a_match_ends(sit):
    ada = await sit(rules={"target": 1})
    ada.console.type("start")
    await play_until(ada, 'Type "rematch"')
    await ada.expect(r"Your side finished .* from the cards, .* from the play\.")
    await ada.ask("say well played", "well played")
    await ada.ask("rematch", "A new match begins")
    assert ada.console.text.count("from the cards") == 1


async def test_piped_moves_wait_their_turn_and_the_match_ends_the_session(sit):
    ada = await sit(interactive=False, start_with=2, pace="instant", rules={"target": 1})
    ada.console.type(*["1"] * 300)
    cy = await sit("Cy", interactive=False, watch=True)
    bo = await sit("Bo", interactive=False)
    cy.console.type(None)
    bo.console.type("nonsense", *["1"] * 300)
    await asyncio.gather(ada.running, bo.running, cy.running)
    assert all("win the match" in player.console.text for player in (ada, bo, cy))
    assert '"nonsense" is not a move' in bo.console.text
    assert "Your cards" not in cy.console.text and "rematch" not in ada.console.text
    assert ada.console.text.count("from the cards") == 1


async def test_a_double_press_makes_one_move(sit):
    ada, bo = await sit(), await sit("Bo")
    await ada.ask("start", "Hand 1")
    first = {0: ada, 1: bo}[
        (await ada.table.wait_for(lambda s: s.match.to_act in (0, 1))).match.to_act
    ]
    await first.expect("  1. ")
    sent, act = [], first.table.act
    first.table.act = lambda *move: sent.append(move) or act(*move)
    first.console.type("1", "1")
    await first.expect("n't your turn")
    assert len(sent) == 1


async def test_a_refused_move_is_explained_and_the_hint_can_be_played(sit):
    ada = await sit()
    await ada.ask("start", "  1. ")
    await ada.ask("7c", "You don't hold that card|Trump isn't settled|discard a card first")
    hinted = await ada.ask("hint", r"Hint: (.+?)\. \w")
    turn = ada.table.state.match.turn
    ada.console.type(hinted[1])
    assert await ada.table.wait_for(lambda state: state.match.turn > turn)


async def test_the_manual_pace_waits_for_enter(sit):
    ada = await sit(pace="manual")
    ada.console.type("start")
    await play_until(ada, "Press Enter to go on")
    assert ada.table.state.table.showing
    ada.console.type("")
    assert await ada.table.wait_for(lambda state: not state.table.showing)


async def test_chat_pause_and_leaving_reach_the_other_player(sit):
    ada, bo = await sit(), await sit("Bo")
    await bo.expect("Waiting for the host")
    bo.console.type("/say Héllo \x1b[2J1 🃏")
    await ada.expect(r"Bo says: Héllo \[2J1 🃏")
    await bo.ask("start", "Only a host")
    await ada.ask("start", "Hand 1")
    bo.console.type("pause")
    await ada.expect("Bo paused the match")
    await ada.ask("1", 'Type "resume"')
    await ada.ask("resume", "You resumed the match")
    await bo.table.close()
    await ada.expect("Bo is away")


async def test_the_hosts_controls_are_told(sit):
    ada, bo = await sit(), await sit("Bo")
    await ada.expect("Bo sat down in seat")
    seat = (await bo.expect(r"You sat down in seat (\d)"))[1]
    for typed, told in [
        (f"swap {seat} 4", "You moved Bo to seat 4"),
        ("bot 2 easy", r"You put .*seat 2"),
        ("rules british", r"British \(Benny\)"),
        ("rule win by two on", "Custom. First to 11 points, and two ahead"),
        ("rule tagret 5", 'no rule "tagret". Did you mean "target"'),
        ("rule target 99", "from 1 to 50"),
        ("level hard", "You .*hard"),
        ("hints on", "You turned hints on"),
        ("clock 600", "You .*600 seconds"),
        ("grace off", "You .*(wait|limit)"),
        ("pace slow", "choose manual, normal, fast or instant"),
        ("lock", "You locked the table"),
        ("table", "Seat 4: Bo."),
        ("invite", f"/t/{ada.table.code}\n"),
        ("link", f"private.*\nOnly this machine.*\n.*#key=(?!{ada.table.key})"),
        ("cards", "hasn't started"),
        ("help", "As the host"),
        ("remove 4", "You removed Bo"),
        ("start", "  1. "),
        ("restart", 'Type "restart" again'),
        ("score", "Score: us .*\nTricks: us"),
        ("restart", 'Type "restart" again'),
        ("restart", "A new match begins(.|\n)*  1. "),
        ("abandon", 'Type "abandon" again'),
        ("abandon", "You abandoned the match"),
    ]:
        await ada.ask(typed, told)
    await bo.expect("Ada removed you")


async def test_what_was_missed_is_told_on_return_but_only_once(sit):
    ada, bo = await sit(), await sit("Bo")
    await ada.table.request(Say, text="Heard at once")
    await bo.expect("Ada says: Heard at once")
    await bo.table.close()
    await ada.table.request(Remove, seat=1)
    for number in range(25):
        await ada.table.request(Say, text=f"Missed {number}.")
    bo = await sit("Bo", key=bo.table.key, watch=True)
    await bo.expect('While you were away:\n  Ada removed you(.|\n)*Missed 24.\nType "news"')
    assert "Heard at once" not in bo.console.text
    await bo.table.close()
    bo = await sit("Bo", key=bo.table.key, watch=True)
    await bo.expect('Type "news"')
    assert "removed you" not in bo.console.text
    await bo.ask("news", "Heard at once(.|\n)*removed you(.|\n)*Missed 0")


async def test_a_result_stays_with_those_who_played_it(sit):
    ada = await sit(rules={"target": 1})
    ada.console.type("start")
    await play_until(ada, 'Type "rematch"')
    sheet = (await ada.ask("sheet", "Table .*, match 1: You and(.|\n)*win the match.*\n"))[0]
    await ada.table.request(Swap, seat=0, other=1)
    await ada.table.request(Configure, rules={"target": 5})
    late = await sit("Cy")
    await late.expect("win the match")
    await late.ask("sheet", "match 1: Ada and(.|\n)*win the match")
    assert "You and" not in late.console.text
    await ada.ask("sheet", re.escape(sheet))
    await ada.ask("rematch", "You started match 2")
    await ada.ask("sheet", re.escape(sheet))


async def test_a_claim_a_line_a_ban_and_a_chosen_heir(sit):
    ada, bo, cy, _ = [await sit(name) for name in ("Ada", "Bo", "Cy", "Di")]
    eve = await sit("Eve", watch=True)
    await eve.ask("sit", "Next up: you.")
    await ada.expect("Next up: Eve.")
    await bo.table.close()
    await ada.table.wait_for(lambda state: not state.table.seats[1].connected)
    phone = await sit("Bo", watch=True)
    await phone.expect('If so, type "claim"')
    await phone.ask("claim", "You asked for Bo's place")
    await ada.expect('Type "allow" or "deny"')
    ada.console.type("allow", "hints cy on", "reseat losers", "title Big Night")
    await phone.table.wait_for(lambda state: state.table.you == 1 and state.table.title)
    await phone.ask("table", "This is Big Night(.|\n)*Hints are on for Cy(.|\n)*losers rise")
    await ada.ask("quit Zed", 'Nobody called "Zed" has a seat')
    ada.console.type("ban Eve")
    with pytest.raises(Refused, match="banned"):
        await eve.running
    ada.console.type("quit Cy")
    await cy.table.wait_for(lambda state: state.table.host)


async def test_the_tally_is_told_and_saved(sit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ada = await sit(rules={"target": 1}, title="Thursday")
    bo = await sit("Bo")
    await ada.ask("tally", "No match between people has been counted")
    ada.console.type("start")
    await asyncio.gather(*(play_until(who, "Wins tonight: ") for who in (ada, bo)))
    await ada.ask("tally", r"Tonight:\n(  .*\n)?  Ada: won [01] of 1")
    await ada.ask("tally save", "Saved ")
    assert "Ada" in next(tmp_path.glob("*.csv")).read_text("utf-8")
    await ada.ask("void", r'Match 1, .*Ada.*\nType "void" or "unvoid"')
    await ada.ask("void 1", "You struck match 1 out")
    await bo.ask("tally matches", "Match 1, .*, struck out: ")
    await ada.ask("unvoid 1", "You put match 1 back")
    await ada.ask("new season", 'Type "new season" again')
    await ada.ask("new season", "You closed season 1")
    await bo.ask("tally", "counted in season 2")
    await bo.ask("tally 1", "Season 1:\n  (Ada|Bo): won")


async def test_a_standing_tables_last_match_is_not_retold_and_the_next_player_is_told_to_wait(sit):
    ada = await sit(rules={"target": 1}, title="Thursday")
    ada.console.type("start")
    await play_until(ada, 'Type "rematch"')
    *_, eve = [await sit(name, watch=name == "Eve") for name in ("Bo", "Cy", "Di", "Eve")]
    await eve.expect("Stay for a rematch")
    assert "This is Thursday" in eve.console.text and " leads " not in eve.console.text
    await eve.ask("line", "to start your match")
    await eve.ask("sheet", "win the match")


async def test_the_host_hears_when_a_standing_tables_link_will_not_last(sit, server):
    ada = await sit(title="Thursday")
    await ada.expect('Type "start"')
    server.move_invites("https://quick.example", lasts=False)
    await ada.expect("This link won't last")


async def test_a_knock_is_answered_and_a_bot_that_covers_is_told_of(sit):
    ada = await sit(grace=0)
    await ada.ask("private on", "private")
    bo = await sit("Bo", watch=True)
    await bo.expect('Type "knock"')
    await bo.ask("knock", "You have asked to come in")
    await ada.expect('Bo asks to come in. Type "allow" or "deny"')
    await ada.ask("allow", "You let Bo in")
    await bo.ask("sit", "You sat down")
    await ada.ask("start", "Hand 1")
    await bo.table.close()
    await play_until(ada, "A bot plays for Bo")


async def test_a_cohost_is_made_a_person_is_muted_and_a_spare_key_is_shown(sit):
    ada, bo = await sit(), await sit("Bo")
    await ada.expect("Bo sat down")
    await ada.ask("cohost bo", "You made Bo a co-host")
    await ada.ask("mute bo", "Bo")
    await bo.ask("say unheard", "unheard")
    await bo.ask("private on", "private")
    await ada.expect("private")
    assert "unheard" not in ada.console.text
    await ada.ask("spare", r"(\w{4}-){5}\w{4}")
    await ada.ask("me", "(?i)spare key")


@pytest.mark.parametrize("name", ["דנה לוי", "\U0001e900\U0001e923"], ids=["Hebrew", "Adlam"])
async def test_a_right_to_left_name_does_not_reorder_its_line(sit, name):
    ada, dana = await sit(), await sit(name)
    await ada.expect(f"\u200e{name}\u200e sat down")
    dana.console.type("say 3 tricks!")
    await ada.expect(f"\u200e{name}\u200e says: 3 tricks!")
