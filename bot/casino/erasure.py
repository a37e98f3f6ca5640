"""/forget: erasing a player from every feature."""

from dataclasses import replace

from bot.casino.chats import membership
from bot.casino.coach import progress
from bot.casino.service import Casino
from bot.casino.session import Session, Visit
from bot.casino.table.apply import change_table
from bot.engine.table.state import Moment, Table
from storage import (
    chat_bans,
    history,
    letters,
    players,
    scores,
    stats,
    tables,
    tournament_entries,
    tournaments,
)
from storage.players import Player

_TOURNAMENTS_REDRAWN = 50
_NO_TABLE = -1


def forget(visit: Visit) -> bool:
    """Erases a player, or gives False while they have a bet in play.

    The wallet and gift dates stay, so nothing is paid twice. See also `finish_erasing`.
    """
    player = visit.player
    own_tables = tables.in_chat(visit.sql, player.id)
    if player.escrow or any(stored.table.record for stored in own_tables):
        return False
    letters.cancel(visit.sql, chat_id=player.id)
    membership.unseat(visit, player.id)
    chat_bans.forget_visits(visit.sql, player.id)
    progress.forget(visit, player.id)
    stats.forget(visit.sql, player.id)
    scores.forget(visit.sql, player.id)
    players.forget_tap(visit.sql, player.id)
    blank = Player(player.id, "", bonus_day=player.bonus_day, rescued_at=player.rescued_at)
    blank.unlisted = player.unlisted
    blank.language = player.language
    blank.active_day = player.active_day
    blank.announcements = player.announcements
    blank.client_language = player.client_language
    blank.banned = player.banned
    blank.trophy_day = player.trophy_day
    # Words that were meant for a tournament's table must not reach the wallet's.
    blank.slot = _NO_TABLE if player.slot else 0
    players.save(visit.sql, blank)
    for tournament in tournaments.of_player(visit.sql, player.id, _TOURNAMENTS_REDRAWN):
        tournaments.note_change(visit.sql, tournament.id)
    tournament_entries.forget(visit.sql, player.id)
    tournaments.unfollow_all(visit.sql, player.id)
    for stored in own_tables:
        change_table(
            visit,
            stored,
            lambda table, moment: replace(table, last=None, seats=(), surprise=None).reopened(
                moment.now
            ),
        )
    history.begin_erasing(visit.sql, player.id)
    _erase_some(visit, player.id)
    return True


async def finish_all_erasing(casino: Casino) -> None:
    for player_id in await casino.database.read(history.being_erased):
        await finish_erasing(casino, player_id)


async def finish_erasing(casino: Casino, player_id: int) -> None:
    """One small transaction at a time, so that everyone else's go in between."""
    while await casino.run(lambda session: _erase_some(session, player_id)):
        pass


def _erase_some(session: Session, player_id: int) -> bool:
    """Whether any history is left. A table stops showing a round that is gone."""
    erased = history.erase_some(session.sql, player_id)
    for table_id, number in erased.rounds.items():
        stored = tables.by_id(session.sql, table_id)
        if stored and stored.table.last and stored.table.last.number == number:
            change_table(session, stored, _without_last_round)
    return erased.more


def _without_last_round(table: Table, moment: Moment) -> Table:
    surprise = table.surprise if table.record else None
    return replace(table, last=None, surprise=surprise).revised(moment.now)
