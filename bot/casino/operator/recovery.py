"""Putting things right: after a restore, a change of bot, or a row that cannot be read."""

from dataclasses import replace

from bot.casino.session import Session
from bot.casino.table.apply import change_table, change_unseen, new_seed
from bot.engine.table import lifecycle
from bot.engine.table.state import Moment, Table
from storage import (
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

# Chats still hold buttons drawn after the copy was made, whose revisions must not be reused.
_REVISIONS_SKIPPED = 1_000_000


def replace_seeds(session: Session) -> None:
    """Any seed in an old copy may have been revealed since, so none may deal another card.

    A round in play cannot go on without its seed. This is the one time that it is called off.
    """

    def reseed(table: Table, moment: Moment) -> Table:
        revision = table.revision + _REVISIONS_SKIPPED
        return lifecycle.call_off(replace(table, seed=new_seed(), revision=revision), moment)

    for stored in tables.every(session.sql):
        # Tables with bets are redrawn after the start; an idle one waits for its next press.
        change = change_table if stored.table.owners else change_unseen
        change(session, stored, reseed)
        session.snapshots.clear()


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


def set_aside(session: Session, row: UnreadableRowError) -> bool:
    """False if it already was. What a lost table held goes back to its players."""
    if row.source == "tables":
        tournament_entries.release_table(session.sql, row.row_id)
    if not bad_rows.set_aside(session.sql, row.source, row.row_id, session.wall):
        return False
    held = ledger.open_escrow(session.sql, row.row_id) if row.source == "tables" else {}
    for (table_id, number, player_id), stake in held.items():
        player = session.known_player(player_id)
        ledger.transfer(
            session.sql, player, "stake", session.wall, stake, -stake, (table_id, number)
        )
    return True
