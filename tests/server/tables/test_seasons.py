"""A tally's seasons, striking a match out of it, and which matches count."""

from tests.server.store.test_released import restore
from tests.server.tables.friends import SHORT, finish, gather, play_again, tally_of
from tests.support.room import Room

WEEK = 7 * 24 * 3600


async def figures(client, **fields):
    answer = await client.ok("tally", **fields)
    return [answer[part] for part in ("tally", "tonight", "partnerships")]


async def test_a_match_is_struck_out_and_put_back_and_that_survives_a_restart(room):
    ada, bo, *_ = people = await gather(room, waiting=(), title="Thursday")
    await finish(room, people)
    after_one = await figures(ada)
    await play_again(room, ada)
    assert await ada.refusal("void", match=2) == await ada.refusal("void", match=9) == "not_now"
    await finish(room, people)
    after_two = await figures(ada)
    assert await bo.refusal("void", match=2) == await bo.refusal("new_season") == "not_host"
    for _ in range(2):
        await ada.ok("void", match=2)
    await room.settle()
    assert bo.heard.count("Ada struck match 2 out of the tally.") == 1
    assert bo.table["tally"]["all_time"] == after_one[0]
    await room.restart()
    ada = await room.rejoin(ada)
    assert await figures(ada) == after_one
    recent = (await ada.ok("tally", recent=True))["recent"]
    assert [(past["match"], past["void"]) for past in recent] == [(2, True), (1, False)]
    assert "Ada and Cy" in recent[1]["text"]
    await ada.ok("void", match=2, on=False)
    assert await figures(ada) == after_two


async def test_last_weeks_match_comes_off_the_season_and_not_off_tonight(room):
    people = await gather(room, waiting=(), title="Thursday")
    await finish(room, people)
    await room.restart()
    room.clock.jump(WEEK)
    ada, *_ = people = [await room.rejoin(person) for person in people]
    await play_again(room, ada)
    await finish(room, people)
    tonight = await tally_of(ada, "tonight")
    await ada.ok("void", match=1)
    assert await tally_of(ada) == await tally_of(ada, "tonight") == tonight != {}


async def test_a_closed_season_has_its_champions_and_can_still_be_put_right(room):
    ada, bo, *_ = people = await gather(room, waiting=(), title="Thursday")
    await finish(room, people)
    first, _, pairs = await figures(ada)
    await play_again(room, ada)
    await ada.ok("new_season")
    assert await figures(ada) == [[], [], []]
    await finish(room, people)
    assert {played for played, _, _ in (await tally_of(ada)).values()} == {1}
    assert await figures(bo, season=1) == [first, [], pairs]
    assert await bo.refusal("tally", season=3) == "bad_message"
    answer, winners = await bo.ok("tally"), sorted(row["name"] for row in first if row["won"])
    assert answer["seasons"] == 2 and bo.table["tally"]["champions"] == answer["champions"]
    assert [(each["season"], each["names"]) for each in answer["champions"]] == [(1, winners)]

    second = await figures(ada)
    await ada.ok("void", match=1)
    assert (await figures(ada, season=1), await figures(ada)) == ([[], [], []], second)
    assert (await ada.ok("tally"))["champions"] == []
    await ada.ok("void", match=1, on=False)
    await room.leave(bo)
    await (await room.lobby(bo.key)).ok("forget")
    await room.settle()
    assert "Bo" not in str(await ada.ok("tally", season=1, recent=True))


async def test_a_match_comes_off_the_row_of_whoever_claimed_or_merged_it(room):
    ada, bo, cy, _ = people = await gather(room, waiting=(), title="Thursday")
    await finish(room, people)
    for person in (bo, cy):
        await room.leave(person)
    phone = await room.join("Bo")
    await phone.ok("claim", name="Bo")
    await room.settle()
    await ada.ok("allow", claim=ada.table["claims"][0]["id"])
    laptop = await room.join("Cyd")
    await (await room.lobby(laptop.key)).ok("add_key", key=cy.key, merge=True)
    await room.wait(3)
    whole = await tally_of(ada)
    await ada.ok("void", match=1)
    assert len(whole) == 4 and await figures(ada) == [[], [], []]
    await ada.ok("void", match=1, on=False)
    assert await tally_of(ada) == whole


async def test_striking_out_a_match_brings_nobody_back_who_asked_to_be_forgotten(room):
    ada, bo, *_ = people = await gather(room, waiting=(), title="Thursday")
    await finish(room, people)
    await room.leave(bo)
    await (await room.lobby(bo.key)).ok("forget")
    await room.settle()
    without_bo = await figures(ada)
    await ada.ok("void", match=1)
    assert await figures(ada) == [[], [], []]
    await ada.ok("void", match=1, on=False)
    assert await figures(ada) == without_bo
    assert (await tally_of(ada)).keys() == {"Ada", "Anonymous", "Cy", "Di"}


async def test_beating_bots_alone_raises_nothing_and_so_nothing_comes_off(room):
    (ada,) = await room.table((0,), rules=SHORT, title="Thursday")
    await finish(room, [ada])
    assert await tally_of(ada) == {} and not ada.table["new_evening"]
    bo = await room.join("Bo")
    await bo.ok("sit", seat=1)
    await play_again(room, ada)
    await finish(room, [ada, bo])
    both = await tally_of(ada)
    await ada.ok("void", match=1)
    assert await tally_of(ada) == both and both["Ada"][0] == both["Bo"][0] == 1
    assert [past["match"] for past in (await ada.ok("tally", recent=True))["recent"]] == [2]


async def test_a_match_that_a_release_stored_can_be_struck_out(tmp_path):
    stored = await restore("0001", tmp_path / "old.db", tmp_path)
    async with Room(tmp_path / "old.db") as room:
        room.code = stored["code"]
        ada = await room.join(stored["name"], stored["key"])
        (past,) = (await ada.ok("tally", recent=True))["recent"]
        await ada.ok("void", match=past["match"])
        assert await tally_of(ada) == {}
