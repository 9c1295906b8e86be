"""Expert: the network's first impressions, and simulation to settle the close ones."""

from pathlib import Path
from typing import Final

import numpy as np

from euchre_protocol.actions import Action, Call, Defend
from euchre_protocol.cards import team_of
from euchre_protocol.views import Decision
from euchre_server.bots.bot import seed_for
from euchre_server.bots.compiled.jit import Floats, Ints, record
from euchre_server.bots.compiled.rows import Mind
from euchre_server.bots.compiled.search import first_impressions
from euchre_server.bots.compiled.table import MAX_SWING, is_settled
from euchre_server.bots.expert.encoding import move_bit
from euchre_server.bots.expert.position import Position
from euchre_server.bots.expert.simulation import Simulation
from euchre_server.bots.expert.stakes import Worth, match_worth
from euchre_server.bots.expert.weights import SHIPPED, load_network
from euchre_server.bots.odds import loner_can_matter
from euchre_server.bots.rulebots.players import Hard

CLOSE: Final = 0.15
"""Moves that the network puts further than this behind the best, in points, are not tried."""
NETWORK_ERROR: Final = 0.05
ROUNDS: Final = 4
MAX_BATCHES: Final = 6


class Expert:
    def __init__(self, seed: int, network: Path | None = None) -> None:
        self._seed, self._network = seed, load_network(network or SHIPPED)

    def choose(self, decision: Decision) -> Action:
        match, hand = decision.match, decision.match.hand
        if len(match.legal) == 1 or hand.phase == "blind":
            return Hard().choose(decision)
        worth = match_worth(decision.rules, match.score, hand.dealer, match.scored)
        position = Position(decision, worth)
        if is_settled(position.now):  # Nothing is at stake, so play what looks natural.
            return Hard().choose(decision)
        actions = {move_bit(action, hand.trump): action for action in _sensible(decision)}
        mind = record(Mind)
        listed = first_impressions(self._network, mind, position.now)
        places = [place for place in range(listed) if mind.moves[place] in actions]
        moves, scores = mind.moves[places], mind.scores[places]
        close = scores >= scores.max() - CLOSE
        if close.sum() == 1 or not MAX_BATCHES:
            return actions[moves[scores.argmax()]]
        return actions[self._settle(position, worth, moves[close], scores[close])]

    def _settle(self, position: Position, worth: Worth, moves: Ints, scores: Floats) -> int:
        decision = position.decision
        simulation = Simulation(self._network, position, seed_for(decision, self._seed))
        values = np.array(worth) * (-1 if team_of(decision.seat) else 1)
        totals = 0.0
        for batch in range(1, MAX_BATCHES + 1):
            totals += values[simulation.swings(moves, ROUNDS) + MAX_SWING].mean(axis=0)
            by_walk = totals / batch
            leader = by_walk.mean(axis=0).argmax()
            gaps = by_walk - by_walk[:, [leader]]
            noise = gaps.var(axis=0, ddof=1) / len(gaps) + 4 / (batch * ROUNDS * len(gaps)) ** 2
            trust = NETWORK_ERROR**2 / (NETWORK_ERROR**2 + noise)
            belief = trust * gaps.mean(axis=0) + (1 - trust) * (scores - scores[leader])
            best = belief.argmax()
            doubt = np.sqrt(trust * noise)
            alive = belief + 1.5 * np.maximum(doubt, doubt[best]) > belief[best]
            alive &= np.maximum(doubt, doubt[best]) > 0.012
            alive[best] = True
            if alive.sum() == 1:
                break
            if batch < MAX_BATCHES:
                moves, scores, totals = moves[alive], scores[alive], totals[:, alive]
        return int(moves[best])


def _sensible(decision: Decision) -> list[Action]:
    """The legal actions, less any going alone for points that the match doesn't need."""
    legal = decision.match.legal
    if loner_can_matter(decision):
        return list(legal)
    return [
        action
        for action in legal
        if action != Defend(alone=True)
        and not (isinstance(action, Call) and action.alone and Call(action.suit) in legal)
    ]
