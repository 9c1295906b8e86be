import asyncio
from collections import Counter

import pytest

from euchre_server.net.limits import rates
from tests.server.live.club.members import ask, come, finish, four, play_now, seated, seek
from tests.support.club import shorten_play_now
from tests.support.room import NAMES, Room
from tests.support.wire import new_key


async def test_four_strangers_start_by_themselves_and_nobody_is_in_charge(room):
    room.hello = {"words": True}
    ada = await play_now(room, "Ada")
    assert ada.state["words"]["group"]["awaited"] == "Waiting for 3 more players."
    assert (ada.table["status"], ada.table["starts_in"]) == ("waiting", 20)
    people = [ada] + [await play_now(room, name) for name in NAMES[1:]]
    assert (ada.table["status"], seated(ada)) == ("playing", list(NAMES))
    assert ada.table["host_name"] is None and not any(p.table["host"] for p in people)
    turn = ada.match["turn"]
    for kind, fields in {
        "restart": {"turn": turn},
        "abandon": {"turn": turn},
        "remove": {"seat": 0},
        "ban": {"name": "Bo"},
        "configure": {"pace": "fast"},
    }.items():
        assert await ada.refusal(kind, **fields) == "not_host" and kind not in ada.table["may"]
    assert await ada.refusal("pause") == "not_now"
    await room.wait(30)
    assert ada.match["turn"] > turn


async def test_bots_fill_in_after_twenty_seconds_and_a_latecomer_takes_a_chair(room):
    ada = await play_now(room, "Ada")
    await room.wait(15)
    await play_now(room, "Bo")
    await room.wait(4.9)
    assert ada.table["status"] == "waiting"
    await room.wait(0.1)
    assert (ada.table["status"], seated(ada)) == ("playing", ["Ada", "Bo"])
    assert await seek(room, new_key(), rated=True) != ada.table["code"]
    cy = await play_now(room, "Cy")
    assert cy.table["code"] == ada.table["code"] and cy.table["joining"] is not None
    await cy.ok("stand")
    await ada.ok("leave")
    assert await seek(room, ada.key) != ada.table["code"]


async def test_those_who_are_there_can_agree_to_start(room):
    ada, bo = await play_now(room, "Ada"), await play_now(room, "Bo")
    assert await (await room.join("Eve")).refusal("ready") == "not_seated"
    await ada.ok("ready")
    await ada.ok("ready", on=False)
    await bo.ok("ready")
    await room.settle()
    assert ada.table["status"] == "waiting"
    await ada.ok("ready")
    await room.settle()
    assert ada.table["status"] == "playing"


async def test_a_seat_is_held_for_ten_seconds(room):
    keys = [new_key() for _ in range(4)]
    (code,) = {await seek(room, key) for key in keys}
    eve = await come(room, code, "Eve")
    assert await eve.refusal("sit") == "seat_taken" and eve.table["play_now"]["held"] == 4
    ada = await come(room, code, "Ada", keys[0])
    await ada.ok("cut", seal=ada.table["seal"], text="mine")
    await ada.ok("sit")
    await room.wait(10)
    assert eve.table["play_now"]["held"] == 0
    await eve.ok("sit")
    assert await seek(room, new_key()) == code


async def test_nobody_is_seated_twice(room):
    ada = await play_now(room, "Ada")
    first = ada.table["code"]
    assert await seek(room, ada.key) == first
    rated = await play_now(room, "Ada", ada.key, rated=True)
    assert rated.table["code"] != first and ada.table["you"] is None
    await rated.ok("ready")
    await room.settle()
    assert await ada.refusal("sit") == "not_now"
    assert await seek(room, ada.key) == rated.table["code"]


