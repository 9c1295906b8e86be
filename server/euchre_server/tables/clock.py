"""Time, handed in, so that tests can supply their own."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> float:
        """Seconds on a clock that never jumps, for timers."""
        return asyncio.get_running_loop().time()

    def wall(self) -> float:
        """Seconds since 1970, for what is stored."""
        return time.time()

    def call_at(self, when: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_at(when, callback)
