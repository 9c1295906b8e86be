"""The database's tables, as the newest migration leaves them.

JSON columns are text, written and read by msgspec: the database never looks inside them.
Times are seconds since 1970, because SQLite drops time zones.
"""

from sqlalchemy import (
    BigInteger,
    Column,
    Double,
    Index,
    Integer,
    MetaData,
    SmallInteger,
    String,
    Table,
    Text,
)

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("epoch", BigInteger, nullable=False),
    Column("status", String(16), nullable=False),
    Column("active_at", Double, nullable=False),
    Column("setup", Text, nullable=False),
    Index("tables_by_status", "status", "active_at"),
)

# Everyone who has hosted or sat at a table, so that a player's tables are found without a scan.
members = Table(
    "members",
    metadata,
    Column("player", String(32), primary_key=True),
    Column("code", String(16), primary_key=True),
    Column("joined_at", Double, nullable=False),
    Index("members_by_time", "player", "joined_at"),
    Index("members_by_table", "code"),
    sqlite_with_rowid=False,
)

# A match owns the moves from `first_turn` up to, and not including, `end_turn`.
matches = Table(
    "matches",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("rules", Text, nullable=False),
    Column("first_turn", BigInteger, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("status", String(16), nullable=False),
    Column("end_turn", BigInteger),
    Column("ended_at", Double),
    sqlite_with_rowid=False,
)

deals = Table(
    "deals",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("match", Integer, primary_key=True, autoincrement=False),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("cards", Text, nullable=False),
    Column("players", Text, nullable=False),
    sqlite_with_rowid=False,
)

moves = Table(
    "moves",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("turn", BigInteger, primary_key=True, autoincrement=False),
    Column("seat", SmallInteger, nullable=False),
    Column("action", Text, nullable=False),
    Column("player", String(32)),
    Column("played", Double, nullable=False),
    Column("at", Double, nullable=False),
    sqlite_with_rowid=False,
)
