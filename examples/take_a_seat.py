import asyncio
import sys
from contextlib import suppress

import msgspec
from my_bot import choose

from euchre_cli.connection import Connection
from euchre_cli.invites import parse_invite
from euchre_cli.profile import new_key
from euchre_protocol.actions import Action
from euchre_protocol.errors import Refused
from euchre_protocol.messages import State
from euchre_protocol.requests import Sit


async def main(invite):
    async with Connection(invite.server, invite.code, key=new_key(), name="My bot") as table:
        await table.request(Sit)
        async for state in table:
            if not isinstance(state, State) or state.match is None:
                continue
            if state.table.status in ("finished", "abandoned"):
                print("Final score:", state.match.score)
                break
            with suppress(Refused):  # The table has moved on, and another state will follow.
                if state.match.legal:
                    action = choose(msgspec.to_builtins(state.match))
                    await table.act(msgspec.convert(action, Action), state.match.turn)
                elif state.table.you in state.table.waiting_for:
                    await table.next(state.match.turn)


asyncio.run(main(parse_invite(sys.argv[1])))
