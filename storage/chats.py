"""What a chat has set for itself. `None` leaves a value to the operator."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.engine.rules import Game, HouseRule
from storage import command_lists, letters
from storage.bad_rows import reading
from storage.database import Sql


class Hours(NamedTuple):
    """When a group plays, in the operator's time zone. They may cross midnight."""

    opens: int
    closes: int

    def include(self, hour: int) -> bool:
        return (hour - self.opens) % 24 < (self.closes - self.opens) % 24


@dataclass(frozen=True, slots=True)
class ChatSettings:
    game: Game = "classic"
    game_locked: bool = False
    house_rules: tuple[HouseRule, ...] = ()
    min_bet: int | None = None
    max_bet: int | None = None
    betting_seconds: int | None = None
    turn_seconds: int | None = None
    hints: bool = True
    only_topic: int | None = None
    language: str | None = None
    # Whether personal answers are deleted after a while.
    tidy: bool = True
    greeted: bool = False
    tournaments_locked: bool = False
    # The language of whoever added the bot or first used it, for DEFAULT_LANGUAGE=auto.
    client_language: str | None = None
    closed: bool = False
    # Playing hours hold only once both are chosen.
    opens: int | None = None
    closes: int | None = None
    tournaments_only: bool = False
    # The table stays in one message, and does not follow the chat down.
    pinned: bool = False
    # When the members were last told that the table is closed, and in which message.
    told_closed_at: float = 0.0
    closure_answer: int = 0

    @property
    def hours(self) -> Hours | None:
        """None if the table is open round the clock."""
        if self.opens is None or self.closes is None:
            return None
        return Hours(self.opens, self.closes)

    @property
    def lacks_an_hour(self) -> bool:
        """One of the playing hours is chosen, and the other is not."""
        return (self.opens is None) != (self.closes is None)


_SETTINGS = TypeAdapter(ChatSettings)
_parse = lru_cache(maxsize=1024)(_SETTINGS.validate_json)


def settings_of(sql: Sql, chat_id: int) -> ChatSettings:
    row = sql.execute("SELECT settings FROM chats WHERE id = ?", (chat_id,)).fetchone()
    with reading("chats", chat_id):
        return _parse(row[0] if row else "{}")


def save(sql: Sql, chat_id: int, settings: ChatSettings) -> None:
    text = _SETTINGS.dump_json(settings, exclude_defaults=True).decode()
    sql.execute("INSERT OR REPLACE INTO chats VALUES (?, ?)", (chat_id, text))


def move(sql: Sql, old_id: int, new_id: int) -> None:
    """A greeting that waits for the new id is dropped: the group has had one."""
    letters.cancel(sql, chat_id=new_id)
    sql.execute("UPDATE OR REPLACE chats SET id = ? WHERE id = ?", (new_id, old_id))
    if settings_of(sql, new_id).language:
        command_lists.check_soon(sql, new_id)


def note_alias(sql: Sql, old_id: int, new_id: int) -> bool:
    """False if it is known already."""
    query = "INSERT OR IGNORE INTO chat_aliases VALUES (?, ?)"
    return sql.execute(query, (old_id, new_id)).rowcount == 1


def present_id(sql: Sql, chat_id: int) -> int:
    row = sql.execute("SELECT new_id FROM chat_aliases WHERE old_id = ?", (chat_id,)).fetchone()
    return int(row[0]) if row else chat_id
