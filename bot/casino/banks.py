"""What pays at a table and is paid. The table itself does not know whose chips it plays for."""

from typing import Protocol

from bot.casino import gifts, settlement
from bot.casino.session import Gift, Session
from bot.engine.rules import Halves
from bot.engine.table import Table, Terms
from storage import ledger
from storage.tables import StoredTable


class Bank(Protocol):
    def terms(self, table: Table) -> Terms:
        """What the next bet is placed under."""

    def allows_hints(self) -> bool: ...

    def spare(self, player: int) -> Halves: ...

    def gift(self, player: int) -> Gift | None:
        """What someone who cannot pay may claim."""

    def stake(self, player: int, amount: Halves, number: int) -> None:
        """Hold this much more for a round, or less."""

    def settle(self, table: Table, held: dict[int, Halves]) -> Table:
        """Pay the round that has just finished, and record it. `held` is emptied."""


class _Wallets:
    def __init__(self, session: Session, stored: StoredTable) -> None:
        self._session = session
        self._stored = stored

    def terms(self, table: Table) -> Terms:
        session = self._session
        return session.policy.terms(session.settings_of(self._stored.place.chat_id), table.game)

    def allows_hints(self) -> bool:
        return self._session.settings_of(self._stored.place.chat_id).hints

    def spare(self, player: int) -> Halves:
        found = self._session.find_player(player)
        return found.balance if found else 0

    def gift(self, player: int) -> Gift | None:
        return gifts.available(self._session, self._session.known_player(player))

    def stake(self, player: int, amount: Halves, number: int) -> None:
        session, key = self._session, (self._stored.id, number)
        owner = session.known_player(player)
        ledger.transfer(session.sql, owner, "stake", session.wall, -amount, amount, key)

    def settle(self, table: Table, held: dict[int, Halves]) -> Table:
        return settlement.settle(self._session, self._stored, table, held)


def bank_of(session: Session, stored: StoredTable) -> Bank:
    return _Wallets(session, stored)
