"""A tournament's rules: stacks, scores and prizes."""

from bot.engine.rules import HALVES, Game, Halves
from bot.engine.table.state import Terms

_DAILY_GAMES: tuple[Game, ...] = ("classic", "spanish")

START_STACK: Halves = 1000 * HALVES
MIN_BET = 10
MAX_BET = 100
ROUND_COUNTS = (10, 20, 30)
DEFAULT_ROUNDS = 20
DAILY_ROUNDS = 10
# The daily tournament's first three places pay this many daily bonuses, if 3, 6 and 9 finished.
PRIZE_MULTIPLES = (5, 3, 2)
RANKED_FOR_A_TROPHY = 3
# Added to a finisher's score. No stack comes near it.
FINISHED = 10**12


def game_of_day(day: int) -> Game:
    """The game of the daily tournament, and of the puzzle."""
    return _DAILY_GAMES[day % len(_DAILY_GAMES)]


def terms(game: Game, turn_seconds: int, max_bet: int) -> Terms:
    return Terms(game, (), MIN_BET, max_bet, turn_seconds, turn_seconds, boxes=1)


def is_out(stack: Halves, played: int, rounds: int) -> bool:
    return played < rounds and stack < MIN_BET * HALVES


def score(stack: Halves, played: int, rounds: int) -> int:
    """Finishers come first, and those who are out come last, by the round that they reached."""
    if is_out(stack, played, rounds):
        return played - rounds
    return stack + FINISHED if played >= rounds else stack


def finishers_prize(daily_bonus: int) -> Halves:
    return daily_bonus // 2 * HALVES


def prize(place: int, tied: int, daily_bonus: int, finishers: int) -> Halves:
    """Those who share a place split the prizes of the places that they fill."""
    earned = PRIZE_MULTIPLES[: finishers // RANKED_FOR_A_TROPHY]
    return sum(earned[place - 1 : place - 1 + tied]) * daily_bonus * HALVES // tied
