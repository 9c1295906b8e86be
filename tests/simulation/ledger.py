"""What the database holds, read with plain SQL after every commit, and whether it is whole."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.json import decode, encode

from euchre_protocol.actions import Action
from euchre_protocol.rules import Rules
from euchre_server.game import Deal, IllegalAction, Match
from tests.simulation.forgetting import Forgetting
from tests.simulation.sealing import Seals

_TABLES = "SELECT code, abs(epoch), state, last_news FROM rooms WHERE kind = 'table'"
_MOVES = "SELECT turn, seat, action, player, played FROM moves WHERE code = ? AND turn >= ?"
_DEALS = (
    "SELECT match, number, cards, players FROM deals WHERE code = ? AND (match, number) > (?, ?)"
)
_NEWS = (
    "SELECT seq, what, detail, private, about_player, by_player"
    " FROM news WHERE code = ? AND seq > ?"
)
_MATCHES = (
    "SELECT number, rules, first_turn, status, end_turn, score_0, score_1, score_2"
    " FROM matches WHERE code = ?"
)


class StoredMove(NamedTuple):
    turn: int
    seat: int
    action: dict
    player: str | None
    node: object
    at: float


class StoredNews(NamedTuple):
    what: str
    detail: str
    private: bool
    about: str | None
    by: str | None


class StoredHand(NamedTuple):
    deal: Deal
    players: list
    moves: list
    holders: set
    """Each seat and player that has had its cards: a claim can add to them."""


@dataclass
class Page:
    """One table."""

    epoch: int = 0
    owner: object = None
    setup: dict = field(default_factory=dict)
    match: Match | None = None
    turn: int = 0
    first_turns: list = field(default_factory=list)
    hands: dict = field(default_factory=dict)
    moves: dict = field(default_factory=dict)
    news: dict = field(default_factory=dict)
    asked: set = field(default_factory=set)
    """(player, turn, action) of every `act`, and the turn of every `restart` and `rematch`."""
    swaps_owed: Counter = field(default_factory=Counter)
    """By pair of seats: asked for, and not yet seen."""
    finished: dict = field(default_factory=dict)
    """The final score of each match that was played out."""
    deleted: set = field(default_factory=set)
    """Matches that `forget` took away."""
    was_titled: bool = False
    secrets: dict = field(default_factory=dict)
    """By match."""

    def has_ended(self, turn):
        """Whether the match of this turn has."""
        return turn < self.first_turns[-1] or self.setup["status"] not in ("playing", "paused")

    def hands_of(self, match):
        return [hand for (its, _), hand in self.hands.items() if its == match]

    def hand_at(self, turn, number):
        return self.hands.get((sum(first <= turn for first in self.first_turns), number))


def wish(player, turn, action):
    return player, turn, encode(action, order="sorted")


class Ledger:
    def __init__(self, world):
        self._world, self._require = world, world.require
        self._sql = world.disk.connect()
        self.pages = {}
        self.forgetting = Forgetting(self._sql)
        self.seals = Seals(world)
        self._setups = {}
        """By table: the last text read, and what it decodes to."""
        self.tally = Counter()

    def follow(self, node):
        self.tally["commits"] += 1
        for code, epoch, setup, last_news in self._sql.execute(_TABLES).fetchall():
            page = self.pages.setdefault(code, Page())
            if epoch != page.epoch:
                self._require(epoch > page.epoch, f"the epoch of {code} went back")
                self.tally["takeovers"] += page.owner not in (None, node) and page.owner.listening
                page.epoch, page.owner = epoch, node
            if self._setups.get(code, (None,))[0] != setup:
                self._setups[code] = setup, decode(setup)
                self.seals.stored(self._setups[code][1])
            try:
                self._follow_table(code, page, self._setups[code][1], node)
            except IllegalAction as illegal:
                self._world.fail(f"the stored log of {code} breaks the rules: {illegal.message}")
            self._require(last_news == len(page.news), f"news at {code} is half applied")

    def audit(self):
        """All that was ever committed is still there, but for what its player had forgotten."""
        for code, page in self.pages.items():
            rows = self._sql.execute(_MOVES, (code, 0))
            kept = [(turn, seat, decode(action), who) for turn, seat, action, who, _ in rows]
            nameless = {turn for turn, *_, who in kept if who == ""}
            owed = [
                (
                    *move[:3],
                    "" if move.turn in nameless and move.player in self.forgetting else move.player,
                )
                for (match, _), hand in page.hands.items()
                if match not in page.deleted
                for move in hand.moves
            ]
            self._require(kept == owed, f"{code} lost a move")

    def close(self):
        self._sql.close()

    def _follow_table(self, code, page, setup, node):
        for row in self._sql.execute(_MOVES, (code, page.turn)).fetchall():
            self._add_move(code, page, node, *row)
        matches = self._sql.execute(_MATCHES, (code,)).fetchall()
        last_dealt = next(reversed(page.hands), (0, 0))
        for row in self._sql.execute(_DEALS, (code, *last_dealt)).fetchall():
            self._add_deal(code, page, matches, *row)
        if page.setup.get("match") == setup["match"] and (
            pair := _swapped(page.setup["seats"], setup["seats"])
        ):
            page.swaps_owed[pair] -= 1
            self._require(page.swaps_owed[pair] >= 0, f"a swap at {code} was applied twice")
        for seq, *item in self._sql.execute(_NEWS, (code, len(page.news))).fetchall():
            self._require(seq == len(page.news) + 1, f"the news of {code} has a gap")
            page.news[seq] = StoredNews(*item)
        page.setup = setup
        page.was_titled |= bool(setup.get("title"))
        self._check_whole(code, page, matches)

    def _add_move(self, code, page, node, turn, seat, text, player, played):
        action, require = decode(text), self._require
        self._world.note(node.name, f"stored {code} turn {turn}: seat {seat} {text}")
        require(page.owner is node, f"turn {turn} of {code} was stored by a former owner")
        require(turn == page.turn, f"{code} skipped from turn {page.turn} to {turn}")
        require(seat == page.match.hand.to_act, f"seat {seat} of {code} moved out of turn")
        require(page.setup["status"] == "playing", f"{code} moved while {page.setup['status']}")
        if player:
            require(
                wish(player, turn, action) in page.asked,
                f"{text} was applied at turn {turn} of {code}, for which it was never sent",
            )
            require(page.setup["seats"][seat].get("player") == player, "a move for another's seat")
        page.match = page.match.after(decode(text, type=Action), played)
        page.moves[turn] = StoredMove(turn, seat, action, player, node, self._world.now())
        page.hands[next(reversed(page.hands))].moves.append(page.moves[turn])
        page.turn += 1
        self.tally["moves"] += 1

    def _add_deal(self, code, page, matches, match, number, cards, players):
        deal = decode(cards, type=Deal)
        self._world.note("ledger", f"stored {code} match {match} deal {number}: {cards}")
        if number > 1:
            page.match = page.match.dealt(deal)
        else:
            _, rules, first_turn, *_ = matches[-1]
            if page.match:
                meant = page.turn in page.asked or page.setup["status"] == "waiting"
                self._require(meant, f"a restart of {code} was applied twice")
                self._require(first_turn == page.turn + 1, f"a restart of {code} kept its turn")
            page.match = Match.start(decode(rules, type=Rules), deal)
            self.tally[f"matches of {page.match.rules.players}"] += 1
            page.turn = first_turn
            page.first_turns.append(first_turn)
        lineup = decode(players)
        holders = {(seat, who["player"]) for seat, who in enumerate(lineup) if "player" in who}
        page.hands[match, number] = StoredHand(deal, lineup, [], holders)
        self.seals.dealt(page, self._setups[code][1], match, number, deal, lineup)

    def _check_whole(self, code, page, matches):
        status, statuses = page.setup["status"], [row[3] for row in matches]
        page.finished |= {row[0]: _score(row) for row in matches if row[3] == "finished"}
        if len(matches) < len(page.first_turns):
            page.deleted = set(range(1, len(page.first_turns) + 1)) - {row[0] for row in matches}
            asked = all(self.forgetting.may_delete(page.hands_of(n)) for n in page.deleted)
            self._require(asked, f"{code} lost a match")
        whole = page.setup["match"] == len(matches) + len(page.deleted) == len(page.first_turns)
        if whole and matches and status == "waiting":  # It has changed size since that match.
            self.tally["resized after a match"] += 1
            whole, status = statuses[-1] != "playing", statuses[-1]
        if whole and matches:
            whole = (
                "playing" not in statuses[:-1]
                and statuses[-1] == ("playing" if status == "paused" else status)
                and page.match.over == (status == "finished")
                and matches[-1][4] == (None if statuses[-1] == "playing" else page.turn)
                and (statuses[-1] == "playing" or _score(matches[-1]) == page.match.score)
            )
        self._require(whole, f"a change to {code} is half applied: {status}, {statuses}")


def _score(match_row):
    return tuple(points for points in match_row[5:] if points is not None)


def _swapped(before, after):
    """The two occupied seats that have changed places, if any."""
    if len(before) != len(after):
        return None
    old, new = ([who and who["name"] for who in seats] for seats in (before, after))
    changed = frozenset(seat for seat in range(len(old)) if old[seat] != new[seat])
    names = {old[seat] for seat in changed}
    return None not in names and names == {new[seat] for seat in changed} and changed
