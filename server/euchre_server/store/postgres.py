"""PostgreSQL: how connections to it are set up."""

import re
from functools import partial
from typing import Final
from urllib.parse import parse_qsl, urlencode

from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from euchre_protocol.errors import EuchreError

# A node that freezes in mid-write must let go of its tables' rows, or nobody could take them over.
_LIVE_LIMITS: Final = {"lock_timeout": "4s", "idle_in_transaction_session_timeout": "3s"}
_PSQL_ONLY: Final = ("connect_timeout", "keepalives", "keepalives_idle")
_HOST: Final = r"(?:\[[0-9A-Fa-f:.]+\]|[\w.%-]+)(?::(?P<port>[0-9]{1,5}))?"
_MALFORMED: Final = (
    "The database's URL is malformed. It looks like postgresql://USER:PASSWORD@HOST:PORT/NAME,"
    " with any @ / ? or # in the password written as %40 %2F %3F or %23."
)


def postgres_engine(url: str, *, writes: bool, patient: bool) -> AsyncEngine:
    try:
        import asyncpg
    except ImportError:
        raise EuchreError('PostgreSQL needs the extra: pip install ".[postgres]".') from None

    settings = {"application_name": "euchre", "synchronous_commit": "on"}
    if writes and not patient:
        settings |= _LIVE_LIMITS
    connect = partial(
        asyncpg.connect,
        _for_asyncpg(url),
        timeout=3,
        command_timeout=None if patient else 10,
        server_settings=settings,
    )
    return create_async_engine(
        "postgresql+asyncpg://",
        async_creator=connect,
        isolation_level="READ COMMITTED" if writes else "REPEATABLE READ",
        pool_size=2 if writes else 4,
        max_overflow=0,
        pool_pre_ping=True,
        hide_parameters=True,
    )


def _for_asyncpg(url: str) -> str:
    """asyncpg reads the URL itself, so that the usual parameters, such as sslmode, work.

    But it would take part of a badly escaped password for the host, and quote it in its error.
    """
    address, _, query = url.partition("://")[2].partition("?")
    authority, _, name = address.partition("/")
    hosts = authority.split("@", 1)[-1]
    for host in hosts.split(",") if hosts else ():
        parsed = re.fullmatch(_HOST, host)
        if parsed is None or int(parsed["port"] or 0) > 65535:
            raise EuchreError(_MALFORMED)
    if "#" in url or "@" in name or "@" in query.partition("=")[0]:
        raise EuchreError(_MALFORMED)
    # It would send these of psql's parameters to the server, which refuses them.
    kept = [pair for pair in parse_qsl(query) if pair[0] not in _PSQL_ONLY]
    return f"postgresql://{address}?{urlencode(kept)}"


def driver_errors() -> tuple[type[Exception], ...]:
    """What asyncpg raises while connecting, which SQLAlchemy passes on as it is."""
    import asyncpg

    return asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError
