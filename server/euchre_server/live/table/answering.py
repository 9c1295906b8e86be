"""Answers a guest's request: check it, commit it, say `ok`, and only then tell everyone."""

from time import perf_counter

from euchre_protocol import requests as r
from euchre_protocol.errors import Refused
from euchre_protocol.messages import Ok
from euchre_server.live.room.guest import Guest
from euchre_server.live.table import schedule
from euchre_server.live.table.loaded_table import LoadedTable
from euchre_server.people.making import kept_for_admins
from euchre_server.tables import hosting, permissions, steps
from euchre_server.tables.match import play, sealing, teaching
from euchre_server.tables.seating import seats


async def act(table: LoadedTable, guest: Guest, act: r.Act, came: float) -> None:
    """A move that was stored is `ok` for ever, even to someone who has since lost their seat."""
    position = table.position
    if act.turn < position.turn:
        stored = await table.services.store.move_at(table.code, act.turn)
        if stored and stored.player == guest.player and stored.action == act.action:
            guest.tell(Ok(act.id))
            return
    if position.setup.seat_of(guest.player) is None:
        permissions.rights(position, guest.player, table.presence.attendance()).check(act)
    permissions.check_turn(position, act.turn)
    seat = permissions.seat_to_act(position, guest.player)
    if position.setup.lesson:
        teaching.check_move(position, act.action)
    await table.move(seat, act.action, guest.player)
    guest.credit_move()
    guest.tell(Ok(act.id))
    table.publish()
    table.services.metrics.moved(perf_counter() - came)


async def next_(table: LoadedTable, guest: Guest, request: r.Next) -> None:
    position, stopwatch, seen_by = table.position, table.stopwatch, table.stopwatch.seen_by
    has_a_say = position.setup.seat_of(guest.player) is not None or not position.setup.people
    late = request.turn != position.turn or not position.showing or guest.player in seen_by
    if late or not has_a_say:
        guest.tell(Ok(request.id))
        return
    stopwatch.seen_by = (*seen_by, guest.player)
    if stopwatch.running and schedule.seen_by_all(position, table.presence, stopwatch):
        try:
            await table.commit(play.move_on(position, table.services.rng))
        except Refused:
            stopwatch.seen_by = seen_by
            raise
    guest.credit_move()
    guest.tell(Ok(request.id))
    table.publish()


async def change(table: LoadedTable, guest: Guest, request: r.TableChange) -> None:
    asker, attendance = table.presence.who(guest), table.presence.attendance()
    titles = isinstance(request, r.Configure) and request.title and not table.position.setup.title
    if titles and table.services.open_to != "anyone" and not guest.admin:
        raise kept_for_admins("title")
    step = steps.decide(table.position, asker, request, table.services.rng, attendance)
    if step:
        await table.commit(step, asker)
    guest.tell(Ok(request.id))
    # A client may well be waiting for a state, even if it asked for what was already so.
    table.publish(only_to=None if step else guest)


async def leave(table: LoadedTable, guest: Guest, request: r.Leave) -> None:
    """Closing one of several devices is no leaving, unless it names an heir."""
    leaver, presence = table.presence.who(guest), table.presence
    for_good = presence.sockets_of(guest.player) == 1 or request.heir is not None
    if for_good and (
        step := hosting.leave(table.position, leaver, request.heir, presence.attendance())
    ):
        await table.commit(step, leaver)
    if table.position.setup.grace is not None or not table.position.setup.in_match:
        presence.will_leave(guest)  # Otherwise the match waits for them, as for anyone away.
    guest.tell(Ok(request.id))
    table.publish()


async def cover(table: LoadedTable, guest: Guest, request: r.Cover) -> None:
    setup, presence = table.position.setup, table.presence
    permissions.check_in_match(setup)
    absent = seats.person_in(setup, request.seat)
    if presence.is_here(absent.player):
        raise Refused("not_now", f"{absent.name} is here.")
    if not presence.is_covered(absent.player):
        await table.cover(absent)
    guest.tell(Ok(request.id))
    table.publish()


async def cut(table: LoadedTable, guest: Guest, request: r.Cut) -> None:
    """Nobody's view changes, so no state follows."""
    position = table.position
    setup = sealing.cut(position.setup, guest.player, request.seal, request.text)
    if setup is not position.setup:
        await table.commit(position.set_up(setup))
    guest.tell(Ok(request.id, text=sealing.cut_of(setup, guest.player)))
