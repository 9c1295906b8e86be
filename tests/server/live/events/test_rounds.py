import csv
import io

import msgspec
import pytest

from euchre_protocol.events import EventState
from euchre_protocol.words.sentences.events import event_words
from tests.server.live.events.evening import seen
from tests.support.night import check_against_sheets, create_event, party, until
from tests.support.wire import new_key


@pytest.mark.parametrize(
    ("format", "duplicate", "rounds"),
    [("progressive", False, 3), ("progressive", True, 2), ("pairs", False, 2), ("pairs", True, 2)],
)
async def test_a_night_of_nine_adds_up(server, format, duplicate, rounds):
    options = {"format": format, "duplicate": duplicate, "rounds": rounds, "hands": 2}
    async with party(server.url, 10 if format == "pairs" else 9, **options) as people:
        await people[0].ask("start")
        await until(lambda: all(person.event["status"] == "finished" for person in people))
        assert [player["kind"] for player in people[0].event["players"]][10:] == ["bot"] * 2
        await check_against_sheets(people, duplicate=duplicate)


async def test_each_viewer_is_sent_the_words_that_they_would_make_of_their_own_view(evening):
    people = await evening.open(4)
    viewers = [await evening.rejoin(who, words=True) for who in people]
    viewers.append(await evening.join(words=True))
    await evening.play(people)
    for viewer in viewers:
        assert seen(viewer)["words"]["places"] == ["1", "1", "3", "3"]
        for message in viewer.received("event"):
            night = msgspec.convert(message, EventState)
            assert night.words == event_words(night)


async def test_a_break_shows_the_standings_the_next_seats_and_a_countdown(evening, room):
    ada, *_ = people = await evening.open(4, break_seconds=30)
    first = seen(ada)
    assert (first["status"], first["round"], first["rounds"]) == ("playing", 1, 3)
    (seated, *_) = await evening.play(people)
    assert seated.table["event"] == evening.code and not seated.table["host"]

    now = seen(await evening.rejoin(ada, words=True))
    score, (table,) = seated.match["score"], now["tables"]
    assert (now["round"], now["table"], table["score"]) == (1, first["table"], score)
    assert [row["place"] for row in now["standings"]] == [1, 1, 3, 3]
    assert {row["player"]: row["score"] for row in now["standings"]} == {
        player: score[seat % 2] for seat, player in enumerate(table["players"])
    }
    assert (now["next"]["round"], now["next"]["seconds"]) == (2, 30)
    assert now["words"]["prompt"] == "Next: table 1, with Cy, against Di and Bo."

    await room.wait(29)
    assert seen(ada)["round"] == 1
    await room.wait(1)
    assert seen(ada)["round"] == 2 and seen(ada)["table"] != first["table"]
    assert seen(ada)["tables"][0]["players"] == now["next"]["tables"][0]["players"]


async def test_those_who_finish_early_see_whom_the_room_is_waiting_for(evening, room):
    people = await evening.open(8)
    early, late = ([people[n] for n in table["players"]] for table in seen(people[0])["tables"])
    await evening.play(early)
    now = seen(await evening.rejoin(early[0], words=True))
    assert [table["done"] for table in now["tables"]] == [True, False]
    assert {row["score"] for row in now["standings"]} == {0}
    assert now["words"]["waiting"].startswith(f"Waiting for table 2 ({late[0].name}, ")


async def test_the_director_holds_the_next_round_and_can_cut_the_break_short(evening, room):
    ada, bo, *_ = people = await evening.open(4)
    for kind in ("start", "pause", "resume"):
        assert await bo.refusal(kind) == "not_host"
    assert await ada.refusal("start") == await ada.refusal("begin_round", round=2) == "not_now"
    await ada.ok("pause")
    await evening.play(people)
    await room.wait(300)
    assert (seen(bo)["round"], seen(bo)["next"]["seconds"]) == (1, None)
    await ada.ok("resume")
    assert seen(ada)["next"]["seconds"] == 30
    for _ in range(2):
        await ada.ok("begin_round", round=2)
    assert seen(ada)["round"] == 2


