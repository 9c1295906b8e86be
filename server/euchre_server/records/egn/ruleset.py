"""Our rules as an EGN ruleset, and back. What EGN has no key for goes in the description."""

import re
from collections.abc import Mapping
from typing import Any, Final, TypeVar

import msgspec

from euchre_protocol.errors import EuchreError
from euchre_protocol.rules import Rules, parse_rules
from euchre_protocol.text import excerpt

Value = TypeVar("Value", bound=bool | int | str)
Chosen = TypeVar("Chosen")

_SWITCHES: Final = {
    "std": "stick_the_dealer",
    "canadian": "canadian_loner",
    "defend_alone": "defend_alone",
    "joker": "benny",
}
_DECKS: Final = {9: 24, 8: 28, 7: 32}
_LEADS: Final = {"LEFT_OF_DEALER": "dealer", "LEFT_OF_LONER": "loner"}

# Each key's name in words, and the only value that we play by.
_NOT_PLAYED: Final[dict[str, tuple[str, bool | int]]] = {
    "farmers": ("the farmer's hand", False),
    "partners_best": ("partner's best", False),
    "go_under": ("going under", False),
    "allow_no_trump": ("no trump", False),
    "fast_break": ("fast break", False),
    "four_trick_tokens": ("four-trick tokens", False),
    "num_players": ("other than four players", 4),
    "loner_march_score": ("other than 4 points for a lone march", 4),
    "loner_euchred_score": ("other than 2 points for euchring a loner", 2),
}

# Saved records are read back by these words, so they must never change.
_HEADING: Final = "Rules that EGN has no key for: "
_PHRASES: Final = {
    "must_hold_trump": "must hold trump",
    "win_by_two": "win by two",
    "minutes": "time limit of {} minutes",
    "hands": "{} scored hands, not counting those passed out",
    "target": "a target of {} that the number of hands overrides",
}


def write_ruleset(rules: Rules) -> dict[str, Any]:
    return {
        **{key: getattr(rules, switch) for key, switch in _SWITCHES.items()},
        "min_rank": next(rank for rank, deck in _DECKS.items() if deck == rules.deck),
        "loner_lead": next(name for name, lead in _LEADS.items() if lead == rules.loner_lead),
        **({"num_deals": rules.hands} if rules.hands else {"winning_score": rules.target}),
    }


def describe_the_rest(rules: Rules) -> str:
    """A sentence that names the rules that the ruleset cannot hold, if there are any."""
    values = {switch: getattr(rules, switch) for switch in _PHRASES}
    if not rules.hands or rules.target == Rules().target:
        del values["target"]
    phrases = [_PHRASES[switch].format(value) for switch, value in values.items() if value]
    return f"{_HEADING}{'; '.join(phrases)}." if phrases else ""


def read_rules(ruleset: Mapping[str, object], description: str) -> Rules:
    """Raises `EuchreError` for a variant that we don't play, or a value that makes no sense."""
    for key, (name, played) in _NOT_PLAYED.items():
        if _value(ruleset, key, played) != played:
            raise EuchreError(f"It uses a variant that we don't play: {name} ({key}).")
    switches: dict[str, object] = {
        switch: _value(ruleset, key, default=key == "std") for key, switch in _SWITCHES.items()
    }
    switches["deck"] = _choice(_DECKS, "min_rank", _value(ruleset, "min_rank", 9))
    lead = _value(ruleset, "loner_lead", "LEFT_OF_DEALER").upper()
    switches["loner_lead"] = _choice(_LEADS, "loner_lead", lead)
    if target := _limit(ruleset, "winning_score", most=50):
        switches["target"] = target
    elif hands := deal_limit(ruleset):
        switches["hands"] = hands
    elif "winning_score" in ruleset:
        raise EuchreError("Its match has no end: winning_score is 0 and there is no num_deals.")
    return parse_rules(switches | _read_the_rest(description))


def deal_limit(ruleset: Mapping[str, object]) -> int | None:
    return _limit(ruleset, "num_deals", most=100) or None


def counts_passed_out(description: str) -> bool:
    """EGN's limit is on deals. Ours is on scored hands, and our records say so."""
    return "hands" not in _read_the_rest(description)


def _read_the_rest(description: str) -> dict[str, object]:
    listed = description.partition(_HEADING)[2].partition(".")[0]
    found: dict[str, object] = {}
    for switch, phrase in _PHRASES.items():
        if match := re.search(phrase.format(r"\b(\d{1,4})"), listed):
            found[switch] = int(match[1]) if match.groups() else True
    return found


def _value(ruleset: Mapping[str, object], key: str, default: Value) -> Value:
    try:
        return msgspec.convert(ruleset.get(key, default), type(default), strict=False)
    except (msgspec.ValidationError, UnicodeError):
        kind = {bool: "true or false", int: "a whole number", str: "text"}[type(default)]
        raise EuchreError(f"In its ruleset, {key} must be {kind}.") from None


def _limit(ruleset: Mapping[str, object], key: str, most: int) -> int:
    return _choice({limit: limit for limit in range(most + 1)}, key, _value(ruleset, key, 0))


def _choice(choices: Mapping[Value, Chosen], key: str, value: Value) -> Chosen:
    if value not in choices:
        raise EuchreError(f"It uses a variant that we don't play: {key} {excerpt(str(value))}.")
    return choices[value]
