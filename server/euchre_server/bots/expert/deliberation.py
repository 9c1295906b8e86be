"""Choosing between close moves: simulate until more would not pay, and weigh in the network."""

from statistics import NormalDist
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from euchre_server.bots.expert.simulation import Simulation

ROUNDS: Final = 4
"""Of simulation, between looks at the results."""
MAX_LOOKS: Final = 16

Values = NDArray[np.float64]


class Doubt(NamedTuple):
    """How far the network is trusted, in points."""

    error: float
    """About how far out it is on the gap between two close moves."""
    margin: float
    """A move that it puts within this much of its best is simulated."""
    worth_checking: float
    """A rival stays in while knowing the truth about it would be worth this much."""


def deliberate(
    simulation: Simulation,
    scores: dict[int, float],
    doubt: Doubt,
    values: Values,
    frowns: dict[int, float],
) -> int:
    """The best of the moves in `scores`, which are the network's.

    `values` has what each ending is worth to the seat to act. A move must be better than the
    rest by as much as it is frowned on.
    """
    moves, impressions = np.array(list(scores)), np.array(list(scores.values()))
    totals = np.zeros((len(simulation.deals), len(moves)))
    for looks in range(1, MAX_LOOKS + 1):
        totals += values[simulation.play(moves, ROUNDS)].mean(axis=0)
        beliefs, errors = _weigh(totals / looks, looks * ROUNDS, impressions, doubt.error)
        beliefs -= [frowns[move] for move in moves.tolist()]
        best = int(np.argmax(beliefs))
        choice = int(moves[best])
        rivals = [
            place == best
            or _regret(beliefs[best] - belief, max(errors[best], error)) > doubt.worth_checking
            for place, (belief, error) in enumerate(zip(beliefs, errors, strict=True))
        ]
        if sum(rivals) == 1:
            break
        moves, impressions, totals = moves[rivals], impressions[rivals], totals[:, rivals]
    return choice


def _weigh(
    by_walk: Values, rounds: int, impressions: Values, error: float
) -> tuple[Values, Values]:
    """Each move's likeliest gap to the network's favourite, and that figure's standard error."""
    favourite = impressions.argmax()
    gaps = by_walk - by_walk[:, [favourite]]
    # Even if no deal has told two moves apart yet, the next one might, by two points.
    noise = gaps.var(axis=0, ddof=1) / len(gaps) + (2 / (rounds * len(gaps))) ** 2
    trust = error**2 / (error**2 + noise)
    beliefs = trust * gaps.mean(axis=0) + (1 - trust) * (impressions - impressions[favourite])
    return beliefs, np.sqrt(trust * noise)


def _regret(lead: float, error: float) -> float:
    """The points that we expect to lose by settling now for a move that leads by so much."""
    gap = NormalDist(lead, error)
    return error**2 * gap.pdf(0) - lead * gap.cdf(0)
