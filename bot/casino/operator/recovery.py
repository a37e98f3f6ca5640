"""Putting things right: after a restore, a change of bot, or a row that cannot be read."""

import math
from pathlib import Path

from bot.casino.session import Session
from bot.casino.table.apply import Show, change_table, new_seed
from bot.engine.table import lifecycle
from storage import (
    announcements,
    backups,
    bad_rows,
    key_values,
    ledger,
    pending_deletes,
    tables,
    tournament_entries,
    tournaments,
    updates,
)
from storage.errors import UnreadableRowError
from storage.ledger import Stakes


def replace_seeds(session: Session) -> None:
    """Any seed in an old copy may have been revealed since, so none may deal another card.

    A round in play cannot go on without its seed. This is the one time that it is called off.
    """
    tables.reseed_all(session.sql, new_seed())
    for table_id in tables.due_ids(session.sql, math.inf, -1):
        if stored := tables.by_id(session.sql, table_id):
            change_table(session, stored, lifecycle.call_off, how=Show.LATER)


def begin_run(session: Session, path: Path) -> int:
    """Puts right a database that has gone back in time, and gives this run's generation."""
    if backups.went_back(session.sql, path):
        session.notes.append("This is a restored copy: seeds replaced, open bets returned")
        replace_seeds(session)
        # Either may have gone further after the copy was made.
        announcements.pause_all(session.sql)
        tournaments.mark_recounted(session.sql, session.wall)
    return end_run(session, path)


def end_run(session: Session, path: Path) -> int:
    """Counts the stop, so that a copy taken during this run is seen to be older."""
    return backups.next_generation(session.sql, path)


def adopt_bot(session: Session, bot_id: int) -> None:
    """Update ids and message ids mean nothing to another bot."""
    sql = session.sql
    known = key_values.number(sql, "bot_id")
    if known and known != bot_id:
        session.notes.append("The token is another bot's: tables will be posted anew")
        updates.forget_all(sql)
        pending_deletes.forget_all(sql)
        tables.forget_messages(sql)
        tournaments.forget_messages(sql)
    key_values.save(sql, "bot_id", bot_id)


def stakes_held(session: Session, row: UnreadableRowError) -> Stakes:
    """This reads the whole ledger, so it is kept off the writer. Nobody can change a lost table."""
    return ledger.open_escrow(session.sql, row.row_id) if row.source == "tables" else {}


def set_aside(session: Session, row: UnreadableRowError, stakes: Stakes) -> bool:
    """False if it already was. What a lost table held goes back to its players."""
    if row.source == "tables":
        tournament_entries.release_table(session.sql, row.row_id)
    if not bad_rows.set_aside(session.sql, row.source, row.row_id, session.wall):
        return False
    for (table_id, number, player_id), stake in stakes.items():
        player = session.known_player(player_id)
        key = (table_id, number)
        ledger.transfer(session.sql, player, "stake", session.wall, stake, -stake, key)
    return True
