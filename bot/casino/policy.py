"""The operator's numbers, and the calendar that bonuses and rankings follow."""

from datetime import date, datetime, time
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.engine.rules import GAMES, Game, rules_for
from bot.engine.table.state import Terms
from storage.chats import ChatSettings
from storage.players import Player


class Policy(NamedTuple):
    start_chips: int
    daily_bonus: int
    rescue_chips: int
    min_bet: int
    max_bet: int
    betting_seconds: int
    turn_seconds: int
    reminder_hour: int
    zone: ZoneInfo
    support_contact: str
    # None follows each person's client.
    language: str | None
    admin_ids: frozenset[int]
    # Where the page that checks a round is.
    verify_url: str | None
    # How long backups keep what a player has erased.
    backup_days: int
    # What the operator has turned on in BotFather, which is known only after logging in.
    inline_mode: bool = False
    joins_groups: bool = False
    # Privacy mode is off, so every message in a group arrives.
    sees_chatter: bool = False

    @property
    def invites(self) -> bool:
        return self.inline_mode or self.joins_groups

    def language_of(self, player: Player | None) -> str | None:
        if player is None:
            return self.language
        return player.language or self.language or player.client_language

    def language_in(self, group: ChatSettings) -> str | None:
        return group.language or self.language or group.client_language

    def local(self, now: float) -> datetime:
        return datetime.fromtimestamp(now, self.zone)

    def day(self, now: float) -> int:
        return self.local(now).toordinal()

    def week(self, now: float) -> int:
        """The day on which this week began, a Monday."""
        local = self.local(now)
        return local.toordinal() - local.weekday()

    def start_of(self, day: int) -> float:
        return datetime.combine(date.fromordinal(day), time(), self.zone).timestamp()

    def terms(self, settings: ChatSettings, game: Game) -> Terms:
        """A chat's choices, within the operator's limits."""
        if settings.game_locked:
            game = settings.game
        min_bet = min(max(settings.min_bet or 0, self.min_bet), self.max_bet)
        max_bet = max(min(settings.max_bet or self.max_bet, self.max_bet), min_bet)
        # A house rule that this game has anyway is left out.
        rules = [rule for rule in settings.house_rules if rules_for(game, (rule,)) != GAMES[game]]
        betting_seconds = settings.betting_seconds or self.betting_seconds
        turn_seconds = settings.turn_seconds or self.turn_seconds
        return Terms(game, tuple(rules), min_bet, max_bet, betting_seconds, turn_seconds)
