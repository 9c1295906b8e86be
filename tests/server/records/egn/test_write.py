"""Export, then replay, is the identity."""

import json
from random import Random

import pytest
from msgspec.structs import replace

from euchre_protocol.actions import Call, Defend, NameSuit, Play
from euchre_protocol.rules import Rules
from euchre_server.records.egn.read import read_egn
from euchre_server.records.record import Record
from euchre_server.records.replay import frames_of
from tests.server.records.matches import every_rule_mix, exported, play


def reread(egn):
    return read_egn(json.dumps(egn).encode())


def last_of(record):
    return list(record.endings())[-1].match


def test_export_then_replay_is_the_identity_under_every_rule_mix():
    seen = set()
    for seed, rules in enumerate(every_rule_mix()):
        log = play(rules, seed)
        original, read = Record.of(log), reread(exported(log))
        assert (read.rules, read.names, read.remarks) == (rules, original.names, ())
        assert last_of(read) == log.fold()
        for ours, theirs in zip(original.hands, read.hands, strict=True):
            assert replace(theirs.deal, kitty=()) == replace(ours.deal, kitty=())
            assert (theirs.actions, theirs.made_up) == (ours.actions, frozenset())
            seen.update(a for a in ours.actions if not isinstance(a, Play))
        seen.update(result.outcome for result in log.fold().results)
    assert {NameSuit("H"), Defend(True), Defend(False), Call("S", alone=True)} <= seen
    assert {"passed_out", "lone_march", "euchred_alone"} <= seen


def test_with_cards_left_out_the_results_stand_and_no_card_is_invented():
    for seed, rules in enumerate(Random(1).sample(list(every_rule_mix()), 250)):
        log, rng = play(rules, seed), Random(seed)
        egn = exported(log)
        for deal in egn["deals"]:
            state, share = deal["initialState"], rng.choice((0, 0.5, 1))
            state["playerCards"] = [
                [card if rng.random() < share else "Xx" for card in held]
                for held in state["playerCards"]
            ]
            if rng.random() < 0.7:
                deal["phases"][0].pop("discard", None)
        cut = egn["deals"][-1]["phases"][1]["tricks"]
        del cut[rng.randint(1, 5) :]
        del cut[-1][rng.randint(1, 4) :]

        read = list(frames_of(reread(egn)))
        for shown, true in zip(read, frames_of(Record.of(log)), strict=False):
            assert replace(shown.match.hand, discard=None) == replace(true.match.hand, discard=None)
            assert shown.match.hand.discard in (None, true.match.hand.discard)
            assert shown.action in (None, true.action)
            assert all(set(a) <= set(b) for a, b in zip(shown.cards, true.cards, strict=True))
        assert read[-1].match.hand.number == len(log.deals)


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (Rules(must_hold_trump=True), "must hold trump"),
        (Rules(win_by_two=True), "win by two"),
        (Rules(minutes=20), "time limit of 20 minutes"),
        (Rules(hands=4), "4 scored hands"),
    ],
)
def test_a_rule_that_egn_cannot_express_is_named_in_the_description(rules, words):
    assert words in exported(play(rules))["metadata"]["description"]


def test_the_ruleset_always_says_whether_the_dealer_is_stuck():
    assert exported(play(Rules()))["metadata"]["ruleset"]["std"] is False


def test_a_record_gives_away_neither_the_table_nor_who_holds_which_key():
    log = play()
    text = json.dumps(exported(log))
    assert log.code not in text and '"ada"' not in text


def test_a_match_too_long_for_the_format_loses_only_its_passed_out_deals():
    log = play(Rules(hands=100))
    egn = exported(log)
    assert len(log.deals) > len(egn["deals"]) == 100
    assert "left out" in egn["metadata"]["description"]
    last = last_of(reread(egn))
    assert (last.score, last.over) == (log.fold().score, True)
