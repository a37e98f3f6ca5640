"""How many reminders of the bonus a player has had in a row."""

from typing import NamedTuple

from storage.database import Sql


class RemindersSent(NamedTuple):
    in_a_row: int
    # The player's own, as they stood at the last reminder.
    bonus_day: int
    active_day: int


def sent_to(sql: Sql, player_id: int) -> RemindersSent | None:
    query = "SELECT in_a_row, bonus_day, active_day FROM reminders_sent WHERE player_id = ?"
    row = sql.execute(query, (player_id,)).fetchone()
    return RemindersSent(*row) if row else None


def save(sql: Sql, player_id: int, sent: RemindersSent) -> None:
    sql.execute("REPLACE INTO reminders_sent VALUES (?, ?, ?, ?)", (player_id, *sent))


def forget(sql: Sql, player_id: int) -> None:
    sql.execute("DELETE FROM reminders_sent WHERE player_id = ?", (player_id,))
