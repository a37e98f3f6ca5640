"""A tournament's rules: stacks, scores and prizes."""

from bot.engine.rules import HALVES, Game, Halves
from bot.engine.table.state import Terms

START_STACK: Halves = 1000 * HALVES
MIN_BET, MAX_BET = 10, 500
ROUND_COUNTS = (10, 20, 30)
DEFAULT_ROUNDS = 20
# The daily tournament's first places pay this many daily bonuses.
PRIZE_MULTIPLES = (5, 3, 2)
RANKED_FOR_A_TROPHY = 3


def terms(game: Game, turn_seconds: int) -> Terms:
    return Terms(game, (), MIN_BET, MAX_BET, turn_seconds, turn_seconds, boxes=1)


def is_out(stack: Halves, played: int, rounds: int) -> bool:
    return played < rounds and stack < MIN_BET * HALVES


def score(stack: Halves, played: int, rounds: int) -> int:
    """Players who are out come below any stack, in the order of the round that they reached."""
    return played - rounds if is_out(stack, played, rounds) else stack


def fine(stack: Halves, played: int, rounds: int) -> Halves:
    """What the unplayed rounds cost at the close."""
    return min((rounds - played) * MIN_BET * HALVES, stack)


def prize(place: int, tied: int, daily_bonus: int) -> Halves:
    """Those who share a place split the prizes of the places that they fill."""
    return sum(PRIZE_MULTIPLES[place - 1 : place - 1 + tied]) * daily_bonus * HALVES // tied
