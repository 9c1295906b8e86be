import pytest

from euchre_protocol.errors import EuchreError
from euchre_server.server import PortInUse, Server, ServerOptions
from tests.server.net.http.test_pages import fetch
from tests.server.tables.friends import SHORT, finish
from tests.support.programs import free_port
from tests.support.room import Room


async def test_a_port_in_use_is_one_clear_line(server, tmp_path):
    with pytest.raises(PortInUse, match=f"Port {server.port} is in use"):
        await Server(ServerOptions(db=tmp_path / "other.db", port=server.port)).__aenter__()


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ({"public_url": "cards.example"}, "not an address"),
        ({"allowed_origins": ("ftp://x",)}, "not an address"),
        ({"trusted_proxies": ("proxy",)}, "trusted proxy"),
        ({"port": 70_000}, "Can't listen"),
    ],
)
async def test_a_bad_option_is_refused_by_name(tmp_path, option, cause):
    with pytest.raises(EuchreError, match=cause):
        await Server(ServerOptions(db=tmp_path / "other.db", **option)).__aenter__()


async def test_invites_begin_with_the_public_url(room):
    room.server.public_url = "https://cards.example/"
    ada, _ = await room.table(seats=(0, 1))
    assert ada.table["invite"] == f"https://cards.example/t/{room.code}"
    assert room.server.others_connected(ada.key) == 1


async def test_metrics_are_off_by_default(server):
    assert (await fetch(server.port, "/metrics")).status == 404


async def test_metrics_name_no_room_person_or_shuffle(tmp_path):
    port = free_port()
    async with Room(tmp_path / "room.db", metrics_port=port) as room:
        (ada,) = await room.table(seats=(0,), rules=SHORT)
        await finish(room, [ada])
        metrics = (await fetch(port, "/metrics")).body.decode()
    private = (room.code, "Ada", ada.key, ada.match["fair"]["seal"], ada.match["fair"]["secret"])
    assert [text for text in private if text in metrics] == []


async def test_metrics_count_tables_sockets_moves_commits_and_bots(tmp_path):
    port = free_port()
    async with Room(tmp_path / "room.db", metrics_port=port) as room:
        (ada,) = await room.table(seats=(0,))
        await ada.act()
        await ada.refusal("start")
        await room.settle()
        lines = (await fetch(port, "/metrics")).body.decode().splitlines()
    figures = dict(line.rsplit(" ", 1) for line in lines if not line.startswith("#"))
    assert figures["euchre_tables"] == figures["euchre_sockets"] == "1.0"
    assert figures["euchre_move_seconds_count"] == "1.0"
    assert figures['euchre_refusals_total{code="not_now"}'] == "1.0"
    assert float(figures["euchre_commit_batch_size_sum"]) >= 5
    assert float(figures['euchre_bot_seconds_count{level="normal"}']) >= 1
