"""A Euchre night in the browser: its door, overview, tables and television, at every size."""

import asyncio
import csv
import json
import re
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.support.night import Goer, create_event, party, until
from tests.support.wire import dial, new_key
from tests.web.browsing import DESKTOP
from tests.web.measuring import sweep

pytestmark = pytest.mark.asyncio(loop_scope="session")

TELEVISION = {"width": 1920, "height": 1080}
LONG_NAMES = ["Theodora Vanderbilt", "Alexander Montgomery", "W" * 32, "<b>Di</b>"]
QUICK = {"pace": "instant", "level": "easy", "hands": 1, "break_seconds": 3600}
STANDINGS = """rows => rows.map((row) =>
  [row.cells[0].textContent, row.querySelector("bdi").textContent, row.cells[5].textContent])"""
LINES_OF_CODE = """code => [...document.querySelector(".link").children]
  .find((part) => part.textContent.includes(code)).getClientRects().length"""


class Guest(Goer):
    """The first few have awkward names."""

    def __init__(self, dial, name):
        number = int(name.split()[-1])
        super().__init__(dial, LONG_NAMES[number] if number < len(LONG_NAMES) else name)


@asynccontextmanager
async def entered(server, code, name):
    """Someone with no browser, who makes no move until they are released."""
    person = Goer(lambda code: dial(server.url, f"/ws/{code}", close_timeout=0.1), name)
    person.holding = True
    attending = asyncio.create_task(person.attend(code))
    await person.ask("enter")
    yield person
    attending.cancel()
    await asyncio.wait([attending])


async def direct(player, **options):
    """Open a night, as `euchre night --web` does."""
    key = new_key()
    code = await create_event(player.url, key, **(QUICK | options))
    await player.open(f"/t/{code}#key={key}&name=Ada")
    await player.sees("You are running the night")
    return code


async def knock(player, code, name):
    await player.open(f"/t/{code}")
    await player.page.get_by_role("textbox").fill(name)
    await player.press("Enter")


async def start(director):
    await director.button("Start").tap()
    await director.button("Start round 1").tap()


async def play_round(player):
    page = player.page
    over = page.locator(".controls button:text-is('Standings'), .overview")
    await expect(page.locator(".board")).to_be_visible()
    while True:
        await page.locator(".yours").or_(over).first.wait_for()
        if await over.count():
            break
        await player.move()
    await player.press("n")
    await expect(page.locator(".overview")).to_be_visible()


async def standings(player):
    return await player.page.locator(".standings tbody tr").evaluate_all(STANDINGS)


async def downloaded(player, label):
    async with player.page.expect_download() as download:
        await player.button(label).tap()
    return await asyncio.to_thread(Path(await (await download.value).path()).read_text, "utf-8-sig")


async def test_a_night_from_the_home_page_to_the_podium(ada, new_player, check):
    await ada.open()
    await ada.from_home("Euchre night")
    await ada.button("Create").tap()
    await ada.sees("Type your name first", "#toast")
    await ada.field("Your name").fill("Ada")
    await ada.field("Title").fill("Friday night")
    for heading in ("House rules", "Bots and clocks"):
        await ada.page.get_by_text(heading).tap()
    for label, choice in [
        ("Rounds", "2 rounds"),
        ("Each round", "1 hand"),
        ("Break", "15 minutes"),
        ("Pace", "Instant"),
        ("Deck", "32 cards"),
    ]:
        await ada.field(label).select_option(label=choice)
    await check(ada)
    await sweep(ada)
    await ada.button("Create").tap()
    await ada.sees("You are in. Start when everyone is here.")
    await ada.sees("2 rounds of 1 hand")
    await ada.sees("32-card deck", ".rules")
    code = ada.page.url[-8:]

    bo = await new_player()
    await knock(bo, code, "Bo")
    await bo.sees("Ada will start the first round.")
    await expect(bo.button("Start")).to_have_count(0)
    await start(ada)
    await bo.sees("Round 1/2, table 1", ".match-name")
    await bo.page.reload()
    await asyncio.gather(play_round(ada), play_round(bo))
    await bo.sees("Next: table 1, with")
    await bo.sees(re.compile(r"Round 2 starts in 1[45]:"), ".countdown")
    await ada.button("Hold next round").tap()
    await bo.sees("Round 2 is on hold", ".countdown")
    await ada.button("Resume").tap()
    await bo.sees("starts in", ".countdown")

    # Neither a review nor the home page loses anyone their next table.
    await bo.button("Your rounds").tap()
    await bo.button("Replay").tap()
    await bo.is_asked("Hand 1.")
    await ada.button("Start round 2").tap()
    await bo.sees("Round 2/2", ".match-name")
    await bo.open()
    await bo.way_back("Friday night · round 2 of 2").tap()
    await asyncio.gather(play_round(ada), play_round(bo))

    await ada.sees("1st", ".podium")
    rows = list(csv.DictReader((await downloaded(ada, "Download CSV")).splitlines()))
    assert await standings(ada) == [
        [row["place"] if row["kind"] == "human" else "–", row["name"], row["score"]] for row in rows
    ]
    assert len(json.loads(await downloaded(ada, "Download EMN"))["games"]) == 2
    await bo.open("/#matches")
    await bo.sees("Friday night, round 2")
    await bo.open()
    await bo.button(re.compile("Friday night · results")).tap()
    await bo.sees("You finished")


