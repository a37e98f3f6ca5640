"""A table's terms in a few characters, so that a link or a button carries what it was about."""

import re

from bot.engine.rules import BOXES, GAMES, HouseRule
from bot.engine.table.state import Terms

# The game, the boxes, the house rules as bits, and the limits, in hexadecimal.
_PACKED = re.compile(r"t([0-9])([1-9])([0-9a-f]{2})-([0-9a-f]{1,8})-([0-9a-f]{1,8})")


def packed(terms: Terms) -> str:
    game = list(GAMES).index(terms.game)
    bits = sum([1 << bit for bit, rule in enumerate(HouseRule) if rule in terms.house_rules])
    return f"t{game}{terms.boxes}{bits:02x}-{terms.min_bet:x}-{terms.max_bet:x}"


def unpacked(text: str) -> Terms | None:
    """They are for reading only, so they have no timers."""
    found = _PACKED.fullmatch(text)
    if not found:
        return None
    game, boxes, bits, min_bet, max_bet = (int(digits, 16) for digits in found.groups())
    if game >= len(GAMES) or boxes > BOXES:
        return None
    house_rules = sorted(rule for bit, rule in enumerate(HouseRule) if bits >> bit & 1)
    return Terms(
        game=list(GAMES)[game],
        house_rules=tuple(house_rules),
        min_bet=min_bet,
        max_bet=max_bet,
        betting_seconds=0,
        turn_seconds=0,
        boxes=boxes,
    )
