"""What players hold against other Euchre bots, where simulation agrees with them.

Each position names the move that is complained of, and the better ones.
"""

import pytest

from euchre_server.bots.appraise import appraise
from euchre_server.bots.levels import make_bot
from tests.server.bots.positions import action, bid_of, decision_of
from tests.support.games import actions

TOP_HEARTS = """
    JH JD AH AS 9C
    KS QS TC 9D TD
    9H 9S QC KC QD
    KH TS JC KD AD | QH
"""
TWO_ACES = """
    JH JD 9H AS AC
    KS QS TC 9D TD
    AH 9S QC KC QD
    KH TH JS JC KD | QH
"""
PARTNER_HAS_THE_REST = """
    JH JD 9H 9S TC
    KS QS 9C 9D TD
    AH KH TH QC KD
    TS JS JC KC AD | QH
"""
TWO_TRUMPS = """
    JH KH AS 9C 9D
    KS AC AD QS TD
    9S TC QD JS QC
    TS KC KD TH JC | QH
"""
RIGHT_BOWER_DEFENDS = """
    JS QD TH JD KH
    9S TC QH AC KC
    KS TS AH AS TD
    9D 9C JC JH QS | KD
"""
GUARDED_LEFT = """
    JD 9H AS TC 9C
    KS QS AC 9D TD
    9S QC KC QD JS
    JH AH TS KD AD | QH
"""
PARTNERS_ACE = """
    KS QS TC 9D TD
    AS JD KC QD JS
    9S 9H QC TS AC
    JH TH 9C KD AD | QH
"""
PARTNER_CALLED = """
    JH 9S TS QC KD
    KS QS TC 9D TD
    JD AH KH AS 9C
    9H JS JC KC AD | QH
"""

POSITIONS = {
    "needless loner: at eight": (bid_of("JH JD 9H AS QC", "9D", 4, (8, 5)), "H!", "H"),
    "needless loner: at nine": (bid_of("JH JD 9H AS QC", "9D", 4, (9, 9)), "H!", "H"),
    "missed loner: first seat": (bid_of("JH JD AH AS 9C", "9H", 0), "H", "H!"),
    "missed loner: second round": (bid_of("JH JD AH AS KC", "9D", 5), "H", "H!"),
    "timid: three trumps in next": (bid_of("JD AH QH 9S TC", "9D", 4), "pass", "H"),
    "timid: the last hand at 8–9": (bid_of("JS KS AH TC 9C", "9D", 7, (8, 9)), "pass", "S C"),
    "rash: a bower to the dealer": (bid_of("KH TH AS 9C TD", "JH", 0), "H", "pass"),
    "drawing trump: before the aces": (decision_of(TWO_ACES, "H -JS"), "AS", "JH"),
    "drawing trump: not partner's": (
        decision_of(PARTNER_HAS_THE_REST, "H -TS JH 9D TH QH JD TD KH JS"),
        "9H",
        "9S TC",
    ),
    "two cards: the higher trump": (
        decision_of(TWO_TRUMPS, "H -JC 9C AC TC KC AD QD KD 9D KS 9S TS AS"),
        "KH",
        "JH",
    ),
    "two cards: the boss before the loser": (
        decision_of(TOP_HEARTS, "H! -JC AS KS TS JH 9D QH JD TD KH"),
        "9C",
        "AH",
    ),
    "defence: duck to partner": (
        decision_of(
            RIGHT_BOWER_DEFENDS, "pass pass pass D -QS JS 9S KS 9D 9C QD TC TS TH QH AH KD JC"
        ),
        "JD",
        "KH",
    ),
    "defence: keep the left guarded": (
        decision_of(GUARDED_LEFT, "pass pass pass H -TS"),
        "9H",
        "AS TC",
    ),
    "partner: leave the ace alone": (
        decision_of(PARTNERS_ACE, "pass pass pass H -KD KS AS 9S"),
        "TH",
        "9C",
    ),
    "partner: don't overtake the left": (
        decision_of(PARTNERS_ACE, "pass pass pass H -KD KS AS 9S 9C JD 9H"),
        "JH",
        "TH",
    ),
    "partner: lead the bower": (decision_of(PARTNER_CALLED, "pass pass H -JS"), "9S", "JH"),
}


@pytest.mark.parametrize("kind", POSITIONS)
def test_the_complaint_holds_up_in_simulation(kind):
    decision, wrong, better = POSITIONS[kind]
    chances = {option.action: option.chance for option in appraise(decision, rounds=100)}
    assert max(chances[move] for move in actions(better)) > chances[action(wrong)]


@pytest.mark.parametrize("kind", POSITIONS)
def test_expert_gives_no_cause_for_it(kind):
    decision, _, better = POSITIONS[kind]
    assert {make_bot("expert", seed).choose(decision) for seed in range(3)} <= set(actions(better))


def test_among_equal_cards_expert_leads_the_highest_and_follows_with_the_lowest():
    expert = make_bot("expert", 0)
    assert expert.choose(decision_of(TOP_HEARTS, "H! -JC")) == action("JH")
    assert expert.choose(decision_of(TOP_HEARTS, "H! -JC AS")) == action("QS")
