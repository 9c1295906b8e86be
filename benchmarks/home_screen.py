"""How long `euchre` takes to draw its home screen, from the start of the process."""

import os
import pty
import statistics
import subprocess
import sys
import tempfile
import termios
import time

import psutil

RUNS = 10


def one_start(home: str) -> tuple[float, float]:
    """Seconds on the clock, and seconds of processor time."""
    terminal, its_end = pty.openpty()
    termios.tcsetwinsize(its_end, (24, 80))
    began = time.perf_counter()
    euchre = psutil.Popen(
        [sys.executable, "-m", "euchre_cli"],
        stdin=its_end,
        stdout=its_end,
        stderr=subprocess.STDOUT,
        env=os.environ
        | {
            "EUCHRE_HOME": home,
            "TERM": "xterm-256color",
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": home,
        },
    )
    os.close(its_end)
    try:
        shown = b""
        while b"How to play" not in shown:
            shown += os.read(terminal, 65536)
        return time.perf_counter() - began, sum(euchre.cpu_times()[:2])
    finally:
        euchre.kill()
        euchre.wait()
        os.close(terminal)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        one_start(home)  # Python compiles its modules on the first run.
        clock, processor = zip(*(one_start(home) for _ in range(RUNS)), strict=True)
    print(
        f"Median of {RUNS} starts: {statistics.median(clock):.2f} s "
        f"({min(clock):.2f} to {max(clock):.2f}), {statistics.median(processor):.2f} s of CPU."
    )


if __name__ == "__main__":
    main()
