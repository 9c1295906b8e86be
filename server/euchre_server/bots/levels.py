"""The bots, by name."""

from secrets import randbits
from typing import Literal

from euchre_protocol.views import Level
from euchre_server.bots.bot import Bot
from euchre_server.bots.rulebots.players import Easy, Hard, Normal, RandomBot

BotName = Level | Literal["random", "pimc"]
"""The levels, and the arena's two yardsticks."""


def make_bot(level: BotName, seed: int | None = None) -> Bot:
    """With a seed, the same view always gives the same action.

    `expert` and `pimc` load Numba, and compile on first use. A server asks a `BotPool` instead.
    """
    seed = randbits(63) if seed is None else seed
    match level:
        case "random":
            return RandomBot(seed)
        case "easy":
            return Easy(seed)
        case "normal":
            return Normal()
        case "hard" | "expert" | "pimc":
            return Hard()
