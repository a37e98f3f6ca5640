"""What the operator's admins may do."""

from typing import NamedTuple

from bot.casino.chats import membership
from bot.casino.players.records import ROUNDS_A_PAGE
from bot.casino.session import Session
from bot.casino.table.apply import redraw_own_table
from bot.engine.rules import Halves
from storage import history, ledger, players, scores
from storage.history import PlayedRound
from storage.ledger import Entry
from storage.players import Player


class Dossier(NamedTuple):
    player: Player
    transfers: list[Entry]
    rounds: list[PlayedRound]


def find(session: Session, who: int | str) -> Player | None:
    """By id or by username."""
    if isinstance(who, int):
        return session.find_player(who)
    named = players.named(session.sql, who)
    return session.find_player(named.id) if named else None


def dossier(session: Session, player: Player) -> Dossier:
    rounds = history.newest(session.sql, player.id, 0, ROUNDS_A_PAGE + 1)
    return Dossier(player, ledger.latest(session.sql, player.id), rounds)


def adjust(session: Session, player: Player, amount: Halves) -> bool:
    """False if the wallet cannot bear the change."""
    if player.balance + amount < 0:
        return False
    ledger.transfer(session.sql, player, "admin", session.wall, amount)
    redraw_own_table(session, player.id)
    return True


def set_banned(session: Session, player: Player, *, banned: bool) -> None:
    player.banned = banned
    players.save(session.sql, player)
    scores.set_banned(session.sql, player)
    membership.enforce(session, player.id)
