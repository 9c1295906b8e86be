"""A short run of each trainer must already learn something."""

import re
import tomllib
from hashlib import sha256
from itertools import islice
from pathlib import Path
from random import Random

import msgspec
import numpy as np
import pytest

from euchre_cli.commands import train
from euchre_cli.commands.main import run
from euchre_protocol.errors import EuchreError
from euchre_server.bots.compiled.bid_facts import BID_ROWS
from euchre_server.bots.compiled.cutthroat_facts import CUTTHROAT_ROWS
from euchre_server.bots.compiled.jit import record
from euchre_server.bots.compiled.policy import customary
from euchre_server.bots.compiled.rows import Mind
from euchre_server.bots.compiled.search import first_impressions
from euchre_server.bots.expert.encoding import move_bit
from euchre_server.bots.expert.packed_view import PackedView
from euchre_server.bots.expert.weights import HABITS, SHIPPED, load_network, save_network
from euchre_server.bots.levels import make_expert
from euchre_server.bots.rulebots.players import Hard
from euchre_server.bots.training import descent, hard
from euchre_server.bots.training.habits import hards_cards
from tests.server.bots.positions import action, bid_of

SURE, HOPELESS = bid_of("JH JD AH AS KH", "9H", 0), bid_of("9S TS 9C TC QD", "JH", 0)


def lead_of(word, decision, path):
    """By how many points the network, with no simulation, puts this bid ahead of the next."""
    mind = record(Mind)
    listed = first_impressions(load_network(path), mind, PackedView(decision).now)
    scores = dict(zip(mind.moves[:listed].tolist(), mind.scores[:listed].tolist(), strict=True))
    return scores.pop(move_bit(action(word), None, ())) - max(scores.values())


def test_experts_training_learns_to_call_with_trumps_and_pass_without(tmp_path):
    path = tmp_path / "network.npz"
    # A quarter as many would end within the learning rate's warm-up, having taught nothing.
    assert run(["train", "expert", str(path), "--deals", "100000"]) == 0
    assert lead_of("H!", SURE, path) > 0.3 and lead_of("pass", HOPELESS, path) > 0.3
    expert = make_expert(0, path)
    assert (expert.choose(SURE), expert.choose(HOPELESS)) == (action("H!"), action("pass"))


def test_training_can_go_on_from_a_network_and_leaves_that_one_as_it_was(tmp_path):
    path, before = tmp_path / "network.npz", load_network(SHIPPED[4]).tobytes()
    assert run(["train", "expert", str(path), "--deals", "100", "--start", str(SHIPPED[4])]) == 0
    assert load_network(SHIPPED[4]).tobytes() == before != load_network(path).tobytes()
    assert abs(load_network(path).first - load_network(SHIPPED[4]).first).max() < 0.05


def test_learning_the_cards_alone_leaves_the_bidding_as_it_was(tmp_path, capsys):
    path, command = (
        tmp_path / "network.npz",
        ["train", "expert", "--deals", "10000", "--cards-only"],
    )
    assert run([*command, str(path)]) == 2 and "add --start" in capsys.readouterr().err
    assert run([*command, str(path), "--start", str(SHIPPED[4])]) == 0
    before, after = load_network(SHIPPED[4]).first, load_network(path).first
    assert np.allclose(before[:BID_ROWS], after[:BID_ROWS], rtol=1e-5, atol=1e-7)
    assert not np.allclose(before[BID_ROWS:], after[BID_ROWS:], atol=1e-4)


def agreement_with_hard(path):
    rng, mind, guesses = Random("unseen in training"), record(Mind), []
    for _ in range(150):
        for hand, card in hards_cards(rng):
            if (listed := first_impressions(load_network(path), mind, hand)) > 1:
                guess = mind.moves[mind.scores[:listed].argmax()]
                guesses.append(guess == customary(hand, card))
    return np.mean(guesses)


def test_the_habits_are_hards_and_can_be_learnt_afresh(tmp_path):
    assert agreement_with_hard(HABITS) > 0.95  # If Hard has changed, train them again.
    path, untrained = tmp_path / "habits.npz", tmp_path / "untrained.npz"
    save_network(descent.new_network(0), untrained)
    assert run(["train", "habits", str(path), "--deals", "1500"]) == 0
    assert agreement_with_hard(path) > agreement_with_hard(untrained) + 0.15


