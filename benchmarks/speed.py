"""What the server costs to run, beside the last release, boardgame.io and Colyseus: `make bench`.

Name parts to run only those: python -m benchmarks.speed cpu memory
The variable ROUNDS says how often each is repeated.
"""

import asyncio
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median

import uvloop

from benchmarks.harness import OURS, Load, drive, serving
from benchmarks.latency import play_steadily
from benchmarks.players import bytes_a_move, expert_tables, resume_milliseconds
from euchre_server.store.engines.backup import back_up

KINDS = ("euchre", "release", "colyseus", "boardgame")
ROUNDS = int(os.environ.get("ROUNDS", "3"))
MIB = 2**20


def spread(figures: list[float], digits: int = 0) -> str:
    return f"{median(figures):.{digits}f} ({min(figures):.{digits}f} to {max(figures):.{digits}f})"


def compare(unit: str, figures: dict[str, list[float]]) -> None:
    for kind, measured in figures.items():
        # Round by round, so that the machine's drift cancels out.
        ratio = median(a / b for a, b in zip(figures["euchre"], measured, strict=True))
        print(f"  {kind:10} {spread(measured, 1)} {unit}; ours is {ratio:.2f}× that")


def flat_out(kind: str, tables: int, db: Path | None = None) -> Load:
    with serving(kind, db) as server:
        return drive(server, tables=tables, seconds=10)


def cpu() -> None:
    """Server CPU a move, 200 tables flat out"""
    rounds = [{kind: flat_out(kind, 200) for kind in KINDS} for _ in range(ROUNDS)]
    compare("µs", {kind: [loads[kind].microseconds_a_move for loads in rounds] for kind in KINDS})
    print(f"  Our moves a second: {spread([loads['euchre'].moves / 10 for loads in rounds])}")


def kibibytes(kind: str) -> float:
    with serving(kind) as server:
        idle = server.memory()
        return (drive(server, tables=1000, seconds=6, every=2).memory - idle) / 4000 / 1024


def release() -> None:
    """Server CPU a move, ours and the last release's side by side"""
    costs: dict[str, list[float]] = {kind: [] for kind in OURS}
    with serving("euchre") as ours, serving("release") as theirs, ThreadPoolExecutor() as threads:
        # At the same time, as the machine's speed drifts by more than the difference.
        for _ in range(ROUNDS):
            loads = threads.map(partial(drive, tables=200, seconds=6), (ours, theirs))
            for kind, load in zip(OURS, loads, strict=True):
                costs[kind].append(load.microseconds_a_move)
    compare("µs a move", costs)


def memory() -> None:
    """Memory a socket: growth from idle to 1,000 tables in play"""
    compare("KiB", {kind: [kibibytes(kind)] for kind in KINDS})


def sent() -> None:
    """Bytes a move to each player, with `brief` states, against the last release"""
    with serving("euchre") as ours, serving("release") as theirs:
        for pace, words in product(("instant", "manual"), (False, True)):
            now, then = (
                asyncio.run(bytes_a_move(server.url, pace, brief=True, words=words))
                for server in (ours, theirs)
            )
            how = f"{pace} pace, {'with' if words else 'without'} words"
            print(f"  {how}: {now:,.0f} against {then:,.0f}, {now / then:.2f}×")


def latency() -> None:
    """From a move to all four views: 2,500 tables, a move every 2 s at each"""
    for start in ("simultaneous", "staggered"):
        with serving("euchre") as server:
            play = play_steadily(server, 2500, seconds=60, every=2, staggered=start == "staggered")
            load = uvloop.run(play)
        print(
            f"  {start} start: p50 {load.p50:.1f} ms, p99 {load.p99:.1f} ms"
            f" over {load.moves:,} moves; {load.cpu / 60:.0%} of a core,"
            f" {load.memory / MIB:.0f} MiB"
        )


def tables() -> None:
    """Server CPU a move with ten times the tables, flat out"""
    for count in (200, 2000):
        costs = [flat_out("euchre", count).microseconds_a_move for _ in range(ROUNDS)]
        print(f"  {count:5,} tables: {spread(costs)} µs")


def archive() -> None:
    """10,000 matches played and left; then 1,000 stored matches against 10,000"""
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.db"), Path(folder, "large.db")
        with serving("euchre", large) as server:
            for thousands in range(1, 11):
                load = drive(server, tables=100, matches=1000)
                print(f"  after {thousands:2},000 matches: {load.memory / MIB:.1f} MiB")
                if thousands == 1:
                    back_up(large, small)
        for db in (small, large):
            size, starts, resumes = db.stat().st_size, [], []
            for _ in range(5):
                with serving("euchre", db) as server:
                    starts.append(server.started_in * 1000)
                    resumes.append(asyncio.run(resume_milliseconds(server.url)))
            costs = [flat_out("euchre", 200, db).microseconds_a_move for _ in range(ROUNDS)]
            print(
                f"  {size / MIB:.0f} MiB stored: start-up {spread(starts)} ms,"
                f" resume {spread(resumes, 1)} ms, a move {spread(costs)} µs"
            )


def experts() -> None:
    """Tables of one person and three Experts, at normal pace"""
    for count in (150, 300):
        cores, by_expert = asyncio.run(expert_tables(count, seconds=40))
        print(
            f"  {count} tables: {cores:.0%} of a core, so {count / cores:.0f} tables a core;"
            f" Expert itself made {by_expert:.1%} of the bots' moves"
        )


PARTS = {
    part.__name__: part for part in (cpu, release, memory, sent, latency, tables, archive, experts)
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"There is no part {min(unknown)}. Choose from: {', '.join(PARTS)}.")
    for name in sys.argv[1:] or PARTS:
        print(PARTS[name].__doc__, flush=True)
        PARTS[name]()