async def test_a_lost_key_a_latecomer_and_a_ban(ada, new_player, server, check):
    code = await direct(ada, rounds=3)
    async with entered(server, code, "Di") as di:
        async with entered(server, code, "Bo"):
            await ada.button("Enter").tap()
            await ada.sees("3 players so far")
            await start(ada)
            await expect(ada.cards.first).to_be_visible()
        await until(lambda: not di.event["players"][1]["connected"])

        bo = await new_player()
        await knock(bo, code, "bo")
        await bo.page.get_by_role("dialog").get_by_role("button", name="That's me").tap()
        await bo.sees("Ada has been asked whether you are Bo.")
        await ada.sees("asks to play as Bo", "#strip")
        await check(ada)
        await ada.button("Deny").tap()
        await bo.button("That's me: Bo").tap()
        await expect(ada.button("Allow")).to_be_visible()
        await bo.button("Cancel").tap()
        await expect(ada.button("Allow")).to_have_count(0)
        await bo.button("That's me: Bo").tap()
        await ada.button("Allow").tap()
        await expect(bo.cards.first).to_be_visible()
        await bo.page.reload()
        await expect(bo.cards.first).to_be_visible()
        assert di.event["players"][1]["name"] == "Bo"

        cy = await new_player()
        await knock(cy, code, "Cy")
        await cy.sees("You play from the next round.")
        await cy.button("Chat").tap()
        await cy.page.get_by_role("textbox").fill("Sorry I'm late")
        await cy.press("Enter")
        await bo.sees("Cy: Sorry I'm late", "#toast")

        await ada.button("Table").tap()
        for label in ("Restart", "Pause", "Invite", "Stand up"):
            await expect(ada.button(label)).to_have_count(0)
        for label in ("Euchre night", "Menu", "People", "Change: Cy", "Ban", "Ban"):
            await ada.button(label).tap()
        await cy.sees("A host has banned you")
        await ada.button("Unban: Cy").tap()
        await ada.press("Escape")
        await ada.button("Back to the table").tap()
        await expect(ada.cards.first).to_be_visible()

        await bo.press("n")
        for label in ("Menu", "Withdraw", "Withdraw"):
            await bo.button(label).tap()
        await bo.sees("Enter again to play from the next round")
        await expect(bo.button("Back to the table")).to_have_count(0)


async def test_partners_are_picked_inside_the_door_and_deleted_chat_leaves(ada, server):
    code = await direct(ada, format="pairs")
    await ada.button("Enter").tap()
    async with entered(server, code, "Bo") as bo:
        await ada.button("Partner: Bo").tap()
        await ada.sees("You are in, with Bo.")
        await bo.ask("chat", text="My secret")
        await ada.sees("Bo: My secret", ".log")
        await bo.ask("forget")
        await expect(ada.page.locator(".log")).not_to_contain_text("My secret")


