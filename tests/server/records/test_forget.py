"""Deleting one player's history, and nobody else's."""

from msgspec.structs import replace
from sqlalchemy import select

from euchre_protocol.requests import Forget, GetRecord, GetStats, ListMatches
from euchre_server.store.reading import read_log, read_lost, read_setup
from euchre_server.store.schema import metadata
from tests.server.records.matches import ADA, BO, HAZEL, OTIS, play, store

A, B = "AAAA2222", "BBBB3333"


async def everything_in(database):
    async with database.reading() as connection:
        tables = metadata.sorted_tables
        return [row for table in tables for row in await connection.execute(select(table))]


async def disowned(database):
    async with database.reading() as connection:
        return A in await read_lost(connection, {A: 1})


async def test_a_players_own_tables_go_altogether(database, ask):
    await store(database, replace(play(stop=9), status="abandoned"))
    await store(database, play(number=2))
    await store(database, play(code=B))
    assert (await ask("ada", GetStats)).stats.hands
    assert (await ask("ada", Forget)).forgotten == 2
    assert await everything_in(database) == []
    assert (await ask("ada", GetStats)).stats.hands == 0
    assert (await ask("ada", Forget)).forgotten == 0


async def test_a_shared_match_stays_the_others_with_no_trace_of_the_player(database, ask):
    await store(database, play(players=(BO, ADA, HAZEL, OTIS)))
    stats, deals = (await ask("bo", GetStats)).stats, (await ask("bo", GetRecord)).egn["deals"]
    assert (await ask("ada", Forget)).forgotten == 1
    assert (await ask("ada", ListMatches)).matches == ()
    assert "ada" not in repr(await everything_in(database)).lower()
    assert (await ask("bo", GetStats)).stats == stats
    egn = (await ask("bo", GetRecord)).egn
    assert (egn["deals"], egn["metadata"]["players"][:2]) == (deals, ["Bo", "Anonymous"])
    assert await disowned(database)


async def test_an_unfinished_match_goes_on_undisturbed(database, ask):
    await store(database, play())
    live = await store(database, play(number=2, stop=40))
    assert (await ask("ada", Forget)).forgotten == 1
    async with database.reading() as connection:
        assert await read_log(connection, A, 1) is None
        assert await read_log(connection, A, 2) == live
    assert not await disowned(database)


async def test_the_table_that_asks_keeps_its_seat_for_a_rematch(database, ask):
    log = await store(database, play())
    assert (await ask("ada", Forget, here=A)).forgotten == 1
    assert (await ask("ada", ListMatches)).matches == ()
    async with database.reading() as connection:
        assert (await read_setup(connection, A)).seat_of("ada") == 0
        assert (await read_log(connection, A, 1)).fold() == log.fold()
