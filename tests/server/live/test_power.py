"""Power is given. Arriving first, or staying last, gives nobody what is someone else's."""

from tests.server.tables.friends import SHORT, finish, gather, play_again, seated, tally_of

A_WEEK = 7 * 24 * 3600


async def deserted(room, *, finished):
    """Last week's four, and a stranger who is now acting as host."""
    regulars = await gather(room, [], title="Thursday")
    if finished:
        await finish(room, regulars)
    await room.restart()
    room.clock.jump(A_WEEK)
    stranger = await room.join("Mal")
    await stranger.ok("line_up")
    await room.wait(2)
    assert (stranger.table["host"], stranger.table["acting"]) == (True, True)
    return regulars, stranger


async def test_a_stranger_at_an_empty_table_may_only_run_a_game(room):
    (_, bo, *_), mal = await deserted(room, finished=True)
    for kind, fields in [
        ("ban", {"name": "Bo"}),
        ("unban", {"name": "Bo"}),
        ("trust", {"name": "Mal"}),
        ("configure", {"private": True}),
        ("configure", {"locked": True}),
        ("configure", {"title": None}),
    ]:
        assert await mal.refusal(kind, **fields) == "not_host", fields
    accomplice = await room.join("Bo")
    await accomplice.ok("claim", name="Bo")
    await mal.ok("allow", claim=accomplice.table["claims"][0]["id"])
    await mal.ok("configure", pace="instant")
    await mal.ok("start")
    await finish(room, [mal, accomplice])
    assert seated(mal)[1] == "Bo 2"
    await (third := await room.join("Cy")).ok("claim", name="Cy")
    assert await mal.refusal("allow", claim=third.table["claims"][0]["id"]) == "not_host"
    assert await mal.refusal("tally") == "not_seated"
    assert await mal.refusal("replay", match=1) == "not_seated"
    await (await room.lobby(accomplice.key)).ok("forget")
    tally = await tally_of(bo := await room.rejoin(bo))
    assert (bo.table["host"], bo.table["acting"], mal.table["host"]) == (True, True, False)
    assert {name: row[0] for name, row in tally.items()} == dict.fromkeys(
        ["Ada", "Bo", "Cy", "Di"], 1
    )


async def test_an_unfinished_match_waits_for_the_people_whose_it_is(room):
    (_, bo, *_), mal = await deserted(room, finished=False)
    turn, accomplice = mal.match["turn"], await room.join("Bo")
    await accomplice.ok("claim", seat=1)
    for kind, fields in [
        ("allow", {"claim": accomplice.table["claims"][0]["id"]}),
        ("resume", {}),
        ("cover", {"seat": 1}),
        ("remove", {"seat": 1}),
        ("restart", {"turn": turn}),
        ("abandon", {"turn": turn}),
        ("configure", {"grace": 0}),
    ]:
        assert await mal.refusal(kind, **fields) in ("not_host", "not_seated"), kind
    await room.wait(600)
    back = await room.rejoin(bo)
    assert (back.match["turn"], back.hand["cards"]) == (turn, bo.hand["cards"])
    assert accomplice.hand["cards"] == mal.hand["cards"] == []


async def test_an_acting_host_can_resume_their_own_match_after_standing_up(room):
    ada, bo = await room.table((0, 1), pace="manual")
    await ada.ok("stand")
    await ada.ok("leave")
    await room.leave(ada)
    await bo.ok("pause")
    await bo.ok("stand")
    eve = await room.join("Eve")
    assert (bo.table["acting"], bo.table["you"], bo.table["status"]) == (True, None, "paused")
    assert await eve.refusal("resume") == "not_seated"
    await bo.ok("resume")
    await room.settle()
    assert eve.table["status"] == "playing"


async def test_a_cohost_lasts_and_may_do_all_but_what_is_the_creators(room):
    ada, bo, cy = await room.table((0, 1, 2), start=False, title="Thursday")
    await ada.ok("trust", name="Bo")
    await room.restart()
    bo, cy = await room.rejoin(bo), await room.rejoin(cy)
    await bo.ok("configure", locked=True)
    assert await bo.refusal("trust", name="Cy") == "not_host"
    assert await bo.refusal("configure", title="Mine") == "not_host"
    assert await bo.refusal("ban", name="Ada") == "not_now"
    await bo.ok("ban", name="Cy")
    await (await room.rejoin(ada)).ok("trust", name="Bo", on=False)
    assert await bo.refusal("unban", name="Cy") == "not_host"


async def test_hosting_brings_full_power_only_from_someone_who_has_it(room):
    ada, bo, cy = await room.table((0, 1, 2), start=False)
    await ada.ok("make_host", seat=1)
    await bo.ok("configure", locked=True)
    await ada.ok("stand")
    await bo.ok("leave")
    await room.leave(bo)
    assert (cy.table["host"], cy.table["acting"]) == (True, True)
    bo = await room.rejoin(bo)
    await cy.ok("make_host", seat=1)
    assert await bo.refusal("configure", locked=False) == "not_host"


async def test_a_host_lets_one_person_in_and_the_table_stays_private(room):
    ada, bo = await room.table((0, 1), rules=SHORT)
    await ada.ok("configure", private=True)
    eve, flo, gus = [await room.join(name) for name in ("Eve", "Flo", "Gus")]
    for person in (eve, flo):
        await person.ok("knock")
    assert await bo.refusal("let_in", name="Eve") == "not_host"
    await ada.ok("let_in", name="Eve")
    await ada.ok("let_in", name="Flo", on=False)
    await room.restart()
    outside = [(await room.rejoin(person)).table["outside"] for person in (eve, flo, gus)]
    assert outside == [False, True, True]


async def test_everyone_is_told_when_a_player_is_removed(room):
    ada, bo, cy = await room.table((0, 1, 2))
    watcher = await room.join()
    await ada.ok("remove", seat=1)
    await room.settle()
    assert all("removed" in " ".join(person.heard) for person in (ada, bo, cy, watcher))


async def test_the_line_and_watchers_keep_the_chat_that_they_were_there_for(room):
    ada, *_ = await room.table(rules=SHORT)
    await ada.ok("chat", text="Before")
    waiter, watcher = await room.join("Eve"), await room.join("Flo")
    await waiter.ok("line_up")
    await ada.ok("chat", text="After")
    await room.restart()
    for person in (waiter, watcher):
        news = (await room.rejoin(person)).news
        assert [item["text"] for item in news if item["kind"] == "chat"] == ["After"]


async def test_going_offline_between_matches_skips_no_turn_to_sit_out(room):
    people, played = await gather(room, title="Thursday"), []
    host = people[0]
    for _ in range(6):
        played += seated(host)
        await finish(room, people)
        await room.leave(people[1])
        await room.wait(120)
        people[1] = await room.rejoin(people[1])
        await people[1].ok("line_up")
        await play_again(room, host)
    assert {played.count(person.name) for person in people} == {4}
