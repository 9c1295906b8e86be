"""Puzzles, from real reviews of matches played at random."""

import pytest

from euchre_protocol.actions import Defend
from euchre_protocol.errors import Refused
from euchre_protocol.requests import Forget, GetPuzzles, GetReview, Solve
from euchre_protocol.rules import Rules
from euchre_server.records.history.archive import Archive
from euchre_server.records.history.asker import Asker
from euchre_server.store.queries import mistakes
from euchre_server.store.queries.mistakes import MOST_KEPT, Mistake
from tests.server.records.matches import ADA, BO, HAZEL, IVY, play, store

DAY = 86_400


async def test_a_mistake_is_asked_days_later_until_it_is_put_right(database):
    now = 2e9
    archive = Archive(database, wall=lambda: now)

    async def ask(kind, player="ada", **fields):
        return await archive.answer(Asker(player), kind(id=1, **fields), None, lambda step: None)

    async def puzzles(player="ada"):
        return (await ask(GetPuzzles, player)).puzzles

    try:
        assert "Review a match" in (await puzzles()).text
        await store(database, play(Rules(hands=4, stick_the_dealer=True), 2, (ADA, BO, HAZEL, IVY)))
        await ask(GetReview)
        review = (await ask(GetReview)).review
        marked = [grade for grade in review.grades if grade.mark and grade.seat == 0]
        book, (worst, *others) = await puzzles(), review.costliest
        assert book.ready == review.puzzles == len(review.costliest) > 1
        assert sum(kind.decisions for kind in book.costs) == len(marked)
        assert sum(k.cost for k in book.costs) == pytest.approx(
            sum(g.cost for g in marked), abs=0.3
        )
        assert book.costs[0].cost == max(kind.cost for kind in book.costs)
        assert book.costs[0].label.lower() in book.costliest
        assert "Bo" not in repr(book) and (await puzzles("bo")).ready == 0

        async def answer(action, player="ada"):
            return (await ask(Solve, player, puzzle=book.puzzle.id, action=action)).solution

        with pytest.raises(Refused, match="no such puzzle"):
            await answer(worst.best, "bo")
        with pytest.raises(Refused, match="isn't one of"):
            await answer(Defend(alone=True))
        fresh = await answer(worst.best)
        assert fresh.right and "in 2 days" in fresh.verdict and worst.reason in fresh.text
        assert (await puzzles()).ready == len(others)
        now += DAY
        await answer(worst.best)  # It isn't due, so this counts for nothing.
        now += DAY
        assert (await puzzles()).puzzle == book.puzzle
        assert not (await answer(worst.action)).right
        await answer(worst.best)  # Nor does a second go, with the answer in view.
        assert (await puzzles()).solved == 0
        now += 2 * DAY
        assert (await answer(worst.best)).verdict == "Right! That one is solved."
        now += 30 * DAY
        await ask(GetReview)
        after = await puzzles()
        assert (after.ready, after.solved, after.costs) == (len(others), 1, book.costs)
        await ask(Forget)
        assert ((await puzzles()).ready, (await puzzles()).costs) == (0, ())
    finally:
        await archive.close()


async def test_only_a_persons_latest_are_kept_and_two_who_merge_pool_theirs(database):
    def some(name, count):
        return [Mistake(f"{name}{n}", "leading", 0.5, None) for n in range(count)]

    async with database.writing() as connection:
        await mistakes.add(connection, "ada", some("first", MOST_KEPT), 1, 9)
        await mistakes.add(connection, "ada", some("second", 10), 2, 9)
        await mistakes.add(connection, "bo", some("second", 20), 3, 9)
        assert len(await mistakes.of_player(connection, "ada")) == MOST_KEPT
        await mistakes.merge_mistakes(connection, "bo", "ada")
        kept = [row.id for row in await mistakes.of_player(connection, "ada")]
        assert len(kept) == MOST_KEPT and sum(id.startswith("second") for id in kept) == 20
        assert not await mistakes.of_player(connection, "bo")
