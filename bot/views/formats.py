"""Shares, dates and deadlines as text."""

from datetime import date, datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

from bot.casino.streaks import Streak
from bot.views.catalog import Catalog


def percent(t: Catalog, decisions: int, correct: int) -> str:
    """Rounded down, so that 100% means no mistake."""
    return t.percent(Decimal(1000 * correct // decisions) / 1000)


def day_text(t: Catalog, day: int) -> str:
    return date.fromordinal(day).strftime(t("date-format"))


def when(t: Catalog, at: float, zone: ZoneInfo) -> str:
    return datetime.fromtimestamp(at, zone).strftime(f"{t('date-format')} %H:%M")


def countdown(t: Catalog, to: float, zone: ZoneInfo) -> str:
    """A client that cannot count down shows the date and time."""
    return f'<tg-time unix="{int(to)}" format="r">{when(t, to, zone)}</tg-time>'


def streak_news(t: Catalog, streak: Streak) -> str:
    """That a missed day was forgiven, or that missed days have ended the last streak."""
    if streak.forgiven:
        return t("streak-forgiven")
    return t("streak-ended", days=streak.ended) if streak.ended else ""
