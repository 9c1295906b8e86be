"""What every bot is, and where its randomness comes from."""

from hashlib import blake2b
from typing import Protocol

import msgspec

from euchre_protocol.actions import Action
from euchre_protocol.views import Decision


class Bot(Protocol):
    def choose(self, decision: Decision) -> Action:
        """One of `decision.match.legal`."""


def seed_for(decision: Decision, seed: int) -> int:
    """63 bits that depend on the seed and the view alone, so that a bot needs no memory."""
    hand = decision.match.hand
    seen = (str(seed), decision.seat, hand.upcard, sorted(hand.cards), hand.bids, hand.tricks)
    return int.from_bytes(blake2b(msgspec.json.encode(seen), digest_size=8).digest()) >> 1
