"""The house rules that the networks learn under."""

from random import Random

from msgspec.structs import replace

from euchre_protocol.rules import Rules, for_players


def some_rules(rng: Random, players: int) -> Rules:
    mix = _some_mix(rng)
    return replace(for_players(mix, players), stick_the_dealer=mix.stick_the_dealer)


def _some_mix(rng: Random) -> Rules:
    """Mostly the common games; the rest of the time, any mix."""
    stick = rng.random() < 0.6
    draw = rng.random()
    if draw < 0.68:
        return Rules(stick_the_dealer=stick)
    if draw < 0.76:
        return Rules(stick_the_dealer=stick, no_trump=True)
    return Rules(
        stick_the_dealer=stick,
        must_hold_trump=rng.random() < 0.25,
        deck=rng.choice((24, 24, 24, 28, 32)),
        benny=rng.random() < 0.3,
        canadian_loner=rng.random() < 0.2,
        defend_alone=rng.random() < 0.3,
        loner_lead=rng.choice(("dealer", "dealer", "loner")),
        win_by_two=rng.random() < 0.2,
        hands=rng.choice((None, None, None, None, 4)),
        discard_upcard=rng.random() < 0.35,
        go_under=rng.random() < 0.35,
        throw_in=rng.random() < 0.35,
        partners_best=rng.random() < 0.35,
        no_trump=rng.random() < 0.25,
        lone_march_points=rng.randint(2, 10) if rng.random() < 0.15 else 4,
        lone_euchre_points=rng.choice((3, 4, 4, 6, 8, 10)) if rng.random() < 0.15 else 2,
    )
