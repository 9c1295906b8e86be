"""Puzzles in both faces, from a real review."""

from euchre_cli.past.puzzles import PuzzleBook
from euchre_cli.plain.learn.puzzles import take_puzzles
from euchre_cli.tui.learn.puzzles import PuzzleApp
from euchre_protocol.requests import GetReview
from euchre_protocol.rules import Rules
from euchre_server.records.history.archive import Archive
from euchre_server.records.history.asker import Asker
from euchre_server.store.engines.database import Database
from tests.cli.tui.player import keys_for
from tests.server.records.matches import play, store
from tests.support.terminal import FakeConsole


async def test_one_is_solved_on_the_full_screen_and_the_rest_in_plain_mode(club, tmp_path):
    database = await Database.open(tmp_path / "own.db")
    archive = Archive(database)
    book = PuzzleBook(lambda request: archive.answer(Asker("ada"), request, None, lambda _: None))
    try:
        await store(database, play(Rules(hands=4, stick_the_dealer=True), seed=2))
        worst, *others = (await book.ask(GetReview(id=0))).review.costliest
        ada = await club.run(PuzzleApp(book))
        await ada.sees(f"{len(others) + 1} puzzles to try.", "So far")
        await ada.press(*keys_for(worst.best, ada.app.screen.puzzle.match.hand))
        await ada.sees("Right! It comes back in 2 days", "Best is to")
        await ada.press("space")
        await ada.until(lambda: ada.app.screen.solution is None)

        console = FakeConsole(interactive=False)
        console.type("banana", *["1"] * len(others))
        await take_puzzles(book, console)
        assert '"banana" is not a move.' in console.text and "♠" not in console.text
        assert console.text.count("In the match you chose to") == len(others) > 0
        assert "No puzzles to try just now. The next comes back in 2 days." in console.text
    finally:
        await archive.close()
        await database.close()
