"""Chips move only as transfers, which are never edited. A trigger posts each to its player."""

from typing import Literal, NamedTuple, TypeAlias

from bot.engine.rules import Halves
from storage.database import Sql
from storage.players import Player

Kind: TypeAlias = Literal["start", "bonus", "rescue", "admin", "stake", "settle", "prize"]
RoundKey: TypeAlias = tuple[int, int]
# By table, round number and player.
Stakes: TypeAlias = dict[tuple[int, int, int], Halves]


def transfer(
    sql: Sql,
    player: Player,
    kind: Kind,
    at: float,
    wallet: Halves,
    escrow: Halves = 0,
    round_key: RoundKey | tuple[None, int | None] = (None, None),
) -> None:
    """Add to the player's wallet and escrow; the house pays or takes the difference.

    A prize has no table, and its tournament in place of a round.
    """
    sql.execute(
        "INSERT INTO transfers (at, kind, player_id, table_id, round_number, wallet, escrow, house)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (int(at), kind, player.id, *round_key, wallet, escrow, -wallet - escrow),
    )
    player.balance += wallet
    player.escrow += escrow


class Entry(NamedTuple):
    at: int
    kind: Kind
    wallet: Halves


def latest(sql: Sql, player_id: int) -> list[Entry]:
    """The last ten, newest first."""
    rows = sql.execute(
        """SELECT at, kind, wallet FROM transfers WHERE id IN (
               SELECT value FROM players, json_each(latest_transfers) WHERE players.id = ?
           ) ORDER BY id DESC""",
        (player_id,),
    )
    return [Entry(*row) for row in rows]


class Totals(NamedTuple):
    players: int
    wallets: Halves
    escrow: Halves


def totals(sql: Sql) -> Totals:
    """A trigger keeps the sums up to a recent transfer, and this adds those since."""
    row = sql.execute(
        """SELECT sum(players), sum(wallets), sum(escrow) FROM (
               SELECT players, wallets, escrow FROM ledger_totals
               UNION ALL SELECT kind = 'start', wallet, escrow FROM transfers
               WHERE id > (SELECT last_transfer FROM ledger_totals)
           )"""
    ).fetchone()
    return Totals(*row)


def count(sql: Sql) -> int:
    return int(sql.execute("SELECT count(*) FROM transfers").fetchone()[0])


def unbalanced_transfers(sql: Sql) -> list[tuple[int, Halves]]:
    query = "SELECT id, wallet + escrow + house AS excess FROM transfers WHERE excess != 0"
    return sql.execute(query).fetchall()


def mismatched_players(sql: Sql) -> list[tuple[int, Halves, Halves]]:
    """Players whose wallet or escrow is not the sum of their transfers, and by how much."""
    return sql.execute(
        """SELECT id, sum(wallet), sum(escrow) FROM (
               SELECT id, balance AS wallet, escrow FROM players
               UNION ALL SELECT player_id, -wallet, -escrow FROM transfers
           ) GROUP BY id HAVING sum(wallet) != 0 OR sum(escrow) != 0"""
    ).fetchall()


def open_escrow(sql: Sql, only_table: int | None = None) -> Stakes:
    """What is still held."""
    rows = sql.execute(
        """SELECT table_id, round_number, player_id, sum(escrow) FROM transfers
           WHERE ?1 IS NULL OR table_id = ?1
           GROUP BY table_id, round_number, player_id HAVING sum(escrow) != 0""",
        (only_table,),
    )
    return {(table_id, number, player_id): escrow for table_id, number, player_id, escrow in rows}
