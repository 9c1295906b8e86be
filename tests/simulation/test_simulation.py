import subprocess
import sys
from collections import Counter
from functools import partial
from itertools import count
from pathlib import Path

import pytest

from tests.simulation.weather import LURKING, PASSING, OneFault
from tests.simulation.world import simulate

A_SHORT_MATCH = 20


def test_a_batch_of_seeds_meets_every_fault_and_survives():
    tally = Counter()
    for seed in range(40):
        outcome = simulate(seed)
        assert outcome.failure is None, outcome.report()
        tally += outcome.tally
    assert set(tally) >= {*LURKING, *PASSING, "takeovers", "acknowledged moves"}


@pytest.mark.parametrize(
    "fault",
    ["kill before commit", "kill after commit", "commit succeeds but reports failure"],
)
def test_a_match_survives_this_fault_at_each_of_its_writes_in_turn(fault):
    for nth in count(1):
        outcome = simulate(A_SHORT_MATCH, partial(OneFault, fault, nth))
        assert outcome.failure is None, f"At write {nth}: {outcome.failure}"
        if not outcome.tally[fault]:
            break
    assert nth > outcome.tally["commits"] > outcome.tally["moves"] > 15


def test_a_seed_gives_the_same_transcript_every_time():
    first, other, again = (simulate(seed).transcript() for seed in (3, 4, 3))
    assert first == again != other


@pytest.mark.parametrize("seed", [8])
def test_the_printed_command_replays_a_seed_in_another_process(seed, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", str(seed))
    monkeypatch.setenv("PYTHONUTF8", "1")
    outcome = simulate(seed)
    arguments = outcome.report().partition("Replay it with: python ")[2].split()
    replay = subprocess.run(
        [sys.executable, *arguments],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert replay.stdout == f"{outcome.transcript()}\nSeed {seed} passed.\n"
