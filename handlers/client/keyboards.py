"""A keyboard as the Bot API takes it."""

import logging
from typing import Any

from telegram.error import BadRequest

from bot.engine.table.double_tap import Spot
from bot.views.parsing.button_data import placed
from bot.views.screen import Button, Keyboard, Screen
from handlers.client.errors import is_about_a_button

logger = logging.getLogger(__name__)


def markup(keyboard: Keyboard) -> dict[str, Any]:
    rows = [
        [
            _button(button, Spot(len(keyboard) - number, column, len(row)))
            for column, button in enumerate(row)
        ]
        for number, row in enumerate(keyboard, start=1)
    ]
    return {"inline_keyboard": rows}


def _button(button: Button, spot: Spot) -> dict[str, Any]:
    drawn: dict[str, Any] = {"text": button.text}
    if button.picks_chat:
        kinds = {"allow_user_chats": True, "allow_group_chats": True}
        drawn["switch_inline_query_chosen_chat"] = {"query": button.data, **kinds}
    elif button.url:
        drawn["url"] = button.url
    else:
        drawn["callback_data"] = placed(button.data, spot)
    if button.style:
        drawn["style"] = button.style
    return drawn


def without_refused_links(screen: Screen, error: BadRequest) -> Screen:
    """Raises the error unless a link may be its cause. Telegram does not always name the link."""
    links = [button for row in screen.keyboard for button in row if button.url or button.picks_chat]
    if not (links and is_about_a_button(error)):
        raise error
    logger.warning("A message goes without a link: %s", error)
    named = [link for link in links if link.url and link.url.lower() in error.message.lower()]
    refused = named or links
    rows = [[button for button in row if button not in refused] for row in screen.keyboard]
    return screen._replace(keyboard=[row for row in rows if row])
