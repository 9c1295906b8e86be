"""Tables, their members, and the log of each match."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("epoch", sa.BigInteger, nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("active_at", sa.Double, nullable=False),
        sa.Column("setup", sa.Text, nullable=False),
    )
    op.create_index("tables_by_status", "tables", ["status", "active_at"])
    op.create_table(
        "members",
        sa.Column("player", sa.String(32), primary_key=True),
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("joined_at", sa.Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("members_by_time", "members", ["player", "joined_at"])
    op.create_index("members_by_table", "members", ["code"])
    op.create_table(
        "matches",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("first_turn", sa.BigInteger, nullable=False),
        sa.Column("started_at", sa.Double, nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("end_turn", sa.BigInteger),
        sa.Column("ended_at", sa.Double),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "deals",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("match", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("cards", sa.Text, nullable=False),
        sa.Column("players", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "moves",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("turn", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("seat", sa.SmallInteger, nullable=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("player", sa.String(32)),
        sa.Column("played", sa.Double, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sqlite_with_rowid=False,
    )