async def test_news_written_from_the_lobby_during_a_welcome_is_told_once(room, monkeypatch):
    ada = await play_now(room, "Ada")
    store = room.server._rooms.services.store
    news_for = store.news_for

    async def after_ada_has_left(*arguments):
        monkeypatch.setattr(store, "news_for", news_for)
        await seek(room, ada.key, rated=True)
        return await news_for(*arguments)

    monkeypatch.setattr(store, "news_for", after_ada_has_left)
    bo = await come(room, ada.table["code"], "Bo")
    await room.settle()
    told = [item["text"] for news in bo.received("news") for item in news["items"]]
    assert told.count("Ada left the table.") == 1


async def test_nobody_is_sent_to_join_someone_who_has_gone(room):
    ada, bo = await play_now(room, "Ada"), await play_now(room, "Bo")
    await room.leave(bo)
    await room.wait(9)
    assert seated(ada) == ["Ada", "Bo"]
    await room.wait(1)
    assert seated(ada) == ["Ada"]
    await room.leave(ada)
    assert await seek(room, new_key()) != ada.table["code"]
    back = await come(room, ada.table["code"], "Ada", ada.key)
    await room.wait(10)
    assert (back.table["status"], seated(back)) == ("playing", ["Ada"])


async def test_a_crowd_on_two_nodes_is_seated_four_to_a_table(location):
    async with Room(location) as room, Room(location, seed=2) as other:
        keys = [new_key() for _ in range(18)]
        asked = [(key, node) for key in keys for node in (room, other)]
        codes = await asyncio.gather(*(seek(node, key) for key, node in asked))
        given = dict.fromkeys(zip((key for key, _ in asked), codes, strict=True))
        assert len(given) == len(keys)
        assert sorted(Counter(code for _, code in given).values()) == [2, 4, 4, 4, 4]
        people = [await come(room, code, f"P{n}", key) for n, (key, code) in enumerate(given)]
        await asyncio.gather(*(person.ok("sit") for person in people))
        await room.settle()
        assert Counter(p.table["status"] for p in people) == {"playing": 16, "waiting": 2}


async def test_partners_are_drawn_and_the_same_company_is_offered_again(room, monkeypatch):
    shorten_play_now(monkeypatch)
    people, partners = await four(room), set()
    ada = people[0]
    for number in range(1, 4):
        partners.add(ada.table["seats"][(ada.table["you"] + 2) % 4]["name"])
        await finish(room, people)
        for person in people:
            assert (ada.table["match_number"], ada.table["status"]) == (number, "finished")
            await person.ok("rematch", turn=person.match["turn"])
        await room.settle()
    assert len(partners) > 1
    await finish(room, people)
    assert await seek(room, new_key()) != ada.table["code"]
    await room.wait(1)
    for person in people[:2]:
        await person.ok("rematch", turn=person.match["turn"])
    await people[2].ok("leave")
    await play_now(room, "Eve")
    await room.wait(20)
    assert (ada.table["status"], seated(ada)) == ("playing", ["Ada", "Bo", "Eve"])


@pytest.mark.parametrize("rated", [False, True])
async def test_a_rematch_with_bots_waits_for_people_only_if_it_is_rated(room, monkeypatch, rated):
    shorten_play_now(monkeypatch)
    ada = await play_now(room, "Ada", rated=rated)
    await ada.ok("ready")
    await finish(room, [ada])
    await ada.ok("rematch", turn=ada.match["turn"])
    await room.settle()
    assert (ada.table["match_number"], ada.table["starts_in"]) == ((1, 20) if rated else (2, None))


async def test_seeking_counts_against_an_addresss_new_tables(tmp_path, monkeypatch):
    monkeypatch.setattr(rates, "NEW_TABLES", rates.Rate(1, 0))
    async with Room(tmp_path / "limited.db", limits=True) as room:
        answers = [await ask(room, new_key(), "seek") for _ in range(5)]
        assert [answer.get("code") for answer in answers] == [*[None] * 4, "rate_limited"]
        assert (await ask(room, new_key(), "seek", rate=True))["code"] == "bad_message"
