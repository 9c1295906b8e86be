"""Paints a scene: four seats around a trick."""

from textual.geometry import Region, Size

from euchre_cli.tui.drawing.canvas import Canvas, Run, shorten, width_of
from euchre_cli.tui.drawing.cards import Face, draw_back, draw_card, draw_mini
from euchre_cli.tui.drawing.layout import Layout
from euchre_cli.tui.drawing.scene import BOTTOM, LEFT, RIGHT, TOP, Place, Scene

_GAP: Run = (" ", "")


def draw_table(canvas: Canvas, layout: Layout, scene: Scene) -> None:
    bottom, top = scene.places[BOTTOM], scene.places[TOP]
    _draw_end(canvas, layout, layout.top_name, top)
    _draw_minis(canvas, Region(0, layout.top_cards, layout.middle * 2, 2), layout, top.cards)
    for side in (LEFT, RIGHT):
        _draw_side(canvas, layout.side(side), layout, scene.places[side])
    _draw_end(canvas, layout, layout.bottom_name, bottom)
    for place, face in zip(layout.hand(len(bottom.cards)), bottom.cards, strict=True):
        if face:
            draw_card(canvas, place, face)
        else:
            draw_back(canvas, place)
    if scene.upcard:
        draw_card(canvas, layout.upcard(), scene.upcard)
    else:
        _draw_trick(canvas, layout, scene)
    if scene.sign:
        blank = " " * (len(scene.sign) + 8)
        for y, text in enumerate((blank, f"    {scene.sign}    ", blank), layout.centre_row - 2):
            canvas.centre(layout.middle, y, (text, "sign"))


def _draw_trick(canvas: Canvas, layout: Layout, scene: Scene) -> None:
    for side, place in enumerate(scene.places):
        spot = layout.played(side)
        if place.played:
            draw_card(canvas, spot, place.played)
        elif not place.out:
            _draw_spot(canvas, spot, scene.trump, "spot-to-act" if place.to_act else "spot")


def _draw_spot(canvas: Canvas, spot: Region, trump: str, ink: str) -> None:
    """The corners of the place where a card is still to be played."""
    inside = " " * (spot.width - 4)
    canvas.write(spot.x, spot.y, f"╭─{inside}─╮", ink)
    canvas.write(spot.x + spot.width // 2, spot.y + spot.height // 2, trump, ink)
    canvas.write(spot.x, spot.bottom - 1, f"╰─{inside}─╯", ink)


def _draw_end(canvas: Canvas, layout: Layout, y: int, place: Place) -> None:
    """The top or bottom seat, on one line. The name keeps to the middle if there is room."""
    tags = [(" · ".join(place.tags), "tag"), _GAP] if place.tags else []
    bids = [run for bid in place.bids for run in (_GAP, _bid(bid, layout.width))]
    name = _name(place, max(layout.width - width_of(tags + bids), 10))
    runs = [*tags, *name, *bids]
    x = layout.middle - width_of(name) // 2 - width_of(tags)
    canvas.write_runs(max(min(x, layout.width - width_of(runs)), 0), y, runs)


def _draw_side(canvas: Canvas, room: Region, layout: Layout, place: Place) -> None:
    """The left or right seat, from the name downwards."""
    middle, y = room.x + room.width // 2, room.y + room.height // 2 - 4
    tags = _wrapped(place.tags, room.width)
    y = max(y, room.y + len(tags) - 1)
    for above, line in enumerate(reversed(tags)):
        canvas.centre(middle, y - above, (line, "tag"))
    canvas.centre(middle, y + 1, *_name(place, room.width - 1))
    y = _draw_minis(canvas, Region(room.x, y + 3, room.width, 2), layout, place.cards)
    for below, bid in enumerate(place.bids):
        canvas.centre(middle, y + below, _bid(bid, room.width))


def _draw_minis(
    canvas: Canvas, room: Region, layout: Layout, cards: tuple[Face | None, ...]
) -> int:
    """A hand that isn't at the bottom, in as many rows as it needs. Returns the next free row."""
    height = layout.mini_height
    if any(cards):
        size = Size(4 if height == 1 else 3, height)
    else:
        size = Size(height + (height == 2 or room.width >= 18), height)
    step = size.width + 1
    across = max((room.width + 1) // step, 1)
    if across < len(cards):
        across = min(across, 3)
    rows = [cards[first : first + across] for first in range(0, len(cards), across)] or [()]
    y = room.y
    for row in rows:
        left = room.x + room.width // 2 - (step * len(row) - 1) // 2
        for n, face in enumerate(row):
            draw_mini(canvas, Region(left + n * step, y, *size), face)
        y += height + 1
    return y - (len(rows) > 1)


def _name(place: Place, width: int) -> list[Run]:
    tricks = [_GAP, ("●" * place.tricks, "tricks")] if place.tricks else []
    name = shorten(place.name, min(width - width_of(tricks), 24) - 4)
    if place.to_act:
        return [(f"▶ {name} ◀", "name-to-act"), *tricks]
    return [(f"  {name}  ", "name-out" if place.out else "name"), *tricks]


def _bid(bid: str, width: int) -> Run:
    text = f" {bid} " if len(bid) + 2 <= width else bid
    return text, "bid-pass" if bid == "Pass" else "bid"


def _wrapped(tags: tuple[str, ...], width: int) -> list[str]:
    lines: list[str] = []
    for tag in tags:
        if lines and len(lines[-1]) + 3 + len(tag) <= width:
            lines[-1] += f" · {tag}"
        else:
            lines.append(shorten(tag, width))
    return lines
