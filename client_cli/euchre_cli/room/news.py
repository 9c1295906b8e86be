"""A room's chat and news: what is kept of it, and how far the player has read."""

import re
from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple

from euchre_cli.connection import Connection
from euchre_cli.profile import Profile
from euchre_protocol.errors import EuchreError
from euchre_protocol.messages import NewsItem
from euchre_protocol.text import clean_text
from euchre_protocol.word_views import LineKind

_KEPT_ENTRIES: Final = 300
_FROM_THE_RIGHT: Final = (
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_RUN: Final = re.compile(f"{_FROM_THE_RIGHT}(?:[ '\"\\-\u200c\u200d]*{_FROM_THE_RIGHT})*")


def fenced(text: str) -> str:
    """A name, or a sentence of ours, whose right-to-left words can't reorder what is round them.

    Terminals that reorder text know the left-to-right mark, and many don't know isolates.
    """
    return _RUN.sub("\u200e\\g<0>\u200e", text)


class Entry(NamedTuple):
    kind: LineKind | Literal["chat", "news", "personal", "notice"]
    text: str
    speaker: str = ""
    seq: int = -1
    own: bool = False

    @classmethod
    def of(cls, item: NewsItem) -> "Entry":
        text = clean_text(item.text)
        if item.kind == "chat":
            return cls("chat", text, clean_text(item.name or ""), item.seq, item.own)
        return cls("personal" if item.personal else "news", fenced(text), "", item.seq, item.own)


@dataclass
class Journal:
    """The latest entries, and a count of all there have been, so a reader can tell what is new."""

    entries: list[Entry] = field(default_factory=list)
    count: int = 0
    erasures: int = 0
    """After each, a reader has to begin again."""

    def add(self, entry: Entry) -> None:
        self.entries = [*self.entries[1 - _KEPT_ENTRIES :], entry]
        self.count += 1

    def erase(self, seqs: Container[int]) -> None:
        self.entries = [entry for entry in self.entries if entry.seq not in seqs]
        self.erasures += 1


class Unread(NamedTuple):
    entries: Sequence[Entry]
    missed: bool = False
    """They came while the player was away from the room."""


class Bookmark:
    """Parts new items from those that the player has been shown, on this visit or an earlier one.

    It lasts for one connection, and must be given all of its news. The profile keeps its place.
    """

    def __init__(self, connection: Connection, profile: Profile) -> None:
        self._reader = connection.code or "", connection.key
        self._profile = profile
        self._arriving = True

    def unread(self, news: Sequence[Entry]) -> Unread:
        unread = self._on_arrival(news) if self._arriving else Unread(news)
        self._arriving = False
        if news:
            with suppress(EuchreError):  # At worst, something is told twice.
                self._profile.mark_news_read(*self._reader, news[-1].seq)
        return unread

    def _on_arrival(self, past: Sequence[Entry]) -> Unread:
        read = None
        with suppress(EuchreError):
            read = self._profile.news_read(*self._reader)
        if read is None:
            # On another device, they saw at least what came before the last thing that they did.
            read = max((entry.seq for entry in past if entry.own), default=None)
        new = (entry for entry in past if (read is None or entry.seq > read) and not entry.own)
        return Unread([entry for entry in new if entry.kind != "news"], missed=read is not None)
