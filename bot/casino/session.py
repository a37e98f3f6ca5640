"""What a use case works with inside its transaction."""

from collections.abc import Container
from dataclasses import replace
from enum import Enum

from bot.casino.origin import Origin
from bot.casino.policy import Policy
from bot.casino.snapshot import Snapshot
from bot.engine.refusal import Refusal
from bot.engine.rules import HALVES
from storage import (
    chat_bans,
    chats,
    ledger,
    players,
    tables,
    tournament_entries,
    tournaments,
    updates,
    usage,
)
from storage.chats import ChatSettings
from storage.database import Sql
from storage.players import Player
from storage.tournament_entries import Entry
from storage.tournaments import Tournament

# An anonymous admin or a channel: they share sender ids, so they get no wallet.
NOBODY = 0

# The slots of a private chat besides a tournament's, which is its id. `cursor` has the rules.
WALLET = 0
QUIZ = -1
# A table that has been deleted, as a tournament's is some time after its close.
ENDED = -2


class TurnedAway(Enum):
    """A value is its message's key in the catalog."""

    REPEATED = "refusal-stale"
    SECOND_TAP = "refusal-double-tap"
    BANNED = "banned"
    OTHER_TOPIC = "other-topic"


class Session:
    def __init__(
        self,
        sql: Sql,
        policy: Policy,
        now: float,
        wall: float,
        unreachable: Container[int],
    ) -> None:
        self.sql = sql
        self.policy = policy
        # Timers follow `now`, which is monotonic; days, weeks and records follow `wall`.
        self.now = now
        self.wall = wall
        # The chats whose last write failed.
        self.unreachable = unreachable
        # Tables to draw and lines to log, if the transaction commits.
        self.snapshots: list[Snapshot] = []
        self.notes: list[str] = []
        self._players: dict[int, Player] = {}
        self._settings: dict[int, ChatSettings] = {}
        self._tournaments: dict[int, Tournament | None] = {}
        self._entries: dict[tuple[int, int], Entry] = {}

    def find_player(self, player_id: int) -> Player | None:
        if player_id not in self._players:
            found = players.find(self.sql, player_id)
            if found is None:
                return None
            self._players[player_id] = found
        return self._players[player_id]

    def known_player(self, player_id: int) -> Player:
        player = self.find_player(player_id)
        assert player, f"player {player_id} is not in the database"
        return player

    def find_tournament(self, tournament_id: int) -> Tournament | None:
        if tournament_id not in self._tournaments:
            self._tournaments[tournament_id] = tournaments.by_id(self.sql, tournament_id)
        return self._tournaments[tournament_id]

    def find_entry(self, tournament_id: int, player_id: int) -> Entry | None:
        key = (tournament_id, player_id)
        if key not in self._entries:
            entry = tournament_entries.find(self.sql, tournament_id, player_id)
            if entry is None:
                return None
            self._entries[key] = entry
        return self._entries[key]

    def finish(self) -> None:
        """Writes each changed player once, however often the transaction changed them."""
        for player in self._players.values():
            players.save(self.sql, player)

    def settings_of(self, chat_id: int) -> ChatSettings:
        if chat_id not in self._settings:
            self._settings[chat_id] = chats.settings_of(self.sql, chat_id)
        return self._settings[chat_id]

    def save_settings(self, chat_id: int, settings: ChatSettings) -> None:
        chats.save(self.sql, chat_id, settings)
        self._settings[chat_id] = settings

    def note_group_language(self, chat_id: int, client_language: str | None) -> None:
        """A group shares its messages, so it keeps the first client's language that it meets."""
        settings = self.settings_of(chat_id)
        if client_language and not self.policy.language_in(settings):
            self.save_settings(chat_id, replace(settings, client_language=client_language))


