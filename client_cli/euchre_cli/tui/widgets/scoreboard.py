"""The score and, apart from it, the facts of the hand."""

from typing import Final

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widgets import Digits

from euchre_cli.tui.viewpoint import Viewpoint
from euchre_cli.tui.widgets.text import Words, lines, suited
from euchre_protocol.cards import SUIT_NAMES, SUIT_SIGNS, card_label
from euchre_protocol.text import clean_text
from euchre_protocol.views import MatchView

_NONE_YET: Final = Content.styled("–", "$muted")


class Scoreboard(VerticalGroup):
    def compose(self) -> ComposeResult:
        with HorizontalGroup(id="score", classes="panel"):
            for side in ("ours", "theirs"):
                with VerticalGroup(classes=side):
                    yield Words(id=f"{side}-name")
                    yield Digits(id=f"{side}-digits")
                    yield Words(id=f"{side}-number")
        yield Words(id="facts", title="Hand")

    def show(self, view: Viewpoint, match: MatchView, time_left: str = "") -> None:
        for side, team in zip(("ours", "theirs"), view.teams, strict=True):
            points = str(match.score[team])
            self.query_one(f"#{side}-name", Words).say(view.side(team))
            self.query_one(f"#{side}-number", Words).say(points)
            if (digits := self.query_one(f"#{side}-digits", Digits)).value != points:
                digits.update(points)
        rules, score = view.table.rules, self.query_one("#score")
        goal = f"{match.scored}/{rules.hands} hands" if rules.hands else f"to {rules.target}"
        score.border_title = f"Score · {goal}"
        score.border_subtitle = Content(
            f"{time_left} left" if time_left else clean_text(view.table.rules_name)
        )
        facts = self.query_one("#facts", Words)
        facts.border_title = f"Hand {match.hand.number}"
        rows = _facts(view, match).items()
        facts.say(lines(*(Content.assemble((f"{name:7}", "$muted"), fact) for name, fact in rows)))


def _facts(view: Viewpoint, match: MatchView) -> dict[str, Content]:
    hand = match.hand
    ours, theirs = (hand.won[team] for team in view.teams)
    us, them = ("Us ", " Them") if view.table.you is not None else ("", "")
    trump = maker = _NONE_YET
    if hand.trump and hand.maker is not None:
        name = f"{SUIT_SIGNS[hand.trump]} {SUIT_NAMES[hand.trump].capitalize()}"
        trump = Content.styled(name, f"bold ${SUIT_NAMES[hand.trump]}")
        maker = Content(view.who(hand.maker) + (", alone" if hand.out else ""))
    return {
        "Tricks": Content.assemble(us, (f"{ours} – {theirs}", "bold"), them),
        "Trump": trump,
        "Maker": maker,
        "Dealer": Content(view.who(hand.dealer)),
        "Upcard": suited(f"{card_label(hand.upcard)} {hand.upcard_fate.replace('_', ' ')}"),
    }
