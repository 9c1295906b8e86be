"""How Hard plays its cards: as a club player does, but knowing what has gone and who is void."""

from euchre_protocol.cards import Card
from euchre_server.bots.knowledge import Knowledge


def discard(known: Knowledge) -> Card:
    side = [card for card in known.options if not known.is_trump(card)]
    return min(side, key=lambda card: _use_of(known, card)) if side else known.options[0]


def play(known: Knowledge) -> Card:
    if not known.trick:
        return _lead(known)
    winners = [card for card in known.options if known.beats_table(card)]
    choice = _take(known, winners) if winners else None
    return choice or discard(known)


def _use_of(known: Knowledge, card: Card) -> float:
    """How much a side card is worth keeping."""
    suit, higher = known.suit(card), known.above(card)
    held = known.held(suit)
    use = {0: 10, 1: 3.5, 2: 2}.get(higher, 1) + known.rank(card) / 20
    if len(held) == 1 and higher and known.held(known.trump) and len(known.finished) < 3:
        use -= 2.6  # The void lets a trump take a trick.
    if len(held) == 2 and card == held[0] and known.above(held[1]) == 1:
        use += 0.5  # It guards the card above it.
    if len(held) > 1 and not higher:
        use -= 5  # An equal stays behind.
    return use


def _take(known: Knowledge, winners: list[Card]) -> Card | None:
    """The card to take the trick with, or None to leave it."""
    threats = [seat for seat in known.yet_to_play if seat != known.partner]
    following = known.suit(winners[0]) == known.led
    if known.winning.seat == known.partner:
        if not threats or not _likely_to_lose(known, known.winning.card):
            return None
        if following and not known.is_boss(winners[-1]):
            return winners[0] if known.above(known.winning.card) > known.above(winners[0]) else None
    if not threats:
        return winners[0]
    if not following:
        return _ruff(known, winners)
    if not any(known.may_hold(seat, known.led) for seat in threats):
        return winners[0]
    if known.led == known.trump and not known.is_boss(winners[-1]) and len(known.trick) == 1:
        return known.options[0]  # Second hand low keeps an honour guarded.
    return next(card for card in winners if known.above(card) == known.above(winners[-1]))


def _likely_to_lose(known: Knowledge, card: Card) -> bool:
    suit = known.suit(card)
    for seat in known.yet_to_play:
        if suit == known.led and known.may_hold(seat, suit) and not known.is_boss(card):
            return True
        if suit != known.trump and known.will_ruff(seat, suit):
            return True
    return False


def _ruff(known: Knowledge, trumps: list[Card]) -> Card | None:
    """Ruff low, unless the trick is better left to partner, or an opponent will overruff."""
    if len(trumps) == 1 and known.is_boss(trumps[0]) and known.partner in known.yet_to_play:
        partner_may_win = not known.is_boss(known.winning.card) or known.maker == known.partner
        if partner_may_win and len(known.options) > 1:
            return None  # The boss trump takes a trick whenever it is played.
    threats = [seat for seat in known.yet_to_play if seat != known.partner]
    if any(known.will_ruff(seat, known.led) for seat in threats) and known.is_boss(trumps[-1]):
        return trumps[-1] if known.lost == 2 else trumps[0]
    return trumps[0]


def _lead(known: Knowledge) -> Card:
    trumps = known.held(known.trump)
    side = [card for card in known.options if card not in trumps]
    if trumps and (trump := _trump_lead(known, trumps, side)):
        return trump
    return max(side, key=lambda card: _appeal_of_lead(known, card))


def _trump_lead(known: Knowledge, trumps: list[Card], side: list[Card]) -> Card | None:
    top, has_boss = trumps[-1], known.is_boss(trumps[-1])
    losers = [card for card in side if not known.is_boss(card)]
    if not side:
        must_take_all = known.lost == 2 or (known.making and not known.lost and known.taken > 2)
        return top if has_boss or must_take_all or not known.trumps_against else trumps[0]
    if not known.trumps_against:
        # Run the trumps while there is a loser to promote and no partner's trump to waste.
        alone = known.partner in known.hand.out or not known.may_hold(known.partner, known.trump)
        return top if alone and known.making and not known.lost and len(losers) < 2 else None
    if has_boss and (not losers or (known.making and known.taken >= 3)):
        return top
    if not known.making:
        return None
    rounds = known.times_led(known.trump)
    if known.maker == known.partner:
        return None if rounds or known.taken + known.lost > 1 else top if has_boss else trumps[-1]
    if has_boss:
        strong = len(trumps) > 2 or len(losers) < len(side) or known.partner in known.hand.out
        return top if (len(trumps) > 1 and strong) or (not rounds and len(trumps) > 1) else None
    if len(trumps) > 2 and not rounds:
        return top if known.above(trumps[-2]) == 1 else trumps[0]
    return None


def _appeal_of_lead(known: Knowledge, card: Card) -> float:
    suit, higher = known.suit(card), known.above(card)
    held, others = known.held(suit), len(known.outstanding(suit))
    appeal = known.rank(card) / 20 * (1 if not higher or known.maker == known.seat else -1)
    if not higher:
        appeal += 3 + others / 2
    elif len(held) == 1 and known.held(known.trump):
        appeal += 1
    if higher and known.is_boss(held[-1]):
        appeal -= 5
    if any(known.will_ruff(seat, suit) for seat in known.opponents):
        appeal -= 2
    if known.partner not in known.hand.out and known.will_ruff(known.partner, suit):
        appeal += 1.5
    return appeal
