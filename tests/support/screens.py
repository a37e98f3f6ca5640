"""The ways through the bot's screens, kept in one place so that a redesign changes few tests."""

import re

from bot.casino.chats.options import SECTIONS
from tests.support.keyboards import label
from tests.support.texts import plain, says

_MEDALS = {"🥇": 1, "🥈": 2, "🥉": 3}


async def settings_with(person, key):
    """Opens /settings at the screen that has this button."""
    menu = await person.send("/settings")
    for section, options in SECTIONS.items():
        if key.removeprefix("setting-") in options:
            await person.press(f"button-section-{section}", menu)
    return menu


async def change_setting(person, *keys):
    """Presses these buttons in turn, from the screen that has the first. Gives the message."""
    menu = await settings_with(person, keys[0])
    for key in keys:
        await person.press(key, menu)
    return menu


def is_on(message, key, /, **values):
    """Whether a switch is on, or a choice is the chosen one."""
    return label(message, key, **values).startswith(("✅", "✓"))


async def forget(person):
    question = await person.private.send("/forget")
    await person.private.press("button-forget-confirm", question)
    assert says(question, "forget-done")


def leaders(message):
    """The lines of a ranking or of standings: the place, the name, and each figure."""
    shown = plain(message if isinstance(message, str) else message.text)
    return [
        (_MEDALS.get(mark) or int(mark[:-1]), *rest.split(" · "))
        for mark, rest in re.findall(r"(?m)^([🥇🥈🥉]|\d+\.) (.+)", shown)
    ]
