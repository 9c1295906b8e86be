"""The line under the table: what is happening, or what the viewer is asked to do."""

from euchre_cli.tui.viewpoint import Viewpoint
from euchre_protocol.actions import Call, Pass
from euchre_protocol.cards import SUIT_NAMES, card_label
from euchre_protocol.views import MatchView


def prompt(view: Viewpoint, match: MatchView) -> str:
    table = view.table
    if table.status == "abandoned":
        return "The host abandoned the match."
    if table.status == "paused":
        return "Paused."
    if match.legal:
        return _question(view, match)
    return " ".join(filter(None, (_news(view, match), _waiting(view, match), _role(view, match))))


def _question(view: Viewpoint, match: MatchView) -> str:
    hand, can_pass = match.hand, Pass() in match.legal
    match hand.phase, match.legal[0]:
        case "blind", _:
            return "The Benny is up: name a suit before you look."
        case "bid1", Call(suit) if not can_pass:
            return f"You named {SUIT_NAMES[suit]}. Go alone, or with your partner?"
        case "bid1", _:
            verb = "Pick up" if view.table.you == hand.dealer else "Order up"
            return f"{verb} {card_label(hand.upcard)}, or pass?"
        case "bid2", _:
            return "Call a suit, or pass?" if can_pass else "You're stuck: call a suit."
        case "discard", _:
            return "Discard a card."
        case "defend", _ if hand.maker is not None:
            return f"{view.name(hand.maker)} is alone. Defend alone?"
    following = hand.tricks and hand.tricks[-1].winner is None
    return "Your turn." if following else "Your lead."


def _news(view: Viewpoint, match: MatchView) -> str:
    hand = match.hand
    if hand.phase == "done":
        return view.hand_result(hand) + (f" {view.headline(match)}" if match.over else "")
    if match.to_act is None and hand.tricks and (winner := hand.tricks[-1].winner) is not None:
        return f"{view.does(winner, 'take')} the trick."
    return ""


def _waiting(view: Viewpoint, match: MatchView) -> str:
    table = view.table
    seats = table.waiting_for if match.to_act is None else (match.to_act,)
    if not seats or table.you in seats:
        return ""
    return f"Waiting for {' and '.join(map(view.name, seats))}…"


def _role(view: Viewpoint, match: MatchView) -> str:
    table = view.table
    if table.joining is not None:
        return "You join at the next deal."
    if table.you is None:
        return "You are watching."
    if table.you in match.hand.out and match.hand.phase != "done":
        return "Your partner is alone: you sit this hand out."
    return ""
