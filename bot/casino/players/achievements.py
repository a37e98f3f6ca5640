"""Achievements. Each is stored with the player by its value; a higher tier as `<value>:<tier>`."""

from collections.abc import Iterable
from enum import StrEnum

from bot.casino import streaks
from bot.casino.coach.progress import puzzle_record
from bot.casino.session import Session, Visit
from bot.engine.hand import Box, Hand
from bot.engine.payout import BONUS_REASONS, BONUS_TABLES, Outcome
from bot.engine.rules import GAMES, Game
from storage import stats, tournament_entries
from storage.players import Player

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
    DOUBLE_WON = "double-won"
    SPLIT_WON = "split-won"
    RIGHT_RUN = "right-run"
    PUZZLE_STREAK = "puzzle-streak"
    PERFECT_PUZZLES = "perfect-puzzles"
    FINISHER = "finisher"
    TROPHIES = "trophies"


# The count that each tier takes.
TIERS = {
    Achievement.RIGHT_RUN: (20, 50, 100),
    Achievement.PUZZLE_STREAK: (3, 7, 30),
    Achievement.PERFECT_PUZZLES: (1, 5, 25),
    Achievement.FINISHER: (1, 10, 50),
    Achievement.TROPHIES: (1, 5, 25),
    Achievement.BLACKJACK: (1, 25, 250),
    Achievement.FIVE_WINS: (5, 8, 12),
    Achievement.VETERAN: (100, 1000, 10_000),
    Achievement.WEEK_STREAK: (FULL_STREAK, 30, 100),
}

# A bonus earns the achievement of the same name, and spades count as any one suit.
_FOR_BONUS = {reason: Achievement(reason.replace("spades", "suited")) for reason in BONUS_REASONS}


def earned_in_round(
    boxes: list[Box], hands: list[tuple[Hand, Outcome]], rounds: int, streak: int
) -> list[str]:
    won = [hand for hand, outcome in hands if outcome.net > 0]
    feats = {
        Achievement.BLACKJACK: any(hand.blackjack for hand, _ in hands),
        Achievement.REDOUBLE: any(hand.doubles > 1 for hand in won),
        Achievement.DOUBLE_WON: any(hand.doubles for hand in won),
        Achievement.SPLIT_WON: any(box.hands[1:] and set(box.hands) <= set(won) for box in boxes),
        Achievement.FOUR_HANDS: any(len(box.hands) == 4 for box in boxes),
    }
    bonuses = [_FOR_BONUS[outcome.reason] for _, outcome in hands if outcome.reason in _FOR_BONUS]
    tiers = tiers_reached({Achievement.FIVE_WINS: streak, Achievement.VETERAN: rounds})
    return [*[name for name, done in feats.items() if done], *bonuses, *tiers]


def games_with(achievement: Achievement) -> tuple[Game, ...]:
    """Where it can be earned."""
    bonuses = {reason for reason, earns in _FOR_BONUS.items() if earns is achievement}
    return tuple(
        game
        for game, rules in GAMES.items()
        if (achievement is not Achievement.REDOUBLE or rules.max_doubles > 1)
        and (not bonuses or bonuses & BONUS_TABLES[rules.bonuses].odds.keys())
    )


def progress(session: Session, player: Player) -> dict[Achievement, tuple[int, int]]:
    """For those with tiers: how far the player is, and what the next tier takes."""
    sql = session.sql
    today = session.policy.day(session.wall)
    games = stats.of_player(sql, player.id)
    solved = puzzle_record(session, player.id)
    counted = {
        Achievement.RIGHT_RUN: player.right_run,
        Achievement.PUZZLE_STREAK: solved.streak,
        Achievement.PERFECT_PUZZLES: solved.perfect,
        Achievement.FINISHER: tournament_entries.record_of(sql, player.id)[1],
        Achievement.TROPHIES: player.trophies,
        Achievement.BLACKJACK: sum([game.blackjacks for game in games]),
        Achievement.FIVE_WINS: player.win_run,
        Achievement.VETERAN: max([game.rounds for game in games], default=0),
        Achievement.WEEK_STREAK: streaks.standing(player.streak, player.bonus_day, today),
    }
    return {
        name: (count, TIERS[name][min(tier_of(player, name), len(TIERS[name]) - 1)])
        for name, count in counted.items()
    }


def owned(player: Player) -> list[str]:
    return player.achievements.split()


def tier_of(player: Player, achievement: Achievement) -> int:
    """0 if it is not earned."""
    return sum([name.partition(":")[0] == achievement for name in owned(player)])


def award(player: Player, earned: Iterable[str]) -> tuple[str, ...]:
    """Gives those that the player did not have."""
    new = tuple([str(name) for name in dict.fromkeys(earned) if name not in owned(player)])
    if new:
        player.achievements = " ".join([*owned(player), *new])
    return new


def tiers_reached(counts: dict[Achievement, int]) -> list[str]:
    return [
        f"{name}:{tier}" if tier > 1 else name
        for name, count in counts.items()
        for tier, needed in enumerate(TIERS[name], start=1)
        if count >= needed
    ]


def award_all_tiers(session: Session, player: Player) -> tuple[str, ...]:
    """It takes several queries, so it does not run after every round."""
    counted = progress(session, player)
    return award(player, tiers_reached({name: n for name, (n, _) in counted.items()}))


def catch_up(visit: Visit) -> dict[Achievement, tuple[int, int]]:
    """Awards what rounds from before an upgrade have earned, and gives the `progress`."""
    award_all_tiers(visit, visit.player)
    return progress(visit, visit.player)
