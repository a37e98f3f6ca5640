"""Players. Their balances are written by the ledger alone."""

from dataclasses import dataclass, field, fields
from operator import attrgetter

import orjson
from pydantic import TypeAdapter, ValidationError

from bot.engine.rules import Game, Halves
from bot.engine.table.double_tap import Tap
from storage.database import Sql


@dataclass(slots=True)
class Player:
    id: int
    name: str
    balance: Halves = 0
    escrow: Halves = 0
    language: str | None = None
    phrase: str = ""
    bonus_day: int = 0
    streak: int = 0
    rescued_at: int = 0
    achievements: str = ""
    unlisted: bool = False
    banned: bool = False
    reminders: bool = False
    reminded_day: int = 0
    # In lower case, without the @.
    username: str | None = None
    active_day: int = 0
    announcements: bool = True
    last_game: Game | None = None
    trophies: int = 0
    # The table or quiz that they last touched, and the lowest in their chat: see `cursor`.
    slot: int = 0
    lowest_slot: int = 0
    lowest_message_id: int = 0
    quiz_message_id: int = 0
    # When the one last touched was called to the bottom, until it has arrived there.
    called_down_at: float = 0.0
    client_language: str | None = None
    # Wins since the last loss, in any game.
    win_run: int = 0
    # The last day for which they got a trophy.
    trophy_day: int = 0
    right_moves: int = 0
    # The latest decisions, oldest first: 1 for a right one, 0 for any other.
    recent_moves: str = ""
    # An index into `accuracy.LADDER`.
    title: int = 0
    # The tips for newcomers that they have been shown, with spaces between.
    tips_seen: str = ""
    # As JSON, which only the next press reads.
    last_tap: str | None = None
    # The columns as the database has them, so that `save` writes only what has changed.
    saved: tuple[object, ...] = field(default=(), compare=False, repr=False)

    @property
    def worth(self) -> Halves:
        return self.balance + self.escrow

    @property
    def right_run(self) -> int:
        return len(self.recent_moves.rpartition("0")[2])


_TAP = TypeAdapter(Tap)
_COLUMNS = [column.name for column in fields(Player) if column.name != "saved"]
_PROFILE = [name for name in _COLUMNS if name not in ("id", "balance", "escrow")]
_SELECT = f"SELECT {', '.join(_COLUMNS)} FROM players"
_profile = attrgetter(*_PROFILE)
# Differs from every value, for a player who was not read from the database.
_UNKNOWN = tuple(object() for _ in _PROFILE)


def _first(sql: Sql, condition: str, value: object) -> Player | None:
    row = sql.execute(f"{_SELECT} WHERE {condition} LIMIT 1", (value,)).fetchone()
    return _as_saved(Player(*row)) if row else None


def _as_saved(player: Player) -> Player:
    player.saved = _profile(player)
    return player


def find(sql: Sql, player_id: int) -> Player | None:
    return _first(sql, "id = ?", player_id)


def named(sql: Sql, username: str) -> Player | None:
    return _first(sql, "username = ?", username.lower())


def release_username(sql: Sql, username: str) -> None:
    """Take it from its old owner: usernames change hands."""
    sql.execute("UPDATE players SET username = NULL WHERE username = ?", (username,))


def create(sql: Sql, player_id: int, name: str) -> Player:
    sql.execute("INSERT INTO players (id, name) VALUES (?, ?)", (player_id, name))
    return _as_saved(Player(player_id, name))


def save(sql: Sql, player: Player) -> None:
    """A session does this for each of its players as it ends."""
    profile = _profile(player)
    if profile == player.saved:
        return
    columns = zip(_PROFILE, profile, player.saved or _UNKNOWN, strict=True)
    changed = {name: value for name, value, old in columns if value != old}
    query = f"UPDATE players SET {' = ?, '.join(changed)} = ? WHERE id = ?"
    sql.execute(query, (*changed.values(), player.id))
    player.saved = profile


def swap_tap(player: Player, tap: Tap) -> Tap | None:
    """Keep the player's latest tap, and give the one before."""
    before = player.last_tap
    player.last_tap = orjson.dumps(tap, default=list).decode()
    try:
        return _TAP.validate_json(before) if before else None
    except ValidationError:
        return None


def chosen_languages(sql: Sql) -> dict[int, str]:
    """By chat id, with the groups' but not those of inline messages' stand-ins."""
    query = """SELECT * FROM (SELECT id, language FROM players UNION ALL SELECT id,
                   json_extract(settings, '$.language') FROM chats
                   WHERE id < 0 AND id > -(1 << 60) AND json_valid(settings)
               ) WHERE language IS NOT NULL"""
    return dict(sql.execute(query))


def next_to_remind(sql: Sql, today: int) -> Player | None:
    return _first(sql, "reminders AND reminded_day < ? AND NOT banned", today)


def forget_future_reminders(sql: Sql, today: int) -> None:
    """Reset reminders that were dated ahead while the host's clock was wrong."""
    query = "UPDATE players SET reminded_day = 0 WHERE reminders AND reminded_day > ? + 1"
    sql.execute(query, (today,))


def totals(sql: Sql) -> tuple[int, Halves, Halves]:
    """How many players there are, and their chips in wallets and in escrow."""
    query = "SELECT count(*), coalesce(sum(balance), 0), coalesce(sum(escrow), 0) FROM players"
    count, wallets, escrow = sql.execute(query).fetchone()
    return count, wallets, escrow
