"""The rules of Euchre. Pure: no I/O, no clock and no randomness of its own."""

from euchre_server.game.deal import Deal, deal_cards, deck_of
from euchre_server.game.hand import Hand
from euchre_server.game.illegal import IllegalAction
from euchre_server.game.match import Match
from euchre_server.game.view import Viewer

__all__ = ["Deal", "Hand", "IllegalAction", "Match", "Viewer", "deal_cards", "deck_of"]
