"""Flags that the commands for playing share."""

from dataclasses import dataclass
from typing import Annotated, Final

from cyclopts import Group, Parameter

from euchre_cli.commands.main import UsageError
from euchre_cli.commands.rule_flags import RuleFlags
from euchre_cli.invites import parse_server
from euchre_cli.profile import Profile, Setup, check_name
from euchre_protocol.errors import EuchreError
from euchre_protocol.views import Level, Pace

OPTIONS: Final = Group("Options", sort_key=0)

Flag = Annotated[bool, Parameter(negative="", show_default=False, group=OPTIONS)]
Url = Annotated[str | None, Parameter(group=OPTIONS, metavar="URL")]
Port = Annotated[int | None, Parameter(group=OPTIONS, metavar="PORT")]


@Parameter(name="*", group=OPTIONS)
@dataclass(frozen=True, kw_only=True)
class SeatFlags:
    name: Annotated[
        str | None, Parameter(metavar="NAME", help="Your name at the table. It is remembered.")
    ] = None
    plain: Annotated[Flag, Parameter(help="Print lines and read lines; no full screen.")] = False

    def profile(self) -> Profile:
        """The player's profile, with the name if one was given."""
        try:
            name = None if self.name is None else check_name(self.name)
        except EuchreError as error:
            raise UsageError(f"--name: {error}") from None
        profile = Profile()
        if name:
            profile.name = name
        return profile


@Parameter(name="*", group=OPTIONS)
@dataclass(frozen=True, kw_only=True)
class TableFlags:
    level: Annotated[
        Level | None, Parameter(metavar="LEVEL", help="How well the opponents play.")
    ] = None
    pace: Annotated[
        Pace | None, Parameter(metavar="PACE", help="How long bots and tricks take.")
    ] = None

    def setup(self, rules: RuleFlags, usual: Setup) -> Setup:
        return Setup(
            rules=rules.resolve(usual.rules),
            level=self.level or usual.level,
            pace=self.pace or usual.pace,
        )


NO_SEAT_FLAGS: Final = SeatFlags()
NO_TABLE_FLAGS: Final = TableFlags()
NO_RULE_FLAGS: Final = RuleFlags()


def check_port(port: int | None) -> None:
    if port is not None and not 0 <= port <= 65535:
        raise UsageError("--port must be from 0 to 65535.")


def server_flag(flag: str, typed: str | None) -> str | None:
    try:
        return None if typed is None else parse_server(typed)
    except EuchreError as error:
        raise UsageError(f"{flag}: {error}") from None