async def test_nobody_can_restart_reconfigure_pause_or_reseat_a_table(evening):
    ada, *_ = await evening.open(3)
    player, watcher = await evening.sit(ada), await evening.join(code=seen(ada)["table"])
    before, turn = player.table["seats"], {"turn": player.match["turn"]}
    bots = [seat["kind"] for seat in before].index("bot")
    requests = {"restart": turn, "abandon": turn, "rematch": turn, "configure": {"pace": "fast"}}
    requests |= {"pause": {}, "start": {}, "stand": {}, "sit_out": {}, "sit": {"seat": bots}}
    for client in (player, watcher):
        for kind, fields in requests.items():
            assert await client.refusal(kind, **fields) in ("not_now", "not_host", "not_seated")
    away = next(seat for seat, who in enumerate(before) if who.get("connected") is False)
    assert (
        await watcher.refusal("claim", seat=away) == await watcher.refusal("line_up") == "not_now"
    )
    await player.ok("sit")
    assert player.table["seats"] == before


async def test_after_a_restart_it_has_the_same_round_seats_cards_and_standings(evening, room):
    people = await evening.open(4, break_seconds=0)
    await evening.play(people)
    event, match = seen(people[0]), (await evening.sit(people[0])).match
    await room.restart()
    room.clock.jump(3600)
    ada = await evening.rejoin(people[0])
    for field in ("round", "table", "tables", "standings"):
        assert seen(ada)[field] == event[field]
    seated = await evening.sit(ada)
    assert (event["round"], seated.match, seated.table["status"]) == (2, match, "playing")


async def test_results_are_a_spreadsheet_in_which_names_stay_text(evening):
    ada, *people = await evening.open(3, start=False, rounds=1)
    sly = await evening.join('=HYPERLINK("x"),1')
    await sly.ok("enter")
    await ada.ok("start")
    assert "emn" not in await sly.ok("results")
    await evening.play([ada, sly, *people])
    results = await sly.ok("results")
    rows = list(csv.DictReader(io.StringIO(results["csv"])))
    assert {row["name"] for row in rows} == {"Ada", "Bo", "Cy", f"'{sly.name}"}
    assert [int(row["score"]) for row in rows] == [row["score"] for row in seen(ada)["standings"]]
    assert results["emn"]["metadata"]["players"][3] == {"id": "p3", "name": sly.name}
    words = seen(await evening.rejoin(ada, words=True))["words"]
    assert words["podium"][0].startswith("1st: ") and "loner" in words["most_loners"]


async def test_it_is_on_its_players_lists_and_takes_only_its_own_requests(evening, room):
    ada, bo = await evening.open(2, title="Friday")
    lobby = await room.lobby(bo.key)
    listed = await lobby.ok("list")
    ((event,), (table,)) = listed["events"], listed["tables"]
    assert (event["code"], event["title"], event["playing"]) == (evening.code, "Friday", True)
    assert table["event"] == evening.code
    for client, kind in ((lobby, "enter"), (ada, "sit"), (await evening.sit(ada), "results")):
        assert await client.refusal(kind) == "bad_message"


@pytest.mark.parametrize(
    "bad",
    [
        {"grace": None},
        {"rounds": 25},
        {"rounds": 24, "hands": 100},
        {"format": "swiss"},
        {"title": " "},
        {"rules": {"stick": True}},
        {"round": 3},
    ],
)
async def test_a_bad_setting_is_refused(room, bad):
    assert await (await room.lobby()).refusal("create_event", **bad) == "bad_message"


async def test_only_an_event_that_never_started_expires(evening, room):
    ada, *_ = await evening.open(1)
    unused = await create_event(room.url, new_key())
    await room.leave(ada)
    for days, first in ((6, "event"), (2, "error")):
        room.clock.jump(days * 24 * 3600)
        await room.restart()
        await room.server._rooms._sweep()
        assert (await evening.join(code=unused)).messages[0]["type"] == first
    assert seen(await evening.rejoin(ada))["round"] == 1
