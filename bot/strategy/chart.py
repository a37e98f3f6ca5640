"""The strategy for a set of rules as a grid, computed from action values."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from bot.engine.cards import ACE, SPADES, card_worth
from bot.engine.hand import DOUBLE, HIT, STAND, SURRENDER, Action
from bot.engine.round import lone_hand
from bot.engine.rules import Rules
from bot.strategy.hands import Points, hands_totalling
from bot.strategy.values import SUITED_POINTS, action_values, best_action

UP_CARDS = (*range(2, 11), ACE)
_LONGEST_HAND = 6
# A total's cell averages over its likeliest hands, up to this many.
_HANDS_A_CELL = 4
_HEARTS = 1

Suits: TypeAlias = Literal["any", "suited", "spades"]
SectionName: TypeAlias = Literal["hard", "soft", "pairs", "doubled-hard", "doubled-soft"]


class Cell(NamedTuple):
    action: Action
    # Where a double or a surrender is not allowed: stand, not hit.
    else_stand: bool = False
    # Hit instead with this many cards or more.
    hit_from: int | None = None
    # Hit instead with two cards of these suits that can still make 6-7-8 or 7-7-7.
    hit_for_bonus: Suits | None = None


class Row(NamedTuple):
    """Totals from `low` to `high`, or a pair's points."""

    low: int
    high: int
    cells: tuple[Cell, ...]


@lru_cache(maxsize=32)
def strategy_chart(rules: Rules) -> dict[SectionName, list[Row]]:
    pairs = [Row(n, n, tuple(_pair_cell(rules, n, up) for up in UP_CARDS)) for n in UP_CARDS]
    sections: dict[SectionName, list[Row]] = {
        "hard": _rows(_total_cell, rules, 5, soft=False),
        "soft": _rows(_total_cell, rules, 13, soft=True),
        "pairs": pairs,
    }
    if rules.max_doubles > 1 or rules.surrender_after_double:
        sections["doubled-hard"] = _rows(_doubled_cell, rules, 6, soft=False)
    if rules.max_doubles > 1:
        sections["doubled-soft"] = _rows(_doubled_cell, rules, 13, soft=True)
    return sections


def _rows(cell: Callable[..., Cell], rules: Rules, lowest: int, *, soft: bool) -> list[Row]:
    """For each total up to 20. Neighbouring totals that play alike share a row."""
    cells = {n: tuple(cell(rules, n, up, soft=soft) for up in UP_CARDS) for n in range(lowest, 21)}
    runs = [list(alike) for _, alike in groupby(cells, cells.get)]
    return [Row(run[0], run[-1], cells[run[0]]) for run in runs]


def _total_cell(rules: Rules, total: int, up: int, *, soft: bool) -> Cell:
    two_cards = _likeliest_hands(total, 2, soft=soft)
    unpaired = {hand: weight for hand, weight in two_cards.items() if hand[0] != hand[1]}
    draws = [hand for hand in unpaired if _draws_to_bonus(rules, hand)]
    plain = {hand: weight for hand, weight in unpaired.items() if hand not in draws}
    values = _average(rules, plain or two_cards, up)
    values = {action: value for action, value in values.items() if action is not Action.SPLIT}
    action = best_action(values)
    if action is HIT:
        return Cell(action)
    else_stand = action in (DOUBLE, SURRENDER) and values[STAND] > values[HIT]
    if rules.bonuses == "none":
        return Cell(action, else_stand)

    hit_from = None
    if action is STAND or else_stand or (action is DOUBLE and rules.double_on == "any_cards"):
        for size in range(3, _LONGEST_HAND + 1):
            hands = _likeliest_hands(total, size, soft=soft)
            if hands and best_action(_average(rules, hands, up)) is HIT:
                hit_from = size
                break
    return Cell(action, else_stand, hit_from, _suits_to_hit(rules, draws[0], up) if draws else None)


def _pair_cell(rules: Rules, pair: int, up: int) -> Cell:
    hand = (pair, pair)
    action = best_action(_average(rules, {hand: 1}, up))
    if action is HIT or not _draws_to_bonus(rules, hand):
        return Cell(action)
    return Cell(action, hit_for_bonus=_suits_to_hit(rules, hand, up))


def _doubled_cell(rules: Rules, total: int, up: int, *, soft: bool) -> Cell:
    return Cell(best_action(_average(rules, _likeliest_hands(total, 3, soft=soft), up, doubles=1)))


def _draws_to_bonus(rules: Rules, hand: Points) -> bool:
    return rules.bonuses != "none" and {*hand, 21 - sum(hand)} <= set(SUITED_POINTS)


def _suits_to_hit(rules: Rules, hand: Points, up: int) -> Suits | None:
    trials: dict[Suits, tuple[int, int]] = {
        "any": (_HEARTS, SPADES),
        "suited": (_HEARTS, _HEARTS),
        "spades": (SPADES, SPADES),
    }
    for name, suits in trials.items():
        cards = tuple(map(card_worth, hand, suits))
        if best_action(action_values(lone_hand(rules, cards, card_worth(up, 3)), 0)) is HIT:
            return name
    return None


def _average(
    rules: Rules, hands: dict[Points, int], up: int, doubles: int = 0
) -> dict[Action, float]:
    """Weighted sums, which rank the actions as averages would."""
    sums: dict[Action, float] = {}
    for hand, weight in hands.items():
        cards = tuple(card_worth(points, index % 4) for index, points in enumerate(hand))
        felt = lone_hand(rules, cards, card_worth(up, 3), doubles)
        for action, value in action_values(felt, 0).items():
            sums[action] = sums.get(action, 0.0) + weight * value
    return sums


@cache
def _likeliest_hands(total: int, size: int, *, soft: bool) -> dict[Points, int]:
    return dict(hands_totalling(total, size, soft=soft).most_common(_HANDS_A_CELL))
