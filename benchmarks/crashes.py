"""Kill a loaded server with SIGKILL, again and again, and check its database after each.

python -m benchmarks.crashes --kills 200
"""

import argparse
import asyncio
import tempfile
import time

from tests.faults.killing import kill_repeatedly
from tests.faults.load import Load
from tests.faults.nights import Nights
from tests.support.process import ServerProcess


async def crash(kills: int, tables: int) -> None:
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as folder, ServerProcess(folder) as server:
        async with Load(server.url, tables) as load:
            nights = Nights(load)
            async for done, checked in kill_repeatedly(server, load, kills):
                if done % 5 == 0:
                    await asyncio.sleep(2)  # With a kill every second, no night would ever end.
                if done % 10 == 0:
                    so_far = f"{load.rated:,} rated matches, {nights.finished:,} nights"
                    print(f"{done} kills: {checked:,} moves, {so_far}", flush=True)
    print(
        f"{kills} kills of a server with {tables} tables in {time.monotonic() - began:.0f} s:"
        f" {checked:,} acknowledged moves checked, none lost; every integrity check clean."
        f" {load.rated:,} rated matches counted once each, and {nights.finished:,} nights ended"
        " with the standings that their sheets give."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Kill a loaded server, and check its database.")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=20, help="each has four players")
    options = parser.parse_args()
    if min(options.kills, options.tables) < 1:
        parser.error("--kills and --tables must be at least 1")
    asyncio.run(crash(options.kills, options.tables))


if __name__ == "__main__":
    main()
