"""A database written by any release opens whole in this one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from euchre_server.store.migrate import REVISIONS
from tests.support.room import Room

RELEASED = Path(__file__).parent / "released"


def includes(new, old):
    """Later releases may add fields."""
    if isinstance(old, dict):
        return all(includes(new[name], value) for name, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(includes, new, old))
    return new == old


@pytest.mark.parametrize("revision", REVISIONS)
async def test_its_finished_match_is_remembered_and_its_unfinished_one_goes_on(tmp_path, revision):
    stored = json.loads((RELEASED / f"{revision}.json").read_text())
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript((RELEASED / f"{revision}.sql").read_text())
    async with Room(tmp_path / "old.db") as room:
        room.code = stored["code"]
        ada = await room.join(stored["name"], stored["key"])
        assert includes(ada.match, stored["match"])
        await ada.act()
        replay = (await ada.ok("replay", match=1))["replay"]
        assert replay["frames"][-1]["match"]["score"] == stored["finished_score"]
