"""Buttons that show their key, and rows of them."""

from textual import events
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widget import Widget

from euchre_cli.tui.widgets.text import suited


class KeyButton(Widget, can_focus=True):
    """Runs one of its screen's actions: the same one that its key is bound to."""

    ALLOW_SELECT = False
    FOCUS_ON_CLICK = False
    COMPONENT_CLASSES = {"button--key"}
    BINDINGS = [Binding("enter", "press")]

    def __init__(self, key: str, label: str, action: str, *, id: str, classes: str = "") -> None:
        super().__init__(id=id, classes=classes)
        self.key = key
        self.label = label
        self._action = action

    def relabel(self, label: str) -> None:
        if label != self.label:
            self.label = label
            self.refresh(layout=True)

    def offer(self, shown: object) -> None:
        """Show or hide the button."""
        if not shown and self.screen.focused is self:
            # Left alone, the focus would slip to a neighbour, and Enter would press that.
            self.screen.set_focus(None)
        self.display = bool(shown)

    def render(self) -> Content:
        if not self.key:
            return suited(self.label)
        key = Content(self.key).stylize(self.get_visual_style("button--key", partial=True))
        lit = self.has_focus or self.has_class("-primary") or self.has_class("-on")
        return Content.assemble(key, " ", self.label if lit else suited(self.label))

    async def action_press(self) -> None:
        await self.screen.run_action(self._action)

    async def on_click(self, event: events.Click) -> None:
        event.stop()
        # The second half of a double click would land on whatever the first half brought up.
        if event.chain == 1 or self.has_class("-repeats"):
            await self.action_press()


class ButtonRow(HorizontalGroup):
    def button(self, id: str) -> KeyButton:
        return self.get_child_by_id(id, KeyButton)


class Toolbar(ButtonRow):
    """The quiet row of buttons along the bottom of a screen."""
