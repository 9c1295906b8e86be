"""Whether a view that came from outside could be true. Compiled code checks no bounds."""

from msgspec.structs import replace

from euchre_protocol.actions import Action, Discard, Play
from euchre_protocol.cards import SEATS, Card
from euchre_protocol.errors import EuchreError
from euchre_protocol.views import Decision
from euchre_server.game import Deal, Hand, IllegalAction, deck_of


def check_decision(decision: Decision) -> None:
    """Replay the hand through the engine, and raise unless it leads to this view."""
    match, view = decision.match, decision.match.hand
    if not match.legal:
        raise EuchreError("There is nothing to choose: `legal` is empty.")
    if not all(0 <= points <= 10_000 for points in (*match.score, match.scored)):
        raise EuchreError("The score is out of range.")
    if (hand := _replay(decision)) is None:
        raise EuchreError("The cards, bids and tricks can't all be true.")
    if (hand.to_act, hand.phase) != (decision.seat, view.phase):
        raise EuchreError("By the bids and tricks, this is not that seat's turn in that phase.")
    winners = [trick.winner for trick in hand.tricks] == [trick.winner for trick in view.tricks]
    if not winners or (hand.trump, hand.maker, hand.out) != (view.trump, view.maker, view.out):
        raise EuchreError("The trump, maker or winners don't follow from the bids and tricks.")
    if set(hand.legal_actions()) != set(match.legal):
        raise EuchreError("`legal` is not what the rules allow with those cards.")


def _replay(decision: Decision) -> Hand | None:
    view, deck = decision.match.hand, deck_of(decision.rules)
    plays = [play for trick in view.tricks for play in trick.plays]
    seen = [*view.cards, *(play.card for play in plays), *filter(None, [view.discard])]
    if len(set(seen)) < len(seen) or not {view.upcard, *seen} <= set(deck):
        return None
    own = {*view.cards, *(play.card for play in plays if play.seat == decision.seat)}
    # The other seats are lent, move by move, whichever cards make their moves legal.
    lent = tuple(card for card in deck if card != view.upcard)
    hand = Hand.start(decision.rules, Deal(view.dealer, (lent,) * 4, view.upcard, ()))
    moves = [(bid.seat, bid.action) for bid in view.bids]
    try:
        for seat, action in [*moves, *((play.seat, Play(play.card)) for play in plays)]:
            hand = _after_discard(hand)
            if hand.to_act != seat:
                return None
            hand = _lending(hand, action).after(action)
    except IllegalAction:
        return None
    if view.phase != "discard":
        hand = _after_discard(hand)
    size = {"blind": 0, "discard": 6}.get(view.phase, 5)
    taken = view.trump is not None and view.trump == hand.offered
    holders = [play.seat for play in plays if play.card == view.upcard]
    holders += [decision.seat] * (view.upcard in view.cards)
    expected = [view.dealer] if taken and (holders or decision.seat == view.dealer) else []
    if len(own) != size or holders != expected or view.discard == view.upcard:
        return None
    if view.discard and not (taken and decision.seat == view.dealer and view.phase != "discard"):
        return None
    return _holding(hand, view.cards)


def _after_discard(hand: Hand) -> Hand:
    return hand.after(hand.legal_actions()[0]) if hand.phase == "discard" else hand


def _lending(hand: Hand, action: Action) -> Hand:
    return _holding(hand, (action.card,)) if isinstance(action, Play | Discard) else hand


def _holding(hand: Hand, cards: tuple[Card, ...]) -> Hand:
    return replace(hand, cards=(cards,) * len(SEATS))
