"""The deals that Expert imagines: they fit what the seat knows, and lean the way the bids do."""

from collections import Counter
from itertools import chain

import numpy as np
import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from euchre_protocol.actions import Call, Discard, Give, GoUnder, Play
from euchre_protocol.errors import EuchreError
from euchre_server.bots.compiled.sampler import DISCARD, KITTY, PILES, SHED, UNDER, gift_in
from euchre_server.bots.expert import simulation
from euchre_server.bots.expert.encoding import card_bit
from euchre_server.bots.expert.packed_view import PackedView, sample
from euchre_server.bots.expert.simulation import Simulation
from euchre_server.bots.expert.weights import SHIPPED, load_network
from euchre_server.game import Deal, Match, Viewer, deck_of
from tests.server.bots.positions import decision_of, decisions
from tests.support.games import game_mixes, seeds

HANDS = """
    9H TS AC KC 9D
    JH AH KH AS TD
    QS KS QC TC QD
    TH 9S 9C AD KD | QH
"""
THE_LEFT_TO_LEAD = """
    JD AH KH AS 9D
    9H TS AC KC TD
    QS KS QC TC QD
    TH 9S 9C AD KD | QH
"""


def view_in(piles, decision):
    """Deal these piles in the real engine, repeat every move, and look from the same seat."""
    rules, seen = decision.rules, decision.match.hand
    cards = [[c for c in deck_of(rules) if card_bit(c) & pile] for pile in piles[:PILES]]
    assert set(chain(*cards, [seen.upcard])) == set(deck_of(rules))
    assert len(set(chain(*cards))) == sum(map(len, cards))
    gift = gift_in(piles, PackedView(decision).now, card_bit(seen.upcard))
    gift = [card for card in deck_of(rules) if card_bit(card) == gift]
    hands, kitty = [set(held) for held in cards[: rules.players]], cards[KITTY]
    if gift:
        hands[seen.maker] = (hands[seen.maker] | {*cards[SHED]}) - {*gift}
        hands[seen.maker ^ 2] |= {*gift}
        rules = replace(rules, must_hold_trump=False)  # Which card was given is only guessed at.
    hands[seen.dealer] = (hands[seen.dealer] | {*cards[DISCARD]}) - {seen.upcard}
    for seat in (bid.seat for bid in seen.bids if isinstance(bid.action, GoUnder)):
        kitty = sorted(hands[seat])[:3] + kitty
        hands[seat] = hands[seat] - {*kitty} | {*cards[UNDER]}
    assert [len(held) for held in hands] == [5] * rules.players
    match = Match.start(
        rules, Deal(seen.dealer, tuple(map(tuple, hands)), seen.upcard, tuple(kitty))
    )
    plays = [Play(play.card) for trick in seen.tricks for play in trick.plays]
    for action in [*(bid.action for bid in seen.bids), *plays]:
        # Raises on a revoke, a call without the trump it needs, or a high card put under.
        match = match.after(GoUnder(tuple(cards[UNDER])) if action == GoUnder(()) else action)
        if isinstance(action, Call):
            for hidden in (
                *map(Discard, cards[DISCARD]),
                *map(Give, gift),
                *map(Discard, cards[SHED]),
            ):
                match = match.after(hidden)
    return Viewer(match).view(decision.seat).hand


def what_matters(hand):
    """Where its own cards came from tells a seat nothing about the others'."""
    return replace(hand, received=(), held=sorted(hand.held), won=sorted(hand.won))


def inferred(decision, seed):
    walks = Simulation(load_network(SHIPPED[decision.rules.players]), PackedView(decision), seed)
    walks.play(np.zeros(0, np.int64), rounds=1)
    return walks.deals


@settings(max_examples=50)
@given(game_mixes, seeds)
def test_every_sampled_deal_fits_all_that_the_seat_knows(rules, seed):
    for seen in decisions(rules, seed):
        decision = PackedView(seen).decision  # The piles go by its chairs.
        plain = sample(PackedView(decision).clues(), 3, seed)
        for piles in (*plain, *inferred(decision, seed)[:3]):
            assert what_matters(view_in(piles, decision)) == what_matters(decision.match.hand)


def test_deals_that_fit_are_equally_likely_though_voids_compete_for_cards():
    decision = decision_of(HANDS, "pass H -9S AC TD QC 9C KC AS TC AD 9H JH QS TH")
    deals = Counter(map(tuple, sample(PackedView(decision).clues(), 200_000, 1).tolist()))
    expected = 200_000 / len(deals)
    chi_square = sum((times - expected) ** 2 / expected for times in deals.values())
    assert len(deals) > 100 and chi_square < len(deals) + 4 * (2 * len(deals)) ** 0.5


def test_a_loner_is_thought_to_hold_the_bowers_and_those_who_passed_are_not():
    decision = decision_of(HANDS, "pass H! -9S")
    deals = np.concatenate([inferred(decision, seed) for seed in range(20)])
    holds_right = (deals & card_bit("JH") != 0).mean(axis=0)
    assert holds_right[1] > 0.55  # Without inference, 5 in 18.
    assert 0 < holds_right[2] < 0.2


def share_in(pile, card, decision):
    deals = np.concatenate([inferred(decision, seed) for seed in range(20)])
    return (deals[:, pile] & card_bit(card) != 0).mean()


def test_a_maker_who_leads_the_left_bower_is_less_likely_to_hold_the_right(monkeypatch):
    decision = decision_of(THE_LEFT_TO_LEAD, "H -9S JD")
    by_custom = share_in(0, "JH", decision)
    monkeypatch.setattr(simulation, "STYLES", [s._replace(slip=0.5) for s in simulation.STYLES])
    assert 0 < by_custom < 0.7 * share_in(0, "JH", decision)


def test_a_dealer_who_may_discard_the_upcard_is_thought_to_keep_it_until_they_show_out():
    assert 0.85 < share_in(3, "QH", decision_of(HANDS, "pass H -9S", discard_upcard=True)) < 1
    hands = HANDS.replace("TH", "JS")
    shown_out = decision_of(hands, "pass H -QH 9H JH QS 9S AH KS 9C", discard_upcard=True)
    assert share_in(DISCARD, "QH", shown_out) == 1


def test_a_loner_is_thought_to_have_been_given_the_upcard_by_a_partner_who_dealt():
    decision = decision_of(HANDS, "pass H! -9S >QH -TD", partners_best=True)
    assert share_in(1, "QH", decision) > 0.2 and share_in(3, "JH", decision) < 0.1


def test_once_somebody_has_gone_under_every_high_card_is_in_a_hand():
    decision = decision_of(HANDS, "9H+TS+9D pass", go_under=True)
    assert share_in(UNDER, "JH", decision) == share_in(KITTY, "JH", decision) == 0
    assert share_in(UNDER, "9S", decision) > 0.3


def test_clues_that_contradict_each_other_are_refused():
    clues = PackedView(decision_of(HANDS)).clues()
    clues.allowed[1] = 0
    with pytest.raises(EuchreError, match="No deal fits"):
        sample(clues, 1, 0)
