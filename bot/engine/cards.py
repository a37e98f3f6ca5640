"""A card is a number from 0 to 51: four times its rank's index plus its suit's."""

from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = int

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("S", "H", "D", "C")
NAMES = tuple(rank + suit for rank in RANKS for suit in SUITS)
CARDS = {name: card for card, name in enumerate(NAMES)}

ACE = 1
SPADES = SUITS.index("S")
POINTS = tuple(min(card // 4 + 1, 10) for card in range(52))

FULL_DECK = bytes(range(52))
SPANISH_DECK = bytes(card for card in FULL_DECK if RANKS[card // 4] != "10")


def suit_of(card: Card) -> int:
    return card % 4


def card_worth(points: int, suit: int) -> Card:
    """A card of these points that every deck has: ten points are a king."""
    return CARDS["KS"] + suit if points == 10 else (points - 1) * 4 + suit


def count(cards: Iterable[Card]) -> tuple[int, bool]:
    """The total, and whether it is soft."""
    total = 0
    has_ace = False
    for card in cards:
        points = POINTS[card]
        total += points
        if points == ACE:
            has_ace = True
    if has_ace and total <= 11:
        return total + 10, True
    return total, False


def is_natural(cards: tuple[Card, ...]) -> bool:
    return len(cards) == 2 and (POINTS[cards[0]], POINTS[cards[1]]) in ((ACE, 10), (10, ACE))
