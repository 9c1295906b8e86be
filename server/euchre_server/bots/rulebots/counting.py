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
    if known.hand.out and not known.making:
        return _use_against_loner(known, card)
    use = {0: 10, 1: 3.5, 2: 2}.get(higher, 1) + known.rank(card) / 20
    if len(held) == 1 and higher and known.held(known.trump) and len(known.finished) < 3:
        use -= 2.9  # The void lets a trump take a trick.
    if len(held) == 2 and card == held[0] and known.above(held[1]) == 1:
        use += 0.5  # It guards the card above it.
    if len(held) > 1 and not higher:
        use -= 5  # An equal stays behind.
    return use


def _use_against_loner(known: Knowledge, card: Card) -> float:
    """One trick stops the march, so keep a card for each suit in which the loner may be low."""
    suit = known.suit(card)
    if not known.may_hold(known.maker, suit):
        return known.rank(card) / 20
    beaten = len(known.outstanding(suit)) - known.above(card)
    return (1 + beaten + 2 * known.is_boss(card)) / (1 if card == known.held(suit)[-1] else 2)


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
    """Ruff low, unless partner may win the trick and these trumps would take theirs anyway."""
    partner_has_hope = known.partner in known.yet_to_play or known.winning.seat == known.partner
    if partner_has_hope and len(trumps) < len(known.options):
        guarded = len(trumps) == 2 and known.above(trumps[-1]) == 1 and not known.making
        will_win_later = known.is_boss(trumps[0]) or guarded
        has_loser = not known.is_boss(discard(known))
        beatable = known.winning.seat == known.partner or not known.is_boss(known.winning.card)
        if will_win_later and has_loser and beatable:
            return None
    overruff = any(
        known.will_ruff(seat, known.led) for seat in known.yet_to_play if seat != known.partner
    )
    return trumps[-1] if overruff and known.lost == 2 else trumps[0]


def _lead(known: Knowledge) -> Card:
    trumps = known.held(known.trump)
    side = [card for card in known.options if card not in trumps]
    if trumps and (trump := _trump_lead(known, trumps, side)):
        return trump
    return max(side, key=lambda card: _appeal_of_lead(known, card))


def _trump_lead(known: Knowledge, trumps: list[Card], side: list[Card]) -> Card | None:
    top, has_boss = trumps[-1], known.is_boss(trumps[-1])
    losers = sum(not known.is_boss(card) for card in side)
    needs_all = known.lost == 2 or (known.making and known.taken > 2)
    if known.making and known.hand.out and not known.lost:
        # Keep the last trump to get back in with, unless it has an opponent's to draw.
        draws = known.trumps_against and (has_boss or len(trumps) > 2 or known.taken > 2)
        spare = len(trumps) > 1 and (known.taken < 2 or not known.trumps_against)
        return top if draws or spare or not side or known.taken > 2 else None
    if not side:
        return top if has_boss or needs_all or not known.trumps_against else trumps[0]
    if not known.trumps_against:
        return None
    if (has_boss and not losers) or (needs_all and (has_boss or len(side) == 1)):
        return top
    if not known.making:
        return None
    if known.maker == known.partner:
        return None if known.times_led(known.trump) or len(known.finished) > 1 else top
    return _makers_trump_lead(known, trumps, side_winners=len(side) - losers)


def _makers_trump_lead(known: Knowledge, trumps: list[Card], side_winners: int) -> Card | None:
    """Draw trump with length, or to make side winners good. Otherwise keep them to ruff with."""
    if len(trumps) < 2 or (len(trumps) == 2 and not side_winners):
        return None
    if known.is_boss(trumps[-1]):
        return trumps[-1]
    if known.times_led(known.trump) and len(trumps) == 2:
        return None
    return trumps[-1] if known.above(trumps[-2]) == 1 else trumps[0]


def _appeal_of_lead(known: Knowledge, card: Card) -> float:
    suit, higher = known.suit(card), known.above(card)
    held, others = known.held(suit), len(known.outstanding(suit))
    appeal = (
        known.rank(card)
        / 20
        * (1 if not higher or (len(held) > 1 and known.above(held[-2]) == higher) else -1)
    )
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
