"""Free chips: the daily bonus with its streak, and the rescue."""

from fractions import Fraction
from typing import NamedTuple

from bot.casino import streaks
from bot.casino.players import achievements
from bot.casino.players.achievements import FULL_STREAK
from bot.casino.session import Session, Visit
from bot.casino.snapshot import Gift
from bot.casino.streaks import Streak
from bot.engine.rules import HALVES, Halves
from storage import ledger
from storage.players import Player

RESCUE_SECONDS = 4 * 60 * 60


class Bonus(NamedTuple):
    # Zero if today's was already claimed.
    paid: Halves
    balance: Halves
    streak: Streak
    next_amount: Halves
    wait_seconds: float
    achievements: tuple[str, ...]
    may_be_rescued: bool


class Rescue(NamedTuple):
    paid: Halves
    balance: Halves
    # Until the next free chips. It is zero, and nothing is paid, if the player can afford a bet.
    wait_seconds: float
    bonus_waits: bool = False


def cannot_pay(chips: Halves, min_bet: int) -> bool:
    return chips < min_bet * HALVES


def available(session: Session, player: Player) -> Gift | None:
    if _unclaimed(player, session.policy.day(session.wall)):
        return "bonus"
    return "rescue" if _may_be_rescued(session, player) else None


def next_chips_at(session: Session, player: Player) -> float:
    """For a player who has nothing to claim now."""
    bonus_at = session.policy.start_of(player.bonus_day + 1)
    broke = cannot_pay(player.worth, session.policy.min_bet)
    return min(bonus_at, player.rescued_at + RESCUE_SECONDS) if broke else bonus_at


def claim_bonus(visit: Visit) -> Bonus:
    player = visit.player
    today = visit.policy.day(visit.sent_at)
    paid = 0
    unlocked: tuple[str, ...] = ()
    streak = Streak(player.streak)
    if _unclaimed(player, today):
        # A claim that is dated ahead was made while the host's clock was wrong.
        streak = streaks.extended(
            player.streak if player.bonus_day < today else 0, player.bonus_day, today
        )
        player.streak = streak.days
        # No reminder is due today, and the search for reminders need not look at this player.
        player.reminded_day = today
        player.bonus_day = today
        paid = _bonus_amount(visit, player.streak)
        ledger.transfer(visit.sql, player, "bonus", visit.wall, paid)
        unlocked = achievements.award_all_tiers(visit, player)
    next_amount = _bonus_amount(visit, player.streak + 1)
    rescue = _may_be_rescued(visit, player)
    wait = max(visit.policy.start_of(player.bonus_day + 1) - visit.wall, 0)
    return Bonus(
        paid=paid,
        balance=player.balance,
        streak=streak,
        next_amount=next_amount,
        wait_seconds=wait,
        achievements=unlocked,
        may_be_rescued=rescue,
    )


def claim_rescue(visit: Visit) -> Rescue:
    player = visit.player
    policy = visit.policy
    if not cannot_pay(player.worth, policy.min_bet):
        return Rescue(0, player.balance, 0)
    if not _may_be_rescued(visit, player):
        wait = max(next_chips_at(visit, player) - visit.wall, 0)
        return Rescue(0, player.balance, wait, available(visit, player) == "bonus")
    paid = max(policy.rescue_chips, policy.min_bet) * HALVES
    ledger.transfer(visit.sql, player, "rescue", visit.wall, paid)
    player.rescued_at = int(visit.wall)
    return Rescue(paid, player.balance, RESCUE_SECONDS)


def claim_any(visit: Visit) -> Bonus | Rescue:
    """Today's bonus; or, when that is spent and the player is broke, the rescue."""
    broke = cannot_pay(visit.player.worth, visit.policy.min_bet)
    if broke and available(visit, visit.player) != "bonus":
        return claim_rescue(visit)
    return claim_bonus(visit)


def _unclaimed(player: Player, today: int) -> bool:
    """A claim dated after tomorrow does not count: the host's clock was wrong then."""
    return not today <= player.bonus_day <= today + 1


def _bonus_amount(session: Session, streak: int) -> Halves:
    """It doubles over a full streak, in steps rounded to the base's second digit."""
    base = session.policy.daily_bonus
    extra = Fraction(base * (min(streak, FULL_STREAK) - 1), FULL_STREAK - 1)
    rounded = int(round(extra, min(2 - len(str(base)), 0)))
    return (base + (rounded if extra < base else base)) * HALVES


def _may_be_rescued(session: Session, player: Player) -> bool:
    # The operator's minimum, not the table's: a player can raise their own table's.
    broke = cannot_pay(player.worth, session.policy.min_bet)
    return broke and abs(session.wall - player.rescued_at) >= RESCUE_SECONDS
