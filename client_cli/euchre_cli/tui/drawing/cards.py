"""Playing cards, in every size that the table uses."""

from dataclasses import dataclass
from typing import Final, Literal

from textual.geometry import Offset, Region, Size

from euchre_cli.tui.drawing.canvas import Canvas, Ink
from euchre_protocol.cards import JOKER, SUIT_NAMES, SUIT_SIGNS, Card

TRUMP_MARK: Final = "★"

SMALL: Final = Size(7, 5)
MEDIUM: Final = Size(9, 7)
LARGE: Final = Size(13, 9)

Finish = Literal["plain", "dimmed", "bordered", "chosen"]

# The corners and sides of a card, read like a page.
_SOLID: Final = " ▂ ▐▌ ▆ "
_OUTLINES: Final[dict[Finish, str]] = {
    "plain": "╭─╮││╰─╯",
    "dimmed": " . :: . ",
    "bordered": "┏━┓┃┃┗━┛",
    "chosen": "╔═╗║║╚═╝",
}
# Pips in each of a large card's five inner rows.
_PIPS: Final = {"7": "21202", "8": "21212", "9": "22122", "T": "22222"}
_COURTS: Final = {"J": "♞", "Q": "♛", "K": "♚"}


@dataclass(frozen=True)
class Face:
    """A card as it is to be shown."""

    card: Card
    trump: bool = False
    finish: Finish = "plain"
    caption: str = ""
    """A number or a short word, set into the bottom edge."""

    @property
    def rank(self) -> str:
        return "B" if self.card == JOKER else self.card[0].replace("T", "10")

    @property
    def sign(self) -> str:
        return "☺" if self.card == JOKER else SUIT_SIGNS[self.card[1]]

    @property
    def paper(self) -> Ink:
        return "paper-dimmed" if self.finish == "dimmed" else "paper"

    @property
    def ink(self) -> Ink:
        return f"{self.paper} {'benny' if self.card == JOKER else SUIT_NAMES[self.card[1]]}"


def draw_card(canvas: Canvas, place: Region, face: Face) -> None:
    """Draw a card face up."""
    draw_blank(canvas, place, face.finish, face.paper)
    left, top, right, bottom = place.x + 1, place.y + 1, place.right - 1, place.bottom - 2
    middle = Offset(place.x + place.width // 2, place.y + place.height // 2)
    index = face.sign if face.card == JOKER else face.rank + face.sign
    canvas.write(left, top, index, face.ink)
    canvas.write(right - len(index), bottom, index, face.ink)
    for offset, row in _picture(face, place.size, outline=canvas.outlines):
        canvas.centre(middle.x, middle.y + offset, (row, face.ink))
    if face.trump:
        canvas.write(right - 1, top, TRUMP_MARK, f"{face.paper} trump-mark")
    if face.caption:
        canvas.centre(middle.x, bottom + 1, (f" {face.caption} ", f"caption-{face.finish}"))


def draw_back(canvas: Canvas, place: Region) -> None:
    draw_blank(canvas, place, "plain", "back", fill="░")


def draw_fan(canvas: Canvas, place: Region, count: int) -> None:
    """Cards face down, overlapping, that fill the place."""
    step = (place.width - 1) // count
    edge, pattern = ("│", "▒") if canvas.outlines else ("▎", "░")
    card = [(edge, "back back-edge"), (pattern * (step - 1), "back")]
    for y in place.line_range:
        canvas.write_runs(place.x, y, [*card * count, (edge, "back-edge")])


def draw_mini(canvas: Canvas, place: Region, face: Face | None) -> None:
    """Draw a card one or two cells high, as a replay shows other seats'. None is an unknown one."""
    if face is None:
        rows, ink = ["▒" * place.width] * place.height, "back"
    else:
        rows = [face.rank + face.sign] if place.height == 1 else [face.rank, face.sign]
        ink = f"{face.ink} mini-{face.finish}"
    for y, row in enumerate(rows, place.y):
        canvas.write(place.x, y, row.ljust(place.width), ink)
    if face and face.trump:
        canvas.write(place.right - 1, place.bottom - 1, TRUMP_MARK, f"{ink} trump-mark")


def draw_blank(canvas: Canvas, place: Region, finish: Finish, ink: Ink, fill: str = " ") -> None:
    edges, edge = _OUTLINES[finish] if canvas.outlines else _SOLID, f"edge-{finish}"
    inner = place.width - 2
    canvas.write(place.x, place.y, edges[0] + edges[1] * inner + edges[2], edge)
    for y in range(place.y + 1, place.bottom - 1):
        canvas.write_runs(place.x, y, [(edges[3], edge), (fill * inner, ink), (edges[4], edge)])
    # Fonts have no thin block for the top of a cell, so the foot is a tall one with inks swapped.
    foot = (edges[6] * inner, edge if canvas.outlines else f"{edge} swapped")
    canvas.write_runs(place.x, place.bottom - 1, [(edges[5], edge), foot, (edges[7], edge)])


def _picture(face: Face, size: Size, *, outline: bool) -> list[tuple[int, str]]:
    """The middle of the card: rows of text, each with its distance from the centre."""
    rank, sign = face.card[0], face.sign
    if face.card == JOKER:
        return [(0, "Benny")]
    if size != LARGE or rank == "A":
        return [(0, sign)]
    if rank in _COURTS:
        figure = rank if outline else _COURTS[rank]
        return list(
            enumerate(["╭───╮", f"│{sign}  │", f"│ {figure} │", f"│  {sign}│", "╰───╯"], -2)
        )
    rows = {"0": "", "1": sign, "2": f"{sign}   {sign}"}
    return [(offset, rows[count]) for offset, count in enumerate(_PIPS[rank], -2)]
