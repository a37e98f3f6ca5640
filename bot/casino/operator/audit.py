"""Checks the books."""

from typing import TypeAlias

from bot.engine.rules import Halves, as_chips
from bot.engine.tournament import START_STACK
from storage import ledger, schema, tables, tournament_entries
from storage.database import Sql
from storage.ledger import Stakes

# By tournament and player.
_TournamentStakes: TypeAlias = dict[tuple[int, int], Halves]


def audit(sql: Sql) -> list[str]:
    """Everything that is wrong, for the operator; nothing if the books balance."""
    problems = [f"the file is damaged: {damage}" for damage in schema.damage(sql)]
    for transfer, excess in ledger.unbalanced_transfers(sql):
        problems.append(f"transfer {transfer} sums to {as_chips(excess)} chips, not to zero")
    problems += [
        f"player {player} differs from the ledger by {as_chips(wallet)} chips in the wallet"
        f" and {as_chips(escrow)} in escrow"
        for player, wallet, escrow in ledger.mismatched_players(sql)
    ]
    try:
        staked, staked_in_tournaments = _stakes_on_tables(sql)
    except ValueError as error:
        return [*problems, f"a table cannot be read: {str(error).splitlines()[0]}"]
    return problems + _audit_escrow(sql, staked) + _audit_tournaments(sql, staked_in_tournaments)


def _stakes_on_tables(sql: Sql) -> tuple[Stakes, _TournamentStakes]:
    """Reads one table at a time, and keeps only its stakes: there may be very many tables."""
    staked: Stakes = {}
    staked_in_tournaments: _TournamentStakes = {}
    for stored in tables.every(sql):
        table = stored.table
        for player in set(table.owners):
            stake = table.escrow_of(player)
            if stake and stored.tournament_id:
                staked_in_tournaments[stored.tournament_id, player] = stake
            elif stake:
                staked[stored.id, table.number, player] = stake
    return staked, staked_in_tournaments


def _audit_escrow(sql: Sql, staked: Stakes) -> list[str]:
    escrows = ledger.open_escrow(sql)
    problems = []
    for key in escrows | staked:
        table_id, number, player = key
        held = as_chips(escrows.get(key, 0))
        in_play = as_chips(staked.get(key, 0))
        if held != in_play:
            problems.append(
                f"table {table_id}, round {number} holds {held} chips in escrow"
                f" for player {player}, who has {in_play} in play there"
            )
    return problems


def _audit_tournaments(sql: Sql, staked: _TournamentStakes) -> list[str]:
    problems = [
        f"tournament {number}: player {player}'s stack differs from their rounds"
        f" by {as_chips(excess)} chips"
        for number, player, excess in tournament_entries.mismatched_stacks(sql, START_STACK)
    ]
    problems += [
        f"tournament {number}: player {player} was paid {as_chips(excess)} chips beyond their prize"
        for number, player, excess in tournament_entries.mismatched_prizes(sql)
    ]
    differing = {key for key, _ in staked.items() ^ tournament_entries.in_escrow(sql).items()}
    return problems + [
        f"tournament {number}: what is held for player {player} is not what they have in play"
        for number, player in sorted(differing)
    ]
