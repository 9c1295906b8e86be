"""The checks on Play now's seats and on ratings after each commit, and on the front page."""

from collections import Counter

from tests.simulation.ledger import Ledger
from tests.simulation.referee import Referee, _Watch

_RATINGS = "SELECT player, played, shown FROM ratings"
_SUMS = "SELECT player, count(*), 1500 + sum(change) FROM rated_seats GROUP BY player"
_SEATS = "SELECT code, match, player, change, walked, seat FROM rated_seats"


class ClubLedger(Ledger):
    def __init__(self, world):
        super().__init__(world)
        self._rated = {}
        """By table and match: whether it was rated when it was last seen in play."""

    def follow(self, node):
        super().follow(node)
        places = Counter()
        for code, page in self.pages.items():
            if play_now := page.setup["play_now"]:
                people = (who.get("promised_to", who) for who in page.setup["seats"] if who)
                places.update({who["player"] for who in (*people, *play_now["holds"]) if who})
                self._note_stakes(code, page)
        self._require(max(places.values(), default=0) <= 1, "someone has a place at two tables")
        self._check_ratings()

    def audit(self):
        super().audit()
        rows = self._sql.execute(_SEATS).fetchall()
        self.tally["rated matches"] = len(rows) // 4
        self.tally["walkouts"] = sum(row[4] for row in rows)

    def _note_stakes(self, code, page):
        setup = page.setup
        self._require(setup["status"] not in ("paused", "abandoned"), f"{code} was stopped")
        if setup["status"] == "playing":
            rated = self._rated[code, setup["match"]] = setup["set_aside"] is not None
            first = page.hands[setup["match"], 1].holders
            dealt = set().union(*(hand.holders for hand in page.hands_of(setup["match"])))
            fair = setup["rated"] and len(first) == 4 and dealt == first
            self._require(fair or not rated, f"{code} is rated without its four people")

    def _check_ratings(self):
        owed = Counter(
            {
                (code, match): 4
                for (code, match), rated in self._rated.items()
                if rated and match in self.pages[code].finished
            }
        )
        rows = self._sql.execute(_SEATS).fetchall()
        self._require(Counter(row[:2] for row in rows) == owed, "a rating was lost, or doubled")
        ratings, sums = (set(self._sql.execute(query)) for query in (_RATINGS, _SUMS))
        self._require(ratings == sums, "a rating is not the sum of its matches")
        for code, match, _, change, walked, seat in rows if owed else ():
            score = self.pages[code].finished.get(match, (0, 0))
            lead = -1 if walked else score[seat % 2] - score[1 - seat % 2]
            self._require(change * lead >= 0, f"a rating went the wrong way at {code}")


class ClubReferee(Referee):
    def watch(self, wire):
        return _ClubWatch(self._world, wire)


class _ClubWatch(_Watch):
    def asked(self, request):
        super().asked(request)
        self._note_wish(request)

    def _note_wish(self, request):
        if request["type"] in ("sit", "ready"):  # Either may be what starts the next match.
            self._page.asked.add(self._page.turn)

    def _check_answer(self, answer):
        ledger = self._world.ledger
        if answer["type"] == "ok":  # It may have waited behind the last card of a match.
            self._note_wish(self._requests[answer["id"]])
        for table in answer.get("open_tables", ()):
            ledger.tally["tables listed"] += 1
            self._require(ledger.pages[table["code"]].setup["listed"], "an unlisted code got out")
        if self._requests[answer["id"]]["type"] != "rematch":  # Here that is only a wish.
            super()._check_answer(answer)
