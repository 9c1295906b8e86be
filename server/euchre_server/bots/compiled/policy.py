"""Play by the network alone, at about a microsecond a decision."""

from euchre_server.bots.compiled.bits import beating, highest, lane, lowest, lowest_of_runs, run_of
from euchre_server.bots.compiled.jit import helper
from euchre_server.bots.compiled.network import Network, read_situation, score_move
from euchre_server.bots.compiled.rows import Mind
from euchre_server.bots.compiled.table import (
    DISCARDING,
    PLAYING,
    Table,
    advance,
    is_out,
    is_settled,
    legal_moves,
    swing,
    unseen,
)


@helper
def customary(table: Table, move: int) -> int:
    """Among cards that are equals, the one that a partner expects. Other moves stand as they are.

    That is the highest when leading, or when taking a trick that partner has yet to play to,
    so that partner sees who has it. Otherwise it is the lowest.
    """
    if table.phase != PLAYING and table.phase != DISCARDING:
        return move
    run = run_of(move, legal_moves(table), unseen(table) | table.best_card)
    if table.phase == DISCARDING:
        return lowest(run)
    partner_waits = table.in_trick == 1 and not is_out(table, table.to_act ^ 2)
    if not table.led or (partner_waits and move & beating(table.best_card, lane(table.trump))):
        return highest(run)
    return lowest(run)


@helper
def list_moves(mind: Mind, table: Table) -> int:
    """Put the legal moves in `mind`, one for each run of equals, and say how many there are."""
    moves, listed = legal_moves(table), 0
    if table.phase == PLAYING or table.phase == DISCARDING:
        moves = lowest_of_runs(moves, unseen(table) | table.best_card)
    while moves:
        mind.moves[listed] = customary(table, lowest(moves))
        moves ^= lowest(moves)
        listed += 1
    return listed


@helper
def score_moves(network: Network, mind: Mind, table: Table) -> tuple[int, int]:
    """List and score the moves in `mind`. Returns how many there are, and which is best."""
    listed, best = list_moves(mind, table), 0
    mind.scores[0] = 0
    if listed > 1:
        read_situation(network, mind, table)
        for place in range(listed):
            mind.scores[place] = score_move(network, mind, table, mind.moves[place])
            if mind.scores[place] > mind.scores[best]:
                best = place
    return listed, best


@helper
def play_out(network: Network, mind: Mind, table: Table, move: int) -> int:
    """Make the move, and finish the hand with each seat seeing only its own cards.

    Returns the swing to team 0.
    """
    while True:
        advance(table, move)
        if is_settled(table):
            return swing(table)
        _, best = score_moves(network, mind, table)
        move = mind.moves[best]
