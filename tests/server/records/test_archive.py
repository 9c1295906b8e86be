"""Who may see which match, on both databases and over the wire."""

import asyncio
import json

import pytest
from msgspec.structs import replace
from sqlalchemy import event

from euchre_protocol.errors import Refused
from euchre_protocol.requests import Forget, GetRecord, GetReplay, GetStats, ListMatches
from euchre_server.records.egn.read import read_egn
from tests.server.records.matches import ADA, BO, HAZEL, OTIS, exported, play, store
from tests.support.wire import Client, create_table, new_key, play_out

A, B = "AAAA2222", "BBBB3333"


async def refusal(answer):
    with pytest.raises(Refused) as refused:
        await answer
    return refused.value.code


async def test_matches_are_listed_newest_first_from_the_players_own_seat(database, ask):
    older = await store(database, play(seed=1, code=B, players=(BO, ADA, HAZEL, OTIS)))
    newer = await store(database, play(seed=2))
    await store(database, play(seed=3, number=2, stop=30))
    listed = (await ask("ada", ListMatches)).matches
    assert [(m.table, m.match, m.you) for m in listed] == [(A, 1, 0), (B, 1, 1)]
    assert [m.score for m in listed] == [newer.fold().score, older.fold().score]
    assert (await ask("cy", ListMatches)).matches == ()


async def test_a_record_is_of_the_table_that_is_asked_or_else_the_latest(database, ask):
    first = await store(database, play(seed=1))
    second = await store(database, play(seed=2, number=2))
    latest = await store(database, play(seed=3, code=B))
    assert (await ask("ada", GetRecord)).egn == exported(latest)
    assert (await ask("ada", GetRecord, here=A)).egn == exported(second)
    assert (await ask("ada", GetRecord, here=A, match=1)).egn == exported(first)
    assert (await ask("ada", GetRecord, here=B, table="aaaa-2222")).egn == exported(second)


async def test_only_its_players_get_a_match_and_only_once_it_is_over(database, ask):
    await store(database, play())
    await store(database, replace(play(number=2, stop=30), status="abandoned"))
    await store(database, play(number=3, stop=30, players=(ADA, BO, HAZEL, OTIS)))
    for kind in (GetRecord, GetReplay):
        assert await refusal(ask("ada", kind, here=A)) == "not_now"
        assert await refusal(ask("ada", kind, here=A, match=2)) == "not_now"
        assert await refusal(ask("ada", kind, here=A, match=4)) == "not_now"
        assert await refusal(ask("bo", kind, here=A, match=1)) == "not_seated"
        assert await refusal(ask("bo", kind)) == "not_now"
        assert await refusal(ask("ada", kind, table="'; --\0")) == "no_such_table"
        assert await refusal(ask("a stranger", kind, table=A)) == "no_such_table"


async def test_a_replay_has_every_hand_face_up_after_every_move(database, ask):
    log = await store(database, play(players=(HAZEL, OTIS, ADA, BO)))
    replay = (await ask("ada", GetReplay)).replay
    assert (replay.you, replay.names) == (2, ("Hazel", "Otis", "Ada", "Bo"))
    assert [f.cards for f in replay.frames] == [match.hand.cards for _, match in log.steps()]
    moves = [(f.seat, f.action) for f in replay.frames if f.action]
    assert moves == [(move.seat, move.action) for move in log.moves]
    assert replay.frames[-1].match.over and not any(f.match.legal for f in replay.frames)


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
async def test_no_request_scans_a_whole_table(database, ask):
    await store(database, play(players=(ADA, BO, HAZEL, OTIS)))
    await store(database, play(code=B))
    await store(database, play(code=B, number=2))
    ran = []
    for engine in (database._reader, database._writer):
        event.listen(engine.sync_engine, "before_cursor_execute", lambda *a: ran.append(a[2:4]))
    for kind in (ListMatches, GetStats, GetRecord, Forget):
        await ask("ada", kind)
    queries = [query for query in ran if query[0].startswith(("SELECT", "UPDATE", "DELETE"))]
    async with database.reading() as connection:
        for sql, values in queries:
            plan = await connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", values)
            assert not [step for step in plan if step.detail.startswith("SCAN")], sql
    assert len(queries) > 20


async def test_a_match_played_over_the_wire_comes_back_as_it_was_played(server):
    key = new_key()
    code = await create_table(server.url, key, rules={"target": 3}, pace="instant", level="easy")
    async with (
        await Client.open(server.url, code, key=key) as ada,
        await Client.open(server.url, code, name="Bo") as watcher,
    ):
        await ada.ok("sit")
        await ada.ok("seat_bot", seat=2, level="easy")
        assert await ada.refusal("record") == "not_now"
        await ada.ok("start")
        assert await ada.refusal("record") == "not_now"
        await play_out(ada)
        assert await watcher.refusal("record") == "not_seated"
        egn, stats = await asyncio.gather(ada.ok("record"), ada.ok("stats"))
        last = list(read_egn(json.dumps(egn["egn"]).encode()).endings())[-1].match
        assert (list(last.score), last.over) == (ada.match["score"], True)
        assert stats["stats"]["hands"] == ada.hand["number"]
        assert list(stats["stats"]["by_opponents"]) == ["easy"]
