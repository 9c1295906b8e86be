"""Lines from outside are checked, since compiled code trusts what it is given."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre_protocol.errors import EuchreError
from euchre_server.bots.engine_lines import read_decision
from euchre_server.bots.levels import make_bot
from tests.server.bots.positions import decision_of, decisions
from tests.support.games import rule_mixes, seeds

HANDS = "AS 9S TD QD KD\nTS JH AH KH 9D\n9C TC QC 9H TH\nKS QS AC KC AD | QH"


@settings(max_examples=60)
@given(rule_mixes, seeds)
def test_every_true_view_is_accepted(rules, seed):
    for decision in decisions(rules, seed):
        assert read_decision(msgspec.json.encode(decision)) == decision


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('{"seat":2', "[" * 5000, "not an engine line"),
        ('{"seat":2', '{"seat":7', "not an engine line"),
        ('{"seat":2', '{"seat":3', "can't all be true"),
        ('"score":[0,0]', '"score":[0,-3]', "score"),
        ('"cards":["TH"', '"cards":["AS"', "can't all be true"),
        ('"cards":["TH"', '"cards":["7H"', "can't all be true"),
        ('"cards":["TH",', '"cards":[', "can't all be true"),
        ('"cards":["TH"', '"cards":["QH"', "can't all be true"),
        ('"cards":["TH"', '"cards":["JS"', "`legal`"),
        ('"phase":"play"', '"phase":"bid2"', "not that seat's turn"),
        ('"trump":"H"', '"trump":null', "don't follow"),
        ('"winner":null}', '"winner":1}', "don't follow"),
    ],
)
def test_a_view_that_cannot_be_true_is_refused_with_the_cause(old, new, complaint):
    line = msgspec.json.encode(decision_of(HANDS, "pass H -AD AS TS")).decode()
    assert old in line
    with pytest.raises(EuchreError, match=complaint):
        read_decision(line.replace(old, new, 1).encode())


@settings(max_examples=150)
@given(rule_mixes, seeds, st.data())
def test_a_view_with_a_field_from_another_is_refused_or_answered_legally(rules, seed, data):
    line, other = (
        msgspec.to_builtins(data.draw(st.sampled_from(decisions(rules, seed + n)))) for n in (0, 1)
    )
    field = data.draw(st.sampled_from(sorted(line["match"]["hand"])))
    line["match"]["hand"][field] = other["match"]["hand"][field]
    try:
        decision = read_decision(msgspec.json.encode(line))
        choices = {make_bot(level, 0).choose(decision) for level in ("hard", "expert")}
    except EuchreError:
        return
    assert choices <= set(decision.match.legal)
