"""Train Expert's network from nothing but the rules. `compiled.selfplay` has the method."""

from pathlib import Path
from random import Random
from typing import Final, NamedTuple

import numpy as np

from euchre_protocol.rules import Rules
from euchre_server.bots.compiled.jit import Floats, record, records
from euchre_server.bots.compiled.learning import Workings
from euchre_server.bots.compiled.network import Network
from euchre_server.bots.compiled.packed_hand import BIDDING, DISCARDING, PackedHand
from euchre_server.bots.compiled.rows import Mind
from euchre_server.bots.compiled.selfplay import learn_from_hands
from euchre_server.bots.expert.encoding import set_rules
from euchre_server.bots.expert.stakes import Stakes, match_stakes, plain_stakes
from euchre_server.bots.training.descent import Descent, fingerprint
from euchre_server.bots.training.mixes import some_rules
from euchre_server.bots.training.progress import Progress

BATCH: Final = 1024
"""Hands to a step."""
LEARNING_RATE: Final = 2.5e-3
FURTHER_RATE: Final = 8e-4
"""For a network that has been trained before."""
SETTINGS: Final = 4096
"""How many mixes of rules and score the hands are drawn from."""


class Course(NamedTuple):
    """With the network that it starts from, all that a run's result depends on."""

    players: int
    deals: int
    seed: int
    threads: int
    cards_only: bool = False

    def flags(self) -> str:
        numbers = f"--deals {self.deals} --seed {self.seed} --threads {self.threads}"
        return f"--players {self.players} {numbers}" + " --cards-only" * self.cards_only


def self_play(network: Network, course: Course, rate: float, file: Path) -> Descent:
    """`file` is where the result is meant to go."""
    rng = Random(course.seed)
    settings = _settings(rng, course.players)
    learners = [_Learner(network, course, *settings) for _ in range(course.threads)]
    progress = Progress(file, f"{course.flags()}, from network {fingerprint(network)}")
    return Descent(network, learners, -(-course.deals // BATCH), rate, rng, progress)


class _Learner:
    """The kernel releases the interpreter's lock."""

    def __init__(
        self, network: Network, course: Course, settings: list[PackedHand], worths: Floats
    ) -> None:
        self._network, workings = network, record(Workings)
        workings.first_phase = DISCARDING if course.cards_only else BIDDING
        memory = records(Mind, 2), workings, records(PackedHand, 2)
        self._arguments = (*memory, settings, worths, BATCH // course.threads)

    def learn(self, gradient: Network, seed: int) -> None:
        learn_from_hands(self._network, gradient, *self._arguments, seed)


def _settings(rng: Random, players: int) -> tuple[list[PackedHand], Floats]:
    hands, worths = records(PackedHand, SETTINGS), []
    for hand in hands:
        rules = some_rules(rng, players)
        hand.dealer = dealer = rng.randrange(players)
        stakes = _some_stakes(rng, rules, dealer)
        set_rules(hand, rules, stakes)
        worths.append(stakes.worth)
    return hands, np.array(worths, np.float32)


def _some_stakes(rng: Random, rules: Rules, dealer: int) -> Stakes:
    draw = rng.random()
    if draw < 0.1:
        return plain_stakes(rules)
    score = tuple(0 if draw < 0.3 else rng.randrange(10) for _ in rules.sides.all)
    return match_stakes(rules, score, dealer, rng.randrange(rules.hands or 1))
