import asyncio

import pytest

from tests.support.wire import play_out


def mover_of(people):
    return next(person for person in people if person.match["legal"])


async def test_four_people_play_a_match_and_each_hand_is_shown_done_before_the_next(room):
    ada, *_ = people = await room.table()
    await asyncio.gather(*map(play_out, people))
    matches = [state["match"] for state in ada.received("state") if state["match"]]
    assert max(ada.match["score"]) >= 10 and ada.match["winner"] in (0, 1)
    done = [match["hand"]["number"] for match in matches if match["hand"]["phase"] == "done"]
    assert done == list(range(1, ada.hand["number"] + 1))
    assert sorted({match["turn"] for match in matches}) == list(range(ada.match["turn"] + 1))


async def test_a_double_click_plays_once(room):
    mover = mover_of(await room.table())
    move = {"turn": 0, "action": mover.match["legal"][0]}
    ids = [await mover.post("act", **move) for _ in range(2)]
    assert [(await mover.answer(id))["type"] for id in ids] == ["ok", "ok"]
    await room.settle()
    assert mover.match["turn"] == 1


async def test_a_move_can_be_resent_much_later_and_after_a_restart(room):
    people = await room.table()
    mover = mover_of(people)
    action = mover.match["legal"][0]
    await mover.act(action)
    await room.play_until(people, lambda: mover.hand["number"] == 2)
    await room.restart()
    back = await room.rejoin(mover)
    await back.ok("act", turn=0, action=action)
    assert back.match == mover.match


@pytest.mark.parametrize(("private", "refusal"), [(False, "not_seated"), (True, "not_now")])
async def test_a_move_can_be_resent_after_the_seat_is_lost(room, private, refusal):
    ada, *guests = people = await room.table()
    await room.play_until(people, lambda: any(guest.match["legal"] for guest in guests))
    mover = mover_of(guests)
    turn, (made, other, *_) = mover.match["turn"], mover.match["legal"]
    await mover.act(made)
    await ada.ok("remove", seat=mover.table["you"])
    await ada.ok("configure", private=private)
    await (await room.lobby(mover.key)).ok("forget")  # Or a private table still knows them.
    await room.settle()
    mover = await room.rejoin(mover)
    assert (mover.table["you"], mover.table["outside"]) == (None, private)
    await mover.ok("act", turn=turn, action=made)
    for turn_named in (turn, turn + 1, turn + 9):
        assert await mover.refusal("act", turn=turn_named, action=other) == refusal


async def test_a_stale_move_is_refused_out_loud(room):
    people = await room.table()
    mover = mover_of(people)
    made, other = mover.match["legal"][:2]
    await mover.act(made)
    await room.settle()
    assert await mover.refusal("act", turn=0, action=other) == "stale"
    assert await mover_of(people).refusal("act", turn=0, action=made) == "stale"
    assert await mover_of(people).refusal("act", turn=7, action=made) == "stale"


async def test_a_refused_move_changes_nothing(room):
    people = await room.table()
    mover = mover_of(people)
    waiter = people[(mover.table["you"] + 1) % 4]
    states = len(waiter.received("state"))
    assert await waiter.refusal("act", turn=0, action={"type": "pass"}) == "not_your_turn"
    play = {"type": "play", "card": mover.hand["cards"][0]}
    assert await mover.refusal("act", turn=0, action=play) == "illegal"
    await room.settle()
    assert len(waiter.received("state")) == states


async def test_chat_reaches_everyone_as_plain_text(room):
    ada, bo = await room.table(seats=(0, 1))
    eve = await room.join("E\u202ev\x1be")
    await bo.ok("chat", text="Zoë 🎉 <b>\x1b[2J\nhi")
    await eve.ok("chat", text="boo")
    await room.settle()
    said = [(item["name"], item["text"]) for item in ada.news if item["kind"] == "chat"]
    assert said == [("Bo", "Zoë 🎉 <b>[2J hi"), ("Eve", "boo")]
    assert await bo.refusal("chat", text="x" * 501) == "bad_message"
    assert await bo.refusal("chat", text=" \x00 ") == "bad_message"


async def test_a_hint_is_made_from_the_askers_own_view(room):
    (ada,) = await room.table(seats=(0,))
    answer = await ada.ok("hint")
    assert answer["action"] in ada.match["legal"] and answer["reason"]
    _, decision = room.bots.asked[-1]
    assert (decision.seat, list(decision.match.hand.cards)) == (0, ada.hand["cards"])


async def test_hints_are_off_with_two_people_until_the_host_turns_them_on(room):
    ada, _ = people = await room.table(seats=(0, 1))
    assert await mover_of(people).refusal("hint") == "not_now"
    await ada.ok("configure", hints=True)
    await mover_of(people).ok("hint")
    waiter = next(person for person in people if not person.match["legal"])
    assert await waiter.refusal("hint") == "not_your_turn"


async def test_asking_again_for_the_same_hint_costs_no_more_thought(room):
    (ada,) = await room.table(seats=(0,))
    ids = [await ada.post("hint") for _ in range(5)]
    assert {(await ada.answer(id))["type"] for id in ids} == {"ok"}
    assert [level for level, _ in room.bots.asked].count("hint") == 1
