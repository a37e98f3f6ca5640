"""Finished rounds, and each player's part in them."""

from typing import Any, NamedTuple

from pydantic import TypeAdapter

from bot.engine.record import Record, replay
from bot.engine.rules import Halves
from storage.bad_rows import reading
from storage.database import Sql

_RECORD = TypeAdapter(Record)
_ERASED_AT_ONCE = 100


class FinishedRound(NamedTuple):
    id: int
    at: int
    number: int
    record: Record
    tournament_id: int | None
    table_id: int


class PlayedRound(NamedTuple):
    round: FinishedRound
    player_id: int
    boxes: range
    net: Halves
    # None until the round is reviewed.
    mistakes: int | None


class Erased(NamedTuple):
    more: bool
    # By table: the number of its newest round that was deleted.
    rounds: dict[int, int]


_ROUND = "id, at, number, record, tournament_id, table_id"
_IN_THE_WALLET = (
    "FROM results JOIN rounds ON id = round_id"
    " WHERE player_id = ? AND tournament_id IS NULL ORDER BY round_id DESC"
)


def _finished(row: Any) -> FinishedRound:
    with reading("rounds", row[0]):
        record = _RECORD.validate_json(row[3])
        replay(record)
    return FinishedRound(row[0], row[1], row[2], record, row[4], row[5])


def _played(sql: Sql, condition: str, *values: object, index: str = "") -> list[PlayedRound]:
    query = f"""SELECT {_ROUND}, player_id, first_box, boxes, net, mistakes
                FROM results {index} JOIN rounds ON id = round_id WHERE {condition}"""
    return [
        PlayedRound(_finished(row), player_id, range(first, first + boxes), net, mistakes)
        for *row, player_id, first, boxes, net, mistakes in sql.execute(query, values).fetchall()
    ]


def add_round(
    sql: Sql,
    at: float,
    table_id: int,
    number: int,
    record: Record,
    tournament_id: int | None,
) -> int:
    cursor = sql.execute(
        "INSERT INTO rounds (at, table_id, number, record, tournament_id) VALUES (?, ?, ?, ?, ?)",
        (int(at), table_id, number, _RECORD.dump_json(record).decode(), tournament_id),
    )
    assert cursor.lastrowid
    return cursor.lastrowid


def add_result(
    sql: Sql,
    player_id: int,
    round_id: int,
    boxes: list[int],
    net: Halves,
    balance: Halves,
    mistakes: int,
) -> None:
    values = (player_id, round_id, boxes[0], len(boxes), net, balance, mistakes)
    sql.execute("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, 1)", values)


def round_at(sql: Sql, table_id: int, number: int) -> FinishedRound | None:
    query = f"SELECT {_ROUND} FROM rounds WHERE table_id = ? AND number = ?"
    row = sql.execute(query, (table_id, number)).fetchone()
    return _finished(row) if row else None


def played(sql: Sql, player_id: int, round_id: int) -> PlayedRound | None:
    return next(iter(_played(sql, "player_id = ? AND round_id = ?", player_id, round_id)), None)


def newest(sql: Sql, player_id: int, skip: int, limit: int) -> list[PlayedRound]:
    # Skipping over the results alone does not read the rounds that it passes.
    top = "SELECT round_id FROM results WHERE player_id = ?1 ORDER BY 1 DESC LIMIT 1 OFFSET ?2"
    condition = f"player_id = ?1 AND round_id <= ({top}) ORDER BY round_id DESC LIMIT ?3"
    return _played(sql, condition, player_id, skip, limit)


def numbered(sql: Sql, player_id: int, number: int, skip: int, limit: int) -> list[PlayedRound]:
    """The player's rounds with this number, newest first. Each table counts its own."""
    condition = """player_id = ?1 AND round_id IN (
                       SELECT id FROM tables_played JOIN rounds USING (table_id)
                       WHERE player_id = ?1 AND number = ?2
                   ) ORDER BY round_id DESC LIMIT ?3 OFFSET ?4"""
    return _played(sql, condition, player_id, number, limit, skip)


