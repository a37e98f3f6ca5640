"""Families of hands, such as "soft 13 to 18 against 5 or 6", and how to deal one of them."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from bot.engine.cards import ACE, POINTS, SUITS, Card, card_worth, count, suit_of
from bot.engine.hand import DOUBLE
from bot.engine.rules import Rules
from bot.strategy.dealer import CARD_POINTS
from bot.strategy.situation import Situation
from bot.strategy.values import SUITED_POINTS

Points: TypeAlias = tuple[int, ...]
Shape: TypeAlias = Literal["hard", "soft", "pair", "doubled", "doubled-soft", "insurance"]

# A chart has the ace after the ten, so the dealer's cards and the pairs count it as 11.
HIGH_ACE = 11
ANY_CARD = range(2, HIGH_ACE + 1)
ANY_TOTAL = range(4, 22)
LONGEST_HAND = 21
# How often a family's shortest hands are dealt, and those with one and two cards more.
_SIZE_WEIGHTS = (6, 3, 1)
# Nobody draws to more than a soft 18, or doubles a hard total outside this range.
_HIGHEST_DRAWN_TO = 18
_WORTH_DOUBLING = range(4, 12)
# The commonest 12 is a ten and a two, which plays differently from the others against a 4.
_TYPICAL_TWELVE = (9, 3)
_TRIPLE_DRAWS = ((6, 7), (6, 8), (7, 8), (7, 7))


def span(low: int, high: int) -> range:
    """With both ends, as players say it."""
    return range(low, high + 1)


class Hands(NamedTuple):
    shape: Shape
    # Of a pair: the points of one card.
    totals: Sequence[int] = ANY_TOTAL
    dealer: Sequence[int] = ANY_CARD
    cards: range = span(2, LONGEST_HAND)
    # These narrow only what is dealt: a hand from a split, or a draw to 6-7-8 or 7-7-7.
    split: bool = False
    triple: bool = False

    def covers(self, situation: Situation) -> bool:
        """A pair is a hard or a soft total as well, and "doubled" takes in soft hands."""
        if _high(POINTS[situation.up]) not in self.dealer or len(situation.cards) not in self.cards:
            return False
        if self.shape == "pair":
            return not situation.insurance and _high(situation.pair or 0) in self.totals
        if self.shape == "doubled":
            return situation.doubles > 0 and situation.total in self.totals
        return self.shape == shape_of(situation) and situation.total in self.totals

    def deal(self, rules: Rules, random: Random) -> Situation | None:
        """One try, which gives None if it hits on a hand that a table would not pose."""
        points = self._points(random)
        if not points:
            return None
        cards = [_card(rules, each, random) for each in random.sample(points, len(points))]
        if self.triple and random.random() < 0.5:
            cards[1] = card_worth(POINTS[cards[1]], suit_of(cards[0]))
        situation = Situation(
            rules=rules,
            cards=tuple(cards),
            up=_card(rules, _low(random.choice(self.dealer)), random),
            doubles=1 if self.shape in ("doubled", "doubled-soft") else 0,
            hands=2 if self.split else 1,
            insurance=self.shape == "insurance",
        )
        return situation if _comes_up(situation) else None

    def _points(self, random: Random) -> Points:
        total = random.choice(self.totals)
        if self.shape == "pair":
            return _low(total), _low(total)
        if self.triple:
            return random.choice(_TRIPLE_DRAWS)
        if self.shape == "insurance":
            size = 2
            soft = total == 21
        elif self.shape in ("doubled", "doubled-soft"):
            size = 3
            soft = self.shape == "doubled-soft"
        else:
            sizes = self.cards[: len(_SIZE_WEIGHTS)]
            (size,) = random.choices(sizes, _SIZE_WEIGHTS[: len(sizes)])
            soft = self.shape == "soft"
        hands = hands_totalling(total, size, soft=soft)
        unpaired = [hand for hand in hands if not _is_pair(hand)]
        if not unpaired:
            return ()
        return random.choices(unpaired, [hands[hand] for hand in unpaired])[0]


def shape_of(situation: Situation) -> Shape:
    """Leaving aside whether it is a pair."""
    if situation.insurance:
        return "insurance"
    if situation.doubles:
        return "doubled-soft" if situation.soft else "doubled"
    return "soft" if situation.soft else "hard"


def typical_points(total: int, size: int, *, soft: bool) -> Points | None:
    """For a hand that is known only by its total: if possible, no pair and no draw to a bonus."""
    if (total, size, soft) == (12, 2, False):
        return _TYPICAL_TWELVE
    hands = [hand for hand, _ in hands_totalling(total, size, soft=soft).most_common()]
    plain = [hand for hand in hands if not _is_pair(hand) and not {*hand} <= {*SUITED_POINTS}]
    return next(iter(plain or hands), None)


def hands_totalling(total: int, size: int, *, soft: bool) -> Counter[Points]:
    """Each is weighted by the ways to be dealt it."""
    return _hands_of_size(size).get((total, soft), Counter())


@cache
def _hands_of_size(size: int) -> dict[tuple[int, bool], Counter[Points]]:
    hands: dict[tuple[int, bool], Counter[Points]] = {}
    for hand in combinations_with_replacement(CARD_POINTS, size):
        if sum(hand) > 21:
            continue
        orders = factorial(size) // prod(map(factorial, Counter(hand).values()))
        total = count(card_worth(points, 0) for points in hand)
        hands.setdefault(total, Counter())[hand] = orders * 4 ** hand.count(10)
    return hands


def _comes_up(situation: Situation) -> bool:
    """Whether sensible play leads to these cards in this order, and leaves a choice."""
    cards = situation.cards
    if any(count(cards[:size])[0] > _HIGHEST_DRAWN_TO for size in range(2, len(cards))):
        return False
    if situation.doubles:
        before = situation._replace(cards=cards[:-1], doubles=0)
        if DOUBLE not in before.moves or not (before.soft or before.total in _WORTH_DOUBLING):
            return False
    return len(situation.moves) > 1


def _card(rules: Rules, points: int, random: Random) -> Card:
    if points == 10:
        return random.choice([card for card in rules.deck if POINTS[card] == 10])
    return card_worth(points, random.randrange(len(SUITS)))


def _is_pair(hand: Points) -> bool:
    return len(hand) == 2 and hand[0] == hand[1]


def _high(points: int) -> int:
    return HIGH_ACE if points == ACE else points


def _low(points: int) -> int:
    return ACE if points == HIGH_ACE else points
