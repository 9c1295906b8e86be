"""The rules in plain words. Every client takes its wording from here."""

from functools import lru_cache
from typing import Final

from msgspec import Struct

from euchre_protocol.rules import PRESETS, Rules


class Switch(Struct, frozen=True):
    """One field of `Rules`, as a menu offers it."""

    key: str
    label: str
    help: str
    choices: tuple[tuple[int | str | None, str], ...] = ()
    """Values and their labels. Empty for a switch that is on or off."""


SWITCHES: Final = (
    Switch("target", "Play to", "Points that win the match.", ((5, "5"), (10, "10"), (11, "11"))),
    Switch("stick_the_dealer", "Stick the dealer", "The dealer cannot pass in the second round."),
    Switch("must_hold_trump", "Must hold trump", "You need a trump in your hand to call it."),
    Switch(
        "deck",
        "Deck",
        "28 cards add the eights; 32 add the sevens too.",
        ((24, "24 cards"), (28, "28 cards"), (32, "32 cards")),
    ),
    Switch("benny", "Benny", "The joker, called the Benny, is the highest trump."),
    Switch(
        "canadian_loner",
        "Canadian loner",
        "The dealer's partner must go alone to order the upcard.",
    ),
    Switch(
        "defend_alone",
        "Defend alone",
        "A defender may take on a loner alone, for 4 points on a euchre.",
    ),
    Switch(
        "loner_lead",
        "Lead against a loner",
        "Whose left-hand neighbour leads when someone goes alone.",
        (("dealer", "Left of the dealer"), ("loner", "Left of the loner")),
    ),
    Switch("win_by_two", "Win by two", "The winners must be two points ahead."),
    Switch(
        "hands",
        "Fixed hands",
        "Play this many scored hands, whatever the score.",
        ((None, "Off"), (4, "4 hands"), (8, "8 hands"), (12, "12 hands")),
    ),
    Switch(
        "minutes",
        "Time limit",
        "End with the first hand scored after this many minutes of play.",
        ((None, "Off"), (10, "10 minutes"), (20, "20 minutes"), (30, "30 minutes")),
    ),
)


def rules_name(rules: Rules) -> str:
    """The title of the preset that these rules are, or "Custom"."""
    return next((title for title, preset in PRESETS.values() if preset == rules), "Custom")


@lru_cache(maxsize=256)
def describe_rules(rules: Rules) -> tuple[str, ...]:
    """How the match ends, then each departure from the plain game, a sentence each."""
    if rules.hands:
        lines = [f"The higher score after {_count(rules.hands, 'scored hand')} wins."]
    else:
        margin = ", and two ahead," if rules.win_by_two else ""
        lines = [f"First to {_count(rules.target, 'point')}{margin} wins."]
    if rules.minutes:
        lines.append(f"After {_count(rules.minutes, 'minute')}, the next hand scored is the last.")
    if rules.deck != 24:
        added = "eights" if rules.deck == 28 else "sevens and eights"
        lines.append(f"A {rules.deck}-card deck, with the {added}.")
    lines += [
        switch.help
        for switch in SWITCHES
        if getattr(rules, switch.key) is True and switch.key != "win_by_two"
    ]
    if rules.loner_lead == "loner":
        lines.append("The player on a loner's left leads.")
    return tuple(lines)


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
