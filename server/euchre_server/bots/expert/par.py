"""What a deal is worth before anybody plays it. Loads Numba."""

from typing import Final

import numpy as np

from euchre_protocol.cards import JOKER, SUITS
from euchre_protocol.rules import Rules
from euchre_protocol.sides import PerSide
from euchre_server.bots.compiled.inference import MovesSoFar
from euchre_server.bots.compiled.jit import Ints, record, records
from euchre_server.bots.compiled.packed_hand import PackedHand, open_bidding
from euchre_server.bots.compiled.rows import Mind
from euchre_server.bots.compiled.sampler import GIFT, KITTY, Clues
from euchre_server.bots.compiled.search import simulate
from euchre_server.bots.expert.encoding import LANES, card_bit, card_bits, set_rules
from euchre_server.bots.expert.stakes import match_stakes, net_points
from euchre_server.bots.expert.weights import HABITS, SHIPPED, load_network
from euchre_server.game import Deal

PLAYINGS: Final = 64


def par(rules: Rules, deal: Deal, score: PerSide = (), scored: int = 0) -> float:
    """Side 0's. Where there are two sides, the other's is its negative."""
    return pars(rules, deal, score, scored)[0]


def pars(rules: Rules, deal: Deal, score: PerSide = (), scored: int = 0) -> tuple[float, ...]:
    """The net points that each side can expect from the deal, with Expert's network in every seat.

    Each seat sees only its own cards. Close choices go now one way and now the other, so that the
    figure doesn't hang on one of them.
    """
    hands = records(PackedHand, 2)
    dealt = hands[0]
    set_rules(dealt, rules, match_stakes(rules, score or rules.sides.zeros, deal.dealer, scored))
    dealt.dealer, dealt.upcard = deal.dealer, card_bit(deal.upcard)
    open_bidding(dealt)
    suits = SUITS if deal.upcard == JOKER else (deal.upcard[1],)  # One is named blind.
    deals = np.zeros((PLAYINGS // len(suits), GIFT + 1), np.int64)
    deals[:, : rules.players] = [card_bits(held) for held in deal.hands]
    deals[:, KITTY] = card_bits(deal.kitty[:3])
    endings = []
    for place, suit in enumerate(suits):
        dealt.offered = LANES.index(suit)
        endings.append(endings_of(hands, deals, place))
    return tuple(float(points[endings].mean()) for points in net_points(rules))


def endings_of(hands: list[PackedHand], deals: Ints, seed: int) -> Ints:
    """Each row of `deals` played out from `hands[0]` by the network, a little carelessly."""
    mind, endings = record(Mind), np.zeros((len(deals), 1), np.int64)
    mind.careless = True
    networks = load_network(SHIPPED[hands[0].players]), load_network(HABITS)
    nothing_known = record(Clues), record(MovesSoFar)
    simulate(*networks, mind, *nothing_known, hands, deals, 0, np.zeros(1, np.int64), endings, seed)
    return endings[:, 0]
