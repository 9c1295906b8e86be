"""A real server, under load, is killed or told to stop."""

import asyncio
import signal
import sqlite3
from contextlib import closing

import pytest

from euchre_protocol.messages import Closed
from tests.faults.inspection import check_file, check_stopped
from tests.faults.killing import kill_repeatedly


async def test_kill_9_loses_no_acknowledged_move(process, load):
    checked = [moves async for _, moves in kill_repeatedly(process, load, kills=3)]
    assert 0 < checked[0] < checked[1] < checked[2]


async def test_the_check_notices_a_lost_move(process, load):
    process.kill()
    lost = load.acknowledged[0]
    with closing(sqlite3.connect(process.db)) as sql, sql:
        sql.execute("DELETE FROM moves WHERE code = ? AND turn = ?", lost[:2])
    with pytest.raises(AssertionError, match="is stored as None"):
        check_file(process.db, load.acknowledged)


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_drains_tells_every_player_and_exits_0(process, load, how):
    await load.until_every_table_moves(times=10)
    load.server_up.clear()
    assert await asyncio.to_thread(process.stop, how) == 0
    await load.until_all_are_cut_off()

    assert len(load.goodbyes) == 4 * len(load.keys)
    assert {code for code, _ in load.goodbyes} == {Closed.RESTARTING}
    assert all("The server is stopping" in notice for _, notice in load.goodbyes)
    await check_stopped(process.db, load)
    with closing(sqlite3.connect(process.db)) as sql:
        (stored,) = sql.execute("SELECT count(*) FROM moves").fetchone()
    assert stored == len(load.acknowledged), "a stored move went unanswered"

    process.start()
    load.server_up.set()
    await load.until_every_table_moves(times=2)
    assert "Traceback" not in process.log
