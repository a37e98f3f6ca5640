"""Which list of commands each group with its own language was last given."""

from storage.database import Sql


def outdated(sql: Sql, edition: int) -> list[tuple[int, str]]:
    """Each group's id and language."""
    return sql.execute(
        """SELECT id, iif(json_valid(settings), json_extract(settings, '$.language'), NULL) AS code
           FROM chats LEFT JOIN facts ON name = 'menu ' || id
           WHERE id < 0 AND code IS NOT NULL AND value IS NOT ?""",
        (edition,),
    ).fetchall()


def note_given(sql: Sql, chat_id: int, edition: int) -> None:
    sql.execute("REPLACE INTO facts VALUES ('menu ' || ?, ?)", (chat_id, edition))
