"""Which lists of commands Telegram has taken, and whose may be out of date."""

from collections.abc import Mapping
from typing import NamedTuple

from storage.database import Sql


class Readers(NamedTuple):
    """Who sees a list: a type of `BotCommandScope`, and their clients' language or none."""

    scope: str
    client_language: str = ""


class Check(NamedTuple):
    turn: int
    chat_id: int


def check_soon(sql: Sql, chat_id: int) -> None:
    """Call it when a chat's language changes. The chat goes ahead of those that are waiting."""
    sql.execute("REPLACE INTO command_list_checks (chat_id) VALUES (?)", (chat_id,))


def check_all(sql: Sql) -> None:
    sql.execute(
        "INSERT OR IGNORE INTO command_list_checks (chat_id) SELECT chat_id FROM command_lists"
    )


def next_check(sql: Sql) -> Check | None:
    last = "SELECT max(turn) FROM command_list_checks"
    query = f"SELECT turn, chat_id FROM command_list_checks WHERE turn = ({last})"
    row = sql.execute(query).fetchone()
    return Check(*row) if row else None


def put_off(sql: Sql, check: Check) -> None:
    """Moves it behind all of the others."""
    behind = "SELECT min(turn) - 1 FROM command_list_checks"
    sql.execute(f"UPDATE command_list_checks SET turn = ({behind}) WHERE turn = ?", (check.turn,))


def finish(sql: Sql, check: Check) -> None:
    sql.execute("DELETE FROM command_list_checks WHERE turn = ?", (check.turn,))


def taken(sql: Sql, chat_id: int) -> dict[Readers, int]:
    """The digest of each of the chat's lists."""
    query = "SELECT scope, client_language, digest FROM command_lists WHERE chat_id = ?"
    rows = sql.execute(query, (chat_id,))
    return {Readers(scope, language): digest for scope, language, digest in rows}


def note_taken(sql: Sql, chat_id: int, digests: Mapping[Readers, int]) -> None:
    rows = [(chat_id, *readers, digest) for readers, digest in digests.items()]
    sql.executemany("REPLACE INTO command_lists VALUES (?, ?, ?, ?)", rows)


def forget_taken(sql: Sql) -> None:
    check_all(sql)
    sql.execute("DELETE FROM command_lists")
