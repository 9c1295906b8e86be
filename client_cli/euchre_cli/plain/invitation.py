"""The invite as it is shown: a link, a code to read aloud, and a QR code."""

import io
import sys

import segno

from euchre_cli.connection import Connection
from euchre_cli.invites import invite_link, private_link
from euchre_cli.plain.console import Console
from euchre_protocol.codes import spoken_code


def invite_lines(connection: Connection) -> list[str]:
    table = connection.state.table
    link = table.invite or invite_link(connection.server, table.code)
    return [
        f"Invite: {link}",
        f"Friends open that in a browser, or run: euchre join {link}",
        f"The table's code is {spoken_code(table.code)}.",
    ]


def private_lines(connection: Connection) -> list[str]:
    link = private_link(
        connection.server, connection.state.table.code, connection.key, connection.name
    )
    return ["This link is private: whoever opens it plays as you.", link]


def show_invite(connection: Connection, console: Console, *, qr: bool) -> None:
    lines = invite_lines(connection)
    console.say(*lines)
    if qr and "utf" in (sys.stdout.encoding or "").lower():
        drawing = io.StringIO()
        segno.make_qr(lines[0].split()[-1]).terminal(drawing, compact=True, border=2)
        console.say("The same link as a QR code (--no-qr leaves it out):")
        console.say(*drawing.getvalue().splitlines())
