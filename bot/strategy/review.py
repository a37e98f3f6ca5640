"""A player's decisions in a finished round, against the best that they could afford."""

from collections.abc import Container
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from bot.engine.cards import POINTS
from bot.engine.hand import Action, price
from bot.engine.record import Manner, Move, Record, decisions
from bot.engine.round import PLAY, Felt, lone_hand
from bot.engine.rules import HALVES, Rules
from bot.strategy.values import SUITED_POINTS, action_values, best_action

# Values closer than this many bets are within the calculation's own error, so neither is wrong.
TOLERANCE = 0.005


class Verdict(NamedTuple):
    felt: Felt
    move: Move
    # The better move, if this one was a mistake, and its average cost in hundredths of a chip.
    better: Action | None = None
    cost_hundredths: int = 0
    cost_in_bets: float = 0.0


class Mark(Enum):
    """How a decision counts for accuracy."""

    RIGHT = auto()
    WRONG = auto()
    # Never right, whatever the move was.
    HINTED = auto()


def shortfall(values: dict[Action, float], action: Action) -> float:
    """How many bets this action gives up; zero if it is as good as the best."""
    loss = max(values.values()) - values[action]
    return loss if loss > TOLERANCE else 0.0


def hundredths(value: float, felt: Felt, index: int) -> int:
    """A value in bets as hundredths of a chip."""
    return round(value * felt.boxes[index].bet * 100 / HALVES)


def best_free_move(felt: Felt, index: int) -> Action:
    """The best of the moves that stake no more chips."""
    return best_action(_free(action_values(felt, index), felt, index))


def _free(values: dict[Action, float], felt: Felt, index: int) -> dict[Action, float]:
    return {action: v for action, v in values.items() if not price(felt.boxes[index], action)}


def review(record: Record, boxes: Container[int]) -> list[Verdict]:
    return [_judge(felt, move) for felt, move in decisions(record) if move.box in boxes]


def marks_of(verdicts: list[Verdict]) -> list[Mark]:
    """One for each decision, in the order of play.

    A box that its player walked away from is one wrong decision if any move made for them was a
    mistake or followed a hint. Otherwise it is nothing, so pressing is always at least as good.
    """
    marks = []
    given_up = set()
    for verdict in verdicts:
        move = verdict.move
        if move.manner is Manner.OWN:
            marks.append(Mark.WRONG if verdict.better else Mark.RIGHT)
        elif move.manner is Manner.HINTED:
            marks.append(Mark.HINTED)
        elif move.avoidable and (verdict.better or move.after_hint) and move.box not in given_up:
            given_up.add(move.box)
            marks.append(Mark.WRONG)
    return marks


def _values(felt: Felt, index: int) -> dict[Action, float]:
    """Most decisions are on a lone hand whose suits do not matter, and those keep coming up."""
    hand = felt.boxes[index].hand
    rules = felt.rules
    suits_matter = rules.bonuses != "none" and all(POINTS[c] in SUITED_POINTS for c in hand.cards)
    if felt.phase is not PLAY or len(felt.boxes) > 1 or hand.split or hand.doubles or suits_matter:
        return action_values(felt, index)
    return _lone_values(rules, POINTS[felt.dealer[0]], *sorted([POINTS[c] for c in hand.cards]))


@lru_cache(maxsize=4096)
def _lone_values(rules: Rules, *points: int) -> dict[Action, float]:
    up, *cards = map(POINTS.index, points)
    return action_values(lone_hand(rules, tuple(cards), up), 0)


def _judge(felt: Felt, move: Move) -> Verdict:
    if move.manner is Manner.FORCED and not move.avoidable:
        return Verdict(felt, move)
    values = _values(felt, move.box)
    if move.short_of_chips:
        values = _free(values, felt, move.box)
    if loss := shortfall(values, move.action):
        return Verdict(felt, move, best_action(values), hundredths(loss, felt, move.box), loss)
    return Verdict(felt, move)
