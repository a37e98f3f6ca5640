"""What the operator's admins may do."""

from typing import NamedTuple

from bot.casino.session import Session
from bot.engine.rules import Halves
from storage import history, ledger, players, tables
from storage.players import Player


class Status(NamedTuple):
    players: int
    wallets: Halves
    escrow: Halves
    live_tables: int
    rounds: int


def status(session: Session) -> Status:
    sql = session.sql
    return Status(*players.totals(sql), tables.count_live(sql), history.count_rounds(sql))


def adjust(session: Session, player_id: int, amount: Halves) -> tuple[Player | None, bool]:
    """The player, if known, and whether the wallet could bear the change."""
    player = session.find_player(player_id)
    if player is None or player.balance + amount < 0:
        return player, False
    ledger.transfer(session.sql, player, "admin", session.wall, amount)
    return player, True


def set_banned(session: Session, player_id: int, banned: bool) -> Player | None:
    if player := session.find_player(player_id):
        player.banned = banned
        players.save(session.sql, player)
    return player
