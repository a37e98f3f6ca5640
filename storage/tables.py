"""Each chat's table, and where its message stands."""

from collections import OrderedDict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple

import orjson
from pydantic import TypeAdapter

from bot.engine.record import replay
from bot.engine.table.lifecycle import reseeded
from bot.engine.table.state import Table
from storage.bad_rows import reading
from storage.database import Sql

_TABLE = TypeAdapter(Table)
# The same JSON as the adapter writes, in a quarter of the time.
_to_json = partial(orjson.dumps, default=list)
# By their JSON, so that the next press need not parse it. A table never changes in place.
_lately_saved: OrderedDict[str, Table] = OrderedDict()
_STATES_KEPT = 2048


class Place(NamedTuple):
    """A table's address: a chat, and a forum topic in it; topic 0 is the chat itself.

    An inline message's chat is not known to the bot, so its `chat_id` is a stand-in.
    """

    chat_id: int
    topic_id: int = 0
    inline_id: str = ""
    # Tells a second table in one private chat from the first.
    slot: int = 0

    @property
    def group(self) -> bool:
        """Whether several people read it, so that a group's flood limit applies."""
        return self.chat_id < 0

    @property
    def inline(self) -> bool:
        return bool(self.inline_id)

    @property
    def group_id(self) -> int | None:
        """The group that the bot is a member of, which has admins and a ranking of its own."""
        return self.chat_id if self.group and not self.inline else None

    def shows_in(self, pressed: "Place") -> bool:
        """Buttons travel with a forwarded message. An old message's topic is not known."""
        if self.inline or pressed.inline:
            return self.inline_id == pressed.inline_id
        return self.chat_id == pressed.chat_id


@dataclass
class MessagePosition:
    """Where a table's message stands in its chat. `message_position` has the rules for it."""

    # The newest revision that was delivered.
    shown: int = 0
    message_id: int | None = None
    # The revision that the message was posted at, and the one that last asked for a new message.
    posted: int = 0
    repost: int = 0
    # When /play last moved it.
    repost_at: float = 0.0
    # About how many messages stand below the table's.
    scrolled: int = 0
    # When that was last counted, and since when the counts have shown a quiet chat.
    sighted_at: float = 0.0
    quiet_since: float = 0.0
    # The message that the table replies to, so that it shows among a post's comments.
    thread_id: int = 0
    # How tall the bot's own answers below it are, and the deals since the chat was last counted.
    lines_below: int = 0
    blind_deals: int = 0


@dataclass
class _TableRow:
    id: int
    place: Place
    table: Table


@dataclass
class StoredTable(MessagePosition, _TableRow):
    """Only `bot.casino.table.apply` assigns its `table`."""

    @property
    def tournament_id(self) -> int | None:
        """A tournament's table takes its id as the slot in the entrant's chat."""
        return self.place.slot or None

    @property
    def owner(self) -> int | None:
        """A table that is not shared is in its owner's private chat."""
        return None if self.table.group else self.place.chat_id


_AT = "chat_id = ? AND topic_id = ? AND inline_id = ? AND slot = ?"
_POSITION = [field.name for field in fields(MessagePosition)]
_COLUMNS = ", ".join(["id", *Place._fields, "state", *_POSITION])
_SECRET = "(SELECT value FROM facts WHERE name = 'restore_secret')"
_SELECT = f"SELECT {_COLUMNS}, nullif({_SECRET}, reseeded_with) FROM tables"
_UPDATE = f"UPDATE tables SET state = ?, revision = ?, due = ?, {' = ?, '.join(_POSITION)} = ?"
_VISITED = "SELECT table_id FROM table_visits WHERE player_id = ? AND at >= ?"
_DELETED_AT_ONCE = 200
_position = attrgetter(*_POSITION)


def _parse(table_id: int, state: str) -> Table:
    with reading("tables", table_id):
        table = _TABLE.validate_json(state)
        if table.record:
            replay(table.record)
    return table


def _from_row(row: Any) -> StoredTable:
    table = _lately_saved.get(row[5]) or _parse(row[0], row[5])
    table = reseeded(table, row[-1]) if row[-1] else table
    return StoredTable(row[0], Place(*row[1:5]), table, *row[6:-1])


def _select(sql: Sql, condition: str, *values: object) -> list[StoredTable]:
    rows = sql.execute(f"{_SELECT} WHERE {condition}", values).fetchall()
    return [_from_row(row) for row in rows]


def at(sql: Sql, place: Place) -> StoredTable | None:
    by_inline_id = ("inline_id = ? AND inline_id != ''", place.inline_id)
    found = _select(sql, *by_inline_id) if place.inline else _select(sql, _AT, *place)
    return found[0] if found else None


def by_id(sql: Sql, table_id: int) -> StoredTable | None:
    return next(iter(_select(sql, "id = ?", table_id)), None)


def in_chat(sql: Sql, chat_id: int) -> list[StoredTable]:
    return _select(sql, "chat_id = ?", chat_id)


def in_group(sql: Sql, chat_id: int) -> list[StoredTable]:
    """With the inline tables that are known to be there, if they are in use."""
    inline = "chat_id IN (SELECT old_id FROM chat_aliases WHERE new_id = ?1) AND due IS NOT NULL"
    return _select(sql, f"chat_id = ?1 OR ({inline})", chat_id)


