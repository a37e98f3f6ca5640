"""What the operator's admins may do."""

from typing import NamedTuple

from bot.casino.chats import membership
from bot.casino.players.records import ROUNDS_A_PAGE
from bot.casino.session import NOBODY, Session
from bot.casino.table.apply import redraw_own_table
from bot.engine.rules import Halves
from storage import history, ledger, players, scores, tables, usage
from storage.history import PlayedRound
from storage.ledger import Entry
from storage.players import Player
from storage.usage import Usage


class Status(NamedTuple):
    players: int
    wallets: Halves
    escrow: Halves
    live_tables: int
    rounds: int
    # The last seven days one by one, up to today, and together.
    days: tuple[Usage, ...]
    week: Usage


class Dossier(NamedTuple):
    player: Player
    transfers: list[Entry]
    rounds: list[PlayedRound]


def status(session: Session) -> Status:
    sql = session.sql
    today = session.policy.day(session.wall)
    week = range(today - 6, today + 1)
    totals = (*ledger.totals(sql), tables.count_live(sql), history.count_rounds(sql))
    return Status(*totals, tuple(usage.by_day(sql, week)), usage.over(sql, week))


def live_tables(session: Session) -> int:
    return tables.count_live(session.sql)


def identify(session: Session, who: int | str) -> int:
    """The id behind an id or a username; nobody's, for a username that is not known."""
    if isinstance(who, int):
        return who
    player = players.named(session.sql, who)
    return player.id if player else NOBODY


def dossier(session: Session, who: int | str) -> Dossier | None:
    sql = session.sql
    player = session.find_player(identify(session, who))
    if player is None:
        return None
    rounds = history.newest(sql, player.id, 0, ROUNDS_A_PAGE + 1)
    return Dossier(player, ledger.latest(sql, player.id), rounds)


def adjust(session: Session, player_id: int, amount: Halves) -> tuple[Player | None, bool]:
    """The player, if known, and whether the wallet could bear the change."""
    player = session.find_player(player_id)
    if player is None or player.balance + amount < 0:
        return player, False
    ledger.transfer(session.sql, player, "admin", session.wall, amount)
    redraw_own_table(session, player_id)
    return player, True


def set_banned(session: Session, player_id: int, *, banned: bool) -> Player | None:
    if player := session.find_player(player_id):
        player.banned = banned
        players.save(session.sql, player)
        scores.set_banned(session.sql, player)
        membership.enforce(session, player_id)
    return player
