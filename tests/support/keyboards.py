"""Finds a message's buttons: by catalog key, or by label where there is no key, as for "+100"."""

import re

from bot.views.catalog import LANGUAGES
from tests.support.texts import Search, pattern, plain, text, variables


def buttons(message):
    """Each label with its data."""
    return {plain(b["text"]): b.get("callback_data", "") for row in message.keyboard for b in row}


def has_button(message, key, /, **values):
    wanted = text(key, **values) if key in variables() else key
    return Search(bool(_labels(message, key, values)), wanted, list(buttons(message)))


def label(message, key, /, **values):
    """The whole label, with its mark and its amount."""
    found = _labels(message, key, values)
    assert found, f"{has_button(message, key, **values)} under:\n{message.text}"
    return found[0]


def button(message, key, /, **values):
    """The data that a press sends."""
    return buttons(message)[label(message, key, **values)]


def _labels(message, key, values):
    labels = list(buttons(message))
    if key not in variables():
        assert not re.fullmatch(r"[a-z]+(-\w+)+", key), f"the catalog has no {key}"
        return [key] if key in labels else [each for each in labels if key in each]
    entry = "|".join(pattern(key, language, **values) for language in LANGUAGES)
    # A label may have a mark before it and an amount after it.
    return [each for each in labels if re.fullmatch(rf"\W*(?:{entry})(?: [\W\d]+)?", each)]


def spot_of(message, key, /, **values):
    """Where a finger lands: the row from the bottom, and the share of the width from the left."""
    data = button(message, key, **values)
    for height, row in enumerate(reversed(message.keyboard)):
        for column, candidate in enumerate(row):
            if candidate.get("callback_data") == data:
                return height, (column + 0.5) / len(row)
    raise AssertionError


def under(message, spot):
    """The data of the button that is at this spot now, if any."""
    height, share = spot
    rows = message.keyboard[::-1][height:]
    return rows[0][int(share * len(rows[0]))].get("callback_data") if rows else None


def is_table(message):
    return any(data.startswith("t:") for data in buttons(message).values())


def start_command(url):
    """What Telegram sends for someone who follows a link to the bot."""
    return f"/start {url.rpartition('start=')[2]}"
