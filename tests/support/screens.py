"""The ways through the bot's screens, kept in one place so that a redesign changes few tests."""

import re

from tests.support.keyboards import label
from tests.support.texts import plain, says

_MEDALS = {"🥇": 1, "🥈": 2, "🥉": 3}


async def change_setting(person, *keys):
    """Opens /settings and presses these buttons in turn."""
    menu = await person.send("/settings")
    for key in keys:
        await person.press(key, menu)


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
