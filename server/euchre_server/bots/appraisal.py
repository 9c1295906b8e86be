"""What one action is worth. Apart from `appraise`, so that it can be had without Numba."""

from msgspec import Struct

from euchre_protocol.actions import Action


class Appraisal(Struct, frozen=True):
    action: Action
    points: float
    """The net points that the seat's team can expect from the hand after this action."""
    error: float
    """The standard error of the gap to the best action, over the same deals. 0 for the best."""
    chance: float
    """The team's chance of winning the match after this action."""
    chance_error: float
    """As `error`, for the gap to the action with the best `chance`."""
