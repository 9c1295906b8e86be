"""What plain mode says by itself as the table changes."""

from euchre_cli.connection import Event, Reconnected, Reconnecting
from euchre_cli.narration import narrate
from euchre_cli.plain.telling import Telling, table_lines
from euchre_cli.wording import Voice
from euchre_protocol.cards import card_name
from euchre_protocol.messages import Chat, Notice, State


def is_over(state: State) -> bool:
    return state.table.status in ("finished", "abandoned")


def is_holding_up(state: State) -> bool:
    """Whether a finished trick stays on show until this viewer moves on."""
    table = state.table
    if not table.showing or table.status != "playing":
        return False
    if table.you is None:
        return table.pace == "manual" and not table.waiting_for
    return table.you in table.waiting_for


class Commentary:
    """Says each thing once: a screen reader's user has to sit through every repeat."""

    def __init__(self, *, interactive: bool) -> None:
        self._interactive = interactive
        self._told: State | None = None
        self._prompted: object = None
        self._cards_due = True

    def hear(self, event: Event) -> list[str]:
        match event:
            case State():
                return self._news(event)
            case Chat(name, seat, text):
                return [f"{name}{' (watching)' if seat is None else ''} says: {text}"]
            case Notice(text):
                return [text]
            case Reconnecting():
                return ["The connection was lost. Reconnecting..."]
            case Reconnected():
                self._prompted = None
                return ["Reconnected."]
        return []

    def prompt(self, state: State, *, again: bool = False) -> list[str]:
        """What the viewer can do now, unless that has been said."""
        match = state.match
        lines = self._prompt(state)
        subject = match.turn if match and match.legal else lines
        if subject == self._prompted and not again:
            return []
        self._prompted = subject
        if match and match.hand.cards and self._cards_due and not is_over(state):
            self._cards_due = False
            return lines if match.legal else [*Telling(state, match).cards(), *lines]
        return lines

    def _news(self, state: State) -> list[str]:
        before, self._told = self._told, state
        lines = [] if before else [Voice(state.table).rules(), *table_lines(state)]
        if not before and state.match and any(state.match.score) and not state.match.over:
            lines.append(Voice(state.table).score(state.match.score))
        for line in narrate(before, state, card_name):
            if line.kind == "deal":
                lines.append("")
                self._cards_due, self._prompted = True, None
            lines.append(line.text)
        return lines

    def _prompt(self, state: State) -> list[str]:
        table, match = state.table, state.match
        if match is None:
            if table.host:
                return ['Type "start" when everyone is here. Bots take the empty seats.']
            return ["Waiting for the host to start."]
        if match.legal:
            return Telling(state, match).choices()
        if table.status == "paused":
            return ["Play is paused." if table.you is None else 'Type "resume" to go on.']
        if not self._interactive:
            return []
        if is_over(state):
            if table.you is None:
                return ['Stay for a rematch, or type "quit".']
            return ['Type "rematch" to play again, "sheet" for the score sheet, or "quit".']
        if table.pace == "manual" and is_holding_up(state):
            return ["Press Enter to go on."]
        return []
