"""What the bot's database holds now. Rows have their columns as attributes; money is in chips."""

import json
from decimal import Decimal
from types import SimpleNamespace

from storage import schema, tables

_HALF_CHIPS = {"balance", "escrow", "wallet", "house", "net", "stack", "fine", "prize"}


class Stored:
    def __init__(self, path):
        self._path = path

    def rows(self, table, **where):
        """In the order of the table's key. For what has no method of its own."""
        condition = " AND ".join(f"{column} = :{column}" for column in where) or "true"
        with schema.inspect(self._path) as sql:
            found = sql.execute(f"SELECT * FROM {table} NOT INDEXED WHERE {condition}", where)
            columns = [column for column, *_ in found.description]
            return [_row(zip(columns, values, strict=True)) for values in found]

    def players(self):
        return self.rows("players")

    def player(self, person):
        (player,) = self.rows("players", id=person.user.id)
        return player

    def transfers(self, **where):
        return self.rows("transfers", **where)

    def rounds(self):
        return self.rows("rounds")

    def results(self, **where):
        """Each player's part in each round."""
        return self.rows("results", **where)

    def tournaments(self):
        return self.rows("tournaments")

    def entries(self, **where):
        return self.rows("entries", **where)

    def chat_settings(self):
        """By chat id, what differs from the defaults."""
        return {chat.id: json.loads(chat.settings) for chat in self.rows("chats")}

    def tables(self):
        """As the engine sees them."""
        with schema.inspect(self._path) as sql:
            return [stored.table for stored in tables.every(sql)]

    def table(self):
        (table,) = self.tables()
        return table

    def moves(self):
        """The actions of the only table's round in play, or else of its last round."""
        table = self.table()
        return [move.action for move in (table.record or table.last.record).moves]


def _row(cells):
    return SimpleNamespace(
        **{column: Decimal(cell) / 2 if column in _HALF_CHIPS else cell for column, cell in cells}
    )