class Visit(Session):
    """A session on behalf of one person in one place."""

    player: Player

    def __init__(
        self,
        sql: Sql,
        policy: Policy,
        now: float,
        origin: Origin,
        wall: float,
        unreachable: Container[int],
    ) -> None:
        super().__init__(sql, policy, now, wall, unreachable)
        self.origin = origin
        self.place = origin.place

    @property
    def settings(self) -> ChatSettings:
        return self.settings_of(self.place.chat_id)

    @property
    def language(self) -> str | None:
        """The language of messages here."""
        stored = self.stored_table() if self.place.inline else None
        if stored and stored.table.language:
            return stored.table.language
        if self.place.group:
            return self.policy.language_in(self.settings)
        return self.policy.language_of(self.player)

    @property
    def sent_at(self) -> float:
        """When the person acted, if the update has waited; Telegram keeps one for a day."""
        date = self.origin.date
        return date if self.wall - updates.KEEP_SECONDS < date < self.wall else self.wall

    def admit(self, *, in_any_topic: bool) -> TurnedAway | None:
        """Record the update, and open a wallet for a newcomer."""
        origin = self.origin
        if not updates.claim(self.sql, origin.update_id, self.now):
            return TurnedAway.REPEATED
        self.player = self.find_player(origin.user_id) or Player(NOBODY, origin.name)
        if origin.stand_in:
            chats.note_alias(self.sql, origin.stand_in, self.place.chat_id)
        exempt = origin.despite_ban or origin.user_id in self.policy.admin_ids
        if self.player.banned and not exempt:
            return TurnedAway.BANNED
        if self.place.group_id and not origin.forum and self.settings.only_topic is not None:
            # Its topics have been turned off.
            self.save_settings(self.place.chat_id, replace(self.settings, only_topic=None))
        if (
            not in_any_topic
            and self.place.group
            and self.settings.only_topic not in (None, self.place.topic_id)
        ):
            return TurnedAway.OTHER_TOPIC
        if self.player.id != origin.user_id:
            self.player = players.create(self.sql, origin.user_id, origin.name)
            self._players[origin.user_id] = self.player
            chips = self.policy.start_chips * HALVES
            ledger.transfer(self.sql, self.player, "start", self.wall, chips)
            usage.note_newcomer(self.sql, self.player.id, self.policy.day(self.wall))
        if origin.user_id != NOBODY:
            self._note_presence()
        tap = origin.tap
        first = tap and players.swap_tap(self.player, tap)
        if tap and first and tap.repeats(first, origin.posted_at):
            return TurnedAway.SECOND_TAP
        return None

    def _note_presence(self) -> None:
        player = self.player
        origin = self.origin
        # A second tap on /forget, or a look at /privacy, does not bring an erased name back.
        if origin.despite_ban and not player.name:
            return
        today = self.policy.day(self.wall)
        # Telegram does not give it with every update.
        client = origin.client_language or player.client_language
        if self.place.group:
            self.note_group_language(self.place.chat_id, client)
            group_id = chats.present_id(self.sql, self.place.chat_id)
            if self.place.group_id or group_id != self.place.chat_id:
                chat_bans.note_visit(self.sql, group_id, player.id, self.wall)
        present = (origin.name, origin.username, today, client)
        if (player.name, player.username, player.active_day, player.client_language) == present:
            return
        if player.active_day != today:
            usage.note_player(self.sql, player.id, player.active_day, today)
        if origin.username and origin.username != player.username:
            players.release_username(self.sql, origin.username)
        player.name, player.username, player.active_day, player.client_language = present

    def table_for(self, table_id: int = 0) -> tables.StoredTable | Refusal | None:
        """Which table a press or a message is for; None if this chat has yet to open one.

        A button names its table. A message is for the one that the player last opened or pressed.
        """
        if table_id:
            stored = tables.by_id(self.sql, table_id)
            if stored is None:
                self.touch(ENDED)
            if stored is None or not stored.place.shows_in(self.place):
                return Refusal.STALE
            self.touch(stored.place.slot)
            return self.note_visit(stored)
        if self.place.group or self.player.slot in (WALLET, QUIZ):
            stored = tables.at(self.sql, self.place)
            return stored and self.note_visit(stored)
        stored = tables.at(self.sql, self.place._replace(slot=self.player.slot))
        if stored and not stored.table.closed:
            return stored
        tournament = self.find_tournament(self.player.slot)
        running = tournament and tournament.state == "open"
        return Refusal.TOURNAMENT_PLAYED if running else Refusal.TABLE_CLOSED

    def note_visit(self, stored: tables.StoredTable) -> tables.StoredTable:
        """So that a player's shared tables can be found without reading everyone's."""
        if stored.table.group and self.player.id != NOBODY:
            tables.note_visit(self.sql, stored.id, self.player.id, self.wall)
        return stored

    def touch(self, slot: int) -> None:
        """The player has pressed this table or quiz: see `cursor`."""
        if self.player.slot != slot and not self.place.group:
            self.player.slot = slot
            self.player.called_down_at = 0

    def turn_to(self, slot: int) -> None:
        """The player has called this table or quiz to the bottom of their chat."""
        if not self.place.group:
            self.player.slot = slot
            self.player.called_down_at = self.now

    def stored_table(self) -> tables.StoredTable | None:
        """The table to describe: the one that words go to, or else the wallet's."""
        found = self.table_for()
        return tables.at(self.sql, self.place) if isinstance(found, Refusal) else found
