"""Expert: the network's first impressions, and simulation to settle the close ones."""

from pathlib import Path
from typing import Final

from euchre_protocol.actions import Action, Call, Defend
from euchre_protocol.views import Decision
from euchre_server.bots.bot import seed_for
from euchre_server.bots.compiled.habits import stage_of
from euchre_server.bots.compiled.jit import record
from euchre_server.bots.compiled.network import Network
from euchre_server.bots.compiled.packed_hand import PackedHand, is_settled
from euchre_server.bots.compiled.policy import customary
from euchre_server.bots.compiled.rows import Mind
from euchre_server.bots.compiled.search import first_impressions
from euchre_server.bots.expert.deliberation import Doubt, deliberate
from euchre_server.bots.expert.encoding import move_bit
from euchre_server.bots.expert.manners import frown_on, undominated
from euchre_server.bots.expert.packed_view import PackedView
from euchre_server.bots.expert.simulation import Simulation
from euchre_server.bots.expert.weights import SHIPPED, load_network
from euchre_server.bots.odds import loner_can_matter
from euchre_server.bots.rulebots.players import Hard

# For the bids, then each trick. Later the network errs more, and simulation is cheaper and surer.
DOUBTS: Final = (
    Doubt(0.08, 0.08, 0.003),
    Doubt(0.055, 0.06, 0.002),
    Doubt(0.12, 0.2, 0.0004),
    Doubt(0.2, 0.5, 0.0002),
    Doubt(0.25, 1, 0.0002),
)
WITHOUT_PARTNERS: Final = 2
"""The doubts are so many times as great. Those networks have learnt from fewer deals."""


class Expert:
    def __init__(self, seed: int, network: Path | None = None) -> None:
        """`network` takes the place of the one that ships for each number of players."""
        self._seed, self._path = seed, network
        load_network(network or SHIPPED[4])  # So that a bad file is refused now.

    def choose(self, decision: Decision) -> Action:
        match, hand = decision.match, decision.match.hand
        natural = Hard().choose(decision)
        if len(match.legal) == 1 or hand.phase == "blind":
            return natural
        view = PackedView(decision)
        if is_settled(view.now):
            return natural
        actions = {
            move_bit(action, hand.trump, hand.cards): action for action in _sensible(decision)
        }
        seed = seed_for(decision, self._seed)
        network = load_network(self._path or SHIPPED[decision.rules.players])
        scores = _impressions(network, view, actions)
        expected = customary(view.now, move_bit(natural, hand.trump, hand.cards))
        frowns = {
            move: frown_on(move, view.now, expected)
            for move in undominated(view, list(scores), seed)
        }
        doubt = _doubt(view.now)
        floor = max(scores[move] - frown for move, frown in frowns.items()) - doubt.margin
        # Hard's move is always tried: on a rare hand the network can be far out.
        close = {move: scores[move] for move in frowns if scores[move] >= floor or move == expected}
        if len(close) == 1:
            return actions[next(iter(close))]
        simulation = Simulation(network, view, seed)
        return actions[deliberate(simulation, close, doubt, view.worth, frowns)]


def _impressions(
    network: Network, view: PackedView, actions: dict[int, Action]
) -> dict[int, float]:
    """The network's score for each move that is worth a thought."""
    mind = record(Mind)
    listed = first_impressions(network, mind, view.now)
    scored = zip(mind.moves[:listed].tolist(), mind.scores.tolist(), strict=False)
    return {move: score for move, score in scored if move in actions}


def _doubt(hand: PackedHand) -> Doubt:
    doubt = DOUBTS[stage_of(hand)]
    return doubt if hand.players == 4 else Doubt(*(WITHOUT_PARTNERS * each for each in doubt))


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
