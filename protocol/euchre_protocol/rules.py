"""The rules a table plays by: one frozen record, and its presets."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Annotated, Final, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct

from euchre_protocol.errors import Refused
from euchre_protocol.text import excerpt


class Rules(Struct, frozen=True, kw_only=True, cache_hash=True):
    """The switches combine freely. Make one from outside input with `parse_rules`."""

    target: Annotated[int, Meta(ge=1, le=50)] = 10
    stick_the_dealer: bool = False
    must_hold_trump: bool = False
    deck: Literal[24, 28, 32] = 24
    benny: bool = False
    canadian_loner: bool = False
    defend_alone: bool = False
    loner_lead: Literal["dealer", "loner"] = "dealer"
    win_by_two: bool = False
    hands: Annotated[int, Meta(ge=1, le=100)] | None = None
    minutes: Annotated[int, Meta(ge=1, le=1440)] | None = None


class Preset(NamedTuple):
    title: str
    rules: Rules


PRESETS: Final = {
    "standard": Preset("Standard", Rules()),
    "stick": Preset("Stick the dealer", Rules(stick_the_dealer=True)),
    "hold-stick": Preset("Hold trump + Stick", Rules(stick_the_dealer=True, must_hold_trump=True)),
    "canadian": Preset("Canadian loner", Rules(stick_the_dealer=True, canadian_loner=True)),
    "british": Preset("British (Benny)", Rules(benny=True, defend_alone=True, target=11)),
}

_ALLOWED: Final = {
    "target": "a whole number from 1 to 50",
    "deck": "24, 28 or 32",
    "loner_lead": '"dealer" or "loner"',
    "hands": "a whole number from 1 to 100",
    "minutes": "a whole number from 1 to 1440",
}


def parse_rules(switches: Mapping[str, object]) -> Rules:
    """Rules from outside input. An unknown switch or a bad value is refused by name.

    `Rules` itself ignores unknown fields, so that a client can read a newer server's states.
    """
    for name, value in switches.items():
        if name not in Rules.__struct_fields__:
            close = get_close_matches(name[:40], Rules.__struct_fields__, n=1)
            advice = f' Did you mean "{close[0]}"?' if close else ""
            raise Refused("bad_message", f'There is no rule "{excerpt(name)}".{advice}')
        try:
            msgspec.convert({name: value}, Rules)
        except msgspec.ValidationError:
            allowed = _ALLOWED.get(name, "true or false")
            raise Refused("bad_message", f'The rule "{name}" must be {allowed}.') from None
    return msgspec.convert(switches, Rules)
