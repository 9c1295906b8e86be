"""What one address does with its connections is not felt by the others."""

import asyncio
import resource
import socket
from contextlib import ExitStack
from functools import partial
from itertools import count

import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.frames import Frame, Opcode

from euchre_server import scheduler, server
from euchre_server.net.limits import rates
from euchre_server.net.sockets import open_sockets
from tests.support.room import Room
from tests.support.wire import Client

ELSEWHERE = {"local_addr": ("127.0.0.2", 0)}


async def status_of(room, path):
    reader, writer = await asyncio.open_connection("127.0.0.1", room.server.port)
    writer.write(f"GET {path} HTTP/1.1\r\nHost: here\r\n\r\n".encode())
    line = await reader.readline()
    writer.close()
    return int(line.split()[1])


async def test_connections_over_the_limit_hold_few_files_and_are_logged_once(
    tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr(rates, "SOCKETS_AN_ADDRESS", 5)
    async with Room(tmp_path / "room.db", limits=True) as room:
        with ExitStack() as silent:
            before = psutil.Process().num_fds()
            for _ in range(200):
                silent.enter_context(socket.create_connection(("127.0.0.1", room.server.port)))
            assert await status_of(room, "/") == 429
            assert await status_of(room, "/healthz") == 200
            await (await room.lobby(**ELSEWHERE)).ok("history")
            held = psutil.Process().num_fds() - before - 200
            assert held < 5 + rates.MOST_TURNED_AWAY + 20
    assert caplog.text.count("Refusing connections") == 1


async def test_a_full_server_refuses_newcomers_and_serves_those_it_has(
    tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr(open_sockets, "most_sockets", lambda: 3)
    async with Room(tmp_path / "room.db") as room:
        first, *_ = [await room.lobby() for _ in range(3)]
        with pytest.raises(InvalidStatus, match="503"):
            await room.lobby(**ELSEWHERE)
        assert await status_of(room, "/healthz") == 200
        await first.ok("history")
    assert "ulimit" in caplog.text


@pytest.mark.parametrize(
    ("files", "most"), [(256, 128), (1024, 864), (resource.RLIM_INFINITY, 2**20)]
)
def test_some_files_are_kept_in_reserve(monkeypatch, files, most):
    monkeypatch.setattr(resource, "getrlimit", lambda _: (files, files))
    assert rates.most_sockets() == most


@pytest.mark.parametrize("address", [{}, ELSEWHERE], ids=["the same address", "another"])
async def test_a_request_overtakes_a_flood_that_came_before_it(tmp_path, monkeypatch, address):
    # Every step costs the same. By a real clock, one stall in Ada's would make her the busiest.
    now = count(step=0.0001).__next__
    monkeypatch.setattr(server, "Scheduler", partial(scheduler.Scheduler, now=now))
    monkeypatch.setattr(scheduler, "ADDRESS_BURST", 0)  # All is read in turns.
    async with Room(tmp_path / "room.db", limits=True) as room:
        ada = await room.lobby(**address)
        await ada.catch_up()
        flooders = [await Client.open(room.url) for _ in range(20)]
        room.clients += flooders
        for flooder in flooders:
            await flooder.catch_up()
            flooder.messages.clear()
        ping = Frame(Opcode.TEXT, b'{"type":"ping","id":1}').serialize(mask=True)
        for flooder in flooders:
            flooder.socket.transport.write(ping * 90)
        await ada.catch_up()
        assert sum(len(flooder.messages) for flooder in flooders) < 90
        for flooder in flooders:
            await flooder.until(lambda flooder=flooder: len(flooder.messages) == 90)
