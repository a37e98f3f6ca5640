"""/forget: erasing a player from every feature."""

from dataclasses import fields, replace
from functools import partial
from typing import NamedTuple
from zlib import crc32

from bot.casino.chats import membership
from bot.casino.coach import progress
from bot.casino.service import Casino
from bot.casino.session import Session, Visit
from bot.casino.table import upkeep
from bot.casino.table.apply import change_table
from bot.engine.round import Felt
from bot.engine.table import lifecycle
from bot.engine.table.state import Moment, Table, boxes_of
from storage import (
    chat_bans,
    erasure_requests,
    history,
    leftovers,
    letters,
    rebuilding,
    reminders,
    scores,
    stats,
    tables,
    tournament_entries,
    tournaments,
)
from storage.players import Player
from storage.tables import StoredTable

_TOURNAMENTS_REDRAWN = 50
# The fields of `Player` that stay. Every other goes back to its default.
_KEPT = {
    # So that nothing is paid twice, and no ban is lifted.
    "id",
    "balance",
    "escrow",
    "bonus_day",
    "rescued_at",
    "trophy_day",
    "banned",
    # What they have chosen, and the day on which they were last counted.
    "unlisted",
    "language",
    "client_language",
    "announcements",
    "tips_seen",
    "active_day",
    # Their chat still looks the same, so typed words must go where they went before.
    "slot",
    "lowest_slot",
    "lowest_message_id",
    "quiz_message_id",
    "called_down_at",
    # Not a column: it tells `players.save` what has changed.
    "saved",
}


class OpenRound(NamedTuple):
    """A round that the player is in, and that has yet to be settled."""

    table_id: int
    number: int
    # The tail of its key in the catalog.
    place: str
    felt: Felt
    boxes: list[int]


def open_rounds(session: Session, player_id: int) -> list[OpenRound]:
    found = []
    for stored in tables.in_chat(session.sql, player_id) + tables.shared_by(session.sql, player_id):
        table = stored.table
        boxes = boxes_of(table.owners, player_id)
        if table.felt and boxes:
            found.append(OpenRound(stored.id, table.number, _place_of(stored), table.felt, boxes))
    return found


def mark_of(rounds: list[OpenRound]) -> str:
    """A button carries it, so that it plays out only the rounds that its message named."""
    keys = sorted((each.table_id, each.number) for each in rounds)
    return f"{crc32(repr(keys).encode()):x}"


def forget(visit: Visit, rounds: list[OpenRound]) -> list[OpenRound]:
    """Plays the hands as for someone who has left, and erases the player.

    Gives the rounds that wait for other players. `finish_all_erasing` takes over when those end.
    """
    player_id = visit.player.id
    for each in rounds:
        stored = tables.by_id(visit.sql, each.table_id)
        assert stored
        change_table(visit, stored, lambda table, moment: lifecycle.leave(table, player_id, moment))
    membership.unseat(visit, player_id)
    erasure_requests.add(visit.sql, player_id, visit.wall)
    _carry_out(visit, player_id)
    return open_rounds(visit, player_id)


async def erase_before_serving(casino: Casino) -> None:
    """A restored copy must not show anyone who has been erased since it was made."""

    def without_drawing(session: Session, player_id: int) -> None:
        _carry_out(session, player_id)
        # The bot has yet to log in. Tables that lag behind are redrawn once it has.
        session.snapshots.clear()

    for player_id in await casino.database.read(erasure_requests.pending):
        await casino.run_until_stored(partial(without_drawing, player_id=player_id))
        casino.database.scrub()


def _carry_out(session: Session, player_id: int) -> None:
    """The request stays pending while the player is in an open round."""
    if open_rounds(session, player_id) or not erasure_requests.mark_done(session.sql, player_id):
        return
    # A restored copy may be older than the player's first visit.
    if player := session.find_player(player_id):
        _erase(session, player)


def _erase(session: Session, player: Player) -> None:
    """`finish_erasing` does the rest of a long history."""
    sql = session.sql
    leftovers.forget(sql, player)
    _blank_out(player)
    letters.cancel(sql, chat_id=player.id)
    reminders.forget(sql, player.id)
    membership.unseat(session, player.id)
    upkeep.forget_player(session, player.id)
    chat_bans.forget_visits(sql, player.id)
    progress.forget(session, player.id)
    stats.forget(sql, player.id)
    scores.forget(sql, player.id)
    for tournament in tournaments.of_player(sql, player.id, _TOURNAMENTS_REDRAWN):
        tournaments.note_change(sql, tournament.id)
    tournament_entries.forget(sql, player.id)
    tournaments.unfollow_all(sql, player.id)
    for stored in tables.in_chat(sql, player.id):
        change_table(session, stored, _cleared)
    history.begin_erasing(sql, player.id)
    _erase_some(session, player.id)


async def finish_all_erasing(casino: Casino) -> None:
    for player_id in await casino.database.read(erasure_requests.pending):
        if not await casino.report(partial(open_rounds, player_id=player_id)):
            await casino.run(partial(_carry_out, player_id=player_id))
            await finish_erasing(casino, player_id)
    for player_id in await casino.database.read(history.being_erased):
        await finish_erasing(casino, player_id)


async def finish_erasing(casino: Casino, player_id: int) -> None:
    """One small transaction at a time, so that everyone else's go in between."""
    casino.database.scrub()
    while await casino.run(lambda session: _erase_some(session, player_id)):
        pass
    casino.database.scrub()


def _erase_some(session: Session, player_id: int) -> bool:
    """Whether any history is left. A table stops showing a round that is gone."""
    rebuilding.note_erasure(session.sql)
    erased = history.erase_some(session.sql, player_id)
    for table_id, number in erased.rounds.items():
        stored = tables.by_id(session.sql, table_id)
        if stored and stored.table.last and stored.table.last.number == number:
            change_table(session, stored, _without_last_round)
    return erased.more


def _without_last_round(table: Table, moment: Moment) -> Table:
    surprise = table.surprise if table.record else None
    return replace(table, last=None, surprise=surprise).revised(moment.now)


def _cleared(table: Table, moment: Moment) -> Table:
    emptied = replace(table, last=None, seats=(), regulars=(), surprise=None)
    return emptied.reopened(moment.now)


def _blank_out(player: Player) -> None:
    blank = Player(player.id, name="")
    for field in fields(Player):
        if field.name not in _KEPT:
            setattr(player, field.name, getattr(blank, field.name))


def _place_of(stored: StoredTable) -> str:
    if stored.tournament_id:
        return "tournament"
    if stored.owner:
        return "private"
    return "inline" if stored.place.inline else "group"
