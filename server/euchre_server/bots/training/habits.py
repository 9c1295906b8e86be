"""Teach a network to guess Hard's card, so that Expert can ask at a microsecond a time."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Final

import numpy as np

from euchre_server.bots.compiled.habits import stage_of
from euchre_server.bots.compiled.imitation import imitate
from euchre_server.bots.compiled.jit import record, records
from euchre_server.bots.compiled.learning import Workings
from euchre_server.bots.compiled.network import Network
from euchre_server.bots.compiled.packed_hand import PackedHand, is_settled
from euchre_server.bots.compiled.rows import Mind
from euchre_server.bots.expert.encoding import move_bit
from euchre_server.bots.expert.packed_view import PackedView
from euchre_server.bots.rulebots.players import Hard
from euchre_server.bots.training.descent import Descent
from euchre_server.bots.training.mixes import some_rules
from euchre_server.bots.training.progress import Progress
from euchre_server.game import Match, Viewer, deal_cards

BATCH: Final = 64
"""Hands to a step."""
LEARNING_RATE: Final = 0.01
PLAYERS: Final = (2, 3, 4, 4, 4, 4, 4, 4)
RANDOM_CARDS: Final = 0.1
"""So that it also meets positions that Hard would never get into."""


def imitation(network: Network, deals: int, seed: int, file: Path) -> Descent:
    """`file` is where the result is meant to go."""
    progress = Progress(file, f"habits --deals {deals} --seed {seed}")
    steps = -(-deals // BATCH)
    return Descent(network, [_Learner(network)], steps, LEARNING_RATE, Random(seed), progress)


class _Learner:
    def __init__(self, network: Network) -> None:
        self._network, self._memory = network, (record(Mind), record(Workings))

    def learn(self, gradient: Network, seed: int) -> None:
        rng = Random(seed)
        hands, cards = zip(*(each for _ in range(BATCH) for each in hards_cards(rng)), strict=True)
        packed = records(PackedHand, len(hands))
        packed[:] = list(hands)
        imitate(self._network, gradient, *self._memory, packed, np.array(cards))


def hards_cards(rng: Random) -> Iterator[tuple[PackedHand, int]]:
    """Each choice of a card in one hand: what the seat knew, and what Hard made of it."""
    rules, hard = some_rules(rng, rng.choice(PLAYERS)), Hard()
    match = Match.start(rules, deal_cards(rules, rng.randrange(rules.players), rng))
    while legal := match.hand.legal_actions():
        action = legal[0]
        if len(legal) > 1:
            decision = Viewer(match).decision()
            action, trump = hard.choose(decision), decision.match.hand.trump
            if trump and stage_of(now := PackedView(decision).now):
                if is_settled(now):
                    return
                yield now, move_bit(action, trump)
                action = rng.choice(legal) if rng.random() < RANDOM_CARDS else action
        match = match.after(action)
