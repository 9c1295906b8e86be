"""The process that does one review: a record in, then lines of progress and the review out."""

import os
import sys
from threading import Thread

import msgspec

from euchre_server.records.record import Record
from euchre_server.records.review import review_record


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(10)  # Behind the tables, and behind the bots that play at them.
    record = msgspec.json.decode(sys.stdin.buffer.readline(), type=Record)
    Thread(target=_end_with_parent, daemon=True).start()
    from euchre_server.bots.appraise import appraise  # Slow to load, so only once we are nice.

    _send(review_record(record, appraise, lambda done, total: _send((done, total))))


def _end_with_parent() -> None:
    """The pipe closes however the parent ends."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


def _send(message: object) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(message) + b"\n")
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
