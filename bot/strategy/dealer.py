"""How the dealer's hand ends."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from bot.engine.cards import ACE
from bot.engine.rules import Rules

CARD_POINTS = range(1, 11)
BUST = 22
# A dealer's hand is numbered by its total, plus this if it is soft and still draws.
_SOFT = 32


class DealerOdds(NamedTuple):
    """Chances that sum to one. `totals` is indexed by the final total, up to `BUST`."""

    blackjack: float
    totals: Sequence[float]


def blackjack_card(up: int) -> int | None:
    """The points of the card that would give the dealer a blackjack."""
    return {ACE: 10, 10: ACE}.get(up)


def add_card(total: int, points: int, *, soft: bool) -> tuple[int, bool]:
    total += points
    if points == ACE and total <= 11:
        return total + 10, True
    if soft and total > 21:
        return total - 10, False
    return total, soft


def dealer_odds(rules: Rules, up: int, unseen: Sequence[int]) -> DealerOdds:
    """From the counts of unseen cards by points, after the peek if the game has one.

    The second card leaves the shoe; later cards are drawn at fixed chances.
    """
    size = sum(unseen)
    natural = blackjack_card(up)
    naturals = unseen[natural] if natural else 0
    second_cards = size - naturals if rules.peeks else size
    steps = _steps(hit_soft_17=rules.hit_soft_17)
    after_up = steps[_SOFT + 11 if up == ACE else up]
    totals = [0.0] * (BUST + 1)
    chances = [left / (size - 1) for left in unseen]
    for second in CARD_POINTS:
        if second == natural or not unseen[second]:
            continue
        reached = [0.0] * (_SOFT + BUST)
        reached[after_up[second]] = unseen[second] / second_cards
        later = chances.copy()
        later[second] -= 1 / (size - 1)
        for state, after in steps.items():
            if chance := reached[state]:
                for points in CARD_POINTS:
                    reached[after[points]] += chance * later[points]
        for total in range(17, BUST + 1):
            totals[total] += reached[total]
    return DealerOdds(0.0 if rules.peeks else naturals / size, totals)


@cache
def _steps(*, hit_soft_17: bool) -> dict[int, list[int]]:
    """Where each card takes each hand that draws, ordered so that a card only leads forward."""
    last_soft = 17 if hit_soft_17 else 16

    def state(hand: tuple[int, bool]) -> int:
        total, soft = hand
        return _SOFT + total if soft and total <= last_soft else min(total, BUST)

    hands = [
        *((total, False) for total in range(2, 12)),
        *((total, True) for total in range(11, last_soft + 1)),
        *((total, False) for total in range(12, 17)),
    ]
    return {
        state((total, soft)): [state(add_card(total, points, soft=soft)) for points in range(11)]
        for total, soft in hands
    }
