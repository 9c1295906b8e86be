"""A record as EGN 1.4."""

from datetime import UTC, datetime
from typing import Any, Final

from euchre_protocol.actions import Call, NameSuit, Pass
from euchre_protocol.cards import JOKER, partner_of
from euchre_protocol.rulebook import rules_name
from euchre_server.game import Deal, Hand
from euchre_server.records.egn.document import FILE_TYPE
from euchre_server.records.egn.notation import write_card
from euchre_server.records.egn.ruleset import describe_the_rest, write_ruleset
from euchre_server.records.record import Record

_MOST_DEALS: Final = 100


def write_egn(record: Record, started_at: float) -> dict[str, Any]:
    """The JSON object for a match that was played here, and so has all of its cards."""
    endings = list(record.endings())
    last = endings[-1].match
    sentences = [f"{rules_name(record.rules)} rules.", describe_the_rest(record.rules)]
    if any(step.match.hand.upcard == JOKER for step in endings):
        sentences.append("With the joker turned up, the dealer named the suit unseen.")
    if len(endings) > _MOST_DEALS:
        endings = [step for step in endings if step.match.hand.maker is not None]
        sentences.append(f"Passed-out deals are left out, as EGN holds only {_MOST_DEALS}.")
    names = record.names
    return {
        "fileType": FILE_TYPE,
        "version": "1.4",
        "metadata": {
            "title": f"{names[0]} and {names[2]} against {names[1]} and {names[3]}"[:128],
            "description": " ".join(filter(None, sentences)),
            "date": datetime.fromtimestamp(started_at, UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
            "players": list(names),
            "initialScore": list(record.opening_score),
            **({"finalScore": list(last.score)} if last.over else {}),
            "ruleset": write_ruleset(record.rules),
        },
        "deals": [_deal(s.match.number - 1, s.recorded.deal, s.match.hand) for s in endings],
    }


def _deal(number: int, deal: Deal, hand: Hand) -> dict[str, Any]:
    phases = [_bidding(hand)]
    if hand.tricks:
        tricks = [[write_card(card) for _, card in trick.plays] for trick in hand.tricks]
        phases.append({"phaseNumber": 1, "type": "TRICK_PLAY", "tricks": tricks})
    return {
        "dealNumber": number,
        "initialState": {
            "dealer": deal.dealer,
            "upCard": write_card(deal.upcard),
            "playerCards": [[write_card(card) for card in held] for held in deal.hands],
        },
        "phases": phases,
    }


def _bidding(hand: Hand) -> dict[str, Any]:
    calls: list[str] = []
    for _, bid in hand.bids:
        match bid:
            case Pass():
                calls.append("Pass")
            case NameSuit(suit):
                # Calls start at the dealer's left, so it takes three passes to reach the dealer.
                calls += ["Pass", "Pass", "Pass", suit.lower()]
            case Call(suit) if not hand.named:
                calls.append("Order" if suit == hand.offered else suit.lower())
    phase = {"phaseNumber": 0, "type": "EUCHRE_BIDDING", "calls": calls, "isAlone": hand.alone}
    if hand.alone and hand.rules.defend_alone:
        phase["aloneDefender"] = partner_of(hand.out[1]) if len(hand.out) == 2 else -1
    if hand.discard:
        phase["discard"] = write_card(hand.discard)
    return phase
