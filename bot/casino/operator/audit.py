"""Checks the books."""

from bot.engine.rules import as_chips
from bot.engine.tournament import START_STACK
from storage import ledger, schema, tables, tournament_entries
from storage.database import Sql
from storage.tables import StoredTable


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
    escrows = ledger.open_escrow(sql)
    try:
        every = list(tables.every(sql))
        staked = {
            (stored.id, stored.table.number, player): stored.table.escrow_of(player)
            for stored in every
            if not stored.tournament_id
            for player in stored.table.owners
        }
    except ValueError as error:
        return [*problems, f"a table cannot be read: {str(error).splitlines()[0]}"]
    for key in dict.fromkeys([*escrows, *staked]):
        if escrows.get(key, 0) != staked.get(key, 0):
            problems.append(
                f"table {key[0]}, round {key[1]} holds"
                f" {as_chips(escrows.get(key, 0))} chips in escrow"
                f" for player {key[2]}, who has {as_chips(staked.get(key, 0))} in play there"
            )
    return problems + _audit_tournaments(sql, every)


def _audit_tournaments(sql: Sql, every: list[StoredTable]) -> list[str]:
    problems = [
        f"tournament {number}: player {player}'s stack differs from their rounds"
        f" by {as_chips(excess)} chips"
        for number, player, excess in tournament_entries.mismatched_stacks(sql, START_STACK)
    ]
    problems += [
        f"tournament {number}: player {player} was paid {as_chips(excess)} chips beyond their prize"
        for number, player, excess in tournament_entries.mismatched_prizes(sql)
    ]
    staked = {
        (stored.tournament_id, stored.place.chat_id): stored.table.escrow_of(stored.place.chat_id)
        for stored in every
        if stored.tournament_id and stored.table.record
    }
    differing = {key for key, _ in staked.items() ^ tournament_entries.in_escrow(sql).items()}
    return problems + [
        f"tournament {number}: what is held for player {player} is not what they have in play"
        for number, player in sorted(differing)
    ]
