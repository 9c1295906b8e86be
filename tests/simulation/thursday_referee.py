"""The checks on the line, claims, bans and the tally, after each commit and on each frame."""

from collections import defaultdict

from msgspec.json import decode

from euchre_protocol.messages import Closed
from euchre_protocol.news import ANONYMOUS
from tests.simulation.ledger import Ledger
from tests.simulation.referee import Referee, _Watch

_ROSTER = "SELECT roster FROM rosters WHERE code = ?"
_LINEUP = "SELECT players FROM deals WHERE code = ? AND match = ? AND number = ?"


class ThursdayLedger(Ledger):
    def __init__(self, world):
        super().__init__(world)
        self.rosters = {}
        self.shutters = set()
        """Tables that have ever been private, or banned someone."""
        self.let_in_at = {}
        """By table and player: the last commit before or after which they were let in."""
        self._handed_over, self._voided_at = set(), set()
        self._counted = {}
        """By table and finished match: who were regulars as it ended."""

    def lets_in(self, code, player):
        setup, roster = self.pages[code].setup, self.rosters[code]
        waiting = [who["player"] for who in (*_holders(setup), *setup["line"])]
        known = (
            setup["host"],
            setup["access"]["creator"]["player"],
            *(who["player"] for who in setup["access"].get("cohosts", ())),
            *setup["access"].get("let_in", ()),
            *waiting,
            *roster.get("regulars", ()),
        )
        return player not in _banned(setup) and (not setup["private"] or player in known)

    def _follow_table(self, code, page, setup, node):
        heard = len(page.news)
        self._note_who_is_let_in(code)
        super()._follow_table(code, page, setup, node)
        for number in page.finished:
            self._counted.setdefault((code, number), set(self.rosters[code].get("regulars", ())))
        ((stored,),) = self._sql.execute(_ROSTER, (code,)).fetchall()
        roster = self.rosters[code] = decode(stored)
        self._note_who_is_let_in(code)
        told = [page.news[seq].what for seq in range(heard + 1, len(page.news) + 1)]
        self.tally.update(f"news: {what}" for what in told)
        if "handed_over" in told:
            self._handed_over.add(code)
        if "voided" in told:
            self._voided_at.add(code)
        if setup["private"] or _banned(setup):
            self.shutters.add(code)
        self._follow_hand(code, page)
        self._check_places(code, setup, roster)
        self._check_tally(code, page, roster)

    def _note_who_is_let_in(self, code):
        for friend in self._world._tables.get(code, ()) if code in self.rosters else ():
            if self.lets_in(code, friend.player):
                self.let_in_at[code, friend.player] = self._world.now()

    def _follow_hand(self, code, page):
        """A claim changes who has the hand in play."""
        if not page.hands:
            return
        which = next(reversed(page.hands))
        hand = page.hands[which]
        ((stored,),) = self._sql.execute(_LINEUP, (code, *which)).fetchall()
        hand.players[:] = (
            was if _is_erased(was, now) and was.get("player") in self.forgetting else now
            for was, now in zip(list(hand.players), decode(stored), strict=True)
        )
        hand.holders.update(
            (s, p) for s, who in enumerate(hand.players) if (p := who.get("player"))
        )
        players = [player for _, player in hand.holders]
        self._require(len(set(players)) == len(players), f"someone had two hands at {code}")

    def _check_places(self, code, setup, roster):
        placed = [who["player"] for who in (*_holders(setup), *setup["line"])]
        self._require(len(set(placed)) == len(placed), f"someone has two places at {code}")
        self._require(not {*placed, setup["host"]} & _banned(setup), "a ban left someone in")

    def _check_tally(self, code, page, roster):
        counts, anonymous = defaultdict(lambda: [0, 0, 0]), False
        for number, score in page.finished.items():
            players = [who.get("player") for who in page.hands_of(number)[-1].players]
            anonymous |= any(player in self.forgetting for player in players)
            if number in roster.get("void", ()) or sum(map(bool, players)) < 2:
                continue
            season = 1 + sum(last < number for last in roster.get("closed_after", ()))
            for seat, player in enumerate(players):
                ours, theirs = score[seat % 2], score[1 - seat % 2]
                if player in self._counted[code, number]:
                    row = player, season
                    counts[row] = _summed([counts[row], (1, ours > theirs, ours)])
        open_season = 1 + len(roster.get("closed_after", ()))
        rows = {
            (player, int(season)): count
            for player, who in roster.get("regulars", {}).items()
            for season, count in (who["seasons"] | {open_season: who["all_time"]}).items()
            if any(count)
        }
        # Which forgotten person a void match comes off is not known, so only others are checked.
        unsure = anonymous and code in self._voided_at
        if code in self._handed_over:  # Rows have changed keys, and nothing may have been lost.
            rows, counts = (unsure or _summed(each.values()) for each in (rows, counts))
        elif anonymous:  # Only their rows have.
            exact = [row for row in counts if row[0] not in self.forgetting]
            rows, counts = (
                [*map(each.get, exact), unsure or _summed(each.values())] for each in (rows, counts)
            )
        self._require(rows == counts, f"the tally of {code} is {rows}, and not {counts}")


class ThursdayReferee(Referee):
    def watch(self, wire):
        return _DoorWatch(self._world, wire)


class _DoorWatch(_Watch):
    def told(self, frame):
        message = super().told(frame)
        ledger, code = self._world.ledger, self._wire.code
        if message["type"] != "state" or (message["table"]["outside"] and not message["match"]):
            return
        was_let_in = ledger.let_in_at.get((code, self._player), -1) >= self._opened_at
        let_in = was_let_in or ledger.lets_in(code, self._player)
        self._require(let_in, f"{self._wire.name} saw a table that keeps them out")

    def closed(self, reason):
        if reason == Closed.REFUSED and self._wire.code in self._world.ledger.shutters:
            self._world.note(f"{self._wire.name} <", "turned away")
        else:
            super().closed(reason)

    def _must_hear(self, news):
        return super()._must_hear(news) and self._wire.code not in self._world.ledger.shutters


def _holders(setup):
    people = (who.get("promised_to", who) for who in setup["seats"] if who)
    return [person for person in people if person]


def _banned(setup):
    return {who["player"] for who in setup["access"].get("banned", ())}


def _summed(counts):
    return [sum(column) for column in zip(*counts, strict=True)]


def _is_erased(was, now):
    """Whoever claims a forgotten person's hand has their name too, and is no erasure."""
    return now["name"] == ANONYMOUS and now.get("player") in (None, was.get("player"))
