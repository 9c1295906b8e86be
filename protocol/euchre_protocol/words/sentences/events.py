"""What is said about a Euchre night. It is made from one viewer's message, and can tell no more."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Final, NamedTuple

from euchre_protocol.cards import TRUMP_NAMES
from euchre_protocol.events import (
    BoardResult,
    Deed,
    EventState,
    EventTable,
    EventWords,
    PodiumStep,
    Standing,
)
from euchre_protocol.sides import PARTNERS
from euchre_protocol.text import clean_text
from euchre_protocol.words.club import LEADERBOARD_NOTICE
from euchre_protocol.words.sentences.results import OUTCOMES
from euchre_protocol.words.sentences.voice import counted

_PODIUM_PLACES: Final = 3
_MOST_TABLES_NAMED: Final = 2
_MOST_WINNERS_NAMED: Final = 4
_RATED: Final = f"Each table of four people is rated. {LEADERBOARD_NOTICE}"
_TOO_LATE: Final = "This is the last round, so you play only if a host adds another."


class Columns(NamedTuple):
    """The standings as text. They are the same for every viewer, so a room words them once."""

    places: tuple[str | None, ...]
    scores: tuple[str, ...]
    averages: tuple[str, ...]


def columns_of(event: EventState) -> Columns:
    return Columns(
        places=tuple(_place(event, row) for row in event.standings),
        scores=tuple(score_text(row.score) for row in event.standings),
        averages=tuple(map(_average, event.standings)),
    )


def event_words(event: EventState, columns: Columns | None = None) -> EventWords:
    columns = columns or columns_of(event)
    finished = event.status == "finished"
    steps = _steps(event) if finished else ()
    return EventWords(
        about=_about(event),
        stakes=_RATED if event.settings.rated and not finished else "",
        headline=_headline(event),
        prompt=_prompt(event),
        waiting=_waiting(event),
        standing=_standing(event),
        unit=f"{_unit(event).capitalize()}s",
        places=columns.places,
        scores=columns.scores,
        averages=columns.averages,
        adjustments=tuple(
            f"{_name(event, each.player)}, {signed(each.points)}: {clean_text(each.reason)}"
            for each in event.adjustments
        ),
        deeds=tuple(deed for deed in _deeds(event) if deed.request in event.may),
        start=_start(event) if "start" in event.may and event.status == "open" else "",
        withdraw=_withdraw(event),
        podium=tuple(f"{s.place}: {_names(event, s.players)}, {s.score}" for s in steps),
        steps=steps,
        most_loners=_most_loners(event) if steps else "",
        claims=tuple(
            f"{clean_text(claim.name)} asks to play as {_name(event, claim.player)}. Is it them?"
            for claim in event.claims
        ),
        invite=_invite(event),
    )


def board_sentence(result: BoardResult, names: Sequence[str]) -> str:
    """Such as "Ada called hearts alone. Lone march: 4 points to Ada and Cy."."""
    if result.maker is None or result.trump is None:
        return f"{OUTCOMES[result.outcome]}."
    call = f"{names[result.maker]} called {TRUMP_NAMES[result.trump]}{' alone' * result.alone}"
    points = max(result.points)
    scorers = _listed(names[seat] for seat in PARTNERS.seats_of(result.points.index(points)))
    return f"{call}. {OUTCOMES[result.outcome]}: {counted(points, 'point')} to {scorers}."


def score_text(score: float) -> str:
    """Such as "14", "6½", "½", "6.33" or "−2"."""
    if score < 0:
        return f"−{score_text(-score)}"
    whole, part = divmod(round(score, 2), 1)
    return f"{int(whole) or ''}½" if part == 0.5 else f"{round(score, 2):g}"


def signed(points: float) -> str:
    return f"{'+' * (points > 0)}{score_text(points)}"


def is_ranked(event: EventState, row: Standing) -> bool:
    """Only a person who has played has a place to speak of."""
    return row.rounds > 0 and event.players[row.player].kind == "human"


def rounds_over(event: EventState) -> int:
    return event.round - (event.status == "playing" and event.next is None)


def ordinal(place: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{'th' if place % 100 in (11, 12, 13) else ending}"


def _place(event: EventState, row: Standing) -> str | None:
    if is_ranked(event, row):
        return str(row.place)
    who = event.players[row.player]
    return None if who.withdrawn or (who.kind == "bot" and not row.rounds) else "–"


def _average(row: Standing) -> str:
    return f"{row.score / row.rounds:z.1f}".replace("-", "−") if row.rounds else ""


def _about(event: EventState) -> str:
    settings = event.settings
    kind = f"{'duplicate ' if settings.duplicate else ''}{settings.format}".capitalize()
    length = counted(settings.hands, "hand")
    if settings.minutes:
        length += f" or {counted(settings.minutes, 'minute')}"
    partners = "a new partner each round" if settings.format == "progressive" else "fixed partners"
    same = " Every table gets the same deals." if settings.duplicate else ""
    return f"{kind}: {counted(event.rounds, 'round')} of {length}, with {partners}.{same}"


def _headline(event: EventState) -> str:
    if event.status == "open":
        entered = sum(not player.withdrawn for player in event.players)
        return f"{counted(entered, 'player')} so far" if entered else "Nobody has entered yet"
    if event.status == "playing":
        told = f"Round {event.round} of {event.rounds}"
        return f"{told} is over" if event.next else told
    winners = [row.player for row in event.standings if row.place == 1 and is_ranked(event, row)]
    if not winners:
        return "The night ended before a round was finished"
    score = _score(event, event.standings[0].score)
    if len(winners) > _MOST_WINNERS_NAMED:
        return f"{len(winners)} players share first place, with {score}!"
    winners.sort(key=lambda number: number != event.you)
    verb = "wins" if len(winners) == 1 and winners != [event.you] else "win"
    who = _listed("You" if n == event.you else _name(event, n) for n in winners)
    return f"{who} {verb} with {score}!"


def _prompt(event: EventState) -> str:
    you = event.you
    if event.status == "finished":
        return "That was the last round." if event.round else ""
    if you is None or event.players[you].withdrawn:
        return _for_watcher(event)
    if event.status == "open":
        partner, hosting = event.players[you].partner, "start" in event.may
        entered = "You are in." if partner is None else f"You are in, with {_name(event, partner)}."
        starter = "Start when everyone is here." if hosting else _awaiting_start(event)
        return f"{entered} {starter}"
    if event.next:
        return f"Next: {_company(event, event.next.tables, you)}."
    own = next((table for table in event.tables if you in table.players), None)
    if own is None or event.table is None:
        return "You play from the next round." if event.round < event.rounds else _TOO_LATE
    if own.done:
        return "Your table has finished."
    return f"You are at {_company(event, event.tables, you)}."


def _for_watcher(event: EventState) -> str:
    if claim := next((claim for claim in event.claims if claim.yours), None):
        name = _name(event, claim.player)
        if claim.allowed:
            return f"You play as {name} from the next round."
        return f"{clean_text(event.director_name)} has been asked whether you are {name}."
    if "start" in event.may and event.you is None:
        starting = " Start when everyone is here." if event.status == "open" else ""
        return f"You are running the night, and not playing.{starting}"
    if not event.vacancies:
        return f"You are watching: the night is {'locked' if event.locked else 'full'}."
    if event.status == "playing" and event.round == event.rounds:
        return "You are watching the last round."
    if event.status == "playing" and event.you is not None:
        return "Enter again to play from the next round, with the score that you had."
    if event.status == "playing":
        return "Enter to play from the next round."
    return "Enter to play."


def _awaiting_start(event: EventState) -> str:
    return f"{clean_text(event.director_name)} will start the first round."


def _company(event: EventState, tables: Sequence[EventTable], you: int) -> str:
    number, players = next((n, t.players) for n, t in enumerate(tables, 1) if you in t.players)
    seat = players.index(you)
    _, left, partner, right = (players[each] for each in PARTNERS.seats_from(seat))
    opponents = _names(event, (left, right))
    return f"table {number}, with {_name(event, partner)}, against {opponents}"


def _waiting(event: EventState) -> str:
    held = "The next round is on hold." if event.paused else ""
    if held and "resume" in event.may and "pause" not in event.may:
        held += " No host is here, so any player can lift that."
    playing = {number: table for number, table in enumerate(event.tables, 1) if not table.done}
    if not playing:
        return held
    if len(playing) > _MOST_TABLES_NAMED:
        return f"{len(playing)} tables are still playing. {held}".rstrip()
    named = (f"table {n} ({_names(event, table.players)})" for n, table in playing.items())
    return f"Waiting for {_listed(named)}. {held}".rstrip()


def _standing(event: EventState) -> str:
    own = next((row for row in event.standings if row.player == event.you), None)
    if own is None or not own.rounds:
        return ""
    level = (r.player for r in event.standings if r.place == own.place and is_ranked(event, r))
    shared = any(
        not _are_partners(event, own.player, other) for other in level if other != own.player
    )
    verb = "finished" if event.status == "finished" else "are"
    place = f"{'joint ' if shared else ''}{ordinal(own.place)} of {event.ranked}"
    place += " pairs" * (event.settings.format == "pairs" and event.ranked > 1)
    return f"You {verb} {place}, with {_score(event, own.score)}."


def _invite(event: EventState) -> str:
    if event.invite_lasts or not event.director:
        return ""
    return f"This link lasts only until sharing stops. The code stays {event.code}."


def _are_partners(event: EventState, one: int, other: int) -> bool:
    return event.players[one].partner == other or event.players[other].partner == one


def _start(event: EventState) -> str:
    people = sum(player.kind == "human" and not player.withdrawn for player in event.players)
    tables = max(-(-people // 4), 1 + event.settings.duplicate)
    bots = f" and {counted(4 * tables - people, 'bot')}" if 4 * tables > people else ""
    return (
        f"{counted(people, 'player')}{bots}, at {counted(tables, 'table')}."
        " Latecomers can join at the next round."
    )


def _withdraw(event: EventState) -> str:
    if event.you is None or event.players[event.you].withdrawn or event.status == "finished":
        return ""
    if event.status == "open":
        return "You come off the list, and can enter again."
    stand_in = "A bot finishes this round for you. " if event.table and not event.next else ""
    return f"{stand_in}You keep your score, and can enter again for a later round."


def _deeds(event: EventState) -> Iterator[Deed]:
    round, over = event.round, rounds_over(event)
    in_round = round > over
    if event.locked and event.status != "finished":
        yield Deed("unlock", "Let people enter", "configure_event", {"locked": False})
    elif event.status != "finished":
        yield Deed("lock", "Close entries", "configure_event", {"locked": True})
    if event.next:
        question = f"The standings after round {round} become final."
        yield Deed("finish", "End the night", "finish", {}, question)
    elif in_round and round < event.rounds:
        question = f"The night ends when round {round} does."
        yield Deed("finish", "Make this the last round", "finish", {}, question)
    if in_round and over:
        question = (
            f"Every table stops at once, and round {round} doesn't count."
            f" The standings after round {over} become final."
        )
        yield Deed("stop", "End the night now", "finish", {"now": True}, question)
    if not over and event.status != "open":
        question = "Every table stops, and what has been played doesn't count. Everyone stays in."
        yield Deed("reopen", "Take back the start", "reopen", {}, question)
    if not over:
        question = "It is deleted for everyone, with its chat, and its link stops working."
        yield Deed("cancel", "Cancel the night", "cancel", {}, question)


def _steps(event: EventState) -> tuple[PodiumStep, ...]:
    people = (row for row in event.standings if is_ranked(event, row))
    return tuple(
        PodiumStep(ordinal(place), tuple(row.player for row in rows), _score(event, score))
        for (place, score), rows in groupby(people, lambda row: (row.place, row.score))
        if place <= _PODIUM_PLACES
    )


def _most_loners(event: EventState) -> str:
    people = [row for row in event.standings if is_ranked(event, row)]
    most = max(row.loners for row in people)
    if not most:
        return "Nobody made a loner."
    makers = (row.player for row in people if row.loners == most)
    return f"Most loners: {_names(event, makers)}, with {most}."


def _unit(event: EventState) -> str:
    return "matchpoint" if event.settings.duplicate else "point"


def _score(event: EventState, score: float) -> str:
    return f"{score_text(score)} {_unit(event)}{'' if 0 < score <= 1 else 's'}"


def _name(event: EventState, player: int) -> str:
    return clean_text(event.players[player].name)


def _names(event: EventState, players: Iterable[int]) -> str:
    return _listed(_name(event, player) for player in players)


def _listed(items: Iterable[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last
