"""Our rules as an EGN ruleset, and back. What EGN has no key for goes in the description."""

import re
from collections.abc import Mapping
from typing import Any, Final

from euchre_protocol.errors import EuchreError
from euchre_protocol.rules import Rules, parse_rules
from euchre_protocol.text import excerpt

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
    given = {key: value for key, value in ruleset.items() if value is not None}
    for key, (name, played) in _NOT_PLAYED.items():
        if given.get(key, played) != played:
            raise EuchreError(f"It uses a variant that we don't play: {name} ({key}).")
    switches: dict[str, object] = {}
    for key, switch in _SWITCHES.items():
        switches[switch] = given.get(key, key == "std")
        if not isinstance(switches[switch], bool):
            raise EuchreError(f"In its ruleset, {key} must be true or false.")
    switches["deck"] = _choice(_DECKS, "min_rank", given.get("min_rank", 9))
    lead = str(given.get("loner_lead", "LEFT_OF_DEALER")).upper()
    switches["loner_lead"] = _choice(_LEADS, "loner_lead", lead)
    if target := _limit(given, "winning_score", most=50):
        switches["target"] = target
    elif hands := deal_limit(given):
        switches["hands"] = hands
    elif target == 0:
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


def _limit(ruleset: Mapping[str, object], key: str, most: int) -> int | None:
    value = ruleset.get(key)
    if value is None:
        return None
    if (
        isinstance(value, bool)
        or not isinstance(value, int | float)
        or value not in range(most + 1)
    ):
        raise EuchreError(f"We don't play with {key} {excerpt(repr(value))}: it goes up to {most}.")
    return int(value)


def _choice(choices: Mapping[Any, object], key: str, value: object) -> object:
    if isinstance(value, int | float | str) and value in choices:
        return choices[value]
    raise EuchreError(f"It uses a variant that we don't play: {key} {excerpt(repr(value))}.")
