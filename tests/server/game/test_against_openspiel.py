"""The engine and OpenSpiel's `euchre` play the same random hands, and must agree at every turn."""

from random import Random

import pyspiel
import pytest

from euchre_protocol.actions import Call, Discard, Pass, Play
from euchre_protocol.rules import Rules
from euchre_server.game import Hand, deal_cards
from tests.support.games import random_action

HANDS = 2500
THEIR_PASS, THEIR_CALL, ALONE, WITH_PARTNER = 24, 25, 29, 30


def number(action):
    match action:
        case Pass():
            return THEIR_PASS
        case Call(suit):
            return THEIR_CALL + "CDHS".index(suit)
        case Play(card) | Discard(card):
            return "9TJQKA".index(card[0]) * 4 + "CDHS".index(card[1])


def their_state(game, deal):
    state = game.new_initial_state()
    state.apply_action(deal.dealer)
    for dealt in range(20):
        state.apply_action(number(Play(deal.hands[(deal.dealer + dealt) % 4][dealt // 4])))
    state.apply_action(number(Play(deal.upcard)))
    return state


@pytest.mark.parametrize("stick", [False, True])
def test_both_agree_on_whose_turn_it_is_what_is_legal_and_what_is_scored(stick):
    game = pyspiel.load_game("euchre", {"stick_the_dealer": stick})
    rules, rng, outcomes = Rules(stick_the_dealer=stick), Random(stick), set()
    for _ in range(HANDS):
        deal = deal_cards(rules, rng.randrange(4), rng)
        hand, state = Hand.start(rules, deal), their_state(game, deal)
        while hand.phase != "done":
            assert state.current_player() == hand.to_act, deal
            assert set(state.legal_actions()) == set(map(number, hand.legal_actions())), deal
            action = random_action(hand.legal_actions(), rng)
            hand = hand.after(action)
            state.apply_action(number(action))
            if ALONE in state.legal_actions():  # They ask separately, after any discard.
                state.apply_action(ALONE if hand.alone else WITH_PARTNER)
        assert state.is_terminal(), deal
        assert state.returns()[0] == hand.points[0] - hand.points[1], deal
        outcomes.add(hand.outcome)
    assert outcomes >= {"made", "march", "lone_march", "euchred"}
    assert ("passed_out" in outcomes) != stick
