"""`euchre train`: make a bot's weights by self-play."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final, Literal

from cyclopts import Parameter, validators

from euchre_cli.launch.usage import UsageError
from euchre_cli.plain.progress import with_progress
from euchre_protocol.errors import EuchreError

if TYPE_CHECKING:
    from euchre_server.bots.training.descent import Descent
    from euchre_server.bots.training.hard import Tuner

DEALS: Final = {"expert": 4_000_000, "habits": 100_000, "hard": 40_000}


def train(
    level: Literal["expert", "habits", "hard"],
    file: Path,
    /,
    *,
    players: Literal[2, 3, 4] = 4,
    deals: Annotated[int | None, Parameter(validator=validators.Number(gte=100))] = None,
    seed: Annotated[int, Parameter(validator=validators.Number(gte=0))] = 0,
    threads: Annotated[int, Parameter(validator=validators.Number(gte=1, lte=64))] = 2,
    start: Annotated[Path | None, Parameter(metavar="FILE")] = None,
    cards_only: Annotated[bool, Parameter(negative="", show_default=False)] = False,
    force: Annotated[bool, Parameter(negative="", show_default=False)] = False,
) -> None:
    """Train Expert's network, or tune Hard's bidding, from nothing but the rules.

    Training saves as it goes. If it is stopped, the same command goes on from there.

    Parameters
    ----------
    level
        Which bot; or `habits`, the network by which Expert guesses a club player's card.
    file
        Where to write the weights.
    players
        Which game to learn. Each has weights of its own, and all share the habits.
    deals
        How many deals to learn from: by default 4,000,000 for Expert, 100,000 for habits and
        40,000 for Hard.
    seed
        Fixes the deals and the starting weights.
    threads
        How many cores Expert's training uses.
    start
        A network for Expert to go on learning from.
    cards_only
        Keep the bidding of `--start` as it is, and spend all the time on the cards.
    force
        Replace the file if it exists.
    """
    if start and level != "expert":
        raise UsageError("Only Expert's training takes --start.")
    if cards_only and not start:
        raise UsageError("--cards-only needs a network that can bid already: add --start.")
    # Find out now, not after half an hour's work.
    if file.is_dir() or not file.parent.is_dir():
        raise EuchreError(f"Can't write {file}: name a file in a folder that exists.")
    if file.exists() and not force:
        raise EuchreError(f"{file} exists. Add --force to replace it.")
    if not os.access(file.parent, os.W_OK):
        raise EuchreError(f"Can't write {file}: its folder is read-only.")
    from euchre_server.bots.training.progress import progress_of

    deals = deals or DEALS[level]
    if level == "expert":
        _train_expert(file, players, deals, seed, threads, start, cards_only)
    elif level == "habits":
        _train_habits(file, deals, seed)
    else:
        _tune_hard(file, players, deals, seed)
    progress_of(file).unlink(missing_ok=True)
    print(f"Wrote {file}")


def _train_expert(
    file: Path,
    players: int,
    deals: int,
    seed: int,
    threads: int,
    start: Path | None,
    cards_only: bool,
) -> None:
    from euchre_server.bots.expert.weights import read_network, save_network
    from euchre_server.bots.training import descent, expert

    network = read_network(start) if start else descent.new_network(seed)
    rate = expert.FURTHER_RATE if start else expert.LEARNING_RATE
    course = expert.Course(players, deals, seed, threads, cards_only)
    _finish(expert.self_play(network, course, rate, file))
    save_network(network, file)


def _train_habits(file: Path, deals: int, seed: int) -> None:
    from euchre_server.bots.expert.weights import save_network
    from euchre_server.bots.training import descent, habits

    network = descent.new_network(seed)
    _finish(habits.imitation(network, deals, seed, file))
    save_network(network, file)


def _tune_hard(file: Path, players: int, deals: int, seed: int) -> None:
    from euchre_server.bots.training.hard import Tuner

    tuner = Tuner(players, deals, seed, file)
    _finish(tuner)
    tuner.save(file)
    print(f"For Normal, a call breaks even at {tuner.break_even():.1f} points.")


def _finish(training: "Descent | Tuner") -> None:
    if training.done:
        print(
            f"Going on with an earlier run: {training.done / training.steps:.0%} done.", flush=True
        )
    for _ in with_progress(training.run(), training.steps - training.done, "Training"):
        pass
