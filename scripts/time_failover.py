"""Times how long a table stands still when part of a cluster fails.

Run from the repository's root: python -m scripts.time_failover [ROUNDS]
"""

import asyncio
import signal
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

from tests.deploy.cluster import Cluster
from tests.deploy.party import Party
from tests.support.postgres import Postgres


async def lose_node(cluster: Cluster, party: Party, how: signal.Signals) -> float:
    (other,) = set(cluster.nodes) - set(party.nodes)
    node = cluster.nodes[party.nodes[0]].process
    began = perf_counter()
    node.send_signal(how)
    await party.together_on(other)
    await party.play(1)
    took = perf_counter() - began
    if how != signal.SIGSTOP:
        node.wait()
    return took


async def split(cluster: Cluster, party: Party) -> float:
    home = party.nodes[0]
    await lose_node(cluster, party, signal.SIGKILL)
    await cluster.mend()
    began = perf_counter()
    await party.reopen(0)
    await party.together_on(home)
    await party.play(1)
    return perf_counter() - began


async def restart(postgres: Postgres, party: Party) -> float:
    began = perf_counter()
    await asyncio.to_thread(postgres.stop)
    await asyncio.gather(asyncio.to_thread(postgres.start), party.play(1))
    return perf_counter() - began


async def measure(postgres: Postgres, cluster: Cluster, rounds: int) -> None:
    failures = {
        "node killed": lambda party: lose_node(cluster, party, signal.SIGKILL),
        "node stopped": lambda party: lose_node(cluster, party, signal.SIGTERM),
        "node frozen": lambda party: lose_node(cluster, party, signal.SIGSTOP),
        "table split": lambda party: split(cluster, party),
        "PostgreSQL restarted": lambda party: restart(postgres, party),
    }
    print(f"Seconds until all four players have seen the next move, over {rounds} rounds")
    for name, failure in failures.items():
        times = []
        for _ in range(rounds):
            await cluster.mend()
            async with Party(cluster.url) as party:
                await party.play(10)
                times.append(await failure(party))
                await party.check_log(cluster.db)
        print(f"{name:22} median {median(times):.2f}  worst {max(times):.2f}", flush=True)


def main(rounds: str = "5") -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Postgres() as postgres,
        Cluster(Path(folder), postgres.new_database()) as cluster,
    ):
        asyncio.run(measure(postgres, cluster, int(rounds)))


if __name__ == "__main__":
    main(*sys.argv[1:])