async def test_the_organiser_puts_every_mistake_right(ada, new_player, server, check):
    async def tap(player, *labels):
        for label in labels:
            await player.button(label).last.tap()

    code = await direct(ada, format="pairs", rounds=2)
    bo = await new_player()
    await knock(bo, code, "Bo")
    async with entered(server, code, "Cy") as cy:
        await bo.sees("2 players so far")
        await cy.ask("enter", partner=next(n for n in (0, 1) if n != cy.event["you"]))
        await tap(bo, "Unpair: Cy")
        await expect(bo.button("Partner: Cy")).to_be_visible()
        await expect(bo.button("Organise")).to_have_count(0)
        await tap(ada, "Change: Cy", "Rename")
        await ada.page.get_by_role("textbox", name="New name").fill("Zoë")
        await tap(ada, "Rename", "Change: Zoë", "Choose their partner", "Bo")
        await bo.sees("You are in, with Zoë.")

        await tap(ada, "Organise", "Change the night")
        await ada.field("Title").fill("Friday")
        await ada.field("Rounds").select_option(label="3 rounds")
        await ada.page.get_by_text("House rules").tap()
        await expect(ada.field("Rules")).to_have_value("standard")
        await check(ada)
        await tap(ada, "Save", "Organise", "Close entries")
        await bo.sees("Pairs: 3 rounds")
        await bo.sees("Friday", "h1")
        assert cy.event["locked"]

        await start(ada)
        await tap(ada, "Watch table 1")
        await ada.sees("Round 1/3, table 1", ".match-name")
        await check(ada)
        await tap(ada, "Back to the night", "Organise")
        await check(ada)
        await tap(ada, "Take back the start", "Take back the start")
        await bo.sees("You are in, with Zoë.")

        await start(ada)
        await cy.release()
        await play_round(bo)
        await tap(ada, "Organise", "Names, partners and scores", "Change: Bo", "Adjust score")
        await ada.field("Change").select_option(label="Take away")
        await ada.field("Points").fill("1.5")
        await ada.field("Reason").fill("=Table talk")
        await check(ada)
        await tap(ada, "Adjust")
        await bo.sees("Zoë, −1½: =Table talk", ".adjustments")
        assert [place for place, *_ in await standings(bo)] == ["1", "1", "–", "–"]
        await check(bo)

        await tap(ada, "Close", "Hold next round")
        await bo.sees("is on hold", ".countdown")
        await expect(bo.button("Resume")).to_have_count(0)
        await ada.open()
        await tap(bo, "Resume", "Home", "Withdraw")
        await until(lambda: sum(player["withdrawn"] for player in cy.event["players"]) == 1)

        await ada.open(f"/t/{code}")
        await tap(ada, "Organise", "End the night", "End the night")
        await ada.sees("Bo", ".podium")
        async with ada.page.expect_download() as download:
            await tap(ada, "Download CSV")
        saved = await asyncio.to_thread(Path(await (await download.value).path()).read_bytes)
        assert saved.startswith(b"\xef\xbb\xbf") and "Zoë" in saved.decode()


async def test_a_second_browser_is_no_second_entrant_and_a_night_is_cancelled(
    ada, new_player, server
):
    code = await direct(ada)
    await ada.button("Enter").tap()
    await ada.sees("1 player so far")
    other = await new_player(viewport={"width": 240, "height": 430})
    await knock(other, code, "Ada")
    await other.sees("Ada", "dialog")
    await ada.sees("1 player so far")
    async with entered(server, code, "Bo"):
        await other.press("Escape")
        await other.page.get_by_role("textbox").fill("Cy")
        await other.button("Just watch").tap()
    await expect(other.button("That's me: Bo")).to_be_visible()
    await expect(other.page.locator(".people li", has_text="Bo")).to_have_count(1)
    await expect(ada.button("That's me: Bo")).to_have_count(0)
    await other.open(f"/t/{code}?tv")
    await other.sees(code, ".link")
    assert await other.page.evaluate(LINES_OF_CODE, code) == 1
    for label in ("Organise", "Cancel the night", "Cancel the night"):
        await ada.button(label).tap()
    await other.sees("Ada cancelled this night.")
    await ada.sees("The night is cancelled.", "#toast")


