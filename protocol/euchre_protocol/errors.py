"""The errors that users are meant to read."""

from typing import Literal

ErrorCode = Literal[
    "bad_message",
    "bad_protocol",
    "no_such_table",
    "seat_taken",
    "not_seated",
    "not_host",
    "not_your_turn",
    "illegal",
    "stale",
    "not_now",
    "rate_limited",
    "unavailable",
]


class EuchreError(Exception):
    """The root of every expected failure. Its text is one line that names the cause."""


class Refused(EuchreError):
    """A request that the server turned down. Nothing has changed."""

    def __init__(self, code: ErrorCode, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
