"""`euchre host`: a table for friends."""

from typing import Annotated

from cyclopts import Parameter

from euchre_cli.commands.flags import (
    NO_RULE_FLAGS,
    NO_SEAT_FLAGS,
    NO_TABLE_FLAGS,
    OPTIONS,
    Flag,
    Port,
    SeatFlags,
    TableFlags,
    Url,
    check_port,
    server_flag,
)
from euchre_cli.commands.main import UsageError
from euchre_cli.commands.own_doors import USUAL_HOSTING
from euchre_cli.commands.rule_flags import RuleFlags
from euchre_cli.commands.sitting import sitting
from euchre_cli.plain.invitation import show_invite
from euchre_cli.profile import Hosting


async def host(
    *,
    server: Url = None,
    host: Annotated[str | None, Parameter(group=OPTIONS, metavar="ADDRESS")] = None,
    port: Port = None,
    public_url: Url = None,
    start_with: Annotated[int | None, Parameter(group=OPTIONS, metavar="N")] = None,
    web: Flag = False,
    no_qr: Flag = False,
    seat: SeatFlags = NO_SEAT_FLAGS,
    table: TableFlags = NO_TABLE_FLAGS,
    rules: RuleFlags = NO_RULE_FLAGS,
) -> None:
    """Open a table for friends, and show the invite.

    Parameters
    ----------
    server
        Open the table on this running server, rather than starting one.
    host
        The address to listen on. By default, every interface.
    port
        The port to listen on: 8421 by default, 0 for any.
    public_url
        The address in the invite, if friends come through a tunnel or a proxy.
    start_with
        In plain mode, start by itself once this many people are seated.
    web
        Play in the browser.
    no_qr
        Leave the QR code out of plain mode.
    """
    check_port(port)
    if server and (host or public_url or port is not None):
        raise UsageError(
            "--server starts no server, so it takes no --host, --port or --public-url."
        )
    if web and (seat.plain or start_with):
        raise UsageError("--web takes neither --plain nor --start-with.")
    if start_with is not None and not 1 <= start_with <= 4:
        raise UsageError("--start-with must be from 1 to 4.")
    rules.resolve()
    server = server_flag("--server", server)
    hosting = Hosting(
        host=host.strip("[]") if host else USUAL_HOSTING.host,
        port=USUAL_HOSTING.port if port is None else port,
        public_url=server_flag("--public-url", public_url),
    )
    async with sitting(seat) as here:
        setup = table.setup(rules, here.doors.profile.setup)
        connection = await here.doors.host(setup, hosting, server)
        here.full_screen &= start_with is None
        if web or not here.full_screen:
            show_invite(connection, here.console, qr=not no_qr)
        if web:
            await here.in_the_browser(connection)
        else:
            await here.at(connection, start_with=start_with)
