"""Best play through the real engine and shuffle, one box at a time."""

import math
from functools import cache
from typing import NamedTuple

from bot.engine.cards import POINTS, Card, card_worth, suit_of
from bot.engine.hand import Action, Box, make_hand
from bot.engine.payout import settle_box
from bot.engine.round import OVER, Felt, Phase, Round, act, deal
from bot.engine.rules import HALVES, Rules
from bot.engine.shoe import SeededShoe
from bot.strategy.values import SUITED_POINTS, action_values, best_action

_SUITLESS = tuple(card_worth(points, 0) for points in POINTS)
_SUITED = tuple(card_worth(points, suit_of(card)) for card, points in enumerate(POINTS))


class Tally(NamedTuple):
    """Sums over rounds of a one-chip bet, in half chips. Whole numbers add up in any order."""

    rounds: int = 0
    net: int = 0
    squares: int = 0

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*(ours + theirs for ours, theirs in zip(self, other, strict=True)))

    @property
    def house_edge_percent(self) -> float:
        return -100 * self.net / (HALVES * self.rounds)

    @property
    def standard_error_percent(self) -> float:
        variance = self.squares / self.rounds - (self.net / self.rounds) ** 2
        return 100 * math.sqrt(variance / self.rounds) / HALVES


def simulate(rules: Rules, seed: int, numbers: range) -> Tally:
    """Play the rounds with these numbers. A round's cards depend on the seed and its number."""
    net = 0
    squares = 0
    for number in numbers:
        round_ = deal(rules, (1,), SeededShoe(rules, f"{seed}:{number}"))
        while round_.felt.phase is not OVER:
            played = act(round_, 0, _choose(round_.felt))
            assert isinstance(played, Round)
            round_ = played
        result = settle_box(rules, round_.felt.boxes[0], round_.felt.dealer)
        net += result
        squares += result * result
    return Tally(len(numbers), net, squares)


def _choose(felt: Felt) -> Action:
    """Strip the position of what does not matter, so that like positions are valued once."""
    rules, phase, (up,), (box,) = felt
    cards, total, _, _, split, doubles, _ = box.hand
    like = _SUITLESS
    hands = 1
    if len(cards) == 2:
        first = POINTS[cards[0]]
        if rules.bonuses != "none" and first in SUITED_POINTS and 21 - total in SUITED_POINTS:
            like = _SUITED
        if split:
            hands = len(box.hands) if first == POINTS[cards[1]] else 2
    kinds = [like[card] for card in cards]
    if hands == 1:
        kinds.sort()
    up = like[up] if total == 14 and POINTS[up] == 7 else _SUITLESS[up]
    return _best(rules, phase, up, tuple(kinds), hands, doubles)


@cache
def _best(
    rules: Rules, phase: Phase, up: Card, cards: tuple[Card, ...], hands: int, doubles: int
) -> Action:
    hand = make_hand(cards, HALVES << doubles, doubles, split=hands > 1)
    siblings = (make_hand(cards[:1], HALVES, split=True),) * (hands - 1)
    box = Box(HALVES, (*siblings, hand), active=hands - 1)
    return best_action(action_values(Felt(rules, phase, (up,), (box,)), 0))
