"""The solver, taken back through the discard and the bidding with every card still face up."""

from euchre_server.bots.compiled.bits import lowest
from euchre_server.bots.compiled.jit import Ints, kernel, recursive
from euchre_server.bots.compiled.sampler import lay_out
from euchre_server.bots.compiled.solver import solve
from euchre_server.bots.compiled.table import (
    MAX_SWING,
    PLAYING,
    Table,
    advance,
    is_settled,
    legal_moves,
    swing,
)


@kernel
def solve_moves(tables: list[Table], deals: Ints, moves: Ints, swings: Ints) -> None:
    """Team 0's net points after each move from `tables[0]`, in each deal. The rest are spares."""
    for deal in range(len(deals)):
        lay_out(tables[0], deals[deal])
        for place in range(len(moves)):
            swings[deal, place] = _after(tables, 0, moves[place], -MAX_SWING, MAX_SWING)


@recursive
def _after(tables: list[Table], depth: int, move: int, floor: int, ceiling: int) -> int:
    """Alpha-beta on the swing to team 0."""
    tables[depth + 1] = tables[depth]
    table = tables[depth + 1]
    advance(table, move)
    if is_settled(table):
        return swing(table)
    if table.phase == PLAYING:
        return -solve(table, -ceiling, -floor) if table.maker & 1 else solve(table, floor, ceiling)
    moves = legal_moves(table)
    while moves and floor < ceiling:
        reply = lowest(moves)
        moves ^= reply
        result = _after(tables, depth + 1, reply, floor, ceiling)
        if table.to_act & 1:
            ceiling = min(ceiling, result)
        else:
            floor = max(floor, result)
    return ceiling if table.to_act & 1 else floor
