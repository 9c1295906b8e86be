"""From the errors in a decision's scores, back to the weights that made them."""

from typing import Annotated, Any

from euchre_server.bots.compiled.bits import lowest, width
from euchre_server.bots.compiled.blocks import (
    BLOCK,
    add,
    dot,
    load,
    positive_places,
    scale,
    store,
    where_positive,
    zeros,
)
from euchre_server.bots.compiled.jit import Floats, helper
from euchre_server.bots.compiled.network import Network, head_for, score_move
from euchre_server.bots.compiled.packed_hand import PackedHand
from euchre_server.bots.compiled.rows import MAX_MOVES, WIDE, Mind


class Workings:
    """Working memory for learning from one decision."""

    wide_error: Annotated[Floats, BLOCK]
    shared_error: Annotated[Floats, WIDE, BLOCK]
    results: Annotated[Floats, MAX_MOVES]
    attention: Annotated[Floats, MAX_MOVES]
    errors: Annotated[Floats, MAX_MOVES]
    first_phase: int
    """Nothing is learnt from the decisions before it."""


@helper
def pass_back(
    network: Network,
    gradient: Network,
    mind: Mind,
    workings: Workings,
    hand: PackedHand,
    listed: int,
) -> None:
    """Add to `gradient` from `workings.errors`, just after the moves have been scored."""
    for block in range(WIDE):
        store(workings.shared_error[block], zeros())
    for place in range(listed):
        if workings.errors[place]:
            score_move(network, mind, hand, mind.moves[place])
            _backward(network, gradient, mind, workings, head_for(hand), workings.errors[place])
    for place in range(mind.shared_rows):
        for block in range(WIDE):
            _add_to(gradient.first[mind.rows[place], block], load(workings.shared_error[block]))


@helper
def _backward(
    network: Network, gradient: Network, mind: Mind, workings: Workings, head: int, error: float
) -> None:
    """Pass one move's error back. The situation's rows get theirs once, for all the moves."""
    narrow = load(mind.narrow)
    narrow_error = where_positive(narrow, scale(load(network.last[head]), error))
    _add_to(gradient.last[head], scale(narrow, error))
    _add_to(gradient.bias[head], narrow_error)
    for block in range(WIDE):
        store(workings.wide_error, zeros())
        firing = positive_places(load(mind.wide[block]))
        while firing:
            unit = width(lowest(firing)) - 1
            firing &= firing - 1
            _add_to(gradient.second[head, block, unit], scale(narrow_error, mind.wide[block, unit]))
            workings.wide_error[unit] = dot(narrow_error, load(network.second[head, block, unit]))
        wide_error = load(workings.wide_error)
        _add_to(workings.shared_error[block], wide_error)
        for place in range(mind.shared_rows, mind.row_count):
            _add_to(gradient.first[mind.rows[place], block], wide_error)


@helper
def _add_to(total: Floats, block: Any) -> None:
    store(total, add(load(total), block))
