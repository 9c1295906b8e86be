"""How many whole 24-card deals the solver does in a second: `python -m benchmarks.solver`."""

import argparse
from random import Random
from time import process_time

import numpy as np

from euchre_protocol.cards import SUITS
from euchre_protocol.rules import Rules
from euchre_server.bots.compiled.jit import records
from euchre_server.bots.compiled.solver import solve_all
from euchre_server.bots.compiled.table import PLAYING, Table
from euchre_server.bots.expert.encoding import LANES, card_bits
from euchre_server.game import deal_cards


def random_tables(deals: int) -> list[Table]:
    """Four hands of five, with any suit as trump and any seat as the maker."""
    rng, tables = Random(0), records(Table, deals)
    for table in tables:
        trump = rng.choice(SUITS)
        table.cards[:] = [card_bits(hand, trump) for hand in deal_cards(Rules(), 0, rng).hands]
        table.phase, table.trump, table.maker = PLAYING, LANES.index(trump), rng.randrange(4)
    return tables


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100_000)
    deals = parser.parse_args().deals
    tables, points = random_tables(deals), np.zeros(deals, np.int64)
    solve_all(tables[:1], points)
    start = process_time()
    solve_all(tables, points)
    print(f"{deals / (process_time() - start):,.0f} deals a second of processor time")


if __name__ == "__main__":
    main()
