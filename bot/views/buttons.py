"""Buttons that run a command."""

from collections.abc import Sequence

from bot.casino.session import QUIZ, WALLET
from bot.views.catalog import Catalog
from bot.views.parsing.button_data import menu_data, on_slot
from bot.views.screen import Button, Keyboard, Style


def link(t: Catalog, command: str) -> Button:
    return Button(t(f"button-{command}"), menu_data(command))


def button(
    t: Catalog, label: str, command: str, *arguments: str | int, style: Style = None
) -> Button:
    """Its text is `button-<label>`."""
    return Button(t(f"button-{label}"), menu_data(command, *arguments), style)


def button_below(t: Catalog, label: str, command: str, *arguments: str | int) -> Button:
    """Its answer is a new message, so the one that has the button stays."""
    return Button(t(f"button-{label}"), menu_data(command, *arguments, in_place=False))


def todays_row(t: Catalog, commands: Sequence[str] = ("puzzle", "tournament")) -> list[Button]:
    """What is new each day."""
    return [button_below(t, f"todays-{name}", name) for name in commands]


def choice(label: str, command: str, *arguments: str | int, chosen: bool) -> Button:
    return Button(f"✓ {label}" if chosen else label, menu_data(command, *arguments))


def confirmation(t: Catalog, label: str, command: str, *arguments: str | int) -> Keyboard:
    return [[button(t, label, command, *arguments, style="danger")], [button(t, "cancel", "menu")]]


def slot_button(t: Catalog, slot: int) -> Button:
    """Brings the wallet's table, a tournament's or the quiz to the bottom of a private chat."""
    label = {WALLET: "to-wallet", QUIZ: "to-quiz"}.get(slot, "to-tournament")
    return button_below(t, label, "slot", slot)


def next_button(t: Catalog) -> Button:
    """Leads through the day: the bonus, the puzzle, the review and the tournament."""
    return button_below(t, "next", "next")._replace(style="success")


def touching(keyboard: Keyboard, slot: int) -> Keyboard:
    """A press on any of its links then counts as touching this slot. Table buttons do anyway."""

    def marked(button: Button) -> Button:
        is_link = button.data.startswith(("m:", "n:"))
        return button._replace(data=on_slot(button.data, slot)) if is_link else button

    return [[marked(button) for button in row] for row in keyboard]