async def test_a_phone_that_slept_through_a_round_wakes_at_its_next_table(ada, server):
    async with party(server.url, 1, rounds=2, grace=0, **QUICK) as (director,):
        await knock(ada, director.event["code"], "Ada")
        await ada.sees("You are in.")
        asleep = await ada.page.context.new_cdp_session(ada.page)
        await asleep.send("Debugger.enable")
        await asleep.send("Debugger.pause")
        await director.ask("start")
        await until(lambda: director.event["next"])
        await director.ask("begin_round", round=2)
        director.holding = True
        await asleep.detach()
        await ada.sees("Round 2/2", ".match-name")


async def test_duplicate_pairs_with_long_names(ada, new_player, server, check):
    options = QUICK | {"format": "pairs", "duplicate": True, "rounds": 2, "hands": 2}
    async with party(
        server.url, 7, Guest, title="St Bartholomew's autumn social", **options
    ) as goers:
        director, code = goers[0], goers[0].event["code"]
        await ada.open(f"/t/{code}")
        await ada.field("Partner").select_option(label=LONG_NAMES[2])
        await ada.page.get_by_role("textbox").fill("Ada")
        await check(ada)
        await sweep(ada)
        await ada.press("Enter")
        await ada.sees(f"You are in, with {LONG_NAMES[2]}.")
        await check(ada)
        await sweep(ada)

        await director.ask("start")
        await until(lambda: director.state)
        await ada.page.locator(".yours").wait_for()
        await sweep(ada)
        own = next(t["players"] for t in director.event["tables"] if 7 in t["players"])
        await play_round(ada)
        await ada.sees("Round 1 of 2 is over")
        await check(ada)
        await sweep(ada)

        await ada.button("Compare deals").tap()
        await ada.button("Next").tap()
        await ada.sees("Deal 2 of 2")
        for result in (await director.ask("boards"))["boards"][1]["results"]:
            await ada.sees(result["text"], "dialog .own" if result["players"] == own else "dialog")
        await check(ada)
        await sweep(ada)

        await director.ask("begin_round", round=2)
        await play_round(ada)
        await ada.sees("1st", ".podium")
        await check(ada)
        await sweep(ada)
        television = await new_player(viewport=TELEVISION)
        await television.open(f"/t/{code}?tv")
        await television.sees("1st", ".podium")
        await check(television)
        await sweep(television)


async def test_sixty_four_on_a_television_and_in_the_directors_hands(new_player, server, check):
    television, ada = await new_player(viewport=TELEVISION), await new_player(viewport=DESKTOP)
    async with party(server.url, 64, Guest, **QUICK) as goers:
        director, code = goers[0], goers[0].event["code"]
        await television.open(f"/t/{code}?tv")
        await television.sees("64 players so far")
        await check(television)
        await sweep(television)

        goers[-1].holding = True
        await director.ask("start")
        await television.sees("Waiting for table")
        await check(television)
        await goers[-1].release()
        await television.sees("Seats for round 2")
        await sweep(television)
        assert await television.page.locator(".card").count() == 0
        assert {frame["type"] for frame in television.sent} == {"hello", "ping", "qr"}
        assert (await television.stored())["key"] is None
        rows = television.page.locator(".standings tbody tr")
        await expect(rows).to_have_count(64)
        await expect(rows.first).not_to_be_in_viewport()

        await ada.open(f"/t/{code}#key={director.key}&name={director.name}")
        await ada.sees("Round 1 of 12 is over")
        await check(ada)
        await sweep(ada)
        for label in ("Menu", "People"):
            await ada.button(label).tap()
        await check(ada)
        await sweep(ada)


async def test_ending_the_night_now_takes_a_player_from_their_cards_to_the_podium(ada, new_player):
    code = await direct(ada, rounds=3)
    bo = await new_player()
    await knock(bo, code, "Bo")
    await ada.sees("1 player so far")
    await start(ada)
    await play_round(bo)
    after_one = await standings(bo)
    await ada.button("Start round 2").tap()
    await bo.sees("Round 2/3", ".match-name")
    await ada.button("Organise").tap()
    await ada.button("End the night now").tap()
    await ada.sees("round 2 doesn't count", "dialog")
    await ada.button("End the night now").last.tap()
    await bo.sees("Bo", ".podium")
    assert await standings(bo) == after_one
