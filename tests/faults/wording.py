"""Reads the bot's texts by catalog key, and its buttons by their data."""

import re
from functools import cache, lru_cache

from bot.views.parsing import button_data
from tests.support.texts import pattern, plain, variables

_MARKER = 424


@cache
def _any_of(*keys):
    return re.compile("|".join(pattern(key) for key in keys))


def has_any(text, *keys):
    return bool(_any_of(*keys).search(plain(text or "")))


def is_accepted_move(toast):
    moves = ("drew", "bust", "stand", "surrender", "insure", "decline", "even_money")
    return bool(_any_of(*(f"toast-{move}" for move in moves)).match(plain(toast or "")))


def is_stale(toast):
    return has_any(toast, "refusal-stale", "refusal-stale-with-hand")


@cache
def _titles():
    titles = "|".join(pattern(key, number=_MARKER) for key in ("table-title", "contest-title"))
    return re.compile(titles.replace(str(_MARKER), r"(\d+)"))


@lru_cache(1000)
def round_number(table_text):
    return int(next(filter(None, _titles().search(table_text).groups())))


def lines_of_the_table_alone(table_text):
    """Without what the player's other tables change, or what is said only once."""
    advice = [key for key in variables() if key.startswith(("broke-", "tip-", "brought-down"))]
    lines = _any_of(*advice).sub("", plain(table_text)).splitlines()
    keys = ("balance-line", "bet-prompt", "your-bet", "all-in-question", "maximum-question")
    return [line for line in lines if line and not has_any(line, *keys)]


def menu_buttons(message, command):
    """The data of a message's buttons for this command, by their arguments."""
    every = [button.get("callback_data", "") for row in message.keyboard for button in row]
    parsed = [(button_data.parse(data), data) for data in every if f":{command}:" in data]
    return {b.arguments: data for b, data in parsed if getattr(b, "command", "") == command}


def menu_button(message, command, action):
    found = menu_buttons(message, command).items()
    return next((data for arguments, data in found if arguments[:1] == (action,)), None)
