"""The provable shuffle. docs/fairness.md specifies it; stored rounds depend on every detail."""

import hashlib
import hmac
import struct
from collections.abc import Sequence
from typing import Protocol

from bot.engine.cards import Card
from bot.engine.rules import Rules

SHUFFLE_VERSION = 1

_WORD_VALUES = 1 << 32
_WORDS_OF_A_BLOCK = struct.Struct(">8I")


class Shoe(Protocol):
    def __getitem__(self, position: int, /) -> Card: ...


def commitment(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


class SeededShoe:
    """A Fisher-Yates shuffle that goes only as deep as the round draws."""

    __slots__ = ("_key", "_phrases", "_progress")

    def __init__(self, rules: Rules, seed: str, phrases: Sequence[str] = ()) -> None:
        self._key = seed.encode()
        self._phrases = phrases
        # The cards, how many are in their final places, and the blocks used. Replaced whole,
        # never changed, because replayed rounds are shared between threads.
        self._progress = (bytearray(rules.deck * rules.decks), 0, 0)

    def __getitem__(self, position: int) -> Card:
        cards, placed, blocks = self._progress
        while placed <= position < len(cards):
            cards, placed, blocks = self._shuffle(cards.copy(), placed, blocks)
            self._progress = (cards, placed, blocks)
        return cards[position]

    def _shuffle(self, cards: bytearray, placed: int, block: int) -> tuple[bytearray, int, int]:
        message = "\n".join([f"{SHUFFLE_VERSION}:{block}", *self._phrases]).encode()
        left = len(cards) - placed
        for word in _WORDS_OF_A_BLOCK.unpack(hmac.digest(self._key, message, "sha256")):
            offset = word % left
            # A word past the last whole multiple of `left` would favour the first cards.
            if word - offset + left <= _WORD_VALUES:
                there = placed + offset
                cards[placed], cards[there] = cards[there], cards[placed]
                placed += 1
                left -= 1
                if not left:
                    break
        return cards, placed, block + 1
