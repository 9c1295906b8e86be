"""Tune Hard's bidding by self-play.

In each round, Hard plays out every call that each bidder could have made, on the same deal. Least
squares then fits the gain over passing to the traits of the hand, and the next round bids by that.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from math import exp
from pathlib import Path
from random import Random
from typing import Final, Literal

import msgspec
import numpy as np
from msgspec.structs import replace

from euchre_protocol.actions import Action, Call, Pass
from euchre_protocol.rules import Rules, for_players
from euchre_protocol.sides import PerSide
from euchre_server.bots.rulebots import club
from euchre_server.bots.rulebots.players import Hard
from euchre_server.bots.rulebots.tuned import ALONE, Traits, best_call, calls_for, place_of, weigh
from euchre_server.bots.training.progress import Progress
from euchre_server.game import Match, Viewer, deal_cards

ROUNDS: Final = 4
SAVE_EVERY: Final = 2000
"""Deals."""
FOCUS: Final = 0.7
"""Hands within about so many points of a close call are studied most: the fit matters there."""
MEMORY: Final = 0.6
"""How much of its weight an example keeps from one round to the next."""
NEAR: Final = 2.5
"""Normal's threshold is fitted to the hands within so many of its points of the present one."""
PULL: Final = 100
"""Each place's weights are drawn towards those of all the places, as if by so many examples."""

Example = tuple[Traits, float, float]
"""A hand's traits, the points that the bolder choice gained, and how much the example counts."""


class Saved(msgspec.Struct):
    done: int
    weights: dict[str, dict[str, float]]
    by_points: list[tuple[float, float]]
    examples: Mapping[str, Sequence[tuple[Mapping[str, int], float, float]]]


class Tuner:
    """Stopped and begun again, it ends with the very same weights."""

    def __init__(self, players: int, deals: int, seed: int, file: Path) -> None:
        """`file` is where the result is meant to go."""
        self._rules, self._calls = for_players(Rules(), players), calls_for(players)
        self.weights: dict[str, dict[str, float]] = {name: {} for name in (*self._calls, ALONE)}
        self._by_points: list[tuple[float, float]] = []
        """From the first round, in which all bid as Normal does: its count, and a call's gain."""
        self._rng, self._seed = Random(), seed
        self._examples: dict[str, list[Example]] = defaultdict(list)
        self._progress = Progress(file, f"hard --players {players} --deals {deals} --seed {seed}")
        self.steps, self.done = deals, 0
        if saved := self._progress.restore(Saved):
            self.done, self.weights, self._by_points = saved.done, saved.weights, saved.by_points
            for name, examples in saved.examples.items():
                self._examples[name] = [(Traits(t), gain, count) for t, gain, count in examples]

    def run(self) -> Iterator[int]:
        """Yields each deal's number as it is done."""
        # Early rounds only have to get near, so they are short.
        shares = list(accumulate(range(1, ROUNDS + 1)))
        ends = {self.steps * share // shares[-1] for share in shares}
        for deal in range(self.done, self.steps):
            self._rng.seed(f"{self._seed} {deal}")
            rules = self._some_rules()
            self._study(Match.start(rules, deal_cards(rules, 0, self._rng)))
            self.done = deal + 1
            if self.done in ends:
                self._end_round()
            if self.done % SAVE_EVERY == 0:
                self._progress.save(Saved(self.done, self.weights, self._by_points, self._examples))
            yield deal

    def _end_round(self) -> None:
        shared = _fit([one for place in self._calls for one in self._examples[place]], {}, 1)
        for name, examples in filter(lambda item: item[1], self._examples.items()):
            base, pull = ({}, 1) if name == ALONE else (shared, PULL)
            self.weights[name] = _fit(examples, base, pull)
            examples[:] = [(traits, gain, count * MEMORY) for traits, gain, count in examples]

    def break_even(self) -> float:
        """The count of points at which Normal does as well to call as to pass."""
        points, gains = np.array(self._by_points).T
        slope, base = np.polyfit(points, gains, 1)
        return float(-base / slope)

    def save(self, path: Path) -> None:
        path.write_bytes(msgspec.json.format(msgspec.json.encode(self.weights), indent=1) + b"\n")

    def _some_rules(self) -> Rules:
        rng = self._rng
        decks: tuple[Literal[24, 28, 32], ...] = (24, 28, 32)
        deck = rng.choices(decks, (8, 1, 1))[0]
        stick = rng.random() < 0.6
        return replace(self._rules, stick_the_dealer=stick, deck=deck, benny=rng.random() < 0.15)

    def _study(self, match: Match) -> PerSide:
        """Gather examples from here on, and return each side's points if all bid as they now do."""
        if match.hand.phase not in ("bid1", "bid2"):
            return self._play_out(match)
        decision = Viewer(match).decision()
        sides, place = self._rules.sides, place_of(decision)
        choice = Hard(self.weights).choose(decision)
        call = best_call(decision, self.weights)
        assert call is not None  # No rules here forbid every call.
        suit, traits = call
        known: dict[Action, PerSide] = {}

        def points(action: Action) -> float:
            if action not in known:
                known[action] = self._study(match.after(action))
            return sides.net(known[action], sides.side_of(decision.seat))

        if self._is_close(place, traits) or Pass() not in decision.match.legal:
            passing = points(Pass()) if Pass() in decision.match.legal else 0
            self._examples[place].append((traits, points(Call(suit)) - passing, 1))
        if not self.weights[place] and Pass() in decision.match.legal:
            calls = (action for action in decision.match.legal if isinstance(action, Call))
            count, best = max((club.call_points(decision, each.suit), each.suit) for each in calls)
            if abs(count - club.CALLS_ON[sides.players]) <= NEAR:
                self._by_points.append((count, points(Call(best)) - points(Pass())))
        if sides.partnered and isinstance(choice, Call) and self._is_close(ALONE, traits):
            self._examples[ALONE].append((traits, points(Call(suit, True)) - points(Call(suit)), 1))
        points(choice)
        return known[choice]

    def _is_close(self, name: str, traits: Traits) -> bool:
        return self._rng.random() < exp(-((weigh(self.weights[name], traits) / FOCUS) ** 2))

    def _play_out(self, match: Match) -> PerSide:
        hard = Hard(self.weights)
        while (legal := match.hand.legal_actions()) and match.hand.phase != "bid1":
            match = match.after(hard.choose(Viewer(match).decision()) if legal[1:] else legal[0])
        return self._study(match) if match.hand.phase == "bid1" else match.score


def _fit(examples: list[Example], base: dict[str, float], pull: float) -> dict[str, float]:
    """Ridge regression: a weight leaves `base` only as far as the examples outweigh `pull`."""
    names = sorted({name for traits, _, _ in examples for name in traits})
    matrix = np.array([[traits[name] for name in names] for traits, _, _ in examples], float)
    gains, counts = np.array([example[1:] for example in examples]).T
    start = np.array([base.get(name, 0) for name in names])
    normal = matrix.T @ (matrix * counts[:, None]) + pull * np.eye(len(names))
    weights = start + np.linalg.solve(normal, matrix.T @ ((gains - matrix @ start) * counts))
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}
