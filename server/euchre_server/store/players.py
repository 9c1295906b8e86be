"""A player is the hash of their key. The key itself is never stored."""

from hashlib import sha256


def player_of(key: str) -> str:
    # Keys are long and random, so a fast hash without salt gives nothing away.
    return sha256(key.encode()).hexdigest()[:32]
