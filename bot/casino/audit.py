"""Checks the books."""

from bot.engine.rules import as_chips
from storage import ledger, schema, tables
from storage.database import Sql


def audit(sql: Sql) -> list[str]:
    """Everything that is wrong, for the operator; nothing if the books balance."""
    problems = [f"the file is damaged: {damage}" for damage in schema.damage(sql)]
    problems += [
        f"transfer {transfer} sums to {as_chips(excess)} chips, not to zero"
        for transfer, excess in ledger.unbalanced_transfers(sql)
    ]
    problems += [
        f"player {player} differs from the ledger by {as_chips(wallet)} chips in the wallet"
        f" and {as_chips(escrow)} in escrow"
        for player, wallet, escrow in ledger.mismatched_players(sql)
    ]
    held = ledger.open_escrow(sql)
    try:
        staked = {
            (stored.id, stored.table.number, player): stored.table.held(player)
            for stored in tables.every(sql)
            for player in stored.table.owners
        }
    except ValueError as error:
        return [*problems, f"a table cannot be read: {str(error).splitlines()[0]}"]
    for key in dict.fromkeys([*held, *staked]):
        if held.get(key, 0) != staked.get(key, 0):
            problems.append(
                f"table {key[0]}, round {key[1]} holds {as_chips(held.get(key, 0))} chips in escrow"
                f" for player {key[2]}, who has {as_chips(staked.get(key, 0))} in play there"
            )
    return problems