def balances(sql: Sql, player_id: int, limit: int) -> list[tuple[int, Halves]]:
    """When each of the newest rounds ended and what the player then owned, oldest first."""
    query = f"SELECT at, balance {_IN_THE_WALLET} LIMIT ?"
    return sql.execute(query, (player_id, limit)).fetchall()[::-1]


def opening_balance(sql: Sql, player_id: int, rounds_back: int) -> Halves:
    """What the player owned before the oldest of that many rounds from `balances`."""
    query = f"SELECT balance - net {_IN_THE_WALLET} LIMIT 1 OFFSET ?"
    return int(sql.execute(query, (player_id, rounds_back - 1)).fetchone()[0])


def unreviewed(sql: Sql, limit: int) -> list[PlayedRound]:
    return _played(sql, "NOT counted LIMIT ?", limit, index="INDEXED BY results_to_review")


def mark_reviewed(sql: Sql, player_id: int, round_id: int, mistakes: int) -> bool:
    """False if the round has been reviewed already, or its player has asked to be forgotten."""
    query = "UPDATE results SET mistakes = ?, counted = 1 WHERE player_id = ? AND round_id = ?"
    marked = sql.execute(f"{query} AND NOT counted", (mistakes, player_id, round_id)).rowcount
    erasing = "SELECT 1 FROM erasures WHERE player_id = ? AND last_round >= ?"
    return marked == 1 and not sql.execute(erasing, (player_id, round_id)).fetchone()


def count_rounds(sql: Sql) -> int:
    """All that were ever played, the erased ones included."""
    row = sql.execute("SELECT seq FROM sqlite_sequence WHERE name = 'rounds'").fetchone()
    return int(row[0]) if row else 0


def count_played(sql: Sql, player_id: int) -> int:
    query = "SELECT count(*) FROM results WHERE player_id = ?"
    return int(sql.execute(query, (player_id,)).fetchone()[0])


def begin_erasing(sql: Sql, player_id: int) -> None:
    sql.execute("INSERT OR REPLACE INTO erasures VALUES (?, ?)", (player_id, count_rounds(sql)))
    sql.execute("DELETE FROM tables_played WHERE player_id = ?", (player_id,))


def being_erased(sql: Sql) -> list[int]:
    return [player_id for (player_id,) in sql.execute("SELECT player_id FROM erasures")]


def erase_some(sql: Sql, player_id: int) -> Erased:
    """A shared round stays, unlinked from this player, while it is in another's history."""
    rows = sql.execute(
        """SELECT round_id, boxes FROM results JOIN erasures USING (player_id)
           WHERE player_id = ? AND round_id <= last_round ORDER BY round_id DESC LIMIT ?""",
        (player_id, _ERASED_AT_ONCE),
    ).fetchall()
    newest: dict[int, int] = {}
    for round_id, boxes in reversed(rows):
        deleted = sql.execute(
            """DELETE FROM rounds WHERE id = ? AND forgotten_boxes + ?
                   = iif(json_valid(record), json_array_length(record, '$[4]'), NULL)
               RETURNING table_id, number""",
            (round_id, boxes),
        )
        newest.update(deleted.fetchall())
    sql.executemany("UPDATE rounds SET forgotten_boxes = forgotten_boxes + ?2 WHERE id = ?1", rows)
    keys = [(player_id, round_id) for round_id, _ in rows]
    sql.executemany("DELETE FROM results WHERE player_id = ? AND round_id = ?", keys)
    if len(rows) < _ERASED_AT_ONCE:
        sql.execute("DELETE FROM erasures WHERE player_id = ?", (player_id,))
    return Erased(len(rows) == _ERASED_AT_ONCE, newest)


def count_since_unreviewed(sql: Sql, player_id: int, limit: int) -> int:
    """How many of the player's rounds are newer than any that waits to be reviewed."""
    last = """SELECT max(round_id) FROM results INDEXED BY results_to_review
              WHERE player_id = ?1 AND NOT counted"""
    newer = f"SELECT 1 FROM results WHERE player_id = ?1 AND round_id > ({last}) LIMIT ?2"
    return int(sql.execute(f"SELECT count(*) FROM ({newer})", (player_id, limit)).fetchone()[0])