def shared_by(sql: Sql, player_id: int) -> list[StoredTable]:
    """The shared tables where the player has a bet or a place in the queue."""
    found = _select(sql, f"id IN ({_VISITED}) AND +due IS NOT NULL", player_id, 0)
    return [s for s in found if player_id in s.table.owners or s.table.place_of(player_id)]


def visited_by(sql: Sql, player_id: int, since: float) -> list[StoredTable]:
    return _select(sql, f"id IN ({_VISITED})", player_id, since)


def note_visit(sql: Sql, table_id: int, player_id: int, now: float) -> None:
    """To the minute, so that most presses write nothing."""
    sql.execute(
        "INSERT INTO table_visits VALUES (?1, ?2, ?3)"
        " ON CONFLICT DO UPDATE SET at = ?3 WHERE at < ?3 - 60",
        (player_id, table_id, int(now)),
    )


def forget_visits(sql: Sql, player_id: int) -> None:
    sql.execute("DELETE FROM table_visits WHERE player_id = ?", (player_id,))


def slot_of_message(sql: Sql, chat_id: int, message_id: int) -> int | None:
    query = "SELECT slot FROM tables WHERE chat_id = ? AND message_id = ?"
    row = sql.execute(query, (chat_id, message_id)).fetchone()
    return int(row[0]) if row else None


def delete_idle_inline(sql: Sql, unchanged_since: float) -> None:
    """The condition repeats that of the index `tables_idle_inline`."""
    sql.execute(
        """DELETE FROM tables WHERE id IN (
               SELECT id FROM tables INDEXED BY tables_idle_inline
               WHERE inline_id != '' AND due IS NULL
               AND iif(json_valid(state), json_extract(state, '$.changed_at'), 0) < ? LIMIT ?
           )""",
        (unchanged_since, _DELETED_AT_ONCE),
    )


def every(sql: Sql) -> Iterator[StoredTable]:
    return map(_from_row, sql.execute(_SELECT))


def create(sql: Sql, place: Place, table: Table) -> StoredTable:
    """A new table has nothing to deliver until it first changes."""
    cursor = sql.execute(
        "INSERT INTO tables (chat_id, topic_id, inline_id, slot, revision, shown, state,"
        f" reseeded_with) VALUES (?, ?, ?, ?, ?5, ?5, ?6, {_SECRET})",
        (*place, table.revision, _to_json(table).decode()),
    )
    assert cursor.lastrowid
    return StoredTable(cursor.lastrowid, place, table, shown=table.revision)


def save(sql: Sql, stored: StoredTable) -> None:
    table = stored.table
    state = _to_json(table).decode()
    _lately_saved[state] = table
    if len(_lately_saved) > _STATES_KEPT:
        _lately_saved.popitem(last=False)
    values = (state, table.revision, table.due, *_position(stored), stored.id)
    sql.execute(f"{_UPDATE}, reseeded_with = {_SECRET} WHERE id = ?", values)


def mark_shown(sql: Sql, revisions: Iterable[tuple[int, int]]) -> None:
    sql.executemany("UPDATE tables SET shown = ?2 WHERE id = ?1 AND shown < ?2", revisions)


def forget_messages(sql: Sql) -> None:
    """The tables' messages are out of reach. Those with a round or a bet are posted anew."""
    sql.execute(
        "UPDATE tables SET message_id = NULL, shown = iif(due IS NULL, revision, 0)"
        " WHERE message_id IS NOT NULL"
    )


def reseed_all(sql: Sql, secret: str) -> None:
    """Each table takes it in when it is next read: rewriting them all would hold up the start."""
    sql.execute("REPLACE INTO facts VALUES ('restore_secret', ?)", (secret,))


def move(sql: Sql, table_id: int, chat_id: int) -> None:
    sql.execute("UPDATE tables SET chat_id = ? WHERE id = ?", (chat_id, table_id))


def delete(sql: Sql, table_id: int) -> None:
    sql.execute("DELETE FROM tables WHERE id = ?", (table_id,))


def due_ids(sql: Sql, now: float, limit: int) -> list[int]:
    rows = sql.execute("SELECT id FROM tables WHERE due <= ? LIMIT ?", (now, limit))
    return [table_id for (table_id,) in rows]


def first_due(sql: Sql) -> float | None:
    (due,) = sql.execute("SELECT min(due) FROM tables WHERE due IS NOT NULL").fetchone()
    return due and float(due)


def waiting_ids(sql: Sql, now: float) -> list[int]:
    """Shared tables with a timer, and any other whose time is up."""
    query = "SELECT id FROM tables WHERE due IS NOT NULL AND (+chat_id < 0 OR due <= ?)"
    return [table_id for (table_id,) in sql.execute(query, (now,))]


def lagging_ids(sql: Sql) -> list[int]:
    return [table_id for (table_id,) in sql.execute("SELECT id FROM tables WHERE shown < revision")]


def count_live(sql: Sql) -> int:
    return int(sql.execute("SELECT count(*) FROM tables WHERE due IS NOT NULL").fetchone()[0])
