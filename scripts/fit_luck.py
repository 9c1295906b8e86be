"""Fit the network that tells ratings what a deal is worth, and write club/luck.json.

python scripts/fit_luck.py

Expert's network plays each deal once, in every seat. Ours sees all four hands and the upcard, and
learns how the hand will end. The bots of benchmarks/ratings.py play no part in it.
"""

from itertools import pairwise

import msgspec
import numpy as np

from euchre_protocol.cards import JOKER
from euchre_protocol.rules import Rules
from euchre_server.bots.compiled.jit import records
from euchre_server.bots.compiled.packed_hand import PackedHand, open_bidding
from euchre_server.bots.compiled.sampler import GIFT, KITTY
from euchre_server.bots.expert.encoding import LANES, card_bit, set_rules
from euchre_server.bots.expert.par import endings_of
from euchre_server.bots.expert.stakes import match_stakes, net_points
from euchre_server.club.luck import CARDS, NETWORK, SWINGS, UNIT, UPCARD, Network, card_numbers
from euchre_server.game import deck_of

DECKS = [Rules(deck=deck, benny=benny) for deck in (24, 28, 32) for benny in (False, True)]
DEALS = {DECKS[0]: 500_000, Rules(stick_the_dealer=True): 500_000} | dict.fromkeys(
    DECKS[1:], 60_000
)
WIDTHS = (5 * CARDS, 96, 24, len(SWINGS))
EPOCHS, BATCH, RATE = 8, 512, 0.004
HELD_OUT = 50_000
PLACES = np.repeat(np.arange(4), 5)
NUMBERS = card_numbers("S")


def shuffles(rules, count, rng):
    """For each upcard, the rest of the deck shuffled many ways. Seat 0 deals, and spades are up."""
    deck = deck_of(rules)
    for upcard in (card for card in deck if card == JOKER or card[1] == "S"):
        ways = count // len(deck) * (1 if upcard == JOKER else 4)
        rest = np.array([NUMBERS[card] for card in deck if card != upcard], np.int16)
        yield upcard, rng.permuted(np.tile(rest, (ways, 1)), axis=1)


def rows_of(upcard, decks):
    turned_up = np.full(len(decks), UPCARD * CARDS + NUMBERS[upcard])
    return np.column_stack([decks[:, :20] + PLACES * CARDS, turned_up]).astype(np.int16)


def played(rules, upcard, decks, rng):
    """Each deal's swing to the dealing side."""
    hands = records(PackedHand, 2)
    dealt = hands[0]
    set_rules(dealt, rules, match_stakes(rules, (0, 0), 0, 0))
    dealt.dealer, dealt.upcard = 0, card_bit(upcard)
    open_bidding(dealt)
    dealt.offered = LANES.index("S")
    bits = np.array([card_bit(card) for card in NUMBERS])[decks]
    deals = np.zeros((len(decks), GIFT + 1), np.int64)
    deals[:, :4], deals[:, KITTY] = bits[:, :20].reshape(-1, 4, 5).sum(2), bits[:, 20:23].sum(1)
    endings = endings_of(hands, deals, int(rng.integers(2**31)))
    return net_points(rules)[0][endings].astype(np.int64)


def forward(weights, rows):
    """Every layer's values. There are no biases, as the upcard's row serves for one."""
    cards = np.zeros((len(rows), WIDTHS[0]), np.float32)
    np.put_along_axis(cards, rows, 1, axis=1)
    first = np.maximum(cards @ weights[0], 0)
    second = np.maximum(first @ weights[1], 0)
    return cards, first, second, second @ weights[2]


def fit(rows, swings, rng):
    """Adam, on the squared error of each swing's chance and of the net points that they make."""
    points = np.array(SWINGS, np.float32)
    cost = np.eye(len(points), dtype=np.float32) + np.outer(points, points)
    shapes = pairwise(WIDTHS)
    weights = [rng.normal(0, 0.1, shape).astype(np.float32) for shape in shapes]
    means, squares = ([np.zeros_like(layer) for layer in weights] for _ in range(2))
    steps = EPOCHS * len(rows) // BATCH
    for step in range(steps):
        batch = rng.integers(len(rows), size=BATCH)
        *inputs, chances = forward(weights, rows[batch])
        error = (chances - (swings[batch, None] == points)) @ cost / BATCH
        for layer in (2, 1, 0):
            slope = inputs[layer].T @ error
            if layer:
                error = error @ weights[layer].T * (inputs[layer] > 0)
            means[layer] += 0.1 * (slope - means[layer])
            # The two floors keep an unused weight's figures from sinking to slow subnormals.
            squares[layer] += 0.01 * (slope**2 + 1e-12 - squares[layer])
            means[layer] += 1e-20
            weights[layer] -= RATE * (1 - step / steps) * means[layer] / np.sqrt(squares[layer])
    return [np.round(layer * UNIT) / UNIT for layer in weights]


def usual(weights, rules, rng):
    deals = (rows_of(*batch) for batch in shuffles(rules, 200_000, rng))
    chances = np.concatenate([forward(weights, rows)[-1] for rows in deals])
    return chances.mean(0, dtype=float).round(4).tolist()


def main():
    rng = np.random.default_rng(0)
    batches = [
        (rows_of(upcard, decks), played(rules, upcard, decks, rng))
        for rules, count in DEALS.items()
        for upcard, decks in shuffles(rules, count, rng)
    ]
    rows, swings = map(np.concatenate, zip(*batches, strict=True))
    test, train = np.split(rng.permutation(len(rows)), [HELD_OUT])
    weights = fit(rows[train], swings[train], rng)
    left = swings[test] - forward(weights, rows[test])[-1] @ SWINGS
    print(f"It explains {1 - left.var() / swings[test].var():.1%} of the variance of unseen deals.")
    cards, hidden, last = ((layer * UNIT).astype(int) for layer in weights)
    means = {len(deck_of(rules)): usual(weights, rules, rng) for rules in DECKS}
    network = Network(cards.tolist(), hidden.T.tolist(), last.T.tolist(), means)
    NETWORK.write_bytes(msgspec.json.encode(network) + b"\n")


if __name__ == "__main__":
    main()
