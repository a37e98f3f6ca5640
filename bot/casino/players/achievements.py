"""Achievements. A value is stored with the player, and is the tail of its catalog key."""

from enum import StrEnum

from bot.engine.hand import Box, Hand
from bot.engine.payout import BONUS_TABLES, Outcome, Reason
from bot.engine.rules import GAMES, Game
from storage import players, stats
from storage.database import Sql
from storage.players import Player

_WINS_IN_A_ROW = 5
_VETERAN_ROUNDS = 100
FULL_STREAK = 7


class Achievement(StrEnum):
    BLACKJACK = "blackjack"
    FOUR_HANDS = "four-hands"
    REDOUBLE = "redouble"
    FIVE_CARDS = "five-cards"
    SIX_CARDS = "six-cards"
    SEVEN_CARDS = "seven-cards"
    MIXED_678 = "mixed-678"
    SUITED_678 = "suited-678"
    MIXED_777 = "mixed-777"
    SUITED_777 = "suited-777"
    SUPER_777 = "super-777"
    FIVE_WINS = "five-wins"
    VETERAN = "veteran"
    WEEK_STREAK = "week-streak"


_FOR_BONUS = {
    Reason.FIVE_CARDS: Achievement.FIVE_CARDS,
    Reason.SIX_CARDS: Achievement.SIX_CARDS,
    Reason.SEVEN_CARDS: Achievement.SEVEN_CARDS,
    Reason.MIXED_678: Achievement.MIXED_678,
    Reason.SUITED_678: Achievement.SUITED_678,
    Reason.SPADES_678: Achievement.SUITED_678,
    Reason.MIXED_777: Achievement.MIXED_777,
    Reason.SUITED_777: Achievement.SUITED_777,
    Reason.SPADES_777: Achievement.SUITED_777,
    Reason.SUPER_777: Achievement.SUPER_777,
}


def earned_in_round(
    boxes: list[Box], hands: list[tuple[Hand, Outcome]], rounds: int, streak: int
) -> list[Achievement]:
    earned = []
    for hand, outcome in hands:
        if hand.blackjack:
            earned.append(Achievement.BLACKJACK)
        if hand.doubles > 1 and outcome.net > 0:
            earned.append(Achievement.REDOUBLE)
        if outcome.reason in _FOR_BONUS:
            earned.append(_FOR_BONUS[outcome.reason])
    if any(len(box.hands) == 4 for box in boxes):
        earned.append(Achievement.FOUR_HANDS)
    if streak >= _WINS_IN_A_ROW:
        earned.append(Achievement.FIVE_WINS)
    if rounds >= _VETERAN_ROUNDS:
        earned.append(Achievement.VETERAN)
    return earned


def games_with(achievement: Achievement) -> tuple[Game, ...]:
    """Where it can be earned."""
    bonuses = {reason for reason, earns in _FOR_BONUS.items() if earns is achievement}
    return tuple(
        game
        for game, rules in GAMES.items()
        if (achievement is not Achievement.REDOUBLE or rules.max_doubles > 1)
        and (not bonuses or bonuses & BONUS_TABLES[rules.bonuses].odds.keys())
    )


def progress(sql: Sql, player: Player, today: int) -> dict[Achievement, tuple[int, int]]:
    """How far the player is, out of how much, for those that are counted up to."""
    rounds = max([game.rounds for game in stats.of_player(sql, player.id)], default=0)
    days = player.streak if player.bonus_day >= today - 1 else 0
    return {
        Achievement.FIVE_WINS: (player.win_run, _WINS_IN_A_ROW),
        Achievement.VETERAN: (rounds, _VETERAN_ROUNDS),
        Achievement.WEEK_STREAK: (days, FULL_STREAK),
    }


def owned(player: Player) -> list[str]:
    return player.achievements.split()


def award(sql: Sql, player: Player, earned: list[Achievement]) -> tuple[str, ...]:
    """Gives those that the player did not have."""
    new = tuple([name.value for name in dict.fromkeys(earned) if name not in owned(player)])
    if new:
        player.achievements = " ".join([*owned(player), *new])
        players.save(sql, player)
    return new