@pytest.mark.parametrize(("level", "deals"), [("expert", 4096), ("habits", 256), ("hard", 120)])
def test_a_run_that_is_stopped_goes_on_and_ends_as_if_it_never_had(
    level, deals, tmp_path, monkeypatch, capsys
):
    whole, stopped, saved = tmp_path / "whole", tmp_path / "stopped", tmp_path / "stopped.progress"
    command = ["train", level, "--deals", str(deals)]
    monkeypatch.setattr(descent, "SAVE_EVERY", 2)
    monkeypatch.setattr(hard, "SAVE_EVERY", 60)
    assert run([*command, str(whole)]) == 0

    def three_quarters(steps, total, title):
        yield from islice(steps, 3 * total // 4)
        raise EuchreError("Stopped.")

    with monkeypatch.context() as patched:
        patched.setattr(train, "with_progress", three_quarters)
        assert run([*command, str(stopped)]) == 1 and not stopped.exists()
    assert run([*command, str(stopped), "--seed", "1"]) == 1
    assert re.search(f"unfinished run with .*--deals {deals} --seed 0", capsys.readouterr().err)
    assert run([*command, str(stopped)]) == 0
    assert "50% done" in capsys.readouterr().out and not saved.exists()
    read = Path.read_bytes if level == "hard" else lambda path: load_network(path).tobytes()
    assert read(stopped) == read(whole)

    saved.write_bytes(b"\x92\xa9cut short")
    assert run([*command, str(stopped), "--force"]) == 1
    assert "Delete it to start again" in capsys.readouterr().err


@pytest.mark.parametrize("path", [*SHIPPED.values(), HABITS], ids=lambda path: path.stem)
def test_a_shipped_network_is_the_one_on_record(path):
    noted = tomllib.loads(path.with_suffix(".toml").read_text())
    assert noted["sha256"] == sha256(path.read_bytes()).hexdigest()


def test_a_network_from_before_the_newest_facts_still_plays(tmp_path):
    with np.load(SHIPPED[4]) as stored:
        older = {name: stored[name][:CUTTHROAT_ROWS] for name in stored}
    np.savez(path := tmp_path / "older.npz", **older)
    assert not load_network(path).first[CUTTHROAT_ROWS:].any()
    assert make_expert(0, path).choose(SURE) == action("H!")


def test_hards_tuning_learns_the_same(tmp_path):
    path = tmp_path / "weights.json"
    assert run(["train", "hard", str(path), "--deals", "600"]) == 0
    tuned = Hard(msgspec.json.decode(path.read_bytes()))
    assert (tuned.choose(SURE).suit, tuned.choose(HOPELESS)) == ("H", action("pass"))


def test_hard_can_be_tuned_for_another_number_of_players(tmp_path, capsys):
    path = tmp_path / "weights.json"
    assert run(["train", "hard", str(path), "--players", "2", "--deals", "400"]) == 0
    tuned = Hard(msgspec.json.decode(path.read_bytes()))
    assert tuned.choose(bid_of("JH JD AH AS KH", "9H", 0, players=2)) == action("H")
    assert "For Normal, a call breaks even at" in capsys.readouterr().out


def test_training_refuses_at_once_to_replace_a_file_or_write_nowhere(tmp_path, capsys):
    (kept := tmp_path / "kept").write_text("mine")
    assert run(["train", "expert", str(kept)]) == 1
    assert run(["train", "expert", str(tmp_path / "no" / "folder")]) == 1
    assert kept.read_text() == "mine" and capsys.readouterr().err.count("\n") == 2


@pytest.mark.parametrize("content", [b"", b"not a network", b"PK\x03\x04 cut short"])
def test_a_file_that_is_no_network_is_refused(tmp_path, content):
    (path := tmp_path / "network.npz").write_bytes(content)
    with pytest.raises(EuchreError, match="not a network"):
        load_network(path)
